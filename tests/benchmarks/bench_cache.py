"""A repeated command beside icepool, and `check` of a long book after an edit to one file."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

from bench_scale import PART, START
from harness import Result, cold_cache, duration, process

ROUNDS = 7
PEER = "-c", "import icepool; print((3 @ icepool.d6).mean())"
COMMANDS = ("odds 3d6", 'roll "favor_dice(2)" --book sin_and_favor', "check deadwood")
LINES, FILES = 50_000, 100
EDITS = {
    "a const": ("part-099.rules", '"Cost" = 2', '"Cost" = 3'),
    "a rule's body": ("part-050.rules", "who loses 1 coin", "who loses 2 coin"),
    "a label": ("part-000.rules", '"Venture"', '"Set out"'),
    "add a rule": ("part-010.rules", "option", "rule spare = 1d6\noption"),
    "a field that all use": ("big.rules", '"Stress": 0~9', '"Stress": 0~8'),
}


def run():
    yield from repeated()
    yield from edited()


def repeated():
    for command in COMMANDS:
        ours = "-m", "rulewright", *shlex.split(command)
        with cold_cache():
            first, _ = process(*ours)
            rounds = [(process(*ours)[0], process(*PEER)[0]) for _ in range(ROUNDS)]
        again, peer = map(min, zip(*rounds, strict=True))
        figures = (
            f"{duration(again)}; icepool {duration(peer)}; {again / peer:.1f}×; "
            f"the first time {duration(first)}"
        )
        yield Result(f"`{command}`, repeated", figures, "≤ 2×", again <= 2 * peer)


def edited():
    """Each edit is made on top of the last. The first two alter what can happen in play."""
    numbers = range(LINES // PART.count("\n"))
    with TemporaryDirectory() as folder, cold_cache():
        Path(folder, "big.rules").write_text(START, encoding="utf-8")
        for at in range(FILES):
            text = "".join(PART.replace("N", str(number)) for number in numbers[at::FILES])
            Path(folder, f"part-{at:03}.rules").write_text(text, encoding="utf-8")
        cold, _ = process("-m", "rulewright", "check", folder)
        for name, (file, old, new) in EDITS.items():
            text = (path := Path(folder, file)).read_text(encoding="utf-8")
            assert old in text
            path.write_text(text.replace(old, new, 1), encoding="utf-8")
            warm, _ = process("-m", "rulewright", "check", folder)
            figures = f"{duration(warm)}; cold {duration(cold)}; {warm / cold:.2f}×"
            title = f"`check` of {LINES:,} lines in {FILES} files, after an edit to {name}"
            yield Result(title, figures, "≤ 0.1×", warm <= cold / 10)
