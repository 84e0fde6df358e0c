"""Reading a book's files, and those of every book that it extends."""

from collections.abc import Mapping
from functools import lru_cache, partial
from pathlib import Path

from rulewright import inputs, limits
from rulewright.cache import remembered
from rulewright.files import inside
from rulewright.messages import Diagnostic, Fault, Place, fault, say
from rulewright.pipeline.locating import Location, extended
from rulewright.semantics import Layer
from rulewright.syntax import tree
from rulewright.syntax.parser import parse
from rulewright.syntax.sources import read_source, source_of
from rulewright.syntax.spelling import canonical


def read_layers(
    location: Location, overlays: Mapping[Path, str]
) -> tuple[list[Layer], list[Diagnostic]]:
    """The chain from its root, and its syntax errors. No layers, if any file cannot be had."""
    layers: list[Layer] = []
    chain = [location]
    try:
        while True:
            layers.insert(0, _layer(chain[-1], overlays))
            if not (parent := _extends(layers[0])):
                return layers, _syntax_errors(layers)
            id, place = parent
            chain.append(extended(id, chain[-1], place))
            if chain[-1] in chain[:-1]:
                names = " → ".join(book.path.name for book in chain)
                raise fault(say("cycle.extends", books=names), place)
            if len(chain) > limits.EXTENDS:
                raise fault(say("too-large.extends", most=limits.EXTENDS), place)
    except Fault as error:
        return [], [*_syntax_errors(layers), *error.diagnostics]


def _layer(location: Location, overlays: Mapping[Path, str]) -> Layer:
    files = []
    unreadable: list[Diagnostic] = []
    for path in _with_unsaved(location, overlays):
        try:
            if path != location.path and inputs.is_link(path):  # linked folders are never entered
                inside(location.path, path, Place.of_file(path))
            named_at = None if path == location.path else Place.of_file(path)
            text = overlays[path] if path in overlays else read_source(path, None, named_at).text
            files.append(parsed(path, text, is_saved=path not in overlays))
        except Fault as error:
            unreadable += error.diagnostics
    if unreadable:
        raise Fault(*unreadable)
    return Layer(tuple(files), location.folder)


def _with_unsaved(location: Location, overlays: Mapping[Path, str]) -> list[Path]:
    """The book's files, and any that an editor has open in its folder but has not yet saved."""
    saved = location.files()
    return saved + sorted(path for path in overlays.keys() - saved if location.path in path.parents)


def parsed(path: Path, text: str, is_saved: bool = False) -> tree.File:
    """A file's tree. It is kept, since books share files and an edit changes only one."""
    latest = _latest_trees(path)
    if (file := latest.get(text)) is None:
        read = partial(parse, source_of(path, text))
        latest[text] = file = remembered(("tree", path, text), read) if is_saved else read()
        for old in [*latest][:-3]:  # or each keystroke in a long file would leave a tree behind
            latest.pop(old, None)
    return file


@lru_cache(maxsize=1024)
def _latest_trees(_path: Path) -> dict[str, tree.File]:
    return {}


def _syntax_errors(layers: list[Layer]) -> list[Diagnostic]:
    return [error for layer in layers for file in layer.files for error in file.diagnostics]


def _extends(layer: Layer) -> tuple[str, Place] | None:
    nodes = (node for file in layer.files for node in file.declarations)
    headers = [node for node in nodes if isinstance(node, tree.Header)]
    if others := [header for header in headers if header.place.source != headers[0].place.source]:
        # These are separate books. Read as one, they would give errors that are in neither.
        title, hint = say("duplicate-name.header"), say("duplicate-name.one-header")
        raise fault(title, others[0].name.place, hint)
    for setting in (setting for header in headers for setting in header.settings):
        if setting.name.id == "extends":
            place = setting.values[0].place
            return canonical(place.text).strip('"“”'), place
    return None
