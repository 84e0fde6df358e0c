"""`rulewright diff`."""

from dataclasses import replace
from typing import Any

import click

from rulewright.cli import common
from rulewright.cli.simulate import games_options


@click.command(epilog="\b\nrulewright diff blades blades --format json")
@click.argument("books", metavar="OLD NEW | BOOK", nargs=-1, required=True)
@click.option("--against", metavar="GIT_REF", help="Compare BOOK with how it is at this git ref.")
@click.option("--format", "form", type=click.Choice(["text", "json", "markdown"]), default="text")
@click.option("--accept", metavar="NAME", multiple=True, help="Let a break to this name pass.")
@click.option("--simulate", is_flag=True, help="Also have bots play both, on the same seeds.")
@games_options
def command(
    books: tuple[str, ...],
    against: str | None,
    form: str,
    accept: tuple[str, ...],
    simulate: bool,
    **games: Any,
) -> None:
    """Show what a change means: what it breaks, and how it moves the odds.

    Exits 1 if it breaks a program, a save or a book that extends this one.
    """
    from rulewright.review import report
    from rulewright.review.reviewing import review_against, review_of
    from rulewright.syntax.spelling import canonical

    accepted = [canonical(name).strip() for names in accept for name in names.split(",")]
    match books, against:
        case (old, new), None:
            review = review_of(old, new, accepted)
        case (book,), str(ref):
            review = review_against(book, ref, accepted)
        case _:
            raise click.UsageError(
                "Give two books, OLD and NEW, or one BOOK and --against GIT_REF."
            )
    if simulate and review.versions:
        from rulewright.cli.games import Games

        review = replace(review, simulation=Games(**games).compared(*review.versions[0]))
    write = {"text": report.as_text, "json": report.as_json, "markdown": report.as_markdown}[form]
    common.report(review.warnings)
    click.echo(write(review, common.language()))
    if review.blocked:
        raise SystemExit(1)
