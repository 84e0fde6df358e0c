"""A board: spaces, and the routes between them."""

from collections.abc import Mapping, Sequence
from typing import Generic

from rulewright.runtime.operations import T


class Map(Generic[T]):
    def __init__(self, routes: Mapping[T, Sequence[T]]) -> None:
        self._routes = routes
        self._distances: dict[T, dict[T, int]] = {}
        self._nearby: dict[tuple[T, int], tuple[T, ...]] = {}

    def distances(self, start: T) -> dict[T, int]:
        """The steps to every space that can be reached."""
        if start not in self._distances:
            steps, reached = {start: 0}, [start]
            for space in reached:
                for neighbour in self._routes[space]:
                    if neighbour not in steps:
                        steps[neighbour] = steps[space] + 1
                        reached.append(neighbour)
            self._distances[start] = steps
        return self._distances[start]

    def nearby(self, start: T, most: int) -> tuple[T, ...]:
        """In the order of their list."""
        if (found := self._nearby.get((start, most))) is None:
            steps = self.distances(start)
            found = tuple(space for space in self._routes if steps[space] <= most)
            self._nearby[start, most] = found
        return found
