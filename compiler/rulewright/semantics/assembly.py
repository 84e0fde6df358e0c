"""Running the checks in turn, and putting together the book from all that is sound."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any, cast

from rulewright.graphs import inverted, reached
from rulewright.messages import Diagnostic, Fault, Place, in_order
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book, Header, Query
from rulewright.model.effects import Effects
from rulewright.semantics import precedence
from rulewright.semantics.bonuses import with_bonuses
from rulewright.semantics.conversions import rounded, summed
from rulewright.semantics.declarations import games, references
from rulewright.semantics.declarations.checker import Declarations
from rulewright.semantics.expressions import questions, texts
from rulewright.semantics.frame import BOARD, SEATS, Frame
from rulewright.semantics.history import Checked, History
from rulewright.semantics.names.findings import Findings, Reference
from rulewright.semantics.names.headers import Layer, Origin
from rulewright.semantics.names.scope import Entry, Scope
from rulewright.semantics.purity import check_purity
from rulewright.semantics.recursion import check_recursion
from rulewright.semantics.trigger_loops import check_loops
from rulewright.syntax import tree
from rulewright.syntax.parser import parse_expression


def analyse(layers: Sequence[Layer], history: History | None = None) -> "Analysis":
    """Check a book, given after all that it extends. Syntax errors stay with their files."""
    analysis = Analysis(layers, history)
    if history and not history.finish(analysis.scope, analysis._checked()):
        return analyse(layers, history)
    return analysis


class Analysis:
    book: Book
    """With errors, it leaves out each faulty declaration and all that depend on it."""
    scope: Scope
    """Every name that is declared, faulty or not."""
    effects: Effects

    def __init__(self, layers: Sequence[Layer], history: History | None) -> None:
        self.scope = scope = Scope(layers)
        self._declarations = Declarations(scope, history)
        self._frames = dict(self._declarations.frames)
        own = scope.origins[-1]
        self._headers = [self._header(origin) for origin in scope.origins]
        self._seats = games.seats(self._frame(SEATS, own), scope.seats) if scope.seats else None
        self._board = games.board(self._frame(BOARD, own), scope.board) if scope.board else None
        self._replacements = {
            f"(replace).{at}": references.replacements(
                self._frame(f"(replace).{at}", origin), written
            )
            for at, (written, origin) in enumerate(scope.replacements, 1)
        }
        tests = {f"(test).{at}": written for at, written in enumerate(scope.tests, 1)}
        self._tests = {owner: self._test(owner, written) for owner, written in tests.items()}
        check_recursion(self._frames, [*scope.addresses])
        self._assemble()
        effects = Effects(self.book)
        whole = (frame for frame in self._frames.values() if self._out.isdisjoint(frame.uses))
        check_purity(whole, effects)
        if any(frame.faulty and frame.owner not in self._out for frame in self._frames.values()):
            self._assemble()
            effects = Effects(self.book)
        self.effects = effects
        precedence.check_exceptions(effects, scope, self._declarations.nodes, self._whole)
        check_loops(effects, self._whole)

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        parts = self._findings()
        return in_order(dict.fromkeys(found for part in parts for found in part.diagnostics))

    @cached_property
    def references(self) -> list[Reference]:
        """Every use and definition of a name that an author gave."""
        found = dict.fromkeys(ref for part in self._findings() for ref in part.references)
        return [ref for ref in found if ref.use.text and ref.definition.text]

    @property
    def uses(self) -> dict[str, set[str]]:
        """The addresses that each declaration names. A test goes by its source text."""
        uses = {owner: frame.uses for owner, frame in self._frames.items()}
        return uses | {test.place.text: uses[owner] for owner, test in self._tests.items()}

    def query(self, place: Place, parameters: Mapping[str, t.Type] | None = None) -> Query:
        """Check an expression from outside the book. Raises `Fault`."""
        frame = self._declarations.frame("(query)", self.scope.origins[-1])
        given = parameters or {}
        for name, type in given.items():
            frame.bind(tree.Name(place, name), type)
        frame.parameters, frame.takes_variables = dict(frame.locals), True
        value = summed(frame.value(parse_expression(place)))
        variables = questions.variables(frame)
        self._insist(frame)
        exact = isinstance(value, e.Apply) and value.op in (e.Op.CHANCE, e.Op.MEAN)
        domains = ((name, e.Domain(type, place=place)) for name, type in given.items())
        named = (d.Parameter(name, domain, place=place) for name, domain in domains)
        return Query(value if exact else rounded(value), tuple(named), variables, place=place)

    def test(self, written: tree.Test) -> d.Test:
        """Check steps from outside the book, as one of its tests. Raises `Fault`."""
        frame = self._declarations.frame("(test).0", self.scope.origins[-1])
        test = games.test(frame, written)
        self._insist(frame)
        return test

    def _insist(self, frame: Frame) -> None:
        whole = self._out.isdisjoint(frame.uses)
        if whole:
            check_purity([frame], self.effects)
        if frame.faulty or not whole:
            raise Fault(*(frame.diagnostics or self.diagnostics))

    def _findings(self) -> Iterator[Findings]:
        yield from (self.scope, *self._frames.values(), self._whole)

    def _frame(self, owner: str, origin: Origin) -> Frame:
        self._frames[owner] = self._declarations.frame(owner, origin)
        return self._frames[owner]

    def _test(self, owner: str, written: tree.Test) -> d.Test:
        if kept := self._declarations.kept.get(owner):
            self._frames[owner] = kept.frame
            return cast(d.Test, kept.node)
        return games.test(self._frame(owner, self.scope.origins[-1]), written)

    def _checked(self) -> dict[str, Checked]:
        sound, nodes = self._declarations.sound, self._declarations.nodes | self._tests
        return {
            owner: Checked(frame, sound.get(owner), nodes[owner])
            for owner, frame in self._frames.items()
            if owner in nodes
        }

    def _header(self, origin: Origin) -> Header:
        frame, written = self._frame(f"(book).{origin.depth}", origin), origin.header
        frame.running = None
        label = [written.label] if written and written.label else []
        return Header(
            origin.id,
            texts.description(frame, label, "(book).label"),
            texts.description(frame, written.paragraphs if written else (), "(book).text"),
            origin.language,
            origin.version,
            origin.notice,
            texts.description(frame, [origin.credit] if origin.credit else [], "(book).credit"),
            origin.folder,
            place=origin.place,
        )

    def _assemble(self) -> None:
        scope, nodes = self.scope, self._declarations.nodes
        users = inverted({owner: frame.uses for owner, frame in self._frames.items()})
        faulty = (owner for owner, frame in self._frames.items() if frame.faulty)
        self._out = out = reached(faulty, users)

        def sound(entries: Iterable[Entry]) -> tuple[Any, ...]:
            return tuple(nodes[entry.address] for entry in entries if entry.address not in out)

        declarations: list[d.Declaration] = []
        for entry in (entry for entry in scope.names.values() if entry.address not in out):
            node = nodes[entry.address]
            if isinstance(node, d.List):
                node = replace(node, items=sound(entry.members.values()))
            elif isinstance(node, d.Kind):
                node = replace(node, fields=sound(entry.members.values()))
            declarations += (cast(d.Declaration, node), *sound(scope.steps_in(entry)))
        headers = tuple(
            replace(header, label=None, text=None, credit=None) if f"(book).{at}" in out else header
            for at, header in enumerate(self._headers)
        )
        replacements = (found for owner, found in self._replacements.items() if owner not in out)
        roundings = [origin.rounding for origin in scope.origins if origin.rounding]
        book = Book(
            headers,
            headers[-1].language,
            roundings[-1] if roundings else "down",
            scope.floor,
            tuple(declarations),
            replacements=tuple(chain(*replacements)),
            seats=None if SEATS in out else self._seats,
            board=None if BOARD in out else self._board,
            tests=tuple(test for owner, test in self._tests.items() if owner not in out),
            place=headers[-1].place,
        )
        self._whole = Findings()
        book = replace(
            book,
            exception_order=precedence.exception_order(book, self._whole),
            trigger_order=precedence.trigger_order(book, scope, self._whole),
        )
        owners = (owner for owner in (*scope.addresses, *self._tests) if owner not in out)
        self.book = with_bonuses(book, (loan for at in owners for loan in self._frames[at].loans))
