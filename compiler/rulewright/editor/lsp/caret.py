"""Making sense of a half-typed line: a stand-in name goes at the cursor, and the line is closed."""

import re
from collections.abc import Iterator
from itertools import product

from rulewright.messages import Fault, Place, Source
from rulewright.syntax import lalr_driver, lexer, tree
from rulewright.syntax.grammar import grammar
from rulewright.syntax.parser import FORMS, parse
from rulewright.syntax.spelling import QUOTES, STRINGS, plain

CARET = "ǂǂǂǂ"
"""A name that nobody has, and that is like no other, so that the checker says what it wanted."""

_MARGIN = re.compile(r"(?m)^[^\s#]")
_STRING = re.compile("|".join((r'"(?:[^"\\\n]|\\.)*"', *STRINGS)))
_OPENED = re.compile(f"[#{QUOTES}]")
_STOP = lexer.Token("$REFUSED", "?", 0, 0)
_VALUE_ENDINGS = (" then 0 else 0", " else 0", ' "?"')
_ENDINGS = (
    *("", ":", ": return", " x", " to x", " from x", " per x", " with x"),
    *(":\n  else: 0", f":\n{' ' * 40}else: return"),  # a table's first row, a match's first case
)


def word_at(source: Source, offset: int) -> Place:
    """The name that the cursor is in or just after, which may be empty."""
    line, column = source.position(offset)
    text = source.line(line)
    before = re.match(r"\w*", text[: column - 1][::-1])
    after = re.match(r"\w*", text[column - 1 :])
    assert before and after
    return Place(source, offset - before.end(), offset + after.end())


def surroundings(word: Place) -> str | None:
    """What closes all that is open before the word on its line. None in a comment or in prose."""
    line = _STRING.sub("", word.source.line(word.line)[: word.column - 1])
    opened = _OPENED.search(plain(line))
    if not opened:
        return _closers(line)
    _, brace, hole = line[opened.end() :].replace("{{", "").rpartition("{")
    if opened[0] == "#" or not brace or "}" in hole:
        return None
    quote = {"“": "”", "「": "」"}.get(opened[0], opened[0])
    return f"{_closers(hole)}}}{quote}{_closers(line[: opened.start()])}"


def _closers(code: str) -> str:
    waiting: list[str] = []
    for sign in plain(code):
        if sign in lexer.CLOSERS:
            waiting.append(lexer.CLOSERS[sign])
        elif waiting and sign == waiting[-1]:
            waiting.pop()
    return "".join(reversed(waiting))


def patched(word: Place, closers: str) -> str | None:
    """The file with `CARET` for the word, such that its declaration parses."""
    text = word.source.text
    start = _declaration_start(word)
    line_end = word.source.offset(word.line) + len(word.source.line(word.line))
    following = _MARGIN.search(text, line_end)
    end = following.start() if following else len(text)
    rest = text[word.end : line_end]
    tails = (rest, rest + closers, closers, *(ending + closers for ending in _VALUE_ENDINGS))
    for tail, ending in product(dict.fromkeys(tails), _ENDINGS):
        declaration = f"{text[start : word.start]}{CARET}{tail}{ending}{text[line_end:end]}"
        if not parse(Source(word.source.path, declaration)).diagnostics:
            return text[:start] + declaration + text[end:]
    return None


def _declaration_start(word: Place) -> int:
    before = word.source.text[: word.start] + CARET
    return max((found.start() for found in _MARGIN.finditer(before)), default=0)


def keywords_at(word: Place) -> list[str]:
    """The keywords that the grammar allows at the cursor."""
    source = Source(word.source.path, word.source.text[_declaration_start(word) : word.start])
    run = next(lexer.declarations(source.text + CARET)).tokens
    before = [token for token in run if token.start <= len(source.text)]
    at = next((at for at, token in enumerate(before) if token.text == CARET), None)
    try:
        lalr_driver.run("declaration", [*before[:at], _STOP], source, FORMS)
    except lalr_driver.DeadEnd as stop:
        if stop.index == at:
            fitting = lalr_driver.accepted(stop.stack)
            return sorted(word for word, kind in grammar().keywords.items() if kind in fitting)
    except Fault:
        pass
    return []


def locals_at(node: tree.Node, offset: int) -> Iterator[tuple[tree.Name, tree.Text | None]]:
    """The local names in sight at an offset within a node, each with any label."""
    for parameter in getattr(node, "parameters", ()) or getattr(node, "columns", ()):
        yield parameter.name, parameter.label
    if isinstance(node, tree.List):  # an item's steps see their column's parameters
        for column in node.steps:
            yield from ((given.name, given.label) for given in column.parameters)
    watch = getattr(node, "watch", None) or getattr(node, "occasion", None)
    match watch.event if isinstance(watch, tree.Watch) else node:
        case tree.ChangeEvent(who=who, amount=amount, index=index):
            yield from ((name, None) for name in (who, amount, index) if name)
        case tree.CallEvent(binders=binders):
            yield from ((name, None) for name in binders or ())
        case tree.For(name=name, source=source) | tree.Each(name=name, source=source):
            yield from () if holds(source, offset) else [(name, None)]
    for part in vars(node).values():
        members = part if type(part) is tuple else [part]
        siblings = [member for member in members if isinstance(member, tree.Node)]
        if inner := next((sibling for sibling in siblings if holds(sibling, offset)), None):
            earlier = siblings[: siblings.index(inner)]
            yield from ((node.name, None) for node in earlier if isinstance(node, tree.Let))
            yield from locals_at(inner, offset)


def holds(node: tree.Node, offset: int) -> bool:
    return node.place.start <= offset < node.place.end
