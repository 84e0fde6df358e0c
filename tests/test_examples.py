"""The games in docs/examples are held to what the bundled books are."""

import json
import re

import pytest
from books import ROOT

from rulewright import wording
from rulewright.pipeline import Compilation
from rulewright.wording.updating import updated

FOLDER = ROOT / "docs" / "examples"
EXAMPLES = sorted(path.name for path in FOLDER.glob("*.rules"))


@pytest.mark.parametrize("command", ["check --strict", "fmt --check", "test"])
@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_clean(cli, name, command):
    result = cli(*command.split(), FOLDER / name)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("language", ["zh", "ko"])
@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_prints_wholly_in_chinese_and_in_korean(cli, tmp_path, name, language):
    compilation = Compilation(FOLDER / name)
    if language != compilation.book.language:
        update = updated(compilation.book, language)
        assert (update.changed, update.missing, update.stale, update.unused) == (False, 0, [], [])
        assert wording.model_translated(compilation.worded(language))
    built = cli("build", FOLDER / name, "--language", language, "--no-pdf", "-o", tmp_path)
    assert built.exit_code == 0, built.output
    (sheet,) = tmp_path.glob("sheets/*.md")
    shown = re.sub(
        r"<.*?>|\(#.*?\)|&\w+;|^.*game-icons.*$", "", sheet.read_text("utf-8"), flags=re.MULTILINE
    )
    others = {"zh": "[가-힣]+", "ko": "[一-鿿]+"}[language]
    assert re.findall(f"[A-Za-z]{{2,}}|{others}", shown) == []


def test_the_index_lists_every_example():
    index = (FOLDER / "README.md").read_text(encoding="utf-8")
    assert [name for name in EXAMPLES if f"]({name})" not in index] == []


def test_yacht_plays_the_same_in_korean(cli):
    english, korean = (
        json.loads(
            cli("simulate", FOLDER / name, "--games", "30", "--players", "2", "--json").stdout
        )
        for name in ("yacht.rules", "yacht_ko.rules")
    )
    assert english["unfinished"] == 0
    assert (english["wins"], english["scores"]) == (korean["wins"], korean["scores"])
