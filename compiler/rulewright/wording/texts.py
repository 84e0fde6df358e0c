"""A book's texts as people write them in YAML, and putting other words in their place."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.model.traversal import nodes_of, rewrite, walk
from rulewright.syntax.builders.literals import without_measure

Swap = Callable[[e.Text], e.Text]
# A hole may hold one more pair of braces, as in {mean(d{0,1})}. A lone brace is only a brace.
_BRACES = re.compile(r"\{\{|\}\}|\{((?:[^{}]|\{[^{}]*\})*)\}")
_COMPARISONS = (e.Op.EQUAL, e.Op.UNEQUAL, e.Op.IN)


def texts_of(book: Book) -> list[e.Text]:
    """All that a player can meet, in reading order. Tests and their setups are not."""
    parts = walk(*book.headers, *(part for part in book.declarations if part.sort != "setup"))
    worded = (found for part in parts for found in (part.passage and part.passage.text, part))
    found = (text for text in worded if isinstance(text, e.Text))
    settings = {(text.book, text.key) for text in nodes_of(e.Text, *_card_settings(book))}
    texts = {(text.book, text.key): text for text in found}
    return [text for name, text in texts.items() if name not in settings]


def _card_settings(book: Book) -> Iterator[e.Expression | None]:
    """A colour or a file's name in a column is no wording."""
    for deck in book.every(d.Cards):
        columns = {setting.value for setting in deck.settings if setting.is_column}
        for address in deck.of:
            if isinstance(listed := book.names.get(address.partition(".")[0]), d.List):
                yield from (column.default for column in listed.columns if column.name in columns)
                cells = (cell for item in listed.items for cell in item.columns)
                yield from (cell.value for cell in cells if cell.name in columns)


def written(text: e.Text) -> str:
    return tidy(
        "".join(
            part.replace("{", "{{").replace("}", "}}")
            if isinstance(part, str)
            else f"{{{part.source}}}"
            for part in text.parts
        )
    )


def tidy(words: str) -> str:
    """Without the differences that editors and YAML's styles bring in unasked."""
    return unicodedata.normalize("NFC", words).strip()


def hole_name(source: str) -> str:
    """`{a + 1}` and `{ａ＋１}` are one hole."""
    return "".join(unicodedata.normalize("NFKC", source).split())


def holes_in(words: str) -> dict[str, str]:
    """Each `{…}` as typed, by its name."""
    braces = _BRACES.finditer(without_measure(words, keeps_words=True)[0])
    return {hole_name(at[1]): at[0] for at in braces if at[1] is not None}


def holes_of(*texts: e.Text) -> dict[str, e.Hole]:
    parts = (part for text in texts for part in text.parts)
    return {hole_name(part.source): part for part in parts if isinstance(part, e.Hole)}


def reworded(
    text: e.Text, words: str, holes: Mapping[str, e.Hole], language: str, place: Place
) -> e.Text:
    """`holes` has every hole that the words use."""
    words, measure = without_measure(words, keeps_words=not text.key.endswith(".label"))
    if not measure and language == text.language:  # a skin that only renames
        measure = text.measure
    parts = tuple(_parts(words, holes))
    return replace(text, parts=parts, language=language, measure=measure, place=place)


def _parts(words: str, holes: Mapping[str, e.Hole]) -> Iterator[str | e.Hole]:
    plain, done = "", 0
    for at in _BRACES.finditer(words):
        plain, done = plain + words[done : at.start()], at.end()
        if at[1] is None:
            plain += at[0][0]
            continue
        if plain:
            yield plain
        plain = ""
        yield holes[hole_name(at[1])]
    if rest := plain + words[done:]:
        yield rest


def swapped(book: Book, swap: Swap) -> Book:
    """The book with other texts. Words that rules compare stay equal, so play is the same."""
    words: list[e.Text] = []
    compared: set[str] = set()
    for node in walk(*book.declarations, *book.tests):
        if isinstance(node, e.Words):
            words.append(node.text)
        elif isinstance(node, e.Apply) and node.op in _COMPARISONS:
            compared |= {written(said.text) for said in nodes_of(e.Words, *node.operands)}
    alike: dict[str, e.Text] = {}
    for text in words if compared else ():
        if written(text) in compared and (new := swap(text)) is not text:
            alike.setdefault(written(text), new)
    tied = {(text.book, text.key): alike.get(written(text)) for text in words if alike}

    def change(node: e.Node) -> e.Node:
        if not isinstance(node, e.Text):
            return node
        same = tied.get((node.book, node.key))
        return replace(same, key=node.key, book=node.book) if same else swap(node)

    return rewrite(book, change)
