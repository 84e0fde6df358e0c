"""A skin changes words and nothing else."""

from dataclasses import replace

import pytest

from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.traversal import rewrite
from rulewright.pipeline import Compilation
from rulewright.wording.texts import texts_of, written

RULES = """\
rulebook heist "Heist":
  language en

const cost = 2

list gear "Gear":
  rope "Rope": "Long."
  lamp

kind thief "Thief":
  coin "Coin": 0~20 = 9

action hire:
  return new thief(name = "Ari")

action bribe(me: thief) "Bribe":
  "Costs {cost * 1}."
  me pays cost coin
  me gains d4 coin
  say "Done."
"""
SKIN = """\
format: 1
skin:
  bribe:
    label: Charm
    text: "A smile worth {cost * 1}, or {cost}."
  bribe.say.1: Charmed.
  thief.coin: Glamour
  gear.lamp: Wisp
"""


@pytest.fixture
def skin(tmp_path):
    (tmp_path / "heist.rules").write_text(RULES, encoding="utf-8")

    def write(text=SKIN):
        (tmp_path / "skin.yaml").write_text(text, encoding="utf-8")
        return Compilation(tmp_path / "heist.rules"), tmp_path / "skin.yaml"

    return write


def test_it_renames_and_redescribes_any_address(skin):
    compilation, path = skin()
    said = {text.key: written(text) for text in texts_of(compilation.worded(skin=path))}
    assert said["bribe.label"] == "Charm"
    assert said["bribe.text"] == "A smile worth {cost * 1}, or {cost}."
    assert said["bribe.say.1"] == "Charmed."
    assert said["thief.coin.label"] == "Glamour"
    assert said["gear.lamp.label"] == "Wisp"
    assert said["gear.rope.label"] == "Rope"


def test_without_its_words_the_book_is_the_same(skin):
    def wordless(node):
        if isinstance(node, d.Named):
            return replace(node, label=None, text=None)
        return replace(node, parts=()) if isinstance(node, e.Text) else node

    compilation, path = skin()
    plain, skinned = compilation.worded(), compilation.worded(skin=path)
    assert plain != skinned
    assert rewrite(plain, wordless) == rewrite(skinned, wordless)


def test_play_is_otherwise_identical(skin):
    def played(engine):
        game = engine.module.Game(seed=3)
        game.hire()
        thief = game.result
        coins, said = [], []
        for _ in range(4):
            game.bribe(thief)
            coins.append(thief.coin)
            said += [(entry.rule, str(entry)) for entry in game.trace]
        return (coins, game.dumps(), [rule for rule, _ in said]), " ".join(x for _, x in said)

    compilation, path = skin()
    (plain, old), (skinned, new) = (
        played(compilation.engine()),
        played(compilation.engine(skin=path)),
    )
    assert plain == skinned and len(set(plain[0])) > 1
    assert "Done." in old and "Charmed." in new and "Glamour" in new and "Coin" not in new


@pytest.mark.parametrize(
    ("typed", "meant"), [("brbe", "bribe"), ("rope", "gear.rope"), ("Coin", "thief.coin")]
)
def test_a_wrong_address_gets_a_suggestion(skin, typed, meant):
    compilation, path = skin(f"format: 1\nskin:\n  {typed}: New\n")
    with pytest.raises(Fault) as caught:
        compilation.worded(skin=path)
    (diagnostic,) = caught.value.diagnostics
    assert (diagnostic.code, diagnostic.place.line, diagnostic.fix) == ("unknown-name", 3, meant)


def test_it_cannot_bring_in_an_expression(skin):
    compilation, path = skin('format: 1\nskin:\n  bribe: {text: "Costs {cost + 5}."}\n')
    with pytest.raises(Fault, match="skin-hole"):
        compilation.worded(skin=path)
