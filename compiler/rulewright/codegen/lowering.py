"""Lowering: the model rewritten into the simplest form that does the same, before it is written.

What is rolled, asked or can fail stays, and in the same order, so a seeded game plays the same
with or without this step. A node that no pattern here names is passed through, and is assumed to
have effects.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.expressions import Op
from rulewright.model.traversal import contains, locals_used, nodes_of, rewrite, walk

UNUSED = ""
"""The name of a `let` or of a loop's element that nothing reads."""

_MIRRORED = {Op.EQUAL: Op.EQUAL, Op.UNEQUAL: Op.UNEQUAL, Op.LESS: Op.GREATER}
_MIRRORED |= {Op.GREATER: Op.LESS, Op.AT_MOST: Op.AT_LEAST, Op.AT_LEAST: Op.AT_MOST}
_TOTAL_OPS = {*_MIRRORED, Op.AND, Op.OR, Op.NOT, Op.IN, Op.NEGATE, Op.SIZE, Op.RANK}
_LITERALS = (e.Constant, e.Collection)
_FIXED = (*_LITERALS, e.ConstRef, e.Variable)
_READS = (*_LITERALS, e.ConstRef, e.Local, e.OptionRef, e.The, e.Current, e.Things, e.Items)
_MOST_JOINED = 12  # tests in one `and` or `or` of our own making


class Lowering:
    def __init__(self, book: Book, known: Callable[[e.Expression], tuple[t.Value] | None]) -> None:
        self._book = book
        self._known = known
        self._lowered: dict[int, e.Node] = {}  # by id, which holding the node keeps unique

    def expression(self, node: e.Expression) -> e.Expression:
        return node if id(node) in self._lowered else rewrite(node, self._node)

    def body(self, body: s.Block) -> s.Block:
        """The statements of a whole function."""
        match body := self._block(rewrite(body, self._node)):
            case (*rest, s.Return(None)):
                return tuple(rest)
        return body

    def _node(self, node: e.Node) -> e.Node:
        """Simplify one node, whose children are already simplified."""
        simpler = self._expression(node) if isinstance(node, e.Typed) else self._statement(node)
        if simpler is not None:
            return rewrite(
                simpler, lambda new: new if id(new) in self._lowered else self._node(new)
            )
        self._lowered[id(node)] = node
        return node

    def _is_inert(self, root: e.Node) -> bool:
        """Whether working it out does nothing and cannot fail, so that it can be left out."""
        return all(
            isinstance(node, (*_READS, e.Column, e.Conditional, e.Within, e.Span))
            or (isinstance(node, e.Apply) and node.op in _TOTAL_OPS)
            or (isinstance(node, e.FieldRef) and self._is_stored(node))
            for node in walk(root)
        )

    def _is_stored(self, node: e.FieldRef) -> bool:
        """Whether it is always there to be read. A number as an index may be out of range."""
        by_items = all(isinstance(index.type, t.ItemType) for index in node.index)
        return by_items and not self._book.field(node.kind, node.field).derived

    # Expressions. Each method gives None where there is nothing simpler.

    def _expression(self, node: e.Typed) -> e.Node | None:
        match node:
            case e.Apply(_, (_, *_) as operands) if all(map(_is_literal, operands)):
                return self._folded(node)
            case e.Apply(op, (left, right)) if op in _MIRRORED:
                return self._comparison(node, left, right)
            case e.Apply(Op.AND | Op.OR, (left, right)):
                return self._connective(node, left, right)
            case e.Apply(Op.NEGATE | Op.NOT as op, (e.Apply(inner, (value,)),)) if inner is op:
                return value
            case e.Apply(Op.IN, (value, e.Collection((only,)))) if value.type == only.type:
                return replace(node, op=Op.EQUAL, operands=(value, only)) if _is_one(only) else None
            case e.Within(e.Constant()) | e.Apply(Op.CHANCE | Op.MEAN):
                return self._folded(node)
            case e.Conditional():
                return self._conditional(node)
        return None

    def _folded(self, node: e.Apply | e.Within) -> e.Constant | None:
        known = self._known(node) if _is_one(node) else None
        return known and e.Constant(known[0], type=node.type, place=node.place)

    def _comparison(self, node: e.Apply, left: e.Expression, right: e.Expression) -> e.Node | None:
        if _fixedness(left) > _fixedness(right) and any(map(_has_no_variable, node.operands)):
            return replace(node, op=_MIRRORED[node.op], operands=(right, left))
        if isinstance(right, e.Constant) and isinstance(right.value, bool):
            return left if right.value == (node.op is Op.EQUAL) else _not(left)
        if left == right and self._is_inert(left):
            return e.truth(node.op in (Op.EQUAL, Op.AT_MOST, Op.AT_LEAST), node.place)
        return None

    def _connective(self, node: e.Apply, left: e.Expression, right: e.Expression) -> e.Node | None:
        deciding = node.op is Op.OR  # the value of one operand that makes the other irrelevant
        match left, right:
            case e.Constant(holds), _ if holds != deciding:
                return right
            case e.Constant(), _ if _has_no_variable(right):
                return left
            case _, e.Constant(holds) if holds != deciding:
                return left
            case _, e.Constant() if self._is_inert(left):
                return right
        if (left == _not(right) or right == _not(left)) and self._is_inert(left):
            return e.truth(deciding, node.place)
        if deciding and (first := _membership(left)) and (second := _membership(right)):
            (value, among), (other, more) = first, second
            if value == other and all(map(self._is_inert, (value, *more))):
                both = e.Collection((*among, *more), type=t.ManyType(value.type), place=node.place)
                return replace(node, op=Op.IN, operands=(value, both))
        return None

    def _conditional(self, node: e.Conditional) -> e.Node | None:
        test, then, otherwise = node.test, node.then, node.otherwise
        # A set and a pile compare differently, and so do a thing and a `maybe`.
        if isinstance(node.type, t.ManyType | t.MaybeType) and then.type != otherwise.type:
            return None
        match test, then, otherwise:
            case e.Constant(holds), _, _ if _has_no_variable(node):
                return then if holds else otherwise
            case e.Apply(Op.NOT, (opposite,)), _, _ if _has_no_variable(node):
                return replace(node, test=opposite, then=otherwise, otherwise=then)
            case _ if then == otherwise:
                return then if self._is_inert(test) else None
            case _, e.Constant(bool(holds)), _:
                return _or(test, otherwise) if holds else _and(_not(test), otherwise)
            case _, _, e.Constant(bool(holds)):
                return _or(_not(test), then) if holds else _and(test, then)
            case e.Apply(op, (left, right)), _, _ if (
                op in (Op.LESS, Op.AT_MOST, Op.GREATER, Op.AT_LEAST)
                and (then, otherwise) in ((left, right), (right, left))
                and node.type == t.WHOLE
                and self._is_inert(test)
            ):
                greatest = (op in (Op.GREATER, Op.AT_LEAST)) == (then == left)
                op = Op.MAX if greatest else Op.MIN
                return e.Apply(op, (then, otherwise), type=node.type, place=node.place)
        return None

    # Statements.

    def _statement(self, node: e.Node) -> e.Node | None:
        match node:
            case s.If(test, then, otherwise):
                return self._if(node, test, self._block(then), self._block(otherwise))
            case s.For(name, _, guard, body, 0) if name and name not in locals_used(guard, *body):
                return replace(node, name=UNUSED)
            case s.For(sealed=0) | s.Repeat() | s.While() | s.Case() | s.Choice():
                body = self._block(node.body)
                return None if _same(body, node.body) else replace(node, body=body)
        return None

    def _if(self, node: s.If, test: e.Expression, then: s.Block, otherwise: s.Block) -> s.If | None:
        match then, otherwise:
            case (s.If(inner, both, ()),), () if _is_short(test, inner):
                return replace(node, test=_and(test, inner), then=both)
            case _, (s.If(other, same, rest),) if same == then and _is_short(test, other):
                if not contains(s.Case | s.Choice, *same):  # which `test --coverage` counts apart
                    return replace(node, test=_or(test, other), then=then, otherwise=rest)
        if _same(then, node.then) and _same(otherwise, node.otherwise):
            return None
        return replace(node, then=then, otherwise=otherwise)

    def _block(self, block: s.Block) -> s.Block:
        """Simplify across the statements of a block, from its end to its start."""
        after: list[s.Statement] = []  # last first
        read: set[str] = set()
        for statement in reversed(_flattened(block)):
            match statement, after[-1:]:
                case s.Let(name, value, secret=False), [s.Return(e.Local(last))] if name == last:
                    statement = s.Return(value, place=after.pop().place)
                case s.Let(name, value), _ if name not in read:
                    if self._is_inert(value):
                        continue
                    statement = replace(statement, name=UNUSED) if name else statement
            after.append(statement)
            read |= locals_used(statement)
        return tuple(reversed(after))


def _flattened(block: s.Block) -> list[s.Statement]:
    """Without the branches that are never taken, and with no `else` after a `return`."""
    flat: list[s.Statement] = []
    waiting = list(reversed(block))
    while waiting:
        match statement := waiting.pop():
            case s.If(e.Constant(holds), then, otherwise) if _has_no_variable(statement):
                waiting += reversed(then if holds else otherwise)
            case s.If(_, (*_, s.Return()), (_, *_) as otherwise) if _has_no_variable(statement):
                flat.append(replace(statement, otherwise=()))
                waiting += reversed(otherwise)
            case s.Return(e.Apply(Op.ANY | Op.ALL as op, (e.Each() as each,))) if _is_loop(each):
                waiting += reversed(_search(each, stops_at=op is Op.ANY))
            case s.Require(e.Constant(True)) if _has_no_variable(statement):
                pass
            case s.Return() | s.Require(e.Constant(False)):
                return [*flat, statement]
            case _:
                flat.append(statement)
    return flat


def _is_loop(each: e.Each) -> bool:
    """Whether a `for` does the same. One over numbers would count them as steps."""
    return _has_no_variable(each) and not isinstance(each.source, e.Numbers)


def _search(each: e.Each, stops_at: bool) -> s.Block:
    """`return any(…)` or `return all(…)` as a loop, which Python runs twice as fast."""
    place, test = each.place, each.value if stops_at else _not(each.value)
    found, end = (
        s.Return(e.truth(is_so, place), place=place) for is_so in (stops_at, not stops_at)
    )
    stop = s.If(_and(each.guard, test) if each.guard else test, (found,), (), place=place)
    return s.For(each.name, each.source, None, (stop,), place=place), end


def _has_no_variable(root: e.Node) -> bool:
    """A ⦗N⦘ is asked for before the statement that names it, whichever branch it stands in."""
    return not contains(e.Variable, root)


def _is_literal(root: e.Expression) -> bool:
    return isinstance(root, _LITERALS) and all(isinstance(node, _LITERALS) for node in walk(root))


def _fixedness(root: e.Expression) -> int:
    """The more fixed of two operands is written on the right."""
    return _is_literal(root) + all(isinstance(node, _FIXED) for node in walk(root))


def _is_one(node: e.Typed) -> bool:
    return isinstance(node.type, t.NumberType | t.TruthType | t.ItemType)


def _is_short(*tests: e.Expression) -> bool:
    return sum(node.op in (Op.AND, Op.OR) for node in nodes_of(e.Apply, *tests)) < _MOST_JOINED


def _same(first: s.Block, second: s.Block) -> bool:
    return [*map(id, first)] == [*map(id, second)]


def ascending(test: e.Expression) -> tuple[e.Expression, Op, e.Expression] | None:
    """A comparison of order, with the lesser side first."""
    match test:
        case e.Apply(Op.LESS | Op.AT_MOST as op, (lesser, greater)):
            return lesser, op, greater
        case e.Apply(Op.GREATER | Op.AT_LEAST as op, (greater, lesser)):
            return lesser, _MIRRORED[op], greater
    return None


def _membership(test: e.Expression) -> tuple[e.Expression, tuple[e.Expression, ...]] | None:
    """`n == 1` or `n in [1, 2]`, as the number and what it may be."""
    match test:
        case e.Apply(Op.EQUAL, (e.Typed(type=t.NumberType() | t.TextType()) as value, other)):
            return value, (other,)
        case e.Apply(Op.IN, (value, e.Collection(elements))):
            return value, elements
    return None


def _not(test: e.Expression) -> e.Apply:
    return e.Apply(Op.NOT, (test,), type=t.TRUTH, place=test.place)


def _and(left: e.Expression, right: e.Expression) -> e.Apply:
    return e.Apply(Op.AND, (left, right), type=t.TRUTH, place=left.place)


def _or(left: e.Expression, right: e.Expression) -> e.Apply:
    return e.Apply(Op.OR, (left, right), type=t.TRUTH, place=left.place)
