"""Fuzz with atheris for some seconds: `run.py 600`, or `run.py 60 save skin` for some targets.

An input's first byte picks its target. The run goes on after a find, and keeps the shortest input
for each place that raised in `.fuzz/`. To see one fail: `run.py .fuzz/FILE`.
"""

import os
import random
import sys
import time
import traceback
import zlib
from collections import Counter
from pathlib import Path

import atheris

# The packages whose coverage guides the search. All the others run too, at full speed.
GUIDING = ("syntax", "semantics", "wording", "exchange", "codegen", "runtime")

sys.path.insert(0, str(Path(__file__).parent.parent))
with atheris.instrument_imports(include=[f"rulewright.{each}" for each in GUIDING]):
    from fuzz.games import RandomGame
    from fuzz.mutation import mutated
    from fuzz.targets import TARGETS

FINDS = Path(".fuzz")
SLOW = 20  # seconds of processor time, instrumented


class Campaign:
    def __init__(self, seconds, names):
        self.names, self.ends = names, time.monotonic() + seconds
        self.runs, self.finds = Counter(), {}

    def parts(self, data):
        return self.names[data[0] % len(self.names) if data else 0], data[1:]

    def mutate(self, data, most, seed):
        rng, (name, text) = random.Random(seed), self.parts(data)
        way = rng.random()
        if way < 0.35:  # or the targets that have many seeds would take all the time
            name = rng.choice(self.names)
            text = rng.choice(TARGETS[name].seeds)
        if name == "rules" and way > 0.85:
            text = RandomGame(rng).text.encode()
        elif rng.random() < 0.25:
            text = atheris.Mutate(text, max(most - 1, len(text)))
        else:
            text = mutated(text, TARGETS[name].seeds, rng)
        return (bytes([self.names.index(name)]) + text)[:most]

    def attempt(self, data):
        (name, text), started = self.parts(data), time.process_time()
        self.runs[name] += 1
        try:
            TARGETS[name].run(text)
            assert time.process_time() - started < SLOW, "slow"
        except Exception as error:  # noqa: BLE001 (any is a find)
            self.keep(name, text, error)
        if time.monotonic() > self.ends:
            print(f"{self.runs.total()} runs, {len(self.finds)} finds: {self.runs}", flush=True)
            os._exit(bool(self.finds))  # libFuzzer would not return

    def keep(self, name, text, error):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
        path = FINDS / f"{name}@{zlib.crc32(where.encode()):08x}"
        if path not in self.finds:
            print(f"FOUND {path}: {where}: {error!r:.200}", flush=True)
        self.finds[path] = min(text, self.finds.get(path, text), key=len)
        path.write_bytes(self.finds[path])

    def run(self):
        corpus = FINDS / "corpus" / f"{zlib.crc32(repr(self.names).encode()):08x}"
        corpus.mkdir(parents=True, exist_ok=True)
        for index, name in enumerate(self.names):
            for number, seed in enumerate(TARGETS[name].seeds):
                (corpus / f"seed-{name}-{number}").write_bytes(bytes([index]) + seed)
        flags = ["-max_len=8000", "-timeout=90", "-verbosity=0", f"-artifact_prefix={FINDS}/"]
        atheris.Setup([sys.argv[0], str(corpus), *flags], self.attempt, custom_mutator=self.mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    first, *names = sys.argv[1:]
    if first.isdigit():
        Campaign(int(first), names or [*TARGETS]).run()
    else:
        TARGETS[Path(first).name.partition("@")[0]].run(Path(first).read_bytes())
