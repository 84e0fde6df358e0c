"""Declarations that point at others for print: rulings and replacements."""

from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import Entry, spellings
from rulewright.syntax import tree


def addressed(frame: Frame, written: tree.Dotted) -> Entry | None:
    """A declaration, or an item or a field, which needs no owner if it is the only one."""
    name, scope = written.name, frame.scope
    if written.owner:
        owner = frame.find(written.owner, "list", "kind", "the")
        return owner and frame.member(owner, name)
    found = [entry] if (entry := frame.named(name.id)) else frame.homes(name.id)
    if found:
        return frame.only(name, found, say("ambiguous-name.several", name=name.id))
    title = say("unknown-name.plain", name=name.id)
    frame.unknown_name(title, name, spellings(scope.addresses.values()))
    return None


def ruling(frame: Frame, entry: Entry, written: tree.Ruling) -> d.Ruling:
    found = [addressed(frame, dotted) for dotted in written.on]
    if not found and entry.follows:
        found = [frame.scope.names.get(entry.follows.id)]
    on = tuple(subject.address for subject in found if subject)
    frame.uses.update(on)
    return d.Ruling(on=on, **frame.heading(entry))


def replacements(frame: Frame, written: tree.Replacement) -> list[d.Replacement]:
    new, book = addressed(frame, written.new), frame.origin.id
    found: list[d.Replacement] = []
    for dotted in written.old:
        old = addressed(frame, dotted)
        if old and old is new:
            frame.report(say("cycle.replaced", name=old.address), dotted.place)
        elif old and new:
            found.append(d.Replacement(old.address, new.address, book, place=dotted.place))
    return found
