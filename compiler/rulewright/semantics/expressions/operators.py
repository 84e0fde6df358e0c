"""Arithmetic, logic and comparisons."""

from dataclasses import replace
from fractions import Fraction

from rulewright.messages import Phrase, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import UNKNOWN, bare, element, rounded, summed, sure
from rulewright.semantics.dice_values import has_dice, is_held
from rulewright.semantics.expressions import branches, dice, pools, ranges
from rulewright.semantics.frame import Frame
from rulewright.semantics.literals import lone
from rulewright.syntax import tree

Op = e.Op
_ARITHMETIC = ("+", "-", "*", "/")
_LOGIC = ("and", "or")
_NOT_NUMBERS: dict[type, Phrase] = {
    t.TextType: say("type-mismatch.use-holes"),
    t.TruthType: say("type-mismatch.use-if"),
    t.ItemType: say("type-mismatch.use-shift"),
}


def unary(frame: Frame, written: tree.Unary) -> e.Expression:
    place = written.place
    if written.operator == "not":
        return e.applied(Op.NOT, t.TRUTH, place, frame.fit(written.value, t.TRUTH))
    if written.operator == "sum":
        return pools.total(frame, written.value, place)
    number = _number(frame, written.value)
    match written.operator, number:
        case "+", _:
            return number
        case "rounded", _:
            return rounded(number)
        case "-", e.Constant(value=int() | Fraction() as size):
            return e.Constant(-size, type=number.type, place=place)
        case "-", _:
            return e.applied(Op.NEGATE, number.type, place, number)
    return e.applied(Op(written.operator), t.WHOLE, place, number)


def binary(frame: Frame, written: tree.Binary) -> e.Expression:
    if written.operator in _ARITHMETIC or written.operator in _LOGIC:
        return _chain(frame, written)
    if written.operator == "in":
        return _membership(frame, written)
    read = branches.read_together(frame, (written.left, written.right))
    ordered = written.operator not in ("==", "!=")
    sides = [sure(summed(side)) for side in read] if ordered else _equatable(frame, read)
    type = branches.agreed(frame, sides)
    if ordered and not isinstance(type, t.NumberType | t.ItemType) and type is not UNKNOWN:
        frame.mismatch(sides[0], say("type-mismatch.ordered"))
    return e.applied(Op(written.operator), t.TRUTH, written.place, *sides)


def _equatable(frame: Frame, sides: list[e.Expression]) -> list[e.Expression]:
    """`weapon.damage == d8` asks which dice they are, and rolls none."""
    sides = [summed(side) for side in sides]
    if all(map(has_dice, sides)) and any(is_held(side, or_made=False) for side in sides):
        return [frame.convert(side, t.DICE) for side in sides]
    return sides


def _number(frame: Frame, written: tree.Expression) -> e.Expression:
    value = frame.value(written, t.EXACT)
    if hint := _NOT_NUMBERS.get(type(bare(value.type))):
        return frame.mismatch(value, say("type-mismatch.number"), hint)
    return frame.convert(value, t.EXACT)


def _chain(frame: Frame, written: tree.Binary) -> e.Expression:
    """`a + b + c` leans to the left, and is walked without recursion since it can be long."""
    logical = written.operator in _LOGIC
    family = _LOGIC if logical else _ARITHMETIC
    links = [written]
    while isinstance(first := links[-1].left, tree.Binary) and first.operator in family:
        links.append(first)
    first, links = _with_dice_dropped(frame, first, links[::-1])
    value = frame.fit(first, t.TRUTH) if logical else _number(frame, first)
    for link in links:
        type: t.Type
        if logical:
            right, type = frame.fit(link.right, t.TRUTH), t.TRUTH
        elif value.type is UNKNOWN:  # one message is enough for "a" + "b"
            right, type = frame.value(link.right, t.EXACT), UNKNOWN
        else:
            right = _number(frame, link.right)
            exact = link.operator == "/" or t.EXACT in (value.type, right.type)
            type = UNKNOWN if right.type is UNKNOWN else t.EXACT if exact else t.WHOLE
        value = e.applied(Op(link.operator), type, link.place, value, right)
    return value


def _with_dice_dropped(
    frame: Frame, first: tree.Expression, links: list[tree.Binary]
) -> tuple[tree.Expression, list[tree.Binary]]:
    """The `-L` of `4d6-L` is part of the roll, and no link of the chain."""
    kept: list[tree.Binary] = []
    for link in links:
        before = kept[-1].right if kept else first
        fewer = link.operator == "-" and dice.less_one_die(frame, before, link.right)
        if not fewer:
            kept.append(link)
        elif kept:
            kept[-1] = replace(kept[-1], right=fewer)
        else:
            first = fewer
    return first, kept


def _membership(frame: Frame, written: tree.Binary) -> e.Expression:
    left, right = written.left, written.right
    if branches.openness(frame, left) < branches.openness(frame, right):
        one = summed(frame.value(left))
        among = ranges.several(frame, right, t.ManyType(bare(one.type) or UNKNOWN))
        one = pools.comparable(frame, one, element(among.type))
    else:
        among = ranges.several(frame, right)
        one = pools.sought(frame, left, element(among.type))
    return e.applied(Op.IN, t.TRUTH, written.place, one, among)


def within(frame: Frame, written: tree.Is) -> e.Expression:
    """`value is span`."""
    place = written.place
    if only := lone(written.span):
        sides = _equatable(frame, branches.read_together(frame, (written.value, only)))
        type = branches.agreed(frame, sides)
        value, other = sides
        if value.type == t.WHOLE:
            ranges.refuse_slashes(frame, only)
        # A span has the value twice, which will not do for one that rolls dice.
        plain = isinstance(other, e.Constant | e.ConstRef | e.Local)
        if plain and isinstance(type, t.NumberType | t.ItemType):
            return e.Within(
                value, e.Span(other, other, place=only.place), type=t.TRUTH, place=place
            )
        return e.applied(Op.EQUAL, t.TRUTH, place, value, other)
    ends = [side for side in (written.value, written.span.low, written.span.high) if side]
    hint = branches.shared_list(frame, ends) if branches.openness(frame, ends[0]) else None
    value = sure(summed(frame.value(written.value, hint)))
    if not isinstance(value.type, t.NumberType | t.ItemType):
        value = frame.mismatch(value, say("type-mismatch.ordered"))
    type = t.EXACT if isinstance(value.type, t.NumberType) else value.type
    return e.Within(value, ranges.span(frame, written.span, type), type=t.TRUTH, place=place)
