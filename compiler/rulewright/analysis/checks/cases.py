"""The cases that a declaration has to work in, and a search for one where it does not.

A case gives a value to each input: the parameters, ⦗N⦘ variables and options. A box gives each a
range. The search halves boxes, and drops those whose bounds show that nothing in them matters, so
it finds one bad argument among millions in a few dozen steps.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import islice, product
from math import inf
from typing import Any, NamedTuple

from rulewright.analysis.budget import Budget, Exhausted
from rulewright.analysis.intervals.arithmetic import POSITIVE, End, Interval
from rulewright.analysis.intervals.bodies import Body, IntervalAnalysis, slots
from rulewright.analysis.intervals.facts import Facts, option_key
from rulewright.analysis.intervals.guards import subject_of
from rulewright.analysis.odds import domains, mechanics
from rulewright.analysis.odds.context import AnalysisCache, EvalContext, Scope
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.odds.mentions import OWNER
from rulewright.analysis.odds.operators import shown
from rulewright.analysis.odds.weights import Outcome
from rulewright.messages import Fault, Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.effects import Effect, named

Box = tuple[Interval, ...]
_FARTHEST = 10**18
"""An open range is followed this far."""
_SPREAD = 200
"""The cases that are tried here and there, when there is no time for them all."""
_CASE = 100
"""The steps that setting up a case or a box takes."""


class Input(NamedTuple):
    key: str | e.FieldRef
    """In facts and scopes."""
    name: str
    domain: e.Domain
    bounds: Interval
    """For a pool, of its size."""
    setting: bool = False

    @property
    def die(self) -> t.Die | None:
        """That of a pool."""
        return self.domain.type.die if isinstance(self.domain.type, t.PoolType) else None


def value_of(book: Book, type: t.Type, number: End) -> t.Value:
    """The value that a number in `Interval` stands for."""
    match type:
        case t.TruthType():
            return bool(number)
        case t.ItemType(list=name) | t.MaybeType(of=t.ItemType(list=name)):
            return book.find(d.List, name).items[int(number) - 1].value if number else None
    return number if isinstance(number, Fraction) and number.denominator > 1 else int(number)


def is_countable(type: t.Type) -> bool:
    held = type.of if isinstance(type, t.MaybeType) else type
    return isinstance(held, t.NumberType | t.TruthType | t.ItemType)


class NoCase(Exception):
    """These values do not go together, as when one parameter's range uses another."""


class Cases:
    def __init__(
        self, cache: AnalysisCache, work: Budget, body: Body, effects: frozenset[Effect]
    ) -> None:
        self.cache, self.work, self.body = cache, work, body
        self.inputs: list[Input] = []
        self.unlisted: list[str] = []
        """Inputs that have values which the search cannot try."""
        self.unsettled: list[Box] = []
        """After a search, the boxes that it could neither rule out nor go through."""
        self._intervals = intervals = self.analysis()
        facts = intervals.entering(body, Facts()) or Facts()
        for key, slot in slots(cache.book, body):
            self._add(key, key.removeprefix(OWNER), slot.domain, facts.names[key])
        for name in sorted(named(effects, "option")):
            domain = cache.book.find(d.Option, name).domain
            self._add(option_key(name), name, domain, intervals.declared(name), setting=True)
        for address in sorted(named(effects, "variable")):
            owner, _, name = address.rpartition(".")
            mechanic = cache.book.find(d.Mechanic, owner)
            [domain] = (variable.domain for variable in mechanic.variables if variable.name == name)
            bounds = intervals.of_domain(domain, intervals.entering(mechanic, Facts()) or Facts())
            self._add(address, address, domain, bounds, setting=True)

    def _add(
        self, key: str, name: str, domain: e.Domain, bounds: Interval, setting: bool = False
    ) -> None:
        if is_countable(domain.type):
            self.inputs.append(Input(key, name, domain, bounds, setting))
        elif isinstance(domain.type, t.PoolType) and domain.type.die:
            # A rule cannot ask for a pool with dice in it, so giving it none is its caller's fault.
            self.inputs.append(Input(key, name, domain, POSITIVE))
        if not is_countable(domain.type) or domain.type == t.EXACT:
            self.unlisted.append(name)

    def suppose(self, fields: Iterable[e.FieldRef]) -> None:
        """Makes a stored field an input too, if it is the only one.

        Two fields may be tied to each other by the rules, and an open end may never be neared.
        """
        if len(distinct := set(fields)) != 1:
            return
        [node] = distinct
        field = self.cache.book.field(node.kind, node.field)
        span = field.domain.span
        ends = [end for end in (span.low, span.high) if end] if span else []
        is_fixed = all(map(self.cache.is_constant, ends))
        if field.derived or not is_countable(node.type) or not is_fixed:
            return
        declared = self._intervals.declared(node.address)
        if closed := [end for end in declared[:2] if -inf < end < inf]:
            bounds = Interval(closed[0], closed[-1])
            self.inputs.append(Input(node, node.place.text, field.domain, bounds))

    @property
    def everything(self) -> Box:
        return tuple(input.bounds for input in self.inputs)

    def facts(self, box: Box) -> Facts:
        facts = Facts()
        for input, bounds in zip(self.inputs, box, strict=True):
            if isinstance(input.key, e.FieldRef):
                subject = subject_of(self.cache, input.key)
                facts = facts.narrowing(subject, bounds) if subject else facts
            elif input.die:
                facts = facts.having(input.key, bounds.of(self._intervals.of_die(input.die)))
            else:
                facts = facts.having(input.key, bounds)
        return facts

    def analysis(self) -> IntervalAnalysis:
        return IntervalAnalysis(Interpreter(self.cache, {}, self.work))

    def search(self, matters: Callable[[Box], bool]) -> Iterator[Box]:
        """The cases that matter, the least first. Leaves `unsettled` what it has no time for."""
        waiting = [self.everything]
        reserve = self.work.left // 3
        try:
            while waiting and self.work.left > reserve:
                self.work.spend(_CASE)
                box = waiting[-1]
                halves = _halves(box) if matters(box) else []
                waiting[-1:] = reversed(halves or [])
                if halves is None and all(bounds.is_sure for bounds in box):
                    yield box
                elif halves is None:
                    self.unsettled.append(box)
            for case in islice(_spread(self.everything), _SPREAD if waiting else 0):
                self.work.spend(_CASE)
                if matters(case):
                    yield case
        except Exhausted:
            pass
        self.unsettled += waiting

    def context(self, case: Box) -> EvalContext:
        """With the settings of a case."""
        pairs = zip(self.inputs, case, strict=True)
        settings = {input.name: self._value(input, at) for input, at in pairs if input.setting}
        return Interpreter(self.cache, settings, self.work)

    def within(self, ctx: EvalContext, case: Box, use: Callable[[Scope], Outcome]) -> Outcome:
        """Uses the scope that a case gives its declaration. A pool parameter is rolled."""
        scope: dict[Any, Any] = {OWNER: getattr(self.body, "name", None)}
        pools: dict[str | e.FieldRef, e.Expression] = {}
        for input, at in zip(self.inputs, case, strict=True):
            domain, place = input.domain, input.domain.place
            if input.die:
                count = e.Constant(int(at.low), type=t.WHOLE, place=place)
                pools[input.key] = e.Roll(count, input.die, type=domain.type, place=place)
            elif not input.setting:
                scope[input.key] = self._value(input, at)
                try:
                    domains.admit(ctx, input.name, domain, scope[input.key], scope, place)
                except Fault as failure:
                    if failure.diagnostics[0].code == "out-of-range":
                        raise NoCase from None
                    raise

        def rolled(*held: Any) -> Outcome:
            return use({**scope, **dict(zip(pools, held, strict=True))})

        try:
            return mechanics.with_values(ctx, list(pools.values()), {}, rolled)
        except domains.BadSetting:
            raise NoCase from None

    def _value(self, input: Input, at: Interval) -> t.Value:
        return value_of(self.cache.book, input.domain.type, at.low)

    def spelled(self, case: Box, only: set[Any] | None = None) -> tuple[str, ...]:
        """`n = 1`, for each input."""
        pairs = zip(self.inputs, case, strict=True)
        told = ((input, at) for input, at in pairs if only is None or input.key in only)
        return tuple(f"{input.name} = {self._spelling(input, at)}" for input, at in told)

    def _spelling(self, input: Input, at: Interval) -> str:
        return f"{at.low}{input.die.notation}" if input.die else shown(self._value(input, at))

    def told(self, case: Box, fact: Phrase | None, only: set[Any] | None = None) -> list[Phrase]:
        """A hint that gives the case, and what is so in it."""
        if not (inputs := self.spelled(case, only)):
            return [fact] if fact else []
        if fact:
            return [say("table-gap.with", inputs=inputs, fact=fact)]
        return [say("table-gap.happens", inputs=inputs)]


def _halves(box: Box) -> list[Box] | None:
    """Splits its narrowest range, the half nearer 0 first. None where it cannot be split."""
    widths = [(high - low, at) for at, (low, high, _) in enumerate(box) if low < high]
    if not widths:
        return None
    at = min(widths)[1]
    low, high, _ = box[at]
    if low < 0 <= high:
        middle: End = -1
    elif high - low < inf:
        middle = (low + high) // 2
    elif low > _FARTHEST or high < -_FARTHEST:
        return None
    else:
        middle = 2 * low + 8 if high == inf else 2 * high - 8
    halves = [Interval(low, middle), Interval(middle + 1, high)]
    return [(*box[:at], half, *box[at + 1 :]) for half in halves[:: -1 if low < 0 else 1]]


def _spread(box: Box) -> Iterator[Box]:
    """Cases at and near the ends of each range, and round numbers between."""

    def numbers(low: End, high: End) -> list[Interval]:
        tried = (low, high, 0, -1, 1, low + 1, high - 1, -2, 2, -10, 10, 100, -100, 1000)
        finite = (number for number in dict.fromkeys(tried) if -inf < number < inf)
        return [Interval(number, number) for number in finite if low <= number <= high]

    per_input = max(2, round(_SPREAD ** (1 / max(len(box), 1))))
    return product(*(numbers(*bounds[:2])[:per_input] for bounds in box))
