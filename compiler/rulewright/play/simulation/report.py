"""A simulation's report, as the JSON that `--json` prints and its other forms are drawn from."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, TypeAlias

from rulewright.play.bots import by_seat
from rulewright.play.payoffs import team_items
from rulewright.play.simulation.batches import Plan
from rulewright.play.simulation.tally import Tally

Report: TypeAlias = dict[str, Any]

REPORT_VERSION = 1
_Z = 1.959964  # 95% of a normal distribution lies within so many deviations
_BARS = 12


def report(
    plan: Plan, tally: Tally, chances: Tally | None = None, interrupted: bool = False
) -> Report:
    """With `chances`, the tally is of every line of play, and nothing in it is an estimate."""
    games, seats = tally.totals["games"], range(plan.players)
    ranks = {id: item.rank for id, item in team_items(plan.engine.contents).items()}
    reasons = {reason: tally.totals[reason] for reason in ("too_long", "stuck", "error")}

    def rate(counter: str, key: object) -> dict[str, Any]:
        times = getattr(chances or tally, counter)[key]
        return {"chance": str(Fraction(times))} if chances else _estimate(times, games)

    def score(seat: int) -> dict[str, Any]:
        if chances:
            return {"mean": str(Fraction(chances.scores[seat]))}
        return _mean(tally.scores[seat], tally.squared_scores[seat], tally.lengths.total())

    return {
        "version": REPORT_VERSION,
        "book": plan.engine.book.id,
        "players": plan.players,
        "options": dict(plan.options),
        "bots": [recipe.name for recipe in by_seat(plan.bots, plan.players)],
        "seed": None if chances else plan.seed,
        "most_decisions": plan.most_decisions,
        "exhaustive": chances is not None,
        "interrupted": interrupted,
        "games": games,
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
        "scores": [score(seat) for seat in seats] if tally.scores else [],
        "length": _length(tally.lengths),
        "actions": {action: tally.actions[action] for action in plan.engine.contents.actions},
        "items": _items(tally.items),
        "never_fired": [
            {"name": address, "file": place.source.path.name, "line": place.line}
            for address, place in _in_source_order(plan)
            if address not in tally.fired
        ],
        "unfinished_by_reason": reasons,
        "unfinished_games": [game._asdict() for game in tally.unfinished],
        "last_actions": dict(sorted(tally.last_actions.items(), key=lambda x: (-x[1], x[0]))),
    }


def _in_source_order(plan: Plan) -> Iterable[tuple[str, Any]]:
    probes = plan.engine.probes.items()
    return sorted(probes, key=lambda probe: (probe[1].source.path.name, probe[1].line, probe[0]))


def _estimate(times: int, trials: int) -> dict[str, Any]:
    """A rate with its Wilson interval, which stays honest near 0 and 1 and for few games."""
    if not trials:
        return {"rate": 0.0, "interval": [0.0, 1.0]}
    weight = trials + _Z**2
    middle = (times + _Z**2 / 2) / weight
    reach = _Z * math.sqrt(times * (trials - times) / trials + _Z**2 / 4) / weight
    interval = [max(0.0, round(middle - reach, 6)), min(1.0, round(middle + reach, 6))]
    return {"rate": round(times / trials, 6), "interval": interval}


def _mean(total: int, squares: int, count: int) -> dict[str, Any]:
    mean = total / count
    if count == 1:
        return {"mean": mean, "interval": None}
    reach = _Z * math.sqrt((squares * count - total**2) / (count - 1)) / count
    return {"mean": round(mean, 6), "interval": [round(mean - reach, 6), round(mean + reach, 6)]}


def _length(lengths: Counter[int]) -> dict[str, Any] | None:
    if not lengths:
        return None
    count, ordered = lengths.total(), sorted(lengths)
    below = 0
    for median in ordered:
        below += lengths[median]
        if 2 * below >= count:
            break
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(each for each in widths if ordered[-1] // each - ordered[0] // each < _BARS)
    bars: Counter[int] = Counter()
    for length, times in lengths.items():
        bars[length // width] += times
    return {
        "mean": round(sum(length * times for length, times in lengths.items()) / count, 3),
        "median": median,
        "shortest": ordered[0],
        "longest": ordered[-1],
        "histogram": [
            {"from": bar * width, "to": (bar + 1) * width - 1, "games": bars[bar]}
            for bar in range(min(bars), max(bars) + 1)
        ],
    }


def _items(items: Counter[tuple[str, str, str]]) -> dict[str, dict[str, dict[str, int]]]:
    nested: dict[str, dict[str, dict[str, int]]] = {}
    for (listed, item, rule), times in sorted(items.items()):
        nested.setdefault(listed, {}).setdefault(item, {})[rule] = times
    return nested
