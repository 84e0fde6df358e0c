"""The reference as text: Markdown, and what that shares with the HTML page."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from rulewright.publish.blocks import (
    Chance,
    Chapter,
    Cover,
    Face,
    Inline,
    Line,
    TextRun,
    plain,
)

TAGS = {
    "strong": "b",
    "quiet": "small",
    "variable": "var",
    "struck": "s",
    "emphasis": "em",
    "flavour": "i",
}
_MARKS = {"strong": "**", "variable": "*", "struck": "~~", "emphasis": "*", "flavour": "*"}
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~#$]|^[-+=]|(?<=^\d)[.)](?=\s|$)|(?<=^\d\d)[.)](?=\s|$)|!$")


@dataclass(frozen=True, slots=True)
class Reference:
    cover: Cover
    chapters: tuple[Chapter, ...]
    titles: dict[str, Line]
    """The sheet's own headings."""
    accent: str
    anchors: dict[str, bool]
    """The addresses that it has entries for, as keys."""


def markdown_line(line: Line, anchors: Container[str] = ()) -> str:
    """It links only to the addresses in `anchors`."""
    looks = groupby(
        line, lambda piece: (piece.style, piece.target) if isinstance(piece, TextRun) else None
    )
    return "".join(_as_markdown(tuple(same), anchors) for _, same in looks).strip()


def markdown(reference: Reference) -> str:
    line = partial(markdown_line, anchors=reference.anchors)
    text = template("reference.md").render(book=reference, line=line)
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


@cache
def template(name: str) -> Template:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent.parent / "templates"),
        autoescape=lambda name: bool(name and name.endswith(".html")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"plain": plain, "anchor": _anchor}
    environment.filters["sort_of"] = lambda part: type(part).__name__.lower()
    return environment.get_template(name)


def _anchor(address: str) -> str:
    """The sheet's own parts have addresses in brackets, and get ids that no name can have."""
    return re.sub(r"[ ()]+", "-", address).rstrip("-")


def _as_markdown(same: Line, anchors: Container[str]) -> str:
    """Parts that share a style and a target."""
    first = same[0]
    if not isinstance(first, TextRun):
        return "".join(map(_sign, same))
    words = _MARKDOWN.sub(r"\\\g<0>", plain(same)).replace("\n", "<br>")
    if mark := _MARKS.get(first.style):
        # Beside Chinese, Markdown's marks work only against a letter or a digit.
        tag = TAGS[first.style]
        safe = words[:1].isalnum() and words[-1:].isalnum()
        words = f"{mark}{words}{mark}" if safe else f"<{tag}>{words}</{tag}>"
    if first.target and first.target in anchors:
        return f"[{words}](#{first.target})"
    return words


def _sign(part: Inline) -> str:
    match part:
        case Face(pips=pips):
            return f" {chr(ord('⚀') + pips - 1)}{pips} "
        case Chance(exact="0"):
            return "—"
        case Chance():
            percent = _MARKDOWN.sub(r"\\\g<0>", part.percent)
            return f"{percent} ({part.fraction})" if part.fraction else percent
    return ""
