"""Triggers that are certain to run for ever once they start."""

from collections.abc import Iterator

from rulewright.graphs import arrows, closure, in_order
from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.dispatch import ending, event_key
from rulewright.model.effects import REFUSES, Effects, named
from rulewright.model.traversal import contains
from rulewright.semantics.names.findings import Findings


def check_loops(effects: Effects, findings: Findings) -> None:
    triggers = [*effects.book.dispatch.triggers]
    earlier: list[tuple[set[str], set[str]]] = []
    for trigger in triggers:
        if isinstance(trigger.occasion, d.When):
            reads = _watched(trigger, trigger.occasion, effects)
            does = effects.within(*trigger.body)
            writes = named(does, "writes")
            # One that comes earlier in the order gets its turn in between, and may end the loop.
            helped = any(sees & writes and changes & reads for sees, changes in earlier)
            if not (reads & writes or helped or REFUSES in does or _can_win(trigger, effects)):
                title = say("trigger-loop.when", name=trigger.name)
                findings.report(title, trigger.occasion.test.place, say("trigger-loop.change"))
            earlier.append((reads, writes))
    _check_chains(triggers, effects, findings)


def _watched(trigger: d.Trigger, when: d.When, effects: Effects) -> set[str]:
    """All that the condition can change with, such as the end of a range that pushes a field."""

    def ends(address: str) -> set[str]:
        field = effects.book.addresses.get(address)
        return named(effects.within(field.domain), "reads") if isinstance(field, d.Field) else set()

    reads = named(effects.within(when.test, *trigger.parameters), "reads")
    reads |= {kind for param in trigger.parameters if (kind := t.kind_held(param.domain.type))}
    return set(closure(reads, ends))


def _can_win(trigger: d.Trigger, effects: Effects) -> bool:
    run = (effects.book.addresses[address] for address in named(effects.of(trigger.name), "runs"))
    return contains(s.Win, trigger, *run)


def _check_chains(triggers: list[d.Trigger], effects: Effects, findings: Findings) -> None:
    book = effects.book
    sets_off: dict[str, list[str]] = {}
    mechanics: list[d.Trigger | d.Procedure] = [*triggers, *book.every(d.Procedure)]
    for mechanic in mechanics:
        sets_off[mechanic.name] = []
        for event in _certain_events(mechanic):
            handlers = book.dispatch.on(event)
            if not (handlers.modifiers or handlers.exceptions):
                certain = filter(_unconditional, handlers.triggers)
                sets_off[mechanic.name] += [trigger.name for trigger in certain]
                sets_off[mechanic.name] += [event] if event in book.names else []
    for circle in in_order((trigger.name for trigger in triggers), sets_off)[1]:
        first = next(rule for rule in map(book.names.get, circle) if isinstance(rule, d.Trigger))
        if not _can_win(first, effects):
            title = say("trigger-loop.chain", path=arrows(circle))
            findings.report(title, first.place, say("trigger-loop.guard"))


def _unconditional(trigger: d.Declared) -> bool:
    match trigger:
        case d.Trigger(parameters=(), occasion=d.At(guard=None) | d.Watch(guard=None, during=())):
            return True
    return False


def _certain_events(mechanic: d.Trigger | d.Procedure) -> Iterator[str]:
    """Those that happen whenever it runs, up to the first line that could stop it."""
    watch = mechanic.occasion if isinstance(mechanic, d.Trigger) else None
    caught = isinstance(watch, d.Watch) and isinstance(watch.event, d.ChangeEvent)
    amount = watch.binders[1] if caught and isinstance(watch, d.Watch) else None
    for statement in mechanic.body:
        match statement:
            case s.Change(verb="pays"):
                return
            case s.Change(amount=e.Constant(value=int(size))) if size > 0:
                yield event_key(statement)
            case s.Change(amount=e.Local(name=name)) if name == amount:
                yield event_key(statement)
            case s.End():
                yield ending(statement.period)
            case s.Perform(call=e.Call(name=name)):
                yield name
            case _ if contains(s.Return | s.Require | s.Limit, statement):
                return
