"""The PDFs that the preview offers: those of `print` and `build`, under the same names."""

from collections.abc import Callable
from typing import NamedTuple

from rulewright.messages import say
from rulewright.model.book import Book
from rulewright.publish.blocks import Line
from rulewright.publish.cards import PrintRun
from rulewright.publish.print_and_play import print_and_play
from rulewright.publish.sheets.files import Sheets


class Download(NamedTuple):
    title: Line
    pdf: Callable[[], bytes | None]


def downloads(book: Book, paper: str) -> dict[str, Download]:
    """By file name. The cards' file gains an ending, as `build` has it in another folder."""
    run = PrintRun(book, paper=paper)
    sheets = Sheets(run.design, paper)
    found = {"game.pdf": Download(sheets.words(say("print.title")), lambda: print_and_play(run))}
    if run.cards:
        found["cards.pdf"] = Download(sheets.words(say("print.cards")), run.pdf)
    for ending, title, job in sheets.typesettings():
        found[f"sheet.{ending}" if ending in found else ending] = Download(title, job.pdf)
    return {f"{book.id}.{book.language}.{ending}": file for ending, file in found.items()}
