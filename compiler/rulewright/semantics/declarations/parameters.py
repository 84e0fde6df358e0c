"""Parameters, of mechanics and fields, and the columns of lists."""

from collections.abc import Sequence

from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import element, rounded, summed
from rulewright.semantics.dice_values import has_dice, unrolled
from rulewright.semantics.expressions import ranges, texts
from rulewright.semantics.frame import Frame, Purity
from rulewright.syntax import tree


def parameters(
    frame: Frame,
    written: Sequence[tree.Parameter],
    purity: Purity = "diceless",
    prefix: str = "",
) -> tuple[d.Parameter, ...]:
    """Check them in order, each seeing those before it, and leave them all in sight."""
    found: list[d.Parameter] = []
    with frame.pure():
        for parameter in written:
            name, type, among = parameter.name, parameter.type, parameter.among
            domain, default = typed(frame, name, type, among, parameter.default, purity)
            label = texts.label(frame, parameter.label, prefix + name.id)
            frame.bind(name, domain.type)
            found.append(d.Parameter(name.id, domain, default, label=label, place=name.place))
    frame.parameters = dict(frame.locals)
    return tuple(found)


def typed(
    frame: Frame,
    name: tree.Name,
    type: tree.Type | None,
    among: tree.Expression | None,
    default: tree.Expression | None,
    purity: Purity,
) -> tuple[e.Domain, e.Expression | None]:
    """A domain and a default. With no type written, it is the default's, or else a number."""
    if type:
        domain = ranges.domain(frame, type, purity)
    elif among:
        source = frame.as_pure(ranges.several(frame, among), purity, say("misplaced.range"))
        domain = e.Domain(element(source.type), among=source, place=among.place)
    elif default:
        value = summed(frame.value(default))
        value = frame.convert(value, t.DICE) if _is_dice(value) else rounded(value)
        if value.type in (t.NOTHING, t.ManyType(t.NOTHING)):
            value = frame.fail(say("bad-type.untold", name=name.id), name.place)
        frame.as_pure(value, purity, say("misplaced.default"))
        return e.Domain(value.type, place=name.place), value
    else:
        domain = e.Domain(t.WHOLE, place=name.place)
    if default is None:
        return domain, None
    return domain, frame.as_pure(frame.fit(default, domain.type), purity, say("misplaced.default"))


def _is_dice(default: e.Expression) -> bool:
    """`damage = d6` holds dice, since a default is never rolled."""
    return has_dice(default) and unrolled(default, lambda _: None) is not None
