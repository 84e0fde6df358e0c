"""Things as sheets: tracks, clocks and hands, as far as the one looking may see them."""

from collections.abc import Iterator
from typing import Any

from rich.columns import Columns
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from rulewright import runtime as rt
from rulewright.play.terminal.screen import Screen, words

_LONGEST_TRACK = 14
_LONGEST_PILE = 10  # of a pile that is open to all, only its end is listed
_QUARTERS = "○◔◑◕●"

Rows = dict[str, Text]


class Sheets:
    def __init__(self, screen: Screen, play: rt.Play[Any], on_board: object = None) -> None:
        """Fields with an index of `on_board` are drawn on the board instead."""
        self._screen, self._play, self._on_board = screen, play, on_board

    def rows(self, thing: rt.Thing, viewer: rt.Thing | None) -> Rows:
        """Each field worth showing, by its label. In a game without seats the GM sees all."""
        rows: Rows = {}
        for field in self._play.contents.kinds[thing._kind].fields:
            on_board = field.index is not None and field.index is self._on_board
            if field.id == "name" or field.quiet or field.replaced or on_board:
                continue
            if self._play.seats and not field.is_seen(thing, viewer):
                if not field.derived and isinstance(held := field.read(thing), tuple) and held:
                    rows[field.label] = words(self._screen.phrase("hidden", count=len(held)), "dim")
            elif drawn := self._field(thing, field):
                rows[field.label] = drawn
        return rows

    def _field(self, thing: rt.Thing, field: rt.Field) -> Text:
        try:
            value = field.read(thing)
        except rt.RuleError:  # a derived value may mean nothing just now
            return Text()
        if not field.index:
            return self._value(value, field, field.bounds(thing) if field.bounds else None)
        parts = (
            Text.assemble(words(f"{getattr(key, 'label', key)} "), self._value(held, field, bounds))
            for key, held in value.items()
            if held
            for bounds in [field.bounds(thing, key) if field.bounds else None]
        )
        return Text("\n").join(parts)

    def _value(self, value: Any, field: rt.Field, bounds: tuple[Any, Any] | None) -> Text:
        match bounds:
            case (0, int(high)) if 0 < high <= _LONGEST_TRACK and not field.clock:
                filled = ("■" * value, "cyan")
                return Text.assemble(filled, ("□" * (high - value), "dim"), f" {value}/{high}")
            case (0, int(high)) if field.clock and high > 0:
                face = _QUARTERS[4 if value >= high else min(3, -(-4 * value // high))]
                segments = "●" * value + "○" * (high - value) if high <= _LONGEST_TRACK else ""
                return Text.assemble((f"{face} {segments}", "magenta"), f" {value}/{high}")
        if field.shape == "pile" and not field.seen and len(value) > _LONGEST_PILE:
            return words(f"({len(value)}) … {self._screen.show(value[-3:])}")
        return words(self._screen.show(value)) if value or bounds else Text()

    def everything(self, viewer: rt.Thing | None, name: str = "") -> Iterator[RenderableType]:
        """Seats side by side in a table, and a panel for each other thing."""
        play = self._play
        every = play.contents.things(play.state)
        things = [thing for thing in every if name.casefold() in thing.label.casefold()]
        if seats := [thing for thing in things if thing in play.seats]:
            yield self._seats(seats, viewer)
        listed = set() if name else self._held()
        panels = [
            self.panel(thing, rows)
            for thing in things
            if thing not in play.seats and (thing not in listed or self._has_track(thing))
            if (rows := self.rows(thing, viewer)) or name
        ]
        if panels:
            yield Columns(panels)

    def _held(self) -> set[object]:
        """Things that another's sheet already lists, such as bonds."""
        contents, state = self._play.contents, self._play.state
        return {
            held
            for kind in contents.kinds.values()
            for field in kind.stored.values()
            if field.shape in ("set", "pile") and not field.index and not kind.things._single
            for thing in kind.members(state)
            for held in field.read(thing)
        }

    def _has_track(self, thing: rt.Thing) -> bool:
        return any(field.clock for field in self._play.contents.kinds[thing._kind].fields)

    def panel(self, thing: rt.Thing, rows: Rows) -> Panel:
        grid = Table.grid(padding=(0, 1))
        for label, drawn in rows.items():
            grid.add_row(words(label, "dim"), drawn)
        title = words(thing.label, "bold")
        if thing.name and thing.name != thing._label:
            title.append(words(f" · {thing._label}", "dim"))
        return Panel(grid, title=title, title_align="left", expand=False, border_style="dim")

    def _seats(self, seats: list[rt.Thing], viewer: rt.Thing | None) -> Table:
        sheets = {seat: self.rows(seat, viewer) for seat in seats}
        fields = self._play.contents.kinds[seats[0]._kind].fields
        shown = {label for rows in sheets.values() for label in rows}
        labels = [field.label for field in fields if field.label in shown]
        table = Table("", "", box=None, header_style="dim", pad_edge=False)
        for label in labels:
            table.add_column(words(label), overflow="fold")
        for seat, rows in sheets.items():
            number = f"{'▶' if seat is self._play.state.current else ' '}{seat.id}"
            name = words(seat.label, "bold" if seat is viewer else "")
            table.add_row(number, name, *(rows.get(label, "") for label in labels))
        return table
