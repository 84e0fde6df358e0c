"""The evaluator, against icepool, published figures and sums done by hand."""

from fractions import Fraction

import icepool
import pytest
from books import bundled, compiled
from icepool import Die, d4, d6, d8, d10, d20

from rulewright.analysis.board import routes
from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.messages import Fault

BOOK = compiled("""
    option bonus: 0~3 = 1
    list tag: lucky
    rule dice_for(n: 0~99) = if n > 0 then (n)d6 else lowest(2d6)
    rule spread:
      let rolled = 30d6
      return highest(rolled) - lowest(rolled)
    rule many_lets:
      let a = 10d6
      let b = 10d6
      let c = 10d6
      let d = 10d6
      let e = 10d6
      return a + b + c + d + e
    rule chain:
      let a = d20 + 0
      let b = max(a, d20) + a - a
      let c = max(b, d20) + b - b
      let d = max(c, d20) + c - c
      let e = max(d, d20) + d - d
      return e + e - e
    rule glitch(dice: pool of d6) = count(dice, 1) * 2 > size(dice) and count(dice, 5+) == 0
    rule lowered(power: 0~6) = power - ⦗N1: 1~6⦘
    rule outer = lowered(6) + bonus
    table weather on d4:
      1: "rain for {bonus + 1} days"
      2~4: "sun"
    table attempt(n: 0~9) on dice_for(n) by highest:
      6,6: 3
      6: 2
      1~5: 0
    rule base(n: 0~9) = n
    modifier helped:
      add d2 to base(n) if n > 0
    exception doubled:
      instead of base(n) if n > 4:
        return 2 * base(n)
""")


def odds(text, book=BOOK, **settings):
    found = Evaluator(book.book, settings).distribution(book.query(text).value)
    return {getattr(value, "id", value): chance for value, chance in found.items()}


def refusal(text, **settings):
    with pytest.raises(Fault) as caught:
        odds(text, **settings)
    return caught.value.diagnostics[0]


ICEPOOL = {
    "30d6": lambda: 30 @ d6,
    "20d20kh10": lambda: d20.highest(20, 10),
    "9d8kl4": lambda: d8.lowest(9, 4),
    "lowest(highest(7d6, 5), 3)": lambda: d6.pool(7)[2:5].sum(),
    "count(50d10, 8+)": lambda: 50 @ d10.map(lambda face: int(face >= 8)),
    "3d6!": lambda: 3 @ d6.explode(depth=9),
    "4d6!2kh2": lambda: d6.explode(depth=2).highest(4, 2),
    "5d66kl2": lambda: (10 * d6 + d6).lowest(5, 2),
    "8dF": lambda: 8 @ Die([-1, 0, 1]),
    "6d{0,0,1,1000}": lambda: 6 @ Die([0, 0, 1, 1000]),
    "(d4)d6 * d4 - d8": lambda: (d4 @ d6) * d4 - d8,
    "20d6 > 12d10": lambda: 20 @ d6 > 12 @ d10,
    "min(3d6, 2d10, d20)": lambda: icepool.lowest(3 @ d6, 2 @ d10, d20),
    "highest(join(9d6, 9d8), 3)": lambda: icepool.Pool([d6] * 9 + [d8] * 9).highest(3).sum(),
    "size(distinct(12d6))": lambda: d6.pool(12).unique().size(),
    "sum(x * x for x in 12d6)": lambda: 12 @ d6.map(lambda x: x * x),
    "highest(dice_for(40), 3)": lambda: d6.highest(40, 3),
    "spread": lambda: d6.pool(30)[-1, ..., 1].sum(),
    "many_lets": lambda: 50 @ d6,
    "chain": lambda: d20.highest(5),
    "glitch(12d6)": lambda: (12 @ d6.map(lambda x: icepool.Vector((int(x == 1), int(x >= 5))))).map(
        lambda ones, hits: ones > 6 and hits == 0, star=True
    ),
}


@pytest.mark.parametrize("text", ICEPOOL)
def test_same_fractions_as_icepool(text):
    die = ICEPOOL[text]()
    assert odds(text) == {x: Fraction(n, die.denominator()) for x, n in die.items() if n}


@pytest.mark.parametrize(
    ("dice", "ways"), [(0, (27, 8, 1)), (2, (9, 16, 10, 1)), (3, (27, 98, 75, 16))]
)
def test_action_roll(dice, ways):
    found = odds(f"action_roll({dice})", bundled("blades"))
    assert list(found) == ["failure", "partial", "success", "critical"][: len(ways)]
    assert list(found.values()) == [Fraction(each, sum(ways)) for each in ways]


def test_known_figures():
    assert odds("mark_roll(6)", bundled("sin_and_favor"))["both"] == Fraction(7, 972)
    assert odds("mean(4d6kh3)") == {Fraction(15869, 1296): 1}
    assert odds("mean(1000d6)") == {3500: 1}


def test_options_and_variables():
    assert odds("outer", **{"lowered.N1": 2}) == {5: 1}
    assert odds("outer", bonus=3, **{"lowered.N1": 2}) == {7: 1}
    assert odds("weather", bonus=3) == {"rain for 4 days": Fraction(1, 4), "sun": Fraction(3, 4)}
    assert "--set lowered.N1=" in refusal("outer").message()
    assert refusal("outer", **{"lowered.N1": 9}).code == "out-of-range"


def test_a_modifier_counts_once_beside_an_exception():
    half = Fraction(1, 2)
    assert odds("base(0)") == {0: 1}
    assert odds("base(3)") == {4: half, 5: half}
    assert odds("base(5)") == {11: half, 12: half}


def test_chance_of_each_row():
    evaluator = Evaluator(BOOK.book)
    assert evaluator.rows("attempt", [2]) == [Fraction(n, 36) for n in (1, 10, 25)]
    assert evaluator.rows("attempt", [0]) == [0, Fraction(1, 36), Fraction(35, 36)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("6 / (d6 - 1)", "division-by-zero"),
        ("highest((d2 - 1)d6)", "empty-pool"),
        ("attempt(2d6)", "out-of-range"),
        ("first([x for x in 2d6 if x > 5])", "no-value"),
        ("(d2 * 9000)d6", "too-large"),
        ("1000d1000", "too-large"),
        ("highest(10000d6)", "too-large"),  # its fractions have more digits than Python will write
        ("sum(1 / x for x in 1~100000)", "too-large"),
    ],
)
def test_questions_with_no_answer(text, code):
    assert refusal(text).code == code


def test_routes_run_both_ways():
    book = compiled("""
        list space(routes: set of space):
          a([b])
          b([])
          c([b])
        board space by routes
    """)
    assert routes(book.book, Evaluator(book.book).constant)["a"] == {"a": 0, "b": 1, "c": 2}
    assert odds("distance(c, pick(nearby(b, 1)))", book) == dict.fromkeys(range(3), Fraction(1, 3))
