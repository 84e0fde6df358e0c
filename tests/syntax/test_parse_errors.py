"""What an author is told about a line that does not parse, and what survives it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from syntax_trees import declarations, source

from rulewright import bundled
from rulewright.catalogue import LANGUAGES
from rulewright.syntax import tree
from rulewright.syntax.parser import parse

TABLE, RULE, LIST = "table t on d6:\n  ", "rule f(n):\n  ", "list a:\n  "


# ‸ is where the message points.
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TABLE + "4~5‸ partial", "this row needs a `:` after `4~5`"),
        (TABLE + '10+‸ "晴"', "this row needs a `:` after `10+`"),
        (TABLE + "1: ‸你好，世界。", "double quotes"),
        (TABLE + "1: ‸rusty sword", "double quotes"),
        (TABLE + "‸<=2: 3", "`3-` is 3 or less"),
        ("rule f(n) = n ‸% 2", "`mod(a, b)`"),
        (TABLE + "‸1~2~3: 3", "a range has one `~`"),
        ("rule f =‸", "something is missing after `=`"),
        (TABLE + "1‸..3: 3", "did you mean `~`?"),
        (TABLE + "1: 2\n   ‸2: 3", "indented further"),
        (TABLE + "1: 2\n\t‸2: 3", "a tab counts as four spaces"),
        (TABLE + "1: 2\n‸ 2: 3", "matches none of the lines above"),
        (TABLE + "1: 2\n  ‸rule x = 1", "starts at the left margin"),
        ("table t on d6‸\n  1: 2", "needs `:` after `d6`"),
        ("table t on d6‸:\n1: 2\n2: 3", "nothing is indented"),
        ("table ‸d100 on d100:\n  1: 2", "cannot be a name"),
        (RULE + "‸until n == 6:\n    return 1", "`while roll == 6:`"),
        (RULE + "‸repeat until n == 6:\n    return 1", "`while roll == 6:`"),
        (RULE + "while n == 6 ‸at most 9 times:\n    return 1", ", at most 20 times:`"),
        (RULE + "‸for each p in player:\n    return 1", "`for p in player:`"),
        (RULE + "for i = 1 ‸to 9:\n    return 1", "`for n in 1~10:`"),
        (RULE + "‸var total = 0", "`let total = 0`"),
        (RULE + "‸switch n:\n    1: return 1", "`match level:`"),
        (RULE + "return ‸max player by bid", "`max(player by bid)`"),
        (RULE + "return player ‸sorted by speed", "`sorted(player by -speed)`"),
        (RULE + "return sorted(player by speed ‸descending)", "`sorted(player by -speed)`"),
        (RULE + "return n > 1 ‸? 2 : 3", "`if … then … else …`"),
        (RULE + "return n ‸^ 2", "`n * n`"),
        (RULE + "return hand[1‸:3]", "`top(hand, 3)`"),
        (RULE + "me ‸draws 3 cards", "`move top("),
        (RULE + "‸roll 2d6", "`let roll = 2d6`"),
        ("‸def bonus(n):\n  return 1", "`rule bonus(n) = …`"),
        ("table t(n) on 2d6‸, n:\n  1: 2", "across power"),
        ("‸board cell 8 by 8", "8 by 8 squares"),
        ("board cell: ‸8 by 8 triangles", "`5 by 5 hexes`"),
        (TABLE + "columns ‸| 1 | 2", "across power"),
        ("table t on d6 across d6:\n  ‸1~6: 1", "`columns | 0~9 | 10+`"),
        ("table t on d6 across d6:\n  ‸| 1 | 2 |", "no `|` at either end"),
        (RULE + "match n:\n    ‸<2: return 1", "`3-` is 3 or less"),
        ("‸tabel t on d6:\n  1: 2", "did you mean `table`?"),
        ("‸Const x = 1", "did you mean `const`?"),
        ("‸x = 1", "write `const x = …`"),
        ("‸  const x = 1", "left margin"),
        ('‸when x > 1:\n  say "a"', "trigger"),
        ("rule my ‸rule = 1", "one word"),
        ("rule ‸2nd = 1", "cannot start with a digit"),
        ("rule f(n) = if n ‸= 1 then 2 else 3", "write `==`"),
        ("rule f(n) = if n == 1 then 2‸", "needs an `else"),
        ("rule f‸(n: 1~3:\n  return 1", "never closed"),
        (RULE + "if n: return 1\n  ‸elif n: return 2", "did you mean `else if`?"),
        (RULE + "if n: return 1\n  else‸\n    return 2", "needs `:` after `else`"),
        (RULE + "if n:\n    return 1\n    ‸else: return 2", "has no `if`"),
        (RULE + "‸retrun 1", "did you mean `return`?"),
        (RULE + "n ‸+= 1", "gains"),
        (RULE + "‸This is how it works", "double quotes"),
        (RULE + "me ‸gain 1 sin", "did you mean `gains`?"),
        (LIST + "first ‸aid", "one word"),
        (LIST + "x: ‸some words", "double quotes"),
        (LIST + "x‸,\n  y", "no `,` is needed"),
        (LIST + "‸- x", "no `-` is needed"),
        (LIST + 'x "X"‸\n    "more"', "needs a `:` at its end"),
        ("rulebook x:\n  language‸: en", "no `:` is needed"),
        ("test ‸two sixes:\n  expect 1", "double quotes"),
        ('test "a":\n  dice 1‸ 2', "needs `,` after `1`"),
        ("const x = 1 +‸", "missing after `+`: a value"),
        ("const x = ‸(1 + 2]", "add its `)`"),
        ("const x = 1 + 2‸)", "closes nothing"),
        ('const x = ‸"abc', "no partner"),
        ("const x = ‸“abc\ndef”", "no partner"),
        ("const x = ‸'abc'", "double quotes"),
        ('const x = "say "‸hi" ok"', "inside a text"),
        ('const x = "a ‸{ b"', "write `{{`"),
        ('const x = "a {1 +‸} b"', "a value"),
        ("const x = ‸4d6zl1", "not a way to write dice"),
        ("const x = ‸d{a}", "whole numbers"),
        ("const x = 1 < n ‸< 3", "n is 1~3"),
        ("const x = a ‸&& b", "did you mean `and`?"),
        ("const x = 1 ‸// half", "starts with `#`"),
        ("const x = 2 ‸@ 3", "U+0040"),
    ],
)
def test_mistake(text, words):
    file = parse(source(text.replace("‸", "") + "\nconst after = 1"))
    (mistake,) = file.diagnostics
    assert words in mistake.message()
    assert (mistake.code, mistake.place.start) == ("syntax", text.index("‸"))
    assert [type(each) for each in file.declarations] == [tree.Broken, tree.Const]
    if mistake.fix is not None:
        _, start, end = mistake.place
        typed = file.source.text
        declarations(typed[:start] + mistake.fix + typed[end:])


def test_what_is_kept_of_broken_declarations():
    text = "tabel t on\noverride rule f( = 1\nextend kind k:\nperiod a, b,\nconst c = 1\n?"
    kept = [(d.keyword, d.name and d.name.id) for d in parse(source(text)).declarations[:5]]
    assert kept == [
        ("table", "t"),
        ("rule", "f"),
        ("extend", "k"),
        ("period", "a"),
        ("period", "b"),
    ]


def test_a_file_of_nothing_but_mistakes_is_given_up_on():
    diagnostics = parse(source("const = 1\n" * 5000)).diagnostics
    assert len(diagnostics) == 101
    assert "was not read" in diagnostics[-1].message()


BOOKS = sorted(bundled.RULEBOOKS.glob("**/*.rules"))
SCRAPS = [
    *'"“”{}()[]⦗:,=-+~.#\\\n\t\u200b\u2028d6',
    "",
    "  ",
    "\n  ",
    "[[",
    "]]",
    " else ",
    " not ",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from(BOOKS), st.randoms(use_true_random=False))
def test_damage_never_raises_and_is_always_placed(path, random):
    text = path.read_text(encoding="utf-8")[:1500]
    for _ in range(8):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(SCRAPS) + text[at + random.randrange(3) :]
    for mistake in parse(source(text)).diagnostics:
        assert 0 <= mistake.place.start <= mistake.place.end <= len(text)
        assert all(mistake.message(language) for language in LANGUAGES)
