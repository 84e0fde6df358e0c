"""Syntax trees without their places, for comparing and for reading in a test."""

from pathlib import Path

from rulewright.syntax import tree
from rulewright.syntax.parser import parse
from rulewright.syntax.sources import source_of


def source(text):
    return source_of(Path("book.rules"), text)


def declarations(text):
    file = parse(source(text))
    assert [str(each) for each in file.diagnostics] == []
    return file.declarations


def shape(node):
    """`(Binary + a 1)`: a name, a number and a plain text stand for themselves."""
    match node:
        case tree.Name():
            return node.id
        case tree.Number():
            return str(node.value)
        case tree.Text():
            parts = (p if isinstance(p, str) else f"<{shape(p.value)}>" for p in node.parts)
            return f'"{"".join(parts)}"'
        case tree.Node():
            parts = [shape(value) for key, value in vars(node).items() if "place" not in key]
            return f"({type(node).__name__} {' '.join(parts)})"
        case tuple():
            return f"[{' '.join(map(shape, node))}]"
    return "-" if node is None else str(node)
