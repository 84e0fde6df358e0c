"""Each kind of step and condition that games are made of, as an editor would word it."""

import textwrap

import pytest
from books import compiled

from rulewright.pipeline import Compilation
from rulewright.publish.blocks import Facts, Steps, plain, runs
from rulewright.publish.cards import card_contents
from rulewright.publish.document.entries import Entries
from rulewright.publish.document.plain_text import generated_text
from rulewright.runtime.words import conjugated, particle

LANGUAGES = ("en", "zh", "ko")
WORLD = """
list sort "Type|类型|종류": treasure "Treasure|财宝|재물", ship "Ship|飞船|함선"
list good "Resource|资源|자원": wood "Wood|木材|나무", stone "Stone|石料|돌"
list building "Building|建筑|건물": mill "Mill|磨坊|방앗간"
list card(sort "Type|类型|종류": sort, cost "Cost|费用|비용": 0~8) "Card|卡牌|카드":
  copper(treasure, 0) "Copper|铜币|동전"
kind creature "Creature|生物|크리처":
  hp "Health|生命|체력": 0+
  poisoned "Poisoned|中毒|중독": truth
kind monster "Monster|怪物|몬스터" extends creature:
  bounty "Bounty|悬赏|현상금": 0+
kind player "Player|玩家|플레이어" extends creature:
  coins "Coins|金币|코인": 0+
  level "Level|等级|레벨": 1~9
  hand "Hand|手牌|손패": pile of card
  pile "Discard pile|弃牌堆|버린 카드 더미": pile of card
  built "Buildings|建筑|건물": set of building
  stock(g: good) "Stock|库存|보유량": 0+
  passed "Passed|已跳过|패스함": truth
the town "Town|小镇|마을":
  first "First player|起始玩家|시작 플레이어": maybe player
  dice "Cup|骰盅|컵": pool of d6
seats 2 of player
"""


def book_of(rules, language):
    """Each string holds its English, Chinese and Korean between bars."""
    parts = (WORLD + textwrap.dedent(rules)).split('"')
    parts[1::2] = [text.split("|")[LANGUAGES.index(language)] for text in parts[1::2]]
    return compiled(f"rulebook sample:\n  language {language}\n" + '"'.join(parts)).book


def said(rules, language):
    """Its lines, without the caption of a lone effect."""
    lines = generated_text(book_of(rules, language), "act").split("\n")
    for caption in ("Effect: ", "效果: ", "효과: "):
        lines = [line.removeprefix(caption) for line in lines]
    return " | ".join(line.strip() for line in lines)


STEPS = {
    "a measure word from the label": (
        "me gains 1 coins",
        "Gain 1 Coin.",
        "获得 1 枚金币。",
        "코인을 1개 얻습니다.",
    ),
    "a level rises": (
        "me gains 1 level",
        "Raise your Level by 1.",
        "等级提升 1 级。",
        "레벨이 1 오릅니다.",
    ),
    "a stock goes by its good": (
        "me gains 3 stock(wood)",
        "Gain 3 Wood.",
        "获得 3 份木材。",
        "나무를 3개 얻습니다.",
    ),
    "dice stand where a numeral would": (
        "me gains 2d4 + 2 hp",
        "Gain 2d4 + 2 Health.",
        "获得 2d4 + 2 点生命。",
        "2d4 + 2만큼 체력을 얻습니다.",
    ),
    "an amount that is asked for": (
        'let n = ask gm "How much?|多少？|얼마입니까?" choose 0+\nme loses n hp',
        "Lose Health equal to a number that the GM names (“How much?”).",
        "失去生命，数量由 GM 决定（多少？）。",
        "마스터가 정한 만큼 체력을 잃습니다(얼마입니까?).",
    ),
    "numbers set alike": (
        "me.coins = 0\nme.hp = 0",
        "Set your Coins and your Health to 0.",
        "金币与生命归零。",
        "코인과 체력이 0이 됩니다.",
    ),
    "a state begins": (
        "me.poisoned = yes",
        "You are now poisoned.",
        "进入“中毒”状态。",
        "‘중독’ 상태가 됩니다.",
    ),
    "a role is taken": (
        "town.first = me",
        "You become the First player.",
        "你成为起始玩家。",
        "자신이 시작 플레이어가 됩니다.",
    ),
    "the other of two players": (
        "current = next(me)",
        "The turn passes to your opponent.",
        "轮到对手。",
        "상대에게 차례를 넘깁니다.",
    ),
    "a loop of one step, with a pronoun": (
        "for m in monster:\n  m loses m.bounty hp",
        "Each Monster loses Health equal to its Bounty.",
        "每只怪物失去等同于其悬赏的生命。",
        "각 몬스터가 그 현상금만큼 체력을 잃습니다.",
    ),
    "copies of a card": (
        "repeat 7:\n  add copper to me.pile",
        "Add 7 × Copper to your Discard pile.",
        "把 7 张铜币放入弃牌堆。",
        "동전 7장을 버린 카드 더미에 넣습니다.",
    ),
    "a set named after what it holds": (
        "if mill not in me.built:\n  add mill to me.built",
        "If you do not have Mill, gain Mill.",
        "若你尚未拥有磨坊，获得磨坊。",
        "방앗간을 가지고 있지 않으면 방앗간을 얻습니다.",
    ),
    "a sort as an adjective": (
        "if any(c.sort == ship for c in me.hand):\n  me gains 2 coins",
        "If there is a Ship Card in your Hand, gain 2 Coins.",
        "若手牌中有飞船卡牌，获得 2 枚金币。",
        "손패에 함선 카드가 있으면 코인을 2개 얻습니다.",
    ),
    "the size of a pile": (
        "require size(me.hand) < 6",
        "Requires: Your Hand holds fewer than 6 Cards",
        "条件: 手牌少于 6 张",
        "조건: 손패가 6장 미만이어야 합니다.",
    ),
    "all of a group": (
        "require all(p.passed for p in player)",
        "Requires: Every Player has passed",
        "条件: 所有玩家都已跳过",
        "조건: 모든 플레이어가 패스했어야 합니다.",
    ),
    "a subject is said once": (
        "if me.poisoned and not me.passed:\n  me loses 1 hp",
        "If you are poisoned and you have not passed, lose 1 Health.",
        "若你处于“中毒”状态且尚未跳过，失去 1 点生命。",
        "‘중독’ 상태이고 패스하지 않았으면 체력을 1 잃습니다.",
    ),
    "a sum over a pile": (
        "me gains sum(c.cost for c in me.hand) coins",
        "Gain Coins equal to the total Cost of all Cards in your Hand.",
        "获得等同于手牌中所有卡牌的费用总和的金币。",
        "손패에 있는 모든 카드의 비용 합계만큼 코인을 얻습니다.",
    ),
    "a pile is not one of its cards, and a prompt that asks nothing new": (
        'let c = ask me "Which card?|哪张卡牌？|어느 카드입니까?" choose me.pile\nadd c to me.hand',
        "Choose a Card in your Discard pile to add to your Hand.",
        "选择弃牌堆中的一张卡牌加入手牌。",
        "버린 카드 더미에 있는 카드 1장을 골라 손패에 넣습니다.",
    ),
    "the GM's leave": (
        'require ask gm "Is it fair?|这样合理吗？|타당합니까?"',
        "Requires: The GM says yes to “Is it fair?”",
        "条件: GM 确认“这样合理”",
        "조건: 마스터의 확인(“타당합니까?”)을 받아야 합니다.",
    ),
    "a plural takes a plural verb": (
        "me.coins = size([p for p in player if p.poisoned])",
        "Set your Coins to the number of Players that are poisoned.",
        "把金币设为处于“中毒”状态的玩家数量。",
        "코인을 ‘중독’ 상태인 플레이어 수로 바꿉니다.",
    ),
    "a choice's condition is not its price again": (
        'ask me "A|甲|가":\n  a if me.coins >= 2:\n    me pays 2 coins\n  b:\n    me loses 1 hp',
        "Either pay 2 Coins, or lose 1 Health.",
        "支付 2 枚金币，或失去 1 点生命。",
        "둘 중 하나를 고릅니다. 코인을 2개 냅니다. 또는 체력을 1 잃습니다.",
    ),
    "dice that are counted": (
        "let hits = count(3d6, 5+)\nme gains hits coins",
        "Roll 3d6, counting the dice that show 5 or more. | Gain Coins equal to the result.",
        "掷 3d6，数出点数为 5 或以上的骰子。 | 获得等同于所得结果的金币。",
        "3d6을 굴려 눈이 5 이상인 주사위를 셉니다. | 그 결과만큼 코인을 얻습니다.",
    ),
    "a half of itself": (
        "me.coins = me.coins / 2",
        "Halve your Coins (rounded down).",
        "金币减半（向下取整）。",
        "코인이 절반이 됩니다(내림).",
    ),
    "twice itself": (
        "me.coins = 2 * me.coins",
        "Double your Coins.",
        "金币加倍。",
        "코인이 두 배가 됩니다.",
    ),
    "itself and more, up to a bound": (
        "me.hp = min(me.hp + 3, 10)",
        "Raise your Health by 3, ending no higher than 10.",
        "生命增加 3 点，结果至多为 10。",
        "체력이 3 늘어납니다(결과는 최대 10).",
    ),
    "all is lost": (
        "me loses me.coins coins",
        "Lose all your Coins.",
        "失去全部金币。",
        "코인을 모두 잃습니다.",
    ),
    "half is lost": (
        "me loses ceil(me.coins / 2) coins",
        "Lose half your Coins (rounded up).",
        "失去一半金币（向上取整）。",
        "코인의 절반(올림)을 잃습니다.",
    ),
    "so many for each": (
        "me gains 2 * size(me.built) coins",
        "Gain 2 Coins for each of your Buildings.",
        "你每有一座建筑，获得 2 枚金币。",
        "자기 건물 1개마다 코인을 2개 얻습니다.",
    ),
    "taken out and put in is moved": (
        "remove copper from me.hand\nadd copper to me.pile",
        "Move Copper from your Hand to your Discard pile.",
        "把铜币从手牌移到弃牌堆。",
        "동전을 손패에서 버린 카드 더미로 옮깁니다.",
    ),
    "one at random is moved": (
        "let c = pick(me.pile)\nremove c from me.pile\nadd c to me.hand",
        "Move a random Card from your Discard pile to your Hand.",
        "从弃牌堆随机抽一张卡牌加入手牌。",
        "버린 카드 더미에서 카드 1장을 무작위로 뽑아 손패에 넣습니다.",
    ),
    "a loop's one test narrows it": (
        "for p in player:\n  if p != me and p.coins > me.coins:\n    p loses 1 coins",
        "Each other Player that has more Coins than you loses 1 Coin.",
        "每名金币比你多的其他玩家失去 1 枚金币。",
        "코인이 자신보다 많은 다른 플레이어 각각이 코인을 1개 잃습니다.",
    ),
    "a tie for the most": (
        "if me.coins >= max(p.coins for p in player):\n  win me",
        "If there is no Player that has more Coins than you, you win the game.",
        "若没有金币比你多的玩家，你获胜。",
        "코인이 자신보다 많은 플레이어가 없으면 자신이 승리합니다.",
    ),
    "the most alone": (
        "if all(p.level < me.level for p in player if p != me):\n  win me",
        "If you have a higher Level than every other Player, you win the game.",
        "若你的等级比所有其他玩家都高，你获胜。",
        "자신의 레벨이 모든 다른 플레이어보다 높으면 자신이 승리합니다.",
    ),
    "the reader is named after another": (
        "next(me) loses 1 coins\nme gains 1 coins",
        "Your opponent loses 1 Coin. | Gain 1 Coin.",
        "对手失去 1 枚金币。 | 你获得 1 枚金币。",
        "상대가 코인을 1개 잃습니다. | 당신이 코인을 1개 얻습니다.",
    ),
    "what is not spent is 0, not absent": (
        "if me.hp == 0:\n  me gains 1 coins",
        "If your Health is 0, gain 1 Coin.",
        "若生命为 0，获得 1 枚金币。",
        "체력이 0이면 코인을 1개 얻습니다.",
    ),
    "a conditional amount": (
        "me gains (if me.passed then 3 else 2) coins",
        "Gain 2 Coins (3 instead if you have passed).",
        "获得 2 枚金币（你已跳过时改为 3）。",
        "코인을 2개 얻습니다(패스했으면 대신 3).",
    ),
    "a pile is named once": (
        "move last(me.pile) from me.pile to me.hand",
        "Move the last of your Discard pile to your Hand.",
        "把弃牌堆中的最后一张移到手牌。",
        "버린 카드 더미의 마지막 1장을 손패로 옮깁니다.",
    ),
    "all have none": (
        "if all(p.coins == 0 for p in player):\n  me gains 1 hp",
        "If every Player has no Coins, gain 1 Health.",
        "若所有玩家都没有金币，获得 1 点生命。",
        "모든 플레이어에게 코인이 없으면 체력을 1 얻습니다.",
    ),
    "one of two amounts, of which one is rolled": (
        "let n = if me.passed then 1 else 1d6\nme loses n hp\nme gains n coins",
        (
            "If you have passed, let X be 1; otherwise, roll 1d6, and call the result X."
            " | Lose X Health. | Gain X Coins."
        ),
        ("若你已跳过，把 1 记作 X；否则，掷 1d6，结果记作 X。 | 失去 X 点生命。 | 获得 X 枚金币。"),
        (
            "패스했으면 1을 X라고 합니다. 그렇지 않으면 1d6을 굴립니다(결과를 X라고 합니다)."
            " | 체력을 X 잃습니다. | 코인을 X개 얻습니다."
        ),
    ),
    "dice in a condition are rolled": (
        "if d6 >= 4:\n  me gains 3 coins",
        "If a roll of 1d6 is at least 4, gain 3 Coins.",
        "若掷 1d6 的点数不低于 4，获得 3 枚金币。",
        "1d6을 굴린 값이 4 이상이면 코인을 3개 얻습니다.",
    ),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", STEPS)
def test_a_step(kind, language):
    body, *expected = STEPS[kind]
    rules = "action act(me: player):\n" + textwrap.indent(body, "  ")
    assert said(rules, language) == expected[LANGUAGES.index(language)]


def test_costs_that_differ_by_their_good_are_one_line():
    rules = "action act(me: player):\n  me pays 2 stock(wood)\n  me pays 1 stock(stone)"
    assert said(rules, "zh") == "花费: 2 份木材；1 份石料"
    assert said(rules, "ko") == "비용: 나무 2개, 돌 1개"


def test_a_possessive_inside_another_goes_unsaid():
    rules = "action act(me: player, c: card):\n  me pays c.cost coins"
    assert said(rules, "zh") == "选择: 一张卡牌 | 花费: 等同于该卡牌费用的金币"
    rules = "action act(me: player):\n  me gains sum(town.dice) coins"
    assert said(rules, "zh") == "获得等同于骰盅总和的金币。"


def test_korean_does_not_call_yours_his_own():
    rules = 'action act(me: player, foe "Foe|目标|대상": monster):\n  foe loses me.level hp'
    assert said(rules, "ko").endswith("대상이 당신의 레벨만큼 체력을 잃습니다.")


def test_no_pronoun_where_another_has_been_named_since():
    rules = "action act(me: player, foe: player):\n  next(foe).level = foe.level + 1"
    assert said(rules, "en").endswith("after that Player to that Player's Level + 1.")


def test_one_letter_never_stands_for_two_numbers():
    rules = """
        action act(me: player):
          if me.passed:
            let some = ask me "A|甲|가" choose 1~3
            me gains some + 1 coins
          let more = ask me "B|乙|나" choose 1~3
          me gains more + 1 hp
    """
    assert said(rules, "en") == (
        "If you have passed: | Name a number X, 1–3 (“A”). | Gain X + 1 Coins. | "
        "Name a number Y, 1–3 (“B”). | Gain Y + 1 Health."
    )


def test_dice_that_are_taken_out_and_put_back_are_rerolled():
    rules = """
        action act(me: player):
          let picked = ask me "A|甲|가" choose 1~2 of town.dice
          remove picked from town.dice
          add reroll(picked) to town.dice
    """
    assert said(rules, "ko").endswith("| 컵에서 고른 주사위를 다시 굴립니다.")


def test_an_exception_for_players_is_said_to_you_and_never_of_a_monster():
    rules = """
        exception tough:
          instead of who loses n player.hp if who.level >= 3:
            who loses n - 1 hp
        action act(me: player, foe "Foe|目标|대상": monster):
          foe loses 2 hp
    """
    assert said(rules, "zh") == "选择: 目标：一只怪物 | 目标失去 2 点生命。"
    assert "时机: 等级不低于 3 时" in generated_text(book_of(rules, "zh"), "tough")


def test_a_labelled_group_is_the_noun_for_each_member():
    rules = """
        rule allies(me: player) "Allies|队友|팀원" = without(player, me)
        action act(me: player, ally in allies(me)):
          ally gains 1 coins
    """
    assert said(rules, "zh").startswith("选择: 你的一名队友 |")


def test_who_may_act_is_said_once_with_its_exceptions():
    rules = 'rule active "Active players|在场玩家|생존자" = [p for p in player if p.hp > 0]\n'
    for name in "abcd":
        rules += f"action {name}(me in active):\n  me gains 1 coins\n"
    book = book_of(rules + "action act(me: player):\n  me gains 1 hp", "zh")
    assert generated_text(book, "a") == "效果: 获得 1 枚金币。"
    assert generated_text(book, "act") == "效果: 获得 1 点生命。"
    facts = next(block for block in Entries(book).entry("player").blocks if type(block) is Facts)
    assert plain(facts.facts[0].line) == "只有在场玩家才能执行行动；但 Act 不受此限。"


def test_a_number_on_a_space_keeps_its_owner():
    rules = """
        list land(roads: set of land = []) "Region|区域|지역":
          north([south])
          south
        board land by roads
        extend kind player:
          troops(at: land) "Troops|部队|병력": 0+
        action act(me: player, to: land):
          me gains 2 troops(to)
    """
    assert said(rules, "en").endswith("| Raise your Troops in that Region by 2.")
    assert said(rules, "zh").endswith("| 你在该区域的部队增加 2 个。")


def test_a_path_is_read_out_only_once():
    rules = """
        kind ship "Ship|船|배":
          speed "Speed|速度|속도": 0+
          docked "Docked|已停靠|정박 중": truth
        extend kind player:
          flagship "Flagship|旗舰|기함": maybe ship
        action act(me: player):
          require me.flagship != none and me.flagship.docked
          me.flagship gains 1 speed
    """
    assert said(rules, "zh") == "条件: 你有旗舰；该船已停靠 | 该船的速度增加 1。"
    swapped = textwrap.dedent(rules) + "  me.flagship = new ship\n"
    assert "your Flagship is docked" in said(swapped, "en")


def test_a_roll_beside_another_goes_by_a_letter():
    rules = "action act(me: player):\n  let n = 2d6 + 1\n  if d6 > 3:\n    me loses n hp"
    assert said(rules, "zh") == "掷 2d6 + 1，结果记作 X。 | 若掷 1d6 的点数大于 3，失去 X 点生命。"


def test_a_phase_is_a_tag_on_the_sheet_and_the_card():
    rules = """
        list phase: heist "Heist|抢劫阶段|강탈 단계", duel "Duel|对决|결투"
        the game:
          phase: phase
        action act(me: player) "Rob|偷取|훔치기":
          require game.phase == heist
          me gains 1 coins
        cards deck "Deck|牌组|덱" of act
    """
    book = book_of(rules, "zh")
    entry = Entries(book).entry("act")
    assert plain(entry.tag) == "行动 · 抢劫阶段"
    assert [plain(fact.caption) for fact in entry.blocks[0].facts] == ["效果"]
    (card,) = card_contents(book).values()
    assert "抢劫阶段" in [run.text for run in runs(card)]


def test_a_number_that_starts_at_zero_is_never_said_to_be_below_it():
    rules = "rule act(n: 0~9) = if n <= 0 then 5 else n"
    assert said(rules, "zh").endswith("数值: N 为 0 时为 5，否则为 N")


def test_a_korean_loop_and_a_chinese_period_that_ends_like_a_deadline():
    rules = "action act(me: player):\n  for m in monster:\n    m loses 1 hp\n    me gains 1 coins"
    assert said(rules, "ko").startswith("몬스터마다: | ")
    rules = 'period rest "rest|休整期|휴식"\naction act(me: player):\n  limit 1 per rest for me'
    assert said(rules, "zh") == "限制: 每个休整期至多 1 次"


def test_a_hack_says_once_what_it_does_away_with(tmp_path):
    (tmp_path / "base.rules").write_text(
        'rulebook base\nkind hero "Hero":\n  stress "Stress": 0+\n  vice "Vice": 0+\n'
        'action push(me: hero) "Push":\n  me gains 2 stress\n'
    )
    (tmp_path / "hack.rules").write_text(
        'rulebook hack:\n  extends base\nextend kind hero:\n  sin "Sin": 0+\n'
        "replace hero.stress, hero.vice with hero.sin\n"
        'exception as_sin "As sin":\n  instead of who gains n stress:\n    who gains n sin\n'
    )
    entries = Entries(Compilation(tmp_path / "hack.rules").worded())
    assert [plain(fact.line) for fact in entries.entry("push").blocks[0].facts] == ["Gain 2 Sin."]
    assert [plain(field.title) for field in entries.entry("hero").blocks] == ["Sin", "Stress, Vice"]


def test_a_fields_type_is_not_its_label_again():
    entries = Entries(book_of("", "zh"))
    assert plain(entries.entry("player.built").tag) == "可有多个，不可重复"
    assert plain(entries.entry("town.first").tag) == "至多一名"


def test_a_number_that_no_step_names_has_no_letter():
    rules = 'procedure act(me: player, n "Steps|步数|걸음": 1~3) "A|甲|가":\n  me gains 1 coins'
    assert said(rules, "en") == "Given: Steps (1–3) | Gain 1 Coin."
    assert (
        said(rules.replace("procedure", "action"), "zh") == "选择: 步数（1～3） | 获得 1 枚金币。"
    )


def test_an_authors_korean_verb_takes_any_ending():
    assert [conjugated(verb, "면") for verb in ("받는다", "한다", "났다")] == [
        "받으면",
        "하면",
        "났으면",
    ]
    assert particle("트라우마(이름: (없음), 주인: 자신)", "을") == "를"


SHIPS = """
period rest "rest|休整期|휴식"
kind ship "Ship|船|배":
  owner "Owner|所属玩家|주인": player
  speed "Speed|速度|속도": 0+
  docked "Docked|已停靠|정박 중": truth
extend kind player:
  flagship "Flagship|旗舰|기함": maybe ship
  fleet "Fleet|舰队|함대": set of ship
extend kind town:
  folk "Folk|镇民|주민": set of player
"""
SAID_ONCE = {
    "a limit of your own for each item": (
        "(me in town.folk, g: good):\n  limit 1 per rest for me, g",
        "Limit: Once per rest for each Resource",
        "限制: 每种资源每个休整期至多 1 次",
        "제한: 자원마다 휴식당 1번",
    ),
    "a limit that all share for each item": (
        "(me: player, g: good):\n  limit 1 per rest for g",
        "Limit: Once per rest for each Resource, for everyone together",
        "限制: 所有人合计，每种资源每个休整期至多 1 次",
        "제한: 모두 합쳐 자원마다 휴식당 1번",
    ),
    "a limit under a condition": (
        "(me: player):\n  if me.level < 3:\n    limit 1 per rest for me",
        "Limit: If your Level is below 3, once per rest",
        "限制: 等级低于 3 时，每个休整期至多 1 次",
        "제한: 레벨이 3 미만이면 휴식당 1번",
    ),
    "a limit that a condition raises": (
        "(me: player):\n  limit (if me.passed then 2 else 1) per rest for me",
        "Limit: Once per rest (2 instead if you have passed)",
        "限制: 每个休整期至多 1 次（你已跳过时改为 2）",
        "제한: 휴식당 1번(패스했으면 대신 2)",
    ),
    "a limit that is worked out": (
        "(me: player):\n  limit me.level per rest for me",
        "Limit: No more times per rest than your Level",
        "限制: 每个休整期的次数以等级为限",
        "제한: 휴식당 레벨만큼의 횟수",
    ),
    "what is chosen is gained": (
        (
            '(me: player):\n  let b = ask me "Building?|建筑？|건물?" choose building\n'
            "  add b to me.built"
        ),
        "Choose and gain a Building.",
        "选择并获得一座建筑。",
        "건물 1개를 골라 얻습니다.",
    ),
    "outcomes that differ in a number": (
        (
            '(me: player, foe "Foe|目标|대상": monster):\n'
            "  if me.passed:\n    foe loses 2 hp\n  else:\n    foe loses 1 hp"
        ),
        "The Foe loses 1 Health (2 instead if you have passed).",
        "目标失去 1 点生命（你已跳过时改为 2）。",
        "대상이 체력을 1 잃습니다(자신이 패스했으면 대신 2).",
    ),
    "outcomes for the thing that is tested": (
        "(me: player, s: ship):\n  if s.docked:\n    s gains 1 speed\n  else:\n    s.speed = 0",
        "If that Ship is docked, raise its Speed by 1; otherwise, set its Speed to 0.",
        "若该船已停靠，其速度增加 1；否则，其速度归零。",
        "그 배가 정박 중이면 그 속도가 1 늘어납니다. 그렇지 않으면 그 속도가 0이 됩니다.",
    ),
    "a thing belongs to its owner": (
        "(me: player, s: ship):\n  require s.owner == me",
        "Choose: A Ship that belongs to you",
        "选择: 一个属于你的船",
        "선택: 자신이 가지고 있는 배 1개",
    ),
    "a title names what is counted": (
        (
            "(me: player):\n  earn(me, 2)\n"
            'procedure earn(me: player, n "Coins|金币|코인": 0+) "Earn Coins|赚取金币|코인 벌기":\n'
            "  me gains n coins\n  me gains 1 hp"
        ),
        "Resolve Earn Coins (2).",
        "执行“赚取金币”（2 枚）。",
        "‘코인 벌기’(2개)를 합니다.",
    ),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", SAID_ONCE)
def test_nothing_is_said_twice(kind, language):
    action, *expected = SAID_ONCE[kind]
    last = said(f"{SHIPS}action act{action}", language).split(" | ")[-1]
    assert last == expected[LANGUAGES.index(language)]


def test_a_test_of_the_number_that_changes_comes_first():
    rules = (
        "action act(me: player):\n  if me.hp > 3:\n    me loses 2 hp\n  else:\n    me loses 1 hp"
    )
    assert said(rules, "zh") == "若生命不少于 4 点，失去 2 点生命；否则，失去 1 点生命。"


def test_what_is_chosen_and_moved_is_chosen_first():
    rules = """
        action act(me: player):
          let c = ask me "Card?|卡牌？|카드?" choose [x for x in me.hand if x.cost > 2]
          move c from me.hand to me.pile
    """
    assert said(rules, "zh").endswith("卡牌。 | 把所选卡牌从手牌移到弃牌堆。")


def test_a_guard_against_none_is_printed():
    guarded = (
        SHIPS + "action act(me: player):\n  require me.flagship != none and me.flagship.docked"
    )
    assert said(guarded, "zh") == "条件: 你有旗舰；该船已停靠"


def test_having_none_is_said_where_it_would_do():
    rules = SHIPS + "action act(me: player):\n  require me.flagship == none or me.flagship.docked"
    assert said(rules, "zh") == "条件: 你没有旗舰或该船已停靠"


def test_a_bare_truth_is_ticked():
    last = Entries(book_of(SHIPS, "zh")).entry("ship").blocks[-1]
    assert [(plain(fact.caption), plain(fact.line)) for fact in last.facts] == [
        ("另有", "所属玩家"),
        ("勾选项", "已停靠"),
    ]


def test_an_unlabelled_number_of_an_event_is_not_defined_as_itself():
    rules = """
        procedure hurt(me: player, n: 0+) "Hurt|受伤|다치기":
          me loses n hp
        exception ward "Ward|守护|수호":
          instead of hurt(who, n) if n >= 3:
            who loses 1 coins
    """
    aside = Entries(book_of(rules, "ko")).entry("hurt").blocks[-1]
    assert plain(aside.title) == "수호 · 예외"
    assert [plain(fact.line) for fact in aside.blocks[0].facts] == [
        "다치기",
        "N이 3 이상일 때",
        "코인을 1개 잃습니다.",
    ]


def test_terrain_belongs_to_its_space_and_a_player_stands_on_one():
    rules = """
        board cell "Square|格子|칸": 3 by 3 squares
        extend kind player:
          at "Position|位置|위치": cell
        extend kind town:
          reef(c: cell) "Reef|暗礁|암초": truth
        action act(me: player, to "Goal|目的地|목적지": cell):
          if town.reef(to) and any(p.at == to for p in player):
            me loses 1 hp
    """
    assert said(rules, "zh").endswith("若目的地标有“暗礁”且有位于目的地的玩家，失去 1 点生命。")
    assert "목적지가 ‘암초’ 상태이고 목적지에 있는 플레이어가 있으면" in said(rules, "ko")


SHIELD = """
    exception block "Block|格挡|방어":
      instead of who loses n hp if who.coins > 0:
        let stopped = min(n, who.coins)
        who loses stopped coins
        who loses n - stopped hp
    exception thrift "Thrift|节俭|절약":
      instead of who pays n coins if who.passed:
        who loses 1 coins
    action act(me: player):
      me pays 2 coins
      me loses 3 hp
"""


def test_an_exception_buries_neither_a_cost_nor_a_short_step_and_the_card_names_it():
    entries = Entries(book_of(SHIELD, "zh"))
    facts, *asides = entries.entry("act").blocks
    assert [plain(fact.line) for fact in facts.facts] == ["2 枚金币", "失去 3 点生命。"]
    assert [plain(aside.title) for aside in asides] == ["节俭 · 例外", "格挡 · 例外"]
    assert plain(entries.on_card("act").blocks[-1].facts[0].line) == "节俭 · 例外、格挡 · 例外"
    assert all(entries.stands_alone(entries.book.names[aside.address]) for aside in asides)


def test_an_items_steps_leave_out_what_they_are_handed_and_do_not_use():
    rules = """
        list spell(effect(me: player, foe: player): steps) "Spell|法术|주문":
          storm "Storm|风暴|폭풍":
            for p in player:
              p loses 1 hp
              p.coins = 0
    """
    words = "".join(run.text for run in runs(Entries(book_of(rules, "zh")).entry("spell.storm")))
    assert "对每名玩家：该玩家失去 1 点生命。" in words


def test_a_sheet_has_an_exceptions_steps_once_and_each_card_has_them_all():
    rules = """
        procedure begin(me: player) "Begin|开局|시작":
          me gains 1 coins
        exception rich "Rich|富有|부유":
          instead of begin(me):
            me gains 5 coins
            me gains 2 hp
        action act(me: player):
          begin(me)
    """
    entries = Entries(book_of(rules, "zh"))
    assert plain(entries.on_sheet("rich").blocks[-1].line) == "改写了“开局”，新的步骤见该条。"
    for entry in (entries.on_sheet("begin"), entries.on_card("begin"), entries.on_card("rich")):
        (steps,) = (block.steps for block in entry.blocks if isinstance(block, Steps))
        assert [plain(step.line) for step in steps] == ["获得 5 枚金币。", "获得 2 点生命。"]
