"""A Python expression that knows when it needs parentheses."""

from enum import IntEnum
from typing import NamedTuple


class Precedence(IntEnum):
    CONDITIONAL = 1
    OR = 2
    AND = 3
    NOT = 4
    COMPARISON = 5
    SUM = 6
    PRODUCT = 7
    SIGN = 8
    ATOM = 9


class Code(NamedTuple):
    text: str
    precedence: int = Precedence.ATOM
    opposite: "Code | None" = None
    """A neater way to say `not` this."""

    def __str__(self) -> str:
        return self.text

    def at(self, precedence: int) -> str:
        """As an operand of something that binds this tightly."""
        return self.text if self.precedence >= precedence else f"({self.text})"

    @property
    def atom(self) -> str:
        return self.at(Precedence.ATOM)

    def negated(self) -> "Code":
        if self.opposite:
            return self.opposite._replace(opposite=self)
        return Code(f"not {self.at(Precedence.NOT)}", Precedence.NOT, self)


def infix(left: Code, sign: str, right: Code, precedence: int) -> Code:
    if precedence not in (Precedence.AND, Precedence.OR):
        return Code(f"{left.at(precedence)} {sign} {right.at(precedence + 1)}", precedence)
    # These two are associative, and where they are mixed a reader wants parentheses.
    sides = (
        side.text if side.precedence == precedence else side.at(Precedence.NOT)
        for side in (left, right)
    )
    return Code(f" {sign} ".join(sides), precedence)


_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "is": "is not", "in": "not in"}
_OPPOSITES |= {opposite: sign for sign, opposite in _OPPOSITES.items()}


def comparison(left: Code, sign: str, right: Code) -> Code:
    first, second = left.at(Precedence.SUM), right.at(Precedence.SUM)
    opposite = Code(f"{first} {_OPPOSITES[sign]} {second}", Precedence.COMPARISON)
    return Code(f"{first} {sign} {second}", Precedence.COMPARISON, opposite)


def in_range(value: Code, low: Code | None, high: Code | None) -> Code:
    if low and high and low != high:
        parts = (part.at(Precedence.SUM) for part in (low, value, high))
        return Code(" <= ".join(parts), Precedence.COMPARISON)
    if low and high and low.text in ("True", "False"):
        return value if low.text == "True" else value.negated()
    if low:
        return comparison(value, "==" if high else ">=", low)
    return comparison(value, "<=", high) if high else Code("True")


def every(tests: list[Code]) -> Code | None:
    if len(tests) < 2:
        return tests[0] if tests else None
    return Code(" and ".join(test.at(Precedence.AND) for test in tests), Precedence.AND)
