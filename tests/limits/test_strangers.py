"""A stranger's rulebook, built as CI would: its words stay words, and it stays in its folder."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser

import pdfplumber
import pytest
from markdown_it import MarkdownIt

# Something for each language that a text passes through: HTML, Markdown, Jinja, Typst, Python.
WORDS = '<b id=x> [a](//b) *e* | {%f%} #panic(1) """ \\'
QUOTED = json.dumps(f"{WORDS}\n# h").replace("{", "{{").replace("}", "}}")
BOOK = """
rulebook random WORDS:
  version WORDS
  credit WORDS
  notice WORDS
chapter class WORDS: WORDS
list import(def WORDS: text = WORDS) WORDS:
  __init__ WORDS: WORDS
  ﬁ WORDS
  fi WORDS
table rng(self WORDS: 1~2) WORDS on (self)d2:
  1~2: ﬁ WORDS
  else: fi
rule random WORDS = WORDS
ruling lambda on rng WORDS
term __class__ WORDS: WORDS
kind play WORDS:
  __dict__ WORDS: 0~3
action exec(me: play) WORDS:
  WORDS
  require me.__dict__ < 3 else WORDS
  me gains 1 __dict__
  say WORDS
cards eval WORDS of import, exec
test WORDS:
  exec(new play(name = WORDS))
  expect random == WORDS
""".replace("WORDS", QUOTED)
SECRET = "swordfish"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.marks, self.words = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.marks += attrs

    def handle_data(self, data):
        self.words += data


def test_words_stay_words_in_every_output(cli, tmp_path):
    (tmp_path / "book.rules").write_text(BOOK, encoding="utf-8")
    for command in ("check", "test", "build -o out", "translate ko", "build --no-pdf -o out"):
        name, *rest = command.split()
        result = cli(name, "book.rules", *rest)
        assert result.exit_code == 0, result.output
    out = tmp_path / "out"
    markdown = MarkdownIt().enable("table").render((out / "sheets/random.en.md").read_text("utf-8"))
    for page in map(Page, (markdown, (out / "sheets/random.en.html").read_text("utf-8"))):
        assert page.words.count(WORDS) > 10
        assert not {("id", "x"), ("href", "//b")} & set(page.marks)
    assert not re.search(r"<h1>h|<em>e", markdown)
    for path in ("sheets/random.en.pdf", "cards/random.en.pdf"):
        with pdfplumber.open(out / path) as pdf:
            assert "#panic(1)" in "".join(page.extract_text() for page in pdf.pages)
    assert json.loads((out / "models/random.json").read_bytes())["label"].startswith(WORDS)
    script = "import random_ as r; print(r.random_(), r.Import('ﬁ') is not r.Import('fi'))"
    command = [sys.executable, "-X", "utf8", "-S", "-E", "-c", script]
    assert subprocess.check_output(command, cwd=out / "engines", text=True) == (
        f"{WORDS}\n# h True\n"
    )


ROWS = f"roll,text\n1,{SECRET}\n"
CARDS = "list good: a\ncards deck of good:\n  "
# The declaration, and the links in the book's folder, each to where under `private/` it leads.
ESCAPES = {
    "data above": ('table t on d1 from "../private/rows.csv"', {}),
    "data by backslash": ('table t on d1 from "..\\\\private\\\\rows.csv"', {}),
    "data by full path": ('table t on d1 from "PRIVATE/rows.csv"', {}),
    "linked data": ('table t on d1 from "rows.csv"', {"rows.csv": "rows.csv"}),
    "linked data folder": ('table t on d1 from "data/rows.csv"', {"data": "."}),
    "linked translation": ("", {"translations/ko.yaml": "ko.yaml"}),
    "linked translations": ("", {"translations": "."}),
    "linked image": (f'{CARDS}image "a.svg"', {"a.svg": "a.svg"}),
    "template above": (f'{CARDS}template "../private/a.typ"', {}),
    "linked template": (f'{CARDS}template "a.typ"', {"a.typ": "a.typ"}),
    "linked font": (f'{CARDS}font "a.ttf"', {"a.ttf": "a.ttf"}),
}


@pytest.mark.parametrize("name", ESCAPES)
def test_nothing_outside_the_folder_is_read(name, cli, tmp_path):
    (private := tmp_path / "private").mkdir()
    (book := tmp_path / "book").mkdir()
    for file in ("rows.csv", "ko.yaml", "a.svg", "a.typ", "a.ttf"):
        (private / file).write_text(ROWS)
    declaration, links = ESCAPES[name]
    text = f"rulebook book\n{declaration}\n".replace("PRIVATE", private.as_posix())
    (book / "book.rules").write_text(text)
    for link, target in links.items():
        (book / link).parent.mkdir(exist_ok=True)
        (book / link).symlink_to(private / target)
    result = cli("build", book, "-o", "out")
    assert re.findall(r"error\[(.*?)\]", result.output) == ["outside-book"]
    assert SECRET not in result.output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('rulebook book:\n  language "../../en"', "bad-setting"),
        (f'rulebook book:\n  language "en{"-abcdefgh" * 40}"', None),
        ('rulebook book:\n  extends "../private"', "unknown-book"),
        (f"rulebook {'门' * 100}", None),
        (f'rulebook book\nkind {"k" * 300} "K":\n  f "F": 0~3', None),
        ("rulebook aux", None),
        ("rulebook rulewright_runtime", None),
    ],
    ids=["language above", "long language", "extends above", "long id", "long kind", "aux", "ours"],
)
def test_outputs_have_names_that_any_system_allows(text, code, cli, tmp_path):
    (tmp_path / "book.rules").write_text(f"{text}\n", encoding="utf-8")
    result = cli("build", "book.rules", "-o", "out")
    assert re.findall(r"error\[(.*?)\]", result.output) == ([code] if code else [])
    written = {path for path in tmp_path.rglob("*") if path.is_file()} - {tmp_path / "book.rules"}
    assert bool(written) == (code is None)
    for path in written:
        assert path.is_relative_to(tmp_path / "out")
        assert path.name.partition(".")[0] != "aux"  # a device, on Windows
