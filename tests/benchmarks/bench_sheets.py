"""Whether a sheet's cost grows in step with its book: a long table, and a long book."""

import time

from books import compiled
from harness import Result, duration, seconds

from rulewright.publish import sheet_files


def long_table(rows):
    lines = "".join(f'  {n}: "Find number {n}"\n' for n in range(1, rows + 1))
    return f'table loot "Loot" on d{rows}:\n{lines}'


def long_book(lines):
    action = (
        'action deed{n}(me: hero) "Deed {n}":\n  "It has a price."\n  require me.sin < {n}\n'
        "  me pays 1 favor\n  me gains 2 sin\n"
    )
    hero = 'kind hero "Hero":\n  sin "Sin": 0+\n  favor "Favor": 0+\n'
    return hero + "".join(action.format(n=n + 1) for n in range(lines // 5))


def run():
    for name, make, size in (("rows", long_table, 10_000), ("lines", long_book, 50_000)):
        small, large = (compiled(make(each)).book for each in (size // 10, size))
        for pdf in (False, True):
            tenth, whole = seconds(
                lambda book=small, pdf=pdf: sheet_files(book, pdf),
                lambda book=large, pdf=pdf: sheet_files(book, pdf),
                rounds=1,
                clock=time.process_time,
            )
            yield Result(
                f"sheets of {size:,} {name}, {'with PDF' if pdf else 'text only'}",
                f"{duration(whole)}; {whole / tenth:.1f} times a tenth of it",
                "",
                None,
            )
