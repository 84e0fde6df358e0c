"""Forms from other languages and from plain English, and how each is said in this one."""

import re
from collections.abc import Sequence

from rulewright.messages import Phrase, say
from rulewright.syntax.lexer import Token

_LOOP = ("while roll == 6:", "while roll == 6, at most 20 times:")
_ORDER = ("max(player by bid)", "sorted(player by -speed)")
_TOTAL = ("let total = 0", "total = total + 1")

# Each pattern is sought in a line's tokens, joined by spaces. Its group is what has no meaning.
_FORMS = (
    (r"^(otherwise) (?:if .*)?:", "else:", "else if …:"),
    (r"^(unless) .*:", "if not …:"),
    (r"^(do|loop|forever|until|repeat until|repeat while|repeat(?= :)) .*:?", *_LOOP),
    (r"^while .*?(?<!, )\b(at most|up to|max(?! \()|limit) \d+(?: times)? :", _LOOP[1]),
    (r"^while .*, (?!at most .* times :)(at most|up to|max|limit) ", _LOOP[1]),
    (r"^(switch|select|case) (?!=).*:", "match level:", "1~4: …", "else: …"),
    (r"^(ask (?:each|every|all)) \w", "for p in player at once:"),
    (r"^for .* (simultaneously|together|in secret|secretly) :", "for p in player at once:"),
    (r"^let \w+ = (secretly|privately|secret|private) ", "let roll = 2d6, secret for me"),
    (r"^kind \w+ (?:\"\" )?(is an?|is|inherits|of|\() ", "kind hero extends creature:"),
    (r"\) (with) [-+] ", "me gains 1 edge until after attack"),
    (r"^(?:add|remove|move) .* (until) ", "me.bonds = join(me.bonds, b) until end of turn"),
    (r"\w (until|for) (?:the |this |next |end \w+$)", "until end of turn", "until after attack"),
    (r"^(for each|foreach|for every) (?!in )", "for p in player:"),
    (r"^for \w+ (?:=|from) .*\b(to) ", "for n in 1~10:"),
    (r"^(var|set|local|int|mut|let mut) \w+ (?:=|to) ", *_TOTAL),
    (r"^[\w .]+ (\+ \+|- -)$", _TOTAL[1], "me gains 1 coin"),
    (r"^let \w+ (,) \w+ =", "let low = 1", "let high = 6"),
    (r"^(def|function|func|fn) \w+ \(", "rule bonus(n) = …", "procedure rest(me: hero):"),
    (r"^(class|struct|record|type|entity) \w+.*:", "kind hero:"),
    (r"^(enum) \w+", "list suit: clubs, hearts"),
    (r"^(import|include|use) \S+$", "extends blades"),
    (r"^(roll) \d*[dD][\d%fF]", "let roll = 2d6"),
    (
        r"^(?:\w+ )?(draws?|discards?|deals?) (?:\d+|a|one) ",
        "move top(me.deck, 3) from me.deck to me.hand",
    ),
    (
        r"^table .* on .*?(,|\bby (?!sum|highest|lowest)).*:$",
        "table damage(power) on 2d6 across power:",
    ),
    (r"^(board) \w+ (?!by )", "board cell: 8 by 8 squares", "board space by routes"),
    (r"\b(max|min|sort|sorted|order|highest|lowest) (?:of )?\w+.* by ", *_ORDER),
    (r"\w (sorted by|ordered by|order by) ", *_ORDER),
    (r" by .* (descending|desc|ascending|asc|reversed)\b", *_ORDER),
    (r"\[ [^][]* (by) [^][]*\]", *_ORDER),
    (r"\b(lambda) \w+ :", *_ORDER),
    (r"\w (where|with|such that) \w+ (?:[.<>]|==|>=|<=)", "[p for p in player if p.alive]"),
    (r"(?<=[\w)]) (\?) .* : ", "if … then … else …"),
    (r"(?<=[\w)]) (\* \*|\^) [\w(]", "n * n"),
    (r"\w \[ [^][]*([:~])[^][]*\]", "top(hand, 3)", "[hand[n] for n in 2~4]"),
    (r"= (\{) .*:", "list weapon(cost: 0~9): sword(3), axe(2)"),
)
STEPS = {"break": _LOOP, "continue": ("for p in player if p.alive:",), "pass": ("return",)}
"""How to say these words, which parse as the names of procedures."""


def foreign_form(line: Sequence[Token]) -> tuple[Phrase, Phrase, Token, Token] | None:
    """For a line that does not parse: a title, a hint, and the first and last token at fault."""
    words = [
        '""' if token.kind == "STRING" else "".join(token.text.split()) for token in line[:200]
    ]
    text = " ".join(words)
    for pattern, *forms in _FORMS:
        if found := re.search(pattern, text):
            first, last = (line[text.count(" ", 0, at)] for at in (found.start(1), found.end(1)))
            word = found[1] if found[1][0].isalpha() else found[1].replace(" ", "")
            return say("syntax.foreign", found=word), ways_to_write(*forms), first, last
    return None


def ways_to_write(*forms: str) -> Phrase:
    return say("unknown-name.write", forms=tuple(f"`{form}`" for form in forms))
