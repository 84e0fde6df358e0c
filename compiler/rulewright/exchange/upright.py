"""Reading tables that run down the page: plain, folded, side by side, stacked or weighted."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm

from rulewright.data.cells import role, without_exponent
from rulewright.data.records import PRIVATE, TOTALS
from rulewright.exchange import dice, rolls
from rulewright.exchange.blocks import (
    TITLE_LINES,
    Block,
    Line,
    add_row,
    add_stray,
    is_roll,
    is_rolled,
    numbers_down,
    text_in,
    texts_of,
)
from rulewright.exchange.drafts import COPIES, Draft
from rulewright.messages import say
from rulewright.syntax.spelling import plain

_LOWS = {"min", "minimum", "low", "from", "最小", "最小值", "下限", "최소", "최솟값"}
_HIGHS = {"max", "maximum", "high", "to", "最大", "最大值", "上限", "최대", "최댓값"}
_WEIGHTS = {
    "weight",
    "chance",
    "probability",
    "%",
    "权重",
    "權重",
    "概率",
    "几率",
    "가중치",
    "확률",
}
_NOT_ROLLS = {*_WEIGHTS, *COPIES, "cost", "price", "费用", "价格", "비용", "가격"}


def read_upright(block: Block, draft: Draft) -> bool:
    lines = _with_ranges(block.lines)
    column = _roll_column(lines, bool(block.die or draft.die))
    if column is None:
        return False
    lines = _rolls_first(lines, column)
    first = next(n for n, line in enumerate(lines) if is_roll(line[0]))
    above: list[Line] = list(lines[:first])
    body: Sequence[Line] = lines[first:]
    heads = [
        n for n, line in enumerate(above) if role(line[0].text) == "roll" and texts_of(line[1:])
    ]
    heads = heads or [n for n, line in enumerate(above) if len(texts_of(line)) > 1]
    header = above[heads[-1]] if heads else ()
    if heads:  # a row under the header whose roll is unreadable is still a row
        above, body = above[: heads[-1]], [*above[heads[-1] + 1 :], *body]

    # Further down, a line that names a die starts another table, unless it repeats the header.
    stack: list[tuple[Line, list[Line]]] = [(header, [])]
    for line in body:
        if texts_of(line) == texts_of(stack[-1][0]):
            continue
        if role(line[0].text) == "roll" and stack[-1][1]:
            stack.append((line, []))
        else:
            stack[-1][1].append(line)
    found = [part for head, rows in stack for part in _side_by_side(head, rows)]
    for head, rows in found:
        table = block.table(head, above)
        if len(found) > 1:
            table.title, table.within = text_in(head, 1) or block.title, block.title
        for line in _unfolded(head, rows):
            if block.shows(line[0]):
                add_row(table, line[0], line[1:], [cell.text for cell in head[1:]])
            else:
                add_stray(table, line)
        draft.add(table)
    return True


def _rolls_first(lines: Sequence[Line], column: int) -> list[Line]:
    """`Name | d6 | Name | d6` becomes `d6 | Name | d6 | Name`."""
    width = max(map(len, lines))
    header = next((line for line in lines if role(text_in(line, column)) == "roll"), ())
    twins = (n for n in range(column + 1, width) if role(text_in(header, n)) == "roll")
    stride = next((n - column for n in twins if n > 2 * column > 0), width)
    order = [
        start + offset
        for start in range(0, width, stride)
        for offset in (column, *range(column), *range(column + 1, stride))
    ]
    return [
        [line[n] if n < len(line) else line[0]._replace(text="") for n in order if n < width]
        for line in lines
    ]


def _with_ranges(lines: Sequence[Line]) -> Sequence[Line]:
    """Columns `min` and `max` become one."""
    for at, header in enumerate(lines[:TITLE_LINES]):
        for n, (low, high) in enumerate(pairwise(cell.text.lower() for cell in header)):
            if low in _LOWS and high in _HIGHS:
                ranges = ("~".join(texts_of(line[n : n + 2])) for line in lines[at + 1 :])
                joined = (
                    [*line[:n], *[c._replace(text=text) for c in line[n:][:1]], *line[n + 2 :]]
                    for line, text in zip(lines[at:], ["roll", *ranges], strict=True)
                )
                return [*lines[:at], *joined]
    return lines


def _roll_column(lines: Sequence[Line], has_die: bool) -> int | None:
    """The first column if it holds ranges, or another that says it does. Prices are not rolls."""
    for at, line in enumerate(lines[:TITLE_LINES]):
        for column, cell in enumerate(line):
            below = lines[at + 1 :]
            titled = role(cell.text) == "roll" and is_rolled(below, column)
            if titled and (rolls.dice_in(cell.text) or _varied(below, column)):
                return column
    if any(text_in(line, 0).lower() in _NOT_ROLLS for line in lines[:TITLE_LINES]):
        return None
    body = [line for line in lines if len(texts_of(line)) > 1]
    is_roll_column = is_rolled(body, 0) and _varied(body, 0) and (has_die or not _are_ids(body))
    return 0 if is_roll_column else None


def _are_ids(lines: Sequence[Line]) -> bool:
    """Lone numbers that would leave most of their die without a row, as `1041` and `20577` do."""
    patterns = [pattern for line in lines if (pattern := rolls.pattern(line[0].text))]
    if not patterns or any(len(set(pattern.numbers)) != 1 for pattern in patterns):
        return False
    if any(None in span for pattern in patterns for span in pattern.spans):
        return False
    possible = dice.totals(dice.inferred(patterns))
    cells = sum(rolls.pattern(cell.text) is not None for line in lines for cell in line[::2])
    return possible is None or len(possible) > 3 * cells


def _varied(lines: Sequence[Line], column: int) -> bool:
    """Rolls seldom repeat. A card's cost, or a gun's `range`, often does."""
    numbers = [text for line in lines if rolls.whole(text := text_in(line, column)) is not None]
    return 3 * (len(numbers) - len(set(numbers))) <= len(lines)


def _side_by_side(header: Line, body: list[Line]) -> list[tuple[Line, list[Line]]]:
    """Another roll column whose numbers start again is another table."""
    lowest = numbers_down(body, 0)[:1]
    starts = [0] + [
        column
        for column in range(2, len(header) - 1)
        if role(header[column].text) == "roll"
        and is_rolled(body, column)
        and numbers_down(body, column)[:1] <= [n + 2 for n in lowest]
        and not _carries_on(body, column)
    ]
    return [
        (header[start:end], [line[start:end] for line in body if texts_of(line[start:end])])
        for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]


def _carries_on(body: Sequence[Line], column: int) -> bool:
    """Whether the numbers of a column follow those of the first, downwards or across."""
    ours, theirs = numbers_down(body, 0), numbers_down(body, column)
    return bool(ours and theirs) and theirs[0] > ours[0] and not set(ours) & set(theirs)


def _unfolded(header: Line, body: list[Line]) -> list[Line]:
    """`1 | Agune | 6 | Drelil` holds two rows."""
    width = max(map(len, body), default=0)
    for stride in range(2, width - 1):
        title = text_in(header, stride)
        if not is_rolled(body, stride):
            continue
        if title and title == text_in(header, 0):
            is_folded = role(title) == "roll" or _carries_on(body, stride)
        else:  # a gun's `range` is no second half
            is_folded = (not title or role(title) == "roll") and _follows(body, stride)
        if is_folded:
            starts = range(0, width, stride)
            return [line[n : n + stride] for n in starts for line in body if n < len(line)]
    return body


def _follows(body: Sequence[Line], column: int) -> bool:
    """Whether a column's rolls go on where the first column's stop, as prices seldom do."""
    ours, theirs = numbers_down(body, 0), numbers_down(body, column)
    if not (ours and theirs):
        return False
    first = rolls.pattern(body[0][0].text)
    goes_down = theirs[0] - max(ours) == 1 or (max(ours) % 10, theirs[0] - max(ours)) == (6, 5)
    goes_across = first and [theirs[0] - 1] == first.numbers[-1:] and _carries_on(body, column)
    numbers = {*ours, *theirs}
    has_a_slip = _carries_on(body, column) and len(numbers) >= max(8, 0.8 * max(numbers))
    return bool(goes_down or goes_across or has_a_slip) and theirs == sorted(theirs)


def read_weighted(block: Block, draft: Draft) -> bool:
    """Only with nothing but results beside it, since `weight` is also what a sword has."""
    for at, header in enumerate(block.lines[:TITLE_LINES]):
        titles = [cell.text.lower() for cell in header]
        column = next((n for n, title in enumerate(titles) if title in _WEIGHTS), None)
        others = [title for title in titles if title and title not in (*_WEIGHTS, *PRIVATE)]
        if column is None or not others or not all(role(title) for title in others[1:]):
            continue
        body = block.lines[at + 1 :]
        if body and texts_of(body[-1])[0] in TOTALS:
            *body, total = body
            draft.remark(say("imported-list.total", text=texts_of(total)[0]), total[0].place)
        weights = [_weight(text_in(line, column)) for line in body]
        scale = lcm(*(weight.denominator for weight in weights))
        table, top = block.table((), block.lines[:at]), 0
        for line, weight in zip(body, weights, strict=True):
            if not weight:
                add_stray(table, line)
                continue
            roll = line[column]._replace(text=f"{top + 1}~{top + weight * scale}")
            top += int(weight * scale)
            add_row(table, roll, [*line[:column], *line[column + 1 :]], ())
        if table.rows:
            percent = titles[column] == "%" or plain(text_in(body[0], column)).endswith("%")
            table.die = dice.one_die(100 * scale if percent else top)
            draft.remark(say("inferred-die.weights", table=table.title, die=table.die), block.place)
            draft.add(table)
            return True
    return False


def _weight(text: str) -> Fraction:
    """`2,5` has a decimal comma, and `2,500` could be read in two ways."""
    number = without_exponent(plain(text).removesuffix("%").strip())
    found = re.fullmatch(r"[0-9]{1,9}(?:\.[0-9]{1,4}|,[0-9]{1,2})?", number)
    return Fraction(number.replace(",", ".")) if found else Fraction()
