"""A roll's odds before and after a change, at each argument that both versions allow."""

from fractions import Fraction
from itertools import islice

from rulewright.messages import Fault, Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.effects import ROLLS
from rulewright.model.types import Value
from rulewright.review.actions import action_shifts
from rulewright.review.findings import Shift, spelled
from rulewright.review.version import Version

_TRIED = 60  # choices of arguments, for one roll


def shifts(old: Version, new: Version, name: str) -> tuple[list[Shift], list[Phrase]]:
    """The odds that moved, and what a reader should know of the rest."""
    was, now = old.book.addresses[name], new.book.addresses[name]
    if was.sort == now.sort == "action" and name not in new.book.replaced:
        return action_shifts(old, new, name)
    if not (isinstance(was, d.Rule | d.Table) and isinstance(now, d.Rule | d.Table)):
        return [], []
    if ROLLS not in old.effects.of_call(name) | new.effects.of_call(name):
        return [], []
    earlier, later = _choices(old, was), _choices(new, now)
    pairs = [(a, b) for b in later for a in earlier if _agree(a, b)][:_TRIED]
    if not (pairs and old.is_stateless(was) and new.is_stateless(now)):
        return [], [say("review.odds-unknown")]

    moved: list[Shift] = []
    for before, after in pairs:
        try:
            shift = Shift(before | after, _odds(old, was, before), _odds(new, now, after))
        except Fault as fault:
            return moved, [say("review.odds-refused", reason=fault.diagnostics[0].title)]
        if chances(shift.before) != chances(shift.after):
            moved.append(shift)
    if max(len(earlier), len(later)) > _TRIED:
        return moved, [say("review.odds-sampled", count=len(pairs))]
    return moved, [] if moved else [say("review.odds-same")]


def chances(odds: dict[Value, Fraction]) -> dict[str, Fraction]:
    """By outcome as spelled, since an item is the same item though its rank has changed."""
    return {spelled(value): chance for value, chance in odds.items()}


def _choices(version: Version, roll: d.Rule | d.Table) -> list[dict[str, Value]]:
    return list(islice(version.arguments(roll.parameters + roll.variables, {}), _TRIED + 1))


def _agree(one: dict[str, Value], other: dict[str, Value]) -> bool:
    return all(spelled(one[name]) == spelled(other[name]) for name in one.keys() & other.keys())


def _odds(
    version: Version, roll: d.Rule | d.Table, given: dict[str, Value]
) -> dict[Value, Fraction]:
    def constant(taken: d.Parameter) -> e.Constant:
        return e.Constant(given[taken.name], type=taken.type, place=taken.place)

    variables = (e.Binding(own.name, constant(own), place=own.place) for own in roll.variables)
    arguments = tuple(map(constant, roll.parameters))
    call = e.Call(roll.name, arguments, tuple(variables), type=roll.type, place=roll.place)
    return version.evaluator.distribution(call)
