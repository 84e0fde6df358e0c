"""`--aim`: a figure that a designer wants, and which value of a sweep comes closest to it."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright.messages import fault, say
from rulewright.messages.terminal import harmless
from rulewright.publish.charts import sweeps
from rulewright.publish.charts.curves import Point
from rulewright.publish.charts.names import Names
from rulewright.publish.charts.series import Series, all_values
from rulewright.syntax.spelling import canonical, plain

_RESULTS_SHOWN = 8
_AIM = re.compile(r"(?:(.+?) *= *)?(-?\d{1,18}(?:\.\d{1,18}|/[1-9]\d{0,17})?) *(%?)")


class Aim(NamedTuple):
    name: str
    """Of the figure. It may be left out."""
    target: float
    is_share: bool
    """Whether it was written as one: `60%`, `3/5` or `0.6`."""

    @staticmethod
    def read(typed: str, runs: int) -> "Aim":
        if runs < 2:
            raise fault(say("bad-aim.no-sweep"), None)
        if not (found := _AIM.fullmatch(plain(typed).strip())):
            raise fault(say("bad-aim.form", typed=typed), None)
        name, number, percent = found.groups()
        target = float(Fraction(number) / (100 if percent else 1))
        return Aim(canonical(name or ""), target, bool(percent) or 0 < target < 1)

    def of(self, name: str, is_share: bool) -> "Aim":
        """Once its figure is known. A share of 60 means 60%."""
        is_percent = is_share and not self.is_share and self.target > 1
        return Aim(name, self.target / 100 if is_percent else self.target, is_share)

    def shown(self, value: float) -> str:
        return f"{100 * value:.4g}%" if self.is_share else f"{value:.6g}"

    def closest(self, points: Sequence[Point | None]) -> tuple[int, list[int]]:
        """The position of the nearest, and of the others whose interval holds the target."""
        known = {at: point for at, point in enumerate(points) if point}
        if not known:
            raise fault(say("bad-aim.no-figure", name=self.name), None)
        best = min(known, key=lambda at: abs(known[at].value - self.target))
        spans = ((at, point.interval) for at, point in known.items() if at != best)
        return best, [at for at, span in spans if span and span[0] <= self.target <= span[1]]


def closest_odds(typed: str, sweep: list[Series], names: Names) -> dict[str, Any]:
    """Which of a sweep's odds comes closest to an aim, as JSON with its `text`."""
    aim = Aim.read(typed, len(sweep))
    points: list[Point | None]
    if results := sweeps.result_named(sweep, aim.name):
        points, is_share = [sweeps.chance_of(series, results[0]) for series in sweep], True
    elif aim.name in ("", "mean") and all(series.is_numeric for series in sweep):
        points, is_share = [*map(sweeps.mean_of, sweep)], sweeps.is_chance(sweep)
        if "%" in plain(typed) and not is_share:
            raise fault(say("bad-aim.no-chance"), None)
    else:
        known = tuple(map(names.value, all_values(sweep)[:_RESULTS_SHOWN]))
        raise fault(say("bad-aim.result", names=known), None)
    aim = aim.of(aim.name or ("yes" if results else "mean"), is_share)
    best, _ = aim.closest(points)
    value = (points[best] or Point(0)).value
    text = say(
        "chart.closest",
        figure=names.value(results[0]) if aim.name != "yes" and results else sweep[0].expression,
        run=names.arguments(sweep[best]),
        aim=aim.shown(aim.target),
        value=aim.shown(value),
    )
    closest = {name: getattr(given, "id", given) for name, given in sweep[best].arguments.items()}
    found = {"closest": closest, "value": value, "text": harmless(names.said(text))}
    return {"of": aim.name, "target": aim.target} | found
