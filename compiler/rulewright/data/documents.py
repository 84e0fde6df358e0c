"""YAML and JSON files as plain data that has passed its schema, with the place of every part."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rulewright import bundled, limits
from rulewright.data.json_schema import Schema, part_of, resolved, types, violations
from rulewright.data.yaml_nodes import Node, parse_nodes
from rulewright.messages import Fault, Place, fault, say
from rulewright.syntax.sources import read_source
from rulewright.syntax.spelling import TRUTHS

_NOTHING = ("", "~", "null", "Null", "NULL")
_TRUTHS = {"true": True, "false": False}
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_CUT_AFTER_WORDS = re.compile(r" +(#\d+)")
_CUT_AFTER_NOTHING = re.compile(r" +(#(?:\d|[0-9a-fA-F]{3}\b|[0-9a-fA-F]{6}\b))")


@dataclass(frozen=True, eq=False)
class Document:
    data: Any
    root: Node

    def place(self, *keys: str | int) -> Place:
        """Where the value under these keys is; failing that, the nearest thing that holds it."""
        return self._node(keys).place

    def key_place(self, *keys: str | int) -> Place:
        """Where the last of these keys is written."""
        key_places = self._node(keys[:-1]).key_places or {}
        return (key_places.get(str(keys[-1])) if keys else None) or self.place(*keys)

    def _node(self, keys: tuple[str | int, ...]) -> Node:
        node = self.root
        for key in keys:
            members: Any = node.value
            if isinstance(members, str):
                break
            try:
                node = members[key]
            except (LookupError, TypeError):
                break
        return node


def read_document(
    path: Path, schema: str | None, encoding: str | None = None, named_at: Place | None = None
) -> Document:
    """`schema` names one of `dsl/schemas/`. Where it allows text, `no` and `007` stay text."""
    return document_of(parse_nodes(read_source(path, encoding, named_at)), schema)


def document_of(root: Node, schema: str | None) -> Document:
    shape = _schema(schema) if schema else {}
    document = Document(_data(root, shape, shape), root)
    if found := violations(document.data, shape, document.place, document.key_place):
        raise Fault(*found)
    return document


@cache
def _schema(name: str) -> Schema:
    schema: Schema = json.loads((bundled.SCHEMAS / f"{name}.schema.json").read_bytes())
    return schema


def _data(node: Node, schema: Schema, root: Schema) -> Any:
    schema, value = resolved(schema, root), node.value
    if isinstance(value, dict):
        return {key: _data(member, part_of(schema, key), root) for key, member in value.items()}
    if isinstance(value, list):
        return [_data(member, schema.get("items", {}), root) for member in value]
    if not node.bare:
        return value
    wanted = types(schema)
    if "string" in wanted:
        _refuse_cut_text(node.place, value)
        return None if value in _NOTHING and "null" in wanted else value
    if value in _NOTHING:
        return None
    if len(value) <= limits.DIGITS and (number := _NUMBER.fullmatch(value)):
        return float(value) if number[1] or number[2] else int(value)
    return (TRUTHS if "boolean" in wanted else _TRUTHS).get(value.lower(), value)


def _refuse_cut_text(place: Place, text: str) -> None:
    """`Room #3` and `color: #8a1c2b` would otherwise lose what follows the `#` in silence."""
    cut = (_CUT_AFTER_WORDS if text else _CUT_AFTER_NOTHING).match(place.source.text, place.end)
    if cut:
        at = Place(place.source, *cut.span(1))
        raise fault(say("bad-data.yaml-hash"), at, say("bad-data.yaml-quote"))
