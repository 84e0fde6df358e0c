"""Checking a call of a built-in function, by its entry or by a checker of its own."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import assert_never

from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import FUNCTIONS, SPACE, Builtin, Takes
from rulewright.model.traversal import walk
from rulewright.semantics.conversions import POOL, UNKNOWN, bare, element, summed, sure
from rulewright.semantics.expressions import branches, calls, dice, ordering, pools
from rulewright.semantics.expressions.builtin_call import BuiltinCall
from rulewright.semantics.frame import Frame
from rulewright.syntax import tree


def _extreme(use: BuiltinCall) -> e.Expression:
    frame = use.frame
    if len(use.arguments) == 1:
        operands = [use.several()]
        type = element(operands[0].type)
        if isinstance(operands[0].type, t.PoolType):
            meant = "highest" if use.name.id == "max" else "lowest"
            return use.other_meant(say("type-mismatch.of-pool", name=use.name.id), meant)
    else:
        values = branches.read_together(frame, use.arguments, use.expected)
        operands, type = branches.unified(frame, [sure(summed(value)) for value in values])
    if isinstance(type, t.NumberType | t.ItemType) or type is UNKNOWN:
        return use.gives(type, *operands)
    return frame.mismatch(operands[0], say("type-mismatch.ordered"))


def _read(use: BuiltinCall) -> e.Expression:
    frame, name = use.frame, use.arguments[0]
    pool = use.fit(1, POOL)
    if not isinstance(name, tree.Name):
        return frame.fail(say("wrong-arguments.usage", usage="read(table, pool)"), name.place)
    entry = frame.find(name, "table")
    table = entry and frame.need(entry, name.place)
    if not isinstance(table, d.Table):
        return frame.give_up(use.place)
    if table.across:
        return frame.fail(say("type-mismatch.read-two-way", name=name.id), name.place)
    if not isinstance(table.on.type, t.PoolType):
        return frame.fail(say("type-mismatch.read-no-dice", name=name.id), name.place)
    own = {parameter.name for parameter in (*table.parameters, *table.variables)}
    for part in walk(*table.rows) if own else ():
        if isinstance(part, e.Local | e.Variable) and part.name in own:
            title = say("type-mismatch.read-parameter", name=name.id, parameter=part.name)
            return frame.fail(title, name.place)
    return e.Read(name.id, pool, type=table.type, place=use.place)


def _die(use: BuiltinCall) -> e.Expression:
    sides = use.arguments[0]
    if not isinstance(sides, tree.Expression):
        return use.frame.value(sides)  # which says why it will not do
    return dice.roll(use.frame, tree.Roll(use.place, None, sides, 0, None))


def _sees(use: BuiltinCall) -> e.Expression:
    frame = use.frame
    if not frame.testing:
        return frame.fail(say("misplaced.only-tests", word="sees"), use.name.place)
    viewer, field = sure(frame.value(use.arguments[0])), frame.value(use.arguments[1])
    if not isinstance(viewer.type, t.ThingType):
        return frame.mismatch(viewer, say("type-mismatch.any-thing"))
    if not isinstance(field, e.FieldRef):
        return frame.mismatch(field, say("type-mismatch.any-field"))
    return use.gives(t.TRUTH, viewer, field)


_CHECKERS: dict[str, Callable[[BuiltinCall], e.Expression]] = {
    **dict.fromkeys(("min", "max"), _extreme),
    **dict.fromkeys(("highest", "lowest"), pools.keep),
    **dict.fromkeys(("size", "count"), pools.count),
    **dict.fromkeys(("join", "without"), pools.combine),
    **dict.fromkeys(("tagged", "having"), pools.tag),
    "sum": lambda use: pools.total(use.frame, use.arguments[0], use.place),
    "d": _die,
    "dice": lambda use: use.fit(0, t.DICE),
    **dict.fromkeys(("sorted", "longest_run"), ordering.in_order),
    "reroll": pools.reroll,
    "showing": pools.showing,
    "read": _read,
    "sees": _sees,
}
"""For the functions that take `Takes.OTHER`."""


def _operand(use: BuiltinCall, entry: Builtin, index: int, takes: Takes) -> e.Expression:
    frame, name = use.frame, use.name
    follows = callable(entry.gives) and isinstance(bare(use.expected), t.ItemType)
    hint = use.expected if follows else None
    match takes:
        case Takes.NUMBER:
            return use.fit(index, t.EXACT)
        case Takes.WHOLE:
            return use.fit(index, t.WHOLE)
        case Takes.TRUTH:
            return use.fit(index, t.TRUTH)
        case Takes.DICE:
            return use.fit(index, t.DICE)
        case Takes.TRUTHS:
            return frame.convert(use.several(), t.ManyType(t.TRUTH))
        case Takes.ITEM:
            return use.item(index, hint or branches.shared_list(frame, [use.arguments[index]]))
        case Takes.COLLECTION:
            return use.collection(bare(hint))
        case Takes.PLAYER | Takes.PLAYERS:
            player = frame.player(name.id, name.place)
            return use.fit(index, player if takes is Takes.PLAYER else t.ManyType(player))
        case Takes.SPACE | Takes.SPACES:
            space = frame.space(name.id, name.place)
            return use.fit(index, space if takes is Takes.SPACE else t.ManyType(space))
        case Takes.OTHER:
            raise AssertionError(f"{name.id} has no checker")
        case _:
            assert_never(takes)


def _by_signature(use: BuiltinCall, entry: Builtin) -> e.Expression:
    given = list((entry.parameters or {}).values())[: len(use.arguments)]
    with use.frame.pure() if entry.uses == "thought" else nullcontext():
        operands = [_operand(use, entry, index, takes) for index, takes in enumerate(given)]
    types = [operand.type for operand in operands]
    type = entry.gives(types) if callable(entry.gives) else entry.gives
    if entry.uses == "grid":
        board = use.frame.scope.board
        if board and not board.shape:
            title = say("missing-board.grid", word=entry.name)
            return use.frame.fail(title, use.name.place, say("missing-board.add-grid"))
        space = use.frame.space(entry.name, use.name.place)
        type = _with_space(type, space) if isinstance(space, t.ItemType) else UNKNOWN
    return use.gives(type, *operands)


def _with_space(type: t.Type, space: t.ItemType) -> t.Type:
    if isinstance(type, t.ManyType):
        return t.ManyType(_with_space(type.of, space), type.unique)
    return t.MaybeType(space) if type == t.MaybeType(SPACE) else space if type == SPACE else type


def built_in(frame: Frame, written: tree.Call, expected: t.Type | None) -> e.Expression:
    name, arguments = written.name, written.arguments
    entry = FUNCTIONS[name.id]
    has_keyword = any(isinstance(argument, tree.Keyword) for argument in arguments)
    if entry.accepts(len(arguments)) and not has_keyword:
        use = BuiltinCall(frame, name, arguments, expected, written.place)
        if name.id in ordering.BY_KEYS and isinstance(arguments[0], tree.Ordered):
            return ordering.by_keys(use, arguments[0])
        return _CHECKERS[name.id](use) if name.id in _CHECKERS else _by_signature(use, entry)
    calls.skim(frame, arguments, written.place)
    usage = entry.usage.replace("?", "")
    return frame.fail(say("wrong-arguments.usage", usage=usage), written.place)
