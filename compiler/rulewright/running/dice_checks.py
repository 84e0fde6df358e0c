"""What the code of `codegen/dice_checks.py` calls: it does the sum, and tells the trace."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from rulewright import runtime as rt
from rulewright.catalogue import pattern
from rulewright.runtime.contents import Bounds
from rulewright.runtime.words import fill

_COMPARISONS = {
    "==": ("=", operator.eq),
    "!=": ("≠", operator.ne),
    "<": ("<", operator.lt),
    "<=": ("≤", operator.le),
    ">": (">", operator.gt),
    ">=": ("≥", operator.ge),
}


class DiceChecks:
    play: rt.Play[Any] | None = None
    """The game whose trace is told."""

    def _tell(self, rule: str, saying: str, **blanks: object) -> None:
        if self.play and self.play.trace:
            self.play.trace.checked(rule, _said(self.play, saying, **blanks))

    def unheard(self, work: Callable[[], Any]) -> Any:
        """The rolls behind a `chance` never happen."""
        play, self.play = self.play, None
        try:
            return work()
        finally:
            self.play = play

    def rolled(self, die: rt.Die, count: int, rng: Random | None) -> rt.Pool:
        pool = die.roll(count, rng)
        if pool and self.play and (trace := rt.trace_of(rng)):
            dice = f"{count if count > 1 else ''}{die.notation}"
            faces = rt.show(pool, self.play.contents.language)
            text = _said(self.play, "rolled", dice=dice, faces=faces)
            trace.entries[-1] = replace(trace.entries[-1], text=text)
        return pool

    def compared(self, rule: str, value: Any, comparison: str, target: Any) -> bool:
        sign, compare = _COMPARISONS[comparison]
        holds: bool = compare(value, target)
        self._tell(rule, "checked", test=f"{value} {sign} {target}", mark=_mark(holds))
        return holds

    def within(self, rule: str, value: Any, ends: Bounds) -> bool:
        holds = rt.between(value, *ends)
        self._tell(rule, "against", dice=f"{value} {_mark(holds)}", target=rt.span_text(*ends))
        return holds

    def counted(self, rule: str, pool: rt.Pool, ends: Bounds) -> int:
        hits = [rt.between(face, *ends) for face in pool]
        dice = "  ".join(f"{face:d} {_mark(hit)}" for face, hit in zip(pool, hits, strict=True))
        if pool:
            self._tell(rule, "against", dice=dice, target=rt.span_text(*ends))
        return sum(hits)

    def looked_up(self, table: str, key: Any, spans: Sequence[Bounds], faces: rt.Pool) -> None:
        if self.play and type(key) is not bool and isinstance(key, int):
            row = ",".join([*map(str, faces), *(rt.span_text(*ends) for ends in spans)])
            label = self.play.contents.label(table)
            self._tell(table, "row" if row else "other_row", table=label, value=f"{key:d}", row=row)


def _said(play: rt.Play[Any], saying: str, **blanks: object) -> str:
    return fill(pattern(f"terminal.{saying}", play.contents.language), **blanks)


def _mark(holds: bool) -> str:
    return "✓" if holds else "✗"
