"""Wording a plan in the book's language, in the order in which it will be read."""

from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.publish.blocks import Line, plain
from rulewright.publish.prose.clauses import clause
from rulewright.publish.prose.groups import group
from rulewright.publish.prose.nouns import noun_phrase
from rulewright.publish.prose.plan import Clause, Group, Joined, Phrase, Plan
from rulewright.publish.prose.referents import IT, Referents


def speak(plan: Plan, referents: Referents) -> Line:
    """No pronoun in it looks back to anything before it, but to the theme."""
    referents.topic = referents.theme
    return _spoken(plan, referents)


def _spoken(plan: Plan, referents: Referents, inner: bool = False) -> Line:
    """`inner` is whether a possessive follows, so that one inside it had better go unsaid."""
    voice = referents.voice
    match plan:
        case tuple():
            return plan
        case Phrase(key, variants, slots):
            lines: dict[str, Line] = {}
            variants = (*variants, "inner") if inner else variants
            if key.startswith("span."):  # The end of a range says whose it is.
                referents.topic = referents.topic or IT
            possessives = plain(voice.say("join.possessives"))
            for name, following in voice.blanks(key, *variants):
                if name in slots and name not in lines:
                    is_inner = following in possessives if following else inner
                    lines[name] = _spoken(slots[name], referents, is_inner)
            return voice.say(key, *variants, **lines)
        case Joined(key, parts, is_list):
            spoken = [line for part in parts if (line := _spoken(part, referents, inner))]
            return voice.listed(spoken, key) if is_list else voice.chained(spoken, key)
        case Clause(test, holds):
            return _spoken(clause(test, holds, referents), referents, inner)
        case Group():
            line = _spoken(group(plan, referents), referents, inner)
            referents.topic = IT
            return line
        case e.Text():
            line = voice.text(plan, lambda hole: _filling(hole, referents))
            referents.topic = None
            return line
    line = _spoken(noun_phrase(plan, referents, inner), referents, inner)
    if t.kind_held(plan.type) and not isinstance(plan, e.Local | e.The):
        referents.topic = IT  # A pronoun could now be taken for this thing.
    return line


def _filling(hole: e.Expression, referents: Referents) -> Line:
    """Where a thing's name will go, the sheet has a frame that says whose."""
    if isinstance(hole, e.FieldRef) and hole.field == "name":
        return referents.voice.words(plain(speak(hole.thing, referents)), "variable")
    return speak(hole, referents)
