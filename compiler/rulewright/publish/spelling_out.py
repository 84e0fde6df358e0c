"""One declaration's mechanics in print: its captioned lines, then its steps."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import Effects, Watcher, event_key
from rulewright.model.node import walk
from rulewright.publish.document import Block, Fact, Facts, Line, Paragraph, Step, Steps, plain
from rulewright.publish.folding import Folding, Scope
from rulewright.publish.phrasebook import capital
from rulewright.publish.steps import Instructions
from rulewright.publish.voice import Unsaid, Voice


class Spelling(Instructions):
    """It gathers as it goes, and `blocks` gives what it has gathered."""

    def __init__(
        self, voice: Voice, effects: Effects, owner: d.Declared, told_at_items: frozenset[str]
    ) -> None:
        self.folding = Folding(voice, effects)
        super().__init__(voice, self.folding.variables)
        self.declared, self.told_at_items = owner, told_at_items
        self.scope = Scope((owner.name,))
        self.names: list[Line] = []
        """What its parameters are called."""
        self._facts: dict[str, list[Line]] = {}
        self._gathered: list[Step] = []
        if isinstance(owner, d.Mechanic):
            self.folding.variables |= {each.name: each for each in owner.variables}
        match owner:
            case d.Exception_(watch=d.Watch() as watch) | d.Modifier(watch=d.Watch() as watch):
                self._introduce(self._binders(watch))
                self.scope = Scope((owner.name, *watch.during[:1]))
            case d.Trigger(occasion=d.Watch() as watch):
                self._introduce([*self._binders(watch), *owner.parameters])
            case d.Field():
                if owner.kind in voice.persons:
                    self.you = "me"
                else:
                    self.it = "me"
                self.names = [self.introduce(each) for each in owner.parameters]
            case d.Mechanic():
                self._introduce(owner.parameters)

    def said(self, expression: e.Expression) -> Line:
        return self.value(self.folded(expression))

    def folded(self, expression: e.Expression) -> e.Expression:
        return self.folding.value(expression, self.scope)

    def fact(self, caption: str, line: Callable[[], Line | list[Line]]) -> None:
        with suppress(Unsaid):
            if found := line():
                self._facts.setdefault(caption, []).extend(
                    found if isinstance(found, list) else [found]
                )

    def blocks(self) -> tuple[Block, ...]:
        steps = self.finished(self._gathered)
        facts = [
            Fact(self.voice.say(f"caption.{caption}"), self._together(lines))
            for caption in _CAPTIONS
            if (lines := self._facts.get(caption))
        ]
        if len(steps) == 1 and not steps[0].steps and facts:
            return (Facts((*facts, Fact(self.voice.say("caption.effect"), steps[0].line))),)
        return (*([Facts(tuple(facts))] if facts else []), *([Steps(steps)] if steps else []))

    def description(self) -> tuple[Paragraph, ...]:
        return self.voice.paragraphs(self.declared.text, self.said)

    # ---- Parts of a mechanic -----------------------------------------------------------------

    def ranges(self, parameters: Iterable[d.Parameter], caption: str) -> None:
        for parameter in parameters:
            if parameter.name != self.you:
                self.fact(caption, lambda each=parameter: self._range(each))  # type: ignore[misc]

    def body(self, block: s.Block) -> None:
        """A folded body. What must be met or paid before anything happens is set apart."""
        rest: list[s.Statement] = []
        for statement in block:
            named = {each.name for each in rest if isinstance(each, s.Let)}
            free = not any(isinstance(x, e.Local) and x.name in named for x in walk(statement))
            sure = not any(isinstance(x, s.Return) for x in walk(*rest))
            early = all(isinstance(each, s.Let) for each in rest)
            if not (free and sure and self._set_apart(statement, early)):
                rest.append(statement)
        match rest:
            case [*_, s.Return(value=e.Local())] if isinstance(self.declared, d.Procedure):
                rest.pop()
        self.follow(tuple(rest))

    def follow(self, block: s.Block) -> None:
        self._gathered += self.steps(block)

    def watcher(self, watcher: Watcher) -> None:
        """What an exception, a modifier or a trigger does."""
        if isinstance(watcher, d.Modifier):
            self.fact("effect", lambda: self._addition(watcher))
        else:
            self.follow(self.folding.block(watcher.body, self.scope))

    def beside(self, address: str) -> Line:
        """When a watcher applies, for a reader who is looking at the rule that it bears on."""
        owner = self.declared
        watch = owner.occasion if isinstance(owner, d.Trigger) else getattr(owner, "watch", None)
        assert isinstance(watch, d.Watch)
        if isinstance(owner, d.Trigger):
            return self.occasion(replace(watch, during=()), "event.after")
        if event_key(watch.event) != address:
            key = "event.instead" if isinstance(owner, d.Exception_) else "event.whenever"
            return self.occasion(replace(watch, during=()), key)
        return self.voice.listed(self.narrowing(watch), "join.apart")

    def formula(self, block: s.Block) -> None:
        """A folded rule: one line where it is one value, and steps where it has cases."""
        match block:
            case (s.Return(value=e.Typed(type=t.TruthType()) as test),):
                self.fact("condition", lambda: self.voice.say("fact.holds", test=self.clause(test)))
            case (s.Return(value=value),) if value:
                self.fact("value", lambda: self.value(value))
            case _:
                self.follow(block)

    def occasion(self, occasion: d.When | d.At | d.Watch, key: str) -> Line:
        """`key` is the phrase for a watched event: "after…", or "when…"."""
        say = self.voice.say
        match occasion:
            case d.When(test=test):
                return say("event.when", test=self.clause(self.folded(test)))
            case d.At(period=None):
                line = say("event.at_start")
            case d.At(period=str(period)):
                line = say("event.at_end", a=self.voice.name(period))
            case d.Watch():
                try:
                    line = say(key, a=self._event(occasion))
                except Unsaid:
                    line = ()
        return self.voice.listed([*filter(None, [line]), *self.narrowing(occasion)], "join.apart")

    def narrowing(self, occasion: d.At | d.Watch) -> list[Line]:
        say, lines = self.voice.say, []
        during = occasion.during if isinstance(occasion, d.Watch) else ()
        if names := [self.voice.name(x) for x in during if self.voice.shows(x)]:
            lines.append(say("event.during", a=self.voice.listed(names, "join.or")))
        if occasion.guard:
            with suppress(Unsaid):
                lines.append(say("event.if", test=self.clause(self.folded(occasion.guard))))
        return lines

    def _addition(self, modifier: d.Modifier) -> Line:
        amount, event = self.folded(modifier.amount), modifier.watch.event
        line = self.term(amount)
        if not plain(line).startswith("−"):
            line = (*self.voice.words("+"), *line)
        address = event_key(event).rpartition(" ")[2]
        shown = self.voice.shows(address)
        return self.voice.say("fact.plus", a=line, b=self.named(address)) if shown else line

    def _set_apart(self, statement: s.Statement, early: bool) -> bool:
        match statement:
            case s.Require() if early:
                if reason := self.reason(statement):
                    self.fact("refused", lambda: reason)
                else:
                    self.fact("requires", lambda: self.requirement(statement.test))
            case s.Limit():
                self.fact("limit", lambda: self.limit(statement))
            case s.Change(verb="pays") if not any(isinstance(x, e.Ask) for x in walk(statement)):
                self.fact("cost", lambda: self.cost(statement))
            case _:
                return False
        return True

    def _range(self, parameter: d.Parameter) -> Line:
        allowed = self.domain(self.folding.parts(parameter.domain, self.scope))
        if not allowed:
            raise Unsaid
        if parameter.domain.among and not parameter.label:
            return allowed
        name = self.voice.title(parameter) if parameter.domain.among else self.introduce(parameter)
        return self.voice.say("fact.range", a=name, b=allowed)

    def _event(self, watch: d.Watch) -> Line:
        event = watch.event
        if isinstance(event, d.CallEvent):
            return self.voice.say("event.call", a=self.named(event.name))
        field = self.named(f"{event.kind}.{event.field}")
        who = () if event.kind in self.voice.persons else self.named(event.kind)
        return self.voice.say(f"event.{event.verb}", who=who, field=field)

    def _binders(self, watch: d.Watch) -> list[d.Parameter]:
        """An event's parts, as parameters under the names that the watcher gives them."""
        event, book = watch.event, self.voice.book
        if isinstance(event, d.CallEvent):
            parts = [(x.domain.type, x.label) for x in book.find(d.Mechanic, event.name).parameters]
        else:
            parts = [(t.ThingType(event.kind), None), (t.WHOLE, None)]
            parts += [
                (x.domain.type, x.label) for x in book.field(event.kind, event.field).parameters
            ]
            if watch.binders[1:]:
                self.call(watch.binders[1], t.WHOLE, self.voice.say("noun.amount"))
        return [
            d.Parameter(name, e.Domain(type, place=watch.place), label=label, place=watch.place)
            for name, (type, label) in zip(watch.binders, parts, strict=False)
        ]

    def _introduce(self, parameters: Sequence[d.Parameter]) -> None:
        if parameters and isinstance(first := parameters[0].domain.type, t.ThingType):
            self.you = parameters[0].name if first.kind in self.voice.persons else None
        self.names = [self.introduce(each) for each in parameters if each.name != self.you]

    def _together(self, lines: list[Line]) -> Line:
        """An author's reasons are whole sentences already; the rest are joined as a list."""
        if any(plain(line).endswith((*".。!！",)) for line in lines):
            return self.voice.chained([self.voice.sentence(x) for x in lines], "join.sentences")
        return capital(self.voice.chained(lines, "join.apart"))


_CAPTIONS = (
    *("when", "requires", "refused", "choose", "cost", "limit", "roll", "by"),
    *("value", "condition", "effect", "setting", "beats", "replaces", "see"),
)
