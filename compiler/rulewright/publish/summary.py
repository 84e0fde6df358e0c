"""The one leaf for the table: the rolls, what each action costs and does, the key numbers."""

from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.publish.document import Block, Entry, Facts, Grid, Paragraph, Steps
from rulewright.publish.entries import Entries
from rulewright.publish.reference import is_plain_number, numbers

_PIECES = 90  # more than any leaf holds
_ROWS = 24  # in a table that still leaves room for others
_ODDS = 5  # rows of odds, where room is short


def summaries(entries: Entries) -> list[list[Entry]]:
    """The same leaf, fuller first. The first that fits is printed."""
    book, voice = entries.book, entries.voice
    shown = [
        x for x in book.declarations if x.name not in book.replaced and entries.stands_alone(x)
    ]
    rolls = [x.name for x in shown if voice.rolls(x.name) and _has_grid(entries.entry(x.name))]
    # What its author put on cards is what the table wants at hand.
    carded = {address for deck in book.every(d.Cards) for address in deck.of}
    aids = [x.name for x in shown if x.name in carded and not isinstance(x, d.List)]
    actions = [x.name for x in shown if getattr(x, "keyword", "") == "action"]
    tables = [x.name for x in shown if isinstance(x, d.Table)]
    others = [] if actions else [x.name for x in shown if isinstance(x, d.Mechanic | d.List)]
    consts = [x for x in shown if isinstance(x, d.Const) and is_plain_number(entries, x)]
    grid = numbers(entries, consts[:_ROWS])
    figures = [Entry("(numbers)", voice.say("sheet.numbers"), blocks=(grid,))] if consts else []

    def leaf(names: list[str], brevity: int) -> list[Entry]:
        whole = (entries.entry(name) for name in list(dict.fromkeys(names))[:_PIECES])
        cut = (replace(x, footnotes=(), blocks=_cut(entries, x, brevity)) for x in whole)
        return [each for each in cut if each.blocks]

    everything = [*rolls, *aids, *actions, *tables, *others]
    # Where room is short, an action earns its place by a text, a cost or a limit.
    telling = [name for name in actions if _is_telling(entries, entries.entry(name))]
    return [
        leaf(everything, 0) + figures,
        leaf(everything, 1) + figures,
        leaf([*rolls, *aids, *telling, *others], 2),
        leaf([*rolls, *(aids or telling), *others], 2),
    ]


def _has_grid(entry: Entry) -> bool:
    return any(isinstance(block, Grid) for block in entry.blocks)


def _is_telling(entries: Entries, entry: Entry) -> bool:
    prices = [entries.voice.say(key) for key in ("caption.cost", "caption.limit")]
    facts = (fact for block in entry.blocks if isinstance(block, Facts) for fact in block.facts)
    told = any(isinstance(block, Paragraph) for block in entry.blocks)
    return told or any(fact.caption in prices for fact in facts)


def _cut(entries: Entries, entry: Entry, brevity: int) -> tuple[Block, ...]:
    """First go long steps that the author's text already tells of; then the fine print."""
    fine = ("see", "refused", "requires", "instead", "beats")[: (1, 2, 5)[brevity]]
    dropped = [entries.voice.say(f"caption.{each}") for each in fine]
    told = any(isinstance(block, Paragraph) for block in entry.blocks)
    kept: list[Block] = []
    for block in entry.blocks:
        match block:
            case Paragraph() if not (kept and brevity):
                kept.append(block)
            case Facts(facts) if left := tuple(x for x in facts if x.caption not in dropped):
                kept.append(Facts(left))
            case Steps(steps) if not (brevity and told and (steps[3:] or steps[-1].steps)):
                kept.append(block)
            case Grid(columns, head, rows) if len(rows) <= _ROWS:
                by_dice = brevity and "wide" not in columns and columns.count("narrow") == 1
                kept.append(Grid(columns, head, rows[:_ODDS]) if by_dice else block)
    return tuple(kept)
