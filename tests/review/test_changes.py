"""`diff` compares meaning, follows a change to all that it reaches, and knows what breaks."""

import json
from pathlib import Path

import pytest

from rulewright.review import report
from rulewright.review.reviewing import review_of

BOOK = """\
rulebook base "Base":
  language en
  round down

const cost = 2
const cap = 9

list outcome "Outcome":
  failure "Failure"
  success "Success"
  critical "Critical"

list gear(reach "Reach": 1~3, price "Price": 0+) "Gear":
  rope(1, 1) "Rope": "Costs {cost}."
  lamp(2, 3) "Lamp": "Shines."

rule pool(n: 1~cap) = (n)d6

table attempt(n: 1~3) "Attempt" on pool(n) by highest:
  6,6: critical
  4~6: success "Well done."
  1~3: failure

rule twice(n: 0~9):
  let first = n * cost
  return first + 1

rule half(n: 0~9) = n / 2
rule reach_of(g: gear) = g.reach
rule likely = chance(attempt(1) == success) > 1/3

kind hero "Hero":
  stress "Stress": 0~9

action push(me: hero) "Push":
  me gains 1 stress

note hello "Hello": "Welcome."

cards deck "Deck" of gear
"""
HACK = """\
rulebook hack "Hack":
  language en
  extends base

rule lucky = attempt(2) == critical
rule mine = half(4)
"""


def write(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "base"


@pytest.fixture
def review(tmp_path):
    def review(*edits: tuple[str, str], beside: dict[str, str] | None = None, accept=()):
        source = BOOK
        for old, new in edits:
            assert old in source
            source = source.replace(old, new)
        old = write(tmp_path / "old", {"base/a.rules": BOOK, **(beside or {})})
        new = write(tmp_path / "new", {"base/a.rules": source, **(beside or {})})
        return review_of(old, new, accept)

    return review


def summary(found) -> set[str]:
    """`~name`, `+name` or `-name`, with `!` after one that breaks."""
    signs = {"added": "+", "removed": "-", "changed": "~"}
    return {signs[x.change] + x.address + "!" * bool(x.breaks) for x in found.changes}


@pytest.mark.parametrize(
    "edit",
    [
        ("const cost = 2", "# why\nconst  cost＝２  # two"),
        ("const cost = 2", "const cost = 1 + 1"),
        ("{cost}", "{ (cost) }"),
        ("first", "earlier"),
        ("  1~3: failure", "  3: failure\n  1/2: failure"),
        (
            '  4~6: success "Well done."\n  1~3: failure',
            '  1-3: failure\n  4-6: success "Well done."',
        ),
        ("  round down", '  version "2"'),
    ],
)
def test_the_same_meaning_is_no_change(review, edit):
    found = review(edit)
    assert (found.changes, found.reprints) == ((), ())


def test_moving_declarations_between_files_is_no_change(tmp_path):
    header, *declarations = BOOK.split("\n\n")
    files = {f"base/{99 - n}.rules": f"{text}\n" for n, text in enumerate([header, *declarations])}
    old = write(tmp_path / "old", {"base/a.rules": BOOK})
    assert review_of(old, write(tmp_path / "new", files)).changes == ()


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("cost = 2", "cost = 3", "~cost ~twice ~gear.rope"),
        ("(n)d6", "(n + 1)d6", "~pool ~attempt ~likely"),
        ("round down", "round up", "~base ~half"),
        ("round down", "floor 0\n  round down", "~base"),
        ("Well done.", "Good.", "~attempt"),
        ("lamp(2, 3)", "lamp(2, 4)", "~gear.lamp"),
        ("lamp(2, 3)", "lamp(3, 3)", "~gear.lamp ~reach_of"),
        ("half(n: 0~9)", "half(n: 0~20)", "~half"),
        ("half(n: 0~9)", "half(n: 1~20)", "~half!"),
        ("half(n: 0~9)", "half(n: 0~9, by: 1~3 = 1)", "~half"),
        ("half(n: 0~9)", "half(n: 0~9, by: 1~3)", "~half!"),
        ("half(n: 0~9) = n", "half(m: 0~9) = m", "~half!"),
        ("n / 2", "n / ⦗N1: 1~3⦘", "~half!"),
        ("n / 2", "n > 2", "~half!"),
        ("n / 2", "n / 2 + size(hero)", "~half!"),
        ('"Stress": 0~9', '"Stress": 0~9, secret', "~hero.stress! ~push"),
        ("note hello", "const Hero = 1\nnote hello", "+Hero ~hero!"),
        ("rule half", "rule halved", "-half! +halved"),
        ("cap = 9", "cap = 5", "~cap ~pool! ~attempt ~likely"),
        ('"Stress": 0~9', '"Stress": 0~6', "~hero.stress! ~push"),
        ('"Stress": 0~9', '"Stress": 0~12', "~hero.stress ~push"),
        ('"Stress": 0~9', '"Stress": 0~9\n  coin: 0+', "+hero.coin"),
        ('"Stress": 0~9', '"Stress": 0~9\n  friend: hero', "+hero.friend!"),
        ("action push", "procedure push", "~push!"),
        ('  failure "Failure"', '  botch "Botch"\n  failure "Failure"', "~outcome +outcome.botch"),
        ('  lamp(2, 3) "Lamp": "Shines."\n', "", "~gear! -gear.lamp!"),
        ('note hello "Hello": "Welcome."', "", "-hello"),
        ("note hello", "modifier hard:\n  add 1 to who gains n stress\nnote hello", "+hard ~push"),
    ],
)
def test_what_changes_and_what_breaks(review, old, new, expected):
    found = review((old, new))
    assert summary(found) == set(expected.split())
    assert found.blocked == ("!" in expected)


def test_odds_before_and_after(review):
    found = review(("6,6: critical\n  4~6", "6: critical\n  5,5: success\n  4~5"))
    (attempt,) = (
        x for x in json.loads(report.as_json(found, "en"))["changes"] if x["name"] == "attempt"
    )
    assert (attempt["change"], attempt["breaking"]) == ("changed", False)
    two = attempt["odds"][1]
    assert two["arguments"] == {"n": 2}
    assert (two["before"]["critical"], two["after"]["critical"]) == ("1/36", "11/36")
    assert "critical   2.8% → 30.6%" in report.as_text(found, "en")
    assert "| critical | 2.8% | 30.6% |" in report.as_markdown(found, "en")


def test_a_false_claim_does_not_hide_the_odds(review):
    beside = {"base/b.rules": "claim rare = chance(attempt(2) == critical) < 1/30\n"}
    found = review(("(n)d6", "(n + 1)d6"), beside=beside)
    text = report.as_text(found, "en")
    assert "2.8% →  7.4%" in text and "rare: changes through `attempt`, FAILS `check`" in text
    assert not found.blocked


def test_a_break_is_accepted_by_name(review):
    edits = (("rule half", "rule halved"), ('  lamp(2, 3) "Lamp": "Shines."\n', ""))
    assert review(*edits, accept=["half"]).blocked
    found = review(*edits, accept=["half", "lamp", "typo"])
    assert not found.blocked and "-half!" in summary(found)
    assert "perhaps renamed `halved`" in report.as_text(found, "en")
    assert [each.code for each in found.warnings] == ["needless-accept"]


def test_a_change_reaches_the_books_that_extend_this_one(review):
    found = review(("(n)d6", "(n + 1)d6"), beside={"hack/a.rules": HACK})
    (lucky,) = (change for change in found.changes if change.book == "hack")
    assert (lucky.name, lucky.through) == ("lucky", ("attempt",))
    assert [str(odds[True]) for odds in lucky.odds[0][1:3]] == ["1/36", "2/27"]


def test_even_an_addition_can_break_an_extending_book(review):
    found = review(("const cap", "const mine = 1\nconst cap"), beside={"hack/a.rules": HACK})
    assert summary(found) == {"+mine", "~hack!"}


def test_cards_to_reprint(review):
    assert [card.title for card in review(("cost = 2", "cost = 3")).reprints] == ["Rope"]


def test_translations_gone_stale(review):
    entry = 'format: 1\nbook: base\ntexts:\n  hello.text: {source: "Welcome.", text: "欢迎。"}\n'
    found = review(("Welcome.", "Go away."), beside={"base/translations/zh.yaml": entry})
    assert found.stale == (("base", "zh", "hello.text"),)


def test_a_rulebooks_words_stay_text_in_a_comment(review):
    found = review(('"Rope"', '"<img src=x> [a](https://b.c) @all |"'))
    lines = [line for line in report.as_markdown(found, "ko").split("\n") if "img" in line]
    inert = r"- \<img src=x\> \[a\](https:&#8203;//b.c) @&#8203;all \| (`gear.rope`)"
    assert [line[: len(inert)] for line in lines] == [inert, inert]  # the change, and its card


def test_a_new_variable_breaks_the_rules_that_leave_it_open(review):
    found = review(("= (n)d6", "= (n + ⦗N1: 0~1⦘)d6"), ("rule likely = chance", "# chance"))
    assert {"~pool!", "~attempt!"} <= summary(found)


def test_backticks_in_a_title_stay_text(review):
    found = review(('"Rope"', '"A `long` rope"'))
    assert r"- A \`long\` rope (`gear.rope`)" in report.as_markdown(found, "en")


@pytest.mark.parametrize(("edit", "breaks"), [(("avoid", "dodge"), True), (("Avoid", "Go"), False)])
def test_a_choice_is_known_by_its_id(tmp_path, edit, breaks):
    menu = f'{BOOK}action go:\n  ask gm "Which?":\n    avoid "Avoid": say "Safe."\n'
    old = write(tmp_path / "old", {"base/a.rules": menu})
    new = write(tmp_path / "new", {"base/a.rules": menu.replace(*edit)})
    assert review_of(old, new).blocked == breaks
