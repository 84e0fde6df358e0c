"""Finding the dice tables in a grid of cells: upright, folded, side by side, sideways or d66."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain, pairwise, repeat, zip_longest
from math import lcm

from rulewright.diagnostics import Fault, Place, say
from rulewright.exchange import rolls
from rulewright.exchange.drafts import Draft, Row, Table
from rulewright.syntax.grids import Cell, refuse_date, role

Line = Sequence[Cell]

_LOWS = {"min", "minimum", "low", "from", "最小", "最小值", "下限", "최소", "최솟값"}
_HIGHS = {"max", "maximum", "high", "to", "最大", "最大值", "上限", "최대", "최댓값"}
_WEIGHTS = {
    "weight",
    "chance",
    "probability",
    "%",
    "权重",
    "權重",
    "概率",
    "几率",
    "가중치",
    "확률",
}
_TITLE_LINES = 10  # how far down a header may stand


@dataclass(frozen=True)
class Block:
    """A sheet or a Markdown table, with what stands round it."""

    lines: Sequence[Line]
    title: str
    place: Place
    die: str | None = None
    within: str = ""

    def table(self, header: Line = (), above: Sequence[Line] = ()) -> Table:
        """A die in a column's title counts before one in a title row, and that before a heading."""
        notes = [" ".join(_texts(line)) for line in above]
        named = [rolls.dice_in(text) for text in (*_texts(header[:1]), *notes)]
        die = next((dice[0] for dice in named if dice), self.die)
        return Table(self.title, self.place, die, text="\n\n".join(notes), within=self.within)


def read_tables(block: Block, draft: Draft) -> bool:
    """Add the block's tables to the draft, or why they are skipped. False if it has no rolls."""
    return any(read(block, draft) for read in (_two_way, _sideways, _upright, _weighted))


def _texts(line: Line) -> list[str]:
    return [cell.text for cell in line if cell.text]


def _at(line: Line, column: int) -> str:
    return line[column].text if column < len(line) else ""


def _numbers(texts: Sequence[str]) -> list[int]:
    return [n for text in texts if (found := rolls.pattern(text)) for n in found.numbers]


def _is_scale(texts: Sequence[str]) -> bool:
    """Ranges that rise, as along the top of a table."""
    firsts = [_numbers([text])[:1] for text in texts]
    return len(texts) > 1 and all(firsts) and all(a < b for a, b in pairwise(firsts))


def _is_roll(cell: Cell) -> bool:
    """A range, or the date that a spreadsheet has made of one."""
    if rolls.pattern(cell.text):
        return True
    try:
        refuse_date(cell)
    except Fault:
        return True
    return False


def _rolled(lines: Sequence[Line], column: int) -> bool:
    """Whether half of a column or more is rolls."""
    cells = [line[column] for line in lines if _at(line, column)]
    return 2 * sum(map(_is_roll, cells)) >= len(cells) > 0


def _add(table: Table, roll: Cell, results: Line, titles: Sequence[str]) -> None:
    """The first cell that is no description is the result. The rest follow it, with titles."""
    refuse_date(roll)
    if not (pattern := rolls.pattern(roll.text)):
        if words := _texts([roll, *results]):
            table.strays.append((" | ".join(words), roll.place))
        return
    titled = list(zip(results, chain(titles, repeat("")), strict=False))
    titled.sort(key=lambda pair: _is_description(pair[1]))
    notes = [
        f"{title}: {cell.text}" if title and not _is_description(title) else cell.text
        for cell, title in titled[1:]
        if cell.text
    ]
    table.rows.append(Row(pattern, titled[0][0].text if titled else "", "\n".join(notes)))


@lru_cache(maxsize=256)
def _is_description(title: str) -> bool:
    return role(title) == "text"


# ---- Rolls across the top --------------------------------------------------------------------


def _two_way(block: Block, draft: Draft) -> bool:
    head, *body = block.lines
    across, down = _texts(head[1:]), [_at(line, 0) for line in body]
    if rolls.pattern(_at(head, 0)) or not (_is_scale(across) and _is_scale(down)):
        return False
    if down != list("123456") or across != down:
        draft.skip(block.title, block.place, say("skipped-table.two-way"))
        return True
    table = replace(block.table(), die="d66")
    for line in body:
        for ones, cell in zip(across, line[1:], strict=False):
            number = int(line[0].text + ones)
            table.rows.append(Row(rolls.between(number, number), cell.text))
        table.strays += [(cell.text, cell.place) for cell in line[7:] if cell.text]
    draft.add(table)
    return True


def _sideways(block: Block, draft: Draft) -> bool:
    """A line of ranges with the results under it, perhaps several times over."""
    lines = block.lines
    start = next((n for n, line in enumerate(lines) if len(_texts(line)) > 1), len(lines))
    if start + 1 >= len(lines):
        return False
    skip = 0 if _is_roll(lines[start][0]) else 1
    scale = [cell for cell in lines[start][skip:] if cell.text]
    if len(scale) < 2 or not all(map(_is_roll, scale)):
        return False
    if not skip and _rolled(lines[start + 1 :], 0) and len(lines) - start >= len(scale):
        return False  # an upright table whose results are numbers

    table = block.table(lines[start][:skip], lines[:start])
    bands: list[list[Line]] = []
    for line in lines[start:]:
        if not bands or (len(bands[-1]) > 1 and _is_scale(_texts(line[skip:]))):
            bands.append([])
        bands[-1].append(line)
    for ranges, *results in bands:
        titles = [_at(line, 0) if skip else "" for line in results]
        count = len(_texts(ranges[skip:]))
        for line in results:
            if len(_texts(line[skip:])) > count:
                reason = say("skipped-table.uneven", ranges=count, results=len(_texts(line[skip:])))
                draft.skip(block.title, line[0].place, reason)
                return True
        for roll, *cells in zip_longest(*(line[skip:] for line in (ranges, *results))):
            _add(table, roll or _blank(block), [cell or _blank(block) for cell in cells], titles)
    draft.add(table)
    return True


def _blank(block: Block) -> Cell:
    return Cell("", block.place, 0, 0)


# ---- Rolls down the side ---------------------------------------------------------------------


def _upright(block: Block, draft: Draft) -> bool:
    lines = _with_ranges(block.lines)
    column = _roll_column(lines)
    if column is None:
        return False
    lines = [(*line[column:][:1], *line[:column], *line[column + 1 :]) for line in lines]
    first = next(n for n, line in enumerate(lines) if _is_roll(line[0]))
    above, body = list(lines[:first]), lines[first:]
    heads = [n for n, line in enumerate(above) if role(line[0].text) == "roll" and _texts(line[1:])]
    heads = heads or [n for n, line in enumerate(above) if len(_texts(line)) > 1]
    header = above[heads[-1]] if heads else ()
    if heads:  # a row under the header whose roll is unreadable is still a row
        above, body = above[: heads[-1]], [*above[heads[-1] + 1 :], *body]

    # Further down, a line that names a die starts another table, unless it repeats the header.
    stack: list[tuple[Line, list[Line]]] = [(header, [])]
    for line in body:
        if _texts(line) == _texts(stack[-1][0]):
            continue
        if role(line[0].text) == "roll" and stack[-1][1]:
            stack.append((line, []))
        else:
            stack[-1][1].append(line)
    found = [part for head, rows in stack for part in _side_by_side(head, rows)]
    for head, rows in found:
        table = block.table(head, above)
        if len(found) > 1:
            table.title, table.within = _at(head, 1) or block.title, block.title
        for line in _unfolded(head, rows):
            _add(table, line[0], line[1:], [cell.text for cell in head[1:]])
        draft.add(table)
    return True


def _with_ranges(lines: Sequence[Line]) -> Sequence[Line]:
    """Columns `min` and `max` become one."""
    for at, header in enumerate(lines[:_TITLE_LINES]):
        for n, (low, high) in enumerate(pairwise(cell.text.lower() for cell in header)):
            if low in _LOWS and high in _HIGHS:
                joined = ["roll", *("~".join(_texts(line[n : n + 2])) for line in lines[at + 1 :])]
                return [
                    *lines[:at],
                    *(
                        [*line[:n], *[c._replace(text=text) for c in line[n:][:1]], *line[n + 2 :]]
                        for line, text in zip(lines[at:], joined, strict=True)
                    ),
                ]
    return lines


def _roll_column(lines: Sequence[Line]) -> int | None:
    """The first column if it holds ranges, or another that says it does. Prices are not rolls."""
    for at, line in enumerate(lines[:_TITLE_LINES]):
        for column, cell in enumerate(line):
            below = lines[at + 1 :]
            titled = role(cell.text) == "roll" and _rolled(below, column)
            if titled and (rolls.dice_in(cell.text) or _varied(below, column)):
                return column
    if any(_at(line, 0).lower() in _WEIGHTS for line in lines[:_TITLE_LINES]):
        return None
    body = [line for line in lines if len(_texts(line)) > 1]
    return 0 if _rolled(body, 0) and _varied(body, 0) else None


def _varied(lines: Sequence[Line], column: int) -> bool:
    """Rolls seldom repeat. A card's cost, or a gun's `range`, often does."""
    numbers = [text for line in lines if rolls.whole(text := _at(line, column)) is not None]
    return 3 * (len(numbers) - len(set(numbers))) <= len(lines)


def _side_by_side(header: Line, body: list[Line]) -> list[tuple[Line, list[Line]]]:
    """Another roll column whose numbers start again is another table."""
    lowest = _numbers([_at(line, 0) for line in body])[:1]
    starts = [0] + [
        column
        for column in range(2, len(header) - 1)
        if role(header[column].text) == "roll"
        and _rolled(body, column)
        and _numbers([_at(line, column) for line in body])[:1] <= [n + 2 for n in lowest]
        and not _carries_on(body, 0, column)
    ]
    return [
        (header[start:end], [line[start:end] for line in body if _texts(line[start:end])])
        for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]


def _carries_on(body: Sequence[Line], left: int, right: int) -> bool:
    """Whether the numbers of one column follow those of another, downwards or across."""
    ours, theirs = (_numbers([_at(line, column) for line in body]) for column in (left, right))
    return bool(ours and theirs) and theirs[0] > ours[0] and not set(ours) & set(theirs)


def _unfolded(header: Line, body: list[Line]) -> list[Line]:
    """`1 | Agune | 6 | Drelil` holds two rows."""
    for stride in range(2, len(body[0]) - 1 if body else 0):
        titled_alike = _at(header, stride) == _at(header, 0)
        if titled_alike and _rolled(body, stride) and _carries_on(body, 0, stride):
            starts = range(0, max(map(len, body)), stride)
            return [line[n : n + stride] for n in starts for line in body if n < len(line)]
    return body


# ---- Chances in place of rolls ---------------------------------------------------------------


def _weighted(block: Block, draft: Draft) -> bool:
    """Only with nothing but results beside it, since `weight` is also what a sword has."""
    for at, header in enumerate(block.lines[:_TITLE_LINES]):
        titles = [cell.text.lower() for cell in header]
        column = next((n for n, title in enumerate(titles) if title in _WEIGHTS), None)
        others = [title for title in titles if title and title not in _WEIGHTS]
        if column is None or not others or not all(role(title) for title in others[1:]):
            continue
        body = block.lines[at + 1 :]
        weights = [_weight(_at(line, column)) for line in body]
        scale = lcm(*(weight.denominator for weight in weights))
        table, top = block.table((), block.lines[:at]), 0
        for line, weight in zip(body, weights, strict=True):
            if not weight:
                table.strays.append((" | ".join(_texts(line)), line[0].place))
                continue
            roll = line[column]._replace(text=f"{top + 1}~{top + weight * scale}")
            top += int(weight * scale)
            _add(table, roll, [*line[:column], *line[column + 1 :]], ())
        if table.rows:
            percent = titles[column] == "%" or _at(body[0], column).endswith("%")
            table.die = rolls.one_die(100 * scale if percent else top)
            draft.remark(say("inferred-die.weights", table=table.title, die=table.die), block.place)
            draft.add(table)
            return True
    return False


def _weight(text: str) -> Fraction:
    found = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,4})?) ?%?", text)
    return Fraction(found[1]) if found else Fraction()
