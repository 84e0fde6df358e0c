"""Operators and built-in functions as formulas. One with no case here goes by its entry."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import reduce

from rulewright import limits
from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.intervals.functions import by_entry, narrower_kind
from rulewright.analysis.solver import bags, terms
from rulewright.analysis.solver.bags import Bag, Listed, Opaque, Value
from rulewright.analysis.solver.state import SymbolicState
from rulewright.analysis.solver.terms import ONE, TRUE, ZERO, Function, Term, number, rounded_down
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import BUILTINS, Bounds, Op

_LISTED_DICE = 8

_HALF = ONE / number(2)


def _rounded_up(value: Term) -> Term:
    return value if value.sort == "Int" else ZERO - rounded_down(ZERO - value)


def _by_sign(value: Term, way: Callable[[Term], Term]) -> Term:
    return terms.choose(value < ZERO, ZERO - way(ZERO - value), way(value))


_ROUNDINGS: dict[str, Callable[[Term], Term]] = {
    "down": rounded_down,
    "up": _rounded_up,
    "toward_zero": lambda value: _by_sign(value, rounded_down),
    "nearest": lambda value: _by_sign(value, lambda size: rounded_down(size + _HALF)),
}
_ON_TERMS: dict[Op, Callable[..., Term]] = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: operator.truediv,
    Op.NEGATE: lambda value: ZERO - value,
    Op.MOD: lambda value, divisor: value - divisor * rounded_down(value / divisor),
    Op.FLOOR: rounded_down,
    Op.CEIL: _rounded_up,
    Op.ABS: lambda value: terms.greatest(value, ZERO - value),
    Op.MIN: lambda *values: reduce(terms.least, values),
    Op.MAX: lambda *values: reduce(terms.greatest, values),
    Op.CLAMP: lambda value, low, high: terms.greatest(low, terms.least(value, high)),
    Op.EQUAL: Term.equals,
    Op.UNEQUAL: lambda one, other: ~one.equals(other),
    Op.LESS: operator.lt,
    Op.AT_MOST: operator.le,
    Op.GREATER: operator.gt,
    Op.AT_LEAST: operator.ge,
    Op.NOT: operator.invert,
    Op.RANK: lambda item: item,
    Op.SURELY: lambda value: value,
    Op.INSIDE: lambda value, *_: value,
}


def rolled(state: SymbolicState, count: Term, die: t.Die) -> Bag:
    interval, faces = state.vocab.intervals.of_die(die), sorted({*die.faces})
    shape = state.element(t.PoolType())._replace(interval=interval)
    if die.modifiers.apart:  # each explosion is one more die
        return Opaque.any(shape._replace(interval=Interval(faces[0], faces[-1])))

    def is_face(face: Term) -> Term:
        is_plain = not (die.explosions or die.is_modified)
        is_sparse = is_plain and len(faces) < min(faces[-1] - faces[0] + 1, 40)
        return terms.some(map(face.equals, map(number, faces))) if is_sparse else TRUE

    if count.interval.is_sure and count.interval.high <= _LISTED_DICE:
        dice = [terms.unknown(shape).stating(is_face) for _ in range(int(count.interval.high))]
        return Listed(shape, [(TRUE, face) for face in dice], is_ordered=False)
    shows, size = bags.predicate(shape), terms.greatest(count, ZERO)
    return Opaque.sized(shape, lambda face: shows(face) & is_face(face), size, False)


def succeeds(state: SymbolicState, node: e.Apply, values: list[Value]) -> Term:
    """When a function that can fail does not."""
    match node.op, *values:
        case Op.INSIDE, Term() as value, *_:
            ends = (getattr(end, "value", None) for end in node.operands[2:])
            return terms.between(value, *(None if end is None else number(end) for end in ends))
        case Op.AT, Bag() as bag, Term() as position:
            return terms.between(position, ONE, bag.size)
        case Op.DICE, _, Term() as sides:
            return terms.between(sides, ONE, number(limits.FACES))
        case Op.INSIDE | Op.AT | Op.DICE | Op.DISTANCE, *_:
            return terms.unknown()
        case Op.SURELY, Term() as thing if kind := narrower_kind(node):
            return state.read(kind, thing)
    last = values[-1]
    return ~(last.size if isinstance(last, Bag) else last).equals(ZERO)


def applied(state: SymbolicState, node: e.Apply, values: list[Value]) -> Value | None:
    op, type = node.op, node.type
    if op in _ON_TERMS and all(isinstance(value, Term) for value in values):
        return _ON_TERMS[op](*values)
    match op, *values:
        case Op.ROUND, Term() as value:
            return _ROUNDINGS[state.book.rounding](value)
        case Op.SHIFT, Term() as item, Term() as places if isinstance(type, t.ItemType):
            last = number(len(state.book.find(d.List, type.list).items))
            return _ON_TERMS[Op.CLAMP](item + places, ONE, last)
        case Op.ROLL, _:
            return state.any(type, state.vocab.intervals.of(node.operands[0], Facts()))
        case Op.SPACE, Term() as x, Term() as y if board := state.book.board:
            width, at = number(board.width), (y - ONE) * number(board.width) + x
            last = number(len(state.book.find(d.List, board.list).items))
            is_on_board = terms.between(x, ONE, width) & terms.between(at, ONE, last)
            return terms.choose(is_on_board, at, ZERO)
        case Op.SHOWING, Term() as face:
            return Listed(state.element(type), [(TRUE, face)])
        case Op.IN, Term() as value, Bag() as among:
            return among.has(value)
        case Op.NEXT, Term(), Bag() as among:
            return among.element()
        case Op.NEXT, Term() as player if state.vocab.is_seated(t.kind_held(type)):
            seats = Interval(1, len(state.vocab.seats))
            return terms.choose(player < state.vocab.players, player + ONE, ONE, seats)
        case _, Bag() as bag, *_:
            return _on_bag(state, node, bag, values[1:])
    plain = [value for value in values if isinstance(value, Term) and value.sort == "Int"]
    interval = by_entry(op, [*map(bags.interval_of, values)])
    if len(plain) == len(values) and BUILTINS[op].uses in (None, "board", "order"):
        name = (op, type, *(operand.type for operand in node.operands))
        return unknown_of(state, name, plain, type, interval)
    return state.any(type, interval)


def _on_bag(state: SymbolicState, node: e.Apply, bag: Bag, rest: list[Value]) -> Value | None:
    type = node.type
    match node.op, *rest:
        case (Op.SIZE,):
            return bag.size
        case (Op.SUM,):
            return bag.total
        case (Op.ANY,):
            return bag.has_such(lambda holds: holds)
        case (Op.ALL,):
            return ~bag.has_such(operator.invert)
        case (Op.MIN | Op.MAX as op,):
            return bag.extreme(op is Op.MAX)
        case (Op.FIRST | Op.LAST as op,):
            return bag.first if op is Op.FIRST else bag.last
        case (Op.DISTINCT,):
            return bag.distinct()
        case (Op.HIGHEST | Op.LOWEST as op,):
            return Listed(bag.shape, [(TRUE, bag.extreme(op is Op.HIGHEST))])
        case (Op.REROLL,) if isinstance(type, t.PoolType) and type.die:
            return rolled(state, bag.size, type.die)
        case Op.AT, Term() as position if isinstance(bag, Listed) and bag.is_ordered:
            if all(there is TRUE for there, _ in bag.entries):
                places = enumerate((value for _, value in bag.entries), 1)
                found = [(position.equals(number(at)), value) for at, value in places]
                return Listed(bag.shape, found).last
        case Op.TALLY, Term() as value:
            return bag.where(value.equals).size
        case Op.JOIN, Bag() as other:
            return bags.joined(bag, other, t.is_set(type))
        case Op.WITHOUT, Bag() as other:
            return bag.without(other, is_exact=not isinstance(type, t.PoolType))
        case Op.EQUAL | Op.UNEQUAL as op, Bag() as other:
            return bags.are_equal(bag, other) if op is Op.EQUAL else ~bags.are_equal(bag, other)
    if BUILTINS[node.op].uses == "dice":
        return _by_entry(node, bag, rest)
    if (key := (node.op, bag, *rest)) not in state.log.shared:
        state.log.shared[key] = _by_entry(node, bag, rest) or state.any(type)
    return state.log.shared[key]


def _by_entry(node: e.Apply, bag: Bag, rest: list[Value]) -> Value | None:
    match BUILTINS[node.op].bounds, *rest:
        case Bounds.SAME, *_:
            return bag.shuffled()
        case Bounds.ELEMENT, *_:
            return bag.element()
        case Bounds.SOME, *_:
            return bag.part()
        case Bounds.UP_TO, Term() as most:
            return bag.up_to(most)
    return None


def unknown_of(
    state: SymbolicState, name: object, of: list[Term], type: t.Type, interval: Interval | None
) -> Value:
    """An unknown that is the same for the same arguments."""
    if isinstance(type, t.ManyType | t.PoolType) or t.kind_held(type):
        return state.any(type, interval)
    shape, functions = state.vocab.shape(type, interval, 0), state.vocab.functions
    return functions.setdefault((name, shape, len(of)), Function(shape, ("",) * len(of)))(*of)
