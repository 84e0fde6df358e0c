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


NOTHING = Figure("–")


def share(rate: dict[str, Any], times: int = 0) -> Figure:
    if "chance" in rate:
        chance = float(Fraction(rate["chance"]))
        return Figure(f"{chance:.1%}", chance, remark=f"{_short(rate['chance'])}({times:,})")
    low, high = rate["interval"]
    if high - low == 1:
        return NOTHING
    if low == high:
        return Figure(f"{rate['rate']:.1%}", rate["rate"])
    return Figure(f"{rate['rate']:.1%}", rate["rate"], (low, high), f"{100 * low:.1f}–{high:.1%}")


def _short(fraction: str) -> str:
    """A fraction, and a space, if it is short enough to take in."""
    return f"{fraction} " if len(fraction) < 16 else ""


def seat_wins(report: Report, seat: int) -> Figure:
    return share(report["win_rates"][seat], report["wins"][seat])


def team_wins(report: Report, team: object) -> Figure:
    found = (share(side, side["wins"]) for side in report["teams"] if side["team"] == team)
    return next(found, NOTHING)


def bot_wins(report: Report, bot: str) -> Figure:
    return share(report["bot_wins"][bot], report["bot_wins"][bot]["wins"])


def item_wins(report: Report, listed: str, item: str, how: str = "chose") -> Figure:
    """Its remark is the win rate of the other players."""
    found = report["item_wins"].get(listed, {}).get(item)
    if not (found := found and (found if how == "chose" else found.get(how))):
        return NOTHING
    return share(found)._replace(remark=share(found["others"]).text)


def draws(report: Report) -> Figure:
    return share(report["draw_rate"], report["draws"])


def unfinished(report: Report) -> Figure:
    return share(report["unfinished_rate"], report["unfinished"])


def score(report: Report, seat: int) -> Figure:
    score = report["scores"][seat]
    mean = float(Fraction(score["mean"]))
    if report["exhaustive"]:
        return Figure(f"{mean:.6f}", mean, remark=_short(score["mean"]).strip())
    low, high = score["interval"] or (mean, mean)
    return Figure(f"{mean:.2f}", mean, score["interval"], f"{low:.2f} – {high:.2f}")


def mean_length(report: Report) -> Figure:
    if not (length := report["length"]):
        return NOTHING
    return Figure(f"{length['mean']:,.1f}", length["mean"], length["interval"])


def of_length(report: Report, form: str) -> Figure:
    return Figure(form.format(**report["length"])) if report["length"] else NOTHING


def length_share(report: Report, lengths: range) -> Figure:
    bars = report["length"]["histogram"] if report["length"] else []
    share = sum(bar["share"] for bar in bars if bar["from"] in lengths)
    return Figure(f"{share:.1%}", share)


def taken(report: Report, action: str) -> Figure:
    return per_game(report["per_game"]["actions"][action])


def per_game(mean: float) -> Figure:
    return Figure(f"{mean:,.2f}", mean)
