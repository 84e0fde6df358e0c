"""What reasoning about the whole book adds to the checks of each declaration by itself."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from rulewright import limits
from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.checks.declarations import reports
from rulewright.analysis.checks.proof_log import ProofLog
from rulewright.analysis.intervals.arithmetic import YES
from rulewright.analysis.intervals.bodies import IntervalAnalysis
from rulewright.analysis.invariants.prover import Lead, Prover
from rulewright.analysis.invariants.reachability import Reach
from rulewright.analysis.mutability import is_played
from rulewright.analysis.obligations import Obligation
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.messages import Diagnostic, Fault, say
from rulewright.model import declarations as d

_Answer = TypeVar("_Answer")
_STEPS_PER_LETTER = 10


class Verification:
    """Nothing is worked out until it is asked for."""

    def __init__(self, cache: AnalysisCache) -> None:
        self._cache, self._is_closed = cache, True

    @staticmethod
    def of(cache: AnalysisCache) -> Verification:
        return cache.keep("verification", lambda: Verification(cache))

    @cached_property
    def reach(self) -> Reach | None:
        """None where it is too much work to find out."""
        with suppress(Exhausted, Fault), deep():
            return Reach(self._cache, Budget(limits.REACH_STEPS))
        return None

    @cached_property
    def watched(self) -> dict[Obligation, list[str]]:
        """The obligations that intervals leave open, each with the bodies that it stands in."""
        found: dict[Obligation, list[str]] = {}
        for body, report in reports(self._cache):
            if isinstance(body, d.Declared):
                for obligation in report.open:
                    found.setdefault(obligation, []).append(body.address)
        return found

    @property
    def total(self) -> int:
        return len(self.watched) + sum(report.safe for _, report in reports(self._cache))

    @cached_property
    def _work(self) -> Budget:
        letters = sum(len(body.extent.text) for body, _ in reports(self._cache))
        return Budget(limits.PROVER_STEPS + _STEPS_PER_LETTER * letters)

    @cached_property
    def _prover(self) -> Prover:
        intervals = self.reach or IntervalAnalysis(Interpreter(self._cache, {}, self._work))
        intervals.is_quiet = True
        return Prover(self._cache, intervals, self.watched, self._work)

    @cached_property
    def _log(self) -> ProofLog:
        cells = self.reach.fixpoint if self.reach else None
        return ProofLog(self._prover.vocab, cells, self.watched)

    def _asked(self, question: Hashable, ask: Callable[[], _Answer]) -> _Answer:
        afresh, self._is_closed = self._is_closed, False

        def answered() -> _Answer:
            if afresh:
                self._prover.close()
            self._prover.vocab.intervals.ctx.work = self._work
            return ask()

        is_kept = self._cache.memo.needs
        return self._log.answer((question, afresh), answered) if is_kept else answered()

    def close(self) -> None:
        """At the end of a stage of checking."""
        self._is_closed = True
        if "_prover" in vars(self):
            self._prover.close()
        if "_log" in vars(self):
            self._log.store()

    @cached_property
    def open(self) -> dict[Obligation, list[Lead]]:
        """The obligations that are not shown to be safe."""

        def leads() -> list[list[Lead]]:
            return [[*self._prover.leads(obligation)] for obligation in self.watched]

        found = zip(self.watched, self._asked("open", leads) if self.watched else (), strict=True)
        return {obligation: leads for obligation, leads in found if leads}

    def _may_fail(self, obligation: Obligation) -> bool:
        question = "fails", [*self.watched].index(obligation)
        return self._asked(question, lambda: any(self._prover.leads(obligation)))

    def holds_at_start(self, claim: d.Claim) -> bool:
        return self._asked(("starts", claim.name), lambda: self._prover.holds_at_start(claim))

    def proves(self, claim: d.Claim) -> bool:
        return self._asked(("proves", claim.name), lambda: self._proves(claim))

    def _proves(self, claim: d.Claim) -> bool:
        self._prover.vocab.entered.add(claim.name)
        if not self._prover.can_work_out(claim):
            return False
        with suppress(Exhausted, Fault), deep():
            if self.reach and self.reach.analyse(claim) in (YES, None):
                return True
        return self._prover.proves(claim)

    def excusing(self, faults: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
        """A fault in values that a declaration allows is none if play never brings those about.

        If it reads no state it is still a warning, since a program may call it with them.
        """
        obligations = {(due.hazard.value, due.place): due for due in self.watched}
        for fault in faults:
            due = obligations.get((fault.code, fault.place)) if fault.place else None
            if not (due and self._may_be_excused(due, fault)) or self._may_fail(due):
                yield fault
            elif self._is_stateless(due):
                hints = (*fault.hints, say("proof.callers-safe"))
                yield replace(fault, hints=hints, is_lenient=True)
        self.close()

    def _is_stateless(self, obligation: Obligation) -> bool:
        cache, address = self._cache, self.watched[obligation][0]
        is_rule = isinstance(cache.book.addresses[address], d.Rule | d.Table | d.Claim)
        return is_rule and not cache.reads_state(cache.effects.of(address))

    def _may_be_excused(self, obligation: Obligation, fault: Diagnostic) -> bool:
        address, calls = self.watched[obligation][0], self._prover.calls
        if self._is_stateless(obligation):  # a table's rows must cover all that its range allows
            is_bound = fault.code != "table-gap" and calls.is_called(address)
        else:
            is_bound = is_played(self._cache.book)
        return is_bound and bool(calls.roots_of(address))
