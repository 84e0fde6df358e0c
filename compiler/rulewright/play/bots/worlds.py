"""A world is one guess at all that a player cannot see: a value for each hidden field."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, TypeAlias

from rulewright.runtime import Field, Item, Play, RuleError, Thing

_SEVERAL = ("set", "pile", "pool")


@dataclass(frozen=True, slots=True)
class Ref:
    """A thing by its number, which is the same in every copy and replay of a game."""

    id: int


class Slot(NamedTuple):
    owner: int
    field: Field
    key: Item | int | None

    @property
    def has_size(self) -> bool:
        """Whether everybody knows how much it holds."""
        return self.field.shape in _SEVERAL and self.key is None


World: TypeAlias = dict[Slot, tuple[Any, ...]]
"""A field that holds one value has a tuple of one."""


def detached(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(detached, value))
    return Ref(value.id) if isinstance(value, Thing) else value


def attached(value: Any, things: dict[int, Thing]) -> Any:
    if type(value) is tuple:
        return tuple([attached(part, things) for part in value])
    return things.get(value.id) if type(value) is Ref else value


def things_by_id(play: Play[Any]) -> dict[int, Thing]:
    return {thing.id: thing for thing in play.contents.things(play.state)}


def has_secrets(play: Play[Any]) -> bool:
    return any(field.seen for kind in play.contents.kinds.values() for field in kind.fields)


def read(play: Play[Any], wanted: Callable[[Thing, Field], bool]) -> World:
    world: World = {}
    for thing in play.contents.things(play.state):
        for field in play.contents.kinds[thing._kind].fields:
            try:
                if not wanted(thing, field):
                    continue
                value = field.read(thing)
            except RuleError:  # a derived value may mean nothing just now
                continue
            is_plain = not issubclass(field.holds, Thing)
            for key, held in value.items() if field.index else [(None, value)]:
                held = held if type(held) is tuple else (held,)
                world[Slot(thing.id, field, key)] = held if is_plain else detached(held)
    return world


def stored(play: Play[Any]) -> World:
    return read(play, lambda _, field: not field.derived)


class View(NamedTuple):
    """All that one player can see of a state."""

    shown: World
    hidden: dict[Slot, int | None]
    """Each with its size, if that is public."""

    @staticmethod
    def of(play: Play[Any], viewer: Thing) -> View:
        shown = read(play, lambda thing, field: field.is_seen(thing, viewer))
        return View(shown, _hidden(play, viewer))


def _hidden(play: Play[Any], viewer: Thing) -> dict[Slot, int | None]:
    secrets = read(play, lambda thing, field: not (field.derived or field.is_seen(thing, viewer)))
    return {slot: len(held) if slot.has_size else None for slot, held in secrets.items()}


def blind_guess(play: Play[Any], viewer: Thing, rng: Random) -> World:
    """A world that takes account of nothing but the sizes of piles."""
    things = things_by_id(play)
    return {
        slot: _blank(slot, things, play) if size is None else _any(slot, size, {}, play, rng)
        for slot, size in _hidden(play, viewer).items()
    }


def put(play: Play[Any], world: World) -> None:
    """Write a world into a game. `rewind` takes it back."""
    things = things_by_id(play)
    for (owner, field, key), held in world.items():
        if thing := things.get(owner):
            held = attached(held, things) if issubclass(field.holds, Thing) else held
            value = held if field.shape in _SEVERAL else held[0]
            whole = value if key is None else field.read(thing) | {key: value}
            play.put(thing, field.attribute, whole)


def reshuffled(world: World, unsure: dict[Slot, list[int]], rng: Random) -> World:
    """With the cards at these positions of each pile in another order."""
    world = dict(world)
    for slot, positions in unsure.items():
        cards = list(world[slot])
        moved = sorted((cards[at] for at in positions), key=lambda _: rng.random())
        for at, card in zip(positions, moved, strict=True):
            cards[at] = card
        world[slot] = tuple(cards)
    return world


def disagreements(worlds: Sequence[World]) -> dict[Slot, list[int]]:
    """The positions of each slot at which worlds differ. What they agree on is known."""
    found = {}
    for slot in worlds[0]:
        columns = zip(*(world[slot] for world in worlds), strict=False)
        if positions := [at for at, column in enumerate(columns) if len(set(column)) > 1]:
            found[slot] = positions
    return found


def places(world: World, like: Slot) -> Iterator[tuple[Slot, int]]:
    """Every position that can hold what this slot holds."""
    for slot, held in world.items():
        if slot.field.holds is like.field.holds:
            yield from ((slot, at) for at in range(len(held)))


def exchange(world: World, slot: Slot, at: int, value: Any) -> Any:
    held = world[slot]
    world[slot] = (*held[:at], value, *held[at + 1 :])
    return held[at]


def nearest(
    found: Iterable[tuple[Slot, int]], to: Slot, play: Play[Any], rng: Random
) -> tuple[Slot, int] | None:
    """A card most likely came from its owner's other piles, or else from the table's."""

    def remoteness(place: tuple[Slot, int]) -> tuple[bool, bool, float]:
        owner = place[0].owner
        return owner != to.owner, owner <= len(play.seats), rng.random()

    return min(found, key=remoteness, default=None)


def conformed(guess: World, view: View, play: Play[Any], rng: Random) -> World:
    """The hidden part of a guess at a whole state, with cards moved until it fits the view."""
    things = things_by_id(play)
    world = {slot: guess.get(slot) or _blank(slot, things, play) for slot in view.hidden}
    spare: list[tuple[Slot, Any]] = []  # what the guess has in sight, and the game has not
    missing: list[tuple[Slot, Any]] = []
    for slot, held in view.shown.items():
        if _holds_cards(slot) and held != (guessed := guess.get(slot, ())):
            spare += ((slot, card) for card in (Counter(guessed) - Counter(held)).elements())
            missing += ((slot, card) for card in (Counter(held) - Counter(guessed)).elements())
    for slot, card in missing:
        if same := next((pair for pair in spare if pair[1] == card), None):
            spare.remove(same)
        elif card is not None:
            holding = (place for place in places(world, slot) if world[place[0]][place[1]] == card)
            if place := nearest(holding, slot, play, rng):
                exchange(world, *place, ...)  # a gap, which a spare card will fill
    for slot, size in view.hidden.items():
        if size is not None:
            cards = list(world[slot])
            if size < len(cards):
                cards.sort(key=lambda card: card is ...)
            spare += ((slot, card) for card in cards[size:])
            world[slot] = (*cards[:size], *[...] * (size - len(cards)))
    spare = [pair for pair in spare if pair[1] not in (None, ...)]
    for slot, held in world.items():
        for at in (at for at, card in enumerate(held) if card is ...):
            fitting = [pair for pair in spare if pair[0].field.holds is slot.field.holds]
            if pair := min(fitting, key=lambda pair: pair[0].owner != slot.owner, default=None):
                spare.remove(pair)
            [card] = [pair[1]] if pair else _any(slot, 1, guess | view.shown, play, rng)
            exchange(world, slot, at, card)
    return world


def _holds_cards(slot: Slot) -> bool:
    field = slot.field
    is_place = bool(field.seen) or field.shape in ("pile", "maybe")
    return is_place and not field.derived and issubclass(field.holds, Item | Thing)


def _blank(slot: Slot, things: dict[int, Thing], play: Play[Any]) -> tuple[Any, ...]:
    """For a slot that the guess has nothing in."""
    if slot.field.shape in _SEVERAL:
        return ()
    value = slot.field.read(type(things[slot.owner])(play))
    return (detached(value if slot.key is None else value[slot.key]),)


def _any(slot: Slot, count: int, known: World, play: Play[Any], rng: Random) -> tuple[Any, ...]:
    """So many things that the slot could hold."""
    holds = slot.field.holds
    values: list[Any]
    if issubclass(holds, Item):
        values = [*holds]
    elif issubclass(holds, Thing):
        values = [*map(detached, play.contents.kinds[holds._kind].members(play.state))]
    else:
        values = [value for other in known if other.field is slot.field for value in known[other]]
    values = values or [1 if holds is int else None]
    return tuple([values[int(rng.random() * len(values))] for _ in range(count)])
