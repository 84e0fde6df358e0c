"""What every planner asks of a value: whose it is, how long it reads, what it may be."""

from collections import Counter

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import Op
from rulewright.model.traversal import walk
from rulewright.publish.blocks import Line, plain
from rulewright.publish.prose.folding import mentions
from rulewright.publish.prose.plan import Clause, Group, Joined, Plan, phrase
from rulewright.publish.prose.referents import Referents, ends_in, is_letter

BINDING = {Op.ADD: 1, Op.SUBTRACT: 1, Op.MULTIPLY: 2, Op.DIVIDE: 2}
ROUNDINGS = {Op.ROUND: None, Op.CEIL: "up", Op.FLOOR: "down"}


def term(value: e.Expression, binding: int = 3) -> Plan:
    """In brackets, where it would otherwise run into the words or signs around it."""
    match value:
        case e.Apply(Op.ROUND, (inner,)) if not has_fraction(inner):
            return term(inner, binding)
        case e.Conditional(test, then, e.Constant(0)) if then.type != t.TRUTH:
            return phrase("value.only_if", a=term(then), test=Clause(test))
        case e.Conditional():
            return phrase("join.brackets", a=value)
        case e.Apply(Op.MIN | Op.MAX, (a, b)) if is_sum(a, b) and e.Constant in (type(a), type(b)):
            return phrase("join.brackets", a=value)
        case e.Apply(op) if BINDING.get(op, 3) < binding:
            return phrase("join.brackets", a=value)
    return value


def span(ends: e.Span) -> Plan:
    low, high = (term(end) if end else () for end in (ends.low, ends.high))
    if ends.low == ends.high:
        return low
    if ends.low and ends.high:
        short = _is_count(ends.low) and _is_count(ends.high)
        return phrase("span.short" if short else "span.between", a=low, b=high)
    return phrase("span.from" if low else "span.up_to", a=low or high)


def choice(domain: e.Domain, referents: Referents, narrowed: Group | None = None) -> Plan:
    """What may be chosen. It is nothing where any value of its type will do and has no name."""
    source = domain.among or everything(domain.type, domain)
    if source is None:
        return span(domain.span) if domain.span else ()
    chosen: Plan = narrowed or Group("one", source)
    if isinstance(domain.type, t.ManyType | t.PoolType):
        how_many = domain.how_many or e.Span(None, None, place=domain.place)
        chosen = Group("some", source, count=_how_many(how_many, source, referents))
    return phrase("choose.or_none", a=chosen) if isinstance(domain.type, t.MaybeType) else chosen


def everything(type: t.Type, at: e.Domain) -> e.Expression | None:
    """All the things or items of a type."""
    match type:
        case t.MaybeType(inner) | t.ManyType(inner):
            return everything(inner, at)
        case t.ThingType(kind):
            return e.Things(kind, type=t.ManyType(type, unique=True), place=at.place)
        case t.ItemType(name):
            return e.Items(name, type=t.ManyType(type, unique=True), place=at.place)
    return None


def attribute(value: e.Expression, referents: Referents) -> tuple[e.Expression, Plan] | None:
    """A value that belongs to something, as that owner and the value's own name."""
    voice = referents.voice
    match value:
        case e.Column(item, name, column):
            return item, voice.column_noun(name, column)
        case e.FieldRef(thing, index=()):
            return thing, voice.noun(value.address)
        case e.FieldRef(thing, index=(first, *_)):
            noun, owner = voice.noun(value.address), referents.owner(value)
            if (owner and owner is not thing) or _is_yours_for(value, referents):
                return first, noun
            if isinstance(good := stored(value, referents), e.Constant):
                return thing, voice.value(good.value)
            constant = "constant" if isinstance(first, e.Constant) else ""
            constant = "number" if first.type == t.WHOLE else constant
            indices = Joined("join.comma", value.index, is_list=True)
            return thing, phrase("value.indexed", constant, field=noun, index=indices)
        case e.Call(name, (first, *_)) if voice.is_worked_out(name):
            is_rule = isinstance(voice.book.names[name], d.Rule)
            if is_rule and voice.sort(first.type) and not isinstance(first, e.Constant):
                details = arguments(value, referents, skipped=1)
                noun = voice.noun(name)
                return first, phrase("value.call", a=noun, details=details) if details else noun
    return None


def _is_yours_for(field: e.FieldRef, referents: Referents) -> bool:
    """Whether what the reader has for an index reads as the index's own: "that action's rating"."""
    index, *others = field.index
    if others or index.type == t.WHOLE or isinstance(index, e.Constant):
        return False
    is_clear = not referents.company or mentions(index, referents.you or "")
    is_apart = stored(field, referents) or referents.voice.is_space(index.type)
    return bool(referents.is_you(field.thing) and is_clear and not is_apart)


def stored(field: e.FieldRef, referents: Referents) -> e.Expression | None:
    """The item that a field counts, where its label says no more than "stock"."""
    voice = referents.voice
    is_store = voice.shape_of(field.address, "amount") == "store"
    is_count = field.type == t.WHOLE and len(field.index) == 1 and voice.sort(field.index[0].type)
    return field.index[0] if is_store and is_count and voice.is_being(field.thing.type) else None


def counted(
    field: e.FieldRef, amount: e.Expression, referents: Referents
) -> tuple[e.Expression, Plan, Line]:
    """A number's owner, its noun as it stands after this amount, and its measure word."""
    voice, owned = referents.voice, attribute(field, referents)
    assert owned
    owner, noun = owned
    if item := stored(field, referents):
        if not isinstance(item, e.Constant):
            return owner, phrase("value.some_of", a=item), voice.say("measure.thing")
        measure = voice.usual_measure(voice.value(item.value), "measure.thing")
    else:
        measure = voice.measure_of(field.address)
    if isinstance(noun, tuple) and e.integer_in(amount) == 1:
        shape, stem = voice.shape(noun, "amount")
        noun = stem if shape == "plural" else noun
    return owner, noun, measure


def length(amount: e.Expression, referents: Referents) -> tuple[str, ...]:
    """The variants for an amount: none for a numeral, and "figure" for one such as 2d4 + 2."""
    match amount:
        case e.Local() if not is_letter(referents.called(amount)):
            return ("worked_out",)
        case e.Constant() | e.Variable() | e.Local() | e.Roll(e.Constant()):
            return ()
        case e.Apply(Op.SUM, (e.Roll() as dice,)):
            return length(dice, referents)
        case e.Apply(op, operands) if op in BINDING:
            if all(length(part, referents)[:1] in ((), ("figure",)) for part in operands):
                return "figure", "worked_out"
            return "sum", "worked_out"
    return ("worked_out",)


def arguments(call: e.Call, referents: Referents, skipped: int = 0) -> Plan:
    """Those that the reader could not guess, each named where its place is in doubt."""
    voice = referents.voice
    mechanic = voice.book.find(d.Mechanic, call.name)
    variables = {variable.name: variable for variable in mechanic.variables}
    given = [*zip(mechanic.parameters, call.arguments, strict=False)][skipped:]
    given += [(variables[binding.name], binding.value) for binding in call.variables]
    sorts = Counter(parameter.domain.type for parameter, _ in given)
    details: list[Plan] = []
    for parameter, argument in given:
        type, label = parameter.domain.type, voice.style.within_sentence(voice.title(parameter))
        if argument == parameter.default:
            continue
        _, noun = attribute(argument, referents) or (argument, ())
        is_told = isinstance(noun, tuple) and plain(noun).casefold() == plain(label).casefold()
        is_told |= referents.is_obvious(argument)
        is_unclear = sorts[type] > 1 or (parameter.label and referents.is_you(argument))
        if is_unclear or (parameter.label and not voice.sort(type) and not is_told):
            is_titled = plain(label).lower() in plain(voice.name(call.name)).lower()
            details.append(detail(label, argument, referents, is_titled and not given[1:]))
        elif parameter.default or not referents.is_obvious(argument):
            details.append(argument)
    return Joined("join.detail", details) if details else ()


def stands_at(value: e.Expression, referents: Referents) -> e.Expression:
    """Whoever stands on a space, where the value is their place on the board."""
    if isinstance(value, e.FieldRef) and referents.voice.is_place(value):
        return value.thing
    return value


def detail(label: Line, value: e.Expression, referents: Referents, is_told: bool = False) -> Plan:
    """ "3 Cards", where the label names what is counted, and otherwise "Level: 3".

    `is_told` is whether the words before it have named what is counted.
    """
    voice = referents.voice
    if isinstance(value, e.Local) and ends_in(noun := referents.called(value), label):
        return phrase("value.same", a=label) if plain(noun) == plain(label) else value
    if value.type == t.WHOLE and not length(value, referents):
        shape, stem = voice.shape(label, "unit")
        if shape:
            noun = () if is_told else stem if e.integer_in(value) == 1 else label
            return phrase("value.units", a=value, noun=noun, measure=stem)
        for field in voice.fields_called(label)[:1]:
            if voice.shape(label, "amount")[0] not in ("level", "gauge"):
                noun = () if is_told else label
                return phrase("value.amount", a=value, noun=noun, measure=voice.measure_of(field))
    return phrase("value.detail", a=label, b=term(value, 0))


def _how_many(count: e.Span, source: e.Expression, referents: Referents) -> Plan:
    measure = referents.voice.measure(source.type)
    if count.high:
        return phrase("choose.count", a=span(count), measure=measure)
    if count.low is None or e.integer_in(count.low) == 0:
        return phrase("choose.any_count", measure=measure)
    return phrase("choose.at_least", a=term(count.low), measure=measure)


def rounding(op: Op, referents: Referents) -> Plan:
    return phrase(f"rounding.{ROUNDINGS[op] or referents.voice.book.rounding}")


def halving(value: e.Expression, whole: e.Expression, referents: Referents) -> Plan:
    """Which way it is rounded, if the value is half of `whole`."""
    match value:
        case e.Apply(op, (e.Apply(Op.DIVIDE, (halved, e.Constant(2))),)) if op in ROUNDINGS:
            return rounding(op, referents) if halved == whole else ()
    return ()


def is_short(amount: e.Expression) -> bool:
    """Whether it can stand where a numeral would."""
    return isinstance(amount, e.Constant | e.Variable | e.Local)


def is_group(things: e.Expression) -> bool:
    """Whether a collection goes by what its members are, and has no name of its own."""
    return isinstance(things, e.Each | e.Items | e.Things)


def is_empty(value: e.Expression) -> bool:
    match value:
        case e.Constant(None | "") | e.Collection(()) | e.Words(e.Text(parts=() | ("",))):
            return True
    return False


def is_sum(*values: e.Expression) -> bool:
    """Whether any of these is arithmetic."""
    return any(isinstance(value, e.Apply) and value.op in BINDING for value in values)


def _is_count(end: e.Expression) -> bool:
    return (number := e.integer_in(end)) is not None and number >= 0


def has_fraction(value: e.Expression) -> bool:
    return any(getattr(part, "type", None) == t.EXACT for part in walk(value))
