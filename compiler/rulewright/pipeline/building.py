"""Everything that `build` writes for some books."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from rulewright import wording
from rulewright.codegen.bundle import runtime_source
from rulewright.codegen.model_json import model_json
from rulewright.codegen.names import RUNTIME, module_name
from rulewright.files import portable
from rulewright.messages import Diagnostic, Fault, fault, say
from rulewright.model.book import Book
from rulewright.pipeline.compilation import Compilation
from rulewright.publish.cards import cards_pdf
from rulewright.publish.sheets.files import sheet_files


def built(
    compilations: Iterable[Compilation],
    pdf: bool = True,
    languages: Sequence[str] = (),
    skin: Path | None = None,
    progress: Callable[[str], None] = lambda step: None,
    warn: Callable[[Diagnostic], None] = lambda found: warnings.warn(str(found), stacklevel=1),
    paper: str = "a4",
) -> dict[Path, bytes]:
    """Files by their path in the output folder. If any book is at fault there are none."""
    compilations = list(compilations)
    # A bad setting stops only the files that need it.
    found = (problem for compilation in compilations for problem in compilation.diagnostics)
    errors = (problem for problem in found if problem.severity == "error")
    if stopping := dict.fromkeys(error for error in errors if error.code != "card-setting"):
        raise Fault(*stopping)
    _refuse_twins([compilation.book for compilation in compilations])
    files = {Path("engines", f"{RUNTIME}.py"): runtime_source().encode()}
    for compilation in compilations:
        id = compilation.book.id
        engine = compilation.engine(languages[0] if languages else None, skin)
        files[Path("engines", f"{module_name(id)}.py")] = engine.source.encode()
        files[Path("models", f"{id}.json")] = model_json(engine.book).encode()
        for warning in compilation.stale_words(skin) if skin else ():
            warn(warning)
        for language in languages or wording.languages(compilation.book):
            progress(f"{id}.{language}")
            book = compilation.worded(language, skin)
            files |= {Path(path): data for path, data in sheet_files(book, pdf, paper).items()}
            if pdf and (cards := cards_pdf(book, warn, paper)):
                files[Path("cards", f"{id}.{book.language}.pdf")] = cards
    return {portable(path): content for path, content in files.items()}


def _refuse_twins(books: list[Book]) -> None:
    """Their files would overwrite each other, on some systems even if they differ in case."""
    seen: dict[str, Book] = {}
    for book in books:
        first = seen.setdefault(module_name(book.id).casefold(), book)
        if first is not book:
            other = first.header.place.source.name
            raise fault(say("duplicate-name.books", name=book.id, other=other), book.header.place)


def stale(files: dict[Path, bytes], folder: Path) -> list[Diagnostic]:
    """A diagnostic for each file that is not in the folder as `build` would write it."""
    found = []
    for path, content in files.items():
        try:
            current = (folder / path).read_bytes().replace(b"\r\n", b"\n") == content
        except OSError:
            current = False
        if not current:
            title = say("stale-output.file", path=(folder / path).as_posix())
            found.append(Diagnostic(title, None, hints=(say("stale-output.build"),)))
    return found
