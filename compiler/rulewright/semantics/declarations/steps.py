"""The steps of items and rows. Each block becomes a procedure, and one more picks among them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.semantics.conversions import summed
from rulewright.semantics.declarations.parameters import parameters
from rulewright.semantics.expressions import questions
from rulewright.semantics.expressions.items import item_value
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import Entry
from rulewright.semantics.statements import blocks
from rulewright.syntax import tree


def steps(frame: Frame, entry: Entry, written: tree.Steps) -> d.Procedure:
    owner = entry.part_of
    assert owner
    frame.uses.add(owner.address)
    heading = frame.heading(entry)
    heading["name"] = entry.address
    empty = d.Procedure(
        keyword="procedure", body=(), type=t.NOTHING, part_of=owner.address, **heading
    )
    if isinstance(owner.node, tree.List):
        return _by_item(frame, empty, owner, written)
    if not written.body:
        return _by_row(frame, empty, owner)
    signature = owner.node
    if owner.owner:
        frame.item = owner
        signature = owner.owner.steps[entry.address.rpartition(".")[2]].node
    assert isinstance(signature, tree.Steps | tree.Table)
    # Their labels are translated once, with the column or the table.
    given = parameters(frame, [replace(param, label=None) for param in signature.parameters])
    frame.acts = frame.takes_variables = True
    body, _ = blocks.body(frame, written.body, written.place, t.NOTHING)
    return replace(empty, body=body, parameters=given, variables=questions.variables(frame))


def passing_on(callee: str, given: Sequence[d.Parameter], type: t.Type, place: Place) -> e.Call:
    """A call that hands on a procedure's own parameters."""
    arguments = tuple(parameter.read_at(place) for parameter in given)
    return e.Call(callee, arguments, type=type, place=place)


def _perform(frame: Frame, callee: str, given: Sequence[d.Parameter]) -> s.Perform:
    place = frame.scope.addresses[callee].node.place
    frame.uses.add(callee)
    frame.run(callee, place)
    return s.Perform(passing_on(callee, given, t.NOTHING, place), place=place)


def _by_item(frame: Frame, empty: d.Procedure, listed: Entry, column: tree.Steps) -> d.Procedure:
    given, place = parameters(frame, column.parameters), column.place
    item = e.Local(frame.fresh(listed.name), type=t.ItemType(listed.name), place=place)
    cases = [
        s.Case((item_value(member),), (_perform(frame, own.address, given),), place=own.node.place)
        for member in listed.members.values()
        if (own := member.steps.get(column.name.id))
    ]
    if len(cases) < len(listed.members):
        cases.append(s.Case((), (), place=place))
    subject = d.Parameter(item.name, e.Domain(item.type, place=place), place=place)
    body = (s.Match(item, tuple(cases), place=place),)
    return replace(empty, body=body, parameters=(subject, *given))


def _by_row(frame: Frame, empty: d.Procedure, entry: Entry) -> d.Procedure:
    """Only the heading of a table's procedure. `bonuses` gives it its body, from `as_steps`."""
    table = frame.need(entry, empty.place)
    if not isinstance(table, d.Table):
        return empty
    for row in table.rows:
        if row.steps:
            frame.run(row.steps, row.place)
    return replace(empty, type=table.type, parameters=table.parameters, variables=table.variables)


def as_steps(table: d.Table) -> s.Block:
    """Find the row, take its steps and give its result. No author can write the locals' names."""
    place = table.place
    rolled = e.Local("rolled 1", type=table.on.type, place=place)
    result = e.Local("result 1", type=table.type, place=place)
    body: list[s.Statement] = [s.Let(rolled.name, table.on, place=place)]
    if table.across:
        body += _column_of(table.across)
    for row in _by_priority(table):
        taking: s.Block = (s.Return(row.value, place=row.place),)
        if row.steps:
            call = passing_on(row.steps, table.parameters, t.NOTHING, row.place)
            let = s.Let(result.name, row.value, place=row.place)
            taking = let, s.Perform(call, place=place), s.Return(result, place=row.place)
        test = _row_test(table, row, rolled)
        body += [s.If(test, taking, (), place=row.place)] if test else taking
    if table.rows[-1].spans or table.rows[-1].faces:
        body.append(s.Require(e.truth(False, place), None, place=place))
    return tuple(body)


def _by_priority(table: d.Table) -> list[d.Row]:
    return sorted(table.rows, key=lambda row: not row.faces)


def _column_of(across: d.Table) -> s.Block:
    """For a two-way table: the number of the column, which its rows' values read."""
    place = across.place
    rolled = e.Local("rolled 2", type=across.on.type, place=place)
    number = e.whole(0, place)  # there is no such cell, which fails in play
    for row in reversed(_by_priority(across)):
        test = _row_test(across, row, rolled)
        number = (
            e.Conditional(test, row.value, number, type=t.WHOLE, place=place) if test else row.value
        )
    return s.Let(rolled.name, across.on, place=place), s.Let("(column)", number, place=place)


def _row_test(table: d.Table, row: d.Row, dice: e.Expression) -> e.Expression | None:
    """None for `else`."""
    place, kept = row.place, e.Op.HIGHEST if table.reading == "highest" else e.Op.LOWEST
    sought = summed(dice if table.reading == "sum" else e.applied(kept, dice.type, place, dice))
    tests: list[e.Expression] = []
    for face, times in Counter(row.faces).items():
        span = e.Span(number := e.whole(face, place), number, place=place)
        showing = e.Count(dice, span, type=t.WHOLE, place=place)
        tests.append(e.applied(e.Op.AT_LEAST, t.TRUTH, place, showing, e.whole(times, place)))
    for span in row.spans:
        if sought.type == t.TRUTH and span.low:
            tests.append(e.applied(e.Op.EQUAL, t.TRUTH, place, sought, span.low))
        else:
            tests.append(e.Within(sought, span, type=t.TRUTH, place=place))
    joint = e.Op.AND if row.faces else e.Op.OR
    return reduce(lambda a, b: e.applied(joint, t.TRUTH, place, a, b), tests) if tests else None
