"""The odds of one expression, with all that is shown beside them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, count, groupby
from math import lcm
from typing import NamedTuple

from rulewright.analysis.odds.evaluator import in_order
from rulewright.model.types import ItemValue, Value

_MOST_ROWS = 100
_FAINT = 20_000


class Point(NamedTuple):
    """Weights, out of their series' `total`."""

    weight: int
    at_least: int
    at_most: int


@dataclass(frozen=True)
class Series:
    expression: str
    chances: Mapping[Value, Fraction]
    """In order."""
    arguments: Mapping[str, Value] = field(default_factory=dict)
    """What a sweep gave its names."""
    samples: int | None = None
    """How many random tries it is estimated from. None is exact."""
    refused: Fraction = Fraction()
    """The chance that a step before it is refused. The odds are of when none is."""

    @cached_property
    def total(self) -> int:
        return lcm(*{chance.denominator for chance in self.chances.values()})

    @cached_property
    def points(self) -> dict[Value, Point]:
        """Sums of whole weights, since adding thousands of long fractions would take minutes."""
        weights = [
            chance.numerator * (self.total // chance.denominator)
            for chance in self.chances.values()
        ]
        rows = zip(self.chances, weights, accumulate(weights), strict=True)
        return {value: Point(own, self.total - up_to + own, up_to) for value, own, up_to in rows}

    def weight(self, *values: Value) -> int:
        return sum(self.points[value].weight for value in values if value in self.points)

    @property
    def is_numeric(self) -> bool:
        return all(type(value) in (int, Fraction) for value in self.chances)

    @property
    def is_ordered(self) -> bool:
        """It makes sense to ask for at least a value."""
        return self.is_numeric or all(type(value) is ItemValue for value in self.chances)

    @cached_property
    def mean(self) -> Fraction | None:
        if not self.is_numeric:
            return None
        terms = (value * point.weight for value, point in self.points.items())  # type: ignore[operator]
        return Fraction(sum(terms)) / self.total  # type: ignore[arg-type]


def all_values(series: Iterable[Series]) -> list[Value]:
    """What any of them can come to. They are all of one sort."""
    return in_order(list(dict.fromkeys(value for odds in series for value in odds.chances)))


def are_alike(one: Series, other: Series) -> bool:
    """Their values can share an axis."""

    def sorts(series: Series) -> set[object]:
        found = (
            value.list if type(value) is ItemValue else type(value) for value in series.chances
        )
        return {int if sort is Fraction else sort for sort in found}

    return sorts(one) == sorts(other)


def trimmed(series: list[Series]) -> tuple[list[Value], list[Value], list[Value]]:
    """The values between long tails that are too faint to show, and those tails."""
    values = all_values(series)
    if len(values) <= _MOST_ROWS or not series[0].is_numeric:
        return [], values, []

    def is_seen(value: Value) -> bool:
        points = ((odds.points.get(value), odds.total) for odds in series)
        return any(
            point and min(point.at_least, point.at_most) * _FAINT > total for point, total in points
        )

    start = next(at for at, value in enumerate(values) if is_seen(value))
    stop = next(at + 1 for at in reversed(range(len(values))) if is_seen(values[at]))
    return values[:start], values[start:stop], values[stop:]


def banded(series: list[Series]) -> list[list[Value]]:
    """The rows of a chart: a value in each, or where those are too many, a round number of them."""
    below, values, above = trimmed(series)
    bands = [[value] for value in values]
    low, high = values[0], values[-1]
    if len(values) > _MOST_ROWS and type(low) is int and type(high) is int:
        widths = (digit * 10**power for power in count() for digit in (2, 5, 10))
        width = next(size for size in widths if (high - low) // size < _MOST_ROWS // 3)
        bands = [list(band) for _, band in groupby(values, lambda value: value // width)]
    return [band for band in (below, *bands, above) if band]


def percent(weight: int, total: int, places: int = 2) -> str:
    """Only what never comes up is 0%, and only what always does is 100%."""
    if weight in (0, total):
        return "100%" if weight else "0%"
    unit = 10**places
    steps = (200 * unit * weight + total) // (2 * total)
    if 0 < steps < 100 * unit:
        return f"{steps / unit:.{places}f}%"
    return f">{100 - 1 / unit:.{places}f}%" if steps else f"<{1 / unit:.{places}f}%"


def decimal(number: Fraction) -> str:
    if abs(number) < Fraction(1, 100) and float(number):
        return f"{float(number):.3g}"
    whole, part = divmod(round(abs(number) * 10_000), 10_000)
    return f"{'-' * (number < 0)}{whole}.{part:04}".rstrip("0").rstrip(".")
