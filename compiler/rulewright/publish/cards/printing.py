"""Printing cards: as sheets to cut, as pages for a print shop, or as pictures."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any, Literal

from rulewright import limits
from rulewright.messages import Diagnostic, Fault, fault, say
from rulewright.messages.terminal import display_width
from rulewright.model.book import Book
from rulewright.publish.blocks import Line, Paragraph, plain, runs
from rulewright.publish.cards.decks import Card, cards_of
from rulewright.publish.cards.faces import Face, LongWord, bilingual, long_words, narrowed, words_in
from rulewright.publish.design import Design
from rulewright.publish.prose.phrasebook import styled
from rulewright.publish.sizes import CARDS, PAPERS, Size
from rulewright.publish.typesetting import Typesetting, TypstFailure, bound

_Imposition = Literal["sheets", "pages", "pictures", "tabletop"]
_BATCH = 520  # cards in one call of Typst, which holds all of a document in memory
_MARGINS = 14  # millimetres of a sheet, for crop marks
_TABLETOP_CARDS = 69  # on a sheet, whose last place is a back
_PPI = 300
_TABLETOP_PIXELS = 4096  # across a sheet of ten, and down a sheet of seven
_UNFIT = re.compile(r"error: assertion failed: unfit((?: \d+,-?\d+)+)\n.*[/\\ ]cards\.typ:")
_NO_ROOM = ("card-overflow", "too-large")
_MOST_REPORTED = 10
_CREDIT = 90  # two lines
_BRIEF = 110  # Latin letters, or half as many Chinese characters


@dataclass(frozen=True)
class PrintRun:
    book: Book
    second: Book | None = None
    """The same book in another language, for cards in both."""
    decks: Sequence[str] = ()
    size: Size = CARDS["poker"]
    paper: str = "a4"
    bleed: bool = False
    """One card a page, with 3 mm to be trimmed off."""
    backs: bool | None = None
    """By default, when a deck has a `back`."""
    ink_saving: bool = False

    def pdf(self) -> bytes | None:
        """None where there is nothing to put on a card."""
        across, down = (1, 1) if self.bleed else self._places()
        batches = self._batches("pages" if self.bleed else "sheets", self.cards, across * down)
        pdfs = [outputs[0] for outputs, _ in batches]
        return bound((None, pdf) for pdf in pdfs) if pdfs[1:] else next(iter(pdfs), None)

    def pictures(self) -> dict[str, bytes]:
        """A PNG of each different card and back, by file name."""
        files: dict[str, bytes] = {}
        for deck, cards in self._decks():
            one_back = deck and len({card.back for card in cards}) == 1
            for card, sides in zip(cards, self.sides(cards, _PPI), strict=True):
                name = "-".join(filter(None, (deck, card.address)))
                back = sides.pop() if self.backed else None
                for part, front in enumerate(sides, 1):
                    files[f"{name}-{part}.png" if part > 1 else f"{name}.png"] = front
                if back and (not one_back or card is cards[-1]):
                    files[f"{deck}.back.png" if one_back else f"{name}-back.png"] = back
        return files

    def sides(self, cards: Sequence[Card], ppi: float) -> Iterator[list[bytes]]:
        """For each card, a PNG of each of its fronts, and then of any back."""
        once = [replace(card, copies=1) for card in cards]
        for pngs, counts in self._batches("pictures", once, 1, ppi):
            remaining = iter(pngs)
            yield from ([next(remaining) for _ in range(count)] for count in counts)

    def tabletop_sheets(self) -> dict[str, bytes]:
        """Each deck as Tabletop Simulator imports it."""
        ppi = int(_TABLETOP_PIXELS * 25.4 / max(10 * self.size[0], 7 * self.size[1]))
        run, files = replace(self, bleed=False, backs=True), {}
        for deck, cards in run._decks():
            first = next(run.sides(cards[:1], ppi))
            if not deck:
                files["credits.png"] = first[0]
                continue
            number = 0
            for pngs, shapes in run._batches("tabletop", cards, _TABLETOP_CARDS, ppi):
                for png, shape in zip(pngs, shapes, strict=True):
                    number += not shape.endswith(".back")
                    files[f"{deck}-{number}.{shape}.png"] = png
            if len({card.back for card in cards}) == 1:
                files[f"{deck}.back.png"] = first[-1]
        return files

    @cached_property
    def design(self) -> Design:
        return Design(self.book)

    @cached_property
    def cards(self) -> list[Card]:
        cards, covers = cards_of(self.design, self.decks), [self.design.cover]
        if self.second:
            second = Design(self.second)
            covers.append(second.cover)
            twins = {(card.deck, card.address): card.face for card in cards_of(second, self.decks)}
            cards = [
                replace(card, face=bilingual(card.face, twin))
                if (twin := twins.get((card.deck, card.address)))
                else card
                for card in cards
            ]
        lines = [*(line for cover in covers for line in cover.credits), *covers[0].notices]
        if cards and lines:
            # A margin is cut off and thrown away, so the licence gets a card of its own.
            blocks = tuple(Paragraph(styled(line, "quiet")) for line in dict.fromkeys(lines))
            face = Face((covers[0].title,), (covers[0].edition,), (blocks,))
            theme, place = self.design.theme, self.book.header.place
            cards.append(Card("", "credits", (), face, place, color=theme.color, icon=theme.emblem))
        return cards

    @cached_property
    def backed(self) -> bool:
        return any(card.back for card in self.cards) if self.backs is None else self.backs

    @cached_property
    def _backs(self) -> dict[str, tuple[str, bool]]:
        """By deck: the colour of a back that has none of its own, and whether backs differ.

        A back must not take its card's colour, which would give the card away.
        """
        decks = self._decks()
        return {
            deck: (cards[0].color, len({card.back for card in cards}) > 1) for deck, cards in decks
        }

    def _decks(self) -> list[tuple[str, list[Card]]]:
        return [(deck, list(cards)) for deck, cards in groupby(self.cards, lambda card: card.deck)]

    def _places(self) -> tuple[int, int]:
        """Across and down a sheet of paper."""
        sides = zip(PAPERS[self.paper], self.size, strict=True)
        across, down = (int((paper - _MARGINS) / card) for paper, card in sides)
        if not across * down:
            title = say("card-setting.paper", width=self.size[0], height=self.size[1])
            raise fault(title, None, say("card-setting.paper-way-out"))
        return across, down

    def _batches(
        self, imposition: _Imposition, cards: Sequence[Card], per_page: int, ppi: float = 0
    ) -> Iterator[tuple[list[bytes], list[Any]]]:
        """Typst's files and notes. Fronts that do not fill a batch's last page open the next."""
        deal = [card for card in cards for _ in range(card.copies)]
        size, left_over = max(_BATCH, per_page), 0
        for start in range(0, len(deal), size):
            lead, last = min(left_over, start), start + size >= len(deal)
            same = (list(copies) for _, copies in groupby(deal[start - lead : start + size], id))
            batch = [replace(copies[0], copies=len(copies)) for copies in same]
            carry = {"lead": lead, "left_over": left_over, "last": last, "per_page": per_page}
            job = replace(self.typesetting(imposition, batch, carry), apart=len(deal) > size)
            try:
                outputs, notes = job.run(ppi, noted=bool(ppi) or not last)
            except TypstFailure as failure:
                if not (unfit := _UNFIT.match(str(failure))):
                    raise
                pairs = [map(int, pair.split(",")) for pair in unfit[1].split()[:_MOST_REPORTED]]
                found = (_unfit(batch[at], self._words(batch[at]), word) for at, word in pairs)
                raise Fault(*dict.fromkeys(found)) from failure
            left_over = 0 if last else notes.pop()
            yield outputs, notes

    def typesetting(
        self, imposition: _Imposition, cards: Sequence[Card], carry: dict[str, int] | None = None
    ) -> Typesetting:
        cover = self.design.cover
        places = self._places() if imposition == "sheets" else (1, 1)
        alone = {"lead": 0, "left_over": 0, "last": True, "per_page": places[0] * places[1]}
        data = {
            "imposition": imposition,
            "carry": carry or alone,
            "name": plain(cover.title),
            "paper": PAPERS[self.paper],
            "places": places,
            "backs": self.backed,
            "bleed": self.bleed,
            "common": {
                "size": self.size,
                "book": cover.title,
                "credit": self._short_credit(),
                "language": cover.language,
                "saving": self.ink_saving,
                "theme": self.design.theme,
            },
            "cards": [self._data(card) for card in cards],
        }
        return Typesetting("cards.typ", data, seconds=limits.PRINT_SECONDS * (1 + len(cards) / 500))

    def _data(self, card: Card) -> dict[str, Any]:
        usual_back, backs_differ = self._backs[card.deck]
        return {
            **vars(card),
            "place": None,
            "face": narrowed(card.face),
            "title_words": [run for line in card.face.titles for run, _, _ in words_in(line)],
            "brief": _is_brief(card),
            "words": self._words(card),
            "back": (card.back or usual_back) if self.backed else None,
            "backs_differ": backs_differ,
            "columns": dict(card.columns),
        }

    def _words(self, card: Card) -> list[LongWord]:
        """Those that may be too wide for it."""
        face = narrowed(card.face)
        lines = (*face.titles, *face.tags, *face.flavour, self.design.cover.title, card.deck_title)
        words = dict.fromkeys(word for blocks in face.sections for word in long_words(blocks))
        widest = sorted(words, key=lambda word: -(len(word[0].text) / 2 / word[2] + word[1]))
        return [*(word for line in lines for word in words_in(line)), *widest[:3]]

    def _short_credit(self) -> Line:
        """The book's own, for the foot of every card. A long one is left to the last card."""
        credited = sum(bool(header.credit) for header in self.book.headers)
        line = self.design.cover.credits[:credited][-1] if credited else ()
        return line if display_width(plain(line)) <= _CREDIT else ()


def cards_pdf(
    book: Book, warn: Callable[[Diagnostic], None] | None = None, paper: str = "a4"
) -> bytes | None:
    """All of a book's cards, for a printer at home.

    With `warn`, cards that the author never asked for give way to a warning if they do not fit.
    """
    try:
        return PrintRun(book, paper=paper).pdf()
    except Fault as error:
        if warn is None or any(diagnostic.code not in _NO_ROOM for diagnostic in error.diagnostics):
            raise
        declared = [deck.name for deck in Design(book).declared("cards")]
        pdf = PrintRun(book, decks=declared, paper=paper).pdf() if declared else None
        cause = error.diagnostics[0]
        hints = (cause.title, say("cards-left-out.way-out"))
        warn(Diagnostic(say("cards-left-out.default"), cause.place, hints=hints))
        return pdf


def _is_brief(card: Card) -> bool:
    """Whether it says only a sentence or two."""
    blocks = [block for section in card.face.sections for block in section]
    if card.face.odds or len(blocks) > len(card.face.titles):
        return False
    lines = [plain(block.line) for block in blocks if isinstance(block, Paragraph)]
    short = len(lines) == len(blocks) and sum(map(len, lines)) <= _BRIEF
    return short and sum(map(display_width, lines)) <= _BRIEF


def _unfit(card: Card, words: list[LongWord], word: int) -> Diagnostic:
    hints = (say("card-overflow.way-out"),)
    if word >= 0:
        run = words[word][0]
        shown = run.text if len(run.text) < 40 else f"{run.text[:39]}…"
        title = say("card-overflow.word", word=shown, card=card.address)
        return Diagnostic(title, run.place or card.place, hints=hints)
    longest = max(runs(card.face), key=lambda run: len(run.text) if run.place else 0)
    title = say("card-overflow.tall", card=card.address)
    return Diagnostic(title, longest.place or card.place, hints=hints)
