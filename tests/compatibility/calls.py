"""Calls that use only what a release promises, and what they give, as plain data.

`python calls.py FOLDER` records them with whichever Rulewright is first on the path. `released/`
holds the recording of 2b32ff1. Add a folder for a later release; never record over one.
"""

import enum
import inspect
import json
import random
import sys
import zlib
from pathlib import Path

import click
from click.testing import CliRunner

import rulewright
from rulewright.cli import rulewright as command_line

GAMES = {"blades": {}, "sin_and_favor": {}, "deadwood": {"players": 6}}
SEEDS = (1, 2, 3)
MOVES, MOVES_A_VIEW = 120, 40
COMMANDS = [
    "roll 4d6kh3 --seed 7 --json",
    "roll d6!5+d66+4dF+d% --seed 3 --json",
    "roll 5d10>=8 --seed 3 --json",
    "roll action_roll(3) --book blades --seed 11 --json",
    "roll action_roll(0) --book blades --dice 6,6 --json",
    "roll favor_dice(2) --book sin_and_favor --seed 5 --json",
    "odds 3d6 --json",
    "odds 2d20kl1>=11 --json",
    "odds action_roll(2) --book blades --json",
    "odds favor_dice(2) --book sin_and_favor --json",
    "simulate deadwood --players 6 --games 2 --seed 1 --json",
    "diff blades blades --format json",
]


def plain(value):
    """Ids and never words, which a later release may improve."""
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, dict):
        return {str(plain(key)): plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [plain(part) for part in value]
    if value is None or isinstance(value, int | str):
        return value
    return type(value).__name__


def reply(question, rng):
    if question.kind == "one":
        return rng.choice(list(question.choices))
    if question.kind == "text":
        return f"x{rng.randrange(1000)}"
    low = question.low or 0
    if question.kind == "number":
        return rng.randint(low, low + 3 if question.high is None else question.high)
    most = len(question.choices) if question.high is None else question.high
    return rng.sample(list(question.choices), rng.randint(low, min(most, len(question.choices))))


def play(engine, game, rng, moves, actions):
    """One line for each move: a checksum of the moves on offer, the move, its answers, its end."""
    for _ in range(moves):
        if game.winners is not None:
            return
        offered = [move for move in game.moves() if move.action in actions]
        names = list(dict.fromkeys(move.action for move in offered))
        line = [zlib.crc32(" ".join(move.action for move in offered).encode())]
        try:
            if "create_character" in names and len(game.state.character) < 2:
                question = game.create_character(f"c{len(game.state.character)}")
            else:
                name = rng.choice(names)
                move = rng.choice([move for move in offered if move.action == name])
                line += [name, plain(move.arguments)]
                question = game.start(move)
            while question:
                line.append(plain(answer := reply(question, rng)))
                question = game.answer(answer)
        except (engine.Refused, engine.RuleError) as refusal:
            line.append(type(refusal).__name__)
            if game.question:
                game.cancel()
        yield json.dumps(line, ensure_ascii=False)


def story(engine, game, seed, actions):
    rng = random.Random(seed)
    return [
        {"moves": list(play(engine, game, rng, MOVES_A_VIEW, actions)), "view": game.view(None)}
        for _ in range(MOVES // MOVES_A_VIEW)
    ]


def interface(engine):
    """Each public name of an engine and of its `Game`: parameters, or a list's items."""

    def shape(value):
        if isinstance(value, enum.EnumType):
            return {"items": [item.value for item in value]}
        if inspect.isfunction(value):
            parameters = inspect.signature(value).parameters.values()
            return {"parameters": {p.name: str(p.kind) for p in parameters}}
        return {}

    members = [
        (name, part)
        for name, part in vars(engine).items()
        if name in ("Move", "Question", "Refused", "RuleError", "SaveError")
        or isinstance(part, int)
        or getattr(part, "__module__", None) == engine.__name__
    ]
    members += [(f"Game.{name}", part) for name, part in inspect.getmembers(engine.Game)]
    return {name: shape(part) for name, part in members if name.split(".")[-1][0] != "_"}


def flags():
    context = click.Context(command_line)
    return {
        name: {
            flag: True
            for parameter in command_line.get_command(context, name).params
            for flag in (*parameter.opts, *parameter.secondary_opts)
            if flag.startswith("-")
        }
        for name in command_line.list_commands(context)
    }


def output(command):
    result = CliRunner().invoke(command_line, command.split(), catch_exceptions=False)
    return {"exit": result.exit_code, "json": json.loads(result.stdout)}


def skin(book):
    """One that gives other words to every text, with all of its holes."""
    from rulewright.pipeline import Compilation
    from rulewright.wording.texts import holes_in, texts_of, written

    words = {
        text.key: " ".join((f"#{number}#", *holes_in(written(text)).values()))
        for number, text in enumerate(texts_of(Compilation(book).book))
    }
    return {"format": 1, "skin": words}


def declarations(book):
    """The names that a book which extends this one can use or override."""
    from rulewright.pipeline import Compilation

    return {found.name: type(found).__name__ for found in Compilation(book).book.declarations}


def record(folder):
    def write(name, data):
        text = json.dumps(data, ensure_ascii=False, indent=0)
        (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")

    write("commands", {"flags": flags(), "outputs": {line: output(line) for line in COMMANDS}})
    write("declarations", {book: declarations(book) for book in GAMES})
    for book, options in GAMES.items():
        write(f"{book}.skin", skin(book))
        engine = rulewright.engine(book)
        names = interface(engine)
        actions = [name.removeprefix("Game.") for name in names if name.startswith("Game.")]
        games = {seed: engine.Game(seed=seed, **options) for seed in SEEDS}
        stories = {seed: story(engine, game, seed, actions) for seed, game in games.items()}
        saved = engine.Game(seed=4, **options)
        list(play(engine, saved, random.Random(4), 30, actions))
        saved.save(folder / f"{book}.save.json")
        resumed = story(engine, saved, 5, actions)
        write(book, {"interface": names, "actions": actions, "seeded": stories, "resumed": resumed})


if __name__ == "__main__":
    record(Path(sys.argv[1]))
