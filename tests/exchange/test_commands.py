"""`new`, `import` and `export`, as an author calls them."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "options",
    [
        "--language en",
        "--language zh",
        "--language ko",
        "--extends blades --language en",
        "--extends sin_and_favor",
        "--extends deadwood --language ko",
    ],
)
def test_a_new_book_works(cli, options):
    assert cli("new", "My 游戏", *options.split()).exit_code == 0
    # A bundled book's sheets take seconds to lay out, and have tests of their own.
    steps = ["check --strict", "test", "fmt --check"]
    for step in steps if "--extends" in options else [*steps, "build --no-pdf"]:
        result = cli(*step.split(), "My 游戏")
        assert result.exit_code == 0, result.output
    assert Path("My 游戏/.github/workflows/rulewright.yml").is_file()


def test_a_new_book_may_extend_another_new_book(cli):
    cli("new", "first")
    assert cli("new", "second", "--extends", "first").exit_code == 0
    assert cli("check", "--strict", "second").exit_code == 0


def test_an_unknown_base_makes_nothing(cli):
    result = cli("new", "game", "--extends", "nothing")
    assert (result.exit_code, Path("game").exists()) == (1, False)
    assert "unknown-book" in result.stderr


@pytest.mark.parametrize(
    ("call", "path"),
    [
        ("new game", "game/game.rules"),
        ("import t.csv -o out.rules", "out.rules"),
        ("export t.rules --to csv -o out", "out/t.csv"),
    ],
)
def test_nothing_is_overwritten_unasked(cli, call, path):
    Path("t.csv").write_text("d2,Result\n1,a\n2,b\n")
    Path("t.rules").write_bytes(cli("import", "t.csv").stdout_bytes)
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("mine")
    refused = cli(*call.split())
    assert (refused.exit_code, Path(path).read_text()) == (
        1,
        "mine",
    ) and "--force" in refused.stderr
    assert cli(*call.split(), "--force").exit_code == 0 and Path(path).read_bytes() != b"mine"


def test_warnings_stay_out_of_a_printed_book(cli):
    Path("t.csv").write_text("1,a\n2,b\n")
    result = cli("import", "t.csv")
    assert result.stdout.startswith("rulebook t ") and "inferred-die" in result.stderr


def test_the_hooks_run_real_commands(cli):
    cli("new", "game")
    for hook in YAML().load(ROOT / ".pre-commit-hooks.yaml"):
        argument = "game/game.rules" if hook.get("pass_filenames", True) else "game"
        assert cli(*hook["entry"].split()[1:], argument).exit_code == 0
