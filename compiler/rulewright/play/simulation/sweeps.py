"""Several runs of one game, read as curves over the value that was swept, and against an aim."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from rulewright.messages import fault, say
from rulewright.play.aims import Aim
from rulewright.play.payoffs import team_items
from rulewright.play.settings import editable
from rulewright.play.simulation import figures
from rulewright.play.simulation.batches import Plan
from rulewright.play.simulation.figures import Figure
from rulewright.play.simulation.labels import Labels
from rulewright.play.simulation.report import Report
from rulewright.publish.charts.curves import Curve, Point


class Measure(NamedTuple):
    """A figure that each run has."""

    label: str
    of: Callable[[Report], Figure]
    is_share: bool = True


def _measures(plan: Plan) -> dict[str, Measure]:
    """All that can be aimed at, by name."""
    labels, found = Labels(plan), {}
    for listed, items in labels.contents.lists.items():
        for item in items:
            label = labels.say("item_wins", item=item.label)
            measure = Measure(label, partial(figures.item_wins, listed=listed, item=item.value))
            found[item.value] = found[f"{listed}.{item.value}"] = measure
    for team in team_items(labels.contents):
        label = labels.say("wins_of", who=labels.team(team))
        found[team] = Measure(label, partial(figures.team_wins, team=team))
    for bot in (spec.name for spec in plan.seating(0)):
        label = labels.say("wins_of", who=labels.bot(bot))
        found[bot] = Measure(label, partial(figures.bot_wins, bot=bot))
    for seat in range(plan.players):
        label = labels.say("wins_of", who=labels.seat(seat))
        found[f"seat{seat + 1}"] = Measure(label, partial(figures.seat_wins, seat=seat))
    found["draws"] = Measure(labels.say("draws"), figures.draws)
    found["length"] = Measure(labels.say("length"), figures.mean_length, is_share=False)
    return found


def aimed_at(typed: str, plans: Sequence[Plan]) -> Aim:
    """With the name of its figure. A bare share is the first seat's, and a number the length."""
    aim, known = Aim.read(typed, len(plans)), _measures(plans[0])
    name = aim.name or ("seat1" if aim.is_share else "length")
    if name not in known:
        raise fault(say("bad-aim.unknown", name=name), None, say("bad-aim.of-games"))
    return aim.of(name, known[name].is_share)


class Sweep:
    def __init__(self, plan: Plan, reports: Sequence[Report], aim: Aim | None) -> None:
        self._reports, self._aim, self._measures = reports, aim, _measures(plan)
        self._labels = labels = Labels(plan)
        self._settings = runs = [report["options"] | report["edits"] for report in reports]
        self.varied = [name for name in runs[0] if any(run[name] != runs[0][name] for run in runs)]

        def worded(run: dict[str, Any], varied: bool) -> list[str]:
            names = (name for name in runs[0] if (name in self.varied) == varied)
            return [labels.setting(name, run[name]) for name in names]

        self.runs = [labels.listed(worded(run, varied=True)) for run in runs]
        self.shared = worded(runs[0], varied=False)

    def _points(self, name: str) -> list[Point | None]:
        found = map(self._measures[name].of, self._reports)
        return [None if bar is None else Point(bar, interval) for _, bar, interval, _ in found]

    def curves(self) -> Iterator[Curve]:
        if len(self.varied) != 1 or len(self._reports) < 3:
            return
        labels, first, aim, [name] = self._labels, self._reports[0], self._aim, self.varied
        steps = [labels.setting_value(name, run[name]) for run in self._settings]
        drawn = {labels.say("seats"): [f"seat{seat + 1}" for seat in range(first["players"])]}
        if first["rotated"] and len(bots := [*dict.fromkeys(first["bots"])]) > 1:
            drawn[labels.say("bots")] = bots
        cell = editable(labels.book).get(name)
        alone = [cell.address] if cell and cell.column else []
        if aim and not any(aim.name in names for names in drawn.values()):
            alone.append(aim.name)
        drawn |= {self._measures[key].label: [key] for key in (*alone, "length")}
        for title, names in drawn.items():
            lines = {self._measures[key].label: self._points(key) for key in names}
            target = aim.target if aim and aim.name in names else None
            if any(any(line) for line in lines.values()):
                is_share = self._measures[names[0]].is_share
                yield Curve(title, labels.setting_name(name), steps, {**lines}, is_share, target)

    def verdict(self) -> dict[str, Any] | None:
        """Which run comes closest to the aim, as JSON with its `text`."""
        if not (aim := self._aim) or self._reports[-1]["interrupted"]:
            return None
        labels, measure, points = self._labels, self._measures[aim.name], self._points(aim.name)
        best, near = aim.closest(points)
        figure = measure.of(self._reports[best])
        text = say(
            "chart.closest",
            run=self.runs[best],
            figure=measure.label,
            aim=aim.shown(aim.target),
            value=figure.text,
        ).render(labels.language)
        if near:
            names = " / ".join(self.runs[at] for at in near)
            text = labels.say("as_close", closest=text, runs=names)
        runs = (self._settings[at] for at in (best, *near))
        closest, *others = ({name: run[name] for name in self.varied} for run in runs)
        found = {"closest": closest, "value": figure.bar, "also_possible": others, "text": text}
        return {"of": aim.name, "target": aim.target} | found
