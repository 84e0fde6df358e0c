"""Which changes break a program that uses the engine, a save, or a book that extends this one."""

from collections.abc import Iterator, Mapping
from inspect import Parameter, signature
from itertools import islice

from rulewright.messages import Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.effects import named
from rulewright.model.traversal import nodes_of
from rulewright.model.types import ManyType, MaybeType, NumberType, PoolType, Type, Value
from rulewright.review.meaning import behaviour
from rulewright.review.version import Version

_TRIED = 200  # choices of earlier arguments, for a range that depends on them


def is_promised(declared: d.Declared) -> bool:
    """Engines and saves know it by name. What is only printed or proved, they do not."""
    return not isinstance(declared, d.Prose | d.Ruling | d.Cards | d.Claim)


def header_breaks(old: Version, new: Version) -> Iterator[Phrase]:
    if old.book.id != new.book.id:
        yield say("review.book-renamed", old=old.book.id, new=new.book.id)
    was, now = old.book.seats, new.book.seats
    if was and not (
        now and now.kind == was.kind and now.fewest <= was.fewest <= was.most <= now.most
    ):
        yield say("review.seats", fewest=was.fewest, most=was.most)


def breaks(old: Version, new: Version, address: str) -> Iterator[Phrase]:
    """For what both versions have. A range can narrow through a const, with no edit in sight."""
    was, now = old.book.addresses[address], new.book.addresses[address]
    if not is_promised(was):
        return
    # A rule and a table are both a function to an engine, and a procedure may become an action.
    sorts = was.sort, now.sort
    if len(set(sorts)) > 1 and set(sorts) != {"rule", "table"} and sorts != ("procedure", "action"):
        yield say("review.sort", old=sorts[0], new=sorts[1])
        return
    if address in new.book.replaced and address not in old.book.replaced and sorts[0] == "action":
        yield say("review.out-of-play")
    yield from _name_breaks(old, new, address)
    ranges = _Ranges(old, new)
    match was, now:
        case d.Const(), d.Const() if not _fits(now.value.type, was.value.type):
            yield say("review.result-type")
        case ((d.Rule() | d.Table() | d.Procedure()), (d.Rule() | d.Table() | d.Procedure())):
            yield from ranges.of_parameters(was.parameters, now.parameters, in_order=True)
            yield from ranges.of_parameters(was.variables, now.variables, in_order=False)
            if isinstance(now, d.Rule | d.Table):
                yield from _call_breaks(old, new, address)
                yield from _inner_variables(old, new, address)
            if not _fits(now.type, was.type):
                yield say("review.result-type")
        case d.List(), d.List():
            yield from ranges.of_parameters(was.columns, now.columns, in_order=True)
        case d.Option(), d.Option():
            yield from ranges.of_domain(was.name, was.domain, now.domain, [{}])
        case d.Field(), d.Field():
            yield from ranges.of_field(was, now)


def _python_name(version: Version, address: str) -> str | None:
    """It depends on the names beside it."""
    unit, (owner, _, member) = version.engine.unit, address.partition(".")
    if isinstance(version.book.addresses[address], d.Field | d.Item):
        return unit.member(owner, member)
    return unit.public.get(address) or unit.classes.get(address) or unit.state.get(address)


def _choices(version: Version, address: str) -> set[str]:
    """The ids with which its menus are answered, by programs and in saves."""
    return {choice.name for choice in nodes_of(s.Choice, version.book.addresses[address])}


def _name_breaks(old: Version, new: Version, address: str) -> Iterator[Phrase]:
    was, now = _python_name(old, address), _python_name(new, address)
    if was and now and was != now:
        yield say("review.python-name", old=was, new=now)
    for choice in sorted(_choices(old, address) - _choices(new, address)):
        yield say("review.choice-removed", name=choice)


def _call_breaks(old: Version, new: Version, address: str) -> Iterator[Phrase]:
    """Why a call that fitted the function for a rule or a table may no longer fit it."""
    functions = (getattr(side.module, side.engine.unit.public[address]) for side in (old, new))
    earlier, later = (signature(function).parameters for function in functions)
    if ("game" in earlier) != ("game" in later):
        yield say("review.takes-game" if "game" in later else "review.drops-game")
    for name, now in later.items():
        was_needed = name in earlier and earlier[name].default is Parameter.empty
        if now.default is Parameter.empty and not was_needed and name != "game":
            yield say("review.required", name=name)
    for name in earlier:
        if name not in later and name != "game":
            yield say("review.parameter-removed", name=name)


def _inner_variables(old: Version, new: Version, address: str) -> Iterator[Phrase]:
    """The signature lets a ⦗N⦘ of what the rule calls be left out, but the call then fails."""
    was, now = (set(named(side.effects.of_call(address), "variable")) for side in (old, new))
    yield from (say("review.required", name=name) for name in sorted(now - was))


def must_be_given(declared: d.Declared) -> bool:
    """A new field like this has no value in a save, or in a program's call to make the thing."""
    return isinstance(declared, d.Field) and declared.value is None


class _Ranges:
    def __init__(self, old: Version, new: Version) -> None:
        self.old, self.new = old, new

    def of_field(self, was: d.Field, now: d.Field) -> Iterator[Phrase]:
        if now.derived and not was.derived:
            yield say("review.not-stored")
        elif must_be_given(now) and not must_be_given(was):
            yield say("review.required", name=now.name)
        if now.secret and not was.secret:
            yield say("review.now-secret")
        yield from self.of_parameters(was.parameters, now.parameters, in_order=True)
        yield from self.of_domain(was.name, was.domain, now.domain, [{}])

    def of_parameters(
        self, before: tuple[d.Parameter, ...], after: tuple[d.Parameter, ...], in_order: bool
    ) -> Iterator[Phrase]:
        earlier = {parameter.name: parameter for parameter in before}
        later = {parameter.name: parameter for parameter in after}
        for now in after:
            was = earlier.get(now.name)
            if now.default is None and (was is None or was.default is not None):
                yield say("review.required", name=now.name)
        for index, was in enumerate(before):
            if was.name not in later:
                yield say("review.parameter-removed", name=was.name)
                continue
            if in_order and later.keys() >= earlier.keys() and after[index].name != was.name:
                yield say("review.parameter-moved", name=was.name)
            choices = list(islice(self.old.arguments(before[:index], {}), _TRIED)) or [{}]
            yield from self.of_domain(was.name, was.domain, later[was.name].domain, choices)

    def of_domain(
        self, name: str, was: e.Domain, now: e.Domain, choices: list[dict[str, Value]]
    ) -> Iterator[Phrase]:
        if not _fits(was.type, now.type):
            yield say("review.type", name=name)
        elif now.among and behaviour(now.among) != behaviour(was.among):
            yield say("review.among", name=name)
        for given in choices:
            before, after = _ends(self.old, was.span, given), _ends(self.new, now.span, given)
            if _narrower(before, after):
                yield say("review.narrowed", name=name, old=_range(before), new=_range(after))
                return


_Ends = tuple[int | str | None, int | str | None]
"""Each end is a number, open, or the source of a formula that follows the state of the game."""


def _ends(version: Version, span: e.Span | None, given: Mapping[str, Value]) -> _Ends:
    def end(bound: e.Expression | None) -> int | str | None:
        if bound is None:
            return None
        value = version.value(bound, given) if version.is_stateless(bound) else None
        return value if isinstance(value, int) else bound.place.text

    return (end(span.low), end(span.high)) if span else (None, None)


def _narrower(before: _Ends, after: _Ends) -> bool:
    for was, now, inward in zip(before, after, (1, -1), strict=True):
        if isinstance(was, int) and isinstance(now, int):
            if (now - was) * inward > 0:
                return True
        elif was is None and now is not None:
            return True
    return False


def _range(ends: _Ends) -> str:
    low, high = ends
    if low is None:
        return "number" if high is None else f"{high}-"
    return f"{low}+" if high is None else f"{low}~{high}"


def _fits(value: Type, place: Type) -> bool:
    """Whether every value of the one type is a value of the other, as a program sees them."""
    match value, place:
        case NumberType() | PoolType(), NumberType() | PoolType():
            return True
        case ManyType(), ManyType():
            return _fits(value.of, place.of) and (value.unique or not place.unique)
        case _, MaybeType():
            return value in (place, place.of)
    return value == place
