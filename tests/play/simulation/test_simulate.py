import json
import os
import pickle
import shutil
import signal
import socket
import subprocess
import sys
import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from books import ROOT, bundled

from rulewright.pipeline import Compilation
from rulewright.play.bots.game_loop import decide
from rulewright.play.bots.seating import sit_down
from rulewright.play.simulation import workers
from rulewright.play.simulation.batches import plans_for, play_games
from rulewright.runtime import play_of

EXAMPLES = ROOT / "docs" / "examples"
KUHN, TIC_TAC_TOE = EXAMPLES / "kuhn_poker.rules", EXAMPLES / "tic_tac_toe.rules"
SEATED = "rulebook game\nseats 2 of player\nkind player:\n  rival: maybe player\n"


def simulated(cli, *arguments):
    return json.loads(cli("simulate", *arguments, "--json").stdout)


def test_rates_are_the_known_odds_of_random_play(cli):
    report = simulated(cli, TIC_TAC_TOE, "--games", 3000)
    assert sum(report["wins"]) + report["draws"] == report["games"] == 3000
    rates = [*report["win_rates"], report["draw_rate"]]
    for rate, known in zip(rates, (737 / 1260, 121 / 420, 8 / 63), strict=True):
        low, high = rate["interval"]
        assert low < rate["rate"] < high
        assert abs(rate["rate"] - known) < high - low  # four standard deviations
        assert high - low == pytest.approx(3.92 * (known * (1 - known) / 3000) ** 0.5, rel=0.1)
    marks = sum(each["mark"] for each in report["items"]["square"].values())
    assert (
        marks == report["actions"]["mark"] == pytest.approx(report["length"]["mean"] * 3000, abs=2)
    )


@pytest.mark.parametrize("players", [6, 9])
def test_every_game_of_deadwood_ends(cli, players):
    report = simulated(cli, "deadwood", "--games", 10, "--players", players)
    assert len(report["wins"]) == players and sum(report["wins"]) == 10
    assert [each["team"] for each in report["teams"]] == ["gem", "nugget", "coyote"]
    assert sum(each["wins"] for each in report["teams"]) == 10
    assert report["items"]["card"]["gallop"]["play_card"] > 0


def test_the_stall_is_found_and_its_seed_replays(cli):
    arguments = ["--games", 4, "--max-decisions", 3000, "--seed", 1]
    ended = simulated(cli, "deadwood", *arguments, "--set", "showdown_ends=on,off")
    [stalled] = ended["compared"]
    assert ended["unfinished"] == 0 < stalled["unfinished"]
    assert set(stalled["last_actions"]) == {"walk", "end_turn"}
    seed = stalled["unfinished_games"][0]["seed"]
    game, bots = sit_down(bundled("deadwood").engine(), seed, 6, {"showdown_ends": False})
    for _ in range(3000):
        decide(play_of(game), bots, [])
    assert game.state.town.phase.value == "showdown" and game.state.town.round > 100
    assert not any(card.damage for each in game.state.town.survivors for card in each.hand)


def test_a_seed_gives_one_report_however_the_work_is_split(cli):
    from distributed import LocalCluster

    arguments = [KUHN, "--games", 300, "--bot", "monte-carlo:4", "--bot", "random"]
    alone = simulated(cli, *arguments)
    assert simulated(cli, *arguments, "--jobs", 3) == alone
    with LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", protocol="tcp", dashboard_address=None
    ) as cluster:
        assert simulated(cli, *arguments, "--dask", cluster.scheduler_address) == alone
    assert simulated(cli, *arguments, "--seed", 1)["wins"] != alone["wins"]


def test_an_address_with_no_cluster(cli, monkeypatch):
    monkeypatch.setattr("rulewright.play.simulation.workers._CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        result = cli("simulate", KUHN, "--dask", f"tcp://127.0.0.1:{silent.getsockname()[1]}")
    assert result.exit_code == 1 and "no-cluster" in result.stderr


def test_a_tally_does_not_grow_with_the_games():
    [plan] = plans_for(Compilation(TIC_TAC_TOE).book, most_decisions=6)
    few, many = (play_games(plan, range(games)) for games in (400, 4000))
    assert len(pickle.dumps(many)) < 1.1 * len(pickle.dumps(few))
    assert (play_games(plan, range(300, 400)) + play_games(plan, range(300))) == few


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_what_has_finished(tmp_path, jobs):
    (tmp_path / "bot.py").write_text(
        "import itertools, pathlib\n"
        "count = itertools.count()\n"
        "class Bot:\n"
        "    def choose(self, decision):\n"
        "        if next(count) == 2000:\n"
        "            pathlib.Path('playing').touch()\n"
        "        return decision.choices[0]\n"
    )
    # A test run in the background ignores Ctrl-C, and its children would too.
    heed = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [
        sys.executable,
        "-c",
        f"{heed}; import rulewright.cli as c; c.main()",
        "simulate",
        KUHN,
    ]
    command += ["--games", "1000000000", "--jobs", jobs, "--bot", "bot.py:Bot", "--json"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        while process.poll() is None and not (tmp_path / "playing").exists():
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    report = json.loads(out)
    assert (process.returncode, err) == (130, b"")
    assert report["interrupted"] and 0 < report["games"] == sum(report["wins"])


def test_rules_that_fire_only_in_thought_never_fired(cli, tmp_path):
    actions = "action claim_it(me: player):\n  win me\naction resign(me: player):\n  win next(me)\n"
    (tmp_path / "game.rules").write_text(SEATED + actions)
    report = simulated(cli, "game.rules", "--games", 3, "--bot", "monte-carlo:4")
    assert report["never_fired"] == [{"name": "resign", "file": "game.rules", "line": 7}]


def test_dead_ends_and_errors_come_with_seeds(cli, tmp_path):
    (tmp_path / "game.rules").write_text(
        f"{SEATED}action go(me: player):\n  require me.rival == none\n"
        "  if d6 > 3:\n    win me.rival.rival\n  me.rival = me\n"
    )
    result = cli("simulate", "game.rules", "--games", 40, "--seed", 2)
    assert result.exit_code == 1
    assert "no legal move" in result.stdout and "game.rules:8" in result.stdout
    assert "rulewright play game.rules --watch --seed 2000000000 --players 2\n" in result.stdout


@pytest.mark.parametrize("language", ["en", "zh", "ko"])
def test_the_page_keeps_a_books_text_as_text(cli, tmp_path, language):
    (tmp_path / "game.rules").write_text(
        f'{SEATED}option fair = on\naction go(me: player) "<script>\x1b[2J":\n  win me\n'
    )
    arguments = ["--games", 2, "--set", "fair=on", "--set", "fair=off", "--messages", language]
    result = cli("simulate", "game.rules", *arguments, "--html", "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "<script>" in result.stdout and "\x1b" not in result.stdout
    assert "&lt;script&gt;" in page and "<script" not in page
    assert "fair = " in page and "<rect" in page and f'<html lang="{language}">' in page


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["deadwood", "--players", 5], "00-book.rules:9"),
        ([KUHN, "--set", "ante=2"], "bad-set"),
        ([KUHN, "--bot", "clever"], "bad-bot"),
        ([KUHN, *["--bot", "random"] * 3], "3 bots"),
        (["blades"], "no-seats"),
    ],
)
def test_what_cannot_be_played_is_refused(cli, arguments, said):
    result = cli("simulate", *arguments)
    assert result.exit_code == 1 and said in result.stderr and not result.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("cards.yaml", "copies: 9", "copies: 1", "05-cards.rules:"),
        ("safes.csv", "10,6,10,5", "10,6,10,1", "02-town.rules:"),
        ("map.csv", ",ranch,", ",,", "map.csv:20"),
    ],
)
def test_data_that_cannot_be_played_is_refused(cli, tmp_path, file, old, new, said):
    book = shutil.copytree(ROOT / "rulebooks" / "deadwood", tmp_path / "mine")
    path = book / "data" / file
    path.write_text(path.read_text().replace(old, new))
    result = cli("simulate", book, "--games", 1)
    assert result.exit_code == 1 and said in result.stderr and not result.stdout


def test_windows_gets_no_more_processes_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool := Mock())
    with workers.processes(100):
        assert pool.call_args.args == (61,)
