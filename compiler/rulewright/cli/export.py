"""`rulewright export`."""

from pathlib import Path
from typing import Literal

import click

from rulewright.cli import common
from rulewright.cli.overwriting import force_option, write_fresh
from rulewright.files import portable


@click.command(epilog="\b\nrulewright export blades --to csv -o tables")
@click.argument("book")
@click.option("--to", "form", type=click.Choice(["foundry", "csv"], False), required=True)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    default="exported",
    show_default=True,
)
@click.option("--language", metavar="L", help="Export a translation.")
@force_option
def command(
    book: str, form: Literal["foundry", "csv"], output: Path, language: str | None, force: bool
) -> None:
    """Write a book's dice tables for Foundry VTT or a spreadsheet."""
    from rulewright.exchange.exporting import exported

    files, remarks = exported(common.compilation(book).worded(language), form)
    common.report(remarks)
    paths = {portable(output / name): content for name, content in files.items()}
    write_fresh(paths, force)
    for path in paths:
        click.echo(path.as_posix())
