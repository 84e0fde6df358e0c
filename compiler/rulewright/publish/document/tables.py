"""A table in print: what to roll, its rows with their dice faces, and its odds."""

from collections.abc import Iterable
from math import ceil

from rulewright.messages.terminal import display_width
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.effects import ROLLS
from rulewright.publish.blocks import Block, Face, Grid, Line, Width, plain
from rulewright.publish.document.odds_grids import OddsGrids, chance
from rulewright.publish.prose.draft import Draft
from rulewright.publish.prose.folding import mentions
from rulewright.publish.prose.phrasebook import capital, styled
from rulewright.publish.prose.plan import Clause, Joined, Plan, phrase
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.publish.prose.values import span

_ACROSS = 6  # short results that read better side by side
_GRID_WIDTH = 46  # letters across the cells of a two-way table
_ABREAST = 3  # of its columns that always stand together
_WRAPPED = 14  # letters in a cell, past which it takes more lines
_PIPS = range(1, 7)


def table_blocks(table: d.Table, draft: Draft) -> tuple[Block, ...]:
    """Its grids. What to roll goes to the entry's captioned lines."""
    if table.across:
        return _two_way(table, table.across, draft)
    say = draft.voice.say
    rolled = ROLLS in draft.voice.effects.within(table.on)
    by = say("caption.face" if rolled else "caption.by")
    head: tuple[Line, ...] = (by, say("caption.result"))
    if isinstance(table.on, e.Local):
        parameter = next(given for given in table.parameters if given.name == table.on.name)
        by = capital(draft.voice.sort(table.on.type)) or draft.voice.title(parameter)
        # "Result" does not say what a number counts; the table's own name does.
        is_vague = isinstance(table.type, t.NumberType) or plain(by) == plain(head[1])
        head = (by, draft.voice.title(table) if is_vague else head[1])
    else:
        draft.fact("roll" if rolled else "by", *_rolled(table, draft))
    # A table that only looks up its one parameter has all there is to say of it in its rows.
    if not isinstance(table.on, e.Local) or table.parameters[1:] or _reads(table, table.on.name):
        draft.parameters(table.parameters)
    faces = _reads_one_d6(table)
    patterns = [_pattern(row, draft, faces) for row in table.rows]
    results = [_result(row.value, draft) for row in table.rows]
    told = [_described(row, result, draft) for row, result in zip(table.rows, results, strict=True)]
    rows: list[tuple[Line, ...]] = list(zip(patterns, told, strict=True))
    columns: tuple[Width, ...] = ("narrow", "wide")
    if told != results and all(e.integer_in(row.value) is not None for row in table.rows):
        # Before a colon, a number would read as a ratio, and a yes as part of the words.
        told = [_described(row, (), draft) for row in table.rows]
        rows = list(zip(patterns, results, told, strict=True))
        columns, head = ("narrow", *columns), (*head, ())
    grids = OddsGrids(draft.voice, table, draft.names)
    odds = grids.of_rows() if rolled else {}
    if () in odds:
        with_odds = tuple((*row, chance(share)) for row, share in zip(rows, odds[()], strict=True))
        return (Grid((*columns, "chance"), (*head, say("caption.odds")), with_odds),)
    # A result heads its odds, unless it is too long to or two rows share it.
    words = [plain(result) for result in results]
    named = len(set(words)) == len(words) and all(0 < len(word.encode()) <= 20 for word in words)
    heads = results if named else patterns
    grid = Grid(columns, head, tuple(rows))
    if len(rows) <= _ACROSS and not head[2:] and all(len(plain(result)) < 4 for result in told):
        widths: list[Width] = ["wide" for _ in rows]
        across = ((styled(head[1], "quiet"), *told),)
        grid, heads = Grid(("narrow", *widths), (head[0], *patterns), across), patterns
    return (grid, *grids.grids(heads, odds))


def _reads(table: d.Table, name: str) -> bool:
    return any(row.steps or mentions(row, name) for row in table.rows)


def _two_way(table: d.Table, across: d.Table, draft: Draft) -> tuple[Block, ...]:
    """One grid, or several with the same rows where one would be too wide for a page."""
    voice = draft.voice
    down, along = (_axis(axis, draft) for axis in (table, across))
    draft.parameters(table.parameters)
    corner = (*down, *voice.words(" ↓\n"), *along, *voice.words(" →"))
    heads = [_pattern(column, draft, _reads_one_d6(across)) for column in across.rows]
    patterns = [_pattern(row, draft, _reads_one_d6(table)) for row in table.rows]
    cells = [[_result(cell, draft) for cell in table.cells(row)] for row in table.rows]
    longest = max(display_width(plain(line)) for row in (heads, *cells) for line in row)
    grids = ceil(len(heads) / max(_GRID_WIDTH // (min(longest, _WRAPPED) + 2), _ABREAST))
    width = ceil(len(heads) / grids)

    def grid(part: slice) -> Grid:
        widths: list[Width] = ["wide" for _ in heads[part]]
        rows = tuple((pattern, *row[part]) for pattern, row in zip(patterns, cells, strict=True))
        return Grid(("narrow", *widths), (corner, *heads[part]), rows)

    return tuple(grid(slice(at, at + width)) for at in range(0, len(heads), width))


def _axis(table: d.Table, draft: Draft) -> Line:
    """What is looked up along one side of a two-way table. How to roll it is a captioned line."""
    for parameter in table.parameters:
        if isinstance(table.on, e.Local) and table.on.name == parameter.name:
            sort = () if parameter.label else draft.voice.sort(table.on.type)
            return capital(sort or draft.voice.title(parameter))
    if ROLLS in draft.voice.effects.within(table.on):
        draft.fact("roll", *_rolled(table, draft))
    return capital(draft.line(draft.folded(table.on)))


def _rolled(table: d.Table, draft: Draft) -> list[Plan]:
    """Nobody should have to turn to another page to learn which dice to pick up."""
    if isinstance(table.on, e.Call) and not draft.voice.book.dispatch.on(table.on.name):
        draft.folding.opened.add(table.on.name)
    reading = f"fact.read_{table.reading if isinstance(table.on.type, t.PoolType) else 'sum'}"
    match on := draft.folded(table.on):
        case e.Conditional(test, usual, rare):
            return [
                phrase(reading, a=usual),
                phrase("fact.unless", test=Clause(test, False), a=rare),
            ]
    return [phrase(reading, a=on)]


def _reads_one_d6(table: d.Table) -> bool:
    die = table.on.type.die if isinstance(table.on.type, t.PoolType) else None
    one = isinstance(table.on, e.Roll) and e.integer_in(table.on.count) == 1
    return bool(die and die.notation == "d6" and (one or table.reading != "sum"))


def _pattern(row: d.Row, draft: Draft, faces: bool) -> Line:
    voice = draft.voice
    if row.faces and faces:
        return _between("+", ((Face(face),) for face in row.faces), voice)
    if row.faces:
        return styled(voice.values(row.faces, "join.and"), "strong")
    if not row.spans:
        return styled(voice.say("caption.otherwise"), "strong")
    spans = draft.folded(row.spans)
    ends = [(_number(part.low, 1), _number(part.high, 6)) for part in spans]
    if faces and all(low in _PIPS and high in _PIPS for low, high in ends):
        return _between("/", (_faces(low, high, voice) for low, high in ends), voice)
    return styled(draft.line(Joined("join.comma", [*map(span, spans)])), "strong")


def _faces(low: int, high: int, voice: TextRenderer) -> Line:
    dice = ((Face(pips),) for pips in sorted({low, high}))
    return _between("–" if high - low > 1 else "/", dice, voice)


def _between(sign: str, dice: Iterable[Line], voice: TextRenderer) -> Line:
    """Two dice side by side would read as a roll of two."""
    return tuple(part for die in dice for part in (*voice.words(sign, "quiet"), *die))[1:]


def _number(end: e.Expression | None, open: int) -> int:
    if end is None:
        return open
    return end.value if isinstance(end, e.Constant) and type(end.value) is int else 0


def _result(result: e.Expression, draft: Draft) -> Line:
    if isinstance(result, e.Constant) and isinstance(result.value, str):
        return ()  # the pattern of a row with only steps
    value = draft.folded(result)
    if isinstance(value, e.Words):
        return draft.line(value.text)
    line = draft.line(value)
    return capital(styled(line, "strong") if isinstance(value, e.Constant) else line)


def _described(row: d.Row, result: Line, draft: Draft) -> Line:
    """With its own words, or else those of the item that it gives, and then its steps."""
    voice, text = draft.voice, row.text
    if not text and isinstance(row.value, e.Constant) and isinstance(row.value.value, t.ItemValue):
        text = voice.book.item(row.value.value).text
    is_result = isinstance(row.value, e.Words) and row.value.text == text
    words = draft.text(text) if text and not is_result else ()
    if row.steps:
        own = voice.book.find(d.Procedure, row.steps)
        steps = draft.in_one_line(draft.folded(own.body), own.variables)
        if isinstance(row.value, e.Words) and not words and voice.sentence(result) == result:
            result, words = (), result  # a whole sentence takes no colon
        words = voice.chained([voice.sentence(words), steps], "join.sentences")
    return voice.chained([result, words], "join.described")
