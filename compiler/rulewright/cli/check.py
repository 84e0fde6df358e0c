"""`rulewright check`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

from rulewright import limits
from rulewright.cache import remembered
from rulewright.cli import common
from rulewright.messages import Diagnostic, Fault, Phrase, Place, forms, has_errors, say

_FORMS = {"sarif": forms.as_sarif, "github": forms.as_github}
_MOST_PROVED = 20  # claims that are named; JSON has them all
_EXAMPLES = """\b
rulewright check blades
rulewright check deadwood --format json
rulewright check blades --prove --steps 500"""


class _Verdict(NamedTuple):
    """A verdict without its part of the model, which is slow to load."""

    book: str
    claim: str
    outcome: str
    phrase: Phrase
    place: Place


class _Tally(NamedTuple):
    book: str
    safe: int
    failing: int
    unknown: int
    steps: int


@click.command(epilog=_EXAMPLES)
@common.books_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--prove", is_flag=True, help="Search play for broken claims and for errors.")
@click.option("--unknown", is_flag=True, help="Warn of each place that is not known to be safe.")
@click.option(
    "--steps",
    type=click.IntRange(1),
    metavar="N",
    help=f"The actions that --prove may try in each book.  [default: {limits.PROOF_STEPS}]",
)
@click.option("--format", "form", type=click.Choice(["text", "json", *_FORMS]), default="text")
def command(
    books: tuple[str, ...], strict: bool, prove: bool, unknown: bool, steps: int | None, form: str
) -> None:
    """Report every fault in some rulebooks, and a verdict on each claim and each way to fail.

    With no BOOK, every book in rulebooks/.
    """
    if steps and not prove:
        raise common.misuse(say("proof.steps-alone"))
    found: list[Diagnostic] = []
    verdicts: list[_Verdict] = []
    tallies: list[_Tally] = []
    try:
        key = "books", books, Path.cwd()
        paths = remembered(key, lambda: [book.path for book in common.locations(books)])
    except Fault as fault:
        paths, found = [], list(fault.diagnostics)
    for path in paths:
        check = partial(_checked, path, (steps or limits.PROOF_STEPS) if prove else None)
        # A search may be cut short by the clock, which a second run should not inherit.
        diagnostics, judged, tally = (
            check() if prove else remembered(("check", path, Path.cwd()), check)
        )
        found += (fault for fault in diagnostics if unknown or fault.code != "may-fail")
        tallies += [tally] * bool(tally.safe + tally.failing + tally.unknown)
        verdicts += judged
    found = _each_once(found)
    if form == "text":
        _tell(len(paths), found, verdicts, tallies)
    elif form == "json":
        beside = {"claims": [*map(_as_data, verdicts)]} if verdicts else {}
        if unknown or any(tally.unknown for tally in tallies):
            beside["obligations"] = [tally._asdict() for tally in tallies]
        click.echo(forms.as_json(found, common.language(), **beside))
    elif text := _FORMS[form](found, common.language()):
        click.echo(text)
    if has_errors(found) or (strict and found):
        raise SystemExit(1)


def _checked(path: Path, steps: int | None) -> tuple[list[Diagnostic], list[_Verdict], _Tally]:
    from rulewright.pipeline import Compilation
    from rulewright.pipeline.locating import Location

    compilation = Compilation(Location(path))
    book = compilation.analysis.book.id if compilation.analysis else ""
    verdicts = compilation.verdicts(steps)
    return (
        compilation.checked(steps),
        [
            _Verdict(book, verdict.claim.name, verdict.outcome, verdict.phrase, verdict.claim.place)
            for verdict in verdicts
        ],
        _Tally(book, *compilation.tally(steps)),
    )


def _each_once(found: list[Diagnostic]) -> list[Diagnostic]:
    """A fault in a book is found again in each book that extends it."""
    return list({str(remark): remark for remark in found}.values())


def _tell(
    books: int, found: list[Diagnostic], verdicts: list[_Verdict], tallies: list[_Tally]
) -> None:
    common.report(found, err=False)
    alike: dict[tuple[str, str, Phrase], list[str]] = {}
    for book, claim, outcome, phrase, _ in verdicts:
        alike.setdefault((book, outcome, phrase), []).append(claim)
    for (book, outcome, phrase), names in alike.items():
        if outcome == "proved" and (more := names[_MOST_PROVED:]):
            names[_MOST_PROVED:] = [f"… +{len(more):,}"]
        common.tell(say("proof.verdict", book=book, claims=tuple(names), verdict=phrase))
    for book, safe, failing, unknown, steps in tallies:
        told = say("proof.tally", book=book, safe=safe, failing=failing, unknown=unknown)
        common.tell(say("proof.tally-open", tally=told, steps=f"{steps:,}") if unknown else told)
    errors = sum(remark.severity == "error" for remark in found)
    common.tell(say("report.checked", books=books, errors=errors, warnings=len(found) - errors))


def _as_data(verdict: _Verdict) -> dict[str, object]:
    place = verdict.place
    return {
        "book": verdict.book,
        "name": verdict.claim,
        "verdict": verdict.outcome,
        "message": verdict.phrase.render(common.language()),
        "file": place.source.name,
        "line": place.line,
        "column": place.column,
    }
