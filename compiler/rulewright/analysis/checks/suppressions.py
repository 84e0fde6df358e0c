"""Comments that silence a warning where it stands: `# allow unused-name: kept for house rules`."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from rulewright.catalogue import catalogue
from rulewright.messages import Diagnostic, Phrase, Place, Source, say

ONLY_IN_PLAY = ("too-large", "trigger-loop")
"""The errors in play that are no obligations."""
IN_PLAY = (
    *(*ONLY_IN_PLAY, "claim-false", "division-by-zero", "empty-pool"),
    *("out-of-range", "play-error", "table-gap"),
)
"""The codes of errors that are only warnings where it took a game to find them."""
_LENIENT = (*IN_PLAY, "missing-glyph", "card-setting")
_CODE = r"[a-z]+(?:-[a-z]+)*"
_ALLOW = re.compile(
    rf"[#＃]\s*allow\s+(?P<codes>{_CODE}(?:\s*[,，、]\s*{_CODE})*)(?:\s*[:：](?P<why>.*)|(?P<rest>.*))",
    re.IGNORECASE,
)
_BEFORE_COMMENT = re.compile(r'(?:"(?:\\.|[^"\\])*+"|“[^”]*+”|「[^」]*+」|[^#＃])*+')
_BEFORE_YAML_COMMENT = re.compile(r"""(?:"(?:\\.|[^"\\])*+"|(?<!\S)'[^']*+'|(?<=\S)#|[^#])*+""")


class Silence(NamedTuple):
    code: str
    place: Place
    has_reason: bool
    lines: range


def silenced(
    diagnostics: list[Diagnostic], own: Iterable[Source], unchecked: Collection[str] | None
) -> list[Diagnostic]:
    """Without the warnings that are silenced, and with one for each faulty silence in `own`.

    `unchecked` holds the warnings that were not looked for. None stands for all.
    """
    mine = {source.path: source for source in own}
    places = (found.place for found in diagnostics if found.place)
    sources = {place.source.path: place.source for place in places} | mine
    raised, covered, faults = set(map(_spot, diagnostics)), set(), []
    errors = {_spot(found) for found in diagnostics if found.severity == "error"}
    for path, source in sources.items():
        for silence in _silences(source):
            spots = {(path, line, silence.code) for line in silence.lines}
            title = _misuse(silence, silence.code in _LENIENT and spots.isdisjoint(errors))
            if not title and not spots.isdisjoint(raised):
                covered |= spots
            elif not title and unchecked is not None and silence.code not in unchecked:
                title = say("bad-silence.needless", code=silence.code)
            if title and path in mine:
                faults.append(Diagnostic(title, silence.place))
    return [found for found in diagnostics if _spot(found) not in covered] + faults


def _spot(diagnostic: Diagnostic) -> tuple[Path, int, str] | None:
    at = diagnostic.place
    return (at.source.path, at.line, diagnostic.code) if at else None


def _misuse(silence: Silence, is_lenient: bool) -> Phrase | None:
    code = silence.code
    severity = catalogue().get(code, {}).get("severity")
    if severity == "error" and not is_lenient:
        return say("bad-silence.error", code=code)
    if severity is None:
        warnings = [name for name, row in catalogue().items() if row.get("severity") == "warning"]
        if meant := get_close_matches(code, warnings, n=1):
            return say("bad-silence.misspelt", code=code, meant=meant[0])
        return say("bad-silence.unknown", code=code)
    return None if silence.has_reason else say("bad-silence.no-reason", code=code)


def _silences(source: Source) -> Iterator[Silence]:
    suffix = source.path.suffix.lower()
    if suffix in (".csv", ".tsv", ".xlsx") or not _ALLOW.search(source.text):
        return
    is_yaml, lines = suffix in (".yaml", ".yml"), source.text.split("\n")
    first = 0
    for number, line in enumerate(lines, 1):
        code = (_BEFORE_YAML_COMMENT if is_yaml else _BEFORE_COMMENT).match(line)
        if not (code and (allow := _ALLOW.match(line, code.end()))):
            continue
        names = [*re.finditer(_CODE, allow["codes"], re.IGNORECASE)]
        words = [name[0] for name in names]
        if not any("-" in word or (word in catalogue() and not allow["rest"]) for word in words):
            continue  # an ordinary remark: "allow players to …"
        if allow["rest"] and not any(word.lower() in catalogue() for word in words):
            continue  # "allow re-rolls here"
        if code[0].strip() or first < number:  # comments in a row are all about one line
            first = number if code[0].strip() else _next_code(lines, number)
        last = _end_of_entry(lines, first) if is_yaml else first
        for name in names:
            place = source.place(number, allow.start("codes") + name.start() + 1, len(name[0]))
            has_reason = bool((allow["why"] or "").strip())
            yield Silence(name[0].lower(), place, has_reason, range(first, last + 1))


def _next_code(lines: list[str], number: int) -> int:
    while number < len(lines) and lines[number].lstrip().startswith(("#", "＃")):
        number += 1
    return number + 1


def _end_of_entry(lines: list[str], first: int) -> int:
    """An entry of YAML takes in the deeper lines under it."""

    def depth(line: str) -> int:
        return len(line) - len(line.lstrip())

    last = first
    while last < len(lines) and depth(lines[last]) > depth(lines[first - 1]):
        last += 1
    return last
