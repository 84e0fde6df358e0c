"""A user's Python class as a bot. It is handed plain data, and only what its player may see."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random
from types import ModuleType
from typing import Any

from rulewright import limits
from rulewright.messages import Fault, fault, say
from rulewright.play.bots.game_loop import Bot, chosen_arguments, legal_moves
from rulewright.runtime import Play, Question
from rulewright.runtime.saving import plain, viewed


@dataclass(frozen=True)
class Decision:
    """What a bot's `choose` is given. It returns one of `choices`."""

    view: dict[str, Any]
    choices: list[Any]
    """Moves as `["walk", "bank"]`, or the answers to the question."""
    question: str | None
    rule: str | None
    """The id of the rule that asks the question."""
    rng: Random


class CustomBot(Bot):
    def __init__(self, name: str, source: bytes, rng: Random) -> None:
        self._name, self._rng = name, rng
        with _blaming(name):
            self._theirs = bot_class(name, source)()

    def choose(self, play: Play[Any], question: Question | None = None) -> Any:
        if question:
            offered = list(islice(question.answers(), limits.CHOICES))
            choices = list(map(plain, offered))
        else:
            offered = legal_moves(play)
            choices = [[move[0].id, *map(plain, chosen_arguments(move))] for move in offered]
        who = question.who if question else play.state.current
        text, rule = (question.text, question.rule) if question else (None, None)
        decision = Decision(viewed(play, who), list(choices), text, rule, self._rng)
        with _blaming(self._name):
            chosen = self._theirs.choose(decision)
        try:
            return offered[choices.index(list(chosen) if isinstance(chosen, tuple) else chosen)]
        except ValueError:
            title = say("bad-bot.illegal", name=self._name, chosen=repr(chosen))
            legal = say("bad-bot.choices", choices=tuple(map(repr, choices[:12])))
            raise fault(title, None, legal) from None


@cache
def bot_class(name: str, source: bytes) -> Any:
    """The class that `FILE.py:CLASS` names."""
    file, _, wanted = name.rpartition(":")
    module = ModuleType(f"rulewright_bot_{abs(hash(source))}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # dataclasses look their module up
    with _blaming(name):
        exec(compile(source, file, "exec"), vars(module))  # noqa: S102
    found = getattr(module, wanted, None)
    if not (isinstance(found, type) and callable(getattr(found, "choose", None))):
        raise fault(say("bad-bot.no-class", file=file, name=wanted), None, say("bad-bot.shape"))
    return found


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """An exception in the user's code is reported at the user's line."""
    try:
        yield
    except Fault:
        raise
    except (Exception, SystemExit) as error:
        file = name.rpartition(":")[0]
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file]
        where = f"{file}:{lines[-1]}" if lines else file
        problem = f"{type(error).__name__}: {error}"
        raise fault(say("bad-bot.failed", where=where, problem=problem), None) from error
