"""The board in characters: spaces, routes, and what stands on each."""

from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from rulewright import runtime as rt
from rulewright.messages.terminal import harmless
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.play.terminal.grid import cells_of, drawn
from rulewright.play.terminal.screen import Screen, words
from rulewright.publish.blocks import plain
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.publish.sheets.maps import board_map

_ROWS_APART = 3  # between the two closest spaces
_MARGIN = 7
_COLOURS = ("red", "cyan", "green", "magenta", "blue", "yellow")


class Board:
    def __init__(self, book: Book, contents: rt.Contents, screen: Screen) -> None:
        self._renderer, self._contents, self._screen = TextRenderer(book), contents, screen
        fields = [field for kind in contents.kinds.values() for field in kind.stored.values()]
        indexed = {field.index for field in fields}
        ids = [id for id, items in contents.lists.items() if items in indexed]
        ids = [book.board.list] if book.board else ids
        grids = ((id, cells_of(book, contents.lists[id], id)) for id in ids)
        id, self._cells = next((grid for grid in grids if grid[1]), ("", None))
        self._map = None if self._cells else board_map(self._renderer)
        self.spaces = contents.lists.get(book.board.list if book.board and self._map else id)

    def draw(self, play: rt.Play[Any], viewer: rt.Thing | None) -> Text:
        if self._cells:
            board = self._renderer.book.board
            is_hex = bool(board and board.shape == "hexes")
            return drawn(self._cells, lambda cell: self._on_cell(play, cell, viewer), is_hex)
        if not (self._map and self.spaces):
            return Text()
        width = min(self._screen.width - 1, 110)
        across = min((width - 2 * _MARGIN) / max(self._map.width - 1, 1), 22)
        points = [
            (_MARGIN + round((space.x - 0.5) * across), round((space.y - 0.5) * _ROWS_APART))
            for space in self._map.spaces
        ]
        canvas = _Canvas(width, max(y for _, y in points) + 2)
        for start, end in self._map.routes:
            canvas.line(points[start], points[end])
        for space, (x, y) in zip(self.spaces, points, strict=True):
            seats, marks = self._standing(play, space, viewer)
            others = [self._marker(*mark) for mark in marks]
            style = "bold reverse" if viewer in seats else "bold"
            pieces = f"[{' '.join(str(seat.id) for seat in seats)}]" if seats else ""
            canvas.write(x, y, space.label + pieces, style if seats else "")
            if others:
                canvas.write(x, y + 1, " ".join(others), "yellow")
        return canvas.text()

    def _on_cell(self, play: rt.Play[Any], cell: rt.Item, viewer: rt.Thing | None) -> Text:
        """A player, or a player's piece, is the number of the seat."""
        seats, marks = self._standing(play, cell, viewer)
        parts = []
        for label, value in [*(("", seat) for seat in seats), *marks]:
            if value in play.seats:
                colour = _COLOURS[(value.id - 1) % len(_COLOURS)]
                parts.append(Text(str(value.id), f"bold {colour}"))
            else:
                parts.append(words(label if value is True else self._screen.show(value), "yellow"))
        return Text(" ").join(parts)

    def _standing(
        self, play: rt.Play[Any], space: rt.Item, viewer: rt.Thing | None
    ) -> tuple[list[rt.Thing], list[tuple[str, Any]]]:
        """The players on a space, and the label and value of whatever else is there."""
        seats, others = [], list[tuple[str, Any]]()
        for thing in play.contents.things(play.state):
            for field in play.contents.kinds[thing._kind].stored.values():
                if field.quiet or field.replaced or not field.is_seen(thing, viewer):
                    continue
                if field.index is self.spaces and (value := field.read(thing)[space]):
                    others.append((field.label, value))
                elif field.read(thing) is space and thing in play.seats:
                    seats.append(thing)
                elif field.read(thing) is space:
                    others.append((field.label if thing._single else thing.label, True))
        return seats, others

    def _marker(self, label: str, value: object) -> str:
        """What lies on a space. An item comes with the first number that is printed on it."""
        if isinstance(value, int):
            return label if value is True else f"{label} {value}"
        if isinstance(value, rt.Item):
            listed = self._renderer.book.find(d.List, self._contents.list_ids[type(value)])
            cells = listed.items[value.rank - 1].columns
            for column, cell in zip(listed.columns, cells, strict=True):
                if column.label and column.domain.type == t.WHOLE:
                    number = self._renderer.evaluator.constant(cell.value)
                    return f"{value.label}({plain(self._renderer.title(column))} {number})"
        return self._screen.show(value)


class _Canvas:
    """A wide character takes two cells, and leaves the second empty."""

    def __init__(self, width: int, height: int) -> None:
        self._cells = [[(" ", "")] * width for _ in range(height)]

    def line(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        steps = max(abs(across) // (2 if down else 1), abs(down), 1)
        mark = "·" if across and down else "│" if down else "─"
        for step in range(steps + 1):
            row = self._cells[y + round(down * step / steps)]
            row[min(x + round(across * step / steps), len(row) - 1)] = (mark, "dim")

    def write(self, centre: int, y: int, label: str, style: str) -> None:
        row, label = self._cells[y], f" {harmless(label)} "
        label = set_cell_size(label, min(cell_len(label), len(row)))
        at = min(max(centre - cell_len(label) // 2, 0), len(row) - cell_len(label))
        end = at + cell_len(label)
        # Where two labels meet, half of a wide character must not be left behind.
        if at and row[at][0] == "":
            row[at - 1] = (" ", "")
        if end < len(row) and row[end][0] == "":
            row[end] = (" ", "")
        for character in label:
            cells = [(character, style), ("", "")][: cell_len(character)]
            row[at : at + len(cells)] = cells
            at += len(cells)

    def text(self) -> Text:
        lines = [Text.assemble(*row) for row in self._cells]
        for line in lines:
            line.rstrip()
        return Text("\n").join(lines)
