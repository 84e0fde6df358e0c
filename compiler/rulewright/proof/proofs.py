"""All that is known of one book's play: its warnings, and a verdict on each claim."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from rulewright import limits
from rulewright.analysis import claims
from rulewright.analysis.claims import Verdict, not_proved
from rulewright.analysis.evaluation.run import Known
from rulewright.analysis.work import Exhausted, Work, deep
from rulewright.diagnostics import Diagnostic, Fault, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.proof.fields import foreign_kinds
from rulewright.proof.invariants import Prover
from rulewright.proof.never import check_reach
from rulewright.proof.reach import Reach


class Proofs:
    """Nothing is worked out until it is asked for, and then the book must be free of errors."""

    def __init__(self, known: Known) -> None:
        self.known = known

    @cached_property
    def reach(self) -> Reach | None:
        """None where it is too much work to find out."""
        with suppress(Exhausted, Fault), deep():
            return Reach(self.known, Work(limits.REACH_STEPS))
        return None

    def warnings(self, inherited: Callable[[], Book]) -> list[Diagnostic] | None:
        """Of what can never happen. None where it is too much work to find out."""
        if self.reach:
            self.reach.run.work = Work(limits.REACH_STEPS)
            with suppress(Exhausted, Fault), deep():
                return check_reach(self.reach, lambda: Proofs(Known(inherited())).reach)
        return None

    def verdicts(self, steps: int | None = None) -> list[Verdict]:
        """In reading order. With `steps`, what reasoning leaves open is searched by playing."""
        book = self.known.book
        found = {each.claim.name: each for each in claims.verdicts(book, self.known)}
        stated = [each for each in book.every(d.Claim) if each.name not in book.replaced]
        whole = Work(limits.REACH_STEPS)
        for claim in (each for each in stated if each.name not in found):
            with whole.part(limits.REACH_STEPS // 20) as work:
                if self._proves(claim, work):
                    found[claim.name] = Verdict(claim, "proved", say("claim-false.proved"))
        if steps and (open := [each for each in stated if each.name not in found]):
            from rulewright.proof.search.verdicts import search

            foreign = foreign_kinds(self.known)
            try:
                found |= {x.claim.name: x for x in search(self.known, open, foreign, steps)}
            except Fault as fault:  # one action ran out of time or memory
                found |= {x.name: not_proved(x, fault.diagnostics[0].title) for x in open}
        return [found.get(x.name) or not_proved(x, say("proof.needs-prove")) for x in stated]

    def _proves(self, claim: d.Claim, work: Work) -> bool:
        if self._prover and self.reach:
            self.reach.run.work = work
            with suppress(Exhausted, Fault), deep():
                return self._prover.proves(claim)
        return False

    @cached_property
    def _prover(self) -> Prover | None:
        return Prover(self.reach) if self.reach else None
