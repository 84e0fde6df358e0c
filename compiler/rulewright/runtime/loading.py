"""Opening a save, perhaps under a rulebook that has been edited since. Nothing in it is lost."""

from copy import deepcopy
from typing import Any

from rulewright.runtime.contents import ASK, Field, index_id, moved_to
from rulewright.runtime.dice import fits
from rulewright.runtime.errors import Refused, RuleError, SaveError
from rulewright.runtime.operations import clamp, distinct, with_tags
from rulewright.runtime.play import Play
from rulewright.runtime.saving import SAVE_FORMAT, SAVE_VERSION
from rulewright.runtime.sayings import said
from rulewright.runtime.seating import add_singles, set_option
from rulewright.runtime.values import Thing


class _Unfit(Exception):
    """A saved value means nothing to the rulebook as it is now."""


def _damaged(part: str) -> SaveError:
    return SaveError("damaged", "", {"part": f"`{part}`"})


def _part(owner: object, key: str, *sorts: type) -> Any:
    if not isinstance(owner, dict) or key not in owner or type(owner[key]) not in sorts:
        raise _damaged(key)
    return owner[key]


class Loading:
    """Fills an empty play from a save."""

    def __init__(self, play: Play[Any], data: object) -> None:
        self._play, self._contents = play, play.contents
        if not isinstance(data, dict) or data.get("format") != SAVE_FORMAT:
            raise SaveError("not a save")
        if (version := _part(data, "version", int)) != SAVE_VERSION:
            raise SaveError("newer", "", {"version": version})
        if (book := _part(data, "book", str)) != play.contents.book:
            raise SaveError("foreign", "", {"theirs": book, "ours": play.contents.book})
        self.notices: list[str] = []
        self.kept: dict[str, Any] = {"options": {}, "fields": {}, "things": [], "limits": []}
        self.kept["set_aside"] = list(_part(data, "set_aside", list))
        self._things: dict[int, Thing | None] = {}
        self._options(_part(data, "options", dict))
        play.made, play.real_dice = _part(data, "made", int), _part(data, "real_dice", bool)
        try:
            play.dice.position = int(_part(data, "dice", str), 16)
        except ValueError:
            raise _damaged("dice") from None
        self._all_things(data)
        for limit in _part(data, "limits", list):
            self._limit(limit)
        if unfinished := _part(data, "unfinished", dict, type(None)):
            self._resume(unfinished)

    def _now(self, *names: str) -> str:
        """Today's name for the last part of an address."""
        return moved_to(".".join(names), self._contents.moved).rpartition(".")[2] or names[-1]

    def _notice(self, saying: str, name: str) -> None:
        if (notice := said(self._contents.language, saying, name=name)) not in self.notices:
            self.notices.append(notice)

    def _set_aside(self, name: str, value: object, thing: int | None = None) -> None:
        self._notice("unfit", name)
        self.kept["set_aside"].append({"name": name, "thing": thing, "value": deepcopy(value)})

    def _decoded(self, raw: object) -> Any:
        match raw:
            case None | int() | str():
                return raw
            case list():
                return tuple([self._decoded(part) for part in raw])
            case {"thing": int(id)} if id in self._things:
                if thing := self._things[id]:
                    return thing
            case {"item": str(address)}:
                items, _, name = moved_to(address, self._contents.moved).partition(".")
                for item in self._contents.lists.get(items, ()):
                    if item.value == name:
                        return item
            case {"face": int(face), "tags": [*tags]} if all(_is_item(tag) for tag in tags):
                return with_tags(face, self._decoded(tags))
            case {"each": dict()}:
                pass
            case _:
                raise _damaged(repr(raw)[:40])
        raise _Unfit

    def _options(self, options: dict[str, object]) -> None:
        for id, raw in {self._now(id): raw for id, raw in options.items()}.items():
            if id not in self._contents.options:
                self._notice("gone", id)
                self.kept["options"][id] = raw
                continue
            try:
                set_option(self._play, self._contents.options[id], self._decoded(raw))
            except SaveError:
                raise
            except (_Unfit, RuleError):
                self._set_aside(id, raw)

    def _all_things(self, data: dict[str, Any]) -> None:
        play, entries = self._play, _part(data, "things", list)
        for entry in entries:
            self._empty_thing(entry)
        known = [thing for thing in self._things.values() if thing]
        for kind in self._contents.kinds.values():
            members = tuple(thing for thing in known if isinstance(thing, kind.things))
            if not kind.things._single:
                setattr(play.state, kind.attribute, members)
            elif members:
                setattr(play.state, kind.attribute, members[0])
        add_singles(play)
        self._seats(data)
        pairs = [
            (thing, {self._now(entry["kind"], id): raw for id, raw in entry["fields"].items()})
            for entry in entries
            if (thing := self._things[entry["id"]])
        ]
        for thing, fields in pairs:
            self._fields(thing, fields)
        for thing, fields in pairs:  # ranges may follow other fields, so these come last
            self._ranges(thing, fields)

    def _empty_thing(self, entry: object) -> None:
        id, name = _part(entry, "id", int), _part(entry, "kind", str)
        _part(entry, "fields", dict)
        if id in self._things or not fits(id, 1, self._play.made):
            raise _damaged("id")
        kind = self._contents.kinds.get(self._now(name))
        if kind and kind.things._single and kind.things in map(type, self._things.values()):
            kind = None
        self._things[id] = thing = kind.things(self._play) if kind else None
        if thing:
            thing.id, thing._home = id, self._play
        else:
            self._notice("gone", name)
            self.kept["things"].append(entry)

    def _seats(self, data: dict[str, Any]) -> None:
        if not (seats := self._contents.seats):
            return
        play = self._play
        play.seat(self._contents.kinds[seats.kind].members(play.state))
        ids = [seat.id for seat in play.seats]
        current, winners = _part(data, "current", int), _part(data, "winners", list, type(None))
        if ids != list(range(1, len(ids) + 1)) or current not in ids:
            raise _damaged("current")
        if not all(fits(id, 1, len(ids)) for id in winners or ()):
            raise _damaged("winners")
        play.state.current = play.seats[current - 1]
        play.winners = None if winners is None else tuple(play.seats[id - 1] for id in winners)

    def _fields(self, thing: Thing, raws: dict[str, object]) -> None:
        stored = self._contents.kinds[thing._kind].stored
        for id, raw in raws.items():
            if id not in stored:
                self._notice("gone", f"{thing._kind}.{id}")
                self.kept["fields"].setdefault(thing.id, {})[id] = raw
            elif not self._field(thing, stored[id], raw):
                self._set_aside(f"{thing._kind}.{id}", raw, thing.id)
        for id, field in stored.items():
            if getattr(thing, field.attribute) is ASK:
                raise SaveError("no default", "", {"name": f"{thing._kind}.{id}"})

    def _field(self, thing: Thing, field: Field, raw: object) -> bool:
        """Set as much of a field as still fits. False if that is not all of it."""
        if not field.index:
            values, whole = self._fitting(field, raw)
            for value in values:
                setattr(thing, field.attribute, value)
            return whole
        if not (isinstance(raw, dict) and isinstance(entries := raw.get("each"), dict)):
            return False
        if isinstance(field.index, type):
            moved, items = self._contents.moved, self._contents.list_ids[field.index]
            names = {
                old.partition(".")[2]: self._now(old)
                for old in moved
                if moved_to(old, moved).startswith(f"{items}.")
            }
            entries = {names.get(id, id): value for id, value in entries.items()}
        whole = entries.keys() <= set(map(index_id, field.index))
        for item in field.index:
            if index_id(item) in entries:
                values, fitted = self._fitting(field, entries[index_id(item)])
                field.read(thing).update((item, value) for value in values)
                whole &= fitted
        return whole

    def _fitting(self, field: Field, raw: object) -> tuple[list[Any], bool]:
        """The value to use, if there is one, and whether it is all that was saved."""
        if isinstance(raw, list) and field.shape in ("set", "pile", "pool"):
            rest = tuple(value[0] for part in raw if (value := self._held(field, [part])))
            rest = distinct(rest) if field.shape == "set" else rest
            return [rest], len(rest) == len(raw)
        value = self._held(field, raw)
        fitted = value is not None or (raw is None and field.shape == "maybe")
        return [value] if fitted else [], fitted

    def _held(self, field: Field, raw: object) -> Any:
        try:
            value = self._decoded(raw)
        except _Unfit:
            return None
        return value if field.holds_value(value) else None

    def _ranges(self, thing: Thing, raws: dict[str, object]) -> None:
        for id, field in self._contents.kinds[thing._kind].stored.items():
            if not field.bounds:
                continue
            old = field.read(thing)
            if field.index:
                new: Any = {key: clamp(old[key], *field.bounds(thing, key)) for key in old}
            else:
                new = clamp(old, *field.bounds(thing))
            setattr(thing, field.attribute, new)
            if new != old and id in raws:
                self._set_aside(f"{thing._kind}.{id}", raws[id], thing.id)

    def _limit(self, entry: object) -> None:
        period, used = self._now(_part(entry, "period", str)), _part(entry, "used", int)
        try:
            count = ".".join(map(self._now, _part(entry, "limit", str).split(".")))
            key = (count, *self._decoded(_part(entry, "keys", list)))
        except _Unfit:
            self.kept["limits"].append(entry)
        else:
            self._play.limits.setdefault(period, {})[key] = used

    def _answer(self, entry: Any) -> tuple[str, Any]:
        rule = moved_to(_part(entry, "rule", str), self._contents.moved)
        return rule, self._decoded(entry.get("answer"))

    def _resume(self, entry: dict[str, Any]) -> None:
        """Retrace an unfinished action, or set it aside if it no longer leads to a question."""
        play, start, id = self._play, self._contents.start, self._now(_part(entry, "action", str))
        action = start if start and id == start.id else self._contents.actions.get(id)
        given, before = _part(entry, "arguments", dict), play.mark()
        play.rewindable = True
        try:
            answers = [*map(self._answer, _part(entry, "answers", list))]
            if action:
                arguments = [
                    self._decoded(given[name]) if name in given else ASK
                    for name in action.parameters
                ]
                play.run(action, tuple(arguments), answers)
        except SaveError:
            raise
        except (_Unfit, Refused, RuleError):
            pass
        play.rewindable = False
        if not play.question:
            play.rewind(before)
            play.last_trace = play.result = None
            self._set_aside(id, entry)
            if start and action is start:
                play.run(start, (), [])


def _is_item(raw: object) -> bool:
    return isinstance(raw, dict) and raw.keys() == {"item"}
