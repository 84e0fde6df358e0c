"""The context of an evaluation: its settings, its budget, and its cached results.

The parts of an expression roll their own dice, so they are worked out apart and then combined.
Only a local name ties parts together, and a scope gives each name one value at a time.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar, cast

from rulewright.analysis.budget import Budget
from rulewright.analysis.memo import Memo
from rulewright.analysis.odds import rolls
from rulewright.analysis.odds.lenses import Need
from rulewright.analysis.odds.mentions import Mentions
from rulewright.analysis.odds.weights import Odds, Outcome, settled
from rulewright.messages import Fault, fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.effects import Effect, Effects, named
from rulewright.model.traversal import nodes_of
from rulewright.runtime.board import Map

_Result = TypeVar("_Result")
Scope: TypeAlias = Mapping[Any, Any]
"""Locals by name, ⦗N⦘ variables by `mentions.variable_key`, and supposed fields by their node."""


class AnalysisCache:
    """What holds of a book under any settings."""

    def __init__(
        self, book: Book, effects: Effects | None = None, memo: Memo | None = None
    ) -> None:
        self.book = book
        self.effects = effects or Effects(book)
        self.memo = memo or Memo()
        self.mentions = Mentions()
        self.consts: dict[str, Any] = {}
        """Each const's value, or its `Fault`."""
        self.kept: dict[Any, Any] = {}
        """Rolls, columns, tables' rows and bounds, under keys that start with what they are."""

    def keep(self, key: Hashable, compute: Callable[[], _Result]) -> _Result:
        if key not in self.kept:
            self.kept[key] = compute()
        return cast(_Result, self.kept[key])

    def reads_state(self, effects: frozenset[Effect]) -> bool:
        """Reading an option does not count. A `during`, which asks what is running, does."""
        bodies = (self.book.addresses[name] for name in named(effects, "runs"))
        watches = (body.watch for body in bodies if isinstance(body, d.Exception_ | d.Modifier))
        is_direct = any(effect.sort in ("reads", "writes", "asks") for effect in effects)
        return is_direct or any(watch.during for watch in watches)

    def is_constant(self, expression: e.Expression) -> bool:
        if type(expression) in (e.Constant, e.ConstRef):
            return True
        bound = {loop.name for loop in nodes_of(e.Each, expression)}
        if any(name not in bound for name in self.mentions.of([expression])):
            return False
        return all(effect.sort in ("runs", "event") for effect in self.effects.within(expression))


class EvalContext(ABC):
    """The modules that work out expressions recurse through this; `Interpreter` implements it."""

    def __init__(self, cache: AnalysisCache, settings: Mapping[str, t.Value], work: Budget) -> None:
        self.cache = cache
        self.book = cache.book
        self.settings = settings
        self.work = work
        self.found: dict[Any, Outcome] = {}
        """The outcomes of calls and of the rests of blocks."""
        self.running: tuple[str, ...] = ()
        """The exceptions whose bodies are being worked out."""

    defers = True
    """A roll that is read once may wait until it is read."""

    @abstractmethod
    def value(self, expression: e.Expression, scope: Scope) -> Outcome: ...

    @abstractmethod
    def whole(self, expression: e.Expression, scope: Scope) -> Outcome:
        """The dice of a pool that is held as any other value is, as in a collection."""

    @abstractmethod
    def pool(self, expression: e.Expression, scope: Scope, need: Need) -> Outcome: ...

    @abstractmethod
    def call(self, call: e.Call | e.Read, scope: Scope, need: Need | None = None) -> Outcome: ...

    @abstractmethod
    def board(self) -> Map[t.ItemValue]: ...

    def result(self, expression: e.Expression, scope: Scope, need: Need | None) -> Outcome:
        """For rules and branches, which pass on a pool (with a need) or any other value."""
        return self.value(expression, scope) if need is None else self.pool(expression, scope, need)

    def roll(self, count: int, die: t.Die, need: Need) -> Outcome:
        self.work.spend(len(die.faces) // 32)  # for hashing it
        key = ("roll", count, die, need)
        if key not in self.cache.kept:
            odds = rolls.roll(self.work, count, die, need)
            self.cache.kept[key] = settled(odds.weights, odds.total)
        return self.cache.kept[key]

    def exactly(self) -> EvalContext:
        """The context that `chance` and `mean` use."""
        return self

    @contextmanager
    def during(self, exception: str) -> Iterator[None]:
        before, self.running = self.running, (*self.running, exception)
        try:
            yield
        finally:
            self.running = before

    def const(self, name: str) -> Any:
        consts = self.cache.consts
        if name not in consts:
            try:
                consts[name] = self.sure(self.book.find(d.Const, name).value, {})
            except Fault as failure:
                consts[name] = failure
        if isinstance(found := consts[name], Fault):
            raise Fault(*found.diagnostics)
        return found

    def sure(self, expression: e.Expression, scope: Scope) -> Any:
        """The value of something that rolls no dice."""
        outcome = self.exactly().value(expression, scope)
        if type(outcome) is Odds:
            raise fault(say("no-value.rolled", source=expression.place.text), expression.place)
        return outcome

    def ends(self, span: e.Span, scope: Scope) -> list[Outcome]:
        """A lone value is worked out once, so it is never two rolls."""
        low = span.low and self.value(span.low, scope)
        if span.high is span.low:
            return [low]
        return [low, span.high and self.value(span.high, scope)]

    def sure_ends(self, span: e.Span, scope: Scope) -> tuple[Any, Any]:
        return span.low and self.sure(span.low, scope), span.high and self.sure(span.high, scope)
