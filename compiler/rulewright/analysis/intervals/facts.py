"""What is known at one point of a body, and how that survives a change or a meeting of branches."""

from __future__ import annotations

from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from rulewright.analysis.intervals.arithmetic import Interval, either
from rulewright.analysis.odds.mentions import variable_key
from rulewright.model import expressions as e

EVERYTHING = "(everything)"
"""Among the addresses that are written: there is no telling which."""


class Subject(NamedTuple):
    """An expression that has the same value each time it is read, until what it uses changes."""

    text: str
    uses: frozenset[str]
    """Addresses of fields and kinds, and local names."""


class Facts(NamedTuple):
    names: Mapping[str, Interval] = {}
    """Local names, ⦗N⦘ variables and options, by `key_of`."""
    narrowed: Mapping[Subject, Interval] = {}
    """What conditions have said of the state."""
    origins: Mapping[str, e.Expression] = {}
    """The expression that each local name came from."""
    undecided: tuple[e.Expression, ...] = ()
    """The conditions on the way here that intervals could not settle."""

    def having(self, key: str, interval: Interval) -> Facts:
        return Facts({**self.names, key: interval}, self.narrowed, self.origins, self.undecided)

    def binding(self, name: str, interval: Interval, origin: e.Expression) -> Facts:
        names, origins = {**self.names, name: interval}, {**self.origins, name: origin}
        return Facts(names, self.narrowed, origins, self.undecided).forgetting({name})

    def narrowing(self, subject: Subject, interval: Interval) -> Facts:
        return Facts(self.names, {**self.narrowed, subject: interval}, self.origins, self.undecided)

    def supposing(self, condition: e.Expression) -> Facts:
        return Facts(self.names, self.narrowed, self.origins, (*self.undecided, condition))

    def forgetting(self, changed: AbstractSet[str]) -> Facts:
        if not (self.narrowed and changed):
            return self
        narrowed = {} if EVERYTHING in changed else self.narrowed
        kept = {key: held for key, held in narrowed.items() if changed.isdisjoint(key.uses)}
        return Facts(self.names, kept, self.origins, self.undecided)


def key_of(node: e.Local | e.Variable | e.OptionRef) -> str:
    if isinstance(node, e.Local):
        return node.name
    return option_key(node.name) if isinstance(node, e.OptionRef) else variable_key(node.name)


def option_key(name: str) -> str:
    return f"option {name}"


def merged(before: Facts, *branches: Facts | None) -> Facts | None:
    """What holds where branches meet again. None stands for one that never gets there."""
    arriving = [branch for branch in branches if branch]
    if not arriving:
        return None
    if all(branch is before for branch in arriving):
        return before
    first = arriving[0]
    names = {
        key: either(*(branch.names[key] for branch in arriving))
        for key in first.names
        if key in before.names or key not in first.origins
        if all(key in branch.names for branch in arriving)
    }
    narrowed = {
        subject: either(*(branch.narrowed[subject] for branch in arriving))
        for subject in first.narrowed
        if all(subject in branch.narrowed for branch in arriving)
    }
    conditions = {id(test): test for branch in arriving for test in branch.undecided}
    return Facts(names, narrowed, before.origins, tuple(conditions.values()))
