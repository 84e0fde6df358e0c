"""Sets, runs, opposed pools and the best of several rolls: against icepool, and the engine."""

from fractions import Fraction

import icepool
import pytest
from books import compiled
from icepool import Die, d4, d6, d8, d10

from rulewright import runtime as rt
from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.publish.document.plain_text import generated_text

BOOK = compiled("""
    list rank: two, three, four, five
    rule by_range(n: 1~9):
      let r = (n)d10
      return max(count(r, f) for f in 1~10)
    rule by_die(n: 1~9):
      let r = (n)d10
      return max(count(r, f) for f in r)
    rule low_faces_only:
      let r = 4d4
      return max(count(r, f) for f in 1~2)
    rule pairs(n: 1~9):
      let r = (n)d10
      return count(f for f in distinct(r) if count(r, f) >= 2)
    rule paired_faces:
      let r = 4d4
      return sum(f for f in distinct(r) if count(r, f) >= 2)
    rule width_and_total:
      let r = 4d4
      return 100 * largest_set(r) + 20 * longest_run(highest(r, 3)) + r
    rule margin(n: 1~9):
      let a = (n)d6
      let b = (n)d6
      return without(a, b) - without(b, a)
    rule duel(a: pool of d4, b: pool of d6):
      let mine = without(a, b)
      return 10 * highest(mine, 1) + size(without(b, a)) + 100 * count(a, 4)
    rule sixes:
      let a = 5d6
      let b = join(highest(a, count(a, 6)), (5 - count(a, 6))d6)
      let c = join(highest(b, count(b, 6)), (5 - count(b, 6))d6)
      return count(c, 6)
""")


def odds(expression):
    return Evaluator(BOOK.book).distribution(BOOK.query(expression).value)


@icepool.multiset_function
def unmatched_sums(a, b):
    return (a - b).sum(), (b - a).sum()


@pytest.mark.parametrize(
    ("expression", "meant"),
    [
        ("largest_set(7d10)", d10.pool(7).largest_count()),
        ("by_range(7)", d10.pool(7).largest_count()),
        ("by_die(7)", d10.pool(7).largest_count()),
        ("pairs(7)", d10.pool(7).keep_counts(">=", 2).unique().size()),
        ("count(sets(7d10), 2+)", d10.pool(7).keep_counts(">=", 2).unique().size()),
        ("longest_run(7d10)", d10.pool(7).largest_straight()),
        ("longest_run(5d{1,2,2,4,5,6})", Die([1, 2, 2, 4, 5, 6]).pool(5).largest_straight()),
        ("longest_run(join(3d6, 2d8))", icepool.Pool([d6, d6, d6, d8, d8]).largest_straight()),
        ("largest_set([d6, d8, 2d4])", icepool.Pool([d6, d8, 2 @ d4]).largest_count()),
        ("without(4d6, 4d6)", (d6.pool(4) - d6.pool(4)).sum()),
        ("highest(without(5d8, 6d6), 2)", (d8.pool(5) - d6.pool(6)).highest(2).sum()),
        ("margin(4)", unmatched_sums(d6.pool(4), d6.pool(4)).map(lambda a, b: a - b, star=True)),
        ("sum(highest([3d6 for n in 1~12], 6))", (3 @ d6).highest(12, 6)),
        ("sum(top(sorted([3d6 for n in 1~12]), 6))", (3 @ d6).lowest(12, 6)),
        ("sorted([4d6kh3 for n in 1~6])[2]", d6.highest(4, 3).pool(6)[1]),
        ("sum(lowest([2d6, d8, d10, 7], 2))", icepool.lowest(2 @ d6, d8, d10, 7, keep=2)),
        ("sixes", 5 @ (d6.highest(3) == 6)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_against_icepool(expression, meant):
    expected = {value: Fraction(ways, meant.denominator()) for value, ways in meant.items() if ways}
    assert odds(expression) == expected


def test_a_full_house():
    assert odds("sets(5d6) == [3, 2]")[True] == Fraction(300, 7776)


@pytest.mark.parametrize(
    "expression",
    [
        "low_faces_only",
        "paired_faces",
        "width_and_total",
        "duel(3d4, 2d6)",
        "first(highest([d4 + n for n in 1~3 if d2 == 1], 2) == [] or d2 == 1 for m in 1~1)",
        "highest([2d3 for n in 1~3], 2)",
        "reversed(top(sorted(4d3), d3))",
        "longest_run([pick(rank) for n in 1~3])",
        "largest_set(2d3xo)",
        "largest_set(0d6) + longest_run(0d6) + size(without(0d6, 2d6))",
    ],
)
def test_against_the_engine(expression):
    engine = BOOK.engine()
    run, found = engine.function(BOOK.query(expression)), {}
    play = rt.play_of(engine.game({}, seed=0, trace=False))

    def once(fork):
        play.rng = fork
        return run(play)

    for value, chance in rt.outcomes(once):
        found[value] = found.get(value, 0) + chance
    assert found == odds(expression)


@pytest.mark.parametrize(
    ("language", "expression", "words"),
    [
        ("en", "2d6ro<3", "2d6 (reroll any 1 or 2, once)"),
        ("en", "sum(highest([3d6 for n in 1~12], 6))", "highest 6 of 12 rolls of 3d6"),
        ("zh", "D66S", "1d66（较小的点数作十位）"),
        ("zh", "longest_run(5d6)", "5d6 中最长顺子的长度"),
        ("ko", "4d6min2", "4d6(2보다 낮은 눈은 2로 침)"),
    ],
)
def test_in_print(language, expression, words):
    book = compiled(f"rulebook sample:\n  language {language}\nrule r = {expression}").book
    assert words in generated_text(book, "r")
