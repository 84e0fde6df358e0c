"""What the parser makes of each way of writing something."""

import re
import unicodedata

import pytest
from syntax_trees import declarations, shape, source

from rulewright import limits
from rulewright.syntax import tree
from rulewright.syntax.grammar import grammar
from rulewright.syntax.parser import FORMS, parse, parse_pattern, parse_text
from rulewright.syntax.spelling import is_name, quote


def value(text):
    return declarations(f"const x = {text}")[0].value


def test_every_form_of_the_grammar_has_a_node():
    forms = {each.form for each in grammar().productions}
    assert {form for form in forms if form and not form.startswith("_")} == set(FORMS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5 - 7/2", "(Binary - 5 (Binary / 7 2))"),
        ("1 - 2 - 3", "(Binary - (Binary - 1 2) 3)"),
        ("3.7", "37/10"),
        ("-2 × n ÷ 3", "(Binary / (Binary * (Unary - 2) n) 3)"),
        ("not a ≥ b or c and e", "(Binary or (Unary not (Binary >= a b)) (Binary and c e))"),
        ("Σ rolled is 28+", "(Is (Unary sum rolled) (Span 28 -))"),
        ("x is 4-5", "(Is x (Span 4 5))"),
        ("x is -3--1", "(Is x (Span (Unary - 3) (Unary - 1)))"),
        ("x is n-1", "(Is x (Span (Binary - n 1) (Binary - n 1)))"),
        ("x is not 3-", "(Unary not (Is x (Span - 3)))"),
        ("x is 4+ and (y)", "(Binary and (Is x (Span 4 -)) (Group y -))"),
        ("not(x)", "(Unary not (Group x -))"),
        ("count(p, 4-5)", "(Call count [p (Span 4 5)])"),
        ("max(p, 4-5)", "(Call max [p (Binary - 4 5)])"),
        ("4d6kh3", "(Roll 4 6 0 [highest 3]  False [])"),
        ("2D20kl1", "(Roll 2 20 0 [lowest 1]  False [])"),
        ("(n)d6!", "(Roll (Group n -) 6 9 -  False [])"),
        ("d6!3", "(Roll - 6 3 -  False [])"),
        ("d6!=3", "(Binary != (Roll - 6 0 -  False []) 3)"),
        (
            "d66 + d% + 4dF",
            (
                "(Binary + (Binary + (Roll - 66 0 -  False []) (Roll - % 0 -  False [])) "
                "(Roll 4 F 0 -  False []))"
            ),
        ),
        ("d{-1, 0,2}", "(Roll - [-1 0 2] 0 -  False [])"),
        ("d6_table", "d6_table"),
        ("⦗N1: 1~6⦘", "(Variable N1 - (Span 1 6))"),
        ("[[N2]]d6", "(Roll (Variable N2 - -) 6 0 -  False [])"),
        ("⦗cap⦘", "(Unary rounded cap)"),
        ("[a, [b]]", "(Collection [a (Collection [b])])"),
        ("[[[N1]]]", "(Collection [(Variable N1 - -)])"),
        ("⌈n⌉ + ⌊n⌋", "(Binary + (Unary ceil n) (Unary floor n))"),
        ('ask me "?" choose 0+ or none', '(Ask me "?" (Span 0 -) - True)'),
        (
            'ask me "?" choose 1+ of (p)',
            '(Ask me "?" (Span (Group p -) (Group p -)) (Span 1 -) False)',
        ),
        ('"1-3人"', '"1-3人"'),
        (r'"a \"b\" \\ \q {{c}}"', r'"a "b" \ \q {c}"'),
        ('"{n + 1} of {d{1,2}}"', '"<(Binary + n 1)> of <(Roll - [1 2] 0 -  False [])>"'),
        (r'"{if a then \"x\" else “y”}"', '"<(Conditional a "x" "y")>"'),
    ],
)
def test_expression(text, expected):
    assert shape(value(text)) == expected


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("２ｄ６＋１", "2d6+1"),
        ("max（1，2、3）", "max(1,2,3)"),
        ("x\u3000is\u00a01～3", "x is 1~3"),
        ("x is 97–00", "x is 97-0"),
        ("x is 1〜3 ＃ 注释", "x is 1~3"),
        ("−1", "-1"),
        ("【【Ｎ１：１～６】】", "[[N1: 1~6]]"),
        ("me。sin 》＝ 1", "me.sin >= 1"),
        ("\u200bpush\u200d_cost\ufeff", "push_cost"),
        ("“你好，＃１”", '"你好，＃１"'),
        ("”你好“", '"你好"'),
        ('“你好"', '"你好"'),
        ("＂你好＂", '"你好"'),
        ("「他说「好」」", '"他说「好」"'),
        ("“他说“好”。”", '"他说“好”。"'),
        (unicodedata.normalize("NFD", "땜질"), "땜질"),
    ],
)
def test_what_an_input_method_types(typed, plain):
    assert shape(value(typed)) == shape(value(plain))


def test_places_are_in_the_file_as_typed():
    name = unicodedata.normalize("NFD", "땜질")
    sum_ = value(f"{name}　＋ “😀{{ｎ}}”")
    assert (sum_.left.place.text, sum_.left.place.column) == (name, 11)
    assert sum_.right.parts[1].value.place.text == "ｎ"


def test_a_hole_is_placed_after_an_escape_and_a_twin():
    _, first, _, second = value(r'"\"{n}\" {n}"').parts
    assert (first.value.place.column, second.value.place.column) == (15, 21)


NESTED = "rule f(n):\n{0}if n > 1:\n{0}{0}return 1\n{0}return 2\n"


@pytest.mark.parametrize(
    "text",
    [
        NESTED.format("\t"),
        NESTED.format("\u3000"),
        NESTED.format("    ").replace("\n", "\r\n"),
        NESTED.format("  ").replace("  return 2", "\u3000return 2"),
        NESTED.format("  ")
        .replace("  return 2", "\u3000\u3000return 2")
        .replace("    r", "      r"),
        NESTED.format("    ").replace("    return 2", "\treturn 2"),
        NESTED.format("  ").replace("\n", "  # a\n\n \n# b\n       # c\n") + "     # no line break",
        "rule f(\nn,\n):\n  if n > 1: return 1\n  return 2",
    ],
)
def test_layout(text):
    assert shape(declarations(text)) == shape(declarations(NESTED.format("  ")))


@pytest.mark.parametrize(
    "text",
    [
        "\n  if a and b then 1 else 2",
        "if a and\n    b then\n  1 else\n  2",
        "if a\n  and b\n  then 1\n  else 2",
    ],
)
def test_a_line_runs_on(text):
    assert shape(value(text)) == "(Conditional (Binary and a b) 1 2)"


def test_paragraphs_are_gathered_from_every_depth():
    text = 'action a:\n  "one"\n  if x:\n    "two"\n    b\n  else if y:\n    c\n  "three"'
    (action,) = declarations(text)
    assert shape(action.paragraphs) == '["one" "two" "three"]'
    assert shape(action.body) == "[(If x [(Perform b)] [(If y [(Perform c)] [])])]"


def test_a_paragraph_among_the_steps_of_a_row_describes_its_table():
    rows = '  1: 0:\n    "two"\n    b\n  else:\n    if a:\n      "three"\n      c\n'
    (table,) = declarations(f'table t on d6:\n  "one"\n{rows}')
    assert shape(table.paragraphs) == '["one" "two" "three"]'


def test_a_declaration_ends_at_its_last_word():
    table, _ = declarations("override table t on d6:\n  1~6: 0  # all\n\n\nconst c = 1")
    assert table.override
    assert table.place.text == "override table t on d6:\n  1~6: 0"
    assert table.rows[0].pattern_place.text == "1~6"


def test_a_row_keeps_the_digits_that_were_typed():
    (span,) = parse_pattern(source("97–00").place(length=5))
    assert span.high.digits == "00"


KEYWORDS = sorted(grammar().keywords)
USES = """
const W = 1
  "Worth {W}, or {W + 1}."
rule W(W: 0~W) = W + max(W, 2) * W
rule g(n):
  let W = n
  if n > W:
    return 1 + W
  return W == 1 and W < 2 or W in x
list W "label":
  W "label": "text"
  other
list short(W: W): W(1), other(W = 2)
table W(W: 1~3) on (W)d6 by highest:
  1~W: W "text"
  6: list.W
kind W:
  W "label": 0~9 = 1
  other: set of W
kind k:
  W = me.W
period W, other
action a(W: W, b in W.W):
  W.W = new W(W = 1)
  W gains 1 W
  W pays W W
  limit 1 per W for W
  for W in W if W:
    add W to W
  end W
exception W beats W:
  instead of W gains n W during W:
    move W from W to W
test "t":
  expect x is 1 + W
"""
CALLS = """
action W(me: k):
  W(me)
  W(me, 2)
  W()
  let x = W(me)
  expect W(me) refused by W
rule r = W or (x)
rule s = W - 1
"""


@pytest.mark.parametrize("word", KEYWORDS)
def test_any_keyword_is_a_name(word):
    text = USES
    if word == "not":  # which is the operator wherever a value follows it
        text = re.sub(r'W (?=\+|in x|"text")', "1 ", text)
    expected = shape(declarations(text.replace("W", "word_"))).replace("word_", word)
    assert shape(declarations(text.replace("W", word))) == expected


@pytest.mark.parametrize("word", sorted(set(KEYWORDS) - {"return", "expect", "require", "not"}))
def test_any_keyword_can_be_called(word):
    expected = shape(declarations(CALLS.replace("W", "word_"))).replace("word_", word)
    assert shape(declarations(CALLS.replace("W", word))) == expected


def test_a_keyword_before_a_bracket():
    (action,) = declarations("action a:\n  win (me)\n  require(x)\n  return(x)")
    assert shape(action.body) == "[(Win (Group me -)) (Require (Group x -) -) (Return (Group x -))]"


@pytest.mark.parametrize(
    ("make", "most"),
    [
        (lambda n: "const x = " + "(" * n + "1" + ")" * n, limits.NESTING),
        (lambda n: "const x = " + "-" * n + "1", limits.NESTING),
        (lambda n: "const x = " + "not " * n + "a", limits.NESTING),
        (lambda n: "const x = 1" + " + 1" * n, limits.CHAIN),
        (lambda n: "const x = a" + ".b" * n, limits.NESTING),
        (lambda n: 'const x = "{1' + " + 1" * n + '}"', limits.CHAIN),
        (lambda n: "const x = " + "if a then 1 else " * n + "2", limits.CHAIN),
        (lambda n: "rule f:\n  if a: b\n" + "  else if a: b\n" * n, limits.CHAIN + 1),
        (lambda n: "const x = " + "9" * n, limits.DIGITS),
        (lambda n: "const x = d" + "9" * n, limits.DIGITS),
        (
            lambda n: (
                "rule f:\n" + "".join(" " * i + "if a:\n" for i in range(1, n)) + " " * n + "b"
            ),
            limits.BLOCK_NESTING,
        ),
    ],
)
def test_limits(make, most):
    declarations(make(most - (most == limits.CHAIN + 1)))
    for size in (most + 1, 2000):
        file = parse(source(make(size) + "\nconst after = 1"))
        assert [each.code for each in file.diagnostics] == ["too-large"]
        assert isinstance(file.declarations[-1], tree.Const)


def test_chains_inside_chains_add_up():
    text = "1"
    for _ in range(3):
        text = f"({text})" + " + 1" * 100
    assert parse(source(f"const x = {text}")).diagnostics[0].code == "too-large"


def test_many_words_that_fit_both_ways_do_not_take_for_ever():
    (mistake,) = parse(source("const x = " + "not(a) and " * 60 + "?")).diagnostics
    assert mistake.place.text == "?"


@pytest.mark.parametrize("text", ['say "hi"', "a\\n{b} }}", "“x”\n\t#", ""])
def test_quote_says_exactly_the_text(text):
    assert "".join(value(quote(text)).parts) == text


def test_is_name():
    assert all(map(is_name, ["天气", "땜질", "table", "_a1", "d6_"]))
    assert not any(map(is_name, ["", "d6", "2nd", "a b", "a-b", "Σx", "ａ"]))


def test_text_that_a_file_format_has_escaped_is_placed_at_the_whole():
    place = source(r'"\u007bn}"').place(length=10)
    (hole,) = parse_text("{n}", place).parts
    assert (hole.value.id, hole.source) == ("n", "n")
    assert place.start <= hole.value.place.start < hole.value.place.end <= place.end
