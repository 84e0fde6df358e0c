"""The values that a parameter, a variable or an option allows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, assert_never

from rulewright.analysis.odds.context import EvalContext, Scope
from rulewright.analysis.odds.mentions import OWNER, variable_key
from rulewright.analysis.odds.operators import shown, shown_span
from rulewright.messages import Diagnostic, Fault, Label, Place, fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.runtime import between


class BadSetting(Fault):
    """A setting gives a variable a value that it cannot have here."""


def allowed(ctx: EvalContext, domain: e.Domain, scope: Scope) -> Sequence[t.Value] | None:
    """Every value in order, or None where there is no end to them."""
    match domain.type:
        case type if domain.among and not isinstance(type, t.ManyType | t.PoolType):
            among: tuple[t.Value, ...] = ctx.sure(domain.among, scope)
            return tuple(dict.fromkeys(among))
        case t.TruthType():
            return (False, True)
        case t.ItemType(list=name) | t.MaybeType(of=t.ItemType(list=name)):
            items = tuple(item.value for item in ctx.book.find(d.List, name).items)
            return (None, *items) if isinstance(domain.type, t.MaybeType) else items
        case t.NumberType(whole=True) if domain.span:
            low, high = ctx.sure_ends(domain.span, scope)
            return None if low is None or high is None else range(low, high + 1)
        case t.NumberType() | t.TextType() | t.ThingType() | t.MaybeType() | t.NothingType():
            return None
        case t.ManyType() | t.PoolType() | t.DiceType():
            return None
        case _:
            assert_never(domain.type)


def needs_game(source: str, place: Place) -> Fault:
    return fault(say("needs-game.odds", source=source), place, say("needs-game.save"))


def admit(
    ctx: EvalContext, name: str, domain: e.Domain, value: Any, scope: Scope, at: Place
) -> None:
    """Raises `out-of-range` for a value that its domain does not allow."""
    if domain.span and isinstance(domain.type, t.NumberType):
        low, high = ctx.sure_ends(domain.span, scope)
        if not between(value, low, high):
            raise Fault(outside(name, domain, shown(value), shown_span(low, high), at))
    elif domain.among and not isinstance(domain.type, t.ManyType | t.PoolType):
        among = ctx.sure(domain.among, scope)
        if value not in among:
            raise Fault(outside(name, domain, shown(value), domain.among.place.text, at))


def outside(name: str, domain: e.Domain, value: str, range: str, at: Place) -> Diagnostic:
    declared = Label(domain.place, say("out-of-range.declared-here", name=name))
    title = say("out-of-range.can-be", name=name, value=value, range=range)
    return Diagnostic(title, at, (declared,))


def variable(ctx: EvalContext, node: e.Variable, scope: Scope) -> Any:
    """A ⦗N⦘ variable: from the caller, or else from the settings."""
    if variable_key(node.name) in scope:
        return scope[variable_key(node.name)]
    owner = scope.get(OWNER)
    key = f"{owner}.{node.name}" if owner else node.name
    if key not in ctx.settings:
        title = say("missing-variable.for-odds", name=key)
        raise fault(title, node.place, say("missing-variable.set-for-odds", name=key))
    mechanic = ctx.book.names[owner] if owner else None
    for declared in mechanic.variables if isinstance(mechanic, d.Mechanic) else ():
        if declared.name == node.name:
            try:
                admit(ctx, node.name, declared.domain, ctx.settings[key], scope, node.place)
            except Fault as failure:
                raise BadSetting(*failure.diagnostics) from None
    return ctx.settings[key]
