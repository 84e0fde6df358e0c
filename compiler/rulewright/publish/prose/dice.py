"""Planning a roll, and what is done to each die: "2d6 (reroll any 1 or 2, once)"."""

import re
from collections.abc import Iterator

from rulewright.model import expressions as e
from rulewright.model.types import Die
from rulewright.publish.prose.plan import Joined, Plan, phrase
from rulewright.publish.prose.text_renderer import TextRenderer
from rulewright.publish.prose.values import is_short, term


def rolled(roll: e.Roll, voice: TextRenderer) -> Plan:
    die = roll.die
    notation = re.split(r"(?<=[\d%F}])[!rxmad]", die.notation)[0].replace("%", "100")
    is_exploding = die.explosions and not die.is_modified
    shape: Plan = voice.words(notation)
    if "{" in notation:
        shape = phrase("dice.faced", a=voice.value(die.faces))
    if is_exploding:
        shape = phrase("dice.exploding", a=shape, b=voice.words(die.explosions))
    key = "dice.some" if is_short(roll.count) else "dice.as_many"
    dice: Plan = phrase(key, a=term(roll.count), die=shape)
    if isinstance(roll.count, e.Constant) and "{" not in notation and not is_exploding:
        dice = voice.words(f"{roll.count.value}{notation}")
    treatments = Joined("join.apart", [*_treatments(die, voice)])
    return phrase("dice.modified", a=dice, b=treatments) if die.is_modified else dice


def _treatments(die: Die, voice: TextRenderer) -> Iterator[Plan]:
    modifiers = die.modifiers
    if modifiers.order:
        yield phrase("dice.low_tens" if modifiers.order > 0 else "dice.high_tens")
    if modifiers.rerolled:
        key = "dice.once" if modifiers.once else "dice.until"
        yield phrase(key, a=_faces(modifiers.rerolled, voice))
    for key, bound in (("dice.least", modifiers.least), ("dice.most", modifiers.most)):
        if bound is not None:
            yield phrase(key, a=voice.value(bound))
    if modifiers.exploding:
        key = "apart" if modifiers.apart else "penetrating" if modifiers.penalty else "adding"
        faces = _faces(modifiers.exploding, voice)
        if die.explosions == 1:
            yield phrase("dice.apart_once", a=faces)
        else:
            yield phrase(f"dice.{key}", a=faces, b=voice.words(die.explosions))


def _faces(faces: frozenset[int], voice: TextRenderer) -> Plan:
    low, high = min(faces), max(faces)
    if len(faces) > 2 and len(faces) == high - low + 1:
        return phrase("span.short", a=voice.value(low), b=voice.value(high))
    return Joined("join.or", [*map(voice.value, sorted(faces))], is_list=True)
