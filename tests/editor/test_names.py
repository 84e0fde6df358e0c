"""Completion, definitions, references, hover and the outline, through a real client."""

import pytest
from editors import shelve
from lsprotocol import types as lsp

BOOK = """\
rulebook b
const push_cost "压力消耗" = 2
list gun(reach "射程": 1~3):
  rifle(3) "라이플"
  pistol(1) "权"
list mood: calm, angry
period scene
kind hero:
  stress "스트레스": 0~9
  arm: gun
  temper: mood
  friend: maybe hero
chapter dice "Dice"
table luck(n: 1~2) "Luck *of* the <draw>" on (n)d6 by highest:
  "It costs {push_cost}."
  6: 1
  1~5: 0
exception jinx "Jinxed":
  instead of luck(n) if n > 5:
    return 0
exception charm "Charmed" beats jinx:
  instead of luck(n) if n > 6:
    return 1
"""
ACTION = "action act(me: hero):\n  let early = 1\n  if yes:\n    let inner = 2\n"
FIELDS = ["name", "stress", "arm", "temper", "friend"]


@pytest.fixture
def book(tmp_path):
    return shelve(tmp_path, {"b/a.rules": BOOK})[0]


def offered(editor, book, text):
    cursor = editor.type(book.with_name("b.rules"), text)
    return editor.ask("text_document_completion", lsp.CompletionParams(**cursor)).items


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("  me.‸", FIELDS),
        ("  me。‸\n  me gains 1 stress\n", FIELDS),
        ("  if max(1, me.friend.‸", FIELDS),
        ("  if me.‸\n    me gains 1 stress\n", FIELDS),
        ("  let x = if me.‸", FIELDS),
        ("  if 1 < (if me.‸", FIELDS),
        ('  say "Now {me.‸', FIELDS),
        ('  say "Now {me.‸} it is"\n', FIELDS),
        ("  match me.‸", FIELDS),
        ("  let x = me.arm.‸", ["reach", "label", "text"]),
        ("  let x = sorted(h for h in hero by h.‸", FIELDS),
        ("  let x = hero[1].‸", FIELDS),
        ("  while me.‸", FIELDS),
        ("  let x = gun.‸", ["rifle", "pistol"]),
        ("  let x = me.arm.射‸", ["reach"]),
        ("  let x = 压力‸", ["push_cost"]),
        ("  me gains 1 스틀‸", ["stress"]),
        ("  let x = ㄹ‸", ["rifle"]),
        ("  let x = ｐｕｓｈ‸", ["push_cost"]),
        ("  # me.‸", []),
        ('  say "It is me.‸"', []),
        ("  let x = 1.‸", []),
        ("ta‸", ["table"]),
    ],
)
def test_all_that_is_offered(editor, book, typed, names):
    assert [each.label for each in offered(editor, book, ACTION + typed)] == names


def test_the_fields_to_order_by_come_first(editor, book):
    labels = [offer.label for offer in offered(editor, book, ACTION + "  let x = max(hero by ‸")]
    assert labels[: len(FIELDS)] == FIELDS


@pytest.mark.parametrize(
    ("typed", "first", "among", "absent"),
    [
        (
            "  let x = ‸\n  let late = 3",
            ["early", "me"],
            "luck max rifle not",
            "inner late x jinx let",
        ),
        ("  for g in gun:\n    ‸", ["g"], "require let", "table then"),
        ("  let x = [‸ for g in gun]", ["g"], "early", "x"),
        ("  me.temper = ‸", ["calm", "angry"], "early", ""),
        ("  limit 1 per ‸", ["scene"], "", ""),
        ("  me ‸", ["gains", "loses", "pays"], "", "early"),
        ("extend kind hero:\n  tired = ‸", ["me", "name"], "stress", "early"),
        ("trigger t:\n  after who gains n stress if ‸", ["n", "who"], "", "early"),
    ],
)
def test_what_fits_best_comes_first(editor, book, typed, first, among, absent):
    names = [each.label for each in offered(editor, book, ACTION + typed)]
    assert names[: len(first)] == first
    assert set(among.split()) <= set(names) and set(absent.split()).isdisjoint(names)


def test_a_label_that_is_typed_becomes_the_name(editor, book):
    [item] = offered(editor, book, 'rule r "🎲" = 压力‸ + 1\n')
    assert item.filter_text == "压力" and "压力消耗" in item.detail
    assert editor.edited(book.with_name("b.rules"), [item.text_edit]).endswith("= push_cost + 1\n")


def test_an_inherited_name_is_found_by_its_translated_label(editor, tmp_path):
    text = "rulebook h:\n  language en\n  extends blades\naction a(me: character):\n  me.Trauma‸"
    (folder := tmp_path / "hack").mkdir()  # or another test's `blades` may lie beside it
    cursor = editor.type(folder / "h.rules", text)
    items = editor.ask("text_document_completion", lsp.CompletionParams(**cursor)).items
    assert any(each.detail.startswith("Trauma") for each in items)


def test_definition_and_references_cross_files_and_enter_texts(editor, book):
    cursor = editor.type(book.with_name("b.rules"), "rule r = push_cost‸\n")
    found = editor.ask("text_document_definition", lsp.DefinitionParams(**cursor))
    assert (found.uri, found.range.start) == (book.as_uri(), lsp.Position(1, 6))
    for with_it, lines in ((True, [1, 14, 0]), (False, [14, 0])):
        asked = lsp.ReferenceParams(lsp.ReferenceContext(with_it), **cursor)
        assert [x.range.start.line for x in editor.ask("text_document_references", asked)] == lines


def test_hover_shows_label_text_odds_and_exceptions(editor, book):
    def hovered(marked):
        found = editor.ask("text_document_hover", lsp.HoverParams(**editor.at(book, marked)))
        return found and found.contents.value

    words = hovered("of lu‸ck")
    assert r"Luck \*of\* the \<draw\>" in words and "It costs 2." in words
    assert "16.7% (1/6)" in words and "30.6% (11/36)" in words  # 1 - 25/36
    assert words.index("`charm` Charmed") < words.index("`jinx` Jinxed")
    assert "`charm`" in hovered("exception ‸jinx") and "beat it" not in hovered("exception ‸charm")
    assert hovered("on ‸(n)") is None


def test_the_outline_nests_and_outlasts_a_mistake(editor, book):
    editor.type(book, f'{BOOK}rule half = (\ntest "it works":\n  expect yes\n')
    top = editor.ask("text_document_document_symbol", lsp.DocumentSymbolParams(editor.name(book)))
    assert [x.name for x in top] == ["b", "push_cost", "gun", "mood", "scene", "hero", "dice"]
    assert [(x.name, x.detail) for x in top[2].children] == [("rifle", "라이플"), ("pistol", "权")]
    assert [x.name for x in top[6].children] == ["luck", "jinx", "charm", "half", "it works"]
    assert editor.covered(book, top[6].range).endswith("expect yes")
