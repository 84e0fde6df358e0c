"""The GM's commands: rolling any dice or table, setting any field, and making a thing.

Each is compiled as a rule would be, so ranges hold, triggers run, and the trace tells of it.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, assert_never

from rulewright import runtime as rt
from rulewright.codegen import Engine
from rulewright.messages import fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Query
from rulewright.model.effects import ROLLS, Effects, named
from rulewright.play.terminal.listing import Listing, Option
from rulewright.play.terminal.prompts import Prompts, leading, options_for
from rulewright.play.terminal.screen import Screen
from rulewright.play.testing.bench import Bench
from rulewright.runtime.contents import Bounds
from rulewright.runtime.questions import Illegal
from rulewright.runtime.trace import field_label
from rulewright.syntax.spelling import canonical, is_name, number_in, plain

Checker = Callable[[str, Mapping[str, t.Type]], Query]
"""Checks an expression against the book, given the types of the names in it."""


class Act(NamedTuple):
    told: str
    """Its line in the trace."""
    do: Callable[[rt.Play[Any]], object]


@dataclass
class GmCommand:
    """Whatever was not typed with the command is asked for."""

    _engine: Engine
    _screen: Screen
    _play: rt.Play[Any]
    _viewer: rt.Thing | None
    _typed: str

    def __post_init__(self) -> None:
        self._book, self._place = self._engine.book, self._engine.book.header.place
        self._words = re.sub(r"(?<=\S)\.(?=\S)|[=(),]", " ", plain(self._typed)).split()

    def act(self, command: str, check: Checker) -> Act:
        if command == "roll":
            return self._roll(check)
        return self._set() if command == "set" else self._new()

    def _roll(self, check: Checker) -> Act:
        book, effects = self._book, Effects(self._book)
        rolls: list[d.Mechanic] = [*book.every(d.Table)]
        rolls += (rule for rule in book.every(d.Rule) if ROLLS in effects.of_call(rule.name))
        rolls = [roll for roll in rolls if roll.name not in book.replaced]
        options = [Option(self._play.contents.label(roll.name), (roll.name,)) for roll in rolls]
        # A bare number is a die's count or a sum here, and no place in a list.
        is_named = not re.search(r"^\d|[(+*/<>-]", plain(self._typed))
        is_named = is_named and bool(self._leading(options)[0] or not self._typed)
        if rolls and (is_named or any(option.is_named(self._typed) for option in options)):
            roll = rolls[at := self._pick(options, "which_roll")]
            given = {
                slot.name: (slot.type, self._value(slot.domain, slot.name, slot.label))
                for slot in roll.parameters
                if not slot.default
            }
            text = roll.name + f"({', '.join(f'{name} = {name}' for name in given)})" * bool(given)
            self._finish()
            values = [value for _, value in given.values()]
            what = options[at].label + (f" ({self._screen.show(values)})" if given else "")
        else:
            text = what = self._typed or self._screen.read(bool)
            given = self._things_in(text)
        query = check(text, {name: type for name, (type, _) in given.items()})
        for address in named(effects.within(query.value), "reads") if self._play.seats else ():
            if getattr(book.addresses.get(address), "secret", False):
                raise fault(say("gm-hand.secret", name=address), None)
        function, arguments = self._engine.function(query), [value for _, value in given.values()]
        told = self._screen.phrase("gm_rolls", what=what)
        return Act(told, lambda play: function(play, *arguments))

    def _things_in(self, text: str) -> dict[str, tuple[t.Type, Any]]:
        """A thing can go by its name, if that is a name and the book has no use for it."""
        typed = set(re.findall(r"\w+", canonical(text))) - self._book.names.keys()
        things = (thing for thing in self._things() if thing.name in typed and is_name(thing.name))
        return {thing.name: (t.ThingType(thing._kind), thing) for thing in things}

    def _set(self) -> Act:
        contents, things = self._play.contents, self._things()
        options = [Option(one.label, (one._kind,) * one._single, one._label) for one in things]
        singles = [one for one in things if one._single and self._leading(self._fields(one)[1])[0]]
        is_implied = singles and not self._leading(options)[0]  # as in `set heat 3`
        thing = singles[0] if is_implied else things[self._pick(options, "which_thing")]
        fields, options = self._fields(thing)
        field = fields[self._pick(options, "which_field")]
        [declared] = (own for own in self._book.fields_of(thing._kind) if own.name == field.id)
        slots = declared.parameters
        keys = [self._value(slot.domain, f"{field.id}.{slot.name}", slot.label) for slot in slots]
        span = field.bounds(thing, *keys) if field.bounds else (None, None)
        value = self._value(declared.domain, field.id, declared.label, span)
        self._finish()
        types = [t.ThingType(thing._kind), *(slot.type for slot in declared.parameters)]
        owner, *index, new = names = self._locals([*types, declared.domain.type])
        place = self._place
        target = e.FieldRef(owner, declared.kind, field.id, (*index,), type=new.type, place=place)
        what = field_label(contents, thing, field.id, *keys)
        told = self._screen.phrase("gm_sets", what=what)
        return self._act(told, s.Assign(target, new, place=place), names, [thing, *keys, value])

    def _fields(self, thing: rt.Thing) -> tuple[list[rt.Field], list[Option]]:
        play = self._play
        stored = play.contents.kinds[thing._kind].stored.values()
        seen = (field for field in stored if not play.seats or field.is_seen(thing, self._viewer))
        fields = [field for field in seen if not field.replaced]
        return fields, [Option(self._label(field), (field.id,)) for field in fields]

    def _label(self, field: rt.Field) -> str:
        return self._screen.phrase("name") if field.label == "name" else field.label

    def _new(self) -> Act:
        seated, kinds = self._book.seats and self._book.seats.kind, self._play.contents.kinds
        ids = [id for id, kind in kinds.items() if not kind.things._single and id != seated]
        id = ids[self._pick([Option(kinds[id].things._label, (id,)) for id in ids], "which_kind")]
        name, *rest = self._book.fields_of(id)
        needed = [name, *(field for field in rest if not field.value)]
        values = [self._value(field.domain, field.name, field.label) for field in needed]
        names = self._locals([field.domain.type for field in needed])
        pairs = zip(needed, names, strict=True)
        given = (e.Binding(field.name, name, place=self._place) for field, name in pairs)
        made = e.New(id, (*given,), type=t.ThingType(id), place=self._place)
        told = self._screen.phrase("gm_makes", kind=kinds[id].things._label, name=values[0])
        return self._act(told, s.Perform(made, place=self._place), names, values)

    def _locals(self, types: Sequence[t.Type]) -> list[e.Local]:
        return [e.Local(f"given{at}", type=of, place=self._place) for at, of in enumerate(types)]

    def _act(self, told: str, step: s.Statement, names: list[e.Local], values: list[Any]) -> Act:
        at = self._place
        slots = (d.Parameter(name.name, e.Domain(name.type, place=at), place=at) for name in names)
        run = self._engine.test(d.Test(told, self._book.id, None, (), (step,), place=at), *slots)
        return Act(told, lambda play: run(play, Bench(), *values))

    def _things(self) -> list[rt.Thing]:
        return [*self._play.contents.things(self._play.state)]

    # Reading what was typed, and asking for the rest.

    def _leading(self, options: Sequence[Option]) -> tuple[list[int], int]:
        return leading(self._words, Listing(self._screen, options).named)

    def _pick(self, options: Sequence[Option], asking: str, **blanks: object) -> int:
        found, count = self._leading(options)
        if not options:
            raise fault(say("gm-hand.nothing"), None)
        if len(found) == 1:
            del self._words[:count]
            return found[0]
        self._finish(is_asking=True)
        self._screen.say(asking, "bold", **blanks)
        (listing := Listing(self._screen, options)).show()
        return listing.read()

    def _rest(self) -> str:
        """The words that are left, just as they were typed."""
        spelled = r"[\s.=(),]+".join(map(re.escape, self._words))
        found = re.search(rf"{spelled}[\s.=(),]*$", plain(self._typed))
        return self._typed[found.start() :] if found else " ".join(self._words)

    def _finish(self, is_asking: bool = False) -> None:
        rest, self._words = " ".join(self._words), []
        if rest and is_asking:
            self._screen.say("unknown", "yellow", typed=rest)
        elif rest:
            raise fault(say("gm-hand.left-over", typed=rest), None)

    def _value(
        self, domain: e.Domain, id: str, label: e.Text | None = None, span: Bounds = (None, None)
    ) -> Any:
        unlabelled = self._screen.phrase("name") if id == "name" else self._play.contents.label(id)
        question = self._question(domain.type, span)
        question.who, question.language = None, self._screen.language
        parts = label.parts if label else [unlabelled]
        question.text = "".join(part for part in parts if isinstance(part, str))
        if question.kind == "one" and not question.choices:
            raise fault(say("gm-hand.nothing"), None)
        if question.kind == "one" and self._words:
            options = options_for(question.choices, question.label)
            return question.choices[self._pick(options, "which_value", name=question.text)]
        while True:
            if not self._words or question.kind == "several":
                self._finish(is_asking=True)
                answer = Prompts(self._screen).answer(question)
            elif question.kind == "text":
                answer, self._words = self._rest().strip('"“”'), []
            else:
                answer = number_in(self._words.pop(0))
            try:
                return question.accept(answer)
            except Illegal:
                self._screen.say("takes", "yellow", name=question.text, legal=question.legal())

    def _question(self, type: t.Type, span: Bounds) -> rt.Question:
        match type:
            case t.NumberType():
                return rt.Number(*span)
            case t.TextType():
                return rt.Words()
            case t.ManyType():
                return rt.Several(self._every(type.of), 0, None, repeats=not type.unique)
            case t.PoolType():
                return rt.Several(self._every(type), 0, None, repeats=True)
        return rt.OneOf(self._every(type))

    def _every(self, type: t.Type) -> list[Any]:
        match type:
            case t.TruthType():
                return [True, False]
            case t.ItemType():
                return [*self._play.contents.lists[type.list]]
            case t.ThingType():
                return [*self._play.contents.kinds[type.kind].members(self._play.state)]
            case t.MaybeType():
                return [*self._every(type.of), None]
            case t.NumberType() | t.PoolType():
                return [*range(101)]
            case t.DiceType():
                return [f"d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100)]
            case t.TextType() | t.ManyType() | t.NothingType():
                return []
            case _:
                assert_never(type)
