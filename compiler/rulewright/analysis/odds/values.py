"""The outcome of each sort of expression that is not a pool."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import floor
from typing import Any, cast

from rulewright import limits
from rulewright.analysis.budget import multiplying
from rulewright.analysis.odds import domains, folds, rankings
from rulewright.analysis.odds.context import EvalContext, Scope
from rulewright.analysis.odds.lenses import SIZE, SUM, Lens
from rulewright.analysis.odds.operators import (
    ARITHMETIC,
    COMPARISONS,
    ROUNDINGS,
    exact,
    fraction_steps,
    within_digits,
)
from rulewright.analysis.odds.rankings import measured
from rulewright.analysis.odds.weights import (
    Odds,
    Outcome,
    as_odds,
    by_order,
    jointly,
    mean_of,
    paired,
    then,
)
from rulewright.messages import Diagnostic, Fault, Label, fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import BUILTINS
from rulewright.model.expressions import Op
from rulewright.runtime import between, shift
from rulewright.runtime.errors import MOST_HELD, RuleError
from rulewright.runtime.values import sentence, show


def _needs_game(ctx: EvalContext, node: e.Expression, scope: Scope) -> Outcome:
    if node in scope:
        return scope[node]
    raise domains.needs_game(node.place.text, node.place)


def _local(ctx: EvalContext, node: e.Local, scope: Scope) -> Outcome:
    if node.name not in scope:
        raise fault(say("no-value.local", name=node.name), node.place)
    return scope[node.name]


def _option(ctx: EvalContext, node: e.OptionRef, scope: Scope) -> Outcome:
    if node.name in ctx.settings:
        return ctx.settings[node.name]
    return ctx.sure(ctx.book.find(d.Option, node.name).default, {})


def _filled(ctx: EvalContext, text: e.Text, scope: Scope) -> Outcome:
    def worded(value: Any) -> Any:
        if isinstance(value, t.ItemValue):
            label = ctx.book.item(value).label
            return _filled(ctx, label, {}) if label else value.id
        return tuple(map(worded, value)) if isinstance(value, tuple) else value

    def joined(*values: Any) -> str:
        filling, parts, letters = iter(values), [""], 0
        for part in text.parts:
            if isinstance(part, str):
                parts[-1] += part
            else:
                parts += show(worded(next(filling)), text.language), ""
                if (letters := letters + len(parts[-2])) > MOST_HELD:
                    raise fault(say("too-large.text", most=f"{MOST_HELD:,}"), text.place)
        ctx.work.spend(sum(map(len, parts)) // 4)
        return sentence(text.language, *parts)

    holes = [ctx.value(part.value, scope) for part in text.parts if isinstance(part, e.Hole)]
    return jointly(ctx.work, holes, joined)


def _conditional(ctx: EvalContext, node: e.Conditional, scope: Scope) -> Outcome:
    test = ctx.value(node.test, scope)
    return then(ctx.work, test, lambda yes: ctx.value(node.then if yes else node.otherwise, scope))


def _within(ctx: EvalContext, node: e.Within, scope: Scope) -> Outcome:
    outcomes = [ctx.value(node.value, scope), *ctx.ends(node.span, scope)]
    return jointly(ctx.work, outcomes, lambda value, *ends: between(value, ends[0], ends[-1]))


def _count(ctx: EvalContext, node: e.Count, scope: Scope, enough: int | None = None) -> Outcome:
    def counted(*ends: Any) -> Outcome:
        return measured(ctx, node.pool, scope, Lens("count", (), ends[0], ends[-1], enough))

    return jointly(ctx.work, ctx.ends(node.span, scope), counted)


def _column(ctx: EvalContext, node: e.Column, scope: Scope) -> Outcome:
    def cell(item: t.ItemValue) -> Any:
        cells = (cell.value for cell in ctx.book.item(item).columns if cell.name == node.column)
        return ctx.cache.keep(("column", item, node.column), lambda: ctx.sure(next(cells), {}))

    return then(ctx.work, ctx.value(node.item, scope), cell)


def _items(ctx: EvalContext, node: e.Items, scope: Scope) -> Outcome:
    items = ctx.book.find(d.List, node.list).items
    ctx.work.spend(len(items))
    return tuple(item.value for item in items)


def _numbers(ctx: EvalContext, node: e.Numbers, scope: Scope) -> Outcome:
    def numbers(*ends: int) -> tuple[int, ...]:
        ctx.work.spend(max(ends[-1] - ends[0], 0))
        return tuple(range(ends[0], ends[-1] + 1))

    return jointly(ctx.work, ctx.ends(node.span, scope), numbers)


# ---- Operators -------------------------------------------------------------------------------


def _function(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    evaluate = ROUNDINGS[ctx.book.rounding] if node.op is Op.ROUND else BUILTINS[node.op].evaluate
    if evaluate is None:
        return _needs_game(ctx, node, scope)
    leading = [ctx.board()] if BUILTINS[node.op].uses in ("board", "grid") else []
    cost = 8 * len(leading[0].routes) if leading and node.op not in (Op.NEIGHBOURS, Op.SPACE) else 0

    def evaluated(*operands: Any) -> Any:
        try:
            result = evaluate(*leading, *operands)
        except RuleError as error:
            raise _failure(node, error, operands) from None
        ctx.work.spend(cost + sum(len(part) for part in (*operands, result) if type(part) is tuple))
        return result

    return jointly(ctx.work, [ctx.value(operand, scope) for operand in node.operands], evaluated)


def _failure(node: e.Apply, error: RuleError, operands: tuple[Any, ...]) -> Fault:
    """What the engine would stop at."""
    blanks: dict[str, Any] = error.blanks
    match error.saying:
        case "out-of-range":
            name, value, legal = blanks["name"], blanks["value"], blanks["legal"]
            title = say("out-of-range.can-be", name=name, value=value, range=legal)
        case "no route":
            title = say("no-value.route", start=operands[0].id, end=operands[1].id)
        case "too-large":
            title = say("too-large.dice-in-a-roll", most=blanks["most"])
        case _:
            title = say("no-value.empty", function=node.place.text)
    return fault(title, node.place)


def _arithmetic(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    result = ctx.value(node.operands[0], scope)
    for operand in node.operands[1:]:
        right, cost = ctx.value(operand, scope), 1
        if node.type != t.WHOLE:
            cost = fraction_steps(*as_odds(result).weights, *as_odds(right).weights)
            ctx.work.spend(cost)
        try:
            result = paired(ctx.work, result, right, ARITHMETIC[node.op], cost)
        except ZeroDivisionError:
            raise Fault(by_zero(node)) from None
        with within_digits(node):
            result = then(ctx.work, result, exact)
    return result


def by_zero(node: e.Apply) -> Diagnostic:
    divisor = node.operands[-1].place
    label = Label(divisor, say("division-by-zero.divisor"))
    return Diagnostic(say("division-by-zero.title"), node.place, (label,))


def _comparison(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    first, second = node.operands
    if type(first) is e.Count and type(second) is e.Constant:
        assert isinstance(second.value, int | Fraction)
        left = _count(ctx, first, scope, enough=max(floor(second.value), 0) + 1)
    else:
        left = ctx.value(first, scope)
    right = ctx.value(second, scope)
    if t.is_set(first.type) or t.is_set(second.type):
        # A set is equal to any collection of the same things.
        left, right = then(ctx.work, left, frozenset), then(ctx.work, right, frozenset)
    if type(left) is type(right) is Odds and isinstance(first.type, t.NumberType):
        return by_order(ctx.work, left, right, COMPARISONS[node.op])
    return paired(ctx.work, left, right, COMPARISONS[node.op])


def _connective(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    left, right = node.operands

    def rest(holds: bool) -> Outcome:
        return holds if holds == (node.op is Op.OR) else ctx.value(right, scope)

    return then(ctx.work, ctx.value(left, scope), rest)


def _extreme(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    if len(node.operands) == 1:
        return rankings.by_sets(ctx, node, scope)
    function = max if node.op is Op.MAX else min

    def both(left: Outcome, right: Outcome) -> Outcome:
        if type(left) is type(right) is Odds and isinstance(node.type, t.NumberType):
            if node.op is Op.MAX:
                return by_order(ctx.work, left, right, max)
            left, right = (then(ctx.work, side, lambda number: -number) for side in (left, right))
            return then(ctx.work, by_order(ctx.work, left, right, max), lambda number: -number)
        return paired(ctx.work, left, right, function)

    return reduce(both, (ctx.value(operand, scope) for operand in node.operands))


def _total(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    [numbers] = node.operands
    if isinstance(numbers.type, t.PoolType) or rankings.is_ranked(numbers):
        return measured(ctx, numbers, scope, SUM if node.op is Op.SUM else SIZE)
    return rankings.by_sets(ctx, node, scope)


def _pattern(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    if getattr(node.operands[0].type, "of", None) != t.WHOLE:
        return _function(ctx, node, scope)
    return measured(ctx, node.operands[0], scope, Lens(cast(Any, node.op.value)))


def _ordered(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    return (rankings.in_order if rankings.is_ranked(node) else _function)(ctx, node, scope)


def _element(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    match node.operands:
        case (ranked, e.Constant(int(position))) if rankings.is_ranked(ranked):
            if (found := rankings.at_rank(ctx, ranked, position, scope)) is not None:
                return found
    return _function(ctx, node, scope)


def _membership(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    element, pool = node.operands
    if not isinstance(pool.type, t.PoolType):
        return folds.folded(ctx, node, scope)

    def shows(face: Any) -> Outcome:
        return then(ctx.work, measured(ctx, pool, scope, Lens("count", (), face, face, 1)), bool)

    return then(ctx.work, ctx.value(element, scope), shows)


def _expected(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    outcome = ctx.exactly().value(node.operands[0], scope)
    if type(outcome) is Odds:
        bits, values = outcome.total.bit_length(), outcome.weights
        ctx.work.spend(len(values) * fraction_steps(*values) + 4 * multiplying(bits, bits))
    try:
        return exact(mean_of(outcome))
    except OverflowError:
        raise fault(say("too-large.chance", most=limits.CHANCE_DIGITS), node.place) from None


def _shift(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    def shifted(item: t.ItemValue, places: int) -> t.ItemValue:
        return shift(ctx.book.find(d.List, item.list).items, item.rank + places).value

    return jointly(ctx.work, [ctx.value(operand, scope) for operand in node.operands], shifted)


def _surely(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    def present(value: Any) -> Any:
        if value is None:
            raise fault(say("no-value.none", source=node.place.text), node.place)
        return value

    return then(ctx.work, ctx.value(node.operands[0], scope), present)


def _described(ctx: EvalContext, node: e.Apply, scope: Scope) -> Outcome:
    def words(value: t.ItemValue) -> Outcome:
        item = ctx.book.item(value)
        text = item.text if node.op is Op.TEXT else item.label
        if text is None:
            return "" if node.op is Op.TEXT else value.id
        if text.key in ctx.running:
            path = " → ".join((*ctx.running[ctx.running.index(text.key) :], text.key))
            raise fault(say("cycle.itself", name=text.key, path=path), node.place)
        with ctx.during(text.key):
            return _filled(ctx, text, {})

    return then(ctx.work, ctx.value(node.operands[0], scope), words)


_APPLIED: dict[Op, Callable[[EvalContext, Any, Scope], Outcome]] = {
    **dict.fromkeys(ARITHMETIC, _arithmetic),
    **dict.fromkeys(COMPARISONS, _comparison),
    **dict.fromkeys((Op.AND, Op.OR), _connective),
    **dict.fromkeys((Op.MIN, Op.MAX), _extreme),
    **dict.fromkeys((Op.SUM, Op.SIZE), _total),
    **dict.fromkeys((Op.TALLY, Op.FIRST, Op.LAST), folds.folded),
    **dict.fromkeys((Op.ANY, Op.ALL), rankings.by_sets),
    **dict.fromkeys((Op.SETS, Op.LARGEST_SET, Op.LONGEST_RUN), _pattern),
    **dict.fromkeys((Op.SORTED, Op.REVERSED, Op.TOP), _ordered),
    Op.AT: _element,
    **dict.fromkeys((Op.CHANCE, Op.MEAN), _expected),
    **dict.fromkeys((Op.TEXT, Op.LABEL), _described),
    Op.IN: _membership,
    Op.PICK: folds.picked,
    Op.SHIFT: _shift,
    Op.SURELY: _surely,
}
"""Any other operator is worked out by its entry."""

OUTCOME: dict[type, Callable[[EvalContext, Any, Scope], Outcome]] = {
    e.Constant: lambda ctx, node, scope: node.value,
    e.Words: lambda ctx, node, scope: _filled(ctx, node.text, scope),
    e.Local: _local,
    e.Variable: domains.variable,
    e.ConstRef: lambda ctx, node, scope: ctx.const(node.name),
    e.OptionRef: _option,
    e.Apply: lambda ctx, node, scope: _APPLIED.get(node.op, _function)(ctx, node, scope),
    e.Within: _within,
    e.Count: _count,
    e.Conditional: _conditional,
    e.Column: _column,
    e.Items: _items,
    e.Numbers: _numbers,
    **dict.fromkeys((e.Call, e.Read), lambda ctx, node, scope: ctx.call(node, scope)),
    **dict.fromkeys((e.Collection, e.Each), folds.collected),
    **dict.fromkeys((e.FieldRef, e.Things, e.The, e.Current, e.New, e.Ask), _needs_game),
}
