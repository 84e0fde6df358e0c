"""A book in other words: translations and skins, and checks that words agree with the rules."""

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
    "languages",
    "model_translated",
    "skinned",
    "stale_keys",
    "translated",
]
