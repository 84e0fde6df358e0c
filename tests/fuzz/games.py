"""A grammar of well-typed books with state, as a Hypothesis strategy. It extends `RandomBook`'s."""

from hypothesis import strategies
from random_books import FORMS, RandomBook

PREAMBLE = """
period scene "Scene"
kind hero "Hero":
  luck "Luck": 0~cap = 1
  cap "Cap": 0~9 = 5
  debt: number
  skill(m: mood) "Skill": 0~3
  mind "Mind": mood
  bag "Bag": pile of mood, secret
  marks "Marks": set of mood
  held "Held": pool of d3
  awake: truth
  motto "Motto": text
  pet "Pet": maybe beast
  spare "Spare" = cap - luck
kind beast "Beast":
  owner "Owner": hero
  bite "Bite": clock of 4
the town "Town":
  heat "Heat": 0+
seats 2~3 of hero
"""
# fmt: off
WITH_STATE = {
    "number": ("<hero>.luck", "<hero>.debt", "<hero>.spare", "<hero>.skill(<item>)", "town.heat",
               "size(<heroes>)", "count(<moods>, <item>)", "sum(b.bite for b in beast)"),
    "truth": ("<hero>.awake", "(<hero>.pet == none)", "(<item> in <moods>)", "(<hero> == <hero>)",
              "(<moods> == <moods>)", "(<hero> in <heroes>)"),
    "item": ("<hero>.mind", "first(<moods>)", "pick(<moods>)"),
    "pool": ("<hero>.held",),
}
SORTS = {
    "hero": (("me", "me", "current"), ("me", "me", "me.pet.owner", "next(me).pet.owner")),
    "heroes": (("hero", "[me]"), ("winners", "[h for h in hero if <truth>]", "without(hero, me)",
                                  "[next(<hero>), pick(hero)]")),
    "moods": (("me.bag", "me.marks", "mood"), ("[<item>, <item>]", "top(<moods>, <small>)",
              "join(<moods>, <moods>)", "without(<moods>, <item>)", "distinct(<moods>)")),
    "amount": (("1", "2"), ("<number>", "<small>")),
    "counter": (("luck", "cap", "debt"), ("luck", "skill(<item>)")),
    "verb": (("gains", "loses", "pays"),) * 2,
    "words": (('"So."',), ('"{<number>} and {<item>}"', '"{<hero>}: {<moods>}, {<truth>}"',
                           '"{<pool>}{me.motto}"')),
    "deed": ((), (
        "<hero> <verb> <amount> <counter>", "me <verb> <amount> <counter>", "town gains 1 heat",
        "me.<counter> = <number>", "<hero>.mind = <item>", "me.awake = <truth>",
        "me.motto = <words>", "me.held = <d3s>", "me.marks = <moods>", "add <d3s> to me.held",
        "add <item> to <hero>.bag", "add <moods> to me.marks", "remove <moods> from me.bag",
        "move <item> from me.bag to <hero>.marks", "shuffle me.bag", "delete me.pet",
        "me.pet = new beast(owner = <hero>, bite = <number>)",
        "delete [b for b in beast if <truth>]",
        "require <truth>", "require <truth> else <words>", "limit <amount> per scene for me",
        "limit 3 per scene counting <amount>", "end scene", "say <words>", "win <heroes>",
        "current = next(current)", "me.awake = ask gm <words>",
        "me.debt = ask me <words> choose -3~<small>",
        "me.mind = ask <hero> <words> choose <moods>",
        "me.bag = ask me <words> choose 0~<amount> of <moods>",
        "me.held = ask me <words> choose 1+ of me.held",
        "me.pet = ask me <words> choose beast or none",
        "me.debt = ⦗N1: 0~3⦘",
    )),
}
OPENINGS = (
    ("if <truth>:",), ("if <truth>:", "else:"), ("if <truth>:", "else if <truth>:"),
    ("repeat <small>:",), ("for <new> in <moods> if <truth>:",), ("for <new> in <pool>:",),
    ("for <new> in -1~<small>:",),
)
BRANCHINGS = (
    ("match <item>:", "calm, wary:", "else:"),
    ("ask me <words>:", 'left "Left" if <truth>:', 'right "Right":'),
)
OCCASIONS = (
    "exception <new>:\n  instead of me <verb> <new> luck if me.awake:",
    "trigger <new>:\n  after me <verb> <new> cap:",
    "trigger <new>(me: hero):\n  at end of scene if me.luck > <small>:",
    "trigger <new>(me: hero):\n  at start:",
    "trigger <new>(me: hero):\n  when me.awake and me.debt > 1:\n    me.awake = no",
)
# fmt: on


class RandomGame(RandomBook):
    def __init__(self, random):
        super().__init__(random, questions=1)
        self.forms = FORMS | SORTS
        self.forms |= {x: (FORMS[x][0], FORMS[x][1] + more * 3) for x, more in WITH_STATE.items()}
        parts = [self.text, PREAMBLE]
        for occasion in random.sample(OCCASIONS, random.randint(0, 2)):
            parts.append(f"{self.write(occasion, 0)}\n{self.block('    ', 0)}")
        for keyword in ("procedure", "action", "action"):
            name, label = self.fresh(), random.choice(("", ' "Deed"'))
            parts.append(f"{keyword} {name}(me: hero){label}:\n{self.block('  ', 2)}")
            self.forms["deed"] = ((), (*self.forms["deed"][1], *[f"{name}(<hero>)"] * 3))
        parts.append(f'test "It runs":\n  let me = current\n  {name}(me)\n  expect me.luck >= 0\n')
        self.text = "\n".join(parts)

    def write(self, form, depth):
        while "<new>" in form:
            form = form.replace("<new>", self.fresh(), 1)
        return super().write(form, depth)

    def block(self, indent, depth):
        return "".join(self.statement(indent, depth) for _ in range(self.random.randint(1, 3)))

    def statement(self, indent, depth):
        if not depth or self.random.random() < 0.65:
            return f"{indent}{self.write(self.random.choice(self.forms['deed'][1]), 1)}\n"
        openings, text = self.random.choice(OPENINGS + BRANCHINGS), ""
        if openings in BRANCHINGS:
            text, openings = f"{indent}{self.write(openings[0], 1)}\n", openings[1:]
            indent += "  "
        for opening in openings:
            text += f"{indent}{self.write(opening, 1)}\n{self.block(indent + '  ', depth - 1)}"
        return text


games = strategies.randoms(use_true_random=True).map(lambda random: RandomGame(random).text)
