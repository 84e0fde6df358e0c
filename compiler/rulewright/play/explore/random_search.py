"""The second part of a search: random runs, each from a position where something first happened.

As in coverage-guided fuzzing, a corpus keeps each position in which a field took a new value. Runs
set out most often from those of a claim's own fields, then from those of fields that lead to them.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from rulewright.analysis.mutability import is_routine
from rulewright.model.effects import Effects, named
from rulewright.play.explore.graph import Node
from rulewright.play.explore.monitors import Monitor
from rulewright.play.explore.positions import position_of
from rulewright.play.explore.search import Search
from rulewright.runtime import Candidate, DiceSource, Item, Play, Thing

T = TypeVar("T")
POLISH = 5
"""One part in this many of the budget may go on a shorter line, once there is a line."""
_STRIDES = (10,) * 12 + (30,) * 3 + (300,)  # actions in one run
_SEEDS = 1_000


class Target(NamedTuple):
    """What matters to one claim, or to the obligations."""

    fields: list[str]
    leading: list[str]
    """The fields that the rules which write those read."""
    actions: set[str]
    """Those that can write either."""


class RandomSearch:
    def __init__(self, search: Search, effects: Effects, reads: set[str]) -> None:
        """`reads` holds the fields that bear on the obligations sought."""
        self._search, self._stepper, self._effects = search, search.stepper, effects
        self._below = DiceSource(0).below
        self._targets = {
            monitor: self._target(monitor.reads if monitor else reads)
            for monitor in (*search.monitors, None)
        }
        self._addresses = {
            (kind.things, field.attribute): f"{id}.{field.id}"
            for id, kind in self._stepper.contents.kinds.items()
            for field in kind.stored.values()
        }
        self._seen: set[Hashable] = set()
        self._corpus: dict[str, list[tuple[Node, Hashable]]] = {}

    def _target(self, reads: set[str]) -> Target:
        effects, book = self._effects, self._effects.book
        routines = [body.name for body in book.declarations if is_routine(body)]
        writes = {name: named(effects.of_call(name), "writes") for name in routines}
        leading: set[str] = set()
        for name in (name for name in routines if reads & writes[name]):
            leading |= named(effects.direct(name), "reads")
            for rule in named(effects.direct(name), "runs").difference(routines):
                leading |= named(effects.of(rule), "reads")
        actions = {name for name in routines if (reads | leading) & writes[name]}
        return Target(sorted(reads), sorted(leading - reads), actions)

    def run(self) -> None:
        search, stepper = self._search, self._stepper
        spare = dict.fromkeys(search.monitors, search.budget // POLISH)
        while stepper.steps < search.budget:
            settled = {
                monitor
                for monitor, line in search.found.items()
                if search.is_shortest(line, monitor) or spare[monitor] <= 0
            }
            open: list[Monitor | None] = [one for one in search.monitors if one not in settled]
            open += [None] * bool(search.missing or not (search.wanted or search.monitors))
            if not open:
                return
            target, before = self._targets[monitor := self._any(open)], stepper.steps
            deepest = search.claim_depth if monitor else search.budget
            deepest = len(search.found[monitor]) - 2 if monitor in search.found else deepest
            node, stage = self._setting_out(target)
            while node and (node.depth >= deepest or not node.position):
                node = node.before
            for play, reached in self._run(node, target, deepest):
                search.check(play, reached)
                stage = self._record(play, reached, target, stage)
            if monitor in search.found:
                spare[monitor] -= stepper.steps - before

    def _setting_out(self, target: Target) -> tuple[Node | None, Hashable]:
        own, leading, _ = target
        fields = self._any((own, own, leading, leading, [*self._corpus], []))
        if not (entries := [self._corpus[field] for field in fields if field in self._corpus]):
            return None, None
        positions = self._any(entries)
        return self._any(positions[-3:] if self._below(3) else positions)

    def _record(self, play: Play[Any], node: Node, target: Target, stage: Hashable) -> Hashable:
        """`stage` is the last new value of a target field. After it, leading values count anew."""
        for address, value in self._changes(play):
            news = (address, value, stage if address in target.leading else None)
            if news not in self._seen:
                self._seen.add(news)
                stage = news if address in target.fields else stage
                node.position = node.position or position_of(play)
                self._corpus.setdefault(address, []).append((node, stage))
        return stage

    def _changes(self, play: Play[Any]) -> Iterator[tuple[str, Hashable]]:
        """What the last action left in each field that it wrote, with a collection as its size."""
        for owner, key, _ in play.journal:
            if address := self._addresses.get((type(owner), key)):
                yield address, _abstracted(getattr(owner, key))
            elif key == "_home":
                kind = play.contents.kinds[owner._kind]
                yield owner._kind, len(kind.members(play.state))
            elif isinstance(key, Item | int) and isinstance(owner, dict):
                yield self._holder(play, owner), (key, _abstracted(owner[key]))

    def _holder(self, play: Play[Any], values: dict[Item, Any]) -> str:
        """The address of a field that has a value for each item."""
        for id, kind in play.contents.kinds.items():
            for field in (field for field in kind.stored.values() if field.index):
                if any(field.read(thing) is values for thing in kind.members(play.state)):
                    return f"{id}.{field.id}"
        return ""

    def _run(
        self, node: Node | None, target: Target, deepest: int
    ) -> Iterator[tuple[Play[Any], Node]]:
        search, stepper = self._search, self._stepper
        if node and node.position:
            play: Play[Any] | None = node.position.restore()
            stepper.steps += 1
        else:
            seed = self._below(_SEEDS) if stepper.contents.start else None
            play, node = stepper.start(self._chooser(), seed), Node(None, stepper.step)
            if play:
                yield play, node
            else:
                search.fail(node)
        offered: dict[str, list[Candidate]] = {}
        for _ in range(self._any(_STRIDES)):
            if not play or node.depth >= deepest or stepper.steps >= search.budget:
                return
            for move in () if offered else stepper.moves(play):
                offered.setdefault(move[0].id, []).append(move)
            if not offered:
                return
            likely = [id for id in offered if id in target.actions] if self._below(2) else []
            moves = offered[self._any(likely or [*offered])]
            move = self._any(moves) if self._below(3) else moves[0]
            play.journal.clear()
            if stepper.take(play, move, self._chooser()):
                node, offered = Node(node, stepper.step), {}
                yield play, node
            else:
                search.fail(Node(node, stepper.step))

    def _any(self, options: Sequence[T]) -> T:
        return options[self._below(len(options))]

    def _chooser(self) -> Callable[[int], int]:
        """Now and then the dice and answers all lean one way, as a rare result may need."""
        lean = self._below(8)
        if lean > 1:
            return self._below
        return lambda count: lean * (count - 1) if self._below(4) else self._below(count)


def _abstracted(value: Hashable) -> Hashable:
    if isinstance(value, tuple | dict):
        return len(value)
    return True if isinstance(value, Thing | str) else value
