"""Finding the dice tables in a block of cells, starting with those whose rolls run across."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile, zip_longest
from math import prod

from rulewright import limits
from rulewright.data.cells import Cell, refuse_date, role
from rulewright.exchange import dice, rolls
from rulewright.exchange.blocks import (
    TITLE_LINES,
    Block,
    Line,
    add_row,
    is_roll,
    is_rolled,
    text_in,
    texts_of,
)
from rulewright.exchange.drafts import Draft, Row
from rulewright.exchange.upright import read_upright, read_weighted
from rulewright.messages import say


def read_tables(block: Block, draft: Draft) -> bool:
    """Add the block's tables to the draft, or why they are skipped. False if it has no rolls."""
    readers = (_die_by_die, _two_way, _sideways, read_upright, read_weighted)
    return any(read(block, draft) for read in readers)


def _is_scale(texts: Sequence[str]) -> bool:
    """Ranges that rise, as along the top of a table."""
    firsts = [pattern.numbers[:1] if pattern else [] for pattern in map(rolls.pattern, texts)]
    return len(texts) > 1 and all(firsts) and all(a < b for a, b in pairwise(firsts))


def _two_way(block: Block, draft: Draft) -> bool:
    """Ranges along the top and down the side. The corner may name the dice, the row's first."""
    start = next((n for n, line in enumerate(block.lines) if len(texts_of(line)) > 1), None)
    if start is None:
        return False
    head, *body = block.lines[start:]
    top = [column for column in range(1, len(head)) if head[column].text]
    across, down = texts_of(head[1:]), [text_in(line, 0) for line in body]
    if is_roll(head[0]) or not (_is_scale(across) and _is_scale(down)):
        return False
    table = block.table(head, block.lines[:start])
    table.columns = tuple(filter(None, map(rolls.pattern, across)))
    table.across = next(reversed(rolls.dice_in(head[0].text)), None)
    for line in body:
        cells = tuple((line[n].text or line[n].under) if n < len(line) else "" for n in top)
        if pattern := rolls.pattern(line[0].text):
            table.rows.append(Row(pattern, "", cells=cells))
        loose = (cell for n, cell in enumerate(line) if n and n not in top)
        table.strays += [(cell.text, cell.place) for cell in loose if cell.text]
    if across == down == list("123456"):
        table.die, table.columns = "d66", ()
        table.rows = [
            Row(rolls.between(number, number), cell)
            for tens, row in enumerate(table.rows, 1)
            for number, cell in enumerate(row.cells, 10 * tens + 1)
        ]
    draft.add(table)
    return True


def _die_by_die(block: Block, draft: Draft) -> bool:
    """A range for each of several dice: `1-3;5-6` under `1d6;1d6`, or a column for each."""
    for at, header in enumerate(block.lines[:TITLE_LINES]):
        columns = len(list(takewhile(lambda cell: role(cell.text) == "roll", header))) or 1
        titles = ";".join(cell.text for cell in header[:columns]).replace("；", ";").split(";")
        named = [die for title in titles for die in rolls.dice_in(title)[:1]]
        body = block.lines[at + 1 :]
        # In `d6 | 2d6`, with nothing beside them, the second is the result.
        if 1 < len(named) == len(titles) and any(texts_of(line[columns:]) for line in body):
            break
    else:
        return False
    faces = [dice.totals(die) or {-1} for die in named]
    if min(map(min, faces)) < 0 or prod(map(len, faces)) * len(body) > limits.GRID_CELLS:
        return False
    base = 10 ** len(str(max(map(max, faces[1:]))))
    table = replace(block.table((), block.lines[:at]), die=dice.as_digits(named, base), exact=True)
    above = [""] * columns
    for line in body:
        written = [text_in(line, column) for column in range(columns)]
        # A first die's range is often written once, over all the lines that it leads to.
        above = [text or old for text, old in zip(written, [*above[:-1], ""], strict=True)]
        patterns = list(map(rolls.pattern, ";".join(above).replace("；", ";").split(";")))
        numbers = [0] if len(patterns) == len(faces) else []
        for pattern, possible in zip(patterns, faces, strict=False):
            digits = sorted(possible - {*dice.uncovered(possible, [pattern])}) if pattern else []
            numbers = [number * base + digit for number in numbers for digit in digits]
        for cell in line[:columns]:
            refuse_date(cell)
        spelled = "/".join(f"{low}~{high}" for low, high in dice.runs(numbers))
        roll = line[0]._replace(text=spelled or f"({';'.join(written)})", under="")
        add_row(table, roll, line[columns:], [cell.text for cell in header[columns:]])
    if table.rows:
        draft.add(table)
    return bool(table.rows)


def _sideways(block: Block, draft: Draft) -> bool:
    """A line of ranges with the results under it, perhaps several times over."""
    lines = block.lines
    start = next((n for n, line in enumerate(lines) if len(texts_of(line)) > 1), len(lines))
    if start + 1 >= len(lines):
        return False
    skip = 0 if is_roll(lines[start][0]) else 1
    scale = [cell for cell in lines[start][skip:] if cell.text]
    if len(scale) < 2 or not all(map(is_roll, scale)):
        return False
    if not skip and is_rolled(lines[start + 1 :], 0) and len(lines) - start >= len(scale):
        return False  # an upright table whose results are numbers

    table = block.table(lines[start][:skip], lines[:start])
    bands: list[list[Line]] = []
    blank = Cell("", block.place, 0, 0)
    for line in lines[start:]:
        if not bands or (len(bands[-1]) > 1 and _is_scale(texts_of(line[skip:]))):
            bands.append([])
        bands[-1].append(line)
    for ranges, *results in bands:
        titles = [text_in(line, 0) if skip else "" for line in results]
        count = len(texts_of(ranges[skip:]))
        for line in results:
            if (given := len(texts_of(line[skip:]))) > count:
                reason = say("skipped-table.uneven", ranges=count, results=given)
                draft.skip(block.title, line[0].place, reason)
                return True
        columns = zip_longest(*(line[skip:] for line in (ranges, *results)), fillvalue=blank)
        for roll, *cells in columns:
            filled = [cell._replace(text=cell.text or cell.under) for cell in cells]
            add_row(table, roll, filled, titles)
    draft.add(table)
    return True
