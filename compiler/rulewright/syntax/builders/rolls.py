"""A DICE token as a roll, in whichever roller's spelling it is written."""

import re
from dataclasses import replace
from typing import Literal

from rulewright.messages import Phrase, Place, fault, say
from rulewright.runtime.notation import TARGET, USUAL_EXPLOSIONS
from rulewright.syntax import tree
from rulewright.syntax.builders.literals import number, whole
from rulewright.syntax.foreign_dice import equivalent

_DICE = re.compile(r"(?P<count>\d*)d(?P<sides>66[ad]$|\d+|%|f|\{.*\}|)(?P<rest>.*)")
_MODIFIER = re.compile(
    rf"(?P<word>rr|ro|r|xo|x|e|!!|!p|cs|cf|df|f|(?=[<>]))(?P<target>{TARGET})?"
    r"|(?P<sized>k[hl]?|q|d[hl]?|p[hl]|min|max|mi|ma|!)(?P<size>\d*)|s[ad]?"
)
_SYNONYMS = {"r": "rr", "e": "x", "f": "df", "": "cs", "cf": "cs", "mi": "min", "ma": "max"}
_KEPT: dict[str, tuple[Literal["highest", "lowest"], bool]] = {
    **dict.fromkeys(("k", "kh", "max"), ("highest", False)),
    **dict.fromkeys(("q", "kl", "min"), ("lowest", False)),
    **dict.fromkeys(("d", "dl", "pl"), ("highest", True)),
    **dict.fromkeys(("dh", "ph"), ("lowest", True)),
}
"""The end that is kept, and whether the number is of those dropped."""
_RESPELLINGS = (
    (r"^(\d*)b(\d+)", r"\1d\2cs"),
    (r"^(\d*)r(\d+)\[(\d+)\]", r"\1d\2x>=\3cs"),
    (r"^(\d*)r(\d+)\[(.+)\]", r"\1d\2x\3cs"),
    (r"^(\d*)r(\d+)(.+)", r"\1d\2x\3cs\3"),
    (r"^(\d*)d66s$", r"\1d66a"),
    (r"^(\d*)d66n$", r"\1d66"),
    (r"^1?d(\d+)[优優][势勢]$", r"2d\1kh1"),
    (r"^1?d(\d+)劣[势勢]$", r"2d\1kl1"),
)
"""BCDice's and SealDice's own forms, as modifiers."""
_ADDING_POOL = re.compile(r"(\d*)a(\d+)((?:[mkq]\d+)*)")


def roll(dice: str, place: Place, count: tree.Expression | None = None) -> tree.Roll:
    found = _DICE.fullmatch(_respelled(dice.lower()))
    assert found, "the grammar's DICE is read by _DICE"
    if digits := found["count"]:
        if count is not None:
            raise fault(say("syntax.two-counts"), place, say("syntax.dice-forms"))
        end = min(place.start + len(digits), place.end)
        count = number(digits, Place(place.source, place.start, end))
    order = found["sides"][2:] if found["sides"] in ("66a", "66d") else ""
    sides = _sides(found["sides"].removesuffix(order) or "6", place)
    written = tree.Roll(place, count, sides, 0, None, order)
    rest = found["rest"]
    while rest:
        modifier = _MODIFIER.match(rest)
        if not (modifier and modifier[0] and (changed := _modified(written, modifier))):
            raise fault(*refusal(dice, place))
        written, rest = changed, rest[modifier.end() :]
    return written


def _respelled(dice: str) -> str:
    if found := _ADDING_POOL.fullmatch(dice):
        given = dict(re.findall(r"([mkq])(\d+)", found[3]))
        again = f"x>={found[2]}" if found[2].strip("0") else ""
        target = f"<={given['q']}" if "q" in given else f">={given.get('k', 8)}"
        return f"{found[1]}d{given.get('m', 10)}{again}cs{target}"
    for pattern, spelling in _RESPELLINGS:
        dice = re.sub(pattern, spelling, dice)
    return dice


def _modified(written: tree.Roll, modifier: re.Match[str]) -> tree.Roll | None:
    """None where the modifier is incomplete, or comes after one that it must come before."""
    if modifier["word"] is None and modifier["sized"] is None:
        return written  # sorting changes nothing that a rule can see
    word = modifier["sized"] or modifier["word"]
    given = modifier["size"] or modifier["target"] or ""
    size = whole(given.lstrip("<=>-") or "1", written.place)
    if word in _KEPT and not (given and word in ("min", "max")):
        end, drops = _KEPT[word]
        is_first = not (written.keep or written.counts)
        return replace(written, keep=(end, size), drops=drops) if is_first else None
    word = _SYNONYMS.get(word, word)
    if word in ("cs", "df"):
        is_due = given and len(written.counts) == (word == "df")
        return replace(written, counts=(*written.counts, given)) if is_due else None
    is_bound = word in ("min", "max")
    if written.counts or written.explosions or (not given if is_bound else written.keep):
        return None
    if word == "!" or (word == "!!" and not given):
        explosions = size if given else USUAL_EXPLOSIONS
        return None if written.modifiers else replace(written, explosions=explosions)
    if given.lstrip("=").isdigit():
        given = str(size)
    return replace(written, modifiers=written.modifiers + word + given)


def refusal(dice: str, place: Place) -> tuple[Phrase, Place, Phrase]:
    found = equivalent(place)
    hint = found[1] if found else say("syntax.dice-modifiers")
    return say("syntax.bad-dice", found=dice[:40]), place, hint


def _sides(sides: str, place: Place) -> int | Literal["%", "F", "66"] | tuple[int, ...]:
    match sides:
        case "%" | "66":
            return sides
        case "f":
            return "F"
        case _ if sides.isdigit():
            return whole(sides, place)
    faces = sides[1:-1].replace(" ", "").removesuffix(",").split(",")
    if re.search(r"\d +\d", sides) or not all(re.fullmatch(r"[-+]?[0-9]+", f) for f in faces):
        raise fault(say("syntax.faces"), place)
    return tuple(whole(face, place) for face in faces)
