"""After any edit, checking only what it touches finds just what checking everything finds."""

import random
import re
import shutil

import pytest
from books import ROOT

from rulewright.model.traversal import walk
from rulewright.pipeline import Compilation
from rulewright.semantics.history import History

CASES = sorted((ROOT / "tests/cases/state").glob("*.rules"))


def all_that_is_found(compilation):
    analysis = compilation.analysis
    if analysis is None:
        return None
    nodes = {**analysis.book.addresses, **dict(enumerate(analysis.book.tests))}
    return (
        [*map(str, analysis.diagnostics)],
        set(analysis.references),
        {key: (repr(node), [part.place for part in walk(node)]) for key, node in nodes.items()},
    )


def edited(text, words, rng):
    """With a declaration or a line gone, a word in place of another, or a new rule."""
    pieces = re.split(rng.choice([r"(?m)^(?=\w)", r"(?m)^", r"\b"]), text)
    at = rng.randrange(len(pieces))
    if pieces[at].isalnum():
        pieces[at] = rng.choice(words)
    elif rng.random() < 0.7:
        del pieces[at]
    else:
        pieces.append(f"\nrule {rng.choice(words)} = 1\n")
    return "".join(pieces)


def compare_after_edits(folder, count):
    texts = {path: path.read_text(encoding="utf-8") for path in sorted(folder.rglob("*.rules"))}
    words = re.findall(r"\b[a-z_]+\b|\d", "".join(texts.values()))
    rng, history = random.Random(1), History()
    for _ in range(count):
        path = rng.choice([*texts])
        overlays = {path: edited(texts[path], words, rng)}
        found = all_that_is_found(Compilation(folder, overlays, history))
        assert found == all_that_is_found(Compilation(folder, overlays))


@pytest.mark.parametrize("book", ["deadwood", "sin_and_favor"])
def test_random_edits_to_a_real_book(book, tmp_path):
    compare_after_edits(shutil.copytree(ROOT / "rulebooks" / book, tmp_path / book), 12)


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_random_edits_with_each_declaration_in_a_file_of_its_own(case, tmp_path):
    for at, text in enumerate(re.split(r"(?m)^(?=\w)", case.read_text(encoding="utf-8"))):
        (tmp_path / f"{at:03}.rules").write_text(text, encoding="utf-8")
    compare_after_edits(tmp_path, 25)


def test_only_the_edited_file_and_its_users_are_checked_again(tmp_path):
    texts = ["rulebook game", "const a = 1", "rule b = a", "rule c = b", "rule d = 4"]
    for at, text in enumerate(texts):
        (tmp_path / f"{at}.rules").write_text(text)
    history = History()
    before = Compilation(tmp_path, {}, history).book.names
    after = Compilation(tmp_path, {tmp_path / "2.rules": "rule b = a + 1"}, history).book.names
    assert [name for name in after if after[name] is not before[name]] == ["b", "c"]


def test_a_field_that_a_kind_comes_to_inherit_is_seen(tmp_path):
    texts = [
        "rulebook game\nkind being:\n  hp: 0~9",
        "kind beast extends being:\n  legs: 0~9",
        "kind wolf extends beast:\n  fangs: 0~9",
        "action howl():\n  new wolf()",
        "rule other = 1",
    ]
    for at, text in enumerate(texts):
        (tmp_path / f"{at}.rules").write_text(text)
    history = History()
    assert not Compilation(tmp_path, {}, history).analysis.diagnostics
    overlays = {tmp_path / "4.rules": "extend kind being:\n  lair: beast"}
    found = all_that_is_found(Compilation(tmp_path, overlays, history))
    assert "lair" in found[0][0] and found == all_that_is_found(Compilation(tmp_path, overlays))
