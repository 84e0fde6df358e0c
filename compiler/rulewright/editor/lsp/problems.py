"""Diagnostics for an editor: the quick ones at once, and the rest in stages."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from lsprotocol import types as lsp

from rulewright.editor.lsp.positions import Positions
from rulewright.editor.lsp.workspace import Workspace
from rulewright.messages import Diagnostic, Place, Source, say
from rulewright.pipeline.locating import Location

_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
STAGES = ("quick_diagnostics", "errors", "diagnostics")
"""Of a `Compilation`. The last adds proofs, translations and approvals."""


class Problems:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._found: dict[Location, dict[int, list[Diagnostic]]] = {}
        """For each book, what each stage has added to those before it."""

    def check(self, book: Location, stage: int) -> None:
        found = self._found.setdefault(book, {})
        known = {id(diagnostic) for earlier in range(stage) for diagnostic in found[earlier]}
        diagnostics = getattr(self._workspace.compilation(book), STAGES[stage])
        found[stage] = [diagnostic for diagnostic in diagnostics if id(diagnostic) not in known]

    def by_file(self) -> dict[Path, list[Diagnostic]]:
        """The diagnostics to show. A late stage's stay until it runs again, so none flickers."""
        self._found = {book: self._found.get(book, {}) for book in self._workspace.books()}
        files: dict[Path, dict[str, Diagnostic]] = {}
        for book, stages in self._found.items():
            for diagnostic in chain(*stages.values()):
                if place := self._followed(diagnostic.place or self._top_of(book)):
                    # A fault in a book is found again in each book that extends it.
                    placed = replace(diagnostic, place=place)
                    files.setdefault(place.source.path, {})[str(placed)] = placed
        return {path: list(unique.values()) for path, unique in files.items()}

    def _top_of(self, book: Location) -> Place:
        files = self._workspace
        return Place.of_file(min(path for path in files.texts if files.home(path) == book))

    def _followed(self, place: Place) -> Place | None:
        path = place.source.path
        if path not in self._workspace.texts or not place.source.text:
            return place
        return _moved(place, self._workspace.source(path))


def _moved(place: Place, source: Source) -> Place | None:
    """The same stretch after an edit that is wholly after it or wholly before it."""
    old, new = place.source.text, source.text
    if new.startswith(old[: place.end]):
        return Place(source, place.start, place.end)
    if new.endswith(old[place.start :]):
        shift = len(new) - len(old)
        return Place(source, place.start + shift, place.end + shift)
    return None


def published(diagnostic: Diagnostic, positions: Positions, language: str) -> lsp.Diagnostic:
    place = diagnostic.place
    assert place
    beside = [label.phrase for label in diagnostic.labels if label.place == place]
    phrases = (diagnostic.title, *beside, *diagnostic.hints)
    return lsp.Diagnostic(
        positions.range(place.first_line),
        "\n".join(phrase.render(language) for phrase in phrases),
        _SEVERITIES[diagnostic.severity],
        diagnostic.code,
        source="rulewright",
        related_information=[
            lsp.DiagnosticRelatedInformation(positions.location(at), phrase.render(language))
            for at, phrase in diagnostic.labels
            if at != place
        ],
    )


def fixes(
    diagnostics: list[Diagnostic], lines: range, positions: Positions, language: str
) -> Iterator[lsp.CodeAction]:
    for problem in diagnostics:
        place, fix = problem.place, problem.fix
        if fix is not None and place and place.line - 1 in lines:
            title = say("editor.write", text=fix) if fix else say("editor.remove")
            edits = {positions.uri(place.source.path): [positions.edit(place, fix)]}
            yield lsp.CodeAction(
                title.render(language),
                lsp.CodeActionKind.QuickFix,
                [published(problem, positions, language)],
                is_preferred=True,
                edit=lsp.WorkspaceEdit(changes=edits),
            )
