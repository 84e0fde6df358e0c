"""The answer to a question in the odds box, as rows to draw."""

from contextlib import suppress
from fractions import Fraction
from typing import Any, TypeGuard

from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.analysis.odds.operators import shown
from rulewright.editor.preview.editions import Edition
from rulewright.messages import Fault, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.play.action_odds import Situation, odds_after
from rulewright.publish.charts.names import Names
from rulewright.publish.charts.series import Series, banded, decimal, percent
from rulewright.publish.document.odds_grids import OddsGrids
from rulewright.publish.mentions import Mentions
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.wording.texts import written

_SHORT = 10**6  # a denominator that can still be read at a glance


def odds(edition: Edition, typed: str, language: str) -> dict[str, Any]:
    """A chart for an expression, or for each argument of a rule that is named alone.

    Labels may stand for names. Raises `Fault`.
    """
    expression = _with_names(edition, typed.strip())
    first, *others = _calls(edition.book, expression) or [expression]
    charts = [_chart(edition, first, language)]
    with suppress(Fault):  # as many as can be worked out
        for call in others:
            charts.append(_chart(edition, call, language))
    return {"charts": charts}


def _with_names(edition: Edition, typed: str) -> str:
    """What is sound as it stands is left alone. Of namesakes, a rule that is in play is meant."""
    with suppress(Fault):
        edition.compilation.query(typed)
        return typed
    labelled = [
        (written(declared.label), declared)
        for book in (edition.compilation.book, edition.book)
        for declared in book.addresses.values()
        if declared.label and isinstance(declared, d.Mechanic | d.Const | d.Option | d.Item)
    ]
    replaced = edition.book.replaced
    labelled.sort(key=lambda pair: (pair[1].name not in replaced, _is_rolled(pair[1])))
    names = {label.lower(): declared.name for label, declared in labelled}
    names |= {label.replace(" ", ""): name for label, name in names.items() if not label.isascii()}
    if typed in edition.book.names and _is_rolled(edition.book.names[typed]):
        return typed
    for start, end, name in reversed([*Mentions(names).found(typed)]):
        if typed[start:end] not in edition.book.names or typed == typed[start:end]:
            typed = typed[:start] + name + typed[end:]
    return typed


def _is_rolled(declared: d.Declared) -> TypeGuard[d.Rule | d.Table]:
    return isinstance(declared, d.Rule | d.Table)


def _calls(book: Book, name: str) -> list[str]:
    """With the arguments that the sheet gives odds for."""
    rule = book.names.get(name)
    if not (rule and _is_rolled(rule) and rule.parameters):
        return []
    cases = OddsGrids(TextRenderer(book), rule, ()).cases()
    return [f"{name}({', '.join(map(shown, case))})" for case in cases]


def _chart(edition: Edition, expression: str, language: str) -> dict[str, Any]:
    """In a new game, if it needs one."""
    compilation, notes = edition.compilation, []
    query = compilation.query(expression)
    try:
        series = Series(expression, Evaluator(edition.book).distribution(query.value))
    except Fault as failure:
        if failure.diagnostics[0].code != "needs-game":
            raise
        assert compilation.analysis
        engine = compilation.engine()
        series = odds_after(compilation.analysis, engine, Situation(), expression, {})
        notes.append(say("editor.new-game"))
    if series.mean is not None and len(series.chances) > 1:
        notes.insert(0, say("chart.mean", mean=decimal(series.mean)))
    names, total, rows = Names(edition.book, language), series.total, []
    for band in banded([series]):
        weight = sum(series.points[value].weight for value in band)
        share, name = Fraction(weight, total), names.band(band)
        if isinstance(band[0], Fraction) and not band[1:] and "/" in name:
            name += f" ≈ {decimal(band[0])}"
        at_least = series.points[band[0]].at_least
        row = {
            "name": name,
            "label": names.label(band[0]),
            "share": float(share),
            "chance": percent(weight, total),
            "exact": str(share) if 1 < share.denominator < _SHORT else "",
            "at_least": percent(at_least, total) if series.is_ordered else "",
        }
        rows.append(row)
    return {"of": expression, "rows": rows, "notes": [note.render(language) for note in notes]}
