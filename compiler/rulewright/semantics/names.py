"""What a name means where it stands, alone or after a dot.

One name can be a local, a field, a declaration, an item of several lists and a built-in. They are
tried in that order, and the first that suits the expected type is meant.
"""

from collections.abc import Iterator
from itertools import chain

from rulewright.diagnostics import Phrase, Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics import calls
from rulewright.semantics.conversions import UNKNOWN, bare, described, is_unknown, suits, sure
from rulewright.semantics.frame import Frame
from rulewright.semantics.guesses import Candidates, spelled
from rulewright.semantics.scope import Entry, spellings
from rulewright.syntax import tree

_TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
BUILT_IN = {*_TRUTHS, "none", "current", "winners"}
_VALUES = (tree.Const, tree.Option, tree.List, tree.Kind, tree.Rule, tree.Table, tree.Procedure)


def name(frame: Frame, written: tree.Name, expected: t.Type | None) -> e.Expression:
    word, place = written.id, written.place
    if expected == t.NOTHING:
        expected = None
    local = frame.locals.get(word)
    if local and (suits(local.type, expected) or not _has_other(frame, word, expected)):
        frame.refer(written, local.name)
        return e.Local(word, type=local.type, place=place)
    if word in frame.variables and suits(t.WHOLE, expected):
        frame.refer(written, frame.variables[word].name)
        return e.Variable(word, type=t.WHOLE, place=place)
    if (own := frame.item) and own.owner and column_named(own.owner, word):
        it = e.Constant(item_value(own), type=_item_type(own), place=place)
        return _column(frame, it, own.owner, written, place)
    items = frame.scope.items(word)
    if meant := [each for each in items if _item_type(each) == bare(expected)]:
        return item(frame, written, meant[0])
    entries = declared(frame, word)
    rivals = len(entries) + len(items) + (word in BUILT_IN) > 1
    for entry in entries:
        if not rivals or _can_mean(frame, entry, expected):
            return _declared_value(frame, written, entry)
    if word in BUILT_IN and (not items or _built_in_suits(word, expected)):
        return built_in(frame, written, expected)
    if entries and not items:
        return _declared_value(frame, written, entries[0])
    if len(items) == 1:
        return item(frame, written, items[0])
    return _unsettled(frame, written, items, expected)


def declared(frame: Frame, word: str) -> list[Entry]:
    """The field and the declaration of this name that have a value."""
    found = [frame.kind.members[word]] if frame.kind and word in frame.kind.members else []
    entry = frame.scope.names.get(word)
    return [*found, entry] if entry and isinstance(entry.node, _VALUES) else found


def _has_other(frame: Frame, word: str, expected: t.Type | None) -> bool:
    """Whether something that a local hides suits better than it does."""
    return (
        any(_item_type(each) == bare(expected) for each in frame.scope.items(word))
        or any(_can_mean(frame, each, expected) for each in declared(frame, word))
        or (word in BUILT_IN and _built_in_suits(word, expected))
    )


def _can_mean(frame: Frame, entry: Entry, expected: t.Type | None) -> bool:
    node = entry.node
    if isinstance(node, tree.List | tree.Kind):
        return suits(_whole_type(entry), expected)
    if entry.address == frame.running or not calls.accepts(node, ()):
        return False
    if isinstance(node, tree.Procedure) and (expected is None or not frame.acts):
        return False
    if expected is None:
        return True
    match frame.peek(entry):
        case d.Const(value=value):
            return suits(value.type, expected)
        case d.Option(domain=domain) | d.Field(domain=domain):
            return suits(domain.type, expected)
        case d.Rule(type=type) | d.Table(type=type) | d.Procedure(type=type):
            return suits(type, expected)
    return True


def _whole_type(entry: Entry) -> t.Type:
    if entry.sort == "the":
        return t.ThingType(entry.name)
    of = t.ItemType(entry.name) if entry.sort == "list" else t.ThingType(entry.name)
    return t.ManyType(of, unique=True)


def _declared_value(frame: Frame, written: tree.Name, entry: Entry) -> e.Expression:
    word, place = written.id, written.place
    if isinstance(entry.node, tree.Field):
        return calls.own_field(frame, written, (), place)
    if isinstance(entry.node, tree.Rule | tree.Table | tree.Procedure):
        return calls.result(frame, entry, written, (), place)
    frame.mention(written, entry)
    if isinstance(entry.node, tree.List | tree.Kind):
        form = {"list": e.Items, "kind": e.Things, "the": e.The}[entry.sort]
        everything: e.Expression = form(word, type=_whole_type(entry), place=place)
        return everything
    match frame.need(entry, place):
        case d.Const(value=value):
            return e.ConstRef(word, type=value.type, place=place)
        case d.Option(domain=domain):
            return e.OptionRef(word, type=domain.type, place=place)
    return frame.give_up(place)


def _item_type(entry: Entry) -> t.ItemType:
    assert entry.owner
    return t.ItemType(entry.owner.name)


def item_value(entry: Entry) -> t.ItemValue:
    return t.ItemValue(entry.rank, entry.name, _item_type(entry).list)


def item(frame: Frame, written: tree.Name, entry: Entry) -> e.Expression:
    frame.mention(written, entry)
    return e.Constant(item_value(entry), type=_item_type(entry), place=written.place)


def _built_in_suits(word: str, expected: t.Type | None) -> bool:
    if word == "none":
        return isinstance(expected, t.MaybeType | t.ItemType | t.ThingType)
    if word == "winners":
        return isinstance(expected, t.ManyType)
    return isinstance(bare(expected), t.ThingType if word == "current" else t.TruthType)


def built_in(frame: Frame, written: tree.Name, expected: t.Type | None) -> e.Expression:
    place = written.place
    if written.id in _TRUTHS:
        return e.Constant(_TRUTHS[written.id], type=t.TRUTH, place=place)
    if written.id == "current":
        return e.Current(type=frame.player("current", place), place=place)
    if written.id == "winners":
        if not frame.testing:
            return frame.fail(say("misplaced.only-tests", word="winners"), place)
        players = t.ManyType(frame.player("winners", place), unique=True)
        return e.Apply(e.Op.WINNERS, (), type=players, place=place)
    type = expected if isinstance(expected, t.MaybeType) else t.NOTHING
    return e.Constant(None, type=type, place=place)


def _unsettled(
    frame: Frame, written: tree.Name, items: list[Entry], expected: t.Type | None
) -> e.Expression:
    word, place = written.id, written.place
    wanted = bare(expected)
    if items and is_unknown(expected):
        return frame.give_up(place)
    if items and expected and not isinstance(expected, t.NothingType):
        return item(frame, written, items[0])  # whichever is meant, the mismatch is the fault
    if items:
        choices = tuple(f"`{each.address}`" for each in items[:6])
        hint = say("ambiguous-name.write", names=choices)
        return frame.fail(say("ambiguous-name.item", name=word), place, hint)
    if (entry := frame.scope.names.get(word)) and not frame.scope.excuses(word):
        frame.mention(written, entry)
        return frame.fail(say("type-mismatch.no-value", name=word, sort=entry.sort), place)
    if isinstance(wanted, t.ItemType):
        listed = frame.scope.names[wanted.list]
        if listed.unread:
            return frame.give_up(place)
        near = chain(spellings(listed.members.values()), spelled(frame.locals))
        title = say("unknown-name.item", list=wanted.list, name=word)
        return frame.unknown_name(title, written, chain(near, _constants(frame)))
    if frame.scope.unread and (expected is None or is_unknown(expected)):
        return frame.give_up(place)
    title = say("unknown-name.plain", name=word)
    return frame.unknown_name(title, written, _in_sight(frame), *_hints(frame, word))


def _hints(frame: Frame, word: str) -> Iterator[Phrase]:
    if word == "gm":
        yield say("unknown-name.gm")
    elif word in frame.scope.homes:
        yield say("unknown-name.whose", name=word)


def _constants(frame: Frame) -> Candidates:
    return spellings(frame.scope.every("const", "option"))


def _in_sight(frame: Frame) -> Candidates:
    yield from spelled(chain(frame.locals, frame.variables))
    if frame.kind:
        yield from spellings(frame.kind.members.values())
    everything = frame.scope.addresses.values()
    yield from spellings(x for x in everything if isinstance(x.node, (*_VALUES, tree.Item)))
    yield from spelled(sorted(BUILT_IN))


def who(frame: Frame, written: tree.Expression) -> e.Expression | None:
    """The one who is asked. None is the GM."""
    if isinstance(written, tree.Name) and written.id == "gm":
        local, entry = frame.locals.get("gm"), frame.scope.names.get("gm")
        is_thing = isinstance(bare(local.type), t.ThingType) if local else False
        if not is_thing and not (entry and entry.sort == "the"):
            return None
    seats = frame.scope.seats
    asked = sure(
        frame.value(written, t.ThingType(seats.kind.id) if _is_current(written) and seats else None)
    )
    if isinstance(asked.type, t.ThingType):
        return asked
    return frame.mismatch(asked, say("type-mismatch.someone"))


def _is_current(written: tree.Expression) -> bool:
    return isinstance(written, tree.Name) and written.id == "current"


# ---- After a dot -----------------------------------------------------------------------------


def member(frame: Frame, written: tree.Member) -> e.Expression:
    hint = None
    if isinstance(written.owner, tree.Name):
        listed = frame.scope.names.get(written.owner.id)
        if listed and listed.sort == "list" and _names_item(frame, listed, written):
            frame.mention(written.owner, listed)
            entry = frame.member(listed, written.name)
            if entry is None:
                return frame.give_up(written.place)
            return e.Constant(item_value(entry), type=_item_type(entry), place=written.place)
        hint = _owner_type(frame, written.owner.id, written.name.id)
    owner = sure(frame.value(written.owner, hint))
    match owner.type:
        case t.ThingType(kind=kind):
            holder = frame.scope.names[kind]
            arguments = written.arguments or ()
            return calls.field(frame, owner, holder, written.name, arguments, written.place)
        case t.ItemType(list=list_name) if not written.arguments:
            return _column(frame, owner, frame.scope.names[list_name], written.name, written.place)
    calls.skim(frame, written.arguments or ())
    if is_unknown(owner.type):
        return frame.give_up(written.place)
    title = say("type-mismatch.no-parts", found=described(owner.type), name=written.name.id)
    return frame.fail(title, written.name.place)


def _names_item(frame: Frame, listed: Entry, written: tree.Member) -> bool:
    """Whether `a.b` is an item of the list `a`, which something else of that name may hide."""
    if written.arguments is not None:
        return False
    local = frame.locals.get(listed.name)
    if local and _has_member(frame, local.type, written.name.id):
        return False
    hidden = local or len(declared(frame, listed.name)) > 1 or frame.scope.items(listed.name)
    return written.name.id in listed.members or not hidden


def _has_member(frame: Frame, type: t.Type, word: str) -> bool:
    match bare(type):
        case t.ThingType(kind=kind):
            return kind in frame.scope.names and word in frame.scope.names[kind].members
        case t.ItemType(list=list_name):
            return column_named(frame.scope.names[list_name], word) is not None
    return type is UNKNOWN


def _owner_type(frame: Frame, word: str, part: str) -> t.Type | None:
    """Of all that `word` can be, the one type that has this field or column."""
    local = frame.locals.get(word)
    if local and _has_member(frame, local.type, part):
        return None
    types: list[t.Type] = [_item_type(each) for each in frame.scope.items(word)]
    if (entry := frame.scope.names.get(word)) and entry.sort == "the":
        types.append(_whole_type(entry))
    elif word == "current" and frame.scope.seats:
        types.append(t.ThingType(frame.scope.seats.kind.id))
    fitting = [each for each in types if _has_member(frame, each, part)]
    return fitting[0] if len(fitting) == 1 else None


def column_named(listed: Entry, word: str) -> tree.Parameter | None:
    assert isinstance(listed.node, tree.List)
    return next((each for each in listed.node.columns if each.name.id == word), None)


def column_of(frame: Frame, listed: Entry, name: tree.Name, runs: bool = False) -> t.Type:
    """The type of a list's column."""
    assert isinstance(listed.node, tree.List)
    written = column_named(listed, name.id)
    if written is None:
        title = say("unknown-name.column", list=listed.name, name=name.id)
        columns = spelled(each.name.id for each in listed.node.columns)
        return frame.unknown_name(title, name, columns).type
    frame.refer(name, written.name)
    found = frame.need(listed, name.place, runs)
    if not isinstance(found, d.List):
        return UNKNOWN
    return next(each.domain.type for each in found.columns if each.name == name.id)


def _column(
    frame: Frame, owner: e.Expression, listed: Entry, name: tree.Name, place: Place
) -> e.Expression:
    type = column_of(frame, listed, name, runs=True)
    known = owner.value if isinstance(owner, e.Constant) else None
    frame.run(
        f"{listed.name}.{known.id if isinstance(known, t.ItemValue) else '*'}.{name.id}", place
    )
    return e.Column(owner, listed.name, name.id, type=type, place=place)
