"""Folded statements as instructions, with costs, limits and requirements set apart."""

from collections.abc import Iterator

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.model.node import rewrite, walk
from rulewright.publish.conditions import Conditions
from rulewright.publish.document import Line, Step, plain
from rulewright.publish.folding import element
from rulewright.publish.nouns import is_letter
from rulewright.publish.phrasebook import styled
from rulewright.publish.voice import Unsaid, link

_RUN_ON = 140  # bytes of a condition and its one consequence that still share a line


class Instructions(Conditions):
    """Its steps are not yet sentences, so that one can still run on from another."""

    told_at_items: frozenset[str] = frozenset()
    """The lists whose `match` is printed with their items."""

    def steps(self, block: s.Block) -> list[Step]:
        steps: list[Step] = []
        for statement in block:
            try:
                steps += self._steps(statement)
            except Unsaid:
                continue
        return steps

    def finished(self, steps: list[Step] | tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(Step(self.voice.sentence(x.line), self.finished(x.steps)) for x in steps)

    def cost(self, paid: s.Change) -> Line:
        target, amount = paid.target, paid.amount
        if not (self.is_you(target.thing) or isinstance(target.thing, e.The)):
            return self._change(paid)
        key = "fact.cost" if _is_short(amount) else "fact.cost_worked_out"
        return self.voice.say(key, a=self.value(amount), field=self.bare_field(target))

    def limit(self, limit: s.Limit) -> Line:
        say = self.voice.say
        keys = [self._key(each) for each in limit.keys if not self.is_you(each)]
        each = self.voice.listed([key for key in keys if key], "join.and")
        most, period = self.term(limit.most), self.voice.name(limit.period)
        if limit.counting:
            return say("fact.limit_points", a=most, period=period, each=each)
        key = "fact.limit_once" if plain(most) == "1" else "fact.limit"
        return say(key, a=most, period=period, each=each)

    def reason(self, required: s.Require) -> Line:
        """The author's words for a refusal, where the condition is too intricate to spell out."""
        if required.reason is None or isinstance(required.test, e.Ask):
            return ()
        try:
            lines = self.clauses(required.test, whole=True)
        except Unsaid:
            return self.text(required.reason)
        loops = any(isinstance(each, e.Each) for each in walk(required.test))
        long = sum(len(plain(line).encode()) for line in lines) > _RUN_ON / 2
        return self.text(required.reason) if loops or long else ()

    def requirement(self, test: e.Expression) -> list[Line]:
        return [self.voice.say("fact.required", test=each) for each in self.clauses(test)]

    def domain(self, domain: e.Domain) -> Line:
        """What may be chosen, or nothing where the question makes that plain."""
        say, among = self.voice.say, domain.among
        if domain.how_many and among:
            return say("choose.several", a=self.span(domain.how_many), b=self.value(among))
        if among:
            whole = isinstance(among, e.Items | e.Things)
            line = self.sort(element(among.type)) if whole else self.value(among)
            line = say("choose.any" if whole else "choose.among", a=line)
            return say("choose.or_none", a=line) if isinstance(domain.type, t.MaybeType) else line
        return (
            self.span(domain.span) if domain.span and (domain.span.low or domain.span.high) else ()
        )

    def _key(self, key: e.Expression) -> Line:
        return self.sort(key.type)

    def _steps(self, statement: s.Statement) -> Iterator[Step]:
        say = self.voice.say
        match statement:
            case s.If():
                yield from self._branches(statement, "step.if")
            case s.For():
                source = self._each_of(statement)
                self.call(statement.name, element(statement.source.type))
                letter = self.local(e.Local(statement.name, type=t.NOTHING, place=statement.place))
                head = say("step.for", a=source, name=letter if is_letter(letter) else ())
                yield from self._under(head, statement.body)
                self.forget(statement.name)
            case s.Repeat():
                yield from self._under(
                    say("step.repeat", a=self.term(statement.times)), statement.body
                )
            case s.Match(value=e.Typed(type=t.ItemType(list=name))) if name in self.told_at_items:
                listed = link(self.voice.name(name), name)
                yield Step(say("step.at_items", a=self.value(statement.value), list=listed))
            case s.Match():
                if cases := [step for case in statement.cases for step in self._case(case)]:
                    yield Step(say("step.match", a=self.value(statement.value)), tuple(cases))
            case s.Menu():
                who, prompt = self.asked(statement.who), self.prompt(statement.prompt)
                choices = tuple(self._choice(each) for each in statement.choices)
                yield Step(say("step.menu", who=who, prompt=prompt), choices)
            case s.Let():
                yield Step(self._let(statement))
            case _:
                yield from self._asking_first(statement)

    def _asking_first(self, statement: s.Statement) -> Iterator[Step]:
        """A question inside a statement is put as a step of its own."""
        asks = [x for x in walk(statement) if isinstance(x, e.Ask) and x.type != t.TRUTH]
        if len(asks) == 1 and not any(isinstance(x, e.Conditional) for x in walk(statement)):
            ask, name = asks[0], f"answer {id(asks[0])}"
            yield Step(self._let(s.Let(name, ask, place=ask.place)))
            local = e.Local(name, type=ask.type, place=ask.place)
            statement = rewrite(statement, lambda node: local if node is ask else node)
        try:
            yield Step(self._simple_step(statement))
        except Unsaid:
            return

    def _each_of(self, loop: s.For) -> Line:
        if loop.guard is None and isinstance(loop.source, e.Items | e.Things):
            return self.voice.say("step.each", a=self.sort(element(loop.source.type)))
        line = self.those(loop.name, loop.source, loop.guard)
        bare = self.voice.stripped(line, "relative.opening") if loop.guard else None
        return self.voice.say("step.each" if bare else "step.each_of", a=bare or line)

    def _under(self, head: Line, body: s.Block, run_on: str = "step.run_on") -> Iterator[Step]:
        if steps := self.steps(body):
            yield self._headed(head, steps, run_on)

    def _headed(self, head: Line, steps: list[Step], run_on: str) -> Step:
        if len(steps) == 1 and not steps[0].steps:
            line = self.voice.say(run_on, a=head, b=steps[0].line)
            if len(plain(line).encode()) < _RUN_ON or run_on == "join.captioned":
                return Step(line)
        return Step(self.voice.say("step.head", a=head), tuple(steps))

    def _branches(self, choice: s.If, key: str) -> Iterator[Step]:
        say = self.voice.say
        then = self.steps(choice.then)
        try:
            head = say(key, test=self.clause(choice.test, holds=bool(then)))
        except Unsaid:
            head = say("step.sometimes")
        if not then:
            yield from self._under(head, choice.otherwise)
            return
        yield self._headed(head, then, "step.run_on")
        match choice.otherwise:
            case (s.If() as further,):
                yield from self._branches(further, "step.else_if")
            case _:
                yield from self._under(say("step.otherwise"), choice.otherwise, "step.run_on_else")

    def _case(self, case: s.Case) -> Iterator[Step]:
        items = self.voice.value(case.items) if case.items else self.voice.say("step.any_other")
        return self._under(styled(items, "strong"), case.body, "join.captioned")

    def _choice(self, choice: s.Choice) -> Step:
        named = d.Named(choice.name, label=choice.label, place=choice.place)
        head = styled(self.voice.title(named), "strong")
        try:
            if choice.guard:
                head = self.voice.say("step.choice_if", a=head, test=self.clause(choice.guard))
        except Unsaid:
            pass
        return next(self._under(head, choice.body, "join.captioned"), Step(head))

    def _let(self, let: s.Let) -> Line:
        say, value = self.voice.say, let.value
        sort = self.sort(value.type)
        preferred: Line = ()
        match value:
            case e.Ask():
                try:
                    among = self.domain(value.domain)
                except Unsaid:
                    among = ()
                key = "step.confirm" if value.type == t.TRUTH else "step.choose"
                line = say(
                    key, who=self.asked(value.who), prompt=self.prompt(value.prompt), among=among
                )
                preferred = sort and say("noun.chosen", a=sort)
                if isinstance(value.type, t.PoolType):
                    preferred = say("noun.chosen_dice")
                elif isinstance(value.type, t.TextType):
                    preferred = say("noun.answer")
            case e.New():
                line = say("step.new", a=self.value(value))
                preferred = say("noun.new", a=sort)
            case e.Call() if not isinstance(self.voice.book.names[value.name], d.Rule):
                line = self._performed(value)
                preferred = say("noun.result")
            case _ if any(isinstance(each, e.Roll) for each in walk(value)):
                line = say("step.roll", a=self.value(value))
                preferred = say("noun.roll")
            case _:
                line = self.value(value)
                noun = self.call(let.name, t.NOTHING)
                return say("step.let", name=noun, a=line)
        noun = self.call(let.name, value.type if preferred else t.NOTHING, preferred)
        return say("step.calling_it", a=line, name=noun) if is_letter(noun) else line

    def _performed(self, call: e.Call) -> Line:
        rolled = isinstance(self.voice.book.names[call.name], d.Table)
        return self.voice.say("step.look_up" if rolled else "step.perform", a=self.called(call))

    def _change(self, change: s.Change) -> Line:
        target = change.target
        field = self.bare_field(target)
        if isinstance(target.thing, e.The):
            area, who = "shared", self.voice.name(target.thing.kind)
            who = who if self.voice.shows(target.thing.kind) else ()
        else:
            area, who = "change", self.owner(target.thing)
        try:
            amount = self.value(change.amount)
        except Unsaid:
            return self.voice.say(f"change.{change.verb}_some", who=who, field=field)
        length = "" if _is_short(change.amount) else "_worked_out"
        return self.voice.say(f"{area}.{change.verb}{length}", who=who, field=field, a=amount)

    def _assigned(self, target: e.FieldRef | e.Current, value: e.Expression) -> Line:
        say = self.voice.say
        if isinstance(target, e.Current):
            return say("step.turn", a=self.value(value))
        match value:
            case e.Constant(value=bool(truth)):
                who = () if isinstance(target.thing, e.The) else self.owner(target.thing)
                key = "step.mark" if truth else "step.unmark"
                return say(key, who=who, a=self.bare_field(target))
            case e.Constant(value=None) | e.Collection(elements=()):
                return say("step.clear", a=self.field(target))
            case e.Apply(op=Op.WITHOUT, operands=(whole, part)) if whole == target:
                return say("step.remove", a=self.value(part), source=self.field(target))
            case e.Apply(op=Op.MAX, operands=(same, least) | (least, same)) if target in (
                same,
                least,
            ):
                return say(
                    "step.raise",
                    a=self.field(target),
                    b=self.value(least if same == target else same),
                )
        return say("step.set", a=self.field(target), b=self.value(value))

    def _simple_step(self, statement: s.Statement) -> Line:
        say = self.voice.say
        match statement:
            case s.Change():
                return self._change(statement)
            case s.Assign():
                return self._assigned(statement.target, statement.value)
            case s.Move(what=what, source=source, target=target):
                ends = {
                    end: self.field(held)
                    for end, held in (("source", source), ("target", target))
                    if held and self.voice.shows(f"{held.kind}.{held.field}")
                }
                if what == source and "target" in ends:
                    return say("step.move_all", **ends)
                if (
                    isinstance(what, e.Apply)
                    and what.op is Op.TOP
                    and what.operands[0] == source
                    and len(ends) == 2
                ):
                    return say("step.draw", a=self.value(what.operands[1]), **ends)
                if ends:
                    key = "move" if len(ends) == 2 else "add" if "target" in ends else "remove"
                    return say(f"step.{key}", a=self.value(what), **ends)
            case s.Shuffle():
                return say("step.shuffle", a=self.field(statement.pile))
            case s.Delete():
                return say("step.delete", a=self.value(statement.thing))
            case s.Perform(call=e.Call() as call):
                return self._performed(call)
            case s.Perform(call=new):
                return say("step.new", a=self.value(new))
            case s.Require() if reason := self.reason(statement):
                return say("join.captioned", a=say("caption.refused"), b=reason)
            case s.Require():
                return say("step.require", test=self.clause(statement.test))
            case s.Limit():
                return say("join.captioned", a=say("caption.limit"), b=self.limit(statement))
            case s.End():
                return say("step.end", a=self.voice.name(statement.period))
            case s.Win(winners=e.Constant(value=None)):
                return say("step.draw_game")
            case s.Win():
                return say("step.win", who=self.owner(statement.winners))
            case s.Say():
                return self.text(statement.text)
            case s.Return(value=None):
                return say("step.stop")
            case s.Return(value=e.Constant(value=bool(truth))):
                return say("step.succeed" if truth else "step.fail")
            case s.Return(value=value) if value and value.type == t.TRUTH:
                return say("step.succeed_if", test=self.clause(value))
            case s.Return(value=e.New() as new):
                return say("step.new", a=self.value(new))
            case s.Return(value=value) if value:
                key = (
                    "step.roll"
                    if isinstance(value.type, t.PoolType)
                    and any(isinstance(x, e.Roll) for x in walk(value))
                    else "step.result"
                )
                return say(key, a=self.value(value))
        raise Unsaid


def _is_short(amount: e.Expression) -> bool:
    return isinstance(amount, e.Constant | e.Local | e.Variable | e.Roll)
