"""Which cards a book has, how many of each, and what each one says and looks like."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle

from rulewright import limits
from rulewright.messages import Diagnostic, Fault, Place, fault, say
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.publish.assets import Asset, Picture, asset
from rulewright.publish.blocks import Line, runs
from rulewright.publish.cards.faces import Face, face_of
from rulewright.publish.design import COLORS, PALETTE, Design, as_plain, back, color, focus
from rulewright.publish.document.entries import Entries
from rulewright.publish.prose.text_renderer import is_pile
from rulewright.semantics.names.suggestions import Suggester, spelled

_MOST_ROWS = 100  # of a table that gets cards unasked


@dataclass(frozen=True, slots=True)
class Art:
    image: Asset
    fit: str
    focus: tuple[int, ...]
    """The point that cropping keeps, in percent from the left and from the top."""


@dataclass(frozen=True)
class Card:
    """Two cards are equal when they print the same, given the same files."""

    deck: str
    address: str
    deck_title: Line
    face: Face
    place: Place = field(compare=False, repr=False)
    copies: int = 1
    color: str = COLORS["gray"]
    layout: str = "reference"
    icon: Picture | None = None
    back: str | Asset | None = None
    art: Art | None = None
    font: Asset | None = None
    template: Asset | None = None
    columns: tuple[tuple[str, int | bool | str], ...] = ()
    """For the author's template."""


def card_contents(book: Book) -> dict[str, Card]:
    """Each card by its name, `deck/address`."""
    return {f"{card.deck}/{card.address}": card for card in cards_of(Design(book))}


def cards_of(design: Design, only: Sequence[str] = ()) -> list[Card]:
    book, chosen = design.book, design.declared("cards")
    decks = {deck.name: deck for deck in (*_default_decks(design.entries, chosen), *chosen)}
    for name in only:
        if name not in decks:
            meant = Suggester().closest(name, spelled(decks))
            hints = [say("unknown-name.deck-meant", name=meant)] if meant else []
            listing = say("unknown-name.decks", decks=tuple(decks) or "—")
            raise fault(say("unknown-name.deck", book=book.id, name=name), None, *hints, listing)
    cards: list[Card] = []
    errors: list[Diagnostic] = []
    colors = [design.theme.color] if design.themed("color") else PALETTE
    for deck, usual_color in zip(decks.values(), cycle(colors)):
        for subject in design.members(deck) if not only or deck.name in only else ():
            try:
                cards.append(_card(design, deck, subject, usual_color))
            except Fault as error:
                errors += error.diagnostics
    if errors:
        raise Fault(*dict.fromkeys(errors))
    if (count := sum(card.copies for card in cards)) > limits.CARDS:
        title = say("too-large.cards", count=count, most=limits.CARDS)
        most = max(cards, key=lambda card: card.copies)
        raise fault(title, most.place, say("too-large.cards-way-out"))
    return [card for card in cards if card.copies]


def _default_decks(entries: Entries, chosen: list[d.Cards]) -> Iterator[d.Cards]:
    """For each book of the chain that declares none: its lists, its rolls and its actions."""
    book, voice = entries.book, entries.voice
    choosy, dealt = {deck.book for deck in chosen}, {name for deck in chosen for name in deck.of}
    groups: dict[str, list[str]] = {}
    grid, held = book.board and book.board.shape and book.board.list, _held_lists(book)
    for declared in book.declarations:
        name = declared.name
        if declared.book in choosy or name in dealt or name == grid:
            continue
        if isinstance(declared, d.List):
            if name in held or any(item.text or item.columns for item in declared.items):
                groups.setdefault(name, []).append(name)
        elif not voice.shows(name) or len(getattr(declared, "rows", ())) > _MOST_ROWS:
            continue
        elif isinstance(declared, d.Table) or voice.rolls(name):
            groups.setdefault("rolls", []).append(name)
        elif declared.sort == "action":
            groups.setdefault("actions", []).append(name)
    if not groups and not chosen:
        groups = {"rules": [*filter(voice.shows, book.names)]}
    for name, members in groups.items():
        yield d.Cards(name, tuple(members), book=book.id, extent=book.place, place=book.place)


def _held_lists(book: Book) -> set[str]:
    """Those whose items are kept in a pile or in secret, as cards are."""
    held = set()
    for stored in book.stored_fields:
        type = stored.domain.type
        member = type.of if isinstance(type, t.ManyType | t.MaybeType) else type
        if isinstance(member, t.ItemType) and (is_pile(type) or stored.secret):
            held.add(member.list)
    return held


def decks_for_play(design: Design) -> list[str]:
    """Those that are declared, and the usual ones of lists that are held or described.

    A card for a space of the board, or for a rule that the summary has, is only more to cut out.
    """
    book, chosen = design.book, design.declared("cards")
    held, usual = _held_lists(book), _default_decks(design.entries, chosen)
    aided = {name for summary in design.declared("summary") for name in summary.of}
    lists = (book.names[deck.of[0]] for deck in usual if deck.of == (deck.name,))
    return [deck.name for deck in chosen] + [
        listed.name
        for listed in lists
        if isinstance(listed, d.List) and not (book.board and book.board.list == listed.name)
        if listed.name in held
        or (listed.name not in aided and any(item.text for item in listed.items))
    ]


def _card(design: Design, deck: d.Cards, subject: d.Declared, usual_color: str) -> Card:
    voice, address = design.voice, subject.address
    given = {
        setting.name: own for setting in deck.settings if (own := design.setting(setting, subject))
    }
    files = {name: asset(given[name]) for name in ("image", "font", "template") if name in given}
    illustrated = "image" in files or deck.setting("cost") or deck.setting("corners")
    layout = given["layout"].value if "layout" in given else "game" if illustrated else "reference"
    face = face_of(design, deck, subject, layout)
    is_bare = isinstance(subject, d.Item) and not (subject.columns or subject.flavour)
    if is_bare and not (illustrated or any(face.sections) or "layout" in given):
        layout = "playing"  # A name alone, as "Queen", is read from a hand of cards.
    if sum(len(run.text) for run in runs(face)) > limits.CARD_CHARACTERS:
        title = say("too-large.card", card=address, most=limits.CARD_CHARACTERS)
        raise fault(title, subject.place, say("too-large.card-way-out"))
    fit = given["fit"].value if "fit" in given else "cover"
    cells = subject.columns if isinstance(subject, d.Item) and "template" in files else ()
    return Card(
        deck.name,
        address,
        voice.title(deck) if design.book.names.get(deck.name) is deck else face.tags[0],
        face,
        subject.place,
        design.copies(deck, subject),
        color(given.get("color")) or usual_color,
        layout,
        design.icon(subject, deck),
        back(given.get("back")),
        Art(files["image"], fit, focus(given.get("focus"))) if "image" in files else None,
        files.get("font"),
        files.get("template"),
        tuple((cell.name, as_plain(voice.evaluator.constant(cell.value))) for cell in cells),
    )
