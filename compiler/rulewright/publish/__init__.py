"""Model to document to HTML, Markdown and PDF."""

from rulewright.publish.sheets import sheet_files

__all__ = ["sheet_files"]
