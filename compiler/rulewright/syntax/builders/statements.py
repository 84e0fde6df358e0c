"""The node that each form of statement in the grammar stands for."""

from rulewright.syntax import tree as t
from rulewright.syntax.builders.expressions import name
from rulewright.syntax.lalr_driver import Builders

FORMS: Builders = {
    **dict.fromkeys(("block", "cell"), lambda p: p.all("statement", "simple_statement")),
    "simple_statement": lambda p: p[0],
    "if": lambda p: t.If(p.place, p[1], p[2], p.get("else", ())),
    "else": lambda p: p.get("block", p.all("if")),
    "for": lambda p: t.For(p.place, name(p), p[3], p.get("guard"), p[-1], p.get("at_once", False)),
    "repeat": lambda p: t.Repeat(p.place, p[1], p[2]),
    "while": lambda p: t.While(p.place, p[1], p.get("depth"), p[-1]),
    "depth": lambda p: p.get("sum"),
    "match": lambda p: t.Match(p.place, p[1], p.all("case")),
    "case": lambda p: t.Case(p.place, p[0], p.place_of(0), p[1]),
    "otherwise": lambda p: (),
    "menu": lambda p: t.Menu(p.place, p[1], p[2], p.all("choice"), p.get("span")),
    "passage": lambda p: t.Passage(p.place, p.get("words"), p[2]),
    "choice": lambda p: t.Choice(p.place, name(p), p.get("label"), p.get("guard"), p[-1]),
    "let": lambda p: t.Let(p.place, name(p), p[3], *p.get("screen", ())),
    "screen": lambda p: (True, p.get("path")),
    "at_once": lambda p: True,
    "until": lambda p: t.Until(p.place, name(p), p[1].text == "end"),
    "return": lambda p: t.Return(p.place, p.get("expression")),
    "assign": lambda p: t.Assign(p.place, p[0], p[2], p.get("until")),
    "change": lambda p: t.Change(
        p.place, p[0], p[1], p[2], name(p), p.get("arguments"), p.get("until")
    ),
    "verb": lambda p: p[0].text,
    "add": lambda p: t.Move(p.place, p[1], None, p[3]),
    "remove": lambda p: t.Move(p.place, p[1], p[3], None),
    "move": lambda p: t.Move(p.place, p[1], p[3], p[5]),
    "shuffle": lambda p: t.Shuffle(p.place, p[1]),
    "delete": lambda p: t.Delete(p.place, p[1]),
    "perform": lambda p: t.Perform(p.place, p[0]),
    "require": lambda p: t.Require(p.place, p[1], p.get("words")),
    "limit": lambda p: t.Limit(
        p.place, p[1], name(p), p.get("limit_keys", ()), p.get("expression")
    ),
    "limit_keys": lambda p: p.all("path"),
    "end": lambda p: t.End(p.place, name(p)),
    "win": lambda p: t.Win(p.place, p[1]),
    "say": lambda p: t.Say(p.place, p[1]),
    "dice": lambda p: t.Dice(p.place, p.all("expression")),
    "answer": lambda p: t.Answer(p.place, p.all("expression")),
    "expect": lambda p: t.Expect(p.place, p[1]),
    "expect_refusal": lambda p: t.ExpectRefusal(p.place, p[1], name(p) if p.get("NAME") else None),
    "expect_question": lambda p: t.ExpectQuestion(p.place, p[1], p[3]),
}
