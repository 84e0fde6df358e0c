"""The language's built-in functions, where Python has none that does the same."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter
from typing import Any, NoReturn, TypeVar

from rulewright.runtime.errors import MOST_STEPS, RuleError, too_large
from rulewright.runtime.values import Item, TaggedDie, tags_of

T = TypeVar("T")
Exact = TypeVar("Exact", int, int | Fraction)
Pool = tuple[int, ...]
_SHORT = 60  # a collection that is quicker to search again and again than to count

# Python's own, with the types that a checker cannot work out for a mix of `int` and `Fraction`.
exact_abs: Callable[..., int | Fraction] = abs
exact_max: Callable[..., int | Fraction] = max
exact_min: Callable[..., int | Fraction] = min
exact_sum: Callable[..., int | Fraction] = sum
round_down: Callable[[int | Fraction], int] = math.floor
round_up: Callable[[int | Fraction], int] = math.ceil
round_toward_zero: Callable[[int | Fraction], int] = math.trunc


class LazyPile(tuple[Any, ...]):
    """A pile that a search has shuffled, and whose order it decides only as it is looked at."""

    __slots__ = ()

    def scores(self, score: Callable[[Any], Any]) -> Iterator[Any]:
        """The score of each card, in any order."""
        raise NotImplementedError

    def less(self, wanted: Sequence[Any]) -> tuple[Any, ...]:
        """As `without`."""
        raise NotImplementedError


def scores(pile: Sequence[T], key: Callable[[T], Any]) -> Iterator[Any]:
    """For a use that cannot tell their order."""
    return pile.scores(key) if isinstance(pile, LazyPile) else map(key, pile)


def piled(pile: tuple[T, ...], below: tuple[T, ...]) -> tuple[T, ...]:
    """Unlike unpacking them, this looks at no card."""
    return pile + below


def nonzero(divisor: Exact, where: str) -> Exact:
    if not divisor:
        raise RuleError("division-by-zero", where)
    return divisor


def divide_up(top: int, bottom: int) -> int:
    return -(-top // bottom)


def divide_toward_zero(top: int, bottom: int) -> int:
    return top // bottom if (top < 0) == (bottom < 0) else -(-top // bottom)


def divide_nearest(top: int, bottom: int) -> int:
    """Halves go away from zero, where Python's `round` sends them to the even side."""
    size = (2 * abs(top) + abs(bottom)) // (2 * abs(bottom))
    return size if (top < 0) == (bottom < 0) else -size


def nearest(number: int | Fraction) -> int:
    return divide_nearest(number.numerator, number.denominator)


def numbers(low: int, high: int, where: str) -> range:
    if high - low >= MOST_STEPS:
        raise too_large(MOST_STEPS, where)
    return range(low, high + 1)


def between(value: Any, low: Any, high: Any) -> bool:
    return bool((low is None or low <= value) and (high is None or value <= high))


def count(pool: Pool, low: int | Fraction | None, high: int | Fraction | None) -> int:
    return len([die for die in pool if between(die, low, high)])


def clamp(number: Exact, low: Exact | None, high: Exact | None) -> Exact:
    if high is not None and number > high:
        number = high
    return low if low is not None and number < low else number


exact_clamp: Callable[..., int | Fraction] = clamp


def look_up(rows: Sequence[tuple[float, float, T]], key: int) -> tuple[float, float, T] | None:
    """In a long table whose rows are (low, high, result), in order."""
    after = bisect_right(rows, key, key=itemgetter(0))
    return rows[after - 1] if after and key <= rows[after - 1][1] else None


def nothing(where: str) -> NoReturn:
    """What follows the `or` after a value that must not be none or empty."""
    raise RuleError("nothing there", where)


def of_kind(thing: Any, kind: type[T], where: str) -> T:
    """A thing that is used as one of a kind that extends the kind it was known to be."""
    if isinstance(thing, kind):
        return thing
    raise RuleError("other kind", where, {"who": thing.label, "kind": vars(kind)["_label"]})


def first(values: Iterable[T], where: str) -> T:
    for value in values:
        return value
    return nothing(where)


def distinct(values: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(values))


def without(collection: Iterable[T], unwanted: Iterable[object]) -> tuple[T, ...]:
    """The collection less one copy of each unwanted element that it holds."""
    rest = list(collection)
    if len(rest) < _SHORT:
        for value in unwanted:
            if value in rest:
                rest.remove(value)
        return tuple(rest)
    owed, kept = Counter(unwanted), []
    for value in rest:
        if owed.get(value):
            owed[value] -= 1
        else:
            kept.append(value)
    return tuple(kept)


def shift(items: Sequence[T], rank: int) -> T:
    return items[min(max(rank, 1), len(items)) - 1]


def highest(pool: Pool, keep: int) -> Pool:
    return tuple(sorted(pool, reverse=True)[: max(keep, 0)])


def lowest(pool: Pool, keep: int) -> Pool:
    return tuple(sorted(pool)[: max(keep, 0)])


def no_dice(where: str) -> NoReturn:
    raise RuleError("empty-pool", where)


@lru_cache(maxsize=1024)
def with_tags(face: int, tags: tuple[Item, ...]) -> int:
    die = TaggedDie(face)
    die.tags = tuple(sorted(set(tags), key=lambda tag: (type(tag).__name__, tag.rank)))
    return die if die.tags else int(face)


def tagged(pool: Pool, tag: Item) -> Pool:
    dice = []
    for die in pool:  # a pool is too short for a comprehension to repay what it costs to start
        dice.append(with_tags(die, (*die.tags, tag) if type(die) is TaggedDie else (tag,)))
    return tuple(dice)


def having(pool: Pool, tag: Item) -> Pool:
    dice = []
    for die in pool:
        if type(die) is TaggedDie and tag in die.tags:
            dice.append(die)
    return tuple(dice)


def lacking(pool: Pool, tag: Item) -> Pool:
    dice = []
    for die in pool:
        if type(die) is not TaggedDie or tag not in die.tags:
            dice.append(die)
    return tuple(dice)


def without_dice(pool: Pool, unwanted: Pool) -> Pool:
    """As `without`, but a bonus 6 is not the same die as a plain 6."""
    dice = without([(die, tags_of(die)) for die in pool], [(die, tags_of(die)) for die in unwanted])
    return tuple([die for die, _ in dice])
