"""`rulewright diff`, as CI calls it."""

import json
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def diff(cli):
    for name, top in (("old", 4), ("new", 3)):
        source = f"rulebook game\n\nrule 加值(level: 0~{top}) = level\n"
        Path(f"{name}.rules").write_text(source, encoding="utf-8")
    return lambda arguments: cli("diff", *arguments.split())


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("old.rules new.rules", 1),
        ("old.rules new.rules --accept 加值", 0),
        ("new.rules old.rules", 0),
        ("missing.rules new.rules", 1),
        ("old.rules", 2),
        ("old.rules new.rules --against main", 2),
    ],
)
def test_exit_status(diff, arguments, status):
    assert diff(arguments).exit_code == status


def test_json_has_the_promised_keys(diff):
    (change,) = json.loads(diff("old.rules new.rules --format json").stdout)["changes"]
    assert (change["name"], change["change"], change["breaking"]) == ("加值", "changed", True)


LABELLED = """\
rulebook game:
  language zh
const 门槛值 "门槛" = {0}
const usual = result.{1}
list result:
  hit "命中"
  miss "落空"
rule strike(bonus "加值": 0~1) "攻击" = if d6 + bonus >= 门槛值 then hit else miss
kind hero "英雄":
  stress "压力": 0~9
action push(me: hero) "鼓劲":
  if strike(0) == miss:
    me gains 1 stress
"""


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_a_report_in_chinese_has_labels_and_json_keeps_ids(cli, form):
    for name, *values in (("old", 4, "hit"), ("new", 5, "miss")):
        Path(f"{name}.rules").write_text(LABELLED.format(*values), encoding="utf-8")

    def report(language, form):
        return cli(
            "diff", "old.rules", "new.rules", "--messages", language, "--format", form
        ).stdout

    chinese = report("zh", form).replace("`", "")
    for words in ("攻击 (strike)", "加值 = 0", "命中 → 落空", "英雄 1.压力"):
        assert words in chinese
    assert not any(id in chinese for id in ("hit", "miss", "bonus", "stress"))
    assert "bonus = 0" in report("en", form)
    assert '"hit"' in report("zh", "json")


NARROWED = """\
rulebook game:
  language zh
option goal "目标": 1~{0} = 1
rule strike(bonus "加值": 0~{0}) "攻击":
  "掷骰并加上加值。"
  return d6 + bonus + goal
"""


def test_breaks_and_stale_words_have_labels_too(cli):
    for name, top in (("old", 4), ("new", 3)):
        Path(name).mkdir()
        Path(name, "game.rules").write_text(NARROWED.format(top), encoding="utf-8")
        if name == "old":
            cli("approve", "old", "--all")
    shutil.copy("old/approvals.yaml", "new")
    chinese = cli("diff", "old", "new", "--messages", "zh").stdout
    for words in ("`目标` 的范围", "`加值` 的范围", "攻击 (`strike.text`)"):
        assert words in chinese
    assert "`bonus` is narrowed" in cli("diff", "old", "new").stdout
