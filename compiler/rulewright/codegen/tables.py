"""A table's rows as Python."""

from __future__ import annotations

import math
from collections import Counter
from itertools import pairwise

from rulewright.codegen.code import Binding, Code, in_range
from rulewright.codegen.expressions import Expressions
from rulewright.codegen.frame import Frame
from rulewright.codegen.names import quoted
from rulewright.codegen.writer import listed, tupled
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t

_LONG = 16  # rows; a longer table is searched by halves


def write_rows(frame: Frame, table: d.Table, on: e.Expression) -> None:
    expressions, out = Expressions(frame), frame.out
    rows = [(f"{table.name}:{number}", row) for number, row in enumerate(table.rows, 1)]
    key = expressions.code(on).text
    if isinstance(on.type, t.PoolType):
        pool = frame.hold(key, "pool")
        for address, row in rows:
            if row.faces:
                tests = (f"{pool}.count({face}) >= {n}" for face, n in Counter(row.faces).items())
                _write_row(frame, address, row, " and ".join(tests))
        key = f"sum({pool})"
        if table.reading != "sum":
            key = expressions.best_die(on, Code(pool), table.reading == "highest")
    key = frame.hold(key, table.reading if isinstance(on.type, t.PoolType) else "key")
    spanned = [(address, row) for address, row in rows if row.spans]
    if len(spanned) <= _LONG or not _write_search(frame, table, spanned, key):
        for address, row in spanned:
            ranges = (in_range(Code(key), *expressions.ends(span)) for span in row.spans)
            _write_row(frame, address, row, " or ".join(each.at(Binding.OR) for each in ranges))
    for address, row in rows:
        if not (row.spans or row.faces):
            _write_row(frame, address, row, None)
            return
    out.line(f"raise rt.no_row({quoted(table.name)}, {key}, {frame.unit.where(table.place)})")


def _write_row(frame: Frame, address: str, row: d.Row, test: str | None) -> None:
    with frame.out.block_if(test):
        frame.probe(address, row.place)
        frame.out.line(f"return {Expressions(frame).code(row.value)}")


def _write_search(frame: Frame, table: d.Table, rows: list[tuple[str, d.Row]], key: str) -> bool:
    """Look the key up in a sorted constant. False if the rows are not all known beforehand."""
    unit = frame.unit
    found: list[tuple[float, float, str, str]] = []
    for address, row in rows:
        if isinstance(row.value.type, t.PoolType) or not _is_known(frame, row.value):
            return False
        for span in row.spans:
            match [unit.known(x) if x else (None,) for x in (span.low, span.high)]:
                case [(int() | None as low,), (int() | None as high,)]:
                    ends = -math.inf if low is None else low, math.inf if high is None else high
                    found.append((*ends, _known_code(frame, row.value), address))
                case _:
                    return False
    found.sort()
    if any(earlier[1] >= later[0] for earlier, later in pairwise(found)):
        return False  # they overlap where no roll falls, which would mislead the search

    def end(number: float) -> str:
        return str(number) if isinstance(number, int) else f'float("{number}")'

    def write() -> str:
        return listed("[", (f"({end(low)}, {end(high)}, {x})" for low, high, x, _ in found), "]")

    type = f"list[tuple[float, float, {unit.annotation(table.type)}]]"
    constant = unit.constant(("rows", table.name), f"{table.name}_rows", write, type)
    unit.probes |= {address: row.place for address, row in rows}
    name = frame.names.fresh("row")
    with frame.out.block(f"if {name} := rt.look_up({constant}, {key})"):
        frame.out.probe(f"{tupled(quoted(each[3]) for each in found)}[{constant}.index({name})]")
        frame.out.line(f"return {name}[2]")
    return True


def _is_known(frame: Frame, value: e.Expression) -> bool:
    if isinstance(value, e.Words):
        return len(frame.unit.pieces(value.text)) == 1
    return frame.unit.known(value) is not None


def _known_code(frame: Frame, value: e.Expression) -> str:
    known = None if isinstance(value, e.Words) else frame.unit.known(value)
    return frame.unit.literal(known[0]) if known else Expressions(frame).code(value).text
