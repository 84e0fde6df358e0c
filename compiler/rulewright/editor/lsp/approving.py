"""Approving words from the editor."""

from collections.abc import Iterator
from pathlib import Path

from lsprotocol import types as lsp

from rulewright.files import write_text
from rulewright.messages import Fault, say
from rulewright.pipeline import Compilation
from rulewright.wording.approval.record import path_of

COMMAND = "rulewright.approve"


def offers(
    compilation: Compilation, path: Path, uri: str, lines: range, language: str
) -> Iterator[lsp.Command]:
    """The code actions that approve the stale or unapproved words on these lines."""
    try:
        standings = compilation.approvals.standings
    except Fault:
        return
    title = say("approval.action").render(language)
    for wording, key, state, _ in standings:
        place = wording.place
        if state != "approved" and place.source.path == path and place.line - 1 in lines:
            yield lsp.Command(title, COMMAND, arguments=[uri, key])


def approve(compilation: Compilation, key: str) -> None:
    """Raises `Fault`."""
    write_text(path_of(compilation.book.header), compilation.approvals.approving({key}))
