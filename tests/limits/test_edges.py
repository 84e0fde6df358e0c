"""Each limit from just below and from just above, in a process with little time and memory."""

import inspect
import sys

import pytest
from books import compiled

from rulewright import limits
from rulewright.runtime import errors

outcome = pytest.importorskip("limits.capped", reason="it needs `resource`").outcome


def lines(form, count):
    return "".join(form.format(n=n, next=n + 1) + "\n" for n in range(count))


def probe(expression):
    return f"rule probe(n: 0~1) = {expression}"


def nested(opening, count, closing=")"):
    return probe(f"{opening * count}n{closing * count}")


def ratio_in_joins(count):
    """What takes the most parentheses in Python."""
    return "const k = 3\n" + probe(
        f"size({'join(' * 36}[n{' / k * k' * (count // 2)}]{', [1])' * 36})"
    )


def file_of(size):
    text = f"rulebook book\n{probe('n')}\n#"
    return {"book.rules": text.ljust(size, "x")}


def blocks(count):
    """Inside an exception that needs a `try`, which is a block to Python too."""
    loops = "".join(f"{'  ' * n}for i{n} in 1~1 if i{n} > 0:\n" for n in range(2, count))
    return (
        "the town:\n  heat: 0+\nexception e:\n  instead of who gains n heat:\n"
        f"{loops}{'  ' * count}who gains sum(x for x in [n]) heat\n"
        'test "t":\n  town gains 2 heat\n  expect town.heat == 2'
    )


def calls(count, call="r{next}(n)"):
    steps = lines(f"rule r{{n}}(n: number) = {call} + 1", count - 2)
    return f"{probe('r0(n)')}\n{steps}rule r{count - 2}(n: number) = n"


def hacks(count):
    form = "rulebook b{}:\n  extends b{}\n"
    files = {f"b{n}.rules": form.format(n, n + 1) for n in range(1, count - 1)}
    last = {f"b{count - 1}.rules": f"rulebook b{count - 1}\n{probe('n')}\n"}
    return files | last | {"book.rules": "rulebook book:\n  extends b1\n"}


def aliases(values):
    """Many items share one description of many paragraphs."""
    items, paragraphs = 1001, values // 1000 - 1
    first = f"- {{id: i, text: &all [{', '.join(['a'] * paragraphs)}]}}\n"
    return {
        "book.rules": f'rulebook book\nlist item from "items.yaml"\n{probe("size(item)")}\n',
        "items.yaml": first + lines("- {{id: i{n}, text: *all}}", items - 1),
    }


def rivals(count):
    form = "exception e{next} beats e{n}:\n  instead of probe(n) if n == {next}:\n    return 7"
    first = "exception e0:\n  instead of probe(n) if n == 0:\n    return 0\n"
    return f"{probe('n')}\n{first}{lines(form, count - 1)}"


def acting(body, fields="heat: 0+ = 1"):
    body = body.replace("\n", "\n  ")
    return f'the town:\n  {fields}\naction act:\n  {body}\ntest "t":\n  act'


PILE = "stock: pile of good\nlist good: a"
# A book of a size, its limit, the next size up, and what `probe(1)` gives at the limit.
CHECKED = {
    "file": (file_of, limits.FILE_BYTES, 1, 1),
    "brackets": (lambda n: nested("(", n), limits.NESTING, 1, 1),
    "functions": (lambda n: nested("abs(", n), limits.NESTING, 1, 1),
    "dice in dice": (lambda n: nested("sum((", n // 2, ")d1)"), limits.NESTING, 2, 1),
    "sum": (lambda n: probe("n" + " + n" * n), limits.CHAIN, 1, limits.CHAIN + 1),
    "ratio": (lambda n: probe("n" + " / (n + 1) * 2" * (n // 2)), limits.CHAIN, 2, 1),
    "dots": (lambda n: f"kind p:\n  o: maybe p\nrule r(x: p) = x{'.o' * n}", limits.NESTING, 1, 1),
    "ratio in joins": (ratio_in_joins, limits.CHAIN, 2, 37),
    "blocks": (blocks, limits.BLOCK_NESTING, 1, 1),
    "dice": (lambda n: probe(f"sum({n}d1)"), limits.DICE, 1, limits.DICE),
    "faces": (lambda n: probe(f"size(d{n})"), limits.FACES, 1, 1),
    "explosions": (lambda n: probe(f"size(d2!{n})"), limits.EXPLOSIONS, 1, 1),
    "digits": (lambda n: probe("9" * n), limits.DIGITS, 1, 10**limits.DIGITS - 1),
    "calls": (calls, limits.CALL_DEPTH, 1, limits.CALL_DEPTH - 1),
    "calls in loops": (lambda n: calls(n, "max(r{next}(x) for x in [n])"), 26, 1, 25),
    "extends": (hacks, limits.EXTENDS, 1, 1),
    "aliases": (aliases, limits.YAML_ALIASED, 1000, 1001),
    "rivals": (rivals, limits.RIVALS, 1, 7),
    "seats": (lambda n: f"kind p\nseats {n} of p", limits.SEATS, 1, 1),
}
PLAYED = {
    "steps": (lambda n: acting(f"repeat {n}:\n  let x = 1"), errors.MOST_STEPS),
    "dice": (lambda n: acting("let x = (town.n)d6", f"n: 0+ = {n}"), errors.MOST_DICE),
    "things": (
        lambda n: f'kind ant\ntest "t":\n  repeat {n}: hatch\naction hatch: new ant',
        errors.MOST_THINGS,
    ),
    "pile": (
        lambda n: acting(f"town.stock = [a for i in 1~{n - 1}]\nadd a to town.stock", PILE),
        errors.MOST_HELD,
    ),
    "digits": (
        lambda n: acting(f"repeat {n - 1}: town.heat = town.heat * 10"),
        errors.MOST_DIGITS,
    ),
}


@pytest.mark.parametrize("name", CHECKED)
def test_a_limit_that_check_keeps(name, tmp_path):
    book, most, step, result = CHECKED[name]
    assert outcome(tmp_path, book(most)) == result
    assert outcome(tmp_path, book(most + step)) == ("check", "too-large")


@pytest.mark.parametrize("name", PLAYED)
def test_a_limit_that_the_engine_keeps(name, tmp_path):
    book, most = PLAYED[name]
    assert outcome(tmp_path, book(most)) == 1
    assert outcome(tmp_path, book(most + 1)) == ("test", "too-large")


def doubling(start, step):
    body = f"let v0 = {start}\n{lines(f'let v{{next}} = {step}', 60)}return v60"
    return acting(body)


def triggers(count):
    step = "trigger t{n}:\n  after who gains n f{n}:\n    who gains n f{next}"
    fields = lines("  f{n}: 0~1", count + 1).strip()
    return lines(step, count) + acting("town gains 1 f0", fields)


def test_triggers_too_deep_for_python_are_refused():
    game = compiled(triggers(100)).engine().game()
    before, limit = game.dumps(), sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 150)
    try:
        with pytest.raises(errors.RuleError, match="takes more than"):
            game.act()
    finally:
        sys.setrecursionlimit(limit)
    assert game.dumps() == before


WORD = f'const word = "{"w" * 50_000}"\n'
REPEATS = f'"{"{word}" * 3000}"'
RUNAWAYS = {
    "calls": lines("rule r{n}(n: number) = r{next}(n + 1) + r{next}(n)", 40)
    + f"rule r40(n: number) = n\n{acting('town.heat = r0(town.heat)')}",
    "comprehensions": acting(
        "let all = [n for n in 1~9999]\n"
        "require any(any(any(a + b + c < town.heat for c in all) for b in all) for a in all)"
    ),
    "loops": acting(
        "let all = [n for n in 1~9999]\nfor a in all:\n  for b in all:\n    for c in all: let x = c"
    ),
    "chance": acting("require chance(sum((town.n)d6!9) > 9) > 0", "n: 0+ = 30"),
    "a test": 'test "t":\n  for a in 1~99999:\n    expect size([b for b in 1~99999]) > 0',
    "pile": acting("add a to town.stock\nrepeat 99: add town.stock to town.stock", PILE),
    "pool": doubling("(town.heat)d6", "join(v{n}, v{n})"),
    "text": doubling('"{town.heat}"', '"{{v{n}}}{{v{n}}}"'),
    "square": doubling("town.heat + 1", "v{n} * v{n}"),
    "fraction": doubling("(town.heat + 1) / 3", "v{n} + 1 / v{n}"),
    "square in state": acting("repeat 99: town.heat = town.heat * town.heat + 1"),
    "printed sum": lines("rule r{n}(n: number) = r{next}(r{next}(n))", 14)
    + "rule r14(n: number) = n + n\n"
    + acting('say "{r0(town.heat)}"'),
    "const": 'const t0 = "ab"\n' + lines('const t{next} = "{{t{n}}}{{t{n}}}"', 45),
    "label": f"{WORD}rule r {REPEATS} = 1",
    "saying": WORD + acting(f"say {REPEATS}").replace("act:", 'act "Act":'),
}


@pytest.mark.parametrize("name", RUNAWAYS)
def test_work_that_runs_away_is_stopped(name, tmp_path):
    _, code = outcome(tmp_path, RUNAWAYS[name], RUN_SECONDS=0.1)
    assert code == "too-large"


def test_memory_that_runs_away_is_stopped(tmp_path):
    """The journal keeps each state of a pile, in case the action is undone."""
    body = "town.stock = [a for i in 1~50000]\nrepeat 40000: add a to town.stock"
    assert outcome(tmp_path, acting(body, PILE), RUN_BYTES=5_000_000) == ("test", "too-large")
