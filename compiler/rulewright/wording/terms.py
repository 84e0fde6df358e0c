"""A hack's change of terms, carried into the texts that it inherits.

After `replace character.stress with character.sin`, an inherited "take stress" reads "take sin".
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.runtime.words import agree, inflected
from rulewright.wording.texts import Swap, written


def with_new_terms(book: Book, translate: Swap) -> Swap:
    """What translates a text of the book, and then gives it the terms of each hack in turn."""
    swap = translate
    for depth, hack in enumerate(book.headers):
        if terms := dict(_terms(book, hack.id, swap)):
            bases = {header.id for header in book.headers[:depth]}
            swap = partial(_inherited, book, bases, terms, swap)
    return swap


def _inherited(
    book: Book, bases: set[str], terms: dict[str, str], swap: Swap, old: e.Text
) -> e.Text:
    """What is replaced keeps its own words, so that it can be named as what was replaced."""
    text = swap(old)
    if text.book not in bases or text.key.rpartition(".")[0] in book.replaced:
        return text
    parts = tuple(_changed(part, terms) if isinstance(part, str) else part for part in text.parts)
    return text if parts == text.parts else replace(text, parts=parts)


def _terms(book: Book, hack: str, swap: Swap) -> Iterator[tuple[str, str]]:
    """Only like for like is a change of terms: a chapter that replaces a field is not."""
    for replacement in book.replacements:
        old, new = book.addresses[replacement.old], book.addresses[replacement.new]
        is_alike = type(old) is type(new) and not isinstance(old, d.Prose | d.Ruling)
        if replacement.book == hack and is_alike and old.label and new.label:
            was, now = swap(old.label), swap(new.label)
            before, after = written(was), written(now)
            if before and was.language == now.language and "{" not in before + after:
                yield before, after
                if before.isascii() and before[1:].islower():
                    yield before.lower(), after.lower()
                    yield inflected(before.lower(), "s"), inflected(after.lower(), "s")


def _changed(words: str, terms: dict[str, str]) -> str:
    """The longest term wins, a term is never part of a Latin word, and a particle follows suit."""
    either = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    first, *rest = re.split(f"(?<![A-Za-z가-힣])({either})(?![A-Za-z])", words)
    pairs = zip(rest[::2], rest[1::2], strict=True)
    return first + "".join(terms[term] + agree(terms[term], after) for term, after in pairs)
