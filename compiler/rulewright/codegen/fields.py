"""Writing to fields: the setter of each, and its `gains`, `loses` and `pays`."""

from __future__ import annotations

from rulewright.codegen.events import Event
from rulewright.codegen.frame import Linker
from rulewright.codegen.names import Names, quoted
from rulewright.codegen.statements import Frame
from rulewright.codegen.writer import called
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.model.statements import Verb


class Setter(Event):
    """Giving one field of one thing a value, within its range. No rule can watch for that."""

    def __init__(
        self, unit: Linker, field: d.Field, verb: str = "sets", value: str = "value"
    ) -> None:
        super().__init__(unit)
        self.field, self.verb = field, verb
        self.key, self.stem = f"{verb} {field.address}", f"{verb.removesuffix('s')}_{field.name}"
        names = Names(outer=unit.scope)
        self.thing, self.value, self.by = map(names.fresh, ("me", value, "by"))
        self.keys = {parameter.name: names.fresh("key") for parameter in field.parameters}
        self.index = [*self.keys.values()]
        self.attribute = unit.member(field.kind, field.name)
        self.stored = f"{self.thing}.{self.attribute}" + "".join(f"[{key}]" for key in self.index)
        self.arguments = ["play", self.thing, *self.index, self.value, self.by]

    def frame(self, rule: str) -> Frame:
        frame = Frame(self.unit, rule)
        frame.names = Names(self.arguments, outer=self.unit.scope)
        frame.locals = {"me": self.thing, **self.keys}
        return frame

    def parameters(self) -> list[str]:
        domains = (*(parameter.domain for parameter in self.field.parameters), self.field.domain)
        types = [self.unit.annotation(domain.type) for domain in domains]
        types = ["Play", self.unit.classes[self.field.kind], *types, "str"]
        return [f"{name}: {type}" for name, type in zip(self.arguments, types, strict=True)]

    def passed_on(self) -> str:
        return ", ".join(self.arguments)

    def write_plain(self, frame: Frame) -> None:
        unit, field, value, out = self.unit, self.field, self.value, frame.out
        low, high = frame.ends(field.domain.span)
        match field.domain.type:
            case t.NumberType():
                most = high and frame.hold(high.text, "most")
                least = low and frame.hold(low.text, "least")
                fitted = f"rt.clamp({value}, {least}, {most})" if low or high else value
                if not (low and high):
                    fitted = f"rt.bounded({fitted}, {unit.where(field.place)})"
                fits = f"{least or 'rt.LEAST'} <= {value} <= {most or 'rt.GREATEST'}"
                out.line_if(f"not {fits}", f"{value} = {fitted}")
            case t.PoolType() | t.ManyType(unique=False):
                out.line(f"rt.few({value}, {unit.where(field.place)})")
        old = frame.hold(self.stored, "old")
        slot = f"{self.thing}, {quoted(self.attribute)}"
        slot = f"{self.thing}.{self.attribute}, {self.index[0]}" if self.index else slot
        out.line(f"play.journal.append(({slot}, {old}))")
        out.line(f"{self.stored} = {value}")
        if field.address in unit.stirring:
            out.line("play.stirred = True")
        told = [self.by, self.thing, quoted(field.name), old, value, *self.index]
        frame.trace(called("changed", *told))


class Change(Setter):
    """The same by an amount, which rules can watch for."""

    def __init__(self, unit: Linker, field: d.Field, verb: Verb) -> None:
        super().__init__(unit, field, verb, "amount")
        self.parts = [(self.thing, t.ThingType(field.kind)), (self.value, t.WHOLE)]
        self.parts += ((self.keys[key.name], key.type) for key in field.parameters)

    def write_entry(self, frame: Frame) -> None:
        if self.handlers.modifiers:
            with frame.out.block(f"if {self.value} > 0"):
                self.write_modifiers(frame, self.value)
        if self.handlers:
            frame.out.line_if(f"{self.value} < 1", "return")
        self.write_contest(frame, self.handlers.exceptions, "")
        self.write_afters(frame)

    def write_plain(self, frame: Frame) -> None:
        amount, stored, out = self.value, self.stored, frame.out
        with out.block(f"if {amount} > 0"):
            if self.verb == "pays":
                low, _ = frame.ends(self.field.domain.span)
                told = [self.by, self.thing, quoted(self.field.name), stored, amount, *self.index]
                is_short = f"{stored} - {amount} < {low.atom if low else 0}"
                out.line_if(is_short, called("raise play.short", *told))
            value = f"{stored} {'+' if self.verb == 'gains' else '-'} {amount}"
            setter = self.unit.setter(self.field)
            out.line(called(setter, "play", self.thing, *self.index, value, self.by))
