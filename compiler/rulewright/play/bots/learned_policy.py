"""A rollout policy that learns a weight for each choice from how the playouts end.

Random play is a poor guide to a long game of chance, where most choices are plainly bad. So each
choice has a weight, whoever makes it and when, and REINFORCE moves the weights after each playout.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import exp, sqrt
from random import Random
from typing import Any

from rulewright.play.bots.game_loop import Stuck, seat_asked
from rulewright.runtime import Candidate, Play, Question, Refused

_STEP = 0.07
_WIDEST = exp(6)  # no choice becomes more than this many times as likely as a new one, or as rare
_FORGETTING = 0.05  # of what a playout is usually worth, at each playout


def _key_of(move: Candidate) -> Hashable:
    return move[0], move[1][move[0].by_seat :]


class LearnedPolicy:
    trust = 3.0
    """How strongly a search is drawn to the choices that it favours."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._weights: dict[Hashable, float] = defaultdict(lambda: 1.0)
        self._made: list[tuple[int, Sequence[Hashable], list[float], int]] = []
        """In this playout: the seat, its choices, their weights, and which it made."""
        self._usual: list[float] = []
        self._variance = 1.0

    def shares(
        self, play: Play[Any], choices: Sequence[Any], asked: Question | None
    ) -> list[float]:
        keys = [(asked.rule, choice) if asked else _key_of(choice) for choice in choices]
        weights = [self._weights[key] for key in keys]
        whole = sum(weights)
        return [weight / whole for weight in weights]

    def _choose(self, seat: int, keys: Sequence[Hashable]) -> int:
        weights = [*map(self._weights.__getitem__, keys)]
        left, at = self._rng.random() * sum(weights), 0
        while (left := left - weights[at]) > 0 and at + 1 < len(weights):
            at += 1
        self._made.append((seat, keys, weights, at))
        return at

    def play_on(self, play: Play[Any], most: int) -> None:
        def answer(question: Question) -> Any:
            if question.kind != "one" or not (seat := seat_asked(play, question)):
                return question.random_answer(self._rng)
            keys = [(question.rule, choice) for choice in question.choices]
            return question.choices[self._choose(seat, keys)]

        play.answerer, made = answer, self._made
        while play.winners is None and len(made) < most:
            moves, before = play.contents.candidates(play), len(made)
            while moves:
                move = moves.pop(self._choose(play.state.current.id, [*map(_key_of, moves)]))
                try:
                    play.run(move[0], move[1], [])
                    break
                except Refused:
                    del made[before:]
            else:
                raise Stuck

    def learn(self, worth: list[float]) -> None:
        """From what the last playout was worth to each seat."""
        usual = self._usual or worth
        surprises = [now - before for now, before in zip(worth, usual, strict=True)]
        self._usual = [mean + _FORGETTING * surprises[seat] for seat, mean in enumerate(usual)]
        self._variance += _FORGETTING * (max(gap * gap for gap in surprises) - self._variance)
        step = _STEP / sqrt(self._variance + 1e-6) / sqrt(max(len(self._made) / 50, 1))
        changes: dict[Hashable, float] = defaultdict(float)
        for seat, keys, weights, at in self._made:
            changes[keys[at]] += (change := step * surprises[seat - 1])
            change /= sum(weights)
            for key, weight in zip(keys, weights, strict=True):
                changes[key] -= change * weight
        for key, change in changes.items():
            weight = self._weights[key] * exp(min(max(change, -1), 1))
            self._weights[key] = min(max(weight, 1 / _WIDEST), _WIDEST)
        self._made.clear()
