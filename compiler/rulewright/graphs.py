"""Directed graphs: what can be reached, in what order, and the circles on the way."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

_Vertex = TypeVar("_Vertex", bound=Hashable)


def in_order(
    starts: Iterable[_Vertex], leads_to: Mapping[_Vertex, Iterable[_Vertex]]
) -> tuple[list[_Vertex], list[list[_Vertex]]]:
    """Each name after all that it leads to, and circles that have no name in common."""
    order: list[_Vertex] = []
    circles: list[list[_Vertex]] = []
    seen: set[_Vertex] = set()
    path: list[_Vertex] = []
    depth_of: dict[_Vertex, int] = {}
    circled = 0  # the path up to here may hold names of a circle that is already listed
    waiting = [iter(starts)]
    while waiting:
        name = next(waiting[-1], None)
        if name is None:
            waiting.pop()
            if path:
                order.append(path.pop())
                del depth_of[order[-1]]
                circled = min(circled, len(path))
        elif name not in seen:
            seen.add(name)
            depth_of[name] = len(path)
            path.append(name)
            waiting.append(iter(leads_to.get(name, ())))
        elif depth_of.get(name, -1) >= circled:
            circles.append(path[depth_of[name] :])
            circled = len(path)
    return order, circles


def closure(
    starts: Iterable[_Vertex], step: Callable[[_Vertex], Iterable[_Vertex]]
) -> list[_Vertex]:
    """The starts and all that steps lead to, each once, the nearest first."""
    found = [*dict.fromkeys(starts)]
    seen = set(found)
    for vertex in found:
        for other in step(vertex):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


def reached(starts: Iterable[str], leads_to: Mapping[str, Iterable[str]]) -> set[str]:
    return set(closure(starts, lambda name: leads_to.get(name, ())))


def inverted(leads_to: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    """For each name, those that lead straight to it."""
    found: dict[str, list[str]] = {}
    for name, others in leads_to.items():
        for other in others:
            found.setdefault(other, []).append(name)
    return found


def arrows(circle: list[str]) -> str:
    """`a → b → a`, with the middle of a long one left out."""
    shown = circle if len(circle) <= 8 else [*circle[:4], "…", *circle[-3:]]
    return " → ".join([*shown, circle[0]])
