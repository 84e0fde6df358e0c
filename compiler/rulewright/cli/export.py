"""`rulewright export`."""

from pathlib import Path

import click

from rulewright.cli import common
from rulewright.cli.overwriting import force_option, write_fresh
from rulewright.files import portable
from rulewright.messages import say

_EXAMPLES = """\b
rulewright export blades --to bcdice -o tables
rulewright export sin_and_favor --to sealdice -o data"""
_FORMS = ["bcdice", "cocofolia", "csv", "foundry", "sealdice"]


@click.command(epilog=_EXAMPLES)
@click.argument("book")
@click.option("--to", "form", type=click.Choice(_FORMS, False), required=True)
@common.save_option(help="For cocofolia: the game with the characters.")
@common.output_option(metavar="DIR", default="exported", show_default=True)
@click.option("--language", metavar="L", help="Export a translation.")
@force_option
def command(
    book: str, form: str, save: Path | None, output: Path, language: str | None, force: bool
) -> None:
    """Write a book's tables, rules or characters for another tool."""
    from rulewright.exchange.cocofolia import characters
    from rulewright.exchange.exporting import exported

    if (form == "cocofolia") != (save is not None):
        raise common.misuse(say("cannot-export.save"))
    compilation = common.compilation(book)
    worded = compilation.worded(language)
    if save:
        files = characters(worded, common.saved_game(compilation.engine(language), save))
    else:
        files, remarks = exported(worded, form)
        common.report(remarks)
    paths = {portable(output / name): content for name, content in files.items()}
    write_fresh(paths, force)
    for path in paths:
        click.echo(path.as_posix())
