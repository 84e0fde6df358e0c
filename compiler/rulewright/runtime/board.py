"""A board: spaces, and the routes between them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias

from rulewright.runtime.errors import RuleError
from rulewright.runtime.operations import T, distinct

Shape: TypeAlias = Literal["squares", "diagonals", "hexes"]

# Half of the directions; the others are their opposites. Across, they count in half spaces.
_DIRECTIONS = {
    "squares": ((2, 0), (0, 1)),
    "diagonals": ((2, 0), (0, 1), (2, 1), (-2, 1)),
    "hexes": ((2, 0), (1, 1), (-1, 1)),
}


class Map(dict[T, dict[T, int]]):
    """`map[a][b]` is the steps from one space to another, worked out when first wanted.

    Every collection of spaces that it gives is in the order of their list.
    """

    def __init__(self, routes: Mapping[T, tuple[T, ...]]) -> None:
        self.routes = routes
        self._nearby: dict[tuple[T, int], tuple[T, ...]] = {}

    def __missing__(self, start: T) -> dict[T, int]:
        self[start] = steps = self._steps(start, self.routes)
        return steps

    def _steps(self, start: T, through: Iterable[T]) -> dict[T, int]:
        steps, reached, open = {start: 0}, [start], set(through)
        for space in reached:
            for neighbour in self.routes[space]:
                if neighbour not in steps and neighbour in open:
                    steps[neighbour] = steps[space] + 1
                    reached.append(neighbour)
        return steps

    def _within(self, steps: dict[T, int], most: int) -> tuple[T, ...]:
        return tuple([space for space in self.routes if space in steps and steps[space] <= most])

    def distance(self, start: T, end: T, where: str = "") -> int:
        try:
            return self[start][end]
        except KeyError:
            ends = {"start": getattr(start, "value", ""), "end": getattr(end, "value", "")}
            raise RuleError("no route", where, {**ends}) from None

    def neighbours(self, space: T) -> tuple[T, ...]:
        return self.routes[space]

    def nearby(self, start: T, most: int) -> tuple[T, ...]:
        if (found := self._nearby.get((start, most))) is None:
            self._nearby[start, most] = found = self._within(self[start], most)
        return found

    def reachable(self, start: T, through: Iterable[T], most: int | None = None) -> tuple[T, ...]:
        return self._within(self._steps(start, through), len(self.routes) if most is None else most)


class Grid(Map[T]):
    """Spaces in rows, from the bottom left. Every second row of hexes is half a space over."""

    def __init__(self, spaces: Sequence[T], width: int, shape: Shape) -> None:
        self._spaces, self._width, self._directions = spaces, width, _DIRECTIONS[shape]
        self.points = {
            space: (2 * (at % width) + (shape == "hexes") * (at // width % 2), at // width)
            for at, space in enumerate(spaces)
        }
        self._at = {point: space for space, point in self.points.items()}
        self._lines: dict[tuple[int, T | None], tuple[tuple[T, ...], ...]] = {}
        self._ways = [(sign * x, sign * y) for x, y in self._directions for sign in (1, -1)]
        self._ways.sort(key=lambda way: way[::-1])
        super().__init__({space: sum(self._rays(space, 1), ()) for space in spaces})

    def _ray(self, start: T, way: tuple[int, int], most: int) -> tuple[T, ...]:
        (x, y), found = self.points[start], list[T]()
        while len(found) < most and (x := x + way[0], y := y + way[1]) in self._at:
            found.append(self._at[x, y])
        return tuple(found)

    def _rays(self, start: T, most: int) -> tuple[tuple[T, ...], ...]:
        return tuple(filter(None, (self._ray(start, way, most) for way in self._ways)))

    def rays(self, start: T) -> tuple[tuple[T, ...], ...]:
        """Each runs outward, and leaves out the start."""
        return self._rays(start, len(self._spaces))

    def space(self, x: int, y: int) -> T | None:
        at = (y - 1) * self._width + x - 1
        return self._spaces[at] if 1 <= x <= self._width and 0 <= at < len(self._spaces) else None

    def lines(self, length: int, through: T | None = None) -> tuple[tuple[T, ...], ...]:
        if (found := self._lines.get((length, through))) is None:
            if through is None:
                ways = self._directions
                runs = (
                    (start, *self._ray(start, way, length - 1))
                    for start in self._spaces
                    for way in ways
                )
                found = distinct(run for run in runs if len(run) == length)
            else:
                found = tuple([line for line in self.lines(length) if through in line])
            if found:  # so that what is kept is bounded by the board
                self._lines[length, through] = found
        return found
