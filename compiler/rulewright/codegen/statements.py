"""Statements as Python."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import assert_never

from rulewright.analysis.odds.operators import COMPARISONS
from rulewright.codegen.expressions import Expressions
from rulewright.codegen.lowering import UNUSED
from rulewright.codegen.names import quoted
from rulewright.codegen.searches import write_search
from rulewright.codegen.unit import needs_annotation
from rulewright.codegen.writer import braced, called, tupled
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import ASKS, CURRENT, ROLLS
from rulewright.model.traversal import children, locals_used, nodes_of

_GROWING = (e.Op.ADD, e.Op.SUBTRACT, e.Op.MULTIPLY, e.Op.DIVIDE, e.Op.SUM)


def _is_count(value: e.Expression) -> bool:
    """Whether it adds a number that is written out, which within the steps cannot grow long."""
    match value:
        case e.Apply(e.Op.ADD | e.Op.SUBTRACT, (e.Local(), e.Constant(int(step)))):
            return abs(step) <= 1000
    return False


class Frame(Expressions):
    """The function being written, which can take any expression or statement."""

    def block(self, statements: Iterable[s.Statement]) -> None:
        with self.scope():
            for statement in statements:
                self.statement(statement)

    def statement(self, node: s.Statement) -> None:
        if self.testing:
            self.out.line(f"bench.where = {self.unit.where(node.place)}")
        match node:  # these work out all their operands before they change anything
            case s.If():
                pass
            case s.Perform(call):
                self.forget_fields(*children(call))
            case s.Assign() | s.Change() | s.Delete():
                self.forget_fields(*children(node))
            case _:
                self.forget_fields(node)
        self._write(node)
        self.forget_fields(node)

    def _write(self, node: s.Statement) -> None:
        out, rule = self.out, self.rule
        match node:
            case s.Let(secret=True):
                with self._screened(f"hide({self.code(node.viewer) if node.viewer else ''})"):
                    self._let(node)
            case s.Let():
                self._let(node)
            case s.Return():
                self._return(node)
            case s.If():
                self._if(node)
            case s.For():
                self._for(node)
            case s.Rebind():
                self._rebind(node)
            case s.Repeat():
                times, where = self.code(node.times), self.unit.where(node.place)
                passes = f"range(play.spend({times}, {where}))"
                passes = passes if self._acts else f"rt.passes({times}, {where})"
                with out.block(f"for _ in {passes}"):
                    self.block(node.body)
            case s.While():
                self._while(node)
            case s.Match():
                self._match(node)
            case s.Menu():
                self._take_choices(node, self._ask_menu(node))
            case s.Assign(target=e.FieldRef() as target):
                domain = self.unit.book.field(target.kind, target.field).domain
                thing, index = self._owner(target)
                with self._as_secret_as(target, thing, node.value):
                    self._store(target, thing, index, self.storable(node.value, domain))
            case s.Assign():
                out.line(f"play.pass_turn({self.code(node.value)}, {rule})")
                if CURRENT in self.unit.stirring:
                    out.line("play.stirred = True")
            case s.Change():
                self._step(self.unit.change(self, node))
            case s.Move():
                self._move(node)
            case s.Shuffle():
                thing, index = self._owner(node.pile)
                pile = self.field(node.pile, thing, index)
                self._store(node.pile, thing, index, f"rt.shuffled({pile}, play.rng)")
            case s.Delete():
                out.line(f"play.delete({self._several(node.thing)}, {rule})")
            case s.Perform():
                out.line(self.code(node.call).text)
            case s.Require():
                is_never = node.test == e.truth(False, node.place)
                fails = None if is_never else self.code(node.test).negated()
                reason = f", {self.text(node.reason)}" if node.reason else ""
                out.line_if(fails, f"raise play.refusal({rule}{reason})")
                self.learn(node.test, fields_too=True)
            case s.Limit():
                key = tupled([quoted(node.key), *map(self.code, node.keys)])
                counts = map(self.code, filter(None, (node.most, node.counting)))
                out.line(called("play.limit", rule, quoted(node.period), key, *counts))
            case s.End():
                self._step(f"{self.unit.ending(node.period)}(play, {rule})")
            case s.Win():
                out.line(f"play.win({self._several(node.winners)}, {rule})")
            case s.Say():
                self._say(node)
            case s.Expect():
                self._weigh(node.test)
                out.line("bench.expect()")
            case s.Dice():
                out.line(called("bench.dice", *map(self.code, node.faces)))
            case s.Answer():
                out.line(called("bench.answer", *map(self.code, node.answers)))
            case s.ExpectRefusal():
                by = self.unit.literal(node.by)
                out.line(f"bench.expect_refusal(lambda: {self.code(node.call)}, {by})")
            case s.ExpectQuestion():
                who = self.code(node.who) if node.who else None
                out.line(f"bench.expect_question(lambda: {self.code(node.call)}, {who})")
            case _:
                assert_never(node)

    def _step(self, call: str) -> None:
        self.out.line(f"bench.step(lambda: {call})" if self.testing else call)

    def _let(self, node: s.Let) -> None:
        value, type = self.code(node.value), node.changes or node.value.type
        self.changing.update([node.name] * bool(node.changes))
        typed = node.name != UNUSED and (needs_annotation(type) or isinstance(node.value, e.Ask))
        annotation = f": {self.unit.annotation(type)}" if typed else ""
        self.out.line(f"{self.bind(node.name)}{annotation} = {value}")

    @property
    def _acts(self) -> bool:
        """Whether there is a game in which to count steps."""
        return self.rng == "play.rng"

    def _rebind(self, node: s.Rebind) -> None:
        value = self.code(node.value).text
        grows = any(part.op in _GROWING for part in nodes_of(e.Apply, node.value))
        if grows and isinstance(node.value.type, t.NumberType) and not _is_count(node.value):
            value = f"rt.bounded({value}, {self.unit.where(node.place)})"
        self.out.line(f"{self.locals[node.name]} = {value}")

    def _while(self, node: s.While) -> None:
        out, where = self.out, self.unit.where(node.place)
        most, test = self.code(node.most) if node.most else None, self.code(node.test)
        head = f"for _ in range({most})" if most else f"while {test}"
        with out.block(head if self._acts else f"for _ in rt.passes({most}, {where})"):
            endless = isinstance(node.test, e.Constant) and node.test.value
            if (most or not self._acts) and not endless:
                out.line_if(test.negated(), "break")
            if self._acts:
                out.line(f"play.spend(1, {where})")
            self.block(node.body)
        if endless and not (most or self._acts):
            out.line("raise AssertionError  # the passes end in an error")

    def _return(self, node: s.Return) -> None:
        if row := self.rows.get(node.place):
            self.probe(row, node.place)
        self.out.line(f"return {self.code(node.value)}" if node.value else "return")

    def _if(self, node: s.If, word: str = "if") -> None:
        self.forget_fields(node.test)
        if word == "if" and write_search(self, node, self.block):
            return
        with self.out.block(f"{word} {self.code(node.test)}"), self.scope():
            self.learn(node.test, fields_too=not self.may_write(node.test))
            self.block(node.then)
        match node.otherwise:
            case (s.If() as chained,):
                self._if(chained, "elif")
            case (_, *_):
                with self.out.block("else"):
                    self.block(node.otherwise)

    def _for(self, node: s.For) -> None:
        source = self.source(node.source)
        if isinstance(node.source, e.Numbers) and self._acts:
            source = self.hold(source, "numbers")
            self.out.line(f"play.spend(len({source}), {self.unit.where(node.place)})")
        sealed = self.hold("[]", "sealed") if node.sealed else ""
        with self.scope():
            with self.out.block(f"for {(element := self.bind(node.name))} in {source}"):
                if node.guard:
                    self.out.line_if(self.code(node.guard).negated(), "continue")
                if not sealed:
                    self.block(node.body)
                    return
                chosen = tupled(names := [element, *map(self._seal, node.body[: node.sealed])])
                self.out.line(f"{sealed}.append({chosen})")
            last, rest = node.body[node.sealed - 1], node.body[node.sealed :]
            menu = last if isinstance(last, s.Menu) else None
            taken = (step for choice in (menu.choices if menu else ()) for step in choice.body)
            used = set(map(self.locals.get, locals_used(*rest, *taken)))
            used |= {names[-1]} if menu else set()
            targets = (name if name in used else "_" for name in names)
            with self.out.block(f"for {', '.join(targets)} in {sealed}"):
                if menu:
                    self._take_choices(menu, names[-1])
                self.block(rest)

    def _seal(self, node: s.Statement) -> str:
        """Write a `let`, or only the asking of a menu, and give the name of what it comes to."""
        if isinstance(node, s.Menu):
            return self.hold(self._ask_menu(node), "chosen")
        assert isinstance(node, s.Let)
        self.statement(node)
        return self.locals[node.name]

    @contextmanager
    def _screened(self, hiding: str) -> Iterator[None]:
        """The trace keeps the dice that are rolled inside from other players."""
        self.trace(hiding)
        yield
        self.trace("screens.pop()")

    def _rolls_secret(self, target: e.FieldRef, value: e.Expression) -> bool:
        secret = self.unit.book.field(target.kind, target.field).secret
        return secret and ROLLS in self.unit.effects.within(value)

    def _as_secret_as(
        self, target: e.FieldRef, thing: str, value: e.Expression
    ) -> AbstractContextManager[None]:
        if self._rolls_secret(target, value):
            return self._screened(f"hide_like({thing}, {quoted(target.field)})")
        return nullcontext()

    def _match(self, node: s.Match) -> None:
        with self.out.block(f"match {self.code(node.value)}"):
            for case in node.cases:
                pattern = " | ".join(map(self.unit.literal, case.items)) or "_"
                with self.out.block(f"case {pattern}"):
                    if case.items:
                        self.probe_branch("/".join(item.id for item in case.items), case.place)
                    self.block(case.body)

    def _ask_menu(self, node: s.Menu) -> str:
        offered = tupled(quoted(choice.name) for choice in node.choices)
        if any(choice.guard for choice in node.choices):
            self.out.line(f"{(offered := self.names.fresh('offered'))} = []")
            for choice in node.choices:
                guard = choice.guard and self.code(choice.guard)
                self.out.line_if(guard, f"{offered}.append({quoted(choice.name)})")
        labels = ((choice.name, choice.label) for choice in node.choices)
        named = braced(f"{quoted(name)}: {self.text(label)}" for name, label in labels if label)
        question = f"rt.OneOf({offered}, {named})"
        if node.how_many:
            low, high = self.ends(node.how_many)
            question = f"rt.Several({offered}, {low}, {high}, labels={named})"
        return self.ask(node.who, node.prompt, self.hold(question, "menu"))

    def _take_choices(self, node: s.Menu, answer: str) -> None:
        chosen = self.hold(answer, "chosen") if node.how_many else None
        with nullcontext() if chosen else self.out.block(f"match {answer}"):
            for choice in node.choices:
                name = quoted(choice.name)
                pattern = "_" if choice is node.choices[-1] else name
                with self.out.block(f"if {name} in {chosen}" if chosen else f"case {pattern}"):
                    self.probe_branch(choice.name, choice.place)
                    self.block(choice.body)

    def _say(self, node: s.Say) -> None:
        # Dice or a question in the text must be taken whether or not anybody is listening.
        text = self.text(node.text)
        if self.unit.effects.within(node.text) & {ROLLS, ASKS}:
            text = self.hold(text, "words")
        self.trace(f"say({self.rule}, {text})")

    # Writing fields.

    def _owner(self, target: e.FieldRef) -> tuple[str, list[str]]:
        thing = self.hold(self.code(target.thing), "owner", self.unit.classes[target.kind])
        return thing, [self.hold(self.code(key), "key") for key in target.index]

    def _store(self, target: e.FieldRef, thing: str, index: list[str], value: str) -> None:
        setter = self.unit.setter(self.unit.book.field(target.kind, target.field))
        self.out.line(called(setter, "play", thing, *index, value, self.rule))

    def _move(self, node: s.Move) -> None:
        what = self.code(node.what).text
        what = self.hold(what, "moved") if node.source else what
        several = isinstance(node.what.type, t.ManyType | t.PoolType)
        if node.source:
            thing, index = self._owner(node.source)
            held, taken = self.field(node.source, thing, index), what if several else f"({what},)"
            arguments = f"{self.rule}, {thing}, {quoted(node.source.field)}, {held}, {taken}"
            self._store(node.source, thing, index, f"play.less({arguments})")
        if node.target:
            # What is added is worked out first: doing so may itself change the field.
            secret = not node.source and self._rolls_secret(node.target, node.what)
            owner = self._owner(node.target) if secret else None
            with self._as_secret_as(node.target, owner[0], node.what) if owner else nullcontext():
                what = self.hold(what, "added")
            thing, index = owner or self._owner(node.target)
            held = self.field(node.target, thing, index)
            more = f"(*{held}, {'*' * several}{what})"
            if node.target.type in self.unit.shuffled:
                more = f"rt.piled({held}, {what if several else f'({what},)'})"
            elif t.is_set(node.target.type):
                unless_held = f"{held} if {what} in {held} else {more}"
                more = f"rt.distinct({more})" if several else unless_held
            self._store(node.target, thing, index, more)

    def _several(self, node: e.Expression) -> str:
        """A thing, `none`, a `maybe` or a collection, as a collection."""
        match t.NOTHING if isinstance(node, e.Constant) else node.type:
            case t.ManyType():
                return self.sequence(node).text
            case t.NothingType():
                return "()"
            case t.MaybeType():
                thing = self.hold(self.code(node), "thing")
                return f"({thing},) if {thing} else ()"
        return f"({self.code(node)},)"

    # Tests.

    def _weigh(self, test: e.Expression) -> None:
        """Each part is handed to the bench, which can then say how it came out."""
        out, source = self.out, quoted(" ".join(test.place.text.split()))
        match test:
            case e.Apply(e.Op.AND | e.Op.OR as op, (first, *others)):
                self._weigh(first)
                for other in others:
                    with out.block(f"if bench.holds is {op is e.Op.AND}"), self.scope():
                        self._weigh(other)
            case e.Apply(op, (left, right)) if op in COMPARISONS:
                one, two = self.equatable(left, right)
                out.line(f"bench.compare({source}, {one}, {quoted(op.value)}, {two})")
            case _:
                out.line(f"bench.weigh({source}, {self.code(test)})")
