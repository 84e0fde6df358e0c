"""Inferring secrets: an action is replayed in a guessed world until it matches what was seen."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Hashable
from random import Random
from typing import Any, NamedTuple

from rulewright.play.bots import worlds
from rulewright.play.bots.worlds import Slot, View, World, attached, detached
from rulewright.runtime import Action, DiceSource, Die, Play, Pool, Question, Refused, RuleError

_PATIENCE = 10  # tries in a row that come no closer
_REFUSED = 10**6

Fact = tuple[Hashable, Any]
"""Where something was seen, and what."""


class Observation(NamedTuple):
    """All that a player has seen of one action, finished or not. Bots learn from nothing else."""

    seat: int
    action: Action
    arguments: tuple[Any, ...]
    rolls: list[Pool]
    answers: list[Any]
    view: View
    facts: Counter[Fact]

    @staticmethod
    def of(play: Play[Any], seat: int, question: Question | None = None) -> Observation:
        viewer, trace = play.seats[seat - 1], play.trace or play.last_trace
        assert trace
        first, *entries = trace.seen_by(viewer)
        action = play.contents.actions.get(first.rule) or play.contents.start
        assert action
        view = View.of(play, viewer)
        facts = facts_of(view)
        facts.update(("said", entry.text) for entry in entries if entry.kind == "say")
        facts["turn", detached((play.state.current, play.winners))] = 1
        if question:
            facts["asked", (question.rule, question.text, question.low, question.high)] = 1
            facts.update(("offered", detached(choice)) for choice in question.choices)
        rolls = trace.values_seen(viewer, "roll")
        answers = [*map(detached, trace.values_seen(viewer, "answer"))]
        return Observation(seat, action, detached(trace.arguments), rolls, answers, view, facts)


def facts_of(view: View) -> Counter[Fact]:
    facts = Counter[Fact]((slot, value) for slot, held in view.shown.items() for value in held)
    facts.update(((slot, "size"), size) for slot, size in view.hidden.items())
    return facts


class Explanation(NamedTuple):
    """A guess at how an action went: the secrets before it, and a seed for all that went unseen."""

    world: World
    seed: float


class _Script(DiceSource):
    """The dice and answers that a player saw, and random ones for those that they did not."""

    def __init__(self, play: Play[Any], observed: Observation, seed: float) -> None:
        super().__init__(seed)
        self._play, self._viewer = play, play.seats[observed.seat - 1]
        self._rolls, self._answers = deque(observed.rolls), deque(observed.answers)

    def roll(self, die: Die, count: int) -> Pool:
        screens = self._play.trace.screens if self._play.trace else []
        is_seen = self._rolls and (not screens or self._viewer in screens[-1])
        if is_seen and len(pool := self._rolls.popleft()) == count:
            return pool
        return super().roll(die, count)

    def answer(self, question: Question) -> Any:
        """`...` at the player's first question that has no answer yet."""
        if question.who is not self._viewer and question.who in self._play.seats:
            return question.random_answer(self)
        if self._answers:
            return attached(self._answers.popleft(), worlds.things_by_id(self._play))
        return ... if question.who is self._viewer else question.random_answer(self)


def replay(
    play: Play[Any],
    observed: Observation,
    explanation: Explanation,
    pending: Callable[[Question], Any],
) -> None:
    """Run the action as the story has it. `pending` gets the question that the player is at."""
    worlds.put(play, explanation.world)
    play.dice = script = _Script(play, observed, explanation.seed)
    play.tracing = True

    def answer(question: Question) -> Any:
        given = script.answer(question)
        return pending(question) if given is ... else given

    play.answerer = answer
    play.run(observed.action, attached(observed.arguments, worlds.things_by_id(play)), [])


class Outcome(NamedTuple):
    explanation: Explanation
    state: World
    """Every stored field, as the story leaves it."""
    missing: list[Fact]
    """What the player saw, and the story does not show; and the other way round."""
    spare: list[Fact]
    distance: int


class _Paused(Exception):
    pass


def _outcome(play: Play[Any], observed: Observation, explanation: Explanation) -> Outcome:
    start, found = play.mark(), []

    def look(question: Question | None = None) -> None:
        facts = Observation.of(play, observed.seat, question).facts
        missing, spare = [*(observed.facts - facts).elements()], [*(facts - observed.facts)]
        distance = len(missing) + len(spare)
        found.append(Outcome(explanation, worlds.stored(play), missing, spare, distance))
        raise _Paused

    try:
        replay(play, observed, explanation, look)
        look()
    except _Paused:
        pass
    except (Refused, RuleError):  # perhaps for want of a card that it names
        named = [("named", value) for value in (*observed.arguments, *observed.answers)]
        found.append(Outcome(explanation, worlds.stored(play), [*named], [], _REFUSED))
    play.rewind(start)
    return found[0]


def explain(
    play: Play[Any], observed: Observation, world: World, unsure: dict[Slot, list[int]], rng: Random
) -> Outcome:
    """The closest story that a short climb finds. The game must stand before the action."""
    best, tries = _outcome(play, observed, Explanation(world, rng.random())), 0
    while best.distance and (tries := tries + 1) <= (1 if _is_a_draw(best) else _PATIENCE):
        edited = _mutated(play, best, unsure, rng) if tries % 3 else None
        last = best.explanation
        explanation = last._replace(world=edited) if edited else last._replace(seed=rng.random())
        if (outcome := _outcome(play, observed, explanation)).distance < best.distance:
            best, tries = outcome, 0
    return best


def _is_a_draw(outcome: Outcome) -> bool:
    """Only other cards came into sight, which `conformed` mends at less cost."""
    places = (where for where, _ in outcome.missing + outcome.spare)
    is_drawn = all(isinstance(where, Slot) and where.field.shape == "pile" for where in places)
    return is_drawn and outcome.distance < _REFUSED


def _mutated(
    play: Play[Any], outcome: Outcome, unsure: dict[Slot, list[int]], rng: Random
) -> World | None:
    """With a value that was seen put where the story's own value may have come from."""
    world = dict(outcome.explanation.world)
    doubtful = [(slot, at) for slot, positions in unsure.items() for at in positions]
    for where, wanted in sorted(outcome.missing, key=lambda _: rng.random()):
        alike = [(slot, at) for slot, at in doubtful if type(world[slot][at]) is type(wanted)]
        if where == "named":
            suspects = [(slot, at) for slot, at in alike if slot.owner == play.state.current.id]
        else:
            wrong = [value for place, value in outcome.spare if place == where]
            suspects = [(slot, at) for slot, at in alike if world[slot][at] in wrong]
        if suspects:
            # Cards are mostly drawn from the top.
            slot, at = min(suspects, key=lambda place: (place[1] + 1) * rng.random())
            holders = ((other, index) for other, index in alike if world[other][index] == wanted)
            donors = [place for place in holders if place != (slot, at)]
            displaced = worlds.exchange(world, slot, at, wanted)
            if donors and not isinstance(wanted, int):
                worlds.exchange(world, *donors[int(rng.random() * len(donors))], displaced)
            return world
    return None
