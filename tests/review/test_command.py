"""`rulewright diff`, as CI calls it."""

import json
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
