"""Verdicts on claims about state: by reasoning, by exhaustion, and by a line of play."""

import json
import shutil

import pytest
from books import ROOT, bundled, compiled

from rulewright.pipeline import Compilation

JUGS = """
the jugs:
  small: 0~3
  big: 0~5
action fill_small:
  jugs.small = 3
action fill_big:
  jugs.big = 5
action empty_small:
  jugs.small = 0
action empty_big:
  jugs.big = 0
action pour_up:
  let moved = min(jugs.small, 5 - jugs.big)
  jugs loses moved small
  jugs gains moved big
action pour_down:
  let moved = min(jugs.big, 3 - jugs.small)
  jugs loses moved big
  jugs gains moved small
"""
COUNTER = "the it:\n  n: 0+\n"


def verdict(text, steps=2_000):
    [found] = compiled(text).verdicts(steps)
    return found


def story(found):
    return [hint.render() for hint in found.diagnostic.hints]


def test_the_jug_puzzle_takes_six_moves():
    found = verdict(JUGS + "claim never_four = jugs.big != 4")
    assert story(found) == [
        "the shortest way to break it:",
        *("1. fill_big", "2. pour_down", "3. empty_small"),
        *("4. pour_down", "5. fill_big", "6. pour_down"),
    ]


def test_a_finite_game_is_proved_by_seeing_all_of_it():
    text = "the it:\n  n: 0~20\naction go:\n  it gains 2 n\nclaim c = it.n != 7"
    assert verdict(text, None).outcome == verdict(text, 5).outcome == "not proved"
    assert verdict(text).phrase.render() == "proved in every position that play can reach (11)"


def test_what_every_action_keeps_is_proved_without_playing():
    text = JUGS + "claim edge = jugs.small in [0, 3] or jugs.big in [0, 5]"
    assert verdict(text, None).phrase.render() == "proved"


def test_dice_and_answers_are_told():
    text = (
        COUNTER
        + 'action go:\n  if ask gm "Roll?" and 2d6 == 12:\n    it.n = 1\nclaim c = it.n == 0'
    )
    assert story(verdict(text))[1:] == ["1. go; answer yes; dice 6, 6"]


@pytest.mark.parametrize(
    "rules",
    [
        "option odd = off\naction go:\n  if odd:\n    it.n = 1",
        "kind p:\n  x: truth\nseats 2~4 of p\naction go:\n  if size(p) == 4:\n    it.n = 1",
        "action go(k: 0~200 = 0):\n  if k == 77:\n    it.n = 1",
        "action go:\n  if ⦗N1: 0~9⦘ == 7:\n    it.n = 1",
        "period day\naction go:\n  limit 1 per day\n  it.n = 1\naction rest:\n  end day",
        'list l: a, b\naction go:\n  if first(ask gm "?" choose 2 of l) == b:\n    it.n = 1',
        "trigger t:\n  at start:\n    it.n = pick([0, 0, 1])",
        "kind h:\n  x: truth\naction go(me: h):\n  it.n = 1",
    ],
)
def test_every_source_of_variety_is_searched(rules):
    assert verdict(f"{COUNTER}{rules}\nclaim c = it.n == 0").outcome == "refuted"


@pytest.mark.parametrize(
    "rules",
    [
        "action go(k: 0+):\n  if k * k == 7921:\n    it.n = 1",
        'action go(word: text):\n  if word == "xyzzy":\n    it.n = 1',
        "option k: 0+ = 0\naction go:\n  if k * k == 7921:\n    it.n = 1",
        "action go(k: 0~99999):\n  if k * k == 7921:\n    it.n = 1",
    ],
)
def test_what_is_only_sampled_is_never_proved(rules):
    assert verdict(f"{COUNTER}{rules}\nclaim c = it.n == 0").outcome == "not proved"


def test_a_sampled_line_is_not_called_the_shortest():
    rules = "action go(k: 0+):\n  it gains (if k == 89 then 2 else 1) n\nclaim c = it.n < 2"
    assert story(verdict(COUNTER + rules))[0].startswith("one way to break it")


RESET = """
action go(k: 0+):
  it gains k n
trigger t:
  when it.n > 3:
    it.n = 0
claim c = it.n <= 3
"""


def test_a_when_trigger_proves_that_its_condition_is_false():
    assert verdict(COUNTER + RESET, None).outcome == "proved"


@pytest.mark.parametrize(
    "book",
    [
        "the it:\n  n: 0+ = 9\n",
        COUNTER + "kind p:\n  x: truth\nseats 2 of p\naction leap(me: p):\n  it.n = 9\n  win me\n",
    ],
    ids=["at the start", "after a win"],
)
def test_but_not_where_the_trigger_does_not_run(book):
    assert verdict(book + RESET, None).outcome != "proved"
    assert verdict(book + RESET).outcome == "refuted"


def test_a_claim_that_cannot_be_worked_out_is_not_proved():
    text = (
        "list l(w: 1~2): a(1)\nthe it:\n  x: maybe l\naction go:\n  it.x = a\nclaim c = it.x.w > 0"
    )
    assert "cannot be worked out" in verdict(text).phrase.render()


def test_the_hack_is_proved_to_keep_its_ranges():
    proved = {x.claim.name for x in bundled("sin_and_favor").verdicts() if x.outcome == "proved"}
    assert {"favor_fits", "full_sin_overflows", "pathos_needs_a_seed"} <= proved


@pytest.mark.parametrize(
    ("id", "claim", "least"),
    [
        ("sin_and_favor", "claim wrong(me: character) = me.sin <= 12", 13),
        ("deadwood", "claim wrong(p: player) = p.stash < 5", 5),
    ],
)
def test_a_false_claim_in_a_real_book_is_broken(tmp_path, id, claim, least):
    shutil.copytree(ROOT / "rulebooks" / id, tmp_path / id)
    (tmp_path / id / "99.rules").write_text(claim, encoding="utf-8")
    found = {x.claim.name: x for x in Compilation(tmp_path / id).verdicts(4_000)}
    assert [name for name, x in found.items() if x.outcome == "refuted"] == ["wrong"]
    [label] = found["wrong"].diagnostic.labels
    assert int(label.phrase.render().removeprefix("this is ")) >= least


def test_the_command_fails_on_a_false_claim_alone(cli, tmp_path):
    for name, test in (("a", "jugs.big != 4"), ("b", "jugs.big <= 5")):
        (tmp_path / f"{name}.rules").write_text(f"rulebook {name}\n{JUGS}claim c = {test}\n")
    books = [str(tmp_path / "a.rules"), str(tmp_path / "b.rules")]
    plain = cli("check", *books, "--strict")
    assert (
        plain.exit_code == 0
        and "a: c: not proved" in plain.output
        and "b: c: proved" in plain.output
    )
    proving = cli("check", *books[::-1], "--prove", "--format", "json")
    data = json.loads(proving.output)
    assert proving.exit_code == 1 and [x["code"] for x in data["diagnostics"]] == ["claim-false"]
    assert [(x["book"], x["verdict"]) for x in data["claims"]] == [
        ("b", "proved"),
        ("a", "refuted"),
    ]
    assert cli("check", *books, "--steps", "5").exit_code == 2


TRADE = """
seats 2~4 of p
kind p:
  gold: 0+ = 5
  debt: 0+
the bank:
  lent: 0+
action give(me: p, other: p, n: 1+):
  me pays n gold
  other gains n gold
action borrow(me: p, n: 1+):
  repeat n:
    me gains 1 debt
    me gains 1 gold
    bank gains 1 lent
"""


@pytest.mark.parametrize(
    ("claim", "outcome"),
    [
        ("sum(x.debt for x in p) == bank.lent", "proved"),
        ("sum(x.gold for x in p) == 5 * size(p) + bank.lent", "proved"),
        ("all(x.debt <= bank.lent for x in p)", "proved"),
        ("sum(x.gold for x in p) <= 20", "not proved"),
        ("all(x.debt <= x.gold for x in p)", "not proved"),
    ],
)
def test_induction_relates_fields_through_loops(claim, outcome):
    assert verdict(f"{TRADE}claim c = {claim}", None).outcome == outcome
    assert verdict(f"{TRADE}claim c = {claim}").outcome == outcome.replace("not proved", "refuted")


def test_one_claim_is_the_lemma_for_another():
    text = "the it:\n  a: 0+\n  b: 0+\n  c: 0+\naction go:\n  it gains it.b c\n  it gains it.a b\n"
    text += "  it gains 2 a\nclaim c = mod(it.c, 2) == 0\n"
    assert compiled(text).verdicts()[0].outcome == "not proved"
    lemmas = "claim a = mod(it.a, 2) == 0\nclaim b = mod(it.b, 2) == 0\n"
    assert [found.outcome for found in compiled(text + lemmas).verdicts()] == ["proved"] * 3


def test_a_search_reports_the_errors_that_it_meets_and_lists_what_is_unknown(cli, tmp_path):
    path = tmp_path / "a.rules"
    path.write_text(
        "rulebook a\nthe it:\n  n: 0+\n  m: 0+\naction up:\n  it gains 1 n\n  it gains 1 m\n"
        'action go:\n  say "{6 / (it.n + it.m - 3000)}"\n'
    )
    plain = cli("check", str(path), "--strict")
    assert plain.exit_code == 0 and "0 failing, 1 unknown (the search ran out" in plain.output
    listed = cli("check", str(path), "--strict", "--unknown", "--format", "json")
    data = json.loads(listed.output)
    assert listed.exit_code == 1 and data["obligations"][0]["unknown"] == 1
    assert [(found["code"], found["line"]) for found in data["diagnostics"]] == [("may-fail", 9)]
    proving = cli("check", str(path), "--strict", "--prove", "--steps", "6000")
    assert proving.exit_code == 1 and "1501. go" in proving.output


def test_only_the_proved_claims_of_a_long_list_are_cut_short(cli, tmp_path):
    proved = "".join(f"claim p{n} = {n} < 30\n" for n in range(23))
    open_ones = "".join(f"claim q{n} = jugs.big != 4\n" for n in range(23))
    (path := tmp_path / "a.rules").write_text(f"rulebook a\n{JUGS}{proved}{open_ones}")
    output = cli("check", str(path)).output
    assert "p18, p19, … +3: proved" in output and "q21, q22: not proved" in output
    assert len(json.loads(cli("check", str(path), "--format", "json").output)["claims"]) == 46
