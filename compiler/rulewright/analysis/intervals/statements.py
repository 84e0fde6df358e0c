"""Intervals through statements: what is known after each, and what a block returns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from rulewright.analysis.intervals.arithmetic import Interval, either
from rulewright.analysis.intervals.expressions import Expressions
from rulewright.analysis.intervals.facts import Facts, merged
from rulewright.analysis.intervals.guards import subject_of, written_by
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import children, nodes_of, walk


class BlockAnalysis:
    """Goes through the statements of one body."""

    def __init__(self, analysis: Expressions) -> None:
        self.analysis = analysis
        self._results: list[Interval] = []
        self._returns_nothing = False
        self._body: s.Block = ()
        self._changing: dict[str, t.Type] = {}

    def result(self, block: s.Block, facts: Facts, type: t.Type) -> Interval | None:
        """None if no way through it gets to an end."""
        self._body = block
        ends = self.block(block, facts) is not None or self._returns_nothing
        found = self._results + [self.analysis.of_type(type)] * ends
        return either(*found) if found else None

    def block(self, block: s.Block, facts: Facts | None) -> Facts | None:
        """The facts after it, or None if its end is never reached."""
        analysis, outer = self.analysis, self.analysis.current
        for statement in block:
            if facts is None:
                break
            analysis.current = statement
            analysis.ctx.work.spend(len(facts.names) // 8 + len(facts.narrowed))
            facts = facts.forgetting(analysis.pending_writes()) if facts.narrowed else facts
            facts = self.statement(statement, facts)
        analysis.current = outer
        return facts

    def statement(self, statement: s.Statement, facts: Facts) -> Facts | None:
        analysis, split = self.analysis, self.analysis.split
        match statement:
            case s.Let(name=name, value=value):
                analysis.of_parts(facts, statement.viewer)
                found = analysis.of(value, facts)
                if statement.changes:
                    self._changing[name], value = statement.changes, self._anything(statement)
                return self._past(statement, facts).binding(name, found, value)
            case s.Rebind(name=name, value=value):
                found = analysis.of(value, facts)
                return self._past(statement, facts).having(name, found).forgetting({name})
            case s.Return(value=value):
                self._results += [analysis.of(value, facts)] if value else []
                self._returns_nothing |= not value
                return None
            case s.If(test=test, then=then, otherwise=otherwise):
                yes, no = split(test, facts)
                return self._branches(facts, (yes, then), (no, otherwise))
            case s.Match():
                return self._match(statement, facts)
            case s.Menu():
                return self._menu(statement, facts)
            case s.Require(test=test, reason=reason):
                yes, no = split(test, facts)
                if no:
                    analysis.of_parts(no, reason)
                return yes
            case s.For(name=name, source=source, guard=guard):
                elements = analysis.of(source, facts)
                enter = partial(analysis.looping, name, source, elements, guard)
                return self._loop(statement, facts, enter)[1]
            case s.Repeat(times=times):
                if analysis.of(times, facts).high > 0:
                    return self._loop(statement, facts, lambda start: start.supposing(times))[1]
                return self._loop(statement, facts, lambda _: None)[1]
            case s.While(test=test, most=most):
                analysis.of_parts(facts, most)
                start, after = self._loop(statement, facts, lambda head: split(test, head)[0])
                return after if most else split(test, start)[1]
            case s.ExpectRefusal():  # its arguments may be wrong on purpose
                return facts
            case s.Assign(target=e.FieldRef() as target, value=value):
                analysis.of(target, facts)
                return self._assigned(statement, target, analysis.of(value, facts), facts)
        after = self.effect(statement, facts)
        if after and _can_refuse(statement):
            for part in children(statement):
                if isinstance(part, e.Expression) and reads_number(part):
                    after = after.supposing(part)
        return after and self._past(statement, after)

    def effect(self, statement: s.Statement, facts: Facts) -> Facts | None:
        """Goes through a statement that has no block. None if play never gets past it."""
        self.analysis.of_parts(facts, *children(statement))
        return facts

    def store(self, target: e.FieldRef, value: Interval) -> None:
        """Called at a write."""

    def _assigned(
        self, statement: s.Assign, target: e.FieldRef, value: Interval, facts: Facts
    ) -> Facts:
        self.store(target, value)
        cache, facts = self.analysis.cache, self._past(statement, facts)
        if not isinstance(target.type, t.MaybeType):
            return facts
        address = target.address
        path = [subject_of(cache, part) for part in (target.thing, *target.index)]
        stays = all(part and address not in part.uses for part in path)
        return self.analysis.narrow(target, value, facts) if stays else facts

    def _past(self, statement: s.Statement, facts: Facts) -> Facts:
        cache = self.analysis.cache
        return facts.forgetting(written_by(cache, statement)) if facts.narrowed else facts

    def _looping(self, loop: s.Statement, facts: Facts) -> Facts:
        """What holds at the start of every pass. The whole loop becomes the current statement."""
        self.analysis.current = loop
        return self._past(loop, facts)

    def _loop(
        self, loop: s.For | s.Repeat | s.While, facts: Facts, enter: Callable[[Facts], Facts | None]
    ) -> tuple[Facts, Facts | None]:
        """What holds at the start of every pass, and after any number of them.

        An end of a local's interval that a pass moves outward is opened, until none moves.
        """
        facts = self._looping(loop, facts)
        rebound = rebound_in(loop, facts.names)
        facts, is_settled = facts.forgetting(set(rebound)), not rebound
        while not is_settled:
            with self.analysis.quietly():
                end = self.block(loop.body, enter(facts))
            wider = facts
            for name in rebound if end else ():
                wider = wider.having(name, self._widened(name, facts.names[name], end or facts))
            facts, is_settled = wider, wider.names == facts.names
        return facts, merged(facts, facts, self.block(loop.body, enter(facts)))

    def _widened(self, name: str, before: Interval, end: Facts) -> Interval:
        whole = self.analysis.of_type(self._changing[name])
        both = either(before, end.names.get(name, whole))
        if both.elements:
            return before if both == before else whole
        low = before.low if both.low == before.low else whole.low
        return Interval(low, before.high if both.high == before.high else whole.high)

    def _anything(self, let: s.Let) -> e.Expression:
        """The origin of a local that changes: it may depend on any other local, and on state."""
        names = {node.name: node for node in nodes_of(e.Local, *self._body)}
        unknown = e.Current(type=t.NOTHING, place=let.place)
        return e.Collection((unknown, *names.values()), type=t.ManyType(t.NOTHING), place=let.place)

    def _match(self, match: s.Match, facts: Facts) -> Facts | None:
        item = self.analysis.of(match.value, facts)
        inner = facts if item.is_sure else facts.supposing(match.value)
        ways = [
            (inner, case.body)
            for case in match.cases
            if not case.items or any(item.holds(listed.rank) for listed in case.items)
        ]
        return self._branches(facts, *ways[: item.is_sure or None])

    def _menu(self, menu: s.Menu, facts: Facts) -> Facts | None:
        analysis = self.analysis
        labels = (choice.label for choice in menu.choices)
        analysis.of_parts(facts, menu.who, menu.prompt, menu.how_many, *labels)
        ways = [
            (analysis.split(choice.guard, facts)[0] if choice.guard else facts, choice.body)
            for choice in menu.choices
        ]
        if not menu.how_many:
            return self._branches(facts, *ways)
        rebound = rebound_in(menu, facts.names)

        def after_others(start: Facts) -> Facts:
            """Any choice may follow any other."""
            for name in rebound:
                start = start.having(name, analysis.of_type(self._changing[name]))
            return self._looping(menu, start).forgetting(set(rebound))

        facts = after_others(facts)
        ends = (self.block(body, start and after_others(start)) for start, body in ways)
        return merged(facts, facts, *ends)

    def _branches(self, facts: Facts, *ways: tuple[Facts | None, s.Block]) -> Facts | None:
        ends = [self.block(block, start) for start, block in ways]
        after = merged(facts, *ends)
        all_arrive = all(
            start is None or (end is not None and end.undecided == start.undecided)
            for (start, _), end in zip(ways, ends, strict=True)
        )
        # Then it does not matter which was taken.
        return after._replace(undecided=facts.undecided) if after and all_arrive else after


def rebound_in(node: e.Node, names: Iterable[str]) -> list[str]:
    """Those of the local names that it gives a new value."""
    return sorted({rebind.name for rebind in nodes_of(s.Rebind, node)}.intersection(names))


def _can_refuse(statement: s.Statement) -> bool:
    pays = isinstance(statement, s.Change) and statement.verb == "pays"
    return pays or isinstance(statement, s.Perform | s.Limit | s.Move)


def reads_number(node: e.Node) -> bool:
    """It may depend on an argument other than a thing, and so rule some of its values out."""
    names = (part for part in walk(node) if isinstance(part, e.Local | e.Variable))
    return any(not isinstance(name.type, t.ThingType) for name in names)


def blocks_of(statement: s.Statement) -> list[s.Block]:
    match statement:
        case s.If():
            return [statement.then, statement.otherwise]
        case s.Match(cases=branches) | s.Menu(choices=branches):
            return [branch.body for branch in branches]
        case s.For() | s.Repeat() | s.While():
            return [statement.body]
    return []


def statements_of(block: s.Block) -> Iterator[s.Statement]:
    """With all that are inside them, in source order."""
    for statement in block:
        yield statement
        for inner in blocks_of(statement):
            yield from statements_of(inner)
