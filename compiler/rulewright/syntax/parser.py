"""Text to tree. A mistake costs only the declaration that it is in."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rulewright.diagnostics import Diagnostic, Fault, Place, Source, say
from rulewright.syntax import (
    declaration_forms,
    expression_forms,
    literals,
    machine,
    statement_forms,
    tokens,
    tree,
)
from rulewright.syntax.depth import check_depth
from rulewright.syntax.mistakes import explain, remains
from rulewright.syntax.spelling import unquote


def parse(source: Source) -> tree.File:
    """The file's declarations, with a `Broken` and a diagnostic for each that does not parse."""
    declarations: list[tree.Declaration] = []
    diagnostics: list[Diagnostic] = []
    for run in tokens.declarations(source.text):
        try:
            parsed = _parsed("declaration", run, source)
            if run.intricate and isinstance(parsed, tree.Node):
                check_depth(parsed)
            declarations += parsed if isinstance(parsed, tuple) else (parsed,)
        except Fault as error:
            broken = remains(run.tokens, source)
            # Rows that were left at the margin belong to the mistake above them.
            if broken[0].keyword or not (
                declarations and isinstance(declarations[-1], tree.Broken)
            ):
                diagnostics += error.diagnostics
                declarations += broken
    return tree.File(source, tuple(declarations), tuple(diagnostics))


def parse_expression(place: Place, text: str | None = None) -> tree.Expression:
    """The expression at `place`. Give `text` where a file format's quoting has changed it."""
    expression: tree.Expression = _fragment("query", place, text)
    check_depth(expression)
    return expression


def parse_pattern(place: Place, text: str | None = None) -> tuple[tree.Span, ...]:
    """What stands before the colon of a row: `4~5`, `10+`, `6,6`."""
    pattern: tuple[tree.Span, ...] = _fragment("pattern", place, text)
    for span in pattern:
        check_depth(span)
    return pattern


def parse_text(text: str, place: Place) -> tree.Text:
    """Words, already out of their quotes, with each `{…}` parsed."""
    return literals.text(text, place, _hole)


def _hole(text: str, place: Place) -> tree.Expression:
    try:
        return parse_expression(place, text)
    except Fault as error:
        first, hint = error.diagnostics[0], say("syntax.double-brace")
        if first.code != "syntax" or hint in first.hints:
            raise
        raise Fault(replace(first, hints=(*first.hints, hint))) from None


def _fragment(goal: str, place: Place, text: str | None) -> Any:
    text = place.text if text is None else text
    start = place.source.text.find(text, place.start, place.end)

    def placed(token: tokens.Token) -> tokens.Token:
        ends = (start + token.start, start + token.end) if start >= 0 else (place.start, place.end)
        return tokens.Token(token.kind, token.text, *ends)

    run = tokens.fragment(text)
    run = run._replace(tokens=[*map(placed, run.tokens)], unclosed=[*map(placed, run.unclosed)])
    return _parsed(goal, run, place.source)


def _parsed(goal: str, run: tokens.Tokens, source: Source) -> Any:
    try:
        return machine.run(goal, run.tokens, source, _FORMS)
    except machine.DeadEnd as dead_end:
        raise Fault(explain(dead_end, run, source)) from None


def _string(parts: machine.Parts) -> tree.Text:
    return parse_text(unquote(parts[0].text), parts.place)


_FORMS: dict[str, Callable[[machine.Parts], Any]] = {
    **expression_forms.FORMS,
    **statement_forms.FORMS,
    **declaration_forms.FORMS,
    **dict.fromkeys(("text", "label", "paragraph", "words"), _string),
}
