"""What some games came to. Tallies add up in any order, and do not grow with the games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from itertools import groupby
from typing import Any, Literal, NamedTuple

from rulewright.play.bots.game_loop import Ply
from rulewright.play.payoffs import seat_values
from rulewright.play.simulation.traits import Trait
from rulewright.runtime import Contents, Play
from rulewright.runtime.saving import plain

SEEDS_KEPT = 10  # of unfinished games, for each reason

Reason = Literal["too_long", "stuck", "error"]


class Ending(NamedTuple):
    """All that a report wants to know of how a game ended."""

    winners: tuple[int, ...] | None
    """Seats, from 0. None if the game never finished."""
    teams: tuple[Any, ...]
    """Of each seat, if the book has teams; and so for `scores`."""
    scores: tuple[int, ...]
    players: int


NO_ENDING = Ending(None, (), (), 0)


def ending_of(play: Play[Any]) -> Ending:
    seats = play.contents.seats
    if play.winners is None or not seats:
        return NO_ENDING
    return Ending(
        tuple([seat.id - 1 for seat in play.winners]),
        tuple(map(plain, seat_values(play, seats.team))) if seats.team else (),
        tuple(seat_values(play, seats.score)) if seats.score else (),
        len(play.seats),
    )


def _leader(standing: list[int]) -> int | None:
    best = max(standing)
    return standing.index(best) if standing.count(best) == 1 < len(standing) else None


class Unfinished(NamedTuple):
    seed: int
    reason: Reason
    decisions: int
    detail: str
    """The rulebook's error, if that is the reason."""


@dataclass
class Tally:
    totals: Counter[str] = field(default_factory=Counter)
    """`games`, `draws`, `unfinished`, `lead_changes`, and each `Reason`."""
    wins: Counter[int] = field(default_factory=Counter)
    team_wins: Counter[Any] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    squared_scores: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """Of finished games, in decisions."""
    actions: Counter[str] = field(default_factory=Counter)
    items: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By list, item, and the action that it was given to or the rule that it answered."""
    players: Counter[tuple[int, int, bool]] = field(default_factory=Counter)
    """Of finished games: by how far the bots were rotated, the seat, and whether it won."""
    traits: Counter[tuple[int, Trait, bool]] = field(default_factory=Counter)
    """The same, for the players who have each trait."""
    leads: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By tenths of a game: the games `led` by one player, `won` by that one, and the `gap`."""
    last_actions: Counter[str] = field(default_factory=Counter)
    """What was still being done as games ran too long."""
    fired: set[str] = field(default_factory=set)
    unfinished: list[Unfinished] = field(default_factory=list)

    def count_ending(self, ending: Ending, times: Any = 1, shift: int = 0) -> None:
        """`times` may be a fraction, to make a tally of chances."""
        self.totals["games"] += times
        if ending.winners is None:
            self.totals["unfinished"] += times
            return
        if not ending.winners:
            self.totals["draws"] += times
        for seat in ending.winners:
            self.wins[seat] += times
        for seat in range(ending.players):
            self.players[shift, seat, seat in ending.winners] += times
        if ending.teams:
            winning = {ending.teams[seat] for seat in ending.winners}
            self.team_wins.update({team: times * (team in winning) for team in ending.teams})
        for seat, score in enumerate(ending.scores):
            self.scores[seat] += score * times
            self.squared_scores[seat] += score * score * times

    def count_plies(self, contents: Contents, plies: Sequence[Ply], times: Any = 1) -> None:
        lists = contents.list_ids
        for (doing, values), count in Counter(plies).items():
            rule = doing if isinstance(doing, str) else doing.id
            if not isinstance(doing, str):
                self.actions[rule] += count * times
            for value in values:
                for item in value if isinstance(value, tuple) else (value,):
                    if type(item) in lists:
                        self.items[lists[type(item)], item.value, rule] += count * times

    def count_leads(self, standings: Sequence[list[int]], winners: tuple[int, ...]) -> None:
        """`standings` has every player's before each move of one game."""
        leaders = [_leader(standing) for standing in standings]
        runs = [leader for leader, _ in groupby(seat for seat in leaders if seat is not None)]
        self.totals["lead_changes"] += len(runs[1:])
        for tenth in range(1, 10) if runs else ():
            if (leader := leaders[at := tenth * len(standings) // 10]) is not None:
                *_, second, first = sorted(standings[at])
                self.leads[tenth, "led"] += 1
                self.leads[tenth, "won"] += leader in winners
                self.leads[tenth, "gap"] += first - second

    def count_unfinished(self, game: Unfinished) -> None:
        self.totals[game.reason] += 1
        self._keep([game])

    def __add__(self, other: Tally) -> Tally:
        both = Tally()
        for name in (part.name for part in fields(self) if part.name != "unfinished"):
            getattr(both, name).update(getattr(self, name))
            getattr(both, name).update(getattr(other, name))
        both._keep([*self.unfinished, *other.unfinished])
        return both

    def _keep(self, games: Iterable[Unfinished]) -> None:
        """The lowest seeds stay, so that it makes no difference which games came in first."""
        seen: Counter[str] = Counter()
        candidates, self.unfinished = sorted([*self.unfinished, *games]), []
        for game in candidates:
            seen[game.reason] += 1
            if seen[game.reason] <= SEEDS_KEPT:
                self.unfinished.append(game)
