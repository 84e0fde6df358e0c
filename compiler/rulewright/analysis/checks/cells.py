"""Warnings of fractions in data files. A rule means its rounding, and a cell seldom does."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.messages import Diagnostic, Fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.syntax.spelling import plain


def check_cells(book: Book) -> Iterator[Diagnostic]:
    items = (item for listed in book.every(d.List) for item in listed.items)
    cells = [cell.value for item in items for cell in item.columns]
    for table in book.every(d.Table):
        cells += (cell for row in table.rows for cell in table.cells(row))
    rounded = [
        cell
        for cell in cells
        if isinstance(cell, e.Apply) and cell.op is e.Op.ROUND
        if cell.place.source.path.suffix.lower() != ".rules"
    ]
    evaluator = Evaluator(book)
    for cell in rounded:
        text = plain(cell.place.text).strip("\"' ")
        with suppress(Fault, ValueError, ZeroDivisionError):  # `round(7/2)` says what it does
            if (Fraction(text.rstrip("% ")) / (100 if "%" in text else 1)).denominator != 1:
                title = say("rounded-cell.fraction", text=text, value=evaluator.constant(cell))
                yield Diagnostic(title, cell.place, hints=(say("rounded-cell.scale"),))
