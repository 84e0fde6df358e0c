"""A review as text for a terminal, as Markdown for a pull request, and as JSON."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import groupby
from typing import Any

from rulewright.messages import Phrase, say
from rulewright.messages.forms import json_text
from rulewright.messages.terminal import display_width, harmless
from rulewright.model.types import Value
from rulewright.review.chances import chances
from rulewright.review.findings import Change, Reread, Review, Shift, Stale, spelled
from rulewright.review.labels import Labels

_OUTCOMES = 8  # shown for one choice of arguments; JSON has them all
_COMMENT = 60_000  # characters: GitHub refuses a comment of more than 65,536
_SIGNS = {"added": "+", "removed": "-", "changed": "~"}


def as_json(review: Review, language: str) -> str:
    changes = [
        {
            "name": change.name,
            "change": change.change,
            "breaking": bool(change.breaks),
            "accepted": bool(change.breaks) and not change.blocks,
            "book": change.book,
            "address": change.address,
            "through": change.through,
            "details": [
                phrase.render(language)
                for phrase in (
                    *_details(change, spelled),
                    *(found.reason for found in change.breaks),
                )
            ],
            "odds": [
                {
                    "arguments": {name: _plain(value) for name, value in shift.arguments.items()},
                    **({"of": shift.of} if shift.of else {}),
                    "before": {key: str(p) for key, p in chances(shift.before).items()},
                    "after": {key: str(p) for key, p in chances(shift.after).items()},
                }
                for shift in change.odds
            ],
        }
        for change in review.changes
    ]
    chores = review.reprints, review.stale, review.rereads
    cards, stale, words = ([chore._asdict() for chore in found] for found in chores)
    found = {"changes": changes, "cards": cards, "translations": stale, "words": words}
    return json_text(found | ({"simulation": review.simulation} if review.simulation else {}))


def as_text(review: Review, language: str) -> str:
    def said(phrase: Phrase) -> str:
        return harmless(phrase.render(language))

    lines: list[str] = []
    labels_of = cache(partial(_labels, review, language))
    for heading, changes, labels in _by_book(review, labels_of):
        lines.append(said(heading))
        for change in changes:
            label = harmless(labels.of(change.address))
            name = f"{label} ({change.address})" if label else change.address
            lines.append(f"  {_SIGNS[change.change]} {name}: {said(_account(change, labels))}")
            lines += (f"      {said(phrase)}" for phrase in _breaks(change, labels))
            lines += _aligned([[*map(harmless, row)] for row in _odds(change, labels)])
        lines.append("")
    for heading, entries in _chores(review, labels_of, harmless, language):
        lines += [said(heading), *(f"  {entry}" for entry in entries), ""]
    return "\n".join([*lines, *map(said, _verdict(review))])


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(display_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (wide - display_width(cell)) for cell, wide in zip(row, widths, strict=True)]
        start = f"{row[0]}{gaps[0]}  " if widths[0] else ""
        yield f"      {start}{row[1]}{gaps[1]}  {gaps[2]}{row[2]} → {gaps[3]}{row[3]}"


def as_markdown(review: Review, language: str) -> str:
    def said(phrase: Phrase) -> str:
        """Names stay as code."""
        pieces = re.split(r"(`[\w. -]+`)", phrase.render(language))
        return "".join(piece if at % 2 else _inert(piece) for at, piece in enumerate(pieces))

    lines = [f"## {said(say('review.title', book=review.book))}", ""]
    lines += [" ".join(map(said, _verdict(review))), ""]
    labels_of = cache(partial(_labels, review, language))
    for heading, changes, labels in _by_book(review, labels_of):
        lines += [f"### {said(heading)}", ""]
        for change in sorted(changes, key=lambda change: not change.breaks):
            name = _named(_inert(labels.of(change.address)), change.address)
            lines.append(f"- {name}: {said(_account(change, labels))}")
            lines += (f"  - **{said(phrase)}**" for phrase in _breaks(change, labels))
            if rows := [f"  | {' | '.join(map(_inert, row))} |" for row in _odds(change, labels)]:
                head = f"  | {say('review.odds-head').render(language)} |"
                lines += ["", head, "  |---|---|--:|--:|", *rows, ""]
        lines.append("")
    for heading, entries in _chores(review, labels_of, _inert, language):
        lines += [f"### {said(heading)}", "", *(f"- {entry}" for entry in entries), ""]
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).rstrip()
    if len(text) > _COMMENT:
        text = text[: text.rindex("\n", 0, _COMMENT)] + f"\n\n{said(say('review.cut-short'))}"
    return text


def _inert(text: str) -> str:
    """A rulebook's words make no link, picture, code, table cell or mention."""
    escaped = re.sub(r"[\\`*_\[\]<>|~&$#!]", r"\\\g<0>", harmless(text))
    return re.sub(r"@|:(?=//)|(?<=www)\.|#(?=\d)", "\\g<0>&#8203;", escaped)


def _named(label: str, id: str) -> str:
    return f"{label} (`{id}`)" if label else f"`{id}`"


def _labels(review: Review, language: str, book: str) -> Labels:
    return Labels(next((pair for pair in review.versions if pair[1].id == book), ()), language)


def _by_book(
    review: Review, labels_of: Callable[[str], Labels]
) -> Iterator[tuple[Phrase, Iterable[Change], Labels]]:
    for book, changes in groupby(review.changes, key=lambda change: change.book):
        if book == review.book:
            yield say("review.plain", text=book), changes, labels_of(book)
        else:
            yield say("review.extender", book=book, base=review.book), changes, labels_of(book)


def _account(change: Change, labels: Labels) -> Phrase:
    if change.change == "added":
        return say("review.was-added", details=change.details)
    if change.change == "removed":
        return say("review.was-removed", details=change.details)
    used = tuple(labels.of(name) or f"`{name.strip('()')}`" for name in change.through)
    through = (say("review.through", names=used),) if used else ()
    return say(
        "review.plain", text=(*through, *_details(change, labels.value)) or say("review.behaviour")
    )


def _details(change: Change, shown: Callable[[Value], str]) -> tuple[Phrase, ...]:
    if not change.values:
        return change.details
    old, new = map(shown, change.values)
    return say("review.value", old=old, new=new), *change.details


def _breaks(change: Change, labels: Labels) -> Iterator[Phrase]:
    for why, _, accepted in change.breaks:
        reason = labels.reason(why, change.address)
        yield say("review.accepted" if accepted else "review.breaking", reason=reason)


def _odds(change: Change, labels: Labels) -> Iterator[tuple[str, ...]]:
    """Rows of the arguments, an outcome, and its chances before and after."""
    for shift in change.odds:
        given = labels.figure(shift.of) or ", ".join(
            f"{labels.of(f'{change.address}.{name}') or name} = {labels.value(value)}"
            for name, value in shift.arguments.items()
        )
        for move in _moves(shift, labels):
            yield given, *move
            given = ""


def _moves(shift: Shift, labels: Labels) -> Iterator[tuple[str, str, str]]:
    """The outcomes that moved most, in their own order, and for numbers the mean."""
    language = labels.language
    values = {spelled(value): value for value in shift.before | shift.after}
    before, after, nil = chances(shift.before), chances(shift.after), Fraction()
    sizes = {key: abs(after.get(key, nil) - before.get(key, nil)) for key in before | after}
    moved = [key for key, size in sizes.items() if size]
    was, now = _mean(shift.before), _mean(shift.after)
    if was is not None and now is not None:
        moved.sort(key=Fraction)
        yield say("review.mean").render(language), f"{float(was):.2f}", f"{float(now):.2f}"
    shown = set(sorted(moved, key=lambda key: -sizes[key])[:_OUTCOMES])
    for key in (key for key in moved if key in shown):
        words = labels.value(values[key])
        outcome = words if len(words) <= 40 else f"{words[:39]}…"
        yield outcome, _percent(before.get(key, nil)), _percent(after.get(key, nil))
    if len(moved) > len(shown):
        yield say("review.more", count=len(moved) - len(shown)).render(language), "…", "…"


def _mean(odds: dict[Value, Fraction]) -> Fraction | None:
    terms = [n * p for n, p in odds.items() if isinstance(n, int) and not isinstance(n, bool)]
    return sum(terms, Fraction()) if len(terms) == len(odds) else None


def _percent(chance: Fraction) -> str:
    """Only what is impossible is 0%, and only what is certain 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def _plain(value: Value) -> object:
    return value if isinstance(value, int) else spelled(value)


def _chores(
    review: Review, labels_of: Callable[[str], Labels], inert: Callable[[str], str], spoken: str
) -> Iterator[tuple[Phrase, list[str]]]:
    def named(text: Stale | Reread) -> str:
        return _named(inert(labels_of(text.book).of_text(text.key)), text.key)

    if games := review.simulation:
        heading = say("review.simulated", games=f"{games['games']:,}", players=games["players"])
        yield heading, [inert(_moved(*pair).render(spoken)) for pair in games["figures"].items()]
    for (book, language), cards in groupby(review.reprints, key=lambda card: card[:2]):
        heading = say("review.reprint", book=book, language=language)
        yield heading, [f"{inert(card.title)} (`{card.address}`)" for card in cards]
    for (book, language), texts in groupby(review.stale, key=lambda text: text[:2]):
        yield say("review.stale", book=book, language=language), [*map(named, texts)]
    for book, unread in groupby(review.rereads, key=lambda words: words.book):
        yield say("approval.reread", book=book), [*map(named, unread)]


def _moved(name: str, figure: dict[str, Any]) -> Phrase:
    """One figure of the games that both versions played."""
    scale, unit = (1, "") if name == "length" else (100, "%")
    before, after = (f"{scale * figure[key]:,.1f}{unit}" for key in ("before", "after"))
    labels = {
        "draws": say("review.game-draws"),
        "unfinished": say("review.game-unfinished"),
        "length": say("review.game-length"),
    }
    seat = say("review.game-seat", number=name.removeprefix("seat"))
    what = labels.get(name, seat)
    low, high = (scale * end for end in figure["interval"] or (-math.inf, math.inf))
    if low == high == 0:
        return say("review.game-same", what=what, before=before)
    change = f"{scale * figure['change']:+,.1f} ± {(high - low) / 2:,.1f}"
    if low <= 0 <= high:
        return say("review.game-unclear", what=what, before=before, after=after, change=change)
    return say("review.game-moved", what=what, before=before, after=after, change=change)


def _verdict(review: Review) -> Iterator[Phrase]:
    if not review.changes:
        yield say("review.no-change")
        return
    breaking = sum(bool(change.breaks) for change in review.changes)
    yield say("review.counts", changes=len(review.changes), breaking=breaking)
    if blocking := dict.fromkeys(change.address for change in review.changes if change.blocks):
        flags = " ".join(f"--accept {address}" for address in blocking)
        yield say("review.how-to-accept", flags=flags)
