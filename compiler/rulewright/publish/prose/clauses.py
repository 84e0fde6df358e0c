"""Planning a condition as a clause: "your Stress is at least 3", "you are not cursed".

A clause's subject is its slot `who`. A Korean clause ends in its dictionary form, for the pattern
around it to inflect.
"""

from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.publish.blocks import Line
from rulewright.publish.prose.folding import mentions
from rulewright.publish.prose.plan import GM, Clause, Group, Joined, Phrase, Plan, phrase
from rulewright.publish.prose.referents import IT, Referents, is_several
from rulewright.publish.prose.values import (
    arguments,
    attribute,
    counted,
    is_empty,
    is_group,
    span,
    stands_at,
    term,
)

OPPOSITES = {Op.EQUAL: Op.UNEQUAL, Op.LESS: Op.AT_LEAST, Op.GREATER: Op.AT_MOST}
OPPOSITES |= {opposite: op for op, opposite in OPPOSITES.items()}
_MIRRORED = {Op.LESS: Op.GREATER, Op.AT_MOST: Op.AT_LEAST}
_MIRRORED |= {mirrored: op for op, mirrored in _MIRRORED.items()}
_HAS_ANY = {(Op.GREATER, 0): True, (Op.AT_LEAST, 1): True, (Op.UNEQUAL, 0): True}
_HAS_ANY |= {(OPPOSITES[op], number): False for op, number in _HAS_ANY}
_UNBEATEN = {(Op.AT_LEAST, Op.MAX), (Op.AT_MOST, Op.MIN)}
_SUBJECT_FIRST = ("state", "having", "kind", "equal", "counted", "less", "at_most", "at_least")
# The slot of a clause in which "every player" can stand.
_TAKES_EVERY = dict.fromkeys(("is.state", "is.having", "not.having", "is.kind"), "who")
_TAKES_EVERY |= {"than.greater": "b", "than.less": "b"}


def parts(test: e.Expression, holds: bool = True, every: bool = True) -> list[Clause]:
    """A condition as clauses of which `every` one, or else any one, must be so."""
    match test:
        case e.Apply(Op.NOT, (inner,)):
            return parts(inner, not holds, every)
        case e.Apply(Op.AND | Op.OR as op, operands) if ((op is Op.AND) == holds) == every:
            return [part for operand in operands for part in parts(operand, holds, every)]
    return [Clause(test, holds)]


def conjunction(clauses: list[Clause]) -> e.Expression | None:
    """The condition that all of these are so."""
    tests = [part.test if part.holds else truth(Op.NOT, part.test) for part in clauses]
    return truth(Op.AND, *tests) if tests else None


def clause(test: e.Expression, holds: bool, referents: Referents, depth: int = 0) -> Plan:
    """The connective of an outer list comes after a comma, and a third level is in brackets."""
    for every, key in ((True, "join.both"), (False, "join.either")):
        if len(found := parts(test, holds, every)) > 1:
            plans = [clause(part.test, part.holds, referents, depth + 1) for part in found]
            if not every and (merged := _one_of(plans)):
                return merged
            plans = [*map(_going_on, [(), *plans], plans)]
            is_outer = any(isinstance(plan, Joined) for plan in plans)
            is_long = every and not depth and len(plans) > 2
            joined = Joined(f"{key}_outer" if is_outer or is_long else key, plans)
            return phrase("is.bracketed", test=joined) if depth and is_outer else joined
    return _simple(found[0].test, found[0].holds, referents)


def _going_on(before: Plan, plan: Plan) -> Plan:
    """Some languages do not say again whom the clause before was about."""
    if isinstance(before, Phrase) and isinstance(plan, Phrase):
        who, key = plan.slots.get("who"), plan.key.partition(".")[2]
        is_same = who == before.slots.get("who") and key in _SUBJECT_FIRST
        if who and is_same and not (isinstance(who, e.Node) and mentions(who, IT)):
            return replace(plan, slots={**plan.slots, "who": phrase("noun.again", a=who)})
    return plan


def _one_of(plans: list[Plan]) -> Plan:
    """ "It is 2 or it is 12" as "it is 2 or 12"."""
    alike = [plan for plan in plans if isinstance(plan, Phrase) and plan.key == "is.equal"]
    who = alike[0].slots["who"] if len(alike) == len(plans) else None
    if not isinstance(who, e.Local) or any(plan.slots["who"] != who for plan in alike):
        return ()
    either = Joined("join.or", [plan.slots["b"] for plan in alike], is_list=True)
    return _say("equal", True, *alike[0].variants, who=who, b=either)


def _say(key: str, holds: bool, *variants: str, **slots: Plan) -> Phrase:
    return phrase(f"{'is' if holds else 'not'}.{key}", *variants, **slots)


def _simple(test: e.Expression, holds: bool, referents: Referents) -> Plan:
    voice, subject = referents.voice, referents.subject
    match test:
        case e.Words(text):
            return _say("worded", holds, voice.shape(voice.text(text))[0], a=text)
        case e.Constant(so):
            return _say("always", holds == so)
        case e.Apply(op, (left, right)) if op in OPPOSITES:
            return _compared(op if holds else OPPOSITES[op], left, right, referents)
        case e.Apply(Op.IN, (sought, e.Collection((_, *_) as options))):
            either = Joined("join.or", options, is_list=True)
            return _say("equal", holds, who=subject(sought), b=either)
        case e.Apply(Op.IN, (sought, e.Things(kind))):
            return _say("kind", holds, who=subject(sought), a=voice.noun(kind))
        case e.Apply(Op.IN, (sought, among)) if isinstance(among.type, t.PoolType):
            return _say("shown", holds, a=sought, b=among)
        case e.Apply(Op.IN, (sought, among)) if holder := referents.holder(among):
            return _say("owning", holds, who=sought, b=subject(holder))
        case e.Apply(Op.IN, (sought, e.Apply(Op.NEIGHBOURS, (space,)))):
            return _say("adjacent", holds, who=sought, b=space)
        case e.Apply(Op.IN, (sought, among)):
            item = "item" if isinstance(sought, e.Constant) else ""
            return _say("among", holds, item, who=subject(sought), b=among)
        case e.Apply(Op.ANY | Op.ALL as op, (e.Each(value, name, source, guard),)):
            if op is Op.ALL and holds and mentions(value, name) == 1:
                plan = clause(_member_last(value, name), True, referents, depth=1)
                if isinstance(plan, Phrase) and (slot := _TAKES_EVERY.get(plan.key)):
                    member, every = plan.slots[slot], Group("every", source, name, guard)
                    if isinstance(member, e.Local) and member.name == name:
                        return replace(plan, slots={**plan.slots, slot: every})
            # "All are" is "there is none that is not".
            wanted = conjunction([*(parts(guard) if guard else ()), Clause(value, op is Op.ANY)])
            return Group("exists" if holds == (op is Op.ANY) else "absent", source, name, wanted)
        case e.Apply(op, operands):
            slots = dict(zip(("who", "b", "c"), operands, strict=False))
            return _say(op.value, holds, **slots)
        case e.Within(value, ends):
            return _say("equal", holds, who=value, b=span(ends))
        case e.FieldRef(thing, index=index):
            owner = referents.owner(test)
            who = subject(owner) if owner else ()
            details = Joined("join.detail", index if owner in (None, thing) else ())
            sort = "person" if voice.is_being((owner or thing).type) else "thing"
            return _state(voice.name(test.address), holds, who, details, referents, sort)
        case e.Column(item, name, column):
            return _state(voice.column_noun(name, column), holds, item, (), referents, "trait")
        case e.OptionRef(name):
            return _say("option", holds, a=voice.name(name))
        case e.Ask(who, prompt):
            asked = subject(who) if who else GM
            whose = "gm" if who is None else "yours" if referents.is_you(who) else ""
            shape, stem = voice.shape(voice.text(prompt), "question")
            is_plain = shape and all(isinstance(part, str) for part in prompt.parts)
            variants = (f"{whose}_{shape}" if is_plain else "", whose)
            return _say("answer", holds, *variants, who=asked, prompt=prompt, a=stem)
        case e.Call():
            return _named(test, holds, referents)
        case e.Conditional(first, then, otherwise):
            cases = ((True, then), (False, otherwise))
            both = [conjunction([Clause(first, met), Clause(case, holds)]) for met, case in cases]
            return phrase("is.bracketed", test=Clause(truth(Op.OR, *filter(None, both))))
    return _say("true", holds, a=test)


def _member_last(test: e.Expression, name: str) -> e.Expression:
    match test:
        case e.Apply(Op.LESS | Op.GREATER as op, (left, right)) if mentions(left, name):
            return replace(test, op=_MIRRORED[op], operands=(right, left))
    return test


def _state(
    label: Line, holds: bool, who: Plan, details: Plan, referents: Referents, sort: str = ""
) -> Plan:
    """A labelled truth, worded as the label's own grammar allows."""
    shape, stem = referents.voice.shape(label)
    stem = referents.voice.style.lowered(stem) if shape else stem
    variants = (
        (f"{sort}_{shape}", shape, sort) if who else (f"shared_{shape}", f"shared_{sort}", "shared")
    )
    return _say("state", holds, *variants, who=who, a=stem, label=label, details=details)


def _named(call: e.Call, holds: bool, referents: Referents) -> Plan:
    """A named condition is said by its name, and a roll or a procedure succeeds or fails."""
    voice, given = referents.voice, call.arguments
    name = voice.name(call.name)
    things = [bool(voice.sort(argument.type)) for argument in given]
    is_owned = things[:1] == [True]
    details = arguments(call, referents, skipped=is_owned)
    if not voice.is_worked_out(call.name):
        who = referents.actor(given[0]) if is_owned else ()
        return _say("succeeding", holds, who=who, a=name, details=details)
    if things == [True, True] and not call.variables:
        shape, stem = voice.shape(name)
        other = referents.subject(given[1])
        stem, name = voice.style.lowered(stem), voice.style.lowered(name)
        return _say("related", holds, shape, who=other, a=stem, label=name, b=given[0])
    who = referents.subject(given[0]) if is_owned else ()
    return _state(name, holds, who, details, referents, "rule")


def _compared(op: Op, left: e.Expression, right: e.Expression, referents: Referents) -> Plan:
    if _prominence(right, referents) > _prominence(left, referents):
        op, left, right = _MIRRORED.get(op, op), right, left
    if plan := _idiom(op, left, right, referents) or _how_many(op, left, right, referents):
        return plan
    if op in (Op.EQUAL, Op.UNEQUAL):
        return _equated(op is Op.EQUAL, left, right, referents)
    return _than(op, left, right, referents) or _ordered(op, left, right, referents)


def _idiom(op: Op, left: e.Expression, right: e.Expression, referents: Referents) -> Plan:
    """A comparison that nobody would say as one: "you have no Coins", "it is a Treasure"."""
    voice = referents.voice
    is_equality, holds = op in (Op.EQUAL, Op.UNEQUAL), op is not Op.UNEQUAL
    match left, right:
        case _, e.Constant(None):
            return _existing(left, not holds, referents)
        case _ if is_empty(right):
            return _say("empty", holds, who=left)
        case e.FieldRef(), e.Constant() if is_equality and voice.is_phase(left):
            return _say("phase", holds, a=right)
        case e.Local(name), e.Constant(0) if op is Op.AT_MOST and name in referents.from_zero:
            return _say("equal", True, "number", who=left, b=right)
        case _, e.Constant(bool(so)):
            return clause(left, so == holds, referents, depth=1)
        case _, e.Constant(int(number)) if (op, number) in _HAS_ANY:
            return _any(left, _HAS_ANY[op, number], referents)
        case _, e.Constant(t.ItemValue() as item) if is_equality:
            if owner := sorted_one(left, referents):
                return _say("kind", holds, who=referents.subject(owner), a=voice.value(item))
        case e.FieldRef(thing, index=()), _ if is_equality and (
            voice.shape_of(left.address, "holder") and voice.is_being(right.type)
        ):
            return _say("belonging", holds, who=thing, b=right)
        case _ if mentions(left, IT):
            return ()
        case _ if referents.is_you(right):
            return _say("equal", holds, who=right, b=term(left, 0))
        case e.FieldRef(), e.Apply(best, (e.Each(value, name, source, guard),)):
            # "At least the highest" is "there is none with more".
            if (op, best) in _UNBEATEN or (OPPOSITES[op], best) in _UNBEATEN:
                beats = truth(Op.GREATER if best is Op.MAX else Op.LESS, value, left)
                wanted = truth(Op.AND, guard, beats) if guard else beats
                is_best = (op, best) in _UNBEATEN
                return Group("absent" if is_best else "exists", source, name, wanted)
    return ()


def _any(number: e.Expression, any_: bool, referents: Referents) -> Plan:
    """That there are any of what a number counts, or none."""
    voice = referents.voice
    match number:
        case e.Apply(Op.SIZE, (things,)):
            return _existing(things, any_, referents)
        case e.Count(pool, faces):
            return _say("shown", any_, a=span(faces), b=pool)
        case e.FieldRef(thing, index=index) if voice.is_stock(number.address):
            is_on_space = any(voice.is_space(part.type) for part in index)
            if not (is_on_space and voice.is_being(thing.type)):
                return _existing(number, any_, referents)
    return ()


def _equated(holds: bool, left: e.Expression, right: e.Expression, referents: Referents) -> Plan:
    voice = referents.voice
    match attribute(left, referents), attribute(right, referents):
        case (who, noun), (other, same) if noun == same and who != other:
            return _say("same", holds, who=referents.subject(who), field=noun, b=other)
        case (_, _), (_, _) if isinstance(left.type, t.ItemType) and not voice.is_space(left.type):
            return _say("equal", holds, "alike", who=left, b=right)
    if (stander := stands_at(left, referents)) is not left:
        return _say("standing", holds, who=referents.subject(stander), b=right)
    sort = "number" if isinstance(left.type, t.NumberType) else ""
    return _say("equal", holds, sort, who=_read(left), b=term(right, 0))


def _ordered(op: Op, left: e.Expression, right: e.Expression, referents: Referents) -> Plan:
    match op, left:
        case Op.AT_MOST | Op.GREATER, e.Apply(Op.DISTANCE, spaces):
            ends = [stands_at(space, referents) for space in spaces]
            origin, who = sorted(ends, key=lambda end: _prominence(end, referents))
            length = "" if isinstance(right, e.Constant) else "worked_out"
            return _say("near", op is Op.AT_MOST, length, who=who, b=origin, a=term(right))
    area = "compare" if isinstance(left.type, t.NumberType) else "rank"
    plural = referents.voice.shape_of(left.address, "amount") if type(left) is e.FieldRef else ""
    return phrase(f"{area}.{op.name.lower()}", plural, who=_read(left), b=term(right, 0))


def _than(op: Op, left: e.Expression, right: e.Expression, referents: Referents) -> Plan:
    """Two owners' numbers of one name: "that player has more Coins than you"."""
    voice, is_size = referents.voice, False
    match left, right:
        case e.Apply(Op.SIZE, (own,)), e.Apply(Op.SIZE, (others,)):
            left, right, is_size = own, others, True
    match attribute(left, referents), attribute(right, referents):
        case (who, tuple() as noun), (other, same) if noun == same and who != other:
            is_had = isinstance(left, e.FieldRef) and not voice.is_gauge(left.address)
            sort = "size" if is_size else "" if is_had and left.type == t.WHOLE else "level"
            if sort != "level" and voice.shape(noun, "amount")[0] == "plural":
                sort = "counted"
            return phrase(f"than.{op.name.lower()}", sort, who=who, field=noun, b=other)
    return ()


def _read(number: e.Expression) -> Plan:
    """Dice that are compared have to be rolled."""
    match number:
        case e.Apply(Op.SUM, (e.Roll() as dice,)):
            return phrase("value.rolled", a=dice)
    return term(number, 0)


def sorted_one(value: e.Expression, referents: Referents) -> e.Expression | None:
    """What a value belongs to, if it says which sort that is: a card's Type, a hero's Class."""
    match attribute(value, referents):
        case (owner, tuple() as noun) if referents.voice.shape(noun, "column")[0]:
            is_shared = isinstance(owner, e.The) or (isinstance(value, e.FieldRef) and value.index)
            return None if is_shared else owner
    return None


def _how_many(op: Op, left: e.Expression, right: e.Expression, referents: Referents) -> Plan:
    """ "You have at least 3 Coins", "there are fewer than 6 Cards in your Hand"."""
    voice = referents.voice
    if op is Op.UNEQUAL or (number := e.integer_in(right) or 0) < 1:
        return ()
    if op is Op.GREATER:
        op, number = Op.AT_LEAST, number + 1
    right, mass = e.whole(number, right.place), ""
    noun: Plan
    match left:
        case e.Apply(Op.SIZE, (things,)) if voice.sort(things.type):
            is_named = is_group(things)
            who: Plan = Group("any", things) if is_named else things
            owner, measure = referents.holder(things), voice.measure(things.type)
            noun = phrase("noun.several", a=voice.sort(things.type))
            sort = "one" if number == 1 else "group" if is_named else "owned" if owner else ""
        case e.FieldRef(kind=kind, field=name) if not voice.is_gauge(left.address):
            who, (owner, noun, measure) = left, counted(left, right, referents)
            sort = "owned" if voice.is_being(owner.type) else "number"
            mass = "" if voice.shape_of(left.address, "amount") == "plural" else "mass"
            if voice.book.field(kind, name).derived or not (measure or sort == "owned"):
                return ()
        case _:
            return ()
    count = phrase(f"count.{op.name.lower()}", mass, b=right, measure=measure)
    return _say("counted", True, sort, who=who, b=count, owner=owner or (), noun=noun, size=left)


def _prominence(side: e.Expression, referents: Referents) -> int:
    """Of the two sides of a comparison, the more prominent is the subject."""
    if isinstance(side, e.Constant):
        return 0
    return 1 if referents.is_you(side) else 3 if mentions(side, IT) else 2


def _existing(things: e.Expression, any_: bool, referents: Referents) -> Plan:
    is_one = isinstance(things.type, t.MaybeType)
    match things, attribute(things, referents):
        case _ if is_group(things):
            return Group("exists" if any_ else "absent", things)
        case e.Local(name), _ if is_one and name in referents.answers:
            return _say("chosen", any_, a=referents.voice.sort(things.type))
        case e.FieldRef(type=t.ManyType(unique=False) | t.PoolType()), _:
            return _say("empty", not any_, who=things)
        case e.FieldRef() as field, (_, noun) if not referents.owner(field):
            variant = "one" if is_one else "" if is_several(things.type) else "stock"
            return _say("existing", any_, variant, a=noun)
        case _, (who, noun):
            is_person = referents.voice.is_being(who.type)
            sort = "one" if is_one else ""
            referents.recalled(things)
            if is_person and isinstance(things, e.FieldRef) and things.type == t.WHOLE:
                one = e.whole(1, things.place)
                sort, noun = "stock", counted(things, one, referents)[1] if any_ else noun
            variants = (sort, "person" if is_person else "")
            return _say("having", any_, *variants, who=referents.subject(who), a=noun)
    return _say("existing" if is_several(things.type) else "present", any_, a=things, who=things)


def truth(op: Op, *operands: e.Expression) -> e.Expression:
    return e.Apply(op, operands, type=t.TRUTH, place=operands[0].place)
