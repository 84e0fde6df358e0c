"""What play can change: which bodies run in it, which things come and go, which ranges move."""

from typing import TypeAlias, TypeGuard

from rulewright.analysis.odds.context import AnalysisCache
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.model.effects import ASKS, ROLLS, Effect, named
from rulewright.model.traversal import nodes_of
from rulewright.syntax.spelling import plain

Routine: TypeAlias = d.Procedure | d.Exception_ | d.Trigger


def is_fixed(cache: AnalysisCache, end: e.Expression) -> bool:
    return not isinstance(end, e.FieldRef) and cache.is_constant(end)


def shifting_fields(cache: AnalysisCache) -> list[d.Field]:
    """The stored numbers whose ends follow something else."""
    return [
        field
        for field in cache.book.stored_fields
        if (span := field.domain.span)
        if not all(is_fixed(cache, end) for end in (span.low, span.high) if end)
    ]


def things_made(cache: AnalysisCache) -> list[e.New]:
    """Every `new` outside tests and setups."""
    bodies = filter(is_routine, cache.book.declarations)
    # Looking at the text is quicker than walking them all. Steps in a cell have none of it.
    makers = (body for body in bodies if body.part_of or "new" in plain(body.extent.text))
    return cache.keep("made", lambda: [*nodes_of(e.New, *makers)])


def foreign_kinds(cache: AnalysisCache) -> set[str]:
    """The kinds that no rule makes. Their things come from outside, and may be anything."""
    book, made = cache.book, {new.kind for new in things_made(cache)}
    made |= {book.seats.kind} if book.seats else set()
    made |= {kind.name for kind in book.every(d.Kind) if kind.single}
    made |= {kind.parent for kind in book.every(d.Kind) if kind.parent}
    return {kind.name for kind in book.every(d.Kind)} - made


def is_repeatable(effects: frozenset[Effect]) -> bool:
    """Worked out twice in one state, it gives the same value and changes nothing."""
    is_chancy = ROLLS in effects or ASKS in effects
    return not (is_chancy or named(effects, "writes") or named(effects, "variable"))


def is_routine(declared: d.Declared) -> TypeGuard[Routine]:
    """An action, a procedure, an exception or a trigger: it has statements that run in play."""
    return isinstance(declared, Routine) and declared.sort != "setup"


def is_action(declared: d.Declared) -> bool:
    return isinstance(declared, d.Procedure) and declared.keyword == "action"


def is_played(book: Book) -> bool:
    """With no action and no trigger, nothing is meant to change."""
    return bool(book.dispatch.triggers) or any(map(is_action, book.declarations))
