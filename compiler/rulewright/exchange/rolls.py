"""Dice and ranges as other people's tables write them."""

import re
from typing import NamedTuple

from rulewright.data.cells import without_exponent
from rulewright.runtime import span_text
from rulewright.syntax.spelling import plain

_N = r"(-?[0-9]{1,18})"
_SPANS = (
    (re.compile(rf"{_N}"), "exactly"),
    (re.compile(rf"{_N} ?(?:-|~|\.\.\.?|…|to|至|到) ?{_N}"), "between"),
    (re.compile(rf"{_N} ?(?:\+|or (?:more|higher|above)|[或及]?以上|이상)|(?:>=|≥) ?{_N}"), "up"),
    (re.compile(rf"{_N} ?(?:-|or (?:less|lower|below)|[或及]?以下|이하)|(?:<=|≤) ?{_N}"), "down"),
)
_DIE = re.compile(
    r"(?<![a-z0-9])[0-9]*d(?:66[ansd]|[0-9]+|\([0-9]+\)|%|f|\{[-0-9, ]+\})"
    r"(?:![0-9]*)?(?:k[hl]?[0-9]*)?"
    r"(?: ?[-+*] ?[0-9]*d?[0-9]+(?![a-z0-9]))*(?: by (?:highest|lowest))?(?![a-z0-9])"
)

Span = tuple[int | None, int | None]


class Pattern(NamedTuple):
    """With no spans it is `else`."""

    spans: tuple[Span, ...]
    commas: bool = False
    """`1, 2` is either number, but `6,6` under `by highest` is both dice."""

    @property
    def numbers(self) -> list[int]:
        return [end for span in self.spans for end in span if end is not None]

    def spelled(self, die: str) -> str:
        spans = [span_text(*span) for span in self.spans]
        return ("," if self.commas and " by " in die else "/").join(spans) or "else"

    def apart(self) -> list["Pattern"]:
        """A list with an open or a negative end becomes several rows, where `/` cannot divide."""
        if all(end is not None and end >= 0 for span in self.spans for end in span):
            return [self]
        return [Pattern((span,)) for span in self.spans]


def between(low: int, high: int) -> Pattern:
    return Pattern(((low, high),))


def pattern(text: str) -> Pattern | None:
    """`4`, `01–05`, `97-00`, `10+`, `4以下`, `1, 2`. A fault such as `6-4` is kept."""
    text = without_exponent(" ".join(plain(text).lower().split()))
    if text == "else":
        return Pattern(())
    text = re.sub(r"(?<=[0-9])(?:\.0*(?![.0-9])|,(?=000))|[.)]$", "", text)
    text = re.sub(r"^([0-9]+)--", r"\1-", text)  # a dash typed as two hyphens
    spans = [_span(piece.strip()) for piece in re.split(r"[,/;或]|\bor(?= -?[0-9])", text)]
    if whole := _span(text):
        spans = [whole]
    return None if None in spans else Pattern(tuple(filter(None, spans)), "," in text)


def _span(text: str) -> Span | None:
    for form, meaning in _SPANS:
        if found := form.fullmatch(text):
            ends = [_number(digits) for digits in found.groups() if digits]
            if meaning == "between" and found[1] in ("00", "000") and ends[1] < ends[0]:
                ends[0] = 0  # `00-09` counts from nought
            if meaning == "between" and found[2] == "0" and 0 < ends[0] < 10:
                ends[1] = 10  # the 0 of a d10, in `8-0`
            return None if meaning == "down" else ends[0], None if meaning == "up" else ends[-1]
    return None


def _number(digits: str) -> int:
    """On percentile dice `00` is a hundred."""
    return 10 ** len(digits) if digits in ("00", "000") else int(digits)


def whole(value: object) -> int | None:
    """`3`, `３`, `3.0` or `1,000`. A code such as `007` is no number."""
    text = without_exponent(plain(str(value)).strip())
    found = re.fullmatch(r"(0|-?[1-9](?:[0-9]{0,17}|[0-9]{0,2}(?:,[0-9]{3}){1,5}))(?:\.0+)?", text)
    return int(found[1].replace(",", "")) if found else None


def dice_in(text: str) -> list[str]:
    """The different dice that a title or a sentence mentions."""
    text = re.sub(r"(?<![a-z])([0-9]+)\s*(?:面骰|면체)", r" d\1 ", plain(text).lower())
    text = re.sub(r"\bd00\b", "d100", text.replace("_", " "))
    text = re.sub(r"d66a\b", "d66s", re.sub(r"d66n\b", "d66", text))
    return list(dict.fromkeys(die.replace("df", "dF") for die in _DIE.findall(text)))
