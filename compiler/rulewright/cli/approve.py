"""`rulewright approve`."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli import common
from rulewright.files import write_text
from rulewright.messages import Place, fault, say
from rulewright.messages.terminal import harmless

if TYPE_CHECKING:
    from rulewright.model.expressions import Text
    from rulewright.wording.approval.standing import Standing

_STATES = {
    "approved": say("approval.approved"),
    "stale": say("approval.stale"),
    "unapproved": say("approval.unapproved"),
}


@click.command(epilog="\b\nrulewright approve blades\nrulewright approve yacht.rules --all")
@click.argument("book")
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Approve all that is new or stale.")
@common.skin_option
def command(book: str, names: tuple[str, ...], everything: bool, skin: Path | None) -> None:
    """Let your own words be printed in place of the logic that they describe.

    Each is shown beside the generated text. With no NAME and no --all, nothing is recorded.
    """
    from rulewright.wording.approval.record import path_of
    from rulewright.wording.approval.standing import Approvals

    compilation = common.compilation(book)
    approvals = Approvals(compilation.book, skin)
    offered = [found for found in approvals.standings if found.is_skins == bool(skin)]
    chosen = _named(offered, names) or [found for found in offered if found.state != "approved"]
    if everything:
        chosen = [found for found in offered if found in chosen or found.state != "approved"]
    for standing in chosen:
        words = standing.wording if skin else compilation.in_own_words(standing.wording)
        _show(standing, words.text, compilation.generated(words))
    if not (names or everything):
        common.tell(say("approval.waiting", count=len(chosen)) if chosen else say("approval.none"))
    elif chosen or approvals:
        path = path_of(compilation.book.header)
        write_text(path, approvals.approving({standing.key for standing in chosen}))
        name = Place.of_file(path).source.name
        common.tell(say("approval.recorded", count=len(chosen), path=name))
    else:
        common.tell(say("approval.none"))


def _named(offered: list[Standing], names: tuple[str, ...]) -> list[Standing]:
    """A name is the key of some words, or a rule's, item's or field's, for all of its words."""
    from rulewright.syntax.spelling import canonical

    found: list[Standing] = []
    for name in map(canonical, names):
        exact = [one for one in offered if name in (one.wording.key, one.wording.address)]
        meant = exact or [one for one in offered if one.wording.address.endswith(f".{name}")]
        if not meant:
            title = say("nothing-to-approve.name", name=name)
            raise fault(title, None, say("nothing-to-approve.list"))
        found += (standing for standing in meant if standing not in found)
    return found


def _show(standing: Standing, said: Text | None, logic: str) -> None:
    from rulewright.wording.texts import written

    wording, language = standing.wording, common.language()
    state = _STATES[standing.state].render(language)
    click.echo(harmless(f"{wording.key} ({state}) {wording.place}"))
    words = written(said) if said else say("approval.hidden").render(language)
    for heading, text in ((say("approval.words"), words), (say("approval.logic"), logic)):
        lines = "\n".join(harmless(line) for line in text.splitlines() if line)
        click.echo(f"  {heading.render(language)}")
        click.echo(textwrap.indent(lines, "    "))
    click.echo()
