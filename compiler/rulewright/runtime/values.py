"""Items and things, and how any value reads in a sentence."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from fractions import Fraction
from typing import Any, ClassVar, Self

from rulewright.runtime.errors import MOST_HELD, too_large
from rulewright.runtime.sayings import said
from rulewright.runtime.sizes import bounded
from rulewright.runtime.words import agree


class Item(Enum):
    """An item of one of the rulebook's lists. Its value is its id, and a later one is greater."""

    _value_: str
    label: str
    text: str
    rank: int

    def __new__(cls, id: str, label: str = "", text: str = "") -> Self:
        item = object.__new__(cls)
        item._value_, item.label, item.text = id, label or id, text
        item.rank = len(cls.__members__) + 1
        return item

    __hash__ = object.__hash__  # Enum's own is written in Python, and items are keys everywhere.

    def __lt__(self, other: Self) -> bool:
        return self.rank < other.rank if type(other) is type(self) else NotImplemented

    def __le__(self, other: Self) -> bool:
        return self.rank <= other.rank if type(other) is type(self) else NotImplemented


def set_column(items: type[Item], column: str, *values: object) -> None:
    for item, value in zip(items, values, strict=True):
        setattr(item, column, value)


class Thing:
    """A character, a crew, a player. Read its fields freely; only actions change them."""

    __slots__ = ("_home", "_next", "_play", "id", "name")

    _kind: ClassVar[str]
    _label: ClassVar[str]
    _attributes: tuple[str, ...]  # where the state has its kind, and those it extends
    _single: ClassVar[bool] = False
    _stirs: ClassVar[bool] = False  # whether a `when` could notice one coming or going
    _next: Self  # of a player: who sits to their left

    def __init__(self, play: Any) -> None:
        self._play = play
        self._home: object = None  # the play that it is part of, until it is deleted
        self.id = 0
        self.name = ""

    @property
    def label(self) -> str:
        """Its name, or failing that its kind and number."""
        return self.name or (self._label if self._single else f"{self._label} {self.id}")

    def _fit(self) -> Thing:
        """Bring within range the numbers whose range follows something else."""
        return self

    def _leave(self) -> Sequence[Thing]:
        """Get out of every field that holds it. Gives the things that cannot do without it."""
        return ()

    def __repr__(self) -> str:
        return f"<{self._kind} {self.id} {self.name!r}>"


class TaggedDie(int):
    """A rolled die that rules have marked. An unmarked one is a plain `int`."""

    tags: tuple[Item, ...]


def tags_of(die: object) -> tuple[Item, ...]:
    return die.tags if isinstance(die, TaggedDie) else ()


def show(value: object, language: str) -> str:
    if type(value) is str:
        return value
    if isinstance(value, (Item, Thing)):
        return value.label
    if isinstance(value, bool):
        return said(language, "yes" if value else "no")
    if isinstance(value, TaggedDie):
        return f"{int(value)} ({show(value.tags, language)})"
    if isinstance(value, tuple | list) and value:
        return said(language, "comma").join([show(part, language) for part in value])
    if value is None or isinstance(value, tuple | list):
        return said(language, "none")
    return str(bounded(value) if isinstance(value, int | Fraction) else value)


def sentence(language: str, first: str, *rest: Any) -> str:
    """A text with its holes filled: `rest` is a value, the words after it, a value, and so on."""
    text, letters = first, 0
    while rest:
        word, following, rest = show(rest[0], language), rest[1], rest[2:]
        if (letters := letters + len(word)) > MOST_HELD:
            raise too_large(MOST_HELD)
        text += word + (agree(word, following) if language == "ko" else following)
    return text
