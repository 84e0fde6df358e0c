"""The one leaf for the table: the rolls, what each action costs and does, the key numbers.

An entry is whole, or else says that the reference has the rest.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby, takewhile

from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.publish.blocks import (
    Entry,
    Footnote,
    Grid,
    Paragraph,
    Step,
    is_flavour,
    within,
    without_facts,
)
from rulewright.publish.design import Design
from rulewright.publish.document.entries import Entries
from rulewright.publish.document.odds_grids import with_odds
from rulewright.publish.prose.phrasebook import styled
from rulewright.publish.sheets.reference import is_plain_number, numbers

_PIECES = 90  # more than any leaf holds
_ROWS = 24  # in a table that still leaves room for others
_GRADES = 5
_STEPS = 3  # that are worth their room under a description
_LOOKUP = 8  # rows of a list of numbers that players look up


def composed(design: Design) -> d.Cards | None:
    """The book's own summary. That of a book it extends would leave out what is new."""
    own = (summary for summary in design.declared("summary") if summary.book == design.book.id)
    return next(own, None)


def summaries(design: Design) -> list[list[Entry]]:
    """The same leaf, fuller first. The first that fits is printed."""
    if summary := composed(design):
        return [chosen_entries(design, summary.of, design.odds(summary))]
    entries, book, voice = design.entries, design.book, design.voice
    shown = [*filter(entries.stands_alone, design.in_play(book.names))]

    def those(test: Callable[[d.Declared], object]) -> list[str]:
        return [part.name for part in shown if test(part)]

    def leaf(names: list[str], is_brief: bool) -> list[Entry]:
        odds = "none" if is_brief else design.odds(None)
        addresses = [*dict.fromkeys([*rolls, *scales, *names])][:_PIECES]
        whole = (_aid(entries, address, odds) for address in addresses)
        return [_abridged(entries, entry, is_brief) for entry in whole if entry.blocks]

    def is_played(part: d.Declared) -> bool:
        """A small game has room for all that happens in it, but for what its cards say."""
        if isinstance(part, d.List):
            return part.name not in carded and any(item.steps for item in part.items)
        return isinstance(part, d.Procedure | d.Trigger)

    rolls = those(lambda part: voice.rolls(part.name) and _has_grid(entries.entry(part.name)))
    scales = those(lambda part: isinstance(part, d.List) and _is_scale(part, entries))
    # What its author put on cards is what the table wants at hand.
    carded = {address for deck in design.declared("cards") for address in deck.of}
    aids = those(lambda part: part.name in carded and not isinstance(part, d.List))
    actions = those(lambda part: part.sort == "action")
    others = [] if actions else those(lambda part: isinstance(part, d.Mechanic | d.List))
    # Where room is short, a rule earns its place by a description, and a hack keeps its own.
    own = those(lambda part: isinstance(part, d.Mechanic) and part.text and part.book == book.id)
    wanted = {*actions, *others, *own}
    rest = those(lambda part: part.name in wanted or isinstance(part, d.Table))
    played = those(lambda part: part.name in wanted or isinstance(part, d.Table) or is_played(part))
    consts = [part.name for part in shown if is_plain_number(part, entries)]
    figures = chosen_entries(design, consts[:_ROWS], "none")
    return [
        leaf([*aids, *played], False) + figures,
        leaf([*aids, *rest], False) + figures,
        leaf([*aids, *rest], True) + figures,
        leaf([*aids, *(own or actions), *others], True),
        leaf([*(aids or own or actions), *others], True),
    ]


def chosen_entries(design: Design, addresses: Iterable[str], odds: str) -> list[Entry]:
    """Whole and in order, for an aid. Plain numbers that stand together make one table."""
    entries, in_play, found = design.entries, design.in_play(addresses), []
    for are_numbers, run in groupby(in_play, lambda part: is_plain_number(part, entries)):
        if are_numbers:
            grid = numbers(entries, [const for const in run if isinstance(const, d.Const)])
            found.append(Entry("(numbers)", design.voice.say("sheet.numbers"), blocks=(grid,)))
        else:
            found += (_aid(entries, part.address, odds) for part in run)
    return found


def _aid(entries: Entries, address: str, odds: str) -> Entry:
    """It has no flavour. Its tag says so where the reference has rulings on it."""
    say, whole = entries.voice.say, entries.entry(address)

    def bare(entry: Entry) -> Entry:
        inner = (
            bare(block) if isinstance(block, Entry) else block
            for block in entry.blocks
            if not is_flavour(block)
        )
        return replace(entry, footnotes=(), blocks=tuple(with_odds(inner, odds)))

    ruled = any(isinstance(part, Footnote) for part in within(whole))
    kept = bare(without_facts(whole, [say("caption.replaces")]))
    tags = [whole.phase, say("title.see_rulings") if ruled else ()]
    return replace(kept, tag=entries.voice.chained(tags, "join.dot"))


def _abridged(entries: Entries, entry: Entry, is_brief: bool) -> Entry:
    """Its description and where to read on, in place of a long table, or of many steps."""
    told = tuple(takewhile(lambda block: isinstance(block, Paragraph), entry.blocks))
    parts = list(within(entry.blocks))
    rows = sum(
        len(part.rows) if isinstance(part, Grid) else isinstance(part, Entry) for part in parts
    )
    steps = sum(isinstance(part, Step) for part in parts)
    if rows > (_ROWS if is_brief else 2 * _ROWS) or (is_brief and told and steps > _STEPS):
        pointer = Paragraph(styled(entries.voice.say("title.see_reference"), "emphasis"))
        return replace(entry, tag=entry.phase, blocks=(*told, pointer))
    return entry


def _is_scale(listed: d.List, entries: Entries) -> bool:
    """A few described grades, or a short table, with a number to look up for each."""
    graded = any(isinstance(column.domain.type, t.NumberType) for column in listed.columns)
    if all(item.text for item in listed.items):
        return graded and len(listed.items) <= _GRADES
    return graded and len(listed.items) <= _LOOKUP and _has_grid(entries.entry(listed.name))


def _has_grid(entry: Entry) -> bool:
    return any(isinstance(block, Grid) for block in entry.blocks)
