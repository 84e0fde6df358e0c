"""The built-in functions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rulewright.diagnostics import Phrase, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.node import walk
from rulewright.semantics import branches, calls, ranges
from rulewright.semantics.conversions import (
    POOL,
    SEVERAL,
    UNKNOWN,
    applied,
    common,
    described,
    element,
    is_unknown,
    summed,
    sure,
)
from rulewright.semantics.frame import Frame
from rulewright.syntax import tree

Op = e.Op


@dataclass(frozen=True)
class Use:
    """One call of a built-in, with the right number of arguments."""

    frame: Frame
    name: tree.Name
    arguments: Sequence[tree.Argument]
    expected: t.Type | None
    place: Place

    def gives(self, type: t.Type, *operands: e.Expression, op: Op | None = None) -> e.Expression:
        return applied(op or Op(self.name.id), type, self.place, *operands)

    def fit(self, index: int, type: t.Type) -> e.Expression:
        return self.frame.fit(self.arguments[index], type)

    def rest(self, type: t.Type) -> list[e.Expression]:
        return [self.frame.fit(each, type) for each in self.arguments[1:]]

    def several(self, expected: t.Type = SEVERAL) -> e.Expression:
        return ranges.several(self.frame, self.arguments[0], expected)

    def collection(self, of: t.Type | None = None) -> e.Expression:
        """The first argument. A pool is taken as the numbers on its dice."""
        found = self.several(t.ManyType(of or t.NOTHING))
        if not isinstance(found.type, t.PoolType):
            return found
        face = e.Local("face", type=t.WHOLE, place=found.place)
        return e.Each(face, "face", found, None, type=t.ManyType(t.WHOLE), place=found.place)

    def item(self, index: int, expected: t.Type | None = None) -> e.Expression:
        found = sure(self.frame.value(self.arguments[index], expected))
        if isinstance(found.type, t.ItemType):
            return found
        return self.frame.mismatch(found, say("type-mismatch.any-item"))

    def other_meant(self, title: Phrase, meant: str) -> e.Expression:
        hint = say("unknown-name.did-you-mean", name=meant)
        return self.frame.fail(title, self.name.place, hint, fix=meant)


def _whole(use: Use) -> e.Expression:
    return use.gives(t.WHOLE, use.fit(0, t.EXACT))


def _arithmetic(use: Use) -> e.Expression:
    numbers = [use.fit(0, t.EXACT), *use.rest(t.EXACT)]
    return use.gives(t.NumberType(all(each.type != t.EXACT for each in numbers)), *numbers)


def _extreme(use: Use) -> e.Expression:
    frame = use.frame
    if len(use.arguments) == 1:
        operands = [use.several()]
        type = element(operands[0].type)
        if isinstance(operands[0].type, t.PoolType):
            meant = "highest" if use.name.id == "max" else "lowest"
            return use.other_meant(say("type-mismatch.of-pool", name=use.name.id), meant)
    else:
        values = branches.read_together(frame, use.arguments, use.expected)
        operands, type = branches.unified(frame, [sure(summed(each)) for each in values])
    if isinstance(type, t.NumberType | t.ItemType) or type is UNKNOWN:
        return use.gives(type, *operands)
    return frame.mismatch(operands[0], say("type-mismatch.ordered"))


def _keep(use: Use) -> e.Expression:
    pool = use.frame.value(use.arguments[0], POOL)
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
            return applied(Op.SUM, t.WHOLE, place, value)
        case t.ManyType(of=t.NumberType() as number):
            return applied(Op.SUM, number, place, value)
    return frame.mismatch(value, say("type-mismatch.numbers"))


def _count(use: Use) -> e.Expression:
    frame, counted = use.frame, use.several()
    if len(use.arguments) == 1:
        return use.gives(t.WHOLE, counted, op=Op.SIZE)
    written, type = use.arguments[1], element(counted.type)
    if isinstance(written, tree.Span):
        if not isinstance(type, t.NumberType | t.ItemType) and type is not UNKNOWN:
            return frame.mismatch(counted, say("type-mismatch.numbers"))
        span = ranges.span(frame, written, t.EXACT if isinstance(type, t.NumberType) else type)
    elif isinstance(counted.type, t.PoolType):
        face = frame.value(written, t.EXACT)
        if isinstance(face.type, t.ItemType):
            having = applied(Op.HAVING, counted.type, use.place, counted, face)
            return use.gives(t.WHOLE, having, op=Op.SIZE)
        face = frame.steady(frame.convert(face, t.EXACT), "printed", say("misplaced.range"))
        span = e.Span(face, face, place=written.place)
    else:
        return use.gives(t.WHOLE, counted, sought(frame, written, type), op=Op.TALLY)
    if isinstance(counted.type, t.PoolType):
        return e.Count(counted, span, type=t.WHOLE, place=use.place)
    name = "counted"
    while any(isinstance(each, e.Local) and each.name == name for each in walk(span)):
        name += "_"
    each = e.Local(name, type=type, place=use.place)
    within = e.Within(each, span, type=t.TRUTH, place=use.place)
    found = e.Each(each, name, counted, within, type=t.ManyType(type), place=use.place)
    return use.gives(t.WHOLE, found, op=Op.SIZE)


def sought(frame: Frame, written: tree.Argument, type: t.Type) -> e.Expression:
    """What is looked for among elements of this type. It may be `none`, which is not there."""
    return comparable(frame, summed(frame.value(written, type)), type)


def comparable(frame: Frame, value: e.Expression, type: t.Type) -> e.Expression:
    if type == t.NOTHING or common(value.type, type):
        return value
    return frame.mismatch(value, described(type))


def _quantifier(use: Use) -> e.Expression:
    return use.gives(t.TRUTH, use.frame.convert(use.several(), t.ManyType(t.TRUTH)))


def _one_of(use: Use) -> e.Expression:
    found = use.collection(use.expected if isinstance(use.expected, t.ItemType) else None)
    return use.gives(element(found.type), found)


def _part_of(use: Use) -> e.Expression:
    found = use.collection()
    unique = use.name.id == "distinct" or getattr(found.type, "unique", False)
    return use.gives(t.ManyType(element(found.type), unique), found, *use.rest(t.WHOLE))


def _combine(use: Use) -> e.Expression:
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
    single = isinstance(written, tree.Name) and isinstance(whole, t.ManyType)
    if single and isinstance(written, tree.Name) and written.id in frame.locals:
        single = not isinstance(frame.locals[written.id].type, t.ManyType)
    return frame.value(written, element(whole) if single else whole)


def _tag(use: Use) -> e.Expression:
    hint = use.expected if isinstance(use.expected, t.PoolType) else POOL
    pool = use.frame.convert(use.frame.value(use.arguments[0], hint), POOL)
    written = use.arguments[1]
    # A tag often shares its name with the rule that gives it.
    homes = branches.shared_list(use.frame, [written])
    return use.gives(pool.type, pool, use.item(1, homes))


def _reroll(use: Use) -> e.Expression:
    pool = use.fit(0, POOL)
    if pool.type == POOL:
        return use.frame.fail(
            say("type-mismatch.shapeless"), pool.place, say("type-mismatch.shape")
        )
    return use.gives(pool.type, pool)


def _showing(use: Use) -> e.Expression:
    type = use.expected if isinstance(use.expected, t.PoolType) else POOL
    return use.gives(type, use.fit(0, t.WHOLE))


def _read(use: Use) -> e.Expression:
    frame, name = use.frame, use.arguments[0]
    pool = use.fit(1, POOL)
    if not isinstance(name, tree.Name):
        return frame.fail(say("wrong-arguments.usage", usage="read(table, pool)"), name.place)
    entry = frame.find(name, "table")
    table = entry and frame.need(entry, name.place)
    if not isinstance(table, d.Table):
        return frame.give_up(use.place)
    if not isinstance(table.on.type, t.PoolType):
        return frame.fail(say("type-mismatch.read-no-dice", name=name.id), name.place)
    own = {each.name for each in (*table.parameters, *table.variables)}
    for part in walk(*(x for row in table.rows for x in (*row.spans, row.value)) if own else ()):
        if isinstance(part, e.Local | e.Variable) and part.name in own:
            title = say("type-mismatch.read-parameter", name=name.id, parameter=part.name)
            return frame.fail(title, name.place)
    return e.Read(name.id, pool, type=table.type, place=use.place)


def _rank(use: Use) -> e.Expression:
    return use.gives(t.WHOLE, use.item(0, branches.shared_list(use.frame, use.arguments)))


def _shift(use: Use) -> e.Expression:
    item = use.item(0, use.expected or branches.shared_list(use.frame, use.arguments[:1]))
    return use.gives(item.type, item, *use.rest(t.WHOLE))


def _odds(use: Use) -> e.Expression:
    with use.frame.pure():
        return use.gives(t.EXACT, use.fit(0, t.TRUTH if use.name.id == "chance" else t.EXACT))


def _next(use: Use) -> e.Expression:
    player = use.frame.player("next", use.name.place)
    return use.gives(player, use.fit(0, player), *use.rest(t.ManyType(player)))


def _sees(use: Use) -> e.Expression:
    frame = use.frame
    if not frame.testing:
        return frame.fail(say("misplaced.only-tests", word="sees"), use.name.place)
    viewer, field = sure(frame.value(use.arguments[0])), frame.value(use.arguments[1])
    if not isinstance(viewer.type, t.ThingType):
        return frame.mismatch(viewer, say("type-mismatch.any-thing"))
    if not isinstance(field, e.FieldRef):
        return frame.mismatch(field, say("type-mismatch.any-field"))
    return use.gives(t.TRUTH, viewer, field)


def _distance(use: Use) -> e.Expression:
    space = use.frame.space("distance", use.name.place)
    return use.gives(t.WHOLE, use.fit(0, space), *use.rest(space))


def _nearby(use: Use) -> e.Expression:
    space = use.frame.space("nearby", use.name.place)
    return use.gives(t.ManyType(space, unique=True), use.fit(0, space), *use.rest(t.WHOLE))


# What follows each name in a message about its arguments. A `?` marks one that may be left out.
FUNCTIONS: dict[str, tuple[str, Callable[[Use], e.Expression]]] = {
    "ceil": ("number", _whole),
    "floor": ("number", _whole),
    "round": ("number", _whole),
    "abs": ("number", _arithmetic),
    "mod": ("number, divisor", _arithmetic),
    "clamp": ("number, low, high", _arithmetic),
    "min": ("a, b?, …?", _extreme),
    "max": ("a, b?, …?", _extreme),
    "highest": ("pool, how_many?", _keep),
    "lowest": ("pool, how_many?", _keep),
    "sum": ("pool", lambda use: total(use.frame, use.arguments[0], use.place)),
    "size": ("collection", _count),
    "count": ("pool, range?", _count),
    "any": ("collection", _quantifier),
    "all": ("collection", _quantifier),
    "first": ("collection", _one_of),
    "last": ("collection", _one_of),
    "pick": ("collection", _one_of),
    "top": ("collection, how_many", _part_of),
    "distinct": ("collection", _part_of),
    "join": ("a, b", _combine),
    "without": ("a, b", _combine),
    "tagged": ("pool, tag", _tag),
    "having": ("pool, tag", _tag),
    "reroll": ("pool", _reroll),
    "showing": ("number", _showing),
    "read": ("table, pool", _read),
    "rank": ("item", _rank),
    "shift": ("item, places", _shift),
    "chance": ("condition", _odds),
    "mean": ("number", _odds),
    "next": ("player, among?", _next),
    "sees": ("player, thing.field", _sees),
    "distance": ("a, b", _distance),
    "nearby": ("space, steps", _nearby),
}


def built_in(frame: Frame, written: tree.Call, expected: t.Type | None) -> e.Expression:
    name, arguments = written.name, written.arguments
    usage, check = FUNCTIONS[name.id]
    parts = usage.split(", ")
    fewest, most = len(parts) - usage.count("?"), len(arguments) if "…" in usage else len(parts)
    if fewest <= len(arguments) <= most and not any(isinstance(x, tree.Keyword) for x in arguments):
        return check(Use(frame, name, arguments, expected, written.place))
    calls.skim(frame, arguments)
    shown = f"{name.id}({usage.replace('?', '')})"
    return frame.fail(say("wrong-arguments.usage", usage=shown), written.place)
