"""What one entry calls the things, items and numbers that its rule has names for."""

from collections.abc import Iterator, Mapping
from itertools import count

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.publish.document import Line, Run, plain
from rulewright.publish.voice import Unsaid, Voice


class Nouns:
    def __init__(self, voice: Voice, variables: Mapping[str, d.Parameter]) -> None:
        self.voice = voice
        self.variables = variables
        self.you: str | None = None
        """The local that stands for the reader."""
        self.it: str | None = None
        """The local that a phrase such as "those that are…" is about."""
        self.company = False
        """Whether it speaks of another player's things too, so that "your" has to be said."""
        self._nouns: dict[str, Line] = {}
        self._letters = _letters()

    def introduce(self, parameter: d.Parameter) -> Line:
        if parameter.name in self._nouns:
            return self._nouns[parameter.name]
        type = parameter.domain.type
        self._meet(type)
        worded = parameter.label or not parameter.name.isascii()
        title = self.voice.title(parameter)
        if isinstance(type, t.NumberType):
            readable = worded or self.voice.language == "en"
            words = parameter.name if len(parameter.name) < 3 and not worded else plain(title)
            if readable or len(words) < 3:
                run = title[0] if isinstance(title[0], Run) else Run("", self.voice.language)
                noun = Run(words, run.language, "variable", place=run.place)
                return self._nouns.setdefault(parameter.name, (noun,))
        elif worded:
            return self._nouns.setdefault(parameter.name, self.voice.say("noun.labelled", a=title))
        return self.call(parameter.name, type)

    def call(self, name: str, type: t.Type, *preferred: Line) -> Line:
        """The first of these nouns that is free; else one from its type; else a letter."""
        say, options = self.voice.say, list(preferred)
        self._meet(type)
        if isinstance(type, t.PoolType):
            options.append(say("noun.dice"))
        elif sort := self.sort(type):
            options.append(say("noun.the", a=sort))
            options.append(say("noun.other", a=sort))
        taken = {plain(noun) for noun in self._nouns.values()}
        noun = next((each for each in options if each and plain(each) not in taken), None)
        if noun is None:
            letter = next(each for each in self._letters if each not in taken)
            noun = self.voice.words(letter, "variable")
        self._nouns[name] = noun
        return noun

    def _meet(self, type: t.Type) -> None:
        self.company |= t.kind_held(type) in self.voice.persons

    def forget(self, name: str) -> None:
        self._nouns.pop(name, None)

    def sort(self, type: t.Type) -> Line:
        """The label of a kind or a list, for one of its things or items."""
        match type:
            case t.MaybeType(of=inner):
                return self.sort(inner)
            case t.ThingType(kind=address) | t.ItemType(list=address) if self.voice.shows(address):
                return self.voice.name(address)
        return ()

    def local(self, local: e.Local | e.Variable) -> Line:
        if local.name == self.you:
            return self.voice.say("noun.you")
        if local.name == self.it:
            return self.voice.say("noun.it")
        if isinstance(local, e.Variable) and local.name in self.variables:
            return self.introduce(self.variables[local.name])
        if local.name not in self._nouns:
            raise Unsaid
        return self._nouns[local.name]

    def is_you(self, expression: e.Expression) -> bool:
        return isinstance(expression, e.Local) and expression.name == self.you

    def is_it(self, expression: e.Expression) -> bool:
        return isinstance(expression, e.Local) and expression.name == self.it


def is_letter(noun: Line) -> bool:
    return isinstance(noun[0], Run) and noun[0].style == "variable"


def _letters() -> Iterator[str]:
    yield from "XYZ"
    yield from (f"X{number}" for number in count(2))
