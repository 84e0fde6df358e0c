"""check, build, test and roll, from the command line."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

GOOD = """rulebook good
option bold = off
rule lowered(power: 0~6) = max(0, power - ⦗N1: 1~6⦘)
rule raised(power: 0~6) = lowered(power) + ⦗N1: 1~6⦘
rule wrapped = lowered(6)
rule daring = if bold then 2 else 1
table coin on d2:
  1: "heads"
  2: "tails"
test "heads":
  dice 1
  expect coin == "heads"
"""
GAP = "rulebook good\ntable 表 on d6:\n  1~5: 1\n"
UNREACHED = "rulebook good\ntable t on 2d6:\n  1: 0\n  2+: 1\n"


@pytest.fixture
def book(cli):
    path = Path("rulebooks/good.rules")
    path.parent.mkdir()
    path.write_text(GOOD, encoding="utf-8")
    return path


def test_check_takes_every_book_in_rulebooks(cli, book):
    assert cli("check").exit_code == 0
    book.write_text(GAP, encoding="utf-8")
    result = cli("check", "--format", "json")
    [found] = [x for x in json.loads(result.stdout)["diagnostics"] if x["severity"] == "error"]
    assert (found["code"], found["file"], result.exit_code) == ("table-gap", book.as_posix(), 1)
    assert cli("check", "rulebooks").exit_code == 1


def test_only_strict_fails_on_a_warning(cli, book):
    book.write_text(UNREACHED)
    assert [cli("check", *flags).exit_code for flags in ((), ("--strict",))] == [0, 1]


def test_a_missing_book_is_bad_input_and_no_book_a_wrong_call(cli):
    result = cli("check", "nowhere", "--format", "json")
    assert json.loads(result.stdout)["diagnostics"][0]["code"] == "unknown-book"
    assert (result.exit_code, cli("check").exit_code) == (1, 2)


def test_messages_follow_the_flag_and_else_the_locale(cli, monkeypatch):
    assert "找不到规则书" in cli("check", "x", "--messages", "zh").stdout
    assert "找不到规则书" in cli("--messages", "zh", "check", "x").stdout
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "[unknown-book]" in (output := cli("check", "x").stdout)
    assert "찾을 수 없습니다" in output


def written():
    return {x.as_posix(): x.read_bytes() for x in Path("generated").rglob("*") if x.is_file()}


def test_build_writes_the_fixed_paths_and_check_finds_stale_ones(cli, book):
    assert cli("build", "--check").exit_code == 1
    assert written() == {}
    assert cli("build").exit_code == 0
    names = "engines/good.py models/good.json cards/good.en.pdf sheets/good.en.pdf"
    names += " sheets/good.en.md sheets/good.en.html engines/rulewright_runtime.py"
    assert written().keys() >= {f"generated/{name}" for name in names.split()}
    assert cli("build", "--check").exit_code == 0
    book.write_text(GOOD.replace("tails", "edge"), encoding="utf-8")
    result = cli("build", "--check")
    assert (result.exit_code, "generated/engines/good.py" in result.stderr) == (1, True)


def test_a_failed_build_leaves_the_last_good_output(cli, book):
    cli("build", "--no-pdf")
    before = written()
    book.write_text(GAP, encoding="utf-8")
    assert (cli("build").exit_code, written()) == (1, before)


def test_test_reports_coverage_and_junit(cli, book):
    book.write_text(GOOD + 'test "<wrong>":\n  expect daring == 2\n', encoding="utf-8")
    result = cli("test", "--coverage", "--junit", "junit.xml")
    assert result.exit_code == 1
    assert "1 == 2" in result.stdout
    assert "good.rules:9:3: never run: coin:2" in result.stdout
    cases = ElementTree.parse("junit.xml").findall("testsuite/testcase")
    assert [(x.get("name"), len(x)) for x in cases] == [("heads", 0), ("<wrong>", 1)]


@pytest.mark.parametrize(
    ("expression", "dice", "value"),
    [
        ("2d6*(-1)", [3, 4], -7),
        ("-d6", [2], -2),
        ("4d6kh3", [3, 3, 3, 6], 12),
        ("２ｄ６＋１", [3, 4], 8),
        ("d66", [5, 2], 52),
        ("d6!", [6, 6, 1], 13),
        ("4dF", [-1, 0, 1, 1], 1),
        ("d6 / 2", [5], 2),
        ("d6 > 3", [4], True),
    ],
)
def test_roll_with_forced_dice(cli, expression, dice, value):
    result = cli("roll", expression, "--dice", ",".join(map(str, dice)), "--json")
    assert json.loads(result.stdout) == {"value": value, "dice": dice}


@pytest.mark.parametrize(("dice", "value"), [("6,2", "failure"), ("6,6", "success")])
def test_roll_gives_an_item_as_its_id(cli, dice, value):
    result = cli("roll", "action_roll(0)", "--book", "blades", "--dice", dice, "--json")
    assert json.loads(result.stdout)["value"] == value


def test_the_dice_of_a_seeded_roll_can_be_forced_again(cli):
    seeded = cli("roll", "3d6! + d66 + 2d8", "--seed", 4, "--json").stdout
    dice = ",".join(map(str, json.loads(seeded)["dice"]))
    assert cli("roll", "3d6! + d66 + 2d8", "--dice", dice, "--json").stdout == seeded


@pytest.mark.parametrize("dice", ["1", "1,2,3", "1,7", "1,x"])
def test_wrong_dice_are_refused(cli, dice):
    result = cli("roll", "2d6", "--dice", dice)
    assert (result.exit_code, "forced-dice" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("expression", "settings", "said"),
    [
        ("lowered(5)", ["N1=2"], "3"),
        ("raised(5)", ["N1=1", "lowered.N1=4"], "2"),
        ("daring", ["bold=on"], "2"),
        ("[[N1: 1~6]] * 2", ["N1=3"], "6"),
        ("raised(5)", ["N1=1"], "`lowered.N1` needs a value"),
        ("wrapped", ["N1=1"], "you can set lowered.N1"),
        ("lowered(5) + raised(5)", ["N1=1"], "lowered.N1, raised.N1"),
        ("lowered(5)", ["N1=7"], "it takes 1~6"),
        ("lowered(5)", ["N1"], "should be a name"),
    ],
)
def test_set(cli, book, expression, settings, said):
    result = cli("roll", expression, "--book", book, *(f"--set={each}" for each in settings))
    if said.isdigit():
        assert result.stdout == f"{said}\n"
    else:
        assert (result.exit_code, said in result.stderr) == (1, True), result.output
