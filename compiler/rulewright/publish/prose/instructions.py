"""Planning a statement of one line as an instruction: "shuffle the Deck", "you are now cursed"."""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.publish.blocks import plain
from rulewright.publish.prose.changes import adjusted, change
from rulewright.publish.prose.plan import Clause, Joined, Phrase, Plan, phrase
from rulewright.publish.prose.referents import Referents, is_several
from rulewright.publish.prose.text_renderer import is_pile
from rulewright.publish.prose.values import (
    arguments,
    attribute,
    is_empty,
    is_short,
    span,
    stands_at,
    term,
)


def instruction(statement: s.Statement, referents: Referents) -> Plan:
    match statement:
        case s.Change():
            return _lasting(change(statement, referents), statement, referents)
        case s.Assign(e.FieldRef() as target, value):
            return _lasting(_assigned(target, value, referents), statement, referents)
        case s.Assign(_, player):
            return phrase("step.turn", "yours" if referents.is_you(player) else "", a=player)
        case s.Rebind(name, value):
            local = e.Local(name, type=value.type, place=value.place)
            match value:
                case e.Apply(Op.ADD | Op.SUBTRACT as op, (held, amount)) if held == local:
                    return phrase(f"step.rebind_{op.name.lower()}", name=local, a=term(amount, 0))
            return phrase("step.rebind", name=local, a=term(value, 0))
        case s.Move():
            return _moved(statement, referents)
        case s.Shuffle(pile):
            return phrase("step.shuffle", a=pile)
        case s.Delete(thing):
            return phrase("step.delete", a=thing)
        case s.Perform(call):
            return performed(call, referents)
        case s.Require(test):
            return phrase("step.require", test=Clause(test))
        case s.Limit():
            return phrase("step.limit", a=limit(statement, referents))
        case s.End(period):
            noun = referents.voice.noun(period)
            return phrase("step.end", "short" if len(plain(noun)) == 1 else "", a=noun)
        case s.Win(e.Constant(None)):
            return phrase("step.draw_game")
        case s.Win(winners):
            several = "several" if is_several(winners.type) else ""
            return phrase("step.win", several, who=winners)
        case s.Say(text):
            return text if statement.passage else phrase("step.say", a=text)
        case s.Return(value):
            return _returned(value, referents)
    raise AssertionError(f"{type(statement).__name__} is no instruction")


def performed(value: e.Expression, referents: Referents) -> Plan:
    """Making a thing, carrying out a procedure, or rolling."""
    voice = referents.voice
    if isinstance(value, e.Count):
        return phrase("step.count", a=value.pool, b=span(value.span))
    if not isinstance(value, e.Call):
        return phrase("step.new" if isinstance(value, e.New) else "step.roll", a=value)
    mechanic = voice.book.find(d.Mechanic, value.name)
    first = value.arguments[0] if value.arguments else None
    # Where the reader could be the first argument, to leave another out would mean the reader.
    is_acted = first is not None and voice.is_being(first.type)
    who = referents.actor(first) if is_acted else ()
    if mechanic.part_of:  # the steps of an item: of a known one, or of the first argument
        is_known = mechanic.part_of not in voice.book.names
        item = voice.name(mechanic.part_of) if is_known else value.arguments[0]
        rest = value.arguments[not is_known :]
        skipped = (not is_known) + any(map(referents.is_you, rest[:1]))
        title = voice.steps_title(mechanic.part_of.partition(".")[0], value.name)
        return phrase("step.item", a=item, name=title, details=arguments(value, referents, skipped))
    name, shape = voice.name(value.name), voice.shape_of(value.name, "deed")
    if voice.rolls(value.name):
        details = arguments(value, referents, skipped=is_acted)
        return phrase("step.look_up", shape, who=who, a=name, details=details)
    on = first if not is_acted and isinstance(first, e.FieldRef) and t.kind_held(first.type) else ()
    details = arguments(value, referents, skipped=is_acted or bool(on))
    return phrase("step.perform", shape, who=who, a=name, b=on, details=details)


def limit(limited: s.Statement, referents: Referents) -> Plan:
    """A count is the reader's own, unless it is said to be everyone's."""
    voice = referents.voice
    match limited:
        case s.If(test, (inner,)):
            return phrase("limit.if", test=Clause(test), a=limit(inner, referents))
        case s.Limit(most=e.Conditional(test, rare, usual), counting=None):
            if is_short(rare) and is_short(usual):
                plan = limit(replace(limited, most=usual), referents)
                return phrase("step.or_if", a=plan, test=Clause(test), b=rare)
    assert isinstance(limited, s.Limit)
    keys: list[Plan] = [
        phrase("limit.each", noun=voice.sort(key.type), measure=voice.measure(key.type))
        if referents.is_obvious(key)
        else phrase("limit.by", a=key)
        for key in limited.keys
        if not referents.is_you(key)
    ]
    each: Plan = Joined("join.comma", keys)
    if referents.you and not any(map(referents.is_yours, limited.keys)):
        each = phrase("limit.shared", a=each)
    return phrase(
        "limit.points" if limited.counting else "limit.times",
        "once" if e.integer_in(limited.most) == 1 else "",
        "" if is_short(limited.most) else "worked_out",
        voice.shape_of(limited.period, "period"),
        a=term(limited.most),
        b=limited.counting or (),
        period=voice.noun(limited.period),
        measure=voice.measure_of(limited.period),
        each=each,
    )


def _lasting(deed: Plan, statement: s.Change | s.Assign, referents: Referents) -> Plan:
    until = statement.until
    if until is None:
        return deed
    is_period = isinstance(referents.voice.book.names[until], d.Period)
    name = referents.voice.noun(until)
    short = "short" if len(plain(name)) == 1 else ""
    return phrase("step.until_end" if is_period else "step.until_next", short, a=deed, b=name)


def _assigned(target: e.FieldRef, value: e.Expression, referents: Referents) -> Plan:
    voice = referents.voice
    match value:
        case e.Constant(bool(truth)):
            owner, label = attribute(target, referents) or (target.thing, ())
            is_shared = not referents.owner(target)
            is_being = voice.is_being(owner.type)
            shape, stem = voice.shape(label) if isinstance(label, tuple) else ("", ())
            if is_being or (shape and not is_shared):
                who = referents.actor(owner) if is_being else owner
                key, stem = "step.become" if truth else "step.cease", voice.style.lowered(stem)
                return phrase(key, shape, who=who, a=stem, label=label)
            who = () if is_shared else owner
            variants = (f"shared_{shape}", "shared") if is_shared else ()
            return phrase("step.mark" if truth else "step.unmark", *variants, who=who, a=label)
        case e.Apply(Op.NOT, (held,)) if held == target:
            return phrase("step.toggle", a=target)
        case _ if value.type == t.TRUTH:
            marked = _assigned(target, e.truth(True, value.place), referents)
            cleared = _assigned(target, e.truth(False, value.place), referents)
            return phrase("step.mark_if", test=Clause(value), a=marked, b=cleared)
        case e.Constant(None) if voice.is_being(target.thing.type) and not target.index:
            noun = voice.noun(target.address)
            return phrase("step.lose", "own", who=referents.actor(target.thing), a=noun)
        case _ if is_empty(value):
            return phrase("step.clear", a=target)
        case e.Apply(Op.WITHOUT, (held, part)) if held == target:
            return phrase("step.remove", a=part, source=target)
        case e.Apply(Op.JOIN, (held, part)) if held == target:
            return phrase("step.add", a=part, target=target)
        case e.Apply(Op.JOIN, (e.Apply(Op.LACKING, (held, tag)), part)) if held == target:
            return phrase("step.swap", a=part, b=tag, target=target)
        case e.Apply(Op.SHIFT, (held, e.Constant(int(places)))) if held == target:
            key = "step.step_up" if places > 0 else "step.step_down"
            return phrase(key, a=target, b=voice.words(abs(places)))
        case e.Apply(Op.MAX, (held, level)) if held == target:
            return phrase("step.raise", a=target, b=term(level, 0))
        case _ if deed := adjusted(target, value, referents):
            return deed
        case e.Constant() if voice.is_phase(target):
            return phrase("step.phase", a=value)
        case _ if stands_at(target, referents) is not target:
            return phrase("step.go", who=referents.actor(target.thing), a=value)
        case e.Typed(type=t.ThingType()) if voice.is_being(value.type):
            return phrase("step.appoint", who=value, a=target)
    return setting([target], value)


def setting(targets: Sequence[e.FieldRef], value: e.Expression) -> Phrase:
    variants = []
    if value.type == t.WHOLE and isinstance(value, e.Constant):
        variants = ["zero" if value.value == 0 else "", "number"]
    elif value.type == t.WHOLE and isinstance(value, e.FieldRef):
        variants = ["copy"]
    fields = Joined("join.and", targets, is_list=True)
    return phrase("step.set", *variants, a=fields, b=term(value, 0))


def _moved(move: s.Move, referents: Referents) -> Plan:
    what, source, target = move.what, move.source or (), move.target or ()
    sort, measure = referents.voice.sort(what.type), referents.voice.measure(what.type)
    slots: dict[str, Plan] = {"source": source, "target": target}
    match what:
        case _ if what == source:
            return phrase("step.move_all" if target else "step.clear", a=source, noun=sort, **slots)
        case e.Apply(Op.REROLL, (dice,)) if source == target:
            return phrase("step.reroll", a=dice, source=source)
        case e.Apply(Op.PICK, (pile,)) if pile == source and sort:
            key = "step.move_random" if target else "step.remove_random"
            return phrase(key, noun=sort, measure=measure, **slots)
        case e.Apply(Op.FIRST | Op.LAST, (pile,)) if pile == source and target:
            return phrase("step.move", a=what, target=target)
        case e.Apply(Op.TOP, (pile, count)) if pile == source and target:
            long = "" if is_short(count) else "worked_out"
            drawn = phrase("noun.several", "one" if e.integer_in(count) == 1 else "", a=sort)
            return phrase("step.draw", long, a=count, noun=drawn, measure=measure, **slots)
    if not (source and target) and (holder := referents.holder(move.source or move.target)):
        return phrase("step.gain" if target else "step.lose", who=referents.actor(holder), a=what)
    key = "move" if source and target else "add" if target else "remove"
    piled = "pile" if move.target and is_pile(move.target.type) else ""
    return phrase(f"step.{key}", piled, a=what, **slots)


def _returned(value: e.Expression | None, referents: Referents) -> Plan:
    match value:
        case None:
            return phrase("step.stop")
        case e.Constant(bool(truth)):
            return phrase("step.succeed" if truth else "step.fail")
        case e.Call(name) if not referents.voice.is_worked_out(name):
            return performed(value, referents)
        case e.New() | e.Roll():
            return performed(value, referents)
        case _ if value.type == t.TRUTH:
            return phrase("step.succeed_if", test=Clause(value))
    return phrase("step.result", a=value)
