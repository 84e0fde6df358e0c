"""The one leaf for the table: the rolls, what each action costs and does, the key numbers."""

from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.publish.document import Block, Entry, Facts, Grid, Paragraph, Steps
from rulewright.publish.entries import Entries
from rulewright.publish.reference import is_plain_number, numbers

_PIECES = 120  # more than any leaf holds
_ROWS = 24  # in a table that still leaves room for others


def summaries(entries: Entries) -> list[list[Entry]]:
    """The same leaf, fuller first. The first that fits is printed."""
    book = entries.book
    shown = [
        x for x in book.declarations if x.name not in book.replaced and entries.stands_alone(x)
    ]
    tables = [x for x in shown if isinstance(x, d.Table) and len(x.rows) <= _ROWS]
    # A hack's own actions come first, since the leaf may not hold them all.
    actions = [x for x in shown if isinstance(x, d.Procedure) and x.keyword == "action"]
    actions.sort(key=lambda each: each.book != book.id)
    rules = [entries.entry(x.name) for x in shown if isinstance(x, d.Rule)]
    rolls = [entries.entry(each.name) for each in tables]
    rolls += [x for x in rules if any(isinstance(block, Grid) for block in x.blocks)]
    deeds = [entries.entry(each.name) for each in actions]
    if not deeds:
        others = (x for x in shown if isinstance(x, d.Rule | d.Trigger | d.Procedure | d.List))
        taken = {each.address for each in rolls}
        deeds = [entries.entry(x.name) for x in others if x.name not in taken]
    consts = [x for x in shown if isinstance(x, d.Const) and is_plain_number(entries, x)]
    title, grid = entries.voice.say("sheet.numbers"), numbers(entries, consts[:_ROWS])
    figures = [Entry("(numbers)", title, blocks=(grid,))] if consts else []
    return [
        [
            replace(entry, footnotes=(), blocks=_cut(entry.blocks, brevity))
            for entry in (*rolls, *deeds, *figures)[:_PIECES]
        ]
        for brevity in range(3)
    ]


def _cut(blocks: tuple[Block, ...], brevity: int) -> tuple[Block, ...]:
    """First go the steps that the author's text already tells of; then the odds by dice."""
    text = [block for block in blocks if isinstance(block, Paragraph)][:1]
    steps = [block for block in blocks if isinstance(block, Steps) and (not brevity or not text)]
    grids = [block for block in blocks if isinstance(block, Grid) and len(block.rows) <= _ROWS]
    facts = [block for block in blocks if isinstance(block, Facts)]
    return (*text, *facts, *steps, *(grids[:1] if brevity > 1 else grids))
