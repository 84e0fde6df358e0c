"""A skin: a player's own names and descriptions for parts of a book. It changes no rule."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from rulewright.data.documents import Document, read_document
from rulewright.messages import Diagnostic, Fault, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.model.traversal import rewrite
from rulewright.runtime.contents import moved_to
from rulewright.semantics.names.suggestions import Suggester, spelled
from rulewright.wording.moves import moves_of
from rulewright.wording.texts import (
    hole_name,
    holes_in,
    holes_of,
    reworded,
    swapped,
    texts_of,
    tidy,
    written,
)

_PARTS = ("label", "text")


def skinned(book: Book, path: Path | None) -> Book:
    if path is None:
        return book
    document = read_document(path, "skin")
    language = document.data.get("language", book.language)
    texts = {text.key: text for text in texts_of(book)}  # of a header's texts, the last book's
    addresses = {*book.addresses, *texts, *map(_owner, texts)}
    new: dict[str, e.Text] = {}
    errors: list[Diagnostic] = []
    moves = {old: key for old, key in moves_of(book).items() if old not in texts}
    for address, key, words, place in _entries(document, texts, moves):
        owner = _owner(key)
        if key not in texts and owner not in book.addresses:
            at = document.key_place("skin", address)
            errors.append(_unknown(address, key, at, addresses, texts))
            continue
        about = [texts[name] for name in (key, f"{owner}.label", f"{owner}.text") if name in texts]
        holes = _consts(book, place) | holes_of(*about)
        holes |= {old: holes[name] for old in moves if (name := moved_to(old, moves)) in holes}
        if strange := [hole for name, hole in holes_in(words).items() if name not in holes]:
            title = say("skin-hole.unknown", hole=strange[0], address=address)
            errors.append(Diagnostic(title, place, hints=(say("skin-hole.allowed"),)))
            continue
        old = texts.get(key) or e.Text(key, (), language, book.id, place=place)
        new[key] = reworded(old, words, holes, language, place)
    if errors:
        raise Fault(*dict.fromkeys(errors))

    def swap(text: e.Text) -> e.Text:
        other = new.get(text.key)
        return other if other and other.book == text.book else text

    def add(node: e.Node) -> e.Node:
        """What had no label or no description gets one too."""
        if not isinstance(node, d.Declared):
            return node
        label, text = (new.get(f"{node.address}.{part}") for part in _PARTS)
        return replace(node, label=label or node.label, text=text or node.text)

    return rewrite(swapped(book, swap), add)


def _entries(
    document: Document, keys: Container[str], moves: Mapping[str, str]
) -> Iterator[tuple[str, str, str, Place]]:
    """Each address as typed, the key that it stands for, the new words and their place."""
    for address, given in document.data["skin"].items():
        if not (name := moved_to(hole_name(address), moves)):
            continue
        if isinstance(given, str):
            key = name if name in keys or _owner(name) != name else f"{name}.label"
            yield address, key, tidy(given), document.place("skin", address)
        else:
            for part, words in given.items():
                yield address, f"{name}.{part}", tidy(words), document.place("skin", address, part)


def _owner(key: str) -> str:
    owner, _, part = key.rpartition(".")
    return owner if part in _PARTS else key


def _consts(book: Book, place: Place) -> dict[str, e.Hole]:
    return {
        hole_name(const.name): e.Hole(
            const.name, e.ConstRef(const.name, type=const.value.type, place=place), place=place
        )
        for const in book.every(d.Const)
    }


def _unknown(
    address: str, key: str, place: Place, addresses: set[str], texts: dict[str, e.Text]
) -> Diagnostic:
    if address in addresses:
        return Diagnostic(say("unknown-name.skin-part", key=key), place)
    # Players know things by their labels, and items by their bare names.
    spellings = [
        *spelled(sorted(addresses)),
        *((known.rpartition(".")[2], known) for known in sorted(addresses)),
        *((written(text), _owner(key)) for key, text in texts.items() if key.endswith(".label")),
    ]
    meant = Suggester().closest(address, spellings)
    hint = say("unknown-name.skin-meant", name=meant) if meant else say("unknown-name.skin-how")
    return Diagnostic(say("unknown-name.skin", address=address), place, hints=(hint,), fix=meant)
