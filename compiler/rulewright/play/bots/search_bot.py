"""What the bots that search share: a belief, and the worth of an imagined game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any, NamedTuple

from rulewright.codegen import Engine
from rulewright.play.bots.beliefs import Belief, Imagine, choices_at
from rulewright.play.bots.game_loop import DEAD_ENDS, Bot, RandomBot, seat_asked
from rulewright.play.bots.learned_policy import LearnedPolicy
from rulewright.play.bots.strategy_policy import StrategyPolicy
from rulewright.play.payoffs import leads
from rulewright.runtime import Play, Question, RuleError

_LONGEST_PLAYOUT = 1_000  # decisions; a game that is not over by then is worth what it stands at
_MEASURED_PLAYOUT = 20  # the same, in a book that has a measure

Policy = LearnedPolicy | StrategyPolicy
"""How playouts are played, where not at random."""


class Problem(NamedTuple):
    """A decision that has more than one choice. With no question, the choices are moves."""

    play: Play[Any]
    seat: int
    choices: list[Any]
    question: Question | None
    imagine: Imagine


class SearchBot(Bot):
    """It looks at the game only through `Belief`, and so knows only what its player does."""

    def __init__(self, rng: Random, playouts: int, engine: Engine | None) -> None:
        self._engine, self._hits = engine, engine.hits if engine else set()
        self._rng, self._playouts = Random(rng.random()), playouts
        self._belief = Belief(self._rng, min(max(playouts // 8, 12), 64))
        self._random = RandomBot(self._rng)
        self._learned = LearnedPolicy(self._rng)
        self._widest = 1.0  # of the leads met so far

    def observe(self, play: Play[Any], seat: int) -> None:
        with self._uncounted():
            self._belief.observe(play, seat)

    def choose(self, play: Play[Any], question: Question | None = None) -> Any:
        seat, choices = seat_asked(play, question), choices_at(play, question, self._rng)
        if len(choices) == 1:
            return choices[0]
        with self._uncounted(), self._belief.imagining(play, seat) as imagine:
            return choices[self._best(Problem(play, seat, choices, question, imagine))]

    @contextmanager
    def _uncounted(self) -> Iterator[None]:
        """Rules that fire only in imagined games do not count towards coverage."""
        before = set(self._hits)
        yield
        self._hits &= before

    @abstractmethod
    def _best(self, problem: Problem) -> int:
        """The position of the choice to make."""

    def _play_on(self, play: Play[Any], policy: Policy | None = None) -> None:
        assert play.contents.seats
        most = _MEASURED_PLAYOUT if play.contents.seats.measure else _LONGEST_PLAYOUT
        with suppress(*DEAD_ENDS):
            if policy:
                policy.play_on(play, most)
            else:
                self._random.play_every_seat(play, [], most)

    def _worth(self, play: Play[Any]) -> list[float]:
        """To each seat, from -1 to 1."""
        seats, winners = play.contents.seats, play.winners
        assert seats
        field = seats.score if winners is not None else seats.measure or seats.score
        if field:
            with suppress(RuleError):
                ahead = leads(play, field)
                self._widest = max(self._widest, *map(abs, ahead))
                return [lead / self._widest for lead in ahead]
        return [(1.0 if seat in winners else -1.0) if winners else 0.0 for seat in play.seats]
