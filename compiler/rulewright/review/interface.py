"""What a program sees of a book: the names and signatures in its real engine, and its questions."""

from collections.abc import Iterator
from inspect import Parameter, signature

from rulewright.messages import Phrase, say
from rulewright.model import declarations as d
from rulewright.model import statements as s
from rulewright.model.traversal import nodes_of
from rulewright.review.version import Version


def _python_name(version: Version, address: str) -> str | None:
    """It depends on the names beside it."""
    unit, (owner, _, member) = version.engine.unit, address.partition(".")
    if isinstance(version.book.addresses[address], d.Field | d.Item):
        return unit.member(owner, member)
    return unit.public.get(address) or unit.classes.get(address) or unit.state.get(address)


def _choices(version: Version, address: str) -> set[str]:
    """The ids with which its menus are answered, by programs and in saves."""
    return {choice.name for choice in nodes_of(s.Choice, version.book.addresses[address])}


def interface_breaks(old: Version, new: Version, address: str) -> Iterator[Phrase]:
    was, now = _python_name(old, address), _python_name(new, address)
    if was and now and was != now:
        yield say("review.python-name", old=was, new=now)
    for choice in sorted(_choices(old, address) - _choices(new, address)):
        yield say("review.choice-removed", name=choice)


def call_breaks(old: Version, new: Version, address: str) -> Iterator[Phrase]:
    """Why a call that fitted the function for a rule or a table may no longer fit it."""
    functions = (getattr(side.module, side.engine.unit.public[address]) for side in (old, new))
    earlier, later = (signature(function).parameters for function in functions)
    if ("game" in earlier) != ("game" in later):
        yield say("review.takes-game" if "game" in later else "review.drops-game")
    for name, now in later.items():
        was_needed = name in earlier and earlier[name].default is Parameter.empty
        if now.default is Parameter.empty and not was_needed and name != "game":
            yield say("review.required", name=name)
    for name in earlier:
        if name not in later and name != "game":
            yield say("review.parameter-removed", name=name)
