"""Dice notation as pools of dice with known faces."""

import re
from dataclasses import replace
from typing import Any, cast

from rulewright import limits
from rulewright.messages import Fault, say
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.runtime.notation import USUAL_EXPLOSIONS, NoSuchFaces, ends_of
from rulewright.semantics.conversions import bare, element
from rulewright.semantics.expressions import items
from rulewright.semantics.frame import Frame
from rulewright.syntax import tree
from rulewright.syntax.builders import rolls
from rulewright.syntax.builders.literals import number
from rulewright.syntax.grammar import grammar

D6 = t.Die.named("d6")


def space_named(frame: Frame, written: tree.Roll, expected: t.Type | None) -> e.Expression | None:
    """Where a space of a board is wanted, `d4` is the one in its fourth column."""
    for entry in frame.items(written.place.text.lower()) if expected else ():
        if expected and items.item_type(entry) in (bare(expected), element(expected)):
            return items.item(frame, tree.Name(written.place, entry.name), entry)
    return None


def unless_a_name(frame: Frame, written: tree.Roll) -> tree.Expression:
    """`d6r<3` compares a value that is called `d6r`, in a book that has one."""
    found = re.fullmatch(r"([^\W\d]\w*)([<>]=?)([0-9]+)", written.place.text)
    if not (found and (found[1] in frame.locals or frame.named(found[1]))):
        return written
    place, sign = written.place, cast(Any, found[2])
    return tree.Binary(place, sign, tree.Name(place, found[1]), number(found[3], place))


def spelled_by(frame: Frame, name: tree.Name) -> e.Expression | None:
    """The dice that a word such as `d6min3` means where nothing is called so."""
    # Before `<`, the word would be cut short of a target that is no plain number.
    rest = name.place.source.text[name.place.end : name.place.end + 1]
    is_dice = name.id[1:2].isdigit() and re.fullmatch(grammar().patterns["DICE"], f"1{name.id}")
    if not is_dice or rest in ("<", ">"):
        return None
    try:
        return roll(frame, rolls.roll(name.id, name.place))
    except Fault:
        return None


def less_one_die(frame: Frame, dice: tree.Expression, name: tree.Expression) -> tree.Roll | None:
    """`4d6-L` drops the lowest die and `4d6-H` the highest, unless something is called so."""
    match dice, name:
        case tree.Roll(count=tree.Number(value=count), keep=None), tree.Name(id="L" | "H" as word):
            if count > 1 and not (word in frame.locals or frame.named(word) or frame.homes(word)):
                keep: Any = ("highest" if word == "L" else "lowest", 1)
                return replace(dice, place=dice.place.to(name.place), keep=keep, drops=True)
    return None


def roll(frame: Frame, written: tree.Roll) -> e.Expression:
    place = written.place
    count = frame.fit(written.count, t.WHOLE) if written.count else e.whole(1, place)
    if (e.integer_in(count) or 0) > limits.DICE:
        frame.report(say("too-large.dice-in-a-roll", most=limits.DICE), place)
    if isinstance(written.sides, tree.Expression):
        sides = frame.fit(written.sides, t.WHOLE)
        if (known := e.integer_in(sides)) is None:
            return e.applied(e.Op.DICE, t.DICE, place, count, sides)
        written = replace(written, sides=max(known, 0))
    if re.fullmatch(r"!!>=?[0-9]+", written.modifiers) and not written.counts:
        # `4d6!!>=7` has no face to explode on, so its target is for the dice's totals.
        target = written.modifiers[2:]
        if (ends_of(target)[0] or 0) > max(_shape(frame, written).faces):
            written = replace(written, modifiers="", explosions=USUAL_EXPLOSIONS, counts=(target,))
    rolled = die(frame, written)
    held = _shape(frame, written) if rolled.modifiers.apart else rolled
    pool: e.Expression = e.Roll(count, rolled, type=t.PoolType(held), place=place)
    if written.keep:
        end, size = written.keep
        kept = _left(frame, written, count, size) if written.drops else e.whole(size, place)
        pool = e.applied(e.Op(end), pool.type, place, pool, kept)
    return _successes(pool, written.counts) if written.counts else pool


def _left(frame: Frame, written: tree.Roll, count: e.Expression, dropped: int) -> e.Expression:
    """How many dice are kept."""
    place = written.place
    if "x" in written.modifiers:
        return _refuse(frame, written)
    if (rolled := e.integer_in(count)) is None:
        count = frame.as_pure(count, "diceless", say("misplaced.dropped-count"))
        count = frame.repeatable(count, place)
        return e.applied(e.Op.SUBTRACT, t.WHOLE, place, count, e.whole(dropped, place))
    if dropped >= rolled:
        title = say("syntax.dice-dropped", found=place.text)
        return frame.fail(title, place, say("syntax.dice-added"))
    return e.whole(rolled - dropped, place)


def _successes(pool: e.Expression, targets: tuple[str, ...]) -> e.Expression:
    """The dice that meet the first target, less those that meet only the second."""
    place = pool.place

    def span(target: str) -> e.Span:
        low, high = (None if end is None else e.whole(end, place) for end in ends_of(target))
        return e.Span(low, low if low == high else high, place=place)

    if len(targets) == 1:
        return e.Count(pool, span(targets[0]), type=t.WHOLE, place=place)
    score: e.Expression = e.whole(0, place)
    for target, points in zip(reversed(targets), (-1, 1), strict=True):
        face = e.Local("face", type=t.WHOLE, place=place)
        meets = e.Within(face, span(target), type=t.TRUTH, place=place)
        score = e.Conditional(meets, e.whole(points, place), score, type=t.WHOLE, place=place)
    scores = e.Each(score, "face", pool, None, type=t.ManyType(t.WHOLE), place=place)
    return e.applied(e.Op.SUM, t.WHOLE, place, scores)


def _refuse(frame: Frame, written: tree.Roll) -> e.Expression:
    return frame.fail(*rolls.refusal(written.place.text, written.place))


def die(frame: Frame, written: tree.Roll) -> t.Die:
    plain, explosions = _shape(frame, written), written.explosions
    if written.modifiers:
        try:
            return t.Die.named(plain.notation + written.modifiers)
        except NoSuchFaces:
            hints = [say("syntax.dice-times")] * ("x" in written.place.text.lower())
            frame.report(say("syntax.dice-faces", found=written.place.text), written.place, *hints)
        except ValueError:
            _refuse(frame, written)
    if not explosions:
        return plain
    if explosions > limits.EXPLOSIONS:
        frame.report(say("too-large.explosions-of-a-die", most=limits.EXPLOSIONS), written.place)
    mark = "!" if explosions == USUAL_EXPLOSIONS else f"!{explosions}"
    return plain._replace(notation=plain.notation + mark, explosions=explosions)


def _shape(frame: Frame, written: tree.Roll) -> t.Die:
    """The die as it is made, before anything is done to it."""
    sides = written.sides
    if isinstance(sides, str):
        return t.Die.named(f"d{sides}")
    if isinstance(sides, tree.Expression):
        frame.report(say("bad-type.pool"), written.place)
        return D6
    if not 1 <= (sides if isinstance(sides, int) else len(sides)) <= limits.FACES:
        too_many = say("too-large.faces-on-a-die", most=limits.FACES)
        frame.report(too_many if sides else say("bad-type.no-faces"), written.place)
        return D6
    if isinstance(sides, int):
        return t.Die.named("d066" if sides == 66 else f"d{sides}")
    return t.Die(sides, f"d{{{','.join(map(str, sides))}}}")
