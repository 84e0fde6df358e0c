"""Lowering and layout change how an engine reads, and never what it does."""

import ast
import inspect
import random

import pytest
from books import BUNDLED, ROOT, bundled, compiled
from random_books import RandomBook

from rulewright.codegen import Engine, engine
from rulewright.codegen.layout import laid_out
from rulewright.codegen.lowering import Lowering
from rulewright.messages import has_errors
from rulewright.runtime import RuleError, play_of

WORDY = (ROOT / "tests" / "codegen" / "wordy.rules").read_text(encoding="utf-8")


def body_of(source, name):
    """A function's statements on one line, without its docstring and its checks of arguments."""
    [function] = (node for node in ast.parse(source).body if getattr(node, "name", "") == name)
    lines = map(ast.unparse, function.body[1:])
    return " ".join("; ".join(line for line in lines if "type(" not in line).split())


@pytest.mark.parametrize(
    ("name", "python"),
    [
        ("folded", "return n + 7"),
        ("mirrored", "return n > 3"),
        ("either", "return n in (1, 2, 5)"),
        ("between", "return 1 < n < 5"),
        ("settled", "return f"),
        ("greater", "return max(n, 3)"),
        ("unread", "_ = _D6.roll(1, rng); return n * 2"),
        ("nested", "if n > 1 and f: return 1; return 2"),
        ("rolled_anyway", "return _D6.roll(1, rng)[0] > 3 or True"),
    ],
)
def test_what_is_wordy_is_written_plainly(name, python):
    assert body_of(compiled(WORDY).engine().source, name) == python


def test_a_dead_branch_leaves_a_rules_parameters_as_they_are():
    module = compiled(WORDY + "rule never_asked = no and ⦗N1: 1~6⦘ > 2").engine().module
    assert list(inspect.signature(module.never_bold).parameters) == ["game", "rng"]
    with pytest.raises(RuleError, match="N1"):
        module.never_asked()


def test_a_field_that_may_have_changed_is_checked_again():
    game = compiled(WORDY).engine().game()
    game.start("adopt")
    with pytest.raises(RuleError, match=r"sample\.rules"):
        game.start("abandon", game.result)


def test_a_field_that_a_test_has_just_found_is_not_checked_again():
    body = body_of(compiled(WORDY).engine().source, "_abandon")
    assert body.count("rt.nothing") == 2  # of three uses, all but the first


@pytest.mark.parametrize(
    "steps",
    [
        'for n in 1~2:\n    let seen = me.pet.tricks\n    say "{seen}"\n    me.pet = none',
        'if release(me) and me.pet.tricks > 1:\n    say "gone"',
        'if me.pet.tricks > 5:\n    say "no"\n  else if release(me):\n    me.pet gains 1 tricks',
        "if me.pet.tricks == 0:\n    me.pet = none\n  me.pet gains 1 tricks",
    ],
)
def test_a_write_anywhere_before_a_use_ends_what_was_known(steps):
    added = "procedure release(me: keeper):\n  me.pet = none\n  return yes\n"
    added += f"action lose(me: keeper):\n  require me.pet != none\n  {steps}\n"
    game = compiled(WORDY + added).engine().game()
    game.start("adopt")
    with pytest.raises(RuleError, match=r"sample\.rules"):
        game.start("lose", game.result)


@pytest.mark.parametrize("outer", ["any", "all", "not any", "not all"])
@pytest.mark.parametrize("inner", ["any", "all", "not any", "not all"])
@pytest.mark.parametrize("guard", ["", " if a != 2"])
def test_a_search_written_as_loops_agrees_with_pythons(outer, inner, guard):
    test = f"{outer}({inner}(a + b > n for b in [1, 3]) for a in [1, 2, 4]{guard})"
    built = compiled(
        f"rule found(n: 0~8):\n  let r = 0\n  if {test}:\n    r = r + 1\n  else:\n    r = r + 10\n"
        f"  return r\nrule holds(n: 0~8) = {test}\n"
    ).engine()
    assert "for a in (1, 2, 4):" in built.source
    for n in range(9):
        expected = eval(test, {"n": n})
        assert (built.module.found(n), built.module.holds(n)) == (1 if expected else 10, expected)


@pytest.mark.parametrize(("span", "checked"), [("1~3", False), ("2~3", False), ("0~3", True)])
def test_an_index_is_checked_unless_its_range_already_was(span, checked):
    text = f"the shelf:\n  held(n: 1~3): 0~9\naction put(n: {span}):\n  shelf gains 1 held(n)\n"
    book = compiled(text.replace("put(n: 0~3):", "put(n: 0~3):\n  require n > 0")).engine()
    assert ("rt.inside" in book.source) == checked
    game = book.game()
    game.start("put", 2)
    assert game.state.shelf.held == {1: 0, 2: 1, 3: 0}


def test_a_rule_that_reads_the_game_and_rolls_only_in_thought():
    built = compiled("option bold = on\nrule odds(n: 0~6) = 6 * chance(bold and d6 > n)\n").engine()
    assert built.module.odds(built.game(), 4) == 2


def sound_random_book(seed):
    rng = random.Random(seed)
    while has_errors(compiled((made := RandomBook(rng)).text).diagnostics):
        pass
    return made


def results(built, questions):
    """What each rule gives on some seeds, and where it leaves the dice."""
    for name in questions:
        function = getattr(built.module, name)
        for seed in range(8):
            game = built.game(seed=seed)
            given = [game] * ("game" in inspect.signature(function).parameters)
            try:
                result = repr(function(*given, rng=play_of(game).dice))
            except RuleError as error:
                result = str(error)
            yield name, result, play_of(game).dice.position


@pytest.mark.parametrize("seed", range(25))
def test_a_random_book_rolls_the_same_without_lowering(seed, monkeypatch):
    made = sound_random_book(seed)
    book = compiled(made.text).book
    lowered = Engine(book)
    monkeypatch.setattr(Lowering, "expression", lambda _, node: node)
    monkeypatch.setattr(Lowering, "body", lambda _, body: body)
    plain = Engine(book)
    assert len(lowered.source) != len(plain.source)
    assert [*results(lowered, made.questions)] == [*results(plain, made.questions)]


@pytest.mark.parametrize("name", [*BUNDLED, *range(10)])
def test_layout_moves_only_white_space(name, monkeypatch):
    compilation = bundled(name) if name in BUNDLED else compiled(sound_random_book(name).text)
    monkeypatch.setattr(engine, "laid_out", lambda source: source)
    long = Engine(compilation.book).source
    short = laid_out(long)
    assert ast.dump(ast.parse(short)) == ast.dump(ast.parse(long))
    code = [line for line in short.split("\n") if '"' not in line and "(" in line[:40]]
    assert max(map(len, code)) <= 100 or name in BUNDLED  # whose docstrings have long lines


def test_a_long_condition_is_broken_at_its_loosest_operator():
    a, b = "a" * 45, "b" * 45
    assert laid_out(f'    if {a} > 1 and f("x or (", {b}):').split("\n") == [
        "    if (",
        f"        {a} > 1",
        f'        and f("x or (", {b})',
        "    ):",
    ]
