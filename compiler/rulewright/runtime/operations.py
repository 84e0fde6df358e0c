"""The language's built-in functions, where Python has none that does the same."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import itemgetter
from typing import Any, NoReturn, TypeVar

from rulewright.runtime.errors import MOST_STEPS, RuleError, too_large
from rulewright.runtime.values import Item, TaggedDie, tags_of

T = TypeVar("T")
Exact = TypeVar("Exact", int, int | Fraction)
Pool = tuple[int, ...]


def nonzero(divisor: Exact, where: str) -> Exact:
    if not divisor:
        raise RuleError("division-by-zero", where)
    return divisor


def nearest(number: int | Fraction) -> int:
    """Halves go away from zero, where Python's `round` sends them to the even side."""
    return (2 * number + 1) // 2 if number >= 0 else -((1 - 2 * number) // 2)


def numbers(low: int, high: int, where: str) -> range:
    if high - low >= MOST_STEPS:
        raise too_large(MOST_STEPS, where)
    return range(low, high + 1)


def between(value: Any, low: Any, high: Any) -> bool:
    return bool((low is None or low <= value) and (high is None or value <= high))


def count(pool: Pool, low: int | Fraction | None, high: int | Fraction | None) -> int:
    return len([die for die in pool if between(die, low, high)])


def clamp(number: Exact, low: Exact | None, high: Exact | None) -> Exact:
    number = number if high is None else min(number, high)
    return number if low is None else max(number, low)


def look_up(rows: Sequence[tuple[float, float, T]], key: int) -> tuple[float, float, T] | None:
    """In a long table whose rows are (low, high, result), in order."""
    after = bisect_right(rows, key, key=itemgetter(0))
    return rows[after - 1] if after and key <= rows[after - 1][1] else None


def nothing(where: str) -> NoReturn:
    """What follows the `or` after a value that must not be none or empty."""
    raise RuleError("nothing there", where)


def first(values: Iterable[T], where: str) -> T:
    for value in values:
        return value
    return nothing(where)


def distinct(values: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(values))


def without(collection: Iterable[T], unwanted: Iterable[object]) -> tuple[T, ...]:
    """The collection less one copy of each unwanted element that it holds."""
    rest = list(collection)
    for each in unwanted:
        if each in rest:
            rest.remove(each)
    return tuple(rest)


def shift(items: Sequence[T], rank: int) -> T:
    return items[min(max(rank, 1), len(items)) - 1]


def highest(pool: Pool, keep: int) -> Pool:
    return tuple(sorted(pool, reverse=True)[: max(keep, 0)])


def lowest(pool: Pool, keep: int) -> Pool:
    return tuple(sorted(pool)[: max(keep, 0)])


def no_dice(where: str) -> NoReturn:
    raise RuleError("empty-pool", where)


def with_tags(face: int, tags: Iterable[Item]) -> int:
    die = TaggedDie(face)
    die.tags = tuple(sorted(set(tags), key=lambda tag: (type(tag).__name__, tag.rank)))
    return die if die.tags else int(face)


def tagged(pool: Pool, tag: Item) -> Pool:
    return tuple([with_tags(die, (*tags_of(die), tag)) for die in pool])


def having(pool: Pool, tag: Item) -> Pool:
    return tuple([die for die in pool if tag in tags_of(die)])


def lacking(pool: Pool, tag: Item) -> Pool:
    return tuple([die for die in pool if tag not in tags_of(die)])


def without_dice(pool: Pool, unwanted: Pool) -> Pool:
    """As `without`, but a bonus 6 is not the same die as a plain 6."""
    dice = without([(die, tags_of(die)) for die in pool], [(die, tags_of(die)) for die in unwanted])
    return tuple([die for die, _ in dice])
