"""`rulewright check` of the three bundled books, as a cold process."""

import compileall
import os
import subprocess
import sys
from pathlib import Path

from harness import Result, duration, seconds

ROOT = Path(__file__).parents[2]


def _command(*arguments):
    def run():
        subprocess.run([sys.executable, *arguments], cwd=ROOT, check=True, capture_output=True)

    return run


def _children_cpu():
    times = os.times()
    return times.children_user + times.children_system


def run():
    compileall.compile_dir(ROOT / "compiler", quiet=1)  # as installing does
    check, bare = _command("-m", "rulewright", "check", "--strict"), _command("-c", "pass")
    wall, python = seconds(check, bare, rounds=7)
    [cpu] = seconds(check, rounds=3, clock=_children_cpu)
    figures = (
        f"{duration(wall)} ({duration(cpu)} of CPU; Python alone starts in {duration(python)})"
    )
    yield Result("`check` of the three books, cold", figures, "under 1 s", wall < 1)
    [proving] = seconds(_command("-m", "rulewright", "check", "--prove"), rounds=1)
    yield Result("`check --prove` of the three books", duration(proving), "", None)
