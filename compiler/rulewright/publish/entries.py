"""The entry that is printed for each address of a book. Sheets and cards are made of these."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.effects import ROLLS, Effects, Watcher, event_key, named
from rulewright.publish.cover import cover
from rulewright.publish.document import Aside, Block, Cover, Entry, Footnote, Line, Paragraph
from rulewright.publish.folding import TooLong
from rulewright.publish.lists import Lists
from rulewright.publish.odds_grids import OddsGrids
from rulewright.publish.phrasebook import styled, unlinked
from rulewright.publish.spelling_out import Spelling
from rulewright.publish.tables import table_blocks
from rulewright.publish.voice import Unsaid, Voice

_TAGS = {
    d.Rule: "rule",
    d.Table: "table",
    d.Option: "option",
    d.Exception_: "exception",
    d.Modifier: "modifier",
    d.Trigger: "trigger",
}


class Entries:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.voice = Voice(book)
        self._effects = Effects(book)
        self._lists = Lists(self.voice, self._spelling)
        self._made: dict[str, Entry] = {}
        self._rulings: dict[str, list[d.Ruling]] = defaultdict(list)
        self._replaces: dict[str, list[str]] = defaultdict(list)
        for ruling in book.every(d.Ruling):
            for address in ruling.on if ruling.name not in book.replaced else ():
                self._rulings[address].append(ruling)
        for replacement in book.replacements:
            self._replaces[replacement.new].append(replacement.old)

    @cached_property
    def cover(self) -> Cover:
        return cover(self.voice)

    def entry(self, address: str) -> Entry:
        if address not in self._made:
            self._made[address] = self._entry(address, self.book.addresses[address])
        return self._made[address]

    def footnote(self, ruling: d.Ruling) -> Footnote:
        """It has no number until it has a place in a sheet."""
        words = self.voice.text(ruling.text) if ruling.text else ()
        return Footnote(ruling.name, 0, self.voice.say("fact.ruling", a=words))

    def stands_alone(self, declared: d.Declared) -> bool:
        """An unlabelled watcher is printed too, if not beside its rule, when it visibly acts."""
        if self.voice.shows(declared.name):
            if isinstance(declared, d.Procedure) and self.voice.folds_in(declared.name):
                return declared.name in self._beside or declared.name in self._rulings
            return not isinstance(declared, d.Period) or bool(declared.text)
        if not isinstance(declared, Watcher) or declared.name in self.book.replaced:
            return False
        beside = any(self.voice.shows(each) for each in self._bears_on(declared))
        return not beside and self._acts(declared)

    def _spelling(self, declared: d.Declared) -> Spelling:
        return Spelling(self.voice, self._effects, declared, self._lists.told_at_items)

    def _entry(self, address: str, declared: d.Declared) -> Entry:
        voice = self.voice
        title, tag = unlinked(voice.name(address)), self._tag(declared)
        if isinstance(declared, Watcher) and not voice.shows(address):
            title, tag = tag, ()
        if replacement := self.book.replaced.get(address):
            words = voice.say("fact.replaced", a=voice.name(replacement.new))
            tag = voice.say("tag.replaced")
            return Entry(address, styled(title, "struck"), tag, (Paragraph(words),), replaced=True)
        spelling = self._spelling(declared)
        old = [voice.name(each) for each in self._replaces.get(address, ()) if voice.shows(each)]
        spelling.fact("replaces", lambda: voice.listed(old))
        blocks: tuple[Block, ...] = spelling.description()
        try:
            if isinstance(declared, d.Field):
                tag = self._field_tag(declared, spelling)
            blocks += self._mechanics(declared, spelling)
        except TooLong:
            blocks += (Paragraph(styled(voice.say("fact.too_long"), "quiet")),)
        folded_in = [each for each in spelling.folding.reached if not voice.shows(each)]
        blocks += tuple(self._asides([address, *folded_in], spelling))
        noted = [address, *folded_in]
        if isinstance(declared, d.List) and not any(isinstance(x, Entry) for x in blocks):
            noted += [f"{address}.{item.name}" for item in declared.items]
        rulings = {x.name: x for each in noted for x in self._rulings.get(each, ())}
        return Entry(address, title, tag, blocks, tuple(map(self.footnote, rulings.values())))

    def _tag(self, declared: d.Declared) -> Line:
        voice = self.voice
        if isinstance(declared, d.Item):
            return voice.name(declared.value.list)
        key = declared.keyword if isinstance(declared, d.Procedure) else _TAGS.get(type(declared))
        tags = [voice.say(f"tag.{key}")] if key and key != "setup" else []
        if declared.overrides:
            tags.append(voice.say("fact.changed", a=voice.book_title(declared.book)))
        return voice.listed(tags, "join.dot")

    def _mechanics(self, declared: d.Declared, spelling: Spelling) -> tuple[Block, ...]:
        folding, scope = spelling.folding, spelling.scope
        after: tuple[Block, ...] = ()
        match declared:
            case d.Table():
                return table_blocks(declared, spelling)
            case d.List():
                after = self._lists.list_blocks(declared, self.entry)
            case d.Item():
                after = self._lists.item_blocks(declared)
            case d.Kind():
                fields = (f"{declared.name}.{each.name}" for each in declared.fields[1:])
                after = tuple(self.entry(each) for each in fields if self.voice.shows(each))
            case d.Const(value=value) | d.Field(derived=True, value=e.Typed() as value):
                spelling.formula(folding.block((s.Return(value, place=value.place),), scope))
            case d.Option():
                spelling.fact("setting", lambda: self._setting(declared, spelling))
            case d.Rule():
                spelling.formula(folding.body(declared, scope))
                effects = self._effects.of(declared.name)
                if ROLLS in effects and not named(effects, "reads"):
                    after = OddsGrids(self.voice, declared, spelling.names).of_results()
            case d.Procedure():
                spelling.body(folding.body(declared, scope))
                spelling.ranges(
                    declared.parameters if declared.keyword == "action" else (), "choose"
                )
            case d.Trigger():
                spelling.fact("when", lambda: spelling.occasion(declared.occasion, "event.after"))
                spelling.watcher(declared)
            case d.Exception_() | d.Modifier():
                key = "event.instead" if isinstance(declared, d.Exception_) else "event.whenever"
                spelling.fact("when", lambda: spelling.occasion(declared.watch, key))
                spelling.watcher(declared)
                beaten = declared.beats if isinstance(declared, d.Exception_) else ()
                names = [self.voice.name(each) for each in beaten if self.voice.shows(each)]
                spelling.fact("beats", lambda: self.voice.listed(names))
        spelling.ranges(list(folding.variables.values()), "choose")
        applied = [x for x in folding.reached if isinstance(self.book.names[x], d.Exception_)]
        applied += [
            each.name
            for x in folding.reached
            if self.voice.shows(x)
            for each in self._beside.get(x, ())
        ]
        names = [self.voice.name(each) for each in applied if self.voice.shows(each)]
        spelling.fact("see", lambda: self.voice.listed(names))
        return (*spelling.blocks(), *after)

    def _setting(self, option: d.Option, spelling: Spelling) -> list[Line]:
        say, default = self.voice.say, spelling.folded(option.default)
        if option.domain.type == t.TRUTH and isinstance(default, e.Constant):
            return [say("fact.default", a=say("value.on" if default.value else "value.off"))]
        allowed = spelling.domain(spelling.folding.parts(option.domain, spelling.scope))
        return [*filter(None, [allowed]), say("fact.default", a=spelling.value(default))]

    def _field_tag(self, field: d.Field, spelling: Spelling) -> Line:
        """Its range, its starting value, and who may see it."""
        say, tags = self.voice.say, []
        domain: e.Domain = spelling.folding.parts(field.domain, spelling.scope)
        span = None if field.derived else domain.span
        with suppress(Unsaid):
            if span and span.high:
                clock = domain.clock and say("fact.clock", a=spelling.value(span.high))
                tags.append(clock or spelling.span(span))
        with suppress(Unsaid):
            if span and field.value and (start := spelling.folded(field.value)) != span.low:
                nothing = isinstance(start, e.Constant) and not start.value
                tags += [] if nothing else [say("fact.starts", a=spelling.value(start))]
        if not field.derived:
            sorts = filter(None, (spelling.sort(each.domain.type) for each in field.parameters))
            tags += [say("fact.for_each", a=sort) for sort in sorts]
        if field.secret:
            tags.append(say("fact.secret"))
            with suppress(Unsaid):
                if field.unless:
                    test = spelling.clause(spelling.folded(field.unless))
                    tags[-1] = say("fact.secret_unless", test=test)
        return self.voice.chained(tags, "join.dot") if tags else ()

    # ---- Exceptions beside the rules that they change ----------------------------------------

    @cached_property
    def _beside(self) -> dict[str, list[Watcher]]:
        found: dict[str, list[Watcher]] = defaultdict(list)
        for watchers in self._effects.watchers.values():
            for watcher in watchers:
                for address in self._bears_on(watcher):
                    found[address].append(watcher)
        return found

    def _bears_on(self, watcher: Watcher) -> tuple[str, ...]:
        watch = watcher.occasion if isinstance(watcher, d.Trigger) else watcher.watch
        if not isinstance(watch, d.Watch):
            return ()
        return watch.during or (event_key(watch.event).rpartition(" ")[2],)

    def _acts(self, watcher: Watcher) -> bool:
        spelling = self._spelling(watcher)
        with suppress(TooLong):
            spelling.watcher(watcher)
        return bool(spelling.blocks())

    def _asides(self, addresses: list[str], host: Spelling) -> Iterator[Aside]:
        watchers = {x.name: x for each in addresses for x in self._beside.get(each, ())}
        for name, watcher in watchers.items():
            if name in host.folding.reached or name == addresses[0]:
                continue  # Its effect is in the steps already.
            spelling = self._spelling(watcher)
            try:
                spelling.fact("when", lambda: spelling.beside(addresses[0]))  # noqa: B023
                spelling.watcher(watcher)
                blocks = spelling.blocks() if self._acts(watcher) else ()
            except TooLong:
                blocks = ()
            if blocks := blocks or spelling.description():
                tag = styled(self.voice.say(f"tag.{_TAGS[type(watcher)]}"), "quiet")
                title = self.voice.strong(name) if self.voice.shows(name) else ()
                yield Aside(self.voice.listed([*filter(None, [title]), tag], "join.dot"), blocks)
