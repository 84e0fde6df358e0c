"""One object that takes a rulebook through every phase."""

from rulewright.pipeline.compilation import Compilation

__all__ = ["Compilation"]
