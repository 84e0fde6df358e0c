"""The state of a game as formulas: each field is a function of its thing and its index.

A thing is a number. Those that were there before a world began are all numbered below those made in
it, so a new thing is plainly none of them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeAlias

from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.solver import bags, terms
from rulewright.analysis.solver.bags import Bag, Listed, Opaque, Value, memoized
from rulewright.analysis.solver.terms import FALSE, TRUE, TRUTH, Function, Shape, Supposition, Term
from rulewright.analysis.solver.vocabulary import BLOCK, WON, Vocabulary
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.model.effects import CURRENT

Key: TypeAlias = tuple[Term, ...]
"""A thing, and any index."""
Cell: TypeAlias = Callable[[Key], Value]


class World:
    """A state of which only the intervals are known, and whatever is supposed of it."""

    def __init__(self, vocab: Vocabulary, after: int, is_empty: bool = False) -> None:
        self._vocab, self._is_empty = vocab, is_empty
        self.made = after + BLOCK
        self.born = terms.now()
        self.suppositions: list[Callable[[Term], Iterable[Supposition]]] = []
        self.cell: Callable[[str], Cell] = memoized(lambda at: memoized(self._cell(at)))

    def _supposed(self, value: Term) -> list[Supposition]:
        return [supposition for of in self.suppositions for supposition in of(value)]

    def _function(self, address: str, shape: Shape, *families: str) -> Function:
        function = Function(shape, families, address)
        function.born, function.suppositions = self.born, self._supposed
        vocab = self._vocab
        if vocab.is_seated(shape.family):
            function.axioms.append(terms.Axiom(lambda player: player <= vocab.players))
        return function

    def _cell(self, address: str) -> Cell:
        vocab, book = self._vocab, self._vocab.book
        if address == WON:
            is_open = vocab.winning and not self._is_empty
            won = self._function(address, TRUTH)() if is_open else FALSE
            return lambda _: won
        if address == CURRENT:
            assert book.seats
            return self._stored(address, t.ThingType(book.seats.kind), None)
        declared = book.addresses[address]
        if isinstance(declared, d.Field):
            index = (vocab.shape(slot.type, None, 0).family for slot in declared.parameters)
            interval, owner = vocab.intervals.declared(address), vocab.family(declared.kind)
            return self._stored(address, declared.domain.type, interval, owner, *index)
        is_there = self._function(address, TRUTH, vocab.family(address))
        return partial(self._is_there, address, is_there)

    def _is_there(self, kind: str, is_there: Function, key: Key) -> Term:
        vocab, [thing] = self._vocab, key
        declared = vocab.book.find(d.Kind, kind)
        if vocab.is_seated(kind):
            return terms.between(thing, terms.ONE, vocab.players)
        if declared.single:
            return thing.equals(vocab.single(kind))
        is_old = terms.within(thing, Interval(1, self.made))
        if self._is_empty or is_old is FALSE:
            return FALSE
        above = self.cell(declared.parent)(key) if declared.parent else TRUE
        assert isinstance(above, Term)
        return is_old & is_there(thing) & above

    def _stored(self, address: str, type: t.Type, interval: Interval | None, *keys: str) -> Cell:
        vocab = self._vocab
        if not isinstance(type, t.ManyType | t.PoolType):
            shape = vocab.shape(type, interval, self.made)
            value = self._function(address, shape, *keys)
            return lambda key: value(*key)
        shape = vocab.element(type, interval, self.made)
        sizes = interval or vocab.intervals.of_type(type)
        size = self._function(address, Shape("Int", sizes.size), *keys)
        holds = self._function(address, TRUTH, *keys, shape.family)

        def bag(key: Key) -> Bag:
            if not sizes.high:
                return Listed(shape, [], t.is_set(type))

            def has(value: Term) -> Term:
                whole = terms.rounded_down(value) if value.sort == "Real" else value
                return holds(*key, terms.as_sort(whole, "Int"))

            found = Opaque.tied(shape, has, size(*key), t.is_set(type))
            if not vocab.is_seated(shape.family):
                return found
            seats = [(has(seat) & (seat <= vocab.players), seat) for seat in vocab.seats]
            return Listed(shape, seats, True, is_ordered=False) if t.is_set(type) else found

        return bag


class Heap:
    """A world with what has been written since. It is never changed, only copied."""

    def __init__(self, world: World, cells: Mapping[str, Cell] | None = None) -> None:
        self.world, self._cells = world, cells or {}

    def cell(self, address: str) -> Cell:
        return self._cells.get(address) or self.world.cell(address)

    def having(self, cells: Mapping[str, Cell]) -> Heap:
        return Heap(self.world, {**self._cells, **{at: memoized(cells[at]) for at in cells}})

    def storing(self, address: str, key: Key, value: Value, read_from: Cell | None) -> Heap:
        """A key with no index stands for every index. A value that is put back leaves no mark."""
        old = self.cell(address)

        def cell(asked: Key) -> Value:
            if (test := matches(asked, key)) is TRUE:
                return value
            rest = old(asked)
            if isinstance(rest, Term) and rest.op == "ite" and rest.arguments[0] is test:
                rest = rest.arguments[2]
            is_put_back = read_from and read_from(asked) is rest
            return rest if is_put_back else bags.choose(test, value, rest)

        return self.having({address: cell})

    def restoring(self, addresses: Iterable[str], earlier: Heap) -> Heap:
        return Heap(self.world, {**self._cells, **{at: earlier.cell(at) for at in addresses}})

    def differences(self, other: Heap) -> list[str]:
        addresses = {**self._cells, **other._cells}
        return [address for address in addresses if self.cell(address) is not other.cell(address)]

    def otherwise(self, test: Term, other: Heap) -> Heap:
        """This one where the test holds, and elsewhere the other."""
        if self is other or test is TRUE:
            return self

        def either(address: str, key: Key) -> Value:
            return bags.choose(test, self.cell(address)(key), other.cell(address)(key))

        return self.having({at: partial(either, at) for at in self.differences(other)})


def matches(asked: Key, key: Key) -> Term:
    return terms.every(map(Term.equals, asked, key))
