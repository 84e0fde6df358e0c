"""What the author has open: the text of each file, and the books that those make."""

from pathlib import Path

from rulewright.editor.lsp.belonging import book_of, has_header
from rulewright.messages import Source
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import Location
from rulewright.pipeline.reading import parsed
from rulewright.semantics.history import History
from rulewright.syntax import tree


class Workspace:
    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}
        """The file that was typed in last comes last."""
        self.looks = 0
        """It goes up whenever what was read from disk may be out of date."""
        self._homes: dict[Path, Location] = {}
        self._compilations: dict[Location, Compilation] = {}
        self._histories: dict[Location, History] = {}

    def write(self, path: Path, text: str) -> None:
        had_header = has_header(path, self.texts) if path in self.texts else None
        self.texts.pop(path, None)
        self.texts[path] = text
        if had_header != has_header(path, self.texts):
            self.look_again()
        self._compilations = {
            location: compilation
            for location, compilation in self._compilations.items()
            if compilation.layers and not _reads(compilation, path)
        }

    def close(self, path: Path) -> None:
        self.texts.pop(path, None)
        self.look_again()
        self._histories = {book: self.history(book) for book in self.books()}

    def look_again(self) -> None:
        self.looks += 1
        self._homes.clear()
        self._compilations.clear()

    def file(self, path: Path) -> tree.File:
        return parsed(path, self.texts[path])

    def source(self, path: Path) -> Source:
        return self.file(path).source

    def home(self, path: Path) -> Location:
        if path not in self._homes:
            self._homes[path] = book_of(path, self.texts)
        return self._homes[path]

    def books(self) -> list[Location]:
        """Those with a file open, the one being typed in first."""
        return list(dict.fromkeys(map(self.home, reversed(self.texts))))

    def history(self, location: Location) -> History:
        return self._histories.setdefault(location, History())

    def compilation(self, location: Location) -> Compilation:
        if location not in self._compilations:
            history = self.history(location)
            self._compilations[location] = Compilation(location, dict(self.texts), history)
        return self._compilations[location]

    def compilation_of(self, path: Path) -> Compilation:
        return self.compilation(self.home(path))


def _reads(compilation: Compilation, path: Path) -> bool:
    return any(file.source.path == path for layer in compilation.layers for file in layer.files)
