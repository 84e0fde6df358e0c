"""How a game is set up and played: seats, the board, procedures and tests."""

from collections.abc import Iterator, Sequence
from itertools import chain

from rulewright import limits
from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import walk
from rulewright.semantics.conversions import UNKNOWN, mismatched
from rulewright.semantics.declarations.parameters import parameters
from rulewright.semantics.expressions import calls, questions, ranges
from rulewright.semantics.expressions.items import column_of
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import Entry, spellings
from rulewright.semantics.names.suggestions import choices, spelled
from rulewright.semantics.statements import blocks
from rulewright.syntax import tree

_ROLES = ("team", "score", "measure")
_WISHING = (s.Let, s.If, s.For, s.Match, s.Perform, s.Answer, s.Return)


def procedure(frame: Frame, entry: Entry, written: tree.Procedure) -> d.Procedure:
    given = parameters(frame, written.parameters)
    for parameter in given if written.keyword == "action" else ():
        if parameter.type in (t.DICE, t.ManyType(t.DICE), t.ManyType(t.DICE, unique=True)):
            frame.report(say("bad-type.chosen-dice"), parameter.domain.place)
    frame.acts, frame.testing = True, written.keyword == "setup"
    frame.takes_variables = not frame.testing
    body, type = blocks.body(frame, written.body, written.name.place)
    if written.is_strategy:
        _check_strategy(frame, written, given, body)
    return d.Procedure(
        is_strategy=written.is_strategy,
        keyword=written.keyword,
        body=body,
        type=type,
        parameters=given,
        variables=questions.variables(frame),
        **frame.heading(entry),
    )


def _check_strategy(
    frame: Frame, written: tree.Procedure, given: Sequence[d.Parameter], body: s.Block
) -> None:
    kind = frame.scope.seats.kind.id if frame.scope.seats else None
    if not kind:
        frame.player("strategy", written.name.place)
    elif [parameter.type for parameter in given] != [t.ThingType(kind)]:
        title = say("misplaced.strategy-player", name=written.name.id, kind=kind)
        frame.report(title, written.name.place)
    for node in walk(*body):
        callee = frame.scope.names.get(node.name) if isinstance(node, e.Call) else None
        if callee and isinstance(callee.node, tree.Procedure):
            is_misplaced = callee.sort != "action" and not callee.node.is_strategy
        else:
            is_misplaced = isinstance(node, s.Statement | e.New) and not isinstance(node, _WISHING)
        if is_misplaced:
            frame.report(say("misplaced.in-strategy"), node.place)


def seats(frame: Frame, written: tree.Seats) -> d.Seats:
    players = written.players
    fewest, most = frame.literal(players.low) or 0, frame.literal(players.high) or 0
    if min(fewest, most) < 1:
        frame.report(say("bad-setting.seats"), players.place)
    elif most > limits.SEATS:
        frame.report(say("too-large.seats", most=limits.SEATS), players.place)
    elif fewest > most:
        ranges.reversed_range(frame, players)
    kind = frame.find(written.kind, "kind")
    fields: dict[str, str] = {}
    for binding in _once(frame, written.bindings):
        role = binding.name.id
        if role not in _ROLES:
            title = say("bad-setting.unknown", name=role)
            frame.unknown_name(title, binding.name, spelled(_ROLES), *choices(_ROLES))
        elif not isinstance(binding.value, tree.Name):
            frame.report(say("bad-setting.field", name=role), binding.value.place)
        elif kind:
            fields[role] = binding.value.id
            me = e.Local("me", type=t.ThingType(kind.name), place=binding.place)
            field = calls.field(frame, me, kind, binding.value, (), binding.value.place)
            if role != "team":
                frame.convert(field, t.WHOLE)
            elif isinstance(field.type, t.ManyType | t.PoolType):
                frame.mismatch(field, say("type-mismatch.single"))
    team, score, measure = map(fields.get, _ROLES)
    return d.Seats(written.kind.id, fewest, most, team, score, measure, place=written.place)


def board(frame: Frame, written: tree.Board) -> d.Board:
    spaces, columns = frame.find(written.spaces, "list"), (written.routes, written.one_way)
    if spaces and written.shape and len(spaces.members) != written.width * written.height:
        frame.report(say("bad-setting.grid", name=spaces.name), written.spaces.place)
    for column in filter(None, columns):
        type = column_of(frame, spaces, column) if spaces else UNKNOWN
        wanted = t.ManyType(t.ItemType(written.spaces.id))
        if type is not UNKNOWN and not (isinstance(type, t.ManyType) and type.of == wanted.of):
            frame.report(mismatched(wanted, type), column.place)
    routes, one_way = (column.id if column else "" for column in columns)
    return d.Board(
        written.spaces.id, routes, one_way, written.shape, written.width, place=written.place
    )


def test(frame: Frame, written: tree.Test) -> d.Test:
    players: int | None = None
    options: list[e.Binding] = []
    for binding in _once(frame, written.bindings):
        name = binding.name
        entry = frame.scope.names.get(name.id)
        if entry and entry.sort == "option":
            frame.mention(name, entry)
            option = frame.need(entry, name.place)
            type = option.domain.type if isinstance(option, d.Option) else UNKNOWN
            value = frame.as_pure(frame.fit(binding.value, type), "fixed", say("misplaced.default"))
            options.append(e.Binding(name.id, value, place=binding.place))
        elif name.id == "players":
            players = _players(frame, binding)
        else:
            known = chain(spellings(frame.scope.every("option")), spelled(["players"]))
            frame.unknown_name(say("unknown-name.sort", sort="option", name=name.id), name, known)
    frame.acts = frame.testing = True
    body, _ = blocks.body(frame, written.body, written.place, t.NOTHING)
    return d.Test(
        written.title, frame.origin.id, players, tuple(options), body, place=written.place
    )


def _players(frame: Frame, written: tree.Keyword) -> int | None:
    players, seats = frame.literal(written.value), frame.scope.seats
    frame.player("players", written.name.place)
    fewest, most = map(frame.literal, (seats.players.low, seats.players.high)) if seats else (0, 0)
    if players is None:
        frame.report(say("bad-setting.number", name="players"), written.value.place)
    elif fewest and most and fewest <= most and not fewest <= players <= most:
        allowed = f"{fewest}~{most}" if fewest < most else most
        frame.report(say("bad-setting.players", range=allowed), written.value.place)
    return players


def _once(frame: Frame, bindings: Sequence[tree.Keyword]) -> Iterator[tree.Keyword]:
    seen: dict[str, tree.Name] = {}
    for binding in bindings:
        if seen.setdefault(binding.name.id, binding.name) is binding.name:
            yield binding
        else:
            frame.report(say("wrong-arguments.twice", name=binding.name.id), binding.name.place)
