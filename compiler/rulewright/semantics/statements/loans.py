"""Changes that last `until` some occasion.

Each becomes a plain change, a note of it in a field that nobody sees, and a trigger that takes it
back. So it is undone, saved and proved like any other state.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from rulewright.messages import Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.semantics.conversions import common
from rulewright.semantics.frame import Frame, Loan
from rulewright.semantics.statements.mutations import period
from rulewright.syntax import tree

_Node = TypeVar("_Node", bound=e.Node)


def _unprinted(node: _Node) -> _Node:
    return replace(node, passage=e.Passage("(until)", None, True, place=node.place))


def lent(frame: Frame, change: s.Assign | s.Change, until: tree.Until) -> s.Block:
    """The change, between the statements that note it."""
    target, place, occasion = change.target, change.place, until.name.id
    if until.is_period:
        period(frame, until.name)
    else:
        frame.find(until.name, "action", "procedure", "rule", "table")
    if isinstance(target, e.Current) or isinstance(target.type, t.ThingType):
        frame.report(say("bad-type.until"), target.place)
        return ()
    field = frame.checked[target.address]
    assert isinstance(field, d.Field)
    mark, before = (_free(frame, f"{field.name}_{role}_{occasion}") for role in ("until", "before"))
    frame.loans.append(Loan(field, occasion, until.name.place, mark, before))
    steps: list[s.Statement] = []

    def held(name: str, value: e.Expression) -> e.Expression:
        """So that the change cannot alter what it stands for. No author can write its name."""
        if isinstance(value, e.Local | e.The | e.Constant):
            return value
        name = f"{name} {len(frame.loans)} {len(steps)}"
        steps.append(s.Let(name, value, place=place))
        return e.Local(name, type=value.type, place=place)

    thing = held("owner", target.thing)
    target = replace(target, thing=thing, index=tuple(held("key", index) for index in target.index))
    old = held("old", target)
    steps[-1] = _unprinted(steps[-1])
    steps.append(replace(change, target=target, until=occasion))
    note: s.Statement
    if target.type == t.WHOLE:
        total = replace(target, field=mark)
        difference = e.applied(e.Op.SUBTRACT, t.WHOLE, place, target, old)
        note = s.Assign(total, e.applied(e.Op.ADD, t.WHOLE, place, total, difference), place=place)
    else:
        marked = replace(target, field=mark, type=t.TRUTH)
        noting = (
            s.Assign(replace(target, field=before), old, place=place),
            s.Assign(marked, e.truth(True, place), place=place),
        )
        note = s.If(e.applied(e.Op.NOT, t.TRUTH, place, marked), noting, (), place=place)
    return (*steps, _unprinted(note))


def _free(frame: Frame, name: str) -> str:
    while name in frame.scope.homes:
        name += "_"
    return name


def note_fields(loan: Loan) -> Iterator[d.Field]:
    field, place = loan.field, loan.field.place
    plain = replace(
        field, label=None, text=None, flavour=None, overrides=None, part_of=field.address
    )
    plain = _unprinted(plain)
    cleared = _cleared(field, place)
    domain = e.Domain(cleared.type, place=place)
    yield replace(plain, name=loan.mark, domain=domain, value=cleared)
    if field.domain.type != t.WHOLE:
        yield replace(plain, name=loan.before)


def _cleared(field: d.Field, place: Place) -> e.Expression:
    return e.whole(0, place) if field.domain.type == t.WHOLE else e.truth(False, place)


def repayment(book: Book, loan: Loan, event: str) -> d.Trigger:
    """`event` is the period, or the procedure that steps call for the loan's mechanic."""
    field, place = loan.field, loan.place
    ancestors = tuple(kind.name for kind in book.lineage(field.kind)[1:])
    me = e.Local("me", type=t.ThingType(field.kind, ancestors), place=place)
    index = tuple(parameter.read_at(place) for parameter in field.parameters)
    target = e.FieldRef(me, field.kind, field.name, index, type=field.domain.type, place=place)
    cleared = _cleared(field, place)
    mark = replace(target, field=loan.mark, type=cleared.type)
    old: e.Expression = replace(target, field=loan.before)
    guard: e.Expression = mark
    if target.type == t.WHOLE:
        old = e.applied(e.Op.SUBTRACT, t.WHOLE, place, target, mark)
        guard = e.applied(e.Op.UNEQUAL, t.TRUTH, place, mark, cleared)
    occasion: d.At | d.Watch = d.At(event, guard, place=place)
    if isinstance(called := book.names[loan.until], d.Mechanic):
        binders = tuple(f"_{at}" for at, _ in enumerate(called.parameters, 1))
        first = called.parameters[0].type if binders else t.NOTHING
        if isinstance(first, t.ThingType) and common(first, me.type):  # only its own call counts
            own = e.applied(e.Op.EQUAL, t.TRUTH, place, me, e.Local("_1", type=first, place=place))
            guard = e.applied(e.Op.AND, t.TRUTH, place, own, guard)
        occasion = d.Watch(d.CallEvent(event, place=place), binders, (), guard, place=place)
    owner = d.Parameter("me", e.Domain(me.type, place=place), place=place)
    trigger = d.Trigger(
        f"{field.kind}.{loan.mark}.{field.name}",
        (),
        occasion,
        (s.Assign(target, old, place=place), s.Assign(mark, cleared, place=place)),
        parameters=(owner, *field.parameters),
        part_of=field.address,
        book=field.book,
        extent=place,
        place=place,
    )
    return _unprinted(trigger)
