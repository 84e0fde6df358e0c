"""Bots that try each choice out in imagined games, and keep score."""

from contextlib import suppress
from typing import Any

from rulewright.play.bots.game_loop import DEAD_ENDS
from rulewright.play.bots.search_bot import Policy, Problem, SearchBot
from rulewright.runtime import Play


class MonteCarloBot(SearchBot):
    def _best(self, problem: Problem) -> int:
        """Sequential halving: each round spends its share of the playouts on the better half."""
        (play, seat, choices, question, imagine), rng = problem, self._rng

        def worth(choice: Any) -> float:
            waiting = [choice] if question else []
            with suppress(*DEAD_ENDS):
                imagine(lambda asked: waiting.pop() if waiting else asked.random_answer(rng))
                if not question:
                    play.run(choice[0], choice[1], [])
                self._play_on(play)
            return self._worth(play)[seat - 1]

        left = sorted(range(len(choices)), key=lambda _: rng.random())
        totals = [0.0] * len(choices)
        rounds = (len(choices) - 1).bit_length()
        for _ in range(rounds):
            for _ in range(max(1, self._playouts // (rounds * len(left)))):
                luck = rng.random()  # the same for every choice, so that luck cancels
                for index in left:
                    rng.seed(luck)
                    totals[index] += worth(choices[index])
            left = sorted(left, key=lambda index: -totals[index])[: (len(left) + 1) // 2]
        return left[0]


class GreedyBot(MonteCarloBot):
    """It looks no further than the end of the action in hand."""

    def _play_on(self, play: Play[Any], policy: Policy | None = None) -> None:
        pass
