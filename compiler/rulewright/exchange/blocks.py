"""A grid of cells from a sheet or a Markdown table, and ways to read its lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, repeat

from rulewright.data.cells import Cell, range_behind, refuse_date, role
from rulewright.exchange import rolls
from rulewright.exchange.drafts import Row, Table
from rulewright.messages import Place

Line = Sequence[Cell]
TITLE_LINES = 10  # how far down a header may stand


@dataclass(frozen=True)
class Block:
    """A sheet or a Markdown table, with what stands round it."""

    lines: Sequence[Line]
    title: str
    place: Place
    die: str | None = None
    within: str = ""
    columns: int | None = None
    """How wide a Markdown table is drawn."""

    def shows(self, cell: Cell) -> bool:
        """What a row has past the last column is seen by no reader, and so is no roll of theirs."""
        return self.columns is None or cell.column <= self.columns

    def table(self, header: Line = (), above: Sequence[Line] = ()) -> Table:
        """A die in a column's title counts before one in a title row, and that before a heading."""
        notes = [" ".join(texts_of(line)) for line in above]
        named = [rolls.dice_in(text) for text in (*texts_of(header[:1]), *notes)]
        die = next((dice[0] for dice in named if dice), self.die)
        return Table(self.title, self.place, die, text="\n\n".join(notes), within=self.within)


def texts_of(line: Line) -> list[str]:
    return [cell.text for cell in line if cell.text]


def text_in(line: Line, column: int) -> str:
    return line[column].text if column < len(line) else ""


def numbers_down(lines: Sequence[Line], column: int) -> list[int]:
    patterns = (rolls.pattern(text_in(line, column)) for line in lines)
    return [number for pattern in patterns if pattern for number in pattern.numbers]


def is_roll(cell: Cell) -> bool:
    """A range, or the date that a spreadsheet has made of one."""
    return bool(rolls.pattern(cell.text) or range_behind(cell))


def is_rolled(lines: Sequence[Line], column: int) -> bool:
    """Whether half of a column or more is rolls."""
    cells = [line[column] for line in lines if text_in(line, column)]
    return 2 * sum(map(is_roll, cells)) >= len(cells) > 0


def add_row(table: Table, roll: Cell, results: Line, titles: Sequence[str]) -> None:
    """The first cell that is no description is the result. The rest follow it, with titles."""
    refuse_date(roll)
    if roll.under and table.rows:  # one roll, merged down over several lines of words
        more = texts_of([cell for cell in results if not cell.under])
        last = table.rows[-1]
        table.rows[-1] = last._replace(text="\n".join(filter(None, [last.text, *more])))
        return
    if not (pattern := rolls.pattern(roll.text)):
        add_stray(table, [roll, *results])
        return
    titled = list(zip(results, chain(titles, repeat("")), strict=False))
    titled.sort(key=lambda pair: _is_description(pair[1]))
    notes = [
        f"{title}: {cell.text}" if title and not _is_description(title) else cell.text
        for cell, title in titled[1:]
        if cell.text
    ]
    table.rows.append(Row(pattern, titled[0][0].text if titled else "", "\n".join(notes)))


def add_stray(table: Table, line: Line) -> None:
    if words := texts_of(line):
        table.strays.append((" | ".join(words), line[0].place))


@lru_cache(maxsize=256)
def _is_description(title: str) -> bool:
    return role(title) == "text"
