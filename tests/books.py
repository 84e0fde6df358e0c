"""Rulebooks for tests: small ones from text, and the bundled ones compiled once."""

import re
import textwrap
from functools import cache
from pathlib import Path

from rulewright.pipeline import Compilation

ROOT = Path(__file__).parent.parent
BUNDLED = ("blades", "sin_and_favor", "deadwood")


def compiled(text):
    """A book from its text, with a header if it has none."""
    text = textwrap.dedent(text)
    if not re.search(r"^rulebook ", text, re.MULTILINE):
        text += "\nrulebook sample\n"
    path = Path("/sample/sample.rules")
    return Compilation(path, {path: text})


@cache
def bundled(id):
    return Compilation(ROOT / "rulebooks" / id)
