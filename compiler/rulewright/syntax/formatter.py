"""The one canonical layout of a rulebook. Every comment and every line break in a formula stays."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from pathlib import Path

from rulewright.messages import Fault, Place, Source, fault, say
from rulewright.messages.terminal import display_width
from rulewright.syntax import lexer
from rulewright.syntax.parser import parse
from rulewright.syntax.sources import decode, source_of
from rulewright.syntax.spacing import Word, spaced, words
from rulewright.syntax.spelling import plain

_STEP = 2
_WIDEST_COLUMN = 32  # a wider cell is left out of its column, so as not to push the rest along
_LAST_COMMENT_COLUMN = 72


@dataclass
class _Line:
    indent: int
    cells: list[str] = field(default_factory=list)
    """Its code, cut where it lines up with its neighbours. There are none on a comment line."""
    comment: str = ""
    blank_before: bool = False
    starts_statement: bool = False

    @property
    def code(self) -> str:
        return " " * self.indent + " ".join(self.cells)


def format_source(source: Source) -> str:
    if mistakes := parse(source).diagnostics:
        raise Fault(*mistakes)
    declarations = _declarations(source)
    formatted = _Layout(source).of(declarations)
    if formatted == source.text:
        return formatted
    if _meaning(_declarations(Source(source.path, formatted))) != _meaning(declarations):
        raise AssertionError(f"formatting would change the meaning of {source.name}")
    return formatted


def format_bytes(data: bytes, path: Path) -> bytes:
    """A whole file, in the encoding and with the line endings that it has."""
    text, codec = decode(data, path)
    formatted = format_source(source_of(path, text))
    if text.count("\r\n") * 2 > text.count("\n"):
        formatted = formatted.replace("\n", "\r\n")
    if text.startswith("\ufeff"):
        formatted = "\ufeff" + formatted
    # A legacy encoding may lack a composed letter, and its statement may have moved too far down.
    with suppress(Fault, UnicodeEncodeError):
        if decode(written := formatted.encode(codec), path)[0] == formatted:
            return written
    title = say("encoding.cannot-keep", name=codec)
    raise fault(title, Place.of_file(path), say("encoding.save-as"))


def _declarations(source: Source) -> list[list[Word]]:
    return [words(run.tokens, source) for run in lexer.declarations(source.text)]


def _meaning(declarations: list[list[Word]]) -> list[tuple[str, str, bool]]:
    return [(word.text, word.form, word.is_name) for declared in declarations for word in declared]


class _Layout:
    def __init__(self, source: Source) -> None:
        self.text = source.text
        self.lines: list[_Line] = []
        self.done = 0
        """How far the source has been laid out."""
        self.last_indent = 0

    def of(self, declarations: list[list[Word]]) -> str:
        was_long = False
        for declaration in declarations:
            start = len(self.lines)
            for indent, statement in _statements(declaration):
                self._statement(indent, statement)
            is_long = sum(bool(line.cells) for line in self.lines[start:]) > 1
            if start and (is_long or was_long):
                next(line for line in self.lines[start:] if not line.indent).blank_before = True
            was_long = is_long
        self._gap(len(self.text), 0)
        for before, line in zip([None, *self.lines], self.lines, strict=False):
            if before is None or (before.cells and before.cells[-1].endswith(":")):
                line.blank_before = False
        _align_cells(self.lines)
        return "".join(_written(self.lines))

    def _statement(self, indent: int, statement: list[Word]) -> None:
        # What runs over is set apart from the block that follows it.
        run_over = indent + _STEP * (2 if statement[-1].text == ":" else 1)
        brackets: list[int] = []
        blank = self._gap(statement[0].token.start, indent)
        line = _Line(indent, [statement[0].text], blank_before=blank, starts_statement=True)
        self.lines.append(line)
        for left, word in pairwise(statement):
            self.done = left.token.end
            if left.text in lexer.CLOSERS:
                brackets.append(line.indent)
            inside = brackets[-1] + _STEP if brackets else run_over
            own = brackets.pop() if word.text in lexer.CLOSERS.values() else inside
            if "\n" in self.text[self.done : word.token.start]:
                self._gap(word.token.start, inside, runs_over=True)
                self.lines.append(line := _Line(own, [word.text]))
            elif line.starts_statement and _starts_cell(statement, left, word):
                line.cells.append(word.text)
            else:
                line.cells[-1] += " " * spaced(left, word) + word.text
        self.done, self.last_indent = statement[-1].token.end, indent

    def _gap(self, end: int, indent: int, *, runs_over: bool = False) -> bool:
        """Keep the comments up to `end`, and say whether a blank line follows them."""
        pieces = self.text[self.done : end].split("\n")
        if self.lines:
            self.lines[-1].comment = _comment(pieces.pop(0))
        next_margin = 0 if end == len(self.text) else lexer.margin(pieces.pop()).width
        blank, trailing = False, not runs_over and self.last_indent > indent
        for piece in pieces:
            if not (comment := _comment(piece)):
                blank = not runs_over
                continue
            # A comment that is further in than what follows belongs to the block that it ends.
            typed = piece[: plain(piece).index("#")]
            trailing = trailing and lexer.margin(typed).width > next_margin
            own = self.last_indent if trailing else indent
            self.lines.append(_Line(own, comment=comment, blank_before=blank))
            blank = False
        return blank


def _statements(declaration: list[Word]) -> Iterator[tuple[int, list[Word]]]:
    indent = 0
    for is_code, group in groupby(declaration, lambda word: bool(word.token.text)):
        if is_code:
            yield indent, list(group)
        else:
            indent += sum({"_INDENT": _STEP, "_DEDENT": -_STEP}.get(w.token.kind, 0) for w in group)


def _starts_cell(statement: list[Word], left: Word, word: Word) -> bool:
    """A row lines up its value and its text, and an item its label."""
    if word.text == "|":
        return True
    if word.form == "label":
        ends_row = word is statement[-1] and any(other.form == "row" for other in statement)
        return ends_row or (
            statement[0].form == "item" and (left is statement[0] or left.text == ")")
        )
    return left.form == "row"


def _comment(piece: str) -> str:
    start = plain(piece).find("#")
    return "" if start < 0 else "#" + piece[start + 1 :].rstrip()


def _align_cells(lines: list[_Line]) -> None:
    """A column runs until a blank line, or the end of its block."""
    columns: dict[tuple[int, int], list[_Line]] = defaultdict(list)
    section = 0
    for line in lines:
        section += line.blank_before or (line.starts_statement and not line.indent)
        for index, cell in enumerate(line.cells[:-1]):
            if display_width(cell) > _WIDEST_COLUMN:
                break
            columns[section, index].append(line)
    for (_, index), members in columns.items():
        width = max(display_width(line.cells[index]) for line in members)
        for line in members:
            line.cells[index] += " " * (width - display_width(line.cells[index]))


def _written(lines: list[_Line]) -> Iterator[str]:
    """Comments at the ends of neighbouring lines start in one column."""
    runs: list[list[_Line]] = []
    for before, line in zip([None, *lines], lines, strict=False):
        if before is None or line.blank_before or not (before.cells and before.comment):
            runs.append([])
        runs[-1].append(line)
    for run in runs:
        widths = (display_width(line.code) for line in run if line.cells and line.comment)
        column = max((width for width in widths if width <= _LAST_COMMENT_COLUMN), default=0)
        for line in run:
            gap = (
                2 + max(column - display_width(line.code), 0) if line.cells and line.comment else 0
            )
            yield "\n" * line.blank_before + line.code + " " * gap + line.comment + "\n"
