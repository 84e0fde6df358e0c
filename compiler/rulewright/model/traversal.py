"""Walking and rewriting the model, whatever its nodes are."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import is_not
from types import UnionType
from typing import Any, TypeAlias, TypeVar

from rulewright.model.expressions import LocalUse, Node

_Part = TypeVar("_Part")
_BRANCHES = (Node, tuple)
Sorts: TypeAlias = type | UnionType | tuple[type, ...]


def children(parent: Node) -> list[Node]:
    found = []
    for name in parent._branches:
        part = getattr(parent, name)
        if type(part) is tuple:
            for member in part:
                if isinstance(member, Node):
                    found.append(member)
        elif isinstance(part, Node):
            found.append(part)
    return found


def walk(*roots: Node | None, skip: Sorts = ()) -> Iterator[Node]:
    """The roots and everything under them, in source order, but no node of `skip` or under one."""
    waiting: list[Any] = [*reversed(roots)]
    while waiting:
        current = waiting.pop()
        if isinstance(current, Node) and not (skip and isinstance(current, skip)):
            yield current
            for name in reversed(current._branches):
                if type(part := getattr(current, name)) is tuple:
                    waiting += reversed(part)
                elif isinstance(part, Node):
                    waiting.append(part)


def nodes_of(sort: type[_Part], *roots: Node | None) -> Iterator[_Part]:
    return (node for node in walk(*roots) if isinstance(node, sort))


def contains(sorts: Sorts, *roots: Node | None) -> bool:
    return any(isinstance(node, sorts) for node in walk(*roots))


def locals_used(*roots: Node | None) -> set[str]:
    return {use.name for use in nodes_of(LocalUse, *roots)}


def rewrite(part: _Part, change: Callable[[Node], Node]) -> _Part:
    """A copy with `change` applied to every node, leaves first. What is unchanged is shared."""
    result: Any = part
    if isinstance(part, Node):
        changed: dict[str, Any] = {}
        for name in part._branches:
            old = getattr(part, name)
            if isinstance(old, _BRANCHES) and (new := rewrite(old, change)) is not old:
                changed[name] = new
        if part.passage and (new := rewrite(part.passage, change)) is not part.passage:
            changed["passage"] = new
        result = change(replace(part, **changed) if changed else part)
    elif type(part) is tuple:
        parts = [rewrite(member, change) for member in result]
        if any(map(is_not, parts, result)):
            result = tuple(parts)
    return result  # type: ignore[no-any-return]
