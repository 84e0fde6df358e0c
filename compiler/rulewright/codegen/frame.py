"""The function being written: its lines, and what its names stand for."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rulewright.codegen.code import Code
from rulewright.codegen.lowering import UNUSED
from rulewright.codegen.names import Names, quoted
from rulewright.codegen.unit import Unit
from rulewright.codegen.writer import Writer, listed
from rulewright.messages import Place
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.traversal import walk
from rulewright.model.types import Type

_READING = (s.Let, s.Return, s.If, s.Require, s.Say)


class Linker(Unit, ABC):
    """A unit that names the function behind a call, a change or a period, and has it written."""

    @abstractmethod
    def call(self, frame: BaseFrame, call: e.Call) -> str: ...
    @abstractmethod
    def read(self, frame: BaseFrame, read: e.Read) -> str: ...
    @abstractmethod
    def change(self, frame: BaseFrame, change: s.Change) -> str: ...
    @abstractmethod
    def setter(self, field: d.Field) -> str: ...
    @abstractmethod
    def ending(self, period: str) -> str: ...


class BaseFrame(ABC):
    """`Operators`, `Expressions` and at last `Frame` add the writing of each sort of node."""

    def __init__(self, unit: Linker, rule: str = "", *, rng: str = "play.rng") -> None:
        self.unit = unit
        self._id = rule
        self.rule = quoted(rule)
        """Python for the id that the trace and refusals give for what happens here."""
        self.play = "play"
        self.rng = rng
        self.out = Writer()
        self.names = Names(outer=unit.scope)
        self.locals: dict[str, str] = {}
        self.variables: dict[str, str] = {}
        self.carried: dict[str, str] = {}
        """Values that the caller gave for other mechanics' variables, by `mechanic.N1`."""
        self.present: frozenset[e.Expression] = frozenset()
        """What a test just before has shown not to be `none`."""
        self.checked: dict[str, e.Domain] = {}
        """By Python name: the domains that parameters are known to be in."""
        self.exception: d.Exception_ | None = None
        self.changing: set[str] = set()
        """The locals that are given new values."""
        self.testing = False
        self.rows: dict[Place, str] = {}
        """In a table that is written as steps: the row that each `return` stands for."""
        self._preface: Callable[[str], None] | None = None
        self._singles: dict[str, str] = {}

    @abstractmethod
    def code(self, node: e.Expression) -> Code: ...

    def bind(self, name: str) -> str:
        """A local of the author's. Each gets a Python name of its own, as its type may differ."""
        if name == UNUSED:
            return "_"
        stem = name.lstrip("_")
        self.locals[name] = python = self.names.fresh(f"v{stem}" if stem[:1].isdigit() else stem)
        return python

    def declare(self, name: str, type: Type) -> str:
        """The same for a function's parameter, with its annotation."""
        return f"{self.bind(name)}: {self.unit.annotation(type)}"

    @contextmanager
    def scope(self) -> Iterator[None]:
        outer = dict(self.locals), self.present
        yield
        self.locals, self.present = outer

    def learn(self, test: e.Expression, fields_too: bool = False) -> None:
        """Note what follows from a test that holds. Most locals cannot change, but a field may."""
        match test:
            case e.Apply(e.Op.AND, operands):
                for operand in operands:
                    self.learn(operand, fields_too)
            case e.Apply(e.Op.UNEQUAL, (value, e.Constant(None))):
                match value:
                    case e.Local(name) if name not in self.changing:
                        self.present |= {value}
                    case e.FieldRef(e.Local() | e.The(), kind, field, ()) if fields_too:
                        # A bot guesses a secret afresh in the middle of an action.
                        if not self.unit.book.field(kind, field).secret:
                            self.present |= {value}

    def forget_fields(self, *running: e.Node) -> None:
        """What is known of fields no longer holds, if these may change one."""
        fields = {value for value in self.present if isinstance(value, e.FieldRef)}
        if fields and self.may_write(*running):
            self.present -= fields

    def may_write(self, *roots: e.Node) -> bool:
        names = self.unit.book.names
        return any(
            isinstance(names[node.name], d.Procedure)
            if isinstance(node, e.Call)
            else isinstance(node, e.New | e.Ask | s.Statement) and not isinstance(node, _READING)
            for node in walk(*roots)
        )

    def things(self, kind: str) -> str:
        """All of a kind as a collection, even if it is a `the`."""
        code = f"{self.play}.state.{self.unit.state[kind]}"
        return f"({code},)" if self.unit.book.find(d.Kind, kind).single else code

    def trace(self, call: str) -> None:
        self.out.line_if("play.trace", f"play.trace.{call}")

    def single(self, kind: str) -> str:
        """The one thing of a `the`. It never changes, so a function fetches it once."""
        code = f"{self.play}.state.{self.unit.state[kind]}"
        if not self._preface:
            return code
        if kind not in self._singles:
            self._singles[kind] = self.names.fresh(kind.lstrip("_"))
            self._preface(f"{self._singles[kind]} = {code}")
        return self._singles[kind]

    def hold(self, code: Code | str, name: str, type: str = "") -> str:
        """Something that stands for this value, and can be read again at no cost."""
        if re.fullmatch(r"-?\w+", str(code)):
            return str(code)
        name = self.names.fresh(name)
        self.out.line(f"{name}{type and ': '}{type} = {code}")
        return name

    def probe(self, address: str, place: Place) -> None:
        """What the compiler made counts as what it copies, or else not at all."""
        made = self.unit.book.names.get(address.partition(":")[0])
        owner = self.unit.book.addresses[made.part_of] if made and made.part_of else None
        is_row = isinstance(owner, d.Table) and ":" in address  # a branch in a row's steps
        if owner and not (is_row or isinstance(owner, d.Item)):
            if not address.endswith((".offered", ".steps")):
                return
            address, place = owner.name, owner.place
            if isinstance(owner, d.Table):
                self.rows = {row.place: f"{address}:{at}" for at, row in enumerate(owner.rows, 1)}
        self.unit.probes[address] = place
        self.out.probe(quoted(address))

    def probe_branch(self, name: str, place: Place) -> None:
        if not self.testing:
            self.probe(f"{self._id}:{name}", place)

    @contextmanager
    def function(
        self, name: str, parameters: list[str], returns: str, about: d.Declared | None = None
    ) -> Iterator[None]:
        with self.out.block(listed(f"def {name}(", parameters, f") -> {returns}")):
            if about:
                self.out.docstring(self.unit.describe(about))
            self._preface = self.out.bookmark() if name != "__init__" else None
            yield
