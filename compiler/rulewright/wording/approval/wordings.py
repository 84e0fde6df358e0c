"""Finding the words of a book that can be approved, and the logic that each stands for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.book import Book
from rulewright.model.traversal import children, rewrite, walk
from rulewright.model.types import ItemValue

_WITHOUT_LOGIC = (d.Prose, d.Ruling, d.Cards, d.List, d.Kind, d.Period)


@dataclass(frozen=True, eq=False)
class Wording:
    """A description, the words of an `as`, or with no text a stretch of bookkeeping."""

    key: str
    text: e.Text | None
    place: Place
    book: str
    address: str
    """Of the declaration that it belongs to."""
    nodes: tuple[e.Node, ...]
    """The steps or the expression that it stands for. A description has none: it is for all."""
    logic: tuple[tuple[d.Declared, e.Node], ...]
    """All that it is held to, each part with the declaration that it stands in."""


def wordings_of(book: Book) -> list[Wording]:
    found = []
    played = {
        address: declared
        for address, declared in book.addresses.items()
        if not isinstance(declared, _WITHOUT_LOGIC)
        and address not in book.replaced
        and declared.sort != "setup"
    }
    behind: dict[ItemValue, list[tuple[d.Declared, e.Node]]] = {}
    for declared in played.values():
        if not isinstance(declared, d.Item):
            for item, part in dict.fromkeys(_mentions(declared, declared)):
                behind.setdefault(item, []).append((declared, part))
    for address, declared in played.items():
        if text := declared.text:
            others = behind.get(declared.value, ()) if isinstance(declared, d.Item) else ()
            logic = ((declared, declared), *others)
            found.append(Wording(text.key, text, text.place, text.book, address, (), logic))
        found += passages_in(declared)
    return found


def _mentions(part: e.Node, holder: e.Node) -> Iterator[tuple[ItemValue, e.Node]]:
    """Each item that is named, with the case, step or declaration that does something about it."""
    if isinstance(part, s.Case):
        yield from ((item, part) for item in part.items if isinstance(item, ItemValue))
    elif isinstance(part, e.Constant) and isinstance(part.value, ItemValue):
        yield part.value, holder
    for child in children(part):
        if not isinstance(child, e.Text):
            yield from _mentions(child, child if isinstance(child, s.Statement | d.Row) else holder)


def passages_in(declared: d.Declared) -> Iterator[Wording]:
    address = declared.address
    marked = {
        id(part): (part.passage, part)
        for part in walk(declared)
        if part.passage and not part.passage.is_compilers
    }
    by_key = sorted(marked.values(), key=lambda pair: (pair[0].place.start, pair[0].key))
    for key, group in groupby(by_key, key=lambda pair: pair[0].key):
        (passage, *_), nodes = zip(*group, strict=True)
        if passage.text is None:
            logic: tuple[e.Node, ...] = (_leading_to(declared, key),)
        else:
            logic = nodes = nodes if isinstance(nodes[0], s.Statement) else nodes[:1]
        parts = tuple((declared, part) for part in logic)
        yield Wording(key, passage.text, passage.place, declared.book, address, nodes, parts)


def _leading_to(declared: d.Declared, key: str) -> e.Node:
    """Bookkeeping with the conditions round it, which print may leave out along with it."""

    def is_marked(part: e.Node) -> bool:
        return part.passage is not None and part.passage.key == key

    inside = {part.place for part in walk(*filter(is_marked, walk(declared)))}

    def is_kept(step: e.Node) -> bool:
        return any(part.place in inside for part in walk(step))

    def pruned(part: e.Node) -> e.Node:
        blocks: dict[str, Any] = {
            name: tuple(filter(is_kept, block))
            for name, block in vars(part).items()
            if type(block) is tuple and block and isinstance(block[0], s.Statement)
        }
        return replace(part, **blocks) if blocks else part

    return rewrite(declared, pruned)
