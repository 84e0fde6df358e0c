"""Steps of items and extended kinds in the editor, in a book and in its spreadsheet."""

import pytest
from editors import shelve
from lsprotocol import types as lsp

BOOK = """\
rulebook deck
kind creature:
  coin "Coin": 0+
kind hero extends creature:
  level "Level": 1+
list card(worth: 0+, effect(buyer: hero): steps) "Card" from "cards.csv"
list toll(due(payer: hero) "Due": steps, late(payer: hero) "Late": steps):
  fee "Fee":
    late:
      payer loses 3 coin
list gift(given(taker: hero): steps):
  purse "Purse":
    taker gains 1 coin
action play(me: hero, played: card, extra: gift):
  played.effect(me)
  extra.given(me)
  me.level = me.coin
setup lucky:
  dice 6
"""
CARDS = 'id,worth,effect\nalms,2,"say ""coin""; buyer gains worth coin"\n'


@pytest.fixture
def files(tmp_path):
    return shelve(tmp_path, {"deck/deck.rules": BOOK, "deck/cards.csv": CARDS})


@pytest.mark.parametrize(
    ("marked", "name", "cards"),
    [
        ("played.eff‸ect", "deed", CARDS.replace("effect", "deed")),
        ("buy‸er: hero", "who", CARDS.replace("buyer", "who")),
        ("wor‸th: 0+", "price", CARDS.replace("worth", "price")),
        ("me.co‸in", "gold", CARDS.replace("worth coin", "worth gold")),
    ],
)
def test_a_rename_reaches_into_cells(editor, files, marked, name, cards):
    editor.rename(files[0], marked, name)
    assert files[1].read_text(encoding="utf-8") == cards


@pytest.mark.parametrize(
    ("old", "typed", "wanted"),
    [
        ("played.effect(me)", "played.‸", {"effect", "worth"}),
        ("me.level = me.coin", "me.level = me.‸", {"coin", "level"}),
        ("taker gains 1 coin", "ta‸ gains 1 coin", {"taker"}),
    ],
)
def test_completion(editor, files, old, typed, wanted):
    cursor = editor.type(files[0], BOOK.replace(old, typed))
    offered = editor.ask("text_document_completion", lsp.CompletionParams(**cursor))
    assert wanted <= {offer.label for offer in getattr(offered, "items", offered)}


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("pur‸se", "1 coin"),
        ("fe‸e", "3 coin"),
        ("extra.giv‸en", "steps"),
        ("luc‸ky", "setup lucky"),
    ],
)
def test_hover(editor, files, marked, words):
    shown = editor.ask("text_document_hover", lsp.HoverParams(**editor.at(files[0], marked)))
    assert words in shown.contents.value.lower()
