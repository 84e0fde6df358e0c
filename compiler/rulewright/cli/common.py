"""What commands share: their options, and how they speak."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from rulewright.catalogue import LANGUAGES, nearest_language
from rulewright.messages import Diagnostic, Phrase, Place, fault, say
from rulewright.messages.terminal import harmless, render
from rulewright.publish import sizes

if TYPE_CHECKING:
    from rulewright.codegen import Engine
    from rulewright.pipeline import Compilation
    from rulewright.pipeline.locating import Location
    from rulewright.runtime import Game

_Command = TypeVar("_Command", bound=Callable[..., Any])

EXPRESSION = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
"""The context settings of a command that takes an expression, since that may start with `-`."""

books_argument = click.argument("books", metavar="[BOOK]...", nargs=-1)
book_option = click.option("--book", metavar="BOOK", help="The rulebook whose names to use.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
set_option = partial(click.option, "--set", "settings", metavar="NAME=VALUE", multiple=True)
output_option = partial(click.option, "-o", "--output", type=click.Path(path_type=Path))
save_option = partial(click.option, "--save", type=click.Path(path_type=Path))
languages_option = partial(click.option, "--language", "languages", metavar="L", multiple=True)
skin_option = click.option(
    "--skin", type=click.Path(path_type=Path), help="A YAML file that renames mechanics."
)


def _card_size(context: click.Context, parameter: click.Parameter, written: str) -> sizes.Size:
    if size := sizes.card_size(written):
        return size
    limits = {"least": sizes.LEAST, "most": sizes.MOST}
    problem = say("card-setting.size", value=written, names=tuple(sizes.CARDS), **limits)
    raise click.BadParameter(problem.render(language()))


paper_option = click.option("--paper", type=click.Choice(list(sizes.PAPERS), False), default="a4")
size_option = click.option(
    "--size",
    default="poker",
    callback=_card_size,
    metavar="SIZE",
    help=f"Of a card: {', '.join(sizes.CARDS)}, or such as 59x86mm.",
)


def messages_option(command: _Command) -> _Command:
    def remember(context: click.Context, _: click.Parameter, chosen: str | None) -> None:
        if chosen:
            context.meta["messages"] = chosen

    return click.option(
        "--messages",
        type=click.Choice(LANGUAGES),
        callback=remember,
        expose_value=False,
        help="The language of diagnostics. By default, that of your locale.",
    )(command)


def language() -> str:
    """The language to speak to the user in."""
    context = click.get_current_context(silent=True)
    if context and "messages" in context.meta:
        return str(context.meta["messages"])
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return nearest_language(next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE))


def in_color(err: bool = False) -> bool:
    stream = sys.stderr if err else sys.stdout
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def report(diagnostics: Iterable[Diagnostic], err: bool = True) -> None:
    for diagnostic in diagnostics:
        click.echo(render(diagnostic, language(), in_color(err)) + "\n", err=err)


def tell(phrase: Phrase, err: bool = False) -> None:
    """One line: a result, or with `err` progress."""
    click.echo(harmless(phrase.render(language())), err=err)


def misuse(phrase: Phrase) -> click.UsageError:
    return click.UsageError(phrase.render(language()))


def locations(books: tuple[str, ...]) -> list[Location]:
    """The books named, or with none every book in `rulebooks/`."""
    from rulewright.pipeline.locating import books_named

    if not (found := books_named(books)):
        raise misuse(say("unknown-book.none"))
    return found


def compilations(books: tuple[str, ...]) -> list[Compilation]:
    from rulewright.pipeline import Compilation

    return [Compilation(location) for location in locations(books)]


def compilation(book: str | None) -> Compilation:
    from rulewright.pipeline import Compilation

    return Compilation.blank() if book is None else Compilation.recalled(book)


def saved_game(engine: Engine, save: Path) -> Game[Any]:
    from rulewright.runtime import SaveError

    try:
        game: Game[Any] = engine.module.Game.load(save)
    except SaveError as error:
        title = say("bad-save.reason", reason=error)
        raise fault(title, Place.of_file(save.absolute()), say("bad-save.untouched")) from error
    return game


def expression(typed: str) -> str:
    """Unknown options reach a command as its expression, and must still be a wrong call."""
    if typed.startswith("--") and typed[2:3].isalpha():
        raise click.NoSuchOption(typed)
    return typed
