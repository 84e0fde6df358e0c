"""Answering `rulewright odds`. An answer that is in the cache never loads this."""

import json
from collections import Counter
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod

import click

from rulewright import limits
from rulewright.analysis.budget import Budget
from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.cli import common
from rulewright.cli.repeats import repeats
from rulewright.messages import Diagnostic, Fault, Phrase, fault, say
from rulewright.messages.forms import json_text
from rulewright.model import types as t
from rulewright.pipeline import Compilation
from rulewright.play.action_odds import Situation, odds_after, shares
from rulewright.play.rolling import Roll, Roller
from rulewright.play.settings import read_settings, split_setting
from rulewright.publish.charts import data, terminal
from rulewright.publish.charts.curves import Curve, as_lines
from rulewright.publish.charts.names import Names
from rulewright.publish.charts.series import Series
from rulewright.publish.charts.svg import as_svg
from rulewright.publish.charts.sweeps import curve_of
from rulewright.syntax.foreign_dice import other_readings
from rulewright.syntax.spelling import TRUTHS, canonical, is_name, number_in, plain

Case = dict[str, t.Value]
"""A value for each name in `--for`."""


@dataclass(frozen=True, kw_only=True)
class Request(Situation):
    """The command's options, by their names there."""

    expressions: tuple[str, ...]
    book: str | None
    sweeps: tuple[str, ...]
    aim: str | None
    notes: list[Phrase] = field(default_factory=list)

    def answer(self, form: str, is_drawn: bool, language: str) -> tuple[list[Phrase], str, str]:
        """What to remark, what to print, and the chart."""
        compilation = common.compilation(self.book)
        request = replace(self, expressions=tuple(map(self._rolled_once, self.expressions)))
        try:
            series = request._variants(compilation)
        except Fault as failure:
            raise Fault(*map(_offering_samples, failure.diagnostics)) from None
        is_worded = not all(odds.is_numeric for odds in series)  # translations take time to read
        names = Names(compilation.worded() if is_worded else compilation.book, language)
        written = {"csv": data.as_csv, "text": terminal.as_text}.get(form)
        text = written(series, names) if written else data.as_json(series)
        curves: list[Curve] = []
        if self.aim or series[0].arguments:
            text, curves = self._with_trends(text, form, series, names)
        return [*dict.fromkeys(self.notes)], text, as_svg(series, names, curves) if is_drawn else ""

    def _rolled_once(self, typed: str) -> str:
        times, expression = repeats(typed)
        self.notes.extend(other_readings(expression))
        if times:
            total = f"sum({expression} for n in 1~{times})"
            self.notes.append(say("dice-reading.repeated", times=times, other=total))
        return expression

    def _with_trends(
        self, text: str, form: str, series: list[Series], names: Names
    ) -> tuple[str, list[Curve]]:
        """How each expression's odds move along its sweep, and where the first meets `--aim`."""
        from rulewright.play.aims import closest_odds

        first, *others = (
            [odds for odds in series if odds.expression == expression]
            for expression in dict.fromkeys(odds.expression for odds in series)
        )
        verdict = closest_odds(self.aim, first, names) if self.aim else None
        target = (verdict["of"], verdict["target"]) if verdict else None
        curves: list[Curve] = []
        if self.aim or not self.sweeps:  # `--for` alone draws each distribution
            rest = (curve_of(sweep, names, None) for sweep in others)
            curves += filter(None, (curve_of(first, names, target), *rest))
        if form == "text":
            drawn = ("\n".join(as_lines(curve)) for curve in curves if len(curve.steps) > 2)
            text = "\n\n".join([text, *drawn, *([verdict["text"]] if verdict else [])])
        elif verdict and form == "json":
            text = json_text(json.loads(text) | {"aim": verdict})
        return text, curves

    def _variants(self, compilation: Compilation) -> list[Series]:
        """The odds under each combination of the values that `--set` gives."""
        if not self.settings:
            return self._odds(compilation)
        from rulewright.play.variants import edited, variants

        latest = {split_setting(pair)[0]: pair for pair in self.settings}
        runs, found = variants(compilation.book, [*latest.values()], limits.COMPARED), []
        varied = {name for run in runs for name in run if run[name] != runs[0][name]}
        for run in runs:
            changed = copy(compilation)
            changed.book, _, rest = edited(compilation.book, run)
            swept = {name: _typed_value(run[name]) for name in run if name in varied}
            for odds in replace(self, settings=tuple(rest))._odds(changed):
                found.append(replace(odds, arguments={**swept, **odds.arguments}))
        return found

    def _odds(self, compilation: Compilation) -> list[Series]:
        types, cases = _swept(compilation, self.sweeps)
        asked = [(text, case) for case in cases for text in self.expressions]
        if not (self.save or self.steps or self.answers):
            try:
                return self._stateless(compilation, types, asked)
            except Fault as failure:
                if failure.diagnostics[0].code != "needs-game":
                    raise
                self.notes.append(say("chart.new-game", reason=failure.diagnostics[0].title))
        engine, analysis = compilation.engine(), compilation.analysis
        assert analysis
        return [odds_after(analysis, engine, self, *pair) for pair in asked]

    def _stateless(
        self, compilation: Compilation, types: dict[str, t.Type], asked: list[tuple[str, Case]]
    ) -> list[Series]:
        queries = {text: compilation.query(text, types) for text in self.expressions}
        settings = read_settings(compilation.book, self.settings, *queries.values())
        if not self.samples:
            has_words = any(query.value.type == t.TEXT for query in queries.values())
            book = compilation.worded() if has_words else compilation.book
            odds = Evaluator(book, settings, Budget()).distribution
            return [Series(text, odds(queries[text].value, case), case) for text, case in asked]
        engine, found = compilation.engine(), []
        rollers = {
            text: Roller(Roll(engine, engine.addition(query), query.place, settings), self.seed)
            for text, query in queries.items()
        }
        for text, case in asked:
            tally = Counter(value for value, _ in rollers[text].rolls(self.samples, *case.values()))
            found.append(Series(text, shares(engine, tally), case, self.samples))
        return found


def _offering_samples(found: Diagnostic) -> Diagnostic:
    offer = [say("too-large.sample")] * (found.title.key == "too-large.odds")
    return replace(found, hints=(*found.hints, *offer))


def _typed_value(text: str) -> t.Value:
    return TRUTHS.get(text.lower(), text) if (number := number_in(text)) is None else number


def _swept(
    compilation: Compilation, sweeps: tuple[str, ...]
) -> tuple[dict[str, t.Type], list[Case]]:
    """The type of each name in `--for`, and every combination of their values."""
    types: dict[str, t.Type] = {}
    values: list[tuple[t.Value, ...]] = []
    for sweep in sweeps:
        name, equals, typed = (part.strip() for part in plain(sweep).partition("="))
        if not (equals and typed and is_name(name)) or canonical(name) in types:
            raise click.BadParameter(f"write each name once, as n=0~6: {sweep}", param_hint="--for")
        is_listed = "," in typed or typed.lstrip("-").isdigit()
        query = compilation.query(f"[{typed}]" if is_listed else f"[{name} for {name} in {typed}]")
        found, type = Evaluator(compilation.book).constant(query.value), query.value.type
        assert isinstance(type, t.ManyType) and isinstance(found, tuple)
        if not found or isinstance(type.of, t.TextType | t.PoolType):
            raise click.BadParameter(f"give numbers or items: {sweep}", param_hint="--for")
        types[canonical(name)] = type.of
        values.append(found)
    if prod(map(len, values)) > limits.SWEEP:
        raise fault(say("too-large.sweep", most=limits.SWEEP), None)
    return types, [dict(zip(types, case, strict=True)) for case in product(*values)]
