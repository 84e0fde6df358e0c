"""A board as a graph: its routes, and the steps between its spaces."""

from collections.abc import Callable

from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model.book import Book
from rulewright.model.types import ItemValue
from rulewright.runtime.board import Grid, Map

Constant = Callable[[e.Expression], object]


def map_of(book: Book, constant: Constant, *, one_way: bool = True) -> Map[ItemValue]:
    """The board as an engine has it, or without its one-way routes."""
    if book.board is None:
        return Map({})
    board, spaces = book.board, book.find(d.List, book.board.list).items
    if board.shape:
        return Grid([space.value for space in spaces], board.width, board.shape)
    exits: dict[ItemValue, set[ItemValue]] = {space.value: set() for space in spaces}
    for column in filter(None, (board.routes, board.one_way * one_way)):
        for space in spaces:
            ends = constant(next(cell.value for cell in space.columns if cell.name == column))
            assert isinstance(ends, tuple)
            for end in (end for end in ends if end and end != space.value):
                exits[space.value].add(end)
                exits[end].update([space.value] * (column == board.routes))
    return Map({space: tuple(sorted(ends)) for space, ends in exits.items()})


def routes(book: Book, constant: Constant, *, one_way: bool = True) -> Map[str]:
    """The spaces that a route joins to each, whichever way it runs, by id and in order."""
    exits = map_of(book, constant, one_way=one_way).routes
    joined = {space: set(ends) for space, ends in exits.items()}
    for space, ends in exits.items():
        for end in ends:
            joined[end].add(space)
    return Map({space.id: tuple(end.id for end in sorted(ends)) for space, ends in joined.items()})
