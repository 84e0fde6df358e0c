"""Fingerprints of logic, which names, comments and layout do not enter.

A piece of logic is written out with a number in place of each name. So is all that it uses, in
turn: consts, fields, the rules that it calls, and the exceptions and modifiers that meet them.
The names are kept beside the digest, so that a rename can be told from a switch to a look-alike.
"""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from hashlib import blake2b
from typing import Any, NamedTuple

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.book import Book
from rulewright.model.dispatch import event_key
from rulewright.model.traversal import nodes_of, walk
from rulewright.model.types import Die, ItemValue
from rulewright.wording.approval.wordings import Wording
from rulewright.wording.texts import tidy, written

_UNSAID = {"label", "text", "flavour", "key", "prompt", "reason", "part_of"}
_NO_ADDRESS = {"keyword", "verb", "reading"}


class Use(NamedTuple):
    name: str
    """An address, or `(name)` for a local name that is bound outside the logic."""
    logic: str
    label: str


class Fingerprint(NamedTuple):
    words: str
    logic: str
    uses: tuple[Use, ...]
    lines: tuple[str, ...]
    """A digest of each step as typed. They decide nothing, and only point at what has changed."""


def digest(value: object, letters: int) -> str:
    return blake2b(ascii(value).encode()).hexdigest()[:letters]


def steps_of(wording: Wording) -> list[tuple[str, e.Node]]:
    steps = walk(*(part for _, part in wording.logic))
    return [
        (digest("".join(step.place.first_line.text.split()), 3), step)
        for step in steps
        if isinstance(step, s.Statement | d.Row)
    ]


def words_digest(text: e.Text | None) -> str:
    if text is None:
        return "bookkeeping"
    return digest(tidy("".join(part if isinstance(part, str) else "\0" for part in text.parts)), 8)


class Fingerprints:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._part, self._use = cache(self._outlined), cache(self._used)

    def of(self, wording: Wording) -> Fingerprint:
        parts = wording.text.parts if wording.text else ()
        holes = [part.value for part in parts if isinstance(part, e.Hole)]
        # Words that give a const's value through a hole follow it by themselves.
        quoted = {hole.name for hole in holes if isinstance(hole, e.ConstRef)}
        serial = _Serialiser(self._book)
        own = [serial.within(owner, part) for owner, part in wording.logic]
        own += (serial.within(wording.logic[0][0], hole) for hole in holes)
        numbers = dict(serial.numbers)
        names, whole, uses = list(numbers), [digest(own, 32)], []
        for name in names:
            logic, used = ("", []) if name in quoted else self._part(name)
            for fresh in (address for address in used if address not in numbers):
                numbers[fresh] = len(names)
                names.append(fresh)
            whole.append(f"{logic} {[numbers[address] for address in used]}")
            uses.append(self._use(name, logic))
        lines = tuple(line for line, _ in steps_of(wording))
        return Fingerprint(words_digest(wording.text), digest(whole, 16), tuple(uses), lines)

    def _outlined(self, address: str) -> tuple[str, list[str]]:
        """A digest of what is at an address, and the addresses that its numbers stand for."""
        serial = _Serialiser(self._book)
        return digest(serial.at(address), 32), list(serial.numbers)

    def _used(self, address: str, logic: str) -> Use:
        declared = self._book.addresses.get(address)
        label = declared and declared.label and written(declared.label)
        return Use(address, digest(logic, 3), digest(label, 2))


def has_name(book: Book, wording: Wording, name: str) -> bool:
    """Whether the name of a `Use` still names something."""
    if name.startswith("("):
        return any(f"({local})" == name for owner, _ in wording.logic for local in _locals(owner))
    owner, _, column = name.partition(".columns.")
    found = book.addresses.get(owner)
    if column and isinstance(found, d.List):
        return any(column == declared.name for declared in found.columns)
    return found is not None


def _locals(owner: d.Declared) -> Iterable[str]:
    for part in walk(owner):
        yield from (part.name,) if isinstance(part, e.Binder) else ()
        yield from part.binders if isinstance(part, d.Watch) else ()


class _Serialiser:
    """Writes logic as plain values. What it leaves out of a node is listed, so a new node counts
    in full without a word here."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self.numbers: dict[str, int] = {}
        self._locals: dict[str, int] = {}
        self._bound = 0
        self._owner: d.Declared | None = None
        self._start = 0

    def within(self, owner: d.Declared, part: e.Node) -> object:
        self._owner, self._start = owner, part.place.start
        return self._of(part)

    def at(self, address: str) -> object:
        book = self._book
        owner, _, name = address.partition(".columns.")
        if name:  # a labelled column is printed with each item, whatever the words say
            listed = book.find(d.List, owner)
            at = [column.name for column in listed.columns].index(name)
            cells = [item.columns[at].value for item in listed.items]
            return None if listed.columns[at].label else self._of(tuple(cells))
        declared = book.addresses.get(address)
        if declared is None or isinstance(declared, d.Item | d.List | d.Kind):
            return None
        replacement = book.replaced.get(address)
        return self._of(declared), replacement and self._name(replacement.new)

    def _name(self, address: str) -> object:
        return "name", self.numbers.setdefault(address, len(self.numbers))

    def _bind(self, name: str) -> int:
        self._bound += 1
        self._locals[name] = self._bound
        return self._bound

    def _local(self, name: str) -> object:
        if name in self._locals:
            return self._locals[name]
        self._bind(name)
        lets = nodes_of(s.Let, self._owner)
        values = [let.value for let in lets if let.name == name and let.place.start < self._start]
        return self._name(f"({name})"), self._of(tuple(values[-1:]))

    def _meeting(self, event: str) -> object:
        handlers = self._book.dispatch.on(event)
        modifiers = sorted(handlers.modifiers, key=lambda modifier: modifier.place.start)
        return [self._name(rule.name) for rule in (*modifiers, *handlers.exceptions)]

    def _of(self, part: object) -> object:
        match part:
            case ItemValue():
                return self._name(f"{part.list}.{part.id}")
            case Die():
                notation = part.notation if part.is_modified else ""
                return part.faces, notation, part.explosions, part.tens_and_ones
            case tuple():
                return [self._of(member) for member in part]
            case Enum():
                return part.name, self._book.rounding if part.name == "ROUND" else None
            case e.Text():
                return [bit if isinstance(bit, str) else self._of(bit.value) for bit in part.parts]
            case e.Words() | s.Say():
                return type(part).__name__, self._of(part.text)
            case e.Local():
                return "local", self._local(part.name)
            case e.ConstRef() | e.OptionRef() | d.CallEvent():
                return self._name(part.name)
            case e.Call():
                return self._name(part.name), self._meeting(part.name), self._fields(part, "name")
            case s.Change():
                return self._fields(part), self._meeting(event_key(part))
            case e.FieldRef() | d.ChangeEvent():
                return self._name(f"{part.kind}.{part.field}"), self._fields(part, "kind", "field")
            case e.Column():
                return self._name(f"{part.list}.columns.{part.column}"), self._of(part.item)
            case e.New():
                given = {given.name: given.value for given in part.fields}
                return self._name(part.kind), [
                    (self._name(f"{part.kind}.{field.name}"), self._of(given[field.name]))
                    for field in self._book.fields_of(part.kind)
                    if field.name in given
                ]
            case d.Item():
                return self._of((*(cell.value for cell in part.columns), part.value)), [
                    self._name(address) for address in part.steps
                ]
            case d.Watch():
                return [*map(self._bind, part.binders)], self._fields(part, "binders")
            case d.Field():
                self._bind("me"), self._bind("viewer")
                return self._fields(part, "name", "kind")
            case d.Declared() | s.Choice():
                return self._fields(part, "name")
            case e.LocalUse():
                return self._local(part.name), self._fields(part, "name")
            case e.Binder():
                return self._bind(part.name), self._fields(part, "name")
        return self._fields(part) if is_dataclass(part) else part

    def _fields(self, part: object, *done: str) -> object:
        """Fields that keep their default are left out, so a later release may add some."""
        sort: type = type(part)
        found: list[object] = [sort.__name__]
        for name, default in _said(sort, done):
            if (value := getattr(part, name)) != default:
                found += name, self._value(name, value)
        return found

    def _value(self, field: str, value: object) -> object:
        if type(value) is tuple:
            return [self._value(field, member) for member in value]
        if not isinstance(value, str) or field in _NO_ADDRESS:
            return self._of(value)
        return self._name(value) if value in self._book.addresses else value


@cache
def _said(sort: Any, done: tuple[str, ...]) -> list[tuple[str, object]]:
    """The fields that count, with their defaults. Only a domain's type is not implied."""
    unsaid = {*_UNSAID, *done, *["type"] * (sort is not e.Domain)}
    return [
        (field.name, field.default)
        for field in fields(sort)
        if field.compare and field.name not in unsaid
    ]
