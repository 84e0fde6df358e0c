"""Warnings of what can never happen in play: an action, an exception, a change to a field."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from rulewright.analysis.checks.causes import Causes
from rulewright.analysis.invariants.reachability import Reach
from rulewright.analysis.mutability import Routine, is_action, is_played, things_made
from rulewright.messages import Diagnostic, Label, Phrase, say
from rulewright.model import declarations as d
from rulewright.model import statements as s
from rulewright.model.dispatch import event_key, watch_of
from rulewright.model.effects import named

CODES = ("never-taken", "never-applies", "never-changes")


def check_reach(reach: Reach, inherited: Callable[[], Reach | None]) -> list[Diagnostic]:
    """`inherited` is how far play gets in the book that this one extends."""
    book, found = reach.book, []
    dead = Dead(reach)
    before: set[str] | None = None
    for address, declared in dead.parts().items():
        if declared.book == book.id:
            found.append(dead.explained(declared))
            continue
        if before is None:
            base = inherited()
            before = set(Dead(base).parts()) if base else set(book.addresses)
        if address not in before and not dead.is_done_away_with(declared):
            found.append(dead.blamed(declared))
    return found


class Dead:
    def __init__(self, reach: Reach) -> None:
        self._reach, self._book = reach, reach.book

    @cached_property
    def _causes(self) -> Causes:
        return Causes(self._reach)

    def parts(self) -> dict[str, d.Declared]:
        """By address. With no action and no trigger, nothing is meant to change."""
        book, reach = self._book, self._reach
        can_change = is_played(book)
        found: dict[str, d.Declared] = {}
        for address, declared in book.addresses.items():
            if isinstance(declared, d.Field):
                is_dead = can_change and self._is_frozen(declared)
            elif isinstance(declared, d.Exception_ | d.Modifier | d.Trigger):
                is_dead = address not in reach.ran
            else:
                is_dead = is_action(declared) and not reach.finishes(address)
            if is_dead and address not in book.replaced:
                found[address] = declared
        return found

    def _is_frozen(self, field: d.Field) -> bool:
        reach, address = self._reach, field.address
        held = reach.fixpoint.get(address)
        if held is None or field.name == "name" or field.kind in reach.foreign:
            return False
        is_sure = not held.high if held.elements else held.is_sure
        if not is_sure and (address in reach.ran or any(field is one for one in reach.shifting)):
            return False
        # What `new` gives and nothing changes is a fact about the thing, as its author meant.
        return address not in self._given or (is_sure and bool(self._writers(field)))

    @cached_property
    def _given(self) -> set[str]:
        made = things_made(self._reach.ctx.cache)
        return {
            f"{owner.name}.{given.name}"
            for new in made
            for owner in self._book.lineage(new.kind)
            for given in new.fields
        }

    def _writers(self, field: d.Field) -> list[tuple[Routine, s.Statement]]:
        return self._causes.writers.get(field.address, [])

    def is_done_away_with(self, declared: d.Declared) -> bool:
        """A hack that replaces or overrides a rule means to leave behind what only served it."""
        if isinstance(declared, d.Field):
            return not self._writers(declared)
        return not is_action(declared) and not self._causes.of_body(declared)

    def explained(self, declared: d.Declared) -> Diagnostic:
        causes, address = self._causes, declared.address
        if isinstance(declared, d.Field):
            return self._frozen(declared)
        labels = tuple(causes.of_body(declared))
        if isinstance(declared, d.Procedure):
            return Diagnostic(say("never-taken.title", action=address), declared.place, labels)
        hints = () if labels else (self._idle(declared),)
        title = say("never-applies.title", rule=declared.part_of or address)
        return Diagnostic(title, declared.place, labels, hints)

    def _idle(self, watcher: d.Declared) -> Phrase:
        """Why it is not even tried."""
        if watcher.name in self._reach.reasons.beaten:
            return say("never-applies.beaten", rival=self._reach.reasons.beaten[watcher.name])
        if not (watch := watch_of(watcher)):
            assert isinstance(watcher, d.Trigger) and isinstance(watcher.occasion, d.At)
            return say("never-applies.no-event", event=f"end {watcher.occasion.period}")
        key = event_key(watch.event)
        event = (key in self._book.names and self._book.names[key].part_of) or key
        if not self._reach.may_be_during(watcher, key):
            return say("never-applies.not-during", event=event, during=watch.during)
        return say("never-applies.no-event", event=event)

    def _frozen(self, field: d.Field) -> Diagnostic:
        causes, writers = self._causes, self._writers(field)
        value = causes.told(self._reach.fixpoint.get(field.address), field.domain.type)
        labels = [Label(field.place, value)] if value else []
        hint = say("never-changes.by-players") if writers else say("never-changes.no-writer")
        if shut_out := [writer for writer in writers if not causes.is_reached(writer[1])]:
            body, statement = shut_out[0]
            labels += [Label(statement.place, say("never-changes.unreached"))]
            labels += causes.of_statement(body, statement)
        elif writers:
            labels.append(Label(writers[0][1].place, say("never-changes.in-vain")))
        title = say("never-changes.title", field=field.address)
        return Diagnostic(title, field.place, tuple(labels), (hint,))

    def blamed(self, declared: d.Declared) -> Diagnostic:
        """For an inherited part: placed in this book, at what the cause depends on if possible."""
        self._causes.consulted.clear()
        found = self.explained(declared)
        labels = found.labels
        if not any(label.place == declared.place for label in labels):
            labels = (Label(declared.place, say("never-taken.inherited")), *labels)
        place = next((cause.place for cause in self._own_causes()), self._book.header.place)
        return replace(found, place=place, labels=labels)

    def _own_causes(self) -> Iterator[d.Declared]:
        effects = self._reach.effects.within(*self._causes.consulted)
        used = named(effects, "runs") | named(effects, "reads") | named(effects, "option")
        for address, declared in self._book.addresses.items():
            if address in used and declared.book == self._book.id:
                yield declared
