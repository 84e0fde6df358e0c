"""One version of a book, with what comparing it needs: its values, and who uses what."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from rulewright.codegen import Engine
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.model.builtins import BUILTINS
from rulewright.model.effects import named
from rulewright.model.traversal import children, nodes_of, walk
from rulewright.model.types import ItemType, ManyType, Type, Value
from rulewright.review.meaning import texts

ROUNDING = "(round)"
"""Stands for the header's `round` among the addresses that something uses."""
_OPEN_SAMPLE = 6  # values tried of a range with no top
_BY_RANK = (e.Op.LESS, e.Op.AT_MOST, e.Op.GREATER, e.Op.AT_LEAST)


class Version:
    def __init__(self, book: Book) -> None:
        self.book, self.engine = book, Engine(book)
        self.effects, self.evaluator = self.engine.unit.effects, self.engine.unit.evaluator
        self.module = self.engine.imported()

    def value(self, expression: e.Expression, given: Mapping[str, Value]) -> Value:
        """None unless it is the same whatever the dice and the state."""
        try:
            values = list(self.evaluator.distribution(expression, dict(given)))
        except Fault:
            return None
        return values[0] if len(values) == 1 else None

    def is_stateless(self, *nodes: e.Node | None) -> bool:
        sorts = {effect.sort for effect in self.effects.within(*nodes)}
        return not sorts & {"reads", "writes", "asks"}

    def arguments(
        self, parameters: tuple[d.Parameter, ...], given: Mapping[str, Value]
    ) -> Iterator[dict[str, Value]]:
        """Each allowed choice of arguments. There is none if a parameter takes a thing or text."""
        if not parameters:
            yield dict(given)
            return
        for value in self._choices(parameters[0].domain, given):
            yield from self.arguments(parameters[1:], {**given, parameters[0].name: value})

    def _choices(self, domain: e.Domain, given: Mapping[str, Value]) -> Iterable[Value]:
        if not self.is_stateless(domain):
            return ()
        if domain.span and domain.span.low:
            low = self.value(domain.span.low, given)
            high = self.value(domain.span.high, given) if domain.span.high else None
            if isinstance(low, int):
                return range(low, high + 1 if isinstance(high, int) else low + _OPEN_SAMPLE)
        return self.evaluator.values(domain) or ()

    @cached_property
    def columns(self) -> dict[str, tuple[tuple[str, e.Expression], ...]]:
        """Each column of each list, so that a change in one reaches only those who read it."""
        return {
            _column(listed.name, column.name): tuple(
                (item.name, item.columns[index].value) for item in listed.items
            )
            for listed in self.book.every(d.List)
            for index, column in enumerate(listed.columns)
        }

    @cached_property
    def uses(self) -> dict[str, frozenset[str]]:
        """For each address, those whose behaviour is directly a part of its own."""
        found = {
            address: frozenset(self._used(value for _, value in cells))
            for address, cells in self.columns.items()
        }
        for address, declared in self.book.addresses.items():
            if isinstance(declared, d.Kind | d.List):
                continue
            direct = self.effects.direct(address)
            watchers = {watcher.name for watcher in self.book.dispatch.on(address).all}
            parts = children(declared)
            used = {*named(direct, "runs"), *named(direct, "writes"), *watchers, *self._used(parts)}
            owner = self.written_in(address)
            owners = {self.written_in(part) for part in used}
            found[owner] = found.get(owner, frozenset()) | owners - {owner}
        return found

    def written_in(self, address: str) -> str:
        """The address itself, unless the compiler made it from what an author wrote elsewhere."""
        declared = self.book.addresses.get(address)
        if not (declared and declared.part_of):
            return address
        is_column = isinstance(self.book.addresses[declared.part_of], d.List | d.Item)
        return address if is_column else declared.part_of

    def quoted(self, address: str) -> set[str]:
        """What the `{…}` of its texts use."""
        holes = (part for text in texts(self.book.addresses[address]) for part in text.parts)
        return set(self._used(hole.value for hole in holes if isinstance(hole, e.Hole)))

    def _used(self, parts: Iterable[e.Node]) -> Iterator[str]:
        """What they name, with the lists, rounding and `chance` rolls that `Effects` leaves out."""
        board = self.book.board
        for part in walk(*parts, skip=e.Text):
            match part:
                case e.Words():
                    yield from self._used(children(part.text))
                case e.ConstRef() | e.OptionRef() | e.Call():
                    yield part.name
                case e.Read():
                    yield part.table
                case e.FieldRef():
                    yield part.address
                case e.Items():
                    yield part.list
                case e.Column():
                    yield _column(part.list, part.column)
                case e.Apply(op=e.Op.ROUND):
                    yield ROUNDING
                case e.Apply() if board and BUILTINS[part.op].uses in ("board", "grid"):
                    routes = filter(None, (board.routes, board.one_way))
                    yield from (board.list, *(_column(board.list, name) for name in routes))
                case e.Apply(e.Op.SORTED_BY | e.Op.MIN_BY | e.Op.MAX_BY, (e.Each(keyed),)):
                    keys = keyed.elements[:-1] if isinstance(keyed, e.Collection) else ()
                    yield from (name for key in keys for name in _lists(key.type))
                case e.Apply() if part.op in _BY_RANK or BUILTINS[part.op].uses == "order":
                    yield from _lists(part.operands[0].type)
                case e.Span() if part.low != part.high:
                    ends = nodes_of(e.Constant, part)
                    yield from (name for end in ends for name in _lists(end.type))


def _column(listed: str, column: str) -> str:
    return f"{listed}.columns.{column}"


def _lists(type: Type) -> list[str]:
    if isinstance(type, ManyType):
        return _lists(type.of)
    return [type.list] if isinstance(type, ItemType) else []
