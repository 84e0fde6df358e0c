"""The sheet's own words: complete in each language, and grammatical beside an author's."""

import re
import tomllib

import pytest
from books import ROOT

from rulewright import catalogue
from rulewright.model.builtins import Op
from rulewright.publish.blocks import TextRun, plain
from rulewright.publish.prose.phrasebook import Phrasebook
from rulewright.runtime.words import conjugated

PACKAGE = ROOT / "compiler/rulewright"
SOURCE = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "publish").rglob("*.py"))


def phrases(language):
    files = (PACKAGE / "messages/catalogue" / language).glob("*.toml")
    return {
        f"{section.removeprefix('prose-')}.{name}": pattern
        for path in files
        for section, table in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for name, pattern in table.items()
        if section.startswith("prose-") and section != "prose-shape"
    }


def said(language, key, **blanks):
    book = Phrasebook(language)
    return plain(book.say(key, **{name: book.words(text) for name, text in blanks.items()}))


@pytest.mark.parametrize("language", ["zh", "ko"])
def test_every_language_has_every_pattern(language):
    """A variant is a language's own affair."""

    def plain_keys(table):
        return {key for key in table if key.count(".") == 1}

    assert plain_keys(phrases(language)) == plain_keys(phrases("en"))


@pytest.mark.parametrize("language", ["zh", "ko"])
def test_no_language_leaves_a_blank_out(language):
    def blanks(pattern):
        return set(re.findall(r"\{(\w+)", pattern.replace("{label", "{a"))) - {"measure", "you"}

    english = phrases("en")
    # Where a language counts with a measure word, leaves out a subject or quotes a stem instead.
    own_ways = (".named", "noun.again", "value.units", "is.counted", "step.draw", ".answer.")
    own_ways += ("step.for",)
    unlike = [
        key
        for key, pattern in phrases(language).items()
        if blanks(pattern) != blanks(english.get(key, pattern))
        and not any(way in key for way in own_ways)
    ]
    assert unlike == []


def test_every_phrase_that_the_code_names_is_there():
    areas = "|".join({key.partition(".")[0] for key in phrases("en")})
    named = set(re.findall(rf'"((?:{areas})\.\w+)"', SOURCE))
    assert len(named) > 100
    assert [key for key in named if catalogue.find(f"prose-{key}", "en") is None] == []


def test_every_operator_has_words():
    clauses = {"==", "!=", "<", "<=", ">", ">=", "and", "or", "not", "in", "any", "all"}
    clauses.add("sees")
    signs = {"+", "-", "*", "/", "round", "ceil", "floor", "surely", "inside"}
    assert {f"op.{op.value}" for op in Op if op.value not in clauses | signs} <= set(phrases("en"))


def test_every_korean_condition_can_take_an_ending():
    areas = ("is.", "not.", "compare.", "rank.")
    clauses = [phrase for key, phrase in phrases("ko").items() if key.startswith(areas)]
    assert [clause for clause in clauses if not clause.endswith(("다", "{a}"))] == []


@pytest.mark.parametrize(
    ("clause", "forms"),
    [
        ("이상이다", "이상이면 이상이고 이상일 이상인"),
        ("있다", "있으면 있고 있을 있는"),
        ("아니다", "아니면 아니고 아닐 아닌"),
        ("않다", "않으면 않고 않을 않은"),
        ("크다", "크면 크고 클 큰"),
        ("골랐다", "골랐으면 골랐고 골랐을 골랐던"),
    ],
)
def test_korean_endings(clause, forms):
    assert [conjugated(clause, ending) for ending in ("면", "고", "ㄹ", "ㄴ")] == forms.split()


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("땜질", "땜질을"),
        ("기교", "기교를"),
        ("3", "3을"),
        ("2", "2를"),
        ("저항(단계 2)", "저항(단계 2)을"),
    ],
)
def test_a_particle_fits_the_word_and_not_a_remark_after_it(word, expected):
    assert said("ko", "step.shuffle", a=word) == f"{expected} 섞습니다"


def test_korean_clauses_are_joined_with_the_ending_that_fits():
    assert [conjugated(clause, "며") for clause in ("있다", "이상이다")] == ["있으며", "이상이며"]


def test_an_optional_part_goes_with_its_blank():
    assert said("en", "change.gains", who="", a="2", field="Sin") == "gain 2 Sin"
    assert said("en", "change.gains", who="the Ally", a="2", field="Sin") == "the Ally gains 2 Sin"


def test_chinese_leaves_a_space_beside_digits_only():
    assert said("zh", "change.pays", who="", a="2", field="宠爱") == "支付 2 宠爱"
    assert said("zh", "step.shuffle", a="牌堆") == "洗匀牌堆"


def test_what_is_filled_in_is_not_read_as_a_phrase():
    line = Phrasebook("en").say("step.shuffle", a=(TextRun("⟨{a}|b⟩", "en"),))
    assert plain(line) == "shuffle ⟨{a}|b⟩"


def test_another_language_gets_english_headings_and_a_region_its_language():
    assert said("fr", "caption.cost") == "Cost"
    assert said("zh-TW", "caption.cost") == "花費"
