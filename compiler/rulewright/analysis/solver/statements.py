"""Statements in a symbolic run."""

from __future__ import annotations

from typing import Self, assert_never

from rulewright.analysis.intervals.arithmetic import either
from rulewright.analysis.solver import bags, terms
from rulewright.analysis.solver.bags import Bag, Value
from rulewright.analysis.solver.calls import running
from rulewright.analysis.solver.heap import Key
from rulewright.analysis.solver.loops import DELETED, Loops
from rulewright.analysis.solver.state import Exit
from rulewright.analysis.solver.terms import FALSE, ONE, TRUE, ZERO, Term, number
from rulewright.analysis.solver.vocabulary import WON
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.dispatch import ending, event_key
from rulewright.model.effects import CURRENT
from rulewright.model.traversal import children


class SymbolicRun(Loops):
    def block(self, block: s.Block) -> None:
        for statement in block:
            if self.path is not FALSE:
                self._statement(statement)

    def _statement(self, node: s.Statement) -> None:
        match node:
            case s.Let():
                self.visit(node.viewer)
                self.bind(node.name, self.value(node.value))
                self.changing = {**self.changing, node.name: node.changes or node.value.type}
            case s.Rebind():
                self.bind(node.name, self.value(node.value))
            case s.Return():
                value = self.value(node.value) if node.value else None
                self.exits.append(Exit(self.path, self.heap, value))
                self.path = FALSE
            case s.If():
                test = self.term(node.test)
                self.branch(test, running(node.then), running(node.otherwise))
            case s.Match():
                item = self.term(node.value)
                ranks = ([number(listed.rank) for listed in case.items] for case in node.cases)
                tests = [terms.some(map(item.equals, listed)) for listed in ranks]
                self.first_of(iter(tests), [running(case.body) for case in node.cases])
            case s.Menu():
                self._menu(node)
            case s.For():
                self._for(node)
            case s.Repeat():
                turns = self.numbers(ONE, times := self.term(node.times), "(turn)")
                turns = turns if times.op == "constant" else turns.shuffled()
                self.loop(node, turns, lambda state, _: state.block(node.body))
            case s.While():
                self.loop_while(node)
            case s.Assign(target=e.FieldRef() as target):
                self.store(target, self._key(target), self.value(node.value))
            case s.Assign():
                self.write(CURRENT, (), self.value(node.value))
            case s.Change():
                self._change(node)
            case s.Move():
                self._move(node)
            case s.Shuffle():
                key = self._key(node.pile)
                self.store(node.pile, key, self._held(node.pile, key).shuffled())
            case s.Delete() if DELETED in self.names:
                self.bind(DELETED, TRUE)
            case s.Delete():
                self.delete(t.kind_held(node.thing.type), self._several(node.thing).has)
            case s.Require():
                test = self.term(node.test)
                self.fork(~test).visit(node.reason)
                self.assume(test)
            case s.End():
                self._end(node.period)
            case s.Win():
                self.visit(node.winners)
                self.write(WON, (), TRUE)
            case s.Perform() | s.Limit() | s.Say():  # a limit may refuse at any time
                self.visit(*children(node))
            case s.Dice() | s.Answer() | s.Expect() | s.ExpectRefusal() | s.ExpectQuestion():
                pass
            case _:
                assert_never(node)

    def _offered(self, menu: s.Menu) -> list[Term]:
        offered = [self.term(choice.guard) if choice.guard else TRUE for choice in menu.choices]
        labels = (choice.label for choice in menu.choices)
        self.visit(*labels, menu.how_many, menu.who, menu.prompt)
        return offered

    def _menu(self, menu: s.Menu, offered: list[Term] | None = None) -> None:
        offered = offered or self._offered(menu)
        taken = [is_offered & terms.unknown() for is_offered in offered]
        if menu.how_many:
            for is_taken, choice in zip(taken, menu.choices, strict=True):
                self.when(is_taken, running(choice.body))
            return
        self.assume(terms.some(taken[:-1]) | offered[-1])
        self.first_of(iter(taken), [running(choice.body) for choice in menu.choices])

    def _for(self, node: s.For) -> None:
        source = self.bag(node.source)
        if isinstance(node.source.type, t.PoolType):
            source = source.shuffled()

        def turn(state: Self, element: Term) -> None:
            state.bind(node.name, element)
            test = state.term(node.guard) if node.guard else TRUE
            state.when(test, (lambda fork: fork._seal(node)) if node.sealed else running(node.body))

        def rest_of_turn(state: Self, element: Term) -> None:
            state.when(terms.unknown(), lambda fork: fork._unseal(node, element))

        self.loop(node, source, turn)
        if node.sealed:
            self.loop(node, source, rest_of_turn)

    def _seal(self, node: s.For) -> None:
        for statement in node.body[: node.sealed]:
            if isinstance(statement, s.Menu):
                self._offered(statement)
            else:
                self._statement(statement)
            if isinstance(statement, s.Let):
                self.log.sealed.setdefault(id(statement), []).append(self.names[statement.name])

    def _unseal(self, node: s.For, element: Term) -> None:
        """Of what was chosen for an element, only the interval is remembered."""
        self.bind(node.name, element)
        for statement in node.body[: node.sealed]:
            if isinstance(statement, s.Menu):
                self._menu(statement, [TRUE] * len(statement.choices))
            elif isinstance(statement, s.Let):
                chosen = map(bags.interval_of, self.log.sealed.get(id(statement), []))
                self.bind(statement.name, self.any(statement.value.type, either(*chosen)))
                self.changing = {**self.changing, statement.name: statement.changes or t.NOTHING}
        self.block(node.body[node.sealed :])

    def _end(self, period: str) -> None:
        self.settle()
        for trigger in (triggers := self.book.dispatch.on(ending(period)).triggers):
            self.fire(trigger, {})
        if triggers:
            self.settle()

    # Writing fields.

    def _key(self, target: e.FieldRef) -> Key:
        return (self.term(target.thing), *map(self.term, target.index))

    def _held(self, target: e.FieldRef, key: Key) -> Bag:
        return self.as_bag(self.heap.cell(target.address)(key), target.type)

    def store(self, target: e.FieldRef, key: Key, value: Value) -> None:
        self.put(self.book.field(target.kind, target.field), key, value)

    def _several(self, node: e.Expression) -> Bag:
        """A collection, or one element or `none` as a collection."""
        if isinstance(node.type, t.ManyType | t.PoolType):
            return self.bag(node)
        value = self.term(node)
        is_optional = isinstance(node.type, t.MaybeType | t.NothingType)
        one = bags.single(value, self.element(t.ManyType(node.type)))
        return one.where(lambda _: ~value.equals(ZERO)) if is_optional else one

    def _change(self, change: s.Change) -> None:
        target, event = change.target, event_key(change)
        thing, *index = key = self._key(target)
        field, amount = self.book.field(target.kind, target.field), self.term(change.amount)
        handlers = self.handlers(event)

        def move(state: Self, amount: Term) -> None:
            held = state.read(target.address, *key)
            if change.verb == "pays":
                state.assume((state.range_of(field, key)[0] or ZERO) <= held - amount)
            state.put(field, key, held + amount if change.verb == "gains" else held - amount)

        def plain(state: Self) -> None:
            state.when(amount > ZERO, lambda state: move(state, amount))

        def watched(state: Self) -> None:
            state.contest(handlers.exceptions, [thing, amount, *index], plain)
            state.afterwards(handlers, [thing, amount, *index])

        if handlers.modifiers:
            made, is_event = [thing, amount, *index], amount > ZERO
            total = self.when(is_event, lambda fork: fork.modified(handlers, made, amount), amount)
            amount = self.as_term(total, t.WHOLE)
        # An event that an exception makes again goes to the weaker ones whatever its amount.
        is_remade = self.remaker and event_key(self.remaker.watch.event) == event
        self.when(TRUE if is_remade or not handlers else amount > ZERO, watched)

    def _move(self, move: s.Move) -> None:
        moved = self._several(move.what)
        if move.source:
            held = self._held(move.source, key := self._key(move.source))
            rest = held.without(moved, is_exact=not isinstance(move.source.type, t.PoolType))
            self.assume((rest.size + moved.size).equals(held.size))
            if not isinstance(move.what.type, t.ManyType | t.PoolType):
                self.assume(held.has(moved.element()))
            self.store(move.source, key, rest)
        if move.target:
            held = self._held(move.target, key := self._key(move.target))
            self.store(move.target, key, bags.joined(held, moved, t.is_set(move.target.type)))
