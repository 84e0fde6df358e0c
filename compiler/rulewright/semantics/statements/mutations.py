"""The statements that change a game, or refuse to."""

from typing import assert_never

from rulewright.messages import Place, say
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.builtins import FUNCTIONS
from rulewright.semantics.conversions import UNKNOWN, element, is_unknown, rounded, summed, sure
from rulewright.semantics.expressions import calls, pools, texts
from rulewright.semantics.expressions.lookup import BUILT_IN
from rulewright.semantics.expressions.members import member
from rulewright.semantics.frame import Frame
from rulewright.semantics.names.scope import spellings
from rulewright.semantics.names.suggestions import spelled
from rulewright.syntax import tree

_ONLY_IN_PLAY = {tree.Require: "require", tree.Limit: "limit", tree.Say: "say"}


def mutation(frame: Frame, written: tree.Mutation) -> s.Statement | None:
    """Checks a statement that changes the game. None if a fault leaves nothing to build."""
    place = written.place
    if frame.testing and type(written) in _ONLY_IN_PLAY:
        frame.report(say("misplaced.in-test", word=_ONLY_IN_PLAY[type(written)]), place)
    match written:
        case tree.Assign():
            return _assign(frame, written)
        case tree.Change():
            return _change(frame, written)
        case tree.Move():
            return _move(frame, written)
        case tree.Shuffle():
            pile = _store(frame, written.pile)
            return s.Shuffle(pile, place=place) if pile else None
        case tree.Delete():
            return _delete(frame, written)
        case tree.Perform(call=tree.New() as new):
            made = calls.new(frame, new)
            return s.Perform(made, place=place) if isinstance(made, e.New) else None
        case tree.Perform():
            call = step(frame, written.call)
            return s.Perform(call, place=place) if call else None
        case tree.Require(reason=reason):
            test = frame.fit(written.test, t.TRUTH)
            words = texts.text(frame, reason, frame.numbered("require")) if reason else None
            return s.Require(test, words, place=place)
        case tree.Limit():
            return _limit(frame, written)
        case tree.End():
            return s.End(period(frame, written.period), place=place)
        case tree.Win():
            return _win(frame, written)
        case tree.Say():
            return s.Say(texts.text(frame, written.text, frame.numbered("say")), place=place)
        case _:
            assert_never(written)


def step(frame: Frame, written: tree.Expression) -> e.Call | None:
    """A call that is made for what it does."""
    if not isinstance(written, tree.Name | tree.Call):
        if isinstance(written, tree.Member):
            if isinstance(value := member(frame, written, is_step=True), e.Call):
                return value
        else:
            value = frame.value(written)
        if not is_unknown(value.type):
            frame.report(say("misplaced.no-step"), written.place)
        return None
    name = written.name if isinstance(written, tree.Call) else written
    arguments = written.arguments if isinstance(written, tree.Call) else ()
    entry = frame.scope.names.get(name.id)
    sorts = ["action", "procedure", "setup", *(("rule", "table") if frame.testing else ())]
    if entry and (entry.sort in sorts or (entry.sort == "table" and entry.steps)):
        call = calls.call(frame, entry, name, arguments, written.place)
        return call if isinstance(call, e.Call) else None
    if entry or name.id in frame.locals or name.id in FUNCTIONS:
        frame.report(say("misplaced.no-step"), written.place)
    else:
        title = say("unknown-name.plain", name=name.id)
        frame.unknown_name(title, name, spellings(frame.scope.every(*sorts)))
    calls.skim(frame, arguments, written.place)
    return None


def period(frame: Frame, name: tree.Name) -> str:
    entry = frame.scope.names.get(name.id)
    if entry and entry.sort == "period":
        frame.mention(name, entry)
    else:
        title = say("unknown-name.sort", sort="period", name=name.id)
        hint = say("unknown-name.period", name=name.id)
        frame.unknown_name(title, name, spellings(frame.scope.every("period")), hint)
    return name.id


def _stored(frame: Frame, target: e.Expression, place: Place) -> e.FieldRef | None:
    if isinstance(target := frame.at_rest(target), e.FieldRef):
        field = frame.checked[target.address]
        assert isinstance(field, d.Field)
        if not field.derived:
            return target
        calls.derived_write(frame, field, place)
    elif not is_unknown(target.type):
        hint = say("misplaced.let-once") if isinstance(target, e.Local) else say("misplaced.fields")
        if isinstance(target, e.Apply) and target.op is e.Op.AT:
            hint = say("misplaced.position")
        frame.report(say("misplaced.not-stored", name=place.text), place, hint)
    return None


def _assign(frame: Frame, written: tree.Assign) -> s.Assign | None:
    if isinstance(name := written.target, tree.Name) and _is_unheard_of(frame, name.id):
        title, hint = say("unknown-name.plain", name=name.id), say("misplaced.let-once")
        frame.unknown_name(title, name, spelled([*frame.locals, "current"]), hint)
        frame.value(written.value, UNKNOWN)
        return None
    found = frame.value(written.target)
    target = found if isinstance(found, e.Current) else _stored(frame, found, found.place)
    value = frame.fit(written.value, target.type if target else UNKNOWN)
    return s.Assign(target, value, place=written.place) if target else None


def _is_unheard_of(frame: Frame, word: str) -> bool:
    return not (word in frame.locals or word in BUILT_IN or frame.named(word) or frame.homes(word))


def _change(frame: Frame, written: tree.Change) -> s.Change | None:
    place = written.field.place
    found = frame.value(tree.Member(place, written.who, written.field, written.arguments))
    target = _stored(frame, found, place)
    if target and target.type != t.WHOLE:
        hints = [say("type-mismatch.use-add")] if isinstance(target.type, t.ManyType) else []
        frame.mismatch(target, say("type-mismatch.number"), *hints)
    amount = frame.fit(written.amount, t.WHOLE)
    return s.Change(written.verb, target, amount, place=written.place) if target else None


def _store(frame: Frame, written: tree.Expression) -> e.FieldRef | None:
    """A stored set, pile or pool."""
    found = _stored(frame, frame.value(written), written.place)
    if found is None or isinstance(found.type, t.ManyType | t.PoolType):
        return found
    hints = [say("type-mismatch.use-gains")] if found.type == t.WHOLE else []
    frame.mismatch(found, say("type-mismatch.store"), *hints)
    return None


def _move(frame: Frame, written: tree.Move) -> s.Move:
    source = _store(frame, written.source) if written.source else None
    target = _store(frame, written.target) if written.target else None
    stores = [end.type for end in (source, target) if end]
    what = pools.one_or_several(frame, written.what, stores[0] if stores else UNKNOWN)
    for type in stores:
        if isinstance(type, t.PoolType):
            what = frame.convert(what, type)
        elif isinstance(what.type, t.ManyType):
            what = frame.convert(what, t.ManyType(element(type)))
        else:
            what = frame.convert(what, element(type))
    return s.Move(what, source, target, place=written.place)


def _delete(frame: Frame, written: tree.Delete) -> s.Delete:
    doomed = sure(frame.value(written.thing))
    type = doomed.type.of if isinstance(doomed.type, t.ManyType) else doomed.type
    if not isinstance(type, t.ThingType):
        frame.mismatch(doomed, say("type-mismatch.any-thing"))
    elif frame.scope.names[type.kind].sort == "the" or frame.scope.has_seats(type.kind):
        frame.report(say("misplaced.delete", kind=type.kind), doomed.place)
    return s.Delete(doomed, place=written.place)


def _limit(frame: Frame, written: tree.Limit) -> s.Limit:
    most = frame.fit(written.most, t.WHOLE)
    name = period(frame, written.period)
    keys = tuple(rounded(summed(frame.value(key))) for key in written.keys)
    for key in keys:
        if isinstance(key.type, t.ManyType):
            frame.mismatch(key, say("type-mismatch.single"))
    counting = frame.fit_any(written.counting, t.WHOLE)
    return s.Limit(frame.key(name), most, name, keys, counting, place=written.place)


def _win(frame: Frame, written: tree.Win) -> s.Win:
    player = frame.player("win", written.place)
    one = t.MaybeType(player) if isinstance(player, t.ThingType) else UNKNOWN
    winners = frame.value(written.winners, one)
    wanted = t.ManyType(player) if isinstance(winners.type, t.ManyType) else one
    return s.Win(frame.convert(winners, wanted), place=written.place)
