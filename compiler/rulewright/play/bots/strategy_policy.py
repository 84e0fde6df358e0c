"""Playing imagined games on by the best of the rulebook's own strategies."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

from rulewright.codegen import Engine
from rulewright.play.bots.game_loop import DEAD_ENDS, RandomBot, seat_asked
from rulewright.play.bots.strategies import Strategy, compiled, preferred, strategies_in
from rulewright.play.options import options_of, unstarted
from rulewright.play.payoffs import leads
from rulewright.runtime import DiceSource, Play, Question, Refused

_TRIALS = 40  # games between two strategies
_LONGEST_TRIAL = 1_000  # moves


class StrategyPolicy:
    trust = 1.0

    def __init__(self, strategies: Sequence[Strategy | None], rng: Random) -> None:
        """One for each seat, from 1, after one for the GM. None plays at random."""
        self._strategies, self._random = strategies, RandomBot(rng)

    def _wish(self, play: Play[Any], moves: Sequence[Any], asked: Question | None) -> list[Any]:
        strategy = self._strategies[seat := seat_asked(play, asked)]
        return preferred(strategy, play, play.seats[seat - 1], moves, asked) if strategy else []

    def shares(
        self, play: Play[Any], choices: Sequence[Any], asked: Question | None
    ) -> list[float]:
        wished = self._wish(play, [] if asked else choices, asked)
        return [float(choice in wished) if wished else 1 / len(choices) for choice in choices]

    def play_on(self, play: Play[Any], most: int) -> None:
        def choose(question: Question | None) -> Any:
            wished = self._wish(play, [] if question else play.contents.candidates(play), question)
            return wished[0] if wished else self._random.choose(play, question)

        play.answerer = choose
        for _ in range(most):
            if play.winners is not None:
                break
            action, arguments = choose(None)
            with suppress(Refused):
                play.run(action, arguments, [])

    def learn(self, worth: list[float]) -> None:
        """A strategy stays as it is written."""


def strategy_policy(engine: Engine, play: Play[Any], rng: Random) -> StrategyPolicy | None:
    """None if the book has no strategy that beats random play."""
    best = _best_strategy(engine, len(play.seats), tuple(options_of(play).items()))
    return StrategyPolicy([None, *[best] * len(play.seats)], rng) if best else None


@lru_cache(maxsize=16)
def _best_strategy(
    engine: Engine, players: int, options: tuple[tuple[str, Any], ...]
) -> Strategy | None:
    """Each in turn challenges a table of the best so far, from every seat."""
    best, rng = None, DiceSource("trials")
    assert engine.contents.seats
    score = engine.contents.seats.score
    for challenger in (compiled(engine, name) for name in strategies_in(engine.book)):
        gain = 0.0
        for trial in range(_TRIALS if best else _TRIALS // 4):
            seed, seat = divmod(trial, players)
            play = unstarted(engine.contents, DiceSource(seed), players, dict(options))
            seated = [None, *(challenger if at == seat else best for at in range(players))]
            with suppress(*DEAD_ENDS):
                play.answerer = lambda question: question.random_answer(rng)
                if play.contents.start:
                    play.run(play.contents.start, (), [])
                StrategyPolicy(seated, rng).play_on(play, _LONGEST_TRIAL)
                winners = play.winners or ()
                won = (play.seats[seat] in winners) - len(winners) / players
                gain += leads(play, score)[seat] if score else won
        best = challenger if gain > 0 else best
    return best
