"""Expressions as formulas. What has no exact formula is an unknown within its interval."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from math import inf
from typing import Self, assert_never

from rulewright.analysis.budget import NODE
from rulewright.analysis.intervals import arithmetic
from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.intervals.facts import key_of
from rulewright.analysis.intervals.functions import hazard_of
from rulewright.analysis.mutability import is_repeatable
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.solver import bags, functions, terms
from rulewright.analysis.solver.bags import MOST_LISTED, Bag, Listed, Opaque, Value, memoized
from rulewright.analysis.solver.state import SymbolicState
from rulewright.analysis.solver.terms import FALSE, ONE, TRUE, ZERO, Shape, Term, number
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import Op
from rulewright.model.effects import CURRENT, named
from rulewright.model.traversal import children

_LISTED_ITEMS = 64


class Expressions(SymbolicState, ABC):
    @abstractmethod
    def call(self, node: e.Call) -> Value | None: ...

    @abstractmethod
    def derived(self, node: e.FieldRef, thing: Term) -> Value: ...

    @abstractmethod
    def look_up(self, read: e.Read) -> Value | None: ...

    @abstractmethod
    def make(self, kind: str, given: dict[str, Value]) -> Term: ...

    @abstractmethod
    def loop(self, node: e.Node, source: Bag, turn: Callable[[Self, Term], object]) -> None: ...

    def term(self, node: e.Expression) -> Term:
        value = self.value(node)
        return value if type(value) is Term else self.as_term(value, node.type)

    def bag(self, node: e.Expression) -> Bag:
        return self.as_bag(self.value(node), node.type)

    def value(self, node: e.Expression) -> Value:
        self.vocab.work.spend(NODE)
        return self._value(node) or self.any(node.type)

    def _value(self, node: e.Expression) -> Value | None:
        match node:
            case e.Local() | e.Variable():
                return self.names.get(key_of(node))
            case e.FieldRef():
                thing = self.term(node.thing)
                if self.book.field(node.kind, node.field).derived:
                    return self.derived(node, thing)
                address, key = node.address, (thing, *map(self.term, node.index))
                value = (cell := self.heap.cell(address))(key)
                self.log.reads[address, key, value] = cell
                return value
            case e.Apply():
                return self._applied(node)
            case e.Constant():
                return self.constant(node.value, node.type)
            case e.ConstRef():
                return self._evaluated(node)
            case e.OptionRef():
                return self.vocab.option(node.name)
            case e.Call():
                return self.call(node)
            case e.Conditional():
                test, yes, no = self.term(node.test), node.then, node.otherwise
                return self.branch(test, lambda fork: fork.value(yes), lambda fork: fork.value(no))
            case e.Within():
                return terms.between(self.term(node.value), *self.ends(node.span))
            case e.Count():
                pool, ends = self.bag(node.pool), self.ends(node.span)
                return pool.where(lambda face: terms.between(face, *ends)).size
            case e.Roll():
                return functions.rolled(self, self.term(node.count), node.die)
            case e.Read():
                return self.look_up(node)
            case e.Column():
                return self._column(node)
            case e.Items():
                items = self.book.find(d.List, node.list).items
                return self.numbers(ONE, number(len(items)), node.list)
            case e.Numbers():
                low, high = self.ends(node.span)
                return low and high and self.numbers(low, high, self.element(node.type).family)
            case e.Things():
                return self.things(node.kind)
            case e.The():
                return self.vocab.single(node.kind)
            case e.Current():
                return self.read(CURRENT)
            case e.Collection():
                return self._listed(node.type, [*map(self.term, node.elements)])
            case e.Each():
                return self._each(node)
            case e.New():
                given = {field.name: self.value(field.value) for field in node.fields}
                return self.make(node.kind, given)
            case e.Ask():
                self.visit(node.who, node.prompt)
                return self.chosen(node.domain)
            case e.Words(text=e.Text(parts=() | (str(),) as parts)):
                return self.vocab.text("".join(map(str, parts)))
            case e.Words():
                self.visit(node.text)
                return None
            case _:
                assert_never(node)

    def visit(self, *parts: e.Node | None) -> None:
        """For expressions, texts and ranges whose values do not matter."""
        for part in parts if not self.is_quiet else ():
            if isinstance(part, e.Expression):
                self.value(part)
            elif part:
                self.visit(*children(part))

    def ends(self, span: e.Span | None) -> tuple[Term | None, Term | None]:
        low = self.term(span.low) if span and span.low else None
        if not span or span.high is span.low:
            return low, low
        return low, self.term(span.high) if span.high else None

    # What is known when compiling.

    def constant(self, value: t.Value, type: t.Type) -> Value | None:
        if isinstance(type, t.PoolType):
            return None if value else Listed(self.element(type), [])
        match value:
            case bool():
                return TRUE if value else FALSE
            case int() | Fraction():
                return number(value)
            case t.ItemValue():
                return number(value.rank)
            case str():
                return self.vocab.text(value)
            case None:
                return ZERO
        of = type.of if isinstance(type, t.ManyType) else type
        return self._listed(type, [self.as_term(self.constant(part, of), of) for part in value])

    def _listed(self, type: t.Type, elements: list[Term]) -> Bag:
        listed = Listed(self.element(type), [(TRUE, element) for element in elements])
        if len(elements) > MOST_LISTED:
            return Opaque.any(listed.shape, Interval(1, len(elements)))
        return listed.distinct() if t.is_set(type) else listed

    def _evaluated(self, node: e.Expression) -> Value | None:
        with suppress(Fault):  # reported where it stands
            value = Interpreter(self.cache, {}, self.vocab.work).sure(node, {})
            return self.constant(value, node.type)
        return None

    def _column(self, node: e.Column) -> Value | None:
        item, items = self.term(node.item), self.book.find(d.List, node.list).items
        key = ("column", node.list, node.column, item)
        if key in self.log.shared:
            return self.log.shared[key]
        low, high = max(item.interval.low, 1), min(item.interval.high, len(items))
        interval = self.vocab.intervals.declared(node.list, node.column)
        if not 0 <= high - low < _LISTED_ITEMS:
            found = functions.unknown_of(self, key[:3], [item], node.type, interval)
        else:
            cells = [
                (number(listed.value.rank), self._evaluated(cell.value) or self.any(node.type))
                for listed in items[int(low) - 1 : int(high)]
                for cell in listed.columns
                if cell.name == node.column
            ]
            found = cells[0][1]
            for rank, value in cells:
                found = bags.choose(item.equals(rank), value, found)
        return self.log.shared.setdefault(key, found)

    # Collections.

    def numbers(self, low: Term, high: Term, family: str) -> Bag:
        least, most = low.interval.low, high.interval.high
        shape = Shape("Int", Interval(least, max(least, most)), family)
        if low.sort == "Real" or high.sort == "Real":
            return Opaque.any(shape._replace(interval=arithmetic.ANY))
        if most - least < MOST_LISTED:
            listed = map(number, range(int(least), int(most) + 1))
            return Listed(shape, [(terms.between(one, low, high), one) for one in listed], True)
        size = terms.greatest(high - low + ONE, ZERO)
        return Opaque.sized(shape, lambda value: terms.between(value, low, high), size, True)

    def things(self, kind: str) -> Bag:
        vocab, is_there = self.vocab, self.heap.cell(kind)
        shape = self.element(t.ManyType(t.ThingType(kind)))
        if vocab.is_seated(kind):
            return Listed(shape, [(seat <= vocab.players, seat) for seat in vocab.seats], True)
        if self.book.find(d.Kind, kind).single:
            return bags.single(vocab.single(kind), shape)
        if (key := ("things", is_there)) not in self.log.shared:
            size = terms.unknown(Shape("Int", arithmetic.SOME))
            self.log.shared[key] = Opaque.tied(
                shape, lambda thing: self.as_term(is_there((thing,)), t.TRUTH), size, True
            )
        return self.as_bag(self.log.shared[key], t.ManyType(t.ThingType(kind)))

    def _each(self, node: e.Each) -> Bag:
        source, type = self.bag(node.source), node.value.type
        effects, uses = self.vocab.summary(node.value, node.guard)

        def turn(state: Self, element: Term) -> Value | None:
            state.bind(node.name, element)
            test = state.term(node.guard) if node.guard else TRUE
            return state.when(test, lambda fork: fork.value(node.value))

        if not is_repeatable(effects):
            found: list[Interval] = []

            def noted(state: Self, element: Term) -> None:
                found.append(state.as_term(turn(state, element), type).interval)

            self.loop(node, source, noted)
            values = source.size.interval.of(arithmetic.either(*found))
            shape = self.vocab.element(node.type, values, self.log.made)
            size = terms.unknown(Shape("Int", Interval(0, values.high)))
            size.stating(lambda _: size <= source.size if node.guard else size.equals(source.size))
            return Opaque.tied(shape, bags.predicate(shape), size, False)
        if not self.is_quiet and self.vocab.watched:
            turn(self.fork(source.size > ZERO), source.element())
        cells = map(self.heap.cell, sorted(named(effects, "reads")))
        outer = (self.names.get(name) for name in uses if name != node.name)
        if (key := (id(node), source, self.running, *outer, *cells)) not in self.log.shared:
            self.log.shared[key] = self.quiet()._comprehension(node, source)
        return self.as_bag(self.log.shared[key], node.type)

    def _comprehension(self, node: e.Each, source: Bag) -> Bag:
        def for_element(part: e.Expression) -> bags.Test:
            return memoized(lambda element: self.fork().bind(node.name, element).term(part))

        if node.guard:
            source = source.where(for_element(node.guard))
        if isinstance(node.value, e.Local) and node.value.name == node.name:
            return source
        change, shape = for_element(node.value), self.element(node.type)
        if not isinstance(source, Listed):
            sample = change(terms.unknown(source.shape))
            shape = shape._replace(interval=sample.interval, sort=sample.sort)
        return source.mapped(change, shape)

    # Answers and arguments.

    def chosen(
        self, domain: e.Domain, within: Interval | None = None, is_argument: bool = False
    ) -> Value:
        """Any answer that a player may give. With none, the action is refused."""
        type = domain.type
        if isinstance(type, t.ManyType | t.PoolType):
            found = self._several_of(domain)
            self.assume(terms.between(found.size, *self.ends(domain.how_many)))
            return found
        low, high = self.ends(domain.span)
        among = self.choices(domain)
        interval = Interval(low.interval.low if low else -inf, high.interval.high if high else inf)
        if among and not isinstance(type, t.MaybeType):
            interval = among.shape.interval
        is_possible = interval.low <= interval.high
        value = self.as_term(self.any(type, interval if is_possible else None), type)
        if within:
            shape = Shape(value.sort, value.interval.within(within) or within, value.family)
            value = terms.unknown(shape)
        if isinstance(type, t.NumberType):
            self.log.inputs.append(value)
        if is_argument:
            self.assume(terms.between(value, low, high) & self.is_among(value, type, among))
        elif not self.is_quiet:  # as an axiom it burdens only the questions that use the answer
            here, fits = self.here, terms.between(value, low, high)
            value.stating(lambda _: here.implies(fits & self.is_among(value, type, among)), depth=1)
        return value

    def _several_of(self, domain: e.Domain) -> Bag:
        type = domain.type
        if domain.among:
            return self.bag(domain.among).part()
        if isinstance(type, t.PoolType) and type.die:
            return functions.rolled(self, terms.unknown(Shape("Int", arithmetic.SOME)), type.die)
        return self.as_bag(self.any(type), type)

    def choices(self, domain: e.Domain) -> Bag | None:
        """What a single value must be among."""
        if domain.among:
            return self.bag(domain.among)
        kind = t.kind_held(domain.type)
        return self.things(kind) if kind else None

    def is_among(self, value: Term, type: t.Type, among: Bag | None) -> Term:
        is_none = value.equals(ZERO) if isinstance(type, t.MaybeType) else FALSE
        return is_none | among.has(value) if among else TRUE

    # Operators.

    def _applied(self, node: e.Apply) -> Value | None:
        op, operands = node.op, node.operands
        if op is Op.AND or op is Op.OR:
            left, rest = self.term(operands[0]), operands[1]
            if op is Op.AND:
                return self.when(left, lambda fork: fork.term(rest), FALSE)
            return self.branch(left, lambda _: TRUE, lambda fork: fork.term(rest))
        if op is Op.CHANCE or op is Op.MEAN:
            sample = self.fork().term(operands[0])
            return terms.unknown(Shape("Real", sample.interval))
        values = [self.value(operand) for operand in operands]
        if not self.is_quiet and (hazard := hazard_of(node)):
            self.oblige(hazard, node.place, lambda: functions.succeeds(self, node, values))
        return functions.applied(self, node, values)
