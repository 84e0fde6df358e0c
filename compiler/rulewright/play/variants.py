"""What if? `--set` for a book's consts and cells, and several values for any name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import Any

from rulewright.analysis.checks.values import check_values
from rulewright.messages import Diagnostic, Fault, fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.play.settings import editable, read_value, split_setting
from rulewright.syntax.spelling import plain

_RANGE = re.compile(r"(-?\d{1,18}) *~ *(-?\d{1,18})(?: *by *([1-9]\d{0,17}))?")


def variants(book: Book, typed: Sequence[str], most: int) -> list[dict[str, str]]:
    """Each combination of the values given, by name. `a=1,2`, `a=1~2` and `a=1 a=2` give two."""
    texts = {option.name for option in book.every(d.Option) if option.domain.type == t.TEXT}
    texts |= {name for name, target in editable(book).items() if target.domain.type == t.TEXT}
    values: dict[str, dict[str, None]] = {}
    for name, text in map(split_setting, typed):
        for word in [text] if name in texts else map(str.strip, plain(text).split(",")):
            words = [word]
            if name not in texts and (span := _RANGE.fullmatch(word)):
                numbers = range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
                words = [*map(str, numbers[: most + 1])] or words
            values.setdefault(name, {}).update(dict.fromkeys(words))
    if prod(map(len, values.values())) > most:
        raise fault(say("too-large.compared", most=most), None, say("too-large.coarser"))
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def edited(book: Book, settings: dict[str, str]) -> tuple[Book, dict[str, t.Value], list[str]]:
    """The book with its consts and cells set, their values, and the settings that are neither."""
    targets, values, rest = editable(book) if settings else {}, {}, []
    for name, text in settings.items():
        if not (target := targets.get(name)):
            rest.append(f"{name}={text}")
            continue
        values[name] = value = read_value(book, name, target.domain, text)
        new: e.Expression = e.Constant(value, type=target.domain.type, place=target.domain.place)
        if isinstance(value, str):
            words = e.Text(name, (value,), book.language, book.id, place=new.place)
            new = e.Words(words, type=t.TEXT, place=new.place)
        book = _with(book, target.address, target.column, new)
    if values and (errors := [*filter(_stops_play, check_values(book))]):
        hint = say("bad-set.caused", settings=tuple(f"{name}={settings[name]}" for name in values))
        raise Fault(*(replace(error, hints=(*error.hints, hint)) for error in errors))
    return book, values, rest


def _stops_play(found: Diagnostic) -> bool:
    """A claim is about the book as it is written."""
    return found.severity == "error" and found.code != "claim-false"


def _with(book: Book, address: str, column: str | None, value: e.Expression) -> Book:
    declared = book.names[address.partition(".")[0]]
    if isinstance(declared, d.List):
        item = book.find(d.Item, address)
        [cell] = (cell for cell in item.columns if cell.name == column)
        changed = replace(item, columns=_swapped(item.columns, cell, replace(cell, value=value)))
        new: d.Declaration = replace(declared, items=_swapped(declared.items, item, changed))
    else:
        new = replace(book.find(d.Const, address), value=value)
    return replace(book, declarations=_swapped(book.declarations, declared, new))


def _swapped(parts: tuple[Any, ...], old: object, new: object) -> tuple[Any, ...]:
    return tuple(new if part is old else part for part in parts)
