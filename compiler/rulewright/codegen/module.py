"""The whole engine, section by section."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from rulewright.codegen.classes import class_of, column_values, enum_of, field_entry, option_entry
from rulewright.codegen.events import write_trigger
from rulewright.codegen.linking import LinkedUnit
from rulewright.codegen.moves import Moves
from rulewright.codegen.names import IN_CLASSES, RUNTIME, Names, escaped, quoted
from rulewright.codegen.statements import Frame
from rulewright.codegen.unit import Unit, needs_annotation
from rulewright.codegen.writer import classed, docstring, listed, tupled
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.runtime import Game
from rulewright.runtime.sayings import said
from rulewright.wording.moves import moves_of

START = "(start)"
_GAME_MEMBERS = {*dir(Game), "notices", "state", "super"}
_IMPORTS = {
    "random": "import random\n",
    "Sequence": "from collections.abc import Sequence\n",
    "Fraction": "from fractions import Fraction\n",
}
_OPENING = """\
{about}

# Words, names and the shape of a rule are its author's, so the checks that judge them are off.
# ruff: noqa: B023, E501, E741, RUF001, RUF002, RUF003, RUF034, RUF100
# ruff: noqa: SIM102, SIM103, SIM108, SIM110, SIM116, SIM222, SIM223
# mypy: disable-error-code="comparison-overlap"

from __future__ import annotations

{imports}from typing import {typing}

if TYPE_CHECKING or not __package__:
    import {runtime} as rt
else:
    from . import {runtime} as rt

Question, Move, Entry = rt.Question, rt.Move, rt.Entry
Refused, RuleError, SaveError = rt.Refused, rt.RuleError, rt.SaveError"""
_STATE = "Everything that a game holds, under the rulebook's names."
_GAME = "One game. Each action is a method, which returns the question that it stops at, if any."


def write_module(unit: LinkedUnit) -> str:
    book = unit.book
    played = (rule for rule in book.every(d.Procedure) if rule.name not in book.replaced)
    actions = [Moves(unit, rule) for rule in played if rule.keyword == "action"]
    rules = [declared for declared in book.declarations if isinstance(declared, d.Rule | d.Table)]
    parents_first = sorted(book.every(d.Kind), key=lambda kind: len(book.lineage(kind.name)))
    lists = [
        *(enum_of(unit, items) for items in book.every(d.List)),
        "\n".join(call for items in book.every(d.List) for call in column_values(unit, items)),
        "\n".join(_const(unit, const) for const in book.every(d.Const)),
    ]
    state_and_rules = [
        *(class_of(unit, kind) for kind in parents_first),
        classed("State", "rt.State", docstring(_STATE), _state(unit)),
        "Play = rt.Play[State]",
        *(unit.mechanic(rule.name).write_public() for rule in rules),
    ]
    constants = "\n".join(_action(unit, action) for action in actions)
    contents = f"Game._contents = {_contents(unit, actions)}"
    methods = [_constructor(unit), *_methods(unit, actions)]
    game = classed("Game", "rt.Game[State]", docstring(_GAME), *methods)
    for procedure in book.every(d.Procedure):
        if procedure.keyword == "procedure":
            unit.mechanic(procedure.name).entry()  # one that nothing calls still counts as unrun
    # Only now is it known which helpers and imports all of that needs.
    shared, helpers = unit.take_helpers()
    sections = [_opening(unit), *lists, "\n".join(shared), *state_and_rules, *helpers]
    return "\n\n\n".join(filter(None, [*sections, constants, game, contents])) + "\n"


def _opening(unit: Unit) -> str:
    book, header = unit.book, unit.book.header
    about = docstring(
        f"{unit.words(header.label) or header.id} {header.version or ''}".strip(),
        unit.words(header.text),
        f"Rulewright wrote this engine from the rulebook `{book.id}`. Edit that, not this.",
        *(header.notice or "" for header in book.headers),
    )
    imports = "".join(line for name, line in _IMPORTS.items() if name in unit.imports)
    typing = ", ".join(["TYPE_CHECKING", *sorted(unit.imports - _IMPORTS.keys())])
    return _OPENING.format(about=about, imports=imports, typing=typing, runtime=RUNTIME)


def _const(unit: LinkedUnit, const: d.Const) -> str:
    type = const.value.type
    final = unit.use("Final") + (f"[{unit.annotation(type)}]" if needs_annotation(type) else "")
    comment = f"{unit.words(const.label)} ({unit.source_line(const.place)})".strip()
    value = unit.worked_out(const.value)
    return f"# {escaped(comment)}\n{unit.public[const.name]}: {final} = {value}"


def _state(unit: LinkedUnit) -> str:
    frame = Frame(unit)
    with frame.function("__init__", ["self", "play: Play"], "None"):
        if seats := unit.book.seats:
            frame.out.line(f"self.current: {unit.classes[seats.kind]}")
        for kind in unit.book.every(d.Kind):
            type = unit.classes[kind.name]
            type = type if kind.single else f"tuple[{type}, ...] = ()"
            frame.out.line(f"self.{unit.state[kind.name]}: {type}")
        for option in unit.book.every(d.Option):
            type, default = unit.annotation(option.domain.type), frame.code(option.default)
            frame.out.line(f"self.{unit.state[option.name]}: {type} = {default}")
    return str(frame.out)


def _action(unit: LinkedUnit, moves: Moves) -> str:
    call = unit.mechanic(moves.id)
    inputs = (*call.mechanic.parameters, *call.mechanic.variables)
    arguments = [quoted(moves.id), call.entry(), tupled(quoted(given.name) for given in inputs)]
    arguments += ["by_seat=True"] * moves.by_seat + ["certain=True"] * moves.certain
    return listed(f"{moves.constant} = rt.Action(", arguments, ")")


def _contents(unit: LinkedUnit, actions: list[Moves]) -> str:
    book = unit.book
    tables = {
        "labels": {id: quoted(label) for id, label in _labels(unit).items() if label},
        "lists": {items.name: unit.classes[items.name] for items in book.every(d.List)},
        "kinds": {kind.name: _kind(unit, kind) for kind in book.every(d.Kind)},
        "options": {option.name: option_entry(unit, option) for option in book.every(d.Option)},
        "actions": {action.id: action.constant for action in actions},
        "moved": {old: quoted(new) for old, new in moves_of(book).items() if _is_address(new)},
    }
    arguments = [quoted(book.id), quoted(book.language), "State"]
    for name, table in tables.items():
        if table:
            entries = (f"{quoted(key)}: {value}" for key, value in table.items())
            arguments.append(listed(f"{name}={{", entries, "}"))
    if seats := book.seats:
        roles = (seats.team, seats.score, *filter(None, [seats.measure]))
        facts = map(unit.literal, (seats.kind, seats.fewest, seats.most, *roles))
        arguments.append(f"seats=rt.Seats({', '.join(facts)})")
    if book.dispatch.at_start:
        start = unit.function(START, "start", partial(_start, unit))
        arguments.append(f"start=rt.Action({quoted(START)}, {start})")
    if actions:
        moves = unit.function("moves", "moves", partial(_moves, unit, actions))
        arguments.append(f"candidates={moves}")
    if unit.reacts:
        arguments.append(f"react={unit.function('react', 'react', partial(_react, unit))}")
    return listed("rt.Contents(", arguments, ")")


def _is_address(key: str) -> bool:
    """Not the key of a text, which only a skin would name."""
    return bool(key) and key.count(".") < 2


def _labels(unit: LinkedUnit) -> dict[str, str]:
    labels = {START: said(unit.book.language, "start") if unit.book.dispatch.at_start else ""}
    for rule in unit.book.declarations:
        if isinstance(rule, d.Mechanic | d.Modifier | d.Period):
            owner = unit.book.addresses[rule.part_of] if rule.part_of else rule
            labels[rule.name] = unit.words(rule.label or owner.label)
            if rule.part_of and not labels[rule.name]:
                labels[rule.name] = owner.name.replace("_", " ")
        if isinstance(rule, d.Mechanic):
            asked = rule.parameters * isinstance(rule, d.Procedure) + rule.variables
            labels |= {f"{rule.name}.{given.name}": _asked_as(unit, given) for given in asked}
    return labels


def _asked_as(unit: Unit, parameter: d.Parameter) -> str:
    """Its label, or failing that the label of its list or kind."""
    match parameter.label or parameter.type:
        case t.ItemType(name) | t.ThingType(name):
            return unit.words(unit.book.names[name].label)
    return unit.words(parameter.label)


def _kind(unit: LinkedUnit, kind: d.Kind) -> str:
    entries = [*filter(None, (field_entry(unit, own) for own in unit.book.fields_of(kind.name)))]
    fields = listed("(", entries, ")") if len(entries) > 1 else tupled(entries)
    return listed("rt.Kind(", [unit.classes[kind.name], fields], ")")


def _start(unit: LinkedUnit, name: str) -> str:
    frame = Frame(unit, START)
    with frame.function(name, ["play: Play"], "None"):
        for trigger in unit.book.dispatch.at_start:
            write_trigger(frame, trigger)
    return str(frame.out)


def _react(unit: LinkedUnit, name: str) -> str:
    frame = Frame(unit)
    with frame.function(name, ["play: Play"], "str | None"):
        for kind in dict.fromkeys(field.kind for field in unit.shifting):
            things = f"play.state.{unit.state[kind]}"
            if unit.book.find(d.Kind, kind).single:
                frame.out.line(f"{things}._fit()")
                continue
            with frame.out.block(f"for {(thing := frame.names.fresh('thing'))} in {things}"):
                frame.out.line(f"{thing}._fit()")
        for trigger in unit.book.dispatch.whens:
            write_trigger(frame, trigger)
        frame.out.line("return None")
    return str(frame.out)


def _moves(unit: LinkedUnit, actions: list[Moves], name: str) -> str:
    frame = Frame(unit)
    with frame.function(name, ["play: Play"], "list[rt.Candidate]"):
        frame.out.line(f"{(found := frame.names.fresh('moves'))}: list[rt.Candidate] = []")
        by_seat = any(action.by_seat for action in actions)
        current = frame.hold("play.state.current", "current") if by_seat else ""
        loops: dict[object, str] = {}
        for action in actions:
            action.write(frame, found, current, loops)
        frame.out.line(f"return {found}")
    return str(frame.out)


def _constructor(unit: LinkedUnit) -> str:
    frame = Frame(unit)
    options = {unit.state[option.name]: option for option in unit.book.every(d.Option)}
    parameters = ["self", "*", "seed: int | str | None = None"]
    if unit.book.seats:
        parameters.append(f"players: int | {unit.use('Sequence')}[str] | None = None")
    parameters += "trace: bool = True", "real_dice: bool = False"
    for name, option in options.items():
        parameters.append(f"{name}: {unit.annotation(option.domain.type)} | None = None")
    with frame.function("__init__", parameters, "None"):
        given = ", ".join(f"{quoted(option.name)}: {name}" for name, option in options.items())
        players = "players" if unit.book.seats else "None"
        frame.out.line(f"super().__init__(seed, {players}, trace, real_dice, {{{given}}})")
    return str(frame.out)


def _methods(unit: LinkedUnit, actions: list[Moves]) -> Iterator[str]:
    scope = Names(IN_CLASSES, _GAME_MEMBERS, unit.class_names)
    names = scope.take_all(action.id for action in actions)
    for action in actions:
        call, frame = unit.mechanic(action.id), Frame(unit)
        parameters = ["self", *call.declared_parameters()]
        with frame.function(names[action.id], parameters, "rt.Question | None", call.mechanic):
            arguments = tupled([*(name for name, _ in call.parts), *call.keywords.values()])
            frame.out.line(f"return self._play.start({action.constant}, {arguments})")
        yield str(frame.out)
