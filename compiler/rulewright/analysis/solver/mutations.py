"""Making things, writing their fields and deleting them, in a symbolic run."""

from __future__ import annotations

from abc import ABC
from functools import partial

from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.mutability import is_fixed
from rulewright.analysis.solver import bags, terms
from rulewright.analysis.solver.bags import Bag, Test, Value, memoized
from rulewright.analysis.solver.calls import Calls
from rulewright.analysis.solver.heap import Cell, Heap, Key, World
from rulewright.analysis.solver.state import Write
from rulewright.analysis.solver.terms import FALSE, TRUE, ZERO, Term
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import CURRENT


def _clamped(value: Term, low: Term | None, high: Term | None) -> Term:
    value = terms.least(value, high) if high else value
    return terms.greatest(value, low) if low else value


class Mutations(Calls, ABC):
    def of_field(self, field: d.Field, key: Key, part: e.Expression | None) -> Value | None:
        """An expression of a field's own, for one thing."""
        names = ("me", *(parameter.name for parameter in field.parameters))
        return self.value_with(dict(zip(names, key, strict=False)), part)

    def range_of(
        self, field: d.Field, key: Key, is_new: bool = False
    ) -> tuple[Term | None, Term | None]:
        """A thing that `is_new` is held only to the ends that are fixed."""
        span = field.domain.span
        low, high = (
            self.as_term(self.of_field(field, key, end), t.WHOLE)
            if end and (not is_new or is_fixed(self.cache, end))
            else None
            for end in (span and span.low, span and span.high)
        )
        return low, high

    def _storable(
        self, field: d.Field, key: Key, value: Value | None, is_new: bool = False
    ) -> Value:
        type = field.domain.type
        if isinstance(type, t.ManyType | t.PoolType):
            bag = self.as_bag(value, type)
            return bag.distinct() if t.is_set(type) else bag
        return _clamped(self.as_term(value, type), *self.range_of(field, key, is_new))

    def put(self, field: d.Field, key: Key, value: Value) -> None:
        self.write(field.address, key, self._storable(field, key, value))

    def rewrite(self, cells: dict[str, Cell]) -> None:
        """Changes some fields of any number of things at once."""
        self.log.writes += (Write(address, None) for address in cells)
        self.heap = self.heap.having(cells)

    def make(self, kind: str, given: dict[str, Value], thing: Term | None = None) -> Term:
        if is_new := thing is None:
            self.log.made += 1
            thing = terms.named(self.log.made, self.vocab.family(kind))
            self.log.things.append(thing)
        assert thing
        for owner in self.book.lineage(kind)[not is_new :]:
            self.write(owner.name, (thing,), TRUE)
        stored = [field for field in self.book.fields_of(kind) if not field.derived]
        for field in stored:
            if field.parameters and field.name not in given:
                self.of_field(field, (thing,), field.value)
                self._start_each(field, thing)
            else:
                value = given.get(field.name) or self.of_field(field, (thing,), field.value)
                self.write(field.address, (thing,), self._storable(field, (thing,), value, True))
        if is_new:
            self.fit(kind, thing)
        return thing

    def seat(self, seats: d.Seats) -> None:
        """The players of a new game."""
        players = self.vocab.seats
        for player in players:
            self.make(seats.kind, {}, player)
        if players:
            self.write(CURRENT, (), players[0])
            return
        first = self.make(seats.kind, {})
        self.write(CURRENT, (), first)
        more = self.numbers(terms.number(2), self.vocab.players, "(turn)")
        making = e.New(seats.kind, (), type=t.ThingType(seats.kind), place=seats.place)
        self.loop(making, more, lambda state, _: state.value(making))

    def _start_each(self, field: d.Field, thing: Term) -> None:
        start, old = self.quiet(), self.heap.cell(field.address)

        def first(key: Key) -> Value:
            return start._storable(field, key, start.of_field(field, key, field.value), True)

        self.log.writes.append(Write(field.address, (thing,)))
        cell = either_cell(lambda owner: owner.equals(thing), first, old)
        self.heap = self.heap.having({field.address: cell})

    def fit(self, kind: str | None = None, thing: Term | None = None) -> None:
        """Brings within range the numbers whose range follows something else: all, or a thing's."""
        owners = {owner.name for owner in self.book.lineage(kind)} if kind else None
        cells: dict[str, Cell] = {}
        for field in self.vocab.shifting:
            if owners is None or field.kind in owners:
                every = self.things(field.kind)
                sample = self.fork(TRUE if thing else every.size > ZERO)
                sample.range_of(field, (thing or every.element(),))
                fitted: Cell = partial(self.quiet()._fitted, field)
                if not self.vocab.fits_at_once(field):
                    fitted = self.new_world().cell(field.address)
                is_due = thing.equals if thing else every.has
                cells[field.address] = either_cell(is_due, fitted, self.heap.cell(field.address))
        self.rewrite(cells)

    def _fitted(self, field: d.Field, key: Key) -> Value:
        return _clamped(self.read(field.address, *key), *self.range_of(field, key))

    def collect(self, before: Heap, made: int, first_write: int) -> None:
        """Forgets what was done to things that came and went since an earlier state."""
        changed = self.heap.differences(before)
        kinds = [at for at in changed if isinstance(self.book.addresses.get(at), d.Kind)]
        newer = [thing for thing in self.log.things if thing.interval.low > made]
        if kinds and all(self.read(kind, thing) is FALSE for kind in kinds for thing in newer):

            def is_as_before(address: str) -> bool:
                types = self.vocab.key_types(address)
                key = tuple(self.as_term(self.vocab.any(type, None, made), type) for type in types)
                return self.heap.cell(address)(key) is before.cell(address)(key)

            kept, writes = [*filter(is_as_before, changed)], self.log.writes
            self.heap = self.heap.restoring(kept, before)
            later = writes[first_write:]
            writes[first_write:] = (write for write in later if write.address not in kept)

    def new_world(self) -> World:
        world = World(self.vocab, self.log.made)
        numbers = Interval(self.log.made + 1, world.made)
        self.log.things.append(terms.unknown(terms.Shape("Int", numbers)))
        self.log.made = world.made
        return world

    def delete(self, kind: str | None, is_named: Test) -> None:
        """It leaves every field that holds it, and takes along what cannot do without it."""
        if not kind:
            return
        before, family = self.quiet(), self.vocab.family
        doomed = self.book.doomed_with(kind)
        holders = {field.address: field for name in doomed for field in self.book.holders[name]}
        needy = [field for field in holders.values() if isinstance(field.domain.type, t.ThingType)]

        def goes(chain: tuple[str, ...]) -> Test:
            """Of the things of the last family in a chain, each of which needs the next."""
            if chain[-1] in chain[:-1]:
                return bags.predicate(terms.Shape())

            def test(thing: Term) -> Term:
                reasons = [is_named(thing)] if chain[-1] == family(kind) else []
                for field in (field for field in needy if family(field.kind) == chain[-1]):
                    held = going((*chain, family(t.kind_held(field.domain.type) or "")))
                    read = partial(before.read, field.address, thing)
                    needs = terms.unknown() if field.parameters else held(read())
                    reasons.append(before.read(field.kind, thing) & needs)
                return before.read(chain[-1], thing) & terms.some(reasons)

            return memoized(test)

        going = memoized(goes)

        def stays(name: str, key: Key) -> Term:
            return before.read(name, key[0]) & ~going((family(name),))(key[0])

        def dropped(field: d.Field, was_told: Test, key: Key) -> Value:
            held = before.heap.cell(field.address)(key)
            is_gone = going((family(t.kind_held(field.domain.type) or ""),))
            # A holder that goes at the same time may or may not hear of it first.
            hears = before.read(field.kind, key[0])
            hears &= stays(field.kind, key) | was_told(key[0]) if field.kind in doomed else TRUE
            if isinstance(held, Bag):
                if is_gone(terms.unknown(held.shape)) is FALSE:
                    return held
                return held.where(lambda element: ~(hears & is_gone(element)))
            return _cleared(held, hears, is_gone)

        cells: dict[str, Cell] = {name: partial(stays, name) for name in doomed}
        for address, field in holders.items():
            if not isinstance(field.domain.type, t.ThingType):
                cells[address] = partial(dropped, field, bags.predicate(terms.Shape()))
        self.rewrite(cells)


def _cleared(held: Term, hears: Term, is_gone: Test) -> Term:
    if held.op == "ite" and is_gone(held.arguments[2]) is FALSE:
        test, yes, no = held.arguments
        return terms.choose(test, _cleared(yes, hears, is_gone), no)
    return terms.choose(hears & is_gone(held), ZERO, held)


def either_cell(test: Test, yes: Cell, no: Cell) -> Cell:
    """One cell for the things that pass a test, and another for the rest."""

    def cell(key: Key) -> Value:
        holds = test(key[0])
        return no(key) if holds is FALSE else bags.choose(holds, yes(key), no(key))

    return cell
