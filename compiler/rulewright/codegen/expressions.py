"""Expressions as Python."""

from __future__ import annotations

from typing import assert_never

from rulewright.codegen.code import Code, Precedence, comparison, in_range
from rulewright.codegen.dice_checks import explained
from rulewright.codegen.names import escaped, quoted
from rulewright.codegen.operators import Operators
from rulewright.codegen.unit import Unit
from rulewright.codegen.writer import called, tupled
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.declarations import Rule
from rulewright.model.effects import ROLLS
from rulewright.model.statements import Return
from rulewright.runtime import clamp


class Expressions(Operators):
    def code(self, node: e.Expression) -> Code:
        unit = self.unit
        node = unit.lowering.expression(node)
        if unit.dice_checks is not None and (told := explained(self, node, unit.dice_checks)):
            return told
        match node:
            case e.Constant():
                return self.literal(node.value)
            case e.Words():
                return Code(self.text(node.text))
            case e.Local():
                return Code(self.locals[node.name])
            case e.Variable():
                return Code(self.variables[node.name])
            case e.ConstRef():
                return Code(unit.public[node.name])
            case e.The():
                return Code(self.single(node.kind))
            case e.OptionRef(name) | e.Things(name):
                return Code(f"{self.play}.state.{unit.state[name]}")
            case e.Current():
                return Code(f"{self.play}.state.current")
            case e.Roll():
                die, count = unit.die(node.die), self.code(node.count)
                if self.rng.endswith(".rng"):
                    return Code(f"{self.rng}.roll({die}, {count})")
                return Code(f"{die}.roll({count}, {self.rng})")
            case e.Apply(e.Op.SURELY, (e.Typed(type=t.ThingType()) as thing,)):
                kind, where = unit.annotation(node.type), unit.where(node.place)
                return Code(f"rt.of_kind({self.code(thing)}, {kind}, {where})")
            case e.Apply():
                return self.applied(node)
            case e.Within():
                return self._within(node)
            case e.Count():
                pool, (low, high) = self.code(node.pool), self.ends(node.span)
                if low and node.span.low == node.span.high:
                    return Code(f"{pool.atom}.count({low})")
                return Code(f"rt.count({pool}, {low}, {high})")
            case e.Conditional():
                test, then = (self.code(part).at(Precedence.OR) for part in (node.test, node.then))
                otherwise = self.code(node.otherwise)
                return Code(f"{then} if {test} else {otherwise}", Precedence.CONDITIONAL)
            case e.Call():
                return Code(unit.call(self, node))
            case e.Read():
                return Code(unit.read(self, node))
            case e.Column():
                column = unit.member(node.list, f"({node.column})")
                return Code(f"{self.code(node.item).atom}.{column}")
            case e.FieldRef():
                index = [self.code(key).text for key in node.index]
                return Code(self.field(node, self.code(node.thing).atom, index))
            case e.Items():
                return Code(unit.items(node.list))
            case e.Numbers() | e.Each():
                values = self.sequence(node)
                return values if values.text.startswith("(") else Code(f"tuple({values})")
            case e.Collection():
                return Code(tupled(map(self.code, node.elements)))
            case e.New():
                return self._new(node)
            case e.Ask():
                return Code(self.ask(node.who, node.prompt, self.question(node.domain)))
            case _:
                assert_never(node)

    def field(self, node: e.FieldRef, thing: str, index: list[str]) -> str:
        code = f"{thing}.{self.unit.member(node.kind, node.field)}"
        if not index:
            return code
        derived = self.unit.book.field(node.kind, node.field).derived
        return f"{code}({', '.join(index)})" if derived else f"{code}[{index[0]}]"

    def ends(self, span: e.Span | None) -> tuple[Code | None, Code | None]:
        low, high = (span.low, span.high) if span else (None, None)
        return self.code(low) if low else None, self.code(high) if high else None

    def _within(self, node: e.Within) -> Code:
        value, span = self.code(node.value), node.span
        low, high = self.ends(span)
        if low and span.low is span.high:
            return comparison(value, "==", low)
        if ROLLS in self.unit.effects.within(span):  # both ends are rolled, and after the value
            return Code(f"rt.between({value}, {low}, {high})")
        return in_range(value, low, high)

    def sequence(self, node: e.Expression) -> Code:
        """A collection, or a pool's numbers, as whichever Python sequence is cheapest."""
        if isinstance(node, e.Each):
            if not node.guard and isinstance(node.value, e.Local) and node.value.name == node.name:
                is_pool = isinstance(node.source.type, t.PoolType)
                return Code(self.source(node.source)) if is_pool else self.sequence(node.source)
            return Code(f"[{self.stream(node)}]")
        if not isinstance(node, e.Numbers):
            return self.code(node)
        low, high = self.ends(node.span)
        match node.span.low, node.span.high:
            case e.Constant(int(first)), e.Constant(int(last)) if 0 <= last - first < 8:
                return Code(tupled(range(first, last + 1)))  # which costs nothing to make
            case e.Constant(int(first)), e.Constant(int(last)) if last - first < 1000:
                return Code(f"range({first}, {last + 1})" if first else f"range({last + 1})")
        return Code(f"rt.numbers({low}, {high}, {self.unit.where(node.place)})")

    def source(self, node: e.Expression) -> str:
        """What a loop goes over."""
        if isinstance(node.type, t.PoolType):
            return f"sorted(map(int, {self.code(node)}))"
        return self.sequence(node).at(Precedence.OR)

    def stream(self, node: e.Expression) -> str:
        """A collection as the only argument of a function that may stop early."""
        if not isinstance(node, e.Each):
            return self.sequence(node).text
        source = self.source(node.source)
        name, test, value = self.clauses(node)
        return f"{value} for {name} in {source}{test and f' if {test}'}"

    def text(self, text: e.Text) -> str:
        pieces = self.unit.pieces(text)
        parts = [piece if isinstance(piece, str) else self.code(piece.value) for piece in pieces]
        if len(parts) == 1:
            return quoted(str(parts[0]))
        if text.language != "ko" and (plain := _f_string(pieces, parts)):
            return plain
        arguments = (quoted(part) if isinstance(part, str) else part.text for part in parts)
        return f"rt.sentence({quoted(text.language)}, {', '.join(arguments)})"

    def _new(self, node: e.New) -> Code:
        unit = self.unit
        arguments = [self.play]
        for given in node.fields:
            domain = unit.book.field(node.kind, given.name).domain
            value = self.fitted(given.value, domain)
            arguments.append(f"{unit.keyword(node.kind, given.name)}={value}")
        made = called(unit.classes[node.kind], *arguments)
        made += "._fit()" if unit.shifting_in(node.kind) else ""
        return Code(f"{self.play}.add({made}, {self.rule})")

    def fitted(self, value: e.Expression, domain: e.Domain) -> str:
        """A value for a new thing's field, within those ends of its range that are fixed."""
        if not isinstance(domain.type, t.NumberType):
            return self.storable(value, domain)
        span = (domain.span.low, domain.span.high) if domain.span else (None, None)
        ends = (end and self.unit.known(end) for end in span)
        low, high = (end[0] if end and isinstance(end[0], int) else None for end in ends)
        match self.unit.known(value):
            case (int(number),):
                return str(clamp(number, low, high))
        code = self.code(value).text
        if low is None or high is None:
            code = f"rt.bounded({code}, {self.unit.where(value.place)})"
        return code if low is None and high is None else f"rt.clamp({code}, {low}, {high})"

    def storable(self, value: e.Expression, domain: e.Domain) -> str:
        """A value for a field, which if it is a set holds nothing twice."""
        if t.is_set(domain.type) and not _has_no_twins(self.unit, value):
            return f"rt.distinct({self.stream(value)})"
        return self.code(value).text

    # Questions.

    def ask(self, who: e.Expression | None, prompt: e.Text, question: str) -> str:
        asked = self.code(who) if who else None
        return f"{self.play}.ask({self.rule}, {asked}, {self.text(prompt)}, {question})"

    def question(self, domain: e.Domain) -> str:
        match domain.type:
            case t.ManyType() | t.PoolType():
                low, high = self.ends(domain.how_many)
                repeats = "" if domain.among or t.is_set(domain.type) else ", repeats=True"
                choices = self.sequence(domain.among) if domain.among else self._all(domain.type)
                return f"rt.Several({choices}, {low}, {high}{repeats})"
            case t.NumberType() if not domain.among:
                return "rt.Number({}, {})".format(*self.ends(domain.span))
            case t.TextType() if not domain.among:
                return "rt.Words()"
        return f"rt.OneOf({self.choices(domain)})"

    def choices(self, domain: e.Domain) -> str:
        """Every value of a domain that has few, each once."""
        if domain.span and not domain.among:
            numbers = e.Numbers(domain.span, type=t.ManyType(t.WHOLE), place=domain.place)
            return self.sequence(numbers).text
        if not domain.among:
            choices = self._all(domain.type)
        elif _has_no_twins(self.unit, domain.among):
            choices = self.source(domain.among)
        else:
            choices = f"rt.distinct({self.source(domain.among)})"
        return f"(*{choices}, None)" if isinstance(domain.type, t.MaybeType) else choices

    def _all(self, type: t.Type) -> str:
        match type:
            case t.MaybeType() | t.ManyType():
                return self._all(type.of)
            case t.ItemType():
                return self.unit.items(type.list)
            case t.ThingType():
                return self.things(type.kind)
            case t.PoolType(die=t.Die() as die):
                return f"{self.unit.die(die)}.faces"
            case t.TruthType():
                return "(True, False)"
        return "range(100)" if isinstance(type, t.NumberType | t.PoolType) else "()"


def _has_no_twins(unit: Unit, node: e.Expression) -> bool:
    match node:
        case e.Items() | e.Things() | e.Numbers() | e.Apply(op=e.Op.NEARBY | e.Op.DISTINCT):
            return True
        case e.FieldRef(type=t.ManyType(unique=True)) | e.Column(type=t.ManyType(unique=True)):
            return True
        case e.Apply(e.Op.WITHOUT | e.Op.TOP, (whole, _)):
            return _has_no_twins(unit, whole)
        case e.Collection(elements):
            return len(elements) < 2
        case e.Each(value=e.Local(name)) if name == node.name:
            return _has_no_twins(unit, node.source)
        case e.FieldRef() if (field := unit.book.field(node.kind, node.field)).derived:
            return bool(field.value and _has_no_twins(unit, field.value))
        case e.Call(name) if name not in unit.book.dispatch.events:
            match unit.book.names[name]:
                case Rule(body=(Return(value=e.Typed() as value),)):
                    return _has_no_twins(unit, value)
    return False


def _f_string(pieces: list[str | e.Hole], parts: list[str | Code]) -> str | None:
    """The text as an f-string, where each hole is simple enough for one."""
    body = ""
    for piece, part in zip(pieces, parts, strict=True):
        if isinstance(piece, str) or isinstance(part, str):
            body += escaped(str(part)).replace("{", "{{").replace("}", "}}")
        elif any(sign in part.text for sign in '"\\#:!{}\n'):
            return None
        elif isinstance(piece.value.type, t.ItemType | t.ThingType):
            body += f"{{{part.atom}.label}}"
        elif isinstance(piece.value.type, t.NumberType):
            body += f"{{rt.bounded({part})}}"
        elif isinstance(piece.value.type, t.TextType) and len(pieces) == 3:  # the only hole
            body += f"{{rt.few({part})}}"
        else:
            return None
    return f'f"{body}"'
