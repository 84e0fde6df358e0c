"""What was added, removed and changed between two versions, and all that it reaches."""

from collections.abc import Hashable, Iterator
from functools import cached_property

from rulewright.graphs import inverted, reached
from rulewright.messages import Phrase, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.model.types import Value
from rulewright.review import breaks
from rulewright.review.chances import shifts
from rulewright.review.findings import Break, Change, spelled
from rulewright.review.meaning import behaviour, wording, words
from rulewright.review.version import ROUNDING, Version


class Comparison:
    """With `inherited`, only what the books under these two have brought about is followed."""

    def __init__(self, old: Book, new: Book, inherited: bool = False) -> None:
        self.old, self.new = Version(old), Version(new)
        self.inherited = inherited
        self.before, self.after = (
            {at: part for at, part in side.book.addresses.items() if side.written_in(at) == at}
            for side in (self.old, self.new)
        )
        self.shared = [address for address in self.after if address in self.before]

    def changes(self) -> list[Change]:
        """The header, then the new version in reading order, then what has gone."""
        found = [None if self.inherited else self._header()]
        for address in self._in_order(self.new.book) + self._in_order(self.old.book, gone=True):
            if address in self.before and address in self.after:
                found.append(self._changed(address))
            elif self._is_news(address) and self._owner_stays(address):
                found.append(self._added(address) if address in self.after else self._gone(address))
        return [change for change in found if change]

    def _in_order(self, book: Book, gone: bool = False) -> list[str]:
        addresses = (
            address
            for declared in book.declarations
            if declared.sort != "setup"  # like tests, it is no part of the game
            for address in (declared.name, *_members(declared))
        )
        wanted = self.before.keys() - self.after.keys() if gone else self.after.keys()
        return [address for address in addresses if address in wanted]

    def _owner_stays(self, address: str) -> bool:
        """The items of a list that is new or gone are no news of their own."""
        owner, dot, _ = address.partition(".")
        return not dot or (owner in self.before and owner in self.after)

    def _is_news(self, address: str) -> bool:
        versions = (side[address] for side in (self.before, self.after) if address in side)
        return not self.inherited or all(version.book != self.new.book.id for version in versions)

    # ---- Following a change ------------------------------------------------------------------

    @cached_property
    def _edited(self) -> set[str]:
        """What behaves differently because of its own source."""
        found = {
            address
            for address in self.shared
            if _behaviour(self.old, address) != _behaviour(self.new, address)
        }
        for side, other in ((self.before, self.after), (self.after, self.before)):
            watchers = (d.Exception_, d.Modifier, d.Trigger)
            found |= {at for at in side.keys() - other.keys() if isinstance(side[at], watchers)}
        for column in self.old.columns.keys() & self.new.columns.keys():
            was, now = dict(self.old.columns[column]), dict(self.new.columns[column])
            if any(behaviour(was[item]) != behaviour(now[item]) for item in was if item in now):
                found.add(column)
        if self.old.book.rounding != self.new.book.rounding:
            found.add(ROUNDING)
        return {address for address in found - self._steady if self._is_news(address)}

    @cached_property
    def _steady(self) -> set[str]:
        """Consts that come to what they did, however they are now worked out."""
        values = ((address, self._const_values(address)) for address in self.shared)
        return {
            address for address, pair in values if pair and spelled(pair[0]) == spelled(pair[1])
        }

    def _const_values(self, address: str) -> tuple[Value, Value] | None:
        was, now = self.before[address], self.after[address]
        if not (isinstance(was, d.Const) and isinstance(now, d.Const)):
            return None
        return self.old.evaluator.constant(was.value), self.new.evaluator.constant(now.value)

    def _uses(self, address: str) -> frozenset[str]:
        return self.old.uses.get(address, frozenset()).union(self.new.uses.get(address, ()))

    @cached_property
    def _affected(self) -> set[str]:
        followed = self.old.uses.keys() & self.new.uses.keys() - self._steady
        return reached(self._edited, inverted({at: self._uses(at) for at in followed}))

    # ---- One change --------------------------------------------------------------------------

    def _header(self) -> Change | None:
        old, new = self.old.book, self.new.book
        was, now = _settings(old), _settings(new)
        details = [
            say("review.setting", name=name, old=spelled(was[name]), new=spelled(now[name]))
            for name in was
            if was[name] != now[name]
        ]
        if behaviour((old.seats, old.board)) != behaviour((new.seats, new.board)):
            details.append(say("review.behaviour"))
        if _cover(old) != _cover(new):
            details.append(say("review.wording"))
        names = frozenset({old.id, new.id})
        broken = tuple(Break(why, names) for why in breaks.header_breaks(self.old, self.new))
        if not (details or broken):
            return None
        return Change(new.id, new.id, "changed", tuple(details), breaks=broken)

    def _added(self, address: str) -> Change:
        declared = self.after[address]
        reasons = [say("review.new-field")] if breaks.must_be_given(declared) else []
        sort = say("review.plain", text=declared.sort)
        return Change(self.new.book.id, address, "added", (sort,), (), _named(address, reasons))

    def _gone(self, address: str) -> Change:
        declared = self.before[address]
        details = [say("review.plain", text=declared.sort)]
        if twin := self._twin(address):
            details.append(say("review.renamed", name=twin))
        reasons = [say("review.removed")] if breaks.is_promised(declared) else []
        broken = _named(address, reasons)
        return Change(self.new.book.id, address, "removed", tuple(details), (), broken)

    def _twin(self, address: str) -> str | None:
        """The one new thing beside it that says just what it said."""

        def likeness(version: Version, at: str) -> Hashable:
            label = words(version.book.addresses[at].label)
            return at.rpartition(".")[0], _behaviour(version, at), label

        fresh = self.after.keys() - self.before.keys()
        wanted = likeness(self.old, address)
        twins = [at for at in fresh if likeness(self.new, at) == wanted]
        return twins[0] if len(twins) == 1 else None

    def _changed(self, address: str) -> Change | None:
        was, now = self.before[address], self.after[address]
        news, affected = self._is_news(address), address in self._affected
        details: list[Phrase] = []
        values = self._const_values(address) if affected else None
        if address in self._edited and not values:
            details.append(say("review.items" if isinstance(now, d.List) else "review.behaviour"))
        quoted = self.new.quoted(address) & self._affected - {address}
        by_range = address not in self._edited
        if quoted or (news and wording(was, by_range) != wording(now, by_range)):
            details.append(say("review.wording"))
        through = quoted | (self._uses(address) & self._affected if affected else set())
        broken = () if self.inherited and not affected else tuple(self._breaks(address))
        if not (values or details or through or broken):
            return None
        odds, remarks = shifts(self.old, self.new, address) if affected else ([], [])
        book, said, used = self.new.book.id, (*details, *remarks), tuple(sorted(through))
        return Change(book, address, "changed", said, used, broken, tuple(odds), values)

    def _breaks(self, address: str) -> Iterator[Break]:
        yield from _named(address, [*dict.fromkeys(breaks.breaks(self.old, self.new, address))])
        if isinstance(listed := self.before[address], d.List):
            for item in _members(listed):
                if item not in self.after:
                    yield from _named(item, [say("review.item-removed", name=item)])


def _named(address: str, reasons: list[Phrase]) -> tuple[Break, ...]:
    """A member goes by its own name, by its address, or with all else of its list or kind."""
    return tuple(Break(reason, frozenset({address, *address.split(".")})) for reason in reasons)


def _members(declared: d.Declared) -> list[str]:
    members = getattr(declared, "items", ()) or getattr(declared, "fields", ())
    return [f"{declared.name}.{member.name}" for member in members]


def _behaviour(version: Version, address: str) -> Hashable:
    declared = version.book.addresses[address]
    order = tuple(item.name for item in declared.items) if isinstance(declared, d.List) else ()
    replacement = version.book.replaced.get(address)
    rows = declared.rows if isinstance(declared, d.Table) else ()
    steps = [behaviour(version.book.names[row.steps]) for row in rows if row.steps]
    return behaviour(declared), order, replacement and replacement.new, *steps


def _settings(book: Book) -> dict[str, str | int | None]:
    return {
        "extends": book.headers[-2].id if len(book.headers) > 1 else None,
        "language": book.header.language,
        "round": book.rounding,
        "floor": book.floor,
    }


def _cover(book: Book) -> Hashable:
    """Not the version: a new number is no change in meaning."""
    header = book.header
    return words(header.label), words(header.text), words(header.credit), header.notice
