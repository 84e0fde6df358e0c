"""Filling a pattern's blanks, with the grammar that each word needs there.

{name}          the word as it is
{name:을}       with the form of a Korean particle or copula that fits it
{test:~고}      a Korean clause, given in its dictionary form, with another ending
{test:~り}      a Japanese clause, given in its plain form, as it runs on into another
{name:a}        after the English article that fits it
{name:s}        an English noun in the plural
{name:'s}       an English possessive: Ari's, your
{name:is/are}   not the word, but the first form if it is singular and the second if it is not
⟨{who} pays|pay⟩   the first part; or the second, if any, when a blank in the first is empty
{{ and }}       braces
"""

import re
import unicodedata
from collections.abc import Container
from functools import cache

# Each particle's form after a consonant, and after a vowel. The copula drops its 이 after a vowel.
_COPULA_ENDINGS = "면 나 랑 며 라 란 든 든지 라고 라는 라도 라면 라서 라니 나마 거나"
_PARTICLE_PAIRS = (
    ("을", "를"),
    ("은", "는"),
    ("이", "가"),
    ("과", "와"),
    ("으로", "로"),
    ("이었", "였"),
    ("이에요", "예요"),
    ("이어서", "여서"),
    ("이어야", "여야"),
    ("이어도", "여도"),
    *(("이" + ending, ending) for ending in _COPULA_ENDINGS.split()),
)
PARTICLES = {form: pair for pair in _PARTICLE_PAIRS for form in pair}
# What may stand between a word and its particle: a closing quotation mark, a remark in brackets.
_BETWEEN = r"[’”」』》〉'\"]?(?:\([^()]*\))??"
_ANY_PARTICLE = "|".join(sorted(PARTICLES, key=len, reverse=True))
# A writer who cannot know the word gives both forms: 을(를), (을)를, 을/를, (으)로, (이)라고.
_BOTH_FORMS = {
    written: closed
    for closed, open_ in _PARTICLE_PAIRS
    for first, second in ((closed, open_), (open_, closed))
    for written in (f"{first}({second})", f"({first}){second}", f"{first}/{second}")
} | {f"({closed[0]}){open_}": closed for closed, open_ in _PARTICLE_PAIRS if closed[1:] == open_}
# A particle ends its word, or has another after it: 3으로는, 2와의.
_LEADING_PARTICLE = (
    rf"({_BETWEEN})({'|'.join(map(re.escape, sorted(_BOTH_FORMS, key=len, reverse=True)))}"
    rf"|(?:{_ANY_PARTICLE})(?![가-힣])|이었|였|으?로(?=[는도만서써의]|부터)"
    r"|(?:[과와]|이?랑|이?라고)(?=[는은도의만](?![가-힣])))"
)
_BEFORE_SUBJECT_PARTICLE = {"나": "내", "너": "네", "저": "제"}
_DIGITS_READ = "영일이삼사오육칠팔구"
_LETTERS_READ = {"L": "엘", "M": "엠", "N": "엔", "R": "알"}
_RIEUL, _PAST = 8, 20  # the finals ㄹ and ㅆ
_FINALS = {"ㄴ": (4, "은"), "ㄹ": (_RIEUL, "을"), "ㅁ": (16, "음")}
# The first ending that a Japanese clause has, and what takes its place when another clause follows.
_RUNNING_ON = {"である": "で", "ある": "あり", "する": "し", "できる": "でき"}
_RUNNING_ON |= {"いる": "いて", "まる": "まり", "える": "え", "立つ": "立ち", "い": "く"}
_OPTIONAL = re.compile(r"⟨([^⟨⟩|]*)(?:\|([^⟨⟩]*))?⟩")
_BLANK = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^{}]+))?\}")


def _last_consonant(word: str) -> int:
    """The final consonant of a word as Korean reads it aloud: Hangul's index for it, or 0."""
    # A remark in brackets is not read: 체력(피)이.
    while (
        bare := re.sub(r"(?<=\S)\s?[(（\[](?:[^()（）\[\]]|\([^()]*\))*[)）\]]$", "", word)
    ) != word:
        word = bare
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


def agree(word: str, following: str) -> str:
    """Korean text that comes straight after `word`, with any particle at its start made to fit."""
    start = re.match(_LEADING_PARTICLE, following)
    if not start:
        return following
    between, written = start.groups()
    return between + particle(word, _BOTH_FORMS.get(written, written)) + following[start.end() :]


def conjugated(clause: str, ending: str) -> str:
    """A Korean clause with another ending: 있다 gives 있으면, 있고, 있을, 있음, 있는 and 있어야."""
    stem = clause.removesuffix("다")
    if stem == clause or not stem:  # an author's words, which end in a noun
        stem = clause + "이"
    elif stem.endswith("는") or _last_consonant(stem) == _FINALS["ㄴ"][0]:  # 받는다, 한다
        stem = stem[:-1] + ("" if stem[-1] == "는" else chr(ord(stem[-1]) - _FINALS["ㄴ"][0]))
    final = _last_consonant(stem)
    if ending in ("면", "며"):
        return stem + ("" if final in (0, _RIEUL) else "으") + ending
    if ending == "ㄴ" and stem[-1] in "있없하":
        return stem + "는"
    if ending == "ㄴ" and final == _PAST:
        return stem + "던"
    if ending in _FINALS:
        index, syllable = _FINALS[ending]
        return stem + syllable if final else stem[:-1] + chr(ord(stem[-1]) + index)
    if ending.startswith("어"):
        if stem[-1] == "이":
            return stem[:-1] + particle(stem[:-1], "이어야")[:-1] + ending[1:]
        for tail, contracted in {"하": "해", "크": "커", "다르": "달라"}.items():
            if stem.endswith(tail):
                return stem.removesuffix(tail) + contracted + ending[1:]
        vowel = (ord(stem[-1]) - ord("가")) // 28 % 21
        is_bright = vowel in (0, 8) and final != _PAST  # ㅏ or ㅗ: 같아야, but 골랐어야
        return stem + ("아" if is_bright else "어") + ending[1:]
    return stem + ending


def _running_on(clause: str) -> str:
    """A Japanese clause before another: 高い gives 高く. Any other predicate can take し."""
    for ending, joining in _RUNNING_ON.items():
        if clause.endswith(ending):
            return clause.removesuffix(ending) + joining
    return clause + "し"


def _plural(noun: str) -> str:
    if noun.endswith(("die", "Die")):
        return noun[:-1] + "ce"
    if not re.search("[a-z]$", noun) or re.search("(?:[^s]s|[dD]ice)$", noun):
        return noun
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search("(?:s|x|z|ch|sh|[hH]ero)$", noun) else "s")


def inflected(word: str, form: str | None) -> str:
    """What a blank `{name:form}` becomes."""
    if not form or not word:
        return word
    if form in PARTICLES:
        ending = particle(word, form)
        return (_BEFORE_SUBJECT_PARTICLE.get(word, word) if ending == "가" else word) + ending
    if form == "~り":
        return _running_on(word)
    if form.startswith("~"):
        return conjugated(word, form[1:])
    if form == "a":
        if word.startswith("other "):
            return "an" + word
        return ("an " if re.match("(?i)[aeio]|u(?!ni|se)", word) else "a ") + word
    if form == "s":
        return _plural(word)
    if form == "'s":
        return word + ("r" if word.lower() == "you" else "'s")
    singular, _, plural = form.partition("/")
    is_plural = word.lower() == "you" or (word.replace(",", "").isdecimal() and word != "1")
    return plural if is_plural else singular


def with_optional_parts(sentence: str, given: Container[str]) -> str:
    """A pattern with each ⟨optional part⟩ settled, by which blanks have something in them."""

    def chosen(optional: re.Match[str]) -> str:
        is_filled = all(name in given for name, _ in _BLANK.findall(optional[1]) if name)
        return optional[1] if is_filled else optional[2] or ""

    return _OPTIONAL.sub(chosen, sentence)


@cache
def pieces(sentence: str) -> tuple[tuple[str, str | None, str | None], ...]:
    """A pattern as stretches of words, each with the name and form of the blank after it."""
    found, start = [], 0
    for blank in _BLANK.finditer(sentence):
        words = sentence[start : blank.start() + (blank[1] is None)]
        found.append((words, blank[1], blank[2]))
        start = blank.end()
    return (*found, (sentence[start:], None, None))


def fill(sentence: str, /, **blanks: object) -> str:
    """A pattern with its blanks filled. What is filled in is never read again."""
    if "⟨" in sentence:
        given = [name for name, word in blanks.items() if word != ""]
        sentence = with_optional_parts(sentence, given)
    return "".join(
        [
            words + inflected(str(blanks[name]), form) if name else words
            for words, name, form in pieces(sentence)
        ]
    )
