"""A simulation's report, as the JSON that `--json` prints and its other forms are drawn from."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import accumulate
from typing import Any, TypeAlias

from rulewright.play.payoffs import team_items
from rulewright.play.simulation import statistics
from rulewright.play.simulation.batches import Plan
from rulewright.play.simulation.findings import Balance
from rulewright.play.simulation.tally import Tally

Report: TypeAlias = dict[str, Any]

REPORT_VERSION = 1
_BARS = 12


def report(
    plan: Plan, tally: Tally, chances: Tally | None = None, interrupted: bool = False, runs: int = 1
) -> Report:
    """With `chances`, the tally is of every line of play, and nothing in it is an estimate.

    `runs` is how many reports will be read together, which makes findings harder to come by.
    """
    contents, weighed = plan.engine.contents, chances or tally
    balance = Balance(contents, weighed, is_exact=bool(chances))
    games, seats = tally.totals["games"], range(plan.players)
    ranks = {id: item.rank for id, item in team_items(plan.engine.contents).items()}
    reasons = {reason: tally.totals[reason] for reason in ("too_long", "stuck", "error")}

    def rate(counter: str, key: object) -> dict[str, Any]:
        times = getattr(chances or tally, counter)[key]
        return {"chance": str(Fraction(times))} if chances else statistics.rate(times, games)

    def score(seat: int) -> dict[str, Any]:
        if chances:
            return {"mean": str(Fraction(chances.scores[seat]))}
        finished = tally.lengths.total()
        return statistics.mean(tally.scores[seat], tally.squared_scores[seat], finished)

    return {
        "version": REPORT_VERSION,
        "book": plan.engine.book.id,
        "players": plan.players,
        "options": dict(plan.options),
        "edits": dict(plan.edits),
        "bots": [spec.name for spec in plan.seating(0)],
        "rotated": plan.rotated,
        "seed": None if chances else plan.seed,
        "most_decisions": plan.most_decisions,
        "exhaustive": chances is not None,
        "interrupted": interrupted,
        "games": games,
        "findings": balance.findings(runs, plan.rotated or len({*plan.bots}) < 2),
        "wins": [tally.wins[seat] for seat in seats],
        "draws": tally.totals["draws"],
        "unfinished": tally.totals["unfinished"],
        "win_rates": [rate("wins", seat) for seat in seats],
        "draw_rate": rate("totals", "draws"),
        "unfinished_rate": rate("totals", "unfinished"),
        "teams": [
            {"team": team, "wins": tally.team_wins[team], **rate("team_wins", team)}
            for team in sorted(tally.team_wins, key=lambda team: (ranks.get(team, 0), str(team)))
        ],
        "bot_wins": _bot_wins(plan, tally, chances),
        "scores": [score(seat) for seat in seats] if tally.scores else [],
        "length": _length(tally.lengths, weighed, is_exact=bool(chances)),
        "lead": _lead(plan, tally),
        "actions": {action: tally.actions[action] for action in plan.engine.contents.actions},
        "items": _items(tally, int),
        "item_wins": balance.item_wins(),
        "per_game": {
            "actions": {id: _per_game(weighed.actions[id], weighed) for id in contents.actions},
            "items": _items(weighed, lambda times: _per_game(times, weighed)),
        },
        "never_fired": [
            {"name": address, "file": place.source.path.name, "line": place.line}
            for address, place in _in_source_order(plan)
            if address not in tally.fired
        ],
        "unfinished_by_reason": reasons,
        "unfinished_games": [game._asdict() for game in tally.unfinished],
        "last_actions": dict(sorted(sorted(tally.last_actions.items()), key=lambda pair: -pair[1])),
    }


def _in_source_order(plan: Plan) -> Iterable[tuple[str, Any]]:
    probes = plan.engine.probes.items()
    return sorted(probes, key=lambda probe: (probe[1].source.path.name, probe[1].line, probe[0]))


def _length(counts: Counter[int], weighed: Tally, is_exact: bool) -> dict[str, Any] | None:
    if not counts:
        return None
    weights, ordered = weighed.lengths, sorted(counts)
    whole, total = weights.total(), sum(length * part for length, part in weights.items())
    below = accumulate(weights[length] for length in ordered)
    median = next(length for length, part in zip(ordered, below, strict=True) if 2 * part >= whole)
    squares = sum(length**2 * times for length, times in counts.items())
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(size for size in widths if ordered[-1] // size - ordered[0] // size < _BARS)
    games: Counter[int] = Counter()
    shares: Counter[int] = Counter()
    for length in ordered:
        games[length // width] += counts[length]
        shares[length // width] += weights[length]
    return {
        "mean": round(float(total / whole), 3),
        "interval": None if is_exact else statistics.mean(total, squares, whole)["interval"],
        "median": median,
        "shortest": ordered[0],
        "longest": ordered[-1],
        "histogram": [
            {
                "from": bar * width,
                "to": (bar + 1) * width - 1,
                "games": games[bar],
                "share": _per_game(shares[bar], weighed),
            }
            for bar in range(min(games), max(games) + 1)
        ],
    }


def _per_game(times: int | Fraction, tally: Tally) -> float:
    return round(float(times / (tally.totals["games"] or 1)), 6)


def _items(tally: Tally, figure: Callable[[int], float]) -> dict[str, dict[str, dict[str, float]]]:
    nested: dict[str, dict[str, dict[str, float]]] = {}
    for (listed, item, rule), times in sorted(tally.items.items()):
        nested.setdefault(listed, {}).setdefault(item, {})[rule] = figure(times)
    return nested


def _bot_wins(plan: Plan, tally: Tally, chances: Tally | None) -> dict[str, dict[str, Any]]:
    """The rate is for one seat that the bot plays, so that bots with more seats gain nothing."""

    def wins(counted: Tally, name: str) -> int:
        won = ((key, players) for key, players in counted.players.items() if key[2])
        return sum(n for (shift, seat, _), n in won if plan.seating(shift)[seat].name == name)

    found = {}
    for name, seats in Counter(spec.name for spec in plan.seating(0)).items():
        rate = statistics.rate(wins(tally, name), seats * tally.totals["games"])
        exact = chances and {"chance": str(Fraction(wins(chances, name), seats))}
        found[name] = {"wins": wins(tally, name), **(exact or rate)}
    return found


def _lead(plan: Plan, tally: Tally) -> dict[str, Any] | None:
    if not tally.leads:
        return None
    seats, leads, games = plan.engine.book.seats, tally.leads, tally.lengths.total()
    assert seats
    return {
        "by": seats.measure or seats.score,
        "changes": round(tally.totals["lead_changes"] / games, 3),
        "stages": [
            {"at": tenth / 10, "games": led, "gap": round(leads[tenth, "gap"] / (led or 1), 3)}
            | statistics.rate(leads[tenth, "won"], led)
            for tenth in range(1, 10)
            for led in [leads[tenth, "led"]]
        ],
    }
