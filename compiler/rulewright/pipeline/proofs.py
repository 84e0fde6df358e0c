"""What is known of one book's play: its warnings, and a verdict on each claim and obligation."""

import functools
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rulewright import limits
from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.checks import claims
from rulewright.analysis.checks.claims import Verdict, not_proved
from rulewright.analysis.checks.dead_rules import check_reach
from rulewright.analysis.checks.verification import Verification
from rulewright.analysis.obligations import Hazard, Obligation, Tally
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.messages import Diagnostic, Fault, say
from rulewright.model import declarations as d
from rulewright.model.book import Book

_UNKNOWN = {
    Hazard.TABLE_GAP: say("may-fail.table-gap"),
    Hazard.DIVISOR: say("may-fail.division-by-zero"),
    Hazard.ARGUMENT: say("may-fail.out-of-range"),
    Hazard.NO_DICE: say("may-fail.empty-pool"),
    Hazard.EMPTY: say("may-fail.empty-collection"),
    Hazard.NONE: say("may-fail.none"),
    Hazard.ANY: say("may-fail.any"),
}
_IDLE_SHARE = 10  # with nothing left open, `--prove` plays for one part in so many of its steps


class Outcome(NamedTuple):
    verdicts: list[Verdict]
    """On the claims that were searched."""
    faults: list[Diagnostic]
    """What went wrong in play, and a `may-fail` for each obligation that is unknown."""
    tally: Tally


class Proofs:
    """Nothing is worked out until it is asked for, and then the book must be free of errors."""

    def __init__(self, cache: AnalysisCache) -> None:
        self.cache, self._verification = cache, Verification.of(cache)
        self._proves = functools.cache(self._verification.proves)
        self.outcome = functools.cache(self._outcome)

    def warnings(self, inherited: Callable[[], Book]) -> list[Diagnostic] | None:
        """Of what can never happen. None where it is too much work to find out."""
        if reach := self._verification.reach:
            reach.ctx.work = Budget(limits.REACH_STEPS)
            with suppress(Exhausted, Fault), deep():
                return check_reach(reach, lambda: Verification(AnalysisCache(inherited())).reach)
        return None

    def verdicts(self, steps: int | None = None) -> list[Verdict]:
        """In reading order."""
        played = {verdict.claim.name: verdict for verdict in self.outcome(steps).verdicts}
        found = []
        for claim in self._claims:
            verdict = played.get(claim.name) or self._worked_out.get(claim.name)
            if (not verdict or verdict.outcome == "not proved") and self._proves(claim):
                verdict = Verdict(claim, "proved", say("claim-false.proved"))
            found.append(verdict or not_proved(claim, say("proof.needs-prove")))
        self._verification.close()
        return found

    @functools.cached_property
    def _claims(self) -> list[d.Claim]:
        book = self.cache.book
        return [claim for claim in book.every(d.Claim) if claim.name not in book.replaced]

    @functools.cached_property
    def _worked_out(self) -> dict[str, Verdict]:
        """Of the claims that read no state."""
        return {found.claim.name: found for found in claims.verdicts(self.cache)}

    def _outcome(self, steps: int | None) -> Outcome:
        """What reasoning leaves open is searched by playing: briefly, or for so many `steps`.

        A brief search tries claims only at the start, so it need not wait for their proofs.
        """
        verification = self._verification
        unknown = [*verification.open]
        is_settled = self._proves if steps else verification.holds_at_start
        about_state = (claim for claim in self._claims if claim.name not in self._worked_out)
        open = [claim for claim in about_state if not is_settled(claim)]
        verification.close()
        if not (steps or open or unknown):
            return Outcome([], [], Tally(verification.total))
        # The engine is slow to load, and mostly there is nothing left for it to do.
        from rulewright.play.explore.verdicts import Findings, search

        budget = steps or limits.TRIAL_STEPS
        budget = budget if open or unknown else budget // _IDLE_SHARE + 1
        try:
            played = search(self.cache, open, budget, is_thorough=bool(steps))
        except Fault as fault:  # one action ran out of time or memory
            stopped = [replace(found, is_lenient=True) for found in fault.diagnostics]
            undecided = [not_proved(claim, stopped[0].title) for claim in open]
            played = Findings(undecided, stopped, (), (), 0)
        decided = {*played.failing, *played.safe}
        unknown = [obligation for obligation in unknown if obligation not in decided]
        counts = len(played.failing), len(unknown)
        refuted = filter(None, (verdict.diagnostic for verdict in played.verdicts))
        faults = [*played.faults, *refuted, *map(self._may_fail, unknown)]
        return Outcome(
            played.verdicts, faults, Tally(verification.total - sum(counts), *counts, played.steps)
        )

    def _may_fail(self, obligation: Obligation) -> Diagnostic:
        roots = (lead.root for lead in self._verification.open[obligation])
        own = self._verification.watched[obligation]
        named = [root for root in roots if root in self.cache.book.addresses and root not in own]
        hints = [say("may-fail.through", root=root) for root in named[:1]]
        return Diagnostic(
            _UNKNOWN[obligation.hazard], obligation.place, hints=(*hints, say("may-fail.cure"))
        )
