"""A board: spaces, and the routes between them."""

from collections.abc import Mapping, Sequence

from rulewright.runtime.operations import T


class Map(dict[T, dict[T, int]]):
    """`map[a][b]` is the steps from one space to another, worked out when first wanted."""

    def __init__(self, routes: Mapping[T, Sequence[T]]) -> None:
        self._routes = routes
        self._nearby: dict[tuple[T, int], tuple[T, ...]] = {}

    def __missing__(self, start: T) -> dict[T, int]:
        steps, reached = {start: 0}, [start]
        for space in reached:
            for neighbour in self._routes[space]:
                if neighbour not in steps:
                    steps[neighbour] = steps[space] + 1
                    reached.append(neighbour)
        self[start] = steps
        return steps

    def nearby(self, start: T, most: int) -> tuple[T, ...]:
        """In the order of their list."""
        if (found := self._nearby.get((start, most))) is None:
            steps = self[start]
            found = tuple(space for space in self._routes if steps[space] <= most)
            self._nearby[start, most] = found
        return found
