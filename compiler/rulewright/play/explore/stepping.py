"""The steps of a search: starting a game, and taking one action in it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from functools import partial
from typing import Any, NamedTuple

from rulewright import runtime as rt
from rulewright.codegen import Engine
from rulewright.model import declarations as d
from rulewright.play.explore.choices import Choices
from rulewright.runtime import Action, Candidate, Play, Refused, RuleError, Thing
from rulewright.runtime.seating import set_up

LISTING = "(listing)"
"""The only move where the moves cannot be listed. It fails as that did."""
_OPEN = object()
"""In place of an argument that has a default, to have it asked for all the same."""
_MOST_OUTLOOKS = 1_000  # that are compared before the cards are looked at anyway
_TURNS_A_STEP = 25  # of the loops, dice and answers inside an action


class Step(NamedTuple):
    """With no action, the start of a game."""

    action: Action | None
    arguments: tuple[Hashable, ...]
    """A thing goes by its kind and its place in it, so that a step fits other lines of play too."""
    seed: int | None
    """For a start whose shuffles and dice are not among the choices."""
    taken: tuple[int, ...]


Line = list[Step]


class _Play(Play[Any]):
    choices: Choices

    def argument(
        self, given: object, rule: str, name: str, who: Thing | None, question: rt.Question
    ) -> Any:
        value = super().argument(... if given is _OPEN else given, rule, name, who, question)
        log = self.choices.log
        if log and (given is _OPEN or given is ...) and rule == self.acting:
            log[-1] = ("argument", (name, value))
        return value


class Stepper:
    """Takes every step that anybody could: with any options and players, and any arguments."""

    def __init__(self, engine: Engine, choices: Choices, foreign: Collection[str]) -> None:
        self.contents, self.choices, self.steps = engine.contents, choices, 0
        """`steps` counts the games started and the actions tried, refused ones too."""
        self.failure: Refused | RuleError | None = None
        """What stopped the last step that did not go through."""
        self.has_peeked = False
        """Some step was refused after it had looked at a card."""
        self.is_traced = False
        """A text that only the trace shows is worked out, and can fail, only when there is one."""
        self.last: Play[Any]
        """The game that was last started, even if that failed."""
        self._tried: tuple[Action | None, tuple[Hashable, ...], int | None]
        book = engine.book
        actions = [book.find(d.Procedure, name) for name in self.contents.actions]
        self._defaults = {
            action.name: [at for at, slot in enumerate(action.parameters) if slot.default]
            for action in actions
        }
        self._has_foreign = bool(foreign)
        self._newcomers = [
            _newcomer(engine, kind)
            for kind in sorted(foreign)
            if all(field.value for field in book.fields_of(kind)[1:])
        ]

    @property
    def step(self) -> Step:
        """The last one that was tried, as it went."""
        return Step(*self._tried, tuple(self.choices.taken))

    def start(self, choose: Callable[[int], int], seed: int | None = None) -> Play[Any] | None:
        """A new game. None if it is refused."""
        choices, contents, self._tried = self.choices, self.contents, (None, (), seed)
        choices.begin(choose)
        choices.known = {}
        self.steps += 1
        self.last = play = _Play(contents, choices if seed is None else rt.DiceSource(seed))
        play.tracing = self.is_traced
        play.choices, play.answerer, play.rewindable = choices, choices.answer, True
        try:
            self._set_up(play)
            if contents.start:
                play.run(contents.start, (), [])
        except (Refused, RuleError) as failure:
            self.failure = failure
            choices.is_sampled = True  # or a game that cannot start would prove anything
            return None
        play.dice = choices
        self._look_ahead(play)
        return play

    def _look_ahead(self, play: Play[Any]) -> None:
        """If the next moves depend on unseen cards, seeing them is part of the step just taken."""
        if not self.choices.known:
            return
        with self.choices.aside() as ways:
            outlooks = (self._outlook(play) for _ in ways)
            first = next(outlooks)
            is_sure = all(seen == first and n < _MOST_OUTLOOKS for n, seen in enumerate(outlooks))
        if not is_sure:
            self._outlook(play)

    def _outlook(self, play: Play[Any]) -> object:
        """All that a search reads of a position, outside any step."""
        return [(action.id, arguments) for action, arguments in self._moves(play)]

    def _set_up(self, play: Play[Any]) -> None:
        options = {id: self._option(play, option) for id, option in self.contents.options.items()}
        seats = self.contents.seats
        players = self.choices.branch(range(seats.fewest, seats.most + 1)) if seats else None
        set_up(play, players, options)

    def _option(self, play: Play[Any], option: rt.Field) -> object:
        """Its default comes first."""
        default = option.read(play.state)
        values: Collection[object] = ()
        if option.shape == "one" and option.holds is int:
            values = self.choices.numbers(*(option.bounds(play) if option.bounds else (None, None)))
        elif option.shape == "one" and option.holds is bool:
            values = (False, True)
        elif option.shape == "one" and issubclass(option.holds, rt.Item):
            values = list(option.holds)
        else:
            self.choices.is_sampled = True
        value = self.choices.branch([default, *(other for other in values if other != default)])
        setattr(play.state, option.attribute, value)  # another option's range may follow it
        return value

    def moves(self, play: Play[Any]) -> list[Candidate]:
        if not self.choices.known:
            return self._moves(play)
        with self.choices.aside() as ways:  # they are the same, whatever cards they turn up
            return next(self._moves(play) for _ in ways)

    def _moves(self, play: Play[Any]) -> list[Candidate]:
        self.choices.is_sampled |= self._has_foreign
        if play.winners is not None:
            return []
        try:
            return self.contents.candidates(play) + self._newcomers
        except RuleError as error:
            self.choices.is_sampled = True
            return [(Action(LISTING, partial(_raise, error)), ())]

    def take(self, play: Play[Any], move: Candidate, choose: Callable[[int], int]) -> bool:
        """False if it is refused, or stops at a fault. Either way nothing has changed then."""
        (action, arguments), play.tracing = move, self.is_traced
        self._tried = action, portable(play, arguments), None
        self.choices.begin(choose)
        for at in self._defaults.get(action.id, ()):
            if arguments[at] is ... and self.choices.branch((False, True)):
                arguments = (*arguments[:at], _OPEN, *arguments[at + 1 :])
        known = self.choices.known
        try:
            play.start(action, arguments)
        except Refused as refusal:
            self.has_peeked |= any(known[deck] != self.choices.known[deck] for deck in known)
            self.failure, self.choices.known = refusal, known
            return False
        except RuleError as error:  # past a bound on work, what the rules would do is unknown
            self.failure, self.choices.known = error, known
            self.choices.is_sampled |= error.saying.startswith("too-")
            return False
        finally:
            self.steps += 1 + (play.steps + len(self.choices.taken)) // _TURNS_A_STEP
        self._look_ahead(play)
        return True


def _raise(error: RuleError, _: Play[Any]) -> None:
    raise error


def _newcomer(engine: Engine, kind: str) -> Candidate:
    """No rule makes a thing of this kind, so the search brings one in, as a test would."""
    things = engine.contents.kinds[kind].things
    return Action(f"new {kind}", lambda play: play.add(things(play)._fit(), "")), ()


def portable(play: Play[Any], arguments: tuple[Any, ...]) -> tuple[Hashable, ...]:
    kinds = play.contents.kinds
    return tuple(
        (given._kind, kinds[given._kind].members(play.state).index(given))
        if isinstance(given, Thing) and given._home is play
        else given
        for given in arguments
    )
