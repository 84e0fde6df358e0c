"""Looking through another tool's JSON or YAML, where no shape can be counted on."""

from collections.abc import Iterator
from typing import Any

Keys = tuple[str | int, ...]


def mappings(data: object) -> Iterator[tuple[Keys, dict[str, Any], tuple[str, ...]]]:
    """Every mapping in reading order, with the way to it and the names of those round it."""
    waiting: list[tuple[Keys, object, tuple[str, ...]]] = [((), data, ())]
    while waiting:
        keys, found, names = waiting.pop()
        inside: list[tuple[Any, object]] = []
        if isinstance(found, dict):
            yield keys, found, names
            inside = list(found.items())
            names += (name,) if (name := text_at(found, "name")) else ()
        elif isinstance(found, list):
            inside = list(enumerate(found))
        waiting += (((*keys, key), value, names) for key, value in reversed(inside))


def text_at(mapping: dict[str, Any], key: str) -> str:
    value = mapping.get(key)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None or isinstance(value, dict | list) else str(value).strip()
