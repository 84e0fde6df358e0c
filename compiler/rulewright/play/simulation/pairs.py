"""Two versions of a game on the same seeds, so that much of the luck cancels out."""

from collections.abc import Iterator
from typing import Any

from rulewright.play.simulation import statistics
from rulewright.play.simulation.batches import Plan, Played, played
from rulewright.play.simulation.tally import Tally


def play_pairs(old: Plan, new: Plan, numbers: range) -> Tally:
    """Its `totals` have, for each figure, the sums that `differences` needs."""
    tally = Tally()
    for pair in zip(played(old, numbers, False), played(new, numbers, False), strict=True):
        tally.totals["games"] += 1
        was, now = (dict(_figures(old, game)) for game in pair)
        for name in was.keys() & now.keys():
            sums = {"pairs": 1, "old": was[name], "new": now[name]}
            sums["squares"] = (now[name] - was[name]) ** 2
            tally.totals.update({f"{name} {part}": amount for part, amount in sums.items()})
    return tally


def _figures(plan: Plan, game: Played) -> Iterator[tuple[str, int]]:
    winners = game.ending.winners
    yield from ((f"seat{seat + 1}", seat in (winners or ())) for seat in range(plan.players))
    yield "draws", winners == ()
    yield "unfinished", winners is None
    if winners is not None:
        yield "length", len(game.plies)


def differences(plan: Plan, tally: Tally) -> dict[str, dict[str, Any]]:
    """By figure: its mean `before` and `after`, and the `change` with its `interval`."""
    found = {}
    seats = [f"seat{seat + 1}" for seat in range(plan.players)]
    for name in (*seats, "draws", "unfinished", "length"):
        parts = ("pairs", "old", "new", "squares")
        pairs, old, new, squares = (tally.totals[f"{name} {part}"] for part in parts)
        if pairs and (old or new or name in seats):
            change = statistics.mean(new - old, squares, pairs)
            means = {"before": round(old / pairs, 6), "after": round(new / pairs, 6)}
            found[name] = means | {"change": change["mean"], "interval": change["interval"]}
    return found
