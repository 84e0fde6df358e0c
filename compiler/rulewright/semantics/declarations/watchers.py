"""Exceptions, modifiers and triggers, and the events that they wait for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from rulewright.messages import Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of
from rulewright.semantics.conversions import UNKNOWN, bare, described
from rulewright.semantics.declarations.parameters import parameters
from rulewright.semantics.expressions import questions
from rulewright.semantics.frame import CallEdge, Frame
from rulewright.semantics.names.scope import Entry, spellings
from rulewright.semantics.statements import blocks, mutations
from rulewright.syntax import tree

RESULT = "result"
_RUNNING = ("action", "procedure", "trigger", "exception")
_CALLED = ("rule", "table", "action", "procedure")


class Watched(NamedTuple):
    watch: d.Watch
    result: t.Type
    """What an exception must return."""
    rule: str | None
    """The rule or table, if it is the call of one."""


def exception(frame: Frame, entry: Entry, written: tree.Exception_) -> d.Exception_:
    watch, result, rule = _watched(frame, written.watch)
    for name in written.beats:
        frame.find(name, "exception", *_CALLED)
    in_guard = len(frame.runs)
    frame.acts, frame.takes_variables = rule is None, True
    body, _ = blocks.body(frame, written.body, written.name.place, result)
    if rule:  # its own call of the rule is not caught again, so that is no circle
        if not _takes_odds_of(rule, body):
            frame.runs[in_guard:] = [run for run in frame.runs[in_guard:] if run.callee != rule]
        frame.runs.append(CallEdge(rule, entry.name, written.watch.event.place))
    return d.Exception_(
        beats=tuple(name.id for name in written.beats),
        watch=watch,
        body=body,
        variables=questions.variables(frame),
        **frame.heading(entry),
    )


def _takes_odds_of(rule: str, body: s.Block) -> bool:
    """Whether the body takes the odds of the watched rule, which include this exception."""
    odds = (node for node in nodes_of(e.Apply, *body) if node.op in (e.Op.CHANCE, e.Op.MEAN))
    return any(call.name == rule for call in nodes_of(e.Call, *odds))


def modifier(frame: Frame, entry: Entry, written: tree.Modifier) -> d.Modifier:
    guard, question = _without_question(written.watch.guard)
    watch, result, rule = _watched(frame, replace(written.watch, guard=guard))
    event = written.watch.event
    if isinstance(event, tree.CallEvent) and result is not UNKNOWN:
        if rule is None:
            frame.report(say("bad-event.modified", name=event.name.id), event.place)
        elif result != t.WHOLE:
            title = say("bad-event.no-number", name=rule, found=described(result))
            frame.report(title, event.place)
    if rule:
        frame.runs.append(CallEdge(rule, entry.name, event.place))
    amount, offer = frame.fit(written.amount, t.WHOLE), None
    if question:
        frame.acts = True
        asking = frame.fit(question, t.TRUTH)
        steps, _ = blocks.body(frame, written.body, written.name.place, t.NOTHING)
        for stop in nodes_of(s.Return, *steps):
            frame.report(say("misplaced.offer-return"), stop.place)
        if isinstance(asking, e.Ask):
            offer = d.Offer(asking, steps, amount, place=question.place)
    elif written.body:
        frame.report(say("misplaced.modifier-steps"), written.body[0].place, say("misplaced.offer"))
    return d.Modifier(amount=amount, watch=watch, offer=offer, **frame.heading(entry))


def _without_question(
    guard: tree.Expression | None,
) -> tuple[tree.Expression | None, tree.Ask | None]:
    """A condition that ends in a question makes a modifier optional."""
    match guard:
        case tree.Ask():
            return None, guard
        case tree.Binary(operator="and", right=tree.Ask() as question):
            return guard.left, question
    return guard, None


def trigger(frame: Frame, entry: Entry, written: tree.Trigger) -> d.Trigger:
    given = parameters(frame, written.parameters)
    for argument in given:
        type = argument.domain.type
        if not isinstance(type, t.ItemType | t.ThingType) and type is not UNKNOWN:
            frame.report(say("bad-type.trigger"), argument.place)
    for name in written.before:
        frame.find(name, "trigger")
    occasion = _occasion(frame, written.occasion, _reads_result(frame, written))
    frame.acts = frame.takes_variables = True
    body, _ = blocks.body(frame, written.body, written.name.place, t.NOTHING)
    return d.Trigger(
        before=tuple(name.id for name in written.before),
        occasion=occasion,
        body=body,
        parameters=given,
        variables=questions.variables(frame),
        **frame.heading(entry),
    )


def _reads_result(frame: Frame, written: tree.Trigger) -> bool:
    """Whether it says `result`, and the book has no value of that name for it to mean."""
    named = frame.named(RESULT)
    if frame.items(RESULT) or (named and named.sort not in ("list", "kind")):
        return False
    parts = [*tree.walk(written)]
    binding = (part.name for part in parts if isinstance(part, tree.Let | tree.For))
    own = any(name.id == RESULT for name in binding)
    return not own and any(isinstance(part, tree.Name) and part.id == RESULT for part in parts)


def _occasion(
    frame: Frame, written: tree.When | tree.At | tree.Watch, reads_result: bool
) -> d.When | d.At | d.Watch:
    match written:
        case tree.When():
            return d.When(frame.condition(written.test), place=written.place)
        case tree.At():
            period = mutations.period(frame, written.period) if written.period else None
            guard = frame.condition(written.guard) if written.guard else None
            return d.At(period, guard, place=written.place)
    return _watched(frame, written, reads_result).watch


def _watched(frame: Frame, written: tree.Watch, reads_result: bool = False) -> Watched:
    event: d.ChangeEvent | d.CallEvent
    pattern, rule = written.event, None
    if isinstance(pattern, tree.ChangeEvent):
        event, types = _change(frame, pattern)
        names = [pattern.who, pattern.amount, *([pattern.index] if pattern.index else [])]
        result: t.Type = t.NOTHING
    else:
        event, names = d.CallEvent(pattern.name.id, place=pattern.place), [*(pattern.binders or ())]
        entry = frame.find(pattern.name, *_CALLED)
        callee = entry and frame.need(entry, pattern.place, runs=False)
        types, result = [UNKNOWN] * len(names), UNKNOWN
        if isinstance(callee, d.Rule | d.Table | d.Procedure):
            types, result = [parameter.type for parameter in callee.parameters], callee.type
        if entry and entry.sort in ("rule", "table"):
            rule = entry.name
    for extra in names[len(types) :]:
        frame.report(say("bad-event.extra", name=extra.id), extra.place)
        frame.bind(extra, UNKNOWN)
    binders, tests = _bind(frame, names, types, pattern.place)
    if isinstance(pattern, tree.ChangeEvent) and isinstance(types[0], t.ThingType):
        who = e.Local(binders[0], type=types[0], place=pattern.place)
        tests[:0] = _narrowing(frame, pattern, who)
    if reads_result and result != t.NOTHING and RESULT not in frame.locals:
        frame.bind(tree.Name(pattern.place.at_start, RESULT), result)
        binders += (RESULT,)
    frame.parameters = dict(frame.locals)
    for name in written.during:
        frame.find(name, *_RUNNING)
    if written.guard:
        tests.append(frame.condition(written.guard))
    guard = (
        reduce(lambda a, b: e.applied(e.Op.AND, t.TRUTH, b.place, a, b), tests) if tests else None
    )
    during = tuple(name.id for name in written.during)
    return Watched(d.Watch(event, binders, during, guard, place=written.place), result, rule)


def _bind(
    frame: Frame, names: Sequence[tree.Name], types: Sequence[t.Type], place: Place
) -> tuple[tuple[str, ...], list[e.Expression]]:
    """A name that is in sight already, or is an item that fits, narrows the event to that value."""
    binders: list[str] = []
    tests: list[e.Expression] = []
    for at, type in enumerate(types):
        name = names[at] if at < len(names) and names[at].id != "_" else None
        listed = bare(type)
        items = frame.scope.names[listed.list].members if isinstance(listed, t.ItemType) else {}
        if name and name.id not in frame.locals and name.id not in items:
            frame.bind(name, type)
            binders.append(name.id)
            continue
        binders.append(f"_{at + 1}")
        if name:
            part = e.Local(binders[-1], type=type, place=place)
            tests.append(e.applied(e.Op.EQUAL, t.TRUTH, name.place, part, frame.fit(name, type)))
    return tuple(binders), tests


def _narrowing(frame: Frame, written: tree.ChangeEvent, who: e.Local) -> list[e.Expression]:
    """`hero.hp`, where a hero inherits `hp`, is an event of heroes only."""
    owner, place = written.field.owner, written.field.place
    if owner is None or owner.id == t.kind_held(who.type):
        return []
    things = t.ManyType(frame.scope.names[owner.id].thing_type, unique=True)
    return [e.applied(e.Op.IN, t.TRUTH, place, who, e.Things(owner.id, type=things, place=place))]


def _change(frame: Frame, written: tree.ChangeEvent) -> tuple[d.ChangeEvent, list[t.Type]]:
    name = written.field.name
    entry = _changed_field(frame, written)
    field = entry and frame.need(entry, name.place, runs=False)
    if not isinstance(field, d.Field):
        frame.faulty = True
        event = d.ChangeEvent(written.verb, "", name.id, place=written.place)
        return event, [UNKNOWN, t.WHOLE, UNKNOWN]
    if field.derived or field.domain.type != t.WHOLE:
        frame.report(say("bad-event.not-counted", name=name.id), name.place)
    owner = frame.scope.names[field.kind].thing_type
    types = [owner, t.WHOLE, *(param.type for param in field.parameters)]
    return d.ChangeEvent(written.verb, field.kind, name.id, place=written.place), types


def _changed_field(frame: Frame, written: tree.ChangeEvent) -> Entry | None:
    name = written.field.name
    if written.field.owner:
        kind = frame.find(written.field.owner, "kind", "the")
        return kind and frame.member(kind, name)
    found = [entry for entry in frame.homes(name.id) if entry.sort == "field"]
    who = frame.locals.get(written.who.id)
    whose = t.kind_held(who.type) if who else written.who.id
    kind = frame.scope.names.get(whose or "")
    found = [field for field in found if kind and field is kind.all_members.get(name.id)] or found
    if found:
        return frame.only(name, found, say("ambiguous-name.field", name=name.id))
    fields = (entry for entry in frame.scope.addresses.values() if entry.sort == "field")
    frame.unknown_name(say("unknown-name.any-field", name=name.id), name, spellings(fields))
    return None
