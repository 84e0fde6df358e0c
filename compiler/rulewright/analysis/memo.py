"""Results of analysing one declaration, kept until it or something that it depends on changes."""

import io
import pickle
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from rulewright import limits
from rulewright.analysis.budget import Budget
from rulewright.cache import UNPICKLABLE, Entry
from rulewright.graphs import inverted, reached
from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.model.dispatch import event_key
from rulewright.model.effects import Effects
from rulewright.semantics import Analysis
from rulewright.semantics.frame import BOARD, SEATS

_Result = TypeVar("_Result")
_COSTLY = limits.ODDS_STEPS // 20
_SETTINGS = "(settings)"


class Memo:
    """A new one keeps nothing, which suits an analysis that no later run will repeat.

    Places move with their declaration. A result that points outside its own is not kept.
    """

    def __init__(self) -> None:
        self.needs: dict[str, set[str]] = {}
        """By address, those that it depends on directly."""
        self._digests: dict[str, bytes] = {}
        self._results: dict[str, dict[Hashable, bytes]] = {}
        self._addresses: dict[int, str] = {}
        self._is_stored = True
        self._costly = 0
        """The steps of the costly work so far, which stand for what it has left others to use."""

    def load(self, path: Path, analysis: Analysis) -> Self:
        """Takes up what the last analysis of this book stored, less all that edits have touched."""
        self._entry = Entry(("memo", path))
        self._addresses = {id(body): address for address, body in _bodies(analysis.book)}
        for address, content, needs in _parts(analysis.effects, analysis.uses):
            self._digests[address], self.needs[address] = digest((content, sorted(needs))), needs
        stored: Any = self._entry.load() or ({}, {})
        digests, results = stored
        changed = (address for address, _ in self._digests.items() ^ digests.items())
        touched = reached(changed, inverted(self.needs))
        self._results = {at: {} if at in touched else results[at] for at in self._digests}
        return self

    def store(self) -> None:
        if not self._is_stored:
            self._entry.store((self._digests, self._results))
            self._is_stored = True

    def get(self, key: Hashable, body: d.Declared | d.Test) -> Any:
        """What was kept, or None. It may depend on `key`, the book's settings, `body`, and all
        that `body` names or runs, with the stored fields and sub-kinds of any kind among it."""
        pickled = id(body) in self._addresses and self._results[self._addresses[id(body)]].get(key)
        return _Unpickler(pickled, body.extent).load() if pickled else None

    def keep(self, key: Hashable, body: d.Declared | d.Test, result: object) -> None:
        if address := self._addresses.get(id(body)):
            with suppress(*UNPICKLABLE):
                _Pickler(pickled := io.BytesIO(), body.extent).dump(result)
                self._results[address][key], self._is_stored = pickled.getvalue(), False

    def recall(
        self, key: Hashable, body: d.Declared | d.Test, compute: Callable[[], _Result]
    ) -> _Result:
        if (result := self.get(key, body)) is None:
            self.keep(key, body, result := compute())
        return cast(_Result, result)

    def charged(
        self,
        key: Hashable,
        body: d.Declared | d.Test,
        whole: Budget,
        most: int,
        compute: Callable[[Budget], _Result],
    ) -> _Result:
        """The same for work of at most `most` steps, which `whole` pays even when it is recalled.

        The rolls and consts that one body works out are free for the next. So consts and costly
        work are never skipped, or a later body might run out of steps only when the cache is warm.
        """

        def counted() -> tuple[_Result, int]:
            work = Budget(min(most, whole.left))
            return compute(work), work.spent

        if whole.left < most or isinstance(body, d.Const):
            result, steps = counted()
        else:
            result, steps = self.recall(key := (key, self._costly), body, counted)
        if steps > _COSTLY:
            self._costly += steps
            self.keep(key, body, None)
        whole.left -= steps
        return result


class _Pickler(pickle.Pickler):
    """Writes a place as its offsets from the start of one declaration."""

    def __init__(self, file: io.BytesIO, extent: Place) -> None:
        super().__init__(file)
        self._extent = extent

    def persistent_id(self, part: object) -> tuple[int, int] | None:
        if not isinstance(part, Place):
            return None
        source, start, end = self._extent
        if part.source is not source or part.start < start or part.end > end:
            raise pickle.PicklingError
        return part.start - start, part.end - start


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, extent: Place) -> None:
        super().__init__(io.BytesIO(data))
        self._extent = extent

    def persistent_load(self, offsets: tuple[int, int]) -> Place:
        source, start, _ = self._extent
        return Place(source, start + offsets[0], start + offsets[1])


def digest(content: object) -> bytes:
    return blake2b(ascii(content).encode(), digest_size=16).digest()


def settings_of(book: Book) -> Book:
    return replace(book, headers=(), declarations=(), tests=())


def _bodies(book: Book) -> Iterator[tuple[str, d.Declared | d.Test]]:
    """A kind is left out: it holds its derived fields, on which its users do not depend."""
    yield from (pair for pair in book.addresses.items() if not isinstance(pair[1], d.Kind))
    yield from ((test.place.text, test) for test in book.tests)


def _parts(
    effects: Effects, uses: Mapping[str, Collection[str]]
) -> Iterator[tuple[str, object, set[str]]]:
    """Each address, with what is written there and the addresses that it needs directly."""
    book = effects.book
    settings = replace(settings_of(book), exception_order=(), trigger_order=())
    yield _SETTINGS, settings, {*uses.get(SEATS, ()), *uses.get(BOARD, ())}
    bodies: dict[str, d.Declared | d.Test] = {**book.addresses, **dict(_bodies(book))}
    for address, body in bodies.items():
        needs = {_SETTINGS, *uses.get(address, ())}
        events = [address]
        if isinstance(body, d.Kind):
            needs |= {field.address for field in body.fields if not field.derived}
            needs |= {kind.name for kind in (*book.family(address), *book.lineage(address))}
        else:
            if isinstance(body, d.Test):
                found = effects.direct_in(body)
            else:
                found = effects.direct(address)
                needs.add(address.rpartition(".")[0])  # the list of an item, the kind of a field
            if isinstance(body, d.List):
                needs |= {item.address for item in body.items}
            if isinstance(body, d.Exception_ | d.Modifier):  # an exception may come before it
                events.append(event_key(body.watch.event))
            needs |= {effect.of for effect in found if effect.sort in ("runs", "reads", "writes")}
            events += sorted(effect.of for effect in found if effect.sort == "event")
        watchers = [watcher.name for event in events for watcher in book.dispatch.on(event).all]
        yield address, (_content(body, address in uses), watchers), needs.union(watchers)


def _content(body: d.Declared | d.Test, is_written: bool) -> object:
    """Its source where that says it all, which is much quicker to come by than its `repr`."""
    if isinstance(body, d.Test):
        return None  # its source is its address
    if isinstance(body, d.Kind):
        return body.single, body.parent, [field.name for field in body.fields]
    is_inline = not isinstance(body, d.Table) or all(
        row.place.source is body.extent.source for row in body.rows[:1]
    )
    is_composed = body.overrides or body.part_of or isinstance(body, d.List)
    says_all = is_written and is_inline and not is_composed
    return body.book, body.extent.text, None if says_all else body
