"""Renaming. Each rename is first made on a copy of the books, which must then mean the same."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright import bundled, wording
from rulewright.editor.folders import files_of
from rulewright.editor.lsp.rekeying import Edit, skin_edits, translation_edits
from rulewright.editor.lsp.symbols import Spot, Symbol, references, spot
from rulewright.files import write_text
from rulewright.messages import fault, has_errors, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import Location
from rulewright.syntax.sources import read_bytes
from rulewright.syntax.spelling import canonical, is_name
from rulewright.wording import moves

_SAVED = (d.Kind, d.Field, d.List, d.Item, d.Option, d.Period)
_UNICODE_MARKS = (b"\xff\xfe", b"\xfe\xff")


def check_renamable(symbol: Symbol) -> None:
    """Raises `Fault` where no new name would do."""
    for use in symbol.uses:
        if use.source.path.resolve().is_relative_to(bundled.RULEBOOKS):
            raise fault(say("cannot-rename.bundled", name=use.text), None)
    for book in symbol.books:
        if found := book.quick_diagnostics:
            raise fault(
                say("cannot-rename.faulty", place=found[0].place, fault=found[0].title), None
            )


def renamed(symbol: Symbol, typed: str, texts: Mapping[Path, str]) -> list[Edit]:
    """All the edits, or a `Fault` that says why not. `texts` are those of open files.

    A name that saves know is noted in the book's `moved.yaml` at once, since an edit cannot make
    a file. The note has no effect while the old name is still declared.
    """
    name = canonical(typed.strip())
    check_renamable(symbol)
    if not is_name(name):
        raise fault(say("cannot-rename.no-name", name=typed), None)
    edits = [Edit(use, name) for use in symbol.uses]
    _check_editable(edits, texts)
    with TemporaryDirectory(prefix="rulewright-") as folder:
        copy = _Copy(Path(folder), symbol.books, texts)
        copy.apply(edits)
        pairs = [(_model(book), copy.same_as(book, name)) for book in symbol.books]
        translations = [edit for old, new in pairs for edit in translation_edits(old, new)]
        _check_editable(translations, texts)
        copy.apply(translations)
        for old, new in pairs:
            if len(after := wording.check_translations(new)) > len(wording.check_translations(old)):
                raise fault(say("cannot-rename.breaks", name=name, fault=after[-1].title), None)
    skins = {spot(edit.place): edit for old, new in pairs for edit in skin_edits(old, new)}.values()
    _check_editable(skins, texts)
    _note_for_saves(*pairs[0])
    return [*edits, *translations, *skins]


def _note_for_saves(before: Book, after: Book) -> None:
    for (old, declared), new in zip(before.addresses.items(), after.addresses, strict=True):
        is_saved = isinstance(declared, _SAVED) and not getattr(declared, "derived", False)
        if is_saved and declared.name != after.addresses[new].name and not declared.part_of:
            header = next(header for header in before.headers if header.id == declared.book)
            write_text(moves.path_of(header), moves.with_move(header, old, new))


def _model(compilation: Compilation) -> Book:
    assert compilation.analysis
    return compilation.analysis.book


def _check_editable(edits: Iterable[Edit], texts: Mapping[Path, str]) -> None:
    """An editor cannot change a workbook, and would garble a file in a legacy encoding."""
    for source in {edit.place.source for edit in edits if edit.place.source.path not in texts}:
        data = read_bytes(source.path)
        is_text = data.startswith(_UNICODE_MARKS) or data.decode(errors="ignore").encode() == data
        if not is_text or source.path.suffix.lower() == ".xlsx":
            raise fault(say("cannot-rename.not-editable", path=source.name), None)


class _Copy:
    def __init__(self, root: Path, books: list[Compilation], texts: Mapping[Path, str]) -> None:
        self._root = root
        for path in {file for book in books for layer in book.layers for file in files_of(layer)}:
            self._at(path).parent.mkdir(parents=True, exist_ok=True)
            if path in texts:
                self._write(path, texts[path])
            elif path.is_file():
                shutil.copyfile(path, self._at(path))

    def apply(self, edits: list[Edit]) -> None:
        texts: dict[Path, str] = {}
        for (source, start, end), new in sorted(edits, key=lambda edit: -edit.place.start):
            text = texts.get(source.path, source.text)
            texts[source.path] = text[:start] + new + text[end:]
        for path, text in texts.items():
            self._write(path, text)

    def same_as(self, original: Compilation, name: str) -> Book:
        """The copy's model, once it is seen that each name in it refers to what it did."""
        copy = Compilation(Location(self._at(original.location.path)))
        if has_errors(found := copy.quick_diagnostics):
            if found[0].code == "duplicate-name":
                raise fault(say("cannot-rename.taken", name=name), None)
            raise fault(say("cannot-rename.breaks", name=name, fault=found[0].title), None)
        if self._bindings(copy) != self._bindings(original):
            raise fault(say("cannot-rename.taken", name=name), None)
        return _model(copy)

    def _bindings(self, compilation: Compilation) -> set[tuple[int, int]]:
        """Which name refers to which, counting names through the files."""

        def order(at: Spot) -> Spot:
            return (at[0] if at[0].is_relative_to(self._root) else self._at(at[0])), at[1]

        pairs = [(spot(ref.use), spot(ref.definition)) for ref in references(compilation)]
        spots = sorted({at for pair in pairs for at in pair}, key=order)
        number = {at: count for count, at in enumerate(spots)}
        return {(number[use], number[definition]) for use, definition in pairs}

    def _at(self, path: Path) -> Path:
        return self._root / path.relative_to(path.anchor)

    def _write(self, path: Path, text: str) -> None:
        """Writes a file with a byte order mark, which overrules the encoding stated for it."""
        self._at(path).write_bytes(text.removeprefix("\ufeff").encode("utf-8-sig"))
