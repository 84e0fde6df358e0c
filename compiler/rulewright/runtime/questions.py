"""What an engine can ask, and which answers are legal."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement
from math import floor
from typing import Any, ClassVar

from rulewright.runtime.dice import Die, fits
from rulewright.runtime.errors import span_text
from rulewright.runtime.operations import Pool
from rulewright.runtime.sayings import said
from rulewright.runtime.values import Item, Thing, show, tags_of

_OPEN_RANGE_TRIED = 10  # how many values of an open range a bot or a search considers


class Illegal(Exception):
    """Not an answer to this question."""


class Question:
    """The engine has stopped until `who` answers. `who` is None for the GM."""

    __slots__ = ("language", "rule", "text", "who")
    kind: ClassVar[str]

    language: str
    rule: str
    text: str
    who: Thing | None
    choices: Sequence[Any] = ()
    low: int | None = None
    high: int | None = None
    _labels: Mapping[Any, str] | None = None

    def label(self, choice: object) -> str:
        """A choice or an answer as a reader should see it."""
        if self._labels and isinstance(choice, list | tuple):
            return show([self.label(part) for part in choice], self.language)
        known = self._labels and isinstance(choice, str) and self._labels.get(choice)
        return known or show(choice, self.language)

    def accept(self, answer: Any) -> Any:
        """The answer as the rules hold it. Raises `Illegal`."""
        raise NotImplementedError

    def answers(self) -> Iterator[Any]:
        """Every legal answer; a few of them, where there is no end to them."""
        raise NotImplementedError

    def random_answer(self, rng: random.Random) -> Any:
        answers = list(self.answers())
        return answers[int(rng.random() * len(answers))]

    def legal(self) -> str:
        """The legal answers in words."""
        raise NotImplementedError

    def has_answer(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"<question for {self.who or 'the GM'}: {self.text}>"


def _find(answer: object, choices: Sequence[Any]) -> int:
    """Where an answer is among choices. An item may go by its id, and a die by its face."""
    near = None
    for index, choice in enumerate(choices):
        if choice is answer:
            return index
        if isinstance(choice, Item):
            same = choice.value == answer
        elif isinstance(answer, Item):
            same = choice == answer.value
        else:
            same = choice == answer and isinstance(choice, bool) == isinstance(answer, bool)
        if same and (near is None or tags_of(choice) == tags_of(answer)):
            near = index
    if near is None:
        raise Illegal
    return near


class OneOf(Question):
    __slots__ = ("_labels", "choices")
    kind = "one"

    def __init__(self, choices: Sequence[Any], labels: Mapping[Any, str] | None = None) -> None:
        self.choices = choices
        self._labels = labels

    def accept(self, answer: Any) -> Any:
        return self.choices[_find(answer, self.choices)]

    def answers(self) -> Iterator[Any]:
        return iter(self.choices)

    def random_answer(self, rng: random.Random) -> Any:
        return self.choices[floor(rng.random() * len(self.choices))]

    def legal(self) -> str:
        return show([self.label(choice) for choice in self.choices], self.language)

    def has_answer(self) -> bool:
        return bool(self.choices)


class Number(Question):
    __slots__ = ("high", "low")
    kind = "number"

    def __init__(self, low: int | None, high: int | None) -> None:
        self.low, self.high = low, high

    def accept(self, answer: Any) -> int:
        if not fits(answer, self.low, self.high):
            raise Illegal
        return int(answer)

    def _range(self) -> range:
        low, high = self.low, self.high
        if low is None:
            low = 0 if high is None else high - _OPEN_RANGE_TRIED + 1
        return range(low, low + _OPEN_RANGE_TRIED if high is None else high + 1)

    def answers(self) -> Iterator[int]:
        return iter(self._range())

    def random_answer(self, rng: random.Random) -> int:
        numbers = self._range()
        return numbers.start + int(rng.random() * (numbers.stop - numbers.start))

    def legal(self) -> str:
        if self.low is None and self.high is None:
            return said(self.language, "any number")
        return span_text(self.low, self.high)

    def has_answer(self) -> bool:
        return bool(self._range())


class Words(Question):
    __slots__ = ()
    kind = "text"

    def accept(self, answer: Any) -> str:
        if not isinstance(answer, str):
            raise Illegal
        return answer

    def answers(self) -> Iterator[str]:
        return iter(("A", "B", "C"))

    def legal(self) -> str:
        return said(self.language, "any text")


class Several(Question):
    """From `low` to `high` of the choices; with `repeats`, the same one as often as one likes."""

    __slots__ = ("_labels", "choices", "high", "low", "repeats")
    kind = "several"
    low: int

    def __init__(
        self,
        choices: Sequence[Any],
        low: int | None,
        high: int | None,
        repeats: bool = False,
        labels: Mapping[Any, str] | None = None,
    ) -> None:
        self._labels = labels
        self.choices, self.low, self.repeats = choices, max(low or 0, 0), repeats
        if not (repeats and choices):
            high = len(choices) if high is None else min(high, len(choices))
        self.high = high

    def accept(self, answer: Any) -> tuple[Any, ...]:
        wanted = answer if isinstance(answer, list | tuple) else [answer]
        if not fits(len(wanted), self.low, self.high):
            raise Illegal
        rest = list(self.choices)
        take = rest.__getitem__ if self.repeats else rest.pop
        return tuple([take(_find(part, rest)) for part in wanted])

    def answers(self) -> Iterator[tuple[Any, ...]]:
        choose = combinations_with_replacement if self.repeats else combinations
        for size in Number(self.low, self.high).answers():
            yield from choose(self.choices, size)

    def random_answer(self, rng: random.Random) -> tuple[Any, ...]:
        rest = list(self.choices)
        take = rest.__getitem__ if self.repeats else rest.pop
        size = Number(self.low, self.high).random_answer(rng)
        return tuple([take(int(rng.random() * len(rest))) for _ in range(size)])

    def legal(self) -> str:
        choices = self.label(list(self.choices))
        return said(self.language, "several", many=span_text(self.low, self.high), choices=choices)

    def has_answer(self) -> bool:
        return self.high is None or self.low <= self.high


class Faces(Question):
    """Real dice. The answer has a face for each die in the order rolled; None rolls for you."""

    __slots__ = ("count", "die")
    kind = "dice"

    def __init__(self, die: Die, count: int) -> None:
        self.die, self.count = die, count

    def accept(self, answer: Any) -> Pool | None:
        if answer is not None:
            answer = tuple(answer) if isinstance(answer, list | tuple) else (answer,)
            self.pool(answer)
        return answer  # type: ignore[no-any-return]

    def pool(self, faces: Pool) -> Pool:
        rest = list(faces)

        def next_face(possible: Pool) -> int:
            if not rest or type(rest[0]) is not int or rest[0] not in possible:
                raise Illegal
            return rest.pop(0)

        pool = self.die.read(self.count, next_face)
        if rest:
            raise Illegal
        return pool

    def answers(self) -> Iterator[None]:
        yield None

    def legal(self) -> str:
        return said(self.language, "dice", dice=f"{self.count}{self.die.notation}")
