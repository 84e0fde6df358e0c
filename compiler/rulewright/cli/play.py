"""`rulewright play`."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

import click

from rulewright import runtime as rt
from rulewright.cli import common
from rulewright.messages.terminal import command_line


@click.command(epilog="\b\nrulewright play tic_tac_toe.rules --watch --seed 1")
@click.argument("book")
@common.save_option(
    metavar="FILE",
    help="Go on from this save, or start it. By default, a new file named after the book.",
)
@click.option("--language", metavar="L", help="By default, the book's own.")
@common.skin_option
@common.set_option(help="Set an option, a const or an item's cell: hand_size=4, smithy.cost=3.")
@click.option("--seed", type=int, help="The same dice, and bots that make the same choices.")
@click.option("--real-dice", is_flag=True, help="Roll at the table, and type the faces in.")
@click.option("--players", type=int, metavar="N", help="By default, the fewest allowed.")
@click.option(
    "--person",
    "people",
    metavar="[SEAT:]NAME",
    multiple=True,
    help="Seat a person. Bots take the other seats. By default one person has the first.",
)
@click.option("--bot", "bots", metavar="BOT", multiple=True, help="As for `simulate`.")
@click.option("--watch", is_flag=True, help="Seat only bots, to replay a seed from `simulate`.")
def command(
    book: str,
    save: Path | None,
    language: str | None,
    skin: Path | None,
    settings: tuple[str, ...],
    seed: int | None,
    real_dice: bool,
    players: int | None,
    people: tuple[str, ...],
    bots: tuple[str, ...],
    watch: bool,
) -> None:
    """Play a book at the terminal."""
    from rulewright.play.bots.seating import sit_down
    from rulewright.play.bots.specs import bot_named
    from rulewright.play.options import seated
    from rulewright.play.settings import read_settings, split_setting
    from rulewright.play.terminal.saves import SaveFile, unused
    from rulewright.play.terminal.screen import Screen
    from rulewright.play.terminal.session import Session
    from rulewright.play.variants import edited

    resuming = save is not None and save.exists()
    if watch and people:
        raise click.UsageError("Give --watch or --person, not both.")
    compilation = common.compilation(book)
    compilation.book, edits, chosen = edited(compilation.book, dict(map(split_setting, settings)))
    if resuming and (chosen or players or people or seed is not None):
        raise click.UsageError(
            f"{save} exists: options, --seed, --players and --person start a game."
        )
    engine = compilation.engine(language, skin, explained=True)
    screen, names = Screen(engine.book.language), None
    file = SaveFile(save) if save else None
    loaded = common.saved_game(engine, save) if save and resuming else None
    if engine.book.seats or players or people or bots or watch:
        fewest = seated(engine.book, players)
        seats = len(rt.play_of(loaded).seats) if loaded else players or max(fewest, len(people))
        names = _names(people or [screen.phrase("you")] * (not watch), seated(engine.book, seats))
    options = engine.options(read_settings(engine.book, chosen))
    seed = random.SystemRandom().getrandbits(64) if seed is None else seed
    recipes = [bot_named(name, engine.book) for name in bots]
    with engine.faults():
        game, seated_bots = sit_down(engine, seed, names, options, recipes, True)
    game = loaded or game
    if real_dice and not game.question:
        rt.play_of(game).real_dice = True
    for notice in game.notices:
        screen.line(notice, "yellow")
    if not watch:
        file = file or SaveFile(unused(Path(engine.book.id)))
        again = ["rulewright", "play", book, "--save", str(file.path)]
        again += (
            word for pair in settings if split_setting(pair)[0] in edits for word in ("--set", pair)
        )
        screen.say("welcome")
        screen.say("saving", command=command_line(again))
    Session(engine, game, seated_bots, file, compilation.query).run()


def _names(people: Sequence[str], seats: int) -> list[str]:
    """A name for each person's seat, and none for a bot's."""
    names, anywhere = [""] * seats, []
    for person in people:
        seat, colon, name = person.partition(":")
        if not (colon and seat.isdecimal() and len(seat) < 9):
            anywhere.append(person)
        elif 1 <= int(seat) <= seats and name and not names[int(seat) - 1]:
            names[int(seat) - 1] = name
        else:
            raise click.UsageError(f"--person {person} needs a name and a free seat, 1 to {seats}.")
    for person in anywhere:
        if "" not in names:
            raise click.UsageError(f"There are more people than the {seats} seats.")
        names[names.index("")] = person
    return names
