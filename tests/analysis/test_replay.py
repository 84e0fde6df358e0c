"""How far play gets is the same, bound for bound, whether visits are replayed or made afresh."""

import os
import random
import re
import runpy
from pathlib import Path

import pytest
from books import ROOT

from rulewright.analysis.budget import Budget
from rulewright.analysis.invariants.reachability import Reach
from rulewright.analysis.memo import Memo
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.pipeline import Compilation

RandomThings = runpy.run_path(str(ROOT / "tests/fuzz/things.py"))["RandomThings"]
SEEDS = range(*map(int, os.environ.get("SEEDS", "0 8").split()))
SWAPS = {"gains": "loses", "loses": "pays", ">": "<=", "<=": ">", "==": "!=", "!=": "==", "\n": ""}
BOOK = """\
rulebook game
the g:
  coin: 0~9
kind purse:
  coins: 0~9
action earn:
  g.coin = 0
procedure fill(p: purse):
  p.coins = 9
action spend(p: purse):
  if g.coin > 5:
    fill(p)
action idle:
  require 1 < 2
"""


def reach_of(text, is_kept=True):
    path = Path("game.rules").absolute()
    analysis = Compilation(path, {path: text}).analysis
    memo = Memo().load(path, analysis) if is_kept else None
    cache = AnalysisCache(analysis.book, analysis.effects, memo)
    reach = Reach(cache, Budget())
    cache.memo.store()
    return reach


def found(reach):
    return reach.fixpoint._held, reach.ran, [*reach.fixpoint.visits], reach.ctx.work.spent


def test_a_body_is_gone_through_only_if_it_has_changed_or_reads_other_bounds(monkeypatch):
    assert "fill" not in reach_of(BOOK).ran
    visited, go_through = [], Reach._go_through
    monkeypatch.setattr(Reach, "_go_through", lambda x, at: visited.append(at) or go_through(x, at))
    assert "fill" in reach_of(BOOK.replace("= 0", "= 7")).ran
    assert set(visited) == {"(start)", "earn", "earn()", "spend()", "fill()"}


def test_a_warning_gives_its_reasons_after_a_replay(cli):
    book = BOOK + "action splurge:\n  require g.coin > 5\n"
    Path("game.rules").write_text(book)
    cold = cli("check", "game.rules").output
    Path("game.rules").write_text(f"{book}# A remark.\n")
    assert "always 0" in cold and cli("check", "game.rules").output == cold


def compare_after_edits(text, rng):
    """An edit changes a number or a sign, or takes out a line."""
    reach_of(text)
    for _ in range(8):
        at = rng.choice([*re.finditer(r"\b\d\b|gains|loses|>|<=|==|!=|(\n) .*", text)])
        new = SWAPS.get(at[1] or at[0], str(rng.randrange(4)))
        edited = text[: at.start()] + new + text[at.end() :]
        assert found(reach_of(edited)) == found(reach_of(edited, is_kept=False)), edited
        text = rng.choice((text, edited))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_edits_to_a_random_book(seed):
    rng = random.Random(seed)
    compare_after_edits(f"rulebook game{RandomThings(rng).text}", rng)


@pytest.mark.parametrize("case", sorted(ROOT.glob("tests/cases/state/*")), ids=lambda x: x.stem)
def test_random_edits_to_each_form_of_state(case):
    compare_after_edits(case.read_text(encoding="utf-8"), random.Random(SEEDS.start))
