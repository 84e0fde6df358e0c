"""The odds of what asks of numbers only how they rank or match, and never which came first."""

from __future__ import annotations

from functools import partial, reduce
from typing import Any

from rulewright.analysis.odds import rolls
from rulewright.analysis.odds.context import EvalContext, Scope
from rulewright.analysis.odds.folds import Parts, folded, in_parts
from rulewright.analysis.odds.lenses import FACES, SIZE, Keep, Lens
from rulewright.analysis.odds.pools import Held
from rulewright.analysis.odds.weights import Odds, Outcome, as_odds, paired, settled, then
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.model.traversal import contains, nodes_of

NUMBERS = t.ManyType(t.WHOLE)
_SETS = Lens("sets")


def _pool_of(numbers: e.Expression) -> e.Expression | None:
    """The pool that these are the faces of."""
    match numbers:
        case e.Typed(type=t.PoolType()):
            return numbers
        case e.Each(e.Local(name), bound, source, None) if name == bound:
            return _pool_of(source)
    return None


def is_ranked(numbers: e.Expression) -> bool:
    """Whether it is whole numbers that are sorted, and then perhaps turned over or cut short."""
    match numbers:
        case e.Apply(Op.TOP | Op.REVERSED, (inner, *_)):
            return is_ranked(inner)
    return isinstance(numbers, e.Apply) and numbers.op is Op.SORTED and numbers.type == NUMBERS


def is_falling(ranked: e.Expression) -> bool:
    assert isinstance(ranked, e.Apply)
    is_turned = ranked.op is Op.REVERSED
    return ranked.op is not Op.SORTED and is_falling(ranked.operands[0]) != is_turned


def measured(ctx: EvalContext, numbers: e.Expression, scope: Scope, lens: Lens) -> Outcome:
    """The answer of a lens for a pool, or for whole numbers as if they were dice."""
    work = ctx.work
    if pool := _pool_of(numbers):
        answers = ctx.pool(pool, scope, (lens,))
        if type(answers) is not Odds:
            return answers[0]
        work.spend(len(answers.weights))
        weights = {answer: weight for (answer,), weight in answers.weights.items()}
        return Odds(weights, answers.total)
    if isinstance(numbers, e.Apply) and is_ranked(numbers):
        inner, *most = numbers.operands
        if not most:
            return measured(ctx, inner, scope, lens)
        kept = then(work, ctx.value(most[0], scope), partial(Keep, is_falling(inner)))
        return then(work, kept, lambda keep: measured(ctx, inner, scope, lens.after(keep)))
    of_part = lens.of_part()

    def joined(before: Outcome, part: Outcome) -> Outcome:
        size = max(len(seen) if type(seen) is tuple else 0 for seen in as_odds(before).weights)
        return paired(work, before, then(work, part, of_part.of), of_part.of_both, 6 + size)

    def over(parts: Parts) -> Outcome:
        listed = [*parts]
        odds = [as_odds(part).weights for part in listed]
        work.spend(sum(map(len, odds)))
        if odds and odds.count(odds[0]) == len(odds) and {*map(len, odds[0])} == {1}:
            die = {number: weight for (number,), weight in odds[0].items()}
            if all(type(weight) is int for weight in die.values()):  # see `examples`
                seen = rolls.seen_in(work, len(odds), die, (lens,))
                return settled({answer: n for (answer,), n in seen.items()}, sum(seen.values()))
        found = reduce(joined, listed, of_part.nothing)
        return then(work, found, lambda answer: lens.of_both(answer, of_part.nothing))

    return in_parts(ctx, numbers, scope, over, ordered=False)


def in_order(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    """The value of a collection that `is_ranked`."""
    step = 1 if is_falling(node) else -1
    return then(ctx.work, measured(ctx, node, scope, FACES), lambda falling: falling[::step])


def at_rank(ctx: EvalContext, ranked: e.Expression, position: int, scope: Scope) -> Outcome:
    """The element at a position, or None if there may be too few."""
    end = is_falling(ranked)
    size = measured(ctx, ranked, scope, SIZE)
    if position < 1 or min(as_odds(size).weights) < position:
        return None
    return measured(ctx, ranked, scope, Lens("sum", (Keep(end, position), Keep(not end, 1))))


def by_sets(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    """`folded`, but quick where it asks only how many dice match: `max(count(r, f) for f in r)`.

    All rolls with sets of the same sizes then give the same, so one stands for them.
    """
    found = _matching(node.operands[0], is_counted=node.op is Op.SIZE)
    if not found or type(scope.get(found[0].name)) is not Held:
        return folded(ctx, node, scope)
    pool, low, high = found

    def stood_for(answers: tuple[Any, ...]) -> Outcome:
        sets, outside = answers[0], answers[1] - answers[2]
        if outside:
            return folded(ctx, node, scope)
        faces = [(low or 0) + at for at, size in enumerate(sets) for _ in range(size)]
        return folded(ctx, node, {**scope, pool.name: Held(None, (FACES,), (tuple(faces[::-1]),))})

    inside = Lens("count", (), low, high)
    return then(ctx.work, ctx.pool(pool, scope, (_SETS, SIZE, inside)), stood_for)


def _matching(
    each: e.Expression, is_counted: bool
) -> tuple[e.Local, int | None, int | None] | None:
    """The pool whose dice are counted face by face, and the range of faces if there is one."""
    if not isinstance(each, e.Each):
        return None
    body = (each.value, each.guard)
    spans = (count for count in nodes_of(e.Count, *body) if count.span.low is count.span.high)
    counts = [count for count in spans if getattr(count.span.low, "name", "") == each.name]
    pool = next((count.pool for count in counts if isinstance(count.pool, e.Local)), None)
    if not pool or contains(e.Each, *body):
        return None
    own = (count for count in counts if count.pool == pool)
    excused = {id(part) for count in own for part in (count.pool, count.span.low)}
    excused |= {id(each.value)} if is_counted else set()
    others = (local for local in nodes_of(e.Local, *body) if id(local) not in excused)
    if any(local.name in (each.name, pool.name) for local in others):
        return None
    match each.source:
        case e.Numbers(e.Span(e.Constant(int(low)), e.Constant(int(high)))):
            return pool, low, high
        case e.Apply(Op.DISTINCT, (source,)) | source if _pool_of(source) == pool:
            return pool, None, None
    return None
