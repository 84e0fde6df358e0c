"""Rules, tables, procedures and actions as Python functions."""

from __future__ import annotations

from rulewright.codegen.events import Event, running
from rulewright.codegen.frame import BaseFrame, Linker
from rulewright.codegen.names import Names
from rulewright.codegen.statements import Frame
from rulewright.codegen.tables import write_rows
from rulewright.codegen.variables import (
    variable_settler,
    write_action_arguments,
    write_argument_checks,
    write_body,
)
from rulewright.codegen.writer import called
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import GAME, ROLLS, named
from rulewright.model.traversal import contains


class Call(Event):
    """The calling of a mechanic."""

    def __init__(self, unit: Linker, mechanic: d.Rule | d.Table | d.Procedure) -> None:
        super().__init__(unit)
        self.mechanic = mechanic
        self.key = self.stem = mechanic.name
        self.type = mechanic.type
        self.pure = not isinstance(mechanic, d.Procedure)
        self.is_setup, self.is_action = mechanic.sort == "setup", mechanic.sort == "action"
        effects = unit.effects.of_call(mechanic.name)
        self.needs_play = not self.pure or GAME in effects
        self._is_wrapped = self.pure and (self.needs_play or isinstance(self.type, t.PoolType))
        """Whether Python callers need a function of their own: to pass a game, or to get a sum."""
        self.about = None if self._is_wrapped else mechanic
        inner = sorted(named(effects, "variable")) if self.pure else []
        watched = self.handlers or not named(effects, "event").isdisjoint(unit.book.dispatch.events)
        self._needs_rng = bool(ROLLS in effects or inner or mechanic.variables or watched)
        scope = Names(outer=unit.scope)
        inputs = (*mechanic.parameters, *mechanic.variables)
        self.names = scope.take_all(given.name for given in inputs)
        owner = unit.book.addresses.get(mechanic.part_of or "")
        self._by = scope.fresh("by") if isinstance(owner, d.List | d.Item) else ""
        """An item's steps ask, refuse and are traced in the name of the rule that called them."""
        self.parts = [(self.names[given.name], given.type) for given in mechanic.parameters]
        own = (variable.name for variable in mechanic.variables)
        self.keywords = {f"{self.key}.{name}": self.names[name] for name in own}
        """By `mechanic.N1`: its own variables, and for a rule those of the rules that it uses."""
        self.keywords |= {
            address: scope.take(address.replace(".", "_"))
            for address in inner
            if address not in self.keywords
        }

    def frame(self, rule: str) -> Frame:
        frame = Frame(self.unit, rule, rng="rng" if self.pure else "play.rng")
        frame.rule = self._by or frame.rule
        taken = [*self.names.values(), *self.keywords.values(), self._by]
        frame.names = Names(taken, outer=self.unit.scope)
        frame.locals = {given.name: self.names[given.name] for given in self.mechanic.parameters}
        frame.carried = dict(self.keywords)
        frame.testing = self.is_setup
        return frame

    def parameters(self) -> list[str]:
        leading = ["play: Play"] * self.needs_play + ["bench: object"] * self.is_setup
        leading += [f"{self._by}: str"] * bool(self._by)
        declared = self.declared_parameters()
        if self._is_plain:
            declared.remove("*")
        return [*leading, *declared]

    def declared_parameters(self) -> list[str]:
        """As the author wrote them, then the variables, and for a rule `rng`."""
        declared: list[str] = []
        defaults = True
        for parameter in reversed(self.mechanic.parameters):
            name, type = self.names[parameter.name], parameter.type
            known = self.unit.known(parameter.default) if parameter.default else None
            defaults = defaults and bool(known if self.pure else parameter.default)
            default = self.unit.literal(known[0]) if known and self.pure else "rt.ASK"
            declared.insert(0, f"{name}: {self.unit.annotation(type)}" + f" = {default}" * defaults)
        if not self.pure:
            return [*declared, *(f"{name}: int = rt.ASK" for name in self.keywords.values())]
        variables = (f"{name}: int | None = None" for name in self.keywords.values())
        return [*declared, "*", *variables, f"rng: {self.unit.use('random')}.Random | None = None"]

    def passed_on(self) -> str:
        return self.arguments("play", [name for name, _ in self.parts], self.keywords, "rng")

    def arguments(
        self, play: str, values: list[str], variables: dict[str, str], rng: str, by: str = ""
    ) -> str:
        leading = [play] * self.needs_play + ["bench"] * self.is_setup + [by] * bool(self._by)
        keywords = [
            f"{name}={variables[at]}" for at, name in self.keywords.items() if at in variables
        ]
        dice = [rng if self._is_plain else f"rng={rng}"] * (self.pure and self._needs_rng)
        return ", ".join([*leading, *values, *keywords, *dice])

    @property
    def _is_plain(self) -> bool:
        """Whether only the engine calls it, with no keywords, which would slow every call."""
        return self._is_wrapped and not self.keywords

    def entry(self) -> str:
        return self.unit.public[self.key] if self.pure and not self._is_wrapped else super().entry()

    def write_public(self) -> str:
        """The function of a rule's own name."""
        name = self.unit.public[self.key]
        if not self._is_wrapped:
            return self.written(name, self.write_entry, self.about)
        frame, is_pool = self.frame(self.key), isinstance(self.type, t.PoolType)
        parameters = ["game: Game"] * self.needs_play + self.declared_parameters()
        with frame.function(name, parameters, "int" if is_pool else self.returns, self.mechanic):
            values = [name for name, _ in self.parts]
            call = f"{self.entry()}({self.arguments('game._play', values, self.keywords, 'rng')})"
            frame.out.line(f"return sum({call})" if is_pool else f"return {call}")
        return str(frame.out)

    def write_entry(self, frame: Frame) -> None:
        if self.is_action:
            write_action_arguments(frame, self.mechanic.parameters)
        else:
            write_argument_checks(frame, self.mechanic, public=not self.needs_play)
        frame.checked = {self.names[given.name]: given.domain for given in self.mechanic.parameters}
        handlers = self.handlers
        result = frame.names.fresh("result") if handlers and self.type != t.NOTHING else ""
        is_kept = result and (handlers.modifiers or handlers.triggers)
        if is_kept:
            frame.out.line(f"{result}: {self.returns}")
        with running(frame, self.key, not self.pure):
            if handlers:
                take = f"{result} = " if is_kept else result and "return "
                self.write_contest(frame, handlers.exceptions, take)
            else:
                self.write_plain(frame)
        self.write_modifiers(frame, result)
        self.write_afters(frame, result)
        if is_kept:
            frame.out.line(f"return {result}")

    def write_plain_here(self, frame: Frame, take: str) -> bool:
        mechanic = self.mechanic
        if take == "return " or not (take or contains(s.Return, mechanic)):
            with frame.scope():
                self.write_plain(frame)
            return True
        match mechanic:
            case d.Rule(body=(s.Return(value=e.Typed() as value),), variables=()):
                frame.probe(self.key, mechanic.place)
                frame.out.line(f"{take}{frame.code(value)}")
                return True
        return False

    def write_plain(self, frame: Frame) -> None:
        mechanic = self.mechanic
        if not self.is_setup:
            frame.probe(self.key, mechanic.place)
        if isinstance(mechanic, d.Table):
            self._write_table(frame, mechanic, mechanic.on)
        else:
            write_body(frame, mechanic, mechanic.body, self.pure)

    def _write_table(self, frame: Frame, table: d.Table, on: e.Expression) -> None:
        settle = variable_settler(frame, table, pure=True)
        for part in (on, *table.rows):
            settle(part)
        write_rows(frame, table, on)

    def reading(self, frame: BaseFrame, pool: e.Expression) -> str:
        """A call that reads this table for dice that are already rolled."""
        table = self.mechanic
        assert isinstance(table, d.Table)

        def write(name: str) -> str:
            inner = Frame(self.unit, self.key, rng="rng")
            parameters = [f"{inner.bind('pool')}: rt.Pool", "rng: random.Random | None"]
            with inner.function(name, ["play: Play"] * self.needs_play + parameters, self.returns):
                inner.probe(self.key, table.place)
                self._write_table(inner, table, e.Local("pool", type=pool.type, place=table.place))
            return str(inner.out)

        function = self.unit.function(("read", self.key), f"read_{self.key}", write)
        leading = [frame.play] * self.needs_play
        return called(function, *leading, frame.code(pool), frame.rng)
