"""Which local names a piece of a rule reads, and how often."""

from collections import Counter
from collections.abc import Iterable

from rulewright.model import expressions as e
from rulewright.model.traversal import children

OWNER = "⦗"
"""A scope's key for the name of the mechanic that it belongs to."""


def variable_key(name: str) -> str:
    return OWNER + name


class Mentions:
    def __init__(self) -> None:
        # By identity, since hashing a node walks all of it. Holding the node keeps its id its own.
        self._found: dict[int, tuple[e.Node, Counter[str]]] = {}

    def of(self, nodes: Iterable[e.Node]) -> Counter[str]:
        """A name that a loop or `chance` reads counts twice: it is not simply read once."""
        total: Counter[str] = Counter()
        for node in nodes:
            if id(node) not in self._found:
                self._found[id(node)] = node, _counted(node)
            total.update(self._found[id(node)][1])
        return total


def _counted(root: e.Node) -> Counter[str]:
    counts: Counter[str] = Counter()
    waiting = [(root, 1)]
    while waiting:
        node, times = waiting.pop()
        match node:
            case e.Local():
                counts[node.name] += times
            case e.Variable():
                counts[variable_key(node.name)] += times
            case e.Each():
                waiting += ((part, times if part is node.source else 2) for part in children(node))
            case e.Apply(op=e.Op.CHANCE | e.Op.MEAN):
                waiting += ((operand, 2) for operand in node.operands)
            case _:
                waiting += ((child, times) for child in children(node))
    return counts
