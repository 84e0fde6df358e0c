"""`rulewright check`."""

import click

from rulewright.cli import common
from rulewright.diagnostics import Diagnostic, Fault, forms, has_errors, say

_FORMS = {"json": forms.as_json, "sarif": forms.as_sarif, "github": forms.as_github}


@click.command(epilog="\b\nrulewright check blades\nrulewright check deadwood --format json")
@common.books_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "form", type=click.Choice(["text", *_FORMS]), default="text")
def command(books: tuple[str, ...], strict: bool, form: str) -> None:
    """Report every fault in some rulebooks.

    With no BOOK, every book in rulebooks/.
    """
    try:
        compilations = common.compilations(books)
        found = [each for compilation in compilations for each in compilation.diagnostics]
    except Fault as fault:
        compilations, found = [], list(fault.diagnostics)
    found = _each_once(found)
    if form == "text":
        common.report(found, err=False)
        errors = sum(each.severity == "error" for each in found)
        counts = {"books": len(compilations), "errors": errors, "warnings": len(found) - errors}
        common.tell(say("report.checked", **counts))
    elif text := _FORMS[form](found, common.language()):
        click.echo(text)
    if has_errors(found) or (strict and found):
        raise SystemExit(1)


def _each_once(found: list[Diagnostic]) -> list[Diagnostic]:
    """A fault in a book is found again in each book that extends it."""
    return list({str(each): each for each in found}.values())
