"""`make bench`: every benchmark, or those named (`run.py odds cards`), as a Markdown table."""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[1]))  # for what they share with the tests
    topics = [path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")]
    print("| benchmark | measured | target | |\n|---|---|---|---|")
    for topic in sys.argv[1:] or sorted(topics):
        for result in import_module(f"bench_{topic}").run():
            print(result, flush=True)
