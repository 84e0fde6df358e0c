"""A table's rows as Python."""

from __future__ import annotations

import math
from collections import Counter
from itertools import pairwise

from rulewright.codegen.code import Code, Precedence, in_range
from rulewright.codegen.dice_checks import explained_row
from rulewright.codegen.names import quoted
from rulewright.codegen.statements import Frame
from rulewright.codegen.writer import listed, tupled
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t

_LONG = 16  # rows; a longer table is searched by halves


def write_rows(frame: Frame, table: d.Table, on: e.Expression) -> None:
    pool, key = _looked_up(frame, table, on)
    column = _write_column(frame, table.across) if table.across else ""
    rows = [(f"{table.name}:{number}", row) for number, row in enumerate(table.rows, 1)]

    is_told = table.place in (frame.unit.dice_checks or ())

    def write(address: str, row: d.Row) -> None:
        with frame.out.block_if(_test(frame, row, pool, key)):
            frame.probe(address, row.place)
            if is_told:
                frame.out.line(explained_row(frame, table, row, key))
            _write_cells(frame, table.cells(row), column)

    for address, row in rows:
        if row.faces:
            write(address, row)
    spanned = [(address, row) for address, row in rows if row.spans]
    if column or is_told or len(spanned) <= _LONG or not _write_search(frame, table, spanned, key):
        for address, row in spanned:
            write(address, row)
    for address, row in rows:
        if not (row.spans or row.faces):
            write(address, row)
            return
    _write_gap(frame, table, key)


def _looked_up(frame: Frame, table: d.Table, on: e.Expression) -> tuple[str, str]:
    """Names for the dice, if there are any, and for what is read in them."""
    if not isinstance(on.type, t.PoolType):
        return "", frame.hold(frame.code(on), "key")
    pool = frame.hold(frame.code(on), "pool")
    key = f"sum({pool})"
    if table.reading != "sum":
        key = frame.best_die(on, Code(pool), table.reading == "highest")
    return pool, frame.hold(key, table.reading)


def _test(frame: Frame, row: d.Row, pool: str, key: str) -> str | None:
    if row.faces:
        wanted = Counter(row.faces).items()
        return " and ".join(f"{pool}.count({face}) >= {times}" for face, times in wanted)
    ranges = (in_range(Code(key), *frame.ends(span)) for span in row.spans)
    return " or ".join(test.at(Precedence.OR) for test in ranges) or None


def _write_gap(frame: Frame, table: d.Table, key: str) -> None:
    where = frame.unit.where(table.place)
    frame.out.line(f"raise rt.no_row({quoted(table.name)}, {key}, {where})")


def _write_column(frame: Frame, across: d.Table) -> str:
    """Find the column of a two-way table, counting from 0."""
    pool, key = _looked_up(frame, across, across.on)
    column, word = frame.names.fresh("column"), "if"
    for at, row in sorted(enumerate(across.rows), key=lambda pair: not pair[1].faces):
        test = _test(frame, row, pool, key)
        with frame.out.block(f"{word} {test}" if test else "else" if at else "if True"):
            frame.out.line(f"{column} = {at}")
        word = "elif"
    if all(row.spans or row.faces for row in across.rows):
        with frame.out.block("else"):
            _write_gap(frame, across, key)
    return column


def _write_cells(frame: Frame, cells: tuple[e.Expression, ...], column: str) -> None:
    """Return the one in the column. No other cell's dice are rolled."""
    if len(cells) > 1 and all(_is_known(frame, cell) for cell in cells):
        frame.out.line(f"return {tupled(frame.unit.worked_out(cell) for cell in cells)}[{column}]")
        return
    for at, cell in enumerate(cells):
        test = f"{column} == {at}" if at < len(cells) - 1 else None
        frame.out.line_if(test, f"return {frame.code(cell)}")


def _write_search(frame: Frame, table: d.Table, rows: list[tuple[str, d.Row]], key: str) -> bool:
    """Look the key up in a sorted constant. False if the rows are not all known beforehand."""
    unit = frame.unit
    found: list[tuple[float, float, str, str]] = []
    for address, row in rows:
        if isinstance(row.value.type, t.PoolType) or not _is_known(frame, row.value):
            return False
        for span in row.spans:
            match [unit.known(end) if end else (None,) for end in (span.low, span.high)]:
                case [(int() | None as low,), (int() | None as high,)]:
                    ends = -math.inf if low is None else low, math.inf if high is None else high
                    found.append((*ends, unit.worked_out(row.value), address))
                case _:
                    return False
    found.sort()
    if any(earlier[1] >= later[0] for earlier, later in pairwise(found)):
        return False  # they overlap where no roll falls, which would mislead the search

    def end(number: float) -> str:
        return str(number) if isinstance(number, int) else f'float("{number}")'

    def write() -> str:
        entries = (f"({end(low)}, {end(high)}, {code})" for low, high, code, _ in found)
        return listed("[", entries, "]")

    type = f"list[tuple[float, float, {unit.annotation(table.type)}]]"
    constant = unit.constant(("rows", table.name), f"{table.name}_rows", write, type)
    unit.probes |= {address: row.place for address, row in rows}
    name = frame.names.fresh("row")
    with frame.out.block(f"if {name} := rt.look_up({constant}, {key})"):
        frame.out.probe(f"{tupled(quoted(entry[3]) for entry in found)}[{constant}.index({name})]")
        frame.out.line(f"return {name}[2]")
    return True


def _is_known(frame: Frame, value: e.Expression) -> bool:
    if isinstance(value, e.Words):
        return len(frame.unit.pieces(value.text)) == 1
    return frame.unit.known(value) is not None
