"""Every place where one name is written, in its own book and in the books that extend that."""

from pathlib import Path
from typing import NamedTuple, TypeAlias

from rulewright.editor.folders import files_of
from rulewright.editor.lsp.workspace import Workspace
from rulewright.messages import Place
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import shelf
from rulewright.semantics import Reference

Spot: TypeAlias = tuple[Path, int]
"""Where a name starts. Unlike a place, it is the same in every reading of a file."""


class Symbol(NamedTuple):
    uses: list[Place]
    definitions: set[Spot]
    books: list[Compilation]
    """All that see it."""


def spot(place: Place) -> Spot:
    return place.source.path, place.start


def references(compilation: Compilation) -> list[Reference]:
    return compilation.analysis.references if compilation.analysis else []


def reference_at(compilation: Compilation, path: Path, offset: int) -> Reference | None:
    """The name that the cursor is in, or just after."""
    around = (ref for ref in references(compilation) if ref.use.start <= offset <= ref.use.end)
    here = (reference for reference in around if reference.use.source.path == path)
    return max(here, key=lambda reference: (reference.use.start, -reference.use.end), default=None)


def symbol_of(workspace: Workspace, start: Place) -> Symbol:
    """Every use and definition of a name, followed through overrides from book to book."""
    home = workspace.home(start.source.path)
    kin = [workspace.compilation(book) for book in dict.fromkeys([home, *shelf(home.path.parent)])]
    files = {book: {file for layer in book.layers for file in files_of(layer)} for book in kin}
    uses = {spot(start): start}
    definitions: set[Spot] = set()
    books: dict[Compilation, None] = {}
    known = 0
    while known < len(uses):
        known, paths = len(uses), {path for path, _ in uses}
        for book in (relative for relative in kin if not paths.isdisjoint(files[relative])):
            books[book] = None
            refs = references(book)
            meant = {spot(ref.definition) for ref in refs if spot(ref.use) in uses}
            uses |= {spot(ref.use): ref.use for ref in refs if spot(ref.definition) in meant}
            definitions |= meant
    return Symbol([uses[spot] for spot in sorted(uses)], definitions, list(books))
