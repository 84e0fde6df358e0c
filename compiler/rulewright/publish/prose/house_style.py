"""Whether a book's English capitalises its terms in mid-sentence, so that a sheet can follow."""

import re
from collections import Counter
from dataclasses import replace

from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.publish.blocks import Line, TextRun, plain

_MID_SENTENCE = re.compile(r"(?<=[a-z0-9,] )[A-Za-z]+")
_SENTENCE_CASE = re.compile(r"([A-Z][a-z]+)[^A-Z]*")


class HouseStyle:
    def __init__(self, book: Book) -> None:
        self._used: Counter[str] = Counter()
        terms: set[str] = set()
        for declared in book.addresses.values():
            if declared.text and declared.text.language.partition("-")[0] == "en":
                prose = "0".join(part for part in declared.text.parts if isinstance(part, str))
                self._used.update(_MID_SENTENCE.findall(prose))
            if isinstance(declared, d.Field | d.Kind) and declared.label:
                terms.update(part for part in declared.label.parts if isinstance(part, str))
        self._lowers = sum(self._used[term.lower()] - self._used[term] for term in terms) > 0

    def within_sentence(self, label: Line) -> Line:
        return self.lowered(label) if self._lowers else label

    def lowered(self, label: Line) -> Line:
        """An abbreviation, a title and a word that the author capitalises all stay as they are."""
        found = _SENTENCE_CASE.fullmatch(plain(label))
        if not found or self._used[found[1]] > self._used[found[1].lower()]:
            return label
        return tuple(
            replace(run, text=run.text.lower()) if isinstance(run, TextRun) else run
            for run in label
        )
