"""Finding the edits to a book's rules that none of its tests and claims would notice."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from typing import Literal, TypeAlias

from rulewright.codegen import Engine
from rulewright.messages import has_errors
from rulewright.model import declarations as d
from rulewright.pipeline import Compilation
from rulewright.pipeline.locating import Location
from rulewright.play.testing.runner import run_tests
from rulewright.review.mutants import Mutant

Fate: TypeAlias = Literal["noticed", "unnoticed", "void"]
"""An edit is void if it is no sentence of the language, or leaves the engine as it was."""

_MOST_PROCESSES = 16
_ALONE = 40  # edits that one process tries sooner than others can start


def fates(compilation: Compilation, mutants: Sequence[Mutant]) -> Iterator[Fate]:
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    if processes == 1 or len(mutants) <= _ALONE:
        yield from map(_Trial(compilation).fate, mutants)
        return
    with ProcessPoolExecutor(processes) as pool:
        yield from pool.map(partial(_fate, compilation.location), mutants, chunksize=4)


def _fate(location: Location, mutant: Mutant) -> Fate:
    return _trial(location).fate(mutant)


@cache
def _trial(location: Location) -> "_Trial":
    return _Trial(Compilation(location))


class _Trial:
    def __init__(self, compilation: Compilation) -> None:
        self._compilation = compilation
        engine = Engine(compilation.book, probed=True)
        self._source = engine.source
        self._run_by: list[set[str]] = []
        """For each test, the rules that it runs."""
        for _ in run_tests(engine):
            self._run_by.append({probe.partition(":")[0] for probe in engine.hits})
            engine.hits.clear()

    def fate(self, mutant: Mutant) -> Fate:
        mutated = mutant.compiled(self._compilation)
        unread = [found for file in mutated.layers[-1].files for found in file.diagnostics]
        if unread or not mutated.analysis or has_errors(mutated.analysis.diagnostics):
            return "void"
        book = mutated.analysis.book
        if book.declarations == self._compilation.book.declarations:
            return "void"
        if mutated.errors:  # a gap in a table, say, or a false claim
            return "noticed"
        pairs = zip(self._run_by, book.tests, strict=True)
        likeliest: list[d.Test] = [
            test for _, test in sorted(pairs, key=lambda pair: mutant.address not in pair[0])
        ]
        engine = Engine(replace(book, tests=tuple(likeliest)), probed=True)
        if engine.source == self._source:
            return "void"
        if any(verdict.failure for verdict in run_tests(engine)):
            return "noticed"
        is_refuted = any(verdict.diagnostic for verdict in mutated.verdicts())
        return "noticed" if is_refuted else "unnoticed"
