"""Finding rulebooks on disk: the one that is named, those on a shelf, and the one extended."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulewright import bundled, inputs
from rulewright.messages import Fault, Place, fault, say
from rulewright.syntax.sources import read_source
from rulewright.syntax.spelling import canonical, plain

_HEADER = re.compile(r"^rulebook[ \t]+(\w+)", re.MULTILINE)


class Location(NamedTuple):
    path: Path
    """A `.rules` file or a folder of them, absolute."""

    @property
    def folder(self) -> Path:
        return self.path if inputs.kind(self.path) == "folder" else self.path.parent

    def files(self) -> list[Path]:
        """In reading order: by path, the same on every system."""
        if inputs.kind(self.path) != "folder":
            return [self.path]
        found, waiting = [], _within(self.path)
        for path in waiting:
            if inputs.kind(path) != "folder":
                found += [path] * _is_rules(path.name)
            elif not inputs.is_link(path):
                waiting += _within(path)
        return sorted(found, key=lambda path: Path(unicodedata.normalize("NFC", str(path))).parts)


def _within(folder: Path) -> list[Path]:
    return [folder / name for name in inputs.names(folder)]


def _is_rules(name: str) -> bool:
    return name.lower().endswith(".rules")


def locate(ref: str | Path) -> Location:
    """A file, a folder, or the id of a book in `rulebooks/` or among the bundled ones."""
    path = Path(os.path.abspath(ref))  # noqa: PTH100 (links stay as the author named them)
    places = [path]
    if isinstance(ref, str) and re.fullmatch(r"\w+", ref):
        places += Path.cwd() / "rulebooks" / ref, bundled.RULEBOOKS / ref
        places.insert(1, path.with_name(f"{ref}.rules"))
    for place in places:
        if inputs.kind(place) and Location(place).files():
            return Location(place)
    if inputs.kind(path) == "folder":
        raise fault(say("unknown-book.empty", path=ref), None, say("unknown-book.new"))
    hint = say("unknown-book.choices", ids=tuple(bundled_ids()))
    raise fault(say("unknown-book.missing", name=ref), None, hint)


def bundled_ids() -> list[str]:
    return [book.path.name for book in shelf(bundled.RULEBOOKS)]


def shelf(folder: Path) -> list[Location]:
    """The books in a folder: each `.rules` file in it, and each folder that has one."""
    paths = _within(folder.absolute())
    return [Location(path) for path in paths if _is_rules(path.name) or _own_files(path)]


def _own_files(folder: Path) -> list[Path]:
    return [path for path in _within(folder) if _is_rules(path.name)]


def books_named(refs: tuple[str, ...]) -> list[Location]:
    """The books of a command that takes many. A folder of books, like `rulebooks/`, is them all."""
    if not refs:
        here = Path.cwd()
        if books := shelf(here / "rulebooks"):
            return books
        files = [Location(path) for path in _own_files(here)]
        if len(files) > 1 and all(any(_declared_ids(file)) for file in files):
            return files
        return [Location(here)] if files else []
    found = []
    for location in map(locate, refs):
        books = [] if _own_files(location.path) else shelf(location.path)
        is_shelf = books and all(any(_declared_ids(book)) for book in books)
        found += books if is_shelf else [location]
    return list(dict.fromkeys(found))


def extended(id: str, by: Location, place: Place) -> Location:
    """The book that `extends` names: one beside this one, or else a bundled one."""
    beside = [
        book for book in shelf(by.path.parent) if book != by and not inputs.is_link(book.path)
    ]
    named = [book for book in beside if canonical(book.path.name.removesuffix(".rules")) == id]
    for candidate in (*named, *beside):
        if id in _declared_ids(candidate):
            return candidate
    for candidate in (*named, *shelf(bundled.RULEBOOKS)):
        if candidate in named or (candidate.path.name == id and candidate != by):
            return candidate
    hint = say("unknown-book.beside", ids=tuple(bundled_ids()))
    raise fault(say("unknown-book.missing", name=id), place, hint)


def _declared_ids(book: Location) -> Iterator[str]:
    """The ids in a book's headers, found by pattern: a book that is not extended need not parse."""
    for path in _own_files(book.path) or [book.path]:
        if inputs.kind(path) == "file" and not inputs.is_link(path):
            try:
                text = read_source(path).text
            except Fault:
                continue
            yield from _HEADER.findall(unicodedata.normalize("NFC", plain(text)))
