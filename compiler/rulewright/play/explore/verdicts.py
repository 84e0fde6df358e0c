"""The verdicts of one search, on the claims and obligations that reasoning has left open."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rulewright.analysis.checks.claims import Verdict, not_proved
from rulewright.analysis.checks.suspects import explained
from rulewright.analysis.checks.verification import Verification
from rulewright.analysis.invariants.candidates import probe_of
from rulewright.analysis.invariants.prover import Lead
from rulewright.analysis.mutability import foreign_kinds
from rulewright.analysis.obligations import Obligation
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.codegen import Engine
from rulewright.messages import Diagnostic, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import named
from rulewright.model.traversal import nodes_of
from rulewright.play.explore import counterexamples
from rulewright.play.explore.choices import Choices
from rulewright.play.explore.failures import Failure, Failures
from rulewright.play.explore.monitors import Monitor
from rulewright.play.explore.random_search import POLISH, RandomSearch
from rulewright.play.explore.search import Search, Witness
from rulewright.play.explore.stepping import Stepper
from rulewright.runtime import Play, RuleError

_MOST_LANDMARKS = 12


class Findings(NamedTuple):
    verdicts: list[Verdict]
    faults: list[Diagnostic]
    failing: Collection[Obligation]
    safe: Collection[Obligation]
    """Those that fail in none of the positions and cases, all of which were tried."""
    steps: int


def search(cache: AnalysisCache, claims: list[d.Claim], budget: int, is_thorough: bool) -> Findings:
    """Unless it `is_thorough`, claims are tried only as a game starts."""
    book, effects, verification = cache.book, cache.effects, Verification.of(cache)
    engine, open = Engine(book), verification.open
    stepper = Stepper(engine, _choices(cache, claims, open), foreign_kinds(cache))
    stepper.is_traced = bool(open)
    roots = dict.fromkeys(lead.root for leads in open.values() for lead in leads)
    probed = {root: probe for root in roots if (probe := probe_of(book.addresses.get(root)))}
    monitoring = partial(Monitor, engine, cache, stepper)
    probes = {root: monitoring(probe, is_probe=True) for root, probe in probed.items()}
    monitors = [monitoring(claim) for claim in claims]
    bodies = {obligation: verification.watched[obligation] for obligation in open}
    failures = Failures(engine, bodies)
    claim_depth = budget if is_thorough else 0
    run = Search(stepper, monitors, [*probes.values()], failures, open, budget, claim_depth)
    run.sweep(numbered=any(map(_shows_things, nodes_of(e.Words, *book.declarations))))

    def is_tried(lead: Lead) -> bool:
        if not (probe := probes.get(lead.root)):
            return run.is_exhausted and not isinstance(book.addresses.get(lead.root), d.Field)
        return not probe.obstacle and (run.is_exhausted if probe.needs_game else run.positions > 0)

    suspected = {suspect for failure in run.witnesses for suspect in failure.suspects}
    unsuspected = (obligation for obligation in open if obligation not in suspected)
    safe = [obligation for obligation in unsuspected if all(map(is_tried, open[obligation]))]
    run.wanted = [obligation for obligation in open if obligation not in safe]
    if not run.is_exhausted and (is_thorough or run.missing or (monitors and run.sure_depth < 0)):
        sought = (root for lost in run.missing for root in verification.watched[lost])
        reads = {read for root in sought for read in named(effects.of(root), "reads")}
        RandomSearch(run, effects, reads).run()
    tried = stepper.steps
    verdicts = [_verdict(run, monitor, tried) for monitor in monitors]
    faults = [_fault(run, failure, witness) for failure, witness in run.witnesses.items()]
    failing = {failure.suspects[0] for failure in run.witnesses if failure.suspects}
    return Findings(verdicts, faults, failing, safe, tried)


def _choices(
    cache: AnalysisCache, claims: list[d.Claim], open: Mapping[Obligation, Sequence[Lead]]
) -> Choices:
    """Open questions get the solver's numbers, those and the words in the claims, and others."""
    used = {name for claim in claims for name in named(cache.effects.of(claim.name), "runs")}
    parts = [*(claim.test for claim in claims), *map(cache.book.addresses.get, sorted(used))]
    values = (constant.value for constant in nodes_of(e.Constant, *parts))
    numbers = [*dict.fromkeys(value for value in values if type(value) is int)][:_MOST_LANDMARKS]
    texts = (node.text.parts for node in nodes_of(e.Words, *parts))
    words = [text[0] for text in texts if len(text) == 1 and isinstance(text[0], str)]
    solved = dict.fromkeys(n for leads in open.values() for lead in leads for n in lead.numbers)
    landmarks = [10, 100, *(number + off for number in numbers for off in (-1, 0, 1))]
    landmarks += [*solved][:_MOST_LANDMARKS]
    return Choices(landmarks, [*dict.fromkeys(("A", "B", "C", "D", *words[:_MOST_LANDMARKS], ""))])


def _shows_things(words: e.Words) -> bool:
    """A rule can keep or compare such words, and so tell things apart by their numbers."""
    holes = words.text.parts
    return any(isinstance(hole, e.Hole) and t.kind_held(hole.value.type) for hole in holes)


def _verdict(run: Search, monitor: Monitor, tried: int) -> Verdict:
    claim = monitor.claim
    if monitor in run.found:
        return _refuted(run, monitor)
    if monitor.obstacle:
        return not_proved(claim, monitor.obstacle)
    if not run.claim_depth:
        return not_proved(claim, say("proof.needs-prove"))
    if run.is_exhausted:
        return Verdict(claim, "proved", say("proof.exhausted", positions=f"{run.positions:,}"))
    reason = say("proof.searched", steps=f"{tried:,}", deepest=run.deepest)
    if run.sure_depth > 0:
        reason = say("proof.swept", searched=reason, depth=run.sure_depth)
    return not_proved(claim, reason)


def _refuted(run: Search, monitor: Monitor) -> Verdict:
    claim, stepper = monitor.claim, run.stepper

    def is_broken(play: Play[Any] | None) -> bool:
        return play is not None and monitor.broken_by(play) is not None

    line = counterexamples.shrunk(stepper, run.found[monitor], run.budget // POLISH, is_broken)
    steps, labels = counterexamples.told_for_claim(monitor, line)
    if len(line) == 1:
        phrase = heading = say("proof.at-start")
    else:
        phrase = say("proof.after", actions=len(line) - 1)
        is_shortest = run.is_shortest(line, monitor)
        heading = say("proof.shortest") if is_shortest else say("proof.shortest-found")
    title, hints = say("claim-false.title", claim=claim.name), (heading, *steps)
    fault = Diagnostic(title, claim.place, (*labels,), hints, is_lenient=not run.claim_depth)
    return Verdict(claim, "refuted", phrase, fault)


def _fault(run: Search, failure: Failure, witness: Witness) -> Diagnostic:
    """Its line is cut down, and then played once more to be told."""
    (line, error, monitor), stepper, failures = witness, run.stepper, run.failures

    def shows(play: Play[Any] | None) -> bool:
        nonlocal error
        if play and monitor:
            monitor.broken_by(play)
        met = [stepper.failure] if not play else monitor.errors if monitor else []
        errors = (found for found in met if isinstance(found, RuleError))
        same = [found for found in errors if failures.of(found) == failure]
        is_shown = bool(same) and (play is not None) == bool(monitor)
        error = same[0] if is_shown else error
        return is_shown

    if not run.is_shortest(line, None):
        line = counterexamples.shrunk(stepper, line, run.budget // POLISH, shows)
    steps, play = counterexamples.told(stepper, line)
    shows(play)
    if monitor:
        steps.append(counterexamples.told_case(monitor, error))
    if len(line) > 1:
        is_shortest = run.is_shortest(line, None)
        steps.insert(0, say("proof.shortest-failure") if is_shortest else say("proof.some-failure"))
    elif not monitor:
        steps.insert(0, say("proof.failure-at-start"))
    root = monitor.claim.name if monitor else line[-1].action.id if line[-1].action else ""
    fault = failures.diagnostic(failure, error, root)
    return explained(fault, steps)
