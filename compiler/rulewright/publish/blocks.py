"""What is printed, apart from how: the one thing that HTML, Markdown and Typst are drawn from.

Nothing in it is markup. `as_data` turns a part into plain data for a template, where each object
says what it is under the key `is`.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cache
from typing import Any, Literal, TypeAlias, TypeVar

from rulewright.messages import Place
from rulewright.publish.assets import Picture

Style: TypeAlias = Literal[
    "plain", "strong", "quiet", "variable", "struck", "emphasis", "flavour", "icon", "die"
]
"""The last two are drawn, and their words are for where nothing can be."""
Width: TypeAlias = Literal["narrow", "wide", "chance", "figure"]
_Part = TypeVar("_Part")


# ---- Within a line ---------------------------------------------------------------------------


@dataclass(frozen=True, slots=True)
class TextRun:
    """Words in one language and one style."""

    text: str
    language: str
    style: Style = "plain"
    target: str | None = None
    """The address of the entry that it refers to."""
    place: Place | None = field(default=None, compare=False, repr=False)
    """Where an author wrote it, for messages. None for the sheet's own words."""
    icon: Picture | None = None
    """Drawn before the words."""


@dataclass(frozen=True, slots=True)
class Face:
    """A six-sided die, drawn with its pips."""

    pips: int


@dataclass(frozen=True, slots=True)
class Chance:
    """A probability, drawn as a small bar."""

    share: float
    percent: str
    exact: str
    """A reduced fraction, for a tooltip. Empty where it has too many digits even for that."""
    fraction: str = ""
    """The same, where a reader can take it in."""


@dataclass(frozen=True, slots=True)
class Boxes:
    """Something to mark with a pencil: a track, a row of dots, or a clock."""

    shape: Literal["box", "dot", "clock"]
    count: int
    filled: int = 0
    dashed: int = 0
    """How many of the last ones are there only once a rule has raised the limit."""


@dataclass(frozen=True, slots=True)
class Blank:
    """A place to write in, and what is written there already."""

    size: Literal["number", "words", "area"]
    """An area is for tokens."""
    written: str = ""


Inline: TypeAlias = TextRun | Face | Chance | Boxes | Blank
Line: TypeAlias = tuple[Inline, ...]


# ---- Blocks ----------------------------------------------------------------------------------


@dataclass(frozen=True, slots=True)
class Paragraph:
    line: Line


@dataclass(frozen=True, slots=True)
class Fact:
    caption: Line
    line: Line


@dataclass(frozen=True, slots=True)
class Facts:
    """Crisp captioned lines: a cost, a limit, a formula, an item's columns."""

    facts: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Step:
    line: Line
    steps: tuple[Step, ...] = ()
    """What follows from it: the lines under an "if", or the choices of a question."""


@dataclass(frozen=True, slots=True)
class Steps:
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Grid:
    """A table. Its first column heads the rows, and a row is never split."""

    columns: tuple[Width, ...]
    head: tuple[Line, ...]
    """Empty where the columns need no names."""
    rows: tuple[tuple[Line, ...], ...]


@dataclass(frozen=True, slots=True)
class Aside:
    """Another rule that bears on this one, such as an exception."""

    title: Line
    blocks: tuple[Block, ...]
    """None where it is printed elsewhere, and its title leads there."""
    address: str | None = None


@dataclass(frozen=True, slots=True)
class Space:
    """`x` and `y` are its centre, in the units of its map."""

    x: float
    y: float
    title: Line
    detail: Line
    icon: Picture | None = None
    color: str | None = None
    """Of its terrain."""


@dataclass(frozen=True, slots=True)
class Map:
    """A board. Spaces are at least one unit apart, and half a unit from the edge."""

    width: float
    height: float
    spaces: tuple[Space, ...]
    routes: tuple[tuple[int, int], ...]
    shape: Literal["routes", "square", "hex"] = "routes"
    legend: tuple[Space, ...] = ()
    """A sample of each terrain."""
    one_way: tuple[tuple[int, int], ...] = ()
    """Those of the routes that lead only from the first space to the second."""


@dataclass(frozen=True, slots=True)
class Footnote:
    """A ruling, which is printed at the foot of its entry."""

    address: str
    line: Line


@dataclass(frozen=True, slots=True)
class Entry:
    """All that is printed of one address. A list's entry may hold its items' entries."""

    address: str
    title: Line
    tag: Line = ()
    """What sort of thing it is, such as "Action", or the name of an item's list."""
    blocks: tuple[Block, ...] = ()
    footnotes: tuple[Footnote, ...] = ()
    replaced: bool = False
    phase: Line = ()
    """The phase of the game that it belongs to. The tag ends with it."""


Block: TypeAlias = Paragraph | Facts | Steps | Grid | Aside | Map | Entry


# ---- Whole pieces ----------------------------------------------------------------------------


@dataclass(frozen=True, slots=True)
class Chapter:
    """Its own entry holds its heading and its opening text."""

    opening: Entry
    entries: tuple[Entry, ...]
    number: int | None = None

    def with_entries(self, change: Callable[[Entry], Entry]) -> Chapter:
        return Chapter(change(self.opening), tuple(map(change, self.entries)), self.number)


@dataclass(frozen=True, slots=True)
class Cover:
    """What every printed piece of a book says of it."""

    language: str
    title: Line
    edition: Line
    """Its version, and the books that it extends."""
    blocks: tuple[Block, ...]
    credits: tuple[Line, ...]
    notices: tuple[Line, ...]


# ---- Reading a document ----------------------------------------------------------------------


@cache
def _fields(sort: Any) -> tuple[str, ...]:
    return tuple(member.name for member in fields(sort) if member.compare)


def _parts(whole: Any) -> dict[str, Any]:
    return {name: getattr(whole, name) for name in _fields(whole.__class__)}


def as_data(part: object) -> dict[str, Any]:
    """One level of it, as `json.dumps` asks for."""
    return {"is": "run" if type(part) is TextRun else type(part).__name__.lower(), **_parts(part)}


def with_lines(part: _Part, change: Callable[[Line], Line]) -> _Part:
    """A copy of a part of a document, with `change` applied to every line in it."""
    whole: Any = part
    if isinstance(part, tuple) and part and isinstance(part[0], Inline):
        whole = change(whole)
    elif isinstance(part, tuple | list):
        whole = type(part)(with_lines(inner, change) for inner in part)
    elif isinstance(part, dict):
        whole = {key: with_lines(inner, change) for key, inner in part.items()}
    elif is_dataclass(part):
        whole = replace(whole, **with_lines(_parts(part), change))
    return whole  # type: ignore[no-any-return]


def within(part: object) -> Iterator[object]:
    """A part of a document, or several, and every part inside, in reading order."""
    waiting = [part]
    while waiting:
        current = waiting.pop()
        if isinstance(current, tuple | list):
            waiting += reversed(current)
        elif isinstance(current, dict):
            waiting += reversed(current.values())
        elif is_dataclass(current):
            yield current
            waiting.append(current.icon if isinstance(current, TextRun) else _parts(current))


def runs(part: object) -> Iterator[TextRun]:
    return (inner for inner in within(part) if isinstance(inner, TextRun))


def plain(line: Line) -> str:
    """A line as bare words, for a window title, a bookmark or sorting."""
    words = ""
    for part in line:
        if isinstance(part, TextRun):
            words += part.text
        elif isinstance(part, Face):
            words += str(part.pips)
    return words


def is_flavour(block: Block) -> bool:
    return isinstance(block, Paragraph) and any(run.style == "flavour" for run in runs(block))


def without_facts(entry: Entry, captions: Container[Line]) -> Entry:
    blocks: list[Block] = []
    for block in entry.blocks:
        if not isinstance(block, Facts):
            blocks.append(block)
        elif facts := tuple(fact for fact in block.facts if fact.caption not in captions):
            blocks.append(Facts(facts))
    return replace(entry, blocks=tuple(blocks))
