"""Whole sheets, read back from their HTML, Markdown and PDF."""

import csv
import io
import re
from functools import cache
from html.parser import HTMLParser

import pdfplumber
import pytest
from books import BUNDLED, ROOT, bundled, compiled
from markdown_it import MarkdownIt

from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.pipeline import Compilation
from rulewright.publish.blocks import Blank, Boxes, plain
from rulewright.publish.design import Design
from rulewright.publish.document.entries import Entries
from rulewright.publish.sheets.files import sheet_files
from rulewright.publish.sheets.forms import Forms
from rulewright.publish.sheets.maps import board_map

A4 = (210, 297)
AWKWARD = '#import "x" $a$ <b>&amp; {{7*7}} [a](b) _c_ `d` |e| \\f @g ~h~'


class Page(HTMLParser):
    """The words that a reader sees, and where the links go."""

    def __init__(self, html):
        super().__init__()
        self.words, self.ids, self.links, self._hidden = "", [], set(), False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._hidden = tag in ("script", "style")
        self.ids += [attrs["id"]] if "id" in attrs else []
        self.links |= {attrs["href"]} if "href" in attrs else set()

    def handle_data(self, data):
        self.words += "" if self._hidden else data


def page(content, ending):
    text = content.decode()
    return Page(MarkdownIt("gfm-like", {"linkify": False}).render(text) if ending == "md" else text)


def words(name, content):
    """With no spaces, since lines break where they will."""
    if name.endswith(".pdf"):
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            text = "".join(char["text"] for each in pdf.pages for char in each.chars)
    else:
        text = page(content, name.rpartition(".")[2]).words
    return squeezed(text)


def squeezed(text):
    return re.sub(r"[\s\u200b\u2060]", "", text)


@cache
def printed(id, language, pdf=False):
    return sheet_files(bundled(id).worded(language), pdf)


def written(line):
    return squeezed(plain(line))


@pytest.mark.parametrize("language", ["zh", "ko", "en"])
@pytest.mark.parametrize("id", BUNDLED)
def test_a_bundled_book_is_whole_in_each_language_and_free_of_code(id, language):
    book = bundled(id).worded(language)
    voice = Entries(book).voice
    items = [
        item.label
        for listed in book.every(d.List)
        for item in listed.items
        if listed.label and listed.name not in book.replaced
    ]
    rulings = [each.text for each in book.every(d.Ruling)]
    notices = [squeezed(each.notice) for each in book.headers if each.notice]
    for name, content in printed(id, language).items():
        read = page(content, name.rpartition(".")[2])
        text = squeezed(read.words)
        assert [x.key for x in (*items, *rulings) if written(voice.text(x)) not in text] == []
        assert all(notice in text for notice in notices)
        assert re.findall(r"\w+_\w+|[<>=!]=|[{}]|\bme\.\w+", read.words) == []
        assert len(read.ids) == len(set(read.ids))
        assert {link for link in read.links if link[1:] not in read.ids} == set()


def test_in_the_hack_pushing_is_paid_in_sin():
    def pushing(id):
        text = printed(id, "zh")[f"sheets/{id}.zh.md"].decode()
        return text.partition('<a id="push"></a>')[2].partition("###")[0]

    assert "获得 2 点压力" in pushing("blades")
    assert "获得 2 点罪恶" in pushing("sin_and_favor")
    assert "获得 2 点压力" not in pushing("sin_and_favor")


def test_a_hack_opens_with_its_own_chapters():
    text = printed("sin_and_favor", "en")["sheets/sin_and_favor.en.md"].decode()
    titles = re.findall(r"^## .*?(\d+\. [A-Z][a-z]+)", text.replace("\\", ""), re.MULTILINE)
    assert (titles[0], titles[10], titles[11]) == ("1. General", "11. Sin", "12. Characters")


def test_default_cards_that_do_not_fit_do_not_stop_a_build(cli, tmp_path):
    book = f'rulebook wide\nlist word "Word":\n  long "Long": "{"W" * 80}"\n'
    (tmp_path / "wide.rules").write_text(book)
    result = cli("build", tmp_path / "wide.rules", "-o", tmp_path / "out")
    assert result.exit_code == 0
    assert "warning[cards-left-out]" in result.output and "wide.rules:3" in result.output
    assert (tmp_path / "out/sheets/wide.en.pdf").exists()
    assert not (tmp_path / "out/cards").exists()

    (tmp_path / "wide.rules").write_text(book + "cards deck of word\n")
    result = cli("build", tmp_path / "wide.rules", "-o", tmp_path / "out")
    assert result.exit_code == 1 and "error[card-overflow]" in result.output


def test_deadwood_in_print():
    files = printed("deadwood", "zh", pdf=True)
    endings = ["board.pdf", "html", "md", "pdf", "player.pdf", "saloon_mat.pdf", "summary.pdf"]
    assert sorted(files) == [f"sheets/deadwood.zh.{ending}" for ending in endings]
    book = bundled("deadwood").book
    voice = Entries(book).voice
    reference = words(".pdf", files["sheets/deadwood.zh.pdf"])
    labels = [written(voice.text(x.label)) for each in book.every(d.List) for x in each.items]
    assert [label for label in labels if label not in reference] == []
    for name, content in files.items():
        assert written(voice.text(book.header.credit)) in words(name, content), name


@pytest.mark.parametrize(
    ("ending", "size", "pages"),
    [("pdf", A4, 12), ("summary.pdf", A4[::-1], 2), ("board.pdf", A4, 1), ("player.pdf", A4, 1)],
)
def test_pages_are_a4_and_their_fonts_are_embedded(ending, size, pages):
    content = printed("deadwood", "zh", pdf=True)[f"sheets/deadwood.zh.{ending}"]
    with pdfplumber.open(io.BytesIO(content)) as pdf:
        assert 0 < len(pdf.pages) <= pages
        for each in pdf.pages:
            assert (each.width * 25.4 / 72, each.height * 25.4 / 72) == pytest.approx(size, abs=0.1)
        # A font that is embedded as a subset has a tag of six capitals before its name.
        fonts = {char["fontname"] for char in pdf.pages[0].chars}
        assert fonts and all(re.match(r"[A-Z]{6}\+", font) for font in fonts)


def test_the_map_has_the_spaces_and_routes_of_its_data_file():
    with (ROOT / "rulebooks/deadwood/data/map.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    drawn = board_map(Design(bundled("deadwood").book).voice)
    ids = [row["id"] for row in rows]
    assert [plain(space.title) for space in drawn.spaces] == [row["label"] for row in rows]
    assert {frozenset((ids[a], ids[b])) for a, b in drawn.routes} == {
        frozenset((row["id"], end)) for row in rows for end in row["routes"].split()
    }


def test_a_board_with_no_places_given_is_laid_out_by_its_routes():
    ring = "".join(f"  s{n}([s{(n + 1) % 8}])\n" for n in range(8))
    book = compiled(f"list space(routes: set of space):\n{ring}board space by routes").book
    spaces = board_map(Design(book).voice).spaces

    def apart(a, b):
        return abs(complex(spaces[a].x - spaces[b].x, spaces[a].y - spaces[b].y))

    assert all(0.98 < apart(n, (n + 1) % 8) < 1.3 < apart(n, (n + 2) % 8) for n in range(8))


def test_a_blank_sheet_draws_tracks_clocks_and_slots():
    book = compiled("""
        list skill "Skill": sneak "Sneak", fight "Fight"
        kind scar "Scar"
        kind hero "Hero":
          cap "Cap": 6~8
          favor "Favor": 0~room
          room = cap - size(scars)
          sin "Sin": 0+
          doom "Doom": clock of 4
          debt "Debt": number
          rating(which: skill) "Rating": 0~3
          scars "Scars": set of scar
          tally: 0+
        trigger fall(me: hero):
          when me.sin >= 9:
            me.sin = 0
        action rest(me: hero) "Rest":
          me loses 1 sin
    """).book
    (form,) = Forms(Design(book)).blank()
    tracks, ratings, scars = form.pages[0].panels
    marks = {plain(x.caption): x.line[0] for x in tracks.parts[0].rows + ratings.parts[0].rows}
    assert form.name == "hero"
    assert marks == {
        "Cap": Boxes("box", 8, filled=6),
        "Favor": Boxes("box", 8, dashed=2),
        "Sin": Boxes("box", 9),
        "Doom": Boxes("clock", 4),
        "Debt": Blank("number"),
        "Sneak": Boxes("dot", 3),
        "Fight": Boxes("dot", 3),
    }
    assert (plain(scars.title), scars.parts[0].lines) == ("Scars", ((),) * 5)


def test_text_comes_out_as_typed_and_the_same_twice():
    typed = AWKWARD.replace("\\", "\\\\").replace('"', '\\"').replace("{", "{{").replace("}", "}}")
    book = compiled(f"""
        rulebook odd "T {typed}":
          notice "N {typed.replace("{{", "{").replace("}}", "}")}"
        note said "L {typed}": "P {typed}"
        ruling footed "F {typed}"
        note starts "S": "1. - + not a list"
        table rolled on d6:
          1~6: "R {typed}"
    """).book
    files = sheet_files(book, pdf=True)
    for ending in ("html", "md", "pdf"):
        text = words(f".{ending}", files[f"sheets/odd.en.{ending}"])
        assert [x for x in "TLPFR" if x + squeezed(AWKWARD) not in text] == [], ending
        assert "1.-+notalist" in text
    assert sheet_files(book, pdf=True) == files


def test_a_missing_glyph_is_reported_at_its_line():
    book = compiled('rulebook odd\n\nnote said "Said": "A \U00013000 here."').book
    with pytest.raises(Fault) as raised:
        sheet_files(book, pdf=True)
    (found,) = raised.value.diagnostics
    assert (found.code, found.place.line) == ("missing-glyph", 3)


BRIBE = """rulebook heist "Heist"
kind thief "Thief":
  coin "Coin": 0+
const price = {price}
action bribe(me: thief) "Bribe":
  me pays price coin
table luck "Luck" on d20:
  1~{top}: "Caught"
  else: "Away"
"""


@pytest.mark.parametrize(
    ("language", "cost"), [("en", "Cost{}Coin"), ("zh", "花费{}Coin"), ("ko", "비용Coin{}")]
)
def test_change_a_cost_or_a_row_and_every_sheet_follows(tmp_path, language, cost):
    for price, top, odds in ((17, 7, "35.0%"), (23, 9, "45.0%")):
        source = BRIBE.format(price=price, top=top)
        (tmp_path / "heist.rules").write_text(
            source.replace("\n", f":\n  language {language}\n", 1)
        )
        files = sheet_files(Compilation(tmp_path / "heist.rules").book, pdf=True)
        for ending in ("html", "md", "pdf", "summary.pdf"):
            text = words(f".{ending}", files[f"sheets/heist.{language}.{ending}"])
            assert cost.format(price) in text and odds in text, ending
            assert cost.format(40 - price) not in text


def test_no_heading_is_stranded_and_no_row_is_split():
    notes = "".join(
        f'note n{n} "HEAD{n}": "BODY{n} {"word " * (n * 37 % 160)}"\n' for n in range(28)
    )
    rows = "".join(f'  {n}: "FROM{n} {"word " * (n * 7 % 30)}TO{n}"\n' for n in range(1, 61))
    book = compiled(f'{notes}table long "Long" on d60:\n{rows}').book
    with pdfplumber.open(io.BytesIO(sheet_files(book, pdf=True)["sheets/sample.en.pdf"])) as pdf:
        column = {
            word["text"]: (each.page_number, word["x0"] > each.width / 2)
            for each in pdf.pages
            for word in each.extract_words()
        }
    assert len({column[f"BODY{n}"] for n in range(28)}) > 3
    assert all(column[f"HEAD{n}"] == column[f"BODY{n}"] for n in range(28))
    assert all(column[f"FROM{n}"] == column[f"TO{n}"] for n in range(1, 61))


def test_korean_breaks_between_words_only():
    book = compiled(f'rulebook k:\n  language ko\nnote n "글": "{"가나다라마바사 " * 60}"').book
    with pdfplumber.open(io.BytesIO(sheet_files(book, pdf=True)["sheets/k.ko.pdf"])) as pdf:
        found = [word["text"] for word in pdf.pages[0].extract_words(x_tolerance=1)]
    assert found.count("가나다라마바사") == 60


def test_a_book_with_no_labels_is_printed_by_its_names():
    book = compiled("const push_cost = 2\nrule half_up(n: 0~20) = ⌈n ÷ 2⌉").book
    text = words(".md", sheet_files(book, pdf=False)["sheets/sample.en.md"])
    assert "Pushcost2" in text
    assert "ValueN÷2(roundedup)" in text


def test_an_empty_book_prints():
    assert len(sheet_files(compiled("rulebook nothing").book, pdf=True)) == 3


def test_a_tall_row_and_a_long_word_stay_on_the_page():
    book = compiled(f"""
        note wide "Wide": "{"W" * 200}"
        table tall "Tall" on d2:
          1: "{"rain " * 700}"
          2: "sun"
    """).book
    with pdfplumber.open(io.BytesIO(sheet_files(book, pdf=True)["sheets/sample.en.pdf"])) as pdf:
        inside = [
            char["text"]
            for each in pdf.pages
            for char in each.chars
            if char["x1"] < each.width - 40 and char["bottom"] < each.height - 50
        ]
    assert "".join(inside).count("rain") == 700
    assert inside.count("W") == 201
