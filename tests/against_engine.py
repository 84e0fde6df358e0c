"""Comparing the odds of a book's rules with what its engine gives on every roll."""

from collections import defaultdict
from fractions import Fraction

from books import compiled

from rulewright import runtime as rt
from rulewright.analysis.budget import Budget
from rulewright.analysis.checks.values import check_values
from rulewright.analysis.intervals.bodies import IntervalAnalysis
from rulewright.analysis.intervals.facts import Facts
from rulewright.analysis.odds.context import AnalysisCache
from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.odds.operators import ordinal
from rulewright.codegen import Engine
from rulewright.messages import Fault
from rulewright.model import expressions as e
from rulewright.model.book import Query
from rulewright.play.action_odds import model_value

MOST_ROLLS = 1500


class EveryOrder(rt.Fork):
    """Each die in turn takes each of its faces: no two rolls are taken for one."""

    def roll(self, die, count):
        return self.reroll(die, count)


def by_running(engine, query):
    """None if there are too many rolls, and the error if one of them stops the engine."""
    function, play = engine.function(query), rt.play_of(engine.game(trace=False))
    play.rng = fork = EveryOrder()
    odds = defaultdict(Fraction)
    for _ in range(MOST_ROLLS):
        try:
            value = function(play)
        except rt.RuleError as error:
            return error
        odds[model_value(engine, value)] += Fraction(1, fork.out_of)
        if not fork.advance():
            return dict(odds)
    return None


def compare(text, names):
    """Says how many of the rules had few enough rolls to compare."""
    analysis = compiled(text).analysis
    assert not [each for each in analysis.diagnostics if each.severity == "error"], text
    book, compared = analysis.book, 0
    engine, evaluator = Engine(book), Evaluator(book)
    reported = [each for each in check_values(book) if each.severity == "error"]
    for name in names:
        rule = book.names[name]
        call = e.Call(name, (), type=rule.type, place=rule.place)
        expected = by_running(engine, Query(call, place=rule.place))
        if expected is None:
            continue
        compared += 1
        try:
            found = evaluator.distribution(call)
        except Fault as fault:
            assert isinstance(expected, rt.RuleError), f"{name}: {fault}\n{text}"
            assert reported or expected.saying == "nothing there", f"{name}: {fault}\n{text}"
            continue
        assert found == expected, f"{name}\n{text}"
        inside = [x for x in reported if x.place.start in range(*rule.extent[1:])]
        inside = [each for each in inside if "bold = no" not in each.message()]  # it was on
        assert not inside, f"{name} cannot go wrong: {inside[0]}\n{text}"
        bounds = IntervalAnalysis(Interpreter(AnalysisCache(book), {}, Budget())).of(call, Facts())
        assert all(bounds.holds(ordinal(value)) for value in found), f"{name}: {bounds}\n{text}"
    return compared
