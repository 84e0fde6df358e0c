"""A book's dice tables as files for other tools, one table for each choice of arguments."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, islice, pairwise
from math import lcm
from typing import NamedTuple

from rulewright import limits
from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.exchange import bcdice, dice, foundry, rolls, sealdice
from rulewright.exchange.drafts import Row, Table
from rulewright.exchange.excel import as_csv
from rulewright.exchange.formulas import Formulas, Scope
from rulewright.exchange.names import Names
from rulewright.messages import Diagnostic, Fault, Phrase, fault, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.model.effects import ROLLS, Effects
from rulewright.publish.design import Design

_MOST_FILES = 100  # for one table
_MOST_SPREAD = 100  # results that are spread over the totals of two dice


class _Format(NamedTuple):
    can_roll: Callable[[str], object] | None
    """Whether it can say a formula. None if it has only weights."""
    most_faces: int
    write: Callable[[Table], bytes] | None = None
    suffix: str = ""


_FORMATS = {
    "bcdice": _Format(bcdice.rollable, bcdice.MOST_SIDES, bcdice.as_bcdice, ".txt"),
    "csv": _Format(lambda die: rolls.dice_in(die) == [die], limits.FACES, as_csv, ".csv"),
    "foundry": _Format(foundry.spelled, foundry.MOST_FACES, foundry.as_foundry, ".json"),
    "sealdice": _Format(None, sealdice.MOST_FACES),
}


class Exported(NamedTuple):
    files: dict[str, bytes]
    remarks: list[Diagnostic]


def exported(book: Book, to: str) -> Exported:
    """Each file gives its table's exact odds. A table for which none could is named."""
    format, names, effects = _FORMATS[to], Names(), Effects(book)
    remarks: list[Diagnostic] = []
    tables: dict[str, Table] = {}
    for table in book.every(d.Table):
        if table.name in book.replaced:
            continue
        try:
            for name, flat in _Flattening(effects, table, format, remarks).tables():
                tables[names.take(name, "table") + format.suffix] = flat
        except Fault as refusal:
            remarks.append(_skipped(table, table.name, refusal.diagnostics[0].title))
    if format.write is None:
        return Exported(sealdice.as_sealdice(Design(book), tables.values()), remarks)
    if not tables:
        raise Fault(*remarks, Diagnostic(say("cannot-export.nothing", book=book.id), None))
    return Exported({name: format.write(flat) for name, flat in tables.items()}, remarks)


def _skipped(table: d.Table, name: str, reason: Phrase) -> Diagnostic:
    return Diagnostic(say("skipped-table.because", table=name, reason=reason), table.place)


class _Flattening:
    """One table, with its arguments given and its texts filled in."""

    def __init__(
        self, effects: Effects, table: d.Table, format: _Format, remarks: list[Diagnostic]
    ) -> None:
        self.effects, self.table, self.format, self.remarks = effects, table, format, remarks
        self.evaluator = Evaluator(effects.book)
        self.formulas = Formulas(effects, self.evaluator)

    def tables(self) -> Iterator[tuple[str, Table]]:
        table = self.table
        if ROLLS not in self.effects.within(table.on):
            raise fault(say("skipped-table.no-dice"), None)
        sorts = {effect.sort for effect in self.effects.of(table.name)}
        if "reads" in sorts or table.name in self.effects.book.dispatch.events:
            raise fault(say("skipped-table.state"), None)
        choices = list(islice(self.formulas.choices(table.parameters), _MOST_FILES + 1))
        if len(choices) > _MOST_FILES:
            raise fault(say("skipped-table.arguments", most=_MOST_FILES), None)
        reshaped = []
        whole = table
        for scope in choices:
            self.table = table = self._column(whole, scope)
            given = [self._words(value) for value in scope.values()]
            title = self._text(table.label, scope) or table.name
            title += f" ({', '.join(given)})" if given else ""
            flat = Table(title, table.place, text=self._text(table.text, scope))
            chances = self.evaluator.rows(table, list(scope.values()))
            rows = [(row, p) for row, p in zip(table.rows, chances, strict=True) if p]
            if not self._with_own_dice(flat, [row for row, _ in rows], scope):
                if not self._with_other_dice(flat, rows, scope):
                    continue
                reshaped.append(flat.die)
            ids = (str(getattr(value, "id", value)) for value in scope.values())
            yield "_".join([table.name, *ids]).replace("-", "minus"), flat
        if reshaped and self.format.can_roll:
            remark = say("other-die.equal", table=table.name, dice=tuple(dict.fromkeys(reshaped)))
            self.remarks.append(Diagnostic(remark, table.place))

    def _column(self, table: d.Table, scope: Scope) -> d.Table:
        """Of a two-way table, the one column that these arguments choose."""
        if not table.across:
            return table
        chances = self.evaluator.rows(table.across, list(scope.values()))
        if 1 not in chances:
            raise fault(say("skipped-table.rolled-column"), None)
        chosen = chances.index(Fraction(1))
        rows = (replace(row, value=table.cells(row)[chosen]) for row in table.rows)
        return replace(table, rows=tuple(rows), across=None)

    def _with_own_dice(self, flat: Table, rows: list[d.Row], scope: Scope) -> bool:
        on, reading, can_roll = self.table.on, self.table.reading, self.format.can_roll
        flat.die = self.formulas.of_reading(self.table, scope)
        if any(row.faces for row in rows) and (pool := self.formulas.of(on, scope)):
            flat.die = f"{pool} by {reading}"
        if not (flat.die and can_roll and can_roll(flat.die)):
            return False
        if ROLLS in self.effects.within(*(row.value for row in rows)):
            return False
        if reading != "sum":
            on = e.Apply(e.Op(reading), (on,), type=on.type, place=on.place)
        numbers = [n for n in self.evaluator.distribution(on, scope) if isinstance(n, int)]
        spans = [(row, [self._ends(span, numbers, scope) for span in row.spans]) for row in rows]
        covered = {n for _, ends in spans for low, high in ends for n in range(low, high + 1)}
        for row, ends in spans:
            patterns = [rolls.between(low, high) for low, high in ends if low <= high]
            if row.faces:
                patterns = [rolls.Pattern(tuple((face, face) for face in row.faces), commas=True)]
            elif not row.spans:
                left = dice.runs(n for n in numbers if n not in covered)
                patterns = [rolls.between(low, high) for low, high in left]
            result = self._words(self.evaluator.constant(row.value, scope))
            flat.rows += (Row(pattern, result, self._note(row, scope)) for pattern in patterns)
        flat.rows.sort(key=lambda row: row.pattern.numbers)
        return True

    def _ends(self, span: e.Span, numbers: list[int], scope: Scope) -> tuple[int, int]:
        """Other tools have no `10+`, so a range stops where the dice do."""
        low, high = (end and self.evaluator.constant(end, scope) for end in (span.low, span.high))
        return (
            max(low, numbers[0]) if isinstance(low, int) else numbers[0],
            min(high, numbers[-1]) if isinstance(high, int) else numbers[-1],
        )

    def _with_other_dice(
        self, flat: Table, rows: list[tuple[d.Row, Fraction]], scope: Scope
    ) -> bool:
        """Where the dice cannot be written, one large die or the sum of two gives the same odds."""
        results = [
            (self._words(value), self._note(row, scope), chance * share)
            for row, chance in rows
            for value, share in self.evaluator.distribution(row.value, scope).items()
        ]
        chances, most = [chance for _, _, chance in results], self.format.most_faces
        faces = lcm(*(chance.denominator for chance in chances))
        if faces <= most:
            flat.die, tops = f"1{dice.one_die(faces)}", accumulate(int(p * faces) for p in chances)
            spans = [[(low + 1, high)] for low, high in pairwise([0, *tops])]
        elif len(chances) <= _MOST_SPREAD and (two := dice.on_two_dice(chances, bcdice.MOST_SIDES)):
            flat.die = f"2{dice.one_die(two[0])}"
            spans = [dice.runs(sorted(totals)) for totals in two[1]]
        else:
            reason = say("skipped-table.faces", faces=faces)
            self.remarks.append(_skipped(self.table, flat.title, reason))
            return False
        for (result, note, _), own in zip(results, spans, strict=True):
            flat.rows += (Row(rolls.between(low, high), result, note) for low, high in own)
        return True

    def _note(self, row: d.Row, scope: Scope) -> str:
        is_result = isinstance(row.value, e.Words) and row.value.text == row.text
        return "" if is_result else self._text(row.text, scope)

    def _text(self, text: e.Text | None, scope: Scope) -> str:
        if text is None:
            return ""
        return str(self.evaluator.constant(e.Words(text, type=t.TEXT, place=text.place), scope))

    def _words(self, value: t.Value) -> str:
        if isinstance(value, t.ItemValue):
            return self._text(self.effects.book.item(value).label, {}) or value.id
        if isinstance(value, tuple):
            return ", ".join(map(self._words, value))
        return str(value).lower() if isinstance(value, bool | None) else str(value)
