"""Ranges, and the types that are written after a name."""

from fractions import Fraction
from itertools import chain

from rulewright.messages import say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import POOL, SEVERAL, UNKNOWN, described
from rulewright.semantics.expressions import dice
from rulewright.semantics.frame import Frame, Purity
from rulewright.semantics.literals import integer, lone
from rulewright.semantics.names.scope import spellings
from rulewright.semantics.names.suggestions import spelled
from rulewright.syntax import tree

BUILT_IN_TYPES: dict[str, t.Type] = {
    "number": t.WHOLE,
    "truth": t.TRUTH,
    "text": t.TEXT,
    "dice": t.DICE,
    "pool": POOL,
}
_CONTAINERS = ("set", "pile", "pool", "clock")


def span(frame: Frame, written: tree.Span, type: t.Type) -> e.Span:
    low = frame.fit_any(written.low, type)
    high = low if written.high is written.low else frame.fit_any(written.high, type)
    if isinstance(low, e.Constant) and isinstance(high, e.Constant) and _above(low, high):
        reversed_range(frame, written)
    return e.Span(low, high, place=written.place)


def refuse_slashes(frame: Frame, written: tree.Argument) -> None:
    """Refuses `4/5` against a whole number: it is meant as in a row, and would never match."""
    rest, divisor = written, 1
    while isinstance(rest, tree.Binary) and rest.operator == "/" and (by := integer(rest.right)):
        rest, divisor = rest.left, divisor * by
    if (dividend := integer(rest)) and dividend % divisor:
        title = say("type-mismatch.slash", written=written.place.text)
        frame.report(title, written.place, say("type-mismatch.slash-or"))


def reversed_range(frame: Frame, written: tree.Span) -> None:
    low, high = (end.place.text for end in (written.low, written.high) if end)
    title, turned = say("reversed-range.ends", low=low, high=high), f"{high}~{low}"
    frame.report(title, written.place, say("reversed-range.turn", range=turned), fix=turned)


def _above(low: e.Constant, high: e.Constant) -> bool:
    match low.value, high.value:
        case (int() | Fraction()) as first, (int() | Fraction()) as last:
            return first > last
        case t.ItemValue(rank=first), t.ItemValue(rank=last):
            return first > last
    return False


def pure_span(
    frame: Frame, written: tree.Span, type: t.Type, purity: Purity = "diceless"
) -> e.Span:
    with frame.pure():
        found = span(frame, written, type)
    for end in (found.low, found.high) if found.low is not found.high else (found.low,):
        if end:
            frame.as_pure(end, purity, say("misplaced.range"))
    return found


def several(frame: Frame, written: tree.Argument, expected: t.Type = SEVERAL) -> e.Expression:
    """A collection or a pool. A range is the collection of its numbers."""
    if isinstance(written, tree.Span) and not lone(written):
        if written.low is None or written.high is None:
            return frame.fail(say("type-mismatch.endless"), written.place)
        numbers = t.ManyType(t.WHOLE, unique=True)
        return e.Numbers(span(frame, written, t.WHOLE), type=numbers, place=written.place)
    value = frame.value(lone(written) or written, expected)
    if isinstance(value.type, t.ManyType | t.PoolType):
        return value
    return frame.mismatch(value, described(SEVERAL))


def domain(frame: Frame, written: tree.Type, purity: Purity = "diceless") -> e.Domain:
    place = written.place
    match written:
        case tree.MaybeType():
            of = named_type(frame, written.of)
            if isinstance(of, t.ItemType | t.ThingType):
                return e.Domain(t.MaybeType(of), place=place)
            if of is not UNKNOWN:
                frame.report(say("bad-type.maybe"), written.of.place)
            return e.Domain(UNKNOWN, place=place)
        case tree.OfType():
            return _container(frame, written, purity)
    only = lone(written)
    if isinstance(only, tree.Name) and not _is_number(frame, only.id):
        return e.Domain(named_type(frame, only), place=place)
    if isinstance(only, tree.Roll):
        fix = f"pool of {only.place.text.lstrip('0123456789')}"
        frame.report(say("bad-type.dice"), place, say("bad-type.which-dice", pool=fix), fix=fix)
        return e.Domain(UNKNOWN, place=place)
    return e.Domain(t.WHOLE, pure_span(frame, written, t.WHOLE, purity), place=place)


def _is_number(frame: Frame, word: str) -> bool:
    entry = frame.named(word)
    built_in = word in BUILT_IN_TYPES and word != "dice"  # a book may well have a const `dice`
    return not built_in and entry is not None and entry.sort == "const"


def named_type(frame: Frame, name: tree.Name) -> t.Type:
    entry = frame.named(name.id)
    if entry and isinstance(entry.node, tree.List | tree.Kind):
        frame.mention(name, entry)
        return t.ItemType(name.id) if entry.sort == "list" else entry.thing_type
    if name.id in BUILT_IN_TYPES:
        return BUILT_IN_TYPES[name.id]
    types = chain(spelled(BUILT_IN_TYPES), spellings(frame.scope.every("list", "kind")))
    title = say("unknown-name.type", name=name.id)
    hint = say("unknown-name.steps") if name.id == "steps" else say("unknown-name.types")
    return frame.unknown_name(title, name, types, hint).type


def _container(frame: Frame, written: tree.OfType, purity: Purity) -> e.Domain:
    place, of = written.place, written.of
    match written.container.id, of:
        case "set" | "pile" as word, tree.Name():
            held = named_type(frame, of)
            if not isinstance(held, t.PoolType):
                return e.Domain(t.ManyType(held, unique=word == "set"), place=place)
            frame.report(say("bad-type.holds", word=word), of.place)
        case "set" | "pile" as word, _:
            frame.report(say("bad-type.holds", word=word), of.place)
        case "pool", tree.Roll(count=None, keep=None, counts=()) if "x" not in of.modifiers:
            return e.Domain(t.PoolType(dice.die(frame, of)), place=place)
        case "pool", _:
            frame.report(say("bad-type.pool"), of.place)
        case "clock", _:
            with frame.pure():
                size = frame.as_pure(frame.fit(of, t.WHOLE), purity, say("misplaced.range"))
            ticks = e.Span(e.whole(0, place), size, place=place)
            return e.Domain(t.WHOLE, ticks, clock=True, place=place)
        case word, _:
            title, hint = say("unknown-name.type", name=word), say("unknown-name.types")
            frame.unknown_name(title, written.container, spelled(_CONTAINERS), hint)
    return e.Domain(UNKNOWN, place=place)
