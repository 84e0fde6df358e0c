"""Writing CSV that Excel opens as it was written, in any language."""

import csv
import io
import re

from rulewright.exchange.drafts import Table

# Excel runs what starts like a formula, and reads `1-3`, `3/4`, `1月3日` or `007` as another value.
_FORMULA = re.compile(r"'*[-=+@＝＋－＠]|'+\d")
_FIGURES = re.compile(
    r"[0-9](?:[-0-9/:.,%e\s年月日년월일]|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|[ap]m)*",
    re.IGNORECASE,
)
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,10}")


def as_csv(table: Table) -> bytes:
    """The byte order mark tells Excel that it is UTF-8. Ranges are `1~3`, which is no date."""
    assert table.die
    described = any(row.text for row in table.rows)
    lines = [(table.die, "result", "description")]
    lines += ((row.pattern.spelled(table.die), row.result, row.text) for row in table.rows)
    text = io.StringIO()
    csv.writer(text).writerows(map(_guarded, line if described else line[:2]) for line in lines)
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: str) -> str:
    """A leading apostrophe keeps a cell text. Reading the file takes it off again."""
    cell = cell.strip()
    at_risk = _FORMULA.match(cell) or _FIGURES.fullmatch(cell)
    return f"'{cell}" if at_risk and not _PLAIN_NUMBER.fullmatch(cell) else cell
