"""One call of a built-in function, and the ways to read its arguments."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.messages import Phrase, Place, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import SEVERAL, sure
from rulewright.semantics.expressions import ranges
from rulewright.semantics.frame import Frame
from rulewright.syntax import tree


def as_collection(found: e.Expression) -> e.Expression:
    """A pool is taken as the numbers on its dice."""
    if not isinstance(found.type, t.PoolType):
        return found
    face = e.Local("face", type=t.WHOLE, place=found.place)
    return e.Each(face, "face", found, None, type=t.ManyType(t.WHOLE), place=found.place)


@dataclass(frozen=True)
class BuiltinCall:
    """A call that is being checked. The number of its arguments is already known to be right."""

    frame: Frame
    name: tree.Name
    arguments: Sequence[tree.Argument]
    expected: t.Type | None
    place: Place

    def gives(self, type: t.Type, *operands: e.Expression, op: e.Op | None = None) -> e.Expression:
        return e.applied(op or e.Op(self.name.id), type, self.place, *operands)

    def fit(self, index: int, type: t.Type) -> e.Expression:
        return self.frame.fit(self.arguments[index], type)

    def rest(self, type: t.Type) -> list[e.Expression]:
        return [self.frame.fit(argument, type) for argument in self.arguments[1:]]

    def several(self, expected: t.Type = SEVERAL) -> e.Expression:
        return ranges.several(self.frame, self.arguments[0], expected)

    def collection(self, of: t.Type | None = None) -> e.Expression:
        """The first argument."""
        return as_collection(self.several(t.ManyType(of or t.NOTHING)))

    def item(self, index: int, expected: t.Type | None = None) -> e.Expression:
        found = sure(self.frame.value(self.arguments[index], expected))
        if isinstance(found.type, t.ItemType):
            return found
        return self.frame.mismatch(found, say("type-mismatch.any-item"))

    def other_meant(self, title: Phrase, meant: str) -> e.Expression:
        hint = say("unknown-name.did-you-mean", name=meant)
        return self.frame.fail(title, self.name.place, hint, fix=meant)
