"""A book's own words as lines: labels, texts with their holes filled, and values by name.

It also decides what has an entry. A rule or a constant with no words of its own is folded into
whatever uses it, unless the book labels so little that its names are all the words it has.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property

from rulewright import limits
from rulewright.analysis.budget import Budget
from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.effects import ROLLS, Effects
from rulewright.model.traversal import nodes_of, walk
from rulewright.publish.blocks import Line, Paragraph, TextRun, plain
from rulewright.publish.prose.house_style import HouseStyle
from rulewright.publish.prose.phrasebook import Phrasebook, capital, link, styled
from rulewright.runtime.errors import MOST_HELD
from rulewright.runtime.words import agree

_ECHO = 32  # bytes that a prompt may add to a noun, and still say nothing new
Filler = Callable[[e.Expression], Line]


class TextRenderer(Phrasebook):
    def __init__(self, book: Book) -> None:
        super().__init__(book.language)
        self.book = book
        self.evaluator = Evaluator(book)
        self.effects = Effects(book)
        self.style = HouseStyle(book)
        self.headers = {header.id: header for header in book.headers}
        named = [
            declared
            for declared in book.addresses.values()
            if not isinstance(declared, d.Item | d.Ruling | d.Claim | d.Cards | d.Prose)
        ]
        self._by_names = sum(map(is_worded, named)) * 3 <= len(named)
        self._names: dict[str, Line] = {}
        self._can_fold = cache(self._is_foldable)

    @cached_property
    def odds(self) -> Evaluator:
        """All the odds that are printed share one budget, however many rules have them."""
        steps = 3 * limits.ODDS_STEPS + limits.SMALL_STEPS * len(self.book.declarations)
        return Evaluator(self.book, work=Budget(steps))

    @cached_property
    def in_play(self) -> list[d.Declaration]:
        """All but what a hack has replaced, and what only tests the rules."""
        kept = (part for part in self.book.declarations if part.name not in self.book.replaced)
        return [part for part in kept if part.sort not in ("setup", "claim")]

    @cached_property
    def persons(self) -> set[str]:
        """The kinds that a reader plays, and so is addressed as: "you"."""
        if self.book.seats:
            return {self.book.seats.kind}
        actions = [rule for rule in self.book.every(d.Procedure) if rule.keyword == "action"]
        mechanics: Sequence[d.Mechanic] = [*actions] or self.book.every(d.Mechanic)
        firsts = (rule.parameters[0].domain.type for rule in mechanics if rule.parameters)
        actors = Counter(first.kind for first in firsts if isinstance(first, t.ThingType))
        return {kind for kind, _ in actors.most_common(1)}

    def is_person(self, kind: str | None) -> bool:
        return kind is not None and any(own.name in self.persons for own in self.book.lineage(kind))

    def is_being(self, type: t.Type) -> bool:
        """Whether it is a person, or of a kind that shares an ancestor with one, as monsters do."""
        kind = t.kind_held(type)
        return kind is not None and self.book.lineage(kind)[-1].name in self._ancestors

    @cached_property
    def _ancestors(self) -> set[str]:
        return {self.book.lineage(person)[-1].name for person in self.persons}

    @cached_property
    def actors(self) -> dict[str, e.Expression | None]:
        """For each action that a person takes, the group that they must be in, if any."""
        return {
            rule.name: first.domain.among
            for rule in self.book.every(d.Procedure)
            if rule.keyword == "action" and rule.name not in self.book.replaced
            for first in rule.parameters[:1]
            if self.is_person(t.kind_held(first.domain.type))
        }

    @cached_property
    def usual_actors(self) -> e.Expression | None:
        """Those who may take most of the actions, which is then said once."""
        for among, times in Counter(self.actors.values()).most_common(1):
            if times > max(3, len(self.actors) * 0.6):
                return among
        return None

    @cached_property
    def you(self) -> Line:
        """A book that has a `term you` is addressed to that word, in its own language."""
        match self.book.names.get("you"):
            case d.Prose(label=e.Text() as label, book=id):
                if self.headers[id].language == self.book.language:
                    return self.style.lowered(self.text(label))
        return self.say("noun.you")

    def book_title(self, id: str) -> Line:
        return self.title(d.Named(id, label=self.headers[id].label, place=self.headers[id].place))

    def shows(self, address: str) -> bool:
        """Whether it is printed in its own right."""
        match self.book.addresses[address]:
            case d.Procedure(keyword="setup") | d.Claim() | d.Cards() | d.Ruling():
                return False
            case d.Declared(part_of=str()):
                return False
            case d.Const() | d.Rule() | d.Procedure(keyword="procedure") | d.Field() as found:
                is_own = self._by_names or is_worded(found) or found.name == "name"
                return is_own or not self._can_fold(address)
        return True

    def folds_in(self, address: str) -> bool:
        """Whether it is put in place of its uses, wherever that can be done."""
        found = self.book.addresses[address]
        is_wordless = address in self.book.replaced or not self.shows(address)
        is_stored = isinstance(found, d.Field) and not found.derived
        return is_wordless and not is_stored and self._can_fold(address)

    def _is_foldable(self, address: str) -> bool:
        """Not what other rules have to name, nor what checks its arguments or is never used."""
        match found := self.book.addresses[address]:
            case d.Field():
                return not found.derived or (not found.secret and address in self.uses)
            case d.Procedure(keyword="action") | d.Declared(part_of=str()) | d.Table():
                return False
            case d.Mechanic(parameters=parameters, variables=variables):
                # An author's words inside it could not show what each call hands it.
                has_words = any(part.passage and part.passage.approved for part in walk(found))
                is_handed = any(not self.sort(part.domain.type) for part in parameters)
                checks = any(part.domain.among for part in parameters)
                if variables or checks or (has_words and (is_handed or parameters[1:])):
                    return False
        return address in self.uses and address not in self._watched

    @cached_property
    def uses(self) -> Counter[str]:
        """How often the rules in play mention each constant, mechanic and field."""
        return Counter(addresses_in(*self.book.headers, *self.in_play))

    @cached_property
    def columns_read(self) -> dict[tuple[str, str], list[e.Expression]]:
        """For each column that a rule reads, the items that it is read of."""
        found: dict[tuple[str, str], list[e.Expression]] = {}
        for part in nodes_of(e.Column, *self.book.declarations):
            found.setdefault((part.list, part.column), []).append(part.item)
        return found

    @cached_property
    def _watched(self) -> set[str]:
        names = {*self.book.dispatch.events, *self.book.dispatch.awaited}
        return {self.authored(name) for name in names if name in self.book.names}

    def authored(self, name: str) -> str:
        """The rule or table that a procedure of the compiler's making stands in for."""
        owner = self.book.names[name].part_of
        is_stand_in = owner in self.book.names and self.is_formula(owner or name)
        return owner if owner and is_stand_in else name

    def is_formula(self, name: str) -> bool:
        return isinstance(self.book.names[name], d.Rule | d.Table)

    def rolls(self, name: str) -> bool:
        """Whether it is a rule or a table that uses dice."""
        return self.is_formula(name) and ROLLS in self.effects.of(name)

    def is_worked_out(self, name: str) -> bool:
        """Whether a call of it is only a value, with nothing to roll or to carry out."""
        return self.is_formula(name) and not self.rolls(name)

    def is_plain_number(self, declared: d.Declared) -> bool:
        """A rule may be only a number, so that an exception has something to change."""
        match declared:
            case d.Rule(
                parameters=(), body=(s.Return(e.Constant(int()) | e.ConstRef(type=t.WHOLE)),)
            ):
                return True
        return False

    def _is_only_one(self, field: e.FieldRef) -> bool:
        """Whether no other field of its kind holds an item of the same list."""
        own = self.book.field(field.kind, field.field)
        types = [other.domain.type for other in self.book.fields_of(field.kind)]
        return types.count(own.domain.type) == 1 and not own.parameters

    def is_phase(self, field: e.FieldRef) -> bool:
        """Whether the field is the phase of the game, so that a phase's name says it all."""
        is_named = field.field in ("phase", "stage") and isinstance(field.type, t.ItemType)
        return is_named and isinstance(field.thing, e.The) and self._is_only_one(field)

    def is_place(self, field: e.FieldRef) -> bool:
        """Whether the field is where a thing stands on the board."""
        is_shared = self.book.find(d.Kind, field.kind).single
        return self.is_space(field.type) and not is_shared and self._is_only_one(field)

    def is_stock(self, address: str) -> bool:
        """Whether the field counts something that one has some of, or none."""
        field = self.book.find(d.Field, address)
        low = field.domain.span.low if field.domain.span and not field.derived else None
        is_counted = self.measure_of(address) != self.say("measure.number") or bool(
            (field.label and field.label.measure) or self.shape_of(address, "amount")
        )
        is_had = (is_counted and not self.is_gauge(address)) or address in self._spent
        return is_had and e.integer_in(low) == 0

    @cached_property
    def _spent(self) -> set[str]:
        changes = nodes_of(s.Change, *self.book.declarations)
        return {paid.target.address for paid in changes if paid.verb == "pays"}

    def is_gauge(self, address: str) -> bool:
        """Whether a number goes up and down, as a level does, rather than being had and spent."""
        field, shape = self.book.find(d.Field, address), self.shape_of(address, "amount")
        if field.domain.clock or (field.parameters and shape != "store"):
            return True
        measure = plain(self.measure_of(address))
        is_said_twice = measure and plain(self.name(address)).endswith(measure)
        return shape in ("level", "gauge") or bool(is_said_twice and shape != "points")

    def shape_of(self, address: str, family: str = "") -> str:
        """What sort of words its name is."""
        return self.shape(self.name(address), family)[0]

    def is_space(self, type: t.Type) -> bool:
        return self.book.board is not None and type == t.ItemType(self.book.board.list)

    def is_distinct(self, field: str) -> bool:
        """Whether no other field has its label."""
        return len(self.fields_called(self.name(field))) == 1

    def fields_called(self, label: Line) -> list[str]:
        return self._field_labels.get(plain(label), [])

    @cached_property
    def _field_labels(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for kind in self.book.every(d.Kind):
            for field in (field for field in kind.fields if not field.part_of):
                found.setdefault(plain(self.title(field)), []).append(field.address)
        return found

    def shows_part(self, part: d.Parameter) -> bool:
        return self._by_names or is_worded(part)

    def sort(self, type: t.Type) -> Line:
        """The label of a kind or a list, for its things or items."""
        address = _sort_of(type)
        return self.noun(address) if address else ()

    def measure(self, type: t.Type) -> Line:
        """The word that things of a type are counted with: the author's, or the usual one."""
        address = _sort_of(type)
        if address is None:
            return self.say("measure.die" if isinstance(type, t.PoolType) else "measure.thing")
        return self.measure_of(address)

    def measure_of(self, address: str) -> Line:
        match self.book.addresses[address]:
            case d.Named(label=e.Text(measure=word) as label) if word:
                return (TextRun(word, label.language, place=label.place),)
            case d.Period() if len(plain(self.name(address))) > 1:
                return self.say("measure.period")
            case d.Period():
                return ()
            case d.Field():
                return self.usual_measure(self.name(address))
            case d.Kind() if self.is_person(address):
                return self.say("measure.person")
            case d.List() if self.book.board and self.book.board.list == address:
                return self.say("measure.space")
            case d.List() if address in self._dealt:
                return self.say("measure.card")
        return self.usual_measure(self.name(address), "measure.thing")

    def usual_measure(self, label: Line, otherwise: str = "measure.number") -> Line:
        """The measure word that the language has for what a label names."""
        if word := self.shape(label, "measure")[0]:
            return self.words(word)
        is_bare = self.shape(label, "amount")[0] in ("gauge", "points")
        return () if is_bare and otherwise == "measure.number" else self.say(otherwise)

    @cached_property
    def _dealt(self) -> set[str]:
        """The lists that are printed as cards and kept in piles."""
        held = (field.domain.type for kind in self.book.every(d.Kind) for field in kind.fields)
        piled = {_sort_of(type) for type in held if is_pile(type)}
        printed = {"card", *(address for deck in self.book.every(d.Cards) for address in deck.of)}
        return {address for address in printed if address in piled}

    @cached_property
    def _parts(self) -> Counter[str | None]:
        return Counter(made.part_of for made in self.book.every(d.Procedure))

    def steps_title(self, listed: str, steps: str) -> Line:
        """What a list calls one sort of its items' steps. Nothing, for its main effect."""
        column = self.book.names[f"{listed}.{steps.rpartition('.')[2]}"]
        if self._parts[listed] == 1 or (steps.endswith(".effect") and not column.label):
            return ()
        return self.title(replace(column, name=column.name.rpartition(".")[2]))

    def cell(self, subject: d.Declared, column: str) -> t.Value:
        """None for what is no item, or has no such column."""
        cell = cell_of(subject, column)
        return self.evaluator.constant(cell) if cell else None

    def column_noun(self, listed: str, name: str) -> Line:
        columns = self.book.find(d.List, listed).columns
        title = self.title(next(column for column in columns if column.name == name))
        return self.style.within_sentence(title)

    def title(self, named: d.Named) -> Line:
        """Its label, or else its name as words."""
        if named.label:
            return self.text(named.label)
        if isinstance(named, d.Field) and named.name == "name":
            return self.say("caption.name")
        words = named.name.replace("_", " ").strip() or named.name
        board = self.book.board
        if isinstance(named, d.Item) and board and board.shape and named.value.list == board.list:
            words = words.upper()
        language = "en" if words.isascii() else self.book.header.language
        return capital((TextRun(words, language, place=named.place),))

    def name(self, address: str) -> Line:
        """How a sentence mentions it. Mechanics and chapters are cross-references."""
        if address not in self._names:
            named = self.book.addresses[address]
            linked = isinstance(named, d.Mechanic | d.Modifier | d.Prose | d.Option)
            self._names[address] = link(self.title(named), address if linked else None)
        return self._names[address]

    def noun(self, address: str) -> Line:
        """Its name within a sentence. What is done, rolled, picked or marked is a title."""
        match self.book.addresses[address]:
            case d.Item() | d.Option() | d.Procedure() | d.Table():
                return self.name(address)
            case d.Rule() if self.rolls(address):
                return self.name(address)
            case d.Field(derived=False, domain=e.Domain(type=t.TruthType())):
                return self.name(address)
        return self.style.within_sentence(self.name(address))

    def text(self, text: e.Text, fill: Filler | None = None) -> Line:
        """`fill` has the words for a hole whose value is known only in play."""
        line: list[Line] = []
        room = MOST_HELD  # an engine refuses to fill in more
        for part in text.parts:
            if isinstance(part, e.Hole):
                line.append(self._hole(part, fill) if room > 0 else ())
                room -= len(plain(line[-1]))
                continue
            if line and text.language.startswith("ko"):
                # The author's particle fitted the value of the day, which may since have changed.
                part = agree(plain(line[-1]), part)
            line.append((TextRun(part, text.language, place=text.place),) if part else ())
        return tuple(run for part in line for run in part)

    def unless_echo(self, prompt: e.Text, noun: Line) -> e.Text | Line:
        """Nothing, for a prompt that only asks "which card?" again."""
        asked = plain(noun).casefold()
        words = "".join(part for part in prompt.parts if isinstance(part, str))
        holes = (part.value for part in prompt.parts if isinstance(part, e.Hole))
        if not asked or any(getattr(hole, "field", "") != "name" for hole in holes):
            return prompt
        is_short = len(words.encode()) - len(asked.encode()) <= _ECHO
        return () if is_short and asked in words.casefold() else prompt

    def paragraphs(self, text: e.Text | None) -> tuple[Paragraph, ...]:
        return self.split(self.text(text)) if text else ()

    def split(self, line: Line) -> tuple[Paragraph, ...]:
        paragraphs: list[list[TextRun]] = [[]]
        for run in line:
            assert isinstance(run, TextRun)
            for position, piece in enumerate(run.text.split("\n\n")):
                if position:
                    paragraphs.append([])
                if piece:
                    paragraphs[-1].append(replace(run, text=piece))
        return tuple(Paragraph(tuple(runs)) for runs in paragraphs if runs)

    def value(self, value: t.Value) -> Line:
        match value:
            case bool():
                return self.say("value.yes" if value else "value.no")
            case int() | Fraction():
                return self.words(str(value).replace("-", "−"))
            case str():
                return (TextRun(value, self.book.language),) if value else ()
            case t.ItemValue():
                return self.name(f"{value.list}.{value.id}")
            case (_, *_):
                return self.values(value)
            case _:
                return self.say("value.none")

    def values(self, values: Iterable[t.Value], last: str = "join.comma") -> Line:
        return self.listed([*map(self.value, values)], last)

    def names(self, addresses: Iterable[str], last: str = "join.comma") -> Line:
        return self.listed([*map(self.name, addresses)], last)

    def constant(self, expression: e.Expression | None) -> Line | None:
        """Its value in words, if it is the same in every game."""
        match expression:
            case None:
                return None
            case e.Constant(value=value):
                return self.value(value)
            case e.Words(text=text):
                return self.text(text)
        try:
            known = self.evaluator.is_constant(expression)
            return self.value(self.evaluator.constant(expression)) if known else None
        except Fault:
            return None

    def _hole(self, hole: e.Hole, fill: Filler | None) -> Line:
        if (known := self.constant(hole.value)) is not None:
            words = (run for run in known if isinstance(run, TextRun))
            return tuple(replace(run, place=run.place or hole.place) for run in words)
        if fill:
            return fill(hole.value)
        return (TextRun("…", self.language, "variable", place=hole.place),)

    def strong(self, address: str) -> Line:
        return styled(self.name(address), "strong")


def addresses_in(*nodes: e.Node | None) -> Iterator[str]:
    """Each mention of a constant, a mechanic or a field."""
    for part in walk(*nodes):
        if isinstance(part, e.Call | e.ConstRef):
            yield part.name
        elif isinstance(part, e.FieldRef):
            yield part.address


def cell_of(subject: d.Declared, column: str) -> e.Expression | None:
    cells = subject.columns if isinstance(subject, d.Item) else ()
    return next((cell.value for cell in cells if cell.name == column), None)


def is_pile(type: t.Type) -> bool:
    return isinstance(type, t.ManyType) and not type.unique


def _sort_of(type: t.Type) -> str | None:
    match type:
        case t.MaybeType(inner) | t.ManyType(inner):
            return _sort_of(inner)
        case t.ThingType(address) | t.ItemType(address):
            return address
    return None


def is_worded(named: d.Named) -> bool:
    return bool(named.label or named.text) or not named.name.isascii()
