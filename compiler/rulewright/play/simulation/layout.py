"""One report, or several side by side, as the charts and findings that a person reads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulewright.messages.terminal import command_line
from rulewright.play.aims import Aim
from rulewright.play.options import every_option, setting
from rulewright.play.simulation import figures
from rulewright.play.simulation.batches import Plan
from rulewright.play.simulation.figures import Figure
from rulewright.play.simulation.labels import Labels
from rulewright.play.simulation.report import Report
from rulewright.play.simulation.sweeps import Sweep
from rulewright.play.simulation.traits import HOWS_HELD

_SEEDS_SHOWN = 5
_FINDINGS_SHOWN = 8
_RUNS_SHOWN = 3  # as bars in the terminal, where there are curves too
_USES_SHOWN = 2  # of one card, the commonest


class Row(NamedTuple):
    label: str
    figures: list[Figure]
    """One for each run."""


@dataclass(frozen=True)
class Chart:
    title: str
    note: str
    rows: list[Row]
    brief: bool = True
    """Whether the terminal shows it too."""

    def extent(self) -> tuple[float, float]:
        """The ends of its scale, which takes in 0."""
        shown = [figure for row in self.rows for figure in row.figures]
        ends = (end for figure in shown for end in (figure.bar or 0, *(figure.interval or ())))
        values = [0, *ends]
        return min(values), max(values) if any(values) else 1


class Note(NamedTuple):
    run: str
    text: str
    lines: Sequence[str] = ()
    """Commands and places, to be shown as typed."""
    trouble: bool = False
    is_aside: bool = False


class Layout:
    def __init__(
        self, plans: Sequence[Plan], reports: Sequence[Report], book: str, aim: Aim | None = None
    ) -> None:
        """`book` is how the user named it, for the command that replays a game."""
        engine = plans[0].engine
        self.language, self.book_language = plans[0].language, engine.book.language
        self._plans, self._reports, self._book = plans, reports, book
        self._labels, self._contents = Labels(plans[0]), engine.contents
        self._sweep = Sweep(plans[0], reports, aim)
        self.title = self._labels.text(engine.book.header.label, engine.book.id)
        self.runs, self.curves = self._sweep.runs, [*self._sweep.curves()]

    def json(self) -> Report:
        def worded(findings: list[Report]) -> list[Report]:
            return [finding | {"text": self._labels.finding(finding)} for finding in findings]

        first, *compared = (run | {"findings": worded(run["findings"])} for run in self._reports)
        return first | {"compared": compared, "aim": self._sweep.verdict()}

    def summary(self) -> list[str]:
        first, labels = self._reports[0], self._labels
        bots = labels.listed(map(labels.bot, _without_repeats(first["bots"])))
        line = labels.say(
            "exhaustive" if first["exhaustive"] else "sampled",
            games=" / ".join(dict.fromkeys(f"{run['games']:,}" for run in self._reports)),
            players=first["players"],
            seed=first["seed"],
            bots=labels.say("rotated", bots=bots) if first["rotated"] else bots,
        )
        stopped = labels.say("interrupted") if self._reports[-1]["interrupted"] else ""
        return [part for part in (line, " · ".join(self._sweep.shared), stopped) if part]

    def findings(self) -> dict[str, list[Note]]:
        """What a designer should read first."""
        labels, first = self._labels, self._reports[0]
        notes = []
        for run, report in zip(self.runs, self._reports, strict=True):
            shown = report["findings"][: _FINDINGS_SHOWN // len(self.runs) or 1]
            notes += [Note(run, labels.finding(finding)) for finding in shown]
        if more := sum(len(report["findings"]) for report in self._reports) - len(notes):
            notes.append(Note("", labels.say("more_findings", count=more)))
        if not notes:
            notes.append(Note("", labels.say("fair" if first["exhaustive"] else "no_findings")))
        elif not first["exhaustive"]:
            notes.append(Note("", labels.say("findings_note"), is_aside=True))
        if not first["rotated"] and len({*first["bots"]}) > 1:
            notes.append(Note("", labels.say("seats_unjudged"), is_aside=True))
        verdict = self._sweep.verdict()
        aim = {labels.say("aim"): [Note("", verdict["text"])]} if verdict else {}
        return aim | {labels.say("findings"): notes}

    def charts(self) -> list[Chart]:
        charts = [*self._outcomes(), *self._item_wins(), self._lead(), self._length()]
        charts += [self._actions(), *self._items()]
        is_long = self.curves and len(self.runs) > _RUNS_SHOWN
        return [replace(chart, brief=False) if is_long else chart for chart in charts if chart.rows]

    def _row(self, label: str, figure: Callable[..., Figure], *given: object) -> Row:
        return Row(label, [figure(report, *given) for report in self._reports])

    def _outcomes(self) -> Iterator[Chart]:
        first = self._reports[0]
        note = self._labels.say("chances" if first["exhaustive"] else "intervals")
        seats = {seat: self._labels.seat(seat) for seat in range(first["players"])}
        rows = [self._row(label, figures.seat_wins, seat) for seat, label in seats.items()]
        for key, figure in (("draws", figures.draws), ("unfinished", figures.unfinished)):
            if any(report[key] for report in self._reports):
                rows.append(self._row(self._labels.say(key), figure))
        yield Chart(self._labels.say("seats"), note, rows)
        if len(bots := first["bot_wins"]) > 1:
            rows = [self._row(self._labels.bot(bot), figures.bot_wins, bot) for bot in bots]
            yield Chart(self._labels.say("bots"), note, rows)
        teams = dict.fromkeys(side["team"] for report in self._reports for side in report["teams"])
        rows = [self._row(self._labels.team(team), figures.team_wins, team) for team in teams]
        yield Chart(self._labels.say("teams"), note, rows)
        if all(report["scores"] for report in self._reports):
            rows = [self._row(label, figures.score, seat) for seat, label in seats.items()]
            yield Chart(self._labels.say("scores"), note, rows)

    def _is_deck(self, listed: str) -> bool:
        fields = (field for kind in self._contents.kinds.values() for field in kind.fields)
        items = self._contents.lists[listed]
        return any(field.shape == "pile" and field.holds is items for field in fields)

    def _item_wins(self) -> Iterator[Chart]:
        labels = self._labels

        def wins(report: Report, listed: str, item: str, how: str) -> Figure:
            figure = figures.item_wins(report, listed, item, how)
            others = labels.say("others", rate=figure.remark)
            return figure._replace(remark="" if figure.bar is None else others)

        flagged = {found.get("list") for run in self._reports for found in run["findings"]}
        for listed, items in self._contents.lists.items():
            for how in ("chose", *HOWS_HELD):
                rows = [self._row(item.label, wins, listed, item.value, how) for item in items]
                rows = [row for row in rows if any(cell.bar is not None for cell in row.figures)]
                rows.sort(key=lambda row: -(row.figures[0].bar or 0))
                brief = how == "chose" and (listed in flagged or self._is_deck(listed))
                yield Chart(labels.of(listed), labels.say(f"wins_{how}"), rows, brief)

    def _lead(self) -> Chart:
        labels, leads = self._labels, [run["lead"] for run in self._reports if run["lead"]]
        if not leads:
            return Chart("", "", [])

        def wins(report: Report, stage: int) -> Figure:
            found = report["lead"] and report["lead"]["stages"][stage]
            if not (found and found["games"]):
                return figures.NOTHING
            gap = labels.say("gap", gap=f"{found['gap']:.1f}")
            return figures.share(found)._replace(remark=gap)

        rows = [
            self._row(labels.say("stage", share=f"{stage['at']:.0%}"), wins, at)
            for at, stage in enumerate(leads[0]["stages"])
        ]
        assert labels.book.seats
        field = labels.of(f"{labels.book.seats.kind}.{leads[0]['by']}")
        changes = " / ".join(f"{lead['changes']:.1f}" for lead in leads)
        note = labels.say("lead_note", field=field, changes=changes)
        return Chart(labels.say("lead"), note, rows)

    def _length(self) -> Chart:
        lengths = [report["length"] for report in self._reports if report["length"]]
        forms = {"mean": "{mean:,.1f}", "median": "{median:,}", "range": "{shortest:,}–{longest:,}"}
        say = self._labels.say
        rows = [self._row(say(key), figures.of_length, form) for key, form in forms.items()]
        # Runs share the bars of the coarsest, where the bars of the others nest in them.
        bars = [(bar["from"], bar["to"]) for length in lengths for bar in length["histogram"]]
        width = _common_width({last - start + 1 for start, last in bars})
        for start in sorted({start // width * width for start, _ in bars}):
            label = f"{start:,}" if width == 1 else f"{start:,}–{start + width - 1:,}"
            rows.append(self._row(label, figures.length_share, range(start, start + width)))
        return Chart(say("length"), say("length_unit"), rows if lengths else [])

    def _actions(self) -> Chart:
        label, actions = self._contents.label, self._contents.actions
        rows = [self._row(label(action), figures.taken, action) for action in actions]
        return Chart(self._labels.say("actions"), self._labels.say("taken"), rows)

    def _items(self) -> Iterator[Chart]:
        contents = self._contents

        def chosen(report: Report, listed: str, item: str) -> Figure:
            uses = report["per_game"]["items"].get(listed, {}).get(item, {})
            commonest = sorted(uses, key=lambda rule: -uses[rule])[:_USES_SHOWN]
            parts = (f"{self._labels.probe(rule)} {uses[rule]:,.2f}" for rule in commonest)
            remark = " · ".join(parts) if len(self._reports) == 1 else ""
            return figures.per_game(sum(uses.values()))._replace(remark=remark)

        for listed, items in contents.lists.items():
            if any(listed in report["items"] for report in self._reports):
                rows = [self._row(item.label, chosen, listed, item.value) for item in items]
                title, note = self._labels.of(listed), self._labels.say("chosen")
                yield Chart(title, note, rows, brief=self._is_deck(listed))

    def loose_ends(self) -> dict[str, list[Note]]:
        """Runs of which the same is to be said share a note."""

        def merged(notes_of: Callable[[Plan, Report], Iterable[Note]]) -> list[Note]:
            notes = [[*notes_of(*run)] for run in zip(self._plans, self._reports, strict=False)]
            if notes.count(notes[0]) == len(notes):
                return notes[0]
            pairs = zip(self.runs, notes, strict=True)
            return [
                note._replace(run="" if at else run)
                for run, own in pairs
                for at, note in enumerate(own)
            ]

        return {
            self._labels.say("never_fired"): merged(self._never_fired),
            self._labels.say("never_ended"): merged(self._never_ended),
        }

    def _never_fired(self, _: Plan, report: Report) -> Iterator[Note]:
        probe, idle = self._labels.probe, report["never_fired"]
        places = [f"{rule['file']}:{rule['line']}  {probe(rule['name'])}" for rule in idle]
        yield Note("", "" if places else self._labels.say("all_fired"), places)

    def _never_ended(self, plan: Plan, report: Report) -> Iterator[Note]:
        if not report["unfinished"]:
            yield Note("", self._labels.say("all_ended"))
        for reason, count in report["unfinished_by_reason"].items():
            if not count:
                continue
            games = [game for game in report["unfinished_games"] if game["reason"] == reason]
            text = self._labels.say(
                reason,
                games=f"{count:,}",
                decisions=f"{report['most_decisions']:,}",
                actions=self._labels.listed(map(self._contents.label, report["last_actions"])),
                error=games[0]["detail"] if games else "",
            )
            yield Note("", text, trouble=True)
            if seeds := [game["seed"] for game in games[:_SEEDS_SHOWN]]:
                invitation = self._labels.say("replay", seeds=self._labels.listed(seeds))
                yield Note("", invitation, [self._replay(plan, seeds[0])])

    def _replay(self, plan: Plan, seed: int) -> str:
        words = ["rulewright", "play", self._book, "--watch", "--seed", str(seed)]
        words += ["--players", str(plan.players)]
        defaults = every_option(plan.engine, {})
        for name, value in {**plan.options, **plan.edits}.items():
            words += ["--set", setting(name, value)] if value != defaults.get(name) else []
        bots = _without_repeats([spec.name for spec in plan.seating(plan.shift_of(seed))])
        for bot in bots if bots != ["random"] else ():
            words += ["--bot", bot]
        return command_line(words)


def _without_repeats(bots: list[str]) -> list[str]:
    """As `--bot` takes them, where the last fills the seats that are left."""
    return _without_repeats(bots[:-1]) if bots[-2:-1] == bots[-1:] else bots


def _common_width(widths: set[int]) -> int:
    widest = max(widths, default=1)
    return widest if all(widest % width == 0 for width in widths) else 2 * widest
