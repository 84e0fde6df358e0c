"""A quick seeded run of every target. `make fuzz` is the long one."""

import os
import random

import pytest
from fuzz.games import RandomGame, games
from fuzz.mutation import mutated
from fuzz.targets import TARGETS, rules
from hypothesis import HealthCheck, given, settings

GAMES = int(os.environ.get("FUZZ_GAMES", "0"))


@pytest.mark.parametrize("name", TARGETS)
def test_changed_seeds_give_a_result_or_a_diagnostic(name):
    target, rng = TARGETS[name], random.Random(name)
    for _ in range(60 if name == "rules" else 8):
        target.run(mutated(rng.choice(target.seeds), target.seeds, rng))


@settings(
    max_examples=GAMES or 8,
    derandomize=not GAMES,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(games)
def test_a_game_that_passes_check_builds_and_plays(text):
    rules(text.encode())


def test_the_grammar_often_gets_past_check():
    assert sum(rules(RandomGame(random.Random(seed)).text.encode()) for seed in range(6)) >= 3
