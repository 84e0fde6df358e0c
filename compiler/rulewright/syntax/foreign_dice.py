"""Other rollers' dice notation: how to write what is refused, and what they read differently."""

import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

from rulewright.messages import Phrase, Place, say
from rulewright.syntax.foreign_forms import ways_to_write
from rulewright.syntax.spelling import plain

_Spelling: TypeAlias = str | Callable[[re.Match[str]], str]
_DICE = r"(?P<dice>\d*d(?:\d+|%|f))"
_TARGET = r"(?P<sign>[<>]=?|=?)(?P<number>\d{1,9})"
POOL_COMPARED = (
    r"(?P<dice>(?P<count>\d+)d(?P<sides>\d+))(?P<more>(?:r[ro]?|x)\d+)?"
    r" ?(?P<sign>[<>]=?) ?(?P<number>\d{1,9})\b"
)
_REACH = 80  # characters on either side of a fault that are searched


def _span(found: re.Match[str], inclusive: bool = False) -> str:
    """A comparison as a range: `>=8` is `8+`."""
    sign, number = found["sign"], int(found["number"])
    strict = sign in ("<", ">") and not inclusive
    return {">": f"{number + strict}+", "<": f"{number - strict}-"}.get(sign[:1], str(number))


def _filled(found: re.Match[str], spelling: _Spelling) -> str:
    """In a template, `{span}` stands for the target as a range."""
    if callable(spelling):
        return spelling(found)
    return found.expand(spelling).replace("{span}", _span(found) if "{span}" in spelling else "")


def _tens_die(found: re.Match[str]) -> str:
    """Call of Cthulhu's bonus and penalty dice. The odds are those of reading 00 and 0 as 100."""
    end = "lowest" if found["letter"].lower() == "b" else "highest"
    return f"10 * {end}({int(found['extra'] or 1) + 1}d10) - 10 + d10"


def _one_more(found: re.Match[str]) -> str:
    die = found["dice"].lstrip("0123456789")
    return f"r + (if count(r, {_span(found)}) > 0 then {die} else 0)"


def _best_of(found: re.Match[str]) -> str:
    rolls, best = found["rolls"].replace(",", ", "), found["end"].lower() != "l"
    if found["kept"] in ("", "1"):
        return f"{'max' if best else 'min'}({rolls})"
    order = f"reversed(sorted([{rolls}]))" if best else f"sorted([{rolls}])"
    return f"sum(top({order}, {found['kept']}))"


def _counted(found: re.Match[str]) -> str:
    pools = re.sub("[bB]", "d", found["pools"]).split("+")
    joined = pools[0]
    for pool in pools[1:]:
        joined = f"join({joined}, {pool})"
    return f"count({joined}, {_span(found) if found['number'] else '…'})"


_EQUIVALENTS: tuple[tuple[str, *tuple[_Spelling, ...]], ...] = (
    (r"^ *[/.!。](?:roll|gmroll|gr|rh|r) +(.+)", r"\1"),
    (r"(\d+)b(\d+)<>(\d+)", r"\1 - count(\1d\2, \3)"),
    (rf"(?P<pools>\d+b\d+(?:\+\d+b\d+)*)(?: *{_TARGET})?", _counted),
    (r"(\d+)u(\d+)\[(\d+)\]", r"highest(\1d\2!!>=\3)", r"\1d\2!!>=\3"),
    (r"(\d+)r(\d+)\b", r"\1R\2>=5", r"count(\1d\2x>=5, 5+)"),
    (r"\d+(?:c\d+(?:m\d+)?|dx\d*)\b", "while left > 0, at most 20 times:"),
    (r"(?P<letter>[bp])(?P<extra>\d?)\b", _tens_die),
    (r"f\b", "4dF"),
    (r"d(?![\w(%{])", "d6", "d100"),
    (r"s(\d*d\d+)\b", r"let roll = \1, secret"),
    (r"choice\[(.+,.+)\]", r"pick([\1])"),
    (r"^c(\(.+\))$", r"\1"),
    (r"(\d*d\d+/\d+)[uc]\b", r"ceil(\1)"),
    (r"(\d*d\d+/\d+)f\b", r"floor(\1)"),
    (r"(\d*d\d+/\d+)r\b", r"floor(\1 + 1/2)"),
    (r"(\d*d\d+) *// *(\d+)", r"floor(\1 / \2)"),
    (r"(\d*d\d+) *% *(\d+)", r"mod(\1, \2)"),
    (r"[{(\[](?P<rolls>[^{}()]+,[^{}()]+)[})\]]k(?P<end>[hl]?)(?P<kept>\d*)", _best_of),
    (rf"\{{(?P<dice>\d*d\d+!*)\}}{_TARGET}", lambda at: f"count({at[1]}, {_span(at, True)})"),
    (rf"{_DICE}=(\d+)", r"\1 == \2", r"count(\1, \2)"),
    (rf"{_DICE}even", r"count(n for n in \1 if mod(n, 2) == 0)"),
    (rf"{_DICE}odd", r"count(n for n in \1 if mod(n, 2) == 1)"),
    (rf"{_DICE}ms(?:>=?|=)?(\d+)", r"\1 - \2"),
    (rf"{_DICE}ms<=?(\d+)", r"\2 - \1"),
    (rf"{_DICE}k{_TARGET}", r"sum(n for n in \1 if n is {span})"),
    (rf"{_DICE}p{_TARGET}", r"sum(n for n in \1 if n is not {span})"),
    (rf"{_DICE}sf{_TARGET}", r"sum(if n is {span} then -n else n for n in \1)"),
    (rf"{_DICE}df{_TARGET}", r"sum(if n is {span} then -1 else n for n in \1)"),
    (rf"{_DICE}ra{_TARGET}", r"let r = \1", _one_more),
    (rf"{_DICE}mt?\d*\b", r"let r = \1", "count(n for n in distinct(r) if count(r, n) >= 2)"),
    (rf"{_DICE}ro?l1", r"let r = \1", "join(highest(r, size(r) - 1), reroll(lowest(r)))"),
    (rf"{_DICE}c[sf](?:[<>]=?|=)?(?![\d<>=])", r"count(\1, 8+)", r"count(\1, target+)"),
    (rf"{_DICE}r[ro]?[<>]=?(?=[^\d=])", r"sum(if n < low then … else n for n in \1)"),
    (r"(\d*d\d+[xe][\d<>=]*)[dp][hl]?\d*", r"let r = \1", "highest(r, size(r) - 1)"),
    (r"(\d*d\d+(?:[-+]\d+)?) *\[[^\W\d][^][]*\]", r"\1"),
)  # fmt: skip
"""A pattern, and the ways to write it here."""


def equivalent(place: Place) -> tuple[Place, Phrase] | None:
    """The foreign notation that a fault is in, and how to write it here."""
    line = place.source.line(place.line)
    column = place.column - 1
    left = max(column - _REACH, 0)
    near, start = plain(line[left : column + _REACH]), place.start - column + left
    for pattern, *spellings in _EQUIVALENTS:
        for found in re.finditer(rf"(?<![\w.]){pattern}", near, re.IGNORECASE):
            if found.start() <= column - left < found.end():
                hint = ways_to_write(*(_filled(found, spelling) for spelling in spellings))
                return Place(place.source, start + found.start(), start + found.end()), hint
    return None


_AMBIGUOUS = (
    (rf"{_DICE}!(?P<most>\d+)", "dice-reading.cap", r"\1x\2"),
    (rf"{_DICE}!([<>])=?(\d+)", "dice-reading.explosion-compared", r"\1x\2=\3"),
    (rf"{_DICE}!((?:k[hl]?|d[hl]?)\d*)", "dice-reading.compound", r"\1x\2"),
    (rf"{_DICE}!!(?=[<>]){_TARGET}", "dice-reading.compound-target", r"count(\1!, {span})"),
    (rf"{_DICE}r(?![ro])((?:[<>=]-?|\d)*)", "dice-reading.until", r"\1ro\2"),
    (r"(\d*d\d+(?:ro?|!!|!p|(?=[<>]\d+f))[<>])(?P<number>\d+)", "dice-reading.strict", r"\1=\2"),
    (rf"{_DICE}x(?P<number>\d+)\b", "dice-reading.times", r"\1 * \2"),
    (r"(1?d\d+)c[sf][\d<>=]+", "dice-reading.critical", r"\1"),
    (rf"{_DICE}k(\d+)", "dice-reading.keep", r"sum(n for n in \1 if n == \2)"),
    (rf"{_DICE}k(?=[<>]\d){_TARGET}", "dice-reading.keep", r"sum(n for n in \1 if n is {span})"),
    (r"\d+d(?![\w(%{])", "dice-reading.no-sides", r"\g<0>100"),
    (r"(\d*)d66\b", "dice-reading.d66", r"\1d(66)"),
)  # fmt: skip
"""A pattern, the note on it, and how to write the other reading. Named groups fill the note."""


def other_readings(expression: str) -> Iterator[Phrase]:
    """A note on each roll that some other roller would take to mean something else."""
    text = re.sub(r'"[^"]*"', "", plain(expression)).lower().strip()
    for found in re.finditer(rf"(?<![\w.]){POOL_COMPARED}", text):
        is_plainly_a_sum = " " in found[0] and found[0] != text
        if not is_plainly_a_sum and (note := sum_compared(found)):
            yield note
    for pattern, key, spelling in _AMBIGUOUS:
        for found in re.finditer(rf"(?<![\w.]){pattern}", text):
            yield say(key, found=found[0], other=_filled(found, spelling), **found.groupdict())


def sum_compared(found: re.Match[str]) -> Phrase | None:
    """For `5d10>=8`, if one die could meet the target alone."""
    if int(found["count"][:9]) < 2 or int(found["number"]) > int(found["sides"][:9]):
        return None
    counted = f"count({found['dice']}{found['more'] or ''}, {_span(found, True)})"
    return say("dice-reading.sum", found=found[0], other=counted)
