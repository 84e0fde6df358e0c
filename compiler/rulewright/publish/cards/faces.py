"""What a card says: a sheet's entry, reshaped for a piece of paper the width of a palm."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, starmap
from math import ceil

from rulewright.messages.terminal import display_width
from rulewright.model import declarations as d
from rulewright.model.types import ItemValue
from rulewright.publish.assets import Picture
from rulewright.publish.blocks import (
    Aside,
    Block,
    Chance,
    Entry,
    Fact,
    Facts,
    Grid,
    Line,
    Paragraph,
    Step,
    Steps,
    TextRun,
    is_flavour,
    plain,
    without_facts,
)
from rulewright.publish.design import Design
from rulewright.publish.document.lists import as_sentences
from rulewright.publish.document.odds_grids import is_odds, with_odds
from rulewright.publish.prose.phrasebook import styled

LongWord = tuple[TextRun, float, float]
"""A word that cannot be broken, the ems before it, and its share of the rest."""
_Row = tuple[Line, ...]
_FIGURE = re.compile(r"[+−-]?\d{1,3}|\d?d\d{1,2}")
_CATEGORY_LETTERS = 14
_DOT = TextRun(" · ", "en")
_MOST_FIGURES = {"stats": 12, "playing": 2}  # and 4 in any other layout
_CELL_LETTERS = 240  # in a row that is sure to fit on one card
_ODDS_LETTERS = 36  # across the bars of a table of odds; 6 hold a percentage
# A line breaks at a space, after a hyphen or a slash, and anywhere in Chinese, Japanese or Korean.
_LONG_WORD = re.compile(r"[^\s/\-–—\u2e80-\ud7ff\uf900-\uffef\U00020000-\U0003ffff]{9,}")


@dataclass(frozen=True, slots=True)
class Figure:
    """A column's value, printed large."""

    caption: Line
    line: Line
    icon: Picture | None = None


@dataclass(frozen=True, slots=True)
class Face:
    """The titles, tags, sections and flavour have one member for each language."""

    titles: tuple[Line, ...]
    tags: tuple[Line, ...]
    sections: tuple[tuple[Block, ...], ...]
    flavour: tuple[Line, ...] = ()
    odds: tuple[Grid, ...] = ()
    """Compact ones are printed only where the rules leave room for them."""
    figures: tuple[Figure, ...] = ()
    cost: Figure | None = None
    corners: tuple[Figure, ...] = ()
    category: Figure | None = None
    """An item's first column, when that is a short word or two."""
    traits: tuple[Line, ...] = ()
    """The truth columns that hold, in a layout that has a line for them."""


def face_of(design: Design, deck: d.Cards, subject: d.Declared, layout: str) -> Face:
    voice, entry = design.voice, design.entries.on_card(subject.address)
    face = Face((entry.title,), (entry.tag,), ())
    if isinstance(subject, d.Item):
        face, entry = with_columns(design, deck, subject, layout, face, entry)
    elif deck.label and not isinstance(subject, d.Field):
        # "Teamwork" tells a player more than "Procedure". A field's tag is its range.
        face = replace(face, tags=(voice.title(deck),))
    if entry.phase:
        face = replace(face, tags=(*face.tags, entry.phase))
    blocks = [
        block for block in with_odds(entry.blocks, design.odds(deck)) if not is_flavour(block)
    ]
    flavour = (styled(words.line, "flavour") for words in voice.paragraphs(subject.flavour))
    odds = tuple(block for block in blocks if isinstance(block, Grid) and is_odds(block))
    mark = TextRun("※ ", voice.language)
    rulings = [Paragraph(styled((mark, *note.line), "quiet")) for note in entry.footnotes]
    rules = tuple(block for block in blocks if block not in odds)
    section = (*as_sentences(voice, rules), *rulings)
    face = replace(face, flavour=tuple(flavour), odds=odds)
    return replace(design.dressed(face, icons=False), sections=(design.dressed(section),))


def with_columns(
    design: Design, deck: d.Cards, item: d.Item, layout: str, face: Face, entry: Entry
) -> tuple[Face, Entry]:
    """Moves the columns that are printed large from an item's entry to its face."""
    voice, listed = design.voice, design.book.find(d.List, item.value.list)
    columns = {column.name: column for column in listed.columns}

    def figure(name: str) -> Figure:
        value = voice.cell(item, name)
        address = f"{value.list}.{value.id}" if isinstance(value, ItemValue) else ""
        icon = design.icons.get(address) or design.icons.get(f"{listed.name}.{name}")
        return Figure(voice.title(columns[name]), voice.value(value), icon)

    def chosen(setting: str) -> list[str]:
        names = (given.value for given in deck.settings if given.name == setting)
        return [name for name in names if name in columns and not is_left_out(name)]

    def is_left_out(name: str) -> bool:
        """A column that was left at a default of nothing does not concern this item."""
        usual, value = columns[name].default, voice.cell(item, name)
        return not value and usual is not None and voice.evaluator.constant(usual) == value

    cost, corners = chosen("cost"), chosen("corners")
    if layout == "playing" and not deck.setting("corners"):
        corners = [name for name in columns if name not in deck.columns][:2]
    facts = [fact for block in entry.blocks if isinstance(block, Facts) for fact in block.facts]
    told = {fact.caption: plain(fact.line) for fact in facts}
    rest = {
        name: told[caption]
        for name, column in columns.items()
        if (caption := voice.title(column)) in told and name not in (*cost, *corners)
    }
    numbers = [name for name in rest if _FIGURE.fullmatch(rest[name])]
    numbers = numbers[: _MOST_FIGURES.get(layout, 4)]
    category = [name for name in list(rest)[:1] if _is_category(rest[name])]
    lined = layout in ("game", "stats") and not deck.setting("template")
    traits = [name for name in rest if lined and voice.cell(item, name) is True]
    moved = [voice.title(columns[name]) for name in (*cost, *corners, *numbers, *category, *traits)]
    face = replace(
        face,
        figures=tuple(map(figure, numbers)),
        cost=next(map(figure, cost), None),
        corners=tuple(map(figure, corners)),
        category=next(map(figure, category), None),
        traits=tuple(voice.title(columns[name]) for name in traits),
    )
    return face, without_facts(entry, moved)


def _is_category(words: str) -> bool:
    return words.replace(" ", "").isalpha() and display_width(words) <= _CATEGORY_LETTERS


def narrowed(face: Face) -> Face:
    """With wide tables of odds cut into several, and very long rows set as paragraphs."""
    sections = (
        tuple(piece for block in blocks for piece in _narrowed(block)) for blocks in face.sections
    )
    odds = (strip for grid in face.odds for strip in _in_strips(grid))
    return replace(face, sections=tuple(sections), odds=tuple(odds))


def _narrowed(block: Block) -> Iterator[Block]:
    match block:
        case Grid(rows=rows) if rows:
            yield from _long_ones_as_prose(rows, lambda short: replace(block, rows=short))
        case Facts(facts):
            pairs = ((fact.caption, fact.line) for fact in facts)
            yield from _long_ones_as_prose(pairs, lambda short: Facts(tuple(starmap(Fact, short))))
        case _:
            yield block


def _long_ones_as_prose(
    rows: Iterable[_Row], block_of: Callable[[tuple[_Row, ...]], Block]
) -> Iterator[Block]:
    """A row is never cut between cards, but a paragraph can be."""
    for long, group in groupby(rows, key=_is_long):
        alike = tuple(group)
        yield from map(_as_prose, alike) if long else [block_of(alike)]


def _is_long(cells: _Row) -> bool:
    return any(display_width(plain(cell)) > _CELL_LETTERS for cell in cells)


def _as_prose(cells: _Row) -> Paragraph:
    first, *rest = cells
    line = [*styled(first, "strong"), *(part for cell in rest for part in (_DOT, *cell))]
    words = (TextRun(part.percent, "en") if isinstance(part, Chance) else part for part in line)
    return Paragraph(tuple(words))


def _in_strips(block: Grid) -> Iterator[Grid]:
    if block.columns.count("narrow") > 1:
        yield block
        return
    count = len(block.columns) - 1
    words = [word for line in block.head[1:] for word in plain(line).split()]
    letters = max(
        (len(word) if word.isascii() else min(display_width(word), 8) for word in words), default=0
    )
    most = max(1, _ODDS_LETTERS // max(letters + 1, 6))
    step = ceil(count / ceil(count / most))
    for start in range(1, count + 1, step):
        kept = [0, *range(start, min(start + step, count + 1))]
        yield Grid(
            tuple(block.columns[at] for at in kept),
            tuple(block.head[at] for at in kept) if block.head else (),
            tuple(tuple(row[at] for at in kept) for row in block.rows),
        )


def bilingual(first: Face, second: Face) -> Face:
    """Numbers are the same in any language, so they are given once, under both their names."""
    odds = tuple(
        Grid(
            ours.columns,
            tuple(map(_stacked, ours.head, theirs.head)),
            tuple(tuple(map(_stacked, *rows)) for rows in zip(ours.rows, theirs.rows, strict=True)),
        )
        for ours, theirs in zip(first.odds, second.odds, strict=True)
    )
    return Face(
        _distinct(*first.titles, *second.titles),
        _distinct(*first.tags, *second.tags),
        tuple(dict.fromkeys((*first.sections, *second.sections))),
        tuple(dict.fromkeys((*first.flavour, *second.flavour))),
        odds,
        tuple(map(_paired, first.figures, second.figures)),
        first.cost,
        first.corners,
        first.category and second.category and _paired(first.category, second.category),
        tuple(map(_beside, first.traits, second.traits)),
    )


def _paired(first: Figure, second: Figure) -> Figure:
    caption, line = _stacked(first.caption, second.caption), _beside(first.line, second.line)
    return Figure(caption, line, first.icon)


def _distinct(first: Line, second: Line) -> tuple[Line, ...]:
    return (first,) if plain(first) == plain(second) else (first, second)


def _stacked(first: Line, second: Line) -> Line:
    return first if plain(first) == plain(second) else (*first, TextRun("\n", "en"), *second)


def _beside(first: Line, second: Line) -> Line:
    return first if plain(first) == plain(second) else (*first, TextRun(" / ", "en"), *second)


def long_words(blocks: Iterable[Block | Step], indent: float = 0) -> Iterator[LongWord]:
    """Typst lets such a word run over the edge unremarked, so each is measured by itself."""
    for block in blocks:
        match block:
            case Paragraph(line):
                yield from words_in(line, indent)
            case Facts(facts):
                caption = min(max(len(plain(fact.caption)) for fact in facts), 8.2)
                for fact in facts:
                    yield from words_in(fact.caption + fact.line, indent + caption)
            case Steps(steps):
                yield from long_words(steps, indent + 1.4)
            case Step(line, steps):
                yield from words_in(line, indent)
                yield from long_words(steps, indent + 0.9)
            case Grid(columns, head, rows):
                narrow = columns.count("narrow")
                for row in filter(None, (head, *rows)):
                    for sort, cell in zip(columns, row, strict=True):
                        if sort == "narrow":
                            yield from words_in(cell, indent, 0.7)
                        else:
                            share = 1 / (len(columns) - narrow)
                            yield from words_in(cell, indent + 3 * narrow, share)
            case Aside(title=title, blocks=inner) | Entry(title=title, blocks=inner):
                yield from long_words((Paragraph(title), *inner), indent + 1.4)


def words_in(line: Line, indent: float = 0, share: float = 1) -> Iterator[LongWord]:
    for run in line:
        if isinstance(run, TextRun):
            for word in _LONG_WORD.findall(run.text):
                yield replace(run, text=word), indent, share
