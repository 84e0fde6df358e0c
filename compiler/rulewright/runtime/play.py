"""Taking actions: all or nothing, stopping at questions.

An action is an ordinary function. At a question with no answer it is abandoned where it stands,
so that the state shows how far it got. When the answer comes, it is undone and run again with the
answers so far. The dice are wound back too, so it retraces its steps exactly; and an unfinished
action can be saved as no more than its arguments and its answers.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulewright.runtime.contents import Action, Candidate, Contents
from rulewright.runtime.dice import DiceSource, Die
from rulewright.runtime.errors import Refused, RuleError, too_large
from rulewright.runtime.operations import Pool, T
from rulewright.runtime.questions import Faces, Illegal, Number, OneOf, Question
from rulewright.runtime.sayings import said
from rulewright.runtime.store import S, StateStore
from rulewright.runtime.trace import Trace
from rulewright.runtime.values import Thing


class Stop(Exception):
    """The action can go no further for now."""


class Mark(NamedTuple):
    """A moment that play can be wound back to."""

    writes: int
    dice: int
    stirred: bool


class Unfinished(NamedTuple):
    action: Action
    arguments: tuple[Any, ...]
    answers: list[tuple[str, Any]]
    """Each with the rule that asked."""
    start: Mark


class _GameDice(DiceSource):
    """What rules roll with in a game: its own source or real dice. Each roll is traced."""

    __slots__ = ("_play",)

    def __init__(self, play: Play[Any]) -> None:
        self._play = play

    def roll(self, die: Die, count: int, ordered: bool = False) -> Pool:
        play = self._play
        if count < 1:
            return ()
        if play.trying:
            raise Stop
        if not (play.real_dice and (pool := self._typed_in(die, count))):
            pool = play.dice.reroll(die, count) if ordered else play.dice.roll(die, count)
        if play.trace:
            play.trace.rolled(play.acting, pool)
        return pool

    def _typed_in(self, die: Die, count: int) -> Pool | None:
        play, question = self._play, Faces(die, count)
        text = said(play.contents.language, "faces", dice=f"{count}{die.notation}")
        screens = play.trace.screens if play.trace else ()
        roller = screens[-1][0] if screens and len(screens[-1]) == 1 else play.actor
        faces = play.ask(play.acting, roller, text, question)
        return None if faces is None else question.pool(faces)

    def reroll(self, die: Die, count: int) -> Pool:
        return self.roll(die, count, ordered=True)

    def below(self, count: int) -> int:
        if self._play.trying:
            raise Stop
        return self._play.dice.below(count)

    def in_any_order(self, pile: Sequence[T]) -> tuple[T, ...]:
        if self._play.trying:
            raise Stop
        return self._play.dice.in_any_order(pile)

    def variable(self, rule: str, name: str, low: int | None, high: int | None) -> int | None:
        answer: int = self._play.argument(..., rule, name, self._play.actor, Number(low, high))
        return answer


def trace_of(rng: object) -> Trace | None:
    """The trace of the game that dice are being rolled in, for a rule with no other tie to it."""
    return rng._play.trace if isinstance(rng, _GameDice) else None


class Play(StateStore[S]):
    def __init__(self, contents: Contents, dice: DiceSource, tracing: bool = False) -> None:
        super().__init__(contents)
        self.dice = dice
        self.rng: DiceSource = _GameDice(self)
        self.tracing = tracing
        self.real_dice = False
        self.answerer: Callable[[Question], object] | None = None
        """Answers questions as they come, so that no action has to stop and be run again."""
        self.rewindable = False
        """Keeps the journal from action to action, for a search to `rewind`."""
        self.trying = False
        self.question: Question | None = None
        self.unfinished: Unfinished | None = None
        self.last_trace: Trace | None = None
        self.result: Any = None
        self.acting = ""
        self._arguments: tuple[Any, ...] = ()
        self._answers: list[tuple[str, Any]] = []
        self._asked = 0

    @property
    def actor(self) -> Thing | None:
        """Who is taking the action in progress. None is the GM."""
        first = self._arguments[0] if self._arguments and not self.seats else self.state.current
        return first if isinstance(first, Thing) else None

    def mark(self) -> Mark:
        return Mark(len(self.journal), self.dice.position, self.stirred)

    def rewind(self, mark: Mark) -> None:
        self.undo(mark.writes)
        self.dice.position, self.stirred = mark.dice, mark.stirred
        self.question = self.unfinished = None

    def start(self, action: Action, arguments: tuple[Any, ...]) -> Question | None:
        """Take an action, if it is the time for one and the player's turn."""
        if self.question:
            raise self.refusal_saying(action.id, "waiting", question=self.question.text)
        if self.winners is not None:
            raise self.refusal_saying(action.id, "over")
        if action.by_seat and arguments[0] is not self.state.current:
            if arguments[0] is not ...:
                raise self.refusal_saying(action.id, "out of turn", who=self.state.current)
            arguments = (self.state.current, *arguments[1:])
        return self.run(action, arguments, [])

    def run(
        self, action: Action, arguments: tuple[Any, ...], answers: list[tuple[str, Any]]
    ) -> Question | None:
        """Run an action as far as these answers go. Any exception leaves the game as it was."""
        writes, dice, stirred = len(self.journal), self.dice.position, self.stirred
        self.acting, self._arguments, self._answers = action.id, arguments, answers
        self._asked = self.steps = 0
        if self.tracing:
            self.trace = Trace(self.contents, self.seats)
            self.trace.acted(action.id, arguments)
        try:
            result = action.take(self, *arguments)
            if self.stirred:
                self.settle()
        except Stop:
            self.unfinished = Unfinished(action, arguments, answers, Mark(writes, dice, stirred))
            result = None
        except BaseException as error:
            self.rewind(Mark(writes, dice, stirred))
            self.trace = None
            if isinstance(error, RecursionError):  # a very long chain of triggers
                raise too_large(sys.getrecursionlimit()) from None
            raise
        else:
            if not self.rewindable:
                self.journal.clear()
        self.result, self.last_trace, self.trace = result, self.trace, None
        return self.question

    def answer(self, answer: object) -> Question | None:
        if not (self.question and self.unfinished):
            raise Refused("", said(self.contents.language, "not asked"))
        given = (self.question.rule, self._accepted(self.question, answer))
        action, arguments, answers, start = self.unfinished
        self.rewind(start)
        return self.run(action, arguments, [*answers, given])

    def cancel(self) -> None:
        if self.unfinished and self.unfinished.action is not self.contents.start:
            self.rewind(self.unfinished.start)
            self.last_trace = None

    def moves(self) -> list[Candidate]:
        if self.question or self.winners is not None:
            return []
        candidates = self.contents.candidates(self)
        return [move for move in candidates if move[0].certain or not self.objection(*move)]

    def objection(self, action: Action, arguments: tuple[Any, ...]) -> Refused | None:
        """Try an action as far as its first question or roll, and say what refuses it."""
        start, self.trying, self.steps = self.mark(), True, 0
        self.acting, self._arguments = action.id, arguments
        try:
            action.take(self, *arguments)
        except Refused as refusal:
            return refusal
        except (Stop, RuleError, RecursionError):  # a fault should show when the move is made
            pass
        finally:
            self.trying = False
            self.rewind(start)
        return None

    # Asking.

    def ask(self, rule: str, who: Thing | None, text: str, question: Question) -> Any:
        question.rule, question.who, question.text = rule, who, text
        question.language = self.contents.language
        choices = question.choices if type(question) is OneOf else ()
        if not (choices or question.has_answer()):
            raise self.refusal_saying(rule, "no answer", question=text)
        if self.trying:
            raise Stop
        if self._asked < len(self._answers):
            asked_by, answer = self._answers[self._asked]
            if asked_by != rule:  # only in a save from before the rulebook was edited
                raise self.refusal(rule)
            answer = self._accepted(question, answer)
        elif self.answerer:
            answer = self.answerer(question)
            for choice in choices:
                if choice is answer:
                    break  # nearly always, and much quicker to see here
            else:
                answer = self._accepted(question, answer)
            self._answers.append((rule, answer))
        else:
            self.question = question
            raise Stop
        self._asked += 1
        if self.trace and not isinstance(question, Faces):
            self.trace.answered(question, answer)
        return answer

    def argument(
        self, given: object, rule: str, name: str, who: Thing | None, question: Question
    ) -> Any:
        """An argument of an action: checked if it is given, and asked for if it is `...`."""
        language, label = self.contents.language, self.contents.label
        text = said(language, "argument", rule=label(rule), name=label(f"{rule}.{name}"))
        if given is ...:
            return self.ask(rule, who, text, question)
        question.rule, question.text, question.language = rule, text, language
        value = self._accepted(question, given)
        if self.trace and rule == self.acting:  # an item may have been given by its id
            self._arguments = tuple(value if old is given else old for old in self._arguments)
            self.trace.acted(rule, self._arguments)
        return value

    def _accepted(self, question: Question, answer: object) -> Any:
        try:
            return question.accept(answer)
        except Illegal:
            blanks = {"answer": question.label(answer), "legal": question.legal()}
            raise self.refusal_saying(
                question.rule, "illegal", question=question.text, **blanks
            ) from None
