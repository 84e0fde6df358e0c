"""What a name is, in Markdown: its entry as the sheet has it, and the exceptions that beat it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from markdown_it import MarkdownIt

from rulewright import wording
from rulewright.messages import Fault, Place, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.model.dispatch import event_key
from rulewright.model.effects import Effects
from rulewright.publish import blocks as document
from rulewright.publish.document.entries import Entries
from rulewright.publish.sheets.pages import markdown_line
from rulewright.semantics import Analysis, Reference

_MOST_ROWS = 30


@lru_cache(maxsize=1)
def in_own_language(analysis: Analysis) -> Book:
    """What a book inherits may be written in a language that its author does not read."""
    with suppress(Fault):
        return wording.translated(analysis.book, analysis.book.header.language)
    return analysis.book


def hover(analysis: Analysis, reference: Reference, language: str) -> str:
    parts = [_quoted(reference.definition)]
    book = in_own_language(analysis)
    if reference.address and reference.address in book.addresses:
        entries = Entries(book)
        with suppress(Fault):  # a value at fault, which has a diagnostic of its own
            entry = entries.entry(reference.address)
            parts += (_heading(entry), *_blocks(entry.blocks))
            parts += (markdown_line(note.line) for note in entry.footnotes)
            if stronger := _stronger(entries.voice.effects, reference.address):
                parts.append(f"**{say('editor.beaten-by').render(language)}**")
                parts.append("\n".join(_exception(entries, rival) for rival in stronger))
    return "\n\n".join(filter(None, parts))


def without_markup(markdown: str) -> str:
    """For a client that shows plain text."""
    text = ""
    for token in MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown):
        words = (part.content for part in token.children or () if part.type != "html_inline")
        text += "".join(words) if token.children else token.content
        if token.type == "list_item_open":
            text += f"{' ' * (token.level - 1)}- "
        elif token.type in ("td_close", "th_close"):
            text += "  "
        elif token.type in ("paragraph_close", "heading_close", "tr_close"):
            text += "\n"
    return text.strip()


def _quoted(name: Place) -> str:
    line = name.source.line(name.line).strip()
    fence = "`" * max(3, _backticks(line) + 1)
    return f"{fence}rules\n{line}\n{fence}"


def _backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _stronger(effects: Effects, address: str) -> list[d.Exception_]:
    """The exceptions that beat it, strongest first. For a field, those that catch a change."""
    declared = effects.book.addresses[address]
    dispatch = effects.book.dispatch
    if isinstance(declared, d.Exception_):
        handlers = dispatch.on(event_key(declared.watch.event))
        return [rival for rival in handlers.exceptions if declared in handlers.beaten_by(rival)]
    events = (event for event in dispatch.events if event.rpartition(" ")[2] == address)
    return [exception for event in events for exception in dispatch.on(event).exceptions]


def _exception(entries: Entries, exception: d.Exception_) -> str:
    label = markdown_line(entries.voice.text(exception.label)) if exception.label else ""
    line = f"- `{exception.name}` {label}".rstrip()
    if occasion := re.search(r"(?m)^\s+(instead of .*):", exception.extent.text):
        ticks = "`" * (_backticks(occasion[1]) + 1)
        line += f" — {ticks} {occasion[1]} {ticks}"
    return line


def _heading(entry: document.Entry) -> str:
    title, tag = markdown_line(entry.title), markdown_line(entry.tag)
    return f"### {title} · {tag}" if title and tag else f"### {title or tag}"


def _blocks(blocks: Iterable[document.Block]) -> Iterator[str]:
    items = []
    for block in blocks:
        match block:
            case document.Paragraph():
                yield markdown_line(block.line)
            case document.Facts():
                facts = (map(markdown_line, (fact.caption, fact.line)) for fact in block.facts)
                yield "\n".join(f"- {caption}: {line}" for caption, line in facts)
            case document.Steps():
                yield "\n".join(_steps(block.steps))
            case document.Grid():
                yield _grid(block)
            case document.Aside(address=None):  # an item's own steps, under their heading
                yield from (markdown_line(block.title), *_blocks(block.blocks))
            case document.Entry():
                items.append(f"- {markdown_line(block.title)}")
    yield "\n".join(items[:_MOST_ROWS] + ["- …"] * (len(items) > _MOST_ROWS))


def _steps(steps: Iterable[document.Step], indent: str = "") -> Iterator[str]:
    for step in steps:
        yield f"{indent}- {markdown_line(step.line)}"
        yield from _steps(step.steps, f"{indent}  ")


def _grid(grid: document.Grid) -> str:
    width = len(grid.columns)
    rows = [
        list(map(markdown_line, grid.head)) or [""] * width,
        ["---"] * width,
        *(list(map(markdown_line, row)) for row in grid.rows[:_MOST_ROWS]),
        *([["…"] * width] if len(grid.rows) > _MOST_ROWS else []),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
