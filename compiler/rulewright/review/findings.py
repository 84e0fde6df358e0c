"""What comparing two versions of a book finds."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from rulewright.messages import Diagnostic, Phrase
from rulewright.model.book import Book
from rulewright.model.types import ItemValue, Value


class Break(NamedTuple):
    """A way in which a program, a save or an extending book stops working."""

    reason: Phrase
    names: frozenset[str]
    """`--accept` takes any of these for it."""
    accepted: bool = False


class Shift(NamedTuple):
    """A roll's odds at one choice of arguments."""

    arguments: dict[str, Value]
    before: dict[Value, Fraction]
    after: dict[Value, Fraction]
    of: str = ""
    """For an action: the field that these are the odds of, or `return`."""


@dataclass(frozen=True)
class Change:
    book: str
    address: str
    change: Literal["added", "removed", "changed"]
    details: tuple[Phrase, ...] = ()
    through: tuple[str, ...] = ()
    """The changed things that it uses."""
    breaks: tuple[Break, ...] = ()
    odds: tuple[Shift, ...] = ()
    values: tuple[Value, Value] | None = None
    """Of a const, before and after."""

    @property
    def name(self) -> str:
        return self.address.rpartition(".")[2]

    @property
    def blocks(self) -> bool:
        return any(not found.accepted for found in self.breaks)

    def accepting(self, names: Collection[str]) -> "Change":
        breaks = (Break(why, own, not own.isdisjoint(names)) for why, own, _ in self.breaks)
        return replace(self, breaks=tuple(breaks))


class Reprint(NamedTuple):
    book: str
    language: str
    address: str
    title: str


class Stale(NamedTuple):
    book: str
    language: str
    key: str


class Reread(NamedTuple):
    """Approved words whose logic has changed."""

    book: str
    key: str


@dataclass(frozen=True)
class Review:
    book: str
    changes: tuple[Change, ...]
    reprints: tuple[Reprint, ...] = ()
    stale: tuple[Stale, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()
    rereads: tuple[Reread, ...] = ()
    versions: tuple[tuple[Book, Book], ...] = ()
    """The old book and the new, unless there is no old one; then those that extend them."""
    simulation: dict[str, Any] | None = None
    """How the same games go in both, as JSON."""

    @property
    def blocked(self) -> bool:
        return any(change.blocks for change in self.changes)


def spelled(value: Value) -> str:
    """A value as JSON keys and reports give it."""
    match value:
        case ItemValue():
            return value.id
        case bool():
            return "true" if value else "false"
        case tuple():
            return f"[{', '.join(map(spelled, value))}]"
    return "none" if value is None else str(value)
