"""`rulewright roll`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright import runtime as rt
from rulewright.cache import remembered
from rulewright.cli import common
from rulewright.cli.repeats import repeats
from rulewright.messages import Phrase, fault, say
from rulewright.messages.forms import json_text
from rulewright.messages.terminal import harmless
from rulewright.play.rolling import Roll, Roller
from rulewright.runtime.saving import plain

if TYPE_CHECKING:
    from rulewright.codegen import Engine


@click.command(
    context_settings=common.EXPRESSION,
    epilog="\b\nrulewright roll 4d6kh3\nrulewright roll 6#4d6dl1\n"
    'rulewright roll "action_roll(3)" --book blades --dice 6,6,2',
)
@click.argument("expression", metavar="EXPR")
@common.book_option
@click.option("--seed", type=int, help="Roll the same dice every time.")
@click.option("--dice", metavar="FACES", help="The face of each die, in order: 6,6,2.")
@common.set_option(help="Give an option or a variable its value: N1=2, lowered.N1=2.")
@common.json_option
def command(
    expression: str,
    book: str | None,
    seed: int | None,
    dice: str | None,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Roll dice, or a rule or table of a book."""
    if seed is not None and dice is not None:
        raise click.UsageError("Give --seed or --dice, not both.")
    times, expression = repeats(common.expression(expression))
    question = expression, book, settings
    roll, notes = remembered(("roll", question, book and Path.cwd()), lambda: _compiled(*question))
    for note in notes:
        common.tell(note, err=True)
    roller = Roller(roll, seed, _ask if sys.stdin.isatty() else None)
    results = [*roller.rolls(times or 1, faces=None if dice is None else _faces(dice))]
    if as_json:
        values = [plain(value) for value, _ in results]
        rolled = [face for _, faces in results for face in faces]
        click.echo(json_text({"value": values if times else values[0], "dice": rolled}))
        return
    for value, faces in results:
        shown = rt.show(value, roll.program.language if book else common.language())
        if isinstance(value, rt.Item) and value.label != value.value and common.language() == "en":
            shown = f"{shown} ({value.value})"
        click.echo("\n".join(map(harmless, shown.split("\n"))))
        if faces:
            common.tell(say("report.dice", faces=" ".join(map(str, faces))))


def _compiled(
    expression: str, book: str | None, settings: tuple[str, ...]
) -> tuple[Roll, list[Phrase]]:
    """The roll, and notes on how other rollers would read it."""
    from rulewright.pipeline import Compilation
    from rulewright.play.settings import read_settings
    from rulewright.syntax.foreign_dice import other_readings

    def with_engine() -> "tuple[Compilation, Engine]":
        compilation = Compilation.blank() if book is None else Compilation(book)
        return compilation, compilation.engine()

    compilation, engine = remembered(("engine", book, book and Path.cwd()), with_engine)
    query = compilation.query(expression)
    values, function = read_settings(engine.book, settings, query), engine.addition(query)
    return Roll(engine.detached(), function, query.place, values), [*other_readings(expression)]


def _faces(typed: str) -> list[int]:
    from rulewright.syntax.spelling import number_in
    from rulewright.syntax.spelling import plain as in_ascii

    words = in_ascii(typed).replace(",", " ").split()
    for word in words:
        if number_in(word) is None:
            raise fault(say("forced-dice.no-number", word=word), None, say("forced-dice.one-each"))
    return [int(word) for word in words]


def _ask(name: str, low: int | None, high: int | None) -> int:
    prompt = f"{name} ({rt.span_text(low, high)})"
    return int(click.prompt(prompt, type=click.IntRange(low, high), err=True))
