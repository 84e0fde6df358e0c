"""A Python expression that knows when it needs parentheses."""

from enum import IntEnum
from typing import NamedTuple


class Binding(IntEnum):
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
    binding: int = Binding.ATOM
    opposite: "Code | None" = None
    """A neater way to say `not` this."""

    def __str__(self) -> str:
        return self.text

    def at(self, binding: int) -> str:
        """As an operand of something that binds this tightly."""
        return self.text if self.binding >= binding else f"({self.text})"

    @property
    def atom(self) -> str:
        return self.at(Binding.ATOM)

    def negated(self) -> "Code":
        if self.opposite:
            return self.opposite._replace(opposite=self)
        return Code(f"not {self.at(Binding.NOT)}", Binding.NOT, self)


def infix(left: Code, sign: str, right: Code, binding: int) -> Code:
    if binding not in (Binding.AND, Binding.OR):
        return Code(f"{left.at(binding)} {sign} {right.at(binding + 1)}", binding)
    # These two are associative, and where they are mixed a reader wants parentheses.
    sides = (
        side.text if side.binding == binding else side.at(Binding.NOT) for side in (left, right)
    )
    return Code(f" {sign} ".join(sides), binding)


_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "is": "is not", "in": "not in"}
_OPPOSITES |= {opposite: sign for sign, opposite in _OPPOSITES.items()}


def comparison(left: Code, sign: str, right: Code) -> Code:
    def spelt(sign: str) -> Code:
        return Code(f"{left.at(Binding.SUM)} {sign} {right.at(Binding.SUM)}", Binding.COMPARISON)

    return spelt(sign)._replace(opposite=spelt(_OPPOSITES[sign]))


def in_range(value: Code, low: Code | None, high: Code | None) -> Code:
    if low and high and low != high:
        parts = (part.at(Binding.SUM) for part in (low, value, high))
        return Code(" <= ".join(parts), Binding.COMPARISON)
    if low and high and low.text in ("True", "False"):
        return value if low.text == "True" else value.negated()
    if low:
        return comparison(value, "==" if high else ">=", low)
    return comparison(value, "<=", high) if high else Code("True")


def every(tests: list[Code]) -> Code | None:
    if len(tests) < 2:
        return tests[0] if tests else None
    return Code(" and ".join(test.at(Binding.AND) for test in tests), Binding.AND)
