"""The checked rulebook."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar

from rulewright.graphs import closure, inverted
from rulewright.model.declarations import (
    Board,
    Declaration,
    Declared,
    Exception_,
    Field,
    Item,
    Kind,
    List,
    Modifier,
    Parameter,
    Replacement,
    Seats,
    Test,
    Trigger,
)
from rulewright.model.dispatch import Dispatch, Watcher
from rulewright.model.expressions import Expression, Node, Text, node
from rulewright.model.types import ItemValue, ThingType, kind_held

Rounding: TypeAlias = Literal["down", "up", "toward_zero", "nearest"]
_Sort = TypeVar("_Sort", bound=Declared)


@node
class Header(Node):
    id: str
    label: Text | None
    text: Text | None
    language: str
    """The language that its source is written in."""
    version: str | None
    notice: str | None
    """What a licence requires on every print. It is never translated."""
    credit: Text | None
    """A line for every printed piece."""
    folder: Path = field(compare=False)


@node
class Book(Node):
    """A rulebook together with all that it extends."""

    headers: tuple[Header, ...]
    """From the book at the root of `extends` to this one."""
    language: str
    """The language that its texts are meant to be in now."""
    rounding: Rounding
    floor: int | None
    declarations: tuple[Declaration, ...]
    """In reading order, inherited ones first. An override stands where the original stood."""
    exception_order: tuple[str, ...] = ()
    """The exceptions in play, each before all that it beats."""
    trigger_order: tuple[str, ...] = ()
    """The triggers in play, in the order that they run."""
    replacements: tuple[Replacement, ...] = ()
    seats: Seats | None = None
    board: Board | None = None
    tests: tuple[Test, ...] = ()
    """This book's own. Inherited tests describe the inherited book."""

    @property
    def header(self) -> Header:
        return self.headers[-1]

    @property
    def id(self) -> str:
        return self.header.id

    @cached_property
    def names(self) -> Mapping[str, Declaration]:
        return {declaration.name: declaration for declaration in self.declarations}

    @cached_property
    def addresses(self) -> Mapping[str, Declaration | Field | Item]:
        """Declarations by name, fields as `kind.field`, and items as `list.item`."""
        found: dict[str, Declaration | Field | Item] = dict(self.names)
        for kind in self.every(Kind):
            found |= {field.address: field for field in kind.fields}
        for listed in self.every(List):
            found |= {f"{listed.name}.{item.name}": item for item in listed.items}
        return found

    @cached_property
    def replaced(self) -> Mapping[str, Replacement]:
        return {replacement.old: replacement for replacement in self.replacements}

    @cached_property
    def dispatch(self) -> Dispatch:
        modifiers = sorted(self.every(Modifier), key=lambda modifier: modifier.name)
        watchers: list[Watcher] = [
            *(modifier for modifier in modifiers if modifier.name not in self.replaced),
            *(self.find(Exception_, name) for name in self.exception_order),
            *(self.find(Trigger, name) for name in self.trigger_order),
        ]
        return Dispatch(watchers, {rival.name: rival.beats for rival in self.every(Exception_)})

    @cached_property
    def stored_fields(self) -> tuple[Field, ...]:
        fields = (field for kind in self.every(Kind) for field in kind.fields)
        return tuple(field for field in fields if not field.derived)

    @cached_property
    def holders(self) -> Mapping[str, list[Field]]:
        """By kind: the stored fields that can hold one of its things."""
        found: dict[str, list[Field]] = {kind.name: [] for kind in self.every(Kind)}
        for holder in self.stored_fields:
            if held := kind_held(holder.domain.type):
                for member in self.family(held) if held in self.names else ():
                    found[member.name].append(holder)
        return found

    @cached_property
    def _sorted(self) -> dict[type[Declared], list[Any]]:
        return {}

    def every(self, sort: type[_Sort]) -> list[_Sort]:
        if sort not in self._sorted:
            self._sorted[sort] = [part for part in self.declarations if isinstance(part, sort)]
        return self._sorted[sort].copy()

    def find(self, sort: type[_Sort], address: str) -> _Sort:
        """What a checked reference points to."""
        found = self.addresses[address]
        assert isinstance(found, sort), f"{address} is no {sort.__name__}"
        return found

    def field(self, kind: str, name: str) -> Field:
        """Its own, or one that it inherits."""
        while f"{kind}.{name}" not in self.addresses and (parent := self.find(Kind, kind).parent):
            kind = parent
        return self.find(Field, f"{kind}.{name}")

    def lineage(self, kind: str) -> list[Kind]:
        """A kind, the kind that it extends, and so on."""
        found = [self.find(Kind, kind)]
        while parent := found[-1].parent:
            found.append(self.find(Kind, parent))
        return found

    def family(self, kind: str) -> list[Kind]:
        """A kind and all that extend it, directly or not."""
        names = closure([kind], lambda name: self._children.get(name, ()))
        return [self.find(Kind, name) for name in names]

    def relatives(self, kind: str) -> list[str]:
        """The kinds that may have a thing in common with this one."""
        return [member.name for member in (*self.lineage(kind)[1:], *self.family(kind))]

    def doomed_with(self, kind: str | None) -> list[str]:
        """The kinds that may lose a thing when one of this kind is deleted."""

        def needing(gone: str) -> Iterator[str]:
            for holder in self.holders.get(gone, ()):
                if isinstance(holder.domain.type, ThingType):
                    yield from self.relatives(holder.kind)

        return closure(self.relatives(kind) if kind else (), needing)

    @cached_property
    def _children(self) -> Mapping[str, list[str]]:
        return inverted({kind.name: [kind.parent] for kind in self.every(Kind) if kind.parent})

    def fields_of(self, kind: str) -> list[Field]:
        """All that a thing of this kind has, inherited ones first."""
        return [field for owner in reversed(self.lineage(kind)) for field in owner.fields]

    def item(self, value: ItemValue) -> Item:
        return self.find(List, value.list).items[value.rank - 1]


@node
class Query(Node):
    """An expression from outside the book, such as the one given to `roll`."""

    value: Expression
    """A pool is summed and a fraction rounded, unless all of it is a `chance` or a `mean`."""
    parameters: tuple[Parameter, ...] = ()
    """Names that the caller will give values to, as `odds --for n=0~6` does."""
    variables: tuple[Parameter, ...] = ()
