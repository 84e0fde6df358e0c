"""A game as JSON: all of it for a save, or what one player may see."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from rulewright.runtime.contents import Contents, Field, index_id
from rulewright.runtime.play import Play
from rulewright.runtime.values import Item, TaggedDie, Thing

SAVE_FORMAT = "rulewright-save"
SAVE_VERSION = 1


def _encoded(value: object, contents: Contents) -> Any:
    """A value that says what it is, so that it can be read whatever its field has become."""
    if isinstance(value, Item):
        return {"item": f"{contents.list_ids[type(value)]}.{value.value}"}
    if isinstance(value, Thing):
        return {"thing": value.id}
    if isinstance(value, TaggedDie):
        return {"face": int(value), "tags": _encoded(value.tags, contents)}
    if isinstance(value, tuple):
        return [_encoded(part, contents) for part in value]
    if isinstance(value, dict):
        return {"each": {index_id(key): _encoded(part, contents) for key, part in value.items()}}
    return value


def saved(play: Play[Any], kept: dict[str, Any]) -> dict[str, Any]:
    """The game as a save. `kept` is what an earlier save held that the rulebook has no use for."""
    if not (unfinished := play.unfinished):
        return _saved_between_actions(play, kept)
    action, arguments, answers, start = unfinished
    play.rewind(start)
    try:
        data = _saved_between_actions(play, kept)
    finally:
        play.run(action, arguments, answers)
    given = zip(action.parameters, arguments, strict=True)
    encoded = partial(_encoded, contents=play.contents)
    data["unfinished"] = {
        "action": action.id,
        "arguments": {name: encoded(value) for name, value in given if value is not ...},
        "answers": [{"rule": rule, "answer": encoded(answer)} for rule, answer in answers],
    }
    return data


def _saved_between_actions(play: Play[Any], kept: dict[str, Any]) -> dict[str, Any]:
    contents, state = play.contents, play.state

    def values(owner: object, fields: Mapping[str, Field]) -> dict[str, Any]:
        return {id: _encoded(field.read(owner), contents) for id, field in fields.items()}

    left = kept.get("fields", {})
    things = [
        {"id": thing.id, "kind": id, "fields": values(thing, kind.stored) | left.get(thing.id, {})}
        for id, kind in contents.kinds.items()
        for thing in kind.members(state)
    ]
    limits = [
        {"period": period, "limit": key[0], "keys": _encoded(key[1:], contents), "used": used}
        for period, counts in play.limits.items()
        for key, used in counts.items()
        if used and not any(isinstance(part, Thing) and part._home is not play for part in key)
    ]
    return {
        "format": SAVE_FORMAT,
        "version": SAVE_VERSION,
        "book": contents.book,
        "options": values(state, contents.options) | kept.get("options", {}),
        "dice": f"{play.dice.position:032x}",
        "real_dice": play.real_dice,
        "made": play.made,
        "things": sorted(things + kept.get("things", []), key=lambda thing: thing["id"]),
        "current": state.current and state.current.id,
        "winners": None if play.winners is None else [seat.id for seat in play.winners],
        "limits": sorted(limits + kept.get("limits", []), key=repr),
        "unfinished": None,
        "set_aside": kept.get("set_aside", []),
    }


def plain(value: object) -> Any:
    """A value as JSON, with items and things as their ids."""
    if isinstance(value, Item):
        return value.value
    if isinstance(value, Thing):
        return value.id
    if isinstance(value, tuple):
        return [plain(part) for part in value]
    if isinstance(value, dict):
        return {index_id(key): plain(part) for key, part in value.items()}
    return value if value is None or isinstance(value, int | str) else str(value)


def viewed(play: Play[Any], viewer: Thing | None) -> dict[str, Any]:
    """What a player may see, or with None an onlooker. Items and things go by their ids."""
    things: dict[str, list[dict[str, Any]]] = {}
    for id, kind in play.contents.kinds.items():
        things[id] = []
        for thing in kind.members(play.state):
            fields, sizes = {}, {}
            for field in kind.fields:
                if field.replaced:
                    continue
                if field.is_seen(thing, viewer):
                    fields[field.id] = plain(field.read(thing))
                elif not field.derived and isinstance(value := field.read(thing), tuple):
                    sizes[field.id] = len(value)
            things[id].append({"id": thing.id, "fields": fields, "sizes": sizes})
    return {
        "you": plain(viewer),
        "current": plain(play.state.current),
        "winners": plain(play.winners),
        "things": things,
    }
