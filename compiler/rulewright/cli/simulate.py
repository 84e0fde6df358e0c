"""`rulewright simulate`."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright import limits
from rulewright.cli import common
from rulewright.cli.progress import progress
from rulewright.files import write_outputs
from rulewright.messages import say
from rulewright.messages.forms import json_text

if TYPE_CHECKING:
    from rulewright.play.simulation.batches import Plan
    from rulewright.play.simulation.report import Report

_INTERRUPTED = 130
_EXAMPLES = """\b
rulewright simulate deadwood --games 50 --players 7
rulewright simulate deadwood --games 10 --set showdown_ends=on,off --html report.html
rulewright simulate pig.rules --games 200 --set goal=10~50by10 --aim length=40
rulewright simulate kuhn_poker.rules --exhaustive"""


_GAMES = [
    click.option(
        "--games",
        type=click.IntRange(1, 10**9),
        default=1000,
        show_default=True,
        metavar="N",
        help="How many games to play.",
    ),
    click.option("--players", type=int, metavar="N", help="By default, the fewest allowed."),
    click.option("--seed", type=int, default=0, metavar="N", help="A seed gives the same report."),
    click.option(
        "--bot",
        "bots",
        metavar="BOT",
        multiple=True,
        help="random, greedy, monte-carlo[:PLAYOUTS], mcts[:PLAYOUTS], a strategy of the book, or "
        "FILE.py:CLASS. One for each seat, in order; the last fills the rest.",
    ),
    click.option("--rotate", is_flag=True, help="Move the bots on one seat after each game."),
    click.option(
        "--max-decisions",
        type=click.IntRange(1, 10**7),
        default=limits.DECISIONS,
        show_default=True,
        metavar="N",
        help="Give a game up as unfinished after so many moves and answers.",
    ),
    click.option("--jobs", type=click.IntRange(1, 1024), default=1, metavar="N", help="Processes."),
    click.option("--dask", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler."),
]


def games_options(command: Callable[..., None]) -> Callable[..., None]:
    """Which games are played, by whom and where. `diff --simulate` takes them too."""
    for option in reversed(_GAMES):
        command = option(command)
    return command


@click.command(epilog=_EXAMPLES)
@click.argument("book")
@games_options
@common.set_option(
    help="Set an option, a const or an item's cell. Several values, as in hand_size=4,5 or "
    "smithy.cost=3~6, are compared.",
)
@click.option("--aim", metavar="[FIGURE=]VALUE", help="Find the closest: seat1=50%, length=40.")
@click.option("--exhaustive", is_flag=True, help="Walk every line of play of a small game.")
@common.json_option
@click.option("--html", type=click.Path(path_type=Path), help="Write the report as a page too.")
def command(
    book: str,
    games: int,
    players: int | None,
    seed: int,
    bots: tuple[str, ...],
    rotate: bool,
    settings: tuple[str, ...],
    aim: str | None,
    exhaustive: bool,
    max_decisions: int,
    jobs: int,
    dask: str | None,
    as_json: bool,
    html: Path | None,
) -> None:
    """Have bots play a board game many times, and report how it went."""
    from rulewright.play.aims import Aim
    from rulewright.play.bots.specs import bot_named
    from rulewright.play.simulation.batches import plans_for
    from rulewright.play.simulation.labels import Labels
    from rulewright.play.simulation.layout import Layout
    from rulewright.play.simulation.sweeps import aimed_at, measures
    from rulewright.play.simulation.terminal import terminal_report
    from rulewright.wording import languages

    if dask and (jobs > 1 or exhaustive):
        raise click.UsageError("--dask goes with neither --jobs nor --exhaustive.")
    if rotate and exhaustive:
        raise click.UsageError("Give --rotate or --exhaustive, not both.")
    compilation, language = common.compilation(book), common.language()
    worded = compilation.worded(language if language in languages(compilation.book) else None)
    recipes = tuple(bot_named(name, worded) for name in bots)
    if exhaustive and any(recipe.sort == "search" for recipe in recipes):
        raise click.UsageError("--exhaustive needs no bot that searches: it tries every choice.")
    plans = plans_for(worded, players, settings, recipes, seed, max_decisions, rotate, language)
    target = None
    if aim:
        names = [recipe.name for recipe in plans[0].seating(0)]
        known = measures(Labels(plans[0].engine, language), plans[0].players, names)
        target = aimed_at(Aim.read(aim, len(plans)), known)
    reports = _walked(plans) if exhaustive else _sampled(plans, games, jobs, dask)
    layout = Layout(plans, reports, book, target)
    if as_json:
        click.echo(json_text(layout.json()))
    else:
        click.echo(terminal_report(layout), color=common.in_color())
    if html:
        from rulewright.play.simulation.page import report_page

        write_outputs({html: report_page(layout).encode()})
        common.tell(say("report.simulation-page", path=html), err=True)
    if reports[-1]["interrupted"]:
        sys.exit(_INTERRUPTED)
    if any(found["unfinished_by_reason"]["error"] for found in reports):
        sys.exit(1)


def _sampled(plans: list[Plan], games: int, jobs: int, dask: str | None) -> list[Report]:
    from rulewright.play.simulation.batches import play_games
    from rulewright.play.simulation.report import report
    from rulewright.play.simulation.tally import Tally
    from rulewright.play.simulation.workers import cluster, processes, running_totals

    reports: list[Report] = []
    with (
        cluster(dask) if dask else processes(jobs) as workers,
        progress(games * len(plans)) as done,
    ):
        for number, plan in enumerate(plans):
            tally = Tally()
            try:
                for tally in running_totals(partial(play_games, plan), games, workers):
                    done(number * games + tally.totals["games"])
            except KeyboardInterrupt:
                return [*reports, report(plan, tally, interrupted=True, runs=len(plans))]
            reports.append(report(plan, tally, runs=len(plans)))
    return reports


def _walked(plans: list[Plan]) -> list[Report]:
    from rulewright.play.simulation.exhaustive import tallies
    from rulewright.play.simulation.report import report

    with plans[0].engine.faults(), progress(None) as done:
        return [report(plan, *tallies(plan, done)) for plan in plans]
