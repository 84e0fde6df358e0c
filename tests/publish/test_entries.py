"""What an entry says of its rule. Each expectation is the sentence that an editor would write."""

import textwrap
from fractions import Fraction

import pytest
from books import ROOT, bundled, compiled

from rulewright.pipeline import Compilation
from rulewright.publish import blocks
from rulewright.publish.blocks import (
    Aside,
    Chance,
    Face,
    Fact,
    Grid,
    Paragraph,
    Step,
    plain,
)
from rulewright.publish.document.entries import Entries
from rulewright.publish.document.odds_grids import chance

LABELS = {
    "en": ("Hero", "Stress", "Sin", "Favor", "Bond", "session", "Hurt"),
    "zh": ("角色", "压力", "罪恶", "宠爱", "牵绊", "会话", "受伤"),
    "ko": ("캐릭터", "스트레스", "죄악", "총애", "유대", "세션", "부상"),
}
WORLD = """
rulebook sample:
  language {language}
period session "{5}"
kind bond "{4}":
  owner: hero
kind hero "{0}":
  stress "{1}": 0~9
  sin "{2}": 0+
  favor "{3}": 0~6
  hurt "{6}": truth
  bonds "{4}": set of bond
  tally: 0+
"""


def entries(text, language="en"):
    world = WORLD.format(*LABELS[language], language=language)
    return Entries(compiled(world + textwrap.dedent(text)).book)


def lines(entry):
    """Each paragraph, captioned line and step, as bare words."""
    found = []
    for part in blocks.within(entry.blocks):
        if isinstance(part, Fact):
            found.append(f"{plain(part.caption)}: {plain(part.line)}")
        elif isinstance(part, Paragraph | Step):
            found.append(plain(part.line))
    return found


def said(text, address="act", language="en"):
    return lines(entries(text, language).entry(address))


def grids(entry):
    return [block for block in entry.blocks if isinstance(block, Grid)]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            [
                "Choose: One of your Bonds",
                "Requires: You have at least 3 Sin; you are not hurt",
                "Cost: 2 Favor",
                "Limit: Once per session for each Bond",
                "Lose 1 Sin.",
                "If you have at least 7 Stress, you are now hurt.",
            ],
        ),
        (
            "zh",
            [
                "选择: 你的一个牵绊",
                "条件: 罪恶不少于 3 点；你不处于“受伤”状态",
                "花费: 2 点宠爱",
                "限制: 每个牵绊每个会话限 1 次",
                "失去 1 点罪恶。",
                "若压力不少于 7 点，进入“受伤”状态。",
            ],
        ),
        (
            "ko",
            [
                "선택: 자기 유대 1개",
                "조건: 죄악이 3 이상이어야 합니다. ‘부상’ 상태가 아니어야 합니다.",
                "비용: 총애 2",
                "제한: 유대마다 세션당 1번",
                "죄악이 1 줄어듭니다.",
                "스트레스가 6보다 크면 ‘부상’ 상태가 됩니다.",
            ],
        ),
    ],
)
def test_an_action_in_each_language(language, expected):
    book = """
        const price = 2
        action act(me: hero, bond in me.bonds) "A":
          require me.sin >= 3 and not me.hurt
          limit 1 per session for bond
          me pays price favor
          me loses 1 sin
          if me.stress > 6:
            me.hurt = yes
    """
    assert said(book, language=language) == expected


REDIRECTED = """
    action act(me: hero) "Push":
      me gains 2 stress
    action recall(me: hero) "Recall":
      me gains 1 stress
    exception as_sin "Stress is sin":
      instead of who gains n stress:
        who gains n sin
    exception as_favor "Memories cost favor" beats as_sin:
      instead of who gains n stress during recall:
        who pays n favor
"""


def test_a_change_prints_as_what_an_exception_always_makes_of_it():
    assert said(REDIRECTED) == ["Effect: Gain 2 Sin.", "See: Stress is sin"]
    assert said(REDIRECTED, "recall") == ["Cost: 1 Favor", "See: Memories cost favor"]
    assert said(REDIRECTED, "as_favor") == [
        "Instead of: Gaining Stress",
        "When: During Recall",
        "Effect: Pay that much Favor.",
        "Overrides: Stress is sin",
    ]


def test_an_exception_with_a_condition_stands_beside_the_rule_and_does_not_change_it():
    entry = entries("""
        rule dice(me: hero) "Dice" = me.favor
        exception limp "Limping":
          instead of dice(me) if me.hurt:
            return 0
        modifier weighed "Guilt":
          add -1 to dice(me) if me.sin > 4
    """).entry("dice")
    asides = [plain(block.title) for block in entry.blocks if isinstance(block, Aside)]
    assert asides == ["Guilt · Modifier", "Limping · Exception"]
    assert lines(entry) == [
        "Value: Your Favor",
        "When: If you have at least 5 Sin",
        "Effect: −1 to Dice",
        "Instead of: Dice",
        "When: If you are hurt",
        "Value: 0",
    ]


def test_bookkeeping_is_folded_in():
    book = """
        rule twice(n: number) = 2 * n
        procedure strain(me: hero, amount: 0+):
          me gains 1 tally
          me gains amount stress
        action act(me: hero) "A":
          let cost = twice(me.sin)
          strain(me, cost)
    """
    assert said(book) == ["Gain 1 Tally.", "Gain Stress equal to 2 × your Sin."]


def test_a_value_that_changes_before_it_is_used_is_named_not_repeated():
    book = """
        action act(me: hero) "A":
          let had = me.sin
          me.sin = 0
          me gains had stress
    """
    assert said(book) == ["Let X be your Sin.", "Set your Sin to 0.", "Gain X Stress."]


def test_a_cost_after_a_way_out_is_not_set_apart():
    book = """
        action act(me: hero) "A":
          if me.hurt:
            return
          me pays 1 favor
    """
    assert said(book) == ["Effect: If you are hurt, stop here; otherwise, pay 1 Favor."]


def test_a_variable_is_explained_once_and_styled():
    entry = entries("""
        action act(me: hero) "Rally":
          "You lose {⦗N1⦘} sin."
          me pays ⦗N1 "Favor spent": 1~3⦘ favor
    """).entry("act")
    assert lines(entry) == ["You lose N1 sin.", "Choose: N1 = Favor spent (1–3)", "Cost: N1 favor"]
    assert [run.text for run in blocks.runs(entry) if run.style == "variable"] == ["N1"] * 3


@pytest.mark.parametrize(("cost", "expected"), [(2, "총애 2를 냅니다."), (3, "총애 3을 냅니다.")])
def test_a_korean_particle_follows_the_number_in_a_hole(cost, expected):
    book = f'const cost = {cost}\nnote act "A": "총애 {{cost}}를 냅니다."'
    assert said(book, language="ko") == [expected]


def test_an_requirement_is_printed_and_not_its_refusal():
    book = """
        action act(me: hero) "A":
          require all(other.name != me.name or other == me for other in hero) else "Name taken."
    """
    assert said(book) == ["Requires: There is no other Hero that has the same Name as you"]


def test_a_replaced_rule_says_so_and_nothing_else(tmp_path):
    (tmp_path / "base.rules").write_text(
        'rulebook base\nkind hero "Hero":\n  coin "Coin": 0+\n'
        'action drink(me: hero) "Drink":\n  me pays 7 coin\n'
    )
    (tmp_path / "hack.rules").write_text(
        'rulebook hack:\n  extends base\nchapter bonds "Bonds"\nreplace drink with bonds\n'
    )
    hack = Entries(Compilation(tmp_path / "hack.rules").book)
    assert hack.entry("drink").replaced
    assert lines(hack.entry("drink")) == ["Replaced by Bonds."]
    assert lines(hack.entry("bonds")) == ["Replaces: Drink"]


def test_an_item_has_its_columns_and_its_case_with_its_own_numbers():
    book = """
        list card(power "Power": 0+ = 0, price "Price": 0+ = 0) "Card":
          tonic(3) "Tonic": "It burns."
          dud "Dud"
        procedure play(me: hero, played: card):
          match played:
            tonic:
              me loses played.power stress
            else:
              me gains 1 sin
    """
    assert said(book, "card.tonic") == ["It burns.", "Power: 3", "Effect: Lose 3 Stress."]


ATTEMPT = """
    rule dice_for(n: 0~3) = if n > 0 then (n)d6 else lowest(2d6)
    table attempt(n: 0~3) "Attempt" on dice_for(n) by highest:
      6,6: "critical"
      6: "success"
      4~5: "partial"
      1~3: "failure"
"""


def test_a_table_has_dice_faces_and_exact_odds_for_each_number_of_dice():
    rows, odds = grids(entries(ATTEMPT).entry("attempt"))
    faces = [[x.pips for x in row[0] if isinstance(x, Face)] for row in rows.rows]
    assert faces == [[6, 6], [6], [4, 5], [1, 3]]
    shares = {plain(row[0]): [Fraction(cell[0].exact) for cell in row[1:]] for row in odds.rows}
    assert list(shares) == ["0", "1", "2", "3"]
    # Counted by hand: of 36 rolls of two dice, and of 216 rolls of three.
    assert [share * 36 for share in shares["0"]] == [0, 1, 8, 27]
    assert [share * 36 for share in shares["2"]] == [1, 10, 16, 9]
    assert [share * 216 for share in shares["3"]] == [16, 75, 98, 27]


def test_a_rule_that_rolls_has_odds_too():
    (odds,) = grids(entries('rule opens(need "Need": 7~9) "Open" = 2d6 >= need').entry("opens"))
    assert [Fraction(row[1][0].exact) * 36 for row in odds.rows] == [21, 15, 10]


@pytest.mark.parametrize(
    ("share", "percent"),
    [
        ("1/36", "2.8%"),
        ("1/16", "6.3%"),
        ("1/7776", "<0.1%"),
        ("7775/7776", ">99.9%"),
        ("1", "100%"),
    ],
)
def test_a_percentage_never_rounds_to_never_or_always(share, percent):
    assert chance(Fraction(share))[0].percent == percent


def test_a_table_that_reads_the_game_has_rows_and_no_odds():
    entry = entries("""
        table act(me: hero) "A" on d6 + me.stress:
          6-: "calm"
          7+: "panic"
    """).entry("act")
    assert lines(entry) == ["Roll: 1d6 + your Stress"]
    assert not any(isinstance(part, Chance) for part in blocks.within(entry))


def test_odds_that_are_too_large_are_said_to_be():
    book = compiled('table act "A" on highest(900d1000, 450):\n  1000-: "low"\n  else: "high"')
    assert "too many possible rolls" in lines(Entries(book.analysis.book).entry("act"))[-1]


def test_a_rule_that_doubles_at_each_call_names_its_parts():
    calls = "".join(
        f"procedure p{n}(me: hero):\n  p{n + 1}(me)\n  p{n + 1}(me)\n" for n in range(30)
    )
    labelled = "".join(f'const c{n} "C" = 1\n' for n in range(20))
    book = (
        calls
        + labelled
        + 'procedure p30(me: hero):\n  me gains 1 sin\naction act(me: hero) "A":\n  p0(me)\n'
    )
    printed = entries(book)
    assert lines(printed.entry("act")) == ["Effect: Resolve P0."]
    assert printed.stands_alone(printed.book.names["p0"])
    assert lines(printed.entry("p29")) == ["Gain 1 Sin.", "Gain 1 Sin."]


@pytest.mark.parametrize(
    ("description", "effect"),
    [
        ("It adds to your stress.", "Effect: Gain 2 stress."),
        ("It adds to your Stress.", "Effect: Gain 2 Stress."),
        ("It hurts.", "Effect: Gain 2 Stress."),
    ],
)
def test_terms_are_capitalised_as_the_author_capitalises_them(description, effect):
    book = f'action act(me: hero) "A":\n  "{description}"\n  me gains 2 stress'
    assert said(book) == [description, effect]


def test_a_description_hides_nothing():
    book = """
        action act(me: hero) "A":
          "Wipe the slate."
          require me.tally == 0 else "Not now."
          me.stress = me.sin
          me gains 3 favor
    """
    assert said(book) == [
        "Wipe the slate.",
        "Requires: Your Tally is 0",
        "Set your Stress to your Sin.",
        "Gain 3 Favor.",
    ]


def test_what_an_exception_makes_of_a_described_change_is_still_said():
    book = f"""{REDIRECTED}
    action brood(me: hero) "Brood":
      "Take one for each bond."
      me gains size(me.bonds) stress
    """
    assert said(book, "brood") == [
        "Take one for each bond.",
        "Effect: Gain 1 sin for each of your bonds.",
        "See: Stress is sin",
    ]


def test_a_condition_on_an_unlabelled_field_is_printed():
    book = """
        trigger act(me: hero) "A":
          "Now and then."
          when me.hurt and me.tally > 2:
            me.hurt = no
    """
    assert said(book) == [
        "Now and then.",
        "When: As soon as you are hurt and you have at least 3 Tally",
        "Effect: You are no longer hurt.",
    ]


def test_an_unlabelled_number_goes_by_its_name_in_any_language():
    book = 'rule act(power: 0~6) "甲" = power + 1'
    assert said(book, language="zh") == ["给定: N = Power（0～6）", "数值: N + 1"]


def test_a_field_that_the_set_up_deals_out_has_no_starting_item():
    book = compiled("""
        list side: north, south
        the game:
          wind "Wind": side
          home "Home": side
        trigger set_up:
          at start:
            game.wind = pick(side)
    """)
    entries = Entries(book.worded())
    assert "North" not in plain(entries.entry("game.wind").tag)
    assert "North" in plain(entries.entry("game.home").tag)


def test_a_field_that_only_approved_words_use_is_not_listed():
    def fields(book):
        entry = Entries(book).entry("town")
        return {run.text for run in blocks.runs(entry.blocks)}

    deadwood = bundled("deadwood")
    assert "Waiting" in fields(deadwood.book)
    assert "Waiting" not in fields(deadwood.worded())


def test_a_step_names_whoever_stands_where_the_reader_could():
    book = """
        kind creature "Creature":
          hp "Health": 0~9
        kind knight "Knight" extends creature
        kind wolf "Wolf" extends creature
        seats 2 of knight
        procedure bleed(me: creature) "Bleed":
          me loses 1 hp
        action act(me: knight, foe "Foe": wolf) "A":
          bleed(me)
          bleed(foe)
    """
    own, other = said(book)[-2:]
    assert own == "Lose 1 Health (Bleed)." and other == "The Foe loses 1 Health (Bleed)."


def test_an_approved_sentence_does_not_run_on_from_a_condition():
    goofspiel = Compilation(ROOT / "docs/examples/goofspiel.rules").worded()
    assert lines(Entries(goofspiel).entry("auction"))[-2:] == [
        "If that was the last prize:",
        "The player with more points wins. Equal points are a draw.",
    ]


def test_dice_stand_where_a_number_would():
    book = 'action act(me: hero) "A":\n  me gains 2d6 sin'
    assert said(book) == ["Effect: Gain 2d6 Sin."]


def test_a_shared_set_is_not_counted_like_a_number():
    book = """
        the town:
          oaths "Oaths": set of bond
        action act(me: hero) "A":
          require size(town.oaths) == 0
    """
    assert said(book) == ["Requires: There are no Oaths"]
