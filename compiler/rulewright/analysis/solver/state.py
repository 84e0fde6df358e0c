"""The state of a symbolic run: how play has come here, what the game holds, and the local names."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.obligations import Hazard, Obligation
from rulewright.analysis.solver import bags
from rulewright.analysis.solver.bags import Bag, Value
from rulewright.analysis.solver.heap import Cell, Heap, Key
from rulewright.analysis.solver.induction import Goal
from rulewright.analysis.solver.terms import FALSE, TRUE, Shape, Term
from rulewright.analysis.solver.vocabulary import Vocabulary
from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model import types as t

_State = TypeVar("_State")
Step: TypeAlias = Callable[[_State], Value | None]
"""Takes a state further, and may give a value."""


class Write(NamedTuple):
    address: str
    key: Key | None
    """None where it may be any."""


class Exit(NamedTuple):
    """A `return`."""

    path: Term
    heap: Heap
    value: Value | None


@dataclass
class RunLog:
    """What one symbolic run has found, on all its paths."""

    made: int
    """No thing has a higher number yet."""
    failures: dict[Obligation, list[Goal]] = field(default_factory=dict)
    """A goal for each time that it is met."""
    things: list[Term] = field(default_factory=list)
    """Each that has been made, or one that stands for all that a loop may have made."""
    reads: dict[tuple[str, Key, Value], Cell] = field(default_factory=dict)
    """Where each value that was read came from."""
    writes: list[Write] = field(default_factory=list)
    inputs: list[Term] = field(default_factory=list)
    """The numbers that players choose."""
    rests: list[Any] = field(default_factory=list)
    """The states in which `when` triggers get their turn."""
    sealed: dict[int, list[Value]] = field(default_factory=dict)
    """What each `let` of an `at once` loop has come to."""
    shared: dict[object, Value] = field(default_factory=dict)
    """Values that are worked out only once."""

    def aside(self) -> RunLog:
        """For a look at some state of this run, which is no part of it."""
        return RunLog(self.made, shared=self.shared)


class SymbolicState:
    def __init__(self, vocab: Vocabulary, heap: Heap) -> None:
        self.vocab, self.cache, self.book = vocab, vocab.cache, vocab.book
        self.log, self.heap = RunLog(heap.world.made), heap
        self.outer = self.path = TRUE
        """The path conditions: up to the current body, and from its start."""
        self.names: Mapping[str, Value] = {}
        self.exits: list[Exit] = []
        self.running: tuple[str, ...] = ()
        self.may_be_running: Callable[[str], Term] = lambda _: FALSE
        """Whether a body, by name, was already running when this run began."""
        self.remaker: d.Exception_ | None = None
        self.changing: Mapping[str, t.Type] = {}
        """The type of each local name that may be given a new value."""
        self.may_refuse = False
        self.is_quiet = False
        """Only values are wanted: no obligation is recorded, and the path is not narrowed."""
        self.copies = 1
        """How many copies of this point the unrolled loops round it make."""

    def fork(self, test: Term = TRUE) -> Self:
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        other.path = self.path & test
        return other

    def quiet(self) -> Self:
        """A copy to work out values with, later, as things stand now."""
        other = self.fork()
        other.is_quiet, other.outer, other.path = True, TRUE, TRUE
        return other

    def bind(self, name: str, value: Value) -> Self:
        self.names = {**self.names, name: value}
        return self

    @property
    def here(self) -> Term:
        return self.outer & self.path

    def goal(self, wrong: Term, subject: Term | None = None) -> Goal:
        return Goal(self.path & wrong, self.outer, self.log.inputs, subject=subject or wrong)

    def assume(self, test: Term) -> None:
        if not self.is_quiet:
            self.path &= test

    def oblige(self, hazard: Hazard, place: Place, holds: Callable[[], Term]) -> None:
        """Records a goal that it holds, and from here on assumes so."""
        if not self.is_quiet and (obligation := Obligation(hazard, place)) in self.vocab.watched:
            test = holds()
            self.log.failures.setdefault(obligation, []).append(self.goal(~test))
            self.path &= test

    def branch(self, test: Term, yes: Step[Self], no: Step[Self]) -> Value | None:
        """Takes both ways, and joins what comes of them."""
        if test.op == "constant":
            return yes(self) if test is TRUE else no(self)
        one, other = self.fork(test), self.fork(~test)
        starts = one.path, other.path
        first = yes(one) if one.path is not FALSE else None
        second = no(other) if other.path is not FALSE else None
        if FALSE in (one.path, other.path):
            test = FALSE if one.path is FALSE else TRUE
        if (one.path, other.path) != starts:
            self.path = one.path | other.path
        self.heap = other.heap if test is FALSE else one.heap.otherwise(test, other.heap)
        if one.names is not self.names or other.names is not self.names:
            self.names = {
                name: bags.choose(test, one.names[name], other.names[name]) for name in self.names
            }
        return bags.choose(test, first, second) if first and second else first or second

    def when(self, test: Term, step: Step[Self], otherwise: Value | None = None) -> Value | None:
        return self.branch(test, step, lambda _: otherwise)

    def first_of(self, tests: Iterator[Term], ways: Sequence[Step[Self]]) -> Value | None:
        """Takes the first way whose test holds. The last needs no test."""
        if len(ways) < 2:
            return ways[0](self) if ways else None
        return self.branch(next(tests), ways[0], lambda fork: fork.first_of(tests, ways[1:]))

    def any(self, type: t.Type, interval: Interval | None = None) -> Value:
        return self.vocab.any(type, interval, self.log.made)

    def element(self, type: t.Type) -> Shape:
        return self.vocab.element(type, None, self.log.made)

    def read(self, address: str, *key: Term) -> Term:
        value = self.heap.cell(address)(key)
        assert isinstance(value, Term)
        return value

    def write(self, address: str, key: Key, value: Value) -> None:
        self.log.writes.append(Write(address, key))
        read_from = self.log.reads.get((address, key, value))
        self.heap = self.heap.storing(address, key, value, read_from)

    def as_term(self, value: Value | None, type: t.Type) -> Term:
        found = value if isinstance(value, Term) else self.any(type)
        return found if isinstance(found, Term) else self.as_term(None, t.TEXT)

    def as_bag(self, value: Value | None, type: t.Type) -> Bag:
        found = value if isinstance(value, Bag) else self.any(type)
        return found if isinstance(found, Bag) else self.as_bag(None, t.ManyType(type))
