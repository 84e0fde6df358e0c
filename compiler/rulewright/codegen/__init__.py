"""Model to Python."""

from rulewright.codegen.engine import Engine

__all__ = ["Engine"]
