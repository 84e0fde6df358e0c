"""The promise: an edit that changes the engine changes the print, or makes approved words stale.

CI tries a seeded sample. `MUTANTS=all pytest tests/publish/test_promise.py -s` tries every edit.
"""

import inspect
import os
import random
from itertools import product

import pytest
from books import BUNDLED, ROOT, bundled, compiled
from fuzz.games import RandomGame

from rulewright.codegen import Engine
from rulewright.messages import has_errors
from rulewright.model import declarations as d
from rulewright.pipeline import Compilation
from rulewright.publish.cards import card_contents
from rulewright.publish.sheets.files import sheet_page
from rulewright.review.mutants import mutants_of
from rulewright.runtime import Refused, RuleError
from rulewright.wording import for_print
from rulewright.wording.approval.standing import Approvals

IS_FULL = os.environ.get("MUTANTS") == "all"
EXAMPLES = sorted(path.name for path in (ROOT / "docs/examples").glob("*.rules"))


def cards_of(book, address):
    return [card for card in card_contents(book).values() if card.address == address]


def is_printed(book, address, sheet, cards):
    """Whether a reader of the sheet, and of the rule's card if it has one, learns of an edit."""
    if any(standing.state == "stale" for standing in Approvals(book).standings):
        return True
    printed = for_print(Approvals(book), book.language)
    return sheet_page(printed) != sheet and (not cards or cards_of(printed, address) != cards)


def code(book):
    return Engine(book, probed=True).source


def attempt(call, *given, **named):
    try:
        return repr(call(*given, **named))
    except (Refused, RuleError) as error:
        return type(error).__name__


def behaviour(book):
    """What its engine does on some seeds: each formula's results, and a short game."""
    engine, seen = Engine(book), []
    for seed in range(30):
        try:
            rng, game = random.Random(seed), engine.game(seed=seed)
        except (Refused, RuleError) as error:
            seen.append(type(error).__name__)
            continue
        for formula in (*book.every(d.Rule), *book.every(d.Table)):
            if all(parameter.domain.span for parameter in formula.parameters):
                function = getattr(engine.module, formula.name)
                first = [game] * ("game" in inspect.signature(function).parameters)
                for numbers in product((1, 2, 3), repeat=len(formula.parameters)):
                    seen.append(attempt(function, *first, *numbers, rng=rng))
        for _ in range(12):
            if question := game.question:
                answer = "words" if question.kind == "text" else question.random_answer(rng)
                seen.append(attempt(game.answer, answer))
            elif moves := game.moves():
                seen.append(attempt(game.start, rng.choice(moves)))
        seen += (entry.text for entry in game.trace)
    return seen


def unprinted_edits(original, most, engine_of=code):
    """How many edits changed the rules, and those that changed the engine and not the print."""
    mutants = mutants_of(original)
    if not IS_FULL:
        mutants = random.Random(0).sample(mutants, min(most, len(mutants)))
    printed = original.worded()
    engine, sheet = engine_of(original.book), sheet_page(printed)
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
        if not edited.errors and engine_of(book) != engine:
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
    """Print works out their sums of constants, so an edit that leaves the result may not show."""
    seeds = range(200 if IS_FULL else 30)
    books = (compiled(RandomGame(random.Random(seed)).text) for seed in seeds)
    results = [unprinted_edits(book, 12, behaviour) for book in books if not book.errors]
    assert [edit for _, hidden in results for edit in hidden] == []
    assert sum(tried for tried, _ in results) >= 30


def test_behaviour_tells_an_edit_that_matters_from_one_that_does_not():
    def rolled(bonus):
        return behaviour(compiled(f"rulebook sample\nrule attack = d6 + {bonus}").book)

    assert rolled("max(1, 3)") == rolled("max(2, 3)") != rolled("max(1, 4)")


def test_a_number_that_only_a_program_reads_is_printed():
    text = 'rulebook sample\nlist mood(weight: 0~5) "Mood": calm({}) "Calm"'
    assert sheet_page(compiled(text.format(1)).book) != sheet_page(compiled(text.format(2)).book)
