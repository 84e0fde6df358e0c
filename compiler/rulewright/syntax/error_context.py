"""The context of a syntax error: the token that did not fit, and the line around it."""

from rulewright.messages import Diagnostic, Phrase, Place, Source
from rulewright.syntax.grammar import grammar
from rulewright.syntax.lalr_driver import DeadEnd, accepted, after
from rulewright.syntax.lexer import Token, Tokens

_SHOWN = 40  # characters of the author's text in a message


class ErrorContext:
    """`read` is the line before the token that was `found`, and `rest` is the line from it on."""

    def __init__(self, dead_end: DeadEnd, run: Tokens, source: Source) -> None:
        self.dead_end, self.tokens, self.unclosed = dead_end, run.tokens, run.unclosed
        self.source = source
        self.found = run.tokens[dead_end.index]
        self.read = run.tokens[dead_end.line_index : dead_end.index]
        end = next(n for n in range(dead_end.index, len(run.tokens)) if not run.tokens[n].text)
        self.rest = run.tokens[dead_end.index : end]
        self.line = self.read + self.rest
        self.expected = accepted(dead_end.stack)

    def line_may_be(self, symbol: str) -> bool:
        """Whether this line stands where the grammar's `symbol` could."""
        start = self.dead_end.line_stack
        stack = after(start, "NAME") or after(start, '"const"')
        return stack is not None and symbol in grammar().jumps[stack[1][0]]

    def place(self, first: Token, last: Token | None = None) -> Place:
        return Place(self.source, first.start, (last or first).end)

    def typed(self, first: Token, last: Token | None = None) -> str:
        text = " ".join(self.place(first, last).text.split())
        return text if len(text) <= _SHOWN else f"…{text[-_SHOWN:]}"

    def report(
        self, title: Phrase, *hints: Phrase, at: Place | None = None, fix: str | None = None
    ) -> Diagnostic:
        return Diagnostic(title, at or self.place(self.found), hints=hints, fix=fix)
