"""Small edits to a book's rules, such as a slip of the hand would make."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.messages import Place, Source
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.book import Book
from rulewright.model.traversal import walk
from rulewright.model.types import ItemValue
from rulewright.pipeline import Compilation
from rulewright.syntax import lexer
from rulewright.syntax.builders.expressions import ASCII_SIGNS

_OPPOSITES = "gains/loses yes/no on/off and/or +/- ==/!= min/max any/all highest/lowest ceil/floor"
_SWAPS: dict[str, tuple[str, ...]] = {
    **{one: (other,) for one, other in (pair.split("/") for pair in _OPPOSITES.split())},
    **{other: (one,) for one, other in (pair.split("/") for pair in _OPPOSITES.split())},
    "<": ("<=", ">="),
    "<=": ("<", ">"),
    ">": (">=", "<="),
    ">=": (">", "<"),
    "*": ("+",),
    "/": ("*",),
    "pays": ("loses",),
    "not": ("",),
}
_REMOVABLE = (s.Assign, s.Change, s.Move, s.Delete, s.Perform, s.Require, s.Limit, s.End, s.Win)


class Mutant(NamedTuple):
    address: str
    place: Place
    text: str
    """What is written in place of `place`."""

    def compiled(self, original: Compilation) -> Compilation:
        source, start, end = self.place
        edited = source.text[:start] + self.text + source.text[end:]
        return Compilation(original.location, {source.path: edited})


def mutants_of(compilation: Compilation) -> list[Mutant]:
    """Of the book's own rules, in reading order. Some will not compile, or will mean the same."""
    book, found = compilation.book, {}
    tokens = {
        file.source.path: [
            token for run in lexer.declarations(file.source.text) for token in run.tokens
        ]
        for file in compilation.layers[-1].files
    }
    for address, declared in book.addresses.items():
        source = declared.extent.source
        if declared.book == book.id and source.path in tokens and _is_played(declared, book):
            _, start, end = declared.extent
            own = [token for token in tokens[source.path] if start <= token.start < end]
            for place, text in (*_token_edits(own, source), *_model_edits(declared, book)):
                if place.source.path in tokens:
                    found[place.source.path.parts, place.start, text] = Mutant(address, place, text)
    return [found[key] for key in sorted(found)]


def _is_played(declared: d.Declared, book: Book) -> bool:
    """Lists and kinds are mutated through their items and fields."""
    if isinstance(declared, d.Prose | d.Ruling | d.Cards | d.Claim | d.List | d.Kind):
        return False
    return declared.sort != "setup" and declared.name not in book.replaced


def _token_edits(tokens: list[lexer.Token], source: Source) -> Iterator[tuple[Place, str]]:
    for token in tokens:
        place = Place(source, token.start, token.end)
        if token.kind == "NUMBER" and token.text.isdigit():
            yield place, str(int(token.text) + 1)
        elif token.kind == "DICE":
            yield place, re.sub(r"(?<=[dD])[0-9]+", lambda at: str(int(at[0]) + 2), token.text)
        for text in _SWAPS.get(ASCII_SIGNS.get(token.text, token.text), ()):
            yield place, text


def _model_edits(declared: d.Declared, book: Book) -> Iterator[tuple[Place, str]]:
    """A step left out, and an item in place of its neighbour."""
    for part in walk(declared, skip=e.Text):
        if isinstance(part, _REMOVABLE):
            yield part.place, ""
        elif isinstance(part, e.Constant) and isinstance(item := part.value, ItemValue):
            items = book.find(d.List, item.list).items
            if part.place.text.rpartition(".")[2] == item.id:
                start = part.place.end - len(item.id)
                yield part.place._replace(start=start), items[item.rank % len(items)].name
