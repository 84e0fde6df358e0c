"""The steps of play as symbolic runs: the start, an action, a `when`, or the applying of ranges.

A rule that nothing calls, a derived field and a claim are run in the same way.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial

from rulewright.analysis.budget import Exhausted, deep
from rulewright.analysis.intervals.bodies import Callee
from rulewright.analysis.invariants.call_graph import FIT, START
from rulewright.analysis.mutability import Routine, foreign_kinds, is_action
from rulewright.analysis.solver import terms
from rulewright.analysis.solver.bags import Bag, memoized
from rulewright.analysis.solver.heap import Heap, World
from rulewright.analysis.solver.induction import Hypothesis
from rulewright.analysis.solver.statements import SymbolicRun
from rulewright.analysis.solver.terms import FALSE, ZERO, Term
from rulewright.analysis.solver.vocabulary import WON, Invariant, Vocabulary, When
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.dispatch import watch_of
from rulewright.model.effects import CURRENT, Effect, ends_a_period
from rulewright.model.traversal import nodes_of


class Transitions:
    def __init__(self, vocab: Vocabulary) -> None:
        self._vocab, self._book = vocab, vocab.book
        self.runs: dict[str, SymbolicRun | None] = {}

    def run(self, root: str) -> SymbolicRun | None:
        if root not in self.runs:
            self.runs[root] = self._run(root)
        return self.runs[root]

    @cached_property
    def foreign(self) -> list[str]:
        """The coming of a thing from outside is a step too."""
        return sorted(foreign_kinds(self._vocab.cache))

    @cached_property
    def all(self) -> list[str]:
        book = self._book
        actions = (action.name for action in filter(is_action, book.declarations))
        actions = (name for name in actions if name not in book.replaced)
        whens = (trigger.name for trigger in book.dispatch.whens)
        return [START, *self.foreign, *actions, *whens, *[FIT] * bool(self._vocab.shifting)]

    def any_state(self, supposed: Callable[[Invariant], Hypothesis | None]) -> SymbolicRun:
        world = World(self._vocab, 0)
        state = SymbolicRun(self._vocab, Heap(world))
        state.supposing(world, supposed)
        return state

    def between(self, when: When) -> SymbolicRun:
        """Any state between steps."""
        return self.any_state(lambda one: one.hypothesis if one.when <= when else None)

    def ends_a_period(self, name: str) -> bool:
        return ends_a_period(self._vocab.cache.effects.of_call(name))

    def alone(
        self, body: Routine, supposed: Callable[[Invariant], Hypothesis | None]
    ) -> SymbolicRun | None:
        """A body, whoever calls it and whenever. None where that cannot be told apart."""
        if self.ends_a_period(body.name):
            return None
        self._vocab.entered.add(body.name)
        with suppress(Exhausted, Fault), deep():
            state, watch = self.any_state(supposed), watch_of(body)
            state.may_be_running = memoized(partial(self._may_be_running, body.name))
            types = {node.name: node.type for node in nodes_of(e.Local, body)}
            bound = (name for name in (watch.binders if watch else ()) if name in types)
            domains = {name: e.Domain(types[name], place=body.place) for name in bound}
            domains |= {parameter.name: parameter.domain for parameter in body.parameters}
            for name, domain in domains.items():
                may_be_gone = t.kind_held(domain.type) in self._vocab.mortal
                if may_be_gone or isinstance(domain.type, t.ManyType | t.PoolType | t.MaybeType):
                    state.fork().visit(domain)
                    value = state.any(domain.type)
                else:
                    value = state.chosen(domain, is_argument=True)
                state.bind(name, value)
            self._enter(state, body)
            return state
        return None

    def _enter(self, state: SymbolicRun, body: Routine) -> None:
        names = dict(state.names)
        if not isinstance(body, d.Procedure):
            state.assume(state.applies(body, names))
        state.body(body, names)

    def _run(self, root: str) -> SymbolicRun | None:
        """The state that it leaves. None where it is too much work."""
        declared = self._book.addresses.get(root)
        self._vocab.entered.add(root)
        with suppress(Exhausted, Fault), deep():
            if root == START:
                return self._started()
            if declared and not isinstance(declared, d.Trigger):
                self._take(state := self.between(When.IDLE), declared)
                return state
            state = self.between(When.FITTED if declared else When.ALWAYS)
            state.assume(~state.read(WON))
            state.may_be_running = memoized(partial(self._may_be_running, root))
            if isinstance(declared, d.Trigger):
                state.choose_arguments(declared)
                self._enter(state, declared)
            else:
                state.fit()
            return state
        return None

    def _may_be_running(self, inner: str, outer: str) -> Term:
        """A `when` trigger may run in the middle of whatever ends a period."""
        runs = Effect("runs", inner) in self._vocab.cache.effects.of_call(outer)
        return terms.unknown() if runs or self.ends_a_period(outer) else FALSE

    def _started(self) -> SymbolicRun:
        vocab, book = self._vocab, self._book
        state = SymbolicRun(vocab, Heap(World(vocab, 0, is_empty=True)))
        if book.seats:
            state.seat(book.seats)
        for kind in book.every(d.Kind):
            if kind.single:
                state.make(kind.name, {}, vocab.single(kind.name))
        state.fit()
        for trigger in book.dispatch.at_start:
            state.fire(trigger, {})
        return state

    def _take(self, state: SymbolicRun, root: d.Declared) -> None:
        seats = self._book.seats
        if isinstance(root, d.Kind):  # a thing comes from outside
            fields = self._book.fields_of(root.name)
            state.make(root.name, {field.name: state.any(field.domain.type) for field in fields})
        elif isinstance(root, d.Field):
            thing = e.Domain(t.ThingType(root.kind), place=root.place)
            state.names = {"me": state.chosen(thing)}
            state.choose_arguments(root)
            if seats and root.unless:
                viewer = e.Domain(t.ThingType(seats.kind), place=root.place)
                state.bind("viewer", state.chosen(viewer))
            state.visit(root.value if root.derived else root.unless)
        elif isinstance(root, d.Claim):
            state.choose_arguments(root)
            state.ask_variables(root, root.test)
            state.visit(root.test)
        elif isinstance(root, Callee):
            if is_action(root):
                state.assume(~state.read(WON))
            values = state.choose_arguments(root)
            for parameter, value in zip(root.parameters, values, strict=True):
                is_pool = isinstance(parameter.type, t.PoolType)
                if is_pool and isinstance(value, Bag) and not is_action(root):
                    # A rule cannot ask for dice in its pool, so its caller must see to that.
                    state.assume(value.size > ZERO)
            first = root.parameters[0].type if root.parameters else None
            if is_action(root) and seats and first == t.ThingType(seats.kind):
                state.assume(state.as_term(values[0], first).equals(state.read(CURRENT)))
            state.called(root, values, {})
