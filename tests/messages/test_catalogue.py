"""The catalogue as a whole: complete, alike in every language, true to its examples, and pinned."""

import ast
import re
import runpy
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import rulewright
from rulewright.catalogue import catalogue
from rulewright.runtime.words import PARTICLES

PACKAGE = Path(rulewright.__file__).parent
ROOT = Path(__file__).parents[2]
PAGE = runpy.run_path(str(ROOT / "docs" / "diagnostics.py"))
# Sheets have a phrasebook, and a `say`, of their own.
USES_CATALOGUE = re.compile(r"(?m)rulewright\.messages[.\w]* import .*\bsay\b|^    say,$")
PHRASES = PAGE["phrases"]()
CODES = {code: entry for code, entry in catalogue().items() if "severity" in entry}


def blanks(sentence: str) -> set[str]:
    return {name for name in re.findall(r"\{\{|\}\}|\{(\w+)(?::[^{}]+)?\}", sentence) if name}


@cache
def source_nodes() -> list[tuple[str, ast.AST]]:
    return [
        (path.relative_to(PACKAGE).as_posix(), node)
        for path in sorted(PACKAGE.rglob("*.py"))
        if USES_CATALOGUE.search(source := path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call | ast.Constant)
    ]


def calls(function: str) -> list[tuple[str, ast.Call]]:
    return [
        (f"{file}:{node.lineno}", node)
        for file, node in source_nodes()
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == function and node.args
    ]


def test_every_key_that_is_said_exists_and_is_given_its_blanks():
    wrong = []
    for where, call in calls("say"):
        if not isinstance(call.args[0], ast.Constant):
            continue
        key, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
        if key not in PHRASES:
            wrong.append(f"{where}: no phrase {key}")
        elif None not in given and not blanks(PHRASES[key]["en"]) <= given:
            wrong.append(f"{where}: {key} lacks {blanks(PHRASES[key]['en']) - given}")
    assert wrong == []


def test_every_phrase_is_used():
    written = {node.value for _, node in source_nodes() if isinstance(node, ast.Constant)}
    assert sorted(PHRASES.keys() - written) == []


def test_what_is_raised_has_a_severity():
    titles = [(at, call.args[0]) for at, call in calls("fault") + calls("Diagnostic")]
    keys = [
        (at, title.args[0].value)
        for at, title in titles
        if isinstance(title, ast.Call) and title.args and isinstance(title.args[0], ast.Constant)
    ]
    assert [(at, key) for at, key in keys if key.partition(".")[0] not in CODES] == []


def test_all_languages_have_the_same_blanks():
    unlike = [
        key
        for key, phrase in PHRASES.items()
        if set(phrase) != {"en", "zh", "ko"}
        or len({frozenset(blanks(x)) for x in phrase.values()}) > 1
    ]
    assert unlike == []


def test_particles_are_known_and_korean():
    wrong = [
        (key, form)
        for key, phrase in PHRASES.items()
        for language, sentence in phrase.items()
        for form in re.findall(r"(?<!\{)\{\w+:(\w+)\}", sentence)
        if form not in {"ko": PARTICLES, "en": ("a", "s")}.get(language, ())
    ]
    assert wrong == []


def test_no_two_files_define_the_same_thing():
    defined = Counter(
        f"{code}.{name}"
        for path in (PACKAGE / "messages" / "catalogue").glob("*.toml")
        for code, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for name in entry
    )
    assert [key for key, count in defined.items() if count > 1] == []


def test_every_code_is_explained():
    for code, entry in CODES.items():
        assert re.fullmatch(r"[a-z]+(-[a-z]+)*", code)
        assert entry["severity"] in ("error", "warning") and entry["about"], code


@pytest.mark.parametrize("code", [code for code, entry in CODES.items() if "example" in entry])
def test_the_example_raises_its_code(code):
    assert code in PAGE["raised"](CODES[code]["example"])


def test_what_check_raises_from_one_file_has_an_example():
    cases = (path.read_text(encoding="utf-8") for path in (ROOT / "tests/cases").glob("*/*.rules"))
    seen = {code for case in cases for code in re.findall(r"# (?:error|warning): ([\w-]+)", case)}
    assert seen, "the language's cases name the codes that they expect"
    seen.discard("missing-header")  # every example is given a header
    assert sorted(code for code in seen if "example" not in CODES.get(code, ())) == []


@pytest.mark.parametrize("path", PAGE["WRITTEN"], ids=lambda path: path.name)
def test_what_is_generated_is_current(path):
    current = PAGE["WRITTEN"][path]().split("\n")
    assert path.read_text(encoding="utf-8").split("\n") == current, "run python docs/diagnostics.py"
