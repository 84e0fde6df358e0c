"""Claims in a symbolic run: as something to suppose, and as something to show."""

from __future__ import annotations

from abc import ABC
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Self

from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.solver import terms
from rulewright.analysis.solver.bags import Listed, Value, memoized
from rulewright.analysis.solver.heap import Heap, World
from rulewright.analysis.solver.induction import Goal, Hypothesis
from rulewright.analysis.solver.mutations import Mutations
from rulewright.analysis.solver.terms import FALSE, TRUE, Function, Supposition, Term
from rulewright.analysis.solver.vocabulary import WON, Invariant, When
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import walk

_FEW_VALUES = 4


class Claims(Mutations, ABC):
    def _between_actions(self) -> Self:
        """A copy to judge a claim in: no body is running, and nothing is recorded."""
        judge = self.fork()
        judge.names, judge.remaker, judge.running, judge.is_quiet = {}, None, (), True
        judge.log, judge.may_be_running = self.log.aside(), lambda _: FALSE
        return judge

    def _family(self, parameter: d.Parameter) -> str:
        return self.element(t.ManyType(parameter.type)).family

    def holds(self, claim: d.Claim, given: Sequence[tuple[str, Term]], done: int = 0) -> Term:
        """Implies that it holds: for the values given, by family, and for any others."""
        if done == len(claim.parameters):
            return self.term(claim.test)
        parameter = claim.parameters[done]
        values, family = self.all_of(parameter.domain), self._family(parameter)
        if not values:
            return TRUE
        is_given = bool(given) and given[0][0] == family

        def instance(value: Term) -> Term:
            rest = self.fork().bind(parameter.name, value).holds(claim, given[is_given:], done + 1)
            return values.has(value).implies(rest)

        if is_given:
            return instance(given[0][1])
        if isinstance(values, Listed) and len(values.entries) <= _FEW_VALUES:
            return terms.every(instance(value) for _, value in values.entries)
        always = terms.unknown()
        return always.stating(lambda value: always.implies(instance(value)), family, depth=1)

    def breaks(self, claim: d.Claim, since: Heap | None = None) -> Iterator[Goal]:
        """To show that it holds here. It is known to have held in the state `since`."""
        first = claim.parameters[0].domain if claim.parameters else None
        kind = first.type.kind if first and isinstance(first.type, t.ThingType) else None
        old = since.world.made if since else self.log.made
        family, cases = kind and self.vocab.family(kind), [Interval(1, old)]
        akin = (thing for thing in self.log.things if kind and thing.family in ("", family))
        cases += (thing.interval for thing in akin if thing.interval.low > old)
        for case in cases:
            judge = self._between_actions()
            judge.is_quiet = False
            within = case if kind and not self.vocab.is_seated(kind) else None
            arguments = judge.choose_arguments(claim, within)
            judge.ask_variables(claim, claim.test)
            judge.is_quiet = True
            if kind and judge.read(kind, judge.as_term(arguments[0], t.WHOLE)) is FALSE:
                continue
            if not (since and case is cases[0] and judge._is_as(claim, since)):
                yield Goal(judge.here & ~judge.term(claim.test), inputs=judge.log.inputs)

    def _is_as(self, claim: d.Claim, since: Heap) -> bool:
        """Whether it says just what it said in an earlier state, for these arguments."""
        earlier = self.fork()
        earlier.heap = since
        inner = walk(*(parameter.domain for parameter in claim.parameters))
        parts = (claim.test, *(node for node in inner if isinstance(node, e.Expression)))
        others = (parameter.domain for parameter in claim.parameters[1:])
        are_all_old = not any(t.kind_held(domain.type) and not domain.among for domain in others)
        return are_all_old and all(self.value(part) is earlier.value(part) for part in parts)

    def choose_arguments(
        self, body: d.Mechanic | d.Field, first: Interval | None = None
    ) -> list[Value]:
        for parameter in body.parameters:
            self.fork().visit(parameter.default)
            value, first = self.chosen(parameter.domain, first, is_argument=True), None
            if isinstance(value, Term):
                value.family = self._family(parameter)  # so that axioms are applied to it
            self.bind(parameter.name, value)
        return [self.names[parameter.name] for parameter in body.parameters]

    def supposing(self, world: World, of: Callable[[Invariant], Hypothesis | None]) -> None:
        """From here on, invariants may be supposed of each thing whose field is looked at."""
        here, judge, hypothesis_of = self.here, self._between_actions().quiet(), memoized(of)

        def fact(key: tuple[Invariant, tuple[tuple[str, Term], ...]]) -> Term:
            invariant, given = key
            # Once somebody has won, nothing is tidied up any more.
            is_due = here if invariant.when is When.ALWAYS else here & ~judge.read(WON)
            return is_due.implies(judge.holds(invariant.claim, given))

        fact_of = memoized(fact)

        def suppositions(value: Term) -> Iterator[Supposition]:
            function = value.op
            assert isinstance(function, Function)
            given = tuple(zip(function.families, value.arguments, strict=True))
            for invariant in self.vocab.invariants(function.address):
                parameters = invariant.claim.parameters
                is_apt = invariant.depth < 2 or len(given) >= len(parameters)
                if is_apt and (hypothesis := hypothesis_of(invariant)):
                    key = invariant, given[: len(parameters)]
                    yield Supposition(hypothesis.flag, partial(fact_of, key), invariant.depth)

        world.suppositions.append(suppositions)

    def havoc(self, node: e.Node) -> None:
        world = self.new_world()
        self.rewrite({address: world.cell(address) for address in self.vocab.written_by(node)})

    def settle(self) -> None:
        """Each `when` trigger is a run of its own, which starts and ends where invariants hold."""
        if changed := self.vocab.settling:
            self.log.rests.append(self.fork())
            world = self.new_world()
            self.rewrite({address: world.cell(address) for address in changed})
            self.supposing(world, lambda invariant: invariant.hypothesis)
