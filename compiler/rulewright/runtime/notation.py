"""Dice as values. One is held as its notation, such as `2d6+1`, and rolled wherever it is used."""

import random
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rulewright.runtime.dice import Die, Modifiers
from rulewright.runtime.errors import MOST_DICE, RuleError, out_of_range, too_large
from rulewright.runtime.operations import Pool, between, highest, lowest

Dice: TypeAlias = str

MOST_FACES = 100_000  # on one die
MOST_EXPLOSIONS = 100  # of one die
USUAL_EXPLOSIONS = 9  # for a bare `!`
_MOST_TERMS = 20  # sorts of dice in one value

TARGET = r"(?:[<>]=?|=)-?[0-9]+|[0-9]+"
_DIE = re.compile(
    r"d(?P<sides>[0-9]{1,6}|%|F|\{[-,0-9]+\})(?:(?<=d66)(?P<order>[ad])|!(?P<times>[0-9]{0,3})"
    rf"|(?P<explosion>!!|!p|xo|x)(?P<target>{TARGET})?|(?P<rerolls>(?:r[ro](?:{TARGET})?)*)"
    r"(?:min(?P<least>[0-9]+))?(?:max(?P<most>[0-9]+))?)"
)
_TERM = re.compile(
    r"\+(?P<count>[0-9]{0,5})(?P<die>d(?:\{[-,0-9]+\}|[<=>]-|[^-+k]){1,200})"
    r"(?P<keep>k[hl][0-9]{1,5})?|(?P<bonus>[-+][0-9]{1,100})(?![0-9d])"
)
NAMED_FACES = {
    "%": tuple(range(1, 101)),
    "F": (-1, 0, 1),
    "66": tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)),
}


class Term(NamedTuple):
    """Dice of one shape: the `4d6kh3` of `4d6kh3+1`."""

    number: int
    die: str
    keep: str = ""


def ends_of(target: str) -> tuple[int | None, int | None]:
    """The least and the greatest number that meet a target such as `>=8`, `<3` or `1`."""
    number = int(target.lstrip("<=>"))
    strict = "=" not in target
    if target[0] == "<":
        return None, number - strict
    return (number + strict, None) if target[0] == ">" else (number, number)


class NoSuchFaces(ValueError):
    """A modifier picks out none of a die's faces, or all."""


def _meeting(faces: Sequence[int], *targets: str) -> frozenset[int]:
    met = [{face for face in faces if between(face, *ends)} for ends in map(ends_of, targets)]
    if not all(met) or set(faces) == set().union(*met):
        raise NoSuchFaces
    return frozenset().union(*met)


def _modifiers(found: re.Match[str], faces: Sequence[int]) -> Modifiers:
    if found["order"]:
        return Modifiers(order=1 if found["order"] == "a" else -1)
    if sort := found["explosion"]:
        exploding = _meeting(faces, found["target"] or f"={max(faces)}")
        return Modifiers(exploding=exploding, penalty=int(sort == "!p"), apart="x" in sort)
    rerolls = dict.fromkeys(re.findall(r"r([ro])([^r]*)", found["rerolls"] or ""))
    if len(sorts := {sort for sort, _ in rerolls}) > 1:
        raise ValueError(found[0])
    targets = [target or f"={min(faces)}" for _, target in rerolls]
    least, most = (int(end) if end else None for end in (found["least"], found["most"]))
    if (least is not None and least > max(faces)) or (most is not None and most < min(faces)):
        raise NoSuchFaces
    return Modifiers(_meeting(faces, *targets), "o" in sorts, least, most)


@lru_cache(maxsize=64)
def die_named(notation: str) -> Die:
    """Raises `ValueError` for what is no die."""
    if not (found := _DIE.fullmatch(notation)):
        raise ValueError(notation)
    sides, times = found["sides"], found["times"]
    if sides in NAMED_FACES:
        faces: tuple[int, ...] | range = NAMED_FACES[sides]
    elif sides.isdigit():
        faces = range(1, int(sides) + 1)
    else:
        faces = tuple(map(int, sides[1:-1].split(",")))
    explosions = 0
    if times is not None or found["explosion"]:
        explosions = 1 if found["explosion"] == "xo" else int(times or USUAL_EXPLOSIONS)
    if not 1 <= len(faces) <= MOST_FACES or explosions > MOST_EXPLOSIONS:
        raise ValueError(notation)
    if sides == "66" and (found["explosion"] or found["rerolls"]):
        raise ValueError(notation)
    return Die("d66" if sides == "66" else notation, faces, explosions, _modifiers(found, faces))


@lru_cache(maxsize=1024)
def terms_of(dice: Dice) -> tuple[tuple[Term, ...], int]:
    """The dice, and the number that is added to them."""
    rest = dice if dice.startswith("-") else f"+{dice}"
    terms: list[Term] = []
    bonus = 0
    try:
        while rest:
            if not (found := _TERM.match(rest)) or len(terms) > _MOST_TERMS:
                raise ValueError(dice)
            if found["bonus"]:
                bonus += int(found["bonus"])
            else:
                die_named(found["die"])
                terms.append(Term(int(found["count"] or 1), found["die"], found["keep"] or ""))
            rest = rest[found.end() :]
    except ValueError:
        raise RuleError("not dice", "", {"value": repr(dice[:40])}) from None
    return tuple(terms), bonus


def is_dice(value: object) -> bool:
    try:
        return isinstance(value, str) and bool(terms_of(value))
    except RuleError:
        return False


def notation_of(terms: tuple[Term, ...], bonus: int, where: str = "") -> Dice:
    """One spelling for all that roll the same: like dice together, and the biggest first."""
    numbers: dict[str, int] = {}
    for term in terms:
        if not term.keep:
            numbers[term.die] = numbers.get(term.die, 0) + term.number
    merged = [*(Term(n, die) for die, n in numbers.items()), *(term for term in terms if term.keep)]
    merged = [term for term in merged if term.number > 0]
    if len(merged) > _MOST_TERMS:
        raise too_large(_MOST_TERMS, where)
    if sum(term.number for term in merged) > MOST_DICE:
        raise too_large(MOST_DICE, where)
    merged.sort(key=lambda term: (-die_named(term.die).top, term))
    dice = "+".join(f"{number if number > 1 else ''}{die}{keep}" for number, die, keep in merged)
    return f"{dice}{bonus:+}".lstrip("+") if bonus or not dice else dice


def dice_of(number: int, sides: int, where: str = "") -> Dice:
    if not 1 <= sides <= MOST_FACES:
        raise out_of_range("sides", sides, f"1~{MOST_FACES}", where)
    die = "d066" if sides == 66 else f"d{sides}"  # `d66` is two d6, read as tens and ones
    return notation_of((Term(number, die),), 0, where)


def combined(dice: Dice | int, more: Dice | int, where: str = "") -> Dice:
    (terms, bonus), (others, extra) = terms_of(str(dice)), terms_of(str(more))
    return notation_of(terms + others, bonus + extra, where)


def most_sides(dice: Dice) -> int:
    """Of its biggest die, or 0 if it is only a number."""
    return max((len(die_named(term.die).faces) for term in terms_of(dice)[0]), default=0)


def throw(dice: Dice, rng: random.Random | None) -> Pool:
    """What is added counts as part of the highest die, so the pool's sum is the total."""
    terms, bonus = terms_of(dice)
    pool: Pool = ()
    for number, die, keep in terms:
        faces = die_named(die).roll(number, rng)
        pool += (highest if keep[1] == "h" else lowest)(faces, int(keep[2:])) if keep else faces
    if not bonus:
        return pool
    best, *others = sorted(pool, reverse=True) or [0]
    return (best + bonus, *others)
