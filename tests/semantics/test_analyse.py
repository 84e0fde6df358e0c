"""What `analyse` gives besides diagnostics' codes, which the files in cases/ cover."""

from pathlib import Path
from textwrap import dedent

import pytest

from rulewright.messages import Fault
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import types as t
from rulewright.model.traversal import walk
from rulewright.semantics import Layer, analyse
from rulewright.syntax.parser import parse
from rulewright.syntax.sources import source_of


def analysed(*books, folder=Path("books")):
    """Each text is a book that extends the one before."""
    layers = []
    for name, text in zip(("base", "hack"), map(dedent, books), strict=False):
        header = "" if text.lstrip().startswith("rulebook") else f"rulebook {name}\n"
        layers.append(Layer((parse(source_of(folder / f"{name}.rules", header + text)),), folder))
    assert not [each for layer in layers for each in layer.files[0].diagnostics]
    return analyse(layers)


def sound(*books, **where):
    analysis = analysed(*books, **where)
    assert [str(each) for each in analysis.diagnostics] == []
    return analysis.book


def codes(analysis):
    return [each.code for each in analysis.diagnostics]


def query(analysis, text, **parameters):
    source = source_of(Path("query"), text)
    return analysis.query(source.place(length=len(text)), parameters)


def operators(node):
    return [each.op.name for each in walk(node) if isinstance(each, e.Apply)]


@pytest.mark.parametrize(
    ("book", "fix"),
    [
        ("const push_cost = 2\nrule r = push_cots", "push_cost"),
        ('const push_cost "推动代价" = 2\nrule r = 推动代价', "push_cost"),
        ("const 压力 = 2\nrule r = 压历", "压力"),
        ("const 땜질 = 2\nrule r = 땜잘", "땜질"),
        ("const Cost = 2\nrule r = cost", "Cost"),
        ("const push_cost = 2\nrule r = weather", None),
        ("rule r(n: 6~4) = n", "4~6"),
        ("rule r = max(3d6)", "highest"),
        ("rule r = lowest(1, 2)", "min"),
        ("rule r(p: d6) = p", "pool of d6"),
        ("rulebook r:\n  language kr", "ko"),
        ("rulebook r:\n  round towards_zero", "toward_zero"),
    ],
)
def test_a_fix_is_offered_only_where_one_is_likely(book, fix):
    assert [each.fix for each in analysed(book).diagnostics] == [fix]


@pytest.mark.parametrize("typed", ["zh-TW", "zh_tw", '"zh-TW"', "ZH-tw"])
def test_a_language_with_a_region(typed):
    assert sound(f"rulebook r:\n  language {typed}").language == "zh-TW"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("5 - 7/2", ["ROUND", "SUBTRACT", "DIVIDE"]),
        ("2d6", []),
        ("2d6 + 1", ["ADD", "SUM"]),
        ("4d6kh3", ["HIGHEST"]),
        ("if d6 > 3 then d6 else 0", ["GREATER", "SUM", "SUM"]),
        ("(7/2)d6", ["ROUND", "DIVIDE"]),
        ("ceil(7/2)", ["CEIL", "DIVIDE"]),
        ('"{2d6}"', ["SUM"]),
    ],
)
def test_summing_and_rounding_are_spelled_out(value, expected):
    assert operators(sound(f"rule r = {value}").names["r"]) == expected


def test_a_query_is_rounded_unless_it_is_all_odds():
    analysis = analysed("rule half(n) = n / 2")
    assert operators(query(analysis, "2d6 / 2")) == ["ROUND", "DIVIDE", "SUM"]
    assert operators(query(analysis, "mean(2d6)")) == ["MEAN", "SUM"]
    asked = query(analysis, "half(n) + ⦗N1: 1~3⦘", n=t.WHOLE)
    assert [each.name for each in (*asked.parameters, *asked.variables)] == ["n", "N1"]
    with pytest.raises(Fault, match="did you mean `half`"):
        query(analysis, "hafl(1)")


def test_a_faulty_book_keeps_what_does_not_depend_on_the_fault():
    analysis = analysed("""
        const cost = missing
        rule twice = cost * 2
        note aside: "Costs {twice}."
        kind hero:
          stress: 0~cost
          coin: 0+
        rule fine(me: hero) = me.coin
    """)
    assert codes(analysis) == ["unknown-name"]
    assert [*analysis.book.addresses] == ["hero", "fine", "hero.name", "hero.coin"]
    with pytest.raises(Fault, match="missing"):
        query(analysis, "twice")


def test_texts_have_keys_that_say_where_they_stand():
    book = sound("""
        rulebook r "R"
        list gun(reach "Reach"):
          rifle(3) "Rifle": "Long."
        table luck on 2d6 by highest:
          6,6: "Great" "Rare."
          4-6: "Fine"
          1/2: "Poor"
          else: "Dull"
        action pray(n "How long") "Pray":
          say "Amen."
          say "Again {⦗N1 \\"Times\\": 1~3⦘}."
          require n > 0 else "Too short."
    """)
    keys = [each.key for each in walk(book) if isinstance(each, e.Text)]
    assert sorted(keys) == [
        "(book).label",
        "gun.columns.reach.label",
        "gun.rifle.label",
        "gun.rifle.text",
        "luck.rows.1/2",
        "luck.rows.4~6",
        "luck.rows.6,6",
        "luck.rows.6,6.value",
        "luck.rows.else",
        "pray.N1.label",
        "pray.label",
        "pray.n.label",
        "pray.require.1",
        "pray.say.1",
        "pray.say.2",
    ]


def test_an_override_stands_in_place_and_keeps_the_words_that_it_does_not_restate():
    book = sound(
        """
        rulebook base:
          language ko
          round up
          floor 0
        const cost "비용" = 2
          "설명"
        rule twice = cost * 2
        ruling doubt "판정"
        """,
        """
        rulebook hack:
          floor 1
        rule extra = 1
        override const cost = 1
          "Cheaper."
        override ruling doubt "Ours."
        """,
    )
    cost = book.names["cost"]
    assert [*book.names] == ["cost", "twice", "doubt", "extra"]
    assert (cost.value.value, cost.book, cost.overrides) == (1, "hack", "base")
    assert (cost.label.book, cost.label.language, cost.text.language) == ("base", "ko", "en")
    assert book.names["doubt"].on == ("twice",)
    assert (book.rounding, book.floor) == ("up", 1)


@pytest.mark.parametrize(
    ("hack", "code"),
    [
        ("const cost = 1", "duplicate-name"),
        ("override rule cost = 1", "bad-override"),
        ("override const costs = 1", "bad-override"),
        ("extend list mood: calm", "duplicate-name"),
        ("replace cost with cost", "cycle"),
    ],
)
def test_a_hack_must_say_what_it_changes(hack, code):
    assert codes(analysed("const cost = 2\nlist mood: calm", hack)) == [code]


def test_new_names_in_a_hack_leave_its_base_as_it_was():
    base = """
        list tool: rope
        rule found = rope
        rule sure = yes
        rule most = max(1, 2)
    """
    hack = "list knot: rope, yes\nrule max(a, b) = 0"
    assert sound(base, hack).declarations[:4] == sound(base).declarations


def test_inherited_triggers_run_first_unless_one_is_named_by_before():
    def trigger(heading):
        return f'trigger {heading}:\n  at start:\n    say "."\n'

    base = trigger("z") + trigger("y") + trigger("x")
    hack = trigger("a") + trigger("b before y") + "replace x with a"
    assert sound(base, hack).trigger_order == ("b", "y", "z", "a")


def test_stored_numbers_have_the_floor_and_a_default_inside_their_range():
    book = sound("""
        rulebook r:
          floor 0
        kind hero:
          coin: number
          mood: -3~3
          level: 1~3
    """)
    _, *fields = book.find(d.Kind, "hero").fields
    assert [(x.domain.span.low.value, x.value.value) for x in fields] == [(0, 0), (-3, 0), (1, 1)]


def test_references_reach_holes_keywords_and_data_files(tmp_path):
    (tmp_path / "guns.csv").write_text("id,reach\nrifle,cap\n")
    analysis = analysed(
        """
        const cap = 3
        list gun(reach) from "guns.csv"
        rule far(extra) = rifle.reach + extra
          "At most {cap}."
        rule further = far(extra = 1)
        """,
        folder=tmp_path,
    )
    uses = {}
    for use, definition, _ in analysis.references:
        assert use.text == definition.text
        uses.setdefault(definition.text, []).append((use.source.path.suffix, use.line))
    assert sorted(uses["cap"]) == [(".csv", 2), (".rules", 3), (".rules", 6)]
    assert sorted(uses["rifle"]) == [(".csv", 2), (".rules", 5)]
    assert sorted(uses["extra"]) == [(".rules", 5), (".rules", 5), (".rules", 7)]


def test_a_data_file_that_cannot_be_read_is_the_only_fault(tmp_path):
    book = 'list gun from "lost.csv"\nrule best = rifle\nrule far(g: gun) = g == rifle'
    assert len(analysed(book, folder=tmp_path).diagnostics) == 1


@pytest.mark.parametrize(("last", "code"), [("1", "too-large"), ("r0", "cycle")])
def test_a_long_chain_is_one_fault(last, code):
    chain = "".join(f"rule r{n} = r{n + 1}\n" for n in range(2000))
    assert codes(analysed(f"{chain}rule r2000 = {last}")) == [code]
