"""Saying in plain words why a declaration does not parse, and what to change."""

from collections.abc import Callable
from itertools import pairwise, takewhile

from rulewright.messages import Diagnostic, Phrase, Place, Source, say
from rulewright.syntax.error_context import ErrorContext
from rulewright.syntax.foreign_dice import equivalent
from rulewright.syntax.foreign_forms import foreign_form
from rulewright.syntax.lalr_driver import DeadEnd, after
from rulewright.syntax.lexer import CLOSERS, Token, Tokens, declaring_words, is_word
from rulewright.syntax.repairs import Repair, keyword_like, repairs
from rulewright.syntax.spelling import QUOTES

_OTHER_SIGNS = {
    "=>": ">=",
    "=<": "<=",
    "<>": "!=",
    "===": "==",
    "&&": "and",
    "&": "and",
    "||": "or",
    "|": "or",
    "..": "~",
    "->": ":",
}
_OPERATORS = {"TIMES", "OVER", "COMPARE", '"and"', '"or"', '"not"', '"in"', '"is"'}
_OPERATORS |= {f'"{sign}"' for sign in "+-~.("}


def explain(dead_end: DeadEnd, run: Tokens, source: Source) -> Diagnostic:
    context = ErrorContext(dead_end, run, source)
    if context.found.kind == "$REFUSED" and run.refusal:
        return context.report(run.refusal)
    return next(filter(None, (explainer(context) for explainer in _EXPLAINERS)))


def _quotes(s: ErrorContext) -> Diagnostic | None:
    for token in s.rest:
        if token.kind == "$STRAY" and token.text in QUOTES:
            return s.report(say("syntax.unclosed-quote"), say("syntax.one-line"), at=s.place(token))
    if s.found.kind == "$STRAY" and s.found.text in "'‘’`『":
        return s.report(say("syntax.single-quotes"))
    touches_text = s.read and s.read[-1].kind == "STRING" and s.read[-1].end == s.found.start
    if touches_text and is_word(s.found) and any(token.kind == "STRING" for token in s.rest):
        return s.report(say("syntax.inner-quote"), say("syntax.escape-quote"))
    return None


def _brackets(s: ErrorContext) -> Diagnostic | None:
    opened: list[Token] = []
    for token in s.read:
        if token.text in CLOSERS:
            opened.append(token)
        elif token.text in CLOSERS.values() and opened:
            opened.pop()
    closes = s.found.text in CLOSERS.values()
    if not opened:
        return s.report(say("syntax.unopened", sign=s.typed(s.found))) if closes else None
    opener, closer = opened[-1], CLOSERS[opened[-1].text]
    moved_on = "\n" in s.place(opener, s.found).text or s.found.text in ("", ":", "=")
    if (closes and s.found.text != closer) or (s.unclosed and moved_on):
        title = say("syntax.unclosed", sign=s.typed(opener), closer=closer)
        return s.report(title, at=s.place(opener))
    return None


def _layout(s: ErrorContext) -> Diagnostic | None:
    if s.expected == {"_INDENT"}:
        colon = s.tokens[s.dead_end.index - 2]
        return s.report(say("syntax.needs-block"), say("syntax.indent"), at=s.place(colon))
    if s.found.kind == "_INDENT":
        below = s.dead_end.stack
        line = takewhile(lambda token: token.text, s.tokens[s.dead_end.index + 1 :])
        is_row = s.line_may_be("row") and any(token.text == ":" for token in line)
        if below[2] == "_NL" and not is_row and after(below[1], '":"', "_NL", "_INDENT"):
            return s.report(say("syntax.colon-before-block"), fix=":")
        first = s.tokens[s.dead_end.index + 1]
        margin = s.source.line(s.place(first).line)[: s.place(first).column - 1]
        hint = say("syntax.tabs") if "\t" in margin else say("syntax.line-up")
        return s.report(say("syntax.over-indented"), hint, at=s.place(first))
    if not s.line:
        return s.report(say("syntax.unfinished", expected=_wanted(s.expected)))
    first = s.line[0]
    declares = first.text in declaring_words() and len(s.line) > 1 and is_word(s.line[1])
    is_let = first.text == "const" and s.line_may_be("let")
    if s.dead_end.line_index and declares and len(s.read) <= 2 and not is_let:
        return s.report(say("syntax.not-at-margin", word=first.text), at=s.place(first))
    if first.text == "else" and s.line_may_be("if") and not after(s.dead_end.line_stack, '"else"'):
        return s.report(say("syntax.lone-else"), at=s.place(first))
    return None


def _foreign_dice(s: ErrorContext) -> Diagnostic | None:
    # A form that is a single word, such as `b2`, parses as a name.
    if s.found.text and (found := equivalent(s.place(s.found))) and len(found[0].text) > 2:
        return s.report(say("syntax.bad-dice", found=found[0].text), found[1], at=found[0])
    return None


def _foreign(s: ErrorContext) -> Diagnostic | None:
    bars = sum(token.text == "|" for token in s.line)
    is_grid = "table" in (token.text for token in s.tokens[:2]) and s.dead_end.line_index
    if is_grid and ('"columns"' in s.expected or bars > (":" in (part.text for part in s.line))):
        return s.report(say("syntax.grid"), say("syntax.grid-lines"))
    if s.line_may_be("row") and s.found.text in ("gains", "loses", "pays"):
        return s.report(say("syntax.row-steps"), say("syntax.row-steps-forms"))
    if s.line_may_be("row") or not (found := foreign_form(s.line)):
        return None
    title, hint, first, last = found
    return s.report(title, hint, at=s.place(first, last))


def _signs(s: ErrorContext) -> Diagnostic | None:
    for left, right in pairwise([*s.read[-1:], *s.rest[:2]]):
        both, at = left.text + right.text if left.end == right.start else "", s.place(left, right)
        if both == "//":
            return s.report(say("syntax.slashes"), at=at)
        if both in ("+=", "-="):
            return s.report(say("syntax.change-in-place", sign=both), at=at)
        if both in _OTHER_SIGNS:
            return _instead(s, at, _OTHER_SIGNS[both])
    if s.found.text in _OTHER_SIGNS:
        return _instead(s, s.place(s.found), _OTHER_SIGNS[s.found.text])
    if s.found.kind == "COMPARE" and "COMPARE" not in s.expected and '"and"' in s.expected:
        return s.report(say("syntax.two-comparisons"))
    if s.found.kind == "COMPARE" and not s.read and any(map(s.line_may_be, ("row", "case"))):
        return s.report(say("syntax.row-comparison"))
    if s.found.text == "%" and s.read:
        if s.rest[1:] and (s.rest[1].kind in ("NUMBER", "NAME") or s.rest[1].text == "("):
            return s.report(say("syntax.remainder"))
        if s.read[-1].kind == "NUMBER":
            return s.report(say("syntax.percent"))
    return None


def _instead(s: ErrorContext, at: Place, meant: str) -> Diagnostic:
    return s.report(say("syntax.instead", meant=meant, found=at.text), at=at, fix=meant)


def _dice_and_names(s: ErrorContext) -> Diagnostic | None:
    found, last = s.found, s.read[-1] if s.read else None
    if "NAME" in s.expected and "NUMBER" not in s.expected and s.dead_end.index:
        if found.kind == "DICE":
            return s.report(say("syntax.die-as-name", die=found.text))
        if found.kind == "NUMBER":
            return s.report(say("syntax.digit-first"), say("syntax.label"))
    if last and last.kind in ("NUMBER", "DICE", "NAME") and '"+"' in s.expected:
        touching = last.end == found.start and found.text[:1] in ("d", "D", "!")
        if touching or (found.kind == "DICE" and not s.line_may_be("row")):
            title = say("syntax.bad-dice", found=s.typed(last, found))
            return s.report(title, say("syntax.dice-forms"), at=s.place(last, found))
    return None


def _one_change(s: ErrorContext) -> Diagnostic | None:
    repair = next((repair for repair in repairs(s.dead_end, s.tokens) if _likely(s, repair)), None)
    if repair is None:
        return None
    token, before = s.tokens[repair.at], s.tokens[repair.at - 1]
    if repair.replaces and repair.text == "==":
        return s.report(say("syntax.equals"), at=s.place(token), fix="==")
    if not repair.text:
        return s.report(say("syntax.extra", found=s.typed(token)), at=s.place(token), fix="")
    if repair.replaces:
        return _instead(s, s.place(token), repair.text)
    gap = Place(s.source, before.end, before.end)
    fix = repair.text if repair.text in ":," else f" {repair.text}"
    if repair.text == ":" and s.line_may_be("row"):
        title = say("syntax.row-colon", after=s.typed(s.line[0], before))
    else:
        title = say("syntax.missing", sign=repair.text, after=s.typed(before))
    return s.report(title, at=gap, fix=fix)


def _likely(s: ErrorContext, repair: Repair) -> bool:
    """Whether to suggest a repair. Two adjacent words are more often prose or a spaced name."""
    if repair.replaces and repair.text == ":" and not s.tokens[repair.at + 1].text:
        return any(token.kind == "_INDENT" for token in s.tokens[repair.at + 2 :][:1])
    if repair.replaces:
        return not (repair.text in (",", "") and s.tokens[repair.at + 1].kind == "NUMBER")
    if repair.text == ":" and not s.tokens[repair.at].text and s.line_may_be("row"):
        opens = any(token.kind == "_INDENT" for token in s.tokens[repair.at + 1 :][:1])
        return opens or len(s.line) < 3  # or else the colon belongs before the result
    if repair.text == "in":
        return any(token.text == "for" for token in s.read)
    words = is_word(s.tokens[repair.at - 1]) and is_word(s.tokens[repair.at])
    if words and repair.text in "=:":
        # A row or an item may have steps on its line, so almost any words could be made to parse.
        in_row = s.line_may_be("row") and any(token.text == ":" for token in s.line)
        return not (in_row or s.line_may_be("item") or s.line_may_be("declaration"))
    return True


def _declaration(s: ErrorContext) -> Diagnostic | None:
    if s.read or not s.line_may_be("declaration"):
        return None
    word = s.found.text
    if meant := keyword_like(word, declaring_words()):
        return _instead(s, s.place(s.found), meant)
    if word in ("when", "after", "at"):
        hint = say("syntax.needs-trigger")
    elif is_word(s.found) and s.line[1:] and s.line[1].text == "=":
        hint = say("syntax.needs-const", name=word)
    elif s.found.kind != "NAME" or any(token.text == ":" for token in s.line):
        hint = say("syntax.belongs-above")
    else:
        hint = say("syntax.comment")
    return s.report(say("syntax.not-a-declaration", found=s.typed(s.found)), hint)


def _loose_words(s: ErrorContext) -> Diagnostic | None:
    last = s.read[-1] if s.read else None
    may_be_label = last is not None and is_word(last) and len(s.expected) > 1
    if is_word(s.found) and "STRING" in s.expected and not may_be_label:
        return s.report(say("syntax.loose-words"), at=s.place(s.found, s.line[-1]))
    if last is None or not is_word(last):
        if not (last and last.text == "." and not s.found.text):
            return None
    elif "STRING" in s.expected and len(s.read) <= 2 and (is_word(s.found) or s.found.text == "-"):
        typed = s.typed(last, s.rest[s.found.text == "-" and len(s.rest) > 1])
        return s.report(say("syntax.one-word", found=typed), say("syntax.label"))
    elif last.kind != "NAME" or not (is_word(s.found) or s.found.text == ","):
        return None
    start = len(s.read)
    while start and (is_word(s.read[start - 1]) or s.read[start - 1].text in ",."):
        start -= 1
    at = s.place(s.line[start], s.line[-1])
    return s.report(say("syntax.reads-as-words"), say("syntax.loose-words"), at=at)


def _anything_else(s: ErrorContext) -> Diagnostic:
    wanted = _wanted(s.expected)
    if s.found.kind == "$STRAY":
        title = say("syntax.stray", sign=s.typed(s.found), code=f"U+{ord(s.found.text):04X}")
        return s.report(title, say("syntax.loose-words"))
    if not s.read:
        title = say("syntax.cannot-start", found=s.typed(s.found))
        return s.report(title, say("syntax.wanted", expected=wanted))
    if s.found.text:
        title = say("syntax.no-room", found=s.typed(s.found), after=s.typed(s.read[-1]))
        return s.report(title, say("syntax.wanted", expected=wanted))
    if '"else"' in s.expected and "_NL" not in s.expected and "NAME" not in s.expected:
        return s.report(say("syntax.needs-else"))
    return s.report(say("syntax.stops-short", after=s.typed(s.read[-1]), expected=wanted))


def _wanted(kinds: set[str]) -> tuple[Phrase | str, ...]:
    """What could come next, leaving out the operators that could follow any value."""
    if "NUMBER" in kinds:
        return (say("syntax.a-value"),)
    if '"let"' in kinds:
        return (say("syntax.a-statement"),)
    if '"+"' in kinds:
        kinds = kinds - _OPERATORS
    wanted: list[Phrase | str] = [f"`{kind[1:-1]}`" for kind in sorted(kinds) if kind[0] == '"']
    for kind, phrase in (
        ("_CLOSE_VARIABLE", "`⦘`"),
        ("NAME", say("syntax.a-name")),
        ("STRING", say("syntax.a-text")),
        ("_NL", say("syntax.line-end")),
        ("$END", say("syntax.nothing-more")),
    ):
        if kind in kinds:
            wanted.append(phrase)
    return tuple(wanted) or (say("syntax.nothing-more"),)


_EXPLAINERS: tuple[Callable[[ErrorContext], Diagnostic | None], ...] = (
    _quotes,
    _foreign_dice,
    _brackets,
    _foreign,
    _layout,
    _signs,
    _declaration,
    _dice_and_names,
    _one_change,
    _loose_words,
    _anything_else,
)
