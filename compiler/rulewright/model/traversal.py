"""Walking and rewriting the model, whatever its nodes are."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import is_not
from typing import Any, TypeVar

from rulewright.model.expressions import Node

_Part = TypeVar("_Part")
_BRANCHES = (Node, tuple)


def children(parent: Node) -> list[Node]:
    found = []
    for name in parent._compared:
        part = getattr(parent, name)
        if type(part) is tuple:
            for each in part:
                if isinstance(each, Node):
                    found.append(each)
        elif isinstance(part, Node):
            found.append(part)
    return found


def walk(*roots: Node | None) -> Iterator[Node]:
    """The roots and everything under them, in source order."""
    waiting: list[Any] = [*reversed(roots)]
    while waiting:
        current = waiting.pop()
        if isinstance(current, Node):
            yield current
            for name in reversed(current._compared):
                if type(part := getattr(current, name)) is tuple:
                    waiting += reversed(part)
                elif isinstance(part, Node):
                    waiting.append(part)


def rewrite(part: _Part, change: Callable[[Node], Node]) -> _Part:
    """A copy with `change` applied to every node, leaves first. What is unchanged is shared."""
    result: Any = part
    if isinstance(part, Node):
        changed: dict[str, Any] = {}
        for name in part._compared:
            old = getattr(part, name)
            if isinstance(old, _BRANCHES) and (new := rewrite(old, change)) is not old:
                changed[name] = new
        if part.passage and (new := rewrite(part.passage, change)) is not part.passage:
            changed["passage"] = new
        result = change(replace(part, **changed) if changed else part)
    elif type(part) is tuple:
        parts = [rewrite(each, change) for each in result]
        if any(map(is_not, parts, result)):
            result = tuple(parts)
    return result  # type: ignore[no-any-return]
