"""Planning a group as one noun phrase, with its conditions folded into its noun."""

from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import ASKS, ROLLS
from rulewright.model.expressions import Op
from rulewright.model.traversal import contains, nodes_of, rewrite, walk
from rulewright.publish.blocks import Line, plain
from rulewright.publish.prose.clauses import clause, conjunction, parts, sorted_one
from rulewright.publish.prose.folding import element, mentions, size
from rulewright.publish.prose.plan import Clause, Group, Joined, Phrase, Plan, phrase
from rulewright.publish.prose.referents import IT, Referents, ends_in, is_it
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.publish.prose.values import attribute, is_sum

FOLDED = 3  # conditions that a noun can carry


def group(whole: Group, referents: Referents) -> Plan:
    voice, type = referents.voice, element(whole.source.type)
    it = e.Local(IT, type=type, place=whole.source.place)
    among, tests = _narrowed(whole.source, it)
    tests += _about(whole.guard, whole.name, it)
    superlatives = [_superlative(test, whole.source, it, referents) for test in tests]
    tests = [test for test, best in zip(tests, superlatives, strict=True) if not best]
    letter: Line = ()
    if any(mentions(inner, IT) for inner in nodes_of(e.Each, conjunction(tests))):
        # With one group inside another, "it" could be either.
        named = replace(it, name=whole.name or f"member {next(referents.serial)}")
        letter = () if referents.knows(named.name) else referents.name(named.name, t.NOTHING)
        tests = [Clause(_renamed(test.test, IT, named), test.holds) for test in tests]
    noun = _noun(whole.source, referents)
    is_line = noun == phrase("noun.line")
    relatives: list[Plan] = [best for best in superlatives if best]
    for test in tests:
        if narrower := _narrower(noun, test, whole.label, referents):
            noun = narrower
        else:
            plan = clause(test.test, test.holds, referents, 1)
            relatives.append(_relative(plan, referents, whole.quantifier in ("all", "any", "some")))
    is_plain = not letter and noun == _noun(whole.source, referents)
    if isinstance(among, e.Local):
        is_plain &= whole.quantifier == "each"
    owner, name = _named(among, noun, referents) if among and is_plain else ((), ())
    is_whole = whole.quantifier == "all" and (name or not voice.sort(type))
    if among and not tests and not relatives and (is_whole or whole.quantifier == "any"):
        return among
    if relatives:
        referents.topic = IT  # so that what is the reader's is said to be
    is_set = among and t.is_set(among.type) and not isinstance(type, t.ItemType)
    is_pile = isinstance(among, e.FieldRef) and not is_set
    where = ["narrowed" if relatives else "", "pile" if is_pile else ""]
    if whole.quantifier in ("exists", "absent"):
        where = ["there_pile" if is_pile else "there"]
    is_having = any(getattr(first, "key", "").endswith(".having") for first in relatives[:1])
    is_other = isinstance(noun, Phrase) and noun.key == "group.other"
    return phrase(
        f"group.{whole.quantifier}",
        "having" if is_having else "",
        "named" if name else "other" if is_other else "",
        "" if relatives else "bare" if among else "plain",
        noun=noun,
        title=name,
        owner=owner,
        whole=among or (),
        name=letter,
        among=phrase("group.among", *where, a=among) if among else (),
        test=Joined("relative.both", relatives),
        measure=phrase("measure.line") if is_line else voice.measure(whole.source.type),
        count=whole.count,
    )


def describes(test: Clause, name: str, voice: TextRenderer) -> bool:
    """Whether a test is plain enough to be folded into the noun of what it is about."""
    fields = [*nodes_of(e.FieldRef, test.test)]
    owners = [part.thing for part in fields]
    owners += [part for part in fields if part.index and not isinstance(part.thing, e.The)]
    owners += filter(is_sum, nodes_of(e.Apply, test.test))
    return bool(
        mentions(test.test, name) == 1
        and len(parts(test.test, test.holds, every=False)) == 1
        and not contains(e.Each, test.test)
        and not any(mentions(owner, name) and size(owner) > 1 for owner in owners)
        and not {ROLLS, ASKS} & voice.effects.within(test.test)
    )


def _narrowed(source: e.Expression, it: e.Local) -> tuple[e.Expression | None, list[Clause]]:
    """A collection as what it is drawn from, None for all of a sort, and what narrows that."""

    def holding(op: Op, *operands: e.Expression) -> e.Apply:
        return e.Apply(op, operands, type=t.WHOLE if op is Op.DISTANCE else t.TRUTH, place=it.place)

    match source:
        case e.Things() | e.Items():
            return None, []
        case e.Each(e.Local(value), name, inner, guard) if value == name:
            is_ranked = isinstance(inner, e.Each) and contains(e.Each, guard)
            among, tests = (inner, []) if is_ranked else _narrowed(inner, it)
            return among, tests + _about(guard, name, it)
        case e.Apply(Op.WITHOUT, (inner, e.Collection(left_out))) if t.is_set(inner.type):
            among, tests = _narrowed(inner, it)
            return among, tests + [Clause(holding(Op.UNEQUAL, it, other)) for other in left_out]
        case e.Apply(Op.WITHOUT, (e.Things() | e.Items(), left_out)):
            return None, [Clause(holding(Op.IN, it, left_out), holds=False)]
        case e.Apply(Op.NEIGHBOURS):
            return None, [Clause(holding(Op.IN, it, source))]
        case e.Apply(Op.NEARBY, (space, steps)):
            return None, [Clause(holding(Op.AT_MOST, holding(Op.DISTANCE, space, it), steps))]
    return source, []


def _narrower(noun: Plan, test: Clause, label: Line, referents: Referents) -> Plan | None:
    """The noun with a condition as its adjective, or as a better noun, if it can be one."""
    voice = referents.voice
    match test.test:
        case e.Apply(Op.EQUAL | Op.UNEQUAL as op, (e.Local(one), e.Local(other))):
            if {one, other} == {IT, referents.you} and test.holds == (op is Op.UNEQUAL):
                return phrase("group.other", noun=noun)
        case e.Apply(Op.EQUAL, (value, e.Constant(t.ItemValue() as item))) if test.holds:
            sort = voice.value(item)
            is_label = isinstance(value, e.Column) and plain(label) == plain(sort)
            if is_label and is_it(getattr(value, "item", None)) and isinstance(noun, tuple):
                return sort
            if is_it(sorted_one(value, referents)) and isinstance(noun, tuple):
                is_whole = ends_in(sort, noun) or voice.shape(sort, "sort")[0]
                return sort if is_whole else phrase("group.named", a=sort, noun=noun)
        case e.Call(name, (*others, who)) if test.holds and is_it(who) and len(others) == 1:
            is_rule = isinstance(voice.book.names[name], d.Rule) and not voice.rolls(name)
            if is_rule and referents.is_you(others[0]) and not voice.shape_of(name):
                return phrase("group.named", a=voice.style.lowered(voice.name(name)), noun=noun)
    return None


def _named(among: e.Expression, noun: Plan, referents: Referents) -> tuple[Plan, Plan]:
    """A collection's owner and name, if that is a noun for each member, as "your Allies" is."""
    voice = referents.voice
    owner, name = attribute(among, referents) or (None, ())
    is_formula = isinstance(among, e.Call | e.ConstRef)
    match among:
        case e.FieldRef(_, kind, field):
            is_formula = voice.book.field(kind, field).derived
        case e.Call(address, ()) | e.ConstRef(address):
            name = voice.noun(address)
        case e.Local() if among.name in referents.answers:
            name = referents.called(among)
    if not (name and isinstance(name, tuple) and isinstance(noun, tuple)):
        return (), ()
    if ends_in(name, noun) or (is_formula and not voice.shape(name, "group")[0]):
        return () if owner is None or isinstance(owner, e.The) else owner, name
    return (), ()


def _superlative(test: Clause, whole: e.Expression, it: e.Local, referents: Referents) -> Plan:
    """Of a group that is just those whose value is the highest, or the lowest, of them all."""
    match test.test, whole:
        case (
            e.Apply(Op.EQUAL, (own, e.Apply(Op.MIN | Op.MAX as op, (e.Each() as rivals,)))),
            e.Each(source=source, guard=e.Apply(Op.EQUAL)),
        ) if test.holds and not rivals.guard and _as_written(rivals.source) == _as_written(source):
            if not mentions(rivals.value, IT) and _renamed(rivals.value, rivals.name, it) == own:
                match attribute(own, referents):
                    case (owner, noun) if is_it(owner):
                        return phrase(f"relative.{op.value}", a=noun)
    return ()


def _as_written(value: e.Expression) -> e.Expression:
    """Without the numbers that make its locals' names unique."""

    def change(node: e.Node) -> e.Node:
        if isinstance(node, e.Local | e.Each):
            return replace(node, name=node.name.partition(" ")[0])
        return node

    return rewrite(value, change)


def _relative(plan: Plan, referents: Referents, several: bool) -> Plan:
    """A clause about "it" as one that follows a noun: "that is…", "whose Life is…"."""
    match plan:
        case Joined(key, clauses):
            return Joined(key, [_relative(part, referents, several) for part in clauses])
        case Phrase(key, variants, {"who": e.Typed() as who} as slots):
            if is_it(slots.get("owner")):
                slots = {**slots, "owner": phrase("relative.that")}
            is_subject = is_it(who) or (
                "owned" in variants and slots["owner"] == phrase("relative.that")
            )
            number = ("plural",) if several and is_subject else ()
            if is_it(who):
                cut = len(variants) - ("person" not in variants) if key.endswith(".state") else 1
                variants = (*variants[:cut], "that", *variants[cut:], *number)
                return Phrase(key, variants, {**slots, "who": phrase("relative.that")})
            match attribute(who, referents):
                case (owner, noun) if is_it(owner):
                    whose = phrase("relative.whose", field=noun)
                    many = phrase("relative.whose", field=phrase("op.size", "own", a=noun))
                    return Phrase(key, (*variants, *number), {**slots, "who": whose, "size": many})
    return phrase("relative.where", test=plan)


def _about(guard: e.Expression | None, name: str, it: e.Local) -> list[Clause]:
    return parts(_renamed(guard, name, it)) if guard else []


def _renamed(test: e.Expression, name: str, local: e.Local) -> e.Expression:
    def change(node: e.Node) -> e.Node:
        return local if isinstance(node, e.Local) and node.name == name else node

    return rewrite(test, change)


def _noun(source: e.Expression, referents: Referents) -> Plan:
    """What each member of a collection is."""
    member = element(source.type)
    if isinstance(member, t.ManyType):
        is_line = any(getattr(part, "op", None) in (Op.LINES, Op.RAYS) for part in walk(source))
        return phrase("noun.line" if is_line else "noun.group")
    is_pool = isinstance(source.type, t.PoolType)
    return referents.voice.sort(member) or phrase("noun.die" if is_pool else "noun.value")
