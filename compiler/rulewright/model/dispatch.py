"""The dispatch table: which modifiers, exceptions and triggers meet an event, and in what order.

An event is a call, a `gains`, `loses` or `pays`, or the end of a period. Its modifiers all add up;
the strongest exception that applies takes its place; then its triggers run.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias, assert_never

from rulewright.graphs import reached
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s

Watcher: TypeAlias = d.Exception_ | d.Modifier | d.Trigger


def event_key(event: d.ChangeEvent | d.CallEvent | s.Change) -> str:
    """`gains character.stress`, or a mechanic's name."""
    match event:
        case d.CallEvent():
            return event.name
        case d.ChangeEvent():
            return f"{event.verb} {event.kind}.{event.field}"
        case s.Change():
            return f"{event.verb} {event.target.address}"
        case _:
            assert_never(event)


def ending(period: str) -> str:
    """The key of the end of a period."""
    return f"end {period}"


def watch_of(declared: d.Declared | d.Test) -> d.Watch | None:
    """The call or change that an exception, a modifier or a trigger waits for, if any."""
    if isinstance(declared, d.Trigger):
        return declared.occasion if isinstance(declared.occasion, d.Watch) else None
    return declared.watch if isinstance(declared, d.Exception_ | d.Modifier) else None


def condition_of(declared: d.Declared) -> e.Expression | None:
    """The `if` or `when` of an exception, a modifier or a trigger."""
    if isinstance(declared, d.Trigger):
        occasion = declared.occasion
        return occasion.test if isinstance(occasion, d.When) else occasion.guard
    return watch.guard if (watch := watch_of(declared)) else None


class Contest(NamedTuple):
    """Which exception takes an event: the first of `guarded` whose condition holds."""

    guarded: tuple[d.Exception_, ...]
    fallback: d.Exception_ | None
    """It takes the event when none of those does. None is the plain rule."""


@dataclass(frozen=True)
class Handlers:
    """All that watches one event. It is false when nothing does."""

    modifiers: tuple[d.Modifier, ...] = ()
    exceptions: tuple[d.Exception_, ...] = ()
    """Strongest first."""
    triggers: tuple[d.Trigger, ...] = ()
    """In running order."""
    _beats: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False)
    """What each exception of the book beats directly. A replaced one still ranks the others."""

    def __bool__(self) -> bool:
        return bool(self.modifiers or self.exceptions or self.triggers)

    @property
    def all(self) -> tuple[Watcher, ...]:
        return (*self.modifiers, *self.exceptions, *self.triggers)

    def beaten_by(self, exception: d.Exception_) -> tuple[d.Exception_, ...]:
        """The exceptions that this one beats, directly or through others."""
        beaten = reached(exception.beats, self._beats)
        return tuple(rival for rival in self.exceptions if rival.name in beaten)

    def past(self, exception: d.Exception_) -> Handlers:
        """For the event as an exception makes it again. It is still one event, so it is not
        modified twice, sets off no trigger twice, and meets only weaker exceptions."""
        return replace(self, modifiers=(), exceptions=self.beaten_by(exception), triggers=())

    def within(self, running: Sequence[str]) -> Handlers:
        """Those that can apply while just these rules are running, the innermost last."""
        innermost = running[-1] if running else None
        remaker = next((rival for rival in self.exceptions if rival.name == innermost), None)
        handlers = self.past(remaker) if remaker else self

        def can_apply(watcher: Watcher) -> bool:
            if isinstance(watcher, d.Exception_) and watcher.name in running:
                return False
            watch = watch_of(watcher)
            return not (watch and watch.during and set(watch.during).isdisjoint(running))

        return handlers.only(can_apply)

    def only(self, keep: Callable[[Watcher], bool]) -> Handlers:
        return Handlers(
            tuple(filter(keep, self.modifiers)),
            tuple(filter(keep, self.exceptions)),
            tuple(filter(keep, self.triggers)),
            self._beats,
        )

    def contest(self, running: Sequence[str]) -> Contest:
        rivals = self.within(running).exceptions
        for position, rival in enumerate(rivals):
            if rival.watch.guard is None:
                return Contest(rivals[:position], rival)
        return Contest(rivals, None)


_UNWATCHED = Handlers()


class Dispatch:
    """The watchers that are in play, by event."""

    def __init__(self, watchers: Sequence[Watcher], beats: Mapping[str, tuple[str, ...]]) -> None:
        """Exceptions are given by strength, and triggers in running order."""
        self.watchers = tuple(watchers)
        self.triggers = tuple(watcher for watcher in watchers if isinstance(watcher, d.Trigger))
        whens: list[d.Trigger] = []
        at_start: list[d.Trigger] = []
        by_event: dict[str, list[Watcher]] = {}
        for watcher in watchers:
            occasion = watcher.occasion if isinstance(watcher, d.Trigger) else watcher.watch
            if isinstance(occasion, d.Watch):
                by_event.setdefault(event_key(occasion.event), []).append(watcher)
            elif isinstance(occasion, d.At) and occasion.period:
                by_event.setdefault(ending(occasion.period), []).append(watcher)
            elif isinstance(watcher, d.Trigger):
                (whens if isinstance(occasion, d.When) else at_start).append(watcher)
        self.whens, self.at_start = tuple(whens), tuple(at_start)
        self.events: Mapping[str, Handlers] = {
            event: Handlers(
                tuple(watcher for watcher in found if isinstance(watcher, d.Modifier)),
                tuple(watcher for watcher in found if isinstance(watcher, d.Exception_)),
                tuple(watcher for watcher in found if isinstance(watcher, d.Trigger)),
                beats,
            )
            for event, found in by_event.items()
        }

    @cached_property
    def awaited(self) -> set[str]:
        """What any `during` names."""
        watches = map(watch_of, self.watchers)
        return {name for watch in watches if watch for name in watch.during}

    def on(self, event: str, remaker: d.Exception_ | None = None) -> Handlers:
        """`remaker` is the exception whose body is running, which may make its own event again."""
        handlers = self.events.get(event, _UNWATCHED)
        if remaker and event_key(remaker.watch.event) == event:
            return handlers.past(remaker)
        return handlers
