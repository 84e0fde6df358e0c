"""What single tokens mean: names, numbers, and text with its `{…}`."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import groupby

from rulewright import limits
from rulewright.messages import Place, fault, say
from rulewright.syntax import tree
from rulewright.syntax.lexer import Token

_BRACES = re.compile(r"\{\{|\}\}|\{((?:[^{}]|\{[^{}]*\})*+)\}|[{}]")
_MEASURE = re.compile(r"(?<!\{)\{[1１]\s*([^\W\da-zA-Z_]+)\}")


def name(token: Token, within: Place) -> tree.Name:
    return tree.Name(Place(within.source, token.start, token.end), token.text)


def number(digits: str, place: Place) -> tree.Number:
    if "." not in digits:
        return tree.Number(place, whole(digits, place), digits)
    value = Fraction(whole(digits.replace(".", ""), place), 10 ** len(digits.partition(".")[2]))
    return tree.Number(place, value.numerator if value.denominator == 1 else value, digits)


def whole(digits: str, place: Place) -> int:
    if len(digits) > limits.DIGITS:
        raise fault(say("too-large.written-digits", most=limits.DIGITS), place)
    return int(digits)


def without_measure(words: str, keeps_words: bool = False) -> tuple[str, str]:
    """A label such as `硬币{1枚}` as its name, and the word that it is counted with."""
    found = _MEASURE.search(words)
    if found is None:
        return words, ""
    return _MEASURE.sub(r"1\1" if keeps_words else "", words).strip(), found[1]


def text(
    words: str, place: Place, expression: Callable[[str, Place], tree.Expression]
) -> tree.Text:
    """`words` came from `place`, perhaps through escapes or a file format's own quoting."""
    if "{" not in words and "}" not in words:
        return tree.Text(place, (unicodedata.normalize("NFC", words),) if words else ())
    words, measure = without_measure(words)
    parts: list[str | tree.Hole] = []
    done, searched = 0, place.start
    for brace in _BRACES.finditer(words):
        parts.append(words[done : brace.start()])
        done = brace.end()
        start = place.source.text.find(brace[0], searched, place.end)
        if start < 0:
            here, searched = place, place.end
        else:
            here = Place(place.source, start, searched := start + len(brace[0]))
        if brace[0] in ("{{", "}}", "}"):
            parts.append(brace[0][0])
        elif brace[1] is None:
            raise fault(say("syntax.lone-brace"), here, say("syntax.double-brace"))
        elif not brace[1].strip():
            raise fault(say("syntax.empty-braces"), here, say("syntax.double-brace"))
        else:
            parts.append(tree.Hole(here, brace[1], expression(brace[1], here)))
    return tree.Text(place, joined([*parts, words[done:]]), measure=measure)


def joined(parts: Iterable[str | tree.Hole]) -> tuple[str | tree.Hole, ...]:
    """With each run of words as one string."""
    found: list[str | tree.Hole] = []
    for is_words, run in groupby(filter(None, parts), lambda part: isinstance(part, str)):
        if is_words:
            found.append(unicodedata.normalize("NFC", "".join(map(str, run))))
        else:
            found += run
    return tuple(found)
