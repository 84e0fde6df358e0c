"""What each operator and built-in function makes of plain values."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from math import ceil, floor, trunc
from typing import Any

from rulewright import limits
from rulewright.analysis.budget import multiplying
from rulewright.messages import fault, say
from rulewright.model.book import Rounding
from rulewright.model.expressions import Node, Op
from rulewright.model.types import ItemValue, Value
from rulewright.runtime.operations import nearest

TOO_GREAT = 10**limits.DIGITS
_TOO_FINE = 10**limits.CHANCE_DIGITS


def exact(number: int | Fraction) -> int | Fraction:
    """A whole number as an `int`. Raises `OverflowError` for one that is too long."""
    if not -TOO_GREAT < number < TOO_GREAT or number.denominator >= _TOO_FINE:
        raise OverflowError
    return number.numerator if number.denominator == 1 else number


@contextmanager
def within_digits(node: Node) -> Iterator[None]:
    try:
        yield
    except OverflowError:
        raise fault(say("too-large.worked-out", most=limits.DIGITS), node.place) from None


def fraction_steps(*numbers: Any) -> int:
    """The work of arithmetic on these, which is mostly that of reducing the result."""
    denominators = (number.denominator for number in numbers if type(number) is Fraction)
    bits = max(denominators, default=0).bit_length()
    return 16 + 2 * multiplying(bits, bits)


ROUNDINGS: dict[Rounding, Callable[[Any], int]] = {
    "down": floor,
    "up": ceil,
    "toward_zero": trunc,
    "nearest": nearest,
}


def ordinal(value: Any) -> Any:
    """The number that orders a value."""
    return value.rank if type(value) is ItemValue else value


def shown(value: Value) -> str:
    """A value as a rulebook would spell it."""
    match value:
        case ItemValue():
            return value.id
        case bool():
            return "yes" if value else "no"
        case tuple():
            return f"[{', '.join(map(shown, value))}]"
        case None:
            return "none"
    return str(value)


def shown_span(low: Value, high: Value) -> str:
    if low is None:
        return f"{shown(high)}-"
    if high is None:
        return f"{shown(low)}+"
    return shown(low) if low == high else f"{shown(low)}~{shown(high)}"


ARITHMETIC: dict[Op, Callable[[Any, Any], Any]] = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: Fraction,
    Op.MOD: operator.mod,
}
COMPARISONS: dict[Op, Callable[[Any, Any], bool]] = {
    Op.EQUAL: operator.eq,
    Op.UNEQUAL: operator.ne,
    Op.LESS: operator.lt,
    Op.AT_MOST: operator.le,
    Op.GREATER: operator.gt,
    Op.AT_LEAST: operator.ge,
}
