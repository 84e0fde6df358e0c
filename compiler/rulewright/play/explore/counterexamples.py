"""A line of play that breaks a claim: playing it again, making it shorter, and telling it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from rulewright.messages import Label, Phrase, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import children, contains
from rulewright.play.explore.choices import replaying
from rulewright.play.explore.monitors import Monitor
from rulewright.play.explore.stepping import LISTING, Line, Step, Stepper, portable
from rulewright.play.options import options_of
from rulewright.runtime import Item, Play, RuleError, Thing

_MOST_VALUES = 4
_MOST_PICKS = 12
_MOST_PLAINER = 100  # choices of one step that are tried lower


def replay(
    stepper: Stepper, line: Line
) -> Iterator[tuple[Play[Any] | None, Step, tuple[Any, ...]]]:
    """After each step that is still legal: the game, the step as it went, and its arguments.

    A step that stops at an error has no game.
    """
    start, *steps = line
    play = stepper.start(replaying(start.taken), start.seed)
    if play or isinstance(stepper.failure, RuleError):
        yield play, stepper.step, ()
    for step in steps if play else ():
        assert play and step.action
        for action, arguments in stepper.moves(play):
            if action.id != step.action.id:
                continue
            own = int(action.by_seat)  # it may be another's turn
            if portable(play, arguments)[own:] == step.arguments[own:]:
                is_taken = stepper.take(play, (action, arguments), replaying(step.taken))
                if is_taken or isinstance(stepper.failure, RuleError):
                    yield play if is_taken else None, stepper.step, arguments
                break


def shrunk(
    stepper: Stepper, line: Line, budget: int, shows: Callable[[Play[Any] | None], bool]
) -> Line:
    """Without the steps that it can do without, and with the plainest choices."""
    stop, variants = stepper.steps + budget, _variants(line)
    while stepper.steps < stop and (variant := next(variants, None)):
        played: Line = []
        for play, step, _ in replay(stepper, variant):
            if shows(play):
                if _weight([*played, step]) < _weight(line):
                    line = [*played, step]
                    variants = _variants(line)
                break
            played += [step] if play else []
    return line


def _weight(line: Line) -> tuple[int, int]:
    return len(line), sum(sum(step.taken) for step in line)


def _variants(line: Line) -> Iterator[Line]:
    size = len(line) // 2
    while size:
        for at in range(1, len(line), max(size // 2, 1)):
            yield line[:at] + line[at + size :]
        size //= 2
    for at, step in enumerate(line):
        plainer = [(0,) * len(step.taken)]
        for index, choice in enumerate(step.taken[:_MOST_PLAINER]):
            lower = dict.fromkeys((0, choice // 2, choice - 1) if choice else ())
            plainer += ((*step.taken[:index], less, *step.taken[index + 1 :]) for less in lower)
        for taken in (choices for choices in plainer if choices != step.taken):
            yield [*line[:at], step._replace(taken=taken), *line[at + 1 :]]


def told(stepper: Stepper, line: Line) -> tuple[list[Phrase], Play[Any] | None]:
    """A sentence for each step, and the game that they leave."""
    log: list[tuple[str, Any]] = []
    stepper.choices.log, steps, play = log, [], None
    for number, (play, step, arguments) in enumerate(replay(stepper, line)):
        if step.action and step.action.id == LISTING:
            steps.append(say("proof.step", number=number, action=say("proof.listing")))
        elif step.action:
            asked = dict(value for sort, value in log if sort == "argument")
            given = zip(step.action.parameters, arguments, strict=True)
            call = _call(step.action.id, ((name, asked.get(name, value)) for name, value in given))
            steps.append(_with_log(say("proof.step", number=number, action=call), log))
        elif settings := _settings(play or stepper.last, step):
            steps.append(_with_log(say("proof.start-with", settings=settings), log))
        elif log:
            steps.append(_with_log(say("proof.start"), log))
        log.clear()
    stepper.choices.log = None
    return steps, play


def _call(name: str, arguments: Iterable[tuple[str, object]]) -> str:
    listed = ", ".join(_assignments(arguments))
    return f"{name}({listed})" if listed else name


def told_case(monitor: Monitor, error: RuleError) -> Phrase:
    arguments, log = monitor.errors[error]
    names = (parameter.name for parameter in monitor.claim.parameters)
    call = _call(monitor.claim.name, zip(names, arguments, strict=False))
    return _with_log(say("proof.worked-out", call=call), log)


def told_for_claim(monitor: Monitor, line: Line) -> tuple[list[Phrase], list[Label]]:
    """With the values that the claim is left with."""
    steps, play = told(stepper := monitor.stepper, line)
    assert play
    arguments = monitor.broken_by(play)
    assert arguments is not None, "a line of play goes the same way each time"
    names = (slot.name for slot in monitor.claim.parameters)
    if inputs := _assignments(zip(names, arguments, strict=True)):
        steps.append(say("proof.false-for", inputs=inputs))
    if cards := [entry for entry in monitor.log if entry[0] == "cards"]:
        steps.append(_with_log(say("proof.then"), cards))
    stepper.choices.known = monitor.known
    with stepper.choices.aside() as ways:
        next(ways)
        return steps, [*_values(monitor, play, arguments)][:_MOST_VALUES]


def _settings(play: Play[Any], start: Step) -> tuple[str, ...]:
    settings: dict[str, object] = {"players": len(play.seats)} if play.seats else {}
    settings |= options_of(play)
    settings |= {} if start.seed is None else {"seed": start.seed}
    return _assignments(settings.items())


def _assignments(values: Iterable[tuple[str, object]]) -> tuple[str, ...]:
    return tuple(f"{name} = {spelled(value)}" for name, value in values if value is not ...)


def _with_log(step: Phrase, log: list[tuple[str, Any]]) -> Phrase:
    def noted(wanted: str) -> tuple[str, ...]:
        values = (value for sort, value in log if sort == wanted)
        return tuple(values if wanted == "pick" else map(spelled, values))

    if answers := noted("answer"):
        step = say("proof.answers", step=step, answers=answers)
    if dice := noted("die"):
        step = say("proof.dice", step=step, dice=dice)
    if picks := noted("pick"):
        step = say("proof.picks", step=step, picks=_shortened(picks, _MOST_PICKS))
    looks = ([*map(spelled, seen)] for sort, seen in log if sort == "cards")
    if cards := ["/".join(_shortened(look, _MOST_VALUES)) for look in looks]:
        step = say("proof.cards", step=step, cards=_shortened(cards, _MOST_PICKS))
    return step


def _shortened(words: Sequence[str], most: int) -> tuple[str, ...]:
    return (*words[:most], *["…"] * (len(words) > most))


def _values(monitor: Monitor, play: Play[Any], arguments: tuple[Any, ...]) -> Iterator[Label]:
    """Of the outermost fields, sizes and sums in it, where those roll nothing."""
    waiting = [] if monitor.varies else [monitor.claim.test]
    while waiting:
        node = waiting.pop()
        is_plain = node.type == t.TRUTH and isinstance(node, e.Apply | e.Within | e.Conditional)
        if is_plain:
            inner = (part for part in children(node) if isinstance(part, e.Expression))
            waiting += reversed([part for part in inner if not isinstance(part, e.Each)])
        elif contains((e.FieldRef, e.Things, e.Call, e.Current), node):
            with suppress(RuleError):  # it may stand behind a guard
                value = monitor.engine.expression(node, *monitor.claim.parameters)(play, *arguments)
                yield Label(node.place, say("claim-false.side", value=spelled(value)))


def spelled(value: object) -> str:
    """As a test would write it. A thing goes by its name, or else its kind and number."""
    match value:
        case Thing():
            return value.name or f"{value._kind} {value.id}"
        case Item():
            return str(value.value)
        case bool():
            return "yes" if value else "no"
        case tuple():
            return f"[{', '.join(map(spelled, value))}]"
        case str():
            return f'"{value}"'
    return "none" if value is None else str(value)
