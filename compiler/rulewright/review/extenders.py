"""The books beside a book that extend it, each compiled on top of either version."""

from collections.abc import Sequence

from rulewright.analysis.checks import check_values
from rulewright.diagnostics import Fault
from rulewright.model.book import Book
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import shelf
from rulewright.semantics import Layer, analyse
from rulewright.syntax import tree


def extenders(base: Compilation) -> dict[str, list[Layer]]:
    """By id, what each such book adds to the base, through any books in between."""
    found = {}
    for location in shelf(base.location.path.parent):
        layers = Compilation(location).layers
        ids = [_id(layer) for layer in layers]
        if base.book.id in ids[:-1] and ids[-1] not in ("", base.book.id):
            found[ids[-1]] = layers[ids.index(base.book.id) + 1 :]
    return found


def on_top_of(base: Compilation, layers: Sequence[Layer]) -> Book:
    """By grafting, since two versions may lie side by side and `extends` would find only one."""
    analysis = analyse([*base.layers, *layers])
    found = [each for layer in layers for file in layer.files for each in file.diagnostics]
    found += [*analysis.diagnostics, *check_values(analysis.book)]
    if errors := [each for each in found if each.severity == "error"]:
        raise Fault(*errors)
    return analysis.book


def _id(layer: Layer) -> str:
    declarations = (each for file in layer.files for each in file.declarations)
    return next((each.name.id for each in declarations if isinstance(each, tree.Header)), "")
