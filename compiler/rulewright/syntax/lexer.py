"""Text to tokens, a declaration at a time, with its layout made explicit."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rulewright import limits
from rulewright.messages import Phrase, say
from rulewright.syntax.grammar import grammar
from rulewright.syntax.spelling import INVISIBLE, STRINGS, canonical, plain


class Token(NamedTuple):
    """A word that could be a keyword has that keyword's kind, until the parser says otherwise."""

    kind: str
    text: str
    start: int
    end: int


class Tokens(NamedTuple):
    """One declaration, or one expression. The last token is `$END`, or else `$REFUSED`."""

    tokens: list[Token]
    refusal: Phrase | None
    unclosed: list[Token]
    intricate: bool
    """Whether there is enough here to nest too deeply."""


CLOSERS = {"(": ")", "[": "]", "⌈": "⌉", "⌊": "⌋", "⦗": "⦘", "[[": "]]"}
_CLOSING = frozenset(CLOSERS.values())
_JOINING_WORDS = ("and", "or", "then", "else")
_CONTINUING = frozenset(("=", ",", *_JOINING_WORDS))
_JOINS = re.compile(rf"(?:{'|'.join(_JOINING_WORDS)})\b")
_MARGIN = re.compile(rf"\n(?={INVISIBLE}*[^\s#{INVISIBLE}])")
_LONGEST_STRETCH = 20 * limits.CHAIN  # tokens with no comma or line break, to give up early


def is_word(token: Token) -> bool:
    return token.kind == "NAME" or token.text in grammar().keywords


@cache
def _scanner() -> re.Pattern[str]:
    patterns = grammar().patterns
    blank = f"[ \\t{INVISIBLE}]*+"
    kinds = {
        "_NL": rf"(?:{blank}(?:#[^\n]*+)?\n)++(?P<margin>{blank})",
        "DICE": patterns["DICE"],
        "SIDED": patterns["SIDED"],
        "SIGMA": patterns["SIGMA"],
        "NAME": rf"{patterns['NAME']}(?:{INVISIBLE}++\w+)*+",
        "NUMBER": patterns["NUMBER"],
        "STRING": "|".join((patterns["STRING"], *STRINGS)),
        **{name: patterns[name] for name in ("COMPARE", "TIMES", "OVER")},
        "_OPEN_VARIABLE": rf"(?!\[\[\[){patterns['_OPEN_VARIABLE']}",
        "_CLOSE_VARIABLE": patterns["_CLOSE_VARIABLE"],
        "sign": ".",
    }
    return re.compile(f"{blank}(?:{'|'.join(f'(?P<{k}>{v})' for k, v in kinds.items())})")


@cache
def declaring_words() -> tuple[str, ...]:
    tables = grammar()
    return tuple(sorted(kind[1:-1] for kind in tables.actions[tables.starts["declaration"]]))


@cache
def _declaration_start() -> re.Pattern[str]:
    """A line that can only be a new declaration, even while a bracket is open."""
    operators = "|".join((*_JOINING_WORDS, "if", "in", "is", "not", "for"))
    return re.compile(rf"(?:{'|'.join(declaring_words())}) +(?!(?:{operators})\b)[\w\"“]")


def declarations(text: str) -> Iterator[Tokens]:
    scanner = _Scanner(text, laid_out=True)
    while (tokens := scanner.scan()).tokens[1:] or tokens.refusal:
        yield tokens


def fragment(text: str) -> Tokens:
    """An expression or a pattern on its own, where a line break is only a space."""
    return _Scanner(text, laid_out=False).scan()


def steps(text: str) -> Tokens:
    """Statements on their own, from the left margin on. A `;` is a line break too."""
    return _Scanner(text, laid_out=True, in_cell=True).scan()


class Margin(NamedTuple):
    """An ideographic space looks like two spaces, and is typed as one."""

    width: int
    keystrokes: int


class _Scanner:
    def __init__(self, typed: str, *, laid_out: bool, in_cell: bool = False) -> None:
        self.typed = f"\n{typed}\n"  # so that the first line and the last are like any other
        self.text = plain(self.typed)
        self.laid_out = laid_out
        self.in_cell = in_cell
        self.offset = 0
        self.tokens: list[Token] = []
        self.brackets: list[Token] = []
        self.margins: list[Margin] = []

    def scan(self) -> Tokens:
        """The tokens up to the next line at the left margin."""
        self.tokens, self.brackets = [], []
        tokens, brackets = self.tokens, self.brackets
        self.margins = [Margin(0, 0)]
        keywords, signs, new = grammar().keywords, grammar().signs, tuple.__new__
        line_start = stretch_start = longest = elses = 0
        for found in _scanner().finditer(self.text, self.offset):
            kind = found.lastgroup or ""
            start, end = found.span(kind)
            text = found[kind]
            if kind == "NAME":
                if not text.isascii():
                    text = canonical(text)
                kind = keywords.get(text, kind)
            elif kind == "_NL":
                if end == len(self.text):
                    self.offset = len(self.text)
                    break
                if not self.laid_out:
                    continue
                indent = margin(self.typed[found.start("margin") : end])
                if tokens and self._runs_on(indent, end):
                    continue
                if tokens and not (indent.width or self.in_cell):
                    self.offset = start
                    break
                longest = max(longest, len(tokens) - line_start)
                elses += self.text.startswith("else", end)
                if refusal := self._start_line(indent, end):
                    return self._refused(refusal, found.start("margin"), end)
                line_start = stretch_start = len(tokens)
                continue
            elif kind == "STRING":
                text = self.typed[start:end]
            elif text == ";" and self.in_cell:
                self._end_line()
                continue
            elif kind == "sign":
                kind = signs.get(text, "$STRAY")
                if text == ",":
                    stretch_start = len(tokens)
            elif kind == "_CLOSE_VARIABLE" and brackets and brackets[-1].text + text == "[]]":
                tokens.append(Token('"]"', "]", start - 1, start))
                brackets.pop()
                kind, text, start = '"]"', "]", start + 1
            token = new(Token, (kind, text, start - 1, end - 1))
            if text in CLOSERS:
                brackets.append(token)
                if len(brackets) > limits.NESTING:
                    return self._refused(say("too-large.nesting", most=limits.NESTING), start, end)
            elif text in _CLOSING and brackets:
                brackets.pop()
            tokens.append(token)
            if len(tokens) - stretch_start > _LONGEST_STRETCH:
                return self._refused(say("too-large.chain", most=limits.CHAIN), start, end)
        longest = max(longest, len(tokens) - line_start)
        if tokens and self.laid_out:
            self._end_line()
            self._mark(*["_DEDENT"] * (len(self.margins) - 1))
        self._mark("$END")
        return Tokens(tokens, None, brackets, longest + elses > limits.NESTING)

    def _runs_on(self, margin: Margin, offset: int) -> bool:
        if self.brackets:
            return margin.width > 0 or not _declaration_start().match(self.text, offset)
        last = self.tokens[-1].text
        return margin.width > self.margins[-1].width and (
            last in _CONTINUING or (last != ":" and _JOINS.match(self.text, offset) is not None)
        )

    def _start_line(self, margin: Margin, offset: int) -> Phrase | None:
        if not self.tokens:
            return say("syntax.indented-first") if margin.width else None
        margins = self.margins
        may_open = self.tokens[-1].text == ":" or self.text[offset] in '"“'
        self._end_line()
        if margin == margins[-1]:
            return None
        level = next((n for n, outer in enumerate(margins) if outer.width == margin.width), None)
        if level is None and not (may_open and margin.width > margins[-1].width):
            same = (n for n, outer in enumerate(margins) if outer.keystrokes == margin.keystrokes)
            level = next(same, None)
        if level is not None:
            self._mark(*["_DEDENT"] * (len(margins) - 1 - level))
            del margins[level + 1 :]
        elif margin.width < margins[-1].width:
            return say("syntax.uneven-indent")
        elif len(margins) > limits.BLOCK_NESTING:
            return say("too-large.blocks", most=limits.BLOCK_NESTING)
        else:
            margins.append(margin)
            self._mark("_INDENT")
        return None

    def _end_line(self) -> None:
        if self.tokens and self.tokens[-1].text:
            self._mark("_NL")

    def _mark(self, *kinds: str) -> None:
        """Layout takes no room: it stands at the end of the last thing typed."""
        end = self.tokens[-1].end if self.tokens else 0
        for kind in kinds:
            self.tokens.append(tuple.__new__(Token, (kind, "", end, end)))

    def _refused(self, refusal: Phrase, start: int, end: int) -> Tokens:
        self.tokens.append(Token("$REFUSED", "", start - 1, end - 1))
        following = _MARGIN.search(self.text, end)
        self.offset = following.start() if following else len(self.text)
        return Tokens(self.tokens, refusal, self.brackets, False)


@lru_cache(maxsize=64)
def margin(typed: str) -> Margin:
    if not typed.strip(" "):
        return Margin(len(typed), len(typed))
    keys = plain(typed).replace(INVISIBLE, "").expandtabs(4)
    return Margin(len(keys) + typed.count("\u3000"), len(keys))
