"""Folded expressions as noun phrases: "your Stress", "the highest of 3d6"."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.expressions import Op
from rulewright.model.node import walk
from rulewright.publish.document import Line, plain
from rulewright.publish.folding import element
from rulewright.publish.nouns import Nouns
from rulewright.publish.voice import Unsaid

_SIGNS = {Op.ADD: ("+", 1), Op.SUBTRACT: ("−", 1), Op.MULTIPLY: ("×", 2), Op.DIVIDE: ("÷", 2)}
_ROUNDINGS = {Op.CEIL: "up", Op.FLOOR: "down"}


class Values(Nouns, ABC):
    @abstractmethod
    def clause(self, test: e.Expression, holds: bool = True) -> Line: ...

    @abstractmethod
    def those(self, name: str, source: e.Expression, guard: e.Expression | None) -> Line: ...

    def value(self, expression: e.Expression) -> Line:
        voice, say = self.voice, self.voice.say
        match expression:
            case e.Constant(value=t.ItemValue() as item) if not voice.shows(address_of(item)):
                raise Unsaid
            case e.Constant(value=value):
                return voice.value(value)
            case e.Words(text=text):
                return self.text(text)
            case e.Local() | e.Variable():
                return self.local(expression)
            case e.OptionRef(name=name) | e.ConstRef(name=name) | e.The(kind=name):
                return self.named(name)
            case e.FieldRef():
                return self.field(expression)
            case e.Column():
                return self._belonging(expression.item, self.column_name(expression))
            case e.Call():
                return self.called(expression)
            case _ if isinstance(expression.type, t.TruthType):
                return say("value.whether", test=self.clause(expression))
            case e.Roll():
                return self.dice(expression)
            case e.Apply():
                return self._applied(expression)
            case e.Count():
                return say(
                    "value.count", a=self.value(expression.pool), b=self.span(expression.span)
                )
            case e.Conditional(otherwise=e.Constant(value=0)):
                return say(
                    "value.only_if", a=self.term(expression.then), test=self.clause(expression.test)
                )
            case e.Conditional():
                then, otherwise = self.value(expression.then), self.value(expression.otherwise)
                return say("value.either", test=self.clause(expression.test), a=then, b=otherwise)
            case e.Read():
                return say(
                    "value.read", table=voice.name(expression.table), a=self.value(expression.pool)
                )
            case e.Items(list=name) | e.Things(kind=name):
                return say("value.every", a=self.named(name))
            case e.Current():
                return say("value.current")
            case e.Numbers():
                return say("value.numbers", a=self.span(expression.span))
            case e.Collection(elements=elements):
                return voice.listed([*map(self.value, elements)], "join.and") or say("value.none")
            case e.Each():
                return self._each(expression)
            case e.New():
                return say(
                    "value.new", a=self.named(expression.kind), details=self._given(expression)
                )
            case e.Ask():
                return say(
                    "value.answer",
                    who=self.asked(expression.who),
                    prompt=self.prompt(expression.prompt),
                )
        raise Unsaid

    def term(self, expression: e.Expression, binding: int = 3) -> Line:
        """In brackets, where it would otherwise run into the words or signs around it."""
        line = self.value(expression)
        inner = _bare(expression)
        loose = isinstance(inner, e.Apply) and _SIGNS.get(inner.op, ("", 3))[1] < binding
        forked = isinstance(inner, e.Conditional) and not _is(inner.otherwise, 0)
        return self.voice.say("join.brackets", a=line) if loose or forked else line

    def named(self, address: str) -> Line:
        if not self.voice.shows(address):
            raise Unsaid
        return self.voice.name(address)

    def owner(self, thing: e.Expression) -> Line:
        """Empty for the reader, whom each language mentions in its own way."""
        return () if self.is_you(thing) else self.value(thing)

    def asked(self, who: e.Expression | None) -> Line:
        return self.owner(who) if who else self.voice.say("noun.gm")

    def text(self, text: e.Text) -> Line:
        return self.voice.text(text, self._hole)

    def _hole(self, value: e.Expression) -> Line:
        """Where a thing's name will go, the sheet says what sort of thing it is."""
        named = value.thing if isinstance(value, e.FieldRef) and value.field == "name" else value
        return self.sort(named.type) or self.value(value)

    def prompt(self, text: e.Text) -> Line:
        return self.voice.say("join.quoted", a=self.text(text))

    def bare_field(self, field: e.FieldRef) -> Line:
        """A field without its owner: "Hunt Rating"."""
        name = self.named(f"{field.kind}.{field.field}")
        if not field.index:
            return name
        index = self.voice.listed([self.value(each) for each in field.index])
        key = "value.indexed" if isinstance(field.index[0], e.Constant) else "value.indexed_by"
        return self.voice.say(key, field=name, index=index)

    def field(self, field: e.FieldRef) -> Line:
        name = self.bare_field(field)
        if isinstance(field.thing, e.The):
            return self.voice.say("value.shared", field=name)
        return self._belonging(field.thing, name)

    def column_name(self, column: e.Column) -> Line:
        columns = self.voice.book.find(d.List, column.list).columns
        declared = next(each for each in columns if each.name == column.column)
        if not self.voice.shows_part(declared):
            raise Unsaid
        return self.voice.title(declared)

    def _belonging(self, owner: e.Expression, name: Line) -> Line:
        if self.is_it(owner):
            return self.voice.say("value.its", field=name)
        if self.is_you(owner) and not self.company:
            return self.voice.say("value.own", field=name)
        return self.voice.say("value.field", who=self.owner(owner), field=name)

    def called(self, call: e.Call) -> Line:
        """Its name, with those arguments that the reader could not guess."""
        mechanic = self.voice.book.find(d.Mechanic, call.name)
        variables = {each.name: each for each in mechanic.variables}
        given = [*zip(mechanic.parameters, call.arguments, strict=False)]
        given += [(variables[each.name], each.value) for each in call.variables]
        details = []
        for at, (parameter, argument) in enumerate(given):
            if (at == 0 and self.is_you(argument)) or argument == parameter.default:
                continue
            try:
                line = self.value(argument)
            except Unsaid:
                continue
            label = self.voice.title(parameter) if parameter.label else ()
            if isinstance(argument, e.Local) and plain(label) in plain(line) and at:
                continue
            captioned = label and isinstance(argument.type, t.NumberType | t.TruthType)
            captioned = captioned and plain(label) not in plain(line)
            details.append(self.voice.say("join.captioned", a=label, b=line) if captioned else line)
        name = self.named(call.name)
        return self.voice.say("value.call", a=name, details=self.voice.listed(details))

    def _given(self, new: e.New) -> Line:
        """The fields of a new thing, but for those that go without saying."""
        details = []
        for each in new.fields:
            address = f"{new.kind}.{each.name}"
            obvious = self.is_you(each.value) or each.value.type == t.TEXT
            if self.voice.shows(address) and not obvious:
                label, line = self.voice.name(address), self.value(each.value)
                if plain(label) not in plain(line):
                    details.append(self.voice.say("join.captioned", a=label, b=line))
        return self.voice.listed(details)

    def span(self, span: e.Span) -> Line:
        low, high = (self.term(end) if end else () for end in (span.low, span.high))
        if low == high:
            return low
        if low and high:
            short = all(isinstance(x, e.Constant) and _is_size(x) for x in (span.low, span.high))
            return self.voice.say("span.short" if short else "span.between", a=low, b=high)
        return self.voice.say("span.from" if low else "span.up_to", a=low or high)

    def dice(self, roll: e.Roll) -> Line:
        die, voice = roll.die, self.voice
        notation = die.notation.partition("!")[0]
        shape = voice.words(notation)
        if "{" in notation:
            shape = voice.say("dice.faced", a=voice.value(die.faces))
        if die.explosions:
            shape = voice.say("dice.exploding", a=shape, b=voice.words(die.explosions))
        if isinstance(roll.count, e.Constant) and plain(shape) == notation:
            return voice.words(f"{roll.count.value}{notation}")
        short = isinstance(roll.count, e.Constant | e.Local | e.Variable)
        return voice.say(
            "dice.some" if short else "dice.as_many", a=self.term(roll.count), die=shape
        )

    @contextmanager
    def about(self, name: str) -> Iterator[None]:
        """While a phrase speaks of this local as "it"."""
        before, self.it = self.it, name
        try:
            yield
        finally:
            self.it = before

    def _each(self, each: e.Each) -> Line:
        source = self.those(each.name, each.source, each.guard)
        if isinstance(each.value, e.Local) and each.value.name == each.name:
            return source
        with self.about(each.name):
            value = self.value(each.value)
        if (own := self.voice.stripped(value, "relative.its")) is not None:
            return self.voice.say("value.of_each", a=own, b=source)
        self.call(each.name, element(each.source.type))
        value = self.value(each.value)
        self.forget(each.name)
        return self.voice.say("value.for_each", a=value, b=source)

    def _applied(self, applied: e.Apply) -> Line:
        say, op, operands = self.voice.say, applied.op, applied.operands
        first = operands[0]
        if op in _SIGNS:
            sign, binding = _SIGNS[op]
            lines = [
                self.term(x, binding + (at > 0 and op in (Op.SUBTRACT, Op.DIVIDE)))
                for at, x in enumerate(operands)
            ]
            return tuple(x for line in lines for x in (*self.voice.words(f" {sign} "), *line))[1:]
        match op, operands:
            case Op.ROUND | Op.CEIL | Op.FLOOR, _:
                if not any(isinstance(x, e.Apply) and x.op is Op.DIVIDE for x in walk(first)):
                    return self.value(first)
                way = say(f"rounding.{_ROUNDINGS.get(op, self.voice.book.rounding)}")
                return say("value.call", a=self.value(first), details=way)
            case Op.SUM, (e.Apply(op=Op.HIGHEST | Op.LOWEST, operands=(_,)) | e.Roll(),):
                return self.value(first)
            case Op.MIN | Op.MAX, (e.Constant() as bound, other) | (other, e.Constant() as bound):
                key = "op.at_most" if op is Op.MIN else "op.at_least"
                return say(key, a=self.value(other), b=self.value(bound))
            case Op.MIN | Op.MAX, (_, _, *_):
                among = self.voice.listed([self.term(x) for x in operands], "join.and")
                return say(f"op.{op.value}_of", a=among)
            case Op.SIZE, _ if isinstance(first.type, t.PoolType):
                return say("op.size_of_pool", a=self.value(first))
            case Op.SIZE | Op.PICK | Op.FIRST | Op.LAST, (
                e.Items(list=name) | e.Things(kind=name),
            ):
                return say(f"op.{op.value}_of_all", a=self.named(name))
            case Op.NEXT, (e.Current(),):
                return say("op.next", a=())
            case Op.NEXT, _:
                among = self.value(operands[1]) if operands[1:] else ()
                return say("op.next_among" if among else "op.next", a=self.owner(first), b=among)
            case Op.HIGHEST | Op.LOWEST, (_, kept):
                return say(f"op.{op.value}_few", a=self.value(first), b=self.value(kept))
            case Op.SHIFT, (_, e.Constant(value=int(places))):
                key = "op.later" if places > 0 else "op.earlier"
                return say(key, a=self.value(first), b=self.voice.words(abs(places)))
            case Op.CHANCE, _:
                return say("op.chance", test=self.clause(first))
        return say(f"op.{op.value}", **dict(zip("abc", map(self.term, operands), strict=False)))


def address_of(item: t.ItemValue) -> str:
    return f"{item.list}.{item.id}"


def _is(expression: e.Expression, number: int) -> bool:
    return (
        isinstance(expression, e.Constant)
        and type(expression.value) is int
        and expression.value == number
    )


def _is_size(constant: e.Constant) -> bool:
    return isinstance(constant.value, int) and constant.value >= 0


def _bare(expression: e.Expression) -> e.Expression:
    """Without the steps that have no words of their own."""
    while isinstance(expression, e.Apply) and expression.op in (Op.ROUND, Op.CEIL, Op.FLOOR):
        expression = expression.operands[0]
    return expression
