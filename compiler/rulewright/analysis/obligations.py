"""Proof obligations: the places where play could fail, each to be shown safe."""

from enum import Enum
from typing import NamedTuple

from rulewright.messages import Place
from rulewright.model import declarations as d


class Hazard(Enum):
    """A way to fail. Its value is the code of its diagnostic, where it has one of its own."""

    TABLE_GAP = "table-gap"
    DIVISOR = "division-by-zero"
    ARGUMENT = "out-of-range"
    NO_DICE = "empty-pool"
    EMPTY = "empty-collection"
    NONE = "none"
    ANY = "any"
    """Stands for all those of a declaration that is too much work to go through."""


class Obligation(NamedTuple):
    hazard: Hazard
    place: Place


def stops_at_misfit(callee: d.Mechanic | d.Field, parameter: d.Parameter) -> bool:
    """Whether an argument out of range stops the engine. Otherwise the action is refused."""
    if not isinstance(callee, d.Procedure):
        return True
    return callee.keyword != "action" and not parameter.domain.among


class Tally(NamedTuple):
    """How many of a book's obligations have each verdict."""

    safe: int = 0
    failing: int = 0
    unknown: int = 0
    steps: int = 0
    """The actions that the search tried."""
