import json

import pytest
from books import compiled

from rulewright.runtime import SaveError

BOOK = """
period day
option hard = off
list mood: calm, wild, grim
kind hero:
  coin: 0~9 = 7
  moods: pile of mood = [calm, wild]
  motto: text = "On!"
kind pet:
  owner: hero
action arrive:
  new pet(owner = new hero(name = "安"))
action muse(me: hero):
  limit 1 per day for me
  me.coin = d6
  require ask gm "Sure?"
  require ask gm "Really?"
"""


def game_class(*edits):
    text = BOOK
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return compiled(text).engine().module.Game


@pytest.fixture(scope="module")
def Game():
    return game_class()


@pytest.fixture
def game(Game):
    game = Game(seed=1, hard=True)
    game.arrive()
    return game


def test_a_save_in_the_middle_of_a_question_goes_on_from_there(Game, game, tmp_path):
    game.muse(game.state.hero[0])
    game.answer(True)
    game.save(tmp_path / "存档.json")
    loaded = Game.load(tmp_path / "存档.json")
    assert loaded.question.text == game.question.text == "Really?"
    for each in (game, loaded):
        each.answer(True)
    assert loaded.dumps() == game.dumps()
    assert [move.action for move in loaded.moves()] == ["arrive"]  # the limit came along


def test_a_new_field_takes_its_default(game):
    edited = game_class(
        "  coin:", "  fame: 0~9 = 4\n  coin:", "kind pet", "the inn:\n  beds: 1~9\nkind pet"
    )
    loaded = edited.loads(game.dumps())
    assert (loaded.state.hero[0].fame, loaded.state.inn.beds, loaded.notices) == (4, 1, [])


def test_what_has_gone_is_reported_and_kept_until_it_comes_back(Game, game):
    edited = game_class(
        *('  motto: text = "On!"\n', ""),
        *("kind pet:\n  owner: hero\n", ""),
        *('new pet(owner = new hero(name = "安"))', "new hero"),
        *("option hard = off\n", ""),
    )
    game.state.hero[0].motto = "Back!"
    loaded = edited.loads(game.dumps())
    assert sorted(notice.split("`")[1] for notice in loaded.notices) == [
        "hard",
        "hero.motto",
        "pet",
    ]
    loaded.arrive()
    restored = Game.loads(loaded.dumps())
    assert [hero.motto for hero in restored.state.hero] == ["Back!", "On!"]
    assert restored.state.pet[0].owner is restored.state.hero[0]
    assert restored.state.hard


def test_a_value_that_no_longer_fits_is_set_aside_whole(game):
    edited = game_class("0~9 = 7", "0~6 = 6", "calm, wild, grim", "calm, grim", ", wild]", "]")
    loaded = edited.loads(game.dumps())
    hero = loaded.state.hero[0]
    assert (hero.coin, [mood.value for mood in hero.moods]) == (6, ["calm"])
    assert {each["name"]: each["value"] for each in json.loads(loaded.dumps())["set_aside"]} == {
        "hero.coin": 7,
        "hero.moods": [{"item": "mood.calm"}, {"item": "mood.wild"}],
    }


def test_an_unfinished_action_that_has_changed_is_set_aside(game):
    game.muse(game.state.hero[0])
    game.answer(True)
    loaded = game_class('  require ask gm "Really?"\n', "").loads(game.dumps())
    assert (loaded.question, loaded.state.hero[0].coin) == (None, 7)
    assert "`muse`" in loaded.notices[0]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:100], "cannot read the save"),
        (lambda text: "", "cannot read the save"),
        (lambda text: "[" * 100_000, "cannot read the save"),
        (lambda text: "[1]", "not a Rulewright save"),
        (lambda text: text.replace('"sample"', '"chess"'), "`chess`, not of `sample`"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer Rulewright"),
        (lambda text: text.replace('"things"', '"thing"'), "damaged at `things`"),
        (lambda text: text.replace('"thing": 1', '"thing": 9'), "damaged"),
    ],
)
def test_a_bad_save_is_refused_with_the_reason(Game, game, tmp_path, spoil, reason):
    path = tmp_path / "save.json"
    path.write_text(text := spoil(game.dumps()), encoding="utf-8")
    with pytest.raises(SaveError, match=reason):
        Game.load(path)
    assert path.read_text(encoding="utf-8") == text


def test_any_one_damaged_value_is_refused_or_set_aside(Game, game):
    game.muse(game.state.hero[0])
    game.answer(True)
    data, refused = json.loads(game.dumps()), 0

    def slots(owner):
        for key in owner if isinstance(owner, dict) else range(len(owner)):
            yield owner, key
            if isinstance(owner[key], dict | list):
                yield from slots(owner[key])

    for owner, key in list(slots(data)):
        good = owner[key]
        for owner[key] in (None, -1, 1.5, "x", [], [[]], {}, {"thing": []}, {"each": {}}):
            try:
                Game.loads(Game.loads(json.dumps(data)).dumps())
            except SaveError:
                refused += 1
        owner[key] = good
    assert refused > 100


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_notepad_wrote_again(Game, game, tmp_path, encoding):
    (tmp_path / "save.json").write_text(game.dumps(), encoding=encoding, newline="\r\n")
    assert Game.load(tmp_path / "save.json").dumps() == game.dumps()


def test_a_save_that_cannot_be_finished_leaves_the_last_one(game, tmp_path, monkeypatch):
    game.save(path := tmp_path / "save.json")
    before = path.read_bytes()
    game.arrive()

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        game.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])
