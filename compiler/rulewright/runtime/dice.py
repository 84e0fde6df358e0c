"""Dice, and the sources of chance that roll them.

Every roll is made from `random()` alone: that is the one method whose sequence Python promises to
keep, so a seed gives the same rolls on every version.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import product
from math import floor
from typing import NamedTuple

from rulewright.runtime.errors import MOST_DICE, RuleError, out_of_range, span_text, too_large
from rulewright.runtime.operations import Pool, T, between, clamp, nothing, with_tags
from rulewright.runtime.values import tags_of

# A roll with at most this many outcomes is drawn whole from a table of them. Changing the number
# changes what seeds roll.
_TABULATED = 7776
_HASH = blake2b(digest_size=16)  # quicker to copy than to make
_SIX = (1, 2, 3, 4, 5, 6)
_TRIES = 100  # at rolling a die again, before it is given one of the faces that it may keep


class Modifiers(NamedTuple):
    """What is done to each die of a roll, besides exploding on its highest face."""

    rerolled: frozenset[int] = frozenset()
    once: bool = False
    """The second face stands, whatever it is."""
    least: int | None = None
    most: int | None = None
    exploding: frozenset[int] = frozenset()
    """The faces that explode, in place of the highest."""
    penalty: int = 0
    """Taken off each explosion."""
    apart: bool = False
    """Each explosion joins the pool as a die of its own."""
    order: int = 0
    """For a d66: 1 where the lower die is the tens, and -1 where the higher is."""

    def counted(self, face: int) -> int:
        """What a face that stands counts as."""
        if self.order:
            tens, ones = sorted(divmod(face, 10))[:: self.order]
            return 10 * tens + ones
        return clamp(face, self.least, self.most)


UNMODIFIED = Modifiers()


class Die:
    __slots__ = ("_rolls", "explosions", "faces", "is_plain", "modifiers", "notation", "top")

    def __init__(
        self,
        notation: str,
        faces: Iterable[int],
        explosions: int = 0,
        modifiers: Modifiers = UNMODIFIED,
    ) -> None:
        self.notation = notation
        self.faces = tuple(faces)
        self.top = max(self.faces)
        self.explosions = explosions
        self.modifiers = modifiers
        self.is_plain = not explosions and modifiers == UNMODIFIED
        """It is thrown once, and counts as it falls."""
        self._rolls: dict[int, tuple[Pool, ...]] = {}

    def roll(self, count: int, rng: random.Random | None) -> Pool:
        if rng is not None and type(rng) is not random.Random and isinstance(rng, DiceSource):
            return rng.roll(self, count)
        if rolls := self._rolls.get(count):  # `throw` would do this too, a call later
            return rolls[floor((rng or random).random() * len(rolls))]
        return self.throw(count, (rng or random).random)

    def reroll(self, pool: Pool, rng: random.Random | None) -> Pool:
        count = len(pool)
        faces = rng.reroll(self, count) if isinstance(rng, DiceSource) else self.roll(count, rng)
        return tuple(map(with_tags, faces, map(tags_of, pool)))

    def throw(self, count: int, draw: Callable[[], float]) -> Pool:
        if rolls := self._rolls.get(count):
            return rolls[int(draw() * len(rolls))]
        faces, sides = self.faces, len(self.faces)
        if not self.is_plain:
            return self.read(count, lambda faces: faces[int(draw() * len(faces))])
        if 0 < count < 13 and sides**count <= _TABULATED:
            self._rolls[count] = tuple(product(faces, repeat=count))
            return self.throw(count, draw)
        return tuple([faces[int(draw() * sides)] for _ in _dice(count)])

    def read(self, count: int, next_face: Callable[[Pool], int], tries: int = _TRIES) -> Pool:
        """Roll face by face, as at the table. `next_face` is told what the die in hand can show.

        `tries` makes no difference to the odds. With 0, there are fewest ways to roll.
        """
        pool: list[int] = []
        modifiers = self.modifiers
        exploding = modifiers.exploding or (self.top,)
        for _ in _dice(count):
            if self.notation == "d66":
                pool.append(modifiers.counted(10 * next_face(_SIX) + next_face(_SIX)))
                continue
            face = self._standing(next_face, tries) if modifiers.rerolled else next_face(self.faces)
            pool.append(modifiers.counted(face))
            for _ in range(self.explosions):
                if face not in exploding:
                    break
                face = next_face(self.faces)
                if modifiers.apart:
                    pool.append(face)
                else:
                    pool[-1] += face - modifiers.penalty
        return tuple(pool)

    def _standing(self, next_face: Callable[[Pool], int], tries: int) -> int:
        rerolled, once = self.modifiers.rerolled, self.modifiers.once
        for _ in range(1 if once else tries):
            if (face := next_face(self.faces)) not in rerolled:
                return face
        return next_face(self.faces if once else _faces_left(self))


@lru_cache(maxsize=64)
def _faces_left(die: Die) -> Pool:
    return tuple([face for face in die.faces if face not in die.modifiers.rerolled])


def _dice(count: int) -> range:
    if count > MOST_DICE:
        raise too_large(MOST_DICE)
    return range(count)


class DiceSource(random.Random):
    """A source of chance that knows about dice. Subclasses force them, or try every one.

    This one is a 128-bit linear congruential generator, read from its top bits. Its whole state is
    `position`, so an action can be undone, and a game saved, at no cost.
    """

    __slots__ = ("position",)

    def __init__(self, seed: object = None) -> None:
        self.start_from(seed)

    def start_from(self, seed: object) -> None:
        if seed is None:
            self.position = random.SystemRandom().getrandbits(128)
        else:
            hashed = _HASH.copy()
            hashed.update(str(seed).encode())
            self.position = int.from_bytes(hashed.digest())

    def random(self) -> float:
        stepped = self.position * 0x2360ED051FC65DA44385DF649FCCF645 + 1
        self.position = position = stepped & 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF
        return (position >> 75) * 2.0**-53

    def roll(self, die: Die, count: int) -> Pool:
        if rolls := die._rolls.get(count):
            return rolls[floor(self.random() * len(rolls))]
        return die.throw(count, self.random)

    def reroll(self, die: Die, count: int) -> Pool:
        """A roll whose order matters, since each face goes to a die with tags of its own."""
        return self.roll(die, count)

    def below(self, count: int) -> int:
        """One of 0 to `count` - 1, for chance that is no die: a pick, or a step of a shuffle."""
        return floor(self.random() * count)

    def in_any_order(self, pile: Sequence[T]) -> tuple[T, ...]:
        cards = list(pile)
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return tuple(cards)

    def variable(self, rule: str, name: str, low: int | None, high: int | None) -> int | None:
        """The value of a ⦗N⦘ that the caller left out, if there is anybody to ask."""
        return None


def pick(choices: Sequence[T], rng: random.Random | None, where: str) -> T:
    count = len(choices or nothing(where))
    if isinstance(rng, DiceSource):
        return choices[rng.below(count)]
    return choices[int((rng.random() if rng else random.random()) * count)]


def shuffled(pile: Sequence[T], rng: DiceSource) -> tuple[T, ...]:
    return rng.in_any_order(pile) if len(pile) > 1 else tuple(pile)


def variable(
    given: int | None,
    address: str,
    low: int | None,
    high: int | None,
    rng: random.Random | None,
    where: str,
) -> int:
    """The ⦗N⦘ at `rule.N1`: as given, or else as the source of the dice supplies it."""
    if given is None and isinstance(rng, DiceSource):
        rule, _, name = address.partition(".")
        given = rng.variable(rule, name, low, high)
    if given is None:
        raise RuleError("missing-variable", where, {"name": address, "legal": span_text(low, high)})
    if not fits(given, low, high):
        raise out_of_range(address, given, span_text(low, high), where)
    return given


def fits(value: object, low: int | None, high: int | None) -> bool:
    """Whether this is a whole number in a range, whose ends may be open."""
    if isinstance(value, bool) or not isinstance(value, int):
        return False
    return between(value, low, high)
