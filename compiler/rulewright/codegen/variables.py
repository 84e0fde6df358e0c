"""Getting a mechanic's inputs: checking its arguments, and asking for what is missing."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulewright.codegen.code import Code, Precedence, comparison, in_range
from rulewright.codegen.names import quoted
from rulewright.codegen.statements import Frame
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of


def write_body(frame: Frame, mechanic: d.Mechanic, body: s.Block, pure: bool = False) -> None:
    """A body, with each ⦗N⦘ variable settled just before the first line that uses it."""
    settle = variable_settler(frame, mechanic, pure)
    for statement in frame.unit.lowering.body(body):
        settle(statement)
        frame.statement(statement)


def variable_settler(frame: Frame, mechanic: d.Mechanic, pure: bool) -> Callable[[e.Node], None]:
    waiting = {variable.name: variable for variable in mechanic.variables}

    def settle(user: e.Node) -> None:
        for node in nodes_of(e.Variable, user) if waiting else ():
            if variable := waiting.pop(node.name, None):
                settle(variable.domain)
                _write_variable(frame, mechanic, variable, pure)

    return settle


def _write_variable(frame: Frame, owner: d.Mechanic, variable: d.Parameter, pure: bool) -> None:
    address = f"{owner.name}.{variable.name}"
    given = frame.carried.pop(address, None)
    frame.variables[variable.name] = name = given or frame.names.fresh(variable.name)
    if pure:
        low, high = frame.ends(variable.domain.span)
        where = frame.unit.where(variable.place)
        arguments = f"{given}, {quoted(address)}, {low}, {high}, {frame.rng}, {where}"
        frame.out.line(f"{name} = rt.variable({arguments})")
        return
    if not given:
        frame.out.line(f"{name}: int = rt.ASK")
    write_asking(frame, variable, name, _user(frame, owner.parameters), quoted(owner.name))


def _user(frame: Frame, parameters: Sequence[d.Parameter]) -> str:
    """Who is asked: the first parameter if that is a thing, or else whoever is acting."""
    if parameters and isinstance(parameters[0].type, t.ThingType):
        return frame.locals[parameters[0].name]
    return "play.actor"


def write_action_arguments(frame: Frame, parameters: Sequence[d.Parameter]) -> None:
    """A player's arguments may be anything, or be missing."""
    for position, parameter in enumerate(parameters):
        name = frame.locals[parameter.name]
        if parameter.default:
            frame.out.line_if(f"{name} is rt.ASK", f"{name} = {frame.code(parameter.default)}")
        who = _user(frame, parameters) if position else "play.actor"
        write_asking(frame, parameter, name, "play.actor" if frame.unit.book.seats else who)


def write_asking(frame: Frame, parameter: d.Parameter, name: str, who: str, rule: str = "") -> None:
    question = frame.question(parameter.domain)
    arguments = f"{name}, {rule or frame.rule}, {quoted(parameter.name)}, {who}, {question}"
    unfit = _unfit(frame, parameter.domain, name, in_play=True)
    frame.out.line_if(unfit, f"{name} = play.argument({arguments})")


def write_argument_checks(frame: Frame, mechanic: d.Mechanic, public: bool) -> None:
    """Another rule's arguments have the right types, but Python's need not."""
    for parameter in mechanic.parameters:
        name, domain = frame.locals[parameter.name], parameter.domain
        if domain.among and isinstance(mechanic, d.Procedure):
            write_asking(frame, parameter, name, "None")
        elif (domain.span or domain.among or public) and (unfit := _unfit(frame, domain, name)):
            arguments = f"{quoted(parameter.name)}, {name}, {_legal(frame, domain)}"
            where = frame.unit.where(parameter.place)
            frame.out.line_if(unfit, f"raise rt.out_of_range({arguments}, {where})")


def _unfit(frame: Frame, domain: e.Domain, name: str, in_play: bool = False) -> Code | None:
    """A quick test that a value is outside a domain, where there is one."""
    value = Code(name)
    if isinstance(domain.type, t.ManyType | t.PoolType | t.MaybeType):
        return None
    if domain.among:
        return comparison(value, "not in", frame.sequence(domain.among))
    tests = [f"type({name}) is not {frame.unit.annotation(domain.type)}"]
    if isinstance(domain.type, t.ThingType) and frame.unit.book.family(domain.type.kind)[1:]:
        tests = [f"not isinstance({name}, {frame.unit.annotation(domain.type)})"]
    if isinstance(domain.type, t.ThingType) and in_play:
        tests.append(f"{name}._home is not play")
    elif domain.span:
        tests.append(in_range(value, *frame.ends(domain.span)).negated().text)
    return Code(" or ".join(tests), Precedence.OR)


def _legal(frame: Frame, domain: e.Domain) -> str:
    if domain.among:
        return f'rt.show({frame.code(domain.among)}, "en")'
    if not isinstance(domain.type, t.NumberType):
        return quoted(frame.unit.annotation(domain.type))
    match domain.span:
        case e.Span(e.Constant(int(low)), e.Constant(int(high))):
            return quoted(f"{low}~{high}")
    return "rt.span_text({}, {})".format(*frame.ends(domain.span))
