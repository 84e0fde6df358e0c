"""Proof by induction: hypotheses may lean on one another, and stand or fall together.

Each is supposed wherever it would help. It is then checked only if a proof has in fact used it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

from rulewright import limits
from rulewright.analysis.budget import Budget, Exhausted, deep
from rulewright.analysis.solver.queries import Solver, functions_in
from rulewright.analysis.solver.terms import FALSE, TRUE, Term, unknown


@dataclass(eq=False)
class Goal:
    """A verification condition: `wrong` is to be shown unsatisfiable."""

    wrong: Term
    context: Term = TRUE
    """The path condition of the callers. Mostly the proof needs none of it."""
    inputs: Iterable[Term] = ()
    subject: Term = FALSE
    """Guesses may be made about the fields in this."""
    without: Hypothesis | None = None
    needs: tuple[Hypothesis, ...] | None = None
    """What its proof rests on, once it has one."""
    numbers: tuple[int, ...] = ()
    """The values of the inputs in a counterexample, which may be spurious."""

    @cached_property
    def subjects(self) -> set[str]:
        return {function.address for function in functions_in(self.subject)}


Goals = Callable[[], Iterable[Goal]]


class Guess(NamedTuple):
    """One of many that are made of a field. It is supposed only where that field is in question."""

    address: str
    number: int
    is_offered: bool = True
    """Otherwise it serves only to prove the same guess elsewhere."""


class Hypothesis:
    def __init__(self, goals: Goals, guess: Guess | None = None) -> None:
        self.flag, self.guess, self.is_refuted = unknown(), guess, False
        self.is_busy = False
        """Its goals are being made, by way of other proofs, which must then do without it."""
        self._make, self._made = goals, list[Goal]()

    @property
    def is_usable(self) -> bool:
        return not (self.is_refuted or self.is_busy)

    @cached_property
    def _rest(self) -> Iterator[Goal]:
        return (goal for goal in self._make() if FALSE not in (goal.context, goal.wrong))

    def goals(self) -> Iterator[Goal]:
        """Each is made when it is first needed."""
        for index in count():
            if index == len(self._made):
                self.is_busy = True
                try:
                    goal = next(self._rest, None)
                finally:
                    self.is_busy = False
                if not goal:
                    return
                self._made.append(goal)
            yield self._made[index]


class Induction:
    def __init__(self, work: Budget) -> None:
        self.work, self.solver = work, Solver()
        self._hypotheses: dict[Term, Hypothesis] = {}

    def hypothesis(self, goals: Goals, guess: Guess | None = None) -> Hypothesis:
        made = Hypothesis(goals, guess)
        self._hypotheses[made.flag] = made
        return made

    def shows(self, goal: Goal) -> bool:
        top = Hypothesis(lambda: [goal])
        while not top.is_refuted:
            if self._stands(top, set()):
                return True
        return False

    def confirms(self, hypothesis: Hypothesis) -> bool:
        return self.shows(Goal(TRUE, needs=(hypothesis,)))

    def _stands(self, hypothesis: Hypothesis, supposed: set[Hypothesis]) -> bool:
        """False as soon as it, or any that it leans on, is refuted."""
        if hypothesis in supposed:
            return True
        supposed.add(hypothesis)
        try:
            with deep():
                for goal in hypothesis.goals():
                    if goal.needs is None or not all(need.is_usable for need in goal.needs):
                        self._try(goal, hypothesis)
                    if goal.needs is None:
                        break
                    if not all(self._stands(need, supposed) for need in goal.needs):
                        return False
                else:
                    return True
        except Exhausted:
            pass
        hypothesis.is_refuted = True
        return False

    def _try(self, goal: Goal, owner: Hypothesis) -> None:
        def may_suppose(flag: Term) -> bool:
            hypothesis = self._hypotheses[flag]
            guess = hypothesis.guess
            is_apt = (
                not guess
                or (owner.guess and guess[:2] == owner.guess[:2])
                or (guess.is_offered and guess.address in goal.subjects)
            )
            return bool(is_apt) and hypothesis.is_usable and hypothesis is not goal.without

        goal.needs = None
        with self.work.part(limits.QUESTION_STEPS) as work:
            answer = self.solver.ask(goal.wrong, goal.context, work, may_suppose, goal.inputs)
        goal.numbers = answer.numbers
        if answer.is_impossible:
            goal.needs = tuple(self._hypotheses[flag] for flag in answer.needs)
