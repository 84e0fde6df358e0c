"""`rulewright diff`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli import common
from rulewright.cli.progress import progress
from rulewright.cli.simulate import games_options

if TYPE_CHECKING:
    from rulewright.model.book import Book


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
        review = replace(review, simulation=_simulated(*review.versions[0], **games))
    write = {"text": report.as_text, "json": report.as_json, "markdown": report.as_markdown}[form]
    common.report(review.warnings)
    click.echo(write(review, common.language()))
    if review.blocked:
        raise SystemExit(1)


def _simulated(
    *versions: Book,
    games: int,
    players: int | None,
    seed: int,
    bots: tuple[str, ...],
    rotate: bool,
    max_decisions: int,
    jobs: int,
    dask: str | None,
) -> dict[str, Any]:
    from rulewright.play.bots.specs import bot_named
    from rulewright.play.options import seated
    from rulewright.play.simulation.batches import plans_for
    from rulewright.play.simulation.pairs import differences, play_pairs
    from rulewright.play.simulation.workers import cluster, processes, running_totals

    players = max(seated(book, players) for book in versions)
    old, new = (
        plans_for(book, players, (), recipes, seed, max_decisions, rotate)[0]
        for book in versions
        for recipes in [tuple(bot_named(name, book) for name in bots)]
    )
    with cluster(dask) if dask else processes(jobs) as workers, progress(games) as done:
        for tally in running_totals(partial(play_pairs, old, new), games, workers):
            done(tally.totals["games"])
    return {"games": games, "players": players, "seed": seed, "figures": differences(new, tally)}
