"""Timing something beside its peer, and saying whether a target is met."""

import time
from typing import NamedTuple


class Result(NamedTuple):
    """Each `bench_*.py` has a `run()` that yields these."""

    name: str
    figures: str
    target: str
    met: bool | None
    """None for a figure that has no target."""

    def __str__(self):
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return f"| {self.name} | {self.figures} | {self.target} | {verdict} |"


def seconds(*functions, calls=1, rounds=5, clock=time.perf_counter):
    """The best time for one call of each. Rounds alternate, so a busy spell slows all alike."""
    best = [float("inf")] * len(functions)
    for _ in range(rounds):
        for index, function in enumerate(functions):
            started = clock()
            for _ in range(calls):
                function()
            best[index] = min(best[index], (clock() - started) / calls)
    return best


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size or unit == "µs":
            return f"{seconds / size:.3g} {unit}"
    raise AssertionError
