"""One PDF with all that a game needs: its rules, board, sheets, tokens and cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from rulewright.messages import Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.traversal import contains
from rulewright.publish.assets import Icon, icon_set
from rulewright.publish.blocks import Line, plain
from rulewright.publish.cards import PrintRun
from rulewright.publish.cards.decks import decks_for_play
from rulewright.publish.sheets.files import Sheets
from rulewright.publish.sheets.forms import Forms
from rulewright.publish.sheets.summary import composed
from rulewright.publish.sheets.tokens import token_sets
from rulewright.publish.sizes import PAPERS
from rulewright.publish.typesetting import Typesetting, bound, page_count

_SMALL = 2  # pages of rules that need no cover and no summary


class _Part(NamedTuple):
    title: Line
    pdf: bytes
    pieces: int | None = None
    advice: Line = ()


def print_and_play(cards: PrintRun) -> bytes:
    """A cover says what the other pages are, and how to make them up. Short rules end with that."""
    sheets = Sheets(cards.design, cards.paper)
    rules = _Part(sheets.page.titles["reference"], sheets.reference(first=2).pdf())
    is_small = page_count(rules.pdf) <= _SMALL
    parts = list(_parts(sheets, cards, is_small))
    words = {
        "title": sheets.words(say("print.title")),
        "part": sheets.words(say("print.part")),
        "pages": sheets.words(say("print.pages")),
        "count": sheets.words(say("print.count")),
        "advice": sheets.design.voice.chained(map(sheets.words, _advice(sheets)), "join.sentences"),
    }
    length = 1
    while True:
        listed = parts if is_small else [rules, *parts]
        lengths = [page_count(part.pdf) for part in listed]
        firsts = accumulate(lengths, initial=length + 1)
        rows = [
            {**part._asdict(), "pdf": None, "first": first, "pages": pages}
            for part, first, pages in zip(listed, firsts, lengths, strict=False)
        ]
        contents = {"parts": rows, "words": words} if rows else None
        cover = sheets.piece("box.typ", contents=contents)
        opening = (sheets.reference(contents=contents) if is_small else cover).pdf()
        if page_count(opening) <= length:
            return bound([(None, opening), *((plain(part.title), part.pdf) for part in listed)])
        length = page_count(opening)
        if not is_small:
            rules = rules._replace(pdf=sheets.reference(first=length + 1).pdf())


def icon_sheet(paper: str) -> bytes:
    icons = {name: Icon(name) for name in icon_set()["paths"]}
    data = {"icons": icons, "credit": icon_set()["credit"], "paper": PAPERS[paper]}
    return Typesetting("icons.typ", data).pdf()


def _advice(sheets: Sheets) -> Iterator[Phrase]:
    """How to print it, and what else to bring."""
    yield say("print.advice")
    played = (part for part in sheets.design.book.declarations if not isinstance(part, d.Claim))
    if contains(e.Roll, *played):
        yield say("print.dice")
    if any(form.copies for form in Forms(sheets.design).blank()):
        yield say("print.pencil")


def _parts(sheets: Sheets, cards: PrintRun, is_small: bool) -> Iterator[_Part]:
    titles, words = sheets.page.titles, sheets.words
    if (composed(sheets.design) or not is_small) and (summary := sheets.summary()):
        yield _Part(titles["summary"], summary.pdf())
    if board := sheets.board(tiled=True):
        pdf = board.pdf()
        advice = words(say("print.tiles")) if page_count(pdf) > 1 else ()
        is_grid = (declared := sheets.design.book.board) and declared.shape
        yield _Part(words(say("print.grid")) if is_grid else titles["board"], pdf, 1, advice)
    for form in Forms(sheets.design).blank():
        if count := form.copies * len(form.pages):
            advice = words(say("print.halves")) if form.size == "half" else ()
            yield _Part(form.title, sheets.form(form).pdf(), count, advice)
    if sets := token_sets(sheets.design):
        title, count = words(say("print.tokens")), sum(tokens.count for tokens in sets)
        pdf = sheets.piece("tokens.typ", title=title, sets=sets).pdf()
        yield _Part(title, pdf, count, words(say("print.mount")))
    cards = replace(cards, decks=decks_for_play(sheets.design))
    if cards.decks and (deck := cards.pdf()):
        advice = words(say("print.two-sided") if cards.backed else say("print.cut"))
        count = sum(card.copies for card in cards.cards if card.deck)
        yield _Part(words(say("print.cards")), deck, count, advice)
