"""The sheets of a saved game, filled in."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

from rulewright import runtime
from rulewright.messages import fault, say
from rulewright.model import declarations as d
from rulewright.model.book import Book
from rulewright.model.types import Value
from rulewright.publish.design import Design
from rulewright.publish.sheets.files import Sheets
from rulewright.publish.sheets.forms import Forms, Values
from rulewright.publish.typesetting import bound


def filled_sheets(book: Book, game: runtime.Game[Any], paper: str) -> bytes:
    """A page for each thing whose kind has a sheet. It shows what the thing itself may see."""
    sheets, play = Sheets(Design(book), paper), runtime.play_of(game)
    forms, known = Forms(sheets.design), partial(modelled, book, game)

    def values_of(thing: runtime.Thing, kind: str) -> Values:
        read = {
            field.id: field.read(thing)
            for field in play.contents.kinds[kind].fields
            if not field.replaced and field.is_seen(thing, thing)
        }
        return {
            name: {known(item): known(own) for item, own in value.items()}
            if isinstance(value, dict)
            else known(value)
            for name, value in read.items()
        }

    pdfs = []
    for kind in forms.kinds():
        if things := list(play.contents.kinds[kind].members(play.state)):
            form = forms.of_kind(kind, (values_of(thing, kind) for thing in things))
            pdfs.append((None, sheets.form(replace(form, copies=1)).pdf()))
    if not pdfs:
        raise fault(say("no-cards.save"), book.header.place)
    return bound(pdfs)


def modelled(book: Book, game: runtime.Game[Any], value: Any) -> Value:
    """An engine's value as the compiler holds it. A thing is given by its name."""
    if isinstance(value, runtime.Item):
        lists = runtime.play_of(game).contents.lists
        listed = next(id for id, sort in lists.items() if sort is type(value))
        return book.find(d.Item, f"{listed}.{value.value}").value
    if isinstance(value, runtime.Thing):
        return value.label
    if isinstance(value, tuple):
        return tuple(modelled(book, game, member) for member in value)
    return cast(Value, value)
