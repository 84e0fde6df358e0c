"""The outcome of a rule whose locals change, or that has loops.

Its statements become numbered steps, and the odds of every state are carried forward through them.
A state holds only the locals that are still to be read, so paths that lead to the same place
become one, and a loop costs its passes times its states.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from math import lcm
from typing import Any, NamedTuple, TypeAlias

from rulewright import limits
from rulewright.analysis.budget import Exhausted, multiplying
from rulewright.analysis.odds.context import EvalContext, Scope
from rulewright.analysis.odds.domains import needs_game
from rulewright.analysis.odds.lenses import FACES, Need, widened
from rulewright.analysis.odds.pools import Held, Unasked
from rulewright.analysis.odds.weights import Odds, Outcome, as_odds, settled, then
from rulewright.messages import fault, say
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import contains

State: TypeAlias = tuple[int, tuple[Any, ...]]
"""The step to take next, and the values of the locals that are live there."""
Shares: TypeAlias = dict[State, Fraction]

_DONE = 0
_RESULT = "(result)"


class _Step(NamedTuple):
    take: Callable[[Scope], Outcome]
    """Gives the odds of the next step's number, followed by a value for each of `writes`."""
    successors: tuple[int, ...]
    reads: tuple[str, ...] = ()
    writes: tuple[str, ...] = ()


def is_stepwise(ctx: EvalContext, block: s.Block) -> bool:
    sorts = (s.Rebind, s.While, s.For, s.Repeat)
    return ctx.cache.keep(("stepwise", id(block)), lambda: contains(sorts, *block))


def outcome(ctx: EvalContext, block: s.Block, scope: Scope, need: Need | None) -> Outcome:
    """Starts again whenever a step asks more of a local's dice than is known of them."""
    graph = _FlowGraph(ctx, block, scope, need)
    while True:
        try:
            return graph.result()
        except Unasked as unasked:
            owner = unasked.owner
            if not (isinstance(owner, tuple) and owner[0] is graph):
                raise
            graph.needs[owner[1]] = widened(graph.needs.get(owner[1], ()), unasked.need)


class _FlowGraph:
    """Steps are numbered from the end, so the greatest number is the earliest in the source."""

    def __init__(self, ctx: EvalContext, block: s.Block, scope: Scope, need: Need | None) -> None:
        self._ctx, self._scope, self._need = ctx, scope, need
        self.needs: dict[str, Need] = {}
        self._steps = [_Step(lambda _: None, (), (_RESULT,))]
        self._endless: dict[int, tuple[int, s.While]] = {}
        """By the first step of each `while` that has no `at most`: its last step, and itself."""
        self._start = self._block(block, _DONE)
        self._live = self._liveness()
        self._taken: dict[Any, Outcome] = {}

    def result(self) -> Outcome:
        self._taken.clear()
        start = (self._start, (None,) * len(self._live[self._start]))
        ended = self._advanced(start, range(1, len(self._steps)))
        return then(self._ctx.work, ended, lambda state: state[1][0])

    # ---- From statements to steps ------------------------------------------------------------

    def _add(
        self,
        take: Callable[[Scope], Outcome],
        successors: Iterable[int],
        *read: e.Expression | str | None,
        writes: tuple[str, ...] = (),
    ) -> int:
        self._ctx.work.spend(40)
        nodes = (part for part in read if part and not isinstance(part, str))
        names = (name for name in read if isinstance(name, str))
        reads = (*self._ctx.cache.mentions.of(nodes), *names)
        self._steps.append(_Step(take, tuple(successors), reads, writes))
        return len(self._steps) - 1

    def _block(self, block: s.Block, after: int) -> int:
        for statement in reversed(block):
            after = self._statement(statement, after)
        return after

    def _statement(self, statement: s.Statement, after: int) -> int:
        match statement:
            case s.Return(value=value) if value:
                result = partial(self._ctx.result, value, need=self._need)
                return self._set(_RESULT, value, _DONE, result)
            case s.Let(name, value) | s.Rebind(name, value):
                return self._set(name, value, after, partial(self._held, name, value))
            case s.If():
                yes, no = (self._block(way, after) for way in (statement.then, statement.otherwise))
                return self._branch(statement.test, (yes, no), lambda holds: yes if holds else no)
            case s.Match(value=value, cases=cases):
                starts = [self._block(case.body, after) for case in cases]
                to = {item: starts[at] for at, case in enumerate(cases) for item in case.items}
                return self._branch(value, starts, lambda item: to.get(item, starts[-1]))
            case s.For() | s.Repeat() | s.While():
                return self._loop(statement, after)
        raise needs_game(statement.place.first_line.text, statement.place)

    def _set(
        self, name: str, source: e.Expression, after: int, value: Callable[[Scope], Outcome]
    ) -> int:
        def take(scope: Scope) -> Outcome:
            return then(self._ctx.work, value(scope), lambda given: (after, given))

        return self._add(take, [after], source, writes=(name,))

    def _held(self, name: str, value: e.Expression, scope: Scope) -> Outcome:
        ctx, need = self._ctx, self.needs.get(name, ())
        if not isinstance(value.type, t.PoolType):
            return ctx.value(value, scope)
        return then(ctx.work, ctx.pool(value, scope, need), partial(Held, (self, name), need))

    def _branch(self, value: e.Expression, ways: Iterable[int], way: Callable[[Any], int]) -> int:
        def take(scope: Scope) -> Outcome:
            return then(self._ctx.work, self._ctx.value(value, scope), lambda given: (way(given),))

        return self._add(take, ways, value)

    def _loop(self, loop: s.For | s.Repeat | s.While, after: int) -> int:
        last = self._add(lambda _: (first,), ())  # where all wait before they go round again
        first = body = self._block(loop.body, last)
        if isinstance(loop, s.While):
            first = self._branch(loop.test, (body, after), lambda holds: body if holds else after)
            source = loop.most
        elif isinstance(loop, s.For):
            if loop.guard:
                first = self._branch(loop.guard, (body, last), lambda kept: body if kept else last)
            source = loop.source
        else:
            source = loop.times
        if source is None:
            assert isinstance(loop, s.While)
            self._endless[first] = last, loop
            entry = first
        else:
            rest = f"({last})"
            name = loop.name if isinstance(loop, s.For) else "(pass)"
            first = self._next(rest, name, first, after)
            entry = self._set(rest, source, first, partial(self._passes, source))
        self._steps[last] = self._steps[last]._replace(successors=(first,))
        return entry

    def _passes(self, source: e.Expression, scope: Scope) -> Outcome:
        """What a loop has yet to go through."""
        ctx = self._ctx
        if isinstance(source.type, t.PoolType):
            return then(ctx.work, ctx.pool(source, scope, (FACES,)), lambda seen: seen[0][::-1])
        value = ctx.value(source, scope)
        return value if isinstance(source.type, t.ManyType) else then(ctx.work, value, range)

    def _next(self, rest: str, name: str, body: int, after: int) -> int:
        def take(scope: Scope) -> Outcome:
            left = scope[rest]
            self._ctx.work.spend(len(left) // 8 if isinstance(left, tuple) else 0)
            return (body, left[1:], left[0]) if left else (after, None, None)

        return self._add(take, (body, after), rest, writes=(rest, name))

    def _liveness(self) -> list[tuple[str, ...]]:
        """For each step, the locals that it or a later one may read before they are written."""
        own = {name for step in self._steps for name in step.writes}
        for at, step in enumerate(self._steps):
            self._steps[at] = step._replace(reads=tuple(sorted(own.intersection(step.reads))))
        live: list[set[str]] = [set() for _ in self._steps]
        size = -1
        while size < (size := sum(map(len, live))):
            self._ctx.work.spend(size + 8 * len(live))
            for at, step in enumerate(self._steps):
                later = {name for successor in step.successors for name in live[successor]}
                live[at] = later.difference(step.writes).union(step.reads)
        return [tuple(sorted(names)) for names in live]

    # ---- Carrying odds forward ---------------------------------------------------------------

    def _advanced(self, states: Outcome, steps: range) -> Outcome:
        """Until no state is at one of these steps."""
        work = self._ctx.work
        while at := max((at for at, _ in as_odds(states).weights if at in steps), default=0):
            if at in self._endless and self._ctx is self._ctx.exactly():
                states = self._solved(states, at)
            else:
                states = then(work, states, partial(self._stepped, at))
        return states

    def _stepped(self, due: int, state: State) -> Outcome:
        """Takes one step, if that is the one that is due."""
        at, values = state
        if at != due:
            return state
        step, work, live = self._steps[at], self._ctx.work, self._live
        locals = dict(zip(live[at], values, strict=True))
        key = (at, *(locals[name] for name in step.reads))
        work.spend(8 + len(locals))
        if key not in self._taken:
            work.spend(len(self._scope) // 16)
            self._taken[key] = step.take({**self._scope, **locals})

        def arrived(taken: tuple[Any, ...]) -> State:
            locals.update(zip(step.writes, taken[1:], strict=True))
            return taken[0], tuple([locals.get(name) for name in live[taken[0]]])

        return then(work, self._taken[key], arrived)

    def _solved(self, states: Outcome, first: int) -> Outcome:
        """The odds after a loop with no stated depth, which exist if it has only so many states.

        It is a Markov chain. Each state in the loop is taken out in turn, and what led to it is
        made to lead straight to where it goes.
        """
        work, (last, loop) = self._ctx.work, self._endless[first]
        rows: dict[State | None, Shares] = {None: _shares(states)}
        leading_to: dict[State, dict[State | None, None]] = {}
        waiting: list[State | None] = [None]
        rolling = 0
        try:
            for state in waiting:
                if state:
                    begun = self._stepped(first, state)
                    rows[state] = _shares(self._advanced(begun, range(last, first)))
                work.spend(20 * len(rows[state]))
                if (rolling := rolling + (len(rows[state]) > 1)) > limits.LOOP_STATES:
                    raise Exhausted
                for target in (target for target in rows[state] if target[0] == first):
                    waiting += [target] * (target not in leading_to)
                    leading_to.setdefault(target, {})[state] = None
            for state, sources in leading_to.items():
                row = rows.pop(state)
                if not (leaving := 1 - row.pop(state, Fraction())):
                    raise fault(say("too-large.endless"), loop.test.place, say("too-large.depth"))
                for source in (source for source in sources if source in rows):
                    share = rows[source].pop(state) / leaving
                    bits = share.denominator.bit_length()
                    work.spend(len(row) * (20 + 4 * multiplying(bits, bits)))
                    for target, chance in row.items():
                        rows[source][target] = rows[source].get(target, 0) + share * chance
                        leading_to.get(target, {})[source] = None
        except Exhausted:
            raise Exhausted(say("too-large.depth")) from None
        total = lcm(*(share.denominator for share in rows[None].values()))
        return settled({state: int(share * total) for state, share in rows[None].items()}, total)


def _shares(outcome: Outcome) -> Shares:
    odds: Odds = as_odds(outcome)
    return {state: Fraction(weight, odds.total) for state, weight in odds.weights.items()}
