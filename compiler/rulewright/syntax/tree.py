"""A rulebook as it is written: one node for each form in `dsl/rules.lark`.

Names are NFC, signs are in their ASCII spelling, and nothing is resolved yet.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from types import UnionType
from typing import Literal, TypeAlias, TypeVar, dataclass_transform

from rulewright.messages import Diagnostic, Place, Source

_Class = TypeVar("_Class")


@dataclass_transform(frozen_default=True, eq_default=False)
def node(cls: type[_Class]) -> type[_Class]:
    """Frozen for the type checker only, and never compared or printed, which is much faster."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` spends its time writing one
    return dataclass(eq=False, repr=False)(cls)


@node
class Node:
    place: Place


# ---- Expressions -----------------------------------------------------------------------------


@node
class Name(Node):
    id: str


@node
class Number(Node):
    value: int | Fraction
    digits: str
    """As typed, so that a row can tell `00` from `0`."""


@node
class Hole(Node):
    """`{expression}` inside a text."""

    source: str
    value: Expression


@node
class Text(Node):
    """A string with its escapes undone, and `{{` and `}}` as single braces."""

    parts: tuple[str | Hole, ...]
    is_flavour: bool = False
    measure: str = ""


@node
class Roll(Node):
    count: Expression | None
    sides: int | Literal["%", "F", "66"] | tuple[int, ...] | Expression
    explosions: int
    """How often a die may explode: 0 without `!`, 9 for a bare one."""
    keep: tuple[Literal["highest", "lowest"], int] | None
    modifiers: str = ""
    """What else is done to each die, as `runtime/notation.py` spells it: `ro<3min2`."""
    drops: bool = False
    """The number in `keep` is of the dice that are not kept."""
    counts: tuple[str, ...] = ()
    """The target of a success, such as `>=8`, and perhaps that of a failure."""


@node
class Group(Node):
    """Parentheses, which keep `(4-5)` a subtraction where a range could stand; or an `as`."""

    value: Expression
    words: Text | None = None


@node
class Variable(Node):
    """⦗N1: 1~6⦘, or with no span ⦗N1⦘."""

    name: Name
    label: Text | None
    span: Span | None


@node
class Unary(Node):
    """`rounded` is ⦗…⦘ round anything but a variable. The others stand for their signs."""

    operator: Literal["-", "+", "not", "sum", "ceil", "floor", "rounded"]
    value: Expression


@node
class Binary(Node):
    operator: Literal["+", "-", "*", "/", "==", "!=", "<", "<=", ">", ">=", "and", "or", "in"]
    left: Expression
    right: Expression


@node
class Is(Node):
    """`is not` and `not in` are a `not` round the plain form."""

    value: Expression
    span: Span


@node
class Conditional(Node):
    test: Expression
    then: Expression
    otherwise: Expression


@node
class Span(Node):
    """A lone value is both ends (`low is high`). `4-5` between literals arrives as `4~5`."""

    low: Expression | None
    high: Expression | None


@node
class Keyword(Node):
    name: Name
    value: Expression


@node
class Call(Node):
    """The second argument of `count` is a `Span` if it is written as a range, `4-5` too."""

    name: Name
    arguments: tuple[Argument, ...]


@node
class Member(Node):
    owner: Expression
    name: Name
    arguments: tuple[Argument, ...] | None


@node
class Index(Node):
    collection: Expression
    position: Expression


@node
class Ordered(Node):
    """The one argument of `sorted(player by speed)`."""

    elements: Expression
    keys: tuple[Expression, ...]


@node
class Collection(Node):
    elements: tuple[Expression, ...]


@node
class Each(Node):
    value: Expression
    name: Name
    source: Span
    guard: Expression | None


@node
class New(Node):
    kind: Name
    arguments: tuple[Argument, ...]


@node
class Ask(Node):
    """Yes or no without `choices`; one of them; or, with `how_many`, several."""

    who: Expression
    prompt: Text
    choices: Span | None
    how_many: Span | None
    or_none: bool


Expression: TypeAlias = (
    Name
    | Number
    | Text
    | Roll
    | Group
    | Variable
    | Unary
    | Binary
    | Is
    | Conditional
    | Call
    | Member
    | Index
    | Collection
    | Each
    | New
    | Ask
)


Argument: TypeAlias = Expression | Keyword | Span | Ordered


# ---- Statements ------------------------------------------------------------------------------


@node
class Let(Node):
    name: Name
    value: Expression
    secret: bool = False
    viewer: Expression | None = None


@node
class Return(Node):
    value: Expression | None


@node
class If(Node):
    """`else if` is an `otherwise` that holds one `If`."""

    test: Expression
    then: Block
    otherwise: Block


@node
class For(Node):
    name: Name
    source: Span
    guard: Expression | None
    body: Block
    at_once: bool = False


@node
class Repeat(Node):
    times: Expression
    body: Block


@node
class While(Node):
    test: Expression
    most: Expression | None
    body: Block


@node
class Case(Node):
    """`else` has no pattern."""

    pattern: tuple[Span, ...]
    pattern_place: Place
    body: Block


@node
class Match(Node):
    value: Expression
    cases: tuple[Case, ...]


@node
class Choice(Node):
    name: Name
    label: Text | None
    guard: Expression | None
    body: Block


@node
class Menu(Node):
    who: Expression
    prompt: Text
    choices: tuple[Choice, ...]
    how_many: Span | None = None


@node
class Until(Node):
    """`until end of period`, or `until after mechanic`."""

    name: Name
    is_period: bool


@node
class Passage(Node):
    """`as "words":`, or with no words `as bookkeeping:`. Its names outlive it."""

    words: Text | None
    body: Block


@node
class Assign(Node):
    target: Expression
    value: Expression
    until: Until | None = None


@node
class Change(Node):
    who: Expression
    verb: Verb
    amount: Expression
    field: Name
    arguments: tuple[Argument, ...] | None
    until: Until | None = None


@node
class Move(Node):
    """`add` has no source, and `remove` no target."""

    what: Expression
    source: Expression | None
    target: Expression | None


@node
class Shuffle(Node):
    pile: Expression


@node
class Delete(Node):
    thing: Expression


@node
class Perform(Node):
    call: Expression


@node
class Require(Node):
    test: Expression
    reason: Text | None


@node
class Limit(Node):
    most: Expression
    period: Name
    keys: tuple[Expression, ...]
    counting: Expression | None


@node
class End(Node):
    period: Name


@node
class Win(Node):
    winners: Expression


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
    call: Expression
    by: Name | None


@node
class ExpectQuestion(Node):
    call: Expression
    who: Expression


Verb: TypeAlias = Literal["gains", "loses", "pays"]


Mutation: TypeAlias = (
    Assign | Change | Move | Shuffle | Delete | Perform | Require | Limit | End | Win | Say
)
"""The one-line statements that change a game, or refuse to."""

TestStep: TypeAlias = Dice | Answer | Expect | ExpectRefusal | ExpectQuestion

Statement: TypeAlias = (
    Let | Return | If | For | Repeat | While | Match | Menu | Passage | Mutation | TestStep
)

Block: TypeAlias = tuple[Statement, ...]


# ---- Parts of declarations -------------------------------------------------------------------


@node
class MaybeType(Node):
    of: Name


@node
class OfType(Node):
    """`set of bond`, `pile of card`, `pool of d6`, `clock of 4`."""

    container: Name
    of: Expression


Type: TypeAlias = Span | MaybeType | OfType


@node
class Parameter(Node):
    name: Name
    label: Text | None
    type: Type | None
    among: Expression | None
    default: Expression | None


@node
class Dotted(Node):
    """`sin`, or `character.sin`."""

    owner: Name | None
    name: Name


@node
class Setting(Node):
    name: Name
    values: tuple[Expression, ...]


@node
class DataFile(Node):
    path: str
    encoding: str | None


@node
class Row(Node):
    """`else` has no pattern. `4/5` is still a division here."""

    pattern: tuple[Span, ...]
    pattern_place: Place
    value: Expression
    text: Text | None
    steps: Block = ()
    cells: tuple[Expression, ...] = ()
    """In a two-way table, all its values."""


@node
class ChangeEvent(Node):
    who: Name
    verb: Verb
    amount: Name
    field: Dotted
    index: Name | None


@node
class CallEvent(Node):
    name: Name
    binders: tuple[Name, ...] | None


@node
class Watch(Node):
    """The event that an exception, a modifier or an `after` trigger waits for."""

    event: ChangeEvent | CallEvent
    during: tuple[Name, ...]
    guard: Expression | None


@node
class When(Node):
    test: Expression


@node
class At(Node):
    """`at end of period`, or with no period `at start`."""

    period: Name | None
    guard: Expression | None


# ---- Declarations ----------------------------------------------------------------------------


@node
class Named(Node):
    """Anything with a name of its own. Its paragraphs are gathered from its whole block."""

    name: Name
    label: Text | None
    paragraphs: tuple[Text, ...]
    override: bool


@node
class Header(Named):
    settings: tuple[Setting, ...]


@node
class Const(Named):
    value: Expression


@node
class Steps(Named):
    """A list's column of steps, which has no body, or the steps of one item or row.

    Steps that name no column have an empty name."""

    parameters: tuple[Parameter, ...] = ()
    body: Block = ()


@node
class Item(Named):
    arguments: tuple[Argument, ...]
    steps: tuple[Steps, ...] = ()


@node
class List(Named):
    columns: tuple[Parameter, ...]
    items: tuple[Item, ...]
    data: DataFile | None
    steps: tuple[Steps, ...] = ()


@node
class Rule(Named):
    """`= expression` is a body of one `Return`."""

    parameters: tuple[Parameter, ...]
    body: Block


@node
class Table(Named):
    parameters: tuple[Parameter, ...]
    on: Expression
    reading: Name | None
    rows: tuple[Row, ...]
    data: DataFile | None
    across: Table | None = None
    """For a two-way table, one whose rows are its columns' headings and give their numbers."""


@node
class Prose(Named):
    keyword: Literal["chapter", "note", "term"]


@node
class Ruling(Named):
    on: tuple[Dotted, ...]


@node
class Cards(Named):
    keyword: Literal["cards", "tokens", "sheet", "panel", "summary", "theme"]
    of: tuple[Dotted, ...]
    settings: tuple[Setting, ...]


@node
class Claim(Named):
    parameters: tuple[Parameter, ...]
    test: Expression


@node
class Option(Named):
    type: Type | None
    default: Expression


@node
class Period(Named):
    """One for each name on a `period` line."""


@node
class Field(Named):
    """Stored if it has a type, and then `value` is its default. Otherwise derived."""

    parameters: tuple[Parameter, ...]
    type: Type | None
    value: Expression | None
    secret: bool
    unless: Expression | None
    face_down: bool = False


@node
class Kind(Named):
    single: bool
    fields: tuple[Field, ...]
    parent: Name | None = None


@node
class Procedure(Named):
    keyword: Literal["action", "procedure", "setup"]
    parameters: tuple[Parameter, ...]
    body: Block
    is_strategy: bool = False


@node
class Exception_(Named):
    beats: tuple[Name, ...]
    watch: Watch
    body: Block


@node
class Modifier(Named):
    amount: Expression
    watch: Watch
    body: Block = ()


@node
class Trigger(Named):
    parameters: tuple[Parameter, ...]
    before: tuple[Name, ...]
    occasion: When | At | Watch
    body: Block


@node
class KindExtension(Node):
    name: Name
    paragraphs: tuple[Text, ...]
    fields: tuple[Field, ...]


@node
class ListExtension(Node):
    name: Name
    paragraphs: tuple[Text, ...]
    items: tuple[Item, ...]


@node
class Replacement(Node):
    old: tuple[Dotted, ...]
    new: Dotted


@node
class Seats(Node):
    players: Span
    kind: Name
    bindings: tuple[Keyword, ...]


@node
class Board(Node):
    """A grid comes with a `List` of its spaces."""

    spaces: Name
    routes: Name | None
    one_way: Name | None = None
    shape: Literal["squares", "diagonals", "hexes"] | None = None
    width: int = 0
    height: int = 0


@node
class Test(Node):
    title: str
    bindings: tuple[Keyword, ...]
    body: Block


@node
class Broken(Node):
    """A declaration that did not parse. Its name is kept so that uses of it add no errors."""

    keyword: str
    name: Name | None


Definition: TypeAlias = (
    Const
    | List
    | Item
    | Steps
    | Rule
    | Table
    | Prose
    | Ruling
    | Cards
    | Claim
    | Option
    | Period
    | Kind
    | Field
    | Procedure
    | Exception_
    | Modifier
    | Trigger
)
"""What has an address of its own."""

Declaration: TypeAlias = (
    Header
    | Definition
    | KindExtension
    | ListExtension
    | Replacement
    | Seats
    | Board
    | Test
    | Broken
)


@node
class File:
    source: Source
    declarations: tuple[Declaration, ...]
    diagnostics: tuple[Diagnostic, ...]


def unnamed_steps(body: Block) -> Steps:
    """Steps that name no column. Their name takes up no room in the source."""
    place = body[0].place.to(body[-1].place)
    return Steps(place, Name(place.at_start, ""), None, (), False, (), body)


def walk(root: Node, skip: UnionType | tuple[()] = ()) -> Iterator[Node]:
    """The root and every node under it but those of `skip`, in no particular order."""
    waiting: list[object] = [root]
    while waiting:
        if type(part := waiting.pop()) is tuple:
            waiting += part
        elif isinstance(part, Node) and not isinstance(part, skip):
            yield part
            if isinstance(part, Span) and part.low is part.high:
                waiting.append(part.low)
            else:
                waiting += vars(part).values()
