"""Single numbers of a report, each with its wording and its bar."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright.play.simulation.report import Report


class Figure(NamedTuple):
    text: str
    bar: float | None = None
    interval: Sequence[float] | None = None
    remark: str = ""


def _rate(times: int, rate: dict[str, Any]) -> Figure:
    if "chance" in rate:
        chance = float(Fraction(rate["chance"]))
        return Figure(f"{chance:.1%}", chance, remark=f"{_short(rate['chance'])}({times:,})")
    low, high = rate["interval"]
    return Figure(f"{rate['rate']:.1%}", rate["rate"], (low, high), f"{100 * low:.1f}–{high:.1%}")


def _short(fraction: str) -> str:
    """A fraction, and a space, if it is short enough to take in."""
    return f"{fraction} " if len(fraction) < 16 else ""


def seat_wins(report: Report, seat: int) -> Figure:
    return _rate(report["wins"][seat], report["win_rates"][seat])


def team_wins(report: Report, team: object) -> Figure:
    found = (_rate(each["wins"], each) for each in report["teams"] if each["team"] == team)
    return next(found, Figure("–"))


def draws(report: Report) -> Figure:
    return _rate(report["draws"], report["draw_rate"])


def unfinished(report: Report) -> Figure:
    return _rate(report["unfinished"], report["unfinished_rate"])


def score(report: Report, seat: int) -> Figure:
    score = report["scores"][seat]
    mean = float(Fraction(score["mean"]))
    if report["exhaustive"]:
        return Figure(f"{mean:.6f}", mean, remark=_short(score["mean"]).strip())
    interval = score["interval"]
    return Figure(
        f"{mean:.2f}", mean, interval, "{:.2f} – {:.2f}".format(*interval or (mean, mean))
    )


def of_length(report: Report, form: str) -> Figure:
    return Figure(form.format(**report["length"]) if report["length"] else "–")


def length_share(report: Report, lengths: range) -> Figure:
    bars = report["length"]["histogram"] if report["length"] else []
    share = sum(bar["games"] for bar in bars if bar["from"] in lengths) / max(report["games"], 1)
    return Figure(f"{share:.1%}", share)


def taken(report: Report, action: str) -> Figure:
    return per_game(report, report["actions"][action])


def per_game(report: Report, times: int) -> Figure:
    mean = times / max(report["games"], 1)
    return Figure(f"{mean:,.2f}", mean)
