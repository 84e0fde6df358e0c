"""Proving the claims that read no state, by going through their cases."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Any, Literal

from rulewright import limits
from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.checks.cases import Box, Cases, NoCase
from rulewright.analysis.checks.declarations import reports
from rulewright.analysis.checks.tables import how_often
from rulewright.analysis.intervals.arithmetic import YES
from rulewright.analysis.odds.context import AnalysisCache, EvalContext, Scope
from rulewright.analysis.odds.operators import COMPARISONS, shown
from rulewright.analysis.odds.weights import Odds, as_odds, mean_of
from rulewright.messages import Diagnostic, Fault, Label, Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import named
from rulewright.model.expressions import Op

Outcome = Literal["proved", "refuted", "not proved"]


@dataclass(frozen=True)
class Verdict:
    claim: d.Claim
    outcome: Outcome
    phrase: Phrase
    """The outcome in words, with the counterexample or the reason."""
    diagnostic: Diagnostic | None = None
    """For one that is refuted."""


def is_stateless(cache: AnalysisCache, claim: d.Claim) -> bool:
    things = any(t.kind_held(slot.domain.type) for slot in claim.parameters)
    return not things and not cache.reads_state(cache.effects.of(claim.name))


def verdicts(cache: AnalysisCache) -> list[Verdict]:
    """One for each claim that reads no state, in reading order."""
    whole = Budget(3 * limits.ODDS_STEPS)
    claims = (claim for claim in cache.book.every(d.Claim) if is_stateless(cache, claim))
    return cache.keep("verdicts", lambda: [_recalled(cache, whole, claim) for claim in claims])


def _recalled(cache: AnalysisCache, whole: Budget, claim: d.Claim) -> Verdict:
    whole.left += limits.SMALL_STEPS

    def judged(work: Budget) -> tuple[Outcome, Phrase, Diagnostic | None]:
        found = _verdict(cache, work, claim)
        return found.outcome, found.phrase, found.diagnostic

    outcome, phrase, fault = cache.memo.charged("claim", claim, whole, limits.ODDS_STEPS, judged)
    return Verdict(claim, outcome, phrase, fault)


def _unsafe(cache: AnalysisCache) -> set[str]:
    """The rules and tables that may fail."""
    opened = (body for body, report in reports(cache) if report.open)
    return {body.name for body in opened if isinstance(body, d.Mechanic)}


def _verdict(cache: AnalysisCache, work: Budget, claim: d.Claim) -> Verdict:
    try:
        with deep():
            cases = Cases(cache, work, claim, cache.effects.of(claim.name))
            # No amount of work gets to the end of an open range, so it is given little.
            is_open = any(high - low == inf for low, high, _ in cases.everything)
            with work.part(work.left // (20 if is_open else 1)) as cases.work:
                return _searched(cases, claim)
    except Exhausted:
        return not_proved(claim, say("too-large.odds"))


def _searched(cases: Cases, claim: d.Claim) -> Verdict:
    runs = named(cases.cache.effects.of(claim.name), "runs")
    may_stop = not runs.isdisjoint(cases.cache.keep("unsafe", lambda: _unsafe(cases.cache)))

    def may_fail(box: Box) -> bool:
        analysis = cases.analysis()
        holds = analysis.analyse(claim, cases.facts(box)) in (YES, None)
        is_safe = all(analysis.obligations.values()) and not analysis.suspects
        return may_stop or not (holds and is_safe)

    reasons = [say("claim-false.unlisted", name=name) for name in cases.unlisted]
    for case in cases.search(may_fail):
        ctx = cases.context(case)
        try:
            holds = cases.within(ctx, case, lambda scope: ctx.value(claim.test, scope))  # noqa: B023
            if False in as_odds(holds).weights:
                return _refuted(cases, claim, case, 1 - mean_of(holds))
        except NoCase:
            pass
        except Fault as failure:
            reasons.append(failure.diagnostics[0].title)
        except Exhausted:
            inputs = cases.spelled(case)
            big = say("claim-false.too-big", inputs=inputs) if inputs else say("too-large.odds")
            is_out_of_work = cases.work.left < limits.SMALL_STEPS and inputs
            reasons.append(say("claim-false.too-many") if is_out_of_work else big)
    if cases.unsettled:
        reasons.append(say("claim-false.too-many"))
    if reasons:
        return not_proved(claim, reasons[0])
    return Verdict(claim, "proved", say("claim-false.proved"))


def not_proved(claim: d.Claim, reason: Phrase) -> Verdict:
    return Verdict(claim, "not proved", say("claim-false.not-proved", reason=reason))


def _refuted(cases: Cases, claim: d.Claim, case: Box, chance: Fraction) -> Verdict:
    labels: list[Label] = []
    inputs = list(cases.spelled(case))
    ctx = cases.context(case)
    ctx.work = Budget()
    if not cases.unlisted:
        with suppress(Exhausted, Fault):
            cases.within(
                ctx, case, lambda scope: labels.extend(_why(ctx, claim.test, scope, inputs))
            )
    hints = [say("table-gap.happens", inputs=tuple(inputs))] if inputs else []
    if chance < 1:
        hints.append(say("claim-false.sometimes", times=how_often(chance)))
    title = say("claim-false.title", claim=claim.name)
    phrase = say("claim-false.refuted", inputs=(*inputs,)) if inputs else say("claim-false.false")
    return Verdict(claim, "refuted", phrase, Diagnostic(title, claim.place, (*labels,), (*hints,)))


def _why(ctx: EvalContext, test: e.Expression, scope: Scope, inputs: list[str]) -> Iterator[Label]:
    """The parts that make a test fail, with the values of their sides. Adds to the inputs."""

    def fails(part: e.Expression, scope: Scope) -> bool:
        return False in as_odds(ctx.value(part, scope)).weights

    match test:
        case e.Apply(op=Op.AND, operands=parts):
            yield from _why(ctx, next(part for part in parts if fails(part, scope)), scope, inputs)
        case e.Apply(op=Op.OR, operands=parts):
            for part in parts:
                yield from _why(ctx, part, scope, inputs)
        case e.Conditional(test=condition, then=yes, otherwise=no):
            yield from _why(ctx, yes if ctx.sure(condition, scope) else no, scope, inputs)
        case e.Apply(op=Op.ALL, operands=(e.Each(source=e.Typed(type=t.ManyType())) as loop,)):
            for element in ctx.sure(loop.source, scope):
                inner = {**scope, loop.name: element}
                if (not loop.guard or ctx.sure(loop.guard, inner)) and fails(loop.value, inner):
                    inputs.append(f"{loop.name} = {shown(element)}")
                    yield from _why(ctx, loop.value, inner, inputs)
                    break
        case e.Apply(op=op, operands=sides) if op in COMPARISONS:
            yield from _sides(ctx, test, sides, scope)
        case e.Within(value=value):
            yield from _sides(ctx, test, (value,), scope)
        case _:
            yield Label(test.place, say("claim-false.part"))


def _sides(
    ctx: EvalContext, test: e.Expression, sides: tuple[e.Expression, ...], scope: Scope
) -> list[Label]:
    values = [ctx.value(side, scope) for side in sides]
    if any(type(value) is Odds for value in values):
        return [Label(test.place, say("claim-false.part"))]
    return [
        Label(side.place, say("claim-false.side", value=_readable(value)))
        for side, value in zip(sides, values, strict=True)
        if side.place.text != shown(value)
    ]


def _readable(value: Any) -> str:
    if not isinstance(value, Fraction):
        return shown(value)
    is_short = value.denominator < 10**12
    return f"{value} ≈ {float(value):.4g}" if is_short else f"≈ {float(value):.12g}"
