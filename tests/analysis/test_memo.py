"""An edit has a declaration analysed again exactly when it can change what is found there."""

from pathlib import Path

import pytest

from rulewright.analysis.memo import Memo
from rulewright.model.declarations import Kind
from rulewright.pipeline import Compilation

BOOK = """\
rulebook game
const cost = 2
list gear(weight: 0~3) from "gear.csv"
rule load = sum(item.weight for item in gear)
rule price(n: 1~3) = n * cost
rule apart = 7
table luck on d6 from "luck.csv"
kind hero:
  coin: 0~9
  stress: 0~9
action buy(me: hero):
  me pays price(1) coin
action worry(me: hero):
  me gains 1 stress
test "prices":
  expect price(1) == 2
"""
FILES = {"game.rules": BOOK, "gear.csv": "id,weight\nrope,1\n", "luck.csv": "roll,value\n1~6,4\n"}
HERO = {"hero.name", "hero.coin", "hero.stress", "buy", "worry"}


def analysed(folder, files, find=lambda body: True):
    """The bodies that are not recalled, and the result for each body."""
    for name, text in files.items():
        Path(folder, name).write_text(text)
    compilation = Compilation(folder)
    book, fresh = compilation.book, set()
    memo = Memo().load(Path("elsewhere"), compilation.analysis)
    bodies = {**book.addresses, "test": book.tests[0]}
    bodies = {name: body for name, body in bodies.items() if not isinstance(body, Kind)}
    results = {
        name: memo.recall("topic", body, lambda n=name, b=body: fresh.add(n) or find(b))
        for name, body in bodies.items()
    }
    memo.store()
    return fresh, results


@pytest.mark.parametrize(
    ("file", "old", "new", "touched"),
    [
        ("game.rules", "const cost", "# a remark\n\nconst cost", set()),
        ("game.rules", "= 7", "= 8", {"apart"}),
        ("game.rules", "cost = 2", "cost = 3", {"cost", "price", "buy", "test"}),
        ("game.rules", "stress: 0~9", "stress: 0~8", HERO),
        ("gear.csv", "rope,1", "rope,2", {"gear", "gear.rope", "load"}),
        ("luck.csv", ",4", ",5", {"luck"}),
        (
            "game.rules",
            "rule apart",
            "modifier sale:\n  add -1 to price(n)\nrule apart",
            {"sale", "price", "buy", "test"},
        ),
        (
            "game.rules",
            "rule apart",
            "exception calm:\n  instead of who gains n stress:\n    who gains 1 coin\nrule apart",
            {"calm", "worry"},
        ),
    ],
)
def test_what_an_edit_touches(tmp_path, file, old, new, touched):
    analysed(tmp_path, FILES)
    assert analysed(tmp_path, {file: FILES[file].replace(old, new)})[0] == touched
    assert analysed(tmp_path, FILES)[0] == touched - {"sale", "calm"}


def test_a_setting_of_the_book_touches_everything(tmp_path):
    everything, _ = analysed(tmp_path, FILES)
    edited = BOOK.replace("rulebook game", "rulebook game:\n  round up")
    assert analysed(tmp_path, {"game.rules": edited})[0] == everything


def test_a_place_moves_with_its_declaration(tmp_path):
    analysed(tmp_path, FILES, lambda body: body.place)
    fresh, places = analysed(tmp_path, {"game.rules": f"# one\n# two\n{BOOK}"})
    assert "price" not in fresh
    assert (places["price"].text, places["price"].line) == ("price", 7)


def test_a_result_that_points_elsewhere_is_not_kept(tmp_path):
    def top(body):
        return body.place._replace(start=0, end=1)

    analysed(tmp_path, FILES, top)
    assert "price" in analysed(tmp_path, FILES, top)[0]


def test_a_kind_depends_on_the_kinds_above_and_below_it(tmp_path):
    family = "kind cub extends hero:\n  age: 0~3\nrule young(one: cub) = 1\n"
    analysed(tmp_path, FILES | {"game.rules": BOOK + family})
    above = BOOK.replace("stress: 0~9", "stress: 0~8")
    assert "young" in analysed(tmp_path, {"game.rules": above + family})[0]
    assert "worry" in analysed(tmp_path, {"game.rules": above + family.replace("3", "4")})[0]


def test_a_list_depends_on_what_its_items_name(tmp_path):
    book = BOOK + "list ware(worth: 0~9): pot(cost)\nrule stock = sum(x.worth for x in ware)\n"
    analysed(tmp_path, FILES | {"game.rules": book})
    assert "stock" in analysed(tmp_path, {"game.rules": book.replace("cost = 2", "cost = 3")})[0]


def test_an_exception_depends_on_its_rivals(tmp_path):
    calm = "exception calm:\n  instead of who gains n stress:\n    who gains 1 coin\n"
    analysed(tmp_path, FILES | {"game.rules": BOOK + calm})
    rival = calm.replace("calm", "calmer beats calm").replace("stress", "stress if n > 1")
    assert "calm" in analysed(tmp_path, {"game.rules": BOOK + calm + rival})[0]
