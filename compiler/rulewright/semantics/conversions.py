"""Which types go together, and the nodes that turn a value of one into another."""

from dataclasses import dataclass, replace
from typing import assert_never

from rulewright.messages import Phrase, Place, say
from rulewright.model import expressions as e
from rulewright.model import types as t


@dataclass(frozen=True)
class _Unknown(t.NothingType):
    """The type of a faulty expression. It suits everything, and never reaches a model."""


UNKNOWN: t.Type = _Unknown()
POOL = t.PoolType()
SEVERAL = t.ManyType(t.NOTHING)
"""The type of `[]`. As what is expected, it is any collection."""


def unknown(place: Place) -> e.Expression:
    return e.Constant(None, type=UNKNOWN, place=place)


def is_unknown(type: t.Type | None) -> bool:
    return type is UNKNOWN or (isinstance(type, t.ManyType) and is_unknown(type.of))


def rolled(value: e.Expression) -> e.Expression:
    """Every mention of a dice value is read as a roll. `dice_values.unrolled` takes that back."""
    return e.applied(e.Op.ROLL, POOL, value.place, value) if value.type == t.DICE else value


def summed(value: e.Expression) -> e.Expression:
    if isinstance(value.type, t.PoolType | t.DiceType):
        return e.applied(e.Op.SUM, t.WHOLE, value.place, rolled(value))
    return value


def sure(value: e.Expression) -> e.Expression:
    if isinstance(value.type, t.MaybeType):
        return e.applied(e.Op.SURELY, value.type.of, value.place, value)
    return value


def rounded(value: e.Expression) -> e.Expression:
    """The value with a fraction rounded, as it is when it leaves an expression."""
    match value.type:
        case t.NumberType(whole=False):
            return e.applied(e.Op.ROUND, t.WHOLE, value.place, value)
        case t.ManyType(of=t.NumberType(whole=False)):
            one = rounded(e.Local("number", type=t.EXACT, place=value.place))
            return e.Each(one, "number", value, None, type=t.ManyType(t.WHOLE), place=value.place)
    return value


def bare(type: t.Type | None) -> t.Type | None:
    return type.of if isinstance(type, t.MaybeType) else type


def element(type: t.Type) -> t.Type:
    """What a loop over a collection or a pool goes through."""
    if isinstance(type, t.PoolType):
        return t.WHOLE
    return type.of if isinstance(type, t.ManyType) else UNKNOWN


def common(one: t.Type, other: t.Type) -> t.Type | None:
    """The type that holds the values of both, if there is one."""
    if one == other:
        return one
    if one is UNKNOWN or other is UNKNOWN:
        return UNKNOWN
    match one, other:
        case t.PoolType(), t.PoolType():
            return POOL
        case t.NumberType() | t.PoolType(), t.NumberType() | t.PoolType():
            return t.EXACT if t.EXACT in (one, other) else t.WHOLE
        case t.ManyType(), t.ManyType():
            if t.NOTHING in (one.of, other.of):
                return other if one.of == t.NOTHING else one
            of = common(one.of, other.of)
            return of and t.ManyType(of, one.unique and other.unique)
        case t.ThingType(), t.ThingType():
            lineage = (one.kind, *one.ancestors)
            shared = [kind for kind in lineage if kind in (other.kind, *other.ancestors)]
            return t.ThingType(shared[0], tuple(shared[1:])) if shared else None
    first, second = bare(one), bare(other)
    if isinstance(first, t.ThingType) and isinstance(second, t.ThingType):
        both = common(first, second)
        return t.MaybeType(both) if isinstance(both, t.ThingType) else None
    present = {first, second} - {t.NOTHING}
    only = present.pop()
    return t.MaybeType(only) if isinstance(only, t.ItemType | t.ThingType) and not present else None


def suits(actual: t.Type, wanted: t.Type | None) -> bool:
    """Whether a name of this type can be what is meant. It is looser than `converted`."""
    if actual == t.DICE != wanted:
        actual = POOL
    if wanted is None or (wanted == SEVERAL and isinstance(actual, t.PoolType)):
        return True
    return common(actual, wanted) is not None


def converted(value: e.Expression, wanted: t.Type) -> e.Expression | None:
    """The value as one of the wanted type, or None if it cannot be."""
    actual = value.type
    if actual == wanted or is_unknown(actual) or is_unknown(wanted):
        return value
    match actual, wanted:
        case t.DiceType(), t.NumberType() | t.PoolType():
            return converted(rolled(value), wanted)
        case t.NumberType() | t.PoolType(), t.NumberType():
            return rounded(summed(value)) if wanted.whole else summed(value)
        case t.PoolType(), t.PoolType():
            return value if None in (actual.die, wanted.die) else None
        case t.ThingType(), t.ThingType():
            if actual.kind in wanted.ancestors:
                return e.applied(e.Op.SURELY, wanted, value.place, value)
            return value if wanted.kind in actual.ancestors else None
        case t.MaybeType(), t.MaybeType():
            return value if common(actual, wanted) == wanted else None
        case t.MaybeType(), _:
            return converted(sure(value), wanted)
        case t.NothingType(), t.MaybeType():
            return replace(value, type=wanted) if isinstance(value, e.Constant) else value
        case _, t.MaybeType():
            return converted(value, wanted.of)
        case t.ManyType(), t.ManyType():
            return _collection(value, actual, wanted)
    return None


def _collection(value: e.Expression, actual: t.ManyType, wanted: t.ManyType) -> e.Expression | None:
    place = value.place
    if isinstance(value, e.Collection):
        elements = [converted(element, wanted.of) for element in value.elements]
        if not all(elements):
            return None
        unique = wanted.unique and len(elements) < 2
        value = replace(value, elements=tuple(filter(None, elements)))
        value = replace(value, type=t.ManyType(wanted.of, unique))
    elif actual.of not in (wanted.of, t.NOTHING):
        local = e.Local("each", type=actual.of, place=place)
        one = converted(local, wanted.of)
        if one is None:
            return None
        if one is not local:
            value = e.Each(one, "each", value, None, type=t.ManyType(wanted.of), place=place)
    if wanted.unique and isinstance(value.type, t.ManyType) and not value.type.unique:
        return e.applied(e.Op.DISTINCT, wanted, place, value)
    return value


def mismatched(wanted: t.Type, found: t.Type) -> Phrase:
    return say("type-mismatch.wanted", wanted=described(wanted), found=described(found))


def described(type: t.Type) -> Phrase:
    match type:
        case t.NumberType():
            return say("type-mismatch.number")
        case t.TruthType():
            return say("type-mismatch.truth")
        case t.TextType():
            return say("type-mismatch.text")
        case t.DiceType():
            return say("type-mismatch.dice")
        case t.PoolType(die=t.Die(notation=notation)):
            return say("type-mismatch.pool-of", die=notation)
        case t.PoolType():
            return say("type-mismatch.pool")
        case t.ItemType():
            return say("type-mismatch.item", list=type.list)
        case t.ThingType():
            return say("type-mismatch.thing", kind=type.kind)
        case t.MaybeType():
            return say("type-mismatch.maybe", of=described(type.of))
        case t.ManyType(of=t.NothingType()):
            return say("type-mismatch.collection")
        case t.ManyType():
            return say("type-mismatch.collection-of", of=described(type.of))
        case t.NothingType():
            return say("type-mismatch.none")
        case _:
            assert_never(type)
