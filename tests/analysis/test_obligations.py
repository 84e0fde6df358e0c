"""The verdicts on obligations against real play: what is safe never fails, and what fails can."""

import os
import random
import runpy
from itertools import product

import pytest
from books import BUNDLED, ROOT, bundled, compiled

from rulewright.analysis.checks.verification import Verification
from rulewright.messages import has_errors
from rulewright.model.declarations import Claim
from rulewright.play.explore.choices import Choices
from rulewright.play.explore.failures import Failures
from rulewright.play.explore.monitors import Monitor
from rulewright.play.explore.stepping import Stepper
from rulewright.runtime import Refused, RuleError

RandomGame = runpy.run_path(str(ROOT / "tests/fuzz/games.py"))["RandomGame"]
RandomThings = runpy.run_path(str(ROOT / "tests/fuzz/things.py"))["RandomThings"]
SEEDS = range(*map(int, os.environ.get("SEEDS", "0 30").split()))


@pytest.mark.parametrize("id", BUNDLED)
def test_the_bundled_books_cannot_fail_and_keep_all_their_claims(id):
    safe, failing, unknown, _ = bundled(id).tally()
    assert safe > 20 and (failing, unknown) == (0, 0)
    assert {verdict.outcome for verdict in bundled(id).verdicts()} == {"proved"}


@pytest.mark.parametrize("grammar", [RandomGame, RandomThings])
def test_random_play_fails_only_where_reasoning_left_it_open(grammar):
    errors = 0
    for seed in SEEDS:
        text = grammar(random.Random(seed)).text
        compilation, rng = compiled(text), random.Random(seed)
        if compilation.errors:
            continue
        verification, engine = Verification.of(compilation._proofs.cache), compilation.engine()
        failures = Failures(engine, {x: verification.watched[x] for x in verification.open})
        stepper = Stepper(engine, Choices([2, 10], ["A", "B"]), ())
        stepper.is_traced, cache = True, compilation._proofs.cache
        proved = filter(verification.proves, compilation.book.every(Claim))
        monitors = [Monitor(engine, cache, stepper, claim) for claim in proved]
        for _ in range(10):
            stepper.failure, play = None, stepper.start(rng.randrange)
            for _ in range(25):
                error, stepper.failure = stepper.failure, None
                if isinstance(error, RuleError) and error.saying[:3] not in ("too", "tri"):
                    assert failures.of(error).suspects, f"seed {seed}: {error}\n{text}"
                    errors += 1
                for monitor in monitors if play else ():
                    broken = monitor.broken_by(play) is not None or monitor.errors
                    assert not broken, f"seed {seed}: {monitor.claim.name}\n{text}"
                if play and (moves := stepper.moves(play)):
                    stepper.take(play, rng.choice(moves), rng.randrange)
    assert errors > len(SEEDS)


class SmallGame:
    """Three numbers and a `maybe`, so that every position can be visited. One risk to a line."""

    START = """
list tool(power: 0~2): none_at_all(0), club(1), axe(2)
the g:
  a: 0~3 = 1
  b: 0~3 = 1
  c: 0~a
  held: maybe tool
"""
    NUMBERS = ("g.a", "g.b", "g.c", "k", "1", "2", "g.a + g.b", "g.a - g.b", "g.b - k", "3 - g.c")
    TESTS = ("<n> > <n>", "<n> == <n>", "<n> != <n>", "<n> > 0", "g.held != none", "<t> and <t>")
    DEEDS = (
        *("g gains 1 a", "g gains 1 b", "g gains 1 c", "g loses 1 a", "g pays 1 b", "g.b = <n>"),
        *("g.a = g.b", "g.held = axe", "g.held = none", "require <t>", "require <t>", "<call>"),
    )
    RISKS = (
        "g.c = 6 / (<n>)",
        "g.c = g.held.power",
        "g.b = first([x for x in 0~3 if x > <n>])",
        "g.b = max(x.power for x in tool if x.power >= <n>)",
    )
    OPENINGS = ("if <t>:", "repeat <n>:", "repeat g.a + 2:", "for x<i> in 1~g.b:")

    def __init__(self, rng):
        self.rng, self.calls, self.count = rng, ["g gains 1 c"], 0
        self.text = self.START + f"procedure help(k: number):\n{self.block('  ', 1)}"
        self.calls += ["help(<n>)"] * 3
        for name in ("one", "two", "three"):
            self.text += f"action {name}(k: 0~2):\n{self.block('  ', 1)}"
        self.text += rng.choice(
            (
                "",
                "trigger tidy:\n  when g.b == 0:\n    g.b = 2\n",
                "trigger echo:\n  after who gains n a:\n    who gains n b\n",
                "exception swap:\n  instead of who loses n a if who.a == 1:\n    who gains n b\n",
            )
        )
        self.claims = [self.fill("<t>").replace("k", "1") for _ in range(4)]
        self.text += "".join(f"claim c{at} = {test}\n" for at, test in enumerate(self.claims))

    def fill(self, form):
        choices = {"<t>": self.TESTS, "<call>": self.calls, "<n>": self.NUMBERS}
        while holes := [hole for hole in choices if hole in form]:
            form = form.replace(holes[0], self.rng.choice(choices[holes[0]]), 1)
        self.count += 1
        return form.replace("<i>", str(self.count))

    def block(self, indent, depth):
        text = ""
        for _ in range(self.rng.randint(1, 3)):
            forms = self.rng.choice((self.DEEDS, self.DEEDS, self.RISKS, self.OPENINGS * depth))
            text += f"{indent}{self.fill(self.rng.choice(forms or self.DEEDS))}\n"
            text += self.block(indent + "  ", depth - 1) if text.endswith(":\n") else ""
        return text


def every_game(engine):
    """The positions that play reaches and the lines that it fails at, by the engine's own API."""
    names, lines = ("a", "b", "c", "held"), set()
    game = engine.game(trace=False)
    state = game.state.g
    seen = [tuple(getattr(state, name) for name in names)]
    for position, (action, k) in ((x, move) for x in seen for move in MOVES):
        for name, value in zip(names, position, strict=True):
            setattr(state, name, value)
        try:
            game.start(action, k)
        except Refused:
            continue
        except RuleError as error:
            lines.add(engine.place(error.where).line)
        if (after := tuple(getattr(state, name) for name in names)) not in seen:
            seen.append(after)
    return seen, lines


MOVES = [*product(("one", "two", "three"), range(3))]


def is_true(claim, position):
    a, b, c, held = position
    return eval(claim.replace("g.", ""), {"a": a, "b": b, "c": c, "held": held, "none": None})


def test_small_games_against_every_position():
    reported = proved = reasoned_safe = 0
    for seed in SEEDS:
        game = SmallGame(random.Random(seed))
        compilation = compiled(game.text)
        if has_errors(compilation.diagnostics):
            continue
        positions, lines = every_game(compilation.engine())
        verification, told = Verification.of(compilation._proofs.cache), f"seed {seed}\n{game.text}"
        assert lines <= {obligation.place.line for obligation in verification.open}, told
        reasoned_safe += len(verification.watched) - len(verification.open)
        failing = [x for x in compilation.diagnostics if x.is_lenient and x.code != "claim-false"]
        assert {fault.place.line for fault in failing} == lines, told
        assert not compilation.tally().unknown, told
        reported += len(failing)
        for claim, verdict in zip(game.claims, compilation.verdicts(), strict=True):
            if verdict.outcome == "proved":
                assert all(is_true(claim, position) for position in positions), f"{claim}: {told}"
                proved += 1
            assert (verdict.outcome == "refuted") == (not is_true(claim, positions[0])), told
    assert min(reported, proved, reasoned_safe) > len(SEEDS) // 10
