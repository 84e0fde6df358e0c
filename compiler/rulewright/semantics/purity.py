"""Checking that consts, defaults and conditions roll no dice and read no more than they may."""

from collections.abc import Callable, Iterable
from operator import attrgetter

from rulewright.messages import Phrase, say
from rulewright.model import expressions as e
from rulewright.model.effects import Effect, Effects, named
from rulewright.model.traversal import children
from rulewright.semantics.frame import Frame, PuritySite

_RANKING = ("rolls", "variable", "reads", "option", "game")
_FORBIDDEN = {
    "printed": set(_RANKING[:1]),
    "diceless": set(_RANKING[:2]),
    "default": set(_RANKING[:3]),
    "fixed": set(_RANKING),
}


def check_purity(frames: Iterable[Frame], effects: Effects) -> None:
    """Reports each fault once, at its root. Each frame must come after all that it calls."""
    blamed: set[str] = set()
    for frame in frames:
        if not frame.sites:
            continue
        for run in frame.runs:
            if run.callee in effects.book.addresses:
                effects.of(run.callee)  # remembered, so that no chain is followed twice
        for site in frame.sites:
            found = effects.within(site.value)
            if not _FORBIDDEN[site.purity].isdisjoint(map(attrgetter("sort"), found)):
                if blamed.isdisjoint(named(found, "runs")):
                    _report(frame, site, found, effects)
                frame.faulty = True
                if site.purity != "printed":
                    blamed.add(frame.owner)


def _report(frame: Frame, site: PuritySite, found: frozenset[Effect], effects: Effects) -> None:
    faults = (effect for effect in found if effect.sort in _FORBIDDEN[site.purity])
    worst = min(faults, key=lambda effect: (_RANKING.index(effect.sort), effect.of))
    culprit = _innermost(site.value, lambda part: worst in effects.within(part))
    hints: list[Phrase] = []
    if worst.sort == "rolls":
        title = say("misplaced.rolls", what=site.what)
        if site.what.key == "misplaced.description":
            hints.append(say("misplaced.print-dice"))
        elif site.what.key == "misplaced.column":
            hints.append(say("misplaced.dice-column"))
    elif worst.sort == "variable":
        title = say("misplaced.unset", what=site.what, name=worst.of)
        hints.append(say("misplaced.give", name=worst.of.rpartition(".")[2]))
    elif site.purity == "default":
        title = say("misplaced.reads-state", what=site.what)
    else:
        title = say("misplaced.reads", what=site.what)
    if isinstance(culprit, e.Call) and worst.sort != "variable":
        hints.append(say("misplaced.through", name=culprit.name))
    if site.what.key == "misplaced.const":
        hints.append(say("misplaced.make-rule"))
    frame.report(title, culprit.place, *hints)


def _innermost(node: e.Node, guilty: Callable[[e.Node], bool]) -> e.Node:
    while inner := next(filter(guilty, children(node)), None):
        node = inner
    return node
