"""What each part of a book can read and do, directly or through all that it sets off."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple, assert_never

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.book import Book
from rulewright.model.builtins import BUILTINS
from rulewright.model.dispatch import ending, event_key
from rulewright.model.traversal import children
from rulewright.model.types import MaybeType, kind_held


class Effect(NamedTuple):
    sort: Literal[
        "runs",  # a const, a mechanic, a watcher, or a derived field by its address
        "event",  # as `event_key` spells it
        "reads",  # `kind.field`; or a kind, for which things there are; or CURRENT
        "writes",
        "option",
        "variable",  # `mechanic.N1`, where a call leaves it to be asked
        "rolls",  # dice, or any other use of chance
        "asks",
        "refuses",
        "game",  # it cannot be worked out without a game in progress
    ]
    of: str = ""


CURRENT = "(current)"
ROLLS, ASKS, REFUSES, GAME = Effect("rolls"), Effect("asks"), Effect("refuses"), Effect("game")
_USING: dict[str | None, tuple[Effect, ...]] = {"dice": (ROLLS,), "game": (GAME,)}

# Most nodes do nothing of their own, and the quickest way past them is by their class.
_LEAVES = {e.Constant, e.Local, e.Items}
_CONTAINERS = {
    *(e.Domain, e.Span, e.Text, e.Hole, e.Binding, e.Each, e.Conditional, e.Collection),
    *(s.Let, s.Rebind, s.Return, s.If, s.Match, s.For, s.Repeat, s.While, s.Perform),
}


class Effects:
    """`when` triggers run once an action is over, so they count for none of its effects."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self._direct: dict[str, frozenset[Effect]] = {}
        self._reach: dict[str, frozenset[Effect]] = {}

    def of(self, address: str) -> frozenset[Effect]:
        """All that can follow from running a declaration's own body, or a derived field's."""
        if address not in self._reach:
            self._reach[address] = self._closed(self.direct(address))
        return self._reach[address]

    def of_call(self, name: str) -> frozenset[Effect]:
        """The same for a mechanic as callers meet it, with whatever watches it."""
        if name not in self.book.dispatch.events:
            return self.of(name)
        return self._closed(frozenset([*self.direct(name), *self._raised(name)]))

    def within(self, *nodes: e.Node | None) -> frozenset[Effect]:
        """All that can follow from some statements or expressions."""
        return self._closed(self.direct_in(*nodes))

    def direct_in(self, *nodes: e.Node | None) -> frozenset[Effect]:
        return frozenset(self._scan(*filter(None, nodes)))

    def direct(self, address: str) -> frozenset[Effect]:
        if address not in self._direct:
            self._direct[address] = self.direct_in(self.book.addresses[address])
        return self._direct[address]

    def _closed(self, effects: frozenset[Effect]) -> frozenset[Effect]:
        found = set(effects)
        waiting = [effect.of for effect in effects if effect.sort == "runs"]
        while waiting:
            address = waiting.pop()
            if address in self._reach:
                found |= self._reach[address]
                continue
            fresh = self.direct(address) - found
            found |= fresh
            waiting += (effect.of for effect in fresh if effect.sort == "runs")
        return frozenset(found)

    def _raised(self, event: str) -> Iterator[Effect]:
        yield Effect("event", event)
        yield from (Effect("runs", watcher.name) for watcher in self.book.dispatch.on(event).all)

    def _scan(self, *roots: e.Node) -> Iterator[Effect]:
        waiting = [*roots]
        while waiting:
            node = waiting.pop()
            if type(node) in _LEAVES:
                continue
            if isinstance(node, e.Apply) and BUILTINS[node.op].uses == "thought":
                # `chance` and `mean` roll no dice, but read all that their operand reads.
                inner = self.within(*node.operands)
                yield from (kept for kept in inner if kept.sort not in ("rolls", "runs", "event"))
            elif isinstance(node, d.Named):  # its label and description are not run
                waiting += (child for child in children(node) if not isinstance(child, e.Text))
            else:
                if type(node) not in _CONTAINERS:
                    yield from self._own(node)
                waiting += children(node)

    def _own(self, node: e.Node) -> Iterator[Effect]:
        if isinstance(node, e.Expression):
            yield from self._of_expression(node)
        elif isinstance(node, s.Statement):
            yield from self._of_statement(node)
        elif isinstance(node, d.Watch) and node.during:
            yield GAME

    def _of_expression(self, node: e.Expression) -> Iterator[Effect]:
        match node:
            case e.Roll():
                yield ROLLS
            case e.Apply():
                yield from _USING.get(BUILTINS[node.op].uses, ())
            case e.ConstRef():
                yield Effect("runs", node.name)
            case e.Read():
                yield from self._scan(*self.book.find(d.Table, node.table).rows)
            case e.Call():
                yield from self._call(node)
            case e.FieldRef():
                derived = self.book.find(d.Field, node.address).derived
                yield Effect("runs" if derived else "reads", node.address)
            case e.OptionRef():
                yield from (GAME, Effect("option", node.name))
            case e.Things() | e.The():
                yield from (GAME, Effect("reads", node.kind))
            case e.Current():
                yield from (GAME, Effect("reads", CURRENT))
            case e.New():
                yield GAME
                yield from (Effect("writes", kind.name) for kind in self.book.lineage(node.kind))
                for field in self.book.fields_of(node.kind):
                    yield Effect("writes", field.address)
            case e.Ask():
                yield from _asking(node)
            case e.Constant() | e.Words() | e.Local() | e.Variable() | e.Items() | e.Column():
                pass
            case e.Within() | e.Count() | e.Conditional():
                pass
            case e.Numbers() | e.Collection() | e.Each():
                pass
            case _:
                assert_never(node)

    def _call(self, call: e.Call) -> Iterator[Effect]:
        yield Effect("runs", call.name)
        yield from self._raised(call.name)
        mechanic = self.book.find(d.Mechanic, call.name)
        given = {binding.name for binding in call.variables}
        for variable in mechanic.variables:
            if variable.name not in given:
                yield Effect("variable", f"{call.name}.{variable.name}")
        if isinstance(mechanic, d.Procedure):
            yield GAME
            if any(parameter.domain.among for parameter in mechanic.parameters):
                yield REFUSES

    def _of_statement(self, statement: s.Statement) -> Iterator[Effect]:
        match statement:
            case s.Let() | s.Rebind() | s.Return() | s.Perform():
                return
            case s.If() | s.Match() | s.For() | s.Repeat() | s.While():
                return
            case s.Assign():
                yield _written(statement.target)
            case s.Change():
                yield _written(statement.target)
                yield from self._raised(event_key(statement))
                if statement.verb == "pays":
                    yield REFUSES
            case s.Move():
                yield from (_written(at) for at in (statement.source, statement.target) if at)
                if statement.source:
                    yield REFUSES
            case s.Shuffle():
                yield from (ROLLS, _written(statement.pile))
            case s.Delete():
                for kind in self.book.doomed_with(kind_held(statement.thing.type)):
                    holders = (field.address for field in self.book.holders.get(kind, ()))
                    yield from (Effect("writes", address) for address in (kind, *holders))
            case s.Require() | s.Limit():
                yield REFUSES
            case s.End():
                yield from self._raised(ending(statement.period))
            case s.Menu():
                yield from _asking(statement)
            case s.Win() | s.Say():
                pass
            case _ if isinstance(statement, s.TestStep):
                pass
            case _:
                assert_never(statement)
        yield GAME


def _asking(question: e.Ask | s.Menu) -> tuple[Effect, ...]:
    return (GAME, ASKS, REFUSES) if _may_have_no_answer(question) else (GAME, ASKS)


def _may_have_no_answer(question: e.Ask | s.Menu) -> bool:
    if isinstance(question, s.Menu):
        return all(choice.guard for choice in question.choices)
    domain = question.domain
    if domain.span and domain.span.low and domain.span.high:
        return not all(isinstance(end, e.Constant) for end in children(domain.span))
    return not isinstance(domain.type, MaybeType) and bool(domain.among or kind_held(domain.type))


def _written(target: e.FieldRef | e.Current) -> Effect:
    return Effect("writes", CURRENT if isinstance(target, e.Current) else target.address)


def ends_a_period(effects: frozenset[Effect]) -> bool:
    """That runs the `when` triggers, which may do anything."""
    return any(event.startswith(ending("")) for event in named(effects, "event"))


def named(effects: frozenset[Effect], sort: str) -> set[str]:
    """What the effects of one sort are of."""
    return {effect.of for effect in effects if effect.sort == sort}
