"""An xlsx workbook's sheets as cells. Messages quote a sheet as text, with a line for each row."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias, cast

from rulewright import limits
from rulewright.data.cells import Cell
from rulewright.messages import Fault, Place, Source, fault, say
from rulewright.messages.extras import needing_extra
from rulewright.syntax.sources import read_bytes

_UNPACKED_BYTES = 5 * limits.FILE_BYTES
_BETWEEN_CELLS = " │ "
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+[0-9]+:[A-Z]+[0-9]+)["']""")
_PERCENT = re.compile(r"[#0,.]+(?:\\?\s)?%")
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")  # a control character, such as a carriage return

_Shown: TypeAlias = tuple[str, bool, bool]
"""A cell's text, whether it is a date, and whether it is a formula that has no result."""


def read_sheets(path: Path, named_at: Place | None) -> list[tuple[str, Source, list[list[Cell]]]]:
    data, whole = read_bytes(path, named_at), Place.of_file(path)
    name = whole.source.name
    with needing_extra("xlsx", named_at or whole):
        import openpyxl
        from openpyxl.utils import range_boundaries
    too_large = fault(say("too-large.grid-cells", path=name, most=limits.GRID_CELLS), whole)
    sheets: dict[str, list[list[_Shown]]] = {}
    merges: dict[str, list[Any]] = {}
    cells = 0
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(member.file_size for member in archive.infolist()) > _UNPACKED_BYTES:
            raise too_large
        with warnings.catch_warnings(action="ignore"):  # of styles that it does not keep
            results, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            for sheet in (page for page in results.worksheets if page.sheet_state == "visible"):
                rows = sheets[sheet.title] = []
                for row in _rows(sheet, formulas[sheet.title]):
                    rows.append(row)
                    cells += len(row) or 1
                    if cells > limits.GRID_CELLS:
                        raise too_large
                # openpyxl gives merged cells only by making every one of them, with no limit.
                found = _MERGED.findall(archive.read(cast(Any, sheet)._worksheet_path))
                merges[sheet.title] = [range_boundaries(ref.decode()) for ref in found]
                for left, top, right, bottom in merges[sheet.title]:
                    cells += max(right - left + 1, 1) * max(min(bottom, len(rows)) - top + 1, 1)
                if cells > limits.GRID_CELLS:
                    raise too_large
    except Fault:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile or its XML parser raises
        raise fault(say("cannot-read.workbook", path=name), named_at or whole) from error
    placed = [(title, *_placed(path, rows)) for title, rows in sheets.items()]
    for title, _, grid in placed:
        for bounds in merges[title]:
            _merge(grid, *bounds)
    return placed


def _merge(rows: list[list[Cell]], left: int, top: int, right: int, bottom: int) -> None:
    """Tell each cell that a merged one covers what it says."""
    if not (0 < top <= len(rows) and left <= len(rows[top - 1])):
        return
    first = rows[top - 1][left - 1]
    for number, row in enumerate(rows[top - 1 : bottom], top):
        shows = number == top or any(cell.text for cell in row)
        row.extend(Cell("", first.place, number, n + 1) for n in range(len(row), right))
        for column in range(left + (number == top), right + 1):
            text = first.text if column == left and shows else ""
            row[column - 1] = Cell(text, first.place, number, column, under=first.text)


def _rows(results: Any, formulas: Any) -> Iterator[list[_Shown]]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs write a wrong size, which would hide rows
    for row, typed in zip(results.rows, formulas.rows, strict=True):
        yield [_shown(cell, as_typed) for cell, as_typed in zip(row, typed, strict=True)]


def _shown(cell: Any, typed: Any) -> _Shown:
    value = cell.value
    if value is None:
        unworked = typed.data_type == "f" and cell.data_type != "str"
        return (str(typed.value) if unworked else ""), False, unworked
    if isinstance(value, bool):
        return str(value).lower(), False, False
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}", True, False
    if isinstance(value, int | float):
        if _PERCENT.match(cell.number_format):
            return f"{value * 100:.13g}%", False, False
        digits = f"{value:.15g}"  # as many as a spreadsheet keeps
        padded = set(cell.number_format) == {"0"}
        return (digits.zfill(len(cell.number_format)) if padded else digits), False, False
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), str(value))
    return "\n".join(text.splitlines()).strip(), False, False


def _placed(path: Path, rows: list[list[_Shown]]) -> tuple[Source, list[list[Cell]]]:
    lines = (_BETWEEN_CELLS.join(text.replace("\n", " ") for text, *_ in row) for row in rows)
    source = Source(path, "\n".join(lines))
    placed: list[list[Cell]] = []
    for number, row in enumerate(rows, 1):
        start = source.offset(number)
        placed.append([])
        for column, (text, is_date, unworked) in enumerate(row, 1):
            cell = Cell(text, Place(source, start, start + len(text)), number, column, is_date)
            if unworked:
                raise fault(say("bad-data.uncalculated", cell=cell.address), cell.place)
            placed[-1].append(cell)
            start += len(text) + len(_BETWEEN_CELLS)
    return source, placed
