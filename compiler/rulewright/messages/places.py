"""A file's text, and stretches of it."""

import re
from bisect import bisect_right
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self, cast
from weakref import WeakValueDictionary


class Source:
    """A file as typed, decoded, without its BOM, and with every line break as `\\n`.

    There is one object for each path and text, so a place from the cache equals a fresh one.
    """

    path: Path
    text: str
    _all: ClassVar[WeakValueDictionary[tuple[Path, str], Any]] = WeakValueDictionary()

    def __new__(cls, path: Path, text: str) -> Self:
        source = super().__new__(cls)
        source.path, source.text = path, text
        return cast(Self, cls._all.setdefault((path, text), source))

    def __reduce__(self) -> tuple[object, ...]:
        return Source, (self.path, self.text)

    def __repr__(self) -> str:
        return f"Source({str(self.path)!r})"

    @property
    def name(self) -> str:
        """The path as messages show it: relative to the working folder when inside it."""
        try:
            return self.path.relative_to(Path.cwd()).as_posix()
        except ValueError:
            return self.path.as_posix()

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counting characters from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def offset(self, line: int, column: int = 1) -> int:
        start = self._line_starts[min(max(line, 1), len(self._line_starts)) - 1]
        return min(start + column - 1, len(self.text))

    def line(self, number: int) -> str:
        start = self.offset(number)
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]

    def place(self, line: int = 1, column: int = 1, length: int = 0) -> "Place":
        start = self.offset(line, column)
        return Place(self, start, min(start + length, len(self.text)))


class Place(NamedTuple):
    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.position(self.start)[1]

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def first_line(self) -> "Place":
        return self._replace(end=self.start + len(self.text.partition("\n")[0]))

    @property
    def at_start(self) -> "Place":
        """An empty place, for a name that nobody typed and so no rename may touch."""
        return Place(self.source, self.start, self.start)

    def to(self, last: "Place") -> "Place":
        return Place(self.source, self.start, last.end)

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    @staticmethod
    def of_file(path: Path) -> "Place":
        """For a fault in a file as a whole, or in one that cannot be read."""
        return Place(Source(path, ""), 0, 0)
