"""A book for SealDice: decks to draw from in chat, and a help document to look its rules up in.

A deck file is Dice!'s JSON: each key has a list of texts, and `::3::` before one is its weight.
"""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import count
from typing import assert_never

from rulewright.exchange.drafts import Table
from rulewright.messages.forms import json_text
from rulewright.model import declarations as d
from rulewright.publish import blocks as b
from rulewright.publish.design import Design
from rulewright.publish.sheets.reference import anchored, chapters

MOST_FACES = 2**53
"""Weights are added up as 64-bit numbers."""

# SealDice runs what is in braces or square brackets, and has no escape that works everywhere.
_INERT = str.maketrans("{}[]\\", "｛｝［］＼")
_SPECIAL = re.compile(r"##(?=#)|【(?=name】)|[\x00-\x09\x0b-\x1f]")
_SUBCOMMAND = re.compile(r"(?i)_|list|help|reload|search|keys|desc|$")  # of `.draw`


def as_sealdice(design: Design, tables: Iterable[Table]) -> dict[str, bytes]:
    """By their paths under SealDice's `data` folder."""
    cover, id = design.cover, design.book.id
    title, credits = _line(cover.title), [_line(line) for line in (*cover.credits, *cover.notices)]
    decks = {"_title": [title], "_author": credits, "_version": [design.book.header.version or ""]}
    for name, cards in (*map(_of_table, tables), *_of_lists(design)):
        key = "_".join(_inert(name).replace(" (", "(").replace(", ", ",").split())
        texts = [f"::{weight}::{_inert(text)}" for text, weight in cards if weight]
        if texts:
            decks[_free(f"{id}.{key}" if _SUBCOMMAND.match(key) else key, decks)] = texts

    pages = {title: "\n".join([_line(cover.edition), *_blocks(cover.blocks), *credits]).strip()}
    for entry in anchored(chapters(design)):
        if text := _entry(entry):
            name = _line(entry.title)
            name += f" ({_line(entry.tag)})" if name in pages and entry.tag else ""
            pages[_free(name, pages)] = text
    document = {
        "mod": title,
        "author": " / ".join(credits),
        "brief": _line(cover.edition),
        "helpdoc": {_inert(name): _inert(text) for name, text in pages.items()},
    }
    files = {f"decks/{id}.json": decks, f"helpdoc/{id}.json": document}
    return {path: f"{json_text(content)}\n".encode() for path, content in files.items()}


def _of_table(table: Table) -> tuple[str, list[tuple[str, int]]]:
    cards = []
    for row in table.rows:
        low, high = row.pattern.numbers
        cards.append((f"{row.result}\n{row.text}".strip(), high - low + 1))
    return table.title, cards


def _of_lists(design: Design) -> Iterator[tuple[str, list[tuple[str, int]]]]:
    """An item is as likely as it has copies in the book's printed deck."""
    book = design.book
    decks = design.declared("cards")
    printed = {member.address: deck for deck in decks for member in design.members(deck)}
    for listed in book.every(d.List):
        if listed.part_of or listed.name in book.replaced:
            continue
        cards = []
        for item in design.in_play(item.address for item in listed.items):
            entry, deck = design.entries.entry(item.address), printed.get(item.address)
            text = f"{_line(entry.title)}\n{_entry(entry)}".strip()
            cards.append((text, design.copies(deck, item) if deck else 1))
        yield _line(design.voice.title(listed)), cards


def _free(name: str, taken: Container[str]) -> str:
    return next(key for n in count(1) if (key := f"{name}_{n}" if n > 1 else name) not in taken)


def _inert(text: str) -> str:
    twins = {"##": "＃＃", "【": "［"}
    return _SPECIAL.sub(lambda found: twins.get(found[0], " "), text).translate(_INERT)


def _entry(entry: b.Entry) -> str:
    notes = (f"※ {_line(note.line)}" for note in entry.footnotes)
    return "\n".join([*_blocks(entry.blocks), *notes])


def _line(line: b.Line) -> str:
    words = (part.percent if isinstance(part, b.Chance) else b.plain((part,)) for part in line)
    return "".join(words).strip()


def _blocks(blocks: Iterable[b.Block]) -> Iterator[str]:
    """As lines of chat, which has no markup."""
    for block in blocks:
        match block:
            case b.Paragraph():
                yield _line(block.line)
            case b.Facts():
                yield from (f"{_line(fact.caption)}: {_line(fact.line)}" for fact in block.facts)
            case b.Steps():
                yield from _steps(block.steps, "")
            case b.Grid():
                rows = filter(None, (block.head, *block.rows))
                yield from (" | ".join(map(_line, row)).strip(" |") for row in rows)
            case b.Aside() | b.Entry():
                yield f"◆ {_line(block.title)}"
                yield from _blocks(block.blocks)
            case b.Map():
                for space in block.spaces:
                    yield f"{_line(space.title)} {_line(space.detail)}".strip()
            case _:
                assert_never(block)


def _steps(steps: Iterable[b.Step], indent: str) -> Iterator[str]:
    for step in steps:
        yield f"{indent}· {_line(step.line)}"
        yield from _steps(step.steps, indent + "  ")
