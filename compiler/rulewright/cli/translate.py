"""`rulewright translate`."""

import click

from rulewright.cli import common
from rulewright.files import write_text
from rulewright.messages import Place, say


@click.command(epilog="\b\nrulewright translate pig.rules ko")
@click.argument("book")
@click.argument("language")
def command(book: str, language: str) -> None:
    """Create or update translations/LANGUAGE.yaml beside a rulebook.

    Comments and finished work are kept. LANGUAGE is a tag such as zh, ko, en or pt-BR.
    """
    from rulewright.wording.translation_file import LANGUAGE
    from rulewright.wording.updating import updated

    if not LANGUAGE.fullmatch(language):
        raise common.misuse(say("unknown-language.tag", language=language))
    update = updated(common.compilation(book).book, language)
    if not (update.finished or update.missing or update.stale or update.path.exists()):
        common.tell(say("report.translate-nothing", language=language))
        return
    if update.changed:
        write_text(update.path, update.text)
    name = Place.of_file(update.path).source.name
    counts = {"done": update.finished, "missing": update.missing, "stale": len(update.stale)}
    common.tell(say("report.translate-counts", file=name, **counts))
    for key in update.stale:
        common.tell(say("report.translate-stale", key=key))
    for key in update.unused:
        common.tell(say("report.translate-unused", key=key))
