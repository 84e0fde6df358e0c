"""The one leaf for the table: the rolls, what each action costs and does, the key numbers."""

from dataclasses import replace
from itertools import groupby

from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.publish.blocks import (
    Block,
    Entry,
    Facts,
    Grid,
    Paragraph,
    Steps,
    runs,
    without_facts,
)
from rulewright.publish.design import Design
from rulewright.publish.document.entries import Entries
from rulewright.publish.document.odds_grids import with_odds
from rulewright.publish.sheets.reference import is_plain_number, numbers

_PIECES = 90  # more than any leaf holds
_ROWS = 24  # in a table that still leaves room for others
_GRADES = 5
_LOOKUP = 8  # rows of a list of numbers that players look up


def composed(design: Design) -> d.Cards | None:
    """The book's own summary. That of a book it extends would leave out what is new."""
    own = (summary for summary in design.declared("summary") if summary.book == design.book.id)
    return next(own, None)


def summaries(design: Design) -> list[list[Entry]]:
    """The same leaf, fuller first. The first that fits is printed."""
    if summary := composed(design):
        whole = chosen_entries(design, summary.of, design.odds(summary))
        return [whole, [replace(entry, blocks=_without_long_steps(entry)) for entry in whole]]
    entries, book, voice = design.entries, design.book, design.voice
    shown = [
        x for x in book.declarations if x.name not in book.replaced and entries.stands_alone(x)
    ]
    rolls = [x.name for x in shown if voice.rolls(x.name) and _has_grid(entries.entry(x.name))]
    # What its author put on cards is what the table wants at hand.
    carded = {address for deck in design.declared("cards") for address in deck.of}
    aids = [x.name for x in shown if x.name in carded and not isinstance(x, d.List)]
    actions = [x.name for x in shown if getattr(x, "keyword", "") == "action"]
    tables = [x.name for x in shown if isinstance(x, d.Table)]
    others = [] if actions else [x.name for x in shown if isinstance(x, d.Mechanic | d.List)]
    consts = [x for x in shown if isinstance(x, d.Const) and is_plain_number(entries, x)]
    grid = numbers(entries, consts[:_ROWS])
    figures = [Entry("(numbers)", voice.say("sheet.numbers"), blocks=(grid,))] if consts else []

    def leaf(names: list[str], brevity: int) -> list[Entry]:
        whole = (
            _aid(entries.entry(x), design.odds(None)) for x in [*dict.fromkeys(names)][:_PIECES]
        )
        cut = (replace(x, blocks=_cut(entries, x, brevity, carded)) for x in whole)
        return [each for each in cut if each.blocks]

    scales = [x.name for x in shown if isinstance(x, d.List) and _is_scale(x, entries)]
    # Where room is short, a rule earns its place by a description, and a hack keeps its own.
    own = [x.name for x in shown if isinstance(x, d.Mechanic) and x.text and x.book == book.id]
    wanted = {*actions, *tables, *others, *own}
    rest = [x.name for x in shown if x.name in wanted]
    return [
        leaf([*rolls, *scales, *aids, *rest], 0) + figures,
        leaf([*rolls, *scales, *aids, *rest], 1) + figures,
        leaf([*rolls, *scales, *aids, *(own or actions), *others], 2),
        leaf([*rolls, *scales, *aids, *(x for x in own if x in actions), *tables, *others], 2),
        leaf([*rolls, *scales, *(aids or own or actions), *others], 2),
    ]


def chosen_entries(design: Design, addresses: tuple[str, ...], odds: str) -> list[Entry]:
    """Whole and in order, for an aid. Plain numbers that stand together make one table."""
    entries, book, found = design.entries, design.book, []
    named = (book.addresses[address] for address in addresses if address not in book.replaced)
    in_play = zip((x for x in addresses if x not in book.replaced), named, strict=True)
    for are_numbers, run in groupby(in_play, lambda pair: is_plain_number(entries, pair[1])):
        if are_numbers:
            grid = numbers(entries, [const for _, const in run if isinstance(const, d.Const)])
            found.append(Entry("(numbers)", design.voice.say("sheet.numbers"), blocks=(grid,)))
        else:
            see = [design.voice.say("caption.see")]
            found += (_aid(without_facts(entries.entry(x), see), odds) for x, _ in run)
    return found


def _without_long_steps(entry: Entry) -> tuple[Block, ...]:
    told = _is_told(entry)
    return tuple(block for block in entry.blocks if not (told and _is_long(block)))


def _is_told(entry: Entry) -> bool:
    """Whether it has a description. Flavour tells of no step."""
    paragraphs = (block for block in entry.blocks if isinstance(block, Paragraph))
    return any(run.style != "flavour" for paragraph in paragraphs for run in runs(paragraph))


def _is_long(block: Block) -> bool:
    return isinstance(block, Steps) and bool(block.steps[3:] or any(x.steps for x in block.steps))


def _aid(entry: Entry, odds: str) -> Entry:
    inner = (replace(x, footnotes=()) if isinstance(x, Entry) else x for x in entry.blocks)
    return replace(entry, footnotes=(), blocks=tuple(with_odds(inner, odds)))


def _is_scale(listed: d.List, entries: Entries) -> bool:
    """A few described grades, or a short table, with a number to look up for each."""
    graded = any(isinstance(x.domain.type, t.NumberType) for x in listed.columns)
    if all(item.text for item in listed.items):
        return graded and len(listed.items) <= _GRADES
    return graded and len(listed.items) <= _LOOKUP and _has_grid(entries.entry(listed.name))


def _has_grid(entry: Entry) -> bool:
    return any(isinstance(block, Grid) for block in entry.blocks)


def _cut(entries: Entries, entry: Entry, brevity: int, carded: set[str]) -> tuple[Block, ...]:
    """First go long steps that the author's text already tells of; then the fine print."""
    fine = ("see", "refused", "requires", "instead", "beats")[: (1, 2, 5)[brevity]]
    dropped = [entries.voice.say(f"caption.{each}") for each in fine]
    told = _is_told(entry)
    kept: list[Block] = []
    for block in without_facts(entry, dropped).blocks:
        match block:
            case Paragraph() if not (kept and brevity) or entry.address in carded:
                kept.append(block)
            case Facts():
                kept.append(block)
            case Entry() if len(entry.blocks) <= _GRADES:
                kept.append(block)
            case Steps() if not (brevity and told and _is_long(block)):
                kept.append(block)
            case Grid(rows=rows) if len(rows) <= _ROWS:
                kept += with_odds([block], "none" if brevity > 1 else "full")
    return tuple(kept)
