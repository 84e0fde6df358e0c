"""Which exception wins and which trigger runs first. Source order never decides."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from rulewright import limits
from rulewright.graphs import arrows, in_order, inverted
from rulewright.messages import Diagnostic, Label, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.model.dispatch import Dispatch, Handlers, event_key
from rulewright.model.effects import Effect, Effects, ends_a_period, named
from rulewright.model.expressions import Typed
from rulewright.model.traversal import nodes_of
from rulewright.semantics.conversions import is_unknown
from rulewright.semantics.names.findings import Findings
from rulewright.semantics.names.scope import Scope
from rulewright.syntax import tree


def exception_order(book: Book, findings: Findings) -> tuple[str, ...]:
    beats = {exception.name: exception.beats for exception in book.every(d.Exception_)}
    return _ahead_first(book, dict(sorted(beats.items())), "cycle.beats", findings)


def trigger_order(book: Book, scope: Scope, findings: Findings) -> tuple[str, ...]:
    triggers = book.every(d.Trigger)
    triggers.sort(key=lambda trigger: (scope.names[trigger.name].first.depth, trigger.name))
    before = {trigger.name: trigger.before for trigger in triggers}
    return _ahead_first(book, before, "cycle.before", findings)


def _ahead_first(
    book: Book, ahead_of: Mapping[str, tuple[str, ...]], phrase: str, findings: Findings
) -> tuple[str, ...]:
    """The names in play as given, except that each is moved up to before those it is ahead of."""
    order, circles = in_order(ahead_of, inverted(ahead_of))
    for first, *rest in circles:
        findings.report(say(phrase, path=arrows([first, *rest[::-1]])), book.names[first].place)
    return tuple(name for name in order if name not in book.replaced)


def check_exceptions(
    effects: Effects, scope: Scope, checked: Mapping[str, d.Declared], findings: Findings
) -> None:
    """`checked` has the faulty ones too, so that a mistake in a body hides no conflict."""
    book = effects.book
    written = {name: rule for name, rule in checked.items() if isinstance(rule, d.Exception_)}
    for exception in (rule for rule in book.every(d.Exception_) if not rule.part_of):
        _check_beaten(book, exception, scope, findings)
    position = {name: at for at, name in enumerate(scope.names)}
    in_play = [rule for rule in written.values() if _is_legible(rule, book, scope)]
    beats = {name: exception.beats for name, exception in written.items()}
    for handlers in Dispatch(in_play, beats).events.values():
        if len(handlers.exceptions) > limits.RIVALS:
            rivals = sorted(handlers.exceptions, key=lambda rival: position[rival.name])
            title = say("too-large.rivals", most=limits.RIVALS)
            findings.report(title, rivals[limits.RIVALS].place)
            continue
        for first, second in unranked(handlers, position, effects):
            if not (first.watch.guard and second.watch.guard):  # else it takes an analysis to tell
                found = conflict(first, second)
                findings.report(found.title, second.place, *found.hints, labels=found.labels)


def unranked(
    handlers: Handlers, position: Mapping[str, int], effects: Effects
) -> Iterator[tuple[d.Exception_, d.Exception_]]:
    """The pairs that conflict unless their conditions keep them apart, in reading order."""
    rivals = sorted(handlers.exceptions, key=lambda rival: position[rival.name])
    beaten = {rival.name: {weaker.name for weaker in handlers.beaten_by(rival)} for rival in rivals}
    for first, second in combinations(rivals, 2):
        is_ranked = first.name in beaten[second.name] or second.name in beaten[first.name]
        if not is_ranked and _can_meet(first, second, effects):
            yield first, second


def _is_legible(exception: d.Exception_, book: Book, scope: Scope) -> bool:
    """Whether it is in play, and what it catches and beats is known, whatever its body does."""
    if exception.name in book.names:
        return exception.name not in book.replaced
    watch = exception.watch
    caught = event_key(watch.event).rpartition(" ")[2]
    replaced = (old.name.id for written, _ in scope.replacements for old in written.old)
    return (
        all(name in book.addresses for name in (caught, *watch.during))
        and all(name in scope.names for name in exception.beats)
        and not any(is_unknown(part.type) for part in nodes_of(Typed, watch))
        and exception.name not in replaced
    )


def _check_beaten(book: Book, exception: d.Exception_, scope: Scope, findings: Findings) -> None:
    written = scope.names[exception.name].node
    assert isinstance(written, tree.Exception_)
    event = exception.watch.event
    for name in written.beats:
        other = book.names[name.id]
        theirs = event_key(other.watch.event) if isinstance(other, d.Exception_) else other.name
        if theirs != event_key(event):
            labels = [Label(event.place, say("beats-nothing.catches", name=exception.name))]
            if isinstance(other, d.Exception_):
                catches = say("beats-nothing.catches", name=other.name)
                labels.append(Label(other.watch.event.place, catches))
            title = say("beats-nothing.apart", name=exception.name, other=other.name)
            findings.report(title, name.place, say("beats-nothing.drop"), labels=tuple(labels))


def _can_meet(first: d.Exception_, second: d.Exception_, effects: Effects) -> bool:
    def inside(inner: str, outer: str) -> bool:
        does = effects.of_call(outer)
        if ends_a_period(does):
            for trigger in effects.book.dispatch.whens:
                does |= {Effect("runs", trigger.name), *effects.of(trigger.name)}
        return inner == outer or inner in named(does, "runs")

    ones, others = first.watch.during, second.watch.during
    return not (ones and others) or any(inside(a, b) or inside(b, a) for a in ones for b in others)


def conflict(first: d.Exception_, second: d.Exception_) -> Diagnostic:
    labels = tuple(
        Label(rival.watch.event.place, say("beats-nothing.catches", name=rival.name))
        for rival in (first, second)
    )
    title = say("exception-conflict.both", name=second.name, other=first.name)
    hint = say("exception-conflict.rank", name=second.name, other=first.name)
    return Diagnostic(title, second.place, labels, (hint,))
