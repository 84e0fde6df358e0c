"""One entry in the making: its captioned lines, then its steps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.dispatch import watch_of
from rulewright.model.effects import named
from rulewright.model.expressions import Op
from rulewright.model.traversal import contains, walk
from rulewright.publish.blocks import (
    Block,
    Fact,
    Facts,
    Line,
    Paragraph,
    Step,
    Steps,
    plain,
)
from rulewright.publish.prose.changes import change
from rulewright.publish.prose.clauses import conjunction, parts
from rulewright.publish.prose.folding import Folding, Scope, as_expression, mentions, size
from rulewright.publish.prose.groups import FOLDED, describes
from rulewright.publish.prose.instructions import limit
from rulewright.publish.prose.phrasebook import capital, styled
from rulewright.publish.prose.plan import Clause, Group, Plan, phrase
from rulewright.publish.prose.referents import Referents, is_letter
from rulewright.publish.prose.speaker import speak
from rulewright.publish.prose.steps import StepPlanner
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.publish.prose.values import choice, everything, span

_CAPTIONS = (
    *("acts", "phase", "applies", "instead", "when", "given", "choose", "requires", "cost"),
    *("limit", "roll", "by", "value", "condition", "effect", "range", "setting", "beats"),
    *("before", "replaces", "see"),
)
_ONE_LINE = 30  # parts of a formula with two cases that need no steps
_Part = TypeVar("_Part")


class Draft:
    """It gathers as it goes, and `blocks` gives what it has gathered."""

    def __init__(
        self, voice: TextRenderer, declared: d.Declared, folding: Folding | None = None
    ) -> None:
        """The parts of one entry share a `folding`."""
        self.voice, self.declared = voice, declared
        self.folding, self.referents = folding or Folding(voice), Referents(voice, declared)
        watch = watch_of(declared)
        # What holds during one rule alone is known to be within that rule.
        within = watch.during if watch and len(watch.during) == 1 else ()
        self.scope = Scope((*within, declared.name))
        self._facts: dict[str, list[Line]] = defaultdict(list)
        self._steps: list[Step] = []
        self._given: list[tuple[d.Parameter, Plan, int | None]] = []
        """Worded last, when it is known whether a letter is used. A chosen one has its place."""
        parameters = list(getattr(declared, "parameters", ()))
        if isinstance(declared, d.Field):
            parameters.insert(0, _parameter("me", t.ThingType(declared.kind), declared))
        self.binders = self._binders(watch) if watch else []
        self.planner = StepPlanner(self.referents, self.folding, self.scope)
        parameters = [*self.binders, *parameters]
        if parameters and voice.is_person(getattr(parameters[0].type, "kind", None)):
            self.referents.you = parameters.pop(0).name
        for parameter in parameters:
            # Every item of a list is handed the same things, and most use only some.
            if not declared.part_of or mentions(declared, parameter.name):
                self.referents.introduce(parameter)
        self.names = [*map(voice.title, parameters)]
        """The titles of its parameters."""

    def folded(self, part: _Part) -> _Part:
        return self.folding.fold(part, self.scope)

    def line(self, plan: Plan) -> Line:
        """A plan whose expressions are folded, in words."""
        with self.referents.block():
            return speak(plan, self.referents)

    def text(self, text: e.Text) -> Line:
        return self.line(self.folded(text))

    def description(self) -> tuple[Paragraph, ...]:
        text = self.declared.text
        return self.voice.split(self.text(text)) if text else ()

    def flavour(self) -> tuple[Paragraph, ...]:
        text = self.declared.flavour
        return self.voice.split(styled(self.text(text), "flavour")) if text else ()

    def fact(self, caption: str, *plans: Plan) -> None:
        lines = [*filter(None, map(self.line, plans))]
        self._facts[caption] += dict.fromkeys(lines) if caption == "range" else lines

    def phase(self) -> Line:
        """Takes the phase that it requires out of its lines, for a tag."""
        return self.voice.chained(self._facts.pop("phase", ()), "join.dot")

    def discard(self) -> None:
        """Approved words stand for all that has been gathered."""
        self._facts.clear()
        self._given.clear()
        self._steps.clear()
        self.folding.kept.clear()
        self.folding.ranges.clear()

    def blocks(self) -> tuple[Block, ...]:
        voice, steps = self.voice, self._sentences(self._steps)
        self.fact("range", *self._ranges())
        given, self._given = self._given, []
        for parameter, allowed, position in given:
            plan = self._declared(parameter, allowed, is_last=True)
            if position is None:
                self.fact("given", plan)
            else:
                self._facts["choose"][position] = self.line(plan)
        lines = {caption: self._joined(lines) for caption, lines in self._facts.items() if lines}
        acts = not isinstance(self.declared, d.Rule | d.Field) and "effect" not in lines
        if acts and len(steps) == 1 and not steps[0].steps:
            lines["effect"], steps = steps[0].line, ()
        facts = [Fact(voice.say(f"caption.{key}"), lines[key]) for key in _CAPTIONS if key in lines]
        cut = len(facts) - bool(steps and "see" in lines)
        before, after = Facts(tuple(facts[:cut])), Facts(tuple(facts[cut:]))
        found = ((before, before.facts), (Steps(steps), steps), (after, after.facts))
        return tuple(block for block, content in found if content)

    def follow(self, block: s.Block) -> None:
        """A folded block, as steps."""
        self._steps += self.planner.steps(block)

    def in_one_line(self, block: s.Block, variables: Sequence[d.Parameter]) -> Line:
        """Steps for a table's cell, with those under a heading in brackets."""

        def run_on(steps: Sequence[Step]) -> Line:
            lines = (
                self.voice.say("join.under", a=step.line, b=run_on(step.steps)) for step in steps
            )
            return self.voice.chained(lines, "join.sentences")

        self.variables(variables)
        return run_on(self._sentences(self.planner.steps(block)))

    def formula(self, block: s.Block) -> None:
        """A folded rule: one line where it is one value, and steps where it has cases."""
        value = as_expression(block)
        forks = sum(isinstance(part, s.If) for part in walk(*block))
        if value is None or forks > 1 or (forks and size(value) > _ONE_LINE):
            self.follow(block)
        elif value.type == t.TRUTH:
            worded = self._is_whole(value)
            self.fact("condition", value if worded else phrase("fact.holds", test=Clause(value)))
        else:
            self.fact("value", value)

    def body(self, block: s.Block, parameters: Sequence[d.Parameter] = ()) -> None:
        """A folded body. What must be met or paid before anything happens is set apart."""
        apart, rest = self._set_apart(block)
        tests = [part for step in apart if isinstance(step, s.Require) for part in parts(step.test)]
        costs = [step for step in apart if isinstance(step, s.Change)]
        for test in self.parameters(parameters, tests):
            if occasion := self._occasion(test):
                self.fact("phase", occasion)
            elif self._is_whole(test.test) and test.holds:
                self.fact("requires", test.test)
            else:
                self.fact("requires", phrase("fact.required", test=test))
        self.fact("cost", *(change(cost, self.referents, "cost") for cost in costs))
        self.fact("limit", *(limit(step, self.referents) for step in apart if _is_limit(step)))
        match rest:
            case [*_, s.Return(e.Local(name))] if self.declared.sort == "action":
                # An action that hands back what it has just made tells its players nothing more.
                if [step.name for step in rest if isinstance(step, s.Let)][-1:] == [name]:
                    rest.pop()
                    made = next(step for step in rest if getattr(step, "name", "") == name)
                    is_used = any(mentions(step, name) for step in rest)
                    if isinstance(made, s.Let) and isinstance(made.value, e.Call) and not is_used:
                        rest[rest.index(made)] = s.Perform(made.value, place=made.place)
        self.follow(tuple(rest))

    def parameters(
        self, parameters: Sequence[d.Parameter], tests: Sequence[Clause] = ()
    ) -> list[Clause]:
        """Says what each may be, with the tests that narrow it. Gives back the other tests."""
        is_chosen = self.declared.sort == "action"
        left, names = list(tests), [parameter.name for parameter in parameters]
        for position, parameter in enumerate(parameters):
            domain = self.folded(parameter.domain)
            source = domain.among or everything(domain.type, domain)
            if parameter.name == self.referents.you:
                is_usual = is_chosen and parameter.domain.among == self.voice.usual_actors
                self.fact("applies", () if is_usual else domain.among or ())
                continue
            own = [
                test
                for test in left
                if is_chosen and source and isinstance(domain.type, t.ThingType | t.ItemType)
                if describes(test, parameter.name, self.voice)
                if not any(mentions(test.test, later) for later in names[position + 1 :])
            ][:FOLDED]
            left = [test for test in left if test not in own]
            label, guard = self.voice.title(parameter), conjunction(own)
            narrowed = Group("one", source, parameter.name, guard, label=label) if source else None
            is_number = isinstance(domain.type, t.NumberType)
            if source and isinstance(self.declared, d.Trigger):
                self.fact("applies", Group("each", source))
            elif is_chosen or is_number or domain.among or parameter.default:
                allowed = choice(domain, self.referents, narrowed)
                if is_chosen:
                    self.fact("choose", self._declared(parameter, allowed))
                if is_number or not is_chosen:
                    line = len(self._facts["choose"]) - 1 if is_chosen else None
                    self._given.append((parameter, allowed, line))
        self.variables(getattr(self.declared, "variables", ()))
        return left

    def who_acts(self) -> None:
        """In the entry of the readers' own kind: who may take an action, and the exceptions."""
        voice, usual = self.voice, self.voice.usual_actors
        if usual and self.declared.name in voice.persons:
            others = voice.names(name for name, among in voice.actors.items() if among != usual)
            self.fact("acts", phrase("fact.actors", a=self.folded(usual), b=others))

    def variables(self, variables: Sequence[d.Parameter]) -> None:
        for variable in variables:
            allowed = choice(self.folded(variable.domain), self.referents)
            self.fact("choose", self._declared(variable, allowed))

    def _ranges(self) -> Iterator[Plan]:
        """What folding in would lose: a range, unless it is the one that its number has anyway."""
        own = {part.name: part.domain.span for part in getattr(self.declared, "parameters", ())}
        handed, self.folding.ranges = self.folding.ranges, {}
        for parameter, number in handed:
            allowed, usual = parameter.domain.span, None
            if isinstance(number, e.Local):
                usual = own.get(number.name)
            elif isinstance(number, e.FieldRef):
                usual = self.voice.book.field(number.kind, number.field).domain.span
            zero = e.whole(0, number.place)
            if allowed and allowed != (usual or e.Span(zero, None, place=number.place)):
                is_plain = isinstance(number, e.FieldRef) or getattr(number, "name", "") in own
                title = number if is_plain else self.voice.title(parameter)
                yield phrase("value.call", a=title, details=span(self.folded(allowed)))

    def _declared(self, parameter: d.Parameter, allowed: Plan, is_last: bool = False) -> Plan:
        """Its name is said unless what it may be says the same."""
        voice, type = self.voice, parameter.domain.type
        noun, title = self.referents.introduce(parameter), voice.title(parameter)
        default = self.folded(parameter.default) or ()
        if is_letter(noun):
            if is_last and parameter.name not in self.referents.mentioned:
                noun = title  # Nothing uses its letter.
            label = title if plain(title).casefold() != plain(noun).casefold() else ()
            return phrase("fact.number", name=noun, label=label, a=allowed, default=default)
        words = plain(self.line(allowed)).casefold()
        is_told = noun == self.referents.that(type) or plain(title).casefold() in words
        key = "fact.chosen" if allowed else "fact.written"
        return phrase(key, name=() if is_told and allowed else title, a=allowed, default=default)

    def _set_apart(self, block: s.Block) -> tuple[list[s.Statement], list[s.Statement]]:
        """The requirements, limits and costs that no earlier step bears on, and the rest."""
        apart: list[s.Statement] = []
        rest: list[s.Statement] = []
        lets: set[str] = set()
        written: set[str] = set()
        paid: set[str] = set()
        for position, step in enumerate(block):
            inside, effects = list(walk(step)), self.voice.effects.within(step)
            is_cost = isinstance(step, s.Change) and step.verb == "pays" and not step.until
            is_free = not written & (named(effects, "reads") | named(effects, "writes"))
            needs = self.voice.effects.within(step.amount if isinstance(step, s.Change) else step)
            is_free &= not paid & named(needs, "reads")
            is_free &= not any(isinstance(part, e.Local) and part.name in lets for part in inside)
            is_free &= not contains(e.Ask, step) or not (rest or is_cost)
            if is_free and (is_cost or isinstance(step, s.Require) or _is_limit(step)):
                apart.append(step)
                paid |= named(effects, "writes")
            else:
                rest.append(step)
                lets |= {step.name} if isinstance(step, s.Let) else set()
                written |= named(effects, "writes")
            # What an author's words stand for is out of sight, and may bear on any later step.
            if any(isinstance(part, s.Return) or _is_worded_step(part) for part in inside):
                return apart, [*rest, *block[position + 1 :]]
        return apart, rest

    def _is_whole(self, test: e.Expression) -> bool:
        """Whether it is an author's words that need no ending of ours."""
        voice = self.voice
        return isinstance(test, e.Words) and voice.shape(voice.text(test.text))[0] != "clause"

    def _occasion(self, test: Clause) -> Line:
        """That the game is in some phase is said by the phase's name."""
        match test:
            case Clause(e.Apply(Op.EQUAL, (e.FieldRef() as held, e.Constant(item))), True):
                return self.voice.value(item) if self.voice.is_phase(held) else ()
        return ()

    def _binders(self, watch: d.Watch) -> list[d.Parameter]:
        """An event's parts, as parameters under the names that the watcher gives them."""
        event, voice, names = watch.event, self.voice, list(watch.binders)
        if isinstance(event, d.CallEvent):
            declared = list(voice.book.find(d.Mechanic, event.name).parameters)
            for result in names[len(declared) :]:
                self.referents.name(result, t.NOTHING, voice.say("noun.result"))
        else:
            self.referents.name(names.pop(1), t.WHOLE, voice.say("noun.amount"))
            owner = _parameter(names[0], t.ThingType(event.kind), watch)
            match parts(watch.guard)[0] if watch.guard else None:
                case Clause(e.Apply(Op.IN, (e.Local(name) as who, e.Things(kind))), True):
                    if name == owner.name and voice.is_person(kind):  # It is about the reader.
                        owner = _parameter(name, t.ThingType(kind), watch)
                        self.scope = self.scope.knowing(name, replace(who, type=owner.domain.type))
            declared = [owner, *voice.book.field(event.kind, event.field).parameters]
        return [replace(part, name=name) for name, part in zip(names, declared, strict=False)]

    def _sentences(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        sentence = self.voice.sentence
        return tuple(Step(sentence(step.line), self._sentences(step.steps)) for step in steps)

    def _joined(self, lines: list[Line]) -> Line:
        """Whole sentences follow one another; the rest are joined as a list."""
        if any(plain(line).endswith((*".。!！",)) for line in lines):
            return self.voice.chained(map(self.voice.sentence, lines), "join.sentences")
        return capital(self.voice.chained(lines, "join.apart"))


def _parameter(name: str, type: t.Type, at: d.Field | d.Watch) -> d.Parameter:
    return d.Parameter(name, e.Domain(type, place=at.place), place=at.place)


def _is_limit(step: s.Statement) -> bool:
    match step:
        case s.If(_, (s.Limit(),), ()) | s.Limit():
            return True
    return False


def _is_worded_step(part: object) -> bool:
    return isinstance(part, s.Say) and part.passage is not None
