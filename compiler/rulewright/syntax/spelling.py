"""How signs, names and strings may be typed, and the one spelling that each stands for."""

import re
import unicodedata

from rulewright.syntax.grammar import grammar

INVISIBLE = "\u200b"
"""What every zero-width character becomes."""

_TWINS = {
    " ": "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u202f\u205f\u3000\u3164\f\v",
    INVISIBLE: "\u00ad\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff",
    "-": "‐‑‒–—―−﹣",
    "~": "〜∼˜",
    ",": "、､﹐",
    ".": "。｡",
    ":": "∶﹕︰",
    "[": "【〔",
    "]": "】〕",
    "<": "《〈",
    ">": "》〉",
    "×": "✕✖⨯",
    "≤": "≦⩽",
    "≥": "≧⩾",
}
# Full-width quotes and backslashes are left: they mean something only to a string.
_PLAIN = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if chr(code) not in "＂＼"}
_PLAIN |= {ord(twin): sign for sign, twins in _TWINS.items() for twin in twins}
_TYPED = re.compile(f"[{''.join(map(chr, _PLAIN))}]")

QUOTES = '"“”＂「'

# Tried in order. An input method pairs curly quotes by turns, so it often gets one backwards.
STRINGS = (
    r"“(?:[^“”\"\\\n]|\\.|“[^“”\n]*”|\"[^\"“”\n]*\")*+”",
    r"「(?:[^「」\\\n]|\\.|「[^「」\n]*」)*+」",
    r"＂(?:[^＂\\\n]|\\.)*+＂",
    r"[\"“”＂](?:[^\"“”＂\\\n]|\\.)*+[\"“”＂]",
)

_ESCAPES = {'"': '"', "\\": "\\", "n": "\n", "t": "\t"}
_ESCAPED = {ord(character): f"\\{letter}" for letter, character in _ESCAPES.items()}


def plain(text: str) -> str:
    """What an input method typed, as ASCII. It is character for character, so offsets hold."""
    return _TYPED.sub(lambda twin: _PLAIN[ord(twin[0])], text)


def canonical(name: str) -> str:
    """The one form of a name, however it was typed."""
    return unicodedata.normalize("NFC", plain(name).replace(INVISIBLE, ""))


def is_name(text: str) -> bool:
    """Whether this could be written as a name just as it is. Any keyword could; `d6` could not."""
    patterns = grammar().patterns
    return (
        re.fullmatch(patterns["NAME"], text) is not None
        and re.match(f"{patterns['DICE']}|{patterns['SIGMA']}", text) is None
        and text == canonical(text)
    )


def quote(text: str) -> str:
    """The string that says exactly this. Braces are doubled, so nothing in it is filled in."""
    return enclose(text.replace("{", "{{").replace("}", "}}"))


def enclose(text: str) -> str:
    """This text as a string, with any `{…}` in it still to be filled in."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return f'"{text.translate(_ESCAPED)}"'


def unquote(string: str) -> str:
    """What a string says. A backslash that begins no escape is only a backslash."""
    inner = string[1:-1]
    if "\\" not in inner:
        return inner
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), inner)


def column_letters(number: int) -> str:
    """`a` to `z`, and then `aa`, as a board and a spreadsheet name their columns."""
    before, last = divmod(number - 1, 26)
    return column_letters(before) + chr(ord("a") + last) if number else ""


TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def number_in(typed: str) -> int | None:
    """The whole number that somebody typed as an answer or on the command line, if it is one."""
    return int(word) if re.fullmatch(r"[+-]?\d{1,100}", word := plain(typed)) else None
