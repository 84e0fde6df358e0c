"""What one player believes of a game's secrets, and games imagined in line with that.

A belief is a handful of worlds. Each is carried through every action by the rules themselves, and
mended where it then differs from what the player saw. So it remembers cards that went out of
sight, and knows what the rules imply, but never holds a value that was read from a secret.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from random import Random
from typing import Any

from rulewright.play.bots import worlds
from rulewright.play.bots.game_loop import DEAD_ENDS, RandomBot, decide, legal_moves
from rulewright.play.bots.inference import Observation, Outcome, explain, facts_of, replay
from rulewright.play.bots.worlds import View, World
from rulewright.play.explore.positions import Position, position_of
from rulewright.play.options import options_of, unstarted
from rulewright.runtime import DiceSource, Play, Question

_WORLDS = 24
_MOST_ANSWERS = 64  # to one question that are weighed; of more, a sample
_SAMPLED_DECISIONS = 40  # of the games from which a player who has seen no start guesses

Answerer = Callable[[Question], Any]
Imagine = Callable[[Answerer], None]
"""Sets up one imagined game at the decision in hand, whose questions go to this function.

At a question it also runs the action to its end. It may raise `Refused` or `RuleError`.
"""


class Belief:
    def __init__(self, rng: Random, size: int = _WORLDS) -> None:
        self._rng, self._size = rng, size
        self._worlds: list[World] = []
        self._before: Position | None = None
        """The game as the last action left it, for the next one to be retraced from."""

    def observe(self, play: Play[Any], seat: int) -> None:
        """Take in the action that has just ended."""
        if play.question or not worlds.has_secrets(play):
            return
        now = position_of(play)
        is_start = not self._worlds and _is_at_start(play)
        trace, has_watched = play.last_trace, self._before and self._before.play is play
        if is_start or (has_watched and trace and trace.entries[0].rule in play.contents.actions):
            observed = Observation.of(play, seat)
            with _borrowed(play):
                past = self._before.restore() if self._before else _another(play, 0)
                outcomes = self._explained(past, observed)
            now.restore()
            self._conform(play, observed.view, [outcome.state for outcome in outcomes])
        elif self._worlds:  # a step was taken back, or the GM changed something
            view = View.of(play, play.seats[seat - 1])
            self._conform(play, view, [view.shown | world for world in self._worlds])
        else:
            self._guess(play, seat)
        self._before = now

    def _conform(self, play: Play[Any], view: View, states: list[World]) -> None:
        self._worlds = [worlds.conformed(state, view, play, self._rng) for state in states]

    def _explained(self, play: Play[Any], observed: Observation) -> list[Outcome]:
        rng, known = self._rng, self._worlds or [{}] * self._size
        unsure = worlds.disagreements(known)
        guesses = (worlds.reshuffled(world, unsure, rng) for world in known)
        found = [explain(play, observed, guess, unsure, rng) for guess in guesses]
        least = min(outcome.distance for outcome in found)
        closest = [outcome for outcome in found if outcome.distance == least]
        for at, outcome in enumerate(found):
            # A world that fits badly takes over the single values of one that fits, but keeps its
            # own piles: copying those too would soon leave one deal, held to be certain.
            model = closest[int(rng.random() * len(closest))].explanation.world
            singles = {slot: held for slot, held in model.items() if slot.field.shape != "pile"}
            if outcome.distance > least and singles:
                other = explain(play, observed, outcome.explanation.world | singles, unsure, rng)
                found[at] = min(outcome, other, key=lambda tried: tried.distance)
        return found

    def _guess(self, play: Play[Any], seat: int) -> None:
        """With no memory: from games played at random, each where it looks most like this one."""
        view = View.of(play, play.seats[seat - 1])
        facts, self._worlds = facts_of(view), []
        for _ in range(self._size):
            sample = _another(play, self._rng.random())
            bots = [RandomBot(self._rng)] * (len(play.seats) + 1)
            glimpses = [(facts.total() + 1, worlds.stored(sample))]
            with suppress(*DEAD_ENDS):
                if start := sample.contents.start:
                    sample.run(start, (), [])
                while sample.winners is None and len(glimpses) < _SAMPLED_DECISIONS:
                    seen = facts_of(View.of(sample, sample.seats[seat - 1]))
                    glimpses.append(((facts - seen).total(), worlds.stored(sample)))
                    if seen == facts and not sample.question:
                        break
                    decide(sample, bots, [])
            state = min(glimpses, key=lambda glimpse: glimpse[0])[1]
            self._worlds.append(worlds.conformed(state, view, play, self._rng))

    @contextmanager
    def imagining(self, play: Play[Any], seat: int) -> Iterator[Imagine]:
        """Imagined games are played on the real one's state, which is restored afterwards."""
        unfinished, rng = play.unfinished, self._rng
        dice = DiceSource(rng.random())
        if unfinished:
            play.rewind(unfinished.start)
            tracing, play.tracing = play.tracing, True
            play.run(unfinished.action, unfinished.arguments, list(unfinished.answers))
            observed, play.tracing = Observation.of(play, seat, play.question), tracing
            play.rewind(unfinished.start)
        is_starting = unfinished and unfinished.action is play.contents.start
        has_watched = self._before and self._before.play is play
        if worlds.has_secrets(play) and not (is_starting or has_watched):
            self._guess(play, seat)
        unsure = worlds.disagreements(self._worlds) if self._worlds else {}

        def at_move(answerer: Answerer) -> None:
            play.undo(start.writes)
            play.stirred, play.answerer = start.stirred, answerer
            if self._worlds:
                world = self._worlds[int(rng.random() * len(self._worlds))]
                worlds.put(play, worlds.reshuffled(world, unsure, rng))

        def at_question(answerer: Answerer) -> None:
            outcome = outcomes[int(rng.random() * len(outcomes))]

            def pending(question: Question) -> Any:
                if outcome.distance:
                    mended = worlds.conformed(outcome.state, observed.view, play, rng)
                    shown = observed.view.shown.items()
                    mended |= {slot: held for slot, held in shown if not slot.field.derived}
                    worlds.put(play, mended)
                play.dice, play.answerer, play.tracing, play.trace = dice, answerer, False, None
                return answerer(question)

            play.undo(start.writes)
            play.stirred = start.stirred
            replay(play, observed, outcome.explanation, pending)
            play.dice, play.answerer, play.tracing = dice, answerer, False

        try:
            with _borrowed(play):
                play.dice, start = dice, play.mark()
                if unfinished:
                    outcomes = self._explained(play, observed)
                    least = min(outcome.distance for outcome in outcomes)
                    outcomes = [tried for tried in outcomes if tried.distance == least or least]
                yield at_question if unfinished else at_move
        finally:
            if unfinished:
                play.run(unfinished.action, unfinished.arguments, unfinished.answers)


def choices_at(play: Play[Any], question: Question | None, rng: Random) -> list[Any]:
    """The moves, or the answers, that are worth weighing."""
    if not question:
        return legal_moves(play)
    answers = list(islice(question.answers(), _MOST_ANSWERS + 1))
    if len(answers) > _MOST_ANSWERS:
        answers = [question.random_answer(rng) for _ in range(_MOST_ANSWERS)]
    return list(dict.fromkeys(answers))


def _is_at_start(play: Play[Any]) -> bool:
    start, trace = play.contents.start, play.last_trace
    return bool(start and trace and trace.entries[0].rule == start.id)


def _another(play: Play[Any], seed: float) -> Play[Any]:
    """Another game with the same players and options, before its `at start` triggers."""
    names = [seat.name for seat in play.seats]
    return unstarted(play.contents, DiceSource(seed), names, options_of(play))


@contextmanager
def _borrowed(play: Play[Any]) -> Iterator[None]:
    names = ("answerer", "dice", "last_trace", "real_dice", "result", "rewindable", "tracing")
    kept, start = {name: getattr(play, name) for name in names}, play.mark()
    play.rewindable, play.tracing, play.real_dice = True, False, False
    play.dice = DiceSource(0)
    try:
        yield
    finally:
        for name, value in kept.items():
            setattr(play, name, value)
        play.rewind(start)
