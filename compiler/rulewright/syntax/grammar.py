"""The LALR tables that Lark makes of `dsl/rules.lark`, kept on disk between runs."""

import contextlib
import json
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rulewright import bundled
from rulewright.runtime.disk import replace_files

_FORMAT = 2
_STARTS = ("declaration", "query", "pattern")


class Production(NamedTuple):
    """One way to make a symbol of the grammar out of the last `size` symbols."""

    symbol: str
    size: int
    form: str
    """Its name after `->`, else the symbol's. Empty if it only hands its one part on."""
    has_inline: bool
    """Whether one of its parts is an `_inline` symbol."""


@dataclass(frozen=True, eq=False)
class Grammar:
    """Keywords and signs are named as in the grammar file, quotes included: `"if"`, `":"`."""

    actions: list[dict[str, int]]
    """For each state and kind of token: the next state, or `~n` to apply production n."""
    jumps: list[dict[str, int]]
    """For each state, and symbol just made: the next state."""
    productions: list[Production]
    starts: dict[str, int]
    ends: dict[str, int]
    patterns: dict[str, str]
    """The regular expression of each token that has a name."""
    keywords: dict[str, str]
    signs: dict[str, str]


@cache
def grammar() -> Grammar:
    """Building the tables takes most of a second, and reading them back a hundredth."""
    text = bundled.GRAMMAR.read_text(encoding="utf-8")
    path = _cache_folder() / f"grammar-{_FORMAT}-{len(text)}-{zlib.crc32(text.encode()):08x}.json"
    tables = _stored(path)
    if tables is None:
        tables = _built(text)
        body = json.dumps(tables).encode()
        with contextlib.suppress(OSError):
            replace_files({path: _checksum(body) + b"\n" + body})
    tables["productions"] = [Production(*each) for each in tables["productions"]]
    return Grammar(**tables)


def _cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("rulewright", appauthor=False)


def _checksum(body: bytes) -> bytes:
    return b"%d" % zlib.crc32(body)


def _stored(path: Path) -> dict[str, Any] | None:
    """JSON and not Lark's own pickle, so that a warm run need not import Lark."""
    try:
        checksum, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return json.loads(body) if body and checksum == _checksum(body) else None


def _built(text: str) -> dict[str, Any]:
    from lark import Lark
    from lark.parsers.lalr_analysis import Shift

    lark = Lark(text, parser="lalr", lexer="basic", start=list(_STARTS))
    table = lark.parse_interactive("", start=_STARTS[0]).parser_state.parse_conf.parse_table
    quoted = {
        terminal.name: terminal.pattern.value
        for terminal in lark.terminals
        if terminal.pattern.type == "str"
    }
    kinds = {name: f'"{literal}"' for name, literal in quoted.items()}
    symbols = {rule.origin.name for rule in lark.rules}
    numbers = {rule: number for number, rule in enumerate(lark.rules)}
    states = [table.states[number] for number in range(len(table.states))]

    def form(rule: Any) -> str:
        hands_on = rule.options.expand1 and len(rule.expansion) == 1
        return str(rule.alias or ("" if hands_on else rule.origin.name))

    def has_inline(rule: Any) -> bool:
        return any(not part.is_term and part.name.startswith("_") for part in rule.expansion)

    return {
        "actions": [
            {
                kinds.get(name, name): target if action is Shift else ~numbers[target]
                for name, (action, target) in state.items()
                if name not in symbols
            }
            for state in states
        ],
        "jumps": [
            {str(name): target for name, (_, target) in state.items() if name in symbols}
            for state in states
        ],
        "productions": [
            (str(rule.origin.name), len(rule.expansion), form(rule), has_inline(rule))
            for rule in lark.rules
        ],
        "starts": dict(table.start_states),
        "ends": dict(table.end_states),
        "patterns": {
            str(terminal.name): terminal.pattern.to_regexp()
            for terminal in lark.terminals
            if terminal.name not in quoted
        },
        "keywords": {word: f'"{word}"' for word in quoted.values() if word.isalpha()},
        "signs": {sign: f'"{sign}"' for sign in quoted.values() if not sign.isalpha()},
    }
