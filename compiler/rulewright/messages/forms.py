"""Diagnostics for programs: JSON, SARIF 2.1.0 and GitHub's annotations.

No form ends in a line break. Lines and columns count characters from 1.
"""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rulewright.catalogue import catalogue
from rulewright.messages.diagnostic import Diagnostic
from rulewright.messages.places import Place
from rulewright.messages.terminal import harmless

_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def as_json(diagnostics: Iterable[Diagnostic], language: str = "en", **beside: object) -> str:
    """`file`, `line` and `column` are null for a diagnostic that has no place."""
    entries = [
        {
            "code": diagnostic.code,
            "severity": diagnostic.severity,
            "message": diagnostic.message(language),
            "file": diagnostic.place and diagnostic.place.source.name,
            "line": diagnostic.place and diagnostic.place.line,
            "column": diagnostic.place and diagnostic.place.column,
        }
        for diagnostic in diagnostics
    ]
    return json_text({"diagnostics": entries, **beside})


def json_text(document: object) -> str:
    """Chinese and Korean stay readable. Half a character, as in a damaged file name, is escaped."""
    text = json.dumps(document, ensure_ascii=False, indent=2)
    # A legacy console is given look-alikes for lines and blocks, which will not do in data.
    text = re.sub("[\u2500-\u25ff]", lambda drawn: json.dumps(drawn[0])[1:-1], text)
    return text.encode(errors="backslashreplace").decode()


def as_sarif(diagnostics: Iterable[Diagnostic], language: str = "en") -> str:
    from importlib.metadata import version

    found = list(diagnostics)
    severities = {diagnostic.code: diagnostic.severity for diagnostic in found}
    codes = sorted(severities)
    rules = [
        {
            "id": code,
            "shortDescription": {"text": code.replace("-", " ").capitalize()},
            "fullDescription": _message(catalogue()[code]["about"]),
            "help": _message(catalogue()[code]["about"]),
            "defaultConfiguration": {"level": severities[code]},
        }
        for code in codes
    ]
    run = {
        "tool": {
            "driver": {"name": "Rulewright", "version": version("rulewright"), "rules": rules}
        },
        "columnKind": "unicodeCodePoints",
        "results": [_result(problem, codes.index(problem.code), language) for problem in found],
    }
    return json_text({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


def _result(diagnostic: Diagnostic, rule: int, language: str) -> dict[str, Any]:
    result: dict[str, Any] = {
        "ruleId": diagnostic.code,
        "ruleIndex": rule,
        "level": diagnostic.severity,
        "message": _message(diagnostic.message(language)),
    }
    # GitHub refuses a whole file in which one result has no location.
    where = _location(diagnostic.place) if diagnostic.place else {"artifactLocation": {"uri": "."}}
    result["locations"] = [{"physicalLocation": where}]
    if diagnostic.labels:
        result["relatedLocations"] = [
            {"id": n, "physicalLocation": _location(at), "message": _message(why.render(language))}
            for n, (at, why) in enumerate(diagnostic.labels, 1)
        ]
    return result


def _message(text: str) -> dict[str, str]:
    """Even in plain text, SARIF reads `[a](b)` as a link and `{0}` as a placeholder."""
    return {"text": text.replace("](", "] (").replace("{", "{{").replace("}", "}}")}


def _location(place: Place) -> dict[str, Any]:
    name = place.source.name
    uri = Path(name).as_uri() if Path(name).is_absolute() else quote(name, errors="replace")
    region = {"startLine": place.line, "startColumn": place.column}
    if place.end > place.start:
        region["endLine"], region["endColumn"] = place.source.position(place.end)
    return {"artifactLocation": {"uri": uri}, "region": region}


def as_github(diagnostics: Iterable[Diagnostic], language: str = "en") -> str:
    """A workflow command a line, which GitHub shows on the line concerned of a pull request."""
    return "\n".join(_annotation(diagnostic, language) for diagnostic in diagnostics)


def _annotation(diagnostic: Diagnostic, language: str) -> str:
    properties: dict[str, object] = {}
    if place := diagnostic.place:
        last_line, last_column = place.source.position(max(place.start, place.end - 1))
        properties = {"file": place.source.name, "line": place.line}
        # GitHub takes columns only for an annotation within one line.
        if last_line == place.line:
            properties |= {"col": place.column, "endColumn": last_column}
        else:
            properties["endLine"] = last_line
    properties["title"] = diagnostic.code
    listed = ",".join(
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    return f"::{diagnostic.severity} {listed}::{_escaped(diagnostic.message(language))}"


def _escaped(text: str) -> str:
    return harmless(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
