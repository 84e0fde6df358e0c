"""Foundry VTT's RollTable JSON, read and written.

A result's words are in `text` up to version 12, and in `name` and `description` from version 13.
`text` and `description` are HTML. Foundry gives every result whose range holds the roll, rolls
again if there is none, and takes the ranges from the weights if there is no formula.
"""

import hashlib
import html
import re
from collections import defaultdict
from itertools import pairwise

from rulewright import limits
from rulewright.data.documents import Document
from rulewright.exchange import dice, rolls
from rulewright.exchange.drafts import Draft, Draw, Row, Table, joined
from rulewright.exchange.markup import without_html
from rulewright.exchange.nested import Keys, Mapping, mapping_at, mappings, text_at
from rulewright.messages import say
from rulewright.messages.forms import json_text

MOST_FACES = 2**32
"""Foundry draws a roll from that many random numbers."""

_INSIDE = r"((?:[^\[\]]|\[[^\[\]]*\])*)"
_LINK = re.compile(rf"(?:@\w+|&Reference)\[{_INSIDE}\](?:\{{([^{{}}]*)\}})?")
_ROLL = re.compile(rf"\[\[(?:/\w+ )?{_INSIDE}\]\](?:\{{([^{{}}]*)\}})?")
_TERM = r"(?:[0-9]*d(?:[0-9]+|F)(?:k[hl]?[0-9]*)?|[0-9]+)"
_FORMULA = re.compile(rf"{_TERM}(?:[-+*]{_TERM})*")


def read_foundry(document: Document, draft: Draft) -> bool:
    """One table, a list of them, or any export that has tables inside it. False if none."""
    tables = [
        (keys, found)
        for keys, found, _ in mappings(document.data)
        if isinstance(found.get("results"), list) and ("name" in found or "formula" in found)
    ]
    for keys, found in tables:
        _read_table(document, keys, found, draft)
    return bool(tables)


def _read_table(document: Document, keys: Keys, found: Mapping, draft: Draft) -> None:
    place, name = document.place(*keys), text_at(found, "name")
    title = _words(name) or place.source.path.stem
    table = Table(title, place, text=_words(text_at(found, "description")))
    # Exporting a table takes its id away, and notes where it came from.
    origin = mapping_at(mapping_at(found, "_stats"), "exportSource")
    ids = (text_at(found, "_id"), text_at(origin, "uuid").rpartition(".")[2])
    table.keys, table.exact, table.rerolls = (*filter(None, ids), name or title), True, True
    formula, top, rows = text_at(found, "formula"), 0, []
    for index, result in enumerate(found["results"]):
        entry = result if isinstance(result, dict) else {"text": result}
        row, ends = _result(entry), entry.get("range")
        at = document.place(*keys, "results", index)
        if not formula:
            weight = rolls.whole(text_at(entry, "weight") or 1) or 0
            ends, top = [top + 1, top + weight] if weight > 0 else None, top + max(weight, 0)
        match list(map(rolls.whole, ends)) if isinstance(ends, list) else None:
            case _ if entry.get("drawn") is True and found.get("replacement") is not False:
                draft.remark(say("not-imported.locked", table=title, words=row.result[:60]), at)
            case [int(low), int(high)]:
                rows.append(row._replace(pattern=rolls.between(*sorted((low, high)))))
            case _:
                table.strays.append((f"{row.result} {row.text}".strip(), at))
    table.die, table.rows = _die(formula or f"1d{top}"), _without_overlaps(rows)
    if not table.die:
        reason = say("skipped-table.formula", formula=formula)
        draft.skip(title, document.place(*keys, "formula"), reason)
    elif rows and not table.rows:
        draft.skip(title, place, say("skipped-table.overlaps"))
    else:
        if rows and not formula:
            draft.remark(say("inferred-die.weights", table=title, die=table.die), place)
        if found.get("replacement") is False:
            draft.remark(say("not-imported.replacement", table=title), place)
        draft.add(table)


def _result(entry: Mapping) -> Row:
    said = _words(text_at(entry, "description", "text"))
    if name := _words(text_at(entry, "name")):
        words, more = name, "" if said == name else said
    else:
        words, _, more = said.partition("\n\n")
    row = Row(rolls.Pattern(()), words, more)
    *collection, id = text_at(entry, "documentUuid").split(".")
    id = id or text_at(entry, "documentId", "resultId")
    collection.append(text_at(entry, "documentCollection", "collection"))
    sort = text_at(entry, "type")
    if "RollTable" in collection and sort not in ("0", "text"):
        return row._replace(parts=(Draw((id, text_at(entry, "name", "text")), words),))
    # Up to version 12, a result from a compendium does not say what kind of document it is.
    if sort in ("2", "pack"):
        return row._replace(parts=(Draw((id,), words, is_sure="table" in collection[-1].lower()),))
    return row


def _without_overlaps(rows: list[Row]) -> list[Row]:
    """One row for each stretch of rolls, with all its results. Nothing if that is too much."""
    changes: dict[int, set[int]] = defaultdict(set)
    for index, row in enumerate(rows):
        low, high = row.pattern.numbers
        changes[low].add(index)
        changes[high + 1].add(index)
    stretches: list[Row] = []
    holding: set[int] = set()
    size = 0
    for low, after in pairwise(sorted(changes)):
        holding ^= changes[low]
        shared = [rows[index] for index in sorted(holding)]
        size += sum(len(row.result + row.text) + 1 for row in shared)
        if size > limits.FILE_BYTES:
            return []
        parts = joined("; ", (row.parts or [row.result] for row in shared))
        if shared:
            result = "; ".join(row.result for row in shared)
            text = "\n\n".join(row.text for row in shared if row.text)
            rolled = parts if any(row.parts for row in shared) else ()
            stretches.append(Row(rolls.between(low, after - 1), result, text, rolled))
    return stretches


def _words(markup: str) -> str:
    """`@UUID[Item.abc]{Sword}` and `[[/r 1d6]]{roll}` are shown as the words in their braces."""
    text = _LINK.sub(lambda link: link[2] or _target(link[1]), without_html(markup))
    return _ROLL.sub(lambda roll: roll[2] or _target(roll[1].partition("#")[0]), text)


def _target(written: str) -> str:
    """What a link with no words leads to: the end of `Compendium.pack.Rope`, or `2d6 fire`."""
    last = re.sub(r"^(?:[\w-]*[A-Za-z][\w-]*\.)+(?=\S)", "", written.strip())
    return " ".join(re.sub(r"[\[\]|]", " ", last).split())


def _die(formula: str) -> str | None:
    """Words in square brackets or after a `#` only describe a roll."""
    bare = re.sub(r"\[[^\[\]]*\]|#.*|\s|^/r(?:oll)?\b", "", formula.lower())
    die = re.sub(r"\(([0-9]*d[0-9]+(?:\*[0-9]+)?)\)", r"\1", bare)
    die = die.replace("df", "dF").replace("d%", "d100")
    if not _FORMULA.fullmatch(die):
        return None
    if re.fullmatch(r"(?:1?d6\*10|10\*1?d6)\+1?d6", die):
        return "d66"
    return re.sub(r"d66(?![0-9])", dice.one_die(66), die)  # Foundry's has 66 faces


def spelled(die: str) -> str | None:
    """The language's dice as Foundry writes them."""
    written = re.sub(r"(?<!\S)(?<!- )(?<!\* )1d66(?!\S| \*)", "1d6 * 10 + 1d6", die)
    if re.search("d66(?![0-9])", written):
        return None
    written = written.replace("d(66)", "d66")
    return written.replace("dF", "df") if _FORMULA.fullmatch(written.replace(" ", "")) else None


def as_foundry(table: Table) -> bytes:
    """For version 12 and later."""
    assert table.die
    results = []
    for number, row in enumerate(table.rows):
        (low, high), words = row.pattern.numbers, _html(row.words)
        result = {"_id": _id(table.title, number), "type": "text", "text": words}
        result["description"] = words
        results.append(result | {"weight": high - low + 1, "range": [low, high], "drawn": False})
    document = {
        "name": table.title,
        "description": _html(table.text),
        "formula": spelled(table.die),
        "replacement": True,
        "displayRoll": True,
        "results": results,
    }
    return f"{json_text(document)}\n".encode()


def _html(text: str) -> str:
    paragraphs = [html.escape(part, False).replace("\n", "<br>") for part in text.split("\n\n")]
    return paragraphs[0] if len(paragraphs) == 1 else "".join(f"<p>{p}</p>" for p in paragraphs)


def _id(title: str, number: int) -> str:
    """Foundry wants sixteen letters and digits. Ours are the same at every export."""
    return hashlib.sha256(f"{number} {title}".encode()).hexdigest()[:16]
