"""Odds in a game: of an expression after some steps, by running the engine on every roll."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from rulewright import runtime as rt
from rulewright.analysis.budget import Budget, Exhausted
from rulewright.analysis.odds.evaluator import in_order
from rulewright.analysis.odds.operators import shown
from rulewright.codegen import Engine
from rulewright.messages import Diagnostic, Fault, Place, fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Query
from rulewright.model.traversal import walk
from rulewright.play.explore.dealing import Dealer
from rulewright.play.forced_dice import SetVariables
from rulewright.play.settings import read_settings
from rulewright.play.testing.bench import Bench
from rulewright.publish.charts.series import Series
from rulewright.runtime.questions import Illegal
from rulewright.semantics import Analysis
from rulewright.semantics.conversions import rounded, summed
from rulewright.syntax import tree
from rulewright.syntax.parser import parse, parse_expression
from rulewright.syntax.sources import source_of
from rulewright.syntax.spelling import canonical, is_name, quote

_RESULT = "odds_of"
_STEPS = Path("steps")
_FLAGS = {f"  let {_RESULT} = ": "expression", "  answer ": "--answer", "  ": "--after"}
_REFUSED = object()
_PATH, _WRITE, _LOOK = 100, 40, 10
"""The steps of work that a path takes, each change or turn of a loop on it, and each card seen."""


@dataclass(frozen=True)
class Situation:
    """Where a question starts from. With no save, that is a new game dealt from the seed."""

    save: Path | None = None
    steps: Sequence[str] = ()
    """Statements, as a test would have them."""
    answers: Sequence[str] = ()
    settings: Sequence[str] = ()
    seed: int = 0
    samples: int | None = None
    """How many random tries to estimate from. With none, the odds are exact."""


def model_value(engine: Engine, value: Any) -> t.Value:
    """A value of the engine as the model holds it. A thing goes by its name."""
    if isinstance(value, rt.Item):
        return t.ItemValue(value.rank, value.value, engine.contents.list_ids[type(value)])
    if isinstance(value, tuple | list | range):
        return tuple(model_value(engine, part) for part in value)
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return int(value) if value.denominator == 1 else value
    return value.label if isinstance(value, rt.Thing) else value


def shares(engine: Engine, tally: Mapping[Any, int | Fraction]) -> dict[t.Value, Fraction]:
    """What each of an engine's values has of the whole, in order."""
    merged, whole = defaultdict[t.Value, Fraction](Fraction), sum(tally.values())
    for value, weight in tally.items():
        merged[model_value(engine, value)] += Fraction(weight) / whole
    return {value: merged[value] for value in in_order(list(merged))}


@contextmanager
def _as_typed() -> Iterator[None]:
    """Point faults at the words that were typed, and not at the test that was made of them."""

    def placed(place: Place) -> Place:
        if place.source.path != _STEPS:
            return place
        line = place.source.line(place.line)
        start = next((start for start in _FLAGS if line.startswith(start)), "")
        typed, column = line.removeprefix(start), place.column - 1 - len(start)
        if not start:  # the fault is in the steps as a whole
            return Place.of_file(Path("--after"))
        end = min(column + place.end - place.start, len(typed))
        return Place(source_of(Path(_FLAGS[start]), typed), max(column, 0), max(end, 0))

    def moved(found: Diagnostic) -> Diagnostic:
        labels = tuple(label._replace(place=placed(label.place)) for label in found.labels)
        return replace(found, place=found.place and placed(found.place), labels=labels)

    try:
        yield
    except Fault as error:
        raise Fault(*map(moved, error.diagnostics)) from None


@_as_typed()
def odds_after(
    analysis: Analysis,
    engine: Engine,
    situation: Situation,
    expression: str,
    arguments: Mapping[str, t.Value],
) -> Series:
    """Paths on which a step is refused are counted apart, and the odds are of the others."""
    play, samples = None, situation.samples
    if situation.save:
        with engine.faults(Place.of_file(situation.save)):
            play = rt.play_of(engine.module.Game.load(situation.save, trace=False))
    test, value = _test(analysis, engine, situation, expression, arguments, play)
    settings = read_settings(engine.book, situation.settings, Query(value, place=value.place))
    options = engine.options(settings)
    if play and options:
        raise fault(say("needs-game.saved-options", names=tuple(options)), None)
    with engine.faults(value.place):
        play = play or rt.play_of(engine.game(options, seed=situation.seed, trace=False))
        if play.question:
            raise fault(say("needs-game.waiting", question=play.question.text), None)
        steps = _Steps(engine, play, engine.test(test))
        dice = SetVariables(situation.seed, settings)
        tally: dict[Any, int | Fraction] = defaultdict(int)
        paths = steps.sampled(dice, samples) if samples else steps.every(Dealer(dice), value)
        for result, weight in paths:
            tally[result] += weight
    whole, refused = sum(tally.values()), tally.pop(_REFUSED, 0)
    if not tally:
        reason = str(steps.refusal).replace("(test)", "--after", 1)  # the step refuses itself
        raise fault(say("needs-game.refused", reason=reason), engine.place(steps.where))
    if steps.fewest_left:
        raise fault(say("needs-game.spare-answers", count=steps.fewest_left), None)
    return Series(expression, shares(engine, tally), arguments, samples, Fraction(refused) / whole)


def _test(
    analysis: Analysis,
    engine: Engine,
    situation: Situation,
    expression: str,
    arguments: Mapping[str, t.Value],
    saved: rt.Play[Any] | None,
) -> tuple[d.Test, e.Expression]:
    """The steps as a test that returns the expression, and that expression."""
    for text in (expression, *situation.answers):  # so that none reads on into the next line
        parse_expression(Place(source_of(Path("expression"), text), 0, len(text)))
    typed = _words(" ".join((*situation.steps, *situation.answers, expression)))
    lines = [
        *(f"let {name} = {_written(value)}" for name, value in arguments.items()),
        *(_named_things(engine, saved, typed) if saved else ()),
        *(line for step in situation.steps for line in step.splitlines()),
        f"let {_RESULT} = {expression}",
    ]
    if answers := ", ".join(situation.answers):  # as soon as all that they name is there
        named = [at for at, line in enumerate(lines) if _bound_by(line) in _words(answers)]
        lines.insert(max(named, default=-1) + 1, f"answer {answers}")
    file = parse(source_of(_STEPS, "\n  ".join(['test "odds":', *lines]) + "\n"))
    if file.diagnostics:
        raise Fault(*file.diagnostics)
    [written] = file.declarations
    assert isinstance(written, tree.Test)
    test = analysis.test(written)
    for node in walk(*test.body):
        if isinstance(node, s.Expect | s.ExpectRefusal | s.ExpectQuestion | s.Return):
            raise fault(say("needs-game.only-steps"), node.place)
    *body, last = test.body
    assert isinstance(last, s.Let)
    is_exact = isinstance(last.value, e.Apply) and last.value.op in (e.Op.CHANCE, e.Op.MEAN)
    value = last.value if is_exact else rounded(summed(last.value))
    return replace(test, body=(*body, s.Return(value, place=last.place))), value


def _words(text: str) -> list[str]:
    return [canonical(word) for word in re.findall(r"\w+", unicodedata.normalize("NFKC", text))]


def _bound_by(line: str) -> str | None:
    words = _words(line)
    return words[1] if words[:1] == ["let"] and len(words) > 1 else None


def _written(value: t.Value) -> str:
    return f"{value.list}.{value.id}" if isinstance(value, t.ItemValue) else shown(value)


def _named_things(engine: Engine, play: rt.Play[Any], typed: list[str]) -> Iterator[str]:
    """A thing in the save can go by its name, if that is a name and nothing else has it."""
    kinds = engine.contents.kinds
    things = [(id, thing.name) for id, kind in kinds.items() for thing in kind.members(play.state)]
    bearers = Counter(name for _, name in things)
    for kind, name in things:
        is_free = bearers[name] == 1 and canonical(name) not in engine.book.names
        is_free = is_free and not kinds[kind].things._single
        if is_free and is_name(name) and canonical(name) in typed:
            yield f"let {name} = first(it for it in {kind} if it.name == {quote(name)})"


@dataclass
class _Steps(Bench):
    """The bench of the `--after` steps, which runs them once on each path."""

    engine: Engine
    play: rt.Play[Any]
    body: Callable[..., Any]
    rule = "--after"
    refusal: rt.Refused | None = None
    fewest_left: int | None = None
    """Of the answers, on the path that used the most."""
    _answers: deque[object] = field(default_factory=deque)
    _cost: int = 0
    """The work that the last path took."""

    def every(self, dealer: Dealer, value: e.Expression) -> Iterator[tuple[Any, Fraction]]:
        work, more = Budget(), True
        try:
            while more:
                looks, result = dealer.looks, self._once(dealer)
                work.spend(self._cost + _LOOK * (dealer.looks - looks))
                yield result, Fraction(dealer.ways, dealer.out_of)
                more = dealer.advance()
        except Exhausted:
            raise fault(say("too-large.odds"), value.place) from None

    def sampled(self, dice: rt.DiceSource, samples: int) -> Iterator[tuple[Any, int]]:
        return ((self._once(dice), 1) for _ in range(samples))

    def _once(self, dice: rt.DiceSource) -> Any:
        play = self.play
        play.dice = play.rng = dice
        play.rewindable, play.answerer = True, self._next_answer
        start, self._answers = play.mark(), deque()
        try:
            result = model_value(self.engine, self.body(play, self))
        except rt.Refused as refusal:
            self.refusal = refusal
            return _REFUSED
        finally:
            self._cost = _PATH + _WRITE * (len(play.journal) - start.writes + play.steps)
            play.rewind(start._replace(dice=dice.position))
        left = len(self._answers)
        self.fewest_left = left if self.fewest_left is None else min(left, self.fewest_left)
        return result

    def _next_answer(self, question: rt.Question) -> object:
        if not self._answers:
            title = say("needs-game.unanswered", question=question.text)
            hint = say("needs-game.answer", legal=_legal(question))
            raise fault(title, self.engine.place(self.where), hint)
        answer = self._answers.popleft()
        try:
            return question.accept(answer)
        except Illegal:
            title = say("needs-game.misplaced", answer=_typed(answer), question=question.text)
            hint = say("needs-game.in-order", legal=_legal(question))
            raise fault(title, self.engine.place(self.where), hint) from None

    def answer(self, *answers: object) -> None:
        self._answers.extendleft(reversed(answers))  # a setup's own come before those waiting

    def dice(self, *faces: int) -> None:
        raise fault(say("needs-game.only-steps"), self.engine.place(self.where))

    def expect(self, *_: object) -> None:
        """What a setup expects is for tests to judge."""

    compare = expect_refusal = expect_question = expect


def _typed(answer: object) -> str:
    """As `--answer` takes it: by id, where a player would see a label."""
    return answer.value if isinstance(answer, rt.Item) else rt.show(answer, "en")


def _legal(question: rt.Question) -> str:
    return ", ".join(map(_typed, question.choices)) if question.kind == "one" else question.legal()
