"""Running a rulebook's own tests against its generated engine."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from rulewright import runtime as rt
from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.analysis.odds.operators import COMPARISONS
from rulewright.codegen import Engine
from rulewright.messages import Diagnostic, Fault, Phrase, Place, fault, say
from rulewright.model import declarations as d
from rulewright.model.builtins import Op
from rulewright.play.forced_dice import ForcedDice
from rulewright.play.testing.bench import Bench
from rulewright.runtime.seating import set_up


@dataclass(frozen=True)
class Verdict:
    test: d.Test
    failure: Diagnostic | None
    seconds: float


def run_tests(engine: Engine) -> Iterator[Verdict]:
    evaluator = Evaluator(engine.book)
    for test in engine.book.tests:
        started, bench = time.perf_counter(), _TestBench(engine, test)
        try:
            options = {option.name: evaluator.constant(option.value) for option in test.options}
            bench.run(engine.options(options))
            failure = None
        except Fault as error:
            failure = error.diagnostics[0]
            hint = say("test-failed.in", title=test.title, place=str(bench.place))
            failure = replace(failure, hints=(*failure.hints, hint))
        yield Verdict(test, failure, time.perf_counter() - started)


def own_probes(engine: Engine) -> dict[str, Place]:
    """What the book's tests should run: all that it declares itself."""
    book = engine.book

    def is_own(address: str) -> bool:
        declared = book.names.get(address.partition(":")[0])
        return bool(declared and declared.book == book.id and declared.name not in book.replaced)

    return {address: place for address, place in engine.probes.items() if is_own(address)}


class _Unanswered(Exception):
    def __init__(self, question: rt.Question) -> None:
        self.question = question


class _TestBench(Bench):
    """It holds the forced dice and the scripted answers, and judges what is expected."""

    def __init__(self, engine: Engine, test: d.Test) -> None:
        self._engine, self._test = engine, test
        self._dice = ForcedDice(seed=0, settings={})
        self.play = rt.Play(engine.contents, self._dice, tracing=True)
        self.play.answerer = self._next_answer
        self._answers: deque[object] = deque()
        self._answers_at: Place | None = None
        self._parts: list[tuple[str, str]] = []
        """Of the `expect` being worked out: each as written, and how it came out."""
        self.holds = True

    @property
    def place(self) -> Place:
        """The statement being run."""
        return self._engine.place(self.where) or self._test.place

    def run(self, options: dict[str, object]) -> None:
        body = self._engine.test(self._test)
        try:
            set_up(self.play, self._test.players, options)
            self._start()
            body(self.play, self)
        except rt.RuleError as error:
            raise Fault(self._engine.diagnostic(error, self.place)) from error
        except rt.Refused as refusal:
            raise self._failure(say("test-failed.refused", reason=refusal)) from refusal
        except _Unanswered as stop:
            asked = say("test-failed.unanswered", question=stop.question.text)
            legal = say("test-failed.legal", legal=stop.question.legal())
            raise self._failure(asked, legal) from stop
        self._dice.finish()
        self.answer()

    def _start(self) -> None:
        """Nothing can be scripted before the game begins, so questions get their first answer."""
        if start := self.play.contents.start:
            self.play.answerer = lambda question: next(question.answers())
            self.play.run(start, (), [])
            self.play.answerer = self._next_answer

    def _failure(self, title: Phrase, *hints: Phrase) -> Fault:
        return fault(title, self.place, *hints)

    def _next_answer(self, question: rt.Question) -> object:
        if not self._answers:
            raise _Unanswered(question)
        return self._answers.popleft()

    # The statements of a test.

    def dice(self, *faces: int) -> None:
        self._dice.force(faces, self.place)

    def answer(self, *answers: object) -> None:
        if self._answers:
            raise fault(say("test-failed.answers", left=_written(self._answers)), self._answers_at)
        self._answers, self._answers_at = deque(answers), self.place

    def weigh(self, source: str, holds: object) -> None:
        self.holds = bool(holds)
        self._parts.append((source, "yes" if holds else "no"))

    def compare(self, source: str, left: Any, sign: str, right: Any) -> None:
        self.holds = bool(COMPARISONS[Op(sign)](left, right))
        self._parts.append((source, f"{_written(left)} {sign} {_written(right)}"))

    def expect(self) -> None:
        parts, self._parts = self._parts, []
        if self.holds:
            return
        if len(parts) == 1 and parts[0][1] != "no":
            raise self._failure(say("test-failed.compared", value=parts[0][1]))
        hints = (say("test-failed.part", source=source, value=value) for source, value in parts)
        raise self._failure(say("test-failed.untrue"), *(hints if len(parts) > 1 else ()))

    def expect_refusal(self, step: Callable[[], object], by: str | None) -> None:
        try:
            step()
        except rt.Refused as refusal:
            if by not in (None, refusal.rule):
                title = say("test-failed.refused-by", rule=refusal.rule, by=by, reason=refusal)
                raise self._failure(title) from refusal
        else:
            raise self._failure(say("test-failed.allowed"))

    def expect_question(self, step: Callable[[], object], who: rt.Thing | None) -> None:
        try:
            step()
        except _Unanswered as stop:
            if (asked := stop.question.who) is not who:
                title = say("test-failed.asks-other", who=asked.label if asked else "gm")
                raise self._failure(title) from stop
        else:
            raise self._failure(say("test-failed.asks-nothing"))


def _written(value: object) -> str:
    """A value as a test would write it."""
    if isinstance(value, rt.Item):
        return str(value.value)
    if isinstance(value, tuple | deque | set):
        parts = [_written(part) for part in value]
        return f"[{', '.join(sorted(parts) if isinstance(value, set) else parts)}]"
    return f'"{value}"' if isinstance(value, str) else rt.show(value, "en")
