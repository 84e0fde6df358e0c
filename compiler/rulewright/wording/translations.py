"""A book in another language, and what its translations lack or have got wrong."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from rulewright import inputs
from rulewright.messages import Diagnostic, Fault, Label, Place, fault, say
from rulewright.model import expressions as e
from rulewright.model.book import Book, Header
from rulewright.wording.names import labelled, name_labels
from rulewright.wording.terms import with_new_terms
from rulewright.wording.texts import holes_in, holes_of, reworded, swapped, texts_of, written
from rulewright.wording.translation_file import LANGUAGE, Entry, file_of, key_in, languages_of

_MOST_NAMED = 5
_WORDY = re.compile(r"[A-Za-z]|[^\x00-\x7f]")


@dataclass
class Survey:
    """How each text of a book stands in one language."""

    finished: dict[tuple[str, str], Entry] = field(default_factory=dict)
    stale: dict[tuple[str, str], Entry] = field(default_factory=dict)
    waiting: list[e.Text] = field(default_factory=list)
    """Those that have no translation, or a stale one."""
    errors: list[Diagnostic] = field(default_factory=list)

    @property
    def outdated(self) -> list[e.Text]:
        """Those that wait with a stale one."""
        return [text for text in self.waiting if (text.book, text.key) in self.stale]


def survey(headers: Sequence[Header], texts: Sequence[e.Text], language: str) -> Survey:
    """A later book's entry for an inherited text takes the place of an earlier book's."""
    found = Survey()
    needing = [(text, written(text)) for text in texts if _needs_translating(text, language)]
    books: set[str] = set()
    for header in headers:
        books.add(header.id)
        if not (file := file_of(header, language)):
            continue
        keyed = {key_in(header, pair[0]): pair for pair in needing if pair[0].book in books}
        for key, entry in file.matched({key: pair[1] for key, pair in keyed.items()}).items():
            text, source = keyed[key]
            if not entry.text:
                continue
            if error := _altered_holes(entry, source):
                found.errors.append(error)
            else:
                shelf = found.finished if entry.made_from == source else found.stale
                shelf[text.book, text.key] = entry
    found.waiting = [text for text, _ in needing if (text.book, text.key) not in found.finished]
    return found


def _needs_translating(text: e.Text, language: str) -> bool:
    """`+1` and `{a} / {b}` are the same in any language."""
    return text.language != language and any(
        isinstance(part, str) and _WORDY.search(part) for part in text.parts
    )


def _altered_holes(entry: Entry, source: str) -> Diagnostic | None:
    if "{" not in entry.text and "{" not in source:
        return None
    used, wanted = holes_in(entry.text), holes_in(source)
    if used.keys() in (wanted.keys(), holes_in(entry.made_from).keys()):
        return None
    dropped = tuple(hole for name, hole in wanted.items() if name not in used)
    added = tuple(hole for name, hole in used.items() if name not in wanted)
    if dropped and added:
        title = say("translation-hole.altered", key=entry.key, dropped=dropped, added=added)
    elif dropped:
        title = say("translation-hole.dropped", key=entry.key, dropped=dropped)
    else:
        title = say("translation-hole.added", key=entry.key, added=added)
    return Diagnostic(title, entry.place, hints=(say("translation-hole.copy"),))


def languages(book: Book) -> list[str]:
    """Its own, then those that it has a file for."""
    return list(dict.fromkeys([book.header.language, *languages_of(book.header)]))


def translated(book: Book, language: str) -> Book:
    """A stale translation is not used: it may describe a rule that the engine no longer has."""
    if language != book.header.language:
        known = {tag for header in book.headers for tag in (header.language, *languages_of(header))}
        if language not in known:
            title = say("unknown-language.none", book=book.id, language=language)
            tag = language if LANGUAGE.fullmatch(language) else "LANGUAGE"
            hint = say("unknown-language.start", known=tuple(sorted(known)), language=tag)
            raise fault(title, None, hint)
    names = name_labels(book)
    found = survey(book.headers, [*texts_of(book), *names], language)
    if found.errors:
        raise Fault(*found.errors)
    book = labelled(book, (name for name in names if (name.book, name.key) in found.finished))

    def swap(text: e.Text) -> e.Text:
        if (text.book, text.key) not in found.finished:
            return text
        entry = found.finished[text.book, text.key]
        return reworded(text, entry.text, holes_of(text), language, entry.place)

    if found.finished or book.replacements:
        book = swapped(book, with_new_terms(book, swap))
    return replace(book, language=language)


def model_translated(book: Book) -> set[str]:
    """The ids of the books, in an `extends` chain, that have words from a model-translated file."""
    files = (file_of(header, book.language) for header in book.headers)
    flagged = {file.source.path for file in files if file and file.by_model}
    texts = texts_of(book) if flagged else ()
    return {text.book for text in texts if text.place.source.path in flagged}


def stale_keys(book: Book) -> dict[str, list[str]]:
    """By language, the keys whose source has changed since it was translated."""
    texts = texts_of(book)
    surveys = {language: survey(book.headers, texts, language) for language in languages(book)}
    stale = {language: found.outdated for language, found in surveys.items() if found.outdated}
    return {language: [key_in(book.header, text) for text in stale[language]] for language in stale}


def check_translations(book: Book) -> list[Diagnostic]:
    """Only a language that the book has a file for is expected to be complete."""
    if not any(inputs.kind(header.folder / "translations") for header in book.headers):
        return []
    texts, names = texts_of(book), name_labels(book)
    diagnostics: list[Diagnostic] = []
    try:
        tags = languages(book)
    except Fault as error:
        return list(error.diagnostics)
    for language in tags:
        try:
            file = file_of(book.header, language)
            # Names count once `translate` has listed any, so a file from before it did is complete.
            has_names = file and any(key_in(book.header, name) in file.entries for name in names)
            found = survey(book.headers, [*texts, *names] if has_names else texts, language)
        except Fault as error:
            diagnostics += error.diagnostics
            continue
        diagnostics += found.errors
        if found.waiting and file:
            diagnostics += _unfinished(book, language, found, file.document.key_place("texts"))
    return diagnostics


def _unfinished(book: Book, language: str, found: Survey, place: Place) -> Iterator[Diagnostic]:
    stale = found.outdated
    for text in stale[:_MOST_NAMED]:
        entry = found.stale[text.book, text.key]
        hints = [say("stale-translation.confirm", language=language)]
        if len(stale) > _MOST_NAMED and text is stale[_MOST_NAMED - 1]:
            hints.append(say("stale-translation.more", count=len(stale) - _MOST_NAMED))
        title = say("stale-translation.changed", key=key_in(book.header, text), language=language)
        now = Label(text.place, say("stale-translation.now"))
        yield Diagnostic(title, entry.place, (now,), tuple(hints))
    faulty = {dict(error.title.blanks)["key"] for error in found.errors}
    lacking = (text for text in found.waiting if (text.book, text.key) not in found.stale)
    keys = (key_in(book.header, text) for text in lacking)
    if missing := [key for key in keys if key not in faulty]:
        named = (*missing[:_MOST_NAMED], *(["…"] if len(missing) > _MOST_NAMED else []))
        title = (
            say("missing-translation.one", key=missing[0], language=language)
            if len(missing) == 1
            else say("missing-translation.many", count=len(missing), keys=named, language=language)
        )
        yield Diagnostic(title, place, hints=(say("missing-translation.fill", language=language),))
