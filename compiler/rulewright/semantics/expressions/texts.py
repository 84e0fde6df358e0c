"""Words for readers: their keys, and the holes in them."""

from collections.abc import Sequence

from rulewright.messages import Place, say
from rulewright.model import expressions as e
from rulewright.semantics.conversions import summed
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.headers import Origin
from rulewright.syntax import tree
from rulewright.syntax.builders.literals import joined


def text(frame: Frame, written: tree.Text, key: str, origin: Origin | None = None) -> e.Text:
    """Words whose holes are filled in during play."""
    own, origin = frame.origin, origin or frame.origin
    frame.origin = max(own, origin, key=lambda book: book.depth)  # an `extend` sees its own names
    parts = tuple(part if isinstance(part, str) else _hole(frame, part) for part in written.parts)
    frame.origin = own
    if written.measure and not key.endswith(".label"):
        frame.report(say("misplaced.measure", word=written.measure), written.place)
    return e.Text(key, parts, origin.language, origin.id, written.measure, place=written.place)


def description(
    frame: Frame, paragraphs: Sequence[tree.Text], key: str, origin: Origin | None = None
) -> e.Text | None:
    """Words that are printed, where no dice can be rolled for them."""
    if not paragraphs:
        return None
    result = text(frame, _joined(paragraphs), key, origin)
    for part in result.parts:
        if isinstance(part, e.Hole):
            frame.as_pure(part.value, "printed", say("misplaced.description"))
    return result


def passage(frame: Frame, written: tree.Text | None, place: Place) -> e.Passage:
    """The words of an `as`, which are no part of running anything."""
    key = frame.numbered("as" if written else "bookkeeping")
    running, frame.running = frame.running, None
    words = description(frame, [written] if written else [], key)
    frame.running = running
    return e.Passage(key, words, place=written.place if written else place)


def label(frame: Frame, written: tree.Text | None, name: str) -> e.Text | None:
    """Checks the label of a parameter, a variable, a column or a choice."""
    return description(frame, [written], frame.key(f"{name}.label")) if written else None


def _hole(frame: Frame, hole: tree.Hole) -> e.Hole:
    with frame.pure():
        value = frame.at_rest(summed(frame.value(hole.value)))
        return e.Hole(hole.source.strip(), value, place=hole.place)


def _joined(paragraphs: Sequence[tree.Text]) -> tree.Text:
    first, last = paragraphs[0], paragraphs[-1]
    if first is last:
        return first
    later = (part for paragraph in paragraphs[1:] for part in ("\n\n", *paragraph.parts))
    place = first.place.to(last.place) if first.place.source is last.place.source else first.place
    return tree.Text(place, joined([*first.parts, *later]))
