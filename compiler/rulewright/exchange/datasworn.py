"""Reading Datasworn's oracles, as its YAML sources and its JSON releases have them.

A row has `min` and `max` up to version 0.0.10, and has them under `roll` from 0.1.0. An id is
`classic/oracles/place/region` in the one, and `oracle_rollable:classic/place/region` in the other.
"""

import re
from collections.abc import Iterator

from rulewright.data.documents import Document
from rulewright.exchange import dice, rolls
from rulewright.exchange.drafts import Draft, Draw, Joined, Row, Table, joined, numbers_of
from rulewright.exchange.markup import without_markdown
from rulewright.exchange.nested import Keys, Mapping, mapping_at, mappings, mappings_at, text_at
from rulewright.messages import say

_HALVES = ("features", "dangers")
_ROWS = ("rows", "options", "denizens", *_HALVES)
_WORDS = ("text", "result", "summary", "name", "npc", "text2", "text3", "description")
_NOTES = ("quest_starter", "frequency")
_FOLDERS = ("oracles", "npcs", "contents", "collections")
_PLACEHOLDER = re.compile(r"\{\{(\w+)[:>]([^{}]*)\}\}")
_MOST_ROLLS = 10  # that one row asks for


def read_datasworn(document: Document, draft: Draft) -> None:
    reading = _Reading(document, draft)
    for keys, found, around in mappings(document.data):
        for key in _ROWS:
            if any("min" in row or "roll" in row for row in mappings_at(found, key)):
                reading.table(keys, key, (found, *around))
    draft.title = draft.title or text_at(reading.top, "title")


def join_halves(draft: Draft) -> None:
    """A Delve site has a theme and a domain. Each gives part of its features and its dangers."""
    for half in _HALVES:
        shares = {}
        for card in ("theme", "domain"):
            tables = {t.within: t for t in draft.tables if f"site_{card}s {half}" in t.keys}
            if ends := numbers_of(row for table in tables.values() for row in table.rows):
                shares[f"site {card}"] = rolls.between(min(ends), max(ends)), tables
        if len(shares) == 2:
            top = shares["site domain"][0].numbers[-1]
            # The dangers that any site can have are in the table of the move Reveal a Danger.
            moves = (t for t in draft.tables if any(k.endswith("reveal_a_danger") for k in t.keys))
            move = next(moves, None)
            rest = [row for row in move.rows if row.pattern.numbers[0] > top] if move else []
            die = "d100" if rest else dice.one_die(top)
            draft.parts.append(Joined(f"Site {half}", die, shares, rest))


def _key(id: str) -> str:
    """One spelling for an id of either version."""
    steps = re.split("[/.]", id.rpartition(":")[2])
    return "/".join(step for step in steps if step not in _FOLDERS)


class _Reading:
    def __init__(self, document: Document, draft: Draft) -> None:
        self.document, self.draft = document, draft
        self.top: Mapping = document.data if isinstance(document.data, dict) else {}
        self.names = {
            key: name
            for keys, found, _ in mappings(document.data)
            if (name := text_at(found, "name"))
            for key in self._keys(keys, found)
        }

    def _keys(self, keys: Keys, found: Mapping) -> tuple[str, ...]:
        """A release states every id. In a source file, it follows from the place."""
        stated = text_at(found, "_id", "id")
        placed = "/".join([text_at(self.top, "_id", "id"), *map(str, keys)])
        return tuple(map(_key, filter(None, (stated, placed))))

    def _name(self, id: str) -> str:
        key = _key(id)
        return self.names.get(key) or key.rpartition("/")[2].replace("_", " ").title()

    def table(self, keys: Keys, key: str, holders: tuple[Mapping, ...]) -> None:
        found, place = holders[0], self.document.place(*keys)
        within = next(filter(None, (text_at(outer, "name") for outer in holders[1:])), "")
        title = text_at(found, "name") or within or place.source.path.stem
        written = text_at(found, "dice") or "d100"  # the format's own default
        stated = rolls.dice_in(written)
        if not stated or stated[0].replace(" ", "") != written.lower().replace(" ", ""):
            self.draft.skip(title, place, say("skipped-table.formula", formula=written))
            return
        about = (self._words(text_at(found, part)) for part in ("summary", "description"))
        table = Table(title, place, stated[0].replace("d66", "d(66)"), within=within, exact=True)
        table.text, table.credit = "\n\n".join(filter(None, about)), _credit(holders)
        table.keys = self._keys(keys, found)
        for index, row in enumerate(found[key]):
            entry = row if isinstance(row, dict) else {"text": row}
            self._add_row(table, entry, (*keys, key, index))
        if key not in ("rows", "options"):
            table.title = f"{title} {key}"
        if key in _HALVES and (ends := numbers_of(table.rows)):
            low, table.within = min(ends), title
            table.die = dice.one_die(max(ends) - low + 1) + (f" + {low - 1}" if low != 1 else "")
            table.keys = tuple(f"{folder} {key}" for folder in keys[:1])
        self.draft.add(table)

    def _add_row(self, table: Table, entry: Mapping, keys: Keys) -> None:
        if npc := text_at(entry, "npc"):
            entry = entry | {"npc": self._name(npc)}
        said = [*dict.fromkeys(filter(None, (self._words(text_at(entry, k)) for k in _WORDS)))]
        for note in _NOTES:
            if words := self._words(text_at(entry, note)):
                said.append(f"{note.capitalize()}: {words}".replace("_", " "))
        roll = mapping_at(entry, "roll") or entry
        low, high = rolls.whole(roll.get("min")), rolls.whole(roll.get("max"))
        if low is None or high is None:
            table.strays.append((" | ".join(said), self.document.place(*keys)))
            return
        result, *notes = said or [""]
        follow_ups = [(draw, roll.get("auto") is True) for draw, roll in self._follow_ups(entry)]
        parts = self._parts(entry, keys, result, [draw for draw, auto in follow_ups if auto])
        rolled = {part.keys for part in parts if isinstance(part, Draw)}
        for draw, _ in follow_ups:
            if draw.keys not in rolled:  # Datasworn leaves it to the player whether to roll it
                notes.append(f"→ {draw.words}" + (f" ×{draw.times}" if draw.times > 1 else ""))
        if parts and parts[0] != result:
            notes.insert(0, result)
        table.rows.append(Row(rolls.between(low, high), result, "\n\n".join(notes), parts))

    def _follow_ups(self, entry: Mapping) -> Iterator[tuple[Draw, Mapping]]:
        for roll in mappings_at(entry, "oracle_rolls"):
            oracle = text_at(roll, "oracle")
            times = rolls.whole(text_at(roll, "number_of_rolls", "times")) or 1
            distinct = text_at(roll, "duplicates") in ("", "reroll")
            words = self._name(oracle) if oracle else self._words(text_at(entry, "text", "result"))
            if text_at(roll, "dice") or not 0 < times <= _MOST_ROLLS:
                words, roll = f"{words} {text_at(roll, 'dice')}".strip(), {}
            yield Draw((_key(oracle),) if oracle else (), words, times, distinct), roll

    def _parts(
        self, entry: Mapping, keys: Keys, result: str, automatic: list[Draw]
    ) -> tuple[str | Draw, ...]:
        """A template filled in; or else the automatic rolls; or the words and an embedded roll."""
        if template := text_at(mapping_at(entry, "template"), "text", "result"):
            pieces = _PLACEHOLDER.split(template)
            parts: list[str | Draw] = []
            for words, id in zip(pieces[::3], pieces[2::3], strict=False):
                parts += (words, Draw((_key(id),), self._name(id)))
            return (*parts, pieces[-1])
        if automatic:
            return joined(" + ", ([draw] for draw in automatic))
        embedded: list[tuple[str, ...]] = []
        if id := text_at(entry, "embed_table"):
            embedded.append((_key(id),))
        inside = [(("oracles", key), table) for key, table in mapping_at(entry, "oracles").items()]
        for way, found in [*inside, (("table",), entry.get("table"))]:
            if isinstance(found, dict):
                embedded.append(self._keys((*keys, *way), found))
        draws = [[Draw(ids, self._name(ids[0]))] for ids in embedded]
        return joined("\n", [[result], *draws]) if draws else ()

    def _words(self, markdown: str) -> str:
        """A table that is shown inside a text is imported by itself."""
        named = _PLACEHOLDER.sub(
            lambda hole: "" if "table" in hole[1] else self._name(hole[2]), markdown
        )
        return without_markdown(named)


def _credit(holders: tuple[Mapping, ...]) -> str:
    """The nearest title, authors and licence. A collection's may differ from its package's."""
    sources = [
        source
        for holder in holders
        for source in (mapping_at(holder, "_source"), mapping_at(holder, "source"), holder)
        if "authors" in source or "license" in source
    ]
    title = next(filter(None, (text_at(source, "title") for source in sources)), "")
    authors = next(filter(None, (mappings_at(source, "authors") for source in sources)), [])
    # A licence of `null` says that there is none, so none is taken from further out.
    licence = next((text_at(source, "license") for source in sources if "license" in source), "")
    names = (text_at(author, "name") for author in authors)
    return ", ".join(filter(None, (title, *names, licence)))
