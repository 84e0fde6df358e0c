"""Decks of cards, for a printer at home, a print shop or a virtual table."""

from rulewright.publish.cards.decks import Card, card_contents
from rulewright.publish.cards.printing import PAPERS, SIZES, PrintRun, cards_pdf

__all__ = ["PAPERS", "SIZES", "Card", "PrintRun", "card_contents", "cards_pdf"]
