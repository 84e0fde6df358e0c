"""Which function stands behind each call, change and period."""

from __future__ import annotations

from functools import cached_property, partial

from rulewright.codegen.events import write_trigger
from rulewright.codegen.expressions import Expressions
from rulewright.codegen.fields import Change, write_setter
from rulewright.codegen.frame import Frame
from rulewright.codegen.mechanics import Call
from rulewright.codegen.names import quoted
from rulewright.codegen.unit import Unit
from rulewright.codegen.writer import called
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.dispatch import ending, event_key
from rulewright.model.effects import named
from rulewright.model.types import kind_held


class Links:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self._calls: dict[str, Call] = {}

    def frame(self, rule: str = "") -> Frame:
        return Frame(self.unit, self, rule)

    def mechanic(self, name: str) -> Call:
        if name not in self._calls:
            mechanic = self.unit.book.names[name]
            assert isinstance(mechanic, d.Rule | d.Table | d.Procedure)
            self._calls[name] = Call(self.unit, self, mechanic)
        return self._calls[name]

    def call(self, frame: Frame, call: e.Call) -> str:
        callee, code = self.mechanic(call.name), Expressions(frame).code
        values = [code(argument).text for argument in call.arguments]
        given = {f"{call.name}.{name.name}": code(name.value).text for name in call.variables}
        if frame.testing and callee.is_action:
            variables = (given.get(address, "...") for address in callee.keywords)
            return called("bench.take", quoted(call.name), *values, *variables)
        arguments = callee.arguments(
            frame.play, values, frame.carried | given, frame.rng, frame.rule
        )
        remaker = _remaker(frame, call.name)
        made = f"{callee.remade_by(remaker) if remaker else callee.entry()}({arguments})"
        is_step = frame.testing and not (callee.pure or callee.is_setup)
        return f"bench.step(lambda: {made})" if is_step else made

    def read(self, frame: Frame, read: e.Read) -> str:
        return self.mechanic(read.table).reading(frame, read.pool)

    def change(self, frame: Frame, change: s.Change) -> str:
        target, code = change.target, Expressions(frame).code
        field = self.unit.book.field(target.kind, target.field)
        event = Change(self.unit, self, change.verb, field)
        values = [code(part).text for part in (target.thing, *target.index, change.amount)]
        match change:
            case s.Change(
                "gains" | "loses", e.FieldRef(e.Local() | e.The()), e.Constant(int(step))
            ) if step > 0 and not event.handlers and all(map(str.isidentifier, values[:-1])):
                value = f"{code(target)} {'+' if change.verb == 'gains' else '-'} {step}"
                return called(self.setter(field), "play", *values[:-1], value, frame.rule)
        remaker = _remaker(frame, event.key)
        function = event.remade_by(remaker) if remaker else event.entry()
        return called(function, "play", *values, frame.rule)

    def setter(self, field: d.Field) -> str:
        write = partial(write_setter, self.unit, self, field)
        return self.unit.function(("set", field.address), f"set_{field.name}", write)

    def ending(self, period: str) -> str:
        def write(name: str) -> str:
            frame = self.frame()
            by = frame.names.fresh("by")
            with frame.function(name, ["play: Play", f"{by}: str"], "None"):
                self._write_settling(frame)
                if triggers := self.unit.book.dispatch.on(ending(period)).triggers:
                    for trigger in triggers:
                        write_trigger(frame, trigger)
                    self._write_settling(frame)
                frame.out.line(f"play.close({quoted(period)}, {by})")
            return str(frame.out)

        return self.unit.function(("end", period), f"end_of_{period}", write)

    def _write_settling(self, frame: Frame) -> None:
        if self.whens or self.shifting:
            with frame.out.block("if play.stirred"):
                frame.out.line("play.settle()")

    @property
    def whens(self) -> tuple[d.Trigger, ...]:
        return self.unit.book.dispatch.whens

    @cached_property
    def shifting(self) -> list[d.Field]:
        """The stored numbers whose range is not fixed."""
        return [
            field
            for field in self.unit.book.stored_fields
            if (span := field.domain.span)
            if not all(self.unit.known(end) for end in (span.low, span.high) if end)
        ]

    @cached_property
    def _watched(self) -> set[str]:
        given = [parameter for trigger in self.whens for parameter in trigger.parameters]
        conditions = (trigger.occasion for trigger in self.whens)
        ranges = (field.domain for field in self.shifting)
        read = named(self.unit.effects.within(*conditions, *given, *ranges), "reads")
        return read | {kind for parameter in given if (kind := kind_held(parameter.type))}

    def shifts(self, kind: str) -> bool:
        lineage = {owner.name for owner in self.unit.book.lineage(kind)}
        return any(field.kind in lineage for field in self.shifting)

    def stirs(self, address: str) -> bool:
        return address in self._watched


def _remaker(frame: Frame, event: str) -> d.Exception_ | None:
    """The exception being written, if this is the very event that it replaces."""
    exception = frame.exception
    return exception if exception and event_key(exception.watch.event) == event else None
