"""Checked declarations. Each one's `place` is its name in the source."""

from __future__ import annotations

from dataclasses import field
from pathlib import Path
from typing import Literal, TypeAlias

from rulewright.messages import Place
from rulewright.model.expressions import (
    Apply,
    Ask,
    Binder,
    Binding,
    Collection,
    Domain,
    Expression,
    Local,
    Node,
    Span,
    Text,
    node,
)
from rulewright.model.statements import Block, Verb
from rulewright.model.types import ItemValue, Type
from rulewright.runtime.board import Shape


@node
class Named(Node):
    name: str
    label: Text | None = field(kw_only=True, default=None)
    text: Text | None = field(kw_only=True, default=None)
    flavour: Text | None = field(kw_only=True, default=None)
    """Words that state no rule."""
    approved: bool = field(kw_only=True, default=False, compare=False)
    """Whether `text` is approved for the logic as it stands, and so is printed in its place."""


@node
class Declared(Named):
    book: str = field(kw_only=True, compare=False)
    """The book that declares it; for an override, the overriding book."""
    extent: Place = field(kw_only=True, compare=False)
    """The whole declaration in the source."""
    overrides: str | None = field(kw_only=True, default=None, compare=False)
    """The book whose declaration of this name it takes the place of."""
    part_of: str | None = field(kw_only=True, default=None, compare=False)
    """For what the compiler has made, and no author named: the address of what it was made from."""

    @property
    def address(self) -> str:
        """Its key in `Book.addresses`."""
        return self.name

    @property
    def sort(self) -> str:
        """The keyword that declares it."""
        if isinstance(self, Kind) and self.single:
            return "the"
        return getattr(self, "keyword", type(self).__name__.lower().rstrip("_"))


@node
class Parameter(Named, Binder):
    """Also a ⦗N⦘ variable and a list's column. Its domain may use earlier parameters."""

    domain: Domain
    default: Expression | None = None

    @property
    def type(self) -> Type:
        return self.domain.type

    def read_at(self, place: Place) -> Local:
        return Local(self.name, type=self.type, place=place)


@node
class Mechanic(Declared):
    """What can be called, or has a body that runs."""

    parameters: tuple[Parameter, ...] = field(kw_only=True, default=())
    variables: tuple[Parameter, ...] = field(kw_only=True, default=())


# ---- Values and dice -------------------------------------------------------------------------


@node
class Const(Declared):
    value: Expression
    """It rolls no dice and reads no state."""


@node
class Item(Declared):
    value: ItemValue
    columns: tuple[Binding, ...] = ()
    """One for each column of the list, in order. Like consts, they are known when compiling."""
    steps: tuple[str, ...] = ()
    """The procedures that hold its own steps, each named `list.item.column`."""

    @property
    def address(self) -> str:
        return f"{self.value.list}.{self.name}"


@node
class List(Declared):
    columns: tuple[Parameter, ...]
    items: tuple[Item, ...]


@node
class Rule(Mechanic):
    """It may roll dice and read state. It changes nothing and asks only for its variables."""

    body: Block
    type: Type


@node
class Row(Node):
    """Its place is its pattern. A row with neither `spans` nor `faces` is `else`."""

    spans: tuple[Span, ...]
    """Any of these. Their ends are known when compiling, or use the table's parameters."""
    faces: tuple[int, ...]
    """`6,6`: all of these are among the dice. Such a row beats those with `spans`."""
    value: Expression
    """For a row with only text, `Words`."""
    text: Text | None
    steps: str | None = None
    """The procedure that holds its own steps. It has the table's parameters."""


@node
class Table(Mechanic):
    on: Expression
    """A pool, a whole number, an item or a truth value."""
    reading: Literal["sum", "highest", "lowest"]
    """How a pool becomes a number."""
    rows: tuple[Row, ...]
    type: Type
    across: Table | None = None
    """For a two-way table: a table of the same name, looked up second, that gives the number of
    a column. Each row's value is then `Op.AT` of its cells, of which only one is worked out."""
    is_across: bool = False

    def cells(self, row: Row) -> tuple[Expression, ...]:
        match row.value:
            case Apply(operands=(Collection(cells), _)) if self.across:
                return cells
        return (row.value,)


@node
class Claim(Mechanic):
    """Said to hold for every argument and, if it reads state, after every action."""

    test: Expression


# ---- Words and print -------------------------------------------------------------------------


@node
class Prose(Declared):
    """A chapter holds what follows it in its file, up to the next chapter."""

    keyword: Literal["chapter", "note", "term"]


@node
class Ruling(Declared):
    on: tuple[str, ...]
    """Addresses (see `Book.find`). With none written, the declaration before it in its file."""


@node
class Cards(Declared):
    """Something to print, or the theme that all of a book's print shares."""

    of: tuple[str, ...]
    """Addresses. In a deck, a list stands for its items."""
    quantity: int | str | None = None
    """A number of copies, or the column that holds it."""
    keyword: Literal["cards", "tokens", "sheet", "panel", "summary", "theme"] = "cards"
    settings: tuple[Setting, ...] = ()
    """The others. One with several values is here once for each."""

    def setting(self, name: str) -> Setting | None:
        return next((setting for setting in self.settings if setting.name == name), None)

    @property
    def columns(self) -> set[str]:
        """Those that say how its items look and how many there are, which a reader can see."""
        named = {setting.value for setting in self.settings if setting.is_column}
        return named | {self.quantity} if isinstance(self.quantity, str) else named


@node
class Setting(Node):
    name: str
    value: str
    """As written; or the name of a column that holds it for each item."""
    is_column: bool
    folder: Path = field(compare=False)
    """The declaring book's folder: paths start here, and may not leave it."""
    subject: str | None = None
    """What a theme's `icon` is for: an address, or `list.column`."""


# ---- State -----------------------------------------------------------------------------------


@node
class Option(Declared):
    domain: Domain
    default: Expression


@node
class Period(Declared):
    """A stretch of play that `end` closes."""


@node
class Field(Declared):
    """Its expressions read their thing as the local `me`; `unless` also has `viewer`."""

    kind: str
    parameters: tuple[Parameter, ...]
    """A stored field has at most one, an item or a number in a range, and a value for each."""
    domain: Domain
    derived: bool
    value: Expression | None
    """Its formula, or its default. None where `new` must give it."""
    secret: bool = False
    unless: Expression | None = None
    face_down: bool = False
    """A secret that is kept from its owner too."""

    @property
    def address(self) -> str:
        return f"{self.kind}.{self.name}"


@node
class Kind(Declared):
    """Its first field is the built-in `name`, unless it has that from the kind that it extends."""

    single: bool
    fields: tuple[Field, ...]
    """Its own. `Book.fields_of` adds the inherited ones."""
    parent: str | None = None
    """The kind that it extends, whose things its things count among."""


@node
class Procedure(Mechanic):
    """Players take an `action`; rules call a `procedure`; tests call a `setup`."""

    keyword: Literal["action", "procedure", "setup"]
    body: Block
    type: Type
    is_strategy: bool = field(kw_only=True, default=False)
    """A setup that a bot runs: its actions and answers are wishes, in order of preference."""


@node
class ChangeEvent(Node):
    verb: Verb
    kind: str
    field: str


@node
class CallEvent(Node):
    name: str


@node
class Watch(Node):
    event: ChangeEvent | CallEvent
    binders: tuple[str, ...]
    """Local names for all the call's arguments, or for who, the amount and any index.

    An `after` that reads the call's result has a last one for that."""
    during: tuple[str, ...]
    """It holds only while one of these actions, procedures, triggers or exceptions runs."""
    guard: Expression | None


@node
class Exception_(Mechanic):
    """`beats` holds the names as written."""

    beats: tuple[str, ...]
    watch: Watch
    body: Block


@node
class Offer(Node):
    """An optional modifier as written, for print. Its own `amount` is a call that does this."""

    question: Ask
    steps: Block
    """What a yes costs."""
    amount: Expression


@node
class Modifier(Declared):
    """Added to a rule's result, or to the amount of a change before exceptions see it."""

    amount: Expression
    watch: Watch
    offer: Offer | None = None


@node
class When(Node):
    test: Expression


@node
class At(Node):
    period: str | None
    """None is the start of the game."""
    guard: Expression | None


@node
class Trigger(Mechanic):
    """It runs for each thing or item of its parameters."""

    before: tuple[str, ...]
    occasion: When | At | Watch
    body: Block


@node
class Replacement(Node):
    """Both are addresses. A replaced action, trigger, exception or modifier is out of play."""

    old: str
    new: str
    book: str = field(compare=False)


@node
class Seats(Node):
    kind: str
    fewest: int
    most: int
    team: str | None
    """The field that reports group players by."""
    score: str | None
    """The field that is a player's payoff, where winning is not all."""
    measure: str | None = None
    """The field that says how well a player stands before the end."""


@node
class Board(Node):
    """The items of a list, joined by columns that hold sets of them, or else laid out in a grid."""

    list: str
    routes: str = ""
    """The column of routes that run both ways."""
    one_way: str = ""
    shape: Shape | None = None
    width: int = 0
    """A grid's items run row by row, from the bottom left."""


@node
class Test(Node):
    title: str
    book: str
    players: int | None
    options: tuple[Binding, ...]
    body: Block

    @property
    def extent(self) -> Place:
        return self.place


Declaration: TypeAlias = (
    Const
    | List
    | Rule
    | Table
    | Claim
    | Prose
    | Ruling
    | Cards
    | Option
    | Period
    | Kind
    | Procedure
    | Exception_
    | Modifier
    | Trigger
)
