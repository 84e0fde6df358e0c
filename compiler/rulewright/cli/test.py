"""`rulewright test`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli import common
from rulewright.files import write_outputs
from rulewright.messages import Diagnostic, Fault, say

if TYPE_CHECKING:
    from rulewright.codegen import Engine
    from rulewright.pipeline import Compilation

_PROGRESS = 100  # edits between two lines of progress


@click.command(epilog="\b\nrulewright test blades --coverage")
@common.books_argument
@click.option("--coverage", is_flag=True, help="List the rules, rows and exceptions never run.")
@click.option("--junit", type=click.Path(path_type=Path), metavar="FILE", help="Write JUnit XML.")
@click.option("--mutate", is_flag=True, help="List small edits to the rules that nothing notices.")
@click.option(
    "--only", metavar="NAME", multiple=True, help="With --mutate: edit only this rule or file."
)
def command(
    books: tuple[str, ...], coverage: bool, junit: Path | None, mutate: bool, only: tuple[str, ...]
) -> None:
    """Run rulebooks' own tests on their generated engines.

    With no BOOK, every book in rulebooks/.
    """
    from rulewright.play.testing.junit import as_junit
    from rulewright.play.testing.runner import Verdict, run_tests

    verdicts: dict[str, list[Verdict]] = {}
    broken: dict[str, Sequence[Diagnostic]] = {}
    for compilation in common.compilations(books):
        try:
            engine = compilation.engine(probed=coverage)
        except Fault as fault:
            broken[compilation.location.path.name] = fault.diagnostics
            common.report(fault.diagnostics, err=False)
            continue
        results = list(run_tests(engine))
        verdicts.setdefault(engine.book.id, []).extend(results)
        failures = [result.failure for result in results if result.failure]
        common.report(failures, err=False)
        counts = {"passed": len(results) - len(failures), "failed": len(failures)}
        common.tell(say("report.tested", book=engine.book.id, **counts))
        if coverage:
            _print_coverage(engine)
        if mutate and not failures:
            _print_unnoticed(compilation, only)
    if junit:
        write_outputs({junit: as_junit(verdicts, broken, common.language())})
    if broken or any(result.failure for results in verdicts.values() for result in results):
        raise SystemExit(1)


def _print_coverage(engine: Engine) -> None:
    from rulewright.play.testing.runner import own_probes

    probes = own_probes(engine)
    missed = {address: place for address, place in probes.items() if address not in engine.hits}
    for address, place in missed.items():
        common.tell(say("report.never-run", place=place, name=address))
    counts = {"run": len(probes) - len(missed), "all": len(probes)}
    common.tell(say("report.coverage", book=engine.book.id, **counts))


def _print_unnoticed(compilation: Compilation, only: tuple[str, ...]) -> None:
    from rulewright.review.mutants import mutants_of
    from rulewright.review.mutation_testing import fates

    book, counts = compilation.book.id, Counter[str]()
    chosen = [
        mutant
        for mutant in mutants_of(compilation)
        if not only or {mutant.address, mutant.place.source.path.name} & {*only}
    ]
    if only and not chosen:
        problem = "no rule or file of this name has anything to edit."
        raise click.BadParameter(problem, param_hint="--only")
    for (_, place, new), fate in zip(chosen, fates(compilation, chosen), strict=True):
        counts[fate] += 1
        if fate == "unnoticed" and new:
            line = place.source.text.splitlines()[place.line - 1].strip()
            common.tell(say("mutation.replaced", place=place, old=place.text, new=new, line=line))
        elif fate == "unnoticed":
            common.tell(say("mutation.removed", place=place, old=" ".join(place.text.split())))
        if counts.total() % _PROGRESS == 0:
            progress = say("mutation.progress", book=book, done=counts.total(), all=len(chosen))
            common.tell(progress, err=True)
    noticed, tried = counts["noticed"], counts["noticed"] + counts["unnoticed"]
    share = f"{100 * noticed // tried if tried else 100}%"
    common.tell(say("mutation.score", book=book, noticed=noticed, all=tried, share=share))
