"""What one entry calls the things, items and numbers that its rule has names for."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import named
from rulewright.publish.blocks import Line, TextRun, plain
from rulewright.publish.prose.plan import GM, Plan, phrase
from rulewright.publish.prose.text_renderer import TextRenderer

IT = "(it)"
"""The local that a relative clause is about."""


class Referents:
    def __init__(self, voice: TextRenderer, declared: d.Declared) -> None:
        self.voice, self._declared = voice, declared
        self.you: str | None = None
        """The local that stands for the reader."""
        self.company = False
        """Whether it speaks of another player too, so that "your" has to be said."""
        self.answers: set[str] = set()
        """The locals that are called "the chosen" thing."""
        self.from_zero: set[str] = set()
        """The numbers whose range starts at 0."""
        self.mentioned: set[str] = set()
        self.topic: str | None = None
        """The local that the sentence has last named, which a pronoun would stand for."""
        self.theme: str | None = None
        """The local that a pronoun stands for even at the start of a step."""
        self.quantified: dict[str, Line] = {}
        """What a loop's local is called the first time, where the loop has no head of its own."""
        self.serial = count()
        """For the names of locals that the planner makes up."""
        self._another_received = False
        self._nouns: dict[str, Line] = {}
        self._types: dict[str, t.Type] = {}
        self._held: dict[e.Expression, Line] = {}
        """The things that have been named by way of a field of the reader's."""
        self._letters: dict[str, str] = {}
        """The name in the source that each letter has stood for, anywhere in the entry."""

    def introduce(self, parameter: d.Parameter) -> Line:
        """By its label, or else by its kind or its list. A number goes by a letter."""
        voice, name, type = self.voice, parameter.name, parameter.domain.type
        title = voice.title(parameter)
        if isinstance(type, t.NumberType):
            match parameter.domain.span:
                case e.Span(e.Constant(0)):
                    self.from_zero.add(name)
            own = [name.upper()] if re.fullmatch(r"[A-Za-z]\d*", name) else []
            letters = (voice.words(letter, "variable") for letter in (*own, *"NMK"))
            return self.name(name, type, *letters)
        if type == t.TEXT:
            return self.name(name, type, voice.say("noun.that", a=voice.style.lowered(title)))
        labelled = voice.say("noun.labelled", a=voice.style.within_sentence(title))
        is_sort = plain(title).casefold() == plain(voice.sort(type)).casefold()
        if (parameter.label or not name.isascii() or not voice.sort(type)) and not is_sort:
            return self.name(name, type, labelled)
        return self.name(name, type, self.that(type), labelled)

    def that(self, type: t.Type) -> Line:
        if isinstance(type, t.PoolType):
            return self.voice.say("noun.dice")
        sort = self.voice.sort(type)
        return sort and self.voice.say(f"noun.{'those' if is_several(type) else 'that'}", a=sort)

    def name(self, name: str, type: t.Type, *nouns: Line) -> Line:
        """The first of these nouns that is free, or else a letter."""
        if name not in self._nouns:
            self.company |= self.voice.is_being(type)
            written = name if name.startswith("taken ") else name.partition(" ")[0]
            taken = self._taken()
            taken |= {letter for letter, meant in self._letters.items() if meant != written}
            letters = chain("XYZ", (f"X{number}" for number in count(2)))
            options = chain(nouns, (self.voice.words(letter, "variable") for letter in letters))
            self._nouns[name] = next(noun for noun in options if noun and plain(noun) not in taken)
            if is_letter(self._nouns[name]):
                self._letters[plain(self._nouns[name])] = written
            self._types[name] = type
        return self._nouns[name]

    def _taken(self) -> set[str]:
        return {plain(noun) for noun in (*self._nouns.values(), *self._held.values())}

    def recalled(self, value: e.Expression) -> Line:
        """ "That roll", for "your current roll" once it has been named, if it stays the same."""
        if not (isinstance(value, e.FieldRef) and self.is_you(value.thing)) or value.index:
            return ()
        type, noun = _held(value.type), self.that(value.type)
        if value in self._held or not isinstance(type, t.ThingType) or self.voice.is_being(type):
            return self._held.get(value, ())
        changed = named(self.voice.effects.within(self._declared), "writes")
        if plain(noun) not in self._taken() and value.address not in changed:
            self._held[value] = noun
        return ()

    @contextmanager
    def block(self) -> Iterator[None]:
        """The nouns that are given within it are free again afterwards."""
        before = dict(self._nouns), dict(self._types)
        yield
        self._nouns, self._types = before

    def noun(self, local: e.Local | e.Variable) -> Line:
        """One that an author's own words have introduced goes by its sort, or by its name."""
        if local.name == self.you:
            return self.voice.you
        self.mentioned.add(local.name)
        if self.voice.sort(local.type):
            self.topic = local.name
        if local.name == IT:
            return self.voice.say("noun.it")
        if local.name in self.quantified:
            return self.quantified.pop(local.name)
        if local.name in self._nouns:
            return self._nouns[local.name]
        if isinstance(local, e.Variable):
            return self.voice.words(local.name, "variable")
        written = d.Named(local.name.partition(" ")[0], place=local.place)
        return self.name(local.name, local.type, self.that(local.type), self.voice.title(written))

    def called(self, local: e.Local) -> Line:
        """Its noun, if it has one yet. This is no mention of it."""
        return self._nouns.get(local.name, ())

    def knows(self, name: str) -> bool:
        return name in self._nouns

    def is_about_another(self) -> bool:
        """Whether the sentence has just named someone whom "one's own" would be taken to mean."""
        return self.voice.is_being(self._types.get(self.topic or "", t.NOTHING))

    def is_you(self, expression: object) -> bool:
        return isinstance(expression, e.Local) and expression.name == self.you

    def is_yours(self, value: e.Expression) -> bool:
        """Whether it is the reader, or a thing that is chosen from among the reader's own."""
        for parameter in getattr(self._declared, "parameters", ()):
            match value, parameter.domain.among:
                case e.Local(parameter.name, type=t.ThingType()), e.FieldRef(holder):
                    if self.is_you(holder) and not self.voice.is_being(value.type):
                        return True
        return self.is_you(value)

    def is_obvious(self, expression: e.Expression) -> bool:
        """Whether it is the only thing or item of its sort that the rule has in hand."""
        type = _held(expression.type)
        has_sort = isinstance(type, t.ThingType | t.ItemType | t.TextType)
        if not (has_sort and isinstance(expression, e.Local)):
            return False
        in_hand = [name for name, other in self._types.items() if _held(other) == type]
        in_hand += ["" for other in self._held if _held(other.type) == type]
        return in_hand == [expression.name] and not self.voice.is_person(t.kind_held(type))

    def subject(self, who: e.Expression) -> Plan:
        """Some languages leave the reader out of a clause."""
        alone = self.is_you(who) and not self.company
        return phrase("noun.subject", you=self.voice.you) if alone else who

    def actor(self, who: e.Expression | None) -> Plan:
        """Nothing for the reader, to whom a step is a command. None is the GM."""
        return () if self.is_you(who) else who or GM

    def receiver(self, who: e.Expression) -> Plan:
        """Who gains or loses. After another has, some languages must say that it is the reader."""
        follows_another, self._another_received = self._another_received, not self.is_you(who)
        is_in_doubt = follows_another and self.is_you(who)
        return phrase("noun.you_instead", you=self.voice.you) if is_in_doubt else self.actor(who)

    def holder(self, collection: e.Expression | None) -> e.Expression | None:
        """Whose it is, if it is named after what it holds, as "your Buildings" is."""
        if isinstance(collection, e.FieldRef) and not collection.index:
            voice, name = self.voice, collection.address
            is_namesake = voice.is_same_word(voice.name(name), voice.sort(collection.type))
            if is_namesake and voice.is_being(collection.thing.type):
                return collection.thing
        return None

    def owner(self, field: e.FieldRef) -> e.Expression | None:
        """The only such field in the game is nobody's, or its index's, as terrain is a space's."""
        voice, index = self.voice, field.index
        if not (voice.book.find(d.Kind, field.kind).single and voice.is_distinct(field.address)):
            return field.thing
        return index[0] if len(index) == 1 and voice.sort(index[0].type) else None


def is_it(expression: object) -> bool:
    return isinstance(expression, e.Local) and expression.name == IT


def is_letter(noun: Line) -> bool:
    return any(isinstance(run, TextRun) and run.style == "variable" for run in noun[:1])


def ends_in(name: Line, noun: Line) -> bool:
    """Whether the noun is the head of the name, as "Bond" is of "open Bonds"."""
    return bool(noun and re.search(rf"(?i)(?<![a-z]){re.escape(plain(noun))}s?$", plain(name)))


def is_several(type: t.Type) -> bool:
    return isinstance(type, t.ManyType | t.PoolType)


def _held(type: t.Type) -> t.Type:
    return type.of if isinstance(type, t.MaybeType) else type
