"""What is wrong, where, and the way out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rulewright.catalogue import entry, pattern
from rulewright.messages.phrases import Phrase
from rulewright.messages.places import Place


class Label(NamedTuple):
    """Words beside a stretch of source."""

    place: Place
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Diagnostic:
    title: Phrase
    place: Place | None
    labels: tuple[Label, ...] = ()
    hints: tuple[Phrase, ...] = ()
    fix: str | None = None
    """Text that an editor can offer to put in place of `place`."""
    is_lenient: bool = False
    """Only a warning, though its code is an error's: a fault that only some games run into."""

    @property
    def code(self) -> str:
        return self.title.code

    @property
    def severity(self) -> Literal["error", "warning"]:
        is_warning = self.is_lenient or entry(self.code).get("severity") == "warning"
        return "warning" if is_warning else "error"

    def message(self, language: str = "en") -> str:
        """All of it on one line, for forms that have no room to quote the source."""
        labels = (phrase.render(language) + self._pointer(at) for at, phrase in self.labels)
        hints = (hint.render(language) for hint in self.hints)
        separator = pattern("language.semicolon", language)
        return separator.join((self.title.render(language), *labels, *hints))

    def _pointer(self, at: Place) -> str:
        """Words such as "first here" mean nothing without their line."""
        if self.place and (at.source, at.line) == (self.place.source, self.place.line):
            return ""
        return f" ({at.source.path.name}:{at.line})"

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.severity}[{self.code}]: {self.message()}"


class Fault(Exception):
    """The rulebook or another input is at fault. Any other exception is a bug of ours."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def fault(title: Phrase, place: Place | None, *hints: Phrase) -> Fault:
    return Fault(Diagnostic(title, place, hints=hints))


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    def position(found: Diagnostic) -> tuple[tuple[str, ...], int]:
        return (found.place.source.path.parts, found.place.start) if found.place else ((), 0)

    return sorted(diagnostics, key=position)
