"""Reading CSV, TSV and xlsx: a sheet is a dice table if it has rolls, and otherwise a list."""

from pathlib import Path

from rulewright.data.cells import range_behind, refuse_error, role
from rulewright.data.grids import read_grids
from rulewright.data.records import TOTALS
from rulewright.exchange import rolls
from rulewright.exchange.blocks import Block, texts_of
from rulewright.exchange.drafts import Draft, Item, List
from rulewright.exchange.layouts import read_tables
from rulewright.messages import say


def read_spreadsheet(path: Path, encoding: str | None, as_list: bool, draft: Draft) -> None:
    for grid in read_grids(path, encoding):
        if not grid.rows:
            continue
        block = Block(grid.rows, grid.name, grid.place, next(iter(rolls.dice_in(grid.name)), None))
        cells = [cell for line in grid.rows for cell in line]
        for cell in cells:
            refuse_error(cell)
        if as_list or not read_tables(block, draft):
            has_columns = any(cell.text for line in grid.rows for cell in line[1:])
            (_list if as_list or has_columns else _column)(block, draft)
        for cell in cells:  # a date among the rolls has stopped the import already
            if meant := range_behind(cell):
                title = say("imported-date.result", cell=cell.address, text=cell.text)
                draft.remark(title, cell.place, say("date-cell.retype", range=meant))


def _column(block: Block, draft: Draft) -> None:
    """One result a line, each as likely as the next."""
    first = block.lines[0]
    titled = role(first[0].text) is not None
    results = [line[0].text for line in block.lines[titled:]]
    draft.add_numbered(block.table(first if titled else ()), results, first[0].place)


def _list(block: Block, draft: Draft) -> None:
    """Of the first lines that are about as full as any, the header has most known headings."""
    filled = [len(texts_of(line)) for line in block.lines]
    most = max(filled)
    full = [n for n, count in enumerate(filled) if 2 * count > most][:3]
    at = max(full, key=lambda n: sum(bool(role(cell.text)) for cell in block.lines[n]))
    header, *body = ([cell.text for cell in line] for line in block.lines[at:])
    body = [line for line in body if line != header]
    if body and body[-1][0] in TOTALS:
        draft.remark(say("imported-list.total", text=body.pop()[0]), block.lines[-1][0].place)
    if not body:
        draft.skip(block.title, block.place, say("skipped-table.empty"))
        return
    roles = [role(title) for title in header]
    used = [n for n in range(len(header)) if any(line[n] for line in body)]
    id, label, text = (
        next((n for n in used if roles[n] == wanted), None) for wanted in ("id", "label", "text")
    )
    if label is None and id is None:
        label = next((n for n in used if not body[0][n].isdigit()), used[0])
    columns = [n for n in used if n not in (id, label, text)]

    def cell(line: list[str], column: int | None) -> str:
        return "" if column is None else line[column]

    items = [
        Item(cell(line, id), cell(line, label), cell(line, text), tuple(line[n] for n in columns))
        for line in body
    ]
    notes = [" ".join(texts_of(line)) for line in block.lines[:at]]
    draft.parts.append(List(block.title, [header[n] for n in columns], items, "\n\n".join(notes)))
    hints = [say("imported-list.flag")] if body[0][0].isdigit() else []
    draft.remark(say("imported-list.sheet", sheet=block.title), block.lines[at][0].place, *hints)
