"""Whatever state the cache is in, a command gives what it would give with none."""

import os
import pickle
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright import cache, limits
from rulewright.pipeline import compilation

BOOK = """\
rulebook game
const bonus = 2
list gear from "gear.csv"
option hard = off
rule blow(n: 1~3) = (n)d6 + bonus + count(gear)
table luck on d6:
  1~6: 0
claim fair = mean(blow(1)) == 13/2
"""
CALLS = (
    ("check", "game"),
    ("odds", "blow(1)", "--book", "game", "--csv"),
    ("roll", "blow(2)", "--book", "game", "--dice", "3,4"),
)


@pytest.fixture
def book(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/game.rules").write_text(BOOK)
    (tmp_path / "game/gear.csv").write_text("id\nrope\n")
    return tmp_path / "game"


@pytest.fixture
def outputs(cli, book):
    return lambda: [(run.exit_code, run.output) for run in (cli(*call) for call in CALLS)]


def entries(folder):
    return sorted(folder.rglob("*.entry"))


def forbid_compiling(monkeypatch):
    monkeypatch.setattr(compilation, "analyse", lambda *_: pytest.fail("compiled again"))


def test_a_repeated_command_compiles_nothing(outputs, monkeypatch):
    cold = outputs()
    assert "unused-name" in cold[0][1] and cold[2][1].startswith("10\n")
    forbid_compiling(monkeypatch)
    assert outputs() == cold


def test_nor_does_a_new_question_about_the_same_book(outputs, cli, monkeypatch):
    outputs()
    forbid_compiling(monkeypatch)
    assert cli("roll", "blow(1) * 2", "--book", "game", "--dice", "5").output.startswith("16\n")
    assert "103" in cli("odds", "bonus + 101", "--book", "game").output


def test_a_repeated_roll_is_rolled_afresh(cli):
    assert len({cli("roll", "20d100").output for _ in range(3)}) == 3


@pytest.mark.parametrize("command", CALLS)
def test_a_repeated_command_loads_no_phase(book, command):
    script = "import sys, rulewright.cli as c\ntry: c.main()\nfinally: print(*sys.modules)"
    words = [sys.executable, "-c", script, *command]
    cold, warm = (subprocess.check_output(words, cwd=book.parent).split() for _ in range(2))
    phases = {b"rulewright.syntax.tree", b"rulewright.model.book"}
    assert phases <= set(cold) and phases.isdisjoint(warm)


def test_language_and_flags_are_part_of_the_question(outputs, cli):
    outputs()
    assert cli("odds", "d2", "--messages", "ko").output != cli("odds", "d2").output
    assert cli("check", "game", "--messages", "zh").output != cli("check", "game").output
    assert cli("check", "game", "--strict").exit_code == 1
    for typed, value in (("on", "1"), ("off", "2")):
        asked = "if hard then 1 else 2", "--book", "game", "--set", f"hard={typed}"
        assert cli("roll", *asked).output == f"{value}\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [("game.rules", BOOK.replace("= 2", "= 3")), ("gear.csv", "id\nrop\nl")],
)
def test_a_stale_entry_is_not_used(outputs, book, name, text):
    outputs()
    before = (book / name).stat()
    (book / name).write_text(text.replace("13/2", "15/2"))
    if name == "gear.csv":
        (book / "game.rules").write_text(BOOK.replace("13/2", "15/2"))
    os.utime(book / name, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert outputs()[2][1].startswith("11\n")


def test_a_book_that_comes_to_hide_a_bundled_one_is_seen(cli, tmp_path):
    assert cli("check", "blades").exit_code == 0
    (tmp_path / "blades.rules").write_text("rulebook blades\nrule a = b\n")
    assert cli("check", "blades").exit_code == 1
    (tmp_path / "blades.rules").unlink()  # or it hides the book from other tests' folders too


def test_another_compiler_shares_no_entry(monkeypatch, tmp_path):
    assert [cache.remembered("key", lambda n=n: n) for n in (1, 2)] == [1, 1]
    assert Path(compilation.__file__) in map(Path, cache._files(str(Path(cache.__file__).parent)))
    (source := tmp_path / "phase.py").write_text("1")
    monkeypatch.setattr(cache, "_compiler", lambda: cache.stamp(source))
    assert cache.remembered("key", lambda: 3) == 3
    source.write_text("22")
    assert cache.remembered("key", lambda: 4) == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"rope", b"pope").replace(b"1/6", b"5/6").replace(b"+", b"-"),
    ],
)
def test_damaged_entries(outputs, cache_folder, damage):
    cold = outputs()
    for path in entries(cache_folder):
        path.write_bytes(damage(path.read_bytes()))
    assert outputs() == cold


def test_entries_that_have_changed_places(outputs, cache_folder):
    cold, paths = outputs(), entries(cache_folder)
    for path, data in zip(paths[1:], [path.read_bytes() for path in paths], strict=False):
        path.write_bytes(data)
    assert outputs() == cold


def test_a_cache_that_is_missing_or_cannot_be_made(outputs, cache_folder):
    cold = outputs()
    shutil.rmtree(cache_folder)
    assert outputs() == cold
    shutil.rmtree(cache_folder)
    cache_folder.write_text("a file")
    assert outputs() == cold
    cache_folder.unlink()


def test_a_read_only_cache(outputs, book, monkeypatch):
    def refuse(*_):
        raise PermissionError  # as permissions would, for any user but root

    cold = outputs()
    monkeypatch.setattr(Path, "write_bytes", refuse)
    monkeypatch.setattr(os, "utime", refuse)
    assert outputs() == cold
    (book / "game.rules").write_text(BOOK.replace("= 2", "= 3").replace("13/2", "15/2"))
    assert outputs()[2][1].startswith("11\n")


def test_processes_may_write_read_and_trim_the_same_entries():
    script = """
from rulewright import cache, limits
limits.CACHE_BYTES = 16 * 250_000
for turn in range(300):
    key = turn % 40
    assert cache.remembered(key, lambda: bytes([key]) * 100_000) == bytes([key]) * 100_000
"""
    processes = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]


@pytest.mark.parametrize("size", [1, 5_000, 1_000_000])
def test_its_size_is_bounded(cache_folder, monkeypatch, size):
    monkeypatch.setattr(limits, "CACHE_BYTES", 200_000)
    monkeypatch.setattr(limits, "CACHE_ENTRIES", 64)
    for key in range(150):
        assert len(cache.remembered(key, lambda: bytes(size))) == size
    assert len(entries(cache_folder)) <= 64
    assert sum(path.stat().st_size for path in entries(cache_folder)) <= 200_000


class Planted:
    def __reduce__(self):
        return Path.touch, (Path("ran"),)


def test_nothing_is_written_to_a_book_and_no_file_planted_there_is_loaded(
    outputs, book, monkeypatch
):
    cold = outputs()
    assert sorted(path.name for path in book.iterdir()) == ["game.rules", "gear.csv"]
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(book / ".cache"))
    outputs()
    assert entries(book)
    for path in entries(book):
        path.write_bytes(path.read_bytes()[:32] + pickle.dumps(Planted()))
    assert outputs() == cold
    assert not Path("ran").exists()


CASES = Path(__file__).parents[1] / "cases"
VALUES = sorted((*CASES.glob("values/*.rules"), *CASES.glob("proof/*.rules")))


@pytest.mark.parametrize("case", VALUES, ids=lambda path: path.stem)
def test_check_after_each_of_many_edits_says_what_it_says_with_no_cache(case, cli, monkeypatch):
    """An edit changes a number, or adds a line that moves all below it."""
    rng, text = random.Random(1), case.read_text(encoding="utf-8")
    numbers = [*re.finditer(r"\d+|\n", text)]
    for number in rng.sample(numbers, min(len(numbers), 4)):
        new = str(rng.randrange(4)) if number[0].isdigit() else "\n# moved\n"
        Path("game.rules").write_text(text[: number.start()] + new + text[number.end() :], "utf-8")
        warm = cli("check", "game.rules").output
        with monkeypatch.context() as patch:
            patch.setenv("RULEWRIGHT_CACHE", os.devnull)
            assert cli("check", "game.rules").output == warm


# Each takes more than half of the steps that one declaration may spend.
ONE, OTHER = "mean(600d10kh300)", "mean(600d10kh301)"


@pytest.mark.parametrize(
    "rules",
    [
        "const huge = mean(9000d100kh4000)\nconst user = huge + 1",
        f"const a = {ONE}\nconst b = {OTHER}\nconst user = a + b + 1",
        f"claim a = {ONE} > 999\nclaim b = {OTHER} > 999\nclaim user = {ONE} != {OTHER} + 1",
    ],
)
def test_work_that_declarations_share_costs_the_same_after_an_edit(rules, cli):
    Path("game.rules").write_text(f"rulebook game\n{rules}\n")
    cold = cli("check", "game.rules").output
    Path("game.rules").write_text(f"rulebook game\n{rules.replace('+ 1', '+ 2')}\n")
    assert cli("check", "game.rules").output == cold
