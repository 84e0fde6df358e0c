"""What an action does to each field, before and after a change, over every fall of the dice.

Both versions play the same random moves from a new game until the action is legal in both.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any

from rulewright import runtime as rt
from rulewright.codegen import Engine
from rulewright.messages import Fault, Phrase, say
from rulewright.model import declarations as d
from rulewright.model.types import Value
from rulewright.play.action_odds import shares
from rulewright.play.bots.worlds import stored
from rulewright.play.explore.positions import Position, position_of
from rulewright.review.findings import Shift, spelled
from rulewright.review.version import Version
from rulewright.runtime.saving import plain

_MOVES = 400  # played in looking for the places where actions are legal
_PATHS = 1_500  # through one action
_FIGURES = 6  # that moved, shown for one action

Scene = tuple[Position, rt.Candidate]


def action_shifts(old: Version, new: Version, name: str) -> tuple[list[Shift], list[Phrase]]:
    if not (scenes := _scenes(old, new).get(name)):
        return [], [say("review.action-unreached")]
    engines = old.engine, new.engine
    for is_plain, how in ((False, say("review.action-any")), (True, say("review.action-first"))):
        before, after = (_effects(*pair, is_plain) for pair in zip(engines, scenes, strict=True))
        if before is None or after is None:
            continue
        unchanged: dict[Value, Fraction] = {0: Fraction(1)}
        moved = [
            Shift({}, was, now, figure)
            for figure in before | after
            for was, now in [(before.get(figure, unchanged), after.get(figure, unchanged))]
            if [*map(spelled, was), *was.values()] != [*map(spelled, now), *now.values()]
        ]
        return moved[:_FIGURES], [how] if moved else []
    return [], [say("review.action-too-large")]


@lru_cache(maxsize=1)
def _scenes(old: Version, new: Version) -> dict[str, list[Scene]]:
    """By action: where each version stands when it is first legal."""
    found: dict[str, list[Scene]] = {}
    with suppress(rt.Refused, rt.RuleError, Fault):
        plays, rng = [_new_game(old.engine), _new_game(new.engine)], rt.DiceSource(0)
        taken: Counter[str] = Counter()
        for _ in range(_MOVES):
            was, now = (
                {(move[0].id, repr(plain(move[1]))): move for move in play.moves()}
                for play in plays
            )
            if not (shared := [key for key in now if key in was]):
                break
            for key in (key for key in shared if key[0] not in found):
                pairs = zip(plays, (was[key], now[key]), strict=True)
                found[key[0]] = [(position_of(play), move) for play, move in pairs]
            key = min(shared, key=lambda key: taken[key[0]] + 2 * rng.random())
            taken[key[0]] += 1
            _take_in_both(plays, [was[key], now[key]], rng.random())
    return found


def _new_game(engine: Engine) -> rt.Play[Any]:
    """With two things of each kind that acts and has none yet."""
    play = rt.play_of(engine.game(seed=0, trace=False))
    while play.question:
        play.answer(next(play.question.answers()))
    actions = [engine.book.find(d.Procedure, id) for id in play.contents.actions]
    actors = {getattr(first.type, "kind", "") for rule in actions for first in rule.parameters[:1]}
    for id, kind in play.contents.kinds.items():
        is_whole = all(field.value or field.name == "name" for field in engine.book.fields_of(id))
        for _ in range(2 * (id in actors and is_whole and not kind.members(play.state))):
            play.add(kind.things(play)._fit(), "")
    play.rewindable = True
    return play


def _take_in_both(plays: list[rt.Play[Any]], moves: list[rt.Candidate], seed: float) -> None:
    """Unless that would take the two games further apart."""

    def differences() -> int:
        was, now = map(_figures, plays)
        return sum(spelled(was[name]) != spelled(now[name]) for name in was.keys() & now.keys())

    marks, apart = [play.mark() for play in plays], differences()
    with suppress(rt.Refused, rt.RuleError):
        for play, move in zip(plays, moves, strict=True):
            play.dice = luck = rt.DiceSource(seed)
            play.answerer = lambda question, luck=luck: question.random_answer(luck)
            play.start(*move)
        if differences() <= apart and all(play.winners is None for play in plays):
            return
    for play, mark in zip(plays, marks, strict=True):
        play.rewind(mark)


def _figures(play: rt.Play[Any]) -> dict[str, Any]:
    """Each number, truth and item of the state, with a collection as its size."""
    kinds, found = play.contents.kinds, {}
    names = {
        thing.id: id if kind.things._single else f"{id} {number}"
        for id, kind in kinds.items()
        for number, thing in enumerate(kind.members(play.state), 1)
    }
    for (owner, field, key), held in stored(play).items():
        name = f"{names[owner]}.{field.id}" + ("" if key is None else f"({plain(key)})")
        if field.shape in ("set", "pile", "pool"):
            found[f"size({name})"] = len(held)
        elif not issubclass(field.holds, str | rt.Thing):
            found[name] = held[0].value if isinstance(held[0], rt.Item) else held[0]
    return found | {f"size({id})": len(kind.members(play.state)) for id, kind in kinds.items()}


def _effects(
    engine: Engine, scene: Scene, is_plain: bool
) -> dict[str, dict[Value, Fraction]] | None:
    """For a number, by how much it changes. None if there are too many ways for it to go."""
    play = scene[0].restore()
    start, before = play.mark(), _figures(play)

    def once(fork: rt.Fork) -> dict[str, Any]:
        def answer(question: rt.Question) -> Any:
            answers = [*islice(question.answers(), _PATHS + 1)]
            return answers[0 if is_plain else fork.below(len(answers))]

        play.dice, play.answerer = fork, answer
        try:
            play.start(*scene[1])
        except rt.Refused:
            return {}
        found = {"return": play.result} if isinstance(play.result, rt.Item | int) else {}
        if play.seats:
            found["size(winners)"] = len(play.winners or ())
        for name, value in _figures(play).items():
            if name in before:
                found[name] = value - before[name] if type(value) is int else value
        play.rewind(start)
        return found

    tallies: dict[str, dict[Any, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    with suppress(rt.RuleError, Fault):
        for path, (figures, chance) in enumerate(rt.outcomes(once)):
            if path == _PATHS:
                return None
            for name, value in figures.items():
                tallies[name][value] += chance
        return {name: shares(engine, tally) for name, tally in tallies.items()}
    return None
