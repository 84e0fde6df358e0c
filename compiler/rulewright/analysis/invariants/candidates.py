"""Candidate invariants: those that the engine keeps, and guesses that often hold."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.builtins import Op

_MOST_CONDITIONS = 12
_FEW_ITEMS = 4


def _applied(op: Op, *operands: e.Expression, type: t.Type = t.TRUTH) -> e.Expression:
    return e.Apply(op, operands, type=type, place=operands[0].place)


def _read(field: d.Field, thing: e.Expression | None = None) -> e.Expression:
    place = field.place
    thing = thing or e.Local("me", type=t.ThingType(field.kind), place=place)
    index = tuple(parameter.read_at(place) for parameter in field.parameters)
    return e.FieldRef(thing, field.kind, field.name, index, type=field.domain.type, place=place)


def probe_of(body: d.Declared | None) -> d.Claim | None:
    """A use of a rule, a table or a derived field with any arguments, in the form of a claim."""
    if isinstance(body, d.Field) and body.derived:
        return replace(of_field(body, _read(body)), name=body.address)
    if isinstance(body, d.Rule | d.Table):
        given = tuple(parameter.read_at(body.place) for parameter in body.parameters)
        call = e.Call(body.name, given, type=body.type, place=body.place)
        return _claim(body, body.parameters, call)
    return body if isinstance(body, d.Claim) else None


def _claim(about: d.Declared, parameters: tuple[d.Parameter, ...], test: e.Expression) -> d.Claim:
    at = about.place
    return d.Claim(about.name, test, parameters=parameters, book=about.book, extent=at, place=at)


def of_field(field: d.Field, test: e.Expression, *more: d.Parameter) -> d.Claim:
    """That it is so for every thing that has a field."""
    me = d.Parameter("me", e.Domain(t.ThingType(field.kind), place=field.place), place=field.place)
    return _claim(field, (me, *field.parameters, *more), test)


def idle(trigger: d.Trigger) -> d.Claim:
    assert isinstance(trigger.occasion, d.When)
    return _claim(trigger, trigger.parameters, _applied(Op.NOT, trigger.occasion.test))


def in_range(field: d.Field) -> d.Claim:
    """Where its ends have crossed, a number stands at the lower."""
    value, span = _read(field), field.domain.span
    assert span
    test: e.Expression = e.Within(value, span, type=t.TRUTH, place=field.place)
    if span.low and span.high:
        test = _applied(Op.OR, test, _applied(Op.EQUAL, value, span.low))
    return of_field(field, test)


def links(book: Book, field: d.Field) -> Iterator[d.Claim]:
    """That the things in a field are still in the game, and that they point back at its owner."""
    type, place = field.domain.type, field.place
    held = type.of if isinstance(type, t.MaybeType | t.ManyType) else type
    if not isinstance(held, t.ThingType):
        return
    me, value = e.Local("me", type=t.ThingType(field.kind), place=place), _read(field)
    one = e.Local("(held)", type=held, place=place) if isinstance(type, t.ManyType) else value
    tests = [_applied(Op.IN, one, e.Things(held.kind, type=t.ManyType(held), place=place))]
    for back in book.fields_of(held.kind):
        if back.domain.type == me.type and not (back.derived or back.parameters or back is field):
            tests += [_applied(Op.EQUAL, _read(back, one), me)] * (type is not held)
    for test in tests:
        if isinstance(type, t.ManyType):
            member = d.Parameter("(held)", e.Domain(held, among=value, place=place), place=place)
            yield of_field(field, test, member)
        else:
            yield of_field(field, _applied(Op.OR, _applied(Op.NOT, _filled(field)), test))


def _filled(field: d.Field) -> e.Expression:
    value, zero = _read(field), e.whole(0, field.place)
    if isinstance(field.domain.type, t.ManyType | t.PoolType):
        value = _applied(Op.SIZE, value, type=t.WHOLE)
    return _applied(Op.UNEQUAL, value, zero)


def fillings(book: Book, field: d.Field) -> Iterator[d.Claim]:
    """That a field is never 0, `none` or empty: at all, or while a flag or a phase says so."""
    if not isinstance(field.domain.type, t.MaybeType | t.ManyType | t.PoolType | t.NumberType):
        return
    if not isinstance(field.domain.type, t.NumberType):  # for a number, intervals have tried it
        yield of_field(field, _filled(field))
    conditions: list[e.Expression] = []
    is_single = book.find(d.Kind, field.kind).single
    for other in book.fields_of(field.kind):
        type = other.domain.type
        if other.derived or other.parameters:
            continue
        if type == t.TRUTH:
            conditions.append(_read(other))
        elif isinstance(type, t.ItemType) and is_single:
            items = book.find(d.List, type.list).items
            for item in items if len(items) <= _FEW_ITEMS else ():
                value = e.Constant(item.value, type=type, place=other.place)
                conditions.append(_applied(Op.EQUAL, _read(other), value))
    for condition in conditions[:_MOST_CONDITIONS]:
        yield of_field(field, _applied(Op.OR, _applied(Op.NOT, condition), _filled(field)))
