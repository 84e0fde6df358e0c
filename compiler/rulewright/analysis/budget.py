"""A budget of work, counted in steps so that a question is answered or refused alike everywhere."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from rulewright import limits

NODE = 12
"""The steps that working out one node of an expression takes. One is a pass of a tight loop."""
_FRAMES = 10_000


class Exhausted(Exception):
    """The question takes more work than it is allowed."""


class Budget:
    """Steps that are left. Those of a `part` come out of the whole too."""

    __slots__ = ("_granted", "_whole", "left")

    def __init__(self, steps: int = limits.ODDS_STEPS, whole: "Budget | None" = None) -> None:
        self.left = self._granted = steps
        self._whole = whole

    def spend(self, steps: int) -> None:
        """Called before the work is done, so what is refused costs nothing."""
        if steps > self.left:
            raise Exhausted
        self.left -= steps

    @property
    def spent(self) -> int:
        return self._granted - self.left

    def part(self, steps: int) -> "Budget":
        return Budget(min(steps, self.left), self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._whole:
            self._whole.left -= self.spent


def adding(bits: int) -> int:
    """The steps that adding or scaling a number of this size takes."""
    return 1 + bits // 2500


def multiplying(bits: int, other_bits: int) -> int:
    return adding(bits + other_bits) + bits * other_bits // 120_000


@contextmanager
def deep() -> Iterator[None]:
    """Makes room for rules within rules, each of which takes many of Python's frames."""
    if sys.getrecursionlimit() < _FRAMES:
        sys.setrecursionlimit(_FRAMES)  # and left so: another thread may be relying on it
    try:
        yield
    except RecursionError:
        raise Exhausted from None
