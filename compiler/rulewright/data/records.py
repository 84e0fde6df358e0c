"""A data file of any kind as records: for each entry, its cells by the name of their column."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rulewright.cache import remembered
from rulewright.data import grids
from rulewright.data.cells import Cell, heading, refuse_error, role
from rulewright.data.documents import Document, document_of, read_document
from rulewright.data.json_schema import close_or_known
from rulewright.data.yaml_nodes import Node, mapping
from rulewright.messages import Diagnostic, Fault, Phrase, Place, fault, say
from rulewright.syntax import tree

PRIVATE = (
    "note",
    "notes",
    "comment",
    "comments",
    "remark",
    "remarks",
    "备注",
    "備註",
    "비고",
    "메모",
)
TOTALS = ("Total", "TOTAL", "合计", "总计", "合計", "總計", "합계", "총계")
_SPREADSHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
_RESULTS = ("result", "results", "outcome", "结果", "結果", "결과")


@dataclass(frozen=True)
class Layout:
    """What the entries of one list or table may hold."""

    owner: tree.List | tree.Table
    schema: str
    plural: str
    """The key that holds the entries, when the file is a mapping."""
    roles: tuple[str, ...]
    """The columns that are always there. Every entry has the first."""
    declared: Mapping[str, str]
    """The name of each declared column, by every heading that means it."""

    def column(self, title: str) -> str | None:
        """A declared column keeps a heading such as `name`. Empty for the author's own notes."""
        words = heading(title)
        if words in self.roles or words in self.declared:
            return words if words in self.roles else self.declared[words]
        if title.startswith("#") or words in PRIVATE:
            return ""
        known = role(title)
        if known not in self.roles:
            return None
        return "result" if words in _RESULTS else known


class Record(NamedTuple):
    place: Place
    cells: dict[str, Cell | list[Cell]]
    """Empty cells are left out."""
    headings: Mapping[str, Place]
    """Where each column is named."""


def read_records(path: Path, layout: Layout) -> list[Record]:
    owner, encoding = layout.owner, layout.owner.data and layout.owner.data.encoding
    key = path, encoding, owner.name.id, plain_words(owner.label), layout.schema, layout.declared
    return remembered(("records", key), lambda: _records(path, layout))


def _records(path: Path, layout: Layout) -> list[Record]:
    data = layout.owner.data
    encoding, named_at = (data.encoding, data.place) if data else (None, None)
    suffix, whole = path.suffix.lower(), Place.of_file(path)
    if suffix in (".yaml", ".yml", ".json"):
        records = _from_document(read_document(path, layout.schema, encoding, named_at), layout)
    elif suffix in _SPREADSHEETS:
        found = [grid for grid in grids.read_grids(path, encoding, named_at) if grid.rows]
        records = _from_grid(_sheet(found, layout.owner), layout) if found else []
    else:
        raise fault(say("cannot-read.file-kind", path=path.name), named_at or whole)
    if not records:
        raise fault(say("bad-data.no-entries", path=whole.source.name), named_at or whole)
    return records


def _from_document(document: Document, layout: Layout) -> list[Record]:
    under = (layout.plural,) if isinstance(document.data, dict) else ()
    entries = document.data[layout.plural] if under else document.data
    records, unknown = [], []

    def cell(text: str, *keys: str | int) -> Cell:
        place = document.place(*under, *keys)
        return Cell(text.strip(), place, place.line, 0)

    for index, entry in enumerate(entries or ()):
        cells: dict[str, Cell | list[Cell]] = {}
        headings: dict[str, Place] = {}
        for key, value in ({"id": entry} if isinstance(entry, str) else entry).items():
            column = layout.column(key)
            key_place = document.key_place(*under, index, key)
            if column is None:
                unknown.append(_unknown(key, key_place, layout))
                continue
            if column and headings.setdefault(column, key_place) != key_place:
                raise fault(say("bad-data.twice", key=column), key_place)
            if isinstance(value, list):
                cells[column] = [cell(word, index, key, n) for n, word in enumerate(value)]
            elif value and value.strip():
                cells[column] = cell(value, index, key)
        records.append(Record(document.place(*under, index), cells, headings))
    if unknown:
        raise Fault(*unknown)
    return records


def _unknown(title: str, place: Place, layout: Layout, *hints: Phrase) -> Diagnostic:
    known = close_or_known(title, dict.fromkeys((*layout.roles, *layout.declared.values())))
    problem = say("bad-data.unknown-column", key=title, name=layout.owner.name.id)
    return Diagnostic(problem, place, hints=(known, *hints))


def read_sheet(path: Path, table: tree.Table) -> grids.Grid:
    """A table's own sheet, as it stands."""
    assert table.data
    named_at = table.data.place
    if path.suffix.lower() not in _SPREADSHEETS:
        raise fault(say("bad-data.two-way-file"), named_at)
    found = [grid for grid in grids.read_grids(path, table.data.encoding, named_at) if grid.rows]
    if not found:
        raise fault(say("bad-data.no-entries", path=path.name), named_at)
    sheet = _sheet(found, table)
    for row in sheet.rows:
        _refuse_leftovers(row, is_last=row is sheet.rows[-1])
    return sheet


def _sheet(sheets: list[grids.Grid], owner: tree.List | tree.Table) -> grids.Grid:
    names = {heading(owner.name.id), heading(plain_words(owner.label))}
    fitting = [sheet for sheet in sheets if len(sheets) == 1 or heading(sheet.name) in names]
    if not fitting:
        path, listed = sheets[0].place.source.name, tuple(sheet.name for sheet in sheets)
        title = say("bad-data.which-sheet", path=path, sheets=listed, name=owner.name.id)
        raise fault(title, owner.data.place if owner.data else None)
    return fitting[0]


def plain_words(text: tree.Text | None) -> str:
    return "".join(part for part in (text.parts if text else ()) if isinstance(part, str))


def _from_grid(grid: grids.Grid, layout: Layout) -> list[Record]:
    _, header, body = grids.split_header(grid, layout.column)
    if header is None:
        example = ",".join(dict.fromkeys((*layout.roles, *layout.declared.values())))
        title = say("bad-data.no-header", path=grid.place.source.name, header=example)
        raise fault(title, grid.rows[0][0].place)
    columns = _columns(header, layout)
    headings = {c: cell.place for c, cell in zip(columns, header, strict=True) if c}
    records, strays = [], []
    for row in body:
        _refuse_leftovers(row, is_last=row is body[-1])
        first = next(cell for cell in row if cell.text)
        is_remark = first.text.startswith("#") and first is row[0] and columns[0] == layout.roles[0]
        if is_remark or [cell.text for cell in row] == [cell.text for cell in header]:
            continue
        filled = [(c, cell) for c, cell in zip(columns, row, strict=True) if cell.text]
        strays += [cell for column, cell in filled if column is None]
        if cells := {column: cell for column, cell in filled if column}:
            records.append(Record(first.place.to(filled[-1][1].place), dict(cells), headings))
    if strays:
        title = say("bad-data.no-heading", cell=strays[0].address)
        raise fault(title, strays[0].place, say("bad-data.split-cell"))
    document_of(Node([_node(record) for record in records], grid.place), layout.schema)
    return records


def _refuse_leftovers(row: grids.Row, *, is_last: bool) -> None:
    """Refuses a row of totals or a failed formula, which would otherwise be printed on a card."""
    if is_last and row[0].text in TOTALS:
        raise fault(say("bad-data.total", text=row[0].text), row[0].place)
    for cell in row:
        refuse_error(cell)


def _columns(header: grids.Row, layout: Layout) -> list[str | None]:
    columns = [layout.column(cell.text) for cell in header]
    pairs, hint = [*zip(columns, header, strict=True)], say("bad-data.ignore-column")
    if unknown := [cell for column, cell in pairs if column is None and cell.text]:
        raise Fault(*(_unknown(cell.text, cell.place, layout, hint) for cell in unknown))
    named = [(Node(column, cell.place),) * 2 for column, cell in pairs if column]
    mapping(named, header[0].place)  # which refuses a column that is there twice
    if layout.roles[0] not in columns:
        raise fault(
            say("bad-data.needs-key", key=layout.roles[0]), header[0].place.to(header[-1].place)
        )
    return columns


def _node(record: Record) -> Node:
    cells = {key: cell for key, cell in record.cells.items() if isinstance(cell, Cell)}
    return Node({key: Node(cell.text, cell.place) for key, cell in cells.items()}, record.place)
