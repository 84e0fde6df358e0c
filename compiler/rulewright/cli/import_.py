"""`rulewright import`."""

import re
from pathlib import Path

import click

from rulewright.cli import common
from rulewright.cli.overwriting import force_option, write_fresh
from rulewright.messages import say


@click.command("import")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@common.output_option(metavar="OUT.rules", help="Write the book here. By default it is printed.")
@click.option("--list", "as_list", is_flag=True, help="Read each sheet as a list of cards.")
@click.option("--die", metavar="DICE", help="What the tables are rolled with: 2d6, d66, d66s.")
@click.option("--encoding", metavar="NAME", help="For a file that is not UTF-8: gbk, cp949.")
@click.option("--language", metavar="L", help="The book's language. By default, from its script.")
@force_option
def command(
    files: tuple[Path, ...],
    output: Path | None,
    as_list: bool,
    die: str | None,
    encoding: str | None,
    language: str | None,
    force: bool,
) -> None:
    """Make a rulebook of the tables in some files.

    FILE is CSV, TSV, xlsx, Markdown, a BCDice table, a Foundry VTT RollTable, or Datasworn. A
    table's own faults are kept, for `check` to report.
    """
    from rulewright.exchange import rolls
    from rulewright.exchange.importing import imported
    from rulewright.wording.translation_file import LANGUAGE

    if language and not re.fullmatch(LANGUAGE, language):
        raise click.BadParameter("give a code such as zh, ko or en.", param_hint="--language")
    dice = rolls.dice_in(die or "")
    if die and len(dice) != 1:
        raise click.BadParameter("give dice such as d20, 2d6+1 or d66.", param_hint="--die")
    if output and any(output.resolve() == file.resolve() for file in files):
        raise click.BadParameter("this is the file being imported.", param_hint="-o")
    first, *others = (file.absolute() for file in files)
    source, remarks = imported(first, encoding, language, as_list, dice[0] if die else None, others)
    common.report(remarks)
    if output:
        write_fresh({output: source.encode()}, force)
        common.tell(say("exchange.imported", path=output))
    else:
        # As bytes, so that `> book.rules` is UTF-8 whatever the console's encoding.
        click.echo(source.encode(), nl=False)
