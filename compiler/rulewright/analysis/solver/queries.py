"""Asking Z3 whether a formula can hold.

A question starts with the formula alone. While Z3 still finds a way, it is given more of the axioms
on the unknowns in it, each applied to the things and items that have come up so far. Effort is
counted in steps and in Z3's own resource units, never in time, so every machine answers alike.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from rulewright import limits
from rulewright.analysis.budget import Budget
from rulewright.analysis.solver.terms import FALSE, TRUE, Axiom, Function, Supposition, Term
from rulewright.graphs import closure

_DEPTHS = (0, 1, 2, 2, 3, 3, 4, 5)
"""Of the axioms that each round adds."""
_MOST_AXIOMS = 1_500  # in one question
_OPTIONS = {
    "produce-unsat-cores": "true",
    "rlimit": limits.SOLVER_UNITS,
    "smt.arith.solver": 2,  # the older simplex, which is quicker on so little arithmetic
}
_NODE, _QUESTION = 4, 1_000  # steps
_UNITS_A_STEP = 2


class Answer(NamedTuple):
    is_impossible: bool
    needs: tuple[Term, ...] = ()
    """The hypotheses that this rests on."""
    numbers: tuple[int, ...] = ()
    """Where it seems possible: the values of the unknowns that were asked about."""


class Solver:
    """Z3 is loaded at the first question that does not answer itself."""

    def __init__(self) -> None:
        self._names: dict[Term | Function, str] = {}
        self._instances: dict[tuple[object, Term], Term] = {}
        self._lines: list[str] = []
        self._units = 0

    @cached_property
    def _send(self) -> Callable[[str], str]:
        import z3  # type: ignore[import-untyped]

        context: Any = z3.Context()

        def send(text: str) -> str:
            return str(z3.Z3_eval_smtlib2_string(context.ref(), text))

        send("".join(f"(set-option :{name} {value})" for name, value in _OPTIONS.items()))
        return send

    def close(self) -> None:
        """Frees Z3's memory now. A later question starts it afresh."""
        vars(self).pop("_send", None)
        self._lines, self._units = [], 0

    def ask(
        self,
        formula: Term,
        context: Term,
        work: Budget,
        may_suppose: Callable[[Term], bool],
        about: Iterable[Term],
    ) -> Answer:
        """Raises `Exhausted`. A question that is too hard counts as possible."""
        if (formula & context).op == "constant":
            return Answer(formula & context is FALSE)
        work.spend(_QUESTION)
        question, verdict = _Question(self, work, may_suppose), ""
        self._lines.append("(push)")
        self._names = {TRUE: "true", FALSE: "false"}
        try:
            question.add(formula)
            for depth in _DEPTHS:
                if not question.deepen(depth, context if depth else TRUE) and verdict:
                    continue
                hypotheses = {self._names[flag]: flag for flag in question.hypotheses}
                verdict = self._flush(f"(check-sat-assuming ({' '.join(hypotheses)}))").strip()
                self._charge(work)
                if verdict == "unsat":
                    core = self._flush("(get-unsat-core)").strip("()\n").split()
                    return Answer(True, tuple(hypotheses[name] for name in core))
                if verdict != "sat":
                    return Answer(False)
            names = " ".join(self._names[term] for term in about if term in question.met)
            values = self._flush(f"(get-value ({names}))") if names else ""
            found = re.findall(r" (\(- )?(\d+)\)", values)
            return Answer(False, numbers=tuple(-int(n) if sign else int(n) for sign, n in found))
        finally:
            self._lines.append("(pop)")

    def _flush(self, command: str) -> str:
        text, self._lines = "\n".join([*self._lines, command]), []
        return self._send(text)

    def _charge(self, work: Budget) -> None:
        before = self._units
        self._units = int(re.findall(r"\d+", self._send("(get-info :rlimit)"))[0])
        work.left -= min(max(self._units - before, 0) // _UNITS_A_STEP, work.left)

    def instance(self, axiom: Axiom, value: Term) -> Term:
        if (key := (axiom.about, value)) not in self._instances:
            self._instances[key] = axiom.about(value)
        return self._instances[key]

    def state(self, fact: Term) -> None:
        self._lines.append(f"(assert {self._names[fact]})")

    def bound(self, term: Term) -> None:
        name, (low, high, _) = self._names[term], term.interval
        if term.sort == "Bool":
            if low == high:
                self._lines.append(f"(assert {name})" if low else f"(assert (not {name}))")
        elif ends := [end for end in (low, high) if not isinstance(end, float)]:
            order = [_numeral(end) for end in ends]
            order.insert(not isinstance(low, float), name)
            self._lines.append(f"(assert (<= {' '.join(order)}))")

    def define(self, term: Term) -> None:
        """Its arguments are defined already."""
        names, op = self._names, term.op
        if term in names:
            return
        if op == "constant":
            names[term] = _numeral(term.interval.low)
            return
        arguments = [names[argument] for argument in term.arguments]
        if isinstance(op, Function):
            if op not in names:
                names[op] = f"f{len(names)}"
                sorts = "Int " * len(arguments)
                self._lines.append(f"(declare-fun {names[op]} ({sorts}) {term.sort})")
            if not arguments:
                names[term] = names[op]
                return
            op = names[op]
        elif op == "/" or any(part.sort == "Real" for part in (term, *term.arguments)):
            arguments = [
                f"(to_real {names[part]})" if part.sort == "Int" else names[part]
                for part in term.arguments
            ]
        names[term] = name = f"t{len(names)}"
        self._lines.append(f"(define-const {name} {term.sort} ({op} {' '.join(arguments)}))")


def _numeral(value: Any) -> str:
    whole = value.denominator == 1
    text = str(abs(value)) if whole else f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    return f"(- {text})" if value < 0 else text


class _Question:
    def __init__(self, solver: Solver, work: Budget, may_suppose: Callable[[Term], bool]) -> None:
        self._solver, self._work, self._may_suppose = solver, work, may_suppose
        self.met: set[Term] = set()
        self.hypotheses: dict[Term, None] = {}
        self._stated: set[Term] = {TRUE}
        self._is_asked = True
        """Whether what is met now is part of the question itself."""
        self._unsupposed: list[tuple[Function, Term]] = []
        self._suppositions: list[Supposition] = []
        self._values: dict[str, dict[Term, None]] = {}
        self._own: list[tuple[Axiom, Term]] = []
        """Axioms on one unknown that have not been added yet."""
        self._general: dict[Axiom, int] = {}
        """Axioms on a family, with how many of its values they have been applied to."""
        self._room = _MOST_AXIOMS

    def add(self, fact: Term) -> None:
        if fact in self._stated:
            return
        self._stated.add(fact)
        met, waiting, before = self.met, [(fact, False)], len(self.met)
        while waiting:
            term, is_ready = waiting.pop()
            if is_ready:
                self._meet(term)
            elif term not in met:
                met.add(term)
                waiting.append((term, True))
                waiting += [(argument, False) for argument in term.arguments if argument not in met]
        self._solver.state(fact)
        self._work.spend(_NODE * (len(met) - before))

    def _meet(self, term: Term) -> None:
        self._solver.define(term)
        if term.family:
            self._values.setdefault(term.family, {})[term] = None
        if isinstance(function := term.op, Function):
            self._solver.bound(term)
            self._unsupposed.append((function, term))
            for family, argument in zip(function.families, term.arguments, strict=True):
                if family:
                    self._values.setdefault(family, {})[argument] = None
            for axiom in term.axioms or ():
                if axiom.family:
                    if axiom.depth < 2 or self._is_asked:
                        self._general.setdefault(axiom, 0)
                else:
                    # What only an axiom has brought in waits longer for its own dearer axioms.
                    is_put_off = axiom.depth > 1 and not self._is_asked
                    self._own.append((axiom._replace(depth=axiom.depth + is_put_off), term))

    def deepen(self, depth: int, context: Term) -> bool:
        """Adds one round of axioms. Says whether there were any."""
        before = len(self._stated)
        self.add(context)
        self._add_own(depth)
        self._is_asked = depth == 0
        if depth:
            self._suppose(depth)
            self._add_own(min(depth, 1))
            values = {family: [*found] for family, found in self._values.items()}
            for axiom, done in [*self._general.items()]:
                if axiom.depth <= depth:
                    fresh = values.get(axiom.family, [])[done:][: self._room]
                    self._general[axiom], self._room = done + len(fresh), self._room - len(fresh)
                    for value in fresh:
                        self.add(self._solver.instance(axiom, value))
            self._add_own(0)
        return len(self._stated) > before

    def _add_own(self, depth: int) -> None:
        later = []
        for axiom, term in self._own:  # it grows on the way
            if axiom.depth > depth:
                later.append((axiom, term))
            else:
                self.add(self._solver.instance(axiom, term))
        self._own = later

    def _suppose(self, depth: int) -> None:
        waiting, self._suppositions = self._suppositions, []
        for function, value in self._unsupposed:
            waiting += function.suppositions(value)
        self._unsupposed = []
        for supposition in waiting:
            if supposition.depth > depth:
                self._suppositions.append(supposition)
            elif self._may_suppose(flag := supposition.flag):
                self.add(flag.implies(supposition.fact()))
                self.hypotheses.update({flag: None} if flag in self.met else {})


def functions_in(formula: Term) -> set[Function]:
    met = closure([formula], lambda term: term.arguments)
    return {term.op for term in met if isinstance(term.op, Function)}
