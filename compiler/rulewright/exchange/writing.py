"""Writing what an import has read as a tidy rulebook."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import isqrt
from pathlib import Path
from typing import assert_never

from rulewright import limits
from rulewright.catalogue import LANGUAGES
from rulewright.exchange import dice, rolls
from rulewright.exchange.drafts import COPIES, Draft, Draw, Joined, List, Row, Table, numbers_of
from rulewright.exchange.links import linked
from rulewright.exchange.names import Names, name_from
from rulewright.messages import say
from rulewright.messages.terminal import harmless
from rulewright.syntax.formatter import format_source
from rulewright.syntax.sources import source_of
from rulewright.syntax.spelling import quote

_GAPS_NAMED = 8
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f]")  # with a terminal's colours


def rulebook(draft: Draft, path: Path, language: str | None) -> str:
    """What had to be inferred or set aside on the way is added to the draft's remarks."""
    writer = _Writer(draft, path.stem)
    body = list(writer.lines())
    language = language or _language_of("".join(body))
    title = draft.title or (draft.parts[0].title if len(draft.parts) == 1 else path.stem)
    header = [f"rulebook {name_from(path.stem, 'book')} {quote(title)}:", f"  language {language}"]
    if writer.credits:
        header.append(f"  credit {quote('; '.join(writer.credits))}")
    skipped = [remark for remark in draft.remarks if remark.code == "skipped-table"]
    spoken = language if language in LANGUAGES else "en"
    notes = [f"# {harmless(remark.title.render(spoken))}" for remark in skipped]
    text = _CONTROLS.sub("", "\n".join([*header, *body, "", *notes, ""]))
    return format_source(source_of(path, text))


class _Writer:
    def __init__(self, draft: Draft, stem: str) -> None:
        self.draft, self.names = draft, Names()
        self.credits = list(dict.fromkeys(table.credit for table in draft.tables if table.credit))
        self.name_of: dict[object, str] = {}
        """For each part, and for each rule or list that is written once and used by several."""
        self._name_parts(stem)
        self.links = linked(draft)
        for (table, _), target in self.links.items():
            if target not in self.name_of:
                self.name_of[target] = self.names.take(f"{self.name_of[table]}_again", "table")
        self.helpers: list[str] = []
        """The lines of the rules that the part being written needs."""

    def _name_parts(self, stem: str) -> None:
        parts = self.draft.parts
        titles = Counter(name_from(part.title) for part in parts)
        for part in parts:
            wanted = _bare(part.title)
            if len(parts) == 1:
                wanted = stem
            elif titles[name_from(part.title)] > 1:
                wanted = f"{_bare(part.within)} {wanted}"
            self.name_of[part] = self.names.take(wanted, "list" if type(part) is List else "table")

    def lines(self) -> Iterator[str]:
        for part in self.draft.parts:
            yield ""
            match part:
                case Table():
                    yield from self._table(part)
                case List():
                    yield from _list(part, self.name_of[part], self.names)
                case Joined():
                    yield from self._joined(part)
                case _:
                    assert_never(part)
            yield from self.helpers
            self.helpers = []

    def _table(self, table: Table) -> Iterator[str]:
        name, die = self.name_of[table], self._die(table)
        on = self._rerolled(table, die) if table.rerolls else self._in_blocks(table, die)
        if table.columns:
            across = table.across or self._inferred(table, list(table.columns))
            on += f" across {dice.as_meant(across, table.columns)}"
        yield f"table {name} {quote(table.title)} on {on}:"
        yield from _paragraphs(table.text, "  ")
        yield from _paragraphs(table.credit if len(self.credits) > 1 else "", "  ")
        if table.columns:
            yield " | ".join(["  columns", *(column.spelled("") for column in table.columns)])
        yield from self._rows(table, table.rows, die)
        for words, place in table.strays:
            title = say("stray-row.kept", table=table.title, words=words[:60])
            self.draft.remark(title, place, say("stray-row.give"))
            yield f"  # {harmless(words)}"

    def _rows(self, table: Table | None, rows: list[Row], die: str) -> Iterator[str]:
        results = (result for row in rows for result in row.cells or [row.result])
        numbers = table and None not in map(rolls.whole, results) and not any(r.parts for r in rows)
        for row in sorted(rows, key=lambda row: (not row.pattern.spans, row.pattern.numbers[:1])):
            written = row.cells or [row.result]
            cells = [str(rolls.whole(cell)) if numbers else quote(cell) for cell in written]
            value = self._drawn(table, row) if table and row.parts else " | ".join(cells)
            text = f" {quote(row.text)}" if row.text else ""
            sign = " |" if row.cells else ":"
            for part in row.pattern.apart():
                yield f"  {part.spelled(die)}{sign} {value}{text}"

    # Dice.

    def _die(self, table: Table) -> str:
        stated, patterns = table.die, [row.pattern for row in table.rows]
        if self.draft.die or not stated:
            return self.draft.die or self._inferred(table, patterns)
        meant = stated if table.exact else dice.as_meant(stated, patterns)
        if meant != stated:
            title = say("inferred-die.meant", table=table.title, stated=stated, die=meant)
            self.draft.remark(title, table.place, say("inferred-die.flag", die=stated))
        return meant

    def _inferred(self, table: Table, patterns: list[rolls.Pattern]) -> str:
        die = dice.inferred(patterns)
        title = say("inferred-die.rows", table=table.title, die=die)
        self.draft.remark(title, table.place, say("inferred-die.change", name=self.name_of[table]))
        return die

    def _rerolled(self, table: Table, die: str) -> str:
        """Dice that never come to a gap, and give the rows the odds of rolling again on one."""
        possible = dice.totals(die) or set()
        holes = dice.uncovered(possible, (row.pattern for row in table.rows))
        if not 0 < len(holes) < len(possible):
            return self._in_blocks(table, die)
        gaps = [rolls.between(*run).spelled(die) for run in dice.runs(holes, possible)]
        if table.keys:
            named = ", ".join(gaps[:_GAPS_NAMED]) + (", …" if gaps[_GAPS_NAMED:] else "")
            title = say("rolled-again.gap", table=table.title, die=die, gaps=named)
            self.draft.remark(title, table.place, say("rolled-again.fill"))
        covered = possible.difference(holes)
        if dice.sides_of(die) and covered == dice.totals("d66"):
            return "d66"
        if dice.sides_of(die) and max(covered) == len(covered):
            return dice.one_die(len(covered))
        body = [f"let rolled = {die}", f"while {_any_of('rolled', gaps)}:", f"  rolled = {die}"]
        return self._rule(f"{self.name_of[table]}_roll", *body, "return rolled")

    def _in_blocks(self, table: Table, die: str) -> str:
        """A die with too many faces as two. The second matters only where a row ends in a block."""
        faces = dice.sides_of(die) or 0
        if not limits.FACES < faces <= limits.FACES**2:
            return die
        size = next(n for n in range(isqrt(faces), 0, -1) if faces % n == 0)
        if faces // size > limits.FACES:
            return die
        ends = {end for row in table.rows for low, high in row.pattern.spans for end in (low, high)}
        split = sorted({(end - 1) // size * size for end in ends if end})
        return self._rule(
            f"{self.name_of[table]}_roll",
            f"let block = ({dice.one_die(faces // size)} - 1) * {size}",
            f"if {_any_of('block', list(map(str, split)))}:",
            f"  return block + {dice.one_die(size)}",
            "return block + 1",
        )

    def _rule(self, title: str, *body: str) -> str:
        """Adds it to the helpers, and gives its name."""
        name = self.names.take(title, "rule")
        self.helpers += ["", f"rule {name}:", *(f"  {line}" for line in body)]
        return name

    # Rolls on other tables.

    def _drawn(self, table: Table, row: Row) -> str:
        pieces = []
        for part in row.parts:
            if isinstance(part, str) or (table, part) not in self.links:
                pieces.append(quote(part if isinstance(part, str) else part.words)[1:-1])
            else:
                pieces.append(self._draw(self.links[table, part], part))
        return f'"{"".join(pieces)}"'

    def _draw(self, target: Table, draw: Draw) -> str:
        name = self.name_of[target]
        if not (draw.distinct and 1 < draw.times <= len({row.result for row in target.rows})):
            return " + ".join([f"{{{name}}}"] * draw.times)
        if (target, draw.times) not in self.name_of:
            results = [f"{name}_{number}" for number in range(1, draw.times + 1)]
            body = []
            for index, result in enumerate(results):
                body.append(f"let {result} = {name}")
                if repeats := " or ".join(f"{result} == {earlier}" for earlier in results[:index]):
                    body += [f"while {repeats}:", f"  {result} = {name}"]
            body.append(f'return "{" + ".join(f"{{{result}}}" for result in results)}"')
            self.name_of[target, draw.times] = self._rule(f"{name}_x{draw.times}", *body)
        return f"{{{self.name_of[target, draw.times]}}}"

    def _joined(self, joined: Joined) -> Iterator[str]:
        """One roll, looked up in the share that holds it, which has a column for each choice."""
        name, parameters, cases = self.name_of[joined], [], []
        for chosen, (pattern, tables) in joined.shares.items():
            items = Names()
            choices = {items.take(title, "choice"): table for title, table in tables.items()}
            if (key := (chosen, *tables)) not in self.name_of:
                self.name_of[key] = self.names.take(chosen, "list")
                yield f"list {self.name_of[key]}:"
                yield from (f"  {item} {quote(table.within)}" for item, table in choices.items())
                yield ""
            listed, span = self.name_of[key], pattern.spelled("")
            share = self.names.take(f"{name} by {chosen}", "table")
            parameters.append(f"{listed}: {listed}")
            cases.append(f"    {span}: return {share}(roll, {listed})")
            head = f"table {share}(roll: {span}, chosen: {listed}) on roll across chosen:"
            self.helpers += ["", head, " | ".join(["  columns", *choices])]
            self.helpers += self._rows(None, _side_by_side(list(choices.values())), "")
        if joined.rest:
            ends = numbers_of(joined.rest)
            span, rest = f"{min(ends)}~{max(ends)}", self.names.take(f"{name} elsewhere", "table")
            cases.append(f"    {span}: return {rest}(roll)")
            self.helpers += ["", f"table {rest}(roll: {span}) on roll:"]
            self.helpers += self._rows(None, joined.rest, "")
        yield f"rule {name}({', '.join(parameters)}) {quote(joined.title)}:"
        yield from (f"  let roll = Σ {joined.die}", "  match roll:", *cases)


def _side_by_side(tables: list[Table]) -> list[Row]:
    """The rows of a two-way table that has these as its columns."""
    ends = [row.pattern.numbers for table in tables for row in table.rows]
    starts = {start for low, high in ends for start in (low, high + 1)}

    def result(table: Table, roll: int) -> str:
        spans = ((row.result, row.pattern.numbers) for row in table.rows)
        return next((words for words, (low, high) in spans if low <= roll <= high), "")

    return [
        Row(rolls.between(low, end - 1), "", cells=tuple(result(table, low) for table in tables))
        for low, end in pairwise(sorted(starts))
    ]


def _any_of(name: str, ranges: list[str]) -> str:
    """In brackets by hundreds, since a chain of operators has a limit."""
    tests = [f"{name} is {span}" for span in ranges]
    while len(tests) > 100:
        tests = [f"({' or '.join(tests[at : at + 100])})" for at in range(0, len(tests), 100)]
    return " or ".join(tests)


def _bare(title: str) -> str:
    """Without an aside such as `(d20)`."""
    return re.sub(r"[(（][^()（）]*[)）]", "", title).strip() or title


def _language_of(text: str) -> str:
    """By script. Korean may have some hanja in it, but Chinese has no Hangul."""
    words = "".join(re.findall(r'"(?:[^"\\]|\\.)*"', text))
    scripts = {"ko": "[가-힣]", "ja": "[ぁ-ヿ]", "zh": "[一-鿿]", "ru": "[А-я]", "en": "[A-Za-z]"}
    weights = {"ko": 6, "ja": 9, "zh": 3, "ru": 1, "en": 1}
    counts = {tag: weights[tag] * len(re.findall(script, words)) for tag, script in scripts.items()}
    language = max(reversed(counts), key=counts.__getitem__)
    han = "".join(re.findall(scripts["zh"], words))
    is_traditional = len(han.encode("big5", "ignore")) > len(han.encode("gb2312", "ignore"))
    return "zh-TW" if language == "zh" and is_traditional else language


def _paragraphs(text: str, indent: str) -> list[str]:
    return [indent + quote(paragraph) for paragraph in re.split(r"\n\s*\n", text) if paragraph]


def _list(listed: List, name: str, names: Names) -> Iterator[str]:
    """With a deck of cards, which is what a sheet of things is usually for."""
    taken, declared, copies = Names("id", "label", "text"), [], []
    values: list[list[str]] = []
    for index, title in enumerate(listed.columns):
        column = taken.take(title, "column")
        cells = [item.cells[index] for item in listed.items]
        numbers = [rolls.whole(cell or (1 if column in COPIES else "")) for cell in cells]
        is_text = None in numbers
        # A card leaves out a column that has its default, so an empty cell prints nothing.
        type = "number" if not is_text else 'text = ""' if "" in cells else "text"
        declared.append(f"{column} {quote(title or column)}: {type}")
        written = map(quote, cells) if is_text else map(str, numbers)
        values.append([f"{column} = {cell}" for cell in written])
        copies += [column] if column in COPIES and not is_text else []

    yield f"list {name}{_bracketed(declared)} {quote(listed.title)}:"
    yield from _paragraphs(listed.text, "  ")
    deck = names.take(f"{name}_cards", "cards")
    for index, item in enumerate(listed.items):
        head = names.take(item.id or item.label, name)
        head += _bracketed([column[index] for column in values])
        yield f"  {head} {quote(item.label or item.id)}{':' if item.text else ''}"
        yield from _paragraphs(item.text, "    ")
    yield ""
    yield f"cards {deck} {quote(listed.title)} of {name}{':' if copies else ''}"
    yield from (f"  quantity {column}" for column in copies[:1])


def _bracketed(parts: list[str]) -> str:
    return f"({', '.join(parts)})" if parts else ""
