"""Themes, markup, icons, layouts, art and odds, read back from what is printed."""

import io
from itertools import pairwise

import pytest
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from printing import MM, colours, pages_of, squeezed

from rulewright.messages import Fault
from rulewright.pipeline import Compilation
from rulewright.publish.assets import Icon
from rulewright.publish.blocks import Face, plain, runs
from rulewright.publish.cards import PrintRun, card_contents
from rulewright.publish.fonts import BOLD
from rulewright.publish.sheets.files import sheet_files
from rulewright.publish.sizes import CARDS

GREEN, BLUE = (0, 255, 0), (0, 0, 255)
# Three times as tall as wide: green at the top, and blue at the bottom.
TALL = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 30">
<path d="M0 0H10V30H0Z" fill="#f00"/><path d="M0 0H10V8H0Z" fill="#0f0"/>
<path d="M0 22H10V30H0Z" fill="#00f"/></svg>"""
PURSE = """\
const price = 2
kind hero "Hero":
  coin "Coin": 0+
  coin_limit "Coin limit": 0+
"""
THEME = 'theme look:\n  markup on\n  icon coin, "two-coins"\n'


def cards(book, **options):
    return pages_of(PrintRun(book, bleed=True, **options).pdf())


def line_of(book):
    (card,) = card_contents(book).values()
    return card.face.sections[0][0].line


def saying(words):
    return f'list a:\n  b "B": "{words}"\ncards c of a\n'


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("a **b** *c*", [("a ", "plain"), ("b", "strong"), (" ", "plain"), ("c", "emphasis")]),
        ("**Pay {price}**.", [("Pay ", "strong"), ("2", "strong"), (".", "plain")]),
        ("立即**弃掉**它", [("立即", "plain"), ("弃掉", "strong"), ("它", "plain")]),
        ("2*3*4, a * b * c, **", [("2*3*4, a * b * c, **", "plain")]),
        ("At 10:30:15 :nothing:", [("At 10:30:15 :nothing:", "plain")]),
        (r"\\*a\\*", [("*", "plain"), ("a", "plain"), ("*", "plain")]),
        (":coin::d8:", [("Coin", "icon"), ("d8", "die")]),
    ],
)
def test_markup(book, words, expected):
    line = line_of(book(PURSE + THEME + saying(words)))
    assert [(run.text, run.style) for run in line] == expected


def test_a_face_of_a_die(book):
    assert line_of(book(PURSE + THEME + saying(":face5:"))) == (Face(5),)


def test_a_star_stays_a_star_in_a_book_that_has_not_asked_even_under_a_hack_that_has(tmp_path):
    for name, rules in {
        "base": 'rulebook base:\n  language en\nlist a:\n  b "B": "**Old**"\n',
        "hack": "rulebook hack:\n  extends base\ntheme look:\n  markup on\n"
        'list c:\n  d "D": "**New**"\n',
    }.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "book.rules").write_text(rules)
    made = card_contents(Compilation(tmp_path / "hack").book).values()
    assert [plain(card.face.sections[0][0].line) for card in made] == ["**Old**", "New"]


@pytest.mark.parametrize(
    ("label", "longer", "words", "marked"),
    [
        ("Coin", "Coin limit", "Coins, a coincidence, the coin limit, a coin.", ["Coins", "coin"]),
        ("宠爱", "宠爱上限", "获得宠爱，但不超过宠爱上限。", ["宠爱"]),
        ("금", "금고", "금고에서 금을 꺼내 지금 냅니다.", ["금"]),
    ],
)
def test_a_resource_has_its_icon_wherever_it_is_named(book, label, longer, words, marked):
    purse = PURSE.replace('"Coin"', f'"{label}"').replace("Coin limit", longer)
    line = line_of(book(purse + THEME + saying(words)))
    assert [run.text for run in line if run.icon == Icon("two-coins")] == marked
    assert plain(line) == words


def test_generated_words_have_the_icon_and_the_artists_are_credited(book):
    rules = PURSE + 'action tip(me: hero) "Tip":\n  me pays 3 coin\n'
    (card,) = card_contents(book(rules + THEME)).values()
    assert [run.text.lower() for run in runs(card.face) if run.icon] == ["coin"]
    assert "game-icons.net" in squeezed(cards(book(rules + THEME))[-1])
    assert "game-icons.net" not in squeezed(*cards(book(rules)))


def test_an_icon_of_the_authors_takes_the_cards_ink(book):
    dot = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0Z" {}/></svg>'
    )
    rules = PURSE + THEME.replace("two-coins", "c.svg") + saying(":coin: " * 9)[:-1]
    rules += ':\n  color "#00f"\n'

    def blue(fill):
        (page,) = cards(book(rules, **{"c.svg": dot.format(f'fill="{fill}"')}))
        return colours(page)[BLUE]

    assert blue("currentColor") > blue("#0f0") + 200


def test_flavour_comes_last_and_in_italics(book):
    rules = 'list a:\n  b "B":\n    "Quoth." as flavour\n    "Draw."\n'
    (page,) = cards(book(rules))
    assert squeezed(page).count("Quoth") == 1 and "Draw.Quoth." in squeezed(page)
    fonts = {char["text"]: char["fontname"] for char in page.chars}
    assert "Italic" in fonts["Q"] and "Italic" not in fonts["w"]


def test_flavour_from_a_data_file_unless_the_list_has_such_a_column(book):
    files = {"a.csv": "id,flavor\nb,Quoth.\n", "own.csv": "id,flavour\nb,Mint\n"}
    made = book('list a from "a.csv"\nlist own(flavour: text) from "own.csv"\n', **files)
    assert made.addresses["a.b"].flavour.parts == ("Quoth.",)
    assert made.addresses["own.b"].flavour is None and made.addresses["own.b"].columns


UNIT = """\
list unit(price "Price": 0~9, power "Power": 0~9, guard "Guard": 0~9, flies "Flying": truth):
  orc(7, 8, 9, yes) "Orc": "Hits."
cards units of unit:
"""


def where(page, words):
    """In thirds of the card: across, and down."""
    char = next(char for char in page.chars if char["text"] == words)
    return int(char["x0"] / page.width * 3), int(char["top"] / page.height * 3)


def test_a_game_card_has_its_cost_at_the_top_and_values_in_the_corners(book):
    (page,) = cards(book(UNIT + "  cost price\n  corners power, guard\n"))
    assert [where(page, number) for number in "789"] == [(2, 0), (0, 2), (2, 2)]
    assert "FLYING" in squeezed(page)


def test_a_playing_card_has_its_rank_at_both_ends_and_as_many_pips(book):
    rules = 'list card(rank: 1~13, suit: text):\n  seven(7, "♥")\n'
    (page,) = cards(book(rules + "cards deck of card:\n  layout playing\n"))
    sevens = [(char["x0"] / MM, char["top"] / MM) for char in page.chars if char["text"] == "7"]
    assert max(sevens[0]) < 12 and sevens[1] > (55, 75)
    assert squeezed(page).count("♥") == 7 + 2


def test_a_stat_block_prints_more_figures_than_other_cards(book):
    columns = ", ".join(f'c{at} "C{at}": 0+' for at in range(8))
    rules = f"list beast({columns}):\n  wolf(1, 2, 3, 4, 5, 6, 7, 8)\ncards deck of beast:\n"
    for layout, count in {"stats": 8, "reference": 4}.items():
        (card,) = card_contents(book(f"{rules}  layout {layout}\n")).values()
        assert len(card.face.figures) == count


@pytest.mark.parametrize("layout", ["reference", "game", "playing", "stats"])
@pytest.mark.parametrize("size", ["mini", "square", "landscape"])
def test_every_layout_keeps_all_its_words_inside_the_cut(book, layout, size):
    long = " ".join(f"Sentence w{at}z." for at in range(70))
    rules = UNIT.replace("cards", f'  elf(1, 2, 3, no) "Elf": "{long}"\ncards')
    printed = cards(book(f'{rules}  layout {layout}\n  icon "oak"\n'), size=CARDS[size])
    assert all(squeezed(*printed).count(f"w{at}z") == 1 for at in range(70))
    for page in printed:
        for char in page.chars:
            assert 4.5 * MM < char["x0"] < char["x1"] < page.width - 4.5 * MM
            assert 3.5 * MM < char["top"] < char["bottom"] < page.height - 3.5 * MM


@pytest.mark.parametrize(
    ("setting", "seen"),
    [
        ("focus center", set()),
        ("focus top", {GREEN}),
        ('focus "50% 90%"', {BLUE}),
        ("fit contain", {GREEN, BLUE}),
    ],
)
def test_art_has_a_fit_and_a_focus(book, setting, seen):
    (page,) = cards(book(f'{UNIT}  image "tall.svg"\n  {setting}\n', **{"tall.svg": TALL}))
    assert colours(page).keys() & {GREEN, BLUE} == seen


def test_cards_and_sheets_share_the_theme(book):
    themed = book(UNIT[:-2] + '\ntheme look:\n  color "#00f"\n  background "#0f0"\n')
    assert colours(cards(themed)[0]).keys() >= {GREEN, BLUE}
    files = sheet_files(themed, pdf=True)
    assert BLUE in colours(pages_of(files["sheets/game.en.pdf"])[0])
    assert b"#0000ff" in files["sheets/game.en.html"]


POOL = """\
table pool(n "Dice": 1~9) "Pool" on (n)d6 by highest:
  "{}"
  1~3: "Bad"
  4~5: "Mixed"
  6: "Good"
cards c of pool:
  odds {}
"""


def test_odds_are_the_authors_choice(book):
    def printed(odds, words="Roll."):
        return [squeezed(page) for page in cards(book(POOL.format(words, odds)))]

    # The highest of two dice is at most 3 with a chance of 9 in 36, and 6 with 11 in 36.
    assert "25%44%31%" in printed("compact")[0]
    assert "25.0%44.4%30.6%" in "".join(printed("full"))
    assert "%" not in printed("none")[0]
    (crowded,) = printed("compact", "Roll the dice and read them. " * 14)
    assert "%" not in crowded


def test_a_d100_oracle_is_hardly_longer_for_its_odds_and_no_range_wraps(book):
    ends = [0, *(at for at in range(1, 101) if at % 5 in (0, 2))]
    spans = [(low + 1, high) for low, high in pairwise(ends)]
    rows = "".join(f'  {low}~{high}: "An omen of some length"\n' for low, high in spans)
    oracle = f'table oracle "Oracle" on d100:\n{rows}cards c of oracle'
    with_odds, without = cards(book(oracle + "\n")), cards(book(oracle + ":\n  odds none\n"))
    assert "3.0%" in squeezed(*with_odds) and len(with_odds) == len(without)
    words = "\n".join(page.extract_text() for page in with_odds)
    assert all(f"{low}–{high}" in words for low, high in spans)


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ('icon "two-coin"', "did you mean `two-coins`"),
        ('icon "broken.svg"', "cannot be read"),
        ('image "tall.svg"\n  focus "middle"', "is not a focus"),
    ],
)
def test_a_bad_picture_is_reported_at_its_line(book, setting, words):
    made = book(f"{UNIT}  {setting}\n", **{"broken.svg": "<svg", "tall.svg": TALL})
    with pytest.raises(Fault) as caught:
        cards(made)
    (found,) = caught.value.diagnostics
    assert words in " ".join(phrase.render("en") for phrase in (found.title, *found.hints))
    assert found.place.line == 6 + setting.count("\n")


def test_a_background_too_dark_for_the_words_is_refused(book):
    with pytest.raises(Fault, match=r"book.rules:4.*too dark"):
        cards(book('theme look:\n  background "#333"\n' + saying("Words.")))


def test_a_themes_fonts_reach_cards_and_sheets(book):
    font = TTFont(BOLD)
    subset = Subsetter()
    subset.populate(text="GameB")
    subset.subset(font)
    for record in font["name"].names:
        record.string = "Own"
    font["CFF "].cff.fontNames = ["Own"]
    font.save(own := io.BytesIO())
    rules = 'theme look:\n  title_font "own.otf"\n' + saying("Words.")
    themed = book(rules, **{"own.otf": own.getvalue()})
    reference = pages_of(sheet_files(themed, pdf=True)["sheets/game.en.pdf"])[0]
    for page, title in (cards(themed)[0], "B"), (reference, "Game"):
        set_in_it = "".join(char["text"] for char in page.chars if "Own" in char["fontname"])
        assert set_in_it.startswith(title) and "W" not in set_in_it


def test_a_hack_may_take_away_what_had_an_icon(tmp_path):
    for name, rules in {
        "base": 'rulebook base\nlist a: b, c\ntheme look:\n  icon a.b, "oak"\n  icon a.c, "sun"\n',
        "hack": 'rulebook hack:\n  extends base\noverride list a:\n  c: "Words."\n',
    }.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "book.rules").write_text(rules)
    (card,) = card_contents(Compilation(tmp_path / "hack").book).values()
    assert card.icon == Icon("sun")


RELEASED = """\
#let background(card) = rect(width: 100%, height: card.spare, fill: card.color.lighten(85%))
#let back(card) = align(center + horizon)[Back of #card.deck-title in #card.book]
#let front(card) = {
  assert(card.width == 63mm and card.height == 88mm and not card.ink-saving and not card.brief)
  text(size: card.title-size, fill: card.accent)[#card.title #card.subtitle #card.tag]
  [ #card.category #card.credit #card.address #card.part/#card.parts #card.deck #card.language ]
  for (caption, value) in card.figures [#caption=#value ]
  block(height: 9mm, width: 9mm, card.image)
  card.body
  [#card.columns.reach]
}
"""


def test_a_template_of_the_first_release_is_given_what_it_was(book):
    rules = """\
list gun(sort "Sort": text, reach "Reach": 1~9, loud "Loud": truth) "Gun":
  rifle("Long", 3, yes) "Rifle": "It *carries*."
cards guns "Guns" of gun:
  template "own.typ"
  image "tall.svg"
  back "red"
"""
    front, back = cards(book(rules, **{"own.typ": RELEASED, "tall.svg": TALL}))
    assert squeezed(front) == "RifleGunSort·Longgun.rifle1/1gunsenReach=3It*carries*.Loud✓3"
    assert squeezed(back) == "BackofGunsinGame" and (255, 0, 0) in colours(front)


def test_each_language_and_region_gets_its_own_forms_of_a_character(book):
    """Noto Sans CJK draws 骨 in one way for the mainland, one for Taiwan and one for Japan."""

    def drawn(language):
        made = book(saying("骨"), f'rulebook game "G":\n  language {language}\n')
        (page,) = cards(made)
        char = next(char for char in page.chars if char["text"] == "骨")
        glyph = page.crop((char["x0"], char["top"] - 2, char["x1"], char["bottom"] + 2))
        return glyph.to_image(resolution=300).original.tobytes()

    assert len({drawn("zh"), drawn("zh-TW"), drawn("ja")}) == 3
    assert drawn("zh-Hant") == drawn("zh-TW") and drawn("zh-CN") == drawn("zh")


def test_a_generated_full_stop_is_centred_for_taiwan(book):
    rules = """
kind 英雄:
  金幣: 0+
list 寶物(效果(me: 英雄): steps):
  錢袋: me gains 2 金幣
cards 寶物卡 of 寶物
"""
    (page,) = cards(book(rules, 'rulebook game "G":\n  language zh-TW\n'))
    stop = next(char for char in page.chars if char["text"] == "。")
    box = (stop["x0"], stop["top"] - 2, stop["x0"] + stop["size"], stop["bottom"] + 2)
    image = page.crop(box).to_image(resolution=300).original.convert("L")
    left, _, right, _ = image.point(lambda shade: 255 * (shade < 128)).getbbox()
    assert (left + right) / 2 / image.width == pytest.approx(0.5, abs=0.1)
