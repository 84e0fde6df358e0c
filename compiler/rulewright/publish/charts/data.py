"""Odds for programs and spreadsheets: JSON and CSV."""

import csv
import io
from fractions import Fraction
from typing import Any

from rulewright.messages.forms import json_text
from rulewright.model.types import ItemValue, Value
from rulewright.publish.charts.names import Names
from rulewright.publish.charts.series import Series


def as_json(series: list[Series]) -> str:
    if len(series) == 1 and not series[0].arguments:
        return json_text(_document(series[0]))
    results = [
        {
            "expression": odds.expression,
            "for": {k: _plain(value) for k, value in odds.arguments.items()},
        }
        | _document(odds)
        for odds in series
    ]
    return json_text({"results": results})


def _document(series: Series) -> dict[str, Any]:
    document: dict[str, Any] = {
        "odds": {_key(value): str(chance) for value, chance in series.chances.items()},
        "mean": None if series.mean is None else str(series.mean),
    }
    if series.refused:
        document["refused"] = str(series.refused)
    return document | {"estimate": True, "samples": series.samples} if series.samples else document


def _plain(value: Value) -> Any:
    return value.id if isinstance(value, ItemValue) else value


def _key(value: Value) -> str:
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if type(value) is tuple:
        return f"[{', '.join(map(_key, value))}]"
    return str(_plain(value))


def as_csv(series: list[Series], names: Names) -> str:
    """A chance is two columns and a decimal, since a spreadsheet would read `1/6` as a date."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    sampled = ["samples"] if series[0].samples else []
    shares = [
        "numerator",
        "denominator",
        "estimate" if sampled else "chance",
        "at_least",
        "at_most",
    ]
    writer.writerow(["expression", *series[0].arguments, "value", "label", *shares, *sampled])
    for odds in series:
        start = [_inert(odds.expression), *map(_cell, odds.arguments.values())]
        is_ordered = odds.is_ordered
        for value, point in odds.points.items():
            decimals = [f"{weight / odds.total:.10g}" for weight in point]
            writer.writerow(
                [
                    *start,
                    _cell(value),
                    _inert(names.label(value)),
                    *odds.chances[value].as_integer_ratio(),
                    *(decimals if is_ordered else [decimals[0], "", ""]),
                    *([odds.samples] if sampled else []),
                ]
            )
    return text.getvalue().removesuffix("\n")


def _cell(value: Value) -> str:
    if isinstance(value, Fraction):
        return f"{float(value):.10g}"
    return _inert(value) if isinstance(value, str) else _key(value)


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
