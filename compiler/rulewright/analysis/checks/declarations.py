"""The checks of one declaration by itself: what a table misses, a divisor of 0, what is open."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rulewright import limits
from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.checks.suspects import explained, settle
from rulewright.analysis.checks.tables import check_table
from rulewright.analysis.intervals.bodies import Body, IntervalAnalysis
from rulewright.analysis.obligations import Hazard, Obligation
from rulewright.analysis.odds import domains
from rulewright.analysis.odds.context import AnalysisCache, EvalContext
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.odds.operators import shown
from rulewright.messages import Diagnostic, Fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book

_STEPS_PER_LETTER = 20
"""What a declaration may always spend, so that the work on a book grows only as the book does."""
_SUSPECTED = (Hazard.DIVISOR, Hazard.ARGUMENT, Hazard.NO_DICE)


class Report(NamedTuple):
    """Of one declaration, for any arguments and any values that its fields allow."""

    faults: list[Diagnostic]
    safe: int = 0
    open: tuple[Obligation, ...] = ()


def reports(cache: AnalysisCache) -> list[tuple[Body, Report]]:
    whole, bodies = Budget(2 * limits.ODDS_STEPS), _bodies(cache.book)
    return cache.keep("reports", lambda: [(body, _report(cache, whole, body)) for body in bodies])


def _bodies(book: Book) -> Iterator[Body]:
    for declaration in book.declarations:
        yield declaration
        yield from declaration.fields if isinstance(declaration, d.Kind) else ()
    yield from book.tests


def _report(cache: AnalysisCache, whole: Budget, body: Body) -> Report:
    rows = len(body.rows if isinstance(body, d.Table) else getattr(body, "items", ()))
    own = limits.SMALL_STEPS + _STEPS_PER_LETTER * (len(body.extent.text) + 10 * rows)
    whole.left += own
    check = partial(_checked, cache, body, own)
    return cache.memo.charged("values", body, whole, own + limits.ODDS_STEPS, check)


def _checked(cache: AnalysisCache, body: Body, own: int, work: Budget) -> Report:
    ctx = Interpreter(cache, {}, work)
    faults, analysis = list(_constants(ctx, body)), IntervalAnalysis(ctx)
    obligations = {Obligation(Hazard.ANY, body.place): False}
    with suppress(Exhausted, Fault), deep():  # a const at fault has been reported where it stands
        analysis.analyse(body)
        obligations, suspects = analysis.obligations, analysis.suspects
        if isinstance(body, d.Test):  # running it shows all else
            suspects = [doubt for doubt in suspects if doubt.judge and doubt.judge(doubt.interval)]
        if reversed := [*_reversed(ctx, analysis.spans)]:
            return Report(faults + reversed)
        with work.part(own + limits.SEARCH_STEPS) as searches:
            if suspects:
                with searches.part(searches.left // 2) as part:
                    found, is_cleared = settle(cache, part, body, suspects)
                faults += found
                cleared = (due for due in obligations if is_cleared and due.hazard in _SUSPECTED)
                obligations |= dict.fromkeys(cleared, True)
            for table in filter(None, (body, body.across) if isinstance(body, d.Table) else ()):
                found, has_no_gap = check_table(cache, searches, table)
                faults += found
                if has_no_gap:
                    obligations[Obligation(Hazard.TABLE_GAP, table.place)] = True
    if isinstance(body, d.Test) or body.sort == "setup":
        return Report(faults)
    open = tuple(obligation for obligation, is_safe in obligations.items() if not is_safe)
    return Report(faults, len(obligations) - len(open), open)


def _constants(ctx: EvalContext, body: Body) -> Iterator[Diagnostic]:
    """Works out all that is known when compiling."""
    for value, slot in _known_values(ctx, body):
        try:
            with deep():
                result = ctx.sure(value, {})
                if slot:
                    domains.admit(ctx, slot.name, slot.domain, result, {}, value.place)
        except Exhausted:
            too_large = Diagnostic(say("too-large.odds"), value.place)
            if isinstance(body, d.Const):
                ctx.cache.consts.setdefault(body.name, Fault(too_large))
            yield too_large
        except Fault as failure:
            found = failure.diagnostics
            yield from (explained(fault) for fault in found if fault.code != "table-gap")


def _known_values(
    ctx: EvalContext, body: Body
) -> Iterator[tuple[e.Expression, d.Parameter | d.Option | None]]:
    worded: list[d.Named] = [body] if isinstance(body, d.Named) else []
    match body:
        case d.Const():
            yield e.ConstRef(body.name, type=body.value.type, place=body.value.place), None
        case d.List():
            worded += body.items
            for item in body.items:
                yield from zip((cell.value for cell in item.columns), body.columns, strict=True)
        case d.Test():
            for option in body.options:
                yield option.value, ctx.book.find(d.Option, option.name)
    for text in (text for named in worded for text in (named.label, named.text) if text):
        holes = [part for part in text.parts if isinstance(part, e.Hole)]
        holes = [hole for hole in holes if ctx.cache.is_constant(hole.value)]
        yield from ((hole.value, None) for hole in holes)
        if len(holes) > 1:  # together they may be too long
            yield e.Words(replace(text, parts=(*holes,)), type=t.TEXT, place=text.place), None


def _reversed(ctx: EvalContext, spans: list[e.Span]) -> Iterator[Diagnostic]:
    for span in spans:
        if all(end and ctx.cache.is_constant(end) for end in (span.low, span.high)):
            low, high = ctx.sure_ends(span, {})
            if low > high:
                ends = {"low": shown(low), "high": shown(high)}
                title = say("reversed-range.worked-out", **ends)
                hint = say("reversed-range.lower-first", **ends)
                yield Diagnostic(title, span.place, hints=(hint,))
