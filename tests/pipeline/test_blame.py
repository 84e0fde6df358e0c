"""A fault that a book brings about in what it inherits is reported at its own line."""

import pytest

import rulewright

BASE = """\
rulebook base:
  round up
const bonus = 1
list mood: calm, wild
rule roll = d6 + bonus
table luck on roll:
  2~7: 1
table pace(m: mood) on m:
  calm/wild: 1
rule share(n: 1~3) = 6 / ⦗n / 2⦘
"""


def faults(folder, hack, base=BASE):
    (folder / "base.rules").write_text(base, encoding="utf-8")
    (folder / "hack.rules").write_text(f"rulebook hack:\n  extends base\n{hack}\n", "utf-8")
    found = rulewright.check(folder / "hack.rules")
    return {(each.code, each.place.source.path.name, each.place.line) for each in found}


@pytest.mark.parametrize(
    ("hack", "code", "line"),
    [
        ("override const bonus = 0", "table-gap", 3),
        ('override const bonus = "a"', "type-mismatch", 3),
        ("const other = 1\nextend list mood: glum", "table-gap", 4),
        ("  round down", "division-by-zero", 1),
    ],
)
def test_the_change_is_blamed(tmp_path, hack, code, line):
    assert faults(tmp_path, hack) == {(code, "hack.rules", line)}


def test_a_fault_of_the_inherited_book_stays_there(tmp_path):
    base = "rulebook base\nconst top = 5\ntable t on d6:\n  1~top: 1\n"
    assert faults(tmp_path, "override const top = 4", base) == {("table-gap", "base.rules", 3)}


def test_a_change_of_balance_is_warned_of_once_and_still_runs(cli, tmp_path):
    base = "rulebook base\nconst need = 3\nclaim likely = chance(d6 >= need) > 1/2\n"
    assert faults(tmp_path, "override const need = 5", base) == {
        ("inherited-claim", "hack.rules", 3)
    }
    assert "errors: 0, warnings: 1" in cli("check", "hack.rules").stdout
    assert cli("roll", "need", "--book", "hack.rules").stdout == "5\n"
    restated = "override const need = 5\noverride claim likely = chance(d6 >= need) == 1/3"
    assert faults(tmp_path, restated, base) == set()
