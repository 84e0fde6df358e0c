"""Sheets to fill in, such as a character's: composed by the author, or made from a kind."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby, islice
from typing import TypeAlias

from rulewright import limits
from rulewright.messages import fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.publish.assets import Picture
from rulewright.publish.blocks import Blank, Boxes, Entry, Fact, Line, Paragraph, plain
from rulewright.publish.design import Design, color
from rulewright.publish.prose.phrasebook import capital
from rulewright.publish.prose.text_renderer import is_worded
from rulewright.publish.sheets.summary import chosen_entries
from rulewright.publish.sheets.tracks import only_raises_a_limit, track

Values: TypeAlias = Mapping[str, "t.Value | Mapping[t.Value, t.Value]"]
"""By field: its value, or one for each item. A thing is given by its name."""

_FIELDS = 4  # that make a kind which no player plays worth a sheet
_TICKED = 30  # items that are listed to be ticked, rather than written in
_SLOTS = 5
_ACTIONS = 12  # that a sheet may have room for


@dataclass(frozen=True, slots=True)
class Marks:
    """Captions, each with what to mark beside it."""

    title: Line
    rows: tuple[Fact, ...]
    groups: tuple[Line, ...] = ()
    """Headings, where the rows fall into runs of one length."""


@dataclass(frozen=True, slots=True)
class Ticks:
    title: Line
    rows: tuple[Fact, ...]
    """Each is a box, and then its words."""


@dataclass(frozen=True, slots=True)
class Slots:
    title: Line
    lines: tuple[Line, ...]
    captions: tuple[Line, ...] = ()
    """Of the numbers that each thing has, which get a box on every line."""


Part: TypeAlias = Marks | Ticks | Slots | Entry


@dataclass(frozen=True, slots=True)
class Panel:
    title: Line
    parts: tuple[Part, ...]
    column: int | None = None


@dataclass(frozen=True, slots=True)
class Page:
    title: Line
    written: tuple[Fact, ...]
    """What is written in at the top."""
    panels: tuple[Panel, ...]
    icon: Picture | None = None
    color: str | None = None
    rules: tuple[Panel, ...] = ()
    """Printed as well, if there is room for them all."""


@dataclass(frozen=True, slots=True)
class Form:
    """One file: a page, or a page for each item of a list."""

    name: str
    title: Line
    pages: tuple[Page, ...]
    copies: int
    """Of each page, for a whole table."""
    size: str = "full"
    columns: int = 2


class Forms:
    def __init__(self, design: Design) -> None:
        self.design, self.book, self.voice = design, design.book, design.voice
        self._sheets = design.declared("sheet")
        # A kind's own sheet is the last that holds its fields and is not one for each item.
        plain_sheets = (sheet for sheet in self._sheets if not sheet.setting("each"))
        self._own = {kind: sheet for sheet in plain_sheets if (kind := self._kind_of(sheet))}
        # In a game with tokens, what has tokens or an icon is counted with them.
        counted = {name for tokens in design.declared("tokens") for name in tokens.of}
        self._counted = counted and counted | set(design.icons)

    def kinds(self) -> list[str]:
        """Those whose things have a sheet."""
        kinds = self.book.every(d.Kind)
        return [kind.name for kind in kinds if kind.name in self._own or self._wants_a_sheet(kind)]

    def blank(self) -> Iterator[Form]:
        yield from (self.of_kind(kind, [{}]) for kind in self.kinds())
        for sheet in self._sheets:
            if each := sheet.setting("each"):
                items = self.design.members(replace(sheet, of=(each.value,)))
                pages = (self._playbook(sheet, item) for item in items if isinstance(item, d.Item))
                yield self._form(sheet.name, sheet, pages, 1)
            elif self._kind_of(sheet) is None:
                yield self._form(sheet.name, sheet, [self._page(sheet, {})], 1)
            elif sheet not in self._own.values() and sheet.book == self.book.id:
                yield self._form(sheet.name, sheet, [self._page(sheet, {})], self._players)

    def of_kind(self, name: str, things: Iterable[Values]) -> Form:
        """A page for each of these things."""
        kind = self.book.find(d.Kind, name)
        sheet = self._own.get(name) or d.Cards(
            name, (name,), keyword="sheet", book=self.book.id, extent=kind.place, place=kind.place
        )
        rules = () if name in self._own else self._actions(name, self.design.odds(sheet))
        pages = (replace(self._page(sheet, values), rules=rules) for values in things)
        return self._form(name, sheet, pages, self._players if name in self.voice.persons else 1)

    def _actions(self, kind: str, odds: str) -> tuple[Panel, ...]:
        """What its player can do, for a sheet that nobody composed."""
        entries = self.design.entries
        actions = [
            action
            for action in self.book.every(d.Procedure)
            if action.keyword == "action" and entries.stands_alone(action)
            if action.parameters and action.parameters[0].type == t.ThingType(kind)
        ]
        names = (action.name for action in actions)
        found = () if actions[_ACTIONS:] else chosen_entries(self.design, names, odds)
        return tuple(_alone(part) for part in found if part.blocks)

    @property
    def _players(self) -> int:
        return self.book.seats.most if self.book.seats else 1

    def _form(self, name: str, sheet: d.Cards, pages: Iterable[Page], copies: int) -> Form:
        size, columns = sheet.setting("size"), sheet.setting("columns")
        copies = sheet.quantity if isinstance(sheet.quantity, int) else copies
        made = tuple(islice(pages, limits.FORM_PAGES + 1))
        if len(made) * max(copies, 1) > limits.FORM_PAGES:
            title = say("too-large.form", name=sheet.name, most=limits.FORM_PAGES)
            raise fault(title, sheet.place, say("too-large.form-way-out"))
        return Form(
            name,
            self._title(sheet),
            self.design.dressed(made),
            copies,
            size.value if size else "half" if copies > 1 else "full",
            int(columns.value) if columns else 3 if size and size.value == "landscape" else 2,
        )

    def _title(self, printed: d.Cards) -> Line:
        """With no label, a panel is called after its first member, and a sheet after its kind."""
        each, kind = printed.setting("each"), printed.keyword == "sheet" and self._kind_of(printed)
        first = each.value if each else kind or next(iter(printed.of), printed.name)
        return capital(self.voice.title(printed if printed.label else self.book.addresses[first]))

    def _wants_a_sheet(self, kind: d.Kind) -> bool:
        persons, stored = self.voice.persons, len(self._usual_fields(kind.name)) - 1
        # A board game's shared state lies on the table, not on a sheet.
        shared = kind.single and not self.book.seats
        wanted = stored >= _FIELDS and (shared or not persons)
        labelled = sum(not field.derived for field in self._worded(kind.name))
        is_played = labelled > 1 and kind.name in persons
        return kind.name not in self.book.replaced and (wanted or is_played)

    def _addresses(self, printed: d.Cards) -> Iterator[str]:
        for address in printed.of:
            found = self.book.addresses[address]
            yield from found.of if isinstance(found, d.Cards) else (address,)

    def _kind_of(self, sheet: d.Cards) -> str | None:
        for address in self._addresses(sheet):
            if isinstance(found := self.book.addresses[address], d.Field | d.Kind):
                return found.kind if isinstance(found, d.Field) else found.name
        return None

    def _worded(self, kind: str) -> list[d.Field]:
        """A field with no words is bookkeeping, unless the kind gives hardly any field words."""
        name, *fields = (field for field in self.book.fields_of(kind) if not field.part_of)
        worded = [*filter(is_worded, fields)]
        return [name, *(fields if len(worded) * 3 < len(fields) else worded)]

    def _usual_fields(self, kind: str) -> list[d.Field]:
        """Those that a player keeps with a pencil: not what is worked out, or lies on the table."""
        decks = self.design.declared("cards") if self.book.seats else []
        on_table: set[t.Type] = {t.ManyType(t.ItemType(name)) for deck in decks for name in deck.of}
        on_table |= {t.ItemType(self.book.board.list)} if self.book.board else set()
        return [
            field
            for field in self._worded(kind)
            if not (field.derived or field.domain.type in on_table)
            if not (field.address in self.book.replaced or only_raises_a_limit(self.voice, field))
        ]

    # Pages.

    def _page(self, sheet: d.Cards, values: Values, only: t.ItemValue | None = None) -> Page:
        odds, placed = self.design.odds(sheet), set(self._addresses(sheet))
        books, kind = [*self.voice.headers], self._kind_of(sheet)

        def unplaced(kind: str) -> Iterator[d.Field]:
            return (field for field in self._usual_fields(kind) if field.address not in placed)

        members: list[d.Declared] = []
        for member in self.design.in_play(sheet.of):
            members += unplaced(member.name) if isinstance(member, d.Kind) else [member]
        if kind and kind not in placed:
            hacks = books[books.index(sheet.book) + 1 :]  # which may have added fields since
            members += (field for field in unplaced(kind) if field.book in hacks)

        written: list[Fact] = []
        panels: list[Panel] = []
        for sort, run in groupby(members, _sort_of):
            if sort is d.Cards:
                named = (panel for panel in run if isinstance(panel, d.Cards))
                panels += (self._panel(panel, values, only, odds) for panel in named)
                continue
            parts = self._parts(run, values, only, odds)
            rows = [
                row for part in parts if type(part) is Marks and not part.title for row in part.rows
            ]
            written += filter(_is_written, rows)
            marks = tuple(row for row in rows if not _is_written(row))
            if marks:
                title = self.voice.say("sheet.tracks") if marks[1:] else marks[0].caption
                panels.append(Panel(title, (Marks((), marks),)))
            panels += (_alone(part) for part in parts if part.title)
        icon = self.design.icons.get(kind or "") or self.design.theme.emblem
        tint = color(self.design.setting(sheet.setting("color"), sheet))
        return Page(self._title(sheet), tuple(written), tuple(_split(panels)), icon, tint)

    def _playbook(self, sheet: d.Cards, item: d.Item) -> Page:
        """A column that is named like a field fills it in, and a set of items is to choose from."""
        address, kind = item.address, self._kind_of(sheet)
        fields = {field.name: field for field in self.book.fields_of(kind)} if kind else {}
        held = (t.ItemType(item.value.list), t.MaybeType(t.ItemType(item.value.list)))
        values: dict[str, t.Value | Mapping[t.Value, t.Value]] = {
            name: item.value for name, field in fields.items() if field.domain.type in held
        }
        texts = self.voice.paragraphs(item.text)
        opening = [Panel(self.voice.title(item), (Entry(address, (), (), texts),))] if texts else []
        for column in self.book.find(d.List, item.value.list).columns:
            value, field = self.voice.cell(item, column.name), fields.get(column.name)
            many = value if type(value) is tuple else ()
            if field:
                values[field.name] = Counter(many) if field.parameters else value
            elif many and self.voice.shows_part(column):
                choices = Ticks((), tuple(self._tick(choice, False, True) for choice in many))
                opening.append(Panel(capital(self.voice.title(column)), (choices,)))
        page = self._page(sheet, values, item.value)
        return replace(
            page,
            title=self.voice.title(item),
            panels=(*_split(opening), *page.panels),
            icon=self.design.icon(item) or page.icon,
            color=color(self.design.setting(sheet.setting("color"), item)),
        )

    def _panel(self, panel: d.Cards, values: Values, only: t.ItemValue | None, odds: str) -> Panel:
        title, column = self._title(panel), panel.setting("column")
        parts = self._parts(self.design.in_play(panel.of), values, only, odds)
        untitled = (
            replace(part, title=()) if plain(part.title) == plain(title) else part for part in parts
        )
        told = [Entry(panel.name, (), (), self.voice.paragraphs(panel.text))] if panel.text else []
        return Panel(title, (*untitled, *told), int(column.value) if column else None)

    # Parts.

    def _parts(
        self, members: Iterable[d.Declared], values: Values, only: t.ItemValue | None, odds: str
    ) -> list[Part]:
        """The marks of fields that stand together make one part."""
        parts: list[Part] = []
        for sort, run in groupby(members, _sort_of):
            if sort is not d.Field:
                parts += chosen_entries(self.design, (member.address for member in run), odds)
                continue
            for field in (field for field in run if isinstance(field, d.Field)):
                match parts[-1:], self._field(field, values.get(field.name), only):
                    case [Marks((), rows)], Fact() as row:
                        parts[-1] = Marks((), (*rows, row))
                    case _, part if part:
                        parts.append(Marks((), (part,)) if isinstance(part, Fact) else part)
        return parts

    def _field(
        self, field: d.Field, value: t.Value | Mapping[t.Value, t.Value], only: t.ItemValue | None
    ) -> Fact | Part | None:
        title, type = capital(self.voice.title(field)), field.domain.type
        own = value if isinstance(value, Mapping) else {}
        value = None if isinstance(value, Mapping) else value
        if field.parameters:
            items = self._items(field.parameters[0].domain)
            if not items or field.parameters[1:] or isinstance(type, t.ManyType):
                return None
            if only in items:
                return Fact(title, (self._mark(field, own.get(only), only),))
            marks = ((item, self._mark(field, own.get(item), item)) for item in items)
            rows = tuple(Fact(self.voice.value(index), (mark,)) for index, mark in marks)
            return Marks(title, rows, self._groups(items))
        if isinstance(type, t.ManyType):
            held = value if isinstance(value, tuple) else ()
            member = replace(field.domain, type=type.of, span=None)
            if type.unique and (choices := self._items(member)):
                return Ticks(
                    title, tuple(self._tick(item, item in held, False) for item in choices)
                )
            lines = tuple(map(self.voice.value, held))
            inner = self._usual_fields(type.of.kind) if isinstance(type.of, t.ThingType) else []
            numbers = (field for field in inner if isinstance(field.domain.type, t.NumberType))
            captions = tuple(map(self.voice.title, islice(numbers, 2)))
            return Slots(title, lines + ((),) * max(1, _SLOTS - len(lines)), captions)
        if isinstance(type, t.PoolType) or (t.kind_held(type) and value is None):
            return None
        return Fact(title, (self._mark(field, value),))

    def _mark(self, field: d.Field, value: t.Value, item: t.Value = None) -> Boxes | Blank:
        if field.domain.type == t.TRUTH:
            return Boxes("box", 1, int(bool(value)))
        if not isinstance(field.domain.type, t.NumberType):
            return Blank("words", "" if value is None else plain(self.voice.value(value)))
        mark = track(self.voice, field, value, item if isinstance(item, t.ItemValue) else None)
        counted = value is None and field.address in self._counted
        return Blank("area") if counted and isinstance(mark, Blank) else mark

    def _tick(self, value: t.Value, ticked: bool, described: bool) -> Fact:
        words = self.voice.value(value)
        if described and isinstance(value, t.ItemValue):
            entry = self.design.entries.entry(f"{value.list}.{value.id}")
            for block in (block for block in entry.blocks if isinstance(block, Paragraph)):
                words = self.voice.say("join.described", a=words, b=block.line)
        return Fact((Boxes("box", 1, int(ticked)),), words)

    def _items(self, domain: e.Domain) -> list[t.Value]:
        """A few items or numbers, or else none."""
        is_listed = isinstance(domain.type, t.ItemType | t.NumberType)
        values = (self.voice.evaluator.values(domain) if is_listed else None) or ()
        return [] if values[_TICKED:] else list(values)

    def _groups(self, values: list[t.Value]) -> tuple[Line, ...]:
        """The items of a column that cuts the list into two or three equal runs."""
        items = [self.book.item(value) for value in values if isinstance(value, t.ItemValue)]
        for column in items[0].columns if items else ():
            cells = (self.voice.cell(item, column.name) for item in items)
            sizes = [(head, len(list(run))) for head, run in groupby(cells)]
            heads = [head for head, size in sizes if size * len(sizes) == len(items) > len(sizes)]
            if 1 < len(set(heads)) == len(sizes) < 4 and isinstance(heads[0], t.ItemValue):
                return tuple(map(self.voice.value, heads))
        return ()


def _sort_of(declared: d.Declared) -> type | None:
    return type(declared) if isinstance(declared, d.Field | d.Cards) else None


def _alone(part: Part) -> Panel:
    return Panel(part.title, (replace(part, title=()),))


def _is_written(row: Fact) -> bool:
    return isinstance(mark := row.line[0], Blank) and mark.size == "words"


def _split(panels: Iterable[Panel]) -> Iterator[Panel]:
    """Into panels that a page can hold."""
    for panel in panels:
        match panel.parts:
            case (Marks(rows=rows) | Ticks(rows=rows) as part,):
                for at in range(0, len(rows), _TICKED):
                    yield replace(panel, parts=(replace(part, rows=rows[at : at + _TICKED]),))
            case (_, *_):
                yield panel
