"""What every part of the model shares: a place, equality by meaning, and ways to walk it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, TypeVar, dataclass_transform

from rulewright.diagnostics import Place

_Class = TypeVar("_Class")
_Part = TypeVar("_Part")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def node(cls: type[_Class]) -> type[_Class]:
    """A frozen dataclass that takes its comparison and printing from `Node`, to import fast."""
    made: Any = dataclass(frozen=True, eq=False, repr=False)(cls)
    made._compared = tuple(each.name for each in fields(made) if each.compare)
    return cls


@node
class Node:
    """Two nodes are equal when they say the same, wherever they stand."""

    place: Place = field(kw_only=True, compare=False)
    _compared: ClassVar[tuple[str, ...]]

    def _meaning(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self._compared)

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self._meaning() == other._meaning())

    def __hash__(self) -> int:
        return hash(self._meaning())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._meaning()))})"


def children(parent: Node) -> Iterator[Node]:
    for name in parent._compared:
        part = getattr(parent, name)
        if isinstance(part, Node):
            yield part
        elif type(part) is tuple:
            yield from (each for each in part if isinstance(each, Node))


def walk(*roots: Node | None) -> Iterator[Node]:
    """The roots and everything under them, in source order."""
    waiting = [root for root in reversed(roots) if root is not None]
    while waiting:
        yield (current := waiting.pop())
        waiting += reversed([*children(current)])


def rewrite(part: _Part, change: Callable[[Node], Node]) -> _Part:
    """A copy with `change` applied to every node, leaves first. What is unchanged is shared."""
    result: Any = part
    if isinstance(part, Node):
        before = {name: getattr(part, name) for name in part._compared}
        after = {name: rewrite(each, change) for name, each in before.items()}
        changed = {name: each for name, each in after.items() if each is not before[name]}
        result = change(replace(part, **changed) if changed else part)
    elif type(part) is tuple:
        parts = tuple(rewrite(each, change) for each in result)
        if any(new is not old for new, old in zip(parts, result, strict=True)):
            result = parts
    return result  # type: ignore[no-any-return]
