"""`make bench`: every benchmark, or those named (`run.py odds cards`), as a Markdown table."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
# Each topic has a process to itself, so that one's memory is not counted against the next.
SCRIPT = """
import importlib, sys
topic, sys.path[:0] = sys.argv[1], sys.argv[2:]
for result in importlib.import_module(f"bench_{topic}").run():
    print(result, flush=True)
"""

if __name__ == "__main__":
    topics = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))
    print("| benchmark | measured | target | |\n|---|---|---|---|", flush=True)
    for topic in sys.argv[1:] or topics:
        subprocess.run([sys.executable, "-c", SCRIPT, topic, HERE, HERE.parent], check=True)
