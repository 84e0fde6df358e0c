"""A book's engine: its source, and the functions that commands add to it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rulewright.codegen.dice_checks import checks_in
from rulewright.codegen.layout import laid_out
from rulewright.codegen.linking import LinkedUnit
from rulewright.codegen.module import write_module
from rulewright.codegen.names import module_name
from rulewright.codegen.statements import Frame
from rulewright.codegen.variables import write_body
from rulewright.codegen.writer import resolve_probes
from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.book import Book, Query
from rulewright.running.program import QUERY, Addition, Program


class Engine(Program):
    """With `probed`, it also notes in `hits` each rule, row, case and choice that runs.

    With `explained`, its trace says what each roll had to beat, in the game of `dice_checks`.
    """

    def __init__(self, book: Book, probed: bool = False, explained: bool = False) -> None:
        self.book = book
        self._probed = probed
        self.unit = unit = LinkedUnit(book)
        unit.dice_checks = checks_in(unit) if explained else None
        source = resolve_probes(write_module(unit), keep=probed)
        source = source if probed else laid_out(source)  # nobody reads an engine with probes
        places = (declared.place for declared in reversed(book.declarations))
        declared = {f"({unit.source_line(place)})": place for place in places}
        declared[""] = book.header.place
        super().__init__(module_name(book.id), source, book.language, unit.places, declared)
        self.probes: Mapping[str, Place] = dict(unit.probes)
        """All that can be hit: `rule`, `table:2` for a row, `action:name` for a case or choice."""

    def detached(self) -> Program:
        """All that running it takes, without the model."""
        return Program(self.name, self.source, self.language, self.places, self.declared)

    def function(self, query: Query) -> Callable[..., Any]:
        """A query as a function of a play and the query's parameters."""
        return self.add(self.addition(query))

    def addition(self, query: Query) -> Addition:
        """The source of that function."""
        place, value = query.place, query.value
        body = (s.Return(value, place=place),)
        rule = d.Rule(QUERY, body, value.type, book=self.book.id, place=place, extent=place)
        rule = replace(rule, variables=query.variables)
        frame = Frame(self.unit, QUERY)
        parameters = [frame.bind(parameter.name) for parameter in query.parameters]
        return self._define(frame, parameters, lambda: write_body(frame, rule, body, pure=True))

    def expression(self, value: e.Expression, *parameters: d.Parameter) -> Callable[..., Any]:
        """Part of the book, such as a claim's test, as a function of a play and parameters."""
        return self.function(Query(value, parameters, place=value.place))

    def test(self, test: d.Test, *parameters: d.Parameter) -> Callable[..., None]:
        """A test as a function of a play, the bench that it runs on, and any parameters."""
        frame = Frame(self.unit, "(test)")
        frame.testing = True
        names = ["bench", *(frame.bind(parameter.name) for parameter in parameters)]
        return self.add(self._define(frame, names, lambda: frame.block(test.body)))

    def _define(self, frame: Frame, parameters: list[str], write: Callable[[], None]) -> Addition:
        name = self.unit.scope.fresh("_added")
        with frame.function(name, ["play", *parameters], "object"):
            write()
        constants, functions = self.unit.take_helpers()
        source = resolve_probes("\n".join([*constants, *functions, f"{frame.out}\n"]), self._probed)
        return Addition(name, source)
