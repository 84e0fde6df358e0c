"""Which function stands behind each call, change and period."""

from __future__ import annotations

from rulewright.codegen.events import write_trigger
from rulewright.codegen.fields import Change, Setter
from rulewright.codegen.frame import BaseFrame, Linker
from rulewright.codegen.mechanics import Call
from rulewright.codegen.names import quoted
from rulewright.codegen.statements import Frame
from rulewright.codegen.writer import called
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.book import Book
from rulewright.model.dispatch import ending


class LinkedUnit(Linker):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self._calls: dict[str, Call] = {}

    def mechanic(self, name: str) -> Call:
        if name not in self._calls:
            mechanic = self.book.names[name]
            assert isinstance(mechanic, d.Rule | d.Table | d.Procedure)
            self._calls[name] = Call(self, mechanic)
        return self._calls[name]

    def call(self, frame: BaseFrame, call: e.Call) -> str:
        callee, code = self.mechanic(call.name), frame.code
        values = [code(argument).text for argument in call.arguments]
        given = {f"{call.name}.{name.name}": code(name.value).text for name in call.variables}
        if frame.testing and callee.is_action:
            variables = (given.get(address, "...") for address in callee.keywords)
            return called("bench.take", quoted(call.name), *values, *variables)
        carried = frame.carried | given
        arguments = callee.arguments(frame.play, values, carried, frame.rng, frame.rule)
        made = f"{callee.entry_from(frame)}({arguments})"
        is_step = frame.testing and not (callee.pure or callee.is_setup)
        return f"bench.step(lambda: {made})" if is_step else made

    def read(self, frame: BaseFrame, read: e.Read) -> str:
        return self.mechanic(read.table).reading(frame, read.pool)

    def change(self, frame: BaseFrame, change: s.Change) -> str:
        target, code = change.target, frame.code
        field = self.book.field(target.kind, target.field)
        event = Change(self, field, change.verb)
        values = [code(part).text for part in (target.thing, *target.index, change.amount)]
        match change:
            case s.Change(
                "gains" | "loses", e.FieldRef(e.Local() | e.The()), e.Constant(int(step))
            ) if step > 0 and not event.handlers and all(map(str.isidentifier, values[:-1])):
                value = f"{code(target)} {'+' if change.verb == 'gains' else '-'} {step}"
                return called(self.setter(field), "play", *values[:-1], value, frame.rule)
        return called(event.entry_from(frame), "play", *values, frame.rule)

    def setter(self, field: d.Field) -> str:
        return Setter(self, field).entry()

    def ending(self, period: str) -> str:
        def write(name: str) -> str:
            frame = Frame(self)
            by = frame.names.fresh("by")
            with frame.function(name, ["play: Play", f"{by}: str"], "None"):
                triggers = self.book.dispatch.on(ending(period)).triggers
                if self.reacts:
                    frame.out.line_if("play.stirred", "play.settle()")
                for trigger in triggers:
                    write_trigger(frame, trigger)
                if self.reacts and triggers:
                    frame.out.line_if("play.stirred", "play.settle()")
                frame.out.line(f"play.close({quoted(period)}, {by})")
            return str(frame.out)

        return self.function(("end", period), f"end_of_{period}", write)
