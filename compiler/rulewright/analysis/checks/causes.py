"""Why play never gets somewhere: the condition in its way, and the values that decide it."""

from collections.abc import Iterator
from functools import cached_property

from rulewright.analysis.checks.cases import is_countable, value_of
from rulewright.analysis.intervals.arithmetic import ANY, Interval
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.intervals.statements import blocks_of, statements_of
from rulewright.analysis.invariants.reachability import Reach
from rulewright.analysis.mutability import Routine, is_routine
from rulewright.analysis.odds.operators import shown
from rulewright.messages import Label, Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.model.traversal import children, locals_used, nodes_of, walk

_MOST_FACTS = 3


class Causes:
    def __init__(self, reach: Reach) -> None:
        self._reach, self._book = reach, reach.book
        self.consulted: list[e.Expression] = []
        """The conditions that the causes given so far rest on."""

    @cached_property
    def _statements(self) -> list[tuple[Routine, s.Statement]]:
        """All that are in play."""
        return [
            (body, statement)
            for body in filter(is_routine, self._book.declarations)
            if body.name not in self._book.replaced
            for statement in statements_of(body.body)
        ]

    @cached_property
    def writers(self) -> dict[str, list[tuple[Routine, s.Statement]]]:
        """By a field's address, the statements that put something in it."""
        found: dict[str, list[tuple[Routine, s.Statement]]] = {}
        for body, statement in self._statements:
            if isinstance(target := getattr(statement, "target", None), e.FieldRef):
                found.setdefault(target.address, []).append((body, statement))
        return found

    @cached_property
    def _callers(self) -> dict[str, tuple[Routine, s.Statement]]:
        """The first call of each mechanic."""
        return {
            node.name: (body, statement)
            for body, statement in reversed(self._statements)
            for node in nodes_of(e.Call, *_expressions(statement))
        }

    def is_reached(self, statement: s.Statement) -> bool:
        return id(statement) in self._reach.reasons.reached

    def of_body(self, body: d.Declared) -> list[Label]:
        """Why it never starts, or never gets to its end."""
        if body.name in self._reach.ran and isinstance(body, Routine):
            reached = [statement for statement in body.body if self.is_reached(statement)]
            return self._dead_end(reached[-1]) if reached else []
        if body.name in self._reach.reasons.gates:
            return self._closed(*self._reach.reasons.gates[body.name])
        return self.of_statement(*self._callers[body.name]) if body.name in self._callers else []

    def of_statement(self, body: Routine, statement: s.Statement) -> list[Label]:
        """Why it is never reached."""
        if body.name not in self._reach.ran:
            return self.of_body(body)
        block, parent = body.body, None
        self._reach.ctx.work.spend(len(block))
        while True:
            at, outer = next(pair for pair in enumerate(block) if _holds(pair[1:], statement))
            if not self.is_reached(outer):
                if before := [earlier for earlier in block[:at] if self.is_reached(earlier)]:
                    return self._dead_end(before[-1])
                return self._not_entered(parent, block) if parent else []
            if outer is statement:
                return []
            block, parent = (
                next(part for part in blocks_of(outer) if _holds(part, statement)),
                outer,
            )

    def _not_entered(self, parent: s.Statement, block: s.Block) -> list[Label]:
        held = self._reach.reasons.reached[id(parent)]
        match parent:
            case s.While(test=test):
                return self._closed(test, held)
            case s.If(test=test):
                return self._closed(test, held, wanted=block is parent.then)
            case s.Menu(choices=choices):
                guard = next((choice.guard for choice in choices if choice.body is block), None)
                return self._closed(guard, held) if guard else []
            case s.For(source=value) | s.Repeat(times=value) | s.Match(value=value):
                return [*self._values(value, held)]
        return []

    def _dead_end(self, statement: s.Statement) -> list[Label]:
        held = self._reach.reasons.reached[id(statement)]
        if isinstance(statement, s.Require):
            return self._closed(statement.test, held)
        if isinstance(statement, s.Perform) and isinstance(statement.call, e.Call):
            refused = Label(statement.place, say("never-taken.refused"))
            return [refused, *self.of_body(self._book.names[statement.call.name])]
        facts = [fact for part in _expressions(statement) for fact in self._values(part, held)]
        return [Label(statement.place, say("never-taken.dead-end")), *facts]

    def _closed(self, test: e.Expression, held: Facts, wanted: bool = True) -> list[Label]:
        if test.type != t.TRUTH:
            self.consulted.append(test)
            return [Label(test.place, say("never-taken.none"))]
        while wanted and isinstance(test, e.Apply) and test.op is Op.AND:
            for part in test.operands:
                test, (passed, _) = part, self._reach.split(part, held)
                if passed is None:
                    break
                held = passed
        verdict = say("never-taken.never-holds") if wanted else say("never-taken.always-holds")
        facts = (fact for fact in self._values(test, held) if fact.place != test.place)
        return [Label(test.place, verdict), *facts]

    def _values(self, value: e.Expression, held: Facts) -> Iterator[Label]:
        """The narrow bounds of what it reads, followed back through each `let`."""
        sources, found = [value], 0
        for source in sources:
            self.consulted.append(source)
            inner = {loop.name for loop in nodes_of(e.Each, source)}
            for node in walk(source):
                origin = held.origins.get(node.name) if type(node) is e.Local else None
                if origin and not any(origin is known for known in sources):
                    sources.append(origin)
                if origin or not isinstance(node, e.FieldRef | e.Call | e.Local | e.Things):
                    continue
                if not inner.isdisjoint(locals_used(node)):
                    continue
                fact = found < _MOST_FACTS and self.told(self._reach.of(node, held), node.type)
                if fact:
                    found += 1
                    yield Label(node.place, fact)

    def told(self, interval: Interval | None, type: t.Type) -> Phrase | None:
        """An interval in words, if it says anything."""
        if interval is None or interval.elements:
            return say("never-changes.empty") if interval and not interval.high else None
        if interval.is_sure:
            value = value_of(self._book, type, interval.low) if is_countable(type) else None
            return say("never-changes.always", value=shown(value))
        if isinstance(type, t.NumberType) and interval != ANY:
            return say("never-changes.within", range=interval.spelled())
        return None


def _expressions(statement: s.Statement) -> list[e.Expression]:
    return [part for part in children(statement) if isinstance(part, e.Expression)]


def _holds(block: s.Block, statement: s.Statement) -> bool:
    return any(step is statement for step in statements_of(block))
