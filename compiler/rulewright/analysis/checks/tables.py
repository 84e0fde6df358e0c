"""A table's gaps, overlaps and unreachable rows, at any allowed argument."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import inf
from typing import Any

from rulewright import limits
from rulewright.analysis.budget import Budget, Exhausted
from rulewright.analysis.checks.cases import Box, Cases, NoCase, value_of
from rulewright.analysis.checks.examples import Examples, dice_of
from rulewright.analysis.intervals.arithmetic import ANY, ONE, Interval, inside
from rulewright.analysis.intervals.bodies import IntervalAnalysis, fixed_gaps, looked_up
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.odds import tables
from rulewright.analysis.odds.context import AnalysisCache, EvalContext, Scope
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.odds.operators import ordinal, shown, shown_span
from rulewright.analysis.odds.tables import Reading, Rows
from rulewright.analysis.odds.weights import Odds, Outcome, as_odds, then
from rulewright.messages import Diagnostic, Fault, Label, Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of

_MOST_TOLD = 20
"""Of one table's gaps, and of its overlaps."""
_LANDMARKS = 50


def check_table(
    cache: AnalysisCache, work: Budget, table: d.Table
) -> tuple[list[Diagnostic], bool]:
    """Its faults, and whether it is known to have no gap."""
    check = _Check(cache, work, table)
    found = check.diagnostics()
    return found, check.is_closed and not (check.cases.unsettled or check.gaps or check.has_more)


def reaches(ctx: EvalContext, read: e.Read, row: d.Row) -> bool:
    """Whether dice that are handed to a table may come to one of its rows."""
    analysis, table = IntervalAnalysis(ctx), ctx.book.find(d.Table, read.table)
    number = looked_up(table, analysis.of(read.pool, Facts()))
    spans = (analysis.ends(span, Facts()) for span in row.spans)
    if row.faces or row.spans:
        return bool(row.faces) or any(inside(number, *ends).high for ends in spans)
    return any(map(number.meets, fixed_gaps(ctx, table) or ()))


class _Check:
    def __init__(self, cache: AnalysisCache, work: Budget, table: d.Table) -> None:
        self.cache, self.table = cache, table
        ends = [end for row in table.rows for span in row.spans for end in (span.low, span.high)]
        self.moving = [end for end in ends if end and not cache.is_constant(end)]
        effects = cache.effects.within(table.on, *self.moving)
        self.cases = Cases(cache, work, table, effects)
        self.cases.suppose(nodes_of(e.FieldRef, table.on, *self.moving))
        self.is_closed = not (cache.reads_state(effects) or self.cases.unlisted)
        self.rows = None if self.moving else tables.rows_of(Interpreter(cache, {}, work), table, {})
        self.reach = (self._bounds(None) or [ANY])[0]
        self.clashes = _clashes(self.rows) if self.rows else []
        holes = fixed_gaps(Interpreter(cache, {}, work), table) or []
        self.holes = [hole for hole in holes if hole.meets(self.reach)]
        self.unreached = set(range(len(table.rows)))
        self.gaps: dict[Any, Diagnostic] = {}
        self.overlaps: dict[Any, Diagnostic] = {}
        self.has_more = False

    def diagnostics(self) -> list[Diagnostic]:
        for case in self.cases.search(self._matters):
            self._try(case)
        found = [*self.gaps.values(), *self.overlaps.values()]
        if self.has_more:
            found[-1] = replace(found[-1], hints=(*found[-1].hints, say("table-gap.more")))
        if not (self.overlaps or self.has_more):
            with suppress(Exhausted):
                found += self._unreachable()
        return found

    # ---- What the bounds leave open ----------------------------------------------------------

    def _bounds(self, box: Box | None) -> tuple[Interval, Interval] | None:
        """Of the number that is looked up, and of the dice. With no box, in any case or game."""
        analysis = self.cases.analysis()
        facts = analysis.entering(self.table, Facts() if box is None else self.cases.facts(box))
        if facts is None:
            return None
        on = analysis.of(self.table.on, facts)
        return looked_up(self.table, on), on if on.elements else ONE.of(on)

    def _matters(self, box: Box) -> bool:
        if self.rows is None or self.has_more:
            return not self.has_more
        troubles = self.clashes if self.rows.otherwise else [*self.holes, *self.clashes]
        faces_may_clash = len(self.rows.faces) > 1 and not self.overlaps
        if not (troubles or faces_may_clash or self.unreached) or not (bounds := self._bounds(box)):
            return False
        number, dice = bounds
        self.cases.work.spend(len(troubles) + len(self.rows.stretches) // 2 * bool(self.unreached))
        return (
            any(map(number.meets, troubles))
            or (faces_may_clash and dice.high > 1)
            or bool(self._possible(number, dice))
        )

    def _possible(self, number: Interval, dice: Interval) -> set[int]:
        """The rows not yet reached that these bounds do not rule out."""
        if self.rows is None or not self.unreached:
            return self.unreached
        stretches = self.rows.stretches
        found = {row for low, high, row in stretches if low <= number.high and number.low <= high}
        found.update(
            at
            for at, faces in self.rows.faces.items()
            if faces.total() <= dice.high and all(map(dice.each.holds, faces))
        )
        if any(map(number.meets, self.holes)):
            found.update(self.rows.otherwise)
        return found & self.unreached

    # ---- One case ----------------------------------------------------------------------------

    def _try(self, case: Box) -> None:
        work = self.cases.work
        examples = Examples(exact := self.cases.context(case), self._landmarks())
        try:
            try:
                with work.part(work.left // 4) as exact.work:
                    odds, is_exact = self._matches(exact, case), True
            except Exhausted:
                self.cases.unsettled.append(case)
                odds, is_exact = self._matches(examples, case), False
        except NoCase:
            return
        except (Fault, Exhausted):  # a fault is another check's to report
            self.cases.unsettled.append(case)
            return
        in_order = sorted(odds.weights.items(), key=lambda pair: pair[0][:2])
        for (value, rows, beside), weight in in_order:
            self.unreached.difference_update(rows)
            if len(rows) != 1:
                chance = Fraction(weight, odds.total) if is_exact else None
                self._report(case, value, rows, beside, chance)

    def _matches(self, ctx: EvalContext, case: Box) -> Odds:
        """Odds of the value looked up, the rows that match, and for a gap the rows beside it."""

        def matched(scope: Scope) -> Outcome:
            rows = self.rows or Rows(ctx, self.table, scope)

            def match(reading: Reading) -> tuple[Any, ...]:
                ctx.work.spend(6)
                matching = tuple(sorted(rows.matching(reading)))
                return reading[0], matching, None if matching else rows.beside(reading[0])

            return then(
                ctx.work, tables.readings(ctx, self.table, rows, self.table.on, scope), match
            )

        return as_odds(self.cases.within(ctx, case, matched))

    def _landmarks(self, *more: Any) -> Iterator[int]:
        """Numbers worth reaching, allowing for what the table's roll adds to its dice."""
        stretches = self.rows.stretches if self.rows else []
        wanted: list[tuple[object, ...]] = [
            *self.holes,
            *self.clashes,
            *(stretch[:2] for stretch in stretches if stretch.row in self.unreached),
        ]
        added = [constant.value for constant in nodes_of(e.Constant, self.table.on)]
        offsets = [0, *(sign * term for term in added[:4] if type(term) is int for sign in (1, -1))]
        ends = (end for span in (more, *wanted[:_LANDMARKS]) for end in span if type(end) is int)
        return (end + offset for end in ends for offset in offsets)

    def _report(
        self, case: Box, value: Any, rows: tuple[int, ...], beside: Any, chance: Fraction | None
    ) -> None:
        found, key = (self.overlaps, rows[:2]) if rows else (self.gaps, _rows_in(beside))
        if key in found:
            return
        if len(found) == _MOST_TOLD:
            self.has_more = True
            return
        number = ordinal(value)
        if rows:
            self.clashes = [clash for clash in self.clashes if not clash.holds(number)]
        else:
            self.holes = [hole for hole in self.holes if not hole.holds(number)]
        often = say("table-gap.often", times=how_often(chance)) if chance else None
        hints = [*self.cases.told(case, often), *self._example(case, value, rows)]
        found[key] = self._overlap(value, rows, hints) if rows else self._gap(value, beside, hints)

    def _example(self, case: Box, value: Any, rows: tuple[int, ...]) -> list[Phrase]:
        examples = Examples(self.cases.context(case), self._landmarks(value))
        try:
            with self.cases.work.part(self.cases.work.left // 4) as examples.work:
                trails = self._matches(examples, case).weights
        except (Fault, Exhausted):
            return []
        dice = next((dice_of(trails[key]) for key in trails if key[:2] == (value, rows)), ())
        return [say("table-gap.example-roll", dice=dice)] if dice else []

    # ---- Messages ----------------------------------------------------------------------------

    def _value(self, number: Any) -> t.Value:
        return value_of(self.cache.book, self.table.on.type, number)

    def _gap(self, value: Any, beside: Any, hints: list[Phrase]) -> Diagnostic:
        below, above = beside
        stop = below and shown(self._value(below.high))
        start = above and shown(self._value(above.low))
        labels: tuple[Label, ...] = ()
        if below:
            between = say("table-gap.between", stop=stop, start=start)
            words = between if above else say("table-gap.after", stop=stop)
            labels = (Label(self.table.rows[below.row].place, words),)
        elif above:
            words = say("table-gap.before", start=start)
            labels = (Label(self.table.rows[above.row].place, words),)
        title = tables.gap(self.table, shown(value))
        if self.table.is_across:
            return Diagnostic(title, self.table.place, hints=(*hints, say("table-gap.add-column")))
        return Diagnostic(title, self.table.place, labels, (*hints, say("table-gap.cure")))

    def _overlap(self, value: Any, rows: tuple[int, ...], hints: list[Phrase]) -> Diagnostic:
        first, second = (self.table.rows[at] for at in rows[:2])
        name, reading = tables.title_of(self.table), tables.read_as(self.table, shown(value))
        if self.table.is_across:
            title = say("table-overlap.columns", table=name, reading=reading)
            other = Label(first.place, say("duplicate-name.first"))
            return Diagnostic(title, second.place, (other,), tuple(hints))
        title = say("table-overlap.title", table=name, reading=reading)
        labels = (
            Label(first.place, say("table-overlap.first")),
            Label(second.place, say("table-overlap.second")),
        )
        title = say("table-overlap.faces", table=name) if first.faces else title
        return Diagnostic(title, second.place, labels, (*hints, say("table-overlap.cure")))

    def _unreachable(self) -> Iterator[Diagnostic]:
        if not self.unreached:
            return
        self.cases.work = Budget(10 * limits.SMALL_STEPS)  # the search may have used up its own
        unreachable = set(self.unreached)
        few = self.is_closed and len(self.cases.unsettled) < 100
        for box in self.cases.unsettled if few else [None]:
            if bounds := self._bounds(box):
                unreachable -= self._possible(*bounds)
        in_reach = self._possible(self.reach, ONE.of(self.reach))
        for at in sorted(unreachable):
            row = self.table.rows[at]
            hints = [say("unreachable-row.cure")]
            if not row.spans and not row.faces:
                hints = [say("unreachable-row.covered")]
            elif row.spans and at not in in_reach and self.table.on.type != t.TRUTH:
                ends = (None if abs(end) == inf else self._value(end) for end in self.reach[:2])
                on = self.table.on.place.text
                hints.insert(0, say("unreachable-row.range", on=on, range=shown_span(*ends)))
            title = say("unreachable-row.title", table=tables.title_of(self.table))
            if self.table.is_across:
                title = say("unreachable-row.column", table=tables.title_of(self.table))
                hints = hints[:-1]  # the last speaks of rows
            yield Diagnostic(title, row.place, hints=tuple(hints))


def _rows_in(beside: Any) -> tuple[int | None, ...]:
    return tuple(stretch and stretch.row for stretch in beside)


def _clashes(rows: Rows) -> list[Interval]:
    """The numbers that two stretches may hold."""
    clashes, reach = [], -inf
    for low, high, _ in rows.stretches:
        if low <= reach != -inf:
            clashes.append(Interval(low, min(high, reach)))
        reach = max(reach, high)
    return clashes


def how_often(chance: Fraction) -> Phrase:
    if chance == 1:
        return say("table-gap.always")
    if chance * 1_000_000 < 1:
        return say("table-gap.rarely")
    if chance.numerator == 1:
        return say("table-gap.once", total=chance.denominator)
    if chance.denominator <= 1000:
        return say("table-gap.times", count=chance.numerator, total=chance.denominator)
    if chance * 20 > 1:
        return say("table-gap.percent", percent=min(round(chance * 100), 99))
    return say("table-gap.about-once", total=round(1 / chance))
