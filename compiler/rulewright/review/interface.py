"""What a program sees of a book: the names and signatures in its real engine, and its questions."""

import inspect
from collections.abc import Iterator
from inspect import Parameter

from rulewright.codegen import Engine
from rulewright.messages import Phrase, say
from rulewright.model import declarations as d
from rulewright.model import statements as s
from rulewright.model.traversal import nodes_of


class Interface:
    def __init__(self, engine: Engine) -> None:
        self._book, self._unit, self._module = engine.book, engine.unit, engine.imported()

    def name(self, address: str) -> str | None:
        """As Python spells it, which depends on the names beside it."""
        owner, _, member = address.partition(".")
        if isinstance(self._book.addresses[address], d.Field | d.Item):
            return self._unit.member(owner, member)
        unit = self._unit
        return unit.public.get(address) or unit.classes.get(address) or unit.state.get(address)

    def parameters(self, address: str) -> list[Parameter]:
        """Of the function for a rule or a table."""
        function = getattr(self._module, self._unit.public[address])
        return list(inspect.signature(function).parameters.values())

    def choices(self, address: str) -> set[str]:
        """The ids with which its menus are answered, by programs and in saves."""
        return {choice.name for choice in nodes_of(s.Choice, self._book.addresses[address])}


def interface_breaks(old: Interface, new: Interface, address: str) -> Iterator[Phrase]:
    was, now = old.name(address), new.name(address)
    if was and now and was != now:
        yield say("review.python-name", old=was, new=now)
    for choice in sorted(old.choices(address) - new.choices(address)):
        yield say("review.choice-removed", name=choice)


def call_breaks(before: list[Parameter], after: list[Parameter]) -> Iterator[Phrase]:
    """Why a call that fitted the one signature may not fit the other."""
    earlier, later = ({given.name: given for given in side} for side in (before, after))
    if ("game" in earlier) != ("game" in later):
        yield say("review.takes-game" if "game" in later else "review.drops-game")
    for name, now in later.items():
        was_needed = name in earlier and earlier[name].default is Parameter.empty
        if now.default is Parameter.empty and not was_needed and name != "game":
            yield say("review.required", name=name)
    for name in earlier:
        if name not in later and name != "game":
            yield say("review.parameter-removed", name=name)
