"""The built-in functions of pools and collections."""

from rulewright.messages import Place, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import locals_used
from rulewright.semantics.conversions import (
    POOL,
    SEVERAL,
    UNKNOWN,
    common,
    described,
    element,
    is_unknown,
    summed,
    sure,
)
from rulewright.semantics.expressions import branches, ranges
from rulewright.semantics.expressions.builtin_call import BuiltinCall
from rulewright.semantics.frame import Frame
from rulewright.syntax import tree

Op = e.Op


def keep(use: BuiltinCall) -> e.Expression:
    pool = use.frame.value(use.arguments[0], POOL)
    is_numbers = isinstance(pool.type, t.ManyType) and isinstance(pool.type.of, t.NumberType)
    if is_numbers and use.arguments[1:]:  # the best of several rolls
        ranked = e.applied(Op.SORTED, t.ManyType(element(pool.type)), use.place, pool)
        if use.name.id == "highest":
            ranked = e.applied(Op.REVERSED, ranked.type, use.place, ranked)
        return use.gives(ranked.type, ranked, *use.rest(t.WHOLE), op=Op.TOP)
    if isinstance(pool.type, t.NumberType | t.ManyType | t.ItemType) and not is_unknown(pool.type):
        title = say("type-mismatch.not-dice", name=use.name.id, found=described(pool.type))
        return use.other_meant(title, "max" if use.name.id == "highest" else "min")
    pool = use.frame.convert(pool, POOL)
    return use.gives(pool.type, pool, *use.rest(t.WHOLE))


def total(frame: Frame, written: tree.Argument, place: Place) -> e.Expression:
    """`sum(…)` and `Σ`."""
    if isinstance(written, tree.Span):
        value = ranges.several(frame, written)
    else:
        value = frame.value(written, SEVERAL)
    match value.type:
        case t.NumberType():  # a rule that gives a pool on one path and a number on another
            return value
        case t.PoolType() | t.ManyType(of=t.NothingType()):
            return e.applied(Op.SUM, t.WHOLE, place, value)
        case t.ManyType(of=t.NumberType() as number):
            return e.applied(Op.SUM, number, place, value)
    return frame.mismatch(value, say("type-mismatch.numbers"))


def count(use: BuiltinCall) -> e.Expression:
    frame, counted = use.frame, use.several()
    if len(use.arguments) == 1:
        return use.gives(t.WHOLE, counted, op=Op.SIZE)
    written, type = use.arguments[1], element(counted.type)
    if isinstance(written, tree.Span):
        if not isinstance(type, t.NumberType | t.ItemType) and type is not UNKNOWN:
            return frame.mismatch(counted, say("type-mismatch.numbers"))
        span = ranges.span(frame, written, t.EXACT if isinstance(type, t.NumberType) else type)
    elif isinstance(counted.type, t.PoolType):
        face = one_or_several(frame, written, counted.type)
        if isinstance(face.type, t.ItemType):
            having = e.applied(Op.HAVING, counted.type, use.place, counted, face)
            return use.gives(t.WHOLE, having, op=Op.SIZE)
        ranges.refuse_slashes(frame, written)
        face = frame.repeatable(frame.convert(face, t.EXACT), written.place)
        frame.as_pure(face, "printed", say("misplaced.range"))
        span = e.Span(face, face, place=written.place)
    else:
        return use.gives(t.WHOLE, counted, sought(frame, written, type), op=Op.TALLY)
    if isinstance(counted.type, t.PoolType):
        return e.Count(counted, span, type=t.WHOLE, place=use.place)
    name = "counted"
    while name in locals_used(span):
        name += "_"
    one = e.Local(name, type=type, place=use.place)
    within = e.Within(one, span, type=t.TRUTH, place=use.place)
    found = e.Each(one, name, counted, within, type=t.ManyType(type), place=use.place)
    return use.gives(t.WHOLE, found, op=Op.SIZE)


def sought(frame: Frame, written: tree.Argument, type: t.Type) -> e.Expression:
    """What is looked for among elements of this type. It may be `none`, which is not there."""
    return comparable(frame, summed(frame.value(written, type)), type)


def comparable(frame: Frame, value: e.Expression, type: t.Type) -> e.Expression:
    if type == t.NOTHING or common(value.type, type):
        return value
    return frame.mismatch(value, described(type))


def combine(use: BuiltinCall) -> e.Expression:
    """`join` and `without`."""
    frame, (first, second) = use.frame, use.arguments
    joins = use.name.id == "join"
    hint = use.expected if isinstance(use.expected, t.ManyType | t.PoolType) else SEVERAL
    if joins and branches.openness(frame, first) > branches.openness(frame, second):
        right = frame.value(second)
        several = isinstance(right.type, t.ManyType | t.PoolType)
        left = use.several(right.type if several else t.ManyType(right.type))
    else:
        left = use.several(hint)
        right = one_or_several(frame, second, left.type)
    if isinstance(left.type, t.PoolType):
        if isinstance(right.type, t.ItemType) and not joins:
            return use.gives(left.type, left, right, op=Op.LACKING)
        right = frame.convert(right, POOL)
        return use.gives(common(left.type, right.type) or POOL if joins else left.type, left, right)
    if not isinstance(right.type, t.ManyType):
        right = summed(right if isinstance(element(left.type), t.MaybeType) else sure(right))
        right = e.Collection((right,), type=t.ManyType(right.type), place=right.place)
    type = branches.agreed(frame, [left, right])
    if isinstance(type, t.ManyType):
        type = t.ManyType(type.of, not joins and getattr(left.type, "unique", False))
    return use.gives(type, left, right)


def one_or_several(frame: Frame, written: tree.Argument, whole: t.Type) -> e.Expression:
    """What goes into or comes out of a collection or a pool."""
    if isinstance(written, tree.Span):
        return ranges.several(frame, written)
    if not isinstance(written, tree.Name):
        return frame.value(written, whole)
    if local := frame.locals.get(written.id):
        if isinstance(local.type, t.ManyType | t.PoolType):
            return frame.value(written)
    elif isinstance(whole, t.PoolType) and frame.items(written.id):
        return frame.value(written, branches.shared_list(frame, [written]))  # a tag
    return frame.value(written, element(whole))


def tag(use: BuiltinCall) -> e.Expression:
    hint = use.expected if isinstance(use.expected, t.PoolType) else POOL
    pool = use.frame.convert(use.frame.value(use.arguments[0], hint), POOL)
    written = use.arguments[1]
    # A tag often shares its name with the rule that gives it.
    homes = branches.shared_list(use.frame, [written])
    return use.gives(pool.type, pool, use.item(1, homes))


def reroll(use: BuiltinCall) -> e.Expression:
    pool = use.fit(0, POOL)
    if pool.type == POOL:
        title = say("type-mismatch.shapeless")
        return use.frame.fail(title, pool.place, say("type-mismatch.shape"))
    return use.gives(pool.type, pool)


def showing(use: BuiltinCall) -> e.Expression:
    type = use.expected if isinstance(use.expected, t.PoolType) else POOL
    return use.gives(type, use.fit(0, t.WHOLE))
