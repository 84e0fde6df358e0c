"""Blocks: how control flows through them, and what they return."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from rulewright.messages import Place, say
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import rewrite
from rulewright.semantics.conversions import UNKNOWN, element, rounded, unknown
from rulewright.semantics.expressions import branches, lookup, ranges, texts
from rulewright.semantics.frame import Bound, Frame
from rulewright.semantics.statements import loans, matches, mutations, sealing, tests
from rulewright.semantics.statements.locals import Locals, rebinds
from rulewright.syntax import tree
from rulewright.syntax.foreign_forms import STEPS, ways_to_write

_TRIALS = 4  # of a body, to find the types of its locals that change


def body(
    frame: Frame, written: tree.Block, place: Place, wanted: t.Type | None = None
) -> tuple[s.Block, t.Type]:
    """A body and the type of its result, which is `wanted` where something else decides it."""
    changing: dict[tree.Name, t.Type] = {}
    for _ in range(_TRIALS if rebinds(written) else 0):
        before = dict(changing)
        _Body(frame.trial(), wanted, changing).block(written)
        if changing == before:
            break
    checker = _Body(frame, wanted, changing)
    block = checker.block(written)
    if wanted is None:
        block, wanted = checker.settled(block)
    if checker.returns or wanted != t.NOTHING:
        for bare in checker.bare_returns:
            frame.report(say("missing-return.bare"), bare)
        if not always_returns(block) and wanted is not UNKNOWN:
            missing_return(frame, place)
    return block, wanted


def missing_return(frame: Frame, place: Place) -> None:
    frame.report(say("missing-return.path", name=frame.owner), place, say("missing-return.add"))


def always_returns(block: s.Block) -> bool:
    return any(_returns(statement) for statement in block)


def _returns(statement: s.Statement) -> bool:
    while isinstance(statement, s.If) and always_returns(statement.then):
        if len(statement.otherwise) != 1:
            return always_returns(statement.otherwise)
        statement = statement.otherwise[0]
    match statement:
        case s.Match():
            return all(always_returns(case.body) for case in statement.cases)
        case s.Menu(how_many=None):
            return all(always_returns(choice.body) for choice in statement.choices)
        case s.Require(test=e.Constant(value=False)) | s.While(e.Constant(True), None):
            return True
    return isinstance(statement, s.Return)


def _worded(step: s.Statement, passage: e.Passage) -> s.Statement:
    return step if step.passage and step.passage.is_compilers else replace(step, passage=passage)


class _Body:
    def __init__(
        self, frame: Frame, wanted: t.Type | None, changing: dict[tree.Name, t.Type]
    ) -> None:
        self.frame = frame
        self._locals = Locals(frame, changing)
        self.wanted = wanted
        self.returns: list[s.Return] = []
        self.bare_returns: list[Place] = []
        self._postponed: dict[int, tuple[tree.Expression, dict[str, Bound]]] = {}
        """By position in `returns`: those that wait for the others to say which list is meant."""

    def block(self, written: tree.Block) -> s.Block:
        with self.frame.block():
            return tuple(step for statement in written for step in self._steps(statement))

    def settled(self, block: s.Block) -> tuple[s.Block, t.Type]:
        """The block with all its results of one type."""
        frame = self.frame
        if not self.returns:
            return block, t.NOTHING
        values = [returned.value or unknown(returned.place) for returned in self.returns]
        known = [value.type for at, value in enumerate(values) if at not in self._postponed]
        waiting = [arm for value, _ in self._postponed.values() for arm in branches.outcomes(value)]
        hint = next((value for value in known if value != t.NOTHING), None)
        if hint is None and len(values) > 1:
            hint = branches.likely_list(frame, waiting)
        for at, (written, in_sight) in self._postponed.items():
            with frame.seeing(in_sight):
                values[at] = rounded(frame.value(written, hint))
        values, type = branches.unified(frame, values)
        pairs = zip(self.returns, values, strict=True)
        changed = {old.place: value for old, value in pairs if value is not old.value}

        def final(node: e.Node) -> e.Node:
            if isinstance(node, s.Return) and node.place in changed:
                return replace(node, value=changed[node.place])
            return node

        return (rewrite(block, final) if changed else block), type

    def _steps(self, written: tree.Statement) -> Iterator[s.Statement]:
        """What one statement comes to, which after a fault may be nothing."""
        frame, place = self.frame, written.place
        match written:
            case tree.Let():
                yield self._locals.let(written)
            case tree.Assign() if rebind := self._locals.rebind(written):
                yield rebind
            case tree.Return():
                yield self._return(written)
            case tree.If():
                yield self._if(written)
            case tree.Match():
                yield from matches.match(frame, written, self.block)
            case tree.Passage():
                passage = texts.passage(frame, written.words, place.first_line)
                for statement in written.body:
                    yield from (_worded(step, passage) for step in self._steps(statement))
            case tree.For():
                yield self._for(written)
            case tree.Repeat():
                times = frame.fit(written.times, t.WHOLE)
                yield s.Repeat(times, self.block(written.body), place=place)
            case tree.While():
                test, most = frame.fit(written.test, t.TRUTH), frame.fit_any(written.most, t.WHOLE)
                yield s.While(test, most, self.block(written.body), place=place)
            case _ if isinstance(written, tree.TestStep):
                if step := tests.test_step(frame, written):
                    yield step
            case tree.Perform(_, tree.Name(id=word)) if word in STEPS and not frame.named(word):
                way = ways_to_write(*STEPS[word])
                frame.report(say("unknown-name.plain", name=word), place, way)
            case _ if not frame.acts:
                is_let = isinstance(written, tree.Assign) and isinstance(written.target, tree.Name)
                hint = say("misplaced.let-once") if is_let else say("misplaced.move-it")
                frame.report(say("misplaced.statement"), place.first_line, hint)
                self.returns.append(s.Return(unknown(place), place=place))
            case tree.Menu():
                yield self._menu(written)
            case _ if isinstance(written, tree.Mutation):
                step = mutations.mutation(frame, written)
                until = written.until if isinstance(written, tree.Assign | tree.Change) else None
                if until and isinstance(step, s.Assign | s.Change):
                    yield from loans.lent(frame, step, until)
                elif step:
                    yield step
            case _:
                assert_never(written)

    def _return(self, written: tree.Return) -> s.Return:
        frame, value = self.frame, None
        if written.value is None:
            self.bare_returns.append(written.place)
            return s.Return(None, place=written.place)
        if self.wanted == t.NOTHING:
            frame.report(say("misplaced.return"), written.value.place)
            return s.Return(None, place=written.place)
        if self.wanted:
            value = frame.fit(written.value, self.wanted)
        elif branches.openness(frame, written.value) >= 2:
            self._postponed[len(self.returns)] = written.value, dict(frame.locals)
        else:
            value = rounded(frame.value(written.value))
        self.returns.append(s.Return(value, place=written.place))
        return self.returns[-1]

    def _if(self, written: tree.If) -> s.Statement:
        """A run of `else if` is walked without recursion, since it can be long."""
        links: list[s.If] = []
        rest: tree.Block = (written,)
        while len(rest) == 1 and isinstance(link := rest[0], tree.If):
            test = self.frame.fit(link.test, t.TRUTH)
            links.append(s.If(test, self.block(link.then), (), place=link.place))
            rest = link.otherwise
        otherwise = self.block(rest)
        for branch in reversed(links):
            otherwise = (replace(branch, otherwise=otherwise),)
        return otherwise[0]

    def _for(self, written: tree.For) -> s.For:
        frame = self.frame
        source = ranges.several(frame, written.source)
        with frame.block():
            frame.bind(written.name, element(source.type))
            guard = frame.fit_any(written.guard, t.TRUTH)
            block = self.block(written.body)
        loop = s.For(written.name.id, source, guard, block, place=written.place)
        if not written.at_once:
            return loop
        frame.require_acting("at once", written.place.first_line)
        return sealing.at_once(frame, loop)

    def _menu(self, written: tree.Menu) -> s.Menu:
        frame = self.frame
        if frame.testing:
            frame.report(say("misplaced.in-test", word="ask"), written.place.first_line)
        who = lookup.who(frame, written.who)
        prompt = texts.text(frame, written.prompt, frame.numbered("ask"))
        seen: dict[str, tree.Name] = {}
        choices: list[s.Choice] = []
        for choice in written.choices:
            name = choice.name
            if seen.setdefault(name.id, name) is not name:
                frame.duplicate(name, seen[name.id].place)
            frame.scope.choices.add(name.id)
            label = texts.label(frame, choice.label, name.id)
            guard = frame.condition(choice.guard) if choice.guard else None
            choices.append(
                s.Choice(name.id, label, guard, self.block(choice.body), place=name.place)
            )
        count = written.how_many
        how_many = ranges.pure_span(frame, count, t.WHOLE, "printed") if count else None
        if count and (frame.literal(count.low) or 0) > len(choices):
            frame.report(say("misplaced.menu-count", count=len(choices)), count.place)
        return s.Menu(who, prompt, tuple(choices), how_many, place=written.place)
