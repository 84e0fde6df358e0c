"""Intervals in which a field has only the values that were put in it, and a kind its things."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import inf

from rulewright.analysis.intervals import arithmetic
from rulewright.analysis.intervals.arithmetic import ANY, ONE, SOME, THING, ZERO, Interval, exactly
from rulewright.analysis.intervals.bodies import IntervalAnalysis
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.invariants.fixpoint import Fixpoint
from rulewright.analysis.mutability import foreign_kinds, is_fixed, shifting_fields
from rulewright.analysis.odds.context import EvalContext
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t


class FieldIntervals(IntervalAnalysis):
    def __init__(self, ctx: EvalContext, fixpoint: Fixpoint) -> None:
        super().__init__(ctx)
        self.fixpoint, self.is_quiet = fixpoint, True
        self.effects = ctx.cache.effects
        self.foreign, self.shifting = foreign_kinds(ctx.cache), shifting_fields(ctx.cache)

    # Reading.

    def remembered(self, key: Hashable, work_out: Callable[[], Interval | None]) -> Interval | None:
        return self.fixpoint.remembered(key, work_out)

    def things(self, kind: str) -> Interval:
        return self.fixpoint.get(kind) or ZERO

    def declared(self, address: str, column: str | None = None) -> Interval:
        declared = self.book.addresses[address]
        if isinstance(declared, d.Field) and not declared.derived:
            return self.fixpoint.get(address) or self._widest(declared)
        if not isinstance(declared, d.Field | d.Table):
            return super().declared(address, column)
        found = self.fixpoint.remembered(address, lambda: self.analyse(declared))
        return found or super().declared(address)

    def _widest(self, field: d.Field) -> Interval:
        low, high = self._fixed_ends(field)
        domain = field.domain
        return Interval(low.low, high.high) if domain.span else self.of_type(domain.type)

    def _fixed_ends(self, field: d.Field) -> tuple[Interval, Interval]:
        span = field.domain.span
        low, high = (
            self.of(end, Facts()) if end and is_fixed(self.cache, end) else exactly(beyond)
            for end, beyond in ((span and span.low, -inf), (span and span.high, inf))
        )
        return low, high

    def choices(self, domain: e.Domain) -> e.Expression | None:
        """The collection that there must be something in, for a domain to have a value."""
        if isinstance(domain.type, t.MaybeType | t.ManyType | t.PoolType):
            return None
        if isinstance(domain.type, t.ThingType) and not domain.among:
            return e.Things(domain.type.kind, type=t.ManyType(domain.type), place=domain.place)
        return domain.among

    # Writing.

    def set_up(self) -> None:
        seats = self.book.seats
        for kind in self.book.every(d.Kind):
            if seats and seats.kind == kind.name:
                self.make(kind.name, {}, Interval(seats.fewest, seats.most))
            elif kind.single:
                self.make(kind.name, {}, ONE)
            elif kind.name in self.foreign:
                fields = self.book.fields_of(kind.name)
                self.make(kind.name, {field.name: self._widest(field) for field in fields})

    def make(self, kind: str, given: dict[str, Interval], how_many: Interval = SOME) -> None:
        for owner in self.book.lineage(kind):
            self.fixpoint.put(owner.name, how_many if owner.name == kind else SOME, SOME)
        for field in self.book.fields_of(kind):
            if not field.derived:
                start = field.value and self.of(field.value, Facts())
                # Ends that follow other fields are applied afterwards, as whenever those move.
                value = given.get(field.name) or start or self._widest(field)
                self._put(field, value, *self._fixed_ends(field))

    def store(self, field: d.Field, value: Interval, is_by_rule: bool = True) -> None:
        address, span = field.address, field.domain.span
        if self.fixpoint.get(field.kind):
            self.fixpoint.visit.ran.update([address] * is_by_rule)
            self._put(field, value, *(self.ends(span, Facts()) if span else (ANY, ANY)))

    def _put(self, field: d.Field, value: Interval, low: Interval, high: Interval) -> None:
        value = self.as_type(value, field.domain.type)
        if field.domain.span:
            value = arithmetic.greatest(low, arithmetic.least(value, high))
        self.fixpoint.put(field.address, value, self._widest(field))

    def delete(self, kind: str | None) -> None:
        """It leaves every field that holds it, and takes along what cannot do without it."""
        for name in self.book.doomed_with(kind):
            holders = self.book.holders.get(name, [])
            self.ctx.work.spend(1 + len(holders))
            if self.fixpoint.get(name):
                self.fixpoint.put(name, ZERO, SOME)
            for field in holders:
                if not isinstance(field.domain.type, t.ThingType) and self.fixpoint.get(field.kind):
                    is_many = isinstance(field.domain.type, t.ManyType)
                    self._put(field, ZERO.of(THING) if is_many else ZERO, ANY, ANY)
                    self.fixpoint.visit.ran.add(field.address)
