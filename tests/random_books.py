"""Random well-typed rulebooks without state, using as much of the language as they can."""

DICE = ("d2", "d3", "d3", "d4", "dF", "d{0,0,2}", "d{-1,5}", "d2!2", "d{1,3,3}!1")
QUESTIONS = 6
PREAMBLE = """
list tag: red, blue
list mood(weight: -2~5): calm(1), wary(-2), angry(5)
const k = 7/2
option bold = on
"""


class RandomBook:
    """`questions` names rules that take no arguments and give a number, a truth or an item."""

    def __init__(self, random, questions=QUESTIONS):
        self.random = random
        self.forms = FORMS
        self.locals = {"number": [], "pool": [], "truth": [], "item": []}
        self.calls = {"number": [], "pool": [], "truth": [], "item": []}
        self.names = 0
        rounding = random.choice(("down", "up", "toward_zero", "nearest"))
        parts = [f"rulebook sample:\n  round {rounding}\n", PREAMBLE]
        parts += (make() for make in random.sample([self.table, self.helper] * 3, 4))
        self.questions = [f"q{n}" for n in range(questions)]
        for name in self.questions:
            sort = random.choice(("number", "number", "number", "truth", "item"))
            parts.append(f"rule {name}:\n{self.body(sort)}")
        self.text = "\n".join(parts)

    def fresh(self):
        self.names += 1
        return f"v{self.names}"

    def body(self, sort, indent="  ", **parameters):
        before, lines = self.locals, []
        self.locals = {x: [*names, *parameters.get(x, ())] for x, names in before.items()}
        for _ in range(self.random.randint(0, 2)):
            held = self.random.choice(("pool", "pool", "number", "truth"))
            lines.append(f"let {(name := self.fresh())} = {self.write(f'<{held}>', 2)}")
            self.locals[held].append(name)
        if self.random.random() < 0.3:
            lines += self.write("if <truth>:", 1), self.write(f"  return <{sort}>", 1)
        elif self.random.random() < 0.15:
            lines += self.write("match <item>:", 1), self.write(f"  wary: return <{sort}>", 1)
            lines.append(f"  else: let {self.fresh()} = 1")
        lines.append(self.write(f"return <{sort}>", 3))
        self.locals = before
        return "".join(f"{indent}{line}\n" for line in lines)

    def helper(self):
        name, sort = self.fresh(), self.random.choice(("number", "pool", "truth"))
        body = self.body(sort, number=["n"], pool=["p"])
        text = f"rule {name}(n: number, p: pool of d3):\n{body}"
        if sort == "number" and self.random.random() < 0.5:
            text += f"modifier {name}_more:\n  add n to {name}(n, p) if n > 1\n"
            text += f"exception {name}_else:\n  instead of {name}(n, p) if n < 3:\n"
            text += f"    return 2 * {name}(n + 1, p)\n"
        self.calls[sort].append(f"{name}(<number>, <d3s>)")
        return text

    def table(self):
        name, sort = self.fresh(), self.random.choice(("number", "item"))
        reading = self.random.choice(("sum", "highest", "lowest"))
        cut = self.random.randint(1, 3)
        patterns = [f"{cut}-", f"{cut + 1}~{cut + 2}", self.random.choice((f"{cut + 3}+", "else"))]
        if reading != "sum":
            patterns.insert(0, self.random.choice(("3,3", "1,1", "1,2")))
        rows = "".join(self.write(f"  {pattern}: <{sort}>\n", 1) for pattern in patterns)
        self.calls[sort] += f"{name}(clamp(<number>, 1, 3))", f"read({name}, <d3s>)"
        return f"table {name}(n: 1~3) on (n)d3 by {reading}:\n{rows}"

    def write(self, form, depth):
        """Fills each `<sort>` of a form."""
        start, opening, rest = form.partition("<")
        sort, _, after = rest.partition(">")
        if not opening:
            return form
        if not sort.isalnum():  # a sign of comparison
            return start + opening + self.write(rest, depth)
        if sort == "each":
            return start + self.each(depth) + self.write(after, depth)
        if sort == "simple":  # the engine goes through all of a `chance` on every roll outside it
            return start + self.write("<number>", 0) + self.write(after, depth)
        leaves, forms = self.forms[sort]
        named = self.locals.get(sort, [])
        choices = [*leaves, *named * len(leaves)]
        if depth > 0 and self.random.random() < 0.8:
            choices = [*forms, *self.calls.get(sort, []) * 2]
        return start + self.write(self.random.choice(choices), depth - 1) + self.write(after, depth)

    def each(self, depth):
        name, source = self.fresh(), self.write(self.random.choice(SOURCES), depth - 1)
        self.locals["number"].append(name)
        guard = self.write(self.random.choice(("", " if <truth>")), 1)
        value = self.write(self.random.choice((name, f"{name} * <number>")), 0)
        self.locals["number"].pop()
        return f"[{value} for {name} in {source}{guard}]"


SOURCES = ("<pool>", "<pool>", "1~2", "<numbers>")
# For each sort: what ends an expression, and what goes on.
# fmt: off
FORMS = {
    "die": (DICE, DICE),
    "small": (("0", "1", "2", "2", "3"), ("1", "2", "d2", "(d3 - 1)", "-1")),
    "span": (("1", "2+", "2-", "0~2"), ("1", "3+", "1~k")),
    "tag": (("red", "blue"), ("red", "pick(tag)")),
    "d3s": (("d3", "2d3"), ("2d3", "3d3kh2", "tagged(2d3, <tag>)", "(<small>)d3", "lowest(2d3)")),
    "number": (
        ("0", "1", "2", "-3", "k", "2.5", "Σ <die>"),
        ("(<number> + <number>)", "(<number> - <number>)", "(<number> * <number>)",
         "(<number> / 2)", "(<number> / -3)", "(<number> / <number>)", "(-<number>)",
         "mod(round(<number>), -2)", "mod(<number>, 3)", "ceil(<number>)", "floor(<number> / 2)",
         "round(<number> / 2)", "abs(<number>)", "min(<number>, <number>)",
         "max(<number>, <number>, 1)", "clamp(<number>, -1, <number>)", "sum(<pool>)",
         "sum(<pool>)", "(<pool> + 0)", "size(<pool>)", "count(<pool>, <span>)",
         "count(<pool>, <span>)", "(if <truth> then <number> else <number>)", "sum(<numbers>)",
         "size(<numbers>)", "count(<numbers>, 2)", "max(<numbers>)", "first(<numbers>)",
         "last(<numbers>)", "pick(<numbers>)", "rank(<item>)", "chance(<d3s> > <simple>)",
         "mean(<die> * <simple>)", "sum(m.weight for m in [<item>])", "(d66 - 30)"),
    ),
    "truth": (
        ("bold", "(<die> > 1)", "(<number> > 1)"),
        ("(<number> < <number>)", "(<number> >= <number>)", "(<number> == <number>)",
         "(<number> != <number>)", "(<truth> and <truth>)", "(<truth> or <truth>)", "(not <truth>)",
         "(<number> is <span>)", "(count(<pool>, <span>) > 0)", "(count(<pool>, <span>) == 2)",
         "(2 in <pool>)", "(<number> in <numbers>)", "(<item> >= wary)",
         "any([x > 1 for x in <pool>])", "all([<truth>, <truth>])",
         "(distinct(<numbers>) == [2, 1])"),
    ),
    "item": (
        ("mood.calm", "mood.angry", "pick(mood)"),
        ("shift(<item>, <small>)", "max(<item>, <item>)", "(if <truth> then <item> else <item>)"),
    ),
    "pool": (
        ("<die>", "2<die>", "3d2", "3d3"),
        ("(<small>)<die>", "highest(<pool>)", "lowest(<pool>)", "highest(<pool>, <small>)",
         "lowest(<pool>, <small>)", "3d3kh2", "3d3kl2", "join(<pool>, <pool>)",
         "tagged(<pool>, <tag>)", "having(join(tagged(<pool>, <tag>), <pool>), red)",
         "without(<pool>, red)", "without(<pool>, <pool>)", "reroll(<d3s>)",
         "having(highest(join(<pool>, tagged(<pool>, red)), 2), red)", "showing(<small>)",
         "(if <truth> then <pool> else <pool>)"),
    ),
    "numbers": (
        ("[1, 2]", "[<number>, <number>]"),
        ("<each>", "<each>", "distinct(<numbers>)", "top(<numbers>, <small>)",
         "join(<numbers>, <numbers>)", "without(<numbers>, [2])"),
    ),
}
# fmt: on
