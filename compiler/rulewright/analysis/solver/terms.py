"""Formulas without quantifiers. Each carries an interval, so what is plain folds away at once.

The same formula built twice is one object. What an unknown stands for is told by its `axioms`,
which hold in every game whichever way play goes. What holds only on one path belongs in that path.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import count
from math import floor
from typing import Literal, NamedTuple, TypeAlias

from rulewright.analysis.intervals import arithmetic
from rulewright.analysis.intervals.arithmetic import ANY, EITHER, NO, YES, Interval

Sort: TypeAlias = Literal["Bool", "Int", "Real"]
_births = count(1)


class Shape(NamedTuple):
    """What an unknown may be."""

    sort: Sort = "Int"
    interval: Interval = ANY
    family: str = ""
    """A kind or a list, or another name for the values that an axiom may speak of."""


TRUTH = Shape("Bool", EITHER)


class Axiom(NamedTuple):
    """A fact about an unknown, worked out only when a question comes to need it."""

    about: Callable[[Term], Term]
    """Takes each value of `family` that the question has. With no family, the unknown itself."""
    family: str = ""
    depth: int = 0
    """The harder a question has turned out, the deeper the axioms that it is given."""


class Supposition(NamedTuple):
    """A fact that holds if a hypothesis does."""

    flag: Term
    fact: Callable[[], Term]
    depth: int = 0


class Function:
    """An unknown function, such as a field at some moment."""

    def __init__(self, shape: Shape, families: tuple[str, ...], address: str = "") -> None:
        self.shape, self.families, self.address = shape, families, address
        self.born = next(_births)
        self.axioms: list[Axiom] = []
        """Of each of its values."""
        self.suppositions: Callable[[Term], Iterable[Supposition]] = lambda _: ()
        """Of each of its values."""
        self._values: dict[tuple[Term, ...], Term] = {}

    def __call__(self, *arguments: Term) -> Term:
        if arguments not in self._values:
            term = self._values[arguments] = Term(self, arguments, *self.shape[:2])
            term.born, term.axioms = max(term.born, self.born), [*self.axioms]
        return self._values[arguments]


class Term:
    __slots__ = (
        "arguments",
        "axioms",
        "born",
        "counts",
        "family",
        "interval",
        "op",
        "parents",
        "sort",
    )

    def __init__(
        self, op: str | Function, arguments: tuple[Term, ...], sort: Sort, interval: Interval
    ) -> None:
        self.op, self.arguments, self.sort, self.interval = op, arguments, sort, interval
        self.born: int = 0
        """When the youngest unknown in it was made."""
        for argument in arguments:
            if argument.born > self.born:  # noqa: PLR1730 (it is quicker than `max`)
                self.born = argument.born
        self.family = op.shape.family if isinstance(op, Function) else ""
        self.axioms: list[Axiom] | None = None
        self.counts: object = None
        """The collection whose size it is."""
        self.parents: dict[tuple[object, ...], Term] | None = None

    def stating(self, about: Callable[[Term], Term], family: str = "", depth: int = 0) -> Term:
        assert self.axioms is not None, "only an unknown has axioms"
        self.axioms.append(Axiom(about, family, depth))
        return self

    def __and__(self, other: Term) -> Term:
        if self is TRUE or other is FALSE or self is other:
            return other
        if other is TRUE or self is FALSE:
            return self
        return FALSE if _are_opposed(self, other) else _made("and", "Bool", EITHER, self, other)

    def __or__(self, other: Term) -> Term:
        if self is FALSE or other is TRUE or self is other:
            return other
        if other is FALSE or self is TRUE:
            return self
        return TRUE if _are_opposed(self, other) else _made("or", "Bool", EITHER, self, other)

    def __invert__(self) -> Term:
        if self.op == "not":
            return self.arguments[0]
        if self.op == "constant":
            return FALSE if self is TRUE else TRUE
        return _made("not", "Bool", EITHER, self)

    def __add__(self, other: Term) -> Term:
        if other is ZERO or self is ZERO:
            return self if other is ZERO else other
        return _worked_out("+", arithmetic.plus, self, other)

    def __sub__(self, other: Term) -> Term:
        if other is ZERO or self is other:
            return self if other is ZERO else ZERO
        return _worked_out("-", arithmetic.minus, self, other)

    def __mul__(self, other: Term) -> Term:
        return _worked_out("*", arithmetic.times, self, other)

    def __truediv__(self, other: Term) -> Term:
        return _made("/", "Real", arithmetic.over(self.interval, other.interval), self, other)

    def __le__(self, other: Term) -> Term:
        return ~(other < self)

    def __lt__(self, other: Term) -> Term:
        if self is other:
            return FALSE
        return _made("<", "Bool", arithmetic.less(self.interval, other.interval), self, other)

    def implies(self, other: Term) -> Term:
        return ~self | other

    def equals(self, other: Term) -> Term:
        if self is other:
            return TRUE
        if self.sort == "Bool" and other.sort == "Bool":
            return choose(self, other, ~other)
        pair = (self, other) if self.born >= other.born else (other, self)
        return _made("=", "Bool", arithmetic.equal(self.interval, other.interval), *pair)


TRUE, FALSE = Term("constant", (), "Bool", YES), Term("constant", (), "Bool", NO)


@lru_cache(maxsize=4096)
def number(value: int | Fraction) -> Term:
    if value in (0, 1):
        return ONE if value else ZERO
    return Term("constant", (), "Int" if value.denominator == 1 else "Real", Interval(value, value))


ZERO, ONE = Term("constant", (), "Int", NO), Term("constant", (), "Int", YES)


def named(value: int, family: str) -> Term:
    """A number that stands for one particular thing."""
    term = Term("constant", (), "Int", Interval(value, value))
    term.family = family
    return term


def unknown(shape: Shape = TRUTH) -> Term:
    return Function(shape, ())()


def now() -> int:
    """Unknowns that are made from here on are `born` later than this."""
    return next(_births)


def _are_opposed(one: Term, other: Term) -> bool:
    negation, term = (one, other) if one.op == "not" else (other, one)
    return negation.op == "not" and negation.arguments[0] is term


def _made(op: str, sort: Sort, interval: Interval, *arguments: Term) -> Term:
    low = interval.low
    if low == interval.high and not isinstance(low, float):
        return (TRUE if low else FALSE) if sort == "Bool" else number(low)
    # It is filed under an argument, and so is forgotten with it.
    for host in arguments:
        if host.born:
            break
    if host.parents is None:
        host.parents = {}
    if (key := (op, *arguments)) not in host.parents:
        host.parents[key] = Term(op, arguments, sort, interval)
    return host.parents[key]


def _sort(one: Term, other: Term) -> Sort:
    return one.sort if one.sort == other.sort else "Real"


def _worked_out(op: str, way: Callable[[Interval, Interval], Interval], a: Term, b: Term) -> Term:
    return _made(op, _sort(a, b), arithmetic.manageable(way(a.interval, b.interval)), a, b)


def choose(test: Term, yes: Term, no: Term, interval: Interval | None = None) -> Term:
    if test is TRUE or yes is no:
        return yes
    if test is FALSE:
        return no
    if "Bool" in (yes.sort, no.sort):
        yes, no = as_sort(yes, "Bool"), as_sort(no, "Bool")
        if yes.op == "constant":
            return test | no if yes is TRUE else ~test & no
        if no.op == "constant":
            return ~test | yes if no is TRUE else test & yes
    interval = interval or arithmetic.either(yes.interval, no.interval)
    return _made("ite", _sort(yes, no), interval, test, yes, no)


def as_sort(term: Term, sort: Sort) -> Term:
    """A truth value as 0 or 1, or the other way round."""
    if (term.sort == "Bool") == (sort == "Bool"):
        return term
    return term > ZERO if sort == "Bool" else choose(term, ONE, ZERO)


def least(one: Term, other: Term) -> Term:
    return choose(one <= other, one, other, arithmetic.least(one.interval, other.interval))


def greatest(one: Term, other: Term) -> Term:
    return choose(other <= one, one, other, arithmetic.greatest(one.interval, other.interval))


def rounded_down(term: Term) -> Term:
    if term.sort == "Int":
        return term
    return _made("to_int", "Int", arithmetic.rounded(term.interval, floor), term)


def every(terms: Iterable[Term]) -> Term:
    return reduce(Term.__and__, terms, TRUE)


def some(terms: Iterable[Term]) -> Term:
    return reduce(Term.__or__, terms, FALSE)


def between(term: Term, low: Term | None, high: Term | None) -> Term:
    return (low <= term if low else TRUE) & (term <= high if high else TRUE)


def within(term: Term, interval: Interval) -> Term:
    if term.sort == "Bool":
        return TRUE
    if interval.low <= term.interval.low and term.interval.high <= interval.high:
        return TRUE
    low, high = (None if isinstance(end, float) else number(end) for end in interval[:2])
    return between(term, low, high)
