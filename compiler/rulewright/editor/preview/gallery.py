"""Pictures of an edition's cards. Only those that have changed are set again."""

import hashlib
from typing import NamedTuple

from rulewright.model.book import Book
from rulewright.publish.assets import Asset
from rulewright.publish.blocks import plain, within
from rulewright.publish.cards import PrintRun

_PPI = 190  # twice the size of a card on an ordinary screen


class Picture(NamedTuple):
    id: str
    deck: str
    title: str
    copies: int


class Gallery:
    def __init__(self) -> None:
        self._fronts: dict[str, list[bytes]] = {}
        """By a digest of all that a card is made from. A long card has several."""

    def png(self, id: str) -> bytes | None:
        digest, _, side = id.partition("-")
        return {str(at): png for at, png in enumerate(self._fronts.get(digest, ()))}.get(side)

    def hang(self, book: Book) -> list[Picture]:
        """Raises `Fault` for a card that cannot be printed, and then keeps what it had."""
        run = PrintRun(book, backs=False)
        shared = _digest((run.design.theme, run.design.cover))
        cards = {_digest((shared, card)): card for card in run.cards}
        new = {digest: card for digest, card in cards.items() if digest not in self._fronts}
        fronts = self._fronts | dict(zip(new, run.sides([*new.values()], _PPI), strict=True))
        self._fronts = {digest: fronts[digest] for digest in cards}
        return [
            Picture(
                f"{digest}-{at}", plain(card.deck_title), plain(card.face.titles[0]), card.copies
            )
            for digest, card in cards.items()
            for at in range(len(fronts[digest]))
        ]


def _digest(part: object) -> str:
    """Of its words, and of when its files were last changed. A template may read any beside it."""
    stamps = [
        path.stat().st_mtime_ns
        for asset in within(part)
        if isinstance(asset, Asset)
        for path in asset.files()
    ]
    return hashlib.blake2b(repr((part, stamps)).encode(), digest_size=12).hexdigest()
