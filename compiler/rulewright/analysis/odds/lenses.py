"""What a use of a pool asks of it. Rolls that give the same answers need never be told apart."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, Literal, NamedTuple, TypeAlias

from rulewright.model.types import ItemValue
from rulewright.runtime import between, ordering

_MOST_LENSES = 12


class Keep(NamedTuple):
    highest: bool
    most: int


class Side(Enum):
    """Which dice a lens sees, of two rolls that are worked out together."""

    FIRST = 1
    SECOND = 2
    FIRST_UNMATCHED = 3
    SECOND_UNMATCHED = 4


PATTERNS: dict[str, Callable[[Iterable[int]], Any]] = {
    "sets": ordering.sets,
    "largest_set": ordering.largest_set,
    "longest_run": ordering.longest_run,
}
"""The measures that are no sum of what each die adds."""


class Lens(NamedTuple):
    """One question: keep some dice, perhaps more than once, then measure those that are left."""

    measure: Literal["sum", "count", "faces", "sets", "largest_set", "longest_run"]
    keeps: tuple[Keep, ...] = ()
    low: Any = None
    high: Any = None
    """The faces that count. A missing end is open."""
    enough: int | None = None
    """Counting stops here, since the asker cannot tell greater counts apart."""
    side: Side = Side.FIRST

    def after(self, keep: Keep) -> Lens:
        """The same question of a pool, once `keep` is done to it."""
        return self._replace(keeps=(keep, *self.keeps))

    def window(self, size: int) -> tuple[int, int]:
        """The dice that it sees, as a slice of `size` dice in falling order."""
        start, stop = 0, size
        for highest, most in self.keeps:
            most = max(0, min(most, stop - start))
            start, stop = (start, start + most) if highest else (stop - most, stop)
        return start, stop

    def score(self, face: int) -> Any:
        """What one die adds to the answer."""
        if self.measure == "count":
            return int(between(face, self.low, self.high))
        return face if self.measure == "sum" else (face,)

    @property
    def nothing(self) -> Any:
        return () if self.measure == "faces" else 0

    def answer(self, total: Any) -> Any:
        """The answer, given the scores added up. Faces are in falling order."""
        if self.measure == "faces":
            return tuple(sorted(total, reverse=True))
        return total if self.enough is None else min(total, self.enough)

    def of_part(self) -> Lens:
        """What to ask of each part of a pool. What is kept of all is among what each would keep."""
        return Lens("faces", self.keeps[:1]) if self.keeps or self.measure in PATTERNS else self

    def of_both(self, one: Any, other: Any) -> Any:
        """The answer for two parts together, given theirs to `of_part`."""
        is_listed = self.keeps or self.measure in PATTERNS
        return self.of(one + other) if is_listed else self.answer(one + other)

    def of(self, faces: Iterable[int]) -> Any:
        falling = sorted(faces, reverse=True)
        seen = falling[slice(*self.window(len(falling)))]
        if self.measure in PATTERNS:
            return PATTERNS[self.measure](seen)
        return tuple(seen) if self.measure == "faces" else self.answer(sum(map(self.score, seen)))


SUM, SIZE, FACES = Lens("sum"), Lens("count"), Lens("faces")
ANY_DICE = Lens("count", enough=1)


class Whole(Enum):
    """The dice themselves, with their tags. No rule can see the order that they were rolled in."""

    DICE = 1


class Rolled(NamedTuple):
    face: int
    tags: frozenset[ItemValue] = frozenset()


Dice: TypeAlias = tuple[Rolled, ...]
Need: TypeAlias = tuple[Lens, ...] | Whole
"""A pool is worked out as a tuple of an answer for each lens, or else as `Dice`."""


def joined(lenses: tuple[Lens, ...], one: Any, other: Any) -> tuple[Any, ...]:
    """Each lens's answer for two parts of a pool together."""
    return tuple(map(Lens.of_both, lenses, one, other))


def widened(need: Need, more: Need) -> Need:
    if isinstance(more, Whole):
        return more
    assert not isinstance(need, Whole), "the dice themselves answer every lens"
    lenses = tuple(dict.fromkeys((*need, *more)))
    return (FACES,) if FACES in lenses or len(lenses) > _MOST_LENSES else lenses
