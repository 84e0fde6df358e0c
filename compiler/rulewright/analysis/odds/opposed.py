"""Two rolls whose equal dice cancel. They are worked out as one, and never die by die."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.analysis.odds.context import EvalContext
from rulewright.analysis.odds.lenses import Lens
from rulewright.analysis.odds.patterns import Handful, face_by_face
from rulewright.analysis.odds.rolls import one_die
from rulewright.analysis.odds.weights import Outcome, settled
from rulewright.model import expressions as e
from rulewright.model.traversal import nodes_of


def are_rolls(*pools: e.Expression) -> bool:
    return all(type(pool) is e.Roll and not pool.die.modifiers.apart for pool in pools)


def cancels(nodes: Iterable[e.Node], names: set[str]) -> bool:
    """Whether one of two pools is taken from the other anywhere."""
    takings = (node.operands for node in nodes_of(e.Apply, *nodes) if node.op is e.Op.WITHOUT)
    return any({getattr(pool, "name", None) for pool in pools} == names for pools in takings)


def roll(
    ctx: EvalContext, first: e.Roll, second: e.Roll, lenses: tuple[Lens, ...], *counts: int
) -> Outcome:
    """The answers of the lenses, given how many dice each roll has."""

    def rolled() -> Outcome:
        one, other = (
            Handful(max(count, 0), one_die(ctx.work, die))
            for count, die in zip(counts, (first.die, second.die), strict=True)
        )
        weights = face_by_face(ctx.work, one, other, [*lenses]) if lenses else {(): 1}
        return settled(weights, sum(weights.values()))

    return ctx.cache.keep(("opposed", counts, first.die, second.die, lenses), rolled)
