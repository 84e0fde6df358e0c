"""Random playouts beside OpenSpiel's, and what a second process adds."""

import random
import re
import subprocess
import sys
import time
from collections import deque
from functools import partial
from pathlib import Path

from harness import Result, seconds

from rulewright.pipeline import Compilation
from rulewright.play.bots.seating import RandomTable
from rulewright.play.simulation.batches import plans_for, play_games
from rulewright.play.simulation.workers import processes, running_totals

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
TIC_TAC_TOE = EXAMPLES / "tic_tac_toe.rules"
# Each example, and the same game among OpenSpiel's C++ games.
PEERS = {
    "leduc_poker": "leduc_poker",
    "goofspiel": "turn_based_simultaneous_game(game=goofspiel(num_cards=4,points_order=random))",
    "liars_dice": "liars_dice",
    "connect_four": "connect_four",
}


def open_spiel(name, games):
    import open_spiel.python.games.tic_tac_toe  # noqa: F401 (it registers the Python game)
    import pyspiel

    game = pyspiel.load_game(name)

    def play():
        rng, decisions = random.Random(0), 0
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                moves = state.legal_actions()  # at a chance node too: all are equally likely
                state.apply_action(moves[int(rng.random() * len(moves))])
                decisions += 1
        return decisions

    return play


def playouts(book, games):
    """Seeded games from the deal to the end, as `simulate` plays them, but with no tallies."""
    table = RandomTable(Compilation(book).engine())

    def play():
        decisions = 0
        for seed in range(games):
            table.play_out(seed, deeds := [], 10_000)
            decisions += len(deeds)
        return decisions

    return play


def simulated(book, games):
    """The same games as `simulate` plays them, counting all that its report shows."""
    [plan] = plans_for(Compilation(book).book)
    return lambda: sum(n * times for n, times in play_games(plan, range(games)).lengths.items())


def simulation(plan, games, jobs):
    def play():
        with processes(jobs) as workers:
            deque(running_totals(partial(play_games, plan), games, workers), maxlen=1)

    return play


def peak_megabytes(games):
    """Of a whole `simulate` process, as Linux counts it."""
    script = (
        "import atexit, sys, rulewright.cli as cli\n"
        "atexit.register(lambda: sys.stderr.write(open('/proc/self/status').read()))\n"
        "cli.main()"
    )
    command = [sys.executable, "-c", script, "simulate", TIC_TAC_TOE, "--games", str(games)]
    status = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000


def beside_cpp(example, peer, games=200):
    plays = open_spiel(peer, games), playouts(EXAMPLES / f"{example}.rules", games)
    cpp, ours = (games / each for each in seconds(*plays, rounds=40, clock=time.process_time))
    figures = f"{ours:,.0f}; OpenSpiel's C++ {cpp:,.0f}: {cpp / ours:.1f} times slower"
    return Result(f"random {example}, games a second", figures, "within 3", cpp <= 3 * ours)


def run():
    for example, peer in PEERS.items():
        yield beside_cpp(example, peer)
    games, long_games = 250, 4
    plays = [
        open_spiel("python_tic_tac_toe", games),
        open_spiel("tic_tac_toe", games),
        playouts(TIC_TAC_TOE, games),
        simulated(TIC_TAC_TOE, games),
        playouts("deadwood", long_games),
        simulated("deadwood", long_games),
    ]
    decisions = [play() for play in plays]
    times = seconds(*plays, rounds=40, clock=time.process_time)
    python, cpp, ours, tallied = (games / each for each in times[:4])
    yield Result(
        "tic-tac-toe through `simulate`, games a second",
        f"{tallied:,.0f} ({ours:,.0f} without its tallies); OpenSpiel {python:,.0f} in Python "
        f"and {cpp:,.0f} in C++: {tallied / python:.1f} times its Python",
        "8 times",
        tallied >= 8 * python,
    )
    python, *_, ours, tallied = (n / each for n, each in zip(decisions, times, strict=True))
    yield Result(
        "random Deadwood, decisions a second",
        f"{ours:,.0f} ({tallied:,.0f} with simulate's tallies); OpenSpiel's Python tic-tac-toe "
        f"{python:,.0f}: {ours / python:.1f} times",
        "2 times",
        ours >= 2 * python,
    )
    [plan] = plans_for(Compilation("deadwood").book)
    one, two = seconds(simulation(plan, 400, 1), simulation(plan, 400, 2), rounds=3)
    figures = f"{400 / one:.0f} and {400 / two:.0f} games a second: {one / two:.2f} times"
    yield Result("Deadwood in one process and in two", figures, "1.7 times", one >= 1.7 * two)
    few, many = peak_megabytes(20_000), peak_megabytes(200_000)
    figures = f"{few:.0f} MB and {many:.0f} MB"
    yield Result("memory for 20,000 and 200,000 games", figures, "no growth", many < 1.1 * few)
