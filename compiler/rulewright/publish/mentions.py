"""Finding labels in running text, to put an icon or a link on them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Generic, TypeVar

from rulewright.publish.blocks import Inline, Line, TextRun

_Meaning = TypeVar("_Meaning")
_LONGEST = 120  # characters of a label that is looked for
_SPACED = r"A-Za-z_\u00c0-\u052f"  # letters of scripts that put spaces between words
# A Korean word may go on with particles, and an English one with a plural.
_PARTICLES = (
    "[이가은는을를의에와과도만로나란라뿐들씩께]|으로|에서|에게|부터|까지|마다|보다|처럼|만큼|대로|조차|마저"
    "|밖에|라도|라면|라고|[며고면다인일당]|입니다"
)
_START = re.compile(rf"(?!(?<=[{_SPACED}가-힣])[{_SPACED}가-힣]|(?<=\d)\d)\S")
_END = re.compile(
    rf"(?!(?<=\d)\d)(?:(?<![{_SPACED}])|s?(?![{_SPACED}]))"
    rf"(?:(?<![가-힣])|(?=(?:{_PARTICLES}){{0,3}}(?![가-힣])))"
)


class Mentions(Generic[_Meaning]):
    def __init__(self, labels: Mapping[str, _Meaning | None]) -> None:
        """A label that means None is given so that a shorter one is not found inside it."""
        self._meanings = {label.lower(): meaning for label, meaning in labels.items()}
        self._lengths: dict[str, list[int]] = {}
        """By first letter, longest first."""
        shapes = {(len(label), label.lower()[0]) for label in labels if 0 < len(label) <= _LONGEST}
        for length, first in sorted(shapes, reverse=True):
            self._lengths.setdefault(first, []).append(length)

    def found(self, text: str) -> Iterator[tuple[int, int, _Meaning]]:
        """Where each starts and ends, whatever its case."""
        done = 0
        for first in _START.finditer(text):
            start = first.start()
            for length in self._lengths.get(first[0].lower()[0], ()) if start >= done else ():
                label = text[start : start + length].lower()
                if label in self._meanings and (end := _END.match(text, start + length)):
                    done = end.end()
                    if (meaning := self._meanings[label]) is not None:
                        yield start, done, meaning
                    break

    def marked(self, line: Line, mark: Callable[[TextRun, _Meaning], TextRun]) -> Line:
        """With each mention as a run of its own, as `mark` leaves it."""

        def split(part: Inline) -> Iterator[Inline]:
            if not isinstance(part, TextRun) or part.style not in ("plain", "strong", "emphasis"):
                yield part
                return
            done = 0
            for start, end, meaning in self.found(part.text):
                bare = replace(part, text=part.text[start:end])
                if (mention := mark(bare, meaning)) is not bare:
                    if start > done:
                        yield replace(part, text=part.text[done:start])
                    yield mention
                    done = end
            if done < len(part.text):
                yield replace(part, text=part.text[done:]) if done else part

        return tuple(piece for part in line for piece in split(part))
