"""What the engine stops to ask: `ask`, and ⦗N⦘ variables."""

from rulewright.graphs import arrows, in_order
from rulewright.messages import Label, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import nodes_of
from rulewright.semantics.conversions import (
    SEVERAL,
    UNKNOWN,
    described,
    element,
    is_unknown,
    rounded,
)
from rulewright.semantics.expressions import lookup, ranges, texts
from rulewright.semantics.frame import Frame, Variable
from rulewright.semantics.literals import lone
from rulewright.semantics.names.suggestions import spelled
from rulewright.syntax import tree


def ask(frame: Frame, written: tree.Ask, expected: t.Type | None) -> e.Expression:
    if frame.testing:
        frame.report(say("misplaced.in-test", word="ask"), written.place)
    else:
        frame.require_acting("ask", written.place)
    who = lookup.who(frame, written.who)
    prompt = texts.text(frame, written.prompt, frame.numbered("ask"))
    domain = _answers(frame, written, expected)
    return e.Ask(who, prompt, domain, type=domain.type, place=written.place)


def _answers(frame: Frame, written: tree.Ask, expected: t.Type | None) -> e.Domain:
    choices = written.choices
    if choices is None:
        return e.Domain(t.TRUTH, place=written.place)
    place = choices.place
    if written.how_many:
        how_many = ranges.pure_span(frame, written.how_many, t.WHOLE, "printed")
        among = ranges.several(frame, choices, expected or SEVERAL)
        return e.Domain(among.type, among=among, how_many=how_many, place=place)
    domain = _one_answer(frame, choices, expected)
    if not written.or_none or is_unknown(domain.type):
        return domain
    if isinstance(domain.type, t.ItemType | t.ThingType):
        return e.Domain(t.MaybeType(domain.type), among=domain.among, place=place)
    frame.report(say("bad-type.maybe"), place)
    return e.Domain(UNKNOWN, place=place)


def _one_answer(frame: Frame, choices: tree.Span, expected: t.Type | None) -> e.Domain:
    only, place = lone(choices), choices.place
    if only is None:
        return e.Domain(t.WHOLE, ranges.pure_span(frame, choices, t.WHOLE, "printed"), place=place)
    if isinstance(only, tree.Name) and only.id in ("text", "number", "truth"):
        local = frame.locals.get(only.id)
        if not (local and isinstance(local.type, t.ManyType | t.PoolType)):
            type = ranges.named_type(frame, only)
            if type is ranges.BUILT_IN_TYPES[only.id]:
                return e.Domain(type, place=place)
    hint = expected.of if isinstance(expected, t.MaybeType) else expected
    among = frame.value(only, t.ManyType(hint) if isinstance(hint, t.ItemType) else SEVERAL)
    match among.type:
        case t.PoolType():
            one = e.whole(1, place)
            how_many = e.Span(one, one, place=place)
            return e.Domain(among.type, among=among, how_many=how_many, place=place)
        case t.ManyType():
            return e.Domain(element(among.type), among=among, place=place)
    return e.Domain(frame.mismatch(among, described(SEVERAL)).type, place=place)


def variable(frame: Frame, written: tree.Variable) -> e.Expression:
    name = written.name
    known = frame.variables.get(name.id)
    if not (known or written.span or written.label) and lookup.has_value(frame, name.id):
        return rounded(frame.fit(name, t.EXACT))  # ⦗cap⦘ is no variable, only a value
    if known is None:
        if frame.running is None:
            title = say("unknown-name.plain", name=name.id)
            return frame.unknown_name(title, name, spelled(frame.variables))
        if not frame.takes_variables:
            return frame.fail(say("misplaced.variable", name=name.id), written.place)
        if name.id in frame.locals:
            frame.duplicate(name, frame.locals[name.id].name.place)
    with frame.seeing(dict(frame.parameters)):
        domain = _variable_domain(frame, written.span) if written.span else None
        known = frame.variables.setdefault(name.id, Variable(name))
        known.label = known.label or texts.label(frame, written.label, name.id)
    frame.refer(name, known.name)
    if domain and known.domain and domain != known.domain and not frame.faulty:
        first = Label(known.domain.place, say("variable-range.first"))
        title = say("variable-range.two", name=name.id)
        frame.report(title, domain.place, say("variable-range.once", name=name.id), labels=(first,))
    known.domain = known.domain or domain
    return e.Variable(name.id, type=t.WHOLE, place=written.place)


def _variable_domain(frame: Frame, written: tree.Span) -> e.Domain:
    domain = ranges.domain(frame, written)
    if domain.type != t.WHOLE and domain.type is not UNKNOWN:
        frame.report(say("bad-type.variable"), written.place)
    return domain


def variables(frame: Frame) -> tuple[d.Parameter, ...]:
    """Those of the mechanic that was just checked, each after any that its range uses."""
    found = {
        word: d.Parameter(
            word,
            variable.domain or e.Domain(t.WHOLE, place=variable.name.place),
            label=variable.label,
            place=variable.name.place,
        )
        for word, variable in frame.variables.items()
    }
    uses = {
        word: [used.name for used in nodes_of(e.Variable, variable.domain)]
        for word, variable in found.items()
    }
    order, circles = in_order(found, uses)
    for circle in circles:
        title = say("cycle.itself", name=circle[0], path=arrows(circle))
        frame.report(title, found[circle[0]].domain.place)
    return tuple(found[word] for word in order)
