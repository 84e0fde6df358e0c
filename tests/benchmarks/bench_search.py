"""The tree search beside OpenSpiel's, and against a deck-builder's plainest strategy."""

import time
from pathlib import Path

import pyspiel
from harness import Result, seconds

from rulewright.pipeline import Compilation
from rulewright.play.bots.game_loop import play_out
from rulewright.play.bots.seating import sit_down
from rulewright.play.bots.specs import bot_named
from rulewright.runtime import DiceSource, play_of

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
PLAYOUTS = 1000


def their_bot(game, seed):
    """In C++, with the settings of OpenSpiel's own example: UCT at 2, one rollout, the solver."""
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(game, evaluator, 2.0, PLAYOUTS, 1000, True, seed, False)


def our_bot(seed):
    return bot_named(f"mcts:{PLAYOUTS}").make(DiceSource(seed))


def speed(engine, game):
    """Of the first move, where neither search can prove anything and stop early."""
    play, state = play_of(engine.game(trace=False)), game.new_initial_state()
    searches = lambda: their_bot(game, 0).step(state), lambda: our_bot(0).choose(play)
    theirs, ours = (PLAYOUTS / x for x in seconds(*searches, rounds=15, clock=time.process_time))
    figures = f"{ours:,.0f}; OpenSpiel's C++ {theirs:,.0f}: {theirs / ours:.1f} times slower"
    return Result("Connect Four, playouts a second", figures, "within 15", theirs <= 15 * ours)


def duel(engine, game, seed):
    """1 if our search wins, 0 for a draw and -1 for a loss. It moves first on even seeds."""
    play, state = play_of(engine.game(trace=False)), game.new_initial_state()
    ours, theirs = our_bot(seed), their_bot(game, seed)
    while not state.is_terminal():
        moves = dict(zip(state.legal_actions(), play.moves(), strict=True))  # left to right
        if state.current_player() == seed % 2:
            column = [*moves][play.moves().index(ours.choose(play))]
        else:
            column = theirs.step(state)
        state.apply_action(column)
        play.start(*moves[column])
    assert play.winners is not None
    return state.returns()[seed % 2]


def against_buy_money(games):
    engine = Compilation(EXAMPLES / "harbour.rules").engine()
    specs = [bot_named(name, engine.book) for name in ("mcts:30", "buy_money")]
    for seed in range(games):
        game, bots = sit_down(engine, seed, specs=specs[:: -1 if seed % 2 else 1])
        play_out(play := play_of(game), bots, [], 10_000)
        yield (play.seats[seed % 2] in game.winners) - (play.seats[1 - seed % 2] in game.winners)


def record(results):
    return "{} won, {} drawn, {} lost".format(*map(results.count, (1, 0, -1)))


def run():
    engine = Compilation(EXAMPLES / "connect_four.rules").engine()
    game = pyspiel.load_game("connect_four")
    yield speed(engine, game)
    results = [duel(engine, game, seed) for seed in range(44)]
    is_level = sum(results) > -1.96 * len(results) ** 0.5
    name = f"Connect Four against OpenSpiel's search, {PLAYOUTS:,} playouts each"
    yield Result(name, record(results), "not significantly behind", is_level)
    results = [*against_buy_money(8)]
    yield Result(
        "Harbour, `mcts:30` against `buy_money`", record(results), "ahead", sum(results) > 0
    )
