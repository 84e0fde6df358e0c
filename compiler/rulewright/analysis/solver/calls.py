"""Calls and events in a symbolic run. A body is gone through anew wherever it is called."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Self

from rulewright.analysis.intervals.bodies import Callee, fixed_gaps, result_type
from rulewright.analysis.obligations import Hazard, stops_at_misfit
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.odds.mentions import variable_key
from rulewright.analysis.solver import bags, terms
from rulewright.analysis.solver.bags import Bag, Listed, Value
from rulewright.analysis.solver.expressions import Expressions
from rulewright.analysis.solver.heap import Heap
from rulewright.analysis.solver.state import Exit, Step
from rulewright.analysis.solver.terms import FALSE, TRUE, Term, number
from rulewright.analysis.solver.vocabulary import WON
from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.dispatch import Handlers, condition_of, watch_of
from rulewright.model.traversal import walk

_LISTED_ROWS = 32


def running(block: s.Block) -> Step[Calls]:
    return lambda state: state.block(block)


def _bound(watcher: d.Declared, values: Sequence[Value]) -> dict[str, Value]:
    """An event's values, by the names that a watcher gives them."""
    watch = watch_of(watcher)
    return dict(zip(watch.binders if watch else (), values, strict=False))


class Calls(Expressions):
    @abstractmethod
    def block(self, block: s.Block) -> None: ...

    @abstractmethod
    def havoc(self, node: e.Node) -> None:
        """All that a body may write becomes unknown."""

    @abstractmethod
    def collect(self, before: Heap, made: int, first_write: int) -> None: ...

    def inside(self, names: dict[str, Value], body: Step[Self]) -> Value | None:
        """Runs a body with its own names, and joins the ways out of it."""
        inner = self.fork()
        inner.outer, inner.path, inner.names, inner.exits = self.here, TRUE, names, []
        inner.remaker, inner.may_refuse = None, False
        value = body(inner)
        *exits, (path, heap, value) = [*inner.exits, Exit(inner.path, inner.heap, value)]
        for exit in exits:
            heap = exit.heap if path is FALSE else exit.heap.otherwise(exit.path, heap)
            if exit.value and value and path is not FALSE:
                value = bags.choose(exit.path, exit.value, value)
            else:
                value = exit.value or value
            path |= exit.path
        if heap is not self.heap or path is FALSE or inner.may_refuse:
            self.assume(path)
        self.heap = heap
        return value

    def value_with(self, names: dict[str, Value], node: e.Expression | None) -> Value | None:
        """An expression of another body, with that body's names."""
        return self.inside(names, lambda state: state.value(node)) if node else None

    def derived(self, node: e.FieldRef, thing: Term) -> Value:
        field = self.book.field(node.kind, node.field)
        names = self._arguments(field, [*map(self.value, node.index)], node.index, {"me": thing})
        return self.value_with(names, field.value) or self.any(node.type)

    def _arguments(
        self,
        callee: d.Mechanic | d.Field,
        values: Sequence[Value],
        sources: Sequence[e.Expression],
        names: dict[str, Value],
    ) -> dict[str, Value]:
        for parameter, value, source in zip(callee.parameters, values, sources, strict=True):
            self._fit(callee, parameter, value, source.place, names)
            names[parameter.name] = value
        return names

    def _fit(
        self,
        callee: d.Mechanic | d.Field,
        slot: d.Parameter,
        value: Value,
        at: Place,
        names: dict[str, Value],
    ) -> None:
        domain, is_action = slot.domain, callee.sort == "action"
        if self.is_quiet or not isinstance(value, Term):
            return
        if domain.span or domain.among or is_action:

            def fits(state: Self) -> Term:
                is_inside = terms.between(value, *state.ends(domain.span))
                return is_inside & state.is_among(value, domain.type, state.choices(domain))

            test = self.as_term(self.inside({**names}, fits), t.TRUTH)
            variables = callee.variables if isinstance(callee, d.Procedure) else ()
            is_variable = any(slot is variable for variable in variables)
            if stops_at_misfit(callee, slot) and not is_variable:
                self.oblige(Hazard.ARGUMENT, at, lambda: test)
            if isinstance(callee, d.Mechanic) and not isinstance(domain.type, t.MaybeType):
                self.assume(test)

    def call(self, node: e.Call) -> Value | None:
        callee = self.book.find(d.Mechanic, node.name)
        assert isinstance(callee, Callee)
        self.vocab.entered.add(node.name)
        values = [self.value(argument) for argument in node.arguments]
        given = {variable_key(bound.name): self.value(bound.value) for bound in node.variables}
        names = self._arguments(callee, values, node.arguments, {})
        for binding in node.variables:
            [slot] = (variable for variable in callee.variables if variable.name == binding.name)
            value = given[variable_key(slot.name)]
            self._fit(callee, slot, value, binding.value.place, names | given)
        return self.called(callee, values, given)

    def called(
        self, callee: Callee, values: Sequence[Value], variables: dict[str, Value]
    ) -> Value | None:
        def plain(state: Self) -> Value | None:
            names = dict(zip((slot.name for slot in callee.parameters), values, strict=True))
            return state.body(callee, names | variables)

        handlers, outer = self.handlers(callee.name), self.running
        if not handlers:
            return plain(self)
        self.running = (*outer, callee.name) if callee.name in self.book.dispatch.awaited else outer
        result = self.contest(handlers.exceptions, values, plain)
        self.running = outer
        if handlers.modifiers:
            result = self.modified(handlers, values, self.as_term(result, callee.type))
        self.afterwards(handlers, [*values, result or self.any(callee.type)])
        return result

    def body(
        self, body: Callee | d.Exception_ | d.Trigger, names: dict[str, Value]
    ) -> Value | None:
        def run(state: Self) -> Value | None:
            state.remaker = body if isinstance(body, d.Exception_) else None
            state.may_refuse = not isinstance(body, d.Rule | d.Table)
            if body.name in self.book.dispatch.awaited or not isinstance(body, Callee):
                state.running = (*self.running, body.name)
            if isinstance(body, d.Table):
                state.ask_variables(body, body)
                return state._rows(body, body.on, body.place)
            for statement in body.body:
                state.ask_variables(body, statement)
                state.block((statement,))
            return None

        if not (isinstance(body, d.Trigger) and body.name in self.running):
            before, made, writes = self.heap, self.log.made, len(self.log.writes)
            result = self.inside(names, run)
            if self.log.made > made:
                self.collect(before, made, writes)
            return result
        # A trigger that sets itself off: one more run, from any state, stands for all the rest.
        self.havoc(body)
        if self.running.count(body.name) == 1:
            anywhere = self.fork()
            anywhere.may_be_running = bags.memoized(lambda _: terms.unknown())
            anywhere.inside({}, run)
            self.havoc(body)
        return None

    def ask_variables(self, owner: d.Mechanic, user: e.Node) -> None:
        """Each is settled just before the first line that uses it."""
        for node in walk(user) if owner.variables else ():
            if isinstance(node, e.Variable) and (key := variable_key(node.name)) not in self.names:
                [slot] = (variable for variable in owner.variables if variable.name == node.name)
                self.bind(key, self.any(node.type))
                self.ask_variables(owner, slot.domain)
                self.bind(key, self.chosen(slot.domain))

    # Events.

    def handlers(self, event: str) -> Handlers:
        return self.book.dispatch.on(event, self.remaker)

    def is_running(self, name: str) -> Term:
        return TRUE if name in self.running else self.may_be_running(name)

    def applies(self, watcher: d.Declared, names: dict[str, Value]) -> Term:
        watch, test = watch_of(watcher), condition_of(watcher)
        is_due = terms.some(map(self.is_running, watch.during)) if watch and watch.during else TRUE
        if isinstance(watcher, d.Exception_):
            is_due &= ~self.is_running(watcher.name)
        elif isinstance(watcher, d.Trigger):
            is_due &= ~self.read(WON)
        if test is None:
            return is_due
        holds = self.when(is_due, lambda state: state.value_with(names, test), FALSE)
        return self.as_term(holds, t.TRUTH)

    def contest(
        self, rivals: Sequence[d.Exception_], values: Sequence[Value], plain: Step[Self]
    ) -> Value | None:
        if not rivals:
            return plain(self)
        rival, names = rivals[0], _bound(rivals[0], values)

        def prevail(state: Self) -> Value | None:
            # The trace names the weaker ones that would have applied, so those are tried too.
            for weaker in rivals[1:] if not state.is_quiet else ():
                state.fork().applies(weaker, _bound(weaker, values))
            return state.body(rival, names) or state.any(result_type(self.book, rival))

        applies = self.applies(rival, names)
        return self.branch(applies, prevail, lambda fork: fork.contest(rivals[1:], values, plain))

    def modified(self, handlers: Handlers, values: Sequence[Value], total: Term) -> Term:
        for modifier in handlers.modifiers:
            names = _bound(modifier, values)
            amount = partial(Calls.value_with, names=names, node=modifier.amount)
            bonus = self.when(self.applies(modifier, names), amount, terms.ZERO)
            total += self.as_term(bonus, t.WHOLE)
        return total

    def afterwards(self, handlers: Handlers, values: Sequence[Value]) -> None:
        for trigger in handlers.triggers:
            self.fire(trigger, _bound(trigger, values))

    def fire(self, trigger: d.Trigger, names: dict[str, Value], given: int = 0) -> None:
        """Runs it for each of its things and items whose condition holds."""
        self.vocab.entered.add(trigger.name)
        if given == len(trigger.parameters):
            self.when(self.applies(trigger, names), lambda state: state.body(trigger, names))
            return
        parameter = trigger.parameters[given]
        source = self.inside(names, lambda state: state.all_of(parameter.domain))

        def turn(state: Self, value: Term) -> None:
            state.fire(trigger, {**names, parameter.name: value}, given + 1)

        self.loop(trigger, self.as_bag(source, t.ManyType(parameter.type)), turn)

    def all_of(self, domain: e.Domain) -> Bag | None:
        """Every value of a domain. None where that is not known."""
        type, shape = domain.type, self.element(t.ManyType(domain.type))
        if isinstance(type, t.ManyType | t.PoolType | t.MaybeType):
            return None
        if among := self.choices(domain):
            return among.distinct()
        if type == t.TRUTH:
            return Listed(shape, [(TRUE, TRUE), (TRUE, FALSE)], True)
        if isinstance(type, t.ItemType):
            return self.bag(e.Items(type.list, type=t.ManyType(type), place=domain.place))
        low, high = self.ends(domain.span)
        return self.numbers(low, high, shape.family) if low and high else None

    # Tables.

    def look_up(self, read: e.Read) -> Value | None:
        table, pool = self.book.find(d.Table, read.table), self.value(read.pool)
        return self.inside({}, lambda state: state._rows(table, read.pool, read.place, pool))

    def _rows(
        self, table: d.Table, on: e.Expression, at: Place, found: Value | None = None
    ) -> Value | None:
        found = found or self.value(on)
        pool = found if isinstance(found, Bag) else None
        if pool and table.reading != "sum":
            self.oblige(Hazard.NO_DICE, on.place, lambda: pool.size > terms.ZERO)
            found = pool.extreme(table.reading == "highest")
        elif pool:
            found = pool.total
        key, column = terms.as_sort(self.as_term(found, on.type), "Int"), None
        if across := table.across:
            column = self.as_term(self._rows(across, across.on, across.place), t.WHOLE)
        if len(table.rows) > _LISTED_ROWS:
            return self._long(table, key, at)
        rows = sorted(table.rows, key=lambda row: (not row.faces, not row.spans))
        tests = [self._matches(row, key, pool) for row in rows]
        self.oblige(Hazard.TABLE_GAP, at, lambda: terms.some(tests))

        ways = [partial(Calls._row, table=table, row=row, column=column) for row in rows]
        return self.first_of(iter(tests), ways)

    def _row(self, table: d.Table, row: d.Row, column: Term | None) -> Value | None:
        self.visit(None if isinstance(row.value, e.Words) else row.text)
        cells = [partial(Calls.value, node=cell) for cell in table.cells(row)]
        tests = (column.equals(number(at)) if column else terms.unknown() for at in count(1))
        return self.first_of(tests, cells)

    def _matches(self, row: d.Row, key: Term, pool: Bag | None) -> Term:
        if row.faces and pool:
            wanted = sorted(Counter(row.faces).items())
            return terms.every(
                number(times) <= pool.where(number(face).equals).size for face, times in wanted
            )
        spans = map(self.ends, row.spans)
        ends = ([end and terms.as_sort(end, "Int") for end in span] for span in spans)
        return terms.some(terms.between(key, *pair) for pair in ends) if row.spans else TRUE

    def _long(self, table: d.Table, key: Term, at: Place) -> Value:
        """Which row comes up is left unknown."""
        gaps = fixed_gaps(Interpreter(self.cache, {}, self.vocab.work), table)
        tests = [terms.unknown()] if gaps is None else [terms.within(key, gap) for gap in gaps]
        self.oblige(Hazard.TABLE_GAP, at, lambda: ~terms.some(tests))
        for row in table.rows if not self.is_quiet else ():
            if not isinstance(row.value, e.Constant):
                self.when(terms.unknown(), partial(Calls._row, table=table, row=row, column=None))
        interval = None if table.is_across else self.vocab.intervals.declared(table.name)
        return self.any(table.type, interval)
