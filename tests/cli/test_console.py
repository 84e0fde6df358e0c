"""The real process, with the streams and disks that people really have."""

import json
import os
import subprocess
import sys

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs ptys, signals and rlimits")
COMMAND = [sys.executable, "-m", "rulewright"]
GAP = 'rulebook gap\ntable 表 "表𠮷│" on d6:\n  1~5: 1\n'
GOOD = 'rulebook good\nnote about: "{}"\n'


def run(*arguments, cwd, env=None, **more):
    environment = os.environ | (env or {})
    more = {"capture_output": "stdout" not in more} | more
    return subprocess.run([*COMMAND, *arguments], cwd=cwd, env=environment, check=False, **more)


@pytest.mark.parametrize("encoding", ["cp1252", "cp949"])
def test_a_legacy_console_loses_nothing(tmp_path, encoding):
    (tmp_path / "gap.rules").write_text(GAP, encoding="utf-8")
    env = {"PYTHONIOENCODING": encoding}
    done = run("check", "gap.rules", "--format=json", cwd=tmp_path, env=env)
    assert "表𠮷│" in json.loads(done.stdout.decode(encoding))["diagnostics"][0]["message"]
    done = run("check", "gap.rules", cwd=tmp_path, env=env)
    assert (done.returncode, done.stderr, b"?" in done.stdout) == (1, b"", False)


def test_a_closed_pipe_is_no_error_to_report(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    done = run("odds", "30d6", cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@posix_only
def test_closed_streams(tmp_path):
    assert run("roll", "d1", cwd=tmp_path, preexec_fn=lambda: os.close(0)).stdout.startswith(b"1\n")


@posix_only
@pytest.mark.parametrize(
    ("env", "in_color"), [({"NO_COLOR": ""}, True), ({"NO_COLOR": "1"}, False)]
)
def test_no_color(tmp_path, env, in_color):
    (tmp_path / "gap.rules").write_text(GAP, encoding="utf-8")
    screen, terminal = os.openpty()
    run("check", "gap.rules", cwd=tmp_path, env=env | {"TERM": "xterm"}, stdout=terminal)
    assert (b"\x1b[" in os.read(screen, 4096)) == in_color
    os.close(screen), os.close(terminal)


@posix_only
@pytest.mark.parametrize("killed", [False, True], ids=["a full disk", "a kill"])
def test_a_build_cut_short_leaves_every_file_whole(tmp_path, killed):
    def outputs():
        return {x: x.read_bytes() for x in tmp_path.glob("generated/*/[!.]*")}

    (tmp_path / "good.rules").write_text(GOOD.format("old"))
    run("build", "good.rules", "--no-pdf", cwd=tmp_path)
    before = outputs()
    (tmp_path / "good.rules").write_text(GOOD.format("new " * 40_000))
    # Past this size a write fails; or, with the signal restored, the process dies in mid-write.
    script = (
        "import resource, signal; from rulewright.cli import main\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        f"signal.signal(signal.SIGXFSZ, signal.{'SIG_DFL' if killed else 'SIG_IGN'})\n"
        "main()"
    )
    command = [sys.executable, "-B", "-c", script, "build", "good.rules", "--no-pdf"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode < 0 if killed else b"cannot-write" in done.stderr
    assert outputs() == before
    assert len(before) >= 5
