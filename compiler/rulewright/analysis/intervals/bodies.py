"""The interval analysis of a whole declaration, and of a call with all that watches it.

Here a field may hold whatever its range allows, so what is found of a declaration depends only on
what it uses. `invariants/reachability.py` runs the same analysis on the values that play reaches.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from math import inf
from typing import TypeAlias

from rulewright.analysis.intervals import arithmetic
from rulewright.analysis.intervals.arithmetic import POSITIVE, Interval, either
from rulewright.analysis.intervals.expressions import Expressions
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.intervals.statements import BlockAnalysis
from rulewright.analysis.obligations import Hazard
from rulewright.analysis.odds.context import EvalContext
from rulewright.analysis.odds.mentions import variable_key
from rulewright.analysis.odds.tables import has_fixed_rows, rows_of
from rulewright.messages import Fault, Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.dispatch import Handlers, condition_of, event_key, watch_of
from rulewright.model.traversal import contains

Body: TypeAlias = d.Declared | d.Test
"""Anything that may hold expressions."""
Callee: TypeAlias = d.Rule | d.Table | d.Procedure
_FOLLOWED_CALLS = 6  # inside one another; a deeper one stands for any call of its rule
_FOLLOWED_ROWS = 32


def slots(book: Book, body: Body) -> list[tuple[str, d.Parameter]]:
    """Its parameters, the arguments that it watches, and its variables, by their keys."""
    found: list[tuple[str, d.Parameter]] = []
    if (watch := watch_of(body)) and isinstance(watch.event, d.CallEvent):
        watched = book.find(d.Mechanic, watch.event.name).parameters
        # A range that uses other parameters does so by names that the watcher does not have.
        found += (
            (binder, parameter)
            for binder, parameter in zip(watch.binders, watched, strict=False)
            if not contains(e.Local, parameter.domain)
        )
    if isinstance(body, d.Mechanic | d.Field):
        found += ((parameter.name, parameter) for parameter in body.parameters)
    if isinstance(body, d.Mechanic):
        found += ((variable_key(variable.name), variable) for variable in body.variables)
    return found


def result_type(book: Book, body: Body) -> t.Type:
    if isinstance(body, d.Exception_) and isinstance(body.watch.event, d.CallEvent):
        body = book.names[body.watch.event.name]
    if isinstance(body, d.Field):
        return body.domain.type
    return body.type if isinstance(body, Callee) else t.NOTHING


class IntervalAnalysis(Expressions):
    remaker: d.Exception_ | None = None
    """The exception whose own body is being analysed."""
    depth = 0

    # Hooks, which the analysis of reachable states overrides.

    def block_analysis(self) -> BlockAnalysis:
        return BlockAnalysis(self)

    def remembered(self, key: Hashable, work_out: Callable[[], Interval | None]) -> Interval | None:
        with self.quietly():
            return self.cache.keep(("interval", key), work_out)

    def perform(self, body: d.Mechanic, given: Sequence[Interval]) -> Interval | None:
        """The result of a body that changes the game."""
        return self.of_type(result_type(self.book, body))

    def handlers(self, event: str) -> Handlers:
        return self.book.dispatch.on(event, self.remaker)

    def prevails(self, exception: d.Exception_, weaker: Sequence[d.Exception_]) -> bool:
        """Whether an exception whose condition always holds always takes its event."""
        return not exception.watch.during

    def runs(self, body: d.Declared) -> None:
        """Called as a body starts."""

    def is_barred(self, body: d.Declared, by: e.Expression, facts: Facts) -> None:
        """Called when a body cannot start."""

    def afterwards(self, event: str, given: Sequence[Interval]) -> None:
        """Called when an event's triggers are due."""

    # Declarations.

    def declared(self, address: str, column: str | None = None) -> Interval:
        found: dict[tuple[str, str | None], Interval] = self.cache.kept.setdefault("declared", {})
        if (address, column) not in found:
            declared, analysis = self.book.addresses[address], IntervalAnalysis(self.ctx)
            # A range may follow a field that follows it, and a cell may read its own column.
            if isinstance(declared, d.Field):
                found[address, None] = self.of_type(declared.domain.type)
            elif isinstance(declared, d.List):
                [domain] = (listed.domain for listed in declared.columns if listed.name == column)
                found[address, column] = self.of_type(domain.type)
            analysis.is_quiet = True
            found[address, column] = analysis._summary(declared, column)
        return found[address, column]

    def _summary(self, body: d.Declared, column: str | None) -> Interval:
        match body:
            case d.List():
                cells = (cell for item in body.items for cell in item.columns)
                found = [self.of(cell.value, Facts()) for cell in cells if cell.name == column]
                return either(*found) if found else self.declared(body.name, column)
            case d.Option() | d.Field(derived=False):
                return self.of_domain(body.domain, Facts())
        return self.analyse(body) or self.of_type(result_type(self.book, body))

    def entering(self, body: Body, given: Facts) -> Facts | None:
        """The facts at its start: as declared, or narrower where given. None if nothing is both."""
        facts, watch = given, watch_of(body)
        if watch and len(watch.binders) > 1 and self._has_an_amount(body, watch):
            amount = POSITIVE.within(given.names.get(watch.binders[1], POSITIVE))
            facts = facts.having(watch.binders[1], amount or POSITIVE)
        for key, slot in slots(self.book, body):
            declared: Interval | None = self.of_domain(slot.domain, facts)
            if slot.default and not self.is_quiet:
                self.must_fit(slot, slot.default, self.of(slot.default, facts), facts, facts)
            if declared and key in given.names:
                narrower = given.names[key]
                declared = narrower if declared.elements else declared.within(narrower)
            if declared is None:
                return None
            facts = facts.having(key, declared)
        return facts

    def _has_an_amount(self, body: Body, watch: d.Watch) -> bool:
        """A change of less than 1 is no event, unless a stronger exception makes it again."""
        rivals = self.book.dispatch.on(event_key(watch.event)).exceptions
        may_be_remade = isinstance(body, d.Exception_) and any(rival.beats for rival in rivals)
        return isinstance(watch.event, d.ChangeEvent) and not may_be_remade

    def admitted(self, body: Body, given: Facts) -> tuple[Facts | None, bool]:
        """The facts once its condition is met, and whether that is always so."""
        facts = self.entering(body, given)
        if facts is None or isinstance(body, d.Test) or not (test := condition_of(body)):
            return facts, facts is not None
        yes, no = self.split(test, facts)
        if yes is None:
            self.is_barred(body, test, facts)
        return yes, no is None

    def analyse(self, body: Body, given: Facts = Facts()) -> Interval | None:  # noqa: B008
        """Goes through all of it. Gives its result, or None if it never gets to its end."""
        outer = self.remaker, self.current
        self.remaker, self.current = body if isinstance(body, d.Exception_) else None, None
        try:
            facts, _ = self.admitted(body, given)
            if facts and isinstance(body, d.Declared):
                self.runs(body)
            return facts and self._through(body, facts)
        finally:
            self.remaker, self.current = outer

    def _through(self, body: Body, facts: Facts) -> Interval | None:
        match body:
            case d.Table():
                return self._table(body, facts)
            case d.Claim():
                return self.of(body.test, facts)
            case d.Modifier():
                return self.of(body.amount, facts)
            case d.Field(derived=True, value=value) if value:
                return self.of(value, facts)
            case d.Field(value=value) | d.Option(default=value):
                self.of_domain(body.domain, facts)
                self.of_parts(facts, body.unless if isinstance(body, d.Field) else None)
                start = value and self.of(value, facts)
                # A field with no default of its own starts as near 0 as its range allows.
                if value and start and body.domain.span and value.place != body.place:
                    self.must_fit(body, value, start, facts, facts)
            case d.List():
                for column in body.columns:
                    self.of_domain(column.domain, facts)
            case d.Rule() | d.Procedure() | d.Exception_() | d.Trigger() | d.Test():
                return self.block_analysis().result(body.body, facts, result_type(self.book, body))
        return None

    # Tables.

    def _table(self, table: d.Table, facts: Facts) -> Interval | None:
        self.look_up(table, table.on, table.place, facts)
        taken, results = facts.supposing(table.on), []
        if table.across:
            self._table(table.across, facts)
            taken = taken.supposing(table.across.on)
        for row in table.rows:
            for span in row.spans if not self.is_quiet else ():
                self.ends(span, facts)
            results += [self.of(cell, taken) for cell in table.cells(row)]
            self.of_parts(taken, None if isinstance(row.value, e.Words) else row.text)
        return either(*results) if results else None

    def look_up(self, table: d.Table, on: e.Expression, at: Place, facts: Facts) -> None:
        found = self.of(on, facts)
        if found.elements and table.reading != "sum":
            self.needs_dice(on.place, on, found, table.reading, facts)
        if not self.is_quiet:
            self.oblige(Hazard.TABLE_GAP, at, self._is_covered(table, looked_up(table, found)))

    def _is_covered(self, table: d.Table, number: Interval) -> bool:
        if any(not row.spans and not row.faces for row in table.rows):
            return True
        gaps = fixed_gaps(self.ctx, table)
        return gaps is not None and not any(map(number.meets, gaps))

    # Calls and events.

    def call(self, node: e.Call, facts: Facts) -> Interval | None:
        callee = self.book.find(d.Mechanic, node.name)
        assert isinstance(callee, Callee)
        is_pure = not isinstance(callee, d.Procedure)
        given = self.admit(callee, node.arguments, facts)
        variables = {variable.name: variable for variable in callee.variables}
        for binding in node.variables:
            slot, found = variables[binding.name], self.of(binding.value, facts)
            self.must_fit(slot, binding.value, found, facts, Facts(given), is_pure)
        if not is_pure:
            return self.called(callee, [*given.values()])
        is_long = isinstance(callee, d.Table) and len(callee.rows) > _FOLLOWED_ROWS
        arguments = [] if is_long or self.depth >= _FOLLOWED_CALLS else [*given.values()]
        depth = self.depth + 1 if arguments else 0
        key = (node.name, self.remaker and self.remaker.name, depth, *arguments)
        outer, self.depth = self.depth, depth
        try:
            return self.remembered(key, lambda: self._by_cases(callee, arguments))
        finally:
            self.depth = outer

    def _by_cases(self, callee: Callee, given: Sequence[Interval]) -> Interval | None:
        """The arguments that a modifier applies to are taken apart from the others."""
        watches = (modifier.watch for modifier in self.handlers(callee.name).modifiers)
        watch = next((watch for watch in watches if watch.guard), None)
        if not (watch and watch.guard and given):
            return self.called(callee, given)
        sides = self.split(watch.guard, _bound(watch.binders, given))
        cases = {(*(side.names[name] for name in watch.binders),): None for side in sides if side}
        found = [result for case in cases if (result := self.called(callee, case or given))]
        return either(*found) if found else None

    def called(self, callee: Callee, given: Sequence[Interval]) -> Interval | None:
        is_pure = not isinstance(callee, d.Procedure)
        results, is_plain = self.contest(callee.name, given, is_pure)
        if is_plain and is_pure:
            names = [parameter.name for parameter in callee.parameters]
            results.append(self.analyse(callee, _bound(names, given)))
        elif is_plain:
            results.append(self.perform(callee, given))
        if not (found := [result for result in results if result]):
            return None
        result = self.modified(callee.name, given, either(*found))
        self.afterwards(callee.name, [*given, result] if given or not callee.parameters else [])
        return result

    def contest(
        self, event: str, given: Sequence[Interval], is_pure: bool
    ) -> tuple[list[Interval | None], bool]:
        """The results of the exceptions that may catch an event, and whether it may get past."""
        results: list[Interval | None] = []
        rivals = self.handlers(event).exceptions
        for position, rival in enumerate(rivals):
            bound = _bound(rival.watch.binders, given)
            with self.quietly():
                facts, always = self.admitted(rival, bound)
            if facts and is_pure:
                results.append(self.analyse(rival, bound))
            elif facts:
                results.append(self.perform(rival, given))
            if always and self.prevails(rival, rivals[position + 1 :]):
                return results, False
        return results, True

    def modified(self, event: str, given: Sequence[Interval], total: Interval) -> Interval:
        for modifier in self.handlers(event).modifiers:
            with self.quietly():
                facts, always = self.admitted(modifier, _bound(modifier.watch.binders, given))
                if facts:
                    self.runs(modifier)
                    more = arithmetic.plus(total, self.of(modifier.amount, facts))
                    is_sure = always and not modifier.watch.during
                    total = more if is_sure else either(total, more)
        return total


def _bound(names: Sequence[str], given: Sequence[Interval]) -> Facts:
    return Facts(dict(zip(names, given, strict=False)))


def looked_up(table: d.Table, on: Interval) -> Interval:
    """The number that a table reads in a value."""
    if not on.elements:
        return on
    return arithmetic.total(on) if table.reading == "sum" else on.each


def fixed_gaps(ctx: EvalContext, table: d.Table) -> list[Interval] | None:
    """The whole numbers that no span of a row holds. None if the spans are not fixed."""

    def gaps() -> list[Interval] | None:
        with suppress(Fault):  # reported where it stands
            found, reach = [], -inf
            for low, high, _ in rows_of(ctx, table, {}).stretches:
                found += [Interval(reach + 1, low - 1)] if low > reach + 1 else []
                reach = max(reach, high)
            return found + [Interval(reach + 1, inf)] * (reach < inf)
        return None

    is_fixed = has_fixed_rows(ctx.cache, table)
    return ctx.cache.keep(("gaps", table.name, table.is_across), gaps) if is_fixed else None
