"""One file of each version of each format that users store. Add to these; never edit one.

`inn/` holds a rulebook, its two data files and a translation, all in their first formats.
"""

from pathlib import Path

import pytest

import rulewright

HERE = Path(__file__).parent


def test_the_rulebook_and_its_data_files():
    assert [each for each in rulewright.check(HERE / "inn") if each.severity == "error"] == []
    inn = rulewright.engine(HERE / "inn")
    assert [(each.label, each.price) for each in inn.Drink] == [("茶", 1), ("黄酒", 3)]
    assert rulewright.odds("mood", HERE / "inn")["热闹"] * 3 == 2


def test_a_save():
    inn = rulewright.engine(HERE / "inn")
    game = inn.Game.load(HERE / "save-1.json")
    an, bora = game.state.guest
    assert (game.notices, game.state.strict, game.question.text) == ([], True, "再等等吗？")
    assert (an.name, an.coin, an.drunk, an.tab[inn.Drink.wine]) == ("安", 6, (inn.Drink.wine,), 1)
    assert (bora.friend, bora.dice, bora.dice[1].tags) == (an, (2, 5), (inn.DieTag.lucky,))
    game.answer(True)
    assert bora.coin == 8
    with pytest.raises(inn.Refused, match="夜晚"):
        game.order(an, inn.Drink.tea)


def test_a_translation():
    inn = rulewright.engine(HERE / "inn", language="en")
    assert inn.Drink.wine.label == "Rice wine"
    assert inn.mood() in ("Quiet", "Lively")
    assert inn.Game.load(HERE / "save-1.json").question.text == "Wait a while?"


def test_a_skin():
    game = rulewright.engine(HERE / "inn", skin=HERE / "skin-1.yaml").Game.load(
        HERE / "save-1.json"
    )
    assert game.trace[0].text.startswith("求酒")
    assert any("灵石" in entry.text for entry in game.trace)
