"""The exact interpreter: it hands each sort of expression to the module that works it out."""

from functools import partial
from typing import Any

from rulewright.analysis.board import map_of
from rulewright.analysis.budget import NODE, Budget, Exhausted, deep
from rulewright.analysis.odds import mechanics, pools, values
from rulewright.analysis.odds.context import AnalysisCache, EvalContext, Scope
from rulewright.analysis.odds.lenses import Need, Whole
from rulewright.analysis.odds.weights import Outcome
from rulewright.messages import fault, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.runtime.board import Map


class Interpreter(EvalContext):
    def value(self, expression: e.Expression, scope: Scope) -> Outcome:
        self.work.spend(NODE)
        if type(expression.type) is t.PoolType:
            return pools.outcome(self, expression, scope, Whole.DICE)
        return values.OUTCOME[type(expression)](self, expression, scope)

    def whole(self, expression: e.Expression, scope: Scope) -> Outcome:
        return values.OUTCOME[type(expression)](self, expression, scope)

    def pool(self, expression: e.Expression, scope: Scope, need: Need) -> Outcome:
        self.work.spend(NODE)
        return pools.outcome(self, expression, scope, need)

    def call(self, call: e.Call | e.Read, scope: Scope, need: Need | None = None) -> Outcome:
        return mechanics.outcome(self, call, scope, need)

    def board(self) -> Map[t.ItemValue]:
        return self.cache.keep("board", lambda: map_of(self.book, partial(constant, self.cache)))


def constant(cache: AnalysisCache, expression: e.Expression) -> Any:
    """A value that is known when compiling, worked out on a budget of its own."""
    try:
        with deep():
            return Interpreter(cache, {}, Budget()).sure(expression, {})
    except Exhausted:
        raise fault(say("too-large.odds"), expression.place) from None
