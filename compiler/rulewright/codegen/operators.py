"""Operators and built-in functions as Python."""

from __future__ import annotations

from abc import abstractmethod

from rulewright.analysis.board import map_of
from rulewright.analysis.odds.operators import COMPARISONS
from rulewright.codegen.code import Code, Precedence, comparison, infix
from rulewright.codegen.frame import BaseFrame
from rulewright.codegen.lowering import ascending
from rulewright.codegen.names import quoted
from rulewright.codegen.writer import braced, called, listed, tupled
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.builtins import BUILTINS
from rulewright.model.expressions import Op

_INFIX = {
    Op.ADD: Precedence.SUM,
    Op.SUBTRACT: Precedence.SUM,
    Op.MULTIPLY: Precedence.PRODUCT,
    Op.OR: Precedence.OR,
}
_NO_SCORE = {Op.ANY: False, Op.ALL: True, Op.SUM: 0, Op.SIZE: 0}
_ORDERLESS = {
    **{op: op.value for op in (Op.ANY, Op.ALL, Op.SUM, Op.MIN, Op.MAX)},
    **{op: f"rt.{op.value}" for op in (Op.SETS, Op.LARGEST_SET, Op.LONGEST_RUN)},
    Op.SIZE: "sum",
}
_SINGLETONS = (t.ItemType, t.ThingType, t.MaybeType)


class Operators(BaseFrame):
    @abstractmethod
    def sequence(self, node: e.Expression) -> Code: ...

    @abstractmethod
    def stream(self, node: e.Expression) -> str: ...

    def literal(self, value: t.Value) -> Code:
        text = self.unit.literal(value)
        return Code(text, Precedence.SIGN if text.startswith("-") else Precedence.ATOM)

    def applied(self, node: e.Apply) -> Code:
        if _grows(node):
            return Code(f"rt.bounded({self._term(node)}, {self.unit.where(node.place)})")
        code = self._scored(node) or self._arithmetic(node) or self._logic(node) or self._dice(node)
        code = code or self._collections(node) or self._seats(node) or self._by_entry(node)
        is_mixed = node.type == t.EXACT and node.op in (Op.ABS, Op.CLAMP, Op.MAX, Op.MIN, Op.SUM)
        return Code(f"rt.exact_{code.text.removeprefix('rt.')}") if is_mixed else code

    def _scored(self, node: e.Apply) -> Code | None:
        """A total over a shuffled pile, written so that a search need not decide its order."""
        if node.op not in _ORDERLESS or len(node.operands) != 1:
            return None
        [each] = node.operands
        if not isinstance(each, e.Each):
            if node.op is Op.SIZE:
                return None
            card = e.Local("card", type=t.NOTHING, place=node.place)
            each = e.Each(card, card.name, each, None, type=each.type, place=node.place)
        source = each.source
        if source.type not in self.unit.shuffled or isinstance(source, e.Each):
            return None
        if each.guard and node.op not in _NO_SCORE:
            return None
        effects = self.unit.effects.within(each.value, each.guard)
        if any(effect.sort not in ("runs", "reads", "option", "game") for effect in effects):
            return None
        if node.op is Op.SIZE and not isinstance(each.value, e.Local):
            return None
        pile = self._filled(source, node) if node.op in (Op.MIN, Op.MAX) else self.code(source)
        name, test, value = self.clauses(each)
        score = "1" if node.op is Op.SIZE else value.at(Precedence.OR)
        if test:
            score = f"{score} if {test} else {_NO_SCORE[node.op]}"
        return Code(f"{_ORDERLESS[node.op]}(rt.scores({pile}, key=lambda {name}: {score}))")

    def clauses(self, each: e.Each) -> tuple[str, str, Code]:
        """The name of a comprehension's element, its test if it has one, and its value."""
        with self.scope():
            name, test = self.bind(each.name), ""
            if each.guard:
                test = self.code(each.guard).at(Precedence.OR)
                self.learn(each.guard)
            value = self.code(each.value)
        self.names.release(name)  # Python keeps it inside the comprehension
        return name, test, value

    def _by_entry(self, node: e.Apply) -> Code:
        template = BUILTINS[node.op].python
        assert template
        operands = [self._compared(operand) for operand in node.operands]
        return Code(
            template.format(
                *operands,
                all=", ".join(operand.text for operand in operands),
                where="{where}" in template and self.unit.where(node.place),
                map="{map}" in template and self._map(),
                rng=self.rng,
                play=self.play,
            )
        )

    def _arithmetic(self, node: e.Apply) -> Code | None:
        match node.op, node.operands:
            case op, (left, right) if op in _INFIX:
                return infix(self._term(left), op.value, self._term(right), _INFIX[op])
            case Op.NEGATE, (value,):
                return Code(f"-{self.code(value).atom}", Precedence.SIGN)
            case Op.DIVIDE, (left, right):
                if not _is_fraction(left):
                    fraction = self.unit.use("Fraction")
                    return Code(f"{fraction}({self._term(left)}, {self._divisor(right)})")
                return infix(self._term(left), "/", self._divisor(right), Precedence.PRODUCT)
            case Op.MOD, (left, right):
                return infix(self.code(left), "%", self._divisor(right), Precedence.PRODUCT)
            case Op.ROUND | Op.FLOOR | Op.CEIL, (value,):
                ways = {Op.FLOOR: "down", Op.CEIL: "up"}
                return self._rounded(value, ways.get(node.op, self.unit.book.rounding))
            case Op.INSIDE, (e.Local() as number, _, low, high) if self._fits(number, low, high):
                return self.code(number)
            case Op.CHANCE | Op.MEAN, (value,):
                return self._measured(node, value)
        return None

    def _fits(self, number: e.Local, low: e.Expression, high: e.Expression) -> bool:
        """Whether its own range, which has been checked, lies inside this one."""
        domain = self.checked.get(self.locals[number.name])
        span = domain.span if domain and not domain.among else None
        if not (span and span.low and span.high):
            return False
        match [self.unit.known(end) for end in (low, span.low, span.high, high)]:
            case [(int(floor),), (int(least),), (int(most),), (int(ceiling),)]:
                return floor <= least and most <= ceiling
        return False

    def _term(self, node: e.Expression) -> Code:
        """Part of a sum or a product, whose size is checked only once it is whole."""
        return (isinstance(node, e.Apply) and self._arithmetic(node)) or self.code(node)

    def _divisor(self, node: e.Expression) -> Code:
        if isinstance(node, e.Constant) and node.value:
            return self.code(node)
        return Code(f"rt.nonzero({self.code(node)}, {self.unit.where(node.place)})")

    def _rounded(self, value: e.Expression, way: str) -> Code:
        match value:
            case e.Apply(Op.DIVIDE, (left, right)) if way == "down":
                return infix(self.code(left), "//", self._divisor(right), Precedence.PRODUCT)
            case e.Apply(Op.DIVIDE, (left, right)) if left.type == right.type == t.WHOLE:
                return Code(f"rt.divide_{way}({self.code(left)}, {self._divisor(right)})")
        function = "nearest" if way == "nearest" else f"round_{way}"
        return Code(f"rt.{function}({self.code(value)})")

    def _measured(self, node: e.Apply, value: e.Expression) -> Code:
        if known := self.unit.known(node):
            return self.literal(known[0])
        outer, self.rng = self.rng, self.names.fresh("fork")
        code = Code(f"rt.mean(lambda {self.rng}: {self.code(value)}, {outer})")
        self.rng = outer
        return code

    def _logic(self, node: e.Apply) -> Code | None:
        match node.op, node.operands:
            case Op.NOT, (value,):
                return self.code(value).negated()
            case Op.EQUAL | Op.UNEQUAL, (left, right):
                first, second = self.equatable(left, right)
                same = "is" if isinstance(left.type, _SINGLETONS) else "=="
                equal = comparison(first, same, second)
                return equal if node.op is Op.EQUAL else equal.negated()
            case op, (left, right) if op in COMPARISONS:
                return comparison(self._ordered(left), op.value, self._ordered(right))
            case Op.IN, (value, e.Collection(elements)) if elements:
                listing = tupled(map(self._compared, elements))
                return comparison(self.code(value), "in", Code(listing))
            case Op.IN, (value, among):
                return comparison(self.code(value), "in", self.sequence(among))
            case Op.ANY | Op.ALL, (values,):
                return Code(f"{node.op.value}({self.stream(values)})")
            case Op.AND, (left, right) if chained := self._chained(left, right):
                return chained
            case Op.AND, (left, right):
                first = self.code(left)
                with self.scope():
                    self.learn(left, not self.may_write(left, right))
                    return infix(first, "and", self.code(right), Precedence.AND)
            case Op.SURELY, (e.Local() | e.FieldRef() as value,) if value in self.present:
                return self.code(value)
            case Op.SURELY, (value,):
                return self._or_fail(self.code(value), node)
        return None

    def _chained(self, left: e.Expression, right: e.Expression) -> Code | None:
        """`low < n and n < high`, whichever way round each is written, as `low < n < high`."""
        match ascending(left), ascending(right):
            case (low, first, e.Local() as middle), (same, second, high) if middle == same:
                parts = [self._ordered(part).at(Precedence.SUM) for part in (low, middle, high)]
                text = f"{parts[0]} {first.value} {parts[1]} {second.value} {parts[2]}"
                return Code(text, Precedence.COMPARISON)
        return None

    def equatable(self, left: e.Expression, right: e.Expression) -> tuple[Code, Code]:
        """Two values ready for `==`. A set is equal to any collection of the same things."""
        if t.is_set(left.type) or t.is_set(right.type):
            return self._set(left), self._set(right)
        return self._compared(left), self._compared(right)

    def _set(self, node: e.Expression) -> Code:
        if isinstance(node, e.Collection) and node.elements:
            return Code(braced(map(self.code, node.elements)))
        if isinstance(node, e.Each):
            return Code(f"{{{self.stream(node)}}}")
        return Code("set()" if isinstance(node, e.Collection) else f"set({self.code(node)})")

    def _compared(self, node: e.Expression) -> Code:
        """An operand. An item is several times slower to find in its enum than under a name."""
        if isinstance(node, e.Constant) and isinstance(item := node.value, t.ItemValue):
            return Code(self.unit.constant(item, item.id, lambda: self.unit.literal(item)))
        return self.code(node)

    def _ordered(self, node: e.Expression) -> Code:
        code = self._compared(node)
        return Code(f"{code.atom}.rank") if isinstance(node.type, t.ItemType) else code

    def _or_fail(self, value: Code, node: e.Expression, failure: str = "nothing") -> Code:
        where = self.unit.where(node.place)
        return Code(f"{value.at(Precedence.OR)} or rt.{failure}({where})", Precedence.OR)

    def _filled(self, values: e.Expression, node: e.Apply) -> Code:
        """A collection, which fails in play if it is empty."""
        code, seats = self.sequence(values), self.unit.book.seats
        match values:
            case e.Collection((_, *_)) | e.Items():
                return code
            case e.Things(kind) if seats and seats.kind == kind:
                return code
        return self._or_fail(code, node)

    def best_die(self, pool: e.Expression, code: Code, highest: bool) -> str:
        if not (isinstance(pool, e.Roll) and (e.integer_in(pool.count) or 0) > 0):
            code = self._or_fail(code, pool, "no_dice")
        return f"{'max' if highest else 'min'}({code})"

    def _dice(self, node: e.Apply) -> Code | None:
        match node.op, node.operands:
            case Op.SUM, (e.Apply(Op.HIGHEST | Op.LOWEST as op, (pool,)),):
                die = self.best_die(pool, self.code(pool), op is Op.HIGHEST)
                return Code(f"int({die})" if self.unit.has_tags else die)
            case Op.SUM, (e.Roll(e.Constant(1), die=shape) as roll,) if not shape.modifiers.apart:
                return Code(f"{self.code(roll)}[0]")
            case Op.HIGHEST | Op.LOWEST, (pool,):
                return Code(f"({self.best_die(pool, self.code(pool), node.op is Op.HIGHEST)},)")
            case Op.REROLL, (e.Typed(type=t.PoolType(t.Die() as die)) as pool,):
                return Code(f"{self.unit.die(die)}.reroll({self.code(pool)}, {self.rng})")
        return None

    def _collections(self, node: e.Apply) -> Code | None:
        match node.op, node.operands:
            case Op.SUM, (values,):
                return Code(f"sum({self.sequence(values)})")
            case Op.SIZE, (values,):
                return Code(f"len({self.sequence(values)})")
            case Op.MIN | Op.MAX, (values,):
                return Code(f"{node.op.value}({self._filled(values, node)})")
            case Op.JOIN, (left, right):
                both = f"(*{self.sequence(left).atom}, *{self.sequence(right).atom})"
                unique = t.is_set(node.type)
                where = self.unit.where(node.place)
                return Code(f"rt.distinct({both})" if unique else f"rt.few({both}, {where})")
            case Op.WITHOUT, (left, right):
                without = "without_dice" if isinstance(left.type, t.PoolType) else "without"
                return Code(f"rt.{without}({self.code(left)}, {self.code(right)})")
            case Op.TALLY, (values, value):
                return Code(f"{self.sequence(values).atom}.count({self.code(value)})")
            case Op.FIRST, (e.Each() as values,):
                return Code(f"rt.first(({self.stream(values)}), {self.unit.where(node.place)})")
            case Op.FIRST | Op.LAST, (values,):
                end = 0 if node.op is Op.FIRST else -1
                return Code(f"{self._filled(values, node).atom}[{end}]")
            case Op.PICK, (values,):
                where = self.unit.where(node.place)
                return Code(f"rt.pick({self.sequence(values)}, {self.rng}, {where})")
            case Op.SHIFT, (e.Typed(type=t.ItemType(name)) as item, places):
                rank = Code(f"{self.code(item).atom}.rank")
                rank = infix(rank, "+", self.code(places), Precedence.SUM)
                return Code(f"rt.shift({self.unit.items(name)}, {rank})")
        return None

    def _seats(self, node: e.Apply) -> Code | None:
        match node.op, node.operands:
            case Op.NEXT, (seat,):
                return Code(f"{self.code(seat).atom}._next")
            case Op.NEXT, (seat, among):
                arguments = self.code(seat), self.sequence(among), self.unit.where(node.place)
                return Code(called(f"{self.play}.next_seat", *arguments))
            case Op.SEES, (viewer, e.FieldRef() as field):
                who, thing = self.code(viewer), self.code(field.thing)
                return Code(f"{self.play}.sees({who}, {thing}, {quoted(field.field)})")
        return None

    def _map(self) -> str:
        unit = self.unit

        def write() -> str:
            board = unit.book.board
            assert board
            if board.shape:
                spaces = f"tuple({unit.classes[board.list]})"
                return f"rt.Grid({spaces}, {board.width}, {quoted(board.shape)})"
            routes = map_of(unit.book, unit.evaluator.constant).routes
            pairs = (": ".join(map(unit.literal, route)) for route in routes.items())
            return listed("rt.Map({", pairs, "})")

        return unit.constant("map", "map", write)


def _grows(node: e.Expression) -> bool:
    """Whether this arithmetic can make a number much longer than any that went into it."""
    match node:
        case e.Apply(Op.ADD | Op.SUBTRACT | Op.MULTIPLY | Op.DIVIDE as op, operands):
            multiplies = op in (Op.MULTIPLY, Op.DIVIDE) or node.type != t.WHOLE
            return (multiplies and not any(map(_is_small, operands))) or any(map(_grows, operands))
    return False


def _is_small(node: e.Expression) -> bool:
    return (number := e.integer_in(node)) is not None and abs(number) <= 100


def _is_fraction(node: e.Expression) -> bool:
    """Whether its Python is surely a `Fraction`. Otherwise `/` could make a float of it."""
    match node:
        case e.Apply(Op.ADD | Op.SUBTRACT | Op.MULTIPLY, operands):
            return any(map(_is_fraction, operands))
    return isinstance(node, e.Apply) and node.op is Op.DIVIDE
