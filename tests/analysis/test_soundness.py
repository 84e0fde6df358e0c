"""Reasoning against real play: nothing that it calls impossible happens in the engine."""

import random
import runpy

import pytest
from books import BUNDLED, ROOT, bundled, compiled

from rulewright.analysis.budget import Budget
from rulewright.analysis.checks.dead_rules import Dead
from rulewright.analysis.checks.verification import Verification
from rulewright.analysis.intervals.bodies import IntervalAnalysis
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.messages import has_errors
from rulewright.model import declarations as d
from rulewright.pipeline.proofs import Proofs
from rulewright.play.explore.choices import Choices
from rulewright.play.explore.monitors import Monitor
from rulewright.play.explore.stepping import Stepper
from rulewright.runtime import Item, Thing

RandomGame = runpy.run_path(str(ROOT / "tests/fuzz/games.py"))["RandomGame"]
CLAIMS = (
    "me.luck <= me.cap", "me.spare >= 0", "me.luck <= <small>", "me.debt < 2 or not me.awake",
    "town.heat < 2", "me.pet == none", "size(me.bag) < 2", "me.mind == calm", "<truth>",
    "<truth> or <truth>", "me.cap == 5", "me.debt >= 0", "me.skill(calm) == 0",
)  # fmt: skip


def is_within(value, extent):
    if isinstance(value, dict):
        return all(is_within(each, extent) for each in value.values())
    if extent.elements:
        return extent.size.holds(len(value)) and all(is_within(x, extent.each) for x in value)
    if isinstance(value, Item):
        return extent.holds(value.rank)
    return isinstance(value, str) or extent.holds(
        value.id if isinstance(value, Thing) else value or 0
    )


def compare(compilation, games, length):
    """Plays at random, and gives the number of actions that went through."""
    proofs, engine, rng = (
        Proofs(AnalysisCache(compilation.book)),
        compilation.engine(probed=True),
        random.Random(1),
    )
    stepper, taken = Stepper(engine, Choices([2, 10], ["A", "B", "C", "D"]), ()), []
    proved = [x.claim for x in proofs.verdicts() if x.outcome == "proved"]
    monitors = [Monitor(engine, proofs.cache, stepper, claim) for claim in proved]
    monitors = [monitor for monitor in monitors if monitor.reads]
    for _ in range(games):
        play = stepper.start(rng.randrange)
        for _ in range(length if play else 0):
            for id, kind in play.contents.kinds.items():
                for thing in kind.members(play.state):
                    for field in kind.stored.values():
                        extent = Verification.of(proofs.cache).reach.fixpoint.get(
                            f"{id}.{field.id}"
                        )
                        assert is_within(field.read(thing), extent), (id, field.id, extent)
            for monitor in monitors:
                assert (monitor.broken_by(play), monitor.obstacle) == (None, None), (
                    monitor.claim.name
                )
            if (moves := stepper.moves(play)) and stepper.take(
                play, move := rng.choice(moves), rng.randrange
            ):
                taken.append(move[0].id)
    for address, dead in Dead(Verification.of(proofs.cache).reach).parts().items():
        assert address not in (taken if isinstance(dead, d.Procedure) else engine.hits)
    return len(taken)


def random_game(seed):
    game = RandomGame(random.Random(seed))
    claims = (f"claim c{n}(me: hero) = {game.write(x, 1)}\n" for n, x in enumerate(CLAIMS))
    return compiled(game.text + "\n" + "".join(claims))


@pytest.mark.parametrize("id", BUNDLED)
def test_play_of_the_bundled_books_stays_within_reach(id):
    assert compare(bundled(id), games=3, length=150) > 100


def test_play_of_random_books_stays_within_reach():
    sound = [x for x in map(random_game, range(40)) if not has_errors(x.diagnostics)]
    assert sum(compare(each, games=3, length=15) for each in sound) > 100


def test_a_cell_that_reads_its_own_column_is_bounded_in_a_few_steps():
    book = compiled("list gun(reach: 1~5):\n  knife(1)\n  rifle(knife.reach + 2)\n").book
    intervals = IntervalAnalysis(Interpreter(AnalysisCache(book), {}, Budget(500)))
    reach = intervals.declared("gun", "reach")
    assert reach.holds(1) and reach.holds(3)
