"""Small changes to a text that leave it nearly well formed, so that it gets past the parser."""

import re

_TOKEN = re.compile(r'"[^"\n]*"|\w+|\s+|.', re.DOTALL)
ODD = (
    *("0", "-1", "1.5", "99999", "1/0", "1e999", "9" * 120, "²", "٣", "d0", "0d6", "d1!", "d{}"),
    *("none", "null", "true", "[]", "{}", '""', "[[]]", "~", "*a", "&a ", "<<", "? ", "!!set "),
    *("class", "rng", "play", "__init__", "_", "me", "name", "ｘ", "门", "gm", "current", "text"),
    *('"{"', '"{x}"', '"\\n"', '"\\ud800"', "\t", "\r", "\u2028", "\u202e", "\ufeff", "\\", "|"),
)


def mutated(data, others, random):
    """`others` are texts of the same sort, to borrow from."""
    text = data.decode(errors="replace")
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        other = random.choice(others).decode(errors="replace")
        change = random.choice((_kin, _kin, _kin, _renamed, _token, _token, _line, _declaration))
        text = change(text or " ", other or " ", random)
    return text.encode()


def _kin(text, other, random):
    """A word, a number or a string becomes another of its sort from the same text."""
    tokens = _TOKEN.findall(text)
    is_kin = random.choice((str.isidentifier, str.isdigit, lambda token: token[0] == '"'))
    if kin := [at for at, token in enumerate(tokens) if is_kin(token)]:
        tokens[random.choice(kin)] = random.choice((tokens[random.choice(kin)], random.choice(ODD)))
    return "".join(tokens)


def _renamed(text, other, random):
    tokens = _TOKEN.findall(text)
    old, new = (
        random.choice([x for x in each if x.isidentifier()] or ["x"])
        for each in (tokens, random.choice((ODD, _TOKEN.findall(other))))
    )
    return "".join(new if token == old else token for token in tokens)


def _token(text, other, random):
    return _spliced(_TOKEN.findall(text), random.choice((_TOKEN.findall(other), ODD)), random)


def _line(text, other, random):
    return _spliced(text.splitlines(True), random.choice((text, other)).splitlines(True), random)


def _declaration(text, other, random):
    return _spliced(*(re.split(r"(?m)^(?=\S)", each) for each in (text, other)), random)


def _spliced(parts, donor, random):
    at, start = random.randrange(len(parts)), random.randrange(len(donor))
    parts[at : at + random.randint(0, 2)] = donor[start : start + random.randint(0, 2)]
    return "".join(parts)
