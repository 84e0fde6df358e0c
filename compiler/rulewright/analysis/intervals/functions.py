"""The interval of a built-in function's result, mostly as its entry says; and how it can fail."""

from __future__ import annotations

from math import ceil, floor
from typing import assert_never

from rulewright.analysis.intervals import arithmetic
from rulewright.analysis.intervals.arithmetic import ONE, Interval
from rulewright.analysis.obligations import Hazard
from rulewright.analysis.odds.operators import ROUNDINGS
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Rounding
from rulewright.model.builtins import BUILTINS, Bounds, Op

_HAZARDS = {
    **dict.fromkeys((Op.DIVIDE, Op.MOD), Hazard.DIVISOR),
    **dict.fromkeys((Op.SURELY, Op.DISTANCE), Hazard.NONE),
    **dict.fromkeys((Op.INSIDE, Op.AT, Op.DICE), Hazard.ARGUMENT),
}


def hazard_of(node: e.Apply) -> Hazard | None:
    """How it can fail, if at all."""
    if node.op in (Op.HIGHEST, Op.LOWEST) and len(node.operands) == 1:
        return Hazard.NO_DICE
    if BUILTINS[node.op].fails and isinstance(node.operands[-1].type, t.ManyType | t.PoolType):
        return Hazard.EMPTY
    return _HAZARDS.get(node.op)


def narrower_kind(node: e.Apply) -> str | None:
    """The kind that a thing must also be of, where it is used as one that extends its own."""
    kind = t.kind_held(node.type) if node.op is Op.SURELY else None
    return kind if kind and kind != t.kind_held(node.operands[0].type) else None


def applied(op: Op, operands: list[Interval], rounding: Rounding) -> Interval | None:
    """None where only its type is known."""
    if op in arithmetic.OPERATIONS:
        return arithmetic.OPERATIONS[op](*operands)
    match op:
        case Op.ROUND | Op.CEIL | Op.FLOOR:
            ways = {Op.CEIL: ceil, Op.FLOOR: floor}
            return arithmetic.rounded(operands[0], ways.get(op) or ROUNDINGS[rounding])
        case Op.MIN | Op.MAX:
            extreme = arithmetic.least if op is Op.MIN else arithmetic.greatest
            return extreme(*operands) if len(operands) > 1 else operands[0].each
        case Op.SHOWING:
            return ONE.of(operands[0])
        case Op.ROLL:
            return operands[0]
        case Op.TALLY:
            return Interval(0, operands[0].high)
    return by_entry(op, operands)


def by_entry(op: Op, operands: list[Interval]) -> Interval | None:
    entry = BUILTINS[op]
    match entry.bounds:
        case None:
            return None
        case Bounds.RISING:
            assert entry.evaluate
            lows, highs, _ = zip(*operands, strict=True)
            return Interval(entry.evaluate(*lows), entry.evaluate(*highs))
        case Bounds.SAME:
            return operands[0]
        case Bounds.ELEMENT:
            return operands[0].each
        case Bounds.SOME:
            return Interval(0, operands[0].high).of(operands[0].each)
        case Bounds.UP_TO:
            return arithmetic.least(operands[0], *operands[1:] or [ONE]).of(operands[0].each)
        case Bounds() as other:
            assert_never(other)
        case function:
            return Interval(*function(*(operand[:2] for operand in operands)))
