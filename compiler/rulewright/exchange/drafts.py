"""What an import has read, whatever the format, before it is written out as a rulebook."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.exchange.rolls import Pattern, between
from rulewright.messages import Diagnostic, Phrase, Place, say

COPIES = {"quantity", "qty", "count", "copies", "数量", "數量", "张数", "張數", "수량", "장수"}
"""Headings of the column that says how many of a card there are."""


class Draw(NamedTuple):
    """A roll on another table, whose result stands in a row's own."""

    keys: tuple[str, ...]
    """What the file calls that table, surest first. With none, it is the row's own table."""
    words: str
    """What stands there if the table cannot be rolled."""
    times: int = 1
    distinct: bool = False
    is_sure: bool = True
    """False where the file does not say whether it is a table at all."""


class Row(NamedTuple):
    pattern: Pattern
    result: str
    text: str = ""
    parts: tuple[str | Draw, ...] = ()
    """The result, where it rolls on other tables."""
    cells: tuple[str, ...] = ()
    """The results, in a two-way table."""

    @property
    def words(self) -> str:
        """For a format that has one text for a row."""
        return f"{self.result}\n\n{self.text}" if self.text else self.result


def joined(between: str, results: Iterable[Iterable[str | Draw]]) -> tuple[str | Draw, ...]:
    return tuple(part for parts in results for part in (between, *parts))[1:]


def numbers_of(rows: Iterable[Row]) -> list[int]:
    return [number for row in rows for number in row.pattern.numbers]


@dataclass(eq=False)
class Table:
    title: str
    place: Place
    die: str | None = None
    """As the language writes it. None where the file does not say."""
    rows: list[Row] = field(default_factory=list)
    text: str = ""
    within: str = ""
    """The title of what holds it, to tell it from another of its name."""
    strays: list[tuple[str, Place]] = field(default_factory=list)
    """Words in the table that belong to no roll."""
    keys: tuple[str, ...] = ()
    """What a `Draw` may call it."""
    exact: bool = False
    """Whether its format leaves no doubt what its die means. A heading's `d66` does."""
    rerolls: bool = False
    """Whether a roll that no row covers is made again."""
    columns: tuple[Pattern, ...] = ()
    across: str | None = None
    """The die that chooses among the columns of a two-way table."""
    credit: str = ""


class Item(NamedTuple):
    id: str
    label: str
    text: str
    cells: tuple[str, ...]


@dataclass(eq=False)
class List:
    title: str
    columns: list[str]
    items: list[Item]
    text: str = ""
    within: str = ""


@dataclass(eq=False)
class Joined:
    """A table made of shares. For each share, whoever rolls chooses one of several tables."""

    title: str
    die: str
    shares: dict[str, tuple[Pattern, dict[str, Table]]]
    """By what is chosen: the rolls that it decides, and the table of each choice."""
    rest: list[Row]
    within: str = ""


@dataclass
class Draft:
    """All that the imported files hold."""

    parts: list[Table | List | Joined] = field(default_factory=list)
    title: str = ""
    remarks: list[Diagnostic] = field(default_factory=list)
    die: str | None = None
    """From `--die`: what every table is rolled with."""

    @property
    def tables(self) -> list[Table]:
        return [part for part in self.parts if isinstance(part, Table)]

    def add(self, table: Table) -> None:
        if table.rows:
            self.parts.append(table)
        else:
            self.skip(table.title, table.place, say("skipped-table.empty"))

    def add_numbered(self, table: Table, results: list[str], place: Place) -> None:
        """Results with no rolls beside them are each as likely as the next."""
        table.rows = [Row(between(n, n), result) for n, result in enumerate(results, 1)]
        self.remark(say("inferred-die.numbered", table=table.title), place)
        self.add(table)

    def remark(self, title: Phrase, place: Place, *hints: Phrase) -> None:
        self.remarks.append(Diagnostic(title, place, hints=hints))

    def skip(self, title: str, place: Place, reason: Phrase) -> None:
        self.remark(say("skipped-table.because", table=title, reason=reason), place)
