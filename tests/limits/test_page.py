"""docs/limits.md gives every limit, as the code has it."""

import re

from books import ROOT

from rulewright import limits
from rulewright.runtime import errors


def test_the_page_agrees_with_the_code():
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    stated = {
        name: int(figure.replace(",", ""))
        for figure, names in re.findall(r"(?m)^\| ([\d,]+) \|.*\| (.*) \|$", page)
        for name in re.findall(r"\w+", names)
    }
    assert stated == {x: most for x, most in (vars(limits) | vars(errors)).items() if x.isupper()}
