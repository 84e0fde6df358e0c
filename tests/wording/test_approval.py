"""Words that stand for logic are held to it: `approve`, fingerprints and `stale-description`."""

import json
import subprocess
from pathlib import Path

import pytest

import rulewright

BOOK = """\
rulebook game "Game":
  language en

const cost = 2
const prize = 3

list charm(power: 1~3) "Charm":
  ward(1) "Ward": "Shed a little stress."
  bolt(2) "Bolt"

kind hero "Hero":
  stress "Stress": 0~9
  heat "Heat": 0~9
  turns: 0+

procedure reward(me: hero):
  me loses prize heat

action push(me: hero) "Push":
  "Strain yourself for {cost} and cool off."
  "Sweat is cheap." as flavour
  let paid = cost
  me gains paid stress
  reward(me)

action rest(me: hero) "Rest":
  let calm = 4
  if me.heat > 5 as "you are hunted":
    return
  as "Catch your breath.":
    me loses calm stress
  if me.stress < 8:
    as bookkeeping:
      me gains 77 turns

action cast(me: hero, used: charm) "Cast":
  require me.turns > used.power
  match used:
    ward: me loses 1 stress
    bolt: me gains 6 heat
"""
SOURCE = Path("game/game.rules")


@pytest.fixture
def approved(cli):
    SOURCE.parent.mkdir()
    SOURCE.write_text(BOOK, encoding="utf-8")
    assert cli("approve", "game", "--all").exit_code == 0


def edit(old, new, path=SOURCE):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def stale(book="game"):
    found = [each for each in rulewright.check(book) if each.code == "stale-description"]
    return [each.place.text.strip('"\n') for each in found]


def sheet(cli, *flags, book="game", language="en"):
    assert cli("build", book, "--no-pdf", "-o", "out", *flags).exit_code == 0
    return next(Path("out").rglob(f"{book}.{language}.md")).read_text(encoding="utf-8")


PUSH, HUNTED = "Strain yourself for {cost} and cool off.", "you are hunted"
BREATH, COUNT, WARD = "Catch your breath.", "as bookkeeping:", "Shed a little stress."


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("gains paid stress", "loses paid stress", [PUSH]),
        ("gains paid stress", "gains paid heat", [PUSH]),  # a field just like the other
        ("prize = 3", "prize = 4", [PUSH]),
        ("loses prize heat", "gains prize heat", [PUSH]),
        ("  reward(me)\n", "", [PUSH]),
        ("cool off.", "warm up.", [PUSH.replace("cool off", "warm up")]),
        ("{cost}", "{prize}", [PUSH.replace("cost", "prize")]),
        ("heat > 5", "heat >= 5", [HUNTED]),
        ("calm = 4", "calm = 5", [BREATH]),
        ("77 turns", "78 turns", [COUNT]),
        ("stress < 8", "stress < 7", [COUNT]),
        ("ward: me loses 1", "ward: me loses 2", [WARD]),
        ("ward(1)", "ward(3)", [WARD]),
        ("action cast", "modifier hard:\n  add 1 to who gains n stress\naction cast", [PUSH]),
        ("cost = 2", "cost = 5", []),  # the words quote it, and so follow it
        ("6 heat", "7 heat", []),
        ("Sweat is cheap.", "Tears are dear.", []),
        ("  let calm", "  let other = 1\n  require me.heat > other\n  let calm", []),
        ("  me gains paid", "  # why\n\n  me   gains paid", []),
        ('"Stress"', '"Strain"', []),
    ],
)
def test_what_makes_words_stale(approved, old, new, expected):
    edit(old, new)
    assert stale() == expected


@pytest.mark.parametrize(
    "name", ["cost", "prize", "paid", "calm", "hero", "heat", "turns", "push", "rest", "reward"]
)
def test_a_rename_changes_nothing(approved, cli, name):
    edit(name, f"{name}_2")
    assert stale() == []
    assert "nothing is waiting" in cli("approve", "game").output


def test_a_rule_that_is_renamed_and_changed_is_stale(approved):
    edit("action push", "action shove")
    edit("prize = 3", "prize = 1")
    assert stale() == [PUSH]


def test_the_warning_points_at_the_change_and_strict_fails(approved, cli):
    edit("prize = 3", "prize = 4")
    edit("gains paid", "loses paid")
    result = cli("check", "game", "--strict")
    assert result.exit_code == 1
    assert "`prize` has changed" in result.output
    assert "this step is new or has changed" in result.output
    assert "stale-description" in cli("build", "game", "--no-pdf").output
    cli("approve", "game", "push")
    assert stale() == []


def test_words_replace_steps_only_while_they_are_approved(cli):
    SOURCE.parent.mkdir()
    SOURCE.write_text(BOOK, encoding="utf-8")
    listed = cli("approve", "game").output
    assert BREATH in listed and not Path("game/approvals.yaml").exists()
    assert stale() == []
    assert "77" in (printed := sheet(cli)) and BREATH not in printed and "cool off" in printed
    cli("approve", "game", "--all")
    assert "77" not in (printed := sheet(cli)) and BREATH in printed and HUNTED in printed
    assert "Sweat is cheap." in printed
    edit("calm = 4", "calm = 41")
    edit("prize = 3", "prize = 39")
    printed = sheet(cli)
    assert "41" in printed and "39" in printed
    assert BREATH not in printed and "cool off" not in printed


def test_only_what_is_named_is_approved(approved, cli):
    edit("calm = 4", "calm = 5")
    edit("prize = 3", "prize = 4")
    cli("approve", "game", "rest.as.2")
    assert stale() == [PUSH]
    assert "nothing-to-approve" in cli("approve", "game", "reward").output


def test_a_hack_answers_for_the_inherited_words_whose_logic_it_changes(approved, cli):
    Path("hack").mkdir()
    Path("hack/hack.rules").write_text("rulebook hack:\n  extends game\noverride const prize = 9\n")
    before = Path("game/approvals.yaml").read_bytes()
    assert (stale("hack"), stale()) == ([PUSH], [])
    cli("approve", "hack", "--all")
    assert stale("hack") == []
    assert Path("game/approvals.yaml").read_bytes() == before


def test_a_translation_lapses_with_its_source(approved, cli):
    cli("translate", "game", "zh")
    path = Path("game/translations/zh.yaml")
    head, key, rest = path.read_text(encoding="utf-8").partition("rest.as.2:")
    path.write_text(head + key + rest.replace('text: ""', 'text: "喘口气。"', 1), encoding="utf-8")
    assert "喘口气" in sheet(cli, language="zh")
    edit("calm = 4", "calm = 41")
    assert "喘口气" not in (printed := sheet(cli, language="zh")) and "41" in printed


def test_a_skins_words_need_their_own_approval(approved, cli):
    Path("mine.yaml").write_text("format: 1\nskin:\n  push:\n    text: Go beyond.\n")
    edit("prize = 3", "prize = 39")
    cli("approve", "game", "push")
    skin = "--skin", "mine.yaml"

    def entry():
        return sheet(cli, *skin).split("Push", 1)[1].split("Rest")[0]

    edit("  reward(me)", "  me loses 38 heat")
    assert "Go beyond." not in entry()
    cli("approve", "game", "push")
    assert "Go beyond." in entry() and "38" in entry()
    cli("approve", "game", "push", *skin)
    assert "Go beyond." in entry() and "38" not in entry()
    edit("38 heat", "37 heat")
    cli("approve", "game", "push")
    assert "Go beyond." not in entry() and "37" in entry()
    assert "mine.yaml" in cli("build", "game", "--no-pdf", *skin).output


def test_diff_lists_the_words_to_read_again(approved, cli):
    Path("old").mkdir()
    for path in SOURCE.parent.iterdir():
        Path("old", path.name).write_bytes(path.read_bytes())
    edit("calm = 4", "calm = 5")
    for _ in range(2):
        words = json.loads(cli("diff", "old", "game", "--format", "json").stdout)["words"]
        assert words == [{"book": "game", "key": "rest.as.2"}]
        cli("approve", "game", "--all")  # a reviewer still wants to see them


def test_approvals_on_two_branches_merge(approved, cli):
    record, versions = Path("game/approvals.yaml"), []
    base = record.read_text()
    for old, new in (("heat > 5", "heat > 6"), ("calm = 4", "calm = 5")):
        SOURCE.write_text(BOOK.replace(old, new), encoding="utf-8")
        record.write_text(base)
        cli("approve", "game", "--all")
        versions.append(record.read_text())
    for path, text in zip(
        (record, "base", "theirs"), (versions[0], base, versions[1]), strict=True
    ):
        Path(path).write_text(text)
    subprocess.run(["git", "merge-file", record, "base", "theirs"], check=True)
    edit("heat > 5", "heat > 6")
    assert stale() == []


@pytest.mark.parametrize("text", ["format: 2\napproved: {}\n", "<<<<<<< HEAD\n", "approved: 3\n"])
def test_a_damaged_record_gets_a_message_and_is_kept(approved, cli, text):
    Path("game/approvals.yaml").write_text(text)
    for command in (("check", "game"), ("approve", "game", "--all")):
        result = cli(*command)
        assert result.exit_code == 1 and "approvals.yaml" in result.output
    assert Path("game/approvals.yaml").read_text() == text


def test_a_released_book_may_use_the_new_words_as_names(tmp_path):
    path = tmp_path / "old.rules"
    path.write_text(
        'rulebook old\nlist words:\n  flavour "Flavour"\n  as "As"\n  bookkeeping\n'
        'table said on d2:\n  1: as "One"\n  2: flavour\n'
    )
    assert [each for each in rulewright.check(path) if each.severity == "error"] == []


WORDED_STEPS = """\
rulebook game
period turn "turn"
kind hero "Hero":
  coin "Coin": 0+
  brave "Brave": truth
action boast(me: hero) "Boast":
  as "Puff yourself up and name a sum.":
    me.brave = yes until end of turn
    let sum_named = ask me "How much?" choose 1~3
  me pays (sum_named as "that sum") coin
"""


def test_words_over_a_passing_change_print_once_and_before_the_cost_that_they_set(cli):
    SOURCE.parent.mkdir()
    SOURCE.write_text(WORDED_STEPS, encoding="utf-8")
    assert "before turn" not in sheet(cli).lower()
    assert "(until)" not in cli("approve", "game", "--all").output
    printed = sheet(cli)
    assert printed.count("Puff yourself up") == 1
    assert printed.index("Puff yourself up") < printed.index("that sum")


def test_a_book_does_not_go_stale_by_the_approvals_of_its_neighbour(cli):
    source = 'rulebook {0}\nrule {0}_full(n: 0~9) = n > {1} as "the grid is full"\n'
    for id, top in (("one", 3), ("other", 5)):
        Path(f"{id}.rules").write_text(source.format(id, top), encoding="utf-8")
    assert cli("approve", "one.rules", "--all").exit_code == 0
    assert "stale-description" not in cli("check", "other.rules").stdout


def test_a_hack_is_shown_inherited_words_in_its_own_language(cli):
    base = """\
rulebook base
kind hero:
  coin: 0+
action beg(me: hero):
  as "Try your luck.":
    if ask gm "Anyone?":
      me gains 1 coin
"""
    chinese = """\
format: 1
book: base
texts:
  beg.as.1: {source: "Try your luck.", text: "碰碰运气。"}
  beg.ask.1: {source: "Anyone?", text: "有人吗？"}
"""
    files = {
        "base/base.rules": base,
        "base/translations/zh.yaml": chinese,
        "hack/hack.rules": "rulebook hack:\n  language zh\n  extends base\n",
    }
    for path, text in files.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text, encoding="utf-8")
    shown = cli("approve", "hack").stdout
    assert "碰碰运气" in shown and "有人" in shown and "Anyone" not in shown


@pytest.mark.parametrize(
    ("listed", "steps"),
    [
        ('list card:\n  alms "Alms": "Be given."', "match c:\n    alms:\n      me gains 7 coin"),
        (
            (
                'list card(gift(me: hero) "Gift": steps, toll(me: hero) "Toll": steps):\n'
                '  alms "Alms":\n    "Be given."\n    gift:\n      me gains 7 coin'
            ),
            "c.gift(me)\n  c.toll(me)",
        ),
    ],
)
def test_an_items_words_are_shown_beside_steps_that_have_a_heading(cli, listed, steps):
    action = f'action play(me: hero, c: card) "Play":\n  {steps}\n'
    Path("a.rules").write_text(f'rulebook a\nkind hero:\n  coin "Coin": 0+\n{listed}\n{action}')
    assert "7 Coin" in cli("approve", "a.rules").output
