"""What a game is worth to each player, and which side each is on."""

from typing import Any

from rulewright.runtime import Contents, Field, Item, Play


def _seat_field(contents: Contents, id: str) -> Field:
    assert contents.seats
    return next(field for field in contents.kinds[contents.seats.kind].fields if field.id == id)


def seat_values(play: Play[Any], field: str) -> list[Any]:
    """One field of every player, in the order of the seats."""
    return list(map(_seat_field(play.contents, field).read, play.seats))


def leads(play: Play[Any], field: str) -> list[float]:
    """How far each player is ahead of the mean of the other sides. With none, the value itself."""
    assert play.contents.seats
    values, team = seat_values(play, field), play.contents.seats.team
    sides = seat_values(play, team) if team else play.seats
    pairs = list(zip(values, sides, strict=True))
    rivals = ([value for value, side in pairs if side != own] for own in sides)
    return [values[seat] - sum(rest) / (len(rest) or 1) for seat, rest in enumerate(rivals)]


def team_items(contents: Contents) -> dict[Any, Item]:
    """The teams by id, where they are the items of a list."""
    team = contents.seats and contents.seats.team
    holds = _seat_field(contents, team).holds if team else object
    return {item.value: item for item in holds} if issubclass(holds, Item) else {}


def payoffs(play: Play[Any]) -> list[int]:
    """The scores, where the book has them. Otherwise 1 for a win and -1 for a loss."""
    assert play.contents.seats
    if score := play.contents.seats.score:
        return seat_values(play, score)
    if not play.winners:
        return [0] * len(play.seats)
    return [1 if seat in play.winners else -1 for seat in play.seats]
