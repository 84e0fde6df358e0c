"""One game, as a program that uses an engine sees it."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Generic, Self

from rulewright.runtime.contents import Action, Contents
from rulewright.runtime.dice import DiceSource
from rulewright.runtime.disk import replace_files
from rulewright.runtime.errors import RuleError, SaveError
from rulewright.runtime.loading import Loading
from rulewright.runtime.play import Play
from rulewright.runtime.questions import Question
from rulewright.runtime.saving import saved, viewed
from rulewright.runtime.seating import set_up
from rulewright.runtime.store import S
from rulewright.runtime.trace import Entry, move_label
from rulewright.runtime.values import Thing


@dataclasses.dataclass(slots=True, unsafe_hash=True)
class Move:
    """An action with its arguments. One that will be asked for is `...`."""

    _contents: Contents = dataclasses.field(compare=False)
    action: str
    arguments: tuple[Any, ...]

    def __str__(self) -> str:
        return move_label(self._contents, self.action, self.arguments)

    def __repr__(self) -> str:
        return f"<move {self.action}{self.arguments}>"


class Game(Generic[S]):
    """Each engine's subclass adds a method for each action. Two games share nothing."""

    _contents: ClassVar[Contents]

    def __init__(
        self,
        seed: int | str | None,
        players: int | Sequence[str] | None,
        trace: bool,
        real_dice: bool,
        options: Mapping[str, object],
    ) -> None:
        self._play: Play[S] = Play(self._contents, DiceSource(seed), trace)
        self._play.real_dice = real_dice
        self._kept: dict[str, Any] = {}
        self.state = self._play.state
        """The rulebook's kinds, `the` things and options, by their names."""
        self.notices: list[str] = []
        """After loading: what in the save the rulebook no longer has a place for."""
        set_up(self._play, players, options)
        if self._contents.start:
            self._play.run(self._contents.start, (), [])

    # Playing.

    def moves(self, who: Thing | None = None) -> list[Move]:
        """What can be done now: by anybody, or by this character or player."""
        moves = self._play.moves()
        if who is not None and self._play.seats:
            moves = moves if who is self.state.current else []
        elif who is not None:
            moves = [move for move in moves if move[1][:1] == (who,)]
        return [Move(self._contents, action.id, arguments) for action, arguments in moves]

    def start(self, action: Move | str, /, *arguments: object, **named: object) -> Question | None:
        """Take a move, or an action by its id. Arguments that are left out are asked for."""
        if isinstance(action, Move):
            arguments, action = action.arguments, action.action
        if action not in self._contents.actions:
            raise RuleError("no action", "", {"name": action})
        found = self._contents.actions[action]
        return self._play.start(found, _in_order(found, arguments, named))

    @property
    def question(self) -> Question | None:
        """What the game is waiting to be told."""
        return self._play.question

    def answer(self, answer: object) -> Question | None:
        """Go on from the question. After an illegal answer it is still waiting."""
        return self._play.answer(answer)

    def answer_with(self, answerer: Callable[[Question], object] | None) -> None:
        """Have a function answer each question as it comes, so that actions never stop."""
        self._play.answerer = answerer

    def cancel(self) -> None:
        """Give up the action that is waiting for an answer."""
        self._play.cancel()

    @property
    def result(self) -> Any:
        """What the last action returned."""
        return self._play.result

    @property
    def trace(self) -> list[Entry]:
        """What the last action did, or has done so far, secrets included."""
        return list(self._play.last_trace.entries) if self._play.last_trace else []

    # Board games.

    @property
    def winners(self) -> tuple[Any, ...] | None:
        """None while the game goes on, and empty after a draw."""
        return self._play.winners

    def view(self, player: Thing | None) -> dict[str, Any]:
        """What a player may see of the state, or with None an onlooker."""
        return viewed(self._play, player)

    def trace_for(self, player: Thing | None) -> list[Entry]:
        """What a player may read of the trace."""
        return self._play.last_trace.seen_by(player) if self._play.last_trace else []

    # Saves.

    def dumps(self) -> str:
        """The game as JSON, even in the middle of a question."""
        text = json.dumps(saved(self._play, self._kept), ensure_ascii=False, indent=1)
        return text.encode(errors="backslashreplace").decode() + "\n"

    def save(self, path: str | PathLike[str]) -> None:
        """Replace the file whole, or not at all."""
        replace_files({Path(path): self.dumps().encode()})

    @classmethod
    def loads(cls, text: str | bytes, *, trace: bool = True) -> Self:
        return cls._opened(lambda: json.loads(text), trace)

    @classmethod
    def load(cls, path: str | PathLike[str], *, trace: bool = True) -> Self:
        return cls._opened(lambda: json.loads(Path(path).read_bytes()), trace)

    @classmethod
    def _opened(cls, read: Callable[[], object], trace: bool) -> Self:
        game = cls.__new__(cls)
        game._play = Play(cls._contents, DiceSource(0), trace)
        game.state = game._play.state
        try:
            loading = Loading(game._play, read())
        except SaveError:
            raise
        except (OSError, ValueError, RecursionError) as error:
            reason = getattr(error, "strerror", None) or error
            raise SaveError("unreadable", "", {"reason": reason}) from error
        game._kept, game.notices = loading.kept, loading.notices
        return game


def _in_order(
    action: Action, arguments: tuple[object, ...], named: Mapping[str, object]
) -> tuple[object, ...]:
    rest = action.parameters[len(arguments) :]
    if len(arguments) > len(action.parameters) or not named.keys() <= set(rest):
        names = ", ".join(action.parameters)
        raise RuleError("arguments", "", {"name": action.id, "names": f"({names})"})
    return (*arguments, *[named.get(name, ...) for name in rest])


def play_of(game: Game[S]) -> Play[S]:
    """The workings of a game, for Rulewright's own tools. They are no part of the engine's API."""
    return game._play


def copy_of(game: Game[S], trace: bool = False) -> Game[S]:
    return game._opened(lambda: saved(game._play, game._kept), trace)
