"""What a bare name means where it stands.

One name can be a local, a field, a declaration, an item of several lists and a built-in. They are
tried in that order, and the first that suits the expected type is meant.
"""

import re
from collections.abc import Iterator
from itertools import chain

from rulewright.messages import Phrase, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.semantics.conversions import bare, element, is_unknown, suits, sure
from rulewright.semantics.expressions import calls, dice
from rulewright.semantics.expressions.items import column, column_named, constant, item, item_type
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import Entry, spellings
from rulewright.semantics.names.suggestions import Candidates, choices, spelled
from rulewright.syntax import tree
from rulewright.syntax.foreign_dice import equivalent
from rulewright.syntax.spelling import TRUTHS

BUILT_IN = {*TRUTHS, "none", "current", "winners"}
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
        return column(frame, constant(own, place), own.owner, written, place)
    items = frame.items(word)
    if meant := [item for item in items if item_type(item) == bare(expected)]:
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
    field = frame.kind.all_members.get(word) if frame.kind else None
    found = [field] if field and field.first.depth <= frame.origin.depth else []
    entry = frame.named(word)
    return [*found, entry] if entry and isinstance(entry.node, _VALUES) else found


def has_value(frame: Frame, word: str) -> bool:
    """Whether it is the name of one value, leaving aside items and built-ins."""
    sorts = ("const", "option", "rule", "table", "field")
    return word in frame.locals or any(
        entry.sort in sorts and calls.accepts(entry.node, ()) and entry.address != frame.running
        for entry in declared(frame, word)
    )


def _has_other(frame: Frame, word: str, expected: t.Type | None) -> bool:
    """Whether something that a local hides suits better than it does."""
    return (
        any(item_type(item) == bare(expected) for item in frame.items(word))
        or any(_can_mean(frame, entry, expected) for entry in declared(frame, word))
        or (word in BUILT_IN and _built_in_suits(word, expected))
    )


def _can_mean(frame: Frame, entry: Entry, expected: t.Type | None) -> bool:
    node = entry.node
    if isinstance(node, tree.List | tree.Kind):
        return suits(whole_type(entry), expected)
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


def whole_type(entry: Entry) -> t.Type:
    if entry.sort == "the":
        return entry.thing_type
    of = t.ItemType(entry.name) if entry.sort == "list" else entry.thing_type
    return t.ManyType(of, unique=True)


def _declared_value(frame: Frame, written: tree.Name, entry: Entry) -> e.Expression:
    word, place = written.id, written.place
    if isinstance(entry.node, tree.Field):
        return calls.own_field(frame, written, (), place)
    if isinstance(entry.node, tree.Rule | tree.Table | tree.Procedure):
        return calls.result(frame, entry, written, (), place)
    frame.mention(written, entry)
    if isinstance(entry.node, tree.List):
        return e.Items(word, type=whole_type(entry), place=place)
    if isinstance(entry.node, tree.Kind):
        return (e.The if entry.node.single else e.Things)(word, type=whole_type(entry), place=place)
    match frame.need(entry, place):
        case d.Const(value=value):
            return e.ConstRef(word, type=value.type, place=place)
        case d.Option(domain=domain):
            return e.OptionRef(word, type=domain.type, place=place)
    return frame.give_up(place)


def _built_in_suits(word: str, expected: t.Type | None) -> bool:
    if word == "none":
        return isinstance(expected, t.MaybeType | t.ItemType | t.ThingType)
    if word == "winners":
        return isinstance(expected, t.ManyType)
    return isinstance(bare(expected), t.ThingType if word == "current" else t.TruthType)


def built_in(frame: Frame, written: tree.Name, expected: t.Type | None) -> e.Expression:
    place = written.place
    if written.id in TRUTHS:
        return e.truth(TRUTHS[written.id], place)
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
        # One element may do for a collection. Else, whichever is meant, the fault is a mismatch.
        held = [item for item in items if item_type(item) == element(expected)]
        return item(frame, written, (held or items)[0])
    if items:
        frame.only(written, items, say("ambiguous-name.item", name=word))
        return frame.give_up(place)
    if (entry := frame.named(word)) and not frame.scope.excuses(word):
        frame.mention(written, entry)
        return frame.fail(say("type-mismatch.no-value", name=word, sort=entry.sort), place)
    if rolled := dice.spelled_by(frame, written):
        return rolled
    if isinstance(wanted, t.ItemType):
        listed = frame.scope.names[wanted.list]
        if listed.unread:
            return frame.give_up(place)
        near = chain(spellings(listed.members.values()), spelled(frame.locals))
        title = say("unknown-name.item", list=wanted.list, name=word)
        return frame.unknown_name(
            title, written, chain(near, _constants(frame)), *choices(listed.members)
        )
    if frame.scope.unread and (expected is None or is_unknown(expected)):
        return frame.give_up(place)
    title = say("unknown-name.plain", name=word)
    if (found := equivalent(place)) and not frame.scope.excuses(word):
        is_a_word = len(word) <= 2 and found[0].text == word  # more likely a slip than dice
        if not is_a_word or found[0].text == place.source.text.strip():
            return frame.fail(title, place, found[1])
    if _before(written).endswith(("⦗", "[[")):
        near = chain(spelled(chain(frame.locals, frame.variables)), _constants(frame))
        return frame.unknown_name(title, written, near, say("unknown-name.or-variable", name=word))
    return frame.unknown_name(title, written, _in_sight(frame), *_hints(frame, written, expected))


def _before(written: tree.Name) -> str:
    """The source that stands before a name on its line."""
    place = written.place
    return place.source.line(place.line)[: place.column - 1].rstrip()


def _hints(frame: Frame, written: tree.Name, expected: t.Type | None) -> Iterator[Phrase]:
    word = written.id
    counted = re.fullmatch(r"(.+)([dD](?:[0-9]+|F))", word)
    if word == "gm":
        yield say("unknown-name.gm")
    elif word in frame.scope.homes:
        yield say("unknown-name.whose", name=word)
    elif counted and (counted[1] in frame.locals or frame.named(counted[1])):
        yield say("unknown-name.dice-count", count=counted[1], die=counted[2])
    elif _before(written).endswith((":", "：")) and expected in (None, t.TEXT):
        yield say("unknown-name.or-words", name=word)


def _constants(frame: Frame) -> Candidates:
    return spellings(frame.scope.every("const", "option"))


def _in_sight(frame: Frame) -> Candidates:
    yield from spelled(chain(frame.locals, frame.variables))
    if frame.kind:
        yield from spellings(frame.kind.all_members.values())
    everything, valued = frame.scope.addresses.values(), (*_VALUES, tree.Item)
    yield from spellings(entry for entry in everything if isinstance(entry.node, valued))
    yield from spelled(sorted(BUILT_IN))


def who(frame: Frame, written: tree.Expression) -> e.Expression | None:
    """The one who is asked. None is the GM."""
    if isinstance(written, tree.Name) and written.id == "gm":
        local, entry = frame.locals.get("gm"), frame.named("gm")
        is_thing = isinstance(bare(local.type), t.ThingType) if local else False
        if not is_thing and not (entry and entry.sort == "the"):
            return None
    asked = sure(frame.value(written))
    if isinstance(asked.type, t.ThingType):
        return asked
    return frame.mismatch(asked, say("type-mismatch.someone"))
