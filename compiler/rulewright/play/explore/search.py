"""A search for lines of play that break claims or stop at errors. It starts with the shortest."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulewright.analysis.obligations import Obligation
from rulewright.play.explore.failures import Failure, Failures
from rulewright.play.explore.graph import Node, explore
from rulewright.play.explore.monitors import Monitor
from rulewright.play.explore.stepping import Line, Stepper
from rulewright.runtime import Play, RuleError

_HOPELESS = 100  # times the steps that are left: so many ways through one action


class Witness(NamedTuple):
    line: Line
    error: RuleError
    monitor: Monitor | None = None
    """What failed to be worked out after the line. With none, the last step failed."""


@dataclass
class Search:
    stepper: Stepper
    monitors: list[Monitor]
    """Of claims."""
    probes: list[Monitor]
    """Of the rules and fields that may fail to be worked out."""
    failures: Failures
    wanted: Collection[Obligation]
    budget: int
    claim_depth: int
    """Claims are judged in games of up to so many actions."""
    found: dict[Monitor, Line] = field(default_factory=dict)
    witnesses: dict[Failure, Witness] = field(default_factory=dict)
    sure_depth: int = -1
    """Every line of at most this many actions has been tried."""
    is_exhausted: bool = False
    positions: int = 0
    deepest: int = 0

    def is_shortest(self, line: Line, monitor: Monitor | None) -> bool:
        actions = len(line) - 1
        is_swept = actions <= self.sure_depth + 1 and not (monitor and monitor.obstacle)
        return actions == 0 or is_swept

    @property
    def missing(self) -> list[Obligation]:
        """Those wanted that no error has been traced to."""
        seen = {suspect for failure in self.witnesses for suspect in failure.suspects[:1]}
        return [obligation for obligation in self.wanted if obligation not in seen]

    def check(self, play: Play[Any], node: Node) -> None:
        self.deepest, self.positions = max(self.deepest, node.depth), self.positions + 1
        probes = (probe for probe in self.probes if probe.needs_game or self.positions == 1)
        for monitor in (*self.monitors[: None if node.depth <= self.claim_depth else 0], *probes):
            if monitor not in self.found or node.depth < len(self.found[monitor]) - 1:
                if monitor.broken_by(play) is not None:
                    self.found[monitor] = node.line()
                for error in monitor.errors:
                    self._record(error, node, monitor)

    def fail(self, tried: Node) -> None:
        """Hears of a step that did not go through."""
        if isinstance(error := self.stepper.failure, RuleError):
            self._record(error, tried)

    def _record(self, error: RuleError, node: Node, monitor: Monitor | None = None) -> None:
        failure = self.failures.of(error)
        if failure not in self.witnesses or node.depth < len(self.witnesses[failure].line) - 1:
            self.witnesses[failure] = Witness(node.line(), error, monitor)

    def is_over(self, depth: int) -> bool:
        """With nothing to look for, a thorough search still plays, for any error at all."""
        is_sought = self.monitors or self.wanted or depth > self.claim_depth
        claims_are_done = depth > self.claim_depth or len(self.found) == len(self.monitors)
        return bool(is_sought) and claims_are_done and not self.missing

    def sweep(self, numbered: bool) -> None:
        """It gets more of the budget while it has a chance of seeing every position."""
        stepper, choices = self.stepper, self.stepper.choices
        was_complete = True
        for edge in explore(stepper, numbered):
            if was_complete:
                self.sure_depth = edge.tried.depth - 1
            was_complete, paths = not choices.is_sampled, choices.paths
            if not edge.play:
                self.fail(edge.tried)
            elif edge.is_new:
                self.check(edge.play, edge.tried)
            left = self.budget * (3 if was_complete else 1) // 5 - stepper.steps
            if left < 0 or paths > _HOPELESS * left or self.is_over(edge.tried.depth):
                return
        self.is_exhausted = not choices.is_sampled
