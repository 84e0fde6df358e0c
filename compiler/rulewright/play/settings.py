"""`--set`: the names that it takes in a book, and the values that each can have."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import NamedTuple

from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.messages import fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book, Query
from rulewright.model.effects import Effects, named
from rulewright.model.traversal import children
from rulewright.runtime import fits, span_text
from rulewright.syntax.spelling import TRUTHS, canonical, number_in, plain

_SETTABLE = (t.NumberType, t.TruthType, t.ItemType, t.TextType)
_NAMES_SHOWN = 12
_FRACTION = re.compile(r"-?\d{1,50}(\.\d{1,50}|/[1-9]\d{0,49})")


def read_settings(book: Book, typed: Sequence[str], *queries: Query) -> dict[str, t.Value]:
    """`name=value` pairs as values, by option id, `mechanic.N1`, or a query's own `N1`."""
    domains = {option.name: option.domain for option in book.every(d.Option)}
    domains |= (pair for query in queries for pair in _variables(book, query))
    settings: dict[str, t.Value] = {}
    for pair in typed:
        name, text = split_setting(pair)
        for address in [name] if name in domains else _outermost(book, name, queries, domains):
            settings[address] = read_value(book, name, domains[address], text)
    return settings


def split_setting(pair: str) -> tuple[str, str]:
    name, equals, text = (part.strip() for part in pair.replace("＝", "=").partition("="))
    if not (name and equals):
        raise fault(say("bad-set.form", typed=pair), None)
    return ".".join(map(canonical, plain(name).split("."))), text


class Editable(NamedTuple):
    """A const, or with `column` a cell of an item."""

    address: str
    column: str | None
    domain: e.Domain


def editable(book: Book) -> dict[str, Editable]:
    """By name: `const`, `list.item.column`, and `item.column` where only one list has that."""
    found = {
        const.name: Editable(const.name, None, e.Domain(const.value.type, place=const.place))
        for const in book.every(d.Const)
    }
    cells = [
        Editable(f"{listed.name}.{item.name}", column.name, column.domain)
        for listed in book.every(d.List)
        for item in listed.items
        for column in listed.columns
    ]
    found |= {f"{cell.address}.{cell.column}": cell for cell in cells}
    short = Counter(name.partition(".")[2] for name in found)
    found |= {x: found[name] for name in found if short[x := name.partition(".")[2]] == 1 and x}
    return {name: found[name] for name in found if isinstance(found[name].domain.type, _SETTABLE)}


def _variables(book: Book, query: Query) -> Iterator[tuple[str, e.Domain]]:
    yield from ((slot.name, slot.domain) for slot in query.variables)
    reached = Effects(book).within(query.value)
    for name in sorted(named(reached, "runs") | _outer_calls(query.value)):
        if isinstance(mechanic := book.names.get(name), d.Mechanic):
            yield from ((f"{name}.{slot.name}", slot.domain) for slot in mechanic.variables)
    for address in sorted(named(reached, "variable")):
        name, _, variable = address.partition(".")
        variables = book.find(d.Mechanic, name).variables
        yield from ((address, slot.domain) for slot in variables if slot.name == variable)


def _outer_calls(node: e.Node) -> set[str]:
    """The mechanics that an expression calls, other than inside the arguments of another."""
    if isinstance(node, e.Call):
        return {node.name}
    return {name for child in children(node) for name in _outer_calls(child)}


def _outermost(
    book: Book, name: str, queries: Sequence[Query], domains: Mapping[str, e.Domain]
) -> list[str]:
    """What a bare `N1` means: in each expression, that of its outermost mechanic."""
    found = []
    for query in queries:
        owners = sorted(_outer_calls(query.value))
        addresses = [f"{owner}.{name}" for owner in owners if f"{owner}.{name}" in domains]
        if len(addresses) > 1:
            raise fault(say("bad-set.ambiguous", name=name, names=tuple(addresses)), None)
        found += addresses
    if found:
        return found
    known = list(domains)
    every = [*known, *editable(book)]
    close = [other for other in every if other.endswith(f".{name}")]
    close = close or get_close_matches(name, every) or known or every[:_NAMES_SHOWN]
    hint = say("bad-set.known", names=tuple(close)) if close else say("bad-set.nothing")
    raise fault(say("bad-set.unknown", name=name), None, hint)


def read_value(book: Book, name: str, domain: e.Domain, text: str) -> t.Value:
    word = canonical(plain(text))
    match domain.type:
        case t.TextType():
            return text
        case t.TruthType():
            if word.lower() in TRUTHS:
                return TRUTHS[word.lower()]
            legal = "on, off"
        case t.ItemType(listed):
            items = {item.name: item.value for item in book.find(d.List, listed).items}
            if word in items:
                return items[word]
            legal = ", ".join(items)
        case t.NumberType(whole=False) if _FRACTION.fullmatch(word):
            return Fraction(word)
        case _:
            low, high = _ends(book, domain)
            if fits(number := number_in(word), low, high):
                return number
            legal = span_text(low, high)
    raise fault(say("bad-set.value", name=name, value=text, legal=legal), None)


def _ends(book: Book, domain: e.Domain) -> tuple[int | None, int | None]:
    """Those that are fixed. The engine checks the others."""
    evaluator = Evaluator(book)

    def end(bound: e.Expression | None) -> int | None:
        value = evaluator.constant(bound) if bound and evaluator.is_constant(bound) else None
        return value if isinstance(value, int) else None

    return (end(domain.span.low), end(domain.span.high)) if domain.span else (None, None)
