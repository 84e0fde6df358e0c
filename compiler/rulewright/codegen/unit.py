"""The module being written: its names, its literals, and the helpers that it turns out to need."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cached_property
from typing import assert_never

from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.codegen.lowering import Lowering
from rulewright.codegen.names import IN_CLASSES, IN_MODULES, Names, class_case, quoted
from rulewright.codegen.writer import docstring, listed, tupled
from rulewright.messages import Fault, Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.effects import Effects, named
from rulewright.model.statements import Shuffle
from rulewright.model.traversal import nodes_of
from rulewright.runtime import show
from rulewright.runtime.errors import MOST_HELD
from rulewright.runtime.words import agree

_ITEM_MEMBERS = ("label", "mro", "name", "rank", "text", "value")
_THING_MEMBERS = ("id", "label")
_STATE_MEMBERS = ("current", "players", "real_dice", "seed", "self", "super", "trace")


class Unit:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.effects = Effects(book)
        self.evaluator = Evaluator(book)
        self.lowering = Lowering(book, self.known)
        self.imports: set[str] = set()
        self.places: dict[str, Place] = {}
        """By the `where` that an error in play carries."""
        self.probes: dict[str, Place] = {}
        self.dice_checks: set[Place] | None = None
        """In an engine whose trace explains its dice: where they are compared."""
        self.scope = Names(IN_MODULES)
        public = [*book.every(d.Const), *book.every(d.Rule), *book.every(d.Table)]
        self.public = self.scope.take_all(declared.name for declared in public)
        classes = sorted(part.name for part in (*book.every(d.List), *book.every(d.Kind)))
        self.classes = {name: self.scope.take(class_case(name)) for name in classes}
        self.class_names = frozenset(self.classes.values())
        held = [part.name for part in (*book.every(d.Kind), *book.every(d.Option))]
        self.state = Names(IN_CLASSES, _STATE_MEMBERS).take_all(held)
        self._members: dict[str, dict[str, str]] = {}
        self._helpers: dict[Hashable, str] = {}
        self._waiting: deque[Callable[[], str]] = deque()
        self._constants: list[str] = []

    @cached_property
    def shuffled(self) -> set[t.Type]:
        """The types of the piles that some step shuffles, whose order a search may leave open."""
        return {shuffle.pile.type for shuffle in nodes_of(Shuffle, *self.book.declarations)}

    @cached_property
    def shifting(self) -> list[d.Field]:
        """The stored numbers whose range is not fixed."""
        return [
            field
            for field in self.book.stored_fields
            if (span := field.domain.span)
            if not all(self.known(end) for end in (span.low, span.high) if end)
        ]

    def shifting_in(self, kind: str) -> list[d.Field]:
        lineage = {owner.name for owner in self.book.lineage(kind)}
        return [field for field in self.shifting if field.kind in lineage]

    @property
    def reacts(self) -> bool:
        """Whether a write can set off a `when`, or move the range of another field."""
        return bool(self.book.dispatch.whens or self.shifting)

    @cached_property
    def stirring(self) -> set[str]:
        """The fields and kinds whose changes can do that."""
        whens = self.book.dispatch.whens
        given = [parameter for trigger in whens for parameter in trigger.parameters]
        conditions = (trigger.occasion for trigger in whens)
        ranges = (field.domain for field in self.shifting)
        read = named(self.effects.within(*conditions, *given, *ranges), "reads")
        return read | {kind for parameter in given if (kind := t.kind_held(parameter.type))}

    # Helpers, each written once, when something first asks for it.

    def function(self, key: Hashable, name: str, write: Callable[[str], str]) -> str:
        if key not in self._helpers:
            self._helpers[key] = name = self.scope.fresh(f"_{name.lstrip('_')}")
            self._waiting.append(lambda: write(name))
        return self._helpers[key]

    def constant(self, key: Hashable, name: str, write: Callable[[], str], type: str = "") -> str:
        if key not in self._helpers:
            self._helpers[key] = name = self.scope.fresh(f"_{name.lstrip('_').upper()}")
            self._constants.append(f"{name}{type and ': '}{type} = {write()}")
        return self._helpers[key]

    def take_helpers(self) -> tuple[list[str], list[str]]:
        """The constants and the functions that have been asked for since the last call."""
        functions = []
        while self._waiting:
            functions.append(self._waiting.popleft()())
        constants, self._constants = self._constants, []
        return constants, functions

    def use(self, name: str) -> str:
        self.imports.add(name)
        return name

    def die(self, die: t.Die) -> str:
        def write() -> str:
            if die.is_modified:
                return f"rt.die_named({quoted(die.notation)})"
            low, high = die.faces[0], die.faces[-1]
            faces = tupled(die.faces)
            if die.faces == tuple(range(low, low + len(die.faces))):
                faces = f"range({low}, {high + 1})"
            explosions = f", explosions={die.explosions}" if die.explosions else ""
            notation = "d66" if die.tens_and_ones else die.notation
            return f"rt.Die({quoted(notation)}, {faces}{explosions})"

        return self.constant(die, die.notation if die.notation.isalnum() else "die", write)

    def items(self, name: str) -> str:
        return self.constant(("items", name), f"all_{name}", lambda: f"tuple({self.classes[name]})")

    # Names and types.

    def member(self, owner: str, name: str) -> str:
        """The attribute for a field of a kind, an item of a list, or `(column)` of a list."""
        if owner not in self._members:
            self._members[owner] = self._name_members(self.book.names[owner])
        return self._members[owner][name]

    def keyword(self, kind: str, field: str) -> str:
        """The parameter of a kind's constructor for one of its fields."""
        if (owner := f"{kind}()") not in self._members:
            fields = (field.name for field in self.book.fields_of(kind))
            self._members[owner] = Names(["super"], outer=self.scope).take_all(fields)
        return self._members[owner][field]

    def _name_members(self, owner: d.Declaration) -> dict[str, str]:
        if isinstance(owner, d.Kind):
            inherited = self.book.fields_of(owner.parent) if owner.parent else ()
            taken = [self.member(field.kind, field.name) for field in inherited]
            stored = Names(IN_CLASSES, _THING_MEMBERS, taken)
            names = stored.take_all(field.name for field in owner.fields if not field.derived)
            derived = Names(self.class_names, outer=stored)
            return names | derived.take_all(field.name for field in owner.fields if field.derived)
        assert isinstance(owner, d.List)
        scope = Names(IN_CLASSES, _ITEM_MEMBERS, self.class_names if owner.columns else ())
        names = scope.take_all(item.name for item in owner.items)
        return names | {f"({column.name})": scope.take(column.name) for column in owner.columns}

    def annotation(self, type: t.Type) -> str:
        match type:
            case t.NumberType():
                return "int" if type.whole else f"int | {self.use('Fraction')}"
            case t.TruthType():
                return "bool"
            case t.TextType():
                return "str"
            case t.DiceType():
                return "rt.Dice"
            case t.PoolType():
                return "rt.Pool"
            case t.ItemType(name) | t.ThingType(name):
                return self.classes[name]
            case t.MaybeType():
                return f"{self.annotation(type.of)} | None"
            case t.ManyType():
                of = self.use("Any") if type.of == t.NOTHING else self.annotation(type.of)
                return f"tuple[{of}, ...]"
            case t.NothingType():
                return "None"
            case _:
                assert_never(type)

    # Literals.

    def literal(self, value: t.Value) -> str:
        match value:
            case t.ItemValue():
                return f"{self.classes[value.list]}.{self.member(value.list, value.id)}"
            case str():
                return quoted(value)
            case Fraction() if value.denominator != 1:
                top, bottom = map(_whole, value.as_integer_ratio())
                return f"{self.use('Fraction')}({top}, {bottom})"
            case bool() | None:
                return str(value)
            case tuple():
                parts = [self.literal(part) for part in value]
                return tupled(parts) if len(parts) < 9 else listed("(", parts, ")")
            case _:
                return _whole(int(value))

    def known(self, expression: e.Expression) -> tuple[t.Value] | None:
        """Its value, where that can be worked out now."""
        if isinstance(expression, e.Constant):
            return (expression.value,)
        try:
            if self.evaluator.is_constant(expression):
                return (self.evaluator.constant(expression),)
        except Fault:
            pass  # the engine will meet the same fault, if it ever gets there
        return None

    def worked_out(self, constant: e.Expression) -> str:
        """What is known now, such as a const or a column's value, as a literal."""
        if isinstance(constant, e.Words):
            return quoted(self.words(constant.text))
        return self.literal(self.evaluator.constant(constant))

    def pieces(self, text: e.Text) -> list[str | e.Hole]:
        """Words, hole, words…: starting and ending with words, and with known holes filled."""
        pieces: list[str | e.Hole] = [""]
        filled: str | None = None
        room = MOST_HELD  # past which holes are left for the engine to refuse
        for part in text.parts:
            if isinstance(part, str):
                part = agree(filled, part) if filled and text.language == "ko" else part
                pieces[-1], filled = f"{pieces[-1]}{part}", None
            elif room > 0 and (known := self.known(part.value)):
                filled = show(self._shown(known[0]), text.language)
                pieces[-1], room = f"{pieces[-1]}{filled}", room - len(filled)
            else:
                pieces += part, ""
                filled = None
        return pieces

    def _shown(self, value: t.Value) -> object:
        if isinstance(value, t.ItemValue):
            if not (label := self.book.item(value).label):
                return value.id
            return "".join(part for part in label.parts if isinstance(part, str))
        return tuple(map(self._shown, value)) if isinstance(value, tuple) else value

    def words(self, text: e.Text | None) -> str:
        """A label or a description, where nothing is known of its arguments."""
        pieces = self.pieces(text) if text else []
        return "".join(piece if isinstance(piece, str) else f"⦗{piece.source}⦘" for piece in pieces)

    def describe(self, declared: d.Declared) -> str:
        """Its docstring."""
        title = self.words(declared.label) or declared.name
        return docstring(f"{title} ({self.source_line(declared.place)})", self.words(declared.text))

    # Places.

    def source_line(self, place: Place) -> str:
        """`book/file.rules:12`, the same on every machine."""
        path = place.source.path
        for header in reversed(self.book.headers):
            if path.is_relative_to(header.folder):
                return f"{header.id}/{path.relative_to(header.folder).as_posix()}:{place.line}"
        return f"{path.name}:{place.line}"

    def where(self, place: Place) -> str:
        where = self.source_line(place)
        self.places.setdefault(where, place)
        return quoted(where)

    @cached_property
    def has_tags(self) -> bool:
        nodes = nodes_of(e.Apply, *self.book.declarations, *self.book.tests)
        return any(node.op is e.Op.TAGGED for node in nodes)


def needs_annotation(type: t.Type) -> bool:
    """Whether a type checker would infer something narrower from a value of this type."""
    return isinstance(type, t.ManyType | t.MaybeType | t.PoolType) or type == t.EXACT


def _whole(number: int) -> str:
    """Python refuses to read or write very long numbers in decimal."""
    return str(number) if number.bit_length() < 2000 else hex(number)
