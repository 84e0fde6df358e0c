"""Example rolls: what can come up, and with which dice, where exact odds are not needed.

A roll with few outcomes is gone through whole. Of a bigger one only some pools are tried, so what
comes up here can come up, but not the other way round.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, groupby
from math import comb
from operator import itemgetter
from typing import Any, Self

from rulewright.analysis.odds.context import EvalContext
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.odds.lenses import PATTERNS, Lens, Need, Rolled, Whole
from rulewright.analysis.odds.rolls import one_die
from rulewright.analysis.odds.weights import Odds, Outcome
from rulewright.model.types import Die

Pool = tuple[tuple[int, int], ...]
"""Each face, highest first, with how many dice show it."""
_ALL_POOLS = 1500
_SOME_POOLS = 40
_LISTED_DICE = 12


class Trail(int):
    """A weight that remembers one way to come up, in place of counting the ways."""

    rolls: tuple[tuple[Die, Pool], ...]

    def __new__(cls, *rolls: tuple[Die, Pool]) -> Self:
        trail = super().__new__(cls, 1)
        trail.rolls = rolls
        return trail

    def __mul__(self, later: int) -> Trail:
        return Trail(*self.rolls, *later.rolls) if isinstance(later, Trail) else self

    def __add__(self, _: int) -> Trail:
        return self

    __rmul__ = __radd__ = __add__


def dice_of(weight: int) -> tuple[str, ...]:
    """The faces as they would be read off the table. Many alike are counted: `6 ×40`."""
    faces = [
        (face, times)
        for die, pool in (weight.rolls if isinstance(weight, Trail) else ())
        for number, count in pool
        for face, times in (
            [(number, count)] if count > _LISTED_DICE else _thrown(die, number) * count
        )
    ]
    if sum(times for _, times in faces) <= _LISTED_DICE:
        return tuple(str(face) for face, _ in faces)
    runs = ((face, sum(n for _, n in alike)) for face, alike in groupby(faces, itemgetter(0)))
    return tuple(f"{face} ×{times}" if times > 1 else str(face) for face, times in runs)


def _thrown(die: Die, number: int) -> list[tuple[int, int]]:
    if die.tens_and_ones:
        return [(digit, 1) for digit in divmod(number, 10)]
    top = max(die.faces)
    for again in range(0 if die.is_modified else die.explosions + 1):
        last = number - again * top
        if last in die.faces and (last != top or again == die.explosions):
            return [(top, 1)] * again + [(last, 1)]
    return [(number, 1)]


class Examples(Interpreter):
    defers = False  # the dice are to be in the order rolled

    def __init__(self, exact: EvalContext, landmarks: Iterable[int]) -> None:
        """Pools that come to the `landmarks` are among those tried."""
        super().__init__(exact.cache, exact.settings, exact.work)
        self._exact = exact
        self._landmarks = sorted(set(landmarks))

    def exactly(self) -> EvalContext:
        self._exact.work, self._exact.running = self.work, self.running
        return self._exact

    def roll(self, count: int, die: Die, need: Need) -> Outcome:
        if die.modifiers.apart:  # the examples below have a fixed number of dice
            return super().roll(count, die, need)
        key = ("roll", count, die, need)
        if key not in self.found:
            weights: dict[Any, int] = {}
            for pool in self._pools(count, sorted(one_die(self.work, die))):
                self.work.spend(
                    10 + (count if isinstance(need, Whole) else 8 * len(need) * len(pool))
                )
                if isinstance(need, Whole):
                    seen = tuple(Rolled(face) for face, times in pool for _ in range(times))
                else:
                    seen = tuple(self._seen(lens, pool, count) for lens in need)
                weights.setdefault(seen, Trail((die, pool)))
            self.found[key] = Odds(weights, 1)
        return self.found[key]

    def _seen(self, lens: Lens, pool: Pool, count: int) -> Any:
        if lens.measure in PATTERNS:
            self.work.spend(count)
            return lens.of(face for face, times in pool for _ in range(times))
        (start, stop), total, placed = lens.window(count), lens.nothing, 0
        self.work.spend(stop - start if lens.measure == "faces" else 0)
        for face, times in pool:
            total += lens.score(face) * max(min(stop, placed + times) - max(start, placed), 0)
            placed += times
        return lens.answer(total)

    def _pools(self, count: int, faces: list[int]) -> Iterator[Pool]:
        if count <= _LISTED_DICE and comb(len(faces) + count - 1, count) <= _ALL_POOLS:
            for dice in combinations_with_replacement(faces, count):
                yield tuple(Counter(reversed(dice)).items())
            return
        # A ladder from the least pool to the greatest, raising one die by one face at each rung.
        top, rise = count * (len(faces) - 1), max(faces[-1] - faces[0], 1)
        rungs = {*range(_SOME_POOLS), *range(top - _SOME_POOLS, top + 1)}
        rungs.update(range(0, top, top // _SOME_POOLS + 1))
        for mark in self._landmarks:  # as the sum of all the dice, and as the face of each
            for total in (mark, mark * count):
                rungs.add((total - faces[0] * count) * (len(faces) - 1) // rise)
        for rung in sorted(step for step in rungs if 0 <= step <= top):
            level, raised = divmod(rung, count)
            lower = (faces[level], count - raised)
            yield ((faces[level + 1], raised), lower) if raised else (lower,)
        for face in faces[1:-1][:_SOME_POOLS] + faces[-1:]:
            for few in range(1, min(count, 4)):
                yield (face, few), (faces[0], count - few)
                yield (faces[-1], count - few), (face, few)
