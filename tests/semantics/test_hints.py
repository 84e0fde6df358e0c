"""What an author is told about a name that means nothing, when the intent can be guessed."""

import pytest

import rulewright


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("rule r(n: 1~3) = nd6", "write `(n)d6`"),
        ("rule r(n: 2~8) = D(n)", "`d(sides)`"),
        ("list weapon(damage): sword(d8)", "`list weapon(damage: dice)`"),
        ("rule r = len([1])", "`size(hand)`"),
        ("rule r(dice: pool) = dice.length", "`size(hand)`"),
        ("action a:\n  total = 0", "`let total = 0`"),
        ("action a:\n  while yes:\n    break", "at most 20 times"),
        ("the deck:\n  cards: pile of number\naction a:\n  deck.cards[1] = 2", "`slot(n: 1~6)"),
        ('list spell:\n  zap: "See {zap.text}."', "depends on itself"),
        ("table t on d6:\n  1~6：下雨", 'double quotes: "下雨"'),
        ("list season: spring, fall\nrule r(now: season) = now + 1", "`shift(…, 1)`"),
        ("rule r = ⦗N⦘ + 1", "`⦗N: 1~6⦘`"),
        ("const a = 1\nconst a = 2", "first here (b.rules:2)"),
    ],
)
def test_the_way_out_is_named(tmp_path, text, words):
    (tmp_path / "b.rules").write_text(f"rulebook b\n{text}\n", encoding="utf-8")
    assert any(words in each.message() for each in rulewright.check(tmp_path / "b.rules"))
