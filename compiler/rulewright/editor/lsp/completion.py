"""What may be typed at the cursor, found by its name or by its label."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types as lsp

from rulewright.editor.lsp import caret
from rulewright.editor.lsp.hover import in_own_language
from rulewright.editor.lsp.positions import Positions
from rulewright.editor.lsp.workspace import Workspace
from rulewright.messages import Place
from rulewright.model.builtins import FUNCTIONS
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import Location
from rulewright.pipeline.reading import parsed
from rulewright.semantics import Analysis
from rulewright.semantics.expressions.lookup import BUILT_IN
from rulewright.semantics.expressions.ranges import BUILT_IN_TYPES
from rulewright.semantics.literals import verbatim
from rulewright.semantics.names.scope import Entry
from rulewright.syntax import tree
from rulewright.syntax.spelling import plain
from rulewright.wording.texts import written

_Kind = lsp.CompletionItemKind
_KINDS = {
    "const": _Kind.Constant,
    "option": _Kind.Variable,
    "list": _Kind.Enum,
    "item": _Kind.EnumMember,
    "field": _Kind.Field,
    **dict.fromkeys(("kind", "the"), _Kind.Struct),
    **dict.fromkeys(("rule", "table"), _Kind.Function),
    **dict.fromkeys(("action", "procedure", "setup"), _Kind.Method),
}
_MOST = 500


class Offer(NamedTuple):
    name: str
    kind: lsp.CompletionItemKind
    detail: str = ""
    labels: tuple[str, ...] = ()


def completions(
    workspace: Workspace, path: Path, offset: int, positions: Positions
) -> lsp.CompletionList:
    word = caret.word_at(workspace.source(path), offset)
    typed = word.source.text[word.start : offset]
    letters = _letters(typed)
    edited = positions.range(word._replace(end=offset))
    offers: dict[str, Offer] = {}
    for offer in () if typed[:1].isdigit() else _offers(workspace, word):
        if any(letters in _letters(spelling) for spelling in (offer.name, *offer.labels)):
            offers.setdefault(offer.name, offer)
    ranked = sorted(offers.values(), key=lambda candidate: not candidate.name.startswith(typed))
    items = [
        lsp.CompletionItem(
            offer.name,
            kind=offer.kind,
            detail=" · ".join(filter(None, (*offer.labels[:1], offer.detail))) or None,
            sort_text=f"{at:03}",
            # A client filters again by this, and knows nothing of labels.
            filter_text=offer.name if offer.name.startswith(typed) else typed,
            text_edit=lsp.TextEdit(edited, offer.name),
        )
        for at, offer in enumerate(ranked[:_MOST])
    ]
    return lsp.CompletionList(True, items)


@lru_cache(maxsize=20_000)
def _letters(text: str) -> str:
    """Hangul as letters, with ㄹ alike in any position: typing 스트레스 passes through 스틀."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace(" ", "_")
    return "".join(
        f"<{unicodedata.name(char, char).split()[-1]}>" if "\u1100" <= char <= "\u11ff" else char
        for char in letters
    )


def _offers(workspace: Workspace, word: Place) -> Iterator[Offer]:
    closers = caret.surroundings(word)
    if closers is None:
        return
    path = word.source.path
    keywords = [Offer(keyword, _Kind.Keyword) for keyword in caret.keywords_at(word)]
    if word.column == 1:
        yield from keywords
        return
    text = caret.patched(word, closers)
    texts = workspace.texts | ({path: text} if text else {})
    analysis = _analysed(workspace, workspace.home(path), (*texts.items(),), workspace.looks)
    yield from _wanted(analysis) if analysis else ()
    if plain(word.source.text[word.start - 1]) == ".":
        return
    declarations = parsed(path, texts[path]).declarations
    around = next((node for node in declarations if caret.holds(node, word.start)), None)
    if text is None:  # only a keyword fits, or else there is another mistake nearby
        yield from keywords
    for name, label in reversed([*caret.locals_at(around, word.start)] if around else []):
        if name.id != caret.CARET:
            yield Offer(name.id, _Kind.Variable, labels=_labels(label))
    if analysis:
        yield from _declared(analysis, around)
    yield from keywords
    for function, entry in FUNCTIONS.items():
        yield Offer(function, _Kind.Function, entry.usage)
    yield from (Offer(word, _Kind.Keyword) for word in (*sorted(BUILT_IN), "gm", *BUILT_IN_TYPES))


@lru_cache(maxsize=1)
def _analysed(
    workspace: Workspace, book: Location, texts: tuple[tuple[Path, str], ...], _looks: int
) -> Analysis | None:
    """The stand-in hides the word being typed, so one analysis serves for all of its letters."""
    return Compilation(book, dict(texts), workspace.history(book)).analysis


def _wanted(analysis: Analysis) -> Iterable[Offer]:
    """The checker's complaint about the stand-in name says what it was looking for."""
    scope = analysis.scope
    for diagnostic in analysis.diagnostics:
        blanks = dict(diagnostic.title.blanks)
        if diagnostic.code != "unknown-name" or blanks.get("name") != caret.CARET:
            continue
        if "sort" in blanks:
            return _named(analysis, scope.every(str(blanks["sort"])))
        if owner := scope.names.get(str(blanks.get("kind") or blanks.get("list"))):
            if diagnostic.title.key == "unknown-name.column" and isinstance(owner.node, tree.List):
                return _columns(owner.node, owner.name)
            return _named(analysis, owner.all_members.values())
    return ()


def _columns(listed: tree.List, name: str) -> Iterator[Offer]:
    for columns in (listed.columns, listed.steps):
        for column in columns:
            yield Offer(column.name.id, _Kind.Field, name, _labels(column.label))
    yield from (Offer(word, _Kind.Field, name) for word in ("label", "text"))


def _labels(label: tree.Text | None) -> tuple[str, ...]:
    return (verbatim(label),) if label else ()


def _declared(analysis: Analysis, around: tree.Node | None) -> Iterator[Offer]:
    scope = analysis.scope
    if isinstance(around, tree.Kind | tree.KindExtension) and around.name.id in scope.names:
        yield Offer("me", _Kind.Variable, around.name.id)
        yield from _named(analysis, scope.names[around.name.id].all_members.values())
    yield from _named(analysis, (entry for entry in scope.names.values() if entry.sort in _KINDS))
    yield from _named(analysis, (item for item in scope.addresses.values() if item.sort == "item"))


def _named(analysis: Analysis, entries: Iterable[Entry]) -> Iterator[Offer]:
    translated = in_own_language(analysis).addresses
    for entry in (entry for entry in entries if entry.name != caret.CARET):
        label = translated[entry.address].label if entry.address in translated else None
        labels = (*([written(label)] if label else []), *map(verbatim, entry.label[0]))
        detail = entry.owner.name if entry.owner else entry.sort
        yield Offer(entry.name, _KINDS.get(entry.sort, _Kind.Reference), detail, labels)
