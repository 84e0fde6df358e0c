"""Whether two exceptions that are not ranked, each with its own condition, can both apply."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rulewright import limits
from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.intervals.bodies import IntervalAnalysis
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.solver import terms
from rulewright.analysis.solver.bags import Value, memoized
from rulewright.analysis.solver.heap import Heap, World
from rulewright.analysis.solver.induction import Goal
from rulewright.analysis.solver.statements import SymbolicRun
from rulewright.analysis.solver.vocabulary import Vocabulary
from rulewright.messages import Diagnostic, Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.traversal import rewrite
from rulewright.semantics.precedence import conflict, unranked


def check_conflicts(cache: AnalysisCache) -> Iterator[Diagnostic]:
    """A pair that cannot be shown never to meet is a conflict."""
    work = Budget(limits.PROVER_STEPS)
    order = {name: at for at, name in enumerate(cache.book.names)}
    intervals = IntervalAnalysis(Interpreter(cache, {}, work))
    intervals.is_quiet, vocab = True, Vocabulary(cache, intervals, work)
    for handlers in cache.book.dispatch.events.values():
        if 1 < len(handlers.exceptions) <= limits.RIVALS:
            for first, second in unranked(handlers, order, cache.effects):
                are_guarded = first.watch.guard and second.watch.guard
                if are_guarded and not _are_apart(vocab, first, second):
                    yield conflict(first, second)
    vocab.induction.solver.close()


def _are_apart(vocab: Vocabulary, first: d.Exception_, second: d.Exception_) -> bool:
    places = {name: f"({at})" for at, name in enumerate(first.watch.binders)}
    one, other, intervals = _guard(first), _guard(second), vocab.intervals
    with suppress(Exhausted, Fault), deep():
        entry = intervals.entering(first, Facts()) or Facts()
        given = {places[name]: entry.names[name] for name in places if name in entry.names}
        facts = intervals.split(one, Facts(given))[0]
        if facts is None or intervals.split(other, facts)[0] is None:
            return True
        machine = _Reading(vocab, Heap(World(vocab, 0)))
        machine.is_quiet, machine.given = True, Facts(given)
        return vocab.induction.shows(Goal(machine.term(one) & machine.term(other)))
    return False


def _guard(exception: d.Exception_) -> e.Expression:
    """The two may give different names to the parts of the event."""
    watch = exception.watch

    def by_position(node: e.Node) -> e.Node:
        if isinstance(node, e.Local) and node.name in watch.binders:
            return replace(node, name=f"({watch.binders.index(node.name)})")
        return node

    assert watch.guard
    return rewrite(watch.guard, by_position)


class _Reading(SymbolicRun):
    """A condition rolls no dice, so what is written alike in both has one value."""

    def __init__(self, vocab: Vocabulary, heap: Heap) -> None:
        super().__init__(vocab, heap)
        self.given, self._outermost = Facts(), self.names
        self._found: dict[e.Expression, Value] = {}
        self.may_be_running = memoized(lambda _: terms.unknown())

    def value(self, node: e.Expression) -> Value:
        is_binder = isinstance(node, e.Local) and node.name.startswith("(")
        if not is_binder and self.names is not self._outermost:
            return super().value(node)
        if node not in self._found:
            interval = self.given.names.get(getattr(node, "name", ""))
            self._found[node] = self.any(node.type, interval) if is_binder else super().value(node)
        return self._found[node]
