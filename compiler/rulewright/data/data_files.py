"""The items of a list, or the rows of a table, from a data file beside the book."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import TypeVar

from rulewright.data.cells import SCIENTIFIC, Cell, heading, refuse_date, without_exponent
from rulewright.data.records import Layout, Record, plain_words, read_records, read_sheet
from rulewright.messages import Diagnostic, Fault, Phrase, Place, fault, say
from rulewright.syntax import tree
from rulewright.syntax.builders.grids import headings
from rulewright.syntax.parser import parse_expression, parse_pattern, parse_steps, parse_text
from rulewright.syntax.spelling import canonical, is_name, plain

_Entry = TypeVar("_Entry")
_Part = TypeVar("_Part")

_MOST_MISTAKES = 100
_TRUTHS = {
    **dict.fromkeys(("yes", "true", "on", "y", "1", "是", "真", "예", "네", "참", "✓"), "yes"),
    **dict.fromkeys(("no", "false", "off", "n", "0", "否", "假", "아니오", "아니요", "거짓"), "no"),
}
_OTHERWISE = ("else", "otherwise", "其他", "其它", "其余", "기타", "그_외", "나머지")
_STEPS = dict.fromkeys(("steps", "步骤", "步驟", "단계"), "steps")
_GROUPED_DIGITS = re.compile(r"[-+]?\d+(?:[,' .]\d+)*[,' ]\d+(?:\.\d+)?")
_SPREADSHEET_NUMBER = re.compile(r"[-+]?[1-9]\d{0,2}(?:\.\d{3})+|\([\d.]+\)")
_PERCENT = re.compile(r"(-?[0-9]+(?:\.[0-9]+)?) ?%")
_NUMBER_OR_DICE = re.compile(
    r"[-+]?\d[\d.]*(?:e[-+]?\d+)?|[-+*/\d ]*d[\d%f][-+*/\d dkhl!]*", re.IGNORECASE
)


def read_items(path: Path, listed: tree.List) -> tuple[tree.Item, ...]:
    columns: list[tree.Parameter | tree.Steps] = [*listed.columns, *listed.steps]
    declared = {heading(plain_words(c.label)): c.name.id for c in columns if c.label}
    declared |= {heading(column.name.id): column.name.id for column in columns}
    roles = ("id", "label", "text", *(() if "flavour" in declared else ("flavour",)))
    layout = Layout(listed, "list-data", "items", roles, declared)
    return _each(read_records(path, layout), lambda record: _item(record, listed))


def read_rows(path: Path, table: tree.Table) -> tuple[tree.Row, ...]:
    layout = Layout(table, "table-data", "rows", ("roll", "value", "text"), _STEPS)
    records = read_records(path, layout)
    _settle_results(records)
    return _each(records, _row)


def read_two_way(path: Path, table: tree.Table) -> tree.Table:
    """The first row heads the columns, and the first column the rows. The corner is free."""
    assert table.data and table.across
    grid = read_sheet(path, table)
    (_, *top), *body = ([c._replace(text=c.text or c.under) for c in row] for row in grid.rows)
    if not (top and body):
        raise fault(say("bad-data.no-entries", path=grid.place.source.name), table.data.place)
    cells = [cell for row in body for cell in row]
    if empty := [cell for cell in (*top, *cells) if not cell.text]:
        titles = ((say("bad-data.empty-cell", cell=gap.address), gap.place) for gap in empty)
        raise Fault(*(Diagnostic(*title) for title in islice(titles, _MOST_MISTAKES)))
    values = (plain(cell.text) for row in body for cell in row[1:])
    read = _value if all(map(_NUMBER_OR_DICE.fullmatch, values)) else _text

    def row(cells: Sequence[Cell]) -> tree.Row:
        first, results = cells[0], tuple(map(read, cells[1:]))
        place = first.place.to(cells[-1].place)
        return tree.Row(place, _pattern(first), first.place, results[0], None, cells=results)

    patterns = _each(top, lambda cell: (_pattern(cell), cell.place))
    across = headings(table.across, patterns, top[0].place.to(top[-1].place))
    return replace(table, rows=_each(body, row), across=across)


def _each(records: Iterable[_Part], read: Callable[[_Part], _Entry]) -> tuple[_Entry, ...]:
    entries = []
    diagnostics: list[Diagnostic] = []
    for record in records:
        try:
            entries.append(read(record))
        except Fault as error:
            diagnostics += error.diagnostics
            if len(diagnostics) >= _MOST_MISTAKES:
                break
    if diagnostics:
        raise Fault(*diagnostics)
    return tuple(entries)


def _item(record: Record, listed: tree.List) -> tree.Item:
    label = _one(record, "label")
    paragraphs = (
        replace(_text(cell._replace(text=line.strip())), is_flavour=key == "flavour")
        for key in ("text", "flavour")
        if key == "text" or all(column.name.id != key for column in listed.columns)
        for cell in _several(record, key)
        for line in cell.text.split("\n")
        if line.strip()
    )
    values = ((column, _column_value(record, column)) for column in listed.columns)
    arguments = tuple(
        tree.Keyword(value.place, _column_name(record, column.name.id, value.place), value)
        for column, value in values
        if value
    )
    name = _name(_needed(record, "id"))
    steps = tuple(
        replace(tree.unnamed_steps(body), name=_column_name(record, key, body[0].place))
        for key in (column.name.id for column in listed.steps)
        if (body := _steps(record, key))
    )
    words = _text(label) if label else None
    return tree.Item(record.place, name, words, tuple(paragraphs), False, arguments, steps)


def _steps(record: Record, key: str) -> tree.Block:
    """In YAML they may also be a sequence."""
    try:
        cells = (cell for cell in _several(record, key) if cell.text)
        return tuple(step for cell in cells for step in parse_steps(cell.place, cell.text))
    except Fault as error:
        first = error.diagnostics[0]
        raise Fault(replace(first, hints=(*first.hints, say("bad-data.steps-forms")))) from None


def _column_name(record: Record, name: str, value: Place) -> tree.Name:
    """A heading that spells the name is a use of it, which an editor's rename must reach."""
    written = record.headings.get(name)
    if written and written.text.strip("\"' ") == name:
        return tree.Name(_narrowed(written, name), name)
    return tree.Name(value.at_start, name)


def _column_value(record: Record, column: tree.Parameter) -> tree.Expression | None:
    """None leaves it to the column's default, or to be reported as missing."""
    key, nowhere = column.name.id, record.place.at_start
    if key not in record.cells and column.default:
        return None
    match column.type:
        case tree.OfType(container=tree.Name(id="set" | "pile")):
            members = tuple(_value(word) for cell in _several(record, key) for word in _words(cell))
            place = members[0].place.to(members[-1].place) if members else nowhere
            return tree.Collection(place, members)
        case tree.Span(low=tree.Name(id="text")):
            cell = _one(record, key)
            return _text(cell) if cell else tree.Text(nowhere, ())
        case tree.Span(low=tree.Name(id="truth")) if cell := _one(record, key):
            truth = _TRUTHS.get(heading(cell.text))
            return tree.Name(cell.place, truth) if truth else _value(cell)
        case tree.MaybeType() if key not in record.cells:
            return tree.Name(nowhere, "none")
    cell = _one(record, key)
    if cell and column.type is None and isinstance(column.default, tree.Text):
        return _text(cell)
    return _value(cell) if cell else None


def _settle_results(records: list[Record]) -> None:
    """A column headed "result" holds words, unless it is all numbers and dice or has a text."""
    results = [cell for record in records if (cell := _one(record, "result"))]
    values = all(_NUMBER_OR_DICE.fullmatch(plain(cell.text)) for cell in results)
    column = "value" if values or any("text" in record.cells for record in records) else "text"
    for record in records:
        if cell := _one(record, "result"):
            if column in record.cells:
                raise fault(say("bad-data.twice", key=column), cell.place)
            record.cells[column] = cell


def _pattern(cell: Cell) -> tuple[tree.Span, ...]:
    if heading(cell.text) in _OTHERWISE:
        return ()
    return _parsed(parse_pattern, cell, say("bad-data.roll-forms"))


def _row(record: Record) -> tree.Row:
    roll, value, text = _needed(record, "roll"), _one(record, "value"), _one(record, "text")
    pattern = _pattern(roll)
    words, steps = _text(text) if text else None, _steps(record, "steps")
    if value:
        return tree.Row(record.place, pattern, roll.place, _value(value), words, steps)
    if not (words or steps):
        raise fault(say("bad-data.no-result"), record.place)
    return tree.Row(
        record.place, pattern, roll.place, words or tree.Text(roll.place, ()), None, steps
    )


def _several(record: Record, key: str) -> list[Cell]:
    cells = record.cells.get(key, [])
    return cells if isinstance(cells, list) else [cells]


def _one(record: Record, key: str) -> Cell | None:
    cell = record.cells.get(key)
    if isinstance(cell, list):
        title = say(
            "bad-data.wrong-kind", wanted=say("syntax.a-value"), found=say("bad-data.array")
        )
        raise fault(title, cell[0].place if cell else record.place, say("bad-data.yaml-quote"))
    return cell


def _needed(record: Record, key: str) -> Cell:
    if cell := _one(record, key):
        return cell
    raise fault(say("bad-data.needs-key", key=key), record.place)


def _narrowed(place: Place, text: str, after: int = 0) -> Place:
    start = place.source.text.find(text, max(place.start, after), place.end)
    return place if start < 0 else Place(place.source, start, start + len(text))


def _words(cell: Cell) -> list[Cell]:
    words: list[Cell] = []
    for word in re.finditer(r"[^\s,;|\[\]]+", plain(cell.text)):
        typed = cell.text[word.start() : word.end()]
        place = _narrowed(cell.place, typed, words[-1].place.end if words else 0)
        words.append(cell._replace(text=typed, place=place))
    return words


def _name(cell: Cell) -> tree.Name:
    if is_name(name := canonical(cell.text)):
        return tree.Name(_narrowed(cell.place, cell.text), name)
    wide_colon = "：" in cell.text and not cell.column
    hint = say("bad-data.yaml-wide-colon") if wide_colon else say("bad-data.use-label")
    raise fault(say("bad-data.not-a-name", text=cell.text), cell.place, hint)


def _text(cell: Cell) -> tree.Text:
    if cell.is_date:
        refuse_date(cell)
    return parse_text(cell.text, _narrowed(cell.place, cell.text))


def _value(cell: Cell) -> tree.Expression:
    typed = plain(cell.text)
    if (number := without_exponent(typed)) != typed:
        return parse_expression(cell.place, number)
    if percent := _PERCENT.fullmatch(typed):
        return parse_expression(cell.place, f"{Decimal(percent[1]) / 100:f}")
    if SCIENTIFIC.fullmatch(typed):
        raise fault(say("bad-data.rounded", text=cell.text), cell.place, say("bad-data.exact"))
    if _GROUPED_DIGITS.fullmatch(typed):
        raise fault(say("bad-data.number-form", text=cell.text), cell.place)
    if cell.column and _SPREADSHEET_NUMBER.fullmatch(typed):
        raise fault(say("bad-data.number-form", text=cell.text), cell.place, say("bad-data.exact"))
    if re.fullmatch(r"\d+-\d+", typed):
        raise fault(say("bad-data.subtraction", text=cell.text), cell.place)
    if typed in ("TRUE", "FALSE", "True", "False"):  # as a spreadsheet rewrites them
        return tree.Name(cell.place, typed.lower())
    return _parsed(parse_expression, cell, say("bad-data.use-text"))


def _parsed(parse: Callable[[Place, str], _Entry], cell: Cell, hint: Phrase) -> _Entry:
    if cell.column:  # only a spreadsheet makes dates
        refuse_date(cell)
    if "#" in cell.text and '"' not in cell.text:  # which would start a comment
        raise fault(say("syntax.stray", sign="#", code="U+0023"), cell.place, hint)
    try:
        return parse(cell.place, cell.text)
    except Fault as error:
        raise Fault(replace(error.diagnostics[0], hints=(hint,))) from None
