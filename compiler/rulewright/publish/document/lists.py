"""Lists and their items in print, each item with what the rules say happens for it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rulewright.analysis.board import routes
from rulewright.messages.terminal import display_width
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of
from rulewright.publish.blocks import (
    Aside,
    Block,
    Entry,
    Fact,
    Facts,
    Grid,
    Line,
    Paragraph,
    Steps,
    Width,
    plain,
)
from rulewright.publish.prose.draft import Draft
from rulewright.publish.prose.phrasebook import styled
from rulewright.publish.prose.text_renderer import TextRenderer, cell_of

_PHRASE = 30  # bytes of a label that is too long to be listed with commas
_FEW_STEPS = 110  # letters
_TICK = "✓"
_COLUMNS = 4  # that fit beside an item's name in a grid


def as_sentences(voice: TextRenderer, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """An effect or a few short steps need no caption or numbers, where there is nothing else."""
    match [block for block in blocks if not isinstance(block, Paragraph)]:
        case [Facts((fact,)) as only] if fact.caption == voice.say("caption.effect"):
            line = fact.line
        case [Steps(steps) as only] if not (steps[3:] or any(step.steps for step in steps)):
            line = voice.chained((step.line for step in steps), "join.sentences")
            if display_width(plain(line)) > _FEW_STEPS:
                return blocks
        case _:
            return blocks
    return tuple(Paragraph(line) if block is only else block for block in blocks)


class Naming(NamedTuple):
    """A `match` case, with all that is needed to read it out of its place."""

    owner: d.Mechanic
    subject: e.Expression
    case: s.Case


class Lists:
    def __init__(self, voice: TextRenderer) -> None:
        self.voice, self.book = voice, voice.book

    @cached_property
    def _namings(self) -> dict[t.ItemValue, list[Naming]]:
        found: dict[t.ItemValue, list[Naming]] = defaultdict(list)
        for owner in self.voice.in_play:
            if isinstance(owner, d.Mechanic) and not (isinstance(owner, d.Rule) or owner.part_of):
                for match in nodes_of(s.Match, owner):
                    for case in match.cases:
                        for item in case.items:
                            found[item].append(Naming(owner, match.value, case))
        return found

    def list_blocks(self, listed: d.List, entry: Callable[[str], Entry]) -> tuple[Block, ...]:
        voice, board = self.voice, self.book.board
        if board and board.shape and board.list == listed.name:
            across, up = (voice.words(n) for n in (board.width, len(listed.items) // board.width))
            return (Paragraph(voice.say(f"grid.{board.shape}", across=across, up=up)),)
        addresses = [item.address for item in listed.items]
        columns = [column for column in listed.columns if self._printed(listed, column)]
        is_told = any(item.text or item.flavour or item.steps for item in listed.items)
        if is_told or len(columns) > _COLUMNS:
            items = zip(listed.items, map(entry, addresses), strict=True)
            return (*self._defaults(columns), *(self._run_in(*pair) for pair in items))
        names = [
            styled(voice.name(address), "struck")
            if address in self.book.replaced
            else voice.name(address)
            for address in addresses
        ]
        if not columns and any(len(plain(name).encode()) > _PHRASE for name in names):
            return (Grid(("wide",), (), tuple((name,) for name in names)),)
        if not columns:
            return (Paragraph(voice.listed(names)),)
        rows = tuple(
            (styled(name, "strong"), *(self._cell(item, column) for column in columns))
            for item, name in zip(listed.items, names, strict=True)
        )
        wide = [isinstance(column.domain.type, t.ManyType | t.TextType) for column in columns]
        head = (voice.name(listed.name), *map(voice.title, columns))
        widths: list[Width] = ["wide" if is_wide or not any(wide) else "narrow" for is_wide in wide]
        return (Grid(("narrow", *widths), head, rows),)

    def item_blocks(self, item: d.Item, draft: Draft) -> tuple[Block, ...]:
        """Its columns, its own steps, and its case in each rule that has one for it."""
        looks = self._looks(self.book.find(d.List, item.value.list))
        facts = tuple(fact for name, fact in self._facts(item) if name not in looks)
        blocks: list[Block] = [Facts(facts)] if facts else []
        if item.approved and draft.folding.obeys_passages:
            return tuple(blocks)
        for name in item.steps:
            own = self.book.find(d.Procedure, name)
            title = styled(self.voice.steps_title(item.value.list, name), "strong")
            steps = self._on_card(own, own.body, draft)
            blocks += [Aside(title, steps)] if title else steps
        for naming in self._namings.get(item.value, ()):
            this = e.Constant(item.value, type=naming.subject.type, place=item.place)
            known = {naming.subject.name: this} if isinstance(naming.subject, e.Local) else {}
            steps = self._on_card(naming.owner, naming.case.body, draft, known)
            is_named = steps and self.voice.shows(naming.owner.name)
            blocks += [Aside(self.voice.strong(naming.owner.name), steps)] if is_named else steps
        return tuple(blocks)

    def _on_card(
        self,
        owner: d.Mechanic,
        body: s.Block,
        whole: Draft,
        known: Mapping[str, e.Expression] | None = None,
    ) -> tuple[Block, ...]:
        """Steps as they go for one item, with the numbers of its own columns."""
        draft = Draft(self.voice, owner, whole.folding)
        draft.planner.is_card = True
        block = draft.folding.fold(body, replace(draft.scope, known=known or {}))
        draft.body(block, owner.parameters if owner.part_of else ())
        return draft.blocks()

    def _run_in(self, item: d.Item, whole: Entry) -> Entry:
        """Within its list, an item's columns make one line, and a case stays in its rule."""
        if whole.replaced:
            return whole
        facts = [fact for _, fact in self._facts(item)]
        blocks = tuple(
            block
            for block in whole.blocks
            if isinstance(block, Paragraph) or item.steps
            if not (isinstance(block, Facts) and block.facts[0] in facts)
        )
        tag = self.voice.chained(map(self._column, facts), "join.dot")
        return replace(whole, tag=tag, blocks=as_sentences(self.voice, blocks))

    def _defaults(self, columns: list[d.Parameter]) -> Iterator[Paragraph]:
        """What an item has in the columns that it leaves out."""
        usual = [
            self._column(Fact(self.voice.title(column), line))
            for column in columns
            if (line := self.voice.constant(column.default))
            if line not in (self.voice.value(False), self.voice.value(None))
        ]
        if usual:
            yield Paragraph(self.voice.say("fact.usually", a=self.voice.chained(usual, "join.dot")))

    def _column(self, fact: Fact) -> Line:
        if plain(fact.line) == _TICK:
            return fact.caption
        key = "fact.column" if plain(fact.line).isdigit() else "join.captioned"
        return self.voice.say(key, a=fact.caption, b=fact.line)

    def _facts(self, item: d.Item) -> Iterator[tuple[str, Fact]]:
        """By column. One that is left at its default does not concern this item."""
        listed = self.book.find(d.List, item.value.list)
        for column, given in zip(listed.columns, item.columns, strict=True):
            value = self.voice.constant(given.value)
            is_usual = column.default and value == self.voice.constant(column.default)
            cell = self._printed(listed, column) and self._cell(item, column)
            if cell and not is_usual:
                yield column.name, Fact(self.voice.title(column), cell)

    def _printed(self, listed: d.List, column: d.Parameter) -> bool:
        """One without words is printed unless all its uses are folded in, or it is spare text."""
        board = self.book.board
        unsaid = self._looks(listed)
        if board and board.list == listed.name:
            if column.name in (board.routes, board.one_way):
                return True
            unsaid |= {"x", "y"}
        read_of = self.voice.columns_read.get((listed.name, column.name), [])
        is_read = not all(isinstance(item, e.Constant) for item in read_of)
        is_told = self.voice.shows_part(column) or (not read_of and column.type != t.TEXT)
        return is_read or (is_told and column.name not in unsaid)

    def _looks(self, listed: d.List) -> set[str]:
        """Columns that say how a card looks and how many there are, which its reader can see."""
        return {
            column
            for deck in self.book.every(d.Cards)
            if any(address.partition(".")[0] == listed.name for address in deck.of)
            for column in deck.columns
        }

    @cached_property
    def _routes(self) -> dict[str, tuple[str, ...]]:
        return {**routes(self.book, self.voice.evaluator.constant, one_way=False).routes}

    def _cell(self, item: d.Item, column: d.Parameter) -> Line:
        voice, board = self.voice, self.book.board
        if board and (board.list, board.routes) == (item.value.list, column.name):
            ends = self._routes[item.name]  # A route is written at one end, and runs both ways.
            return voice.names(f"{board.list}.{end}" for end in ends)
        line, yes = voice.constant(cell_of(item, column.name)) or (), voice.value(True)
        if column.type != t.TRUTH:
            return () if line == voice.value(None) else line
        if line == yes:
            return voice.words(_TICK)
        return line if voice.constant(column.default) == yes else ()
