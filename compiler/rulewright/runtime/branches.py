"""Running something once for every way that chance can fall."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from rulewright.runtime.dice import DiceSource, Die
from rulewright.runtime.errors import MOST_STEPS, too_large
from rulewright.runtime.operations import Pool, T


class Fork(DiceSource):
    """A source of chance that follows one path through every choice, and then the next."""

    def __init__(self, asker: random.Random | None = None) -> None:
        super().__init__(0)
        self._asker = asker
        self._variables: dict[tuple[str, str], int | None] = {}
        self._path: list[list[int]] = []  # for each choice so far: the branch taken, of how many
        self._depth = 0
        self.ways = self.out_of = 1

    def branch(self, options: Sequence[T]) -> T:
        """Each of the options in turn, at no cost in chance: for a player's decisions."""
        if self._depth == len(self._path):
            self._path.append([0, len(options)])
        self._depth += 1
        return options[self._path[self._depth - 1][0]]

    def below(self, count: int) -> int:
        self.out_of *= count
        return self.branch(range(count))

    def roll(self, die: Die, count: int) -> Pool:
        if not die.is_plain or count < 2:
            return self.reroll(die, count)
        pool, ways = self.branch(_unordered_rolls(die.faces, count))
        self.ways *= ways
        self.out_of *= len(die.faces) ** count
        return pool

    def reroll(self, die: Die, count: int) -> Pool:
        return die.read(count, lambda faces: faces[self.below(len(faces))], tries=0)

    def variable(self, rule: str, name: str, low: int | None, high: int | None) -> int | None:
        if (rule, name) not in self._variables and isinstance(self._asker, DiceSource):
            self._variables[rule, name] = self._asker.variable(rule, name, low, high)
        return self._variables.get((rule, name))

    def advance(self) -> bool:
        """Turn to the next path. False when there is none."""
        while self._path and self._path[-1][0] + 1 == self._path[-1][1]:
            self._path.pop()
        if self._path:
            self._path[-1][0] += 1
        self._depth, self.ways, self.out_of = 0, 1, 1
        return bool(self._path)


@lru_cache(maxsize=64)
def _unordered_rolls(faces: Pool, count: int) -> list[tuple[Pool, int]]:
    """Each roll with its dice in order of face, and in how many ways it comes up."""
    sides = Counter(faces)
    if count > 1000 or comb(len(sides) + count - 1, count) * count > 10 * MOST_STEPS:
        raise too_large(MOST_STEPS)
    rolls = []
    for pool in combinations_with_replacement(sorted(sides), count):
        orders = factorial(count) // prod(map(factorial, Counter(pool).values()))
        rolls.append((pool, orders * prod(sides[face] for face in pool)))
    return rolls


def outcomes(
    run: Callable[[Fork], T], asker: random.Random | None = None
) -> Iterator[tuple[T, Fraction]]:
    """What `run` gives on each path, with that path's chance. It must do the same each time."""
    fork = Fork(asker)
    for _ in range(MOST_STEPS):
        yield run(fork), Fraction(fork.ways, fork.out_of)
        if not fork.advance():
            return
    raise too_large(MOST_STEPS)


def mean(run: Callable[[Fork], int | Fraction], asker: random.Random | None) -> Fraction:
    """The mean of a number, which for a truth value is its chance."""
    return sum((value * chance for value, chance in outcomes(run, asker)), Fraction())
