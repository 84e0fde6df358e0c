"""Turning the name of a rule into a link, where an author's own words mention it."""

from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.publish.blocks import (
    Block,
    Chapter,
    Entry,
    Grid,
    Line,
    Map,
    TextRun,
    plain,
    runs,
    with_lines,
)
from rulewright.publish.design import Design
from rulewright.publish.mentions import Mentions
from rulewright.publish.sheets.reference import anchored

_RULE = 4


class Links:
    def __init__(self, design: Design, chapters: tuple[Chapter, ...], rules_only: bool) -> None:
        """On paper a link is only a colour, and is kept for what a reader must turn to."""
        named = design.book.addresses
        labels = (plain(design.voice.name(address)) for address in named if named[address].label)
        self._targets: dict[str, str | None] = dict.fromkeys(map(str.lower, labels))
        entries = [
            entry for entry in anchored(chapters) if entry.address in named and not entry.replaced
        ]
        best: dict[str, int] = {}
        for entry in entries:
            label, rank = plain(entry.title).lower(), _rank(named[entry.address])
            # One Chinese character is too often part of another word.
            if label[1:] and rank >= best.get(label, _RULE if rules_only else 1):
                self._targets[label] = None if rank == best.get(label) else entry.address
                best[label] = rank
        self._mentions = Mentions(self._targets)

    def entry(self, entry: Entry) -> Entry:
        """It links to each other entry once, and never to a namesake of its own."""
        linked = {entry.address, self._targets.get(plain(entry.title).lower())}

        def link(mention: TextRun, address: str) -> TextRun:
            if address in linked or mention.target or not mention.place:
                return mention
            linked.add(address)
            return replace(mention, target=address)

        def line(parts: Line) -> Line:
            linked.update(run.target for run in runs(parts))
            return self._mentions.marked(parts, link)

        def block(part: Block) -> Block:
            if isinstance(part, Entry):
                return self.entry(part)
            if isinstance(part, Grid):
                return replace(part, rows=with_lines(part.rows, line))
            return part if isinstance(part, Map) else with_lines(part, line)

        blocks = tuple(map(block, entry.blocks))
        return replace(entry, blocks=blocks, footnotes=with_lines(entry.footnotes, line))


def _rank(declared: d.Declared) -> int:
    """Of several with one label, the highest is meant. Words for state are too common to link."""
    if isinstance(declared, d.Field | d.Kind):
        return 0
    if isinstance(declared, d.Prose):
        return 1 if declared.keyword == "chapter" else 3
    return 2 if isinstance(declared, d.Item | d.List | d.Const) else _RULE
