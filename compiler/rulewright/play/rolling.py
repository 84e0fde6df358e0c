"""Working out one expression with the generated engine."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.messages import Place
from rulewright.model.types import Value
from rulewright.play.forced_dice import ForcedDice
from rulewright.running.program import QUERY, Addition, Program
from rulewright.runtime import play_of

if TYPE_CHECKING:
    from rulewright.codegen import Engine
    from rulewright.model.book import Query

Asker = Callable[[str, int | None, int | None], int | None]


class _SetDice(ForcedDice):
    """Answers for variables from `--set`, or else through whoever there is to ask."""

    def __init__(self, seed: int | None, settings: Mapping[str, Value], ask: Asker | None) -> None:
        super().__init__(seed, random.Random(seed))
        self._settings, self._ask = dict(settings), ask

    def variable(self, rule: str, name: str, low: int | None, high: int | None) -> int | None:
        address = name if rule == QUERY else f"{rule}.{name}"
        if address not in self._settings and self._ask:
            self._settings[address] = self._ask(address, low, high)
        value = self._settings.get(address)
        return value if isinstance(value, int) else None


class Roll(NamedTuple):
    """A compiled expression. Nothing in it is random yet, so it can be kept between runs."""

    program: Program
    function: Addition
    place: Place
    settings: Mapping[str, Value]
    options: Mapping[str, Value]

    @staticmethod
    def of(engine: Engine, query: Query, settings: Mapping[str, Value]) -> Roll:
        from rulewright.play.settings import options_among

        options = options_among(engine.book, settings)
        return Roll(engine, engine.addition(query), query.place, settings, options)


class Roller:
    """An expression, ready to be rolled again and again. It reads the state of a new game."""

    def __init__(self, roll: Roll, seed: int | None = None, ask: Asker | None = None) -> None:
        engine, function, self._place, settings, options = roll
        self._engine, self._function = engine, engine.add(function)
        with engine.faults():
            given = {name: engine.python_value(value) for name, value in options.items()}
            self._play = play_of(engine.game(given, seed=seed, trace=False))
        self._play.rng = self._dice = _SetDice(seed, settings, ask)

    def roll(self, *arguments: Value, faces: Sequence[int] | None = None) -> tuple[Any, list[int]]:
        """Its value as the engine holds it, and the face of each die."""
        return self.several(1, *arguments, faces=faces)[0]

    def several(
        self, times: int, *arguments: Value, faces: Sequence[int] | None = None
    ) -> list[tuple[Any, list[int]]]:
        """`roll`, so many times. The faces are those of all the rolls together."""
        if faces is not None:
            self._dice.force(faces)
        results = []
        with self._engine.faults(self._place):
            for _ in range(times):
                self._dice.faces = []
                value = self._function(self._play, *map(self._engine.python_value, arguments))
                results.append((value, self._dice.faces))
        self._dice.finish()
        return results
