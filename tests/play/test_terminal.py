import json
import re
import shutil
from pathlib import Path

import pytest
from books import BUNDLED, ROOT, bundled

from rulewright.play.terminal.screen import Screen
from rulewright.play.testing.runner import run_tests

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


TABLE = """rulebook heist "Heist"
list trade "Trade": lock_picker "Lock picker", fence "Fence"
kind thief "Thief":
  room "room": 0~9 = 5
  stress "stress": 0~room
  skill(job: trade) "skill": 0~3
  jobs "jobs": set of trade
  broken "broken": truth
the crew "Crew":
  heat "heat": 0~9
table weather(bonus "Bonus": 0~2) "The weather" on d6 + bonus:
  1~3: "Rain"
  4+: "Sun"
trigger breaking(me: thief) "Breaking":
  when me.stress == 5 and not me.broken:
    me.broken = ask gm "Broken?" or yes
action sneak(me: thief) "Sneak":
  let rolled = 3d6
  if count(rolled, 5+) + me.skill(fence) >= 2:
    crew gains 1 heat
action gather "Gather":
  let party = ask gm "Who?" choose 1~3 of thief
  for t in party:
    t gains 1 stress
"""


def saved():
    things = json.loads(Path("game.json").read_text(encoding="utf-8"))["things"]
    return {thing["fields"]["name"]: thing["fields"] for thing in things}


def test_the_gm_makes_things_and_sets_fields(play):
    Path("heist.rules").write_text(TABLE)
    lines = ["new thief Ann Lee", "set Ann Lee.stress = 4", "set ann lee room 2", "set heat 7"]
    lines += ["set Ann Lee skill lock picker 3", "set heat 1", "undo"]
    lines += ["set", "Ann Lee", "jobs", "fence lock picker"]
    shown = play(lines).stdout
    ann = saved()["Ann Lee"]
    assert (ann["room"], ann["stress"], saved()[""]["heat"]) == (2, 2, 7)
    assert ann["skill"] == {"each": {"lock_picker": 3, "fence": 0}} and len(ann["jobs"]) == 2
    assert "The GM sets Ann Lee's stress" in shown and "0 → 4" in shown


def test_the_gm_stays_within_ranges_and_sets_off_triggers(play):
    Path("heist.rules").write_text(TABLE)
    shown = play(["new thief Bo", "set Bo stress 6", "5", "yes", "set Bo room 1 2"]).stdout
    assert "stress takes 0~5" in shown and "nothing was done" in shown
    assert (saved()["Bo"]["broken"], saved()["Bo"]["room"]) == (True, 5)


def test_the_gm_rolls_dice_and_tables(play):
    Path("heist.rules").write_text(TABLE)
    lines = ["new thief Bo", "roll the weather 2", "2", "roll 2d6 + Bo.room", "3 4", "roll 2 +"]
    shown = play(lines, "--real-dice").stdout
    assert "The weather: 4 is in row 4+" in shown and "Result: Sun" in shown
    assert "rolled 2d6: 3, 4" in shown and "Result: 12" in shown and "error[" in shown


def test_a_roll_is_undone_and_one_made_during_a_question_changes_nothing(play):
    shown = play(["roll d1000", "undo", "roll d1000", "1", "Ann", "sneak"], "--seed=1").stdout
    first, again = re.findall(r"Result: (\d+)", shown)
    before = Path("game.json").read_bytes()
    assert first == again and "Result:" in play(["roll d6 + Ann.doom"]).stdout
    assert Path("game.json").read_bytes() == before


def test_a_roll_shows_no_secret(play):
    shown = play(["roll next(current).held"], book="kuhn_poker.rules").stdout
    assert "would show the secret" in shown and "Result" not in shown


def test_the_trace_shows_each_die_and_what_it_had_to_beat(play):
    Path("heist.rules").write_text(TABLE)
    shown = play(["new thief Bo", "sneak", "5 2 6"], "--real-dice").stdout
    assert "5 ✓  2 ✗  6 ✓ (needs 5+)" in shown and "2 ≥ 2 ✓" in shown


def test_what_a_private_roll_had_to_beat_is_private(play):
    Path("cups.rules").write_text(
        "rulebook cups\nseats 2 of player\nkind player\naction shake(me: player):\n"
        "  let mine = d1000, secret for me\n  if mine > 1:\n    current = next(me)\n"
    )
    shown = play(["1"], "--seed=1", book="cups.rules").stdout
    assert shown.count("> 1 ✓") == shown.count("rolled d1000") == 1 < shown.count("shake")


def test_several_names_with_spaces_are_chosen_at_once(play):
    Path("heist.rules").write_text(TABLE)
    made = [f"new thief {name}" for name in ("Ann", "Ann Lee", "Lee", "Old Bo")]
    play([*made, "gather", "old bo Ann Lee", "gather", "Ann, Lee", "gather", "Old", "4"])
    stress = {name: fields["stress"] for name, fields in saved().items() if name}
    assert stress == {"Ann": 1, "Ann Lee": 1, "Lee": 1, "Old Bo": 2}


def test_a_long_list_is_grouped_and_searched(play):
    spells = "".join(
        f'  s{n}({("fire", "ice")[n % 2]}) "Spell {n}": "Does {n}."\n' for n in range(590)
    )
    actions = "".join(f'action a{n} "Act {n}":\n  mage.last = s{n}\n' for n in range(200))
    Path("heist.rules").write_text(
        f'rulebook heist\nlist school: fire "Fire", ice "Ice"\nlist spell(of: school):\n{spells}'
        f'the mage:\n  last: spell\n{actions}action cast(it: spell) "Cast":\n  mage.last = it\n'
    )
    shown = play(["cas", "201", "does 588", "589"]).stdout
    assert len(shown.splitlines()) < 70 and "more are not shown" in shown
    assert re.search(r"Ice +2 Spell 1 ", shown) and re.search(r"589 Spell 588 +Does 588", shown)
    assert saved()[""]["last"] == {"item": "spell.s588"}


@pytest.mark.parametrize(
    ("cells", "picture"),
    [
        ("board cell: 2 by 2 squares", [" 2  ·  1", " 1  ·  ·", "    a  b"]),
        ("list cell: a1, b1, a2, b2", [" 2  ·  1", " 1  ·  ·", "    a  b"]),
    ],
)
def test_a_grid_is_drawn_as_a_grid(play, cells, picture):
    Path("grid.rules").write_text(
        f"rulebook grid\nseats 1 of player\nkind player\n{cells}\n"
        "the table:\n  owner(at: cell): maybe player\n"
        "action mark(me: player):\n  table.owner(b2) = me\n"
    )
    assert "\n".join(picture) in play(["1"], book="grid.rules").stdout


def test_two_sittings_on_one_save_lose_nothing(play, monkeypatch):
    play(["1", "Ann"])
    theirs = Path("game.json").read_text(encoding="utf-8").replace("Ann", "Other")
    read = Screen.read

    def read_after_the_other_has_saved(screen, *given, **named):
        Path("game.json").write_text(theirs, encoding="utf-8")
        return read(screen, *given, **named)

    monkeypatch.setattr(Screen, "read", read_after_the_other_has_saved)
    assert "game-1.save.json" in play(["sneak", "no"]).stdout
    assert Path("game.json").read_text(encoding="utf-8") == theirs
    ours = json.loads(Path("game-1.save.json").read_text(encoding="utf-8"))["things"][0]["fields"]
    assert (ours["name"], ours["doom"]) == ("Ann", 1)


@pytest.mark.parametrize("id", BUNDLED)
def test_an_engine_that_explains_its_dice_still_passes_its_books_tests(id):
    verdicts = run_tests(bundled(id).engine(explained=True))
    assert [str(verdict.failure) for verdict in verdicts if verdict.failure] == []


def test_the_gm_is_told_when_a_roll_needs_a_thing_and_there_is_none(play):
    Path("heist.rules").write_text(BOOK + 'rule luck(me: thief) "Luck" = d6 + me.sin\n')
    result = play(["roll luck", "1", "Ann"])
    assert "gm-hand" in result.stdout
    assert thief()["name"] == "Ann"
