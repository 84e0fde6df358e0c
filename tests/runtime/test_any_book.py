"""What holds for every book, whatever is played: ranges, all or nothing, and saves."""

import json
import random
from functools import cache

import pytest
from books import BUNDLED, ROOT, bundled
from jsonschema import Draft202012Validator

from rulewright import runtime as rt
from rulewright.pipeline import Compilation

EXAMPLES = ("tic_tac_toe", "pig", "kuhn_poker")
SCHEMA = Draft202012Validator(json.loads((ROOT / "dsl/schemas/save.schema.json").read_bytes()))


@cache
def engine_of(id):
    book = bundled(id) if id in BUNDLED else Compilation(ROOT / f"docs/examples/{id}.rules")
    return book.engine()


def decision(game, rng):
    """The next random step, as a function that can be applied to this game or to its twin."""
    if question := game.question:
        if question.kind == "text":
            words = f"name {rng.random()}"
            return lambda game: game.answer(words)
        seed = rng.random()
        return lambda game: game.answer(game.question.random_answer(random.Random(seed)))
    moves = game.moves()
    actions = sorted({move.action for move in moves})
    if len(getattr(game.state, "character", ())) >= 3:  # or most moves would be to make more
        actions.remove("create_character")
    action = rng.choice(actions)
    index = rng.choice([n for n, move in enumerate(moves) if move.action == action])
    return lambda game: game.start(game.moves()[index])


def attempt(step, game):
    try:
        step(game)
    except rt.Refused as refusal:
        return refusal.rule
    return None


def assert_in_range(game):
    contents = rt.play_of(game).contents
    for kind in contents.kinds.values():
        for thing in kind.members(game.state):
            for field in kind.stored.values():
                held = field.read(thing)
                for key, value in held.items() if field.index else [(None, held)]:
                    assert field.holds_value(value), (thing, field.id)
                    if field.bounds:
                        bounds = field.bounds(thing, key) if field.index else field.bounds(thing)
                        assert rt.fits(value, *bounds), (thing, field.id)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("id", BUNDLED + EXAMPLES)
def test_random_play(id, seed):
    engine, rng = engine_of(id), random.Random(seed)
    game = engine.game(seed=seed)
    before = game.dumps()
    for turn in range(250):
        if game.winners is not None:
            break
        # The twin is saved and loaded before every step, and must stay the same game.
        twin = type(game).loads(game.dumps())
        assert twin.notices == []
        step = decision(game, rng)
        refused = attempt(step, game)
        assert attempt(step, twin) == refused
        saved = game.dumps()
        assert twin.dumps() == saved
        if turn % 50 == 49:
            SCHEMA.validate(json.loads(saved))
        if refused:
            assert saved == before
        elif not game.question:
            assert twin.trace == game.trace
            assert_in_range(game)
            before = saved
    assert turn >= 2
