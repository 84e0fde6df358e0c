"""What each statement can put in a field, and whether play can get past it."""

from __future__ import annotations

from math import inf

from rulewright.analysis.intervals import arithmetic
from rulewright.analysis.intervals.arithmetic import ONE, Interval
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.intervals.statements import BlockAnalysis
from rulewright.analysis.invariants.fields import FieldIntervals
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.dispatch import ending, event_key


class WriteAnalysis(BlockAnalysis):
    def __init__(self, reach: FieldIntervals) -> None:
        super().__init__(reach)
        self._reach = reach

    def statement(self, statement: s.Statement, facts: Facts) -> Facts | None:
        self._reach.fixpoint.visit.reached[id(statement)] = facts
        return super().statement(statement, facts)

    def store(self, target: e.FieldRef, value: Interval) -> None:
        self._reach.store(self._reach.book.field(target.kind, target.field), value)

    def effect(self, statement: s.Statement, facts: Facts) -> Facts | None:
        reach = self._reach
        match statement:
            case s.Perform(call=e.Call() as call):
                return reach.call(call, facts) and facts
            case s.Change():
                return facts if self._change(statement, facts) else None
            case s.Move():
                return facts if self._move(statement, facts) else None
            case s.Shuffle(pile=pile):
                self.store(pile, reach.of(pile, facts))
            case s.Delete():
                reach.delete(t.kind_held(statement.thing.type))
            case s.End():
                reach.afterwards(ending(statement.period), [])
        return super().effect(statement, facts)

    def _amount(self, change: s.Change, facts: Facts) -> Interval | None:
        """Sets off all that watches a change. None if an exception always takes its place."""
        reach, event, target = self._reach, event_key(change), change.target
        who, *index = (reach.of(part, facts) for part in (target.thing, *target.index))
        amount = reach.of(change.amount, facts)
        if reach.remaker and event_key(reach.remaker.watch.event) == event:
            return amount if reach.contest(event, [who, amount, *index], False)[1] else None
        if event not in reach.book.dispatch.events or amount.high < 1:
            return amount
        modified = reach.modified(event, [who, amount, *index], amount)
        amount = arithmetic.either(amount, modified) if amount.low < 1 else modified
        given = [who, arithmetic.greatest(amount, ONE), *index]
        _, is_plain = reach.contest(event, given, is_pure=False)
        reach.afterwards(event, given)
        return amount if is_plain else None

    def _change(self, change: s.Change, facts: Facts) -> bool:
        reach, target = self._reach, change.target
        amount = self._amount(change, facts)
        if amount is None or amount.high < 1:
            return True
        is_watched = event_key(change) in reach.book.dispatch.events
        held = reach.of(target, Facts() if is_watched else facts)
        move = arithmetic.plus if change.verb == "gains" else arithmetic.minus
        after: Interval | None = move(held, arithmetic.greatest(amount, ONE))
        if after and change.verb == "pays":
            span = reach.book.field(target.kind, target.field).domain.span
            least = reach.of(span.low, Facts()).low if span and span.low else 0
            after = after.within(Interval(least, inf))
        if after:
            self.store(target, after)
        return bool(after) or amount.low < 1 or is_watched

    def _move(self, move: s.Move, facts: Facts) -> bool:
        reach = self._reach
        what = reach.of(move.what, facts)
        if not isinstance(move.what.type, t.ManyType | t.PoolType):
            what = ONE.of(what)
        if move.source:
            held = reach.of(move.source, facts)
            if held.high < what.low:
                return False
            self.store(move.source, Interval(0, held.high).of(held.each))
            facts = facts.forgetting({move.source.address})
        if move.target:
            self.store(move.target, arithmetic.joined(reach.of(move.target, facts), what))
        return True
