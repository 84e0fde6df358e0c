"""Odds as a bar chart in a terminal, alone, side by side, or as the grid of a sweep."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, groupby, zip_longest

from rulewright.messages import say
from rulewright.messages.terminal import display_width, harmless
from rulewright.publish.charts.names import SHORT_FRACTION, Names
from rulewright.publish.charts.series import Series, all_values, are_alike, banded, decimal, percent

_BAR = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"
_GRID_COLUMNS = 12
_WIDEST_NAME = 40

Column = tuple[str, list[str]]
"""`<` or `>` for the side that it is set against, and its cells."""


def as_text(series: list[Series], names: Names) -> str:
    blocks: list[list[str]] = []
    if series[0].arguments:
        expressions = list(dict.fromkeys(odds.expression for odds in series))
        for expression in expressions:
            sweep = [odds for odds in series if odds.expression == expression]
            is_sure = all(len(odds.chances) == 1 for odds in sweep)
            if is_sure or len(all_values(sweep)) <= _GRID_COLUMNS:
                blocks.append([harmless(expression), *_grid(sweep, names, is_sure)])
            else:
                blocks += (_bars([odds], names) for odds in sweep)
    elif all(are_alike(series[0], odds) for odds in series):
        blocks.append(_bars(series, names))
    else:
        blocks += (_bars([odds], names) for odds in series)
    blocks.append([*_notes(series, names)])
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _bars(series: list[Series], names: Names) -> list[str]:
    if all(len(odds.chances) == 1 and not odds.samples for odds in series):
        return [f"{names.title(odds)} = {_sure(odds, names)}" for odds in series]
    bands = banded(series)
    shares = [[odds.weight(*band) for band in bands] for odds in series]
    tallest = max(
        Fraction(max(weights), odds.total) for weights, odds in zip(shares, series, strict=True)
    )
    columns: list[Column] = [(">" if series[0].is_numeric else "<", ["", *map(names.band, bands)])]
    starts = []
    for odds, weights in zip(series, shares, strict=True):
        starts.append(len(columns))
        if _shows_fractions(odds):
            columns.append((">", ["", *(str(Fraction(weight, odds.total)) for weight in weights)]))
        heading = say("chart.estimate") if odds.samples else say("chart.chance")
        columns.append(
            (">", [names.said(heading), *(percent(weight, odds.total) for weight in weights)])
        )
        if odds.is_ordered:
            up_to = [*accumulate(weights, initial=0)]
            at_least = (percent(odds.total - weight, odds.total) for weight in up_to[:-1])
            columns.append((">", [names.said(say("chart.at-least")), *at_least]))
            if len(series) == 1:
                at_most = (percent(weight, odds.total) for weight in up_to[1:])
                columns.append((">", [names.said(say("chart.at-most")), *at_most]))
        scale = (_BAR if len(series) == 1 else _BAR // 3) / (tallest * odds.total)
        columns.append(("<", ["", *(_bar(weight * scale) for weight in weights)]))
    if len(series) == 1:
        return [names.title(series[0]), *_aligned(columns), *_means(series, names)]
    titles = {at: names.title(odds) for at, odds in zip(starts, series, strict=True)}
    return [*_aligned(columns, titles), *_means(series, names)]


def _grid(sweep: list[Series], names: Names, is_sure: bool) -> list[str]:
    columns: list[Column] = [
        (">", [name, *(names.value(odds.arguments[name]) for odds in sweep)])
        for name in sweep[0].arguments
    ]
    if is_sure:
        return _aligned([*columns, ("<", ["", *(_sure(odds, names) for odds in sweep)])])
    for value in all_values(sweep):
        chances = (percent(odds.weight(value), odds.total) for odds in sweep)
        columns.append((">", [names.value(value), *chances]))
    if sweep[0].is_numeric:
        means = (decimal(odds.mean or Fraction()) for odds in sweep)
        columns.append((">", [names.said(say("chart.mean-heading")), *means]))
    return _aligned(columns)


def _sure(series: Series, names: Names) -> str:
    [value] = series.chances
    return _exactly(value) if isinstance(value, Fraction) else names.value(value)


def _exactly(number: Fraction) -> str:
    if number.denominator == 1:
        return str(number)
    sign = "=" if 10_000 % number.denominator == 0 else "≈"
    exact = str(number) if number.denominator < SHORT_FRACTION else ""
    return f"{exact} {sign} {decimal(number)}".lstrip()


def _means(series: list[Series], names: Names) -> Iterator[str]:
    for odds in series:
        if odds.mean is not None:
            mean = f"≈ {decimal(odds.mean)}" if odds.samples else _exactly(odds.mean)
            beside = say("chart.mean-of", of=names.title(odds), mean=mean)
            yield names.said(beside if series[1:] else say("chart.mean", mean=mean))


def _notes(series: list[Series], names: Names) -> Iterator[str]:
    for _, alike in groupby(series, lambda odds: odds.arguments):
        if (odds := next(alike)).refused:
            chance = percent(odds.refused.numerator, odds.refused.denominator)
            note = names.said(say("chart.refused", chance=chance))
            yield f"{names.arguments(odds)}: {note}" if odds.arguments else note
    if samples := series[0].samples:
        # The widest 95% interval of a share, which is that of one half.
        yield names.said(say("chart.sampled", samples=samples, points=f"{98 / samples**0.5:.2g}"))
    elif not series[0].arguments and not all(map(_shows_fractions, series)):
        yield names.said(say("chart.long-fractions"))


def _shows_fractions(series: Series) -> bool:
    return not series.samples and series.total < SHORT_FRACTION


def _bar(cells: Fraction) -> str:
    full, part = divmod(round(cells * 8), 8)
    return "█" * full + _EIGHTHS[part].strip()


def _aligned(columns: Sequence[Column], titles: dict[int, str] | None = None) -> list[str]:
    """A title stands over its column, and over those up to the next title."""
    whole = zip(*(cells for _, cells in columns), strict=True)
    rows = [line for row in whole for line in zip_longest(*map(_lines, row), fillvalue="")]
    widths = [max(map(display_width, cells)) for cells in zip(*rows, strict=True)]
    heading = ""
    for at, title in (titles or {}).items():
        widths[at - 1] += max(display_width(heading) + 2 - sum(widths[:at]) - 2 * at, 0)
        heading += " " * (sum(widths[:at]) + 2 * at - display_width(heading)) + title

    def padded(side: str, cell: str, width: int) -> str:
        space = " " * (width - display_width(cell))
        return cell + space if side == "<" else space + cell

    sides = [side for side, _ in columns]
    lines = [heading, *("  ".join(map(padded, sides, row, widths)).rstrip() for row in rows)]
    return lines if titles else lines[1:]


def _lines(cell: str) -> list[str]:
    is_figure = cell.isascii() and not any(map(str.isalpha, cell))
    return [cell] if is_figure else wrapped(cell, _WIDEST_NAME)


def wrapped(words: str, width: int) -> list[str]:
    """In lines of at most so many cells, broken at a space where there is one."""
    if display_width(words) <= width:
        return [words]
    from rich.console import Console
    from rich.text import Text

    return [line.plain.rstrip() for line in Text(words).wrap(Console(), width)]
