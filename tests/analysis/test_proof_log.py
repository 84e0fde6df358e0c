"""Proofs are kept through edits that cannot bear on them, and through no others."""

import os
import random
import re
import runpy
from pathlib import Path

import pytest
from books import ROOT

from rulewright.analysis.solver.queries import Solver
from rulewright.pipeline import Compilation

RandomThings = runpy.run_path(str(ROOT / "tests/fuzz/things.py"))["RandomThings"]
SEEDS = range(*map(int, os.environ.get("SEEDS", "0 6").split()))
BOOK = """\
rulebook game
const step = 1
const wage = 2
the g:
  low "Low": 0~8
  high "High": 0~9 = 1
  coin "Coin": 0~9
  mood "Mood": 0~9
rule rise = step
procedure lift:
  g gains rise high
action climb "Climb":
  require g.low < 8
  g gains 1 low
  lift()
action share:
  g.mood = 8 / (g.high - g.low)
action work:
  g gains wage coin
claim apart = g.high > g.low
test "a start":
  expect g.low == 0
"""


def reasoned(text):
    """All that the prover says, with no search of play."""
    compilation = Compilation(path := Path("game.rules").absolute(), {path: text})
    if compilation.errors:
        return None
    verification = compilation._proofs._verification
    open = {(x.hazard, x.place.line): leads for x, leads in verification.open.items()}
    claims = compilation._proofs._claims
    found = open, [*map(verification.holds_at_start, claims)], [*map(verification.proves, claims)]
    verification.close()
    return found


def afresh(text, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("RULEWRIGHT_CACHE", os.devnull)
        return reasoned(text)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Climb"', '"Go up"'),
        ('"High"', '"Top"'),
        ("const step", '# Moved.\nnote aside: "Words."\nrule spare = 4\nconst step'),
        ("g.low == 0", "g.high == 1"),
        ("wage = 2", "wage = 3"),
        ("action work:", "action work:\n  require g.mood > 0"),
        ("gains wage coin", "gains wage + 1 coin"),
    ],
)
def test_an_edit_that_no_proof_goes_through(old, new, monkeypatch):
    assert reasoned(BOOK) == ({}, [True], [True])
    monkeypatch.setattr(Solver, "ask", lambda *_: pytest.fail("proved again"))
    assert reasoned(BOOK.replace(old, new)) == ({}, [True], [True])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("step = 1", "step = 0"),
        ("rise = step", "rise = step - 1"),
        ("gains 1 low", "gains 2 low"),
        ("0~9 = 1", "0~9 = 0"),
        ("gains wage coin", "gains wage low"),
        ("claim", "modifier tired:\n  add -1 to rise() if g.coin > 3\nclaim"),
        ("claim", "exception stuck:\n  instead of lift() if g.coin > 3:\n    g.coin = 0\nclaim"),
        ("claim", "trigger slip:\n  after who gains n coin:\n    who loses 1 high\nclaim"),
    ],
)
def test_an_edit_that_breaks_a_proof(old, new, monkeypatch):
    reasoned(BOOK)
    open, _, [is_proved] = found = reasoned(BOOK.replace(old, new))
    assert open and not is_proved
    assert found == afresh(BOOK.replace(old, new), monkeypatch)
    assert reasoned(BOOK) == ({}, [True], [True])


def test_an_edit_elsewhere_that_only_widens_what_a_field_can_hold():
    book = BOOK.replace("gains wage coin", "coin = wage").replace("g coin", "g.coin")
    book = book.replace("(g.high - g.low)", "(3 - g.coin)")
    assert reasoned(book)[0] == {}
    assert reasoned(book.replace("wage = 2", "wage = 3")) is None  # it now divides by zero


@pytest.mark.parametrize("part", ["label", "text"])
def test_an_edit_to_words_that_a_rule_reads(part):
    step = f'const step = if gear.rope.{part} == "Rope" then 1 else 0'
    book = BOOK.replace("const step = 1", f'list gear:\n  rope "Rope": "Rope"\n{step}')
    book += "action jump:\n  g gains 1 high\n"  # so that the bounds stay the same
    assert reasoned(book)[2] == [True]
    assert reasoned(book.replace('"Rope": "Rope"', '"Cord": "Cord"'))[2] == [False]


def test_moving_a_rule_from_which_a_fault_can_be_reached(monkeypatch):
    book = BOOK.replace("step = 1", "step = 0")
    rule = "rule ratio = 8 / (g.high - g.low - g.coin)\n"
    claim = "claim small = ratio < 9\n"
    assert reasoned(book + rule + claim)[0]
    assert reasoned(book + claim + rule) == afresh(book + claim + rule, monkeypatch)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_edits(seed, monkeypatch):
    rng = random.Random(seed)
    # With two claims only, there are bodies that no proof goes through.
    books = (RandomThings(rng).text.partition("claim c2")[0] for _ in range(20))
    text = next(filter(reasoned, (f"rulebook game{book}" for book in books)))
    swaps = {"gains": "loses", "loses": "gains", ">": "<=", "<=": ">", "==": "!=", "!=": "=="}
    for _ in range(5):
        at = rng.choice([*re.finditer(rf"\b\d\b|{'|'.join(swaps)}", text)])
        edited = text[: at.start()] + swaps.get(at[0], str(rng.randrange(4))) + text[at.end() :]
        found = reasoned(edited)
        assert found == afresh(edited, monkeypatch), edited
        text = edited if found else text
