"""Writing to fields: the setter of each, and its `gains`, `loses` and `pays`."""

from __future__ import annotations

from rulewright.codegen.events import Event
from rulewright.codegen.expressions import Expressions
from rulewright.codegen.frame import Frame, Linker
from rulewright.codegen.names import Names, quoted
from rulewright.codegen.unit import Unit
from rulewright.codegen.writer import called
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.model.statements import Verb


class _Target:
    """One field of one thing, as the parameters of a function."""

    def __init__(self, unit: Unit, linker: Linker, field: d.Field, value: str) -> None:
        self.unit, self.linker, self.field = unit, linker, field
        names = Names(outer=unit.scope)
        self.thing, self.value, self.by = map(names.fresh, ("me", value, "by"))
        self.keys = {parameter.name: names.fresh("key") for parameter in field.parameters}
        self.index = [*self.keys.values()]
        self.attribute = unit.member(field.kind, field.name)
        self.stored = f"{self.thing}.{self.attribute}" + "".join(f"[{key}]" for key in self.index)
        self.arguments = ["play", self.thing, *self.index, self.value, self.by]

    def frame(self, rule: str) -> Frame:
        frame = Frame(self.unit, self.linker, rule)
        frame.names = Names(self.arguments, outer=self.unit.scope)
        frame.locals = {"me": self.thing, **self.keys}
        return frame

    def parameters(self) -> list[str]:
        domains = (*(parameter.domain for parameter in self.field.parameters), self.field.domain)
        types = [self.unit.annotation(domain.type) for domain in domains]
        types = ["Play", self.unit.classes[self.field.kind], *types, "str"]
        return [f"{name}: {type}" for name, type in zip(self.arguments, types, strict=True)]


def write_setter(unit: Unit, linker: Linker, field: d.Field, name: str) -> str:
    target = _Target(unit, linker, field, "value")
    frame, value = target.frame(""), target.value
    out = frame.out
    with frame.function(name, target.parameters(), "None"):
        low, high = Expressions(frame).ends(field.domain.span)
        match field.domain.type:
            case t.NumberType():
                most = high and frame.hold(high.text, "most")
                least = low and frame.hold(low.text, "least")
                fitted = f"rt.clamp({value}, {least}, {most})" if low or high else value
                if not (low and high):
                    fitted = f"rt.bounded({fitted}, {unit.where(field.place)})"
                fits = f"{least or 'rt.LEAST'} <= {value} <= {most or 'rt.GREATEST'}"
                with out.block(f"if not {fits}"):
                    out.line(f"{value} = {fitted}")
            case t.PoolType() | t.ManyType(unique=False):
                out.line(f"rt.few({value}, {unit.where(field.place)})")
        old = frame.hold(target.stored, "old")
        slot = f"{target.thing}, {quoted(target.attribute)}"
        slot = f"{target.thing}.{target.attribute}, {target.index[0]}" if target.index else slot
        out.line(f"play.journal.append(({slot}, {old}))")
        out.line(f"{target.stored} = {value}")
        if linker.stirs(field.address):
            out.line("play.stirred = True")
        told = [target.by, target.thing, quoted(field.name), old, value, *target.index]
        frame.trace(called("changed", *told))
    return str(out)


class Change(Event):
    def __init__(self, unit: Unit, linker: Linker, verb: Verb, field: d.Field) -> None:
        super().__init__(unit, linker)
        self._verb, self._field = verb, field
        self._target = target = _Target(unit, linker, field, "amount")
        self.key = f"{verb} {field.address}"
        self.stem = f"{verb.removesuffix('s')}_{field.name}"
        self.parts = [(target.thing, t.ThingType(field.kind)), (target.value, t.WHOLE)]
        self.parts += ((target.keys[key.name], key.type) for key in field.parameters)

    def frame(self, rule: str) -> Frame:
        return self._target.frame(rule)

    def parameters(self) -> list[str]:
        return self._target.parameters()

    def passed_on(self) -> str:
        return ", ".join(self._target.arguments)

    def entry(self) -> str:
        return self.unit.function(self.key, self.stem, self._write_entry)

    def _write_entry(self, name: str) -> str:
        frame, amount = self.frame(self.key), self._target.value
        with frame.function(name, self.parameters(), "None"):
            if self.handlers.modifiers:
                with frame.out.block(f"if {amount} > 0"):
                    self.write_modifiers(frame, amount)
            if not self.handlers:
                self.write_plain(frame)
            else:
                with frame.out.block(f"if {amount} < 1"):
                    frame.out.line("return")
                self.write_contest(frame, self.handlers.exceptions, "")
                self.write_afters(frame)
        return str(frame.out)

    def write_plain(self, frame: Frame) -> None:
        target, out = self._target, frame.out
        amount, stored = target.value, target.stored
        with out.block(f"if {amount} > 0"):
            if self._verb == "pays":
                low, _ = Expressions(frame).ends(self._field.domain.span)
                with out.block(f"if {stored} - {amount} < {low.atom if low else 0}"):
                    told = [target.by, target.thing, quoted(self._field.name), stored, amount]
                    out.line(called("raise play.short", *told, *target.index))
            value = f"{stored} {'+' if self._verb == 'gains' else '-'} {amount}"
            setter = self.linker.setter(self._field)
            out.line(called(setter, "play", target.thing, *target.index, value, target.by))
