"""Matching arguments to parameters: calls, fields with an index, an item's columns and `new`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from rulewright.messages import Label, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of, rewrite
from rulewright.semantics.conversions import UNKNOWN, unknown
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import Entry
from rulewright.semantics.names.suggestions import choices, spelled
from rulewright.syntax import tree

Arguments = Sequence[tree.Argument]


def skim(frame: Frame, arguments: Arguments, place: Place) -> e.Expression:
    """Gives up on a call, once the faults within its arguments are reported."""
    frame.faulty = True
    for argument in arguments:
        if not isinstance(argument, tree.Span):
            frame.value(argument.value if isinstance(argument, tree.Keyword) else argument, UNKNOWN)
    return unknown(place)


def accepts(callee: tree.Named, arguments: Arguments) -> bool:
    """Whether the argument count fits, which decides between an author's name and a built-in."""
    if not isinstance(callee, tree.Rule | tree.Table | tree.Procedure | tree.Field):
        return not arguments
    if any(isinstance(argument, tree.Span) for argument in arguments):
        return False
    positional = sum(not isinstance(argument, tree.Keyword) for argument in arguments)
    needed = sum(parameter.default is None for parameter in callee.parameters)
    return needed <= len(arguments) and positional <= len(callee.parameters)


def matched(
    frame: Frame,
    callee: str,
    parameters: Sequence[d.Parameter],
    arguments: Arguments,
    place: Place,
    variables: Sequence[d.Parameter] = (),
    fit: Callable[[tree.Argument, d.Parameter], e.Expression] | None = None,
    me: e.Expression | None = None,
) -> dict[str, e.Expression]:
    """A value for each parameter, and for the variables that are given."""
    known = {parameter.name: parameter for parameter in (*parameters, *variables)}
    signature = f"{callee}({', '.join(parameter.name for parameter in parameters)})"
    given = {"me": me} if me else {}
    sound = True
    for position, argument in enumerate(arguments):
        parameter = parameters[position] if position < len(parameters) else None
        written = argument
        if isinstance(argument, tree.Keyword):
            name, written = argument.name, argument.value
            if parameter := known.get(name.id):
                frame.refer(name, tree.Name(parameter.place, name.id))
            else:
                title = say("unknown-name.parameter", callee=callee, name=name.id)
                frame.unknown_name(title, name, spelled(known), *choices(known))
        elif parameter is None and sound:
            frame.report(say("wrong-arguments.too-many", signature=signature), argument.place)
        if parameter is None:
            sound = False
            skim(frame, [argument], argument.place)
        elif parameter.name in given:
            sound = False
            frame.report(say("wrong-arguments.twice", name=parameter.name), argument.place)
        else:
            value = fit(written, parameter) if fit else frame.fit(written, parameter.type)
            given[parameter.name] = value
    needed = (parameter.name for parameter in parameters if not parameter.default)
    missing = tuple(f"`{name}`" for name in needed if name not in given)
    if missing and sound:
        frame.report(say("wrong-arguments.missing", signature=signature, names=missing), place)
    for param in parameters:
        if param.name in given:
            continue
        if param.default and not frame.faulty:
            given[param.name] = _default(frame, param.default, given, place)
        else:
            given[param.name] = frame.give_up(place)
    return given


def _default(
    frame: Frame, default: e.Expression, given: Mapping[str, e.Expression], place: Place
) -> e.Expression:
    """A default that uses earlier parameters has their arguments put in."""
    loops = {loop.name for loop in nodes_of(e.Each, default)}

    def filled(node: e.Node) -> e.Node:
        if isinstance(node, e.Local | e.Each) and node.name in loops:
            return replace(
                node, name=frame.fresh(node.name)
            )  # the arguments may use a local's name
        if isinstance(node, e.Local) and node.name in given:
            return frame.as_pure(given[node.name], "diceless", say("misplaced.reused"))
        return node

    return frame.repeatable(rewrite(default, filled), place)


def call(
    frame: Frame, entry: Entry, name: tree.Name, arguments: Arguments, place: Place
) -> e.Expression:
    """Checks a call of a rule, a table, a procedure, an action or a setup."""
    frame.mention(name, entry)
    if entry.sort == "setup" and not frame.testing:
        frame.report(say("misplaced.only-tests", word=name.id), name.place)
    elif isinstance(entry.node, tree.Procedure) and not frame.acts:
        frame.require_acting(name.id, name.place)
        return skim(frame, arguments, place)
    if frame.acts and "steps" in entry.steps:  # a table, whose rows have steps
        entry = entry.steps["steps"]
    callee = frame.need(entry, name.place)
    if not isinstance(callee, d.Rule | d.Table | d.Procedure):
        return skim(frame, arguments, place)
    given = matched(frame, name.id, callee.parameters, arguments, place, callee.variables)
    variables = tuple(
        e.Binding(variable.name, given[variable.name], place=given[variable.name].place)
        for variable in callee.variables
        if variable.name in given
    )
    values = tuple(given[parameter.name] for parameter in callee.parameters)
    return e.Call(callee.name, values, variables, type=callee.type, place=place)


def item_steps(
    frame: Frame, item: e.Expression, listed: Entry, written: tree.Member
) -> e.Expression:
    """`played.effect(me)`. A named item's steps are called directly, so one may use another's."""
    name, arguments, place = written.name, written.arguments or (), written.place
    entry = listed.steps[name.id]
    frame.mention(name, entry)
    frame.require_acting(name.id, name.place)
    column = frame.need(entry, name.place, runs=False)
    if not (frame.acts and isinstance(column, d.Procedure)):
        return skim(frame, arguments, place)
    parameters = column.parameters[1:]
    given = matched(frame, name.id, parameters, arguments, place)
    values = tuple(given[parameter.name] for parameter in parameters)
    known = item.value if isinstance(item, e.Constant) else None
    own = listed.members[known.id].steps.get(name.id) if isinstance(known, t.ItemValue) else None
    callee = (own or entry).address
    frame.run(callee, name.place)
    return e.Call(callee, values if own else (item, *values), type=t.NOTHING, place=place)


def result(
    frame: Frame, entry: Entry, name: tree.Name, arguments: Arguments, place: Place
) -> e.Expression:
    """A call whose value is used."""
    called = call(frame, entry, name, arguments, place)
    if isinstance(entry.node, tree.Procedure) and called.type == t.NOTHING:
        return frame.fail(say("type-mismatch.no-result", name=name.id), place)
    return called


def field(
    frame: Frame,
    thing: e.Expression,
    kind: Entry,
    name: tree.Name,
    arguments: Arguments,
    place: Place,
) -> e.Expression:
    entry = frame.member(kind, name)
    found = entry and frame.need(entry, name.place)
    if not isinstance(found, d.Field):
        return skim(frame, arguments, place)
    given = matched(frame, name.id, found.parameters, arguments, place, me=thing)
    index = tuple(given[parameter.name] for parameter in found.parameters)
    if index and not found.derived and (span := found.parameters[0].domain.span):
        low, high = map(frame.fixed_number, (span.low, span.high))
        index = (frame.inside(index[0], found.parameters[0].name, low, high),)
    return e.FieldRef(thing, found.kind, name.id, index, type=found.domain.type, place=place)


def own_field(frame: Frame, name: tree.Name, arguments: Arguments, place: Place) -> e.Expression:
    """A field by its bare name, inside its kind."""
    assert frame.kind
    me = e.Local("me", type=frame.kind.thing_type, place=name.place)
    return field(frame, me, frame.kind, name, arguments, place)


def new(frame: Frame, written: tree.New) -> e.Expression:
    kind = frame.find(written.kind, "kind", "the")
    if kind is None:
        return skim(frame, written.arguments, written.place)
    seats = frame.scope.seats
    if not frame.acts:
        frame.require_acting("new", written.place)
    elif kind.sort == "the":
        frame.report(say("misplaced.new-single", kind=kind.name), written.place)
    elif seats and seats.kind.id == kind.name:
        frame.report(say("misplaced.new-seat", kind=kind.name), written.place)
    before = len(frame.diagnostics)
    fields = tuple(_given_fields(frame, kind, written.arguments))
    given = {field.name for field in fields}
    missing = tuple(
        f"`{member.name}`"
        for member in kind.all_members.values()
        if member.name not in given and _must_be_given(frame, member)
    )
    if missing and len(frame.diagnostics) == before:
        title = say("wrong-arguments.missing", signature=f"new {kind.name}", names=missing)
        frame.report(title, written.place)
    return e.New(kind.name, fields, type=kind.thing_type, place=written.place)


def _must_be_given(frame: Frame, entry: Entry) -> bool:
    found = frame.peek(entry)
    return isinstance(found, d.Field) and found.value is None


def _given_fields(frame: Frame, kind: Entry, arguments: Arguments) -> Iterator[e.Binding]:
    seen: set[str] = set()
    for argument in arguments:
        if not isinstance(argument, tree.Keyword):
            frame.report(say("wrong-arguments.unnamed", kind=kind.name), argument.place)
            continue
        name = argument.name
        entry = frame.member(kind, name)
        found = entry and frame.need(entry, name.place)
        binding = e.Binding(name.id, unknown(name.place), place=name.place)
        if not isinstance(found, d.Field):
            skim(frame, [argument], argument.place)
        elif found.derived:
            derived_write(frame, found, name.place)
        elif found.parameters:
            frame.report(say("wrong-arguments.indexed", name=name.id), name.place)
        elif name.id in seen:
            frame.report(say("wrong-arguments.twice", name=name.id), name.place)
        else:
            binding = replace(binding, value=frame.fit(argument.value, found.domain.type))
        seen.add(name.id)
        yield binding


def derived_write(frame: Frame, field: d.Field, place: Place) -> None:
    formula = Label(field.place, say("derived-write.formula"))
    title = say("derived-write.field", name=field.name)
    frame.report(title, place, say("derived-write.instead"), labels=(formula,))
