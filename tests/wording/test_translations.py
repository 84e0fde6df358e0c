"""Translating a book: the file that `translate` keeps, what `check` says, and what is printed."""

import re

import pytest
from books import bundled
from ruamel.yaml import YAML

from rulewright import wording
from rulewright.messages import Fault
from rulewright.pipeline import Compilation
from rulewright.publish.blocks import plain
from rulewright.publish.document.cover import cover
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.wording.texts import texts_of, written
from rulewright.wording.updating import updated

RULES = """\
rulebook heist "Heist":
  language en

const cost = 2

rule push(n: 0~9) "Push" = n + cost
  "Take {cost} stress."

table weather "Weather" on d6:
  1~3: "Rain"
  4~6: "Sun"

rule wet = weather == "Rain"
"""
CHINESE = """\
# By the Tuesday table.
format: 1
book: heist
model-translated: true
texts:
  (book).label:
    source: Heist
    text: 劫案   # short, for the spine

  # Check this one with Lin.
  push.label:
    source: "Push"
    text: '逼迫'
  push.text:
    source: "Take {cost} stress."  # from the first edition
    text: "承受 {cost} 点压力。"
  weather.label: {source: Weather, text: 天气}
  weather.rows.1~3:
    source: Rain
    text: 雨
  weather.rows.4~6:
    source: Sun
    text: |
      晴
  wet.words.1:
    source: Rain
    text: 下雨
"""


@pytest.fixture
def heist(tmp_path):
    def write(rules=RULES, chinese=CHINESE):
        (tmp_path / "heist" / "translations").mkdir(parents=True, exist_ok=True)
        (tmp_path / "heist" / "book.rules").write_text(rules, encoding="utf-8")
        if chinese:
            (tmp_path / "heist" / "translations" / "zh.yaml").write_text(chinese, encoding="utf-8")
        return Compilation(tmp_path / "heist")

    return write


def words(book):
    return {text.key: (written(text), text.language) for text in texts_of(book)}


def found(compilation):
    return [
        (each.code, each.place.line) for each in compilation.diagnostics if each.code != "unused"
    ]


def test_a_complete_translation_is_used_and_placed_in_its_file(heist):
    compilation = heist()
    assert found(compilation) == []
    book = compilation.worded("zh")
    assert words(book)["push.text"] == ("承受 {cost} 点压力。", "zh")
    assert book.names["push"].text.place.line == 16
    assert wording.languages(compilation.book) == ["en", "zh"]
    assert wording.model_translated(book)
    assert not wording.model_translated(compilation.worded("en"))


def test_words_that_a_rule_compares_stay_equal(heist):
    said = words(heist().worded("zh"))
    assert said["wet.words.1"] == said["weather.rows.1~3"] == ("雨", "zh")


def test_missing_entries_are_one_warning_and_keep_their_language(heist):
    compilation = heist(RULES + "".join(f'note n{i} "Note {i}": "Words"\n' for i in range(50)))
    assert found(compilation) == [("missing-translation", 5)]
    assert "100 texts" in compilation.diagnostics[-1].message()
    assert words(compilation.worded("zh"))["n7.label"] == ("Note 7", "en")


def test_a_stale_translation_is_warned_of_and_not_printed(heist):
    compilation = heist(RULES.replace("Take {cost} stress", "Lose a coin"))
    assert found(compilation) == [("stale-translation", 16)]
    assert words(compilation.worded("zh"))["push.text"] == ("Lose a coin.", "en")
    assert wording.stale_keys(compilation.book) == {"zh": ["push.text"]}


@pytest.mark.parametrize("text", ["承受 2 点", "承受 {price} 点", "{cost} {cost + 1}", "{{cost}}"])
def test_a_changed_hole_is_an_error(heist, text):
    compilation = heist(chinese=CHINESE.replace("承受 {cost} 点压力。", text))
    assert found(compilation) == [("translation-hole", 16)]


def test_a_hole_may_be_respaced_or_repeated(heist):
    book = heist(
        chinese=CHINESE.replace("承受 {cost} 点压力。", "{ cost }{{和}}{ｃｏｓｔ}")
    ).worded("zh")
    assert words(book)["push.text"][0] == "{cost}{{和}}{cost}"


def test_a_misshapen_file_is_placed(heist):
    compilation = heist(chinese=CHINESE.replace("text: '逼迫'", "txet: '逼迫'"))
    assert {each.severity for each in compilation.diagnostics} == {"error"}
    assert {each.place.line for each in compilation.diagnostics} <= {11, 12, 13}


def test_an_unknown_language_names_those_there_are(heist):
    with pytest.raises(Fault, match="en, zh"):
        heist().worded("fr")


def test_a_new_file_has_every_source_beside_an_empty_text(heist):
    rules = RULES + 'note odd "no":\n  "a: \\"b\\" # c"\n  "{{d}}"\n'
    texts = YAML(typ="safe").load(updated(heist(rules, None).book, "ko").text)["texts"]
    assert texts["push.text"] == {"source": "Take {cost} stress.", "text": ""}
    assert texts["odd.label"]["source"] == "no"
    assert texts["odd.text"]["source"] == 'a: "b" # c\n\n{{d}}'
    assert len(texts) == 9


def test_an_update_with_nothing_to_do_changes_no_byte(heist):
    assert updated(heist().book, "zh").text == CHINESE


def test_a_stale_entry_keeps_its_old_source_until_that_line_is_deleted(heist):
    rules = RULES.replace("Take", "Suffer")
    text = updated(heist(rules).book, "zh").text
    was = '    was: "Take {cost} stress."  # from the first edition\n'
    assert text == CHINESE.replace(
        was.replace("was", "source"), was + '    source: "Suffer {cost} stress."\n'
    )
    assert found(heist(rules, text)) == [("stale-translation", 17)]
    assert found(heist(rules, text.replace(was, ""))) == []

    again = updated(heist(RULES.replace("Take", "Bear"), text).book, "zh").text
    assert again == text.replace("Suffer", "Bear")
    undone = updated(heist(RULES, text).book, "zh").text
    assert "was:" not in undone and "from the first edition" in undone


def test_work_follows_a_renamed_rule_and_a_moved_row(heist):
    rules = RULES.replace("push(", "strain(").replace("1~3", "1~2").replace("4~6", "3~6")
    compilation = heist(rules)
    assert words(compilation.worded("zh"))["weather.rows.3~6"] == ("晴", "zh")
    expected = CHINESE.replace("push.", "strain.").replace("1~3", "1~2").replace("4~6", "3~6")
    assert updated(compilation.book, "zh").text == expected


def test_new_entries_stand_in_reading_order_and_unused_work_is_kept(heist):
    rules = RULES.replace("const cost", 'const cost "Cost"').replace(' "Push"', "")
    update = updated(heist(rules).book, "zh")
    new = '  cost.label:\n    source: "Cost"\n    text: ""\n'
    assert update.text == CHINESE.replace("spine\n", "spine\n" + new)
    assert (update.finished, update.missing, update.unused) == (6, 1, ["push.label"])
    assert updated(heist(RULES, update.text).book, "zh").text == CHINESE


def test_work_whose_key_is_taken_is_set_aside(heist):
    rules = RULES.replace('"Weather"', '"Push"').replace('9) "Push"', "9)")
    chinese = CHINESE.replace(
        " {source: Weather, text: 天气}", "\n    source: Weather\n    text: 天气"
    )
    texts = YAML(typ="safe").load(updated(heist(rules, chinese).book, "zh").text)["texts"]
    assert texts["weather.label"]["text"] == "逼迫"
    assert texts["weather.label.old"]["text"] == "天气"


def test_a_layout_that_cannot_be_edited_is_refused(heist):
    with pytest.raises(Fault, match="translation-layout"):
        updated(heist(RULES.replace('"Weather"', '"Sky"')).book, "zh")


def test_an_extending_book_inherits_translations_and_may_supply_more(heist, tmp_path):
    heist(chinese=CHINESE.replace("'逼迫'", '""'))
    hack = tmp_path / "hack"
    (hack / "translations").mkdir(parents=True)
    (hack / "book.rules").write_text(
        'rulebook hack "改":\n  language zh\n  extends heist\n', encoding="utf-8"
    )
    assert words(Compilation(hack).worded())["weather.label"] == ("天气", "zh")
    update = updated(Compilation(hack).book, "zh")
    assert list(YAML(typ="safe").load(update.text)["texts"]) == ["heist/push.label"]
    update.path.write_text(update.text.replace('text: ""', "text: 硬撑"), encoding="utf-8")
    assert words(Compilation(hack).worded())["push.label"] == ("硬撑", "zh")


def test_two_books_in_one_folder_keep_their_translations_apart(heist, tmp_path):
    heist()
    other = tmp_path / "heist" / "other.rules"
    other.write_text('rulebook other "Other":\n  language en\n', encoding="utf-8")
    assert wording.languages(Compilation(other).book) == ["en"]
    assert updated(Compilation(other).book, "zh").path.name == "other.zh.yaml"


def test_a_suffix_in_capitals(cli, tmp_path):
    (tmp_path / "b.rules").write_text('rulebook b "Heist"\n')
    (tmp_path / "translations").mkdir()
    entry = "format: 1\ntexts:\n  (book).label: {source: Heist, text: 劫案}\n"
    (tmp_path / "translations" / "zh.YAML").write_text(entry, encoding="utf-8")
    cli("build", "b.rules", "--no-pdf")
    assert "劫案" in (tmp_path / "generated/sheets/b.zh.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("book", "language", "stamps"),
    [
        ("blades", "ko", []),
        ("blades", "zh", ["本文由模型翻译。"]),
        ("sin_and_favor", "zh", ["本文中出自《暗夜刀锋》的部分由模型翻译。"]),
        ("sin_and_favor", "ko", ["이 글에서 《죄악과 총애》에 속한 부분은 모델이 번역했습니다."]),
        ("sin_and_favor", "en", ["This text is model-translated."]),
    ],
)
def test_the_stamp_names_the_part_that_a_model_translated(book, language, stamps):
    credits = cover(TextRenderer(bundled(book).worded(language))).credits
    assert list(map(plain, credits)) == stamps


NAMED = """\
rulebook heist:
  language zh

list 兵器(价钱: 0+, 效果(me: 侠客): steps):
  木棍(1):
    ask me "怎么打？":
      横扫: me.铜钱 = 0
      直刺: me gains 2 铜钱
  长剑(3) "宝剑"

kind 侠客:
  铜钱: 0+
  行囊(格: 1~2): 0~1

action 买_兵器(me: 侠客, 货: 兵器):
  me pays 货.价钱 铜钱
  货.效果(me)
  me.行囊(1) = 1 - me.行囊(2)

setup 开局:
  new 侠客

test "开局":
  开局
"""
LABELS = {
    "兵器.木棍.效果.ask.1": ("怎么打？", "어떻게 칠까요?"),
    "兵器.长剑.label": ("宝剑", "보검"),
}
NAMES = {
    "兵器.label": ("兵器", "무기"),
    "兵器.columns.价钱.label": ("价钱", "가격"),
    "兵器.效果.label": ("效果", "효과"),
    "兵器.木棍.label": ("木棍", "몽둥이"),
    "兵器.木棍.效果.横扫.label": ("横扫", "휩쓸기"),
    "兵器.木棍.效果.直刺.label": ("直刺", "찌르기"),
    "侠客.label": ("侠客", "협객"),
    "侠客.铜钱.label": ("铜钱", "엽전{1닢}"),
    "侠客.行囊.label": ("行囊", "봇짐"),
    "侠客.行囊.格.label": ("格", "칸"),
    "买_兵器.label": ("买 兵器", "무기 사기"),
    "买_兵器.货.label": ("货", "물건"),
}


def in_korean(heist, entries, rules=NAMED):
    folder = heist(rules, None).book.header.folder
    texts = {key: {"source": source, "text": text} for key, (source, text) in entries.items()}
    YAML().dump({"format": 1, "book": "heist", "texts": texts}, folder / "translations/ko.yaml")
    return Compilation(folder)


def test_translate_lists_the_names_that_are_printed(heist):
    listed = YAML().load(updated(heist(NAMED, None).book, "ko").text)["texts"]
    assert {key: entry["source"] for key, entry in listed.items()} == {
        key: source for key, (source, _) in (LABELS | NAMES).items()
    }


def test_translated_names_are_printed(heist, cli, tmp_path):
    assert found(in_korean(heist, LABELS | NAMES)) == []
    assert cli("build", tmp_path / "heist", "--no-pdf", "-o", tmp_path / "out").exit_code == 0
    sheet = (tmp_path / "out/sheets/heist.ko.md").read_text(encoding="utf-8")
    shown = re.sub(r"<a id=.*?>|\(#.*?\)", "", sheet)
    assert re.findall("[一-鿿]+", shown) == []
    assert "휩쓸기" in shown and "2닢" in shown


def test_a_file_that_lists_no_names_is_complete_without_them(heist):
    compilation = in_korean(heist, LABELS)
    assert found(compilation) == []
    assert compilation.worded("ko").names["侠客"].label is None


def test_a_new_name_is_missed_by_a_file_that_lists_names(heist):
    compilation = in_korean(heist, LABELS | NAMES, NAMED.replace("木棍", "铁鞭"))
    (missing,) = (each for each in compilation.diagnostics if each.code != "unused")
    assert missing.code == "missing-translation" and "兵器.铁鞭.label" in missing.message()
