"""A fixpoint: bodies are gone through again until nothing that they read grows any more."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.analysis.intervals.arithmetic import Interval, either
from rulewright.analysis.intervals.facts import Facts
from rulewright.model import expressions as e

_PATIENCE = 1
"""A cell that has grown this often is taken to grow as far as it can."""
_NARROWINGS = 4


class Gate(NamedTuple):
    """A condition that never holds, or a collection that is always empty."""

    test: e.Expression
    facts: Facts


@dataclass
class Visit:
    """What was found the last time that a body was gone through."""

    writes: dict[Hashable, Interval] = field(default_factory=dict)
    ran: set[str] = field(default_factory=set)
    """The bodies that start to run, and the fields that are written, by address."""
    reached: dict[int, Facts] = field(default_factory=dict)
    """By the identity of a statement, what is known on the way into it."""
    gates: dict[str, Gate] = field(default_factory=dict)
    """What keeps an action, an exception, a modifier or a trigger from running."""
    beaten: dict[str, str] = field(default_factory=dict)
    """Exceptions that are not tried, because this other one always applies."""
    reads: dict[Hashable, Interval | None] = field(default_factory=dict)
    results: dict[Hashable, tuple[Interval | None, Visit]] = field(default_factory=dict)
    """Of formulas. No other visit shares them, so none depends on which came before it."""


class Fixpoint:
    """A cell holds the bounds of all that is ever put in it. One that is absent has had nothing."""

    def __init__(self, go_through: Callable[[str], None]) -> None:
        self._go_through = go_through
        self._held: dict[Hashable, Interval | None] = {}
        self._readers: dict[Hashable, dict[str, None]] = {}
        self._growths: Counter[Hashable] = Counter()
        self._waiting: dict[str, None] = {}
        self._is_settled = False
        self.running = [""]
        self.visits: dict[str, Visit] = {}
        self.visit = Visit()

    def get(self, key: Hashable) -> Interval | None:
        self._readers.setdefault(key, {})[self.running[-1]] = None
        self.visit.reads[key] = held = self._held.get(key)
        return held

    def remembered(self, key: Hashable, work_out: Callable[[], Interval | None]) -> Interval | None:
        """For what writes nothing. It is worked out again only when a cell that it read grows."""
        outer, kept = self.visit, self.visit.results.get(key)
        if not kept or any(self.get(cell) != held for cell, held in kept[1].reads.items()):
            self.visit = inner = Visit(results=outer.results)
            try:
                kept = outer.results[key] = work_out(), inner
            finally:
                self.visit = outer
        result, inner = kept
        outer.ran |= inner.ran
        outer.gates |= inner.gates
        outer.beaten |= inner.beaten
        outer.reads |= inner.reads
        return result

    def put(self, key: Hashable, interval: Interval, most: Interval) -> None:
        writes = self.visit.writes
        writes[key] = either(writes[key], interval) if key in writes else interval
        old = self._held.get(key)
        new = interval if old is None else either(old, interval)
        if new != old and not self._is_settled:
            self._growths[key] += 1
            self._hold(key, _widened(old, new, most, self._growths[key]) if old else new)

    def _hold(self, key: Hashable, interval: Interval | None) -> None:
        self._held[key] = interval
        self._waiting |= self._readers.get(key, {})

    def expect(self, body: str) -> None:
        if body not in self.visits:
            self._waiting[body] = None

    def refresh(self, body: str) -> None:
        if body in self._waiting:
            del self._waiting[body]
            outer, self.visit = self.visit, Visit()
            self.visits[body] = self.visit
            self.running.append(body)
            self._go_through(body)
            self.running.pop()
            self.visit = outer

    def settle(self) -> None:
        self._drain()
        self._is_settled = True
        for _ in range(_NARROWINGS):
            self._narrow()
            if not self._waiting:
                return
            self._drain()

    def _narrow(self) -> None:
        """Widening overshoots. What is in fact written under the wide bounds is a bound too."""
        written: dict[Hashable, list[Interval]] = {}
        for visit in self.visits.values():
            for key, interval in visit.writes.items():
                written.setdefault(key, []).append(interval)
        for key in self._held | written:
            narrower = either(*written[key]) if key in written else None
            if narrower != self._held.get(key):
                self._hold(key, narrower)

    def _drain(self) -> None:
        while self._waiting:
            self.refresh(next(iter(self._waiting)))


def _widened(old: Interval, new: Interval, most: Interval, growths: int) -> Interval:
    if growths <= _PATIENCE:
        return new
    low = new.low if new.low == old.low else min(new.low, most.low)
    high = new.high if new.high == old.high else max(new.high, most.high)
    if new.elements and old.high:  # what a collection holds mostly stops growing by itself
        return Interval(low, high, _widened(old.each, new.each, most.each, growths // 4))
    return Interval(low, high, new.elements)
