"""Whether each wording of a book is approved, stale or neither, and what follows from that."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from rulewright.messages import Diagnostic, Label, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.model.traversal import rewrite
from rulewright.wording.approval.fingerprints import (
    Fingerprint,
    Fingerprints,
    has_name,
    steps_of,
    words_digest,
)
from rulewright.wording.approval.record import Record, read_record, record_text
from rulewright.wording.approval.wordings import Wording, wordings_of
from rulewright.wording.skins import skinned

_POINTERS = 4  # to what has changed, in one warning
_REPLACEABLE = (d.Rule, d.Procedure, d.Exception_, d.Modifier, d.Trigger, d.Item)


class Entry(NamedTuple):
    """An approval, the book that it is listed under, and its key there."""

    book: str
    key: str
    fingerprint: Fingerprint


class Standing(NamedTuple):
    wording: Wording
    key: str
    """The wording's own, with `@skin` after it where the words are a skin's."""
    state: Literal["approved", "stale", "unapproved"]
    entry: Entry | None = None

    @property
    def is_skins(self) -> bool:
        return self.key != self.wording.key


class Approvals:
    """It is false where none are recorded. `book` is as its source has it."""

    def __init__(self, book: Book, skin: Path | None = None) -> None:
        self.book, self._skin = skinned(book, skin), skin and skin.resolve()
        self._fingerprint = cache(Fingerprints(self.book).of)
        records = {header.folder: header for header in book.headers}.values()
        self._entries = [
            Entry(owner, key, fingerprint)
            for header in records
            for owner, entries in read_record(header).items()
            for key, fingerprint in entries.items()
        ]

    def __bool__(self) -> bool:
        return bool(self._entries)

    @cached_property
    def standings(self) -> Sequence[Standing]:
        """An approval follows its words when their rule is renamed or they move within it."""
        by_words: dict[str, list[Entry]] = {}
        for entry in reversed(self._entries):
            by_words.setdefault(entry.fingerprint.words, []).append(entry)
        found = []
        for wording in wordings_of(self.book):
            key = self._key(wording)
            alike = by_words.get(words_digest(wording.text), ())
            held = [entry for entry in alike if self._holds(entry.fingerprint, wording)]
            own = min(held, key=lambda entry: entry.key != key, default=None)
            found.append(Standing(wording, key, "approved" if own else "unapproved", own))

        taken = {standing.entry for standing in found}
        keys = {standing.key for standing in found}
        free = {(entry.book, entry.key): entry for entry in self._entries if entry not in taken}
        ids = [header.id for header in self.book.headers]
        for at, (wording, key, state, _) in enumerate(found):
            if state == "approved":
                continue
            books = reversed(ids[ids.index(wording.book) :])
            alike = by_words.get(words_digest(wording.text), ()) if wording.text else ()
            lapsed = [free[book, key] for book in books if (book, key) in free]
            unused = (old for old in alike if old not in taken and old.key not in keys)
            lapsed += (old for old in unused if old.book in ids)
            if lapsed:
                found[at] = Standing(wording, key, "stale", lapsed[0])
        return found

    def _key(self, wording: Wording) -> str:
        if self._skin and wording.place.source.path.resolve() == self._skin:
            return f"{wording.key}@{self._skin.stem}"
        return wording.key

    def _holds(self, approved: Fingerprint, wording: Wording) -> bool:
        now = self._fingerprint(wording)
        return (
            approved.logic == now.logic
            and len(approved.uses) == len(now.uses)
            and all(
                was.name == use.name
                or (was.label == use.label and not has_name(self.book, wording, was.name))
                for was, use in zip(approved.uses, now.uses, strict=True)
            )
        )

    def approving(self, keys: Collection[str]) -> str:
        """The text of the book's record once these are approved too. What has lapsed is dropped."""
        record: Record = read_record(self.book.header)
        before = record.get(self.book.id, {})
        entries = record[self.book.id] = {key: before[key] for key in before if "@" in key}
        for wording, key, state, entry in self.standings:
            is_ours = entry is not None and entry.book == self.book.id
            if key in keys or (is_ours and state == "approved"):
                entries[key] = self._fingerprint(wording)
            elif entry and is_ours:
                entries[key] = entry.fingerprint
        if self._skin:  # the words under a skin were not looked at
            entries |= {key: before[key] for key in before if key not in entries}
        return record_text(record)

    def warning(self, standing: Standing) -> Diagnostic:
        wording, now = standing.wording, self._fingerprint(standing.wording)
        assert standing.entry
        was = standing.entry.fingerprint
        if was.words != now.words:
            title = say("stale-description.words", name=wording.address)
        elif wording.text:
            title = say("stale-description.logic", name=wording.address)
        else:
            title = say("stale-description.bookkeeping", name=wording.address)
        is_same = was.logic == now.logic and was.uses == now.uses
        pointers = () if is_same else self._changes(wording, was)
        hints = [say("stale-description.approve", name=wording.key)]
        if wording.book != self.book.id:
            hints.append(say("stale-description.inherited", book=self.book.id))
        return Diagnostic(title, wording.place, tuple(pointers)[:_POINTERS], tuple(hints))

    def _changes(self, wording: Wording, was: Fingerprint) -> Iterator[Label]:
        now = self._fingerprint(wording)
        edited = [step for line, step in steps_of(wording) if line not in was.lines]
        for step in edited:
            yield Label(step.place.first_line, say("stale-description.step"))
        before = {use.name: use.logic for use in was.uses}
        used = [
            (use.name, declared)
            for use in now.uses
            if (declared := self.book.addresses.get(use.name.partition(".columns.")[0]))
            and before.get(use.name, use.logic if edited else None) != use.logic
        ]
        for name, declared in used:
            phrase = "stale-description.changed" if name in before else "stale-description.added"
            yield Label(declared.place, say(phrase, name=name))
        if not (edited or used):
            is_shorter = len(was.lines) > len(now.lines)
            phrase = "stale-description.removed" if is_shorter else "stale-description.changed"
            place = self.book.addresses[wording.address].place
            yield Label(place, say(phrase, name=wording.address))


def marked(book: Book, states: Mapping[str, str], shows_stale: bool) -> Book:
    """The book as print reads it. Stale words may be false, so they are taken out, or marked."""
    stale_mark = say("approval.mark").render(book.language)

    def mark(part: e.Node) -> e.Node:
        if isinstance(part, e.Passage) and states.get(part.key) == "approved":
            return replace(part, approved=True)
        if not (isinstance(part, d.Declared) and part.text):
            return part
        state = states.get(part.text.key)
        # Rows, bounds and values are printed under any words. Only steps and formulas give way.
        gives_way = isinstance(part, _REPLACEABLE) or (isinstance(part, d.Field) and part.derived)
        if state == "approved" and gives_way:
            return replace(part, approved=True)
        if state != "stale":
            return part
        flagged = replace(part.text, parts=(stale_mark, *part.text.parts))
        return replace(part, text=flagged if shows_stale else None)

    return rewrite(book, mark)
