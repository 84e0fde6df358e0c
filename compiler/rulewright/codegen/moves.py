"""Listing what can be done now, without trying each action out."""

from __future__ import annotations

from contextlib import ExitStack

from rulewright.codegen.code import Code, comparison, every
from rulewright.codegen.statements import Frame
from rulewright.codegen.unit import Unit
from rulewright.codegen.writer import tupled
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import REFUSES
from rulewright.model.traversal import contains, locals_used

_MOST_MOVES = 2_000  # of one action. Past this, its later arguments are asked for instead
_MOST_NUMBERS = 50
_TYPICAL_SIZE = 8  # things of a kind, or elements of a collection
_MOST_LOOPS = 12  # Python allows only so many blocks inside one another
_MOST_GUARDS = 40


class Moves:
    """The moves of one action: a loop for each argument, with its guards as far out as they go."""

    def __init__(self, unit: Unit, action: d.Procedure) -> None:
        self._unit, self._action = unit, action
        self.id = action.name
        self.constant = unit.scope.fresh(f"_{action.name.lstrip('_').upper()}")
        """The name of its `rt.Action`."""
        first = action.parameters[0].domain if action.parameters else None
        seats = self._unit.book.seats
        self.by_seat = bool(seats and first and first.type == t.ThingType(seats.kind))
        self._listed = self._listable()
        self._guards, rest = self._leading_guards()
        unlisted = (*action.parameters[len(self._listed) :], *action.variables)
        effects, is_watched = self._unit.effects, action.name in self._unit.book.dispatch.events
        domains = (parameter.domain for parameter in unlisted)
        self.certain = not (
            REFUSES in effects.within(*rest)
            or (is_watched and REFUSES in effects.of_call(action.name))
            or any(domain.among or domain.span or t.kind_held(domain.type) for domain in domains)
        )

    def _listable(self) -> list[d.Parameter]:
        listed, moves = [], 1
        for parameter in self._action.parameters[:_MOST_LOOPS]:
            moves *= self._size(parameter.domain)
            if not 0 < moves <= _MOST_MOVES:
                break
            listed.append(parameter)
        return listed

    def _size(self, domain: e.Domain) -> int:
        """About how many values it has; 0 where they are not to be listed."""
        match domain.type:
            case t.ManyType() | t.PoolType():
                return 0
            case _ if domain.among:
                return _TYPICAL_SIZE
            case t.ItemType(name) | t.MaybeType(t.ItemType(name)):
                return len(self._unit.book.find(d.List, name).items)
            case t.ThingType() | t.MaybeType() | t.TruthType():
                return 2
        if not (domain.span and domain.span.low and domain.span.high):
            return 0
        match self._unit.known(domain.span.low), self._unit.known(domain.span.high):
            case (int(low),), (int(high),):
                return high - low + 1 if high - low < _MOST_NUMBERS else 0
        return _TYPICAL_SIZE

    def _leading_guards(self) -> tuple[list[tuple[int, s.Let | s.Require]], list[s.Statement]]:
        """The opening `let`s and `require`s, each with the arguments it needs; and the rest."""
        body, effects = list(self._action.body), self._unit.effects
        if effects.book.dispatch.on(self._action.name).exceptions:
            return [], body
        needs = {parameter.name: depth for depth, parameter in enumerate(self._listed, 1)}
        unknown = {parameter.name for parameter in self._action.parameters} - needs.keys()
        guards: list[tuple[int, s.Let | s.Require]] = []
        for statement in body[:_MOST_GUARDS]:
            if not isinstance(statement, s.Let | s.Require):
                break
            value = statement.value if isinstance(statement, s.Let) else statement.test
            used = locals_used(value)
            if used & unknown or not self._is_quiet(value):
                break
            # Never ahead of an earlier guard, which may be what makes this one safe to work out.
            earliest = guards[-1][0] if guards else 0
            guards.append((max([earliest, *(needs.get(name, 0) for name in used)]), statement))
        while guards and isinstance(guards[-1][1], s.Let):
            guards.pop()
        return guards, body[len(guards) :]

    def _is_quiet(self, value: e.Expression) -> bool:
        """Whether it can be worked out early: it rolls, asks and changes nothing."""
        effects, names = self._unit.effects.within(value), self._unit.book.names
        return not contains(e.Variable, value) and not any(
            sort in ("rolls", "asks", "writes", "variable")
            or isinstance(names.get(of), d.Procedure)
            for sort, of in effects
        )

    def write(self, frame: Frame, moves: str, current: str, loops: dict[object, str]) -> None:
        """`loops` has the names of earlier actions' loops, for a loop of the same type to reuse."""
        out = frame.out
        tests: list[Code] = []
        with frame.scope(), ExitStack() as blocks:
            for depth in range(len(self._listed) + 1):
                for guard in (guard for needs, guard in self._guards if needs == depth):
                    if isinstance(guard, s.Let):
                        blocks.enter_context(out.block_if(every(tests)))
                        tests = []
                        frame.statement(guard)
                    else:
                        tests.append(frame.code(guard.test))
                        frame.learn(guard.test, fields_too=True)  # listing moves writes nothing
                for parameter in self._listed[depth : depth + 1]:
                    if depth == 0 and self.by_seat and not parameter.domain.among:
                        frame.locals[parameter.name] = current
                        continue
                    blocks.enter_context(out.block_if(every(tests)))
                    choices, tests = frame.choices(parameter.domain), []
                    key = parameter.name, parameter.type
                    name = loops[key] = loops.get(key) or frame.bind(parameter.name)
                    frame.locals[parameter.name] = name
                    frame.checked[name] = parameter.domain
                    blocks.enter_context(out.block(f"for {name} in {choices}"))
                    if depth == 0 and self.by_seat:
                        tests.append(comparison(Code(name), "is", Code(current)))
            blocks.enter_context(out.block_if(every(tests)))
            arguments = [frame.locals[parameter.name] for parameter in self._listed]
            asked = len(self._action.parameters) + len(self._action.variables) - len(arguments)
            out.line(f"{moves}.append(({self.constant}, {tupled(arguments + ['...'] * asked)}))")
