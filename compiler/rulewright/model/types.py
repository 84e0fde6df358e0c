"""The types of values, and the values that the compiler can hold."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from rulewright.runtime.dice import UNMODIFIED, Modifiers
from rulewright.runtime.notation import die_named


class Die(NamedTuple):
    faces: tuple[int, ...]
    """What can come up, each entry as likely as the next."""
    notation: str
    """`d6`, `d%`, `dF`, `d66`, `d6!3`, `d{0,0,1,2}`."""
    explosions: int = 0
    """On its highest face it is rolled again and added, at most this many times."""
    tens_and_ones: bool = False
    """A d66: two dice on the table, read as one number."""
    modifiers: Modifiers = UNMODIFIED

    @staticmethod
    def named(notation: str) -> Die:
        """Raises `ValueError` for what is no die."""
        die = die_named(notation)
        return Die(die.faces, notation, die.explosions, die.notation == "d66", die.modifiers)

    @property
    def is_modified(self) -> bool:
        return self.modifiers != UNMODIFIED


class ItemValue(NamedTuple):
    """An item of a list. Items of one list compare by rank."""

    rank: int
    id: str
    list: str


Value: TypeAlias = "bool | int | Fraction | str | ItemValue | tuple[Value, ...] | None"


@dataclass(frozen=True)
class NumberType:
    whole: bool = True
    """False where a fraction can turn up."""


@dataclass(frozen=True)
class TruthType:
    """Yes or no."""


@dataclass(frozen=True)
class TextType:
    """Words."""


@dataclass(frozen=True)
class DiceType:
    """Dice that are not rolled yet. A value is their notation (see `runtime/notation.py`)."""


@dataclass(frozen=True)
class PoolType:
    die: Die | None = None
    """None where the pool can hold dice of different shapes."""


@dataclass(frozen=True)
class ItemType:
    list: str


@dataclass(frozen=True)
class ThingType:
    kind: str
    ancestors: tuple[str, ...] = field(default=(), compare=False)
    """The kinds that it extends, nearest first."""


@dataclass(frozen=True)
class MaybeType:
    of: ItemType | ThingType


@dataclass(frozen=True)
class ManyType:
    of: Type
    unique: bool = False
    """A set holds each thing once; a pile may hold it many times. Both keep their order."""


@dataclass(frozen=True)
class NothingType:
    """The type of `none`, of the elements of `[]`, and of a procedure that returns nothing."""


Type: TypeAlias = (
    NumberType
    | TruthType
    | TextType
    | DiceType
    | PoolType
    | ItemType
    | ThingType
    | MaybeType
    | ManyType
    | NothingType
)

WHOLE = NumberType()
EXACT = NumberType(whole=False)
TRUTH = TruthType()
TEXT = TextType()
DICE = DiceType()
NOTHING = NothingType()


def is_set(type: Type) -> bool:
    return isinstance(type, ManyType) and type.unique


def kind_held(type: Type) -> str | None:
    """The kind of the thing or things that a value of this type refers to, if any."""
    if isinstance(type, MaybeType | ManyType):
        return kind_held(type.of)
    return type.kind if isinstance(type, ThingType) else None
