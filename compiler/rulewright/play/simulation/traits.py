"""What is noted of each player in a game: the items that they chose, held and began with."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Any, Literal, NamedTuple

from rulewright.play.bots.game_loop import Ply
from rulewright.play.explore.positions import elements
from rulewright.play.payoffs import seat_values
from rulewright.runtime import Contents, Field, Item, Play, RuleError, Thing

How = Literal["chose", "held", "began"]
HOWS_HELD: tuple[How, ...] = ("held", "began")
_LANE = 32  # bits


class Trait(NamedTuple):
    how: How
    list: str
    item: str
    seat: int
    """From 0."""


def chosen(contents: Contents, ply: Ply) -> Iterator[Trait]:
    """The ply must name its player first."""
    who, *values = ply[1] or (None,)
    if contents.seats and isinstance(who, Thing) and who._kind == contents.seats.kind:
        for value in (element for given in values for element in elements(given)):
            if isinstance(value, Item):
                yield Trait("chose", contents.list_ids[type(value)], value.value, who.id - 1)


def by_player(play: Play[Any], ply: Ply) -> Ply:
    """A move with its player first, even if the action does not take one."""
    doing, values = ply
    is_named = isinstance(doing, str) or doing.by_seat
    return ply if is_named else (doing, (play.state.current, *values))


def item_fields(contents: Contents, how: How) -> list[Field]:
    """A player begins with a role or a place, but is not said to hold one."""
    assert contents.seats
    return [
        field
        for field in contents.kinds[contents.seats.kind].stored.values()
        if not (field.quiet or field.replaced)
        and (isinstance(field.index, type) or issubclass(field.holds, Item))
        and (how == "began" or field.index or field.shape != "one")
    ]


def holdings(
    play: Play[Any], how: How, fields: Iterable[Field], seen: dict[object, object] | None = None
) -> set[tuple[How, Item, int]]:
    """With `seen`, which it keeps up, it passes over a field that is as it last found it."""
    found = set()
    for field in fields:
        for seat in play.seats:
            value = getattr(seat, field.attribute)
            if seen is not None:
                if seen.get((field, seat)) == value:
                    continue
                seen[field, seat] = value.copy() if field.index else value
            if issubclass(field.holds, Item):
                items = elements(value)
            else:  # a count, or a truth, for each item
                items = tuple(item for item, amount in value.items() if amount)
            found |= {(how, item, seat.id - 1) for item in items if item}
    return found


def named(contents: Contents, held: Iterable[tuple[How, Item, int]]) -> Iterator[Trait]:
    return (Trait(how, contents.list_ids[type(item)], item.value, seat) for how, item, seat in held)


class Timeline(list[Ply]):
    """A game's plies, which looks at the players before each move that is added to it."""

    def __init__(self, play: Play[Any]) -> None:
        self.play, contents = play, play.contents
        assert contents.seats
        self._fields = item_fields(contents, "began")
        self._measure = contents.seats.measure or contents.seats.score
        self.held: set[tuple[How, Item, int]] = set()
        self.standings: list[list[int]] = []
        self._has_begun = False
        self._seen: dict[object, object] = {}

    @staticmethod
    def is_needed(contents: Contents) -> bool:
        assert contents.seats
        is_measured = contents.seats.measure or contents.seats.score
        is_anonymous = any(not action.by_seat for action in contents.actions.values())
        return bool(is_measured or is_anonymous or item_fields(contents, "began"))

    def append(self, ply: Ply) -> None:
        if not isinstance(ply[0], str):
            self.look()
            if self._measure:
                with suppress(RuleError):
                    self.standings.append(seat_values(self.play, self._measure))
        super().append(by_player(self.play, ply))

    def look(self) -> None:
        if not self._has_begun:
            self.held = holdings(self.play, "began", self._fields)
            self._fields, self._has_begun = item_fields(self.play.contents, "held"), True
        self.held |= holdings(self.play, "held", self._fields, self._seen)


class TraitCounter(dict[Ply, int]):
    """Counts the games in which each trait shows, at the cost of one look-up for each ply.

    A game is an integer with a lane of bits for each trait, so that `+` counts all of them at once.
    """

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._lanes: dict[Trait, int] = {}
        self._sums: Counter[Any] = Counter()

    def __missing__(self, ply: Ply) -> int:
        bits = self[ply] = self._bits(chosen(self._contents, ply))
        return bits

    def _bits(self, traits: Iterable[Trait]) -> int:
        lanes = self._lanes
        return sum({lanes.setdefault(trait, 1 << _LANE * len(lanes)) for trait in traits})

    def add(self, group: object, plies: list[Ply]) -> None:
        held = self._bits(named(self._contents, plies.held)) if type(plies) is Timeline else 0
        self._sums[group] += reduce(or_, map(self.__getitem__, plies), held)

    def counts(self) -> Iterator[tuple[Any, Trait, int]]:
        for group, total in self._sums.items():
            for lane, trait in enumerate(self._lanes):
                if games := total >> _LANE * lane & (1 << _LANE) - 1:
                    yield group, trait, games
