"""BCDice's own tables, read and written: a title line, a dice line, then `n:text` for each total.

Cocofolia reads the same. In a text, `\\n` is a line break, and nothing else is special.
"""

import re

from rulewright.exchange import dice, rolls
from rulewright.exchange.drafts import Draft, Row, Table
from rulewright.messages import Source
from rulewright.syntax.spelling import plain

MOST_DICE, MOST_SIDES = 200, 10_000
"""Past these, BCDice rolls a zero."""

D66 = {
    **dict.fromkeys(("D66N", "D66"), "d66"),
    **dict.fromkeys(("D66A", "D66S"), dice.ASCENDING),
    "D66D": dice.DESCENDING,
}
_D66_NAMES = {ours: theirs for theirs, ours in D66.items()}
_TERM = re.compile(
    r"[-+*]|[0-9]+|\{[^{}]*\}"
    r"|(?P<count>[0-9]*|\{[^{}]*\})d\(?(?P<sides>[0-9]+|F)\)?(?P<keep>k[hl][0-9]+)?"
)
_DICE = re.compile(r"([0-9]{0,4})D([0-9]{1,6})|D66[NASD]")


def read_bcdice(source: Source, draft: Draft) -> bool:
    """False if the text is no such table. Several may follow one another."""
    lines = [(n, line.strip()) for n, line in enumerate(source.text.split("\n"), 1) if line.strip()]
    dice_lines = [
        at
        for at, (_, line) in enumerate(lines[:-1])
        if _DICE.fullmatch(plain(line).upper()) and _row(lines[at + 1][1])
    ]
    if not dice_lines or dice_lines[0] > 1:
        return False
    starts = [at - 1 if at and not _row(lines[at - 1][1]) else at for at in dice_lines]
    for start, at, end in zip(starts, dice_lines, [*starts[1:], len(lines)], strict=True):
        title = lines[start][1] if start < at else source.path.stem
        table = Table(title, source.place(lines[at][0]), _die(lines[at][1]), exact=True)
        for number, line in lines[at + 1 : end]:
            if row := _row(line):
                _add(table, row)
            else:
                table.strays.append((line, source.place(number)))
        draft.add(table)
    return True


def _die(line: str) -> str:
    """`1D66` has 66 faces."""
    name = plain(line).upper()
    count, _, sides = name.partition("D")
    return D66.get(name) or count + dice.one_die(int(sides))


def _row(line: str) -> Row | None:
    colon = plain(line).find(":")
    if colon < 0 or not (pattern := rolls.pattern(line[:colon])):
        return None
    result, _, text = line[colon + 1 :].replace("\\n", "\n").strip().partition("\n\n")
    return Row(pattern, result, text)


def _add(table: Table, row: Row) -> None:
    """Totals in a run with one result become a range."""
    last = table.rows[-1] if table.rows else None
    if last and last[1:] == row[1:]:
        match last.pattern.spans, row.pattern.spans:
            case [(int(low), int(end))], [(int(start), int(high))] if start == end + 1:
                table.rows[-1] = row._replace(pattern=rolls.between(low, high))
                return
    table.rows.append(row)


def command(formula: str, apart: bool = False) -> str | None:
    """A formula as it is typed in chat. With `apart`, a pool's dice are shown and not summed."""
    if d66 := _D66_NAMES.get(formula.removeprefix("1")):
        return d66
    pieces = []
    for term in re.findall(r"(?:\{[^{}]*\}|[^-+* ])+|[-+*]", formula):
        found = _TERM.fullmatch(term)
        if not found or found["sides"] == "66":  # in chat, even `1D66` is tens and ones
            return None
        count, sides, keep = found["count"] or "1", found["sides"], (found["keep"] or "").upper()
        if sides == "F":
            pieces.append(f"({count}D3{keep}-2*{keep[2:] or count})")
        elif sides and (int(sides) > MOST_SIDES or (count.isdigit() and int(count) > MOST_DICE)):
            return None
        elif sides:
            letter = "B" if apart and term == formula and not keep else "D"
            pieces.append(f"{count}{letter}{sides}{keep}")
        else:
            pieces.append(term)
    return "".join(pieces) if re.search(r"d[0-9(F]", formula) else None


def rollable(die: str) -> tuple[str, int] | None:
    """The dice line that gives the same odds as a formula, and what the formula adds to it."""
    found = re.fullmatch(r"([0-9]+)d(\(?[0-9]+\)?[a-z]?|F)((?: [-+] [0-9]+)*)", die)
    if not found:
        return None
    count, added = int(found[1]), sum(map(int, re.findall("[-+][0-9]+", die.replace(" ", ""))))
    if (name := f"d{found[2]}") in _D66_NAMES:
        return (_D66_NAMES[name], added) if count == 1 else None
    if found[2] == "F":
        return (f"{count}D3", added - 2 * count) if count <= MOST_DICE else None
    sides = dice.sides_of(name) or MOST_SIDES + 1
    fits = count <= MOST_DICE and sides <= MOST_SIDES and count * sides <= 2 * MOST_SIDES
    return (f"{count}D{sides}", added) if fits else None


def as_bcdice(table: Table) -> bytes:
    line, added = rollable(table.die or "") or ("", 0)
    possible = dice.totals(_die(line)) or set()
    texts: dict[int, str] = {}
    for row in table.rows:
        low, high = (number - added for number in row.pattern.numbers)
        texts |= dict.fromkeys(possible.intersection(range(low, high + 1)), _one_line(row.words))
    title = " ".join(table.title.split()) or "-"
    return "\n".join([title, line, *(f"{n}:{texts[n]}" for n in sorted(texts)), ""]).encode()


def _one_line(text: str) -> str:
    """A backslash cannot be escaped, so one before an `n` becomes its full-width twin."""
    return "\\n".join(text.replace("\\n", "＼n").splitlines())
