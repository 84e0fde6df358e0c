"""`let`, and giving its name a new value."""

from dataclasses import replace

from rulewright.messages import say
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.semantics.conversions import common, is_unknown, summed
from rulewright.semantics.expressions import lookup
from rulewright.semantics.frame import Frame
from rulewright.syntax import tree


def rebinds(block: tree.Block) -> bool:
    """Whether any line in it, however deep, gives a bare name a value."""
    steps = (node for statement in block for node in tree.walk(statement, skip=tree.Expression))
    return any(
        isinstance(step, tree.Assign) and isinstance(step.target, tree.Name) for step in steps
    )


class Locals:
    """A local that changes has one type, which holds every value that it is given.

    So `let best = none` may later be a player. `changing` is filled by trying the body first.
    """

    def __init__(self, frame: Frame, changing: dict[tree.Name, t.Type]) -> None:
        self._frame, self._changing = frame, changing
        self._lets: set[tree.Name] = set()

    def let(self, written: tree.Let) -> s.Let:
        frame, name, place = self._frame, written.name, written.place
        value = frame.value(written.value)
        if name.id in frame.variables:
            frame.duplicate(name, frame.variables[name.id].name.place)
        if written.secret:
            frame.require_acting("secret", place)
        viewer = lookup.who(frame, written.viewer) if written.viewer else None
        if viewer:
            frame.as_pure(viewer, "diceless", say("misplaced.viewer"))
        self._lets.add(name)
        let = s.Let(name.id, value, written.secret, viewer, place=place)
        if name in self._changing:
            type = self._widened(name, value.type)
            let = replace(let, value=frame.convert(value, type), changes=type)
        frame.bind(name, let.changes or value.type)
        return let

    def rebind(self, written: tree.Assign) -> s.Rebind | None:
        """None where the target is not the name of a `let`."""
        frame, target = self._frame, written.target
        local = frame.locals.get(target.id) if isinstance(target, tree.Name) else None
        if not (local and local.name in self._lets and isinstance(target, tree.Name)):
            return None
        frame.refer(target, local.name)
        if written.until:
            frame.report(say("misplaced.until-local"), written.place)
        value = frame.value(written.value, local.type)
        self._changing.setdefault(local.name, local.type)
        self._widened(local.name, value.type)
        if not isinstance(local.type, t.PoolType):
            value = summed(value)
        return s.Rebind(target.id, frame.convert(value, local.type), place=written.place)

    def _widened(self, name: tree.Name, type: t.Type) -> t.Type:
        if not is_unknown(type):
            self._changing[name] = common(self._changing[name], type) or self._changing[name]
        return self._changing[name]
