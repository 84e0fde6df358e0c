"""The account of one action: which rule did what, and who may read of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulewright.runtime.contents import Contents, Field
from rulewright.runtime.operations import Pool, without, without_dice
from rulewright.runtime.questions import Question
from rulewright.runtime.sayings import said
from rulewright.runtime.values import Item, Thing, show


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    """action, roll, answer, change, new, delete, exception, modifier, trigger, say, end or win."""
    rule: str
    """The id of the rule that did it."""
    text: str
    beats: tuple[str, ...] = ()
    """For an exception: the rule that it took the place of, then exceptions that applied too."""

    def __str__(self) -> str:
        return self.text


def field_label(contents: Contents, thing: Thing, id: str, index: Item | int | None = None) -> str:
    """As in "Ari's stress", or for a `the` only "heat"."""
    label = contents.kinds[thing._kind].stored[id].label
    label = label if index is None else f"{label} ({show(index, contents.language)})"
    if thing._single:
        return label
    return said(contents.language, "field", who=thing.label, field=label)


def move_label(contents: Contents, action: str, arguments: Sequence[object]) -> str:
    label, given = contents.label(action), [value for value in arguments if value is not ...]
    if not given:
        return label
    return said(contents.language, "action", rule=label, arguments=show(given, contents.language))


class Trace:
    def __init__(self, contents: Contents, seats: tuple[Thing, ...]) -> None:
        self._contents = contents
        self._seats = seats
        self.entries: list[Entry] = []
        # By position: who may read a secret entry, and what the others read in its place.
        self._secrets: dict[int, tuple[Sequence[Thing | None], str | None]] = {}
        self.screens: list[Sequence[Thing | None]] = []
        """Who may see dice while a private roll is being made, innermost last."""
        self.arguments: tuple[object, ...] = ()
        self._values: dict[int, Any] = {}  # by position: the dice of a roll, or an answer

    def seen_by(self, viewer: Thing | None) -> list[Entry]:
        """What a player may read, or with None an onlooker."""
        seen = []
        for position, entry in enumerate(self.entries):
            readers, cover = self._secrets.get(position, ((viewer,), None))
            if viewer in readers:
                seen.append(entry)
            elif cover:
                seen.append(replace(entry, text=cover))
        return seen

    def values_seen(self, viewer: Thing, kind: str) -> list[Any]:
        """The dice of each `roll`, or each `answer`, that a player may read of."""
        return [
            value
            for position, value in self._values.items()
            if self.entries[position].kind == kind
            and viewer in self._secrets.get(position, ((viewer,),))[0]
        ]

    def note(self, kind: str, rule: str, saying: str, /, **blanks: object) -> None:
        self.entries.append(Entry(kind, rule, self._said(saying, **blanks)))

    def _said(self, saying: str, /, **blanks: object) -> str:
        language = self._contents.language
        return said(language, saying, **{key: show(blanks[key], language) for key in blanks})

    def say(self, rule: str, text: str) -> None:
        self.entries.append(Entry("say", rule, text))

    def acted(self, action: str, arguments: Sequence[object]) -> None:
        """The first entry, said again whenever an argument is understood better."""
        self.arguments = tuple(arguments)
        self.entries[:1] = [Entry("action", action, move_label(self._contents, action, arguments))]

    def rolled(self, rule: str, pool: Pool) -> None:
        if self.screens:
            self._secrets[len(self.entries)] = self.screens[-1], self._said("private roll")
        self._values[len(self.entries)] = pool
        self.note("roll", rule, "roll", dice=pool)

    def checked(self, rule: str, text: str) -> None:
        """What dice were held against. It is for those who have seen every roll and answer."""
        entry = Entry("check", rule, text)
        rolls = [at for at in self._values if self.entries[at].kind == "roll"]
        if rolls and entry not in self.entries[rolls[-1] :]:
            private = [self._secrets[at][0] for at in self._values if at in self._secrets]
            if private:
                readers = [seat for seat in self._seats if all(seat in some for some in private)]
                self._secrets[len(self.entries)] = readers, None
            self.entries.append(entry)

    def hide(self, *readers: Thing) -> None:
        """Show dice to these alone, until the caller pops `screens`."""
        self.screens.append(readers)

    def hide_like(self, thing: Thing, id: str) -> None:
        """The same, for dice that go straight into a secret field."""
        field = self._contents.kinds[thing._kind].stored[id]
        self.hide(*[seat for seat in self._seats if field.is_seen(thing, seat)])

    def triggered(self, rule: str) -> None:
        self.note("trigger", rule, "trigger", rule=self._contents.label(rule))

    def answered(self, question: Question, answer: object) -> None:
        who = question.who or self._said("gm")
        blanks = {"who": who, "question": question.text, "answer": question.label(answer)}
        if question.who in self._seats:
            self._secrets[len(self.entries)] = (question.who,), None
        self._values[len(self.entries)] = answer
        self.note("answer", question.rule, "answer", **blanks)

    def modified(self, rule: str, amount: Any) -> None:
        signed = f"+{amount}" if amount >= 0 else str(amount)
        text = self._said("modifier", rule=self._contents.label(rule), amount=signed)
        self.entries.append(Entry("modifier", rule, text))

    def prevailed(self, rule: str, event: str, rivals: Mapping[str, bool]) -> None:
        """An exception applied. `rivals` are those that it beats, and whether they applied too."""
        verb, _, address = event.partition(" ")
        plain = self._contents.label(event)
        if address:
            kind, _, id = address.partition(".")
            plain = self._said(verb, field=self._contents.kinds[kind].stored[id].label)
        beaten = [name for name, applies in rivals.items() if applies]
        labels = [plain, *map(self._contents.label, beaten)]
        text = self._said("exception", rule=self._contents.label(rule), beaten=labels)
        entry = Entry("exception", rule, text, (event, *beaten))
        if entry not in self.entries[-1:]:  # one rule may be read many times in a row
            self.entries.append(entry)

    def changed(
        self, rule: str, thing: Thing, id: str, old: Any, new: Any, index: Item | int | None = None
    ) -> None:
        field = self._contents.kinds[thing._kind].stored[id]
        if field.quiet:
            return
        what = field_label(self._contents, thing, id, index)
        several = isinstance(old, tuple)
        if several and field.seen and len(old) == len(new) > 1:
            text = self._said("shuffled", what=what)  # even if by luck the order is the same
        elif several and (changes := _difference(field, old, new, self._contents.language)):
            text = self._said("contents", what=what, changes=changes)
        elif old != new:
            text = self._said("change", what=what, old=old, new=new)
        else:
            return
        if field.seen:
            readers = [seat for seat in self._seats if field.seen(thing, seat)]
            cover = None
            if several and len(old) != len(new):
                cover = self._said("change", what=what, old=len(old), new=len(new))
            self._secrets[len(self.entries)] = readers, cover
        self.entries.append(Entry("change", rule, text))


def _difference(field: Field, old: tuple[Any, ...], new: tuple[Any, ...], language: str) -> str:
    less = without_dice if field.shape == "pool" else without
    changes = {"−": less(old, new), "+": less(new, old)}
    return " ".join(f"{sign} {show(some, language)}" for sign, some in changes.items() if some)
