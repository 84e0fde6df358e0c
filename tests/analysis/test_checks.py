"""What the faults in values say, and that `check` finds in tables just what rolling them does."""

import random
from itertools import product

import pytest
from books import compiled

from rulewright.analysis.checks.claims import verdicts
from rulewright.analysis.odds.context import AnalysisCache


def messages(text):
    return [each.message() for each in compiled(text).diagnostics]


def test_a_gap_has_its_rows_its_odds_and_a_roll():
    [message] = messages("""
        table favor(n: 2~7) "宠爱骰" on (n)d6 by highest:
          6,6: 3
          4~6: 1
          1~2: 0
    """)
    assert message.startswith(
        "no row of 宠爱骰 covers a highest die of 3; "
        "this row stops at 2, and the next starts at 4 (sample.rules:5); "
        "with n = 2 it comes up 5 times in 36; an example roll: 3, 1;"
    )


@pytest.mark.parametrize(
    ("on", "rows", "roll"),
    [
        ("d66", "11~51: 0\n  53~66: 1", "5, 2"),
        ("d6!1", "1~7: 0\n  9~12: 1", "6, 2"),
        ("d4 * 10 + d2", "11~41: 0", "4, 2"),
        ("1000d1000 + 5", "500004-: 0\n  500006+: 1", "500 ×1000"),
    ],
)
def test_the_example_roll_is_the_faces_in_order(on, rows, roll):
    [message] = messages(f"table t on {on}:\n  {rows}")
    assert f"an example roll: {roll};" in message


def test_many_gaps_are_cut_short():
    rows = "".join(f"  {2 * n}: 0\n" for n in range(1, 500))
    found = messages(f"table t on d1000:\n{rows}")
    assert len(found) == 20 and "more faults like this" in found[-1]


@pytest.mark.parametrize("seed", range(60))
def test_random_tables_against_every_roll(seed):
    draw = random.Random(seed)
    faces = draw.choice([(1, 2, 3, 4), (0, 0, 3), (1, 4, 5)])
    reading, most = (
        draw.choice([(sum, "sum"), (max, "highest"), (min, "lowest")]),
        draw.randint(1, 3),
    )
    cuts = sorted(draw.sample(range(-1, 5 * most + 2 if reading[0] is sum else 7), 4))
    spans = [(a + 1, max(a + 1, b + draw.choice([0, 0, 0, 1, -1]))) for a, b in zip(cuts, cuts[1:])]  # noqa: B905, RUF007
    die = "d{" + ",".join(map(str, faces)) + "}"
    rows = "".join(f"  {low}~{high}: 0\n" for low, high in spans)
    found = compiled(f"table t(n: 1~{most}) on (n){die} by {reading[1]}:\n{rows}").diagnostics

    values = {reading[0](dice) for n in range(1, most + 1) for dice in product(faces, repeat=n)}
    matches = [[at for at, (a, b) in enumerate(spans) if a <= value <= b] for value in values]
    codes = {each.code for each in found}
    assert ("table-gap" in codes) == any(not each for each in matches)
    assert ("table-overlap" in codes) == any(len(each) > 1 for each in matches)
    if "table-overlap" not in codes:
        unreachable = {each.place.line - 2 for each in found if each.code == "unreachable-row"}
        assert unreachable == {0, 1, 2} - {at for each in matches for at in each}


@pytest.mark.parametrize(
    ("claim", "outcome", "words"),
    [
        ("c(n: 1~8) = mean(highest((n + 1)d6)) > mean(highest((n)d6))", "proved", ""),
        ("c(n: 0+) = n + d6 > 0", "proved", ""),
        ("c(a: 1~5, b: 0~a) = b <= a", "proved", ""),
        ("c(n: 0~9) = n + bonus < 12", "refuted", "n = 9, bonus = 3"),
        ("c = lowered(3) >= 0", "refuted", "lowered.N1 = 4"),
        ("c(n: number) = n * n != 49 or n > 0", "refuted", "n = -7"),
        ("c(n: 0+) = n - n == 0", "not proved", "too many"),
        ("c(n: 0~1000000000) = n * n != n + 999999999999", "proved", ""),
        ("c = chance(1000d1000 > 9) > 0", "proved", ""),
        ("c = chance(1000d1000 > 500000) > 1/3", "not proved", "too big"),
        ("c(p: pool of d6) = size(p) > 0", "not proved", "`p`"),
        ('c(words: text) = words != "x"', "not proved", "`words`"),
    ],
)
def test_verdicts(claim, outcome, words):
    shared = "option bonus: 0~3 = 0\nrule lowered(power: 0~6) = power - ⦗N1: 1~6⦘\n"
    compilation = compiled(f"{shared}claim {claim}")
    [verdict] = verdicts(AnalysisCache(compilation.analysis.book))
    assert (verdict.outcome, words in verdict.phrase.render()) == (outcome, True), verdict
    errors = [each.code for each in compilation.diagnostics if each.severity == "error"]
    assert errors == ["claim-false"] * (outcome == "refuted")


def test_a_counterexample_gives_both_sides():
    [message] = messages("claim c(n: 1~3) = chance(highest((n)d6) == 6) < chance(d6 <= 2)")
    assert "this is 91/216 ≈ 0.4213; this is 1/3 ≈ 0.3333; this happens with n = 3" in message


def test_claims_over_state_are_left_alone():
    book = compiled("the crew:\n  heat: 0~9\nclaim c = crew.heat < 5").analysis.book
    assert verdicts(AnalysisCache(book)) == []
