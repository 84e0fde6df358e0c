"""A player's view as a row of numbers, of one length for the whole game.

It is made from the view alone, so it can give away no secret that the view does not.
"""

from collections.abc import Iterator
from typing import Any

from rulewright.runtime import Contents, Field, Item, Thing
from rulewright.runtime.contents import index_id

MOST_THINGS = 16  # of a kind that has no seats; those made later are only counted


class Features:
    def __init__(self, contents: Contents, players: int) -> None:
        assert contents.seats
        self._contents = contents
        self._seats = range(1, players + 1)
        self._rows = {
            id: players if id == contents.seats.kind else 1 if kind.things._single else MOST_THINGS
            for id, kind in contents.kinds.items()
        }

    def of(self, view: dict[str, Any]) -> Iterator[float]:
        for seat in (view["you"], view["current"]):
            yield from (seat == number for number in self._seats)
        ids = {
            kind: [*(thing["id"] for thing in things), *[0] * self._rows[kind]][: self._rows[kind]]
            for kind, things in view["things"].items()
        }
        for kind, things in view["things"].items():
            yield len(things)
            for row in range(self._rows[kind]):
                thing = things[row] if row < len(things) else {"fields": {}, "sizes": {}}
                for field in self._contents.kinds[kind].stored.values():
                    yield from self._field(field, thing, ids)

    def _field(
        self, field: Field, thing: dict[str, Any], ids: dict[str, list[int]]
    ) -> Iterator[float]:
        if field.holds is str:
            return
        value = thing["fields"].get(field.id)
        if field.seen:
            yield field.id in thing["fields"]
        for entry in [(value or {}).get(index_id(key)) for key in field.index or ()] or [value]:
            held = entry if isinstance(entry, list) else [] if entry is None else [entry]
            if field.shape in ("set", "pile", "pool"):
                yield thing["sizes"].get(field.id, len(held))
            if issubclass(field.holds, Item):
                yield from (held.count(item.value) for item in field.holds)
            elif issubclass(field.holds, Thing):
                yield from map(held.count, ids[field.holds._kind])
            elif field.shape == "pool":
                yield from (sum(held), *map(held.count, range(1, 7)))
            else:
                yield sum(held)
