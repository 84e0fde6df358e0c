"""One action of `sin_and_favor` as a programmer would write it without Rulewright.

Declare, roll, push for a bonus die, settle, resist, take sin, and look for what that sets off. It
makes each test that the book makes on that path, and asks the same questions, but has no undo, no
trace and no saves. Branches that the benchmark never takes are tested for and then left out.
"""

import random

GROUPS = {
    "insight": ("hunt", "study", "survey", "tinker"),
    "prowess": ("finesse", "prowl", "skirmish", "wreck"),
    "resolve": ("attune", "command", "consort", "sway"),
}
GROUP_OF = {doing: group for group, doings in GROUPS.items() for doing in doings}
SEVERITY = {"desperate": 3, "risky": 2, "controlled": 1}
FAILURE, PARTIAL, SUCCESS, CRITICAL = range(4)


class Refused(Exception):
    pass


class Bond:
    def __init__(self, name):
        self.name, self.severed = name, False


class Character:
    def __init__(self, name, ratings, bonds):
        self.name, self.ratings, self.bonds = name, ratings, [Bond(each) for each in bonds]
        self.sin = self.favor = self.extra_boxes = self.frenzied = 0
        self.overflowing = self.silent = False
        self.harms, self.marks = [], []
        self.opening = self.roll = self.fate = None
        self.xp = dict.fromkeys(GROUPS, 0)


class Roll:
    def __init__(self, owner, base, doing=None, position="risky", effect="standard"):
        self.owner = self.leader = owner
        self.doing, self.position, self.effect = doing, position, effect
        self.base, self.extra, self.helper = base, 0, None
        self.dice = None  # each a face and a tag, since rerolls pick dice by where they came from
        self.strained = self.threat = self.setting_up = False

    def faces(self):
        faces = [face for face, _ in self.dice]
        return [min(faces)] if self.dice[0][1] == "fallback" else faces

    def result(self):
        faces = self.faces()
        if faces.count(6) > 1 and not self.threat:
            return CRITICAL
        best = max(faces)
        return SUCCESS if best == 6 else PARTIAL if best >= 4 else FAILURE


class Game:
    def __init__(self, characters, answer, seed):
        self.characters, self.answer = characters, answer
        self.rolls, self.obstacles, self.dangers = [], [], []
        self.srd_extras = False
        self.random = random.Random(seed).random

    def ask(self, question, choices):
        answer = self.answer(question, choices)
        if answer not in choices:
            raise Refused(question)
        return answer

    def dice(self, count, tag=None):
        return [(int(self.random() * 6) + 1, tag) for _ in range(count)]

    def cast(self, roll):
        if roll.base + roll.extra < 1:
            roll.dice = self.dice(2, "fallback")
        else:
            roll.dice = self.dice(roll.base) + self.dice(roll.extra + min(0, roll.base), "bonus")

    def attempt(self, me, doing):
        if me not in self.characters or me.fate or me.roll or doing not in GROUP_OF:
            raise Refused("attempt")
        position = self.ask("position", ("desperate", "risky", "controlled"))
        effect = self.ask("effect", ("limited", "standard", "great"))
        base = me.ratings[doing] - (me.silent and doing in ("command", "consort", "sway"))
        me.roll = Roll(me, base, doing, position, effect)
        self.rolls.append(me.roll)
        if me.opening or me.harms:
            raise NotImplementedError

    def throw(self, me):
        roll = me.roll
        if not roll or roll.dice:
            raise Refused("throw")
        self.cast(roll)
        if roll.position == "desperate":
            me.xp[GROUP_OF[roll.doing]] += 1

    def push(self, me):
        roll = me.roll
        if not roll or roll.extra >= 3 or roll.strained:
            raise Refused("push")
        roll.strained = True
        me.sin += 2
        bonds = [each for each in me.bonds if not each.severed]
        if bonds and self.ask("bond", (*bonds, None)):
            me.favor = min(me.favor + 1, 6)
        roll.extra += 1
        if roll.dice:
            roll.dice = [die for die in roll.dice if die[1] != "fallback"] + self.dice(1, "bonus")
        self.watch(me)

    def settle(self, me):
        roll = me.roll
        if not roll or roll.leader is not me:
            raise Refused("settle")
        led = [each for each in self.rolls if each.leader is me]
        if not all(each.dice for each in led):
            raise Refused("settle")
        result = max(each.result() for each in led)
        if result == CRITICAL:
            roll.effect = "great" if roll.effect != "limited" else "standard"
        if result >= PARTIAL and (roll.setting_up or self.obstacles):
            raise NotImplementedError
        if roll.threat or self.srd_extras:
            raise NotImplementedError
        for each in led:
            if result < SUCCESS:
                self.face_consequence(each.owner, SEVERITY[each.position])
                if each.helper:
                    raise NotImplementedError
            each.owner.roll = None
            self.rolls.remove(each)
        return result

    def face_consequence(self, me, severity):
        possible = ("injury", *["countdown"] * bool(self.dangers), "exposure", "complication", None)
        if not self.ask(f"what befalls {me.name}", possible):
            return
        mates = [each for each in self.characters if each is not me and not each.fate]
        bearer = (mates and self.ask("guardian", (*mates, None))) or me
        if not self.ask("resist", (True, False)) or self.ask("how", ("avoid", "reduce")) != "avoid":
            raise NotImplementedError
        group = GROUPS[self.ask("attribute", ("insight", "prowess", "resolve"))]
        roll = Roll(bearer, len([doing for doing in group if bearer.ratings[doing] > 0]))
        self.cast(roll)
        if bearer.favor > 0:  # a cool head could reroll
            raise NotImplementedError
        bearer.sin += 6 - max(roll.faces())
        self.watch(bearer)

    def watch(self, me):
        threshold = max(1, min(12, 9 + me.extra_boxes) - len(me.marks))
        me.frenzied = min(me.frenzied, max(0, me.sin - threshold))
        if me.overflowing or (me.sin >= threshold and not me.fate):
            raise NotImplementedError
