"""A game between two actions, kept so that play can go on from it at any time."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, NamedTuple

from rulewright.play.explore.dealing import CanonicalPiles, Dealer, Pile
from rulewright.runtime import Contents, Play, Thing
from rulewright.runtime.values import TaggedDie


class Position(NamedTuple):
    play: Play[Any]
    held: list[tuple[object, str, Any]]
    """Each value with its owner and attribute."""

    def restore(self) -> Play[Any]:
        play = self.play
        for owner, attribute, value in self.held:
            setattr(owner, attribute, _copy(value) if type(value) is dict else value)
        play.journal.clear()
        return play


def position_of(play: Play[Any]) -> Position:
    state, kinds = play.state, play.contents.kinds
    own = ("winners", "made", "stirred", "limits")
    slots: list[tuple[object, str]] = [(play, name) for name in own]
    slots += [(play.dice, "known")] * isinstance(play.dice, Dealer)
    slots += [(state, "current")] * bool(play.seats)
    slots += [(state, kind.attribute) for kind in kinds.values()]
    for thing in _things(play):
        slots.append((thing, "_home"))
        slots += [(thing, field.attribute) for field in kinds[thing._kind].stored.values()]
    return Position(play, [(*slot, _copy(getattr(*slot))) for slot in slots])


def _things(play: Play[Any]) -> list[Thing]:
    """Those in the game, and then any deleted ones that a field still holds."""
    things, kinds = [*play.contents.things(play.state)], play.contents.kinds
    for thing in things:
        for field in kinds[thing._kind].stored.values():
            if issubclass(field.holds, Thing):
                for held in elements(field.read(thing)):
                    if held and held._home is not play and held not in things:
                        things.append(held)
    return things


def elements(value: object) -> tuple[Any, ...]:
    """All that a field is known to hold, whatever its shape."""
    if isinstance(value, dict):
        return tuple(element for held in value.values() for element in elements(held))
    if isinstance(value, Pile):
        return value.known_cards()
    return value if isinstance(value, tuple) else (value,)


def _copy(value: Any) -> Any:
    if type(value) is not dict:
        return value
    return {key: dict(held) if type(held) is dict else held for key, held in value.items()}


def identity(play: Play[Any], numbered: bool) -> Hashable:
    """Equal for two positions that go on alike.

    A thing's number shows only in text. Unless it is `numbered`, it goes by its place in its kind.
    """
    things = _things(play)
    places = {
        thing: (thing._kind, thing.id if numbered else at, thing._home is play)
        for at, thing in enumerate(things)
    }

    def plain(value: Any) -> Any:
        if isinstance(value, Thing):
            return places[value]
        if type(value) is tuple:
            return tuple(map(plain, value))
        if type(value) is Pile:
            return piles.of(value)
        if type(value) is dict:
            return tuple(map(plain, value.values()))
        return (int(value), value.tags) if type(value) is TaggedDie else value

    kinds, piles = play.contents.kinds, CanonicalPiles(plain)
    fields = [
        plain(getattr(thing, field.attribute))
        for thing in things
        for field in kinds[thing._kind].stored.values()
    ]
    limits = frozenset(
        (period, plain(key), used)
        for period, counts in play.limits.items()
        for key, used in counts.items()
        if used and all(part in places for part in key if isinstance(part, Thing))
    )
    # At the start, `when` triggers may still be waiting for the first action.
    waiting = play.stirred and play.contents.react is not Contents.react
    whole = (plain(play.winners), plain(play.state.current), numbered and play.made, waiting)
    options = (plain(option.read(play.state)) for option in play.contents.options.values())
    return (*options, *places.values(), *fields, limits, *whole, *piles.decks())
