"""Every die, pick and answer as one numbered choice, so that a step can be varied and replayed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from rulewright.play.explore.dealing import Dealer
from rulewright.runtime import Die, Fork, Number, Pool, Question, Several, Words, between

T = TypeVar("T")
_COUNTLESS = 10**18
_NEAR = 4  # numbers tried at the closed end of an open range
_MOST_LISTED = 1_000  # numbers of a closed range that are all tried
_MOST_GROUPED = 20  # faces and dice together, in a roll that is one choice


class Choices(Dealer):
    def __init__(self, landmarks: Sequence[int], texts: Sequence[str]) -> None:
        super().__init__()
        self._landmarks, self._texts = landmarks, texts
        self.choose: Callable[[int], int] = lambda count: 0
        self.taken: list[int] = []
        self.paths = 1
        """The product of the numbers of options met."""
        self.is_sampled = False
        """Some question had more answers than were offered."""
        self.log: list[tuple[str, Any]] | None = None

    def begin(self, choose: Callable[[int], int]) -> None:
        self.choose, self.taken = choose, []
        self.paths = self.ways = self.out_of = self.deals = 1

    @contextmanager
    def aside(self) -> Iterator[Iterator[None]]:
        """For work between steps: begins each way that it can go, and then forgets them all."""
        kept = self.choose, self.taken, self.paths, self.ways, self.out_of, self.deals, self.log
        known = self.known

        def ways() -> Iterator[None]:
            for choose in every_way():
                self.begin(choose)
                self.known, self.log = known, []
                yield

        try:
            yield ways()
        finally:
            self.choose, self.taken, self.paths, self.ways, self.out_of, self.deals, self.log = kept
            self.known = known

    def note(self, sort: str, *values: Any) -> None:
        if self.log is not None:
            self.log += ((sort, value) for value in values)

    def noticed(self, cards: list[Any]) -> None:
        self.note("cards", cards)

    def branch(self, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        self.paths = min(self.paths * len(options), _COUNTLESS)
        self.taken.append(index := self.choose(len(options)))
        return options[index]

    def below(self, count: int) -> int:
        index = super().below(count)
        if count > 1:
            self.note("pick", f"{index + 1}/{count}")
        return index

    def roll(self, die: Die, count: int) -> Pool:
        if not (die.is_plain and 2 <= count <= 9) or len(die.faces) + count > _MOST_GROUPED:
            return self.reroll(die, count)
        self.note("die", *(pool := super().roll(die, count)))
        return pool

    def reroll(self, die: Die, count: int) -> Pool:
        pool = die.read(count, lambda faces: faces[Fork.below(self, len(faces))], 0)
        self.note("die", *pool)
        return pool

    def answer(self, question: Question) -> Any:
        given: Any
        if isinstance(question, Number):
            given = self.branch(self.numbers(question.low, question.high))
        elif isinstance(question, Words):
            self.is_sampled = True
            given = self.branch(self._texts)
        elif isinstance(question, Several):  # one by one, since their order may matter
            self.is_sampled |= question.high is None
            most = question.low + _NEAR if question.high is None else question.high
            rest = list(question.choices)
            take = rest.__getitem__ if question.repeats else rest.pop
            size = self.branch(range(question.low, most + 1))
            given = tuple([take(self.branch(range(len(rest)))) for _ in range(size)])
        else:
            given = self.branch(question.choices)
        self.note("answer", given)
        return given

    def numbers(self, low: int | None, high: int | None) -> Sequence[int]:
        """All of a short range. Of another, its ends and the numbers that the claims speak of."""
        if low is not None and high is not None and high - low < _MOST_LISTED:
            return range(low, high + 1)
        self.is_sampled = True
        tried = {0, *self._landmarks, *(-mark for mark in self._landmarks)}
        tried.update(range(low, low + _NEAR) if low is not None else ())
        tried.update(range(high, high - _NEAR, -1) if high is not None else ())
        fitting = (number for number in tried if between(number, low, high))
        return sorted(fitting, key=lambda number: (abs(number), -number))


def every_way() -> Iterator[Callable[[int], int]]:
    """A chooser for each path through some choices. Each must be used up before the next."""
    fork, more = Fork(), True
    while more:
        yield lambda count: fork.branch(range(count))
        more = fork.advance()


def replaying(taken: Sequence[int]) -> Callable[[int], int]:
    """The same choices, or where the options have changed, the nearest."""
    rest = iter(taken)
    return lambda count: min(next(rest, 0), count - 1)
