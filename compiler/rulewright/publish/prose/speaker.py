"""Wording a plan in the book's language."""

from rulewright.model import expressions as e
from rulewright.publish.blocks import Line, plain
from rulewright.publish.prose.clauses import clause
from rulewright.publish.prose.groups import group
from rulewright.publish.prose.plan import Clause, Group, Joined, Phrase, Plan
from rulewright.publish.prose.referents import Referents
from rulewright.publish.prose.values import noun_phrase


def speak(plan: Plan, referents: Referents) -> Line:
    voice = referents.voice
    match plan:
        case tuple():
            return plan
        case Phrase(key, variants, slots):
            lines = {name: speak(slot, referents) for name, slot in slots.items()}
            return voice.say(key, *variants, **lines)
        case Joined(key, parts, is_list):
            spoken = [line for part in parts if (line := speak(part, referents))]
            return voice.listed(spoken, key) if is_list else voice.chained(spoken, key)
        case Clause(test, holds):
            return speak(clause(test, holds, referents), referents)
        case Group():
            return speak(group(plan, referents), referents)
        case e.Text():
            return voice.text(plan, lambda hole: _filling(hole, referents))
    return speak(noun_phrase(plan, referents), referents)


def _filling(hole: e.Expression, referents: Referents) -> Line:
    """Where a thing's name will go, the sheet has a frame that says whose."""
    if isinstance(hole, e.FieldRef) and hole.field == "name":
        return referents.voice.words(plain(speak(hole.thing, referents)), "variable")
    return speak(hole, referents)
