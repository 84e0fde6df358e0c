"""Text to tree. A mistake costs only the declaration that it is in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulewright.messages import Diagnostic, Fault, Place, Source, say
from rulewright.syntax import lalr_driver, lexer, tree
from rulewright.syntax.builders import declarations as declaration_forms
from rulewright.syntax.builders import expressions, literals, statements
from rulewright.syntax.depth import check_depth
from rulewright.syntax.parse_errors import explain
from rulewright.syntax.recovery import salvaged
from rulewright.syntax.spelling import unquote

_MOST_MISTAKES = 100  # in a file. With more, it is some other kind of file


def parse(source: Source) -> tree.File:
    """The file's declarations, with a `Broken` and a diagnostic for each that does not parse."""
    declarations: list[tree.Declaration] = []
    diagnostics: list[Diagnostic] = []
    after_mistake = False
    failures = 0
    for run in lexer.declarations(source.text):
        try:
            declarations += _declarations(run, source)
            after_mistake = False
        except (lalr_driver.DeadEnd, Fault) as error:
            broken = salvaged(run.tokens, source)
            # Rows left at the margin, or the rest of a text, belong to the mistake above them.
            if broken[0].keyword or not after_mistake:
                declarations += broken
                if isinstance(error, Fault):
                    diagnostics.append(error.diagnostics[0])
                else:
                    diagnostics.append(explain(error, run, source))
            after_mistake, failures = True, failures + 1
            if len(diagnostics) == _MOST_MISTAKES or failures == 20 * _MOST_MISTAKES:
                title = say("syntax.too-many", count=failures)
                diagnostics.append(Diagnostic(title, broken[0].place))
                break
    return tree.File(source, tuple(declarations), tuple(diagnostics))


def _declarations(run: lexer.Tokens, source: Source) -> tuple[tree.Declaration, ...]:
    parsed = lalr_driver.run("declaration", run.tokens, source, FORMS)
    if isinstance(parsed, tuple):  # a line of periods
        return parsed
    if run.intricate:
        check_depth(parsed)
    return (parsed,)


def parse_expression(place: Place, text: str | None = None) -> tree.Expression:
    """The expression at `place`. Give `text` where a file format's quoting has changed it."""
    expression: tree.Expression = _fragment("query", place, text)
    return expression


def parse_pattern(place: Place, text: str | None = None) -> tuple[tree.Span, ...]:
    """What stands before the colon of a row: `4~5`, `10+`, `6,6`."""
    pattern: tuple[tree.Span, ...] = _fragment("pattern", place, text)
    return pattern


def parse_steps(place: Place, text: str) -> tree.Block:
    """The statements in a cell of a data file."""
    block: tree.Block = _fragment("cell", place, text)
    return block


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
    offsets = _offsets(text, place)

    def placed(token: lexer.Token) -> lexer.Token:
        if not offsets:
            return token._replace(start=place.start, end=place.end)
        end = offsets[min(token.end, len(text)) - 1] + 1 if token.end > 0 else offsets[0]
        start = offsets[token.start] if token.start < min(token.end, len(text)) else end
        return token._replace(start=start, end=end)

    run = lexer.steps(text) if goal == "cell" else lexer.fragment(text)
    run = run._replace(tokens=[*map(placed, run.tokens)], unclosed=[*map(placed, run.unclosed)])
    try:
        parsed = lalr_driver.run(goal, run.tokens, place.source, FORMS)
    except lalr_driver.DeadEnd as dead_end:
        raise Fault(explain(dead_end, run, place.source)) from None
    for node in parsed if isinstance(parsed, tuple) else [parsed]:
        check_depth(node)
    return parsed


def _offsets(text: str, place: Place) -> Sequence[int]:
    """Where each character stands, past the quotes and margins that a file format has added.

    Empty where the format has changed the characters themselves."""
    whole = place.source.text
    if (start := whole.find(text, place.start, place.end)) >= 0:
        return range(start, start + len(text))
    offsets, start = [], place.start
    for character in text:
        if not (start := whole.find(character, start, place.end) + 1):
            return ()
        offsets.append(start - 1)
    return offsets


def _string(parts: lalr_driver.Parts) -> tree.Text:
    return parse_text(unquote(parts[0].text), parts.place)


def _paragraph(parts: lalr_driver.Parts) -> tree.Text:
    """It describes its declaration, however deep in a block it stands."""
    text = _string(parts)
    if parts.get('"as"'):
        text = tree.Text(parts.place, text.parts, is_flavour=True)
    parts.notes[parts.place.start] = text
    return text


FORMS: lalr_driver.Builders = {
    **expressions.FORMS,
    **statements.FORMS,
    **declaration_forms.FORMS,
    **dict.fromkeys(("text", "label", "words"), _string),
    **dict.fromkeys(("paragraph", "flavour"), _paragraph),
}
