"""Saying in plain words why a declaration does not parse."""

from rulewright.diagnostics import Diagnostic, Place, Source, say
from rulewright.syntax import literals, tree
from rulewright.syntax.machine import DeadEnd
from rulewright.syntax.tokens import Token, Tokens, declaring_words


def explain(dead_end: DeadEnd, run: Tokens, source: Source) -> Diagnostic:
    token = run.tokens[dead_end.index]
    place = Place(source, token.start, token.end)
    if token.kind == "$REFUSED" and run.refusal:
        return Diagnostic(run.refusal, place)
    return Diagnostic(say("syntax.unexpected", found=token.text or token.kind), place)


def remains(tokens: list[Token], source: Source) -> list[tree.Broken]:
    place = Place(source, tokens[0].start, tokens[-1].end)
    head = tokens[tokens[0].text == "override" :]
    if head[0].text not in declaring_words():
        return [tree.Broken(place, "", None)]
    return [tree.Broken(place, head[0].text, literals.name(head[1], place))]
