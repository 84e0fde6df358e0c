"""Rulewright: write a tabletop game's rules once; check them, compile them, print them.

The names here are the whole public API. A `book` is a `.rules` file, a folder of them, or the id of
a bundled book. Each function loads only the phases that it needs.
"""

from __future__ import annotations

from fractions import Fraction
from pathlib import Path
from types import ModuleType
from typing import Any

from rulewright.messages import Diagnostic, Fault

__all__ = ["Diagnostic", "Fault", "build", "check", "engine", "odds", "pettingzoo_env"]


def check(book: str | Path) -> list[Diagnostic]:
    """Every error and warning in a book."""
    from rulewright.pipeline import Compilation

    return list(Compilation(book).diagnostics)


def build(book: str | Path, output: str | Path = "generated", *, pdf: bool = True) -> list[Path]:
    """Write a book's engine, model, sheets and cards, and give their paths. Raises `Fault`."""
    from rulewright import inputs
    from rulewright.files import write_outputs
    from rulewright.pipeline import Compilation
    from rulewright.pipeline.building import built

    with inputs.Record().kept():
        made = built([Compilation(book)], pdf)
        write_outputs(files := {output / path: content for path, content in made.items()})
    return list(files)


def engine(
    book: str | Path, *, language: str | None = None, skin: str | Path | None = None
) -> ModuleType:
    """A book's engine, as `build` would write it, already imported. Raises `Fault`."""
    from rulewright.pipeline import Compilation

    return Compilation(book).engine(language, None if skin is None else Path(skin)).imported()


def odds(expression: str, book: str | Path | None = None) -> dict[Any, Fraction]:
    """The exact chance of each result, with a list's item as its id. Raises `Fault`."""
    from rulewright.analysis.odds.evaluator import Evaluator
    from rulewright.model.types import ItemValue
    from rulewright.pipeline import Compilation

    compilation = Compilation.blank() if book is None else Compilation(book)
    chances = Evaluator(compilation.book).distribution(compilation.query(expression).value)
    return {
        value.id if isinstance(value, ItemValue) else value: chance
        for value, chance in chances.items()
    }


def pettingzoo_env(
    book: str | Path, players: int | None = None, render_mode: str | None = None, **options: object
) -> Any:
    """A board game as a PettingZoo `AECEnv`. It needs the `pettingzoo` extra. Raises `Fault`."""
    from rulewright.messages.extras import needing_extra
    from rulewright.pipeline import Compilation

    with needing_extra("pettingzoo"):
        from rulewright.play.environment import Environment

    return Environment(Compilation(book).engine(), players, options, render_mode)
