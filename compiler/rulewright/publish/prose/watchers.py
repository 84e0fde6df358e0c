"""Exceptions, modifiers and triggers in print: by themselves, and beside the rules they change."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.dispatch import Watcher, watch_of
from rulewright.model.traversal import nodes_of
from rulewright.publish.blocks import plain
from rulewright.publish.prose.draft import Draft
from rulewright.publish.prose.plan import Clause, Joined, Plan, phrase
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.publish.prose.values import term


def hosts(watcher: Watcher, voice: TextRenderer) -> tuple[str, ...]:
    """What it is printed beside: what it holds during, or else what it watches."""
    watch = watch_of(watcher)
    if watch is None:
        return ()
    if isinstance(watcher, d.Trigger) and isinstance(watch.event, d.ChangeEvent):
        return watch.during  # It follows from a change, and leaves the field as it is.
    return watch.during or (_watched(watch, voice),)


def _watched(watch: d.Watch, voice: TextRenderer) -> str:
    """The address of the mechanic or the field."""
    if isinstance(event := watch.event, d.CallEvent):
        return voice.authored(event.name)
    return f"{event.kind}.{event.field}"


def by_host(voice: TextRenderer) -> dict[str, list[Watcher]]:
    found: dict[str, list[Watcher]] = defaultdict(list)
    for handlers in voice.book.dispatch.events.values():
        for watcher in handlers.all:
            for address in () if watcher.part_of else hosts(watcher, voice):
                found[address].append(watcher)
    return dict(found)


def spell_out(watcher: Watcher, draft: Draft, host: str | None = None) -> None:
    """`host` is the entry that it stands in, which need not be named again."""
    voice = draft.voice
    draft.fact("when", Joined("join.pause", list(_occasion(watcher, draft, host))))
    used = {local.name for local in nodes_of(e.Local, watcher)}
    for binder in draft.binders:
        if binder.name in used and isinstance(binder.domain.type, t.NumberType):
            letter, label = draft.referents.introduce(binder), voice.title(binder)
            if plain(label).casefold() != plain(letter).casefold():
                draft.fact("given", phrase("fact.number", name=letter, label=label))
    if isinstance(watcher, d.Modifier):
        _modify(watcher, draft)
        return
    draft.parameters(watcher.parameters)
    body = draft.folded(watcher.body)
    if isinstance(watcher, d.Trigger):
        draft.follow(body)
        draft.fact("before", voice.names(watcher.before))
        return
    event = _watched(watcher.watch, voice)
    if event in voice.book.names and voice.is_formula(event):
        draft.formula(body)
    else:
        draft.follow(body)
    draft.fact("effect", () if body else phrase("step.nothing"))
    draft.fact("instead", _event(watcher.watch, draft))
    draft.fact("beats", voice.names(watcher.beats))


def _modify(modifier: d.Modifier, draft: Draft) -> None:
    amount = draft.folded((modifier.offer or modifier).amount)
    is_less = (e.integer_in(amount) or 0) < 0
    event = _event(modifier.watch, draft, "amount")
    addition = phrase("fact.plus", "minus" if is_less else "", a=term(amount), b=event)
    if offer := modifier.offer:
        asked = draft.referents.actor(draft.folded(offer.question.who))
        steps = draft.folded(offer.steps)
        addition = phrase("fact.offer", "steps" if steps else "", who=asked, a=addition)
        draft.follow(steps)
    draft.fact("effect", addition)


def _event(watch: d.Watch, draft: Draft, area: str = "event") -> Plan:
    voice, event = draft.voice, watch.event
    address = _watched(watch, voice)
    if isinstance(event, d.CallEvent):
        return phrase(f"{'after' if area == 'after' else 'event'}.call", a=voice.name(address))
    is_obvious = draft.referents.you or voice.is_distinct(address)
    who = () if is_obvious else voice.noun(event.kind)
    return phrase(f"{area}.{event.verb}", who=who, field=voice.noun(address))


def _occasion(watcher: Watcher, draft: Draft, host: str | None) -> Iterator[Plan]:
    voice = draft.voice
    occasion = watcher.occasion if isinstance(watcher, d.Trigger) else watcher.watch
    match occasion:
        case d.When(test):
            yield phrase("event.when", test=Clause(draft.folded(test)))
            return
        case d.At(None):
            yield phrase("event.at_start")
        case d.At(str(period)):
            yield phrase("event.at_end", a=voice.noun(period), measure=voice.measure_of(period))
        case d.Watch(during=during):
            if during and during != (host,):
                yield phrase("event.during", a=voice.names(during, "join.or"))
            if isinstance(watcher, d.Trigger):
                yield _event(occasion, draft, "after")
    if occasion.guard:
        guard = draft.folded(occasion.guard)
        if not (isinstance(guard, e.Constant) and guard.value):
            alone = "" if isinstance(watcher, d.Trigger) else "alone"
            yield phrase("event.if", alone, test=Clause(guard))
