"""A folded body as steps, with its branches, loops and questions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from math import inf
from typing import Any

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import ROLLS, named
from rulewright.model.expressions import Op
from rulewright.model.traversal import contains, nodes_of, rewrite, walk
from rulewright.publish.blocks import Line, Step, plain
from rulewright.publish.prose.clauses import parts, truth
from rulewright.publish.prose.folding import Folding, Scope, element, mentions, without_result
from rulewright.publish.prose.groups import FOLDED, describes
from rulewright.publish.prose.instructions import instruction, performed, setting
from rulewright.publish.prose.phrasebook import styled
from rulewright.publish.prose.plan import GM, Clause, Group, Phrase, Plan, phrase
from rulewright.publish.prose.referents import Referents, is_letter, is_several
from rulewright.publish.prose.speaker import speak
from rulewright.publish.prose.values import choice, length, span, term

_RUN_ON = 160  # bytes of a condition and its one consequence that still share a line
_NESTING = (s.If, s.For, s.Repeat, s.While, s.Match)
_Case = tuple[Plan, s.Block]
"""Some values, or with none all the others, and what happens for them."""


class StepPlanner:
    """Its steps are not yet sentences, so that one can still run on from another."""

    def __init__(self, referents: Referents, folding: Folding, scope: Scope) -> None:
        self.referents, self.folding, self.scope = referents, folding, scope
        self.voice = referents.voice
        self.is_card = False
        """A card cannot send its reader to another page, so it spells out more."""
        self._is_glossing = False
        self._lettered: set[str] = set()
        """Results that stand beside another roll, and so cannot be called "the roll"."""

    def steps(self, block: s.Block, is_last: bool = True) -> list[Step]:
        """`is_last` is whether the rule ends with this block, so that a result needs no "stop"."""
        steps: list[Step] = []
        with self.referents.block():
            rolls = [step for step in block if _rolls(step)]
            self._lettered.update(
                roll.name for roll in rolls if isinstance(roll, s.Let) and rolls[1:]
            )
            runs = [[*run] for _, run in groupby(_merged(block), self._set_to)]
            for run in runs:
                if len(run) > 1:
                    alike: Any = run
                    plan = setting([step.target for step in alike], alike[0].value)
                    steps.append(Step(speak(plan, self.referents)))
                else:
                    steps += self._steps(run[0], is_last and run is runs[-1])
        return steps

    def _set_to(self, statement: s.Statement) -> object:
        """The same for steps that set numbers to one constant, which share a sentence."""
        match statement:
            case s.Assign(e.FieldRef(e.Local() | e.The()), e.Constant(number, type=t.WHOLE), None):
                return number
        return object()

    def _line(self, key: str, /, *variants: str, **slots: Plan) -> Line:
        return speak(phrase(key, *variants, **slots), self.referents)

    def _steps(self, statement: s.Statement, is_last: bool) -> Iterator[Step]:
        match statement:
            case s.If(test, (s.If(inner, then, ()),), ()):
                both = truth(Op.AND, test, inner)
                yield from self._steps(replace(statement, test=both, then=then), is_last)
            case s.If() if table := _as_table(statement):
                yield self._cases(*table, is_last)
            case s.If():
                yield from self._either_amount(statement) or self._branches(statement, is_last)
            case s.Let(name, e.Conditional(test) as value) if _asks(value) or _rolls(value):
                self.referents.name(name, value.type)
                first = replace(statement, value=value.then)
                second = replace(statement, value=value.otherwise)
                yield from self._steps(s.If(test, (first,), (second,), place=test.place), False)
            case s.For(name, _, guard, (s.If(test, then, ()),), 0) if self._narrows(test, name):
                both = truth(Op.AND, guard, test) if guard else test
                yield from self._loop(replace(statement, guard=both, body=then))
            case s.For():
                yield from self._loop(statement)
            case s.Repeat(times, (s.Move(e.Constant() as item, None, target),)) if (
                target and isinstance(times, e.Constant)
            ):
                measure = self.voice.measure(item.type)
                copies = phrase("value.copies", a=item, b=times, measure=measure)
                yield Step(self._line("step.add", "pile", a=copies, target=target))
            case s.Repeat(times, body):
                head = phrase("step.repeat", *length(times, self.referents), a=times)
                yield from self._repeating(head, body, None if head.variants else "step.run_on")
            case s.While(test, most, body):
                endless = "endless" if isinstance(test, e.Constant) and test.value else ""
                head = phrase("step.while", endless, test=Clause(test), a=most or ())
                yield from self._repeating(head, body)
            case s.Match(value, cases):
                rows = [(self.voice.values(case.items), case.body) for case in cases]
                yield self._cases(value, rows, is_last)
            case s.Menu():
                yield self._menu(statement, is_last)
            case s.Let(value=e.Ask()):
                yield Step(self._let(statement))
            case s.Assign(e.FieldRef() as target, e.Ask() as ask) if ask.type != t.TRUTH:
                yield Step(self._question(ask, field=target))
            case s.Move(e.Ask() as ask) if line := self._choosing(statement, ask):
                yield Step(line)
            case s.Move(e.Ask() as ask):
                let = s.Let(f"taken {next(self.referents.serial)}", ask, place=ask.place)
                yield Step(self._let(let))
                chosen = e.Local(let.name, type=ask.type, place=ask.place)
                yield from self._steps(replace(statement, what=chosen), is_last)
            case _:
                yield from self._asking_first(statement, is_last)

    def _choosing(self, move: s.Move, ask: e.Ask) -> Line:
        """ "Choose and gain a Trauma", where the reader does both."""
        referents, deed = self.referents, instruction(move, self.referents)
        if not (isinstance(deed, Phrase) and deed.key in ("step.gain", "step.lose", "step.add")):
            return ()
        allowed = choice(ask.domain, referents)
        is_alone = sum(isinstance(part, e.Ask) for part in walk(move)) == 1
        if deed.slots.get("who") or not (referents.is_you(ask.who) and allowed and is_alone):
            return ()
        prompt = self.voice.unless_echo(ask.prompt, self.voice.sort(ask.type))
        deed = replace(deed, variants=("chosen",), slots={**deed.slots, "a": allowed})
        return self._line("value.call", a=deed, details=prompt and phrase("step.prompt", a=prompt))

    def _asking_first(self, statement: s.Statement, is_last: bool) -> Iterator[Step]:
        """A question or a procedure inside a statement is put first, as a step of its own."""
        first: list[s.Let] = []

        def taken_out(node: e.Node) -> e.Node:
            if not isinstance(node, e.Ask | e.Call) or not self._comes_first(node, statement):
                return node
            first.append(s.Let(f"taken {next(self.referents.serial)}", node, place=node.place))
            return e.Local(first[-1].name, type=node.type, place=node.place)

        if not any(map(_may_skip, walk(statement))):
            statement = rewrite(statement, taken_out)
        yield from (Step(self._let(let)) for let in first)
        if isinstance(statement, s.Let):
            yield Step(self._let(statement))
            return
        with self.referents.block():
            line = speak(instruction(statement, self.referents), self.referents)
        match statement:
            case s.Return(e.Typed()) if not is_last:
                yield Step(self._line("step.and_stop", a=line))
            case s.Perform(e.Call() as call) if gloss := self._gloss(call):
                is_closed = plain(gloss[0].line).endswith((*".。",))
                key = "join.captioned" if is_closed else "step.glossed"
                yield self._headed(self.voice.name(call.name), gloss, key)
            case _:
                yield Step(line)

    def _comes_first(self, inner: e.Ask | e.Call, statement: s.Statement) -> bool:
        whole = getattr(statement, "call", None) or getattr(statement, "value", None)
        if statement.passage or inner.type in (t.TRUTH, t.NOTHING):
            return False
        if isinstance(inner, e.Ask):
            return not (isinstance(statement, s.Change) and statement.amount == inner)
        is_whole = isinstance(whole, e.Call) and whole.place == inner.place
        if self.voice.is_formula(inner.name) or (is_whole and not isinstance(statement, s.Assign)):
            return False
        # What the statement reads before the call must not be changed by it.
        earlier = takewhile(lambda part: part.place != inner.place, walk(statement))
        target = getattr(statement, "target", None)
        read = {part.address for part in earlier if type(part) is e.FieldRef and part is not target}
        return not read & named(self.voice.effects.within(inner), "writes")

    def _gloss(self, call: e.Call) -> list[Step]:
        """What a procedure does, where that is quicker to read than to look up."""
        book, called = self.voice.book, self.voice.book.names[call.name]
        if self._is_glossing or not isinstance(called, d.Procedure) or called.part_of:
            return []
        is_brief = len(called.body) == 1 and isinstance(called.body[0], s.Change | s.Assign)
        is_own = self.is_card and self.voice.uses[call.name] == 1
        is_contested = book.dispatch.on(call.name).exceptions
        if called.approved or called.variables or is_contested or not (is_brief or is_own):
            return []
        self._is_glossing = True
        steps = self.steps(without_result(self.folding.call(called, call.arguments, self.scope)))
        self._is_glossing = False
        return steps if is_own or len(steps) == 1 else []

    # ---- Blocks ------------------------------------------------------------------------------

    def _under(
        self, head: Line, body: s.Block, is_last: bool, key: str | None = "step.run_on"
    ) -> Iterator[Step]:
        if steps := self.steps(body, is_last):
            # An author's sentence with a capital cannot be the second half of ours.
            is_capital = body[0].passage and plain(steps[0].line)[:1].isupper()
            stands_apart = isinstance(body[0], _NESTING) or (is_capital and key == "step.run_on")
            yield self._headed(head, steps, None if stands_apart else key)

    def _repeating(
        self, head: Phrase, body: s.Block, key: str | None = "step.run_on"
    ) -> Iterator[Step]:
        """Over steps of its own, a loop's head may be a whole sentence."""
        line = speak(head, self.referents)
        for step in self._under(line, body, False, key):
            whole = self.voice.say("step.loop", head.key.removeprefix("step."), a=line)
            yield replace(step, line=whole) if step.steps else step

    def _headed(self, head: Line, steps: list[Step], key: str | None) -> Step:
        """One short step runs on from its head, as the pattern `key` has it."""
        if key and len(steps) == 1 and not steps[0].steps:
            line = self.voice.say(key, a=head, b=steps[0].line)
            if len(plain(line).encode()) < _RUN_ON or key != "step.run_on":
                return Step(line)
        return Step(self.voice.say("step.head", a=head), tuple(steps))

    def _branches(self, fork: s.If, is_last: bool) -> list[Step]:
        steps: list[Step] = []
        rest: s.Block = (fork,)
        theme = self._theme(fork)
        while len(rest) == 1 and isinstance(link := rest[0], s.If):
            body, rest = (link.then, link.otherwise) if link.then else (link.otherwise, ())
            test = Clause(link.test, holds=bool(link.then))
            head = self._line("step.else_if" if steps else "step.if", test=test)
            idle = Step(self._line("step.run_on", a=head, b=phrase("step.nothing")))
            self.referents.theme = theme
            has_effect = ROLLS in self.voice.effects.within(link.test) or _asks(link.test)
            steps += [*self._under(head, body, is_last)] or ([idle] if rest or has_effect else [])
        steps += self._under(self._line("step.otherwise"), rest, is_last)
        self.referents.theme = None
        if len(steps) == 2 and not any(step.steps for step in steps):
            # Two short alternatives are one step, not one after the other.
            return [Step(self._line("step.alternatives", a=steps[0].line, b=steps[1].line))]
        return steps

    def _theme(self, fork: s.If) -> str | None:
        """The one thing that a test and its two plain outcomes are all about, if there is one."""
        match fork.then, fork.otherwise:
            case [s.Change() | s.Assign() | s.Delete()], [s.Change() | s.Assign() | s.Delete()]:
                match [*{part for part in nodes_of(e.Typed, fork) if t.kind_held(part.type)}]:
                    case [e.Local(name)] if name != self.referents.you and not _asks(fork):
                        return name if mentions(fork.test, name) else None
        return None

    def _either_amount(self, fork: s.If) -> list[Step]:
        """Outcomes that differ only in a number are one step: "lose 1 Health, or 2 if"."""
        usual: s.Statement
        match fork.then, fork.otherwise:
            case [s.Change(amount=rare) as first], [s.Change(amount=common) as usual]:
                is_alike = replace(first, amount=common) == usual
            case [s.Assign(value=rare) as other], [s.Assign(value=common) as usual]:
                is_alike = replace(other, value=common) == usual and rare.type == t.WHOLE
            case _:
                return []
        tested, done = (self.voice.effects.within(part) for part in (fork.test, usual))
        # The test is read last, so it must not matter that it is made first.
        if not is_alike or ROLLS in tested or named(tested, "reads") & named(done, "writes"):
            return []
        if _asks(fork) or length(rare, self.referents) or length(common, self.referents):
            return []
        deed = instruction(usual, self.referents)
        return [Step(self._line("step.or_if", a=deed, test=Clause(fork.test), b=rare))]

    def _cases(self, subject: e.Expression, rows: Sequence[_Case], is_last: bool) -> Step:
        cases = []
        for values, body in rows:
            head = styled(speak(values or phrase("step.any_other"), self.referents), "strong")
            idle = Step(self._line("join.captioned", a=head, b=phrase("step.nothing")))
            cases += [*self._under(head, body, is_last, "join.captioned")] or [idle]
        return Step(self._line("step.match", a=subject), tuple(cases))

    def _narrows(self, test: e.Expression, name: str) -> bool:
        tests = parts(test)
        return len(tests) <= FOLDED and all(describes(part, name, self.voice) for part in tests)

    def _loop(self, loop: s.For) -> Iterator[Step]:
        referents, type = self.referents, element(loop.source.type)
        with referents.block():
            noun = referents.name(loop.name, type, referents.that(type))
            members = Group("each", loop.source, loop.name, loop.guard)
            if loop.body and not loop.sealed and (line := self._of_each(loop, members)):
                yield Step(line)
                return
            key = "step.for_at_once" if loop.sealed else "step.for"
            bare = replace(members, quantifier="the")
            head = phrase(key, a=members, b=bare, name=noun if is_letter(noun) else ())
            yield from self._repeating(head, loop.body)

    def _of_each(self, loop: s.For, members: Group) -> Line:
        """A loop of one plain step about its member needs no head: "each player gains 1"."""
        referents, (step, *others) = self.referents, loop.body
        subjects: Sequence[e.Expression] = ()
        match step:
            case s.Change(_, target) | s.Assign(e.FieldRef() as target):
                subjects = (target.thing, *target.index)
            case s.Perform(e.Call(_, (who, *_))) if self.voice.is_being(who.type):
                subjects = (who,)
        is_about = any(isinstance(part, e.Local) and part.name == loop.name for part in subjects)
        if loop.guard and not self.voice.is_being(loop.source.type):
            return ()  # Its conditions would stand between a field and its owner.
        if others or not is_about or contains(e.Ask | e.Each, step):
            return ()
        referents.quantified[loop.name] = speak(members, referents)
        line = speak(instruction(step, referents), referents)
        return () if referents.quantified.pop(loop.name, ()) else line

    def _menu(self, menu: s.Menu, is_last: bool) -> Step:
        who = self.referents.actor(menu.who)
        is_trade = not menu.how_many and all(
            len(option.body) == 1 and isinstance(option.body[0], s.Change)
            for option in menu.choices
        )
        if is_trade and len(menu.choices) == 2 and not who:
            # Such choices say all there is to them, and need no labels.
            bodies = [self.steps(option.body) for option in menu.choices]
            if all(len(steps) == 1 for steps in bodies):
                first, second = map(self._guarded, (step.line for (step,) in bodies), menu.choices)
                return Step(self._line("step.either", a=first, b=second))
        options = []
        for option in menu.choices:
            title = self.voice.title(d.Named(option.name, label=option.label, place=option.place))
            head = self._guarded(styled(title, "strong"), option)
            is_final = is_last and not menu.how_many
            options += [*self._under(head, option.body, is_final, "join.captioned")] or [Step(head)]
        count = span(menu.how_many) if menu.how_many else ()
        head = self._line("step.menu", who=who, count=count)
        is_echo = plain(self.voice.text(menu.prompt)).casefold().strip(".:。：") in plain(head)
        line = self._line("step.menu", who=who, count=count, prompt=() if is_echo else menu.prompt)
        return Step(line, tuple(options))

    def _guarded(self, line: Line, option: s.Choice) -> Line:
        if not option.guard:
            return line
        match option.guard, option.body:
            case e.Apply(Op.AT_LEAST | Op.GREATER as op, (held, e.Constant(int(least)))), (
                s.Change("pays", target, e.Constant(cost)),
            ) if held == target and least + (op is Op.GREATER) == cost:
                return line  # To pay, one must have enough.
        return self._line("step.choice_if", a=line, test=Clause(option.guard))

    # ---- Naming ------------------------------------------------------------------------------

    def _question(self, ask: e.Ask, name: Line = (), field: Plan = ()) -> Line:
        sort = {t.TRUTH: "truth", t.TEXT: "text", t.WHOLE: "number"}.get(ask.type, "")
        domain = ask.domain
        if isinstance(domain.type, t.MaybeType):
            domain, sort = replace(domain, type=domain.type.of), "optional"
        return self._line(
            "step.choose",
            "" if domain.among and sort != "optional" else sort,
            who=self.referents.actor(ask.who),
            a=choice(domain, self.referents),
            prompt=self.voice.unless_echo(ask.prompt, self.voice.sort(ask.type)),
            name=name,
            field=field,
        )

    def _let(self, let: s.Let) -> Line:
        """A value is called what it is, "the chosen bond", or else by a letter."""
        referents, say, value = self.referents, self.voice.say, let.value
        is_pool = isinstance(value.type, t.PoolType)
        sort = say("noun.die") if is_pool else self.voice.sort(value.type)
        is_done = isinstance(value, e.Call) and not self.voice.is_worked_out(value.name)
        if isinstance(value, e.Ask):
            short = "short" if len(plain(sort)) == 1 else ""
            several = "several" if is_several(value.type) else ""
            written = say("noun.answer") if value.type in (t.TEXT, t.TRUTH) else ()
            letter = self._letter(let, sort and say("noun.chosen", short, several, a=sort), written)
            referents.answers |= set() if letter else {let.name}
            return self._question(value, letter)
        if isinstance(value, e.New) or is_done or _rolls(value):
            line = speak(performed(value, referents), referents)
            if letter := self._letter(let, self._outcome(value)):
                line = say("step.calling_it", a=line, name=letter)
        else:
            with referents.block():
                line = speak(term(value, 0), referents)
            line = say("step.let", a=line, name=self._letter(let))
        return self._line("step.in_secret", a=line, who=let.viewer or GM) if let.secret else line

    def _outcome(self, deed: e.Expression) -> Line:
        """What to call a thing that is made, dice that are rolled, or a result."""
        match deed:
            case e.New():
                return self.voice.say("noun.new", a=self.voice.sort(deed.type))
            case e.Typed(type=t.PoolType()):
                return self.voice.say("noun.roll")
            case e.Apply(Op.SUM, (dice,)) if _is_roll(dice):
                return self.voice.say("noun.result", "rolled")
        return () if t.kind_held(deed.type) else self.voice.say("noun.result")

    def _letter(self, let: s.Let, *nouns: Line) -> Line:
        """Names it by one of these nouns if it can, and otherwise gives back its letter."""
        is_lettered = let.changes or (let.name in self._lettered and let.value.type == t.WHOLE)
        noun = self.referents.name(let.name, let.value.type, *(() if is_lettered else nouns))
        return noun if is_letter(noun) else ()


def _merged(block: s.Block) -> s.Block:
    """Pairs of statements that a reader takes as one step."""
    joined: list[s.Statement] = []
    for position, statement in enumerate(block, 1):
        match joined[-1:], statement:
            case [s.Require(first)], s.Require(second):
                joined[-1] = replace(statement, test=truth(Op.AND, first, second))
            case [s.Move(dice, source, None)], s.Move(
                e.Apply(Op.REROLL, (same,)), None, target
            ) if dice == same and source == target and isinstance(dice, e.Local):
                joined[-1] = replace(statement, source=source)
            case [s.Move(e.Local() | e.Constant() as what, source, None)], s.Move(
                same, None, target
            ) if what == same and source != target:
                joined[-1] = replace(statement, source=source)
            case (
                [s.Let(name, e.Ask() | e.Apply(Op.PICK) as value, False, None, None)],
                s.Change(amount=e.Local(used)) | s.Move(e.Local(used)),
            ) if name == used and sum(mentions(step, name) for step in block[position - 1 :]) == 1:
                slot: Any = {"amount" if isinstance(statement, s.Change) else "what": value}
                joined[-1] = replace(statement, **slot)
            case (
                [s.Let(name, e.New() as value, False, None, None)],
                s.Move(e.Local(used), None),
            ) if name == used:
                joined[-1] = replace(statement, what=value)
            case _:
                joined.append(statement)
    return block if len(joined) == len(block) else _merged(tuple(joined))


def _may_skip(node: e.Node) -> bool:
    """Whether some of its parts may go unworked, or be worked out many times."""
    return isinstance(node, e.Conditional | e.Each) or getattr(node, "op", None) in (Op.AND, Op.OR)


def _is_roll(node: e.Node) -> bool:
    return isinstance(node, e.Roll) or (isinstance(node, e.Apply) and node.op is Op.ROLL)


def _rolls(node: e.Node) -> bool:
    return any(map(_is_roll, walk(node)))


def _asks(node: e.Node) -> bool:
    return contains(e.Ask, node)


def _as_table(fork: s.If) -> tuple[e.Expression, list[_Case]] | None:
    """A chain of tests of one number, as that number and a case for each range."""
    subjects: set[e.Expression] = set()
    rows: list[_Case] = []
    low, high = -inf, inf  # the numbers that no row has taken yet
    ends: tuple[float, float]
    taken: list[tuple[float, float]] = []
    rest: s.Block = (fork,)
    while len(rest) == 1 and isinstance(test := rest[0], s.If):
        match test.test:
            case e.Apply(Op.AT_LEAST | Op.GREATER as op, (number, e.Constant(int(bound)))):
                ends, high = (bound + (op is Op.GREATER), high), bound - (op is Op.AT_LEAST)
            case e.Apply(Op.AT_MOST | Op.LESS as op, (number, e.Constant(int(bound)))):
                ends, low = (low, bound - (op is Op.LESS)), bound + (op is Op.AT_MOST)
            case e.Apply(Op.EQUAL, (number, e.Constant(int(bound)))) if low <= bound <= high:
                ends = (bound, bound)
            case _:
                return None
        if ends[0] > ends[1] or low > high or not test.then or not isinstance(number, e.Local):
            return None
        if any(ends[0] <= end and start <= ends[1] for start, end in taken):
            return None
        subjects.add(number)
        taken.append(ends)
        first, last = (None if abs(end) == inf else e.whole(int(end), test.place) for end in ends)
        rows.append((span(e.Span(first, last, place=test.place)), test.then))
        rest = test.otherwise
    subject, *others = subjects
    if len(rows) < 2 or others or subject.type != t.WHOLE:
        return None
    return subject, [*rows, ((), rest)] if rest else rows
