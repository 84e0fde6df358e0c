"""`match`: on an item it is a statement of its own, and on anything else a run of `if`."""

from collections.abc import Callable
from functools import partial, reduce
from itertools import pairwise
from math import inf
from typing import NamedTuple

from rulewright import limits
from rulewright.messages import Place, say
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.model.traversal import contains, walk
from rulewright.runtime import span_text
from rulewright.semantics.conversions import rounded, summed, sure
from rulewright.semantics.expressions import ranges
from rulewright.semantics.expressions.items import item_value
from rulewright.semantics.frame import Frame
from rulewright.semantics.literals import lone
from rulewright.semantics.names.scope import Entry
from rulewright.semantics.patterns import alternatives
from rulewright.syntax import tree

Blocks = Callable[[tree.Block], s.Block]
_READS = (e.Local, e.FieldRef, e.Column, e.The, e.Current, e.Constant, e.ConstRef, e.OptionRef)
_NAMED = 8  # missing items in one message


class _Stretch(NamedTuple):
    low: float
    high: float
    place: Place


def match(frame: Frame, written: tree.Match, block: Blocks) -> s.Block:
    value = rounded(summed(sure(frame.value(written.value))))
    others = [case for case in written.cases if not case.pattern]
    for again in others[1:]:
        title = say("bad-match.twice", name="else")
        frame.repeated(title, again.pattern_place, others[0].pattern_place)
    if value.type in (t.WHOLE, t.TRUTH):
        return _by_ranges(frame, written, value, block)
    if not isinstance(value.type, t.ItemType):
        value = frame.mismatch(value, say("type-mismatch.matchable"))
    return (_by_items(frame, written, value, block),)


def _by_items(frame: Frame, written: tree.Match, value: e.Expression, block: Blocks) -> s.Match:
    listed = frame.scope.names[value.type.list] if isinstance(value.type, t.ItemType) else None
    seen: dict[str, Place] = {}
    cases: list[s.Case] = []
    sound = True
    for case in written.cases:
        items: list[t.ItemValue] = []
        for span in _spans(case):
            found = _items(frame, listed, span) if listed else []
            sound &= bool(found)
            items += map(item_value, found)
            for item in found:
                if seen.setdefault(item.name, span.place) is not span.place:
                    title = say("bad-match.twice", name=item.name)
                    frame.repeated(title, span.place, seen[item.name])
        cases.append(s.Case(tuple(items), block(case.body), place=case.place))
    if listed and sound and all(case.pattern for case in written.cases):
        _missing(frame, written, [name for name in listed.members if name not in seen])
    cases.sort(key=lambda case: not case.items)
    return s.Match(value, tuple(cases), place=written.place)


def _spans(case: tree.Case) -> list[tree.Span]:
    return [span for written in case.pattern for span in alternatives(written)]


def _items(frame: Frame, listed: Entry, span: tree.Span) -> list[Entry]:
    """Those that a name or a range such as `partial+` stands for."""

    def rank(end: tree.Expression | None, open: int) -> int:
        if end is None:
            return open
        if isinstance(end, tree.Roll):  # a space of a board, such as d4
            end = tree.Name(end.place, end.place.text.lower())
        if not isinstance(end, tree.Name):
            frame.report(say("bad-match.item", list=listed.name), end.place)
            return 0
        item = frame.member(listed, end)
        return item.rank if item else 0

    low = rank(span.low, 1)
    high = low if lone(span) else rank(span.high, len(listed.members))
    if low > high > 0:
        ranges.reversed_range(frame, span)
    return list(listed.members.values())[low - 1 : high] if low else []


def _missing(frame: Frame, written: tree.Match, names: list[str]) -> None:
    if names:
        shown = [f"`{name}`" for name in names]
        shown = shown if len(shown) <= _NAMED else [*shown[: _NAMED - 1], "…"]
        title = say("bad-match.missing", names=tuple(shown))
        frame.report(title, written.value.place, say("bad-match.add"))


def _by_ranges(frame: Frame, written: tree.Match, value: e.Expression, block: Blocks) -> s.Block:
    cases = sorted(written.cases, key=lambda case: not case.pattern)
    if sum(len(_spans(case)) for case in cases) > limits.CHAIN:
        frame.report(say("too-large.cases", most=limits.CHAIN), written.value.place)
        cases = cases[-1:]
    checked = partial(ranges.pure_span, frame, type=value.type)
    spans = [[*map(checked, _spans(case))] for case in cases]
    bodies = [block(case.body) for case in cases]
    found = [_stretch(frame, span) for alike in spans for span in alike]
    stretches = [stretch for stretch in found if stretch and stretch.low <= stretch.high]
    stretches.sort(key=lambda stretch: stretch[:2])
    for before, after in pairwise(stretches):
        if after.low <= before.high:
            name = _spelled(after.low, min(before.high, after.high), value.type)
            frame.repeated(say("bad-match.twice", name=name), after.place, before.place)
    first = value
    if cases[-1].pattern and not all(found):
        frame.report(say("bad-match.worked-out"), written.value.place)
    elif cases[-1].pattern and stretches:
        first = _covered(frame, written, value, stretches)
    opening: s.Block = ()
    if not all(isinstance(part, _READS) for part in walk(value)):
        name = frame.fresh("result", written.place.text)
        opening = (s.Let(name, first, place=value.place),)
        first = value = e.Local(name, type=value.type, place=value.place)
    # The last case needs no test. It keeps one for its readers, unless every path must return.
    is_else = not spans[-1] or contains(s.Return, *bodies[-1])
    chain = bodies.pop() if is_else else ()
    for at, body in reversed(list(enumerate(bodies))):
        place = cases[at].place
        if tests := [_test(value if at or n else first, span) for n, span in enumerate(spans[at])]:
            test = reduce(partial(e.applied, Op.OR, t.TRUTH, cases[at].pattern_place), tests)
            chain = (s.If(test, body, chain, place=place),)
    return (*opening, *chain)


def _stretch(frame: Frame, span: e.Span) -> _Stretch | None:
    """None where an end is neither written out nor a const that is."""

    def number(end: e.Expression | None, open: float) -> float | None:
        return frame.fixed_number(end) if end else open

    low, high = number(span.low, -inf), number(span.high, inf)
    return None if low is None or high is None else _Stretch(low, high, span.place)


def _covered(
    frame: Frame, written: tree.Match, value: e.Expression, stretches: list[_Stretch]
) -> e.Expression:
    """With no `else`, the cases leave no hole, and the value must not fall beyond them."""
    if value.type == t.TRUTH:
        left = (
            truth
            for truth in (True, False)
            if not any(low <= truth <= high for low, high, _ in stretches)
        )
        _missing(frame, written, [_spelled(truth, truth, t.TRUTH) for truth in left])
        return value
    holes = [(a.high + 1, b.low - 1) for a, b in pairwise(stretches) if a.high + 1 < b.low]
    _missing(frame, written, [_spelled(low, high, t.WHOLE) for low, high in holes])
    low, high = _ends(stretches[0].low, stretches[-1].high)
    return frame.inside(value, " ".join(written.value.place.text.split()), low, high)


def _spelled(low: float, high: float, type: t.Type) -> str:
    if type == t.TRUTH:
        return "yes" if low else "no"
    return span_text(*_ends(low, high))


def _ends(low: float, high: float) -> tuple[int | None, int | None]:
    return None if low == -inf else int(low), None if high == inf else int(high)


def _test(value: e.Expression, span: e.Span) -> e.Expression:
    if isinstance(span.low, e.Constant) and isinstance(span.low.value, bool):
        return value if span.low.value else e.applied(Op.NOT, t.TRUTH, span.place, value)
    return e.Within(value, span, type=t.TRUTH, place=span.place)
