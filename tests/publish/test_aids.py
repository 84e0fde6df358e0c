"""Summaries and sheets that the author composes, tokens, and the file to print and play."""

from collections import Counter
from pathlib import Path

import pypdf
import pytest
from books import ROOT, bundled
from printing import MM, pages_of, squeezed

from rulewright.messages import Fault
from rulewright.pipeline import Compilation
from rulewright.publish.blocks import Blank, Boxes, plain, within
from rulewright.publish.design import Design
from rulewright.publish.sheets.files import Sheets, sheet_files
from rulewright.publish.sheets.forms import Forms
from rulewright.publish.sheets.maps import board_map
from rulewright.publish.sheets.tokens import token_sets

HERO = """\
list skill(boxes: 1+) "Skill": sneak(4) "Sneak", fight(7) "Fight"
list move "Move":
  cleave "Cleave": "Hit two."
list calling(rating: pile of skill, coin: 0+, moves "Moves": set of move) "Calling":
  knight([fight, fight], 3, [cleave]) "Knight": "You swore an oath."
  thief([sneak], 1, []) "Thief"
list scar "Scar": cold "Cold", soft "Soft"
kind hero "Hero":
  calling "Calling": maybe calling
  stress "Stress": 0~limit
  extra "Extra boxes": 0+
  limit "Limit" = 9 + extra
  coin "Coin": 0~40
  rating(which: skill) "Rating": 0~3
  xp(which: skill) "XP": 0+
  scars "Scars": set of scar
  naps: 0~5
rule ready(me: hero) = [s for s in skill if me.xp(s) >= s.boxes]
action join_up(name: text) "Join":
  return new hero(name = name, calling = thief, stress = 4, scars = [soft])
action rest(me: hero) "Rest":
  "Sleep it off."
  me loses 1 stress
  me gains 1 naps
action train(me: hero) "Train":
  me gains 2 rating(fight)
"""


def marks(page):
    facts = (part for part in within(page.panels) if hasattr(part, "caption"))
    return [(plain(x.caption), x.line[0]) for x in facts if isinstance(x.line[0], Boxes | Blank)]


def forms(book):
    return {form.name: form for form in Forms(Design(book)).blank()}


def test_with_no_settings_tracks_hold_what_fields_can_and_bookkeeping_stays_away(book):
    assert marks(forms(book(HERO))["hero"].pages[0]) == [
        ("Stress", Boxes("box", 12, dashed=3)),
        ("Coin", Boxes("box", 40)),
        ("Sneak", Boxes("dot", 3)),
        ("Fight", Boxes("dot", 3)),
        ("Sneak", Boxes("box", 4)),
        ("Fight", Boxes("box", 7)),
    ]


def test_a_composed_sheet_has_its_fields_where_they_are_put_with_rules_beside_them(book):
    composed = """\
panel wear "Wear" of stress, rest:
  column 2
panel purse of coin:
  column 1
sheet hero_sheet of name, wear, purse
"""
    (page,) = pages_of(sheet_files(book(HERO + composed), True)["sheets/game.en.hero.pdf"])
    left, right = (page.crop((x, 0, x + page.width / 2, page.height)) for x in (0, page.width / 2))
    assert "Coin" in squeezed(left) and "Rating" not in squeezed(page)
    assert all(words in squeezed(right) for words in ("Wear", "Stress", "Sleepitoff."))


def test_a_hacks_new_fields_join_the_sheet_that_it_inherits(tmp_path):
    hack = 'rulebook hack:\n  extends blades\nextend kind character:\n  luck "Luck": 0~5\n'
    (tmp_path / "hack.rules").write_text(hack)
    sheet = forms(Compilation(tmp_path / "hack.rules").book)["character"]
    assert ("Luck", Boxes("box", 5)) in marks(sheet.pages[0])


def test_a_playbook_for_each_item(book):
    made = book(HERO + "sheet playbook of hero:\n  each calling\n")
    knight, thief = forms(made)["playbook"].pages
    assert marks(knight)[1:4] == [
        ("Coin", Boxes("box", 40, 3)),
        ("Sneak", Boxes("dot", 3, 0)),
        ("Fight", Boxes("dot", 3, 2)),
    ]
    assert ("Sneak", Boxes("dot", 3, 1)) in marks(thief)
    first, second = map(squeezed, pages_of(sheet_files(made, True)["sheets/game.en.playbook.pdf"]))
    assert all(words in first for words in ("Knight", "Yousworeanoath.", "Cleave", "Hittwo."))
    assert "Thief" in second and "Cleave" not in second


def test_sheets_filled_in_from_a_save(cli, monkeypatch):
    Path("game.rules").write_text('rulebook game "Game"\n' + HERO)
    game = Compilation("game.rules").engine().module.Game()
    game.join_up("Ann")
    game.join_up("보라")
    game.train(game.state.hero[1])
    game.save("save.json")
    drawn = []
    monkeypatch.setattr(
        Sheets, "form", lambda self, form, draw=Sheets.form: drawn.append(form) or draw(self, form)
    )
    assert cli("print", "game.rules", "--save", "save.json").stdout == "game.en.filled.pdf\n"
    ann, bora = map(squeezed, pages_of(Path("game.en.filled.pdf").read_bytes()))
    assert "NameAnnCallingThief" in ann and "Name보라" in bora
    assert [mark.filled for _, mark in marks(drawn[0].pages[1])] == [4, 0, 0, 2, 0, 0]
    ticks = drawn[0].pages[1].panels[-1].parts[0].rows
    assert [(plain(row.line), row.caption[0].filled) for row in ticks] == [("Cold", 0), ("Soft", 1)]
    Path("save.json").write_text("{")
    assert "bad-save" in cli("print", "game.rules", "--save", "save.json").stderr


def test_steps_in_a_data_file_do_not_end_the_chapter_of_their_list():
    made = Sheets(Design(bundled("deadwood").book)).page.chapters
    (cards,) = (chapter for chapter in made if chapter.opening.address == "playing_cards")
    assert "play_card" in [entry.address for entry in cards.entries]
    assert made[0].opening.address == "setting_up"


def summary(book, paper="a4"):
    return pages_of(Sheets(Design(book), paper).summary().pdf())


def test_a_summary_has_what_the_author_names_in_that_order(book):
    (page,) = summary(book(HERO + 'summary aid "Crib" of train, move, rest\n'))
    words = squeezed(page)
    assert words.index("Crib") < words.index("Train") < words.index("Cleave") < words.index("Rest")
    assert "Join" not in words


def test_a_composed_summary_that_is_too_long_for_a_leaf_loses_nothing(book):
    notes = "".join(f'note n{at} "T": "{"Long words. " * 40}End{at}."\n' for at in range(60))
    printed = summary(book(f"{notes}summary aid of {', '.join(f'n{at}' for at in range(60))}\n"))
    assert len(printed) > 2 and all(f"End{at}." in squeezed(*printed) for at in range(60))


def test_the_summaries_of_the_bundled_books():
    hack = summary(bundled("sin_and_favor").worded())
    wanted = "狩猎 研究 动摇 侮蔑 狂想 沈默 安息 真理 贪食 姦淫 罪阈"
    assert len(hack) <= 2 and all(word in squeezed(*hack) for word in wanted.split())
    town = summary(bundled("deadwood").worded())
    assert len(town) <= 2 and "钱匣7241铁皮箱8362铸铁保险箱9484精钢保险箱106105" in squeezed(*town)


@pytest.mark.parametrize(
    ("paper", "size"), [("letter", (215.9, 279.4)), ("a5", (148, 210)), ("b5", (176, 250))]
)
def test_build_takes_a_paper(cli, paper, size):
    board = "list room(doors: set of room): hall([den]), den([])\nboard room by doors\n"
    Path("game.rules").write_text('rulebook game "Game"\n' + HERO + board)
    assert cli("build", "game.rules", "--paper", paper, "-o", "out").exit_code == 0
    pdfs = list(Path("out").rglob("*.pdf"))
    assert len(pdfs) == 5
    for page in (page for pdf in pdfs for page in pages_of(pdf.read_bytes())):
        assert sorted((page.width / MM, page.height / MM)) == pytest.approx(size, abs=0.1)
        assert all(char["x1"] < page.width and char["bottom"] < page.height for char in page.chars)


def test_deadwood_has_enough_of_every_token():
    sets = {plain(tokens.title): tokens for tokens in token_sets(Design(bundled("deadwood").book))}
    assert sets["棋子"].count == 9 and sets["警长徽章"].count == 1 and sets["放置点签"].count == 7
    safes = {
        tuple(plain(x.line) for x in safe.figures): safe.copies for safe in sets["保险箱"].tokens
    }
    assert safes == {
        ("7", "2", "4"): 1,
        ("8", "3", "6"): 2,
        ("9", "4", "8"): 4,
        ("10", "6", "10"): 5,
    }
    assert [int(lot.value) for lot in sets["黄金签"].tokens] == list(range(2, 11))
    richest = 5 * 10 + 4 * 8 + 2 * 6  # the eleven safes of a game of nine, at their fullest
    assert sum(int(coin.value) * coin.copies for coin in sets["黄金"].tokens) > richest


def test_deadwood_in_one_file(cli):
    assert cli("print", "deadwood", "--language", "en").stdout == "deadwood.en.game.pdf\n"
    reader = pypdf.PdfReader("deadwood.en.game.pdf")
    bookmarks = [mark for mark in reader.outline if not isinstance(mark, list)]
    starts = {mark.title: reader.get_destination_page_number(mark) for mark in bookmarks}
    assert (
        ", ".join(starts) == "Rules reference, Table summary, Board, Player, Saloon, Tokens, Cards"
    )
    texts = ["".join(page.extract_text().split()) for page in reader.pages]
    ends = [*list(starts.values())[1:], len(texts)]
    parts = {title: texts[starts[title] : end] for title, end in zip(starts, ends, strict=True)}
    assert f"{starts['Cards'] + 1}–{len(texts)}Cards67" in texts[0]
    assert len(parts["Board"]) > 1 and "".join(parts["Player"]).count("Orderofplay") == 9
    assert "".join(parts["Tokens"]).count("Steelsafe") == 5
    assert "".join(parts["Cards"]).count("Revolver") == 9


def test_a_board_game_that_declares_no_tokens_still_gets_its_pieces(book):
    rules = """\
board cell: 3 by 3 squares
list mark: cross "Cross", ring "Ring"
seats 2~3 of player
kind player "Player":
  at: cell
the game:
  held(where: cell): maybe mark
"""
    counted = Counter()
    for token in (token for tokens in token_sets(Design(book(rules))) for token in tokens.tokens):
        counted[plain(token.title)] += token.copies
    assert counted == {"Player": 3, "Cross": 5, "Ring": 5}


def test_too_many_tokens_are_refused(book):
    with pytest.raises(Fault, match=r"5,?001 tokens"):
        token_sets(Design(book(HERO + "tokens coins of coin:\n  quantity 5001\n")))


def test_a_grid_has_its_terrain_and_is_tiled_when_large(book):
    rules = """\
board hex: 16 by 15 hexes
list land(covers: set of hex, color: text) "Land":
  wood([a1, b1], "") "Wood"
  lake([c2], "#00f") "Lake"
"""
    sheets = Sheets(Design(book(rules)))
    spaces = {
        plain(space.title).lower(): space
        for space in board_map(sheets.design.voice, sheets.design).spaces
    }
    assert spaces["c2"].color == "#0000ff" != spaces["a1"].color == spaces["b1"].color
    assert spaces["d1"].color is None and plain(spaces["a1"].detail) == "Wood"
    (whole,) = pages_of(sheets.board(tiled=False).pdf())
    assert squeezed(whole).count("Lake") == 2  # on its space, and in the legend
    # 16 hexes of 21 mm and 15 rows are 347 by 279 mm, more than two sheets of A4 can hold.
    tiles = pages_of(sheets.board(tiled=True).pdf())
    words = {word["text"].lower(): word for word in tiles[0].extract_words()}
    assert len(tiles) in (3, 4) and words["b14"]["x0"] - words["a14"]["x0"] > 21 * MM


def test_a_one_way_route_points_the_way_it_leads(book):
    rules = (
        "list stop(roads: set of stop, slides: set of stop): a([b], []), b([c], []), c([], [a])\n"
    )
    drawn = board_map(Design(book(rules + "board stop by roads, one way slides\n")).voice)
    assert drawn.one_way == ((2, 0),) and len(drawn.routes) == 3


@pytest.mark.parametrize(
    ("game", "pieces"),
    [("kuhn_poker", ["Jack", "Queen", "King"]), ("tic_tac_toe", ["A1", "C3", "Tokens"])],
)
def test_an_example_game_gets_what_it_is_played_with_and_no_more(cli, game, pieces):
    assert cli("print", str(ROOT / f"docs/examples/{game}.rules"), "-o", "out.pdf").exit_code == 0
    printed = pages_of(Path("out.pdf").read_bytes())
    last = squeezed(*printed[-2:])
    assert len(printed) <= 6 and "ACTION" not in last
    assert all(words in last for words in pieces)
