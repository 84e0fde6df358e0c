"""Rules that need themselves, or that need too long a chain of others."""

from collections.abc import Mapping
from math import inf

from rulewright import limits
from rulewright.graphs import arrows, in_order
from rulewright.messages import Label, say
from rulewright.semantics.frame import CallEdge, Frame

_LABELS = 5


def check_recursion(frames: Mapping[str, Frame], reading_order: list[str]) -> None:
    calls: dict[str, dict[str, tuple[CallEdge, Frame]]] = {}
    for frame in frames.values():
        for run in frame.runs:
            callees = calls.setdefault(run.caller, {})
            if run.callee not in callees or run.depth > callees[run.callee][0].depth:
                callees[run.callee] = run, frame
    order, circles = in_order([*reading_order, *calls], calls)
    for circle in circles:
        steps = [calls[a][b] for a, b in zip(circle, [*circle[1:], circle[0]], strict=True)]
        (run, frame), *others = steps
        labels = [
            Label(edge.place, say("cycle.step", name=edge.caller, other=edge.callee))
            for edge, _ in others
        ]
        title = say("cycle.itself", name=circle[0], path=arrows(circle))
        entries = (frame.scope.addresses.get(name) for name in circle)
        by_item = any(entry and entry.part_of and entry.part_of.sort == "list" for entry in entries)
        hint = say("cycle.through-steps") if by_item else say("cycle.break")
        frame.report(title, run.place, hint, labels=tuple(labels[:_LABELS]))
        for _, caller in others:
            caller.faulty = True
    in_circles = {name for circle in circles for name in circle}
    depths: dict[str, float] = dict.fromkeys(in_circles, inf)
    for name in order:
        if name in calls and name not in in_circles:
            # What is not yet in `depths` but has calls is part of a circle that was not listed.
            below = {
                other: depths.get(other, inf if other in calls else 1) for other in calls[name]
            }
            deepest = max(below, key=lambda other: below[other] + calls[name][other][0].depth)
            run, frame = calls[name][deepest]
            depths[name] = below[run.callee] + run.depth
            if max(below.values()) <= limits.CALL_DEPTH < depths[name]:
                title = say("too-large.call-depth", name=name, most=limits.CALL_DEPTH)
                frame.report(title, run.place)
            frame.faulty |= depths[name] > limits.CALL_DEPTH
