"""How a book looks in print: its theme, its icons, and the values of its settings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar
from zlib import crc32

from rulewright.messages import fault, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.model.types import ItemValue, Value
from rulewright.publish import assets
from rulewright.publish.assets import Asset, Icon, Picture
from rulewright.publish.blocks import Cover, Line, TextRun, plain, with_lines
from rulewright.publish.document.entries import Entries
from rulewright.publish.markup import marked_up
from rulewright.publish.mentions import Mentions
from rulewright.publish.prose.text_renderer import cell_of

COLORS = {
    "red": "#8c2332",
    "blue": "#1f4468",
    "green": "#27573f",
    "purple": "#523370",
    "orange": "#a5501a",
    "teal": "#17595e",
    "brown": "#5a3d26",
    "gray": "#42464d",
    "grey": "#42464d",
    "yellow": "#d9a621",
    "black": "#1b1b1d",
    "white": "#ffffff",
}
PALETTE = tuple(COLORS.values())[:8]
# Inks dark enough for small type. A book keeps its own, so that two on a table are told apart.
_INKS = ("#7a4a21", "#553873", "#8c2332", "#2f5d46", "#1f4e6b", "#1d5c63", "#3b4252")
_DARKEST = 140  # luma, out of 255, of a background that black type can be read on
_HEX = re.compile(r"#([0-9a-f]{3}){1,2}")
_SIDES = {"left": (0, 0), "right": (0, 100), "top": (1, 0), "bottom": (1, 100)}
_POINT = re.compile(r"(\d\d?|100)%? +(\d\d?|100)%?")
_Part = TypeVar("_Part")


@dataclass(frozen=True, slots=True)
class Theme:
    """What all of a book's print shares. `theme.typ` has the defaults."""

    color: str
    trim: str | None
    background: str | None
    font: Asset | None
    title_font: Asset | None
    emblem: Picture | None


class Design:
    def __init__(self, book: Book) -> None:
        self.book, self.entries = book, Entries(book)
        self.voice = self.entries.voice
        self._themes = self.declared("theme")

    def declared(self, keyword: str) -> list[d.Cards]:
        printed = (part for part in self.voice.in_play if isinstance(part, d.Cards))
        return [part for part in printed if part.keyword == keyword]

    def themed(self, name: str) -> d.Setting | None:
        """A setting of the theme. That of a hack beats that of the book it extends."""
        return next(filter(None, (theme.setting(name) for theme in reversed(self._themes))), None)

    @cached_property
    def theme(self) -> Theme:
        font, title_font, emblem = map(self.themed, ("font", "title_font", "emblem"))
        return Theme(
            color(self.themed("color")) or _INKS[crc32(self.book.id.encode()) % len(_INKS)],
            color(self.themed("trim")),
            background(self.themed("background")),
            assets.asset(font) if font else None,
            assets.asset(title_font) if title_font else None,
            assets.icon(emblem) if emblem else None,
        )

    def odds(self, printed: d.Cards | None) -> str:
        chosen = (printed and printed.setting("odds")) or self.themed("odds")
        return chosen.value if chosen else "compact"

    # Settings that may differ from item to item.

    def setting(self, given: d.Setting | None, subject: d.Declared) -> d.Setting | None:
        """With a column's value in place of its name. An empty cell is no setting."""
        if given and given.is_column:
            if not (cell := cell_of(subject, given.value)):
                return None
            value = str(as_plain(self.voice.evaluator.constant(cell)))
            folder = self.voice.headers[subject.book].folder
            given = d.Setting(given.name, value, False, folder, place=cell.place)
        return replace(given, value=given.value.strip()) if given and given.value.strip() else None

    def copies(self, printed: d.Cards, subject: d.Declared) -> int:
        if not isinstance(printed.quantity, str):
            return 1 if printed.quantity is None else printed.quantity
        value = self.voice.cell(subject, printed.quantity)
        if value is not None and (not isinstance(value, int) or value < 0):
            raise fault(say("card-setting.quantity", value=as_plain(value)), subject.place)
        return 1 if value is None else int(value)

    def members(self, printed: d.Cards) -> list[d.Declared]:
        """What it is of, with a list, or a const of items, standing for the items."""
        found: list[d.Declared] = []
        for named in self.in_play(printed.of):
            items: list[d.Item] = []
            if isinstance(named, d.Const) and printed.keyword == "tokens":
                held = self.voice.evaluator.constant(named.value)
                several = held if type(held) is tuple else ()
                items += (self.book.item(value) for value in several if type(value) is ItemValue)
            found += named.items if isinstance(named, d.List) else items or [named]
        return self.in_play(dict.fromkeys(member.address for member in found))

    def in_play(self, addresses: Iterable[str]) -> list[d.Declared]:
        """What is at these addresses, but for what a hack has replaced."""
        return [self.book.addresses[name] for name in addresses if name not in self.book.replaced]

    # Icons.

    @cached_property
    def icons(self) -> dict[str, Picture]:
        """By address, or by `list.column`."""
        found: dict[str, Picture] = {}
        for given in (setting for theme in self._themes for setting in theme.settings):
            if given.subject and given.is_column:
                for item in self.book.find(d.List, given.subject).items:
                    if own := self.setting(given, item):
                        found[item.address] = assets.icon(own)
            elif given.subject:
                found[given.subject] = assets.icon(given)
        return found

    def icon(self, subject: d.Declared, printed: d.Cards | None = None) -> Picture | None:
        """Its own; or else that of the deck that it is in, or of its list."""
        if subject.address in self.icons:
            return self.icons[subject.address]
        if given := printed and self.setting(printed.setting("icon"), subject):
            return assets.icon(given)
        return self.icons.get(subject.value.list) if isinstance(subject, d.Item) else None

    def _all_icons(self) -> Iterator[Picture | None]:
        yield self.theme.emblem
        yield from self.icons.values()
        for printed in (*self.declared("cards"), *self.declared("tokens")):
            if printed.setting("icon"):
                yield from (self.icon(member, printed) for member in self.members(printed))

    @cached_property
    def cover(self) -> Cover:
        cover = self.entries.cover
        if any(isinstance(picture, Icon) for picture in self._all_icons()):
            credit = (TextRun(assets.icon_set()["credit"], "en"),)
            cover = replace(cover, notices=(*cover.notices, credit))
        return replace(cover, blocks=self.dressed(cover.blocks))

    # Markup.

    def dressed(self, part: _Part, icons: bool = True) -> _Part:
        """A part of a document with its markup read, and each resource's icon beside its name."""
        if self._marked:
            part = with_lines(part, lambda line: marked_up(line, self._opts_in, self._symbols))
        return self.with_icons(part) if icons else part

    def with_icons(self, part: _Part) -> _Part:
        def iconed(mention: TextRun, icon: Picture) -> TextRun:
            return mention if mention.icon else replace(mention, icon=icon)

        mentions = self._mentions
        return with_lines(part, lambda line: mentions.marked(line, iconed)) if mentions else part

    @cached_property
    def _marked(self) -> set[str]:
        """The books whose words hold markup."""
        asked = ((theme.book, theme.setting("markup")) for theme in self._themes)
        return {book for book, markup in asked if markup and markup.value in ("on", "yes")}

    def _opts_in(self, run: TextRun) -> bool:
        if run.place is None or run.style == "variable":
            return False
        source, headers = run.place.source, self.book.headers
        owners = [header for header in headers if header.place.source is source] or sorted(
            (header for header in headers if source.path.is_relative_to(header.folder)),
            key=lambda header: len(header.folder.parts),
        )
        return (owners or headers)[-1].id in self._marked

    @cached_property
    def _symbols(self) -> dict[str, Line]:
        symbols: dict[str, Line] = {}
        for address, picture in self.icons.items():
            known = address in self.book.addresses
            words = plain(self.voice.name(address)) if known else address.rpartition(".")[2]
            line = (TextRun(words, self.book.language, "icon", icon=picture),)
            symbols |= {address.rpartition(".")[2]: line, address: line}
        return symbols

    @cached_property
    def _mentions(self) -> Mentions[Picture] | None:
        named = self.book.addresses
        fields = (address for address in self.icons if isinstance(named.get(address), d.Field))
        resources = {plain(self.voice.name(address)): self.icons[address] for address in fields}
        resources.pop("", None)
        if not resources:
            return None
        labels = [plain(self.voice.name(address)) for address in named if named[address].label]
        labels += (plain(self.voice.book_title(header.id)) for header in self.book.headers)
        longer = [
            label for label in labels if any(name.lower() in label.lower() for name in resources)
        ]
        return Mentions(dict.fromkeys(longer) | resources)


def color(setting: d.Setting | None) -> str | None:
    if setting is None:
        return None
    written = setting.value.lower()
    if not _HEX.fullmatch(found := COLORS.get(written, written)):
        title = say("card-setting.color", value=setting.value)
        raise fault(title, setting.place, say("card-setting.colors", names=tuple(COLORS)))
    return found if len(found) > 4 else "#" + "".join(digit * 2 for digit in found[1:])


def background(setting: d.Setting | None) -> str | None:
    if (found := color(setting)) and setting:
        red, green, blue = bytes.fromhex(found[1:])
        if 0.3 * red + 0.59 * green + 0.11 * blue < _DARKEST:
            raise fault(say("card-setting.dark", value=setting.value), setting.place)
    return found


def back(setting: d.Setting | None) -> str | Asset | None:
    return assets.asset(setting) if setting and "." in setting.value else color(setting)


def focus(setting: d.Setting | None) -> tuple[int, ...]:
    if setting and (point := _POINT.fullmatch(setting.value)):
        return tuple(map(int, point.groups()))
    kept = [50, 50]
    for word in setting.value.lower().split() if setting else ():
        if word in _SIDES:
            axis, kept[axis] = _SIDES[word]
        elif setting and word not in ("center", "centre"):
            raise fault(say("card-setting.focus", value=setting.value), setting.place)
    return tuple(kept)


def as_plain(value: Value) -> int | bool | str:
    if isinstance(value, tuple):
        return getattr(value, "id", None) or ", ".join(str(as_plain(part)) for part in value)
    return value if isinstance(value, int | str) else "" if value is None else str(value)
