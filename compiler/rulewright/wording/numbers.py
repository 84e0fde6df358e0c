"""Finding prose that retypes a number of its own rule, and so would not follow a change to it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.messages import Diagnostic, Label, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.book import Book
from rulewright.model.traversal import walk

# A whole number by itself: not in 2d6, N1, 1~3, 1/2, 1.5, 4+, 50%, 2nd or 第2.
_NUMERAL = re.compile(
    r"(?<![A-Za-z0-9第])(?<![0-9][.,/~〜–-])[0-9]{1,9}(?![A-Za-z0-9%+]|[.,/~〜–-][0-9]|번째)"
)
_NEAR = 4  # characters between a number and the name of what it counts


class _Held(NamedTuple):
    number: int
    place: Place
    const: str | None
    unit: str | None
    """The label of what it counts."""


def check_numbers(book: Book) -> list[Diagnostic]:
    return [
        diagnostic
        for declared in book.addresses.values()
        if declared.book == book.id
        for text, part in _described(declared)
        for diagnostic in _retyped(text, part, book)
    ]


def _described(declared: d.Declared) -> Iterator[tuple[e.Text, e.Node]]:
    if declared.text:
        yield declared.text, declared
    if isinstance(declared, d.Table):
        yield from ((row.text, row) for row in declared.rows if row.text)


def _retyped(text: e.Text, part: e.Node, book: Book) -> Iterator[Diagnostic]:
    prose = "\0".join(run for run in text.parts if isinstance(run, str))
    numerals = list(_NUMERAL.finditer(unicodedata.normalize("NFKC", prose)))
    if not numerals:
        return
    for number, held in {held.number: held for held in _held(part, book)}.items():
        if any(int(at[0]) == number and _means(at, held) for at in numerals):
            hint = (
                say("retyped-number.use", const=held.const)
                if held.const
                else say("retyped-number.name", number=number)
            )
            label = Label(held.place, say("retyped-number.held"))
            title = say("retyped-number.retyped", number=number)
            yield Diagnostic(title, text.place, (label,), (hint,))


def _means(numeral: re.Match[str], held: _Held) -> bool:
    """Prose says 0 and 1 for many reasons, so those count only beside the name of their unit."""
    if held.number > 1:
        return True
    if held.unit is None:
        return False
    reach = _NEAR + len(held.unit)
    around = numeral.string[max(numeral.start() - reach, 0) : numeral.end() + reach]
    return held.unit.casefold() in around.casefold()


def _held(part: e.Node, book: Book) -> Iterator[_Held]:
    match part:
        case d.Const(value=value, name=name):
            yield from (held._replace(const=name) for held in _number(value, None, book))
        case d.Row(value=value) | d.Modifier(amount=value):
            yield from _number(value, None, book)
        case d.Item(columns=bindings):
            columns = book.find(d.List, part.value.list).columns
            for column, binding in zip(columns, bindings, strict=True):
                if column.label:  # the others, such as a count of copies, are not the reader's
                    yield from _number(binding.value, column, book)
        case d.Mechanic():
            for node in walk(part):
                if isinstance(node, s.Change):
                    counted = book.field(node.target.kind, node.target.field)
                    yield from _number(node.amount, counted, book)
                elif isinstance(node, s.Limit):
                    yield from _number(node.most, book.names.get(node.period), book)
                elif isinstance(node, e.ConstRef):
                    yield from (held for held in _number(node, None, book) if held.number > 1)


def _number(value: e.Expression, unit: d.Named | None, book: Book) -> Iterator[_Held]:
    place, const = value.place, value.name if isinstance(value, e.ConstRef) else None
    while isinstance(value, e.ConstRef):
        value = book.find(d.Const, value.name).value
    if isinstance(value, e.Constant) and type(value.value) is int:
        words = unit.label.parts if unit and unit.label else (unit.name,) if unit else ()
        name = "".join(part for part in words if isinstance(part, str))
        yield _Held(abs(value.value), place, const, name or None)
