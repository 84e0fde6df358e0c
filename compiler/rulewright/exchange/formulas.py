"""Dice at some arguments, as a formula in the language's own notation."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.exchange import dice
from rulewright.messages import fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.effects import Effects
from rulewright.model.traversal import locals_used, nodes_of
from rulewright.model.types import Die, Value
from rulewright.runtime.notation import terms_of

Scope = Mapping[str, Value]
"""A name in braces, such as `{Might}`, is a blank that the other tool fills in."""


class Formulas:
    """Sums of dice and numbers, reached through rules and `if`. For anything else, None."""

    OPS = (e.Op.ROLL, e.Op.SUM, e.Op.HIGHEST, e.Op.LOWEST, e.Op.ADD, e.Op.SUBTRACT, e.Op.MULTIPLY)

    def __init__(self, effects: Effects, evaluator: Evaluator) -> None:
        self.effects, self.evaluator = effects, evaluator

    def of_reading(self, table: d.Table, scope: Scope) -> str | None:
        """The number that a table looks up."""
        rolled = self.of(table.on, scope)
        return _kept(rolled, table.reading, "1") if rolled and table.reading != "sum" else rolled

    def of(self, expression: e.Expression, scope: Scope) -> str | None:
        if isinstance(expression, e.Local) and expression.name.startswith("{"):
            return expression.name
        if self.is_known(expression, scope):
            value = self.evaluator.constant(expression, scope)
            return str(value) if type(value) is int else None
        match expression:
            case e.Roll():
                count = self.of(expression.count, scope) or ""
                has_dice = (count.startswith("{") and " " not in count) or _is_count(count)
                return count + _notation(expression.die) if has_dice else None
            case e.Conditional() if self.is_known(expression.test, scope):
                holds = self.evaluator.constant(expression.test, scope)
                return self.of(expression.then if holds else expression.otherwise, scope)
            case e.Call():
                return self._call(expression, scope)
            case e.Apply(e.Op.ROLL, (held,)) if self.is_known(held, scope):
                terms, bonus = terms_of(str(self.evaluator.constant(held, scope)))
                parts = (f"{n}{_notation(Die.named(die))}{keep}" for n, die, keep in terms)
                rolled = " + ".join(parts) or None
                return _applied(e.Op.ADD, [rolled, str(bonus)]) if bonus else rolled
            case e.Apply():
                operands = [self.of(operand, scope) for operand in expression.operands]
                return _applied(expression.op, operands)
        return None

    def is_known(self, expression: e.Expression, scope: Scope) -> bool:
        """Whether it has one value, which the scope is enough to work out."""
        names = locals_used(expression) - {loop.name for loop in nodes_of(e.Each, expression)}
        sorts = {effect.sort for effect in self.effects.within(expression)}
        return names <= scope.keys() and sorts.isdisjoint(("rolls", "reads", "asks"))

    def arguments(self, call: e.Call, scope: Scope) -> Scope | None:
        called = self.effects.book.names[call.name]
        known = all(self.is_known(argument, scope) for argument in call.arguments)
        if not (known and isinstance(called, d.Mechanic)) or called.variables:
            return None
        values = (self.evaluator.constant(argument, scope) for argument in call.arguments)
        return dict(zip((parameter.name for parameter in called.parameters), values, strict=True))

    def choices(
        self, parameters: tuple[d.Parameter, ...], given: Scope = MappingProxyType({})
    ) -> Iterator[Scope]:
        """Every way to give the parameters values. Raises `Fault` where there is no end to them."""
        if not parameters:
            yield given
            return
        values = self.evaluator.values(parameters[0].domain, given)
        if values is None:
            raise fault(say("skipped-table.endless", name=parameters[0].name), None)
        for value in values:
            yield from self.choices(parameters[1:], {**given, parameters[0].name: value})

    def _call(self, call: e.Call, scope: Scope) -> str | None:
        book, arguments = self.effects.book, self.arguments(call, scope)
        match book.names[call.name]:
            case d.Rule(body=(s.Return(value=value),)) if value and arguments is not None:
                return None if call.name in book.dispatch.events else self.of(value, arguments)
        return None


def _notation(die: Die) -> str:
    """One spelling for a plain die, which `d%` and `d{1,2,3}` are too."""
    is_plain = not (die.is_modified or die.explosions)
    if is_plain and die.faces == tuple(range(1, len(die.faces) + 1)):
        return dice.one_die(len(die.faces))
    return die.notation.replace("d66a", dice.ASCENDING)


def _is_count(text: str | None) -> bool:
    return bool(text and text.isdigit() and int(text))


def _applied(op: e.Op, operands: list[str | None]) -> str | None:
    match op, operands:
        case e.Op.SUM, [str(pool)]:
            return pool
        case e.Op.HIGHEST | e.Op.LOWEST, [str(pool), *count]:
            return _kept(pool, op.value, count[0] if count else "1")
        case e.Op.ADD, [str(left), str(right)]:
            return f"{left} - {right[1:]}" if right.startswith("-") else f"{left} + {right}"
        case e.Op.SUBTRACT, [str(left), str(right)] if " " not in right:
            return f"{left} + {right[1:]}" if right.startswith("-") else f"{left} - {right}"
        case e.Op.MULTIPLY, [str(left), str(right)] if not {" ", "-"} & set(left + right):
            return f"{left} * {right}"
    return None


def _kept(pool: str, which: str, count: str | None) -> str | None:
    """`3d6` keeping the highest 1 is `3d6kh1`."""
    if " " in pool or not _is_count(count):
        return None
    if count == "1" and (pool.startswith("1d") or pool.endswith(("kh1", "kl1"))):
        return pool
    return None if "k" in pool.rpartition("}")[2] else f"{pool}k{which[0]}{count}"
