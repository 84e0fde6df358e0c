"""What is chosen before a board game starts: how many play, and the book's options."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulewright.codegen import Engine
from rulewright.messages import fault, say
from rulewright.model.book import Book
from rulewright.runtime import Contents, DiceSource, Play, span_text
from rulewright.runtime.saving import plain
from rulewright.runtime.seating import set_up


def seated(book: Book, players: int | None) -> int:
    """The number of players: by default, the fewest that the book allows."""
    if not (seats := book.seats):
        raise fault(say("no-seats.book", book=book.id), book.header.place, say("no-seats.add"))
    if players is None:
        return seats.fewest
    if not seats.fewest <= players <= seats.most:
        legal = span_text(seats.fewest, seats.most)
        raise fault(say("player-count.wrong", legal=legal, players=players), seats.place)
    return players


def unstarted(
    contents: Contents,
    dice: DiceSource,
    players: int | Sequence[str] | None,
    options: Mapping[str, object],
) -> Play[Any]:
    """A game that can be wound back, before its `at start` triggers. No chance is used."""
    play: Play[Any] = Play(contents, dice)
    set_up(play, players, options)
    play.rewindable = True
    return play


def options_of(play: Play[Any]) -> dict[str, Any]:
    return {id: option.read(play.state) for id, option in play.contents.options.items()}


def every_option(engine: Engine, chosen: dict[str, Any]) -> dict[str, Any]:
    """The chosen options and the defaults of the others, as plain data."""
    with engine.faults():
        play = unstarted(engine.contents, DiceSource(0), None, chosen)
    return {id: plain(value) for id, value in options_of(play).items()}


def setting(id: str, value: object) -> str:
    """An option as `--set` takes it."""
    return f"{id}={('on' if value else 'off') if isinstance(value, bool) else value}"
