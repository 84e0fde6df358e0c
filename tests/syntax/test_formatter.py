"""The canonical layout, and what formatting must never do."""

import re
from random import Random

import books
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from syntax_trees import declarations, shape, source

from rulewright import bundled
from rulewright.messages import Fault
from rulewright.pipeline import Compilation
from rulewright.syntax import lexer
from rulewright.syntax.formatter import format_source

UNTIDY = """

＃ 开头
const　a＝２Ｄ６＋１ # one
const 压力=( 1+a )*-2/ 3   # two
table t（n：0 ～ 9）“他说"好"”on ( n )d6 by highest：

\t6 , 6：critical "!"
\t# between
\t4 - 5：partial 「半」
\t1 / 2 / 3：  失败


\t10 +：1 / 36
\t# last
# about the list
list gun(
reach:1 +,  # far
      kit:set of gun=[ [a] ],
   ):
    步枪( 3 ) "R"
    knife "K" : "Sharp."
rule f(n)=if n is 3 - and not(n)
          then count( n,4 - 5 )-1 else
    Σn
action a:
 if x or
     y:
  win(me)
  win (me)
"""
TIDY = """\
# 开头
const a = 2d6 + 1              # one
const 压力 = (1 + a) * -2 / 3  # two

table t(n: 0~9) "他说\\"好\\"" on (n)d6 by highest:
  6,6:   critical "!"
  # between
  4-5:   partial  "半"
  1/2/3: 失败

  10+: 1/36
  # last

# about the list
list gun(
  reach: 1+,  # far
  kit: set of gun = [ [a]],
):
  步枪(3) "R"
  knife   "K": "Sharp."

rule f(n) = if n is 3- and not (n)
  then count(n, 4-5) - 1 else
  Σ n

action a:
  if x or
      y:
    win(me)
    win (me)
"""


def formatted(text):
    return format_source(source(text))


def test_the_layout():
    assert formatted(UNTIDY) == TIDY


@pytest.mark.parametrize(("text", "tidy"), [("", ""), ("\n \n", ""), ("  # a  ", "# a\n")])
def test_a_file_without_declarations(text, tidy):
    assert formatted(text) == tidy


@pytest.mark.parametrize("tag", ["zh-TW", "zh - TW", "zh-Hant-HK", "es-419"])
def test_a_language_tag_is_one_word(tag):
    assert formatted(f"rulebook a:\n  language {tag}\n").endswith(f" {tag.replace(' ', '')}\n")


def test_a_blank_line_that_is_dropped_does_not_end_a_column():
    rough = 'list a:\n  b "B":\n\n    "Words."\n  long "L"\n'
    assert formatted(rough) == 'list a:\n  b    "B":\n    "Words."\n  long "L"\n'


def test_a_file_that_does_not_parse_is_refused():
    with pytest.raises(Fault, match="syntax"):
        formatted("const a = (")


BOOKS = [
    TIDY,
    *(p.read_text(encoding="utf-8") for p in sorted(bundled.RULEBOOKS.glob("**/*.rules"))),
]
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def roughened(text, random):
    """The same book with other spaces, full-width signs, blank lines and numbered comments."""
    pieces, done, depth = [], 0, 0
    for run in lexer.declarations(text):
        for token in (token for token in run.tokens if token.text):
            gap, typed = text[done : token.start], text[token.start : token.end]
            remark = f"{' ' * random.randrange(7)}# remark {token.start}\n"
            if "\n" in gap:
                head, _, margin = gap.rpartition("\n")
                extra = random.choice(["\n", "\n", "\n\n\n", remark, "\n" + remark])
                gap = head + extra + margin.replace("  ", "\t")
            elif gap:
                gap = random.choice([" ", "   ", "\u3000", remark + " " if depth else " "])
            depth += (token.text in lexer.CLOSERS) - (token.text in lexer.CLOSERS.values())
            wide = token.kind != "STRING" and random.random() < 0.2
            pieces += [gap, typed.translate(WIDE) if wide else typed]
            done = token.end
    return "".join(pieces) + text[done:]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(BOOKS), st.randoms(use_true_random=True))
def test_formatting_is_idempotent_and_keeps_the_tree_and_every_comment(text, random):
    rough = roughened(text, random)
    tidy = formatted(rough)
    assert formatted(tidy) == tidy
    assert shape(declarations(tidy)) == shape(declarations(text))
    assert re.findall(r"# .*\S", tidy) == re.findall(r"# .*\S", rough)


@pytest.mark.parametrize("id", books.BUNDLED)
def test_formatting_never_changes_the_model(id):
    original = books.bundled(id)
    overlays = {
        path: formatted(roughened(path.read_text(encoding="utf-8"), Random(1)))
        for path in original.location.files()
    }
    again = Compilation(original.location, overlays).analysis.book
    assert list(again.declarations) == list(original.analysis.book.declarations)


@pytest.mark.parametrize(
    ("opening", "line_end", "codec"),
    [("", "\n", "utf-8"), ("\ufeff", "\r\n", "utf-16-le"), ("# encoding: gbk\n", "\n", "gbk")],
)
def test_fmt_keeps_the_encoding_and_line_endings(cli, tmp_path, opening, line_end, codec):
    path = tmp_path / "a.rules"
    path.write_bytes(rough := f"{opening}const 压力＝9{line_end}".encode(codec))
    checked = cli("fmt", "a.rules", "--check")
    assert (checked.exit_code, checked.stdout) == (1, "would format a.rules\n")
    assert path.read_bytes() == rough
    assert cli("fmt", "a.rules").exit_code == 0
    assert path.read_bytes() == f"{opening}const 压力 = 9{line_end}".encode(codec)
    assert cli("fmt", "a.rules", "--check").exit_code == 0


def test_fmt_leaves_what_it_cannot_format_and_does_the_rest(cli, tmp_path):
    book = tmp_path / "rulebooks" / "mine"
    book.mkdir(parents=True)
    late = 'const a = 1\nrule b:\n  return "压力"\nconst c = 1\n# encoding: gbk\n'.encode("gbk")
    untouched = {
        book / "a.rules": b"const a=(",
        book / "b.rules": late,
        tmp_path / "x": b"const x=1",
    }
    for path, data in {**untouched, book / "d.rules": b"const d=1"}.items():
        path.write_bytes(data)
    (book / "c.rules").symlink_to(tmp_path / "x")
    result = cli("fmt")
    assert result.exit_code == 1
    assert re.findall(r"error\[(.*?)\]", result.stderr) == ["syntax", "encoding", "outside-book"]
    assert {path: path.read_bytes() for path in untouched} == untouched
    assert (book / "d.rules").read_text() == "const d = 1\n"
