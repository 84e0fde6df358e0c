"""`rulewright cards`."""

from pathlib import Path

import click

from rulewright.cli import common
from rulewright.files import portable, write_outputs
from rulewright.messages import fault, say

_EXAMPLES = """\b
rulewright cards blades --deck roll_cards --language en --paper letter
rulewright cards blades --deck action_cards --language ko --language zh --bleed -o shop.pdf"""


@click.command(epilog=_EXAMPLES)
@click.argument("book")
@common.output_option(help="A file, or for pictures a folder. By default, <id>.<language>.pdf.")
@common.languages_option(help="Print a translation. Give it twice for both languages on each card.")
@common.skin_option
@click.option("--deck", "decks", metavar="NAME", multiple=True, help="Print only this deck.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["pdf", "png", "tts"]),
    default="pdf",
    help="One PDF, a picture of each card, or sheets for Tabletop Simulator.",
)
@common.size_option
@common.paper_option
@click.option("--bleed", is_flag=True, help="One card a page with 3 mm of bleed, for a print shop.")
@click.option("--backs/--no-backs", default=None, help="By default, when a deck has a `back`.")
@click.option("--ink-saving", is_flag=True, help="Leave out the fills.")
def command(
    book: str,
    output: Path | None,
    languages: tuple[str, ...],
    skin: Path | None,
    decks: tuple[str, ...],
    form: str,
    size: tuple[float, float],
    paper: str,
    bleed: bool,
    backs: bool | None,
    ink_saving: bool,
) -> None:
    """Print a rulebook's cards."""
    from rulewright.publish.cards import PrintRun

    languages = tuple(dict.fromkeys(languages))
    if len(languages) > 2:
        raise common.misuse(say("no-cards.languages"))
    if form == "pdf" and output and output.suffix.lower() == ".png":
        raise common.misuse(say("no-cards.png"))
    compilation = common.compilation(book)
    first = compilation.worded(languages[0] if languages else None, skin)
    second = compilation.worded(languages[1]) if len(languages) == 2 else None
    # These say why a card is not wholly in the words that were asked for.
    reasons = ("-translation", "stale-description")
    common.report(found for found in compilation.diagnostics if found.code.endswith(reasons))
    common.report(compilation.stale_words(skin) if skin else ())
    run = PrintRun(first, second, decks, size, paper, bleed, backs, ink_saving)
    name = portable(Path(f"{first.id}.{'+'.join(languages) or first.language}")).name
    if form == "pdf":
        path = output if output and not output.is_dir() else Path(output or "", f"{name}.pdf")
        files = {path: pdf} if (pdf := run.pdf()) else {}
    else:
        pictures = run.pictures() if form == "png" else run.tabletop_sheets()
        files = {Path(output or f"{name}.{form}", file): png for file, png in pictures.items()}
    if not files:
        title = say("no-cards.nothing", book=first.id)
        raise fault(title, first.header.place, say("no-cards.declare"))
    write_outputs(files)
    for path in files:
        click.echo(path.as_posix())
