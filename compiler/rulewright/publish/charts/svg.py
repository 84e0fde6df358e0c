"""Odds as a picture: columns or lines over numbers, and bars beside items and words."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import count
from math import ceil, floor, log10

from rulewright.messages import say
from rulewright.messages.terminal import display_width
from rulewright.model.types import Value
from rulewright.publish.charts.curves import COLORS, Curve, as_shapes
from rulewright.publish.charts.names import Names
from rulewright.publish.charts.series import Series, all_values, are_alike, percent, trimmed
from rulewright.publish.charts.terminal import wrapped

_WIDTH, _MARGIN, _LINE, _LETTER = 720, 16, 20, 7.2
_PLOT_HEIGHT, _AXIS = 260, 56
_WIDEST_NAME, _NAME_LINE = 36, 16


def as_svg(series: list[Series], names: Names, curves: Sequence[Curve] = ()) -> str:
    """With curves, those stand for the series."""
    canvas = _Canvas(names)
    for curve in curves:
        canvas.line_of_text(_MARGIN, curve.title)
        shapes, canvas.y = as_shapes(curve, canvas.y, _WIDTH)
        canvas.parts += shapes
    waiting = [] if curves else series
    while waiting:
        alike = [odds for odds in waiting if odds.is_numeric and waiting[0].is_numeric]
        alike = alike or [odds for odds in waiting if are_alike(waiting[0], odds)]
        waiting = [odds for odds in waiting if not any(odds is other for other in alike)]
        canvas.legend(alike)
        if alike[0].is_numeric and any(len(odds.chances) > 1 for odds in alike):
            canvas.over_numbers(alike)
        else:
            canvas.beside_names(alike)
    if samples := series[0].samples:
        canvas.line_of_text(_MARGIN, names.said(say("chart.sampled-briefly", samples=samples)))
    height = round(canvas.y + _MARGIN)
    title = "; ".join(dict.fromkeys(map(names.title, series)))
    size = f'width="{_WIDTH}" height="{height}" viewBox="0 0 {_WIDTH} {height}"'
    look = f'role="img" xml:lang="{names.language}" font-family="sans-serif" font-size="13"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} {look}>',
            f"<title>{_escaped(title)}</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *canvas.parts,
            "</svg>\n",
        ]
    )


def _escaped(text: str) -> str:
    """XML has no way to write the two noncharacters that `harmless` lets through."""
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _colored(series: list[Series]) -> Iterator[tuple[int, Series, str]]:
    if len(series) <= len(COLORS):
        colors = COLORS[: len(series)]
    else:  # a long sweep runs from light to dark
        shares = (at / (len(series) - 1) for at in range(len(series)))
        colors = tuple(
            f"hsl({170 + 90 * share:.0f},65%,{70 - 45 * share:.0f}%)" for share in shares
        )
    return zip(range(len(series)), series, colors, strict=True)


def _share(series: Series, value: Value) -> float:
    return float(series.chances.get(value, 0))


class _Canvas:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.parts: list[str] = []
        self.y: float = _MARGIN

    def text(self, x: float, y: float, text: str, anchor: str = "start") -> None:
        at = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
        self.parts.append(f'<text {at} fill="#222">{_escaped(text)}</text>')

    def box(self, x: float, y: float, width: float, height: float, color: str) -> None:
        size = f'width="{width:.2f}" height="{height:.2f}"'
        self.parts.append(f'<rect x="{x:.2f}" y="{y:.2f}" {size} fill="{color}"/>')

    def line_of_text(self, x: float, text: str) -> None:
        for line in wrapped(text, int((_WIDTH - _MARGIN - x) / _LETTER)):
            self.text(x, self.y + 12, line)
            self.y += _LINE

    def legend(self, series: list[Series]) -> None:
        x: float = _MARGIN
        is_one_sweep = series[0].arguments and len({odds.expression for odds in series}) == 1
        if is_one_sweep:
            self.line_of_text(x, self.names.value(series[0].expression))
        for _, odds, color in _colored(series):
            title = self.names.arguments(odds) if is_one_sweep else self.names.title(odds)
            width = 32 + _LETTER * display_width(title)
            if x > _MARGIN and x + width > _WIDTH:
                x, self.y = _MARGIN, self.y + _LINE
            self.box(x, self.y + 2, 11, 11, color)
            self.text(x + 16, self.y + 12, title)
            x += width
        self.y += _LINE + _MARGIN

    def over_numbers(self, series: list[Series]) -> None:
        _, values, _ = trimmed(series)
        low, high = values[0], values[-1]
        if isinstance(low, int) and isinstance(high, int) and high - low < 4 * len(values):
            values = sorted({*values, *range(low, high)})  # type: ignore[type-var]
        tallest = max(_share(odds, value) for odds in series for value in values)
        unit = 10.0 ** floor(log10(tallest / 4))
        step = unit * next(factor for factor in (1, 2, 5, 10) if factor * unit >= tallest / 5)
        lines = ceil(tallest / step - 1e-9)
        scale, bottom = _PLOT_HEIGHT / (lines * step), self.y + _PLOT_HEIGHT
        slot = (_WIDTH - _AXIS - _MARGIN) / len(values)
        for line in range(lines + 1):
            y = bottom - line * step * scale
            self.box(_AXIS, y, slot * len(values), 1, "#ddd" if line else "#888")
            self.text(_AXIS - 6, y + 4, f"{100 * line * step:.3g}%", "end")
        for at, odds, color in _colored(series):
            tops = [
                (_AXIS + n * slot, _share(odds, value) * scale) for n, value in enumerate(values)
            ]
            if len(series) > 2 or slot < 4:
                points = " ".join(f"{x + slot / 2:.1f},{bottom - top:.1f}" for x, top in tops)
                stroke = f'fill="none" stroke="{color}" stroke-width="2"'
                self.parts.append(f'<polyline points="{points}" {stroke}/>')
            else:
                width = 0.8 * slot / len(series)
                for x, top in tops:
                    self.box(x + 0.1 * slot + at * width, bottom - top, width, top, color)
        room = _LETTER * (2 + max(display_width(self.names.value(value)) for value in (low, high)))
        every = next(
            factor * 10**n for n in count() for factor in (1, 2, 5) if factor * 10**n * slot >= room
        )
        for n in range(-low % every if isinstance(low, int) else 0, len(values), every):
            self.text(_AXIS + (n + 0.5) * slot, bottom + 18, self.names.value(values[n]), "middle")
        self.y = bottom + _LINE + _MARGIN

    def beside_names(self, series: list[Series]) -> None:
        values = all_values(series)
        names = [wrapped(self.names.value(value), _WIDEST_NAME) for value in values]
        left = _MARGIN + 8 + _LETTER * max(display_width(line) for name in names for line in name)
        scale = (_WIDTH - left - 80) / max(float(max(odds.chances.values())) for odds in series)
        thickness = _LINE if len(series) < 3 else 14
        for value, name in zip(values, names, strict=True):
            middle = self.y + thickness * len(series) / 2 + 4
            for at, line in enumerate(name):
                self.text(left - 8, middle + at * _NAME_LINE, line, "end")
            for _, odds, color in _colored(series):
                length = _share(odds, value) * scale
                self.box(left, self.y + 1, length, thickness - 2, color)
                chance = percent(odds.weight(value), odds.total)
                self.text(left + length + 6, self.y + thickness / 2 + 4, chance)
                self.y += thickness
            self.y = max(self.y, middle + (len(name) - 1) * _NAME_LINE) + 8
