"""Working out one expression with the generated engine."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulewright.messages import Place
from rulewright.model.types import Value
from rulewright.play.forced_dice import Asker, ForcedDice
from rulewright.running.program import Addition, Program
from rulewright.runtime import play_of


class Roll(NamedTuple):
    """A compiled expression. Nothing in it is random yet, so it can be kept between runs."""

    program: Program
    function: Addition
    place: Place
    settings: Mapping[str, Value]


class Roller:
    """An expression, ready to be rolled again and again. It reads the state of a new game."""

    def __init__(self, roll: Roll, seed: int | None = None, ask: Asker | None = None) -> None:
        engine, function, self._place, settings = roll
        self._engine, self._function = engine, engine.add(function)
        with engine.faults():
            self._play = play_of(engine.game(engine.options(settings), seed=seed, trace=False))
        self._play.rng = self._dice = ForcedDice(seed, settings, ask, random.Random(seed))

    def rolls(
        self, times: int, *arguments: Value, faces: Sequence[int] | None = None
    ) -> Iterator[tuple[Any, list[int]]]:
        """Each value as the engine holds it, with its dice. `faces` are for all the rolls."""
        if faces is not None:
            self._dice.force(faces)
        given = self._engine.python_value(arguments)
        with self._engine.faults(self._place):
            for _ in range(times):
                self._dice.faces = []
                yield self._function(self._play, *given), self._dice.faces
        self._dice.finish()
