"""The interval of an expression, from those of all that it reads.

It holds every value that the expression can have, and perhaps others. So it can show that nothing
goes wrong, but never that something does: where it cannot rule a fault out, it leaves that open.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from math import inf
from typing import NamedTuple, assert_never

from rulewright import limits
from rulewright.analysis.budget import NODE
from rulewright.analysis.intervals import arithmetic, functions
from rulewright.analysis.intervals.arithmetic import (
    ANY,
    SOME,
    THING,
    ZERO,
    Interval,
    either,
    exactly,
)
from rulewright.analysis.intervals.facts import Facts, key_of
from rulewright.analysis.intervals.guards import Guards
from rulewright.analysis.obligations import Hazard, Obligation, stops_at_misfit
from rulewright.analysis.odds.context import EvalContext
from rulewright.analysis.odds.domains import outside
from rulewright.analysis.odds.operators import TOO_GREAT
from rulewright.analysis.odds.pools import no_dice, too_many_dice
from rulewright.analysis.odds.rolls import one_die
from rulewright.analysis.odds.values import by_zero
from rulewright.messages import Diagnostic, Fault, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.model.traversal import children
from rulewright.runtime import notation

Judge = Callable[[Interval], Diagnostic | None]


class Suspect(NamedTuple):
    """A value that may be one that its use cannot take. For a pool, the value is its size."""

    place: Place
    subject: e.Expression
    interval: Interval
    facts: Facts
    judge: Judge | None = None
    """The fault, if every value in an interval is one. With no judge, only a run can tell."""


class Expressions(Guards):
    def __init__(self, ctx: EvalContext) -> None:
        super().__init__(ctx)
        self.obligations: dict[Obligation, bool] = {}
        """Each that was met, and whether it is shown to be safe."""
        self.suspects: list[Suspect] = []
        self.spans: list[e.Span] = []
        """The ranges met whose ends are not both written out."""

    @abstractmethod
    def declared(self, address: str, column: str | None = None) -> Interval:
        """Of an option, a field, a column or a table, whatever it is asked with."""

    @abstractmethod
    def call(self, node: e.Call, facts: Facts) -> Interval | None:
        """None for a call that never comes back."""

    @abstractmethod
    def look_up(self, table: d.Table, on: e.Expression, at: Place, facts: Facts) -> None: ...

    def things(self, kind: str) -> Interval:
        seats = self.book.seats
        return Interval(seats.fewest, seats.most) if seats and seats.kind == kind else SOME

    def make(self, kind: str, given: dict[str, Interval]) -> None:
        """Called at a `new`."""

    def oblige(self, hazard: Hazard, place: Place, is_safe: bool) -> None:
        if not self.is_quiet:
            obligation = Obligation(hazard, place)
            self.obligations[obligation] = is_safe and self.obligations.get(obligation, True)

    def suspect(self, suspect: Suspect) -> None:
        if not self.is_quiet:
            self.suspects.append(suspect)

    # Types and domains.

    def of_type(self, type: t.Type) -> Interval:
        match type:
            case t.TruthType():
                return arithmetic.EITHER
            case t.ThingType():
                return THING
            case t.ItemType():
                return Interval(1, max(len(self.book.find(d.List, type.list).items), 1))
            case t.MaybeType():
                return Interval(0, self.of_type(type.of).high)
            case t.ManyType():
                return SOME.of(self.of_type(type.of))
            # A pool's die says how it is rerolled, not what `showing` put in it.
            case t.PoolType() | t.DiceType():
                return SOME.of(ANY)
        return ANY

    def as_type(self, interval: Interval, type: t.Type) -> Interval:
        if not isinstance(type, t.ManyType | t.PoolType | t.DiceType):
            whole = self.of_type(type)
            return (not interval.elements and interval.within(whole)) or whole
        if not interval.elements:
            return self.of_type(type)
        if t.is_set(type):  # repeats are dropped
            return Interval(min(interval.low, 1), interval.high, interval.elements)
        return interval

    def of_domain(self, domain: e.Domain, facts: Facts) -> Interval:
        among = domain.among and self.of(domain.among, facts)
        if isinstance(domain.type, t.ManyType | t.PoolType):
            size = self._spanned(domain.how_many, facts).within(SOME) or ZERO
            return size.of((among or self.of_type(domain.type)).each)
        if among and not isinstance(domain.type, t.MaybeType):
            return self.as_type(among.each, domain.type)
        return self._spanned(domain.span, facts) if domain.span else self.of_type(domain.type)

    def of_answer(self, domain: e.Domain, facts: Facts) -> Interval:
        """A player who is asked for dice can only name faces that they have."""
        found = self.of_domain(domain, facts)
        if isinstance(domain.type, t.PoolType) and domain.type.die and not domain.among:
            return found.of(self.of_die(domain.type.die))
        return found

    def ends(self, span: e.Span, facts: Facts) -> tuple[Interval, Interval]:
        low = self.of(span.low, facts) if span.low else exactly(-inf)
        if span.high is span.low and span.low:
            return low, low
        is_worked_out = span.low and span.high and {type(span.low), type(span.high)} != {e.Constant}
        if is_worked_out and not self.is_quiet:
            self.spans.append(span)
        return low, self.of(span.high, facts) if span.high else exactly(inf)

    def _spanned(self, span: e.Span | None, facts: Facts) -> Interval:
        match span:
            case None:
                return ANY
            case e.Span(e.Constant(int(least)), e.Constant(int(most))) if least <= most:
                return Interval(least, most)
        low, high = self.ends(span, facts)
        if low.high > high.low:  # a number whose ends have crossed stands at one of them
            return either(*(end for end in (low, high) if end.low != inf and end.high != -inf))
        return Interval(low.low, high.high)

    def of_die(self, die: t.Die) -> Interval:
        faces = one_die(self.ctx.work, die) if die.explosions or die.is_modified else die.faces
        self.ctx.work.spend(len(faces) // 8)
        return Interval(min(faces), max(faces))

    # Expressions.

    def of(self, node: e.Expression, facts: Facts) -> Interval:
        self.ctx.work.spend(NODE)
        if type(node) is e.Constant and type(value := node.value) is int:  # half of all nodes
            return Interval(value, value)
        match node:
            case e.Local():
                return facts.names.get(node.name) or self.of_type(node.type)
            case e.Apply():
                return self._applied(node, facts)
            case e.FieldRef():
                return self._field(node, facts)
            case e.Constant():
                return self._constant(node.value, node.type)
            case e.Variable():
                return facts.names.get(key_of(node)) or self.of_type(node.type)
            case e.ConstRef():
                try:
                    return self._constant(self.ctx.const(node.name), node.type)
                except Fault:
                    return self.of_type(node.type)
            case e.OptionRef():
                return facts.names.get(key_of(node)) or self.declared(node.name)
            case e.Call():
                result = self.call(node, facts) or self.of_type(node.type)
                return self.narrowed(node, facts) or result
            case e.Roll():
                return self._roll(node, facts)
            case e.Conditional():
                yes, no = self.split(node.test, facts)
                branches = ((node.then, yes), (node.otherwise, no))
                found = [self.of(branch, inner) for branch, inner in branches if inner]
                return either(*found) if found else self.of_type(node.type)
            case e.Within():
                return arithmetic.inside(self.of(node.value, facts), *self.ends(node.span, facts))
            case e.Count():
                pool = self.of(node.pool, facts)
                counts = arithmetic.inside(pool.each, *self.ends(node.span, facts))
                return arithmetic.times(pool, counts)
            case e.Read():
                self.look_up(self.book.find(d.Table, node.table), node.pool, node.place, facts)
                result = self.declared(node.table)
            case e.Column():
                self.of(node.item, facts)
                result = self.narrowed(node, facts) or self.declared(node.list, node.column)
            case e.Items():
                items = len(self.book.find(d.List, node.list).items)
                result = exactly(items).of(Interval(1, max(items, 1)))
            case e.Things():
                result = self.narrowed(node, facts) or self.things(node.kind).of(THING)
            case e.Numbers():
                low, high = self.ends(node.span, facts)
                if self.spans and self.spans[-1] is node.span:  # it may be empty
                    self.spans.pop()
                size = Interval(high.low - low.high + 1, high.high - low.low + 1)
                result = size.of(Interval(low.low, max(low.low, high.high)))
            case e.Collection():
                elements = [self.of(element, facts) for element in node.elements]
                result = exactly(len(elements)).of(either(*elements))
            case e.Each():
                source = self.of(node.source, facts)
                inner = self.looping(node.name, node.source, source, node.guard, facts)
                if inner is None:
                    return ZERO.of(self.of_type(node.value.type))
                size = Interval(0, source.high) if node.guard else source
                result = size.of(self.of(node.value, inner))
            case e.Ask():
                self.of_parts(facts, node.who, node.prompt)
                result = self.of_answer(node.domain, facts)
            case e.New():
                given = {field.name: self.of(field.value, facts) for field in node.fields}
                self.make(node.kind, given)
                return self.of_type(node.type)
            case e.Words() | e.The() | e.Current():
                self.of_parts(facts, *children(node))
                return self.of_type(node.type)
            case _:
                assert_never(node)
        return self.as_type(result, node.type)

    def _constant(self, value: t.Value, type: t.Type) -> Interval:
        """Dice that are not rolled yet have the interval of the pool that they give."""
        if not (isinstance(type, t.DiceType) and isinstance(value, str)):
            return arithmetic.interval_of(value)
        (terms, bonus), pool = notation.terms_of(value), ZERO.of(ANY)
        for count, name, keep in terms:
            if not name.removeprefix("d").isdigit():
                return self.of_type(type)
            faces, kept = notation.die_named(name).faces, min(count, int(keep[2:] or count))
            pool = arithmetic.joined(pool, exactly(kept).of(Interval(min(faces), max(faces))))
        if not pool.high:
            return exactly(int(bool(bonus))).of(exactly(bonus))
        return pool.of(either(pool.each, arithmetic.plus(pool.each, exactly(bonus))))

    def of_parts(self, facts: Facts, *parts: e.Node | None) -> None:
        """Goes through expressions, and texts and ranges, whose values do not matter."""
        for part in parts:
            if isinstance(part, e.Typed):
                self.of(part, facts)  # type: ignore[arg-type]
            elif part:
                self.of_parts(facts, *children(part))

    def _field(self, node: e.FieldRef, facts: Facts) -> Interval:
        self.of(node.thing, facts)
        if node.index:
            self.admit(self.book.field(node.kind, node.field), node.index, facts)
        return self.narrowed(node, facts) or self.declared(node.address)

    def _applied(self, node: e.Apply, facts: Facts) -> Interval:
        op = node.op
        if op is Op.AND or op is Op.OR:
            yes, no = self.split(node, facts)
            return arithmetic.truth(no is None, yes is not None)
        operands = [self.of(operand, facts) for operand in node.operands]
        if (hazard := functions.hazard_of(node)) is Hazard.ARGUMENT:
            fitting = self._in_range(node, operands, facts)
            operands[0] = fitting if op is Op.INSIDE else operands[0]
        elif hazard:
            self._risk(hazard, node, operands[-1], facts)
        if op is Op.REROLL and isinstance(node.type, t.PoolType) and node.type.die:
            return operands[0].of(self.of_die(node.type.die))
        result = functions.applied(op, operands, self.book.rounding)
        if result is None:
            return self.of_type(node.type)
        if not isinstance(node.type, t.NumberType):
            return self.as_type(result, node.type)
        low, high, _ = result
        if -inf < low <= -TOO_GREAT or TOO_GREAT <= high < inf or low >= TOO_GREAT:
            self.suspect(Suspect(node.place, node, result, facts))
        return arithmetic.manageable(result)

    def _risk(self, hazard: Hazard, node: e.Apply, last: Interval, facts: Facts) -> None:
        """But for `distance`, these fail when their last operand is 0, `none` or empty."""
        if hazard is Hazard.NO_DICE:
            self.needs_dice(node.place, node.operands[0], last, node.op.value, facts)
        elif node.op is not Op.DISTANCE:
            self.oblige(hazard, node.place, not (last.holds(0) or functions.narrower_kind(node)))
        elif self.book.board and self.book.board.one_way:
            self.oblige(hazard, node.place, False)
        if hazard is Hazard.DIVISOR and last.holds(0):

            def judge(divisor: Interval) -> Diagnostic | None:
                return by_zero(node) if divisor == ZERO else None

            self.suspect(Suspect(node.place, node.operands[1], last, facts, judge))

    def _in_range(self, node: e.Apply, operands: list[Interval], facts: Facts) -> Interval:
        """For a function that fails unless one of its numbers is in a range. Gives what fits."""
        if node.op is Op.INSIDE:
            name, low, high = (getattr(part, "value", None) for part in node.operands[1:])
            safe = allowed = Interval(-inf if low is None else low, inf if high is None else high)
        elif node.op is Op.AT:
            name, safe, allowed = "[…]", Interval(1, operands[0].low), Interval(1, operands[0].high)
        else:
            name, safe, allowed = "sides", Interval(1, limits.FACES), Interval(1, limits.FACES)

        def judge(number: Interval) -> Diagnostic | None:
            if number.meets(allowed) or allowed.high < allowed.low:
                return None
            value, legal = number.spelled(), allowed.spelled()
            title = say("out-of-range.can-be", name=name or "", value=value, range=legal)
            return Diagnostic(title, node.place)

        given = operands[at := int(node.op is not Op.INSIDE)]
        fits = safe.low <= given.low and given.high <= safe.high
        self.oblige(Hazard.ARGUMENT, node.place, fits)
        if not fits:
            self.suspect(Suspect(node.place, node.operands[at], given, facts, judge))
        return given.within(allowed) or allowed

    def needs_dice(
        self, place: Place, pool: e.Expression, dice: Interval, reading: str, facts: Facts
    ) -> None:
        def judge(size: Interval) -> Diagnostic | None:
            return no_dice(place, pool.place, reading) if size == ZERO else None

        self.oblige(Hazard.NO_DICE, place, dice.low > 0)
        if dice.low < 1:
            self.suspect(Suspect(place, pool, dice.size, facts, judge))

    def _roll(self, node: e.Roll, facts: Facts) -> Interval:
        def judge(count: Interval) -> Diagnostic | None:
            return too_many_dice(node, int(count.low)) if count.low > limits.DICE else None

        count = self.of(node.count, facts)
        if limits.DICE < count.high < inf:  # an open range asks for no number in particular
            self.suspect(Suspect(node.place, node.count, count, facts, judge))
        if node.die.modifiers.apart:  # each explosion is one more die
            most = count.high * (1 + node.die.explosions)
            return Interval(count.low, most).of(Interval(min(node.die.faces), max(node.die.faces)))
        return count.of(self.of_die(node.die))

    # Arguments.

    def admit(
        self, callee: d.Mechanic | d.Field, arguments: tuple[e.Expression, ...], facts: Facts
    ) -> dict[str, Interval]:
        """The intervals of some arguments, each of which must fit its parameter."""
        given: dict[str, Interval] = {}
        for parameter, argument in zip(callee.parameters, arguments, strict=True):
            found = self.as_type(self.of(argument, facts), parameter.type)
            given[parameter.name], is_fatal = found, stops_at_misfit(callee, parameter)
            is_judged = isinstance(callee, d.Mechanic)
            self.must_fit(parameter, argument, found, facts, Facts(given), is_fatal, is_judged)
        return given

    def must_fit(
        self,
        slot: d.Parameter | d.Option | d.Field,
        value: e.Expression,
        given: Interval,
        facts: Facts,
        beside: Facts,
        is_fatal: bool = False,
        is_judged: bool = True,
    ) -> None:
        """`beside` holds the other arguments, which the slot's range may use.

        A misfit `is_fatal` where it stops the engine, and is not just refused or cut to size.
        """
        domain, span, judge = slot.domain, slot.domain.span, None
        if self.is_quiet:
            return
        if isinstance(domain.type, t.PoolType):
            if given.low < 1:
                self.suspect(Suspect(value.place, value, given.size, facts))
            return
        if span and isinstance(domain.type, t.NumberType):
            with self.quietly():
                low, high = self.ends(span, beside)
            allowed = Interval(low.low, high.high)
            fits = arithmetic.inside(given, low, high) == arithmetic.YES

            def judge(interval: Interval) -> Diagnostic | None:
                if interval.meets(allowed):
                    return None
                shown = interval.spelled()
                return outside(slot.name, domain, shown, allowed.spelled(), value.place)

        elif domain.among:
            given, fits = ANY, False
        else:
            return
        if is_fatal:
            self.oblige(Hazard.ARGUMENT, value.place, fits)
        if is_judged and not fits:
            self.suspect(Suspect(value.place, value, given, facts, judge))
