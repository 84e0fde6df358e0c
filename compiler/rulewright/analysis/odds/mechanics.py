"""The outcome of calling a rule or a table, with the exceptions and modifiers that watch it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import add
from typing import Any

from rulewright.analysis.odds import domains, loops, opposed, tables
from rulewright.analysis.odds.context import EvalContext, Scope
from rulewright.analysis.odds.lenses import Need
from rulewright.analysis.odds.mentions import OWNER, variable_key
from rulewright.analysis.odds.pools import Deferred, Held, Owner, holding, holding_both
from rulewright.analysis.odds.weights import Odds, Outcome, jointly, paired, then
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t


def outcome(ctx: EvalContext, call: e.Call | e.Read, scope: Scope, need: Need | None) -> Outcome:
    if isinstance(call, e.Read):
        table = ctx.book.find(d.Table, call.table)
        own = {OWNER: table.name}
        taken = tables.row_taken(ctx, table, own, call.pool, scope)
        return then(ctx.work, taken, lambda at: ctx.result(table.rows[at].value, own, need))
    mechanic = ctx.book.names[call.name]
    if not isinstance(mechanic, d.Rule | d.Table):
        raise domains.needs_game(call.name, call.place)
    variables = {variable.name: variable for variable in mechanic.variables}
    slots = [
        *((slot.name, slot) for slot in mechanic.parameters),
        *((variable_key(bound.name), variables[bound.name]) for bound in call.variables),
    ]
    given = [*call.arguments, *(bound.value for bound in call.variables)]

    def called(*values: Any) -> Outcome:
        key = (call.name, tuple(name for name, _ in slots), values, need, ctx.running)
        if key not in ctx.found:
            inner: dict[str, Any] = {OWNER: call.name}
            for (name, slot), value, argument in zip(slots, values, given, strict=True):
                domains.admit(ctx, slot.name, slot.domain, value, inner, argument.place)
                inner[name] = value
            ctx.found[key] = watched(ctx, mechanic, inner, need)
        return ctx.found[key]

    match given, slots:
        case [e.Roll() as first, e.Roll() as second, *rest], [(one, _), (other, _), *_]:
            if _are_opposed(ctx, first, second, [mechanic], {one, other}):

                def with_pair(*pair: Held) -> Outcome:
                    return with_values(ctx, rest, scope, lambda *others: called(*pair, *others))

                return holding_both(ctx, first, second, scope, with_pair)
    return with_values(ctx, given, scope, called)


def _are_opposed(
    ctx: EvalContext, first: e.Roll, second: e.Roll, readers: Sequence[e.Node], names: set[str]
) -> bool:
    key = ("cancels", *map(id, readers), *sorted(names))  # the book keeps these nodes alive
    cancel = ctx.cache.keep(key, lambda: len(names) == 2 and opposed.cancels(readers, names))
    return cancel and ctx.defers and opposed.are_rolls(first, second)


def with_values(
    ctx: EvalContext, given: Sequence[e.Expression], scope: Scope, use: Callable[..., Outcome]
) -> Outcome:
    """Works out each expression once, and uses every combination of their values."""
    if not given:
        return use()
    first, *rest = given

    def with_first(value: Any) -> Outcome:
        return with_values(ctx, rest, scope, lambda *others: use(value, *others))

    if isinstance(first.type, t.PoolType):
        return holding(ctx, first, scope, with_first)
    return then(ctx.work, ctx.value(first, scope), with_first)


def watched(
    ctx: EvalContext, mechanic: d.Rule | d.Table, scope: Scope, need: Need | None
) -> Outcome:
    """As callers meet it. No action is running, so none that a watcher is `during`."""
    handlers = ctx.cache.book.dispatch.on(mechanic.name)
    if not handlers:
        return plain(ctx, mechanic, scope, need)
    arguments = [scope[slot.name] for slot in mechanic.parameters]

    def applying(watcher: d.Exception_ | d.Modifier) -> Scope | None:
        watch = watcher.watch
        inner = {OWNER: watcher.name, **dict(zip(watch.binders, arguments, strict=False))}
        return inner if watch.guard is None or ctx.sure(watch.guard, inner) else None

    handlers = handlers.within(ctx.running)
    for exception in handlers.exceptions:
        if inner := applying(exception):
            with ctx.during(exception.name):
                result = _body(ctx, exception.body, inner, need)
            break
    else:
        result = plain(ctx, mechanic, scope, need)
    for modifier in handlers.modifiers:
        if inner := applying(modifier):
            result = paired(ctx.work, result, ctx.value(modifier.amount, inner), add)
    return result


def plain(ctx: EvalContext, mechanic: d.Rule | d.Table, scope: Scope, need: Need | None) -> Outcome:
    if isinstance(mechanic, d.Rule):
        return _body(ctx, mechanic.body, scope, need)
    row = tables.row_taken(ctx, mechanic, scope, mechanic.on, scope)
    across = mechanic.across
    column = tables.row_taken(ctx, across, scope, across.on, scope) if across else 0

    def cell(row: int, column: int) -> Outcome:
        return ctx.result(mechanic.cells(mechanic.rows[row])[column], scope, need)

    return jointly(ctx.work, (row, column), cell)


def _body(ctx: EvalContext, body: s.Block, scope: Scope, need: Need | None) -> Outcome:
    return (loops.outcome if loops.is_stepwise(ctx, body) else _block)(ctx, body, scope, need)


def _block(ctx: EvalContext, block: s.Block, scope: Scope, need: Need | None) -> Outcome:
    """What comes after an `if` or a `match` is put at the end of the branch that is taken."""
    statement, rest = block[0], block[1:]
    ctx.work.spend(4 + len(block) // 16)
    match block:
        case (s.Let(one, e.Roll() as first), s.Let(other, e.Roll() as second), *_) if _are_opposed(
            ctx, first, second, rest, {one, other}
        ) and one not in ctx.cache.mentions.of([second]):

            def with_pair(held: Held, rival: Held) -> Outcome:
                return _block(ctx, block[2:], {**scope, one: held, other: rival}, need)

            return holding_both(ctx, first, second, scope, with_pair)
    match statement:
        case s.Return(value=value) if value:
            return ctx.result(value, scope, need)
        case s.Let():
            return _let(ctx, statement, rest, scope, need)
        case s.If(test=test, then=yes, otherwise=no):
            taken, ways = ctx.value(test, scope), (no + rest, yes + rest)
            return then(ctx.work, taken, lambda holds: _block(ctx, ways[holds], scope, need))
        case s.Match(value=value, cases=cases):

            def case_of(item: t.ItemValue) -> int:
                ctx.work.spend(len(cases))
                return [item in case.items or not case.items for case in cases].index(True)

            taken = then(ctx.work, ctx.value(value, scope), case_of)
            return then(ctx.work, taken, lambda at: _block(ctx, cases[at].body + rest, scope, need))
    raise domains.needs_game(statement.place.first_line.text, statement.place)


def _let(ctx: EvalContext, let: s.Let, rest: s.Block, scope: Scope, need: Need | None) -> Outcome:
    def following(value: Any) -> Outcome:
        ctx.work.spend(len(scope) // 16)
        return _block(ctx, rest, {**scope, let.name: value}, need)

    is_pool = isinstance(let.value.type, t.PoolType)
    value = None if is_pool else ctx.value(let.value, scope)
    if not is_pool and type(value) is not Odds:
        return following(value)
    ctx.work.spend(8 * len(rest))
    read = ctx.cache.mentions.of(rest)
    if ctx.defers and read[let.name] == 1 and not is_pool:
        return following(value)
    if ctx.defers and read[let.name] == 1 and not _reads_rolls(ctx, let, scope):
        ctx.pool(let.value, scope, ())  # for its faults, should the branch that reads it be skipped
        return following(Deferred(let.value, scope))
    # Earlier rolls that nothing reads any more no longer tell cases apart.
    live = tuple(scope.get(name) for name in {**read, **ctx.cache.mentions.of([let])})
    key = (id(let), live, need, ctx.running)
    if key not in ctx.found and is_pool:
        # What follows a pool is worked out once for each way it can fall, however it came about.
        later = tuple(scope.get(name) for name in read if name != let.name)
        shared = ("after", id(let), len(rest), later, need, ctx.running)
        owner, remembered = ctx.found.setdefault(shared, (Owner(), {}))

        def once(held: Held) -> Outcome:
            if held not in remembered:
                remembered[held] = following(held)
            return remembered[held]

        ctx.found[key] = holding(ctx, let.value, scope, once, owner)
    elif key not in ctx.found:
        ctx.found[key] = then(ctx.work, value, following)
    return ctx.found[key]


def _reads_rolls(ctx: EvalContext, let: s.Let, scope: Scope) -> bool:
    """Putting off a pool that reads others would work those out twice at each link of a chain."""
    names = ctx.cache.mentions.of([let])
    return any(type(scope.get(name)) in (Deferred, Held) for name in names)
