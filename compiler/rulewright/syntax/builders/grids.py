"""The nodes for what is laid out in rows and columns: two-way tables, and boards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulewright import limits
from rulewright.messages import Place, fault, say
from rulewright.syntax import tree as t
from rulewright.syntax.builders import literals
from rulewright.syntax.builders.expressions import name, names
from rulewright.syntax.lalr_driver import Builders, Parts
from rulewright.syntax.spelling import column_letters

Pattern = tuple[tuple[t.Span, ...], Place]


def headings(across: t.Table, patterns: Sequence[Pattern], place: Place) -> t.Table:
    """Each heading is a row that gives the number of its column."""
    rows = (
        t.Row(at, pattern, at, t.Number(at, number, str(number)), None)
        for number, (pattern, at) in enumerate(patterns, 1)
    )
    return replace(across, place=place, rows=tuple(rows))


def two_way(table: t.Table, p: Parts) -> t.Table:
    """The table, with its columns if it has any."""
    if (axis := p.get("across")) is None:
        return table
    place, on, reading = axis
    across = replace(table, place=place, on=on, reading=reading, rows=(), data=None)
    if columns := p.get("headings"):
        across = headings(across, *columns)
    return replace(table, across=across)


def _grid_row(p: Parts) -> t.Row:
    cells = p.all("expression")
    return t.Row(p.place, p[0], p.place_of(0), cells[0], None, cells=cells)


def _grid_board(p: Parts) -> tuple[t.List, t.Board]:
    spaces, *words = names(p)
    sizes = [literals.number(token.text, p.place).value for token in p.all("NUMBER")]
    width, height = map(int, sizes)
    shapes: dict[tuple[str, ...], Any] = {
        ("squares",): "squares",
        ("squares", "diagonals"): "diagonals",
        ("hexes",): "hexes",
    }
    shape = shapes.get(tuple(word.id for word in words))
    if shape is None or sizes != [width, height] or 0 in sizes:
        raise fault(
            say("syntax.board-shape"), p.place_of(3 + bool(p.get("label"))).to(words[-1].place)
        )
    if width * height > limits.SPACES:
        raise fault(say("too-large.spaces", most=limits.SPACES), p.place)
    nowhere = spaces.place.at_start

    def number(value: int) -> t.Number:
        return t.Number(nowhere, value, str(value))

    def column(word: str, most: int) -> t.Parameter:
        span = t.Span(nowhere, number(1), number(most))
        return t.Parameter(nowhere, t.Name(nowhere, word), None, span, None, None)

    def item(x: int, y: int) -> t.Item:
        id = t.Name(nowhere, f"{column_letters(x)}{y}")
        return t.Item(nowhere, id, None, (), False, (number(x), number(y)))

    items = tuple(item(x + 1, y + 1) for y in range(height) for x in range(width))
    columns = column("x", width), column("y", height)
    listed = t.List(
        p.place, spaces, p.get("label"), p.all("paragraph"), False, columns, items, None
    )
    return listed, t.Board(p.place, spaces, None, None, shape, width, height)


FORMS: Builders = {
    "across": lambda p: (p.place, p[1], p.get("reading")),
    "headings": lambda p: (p.all("heading"), p.place),
    "heading": lambda p: (p[0], p.place),
    "grid_row": _grid_row,
    "board": lambda p: t.Board(p.place, name(p), next(iter(names(p)[1:]), None), p.get("one_way")),
    "one_way": name,
    "grid_board": _grid_board,
}
