"""Lists and kinds as classes, and what the runtime is told about their fields."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack

from rulewright.codegen.code import Code, Precedence, comparison, in_range, infix
from rulewright.codegen.linking import LinkedUnit
from rulewright.codegen.names import Names, quoted
from rulewright.codegen.statements import Frame
from rulewright.codegen.unit import Unit
from rulewright.codegen.writer import called, classed, listed, tupled
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import named


def enum_of(unit: Unit, declared: d.List) -> str:
    items, columns = [], []
    for item in declared.items:
        words = [item.name, unit.words(item.label), unit.words(item.text)]
        while not words[-1]:
            words.pop()
        items.append(f"{unit.member(declared.name, item.name)} = {', '.join(map(quoted, words))}")
    for column in declared.columns:
        member = unit.member(declared.name, f"({column.name})")
        columns.append(f"{member}: {unit.annotation(column.domain.type)}")
    name, about = unit.classes[declared.name], unit.describe(declared)
    return classed(name, "rt.Item", about, "\n".join(columns), "\n".join(items))


def column_values(unit: Unit, declared: d.List) -> Iterator[str]:
    """The calls that fill a list's columns, once every list exists."""
    for position, column in enumerate(declared.columns):
        member = quoted(unit.member(declared.name, f"({column.name})"))
        cells = (unit.worked_out(item.columns[position].value) for item in declared.items)
        yield listed("rt.set_column(", [unit.classes[declared.name], member, *cells], ")")


def class_of(unit: LinkedUnit, kind: d.Kind) -> str:
    lineage = [owner.name for owner in unit.book.lineage(kind.name)]
    stored = [field for field in unit.book.fields_of(kind.name) if not field.derived]
    own = (field for field in stored if field.kind == kind.name and field.name != "name")
    slots = sorted(quoted(unit.member(kind.name, field.name)) for field in own)
    facts = [
        f"__slots__ = {listed('(', slots, ')') if len(slots) > 1 else tupled(slots)}",
        f"_kind = {quoted(kind.name)}",
        f"_label = {quoted(unit.words(kind.label) or kind.name)}",
        f"_attributes: tuple[str, ...] = {tupled(quoted(unit.state[name]) for name in lineage)}",
    ]
    holders = unit.book.holders[kind.name]
    noticed = [*lineage, *(field.address for field in holders)]
    stirs = not unit.stirring.isdisjoint(noticed)
    facts += ["_single = True"] * kind.single + ["_stirs = True"] * stirs + ["_play: Play"]
    methods = [_constructor(unit, kind.name, stored)]
    methods += (_derived(unit, field) for field in kind.fields if field.derived)
    if shifting := unit.shifting_in(kind.name):
        methods.append(_fitting(unit, kind.name, shifting))
    if holders and not kind.single:
        methods.append(_leaving(unit, holders))
    base = unit.classes[kind.parent] if kind.parent else "rt.Thing"
    return classed(unit.classes[kind.name], base, unit.describe(kind), "\n".join(facts), *methods)


def _own_frame(unit: LinkedUnit, field: d.Field, is_method: bool = True) -> Frame:
    """For code that reaches the game through the field's thing."""
    frame = Frame(unit, field.address)
    frame.locals["me"] = me = "self" if is_method else frame.names.fresh("me")
    frame.play, frame.rng = f"{me}._play", f"{me}._play.rng"
    return frame


def _constructor(unit: LinkedUnit, kind: str, stored: list[d.Field]) -> str:
    """It takes each field as a keyword. One with no default is `rt.ASK` until it is given."""
    frame = Frame(unit)
    keywords = [unit.keyword(kind, field.name) for field in stored]
    frame.names, frame.locals["me"] = Names(keywords, outer=unit.scope), "self"
    parameters, lines = ["self", "play: Play", "*"], []
    for field, name in zip(stored, keywords, strict=True):
        type, value = _starting(frame, field)
        target = f"self.{unit.member(field.kind, field.name)}"
        if field.parameters:
            lines.append(f"{target}: {type} = {value}")
            continue
        is_fixed = field.value and (unit.known(field.value) or value == "()")
        parameters.append(f"{name}: {type} = {value if is_fixed else 'rt.ASK'}")
        otherwise = "" if is_fixed or not value else f"({value}) if {name} is rt.ASK else "
        lines.append(f"{target} = {otherwise}{name}")
    with frame.function("__init__", parameters, "None"):
        for line in ("self._play, self._home, self.id = play, None, 0", *lines):
            frame.out.line(line)
    return str(frame.out)


def _starting(frame: Frame, field: d.Field) -> tuple[str, str | None]:
    """A field's type, and its default."""
    unit = frame.unit
    type = unit.annotation(field.domain.type)
    keys = [frame.bind(parameter.name) for parameter in field.parameters]
    value = frame.fitted(field.value, field.domain) if field.value else None
    for key, parameter in zip(keys, field.parameters, strict=True):
        type = f"dict[{unit.annotation(parameter.type)}, {type}]"
        every = frame.choices(parameter.domain)
        if field.value and not unit.known(field.value):
            value = f"{{{key}: {value} for {key} in {every}}}"
        else:
            value = f"dict.fromkeys({every}, {value})"
    return type, value


def _leaving(unit: LinkedUnit, holders: list[d.Field]) -> str:
    frame = Frame(unit)
    out, lost = frame.out, frame.names.fresh("dependants")
    with frame.function("_leave", ["self"], f"{unit.use('Sequence')}[rt.Thing]"):
        out.line("play = self._play")
        out.line(f"{lost}: list[rt.Thing] = []")
        for field in holders:
            name = frame.names.fresh(field.kind.lstrip("_"))
            attribute = unit.member(field.kind, field.name)
            things = frame.things(field.kind)
            test = "self in {}" if isinstance(field.domain.type, t.ManyType) else "{} is self"
            holds = test.format(f"{name}.{attribute}")
            if field.parameters:
                holds = f"any({test.format('each')} for each in {name}.{attribute}.values())"
            with out.block(f"for {name} in {things}"), out.block(f"if {holds}"):
                if isinstance(field.domain.type, t.ThingType):
                    out.line(f"{lost}.append({name})")
                else:
                    out.line(f"play.drop(self, {name}, {quoted(attribute)})")
        out.line(f"return {lost}")
    return str(out)


def _derived(unit: LinkedUnit, field: d.Field) -> str:
    frame = _own_frame(unit, field)
    assert field.value
    parameters = ["self", *(frame.declare(given.name, given.type) for given in field.parameters)]
    if not field.parameters:
        frame.out.line("@property")
    name = unit.member(field.kind, field.name)
    with frame.function(name, parameters, unit.annotation(field.domain.type), field):
        frame.out.line(f"return {frame.code(field.value)}")
    return str(frame.out)


def _fitting(unit: LinkedUnit, kind: str, fields: list[d.Field]) -> str:
    frame = _own_frame(unit, fields[0])
    out = frame.out
    with frame.function("_fit", ["self"], unit.classes[kind]):
        for field in fields:
            value = f"self.{unit.member(field.kind, field.name)}"
            with frame.scope(), ExitStack() as loops:
                keys = [frame.bind(parameter.name) for parameter in field.parameters]
                for key, parameter in zip(keys, field.parameters, strict=True):
                    value = f"{value}[{key}]"
                    every = frame.choices(parameter.domain)
                    loops.enter_context(out.block(f"for {key} in {every}"))
                arguments = ["self._play", "self", *keys, value, quoted(field.address)]
                astray = _astray(frame, field, Code(value))
                out.line_if(astray, called(unit.setter(field), *arguments))
        out.line("return self")
    return str(out)


def _astray(frame: Frame, field: d.Field, value: Code) -> Code:
    """Whether a number is outside its range. One that rests on a fixed floor never is."""
    span = field.domain.span
    low, high = frame.ends(span)
    if span and span.low and low and high and frame.unit.known(span.low):
        above = comparison(value, ">", low), comparison(value, ">", high)
        return infix(above[0], "and", above[1], Precedence.AND)
    return in_range(value, low, high).negated()


def field_entry(unit: LinkedUnit, field: d.Field) -> str | None:
    """The `rt.Field` for it. A derived field with arguments has one only if they can be listed."""
    frame = _own_frame(unit, field, is_method=False)
    me = frame.locals["me"]
    match [parameter.domain for parameter in field.parameters]:
        case []:
            extras = []
        case [e.Domain(type=t.ItemType(items), among=None, span=None)]:
            extras = [f"index={unit.classes[items]}"]
        case [e.Domain(span=e.Span(e.Typed() as low, e.Typed() as high))] if not field.derived:
            first, last = int(unit.worked_out(low)), int(unit.worked_out(high))
            extras = [f"index=range({f'{first}, ' * bool(first)}{last + 1})"]
        case _:
            return None
    keys = [frame.bind(parameter.name) for parameter in field.parameters]
    if field.domain.span and not field.derived:
        least, most = frame.ends(field.domain.span)
        extras.append(f"bounds=lambda {', '.join([me, *keys])}: ({least}, {most})")
    if seen := _seen(frame, field, me):
        extras.append(f"seen={seen}")
    flags = {"derived": field.derived, "clock": field.domain.clock}
    flags["dice"] = t.DICE in (field.domain.type, getattr(field.domain.type, "of", None))
    flags["replaced"] = field.address in unit.book.replaced
    has_labels = any(other.label for other in unit.book.find(d.Kind, field.kind).fields)
    flags["quiet"] = bool(field.part_of) or (
        has_labels and not field.label and field.name != "name"
    )
    extras += (f"{flag}=True" for flag, is_set in flags.items() if is_set)
    return _entry(unit, field, unit.member(field.kind, field.name), extras)


def _seen(frame: Frame, field: d.Field, me: str) -> str | None:
    unit = frame.unit
    viewer = frame.bind("viewer")
    if not field.secret:
        # What is worked out from a secret would give it away, unless the author says who sees it.
        read = named(unit.effects.of(field.address), "reads") if field.derived else ()
        sources = (unit.book.addresses.get(address) for address in read)
        gives_away = any(isinstance(source, d.Field) and source.secret for source in sources)
        return f"lambda {me}, {viewer}: False" if gives_away else None
    tests = [] if field.face_down else [f"{viewer} is {me}"]
    if field.unless:
        tests.append(frame.code(field.unless).at(Precedence.OR))
    return f"lambda {me}, {viewer}: {' or '.join(tests) or False}"


def option_entry(unit: LinkedUnit, option: d.Option) -> str:
    extras = []
    if option.domain.span:
        low, high = Frame(unit).ends(option.domain.span)
        extras.append(f"bounds=lambda play: ({low}, {high})")
    return _entry(unit, option, unit.state[option.name], extras)


def _entry(unit: Unit, field: d.Field | d.Option, attribute: str, extras: list[str]) -> str:
    match type := field.domain.type:
        case t.PoolType():
            holds, shape = "int", ['"pool"']
        case t.MaybeType():
            holds, shape = unit.annotation(type.of), ['"maybe"']
        case t.ManyType():
            inner = type.of.of if isinstance(type.of, t.MaybeType) else type.of
            is_number = isinstance(inner, t.NumberType | t.NothingType)
            holds = "int" if is_number else unit.annotation(inner)
            shape = ['"set"' if type.unique else '"pile"']
        case _:
            holds, shape = "int" if type in (t.EXACT, t.NOTHING) else unit.annotation(type), []
    words = map(quoted, (field.name, attribute, unit.words(field.label) or field.name))
    return listed("rt.Field(", [*words, holds, *shape, *extras], ")")
