"""`rulewright odds`."""

from pathlib import Path
from typing import Any

import click

from rulewright import limits
from rulewright.cache import remembered
from rulewright.cli import common
from rulewright.files import write_outputs
from rulewright.messages import Phrase

_EXAMPLES = """\b
rulewright odds 4d6kh3
rulewright odds 2d6 d12 --svg compared.svg
rulewright odds "action_roll(n)" --book blades --for n=0~6
rulewright odds 1000d1000 --sample 200"""


@click.command(context_settings=common.EXPRESSION, epilog=_EXAMPLES)
@click.argument("expressions", metavar="EXPR [EXPR2]", nargs=-1, required=True)
@common.book_option
@common.set_option(
    help="Set an option, a const, an item's cell or a variable. Several values, as in N1=1~3, are "
    "compared."
)
@click.option("--for", "sweeps", metavar="NAME=VALUES", multiple=True, help="Sweep a name: n=0~6.")
@click.option("--aim", metavar="[RESULT=]VALUE", help="Find the closest in a sweep: 60%, mean=7.")
@common.save_option(help="Start from this saved game.")
@click.option(
    "--after", "steps", metavar="STEP", multiple=True, help="First do this, as in a test."
)
@click.option(
    "--answer", "answers", metavar="ANSWER", multiple=True, help="Answer the next question."
)
@click.option(
    "--sample",
    "samples",
    metavar="N",
    type=click.IntRange(1, limits.SAMPLES),
    help="Estimate from N random tries, where exact odds are too big.",
)
@click.option("--seed", default=0, help="For --sample, and for dealing a new game.")
@common.json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@click.option("--svg", type=click.Path(path_type=Path), help="Also draw a chart in this file.")
def command(as_json: bool, as_csv: bool, svg: Path | None, **request: Any) -> None:
    """Show the exact odds of dice, of a rule or table, or of what an action leads to."""
    if len([*map(common.expression, request["expressions"])]) > 2:
        raise click.UsageError('Give one or two expressions. Put quotes round each: "2d6 + 1".')
    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    if (request["save"] or request["steps"] or request["answers"]) and not request["book"]:
        raise click.UsageError("--save, --after and --answer need a --book.")
    manner = "json" if as_json else "csv" if as_csv else "text", bool(svg), common.language()

    def answer() -> tuple[list[Phrase], str, str]:
        from rulewright.cli.odds_request import Request

        return Request(**request).answer(*manner)

    key = "odds", sorted(request.items()), manner, request["book"] and Path.cwd()
    # The engine opens a save by itself, so the cache would not see it change.
    notes, text, chart = answer() if request["save"] else remembered(key, answer)
    for note in notes:
        common.tell(note, err=True)
    if svg:
        write_outputs({svg: chart.encode()})
    click.echo(text)
