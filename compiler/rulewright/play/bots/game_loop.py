"""What a bot is, the simplest one, and the loop in which bots play."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from math import floor
from random import Random
from typing import Any, TypeAlias

from rulewright.runtime import Action, Candidate, Play, Question, Refused, RuleError, Thing

Ply: TypeAlias = tuple[Action | str, tuple[Any, ...]]
"""One decision: an action and its arguments, or the rule that asked and `(who, answer)`."""


class Bot(ABC):
    def observe(self, play: Play[Any], seat: int) -> None:  # noqa: B027 (most have no memory)
        """Called when the game starts and after every decision."""

    @abstractmethod
    def choose(self, play: Play[Any], question: Question | None = None) -> Any:
        """An answer to the question, or with none a move."""


class Stuck(Exception):
    """Nobody has won, and the player whose turn it is has no legal move."""


DEAD_ENDS = (Stuck, Refused, RuleError)
"""How an imagined game may stop: a guess can be a position that the rules never reach."""


def legal_moves(play: Play[Any]) -> list[Candidate]:
    if moves := play.moves():
        return moves
    raise Stuck


def chosen_arguments(move: Candidate) -> list[Any]:
    """Without the player who makes the move, and without those that are left to be asked."""
    return [given for given in move[1][move[0].by_seat :] if given is not ...]


def seat_asked(play: Play[Any], question: Question | None) -> int:
    """Who answers, or with no question moves, counted from 1. The GM and the seatless are 0."""
    who: Thing | None = question.who if question else play.state.current
    return who.id if who and who in play.seats else 0


class RandomBot(Bot):
    """Takes any legal move, and gives any legal answer, as readily as another."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, play: Play[Any], question: Question | None = None) -> Any:
        if question:
            return question.random_answer(self._rng)
        # Trying out one candidate is cheaper than trying all, and the second draw keeps it fair.
        move = self._any(play.contents.candidates(play))
        return self._any(play.moves()) if play.objection(*move) else move

    def _any(self, moves: Sequence[Candidate]) -> Candidate:
        if not moves:
            raise Stuck
        return moves[int(self._rng.random() * len(moves))]

    def play_every_seat(self, play: Play[Any], plies: list[Ply], most: int) -> None:
        """The game that `decide` would play, with no move tried out and no action run twice."""
        rng, draw, candidates, run = self._rng, self._rng.random, play.contents.candidates, play.run

        def answer(question: Question) -> Any:
            given = question.random_answer(rng)
            plies.append((question.rule, (question.who, given)))
            return given

        play.answerer = answer
        try:
            while play.winners is None and len(plies) < most:
                if not (moves := candidates(play)):
                    raise Stuck
                action, arguments = move = moves[floor(draw() * len(moves))]
                plies.append(move)
                try:
                    run(action, arguments, [])
                except Refused:
                    if play.objection(*move):
                        plies.pop()
                        plies.append(move := self._any(play.moves()))
                        with suppress(Refused):
                            run(move[0], move[1], [])
        finally:
            play.answerer = None


def decide(play: Play[Any], bots: Sequence[Bot], plies: list[Ply]) -> None:
    """Have the next decision made, by `bots[seat]`. If it is refused, nothing changes."""
    with suppress(Refused):
        question = play.question
        choice = bots[seat_asked(play, question)].choose(play, question)
        if question:
            plies.append((question.rule, (question.who, choice)))
            play.answer(choice)
        else:
            plies.append(choice)
            play.run(choice[0], choice[1], [])
        show_to(bots, play)


def show_to(bots: Sequence[Bot], play: Play[Any]) -> None:
    for seat, bot in enumerate(bots):
        bot.observe(play, seat)


def play_out(play: Play[Any], bots: Sequence[Bot], plies: list[Ply], most: int) -> None:
    """Play until the game is over, or an action ends with `most` plies done."""
    while play.question or (play.winners is None and len(plies) < most):
        decide(play, bots, plies)
