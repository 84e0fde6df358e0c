"""What all the formulas about one book share: its players, options, texts and invariants."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from rulewright.analysis.budget import Budget
from rulewright.analysis.intervals.arithmetic import ANY, Interval
from rulewright.analysis.intervals.bodies import IntervalAnalysis
from rulewright.analysis.intervals.statements import statements_of
from rulewright.analysis.mutability import is_routine, shifting_fields
from rulewright.analysis.obligations import Obligation
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.solver import terms
from rulewright.analysis.solver.bags import Opaque, Value, memoized
from rulewright.analysis.solver.induction import Hypothesis, Induction
from rulewright.analysis.solver.terms import Function, Shape, Term
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import Effect, ends_a_period, named
from rulewright.model.traversal import contains

WON = "(won)"
BLOCK = 1_000_000  # more things than a game can have
_MOST_SEATS = 12


class When(IntEnum):
    """When an invariant holds, between two steps of play."""

    ALWAYS = 0
    FITTED = 1  # once ranges have been applied
    IDLE = 2  # and no `when` trigger has anything left to do


@dataclass(frozen=True, eq=False)
class Invariant:
    claim: d.Claim
    hypothesis: Hypothesis
    when: When

    depth: int = 1
    """How hard a question must have turned out for it to be supposed."""


class Vocabulary:
    def __init__(self, cache: AnalysisCache, intervals: IntervalAnalysis, work: Budget) -> None:
        self.cache, self.book, self.intervals = cache, cache.book, intervals
        self.work, self.induction = work, Induction(work)
        self.invariants: Callable[[str], Iterable[Invariant]] = lambda _: ()
        """Those that speak of an address."""
        self._summaries: dict[object, tuple[list[e.Node], frozenset[Effect], list[str]]] = {}
        self.watched: frozenset[Obligation] = frozenset()
        """The obligations that intervals have left open."""
        self.entered: set[str] = set()
        """What has been called, fired or run. Of other bodies only an outline has been seen."""
        self.routines = [*filter(is_routine, self.book.declarations)]
        self.texts = {"": terms.ZERO}
        self.functions: dict[object, Function] = {}
        self.option = memoized(self._option)
        self.single = memoized(self._single)
        self.family = memoized(self._family)
        self._elements, self._singles = memoized(self._element), 0

    @cached_property
    def seats(self) -> list[Term]:
        """The players, if they are few and none comes or goes. Otherwise they are as any kind."""
        book, seats = self.book, self.book.seats
        if not seats or seats.most > _MOST_SEATS or len(book.family(self.family(seats.kind))) > 1:
            return []
        direct = (self.cache.effects.direct(routine.name) for routine in self.routines)
        if any(seats.kind in named(effects, "writes") for effects in direct):
            return []
        return [terms.named(seat + 1, seats.kind) for seat in range(seats.most)]

    @cached_property
    def players(self) -> Term:
        assert self.book.seats
        fewest, most = self.book.seats.fewest, self.book.seats.most
        any_number = Shape("Int", Interval(fewest, most))
        return terms.number(most) if fewest == most else terms.unknown(any_number)

    def is_seated(self, kind: str | None) -> bool:
        return bool(self.book.seats and self.book.seats.kind == kind and self.seats)

    @cached_property
    def winning(self) -> set[str]:
        """The bodies that have a `win`."""
        routines = self.routines if self.book.seats else ()
        return {routine.name for routine in routines if contains(s.Win, routine)}

    @cached_property
    def mortal(self) -> set[str]:
        """The kinds whose things may be deleted."""
        steps = (step for routine in self.routines for step in statements_of(routine.body))
        deletes = (step for step in steps if isinstance(step, s.Delete))
        named_kinds = {t.kind_held(delete.thing.type) for delete in deletes}
        return {kind for name in named_kinds for kind in self.book.doomed_with(name)}

    @cached_property
    def shifting(self) -> list[d.Field]:
        return shifting_fields(self.cache)

    def fits_at_once(self, field: d.Field) -> bool:
        """Ranges are applied in one pass, so one that follows another may be left behind."""
        reads = named(self.summary(field.domain)[0], "reads")
        return not any(other.address in reads for other in self.shifting)

    def summary(
        self, node: e.Node, other: e.Node | None = None
    ) -> tuple[frozenset[Effect], list[str]]:
        """All that can follow from it, and the local names that it uses."""
        if (key := (id(node), id(other))) not in self._summaries:
            parts = [node, *filter(None, [other])]  # holding them keeps their ids their own
            uses = [*self.cache.mentions.of(parts)]
            self._summaries[key] = parts, self.cache.effects.within(*parts), uses
        return self._summaries[key][1:]

    def own_effects(self, node: e.Expression) -> frozenset[Effect]:
        """Without those of its operands, where it has a name to go by."""
        effects = self.cache.effects
        if isinstance(node, e.FieldRef):
            address = node.address
            is_derived = self.book.field(node.kind, node.field).derived
            return effects.of(address) if is_derived else frozenset([Effect("reads", address)])
        return effects.of_call(node.name) if isinstance(node, e.Call) else effects.within(node)

    def written_by(self, node: e.Node, is_settling: bool = False) -> list[str]:
        """Addresses, in an order that is the same on every run."""
        effects = self.summary(node)[0]
        written = named(effects, "writes")
        for address in [*written]:
            if isinstance(self.book.addresses.get(address), d.Kind):
                written.update(self.book.relatives(address))
        if self.winning and (contains(s.Win, node) or self.winning & named(effects, "runs")):
            written.add(WON)
        if not is_settling and ends_a_period(effects):
            written.update(self.settling)
        fields = ((address, self.book.addresses.get(address)) for address in sorted(written))
        return [address for address, field in fields if not getattr(field, "derived", False)]

    @cached_property
    def settling(self) -> list[str]:
        """What may be written once an action is over."""
        written = {field.address for field in self.shifting}
        by_triggers = (self.written_by(trigger, True) for trigger in self.book.dispatch.whens)
        return sorted(written.union(*by_triggers))

    def key_types(self, address: str) -> list[t.Type]:
        declared = self.book.addresses.get(address)
        if isinstance(declared, d.Field):
            return [t.ThingType(declared.kind), *(slot.type for slot in declared.parameters)]
        return [t.ThingType(address)] if declared else []

    def _family(self, kind: str) -> str:
        return self.book.lineage(kind)[-1].name

    def _single(self, kind: str) -> Term:
        self._singles += 1
        return terms.named(_MOST_SEATS + self._singles, self.family(kind))

    def _option(self, name: str) -> Value:
        type = self.book.find(d.Option, name).domain.type
        return self.any(type, self.intervals.declared(name), BLOCK)

    def text(self, words: str) -> Term:
        return self.texts.setdefault(words, terms.number(len(self.texts)))

    def shape(self, type: t.Type, interval: Interval | None, made: int) -> Shape:
        """Of a single value, when no thing has a number above `made`."""
        held = type.of if isinstance(type, t.MaybeType) else type
        interval = self.intervals.as_type(interval or ANY, type).size
        match held:
            case t.TruthType():
                return Shape("Bool", interval)
            case t.NumberType():
                return Shape("Int" if held.whole else "Real", interval)
            case t.ItemType():
                return Shape("Int", interval, held.list)
            case t.ThingType():
                most = len(self.seats) if self.is_seated(held.kind) else made
                things = Interval(min(interval.low, 1), most if interval.high else 0)
                if type is held and self.book.find(d.Kind, held.kind).single:
                    things = self.single(held.kind).interval
                return Shape("Int", things, self.family(held.kind))
        return Shape()

    def element(self, type: t.Type, interval: Interval | None, made: int) -> Shape:
        """Of the elements of a pool or a collection."""
        return self._elements((type, interval, made))

    def _element(self, wanted: tuple[t.Type, Interval | None, int]) -> Shape:
        type, interval, made = wanted
        of = type.of if isinstance(type, t.ManyType) else t.WHOLE
        shape = self.shape(of, interval.each if interval and interval.high else None, made)
        return shape._replace(family=shape.family or f"({shape.sort} {of.__class__.__name__})")

    def any(self, type: t.Type, interval: Interval | None, made: int) -> Value:
        """A value of which nothing else is known."""
        if not isinstance(type, t.ManyType | t.PoolType):
            return terms.unknown(self.shape(type, interval, made))
        size = self.intervals.as_type(interval or ANY, type)
        return Opaque.any(self.element(type, interval, made), size, t.is_set(type))
