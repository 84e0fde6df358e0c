"""Shuffles whose order is decided only as far as the rules look at it.

A shuffled pile holds places in a deck, not cards. Each look at a place is one branch of chance,
between the answers that the look could get: "an ace or not" has two, whatever the deck. What is
known of a place is the set of cards that it may still hold, as a mask with a bit for each.

Any two such sets are kept either disjoint or one inside the other. The deals that fit them can then
be counted by filling the places from the narrowest set to the widest, so every chance is exact.

A question that cannot tell the order of some places, as a count cannot, looks at them all at once.
They are then a heap: their masks are known, but not which place has which, until one is looked at.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, perm, prod
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rulewright.runtime import Fork, RuleError
from rulewright.runtime.operations import LazyPile

T = TypeVar("T")
Masks: TypeAlias = tuple[int, ...]
_MOST_HEAPS = 20_000  # ways for several places to turn out, in one look


class Seen(NamedTuple):
    """What is known of one deck. It is never changed in place."""

    masks: dict[int, int]
    """Of each place that has been looked at."""
    heaps: dict[int, frozenset[int]]
    """For each place in a heap, all of that heap."""


class Deck:
    """The cards of one shuffle. Equal cards are one sort."""

    def __init__(self, dealer: Dealer, cards: Iterable[Any]) -> None:
        counted = Counter(cards)
        self.dealer, self.size = dealer, counted.total()
        self.sorts, self.copies = tuple(counted), tuple(counted.values())
        self.everything = (1 << len(counted)) - 1

    @property
    def seen(self) -> Seen:
        return self.dealer.known[self]

    def mask(self, number: int) -> int:
        return self.seen.masks.get(number, self.everything)

    def card(self, mask: int) -> Any:
        """One of those in a mask."""
        return self.sorts[mask.bit_length() - 1]

    def left(self) -> tuple[int, ...]:
        """The copies of each sort that are not known to be at some place."""
        left = [*self.copies]
        for mask in self.seen.masks.values():
            if mask.bit_count() == 1:
                left[mask.bit_length() - 1] -= 1
        return tuple(left)

    def learn(
        self, masks: Iterable[tuple[int, int]], heap: Iterable[int] = (), out: int = -1
    ) -> None:
        """Notes some masks, that some places are a heap, and that one is `out` of it."""
        members = frozenset(heap) - {out}
        heaps = {**self.seen.heaps, **dict.fromkeys(members, members)}
        for number in (out, *members) if len(members) == 1 else (out,):
            heaps.pop(number, None)
        seen = Seen(self.seen.masks | dict(masks), heaps)
        self.dealer.known = {**self.dealer.known, self: seen}

    def take_out(self, number: int) -> None:
        """Finds out which of its heap's masks a place has."""
        if heap := self.seen.heaps.get(number):
            holders = {self.mask(member): member for member in sorted(heap)}
            mask = self.dealer.weighted([*Counter(map(self.mask, sorted(heap))).items()])
            self.learn([(holders[mask], self.mask(number)), (number, mask)], heap, out=number)

    def _options(self, numbers: Sequence[int], groups: Iterable[int]) -> tuple[Masks, Masks]:
        """The masks that a look at these places can leave, and those of the other open places."""
        mask = self.mask(numbers[0])
        options = tuple(mask & group for group in groups if mask & group)
        if len(options) == 1:
            return options, ()
        others = (mask for at, mask in self.seen.masks.items() if at not in numbers)
        wide = tuple(sorted(mask for mask in others if mask.bit_count() > 1))
        for other in dict.fromkeys(wide):
            options = tuple(part for own in options for part in _cut(own, other))
        return options, wide

    def narrow(self, numbers: Sequence[int], groups: Iterable[int]) -> None:
        """Finds out how many of some places, all with one mask, are in each group of cards."""
        options, wide = self._options(numbers, groups)
        if len(options) > 1:
            masks = self.dealer.weighted(_weighed(self.left(), wide, options, len(numbers)))
            is_new_heap = len(set(masks)) > 1 and numbers[0] not in self.seen.heaps
            self.learn(zip(numbers, masks, strict=True), numbers if is_new_heap else ())
            for found in masks:
                self.dealer.noticed([self.card(bit) for bit in _bits(found)])

    def card_at(self, number: int) -> Any:
        self.take_out(number)
        if (mask := self.mask(number)).bit_count() > 1:
            left = self.left()
            self.narrow([number], _bits(mask))
            self.dealer.deals *= left[self.mask(number).bit_length() - 1]
        return self.card(self.mask(number))

    def alike(self, numbers: Sequence[int], groups: Collection[int]) -> Iterator[Any]:
        """For each place, a card of the same group as its own. They come in any order."""
        whole = set(numbers)
        for number in numbers:
            if not whole.issuperset(self.seen.heaps.get(number, ())) or len(whole) < len(numbers):
                self.take_out(number)
        batches: dict[Hashable, list[int]] = {}
        for number in numbers:
            batches.setdefault((self.mask(number), self.seen.heaps.get(number)), []).append(number)
        for batch in batches.values():
            options = len(self._options(batch, groups)[0])
            is_few = comb(options + len(batch) - 1, len(batch)) <= _MOST_HEAPS
            for part in [batch] if is_few and len(whole) == len(numbers) else zip(batch):
                self.narrow(part, groups)
                yield from [self.card(self.mask(number)) for number in part]


class Place(NamedTuple):
    deck: Deck
    number: int

    @property
    def is_known(self) -> bool:
        deck, number = self
        return deck.mask(number).bit_count() == 1 and number not in deck.seen.heaps


Knowledge: TypeAlias = dict[Deck, Seen]


class Dealer(Fork):
    """A fork that puts off each shuffle."""

    def __init__(self, asker: Random | None = None) -> None:
        super().__init__(asker)
        self.known: Knowledge = {}
        """Never changed in place, so to keep it is to keep a moment. A look is never undone with
        the action that made it."""
        self.is_lazy = True
        self.deals_listed = 0
        """Cards are looked at as they are drawn, while a deck has dealt in no more ways than so."""
        self.deals = 1
        """How many deals this path stands for, if equal cards are told apart."""
        self._totalled: tuple[object, int] = (None, 0)
        self.looks = 0
        """A count that only grows, as a measure of work."""

    def advance(self) -> bool:
        self.known = {}
        return super().advance()

    def in_any_order(self, pile: Sequence[Any]) -> tuple[Any, ...]:
        deck = Deck(self, pile.cards() if isinstance(pile, Pile) else pile)
        if len(deck.sorts) < 2:
            return deck.sorts * deck.size
        self.known = {**self.known, deck: Seen({}, {})}
        shuffled = Pile(Place(deck, number) for number in range(deck.size))
        return shuffled if self.is_lazy else tuple(shuffled)

    def weighted(self, options: Sequence[tuple[T, int]]) -> T:
        """One branch for each option, as likely as its weight says."""
        self.looks += 1
        option, ways = self.branch(options)
        if self._totalled[0] is not options:
            self._totalled = options, sum(ways for _, ways in options)
        self.ways, self.out_of = self.ways * ways, self.out_of * self._totalled[1]
        return option

    def noticed(self, cards: list[Any]) -> None:
        """A place has turned out to hold one of these."""


def _cut(mask: int, other: int) -> Masks:
    """A mask that straddles another is cut in two."""
    return (mask,) if mask & other in (0, mask, other) else (mask & other, mask & ~other)


@lru_cache(maxsize=256)
def _bits(mask: int) -> tuple[int, ...]:
    return tuple(1 << at for at in range(mask.bit_length()) if mask >> at & 1)


@lru_cache(maxsize=256)
def _weighed(
    left: tuple[int, ...], others: Masks, options: Masks, places: int
) -> list[tuple[Masks, int]]:
    """The masks that some more places can have, each with the number of deals that fit."""
    every = {*others, *options}
    sizes = {mask: sum(left[bit.bit_length() - 1] for bit in _bits(mask)) for mask in every}

    def deals(masks: tuple[int, ...]) -> int:
        ways = factorial(places) // prod(map(factorial, Counter(masks).values()))
        filled = Counter((*others, *masks))
        for wide, count in filled.items():
            taken = sum(n for narrow, n in filled.items() if narrow != wide and narrow & ~wide == 0)
            ways *= perm(max(sizes[wide] - taken, 0), count)
        return ways

    possible = combinations_with_replacement(options, places)
    return [(masks, ways) for masks in possible if (ways := deals(masks))]


def _is_hidden(slot: Any) -> bool:
    return type(slot) is Place and not slot.is_known


def _card(slot: Any) -> Any:
    return slot.deck.card_at(slot.number) if type(slot) is Place else slot


def _slots(pile: Iterable[Any]) -> tuple[Any, ...]:
    return tuple.__getitem__(pile, slice(None)) if isinstance(pile, Pile) else tuple(pile)


def _pile(slots: tuple[Any, ...]) -> tuple[Any, ...]:
    """A plain tuple, once nothing is left to find out."""
    return Pile(slots) if any(map(_is_hidden, slots)) else tuple(map(_card, slots))


class Pile(LazyPile):
    """Stores cards and places. Whatever reads it sees only cards."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        return map(_card, _slots(self))

    def __getitem__(self, index: Any) -> Any:
        found = tuple.__getitem__(self, index)
        if not isinstance(index, slice):
            return _card(found)
        for deck, places in _by_deck(found).items():
            dealt = len({*deck.seen.masks, *places})
            deals = min(len(deck.sorts) ** dealt, perm(deck.size, dealt))
            if deals > deck.dealer.deals_listed:
                return _pile(found)
        return tuple(map(_card, found))

    def __add__(self, other: Any) -> Any:
        return _pile(_slots(self) + _slots(other))

    def __radd__(self, other: Any) -> Any:
        return _pile(_slots(other) + _slots(self))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple) or len(self) != len(other):
            return False
        pairs = zip(_slots(self), _slots(other), strict=True)
        return all(one == two or _card(one) == _card(two) for one, two in pairs)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __contains__(self, card: object) -> bool:
        return any(self.scores(lambda other: other == card))

    def count(self, card: Any) -> int:
        return sum(self.scores(lambda other: other == card))

    def index(self, *arguments: Any) -> int:
        return tuple(self).index(*arguments)

    def known_cards(self) -> tuple[Any, ...]:
        return tuple(_card(slot) for slot in _slots(self) if not _is_hidden(slot))

    def cards(self) -> Iterator[Any]:
        """In any order."""
        return self.scores(lambda card: card)

    def scores(self, score: Callable[[Any], Any]) -> Iterator[Any]:
        slots = _slots(self)
        yield from (score(slot) for slot in slots if type(slot) is not Place)
        for deck, inside in _by_deck(slots).items():
            try:
                scored = {card: score(card) for card in deck.sorts}
            except RuleError:  # which matters only if that card is here
                yield from (score(_card(Place(deck, number))) for number in inside)
                continue
            deck.dealer.looks += 1 + len(scored) // 8
            groups: Counter[Any] = Counter()
            whole: Counter[Any] = Counter()
            for at, card in enumerate(deck.sorts):
                groups[scored[card]] += 1 << at
                whole[scored[card]] += deck.copies[at]
            outside = sorted(set(range(deck.size)).difference(inside))
            unseen = [len(set(side).difference(deck.seen.masks)) for side in (inside, outside)]
            if unseen[0] <= unseen[1] or len(inside) + len(outside) > deck.size:
                yield from map(scored.get, deck.alike(inside, groups.values()))
            else:  # it is quicker to find out what is not here
                absent = Counter(map(scored.get, deck.alike(outside, groups.values())))
                yield from (whole - absent).elements()

    def less(self, wanted: Sequence[Any]) -> tuple[Any, ...]:
        slots, taken = _slots(self), _slots(wanted)
        if slots[: len(taken)] == taken:
            return _pile(slots[len(taken) :])
        rest = [*slots]
        for card in wanted:
            for at, slot in enumerate(rest):
                if _is(slot, card):
                    del rest[at]
                    break
        return _pile(tuple(rest))


def _is(slot: Any, card: Any) -> bool:
    return card in Pile((slot,)) if _is_hidden(slot) else bool(_card(slot) == card)


def _by_deck(slots: tuple[Any, ...]) -> dict[Deck, list[int]]:
    places: dict[Deck, list[int]] = {}
    for slot in slots:
        if type(slot) is Place:
            places.setdefault(slot.deck, []).append(slot.number)
    return places


class CanonicalPiles:
    """A canonical form of what is known of the piles, which is part of a position's identity."""

    def __init__(self, plain: Callable[[Any], Hashable]) -> None:
        self._plain = plain
        self._decks: dict[Deck, dict[int, int]] = {}
        """Its hidden places, numbered as they are met."""

    def of(self, pile: Pile) -> Hashable:
        canonical: list[Hashable] = []
        for slot in _slots(pile):
            if _is_hidden(slot):
                places = self._decks.setdefault(slot.deck, {})
                deck = [*self._decks].index(slot.deck)
                canonical.append((Place, deck, places.setdefault(slot.number, len(places))))
            else:
                canonical.append(self._plain(_card(slot)))
        return tuple(canonical)

    def decks(self) -> Iterator[Hashable]:
        for deck, places in self._decks.items():
            left = [(self._plain(card), n) for card, n in zip(deck.sorts, deck.left(), strict=True)]
            masks, heaps = deck.seen
            narrowed = Counter(
                (
                    frozenset(map(places.get, heaps.get(number, (number,)))),
                    len(heaps.get(number, ())),
                    frozenset(left[bit.bit_length() - 1] for bit in _bits(mask)),
                )
                for number, mask in masks.items()
                if not Place(deck, number).is_known
            )
            yield frozenset(sort for sort in left if sort[1]), frozenset(narrowed.items())
