"""Reading the tables of a Markdown file, with the die that a heading or a sentence gives each."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rulewright.data.cells import Cell
from rulewright.exchange import rolls
from rulewright.exchange.blocks import Block
from rulewright.exchange.drafts import Draft, Draw, Row, Table
from rulewright.exchange.layouts import read_tables
from rulewright.exchange.markup import without_markdown
from rulewright.messages import Source, say
from rulewright.syntax.sources import read_source

_CELL = re.compile(r"(?:\[\[[^\[\]|]*\|[^\[\]|]*\]\]|\\.|[^|\\])*+\\?")
# Obsidian has `[[Note#Heading|words]]` for a link, and `^name` under a table to name it. Its Dice
# Roller plugin rolls `dice: 1d6`, and with `dice: [[Note^name]]` it rolls on that table.
_DRAW = re.compile(r"dice: *\[\[[^\[\]^]*\^([\w-]+)\]\]")
_LINK = re.compile(rf"{_DRAW.pattern}|!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\](?!\()")
_INLINE_ROLL = re.compile(r"`dice(?:-mod|[-+])?: *([^`|\[]*)(?:\|[^`]*)?`|%%[^%]*%%")
_NAME = re.compile(r"[>\s]*\^([\w-]+)\s*")
_RULE = re.compile(r"^[>\s]*\|?\s*:?-+:?\s*\|[-:|\s]*$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)


def read_markdown(path: Path, encoding: str | None, draft: Draft) -> None:
    source = read_source(path, encoding)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), source.text)
    links: dict[str, Any] = {}
    tokens = MarkdownIt().enable("table").parse(text, links)
    headings: dict[str, str] = {}  # by tag, h1 first
    lead_in = ""
    for index, token in enumerate(tokens):
        if not token.map:
            continue
        place = source.place(token.map[0] + 1)
        *_, within, title = ["", path.stem, *headings.values()]
        if token.type == "heading_open":
            headings = {tag: words for tag, words in headings.items() if tag < token.tag}
            headings[token.tag] = _words(tokens[index + 1].content, links)
            draft.title = draft.title or headings.get("h1", "")
            lead_in = ""
        elif token.type == "paragraph_open":
            lead_in = tokens[index + 1].content
            if _RULE.search(lead_in):
                draft.skip(title, place, say("skipped-table.not-markdown"))
        elif token.type == "html_block" and "<table" in token.content.lower():
            draft.skip(title, place, say("skipped-table.html"))
        elif token.type == "table_open":
            numbers = _row_lines(token)
            last = source.offset(numbers[-1])
            below = source.text[last : last + 2000].split("\n")[:3]
            names = [found[1] for line in below if (found := _NAME.fullmatch(line))]
            numbers = [number for number in numbers if not _NAME.fullmatch(source.line(number))]
            lines = [list(_cells(source, number, links)) for number in numbers]
            columns = len(lines[0])
            lines = [line for line in lines if any(cell.text for cell in line)]
            titles, before = [*reversed(headings.values()), path.stem], len(draft.parts)
            _read(Block(lines, title, place, _die(titles, lead_in), within, columns), draft)
            for table in draft.parts[before:]:
                assert isinstance(table, Table)
                table.keys, table.rows = tuple(names), list(map(_with_draws, table.rows))
            lead_in = ""


def _words(markdown: str, links: dict[str, Any]) -> str:
    """A roll on another table is left as it is written, for `_with_draws`."""
    text = _INLINE_ROLL.sub(lambda roll: roll[1] or "", markdown.replace("\\|", "|"))
    text = _LINK.sub(lambda link: link[0] if link[1] else _shown(link[2]), text)
    return without_markdown(text, links)


def _shown(target: str) -> str:
    return " > ".join(filter(None, re.split(r"#\^?|\^", target)))


def _with_draws(row: Row) -> Row:
    pieces = _DRAW.split(row.result)
    parts = (Draw((piece,), piece) if n % 2 else piece for n, piece in enumerate(pieces))
    text = _DRAW.sub(r"\1", row.text)
    return row._replace(result="".join(pieces), text=text, parts=tuple(parts) if pieces[1:] else ())


def _row_lines(table: Token) -> list[int]:
    """Line numbers from 1, without the line of dashes."""
    first, end = table.map or (0, 0)
    return [first + 1, *range(first + 3, end + 1)]


def _cells(source: Source, number: int, links: dict[str, Any]) -> Iterator[Cell]:
    """From the line itself: a parser drops the cells that a row has too many of, in silence."""
    line = source.line(number).rstrip()
    start = len(line) - len(line.lstrip("> \t"))
    start += line.startswith("|", start)
    for column in count(1):
        if start >= len(line) or not (found := _CELL.match(line, start)):
            return
        written = found[0].strip()
        place = source.place(number, start + found[0].index(written) + 1, len(written))
        yield Cell(_words(written, links), place, number, column)
        start = found.end() + 1


def _die(headings: list[str], lead_in: str) -> str | None:
    """The table's own heading, then the sentence before it, then the headings further out."""
    mentions = (rolls.dice_in(text) for text in (headings[0], lead_in, *headings[1:]))
    return next((dice[0] for dice in mentions if len(dice) == 1), None)


def _read(block: Block, draft: Draft) -> None:
    if block.lines and read_tables(block, draft):
        return
    if block.die and block.lines and all(len(line) == 1 for line in block.lines):
        results = [line[0].text for line in block.lines if line[0].row > block.place.line]
        draft.add_numbered(block.table(), results, block.place)
    else:
        draft.skip(block.title, block.place, say("skipped-table.no-rolls"))
