"""Figures that follow one swept value, as a curve in a terminal or in SVG."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from rulewright.messages.terminal import display_width, harmless

# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
COLORS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#555555")
_MARKS = "123456789abcdefghijklmnopqrstuvwxyz"
_ROWS, _COLUMNS = 8, 64
_WIDTH, _HEIGHT, _LEFT, _MARGIN, _LINE, _LETTER = 560, 200, 56, 16, 20, 7.2


class Point(NamedTuple):
    value: float
    interval: Sequence[float] | None = None


class Curve(NamedTuple):
    title: str
    axis: str
    steps: Sequence[str]
    """The swept values, as they are shown."""
    lines: dict[str, Sequence[Point | None]]
    """By label: a point for each step."""
    is_share: bool
    aim: float | None = None

    def ticks(self) -> list[float]:
        """Round values that take in all that is drawn."""
        points = (point for line in self.lines.values() for point in line if point)
        values = [value for point in points for value in (point.value, *(point.interval or ()))]
        values += [] if self.aim is None else [self.aim]
        low, high = min(values, default=0), max(values, default=0)
        span = high - low or abs(high) or 1
        unit = 10.0 ** floor(log10(span / 4))
        step = unit * next(factor for factor in (1, 2, 5, 10) if factor * unit >= span / 4)
        first = floor(low / step + 1e-9)
        return [n * step for n in range(first, max(ceil(high / step - 1e-9), first + 1) + 1)]

    def number(self, value: float) -> str:
        return f"{100 * value:.4g}%" if self.is_share else f"{value:,.6g}"


def as_lines(curve: Curve) -> Iterator[str]:
    ticks, count = curve.ticks(), len(curve.steps)
    rows = (len(ticks) - 1) * (per_tick := ceil(_ROWS / (len(ticks) - 1)))
    gap = max(min(_COLUMNS // count, 8), 1)
    cells = [[" "] * (gap * (count - 1) + 1) for _ in range(rows + 1)]

    def row_of(value: float) -> list[str]:
        return cells[round((value - ticks[0]) / (ticks[-1] - ticks[0]) * rows)]

    if curve.aim is not None:
        row_of(curve.aim)[:] = "─" * len(cells[0])
    marks = _MARKS if len(curve.lines) > 1 else "●"
    for line in curve.lines.values():
        for at, (one, other) in enumerate(pairwise(line)):
            for part in range(1, gap) if one and other else ():
                assert one and other
                row_of(one.value + (other.value - one.value) * part / gap)[at * gap + part] = "·"
    for mark, line in zip(marks, curve.lines.values(), strict=False):
        for at, point in enumerate(line):
            if point:
                row = row_of(point.value)
                row[at * gap] = "*" if row[at * gap] in marks + "*" else mark
    margin = max(len(curve.number(tick)) for tick in ticks)
    for at in reversed(range(rows + 1)):
        label = "" if at % per_tick else curve.number(ticks[at // per_tick])
        yield f"{label:>{margin}} {'┤' if label else '│'} {''.join(cells[at])}".rstrip()
    axis = ""
    for at, step in enumerate(map(harmless, curve.steps)):
        if not at or display_width(axis) < at * gap:
            axis += " " * (at * gap - display_width(axis)) + step
    yield f"{'':{margin}}   {axis}  {harmless(curve.axis)}"
    if len(curve.lines) > 1:
        keys = (
            f"{mark}: {harmless(label)}" for mark, label in zip(marks, curve.lines, strict=False)
        )
        yield f"{'':{margin}}   {'  '.join(keys)}"


def as_shapes(curve: Curve, top: float = 0, width: float = _WIDTH) -> tuple[list[str], float]:
    """SVG elements from this height down, in the colour of the text around; and where they end."""
    ticks, shapes = curve.ticks(), []
    slot, bottom = (width - _LEFT - _MARGIN) / len(curve.steps), top + 8 + _HEIGHT

    def y_of(value: float) -> float:
        return round(bottom - (value - ticks[0]) / (ticks[-1] - ticks[0]) * _HEIGHT, 1)

    def text(x: float, y: float, words: str, anchor: str, fill: str = "currentColor") -> None:
        at = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{fill}"'
        shapes.append(f"<text {at}>{escape(harmless(words))}</text>")

    def across(value: float, look: str) -> None:
        path = f"M{_LEFT} {y_of(value)}H{width - _MARGIN}"
        shapes.append(f'<path d="{path}" stroke="currentColor" {look}/>')

    for tick in ticks:
        across(tick, 'opacity=".15"')
        text(_LEFT - 6, y_of(tick) + 4, curve.number(tick), "end")
    if curve.aim is not None:
        across(curve.aim, 'stroke-dasharray="5 4"')
    every = ceil(_LETTER * (1 + max(map(display_width, curve.steps))) / slot)
    for at in range(0, len(curve.steps), every):
        text(_LEFT + (at + 0.5) * slot, bottom + 18, curve.steps[at], "middle")
    text((_LEFT + width - _MARGIN) / 2, bottom + 18 + _LINE, curve.axis, "middle")
    x, y = float(_LEFT), bottom + 18 + 2 * _LINE
    for number, (label, line) in enumerate(curve.lines.items()):
        color = COLORS[number % len(COLORS)]
        points = [(round(_LEFT + (at + 0.5) * slot, 1), p) for at, p in enumerate(line) if p]
        path = " ".join(f"{left},{y_of(point.value)}" for left, point in points)
        shapes.append(f'<polyline points="{path}" fill="none" stroke="{color}" stroke-width="2"/>')
        for left, (value, interval) in points:
            shapes.append(f'<circle cx="{left}" cy="{y_of(value)}" r="3" fill="{color}"/>')
            if interval:
                path = f"M{left} {y_of(interval[0])}V{y_of(interval[1])}"
                shapes.append(f'<path d="{path}" stroke="{color}"/>')
        if len(curve.lines) > 1:
            room = _LETTER * (display_width(label) + 5)
            x, y = (_LEFT, y + _LINE) if x > _LEFT and x + room > width else (x, y)
            text(x, y, f"● {label}", "start", color)
            x += room
    return shapes, y + 8 - _LINE * (len(curve.lines) < 2)


def as_inline_svg(curve: Curve) -> str:
    shapes, height = as_shapes(curve)
    start = f'<svg class="curve" role="img" viewBox="0 0 {_WIDTH} {height:.0f}" font-size="13">'
    return "\n".join([start, f"<title>{escape(harmless(curve.title))}</title>", *shapes, "</svg>"])
