"""A chat palette: the rolls of a book as BCDice commands, each followed by its name."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from rulewright.exchange import bcdice
from rulewright.exchange.formulas import Formulas, Scope
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.effects import ROLLS
from rulewright.model.traversal import locals_used, nodes_of, rewrite, walk
from rulewright.publish.blocks import plain
from rulewright.publish.design import Design

_CALLED = (d.Rule, d.Table, d.Procedure)
_MOST_LINES = 24  # for one mechanic


class Stat(NamedTuple):
    label: str
    value: t.Value


Stats = Mapping[tuple[str, tuple[t.Value, ...]], Stat]
"""A character's values, by field and index."""


class Palette:
    def __init__(self, design: Design) -> None:
        self.book, self.voice, self.effects = design.book, design.voice, design.voice.effects
        self.formulas = Formulas(self.effects, design.voice.odds)

    def lines(self, kind: str, stats: Stats) -> list[str]:
        """The rolls that use the character's own numbers, and then those that anyone can make."""
        kinds = {ancestor.name for ancestor in self.book.lineage(kind)}
        lines = [
            f"{{{stat.label}}} {stat.label}"
            for (field, _), stat in stats.items()
            if self.book.field(kind, field).domain.type == t.DICE
            and bcdice.command(str(stat.value))
        ]
        for mechanic in self._rolling:
            if own := next((given for given in mechanic.parameters if _kind(given) in kinds), None):
                lines += self._of(mechanic, own.name, stats)
        return list(dict.fromkeys([*lines, *self._common]))

    @cached_property
    def _rolling(self) -> list[d.Mechanic]:
        called = (rule for rule in self.voice.in_play if isinstance(rule, _CALLED))
        return [rule for rule in called if ROLLS in self.effects.of(rule.name)]

    @cached_property
    def _common(self) -> list[str]:
        free = (rule for rule in self._rolling if not any(map(_kind, rule.parameters)))
        shown = (rule for rule in free if rule.sort == "table" or rule.label or not rule.parameters)
        return [line for rule in shown for line in self._of(rule)]

    def _of(self, mechanic: d.Mechanic, me: str = "", stats: Stats | None = None) -> Iterator[str]:
        """A line for each roll and each choice of the arguments that the roll depends on."""
        title = plain(self.voice.title(mechanic))
        for roll in [mechanic] if isinstance(mechanic, d.Table) else self._rolls_in(mechanic):
            on = roll.on if isinstance(roll, d.Table) else roll
            used = locals_used(on) - {me}
            given = tuple(parameter for parameter in mechanic.parameters if parameter.name in used)
            with suppress(Fault):  # a roll that cannot be worked out now has no line
                for scope in islice(self.formulas.choices(given), _MOST_LINES):
                    words = " ".join(plain(self.voice.value(value)) for value in scope.values())
                    if command := self._command(*self._with_stats(roll, scope, me, stats or {})):
                        yield " ".join(f"{command} {_inert(title)} {_inert(words)}".split())

    def _rolls_in(self, mechanic: d.Mechanic) -> Iterator[e.Expression]:
        """The largest sums of dice and numbers, and the calls that roll."""
        inside: set[int] = set()
        for node in walk(*self._without_lets(getattr(mechanic, "body", ()))):
            match node:
                case e.Apply(op) if op not in Formulas.OPS:
                    continue
                case e.Call(name) if not self.voice.is_formula(name):
                    continue
                case e.Apply() | e.Call() | e.Roll() | e.Count():
                    if id(node) not in inside and ROLLS in self.effects.within(node):
                        inside.update(map(id, walk(node)))
                        yield node

    def _without_lets(self, body: s.Block) -> s.Block:
        """With a field in the place of each name that `let` gives it once and for all."""
        lets = [*nodes_of(s.Let, *body)]
        counts = Counter(let.name for let in lets)
        fields = {
            let.name: let.value
            for let in lets
            if counts[let.name] == 1 and not let.changes and isinstance(let.value, e.FieldRef)
        }
        return rewrite(
            body, lambda node: fields.get(node.name, node) if isinstance(node, e.Local) else node
        )

    def _with_stats(
        self, roll: e.Expression | d.Table, scope: Scope, me: str, stats: Stats
    ) -> tuple[e.Expression | d.Table, Scope]:
        """Each of the character's numbers becomes a local name, which is `{label}`."""
        known = dict(scope)

        def named(node: e.Node) -> e.Node:
            match node:
                case e.FieldRef(thing=e.Local(name=name)) if name == me and stats:
                    if all(self.formulas.is_known(part, known) for part in node.index):
                        index = tuple(self.voice.odds.constant(key, known) for key in node.index)
                        if stat := stats.get((node.field, index)):
                            known[blank := f"{{{stat.label}}}"] = stat.value
                            return e.Local(blank, type=node.type, place=node.place)
            return node

        return rewrite(roll, named), known

    def _command(self, roll: e.Expression | d.Table, scope: Scope) -> str | None:
        formulas = self.formulas
        match roll:
            case d.Table() if any(row.faces for row in roll.rows):
                return bcdice.command(formulas.of(roll.on, scope) or "", apart=True)
            case d.Table():
                return bcdice.command(formulas.of_reading(roll, scope) or "")
            case e.Call() if isinstance(table := self.book.names[roll.name], d.Table):
                arguments = formulas.arguments(roll, scope)
                return None if arguments is None else self._command(table, arguments)
            case e.Count(span=e.Span(low=low, high=high)):
                ends = [end and formulas.of(end, scope) for end in (low, high)]
                pool = bcdice.command(formulas.of(roll.pool, scope) or "", apart=True)
                if not pool or "B" not in pool or (low and high and ends[0] != ends[1]):
                    return pool
                sign = "=" if low and high else ">=" if low else "<="
                return f"{pool}{sign}{end}" if (end := ends[0] or ends[1]) else pool
            case _:
                return bcdice.command(formulas.of(roll, scope) or "")


def _kind(parameter: d.Parameter) -> str | None:
    return t.kind_held(parameter.type)


def _inert(words: str) -> str:
    return re.sub("[{}]", "", words)
