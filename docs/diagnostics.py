"""Writes diagnostics.md, and the snapshot of every phrase, from the catalogue of messages."""

import re
from collections.abc import Iterator
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.catalogue import LANGUAGES, catalogue
from rulewright.messages import say
from rulewright.messages.terminal import render
from rulewright.pipeline import Compilation

ROOT = Path(__file__).resolve().parents[1]
HEADER = 'rulebook example "Example":\n  language en\n\n'
OPENING = """\
# Diagnostics

<!-- Written by `python docs/diagnostics.py`. Edit the catalogue, not this page. -->

Every message has a code, which is the same in English, Chinese and Korean. An error makes a command
exit 1. A warning does so only under `check --strict`. An example with no `rulebook` line has three
lines of header above it. [CI](ci.md) describes the forms that programs read.
"""


def phrases() -> dict[str, dict[str, str]]:
    return {
        f"{code}.{name}": phrase
        for code, entry in sorted(catalogue().items())
        for name, phrase in sorted(entry.items())
        if isinstance(phrase, dict) and code not in ("engine", "terminal", "playtest")
    }


@cache
def raised(example: str) -> dict[str, str]:
    """By code, the first message that `check` gives for an example."""
    text = example if re.search("^rulebook ", example, re.MULTILINE) else HEADER + example
    with TemporaryDirectory() as folder, chdir(folder):
        Path("example.rules").write_text(text, encoding="utf-8")
        found = Compilation("example.rules").diagnostics
        return {each.code: render(each) for each in reversed(found)}


def page() -> str:
    codes = {code: entry for code, entry in sorted(catalogue().items()) if "severity" in entry}
    lines = [OPENING]
    for severity in ("error", "warning"):
        links = (f"[{code}](#{code})" for code in codes if codes[code]["severity"] == severity)
        lines += [f"**{severity.title()}s:** {' · '.join(links)}", ""]
    for code, entry in codes.items():
        lines += [f"## {code}", "", f"{entry['severity'].title()}. {entry['about'].strip()}", ""]
        if example := entry.get("example"):
            shown = raised(example).get(code, "")
            lines += ["```text", example.strip("\n"), "```", "", "```text", shown, "```", ""]
        else:
            first = next(phrase["en"] for phrase in entry.values() if isinstance(phrase, dict))
            lines += ["```text", f"{entry['severity']}[{code}]: {first}", "```", ""]
    return "\n".join(lines)


def snapshot() -> str:
    """Each blank is filled with its own name, so a change of wording shows in review."""

    def lines() -> Iterator[str]:
        for key, phrase in phrases().items():
            names = re.findall(r"\{(\w+)", " ".join(phrase.values()))
            said = say(key, **{name: f"<{name}>" for name in names})
            yield key
            yield from (f"  {said.render(language)}" for language in LANGUAGES)

    return "\n".join([*lines(), ""])


WRITTEN = {
    ROOT / "docs" / "diagnostics.md": page,
    ROOT / "tests" / "messages" / "phrases.txt": snapshot,
}

if __name__ == "__main__":
    for path, write in WRITTEN.items():
        path.write_text(write(), encoding="utf-8", newline="\n")
