"""A table that winds one game back for the next plays the games that a new one would."""

import pytest
from books import ROOT, bundled, compiled

from rulewright.pipeline import Compilation
from rulewright.play.bots.game_loop import Stuck, play_out
from rulewright.play.bots.seating import RandomTable, sit_down
from rulewright.runtime import play_of
from rulewright.runtime.saving import saved

ASKING = """
seats 2 of player
kind player:
  luck: 0~30
trigger first_luck:
  at start:
    for p in player:
      p.luck = ask p "How lucky?" choose 1~3
action press(me: player):
  me gains d6 luck
  if me.luck == 30:
    win me
  current = next(me)
"""
EXAMPLES = sorted((ROOT / "docs" / "examples").glob("*.rules"))


def same_games(engine, games):
    table = RandomTable(engine)
    for seed in range(games):
        game, bots = sit_down(engine, seed)
        try:
            play_out(play_of(game), bots, fresh := [], 200)
        except Stuck:
            with pytest.raises(Stuck):
                table.play_out(seed, [], 200)
            continue
        play = table.play_out(seed, again := [], 200)
        assert repr(again) == repr(fresh)
        assert saved(play, {}) == saved(play_of(game), {})


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example(path):
    if not (compilation := Compilation(path)).book.seats:
        pytest.skip("it has no seats for bots")
    same_games(compilation.engine(), 12)


def test_a_game_with_things_limits_and_triggers():
    same_games(bundled("deadwood").engine(), 4)


def test_a_game_that_asks_as_it_starts():
    same_games(compiled(ASKING).engine(), 8)
