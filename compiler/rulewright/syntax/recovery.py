"""What is kept of a declaration that does not parse."""

from itertools import pairwise

from rulewright.messages import Place, Source
from rulewright.syntax import tree
from rulewright.syntax.builders import literals
from rulewright.syntax.lexer import Token, declaring_words, is_word
from rulewright.syntax.repairs import keyword_like


def salvaged(tokens: list[Token], source: Source) -> list[tree.Broken]:
    """Its keyword, even if misspelt, and the names that it was to declare."""
    place = Place(source, tokens[0].start, tokens[-1].end)
    first, *rest = tokens[tokens[0].text == "override" :]
    could_declare = first.text in declaring_words() or (rest and is_word(rest[0]))
    keyword = (could_declare and keyword_like(first.text, declaring_words())) or ""
    named = rest[1:2] if keyword == "extend" else rest[:1]
    if keyword == "period":
        named += [word for comma, word in pairwise(rest) if comma.text == ","]
    if keyword in ("", "test", "seats", "board", "replace"):
        named = []
    names = [literals.name(token, place) for token in named if is_word(token)]
    broken = [tree.Broken(place, keyword, name) for name in names]
    return broken or [tree.Broken(place, keyword, None)]
