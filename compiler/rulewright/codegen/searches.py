"""`if any(…)` and `if all(…)` as loops, where they would start a generator again and again."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

from rulewright.codegen.code import every
from rulewright.codegen.expressions import Expressions
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.traversal import contains

_MOST_BLOCKS = 8  # Python allows only 20 loops inside one another


class Search(NamedTuple):
    """A test that goes through a collection until the value for an element is `stops_at`."""

    each: e.Each
    stops_at: bool
    found: bool
    """What the test comes to if it does stop."""


def search_in(test: e.Expression, holds: bool = True) -> Search | None:
    """The search that tells whether a test comes to `holds`."""
    match test:
        case e.Apply(e.Op.NOT, (opposite,)):
            return search_in(opposite, not holds)
        case e.Apply(e.Op.ANY | e.Op.ALL as op, (e.Each() as each,)):
            return Search(each, op is e.Op.ANY, (op is e.Op.ANY) == holds)
    return None


def write_search(frame: Expressions, node: s.If, write: Callable[[s.Block], None]) -> bool:
    """False where a generator will do, or the loops would lie too deep."""
    out, search = frame.out, search_in(node.test)
    if not search or not (out.in_loop or search_in(search.each.value)) or out.depth > _MOST_BLOCKS:
        return False
    found, missed = (node.then, node.otherwise) if search.found else (node.otherwise, node.then)
    # Those steps will stand inside the loop, and must not nest much further.
    if contains(s.For | s.Repeat | s.While, *found):
        return False
    returns = bool(found) and isinstance(found[-1], s.Return)
    outer = dict(frame.locals)

    def stop() -> None:
        frame.locals = dict(outer)  # the element's name may have hidden one of them
        write(found)
        if not returns:
            out.line("break")

    _write_loop(frame, search, stop)
    if missed:
        with nullcontext() if returns else out.block("else"):
            write(missed)
    return True


def _write_loop(frame: Expressions, search: Search, stop: Callable[[], None]) -> None:
    out, each = frame.out, search.each
    source = frame.source(each.source)
    with frame.scope(), out.block(f"for {frame.bind(each.name)} in {source}"):
        inner = search_in(each.value, search.stops_at)
        if inner and not inner.found and not each.guard:
            # The inner loop's `else` stands in the outer loop, so a `break` there ends that one.
            _write_loop(frame, inner, lambda: out.line("break"))
            with out.block("else"):
                stop()
            return
        tests = [frame.code(each.guard)] if each.guard else []
        value = frame.code(each.value)
        with out.block_if(every([*tests, value if search.stops_at else value.negated()])):
            stop()
