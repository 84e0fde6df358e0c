"""Dice whose faces and variables are given beforehand."""

import random
from collections import deque
from collections.abc import Callable, Iterable, Mapping

from rulewright.messages import Fault, Phrase, Place, fault, say
from rulewright.running.program import QUERY
from rulewright.runtime import DiceSource, Die, Pool

Asker = Callable[[str, int | None, int | None], int | None]


class SetVariables(DiceSource):
    """Gives each ⦗N⦘ its value from `--set`, or else through whoever there is to ask."""

    def __init__(
        self, seed: int | None, settings: Mapping[str, object], ask: Asker | None = None
    ) -> None:
        super().__init__(seed)
        self._settings, self._ask = dict(settings), ask

    def variable(self, rule: str, name: str, low: int | None, high: int | None) -> int | None:
        address = name if rule == QUERY else f"{rule}.{name}"
        if address not in self._settings and self._ask:
            self._settings[address] = self._ask(address, low, high)
        value = self._settings.get(address)
        return value if isinstance(value, int) else None


class ForcedDice(SetVariables):
    """Rolls from its seed until it is first given faces. Picks and shuffles always do."""

    def __init__(
        self,
        seed: int | None,
        settings: Mapping[str, object],
        ask: Asker | None = None,
        draw: random.Random | None = None,
    ) -> None:
        super().__init__(seed, settings, ask)
        self._draw = (draw or self).random
        self._waiting: deque[int] | None = None
        self._given_at: Place | None = None
        self._given = 0
        self.faces: list[int] = []
        """All that has come up, in the form that `force` takes."""

    def force(self, faces: Iterable[int], place: Place | None = None) -> None:
        self.finish()
        self._waiting, self._given_at = deque(faces), place
        self._given = len(self._waiting)

    def finish(self) -> None:
        """Raises `Fault` if faces were given that no die used."""
        if self._waiting:
            used = self._given - len(self._waiting)
            raise self._fault(say("forced-dice.many", given=self._given, used=used))

    def _fault(self, title: Phrase) -> Fault:
        return fault(title, self._given_at, say("forced-dice.one-each"))

    def below(self, count: int) -> int:
        return int(self._draw() * count)

    def roll(self, die: Die, count: int) -> Pool:
        if self._waiting is not None or not die.is_plain:
            return die.read(count, lambda possible: self._face(die, possible))
        pool = die.throw(count, self._draw)  # just as an engine rolls from the same seed
        digits = (digit for face in pool for digit in divmod(face, 10))
        self.faces += digits if die.notation == "d66" else pool
        return pool

    def _face(self, die: Die, possible: Pool) -> int:
        if self._waiting is None:
            face = possible[self.below(len(possible))]
        elif not self._waiting:
            raise self._fault(say("forced-dice.few", given=self._given, die=die.notation))
        elif (face := self._waiting.popleft()) not in possible:
            number = self._given - len(self._waiting)
            title = say("forced-dice.impossible", number=number, face=face, die=die.notation)
            raise self._fault(title)
        self.faces.append(face)
        return face
