"""Filling words into sentences, with the Korean particle that fits each."""

import re
import unicodedata

# Each particle's form after a consonant, and after a vowel.
_PARTICLE_PAIRS = (
    ("을", "를"),
    ("은", "는"),
    ("이", "가"),
    ("과", "와"),
    ("으로", "로"),
    ("이면", "면"),
    ("이나", "나"),
    ("이라는", "라는"),
)
PARTICLES = {form: pair for pair in _PARTICLE_PAIRS for form in pair}
# A particle ends its word, or has another after it: 3으로는, 2와의.
_LEADING_PARTICLE = re.compile(
    rf"(?:{'|'.join(PARTICLES)})(?![가-힣])"
    r"|으?로(?=[는도만서써의]|부터)|[과와](?=[는도의](?![가-힣]))"
)
_DIGITS_READ = "영일이삼사오육칠팔구"
_LETTERS_READ = {"L": "엘", "M": "엠", "N": "엔", "R": "알"}
_RIEUL = 8
_BLANK = re.compile(r"\{\{|\}\}|\{(\w+)(?::(\w+))?\}")


def _last_consonant(word: str) -> int:
    """The final consonant of a word as Korean reads it aloud: Hangul's index for it, or 0."""
    letters = [c for c in unicodedata.normalize("NFC", word) if c.isalnum()]
    if not letters:
        return 0
    last = letters[-1]
    if fraction := re.search(r"(\d+)/\d+\W*$", word):  # 3/4 is read "of four, three"
        last = fraction[1][-1]
    if last in "0123456789":
        last = _DIGITS_READ[int(last)]  # 십, 백, 천 and 만 all end in a consonant, as 영 does
    elif last.isascii() and last.upper() in _LETTERS_READ:
        last = "아" if last == "r" else _LETTERS_READ[last.upper()]
    elif "".join(letters[-2:]) in ("ng", "ck"):
        last = "영"
    return (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0


def particle(word: str, form: str) -> str:
    """The form of a Korean particle that follows `word`: 땜질을, 땜질로, 기교를, 6으로."""
    after_consonant, after_vowel = PARTICLES[form]
    consonant = _last_consonant(word)
    if consonant == 0 or (consonant == _RIEUL and after_vowel == "로"):
        return after_vowel
    return after_consonant


def fill(sentence: str, /, **blanks: object) -> str:
    """Fill `{name}`, or `{name:을}` with its particle. What is filled in is never read again."""

    def filled(blank: re.Match[str]) -> str:
        if blank[1] is None:
            return blank[0][0]
        word = str(blanks[blank[1]])
        return word + particle(word, blank[2]) if blank[2] else word

    return _BLANK.sub(filled, sentence)


def agree(word: str, following: str) -> str:
    """Korean text that comes straight after `word`, with any particle at its start made to fit."""
    start = _LEADING_PARTICLE.match(following)
    return particle(word, start[0]) + following[start.end() :] if start else following
