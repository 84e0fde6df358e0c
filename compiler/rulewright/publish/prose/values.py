"""Planning an expression as a noun phrase: "your Stress", "the highest of 3d6"."""

import re
from collections import Counter

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import Op
from rulewright.model.traversal import contains, walk
from rulewright.publish.blocks import Line, plain
from rulewright.publish.prose.dice import modified
from rulewright.publish.prose.folding import mentions
from rulewright.publish.prose.plan import Clause, Group, Joined, Phrase, Plan, phrase
from rulewright.publish.prose.referents import Referents, ends_in, is_it, is_letter

_BINDING = {Op.ADD: 1, Op.SUBTRACT: 1, Op.MULTIPLY: 2, Op.DIVIDE: 2}
_REVERSED = {Op.SORTED_BY: "sorted_down", Op.MIN_BY: "max_by", Op.MAX_BY: "min_by"}
_ROUNDINGS = {Op.ROUND: None, Op.CEIL: "up", Op.FLOOR: "down"}


def noun_phrase(value: e.Expression, referents: Referents, inner: bool = False) -> Plan:
    voice = referents.voice
    match value:
        case e.Words(e.Text(parts=(e.Hole(),)) as text):
            return text
        case e.Words(text):
            return text if value.passage else phrase("join.quoted", a=text)
        case e.Constant(constant):
            return voice.value(constant)
        case e.Local() | e.Variable():
            return referents.noun(value)
        case e.OptionRef(name) | e.ConstRef(name):
            return voice.noun(name)
        case e.The(kind):
            return phrase("noun.labelled", a=voice.noun(kind))
        case e.FieldRef() if noun := referents.recalled(value):
            return noun
        case _ if owned := attribute(value, referents):
            return _belonging(value, *owned, referents, inner)
        case e.Call():
            return _result(value, referents)
        case e.Ask(who, prompt, domain):
            options = choice(domain, referents)
            asked = who or phrase("noun.gm")
            return phrase("value.answer", who=asked, prompt=prompt, a=options)
        case _ if value.type == t.TRUTH:
            return phrase("value.whether", test=Clause(value))
        case e.Roll():
            return _dice(value, referents)
        case e.Apply():
            return _applied(value, referents)
        case e.Count(pool, faces):
            return phrase("value.count", a=pool, b=span(faces))
        case e.Conditional(test, then, otherwise):
            return phrase("value.either", test=Clause(test), a=term(then, 0), b=otherwise)
        case e.Read(table, pool):
            return phrase("value.read", table=voice.noun(table), a=pool)
        case e.Items() | e.Things():
            return Group("all", value)
        case e.Current():
            return phrase("value.current")
        case e.Numbers():
            return span(value.span)
        case e.Collection(elements):
            return Joined("join.and", elements, is_list=True) if elements else phrase("value.empty")
        case e.Each():
            return _each(value, referents)
        case e.New(kind, fields):
            homes = {field.name: field.kind for field in voice.book.fields_of(kind)}
            given = [
                _detail(voice.noun(f"{homes[field.name]}.{field.name}"), field.value, referents)
                for field in fields
            ]
            measure, details = voice.measure(value.type), Joined("join.detail", given)
            return phrase("value.new", a=voice.noun(kind), measure=measure, details=details)
    raise AssertionError(f"{type(value).__name__} has no noun phrase")


def term(value: e.Expression, binding: int = 3) -> Plan:
    """In brackets, where it would otherwise run into the words or signs around it."""
    match value:
        case e.Apply(Op.ROUND, (inner,)) if not _has_fraction(inner):
            return term(inner, binding)
        case e.Conditional(test, then, e.Constant(0)) if then.type != t.TRUTH:
            return phrase("value.only_if", a=term(then), test=Clause(test))
        case e.Conditional():
            return phrase("join.brackets", a=value)
        case e.Apply(Op.MIN | Op.MAX, (a, b)) if is_sum(a, b) and e.Constant in (type(a), type(b)):
            return phrase("join.brackets", a=value)
        case e.Apply(op) if _BINDING.get(op, 3) < binding:
            return phrase("join.brackets", a=value)
    return value


def span(ends: e.Span) -> Plan:
    low, high = (term(end) if end else () for end in (ends.low, ends.high))
    if ends.low == ends.high:
        return low
    if ends.low and ends.high:
        short = all(isinstance(end, e.Constant) and _is_count(end) for end in (ends.low, ends.high))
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
        case e.FieldRef(thing, kind, field, index):
            noun = voice.noun(f"{kind}.{field}")
            is_plain = len(index) == 1 and index[0].type != t.WHOLE
            is_yours = is_plain and referents.is_you(thing) and not isinstance(index[0], e.Constant)
            is_mine = is_yours and (
                not referents.company or mentions(index[0], referents.you or "")
            )
            is_yours = bool(is_mine) and not (
                stored(value, referents) or voice.is_space(index[0].type)
            )
            if is_yours or (is_plain and referents.has_no_owner(value)):
                return index[0], noun
            if not index:
                return thing, noun
            if isinstance(good := stored(value, referents), e.Constant):
                return thing, voice.value(good.value)
            constant = "constant" if isinstance(index[0], e.Constant) else ""
            constant = "number" if index[0].type == t.WHOLE else constant
            indices = Joined("join.comma", index, is_list=True)
            return thing, phrase("value.indexed", constant, field=noun, index=indices)
        case e.Call(name, (first, *_)) if voice.is_formula(name) and not voice.rolls(name):
            is_rule = isinstance(voice.book.names[name], d.Rule)
            if is_rule and voice.sort(first.type) and not isinstance(first, e.Constant):
                details = arguments(value, referents, skipped=1)
                noun = voice.noun(name)
                return first, phrase("value.call", a=noun, details=details) if details else noun
    return None


def stored(field: e.FieldRef, referents: Referents) -> e.Expression | None:
    """The item that a field counts, where its label says no more than "stock"."""
    voice = referents.voice
    is_store = voice.shape(voice.name(field.address), "amount")[0] == "store"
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
    if isinstance(noun, tuple) and getattr(amount, "value", None) == 1:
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
        case e.Apply(op, operands) if op in _BINDING:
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
            is_titled = (
                not given[1:] and plain(label).lower() in plain(voice.name(call.name)).lower()
            )
            details.append(_detail(label, argument, referents, is_titled))
        elif parameter.default or not referents.is_obvious(argument):
            details.append(argument)
    return Joined("join.detail", details) if details else ()


def stands_at(value: e.Expression, referents: Referents) -> e.Expression:
    """Whoever stands on a space, where the value is their place on the board."""
    is_place = isinstance(value, e.FieldRef) and referents.voice.is_place(value.kind, value.field)
    return value.thing if is_place and isinstance(value, e.FieldRef) else value


def _belonging(
    value: e.Expression, owner: e.Expression, noun: Plan, referents: Referents, inner: bool
) -> Plan:
    voice = referents.voice
    if (
        isinstance(noun, Phrase)
        and noun.key == "value.indexed"
        and not noun.variants
        and not is_it(owner)
    ):
        assert isinstance(value, e.FieldRef)
        where = "place" if voice.is_space(value.index[0].type) else ""
        own = "own_place" if stands_at(value.index[0], referents) == owner else ""
        return phrase("value.owned_for", own, where, who=owner, **noun.slots)
    is_long = isinstance(noun, tuple) and voice.shape(noun, "noun")[0]
    variants = [name for name, is_so in (("long", is_long), ("inner", inner)) if is_so]
    if isinstance(value, e.FieldRef) and referents.has_no_owner(value) and owner is value.thing:
        return noun if value.type == t.WHOLE else phrase("noun.labelled", a=noun)
    if is_it(owner):
        return phrase("value.field", "it", field=noun)
    if (
        isinstance(noun, tuple)
        and not referents.is_you(owner)
        and (rest := voice.after(noun, voice.sort(owner.type)))
    ):
        return phrase("value.field", "continued", who=owner, field=rest)
    if referents.is_you(owner):
        is_own = value.type == t.WHOLE and referents.topic is None
        if isinstance(value, e.FieldRef) and isinstance(value.type, t.ManyType):
            is_own = voice.is_distinct(value.address)
            is_own &= not referents.holder(value)
        is_own |= isinstance(value, e.Call) and isinstance(value.type, t.ManyType)
        is_own |= bool(is_long) and referents.topic is None
        own = "own" if is_own and not referents.company else ""
        other = "not_theirs" if referents.is_about_another() else ""
        variants = [own, other, *(f"your_{name}" for name in variants), *variants, "your"]
    elif isinstance(owner, e.Local) and owner.name == referents.topic:
        variants.insert(0, "their" if voice.is_person(t.kind_held(owner.type)) else "it")
    elif isinstance(owner, e.Apply | e.Call) or getattr(owner, "name", "") in referents.quantified:
        variants.append("of")
    key = "value.field" if stands_at(value, referents) is value else "value.place"
    return phrase(key, *variants, who=owner, field=noun)


def _result(call: e.Call, referents: Referents) -> Plan:
    voice = referents.voice
    yours = bool(call.arguments) and referents.is_you(call.arguments[0])
    details = arguments(call, referents, skipped=yours)
    named = phrase("value.call", a=voice.noun(call.name), details=details)
    is_formula = voice.is_formula(call.name) and not voice.rolls(call.name)
    return named if is_formula else phrase("value.result", a=named)


def _detail(label: Line, value: e.Expression, referents: Referents, is_told: bool = False) -> Plan:
    """ "3 Cards", where the label names what is counted, and otherwise "Level: 3".

    `is_told` is whether the words before it have named what is counted.
    """
    voice = referents.voice
    if isinstance(value, e.Local) and ends_in(noun := referents.called(value), label):
        return phrase("value.same", a=label) if plain(noun) == plain(label) else value
    if value.type == t.WHOLE and not length(value, referents):
        shape, stem = voice.shape(label, "unit")
        if shape:
            is_one = getattr(value, "value", None) == 1
            noun = () if is_told else stem if is_one else label
            return phrase("value.units", a=value, noun=noun, measure=stem)
        for field in voice.fields_called(label)[:1]:
            if voice.shape(label, "amount")[0] not in ("level", "gauge"):
                noun = () if is_told else label
                return phrase("value.amount", a=value, noun=noun, measure=voice.measure_of(field))
    return phrase("value.detail", a=label, b=term(value, 0))


def _dice(roll: e.Roll, referents: Referents) -> Plan:
    voice, die = referents.voice, roll.die
    notation = re.split(r"(?<=[\d%F}])[!rxmad]", die.notation)[0].replace("%", "100")
    is_exploding = die.explosions and not die.is_modified
    shape: Plan = voice.words(notation)
    if "{" in notation:
        shape = phrase("dice.faced", a=voice.value(die.faces))
    if is_exploding:
        shape = phrase("dice.exploding", a=shape, b=voice.words(die.explosions))
    key = "dice.some" if is_short(roll.count) else "dice.as_many"
    dice: Plan = phrase(key, a=term(roll.count), die=shape)
    if isinstance(roll.count, e.Constant) and "{" not in notation and not is_exploding:
        dice = voice.words(f"{roll.count.value}{notation}")
    return modified(dice, die, voice) if die.is_modified else dice


def _how_many(count: e.Span, source: e.Expression, referents: Referents) -> Plan:
    measure = referents.voice.measure(source.type)
    if count.high:
        return phrase("choose.count", a=span(count), measure=measure)
    if count.low is None or (isinstance(count.low, e.Constant) and count.low.value == 0):
        return phrase("choose.any_count", measure=measure)
    return phrase("choose.at_least", a=term(count.low), measure=measure)


def _each(each: e.Each, referents: Referents) -> Plan:
    if isinstance(each.value, e.Local) and each.value.name == each.name:
        return Group("all", each)
    match each.source:
        case e.Numbers(e.Span(e.Constant(1), times)) if times and not each.guard:
            rolls = contains(e.Roll, each.value)
            if rolls and not mentions(each.value, each.name):
                return phrase("dice.repeated", a=term(times), b=term(each.value))
    members = Group("each", each.source, each.name, each.guard)
    if noun := _own_noun(each.value, each.name, referents):
        return phrase("value.of_each", a=noun, b=members)
    letter = referents.name(each.name, t.NOTHING)
    return phrase("value.for_each", a=term(each.value), b=members, name=letter)


def _ranked(op: Op, each: e.Each, keys: list[e.Expression], referents: Referents) -> Plan:
    """ "The player with the highest Bid". A later key breaks a tie in an earlier one."""
    negated = [key.operands[0] for key in keys if isinstance(key, e.Apply) and key.op is Op.NEGATE]
    name = op.value
    if len(negated) == len(keys):
        keys, name = negated, _REVERSED[op]
    nouns = [_own_noun(key, each.name, referents) for key in keys]
    letter = () if all(nouns) else referents.name(each.name, t.NOTHING)
    by = Joined("join.then", [noun or term(key) for noun, key in zip(nouns, keys, strict=True)])
    members = Group("all" if op is Op.SORTED_BY else "the", each.source, each.name, each.guard)
    return phrase(f"op.{name}", a=phrase("value.call", a=members, details=letter), b=by)


def _own_noun(value: e.Expression, name: str, referents: Referents) -> Plan:
    """What a value is called, if it just belongs to the local of this name."""
    match attribute(value, referents):
        case (e.Local(owner), noun) if owner == name and mentions(value, name) == 1:
            return noun
    return ()


def _applied(applied: e.Apply, referents: Referents) -> Plan:
    """Each operator has a pattern of its own name. These are the cases that read better apart."""
    voice, op, operands = referents.voice, applied.op, applied.operands
    match op, operands:
        case _, (left, right) if op in _BINDING:
            after = term(right, _BINDING[op] + (op in (Op.SUBTRACT, Op.DIVIDE)))
            before = term(left, _BINDING[op])
            if _is_open_ended(left):
                before = phrase("join.operand", a=before)
            return phrase(f"op.{op.name.lower()}", a=before, b=after)
        case _, (inner,) if op in _ROUNDINGS:
            rounded = phrase("value.call", a=term(inner, 2), details=_rounding(op, referents))
            return inner if op is Op.ROUND and not _has_fraction(inner) else rounded
        case Op.SORTED_BY | Op.MIN_BY | Op.MAX_BY, (e.Each(e.Collection((*keys, _))) as each,):
            return _ranked(op, each, keys, referents)
        case Op.SUM, (
            e.Roll()
            | e.Call()
            | e.Apply(Op.ROLL)
            | e.Apply(Op.HIGHEST | Op.LOWEST, (_,) | (_, e.Constant(1))) as dice,
        ):
            return dice
        case Op.SUM, (
            e.Each(
                e.Conditional(
                    e.Within(e.Local(name), hit),
                    e.Constant(1),
                    e.Conditional(e.Within(e.Local(same), miss), e.Constant(-1), e.Constant(0)),
                ),
                face,
                e.Typed(type=t.PoolType()) as pool,
                None,
            ),
        ) if name == same == face:
            return phrase("dice.net", a=pool, b=span(hit), c=span(miss))
        case Op.SUM | Op.MIN | Op.MAX, (e.Each(value, name, source, guard),) if noun := _own_noun(
            value, name, referents
        ):
            return phrase(f"op.{op.value}_over", a=noun, b=Group("all", source, name, guard))
        case Op.TOP, (e.Apply(Op.REVERSED, (e.Apply(Op.SORTED, (numbers,)),)), kept):
            return phrase("dice.highest", a=numbers, b=term(kept))
        case Op.TOP, (e.Apply(Op.SORTED, (numbers,)), kept):
            return phrase("dice.lowest", a=numbers, b=term(kept))
        case Op.DISTINCT, (e.Collection(elements) as listed,) if len({*elements}) == len(elements):
            return listed
        case Op.MIN | Op.MAX, (e.Constant() as bound, other) | (other, e.Constant() as bound):
            return phrase(
                f"op.{op.value}_bound", "sum" if is_sum(other) else "", a=term(other, 0), b=bound
            )
        case Op.MIN | Op.MAX, (_, _, *_):
            among = Joined("join.and", [*map(term, operands)], is_list=True)
            return phrase(f"op.{op.value}_of", a=among)
        case Op.SIZE, (whole,):
            is_named = isinstance(whole, e.Each | e.Items | e.Things)
            sort = "pool" if isinstance(whole.type, t.PoolType) else "group" if is_named else ""
            cards = "cards" if voice.measure(whole.type) == voice.say("measure.card") else ""
            return phrase("op.size", sort, cards, a=Group("any", whole) if is_named else whole)
        case Op.PICK, (e.Each(e.Local(), source=e.Numbers() as numbers, guard=None),):
            return phrase("op.pick", "number", a=span(numbers.span))
        case Op.PICK | Op.FIRST | Op.LAST, (e.Each() | e.Items() | e.Things() as whole,) if (
            voice.sort(whole.type)
        ):
            members, measure = Group("any", whole), voice.measure(whole.type)
            return phrase(f"op.{op.value}_of", a=members, measure=measure)
        case Op.NEXT, (player, *among):
            after = () if isinstance(player, e.Current) else player
            yours = "yours" if referents.is_you(player) and not among else ""
            if yours and voice.book.seats and voice.book.seats.most == 2:
                return phrase("noun.opponent")
            if among and isinstance(among[0], e.Each):
                return phrase("op.next_of", a=after, b=Group("any", among[0]))
            return phrase("op.next", yours, a=after, b=among[0] if among else ())
        case Op.HIGHEST | Op.LOWEST, (pool, kept) if getattr(kept, "value", 0) != 1:
            return phrase(f"op.{op.value}_few", a=pool, b=term(kept))
        case Op.SHIFT, (item, e.Constant(int(places))):
            key = "op.later" if places > 0 else "op.earlier"
            return phrase(key, a=item, b=voice.words(abs(places)))
        case Op.DISTANCE | Op.NEARBY, _:
            operands = tuple(stands_at(operand, referents) for operand in operands)
        case Op.LACKING, (pool, tag):
            tags = [tag]
            while isinstance(pool, e.Apply) and pool.op is Op.LACKING:
                tags.insert(0, pool.operands[1])
                pool = pool.operands[0]
            return phrase("op.lacking", a=pool, b=Joined("join.and", tags, is_list=True))
        case Op.CHANCE, (test,):
            return phrase("op.chance", test=Clause(test))
    one = "one" if operands and getattr(operands[0], "value", None) == 1 else ""
    long = "" if all(map(is_short, operands[1:])) else "worked_out"
    slots = dict(zip("abc", map(term, operands), strict=False))
    return phrase(f"op.{op.value}", one, long, measure=voice.measure(applied.type), **slots)


def _rounding(op: Op, referents: Referents) -> Plan:
    return phrase(f"rounding.{_ROUNDINGS[op] or referents.voice.book.rounding}")


def halving(value: e.Expression, whole: e.Expression, referents: Referents) -> Plan:
    """Which way it is rounded, if the value is half of `whole`."""
    match value:
        case e.Apply(op, (e.Apply(Op.DIVIDE, (halved, e.Constant(2))),)) if op in _ROUNDINGS:
            return _rounding(op, referents) if halved == whole else ()
    return ()


def is_short(amount: e.Expression) -> bool:
    """Whether it can stand where a numeral would."""
    return isinstance(amount, e.Constant | e.Variable | e.Local)


def _is_open_ended(operand: e.Expression) -> bool:
    """In English, "the highest of 3d6 + 1" could be read two ways."""
    match operand:
        case e.Apply(Op.SUM, (e.Roll() | e.Local() | e.Call() | e.Apply(Op.ROLL),)):
            return False
        case e.Apply(Op.SIZE | Op.NEGATE | Op.ROLL):
            return False
        case e.Apply(op):
            return op not in _BINDING and op not in _ROUNDINGS
    return isinstance(operand, e.Count)


def is_sum(*values: e.Expression) -> bool:
    """Whether any of these is arithmetic."""
    return any(isinstance(value, e.Apply) and value.op in _BINDING for value in values)


def _is_count(number: e.Constant) -> bool:
    return isinstance(number.value, int) and number.value >= 0


def _has_fraction(value: e.Expression) -> bool:
    return any(getattr(part, "type", None) == t.EXACT for part in walk(value))
