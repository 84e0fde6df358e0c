"""The items of lists as values, and reading their columns."""

from rulewright.messages import Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import UNKNOWN
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import Entry
from rulewright.semantics.names.suggestions import choices, spelled
from rulewright.syntax import tree


def item_type(entry: Entry) -> t.ItemType:
    assert entry.owner
    return t.ItemType(entry.owner.name)


def item_value(entry: Entry) -> t.ItemValue:
    return t.ItemValue(entry.rank, entry.name, item_type(entry).list)


def constant(entry: Entry, place: Place) -> e.Expression:
    return e.Constant(item_value(entry), type=item_type(entry), place=place)


def item(frame: Frame, written: tree.Name, entry: Entry) -> e.Expression:
    frame.mention(written, entry)
    return constant(entry, written.place)


def column_named(listed: Entry, word: str) -> tree.Parameter | None:
    assert isinstance(listed.node, tree.List)
    return next((column for column in listed.node.columns if column.name.id == word), None)


def column_of(frame: Frame, listed: Entry, name: tree.Name, runs: bool = False) -> t.Type:
    """The type of a list's column."""
    assert isinstance(listed.node, tree.List)
    written = column_named(listed, name.id)
    if written is None:
        title = say("unknown-name.column", list=listed.name, name=name.id)
        columns = [column.name.id for column in listed.node.columns]
        return frame.unknown_name(title, name, spelled(columns), *choices(columns)).type
    frame.refer(name, written.name)
    found = frame.need(listed, name.place, runs)
    if not isinstance(found, d.List):
        return UNKNOWN
    return next(cell.domain.type for cell in found.columns if cell.name == name.id)


def column(
    frame: Frame, owner: e.Expression, listed: Entry, name: tree.Name, place: Place
) -> e.Expression:
    type = column_of(frame, listed, name, runs=True)
    known = owner.value if isinstance(owner, e.Constant) else None
    frame.run(
        f"{listed.name}.{known.id if isinstance(known, t.ItemValue) else '*'}.{name.id}", place
    )
    return e.Column(owner, listed.name, name.id, type=type, place=place)
