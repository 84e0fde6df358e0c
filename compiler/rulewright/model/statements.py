"""Checked statements. A rule has only `Let`, `Rebind`, `Return`, `If`, `Match` and loops."""

from __future__ import annotations

from typing import Literal, TypeAlias

from rulewright.model.expressions import (
    Binder,
    Call,
    Current,
    Expression,
    FieldRef,
    LocalUse,
    New,
    Node,
    Span,
    Text,
    node,
)
from rulewright.model.types import ItemValue, Type

Verb: TypeAlias = Literal["gains", "loses", "pays"]


@node
class Let(Node, Binder):
    """A name is bound once in a block, and ends with it. It hides no other local name."""

    name: str
    value: Expression
    secret: bool = False
    """Dice that are rolled for it are seen only by `viewer`, or with none by the GM alone."""
    viewer: Expression | None = None
    changes: Type | None = None
    """Where a `Rebind` changes it, the type that holds all its values."""


@node
class Rebind(Node, LocalUse):
    """A new value for the name of a `Let`."""

    name: str
    value: Expression


@node
class Return(Node):
    value: Expression | None


@node
class If(Node):
    test: Expression
    then: Block
    otherwise: Block


@node
class For(Node, Binder):
    name: str
    source: Expression
    guard: Expression | None
    """Tried for each element as its turn comes."""
    body: Block
    sealed: int = 0
    """`at once`: the guard and this many opening statements are worked out for every element
    before any other step is taken. Each is a `Let`, or the last is a `Menu`, which only asks."""


@node
class Repeat(Node):
    times: Expression
    body: Block


@node
class While(Node):
    test: Expression
    most: Expression | None
    """Worked out once. After so many passes the loop is over, and the test is not tried again."""
    body: Block


@node
class Case(Node):
    """`else` has no items."""

    items: tuple[ItemValue, ...]
    body: Block


@node
class Match(Node):
    """Every item has a case, or there is an `else`, which comes last."""

    value: Expression
    cases: tuple[Case, ...]


@node
class Choice(Node):
    name: str
    label: Text | None
    guard: Expression | None
    body: Block


@node
class Menu(Node):
    who: Expression | None
    """None is the GM."""
    prompt: Text
    choices: tuple[Choice, ...]
    how_many: Span | None = None
    """With it, that many different choices are taken, in the order written."""


@node
class Assign(Node):
    target: FieldRef | Current
    value: Expression
    until: str | None = None
    """As for a `Change`."""


@node
class Change(Node):
    """An event that exceptions and triggers can catch. The field is a stored number."""

    verb: Verb
    target: FieldRef
    amount: Expression
    until: str | None = None
    """The period at whose end, or the mechanic after whose next call, it is taken back.

    Only print needs this: statements beside it and a trigger do the work."""


@node
class Move(Node):
    """Out of and into stored sets, piles or pools. What is added goes to the end."""

    what: Expression
    """One element, or several when its type is `ManyType` or `PoolType`."""
    source: FieldRef | None
    target: FieldRef | None


@node
class Shuffle(Node):
    pile: FieldRef


@node
class Delete(Node):
    thing: Expression
    """One thing, or a collection of them."""


@node
class Perform(Node):
    call: Call | New


@node
class Require(Node):
    test: Expression
    reason: Text | None


@node
class Limit(Node):
    key: str
    """What a save calls this count: `owner.period`, then `owner.period.2` and so on."""
    most: Expression
    period: str
    keys: tuple[Expression, ...]
    counting: Expression | None


@node
class End(Node):
    period: str


@node
class Win(Node):
    winners: Expression
    """A player, a collection of them, or `none` for a draw."""


@node
class Say(Node):
    text: Text


@node
class Dice(Node):
    faces: tuple[Expression, ...]


@node
class Answer(Node):
    answers: tuple[Expression, ...]


@node
class Expect(Node):
    test: Expression


@node
class ExpectRefusal(Node):
    call: Call
    by: str | None


@node
class ExpectQuestion(Node):
    call: Call
    who: Expression | None


TestStep: TypeAlias = Dice | Answer | Expect | ExpectRefusal | ExpectQuestion

Statement: TypeAlias = (
    Let
    | Rebind
    | Return
    | If
    | For
    | Repeat
    | While
    | Match
    | Menu
    | Assign
    | Change
    | Move
    | Shuffle
    | Delete
    | Perform
    | Require
    | Limit
    | End
    | Win
    | Say
    | TestStep
)


Block: TypeAlias = tuple[Statement, ...]
