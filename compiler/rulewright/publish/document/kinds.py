"""A kind's fields in print: their ranges, starting values and secrets."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import named
from rulewright.model.traversal import nodes_of
from rulewright.publish.blocks import Block, Entry, Fact, Facts, Line, Paragraph
from rulewright.publish.prose.draft import Draft
from rulewright.publish.prose.folding import mentions
from rulewright.publish.prose.plan import Clause, Joined, Plan, phrase
from rulewright.publish.prose.referents import ends_in
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.publish.prose.values import is_empty, span


def field_tag(field: d.Field, draft: Draft) -> Line:
    return draft.line(Joined("join.dot", list(_remarks(field, draft))))


def field_blocks(voice: TextRenderer, fields: list[Entry]) -> tuple[Block, ...]:
    """Fields with nothing but a label share a line at the end, and those to be ticked another."""
    told: list[Entry] = []
    ticked: list[Line] = []
    others: list[Line] = []
    for field in sorted(fields, key=lambda field: field.replaced):
        if field.replaced:
            told.append(replace(field, tag=()))
        elif field.tag or field.blocks or field.footnotes:
            told.append(defined(voice, field) or field)
        else:
            is_ticked = voice.book.find(d.Field, field.address).domain.type == t.TRUTH
            (ticked if is_ticked else others).append(field.title)
    lines = {"caption.also_has" if told else "caption.has": others, "caption.ticked": ticked}
    facts = tuple(Fact(voice.say(key), voice.listed(lines[key])) for key in lines if lines[key])
    return (*by_successor(voice, told), *([Facts(facts)] if facts else []))


def by_successor(voice: TextRenderer, entries: list[Entry]) -> list[Entry]:
    """Those that one and the same rule replaces share a line."""
    alike: dict[object, list[Entry]] = {}
    for entry in entries:
        alike.setdefault(entry.blocks if entry.replaced else entry.address, []).append(entry)
    return [
        replace(run[0], title=voice.listed([entry.title for entry in run]))
        for run in alike.values()
    ]


def defined(voice: TextRenderer, entry: Entry) -> Entry | None:
    """An entry that is only a formula, as one line that runs on from its title."""
    match entry.blocks:
        case (Facts((Fact(caption, line),)),) if caption == voice.say("caption.value"):
            return replace(entry, blocks=(Paragraph(voice.say("fact.equals", a=line)),))
        case (Facts((Fact(caption, line),)),) if caption == voice.say("caption.condition"):
            return replace(entry, blocks=(Paragraph(voice.say("fact.true_if", a=line)),))
    return None


def _remarks(field: d.Field, draft: Draft) -> Iterator[Plan]:
    voice, domain = draft.voice, draft.folded(field.domain)
    if not field.derived:
        yield _holding(field, domain, voice)
        start = draft.folded(field.value)
        if start and not _is_blank(start, domain) and not _is_dealt(field, voice):
            is_marked = isinstance(start, e.Constant) and start.value is True
            yield phrase("fact.marked") if is_marked else phrase("fact.starts", a=start)
        for parameter in field.parameters:
            type = parameter.domain.type
            if numbers := draft.folded(parameter.domain.span):
                is_used = field.value and mentions(field.value, parameter.name)
                name = draft.referents.introduce(parameter) if is_used else voice.title(parameter)
                yield phrase("fact.for_each_number", name=name, a=span(numbers))
            else:
                yield phrase("fact.for_each", a=voice.sort(type), measure=voice.measure(type))
    if field.secret:
        draft.referents.name("viewer", t.NOTHING, voice.say("noun.viewer"))
        is_own = voice.is_person(field.kind)
        hidden = "face_down" if field.face_down else "own" if is_own else ""
        unless = Clause(draft.folded(field.unless)) if field.unless else ()
        yield phrase("fact.secret", hidden, test=unless)
    seats = voice.book.seats
    if seats and seats.kind == field.kind:
        roles = (("fact.team", seats.team), ("fact.score", seats.score))
        yield from (phrase(key) for key, name in roles if name == field.name)


def _holding(field: d.Field, domain: e.Domain, voice: TextRenderer) -> Plan:
    """What it can hold."""
    sort, title = voice.sort(domain.type), voice.title(field)
    is_held = isinstance(domain.type, t.MaybeType) or t.kind_held(domain.type)
    if sort and is_held and voice.is_same_word(title, sort):
        return ()
    if ends_in(title, sort) or ends_in(sort, title):
        sort = ()  # Its label says as much.
    high = domain.span.high if domain.span else None
    match domain.type:
        case _ if domain.clock and high and voice.evaluator.is_constant(high):
            return phrase("fact.clock", a=high)
        case _ if domain.span:
            return span(domain.span)
        case t.ManyType(t.ThingType(), unique=True):  # No thing could be there twice.
            return phrase("fact.things", a=sort)
        case t.ManyType(unique=unique):
            key, bare = "fact.set" if unique else "fact.pile", "" if sort else "bare"
            return phrase(key, bare, a=sort or voice.sort(domain.type) or phrase("noun.value"))
        case t.MaybeType():
            return phrase("fact.optional", a=sort, measure=voice.measure(domain.type))
        case t.PoolType(die):
            return phrase("fact.pool", a=voice.words(die.notation if die else ""))
    return sort


def _is_dealt(field: d.Field, voice: TextRenderer) -> bool:
    """Whether the rules always choose its value, so that the default is only a stand-in."""
    least = field.secret and field.domain.span and field.domain.span.low
    if not field.value or field.value.place != (least or field).place:
        return False
    rules = (rule for rule in voice.book.every(d.Mechanic) if rule.sort != "setup")
    if made := [new for new in nodes_of(e.New, *rules) if new.kind == field.kind]:
        return all(any(given.name == field.name for given in new.fields) for new in made)
    return (field.secret or isinstance(field.domain.type, t.ItemType)) and any(
        field.address in named(voice.effects.of(trigger.name), "writes")
        for trigger in voice.book.dispatch.at_start
    )


def _is_blank(start: e.Expression, domain: e.Domain) -> bool:
    """Whether it starts as anyone would expect: with nothing in it."""
    match start:
        case e.Constant(0):
            return not (domain.span and domain.span.low) or domain.span.low == start
        case e.Roll(e.Constant(0)):
            return True
    return is_empty(start)
