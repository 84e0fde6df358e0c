"""How the formatter writes each token, and whether a space goes before it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright.messages import Source
from rulewright.syntax import lalr_driver, tree
from rulewright.syntax.lexer import CLOSERS, Token
from rulewright.syntax.parser import FORMS

_CALLS = ("arguments", "parameters", "columns", "call_event", "change_event")
_PREFIXES = ("negative", "positive")
_SUFFIXES = ("span_at_least", "span_at_most")


class Word(NamedTuple):
    """A token, with what the parser made of it."""

    token: Token
    form: str
    """The form of the grammar that it is a direct part of."""
    is_name: bool
    tight: bool
    """Whether it is a sign with no space on either side, as in `4-5`, `1/36` and `zh-TW`."""

    @property
    def text(self) -> str:
        text = self.token.text
        if self.token.kind == "STRING":
            inner = re.sub(r'(\\.)|"', lambda found: found[1] or '\\"', text[1:-1])
            return f'"{inner}"'
        if self.token.kind in ("DICE", "SIDED"):
            if re.match(r"\d+d(?![\d%{f])", text, re.IGNORECASE) and self.token.kind == "DICE":
                return text.upper()  # as BCDice writes `2D`
            return re.sub(r"^\d*(?:df|[br])", _capital_last, "".join(text.split()).lower())
        return text


def _capital_last(found: re.Match[str]) -> str:
    return found[0][:-1] + found[0][-1].upper()


def words(tokens: list[Token], source: Source) -> list[Word]:
    """The tokens of a declaration that is known to parse."""
    roles: dict[Token, tuple[str, bool]] = {}
    tight_after: set[int] = set()

    def noting(form: str, build: Callable[[lalr_driver.Parts], Any]) -> Any:
        def noted(parts: lalr_driver.Parts) -> Any:
            for symbol, value in parts.items():
                if isinstance(value, Token):
                    roles[value] = form, symbol == "NAME"
            node = build(parts)
            for part in node.arguments if isinstance(node, tree.Call) else (node,):
                match part:
                    case tree.Span(_, low, high) if low and high and low is not high:
                        tight_after.add(low.place.end)
                    case tree.Binary(_, "/", left, tree.Number()) if _is_fraction(left):
                        tight_after.add(left.place.end)
                    case tree.Setting(name=tree.Name(id="language"), values=(tag,)):
                        while isinstance(tag, tree.Binary):  # zh-Hant-TW
                            tight_after.add((tag := tag.left).place.end)
            return node

        return noted

    builders = {form: noting(form, build) for form, build in FORMS.items()}
    lalr_driver.run("declaration", tokens, source, builders)
    return [
        Word(token, *roles[token], before.end in tight_after and token.text in ("-", "/"))
        for before, token in zip([tokens[0], *tokens], tokens[:-1], strict=False)
    ]


def _is_fraction(value: tree.Expression) -> bool:
    while isinstance(value, tree.Unary | tree.Binary) and value.operator in ("-", "/"):
        if isinstance(value, tree.Binary) and not isinstance(value.right, tree.Number):
            return False
        value = value.value if isinstance(value, tree.Unary) else value.left
    return isinstance(value, tree.Number)


def spaced(left: Word, right: Word) -> bool:
    first, second = left.token.text, right.token.text
    if (first[-1], second[0]) == ("[", "[") or (first, second) == ("]", "]]"):
        return True  # or they would read as a variable's brackets
    return not (
        left.tight
        or right.tight
        or first in (*CLOSERS, ".", "~")
        or second in (*CLOSERS.values(), ".", "~", ",", ":")
        or left.form in _PREFIXES
        or left.token.kind == "SIDED"
        or (second == "[" and right.form == "index")
        or right.form in (*_SUFFIXES, "counted_roll")
        or (second == "(" and right.form in _CALLS)
        or (first == "," and left.form == "pattern")
    )
