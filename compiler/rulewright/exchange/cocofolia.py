"""The characters of a saved game, as the JSON that is pasted into a Cocofolia room."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulewright import runtime
from rulewright.exchange import bcdice
from rulewright.exchange.names import Names
from rulewright.exchange.palette import Palette, Stat
from rulewright.messages import fault, say
from rulewright.messages.forms import json_text
from rulewright.model import declarations as d
from rulewright.model import types as t
from rulewright.model.book import Book
from rulewright.publish.blocks import plain
from rulewright.publish.design import Design
from rulewright.publish.sheets.forms import Forms
from rulewright.publish.sheets.saves import modelled


class _Shown(NamedTuple):
    """A field, or one entry of a field with an index."""

    field: d.Field
    keys: tuple[t.Value, ...]
    value: t.Value
    most: int | None


def characters(book: Book, game: runtime.Game[Any]) -> dict[str, bytes]:
    """A file for each thing that has a sheet or a seat. A room is public, so no secret is in it."""
    design, play = Design(book), runtime.play_of(game)
    palette, names = Palette(design), Names()
    files: dict[runtime.Thing, bytes] = {}
    kinds = dict.fromkeys([*Forms(design).kinds(), *sorted(design.voice.persons)])
    for kind in sorted(kinds, key=lambda kind: -len(book.lineage(kind))):  # the nearest kind first
        for thing in play.contents.kinds[kind].members(play.state):
            if thing not in files:
                shown = list(_shown(book, game, thing, kind))
                data = {"name": thing.label, **_sheet(design, palette, kind, shown)}
                files[thing] = f"{json_text({'kind': 'character', 'data': data})}\n".encode()
    if not files:
        raise fault(say("cannot-export.no-characters"), book.header.place)
    return {f"{names.take(thing.label, 'character')}.json": file for thing, file in files.items()}


def _shown(
    book: Book, game: runtime.Game[Any], thing: runtime.Thing, kind: str
) -> Iterator[_Shown]:
    for field in runtime.play_of(game).contents.kinds[kind].fields:
        if field.replaced or field.id == "name" or not field.is_seen(thing, None):
            continue
        declared = book.field(kind, field.id)
        if field.quiet or declared.part_of or (declared.parameters and not field.index):
            continue
        value = field.read(thing)
        entries = [((key,), own) for key, own in value.items()] if field.index else [((), value)]
        for index, own in entries:
            most = field.bounds(thing, *index)[1] if field.bounds and not field.derived else None
            keys = tuple(modelled(book, game, key) for key in index)
            yield _Shown(declared, keys, modelled(book, game, own), most)


def _sheet(design: Design, palette: Palette, kind: str, shown: list[_Shown]) -> dict[str, object]:
    """A number with a top is a status bar, any other number a parameter, and the rest the memo."""
    voice, status, params, memo = design.voice, [], [], []
    stats: dict[tuple[str, tuple[t.Value, ...]], Stat] = {}
    keys = [plain(voice.value(key)) for part in shown for key in part.keys]
    labels: set[str] = set()
    for field, index, value, most in shown:
        title = label = plain(voice.title(field))
        for key in index:
            words = plain(voice.value(key))
            is_clear = isinstance(key, t.ItemValue) and keys.count(words) == 1
            label = words if is_clear and field.domain.type == t.WHOLE else f"{title} {words}"
        # In the palette, `{label}` stands for the value.
        label = "_".join(label.replace("{", "(").replace("}", ")").split())
        while label in labels:
            label += "'"
        labels.add(label)
        if not t.kind_held(field.domain.type):
            stats[field.name, index] = Stat(label, value)
        if type(value) is int or field.domain.type == t.DICE:
            if most is not None and not index:
                status.append({"label": label, "value": value, "max": most})
            else:
                params.append({"label": label, "value": bcdice.command(str(value)) or str(value)})
        elif value not in (None, (), "", False):
            memo.append(f"{label.replace('_', ' ')}: {plain(voice.value(value))}")
    commands = "\n".join(palette.lines(kind, stats))
    return {"memo": "\n".join(memo), "status": status, "params": params, "commands": commands}
