"""Every position that play can reach, and every step between two of them."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from rulewright.play.explore.choices import every_way
from rulewright.play.explore.positions import Position, identity, position_of
from rulewright.play.explore.stepping import Line, Step, Stepper
from rulewright.runtime import Play


class Node:
    """A position, with the line of play that first led to it."""

    def __init__(self, before: Node | None, step: Step) -> None:
        self.before, self.step = before, step
        self.depth: int = before.depth + 1 if before else 0
        self.position: Position | None = None
        """Kept only while play may still go on from here."""

    def line(self) -> Line:
        steps, node = [self.step], self
        while node.before:
            node = node.before
            steps.append(node.step)
        return steps[::-1]


class Edge(NamedTuple):
    """One start or one action, with one way for its dice to fall and its questions to go."""

    tried: Node
    """The line that ends in this step. `tried.before` is where it was taken; None for a start."""
    target: Node | None
    """None if the step did not go through: `Stepper.failure` says why."""
    play: Play[Any] | None
    """The game, which stands at the target until the next edge is asked for."""

    @property
    def is_new(self) -> bool:
        return self.target is self.tried


def explore(stepper: Stepper, numbered: bool, depth_first: bool = False) -> Iterator[Edge]:
    """Lines that meet in one position go on alike, so each position is played on from once.

    There may be no end to the edges: the caller bounds the work. Breadth first, the line that
    finds a position is a shortest one; depth first, an endless game soon shows itself.
    """
    seen: dict[Hashable, Node] = {}
    waiting: deque[Node | None] = deque([None])
    while waiting:
        before = waiting.pop() if depth_first else waiting.popleft()
        for play in _steps(stepper, before) if before else map(stepper.start, every_way()):
            tried = Node(before, stepper.step)
            target = seen.setdefault(identity(play, numbered), tried) if play else None
            if play and target is tried:
                tried.position = position_of(play)
                waiting.append(tried)
            yield Edge(tried, target, play)


def _steps(stepper: Stepper, before: Node) -> Iterator[Play[Any] | None]:
    assert before.position
    play, before.position = before.position.restore(), None
    here, known = play.mark(), stepper.choices.known
    for move in stepper.moves(play):
        for choose in every_way():
            yield play if stepper.take(play, move, choose) else None
            play.rewind(here)
            stepper.choices.known = known
