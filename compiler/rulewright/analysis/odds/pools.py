"""The outcome of a pool, worked out only as far as its use needs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from itertools import groupby
from operator import add
from typing import Any, NamedTuple

from rulewright import limits
from rulewright.analysis.odds import opposed
from rulewright.analysis.odds.context import EvalContext, Scope
from rulewright.analysis.odds.lenses import (
    ANY_DICE,
    FACES,
    SIZE,
    SUM,
    Dice,
    Keep,
    Need,
    Rolled,
    Side,
    Whole,
    joined,
    widened,
)
from rulewright.analysis.odds.weights import Outcome, as_odds, jointly, paired, then
from rulewright.messages import Diagnostic, Fault, Label, Place, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.runtime import without
from rulewright.runtime.notation import Term, terms_of


class Owner:
    """One use of a named pool, with the lenses that it has needed so far."""

    need: Need = ()


class Held(NamedTuple):
    """A pool with a name: rolled once, and known as far as `need`."""

    owner: object
    need: Need
    answers: Any
    side: Side | None = None
    """Where the need and the answers are those of two rolls together."""


@dataclass(eq=False)
class Deferred:
    """A pool with a name that is read only once, and so can be rolled where it is read."""

    pool: e.Expression
    scope: Scope


class Unasked(Exception):
    """A held pool is read through a lens that it was not rolled for, so its use starts again."""

    def __init__(self, owner: object, need: Need) -> None:
        self.owner, self.need = owner, need


def holding(
    ctx: EvalContext,
    pool: e.Expression,
    scope: Scope,
    use: Callable[[Any], Outcome],
    owner: Owner | None = None,
) -> Outcome:
    """Rolls a pool once for a `use` that reads it many times.

    What the use will ask is found by trying it: at first nothing is known of the dice, and each
    new question starts it again with that much more known. An `owner` remembers that for the
    next time that the same use has a pool.
    """
    if type(pool) is e.Local and type(held := scope.get(pool.name)) is Held:
        return use(held)
    if held := _unmatched(pool, scope):
        return use(held)
    return _asking(ctx, lambda need: ctx.pool(pool, scope, need), use, widened, owner or Owner())


def holding_both(
    ctx: EvalContext, first: e.Roll, second: e.Roll, scope: Scope, use: Callable[..., Outcome]
) -> Outcome:
    """`holding`, for two rolls of which one may be taken from the other."""
    counts = [dice_count(ctx, roll, scope) for roll in (first, second)]
    return _asking(
        ctx,
        lambda lenses: jointly(ctx.work, counts, partial(opposed.roll, ctx, first, second, lenses)),
        lambda held: use(held._replace(side=Side.FIRST), held._replace(side=Side.SECOND)),
        lambda lenses, more: tuple(dict.fromkeys((*lenses, *more))),
        Owner(),
    )


def _asking(
    ctx: EvalContext,
    roll: Callable[[Any], Outcome],
    use: Callable[[Held], Outcome],
    widen: Callable[[Any, Any], Need],
    owner: Owner,
) -> Outcome:
    while True:
        try:
            return then(ctx.work, roll(owner.need), lambda seen: use(Held(owner, owner.need, seen)))
        except Unasked as unasked:
            if unasked.owner is not owner:
                raise
            owner.need = widen(owner.need, unasked.need)


def _unmatched(pool: e.Expression, scope: Scope) -> Held | None:
    """`without(a, b)`, where the two are held together."""
    match pool:
        case e.Apply(Op.WITHOUT, (e.Local(first), e.Local(second))):
            one, other = scope.get(first), scope.get(second)
            if type(one) is not Held or type(other) is not Held or one.owner is not other.owner:
                return None
            if {one.side, other.side} == {Side.FIRST, Side.SECOND}:
                side = Side.FIRST_UNMATCHED if one.side is Side.FIRST else Side.SECOND_UNMATCHED
                return one._replace(side=side)
    return None


def _recalled(ctx: EvalContext, held: Held, need: Need) -> Any:
    owner, rolled, answers, side = held
    if side and isinstance(need, Whole):
        return tuple(map(Rolled, _recalled(ctx, held, (FACES,))[0]))
    if side and not isinstance(need, Whole):
        need = tuple([lens._replace(side=side) for lens in need])
    if isinstance(rolled, Whole):
        return _seen(ctx, need, answers)
    if isinstance(need, Whole):
        raise Unasked(owner, need)
    if rolled == (FACES,) and not side:
        ctx.work.spend(len(need) * (8 + len(answers[0])))
        return tuple(lens.of(answers[0]) for lens in need)
    try:
        return tuple([answers[rolled.index(lens)] for lens in need])
    except ValueError:
        raise Unasked(owner, need) from None


def _seen(ctx: EvalContext, need: Need, dice: Dice) -> Any:
    ctx.work.spend((8 + len(dice)) * (1 if isinstance(need, Whole) else len(need)))
    faces = [die.face for die in dice]
    return dice if isinstance(need, Whole) else tuple(lens.of(faces) for lens in need)


def dice_count(ctx: EvalContext, roll: e.Roll, scope: Scope) -> Outcome:
    count = ctx.value(roll.count, scope)
    if (most := max(as_odds(count).weights)) > limits.DICE:
        raise Fault(too_many_dice(roll, most))
    return count


def too_many_dice(roll: e.Roll, count: int) -> Diagnostic:
    return Diagnostic(say("too-large.dice-rolled", count=count, most=limits.DICE), roll.place)


def no_dice(place: Place, pool: Place, reading: str) -> Diagnostic:
    label = Label(pool, say("empty-pool.pool"))
    return Diagnostic(say("empty-pool.title", reading=reading), place, (label,))


def outcome(ctx: EvalContext, node: e.Expression, scope: Scope, need: Need) -> Outcome:
    work = ctx.work
    match node:
        case e.Local(name=name) if type(held := scope.get(name)) is Held:
            return _recalled(ctx, held, need)
        case e.Local(name=name) if type(held := scope.get(name)) is Deferred:
            return ctx.pool(held.pool, held.scope, need)
        case e.Roll(die=die):
            counts = dice_count(ctx, node, scope)
            return then(work, counts, lambda count: ctx.roll(max(count, 0), die, need))
        case e.Conditional(test=test, then=yes, otherwise=no):
            taken = ctx.value(test, scope)
            return then(work, taken, lambda holds: ctx.pool(yes if holds else no, scope, need))
        case e.Call() | e.Read():
            return ctx.call(node, scope, need)
        case e.Apply(Op.WITHOUT) if held := _unmatched(node, scope):
            return _recalled(ctx, held, need)
        case e.Apply(Op.WITHOUT, (e.Roll() as first, e.Roll() as second)) if (
            opposed.are_rolls(first, second) and not isinstance(need, Whole) and ctx.defers
        ):
            lenses = tuple([lens._replace(side=Side.FIRST_UNMATCHED) for lens in need])
            counts = [dice_count(ctx, roll, scope) for roll in (first, second)]
            return jointly(work, counts, partial(opposed.roll, ctx, first, second, lenses))
        case e.Apply(op=op) if op in _APPLIED:
            return _APPLIED[op](ctx, node, scope, need)
    return then(work, ctx.whole(node, scope), lambda dice: _seen(ctx, need, dice))


def _kept(ctx: EvalContext, node: e.Apply, scope: Scope, need: Need) -> Outcome:
    pool, *most = node.operands
    highest = node.op is Op.HIGHEST

    def keeping(count: int) -> Outcome:
        if isinstance(need, Whole):
            return then(ctx.work, ctx.pool(pool, scope, need), lambda dice: best(dice, count))
        lenses = tuple([lens.after(Keep(highest, count)) for lens in need])
        if most:
            return ctx.pool(pool, scope, lenses)
        return then(ctx.work, ctx.pool(pool, scope, (*lenses, ANY_DICE)), not_empty)

    def best(dice: Dice, count: int) -> Dice:
        not_empty((bool(dice or most),))
        ctx.work.spend(4 + len(dice))
        return tuple(sorted(dice, key=lambda die: die.face, reverse=highest)[: max(count, 0)])

    def not_empty(answers: tuple[Any, ...]) -> tuple[Any, ...]:
        if not answers[-1]:
            raise Fault(no_dice(node.place, pool.place, node.op.value))
        return answers[:-1]

    return then(ctx.work, ctx.value(most[0], scope) if most else 1, keeping)


def _joined(ctx: EvalContext, node: e.Apply, scope: Scope, need: Need) -> Outcome:
    if isinstance(need, Whole):
        return _of_whole(ctx, node, scope, need, add)
    lenses = tuple(lens.of_part() for lens in need)

    left, right = (ctx.pool(pool, scope, lenses) for pool in node.operands)
    sample = next(iter(as_odds(left).weights)) + next(iter(as_odds(right).weights))
    cost = 4 + sum(6 + len(answer) if type(answer) is tuple else 2 for answer in sample)
    key = ("join", left, right, need)  # `Odds` go by identity, and those of a roll are kept
    if key not in ctx.found:
        ctx.found[key] = paired(ctx.work, left, right, partial(joined, need), cost)
    return ctx.found[key]


def _of_whole(
    ctx: EvalContext, node: e.Apply, scope: Scope, need: Need, change: Callable[[Dice, Any], Dice]
) -> Outcome:
    """For what tells dice apart by their tags."""
    left, right = (ctx.value(operand, scope) for operand in node.operands)

    def changed(dice: Dice, other: Any) -> Any:
        ctx.work.spend(12 + 4 * len(dice) + 2 * len(other))
        return _seen(ctx, need, change(dice, other))

    return paired(ctx.work, left, right, changed)


def _by_tag(ctx: EvalContext, node: e.Apply, scope: Scope, need: Need) -> Outcome:
    def change(dice: Dice, other: Any) -> Dice:
        if node.op is Op.WITHOUT:
            return without(dice, other)
        if node.op is Op.TAGGED:
            return tuple(Rolled(die.face, die.tags | {other}) for die in dice)
        return tuple(die for die in dice if (other in die.tags) == (node.op is Op.HAVING))

    if node.op is Op.TAGGED and not isinstance(need, Whole):
        pool, tag = ctx.pool(node.operands[0], scope, need), ctx.value(node.operands[1], scope)
        return paired(ctx.work, pool, tag, lambda seen, _: seen)
    return _of_whole(ctx, node, scope, need, change)


def _showing(ctx: EvalContext, node: e.Apply, scope: Scope, need: Need) -> Outcome:
    face = ctx.value(node.operands[0], scope)
    return then(ctx.work, face, lambda face: _seen(ctx, need, (Rolled(face),)))


def _rerolled(ctx: EvalContext, node: e.Apply, scope: Scope, need: Need) -> Outcome:
    pool = node.operands[0]
    assert isinstance(pool.type, t.PoolType) and pool.type.die
    die = pool.type.die
    if not isinstance(need, Whole):
        return then(ctx.work, ctx.pool(pool, scope, (SIZE,)), lambda n: ctx.roll(n[0], die, need))

    def added(tags: frozenset[t.ItemValue], before: Dice, new: Dice) -> Dice:
        return (*before, *(Rolled(face, tags) for face, _ in new))

    def anew(tags: tuple[frozenset[t.ItemValue], ...]) -> Outcome:
        dice: Outcome = ()
        for same, alike in groupby(tags):
            rolled = ctx.roll(len(list(alike)), die, need)
            dice = paired(ctx.work, dice, rolled, partial(added, same), cost=4 + 2 * len(tags))
        return dice

    tags = then(ctx.work, ctx.pool(pool, scope, need), lambda dice: tuple(die.tags for die in dice))
    return then(ctx.work, tags, anew)


def _thrown(ctx: EvalContext, node: e.Apply, scope: Scope, need: Need) -> Outcome:
    """A dice value is worked out as the same dice would be if they were written in its place."""

    def applied(op: Op, *operands: e.Expression) -> e.Expression:
        return e.applied(op, node.type, node.place, *operands)

    def rolled(term: Term) -> e.Expression:
        count, end = e.whole(term.number, node.place), Op.HIGHEST if "h" in term.keep else Op.LOWEST
        roll = e.Roll(count, t.Die.named(term.die), type=node.type, place=node.place)
        return applied(end, roll, e.whole(int(term.keep[2:]), node.place)) if term.keep else roll

    def raised(dice: Dice, bonus: int) -> Any:
        best, *others = sorted((die.face for die in dice), reverse=True) or [0]
        return _seen(ctx, need, tuple(map(Rolled, (best + bonus, *others))))

    def thrown(notation: str) -> Outcome:
        ctx.work.spend(40 + 4 * len(notation))
        terms, bonus = terms_of(notation)
        pool = reduce(partial(applied, Op.JOIN), map(rolled, terms or [Term(0, "d6")]))
        if not bonus:
            return ctx.pool(pool, {}, need)
        if not terms or isinstance(need, Whole) or not {SUM, SIZE, ANY_DICE}.issuperset(need):
            return then(ctx.work, ctx.pool(pool, {}, Whole.DICE), lambda dice: raised(dice, bonus))
        added = [bonus * (lens == SUM) for lens in need]
        return then(ctx.work, ctx.pool(pool, {}, need), lambda seen: tuple(map(add, seen, added)))

    return then(ctx.work, ctx.value(node.operands[0], scope), thrown)


_APPLIED: dict[Op, Callable[[EvalContext, e.Apply, Scope, Need], Outcome]] = {
    **dict.fromkeys((Op.HIGHEST, Op.LOWEST), _kept),
    **dict.fromkeys((Op.TAGGED, Op.HAVING, Op.LACKING, Op.WITHOUT), _by_tag),
    Op.JOIN: _joined,
    Op.ROLL: _thrown,
    Op.SHOWING: _showing,
    Op.REROLL: _rerolled,
}
