"""The state of one game and the ways that rules change it, each of which can be undone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from rulewright.runtime.contents import Contents, State
from rulewright.runtime.errors import (
    MOST_NESTING,
    MOST_STEPS,
    MOST_THINGS,
    MOST_TRIGGERS,
    Refused,
    RuleError,
    too_large,
)
from rulewright.runtime.operations import LazyPile, distinct, nothing, without, without_dice
from rulewright.runtime.sayings import said
from rulewright.runtime.trace import Trace, field_label
from rulewright.runtime.values import Item, Thing, show

S = TypeVar("S", bound=State)
Made = TypeVar("Made", bound=Thing)


class StateStore(Generic[S]):
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.state: S = contents.state(self)  # type: ignore[assignment]
        self.seats: tuple[Any, ...] = ()
        self.winners: tuple[Any, ...] | None = None
        self.limits: dict[str, dict[tuple[object, ...], int]] = {}
        self.made = 0
        # What each write replaced: an object and its attribute, or a dict and its key.
        self.journal: list[tuple[Any, Any, object]] = []
        self.trace: Trace | None = None
        self.during: list[str] = []
        self.stirred = False  # whether anything that a `when` reads has changed
        self.steps = 0

    def put(self, owner: object, attribute: str, value: object) -> None:
        self.journal.append((owner, attribute, getattr(owner, attribute)))
        setattr(owner, attribute, value)

    def undo(self, length: int) -> None:
        """Take back every write since the journal was this long."""
        journal = self.journal
        for owner, key, old in reversed(journal[length:]):
            if type(owner) is dict:
                owner[key] = old
            else:
                setattr(owner, key, old)
        del journal[length:]

    # Things.

    def add(self, thing: Made, rule: str) -> Made:
        """Bring a new thing into the game."""
        state = self.state
        for attribute in thing._attributes:
            others = getattr(state, attribute)
            if len(others) >= MOST_THINGS:
                raise too_large(MOST_THINGS)
            self.journal.append((state, attribute, others))
            setattr(state, attribute, (*others, thing))
        self.journal += (self, "made", self.made), (thing, "_home", None)
        thing.id = self.made = self.made + 1
        thing._home = self
        self.stirred |= thing._stirs
        if self.trace:
            self.trace.note("new", rule, "new", kind=thing._label, who=thing)
        return thing

    def delete(self, things: Iterable[Thing], rule: str) -> None:
        state, waiting = self.state, [*things]
        for thing in waiting:
            if thing._home is not self:
                continue
            self.journal.append((thing, "_home", self))
            thing._home = None
            for attribute in thing._attributes:
                rest = [*getattr(state, attribute)]
                rest.remove(thing)
                self.put(state, attribute, tuple(rest))
            self.stirred |= thing._stirs
            waiting += thing._leave()
            if self.trace:
                self.trace.note("delete", rule, "delete", who=thing)

    def drop(self, gone: Thing, holder: Thing, attribute: str) -> None:
        """Take a deleted thing out of a field that holds it."""
        old = getattr(holder, attribute)
        if isinstance(old, dict):
            self.put(holder, attribute, {key: _less(held, gone) for key, held in old.items()})
        else:
            self.put(holder, attribute, _less(old, gone))

    # Refusals.

    def refusal(self, rule: str, reason: str = "") -> Refused:
        language = self.contents.language
        reason = reason or said(language, "unmet")
        return Refused(
            rule, said(language, "refused", rule=self.contents.label(rule), reason=reason)
        )

    def refusal_saying(self, rule: str, saying: str, /, **blanks: object) -> Refused:
        language = self.contents.language
        shown = {key: show(value, language) for key, value in blanks.items()}
        return self.refusal(rule, said(language, saying, **shown))

    def short(
        self,
        rule: str,
        thing: Thing,
        id: str,
        has: int,
        amount: int,
        index: Item | int | None = None,
    ) -> Refused:
        what = field_label(self.contents, thing, id, index)
        return self.refusal_saying(rule, "short", what=what, has=has, amount=amount)

    def less(
        self, rule: str, thing: Thing, id: str, held: tuple[Any, ...], wanted: tuple[Any, ...]
    ) -> tuple[Any, ...]:
        """What a field holds once some of it is taken out, all of which must be there."""
        if type(held) is not tuple and isinstance(held, LazyPile):
            rest = held.less(wanted)
        elif len(wanted) == 1 and not isinstance(wanted[0], int) and wanted[0] in held:
            kept = [*held]
            kept.remove(wanted[0])
            return tuple(kept)
        else:
            rest = (without_dice if held and isinstance(held[0], int) else without)(held, wanted)
        if len(rest) + len(wanted) != len(held):
            what = field_label(self.contents, thing, id)
            raise self.refusal_saying(rule, "absent", what=what, missing=wanted)
        return rest

    # Periods.

    def limit(
        self, rule: str, period: str, key: tuple[object, ...], most: int, points: int = 1
    ) -> None:
        counts = self.limits.setdefault(period, {})
        used = counts.get(key, 0)
        if used + points > most:
            raise self.refusal_saying(rule, "limit", most=most, period=self.contents.label(period))
        self.journal.append((counts, key, used))
        counts[key] = used + max(points, 0)

    def close(self, period: str, rule: str) -> None:
        """Clear a period's limits, once its triggers have run."""
        if counts := self.limits.get(period):
            self.journal.append((self.limits, period, counts))
            self.limits[period] = {}
        if self.trace:
            self.trace.note("end", rule, "end", period=self.contents.label(period))

    # Triggers, and bounds on work.

    def enter(self, rule: str) -> None:
        """Note that a rule is running. The caller pops it from `during`."""
        if len(self.during) >= MOST_NESTING:
            raise self._loop([name for name in self.during if self.during.count(name) > 1])
        self.during.append(rule)

    def settle(self) -> None:
        """Run `when` triggers until none applies."""
        fired: list[str] = []
        while self.winners is None and (name := self.contents.react(self)):
            fired.append(name)
            if len(fired) > MOST_TRIGGERS:
                raise self._loop(fired[MOST_TRIGGERS // 2 :])
        self.stirred = False

    def _loop(self, names: Sequence[str]) -> RuleError:
        if not names:
            return too_large(MOST_NESTING)
        return RuleError("trigger-loop", "", {"names": ", ".join(distinct(names))})

    def spend(self, steps: int, where: str) -> int:
        self.steps += max(steps, 0)
        if self.steps > MOST_STEPS:
            raise too_large(MOST_STEPS, where)
        return steps

    # Seats.

    def seat(self, players: tuple[Thing, ...]) -> None:
        self.seats = players
        for player, following in zip(players, players[1:] + players[:1], strict=True):
            player._next = following

    def next_seat(self, seat: Made, among: Sequence[Made], where: str) -> Made:
        seats: tuple[Made, ...] = self.seats  # numbered from 1
        for following in seats[seat.id :] + seats[: seat.id]:
            if following in among:
                return following
        return nothing(where)

    def sees(self, viewer: Thing, thing: Thing, id: str) -> bool:
        fields = self.contents.kinds[thing._kind].fields
        return all(field.is_seen(thing, viewer) for field in fields if field.id == id)

    def pass_turn(self, seat: Thing, rule: str) -> None:
        state = self.state
        self.journal.append((state, "current", state.current))
        state.current = seat
        if self.trace:
            self.trace.note("change", rule, "turn", who=seat)

    def win(self, winners: Sequence[Thing], rule: str) -> None:
        if self.winners is None:
            self.journal.append((self, "winners", None))
            self.winners = distinct(winners) if len(winners) > 1 else tuple(winners)
            if self.trace:
                self.trace.note("win", rule, "win" if self.winners else "draw", who=self.winners)


def _less(value: object, gone: Thing) -> object:
    if isinstance(value, tuple):
        return tuple([held for held in value if held is not gone])
    return None if value is gone else value
