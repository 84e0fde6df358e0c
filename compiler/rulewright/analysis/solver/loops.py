"""Loops in a symbolic run, and the invariants that carry what is known across them.

A short loop is unrolled. One whose turns each touch only their own thing is done all at once.
Any other is cut: what it writes becomes unknown, and one turn from there stands for them all.
"""

from __future__ import annotations

from abc import ABC
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from rulewright.analysis.budget import Exhausted
from rulewright.analysis.intervals.statements import rebound_in, statements_of
from rulewright.analysis.solver import bags, terms
from rulewright.analysis.solver.bags import Bag, Listed, Value, memoized
from rulewright.analysis.solver.calls import running
from rulewright.analysis.solver.claims import Claims
from rulewright.analysis.solver.heap import Cell, Key, matches
from rulewright.analysis.solver.induction import Goal, Guess, Hypothesis
from rulewright.analysis.solver.mutations import either_cell
from rulewright.analysis.solver.state import Step
from rulewright.analysis.solver.terms import FALSE, TRUE, ZERO, Function, Supposition, Term, number
from rulewright.analysis.solver.vocabulary import Invariant, When
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.dispatch import event_key
from rulewright.model.effects import named
from rulewright.model.traversal import walk

DELETED = "(deleted)"
"""A local name in a loop that is done all at once: whether this turn deletes its thing."""
_MOST_COPIES = 36
_FEW_TURNS = 3
_MONOTONIC = {t.NumberType: (True, False), t.ManyType: (True,), t.PoolType: (True,)}
"""By the type of a field, what is guessed of it: that it never falls, or never rises."""


@dataclass
class _Cut:
    """What is learnt of a cut loop as its one turn is taken."""

    born: int
    made: int
    """The highest number of a thing from before it."""
    ends: list[Loops] = field(default_factory=list)
    writes: dict[str, list[Key | None]] = field(default_factory=dict)

    def is_untouched(self, address: str, key: Key) -> Term:
        """Where each turn writes to the same things, or to new ones, the rest are left alone."""
        aims = []
        for aim in self.writes.get(address, ()):
            if aim and aim[0].interval.low > self.made:
                aims.append(number(self.made) < key[0])
            elif aim is not None and all(part.born < self.born for part in aim):
                aims.append(matches(key, aim))
            else:
                return FALSE
        return ~terms.some(aims)

    def cell(self, address: str, before: Cell, after: Cell) -> Cell:
        """Until the turn is over, what it touches is an unknown."""

        @memoized
        def is_kept(key: Key) -> Term:
            return terms.unknown().stating(lambda it: it.equals(self.is_untouched(address, key)))

        def cell(key: Key) -> Value:
            test = self.is_untouched(address, key) if self.ends else is_kept(key)
            return before(key) if test is TRUE else bags.choose(test, before(key), after(key))

        return cell


class Loops(Claims, ABC):
    def loop(self, node: e.Node, source: Bag, turn: Callable[[Self, Term], object]) -> None:
        def taking(element: Term) -> Callable[[Self], None]:
            def take(state: Self) -> None:
                turn(state, element)

            return take

        most, outer = source.size.interval.high, self.copies
        if isinstance(source, Listed) and source.is_ordered and most * outer <= _MOST_COPIES:
            turns = source.entries
        elif most <= _FEW_TURNS and most * outer <= _MOST_COPIES:
            turns = [(number(done) < source.size, source.element()) for done in range(int(most))]
        elif isinstance(node, s.For) and source.is_unique and self._is_parallel(node):
            self._all_at_once(node, source, turn)
            return
        else:
            self._cut(node, lambda state: (source.size > ZERO, taking(source.element())))
            return
        self.copies *= len(turns)
        for there, element in turns:
            self.when(there, taking(element))
        self.copies = outer

    def loop_while(self, node: s.While) -> None:
        def prepare(state: Self) -> tuple[Term, Step[Self]]:
            if not node.most:
                return state.term(node.test), running(node.body)
            return TRUE, lambda fork: fork.when(fork.term(node.test), running(node.body))

        self.visit(node.most)
        goes_on = self._cut(node, prepare)
        self.assume(TRUE if node.most else ~goes_on)

    def _cut(self, node: e.Node, prepare: Callable[[Self], tuple[Term, Step[Self]]]) -> Term:
        """`prepare` gives the test of a turn and its steps. The test is given back."""
        entry, written = self.fork(), self.vocab.written_by(node)
        cut = _Cut(terms.now(), self.log.made)
        world = self.new_world() if written else self.heap.world
        cells = {at: cut.cell(at, self.heap.cell(at), world.cell(at)) for at in written}
        self.heap = self.heap.having(cells)
        for name in rebound_in(node, self.names):
            self.bind(name, self._havoc_local(cut, name))
        head, first_write, exits = self.fork(), len(self.log.writes), len(self.exits)
        goes_on, take = prepare(self)
        is_last = terms.unknown()
        take(turn := self.fork(goes_on & is_last))
        changed = turn.heap.differences(head.heap)
        if any(address not in written for address in changed):
            raise Exhausted
        for address, key in self.log.writes[first_write:]:
            cut.writes.setdefault(address, []).append(key)
        cut.ends.append(turn)
        if len(self.exits) > exits:
            self.path &= ~is_last
        same = [at for at in written if self.heap.cell(at) is head.heap.cell(at)]
        self.heap = self.heap.having({at: cells[at] for at in same if at in changed})
        self.heap = self.heap.restoring((at for at in same if at not in changed), entry.heap)

        def hypothesis(invariant: Invariant) -> Hypothesis | None:
            def goals() -> Iterator[Goal]:
                yield from entry.breaks(invariant.claim)
                yield from turn.breaks(invariant.claim, since=head.heap)

            guess, induction = invariant.hypothesis.guess, self.vocab.induction
            guess = guess and guess._replace(is_offered=False)
            return induction.hypothesis(goals, guess) if invariant.when is When.ALWAYS else None

        if written:
            head.supposing(world, hypothesis)
            world.suppositions.append(entry._monotonicity(head, turn))
        return goes_on

    def _havoc_local(self, cut: _Cut, name: str) -> Value:
        """A local that a loop changes. A number may be seen never to fall, or never to rise."""
        before, value = self.names[name], self.any(self.changing[name])
        if isinstance(before, Term) and isinstance(value, Term) and value.sort != "Bool":

            def supposition(order: Callable[[Term], Term]) -> Supposition:
                def goals() -> Iterator[Goal]:
                    for end in cut.ends:
                        yield end.goal(~order(end.as_term(end.names[name], t.EXACT)))

                flag = self.vocab.induction.hypothesis(goals).flag
                return Supposition(flag, lambda: here.implies(order(value)), depth=1)

            assert isinstance(value.op, Function)
            here = self.here
            guesses = [*map(supposition, (before.__le__, lambda after: after <= before))]
            value.op.suppositions = lambda _: guesses
        return value

    def _monotonicity(self, head: Self, end: Self) -> Callable[[Term], Iterator[Supposition]]:
        """The guesses that a loop never lowers a field, or never raises it."""

        def measure(state: Self, address: str, key: Key) -> Term:
            value = state.heap.cell(address)(key)
            return value.size if isinstance(value, Bag) else terms.as_sort(value, "Int")

        def holds(state: Self, address: str, key: Key, is_rising: bool) -> Term:
            before, after = measure(self, address, key), measure(state, address, key)
            is_old = key[0] <= number(made) if key else TRUE
            return is_old.implies(before <= after if is_rising else after <= before)

        def guess(about: tuple[str, bool]) -> Hypothesis:
            address, is_rising = about

            def goals() -> Iterator[Goal]:
                types = self.vocab.key_types(address)
                key = tuple(end.as_term(None, type) for type in types)
                kept = holds(head, address, key, is_rising) & ~holds(end, address, key, is_rising)
                yield end.goal(kept, subject=FALSE)

            return self.vocab.induction.hypothesis(goals, Guess(address, is_rising - 2))

        def fact(address: str, key: Key, is_rising: bool) -> Term:
            return head.here.implies(holds(head, address, key, is_rising))

        def suppositions(value: Term) -> Iterator[Supposition]:
            address, key = getattr(value.op, "address", ""), value.arguments
            stored = self.book.addresses.get(address)
            if isinstance(stored, d.Field) and len(key) == 1 + len(stored.parameters):
                for is_rising in _MONOTONIC.get(type(stored.domain.type), ()):
                    flag = guessed((address, is_rising)).flag
                    yield Supposition(flag, partial(fact, address, key, is_rising), 1)

        guessed, made = memoized(guess), self.log.made
        return suppositions

    def _is_parallel(self, loop: s.For) -> bool:
        """Whether each turn writes only its own thing, and reads nothing that another writes."""

        def is_own(thing: e.Expression) -> bool:
            return isinstance(thing, e.Local) and thing.name == loop.name

        assigned, dropped, vocab = set[str](), set[str](), self.vocab
        for statement in statements_of(loop.body):
            match statement:
                case s.Change() if event_key(statement) in self.book.dispatch.events:
                    return False
                case s.Assign(target=e.FieldRef() as target) | s.Change(target=target):
                    stored = self.book.field(target.kind, target.field)
                    if not is_own(target.thing) or any(stored is other for other in vocab.shifting):
                        return False
                    assigned.add(target.address)
                case s.Delete() if is_own(statement.thing):
                    dropped.update(vocab.written_by(statement))
                case s.Let() | s.If() | s.Match() | s.Say():
                    pass
                case _:
                    return False
        for node in walk(loop.guard, *loop.body):
            if isinstance(node, e.FieldRef) and node.address in assigned:
                if not is_own(node.thing):
                    return False
            elif isinstance(node, e.FieldRef | e.Call | e.Read | e.Things | e.New):
                effects = vocab.own_effects(node)
                if named(effects, "writes") or named(effects, "reads") & (assigned | dropped):
                    return False
        return not loop.sealed and assigned.isdisjoint(dropped)

    def _all_at_once(self, node: s.For, source: Bag, turn: Callable[[Self, Term], object]) -> None:
        def taken(start: Self, thing: Term) -> Self:
            turn(state := start.fork().bind(DELETED, FALSE), thing)
            return state

        sample = taken(self.fork(source.size > ZERO), source.element())
        after: Callable[[Term], Self] = memoized(partial(taken, self.quiet()))

        def cell(address: str) -> Cell:
            old = self.heap.cell(address)
            return either_cell(source.has, lambda key: after(key[0]).heap.cell(address)(key), old)

        self.rewrite({address: cell(address) for address in sample.heap.differences(self.heap)})
        if sample.names[DELETED] is not FALSE:

            def is_deleted(thing: Term) -> Term:
                return source.has(thing) & self.as_term(after(thing).names[DELETED], t.TRUTH)

            self.delete(t.kind_held(node.source.type), is_deleted)
