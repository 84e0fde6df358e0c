"""`rulewright build`."""

from dataclasses import replace
from pathlib import Path

import click

from rulewright.cli import common
from rulewright.files import write_outputs
from rulewright.messages import Fault, say


@click.command(epilog="\b\nrulewright build blades --no-pdf -o out")
@common.books_argument
@common.output_option(metavar="DIR", default="generated", show_default=True)
@click.option("--no-pdf", is_flag=True, help="Write only the text files.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if a text file is stale.")
@common.languages_option(help="Print in this language only, and have the engine speak it.")
@common.skin_option
@common.paper_option
def command(
    books: tuple[str, ...],
    output: Path,
    no_pdf: bool,
    check: bool,
    languages: tuple[str, ...],
    skin: Path | None,
    paper: str,
) -> None:
    """Write engines, models, sheets and cards.

    With no BOOK, for every book in rulebooks/. If anything fails, nothing is written.
    """
    from rulewright.pipeline.building import built, stale

    def progress(name: str) -> None:
        common.tell(say("report.building", name=name), err=True)

    compilations = common.compilations(books)
    warnings = [found for compilation in compilations for found in compilation.diagnostics]
    pdf = not (no_pdf or check)
    files = built(compilations, pdf, languages, skin, progress, warnings.append, paper)
    common.report(dict.fromkeys(replace(warning, is_lenient=True) for warning in warnings))
    if not check:
        write_outputs({output / path: content for path, content in files.items()})
        common.tell(say("report.built", count=len(files), folder=output))
    elif found := stale(files, output):
        raise Fault(*found)
    else:
        common.tell(say("report.current", count=len(files), folder=output))
