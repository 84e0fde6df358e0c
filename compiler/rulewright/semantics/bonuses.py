"""Optional and short-lived bonuses, rewritten as procedures, modifiers and triggers.

A rule cannot ask or change anything. So where steps use a rule that such a bonus or a trigger waits
for, they call a procedure in its place, `rule.offered`, and so on for each rule or table in
between. For a table whose rows have steps, that procedure is `table.steps`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rulewright.graphs import reached
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.dispatch import Handlers, watch_of
from rulewright.model.traversal import children, nodes_of, rewrite
from rulewright.semantics.declarations.steps import as_steps, passing_on
from rulewright.semantics.frame import Loan
from rulewright.semantics.statements.loans import note_fields, repayment

_Declared = TypeVar("_Declared", bound=d.Declared)
_Watcher = TypeVar("_Watcher", d.Modifier, d.Exception_)


def with_bonuses(book: Book, loans: Iterable[Loan]) -> Book:
    lent = {(loan.field.kind, loan.mark): loan for loan in loans}.values()
    optional = [modifier for modifier in book.every(d.Modifier) if modifier.offer]
    offered = {_awaited(book, modifier) for modifier in optional} - {""}
    awaited = offered | {_awaited(book, trigger) for trigger in book.every(d.Trigger)} - {""}
    awaited |= {loan.until for loan in lent if _is_formula(book.names[loan.until])}
    awaited |= {table.name for table in book.every(d.Table) if _has_steps(table)}
    if not (lent or optional or awaited):
        return book
    made = _stand_ins(book, awaited, offered)
    stand_ins = {name: parts[0].name for name, parts in made.items()}
    declarations: list[d.Declaration] = []
    for declared in book.declarations:
        match declared:
            case d.Kind():
                own = (loan for loan in lent if loan.field.kind == declared.name)
                notes = tuple(field for loan in own for field in note_fields(loan))
                declarations.append(replace(declared, fields=declared.fields + notes))
            case d.Modifier(offer=d.Offer() as offer):
                declarations += _optional(declared, offer)
            case d.Trigger(occasion=d.Watch() as watch) if name := _awaited(book, declared):
                declarations.append(replace(declared, occasion=_watching(watch, stand_ins[name])))
            case _ if declared.name != stand_ins.get(declared.part_of or ""):
                declarations += declared, *made.get(declared.name, ())
    triggers = [repayment(book, loan, stand_ins.get(loan.until, loan.until)) for loan in lent]
    copies = {decl.part_of: decl.name for decl in declarations if isinstance(decl, d.Exception_)}
    strongest_first = [copies[name] for name in book.exception_order if name in copies]
    # Steps call a table that has steps by its stand-in already, and other rules never do.
    redirects = {name: new for name, new in stand_ins.items() if not _has_steps(book.names[name])}
    declarations = [_redirected(book, declared, redirects) for declared in declarations]
    return replace(
        book,
        exception_order=(*book.exception_order, *strongest_first),
        declarations=(*declarations, *triggers),
        trigger_order=(*book.trigger_order, *sorted(trigger.name for trigger in triggers)),
    )


def _is_formula(declared: d.Declared | None) -> bool:
    return isinstance(declared, d.Rule | d.Table)


def _has_steps(declared: d.Declared) -> bool:
    return isinstance(declared, d.Table) and any(row.steps for row in declared.rows)


def _awaited(book: Book, watcher: d.Declared) -> str:
    """The rule or table whose call it waits for, if any."""
    match watch_of(watcher):
        case d.Watch(d.CallEvent(name)) if _is_formula(book.names.get(name)):
            return name
    return ""


def _watching(watch: d.Watch, name: str) -> d.Watch:
    return replace(watch, event=d.CallEvent(name, place=watch.event.place))


def _calls(root: e.Node) -> Iterator[e.Call]:
    """Those that steps make, leaving out calls in texts, ranges, odds and conditions."""
    waiting = [root]
    while waiting:
        match node := waiting.pop():
            case e.Text() | e.Domain() | e.Span() | d.Parameter() | s.Require() | s.Limit():
                pass
            case e.Apply(e.Op.CHANCE | e.Op.MEAN) | d.Watch() | d.When() | d.At():
                pass
            case s.Choice():
                waiting += node.body
            case _:
                waiting += children(node)
                if isinstance(node, e.Call):
                    yield node


def _stand_ins(book: Book, awaited: set[str], offered: set[str]) -> dict[str, list[d.Declaration]]:
    """For each rule or table that needs one: the procedure, and then what goes with it."""
    users: dict[str, list[str]] = {}
    for formula in filter(_is_formula, book.declarations):
        for call in _calls(formula):
            if not _has_steps(book.names[call.name]):
                users.setdefault(call.name, []).append(formula.name)
    between = {user for name in reached(awaited, users) for user in users.get(name, ())}
    found: dict[str, list[d.Declaration]] = {}
    for name in sorted(awaited | between):
        formula = book.names[name]
        assert isinstance(formula, d.Rule | d.Table)
        place = formula.place
        nothing = s.Return(e.whole(0, place), place=place)
        bonus = _procedure(formula, "bonus", formula.parameters, (nothing,), t.WHOLE)
        body: s.Block = (s.Return(_own_call(formula), place=place),)
        if is_copy := name in between or _has_steps(formula):
            body = formula.body if isinstance(formula, d.Rule) else as_steps(formula)
        if name in offered:
            body = _plus(passing_on(bonus.name, formula.parameters, t.WHOLE, place), body)
        part = "steps" if _has_steps(formula) else "offered"
        stand_in = _procedure(formula, part, formula.parameters, body, formula.type)
        stand_in = replace(stand_in, variables=formula.variables)
        found[name] = [stand_in, bonus] if name in offered else [stand_in]
        if is_copy:
            found[name] += _watchers_too(book.dispatch.on(name), name, stand_in.name)
    return found


def _watchers_too(
    handlers: Handlers, rule: str, stand_in: str
) -> Iterator[d.Modifier | d.Exception_]:
    """A procedure that copies a rule's body needs copies of what changes that rule."""

    def copied(watcher: _Watcher) -> _Watcher:
        watch, name = _watching(watcher.watch, stand_in), f"{watcher.name}.offered"
        return replace(watcher, name=name, watch=watch, part_of=watcher.name)

    yield from (copied(modifier) for modifier in handlers.modifiers if not modifier.offer)
    for exception in handlers.exceptions:
        beats = tuple(f"{weaker.name}.offered" for weaker in handlers.beaten_by(exception))
        copy = replace(copied(exception), beats=beats)
        yield _calling(copy, [*_calls(copy)], {rule: stand_in})


def _own_call(formula: d.Rule | d.Table) -> e.Call:
    place = formula.place
    variables = (e.Variable(own.name, type=t.WHOLE, place=place) for own in formula.variables)
    call = passing_on(formula.name, formula.parameters, formula.type, place)
    return replace(
        call, variables=tuple(e.Binding(own.name, own, place=place) for own in variables)
    )


def _plus(bonus: e.Call, body: s.Block) -> s.Block:
    """Offers are made before any dice are rolled."""
    taken = e.Local("bonus 1", type=t.WHOLE, place=bonus.place)

    def added(node: e.Node) -> e.Node:
        if isinstance(node, s.Return) and node.value:
            return replace(node, value=e.applied(e.Op.ADD, t.WHOLE, node.place, node.value, taken))
        return node

    return (s.Let(taken.name, bonus, place=bonus.place), *rewrite(body, added))


def _procedure(
    owner: d.Declared, part: str, given: tuple[d.Parameter, ...], body: s.Block, type: t.Type
) -> d.Procedure:
    return d.Procedure(
        f"{owner.name}.{part}",
        "procedure",
        body,
        type,
        parameters=given,
        part_of=owner.name,
        book=owner.book,
        extent=owner.extent,
        place=owner.place,
    )


def _optional(modifier: d.Modifier, offer: d.Offer) -> Sequence[d.Declaration]:
    """A modifier whose amount is a procedure that asks, and gives 0 for a no."""
    watch, place = modifier.watch, offer.place
    used = {local.name: local.type for local in nodes_of(e.Local, offer)}
    given = tuple(
        d.Parameter(name, e.Domain(used[name], place=place), place=place)
        for name in watch.binders
        if name in used
    )
    taken = (*offer.steps, s.Return(offer.amount, place=place))
    body = (s.If(offer.question, taken, (), place=place), s.Return(e.whole(0, place), place=place))
    asking = _procedure(modifier, "offer", given, body, t.WHOLE)
    if isinstance(watch.event, d.CallEvent):
        watch = _watching(watch, f"{watch.event.name}.bonus")
    amount = passing_on(asking.name, given, t.WHOLE, place)
    return replace(modifier, amount=amount, watch=watch), asking


def _redirected(book: Book, declared: _Declared, stand_ins: Mapping[str, str]) -> _Declared:
    match declared:
        case d.Exception_():
            acts = not _awaited(book, declared)
        case _:
            acts = declared.sort in ("action", "procedure", "trigger")
    calls = _calls(declared) if acts and stand_ins else ()
    return _calling(declared, [call for call in calls if call.name != declared.part_of], stand_ins)


def _calling(declared: _Declared, calls: list[e.Call], stand_ins: Mapping[str, str]) -> _Declared:
    """With these calls made to stand-ins, where they have one."""
    places = {(call.name, call.place) for call in calls if call.name in stand_ins}

    def redirect(node: e.Node) -> e.Node:
        if isinstance(node, e.Call) and (node.name, node.place) in places:
            return replace(node, name=stand_ins[node.name])
        return node

    return rewrite(declared, redirect) if places else declared
