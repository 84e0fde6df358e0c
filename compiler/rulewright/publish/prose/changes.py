"""Planning a change to a number: "gain 2 Sin", "halve your Coins"."""

from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.expressions import Op
from rulewright.model.traversal import walk
from rulewright.publish.prose.plan import GM, Clause, Group, Joined, Plan, phrase
from rulewright.publish.prose.referents import Referents, ends_in
from rulewright.publish.prose.values import choice, counted, halving, length, term


def change(event: s.Change, referents: Referents, area: str = "change") -> Plan:
    """People gain and lose. A level, or a number of anything else, goes up and down."""
    voice, target, amount = referents.voice, event.target, event.amount
    match amount:
        case e.Apply(Op.SUBTRACT, (level, held)) if held == target and event.verb == "gains":
            return phrase("step.raise", a=target, b=term(level, 0))
        case e.Apply(
            Op.MIN | Op.MAX as op, (e.Constant() as bound, rest) | (rest, e.Constant() as bound)
        ):
            deed = change(replace(event, amount=rest), referents, area)
            return phrase(f"op.{op.value}_bound", a=deed, b=bound)
        case e.Conditional(test, rare, usual) if e.integer_in(usual) != 0 and not (
            length(rare, referents) or length(usual, referents)
        ):
            deed = change(replace(event, amount=usual), referents, area)
            return phrase("step.or_if", a=deed, test=Clause(test), b=rare)
        case _ if area != "cost" and (rate := _rate(amount, referents)):
            deed = change(replace(event, amount=rate[0]), referents, area)
            return phrase("step.per", a=deed, b=Group("per", rate[1]))
    address = target.address
    owner, field, measure = counted(target, amount, referents)
    variants, size = length(amount, referents), term(amount, 0)
    if isinstance(amount, e.Local) and referents.noun(amount) == voice.say("noun.amount"):
        variants = ("as_much",)
    if (rounding := halving(amount, target, referents)) or amount == target:
        variants = ("half" if rounding else "all", "worked_out")
    if isinstance(amount, e.Ask):
        variants = ("asked", "worked_out")
        size = phrase("value.decided", who=amount.who or GM)
    is_gauge, is_described = voice.is_gauge(address), voice.shape_of(address, "noun")
    is_tallied = is_gauge or (is_described and event.verb != "pays")  # as "Sanity lost today" is
    if area == "cost":
        if not referents.is_you(owner) or is_gauge:
            field, variants = target, (*variants[-1:], "owned")
    elif area == "shared" or not voice.is_being(owner.type) or is_tallied:
        area, field = "shared", target
        if not variants and voice.shape_of(address, "amount") == "level":
            is_named = e.integer_in(amount) == 1 and ends_in(voice.name(address), measure)
            variants = ("one_level" if is_named else "", "level")
        if not variants and voice.book.field(target.kind, target.field).domain.clock:
            variants = () if is_described else ("clock",)
    who = referents.receiver(owner) if area == "change" else ()
    slots = {"who": who, "field": field, "a": size, "measure": measure, "rounding": rounding}
    deed = phrase(f"{area}.{event.verb}", *variants, **slots)
    if isinstance(amount, e.Ask):
        ends = amount.domain.span
        is_any = ends and not ends.high and e.integer_in(ends.low) == 0
        allowed = () if is_any else choice(amount.domain, referents)
        prompt = voice.unless_echo(amount.prompt, voice.name(address))
        remarks = Joined("join.apart", [allowed, prompt and phrase("step.prompt", a=prompt)])
        return phrase("value.call", a=deed, details=remarks)
    return deed


def adjusted(target: e.FieldRef, value: e.Expression, referents: Referents) -> Plan:
    """A number that is worked out from itself is raised, lowered, doubled or halved."""
    match value:
        case e.Apply(Op.ADD | Op.SUBTRACT as op, (held, amount)) if held == target and (
            target not in walk(amount)
        ):
            verb: s.Verb = "gains" if op is Op.ADD else "loses"
            return change(s.Change(verb, target, amount, place=value.place), referents, "shared")
        case e.Apply(Op.MULTIPLY, (held, e.Constant(2)) | (e.Constant(2), held)) if held == target:
            return phrase("step.double", a=target)
        case e.Apply(Op.MIN | Op.MAX as op, (one, other)):
            for inner, bound in ((one, other), (other, one)):
                if deed := adjusted(target, inner, referents):
                    return phrase(f"step.{op.value}_result", a=deed, b=term(bound, 0))
    rounding = halving(value, target, referents)
    return rounding and phrase("step.halve", a=target, rounding=rounding)


def _rate(amount: e.Expression, referents: Referents) -> tuple[e.Expression, e.Expression] | None:
    """A number and a collection, if the amount is so many for each of its members."""
    match amount:
        case e.Apply(Op.SIZE, (things,)) if referents.voice.sort(things.type):
            return e.whole(1, amount.place), things
        case e.Apply(
            Op.MULTIPLY,
            (e.Constant() as number, e.Apply(Op.SIZE) as size)
            | (e.Apply(Op.SIZE) as size, e.Constant() as number),
        ) if rate := _rate(size, referents):
            return number, rate[1]
    return None
