"""Warnings of names that nothing uses.

Rules, tables, consts, lists, kinds and actions are what an engine offers, so they need no user.
Nor does a field or an action's parameter that has words for a reader.
"""

from collections.abc import Iterator

from rulewright.analysis.intervals.statements import statements_of
from rulewright.messages import Diagnostic, Phrase, Place, Source, say
from rulewright.model import declarations as d
from rulewright.model import statements as s
from rulewright.model.book import Book
from rulewright.semantics import Analysis


def check_unused(analysis: Analysis) -> list[Diagnostic]:
    book, references = analysis.book, analysis.references
    used = {ref.definition for ref in references if ref.use != ref.definition}
    unused = {ref.definition for ref in references} - used
    locals = {(place.source, place.start): place for place in unused}
    found = []
    for declared in book.declarations:
        for place, title in _needing_use(declared, book, locals):
            if place in unused and not place.text.startswith("_"):
                found.append(Diagnostic(title, place, hints=(say("unused-name.cure"),)))
    return found


def _needing_use(
    declared: d.Declaration, book: Book, unused: dict[tuple[Source, int], Place]
) -> Iterator[tuple[Place, Phrase]]:
    for field in declared.fields if isinstance(declared, d.Kind) else ():
        is_own = field.book == book.id and field.name != "name" and not field.part_of
        if is_own and not (field.label or field.text or field.overrides):
            yield field.place, say("unused-name.field", name=field.address)
    if declared.book != book.id:
        return
    keyword, name = declared.sort, declared.name
    is_column = isinstance(book.names.get(declared.part_of or ""), d.List)
    if not declared.overrides and (is_column or not declared.part_of):
        if isinstance(declared, d.Option):
            yield declared.place, say("unused-name.option", name=name)
        elif isinstance(declared, d.Period):
            yield declared.place, say("unused-name.period", name=name)
        elif isinstance(declared, d.Procedure) and keyword != "action" and not declared.is_strategy:
            yield declared.place, say("unused-name.procedure", name=name)
    # An override keeps the parameters that it inherits, and a watcher may want any of them.
    is_free = not declared.overrides and name not in book.dispatch.events
    is_free &= not declared.part_of
    if is_free and isinstance(declared, d.Rule | d.Table | d.Procedure | d.Claim):
        for at, slot in enumerate(declared.parameters):
            is_played = keyword == "action" or getattr(declared, "is_strategy", False)
            is_told = is_played and (at == 0 or slot.label)
            if not (is_told or slot.domain.among):
                yield slot.place, say("unused-name.parameter", name=slot.name, owner=name)
    for statement in statements_of(getattr(declared, "body", ()) if keyword != "setup" else ()):
        if isinstance(statement, s.Let):
            source, start, _ = statement.place
            head = range(start, statement.value.place.start)
            for place in filter(None, (unused.get((source, at)) for at in head)):
                yield place, say("unused-name.let", name=statement.name)
