"""`rulewright print`."""

from pathlib import Path

import click

from rulewright.cli import common
from rulewright.files import portable, write_outputs
from rulewright.messages import say

_EXAMPLES = """\b
rulewright print deadwood --language en --paper letter
rulewright print --icons"""


@click.command(epilog=_EXAMPLES)
@click.argument("book", required=False)
@common.output_option(
    type=click.Path(path_type=Path, dir_okay=False), help="By default, <id>.<language>.game.pdf."
)
@click.option("--language", metavar="L", help="Print a translation.")
@common.skin_option
@common.paper_option
@common.size_option
@common.save_option(help="Print only the sheets of this saved game, filled in.")
@click.option("--icons", is_flag=True, help="Print the built-in icons, with their names.")
def command(
    book: str | None,
    output: Path | None,
    language: str | None,
    skin: Path | None,
    paper: str,
    size: tuple[float, float],
    save: Path | None,
    icons: bool,
) -> None:
    """Print a whole game as one PDF: rules, board, sheets, tokens and cards."""
    from rulewright.publish.cards import PrintRun
    from rulewright.publish.print_and_play import icon_sheet, print_and_play
    from rulewright.publish.sheets.saves import filled_sheets

    if icons:
        name, pdf = "icons", icon_sheet(paper)
    elif book is None:
        raise common.misuse(say("no-cards.book"))
    else:
        compilation = common.compilation(book)
        worded = compilation.worded(language, skin)
        common.report(
            note for note in compilation.diagnostics if note.code.endswith("-translation")
        )
        name = f"{worded.id}.{worded.language}.{'filled' if save else 'game'}"
        if save:
            game = common.saved_game(compilation.engine(language), save)
            pdf = filled_sheets(worded, game, paper)
        else:
            pdf = print_and_play(PrintRun(worded, size=size, paper=paper))
    write_outputs({(path := output or portable(Path(f"{name}.pdf"))): pdf})
    click.echo(path.as_posix())
