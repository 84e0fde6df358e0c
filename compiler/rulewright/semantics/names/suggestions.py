"""Did you mean: the name that an author most likely had in mind."""

import unicodedata
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher
from typing import TypeAlias

from rulewright import limits
from rulewright.messages import Phrase, say

Candidates: TypeAlias = Iterable[tuple[str, str]]
"""What the author may have been typing (a name or its label), and the name to offer for it."""

_LONGEST = 60
_LISTED = 12
_GATHERING = 2_000  # effort for finding the candidates, which may be few among many names


class Suggester:
    """Finds similar names, on one budget for the book, so that many mistakes stay cheap."""

    def __init__(self) -> None:
        self._effort = limits.GUESSING

    def closest(self, typed: str, candidates: Candidates) -> str | None:
        if self._effort <= 0:
            return None
        self._effort -= _GATHERING
        wanted = _letters(typed)
        letters = set(wanted)
        matcher = SequenceMatcher(b=wanted, autojunk=False)
        # Most Chinese names have two characters, so one wrong character is half of the name.
        best, score = None, 0.49 if any("\u3400" <= c <= "\u9fff" for c in wanted) else 0.62
        for spelling, name in candidates:
            if self._effort <= 0:
                break
            self._effort -= 1
            other = _letters(spelling)
            if name == typed or 2 * len(letters.intersection(other)) < len(letters):
                continue
            self._effort -= 10
            matcher.set_seq1(other)
            if matcher.real_quick_ratio() > score and (ratio := matcher.ratio()) > score:
                best, score = name, ratio
        return best


def did_you_mean(meant: str | None) -> list[Phrase]:
    return [say("unknown-name.did-you-mean", name=meant)] if meant else []


def choices(names: Collection[str]) -> list[Phrase]:
    """A hint that lists them, if they are few enough to read."""
    return [say("unknown-name.choices", names=tuple(names))] if 0 < len(names) <= _LISTED else []


def spelled(names: Iterable[str]) -> Candidates:
    return ((name, name) for name in names)


def _letters(name: str) -> str:
    """Hangul is taken apart, since a slip of the finger changes one letter of a syllable."""
    return unicodedata.normalize("NFD", name[:_LONGEST]).casefold().replace(" ", "_")
