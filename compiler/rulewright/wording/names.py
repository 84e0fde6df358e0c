"""Labels made from names. A name such as 木棍 is printed as it is, so it needs translating too."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.book import Book
from rulewright.model.traversal import nodes_of, rewrite


def name_labels(book: Book) -> list[e.Text]:
    """A label for each printed name that has none and is not ASCII."""
    languages = {header.id: header.language for header in book.headers}
    return [
        e.Text(key, (_words(named.name),), languages[owner.book], owner.book, place=named.place)
        for owner in book.addresses.values()
        for key, named in _printed_names(book, owner)
        if not (named.label or _words(named.name).isascii())
    ]


def labelled(book: Book, labels: Iterable[e.Text]) -> Book:
    """The book with each of these `name_labels` on what it was made from."""
    by_name = {(label.parts[0], label.place): label for label in labels}

    def add(node: e.Node) -> e.Node:
        if not isinstance(node, d.Named | s.Choice) or node.label:
            return node
        label = by_name.get((_words(node.name), node.place))
        return replace(node, label=label) if label else node

    return rewrite(book, add) if by_name else book


def _printed_names(book: Book, declared: d.Declared) -> Iterator[tuple[str, d.Named | s.Choice]]:
    """Each with the key that its label would have. An aid is called after its members."""
    if declared.sort == "setup" or isinstance(declared, d.Cards | d.Ruling | d.Claim):
        return
    address = declared.address
    parts: list[d.Named | s.Choice] = []
    if isinstance(book.names.get(declared.part_of or ""), d.List):  # a column of steps
        yield f"{address}.label", declared
    elif not declared.part_of:
        yield f"{address}.label", declared
        parts += declared.parameters if isinstance(declared, d.Mechanic | d.Field) else ()
    if isinstance(declared, d.List):
        yield from ((f"{address}.columns.{part.name}.label", part) for part in declared.columns)
    if isinstance(declared, d.Mechanic):
        parts += (*declared.variables, *nodes_of(s.Choice, declared))
    yield from ((f"{address}.{part.name}.label", part) for part in parts)


def _words(name: str) -> str:
    return name.rpartition(".")[2].replace("_", " ").strip()
