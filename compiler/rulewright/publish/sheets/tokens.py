"""Tokens to cut out: pawns, counters for a resource, and markers for the items of a list."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from rulewright import limits
from rulewright.messages import fault, say
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.publish.assets import Asset, Picture, asset
from rulewright.publish.blocks import Line, Paragraph
from rulewright.publish.cards.faces import Face, Figure, with_columns
from rulewright.publish.design import PALETTE, Design, color

_USUAL_SIZE = 19  # millimetres
_FIGURED_SIZE = 32  # for a token that shows its item's numbers
_COUNTERS = 20  # of a number that has no top


@dataclass(frozen=True, slots=True)
class Token:
    title: Line
    value: str | None
    figures: tuple[Figure, ...]
    icon: Picture | None
    image: Asset | None
    color: str
    copies: int


@dataclass(frozen=True, slots=True)
class TokenSet:
    title: Line
    blocks: tuple[Paragraph, ...]
    shape: str
    size: int
    tokens: tuple[Token, ...]

    @property
    def count(self) -> int:
        return sum(token.copies for token in self.tokens)


def token_sets(design: Design) -> list[TokenSet]:
    found: list[TokenSet] = []
    for declared in design.declared("tokens") or _usual(design):
        tokens = tuple(token for token in _tokens(design, declared) if token.copies)
        figured = any(token.figures for token in tokens)
        shape, size = declared.setting("shape"), declared.setting("size")
        first = design.book.addresses[declared.of[0]] if declared.of else declared
        found.append(
            TokenSet(
                design.voice.title(declared if declared.label else first),
                design.dressed(design.voice.paragraphs(declared.text)),
                shape.value if shape else "square" if figured else "round",
                int(size.value) if size else _FIGURED_SIZE if figured else _USUAL_SIZE,
                tokens,
            )
        )
        if (count := sum(tokens.count for tokens in found)) > limits.TOKENS:
            raise fault(say("too-large.tokens", count=count, most=limits.TOKENS), declared.place)
    return [tokens for tokens in found if tokens.count]


def _usual(design: Design) -> Iterator[d.Cards]:
    """For a board game that declares none: pawns, what is put on spaces, and what players count."""
    book = design.book
    if not (book.seats and book.board):
        return
    space, spaces = t.ItemType(book.board.list), len(book.find(d.List, book.board.list).items)
    wanted: dict[str, int] = {}
    for field in book.stored_fields:
        type = field.domain.type
        held = type.of if isinstance(type, t.MaybeType) else type
        on_spaces = any(parameter.domain.type == space for parameter in field.parameters)
        if held == space and field.kind == book.seats.kind:
            wanted.setdefault(field.kind, 1)
        elif on_spaces and isinstance(held, t.ItemType):
            kinds = len(book.find(d.List, held.list).items)
            wanted[held.list] = -(-spaces // kinds)
        elif on_spaces and t.kind_held(held) == book.seats.kind:
            wanted[book.seats.kind] = -(-spaces // book.seats.fewest)
        elif on_spaces:
            wanted[field.address] = spaces if held == t.TRUTH else max(spaces, _COUNTERS)
    for name, copies in wanted.items():
        yield d.Cards(
            name, (name,), copies, "tokens", book=book.id, extent=book.place, place=book.place
        )


def _tokens(design: Design, declared: d.Cards) -> Iterator[Token]:
    book, voice = design.book, design.voice
    members = design.members(declared)
    values: list[str | None] = [
        setting.value for setting in declared.settings if setting.name == "values"
    ]
    colors = cycle(PALETTE if members[1:] else [design.theme.color])
    for subject, usual_color in zip(members, colors, strict=False):
        own_color = color(design.setting(declared.setting("color"), subject))
        image = design.setting(declared.setting("image"), subject)
        figures: tuple[Figure, ...] = ()
        if isinstance(subject, d.Item) and not values:
            entry = design.entries.entry(subject.address)
            face, _ = with_columns(design, declared, subject, "game", Face((), (), ()), entry)
            figures = face.figures
        numbered = [(value, usual_color) for value in values or [None]]
        if book.seats and subject.address == book.seats.kind and not values:
            numbered = list(zip(map(str, range(1, book.seats.most + 1)), cycle(PALETTE)))
        for value, tint in numbered:
            yield Token(
                voice.title(declared if declared.label and not members[1:] else subject),
                value,
                figures,
                design.icon(subject, declared),
                asset(image) if image else None,
                own_color or tint,
                design.copies(declared, subject),
            )
