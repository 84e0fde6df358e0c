"""A bot that follows a `strategy` of the rulebook: the first move or answer in it that is legal."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rulewright.codegen import Engine
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.play.bots import worlds
from rulewright.play.bots.game_loop import Bot, RandomBot
from rulewright.runtime import Candidate, DiceSource, Play, Question, Thing
from rulewright.runtime.questions import Illegal

Strategy = Callable[..., object]


class _Chosen(Exception):
    pass


@dataclass
class _Wishes:
    """The bench of a compiled strategy. The first legal wish stops it."""

    _play: Play[Any]
    _moves: Sequence[Candidate]
    _question: Question | None
    where: str = ""

    def take(self, id: str, *wanted: object) -> None:
        action = self._play.contents.actions.get(id)
        if (action, wanted) in self._moves:
            is_offered, is_sure = True, action and action.certain
        else:  # some of its arguments may be left to be asked for
            asking = (move[1] for move in self._moves if move[0] is action and ... in move[1])
            pairs = (zip(offered, wanted, strict=True) for offered in asking)
            is_offered = any(all(own in (..., wish) for own, wish in way) for way in pairs)
            is_sure = False
        if action and is_offered and (is_sure or not self._play.objection(action, wanted)):
            raise _Chosen((action, wanted))

    def answer(self, *answers: object) -> None:
        for answer in answers:
            with suppress(Illegal):
                if self._question:
                    raise _Chosen(self._question.accept(answer))


@lru_cache(maxsize=64)
def compiled(engine: Engine, name: str) -> Strategy:
    strategy = engine.book.find(d.Procedure, name)
    [me], place = strategy.parameters, strategy.place
    step = s.Perform(e.Call(name, (me.read_at(place),), type=t.NOTHING, place=place), place=place)
    return engine.test(d.Test(name, engine.book.id, None, (), (step,), place=place), me)


def preferred(
    strategy: Strategy, play: Play[Any], me: Thing, moves: Sequence[Any], asked: Question | None
) -> list[Any]:
    """Its first legal move among these, or answer to the question, if it has one."""
    try:
        strategy(play, _Wishes(play, moves, asked), me)
    except _Chosen as chosen:
        return [*chosen.args]
    return []


def strategies_in(book: Book) -> list[str]:
    return [procedure.name for procedure in book.every(d.Procedure) if procedure.is_strategy]


class StrategyBot(Bot):
    """Where the strategy names nothing legal, it plays at random."""

    def __init__(self, engine: Engine, name: str, rng: DiceSource) -> None:
        self._strategy, self._rng = compiled(engine, name), rng

    def choose(self, play: Play[Any], question: Question | None = None) -> Any:
        wished = self.wish(play, question)
        return wished[0] if wished else RandomBot(self._rng).choose(play, question)

    def wish(self, play: Play[Any], question: Question | None) -> list[Any]:
        """Its move or answer, if it has one. A secret that it may not see is a blind guess."""
        me = (question and question.who) or play.state.current
        moves = [] if question else play.contents.candidates(play)
        writes, kept = len(play.journal), (play.dice, play.trace, play.real_dice)
        play.dice, play.trace, play.real_dice = self._rng, None, False
        try:
            if worlds.has_secrets(play):
                worlds.put(play, worlds.blind_guess(play, me, self._rng))
            wished = preferred(self._strategy, play, me, moves, question)
        finally:
            play.undo(writes)
            play.dice, play.trace, play.real_dice = kept
        # A guess at a secret may have let a move pass that the game itself refuses.
        return wished if question or not (wished and play.objection(*wished[0])) else []
