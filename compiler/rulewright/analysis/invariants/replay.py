"""A fixpoint that repeats what an unchanged body did in an earlier run, without going through it.

A visit depends only on its body and on what the cells answer. So its calls are made again in order.
If one is answered otherwise, the body is gone through after all, given the answers so far.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.invariants.fixpoint import Fixpoint
from rulewright.analysis.odds.context import EvalContext

_Call = tuple[str, tuple[Any, ...], Interval | None]
"""A method of `Fixpoint`, its arguments and its answer."""


class _Recording(NamedTuple):
    calls: list[_Call]
    ran: set[str]
    steps: int


class Replay(Fixpoint):
    def __init__(self, go_through: Callable[[str], None], ctx: EvalContext) -> None:
        super().__init__(self._visit)
        self._in_earnest, self._cache, self._work = go_through, ctx.cache, ctx.work
        self.has_repeated = False
        self._turns: Counter[str] = Counter()
        self._calls: list[_Call] = []
        self._made = 0
        """How many of those the body in hand has come to."""
        self._steps = 0
        """Of the visits that are over."""

    def get(self, key: Hashable) -> Interval | None:
        self.visit.reads[key] = held = self._call("get", key)
        return held

    def put(self, key: Hashable, interval: Interval, most: Interval) -> None:
        self._call("put", key, interval, most)

    def expect(self, body: str) -> None:
        self._call("expect", body)

    def refresh(self, body: str) -> None:
        self._call("refresh", body)

    def _call(self, method: str, *arguments: Any) -> Interval | None:
        if self._made == len(self._calls):
            self._calls.append((method, arguments, getattr(Fixpoint, method)(self, *arguments)))
        self._made += 1
        return self._calls[self._made - 1][2]

    def _visit(self, address: str) -> None:
        outer, self._calls, self._made = (self._calls, self._made), [], 0
        self._turns[address] += 1
        key = "visit", self._turns[address], *self.running
        memo, body = self._cache.memo, self._cache.book.addresses.get(address.removesuffix("()"))
        elsewhere = self._work.spent - self._steps
        old: _Recording | None = memo.get(key, body) if body else None
        if old and all(self._call(name, *given) == answer for name, given, answer in old.calls):
            self.visit.ran, steps, self.has_repeated = old.ran, old.steps, True
            self._work.spend(steps)
        else:
            self._made = 0
            self._in_earnest(address)
            steps = self._work.spent - self._steps - elsewhere
            if body:
                memo.keep(key, body, _Recording(self._calls, self.visit.ran, steps))
        self._steps += steps
        self._calls, self._made = outer
