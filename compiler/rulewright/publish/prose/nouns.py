"""Planning an expression as a noun phrase: "your Stress", "the highest of 3d6"."""

from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import Op
from rulewright.model.traversal import contains
from rulewright.publish.prose.dice import rolled
from rulewright.publish.prose.folding import mentions
from rulewright.publish.prose.plan import GM, Clause, Group, Joined, Phrase, Plan, phrase
from rulewright.publish.prose.referents import Referents, is_it
from rulewright.publish.prose.values import (
    BINDING,
    ROUNDINGS,
    arguments,
    attribute,
    choice,
    detail,
    has_fraction,
    is_group,
    is_short,
    is_sum,
    rounding,
    span,
    stands_at,
    term,
)

_REVERSED = {Op.SORTED_BY: "sorted_down", Op.MIN_BY: "max_by", Op.MAX_BY: "min_by"}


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
            return phrase("value.answer", who=who or GM, prompt=prompt, a=choice(domain, referents))
        case _ if value.type == t.TRUTH:
            return phrase("value.whether", test=Clause(value))
        case e.Roll():
            return rolled(value, voice)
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
            nouns = {field.name: voice.noun(field.address) for field in voice.book.fields_of(kind)}
            given = [detail(nouns[field.name], field.value, referents) for field in fields]
            measure, details = voice.measure(value.type), Joined("join.detail", given)
            return phrase("value.new", a=voice.noun(kind), measure=measure, details=details)
    raise AssertionError(f"{type(value).__name__} has no noun phrase")


def _belonging(
    value: e.Expression, owner: e.Expression, noun: Plan, referents: Referents, inner: bool
) -> Plan:
    voice = referents.voice
    match value, noun:
        case e.FieldRef(index=(first, *_)), Phrase("value.indexed", (), slots) if not is_it(owner):
            where = "place" if voice.is_space(first.type) else ""
            own = "own_place" if stands_at(first, referents) == owner else ""
            return phrase("value.owned_for", own, where, who=owner, **slots)
        case e.FieldRef() as field, _ if not referents.owner(field):
            return noun if field.type == t.WHOLE else phrase("noun.labelled", a=noun)
        case _ if is_it(owner):
            return phrase("value.field", "it", field=noun)
        case _, tuple(label) if not referents.is_you(owner):
            if rest := voice.after(label, voice.sort(owner.type)):
                return phrase("value.field", "continued", who=owner, field=rest)
    is_long = isinstance(noun, tuple) and voice.shape(noun, "noun")[0]
    variants = [name for name, is_so in (("long", is_long), ("inner", inner)) if is_so]
    if referents.is_you(owner):
        is_own = value.type == t.WHOLE and referents.topic is None
        if isinstance(value, e.FieldRef) and isinstance(value.type, t.ManyType):
            is_own = voice.is_distinct(value.address) and not referents.holder(value)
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
    return named if voice.is_worked_out(call.name) else phrase("value.result", a=named)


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
        case _, (left, right) if op in BINDING:
            after = term(right, BINDING[op] + (op in (Op.SUBTRACT, Op.DIVIDE)))
            before = term(left, BINDING[op])
            if _is_open_ended(left):
                before = phrase("join.operand", a=before)
            return phrase(f"op.{op.name.lower()}", a=before, b=after)
        case _, (inner,) if op in ROUNDINGS:
            rounded = phrase("value.call", a=term(inner, 2), details=rounding(op, referents))
            return inner if op is Op.ROUND and not has_fraction(inner) else rounded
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
        case Op.SUM | Op.MIN | Op.MAX, (e.Each(value, name, source, guard),):
            if noun := _own_noun(value, name, referents):
                return phrase(f"op.{op.value}_over", a=noun, b=Group("all", source, name, guard))
        case Op.TOP, (e.Apply(Op.REVERSED, (e.Apply(Op.SORTED, (numbers,)),)), kept):
            return phrase("dice.highest", a=numbers, b=term(kept))
        case Op.TOP, (e.Apply(Op.SORTED, (numbers,)), kept):
            return phrase("dice.lowest", a=numbers, b=term(kept))
        case Op.DISTINCT, (e.Collection(elements) as listed,) if len({*elements}) == len(elements):
            return listed
        case Op.MIN | Op.MAX, (e.Constant() as bound, other) | (other, e.Constant() as bound):
            sort = "sum" if is_sum(other) else ""
            return phrase(f"op.{op.value}_bound", sort, a=term(other, 0), b=bound)
        case Op.MIN | Op.MAX, (_, _, *_):
            among = Joined("join.and", [*map(term, operands)], is_list=True)
            return phrase(f"op.{op.value}_of", a=among)
        case Op.SIZE, (whole,):
            is_named = is_group(whole)
            sort = "pool" if isinstance(whole.type, t.PoolType) else "group" if is_named else ""
            cards = "cards" if voice.measure(whole.type) == voice.say("measure.card") else ""
            return phrase("op.size", sort, cards, a=Group("any", whole) if is_named else whole)
        case Op.PICK, (e.Each(e.Local(), source=e.Numbers() as numbers, guard=None),):
            return phrase("op.pick", "number", a=span(numbers.span))
        case Op.PICK | Op.FIRST | Op.LAST, (whole,) if is_group(whole) and voice.sort(whole.type):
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
        case Op.HIGHEST | Op.LOWEST, (pool, kept) if e.integer_in(kept) != 1:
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
    one = "one" if operands and e.integer_in(operands[0]) == 1 else ""
    long = "" if all(map(is_short, operands[1:])) else "worked_out"
    slots = dict(zip("abc", map(term, operands), strict=False))
    return phrase(f"op.{op.value}", one, long, measure=voice.measure(applied.type), **slots)


def _is_open_ended(operand: e.Expression) -> bool:
    """In English, "the highest of 3d6 + 1" could be read two ways."""
    match operand:
        case e.Apply(Op.SUM, (e.Roll() | e.Local() | e.Call() | e.Apply(Op.ROLL),)):
            return False
        case e.Apply(Op.SIZE | Op.NEGATE | Op.ROLL):
            return False
        case e.Apply(op):
            return op not in BINDING and op not in ROUNDINGS
    return isinstance(operand, e.Count)
