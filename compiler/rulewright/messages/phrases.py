"""A sentence of the catalogue, held with its blanks until its language is known."""

from dataclasses import dataclass

from rulewright.catalogue import pattern
from rulewright.runtime.errors import RuleError
from rulewright.runtime.words import fill


@dataclass(frozen=True, slots=True)
class Phrase:
    """A sentence of the catalogue with its blanks filled, not yet in any language."""

    key: str
    blanks: tuple[tuple[str, object], ...]

    @property
    def code(self) -> str:
        return self.key.partition(".")[0]

    def render(self, language: str = "en") -> str:
        blanks = {blank: _rendered(value, language) for blank, value in self.blanks}
        return fill(pattern(self.key, language), **blanks)


def say(key: str, /, **blanks: object) -> Phrase:
    """The phrase `code.name`. A blank may be a phrase itself, or a tuple to be listed."""
    return Phrase(key, tuple(blanks.items()))


def _rendered(value: object, language: str) -> str:
    if isinstance(value, Phrase | RuleError):
        return value.render(language)
    if type(value) is tuple:
        comma = pattern("language.comma", language)
        return comma.join(_rendered(member, language) for member in value)
    return str(value)
