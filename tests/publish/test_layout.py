"""Faults that a publisher would send back, each as a kind."""

import pytest
from printing import MM, pages_of, squeezed

from rulewright.publish.blocks import Grid, plain, within
from rulewright.publish.cards import PrintRun, card_contents
from rulewright.publish.design import Design
from rulewright.publish.mentions import Mentions
from rulewright.publish.print_and_play import print_and_play
from rulewright.publish.sheets.files import Sheets, sheet_files
from rulewright.publish.sheets.forms import Forms, Marks
from rulewright.publish.sheets.summary import summaries

HERO = """\
kind hero "Hero":
  coin "Coin": 0~9
  luck "Luck": 0~9
action rest(me: hero) "Rest":
  "Sleep it off."
  me gains 1 coin
"""


def reference(book):
    return pages_of(Sheets(Design(book)).reference().pdf())


def markdown(book):
    return sheet_files(book, pdf=False)["sheets/game.en.md"].decode()


def notes(count):
    return "".join(f'note n{at} "T{at}": "{"Some words. " * 12}"\n' for at in range(count))


def test_a_ruling_stands_under_its_rule(book):
    text = squeezed(*reference(book(HERO + 'ruling naps "A nap counts."\n' + notes(3))))
    assert "Gain1Coin.※Ruling:Anapcounts.T0" in text


def test_a_looked_up_number_is_headed_by_what_it_counts(book):
    text = markdown(
        book(
            'table slots(level "Level": 1~2) "Slots" on level:\n  1: 4 "Light."\n  2: 1 "Grave."\n'
        )
    )
    assert "| Level | Slots |" in text


def test_a_ruling_on_two_rules_is_said_once(book):
    text = markdown(book(HERO + notes(1) + 'ruling naps on rest, n0 "A nap counts."\n'))
    assert text.count("A nap counts.") == 1 and "※ See the ruling under: [Rest](#rest)" in text


@pytest.mark.parametrize("between", [0, 2])
def test_an_exception_is_printed_once_and_its_rule_leads_to_it(book, between):
    exception = """\
exception lucky "Lucky":
  "Fortune smiles."
  instead of rest(me) if me.luck > 3:
    me gains 7 coin
"""
    made = book(HERO + notes(between) + exception)
    text = squeezed(*reference(made))
    assert text.count("Gain7Coin") == markdown(made).count("Gain 7 Coin") == 1
    assert ("Lucky·Exception→1" in text) == bool(between)
    assert "Gain 7 Coin" in str(
        [plain(x.line) for x in within(card_contents(made)["actions/rest"]) if hasattr(x, "line")]
    )


def test_only_fractions_that_can_be_read_are_printed(book):
    table = 'table t{0} on {0}d6:\n  {0}: "Low."\n  else: "High."\n'
    made = book(table.format(2) + table.format(5))
    for text in (markdown(made), squeezed(*reference(made))):
        assert "35/36" in text and "7776" not in text


def test_the_columns_of_the_last_page_end_level(book):
    last = reference(book(notes(60)))[-1]
    words = [word for word in last.extract_words() if word["text"] == "words."]
    left, right = (
        max(word["bottom"] for word in words if (word["x0"] > last.width / 2) == side)
        for side in (False, True)
    )
    assert abs(left - right) < 30 * MM


def test_a_field_that_a_hack_adds_is_explained_in_its_chapter(book):
    hack = """\
chapter omens "Omens"
extend kind character:
  luck "Luck": 0~5
  charm "Charm" = luck + 2
"""
    made = book(hack, header='rulebook game "Game":\n  extends blades\n', language="en")
    fate, *others = Sheets(Design(made)).page.chapters
    assert [entry.address for entry in fate.entries] == ["character.charm"]
    assert "character.charm" not in [getattr(x, "address", "") for x in within(others)]


def test_a_summary_says_all_of_a_rule_or_points_to_it(book):
    steps = "".join(f"  me gains {n} coin\n  me loses {n} luck\n" for n in range(2, 5))
    toil = f'action toil(me: hero) "Toil":\n  "Work."\n  require me.luck > 1\n{steps}'
    design = Design(book(HERO + toil + 'ruling tired "Not at night."\n'))
    forms = set()
    for entry in (x for leaf in summaries(design) for x in leaf if x.address == "toil"):
        is_whole = entry.blocks == design.entries.entry("toil").blocks
        pointer = entry.tag if is_whole else entry.blocks[-1].line
        forms.add((is_whole, plain(pointer)))
    assert forms == {
        (True, "※ Rulings in the reference"),
        (False, "The full reference has the rest."),
    }


def test_a_composed_summary_keeps_the_steps_of_described_rules(book):
    action = 'action a{0}(me: hero) "A":\n  "Work."\n{1}  me gains {0} luck\n'
    steps = "  me gains 1 coin\n  me loses 1 luck\n" * 4
    names = range(100, 140)
    rules = "".join(action.format(n, steps) for n in names)
    made = book(f"{HERO}{rules}summary aid of {', '.join(f'a{n}' for n in names)}\n")
    text = squeezed(*pages_of(Sheets(Design(made)).summary().pdf()))
    assert [n for n in names if f"Gain{n}Luck" not in text] == []


def test_a_very_short_summary_is_three_slips(book):
    (page,) = pages_of(Sheets(Design(book(HERO))).summary().pdf())
    assert squeezed(page).count("Sleepitoff.") == 3


def test_compact_odds_have_no_empty_column(book):
    rule = 'rule long(n: 1~9) "Long":\n  return floor(min(n + d2, 9) / 3)\n'
    (card,) = card_contents(book(rule)).values()
    (grid,) = (part for part in within(card.face.odds) if isinstance(part, Grid))
    assert [plain(head) for head in grid.head[1:]] == ["0", "1", "2"]  # 6 + d2 is below 9


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        ("효과가", True),
        ("효과에서는", True),
        ("효과 칸", True),
        ("효과적으로", False),
        ("역효과", False),
    ],
)
def test_a_korean_label_is_found_before_particles_only(text, is_named):
    assert bool([*Mentions({"효과": True}).found(text)]) == is_named


def test_a_small_game_has_no_cover_and_no_summary(book):
    rules, sheet = map(squeezed, pages_of(print_and_play(PrintRun(book(HERO)))))
    assert "Sleepitoff." in rules and "2Hero1" in rules and "Printat100%" in rules
    assert "Sleepitoff." in sheet and sheet.count("Notes") == 1


def test_the_rules_of_a_larger_game_are_numbered_as_its_cover_says(book):
    cover, first, *_ = pages_of(print_and_play(PrintRun(book(notes(70)))))
    assert "2–" in squeezed(cover) and squeezed(first).endswith("Rulesreference2")


def test_a_sheet_heads_groups_numbers_slots_and_names_a_panel_once(book):
    made = book("""\
list side "Side": body "Body", mind "Mind"
list skill(side: side): run(body) "Run", hit(body) "Hit", see(mind) "See", lie(mind) "Lie"
list tool "Tool": rope "Rope"
kind wound "Wound":
  depth "Depth": 1~3
kind hero "Hero":
  stress "Stress": 0~9
  rating(which: skill) "Rating": 0~3
  pack(slot: 1~3) "Pack": maybe tool
  wounds "Wounds": set of wound
action rest(me: hero) "Rest":
  me loses 1 stress
""")
    (form,) = Forms(Design(made)).blank()
    rating, pack = (x for x in within(form.pages[0].panels[1:]) if isinstance(x, Marks))
    assert [*map(plain, rating.groups)] == ["Body", "Mind"]
    assert [plain(row.caption) for row in pack.rows] == ["1", "2", "3"]
    text = squeezed(*pages_of(Sheets(Design(made)).form(form).pdf()))
    assert text.count("Depth") >= 5 and text.replace("1Stress", "").count("Stress") == 1


def test_a_few_short_steps_read_as_sentences_and_dice_are_figures(book):
    rules = """\
list gift(hurt "Hurt": text) "Gift":
  charm("2d6") "Charm"
action bless(me: hero) "Bless":
  me gains 1 coin
  me gains 2 luck
"""
    cards = card_contents(book(HERO + rules))
    (sentences,) = cards["actions/bless"].face.sections[0]
    assert plain(sentences.line) == "Gain 1 Coin. Gain 2 Luck."
    assert [plain(x.line) for x in cards["gift/gift.charm"].face.figures] == ["2d6"]


def test_no_chinese_character_is_left_alone_on_a_last_line(book):
    rules = "".join(f'note n{n} "题": "{"字" * n}末尾。"\n' for n in range(10, 60))
    pages = reference(book(rules, header='rulebook game "书":\n  language zh\n'))
    lines = [word["text"] for page in pages for word in page.extract_words()]
    assert sum("末尾。" in line for line in lines) == 50


def test_a_long_shot_is_not_printed_as_impossible_nor_its_opposite_as_certain(book):
    made = book('table shot(n: 8~8) on (n)d6:\n  8: "Low."\n  9: "Mid."\n  else: "High."\n')
    assert "<0.1%<0.1%>99.9%" in squeezed(*reference(made))
    assert "<1%<1%>99%" in squeezed(*pages_of(PrintRun(made).pdf()))


def test_a_list_that_goes_on_in_another_column_is_named_again(book):
    items = "".join(f'  m{n} "M{n}": "{"Some words. " * 6}"\n' for n in range(40))
    made = book(f'list move "Move":\n{items}summary aid of move\n')
    assert squeezed(*pages_of(Sheets(Design(made)).summary().pdf())).count("Move…") >= 2


@pytest.mark.parametrize(("gain", "needs_dice"), [("1", False), ("d4", True)])
def test_a_kit_asks_only_for_what_the_game_uses(book, gain, needs_dice):
    game = book(HERO.replace("gains 1", f"gains {gain}"))
    text = squeezed(pages_of(print_and_play(PrintRun(game)))[0])
    assert ("Bringyourowndice" in text) == needs_dice and "pencil" in text


def test_a_number_that_a_row_gives_is_apart_from_its_words(book):
    table = (
        'table slots(level "Level": 1~2) "Slots" on level:\n  1: 2 "A bruise."\n  2: 1 "A cut."\n'
    )
    text = markdown(book(table))
    assert "| **1** | **2** | A bruise. |" in text and "1–2" not in text


def test_markdown_links_a_rule_that_the_author_names(book):
    assert "Then [Rest](#rest)." in markdown(book(HERO + 'note night "Night": "Then Rest."\n'))


def test_a_chinese_glossary_has_rarer_characters_in_their_place(book):
    names = ["羔羊", "妳", "祂", "骰子", "行动"]  # gao, ni, ta, tou, xing
    terms = "".join(f'term t{at} "{name}": "说明。"\n' for at, name in enumerate(sorted(names)))
    text = sheet_files(book(terms, "rulebook game:\n  language zh\n"), pdf=False)[
        "sheets/game.zh.md"
    ].decode()
    assert sorted(names, key=text.index) == names


def test_a_table_and_its_odds_are_never_in_two_columns(book):
    table = """\
table test(bonus "Bonus": 0~9) "Test" on 2d6 + bonus:
  6-: "Miss"
  7+: "Hit"
"""
    for count in range(6, 13):
        page = reference(book(notes(count) + table + notes(100).replace("note n", "note m")))[0]
        left = squeezed(page.crop((0, 0, page.width / 2, page.height)))
        assert ("Miss" in left) == ("58.3%" in left)


def test_a_range_that_quotes_a_const_does_not_wrap(book):
    texts = (f'note n{at} "T": "{"字" * at}1～{{top}}{"字" * 9}"\n' for at in range(18, 33))
    pages = reference(book("const top = 3\n" + "".join(texts), "rulebook game:\n  language zh\n"))
    chars = [char for page in pages for char in page.chars if char["text"].strip("\u2060")]
    ranges = [chars[at - 1 : at + 2] for at, char in enumerate(chars) if "～" in char["text"]]
    assert len(ranges) == 15 and all(low["x0"] < high["x0"] for low, _, high in ranges)
