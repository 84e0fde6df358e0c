"""A list whose items are the cells of a grid, drawn as that grid."""

import re
from collections.abc import Callable, Mapping
from string import ascii_lowercase

from rich.text import Text

from rulewright import runtime as rt
from rulewright.model.book import Book

Cells = Mapping[tuple[int, int], rt.Item]
"""By column and row."""

_LARGEST = 40  # cells each way
_WIDEST = 10  # columns of the terminal for one cell


def cells_of(book: Book, items: type[rt.Item], id: str) -> Cells | None:
    """A `board` of squares or hexes, or items that fill one by names like `a1`, or `x` and `y`."""
    if book.board and book.board.list == id:
        width = book.board.width
        cells = enumerate(items if width else ())
        found = {(at % width + 1, at // width + 1): item for at, item in cells}
    else:
        found = {point: item for item in items if (point := _point(item))}
    columns, rows = ({point[axis] for point in found} for axis in (0, 1))
    is_full = len(found) == len(items) == len(columns) * len(rows)
    return found if is_full and all(1 < len(axis) <= _LARGEST for axis in (columns, rows)) else None


def _point(item: rt.Item) -> tuple[int, int] | None:
    if named := re.fullmatch(r"([a-z])(\d{1,2})", item.value):
        return ascii_lowercase.index(named[1]) + 1, int(named[2])
    for across, down in (("x", "y"), ("column", "row")):
        x, y = getattr(item, across, None), getattr(item, down, None)
        if type(x) is int and type(y) is int:
            return x, y
    return None


def drawn(cells: Cells, marks_on: Callable[[rt.Item], Text], is_hex: bool) -> Text:
    """The first row is at the bottom."""
    columns, rows = (sorted({point[axis] for point in cells}) for axis in (0, 1))
    marks = {point: marks_on(item) or Text("·", "dim") for point, item in cells.items()}
    width = min(max(mark.cell_len for mark in marks.values()), _WIDEST) + 2
    width += is_hex and width % 2
    lines = []
    for number, row in reversed([*enumerate(rows)]):
        line = Text(f"{row:>2} " + " " * (width // 2 * (is_hex and number % 2)))
        line.stylize("dim")
        for column in columns:
            (mark := marks[column, row]).truncate(width - 1, overflow="ellipsis")
            mark.align("center", width)
            line.append(mark)
        line.rstrip()
        lines.append(line)
    bottom = [cells[column, rows[0]].value for column in columns]
    is_lettered = all(re.fullmatch(r"[a-z]+\d+", id) for id in bottom)
    names = [id.rstrip("0123456789") for id in bottom] if is_lettered else [*map(str, columns)]
    legend = "".join(f"{name:^{width}}" for name in names)
    return Text("\n").join([*lines, Text(f"   {legend}".rstrip(), "dim")])
