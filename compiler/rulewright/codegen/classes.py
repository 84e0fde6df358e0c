"""Lists and kinds as classes, and what the runtime is told about their fields."""

from __future__ import annotations

from contextlib import ExitStack
from typing import NamedTuple

from rulewright.codegen.code import Binding, Code, in_range
from rulewright.codegen.expressions import Expressions
from rulewright.codegen.frame import Frame, describe
from rulewright.codegen.linking import Links
from rulewright.codegen.names import quoted
from rulewright.codegen.unit import Unit
from rulewright.codegen.writer import docstring, listed, tupled
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import named


class Enum(NamedTuple):
    name: str
    docstring: str
    columns: list[str]
    items: list[str]
    values: list[str]
    """The calls that fill its columns, once every list exists."""


class Class(NamedTuple):
    name: str
    docstring: str
    kind: str
    label: str
    single: bool
    slots: str
    stored: list[str]
    methods: list[str]


def enum_of(unit: Unit, declared: d.List) -> Enum:
    name = unit.classes[declared.name]
    items, columns, values = [], [], []
    for item in declared.items:
        words = [item.name, unit.words(item.label), unit.words(item.text)]
        while not words[-1]:
            words.pop()
        items.append(f"{unit.member(declared.name, item.name)} = {', '.join(map(quoted, words))}")
    for position, column in enumerate(declared.columns):
        member = unit.member(declared.name, f"({column.name})")
        columns.append(f"{member}: {unit.annotation(column.domain.type)}")
        cells = (unit.worked_out(item.columns[position].value) for item in declared.items)
        values.append(listed("rt.set_column(", [name, quoted(member), *cells], ")"))
    return Enum(name, docstring(*describe(unit, declared)), columns, items, values)


def class_of(links: Links, kind: d.Kind) -> Class:
    unit = links.unit
    stored = [field for field in kind.fields if not field.derived]
    methods = [_derived(links, field) for field in kind.fields if field.derived]
    if shifting := [field for field in links.shifting if field.kind == kind.name]:
        methods.append(_fitting(links, shifting))
    return Class(
        unit.classes[kind.name],
        docstring(*describe(unit, kind)),
        quoted(kind.name),
        quoted(unit.words(kind.label) or kind.name),
        kind.single,
        tupled(sorted(quoted(unit.member(kind.name, x.name)) for x in stored if x.name != "name")),
        [_starting(links, field) for field in stored if field.name != "name" or field.value],
        methods,
    )


def _own_frame(links: Links, field: d.Field, me: str = "self") -> Frame:
    frame = Frame(links.unit, links, f"{field.kind}.{field.name}", rng=f"{me}._play.rng")
    frame.play, frame.locals["me"] = f"{me}._play", me
    return frame


def _starting(links: Links, field: d.Field) -> str:
    unit, frame = links.unit, _own_frame(links, field)
    frame.play = "play"
    type = unit.annotation(field.domain.type)
    keys = [frame.bind(each.name) for each in field.parameters]
    value = field.value and Expressions(frame).fitted(field.value, field.domain)
    for key, parameter in zip(keys, field.parameters, strict=True):
        items = unit.annotation(parameter.domain.type)
        type = f"dict[{items}, {type}]"
        every = Expressions(frame).choices(parameter.domain)
        constant = not field.value or unit.known(field.value)
        value = (
            f"dict.fromkeys({every}, {value})"
            if constant
            else f"{{{key}: {value} for {key} in {every}}}"
        )
    return f"self.{unit.member(field.kind, field.name)}: {type}" + (f" = {value}" if value else "")


def _derived(links: Links, field: d.Field) -> str:
    unit, frame = links.unit, _own_frame(links, field)
    assert field.value
    types = ((frame.bind(x.name), unit.annotation(x.domain.type)) for x in field.parameters)
    parameters = ["self", *(f"{name}: {type}" for name, type in types)]
    if not field.parameters:
        frame.out.line("@property")
    name = unit.member(field.kind, field.name)
    with frame.function(name, parameters, unit.annotation(field.domain.type), field):
        frame.out.line(f"return {Expressions(frame).code(field.value)}")
    return str(frame.out)


def _fitting(links: Links, fields: list[d.Field]) -> str:
    frame = _own_frame(links, fields[0])
    expressions, out = Expressions(frame), frame.out
    with frame.function("_fit", ["self"], "None"):
        for field in fields:
            value = f"self.{links.unit.member(field.kind, field.name)}"
            with frame.scope(), ExitStack() as loops:
                keys = [frame.bind(each.name) for each in field.parameters]
                for key, parameter in zip(keys, field.parameters, strict=True):
                    value = f"{value}[{key}]"
                    every = expressions.choices(parameter.domain)
                    loops.enter_context(out.block(f"for {key} in {every}"))
                fits = in_range(Code(value), *expressions.ends(field.domain.span))
                with out.block(f"if {fits.negated()}"):
                    by = quoted(f"{field.kind}.{field.name}")
                    arguments = ", ".join(["self._play", "self", *keys, value, by])
                    out.line(f"{links.setter(field)}({arguments})")
    return str(out)


def field_entry(links: Links, field: d.Field) -> str | None:
    """The `rt.Field` for it. A derived field with arguments has one only if they can be listed."""
    unit = links.unit
    frame = _own_frame(links, field, me := Frame(unit, links, "").names.fresh("me"))
    frame.names.fresh("me")
    match [parameter.domain for parameter in field.parameters]:
        case []:
            extras = []
        case [e.Domain(type=t.ItemType(items), among=None, span=None)]:
            extras = [f"index={unit.classes[items]}"]
        case _:
            return None
    keys = [frame.bind(each.name) for each in field.parameters]
    if field.domain.span and not field.derived:
        low, high = Expressions(frame).ends(field.domain.span)
        extras.append(f"bounds=lambda {', '.join([me, *keys])}: ({low}, {high})")
    if seen := _seen(frame, field, me):
        extras.append(f"seen={seen}")
    flags = {"derived": field.derived, "clock": field.domain.clock}
    flags["replaced"] = f"{field.kind}.{field.name}" in unit.book.replaced
    extras += (f"{flag}=True" for flag, is_set in flags.items() if is_set)
    return _entry(unit, field, unit.member(field.kind, field.name), extras)


def _seen(frame: Frame, field: d.Field, me: str) -> str | None:
    unit = frame.unit
    viewer = frame.bind("viewer")
    if not field.secret:
        # What is worked out from a secret would give it away, unless the author says who sees it.
        read = (
            named(unit.effects.of(f"{field.kind}.{field.name}"), "reads") if field.derived else ()
        )
        sources = (unit.book.addresses.get(address) for address in read)
        gives_away = any(isinstance(each, d.Field) and each.secret for each in sources)
        return f"lambda {me}, {viewer}: False" if gives_away else None
    tests = [f"{viewer} is {me}"]
    if field.unless:
        tests.append(Expressions(frame).code(field.unless).at(Binding.OR))
    return f"lambda {me}, {viewer}: {' or '.join(tests)}"


def option_entry(links: Links, option: d.Option) -> str:
    extras = []
    if option.domain.span:
        low, high = Expressions(links.frame()).ends(option.domain.span)
        extras.append(f"bounds=lambda play: ({low}, {high})")
    return _entry(links.unit, option, links.unit.state[option.name], extras)


def _entry(unit: Unit, field: d.Field | d.Option, attribute: str, extras: list[str]) -> str:
    match type := field.domain.type:
        case t.PoolType():
            holds, shape = "int", ['"pool"']
        case t.MaybeType():
            holds, shape = unit.annotation(type.of), ['"maybe"']
        case t.ManyType():
            inner = type.of.of if isinstance(type.of, t.MaybeType) else type.of
            holds = (
                "int" if isinstance(inner, t.NumberType | t.NothingType) else unit.annotation(inner)
            )
            shape = ['"set"' if type.unique else '"pile"']
        case _:
            holds, shape = "int" if type in (t.EXACT, t.NOTHING) else unit.annotation(type), []
    words = map(quoted, (field.name, attribute, unit.words(field.label) or field.name))
    return listed("rt.Field(", [*words, holds, *shape, *extras], ")")
