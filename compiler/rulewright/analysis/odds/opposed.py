"""Two rolls whose equal dice cancel. They are worked out as one, and never die by die."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from rulewright.analysis.odds.lenses import Lens, Side
from rulewright.analysis.odds.patterns import Handful, face_by_face
from rulewright.analysis.odds.rolls import one_die
from rulewright.analysis.odds.weights import Outcome, settled
from rulewright.model import expressions as e
from rulewright.model.traversal import walk

if TYPE_CHECKING:
    from rulewright.analysis.odds.context import EvalContext


def are_rolls(*pools: e.Expression) -> bool:
    return all(type(pool) is e.Roll and not pool.die.modifiers.apart for pool in pools)


def cancels(nodes: Iterable[e.Node], names: set[str]) -> bool:
    """Whether one of two pools is taken from the other anywhere."""
    return any(
        isinstance(node, e.Apply)
        and node.op is e.Op.WITHOUT
        and {getattr(pool, "name", None) for pool in node.operands} == names
        for node in walk(*nodes)
    )


def unmatched(side: Side) -> Side:
    return Side.FIRST_UNMATCHED if side is Side.FIRST else Side.SECOND_UNMATCHED


def rolling(
    run: EvalContext, first: e.Roll, second: e.Roll, lenses: tuple[Lens, ...]
) -> Callable[[int, int], Outcome]:
    """The answers of the lenses, given how many dice each roll has."""

    def rolled(*counts: int) -> Any:
        key = ("opposed", counts, first.die, second.die, lenses)
        if key not in run.known.kept:
            one, other = (
                Handful(max(count, 0), one_die(run.work, roll.die))
                for count, roll in zip(counts, (first, second), strict=True)
            )
            weights = face_by_face(run.work, one, other, [*lenses]) if lenses else {(): 1}
            run.known.kept[key] = settled(weights, sum(weights.values()))
        return run.known.kept[key]

    return rolled
