"""The fields of kinds."""

from dataclasses import replace
from typing import assert_never

from rulewright import limits
from rulewright.messages import Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of
from rulewright.semantics.conversions import UNKNOWN, rounded
from rulewright.semantics.declarations.parameters import parameters
from rulewright.semantics.expressions import dice, ranges
from rulewright.semantics.expressions.items import item_value
from rulewright.semantics.frame import Bound, Frame
from rulewright.semantics.names.scope import Entry
from rulewright.syntax import tree


def enter_kind(frame: Frame, kind: Entry) -> None:
    frame.kind = kind
    frame.uses.update(ancestor.address for ancestor in kind.lineage)
    frame.faulty |= kind.unread
    frame.parameters = {"me": _built_in(kind, "me", kind.thing_type)}
    frame.locals = dict(frame.parameters)


def _built_in(kind: Entry, word: str, type: t.Type) -> Bound:
    return Bound(tree.Name(kind.node.name.place.at_start, word), type)


def field(frame: Frame, entry: Entry, written: tree.Field) -> d.Field:
    kind, place = entry.owner, written.name.place
    assert kind
    enter_kind(frame, kind)
    given = parameters(frame, written.parameters)
    derived = written.type is None and written.value is not None
    value: e.Expression | None
    if derived and written.value:
        value = rounded(frame.at_rest(frame.value(written.value)))
        frame.as_pure(value, "diceless", say("misplaced.derived"))
        domain = e.Domain(value.type, place=place)
    else:
        domain = _stored(frame, written, given)
        value = _default(frame, written, domain)
    if entry.name == "name" and (derived or given or domain.type not in (t.TEXT, UNKNOWN)):
        frame.report(say("duplicate-name.built-in-name"), place)
    starts_game = kind.sort == "the" or frame.scope.has_seats(kind.name)
    if value is None and (starts_game or given):
        title = say("missing-default.field", name=entry.name)
        frame.report(title, place, say("missing-default.maybe", kind=t.kind_held(domain.type)))
    return d.Field(
        kind=kind.name,
        parameters=given,
        domain=domain,
        derived=derived,
        value=value,
        secret=written.secret,
        face_down=written.face_down,
        **frame.heading(entry),
    )


def with_secrecy(frame: Frame, field: d.Field, unless: tree.Expression) -> d.Field:
    """The field with its `unless`, which is checked last, as it may read the field itself."""
    assert frame.kind
    if "viewer" not in frame.locals:
        seats = frame.scope.seats
        looking = frame.player("viewer", unless.place) if seats else frame.kind.thing_type
        frame.locals["viewer"] = _built_in(frame.kind, "viewer", looking)
    return replace(field, unless=frame.condition(unless))


def _stored(frame: Frame, written: tree.Field, index: tuple[d.Parameter, ...]) -> e.Domain:
    place = written.name.place
    for at, key in enumerate(index):
        type, span = key.domain.type, key.domain.span
        low, high = map(frame.fixed_number, (span.low, span.high) if span else (None, None))
        if not at and low is not None and high is not None:
            if high - low >= limits.INDEX:
                frame.report(say("too-large.index", most=limits.INDEX), key.domain.place)
        elif at or not (isinstance(type, t.ItemType) or type is UNKNOWN):
            frame.report(say("bad-type.index"), key.place)
    if written.type is None:
        return e.Domain(t.TEXT, place=place)
    domain = ranges.domain(frame, written.type)
    floor, span = frame.scope.floor, domain.span
    if domain.type != t.WHOLE or floor is None or (span and span.low):
        return domain
    floored = e.Span(e.whole(floor, place), span.high if span else None, place=domain.place)
    return replace(domain, span=floored)


def _default(frame: Frame, written: tree.Field, domain: e.Domain) -> e.Expression | None:
    if written.value is None:
        return _lowest(domain.span) or _empty(frame, domain.type, written.name.place)
    value, what = frame.fit(written.value, domain.type), say("misplaced.default")
    for node in nodes_of(e.Local, value):
        if node.name == "me":  # which is still being made
            return frame.fail(say("misplaced.reads-state", what=what), node.place)
    return frame.as_pure(value, "default", what)


def _lowest(span: e.Span | None) -> e.Expression | None:
    """The default for a range that plainly leaves out 0. The engine fits 0 to any other."""
    match span:
        case e.Span(low=e.Constant(value=int(low))) if low > 0:
            return span.low
        case e.Span(high=e.Constant(value=int(high))) if high < 0:
            return span.low if isinstance(span.low, e.Constant) else span.high
    return None


def _empty(frame: Frame, type: t.Type, place: Place) -> e.Expression | None:
    match type:
        case t.NumberType():
            return e.whole(0, place)
        case t.TruthType():
            return e.truth(False, place)
        case t.DiceType():
            return e.Constant("0", type=type, place=place)
        case t.TextType():
            return e.Constant("", type=type, place=place)
        case t.ItemType() if items := frame.scope.names[type.list].members:
            return e.Constant(item_value(next(iter(items.values()))), type=type, place=place)
        case t.ManyType():
            return e.Collection((), type=type, place=place)
        case t.PoolType():
            return e.Roll(e.whole(0, place), type.die or dice.D6, type=type, place=place)
        case t.ThingType():
            return None
        case t.ItemType() | t.MaybeType() | t.NothingType():
            return e.Constant(None, type=type, place=place)
        case _:
            assert_never(type)
