"""The odds of a sweep as one figure for each value: a chance, or a mean."""

from fractions import Fraction

from rulewright.messages import say
from rulewright.model.types import ItemValue, Value
from rulewright.publish.charts.curves import Curve, Point
from rulewright.publish.charts.names import Names
from rulewright.publish.charts.series import Series, all_values


def result_named(series: list[Series], name: str) -> list[Value]:
    """The result that goes by this name, if there is one. With no name, that is `yes`."""
    spellings = {True: ("", "yes", "true"), False: ("no", "false")}

    def is_meant(value: Value) -> bool:
        if isinstance(value, bool):
            return name in spellings[value]
        return name == (value.id if isinstance(value, ItemValue) else str(value))

    values = all_values(series)
    values = [True, False] if all(isinstance(value, bool) for value in values) else values
    return [value for value in values if is_meant(value)]


def chance_of(series: Series, value: Value) -> Point:
    chance = float(series.chances.get(value, 0))
    if not series.samples:
        return Point(chance)
    reach = 0.98 / series.samples**0.5  # the widest 95% interval of a share
    return Point(chance, (max(chance - reach, 0), min(chance + reach, 1)))


def mean_of(series: Series) -> Point | None:
    mean = series.mean
    return None if mean is None or abs(mean) > 10**100 else Point(float(mean))


def is_chance(sweep: list[Series]) -> bool:
    """Whether the expression is itself a `chance(…)`."""
    values = [value for series in sweep for value in series.chances]
    is_sure = len(values) == len(sweep) and any(type(value) is Fraction for value in values)
    return is_sure and all(
        isinstance(value, int | Fraction) and 0 <= value <= 1 for value in values
    )


def curve_of(sweep: list[Series], names: Names, aim: tuple[str, float] | None) -> Curve | None:
    """For one expression over one swept name. `aim` is a result's name or `mean`, and a target."""
    first = sweep[0]
    if len(first.arguments) != 1 or len(sweep) < 2:
        return None
    [axis], title = first.arguments, names.value(first.expression)
    steps = [names.value(series.arguments[axis]) for series in sweep]
    name, target = aim or ("", None)
    values = result_named(sweep, name)
    if not values and all(series.is_numeric for series in sweep):
        line = {names.said(say("chart.mean-heading")): [*map(mean_of, sweep)]}
        return Curve(title, axis, steps, {**line}, is_chance(sweep), target)
    lines = {
        names.value(value): [chance_of(s, value) for s in sweep]
        for value in values or all_values(sweep)
    }
    return Curve(title, axis, steps, {**lines}, True, target) if len(lines) < 10 else None
