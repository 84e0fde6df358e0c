"""What a field is marked on: a track with as many boxes as it can hold, a clock, or a blank."""

from dataclasses import replace
from math import inf

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.model.traversal import nodes_of, walk
from rulewright.publish.blocks import Blank, Boxes
from rulewright.publish.prose.text_renderer import TextRenderer, cell_of

_TRACK = 60  # boxes; a longer range is written as a number
_DOTS = 6  # and more of them are boxes
_SPARE = 3  # boxes more, on a track that can grow without end
_DEPTH = 8  # of fields whose range follows other fields


def track(
    voice: TextRenderer, field: d.Field, value: t.Value, item: t.ItemValue | None = None
) -> Boxes | Blank:
    """For a number. It is filled in up to `value`, if there is one. `item` is its index."""
    domain, blank = field.domain, Blank("number", "" if value is None else str(value))
    if field.derived or domain.span is None:
        return blank
    span = replace(domain.span, high=domain.span.high or _threshold(voice, field, item))
    (low, most), at_first = _ends(voice, span, fresh=False), _ends(voice, span, fresh=True)[1]
    if most == inf and at_first > 0:
        most = at_first + _SPARE
    filled = low if value is None else value
    if low < 0 or not isinstance(filled, int) or not 0 < most <= _TRACK or filled > most:
        return blank
    if domain.clock:
        return Boxes("clock", int(most), filled)
    dashed = int(most - min(max(at_first, 0), most))
    is_rating = field.parameters and most <= _DOTS and domain.span.high
    return Boxes("dot" if is_rating else "box", int(most), filled, dashed)


def only_raises_a_limit(voice: TextRenderer, field: d.Field) -> bool:
    """Whether it is a bare count that the dotted boxes of another track stand for."""

    def read_by(part: e.Expression | None) -> list[d.Field]:
        return [voice.book.field(node.kind, node.field) for node in nodes_of(e.FieldRef, part)]

    spans = (other.domain.span for other in voice.book.fields_of(field.kind) if not other.derived)
    limits = [limit for span in spans if span for limit in read_by(span.high) if limit.derived]
    raised = any(field in read_by(limit.value) for limit in limits)
    counted = isinstance(field.domain.type, t.NumberType)
    return raised and counted and isinstance(track(voice, field, None), Blank)


def _threshold(
    voice: TextRenderer, field: d.Field, item: t.ItemValue | None
) -> e.Expression | None:
    """A number with no top still has a track, up to where a trigger waits for it.

    One that is kept for each item may instead be compared with a column of that item.
    """
    for node in walk(*voice.book.every(d.Mechanic)) if item else ():
        match node:
            case e.Apply(Op.AT_LEAST, (e.FieldRef(_, field.kind, field.name, (index,)), level)):
                if item and isinstance(level, e.Column) and level.item == index:
                    return cell_of(voice.book.item(item), level.column)
    triggers = (part for part in voice.in_play if isinstance(part, d.Trigger))
    for node in walk(*(part.occasion for part in triggers if isinstance(part.occasion, d.When))):
        match node:
            case e.Apply(Op.AT_LEAST, (e.FieldRef(_, field.kind, field.name), level)):
                return level
    return None


def _ends(voice: TextRenderer, span: e.Span, fresh: bool, depth: int = 0) -> tuple[float, float]:
    return (
        _reach(voice, span.low, fresh, depth)[0] if span.low else -inf,
        _reach(voice, span.high, fresh, depth)[1] if span.high else inf,
    )


def _reach(
    voice: TextRenderer, value: e.Expression, fresh: bool, depth: int
) -> tuple[float, float]:
    """The least and the most that a number can be: ever, or on a `fresh` thing."""
    if voice.evaluator.is_constant(value):
        number = voice.evaluator.constant(value)
        return (number, number) if isinstance(number, int) else (-inf, inf)
    match value:
        case _ if depth > _DEPTH:
            pass
        case e.FieldRef():
            field = voice.book.field(value.kind, value.field)
            if field.value and (field.derived or fresh):
                return _reach(voice, field.value, fresh, depth + 1)
            if field.domain.span:
                return _ends(voice, field.domain.span, fresh, depth + 1)
        case e.OptionRef():
            option = voice.book.find(d.Option, value.name)
            if option.domain.span and not fresh:
                return _ends(voice, option.domain.span, fresh, depth + 1)
            return _reach(voice, option.default, fresh, depth + 1)
        case e.Conditional():
            ways = (_reach(voice, way, fresh, depth + 1) for way in (value.then, value.otherwise))
            lows, highs = zip(*ways, strict=True)
            return min(lows), min(lows) if fresh else max(highs)
        case e.Apply(op=Op.SIZE):
            return (0, 0 if fresh else inf)
        case e.Apply(op=Op.ADD | Op.SUBTRACT | Op.MIN | Op.MAX as op, operands=(left, right)):
            (a, b), (c, z) = (_reach(voice, side, fresh, depth + 1) for side in (left, right))
            pick = min if op is Op.MIN else max
            sums = {Op.ADD: (a + c, b + z), Op.SUBTRACT: (a - z, b - c)}
            return sums.get(op, (pick(a, c), pick(b, z)))
    return (-inf, inf)
