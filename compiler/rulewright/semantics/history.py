"""What an editor keeps from one analysis of a book for the next: each declaration that was sound.

A declaration is checked again when it is rewritten, when one that it looked up is, directly or
through others, or when it holds a place in a file that has changed.
"""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulewright.graphs import inverted, reached
from rulewright.messages import Source
from rulewright.model import declarations as d
from rulewright.model.traversal import walk
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.headers import Origin
from rulewright.semantics.names.scope import Entry, Scope
from rulewright.syntax import tree

_EVERY_NAME = "(every name)"


class Checked(NamedTuple):
    frame: Frame
    bare: d.Declared | None
    """As other declarations see it, before its words are added. None for a test."""
    node: Any


@dataclass
class _Trace:
    """What checking one declaration depended on, and the choices that its menus offer."""

    lookups: set[str] = field(default_factory=set)
    sources: set[Source] = field(default_factory=set)
    choices: set[str] = field(default_factory=set)


class History:
    def __init__(self) -> None:
        self.order: list[str] = []
        """The declarations whose meaning is unchanged, each after all that it needed."""
        self._checked: dict[str, Checked] = {}
        self._traces: dict[str, _Trace] = {}
        self._written: dict[str, object] = {}
        self._settings: object = None
        self._choices: set[str] = set()

    def unchanged(self, scope: Scope) -> dict[str, Checked]:
        """Starts an analysis, and gives all that it need not check."""
        checked, self._checked = self._checked, {}
        sources: set[Source] = set()
        before, self._written = self._written, dict(_written(scope, sources))
        headers = (origin.header for origin in scope.origins)
        settings = _outline((*headers, scope.seats, scope.board, scope.unread), sources)
        if settings != self._settings:
            self._settings, checked = settings, {}
        stale = {key for key in before | self._written if before.get(key) != self._written.get(key)}
        stale |= {_EVERY_NAME, *(owner for owner, old in checked.items() if old.frame.faulty)}
        stale = reached(stale, inverted({owner: self._traces[owner].lookups for owner in checked}))
        self.order = [owner for owner in checked if owner not in stale]
        self._traces = {
            owner: trace
            for owner in self.order
            if (trace := self._traces[owner]).sources <= sources
        }
        scope.choices.update(*(trace.choices for trace in self._traces.values()))
        return {owner: _copied(checked[owner]) for owner in self._traces}

    def watch(self, frame: Frame) -> None:
        """Gives the frame a view of its scope that notes every name that it looks up."""
        scope, trace = frame.scope, _Trace()
        self._traces[frame.owner] = trace
        view: Any = copy(scope)
        view.names = _Watched(scope.names, trace.lookups)
        view.addresses = _Watched(scope.addresses, trace.lookups)
        view.homes = _Watched(scope.homes, trace.lookups, "*.")
        view.items = _Watched(scope.items, trace.lookups, "*.")
        view.choices = _Choices(scope.choices, trace.choices)
        frame.scope, frame.checked = view, _Watched(frame.checked, trace.lookups)

    def finish(self, scope: Scope, checked: dict[str, Checked]) -> bool:
        """False if the analysis must be made again: a test that was kept may now read otherwise."""
        choices, self._choices = self._choices, scope.choices
        for owner, (frame, _, node) in checked.items():
            if (trace := self._traces[owner]).sources:
                if frame.testing and choices != scope.choices:
                    return False
                continue
            entry = scope.addresses.get(owner)
            above = entry and (entry.owner or entry.part_of or entry.parent)
            trace.lookups |= frame.uses | ({above.address} if above else set())
            parts = walk(node, *(loan.field for loan in frame.loans))
            trace.sources |= {part.place.source for part in parts}
            trace.sources |= {reference.definition.source for reference in frame.references}
        for frame, _, _ in checked.values():
            frame.scope, frame.checked = scope, {}  # or each would keep its own analysis alive
        self._checked = checked
        return True


def _copied(checked: Checked) -> Checked:
    """Checks of the whole book may yet report faults in a frame, so each analysis has its own."""
    frame = copy(checked.frame)
    frame.diagnostics = [*frame.diagnostics]
    return checked._replace(frame=frame)


class _Watched(Mapping[str, Any]):
    def __init__(self, table: Mapping[str, Any], lookups: set[str], prefix: str = "") -> None:
        self._table, self._lookups, self._prefix = table, lookups, prefix

    def __getitem__(self, key: str) -> Any:
        self._lookups.add(self._prefix + key)
        return self._table[key]

    def __iter__(self) -> Iterator[str]:
        self._lookups.add(_EVERY_NAME)
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)


class _Choices(NamedTuple):
    """The book's choices, and those of them that one frame offers."""

    every: set[str]
    own: set[str]

    def __contains__(self, name: object) -> bool:
        return name in self.every

    def add(self, name: str) -> None:
        self.every.add(name)
        self.own.add(name)


def _written(scope: Scope, sources: set[Source]) -> Iterator[tuple[str, object]]:
    """For each key that can be looked up, something that is equal while its answer is the same."""
    for address, entry in scope.addresses.items():
        # Only a member's rank is in the model, so a new declaration does not move all after it.
        parts = [part for name, part in vars(entry).items() if name != "rank" or entry.owner]
        yield address, _outline(parts, sources)
    for name, entries in scope.homes.items():
        yield f"*.{name}", _outline(entries, sources)
    for at, test in enumerate(scope.tests, 1):
        yield f"(test).{at}", (test.place.start, _outline(test, sources))


def _outline(part: object, sources: set[Source]) -> object:
    """With source text in place of trees. Adds the files that it comes from to `sources`."""
    if isinstance(part, tree.Node):
        sources.add(source := part.place.source)
        first = (*getattr(part, "rows", ())[:1], *getattr(part, "items", ())[:1])
        data = {row.place.source for row in first} - {source}
        sources |= data
        return source.path, part.place.text, data
    if isinstance(part, Entry):
        return part.address, part.first.depth, part.node.place.text
    if isinstance(part, tuple | list | dict):
        members = part.values() if isinstance(part, dict) else part
        return [_outline(member, sources) for member in members]
    return (part.id, part.depth) if isinstance(part, Origin) else part
