"""What a report calls the things that changed: ids in English, and otherwise their labels."""

import re
from collections.abc import Sequence
from contextlib import suppress

from rulewright import wording
from rulewright.codegen.unit import Unit
from rulewright.messages import Fault, Phrase, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.model.types import ItemValue, Value
from rulewright.review.findings import spelled
from rulewright.runtime import show

_FIELD = re.compile(r"(?P<kind>[^\s(.]+)(?P<number> \d+)?\.(?P<field>[^\s()]+)")


class Labels:
    def __init__(self, books: Sequence[Book], language: str) -> None:
        """Of versions that both have a label, the later counts."""
        self.language = language
        self._named: dict[str, tuple[d.Named, Unit]] = {}
        for book in books if language != "en" else ():
            with suppress(Fault):  # without a sound translation, the book's own words will do
                book = wording.translated(book, book.language)
                book = wording.translated(book, language)
            unit = Unit(book)
            named: dict[str, d.Named] = dict(book.addresses)
            for kind in book.every(d.Kind):
                named |= {f"{kind.name}.{field.name}": field for field in book.fields_of(kind.name)}
            for rule in book.every(d.Mechanic):
                inputs = (*rule.parameters, *rule.variables)
                named |= {f"{rule.name}.{given.name}": given for given in inputs}
            self._named |= {address: (part, unit) for address, part in named.items() if part.label}

    def of(self, address: str) -> str:
        """Empty if it has none."""
        part, unit = self._named.get(address, (None, None))
        return unit.words(part.label) if part and unit else ""

    def of_text(self, key: str) -> str:
        """Of the nearest thing with a label that a text, `book/rule.as.1`, belongs to."""
        address = re.sub(r"^\w+/", "", key)
        while address and not self.of(address):
            address = address.rpartition(".")[0]
        return self.of(address)

    def reason(self, reason: Phrase, address: str) -> Phrase:
        """A break may name the thing at this address, a part of it, or another address."""
        blanks = dict(reason.blanks)
        if isinstance(name := blanks.get("name"), str):
            whole = address if name == address.rpartition(".")[2] else name if "." in name else ""
            blanks["name"] = self.of(f"{address}.{name}") or self.of(whole) or name
        return say(reason.key, **blanks)

    def value(self, value: Value) -> str:
        if isinstance(value, ItemValue):
            return self.of(f"{value.list}.{value.id}") or value.id
        if isinstance(value, tuple):
            return f"[{', '.join(map(self.value, value))}]"
        return spelled(value) if self.language == "en" else show(value, self.language)

    def figure(self, name: str) -> str:
        """For `Shift.of`, such as `size(hero 1.hand)`."""

        def labelled(found: re.Match[str]) -> str:
            kind, number, field = found.groups("")
            return f"{self.of(kind) or kind}{number}.{self.of(f'{kind}.{field}') or field}"

        return _FIELD.sub(labelled, name)
