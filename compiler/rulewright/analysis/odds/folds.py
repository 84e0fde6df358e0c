"""The outcomes of collections. What only sums or searches one never lists it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import add
from typing import Any, NamedTuple

from rulewright.analysis.odds.context import EvalContext, Scope
from rulewright.analysis.odds.lenses import FACES
from rulewright.analysis.odds.operators import exact, fraction_steps, within_digits
from rulewright.analysis.odds.pools import dice_count
from rulewright.analysis.odds.weights import Odds, Outcome, as_odds, evenly, paired, then
from rulewright.messages import Fault, fault, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.expressions import Op

Parts = Iterable[Outcome]
"""A collection in order, each part a tuple of elements. They are worked out as they are needed."""
_NOTHING = object()


class _Fold(NamedTuple):
    start: Any
    step: Callable[[Any, Any], Any]
    is_done: Callable[[Any], bool] = lambda _: False


def _best(better: Callable[[Any, Any], Any]) -> _Fold:
    return _Fold(_NOTHING, lambda best, new: new if best is _NOTHING else better(best, new))


_FOLDS = {
    Op.SUM: _Fold(0, add),
    Op.SIZE: _Fold(0, lambda size, _: size + 1),
    Op.MIN: _best(min),
    Op.MAX: _best(max),
    Op.ANY: _Fold(False, lambda _, holds: holds, lambda found: found),
    Op.ALL: _Fold(True, lambda _, holds: holds, lambda holds: not holds),
    Op.FIRST: _Fold(_NOTHING, lambda _, element: element, lambda first: first is not _NOTHING),
    Op.LAST: _Fold(_NOTHING, lambda _, element: element),
}


def folded(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    def plus(total: Any, number: Any) -> Any:
        ctx.work.spend(fraction_steps(total, number))
        return exact(total + number)

    if node.op is Op.SUM and node.type != t.WHOLE:
        with within_digits(node):
            return _folded(ctx, node, node.operands[0], scope, _Fold(0, plus))
    if node.op in _FOLDS:
        return _folded(ctx, node, node.operands[0], scope, _FOLDS[node.op])
    wanted, collection = node.operands if node.op is Op.IN else reversed(node.operands)

    def sought(element: Any) -> Outcome:
        fold = _Fold(0, lambda tally, other: tally + (other == element))
        if node.op is Op.IN:
            fold = _Fold(False, lambda found, other: found or other == element)
        return _folded(ctx, node, collection, scope, fold)

    return then(ctx.work, ctx.value(wanted, scope), sought)


def _folded(
    ctx: EvalContext, node: e.Apply, source: e.Expression, scope: Scope, fold: _Fold
) -> Outcome:
    def advanced(state: Any, elements: tuple[Any, ...]) -> Any:
        ctx.work.spend(2 * len(elements))
        for element in elements:
            if fold.is_done(state):
                break
            state = fold.step(state, element)
        return state

    def over(parts: Parts) -> Outcome:
        state = fold.start
        for part in parts:
            state = paired(ctx.work, state, part, advanced, cost=3)
            if all(map(fold.is_done, as_odds(state).weights)):
                break
        if _NOTHING in as_odds(state).weights:
            raise _empty(node)
        return state

    ordered = node.op in (Op.FIRST, Op.LAST)
    return in_parts(ctx, source, scope, over, ordered)


def _empty(node: e.Apply) -> Fault:
    return fault(say("no-value.empty", function=node.op.value), node.place)


def picked(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    def one_of(elements: tuple[Any, ...]) -> Outcome:
        if not elements:
            raise _empty(node)
        ctx.work.spend(len(elements))
        return evenly(elements)

    return then(ctx.work, _in_any_order(ctx, node.operands[0], scope), one_of)


def collected(ctx: EvalContext, node: e.Collection | e.Each, scope: Scope) -> Outcome:
    return _gathered(ctx, node, scope, unique=False, ordered=True)


def _in_any_order(ctx: EvalContext, node: e.Expression, scope: Scope) -> Outcome:
    """For a use that cannot tell the order, all orders are one outcome."""
    if isinstance(node, e.Apply) and node.op is Op.DISTINCT:
        return _gathered(ctx, node.operands[0], scope, unique=True, ordered=False)
    if isinstance(node, e.Collection | e.Each):
        return _gathered(ctx, node, scope, unique=False, ordered=False)
    return ctx.value(node, scope)


def _gathered(
    ctx: EvalContext, node: e.Expression, scope: Scope, unique: bool, ordered: bool
) -> Outcome:
    def joined(before: tuple[Any, ...], more: tuple[Any, ...]) -> tuple[Any, ...]:
        ctx.work.spend((len(before) + len(more)) // 4 if ordered else 4 + 2 * len(before + more))
        elements = dict.fromkeys(before + more) if unique else before + more
        return tuple(elements if ordered else sorted(elements, key=repr))

    def over(parts: Parts) -> Outcome:
        so_far: Outcome = ()
        sure: list[Any] = []
        for part in parts:
            if type(part) is Odds:
                so_far = paired(ctx.work, so_far, tuple(sure), joined) if sure else so_far
                so_far, sure = paired(ctx.work, so_far, part, joined, cost=3), []
            else:
                sure += part
        return paired(ctx.work, so_far, tuple(sure), joined)

    return in_parts(ctx, node, scope, over, ordered)


def in_parts(
    ctx: EvalContext,
    node: e.Expression,
    scope: Scope,
    over: Callable[[Parts], Outcome],
    ordered: bool,
) -> Outcome:
    work = ctx.work

    def alone(element: e.Expression, scope: Scope) -> Outcome:
        return then(work, ctx.value(element, scope), lambda value: (value,))

    def whole(collection: e.Expression) -> Outcome:
        return ctx.value(collection, scope) if ordered else _in_any_order(ctx, collection, scope)

    if isinstance(node, e.Collection):
        return over([alone(element, scope) for element in node.elements])
    if not isinstance(node, e.Each):
        return over([whole(node)])
    source, value, guard, name = node.source, node.value, node.guard, node.name

    def part(element: Any) -> Outcome:
        inner = {**scope, name: element}
        kept = ctx.value(guard, inner) if guard else True
        return then(work, kept, lambda yes: alone(value, inner) if yes else ())

    def in_turn(faces: tuple[int, ...]) -> Outcome:
        """One die has several faces if its explosions are dice of their own."""
        return reduce(lambda before, more: paired(work, before, more, add), map(part, faces))

    def die_by_die(count: int, die: t.Die) -> Iterator[Outcome]:
        if count > 0:
            one = then(work, ctx.roll(1, die, (FACES,)), lambda seen: in_turn(seen[0]))
            yield from [one] * count

    if isinstance(source, e.Roll) and not ordered:
        die = source.die
        return then(work, dice_count(ctx, source, scope), lambda n: over(die_by_die(n, die)))
    if not isinstance(source.type, t.PoolType):
        return then(work, whole(source), lambda elements: over(map(part, elements)))
    falling = ctx.pool(source, scope, (FACES,))
    return then(work, falling, lambda seen: over(map(part, reversed(seen[0]))))
