"""The layout that `translate` writes, and a quick reading of a file that has kept to it.

A cold `check` reads every translation of a book, and a YAML parser takes ten times as long.
"""

import json
import re
from collections.abc import Iterator

OPENING = """\
# Write each translation after `text:`, between the quotes. Copy every {{…}} exactly as it is.
# An entry with a `was:` line has a new source: correct its text, then delete that line.
format: 1
book: {book}
model-translated: false
texts:
"""
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_BARE_KEY = r"(?:\(|[^\W\d])[\w.()/~+,-]{0,900}"
_WORDS = r'"(?:[^"\\\n]++|\\["\\n])*+"|\|-\n      \S.*(?:\n++      .*)*+'
_REMARKS = r"(?: *\n| {0,4}#.*\n)*+"
_HEADING = re.compile(
    rf"{_REMARKS}format: 1\n(?:book: \w+\n)?(?:model-translated: (true|false)\n)?texts:\n{_REMARKS}"
)
_ENTRY = re.compile(
    rf'  (?:({_BARE_KEY})|"([^"\\\n]{{1,900}})"):\n'
    rf"    source: ({_WORDS})\n    text: ({_WORDS})\n{_REMARKS}"
)


def entry_lines(key: str, source: str, indent: str = "  ") -> str:
    fields = field_lines("source", source, indent * 2) + field_lines("text", "", indent * 2)
    return f"{indent}{spelled_key(key)}:\n{fields}"


def field_lines(name: str, words: str, indent: str) -> str:
    if "\n" not in words or _UNPRINTABLE.search(words):
        return f"{indent}{name}: {_quoted(words)}\n"
    lines = (f"{indent}  {line}\n" if line else "\n" for line in words.split("\n"))
    return f"{indent}{name}: |-\n{''.join(lines)}"


def spelled_key(key: str) -> str:
    return key if re.fullmatch(_BARE_KEY, key) else _quoted(key)


def _quoted(words: str) -> str:
    quoted = json.dumps(words, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)


def quick_reading(text: str) -> tuple[bool, list[tuple[str, str, str, tuple[int, int]]]] | None:
    """Whether it is model-translated, and each key with its source, its text and that text's span.

    None for any other layout.
    """
    if _UNPRINTABLE.search(text) or not (heading := _HEADING.match(text)):
        return None
    found = list(_entries(text, heading.end()))
    rows = [(x[1] or x[2], _words(x[3]), _words(x[4]), x.span(4)) for x in found]
    whole = (found[-1] if found else heading).end() == len(text)
    return (
        (heading[1] == "true", rows) if whole and len({x[0] for x in rows}) == len(rows) else None
    )


def _entries(text: str, start: int) -> Iterator[re.Match[str]]:
    while found := _ENTRY.match(text, start):
        yield found
        start = found.end()


def _words(typed: str) -> str:
    if typed[0] == "|":
        return typed[2:].replace("\n      ", "\n")
    return str(json.loads(typed)) if "\\" in typed else typed[1:-1]
