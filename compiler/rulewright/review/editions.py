"""The compiled books that a review compares: each version, and those that extend it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulewright.analysis.checks.values import check_values
from rulewright.messages import Diagnostic, Fault
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import shelf
from rulewright.semantics import Analysis, Layer, analyse
from rulewright.syntax import tree


class Edition(NamedTuple):
    book: Book
    layers: Sequence[Layer]
    false_claims: dict[str, Diagnostic]
    """By name. They fail `check`, but do not stop a review, which shows how the odds moved."""


def edition_of(compilation: Compilation) -> Edition:
    try:
        return Edition(compilation.book, compilation.layers, {})
    except Fault as error:
        return _despite_claims(compilation.analysis, compilation.layers, error.diagnostics)


def on_top_of(base: Edition, added: Sequence[Layer]) -> Edition:
    """An extending book over this version of its base, which `extends` might not find."""
    layers = [*base.layers, *added]
    analysis = analyse(layers)
    found = [found for layer in added for file in layer.files for found in file.diagnostics]
    found += [*analysis.diagnostics, *check_values(analysis.book)]
    return _despite_claims(analysis, layers, found)


def _despite_claims(
    analysis: Analysis | None, layers: Sequence[Layer], found: Iterable[Diagnostic]
) -> Edition:
    errors = [remark for remark in found if remark.severity == "error"]
    others = [error for error in errors if error.code != "claim-false"]
    if others or not analysis:
        raise Fault(*others)
    false_claims = {
        claim.name: error
        for claim in analysis.book.every(d.Claim)
        for error in errors
        if (at := error.place)
        and at.source is claim.extent.source
        and claim.extent.start <= at.start < claim.extent.end
    }
    return Edition(analysis.book, layers, false_claims)


def extenders(base: Compilation) -> dict[str, list[Layer]]:
    """By id, what each book beside the base adds to it, through any books in between."""
    found, own = {}, _id(base.layers[-1])
    for location in shelf(base.location.path.parent):
        layers = Compilation(location).layers
        ids = [_id(layer) for layer in layers]
        if own in ids[:-1] and ids[-1] not in ("", own):
            found[ids[-1]] = layers[ids.index(own) + 1 :]
    return found


def _id(layer: Layer) -> str:
    written = (part for file in layer.files for part in file.declarations)
    return next((part.name.id for part in written if isinstance(part, tree.Header)), "")
