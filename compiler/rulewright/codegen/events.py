"""Events as Python: the modifiers, exceptions and triggers that stand round a call or a change."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

from rulewright.codegen.code import Code, Precedence, comparison, every
from rulewright.codegen.frame import BaseFrame, Linker
from rulewright.codegen.names import quoted
from rulewright.codegen.statements import Frame
from rulewright.codegen.unit import Unit
from rulewright.codegen.variables import write_body
from rulewright.codegen.writer import braced, called, tupled
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.model.dispatch import Handlers, event_key
from rulewright.model.effects import Effect, ends_a_period

_MOST_LOOPS = 8  # Python allows only 20 blocks inside one another
_Write = Callable[[Frame], None]


class Event(ABC):
    """Every function written for one event takes the same parameters, under the same names."""

    key: str
    stem: str
    """What its functions' names are made from."""
    type: t.Type = t.NOTHING
    parts: list[tuple[str, t.Type]]
    """What an exception's or a trigger's pattern gives names to."""
    pure = False
    """A rule or a table, which may be worked out with no game."""
    needs_play = True
    about: d.Declared | None = None
    """What the docstring of its entry describes."""

    def __init__(self, unit: Linker) -> None:
        self.unit = unit

    @abstractmethod
    def frame(self, rule: str) -> Frame: ...

    @abstractmethod
    def parameters(self) -> list[str]: ...

    @abstractmethod
    def passed_on(self) -> str:
        """The arguments with which one of its functions calls another."""

    @abstractmethod
    def write_plain(self, frame: Frame) -> None:
        """What happens when no exception catches it."""

    @property
    def handlers(self) -> Handlers:
        return self.unit.book.dispatch.on(self.key)

    @property
    def returns(self) -> str:
        return self.unit.annotation(self.type)

    def written(self, name: str, write: _Write, about: d.Declared | None = None) -> str:
        """The source of one of its functions."""
        frame = self.frame(about.name if about else self.key)
        with frame.function(name, self.parameters(), self.returns, about):
            write(frame)
        return str(frame.out)

    def helper(self, key: object, stem: str, write: _Write, about: d.Declared | None = None) -> str:
        """The name of one, which will be written once."""
        return self.unit.function(key, stem, partial(self.written, write=write, about=about))

    def write_entry(self, frame: Frame) -> None:
        """All that happens, with whatever watches it."""
        self.write_plain(frame)

    def entry(self) -> str:
        """The function that rules call."""
        return self.helper(self.key, self.stem, self.write_entry, self.about)

    def entry_from(self, frame: BaseFrame) -> str:
        """An exception that makes its own event again meets only the rivals that it beats."""
        exception = frame.exception
        if not (exception and event_key(exception.watch.event) == self.key):
            return self.entry()
        if not (beaten := self.handlers.beaten_by(exception)):
            return self._plain()
        take = "return " if self.type != t.NOTHING else ""
        write = partial(self.write_contest, exceptions=beaten, take=take)
        return self.helper(("past", exception.name), f"{self.stem}_past_{exception.name}", write)

    def write_contest(self, frame: Frame, exceptions: Sequence[d.Exception_], take: str) -> None:
        """Run the strongest exception that applies, or else the plain rule.

        `take` goes before whichever gives the result: `return `, `result = ` or nothing.
        """
        for position, exception in enumerate([*exceptions, None]):
            test = self._applies(frame, exception) if exception else None
            otherwise = f"elif {test}" if test else "else"
            is_chained = position and take != "return "
            with frame.out.block(otherwise) if is_chained else frame.out.block_if(test):
                if exception:
                    self._write_prevailing(frame, exception)
                    frame.out.line(f"{take}{self._exception(exception)}({self.passed_on()})")
                elif self._is_remade or not self.write_plain_here(frame, take):
                    frame.out.line(f"{take}{self._plain()}({self.passed_on()})")
            if not test:
                break

    def write_plain_here(self, frame: Frame, take: str) -> bool:
        """Write the plain rule in place of a call to it. False where that cannot be done."""
        self.write_plain(frame)
        return True

    @property
    def _is_remade(self) -> bool:
        """Then the plain rule is wanted in two places, and has a function of its own."""
        direct = (self.unit.effects.direct(rival.name) for rival in self.handlers.exceptions)
        return any(Effect("event", self.key) in effects for effects in direct)

    def _write_prevailing(self, frame: Frame, exception: d.Exception_) -> None:
        beaten = self.handlers.beaten_by(exception)
        rivals = (
            f"{quoted(rival.name)}: {self._applies(frame, rival) or True}" for rival in beaten
        )
        call = called("prevailed", quoted(exception.name), quoted(self.key), braced(rivals))
        self._write_traced(frame, call)

    def _write_traced(self, frame: Frame, call: str) -> None:
        trace = "play.trace" if self.needs_play else frame.names.fresh("trace")
        test = trace if self.needs_play else f"{trace} := rt.trace_of(rng)"
        frame.out.line_if(test, f"{trace}.{call}")

    def write_modifiers(self, frame: Frame, total: str) -> None:
        modifiers = self.handlers.modifiers
        # Each modifier sees the amount as it was made, so their order cannot matter.
        late = len(modifiers) > 1 and not self.pure
        sum = frame.hold(f"+{total}", "total") if late else total
        for modifier in modifiers:
            with frame.out.block_if(self._watching(frame, modifier.watch)), frame.scope():
                self._bind(frame, modifier.watch)
                frame.probe(modifier.name, modifier.place)
                amount = frame.hold(frame.code(modifier.amount), "bonus")
                self._write_traced(frame, f"modified({quoted(modifier.name)}, {amount})")
                sign = "-" if amount.startswith("-") else "+"
                frame.out.line(f"{sum} {sign}= {amount.removeprefix('-')}")
        if late:
            frame.out.line(f"{total} = {sum}")

    def write_afters(self, frame: Frame, result: str = "") -> None:
        parts = [*self.parts, (result, self.type)]
        for trigger in self.handlers.triggers:
            assert isinstance(trigger.occasion, d.Watch)
            with frame.scope():
                bound = [*zip(trigger.occasion.binders, parts, strict=False)]
                frame.locals |= {name: python for name, (python, _) in bound}
                write_trigger(frame, trigger, [(name, type) for name, (_, type) in bound])

    def _bind(self, frame: Frame, watch: d.Watch) -> None:
        frame.locals |= zip(watch.binders, (name for name, _ in self.parts), strict=False)

    def _watching(self, frame: Frame, watch: d.Watch, *more: Code) -> Code | None:
        with frame.scope():
            self._bind(frame, watch)
            return every([*more, *conditions(frame, watch)])

    def _applies(self, frame: Frame, exception: d.Exception_) -> Code | None:
        if self.pure or not _runs_itself(self.unit, exception.name):
            return self._watching(frame, exception.watch)
        idle = comparison(Code(quoted(exception.name)), "not in", Code("play.during"))
        return self._watching(frame, exception.watch, idle)

    def _plain(self) -> str:
        return self.helper(("plain", self.key), f"plain_{self.stem}", self.write_plain)

    def _exception(self, exception: d.Exception_) -> str:
        def write(frame: Frame) -> None:
            frame.exception = exception
            frame.locals.clear()
            self._bind(frame, exception.watch)
            with running(frame, exception.name, not self.pure):
                frame.probe(exception.name, exception.place)
                write_body(frame, exception, exception.body, pure=self.pure)

        return self.helper(exception.name, exception.name, write, exception)


def conditions(frame: Frame, occasion: d.Watch | d.At | d.When) -> list[Code]:
    if isinstance(occasion, d.When):
        return [frame.code(occasion.test)]
    tests = []
    if isinstance(occasion, d.Watch) and occasion.during:
        during = " or ".join(f"{quoted(name)} in play.during" for name in occasion.during)
        tests.append(Code(during, Precedence.OR if occasion.during[1:] else Precedence.COMPARISON))
    return [*tests, frame.code(occasion.guard)] if occasion.guard else tests


def _runs_itself(unit: Unit, name: str) -> bool:
    return Effect("runs", name) in unit.effects.of(name)


@contextmanager
def running(frame: Frame, name: str, in_play: bool = True) -> Iterator[None]:
    """Keep a rule in `play.during` while it runs, if anything could need to know."""
    unit = frame.unit
    declared = unit.book.names[name]
    loops = _runs_itself(unit, name) and not isinstance(declared, d.Procedure)
    if isinstance(declared, d.Trigger) and isinstance(declared.occasion, d.When):
        loops = ends_a_period(unit.effects.of(name))
    if not in_play or not (loops or name in unit.book.dispatch.awaited):
        yield
        return
    frame.out.line(f"play.enter({quoted(name)})")
    with frame.out.block("try"):
        yield
    with frame.out.block("finally"):
        frame.out.line("play.during.pop()")


def write_trigger(
    frame: Frame, trigger: d.Trigger, bound: Sequence[tuple[str, t.Type]] = ()
) -> None:
    """Run a trigger for each of its things whose condition holds. A `when` stops at the first."""
    unit, out = frame.unit, frame.out
    is_when = isinstance(trigger.occasion, d.When)
    names = [*bound, *((parameter.name, parameter.type) for parameter in trigger.parameters)]

    def write(name: str) -> str:
        inner = Frame(unit, trigger.name)
        parameters = [inner.declare(name, type) for name, type in names]
        with (
            inner.function(name, ["play: Play", *parameters], "None", trigger),
            running(inner, trigger.name),
        ):
            inner.probe(trigger.name, trigger.place)
            inner.trace(f"triggered({inner.rule})")
            write_body(inner, trigger, trigger.body)
        return str(inner.out)

    with frame.scope(), ExitStack() as loops:
        fors = []
        for parameter in trigger.parameters:
            choices = frame.choices(parameter.domain)
            fors.append(f"for {frame.bind(parameter.name)} in {choices}")
        if len(fors) > _MOST_LOOPS:
            things = tupled(frame.locals[parameter.name] for parameter in trigger.parameters)
            fors = [f"for {things} in ({things} {' '.join(fors)})"]
        for opening in fors:
            loops.enter_context(out.block(opening))
        tests = conditions(frame, trigger.occasion)
        if unit.book.seats and not is_when:
            tests.insert(0, Code("play.winners is None", Precedence.COMPARISON))
        with out.block_if(every(tests)):
            function = unit.function(trigger.name, trigger.name, write)
            out.line(called(function, "play", *(frame.locals[name] for name, _ in names)))
            if is_when:
                out.line(f"return {quoted(trigger.name)}")
