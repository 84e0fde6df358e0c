"""The state of checking one declaration: the names in sight, and all that it turns out to use."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal, NamedTuple, Self, TypeAlias, TypedDict

from rulewright import limits
from rulewright.messages import Phrase, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import contains, walk
from rulewright.runtime import between, span_text
from rulewright.semantics import dice_values
from rulewright.semantics.conversions import converted, described, is_unknown, unknown
from rulewright.semantics.literals import integer
from rulewright.semantics.names.findings import Findings
from rulewright.semantics.names.headers import Origin
from rulewright.semantics.names.scope import Entry, Scope, spellings
from rulewright.semantics.names.suggestions import Candidates, choices, did_you_mean
from rulewright.syntax import tree

SEATS, BOARD = "(seats)", "(board)"

Purity: TypeAlias = Literal["fixed", "default", "diceless", "printed"]
"""How little an expression may depend on. No level rolls dice. `fixed` reads nothing, `default`
may read options, `diceless` any state, and `printed` also variables that nobody has given."""


class PuritySite(NamedTuple):
    """An expression that must be pure. It is checked once the effects of all calls are known."""

    value: e.Expression
    purity: Purity
    what: Phrase


class CallEdge(NamedTuple):
    """Working out `caller` means working out `callee`."""

    caller: str
    callee: str
    place: Place
    depth: int = 1
    """A `for` round the call counts too, since in an engine it is a function of its own."""


class Loan(NamedTuple):
    """A field that is changed `until` some occasion, and those that remember how to undo it."""

    field: d.Field
    until: str
    place: Place
    mark: str
    """How much a number was changed by, or else whether the field was changed at all."""
    before: str
    """What it held, if it is no number."""


class Bound(NamedTuple):
    name: tree.Name
    type: t.Type


@dataclass
class Variable:
    name: tree.Name
    label: e.Text | None = None
    domain: e.Domain | None = None


class Heading(TypedDict):
    name: str
    place: Place
    book: str
    extent: Place
    overrides: str | None


class Frame(Findings, ABC):
    def __init__(
        self, scope: Scope, checked: Mapping[str, d.Declared | None], owner: str, origin: Origin
    ) -> None:
        super().__init__()
        self.scope = scope
        self.checked = checked
        """By address. None for what is faulty, or is still waiting for this frame."""
        self.owner = owner
        self.origin = origin
        self.locals: dict[str, Bound] = {}
        self.parameters: dict[str, Bound] = {}
        """The locals that descriptions and the ranges of variables see."""
        self.variables: dict[str, Variable] = {}
        self.takes_variables = False
        self.kind: Entry | None = None
        """The kind whose fields go by their bare names."""
        self.item: Entry | None = None
        """The item whose columns go by their bare names."""
        self.acts = False
        """Whether it may ask, and change the game."""
        self.testing = False
        self.running: str | None = owner
        """None in a description, which is no part of running anything."""
        self.missing: set[str] = set()
        """What must be checked first. Unless this stays empty, the frame is thrown away."""
        self.uses: set[str] = set()
        self.runs: list[CallEdge] = []
        self.comprehensions = 0  # that are open round what is being checked
        self.sites: list[PuritySite] = []
        self.loans: list[Loan] = []
        self._keys: Counter[str] = Counter()

    @abstractmethod
    def value(self, written: tree.Argument, expected: t.Type | None = None) -> e.Expression:
        """Check an expression. What is expected only settles what its names mean."""

    def trial(self) -> Self:
        """A copy in which something can be checked without leaving a trace."""
        other = copy(self)
        for name, part in vars(self).items():
            if isinstance(part, list | set | dict) and part is not self.checked:
                setattr(other, name, copy(part))
        other.variables = {name: copy(variable) for name, variable in self.variables.items()}
        return other

    def fit(self, written: tree.Argument, wanted: t.Type) -> e.Expression:
        return self.convert(self.value(written, wanted), wanted)

    def fit_any(self, written: tree.Argument | None, wanted: t.Type) -> e.Expression | None:
        """For a part that may be left out."""
        return self.fit(written, wanted) if written else None

    def convert(self, value: e.Expression, wanted: t.Type) -> e.Expression:
        if wanted == t.DICE and not is_unknown(value.type):
            hint = say("type-mismatch.dice-forms")
            return self._unrolled(value) or self.mismatch(value, described(wanted), hint)
        holds_dice = isinstance(wanted, t.ManyType) and wanted.of == t.DICE
        if holds_dice and isinstance(value, e.Collection):
            elements = tuple(self.convert(element, t.DICE) for element in value.elements)
            value = replace(value, elements=elements, type=t.ManyType(t.DICE))
        return converted(value, wanted) or self.mismatch(value, described(wanted))

    def _unrolled(self, value: e.Expression) -> e.Expression | None:
        numbers: list[e.Expression] = []
        dice = dice_values.unrolled(value, numbers.append)
        if not dice or contains(e.Roll, *numbers):
            return None
        for number in numbers:
            self.as_pure(number, "printed", say("misplaced.dice-number"))
        return dice

    def at_rest(self, value: e.Expression) -> e.Expression:
        """For a place that only holds or shows a value, where a dice value is not rolled."""
        return (dice_values.is_held(value) and self._unrolled(value)) or value

    def as_pure(self, value: e.Expression, purity: Purity, what: Phrase) -> e.Expression:
        """Notes that the value must be this pure, and gives it back."""
        if not isinstance(value, e.Constant | e.Local | e.ConstRef):
            self.sites.append(PuritySite(value, purity, what))
        return value

    def repeatable(self, value: e.Expression, place: Place) -> e.Expression:
        """For a value that will stand in several places, and so could double with each use."""
        if next(islice(walk(value), limits.REPEATED, None), None):
            return self.fail(say("too-large.repeated", most=limits.REPEATED), place)
        return value

    def condition(self, written: tree.Expression) -> e.Expression:
        with self.pure():
            return self.as_pure(self.fit(written, t.TRUTH), "diceless", say("misplaced.condition"))

    # ---- Faults ------------------------------------------------------------------------------

    def fail(
        self, title: Phrase, place: Place, *hints: Phrase, fix: str | None = None
    ) -> e.Expression:
        self.report(title, place, *hints, fix=fix)
        return unknown(place)

    def give_up(self, place: Place) -> e.Expression:
        """For what relies on a fault that is reported elsewhere."""
        self.faulty = True
        return unknown(place)

    def mismatch(self, value: e.Expression, wanted: Phrase, *hints: Phrase) -> e.Expression:
        if is_unknown(value.type):
            return unknown(value.place)
        title = say("type-mismatch.wanted", wanted=wanted, found=described(value.type))
        return self.fail(title, value.place, *hints)

    def unknown_name(
        self, title: Phrase, name: tree.Name, candidates: Candidates, *otherwise: Phrase
    ) -> e.Expression:
        if self.scope.excuses(name.id) or self.missing:
            return self.give_up(name.place)
        meant = self.scope.suggester.closest(name.id, candidates)
        return self.fail(title, name.place, *did_you_mean(meant) or otherwise, fix=meant)

    def require_acting(self, word: str, place: Place) -> None:
        """For a word that asks or changes the game, which not every declaration may."""
        if not self.acts:
            self.report(say("misplaced.acts", word=word), place, say("misplaced.move-it"))

    def only(self, name: tree.Name, entries: list[Entry], ambiguity: Phrase) -> Entry | None:
        """What a name refers to, unless it could be several."""
        if len(entries) == 1:
            self.mention(name, entries[0])
            return entries[0]
        addresses = tuple(f"`{entry.address}`" for entry in entries[:6])
        self.report(ambiguity, name.place, say("ambiguous-name.write", names=addresses))
        return None

    # ---- Other declarations ------------------------------------------------------------------

    def _sees(self, entry: Entry) -> bool:
        """A book does not see the names that books extending it add, so none changes its sense."""
        return entry.first.depth <= self.origin.depth

    def named(self, word: str) -> Entry | None:
        entry = self.scope.names.get(word)
        return entry if entry and self._sees(entry) else None

    def homes(self, word: str) -> list[Entry]:
        """The items and fields of this name."""
        return [*filter(self._sees, self.scope.homes.get(word, ()))]

    def items(self, word: str) -> list[Entry]:
        return [*filter(self._sees, self.scope.items.get(word, ()))]

    def mention(self, name: tree.Name, entry: Entry) -> None:
        self.refer(name, entry.node.name, entry.address)
        self.uses.add(entry.address)

    def find(self, name: tree.Name, *sorts: str) -> Entry | None:
        """The declaration that a name must be of."""
        entry = self.scope.names.get(name.id)
        if entry and entry.sort in sorts:
            self.mention(name, entry)
            return entry
        if entry and not self.scope.excuses(name.id):
            self.refer(name, entry.node.name, entry.address)
            title = say("type-mismatch.sort", name=name.id, sort=entry.sort, wanted=sorts)
            self.report(title, name.place)
        else:
            title = say("unknown-name.sort", sort=sorts[0], name=name.id)
            if len(sorts) > 1:
                title = say("unknown-name.plain", name=name.id)
            self.unknown_name(title, name, spellings(self.scope.every(*sorts)))
        return None

    def member(self, owner: Entry, name: tree.Name) -> Entry | None:
        """An item of a list, or a field of a kind."""
        if entry := owner.all_members.get(name.id):
            self.mention(name, entry)
        elif owner.unread:
            self.give_up(name.place)
        else:
            title = say("unknown-name.field", kind=owner.name, name=name.id)
            if owner.sort == "list":
                title = say("unknown-name.item", list=owner.name, name=name.id)
            self.unknown_name(
                title, name, spellings(owner.all_members.values()), *choices(owner.all_members)
            )
        return entry

    def peek(self, entry: Entry) -> d.Declared | None:
        """The checked form of something that may turn out not to be meant."""
        if entry.address not in self.checked:
            self.missing.add(entry.address)
        return self.checked.get(entry.address)

    def need(self, entry: Entry, place: Place, runs: bool = True) -> d.Declared | None:
        self.uses.add(entry.address)
        if runs:
            self.run(entry.address, place)
        found = self.peek(entry)
        self.faulty |= found is None
        return found

    def run(self, callee: str, place: Place) -> None:
        if self.running:
            self.runs.append(CallEdge(self.running, callee, place, 1 + self.comprehensions))

    def player(self, word: str, place: Place) -> t.Type:
        """The type of a seat's thing, for a word that has no meaning without seats."""
        seats = self.scope.seats
        if not (seats or "seats" in self.scope.broken):
            self.report(say("missing-seats.word", word=word), place, say("missing-seats.add"))
        kind = self._named_by(SEATS, seats.kind, "kind") if seats else None
        return kind.thing_type if kind else self.give_up(place).type

    def space(self, word: str, place: Place) -> t.Type:
        """The type of the board's items, for a word that has no meaning without a board."""
        board = self.scope.board
        if not (board or "board" in self.scope.broken):
            self.report(say("missing-board.word", word=word), place, say("missing-board.add"))
        spaces = self._named_by(BOARD, board.spaces, "list") if board else None
        return t.ItemType(spaces.name) if spaces else self.give_up(place).type

    def _named_by(self, owner: str, name: tree.Name, sort: str) -> Entry | None:
        entry = self.scope.names.get(name.id)
        if not entry or entry.sort != sort:
            return None
        self.uses.add(owner)
        return entry

    def literal(self, written: tree.Expression | None) -> int | None:
        """A whole number that is written out, here or in the const that is named here."""
        entry = self.scope.names.get(written.id) if isinstance(written, tree.Name) else None
        if isinstance(written, tree.Name) and entry and isinstance(entry.node, tree.Const):
            self.mention(written, entry)
            return integer(entry.node.value)
        return integer(written)

    def fixed_number(self, value: e.Expression | None) -> int | None:
        """The same for what is already checked."""
        if isinstance(value, e.ConstRef) and isinstance(const := self.checked[value.name], d.Const):
            value = const.value
        return e.integer_in(value)

    def inside(
        self, number: e.Expression, name: str, low: int | None, high: int | None
    ) -> e.Expression:
        """A number that must be in a range: now if it is known, and else when it is worked out."""
        place, known = number.place, self.fixed_number(number)
        if known is not None and not between(known, low, high):
            title = say("out-of-range.can-be", name=name, value=known, range=span_text(low, high))
            return self.fail(title, place)
        if known is not None or is_unknown(number.type) or low is high is None:
            return number
        ends = (
            e.Constant(end, type=t.NOTHING if end is None else t.WHOLE, place=place)
            for end in (low, high)
        )
        operands = (number, e.Constant(name, type=t.TEXT, place=place), *ends)
        return e.Apply(e.Op.INSIDE, operands, type=t.WHOLE, place=place)

    def heading(self, entry: Entry) -> Heading:
        return Heading(
            name=entry.name,
            place=entry.node.name.place,
            book=entry.origin.id,
            extent=entry.node.place,
            overrides=entry.overrides,
        )

    # ---- Local names and keys ----------------------------------------------------------------

    def bind(self, name: tree.Name, type: t.Type) -> None:
        if name.id in self.locals:
            self.duplicate(name, self.locals[name.id].name.place, say("duplicate-name.local"))
        self.locals[name.id] = Bound(name, type)
        self.refer(name, name)

    @contextmanager
    def block(self) -> Iterator[None]:
        """Names that are bound inside end with it."""
        before = len(self.locals)
        yield
        while len(self.locals) > before:
            self.locals.popitem()

    @contextmanager
    def seeing(self, names: dict[str, Bound]) -> Iterator[None]:
        before, self.locals = self.locals, names
        yield
        self.locals = before

    @contextmanager
    def comprehension(self, name: tree.Name, type: t.Type) -> Iterator[None]:
        """Its name may hide a local's."""
        self.refer(name, name)
        with self.seeing({**self.locals, name.id: Bound(name, type)}):
            self.comprehensions += 1
            yield
            self.comprehensions -= 1

    @contextmanager
    def pure(self) -> Iterator[None]:
        before, self.acts = self.acts, False
        yield
        self.acts = before

    def fresh(self, name: str, taken: Container[str] = ()) -> str:
        """A name for a local that the author did not write."""
        while name in self.locals or name in taken:
            name += "_"
        return name

    def numbered(self, sort: str) -> str:
        """`owner.say.1`, then `owner.say.2`."""
        self._keys[sort] += 1
        return f"{self.owner}.{sort}.{self._keys[sort]}"

    def key(self, name: str) -> str:
        """`owner.name`, and if that is taken `owner.name.2`."""
        self._keys[f".{name}"] += 1
        count = self._keys[f".{name}"]
        return f"{self.owner}.{name}" if count == 1 else f"{self.owner}.{name}.{count}"
