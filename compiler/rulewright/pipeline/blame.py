"""Moving a fault in an inherited rule to the line of this book that brings it about.

That is the line which the author can change, and the one which CI can annotate.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from rulewright.analysis.checks.values import check_values
from rulewright.graphs import reached
from rulewright.messages import Diagnostic, Label, Place, say
from rulewright.semantics import Analysis, Layer, analyse
from rulewright.syntax import tree


def blamed(
    found: list[Diagnostic], analysis: Analysis, layers: Sequence[Layer]
) -> list[Diagnostic]:
    """The faults, each moved to its cause unless the inherited book has it by itself."""
    inherited = {file.source for layer in layers[:-1] for file in layer.files}
    suspects = {fault for fault in found if fault.place and fault.place.source in inherited}
    if not suspects:
        return found
    alone = analyse(layers[:-1])
    old = {(fault.code, fault.place) for fault in (*alone.diagnostics, *check_values(alone.book))}
    causes = _Causes(analysis, layers)
    return [
        causes.moved(fault) if fault in suspects and (fault.code, fault.place) not in old else fault
        for fault in found
    ]


class _Causes:
    """Finds the overrides behind a fault. It reads trees, as a faulty declaration has no model."""

    def __init__(self, analysis: Analysis, layers: Sequence[Layer]) -> None:
        self._files = {file.source: file.declarations for layer in layers for file in layer.files}
        older = {name for layer in layers[:-1] for name in _names(layer)}
        self._changed = {name: at for name, at in _names(layers[-1]).items() if name in older}
        self._header = analysis.book.header.place
        self._uses: dict[str, set[str]] = {}
        for ref in analysis.references:
            self._uses.setdefault(self._owner(ref.use), set()).add(self._owner(ref.definition))

    def moved(self, diagnostic: Diagnostic) -> Diagnostic:
        assert diagnostic.place
        used = reached([self._owner(diagnostic.place)], self._uses)
        causes = [
            Label(place, say("bad-override.cause", name=name))
            for name, place in self._changed.items()
            if name in used
        ] or [Label(self._header, say("bad-override.extending"))]
        here = Label(diagnostic.place, say("bad-override.inherited"))
        labels = (*causes, here, *diagnostic.labels)
        if diagnostic.code == "claim-false":  # to change the balance is what house rules are for
            claim = self._owner(diagnostic.place)
            title = say("inherited-claim.false", claim=claim)
            hints = (*diagnostic.hints, say("inherited-claim.restate", claim=claim))
            return Diagnostic(title, causes[0].place, labels, hints)
        return replace(diagnostic, place=causes[0].place, labels=labels, fix=None)

    def _owner(self, place: Place) -> str:
        declarations = self._files.get(place.source, ())
        index = bisect_right(declarations, place.start, key=lambda decl: decl.place.start)
        name = _name(declarations[index - 1]) if index else None
        return name.id if name else ""


def _names(layer: Layer) -> dict[str, Place]:
    names = (_name(declaration) for file in layer.files for declaration in file.declarations)
    return {name.id: name.place for name in names if name}


def _name(declaration: tree.Node) -> tree.Name | None:
    name = getattr(declaration, "name", None)
    is_named = isinstance(name, tree.Name) and not isinstance(declaration, tree.Header)
    return name if is_named else None
