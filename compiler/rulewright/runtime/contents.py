"""An engine's table of contents: what the runtime must know of a book to run it."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from rulewright.runtime.dice import fits
from rulewright.runtime.notation import is_dice
from rulewright.runtime.values import Item, Thing

ASK: Any = ...
"""In place of an argument: ask for it."""

Bounds = tuple[int | None, int | None]


def index_id(key: Item | int) -> str:
    """What a save or a view calls one entry of a field with an index."""
    return key.value if isinstance(key, Item) else str(key)


def moved_to(address: str, moves: Mapping[str, str]) -> str:
    """What is at an old address now, after each rename of it or of what it is part of."""
    for old, new in moves.items():
        if f"{address}.".startswith(f"{old}."):
            address = new and new + address[len(old) :]
    return address


class State:
    """Each engine's subclass has an attribute for each kind, `the` and option, and no more."""

    current: Any = None


@dataclass(frozen=True, eq=False)
class Field:
    """A field of a kind, or an option."""

    id: str
    attribute: str
    label: str
    holds: type
    shape: Literal["one", "maybe", "set", "pile", "pool"] = "one"
    index: type[Item] | range | None = None
    bounds: Callable[..., Bounds] | None = None
    """Of a number. It is given the thing (for an option, the play), and the index if any."""
    derived: bool = False
    clock: bool = False
    dice: bool = False
    seen: Callable[[Any, Any], bool] | None = None
    """For a secret: given the thing and a viewer."""
    replaced: bool = False
    quiet: bool = False
    """Bookkeeping: it has no label, in a kind whose other fields have. No reader is shown it."""

    def read(self, thing: object) -> Any:
        """The value, or with an index a dict of them."""
        value = getattr(thing, self.attribute)
        if self.derived and self.index:
            return {item: value(item) for item in self.index}
        return value

    def is_seen(self, thing: Thing, viewer: Thing | None) -> bool:
        return self.seen is None or (viewer is not None and self.seen(thing, viewer))

    def holds_value(self, value: object) -> bool:
        """Whether a value is of this field's type. Its range is another matter."""
        if self.shape in ("set", "pile", "pool"):
            return isinstance(value, tuple) and all(map(self._holds_one, value))
        return self._holds_one(value) or (value is None and self.shape == "maybe")

    def _holds_one(self, value: object) -> bool:
        if self.dice:
            return is_dice(value)
        return fits(value, None, None) if self.holds is int else isinstance(value, self.holds)


@dataclass(frozen=True, eq=False)
class Kind:
    things: type[Thing]
    fields: tuple[Field, ...]

    @property
    def attribute(self) -> str:
        """Where the state has its things, or its one thing."""
        return self.things._attributes[0]

    @cached_property
    def stored(self) -> Mapping[str, Field]:
        return {field.id: field for field in self.fields if not field.derived}

    def members(self, state: State) -> tuple[Thing, ...]:
        """Without those of the kinds that extend it."""
        found = getattr(state, self.attribute)
        if self.things.__subclasses__():
            return tuple([thing for thing in found if type(thing) is self.things])
        return (found,) if self.things._single else found


@dataclass(frozen=True, eq=False)
class Action:
    id: str
    take: Callable[..., Any]
    """Given the play and every argument, with `...` for any that is to be asked."""
    parameters: tuple[str, ...] = ()
    """Its variables come last."""
    by_seat: bool = False
    """Whether its first parameter is a player, who must then be the current one."""
    certain: bool = False
    """Whether `Contents.candidates` has already tried everything that could refuse it."""

    def __repr__(self) -> str:
        return f"<action {self.id}>"


Candidate = tuple[Action, tuple[Any, ...]]


@dataclass(frozen=True, eq=False)
class Seats:
    kind: str
    fewest: int
    most: int
    team: str | None = None
    score: str | None = None
    measure: str | None = None


@dataclass(frozen=True, eq=False)
class Contents:
    book: str
    language: str
    state: Callable[[Any], State]
    labels: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Of mechanics and periods by id, and of parameters as `action.parameter`."""
    lists: Mapping[str, type[Item]] = dataclasses.field(default_factory=dict)
    kinds: Mapping[str, Kind] = dataclasses.field(default_factory=dict)
    options: Mapping[str, Field] = dataclasses.field(default_factory=dict)
    actions: Mapping[str, Action] = dataclasses.field(default_factory=dict)
    seats: Seats | None = None
    start: Action | None = None
    candidates: Callable[[Any], list[Candidate]] = lambda play: []
    """The moves that pass their leading `require` lines."""
    react: Callable[[Any], str | None] = lambda play: None
    """Runs the first `when` trigger whose condition holds, and gives its id."""
    moved: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Names that older saves use, each with the one that followed it."""

    def label(self, id: str) -> str:
        return self.labels.get(id) or id.rpartition(".")[2].replace("_", " ")

    def things(self, state: State) -> Iterator[Thing]:
        for kind in self.kinds.values():
            yield from kind.members(state)

    @cached_property
    def list_ids(self) -> Mapping[type[Item], str]:
        return {items: id for id, items in self.lists.items()}
