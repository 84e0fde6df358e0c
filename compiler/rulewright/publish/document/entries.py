"""The entry that is printed for each address of a book. Sheets and cards are made of these."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from rulewright.graphs import closure
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.dispatch import Watcher
from rulewright.model.effects import named
from rulewright.publish.blocks import (
    Aside,
    Block,
    Cover,
    Entry,
    Fact,
    Facts,
    Footnote,
    Line,
    Paragraph,
    Steps,
    plain,
    runs,
    within,
    without_facts,
)
from rulewright.publish.document.cover import cover
from rulewright.publish.document.kinds import field_blocks, field_tag
from rulewright.publish.document.lists import Lists
from rulewright.publish.document.odds_grids import OddsGrids
from rulewright.publish.document.tables import table_blocks
from rulewright.publish.prose import watchers
from rulewright.publish.prose.draft import Draft
from rulewright.publish.prose.folding import Folding
from rulewright.publish.prose.phrasebook import capital, link, styled
from rulewright.publish.prose.plan import phrase
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.publish.prose.values import choice

_TAGGED = ("action", "procedure", "rule", "table", "option", "exception", "modifier", "trigger")


class Entries:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.voice = TextRenderer(book)
        self._lists = Lists(self.voice)
        self._beside = watchers.by_host(self.voice)
        self._made: dict[str, Entry] = {}
        self._foldings: dict[str, Folding] = {}
        """For each entry that is made: what it has folded in, and what it sends its reader to."""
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

    def on_sheet(self, address: str) -> Entry:
        """An exception points to the entry that has its steps already, rather than repeat them."""
        entry, declared = self.entry(address), self.book.addresses[address]
        if not isinstance(declared, d.Exception_) or declared.watch.guard:
            return entry
        host = self.book.addresses[watchers.hosts(declared, self.voice)[0]]
        if not isinstance(host, d.Mechanic) or not self.stands_alone(host):
            return entry
        told = [block for block in self.entry(host.name).blocks if isinstance(block, Steps)]
        pointer = Paragraph(self.voice.say("fact.steps_at", a=self.voice.name(host.name)))
        if any(block in told for block in entry.blocks):
            entry = without_facts(entry, [self.voice.say("caption.instead")])
        return replace(
            entry, blocks=tuple(pointer if block in told else block for block in entry.blocks)
        )

    def on_card(self, address: str) -> Entry:
        """A card has no links, so it ends by saying what to look up in the rulebook."""
        voice = self.voice
        entry = without_facts(self.entry(address), [voice.say("caption.see")])
        if entry.phase:  # A card's first tag names its deck, and the phase follows it.
            entry = replace(entry, tag=self._tag(self.book.addresses[address]))
        steps = [block for block in within(entry.blocks) if isinstance(block, Steps | Fact)]
        targets = dict.fromkeys(run.target for run in runs(steps) if run.target)
        places = [
            voice.say("fact.in_chapter", a=voice.name(name), b=self._chapter_title(name))
            for name in targets
            if isinstance(self.book.names.get(name), d.Procedure)
            if name != address and name not in self._foldings[address].reached
        ]
        apart = [part for part in entry.blocks if isinstance(part, Aside) and not part.blocks]
        places += (aside.title for aside in apart)
        where = Fact(voice.say("caption.look_up"), voice.listed(places))
        blocks = (*(block for block in entry.blocks if block not in apart), Facts((where,)))
        return replace(entry, blocks=blocks) if where.line else entry

    @cached_property
    def chapter_of(self) -> dict[str, str]:
        """The chapter that each declaration is in, if any. A chapter ends with its file."""
        found: dict[str, str] = {}
        chapter, source = "", None
        for declared in (declared for declared in self.book.declarations if not declared.part_of):
            # An override comes from another file, but stands where the original stood.
            if not declared.overrides and declared.place.source is not source:
                chapter, source = "" if source else chapter, declared.place.source
            if declared.sort == "chapter":
                chapter, source = declared.name, None if declared.overrides else source
            found[declared.name] = chapter
        return found

    def _chapter_title(self, name: str) -> Line:
        chapter = self.chapter_of.get(name)
        return link(self.voice.name(chapter), None) if chapter else ()

    def footnote(self, ruling: d.Ruling) -> Footnote:
        words = self.voice.text(ruling.text) if ruling.text else ()
        return Footnote(ruling.name, self.voice.say("fact.ruling", a=words))

    def stands_alone(self, declared: d.Declared) -> bool:
        """Whether a sheet gives it an entry, rather than folding it into others."""
        name = declared.name
        return self._is_own_entry(declared) or (name in self._mentioned and not declared.part_of)

    def _is_own_entry(self, declared: d.Declared) -> bool:
        voice, name = self.voice, declared.name
        match declared:
            case _ if name in self.book.replaced:
                return voice.shows(name) and not self._is_namesake(name)
            case _ if name in self._rulings:
                return voice.shows(name)
            case d.Exception_() | d.Modifier() | d.Trigger() if not declared.part_of:
                # A brief one is printed only beside the rules of its own book that it changes.
                hosts = [self.book.addresses[host] for host in watchers.hosts(declared, voice)]
                is_near = all(
                    host.book == declared.book and host.name not in self.book.replaced
                    for host in hosts
                    if isinstance(host, d.Mechanic)
                )
                is_sure = isinstance(declared, d.Exception_) and declared.watch.guard is None
                is_beside = hosts and is_near and not isinstance(hosts[0], d.Field)
                return bool(declared.text or is_sure or not is_beside)
            case d.Period():
                return False
        return voice.shows(name)

    @cached_property
    def _mentioned(self) -> set[str]:
        """What some entry could not fold in after all, and so has named."""

        def named_by(address: str) -> list[str]:
            if isinstance(self.book.addresses[address], d.Kind):
                return []
            self.entry(address)
            return sorted(self._foldings[address].kept)

        fields = [address for address in self.book.addresses if address not in self.book.names]
        own = [name for name, found in self.book.names.items() if self._is_own_entry(found)]
        return set(closure([*own, *filter(self._is_listed, fields)], named_by))

    def _is_listed(self, address: str) -> bool:
        """Whether a field or an item is printed with its kind or its list in any case."""
        found = self.book.addresses[address]
        is_plain = isinstance(found, d.Field) and not found.derived and found.name != "name"
        # An unlabelled field that rules use is listed only if something in print mentions it.
        is_plain = is_plain and address not in self.voice.uses
        is_gone = address in self.book.replaced and self._is_namesake(address)
        return not (found.part_of or is_gone) and (is_plain or self.voice.shows(address))

    def _is_namesake(self, address: str) -> bool:
        """Whether it is replaced by something of the same title."""
        new = self.book.replaced[address].new
        return plain(self.voice.name(address)) == plain(self.voice.name(new))

    def _entry(self, address: str, declared: d.Declared) -> Entry:
        voice, draft = self.voice, Draft(self.voice, declared)
        self._foldings[address] = draft.folding
        title = capital(link(voice.name(address), None))
        if replacement := self.book.replaced.get(address):
            words = Paragraph(voice.say("fact.replaced", a=voice.name(replacement.new)))
            # What the rules in play still send their reader to is still printed.
            is_folded = voice.folds_in(address) and not isinstance(declared, d.Mechanic)
            is_used = address in voice.uses and not is_folded
            grids = self.mechanics(declared, draft) if is_used else ()
            blocks = (words, *draft.blocks(), *grids)
            tag = voice.say("tag.replaced")
            return Entry(address, styled(title, "struck"), tag, blocks, replaced=True)
        tag = field_tag(declared, draft) if isinstance(declared, d.Field) else self._tag(declared)
        grids = self.mechanics(declared, draft)
        phase = draft.phase()
        if declared.approved and not isinstance(declared, d.Table | d.Const | d.Option):
            draft.discard()
        draft.fact("replaces", self._replaced_by(address))
        held = [address, *(name for name in draft.folding.reached if not voice.shows(name))]
        asides = self._asides(address, declared, draft)
        blocks = (*draft.description(), *draft.blocks(), *grids, *asides, *draft.flavour())
        if isinstance(declared, d.List) and not any(isinstance(block, Entry) for block in blocks):
            held += (item.address for item in declared.items)
        rulings = {ruling.name: ruling for name in held for ruling in self._rulings.get(name, ())}
        tag, notes = voice.chained([tag, phase], "join.dot"), map(self.footnote, rulings.values())
        return Entry(address, title, tag, blocks, tuple(notes), phase=phase)

    def _asides(self, address: str, declared: d.Declared, draft: Draft) -> list[Aside]:
        """The rules that change this one. Those that only bear on it are referred to."""
        voice, folding, on = self.voice, draft.folding, self.book.dispatch.on
        numbers = [name for name in folding.reached if voice.is_plain_number(self.book.names[name])]
        beside = [watcher for host in (address, *numbers) for watcher in self._beside.get(host, ())]
        met = [on(change).within(draft.scope.running) for change in folding.changes]
        beside += [modifier for handlers in met for modifier in handlers.modifiers]
        related = [self.book.names[name] for name in folding.reached]
        applied = [found for found in related if isinstance(found, d.Exception_)]
        if declared.approved:  # Its words cannot know what an exception makes of it.
            beside, applied = [*beside, *applied], []
        shown = {watcher.name: watcher for watcher in beside if watcher not in (declared, *applied)}
        # One that only carries a replaced field over has said all it has to in the steps.
        referred: list[Watcher] = [
            rival for rival in applied if watchers.hosts(rival, voice)[0] not in self.book.replaced
        ]
        referred += (trigger for handlers in met for trigger in handlers.triggers)
        referred += [] if applied else [rival for handlers in met for rival in handlers.exceptions]
        referred += [watcher for found in related for watcher in self._beside.get(found.name, ())]
        apart = [name for name in folding.passed_over if name not in (address, *shown)]
        names = (found.name for found in referred if found is not declared and not found.part_of)
        draft.fact("see", self._names(name for name in names if name not in (*shown, *apart)))
        return [
            *(self._aside(watcher, address, draft) for watcher in shown.values()),
            *(Aside(self._aside_title(name), (), name) for name in apart),
        ]

    def _aside_title(self, name: str) -> Line:
        tag = styled(self.voice.say(f"tag.{self.book.names[name].sort}"), "quiet")
        return self.voice.chained([self.voice.strong(name), tag], "join.dot")

    def _aside(self, watcher: Watcher, host: str, whole: Draft) -> Aside:
        draft = Draft(self.voice, watcher)
        watchers.spell_out(watcher, draft, host)
        if watcher.approved:
            draft.discard()
        whole.folding.kept |= draft.folding.kept
        is_told = watcher.approved or not self._is_own_entry(watcher)
        told = draft.description() if is_told else ()
        return Aside(self._aside_title(watcher.name), (*told, *draft.blocks()), watcher.name)

    def _replaced_by(self, address: str) -> Line:
        """Namesakes are one mention of the base book's rules of that name."""
        voice, old = self.voice, [*filter(self.voice.shows, self._replaces.get(address, ()))]
        namesakes = [name for name in old if self._is_namesake(name)]
        bases = dict.fromkeys(self.book.addresses[name].book for name in namesakes)
        title = link(voice.name(address), None)
        lines = [voice.say("fact.namesake", a=title, book=voice.book_title(base)) for base in bases]
        lines.append(self._names(name for name in old if name not in namesakes))
        return voice.chained(lines, "join.apart")

    def _names(self, addresses: Iterable[str]) -> Line:
        names = map(self.voice.name, addresses)
        return self.voice.listed(list({plain(name): name for name in names}.values()))

    def _tag(self, declared: d.Declared) -> Line:
        voice = self.voice
        if isinstance(declared, d.Item):
            return voice.name(declared.value.list)
        tags = [voice.say(f"tag.{declared.sort}")] if declared.sort in _TAGGED else []
        if isinstance(declared, d.Kind) and declared.parent:
            tags.append(voice.say("fact.extends", a=voice.noun(declared.parent)))
        if declared.overrides:
            tags.append(voice.say("fact.changed", a=voice.book_title(declared.book)))
        return voice.chained(tags, "join.dot")

    def mechanics(self, declared: d.Declared, draft: Draft) -> tuple[Block, ...]:
        """Adds what it does to the draft, and gives back the grids that follow."""
        voice, folding, scope = self.voice, draft.folding, draft.scope
        match declared:
            case d.Table():
                return table_blocks(declared, draft)
            case d.List():
                return self._lists.list_blocks(declared, self.entry)
            case d.Item():
                return self._lists.item_blocks(declared, draft)
            case d.Kind():
                draft.who_acts()
                own = (field.address for field in declared.fields if field.name != "name")
                listed = (name for name in own if self._is_listed(name) or name in self._mentioned)
                return field_blocks(voice, [*map(self.entry, listed)])
            case d.Const(value=value) if known := voice.constant(value):
                draft.fact("value", known)
            case d.Const(value=value) | d.Field(derived=True, value=e.Typed() as value):
                draft.parameters(getattr(declared, "parameters", ()))
                draft.formula(draft.folded((s.Return(value, place=value.place),)))
            case d.Option(domain=domain, default=default):
                default = draft.folded(default)
                if domain.type == t.TRUTH and isinstance(default, e.Constant):
                    draft.fact("setting", phrase("fact.on" if default.value else "fact.off"))
                else:
                    allowed = choice(draft.folded(domain), draft.referents)
                    draft.fact("setting", allowed, phrase("fact.default", a=default))
            case d.Rule():
                draft.parameters(declared.parameters)
                draft.formula(folding.body(declared, scope))
                reads = named(voice.effects.of(declared.name), "reads")
                if voice.rolls(declared.name) and not reads:
                    return OddsGrids(voice, declared, draft.names).of_results()
            case d.Procedure(keyword="action" | "procedure"):
                draft.body(folding.body(declared, scope), declared.parameters)
            case d.Exception_() | d.Modifier() | d.Trigger():
                watchers.spell_out(declared, draft)
        return ()
