"""Running the LALR tables over tokens, and deciding which words are keywords.

Where a word could be either a keyword or a name, the likelier reading is tried first. If the line
then comes to a dead end, the other is. The stack is a linked list, so going back costs nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import takewhile
from typing import Any, TypeAlias

from rulewright.messages import Place, Source
from rulewright.syntax.grammar import grammar
from rulewright.syntax.lexer import Token

Stack: TypeAlias = tuple[int, Any, str, Any, int, int]
"""A state, the stack below, a symbol, its value, and where that starts and ends."""

_REREADS = 2000  # tokens of a line, beyond twice its length; real lines need a handful

# Words that must not change the meaning of a file that uses them as names.
_NAMES_FIRST = frozenset(("new", "ask", "maybe"))
_KEYWORDS_FIRST = frozenset(
    ("return", "expect", "require", "not", "and", "or", "if", "then", "else")
)


class Parts:
    """What a form of the grammar is made of, found by the names in the grammar file."""

    __slots__ = ("entries", "notes", "place")

    def __init__(self, entries: list[Stack], place: Place, notes: dict[int, Any]) -> None:
        self.entries = entries
        self.place = place
        self.notes = notes
        """What forms have left for those around them, however far out, by where each starts."""

    def __getitem__(self, index: int) -> Any:
        return self.entries[index][3]

    def get(self, symbol: str, absent: Any = None) -> Any:
        for entry in self.entries:
            if entry[2] == symbol:
                return entry[3]
        return absent

    def all(self, *symbols: str) -> tuple[Any, ...]:
        return tuple([entry[3] for entry in self.entries if entry[2] in symbols])

    def items(self) -> list[tuple[str, Any]]:
        return [entry[2:4] for entry in self.entries]

    def noted(self) -> tuple[Any, ...]:
        """The notes that were left inside this form, in order."""
        inside = takewhile(lambda start: start >= self.place.start, reversed(self.notes))
        return tuple(self.notes[start] for start in sorted(inside))

    def place_of(self, index: int) -> Place:
        return Place(self.place.source, *self.entries[index][4:])


Builders: TypeAlias = Mapping[str, Callable[[Parts], Any]]


class DeadEnd(Exception):
    """The parser cannot get past this token, whichever words it takes for keywords."""

    def __init__(self, index: int, stack: Stack, line_index: int, line_stack: Stack) -> None:
        self.index, self.stack = index, stack
        self.line_index, self.line_stack = line_index, line_stack


def run(goal: str, tokens: Sequence[Token], source: Source, builders: Builders) -> Any:
    """The value that the builders make of these tokens. A token's own value is the `Token`."""
    tables = grammar()
    actions, jumps, productions = tables.actions, tables.jumps, tables.productions
    keywords, last_state, new = tables.keywords, tables.ends[goal], tuple.__new__
    stack: Stack = (tables.starts[goal], None, "", None, 0, 0)
    line_index, line_stack = 0, stack
    forks: list[tuple[int, Stack, str]] = []
    notes: dict[int, Any] = {}
    furthest: DeadEnd | None = None
    index = reread = 0
    kind = None
    while True:
        token = tokens[index]
        state = stack[0]
        if kind is None:
            kind = token.kind
            if token.text in keywords and "NAME" in actions[state]:
                if kind not in actions[state]:
                    kind = "NAME"
                elif _likely_a_name(tokens, index):
                    forks.append((index, stack, kind))
                    kind = "NAME"
                else:
                    forks.append((index, stack, "NAME"))
        before = stack
        while (action := actions[state].get(kind)) is not None and action < 0:
            symbol, size, form, has_inline = productions[~action]
            _, below, _, value, start, end = stack
            if not form:
                state, symbol = _handed_on(below[0], symbol, kind)
            else:
                entries = [stack]
                for _ in range(size - 1):
                    entries.append(below)
                    start, below = below[4], below[1]
                entries.reverse()
                if form[0] == "_":
                    value = entries
                else:
                    parts = _spliced(entries) if has_inline else entries
                    value = builders[form](Parts(parts, new(Place, (source, start, end)), notes))
                state = jumps[below[0]][symbol]
            if state == last_state and kind == "$END":
                return value
            stack = (state, below, symbol, value, start, end)
        if action is not None:
            stack = (action, stack, kind, token, token.start, token.end)
            index += 1
            if not token.text:
                forks.clear()
                line_index, line_stack, furthest, reread = index, stack, None, 0
            kind = None
            continue
        if furthest is None or index > furthest.index:
            furthest = DeadEnd(index, before, line_index, line_stack)
        if not forks or reread > _REREADS + 2 * (furthest.index - line_index):
            raise furthest
        reread += index - forks[-1][0]
        index, stack, kind = forks.pop()


@cache
def _handed_on(below: int, symbol: str, kind: str) -> tuple[int, str]:
    """Where a value ends up that is only handed on: a lone number passes through nine symbols."""
    tables = grammar()
    state = tables.jumps[below][symbol]
    action = tables.actions[state].get(kind, 0)
    if action < 0 and not (production := tables.productions[~action]).form:
        return _handed_on(below, production.symbol, kind)
    return state, symbol


def _spliced(entries: list[Stack]) -> list[Stack]:
    """The entries, with the parts of each `_inline` symbol in its place."""
    flat = []
    while entries:
        entry = entries.pop()
        if entry[2][0] == "_" and entry[2].islower():
            entries += entry[3]
        else:
            flat.append(entry)
    flat.reverse()
    return flat


def _likely_a_name(tokens: Sequence[Token], index: int) -> bool:
    """Whether to read a keyword as a name, on a line that parses both ways."""
    word, after = tokens[index], tokens[index + 1]
    if word.text in _KEYWORDS_FIRST:
        return False
    if word.text in _NAMES_FIRST or (after.text == "(" and after.start == word.end):
        return True
    if index < 2 or (sign := tokens[index - 1]).text not in ("+", "-"):
        return False
    ends_a_range = tokens[index - 2].end == sign.start and sign.end < word.start
    return not ends_a_range


def after(stack: Stack, *kinds: str) -> Stack | None:
    """The stack once tokens of these kinds have come, without values. None if they cannot."""
    tables = grammar()
    for kind in kinds:
        while (action := tables.actions[stack[0]].get(kind)) is not None and action < 0:
            symbol, size, *_ = tables.productions[~action]
            for _ in range(size):
                stack = stack[1]
            stack = (tables.jumps[stack[0]][symbol], stack, symbol, None, 0, 0)
            if kind == "$END" and stack[0] in tables.ends.values():
                return stack
        if action is None:
            return None
        stack = (action, stack, kind, None, 0, 0)
    return stack


def accepted(stack: Stack) -> set[str]:
    """The kinds of token that can really come next. The table alone lists too many."""
    return {kind for kind in grammar().actions[stack[0]] if after(stack, kind)}
