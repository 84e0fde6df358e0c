"""What a table reads in a roll, and the rows that match it."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from math import inf
from typing import Any, NamedTuple

from rulewright.analysis.odds.context import AnalysisCache, EvalContext, Scope
from rulewright.analysis.odds.lenses import ANY_DICE, SUM, Keep, Lens
from rulewright.analysis.odds.operators import ordinal, shown
from rulewright.analysis.odds.pools import no_dice
from rulewright.analysis.odds.weights import Outcome, then
from rulewright.messages import Fault, Phrase, fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import contains

READINGS = {"sum": SUM, "highest": SUM.after(Keep(True, 1)), "lowest": SUM.after(Keep(False, 1))}

Reading = tuple[Any, tuple[int, ...]]
"""The value that a table looks up, and those of its `6,6` rows whose faces came up."""


class Stretch(NamedTuple):
    """One span of a row, in `ordinal` numbers."""

    low: Any
    high: Any
    row: int


class Rows:
    """A table's rows at some arguments, sorted so that a look-up does not go through them all."""

    def __init__(self, ctx: EvalContext, table: d.Table, scope: Scope) -> None:
        self.stretches = sorted(
            Stretch(
                ordinal(-inf if low is None else low), ordinal(inf if high is None else high), at
            )
            for at, row in enumerate(table.rows)
            for low, high in (ctx.sure_ends(span, scope) for span in row.spans)
        )
        self.faces = {at: Counter(row.faces) for at, row in enumerate(table.rows) if row.faces}
        others = [at for at, row in enumerate(table.rows) if not row.spans and not row.faces]
        self.otherwise = tuple(others[:1])
        self._lows = [stretch.low for stretch in self.stretches]
        # Of the stretches up to each, the two of different rows that reach furthest.
        self._furthest: list[list[Stretch]] = [[]]
        for stretch in self.stretches:
            ranked = sorted([*self._furthest[-1], stretch], key=lambda span: -span.high)
            rivals = [rival for rival in ranked if rival.row != ranked[0].row]
            self._furthest.append([ranked[0], *rivals[:1]])

    def matching(self, reading: Reading) -> tuple[int, ...]:
        """One row. None is a gap, and more are an overlap."""
        value, by_faces = reading
        if by_faces:
            return by_faces
        number = ordinal(value)
        reaching = self._furthest[bisect_right(self._lows, number)]
        return tuple([span.row for span in reaching if span.high >= number]) or self.otherwise

    def beside(self, value: Any) -> tuple[Stretch | None, Stretch | None]:
        """The stretches on each side of a value that none holds."""
        at = bisect_right(self._lows, ordinal(value))
        above = self.stretches[at] if at < len(self.stretches) else None
        return self._furthest[at][0] if at else None, above


def has_fixed_rows(cache: AnalysisCache, table: d.Table) -> bool:
    """The ends of its rows are all written out, or consts."""
    ends = (end for row in table.rows for span in row.spans for end in (span.low, span.high))
    key = ("fixed rows", table.name, table.is_across)
    return cache.keep(key, lambda: all(cache.is_constant(end) for end in ends if end))


def rows_of(ctx: EvalContext, table: d.Table, scope: Scope) -> Rows:
    if not has_fixed_rows(ctx.cache, table):
        return Rows(ctx, table, scope)
    return ctx.cache.keep(("rows", table.name, table.is_across), lambda: Rows(ctx, table, scope))


def readings(
    ctx: EvalContext, table: d.Table, rows: Rows, on: e.Expression, scope: Scope
) -> Outcome:
    if not isinstance(on.type, t.PoolType):
        return then(ctx.work, ctx.value(on, scope), lambda value: (value, ()))
    wanted: Counter[int] = Counter()
    for faces in rows.faces.values():
        wanted |= faces
    counts = [Lens("count", (), face, face, enough) for face, enough in wanted.items()]

    def read(answers: tuple[int, ...]) -> Reading:
        value, any_dice, *counted = answers
        if not any_dice and table.reading != "sum":
            raise Fault(no_dice(on.place, on.place, table.reading))
        if not counted:
            return value, ()
        ctx.work.spend(6 * len(rows.faces))
        have = Counter(dict(zip(wanted, counted, strict=True)))
        return value, tuple(at for at, faces in rows.faces.items() if faces <= have)

    return then(ctx.work, ctx.pool(on, scope, (READINGS[table.reading], ANY_DICE, *counts)), read)


def row_taken(
    ctx: EvalContext, table: d.Table, scope: Scope, on: e.Expression, at: Scope
) -> Outcome:
    """The index of the row that comes up, for dice `on` that are worked out in the scope `at`."""
    rows = rows_of(ctx, table, scope)

    def taken(reading: Reading) -> int:
        ctx.work.spend(4)
        if matching := rows.matching(reading):
            return min(matching)
        raise fault(gap(table, shown(reading[0])), table.place)

    return then(ctx.work, readings(ctx, table, rows, on, at), taken)


def title_of(table: d.Table) -> str:
    label = table.label.parts if table.label else ()
    return label[0] if len(label) == 1 and isinstance(label[0], str) else table.name


def read_as(table: d.Table, value: str) -> Phrase:
    rolls = table.on.type == t.WHOLE and contains(e.Roll, table.on)
    if not (rolls or isinstance(table.on.type, t.PoolType)):
        return say("table-gap.value", value=value)
    if table.reading == "highest":
        return say("table-gap.highest", value=value)
    if table.reading == "lowest":
        return say("table-gap.lowest", value=value)
    return say("table-gap.sum", value=value)


def gap(table: d.Table, value: str) -> Phrase:
    if table.is_across:
        return say("table-gap.column", table=title_of(table), reading=read_as(table, value))
    return say("table-gap.title", table=title_of(table), reading=read_as(table, value))
