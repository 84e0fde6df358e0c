"""The promise: an edit that changes the engine changes the print, or makes approved words stale.

CI tries a seeded sample. `MUTANTS=all pytest tests/publish/test_promise.py -s` tries every edit.
"""

import os
import random

import pytest
from books import BUNDLED, ROOT, bundled, compiled
from fuzz.games import RandomGame

from rulewright.codegen import Engine
from rulewright.messages import has_errors
from rulewright.pipeline import Compilation
from rulewright.publish.cards import card_contents
from rulewright.publish.sheets.files import sheet_page
from rulewright.review.mutants import mutants_of
from rulewright.wording import for_print
from rulewright.wording.approval.standing import Approvals

IS_FULL = os.environ.get("MUTANTS") == "all"
EXAMPLES = sorted(path.name for path in (ROOT / "docs/examples").glob("*.rules"))


def cards_of(book, address):
    return [card for card in card_contents(book).values() if card.address == address]


def is_printed(book, address, sheet, cards):
    """Whether a reader of the sheet, and of the rule's card if it has one, learns of an edit."""
    if any(standing.state == "stale" for standing in Approvals(book).standings()):
        return True
    printed = for_print(book, book.language)
    return sheet_page(printed) != sheet and (not cards or cards_of(printed, address) != cards)


def unprinted_edits(original, most):
    """How many edits changed the rules, and those that changed the engine and not the print."""
    mutants = mutants_of(original)
    if not IS_FULL:
        mutants = random.Random(0).sample(mutants, min(most, len(mutants)))
    printed = original.worded()
    source, sheet = Engine(original.book, probed=True).source, sheet_page(printed)
    cards = card_contents(printed).values()
    assert original.stale_words() == []
    tried, hidden = 0, []
    for mutant in mutants:
        edited = mutant.compiled(original)
        if has_errors(edited.quick_diagnostics):
            continue
        book, own = edited.analysis.book, [card for card in cards if card.address == mutant.address]
        tried += book.declarations != original.book.declarations
        try:
            if is_printed(book, mutant.address, sheet, own):
                continue
        except Exception:
            if not edited.errors:  # nothing is printed of a book that `check` refuses
                raise
        if not edited.errors and Engine(book, probed=True).source != source:
            hidden.append(f"{mutant.place}: {mutant.place.text!r} to {mutant.text!r}")
    print(f"{original.book.id}: {tried} edits changed the rules, {len(hidden)} not the print")
    return tried, hidden


@pytest.mark.parametrize("id", BUNDLED)
def test_the_bundled_books(id):
    tried, hidden = unprinted_edits(bundled(id), 20)
    assert hidden == []
    assert tried >= 8


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples(name):
    tried, hidden = unprinted_edits(Compilation(ROOT / "docs/examples" / name), 15)
    assert hidden == []
    assert tried >= 3


def test_generated_books():
    seeds = range(200 if IS_FULL else 30)
    books = (compiled(RandomGame(random.Random(seed)).text) for seed in seeds)
    results = [unprinted_edits(book, 12) for book in books if not book.errors]
    assert [edit for _, hidden in results for edit in hidden] == []
    assert sum(tried for tried, _ in results) >= 30
