"""The odds of what lenses see in one roll of like dice."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache, partial, reduce
from math import comb
from typing import Any

from rulewright.analysis.budget import Budget, adding, multiplying
from rulewright.analysis.odds.lenses import FACES, PATTERNS, SUM, Lens, Need, Rolled, Whole, joined
from rulewright.analysis.odds.patterns import NO_DICE, Handful, face_by_face
from rulewright.analysis.odds.sums import is_plain, sum_of, sum_of_highest
from rulewright.analysis.odds.weights import Odds, Outcome, Weights, as_odds, evenly, paired, then
from rulewright.model.types import Die

Window = tuple[int, int]


def one_die(work: Budget, die: Die) -> Weights:
    """The weight of each number that a die can come to, explosions included."""
    faces = len(die.faces)
    spread = 1 + die.explosions * max(len(die.modifiers.exploding) - 1, 0)
    work.spend(faces * spread * (1 + die.explosions) * adding(die.explosions * faces.bit_length()))
    return _one_die(die)


@lru_cache(maxsize=32)
def _one_die(die: Die) -> Weights:
    modifiers, sides = die.modifiers, len(die.faces)
    again = sum(face in modifiers.rerolled for face in die.faces)
    once: Counter[int] = Counter()
    for face in die.faces:
        stands = face not in modifiers.rerolled
        if weight := sides * stands + again if modifiers.once else int(stands):
            once[modifiers.counted(face)] += weight
    exploding = modifiers.exploding or {max(once)}
    weights: Counter[int] = Counter()
    carried = Counter({0: 1})  # the totals of the throws that have exploded so far
    for left in reversed(range(die.explosions + 1)):
        before, carried, scale = carried, Counter(), sides**left
        for total, weight in before.items():
            for face, share in once.items():
                if left and face in exploding:
                    carried[total + face - modifiers.penalty] += weight * share
                else:
                    weights[total + face] += weight * share * scale
    return dict(weights)


def _apart(work: Budget, count: int, die: Die, need: tuple[Lens, ...]) -> Outcome:
    """Dice whose explosions are dice of their own, so that the size of the pool varies."""
    lenses = tuple(lens.of_part() for lens in need)
    throw = evenly(die.faces)

    listed = sum(lens.window(count)[1] for lens in lenses if lens.measure == "faces")

    def together(left: Outcome, right: Outcome) -> Outcome:
        return paired(work, left, right, partial(joined, lenses), 4 + 4 * len(lenses) + 2 * listed)

    def thrown(face: int, explosion: Outcome | None) -> Outcome:
        seen = tuple(lens.of((face,)) for lens in lenses)
        return together(seen, explosion) if explosion and face in die.modifiers.exploding else seen

    one = None
    for _ in range(die.explosions + 1):
        work.spend(len(die.faces) * 8 * len(lenses))
        one = then(work, throw, partial(thrown, explosion=one))
    nothing = tuple(lens.nothing for lens in lenses)
    pool = reduce(together, [one] * count, nothing)
    return then(work, pool, lambda parts: joined(need, parts, nothing))


def roll(work: Budget, count: int, die: Die, need: Need) -> Odds:
    if die.modifiers.apart and isinstance(need, Whole):
        listed = _apart(work, count, die, (FACES,))
        return as_odds(then(work, listed, lambda seen: tuple(map(Rolled, seen[0]))))
    if die.modifiers.apart and not isinstance(need, Whole) and set(need) - {SUM}:
        return as_odds(_apart(work, count, die, need))
    faces = one_die(work, die)
    sides = sum(faces.values())
    bits = count * sides.bit_length()
    work.spend(multiplying(bits, bits) // 8)
    if isinstance(need, Whole):
        seen = seen_in(work, count, faces, (FACES,))
        work.spend(len(seen) * count * 4)
        weights = {tuple(map(Rolled, shown)): weight for (shown,), weight in seen.items()}
    else:
        weights = seen_in(work, count, faces, need)
    return Odds(weights, sides**count if len(weights) > 1 else sum(weights.values()))


def seen_in(work: Budget, count: int, die: Weights, lenses: tuple[Lens, ...]) -> Weights:
    """Sets aside the lenses whose answer is sure, and picks the quickest way for the others."""
    work.spend(len(die) * len(lenses) * 2)
    sure = {lens: answer for lens in lenses if (answer := _sure(lens, count, die)) is not None}
    asked = [lens for lens in dict.fromkeys(lenses) if lens not in sure]
    windows = [lens.window(count) for lens in asked]
    if not asked:
        weights: Weights = {(): 1}
    elif any(lens.measure in PATTERNS for lens in asked):
        weights = face_by_face(work, Handful(count, die), NO_DICE, asked)
    elif all(lens.measure != "faces" for lens in asked) and set(windows) == {(0, count)}:
        weights = _added_up(work, count, die, asked)
    elif len(asked) == 1 and _is_kept_sum(asked[0], windows[0], count) and is_plain(die):
        start, stop = windows[0]
        sign = -1 if start else 1  # the lowest dice are the highest of the die turned over
        turned = {sign * face: 1 for face in die}
        sums = sum_of_highest(work, count, stop - start, turned)
        weights = {(sign * total,): weight for total, weight in sums.items()}
    else:
        weights = _from_one_end(work, count, die, asked, windows)
    if len(asked) == len(lenses):
        return weights
    work.spend(len(weights) * (3 + len(lenses)))
    constants = tuple(sure.values())
    order = [[*asked, *sure].index(lens) for lens in lenses]
    return {
        tuple(map((answers + constants).__getitem__, order)): weight
        for answers, weight in weights.items()
    }


def _sure(lens: Lens, count: int, die: Weights) -> Any:
    start, stop = lens.window(count)
    if start == stop or lens.measure in PATTERNS:
        return lens.of(()) if start == stop else None
    scores = {lens.score(face) for face in die}
    return lens.answer(scores.pop() * (stop - start)) if len(scores) == 1 else None


def _is_kept_sum(lens: Lens, window: Window, count: int) -> bool:
    return lens.measure == "sum" and (window[0] == 0 or window[1] == count)


def _added_up(work: Budget, count: int, die: Weights, lenses: list[Lens]) -> Weights:
    """Sums and counts of all the dice are the digits of one sum, of a die with stranger faces."""
    lenses = [lens._replace(keeps=()) for lens in lenses]  # they keep all the dice
    *counts, last = order = sorted(dict.fromkeys(lenses), key=lambda lens: lens.measure == "sum")
    base = count + 1
    packed: Weights = Counter()
    for face, weight in die.items():
        packed[sum(lens.score(face) * base**at for at, lens in enumerate(order))] += weight
    sums = sum_of(work, count, packed)
    if len(lenses) == 1 and last.enough is None:
        return {(total,): weight for total, weight in sums.items()}
    work.spend(len(sums) * (3 + 3 * len(lenses)))
    columns = {last: [total // base ** len(counts) for total in sums]}
    for at, lens in enumerate(counts):
        columns[lens] = [total // base**at % base for total in sums]
    answers = zip(*(map(lens.answer, columns[lens]) for lens in lenses), strict=True)
    weights: Weights = {}
    for answer, weight in zip(answers, sums.values(), strict=True):
        weights[answer] = weights.get(answer, 0) + weight
    return weights


def _from_one_end(
    work: Budget, count: int, die: Weights, lenses: list[Lens], windows: list[Window]
) -> Weights:
    """Decides how many dice show each face in turn, from one end, until no lens cares."""
    rising = not any(start == 0 and stop < count for start, stop in windows)
    if rising:
        windows = [(count - stop, count - start) for start, stop in windows]
    faces = sorted(die, reverse=not rising)
    scores = [[lens.score(face) for lens in lenses] for face in faces]
    last_to_score = [
        max(at for at, row in enumerate(scores) if row[column]) for column in range(len(lenses))
    ]
    limits = [lens.enough for lens in lenses]
    remaining = sum(die.values())
    bits = count * remaining.bit_length()
    listed = sum(len(range(*lens.window(count))) for lens in lenses if lens.measure == "faces")
    step = 6 + 3 * len(lenses) + listed // 4 + multiplying(bits, bits // 4)

    finished: Weights = {}
    states: Weights = {(0, tuple(lens.nothing for lens in lenses)): 1}
    for at, face in enumerate(faces):
        share, rules = die[face], list(zip(windows, scores[at], limits, last_to_score, strict=True))
        before, states = states, {}
        for (placed, totals), weight in before.items():
            left = count - placed
            work.spend(step)
            untold = remaining**left
            for showing in range(left + 1) if remaining > share else (left,):
                work.spend(step)
                reached, answers, done = placed + showing, [], True
                for total, ((start, stop), score, enough, last) in zip(totals, rules, strict=True):
                    if (seen := min(stop, reached) - max(start, placed)) > 0:
                        total += score * seen
                    if enough is not None and total >= enough:
                        total = enough
                    elif reached < stop and at <= last:
                        done = False
                    answers.append(total)
                if done:  # more dice on this face would change nothing, so they are all one case
                    key = tuple(answers)
                    finished[key] = finished.get(key, 0) + weight * untold
                    break
                ways = comb(left, showing) * share**showing
                untold -= ways * (remaining - share) ** (left - showing)
                state = (reached, tuple(answers))
                states[state] = states.get(state, 0) + weight * ways
        remaining -= share
    if not (rising and listed):
        return finished
    return {
        tuple(lens.answer(total) for lens, total in zip(lenses, totals, strict=True)): weight
        for totals, weight in finished.items()
    }
