"""What the first release gave for the calls in `calls.py`, today's code gives too."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from compatibility import calls

import rulewright
from rulewright.pipeline import Compilation
from rulewright.wording.texts import texts_of, written

RELEASED = Path(__file__).parent / "released"
WORDS = {"label", "text", "message", "title"}

engine_of = cache(rulewright.engine)


def recorded(name):
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))


def assert_keeps(old, new, path="."):
    """A later release may add keys and improve words, and change nothing else."""
    if isinstance(old, dict):
        assert old.keys() <= new.keys(), path
        for key in old.keys() - WORDS:
            assert_keeps(old[key], new[key], f"{path}/{key}")
    elif isinstance(old, list):
        for index, (was, now) in enumerate(zip(old, new, strict=False)):
            assert_keeps(was, now, f"{path}/{index}")
        assert len(old) == len(new), path
    else:
        assert old == new, path


def as_json(data):
    return json.loads(json.dumps(data))


@pytest.mark.parametrize("seed", calls.SEEDS)
@pytest.mark.parametrize("book", calls.GAMES)
def test_a_seeded_game_plays_the_same(book, seed):
    engine, old = engine_of(book), recorded(book)
    game = engine.Game(seed=seed, **calls.GAMES[book])
    assert_keeps(old["seeded"][str(seed)], as_json(calls.story(engine, game, seed, old["actions"])))


@pytest.mark.parametrize("book", calls.GAMES)
def test_a_save_opens_whole_and_plays_on_the_same(book):
    engine, old = engine_of(book), recorded(book)
    game = engine.Game.load(RELEASED / f"{book}.save.json")
    assert_keeps(old["resumed"], as_json(calls.story(engine, game, 5, old["actions"])))


@pytest.mark.parametrize("book", calls.GAMES)
def test_an_engine_keeps_its_names_and_parameters(book):
    old, new = recorded(book)["interface"], calls.interface(engine_of(book))
    assert_keeps(old, new)
    for name, shape in old.items():
        order = list(shape.get("parameters", ()))
        assert [word for word in new[name].get("parameters", ()) if word in order] == order, name


@pytest.mark.parametrize("book", calls.GAMES)
def test_a_book_keeps_the_names_that_a_hack_may_use(book):
    assert recorded("declarations")[book].items() - calls.declarations(book).items() == set()


def test_every_command_keeps_its_flags():
    assert_keeps(recorded("commands")["flags"], calls.flags())


@pytest.mark.parametrize("command", calls.COMMANDS)
def test_a_command_gives_the_same_json(command):
    assert_keeps(recorded("commands")["outputs"][command], calls.output(command))


@pytest.mark.parametrize("book", calls.GAMES)
def test_a_skin_of_every_text_opens(book):
    skinned = Compilation(book).worded(None, RELEASED / f"{book}.skin.json")
    used = {written(text).split()[0] for text in texts_of(skinned)}
    entries = recorded(f"{book}.skin")["skin"].items()
    # Equal words that rules compare all take one entry's text.
    given = {words.split()[0] for key, words in entries if ".words." not in key}
    moved = [path for header in skinned.headers for path in header.folder.glob("moved.yaml")]
    gone = [key for path in moved for key in re.findall(r"(?m)^  \S+:$", path.read_text("utf-8"))]
    assert len(given - used) <= len(gone)
