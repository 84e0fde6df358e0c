"""`rulewright simulate`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from rulewright import limits
from rulewright.cli import common
from rulewright.cli.progress import progress
from rulewright.files import write_outputs
from rulewright.messages import say
from rulewright.messages.forms import json_text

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
    settings: tuple[str, ...],
    aim: str | None,
    exhaustive: bool,
    as_json: bool,
    html: Path | None,
    **options: Any,
) -> None:
    """Have bots play a board game many times, and report how it went."""
    from rulewright.cli.games import Games
    from rulewright.play.simulation.layout import Layout
    from rulewright.play.simulation.sweeps import aimed_at
    from rulewright.play.simulation.terminal import terminal_report
    from rulewright.wording import languages

    games = Games(**options)
    if games.dask and (games.jobs > 1 or exhaustive):
        raise click.UsageError("--dask goes with neither --jobs nor --exhaustive.")
    if games.rotate and exhaustive:
        raise click.UsageError("Give --rotate or --exhaustive, not both.")
    compilation, language = common.compilation(book), common.language()
    worded = compilation.worded(language if language in languages(compilation.book) else None)
    plans = games.plans(worded, settings, language)
    if exhaustive and any(bot.sort == "search" for bot in plans[0].bots):
        raise click.UsageError("--exhaustive needs no bot that searches: it tries every choice.")
    target = aimed_at(aim, plans) if aim else None
    if exhaustive:
        from rulewright.play.simulation.exhaustive import walked

        with plans[0].engine.faults(), progress(None) as done:
            reports = [walked(plan, done) for plan in plans]
    else:
        reports = games.sampled(plans)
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
