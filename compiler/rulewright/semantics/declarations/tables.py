"""Tables, and the patterns of their rows."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal

from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import rounded, sure
from rulewright.semantics.declarations.parameters import parameters
from rulewright.semantics.expressions import branches, questions, ranges, texts
from rulewright.semantics.frame import Frame
from rulewright.semantics.literals import lone, verbatim
from rulewright.semantics.names.scope import Entry
from rulewright.semantics.names.suggestions import spelled
from rulewright.semantics.patterns import alternatives
from rulewright.syntax import tree
from rulewright.syntax.spelling import canonical

Reading = Literal["sum", "highest", "lowest"]
_READINGS: tuple[Reading, ...] = ("sum", "highest", "lowest")


def table(frame: Frame, entry: Entry, written: tree.Table) -> d.Table:
    given = parameters(frame, written.parameters)
    frame.takes_variables = True
    found = _axis(frame, entry, written)
    if entry.unread:
        frame.give_up(written.place)
    elif not written.rows:
        frame.report(say("empty-declaration.table", name=entry.name), written.name.place)
    if written.across:
        found = _two_way(frame, found, _axis(frame, entry, written.across), written)
    else:
        found = _one_way(frame, entry, found, written)
    shared: dict[str, Any] = {"parameters": given, "variables": questions.variables(frame)}
    return replace(found, across=found.across and replace(found.across, **shared), **shared)


def _axis(frame: Frame, entry: Entry, written: tree.Table) -> d.Table:
    """What is looked up, and the patterns. For now each row's value is its number."""
    on = rounded(sure(frame.value(written.on)))
    if not isinstance(on.type, t.PoolType | t.NumberType | t.ItemType | t.TruthType):
        on = frame.mismatch(on, say("type-mismatch.look-up"))
    reading = _reading(frame, written.reading, on)
    sought = t.WHOLE if isinstance(on.type, t.PoolType) else on.type
    in_order = enumerate(_in_order(written), 1)
    rows = tuple(_row(frame, row, number, sought, reading) for number, row in in_order)
    first, *others = [row.pattern_place for row in written.rows if not row.pattern] or [on.place]
    for again in others:
        frame.repeated(say("bad-row.else"), again, first)
    return d.Table(on=on, reading=reading or "sum", rows=rows, type=t.WHOLE, **frame.heading(entry))


def _results(
    frame: Frame, cells: Sequence[tree.Expression], key: Callable[[int], str]
) -> tuple[list[e.Expression], t.Type]:
    """The cells, all of one type. `key` gives the translation key of a text, by its position."""
    others = [cell for cell in cells if not isinstance(cell, tree.Text)]
    read = iter(branches.read_together(frame, others) if others else [])
    values = [
        e.Words(texts.text(frame, cell, frame.key(key(at))), type=t.TEXT, place=cell.place)
        if isinstance(cell, tree.Text)
        else rounded(next(read))
        for at, cell in enumerate(cells)
    ]
    return branches.unified(frame, values)


def _one_way(frame: Frame, entry: Entry, table: d.Table, written: tree.Table) -> d.Table:
    in_order = _in_order(written)

    def key(at: int) -> str:
        return f"rows.{_key(table.rows[at])}{'.value' if in_order[at].text else ''}"

    values, type = _results(frame, [row.value for row in in_order], key)
    for at, row in enumerate(in_order):
        if row.steps and isinstance(row.value, tree.Text) and not row.value.parts:
            # A row with only steps goes by its pattern, so that its odds are told from the others'.
            values[at] = e.Constant(_key(table.rows[at]), type=t.TEXT, place=row.place)
    owned = {row: entry.steps.get(f"steps.{at}") for at, row in enumerate(written.rows, 1)}
    steps = [own.address if (own := owned[row]) else None for row in in_order]
    frame.uses.update(procedure.address for procedure in entry.steps.values())
    parts = zip(table.rows, values, steps, strict=True)
    rows = tuple(replace(row, value=value, steps=own) for row, value, own in parts)
    return replace(table, rows=rows, type=type)


def _two_way(frame: Frame, table: d.Table, across: d.Table, written: tree.Table) -> d.Table:
    assert written.across
    headings, width = written.across.rows, len(across.rows)
    if uneven := [row for row in written.rows if len(row.cells) != width]:
        for row in uneven:
            frame.report(say("bad-row.cells", count=len(row.cells), columns=width), row.place)
        return table
    order = sorted(range(width), key=lambda at: not headings[at].pattern)
    cells = [row.cells[at] for row in _in_order(written) for at in order]

    def key(at: int) -> str:
        return f"rows.{_key(table.rows[at // width])}.{_key(across.rows[at % width])}"

    values, type = _results(frame, _as_items(frame, cells) if written.data else cells, key)

    def filled(at: int, row: d.Row) -> d.Row:
        own = tuple(values[at * width : (at + 1) * width])
        cells = e.Collection(own, type=t.ManyType(type), place=row.place)
        column = e.Local("(column)", type=t.WHOLE, place=row.place)
        return replace(row, value=e.applied(e.Op.AT, type, row.place, cells, column))

    across = replace(across, is_across=True, place=written.across.place)
    rows = tuple(filled(at, row) for at, row in enumerate(table.rows))
    return replace(table, rows=rows, type=type, across=across)


def _as_items(frame: Frame, cells: list[tree.Expression]) -> Sequence[tree.Expression]:
    """A spreadsheet has no quotes, so its words are items if they all name one."""
    words = (cell for cell in cells if isinstance(cell, tree.Text))
    names = [tree.Name(cell.place, canonical(verbatim(cell))) for cell in words]
    return names if names and all(frame.items(name.id) for name in names) else cells


def described_rows(frame: Frame, table: d.Table, written: tree.Table) -> d.Table:
    """The words beside rows come last, since they may speak of the table's own odds."""

    def described(row: d.Row, words: tree.Text | None) -> d.Row:
        if words is None:
            return row
        return replace(row, text=texts.description(frame, [words], frame.key(f"rows.{_key(row)}")))

    pairs = zip(table.rows, _in_order(written), strict=True)
    return replace(table, rows=tuple(described(row, line.text) for row, line in pairs))


def _in_order(written: tree.Table) -> list[tree.Row]:
    return sorted(written.rows, key=lambda row: not row.pattern)


def _reading(frame: Frame, name: tree.Name | None, on: e.Expression) -> Reading | None:
    if name is None:
        return "sum"
    reading = next((reading for reading in _READINGS if reading == name.id), None)
    if reading is None:
        frame.unknown_name(say("bad-row.reading"), name, spelled(_READINGS))
    elif reading != "sum" and not isinstance(on.type, t.PoolType):
        frame.mismatch(on, say("type-mismatch.pool"), say("bad-row.needs-dice", reading=reading))
    return reading


def _row(
    frame: Frame, written: tree.Row, number: int, sought: t.Type, reading: Reading | None
) -> d.Row:
    place = written.pattern_place
    faces = _faces(frame, written, reading) if sought == t.WHOLE else ()
    parts = () if faces else [part for span in written.pattern for part in alternatives(span)]
    spans = tuple(ranges.pure_span(frame, part, sought, "fixed") for part in parts)
    if sought == t.TRUTH and not all(map(lone, parts)):
        frame.report(say("bad-row.truth"), place)
    return d.Row(spans, faces, e.whole(number, place), None, place=place)


def _faces(frame: Frame, written: tree.Row, reading: Reading | None) -> tuple[int, ...]:
    """`6,6`. Where dice are summed, a comma is only another way to write `4/5`."""
    if len(written.pattern) < 2:
        return ()
    found = [frame.literal(lone(span)) for span in written.pattern]
    faces = tuple(span for span in found if span is not None)
    if reading == "sum":
        if len(set(faces)) < len(faces):
            frame.report(say("bad-row.faces-summed"), written.pattern_place)
        return ()
    if reading and len(faces) < len(found):
        frame.report(say("bad-row.faces"), written.pattern_place, say("bad-row.either"))
    return faces


def _key(row: d.Row) -> str:
    if row.faces:
        return ",".join(map(str, row.faces))
    return "/".join(map(_span_key, row.spans)) or "else"


def _span_key(span: e.Span) -> str:
    low, high = (end and _end_key(end) for end in (span.low, span.high))
    if low and high:
        return low if low == high else f"{low}~{high}"
    return f"{low}+" if low else f"{high}-"


def _end_key(end: e.Expression) -> str:
    match end:
        case e.Constant(value=bool(truth)):
            return "yes" if truth else "no"
        case e.Constant(value=t.ItemValue(id=word)):
            return word
        case e.Constant(value=int(number)):
            return str(number)
    return "".join(unicodedata.normalize("NFKC", end.place.text).split())
