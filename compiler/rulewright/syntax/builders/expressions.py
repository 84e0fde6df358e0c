"""The node that each form of expression in the grammar stands for."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rulewright.messages import fault, say
from rulewright.syntax import tree as t
from rulewright.syntax.builders import literals, rolls
from rulewright.syntax.lalr_driver import Builders, Parts

ASCII_SIGNS = {"≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "÷": "/"}
_VARIABLE_NAME = re.compile(r"N[0-9]+")


def name(p: Parts) -> t.Name:
    """The first name among the parts."""
    return literals.name(p.get("NAME"), p.place)


def names(p: Parts) -> tuple[t.Name, ...]:
    return tuple(literals.name(token, p.place) for token in p.all("NAME"))


def _binary(p: Parts) -> t.Binary:
    sign: Any = ASCII_SIGNS.get(p[1].text, p[1].text)
    return t.Binary(p.place, sign, p[0], p[2])


def _unary(operator: Any) -> Callable[[Parts], t.Unary]:
    return lambda p: t.Unary(p.place, operator, p[1])


def _is_literal(value: t.Argument) -> bool:
    if isinstance(value, t.Unary) and value.operator in ("-", "+"):
        value = value.value
    return isinstance(value, t.Number)


def _hyphenated(value: t.Argument) -> t.Span | None:
    """`4-5` as a range. Between anything but two literals a hyphen subtracts."""
    match value:
        case t.Binary(place, "-", left, right) if _is_literal(left) and _is_literal(right):
            return t.Span(place, left, right)
    return None


def _ranges(p: Parts) -> t.Span:
    """`2~4/10~12` becomes `2~4/10-12`, which a row takes apart at its slashes."""
    low, *middle, high = p.all("sum")
    if not all(map(_is_listing, (low, *middle, high))) or any(map(_is_literal, middle)):
        raise fault(say("syntax.several-ranges"), p.place)
    rest = middle[0]
    for operand in (*middle[1:], high):
        rest = t.Binary(rest.place.to(operand.place), "-", rest, operand)
    return t.Span(p.place, low, rest)


def _is_listing(value: t.Expression) -> bool:
    while isinstance(value, t.Binary) and value.operator == "/" and _is_literal(value.right):
        value = value.left
    return _is_literal(value)


def _call(p: Parts) -> t.Call:
    called, arguments = name(p), p[1]
    if called.id == "count" and len(arguments) == 2:
        arguments = (arguments[0], _hyphenated(arguments[1]) or arguments[1])
    return t.Call(p.place, called, arguments)


def _roll(p: Parts, count: t.Expression | None = None) -> t.Roll:
    if sided := p.get("SIDED"):  # the `2d` of `2d(sides)`
        return replace(rolls.roll(f"{sided.text}6", p.place, count), sides=p[-1])
    return rolls.roll(p[-1].text, p.place, count)


def _variable(p: Parts) -> t.Variable | t.Unary:
    value, label, span = p[1], p.get("label"), p.get("span")
    if isinstance(value, t.Name) and (label or span or _VARIABLE_NAME.fullmatch(value.id)):
        return t.Variable(p.place, value, label, span)
    if label or span:
        raise fault(say("syntax.variable-name"), value.place)
    return t.Unary(p.place, "rounded", value)


FORMS: Builders = {
    "query": lambda p: p[0],
    **dict.fromkeys(("pattern", "spans"), lambda p: p.all("span", "ranges")),
    "ranges": _ranges,
    "names": names,
    "guard": lambda p: p[1],
    "span_exactly": lambda p: _hyphenated(p[0]) or t.Span(p.place, p[0], p[0]),
    "span_between": lambda p: t.Span(p.place, p[0], p[2]),
    "span_at_least": lambda p: t.Span(p.place, p[0], None),
    "span_at_most": lambda p: t.Span(p.place, None, p[0]),
    "conditional": lambda p: t.Conditional(p.place, p[1], p[3], p[5]),
    "confirm": lambda p: t.Ask(p.place, p[1], p[2], None, None, False),
    "choose_one": lambda p: t.Ask(p.place, p[1], p[2], p[4], None, p.get("or_none", False)),
    "choose_some": lambda p: t.Ask(
        p.place, p[1], p[2], t.Span(p[6].place, p[6], p[6]), p[4], False
    ),
    "or_none": lambda p: True,
    **dict.fromkeys(("or", "and", "compare", "in", "plus", "minus", "times", "over"), _binary),
    "not": _unary("not"),
    "negative": _unary("-"),
    "positive": _unary("+"),
    "sigma": _unary("sum"),
    "ceiling": _unary("ceil"),
    "floor": _unary("floor"),
    "is": lambda p: t.Is(p.place, p[0], p[2]),
    "is_not": lambda p: t.Unary(p.place, "not", t.Is(p.place, p[0], p[3])),
    "not_in": lambda p: t.Unary(p.place, "not", t.Binary(p.place, "in", p[0], p[3])),
    "name": lambda p: t.Name(p.place, p[0].text),
    "call": _call,
    "member": lambda p: t.Member(p.place, p[0], name(p), p.get("arguments")),
    "number": lambda p: literals.number(p[0].text, p.place),
    "roll": _roll,
    "counted_roll": lambda p: _roll(p, p[0]),
    "space": lambda p: t.Member(p.place, p[0], t.Name(p.place_of(2), p[2].text.lower()), None),
    "index": lambda p: t.Index(p.place, p[0], p[2]),
    "ordered": lambda p: t.Ordered(p.place, p[0], tuple(key for _, key in p.items()[2::2])),
    "collection": lambda p: t.Collection(p.place, p.all("expression")),
    "atom": lambda p: p.get("each"),
    "group": lambda p: t.Group(p.place, p[1]),
    "worded": lambda p: t.Group(p.place, p[0], p[2]),
    "variable": _variable,
    "new": lambda p: t.New(p.place, name(p), p.get("arguments", ())),
    "each": lambda p: t.Each(p.place, p[0], name(p), p[4], p.get("guard")),
    "arguments": lambda p: p.all(
        "expression", "keyword_argument", "span_argument", "each", "ordered"
    ),
    "keyword_argument": lambda p: t.Keyword(p.place, name(p), p[2]),
}
