"""Taking from a collection by position, and putting one in order by keys."""

from dataclasses import replace
from typing import Any, TypeVar, cast

from rulewright.messages import say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.semantics.conversions import bare, element, is_unknown, summed, sure
from rulewright.semantics.expressions import ranges
from rulewright.semantics.expressions.builtin_call import BuiltinCall, as_collection
from rulewright.semantics.frame import Frame
from rulewright.syntax import tree

_Part = TypeVar("_Part")
_NO_VALUES = ("place", "name", "kind")
BY_KEYS = {"sorted": Op.SORTED_BY, "min": Op.MIN_BY, "max": Op.MAX_BY}


def indexed(frame: Frame, written: tree.Index) -> e.Expression:
    """`hand[2]`. For a field with an index, `me.slot[2]` is another way to write `me.slot(2)`."""
    if isinstance(member := written.collection, tree.Member) and member.arguments is None:
        homes = frame.homes(member.name.id)
        fields = [home.node for home in homes if isinstance(home.node, tree.Field)]
        if fields and all(field.parameters and not field.parameters[0].default for field in fields):
            return frame.value(replace(member, place=written.place, arguments=(written.position,)))
    elements = as_collection(ranges.several(frame, written.collection))
    position = frame.fit(written.position, t.WHOLE)
    if (known := e.integer_in(position)) is not None and known < 1:
        return frame.fail(say("out-of-range.position"), position.place)
    return e.applied(Op.AT, element(elements.type), written.place, elements, position)


def in_order(use: BuiltinCall) -> e.Expression:
    """`sorted(numbers)` and `longest_run(numbers)`."""
    elements = use.collection()
    of = element(elements.type)
    if not (isinstance(of, t.NumberType | t.ItemType | t.NothingType) or is_unknown(of)):
        return use.frame.mismatch(elements, say("type-mismatch.orderable"), say("misplaced.use-by"))
    return use.gives(t.ManyType(of) if use.name.id == "sorted" else t.WHOLE, elements)


def by_keys(use: BuiltinCall, written: tree.Ordered) -> e.Expression:
    """`max(player by bid)`, or `sorted(p for p in player by -p.speed, p.seat)`."""
    frame, place = use.frame, written.place
    each, keys = written.elements, written.keys
    if not isinstance(each, tree.Each):
        name = tree.Name(place.at_start, frame.fresh("each", place.text))
        each = tree.Each(each.place, name, name, tree.Span(each.place, each, each), None)
    source, name = ranges.several(frame, each.source), each.name
    if each is not written.elements:
        parts = _parts(frame, element(source.type))
        keys = tuple(_of_each(key, name, parts, is_whole=True) for key in keys)
    with frame.comprehension(name, element(source.type)):
        guard = frame.fit_any(each.guard, t.TRUTH)
        checked = [_key(frame, key) for key in keys]
        value = summed(frame.value(each.value))
    several = t.ManyType(value.type)
    keyed = e.Collection((*checked, value), type=several, place=place)
    elements = e.Each(keyed, name.id, source, guard, type=t.ManyType(several), place=place)
    op = BY_KEYS[use.name.id]
    return use.gives(several if op is Op.SORTED_BY else value.type, elements, op=op)


def _key(frame: Frame, written: tree.Expression) -> e.Expression:
    key = sure(summed(frame.value(written)))
    if isinstance(key.type, t.NumberType | t.ItemType | t.TruthType):
        return key
    return frame.mismatch(key, say("type-mismatch.ordered"))


def _parts(frame: Frame, type: t.Type) -> set[str]:
    """The names of the fields or the columns that a value has."""
    match bare(type):
        case t.ThingType(kind):
            return set(frame.scope.names[kind].all_members)
        case t.ItemType(listed) if isinstance(node := frame.scope.names[listed].node, tree.List):
            return {column.name.id for column in node.columns}
    return set()


def _of_each(key: _Part, each: tree.Name, parts: set[str], is_whole: bool = False) -> _Part:
    """`player by bid + size(hand)` is short for `p for p in player by p.bid + size(p.hand)`."""
    changed: Any = key
    match key:
        case tuple():
            changed = tuple(_of_each(part, each, parts) for part in key)
        case tree.Name() if is_whole or key.id in parts:
            changed = tree.Member(key.place, each, key, None)
        case tree.Call() if key.name.id in parts:
            changed = tree.Member(key.place, each, key.name, _of_each(key.arguments, each, parts))
        case tree.Span(low=low, high=high) if low is high:
            only = _of_each(low, each, parts)
            changed = replace(key, low=only, high=only)
        case tree.Node():
            inner = parts - {key.name.id} if isinstance(key, tree.Each) else parts
            own = (name for name in vars(key) if name not in _NO_VALUES)
            changed = replace(key, **{name: _of_each(vars(key)[name], each, inner) for name in own})
    return cast(_Part, changed)
