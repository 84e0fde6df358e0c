"""Proving obligations and claims for every game, by induction over the steps of play.

The steps that lead to a body are run only if it cannot be proved alone, for any caller.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.intervals.bodies import IntervalAnalysis
from rulewright.analysis.invariants import candidates
from rulewright.analysis.invariants.call_graph import FIT, START, CallGraph
from rulewright.analysis.invariants.transitions import Transitions
from rulewright.analysis.mutability import Routine, is_action, is_routine
from rulewright.analysis.obligations import Hazard, Obligation
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.solver.bags import memoized
from rulewright.analysis.solver.heap import Heap
from rulewright.analysis.solver.induction import Goal, Guess, Hypothesis
from rulewright.analysis.solver.statements import SymbolicRun
from rulewright.analysis.solver.terms import TRUE
from rulewright.analysis.solver.vocabulary import Invariant, Vocabulary, When
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.model.effects import named

_LINK_DEPTH = 2


class Lead(NamedTuple):
    """Where an obligation may fail, for a search to follow up."""

    root: str
    """The step, rule, field or claim that leads to it."""
    numbers: tuple[int, ...] = ()


class Prover:
    def __init__(
        self,
        cache: AnalysisCache,
        intervals: IntervalAnalysis,
        watched: Mapping[Obligation, Sequence[str]],
        work: Budget,
    ) -> None:
        """`watched` has the obligations that intervals leave open, and the bodies they are in."""
        self._cache, self._book, self._watched = cache, cache.book, watched
        self.vocab = vocab = Vocabulary(cache, intervals, work)
        vocab.watched, vocab.invariants = frozenset(watched), memoized(self._invariants)
        self.calls, self._transitions = CallGraph(cache), Transitions(vocab)
        self._induction = vocab.induction
        self._alone = memoized(self._run_alone)
        self._covered: dict[tuple[Invariant, str], bool] = {}
        self._following: dict[str, bool] = {}
        self._reads: dict[Invariant, set[str]] = {}

    def close(self) -> None:
        self._induction.solver.close()

    def leads(self, obligation: Obligation) -> Iterator[Lead]:
        """Empty if it is safe. Once it may fail from one root, the others are not tried."""
        is_open = False
        for address in self._watched[obligation]:
            roots = self.calls.roots_of(address)
            if roots != [address] and self._is_safe_in(obligation, address, roots):
                continue
            for root in roots:
                numbers = () if is_open else self._lead(obligation, self._transitions.run(root))
                if numbers is not None:
                    is_open = True
                    yield Lead(root, numbers)

    def _is_safe_in(self, obligation: Obligation, address: str, roots: list[str]) -> bool:
        """By its roots, if they have been run already; or else by itself."""
        runs = [self._transitions.runs.get(root) for root in roots]
        if runs and all(runs) and all(self._lead(obligation, run) is None for run in runs):
            return True
        return self._lead(obligation, self._alone(address)) is None

    def _run_alone(self, address: str) -> SymbolicRun | None:
        body = self._book.addresses[address]
        if not is_routine(body) or is_action(body):
            return None
        is_in_play = START not in self.calls.roots_of(address)  # at the start, nothing holds yet

        def supposed(invariant: Invariant) -> Hypothesis | None:
            is_apt = is_in_play and invariant.hypothesis.guess
            return self._on_entry(body, invariant) if is_apt else None

        return self._transitions.alone(body, supposed)

    def _lead(self, obligation: Obligation, state: SymbolicRun | None) -> tuple[int, ...] | None:
        """Numbers that may make it fail in a run. None if it cannot."""
        if obligation.hazard is Hazard.ANY or not state:
            return ()
        goals = state.log.failures.get(obligation, ())
        return next((goal.numbers for goal in goals if not self._induction.shows(goal)), None)

    def can_work_out(self, claim: d.Claim) -> bool:
        used = self.calls.used_by(claim.name) if self._watched else set()
        met = (place for place, bodies in self._watched.items() if not used.isdisjoint(bodies))
        return all(self._lead(place, self._transitions.run(claim.name)) is None for place in met)

    def holds_at_start(self, claim: d.Claim) -> bool:
        self.vocab.entered.add(claim.name)
        with suppress(Exhausted, Fault), deep():
            start = self._transitions.run(START)
            return start is not None and all(map(self._induction.shows, start.breaks(claim)))
        return False

    def proves(self, claim: d.Claim) -> bool:
        own = self._stated.get(claim.name)
        return self._follows(claim) or bool(own and self._induction.confirms(own.hypothesis))

    def _follows(self, claim: d.Claim) -> bool:
        """Whether the other invariants imply it between actions, so that it needs no induction."""
        if claim.name not in self._following:
            own, follows = self._stated.get(claim.name), False
            with suppress(Exhausted, Fault), deep():
                goals = self._transitions.between(When.IDLE).breaks(claim)
                alone = (replace(goal, without=own.hypothesis if own else None) for goal in goals)
                follows = all(map(self._induction.shows, alone))
            self._following[claim.name] = follows
        return self._following[claim.name]

    # Invariants.

    def _invariant(
        self, claim: d.Claim, when: When = When.ALWAYS, guess: Guess | None = None, depth: int = 1
    ) -> Invariant:
        def goals() -> Iterator[Goal]:
            if made is self._stated.get(claim.name) and self._follows(claim):
                yield Goal(TRUE)  # to suppose it would only lead to needless work
            if when is not When.FITTED:
                yield from self._kept(made) if when is When.ALWAYS else self._at_first(claim)

        made = Invariant(claim, self._induction.hypothesis(goals, guess), when, depth)
        effects = self._cache.effects.within(claim)
        kinds = {kind for slot in claim.parameters if (kind := t.kind_held(slot.type))}
        self._reads[made] = named(effects, "reads") | kinds
        return made

    @cached_property
    def _stated(self) -> dict[str, Invariant]:
        book = self._book
        claims = (claim for claim in book.every(d.Claim) if claim.name not in book.replaced)
        return {own.claim.name: own for own in map(self._invariant, claims) if self._reads[own]}

    @cached_property
    def _by_address(self) -> dict[str, list[Invariant]]:
        """Each is filed under the fields of its first parameter that it reads, if there are any."""
        vocab, found = self.vocab, dict[str, list[Invariant]]()
        fitted = map(candidates.in_range, filter(vocab.fits_at_once, vocab.shifting))
        idle = map(candidates.idle, self._book.dispatch.whens)
        for invariant in (
            *self._stated.values(),
            *(self._invariant(claim, When.FITTED) for claim in fitted),
            *(self._invariant(claim, When.IDLE) for claim in idle),
        ):
            reads, first = self._reads[invariant], invariant.claim.parameters[:1]
            kind = t.kind_held(first[0].type) if first else None
            own = {field.address for field in self._book.fields_of(kind)} if kind else set()
            for address in reads & own or {read for read in reads if "." in read} or reads:
                found.setdefault(address, []).append(invariant)
        return found

    def _invariants(self, address: str) -> list[Invariant]:
        found, field = [*self._by_address.get(address, ())], self._book.addresses.get(address)
        if isinstance(field, d.Field) and field.kind not in self._transitions.foreign:
            links = candidates.links(self._book, field)
            found += (self._invariant(claim, depth=_LINK_DEPTH) for claim in links)
            for number, claim in enumerate(candidates.fillings(self._book, field)):
                found.append(self._invariant(claim, guess=Guess(address, number)))
        return found

    def _at_first(self, claim: d.Claim) -> Iterator[Goal]:
        """A game with no `at start` trigger begins without looking at its `when` triggers."""
        for step in (START, *self._transitions.foreign) if not self._book.dispatch.at_start else ():
            state = self._transitions.run(step)
            yield from state.breaks(claim) if state else [Goal(TRUE)]

    def _kept(self, invariant: Invariant) -> Iterator[Goal]:
        """That it holds at the start, and that every step keeps it so."""
        for step in self._transitions.all:
            if step == START or not self._is_passed(invariant, step):
                yield from self._goals(invariant, self._transitions.run(step), step == START)

    def _goals(
        self, invariant: Invariant, state: SymbolicRun | None, is_start: bool = False
    ) -> Iterator[Goal]:
        if not state:
            yield Goal(TRUE)
            return
        since = None if is_start else Heap(state.heap.world)
        for rest in (*state.log.rests, state):
            if not since or not self._reads[invariant].isdisjoint(rest.heap.differences(since)):
                yield from rest.breaks(invariant.claim, since)

    # Keeping an invariant body by body.

    def _is_passed(self, invariant: Invariant, step: str) -> bool:
        """Whether a step keeps it just because all that it runs does."""
        reads = self._reads[invariant]
        if step == FIT:
            return reads.isdisjoint(field.address for field in self.vocab.shifting)
        if step in self._transitions.foreign:
            return reads.isdisjoint(self._book.relatives(step))
        watchers = (watcher.name for watcher in self._book.dispatch.on(step).all)
        is_covered = partial(self._is_covered, invariant)
        return self._is_clear(invariant, step) and all(map(is_covered, watchers))

    def _is_clear(self, invariant: Invariant, address: str) -> bool:
        """It writes nothing that an invariant reads, and all that it runs keeps that."""
        direct, reads = self._cache.effects.direct(address), self._reads[invariant]
        written = named(direct, "writes")
        kinds = (name for name in written if isinstance(self._book.names.get(name), d.Kind))
        if not reads.isdisjoint(written.union(*(self._book.relatives(kind) for kind in kinds))):
            return False
        return all(self._is_covered(invariant, name) for name in sorted(named(direct, "runs")))

    def _is_covered(self, invariant: Invariant, address: str) -> bool:
        if (invariant, address) not in self._covered:
            self._covered[invariant, address] = False  # for a ring of triggers
            body, is_covered = self._book.addresses[address], self._is_clear(invariant, address)
            if not is_covered and is_routine(body):
                state = self._transitions.alone(body, partial(self._helping, invariant, body))
                is_covered = all(map(self._induction.shows, self._goals(invariant, state)))
            self._covered[invariant, address] = is_covered
        return self._covered[invariant, address]

    def _helping(self, granted: Invariant, body: Routine, other: Invariant) -> Hypothesis | None:
        """What may be assumed as a body starts: the invariant, links, and claims on its fields."""
        if other is granted:
            return self._induction.hypothesis(tuple)
        shares_a_field = any("." in read for read in self._reads[granted] & self._reads[other])
        is_akin = shares_a_field and other is self._stated.get(other.claim.name)
        is_apt = granted.depth != _LINK_DEPTH and (is_akin or other.depth == _LINK_DEPTH)
        return self._on_entry(body, other) if is_apt else None

    def _on_entry(self, body: Routine, invariant: Invariant) -> Hypothesis:
        """That an invariant holds as a body begins, since nothing on the way to it can break it."""

        def goals() -> Iterator[Goal]:
            callers = self.calls.users_of(body.name)
            events = map(self._book.dispatch.on, (body.name, *callers))
            watchers = (watcher.name for handlers in events for watcher in handlers.all)
            if not (
                invariant.hypothesis.is_usable
                and all(self._is_clear(invariant, name) for name in callers)
                and all(self._is_covered(invariant, name) for name in watchers)
                and self._induction.confirms(invariant.hypothesis)
            ):
                yield Goal(TRUE)

        return self._induction.hypothesis(goals, invariant.hypothesis.guess)
