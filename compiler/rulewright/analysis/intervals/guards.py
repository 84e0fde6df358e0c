"""What is known on each side of a condition: `if n > 0` narrows `n` in both its branches."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from contextlib import contextmanager
from math import inf

from rulewright.analysis.intervals.arithmetic import NO, YES, Interval
from rulewright.analysis.intervals.facts import EVERYTHING, Facts, Subject, key_of, merged
from rulewright.analysis.mutability import is_repeatable
from rulewright.analysis.odds.context import AnalysisCache, EvalContext
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import CURRENT, ends_a_period, named
from rulewright.model.expressions import Op
from rulewright.model.traversal import children

_OPPOSITE = {Op.EQUAL: Op.UNEQUAL, Op.LESS: Op.AT_LEAST, Op.GREATER: Op.AT_MOST}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_MIRRORED = {Op.LESS: Op.GREATER, Op.AT_MOST: Op.AT_LEAST}
_MIRRORED |= {second: first for first, second in _MIRRORED.items()}
_NOTHING: frozenset[str] = frozenset()


class Guards(ABC):
    def __init__(self, ctx: EvalContext) -> None:
        self.ctx, self.cache, self.book = ctx, ctx.cache, ctx.book
        self.is_quiet = False
        self.current: s.Statement | None = None

    @abstractmethod
    def of(self, node: e.Expression, facts: Facts) -> Interval: ...

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Records no obligations: for a second look, or a look into another declaration."""
        before, self.is_quiet = self.is_quiet, True
        try:
            yield
        finally:
            self.is_quiet = before

    def pending_writes(self) -> AbstractSet[str]:
        """What may be written while the expressions of the current statement are worked out."""
        return written_by(self.cache, self.current, is_whole=False) if self.current else _NOTHING

    def split(self, test: e.Expression, facts: Facts) -> tuple[Facts | None, Facts | None]:
        """The facts where a test holds and where it does not. None is nowhere."""
        self.ctx.work.spend(len(facts.names) + len(facts.narrowed))
        if isinstance(test, e.Apply) and test.op is Op.NOT:
            yes, no = self.split(test.operands[0], facts)
            return no, yes
        if isinstance(test, e.Apply) and test.op in (Op.AND, Op.OR):
            going: Facts | None = facts
            stopped = []
            for operand in test.operands:
                if going:
                    yes, no = self.split(operand, going)
                    going, stop = (yes, no) if test.op is Op.AND else (no, yes)
                    stopped.append(stop)
            ended = merged(facts, *stopped)
            return (going, ended) if test.op is Op.AND else (ended, going)
        holds = self.of(test, facts)
        if holds.is_sure:
            return (facts, None) if holds == YES else (None, facts)
        facts = facts.supposing(test)
        return self._assuming(test, True, facts), self._assuming(test, False, facts)

    def looping(
        self,
        name: str,
        source: e.Expression,
        elements: Interval,
        guard: e.Expression | None,
        facts: Facts,
    ) -> Facts | None:
        """The facts in the body of a loop."""
        if elements.high < 1:
            return None
        inner = facts.binding(name, elements.each, source)
        runs = inner.supposing(source) if elements.low < 1 else inner
        return self.split(guard, runs)[0] if guard else runs

    def narrowed(self, node: e.Expression, facts: Facts) -> Interval | None:
        subject = subject_of(self.cache, node) if facts.narrowed else None
        return facts.narrowed.get(subject) if subject else None

    def _assuming(self, test: e.Expression, holds: bool, facts: Facts) -> Facts | None:
        relations: list[tuple[e.Expression, Op, e.Expression]] = []
        match test:
            case e.Apply(op=op, operands=(left, right)) if op in _OPPOSITE:
                op = op if holds else _OPPOSITE[op]
                relations = [(left, op, right), (right, _MIRRORED.get(op, op), left)]
            case e.Within(value=value, span=span) if holds:
                ends = ((Op.AT_LEAST, span.low), (Op.AT_MOST, span.high))
                relations = [(value, op, end) for op, end in ends if end]
            case _:
                return self.narrow(test, YES if holds else NO, facts)
        rest: Facts | None = facts
        for subject, op, other in relations:
            if rest and type(subject) is not e.Constant:
                rest = self._related(subject, op, other, rest)
        return rest

    def _related(
        self, subject: e.Expression, op: Op, other: e.Expression, facts: Facts
    ) -> Facts | None:
        if not subject_of(self.cache, _measured(subject)):
            return facts
        with self.quietly():
            own, theirs = self.of(subject, facts), self.of(other, facts)
        if own.elements or theirs.elements:
            return facts
        gap = int(t.EXACT not in (subject.type, other.type))
        allowed = own
        if op is Op.EQUAL:
            allowed = theirs
        elif op in (Op.LESS, Op.AT_MOST):
            allowed = Interval(-inf, theirs.high - gap * (op is Op.LESS))
        elif op in (Op.GREATER, Op.AT_LEAST):
            allowed = Interval(theirs.low + gap * (op is Op.GREATER), inf)
        elif theirs.is_sure:
            low, high, _ = own
            allowed = Interval(low + gap * (low == theirs.low), high - gap * (high == theirs.low))
        left = own.within(allowed)
        return left and self.narrow(subject, left, facts)

    def narrow(self, node: e.Expression, interval: Interval, facts: Facts) -> Facts:
        """The facts once a value is known to lie in an interval."""
        if (collection := _measured(node)) is not node:
            with self.quietly():
                node, interval = collection, interval.of(self.of(collection, facts).each)
        if isinstance(node, e.Local | e.Variable | e.OptionRef):
            return facts.having(key_of(node), interval)
        if not (subject := subject_of(self.cache, node)):
            return facts
        # A procedure that is called later in the same line may undo it.
        is_lasting = self.pending_writes().isdisjoint((EVERYTHING, *subject.uses))
        return facts.narrowing(subject, interval) if is_lasting else facts


def _measured(node: e.Expression) -> e.Expression:
    return node.operands[0] if isinstance(node, e.Apply) and node.op is Op.SIZE else node


def subject_of(cache: AnalysisCache, node: e.Expression) -> Subject | None:
    """None for an expression that may differ from one reading to the next."""
    found: dict[int, tuple[e.Expression, Subject | None]] = cache.kept.setdefault("subjects", {})
    if id(node) not in found:
        found[id(node)] = node, _subject(cache, node)  # holding the node keeps its id its own
    return found[id(node)][1]


def _subject(cache: AnalysisCache, node: e.Expression) -> Subject | None:
    uses, parts = _NOTHING, tuple[e.Expression, ...]()
    match node:
        case e.Local() | e.Variable() | e.OptionRef():
            return Subject(key_of(node), frozenset([key_of(node)]))
        case e.Constant():
            return Subject(repr(node.value), _NOTHING)
        case e.Apply(op=Op.SURELY):
            return subject_of(cache, node.operands[0])
        case e.The() | e.Things():
            name, uses = type(node).__name__ + node.kind, frozenset([node.kind])
        case e.Current():
            name, uses = CURRENT, frozenset([CURRENT])
        case e.Column():
            name, parts = f"{node.list}.{node.column}", (node.item,)
        case e.FieldRef():
            name, parts = node.address, (node.thing, *node.index)
            uses = frozenset([name])
            if cache.book.field(node.kind, node.field).derived:
                return _worked_out(cache, name, parts)
        case e.Call(variables=()):
            return _worked_out(cache, node.name, node.arguments)
        case _:
            return None
    return _compound(cache, name, uses, parts)


def _worked_out(cache: AnalysisCache, name: str, parts: tuple[e.Expression, ...]) -> Subject | None:
    effects = cache.effects.of_call(name)
    reads = frozenset(named(effects, "reads"))
    return _compound(cache, name, reads, parts) if is_repeatable(effects) else None


def _compound(
    cache: AnalysisCache, name: str, uses: frozenset[str], parts: tuple[e.Expression, ...]
) -> Subject | None:
    inner = [subject for part in parts if (subject := subject_of(cache, part))]
    if len(inner) < len(parts):
        return None
    text = f"{name}({', '.join(subject.text for subject in inner)})"
    return Subject(text, uses.union(*(subject.uses for subject in inner)))


def written_by(
    cache: AnalysisCache, statement: s.Statement, is_whole: bool = True
) -> AbstractSet[str]:
    """The addresses that a statement may write, or that just its expressions may."""
    found: dict[tuple[int, bool], AbstractSet[str]] = cache.kept.setdefault("written", {})
    if (key := (id(statement), is_whole)) not in found:
        effects = cache.effects.within(*([statement] if is_whole else _head(statement)))
        found[key] = {EVERYTHING} if ends_a_period(effects) else named(effects, "writes")
    return found[key]


def _head(statement: s.Statement) -> list[e.Node]:
    """What is worked out before the statement itself takes effect."""
    match statement:
        case s.Perform(call=e.Call() as call) | s.Let(value=e.Call() as call):
            return children(call)
        case s.For(sealed=sealed) if sealed:  # its steps are taken between guard and body
            return [statement]
    parts = children(statement)
    if isinstance(statement, s.Menu):
        parts += (part for choice in statement.choices for part in children(choice))
    return [part for part in parts if not isinstance(part, s.Statement | s.Case | s.Choice)]
