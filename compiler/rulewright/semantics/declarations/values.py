"""Declarations that only work something out: consts, lists, rules, claims and options."""

from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of
from rulewright.semantics.conversions import UNKNOWN, rounded, summed
from rulewright.semantics.declarations.parameters import parameters, typed
from rulewright.semantics.expressions import calls, questions
from rulewright.semantics.expressions.items import item_value
from rulewright.semantics.frame import CallEdge, Frame
from rulewright.semantics.names.scope import Entry
from rulewright.semantics.statements import blocks
from rulewright.syntax import tree


def const(frame: Frame, entry: Entry, written: tree.Const) -> d.Const:
    value = rounded(frame.at_rest(summed(frame.value(written.value))))
    return d.Const(
        value=frame.as_pure(value, "fixed", say("misplaced.const")), **frame.heading(entry)
    )


def option(frame: Frame, entry: Entry, written: tree.Option) -> d.Option:
    domain, default = typed(frame, written.name, written.type, None, written.default, "fixed")
    assert default
    plain = isinstance(domain.type, t.NumberType | t.TruthType | t.TextType | t.ItemType)
    if not plain and domain.type is not UNKNOWN:
        frame.report(say("bad-type.option"), domain.place)
    return d.Option(domain=domain, default=default, **frame.heading(entry))


def columns(frame: Frame, entry: Entry, written: tree.List) -> d.List:
    """A list without its items, which are checked one by one."""
    found = parameters(frame, written.columns, "fixed", prefix="columns.")
    for column in found:
        if t.kind_held(column.domain.type) or isinstance(column.domain.type, t.PoolType):
            frame.report(say("bad-type.column"), column.domain.place)
    frame.parameters = {}
    frame.uses.update(item.address for item in entry.members.values())
    if entry.unread:
        frame.give_up(written.place)
    elif not entry.members:
        frame.report(say("empty-declaration.list", name=entry.name), written.name.place)
    return d.List(columns=found, items=(), **frame.heading(entry))


def item(frame: Frame, entry: Entry, written: tree.Item) -> d.Item:
    assert entry.owner
    listed = frame.need(entry.owner, written.name.place, runs=False)
    whole_column = f"{entry.owner.name}.*"

    def cell(value: tree.Argument, column: d.Parameter) -> e.Expression:
        # Each cell is followed apart, so that it can use the other cells of its row and column.
        frame.running, before = f"{entry.address}.{column.name}", len(frame.runs)
        found = frame.fit(value, column.domain.type)
        if len(frame.runs) > before:
            frame.runs.append(CallEdge(f"{whole_column}.{column.name}", frame.running, value.place))
        return frame.as_pure(found, "fixed", say("misplaced.column"))

    bindings: tuple[e.Binding, ...] = ()
    if not isinstance(listed, d.List):
        calls.skim(frame, written.arguments, written.place)
    elif listed.columns or written.arguments:
        place = written.name.place
        given = calls.matched(frame, entry.name, listed.columns, written.arguments, place, fit=cell)
        cells = ((column, given[column.name]) for column in listed.columns)
        bindings = tuple(e.Binding(col.name, value, place=value.place) for col, value in cells)
        frame.item = entry
    steps = tuple(column.address for column in entry.steps.values())
    frame.uses.update(steps)
    return d.Item(value=item_value(entry), columns=bindings, steps=steps, **frame.heading(entry))


def rule(frame: Frame, entry: Entry, written: tree.Rule) -> d.Rule:
    given = parameters(frame, written.parameters)
    frame.takes_variables = True
    body, type = blocks.body(frame, written.body, written.name.place)
    gives_none = any(returned.value for returned in nodes_of(s.Return, *body))
    if type == t.NOTHING and not (frame.faulty or gives_none):
        blocks.missing_return(frame, written.name.place)
    variables = questions.variables(frame)
    return d.Rule(
        body=body, type=type, parameters=given, variables=variables, **frame.heading(entry)
    )


def claim(frame: Frame, entry: Entry, written: tree.Claim) -> d.Claim:
    given = parameters(frame, written.parameters)
    frame.takes_variables = True
    test = frame.fit(written.test, t.TRUTH)
    variables = questions.variables(frame)
    return d.Claim(test=test, parameters=given, variables=variables, **frame.heading(entry))
