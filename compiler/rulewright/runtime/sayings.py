"""An engine's own messages. In a built engine, `pattern` reads a copy of the phrases."""

from rulewright.catalogue import pattern
from rulewright.runtime.words import fill


def said(language: str, key: str, /, **blanks: object) -> str:
    """The phrase `engine.key` of the catalogue, filled."""
    return fill(pattern(f"engine.{key}", language), **blanks)
