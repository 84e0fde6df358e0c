"""A book in other words: translations and skins, and checks that words agree with the rules."""

from pathlib import Path

from rulewright.model.book import Book
from rulewright.wording.approval.standing import Approvals, marked
from rulewright.wording.numbers import check_numbers
from rulewright.wording.skins import skinned
from rulewright.wording.translations import (
    check_translations,
    languages,
    model_translated,
    stale_keys,
    translated,
)

__all__ = [
    "check_numbers",
    "check_translations",
    "for_print",
    "languages",
    "model_translated",
    "skinned",
    "stale_keys",
    "translated",
]


def for_print(
    approvals: Approvals, language: str, skin: Path | None = None, shows_stale: bool = False
) -> Book:
    """Their book with its texts in one language, and its approved words marked as such."""
    book = approvals.book
    worded = skinned(translated(book, language), skin)
    if not approvals:
        return worded
    states = {standing.key: standing.state for standing in approvals.standings}
    if skin:  # a skin's words need approval of their own, and go stale with those that they replace
        for standing in Approvals(book, skin).standings:
            key = standing.wording.key
            if standing.is_skins and (standing.entry or states.get(key) != "stale"):
                states[key] = standing.state
    return marked(worded, states, shows_stale)
