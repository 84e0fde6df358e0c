"""Collections and pools as formulas.

A short one is listed. Any other is known by its size and a test of what is in it, with axioms that
tie the two together. That is all the reasoning about "every" and "some" that there is.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TypeAlias, TypeVar

from rulewright.analysis.intervals import arithmetic
from rulewright.analysis.intervals.arithmetic import SOME, Interval
from rulewright.analysis.solver import terms
from rulewright.analysis.solver.terms import ONE, TRUE, ZERO, Function, Shape, Term, number, unknown

Test: TypeAlias = Callable[[Term], Term]
_Key = TypeVar("_Key")
_Result = TypeVar("_Result")
MOST_LISTED = 24
_WITNESSES = 3


def memoized(work_out: Callable[[_Key], _Result]) -> Callable[[_Key], _Result]:
    """As `functools.cache`, but in Python, since these nest deeper than the C stack allows."""
    found: dict[_Key, _Result] = {}

    def recall(key: _Key) -> _Result:
        if key not in found:
            found[key] = work_out(key)
        return found[key]

    return recall


class Bag(ABC):
    shape: Shape
    """The shape of its elements. An element that is itself a collection is an unknown number."""
    is_unique = False

    @property
    @abstractmethod
    def size(self) -> Term: ...

    @abstractmethod
    def where(self, test: Test, is_counted: bool = True) -> Bag:
        """The part that passes a test. Unless it `is_counted`, only its emptiness is asked."""

    def element(self) -> Term:
        """Some element, which is unconstrained if there is none."""
        return unknown(self.shape).stating(lambda one: (self.size > ZERO).implies(self.has(one)))

    def has(self, value: Term) -> Term:
        return self.has_such(value.equals)

    def has_such(self, test: Test) -> Term:
        return self.where(test, is_counted=False).size > ZERO

    def mapped(self, change: Test, shape: Shape) -> Bag:
        return Mapped(self, memoized(change), shape)

    def shuffled(self) -> Bag:
        return Opaque(self.shape, self.has, self.size, self.is_unique)

    def distinct(self) -> Bag:
        return self if self.is_unique else Opaque.bounded(self.shape, self.has, self, True)

    def part(self) -> Bag:
        """Some of it, in any order."""
        return Opaque.bounded(self.shape, self._thinned(), self, self.is_unique)

    def _thinned(self) -> Test:
        stays = predicate(self.shape)
        return lambda value: self.has(value) & stays(value)

    def up_to(self, most: Term) -> Bag:
        size = terms.least(self.size, terms.greatest(most, ZERO))
        return Opaque.sized(self.shape, self._thinned(), size, self.is_unique)

    def without(self, other: Bag, is_exact: bool) -> Bag:
        """Unless it `is_exact`, equal elements may differ in their tags."""
        if self.is_unique and is_exact:
            rest = self.where(lambda value: ~other.has(value))
            if isinstance(rest, Opaque) and isinstance(other, Listed):
                size = self.size - other.distinct().where(self.has).size
                return Opaque.sized(self.shape, rest.has, terms.greatest(size, ZERO), True)
        else:
            stays = predicate(self.shape)

            def has(value: Term) -> Term:
                return self.has(value) & (~other.has(value) | stays(value))

            rest = Opaque.bounded(self.shape, has, self, self.is_unique)
        if rest.size.axioms is not None and rest.size is not self.size:
            rest.size.stating(lambda size: self.size - other.size <= size)
        return rest

    @cached_property
    def first(self) -> Term:
        return self.element()

    @cached_property
    def last(self) -> Term:
        return self.element()

    @cached_property
    def total(self) -> Term:
        size, ends = self.size, self.shape.interval[:2]
        interval = arithmetic.times(size.interval, self.shape.interval)
        total = unknown(Shape(self.shape.sort, interval))
        least, most = (None if isinstance(end, float) else size * number(end) for end in ends)
        total.stating(lambda _: terms.between(total, least, most))
        return total.stating(lambda _: size.equals(ZERO).implies(total.equals(ZERO)))

    def extreme(self, is_greatest: bool) -> Term:
        def is_unbeaten(best: Term) -> Term:
            return ~self.has_such(lambda other: best < other if is_greatest else other < best)

        best = unknown(self.shape)
        best.stating(lambda best: (self.size > ZERO).implies(self.has(best)), depth=1)
        return best.stating(is_unbeaten, depth=1)


class Listed(Bag):
    def __init__(
        self,
        shape: Shape,
        entries: Sequence[tuple[Term, Term]],
        is_unique: bool = False,
        is_ordered: bool = True,
    ) -> None:
        """Each entry is whether it is there, and its value."""
        self.entries = [entry for entry in entries if entry[0] is not terms.FALSE]
        intervals = [value.interval for _, value in self.entries]
        self.shape = shape._replace(interval=arithmetic.either(*intervals)) if intervals else shape
        self.is_unique, self.is_ordered = is_unique, is_ordered

    @cached_property
    def size(self) -> Term:
        return sum((terms.as_sort(there, "Int") for there, _ in self.entries), ZERO)

    def where(self, test: Test, is_counted: bool = True) -> Bag:
        entries = [(there & test(value), value) for there, value in self.entries]
        return Listed(self.shape, entries, self.is_unique, self.is_ordered)

    def has_such(self, test: Test) -> Term:
        return terms.some(there & test(value) for there, value in self.entries)

    def element(self) -> Term:
        return self.entries[0][1] if len(self.entries) == 1 else super().element()

    def mapped(self, change: Test, shape: Shape) -> Bag:
        entries = [(there, change(value)) for there, value in self.entries]
        return Listed(shape, entries, is_ordered=self.is_ordered)

    def shuffled(self) -> Bag:
        return Listed(self.shape, self.entries, self.is_unique, is_ordered=False)

    def distinct(self) -> Bag:
        if self.is_unique:
            return self
        entries: list[tuple[Term, Term]] = []
        for there, value in self.entries:
            entries.append((there & ~Listed(self.shape, entries).has(value), value))
        return Listed(self.shape, entries, True, self.is_ordered)

    def _end(self, entries: Sequence[tuple[Term, Term]]) -> Term:
        if not (self.is_ordered and entries):
            return self.element()
        found = entries[0][1]
        for there, value in entries[1:]:
            found = terms.choose(there, value, found)
        return found

    @cached_property
    def first(self) -> Term:
        return self._end(self.entries[::-1])

    @cached_property
    def last(self) -> Term:
        return self._end(self.entries)

    @cached_property
    def total(self) -> Term:
        return sum((terms.choose(there, value, ZERO) for there, value in self.entries), ZERO)

    def extreme(self, is_greatest: bool) -> Term:
        best, better = self.element(), terms.greatest if is_greatest else terms.least
        for there, value in self.entries:
            best = terms.choose(there, better(value, best), best)
        return best


class Opaque(Bag):
    def __init__(self, shape: Shape, has: Test, size: Term, is_unique: bool) -> None:
        """Its size and its test are tied together already."""
        self.shape, self._has, self._size, self.is_unique = shape, memoized(has), size, is_unique
        self._parts: dict[tuple[Test, bool], Bag] = {}
        self.whole: Bag = self
        """What a test has picked it out of."""
        self.by_parts: Callable[[Test], Bag] | None = None
        """For one that is made of others: a way to pick from it that counts exactly."""

    def _compared(self, size: Term) -> Term:
        """Of two collections, the bigger has something that the other has not."""
        other = size.counts
        assert isinstance(other, Opaque)

        def fits(one: Opaque, other: Opaque) -> Term:
            if one is other or not (one.is_unique or one.whole is other.whole):
                return TRUE
            extra = unknown(one.shape)
            return (one.size <= other.size) | (one.has(extra) & ~other.has(extra))

        return fits(self, other) & fits(other, self)

    @staticmethod
    def tied(
        shape: Shape, has: Test, size: Term, is_unique: bool, is_counted: bool = True
    ) -> Opaque:
        """`size` is an unknown, which is given the axioms."""
        bag, family = Opaque(shape, has, size, is_unique), shape.family
        slot, position = Function(Shape(shape.sort), ("",)), Function(Shape(), ("",))

        witnesses: Callable[[int], Term] = memoized(lambda _: unknown(shape))

        def witness(index: int, _: Term) -> Term:
            return (number(index) < size).implies(bag.has(witnesses(index)))

        def apart(index: int, _: Term) -> Term:
            is_placed = position(witnesses(index)).equals(number(index))
            return witness(index, size) & (number(index) < size).implies(is_placed)

        def placed(value: Term) -> Term:
            at = position(value)
            return bag.has(value).implies((at >= ZERO) & (at < size) & slot(at).equals(value))

        size.stating(partial(witness, 0), depth=1)
        size.stating(lambda value: bag.has(value).implies(size > ZERO), family, depth=1)
        if is_counted:
            size.family, size.counts = f"(size of {family})", bag
            size.stating(bag._compared, size.family, depth=2)
        if is_counted and is_unique and shape.sort == "Int":
            size.stating(placed, family, depth=4)
            for index in range(_WITNESSES):
                size.stating(partial(apart, index), depth=4)
        return bag

    @staticmethod
    def sized(shape: Shape, has: Test, size: Term, is_unique: bool) -> Bag:
        own = unknown(Shape("Int", size.interval)).stating(size.equals)
        return Opaque.tied(shape, has, own, is_unique)

    @staticmethod
    def bounded(shape: Shape, has: Test, whole: Bag, is_unique: bool) -> Bag:
        size = unknown(Shape("Int", Interval(0, whole.size.interval.high)))
        return Opaque.tied(shape, has, size.stating(lambda size: size <= whole.size), is_unique)

    @staticmethod
    def any(shape: Shape, size: Interval = SOME, is_unique: bool = False) -> Bag:
        return Opaque.tied(shape, predicate(shape), unknown(Shape("Int", size.size)), is_unique)

    @property
    def size(self) -> Term:
        return self._size

    def has(self, value: Term) -> Term:
        fits = terms.within(value, self.shape.interval)
        return fits if fits is terms.FALSE else fits & self._has(value)

    def where(self, test: Test, is_counted: bool = True) -> Bag:
        if (test, is_counted) not in self._parts:
            self._parts[test, is_counted] = self._where(test, is_counted)
        return self._parts[test, is_counted]

    def _where(self, test: Test, is_counted: bool) -> Bag:
        def has(value: Term) -> Term:
            there = self.has(value)
            return there if there is terms.FALSE else there & test(value)

        if is_counted and self.by_parts:
            return self.by_parts(test)
        size = unknown(Shape("Int", Interval(0, self.size.interval.high)))
        if is_counted:
            size.stating(lambda size: size <= self.size, depth=2)
        part = Opaque.tied(self.shape, has, size, self.is_unique, is_counted)
        part.whole = self.whole
        return part


class Mapped(Bag):
    def __init__(self, source: Bag, change: Test, shape: Shape) -> None:
        self._source, self._change, self.shape = source, change, shape

    @property
    def size(self) -> Term:
        return self._source.size

    def where(self, test: Test, is_counted: bool = True) -> Bag:
        part = self._source.where(lambda value: test(self._change(value)), is_counted)
        return Mapped(part, self._change, self.shape)

    def element(self) -> Term:
        return self._change(self._source.element())


Value: TypeAlias = Term | Bag


def predicate(shape: Shape) -> Test:
    """An unknown test of one value."""
    if shape.sort == "Real":
        return memoized(lambda _: unknown())
    test = Function(terms.TRUTH, (shape.family * (shape.sort == "Int"),))
    return lambda value: test(terms.as_sort(value, "Int")) if value.sort != "Real" else unknown()


def _wider(one: Bag, other: Bag) -> Shape:
    shapes = [bag.shape for bag in (one, other) if bag.size is not ZERO] or [one.shape]
    sort = shapes[0].sort if shapes[0].sort == shapes[-1].sort else "Real"
    return Shape(sort, arithmetic.either(*(shape.interval for shape in shapes)), shapes[0].family)


def joined(one: Bag, other: Bag, is_unique: bool) -> Bag:
    if is_unique:
        one = one.distinct()
        other = other.distinct().where(lambda value: ~one.has(value))
    return _beside(one, other, is_unique)


def _beside(one: Bag, other: Bag, is_unique: bool) -> Bag:
    shape = _wider(one, other)
    if other.size is ZERO and one.is_unique == is_unique:
        return one
    if isinstance(one, Listed) and isinstance(other, Listed):
        entries = [*one.entries, *other.entries]
        if len(entries) <= MOST_LISTED:
            return Listed(shape, entries, is_unique, one.is_ordered and other.is_ordered)
    size = one.size + other.size
    both = Opaque(shape, lambda value: one.has(value) | other.has(value), size, is_unique)
    both.by_parts = lambda test: _beside(one.where(test), other.where(test), is_unique)
    return both


def choose(test: Term, yes: Value, no: Value) -> Value:
    if test is TRUE or yes is no:
        return yes
    if test is terms.FALSE:
        return no
    if isinstance(yes, Term) and isinstance(no, Term):
        return terms.choose(test, yes, no)
    if isinstance(yes, Term) or isinstance(no, Term):
        return unknown(Shape())
    return _either(test, yes, no)


def _either(test: Term, yes: Bag, no: Bag) -> Bag:
    shape, is_unique = _wider(yes, no), yes.is_unique and no.is_unique
    if isinstance(yes, Listed) and isinstance(no, Listed):
        if [value for _, value in yes.entries] == [value for _, value in no.entries]:
            pairs = zip(yes.entries, no.entries, strict=True)
            entries = [(terms.choose(test, one[0], other[0]), one[1]) for one, other in pairs]
        else:
            entries = [(test & there, value) for there, value in yes.entries]
            entries += [(~test & there, value) for there, value in no.entries]
        if len(entries) <= MOST_LISTED:
            return Listed(shape, entries, is_unique, yes.is_ordered and no.is_ordered)

    def has(value: Term) -> Term:
        return terms.choose(test, yes.has(value), no.has(value))

    either = Opaque(shape, has, terms.choose(test, yes.size, no.size), is_unique)
    either.by_parts = lambda wanted: _either(test, yes.where(wanted), no.where(wanted))
    return either


def single(value: Term, shape: Shape) -> Bag:
    return Listed(shape, [(TRUE, value)], is_unique=True)


def are_equal(one: Bag, other: Bag) -> Term:
    """An unknown, which is decided only where either is empty."""

    def says(equal: Term) -> Term:
        empty, too = one.size < ONE, other.size < ONE
        return (empty | too).implies(equal.equals(empty & too))

    return TRUE if one is other else unknown().stating(says)


def interval_of(value: Value) -> Interval:
    if isinstance(value, Term):
        return value.interval
    return value.size.interval.of(value.shape.interval)
