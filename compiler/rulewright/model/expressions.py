"""Checked expressions, and `Node`, the base of the whole model: any node can carry an author's
words, and words hold expressions.

Nothing is implicit: summing a pool and rounding are nodes of their own.
Operands are worked out from left to right. `AND`, `OR` and `Conditional` skip what they do not
need; `ANY`, `ALL` and `FIRST` round an `Each` stop as soon as they know.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, TypeAlias, TypeVar, dataclass_transform

from rulewright.messages import Place
from rulewright.model.builtins import Op as Op  # noqa: PLC0414 (it is exported)
from rulewright.model.types import TRUTH, WHOLE, Die, Type, Value

_Class = TypeVar("_Class")
_LEAVES = {"str", "str | None", "tuple[str, ...]", "bool", "Op", "Type", "Type | None", "Value"}
"""Common types of field that hold no node, which a walk need not look at."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def node(cls: type[_Class]) -> type[_Class]:
    """Frozen for the type checker only, and compared and printed by `Node`: that is much faster."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` spends its time writing one
    made: Any = dataclass(eq=False, repr=False)(cls)
    made._compared = tuple(part.name for part in fields(made) if part.compare)
    made._branches = tuple(
        part.name for part in fields(made) if part.compare and part.type not in _LEAVES
    )
    return cls


@node
class Node:
    """Two nodes are equal when they say the same, wherever they stand."""

    place: Place = field(kw_only=True, compare=False)
    passage: Passage | None = field(kw_only=True, default=None, compare=False)
    """The author's words for this statement or expression. Only print looks at them."""
    _compared: ClassVar[tuple[str, ...]]
    _branches: ClassVar[tuple[str, ...]]

    def _meaning(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self._compared])

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self._meaning() == other._meaning())

    def __hash__(self) -> int:
        return hash(self._meaning())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._meaning()))})"


class Binder:
    """Marks a node that declares the local `name`."""

    name: str


class LocalUse:
    """Marks a node that reads the local `name`, or gives it a new value."""

    name: str


@node
class Typed(Node):
    type: Type = field(kw_only=True)


@node
class Hole(Node):
    source: str
    """What stands between the braces, without spaces at its ends."""
    value: Expression


@node
class Text(Node):
    """Words for a reader."""

    key: str
    """Its address in a translation or a skin: `attempt.label`, `outcome.partial.text`."""
    parts: tuple[str | Hole, ...]
    """Paragraphs are separated by a blank line."""
    language: str
    book: str = field(compare=False)
    """The book whose source holds it, and so whose translations do."""
    measure: str = field(compare=False, default="")
    """For a label: the word that what it names is counted with, such as 枚."""


@node
class Passage(Node):
    """An author's words for an expression, or for the run of statements that share its key."""

    key: str
    text: Text | None
    """None marks bookkeeping, which no player needs to read."""
    approved: bool = False
    """Whether it is approved for the logic as it stands, and so is printed in its place."""

    @property
    def is_compilers(self) -> bool:
        """The compiler's own bookkeeping is never printed, and needs no approval."""
        return "(" in self.key


@node
class Span(Node):
    """Both ends are included, and a missing end is open. A lone value is both ends."""

    low: Expression | None
    high: Expression | None


@node
class Domain(Node):
    """The values that a parameter, a field or an answer may have."""

    type: Type
    span: Span | None = None
    """For a number. A stored number's span already has the book's `floor` in it."""
    among: Expression | None = None
    """A collection that it must be in. For several (`ManyType`, `PoolType`): be drawn from."""
    how_many: Span | None = None
    """For several."""
    clock: bool = False


@node
class Binding(Node):
    name: str
    value: Expression


@node
class Constant(Typed):
    """A number, a truth value, an item, `none`; in a test also the id of a menu's choice."""

    value: Value


@node
class Words(Typed):
    text: Text


@node
class Local(Typed, LocalUse):
    """A parameter, a `let`, a loop's name, a name bound by an event, `me` or `viewer`."""

    name: str


@node
class Variable(Typed):
    """⦗N1⦘ of the mechanic that it stands in."""

    name: str


@node
class ConstRef(Typed):
    name: str


@node
class OptionRef(Typed):
    name: str


@node
class Roll(Typed):
    count: Expression
    """Whole. Below 1 it rolls no dice."""
    die: Die


@node
class Apply(Typed):
    op: Op
    operands: tuple[Expression, ...]


@node
class Within(Typed):
    """`value is span`, for a number or an item."""

    value: Expression
    span: Span


@node
class Count(Typed):
    pool: Expression
    span: Span


@node
class Conditional(Typed):
    test: Expression
    then: Expression
    otherwise: Expression


@node
class Call(Typed):
    """Of a rule, a table, a procedure, an action or a setup. Defaults are filled in."""

    name: str
    arguments: tuple[Expression, ...]
    variables: tuple[Binding, ...] = ()


@node
class Read(Typed):
    """A table's result for dice that are already rolled. Its rows use no parameter."""

    table: str
    pool: Expression


@node
class Column(Typed):
    item: Expression
    list: str
    column: str


@node
class FieldRef(Typed):
    """Stored or derived. `name` is a stored text field of every kind."""

    thing: Expression
    kind: str
    field: str
    index: tuple[Expression, ...] = ()

    @property
    def address(self) -> str:
        return f"{self.kind}.{self.field}"


@node
class Items(Typed):
    """All the items of a list."""

    list: str


@node
class Things(Typed):
    """All the things of a kind, oldest first."""

    kind: str


@node
class The(Typed):
    """The one thing of a `the` declaration."""

    kind: str


@node
class Current(Typed):
    """The player whose turn it is."""


@node
class Numbers(Typed):
    """The whole numbers of a closed span, as a collection."""

    span: Span


@node
class Collection(Typed):
    elements: tuple[Expression, ...]


@node
class Each(Typed, Binder):
    """The source is a collection, or a pool read as the numbers on its dice, lowest first."""

    value: Expression
    name: str
    source: Expression
    guard: Expression | None


@node
class New(Typed):
    """Fields that are not given take their defaults."""

    kind: str
    fields: tuple[Binding, ...]


@node
class Ask(Typed):
    who: Expression | None
    """None is the GM."""
    prompt: Text
    domain: Domain


Expression: TypeAlias = (
    Constant
    | Words
    | Local
    | Variable
    | ConstRef
    | OptionRef
    | Roll
    | Apply
    | Within
    | Count
    | Conditional
    | Call
    | Read
    | Column
    | FieldRef
    | Items
    | Things
    | The
    | Current
    | Numbers
    | Collection
    | Each
    | New
    | Ask
)


def whole(number: int, place: Place) -> Expression:
    return Constant(number, type=WHOLE, place=place)


def truth(holds: bool, place: Place) -> Expression:
    return Constant(holds, type=TRUTH, place=place)


def applied(op: Op, type: Type, place: Place, *operands: Expression) -> Expression:
    return Apply(op, operands, type=type, place=place)


def integer_in(value: Node | None) -> int | None:
    """The number, if the node is a whole number that is written out."""
    return value.value if isinstance(value, Constant) and isinstance(value.value, int) else None
