"""An engine's source running in this process, with its errors placed in the rulebook."""

from __future__ import annotations

import builtins
import marshal
import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple

from rulewright import runtime
from rulewright.cache import remembered
from rulewright.messages import Diagnostic, Fault, Place, say
from rulewright.model import types as t
from rulewright.running.dice_checks import DiceChecks
from rulewright.running.watchdog import watch

QUERY = "(query)"
"""The mechanic that a query's own ⦗N⦘ variables belong to."""


class Addition(NamedTuple):
    """A function that is written for an engine afterwards, with the helpers that it needs."""

    name: str
    source: str


@dataclass(eq=False)
class Program:
    name: str
    source: str
    language: str
    places: Mapping[str, Place]
    """By the `where` that an error carries."""
    declared: Mapping[str, Place]
    """By the line that a function's docstring cites. The book's header is last, under no line."""
    hits: set[str] = field(default_factory=set)
    dice_checks: DiceChecks = field(default_factory=DiceChecks)

    @cached_property
    def module(self) -> ModuleType:
        """The engine as our commands run it: stopped if it runs away."""
        module = self.imported()
        watch(vars(module), self._place_of_function)
        return module

    def imported(self) -> ModuleType:
        """The engine as a program would have it from `build`."""
        module = ModuleType(self.name)
        vars(module).update(__builtins__=vars(builtins) | {"__import__": _import}, _hits=self.hits)
        vars(module).update(_dice_checks=self.dice_checks)
        key = "bytecode", self.name, self.source, sys.flags.optimize
        exec(marshal.loads(remembered(key, self._bytecode)), vars(module))  # noqa: S102
        return module

    def _bytecode(self) -> bytes:
        return marshal.dumps(compile(self.source, f"<engine {self.name}>", "exec"))

    def add(self, addition: Addition) -> Callable[..., Any]:
        namespace = vars(self.module)
        namespace.update(random=random, Fraction=Fraction, Any=Any)
        exec(compile(addition.source, f"<added to {self.name}>", "exec"), namespace)  # noqa: S102
        function: Callable[..., Any] = namespace[addition.name]
        return function

    def _place_of_function(self, docstring: str) -> Place:
        return next(place for line, place in self.declared.items() if line in docstring)

    @property
    def contents(self) -> runtime.Contents:
        contents: runtime.Contents = self.module.Game._contents
        return contents

    def game(
        self,
        options: Mapping[str, object] | None = None,
        players: int | Sequence[str] | None = None,
        seed: int | str | None = None,
        trace: bool = True,
        real_dice: bool = False,
    ) -> runtime.Game[Any]:
        """A new game, with its options given by their ids."""
        game: runtime.Game[Any] = object.__new__(self.module.Game)
        runtime.Game.__init__(game, seed, players, trace, real_dice, options or {})
        return game

    def python_value(self, value: t.Value) -> Any:
        """A value of the model as the engine holds it."""
        if isinstance(value, t.ItemValue):
            return self.contents.lists[value.list](value.id)
        return tuple(map(self.python_value, value)) if isinstance(value, tuple) else value

    def options(self, settings: Mapping[str, t.Value]) -> dict[str, Any]:
        """Those of some settings that are options, as `game` takes them."""
        known = self.contents.options
        return {id: self.python_value(value) for id, value in settings.items() if id in known}

    def place(self, where: str) -> Place | None:
        return self.places.get(where)

    def diagnostic(self, error: runtime.RuleError, near: Place | None = None) -> Diagnostic:
        """An error in play, at its line of the rulebook."""
        titles = {
            "division-by-zero": say("division-by-zero.in_play", reason=error),
            "empty-pool": say("empty-pool.in_play", reason=error),
            "missing-variable": say("missing-variable.in_play", reason=error),
            "out-of-range": say("out-of-range.in_play", reason=error),
            "table-gap": say("table-gap.in_play", reason=error),
            "too-large": say("too-large.in_play", reason=error),
            "too-long": say("too-large.in_play", reason=error),
            "trigger-loop": say("trigger-loop.in_play", reason=error),
        }
        title = titles.get(error.saying) or say("play-error.reason", reason=error)
        return Diagnostic(title, self.place(error.where) or near)

    @contextmanager
    def faults(self, near: Place | None = None) -> Iterator[None]:
        """Turn the engine's errors into diagnostics."""
        try:
            yield
        except runtime.RuleError as error:
            raise Fault(self.diagnostic(error, near)) from error
        except runtime.Refused as refusal:
            raise Fault(Diagnostic(say("play-error.reason", reason=refusal), near)) from refusal


def _import(name: str, *arguments: Any) -> ModuleType:
    """Give the engine our own runtime, so that its refusals are the classes that we catch."""
    return runtime if name == "rulewright_runtime" else builtins.__import__(name, *arguments)
