"""Expressions that must agree on one type: the sides of a comparison, branches, rows, elements."""

from collections.abc import Iterable, Iterator, Sequence

from rulewright.messages import Label, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import (
    UNKNOWN,
    common,
    converted,
    described,
    is_unknown,
    mismatched,
)
from rulewright.semantics.expressions import lookup
from rulewright.semantics.expressions.items import item_value
from rulewright.semantics.frame import Frame
from rulewright.syntax import tree


def openness(frame: Frame, written: tree.Argument) -> int:
    """How much its meaning depends on the expected type. At 0 it can settle that for others."""
    match written:
        case tree.Name(id=word):
            items = frame.items(word)
            if word in frame.locals or (frame.kind and word in frame.kind.all_members):
                return int(bool(items))
            if word == "none":
                return 4
            rivals = len(items) + len(lookup.declared(frame, word)) + (word in lookup.BUILT_IN)
            return 0 if rivals == 1 else 3 if rivals == 0 else 2
        case tree.Roll():  # `d4` may be a space of a board
            return int(bool(frame.items(written.place.text.lower())))
        case tree.Group():
            return openness(frame, written.value)
        case tree.Collection():
            return min((openness(frame, element) for element in written.elements), default=4)
        case tree.Conditional():
            return min(openness(frame, outcome) for outcome in outcomes(written))
        case tree.Call(name=tree.Name(id="showing")):
            return 2
        case tree.Call(name=tree.Name(id="tagged"), arguments=(pool, *_)):
            return openness(frame, pool)
    return 0


def outcomes(written: tree.Expression) -> Iterator[tree.Expression]:
    """The branches of an `if … else if … else`."""
    while isinstance(written, tree.Conditional):
        yield written.then
        written = written.otherwise
    yield written


def shared_list(frame: Frame, written: Iterable[tree.Argument]) -> t.Type | None:
    """The one list that has all of these names as items."""
    lists: set[str] | None = None
    for branch in written:
        if isinstance(branch, tree.Name) and branch.id not in frame.locals:
            homes = {item_value(item).list for item in frame.items(branch.id)}
            if homes:
                lists = homes if lists is None else lists & homes
            elif branch.id != "none" and (branch.id in lookup.BUILT_IN or frame.named(branch.id)):
                return None
    return t.ItemType(lists.pop()) if lists and len(lists) == 1 else None


def likely_list(frame: Frame, written: Sequence[tree.Argument]) -> t.Type | None:
    """The list that has all these values as items, unless all make sense as declarations."""
    if all(isinstance(arm, tree.Name) and lookup.has_value(frame, arm.id) for arm in written):
        return None
    return shared_list(frame, written)


def read_together(
    frame: Frame, written: Sequence[tree.Argument], expected: t.Type | None = None
) -> list[e.Expression]:
    """Check them, the plainest first, so that it settles what the others mean."""
    ranks = [openness(frame, branch) for branch in written]
    if expected is None and len(written) > 1 and min(ranks) >= 2:
        expected = likely_list(frame, written)
    values: dict[int, e.Expression] = {}
    for index in sorted(range(len(written)), key=ranks.__getitem__):
        value = values[index] = frame.value(written[index], expected)
        if is_unknown(expected) or expected in (None, t.NOTHING, t.ManyType(t.NOTHING)):
            expected = value.type
    return [values[index] for index in range(len(written))]


def agreed(frame: Frame, values: Sequence[e.Expression]) -> t.Type:
    """The type that holds them all."""
    sound = [value for value in values if not is_unknown(value.type)]
    if len(sound) < len(values):
        frame.faulty = True
    type = sound[0].type if sound else UNKNOWN
    whole = len(sound) == len(values)
    for value in sound[1:]:
        if both := common(type, value.type):
            type = both
            continue
        first = Label(sound[0].place, say("type-mismatch.other", found=described(sound[0].type)))
        frame.report(mismatched(type, value.type), value.place, labels=(first,))
        return UNKNOWN
    return type if whole else UNKNOWN


def unified(frame: Frame, values: Sequence[e.Expression]) -> tuple[list[e.Expression], t.Type]:
    if any(value.type == t.DICE for value in values):
        values = [frame.convert(value, t.DICE) for value in values]
    type = agreed(frame, values)
    return [converted(value, type) or value for value in values], type
