"""The full reference: a book's entries in chapters, with a glossary and an index."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeGuard

from rulewright.model import declarations as d
from rulewright.publish.blocks import (
    Aside,
    Block,
    Chapter,
    Entry,
    Footnote,
    Grid,
    Line,
    Paragraph,
    plain,
)
from rulewright.publish.design import Design
from rulewright.publish.document.entries import Entries
from rulewright.publish.document.kinds import by_successor, defined
from rulewright.publish.prose.phrasebook import styled
from rulewright.publish.sheets.maps import board_map

_ONE_LINE = 60  # characters of a list that needs no heading of its own


@dataclass
class _Gathered:
    opening: Entry
    book: str
    declarations: list[d.Declaration] = field(default_factory=list)


def chapters(design: Design) -> tuple[Chapter, ...]:
    entries = design.entries
    made: list[Chapter] = []
    terms: list[Entry] = []
    preface: list[Block] = []
    rulings: list[list[d.Ruling]] = []
    added = _added_fields(entries)
    moved = {address for addresses in added.values() for address in addresses}
    for gathered in _gathered(entries):
        held = [part for part in gathered.declarations if entries.stands_alone(part)]
        own = [part for part in held if part.sort == "term"]
        terms += (entries.entry(part.name) for part in own)
        ruled = [part for part in gathered.declarations if isinstance(part, d.Ruling)]
        opening = gathered.opening
        if own and own == held and not (ruled or opening.footnotes or opening.address in added):
            preface += opening.blocks  # It is the author's own glossary.
        elif len(own) < len(held) or ruled or not opening.address.startswith("("):
            rest = [part for part in held if part.sort != "term"]
            fields = map(entries.entry, added.get(opening.address, ()))
            others = (_without(entry, moved) for entry in _entries(design, opening, rest))
            made.append(Chapter(opening, (*fields, *others), len(made) + 1))
            rulings.append([ruling for ruling in ruled if ruling.name not in entries.book.replaced])
    if terms:
        title = entries.voice.say("sheet.glossary")
        terms.sort(key=lambda term: entries.voice.alphabetical(term.title))
        blocks = (*preface, *terms)
        made.append(Chapter(Entry("(glossary)", title, blocks=blocks), ()))
    placed = {note.address for entry in anchored(tuple(made)) for note in entry.footnotes}
    for at, own_rulings in enumerate(rulings):
        # A ruling on something that is not printed falls to its chapter.
        stray = (entries.footnote(ruling) for ruling in own_rulings if ruling.name not in placed)
        opening = replace(made[at].opening, footnotes=(*made[at].opening.footnotes, *stray))
        made[at] = replace(made[at], opening=opening)
    return _said_once(entries, made)


def anchored(chapters: tuple[Chapter, ...]) -> list[Entry]:
    """Every entry that a cross-reference can lead to."""
    tops = [entry for chapter in chapters for entry in (chapter.opening, *chapter.entries)]
    return [block for top in tops for block in (top, *top.blocks) if isinstance(block, Entry)]


def index(chapters: tuple[Chapter, ...], entries: Entries) -> list[tuple[Line, list[str]]]:
    """Each title that a reader may look up, with the addresses that bear it."""
    found: dict[Line, list[str]] = {}
    for entry in anchored(chapters):
        listed = entry.address in entries.book.names and not entry.replaced
        if listed and entries.voice.shows(entry.address):
            found.setdefault(entry.title, []).append(entry.address)
    return sorted(found.items(), key=lambda pair: entries.voice.alphabetical(pair[0]))


def numbers(entries: Entries, consts: list[d.Const]) -> Grid:
    """Plain constants, as one small table."""
    voice = entries.voice
    rows = tuple(
        (voice.name(const.name), styled(voice.constant(const.value) or (), "strong"))
        for const in consts
    )
    return Grid(("wide", "narrow"), (), rows)


def is_plain_number(declared: d.Declared, entries: Entries) -> TypeGuard[d.Const]:
    if not isinstance(declared, d.Const) or declared.text or declared.name in entries.book.replaced:
        return False
    return 0 < len(plain(entries.voice.constant(declared.value) or ())) < 12


def _gathered(entries: Entries) -> list[_Gathered]:
    """What lies outside every chapter of a book makes one of its own."""
    book, voice = entries.book, entries.voice
    found: dict[str, _Gathered] = {}
    for name, home in entries.chapter_of.items():
        declared, address = book.names[name], home or f"(rules of {book.names[name].book})"
        if address not in found:
            opening = entries.entry(home) if home else Entry(address, voice.say("sheet.rules"))
            from_base = voice.book_title(declared.book) if book.headers[1:] else ()
            owner = [*found.values()][-1] if home and declared.overrides and found else declared
            found[address] = _Gathered(replace(opening, tag=opening.tag or from_base), owner.book)
        if name != home:
            found[address].declarations.append(declared)
    for chapter, following in pairwise(found.values()):
        # A few numbers beside a book's header do not make a chapter.
        if chapter.opening.address.startswith("(") and all(
            isinstance(part, d.Const) for part in filter(entries.stands_alone, chapter.declarations)
        ):
            following.declarations[:0], chapter.declarations = chapter.declarations, []
    # Whoever opens a hack has come for what is new in it.
    newest_first = [header.id for header in reversed(book.headers)]
    return sorted(found.values(), key=lambda chapter: newest_first.index(chapter.book))


def _added_fields(entries: Entries) -> dict[str, list[str]]:
    """By chapter: the fields that a hack adds there to a kind of its base, and has a rule for."""
    book, found = entries.book, defaultdict(list)
    openings = [prose for prose in book.every(d.Prose) if prose.keyword == "chapter"]
    for kind in filter(entries.stands_alone, book.every(d.Kind)):
        for entry in entries.entry(kind.name).blocks:
            if isinstance(entry, Entry) and entry.blocks:
                added = book.addresses[entry.address]
                beside = (prose for prose in openings if prose.place.source is added.place.source)
                above = [prose for prose in beside if prose.place.start < added.place.start]
                if above and added.book != kind.book and not added.overrides:
                    found[above[-1].name].append(entry.address)
    return found


def _without(entry: Entry, addresses: Container[str]) -> Entry:
    kept = (
        part for part in entry.blocks if not (type(part) is Entry and part.address in addresses)
    )
    return replace(entry, blocks=tuple(kept))


def _entries(design: Design, opening: Entry, held: Iterable[d.Declared]) -> Iterator[Entry]:
    """Bare numbers, one-line formulas and what a hack has replaced are gathered at the end."""
    entries, voice, board = design.entries, design.voice, design.book.board
    consts: list[d.Const] = []
    formulas: list[Entry] = []
    replaced: list[Entry] = []
    for declared in held:
        entry = entries.on_sheet(declared.name)
        if entry.replaced and not (entry.blocks[1:] or entry.footnotes):
            replaced.append(replace(entry, tag=()))
        elif is_plain_number(declared, entries) and not entry.footnotes:
            consts.append(declared)
        elif isinstance(declared, d.Const | d.Rule) and (formula := defined(voice, entry)):
            formulas.append(replace(formula, tag=()))
        elif board and declared.name == board.list and (drawn := board_map(voice, design)):
            text = [block for block in entry.blocks if isinstance(block, Paragraph)]
            yield replace(entry, blocks=(*text, drawn, *entry.blocks[len(text) :]))
        elif isinstance(declared, d.List) and not declared.text and _is_one_line(entry):
            formulas.append(entry)
        elif entry.blocks or entry.footnotes or declared.sort == "action":
            yield entry
    if consts or formulas:
        title = voice.say("sheet.definitions" if formulas else "sheet.numbers")
        grids = [numbers(entries, consts)] if consts else []
        yield Entry(f"(numbers of {opening.address})", title, blocks=(*grids, *formulas))
    if replaced:
        lines = tuple(by_successor(voice, replaced))
        yield Entry(f"(replaced in {opening.address})", voice.say("sheet.replaced"), blocks=lines)


def _is_one_line(entry: Entry) -> bool:
    match entry.blocks:
        case (Paragraph(line),):
            return len(plain(line)) < _ONE_LINE and not entry.replaced
    return False


def _said_once(entries: Entries, chapters: list[Chapter]) -> tuple[Chapter, ...]:
    """A ruling that is met again, or a rule that has an entry of its own, is only pointed to."""
    voice, ruled = entries.voice, dict[str, str]()
    order = [entry.address for entry in anchored(tuple(chapters))]
    printed, following = set(order), dict(pairwise(order))

    def note(footnote: Footnote, entry: Entry) -> Footnote:
        first = ruled.setdefault(footnote.address, entry.address)
        if first == entry.address:
            return footnote
        see = voice.say("join.captioned", a=voice.say("caption.see_ruling"), b=voice.name(first))
        return replace(footnote, line=see)

    def once(entry: Entry) -> Entry:
        footnotes = tuple(note(footnote, entry) for footnote in entry.footnotes)
        blocks: list[Block] = []
        for block in entry.blocks:
            home = block.address if isinstance(block, Aside) else None
            if not (isinstance(block, Aside) and home in printed):
                blocks.append(once(block) if isinstance(block, Entry) else block)
            elif home != following.get(entry.address):
                blocks.append(replace(block, blocks=()))
        return replace(entry, footnotes=footnotes, blocks=tuple(blocks))

    return tuple(chapter.with_entries(once) for chapter in chapters)
