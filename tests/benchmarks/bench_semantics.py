"""Whether checking names and types takes time in proportion to the size of a book."""

import gc
import time
from functools import partial
from pathlib import Path

from harness import Result, duration, seconds

from rulewright.semantics import Layer, analyse
from rulewright.syntax.parser import parse
from rulewright.syntax.sources import source_of

GROWTH = 10


def rules(lines):
    """Each uses one that comes later, which is the costly way round."""
    return "".join(
        f'rule hits_{n}(n: 0~9) "Hits":\n  "Costs {{cost_{n} + 1}}."\n  let rolled = (n)d6\n'
        f"  return count(rolled, 4+) > cost_{n}\nconst cost_{n} = {n % 5}\n"
        for n in range(lines // 5)
    )


def table(rows):
    return f"table loot on d{rows}:\n" + "".join(f'  {n + 1}: {n} "Coin"\n' for n in range(rows))


def layers(text):
    file = parse(source_of(Path("big.rules"), f"rulebook big\n{text}"))
    return [Layer((file,), Path())]


def checked(book):
    assert not analyse(book).diagnostics


def run():
    for name, make, size in (("lines of rules", rules, 50_000), ("rows of a table", table, 10_000)):
        books = layers(make(size // GROWTH)), layers(make(size))
        thresholds = gc.get_threshold()
        gc.set_threshold(200_000, 50, 100)  # as the command line does
        small, large = seconds(
            *(partial(checked, x) for x in books), rounds=3, clock=time.process_time
        )
        gc.set_threshold(*thresholds)
        yield Result(
            f"names and types, {size:,} {name}",
            f"{duration(large)}; a tenth of it {duration(small)}",
            "at most 15 times a tenth",
            large <= 1.5 * GROWTH * small,
        )
