"""Bringing a translation file up to date by small edits, so that all else stays as typed."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from rulewright.messages import Fault, Place, fault, say
from rulewright.model.book import Book
from rulewright.syntax.sources import source_of
from rulewright.wording.layout import OPENING, entry_lines, field_lines, spelled_key
from rulewright.wording.names import labelled, name_labels
from rulewright.wording.texts import texts_of, written
from rulewright.wording.translation_file import Entry, TranslationFile, file_of, key_in, path_of
from rulewright.wording.translations import survey

_Edit = tuple[int, int, str]


class Update(NamedTuple):
    path: Path
    text: str
    changed: bool
    finished: int
    missing: int
    stale: list[str]
    unused: list[str]
    """Finished work for texts that the book no longer has. It stays in the file."""


def updated(book: Book, language: str) -> Update:
    """The file with an entry for each text that no book earlier in the chain has translated."""
    header, texts = book.header, texts_of(labelled(book, name_labels(book)))
    file = file_of(header, language)
    held = file.entries if file else {}
    waiting = {(text.book, text.key) for text in survey(book.headers[:-1], texts, language).waiting}
    sources = {
        key: written(text)
        for text in texts
        if (key := key_in(header, text)) and ((text.book, text.key) in waiting or key in held)
    }
    matched = file.matched(sources) if file else {}
    claimed = {entry.key for entry in matched.values()}
    spare = [entry for entry in held.values() if entry.key not in claimed]
    if file:
        text = _Editor(file).update(sources, matched, spare)
    else:
        entries = (entry_lines(key, source) for key, source in sources.items())
        text = OPENING.format(book=spelled_key(header.id)) + "".join(entries)
    worked = {key: entry for key, entry in matched.items() if entry.text}
    stale = [key for key, entry in worked.items() if entry.made_from != sources[key]]
    counts = len(worked) - len(stale), len(sources) - len(worked)
    changed = not file or text != file.source.text
    path = path_of(header, language)
    if file and b"\r\n" in path.read_bytes():
        text = text.replace("\n", "\r\n")
    return Update(path, text, changed, *counts, stale, [entry.key for entry in spare if entry.text])


class _Editor:
    def __init__(self, file: TranslationFile) -> None:
        self.file = file
        self.heading = file.document.key_place("texts")
        self.source = file.source
        self.expected: dict[str, tuple[str, str]] = {}
        """The source and the translation that each key must have afterwards."""

    def update(
        self, sources: Mapping[str, str], matched: Mapping[str, Entry], spare: list[Entry]
    ) -> str:
        first = next(iter(self.file.entries), None)
        indent = " " * (self._key_place(first).column - 1 if first else 2)
        edits: list[_Edit] = []
        end = self._line_end(self.heading.start)
        for key, source in sources.items():
            entry = matched.get(key)
            self.expected[key] = source, entry.text if entry else ""
            if entry:
                edits += [*self._renamed(entry, key), *self._refreshed(entry, source)]
                end = max(self._cut(entry, name)[1] for name in self._fields(entry))
            else:
                edits.append((end, end, entry_lines(key, source, indent)))
        for entry in spare:
            edits += self._set_aside(entry) if entry.text else self._removed(entry)
        return self._applied(edits)

    def _set_aside(self, entry: Entry) -> Iterator[_Edit]:
        key = entry.key
        while key in self.expected or (key != entry.key and key in self.file.entries):
            key += ".old"
        self.expected[key] = entry.source, entry.text
        return self._renamed(entry, key)

    def _renamed(self, entry: Entry, key: str) -> Iterator[_Edit]:
        if key != entry.key:
            place = self._key_place(entry.key)
            yield place.start, place.end, spelled_key(key)

    def _refreshed(self, entry: Entry, source: str) -> Iterator[_Edit]:
        if entry.was is not None and (entry.was == source or not entry.text):
            yield self._cut(entry, "was")
        if entry.source == source:
            return
        place = self._key_place(entry.key, "source")
        end = self._cut(entry, "source")[1]
        if entry.text and entry.was is None:
            yield place.start, place.end, "was"
        else:
            yield self._cut(entry, "source")
        yield end, end, field_lines("source", source, " " * (place.column - 1))

    def _removed(self, entry: Entry) -> Iterator[_Edit]:
        place = self._key_place(entry.key)
        yield self._keeping_comment(place, place.end)
        yield from (self._cut(entry, name) for name in self._fields(entry))

    def _cut(self, entry: Entry, name: str) -> _Edit:
        return self._keeping_comment(self._key_place(entry.key, name), self._value_end(entry, name))

    def _keeping_comment(self, key: Place, value_end: int) -> _Edit:
        start, end = key.start - key.column + 1, self._line_end(value_end)
        _, mark, comment = self.source.text[value_end:end].partition("#")
        return start, end, f"  #{comment}" if mark else ""

    def _fields(self, entry: Entry) -> list[str]:
        return list(self.file.document.data["texts"][entry.key])

    def _key_place(self, *keys: str) -> Place:
        return self.file.document.key_place("texts", *keys)

    def _value_end(self, entry: Entry, name: str) -> int:
        value = self.file.document.place("texts", entry.key, name)
        typed = value.text.rstrip()
        return value.start + len(typed) if typed else self._key_place(entry.key, name).end

    def _line_end(self, offset: int) -> int:
        return self.source.text.find("\n", offset) + 1 or len(self.source.text) + 1

    def _applied(self, edits: list[_Edit]) -> str:
        if not edits:
            return self.source.text
        text = self.source.text.removesuffix("\n") + "\n"
        pieces, done = [], 0
        for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
            pieces += [text[done:start], new]
            done = max(done, end)
        result = "".join(pieces) + text[done:]
        if _read_back(self.source.path, result) != self.expected:
            title = say("translation-layout.unusual")
            raise fault(title, self.heading, say("translation-layout.lines"))
        return result


def _read_back(path: Path, text: str) -> dict[str, tuple[str, str]] | None:
    try:
        file = TranslationFile(source_of(path, text))
    except Fault:
        return None
    return {key: (entry.source, entry.text) for key, entry in file.entries.items()}
