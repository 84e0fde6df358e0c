"""The errors that show only in values: those of each declaration, of the board, and of claims."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rulewright.analysis import board
from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.checks.cells import check_cells
from rulewright.analysis.checks.claims import verdicts
from rulewright.analysis.checks.conflicts import check_conflicts
from rulewright.analysis.checks.declarations import reports
from rulewright.analysis.checks.tables import reaches
from rulewright.analysis.checks.verification import Verification
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.odds.interpreter import Interpreter, constant
from rulewright.messages import Diagnostic, Fault, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.model.traversal import nodes_of

_NAMED_SPACES = 10


def check_values(book: Book, cache: AnalysisCache | None = None) -> list[Diagnostic]:
    """Each fault comes with a case that shows it."""
    cache = cache or AnalysisCache(book)
    found: dict[object, Diagnostic] = {}
    for body, report in reports(cache):
        for fault in report.faults:
            if isinstance(body, d.Table) and _is_read_there(cache, body, fault):
                continue
            sort = (fault.title, fault.labels) if fault.code == "table-gap" else fault.code
            # A rule's own example says more than that of a rule which calls it.
            if (sort, fault.place) not in found or _holds(body.extent, fault):
                found[sort, fault.place] = fault
    refuted = (verdict.diagnostic for verdict in verdicts(cache))
    faults = Verification.of(cache).excusing(found.values())
    others = (*check_conflicts(cache), *_cut_off(cache), *check_cells(book))
    return [*faults, *others, *filter(None, refuted)]


def _holds(extent: Place, diagnostic: Diagnostic) -> bool:
    at = diagnostic.place
    return bool(at and at.source is extent.source and extent.start <= at.start < extent.end)


def _is_read_there(cache: AnalysisCache, table: d.Table, fault: Diagnostic) -> bool:
    """A row that the table's own roll never reaches may be there for `read`."""
    if fault.code != "unreachable-row":
        return False
    every = cache.keep("reads", lambda: [*nodes_of(e.Read, *cache.book.declarations)])
    reads = [read for read in every if read.table == table.name]
    rows = (row for row in table.rows if row.place == fault.place) if reads else ()
    with suppress(Exhausted, Fault), deep():
        ctx = Interpreter(cache, {}, Budget())
        return any(reaches(ctx, read, row) for row in rows for read in reads)
    return True


def _cut_off(cache: AnalysisCache) -> Iterator[Diagnostic]:
    """The biggest group of joined spaces is the board. Each other group is reported once."""
    if not (declared := cache.book.board):
        return
    try:
        routes = board.routes(cache.book, partial(constant, cache))
    except Fault:
        return
    groups: list[list[str]] = []
    placed: set[str] = set()
    for space in routes.routes:
        if space not in placed:
            groups.append(list(routes[space]))
            placed.update(groups[-1])
    main = max(groups, key=len, default=[])
    for space, *others in (group for group in groups if group is not main):
        hints = [say("unreachable-space.with", spaces=(*others[:_NAMED_SPACES],))] if others else []
        hints.append(say("unreachable-space.cure", routes=declared.routes or declared.one_way))
        item = cache.book.find(d.Item, f"{declared.list}.{space}")
        title = say("unreachable-space.title", start=main[0], space=space)
        yield Diagnostic(title, item.place, hints=tuple(hints))
