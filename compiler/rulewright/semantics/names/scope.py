"""The names of a book once every `override` and `extend` is applied. Nothing is typed yet."""

from __future__ import annotations

import re
import unicodedata
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias, TypeVar

from rulewright import files, limits
from rulewright.data import data_files
from rulewright.messages import Fault, Label, say
from rulewright.model.types import ThingType
from rulewright.semantics.literals import verbatim
from rulewright.semantics.names.findings import Findings
from rulewright.semantics.names.headers import Layer, Origin, read_origin
from rulewright.semantics.names.suggestions import Candidates, Suggester, choices, did_you_mean
from rulewright.syntax import tree

_Node = TypeVar("_Node", bound=tree.Node)
Wording: TypeAlias = tuple[tuple[tree.Text, ...], Origin]
"""Words, if there are any, and the book that they are from."""


@dataclass(eq=False)
class Entry:
    """A declaration, an item or a field, as the last book to speak of it has it."""

    address: str
    node: tree.Named
    origin: Origin
    first: Origin
    """The book that brought in the name."""
    label: Wording
    paragraphs: Wording
    overrides: str | None = None
    owner: Entry | None = None
    rank: int = 0
    members: dict[str, Entry] = field(default_factory=dict)
    follows: tree.Name | None = None
    """For a ruling, the declaration above it."""
    unread: bool = False
    """Its data file could not be read, or the kind that it extends is at fault."""
    steps: dict[str, Entry] = field(default_factory=dict)
    """A list's or an item's, by column. A table's are `steps`, and `steps.1` for a first row."""
    part_of: Entry | None = None
    """Whose steps it is."""
    parent: Entry | None = None
    """The kind that it extends."""

    @property
    def lineage(self) -> list[Entry]:
        """A kind, the kind that it extends, and so on."""
        found = [self]
        while parent := found[-1].parent:
            found.append(parent)
        return found

    @property
    def all_members(self) -> Mapping[str, Entry]:
        """With the fields that it inherits."""
        return ChainMap(*(kind.members for kind in self.lineage)) if self.parent else self.members

    @property
    def thing_type(self) -> ThingType:
        return ThingType(self.name, tuple(kind.name for kind in self.lineage[1:]))

    @property
    def name(self) -> str:
        return self.node.name.id

    @property
    def sort(self) -> str:
        """The keyword that declares it."""
        node = self.node
        if isinstance(node, tree.Prose | tree.Procedure | tree.Cards):
            return node.keyword
        if isinstance(node, tree.Kind) and node.single:
            return "the"
        return type(node).__name__.lower().rstrip("_")


def spellings(entries: Iterable[Entry]) -> Candidates:
    for entry in entries:
        yield entry.name, entry.name
        yield from ((verbatim(label), entry.name) for label in entry.label[0])


class Scope(Findings):
    def __init__(self, layers: Sequence[Layer]) -> None:
        super().__init__()
        self.suggester = Suggester()
        self.origins = [read_origin(layer, depth, self) for depth, layer in enumerate(layers)]
        self.names: dict[str, Entry] = {}
        self.tests: list[tree.Test] = []
        self.replacements: list[tuple[tree.Replacement, Origin]] = []
        self.seats: tree.Seats | None = None
        self.board: tree.Board | None = None
        self.choices: set[str] = set()
        """The names of menus' choices, which tests answer with. It fills as bodies are checked."""
        self.broken: set[str] = set()
        """The keywords of declarations that did not parse."""
        self.broken_names: set[str] = set()
        self._excused: set[str] = set()
        self._named_at: list[tuple[tree.Name, str]] = []
        for layer, origin in zip(layers, self.origins, strict=True):
            self._add_layer(layer, origin)
        self._link_kinds()
        self.addresses = {
            member.address: member
            for entry in self.names.values()
            for member in (entry, *entry.members.values())
        }
        for entry in self.names.values():
            self._add_steps(entry)
        self.homes: dict[str, list[Entry]] = {}
        """The items and fields of each name."""
        self.items: dict[str, list[Entry]] = {}
        for entry in self.addresses.values():
            if entry.owner:
                self.homes.setdefault(entry.name, []).append(entry)
            if isinstance(entry.node, tree.Item):
                self.items.setdefault(entry.name, []).append(entry)
        for name, address in self._named_at:
            if address in self.addresses:
                self.refer(name, self.addresses[address].node.name, address)
        self.unread = any(entry.unread and entry.sort == "list" for entry in self.names.values())
        floors = [origin.floor for origin in self.origins if origin.floor is not None]
        self.floor = floors[-1] if floors else None

    def every(self, *sorts: str) -> Iterator[Entry]:
        return (entry for entry in self.names.values() if entry.sort in sorts)

    def steps_in(self, entry: Entry) -> list[Entry]:
        """Those of a list and its items, or of a table and its rows."""
        owners = (entry, *entry.members.values())
        return [steps for owner in owners for steps in owner.steps.values()]

    def excuses(self, name: str) -> bool:
        """Whether the name may well be declared in something that could not be read."""
        return name in self.broken_names or name in self._excused or self.origins[0].extends

    def _link_kinds(self) -> None:
        """Give each kind its parent. One that cannot have it is `unread`, and so left out."""
        kinds = list(self.every("kind"))
        for kind in kinds:
            assert isinstance(kind.node, tree.Kind)
            if kind.node.parent:
                kind.parent = self._parent(kind, kind.node.parent)
                kind.unread = kind.parent is None
                if kind.unread:
                    self._excuse_all_in(kind.node)
        for kind in (kind for kind in kinds if kind.parent):
            if len(kind.lineage) > limits.NESTING:
                self.report(say("too-large.nesting", most=limits.NESTING), kind.node.name.place)
                kind.parent, kind.unread = None, True
        for kind in kinds:
            inherited = kind.parent.all_members if kind.parent else {}
            for name in [name for name in kind.members if name in inherited]:
                again = kind.members.pop(name).node.name
                if again.place.text:  # and is not the built-in `name`
                    hint = say("duplicate-name.inherited-field", kind=kind.name, name=name)
                    self.duplicate(again, inherited[name].node.name.place, hint)

    def _parent(self, kind: Entry, name: tree.Name) -> Entry | None:
        parent = self.names.get(name.id)
        if parent is None or parent.sort not in ("kind", "the"):
            self._unknown(name, "kind")
        elif parent.sort == "the" or (self.seats and self.seats.kind.id == name.id):
            self.report(say("misplaced.extends", kind=name.id), name.place, say("misplaced.share"))
        elif kind in parent.lineage:
            path = " → ".join(link.name for link in (kind, *parent.lineage))
            self.report(say("cycle.itself", name=kind.name, path=path), name.place)
        else:
            self._named_at.append((name, parent.address))
            return parent
        return None

    def _unknown(self, name: tree.Name, *sorts: str) -> None:
        if not self.excuses(name.id):
            meant = self.suggester.closest(name.id, spellings(self.every(*sorts)))
            title = say("unknown-name.sort", sort=sorts[0], name=name.id)
            self.report(title, name.place, *did_you_mean(meant), fix=meant)

    def has_seats(self, kind: str) -> bool:
        """Whether the players are among the things of this kind."""
        seated = self.names.get(self.seats.kind.id) if self.seats else None
        return seated is not None and any(link.name == kind for link in seated.lineage)

    def descendants(self, kind: Entry) -> list[Entry]:
        """The kinds that extend it, directly or not."""
        return [other for other in self.every("kind") if kind in other.lineage[1:]]

    def _add_steps(self, entry: Entry) -> None:
        """Steps have addresses, as items do, but no names of their own."""
        node = entry.node
        if isinstance(node, tree.Table) and any(row.steps for row in node.rows):
            whole = tree.Steps(node.place, tree.Name(node.name.place.at_start, ""), None, (), False)
            self._enter_steps(entry, "steps", whole)
            for number, row in enumerate(node.rows, 1):
                if row.steps:
                    self._enter_steps(entry, f"steps.{number}", tree.unnamed_steps(row.steps))
        elif isinstance(node, tree.List):
            taken = {column.name.id: column.name for column in node.columns}
            taken |= {name: item.node.name for name, item in entry.members.items()}
            for column in node.steps:
                if (first := taken.setdefault(column.name.id, column.name)) is not column.name:
                    self.duplicate(column.name, first.place)
                    continue
                added = self._enter_steps(entry, column.name.id, column)
                added.label = ((column.label,) if column.label else (), entry.origin)
                self._named_at.append((column.name, added.address))
            for item in entry.members.values():
                self._add_item_steps(item, entry)

    def _add_item_steps(self, item: Entry, listed: Entry) -> None:
        assert isinstance(item.node, tree.Item)
        for steps in item.node.steps:
            column = steps.name.id or next(iter(listed.steps), "")
            if column in item.steps:
                self.duplicate(steps.name, item.steps[column].node.place)
            elif column in listed.steps:
                self._enter_steps(item, column, steps)
                self._named_at.append((steps.name, listed.steps[column].address))
            elif listed.steps:
                meant = self.suggester.closest(column, spellings(listed.steps.values()))
                title = say("unknown-name.column", list=listed.name, name=column)
                self.report(title, steps.name.place, *choices(listed.steps), fix=meant)
            else:
                title = say("misplaced.item-steps", list=listed.name)
                self.report(title, steps.place, say("misplaced.declare-steps", list=listed.name))

    def _enter_steps(self, owner: Entry, key: str, node: tree.Steps) -> Entry:
        address, origin = f"{owner.address}.{key}", owner.origin
        entry = Entry(address, node, origin, origin, ((), origin), ((), origin), part_of=owner)
        owner.steps[key] = self.addresses[address] = entry
        return entry

    def _add_layer(self, layer: Layer, origin: Origin) -> None:
        written = [declaration for file in layer.files for declaration in file.declarations]
        for declaration in written:
            if isinstance(declaration, tree.Broken):
                self._excuse(declaration)
        for file in layer.files:
            above: tree.Name | None = None
            for declaration in file.declarations:
                match declaration:
                    case tree.Header() | tree.Broken():
                        above = None
                    case tree.Ruling():
                        self._declare(declaration, origin, above)
                    case tree.Named():
                        self._declare(declaration, origin)
                        above = declaration.name
                    case tree.KindExtension() | tree.ListExtension():
                        above = declaration.name
                    case tree.Replacement():
                        self.replacements.append((declaration, origin))
        self.tests = [declaration for declaration in written if isinstance(declaration, tree.Test)]
        self.seats = self._only(tree.Seats, "seats", written) or self.seats
        self.board = self._only(tree.Board, "board", written) or self.board
        for declaration in written:
            if isinstance(declaration, tree.KindExtension | tree.ListExtension):
                self._extend(declaration, origin)

    def _only(self, sort: type[_Node], word: str, written: Iterable[tree.Node]) -> _Node | None:
        found = [declaration for declaration in written if isinstance(declaration, sort)]
        for again in found[1:]:
            self.repeated(say("duplicate-name.twice", name=word), again.place, found[0].place)
        return found[0] if found else None

    def _excuse(self, broken: tree.Broken) -> None:
        self.broken.add(broken.keyword)
        if broken.name:
            self.broken_names.add(broken.name.id)
        if not broken.name or broken.keyword in ("list", "kind", "the", "extend", "period"):
            self._excuse_all_in(broken)

    def _excuse_all_in(self, lost: tree.Node) -> None:
        self._excused.update(re.findall(r"\w+", unicodedata.normalize("NFKC", lost.place.text)))

    def _declare(self, node: tree.Named, origin: Origin, above: tree.Name | None = None) -> None:
        old = self.names.get(node.name.id)
        entry = self._enter(node, origin, None)
        if entry is None:
            self._excused.add(node.name.id)
            if isinstance(node, tree.List | tree.Kind):
                self._excuse_all_in(node)
            return
        entry.follows = old.follows if old else above
        if isinstance(node, tree.Ruling) and old and isinstance(old.node, tree.Ruling):
            entry.node = replace(node, on=node.on or old.node.on)
        if isinstance(node, tree.List | tree.Table) and node.data:
            self._read_data(entry, node, node.data)
        members: Sequence[tree.Named] = ()
        if isinstance(entry.node, tree.List):
            members = entry.node.items
        elif isinstance(node, tree.Kind):
            members = _with_name(node)
        for member in members:
            new = self._enter(member, origin, entry)
            if new and old and new.name in old.members:
                _inherit(new, old.members[new.name])

    def _read_data(self, entry: Entry, node: tree.List | tree.Table, data: tree.DataFile) -> None:
        try:
            path = files.inside(entry.origin.folder, data.path, data.place)
            if isinstance(node, tree.List):
                entry.node = replace(node, items=data_files.read_items(path, node))
            elif node.across:
                entry.node = data_files.read_two_way(path, node)
            else:
                entry.node = replace(node, rows=data_files.read_rows(path, node))
        except Fault as fault:
            self.diagnostics += fault.diagnostics
            entry.unread = True

    def _enter(self, node: tree.Named, origin: Origin, owner: Entry | None) -> Entry | None:
        """None where the name is taken, and stays with what has it."""
        name = node.name
        table = owner.members if owner else self.names
        address = f"{owner.address}.{name.id}" if owner else name.id
        label = ((node.label,) if node.label else (), origin)
        entry = Entry(address, node, origin, origin, label, (node.paragraphs, origin), owner=owner)
        self._named_at.append((name, address))
        old = table.get(name.id)
        if old is None:
            if node.override and not self.excuses(name.id):
                self._overrides_nothing(name, table.values(), origin)
        elif old.origin is origin:
            self.duplicate(name, old.node.name.place)
            return None
        elif entry.sort == "item":
            self.duplicate(name, old.node.name.place, say("duplicate-name.whole-list"))
            return None
        elif not node.override:
            hint = say("duplicate-name.override", book=old.origin.id)
            self.duplicate(name, old.node.name.place, hint)
            return None
        elif old.sort != entry.sort and {old.sort, entry.sort} != {"rule", "table"}:
            title = say("bad-override.sort", name=name.id, old=old.sort, new=entry.sort)
            first = Label(old.node.name.place, say("duplicate-name.first"))
            self.report(title, name.place, labels=(first,))
            return None
        else:
            _inherit(entry, old)
        entry.rank = old.rank if old else len(table) + 1
        table[name.id] = entry
        return entry

    def _overrides_nothing(self, name: tree.Name, others: Iterable[Entry], origin: Origin) -> None:
        inherited = (other for other in others if other.first is not origin)
        meant = self.suggester.closest(name.id, spellings(inherited))
        hints = did_you_mean(meant) or [say("bad-override.drop")]
        self.report(say("bad-override.nothing", name=name.id), name.place, *hints, fix=meant)

    def _extend(self, node: tree.KindExtension | tree.ListExtension, origin: Origin) -> None:
        name = node.name
        sorts = ("list",) if isinstance(node, tree.ListExtension) else ("kind", "the")
        entry = self.names.get(name.id)
        if entry is None or entry.sort not in sorts:
            self._unknown(name, *sorts)
            self._excuse_all_in(node)
            return
        self._named_at.append((name, entry.address))
        if node.paragraphs:
            # A description is in one book's language, so another book's words replace it.
            earlier, wrote = entry.paragraphs
            entry.paragraphs = ((earlier if wrote is origin else ()) + node.paragraphs, origin)
        for member in node.items if isinstance(node, tree.ListExtension) else node.fields:
            self._enter(member, origin, entry)


def _inherit(entry: Entry, old: Entry) -> None:
    entry.first, entry.overrides = old.first, old.origin.id
    if not entry.label[0]:
        entry.label = old.label
    if not entry.paragraphs[0]:
        entry.paragraphs = old.paragraphs


def _with_name(kind: tree.Kind) -> list[tree.Field]:
    """The fields, starting with `name`, which an author may restate to give it a label."""
    if any(field.name.id == "name" for field in kind.fields):
        return sorted(kind.fields, key=lambda field: field.name.id != "name")
    place = kind.name.place.at_start
    name = tree.Name(place, "name")
    return [tree.Field(place, name, None, (), False, (), None, None, False, None), *kind.fields]
