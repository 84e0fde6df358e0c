"""Dice as values: `2d6+1` where `dice` are wanted is kept as it is, and rolled where it is used."""

from collections.abc import Callable
from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import BUILTINS, Op
from rulewright.model.traversal import nodes_of
from rulewright.runtime.errors import RuleError
from rulewright.runtime.notation import Term, notation_of


def is_held(value: e.Expression, *, or_made: bool = True) -> bool:
    """Whether it is a sum of dice, some of them a dice value. `d(sides)` makes one on the spot."""
    held = (node.operands[0] for node in nodes_of(e.Apply, value) if node.op is Op.ROLL)
    made = (isinstance(dice, e.Apply) and dice.op is Op.DICE for dice in held)
    return has_dice(value) and any(or_made or not is_made for is_made in made)


def unrolled(value: e.Expression, number: Callable[[e.Expression], object]) -> e.Expression | None:
    """The dice that an expression rolls, if it only adds up dice and numbers.

    `number` is told of each part that must be worked out now, and so may roll nothing itself.
    """

    def dice(op: Op, *operands: e.Expression | None) -> e.Expression | None:
        if not all(operands):
            return None
        given = tuple(filter(None, operands))
        known = [operand.value for operand in given if isinstance(operand, e.Constant)]
        evaluate = BUILTINS[op].evaluate
        if evaluate and len(known) == len(given):
            return spelled(evaluate(*known))
        return e.Apply(op, given, type=t.DICE, place=value.place)

    def spelled(notation: str) -> e.Expression:
        return e.Constant(notation, type=t.DICE, place=value.place)

    def plain(whole: e.Expression) -> e.Expression:
        number(whole)
        return whole

    def part(term: e.Expression) -> e.Expression | None:
        if term.type == t.WHOLE and not has_dice(term):
            return plain(term)
        return unrolled(term, number)

    try:
        match value:
            case _ if value.type == t.DICE:
                return value
            case _ if value.type == t.WHOLE and not has_dice(value):
                return dice(Op.COMBINED, spelled("0"), plain(value))
            case e.Apply(Op.ROLL | Op.SUM, (inner,)):
                return unrolled(inner, number)
            case e.Roll(e.Constant(int(count)), die):
                return spelled(notation_of((Term(count, die.notation),), 0))
            case e.Roll(count, die) if die.notation == f"d{len(die.faces)}":
                sides = e.Constant(len(die.faces), type=t.WHOLE, place=value.place)
                return dice(Op.DICE, plain(count), sides)
            case e.Apply(
                Op.HIGHEST | Op.LOWEST as end,
                (e.Roll(e.Constant(int(count)), die), *kept),
            ) if type(most := getattr(kept[0], "value", None) if kept else 1) is int and most >= 0:
                keep = f"k{end.value[0]}{min(most, count)}"
                return spelled(notation_of((Term(count, die.notation, keep),), 0))
            case e.Apply(Op.ADD, (left, right)):
                return dice(Op.COMBINED, part(left), part(right))
            case e.Apply(Op.SUBTRACT, (left, right)) if not has_dice(right):
                less = _negated(plain(right)) if right.type == t.WHOLE else None
                return dice(Op.COMBINED, part(left), less)
            case e.Conditional():
                number(value.test)
                then, otherwise = (unrolled(arm, number) for arm in (value.then, value.otherwise))
                if then and otherwise:
                    return replace(value, then=then, otherwise=otherwise, type=t.DICE)
    except RuleError:  # more dice than a value may hold
        pass
    return None


def _negated(number: e.Expression) -> e.Expression:
    if isinstance(number, e.Constant) and isinstance(number.value, int):
        return replace(number, value=-number.value)
    return e.Apply(Op.NEGATE, (number,), type=number.type, place=number.place)


def has_dice(value: e.Expression) -> bool:
    """Whether a pool is among the terms of a sum."""
    match value:
        case e.Apply(Op.ADD | Op.SUBTRACT | Op.SUM, operands):
            return any(map(has_dice, reversed(operands)))
        case e.Conditional():
            return has_dice(value.then) or has_dice(value.otherwise)
    return isinstance(value.type, t.PoolType)
