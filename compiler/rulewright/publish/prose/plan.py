"""What a sentence is to say, before any language has worded it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulewright.model import expressions as e
from rulewright.publish.blocks import Line


@dataclass(frozen=True)
class Phrase:
    """A pattern of the catalogue, and what goes in its blanks."""

    key: str
    variants: tuple[str, ...]
    slots: Mapping[str, Plan]


@dataclass(frozen=True)
class Joined:
    """With the pattern `key` between each part and the next, or in a list before the last."""

    key: str
    parts: Sequence[Plan]
    is_list: bool = False


@dataclass(frozen=True)
class Clause:
    """That a condition holds, or that it does not."""

    test: e.Expression
    holds: bool = True


@dataclass(frozen=True)
class Group:
    """Those of a collection that meet a condition: "an opponent within 1 space"."""

    quantifier: Literal[
        "one", "some", "each", "per", "all", "any", "the", "every", "exists", "absent"
    ]
    source: e.Expression
    name: str = ""
    """What `guard` calls each of them."""
    guard: e.Expression | None = None
    count: Plan = ()
    """How many `some` are."""
    label: Line = ()
    """What the author calls the one that is chosen."""


Plan: TypeAlias = Line | Phrase | Joined | Clause | Group | e.Expression | e.Text
"""An expression stands for its noun phrase, and a line for itself."""


def phrase(key: str, /, *variants: str, **slots: Plan) -> Phrase:
    return Phrase(key, tuple(filter(None, variants)), slots)


GM = phrase("noun.gm")
