"""What follows a dot: an item of a list, a field of a thing, or a column of an item."""

from rulewright.messages import say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import UNKNOWN, bare, described, is_unknown, sure
from rulewright.semantics.expressions import calls
from rulewright.semantics.expressions.items import column, column_named, constant, item_type
from rulewright.semantics.expressions.lookup import declared, whole_type
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import Entry
from rulewright.syntax import tree
from rulewright.syntax.foreign_forms import ways_to_write

_OF_SEVERAL = ways_to_write("size(hand)", "first(hand)", "[c.cost for c in hand]")
_WORDS = ("text", "label")  # that every item has, unless a column has the name


def member(frame: Frame, written: tree.Member, is_step: bool = False) -> e.Expression:
    hint = None
    if isinstance(written.owner, tree.Name):
        listed = frame.named(written.owner.id)
        if listed and listed.sort == "list" and _names_item(frame, listed, written):
            frame.mention(written.owner, listed)
            entry = frame.member(listed, written.name)
            if entry is None:
                return frame.give_up(written.place)
            return constant(entry, written.place)
        hint = _owner_type(frame, written.owner.id, written.name.id)
    owner = sure(frame.value(written.owner, hint))
    match owner.type:
        case t.ThingType(kind=kind):
            holder = _holder(frame, frame.scope.names[kind], written.name.id)
            if holder.name != kind:
                frame.uses.add(holder.address)
                owner = frame.convert(owner, holder.thing_type)
            arguments = written.arguments or ()
            return calls.field(frame, owner, holder, written.name, arguments, written.place)
        case t.ItemType(list=list_name) if written.name.id in frame.scope.names[list_name].steps:
            call = calls.item_steps(frame, owner, frame.scope.names[list_name], written)
            if is_step or is_unknown(call.type):
                return call
            return frame.fail(say("type-mismatch.no-result", name=written.name.id), written.place)
        case t.ItemType(list=list_name) if not written.arguments:
            word = written.name.id
            if word in _WORDS and not column_named(frame.scope.names[list_name], word):
                return e.Apply(e.Op(word), (owner,), type=t.TEXT, place=written.place)
            return column(frame, owner, frame.scope.names[list_name], written.name, written.place)
    unknown = calls.skim(frame, written.arguments or (), written.place)
    if is_unknown(owner.type):
        return unknown
    title = say("type-mismatch.no-parts", found=described(owner.type), name=written.name.id)
    hints = [_OF_SEVERAL] if isinstance(owner.type, t.ManyType | t.PoolType) else []
    return frame.fail(title, written.name.place, *hints)


def _holder(frame: Frame, kind: Entry, word: str) -> Entry:
    """The kind itself, unless this field is that of just one kind that extends it."""
    if word in kind.all_members:
        return kind
    having = [other for other in frame.scope.descendants(kind) if word in other.members]
    return having[0] if len(having) == 1 else kind


def _names_item(frame: Frame, listed: Entry, written: tree.Member) -> bool:
    """Whether `a.b` is an item of the list `a`, which something else of that name may hide."""
    if written.arguments is not None:
        return False
    local = frame.locals.get(listed.name)
    if local and _has_member(frame, local.type, written.name.id):
        return False
    hidden = local or len(declared(frame, listed.name)) > 1 or frame.items(listed.name)
    return written.name.id in listed.members or not hidden


def _has_member(frame: Frame, type: t.Type, word: str) -> bool:
    match bare(type):
        case t.ThingType(kind=kind):
            return kind in frame.scope.names and word in frame.scope.names[kind].all_members
        case t.ItemType(list=list_name):
            listed = frame.scope.names[list_name]
            return word in listed.steps or column_named(listed, word) is not None
    return type is UNKNOWN


def _owner_type(frame: Frame, word: str, part: str) -> t.Type | None:
    """Of all that `word` can be, the one type that has this field or column."""
    local = frame.locals.get(word)
    if local and _has_member(frame, local.type, part):
        return None
    types: list[t.Type] = [item_type(item) for item in frame.items(word)]
    if (entry := frame.named(word)) and entry.sort == "the":
        types.append(whole_type(entry))
    elif word == "current" and frame.scope.seats:
        types.append(t.ThingType(frame.scope.seats.kind.id))
    fitting = [type for type in types if _has_member(frame, type, part)]
    return fitting[0] if len(fitting) == 1 else None
