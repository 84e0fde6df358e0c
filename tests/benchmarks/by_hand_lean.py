"""The action of `by_hand.py`, stripped to what this one path through the book needs.

Its dice have no identity, and it knows nothing of group actions, threat rolls or severed bonds.
"""

import random


class Refused(Exception):
    pass


class Character:
    def __init__(self, name, ratings, bonds):
        self.name, self.ratings, self.bonds = name, ratings, bonds
        self.sin = self.favor = self.marks = self.extra_boxes = self.frenzied = 0
        self.overflowing = self.silent = False
        self.harms, self.opening, self.roll, self.fate = [], None, None, None
        self.xp = dict.fromkeys(GROUPS, 0)


class Roll:
    def __init__(self, owner, doing, position, effect, base):
        self.owner, self.doing, self.position, self.effect = owner, doing, position, effect
        self.base, self.extra, self.dice, self.helper = base, 0, None, None
        self.strained = self.fallback = False


GROUPS = {
    "insight": ("hunt", "study", "survey", "tinker"),
    "prowess": ("finesse", "prowl", "skirmish", "wreck"),
    "resolve": ("attune", "command", "consort", "sway"),
}
GROUP_OF = {doing: group for group, doings in GROUPS.items() for doing in doings}
SEVERITY = {"desperate": 3, "risky": 2, "controlled": 1}


class Game:
    def __init__(self, characters, answer, seed):
        self.characters, self.answer, self.clocks = characters, answer, []
        self.random = random.Random(seed).random

    def ask(self, question, choices):
        answer = self.answer(question, choices)
        if answer not in choices:
            raise Refused(question)
        return answer

    def dice(self, count):
        return [int(self.random() * 6) + 1 for _ in range(count)]

    def attempt(self, me, doing):
        if me.fate or me.roll or doing not in GROUP_OF:
            raise Refused("attempt")
        position = self.ask("position", ("desperate", "risky", "controlled"))
        effect = self.ask("effect", ("limited", "standard", "great"))
        base = me.ratings[doing] - (me.silent and doing in ("command", "consort", "sway"))
        me.roll = Roll(me, doing, position, effect, base)
        if me.opening or me.harms:
            raise NotImplementedError("the benchmark's character has neither")

    def throw(self, me):
        roll = me.roll
        if not roll or roll.dice:
            raise Refused("throw")
        roll.fallback = roll.base + roll.extra < 1
        roll.dice = self.dice(2 if roll.fallback else roll.base + roll.extra)
        if roll.position == "desperate":
            me.xp[GROUP_OF[roll.doing]] += 1

    def push(self, me):
        roll = me.roll
        if not roll or roll.extra >= 3 or roll.strained:
            raise Refused("push")
        roll.strained = True
        me.sin += 2
        if me.bonds and self.ask("bond", (*me.bonds, None)):
            me.favor = min(me.favor + 1, 6)
        roll.extra += 1
        if roll.dice:
            roll.dice = ([] if roll.fallback else roll.dice) + self.dice(1)
            roll.fallback = False
        self.watch(me)

    def settle(self, me):
        roll = me.roll
        if not roll or not roll.dice:
            raise Refused("settle")
        best = min(roll.dice) if roll.fallback else max(roll.dice)
        if best == 6 and not roll.fallback and roll.dice.count(6) > 1:
            roll.effect = "great" if roll.effect != "limited" else "standard"
        if best >= 4 and self.clocks:
            self.ask("clock", (*self.clocks, None))
        if best < 6:
            self.face_consequence(me, SEVERITY[roll.position])
        me.roll = None
        self.watch(me)

    def face_consequence(self, me, severity):
        if not self.ask("consequence", ("injury", "exposure", "complication", None)):
            return
        mates = [each for each in self.characters if each is not me and not each.fate]
        bearer = (mates and self.ask("guardian", (*mates, None))) or me
        if self.ask("resist", (True, False)):
            self.ask("how", ("avoid", "reduce"))
            group = GROUPS[self.ask("attribute", ("insight", "prowess", "resolve"))]
            count = len([doing for doing in group if bearer.ratings[doing] > 0])
            bearer.sin += 6 - (max(self.dice(count)) if count else min(self.dice(2)))

    def watch(self, me):
        threshold = max(1, min(12, 9 + me.extra_boxes) - me.marks)
        if me.sin >= threshold and not me.overflowing and not me.fate:
            me.overflowing = True
        elif me.overflowing and me.sin == 0:
            me.overflowing = False
