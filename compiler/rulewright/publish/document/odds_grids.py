"""The exact odds of a table or a rule, for each argument, as grids of small bars."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice, product
from typing import TypeAlias, TypeVar

from rulewright import limits
from rulewright.analysis.odds.evaluator import in_order
from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.publish.blocks import Block, Chance, Grid, Line, Paragraph, TextRun, Width
from rulewright.publish.charts.series import percent
from rulewright.publish.prose.phrasebook import styled
from rulewright.publish.prose.text_renderer import TextRenderer

Case: TypeAlias = tuple[t.Value, ...]
_Odds = TypeVar("_Odds")
_CASES = 13  # sets of arguments that odds are printed for
_ENDLESS = 10  # of them, for a range with no top
_ACROSS = 7  # bars that fit in a row
_ROOMY = 4  # and that leave room for their fractions
_RESULTS = 40  # of a rule
_OUTCOMES = 216  # of three dice: a finer fraction tells a reader nothing
_COMPACT_CASES = 6
_NEVER = (TextRun("–", "en"),)
_EVEN_ROWS = 6  # past which one chance on every row is not worth a column


def chance(share: Fraction) -> Line:
    exact = str(share) if share.denominator < 10**12 else ""
    fraction = exact if 1 < share.denominator <= _OUTCOMES else ""
    drawn = float(share) if share in (0, 1) else min(max(round(float(share), 4), 0.0001), 0.9999)
    return (Chance(drawn, percent(*share.as_integer_ratio(), places=1), exact, fraction),)


class OddsGrids:
    def __init__(
        self, voice: TextRenderer, mechanic: d.Table | d.Rule, names: Sequence[Line]
    ) -> None:
        """`names` are what its parameters are called."""
        self.voice, self.mechanic, self.names = voice, mechanic, names
        self.remark: Line = ()
        """Why some odds, or all, are missing."""

    def of_rows(self) -> dict[Case, list[Fraction]]:
        table = self.mechanic
        assert isinstance(table, d.Table)
        most = max(1, limits.ODDS_PRINTED // len(table.rows))
        return self._worked_out(lambda case: self.voice.odds.rows(table, case), most)

    def of_results(self) -> tuple[Block, ...]:
        odds = self._worked_out(lambda case: self.voice.odds.distribution(self._call(case)))
        results = list(dict.fromkeys(result for chances in odds.values() for result in chances))
        if not results or len(results) > (_RESULTS if len(odds) == 1 else 2 * _ACROSS):
            return () if results else self.remarks()  # no odds are shown, so none are cut short
        results = [True] if self.mechanic.type == t.TRUTH else in_order(results)
        heads = [
            self.voice.say("caption.odds") if result is True else self.voice.value(result)
            for result in results
        ]
        shares = {
            case: [chances.get(result, Fraction()) for result in results]
            for case, chances in odds.items()
        }
        return self.grids(heads, shares)

    def grids(self, heads: list[Line], odds: dict[Case, list[Fraction]]) -> tuple[Block, ...]:
        """A row for each case where the results fit side by side; else a row for each result."""
        say = self.voice.say
        corner = self.voice.listed(self.names)
        cases = [styled(self.voice.value(case), "strong") for case in odds]
        bars = [[chance(share) for share in shares] for shares in odds.values()]
        if not odds:
            return self.remarks()
        if not self.names:
            grids = _side_by_side((say("caption.result"), say("caption.odds")), heads, bars[0])
        elif len(heads) == 1:
            grids = _side_by_side((corner, heads[0]), cases, [row[0] for row in bars])
        elif len(heads) <= _ACROSS:
            grids = [_grid((corner, *heads), cases, bars)]
        else:
            parts = (slice(at, at + _ROOMY) for at in range(0, len(cases), _ROOMY))
            grids = [
                _grid((corner, *cases[part]), heads, zip(*bars[part], strict=True))
                for part in parts
            ]
        return (*grids, *self.remarks())

    def remarks(self) -> tuple[Block, ...]:
        return (Paragraph(styled(self.remark, "quiet")),) if self.remark else ()

    def _worked_out(self, odds: Callable[[Case], _Odds], most: int = _CASES) -> dict[Case, _Odds]:
        found: dict[Case, _Odds] = {}
        cases = self.cases()
        for case in cases[: min(most, _CASES)]:
            try:
                found[case] = odds(case)
            except Fault as fault:
                # Otherwise it depends on the game in progress, and has no odds of its own.
                if fault.diagnostics[0].code == "too-large":
                    self.remark = self.voice.say("fact.too_many_odds")
                    break
        if found and len(found) < len(cases):
            self.remark = self.voice.say("fact.odds_cut", a=self.voice.words(len(found)))
        return found

    def cases(self) -> list[Case]:
        """One more than is printed, where there are more."""
        evaluator = self.voice.evaluator
        ranges: list[Sequence[t.Value]] = []
        for parameter in self.mechanic.parameters:
            domain = parameter.domain
            values = evaluator.values(domain)
            if values is None and isinstance(domain.type, t.NumberType):
                low = domain.span and domain.span.low
                first = evaluator.constant(low) if low and evaluator.is_constant(low) else 0
                values = range(first, first + _ENDLESS) if isinstance(first, int) else None
            ranges.append(values[: _CASES + 1] if values else ())
        return list(islice(product(*ranges), _CASES + 1))

    def _call(self, case: Case) -> e.Call:
        rule = self.mechanic
        arguments = tuple(
            e.Constant(value, type=parameter.domain.type, place=parameter.place)
            for parameter, value in zip(rule.parameters, case, strict=True)
        )
        return e.Call(rule.name, arguments, type=rule.type, place=rule.place)


def is_odds(block: Block) -> bool:
    """Whether it is a grid of nothing but odds."""
    return isinstance(block, Grid) and "wide" not in block.columns and _has_odds(block)


def _has_odds(grid: Grid) -> bool:
    return "chance" in grid.columns or "figure" in grid.columns


def with_odds(blocks: Iterable[Block], choice: str) -> Iterator[Block]:
    """Blocks with their odds `full`, `compact` (figures with no bars), or as `none`."""
    after_odds = False
    for block in blocks:
        if choice == "full":
            yield block
        elif isinstance(block, Grid) and _has_odds(block):
            if choice == "compact":
                yield _compact(block)
            elif not is_odds(block):
                yield _without_odds(block)
        elif not (after_odds and isinstance(block, Paragraph)):  # a remark on odds that are cut
            yield block
        after_odds = is_odds(block)


def _compact(grid: Grid) -> Grid:
    chances = [[cell[0] for cell in row if cell and type(cell[0]) is Chance] for row in grid.rows]
    if not is_odds(grid) and len(chances) > _EVEN_ROWS and len(set(map(tuple, chances))) == 1:
        return _without_odds(grid)
    rows, several = grid.rows, len(chances[0]) > 2
    if several and all(sum(chance.share for chance in row) > 0.99 for row in chances):
        rows = rows[:_COMPACT_CASES]

    def figure(cell: Line) -> Line:
        if not cell or not isinstance(chance := cell[0], Chance):
            return cell
        whole = f"{int(chance.share * 100 + 0.5)}%"
        whole = "<1%" if chance.share < 0.01 else ">99%" if 0.99 < chance.share < 1 else whole
        words = whole if several else chance.percent
        return _NEVER if chance.exact == "0" else (TextRun(words, "en"),)

    columns: list[Width] = ["figure" if width == "chance" else width for width in grid.columns]
    lines = [columns, grid.head, *([*map(figure, row)] for row in rows)]
    # A result that none of the rows that are left can give needs no column.
    kept = [
        cells for cells in zip(*lines, strict=True) if not several or set(cells[2:]) != {_NEVER}
    ]
    widths, head, *figures = zip(*kept, strict=True)
    return Grid(widths, head, tuple(figures))


def _without_odds(grid: Grid) -> Grid:
    """A table's own odds are its last column."""
    return Grid(grid.columns[:-1], grid.head[:-1], tuple(row[:-1] for row in grid.rows))


def _grid(head: tuple[Line, ...], names: list[Line], bars: Iterable[Iterable[Line]]) -> Grid:
    rows = tuple((name, *row) for name, row in zip(names, bars, strict=True))
    widths: list[Width] = ["chance" for _ in head[1:]]
    return Grid(("narrow", *widths), head, rows)


def _side_by_side(head: tuple[Line, Line], names: list[Line], bars: list[Line]) -> list[Grid]:
    """One long, thin column, folded in two."""
    pairs: list[tuple[Line, Line]] = list(zip(names, bars, strict=True))
    if len(pairs) < 6:
        return [_grid(head, names, [[bar] for bar in bars])]
    half = (len(pairs) + 1) // 2
    pairs.append(((), ()))
    rows = tuple((*pairs[at], *pairs[at + half]) for at in range(half))
    return [Grid(("narrow", "chance", "narrow", "chance"), head * 2, rows)]
