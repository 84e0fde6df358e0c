"""Checking data against a JSON Schema, and saying in plain words where it does not fit."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import reduce
from itertools import islice
from typing import Any, TypeAlias

from rulewright.messages import Diagnostic, Phrase, Place, say

Schema: TypeAlias = Mapping[str, Any]

_MOST_MISTAKES = 100
_TYPE_OF = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    list: "array",
    dict: "object",
    type(None): "null",
}
_TYPE_WORDS = {
    "string": say("bad-data.string"),
    "integer": say("bad-data.integer"),
    "number": say("bad-data.number"),
    "boolean": say("bad-data.boolean"),
    "array": say("bad-data.array"),
    "object": say("bad-data.object"),
    "null": say("bad-data.null"),
}


def resolved(schema: Schema, root: Schema) -> Schema:
    if len(schema) == 1 and "$ref" in schema:
        return root["$defs"][schema["$ref"].removeprefix("#/$defs/")]  # type: ignore[no-any-return]
    return schema


def types(schema: Schema) -> list[str]:
    named = schema.get("type", [])
    return [named] if isinstance(named, str) else named


def part_of(schema: Schema, key: str) -> Schema:
    part = schema.get("properties", {}).get(key, schema.get("additionalProperties", True))
    return {} if part is True else {"not": {}} if part is False else part


def violations(
    data: Any, schema: Schema, place: Callable[..., Place], key_place: Callable[..., Place]
) -> list[Diagnostic]:
    from jsonschema import Draft202012Validator

    errors = islice(Draft202012Validator(schema).iter_errors(data), _MOST_MISTAKES)
    found = dict.fromkeys(fault for error in errors for fault in _worded(error, place, key_place))
    return sorted(found, key=lambda violation: violation.place.start if violation.place else 0)


def close_or_known(key: str, known: Iterable[str]) -> Phrase:
    known = list(known)
    for close in get_close_matches(key.casefold(), known, n=1):
        return say("bad-data.similar", name=close)
    return say("bad-data.known-keys", keys=tuple(f"`{name}`" for name in known))


def _worded(
    error: Any, place: Callable[..., Place], key_place: Callable[..., Place]
) -> Iterator[Diagnostic]:
    path, found, wanted = tuple(error.absolute_path), error.instance, error.validator_value
    at = place(*path)
    match error.validator:
        case "additionalProperties":
            known = error.schema.get("properties", {})
            for key in (key for key in found if key not in known):
                title = say("bad-data.unknown-key", key=key)
                yield Diagnostic(title, key_place(*path, key), hints=(close_or_known(key, known),))
        case "required":
            for key in (key for key in wanted if key not in found):
                yield Diagnostic(say("bad-data.needs-key", key=key), key_place(*path))
        case "type":
            yield _wrong_kind(found, types(error.schema), at)
        case "const" | "enum":
            allowed = wanted if error.validator == "enum" else [wanted]
            title = say("bad-data.one-of", allowed=tuple(f"`{choice}`" for choice in allowed))
            newer = path[-1:] in (("version",), ("format",))
            yield Diagnostic(title, at, hints=(say("bad-data.newer"),) if newer else ())
        case "minLength" | "minItems" | "minProperties" if not found:
            yield Diagnostic(say("bad-data.empty"), at)
        case "pattern" if path[-1:] == ("language",):
            yield Diagnostic(say("bad-data.language", found=found), at)
        case _:
            yield Diagnostic(say("bad-data.schema", problem=error.message[:200]), at)


def _wrong_kind(found: Any, wanted: list[str], at: Place) -> Diagnostic:
    words = [_TYPE_WORDS[sort] for sort in wanted if sort != "null" or len(wanted) == 1]
    either = reduce(lambda one, other: say("bad-data.either", one=one, other=other), words)
    title = say("bad-data.wrong-kind", wanted=either, found=_TYPE_WORDS[_TYPE_OF[type(found)]])
    if "string" in wanted and isinstance(found, dict | list):
        return Diagnostic(title, at, hints=(say("bad-data.yaml-quote"),))
    if "object" in wanted and isinstance(found, str) and "：" in found:
        return Diagnostic(title, at, hints=(say("bad-data.yaml-wide-colon"),))
    return Diagnostic(title, at)
