"""The prover's answers, kept for as long as all that it looked at stays the same.

Of most declarations it sees only an outline: what they wait for, and what they run and write. So
words, tests and a rule that no proof goes through can change, and nothing is proved again.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple, TypeVar, cast

from rulewright import limits
from rulewright.analysis.checks.claims import is_stateless
from rulewright.analysis.intervals.arithmetic import Interval
from rulewright.analysis.invariants.fixpoint import Fixpoint
from rulewright.analysis.memo import digest, settings_of
from rulewright.analysis.obligations import Obligation
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.solver.vocabulary import Vocabulary
from rulewright.cache import Entry
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.dispatch import event_key
from rulewright.model.effects import Effect
from rulewright.model.traversal import rewrite, walk

_Answer = TypeVar("_Answer")


class _Logged(NamedTuple):
    question: Hashable
    answer: Any
    insides: dict[str, bytes | None]
    """Of the declarations that were first looked into for it."""
    bounds: dict[Hashable, Interval | None]


class ProofLog:
    """An answer leans on those before it. So they are recalled in order, and at the first that
    cannot be, the prover is taken through the earlier questions after all."""

    def __init__(
        self, vocab: Vocabulary, cells: Fixpoint | None, watched: Mapping[Obligation, list[str]]
    ) -> None:
        self._vocab, self._cells = vocab, cells
        cache, book = vocab.cache, vocab.book
        in_play = filter(_is_in_play, book.declarations)
        self._digests = {declared.name: _digests(cache, declared) for declared in in_play}
        claims = (claim for claim in book.every(d.Claim) if not is_stateless(cache, claim))
        state = (part for part in book.declarations if isinstance(part, d.Kind | d.List | d.Option))
        always = [part.name for part in (*state, *claims, *book.dispatch.whens)]
        vocab.entered.update(always)
        # A formula that does nothing is left out, unless a fault can be reached from it.
        roots = {*book.dispatch.events, *chain(*watched.values())}
        digests = self._digests.items()
        outlines = [(name, outline) for name, (outline, _) in digests if outline or name in roots]
        hazards = [(obligation.hazard, bodies) for obligation, bodies in watched.items()]
        game = settings_of(book), always, outlines, hazards, cells is None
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
        insides = {address: self._inside(address) for address in self._newly_seen()}
        bounds: dict[Hashable, Interval | None] = {}
        if self._cells:
            bounds, self._cells.visit.reads = self._cells.visit.reads, bounds
        self._log.append(_Logged(question, answer, insides, bounds))
        return answer

    def store(self) -> None:
        """Not if steps ran low: how many there are depends on the length of the whole book."""
        if not self._stored and self._vocab.work.spent < limits.PROVER_STEPS // 2:
            self._entry.store(self._log)

    def _holds(self, old: _Logged) -> bool:
        return all(self._inside(address) == was for address, was in old.insides.items()) and all(
            self._cells and self._cells.get(key) == was for key, was in old.bounds.items()
        )

    def _inside(self, address: str) -> bytes | None:
        """None for a field or an item, which count with their kind or list."""
        if address not in self._digests:
            return None
        return digest((self._digests[address][1], sorted(self._vocab.cache.effects.of(address))))

    def _newly_seen(self) -> Iterator[str]:
        """What was entered, and all that it needs short of a procedure or a trigger."""
        vocab = self._vocab
        waiting, vocab.entered = [*vocab.entered], set()
        for address in waiting:
            if address not in self._seen:
                self._seen.add(address)
                yield address
                for needed in vocab.cache.memo.needs.get(address, ()):
                    if not isinstance(vocab.book.addresses.get(needed), d.Procedure | d.Trigger):
                        waiting.append(needed)


def _digests(cache: AnalysisCache, declared: d.Declaration) -> tuple[bytes, bytes]:
    """Of its outline, which is empty for a formula that does nothing, and of all of it."""

    def digests() -> tuple[bytes, bytes]:
        whole = rewrite(declared, _wordless)
        does = sorted({*_marks(whole, cache.effects.direct(declared.name))})
        is_idle = isinstance(whole, d.Const | d.Rule) and not does
        outline = whole.sort, does
        return b"" if is_idle else digest(outline), digest(whole)

    return cache.memo.recall("outline", declared, digests)


def _is_in_play(declared: d.Declaration) -> bool:
    return not (declared.sort == "setup" or isinstance(declared, d.Prose | d.Ruling | d.Cards))


def _wordless(node: e.Node) -> e.Node:
    """An item keeps its words, since a rule can read them."""
    if isinstance(node, d.Named) and not isinstance(node, d.Item):
        return replace(node, label=None, text=None, flavour=None)
    return node


def _marks(declared: d.Declared, effects: frozenset[Effect]) -> Iterator[str]:
    """All that the prover seeks in a declaration that it does not enter."""
    yield from (f"{sort} {of}" for sort, of in effects if sort in ("runs", "writes"))
    for node in walk(declared):
        match node:
            case d.Watch():
                yield f"on {event_key(node.event)} during {node.during}"
            case d.At():
                yield f"at {node.period}"
            case s.End():
                yield f"end {node.period}"
            case s.Win():
                yield "win"
            case s.Delete():
                yield f"delete {node.thing.type}"
            case e.New():
                yield f"new {node.kind}"
            case e.Read():
                yield f"read {node.table}"
