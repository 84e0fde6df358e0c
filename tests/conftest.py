import pytest
from click.testing import CliRunner

from rulewright.cli import rulewright


@pytest.fixture(autouse=True)
def _english_messages(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs `rulewright` in this process, in an empty folder. A bug is raised, not reported."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, input=None):
        words = [str(each) for each in arguments]
        return CliRunner().invoke(rulewright, words, input=input, catch_exceptions=False)

    return run
