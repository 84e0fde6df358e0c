"""A fixed set of words in which every decision of a game can be spelled.

An agent needs each number of its action space to keep one meaning. Numbering whole moves would
multiply out their arguments, so a move is spelled instead: `shoot`, `card.rifle`, `seat 3`.
"""

from collections.abc import Iterator
from typing import Any, assert_never

from rulewright.codegen import Engine
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import walk
from rulewright.play.bots.game_loop import chosen_arguments
from rulewright.runtime import Candidate, Item, Question, Thing, Words

Spelling = tuple[int, ...]
"""No decision's spelling is the start of another's."""

_BASE = 20  # numbers below this are one word
_NUMBERS = (*map(str, range(_BASE)), "minus", f"times {_BASE}")


class Vocabulary:
    def __init__(self, engine: Engine, players: int) -> None:
        assert engine.book.seats
        self._engine, self._players, self._seats = engine, players, engine.book.seats.kind
        self.words = list(dict.fromkeys(self._needed()))
        self._numbers = {word: number for number, word in enumerate(self.words)}

    def _needed(self) -> Iterator[str]:
        book = self._engine.book
        for id, action in self._engine.contents.actions.items():
            yield f"action {id}"
            for parameter in book.find(d.Procedure, id).parameters[action.by_seat :]:
                yield from self._for_type(parameter.type)
        for node in walk(*book.declarations):
            match node:
                case e.Ask():
                    yield from self._for_type(node.domain.type)
                case s.Choice():
                    yield f"choice {node.name}"
                case d.Mechanic():
                    yield from _NUMBERS if node.variables else ()

    def _for_type(self, type: t.Type) -> Iterator[str]:
        match type:
            case t.TruthType():
                yield from ("no", "yes")
            case t.ItemType(listed):
                items = self._engine.contents.lists[listed]
                yield from (f"{listed}.{item.value}" for item in items)
            case t.ThingType(self._seats):
                yield from (f"seat {seat}" for seat in range(1, self._players + 1))
            case t.MaybeType(of):
                yield from (*self._for_type(of), "none")
            case t.ManyType(of):
                yield from (*self._for_type(of), "done")
            case t.DiceType():
                pass  # no player is asked for dice
            case t.PoolType():
                yield from (*_NUMBERS, "done")
            case t.NumberType() | t.ThingType() | t.TextType() | t.NothingType():
                yield from _NUMBERS  # a thing with no seat goes by its id, a text by its place
            case _:
                assert_never(type)

    def of_move(self, move: Candidate) -> Spelling:
        given = (word for value in chosen_arguments(move) for word in self._spelled(value))
        return tuple(self._numbers[word] for word in (f"action {move[0].id}", *given))

    def of_answer(self, question: Question, answer: Any, position: int) -> Spelling:
        words = self._spelled(position if isinstance(question, Words) else answer)
        return tuple(self._numbers[word] for word in words)

    def _spelled(self, value: Any) -> list[str]:
        match value:
            case None:
                return ["none"]
            case bool():
                return ["yes" if value else "no"]
            case Item():
                return [f"{self._engine.contents.list_ids[type(value)]}.{value.value}"]
            case Thing():
                seated = value._kind == self._seats
                return [f"seat {value.id}"] if seated else self._spelled(value.id)
            case str():
                return [f"choice {value}"]
            case tuple():
                return [*(word for part in value for word in self._spelled(part)), "done"]
        if value < 0:
            return ["minus", *self._spelled(-value)]
        twenties, rest = divmod(value, _BASE)
        return [_NUMBERS[-1], *self._spelled(twenties), str(rest)] if twenties else [str(rest)]
