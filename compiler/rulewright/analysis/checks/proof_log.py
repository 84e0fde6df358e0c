"""The prover's answers, kept for as long as all that it looked at stays the same.

Of most declarations it sees only an outline: what they wait for, and what they can read and do. So
words, tests and a rule that no proof goes through can change, and nothing is proved again.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, cast

from rulewright import limits
from rulewright.analysis.checks.claims import is_stateless
from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.invariants.fixpoint import Fixpoint
from rulewright.analysis.memo import digest, settings_of
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.solver.vocabulary import Vocabulary
from rulewright.cache import Entry
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.dispatch import event_key
from rulewright.model.traversal import rewrite, walk
from rulewright.semantics.graphs import reached

_Answer = TypeVar("_Answer")


class _Logged(NamedTuple):
    question: Hashable
    answer: Any
    insides: dict[str, bytes]
    """Of the declarations that were first looked into for it."""
    bounds: dict[Hashable, Interval | None]


class ProofLog:
    """An answer leans on those before it. So they are recalled in order, and at the first that
    cannot be, the prover is taken through the earlier questions after all."""

    def __init__(self, words: Vocabulary, cells: Fixpoint | None, watched: object) -> None:
        self._words, self._cells = words, cells
        known, book = words.known, words.book
        self._digests = {x.name: _digests(known, x) for x in book.declarations if _is_in_play(x)}
        claims = (claim for claim in book.every(d.Claim) if not is_stateless(known, claim))
        state = (x for x in book.declarations if isinstance(x, d.Kind | d.List | d.Option))
        always = [x.name for x in (*state, *claims, *book.dispatch.whens)]
        words.entered.update(always)
        outlines = [outline for outline, _ in self._digests.values() if outline]
        game = settings_of(book), always, outlines, watched, cells is None
        self._entry = Entry(("proofs", digest(game)))
        self._stored: list[_Logged] = self._entry.load() or []
        self._log: list[_Logged] = []
        self._skipped: list[Callable[[], object]] = []
        self._seen: set[str] = set()

    def answer(self, question: Hashable, compute: Callable[[], _Answer]) -> _Answer:
        for old in self._stored[len(self._log) :][:1]:
            if old.question == question and self._holds(old):
                self._log.append(old)
                self._skipped.append(compute)
                return cast(_Answer, old.answer)
        skipped, self._skipped, self._stored = self._skipped, [], []
        for earlier in skipped:
            earlier()
        answer = compute()
        fresh = self._looked_into() - self._seen
        self._seen |= fresh
        insides = {name: self._digests[name][1] for name in fresh if name in self._digests}
        bounds = dict(self._cells.visit.reads) if self._cells else {}
        self._log.append(_Logged(question, answer, insides, bounds))
        return answer

    def store(self) -> None:
        """Not if steps ran low: how many there are depends on the length of the whole book."""
        if not self._stored and self._words.work.spent < limits.PROVER_STEPS // 2:
            self._entry.store(self._log)

    def _holds(self, old: _Logged) -> bool:
        cells, now = self._cells, self._digests
        return all(x in now and now[x][1] == was for x, was in old.insides.items()) and all(
            cells and cells.get(key) == was for key, was in old.bounds.items()
        )

    def _looked_into(self) -> set[str]:
        """What was entered, and all that it needs short of a procedure or a trigger."""
        entered, addresses = self._words.entered, self._words.book.addresses
        open = {
            address: needs
            for address, needs in self._words.known.memo.needs.items()
            if address in entered or not isinstance(addresses.get(address), d.Procedure | d.Trigger)
        }
        return reached(entered, open) & open.keys()


def _digests(known: AnalysisCache, declared: d.Declaration) -> tuple[bytes, bytes]:
    """Of its outline and of all of it. A formula that does nothing needs no outline."""

    def digests() -> tuple[bytes, bytes]:
        whole = rewrite(declared, _wordless)
        does = sorted(known.effects.direct(declared.name)), sorted({*_marks(whole)})
        is_idle = isinstance(whole, d.Const | d.Rule) and not any(does)
        outline = type(whole), whole.name, getattr(whole, "keyword", ""), does
        return b"" if is_idle else digest(outline), digest(whole)

    return known.memo.recall("outline", declared, digests)


def _is_in_play(declared: d.Declaration) -> bool:
    is_setup = getattr(declared, "keyword", "") == "setup"
    return not (is_setup or isinstance(declared, d.Prose | d.Ruling | d.Cards))


def _wordless(node: e.Node) -> e.Node:
    return replace(node, label=None, text=None, flavour=None) if isinstance(node, d.Named) else node


def _marks(declared: d.Declared) -> Iterator[str]:
    """What the prover seeks in every declaration, and effects do not tell."""
    for node in walk(declared):
        match node:
            case d.Watch():
                yield f"on {event_key(node.event)} during {node.during}"
            case d.At():
                yield f"at {node.period}"
            case s.Win():
                yield "win"
            case s.Delete():
                yield f"delete {node.thing.type}"
            case e.New():
                yield f"new {node.kind}"
            case e.Read():
                yield f"read {node.table}"
