"""The catalogue's patterns for one language, filled with styled lines instead of plain words.

The key `step.shuffle` is the phrase `shuffle` in the section `[prose-step]`.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile

from rulewright import catalogue
from rulewright.publish.blocks import Face, Inline, Line, Style, TextRun, plain
from rulewright.runtime.words import inflected, pieces, with_optional_parts

_HAN = re.compile(r"[\u3400-\u9fff]")
_WESTERN = re.compile(r"[0-9A-Za-z+−]")
_AS_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ン") + 1)}
_settled = cache(with_optional_parts)


class Phrasebook:
    def __init__(self, language: str) -> None:
        self.language = catalogue.nearest_language(language)
        self._gap = self.words(catalogue.pattern("prose-join.between_scripts", self.language))

    def words(self, text: object, style: Style = "plain") -> Line:
        return (TextRun(str(text), self.language, style),) if text != "" else ()

    def say(self, key: str, /, *variants: str, **blanks: Line) -> Line:
        """The first of the variants that the language has a pattern for, or else the plain one.

        With the variant "plural", its verb agrees with several.
        """
        pattern = catalogue.pattern(f"prose-{key}", self.language, *variants)
        given = tuple(name for name, line in blanks.items() if line)
        parts = []
        for words, name, form in pieces(_settled(pattern, given)):
            if form and "/" in form and "plural" in variants and name in ("who", "owner"):
                parts += [self.words(words), self.words(form.partition("/")[2])]
            else:
                parts += [self.words(words), self._inflected(blanks.get(name or "", ()), form)]
        return self.joined(parts)

    def section(self, name: str) -> dict[str, Line]:
        """Every phrase of a section that has no blanks, such as a sheet's titles."""
        keys = catalogue.own_phrases(f"prose-{name}", "en")
        return {key: self.say(f"{name}.{key}") for key in keys}

    def blanks(self, key: str, /, *variants: str) -> list[tuple[str, str]]:
        """A pattern's blanks in reading order, each with the character that follows it."""
        return _blanks(catalogue.pattern(f"prose-{key}", self.language, *variants))

    def shape(self, label: Line, family: str = "") -> tuple[str, Line]:
        """What sort of words a label is, such as an adjective, and its stem."""
        for name, expression in _shapes(self.language, family):
            if found := expression.fullmatch(plain(label)):
                return name, _stretch(label, *found.span(1)) if expression.groups else label
        return "", label

    def after(self, label: Line, opening: Line) -> Line:
        """The rest of a descriptive label that opens with these words, as 掷骰的结果 does."""
        is_so = opening and plain(label).startswith(plain(opening)) and self.shape(label, "noun")[0]
        return _stretch(label, len(plain(opening)), len(plain(label))) if is_so else ()

    def is_same_word(self, one: Line, other: Line) -> bool:
        """Apart from a capital or a plural."""
        return len({inflected(plain(line).casefold(), "s") for line in (one, other)}) == 1

    def alphabetical(self, title: Line) -> list[tuple[int, bytes]]:
        """A key for an index. A national character set has its common characters in their order."""
        letters = plain(title).casefold().translate(_AS_HIRAGANA)
        encoding = catalogue.pattern("language.order", self.language)
        listed = catalogue.pattern("language.letters", self.language)
        return [
            (listed.find(letter), letter.encode(encoding, "backslashreplace")) for letter in letters
        ]

    def listed(self, lines: Sequence[Line], last: str = "join.comma") -> Line:
        """`a, b, c`, with the phrase `last` joining the final one."""
        if len(lines) < 2:
            return lines[0] if lines else ()
        comma, many = self.say("join.comma"), "many" if lines[2:] else ""
        head = self.joined(part for line in lines[:-2] for part in (line, comma))
        return self.joined([head, self.say(last, many, a=lines[-2], b=lines[-1])])

    def chained(self, lines: Iterable[Line], key: str) -> Line:
        """The phrase `key` between each line and the next. Empty lines are left out."""
        whole: Line = ()
        for line in filter(None, lines):
            whole = self.say(key, a=whole, b=line) if whole else line
        return whole

    def sentence(self, line: Line) -> Line:
        """With a capital, and a full stop unless it ends in a mark of its own."""
        is_closed = plain(line).rstrip("”’").endswith((*".!?:…。！？：",))
        return capital(line if is_closed or not line else self.say("join.sentence", a=line))

    def joined(self, lines: Iterable[Line]) -> Line:
        whole: list[Inline] = []
        for line in filter(None, lines):
            if whole and self._gap and _scripts_meet(whole[-1], line[0]):
                line = (*self._gap, *line)
            if whole and isinstance(before := whole[-1], TextRun) and isinstance(line[0], TextRun):
                # A full-width bracket has its own space.
                if line[0].text.startswith("（") and before.text.endswith(" "):
                    whole[-1] = replace(before, text=before.text[:-1])
                elif before.text.endswith("）") and line[0].text.startswith(" "):
                    line = (replace(line[0], text=line[0].text[1:]), *line[1:])
            for part in line:
                if whole and (merged := _merged(whole[-1], part)):
                    whole[-1] = merged
                else:
                    whole.append(part)
        return tuple(whole)

    def _inflected(self, line: Line, form: str | None) -> Line:
        """What the inflection leaves of the words keeps its style."""
        if not form or not line:
            return line
        before = plain(line)
        after = inflected(before, form)
        if "/" in form:
            return self.words(after)
        if form == "a":
            return (*self.words(after.removesuffix(before)), *line)
        kept = len([*takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))])
        return (*_stretch(line, 0, kept), *self.words(after[kept:]))


@cache
def _blanks(pattern: str) -> list[tuple[str, str]]:
    return re.findall(r"\{(\w+)[^{}]*\}(?=(.?))", pattern)


@cache
def _shapes(language: str, family: str) -> list[tuple[str, re.Pattern[str]]]:
    shapes = catalogue.own_phrases("prose-shape", language).items()
    return [
        (key.rpartition(".")[2], re.compile(expression))
        for key, expression in shapes
        if key.rpartition(".")[0] == family
    ]


def capital(line: Line) -> Line:
    if line and isinstance(first := line[0], TextRun) and first.style != "variable":
        opening = first.text[:1] if re.match(r"d\d", first.text) else first.text[:1].upper()
        return (replace(first, text=opening + first.text[1:]), *line[1:])
    return line


def styled(line: Line, style: Style) -> Line:
    return tuple(
        replace(part, style=style)
        if isinstance(part, TextRun) and part.style != "variable"
        else part
        for part in line
    )


def link(line: Line, address: str | None) -> Line:
    return tuple(
        replace(part, target=address) if isinstance(part, TextRun) else part for part in line
    )


def _stretch(line: Line, start: int, end: int) -> Line:
    """The part of a line between two positions in its plain words."""
    kept: list[Inline] = []
    position = 0
    for part in line:
        if not isinstance(part, TextRun):
            kept.append(part)
        elif words := part.text[max(0, start - position) : max(0, end - position)]:
            kept.append(part if words == part.text else replace(part, text=words))
        position += len(plain((part,)))
    return tuple(kept)


def _merged(before: Inline, after: Inline) -> TextRun | None:
    """Only the sheet's own words run together: an author's keep their place in the source."""
    if isinstance(before, TextRun) and isinstance(after, TextRun) and before.style == after.style:
        own = not (before.place or after.place or before.target or after.target)
        if own and before.language == after.language and before.style != "variable":
            return TextRun(before.text + after.text, before.language, before.style)
    return None


def _scripts_meet(before: Inline, after: Inline) -> bool:
    """Chinese print leaves a space between its characters and digits or letters."""
    left, right = (
        "0" if isinstance(part, Face) else plain((part,))[end]
        for part, end in ((before, slice(-1, None)), (after, slice(1)))
    )
    is_new_word = left.isalnum() and right.isascii() and right.isalpha()
    return is_new_word or any(
        _HAN.match(a) and _WESTERN.match(b) for a, b in ((left, right), (right, left))
    )
