"""Errors that a search meets on the engine, and which obligation each is a failure of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from traceback import walk_tb
from typing import NamedTuple

from rulewright.analysis.obligations import Hazard, Obligation
from rulewright.codegen import Engine
from rulewright.messages import Diagnostic, Label, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of, walk
from rulewright.runtime import RuleError

_HAZARDS = {
    "division-by-zero": [Hazard.DIVISOR],
    "empty-pool": [Hazard.NO_DICE],
    "out-of-range": [Hazard.ARGUMENT],
    "table-gap": [Hazard.TABLE_GAP],
}
_ABSENCES = [Hazard.NONE, Hazard.EMPTY, Hazard.ARGUMENT]


class Failure(NamedTuple):
    """Two errors are the same failure when these are the same."""

    saying: str
    where: str
    suspects: tuple[Obligation, ...]
    """The engine names only a line, and for an argument or a gap the callee's."""


def _of_reading(read: e.Read) -> tuple[Obligation, ...]:
    return Obligation(Hazard.TABLE_GAP, read.place), Obligation(Hazard.NO_DICE, read.pool.place)


class Failures:
    def __init__(self, engine: Engine, open: Mapping[Obligation, Sequence[str]]) -> None:
        """`open` has the bodies that each obligation stands in."""
        self._engine, self._book, self._open = engine, engine.book, open

    @cached_property
    def _by_line(self) -> dict[tuple[object, int], list[Obligation]]:
        found: dict[tuple[object, int], list[Obligation]] = {}
        for obligation in self._open:
            place = next(self._raised_at(obligation), obligation.place)
            found.setdefault((place.source.path, place.line), []).append(obligation)
        return found

    def _raised_at(self, obligation: Obligation) -> Iterator[Place]:
        hazard, place = obligation
        for node in walk(*(self._book.addresses[address] for address in self._open[obligation])):
            if isinstance(node, e.Read) and obligation in _of_reading(node):
                yield self._book.names[node.table].place
            elif isinstance(node, e.Apply) and (hazard, place) == (Hazard.NO_DICE, node.place):
                yield node.operands[0].place
            elif isinstance(node, e.Call) and hazard is Hazard.ARGUMENT:
                callee = self._book.find(d.Mechanic, node.name)
                slots = {slot.name: slot for slot in callee.variables}
                given = [*zip(callee.parameters, node.arguments, strict=True)]
                given += ((slots[binding.name], binding.value) for binding in node.variables)
                yield from (slot.place for slot, value in given if value.place == place)

    def of(self, error: RuleError) -> Failure:
        at, hazards = self._engine.place(error.where), _HAZARDS.get(error.saying, _ABSENCES)
        on_line = self._by_line.get((at.source.path, at.line), ()) if at else ()
        hazards = [] if error.saying.startswith("too-") else hazards
        suspects = [obligation for obligation in on_line if obligation.hazard in hazards]
        # The engine's functions are named for their rules. The innermost that has a suspect wins.
        for frame, _ in [*walk_tb(error.__traceback__)][::-1] if len(suspects) > 1 else ():
            if inside := [*filter(partial(self._is_in, frame.f_code.co_name), suspects)]:
                suspects = inside
                break
        return Failure(error.saying, error.where, tuple(suspects))

    def _is_in(self, function: str, obligation: Obligation) -> bool:
        names = tuple(address.rpartition(".")[2] for address in self._open[obligation])
        return function.rstrip("_").endswith(names)

    def diagnostic(self, failure: Failure, error: RuleError, name: str) -> Diagnostic:
        """`name` is the action, rule or field that was tried."""
        root = self._book.addresses.get(name)
        found = self._engine.diagnostic(error, (root or self._book.header).place)
        places = [suspect.place for suspect in failure.suspects]
        if len({(place.source.path, place.line) for place in places}) == 1:
            at = self._handing(failure.suspects[0], root) or places[0]
            found = replace(found, place=at)
        else:
            labels = (Label(place, say("proof.one-of-these")) for place in places)
            found = replace(found, labels=tuple(labels))
        return replace(found, is_lenient=True)

    def _handing(self, obligation: Obligation, root: d.Declared | None) -> Place | None:
        """A rule that is handed dice which it cannot read is not the one at fault."""
        name = self._open[obligation][0]
        if obligation.hazard not in (Hazard.TABLE_GAP, Hazard.NO_DICE):
            return None
        match [call for call in nodes_of(e.Call, root) if call.name == name]:
            case [call] if any(type(given.type) is t.PoolType for given in call.arguments):
                return call.place
        return None
