"""The bundled books' cards, and the commands as a user types them."""

import re
from pathlib import Path

import pypdfium2
import pytest

from rulewright import wording
from rulewright.model import declarations as d
from rulewright.pipeline import Compilation
from rulewright.publish.blocks import runs
from rulewright.publish.cards import card_contents, cards_pdf
from rulewright.wording.texts import written

FOREIGN = {"en": "[가-힣一-龥]", "zh": "[가-힣]", "ko": "[一-龥]"}
BOOK = 'rulebook tiny "Tiny":\n  language en\nlist omen:\n  crow "Crow": "Bad."\n'


def printed(pdf):
    return "".join(
        "".join(x.get_textpage().get_text_range() for x in pypdfium2.PdfDocument(pdf)).split()
    )


@pytest.mark.parametrize("name", ["blades", "sin_and_favor", "deadwood"])
def test_every_card_is_wholly_in_each_language(name):
    compilation = Compilation(name)
    assert sorted(wording.languages(compilation.book)) == ["en", "ko", "zh"]
    for language, foreign in FOREIGN.items():
        cards = list(card_contents(compilation.worded(language)).values())
        assert cards
        assert [run.text for run in runs(cards) if re.search(foreign, run.text)] == []


def test_the_hack_prints_every_madness_crime_agenda_and_feat_and_the_licence():
    book = Compilation("sin_and_favor").worded()
    text = printed(cards_pdf(book))
    for name, count in {"madness": 25, "crime": 7, "agenda": 14, "feat": 16}.items():
        items = book.find(d.List, name).items
        assert sum(written(item.label) in text for item in items) == count
    assert "CreativeCommonsAttribution3.0" in text


def test_the_board_game_has_64_cards_with_one_back():
    cards = card_contents(Compilation("deadwood").worded()).values()
    deck = [card for card in cards if card.address.startswith("card.")]
    assert sum(card.copies for card in deck) == 64
    assert len({card.back for card in deck}) == 1 and deck[0].back


def test_translate_then_print_with_a_skin(cli):
    Path("tiny.rules").write_text(BOOK, encoding="utf-8")
    Path("skin.yaml").write_text("format: 1\nskin:\n  omen.crow: 까치\n", encoding="utf-8")
    assert "0 translated, 3 to do" in cli("translate", "tiny.rules", "ko").output
    file = Path("translations/ko.yaml")
    text = file.read_text(encoding="utf-8").replace('Bad."\n    text: ""', 'Bad."\n    text: 흉조')
    file.write_text(text, encoding="utf-8")
    result = cli("cards", "tiny.rules", "--language", "ko", "--skin", "skin.yaml")
    assert (result.exit_code, result.stdout) == (0, "tiny.ko.pdf\n")
    assert "missing-translation" in result.stderr
    assert "까치흉조" in printed(Path("tiny.ko.pdf").read_bytes())


def test_a_failed_run_leaves_the_last_pdf(cli):
    Path("tiny.rules").write_text(BOOK.replace("Bad.", "😀"), encoding="utf-8")
    Path("tiny.en.pdf").write_bytes(b"earlier")
    result = cli("cards", "tiny.rules")
    assert result.exit_code == 1 and "tiny.rules:4:17" in result.stderr
    assert Path("tiny.en.pdf").read_bytes() == b"earlier"
    assert "did you mean `omen`" in cli("cards", "tiny.rules", "--deck", "omens").stderr
    assert cli("translate", "tiny.rules", "../x").exit_code == 2
