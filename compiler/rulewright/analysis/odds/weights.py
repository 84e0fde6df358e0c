"""Outcomes with whole-number weights, and the ways to combine them.

An `Outcome` is `Odds`, or the plain value where only one can come up. Most of an expression rolls
nothing, and so pays nothing for the parts that do.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from numbers import Rational
from typing import Any, NamedTuple, TypeAlias

from rulewright import limits
from rulewright.analysis.budget import Budget, Exhausted, adding, multiplying

Outcome: TypeAlias = Any
Weights: TypeAlias = dict[Any, int]

_LONGEST_DENOMINATOR = 10**limits.CHANCE_DIGITS


@dataclass(eq=False, slots=True)
class Odds:
    """Each value comes up `weight` times in `total`. No weight is 0."""

    weights: Weights
    total: int


def settled(weights: Weights, total: int) -> Outcome:
    if len(weights) == 1:
        [(value, weight)] = weights.items()
        if type(weight) is int:  # a weight that remembers its dice (see `examples`) is kept
            return value
    return Odds(weights, total)


def as_odds(outcome: Outcome) -> Odds:
    return outcome if type(outcome) is Odds else Odds({outcome: 1}, 1)


def evenly(values: Sequence[Any]) -> Outcome:
    return settled(dict(Counter(values)), len(values))


def then(work: Budget, outcome: Outcome, follow: Callable[[Any], Outcome]) -> Outcome:
    """What comes of following each value, which may roll again."""
    if type(outcome) is not Odds:
        return follow(outcome)
    bits = outcome.total.bit_length()
    work.spend(len(outcome.weights) * (2 + adding(bits)))
    weights: Weights = {}
    branches: list[tuple[int, Odds]] = []
    for value, weight in outcome.weights.items():
        result = follow(value)
        if type(result) is Odds:
            work.spend(len(result.weights) * multiplying(bits, result.total.bit_length()))
            branches.append((weight, result))
        elif result in weights:
            weights[result] += weight
        else:
            weights[result] = weight
    if not branches:
        return settled(weights, outcome.total)
    common = 1
    for total in {branch.total for _, branch in branches}:
        work.spend(3 * multiplying(common.bit_length(), total.bit_length()))
        common = lcm(common, total)
    entries = len(weights) + sum(len(branch.weights) for _, branch in branches)
    work.spend(entries * multiplying(bits, common.bit_length()))
    weights = {value: weight * common for value, weight in weights.items()}
    for weight, branch in branches:
        scale = weight * (common // branch.total)
        work.spend(len(branch.weights) * multiplying(scale.bit_length(), branch.total.bit_length()))
        for value, share in branch.weights.items():
            weights[value] = weights.get(value, 0) + scale * share
    return settled(weights, outcome.total * common)


def jointly(work: Budget, outcomes: Sequence[Outcome], follow: Callable[..., Outcome]) -> Outcome:
    """`then`, for several outcomes that have nothing to do with one another."""
    for at, outcome in enumerate(outcomes):
        if type(outcome) is Odds:
            before, after = outcomes[:at], outcomes[at + 1 :]
            break
    else:
        return follow(*outcomes)
    return then(work, outcome, lambda value: jointly(work, [*before, value, *after], follow))


def paired(
    work: Budget, left: Outcome, right: Outcome, join: Callable[[Any, Any], Any], cost: int = 1
) -> Outcome:
    """`jointly`, for two outcomes and a plain result that takes `cost` steps."""
    if type(left) is not Odds and type(right) is not Odds:
        return join(left, right)
    one, other = as_odds(left), as_odds(right)
    step = cost + multiplying(one.total.bit_length(), other.total.bit_length())
    work.spend(len(one.weights) * len(other.weights) * step)
    weights: Weights = {}
    so_far = weights.get
    others = other.weights.items()
    for first, weight in one.weights.items():
        for second, share in others:
            result = join(first, second)
            weights[result] = so_far(result, 0) + weight * share
    return settled(weights, one.total * other.total)


def by_order(work: Budget, left: Odds, right: Odds, join: Callable[[Any, Any], Any]) -> Outcome:
    """`paired`, for a result that depends only on the greater value and on which side has it."""
    step = 6 + multiplying(left.total.bit_length(), right.total.bit_length())
    work.spend((len(left.weights) + len(right.weights)) * step)
    weights: Weights = {}

    def add(result: Any, weight: int) -> None:
        weights[result] = weights.get(result, 0) + weight

    for greater, lesser, flipped in ((left, right, False), (right, left, True)):
        values = sorted(lesser.weights)
        up_to = list(accumulate(lesser.weights[value] for value in values))
        for own, weight in greater.weights.items():
            if below := bisect_left(values, own):
                less = up_to[below - 1]
                if flipped:
                    add(join(values[0], own), less * weight)
                else:
                    add(join(own, values[0]), weight * less)
            if not flipped and bisect_right(values, own) > below:
                add(join(own, own), weight * lesser.weights[own])
    return settled(weights, left.total * right.total)


class _Reduced(NamedTuple):
    """`Fraction` takes a `Rational` to be in lowest terms, and so skips its slow `gcd`."""

    numerator: int
    denominator: int


Rational.register(_Reduced)


def chances(work: Budget, weights: Iterable[int], total: int) -> list[Fraction]:
    """Each weight as a share of the total."""
    weights = list(weights)
    bits = total.bit_length()
    work.spend(len(weights) * (6 + 12 * adding(bits)))
    if bits < 128:
        return [Fraction(weight, total) for weight in weights]
    if total >= _LONGEST_DENOMINATOR:
        raise Exhausted
    primes = _primes_of(total)
    work.spend(len(weights) * 3 * multiplying(bits, primes.bit_length()))
    reduced: dict[int, Fraction] = {0: Fraction()}  # a sum of dice has most of its weights twice
    for weight in weights:
        if weight not in reduced:
            shared = gcd(primes, weight, total)
            above, below = weight // shared, total // shared
            if gcd(shared, above, below) > 1:
                work.spend(3 * multiplying(bits, bits))
                reduced[weight] = Fraction(above, below)
            else:
                reduced[weight] = Fraction(_Reduced(above, below))  # type: ignore[call-overload]
    return [reduced[weight] for weight in weights]


def _primes_of(total: int) -> int:
    """A small number that has every prime of a total, which is a product of small ones."""
    found = 1
    for prime in (2, 3, 5, 7, 11, 13, 17, 19):
        if total % prime == 0:
            found *= prime ** (30 // prime.bit_length())
            power = prime
            while total % (power * power) == 0:
                power *= power
            total //= gcd(total, power * power)
    return found * total


def mean_of(outcome: Outcome) -> Fraction:
    """Of truth values, the chance of yes."""
    odds = as_odds(outcome)
    return Fraction(sum(value * weight for value, weight in odds.weights.items())) / odds.total
