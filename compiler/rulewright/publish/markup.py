"""Emphasis and icons in a line, for a book whose theme asks for them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from rulewright.publish.blocks import Face, Inline, Line, Style, TextRun

_OTHER = "\ufffc"  # stands for a part of a line that holds no markup
_MARKUP = re.compile(
    r"\\(?P<escaped>[*:])"
    r"|\*\*(?P<strong>[^\s*](?:.{0,999}?[^\s\\])??)\*\*"
    r"|(?<![0-9*])\*(?P<emphasis>[^\s*](?:[^*]{0,999}?[^\s*\\])??)\*"
    r"|:(?P<symbol>\w+(?:\.\w+)?):"
)
_DIE = re.compile(r"d(?:4|6|8|10|12|20|100)|face([1-6])")


def marked_up(line: Line, opts_in: Callable[[TextRun], bool], symbols: Mapping[str, Line]) -> Line:
    """`**strong**`, `*emphasis*`, `:coin:`, `:d6:` and `:face3:`. A pair may span a hole."""
    words = [part.text if isinstance(part, TextRun) and opts_in(part) else _OTHER for part in line]
    whole = "".join(words)
    if "*" not in whole and ":" not in whole:
        return line

    def between(start: int, end: int, style: Style | None) -> Iterator[Inline]:
        at = 0
        for part, text in zip(line, words, strict=True):
            if kept := text[max(start - at, 0) : max(end - at, 0)]:
                if isinstance(part, TextRun):
                    part = part if text is _OTHER else replace(part, text=kept)
                    part = replace(part, style=style) if style and part.style == "plain" else part
                yield part
            at += len(text)

    def read(start: int, end: int, style: Style | None) -> Iterator[Inline]:
        for found in _MARKUP.finditer(whole, start, end):
            symbol = _symbol(found["symbol"], symbols) if found["symbol"] else None
            if symbol == ():
                continue
            yield from between(start, found.start(), style)
            start = found.end()
            if found["strong"]:
                yield from read(*found.span("strong"), "strong")
            elif found["emphasis"]:
                yield from read(*found.span("emphasis"), "emphasis")
            else:
                yield from symbol or between(*found.span("escaped"), style)
        yield from between(start, end, style)

    return tuple(read(0, len(whole), None))


def _symbol(name: str, symbols: Mapping[str, Line]) -> Line:
    if name not in symbols and (die := _DIE.fullmatch(name)):
        return (Face(int(die[1])) if die[1] else TextRun(name, "en", "die"),)
    return symbols.get(name, ())
