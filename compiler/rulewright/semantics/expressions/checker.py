"""Checking an expression of any form."""

from dataclasses import replace
from itertools import chain
from typing import assert_never

from rulewright.messages import say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import FUNCTIONS
from rulewright.semantics.conversions import POOL, SEVERAL, UNKNOWN, element, rolled, suits, summed
from rulewright.semantics.expressions import (
    branches,
    calls,
    dice,
    functions,
    lookup,
    operators,
    ordering,
    questions,
    ranges,
    texts,
)
from rulewright.semantics.expressions.members import member
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import Entry, spellings
from rulewright.semantics.names.suggestions import spelled
from rulewright.syntax import tree
from rulewright.syntax.foreign_dice import equivalent
from rulewright.syntax.foreign_forms import ways_to_write

_CALLABLE = (tree.Rule, tree.Table, tree.Procedure)
_ELSEWHERE = {
    name: ways_to_write(*forms)
    for names, *forms in (
        ("D die", "d(sides)", "2d(sides)", "(n)d6"),
        ("roll throw", "2d6", "weapon.damage + 1"),
        ("len length", "size(hand)"),
        ("random rand randint choice", "d6", "d(sides)", "pick(hand)"),
        ("sort order sort_by", "sorted(hand)", "sorted(player by speed)"),
        ("argmax argmin best", "max(player by bid)", "min(player by bid)"),
        ("range", "1~10"),
        ("nth get index at", "hand[2]"),
        ("filter map", "[c.cost for c in hand if c.cost > 2]"),
        ("contains has", "card in hand"),
        ("unique set", "distinct(hand)"),
        ("adjacent neighbors", "neighbours(space)"),
        ("average avg", "mean(2d6)", "sum(hand) / size(hand)"),
        ("print", 'say "…"'),
    )
    for name in names.split()
}
"""How to say what other languages have a function of this name for."""


class ExpressionChecker(Frame):
    """A frame that checks expressions, by handing each form to the module for it."""

    def value(self, written: tree.Argument, expected: t.Type | None = None) -> e.Expression:
        value = self._form(written, expected)
        match written:
            case tree.Call(name=tree.Name(id="dice")) if not isinstance(value, e.Call):
                return value
            case tree.Group() | tree.Conditional():  # dice in these come from `dice(…)`
                return value
        return rolled(value)

    def _form(self, written: tree.Argument, expected: t.Type | None) -> e.Expression:
        place = written.place
        match written:
            case tree.Number(value=number):
                if number == int(number):
                    return e.whole(int(number), place)
                return e.Constant(number, type=t.EXACT, place=place)
            case tree.Name():
                return lookup.name(self, written, expected)
            case tree.Binary():
                return operators.binary(self, written)
            case tree.Member():
                return member(self, written)
            case tree.Call():
                return _call(self, written, expected)
            case tree.Text():
                words = texts.text(self, written, self.numbered("words"))
                return e.Words(words, type=t.TEXT, place=place)
            case tree.Roll():
                if (meant := dice.unless_a_name(self, written)) is not written:
                    return self._form(meant, expected)
                return dice.space_named(self, written, expected) or dice.roll(self, written)
            case tree.Index(_, tree.Number(), tree.Name()) if found := equivalent(place):
                return self.fail(say("syntax.bad-dice", found=found[0].text), *found)  # 5[fire]
            case tree.Index():
                return ordering.indexed(self, written)
            case tree.Ordered():
                return self.fail(say("misplaced.by"), place, say("misplaced.use-by"))
            case tree.Group():
                value = self.value(written.value, expected)
                if written.words:
                    return replace(value, passage=texts.passage(self, written.words, place))
                return value
            case tree.Unary():
                return operators.unary(self, written)
            case tree.Is():
                return operators.within(self, written)
            case tree.Conditional():
                return _conditional(self, written, expected)
            case tree.Variable():
                return questions.variable(self, written)
            case tree.Collection():
                return _collection(self, written, expected)
            case tree.Each():
                return _each(self, written, expected)
            case tree.New():
                return calls.new(self, written)
            case tree.Ask():
                return questions.ask(self, written, expected)
            case tree.Span() | tree.Keyword():
                return self.fail(say("type-mismatch.range"), place)
            case _:
                assert_never(written)


def _call(frame: Frame, written: tree.Call, expected: t.Type | None) -> e.Expression:
    name, arguments, place = written.name, written.arguments, written.place
    found = lookup.declared(frame, name.id)
    entries = [entry for entry in found if isinstance(entry.node, (*_CALLABLE, tree.Field))]
    meant = [
        entry
        for entry in entries
        if calls.accepts(entry.node, arguments)
        and entry.address != frame.running
        and (frame.acts or not isinstance(entry.node, tree.Procedure))
    ]
    if name.id in FUNCTIONS:
        if name.id in frame.scope.broken_names:
            return calls.skim(frame, arguments, place)
        if not meant or not _could_take(frame, meant[0], arguments):
            return functions.built_in(frame, written, expected)
    if entries:
        entry = (meant or entries)[0]
        if isinstance(entry.node, tree.Field):
            return calls.own_field(frame, name, arguments, place)
        return calls.result(frame, entry, name, arguments, place)
    other = frame.scope.names.get(name.id)
    if (other or name.id in frame.locals) and not frame.scope.excuses(name.id):
        frame.report(say("type-mismatch.not-callable", name=name.id), name.place)
    else:
        own = (entry for entry in frame.scope.names.values() if isinstance(entry.node, _CALLABLE))
        candidates = chain(spelled(FUNCTIONS), spellings(own))
        title = say("unknown-name.plain", name=name.id)
        if way := _ELSEWHERE.get(name.id):
            frame.unknown_name(title, name, (), way)
        else:
            frame.unknown_name(title, name, candidates)
    return calls.skim(frame, arguments, place)


def _could_take(frame: Frame, entry: Entry, arguments: calls.Arguments) -> bool:
    """False where an argument plainly has another type, so that a built-in must be meant."""
    callee = frame.peek(entry)
    parameters = callee.parameters if isinstance(callee, d.Mechanic | d.Field) else ()
    for parameter, argument in zip(parameters, arguments, strict=False):
        plain = _plain_type(frame, argument)
        if plain and not suits(plain, parameter.type):
            return False
    return True


def _plain_type(frame: Frame, written: tree.Argument) -> t.Type | None:
    """The type, if it shows without a check, which each nested call would repeat."""
    match written:
        case tree.Each() | tree.Collection(elements=(_, *_)):
            return SEVERAL
        case tree.Roll():
            return POOL
        case tree.Name(id=word) if word in frame.locals:
            return frame.locals[word].type
        case tree.Name(id=word) if (entry := frame.named(word)) and entry.sort in ("list", "kind"):
            return lookup.whole_type(entry)
        case tree.Member(name=name) if (owner := _plain_type(frame, written.owner)) and (
            isinstance(owner, t.ThingType)
        ):
            entry = frame.scope.addresses.get(f"{owner.kind}.{name.id}")
            field = frame.peek(entry) if entry else None
            return field.domain.type if isinstance(field, d.Field) else None
    return None


def _conditional(frame: Frame, written: tree.Conditional, expected: t.Type | None) -> e.Expression:
    links = [written]
    while isinstance(later := links[-1].otherwise, tree.Conditional):
        links.append(later)
    tests = [frame.fit(link.test, t.TRUTH) for link in links]
    read = branches.read_together(frame, [*branches.outcomes(written)], expected)
    values, type = branches.unified(frame, read)
    value = values.pop()
    for link, test, then in reversed([*zip(links, tests, values, strict=True)]):
        value = e.Conditional(test, then, value, type=type, place=link.place)
    return value


def _held(expected: t.Type | None) -> t.Type | None:
    """What the elements of a collection are expected to be."""
    if isinstance(expected, t.ManyType):
        return None if expected.of == t.NOTHING else expected.of
    return UNKNOWN if expected is UNKNOWN else None


def _collection(frame: Frame, written: tree.Collection, expected: t.Type | None) -> e.Expression:
    place = written.place
    if written.elements:
        read = branches.read_together(frame, written.elements, _held(expected))
        elements, type = branches.unified(frame, [summed(value) for value in read])
        return e.Collection(tuple(elements), type=t.ManyType(type), place=place)
    if isinstance(expected, t.PoolType):
        return e.Roll(e.whole(0, place), expected.die or dice.D6, type=expected, place=place)
    if not isinstance(expected, t.ManyType):
        expected = t.ManyType(_held(expected) or t.NOTHING)
    return e.Collection((), type=expected, place=place)


def _each(frame: Frame, written: tree.Each, expected: t.Type | None) -> e.Expression:
    source, name = ranges.several(frame, written.source), written.name
    with frame.comprehension(name, element(source.type)):
        value = summed(frame.value(written.value, _held(expected)))
        guard = frame.fit_any(written.guard, t.TRUTH)
        type: t.Type = t.ManyType(value.type)
    if isinstance(value, e.Local) and value.name == name.id and isinstance(source.type, t.ManyType):
        type = source.type  # it only filters, so a set stays a set
    return e.Each(value, name.id, source, guard, type=type, place=written.place)
