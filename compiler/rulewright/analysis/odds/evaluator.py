"""Exact odds of any expression that reads no state."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from types import MappingProxyType
from typing import Any

from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.odds import domains, tables
from rulewright.analysis.odds.context import AnalysisCache, EvalContext
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.odds.lenses import SUM
from rulewright.analysis.odds.mentions import OWNER
from rulewright.analysis.odds.weights import as_odds, chances, then
from rulewright.messages import Fault, Place, fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.model.types import PoolType, Value

_NONE: Mapping[str, Value] = MappingProxyType({})


class Evaluator:
    """Answers questions about one book. Each raises `Fault` for one that has no answer.

    `settings` holds options by name, and ⦗N⦘ variables as `mechanic.N1`. Each question has a
    budget of work to itself, unless `work` is given for all of them to share.
    """

    def __init__(
        self, book: Book, settings: Mapping[str, Value] = _NONE, work: Budget | None = None
    ) -> None:
        self._cache = AnalysisCache(book)
        self._ctx = Interpreter(self._cache, settings, Budget())
        self._work = work

    def __reduce__(self) -> tuple[object, ...]:
        """What it has worked out is kept by the addresses of nodes, which a copy does not share."""
        return Evaluator, (self._cache.book, dict(self._ctx.settings), self._work)

    @contextmanager
    def _asking(self, place: Place) -> Iterator[EvalContext]:
        self._ctx.work = self._work or Budget()
        try:
            with deep():
                yield self._ctx
        except Exhausted as exhausted:
            raise fault(say("too-large.odds"), place, *exhausted.args) from None

    def is_constant(self, expression: e.Expression) -> bool:
        """It has one value, known now: it uses no dice, state, option, variable or local name."""
        with deep():
            return self._cache.is_constant(expression)

    def constant(self, expression: e.Expression, locals: Mapping[str, Value] = _NONE) -> Value:
        """The value of an expression that rolls no dice."""
        if type(expression) is e.Constant:
            return expression.value
        with self._asking(expression.place) as ctx:
            value: Value = ctx.sure(expression, locals)
            return value

    def distribution(
        self, expression: e.Expression, locals: Mapping[str, Value] = _NONE
    ) -> dict[Value, Fraction]:
        """The chance of each value that can come up, in order. A pool comes to its sum."""
        with self._asking(expression.place) as ctx:
            if isinstance(expression.type, PoolType):
                outcome = then(ctx.work, ctx.pool(expression, locals, (SUM,)), lambda sums: sums[0])
            else:
                outcome = ctx.value(expression, locals)
            odds = as_odds(outcome)
            values = in_order(list(odds.weights))
            shares = chances(ctx.work, map(odds.weights.__getitem__, values), odds.total)
            return dict(zip(values, shares, strict=True))

    def rows(self, table: d.Table | str, arguments: Sequence[Value] = ()) -> list[Fraction]:
        """The chance of each of a table's rows."""
        if isinstance(table, str):
            table = self._cache.book.find(d.Table, table)
        scope: dict[str, Value] = {OWNER: table.name}
        with self._asking(table.place) as ctx:
            for parameter, value in zip(table.parameters, arguments, strict=True):
                domains.admit(ctx, parameter.name, parameter.domain, value, scope, table.place)
                scope[parameter.name] = value
            odds = as_odds(tables.row_taken(ctx, table, scope, table.on, scope))
            weights = (odds.weights.get(at, 0) for at in range(len(table.rows)))
            return chances(ctx.work, weights, odds.total)

    def values(
        self, domain: e.Domain, locals: Mapping[str, Value] = _NONE
    ) -> Sequence[Value] | None:
        """All that a domain allows, in order, or None where that is endless or is not known now.

        Numbers come as a `range`, which may be very long.
        """
        with self._asking(domain.place) as ctx:
            try:
                return domains.allowed(ctx, domain, locals)
            except Fault:
                return None


def in_order(values: list[Any]) -> list[Any]:
    """Words stay in the order that they were met, which for a table is that of its dice."""
    if isinstance(values[0], str):
        return values
    return sorted(values, key=None if isinstance(values[0], int | Fraction) else _sortable)


def _sortable(value: Any) -> Any:
    if type(value) is tuple:
        return 1, [_sortable(part) for part in value]
    return (0, 0) if value is None else (1, value)
