"""Which bodies use which, and so from where play can come to a body."""

from __future__ import annotations

from functools import cached_property

from rulewright.analysis.mutability import foreign_kinds, is_action, shifting_fields
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.graphs import inverted, reached
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.effects import named
from rulewright.model.traversal import walk
from rulewright.syntax.spelling import plain

START, FIT = "(start)", "(fit)"
"""Steps of play that are no declaration: the start of a game, and the applying of ranges."""


class CallGraph:
    def __init__(self, cache: AnalysisCache) -> None:
        self._cache, self._book = cache, cache.book

    @cached_property
    def _uses(self) -> dict[str, set[str]]:
        """Directly. To write a field is to use its range and its starting value."""
        book, effects = self._book, self._cache.effects
        uses = {}
        for address, body in book.addresses.items():
            if isinstance(body, d.Mechanic | d.Modifier | d.Field) and body.sort != "setup":
                direct = effects.direct(address)
                reads = walk(body) if body.part_of or "read" in plain(body.extent.text) else ()
                uses[address] = {
                    *named(direct, "runs"),
                    *(written for written in named(direct, "writes") if "." in written),
                    *(node.table for node in reads if type(node) is e.Read),
                    *(watcher.name for watcher in book.dispatch.on(address).all),
                }
        stored = (field.address for field in book.stored_fields)
        uses[START] = {*stored, *(trigger.name for trigger in book.dispatch.at_start)}
        uses[FIT] = {field.address for field in shifting_fields(self._cache)}
        for kind in foreign_kinds(self._cache):
            uses[kind] = {field.address for field in book.fields_of(kind) if not field.derived}
        return uses

    @cached_property
    def _users(self) -> dict[str, list[str]]:
        return inverted(self._uses)

    @cached_property
    def _order(self) -> dict[str, int]:
        return {address: position for position, address in enumerate(self._uses)}

    def used_by(self, address: str) -> set[str]:
        """Itself too."""
        return reached([address], self._uses)

    def users_of(self, address: str) -> list[str]:
        """The bodies that run it, directly or not."""
        users = reached(self._users.get(address, ()), self._users)
        return sorted(user for user in users if user not in (START, FIT))

    def is_called(self, name: str) -> bool:
        """By something other than a claim, or than what only watches it."""
        watchers = {watcher.name for watcher in self._book.dispatch.on(name).all}
        users = (user for user in self._users.get(name, ()) if user not in watchers)
        return any(not isinstance(self._book.names.get(user), d.Claim) for user in users)

    def roots_of(self, address: str) -> list[str]:
        """Those of its users that need no caller. A rule that nothing calls is open to any."""
        users = reached([address], self._users)
        return sorted(filter(self._is_root, users), key=self._order.__getitem__)

    def _is_root(self, address: str) -> bool:
        match body := self._book.addresses.get(address):
            case None | d.Kind():
                return address in self._uses
            case d.Field():
                return body.derived or bool(body.unless)
            case _ if address in self._book.replaced:
                return False
            case d.Rule() | d.Table():
                return not self.is_called(address)
            case d.Trigger():
                return isinstance(body.occasion, d.When)
        return isinstance(body, d.Claim) or is_action(body)
