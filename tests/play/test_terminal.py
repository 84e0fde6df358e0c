import json
import re
import shutil
from pathlib import Path

import pytest
from books import ROOT

BOOK = """rulebook heist "Heist"
kind thief "Thief":
  stress "stress": 0~5
  doom "doom": clock of 4
  sin "sin": 0+
action join(name "Name": text) "Join":
  new thief(name = name)
action sneak(me: thief) "Sneak":
  "Quietly."
  require me.doom < 2 else "Too late."
  me gains 1 doom
  me gains (d6) stress
  if ask gm "Seen?":
    me gains 1 doom
exception worse "Worse" :
  instead of who gains n stress if n == 6:
    who gains n sin
"""


@pytest.fixture
def play(cli):
    Path("heist.rules").write_text(BOOK)
    shutil.copy(ROOT / "docs/examples/kuhn_poker.rules", ".")

    def run(lines, *flags, book="heist.rules"):
        typed = "".join(f"{line}\n" for line in lines)
        return cli("play", book, "--save", "game.json", *flags, input=typed)

    return run


def thief():
    return json.loads(Path("game.json").read_text(encoding="utf-8"))["things"][0]["fields"]


def test_real_dice_tracks_and_clocks(play):
    result = play(["1", "[bold]Ann", "sneak", "7", "３", "no"], "--real-dice")
    assert "is no answer to" in result.stdout
    assert "■■■□□ 3/5" in result.stdout
    assert "●○○○ 1/4" in result.stdout
    assert thief() == {"name": "[bold]Ann", "stress": 3, "doom": 1, "sin": 0}


def test_why_names_the_rule_that_won(play):
    result = play(["1", "Ann", "sneak", "6", "n", "why?"], "--real-dice")
    assert "Worse takes the place of gaining stress" in result.stdout


def test_an_illegal_action_is_refused_with_its_rule(play):
    result = play(["1", "Ann", "sneak", "yes", "sneak", "help sneak", "fly"])
    assert "Sneak: Too late." in result.stdout
    assert "Quietly." in result.stdout
    assert "“fly” is not on the list" in result.stdout


def test_undo_and_cancel(play):
    play(["1", "Ann", "sneak", "yes", "undo", "no"])
    assert thief()["doom"] == 1
    play(["sneak", "cancel"])
    assert thief()["doom"] == 1


def test_a_game_resumes_in_the_middle_of_a_question(play):
    play(["1", "quit", "sneak"])  # where words are asked for, a command needs its slash
    assert "Seen?" in play(["yes"]).stdout
    assert (thief()["name"], thief()["doom"]) == ("quit", 2)
    assert play([], "--seed", 1).exit_code == 2


def test_a_foreign_save_is_refused_and_left_alone(play):
    play([], book="kuhn_poker.rules")
    before = Path("game.json").read_bytes()
    result = play(["1"])
    assert (result.exit_code, Path("game.json").read_bytes()) == (1, before)
    assert "a game of `kuhn_poker`, not of `heist`" in result.stderr


def test_without_a_name_no_save_is_overwritten(play, cli):
    for _ in range(2):
        cli("play", "heist.rules", input="")
    assert sorted(x.name for x in Path().glob("*.json")) == [
        "heist-1.save.json",
        "heist-2.save.json",
    ]


def test_each_person_is_shown_only_their_own_card(play):
    result = play(["check", "", "show"], "--person=Ann", "--person=Bo", book="kuhn_poker.rules")
    saved = json.loads(Path("game.json").read_text(encoding="utf-8"))
    cards = [
        re.search(r"card\.(\w+)", json.dumps(thing))[1].title() for thing in saved["things"][:2]
    ]
    first, second = result.stdout.split("Pass the screen to Bo")
    assert [card in first for card in cards] == [True, False]
    assert [card in second for card in cards] == [False, True]


def test_a_person_plays_deadwood_among_bots_and_comes_back_to_it(play):
    first = play(["1"] * 6, "--seed=3", "--players=7", "--person=3:Ann", book="deadwood").stdout
    assert re.search(r"\w\[(\d )*3( \d)*\]", first)  # her piece is on the board
    assert "轮到Ann" in play([], book="deadwood").stdout


def test_watching_replays_the_game_that_simulate_saw(cli):
    report = json.loads(cli("simulate", "deadwood", "--games=1", "--json").stdout)
    watched = cli("play", "deadwood", "--watch", "--seed=0").stdout
    assert watched.rstrip().endswith(f"玩家 {report['wins'].index(1) + 1}获胜。")


def test_a_book_with_nothing_to_do_says_so(play):
    Path("bare.rules").write_text("rulebook bare\nconst one = 1\n")
    assert "Nothing can be done now." in play([], book="bare.rules").stdout


def test_a_fault_in_listing_moves_ends_play_at_its_line(play):
    text = "the inn:\n  host: maybe inn\n  open: truth\naction knock:\n  require inn.host.open\n"
    Path("inn.rules").write_text(f"rulebook inn\n{text}  inn.host = inn\n")
    result = play([], book="inn.rules")
    assert (result.exit_code, "inn.rules:6" in result.stderr) == (1, True)


def test_an_action_whose_name_starts_like_a_command_is_taken(play):
    Path("heist.rules").write_text(BOOK.replace('"Sneak"', '"Dice with death"'))
    play(["1", "Ann", "dice with death", "no"])
    assert thief()["doom"] == 1
