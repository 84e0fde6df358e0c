"""Sentences that read as a rulebook. Each expectation is what an editor would write."""

import textwrap

import pytest
from books import compiled

from rulewright.pipeline import Compilation
from rulewright.publish.blocks import plain
from rulewright.publish.document.entries import Entries
from rulewright.publish.document.plain_text import generated_text
from rulewright.wording import translated

LABELS = {
    "en": ("Player", "Gang", "Coin", "Bond", "session", "Safe", "Space", "rival", "Savings"),
    "zh": ("玩家", "酒馆", "硬币{1枚}", "牵绊{1段}", "会话{1场}", "保险箱", "地点", "敌对", "存款"),
    "ko": ("플레이어", "술집", "금전{1닢}", "유대", "세션", "금고", "칸", "상대", "저축"),
}
WORLD = """
rulebook sample:
  language {language}
period session "{4}"
list gang "{1}": red, blue
list safe "{5}": small, large
list space(routes: set of space = []) "{6}":
  west([east])
  east
board space by routes
kind bond "{3}":
  owner: player
kind player "{0}":
  gang "{1}": gang
  position: space
  coin "{2}": 0+
  stash "{8}": 0+
  bonds "{3}": set of bond
the town:
  safe_at(site: space) "{5}": maybe safe
rule rival(one: player, other: player) "{7}" = one.gang != other.gang
"""


def said(text, language="en", address="act"):
    world = WORLD.format(*LABELS[language], language=language)
    return generated_text(compiled(world + textwrap.dedent(text)).book, address).split("\n")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "Choose: A rival Player that is within 1 space of you"),
        ("zh", "选择: 一名距你 1 格以内的敌对玩家"),
        ("ko", "선택: 자신에게서 1칸 이내에 있는 상대 플레이어 1명"),
    ],
)
def test_conditions_and_named_conditions_fold_into_the_noun(language, expected):
    book = """
        action act(me: player, victim: player):
          require rival(me, victim) and distance(me.position, victim.position) <= 1
    """
    assert said(book, language) == [expected]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "Requires: Your space has a Safe"),
        ("zh", "条件: 你所在格有保险箱"),
        ("ko", "조건: 자기 칸에 금고가 있어야 합니다."),
    ],
)
def test_a_path_is_not_read_out(language, expected):
    book = "action act(me: player):\n  require town.safe_at(me.position) != none"
    assert said(book, language) == [expected]


def test_declared_measure_words():
    book = """
        action act(me: player, bond in me.bonds):
          limit 2 per session for bond
          me gains 3 coin
    """
    assert said(book, "zh") == [
        "选择: 你的一段牵绊",
        "限制: 每段牵绊每场会话限 2 次",
        "效果: 获得 3 枚硬币。",
    ]
    assert said(book, "ko")[-1] == "효과: 금전을 3닢 얻습니다."


def test_a_measure_word_is_no_part_of_the_label_and_a_translation_has_its_own(tmp_path):
    source = 'rulebook b:\n  language zh\n\nkind hero:\n  coin "硬币{1枚}": 0+\n\n'
    source += "action act(me: hero):\n  me gains 3 coin\n"
    (tmp_path / "b.rules").write_text(source, encoding="utf-8")
    (tmp_path / "translations").mkdir()
    (tmp_path / "translations/ko.yaml").write_text(
        'format: 1\nbook: b\ntexts:\n  hero.coin.label:\n    source: "硬币"\n'
        '    text: "동전{1닢}"\n',
        encoding="utf-8",
    )
    book = Compilation(tmp_path).book
    assert book.field("hero", "coin").label.parts == ("硬币",)
    assert generated_text(translated(book, "ko"), "act") == "효과: 동전을 3닢 얻습니다."


def test_a_measure_word_outside_a_label_is_an_error():
    (error,) = compiled('note told: "获得{1枚}硬币"').diagnostics
    assert error.code == "misplaced"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "Act: allowed only if you have at least 3 Coin"),
        ("zh", "Act：须满足：硬币不少于 3 枚"),
        ("ko", "Act: 금전이 3닢 이상이어야 합니다."),
    ],
)
def test_a_refusal_with_no_reason_says_what_the_sheet_says(language, expected):
    world = WORLD.format(*LABELS[language], language=language)
    rules = 'action sit_down:\n  return new player(name = "Ari")\n'
    book = compiled(world + rules + 'action act(me: player) "Act":\n  require me.coin >= 3')
    engine = book.engine().imported()
    game = engine.Game(seed=1)
    game.sit_down()
    with pytest.raises(engine.Refused) as refusal:
        game.act(game.result)
    assert str(refusal.value) == expected


def test_the_range_of_what_is_folded_in_is_kept():
    book = """
        rule twice(n "Level": 0~4) = 2 * n
        action act(me: player):
          require me.coin < 5
          me gains twice(me.coin) stash
    """
    assert said(book) == [
        "Requires: You have less than 5 Coin",
        "Effect: Gain Savings equal to 2 × your Coin.",
        "Within: Your Coin (0–4)",
    ]


def test_a_card_says_where_to_find_a_procedure_that_it_names():
    book = """
        chapter crime "Crime"
        procedure split(me: player) "Split":
          me loses 1 coin
          me gains 1 stash
        action act(me: player) "Rob":
          split(me)
    """
    world = WORLD.format(*LABELS["en"], language="en")
    card = Entries(compiled(world + textwrap.dedent(book)).book).on_card("act")
    (where,) = card.blocks[-1].facts
    assert (plain(where.caption), plain(where.line)) == ("Rulebook", "Split (under Crime)")


def test_a_menu_of_two_changes_is_one_sentence():
    book = """
        action act(me: player):
          ask me "?":
            savings:
              me loses 2 stash
            cash:
              me loses 1 coin
    """
    assert said(book, "zh") == ["效果: 失去 2 点存款，或失去 1 枚硬币。"]


def test_a_chain_of_tests_of_one_roll_is_a_table_whose_rows_do_not_overlap():
    book = """
        action act(me: player):
          let total = 2d6 + me.coin
          if total >= 10:
            me gains 2 coin
          else if total > 6:
            me gains 1 coin
          else:
            me loses 1 coin
    """
    assert said(book) == [
        "Roll 2d6 + your Coin.",
        "According to the result:",
        "  10 or more: gain 2 Coin.",
        "  7–9: gain 1 Coin.",
        "  Any other: lose 1 Coin.",
    ]


def test_the_best_of_a_group_is_a_superlative():
    book = "rule act = [one for one in player if one.coin == max(all.coin for all in player)]"
    assert said(book) == ["Value: All Players with the highest Coin"]
    assert said(book, "zh") == ["数值: 所有硬币最高的玩家"]
    assert "with the highest" not in said(book.replace("all.coin", "one.coin"))[0]


def test_a_local_that_changes_is_never_put_in_place_of_an_earlier_copy():
    book = """
        action act(me: player):
          let total = 1
          let before = total
          while total < me.coin, at most 5 times:
            total = total + 2
          me gains before stash
    """
    assert said(book) == [
        "Let X be 1.",
        "Let Y be X.",
        "For as long as X is below your Coin (at most 5 times), raise X by 2.",
        "Gain Y Savings.",
    ]


def test_a_guarded_exception_is_said_where_it_applies():
    book = """
        action act(me: player):
          me gains 2 coin
        exception thrift:
          instead of who gains n coin if who.stash < 5:
            who gains n stash
    """
    assert said(book) == [
        "Effect: If you have less than 5 Savings, gain 2 Savings; otherwise, gain 2 Coin."
    ]


@pytest.mark.parametrize(
    ("language", "old", "new", "inherited", "expected"),
    [
        (
            "en",
            "Stress",
            "Sin",
            "Stress hurts: shed stress, not distress.",
            "Sin hurts: shed sin, not distress.",
        ),
        ("zh", "压力", "罪恶", "承受的压力越多越糟。", "承受的罪恶越多越糟。"),
        (
            "ko",
            "스트레스",
            "죄악",
            "스트레스를 받고 스트레스로 갚습니다.",
            "죄악을 받고 죄악으로 갚습니다.",
        ),
    ],
)
def test_a_hacks_terms_reach_inherited_text(tmp_path, language, old, new, inherited, expected):
    (tmp_path / "base.rules").write_text(
        f'rulebook base:\n  language {language}\nkind hero:\n  stress "{old}": 0+\n'
        f'note told: "{inherited}"\n',
        encoding="utf-8",
    )
    (tmp_path / "hack.rules").write_text(
        f"rulebook hack:\n  language {language}\n  extends base\n"
        f'extend kind hero:\n  sin "{new}": 0+\n'
        f'replace hero.stress with hero.sin\nnote own: "{inherited}"\n',
        encoding="utf-8",
    )
    book = Compilation(tmp_path / "hack.rules").worded()
    assert book.names["told"].text.parts == (expected,)
    assert book.names["own"].text.parts == (inherited,)
    assert book.field("hero", "stress").label.parts == (old,)
