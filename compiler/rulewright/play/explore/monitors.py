"""Whether a claim holds in one position, for all its arguments and however its dice fall."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from rulewright.analysis.odds.context import AnalysisCache
from rulewright.codegen import Engine
from rulewright.messages import Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Query
from rulewright.model.effects import ASKS, GAME, ROLLS, named
from rulewright.play.explore.dealing import Knowledge
from rulewright.play.explore.stepping import Stepper
from rulewright.runtime import Play, Refused, RuleError

_CASES_A_STEP = 20
_MOST_CASES = 20_000  # in one position


class Case(NamedTuple):
    arguments: tuple[Any, ...]
    log: list[tuple[str, Any]]
    """Its dice and answers."""


def _some_values(type: t.Type) -> list[Any]:
    if isinstance(type, t.PoolType):
        faces = type.die.faces if type.die else range(1, 21)
        return [(face,) * dice for dice in (1, 2, 3, 10) for face in dict.fromkeys(faces)]
    return [()] if isinstance(type, t.ManyType) else ["", "A"] * (type == t.TEXT)


class Monitor:
    def __init__(
        self,
        engine: Engine,
        cache: AnalysisCache,
        stepper: Stepper,
        claim: d.Claim,
        is_probe: bool = False,
    ) -> None:
        """A probe may be false: it is only watched for errors."""
        self.claim, self.engine, self.stepper, self._is_probe = claim, engine, stepper, is_probe
        own = cache.effects.within(claim)
        self.reads = named(own, "reads")
        kinds = (t.kind_held(parameter.type) for parameter in claim.parameters)
        self.needs_game = GAME in own or any(kinds)
        self.varies = bool(ROLLS in own or ASKS in own or named(own, "variable") or claim.variables)
        query = Query(claim.test, claim.parameters, claim.variables, place=claim.place)
        self._test = engine.function(query)
        self.obstacle: Phrase | None = None
        """Why it cannot be called proved, even if no position breaks it."""
        self.errors: dict[RuleError, Case] = {}
        """Those met in the last position, the first of each sort and line."""
        self.known: Knowledge = {}
        self.log: list[tuple[str, Any]] = []
        """With `known`: how the cards lay when it was last false."""
        self._values = [self._lister(at) for at in range(len(claim.parameters))]
        self._cases = 0

    def _lister(self, at: int) -> Callable[..., Iterable[Any]]:
        """A function of the play and the earlier arguments."""
        parameter, earlier = self.claim.parameters[at], self.claim.parameters[:at]
        domain, place, engine = parameter.domain, parameter.place, self.engine
        type = domain.type.of if isinstance(domain.type, t.MaybeType) else domain.type
        none = (None,) if isinstance(domain.type, t.MaybeType) else ()
        source, many = domain.among, t.ManyType(type)
        if isinstance(type, t.ThingType):
            source = source or e.Things(type.kind, type=many, place=place)
        elif isinstance(type, t.ItemType):
            source = source or e.Items(type.list, type=many, place=place)
        if source and not isinstance(type, t.ManyType | t.PoolType):
            listed = engine.expression(source, *earlier)
            return lambda *given: (*listed(*given), *none)
        if type == t.TRUTH:
            return lambda *_: (False, True)
        unlisted = say("claim-false.unlisted", name=parameter.name)
        if not isinstance(type, t.NumberType):
            self.obstacle = unlisted
            return lambda *_: _some_values(type) if self._is_probe else ()
        span = domain.span or e.Span(None, None, place=place)
        ends = [engine.expression(end, *earlier) if end else None for end in (span.low, span.high)]

        def numbers(*given: Any) -> Iterable[int]:
            choices, was_sampled = self.stepper.choices, self.stepper.choices.is_sampled
            found = choices.numbers(*(end(*given) if end else None for end in ends))
            choices.is_sampled = was_sampled
            if not (isinstance(found, range) and type.whole):
                self.obstacle = unlisted
            return found

        return numbers

    def broken_by(self, play: Play[Any]) -> tuple[Any, ...] | None:
        """The arguments that it is false for, if any."""
        self._cases, self.errors = 0, {}
        with self.stepper.choices.aside() as ways:  # the arguments may be cards not yet seen
            try:
                for way, _ in enumerate(ways):
                    if way and not self._has_time():
                        break
                    for case in self._arguments(play, ()):
                        if not self._holds(play, case):
                            return case
            except (RuleError, Refused) as error:  # in listing the arguments
                self._meet(error, ())
                self.obstacle = say("proof.fails", reason=error)
            finally:
                self.stepper.steps += self._cases // _CASES_A_STEP
        return None

    def _meet(self, error: RuleError | Refused, arguments: tuple[Any, ...]) -> None:
        if not self._is_probe or isinstance(error, Refused) or error.saying.startswith("too-"):
            self.obstacle = say("proof.fails", reason=error)
        if isinstance(error, RuleError):
            sorts = {(known.saying, known.where) for known in self.errors}
            if (error.saying, error.where) not in sorts:
                self.errors[error] = Case(arguments, self.stepper.choices.log or [])

    def _arguments(self, play: Play[Any], given: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
        if len(given) == len(self._values):
            yield given
            return
        for value in self._values[len(given)](play, *given):
            if not self._has_time():
                return
            yield from self._arguments(play, (*given, value))

    def _has_time(self) -> bool:
        self._cases += 1
        if self._cases > _MOST_CASES:
            self.obstacle = say("claim-false.too-many")
        return self._cases <= _MOST_CASES

    def _holds(self, play: Play[Any], arguments: tuple[Any, ...]) -> bool:
        choices, start = self.stepper.choices, play.mark()
        was_sampled, listing = choices.is_sampled, choices.log or []
        try:
            with choices.aside() as ways:
                for way, _ in enumerate(ways):
                    if (self.varies or way) and not self._has_time():
                        break
                    choices.is_sampled, play.steps = False, 0
                    try:
                        if not (self._test(play, *arguments) or self._is_probe):
                            self.known, self.log = choices.known, [*listing, *(choices.log or ())]
                            return False
                    except (RuleError, Refused) as error:
                        self._meet(error, arguments)
                    finally:
                        play.rewind(start)  # an optional bonus may cost something
                    if choices.is_sampled:
                        self.obstacle = say("claim-false.too-many")
            return True
        finally:
            choices.is_sampled = was_sampled
