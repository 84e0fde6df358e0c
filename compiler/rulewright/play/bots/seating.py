"""The one way from a seed to a game and its bots, so that `play` can repeat what `simulate` saw."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from rulewright.codegen import Engine
from rulewright.play.bots.game_loop import Bot, Ply, RandomBot, decide, show_to
from rulewright.play.bots.specs import RANDOM, BotSpec, by_seat
from rulewright.play.options import unstarted
from rulewright.runtime import DiceSource, Game, Play, play_of

_MOST_REWOUND = 200  # writes


def sit_down(
    engine: Engine,
    seed: int,
    players: int | Sequence[str] | None = None,
    options: Mapping[str, object] | None = None,
    specs: Sequence[BotSpec] = (),
    trace: bool = False,
) -> tuple[Game[Any], list[Bot]]:
    """The bots go by seat, from 1. The first answers for the GM."""
    trace |= any(spec.sort == "search" for spec in specs)  # they learn from it
    game = engine.game(options, players, seed, trace)
    seats = len(play_of(game).seats)
    bots: list[Bot] = [RandomBot(DiceSource(f"{seed} bots"))] * (seats + 1)
    if specs:
        for seat, spec in enumerate(by_seat(specs, seats), 1):
            if spec != RANDOM:
                bots[seat] = spec.make(DiceSource(f"{seed} bot {seat}"), engine)
        show_to(bots, play_of(game))
    return game, bots


class RandomTable:
    """The games that `sit_down` gives to random bots, each begun by winding back the last.

    That takes a fraction of the time of setting one up, which is most of a short game. Once a game
    has proved long, the rest are set up afresh, which is then quicker.
    """

    def __init__(
        self,
        engine: Engine,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        self._contents, self._players, self._options = engine.contents, players, options or {}
        self._dice, self._luck = DiceSource(0), DiceSource(0)
        self._bot = RandomBot(self._luck)
        self._rewinds = True

    def play_out(self, seed: int, plies: list[Ply], most: int) -> Play[Any]:
        """The game as it ended. It stays so only until the next is played."""
        self._dice.start_from(seed)
        self._luck.start_from(f"{seed} bots")
        play = self.play
        if not self._rewinds:
            del self.play
        play.undo(0)
        play.stirred, play.question, play.unfinished = True, None, None
        if start := play.contents.start:
            play.run(start, (), [])
        while play.question:
            decide(play, [self._bot] * (len(play.seats) + 1), plies)
        self._bot.play_every_seat(play, plies, most)
        if self._rewinds and len(play.journal) > _MOST_REWOUND:
            self._rewinds = False
            del self.play
        return play

    @cached_property
    def play(self) -> Play[Any]:
        play = unstarted(self._contents, self._dice, self._players, self._options)
        play.rewindable = self._rewinds
        return play
