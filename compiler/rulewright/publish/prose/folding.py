"""Rewriting a rule as it plays out, so that a reader need not look anything up.

Constants become their values, and what has no label is put in place of its uses. A change becomes
what its exceptions make of it, and an approved passage becomes its words. Locals that stay get
unique names.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice
from typing import Any, TypeVar

from rulewright import limits
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.dispatch import event_key
from rulewright.model.effects import ASKS, ROLLS, named
from rulewright.model.traversal import contains, nodes_of, walk
from rulewright.publish.prose.text_renderer import TextRenderer, addresses_in

_SHORT = 6  # nodes in a value that is repeated wherever it is used, rather than named
_LONG = 40  # and in one that is used once
_WAYS_OUT = 12  # early returns that still read better as branches
_SCALARS = (t.NumberType, t.TruthType, t.ItemType)
_Part = TypeVar("_Part")


class _TooLong(Exception):
    """Folding everything in would fill pages."""


@dataclass(frozen=True)
class Scope:
    running: tuple[str, ...] = ()
    """The mechanics that it is within, for `during`."""
    known: Mapping[str, e.Expression] = field(default_factory=dict)
    settles: bool = False
    """Whether a branch that cannot be taken is left out: only where a call's arguments decide."""

    def knowing(self, name: str, value: e.Expression) -> Scope:
        return replace(self, known={**self.known, name: value})


class Folding:
    def __init__(self, voice: TextRenderer, obeys_passages: bool = True) -> None:
        self.voice, self.book, self.effects = voice, voice.book, voice.effects
        self.obeys_passages = obeys_passages
        self.reached: dict[str, None] = {}
        """What was folded in."""
        self.kept: set[str] = set()
        """What is mentioned by name, and so needs an entry."""
        self.changes: dict[str, None] = {}
        """The keys of the changes that it makes."""
        self.passed_over: dict[str, None] = {}
        """The exceptions that may take one of those changes, and are left to their own entries."""
        self.ranges: dict[tuple[d.Parameter, e.Expression], None] = {}
        """Each number that was handed to something that was folded in, and must be in its range."""
        self.opened: set[str] = set()
        """Rules that are to be folded in although they have entries of their own."""
        self._serial = count()
        self._depth = 0
        self._groups = 0
        """How many groups it is inside. A rule with a group of its own is not folded in there."""
        self._left: int | None = None
        """How much more may be folded in. None when nothing is."""

    def fold(self, part: _Part, scope: Scope) -> _Part:
        """An expression, a block, or any node with those in it."""
        return self._bounded(lambda: self._part(part, scope))

    def body(self, mechanic: d.Rule | d.Procedure, scope: Scope) -> s.Block:
        given = [parameter.read_at(parameter.place) for parameter in mechanic.parameters]
        return self.call(mechanic, given, Scope(scope.running[1:]))

    def call(
        self, mechanic: d.Rule | d.Procedure, given: Sequence[e.Expression], scope: Scope
    ) -> s.Block:
        """What a call does, given arguments that are already folded."""
        return self._bounded(lambda: self._called(mechanic, given, scope))

    def _bounded(self, work: Callable[[], _Part]) -> _Part:
        """Where it would be too long with all folded in, it names what it uses instead."""
        self._left, self._depth, self._groups = limits.SPELLED_OUT, 0, 0
        try:
            result = work()
        except _TooLong:
            self._left = None
            result = work()
        parts: Any = result if type(result) is tuple else [result]
        self.kept.update(addresses_in(*parts))
        return result

    def _spend(self, nodes: int) -> None:
        if self._left is not None:
            self._left -= nodes
            if self._left < 0 or self._depth > limits.SPELLED_DEPTH:
                raise _TooLong

    def _folds_in(self, address: str, scope: Scope) -> bool:
        is_wanted = address in self.opened or self.voice.folds_in(address)
        return is_wanted and self._left is not None and address not in scope.running

    def _passage(self, node: e.Node) -> e.Passage | None:
        passage = node.passage
        is_obeyed = passage and passage.approved and (self.obeys_passages or passage.is_compilers)
        return passage if is_obeyed else None

    # ---- Expressions -------------------------------------------------------------------------

    def _part(self, part: _Part, scope: Scope) -> _Part:
        folded: Any = part
        if isinstance(part, e.Typed):
            self._spend(1)
            self._depth += 1
            folded = self._value(part, scope)
            self._depth -= 1
        elif isinstance(part, e.Node):
            folded = self._inside(part, scope)
        elif type(part) is tuple and folded and isinstance(folded[0], s.Statement):
            folded = self._block(folded, scope)
        elif type(part) is tuple:
            folded = tuple(self._part(member, scope) for member in folded)
        return folded  # type: ignore[no-any-return]

    def _inside(self, node: _Part, scope: Scope, *skipped: str) -> _Part:
        """A copy with each expression and block in it folded."""
        whole: Any = node
        names = (name for name in whole._compared if name not in skipped)
        folded = {name: self._part(getattr(node, name), scope) for name in names}
        return replace(whole, passage=None, **folded)  # type: ignore[no-any-return]

    def _value(self, value: Any, scope: Scope) -> e.Expression:
        if (passage := self._passage(value)) and passage.text:
            words = self._inside(passage.text, scope)
            return e.Words(words, type=value.type, place=value.place, passage=passage)
        match value:
            case e.Local(name) | e.Variable(name) if name in scope.known:
                self._spend(size(scope.known[name]))
                return scope.known[name]
            case e.ConstRef(name):
                const = self.book.find(d.Const, name)
                self.reached[name] = None
                if isinstance(const.value.type, _SCALARS):
                    return self._evaluated(value)
                return self._value(const.value, Scope()) if self._folds_in(name, scope) else value
            case e.Each():
                name, inner = self._fresh(value.name, value.source, scope)
                source = self._part(value.source, scope)
                self._groups += 1
                each = self._inside(value, inner, "source")
                self._groups -= 1
                return replace(each, name=name, source=source)
        return self._simplified(self._inside(value, scope), scope)

    def _simplified(self, value: e.Expression, scope: Scope) -> e.Expression:
        match value:
            case e.Apply(e.Op.IN, (e.Typed(type=t.ThingType(kind)), e.Things(wanted))):
                # What a thing is may be known from its kind.
                is_sure = any(own.name == wanted for own in self.book.lineage(kind))
                if is_sure or all(own.name != kind for own in self.book.lineage(wanted)):
                    return e.truth(is_sure, value.place)
            case e.Apply(e.Op.AND, (e.Constant(holds) as first, *rest)):
                others = replace(value, operands=tuple(rest)) if rest[1:] else rest[0]
                return others if holds else first
            case e.Apply(type=t.TRUTH) | e.Apply(e.Op.CEIL | e.Op.FLOOR) if not scope.settles:
                return value
            case e.Conditional(e.Constant(holds), then, otherwise) if scope.settles:
                return then if holds else otherwise
            case e.Apply(e.Op.SURELY | e.Op.INSIDE, (only, *_)) | e.Apply(
                e.Op.ADD, (only, e.Constant(0))
            ):
                return only
            case e.Apply(_, operands) if all(isinstance(part, e.Constant) for part in operands):
                return self._evaluated(value)
            case e.Apply(e.Op.EQUAL, (e.FieldRef(e.The(), index=()) as held, same)) if held == same:
                return e.truth(True, value.place)
            case e.Apply(e.Op.SUM, (e.Local(type=t.NumberType()) as total,)):
                return total
            case e.Column(e.Constant()):
                return self._evaluated(value)
            case e.Call(name, given):
                name = self.voice.authored(name)
                rule, value = self.book.find(d.Mechanic, name), replace(value, name=name)
                is_number = not given and self.voice.is_plain_number(rule)
                if isinstance(rule, d.Rule) and (is_number or self._folds_in(name, scope)):
                    result = as_expression(self._called(rule, given, scope))
                    is_nested = self._groups and contains(e.Each, result)
                    return value if is_nested else result or value
            case e.FieldRef(thing, kind, name, index):
                derived = self.book.field(kind, name)
                if derived.value and self._folds_in(value.address, scope):
                    names = ["me", *(parameter.name for parameter in derived.parameters)]
                    known = dict(zip(names, (thing, *index), strict=True))
                    self.ranges |= dict.fromkeys(zip(derived.parameters, index, strict=True))
                    return self._part(derived.value, Scope(scope.running, known))
        return value

    def _evaluated(self, value: e.Expression) -> e.Expression:
        evaluator = self.voice.evaluator
        try:
            if isinstance(value.type, _SCALARS) and evaluator.is_constant(value):
                return e.Constant(evaluator.constant(value), type=value.type, place=value.place)
        except Fault:
            pass
        return value

    def _fresh(self, name: str, source: e.Expression, scope: Scope) -> tuple[str, Scope]:
        unique = f"{name} {next(self._serial)}"
        local = e.Local(unique, type=element(source.type), place=source.place)
        return unique, scope.knowing(name, local)

    # ---- Statements --------------------------------------------------------------------------

    def _block(self, block: s.Block, scope: Scope) -> s.Block:
        folded: list[s.Statement] = []
        self._depth += 1
        for position, statement in enumerate(block):
            self._spend(1)
            steps: s.Block = ()
            if isinstance(statement, s.Let):
                steps, scope = self._let(statement, block[position + 1 :], scope)
            if not (passage := self._passage(statement)):
                folded += steps if isinstance(statement, s.Let) else self._steps(statement, scope)
            elif passage.text and not _shares(block[position + 1 :], passage):
                folded.append(self._worded(statement, passage, passage.text, scope))
        self._depth -= 1
        return tuple(folded)

    def _worded(
        self, last: s.Statement, passage: e.Passage, text: e.Text, scope: Scope
    ) -> s.Statement:
        """Words for a requirement or a result keep its place among the captioned lines."""
        words = self._inside(text, scope)
        if isinstance(last, s.Require):
            test = e.Words(words, type=t.TRUTH, place=last.place, passage=passage)
            return s.Require(test, None, place=last.place)
        return s.Say(words, place=last.place, passage=passage)

    def _let(self, let: s.Let, rest: s.Block, scope: Scope) -> tuple[s.Block, Scope]:
        value = self._part(let.value, scope)
        steps: s.Block = ()
        match self._inlined(value, scope, returns=1):
            case (*before, s.Return(e.Typed() as result)):
                steps, value = tuple(before), result
        if not (let.secret or let.changes) and self._keeps_until_used(value, let.name, rest):
            return steps, scope.knowing(let.name, value)
        name = f"{let.name} {next(self._serial)}"
        if isinstance(value.type, t.PoolType) and _is_only_summed(let.name, rest):
            value = e.Apply(e.Op.SUM, (value,), type=t.WHOLE, place=value.place)
        local = e.Local(name, type=value.type, place=let.place)
        kept = replace(self._inside(let, scope, "value"), name=name, value=value)
        return (*steps, kept), scope.knowing(let.name, local)

    def _keeps_until_used(self, value: e.Expression, name: str, rest: s.Block) -> bool:
        """Whether saying the value again where it is used would say the same thing."""
        if isinstance(value, e.Constant | e.Variable):
            return True
        if self._left is None:
            return isinstance(value, e.Local) and " " not in value.name  # a parameter
        self._spend(len(rest))
        rebound = {rebind.name for rebind in nodes_of(s.Rebind, *rest)}
        if any(local.name.partition(" ")[0] in rebound for local in nodes_of(e.Local, value)):
            return False
        if isinstance(value, e.Local):
            return True
        uses = [mentions(statement, name) for statement in rest]
        effects = self.effects.within(value)
        # A formula that has to name something cannot be folded in, so it may repeat more.
        most = _SHORT * (2 if all(isinstance(step, s.If | s.Return) for step in rest) else 1)
        if isinstance(value, e.Apply) and value.op in (e.Op.MIN_BY, e.Op.MAX_BY):
            return False
        if isinstance(value, e.Call) and value.arguments[1:] and sum(uses) > 1:
            return False
        if size(value) > (_LONG if sum(uses) < 2 else most) or named(effects, "writes"):
            return False
        if ROLLS in effects or ASKS in effects or not any(uses):
            return uses == [1] and isinstance(rest[0], s.Return) and ASKS not in effects
        last = max(position for position, times in enumerate(uses) if times)
        is_simple = isinstance(rest[last], s.Change | s.Assign | s.Move | s.Return | s.Let)
        written = named(self.effects.within(*rest[: last + (not is_simple)]), "writes")
        return not written & named(effects, "reads")

    def _steps(self, statement: s.Statement, scope: Scope) -> s.Block:
        match statement:
            case s.If(test, then, otherwise):
                test = self._part(test, scope)
                if isinstance(test, e.Constant) and scope.settles:
                    return self._block(then if test.value else otherwise, scope)
                then, otherwise = self._block(then, scope), self._block(otherwise, scope)
                return (s.If(test, then, otherwise, place=statement.place),)
            case s.For(name, source):
                name, inner = self._fresh(name, source, scope)
                loop = self._inside(statement, inner, "source")
                return (replace(loop, name=name, source=self._part(source, scope)),)
            case s.Match(value, cases):
                value = self._part(value, scope)
                if isinstance(value, e.Constant) and scope.settles:
                    taken = (case for case in cases if not case.items or value.value in case.items)
                    return self._block(next(taken).body, scope)
                cases = tuple(self._case(case, statement.value, scope) for case in cases)
                return (replace(statement, value=value, cases=cases),)
            case s.Rebind(name) if isinstance(local := scope.known.get(name), e.Local):
                statement = replace(statement, name=local.name)
        return self._simple(self._inside(statement, scope), scope)

    def _case(self, case: s.Case, subject: e.Expression, scope: Scope) -> s.Case:
        """In the case for one item, its columns are known."""
        if isinstance(subject, e.Local) and len(case.items) == 1:
            item = e.Constant(case.items[0], type=subject.type, place=case.place)
            scope = scope.knowing(subject.name, item)
        return self._inside(case, scope)

    def _simple(self, statement: s.Statement, scope: Scope) -> s.Block:
        """What a statement comes to, once its own parts are folded."""

        def forked(test: e.Expression, *ways: s.Statement) -> s.Block:
            then, otherwise = (self._simple(way, scope) for way in ways)
            return (s.If(test, then, otherwise, place=statement.place),)

        match statement:
            case s.Return(e.Conditional(test, then, otherwise)) | s.Assign(
                _, e.Conditional(test, then, otherwise), None
            ):
                return forked(test, *(replace(statement, value=way) for way in (then, otherwise)))
            case s.Return(e.Call() as call) if inlined := self._inlined(call, scope):
                if call.type != t.NOTHING:
                    return inlined
            case s.Perform(e.Call(_, (e.Conditional(test, then, otherwise), *given)) as call):
                calls = (replace(call, arguments=(who, *given)) for who in (then, otherwise))
                return forked(test, *(replace(statement, call=way) for way in calls))
            case s.Perform(call) if (inlined := self._inlined(call, scope)) is not None:
                if not _returns(steps := without_result(inlined)):
                    return steps
            case s.Change():
                return self._contested(statement, scope)
        return (statement,)

    def _contested(self, change: s.Change, scope: Scope) -> s.Block:
        """A change, or whichever exception takes it, as the engine's dispatch table has it."""
        self.changes[event_key(change)] = None
        guarded, fallback = self.book.dispatch.on(event_key(change)).contest(scope.running)
        apart = [rival for rival in guarded if _would_bury(rival, change)]
        self.passed_over |= dict.fromkeys(rival.name for rival in apart)
        guarded = tuple(rival for rival in guarded if rival not in apart)
        rivals = [*guarded, *filter(None, [fallback])]
        is_plain = change.until is None and self._left is not None
        if not (rivals and is_plain) or any(rival.variables for rival in rivals):
            return (change,)
        steps: s.Block = ()
        whole = change
        if guarded and {ROLLS, ASKS} & self.effects.within(change.amount):
            name, place = f"amount {next(self._serial)}", change.place
            steps = (s.Let(name, change.amount, place=place),)
            change = replace(change, amount=e.Local(name, type=t.WHOLE, place=place))
        given = [change.target.thing, change.amount, *change.target.index]
        taken = without_result(self._entered(fallback, given, scope)) if fallback else (change,)
        for rival in reversed(guarded):
            known = dict(zip(rival.watch.binders, given, strict=False))
            assert rival.watch.guard
            test = self._part(rival.watch.guard, Scope(scope.running, known))
            if not isinstance(test, e.Constant) or test.value:
                then = without_result(self._entered(rival, given, scope))
                is_sure = isinstance(test, e.Constant)
                taken = then if is_sure else (s.If(test, then, taken, place=change.place),)
        return (whole,) if _returns(taken) or taken == (change,) else (*steps, *taken)

    # ---- Calls -------------------------------------------------------------------------------

    def _inlined(self, call: e.Expression, scope: Scope, returns: int = 0) -> s.Block | None:
        """`returns` is the most ways out that the place of the call can take, or 0 for any."""
        if not isinstance(call, e.Call) or not self._folds_in(call.name, scope):
            return None
        mechanic = self.book.find(d.Mechanic, call.name)
        assert isinstance(mechanic, d.Rule | d.Procedure), "a table is always shown"
        steps = self._called(mechanic, call.arguments, scope)
        return None if returns and _returns(steps) > returns else steps

    def _called(
        self, mechanic: d.Rule | d.Procedure, given: Sequence[e.Expression], scope: Scope
    ) -> s.Block:
        """Its own body, unless an exception is sure to take its place and do without it."""
        guarded, fallback = self.book.dispatch.on(mechanic.name).contest(scope.running)
        if fallback and not guarded and not fallback.variables and not fallback.approved:
            calls = nodes_of(e.Call, *fallback.body)
            if all(call.name != mechanic.name for call in calls):
                return self._entered(fallback, given, Scope((*scope.running, mechanic.name)))
        return self._entered(mechanic, given, scope)

    def _entered(
        self,
        mechanic: d.Rule | d.Procedure | d.Exception_,
        given: Sequence[e.Expression],
        scope: Scope,
    ) -> s.Block:
        """Its body, opening with a `let` for each argument."""
        self.reached[mechanic.name] = None
        self.ranges |= dict.fromkeys(zip(mechanic.parameters, given, strict=False))
        names = [parameter.name for parameter in mechanic.parameters]
        names = [*mechanic.watch.binders] if isinstance(mechanic, d.Exception_) else names
        known = {f"{name} given": value for name, value in zip(names, given, strict=False)}
        lets = (
            s.Let(name, e.Local(key, type=value.type, place=value.place), place=value.place)
            for name, (key, value) in zip(names, known.items(), strict=False)
        )
        settles = not all(isinstance(value, e.Local) for value in given)
        inner = Scope((*scope.running, mechanic.name), known, settles)
        return self._block((*lets, *_with_otherwise(mechanic.body)), inner)


def mentions(node: e.Node, name: str) -> int:
    return sum(isinstance(part, e.Local) and part.name == name for part in walk(node))


def size(value: e.Node) -> int:
    return sum(1 for _ in islice(walk(value), limits.SPELLED_OUT))


def element(type: t.Type) -> t.Type:
    return type.of if isinstance(type, t.ManyType) else t.WHOLE


def as_expression(block: s.Block) -> e.Expression | None:
    """A folded rule as one expression, unless it has to name something on the way."""
    match block:
        case (s.Return(value),):
            return value
        case (s.If(test, first, second),):
            then, otherwise = as_expression(first), as_expression(second)
            if then and otherwise:
                return e.Conditional(test, then, otherwise, type=then.type, place=then.place)
    return None


def without_result(block: s.Block) -> s.Block:
    """A body whose caller has no use for what it returns."""
    match block:
        case (*before, s.Return(e.Call() | e.New() as call) as last):
            return (*before, s.Perform(call, place=last.place))
        case (*before, s.Return(None | e.Constant() | e.Local())):
            return tuple(before)
        case (*before, s.If(_, then, otherwise) as last):
            then, otherwise = without_result(then), without_result(otherwise)
            return (*before, replace(last, then=then, otherwise=otherwise))
    return block


def _would_bury(rival: d.Exception_, change: s.Change) -> bool:
    """Whether an exception that only sometimes applies would hide a cost, or dwarf a change."""
    steps = sum(isinstance(part, s.Statement) for part in walk(*rival.body))
    return not rival.watch.during and (change.verb == "pays" or steps > 1)


def _is_only_summed(name: str, rest: s.Block) -> bool:
    """Whether a local holds dice that are only ever added up, and so might as well be a number."""
    sums = (part.operands[0] for part in nodes_of(e.Apply, *rest) if part.op is e.Op.SUM)
    summed = sum(isinstance(part, e.Local) and part.name == name for part in sums)
    rerolls = (rebind.value for rebind in nodes_of(s.Rebind, *rest) if rebind.name == name)
    is_all = 0 < summed == sum(mentions(statement, name) for statement in rest)
    return is_all and all(isinstance(dice, e.Roll) for dice in rerolls)


def _with_otherwise(block: s.Block) -> s.Block:
    """An early return reads better as "otherwise"."""
    for position, statement in enumerate(block[:-1]):
        match statement:
            case s.If(_, (*_, s.Return()), ()) if position < _WAYS_OUT and not statement.passage:
                rest = block[position + 1 :]
                if _returns(rest) <= _WAYS_OUT:
                    return (*block[:position], replace(statement, otherwise=_with_otherwise(rest)))
    return block


def _returns(block: s.Block) -> int:
    return sum(isinstance(part, s.Return) for part in walk(*block))


def _shares(rest: s.Block, passage: e.Passage) -> bool:
    """Whether the passage goes on into a later statement."""
    return any(step.passage and step.passage.key == passage.key for step in rest)
