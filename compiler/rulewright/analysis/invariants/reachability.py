"""How far play can get: an interval for every field in every game, and the rules that can run.

Play starts from the starting values, and takes any action with any answers and dice. The intervals
hold all that can happen, and perhaps more. So what lies outside them certainly never happens.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from rulewright import limits
from rulewright.analysis.budget import Budget
from rulewright.analysis.intervals.arithmetic import ANY, SOME, Interval
from rulewright.analysis.intervals.bodies import Body, result_type
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.invariants.fields import FieldIntervals
from rulewright.analysis.invariants.fixpoint import Gate, Visit
from rulewright.analysis.invariants.replay import Replay
from rulewright.analysis.invariants.transfer import WriteAnalysis
from rulewright.analysis.mutability import is_action
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.dispatch import Handlers, watch_of
from rulewright.model.effects import ends_a_period, named

_START = "(start)"


class Reach(FieldIntervals):
    """Raises `Exhausted` if the work is not enough."""

    def __init__(self, cache: AnalysisCache, work: Budget) -> None:
        ctx = Interpreter(cache, {}, work)
        self._replay = Replay(self._go_through, ctx)
        super().__init__(ctx, self._replay)
        self.fixpoint.expect(_START)
        for field in self.shifting:
            self.fixpoint.expect(field.address)
        for declared in filter(self._is_root, self.book.declarations):
            self.fixpoint.expect(declared.name)
        self.fixpoint.settle()

    @cached_property
    def ran(self) -> set[str]:
        return {address for visit in self.fixpoint.visits.values() for address in visit.ran}

    @cached_property
    def reasons(self) -> Visit:
        """Of all visits together. One that was replayed has none, so then all is done afresh."""
        if self._replay.has_repeated:
            return Reach(AnalysisCache(self.book, self.effects), Budget(limits.REACH_STEPS)).reasons
        found = Visit()
        for visit in self.fixpoint.visits.values():
            found.reached |= visit.reached
            found.gates |= visit.gates
            found.beaten |= visit.beaten
        return found

    def finishes(self, body: str) -> bool:
        return self.fixpoint.get(("result", body)) is not None

    def _is_root(self, declared: d.Declaration) -> bool:
        """What no rule has to set off. A program may call any rule or table."""
        dispatch = self.book.dispatch
        if declared.name in self.book.replaced:
            return False
        if isinstance(declared, d.Trigger):
            occasion = declared.occasion
            return isinstance(occasion, d.When) or (type(occasion) is d.At and not occasion.period)
        if isinstance(declared, d.Rule | d.Table):
            return declared.name in dispatch.events
        return is_action(declared)

    def _go_through(self, address: str) -> None:
        outer = self.remaker, self.current, self.depth
        self.remaker, self.current, self.depth = None, None, 0
        declared, result = self.book.addresses.get(address.removesuffix("()")), None
        match declared:
            case None:
                self.set_up()
            case d.Field():
                self.store(declared, self.declared(address), is_by_rule=False)
            case d.Procedure() | d.Rule() | d.Table() if address == declared.name:
                if facts := self.entering(declared, Facts(self._answers(declared))):
                    given = [facts.names[parameter.name] for parameter in declared.parameters]
                    result = self.called(declared, given)
            case d.Procedure() | d.Exception_() | d.Trigger():
                get = self.fixpoint.get
                cells = ((name, get((declared.name, name))) for name in _bound(declared))
                result = self.analyse(declared, Facts({name: held for name, held in cells if held}))
        if declared and result:
            most = self.of_type(result_type(self.book, declared))
            self.fixpoint.put(("result", address), result, most)
        self.remaker, self.current, self.depth = outer

    def _answers(self, action: d.Mechanic) -> dict[str, Interval]:
        free = {slot.name: slot.domain for slot in action.parameters if not slot.domain.among}
        pools = (name for name in free if self.of_type(free[name].type).elements)
        return {name: self.of_answer(free[name], Facts()) for name in pools}

    def entering(self, body: Body, given: Facts) -> Facts | None:
        """None also where there is nothing to choose an argument from."""
        facts = super().entering(body, given)
        if facts and isinstance(body, d.Mechanic):
            for parameter in body.parameters:
                choices = parameter.name not in given.names and self.choices(parameter.domain)
                if choices and not self.of(choices, facts).high:
                    self.is_barred(body, choices, facts)
                    return None
        return facts

    def block_analysis(self) -> WriteAnalysis:
        return WriteAnalysis(self)

    def runs(self, body: d.Declared) -> None:
        self.fixpoint.visit.ran.add(body.name)

    def is_barred(self, body: d.Declared, by: e.Expression, facts: Facts) -> None:
        self.fixpoint.visit.gates[body.name] = Gate(by, facts)

    def perform(
        self, body: d.Mechanic, given: Sequence[Interval], now: bool = True
    ) -> Interval | None:
        """What changes the game is gone through once for all its callers together."""
        address = f"{body.name}()" if isinstance(body, d.Procedure) else body.name
        for name, interval in zip(_bound(body), given, strict=False):
            most = SOME.of(ANY) if interval.elements else ANY
            self.fixpoint.put((body.name, name), interval, most)
        self.fixpoint.expect(address)
        type = result_type(self.book, body)
        if not now or address in self.fixpoint.running:
            return self.of_type(type)
        self.fixpoint.refresh(address)
        result = self.fixpoint.get(("result", address))
        return result and self.as_type(result, type)

    # Events.

    def afterwards(self, event: str, given: Sequence[Interval]) -> None:
        for trigger in self.handlers(event).triggers:
            self.perform(trigger, given, now=False)

    def handlers(self, event: str) -> Handlers:
        handlers = super().handlers(event)
        return handlers and handlers.only(lambda watcher: self.may_be_during(watcher, event))

    def may_be_during(self, watcher: d.Declared, event: str) -> bool:
        watch = watch_of(watcher)
        names = watch.during if watch else ()
        during = [self.effects.of_call(name) for name in names]
        raises = (event in named(effects, "event") or ends_a_period(effects) for effects in during)
        return not names or event in names or any(raises)

    def prevails(self, exception: d.Exception_, weaker: Sequence[d.Exception_]) -> bool:
        # An exception does not catch an event that comes of its own body.
        effects = self.effects.of(exception.name)
        here = self.fixpoint.running[-1].removesuffix("()")
        may_be_busy = here in named(effects, "runs") or ends_a_period(effects)
        if may_be_busy or exception.watch.during:
            return False
        self.fixpoint.visit.beaten |= {rival.name: exception.name for rival in weaker}
        return True


def _bound(body: d.Mechanic) -> Sequence[str]:
    """The names that its caller gives values to."""
    if isinstance(body, d.Procedure):
        return [parameter.name for parameter in body.parameters]
    return watch.binders if (watch := watch_of(body)) else ()
