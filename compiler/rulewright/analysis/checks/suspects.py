"""Settling the values that intervals leave suspect. Only a case that goes wrong is an error."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from rulewright.analysis.budget import Budget, Exhausted
from rulewright.analysis.checks.cases import Box, Cases, NoCase, is_countable, value_of
from rulewright.analysis.checks.examples import Examples
from rulewright.analysis.intervals.arithmetic import interval_of
from rulewright.analysis.intervals.bodies import Body, slots
from rulewright.analysis.intervals.expressions import Suspect
from rulewright.analysis.intervals.facts import Facts, key_of, option_key
from rulewright.analysis.intervals.guards import subject_of
from rulewright.analysis.intervals.statements import reads_number
from rulewright.analysis.odds import mechanics
from rulewright.analysis.odds.context import AnalysisCache, EvalContext, Scope
from rulewright.analysis.odds.interpreter import Interpreter
from rulewright.analysis.odds.lenses import SIZE
from rulewright.analysis.odds.weights import Outcome, as_odds
from rulewright.messages import Diagnostic, Fault, Label, Phrase, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.dispatch import event_key
from rulewright.model.effects import named
from rulewright.model.traversal import nodes_of, walk

_Source = str | e.Expression
"""What a value depends on: a name by its key, or a part of the state."""
_STATE = "(state)"
_LANDMARKS = 50
_SUSPECT = 200
"""The steps that looking into one takes."""
_TRIES = 6
"""Where this many cases leave a suspect unsettled, the same thing stands in the way of the rest."""
_CURES = {
    "division-by-zero": say("division-by-zero.cure"),
    "empty-pool": say("empty-pool.cure"),
    "out-of-range": say("out-of-range.cure"),
}
_FAULTS = (*_CURES, "too-large")


def explained(diagnostic: Diagnostic, hints: Iterable[Phrase] = ()) -> Diagnostic:
    cure = [_CURES[diagnostic.code]] if diagnostic.code in _CURES else []
    return replace(diagnostic, hints=(*hints, *diagnostic.hints, *cure))


def settle(
    cache: AnalysisCache, work: Budget, body: Body, suspects: list[Suspect]
) -> tuple[list[Diagnostic], bool]:
    """The faults, and whether every case was run and none went wrong."""
    is_cleared = False
    found: dict[Place | None, Diagnostic] = {}
    is_shielded = _is_shielded(cache, body)
    if isinstance(body, d.Rule | d.Table | d.Claim):
        effects = cache.effects.of_call(body.name) if is_shielded else cache.effects.of(body.name)
        if not cache.reads_state(effects):
            with suppress(Exhausted), work.part(work.left // 2) as part:
                cases = Cases(cache, part, body, effects)
                is_whole = _run_cases(cases, body, is_shielded, found)
                # A run stops at its first fault, which may hide others; and it uses no default.
                if is_whole and not found:
                    is_cleared = not cases.unlisted
                    defaults = [id(parameter.default) for parameter in body.parameters]
                    suspects = [suspect for suspect in suspects if id(suspect.subject) in defaults]
    for suspect in suspects:
        if suspect.place not in found:
            with suppress(Exhausted), work.part(work.left // 3) as part:
                part.spend(_SUSPECT + len(suspect.facts.names))
                if diagnostic := _certain(cache, part, body, suspect, is_shielded):
                    found[suspect.place] = diagnostic
    return list(found.values()), is_cleared


def _is_shielded(cache: AnalysisCache, body: Body) -> bool:
    """Other rules may see to it that it never runs with some of the arguments that it allows."""
    dispatch = cache.book.dispatch
    if isinstance(body, d.Exception_ | d.Modifier):
        rivals = dispatch.on(event_key(body.watch.event)).exceptions
        return bool(body.watch.during) or any(rival is not body for rival in rivals)
    if isinstance(body, d.Rule | d.Table | d.Procedure):
        watches = (rival.watch for rival in dispatch.on(body.name).exceptions)
        guards = (watch.guard for watch in watches if not watch.during)
        return any(not guard or reads_number(guard) for guard in guards)
    return isinstance(body, d.Trigger)


def _suspects_in(cases: Cases, box: Box) -> list[Suspect]:
    analysis = cases.analysis()
    analysis.analyse(cases.body, cases.facts(box))
    return analysis.suspects


def _run_cases(
    cases: Cases,
    body: d.Rule | d.Table | d.Claim,
    is_shielded: bool,
    found: dict[Place | None, Diagnostic],
) -> bool:
    """Runs all of a declaration that reads no state. Says whether no case was left out."""
    values = (constant.value for constant in nodes_of(e.Constant, body))
    landmarks = [value for value in values if type(value) is int][:_LANDMARKS]

    def has_news(box: Box) -> bool:
        return any(suspect.place not in found for suspect in _suspects_in(cases, box))

    def work_out(ctx: EvalContext, case: Box) -> None:
        def whole(scope: Scope) -> Outcome:
            if isinstance(body, d.Claim):
                return ctx.value(body.test, scope)
            need = () if isinstance(body.type, t.PoolType) else None
            return (mechanics.watched if is_shielded else mechanics.plain)(ctx, body, scope, need)

        with cases.work.part(cases.work.left // 4) as ctx.work:
            cases.within(ctx, case, whole)

    for case in cases.search(has_news):
        for ctx in (exact := cases.context(case), Examples(exact, landmarks)):
            try:
                work_out(ctx, case)
            except Exhausted:
                cases.unsettled.append(case)
                continue
            except NoCase:
                pass
            except Fault as failure:
                cases.unsettled.append(case)
                for fault in failure.diagnostics:
                    if fault.code in _FAULTS:
                        own = _at_caller(cases, case, fault)
                        found.setdefault(own.place, explained(own, cases.told(case, None)))
            break
    return not cases.unsettled


def _at_caller(cases: Cases, case: Box, fault: Diagnostic) -> Diagnostic:
    """A rule that is handed a pool of no dice is not the one at fault."""
    if fault.code != "empty-pool":
        return fault
    suspects = _suspects_in(cases, case)
    unjudged = (suspect for suspect in suspects if suspect.judge is None)
    handed = [given.place for given in unjudged if isinstance(given.subject.type, t.PoolType)]
    if not handed or not fault.place or any(suspect.place == fault.place for suspect in suspects):
        return fault
    pool = Label(handed[0], say("empty-pool.pool"))
    read = Label(fault.place, say("empty-pool.read-here"))
    return Diagnostic(fault.title, pool.place, (pool, read))


def _certain(
    cache: AnalysisCache, work: Budget, body: Body, suspect: Suspect, is_shielded: bool
) -> Diagnostic | None:
    """Works out only the doubted value, so it serves where the rest needs a game.

    The way to it counts as open if no condition on the way that the bounds cannot settle depends
    on anything that the value does.
    """
    judge, conditions = suspect.judge, suspect.facts.undecided
    if not judge:
        return None
    always, parts = judge(suspect.interval), _origins([suspect.subject], suspect.facts)
    fields = {part for part in parts if isinstance(part, e.FieldRef)}
    # Any other body runs only when rules say so, and they may have made sure of the field first.
    is_open = isinstance(body, d.Declared) and body.sort in ("rule", "table", "field", "action")
    if not always and (len(fields) > is_open or any(_is_unknown(cache, part) for part in parts)):
        return None
    if any(_is_closed(cache, condition, suspect.facts) for condition in conditions):
        return None
    if always:
        return explained(always)
    if not (sources := _sources(cache, parts)):  # it is the same in every case
        found = _fault(Interpreter(cache, {}, work), suspect)
        return found and explained(found)
    guards = _origins(conditions, suspect.facts)
    others = (part for part in guards if type(part) is e.FieldRef and part not in fields)
    if fields and (any(others) or any(_is_unknown(cache, part) for part in guards)):
        return None
    cases = Cases(cache, work, body, cache.effects.within(suspect.subject, *parts))
    cases.suppose(fields)
    if not {*_given(parts, suspect)} <= {input.key for input in cases.inputs if not is_shielded}:
        return None
    tied = _tied(cache, body)
    related = sources | tied if sources & tied else sources

    @lru_cache(maxsize=1)
    def same(box: Box) -> list[Suspect]:
        return [other for other in _suspects_in(cases, box) if other.subject is suspect.subject]

    for case in islice(cases.search(lambda box: bool(same(box))), _TRIES):
        for here in same(case):
            guards = _origins(here.facts.undecided, here.facts)
            ctx = cases.context(case)
            with suppress(Fault, NoCase):
                cases.within(ctx, case, lambda _: None)
                if related.isdisjoint(_sources(cache, guards)) and (found := _fault(ctx, here)):
                    return explained(found, cases.told(case, None, only=sources))
    return None


def _fault(ctx: EvalContext, suspect: Suspect) -> Diagnostic | None:
    scope: dict[str | e.FieldRef, t.Value] = {}
    facts = suspect.facts
    for node in walk(suspect.subject):
        if isinstance(node, e.Local | e.Variable | e.FieldRef) and is_countable(node.type):
            key = node if isinstance(node, e.FieldRef) else key_of(node)
            subject = subject_of(ctx.cache, node)
            bounds = subject and (facts.names.get(subject.text) or facts.narrowed.get(subject))
            if bounds and bounds.is_sure:
                scope[key] = value_of(ctx.book, node.type, bounds.low)
    try:
        if isinstance(suspect.subject.type, t.PoolType):
            sizes = as_odds(ctx.pool(suspect.subject, scope, (SIZE,))).weights
            values = [size for (size,) in sizes]
        else:
            values = list(as_odds(ctx.value(suspect.subject, scope)).weights)
    except Fault:
        return None
    assert suspect.judge
    return next(filter(None, map(suspect.judge, map(interval_of, values))), None)


def _origins(roots: Iterable[e.Expression], facts: Facts) -> list[e.Expression]:
    """All the parts of some expressions, and of those that their local names came from."""
    parts: list[e.Expression] = []
    waiting, met = list(roots), set()
    while waiting:
        for node in walk(waiting.pop()):
            if isinstance(node, e.Expression):
                parts.append(node)
            if isinstance(node, e.Local) and node.name not in met:
                met.add(node.name)
                waiting += filter(None, [facts.origins.get(node.name)])
    return parts


def _tied(cache: AnalysisCache, body: Body) -> set[_Source]:
    """The parameters whose ranges use one another."""
    uses = ((key, cache.mentions.of([slot.domain])) for key, slot in slots(cache.book, body))
    return {name for key, used in uses if used for name in (key, *used)}


def _is_unknown(cache: AnalysisCache, node: e.Expression) -> bool:
    """No case can give it a value."""
    if isinstance(node, e.Call):
        return cache.reads_state(cache.effects.of_call(node.name))
    return isinstance(node, e.Ask | e.Things | e.Current | e.New)


def _given(parts: list[e.Expression], suspect: Suspect) -> Iterator[_Source]:
    """What a case would have to give, for the value to be worked out."""
    own = {loop.name for loop in parts if isinstance(loop, e.Each)}
    for node in parts:
        if isinstance(node, e.FieldRef):
            yield node
        elif isinstance(node, e.Local) and not isinstance(node.type, t.ThingType):
            is_bound_here = node.name in own or node.name in suspect.facts.origins
            yield from () if is_bound_here else [node.name]


def _sources(cache: AnalysisCache, parts: list[e.Expression]) -> set[_Source]:
    found: set[_Source] = set()
    for node in parts:
        if isinstance(node, e.Local | e.Variable | e.OptionRef):
            found.add(key_of(node))
        elif isinstance(node, e.FieldRef | e.Things | e.The | e.Current):
            found.update((node, _STATE))
        if isinstance(node, e.Call | e.FieldRef):
            effects = cache.effects.within(node)
            found.update(map(option_key, named(effects, "option")))
            found.update([_STATE] if cache.reads_state(effects) else [])
    return found


def _is_closed(cache: AnalysisCache, condition: e.Expression, facts: Facts) -> bool:
    """It depends on nothing, so it may well be the same every time, though the bounds can't say."""
    parts = _origins([condition], facts)
    is_chancy = any(isinstance(part, e.Ask | e.Roll) for part in parts)
    return not is_chancy and not _sources(cache, parts)
