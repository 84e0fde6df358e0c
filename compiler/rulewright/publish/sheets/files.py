"""Every sheet of a book in one language, as files."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from rulewright.messages import Phrase
from rulewright.model.book import Book
from rulewright.publish.blocks import Entry, Grid, Line
from rulewright.publish.design import Design
from rulewright.publish.document.odds_grids import with_odds
from rulewright.publish.sheets.forms import Form, Forms
from rulewright.publish.sheets.links import Links
from rulewright.publish.sheets.maps import board_map
from rulewright.publish.sheets.pages import Reference, markdown
from rulewright.publish.sheets.reference import anchored, chapters, index
from rulewright.publish.sheets.summary import composed, summaries
from rulewright.publish.sheets.web_page import web_page
from rulewright.publish.sizes import PAPERS
from rulewright.publish.typesetting import Typesetting

_BARRED_ROWS = 20  # of a table whose odds are drawn as bars


def sheet_files(book: Book, pdf: bool, paper: str = "a4") -> dict[str, bytes]:
    """By their paths under the output folder. The book is in the language to be printed."""
    sheets = Sheets(Design(book), paper)
    files = {
        "html": sheets.html().encode(),
        "md": markdown(sheets.linked(rules_only=True, icons=False)).encode(),
    }
    if pdf:
        files |= {ending: job.pdf() for ending, _, job in sheets.typesettings()}
    return {f"sheets/{book.id}.{book.language}.{ending}": file for ending, file in files.items()}


def sheet_page(book: Book) -> str:
    """The HTML reference alone."""
    return Sheets(Design(book)).html()


class Sheets:
    def __init__(self, design: Design, paper: str = "a4") -> None:
        self.design, self.paper = design, paper

    @cached_property
    def page(self) -> Reference:
        design, voice = self.design, self.design.voice
        parts = design.dressed(chapters(design), icons=False)
        return Reference(
            replace(design.entries.cover, blocks=design.cover.blocks),
            parts,
            voice.section("title"),
            design.theme.color,
            {entry.address: True for entry in anchored(parts)},
        )

    def linked(self, rules_only: bool, icons: bool = True) -> Reference:
        """With links where the author's own words name an entry."""
        design, page = self.design, self.page
        links = Links(design, page.chapters, rules_only)
        lead = links.entry(Entry("", page.cover.title, blocks=page.cover.blocks)).blocks
        parts = tuple(chapter.with_entries(links.entry) for chapter in page.chapters)
        cover = replace(design.cover if icons else page.cover, blocks=lead)
        return replace(page, cover=cover, chapters=design.with_icons(parts) if icons else parts)

    def html(self) -> str:
        return web_page(self.linked(rules_only=False), self.design)

    def typesettings(self) -> Iterator[tuple[str, Line, Typesetting]]:
        """Each with the ending of its file name, and its title."""
        titles = self.page.titles
        yield "pdf", titles["reference"], self.reference()
        if summary := self.summary():
            yield "summary.pdf", titles["summary"], summary
        if board := self.board(tiled=False):
            yield "board.pdf", titles["board"], board
        for form in Forms(self.design).blank():
            name = f"{form.name}_" if form.name.casefold() in ("summary", "board") else form.name
            copies = 2 if form.size == "half" and not form.pages[1:] else 1
            yield f"{name}.pdf", form.title, self.form(replace(form, copies=copies))

    def reference(self, first: int = 1, contents: object = None) -> Typesetting:
        """`first` is the number of its first page. It ends with the `contents` of a small game."""
        page = self.linked(rules_only=True)
        return self.piece(
            "reference.typ",
            chapters=[chapter.with_entries(_short_odds) for chapter in page.chapters],
            anchors=page.anchors,
            index=index(self.page.chapters, self.design.entries),
            first=first,
            contents=contents,
        )

    def summary(self) -> Typesetting | None:
        design, chosen = self.design, composed(self.design)
        if not (leaves := [*filter(None, design.dressed(summaries(design)))]):
            return None
        title = design.voice.title(chosen) if chosen and chosen.label else None
        addresses = (entry.address for leaf in leaves for entry in leaf)
        icons = {address: design.icons[address] for address in addresses if address in design.icons}
        return self.piece("summary.typ", leaves=leaves, title=title, icons=icons)

    def board(self, tiled: bool) -> Typesetting | None:
        drawn = board_map(self.design.voice, self.design)
        return self.piece("board.typ", map=drawn, tiled=tiled) if drawn else None

    def form(self, form: Form) -> Typesetting:
        return self.piece("form.typ", form=form)

    def piece(self, template: str, **data: object) -> Typesetting:
        design = self.design
        shared = {"cover": design.cover, "titles": self.page.titles, "theme": design.theme}
        return Typesetting(template, shared | {"paper": PAPERS[self.paper]} | data)

    def words(self, phrase: Phrase) -> Line:
        return self.design.voice.words(phrase.render(self.design.voice.language))


def _short_odds(entry: Entry) -> Entry:
    """Bars would make a long table, such as a d100 oracle, half as long again."""
    long = any(isinstance(block, Grid) and block.rows[_BARRED_ROWS:] for block in entry.blocks)
    return replace(entry, blocks=tuple(with_odds(entry.blocks, "compact"))) if long else entry
