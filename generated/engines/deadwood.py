"""死木镇1879 1.0

三家酒馆的亡命徒争抢镇上的保险箱。黄金最多的一伙随即拔枪相向，活到最后的人独吞一切。

Rulewright wrote this engine from the rulebook `deadwood`. Edit that, not this.
"""

# Words, names and the shape of a rule are its author's, so the checks that judge them are off.
# ruff: noqa: B023, E501, E741, RUF001, RUF002, RUF003, RUF034, RUF100
# ruff: noqa: SIM102, SIM103, SIM108, SIM110, SIM116, SIM222, SIM223
# mypy: disable-error-code="comparison-overlap"

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING or not __package__:
    import rulewright_runtime as rt
else:
    from . import rulewright_runtime as rt

Question, Move, Entry = rt.Question, rt.Move, rt.Entry
Refused, RuleError, SaveError = rt.Refused, rt.RuleError, rt.SaveError


class Stage(rt.Item):
    """阶段 (deadwood/01-setup.rules:19)"""

    robbing = "robbing", "抢劫阶段"
    showdown = "showdown", "最终对决"


class Space(rt.Item):
    """地点 (deadwood/02-town.rules:7)"""

    routes: tuple[Space, ...]
    x: int
    y: int
    vault: bool
    secluded: bool
    icon: str

    gem_door = "gem_door", "宝石酒馆"
    north_street = "north_street", "北街"
    chapel = "chapel", "教堂"
    stable = "stable", "马厩"
    mine = "mine", "金矿"
    post_office = "post_office", "邮局"
    bank = "bank", "银行"
    assay_office = "assay_office", "验金所"
    depot = "depot", "驿站"
    creek = "creek", "溪谷"
    smithy = "smithy", "铁匠铺"
    nugget_door = "nugget_door", "金块酒馆"
    west_street = "west_street", "西街"
    east_street = "east_street", "东街"
    coyote_door = "coyote_door", "郊狼酒馆"
    general_store = "general_store", "杂货铺"
    graveyard = "graveyard", "墓地"
    sawmill = "sawmill", "锯木场"
    ranch = "ranch", "牧场"


class Saloon(rt.Item):
    """酒馆 (deadwood/02-town.rules:11)"""

    door: Space
    icon: str
    color: str

    gem = "gem", "宝石酒馆"
    nugget = "nugget", "金块酒馆"
    coyote = "coyote", "郊狼酒馆"


class Safe(rt.Item):
    """保险箱 (deadwood/02-town.rules:13)"""

    difficulty: int
    least: int
    most: int
    copies: int
    icon: str

    cash_box = "cash_box", "钱匣"
    strongbox = "strongbox", "铁皮箱"
    iron_safe = "iron_safe", "铸铁保险箱"
    steel_safe = "steel_safe", "精钢保险箱"


class Category(rt.Item):
    """类别 (deadwood/05-cards.rules:4)"""

    action_card = "action_card", "行动卡", "代替行动打出，用后弃掉。"
    gun_card = "gun_card", "枪卡", "用于射击或防御，用后弃掉。"
    event_card = "event_card", "事件卡", "打出后立即生效，然后移出游戏。"


class Card(rt.Item):
    """卡牌 (deadwood/05-cards.rules:9)"""

    category: Category
    copies: int
    cost: int
    amount: int
    reach: int
    aim: int
    damage: int
    block: int
    price: int
    loud: bool
    color: str
    icon: str

    gallop = "gallop", "快马", "移动至多 3 格，也可以留在原地。那里有保险箱，就可以立即尝试开箱。"
    stagecoach = "stagecoach", "驿马车", "前往镇上任意一格，也可以留在原地。那里有保险箱，就可以立即尝试开箱。"
    dynamite = "dynamite", "炸药", "获得 1 个炸药标记。开箱时必须用掉一个，难度降低 2，重掷时照样有效。"
    horseshoe = "horseshoe", "马蹄铁", "获得 1 个幸运标记。判定失败时可以花掉一个来重掷，每回合至多重掷一次。"
    inside_man = "inside_man", "内应", "不论距离，也不必掷骰，从另一家酒馆拿走 2 个团队黄金（不够就全拿）放进私藏，然后分赃。"
    lasso = "lasso", "套索", "把另一名玩家沿路线挪动至多 2 格，队友或对手都可以。他不能因此开箱。"
    rotgut = "rotgut", "劣酒", "另一名玩家（可以是队友）受到干扰：下个回合少 1 个行动。干扰不叠加，在最终对决中无效。"
    supplies = "supplies", "补给", "摸 2 张牌，手牌超过 6 张就弃到 6 张。"
    derringer = "derringer", "掌心雷"
    revolver = "revolver", "左轮手枪"
    shotgun = "shotgun", "霰弹枪"
    rifle = "rifle", "连发步枪"
    buffalo_gun = "buffalo_gun", "猎牛枪"
    covering_fire = "covering_fire", "掩护射击", "被射击命中时打出，不花行动。每次至多一张。"
    boiler_plate = "boiler_plate", "锅炉铁板", "被射击命中时打出，不花行动。每次至多一张。"
    mistaken_identity = "mistaken_identity", "认错了人", "与另一名玩家交换位置，队友或对手都可以。"
    armored_wagon = "armored_wagon", "押运车", "把地图上的一个保险箱挪到任意一个空着的放置点。"
    high_stakes = "high_stakes", "豪赌", "与另一名玩家交换全部私藏，事先不能查看。队友或对手都可以。"
    tax_collector = "tax_collector", "税务官", "团队黄金最多的酒馆交出其中 2 个，不够就全交。并列最多的都要交，自家也不例外。"
    dust_storm = "dust_storm", "沙暴", "所有棋子都回到自家酒馆的起始格。"


rt.set_column(
    Space,
    "routes",
    (Space.north_street, Space.chapel, Space.stable),
    (Space.bank, Space.post_office, Space.assay_office),
    (Space.mine,),
    (Space.depot,),
    (Space.creek,),
    (Space.west_street,),
    (Space.west_street, Space.east_street),
    (Space.east_street,),
    (Space.smithy,),
    (Space.nugget_door,),
    (Space.coyote_door,),
    (Space.west_street, Space.graveyard),
    (Space.general_store,),
    (Space.general_store, Space.coyote_door),
    (Space.sawmill,),
    (),
    (Space.ranch,),
    (Space.ranch,),
    (),
)
rt.set_column(Space, "x", 4, 4, 2, 6, 0, 2, 4, 6, 8, 0, 8, 0, 2, 6, 8, 4, 2, 6, 4)
rt.set_column(Space, "y", 0, 2, 1, 1, 2, 3, 4, 3, 2, 4, 4, 6, 5, 5, 6, 6, 7, 7, 8)
rt.set_column(
    Space,
    "vault",
    False,
    False,
    False,
    False,
    True,
    True,
    True,
    True,
    True,
    False,
    False,
    False,
    False,
    False,
    False,
    True,
    False,
    False,
    True,
)
rt.set_column(
    Space,
    "secluded",
    False,
    False,
    False,
    False,
    True,
    False,
    False,
    False,
    True,
    False,
    False,
    False,
    False,
    False,
    False,
    False,
    False,
    False,
    True,
)
rt.set_column(
    Space,
    "icon",
    "cut-diamond",
    "boot-prints",
    "church",
    "stable",
    "gold-mine",
    "mailbox",
    "bank",
    "scales",
    "steam-locomotive",
    "river",
    "anvil",
    "gold-nuggets",
    "boot-prints",
    "boot-prints",
    "wolf-head",
    "shop",
    "tombstone",
    "circular-saw",
    "barn",
)
rt.set_column(Saloon, "door", Space.gem_door, Space.nugget_door, Space.coyote_door)
rt.set_column(Saloon, "icon", "cut-diamond", "gold-nuggets", "wolf-head")
rt.set_column(Saloon, "color", "blue", "orange", "green")
rt.set_column(Safe, "difficulty", 7, 8, 9, 10)
rt.set_column(Safe, "least", 2, 3, 4, 6)
rt.set_column(Safe, "most", 4, 6, 8, 10)
rt.set_column(Safe, "copies", 1, 2, 4, 5)
rt.set_column(Safe, "icon", "cash", "wooden-crate", "locked-chest", "strongbox")
rt.set_column(
    Card,
    "category",
    Category.action_card,
    Category.action_card,
    Category.action_card,
    Category.action_card,
    Category.action_card,
    Category.action_card,
    Category.action_card,
    Category.action_card,
    Category.gun_card,
    Category.gun_card,
    Category.gun_card,
    Category.gun_card,
    Category.gun_card,
    Category.gun_card,
    Category.gun_card,
    Category.event_card,
    Category.event_card,
    Category.event_card,
    Category.event_card,
    Category.event_card,
)
rt.set_column(Card, "copies", 4, 2, 4, 3, 3, 2, 2, 3, 5, 9, 4, 3, 3, 3, 2, 3, 3, 2, 2, 2)
rt.set_column(Card, "cost", 1, 2, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)
rt.set_column(Card, "amount", 3, 0, 1, 1, 2, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0)
rt.set_column(Card, "reach", 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 1, 4, 3, 0, 0, 0, 0, 0, 0, 0)
rt.set_column(Card, "aim", 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 3, 3, 4, 1, 1, 1, 1, 1, 1, 1)
rt.set_column(Card, "damage", 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 1, 2, 0, 0, 0, 0, 0, 0, 0)
rt.set_column(Card, "block", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0)
rt.set_column(Card, "price", 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 3, 2, 3, 2, 3, 0, 0, 0, 0, 0)
rt.set_column(
    Card,
    "loud",
    False,
    False,
    False,
    False,
    False,
    False,
    False,
    False,
    False,
    True,
    True,
    True,
    True,
    False,
    False,
    False,
    False,
    False,
    False,
    False,
)
rt.set_column(
    Card,
    "color",
    "#7a4a21",
    "#7a4a21",
    "#7a4a21",
    "#7a4a21",
    "#7a4a21",
    "#7a4a21",
    "#7a4a21",
    "#7a4a21",
    "#8a1c2b",
    "#8a1c2b",
    "#8a1c2b",
    "#8a1c2b",
    "#8a1c2b",
    "#2f4858",
    "#2f4858",
    "#3f5b2e",
    "#3f5b2e",
    "#3f5b2e",
    "#3f5b2e",
    "#3f5b2e",
)
rt.set_column(
    Card,
    "icon",
    "horse-head",
    "old-wagon",
    "dynamite",
    "horseshoe",
    "spy",
    "lasso",
    "wine-bottle",
    "wooden-crate",
    "pistol-gun",
    "revolver",
    "sawed-off-shotgun",
    "winchester-rifle",
    "musket",
    "gunshot",
    "metal-plate",
    "wanted-reward",
    "strongbox",
    "poker-hand",
    "take-my-money",
    "sandstorm",
)


# 最少人数 (deadwood/00-book.rules:11)
fewest_players: Final = 6
# 最多人数 (deadwood/00-book.rules:12)
most_players: Final = 9
# (deadwood/01-setup.rules:8)
most_dealt: Final = 5
# (deadwood/01-setup.rules:9)
most_extra_safes: Final = 2
# 生命上限 (deadwood/01-setup.rules:10)
life_cap: Final = 3
# 同时摆出的保险箱数 (deadwood/02-town.rules:15)
safes_standing: Final = 2
# 保险箱放置点 (deadwood/02-town.rules:16)
vaults: Final[tuple[Space, ...]] = (
    Space.mine,
    Space.post_office,
    Space.bank,
    Space.assay_office,
    Space.depot,
    Space.general_store,
    Space.ranch,
)
# 抢劫阶段每回合的行动数 (deadwood/03-turns.rules:9)
robbing_actions: Final = 2
# 徽章带来的额外行动 (deadwood/03-turns.rules:10)
badge_actions: Final = 1
# 移动格数 (deadwood/03-turns.rules:11)
stride: Final = 2
# 炸药降低的难度 (deadwood/04-robbing.rules:17)
blast: Final = 2
# 偷取距离 (deadwood/04-robbing.rules:18)
steal_reach: Final = 1
# 偷取的黄金数 (deadwood/04-robbing.rules:19)
steal_take: Final = 1
# (deadwood/05-cards.rules:25)
deck_size: Final = 64
# 手牌上限 (deadwood/05-cards.rules:26)
hand_limit: Final = 6
# 受干扰时减少的行动 (deadwood/05-cards.rules:27)
hindrance: Final = 1
# 对决中每回合的行动数 (deadwood/06-showdown.rules:4)
showdown_actions: Final = 1
# 每点生命的价格 (deadwood/06-showdown.rules:5)
life_price: Final = 2
# 抵消每点伤害的价格 (deadwood/06-showdown.rules:6)
block_price: Final = 3
# 治安队到来的轮数 (deadwood/06-showdown.rules:114)
posse_round: Final = 8


_ALL_SALOON = tuple(Saloon)
_ALL_SPACE = tuple(Space)
_D6 = rt.Die("d6", range(1, 7))
_SHOWDOWN = Stage.showdown
_MAP = rt.Map({
    Space.gem_door: (Space.north_street, Space.chapel, Space.stable),
    Space.north_street: (Space.gem_door, Space.post_office, Space.bank, Space.assay_office),
    Space.chapel: (Space.gem_door, Space.mine),
    Space.stable: (Space.gem_door, Space.depot),
    Space.mine: (Space.chapel, Space.creek),
    Space.post_office: (Space.north_street, Space.west_street),
    Space.bank: (Space.north_street, Space.west_street, Space.east_street),
    Space.assay_office: (Space.north_street, Space.east_street),
    Space.depot: (Space.stable, Space.smithy),
    Space.creek: (Space.mine, Space.nugget_door),
    Space.smithy: (Space.depot, Space.coyote_door),
    Space.nugget_door: (Space.creek, Space.west_street, Space.graveyard),
    Space.west_street: (Space.post_office, Space.bank, Space.nugget_door, Space.general_store),
    Space.east_street: (Space.bank, Space.assay_office, Space.coyote_door, Space.general_store),
    Space.coyote_door: (Space.smithy, Space.east_street, Space.sawmill),
    Space.general_store: (Space.west_street, Space.east_street),
    Space.graveyard: (Space.nugget_door, Space.ranch),
    Space.sawmill: (Space.coyote_door, Space.ranch),
    Space.ranch: (Space.graveyard, Space.sawmill),
})
_ROBBING = Stage.robbing
_GUN_CARD = Category.gun_card
_EVENT_CARD = Category.event_card
_ALL_CARD = tuple(Card)
_ALL_SAFE = tuple(Safe)


class Player(rt.Thing):
    """玩家 (deadwood/01-setup.rules:23)"""

    __slots__ = ("hand", "hindered", "life", "luck", "position", "powder", "saloon", "stash")
    _kind = "player"
    _label = "玩家"
    _attributes: tuple[str, ...] = ("player",)
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        saloon: Saloon = Saloon.gem,
        position: Space = Space.gem_door,
        life: int = rt.ASK,
        stash: int = 0,
        hand: tuple[Card, ...] = (),
        powder: int = 0,
        luck: int = 0,
        hindered: bool = False,
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.saloon = saloon
        self.position = position
        self.life = (rt.clamp(play.state.starting_life, 0, 3)) if life is rt.ASK else life
        self.stash = stash
        self.hand = hand
        self.powder = powder
        self.luck = luck
        self.hindered = hindered

    @property
    def alive(self) -> bool:
        """在场 (deadwood/01-setup.rules:35)"""
        return self.life > 0

    def _leave(self) -> Sequence[rt.Thing]:
        play = self._play
        dependants: list[rt.Thing] = []
        for town in (play.state.town,):
            if town.badge is self:
                play.drop(self, town, "badge")
        for town_2 in (play.state.town,):
            if self in town_2.waiting:
                play.drop(self, town_2, "waiting")
        return dependants


class Town(rt.Thing):
    """死木镇 (deadwood/01-setup.rules:37)"""

    __slots__ = (
        "actions",
        "badge",
        "deck",
        "discards",
        "gone",
        "phase",
        "pool",
        "rerolled",
        "round",
        "safe_at",
        "supply",
        "waiting",
    )
    _kind = "town"
    _label = "死木镇"
    _attributes: tuple[str, ...] = ("town",)
    _single = True
    _stirs = True
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        phase: Stage = Stage.robbing,
        round: int = 0,
        badge: Player | None = None,
        waiting: tuple[Player, ...] = (),
        actions: int = 0,
        rerolled: bool = False,
        supply: tuple[Safe, ...] = (),
        deck: tuple[Card, ...] = (),
        discards: tuple[Card, ...] = (),
        gone: tuple[Card, ...] = (),
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.phase = phase
        self.round = round
        self.badge = badge
        self.waiting = waiting
        self.actions = actions
        self.rerolled = rerolled
        self.pool: dict[Saloon, int] = dict.fromkeys(_ALL_SALOON, 0)
        self.safe_at: dict[Space, Safe | None] = dict.fromkeys(_ALL_SPACE, None)
        self.supply = supply
        self.deck = deck
        self.discards = discards
        self.gone = gone

    @property
    def survivors(self) -> tuple[Player, ...]:
        """在场的玩家 (deadwood/01-setup.rules:54)"""
        return tuple([p for p in self._play.state.player if p.alive])


class State(rt.State):
    """Everything that a game holds, under the rulebook's names."""

    def __init__(self, play: Play) -> None:
        self.current: Player
        self.player: tuple[Player, ...] = ()
        self.town: Town
        self.hand_size: int = 5
        self.extra_safes: int = 2
        self.starting_life: int = 2
        self.showdown_ends: bool = True


Play = rt.Play[State]


def rival(me: Player, other: Player, *, rng: random.Random | None = None) -> bool:
    """敌对 (deadwood/01-setup.rules:72)"""
    if type(me) is not Player:
        raise rt.out_of_range("me", me, "Player", "deadwood/01-setup.rules:72")
    if type(other) is not Player:
        raise rt.out_of_range("other", other, "Player", "deadwood/01-setup.rules:72")
    return other.saloon is not me.saloon


def following(gang: Saloon, *, rng: random.Random | None = None) -> Saloon:
    """following (deadwood/01-setup.rules:74)"""
    if type(gang) is not Saloon:
        raise rt.out_of_range("gang", gang, "Saloon", "deadwood/01-setup.rules:74")
    return _ALL_SALOON[0] if gang is _ALL_SALOON[-1] else rt.shift(_ALL_SALOON, gang.rank + 1)


def stocked_vaults(game: Game, *, rng: random.Random | None = None) -> tuple[Space, ...]:
    """stocked_vaults (deadwood/02-town.rules:18)"""
    return _stocked_vaults(game._play)


def empty_vaults(game: Game, *, rng: random.Random | None = None) -> tuple[Space, ...]:
    """empty_vaults (deadwood/02-town.rules:19)"""
    return _empty_vaults(game._play)


def actions_for(game: Game, me: Player, *, rng: random.Random | None = None) -> int:
    """本回合的行动数 (deadwood/03-turns.rules:28)

    抢劫阶段 2 个，受到干扰则少 1 个；最终对决 1 个。徽章持有者另加 1 个。
    """
    return _actions_for(game._play, me)


def opens_safe(difficulty: int, *, rng: random.Random | None = None) -> bool:
    """开箱判定 (deadwood/04-robbing.rules:10)

    两枚骰子的点数之和达到难度即成功。
    """
    if type(difficulty) is not int or not 2 <= difficulty <= 12:
        raise rt.out_of_range("difficulty", difficulty, "2~12", "deadwood/04-robbing.rules:10")
    return sum(_D6.roll(2, rng)) >= difficulty


def steals(*, rng: random.Random | None = None) -> bool:
    """偷取判定 (deadwood/04-robbing.rules:13)"""
    pool = _D6.roll(1, rng)
    sum_2 = sum(pool)
    if 4 <= sum_2 <= 6:
        return True
    if 1 <= sum_2 <= 3:
        return False
    raise rt.no_row("steals", sum_2, "deadwood/04-robbing.rules:13")


def others(
    game: Game,
    me: Player,
    *,
    rng: random.Random | None = None,
) -> tuple[Player, ...]:
    """others (deadwood/05-cards.rules:65)"""
    return _others(game._play, me)


def richest_saloons(game: Game, *, rng: random.Random | None = None) -> tuple[Saloon, ...]:
    """richest_saloons (deadwood/06-showdown.rules:8)"""
    return _richest_saloons(game._play)


def largest_stash(game: Game, gang: Saloon, *, rng: random.Random | None = None) -> int:
    """largest_stash (deadwood/06-showdown.rules:12)"""
    return _largest_stash(game._play, gang)


def finalists(game: Game, *, rng: random.Random | None = None) -> tuple[Saloon, ...]:
    """进入对决的酒馆 (deadwood/06-showdown.rules:14)

    团队黄金最多的酒馆进入对决。平手时，比这几家各自最大的一份私藏；仍然平手，就一同进入。
    """
    return _finalists(game._play)


def hits(aim: int, *, rng: random.Random | None = None) -> bool:
    """命中判定 (deadwood/06-showdown.rules:33)

    一枚骰子的点数达到枪卡的命中点数即命中。
    """
    if type(aim) is not int or not 1 <= aim <= 6:
        raise rt.out_of_range("aim", aim, "1~6", "deadwood/06-showdown.rules:33")
    return _D6.roll(1, rng)[0] >= aim


def _stocked_vaults(play: Play, rng: random.Random | None = None) -> tuple[Space, ...]:
    town = play.state.town
    return tuple([p for p in vaults if town.safe_at[p] is not None])


def _empty_vaults(play: Play, rng: random.Random | None = None) -> tuple[Space, ...]:
    town = play.state.town
    return tuple([p for p in vaults if town.safe_at[p] is None])


def _actions_for(play: Play, me: Player, rng: random.Random | None = None) -> int:
    town = play.state.town
    extra = badge_actions if me is town.badge else 0
    if town.phase is _SHOWDOWN:
        return showdown_actions + extra
    return robbing_actions + extra - (hindrance if me.hindered else 0)


def _others(play: Play, me: Player, rng: random.Random | None = None) -> tuple[Player, ...]:
    return rt.without(play.state.player, (me,))


def _richest_saloons(play: Play, rng: random.Random | None = None) -> tuple[Saloon, ...]:
    town = play.state.town
    most = max(
        [town.pool[gang] for gang in _ALL_SALOON] or rt.nothing("deadwood/06-showdown.rules:9")
    )
    return tuple([gang for gang in _ALL_SALOON if town.pool[gang] == most])


def _largest_stash(play: Play, gang: Saloon, rng: random.Random | None = None) -> int:
    return max(
        [p.stash for p in play.state.player if p.saloon is gang]
        or rt.nothing("deadwood/06-showdown.rules:12")
    )


def _finalists(play: Play, rng: random.Random | None = None) -> tuple[Saloon, ...]:
    most = max(
        [_largest_stash(play, gang) for gang in _richest_saloons(play)]
        or rt.nothing("deadwood/06-showdown.rules:16")
    )
    return tuple([gang for gang in _richest_saloons(play) if _largest_stash(play, gang) == most])


def _walk(play: Play, me: Player, destination: Space) -> None:
    """移动 (deadwood/03-turns.rules:35)"""
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "walk", "me", play.actor, rt.OneOf(play.state.player))
    if destination not in _MAP.nearby(me.position, stride):
        destination = play.argument(
            destination,
            "walk",
            "destination",
            play.actor,
            rt.OneOf(_MAP.nearby(me.position, stride)),
        )
    if destination is me.position:
        raise play.refusal("walk", "你已经在这里了。")
    _set_actions(play, town, town.actions - 1, "walk")
    _arrive(play, me, destination)


def _end_turn(play: Play, me: Player) -> None:
    """结束回合 (deadwood/03-turns.rules:49)

    放弃剩下的行动。
    """
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "end_turn", "me", play.actor, rt.OneOf(play.state.player))
    _set_actions(play, town, 0, "end_turn")


def _open_safe(play: Play, me: Player) -> None:
    """开启保险箱 (deadwood/04-robbing.rules:21)"""
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "open_safe", "me", play.actor, rt.OneOf(play.state.player))
    if town.safe_at[me.position] is None:
        raise play.refusal("open_safe", "你所在的格子没有保险箱。")
    _set_actions(play, town, town.actions - 1, "open_safe")
    _try_safe(play, me)


def _steal(play: Play, me: Player, victim: Player) -> None:
    """偷取黄金 (deadwood/04-robbing.rules:49)"""
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "steal", "me", play.actor, rt.OneOf(play.state.player))
    if type(victim) is not Player or victim._home is not play:
        victim = play.argument(victim, "steal", "victim", play.actor, rt.OneOf(play.state.player))
    if town.phase is not _ROBBING:
        raise play.refusal("steal", "只能在抢劫阶段偷取。")
    if not rival(me, victim):
        raise play.refusal("steal", "不能偷自家酒馆的人。")
    if _MAP.distance(me.position, victim.position, "deadwood/04-robbing.rules:52") > steal_reach:
        raise play.refusal("steal", "目标不在同一格或相邻格。")
    _set_actions(play, town, town.actions - 1, "steal")
    if steals(rng=play.rng) or (_rerolls(play, me) and steals(rng=play.rng)):
        offered = []
        if town.pool[victim.saloon] > 0:
            offered.append("from_pool")
        offered.append("from_stash")
        menu = rt.OneOf(offered, {"from_pool": "对方的团队黄金", "from_stash": "对方的私藏"})
        match play.ask("steal", me, "从哪里拿？", menu):
            case "from_pool":
                _raid(play, me, victim.saloon, steal_take)
            case _:
                _gain_stash(play, me, min(steal_take, victim.stash), "steal")
                _lose_stash(play, victim, steal_take, "steal")
        _share(play, me)


def _draw(play: Play, me: Player) -> None:
    """抽牌 (deadwood/05-cards.rules:31)"""
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "draw", "me", play.actor, rt.OneOf(play.state.player))
    if town.phase is not _ROBBING:
        raise play.refusal("draw", "只能在抢劫阶段抽牌。")
    if len(town.deck) + len(town.discards) <= 0:
        raise play.refusal("draw", "牌堆和弃牌堆都空了。")
    _set_actions(play, town, town.actions - 1, "draw")
    _take_cards(play, me, 1)


def _play_card(play: Play, me: Player, played: Card) -> None:
    """使用卡牌 (deadwood/05-cards.rules:51)

    牌上没有写花费的，花一个行动。
    """
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "play_card", "me", play.actor, rt.OneOf(play.state.player))
    if played not in me.hand:
        played = play.argument(
            played, "play_card", "played", play.actor, rt.OneOf(rt.distinct(me.hand))
        )
    if town.phase is not _ROBBING:
        raise play.refusal("play_card", "行动卡和事件卡只能在抢劫阶段使用。")
    if played.category is _GUN_CARD:
        raise play.refusal("play_card", "枪卡只能用来威吓、射击或防御。")
    if played.cost > town.actions:
        raise play.refusal("play_card", "剩余的行动不够。")
    _lose_actions(play, town, played.cost, "play_card")
    _set_hand(play, me, play.less("play_card", me, "hand", me.hand, (played,)), "play_card")
    _resolve(play, me, played)
    if played.category is _EVENT_CARD:
        _set_gone(play, town, rt.piled(town.gone, (played,)), "play_card")
    else:
        _set_discards(play, town, rt.piled(town.discards, (played,)), "play_card")


def _warning_shot(play: Play, me: Player, gun: Card, target: Player) -> None:
    """鸣枪威吓 (deadwood/05-cards.rules:93)

    命中不造成伤害。受到干扰的玩家下个回合少 1 个行动。
    """
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "warning_shot", "me", play.actor, rt.OneOf(play.state.player))
    if gun not in me.hand:
        gun = play.argument(gun, "warning_shot", "gun", play.actor, rt.OneOf(rt.distinct(me.hand)))
    if type(target) is not Player or target._home is not play:
        target = play.argument(
            target, "warning_shot", "target", play.actor, rt.OneOf(play.state.player)
        )
    if town.phase is not _ROBBING:
        raise play.refusal("warning_shot", "只能在抢劫阶段威吓。")
    if not gun.loud:
        raise play.refusal("warning_shot", "这张牌不能用来威吓。")
    if not rival(me, target):
        raise play.refusal("warning_shot", "不能朝自家酒馆的人开枪。")
    if _MAP.distance(me.position, target.position, "deadwood/05-cards.rules:98") > gun.reach:
        raise play.refusal("warning_shot", "目标在射程之外。")
    _set_actions(play, town, town.actions - 1, "warning_shot")
    if _fire(play, me, gun):
        _set_hindered(play, target, True, "warning_shot")


def _shoot(play: Play, me: Player, gun: Card, target: Player) -> None:
    """射击 (deadwood/06-showdown.rules:41)"""
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "shoot", "me", play.actor, rt.OneOf(play.state.player))
    if gun not in me.hand:
        gun = play.argument(gun, "shoot", "gun", play.actor, rt.OneOf(rt.distinct(me.hand)))
    if type(target) is not Player or target._home is not play:
        target = play.argument(target, "shoot", "target", play.actor, rt.OneOf(play.state.player))
    if town.phase is not _SHOWDOWN:
        raise play.refusal("shoot", "只能在最终对决中射击。")
    if gun.damage <= 0:
        raise play.refusal("shoot", "这张牌不能造成伤害。")
    if not (target is not me and target.alive):
        raise play.refusal("shoot", "目标不是另一名在场的玩家。")
    if _MAP.distance(me.position, target.position, "deadwood/06-showdown.rules:45") > gun.reach:
        raise play.refusal("shoot", "目标在射程之外。")
    _set_actions(play, town, town.actions - 1, "shoot")
    if _fire(play, me, gun):
        _defend(play, target, gun.damage)


def _buy_life(play: Play, me: Player) -> None:
    """购买生命 (deadwood/06-showdown.rules:72)"""
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "buy_life", "me", play.actor, rt.OneOf(play.state.player))
    if town.phase is not _SHOWDOWN:
        raise play.refusal("buy_life", "只能在最终对决中购买生命。")
    if me.life >= life_cap:
        raise play.refusal("buy_life", "生命已经到了上限。")
    if me.stash < life_price:
        raise play.refusal("buy_life", "私藏不够。")
    _pay_stash(play, me, life_price, "buy_life")
    _set_actions(play, town, town.actions - 1, "buy_life")
    _set_life(play, me, me.life + 1, "buy_life")


def _buy_gun(play: Play, me: Player, gun: Card) -> None:
    """购买枪卡 (deadwood/06-showdown.rules:81)"""
    town = play.state.town
    if type(me) is not Player or me._home is not play:
        me = play.argument(me, "buy_gun", "me", play.actor, rt.OneOf(play.state.player))
    if gun not in town.discards:
        gun = play.argument(gun, "buy_gun", "gun", play.actor, rt.OneOf(rt.distinct(town.discards)))
    if town.phase is not _SHOWDOWN:
        raise play.refusal("buy_gun", "只能在最终对决中买枪。")
    if len(me.hand) >= hand_limit:
        raise play.refusal("buy_gun", "手牌已经到了上限。")
    if gun.category is not _GUN_CARD:
        raise play.refusal("buy_gun", "只能买枪卡。")
    if me.stash < gun.price:
        raise play.refusal("buy_gun", "私藏不够。")
    _pay_stash(play, me, gun.price, "buy_gun")
    _set_actions(play, town, town.actions - 1, "buy_gun")
    _set_discards(
        play, town, play.less("buy_gun", town, "discards", town.discards, (gun,)), "buy_gun"
    )
    _set_hand(play, me, rt.piled(me.hand, (gun,)), "buy_gun")


def _start(play: Play) -> None:
    if play.winners is None:
        _set_up(play)


def _moves(play: Play) -> list[rt.Candidate]:
    town = play.state.town
    moves: list[rt.Candidate] = []
    current = play.state.current
    for destination in _MAP.nearby(current.position, stride):
        if destination is not current.position:
            moves.append((_WALK, (current, destination)))
    moves.append((_END_TURN, (current,)))
    if town.safe_at[current.position] is not None:
        moves.append((_OPEN_SAFE, (current,)))
    if town.phase is _ROBBING:
        for victim in play.state.player:
            if (
                rival(current, victim)
                and _MAP.distance(current.position, victim.position, "deadwood/04-robbing.rules:52")
                <= steal_reach
            ):
                moves.append((_STEAL, (current, victim)))
    if town.phase is _ROBBING and len(town.deck) + len(town.discards) > 0:
        moves.append((_DRAW, (current,)))
    if town.phase is _ROBBING:
        for played in rt.distinct(current.hand):
            if played.category is not _GUN_CARD and played.cost <= town.actions:
                moves.append((_PLAY_CARD, (current, played)))
    if town.phase is _ROBBING:
        for gun in rt.distinct(current.hand):
            if gun.loud:
                for target in play.state.player:
                    if (
                        rival(current, target)
                        and _MAP.distance(
                            current.position, target.position, "deadwood/05-cards.rules:98"
                        )
                        <= gun.reach
                    ):
                        moves.append((_WARNING_SHOT, (current, gun, target)))
    if town.phase is _SHOWDOWN:
        for gun in rt.distinct(current.hand):
            if gun.damage > 0:
                for target in play.state.player:
                    if (
                        target is not current
                        and target.alive
                        and _MAP.distance(
                            current.position, target.position, "deadwood/06-showdown.rules:45"
                        )
                        <= gun.reach
                    ):
                        moves.append((_SHOOT, (current, gun, target)))
    if town.phase is _SHOWDOWN and current.life < life_cap and current.stash >= life_price:
        moves.append((_BUY_LIFE, (current,)))
    if town.phase is _SHOWDOWN and len(current.hand) < hand_limit:
        for gun in rt.distinct(town.discards):
            if gun.category is _GUN_CARD and current.stash >= gun.price:
                moves.append((_BUY_GUN, (current, gun)))
    return moves


def _react(play: Play) -> str | None:
    town = play.state.town
    if town.actions == 0:
        _turn_over(play)
        return "turn_over"
    return None


def _take_seats(play: Play) -> None:
    """入座 (deadwood/01-setup.rules:65)

    从第一个座位起，按顺时针轮流加入各家酒馆，棋子放在自家酒馆的起始格。
    """
    for p in play.state.player:
        if p is play.state.player[-1]:
            continue
        owner: Player = p._next
        _set_saloon(play, owner, following(p.saloon), "take_seats")
    for p_2 in play.state.player:
        _set_position(play, p_2, p_2.saloon.door, "take_seats")


def _deal(play: Play) -> None:
    """发牌 (deadwood/01-setup.rules:80)

    每人发一手牌，张数按“起始手牌数”，其中只含行动卡和枪卡。其余的牌洗匀，面朝下作为牌堆。
    """
    town = play.state.town
    for c in _ALL_CARD:
        for _ in range(play.spend(c.copies, "deadwood/01-setup.rules:83")):
            _set_deck(play, town, rt.piled(town.deck, (c,)), "deal")
    _set_deck(play, town, rt.shuffled(town.deck, play.rng), "deal")
    for p in play.state.player:
        moved = tuple(
            [c_2 for c_2 in town.deck if c_2.category is not _EVENT_CARD]
        )[: max(play.state.hand_size, 0)]
        _set_deck(play, town, play.less("deal", town, "deck", town.deck, moved), "deal")
        _set_hand(play, p, rt.piled(p.hand, moved), "deal")
    _set_deck(play, town, rt.shuffled(town.deck, play.rng), "deal")


def _stock_safes(play: Play) -> None:
    """备好保险箱 (deadwood/01-setup.rules:90)"""
    town = play.state.town
    for s in _ALL_SAFE:
        for _ in range(play.spend(s.copies, "deadwood/01-setup.rules:93")):
            _set_supply(play, town, rt.piled(town.supply, (s,)), "stock_safes")
    _set_supply(play, town, rt.shuffled(town.supply, play.rng), "stock_safes")
    _set_supply(
        play,
        town,
        town.supply[: max(len(play.state.player) + play.state.extra_safes, 0)],
        "stock_safes",
    )
    _refill_safes(play)


def _refill_safes(play: Play) -> None:
    """补充保险箱 (deadwood/02-town.rules:21)

    地图上的保险箱不足 2 个时，逐个翻开备用的保险箱，随机放到空着的放置点，直到补足或备用的用完。
    """
    town = play.state.town
    for s in town.supply[: max(safes_standing - len(_stocked_vaults(play)), 0)]:
        _set_supply(
            play, town, play.less("refill_safes", town, "supply", town.supply, (s,)), "refill_safes"
        )
        key = rt.pick(_empty_vaults(play), play.rng, "deadwood/02-town.rules:25")
        _set_safe_at(play, town, key, s, "refill_safes")


def _begin_round(play: Play) -> None:
    """开始新一轮 (deadwood/03-turns.rules:13)"""
    town = play.state.town
    _set_round(play, town, town.round + 1, "begin_round")
    _set_waiting(play, town, town.survivors, "begin_round")
    _begin_turn(play, town.badge or rt.nothing("deadwood/03-turns.rules:17"))


def _begin_turn(play: Play, me: Player) -> None:
    """开始回合 (deadwood/03-turns.rules:19)"""
    town = play.state.town
    play.pass_turn(me, "begin_turn")
    _set_waiting(
        play, town, play.less("begin_turn", town, "waiting", town.waiting, (me,)), "begin_turn"
    )
    _set_actions(play, town, _actions_for(play, me), "begin_turn")
    _set_rerolled(play, town, False, "begin_turn")
    _set_hindered(play, me, False, "begin_turn")


def _arrive(play: Play, me: Player, destination: Space) -> None:
    """抵达 (deadwood/03-turns.rules:40)"""
    town = play.state.town
    _set_position(play, me, destination, "arrive")
    if (
        town.safe_at[destination] is not None
        and play.ask("arrive", me, "要立即尝试开启这里的保险箱吗？", rt.OneOf((True, False)))
    ):
        _try_safe(play, me)


def _pass_badge(play: Play) -> None:
    """传递徽章 (deadwood/03-turns.rules:70)

    把徽章交给持有者左手边（顺时针）最近的在场玩家。
    """
    town = play.state.town
    if len(town.survivors) > 0:
        _set_badge(
            play,
            town,
            play.next_seat(
                town.badge or rt.nothing("deadwood/03-turns.rules:73"),
                town.survivors,
                "deadwood/03-turns.rules:73",
            ),
            "pass_badge",
        )


def _try_safe(play: Play, me: Player) -> None:
    """尝试开箱 (deadwood/04-robbing.rules:26)

    按你所在格保险箱的难度做开箱判定；有炸药标记就必须用掉一个，这次的难度降低 2。成功就取出黄金。失败时见“重掷”：重掷沿用降低后的难度，不再用掉标记。
    """
    town = play.state.town
    difficulty = (
        town.safe_at[me.position] or rt.nothing("deadwood/04-robbing.rules:28")
    ).difficulty - (blast if me.powder > 0 else 0)
    _set_powder(play, me, me.powder - 1, "try_safe")
    if (
        opens_safe(difficulty, rng=play.rng)
        or (_rerolls(play, me) and opens_safe(difficulty, rng=play.rng))
    ):
        _empty_safe(
            play, me, town.safe_at[me.position] or rt.nothing("deadwood/04-robbing.rules:31")
        )


def _empty_safe(play: Play, me: Player, opened: Safe) -> None:
    """取出黄金 (deadwood/04-robbing.rules:33)"""
    town = play.state.town
    key = me.position
    _set_safe_at(play, town, key, None, "empty_safe")
    _gain_stash(
        play,
        me,
        rt.pick(
            rt.numbers(opened.least, opened.most, "deadwood/04-robbing.rules:36"),
            play.rng,
            "deadwood/04-robbing.rules:36",
        ),
        "empty_safe",
    )
    _share(play, me)


def _share(play: Play, me: Player) -> None:
    """分赃 (deadwood/04-robbing.rules:41)

    从私藏里拿出任意数目的黄金，放进自家酒馆的团队黄金。可以一个也不给。
    """
    town = play.state.town
    given: int = play.ask("share", me, "从私藏里拿出多少黄金交给团队？", rt.Number(0, me.stash))
    _pay_stash(play, me, given, "share")
    _gain_pool(play, town, me.saloon, given, "share")


def _raid(play: Play, me: Player, gang: Saloon, most: int) -> None:
    """raid (deadwood/04-robbing.rules:67)"""
    town = play.state.town
    if type(most) is not int or most < 1:
        raise rt.out_of_range("most", most, rt.span_text(1, None), "deadwood/04-robbing.rules:67")
    _gain_stash(play, me, min(most, town.pool[gang]), "raid")
    _lose_pool(play, town, gang, most, "raid")


def _rerolls(play: Play, me: Player) -> bool:
    """重掷 (deadwood/04-robbing.rules:71)

    开箱、偷取、鸣枪威吓或射击的判定失败时，身处僻静的地点可以免费重掷，在别处可以花掉一个幸运标记重掷。每回合至多重掷一次。
    """
    town = play.state.town
    if town.rerolled or not (me.position.secluded or me.luck > 0):
        return False
    _set_rerolled(play, town, play.ask("rerolls", me, "要重掷吗？", rt.OneOf((True, False))), "rerolls")
    if town.rerolled and not me.position.secluded:
        _pay_luck(play, me, 1, "rerolls")
    return town.rerolled


def _card_effect(play: Play, by: str, card: Card, me: Player) -> None:
    """card.effect (deadwood/05-cards.rules:22)"""
    match card:
        case Card.gallop:
            _card_gallop_effect(play, by, me)
        case Card.stagecoach:
            _card_stagecoach_effect(play, by, me)
        case Card.dynamite:
            _card_dynamite_effect(play, by, me)
        case Card.horseshoe:
            _card_horseshoe_effect(play, by, me)
        case Card.inside_man:
            _card_inside_man_effect(play, by, me)
        case Card.lasso:
            _card_lasso_effect(play, by, me)
        case Card.rotgut:
            _card_rotgut_effect(play, by, me)
        case Card.supplies:
            _card_supplies_effect(play, by, me)
        case Card.mistaken_identity:
            _card_mistaken_identity_effect(play, by, me)
        case Card.armored_wagon:
            _card_armored_wagon_effect(play, by, me)
        case Card.high_stakes:
            _card_high_stakes_effect(play, by, me)
        case Card.tax_collector:
            _card_tax_collector_effect(play, by, me)
        case Card.dust_storm:
            _card_dust_storm_effect(play, by, me)
        case _:
            pass


def _card_gallop_effect(play: Play, by: str, me: Player) -> None:
    """card.gallop.effect (deadwood/data/cards.yaml:12)"""
    _arrive(
        play, me, play.ask(by, me, "骑到哪里？", rt.OneOf(_MAP.nearby(me.position, Card.gallop.amount)))
    )


def _card_stagecoach_effect(play: Play, by: str, me: Player) -> None:
    """card.stagecoach.effect (deadwood/data/cards.yaml:20)"""
    _arrive(play, me, play.ask(by, me, "坐到哪里？", rt.OneOf(_ALL_SPACE)))


def _card_dynamite_effect(play: Play, by: str, me: Player) -> None:
    """card.dynamite.effect (deadwood/data/cards.yaml:29)"""
    _gain_powder(play, me, Card.dynamite.amount, by)


def _card_horseshoe_effect(play: Play, by: str, me: Player) -> None:
    """card.horseshoe.effect (deadwood/data/cards.yaml:38)"""
    _gain_luck(play, me, Card.horseshoe.amount, by)


def _card_inside_man_effect(play: Play, by: str, me: Player) -> None:
    """card.inside_man.effect (deadwood/data/cards.yaml:46)"""
    gang: Saloon = play.ask(by, me, "内应在哪家酒馆？", rt.OneOf(rt.without(_ALL_SALOON, (me.saloon,))))
    _raid(play, me, gang, Card.inside_man.amount)
    _share(play, me)


def _card_lasso_effect(play: Play, by: str, me: Player) -> None:
    """card.lasso.effect (deadwood/data/cards.yaml:57)"""
    _drag(play, me, Card.lasso.amount)


def _card_rotgut_effect(play: Play, by: str, me: Player) -> None:
    """card.rotgut.effect (deadwood/data/cards.yaml:65)"""
    target: Player = play.ask(by, me, "请谁喝一杯？", rt.OneOf(_others(play, me)))
    _set_hindered(play, target, True, by)


def _card_supplies_effect(play: Play, by: str, me: Player) -> None:
    """card.supplies.effect (deadwood/data/cards.yaml:75)"""
    _take_cards(play, me, Card.supplies.amount)


def _card_mistaken_identity_effect(play: Play, by: str, me: Player) -> None:
    """card.mistaken_identity.effect (deadwood/data/cards.yaml:97)"""
    _swap_places(play, me)


def _card_armored_wagon_effect(play: Play, by: str, me: Player) -> None:
    """card.armored_wagon.effect (deadwood/data/cards.yaml:106)"""
    _move_safe(play, me)


def _card_high_stakes_effect(play: Play, by: str, me: Player) -> None:
    """card.high_stakes.effect (deadwood/data/cards.yaml:115)"""
    _swap_stashes(play, me)


def _card_tax_collector_effect(play: Play, by: str, me: Player) -> None:
    """card.tax_collector.effect (deadwood/data/cards.yaml:124)"""
    town = play.state.town
    for gang in _richest_saloons(play):
        _lose_pool(play, town, gang, Card.tax_collector.amount, by)


def _card_dust_storm_effect(play: Play, by: str, me: Player) -> None:
    """card.dust_storm.effect (deadwood/data/cards.yaml:134)"""
    for p in play.state.player:
        _set_position(play, p, p.saloon.door, by)


def _take_cards(play: Play, me: Player, wanted: int) -> None:
    """摸牌 (deadwood/05-cards.rules:37)"""
    town = play.state.town
    if type(wanted) is not int or wanted < 1:
        raise rt.out_of_range("wanted", wanted, rt.span_text(1, None), "deadwood/05-cards.rules:37")
    for _ in range(play.spend(wanted, "deadwood/05-cards.rules:39")):
        if len(town.deck) == 0:
            moved = town.discards
            _set_discards(
                play,
                town,
                play.less("take_cards", town, "discards", town.discards, moved),
                "take_cards",
            )
            _set_deck(play, town, rt.piled(town.deck, moved), "take_cards")
            _set_deck(play, town, rt.shuffled(town.deck, play.rng), "take_cards")
        moved_2 = town.deck[: max(1, 0)]
        _set_deck(
            play, town, play.less("take_cards", town, "deck", town.deck, moved_2), "take_cards"
        )
        _set_hand(play, me, rt.piled(me.hand, moved_2), "take_cards")
    for _ in range(play.spend(len(me.hand) - hand_limit, "deadwood/05-cards.rules:45")):
        spare: Card = play.ask("take_cards", me, "手牌超出上限，弃掉哪一张？", rt.OneOf(rt.distinct(me.hand)))
        _set_hand(play, me, play.less("take_cards", me, "hand", me.hand, (spare,)), "take_cards")
        _set_discards(play, town, rt.piled(town.discards, (spare,)), "take_cards")


def _resolve(play: Play, me: Player, played: Card) -> None:
    """resolve (deadwood/05-cards.rules:67)"""
    _card_effect(play, "resolve", played, me)


def _drag(play: Play, me: Player, steps: int) -> None:
    """drag (deadwood/05-cards.rules:70)"""
    if type(steps) is not int or steps < 0:
        raise rt.out_of_range("steps", steps, rt.span_text(0, None), "deadwood/05-cards.rules:70")
    target: Player = play.ask("drag", me, "套住谁？", rt.OneOf(_others(play, me)))
    _set_position(
        play,
        target,
        play.ask("drag", me, "把他拖到哪里？", rt.OneOf(_MAP.nearby(target.position, steps))),
        "drag",
    )


def _swap_places(play: Play, me: Player) -> None:
    """swap_places (deadwood/05-cards.rules:74)"""
    target: Player = play.ask("swap_places", me, "和谁交换位置？", rt.OneOf(_others(play, me)))
    here = me.position
    _set_position(play, me, target.position, "swap_places")
    _set_position(play, target, here, "swap_places")


def _swap_stashes(play: Play, me: Player) -> None:
    """swap_stashes (deadwood/05-cards.rules:80)"""
    target: Player = play.ask("swap_stashes", me, "和谁交换私藏？", rt.OneOf(_others(play, me)))
    mine = me.stash
    _set_stash(play, me, target.stash, "swap_stashes")
    _set_stash(play, target, mine, "swap_stashes")


def _move_safe(play: Play, me: Player) -> None:
    """move_safe (deadwood/05-cards.rules:86)"""
    town = play.state.town
    if len(_stocked_vaults(play)) > 0:
        origin: Space = play.ask(
            "move_safe", me, "运走哪里的保险箱？", rt.OneOf(rt.distinct(_stocked_vaults(play)))
        )
        destination: Space = play.ask(
            "move_safe", me, "运到哪里？", rt.OneOf(rt.distinct(_empty_vaults(play)))
        )
        _set_safe_at(play, town, destination, town.safe_at[origin], "move_safe")
        _set_safe_at(play, town, origin, None, "move_safe")


def _begin_showdown(play: Play) -> None:
    """进入最终对决 (deadwood/06-showdown.rules:21)"""
    town = play.state.town
    _set_phase(play, town, Stage.showdown, "begin_showdown")
    staying: tuple[Saloon, ...] = _finalists(play)
    for p in play.state.player:
        if p.saloon in staying:
            continue
        _eliminate(play, p)
    moved = town.deck
    _set_deck(
        play, town, play.less("begin_showdown", town, "deck", town.deck, moved), "begin_showdown"
    )
    _set_discards(play, town, rt.piled(town.discards, moved), "begin_showdown")
    _set_round(play, town, 0, "begin_showdown")
    _begin_round(play)


def _fire(play: Play, me: Player, gun: Card) -> bool:
    """开枪 (deadwood/06-showdown.rules:36)

    弃掉这张枪卡，按它的命中点数做命中判定。命中即为成功；失败时见“重掷”。
    """
    town = play.state.town
    _set_hand(play, me, play.less("fire", me, "hand", me.hand, (gun,)), "fire")
    _set_discards(play, town, rt.piled(town.discards, (gun,)), "fire")
    return hits(gun.aim, rng=play.rng) or (_rerolls(play, me) and hits(gun.aim, rng=play.rng))


def _defend(play: Play, me: Player, damage: int) -> None:
    """防御 (deadwood/06-showdown.rules:53)

    被命中的人可以弃掉一张有“抵消伤害”的手牌，伤害减去牌上的数，最少减到零。剩下的伤害按“花钱消灾”结算。
    """
    town = play.state.town
    if type(damage) is not int or damage < 1:
        raise rt.out_of_range(
            "damage", damage, rt.span_text(1, None), "deadwood/06-showdown.rules:53"
        )
    cover: Card | None = play.ask(
        "defend",
        me,
        "打出哪张牌防御？",
        rt.OneOf((*rt.distinct([c for c in me.hand if c.block > 0]), None)),
    )
    if cover is None:
        _buy_off(play, me, damage)
    else:
        moved = cover or rt.nothing("deadwood/06-showdown.rules:60")
        _set_hand(play, me, play.less("defend", me, "hand", me.hand, (moved,)), "defend")
        _set_discards(play, town, rt.piled(town.discards, (moved,)), "defend")
        _buy_off(
            play, me, max(0, damage - (cover or rt.nothing("deadwood/06-showdown.rules:61")).block)
        )


def _buy_off(play: Play, me: Player, damage: int) -> None:
    """花钱消灾 (deadwood/06-showdown.rules:63)

    可以花私藏抵消伤害，每 3 个抵消一点。没有抵消的伤害从生命里扣。
    """
    if type(damage) is not int or damage < 0:
        raise rt.out_of_range(
            "damage", damage, rt.span_text(0, None), "deadwood/06-showdown.rules:63"
        )
    most = min(damage, me.stash // rt.nonzero(block_price, "deadwood/06-showdown.rules:65"))
    spared = play.ask("buy_off", me, "用黄金抵消几点伤害？", rt.Number(0, most)) if most > 0 else 0
    _pay_stash(
        play, me, rt.bounded(spared * block_price, "deadwood/06-showdown.rules:67"), "buy_off"
    )
    _lose_life(play, me, damage - spared, "buy_off")


def _eliminate(play: Play, me: Player) -> None:
    """淘汰 (deadwood/06-showdown.rules:97)"""
    town = play.state.town
    _set_life(play, me, 0, "eliminate")
    _set_stash(play, me, 0, "eliminate")
    moved = me.hand
    _set_hand(play, me, play.less("eliminate", me, "hand", me.hand, moved), "eliminate")
    _set_gone(play, town, rt.piled(town.gone, moved), "eliminate")
    _set_waiting(play, town, rt.without(town.waiting, (me,)), "eliminate")
    if town.badge is me:
        _pass_badge(play)
    if len(town.survivors) == 1:
        play.win(town.survivors, "eliminate")


def _posse_closes_in(play: Play, me: Player) -> None:
    """治安队逼近 (deadwood/06-showdown.rules:116)

    这样失去的生命不能防御。
    """
    town = play.state.town
    if play.state.showdown_ends and town.round >= posse_round:
        _lose_life(play, me, 1, "posse_closes_in")


def _set_actions(play: Play, me: Town, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "deadwood/01-setup.rules:44")
    old = me.actions
    play.journal.append((me, "actions", old))
    me.actions = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "actions", old, value)


def _gain_stash(play: Play, me: Player, amount: int, by: str) -> None:
    if amount > 0:
        _set_stash(play, me, me.stash + amount, by)


def _lose_stash(play: Play, me: Player, amount: int, by: str) -> None:
    if amount > 0:
        _set_stash(play, me, me.stash - amount, by)


def _lose_actions(play: Play, me: Town, amount: int, by: str) -> None:
    if amount > 0:
        _set_actions(play, me, me.actions - amount, by)


def _set_hand(play: Play, me: Player, value: tuple[Card, ...], by: str) -> None:
    rt.few(value, "deadwood/01-setup.rules:28")
    old = me.hand
    play.journal.append((me, "hand", old))
    me.hand = value
    if play.trace:
        play.trace.changed(by, me, "hand", old, value)


def _set_gone(play: Play, me: Town, value: tuple[Card, ...], by: str) -> None:
    rt.few(value, "deadwood/01-setup.rules:53")
    old = me.gone
    play.journal.append((me, "gone", old))
    me.gone = value
    if play.trace:
        play.trace.changed(by, me, "gone", old, value)


def _set_discards(play: Play, me: Town, value: tuple[Card, ...], by: str) -> None:
    rt.few(value, "deadwood/01-setup.rules:51")
    old = me.discards
    play.journal.append((me, "discards", old))
    me.discards = value
    if play.trace:
        play.trace.changed(by, me, "discards", old, value)


def _set_hindered(play: Play, me: Player, value: bool, by: str) -> None:
    old = me.hindered
    play.journal.append((me, "hindered", old))
    me.hindered = value
    if play.trace:
        play.trace.changed(by, me, "hindered", old, value)


def _pay_stash(play: Play, me: Player, amount: int, by: str) -> None:
    if amount > 0:
        if me.stash - amount < 0:
            raise play.short(by, me, "stash", me.stash, amount)
        _set_stash(play, me, me.stash - amount, by)


def _set_life(play: Play, me: Player, value: int, by: str) -> None:
    if not 0 <= value <= life_cap:
        value = rt.clamp(value, 0, life_cap)
    old = me.life
    play.journal.append((me, "life", old))
    me.life = value
    if play.trace:
        play.trace.changed(by, me, "life", old, value)


def _set_up(play: Play) -> None:
    """开局 (deadwood/01-setup.rules:56)"""
    town = play.state.town
    if play.trace:
        play.trace.triggered("set_up")
    _take_seats(play)
    _deal(play)
    _stock_safes(play)
    _set_badge(
        play, town, rt.pick(play.state.player, play.rng, "deadwood/01-setup.rules:62"), "set_up"
    )
    _begin_round(play)


def _turn_over(play: Play) -> None:
    """回合结束 (deadwood/03-turns.rules:55)

    最后一个行动结算完毕，回合才结束。
    """
    town = play.state.town
    if play.trace:
        play.trace.triggered("turn_over")
    if town.phase is _ROBBING:
        _refill_safes(play)
    else:
        _posse_closes_in(play, play.state.current)
    if town.phase is _ROBBING and len(_stocked_vaults(play)) == 0:
        _begin_showdown(play)
    elif len(town.waiting) > 0:
        _begin_turn(
            play, play.next_seat(play.state.current, town.waiting, "deadwood/03-turns.rules:65")
        )
    else:
        _pass_badge(play)
        _begin_round(play)


def _set_saloon(play: Play, me: Player, value: Saloon, by: str) -> None:
    old = me.saloon
    play.journal.append((me, "saloon", old))
    me.saloon = value
    if play.trace:
        play.trace.changed(by, me, "saloon", old, value)


def _set_position(play: Play, me: Player, value: Space, by: str) -> None:
    old = me.position
    play.journal.append((me, "position", old))
    me.position = value
    if play.trace:
        play.trace.changed(by, me, "position", old, value)


def _set_deck(play: Play, me: Town, value: tuple[Card, ...], by: str) -> None:
    rt.few(value, "deadwood/01-setup.rules:50")
    old = me.deck
    play.journal.append((me, "deck", old))
    me.deck = value
    if play.trace:
        play.trace.changed(by, me, "deck", old, value)


def _set_supply(play: Play, me: Town, value: tuple[Safe, ...], by: str) -> None:
    rt.few(value, "deadwood/01-setup.rules:49")
    old = me.supply
    play.journal.append((me, "supply", old))
    me.supply = value
    if play.trace:
        play.trace.changed(by, me, "supply", old, value)


def _set_safe_at(play: Play, me: Town, key: Space, value: Safe | None, by: str) -> None:
    old = me.safe_at[key]
    play.journal.append((me.safe_at, key, old))
    me.safe_at[key] = value
    if play.trace:
        play.trace.changed(by, me, "safe_at", old, value, key)


def _set_round(play: Play, me: Town, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "deadwood/01-setup.rules:39")
    old = me.round
    play.journal.append((me, "round", old))
    me.round = value
    if play.trace:
        play.trace.changed(by, me, "round", old, value)


def _set_waiting(play: Play, me: Town, value: tuple[Player, ...], by: str) -> None:
    old = me.waiting
    play.journal.append((me, "waiting", old))
    me.waiting = value
    if play.trace:
        play.trace.changed(by, me, "waiting", old, value)


def _set_rerolled(play: Play, me: Town, value: bool, by: str) -> None:
    old = me.rerolled
    play.journal.append((me, "rerolled", old))
    me.rerolled = value
    if play.trace:
        play.trace.changed(by, me, "rerolled", old, value)


def _set_badge(play: Play, me: Town, value: Player | None, by: str) -> None:
    old = me.badge
    play.journal.append((me, "badge", old))
    me.badge = value
    if play.trace:
        play.trace.changed(by, me, "badge", old, value)


def _set_powder(play: Play, me: Player, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "deadwood/01-setup.rules:29")
    old = me.powder
    play.journal.append((me, "powder", old))
    me.powder = value
    if play.trace:
        play.trace.changed(by, me, "powder", old, value)


def _gain_pool(play: Play, me: Town, key: Saloon, amount: int, by: str) -> None:
    if amount > 0:
        _set_pool(play, me, key, me.pool[key] + amount, by)


def _lose_pool(play: Play, me: Town, key: Saloon, amount: int, by: str) -> None:
    if amount > 0:
        _set_pool(play, me, key, me.pool[key] - amount, by)


def _pay_luck(play: Play, me: Player, amount: int, by: str) -> None:
    if amount > 0:
        if me.luck - amount < 0:
            raise play.short(by, me, "luck", me.luck, amount)
        _set_luck(play, me, me.luck - amount, by)


def _gain_powder(play: Play, me: Player, amount: int, by: str) -> None:
    if amount > 0:
        _set_powder(play, me, me.powder + amount, by)


def _gain_luck(play: Play, me: Player, amount: int, by: str) -> None:
    if amount > 0:
        _set_luck(play, me, me.luck + amount, by)


def _set_stash(play: Play, me: Player, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "deadwood/01-setup.rules:27")
    old = me.stash
    play.journal.append((me, "stash", old))
    me.stash = value
    if play.trace:
        play.trace.changed(by, me, "stash", old, value)


def _set_phase(play: Play, me: Town, value: Stage, by: str) -> None:
    old = me.phase
    play.journal.append((me, "phase", old))
    me.phase = value
    if play.trace:
        play.trace.changed(by, me, "phase", old, value)


def _lose_life(play: Play, me: Player, amount: int, by: str) -> None:
    if amount < 1:
        return
    if amount > 0:
        _set_life(play, me, me.life - amount, by)
    if play.winners is None and not me.alive:
        _shot_down(play, me, amount)


def _set_pool(play: Play, me: Town, key: Saloon, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "deadwood/01-setup.rules:47")
    old = me.pool[key]
    play.journal.append((me.pool, key, old))
    me.pool[key] = value
    if play.trace:
        play.trace.changed(by, me, "pool", old, value, key)


def _set_luck(play: Play, me: Player, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "deadwood/01-setup.rules:31")
    old = me.luck
    play.journal.append((me, "luck", old))
    me.luck = value
    if play.trace:
        play.trace.changed(by, me, "luck", old, value)


def _shot_down(play: Play, who: Player, n: int) -> None:
    """倒下 (deadwood/06-showdown.rules:93)"""
    if play.trace:
        play.trace.triggered("shot_down")
    _eliminate(play, who)


_WALK = rt.Action("walk", _walk, ("me", "destination"), by_seat=True)
_END_TURN = rt.Action("end_turn", _end_turn, ("me",), by_seat=True, certain=True)
_OPEN_SAFE = rt.Action("open_safe", _open_safe, ("me",), by_seat=True)
_STEAL = rt.Action("steal", _steal, ("me", "victim"), by_seat=True)
_DRAW = rt.Action("draw", _draw, ("me",), by_seat=True)
_PLAY_CARD = rt.Action("play_card", _play_card, ("me", "played"), by_seat=True)
_WARNING_SHOT = rt.Action(
    "warning_shot",
    _warning_shot,
    ("me", "gun", "target"),
    by_seat=True,
)
_SHOOT = rt.Action("shoot", _shoot, ("me", "gun", "target"), by_seat=True)
_BUY_LIFE = rt.Action("buy_life", _buy_life, ("me",), by_seat=True)
_BUY_GUN = rt.Action("buy_gun", _buy_gun, ("me", "gun"), by_seat=True)


class Game(rt.Game[State]):
    """One game. Each action is a method, which returns the question that it stops at, if any."""

    def __init__(
        self,
        *,
        seed: int | str | None = None,
        players: int | Sequence[str] | None = None,
        trace: bool = True,
        real_dice: bool = False,
        hand_size: int | None = None,
        extra_safes: int | None = None,
        starting_life: int | None = None,
        showdown_ends: bool | None = None,
    ) -> None:
        super().__init__(
            seed,
            players,
            trace,
            real_dice,
            {
                "hand_size": hand_size,
                "extra_safes": extra_safes,
                "starting_life": starting_life,
                "showdown_ends": showdown_ends,
            },
        )

    def walk(self, me: Player, destination: Space) -> rt.Question | None:
        """移动 (deadwood/03-turns.rules:35)"""
        return self._play.start(_WALK, (me, destination))

    def end_turn(self, me: Player) -> rt.Question | None:
        """结束回合 (deadwood/03-turns.rules:49)

        放弃剩下的行动。
        """
        return self._play.start(_END_TURN, (me,))

    def open_safe(self, me: Player) -> rt.Question | None:
        """开启保险箱 (deadwood/04-robbing.rules:21)"""
        return self._play.start(_OPEN_SAFE, (me,))

    def steal(self, me: Player, victim: Player) -> rt.Question | None:
        """偷取黄金 (deadwood/04-robbing.rules:49)"""
        return self._play.start(_STEAL, (me, victim))

    def draw(self, me: Player) -> rt.Question | None:
        """抽牌 (deadwood/05-cards.rules:31)"""
        return self._play.start(_DRAW, (me,))

    def play_card(self, me: Player, played: Card) -> rt.Question | None:
        """使用卡牌 (deadwood/05-cards.rules:51)

        牌上没有写花费的，花一个行动。
        """
        return self._play.start(_PLAY_CARD, (me, played))

    def warning_shot(self, me: Player, gun: Card, target: Player) -> rt.Question | None:
        """鸣枪威吓 (deadwood/05-cards.rules:93)

        命中不造成伤害。受到干扰的玩家下个回合少 1 个行动。
        """
        return self._play.start(_WARNING_SHOT, (me, gun, target))

    def shoot(self, me: Player, gun: Card, target: Player) -> rt.Question | None:
        """射击 (deadwood/06-showdown.rules:41)"""
        return self._play.start(_SHOOT, (me, gun, target))

    def buy_life(self, me: Player) -> rt.Question | None:
        """购买生命 (deadwood/06-showdown.rules:72)"""
        return self._play.start(_BUY_LIFE, (me,))

    def buy_gun(self, me: Player, gun: Card) -> rt.Question | None:
        """购买枪卡 (deadwood/06-showdown.rules:81)"""
        return self._play.start(_BUY_GUN, (me, gun))


Game._contents = rt.Contents(
    "deadwood",
    "zh",
    State,
    labels={
        "(start)": "开局",
        "set_up": "开局",
        "take_seats": "入座",
        "rival": "敌对",
        "every_saloon_plays": "每家酒馆都有人",
        "deal": "发牌",
        "stock_safes": "备好保险箱",
        "refill_safes": "补充保险箱",
        "enough_safes": "保险箱够最多的人数用",
        "enough_vaults": "放置点多于同时摆出的保险箱",
        "gold_in_order": "最少黄金不超过最多黄金",
        "three_saloons": "恰好有三家酒馆",
        "begin_round": "开始新一轮",
        "begin_turn": "开始回合",
        "begin_turn.me": "玩家",
        "actions_for": "本回合的行动数",
        "walk": "移动",
        "walk.me": "玩家",
        "walk.destination": "目的地",
        "arrive": "抵达",
        "arrive.me": "玩家",
        "arrive.destination": "目的地",
        "end_turn": "结束回合",
        "end_turn.me": "玩家",
        "turn_over": "回合结束",
        "pass_badge": "传递徽章",
        "opens_safe": "开箱判定",
        "steals": "偷取判定",
        "open_safe": "开启保险箱",
        "open_safe.me": "玩家",
        "try_safe": "尝试开箱",
        "try_safe.me": "玩家",
        "empty_safe": "取出黄金",
        "empty_safe.me": "玩家",
        "empty_safe.opened": "打开的保险箱",
        "share": "分赃",
        "share.me": "玩家",
        "steal": "偷取黄金",
        "steal.me": "玩家",
        "steal.victim": "目标",
        "raid.me": "玩家",
        "raid.gang": "酒馆",
        "rerolls": "重掷",
        "rerolls.me": "玩家",
        "card.effect": "卡牌",
        "card.effect.card": "卡牌",
        "card.effect.me": "玩家",
        "card.gallop.effect": "快马",
        "card.gallop.effect.me": "玩家",
        "card.stagecoach.effect": "驿马车",
        "card.stagecoach.effect.me": "玩家",
        "card.dynamite.effect": "炸药",
        "card.dynamite.effect.me": "玩家",
        "card.horseshoe.effect": "马蹄铁",
        "card.horseshoe.effect.me": "玩家",
        "card.inside_man.effect": "内应",
        "card.inside_man.effect.me": "玩家",
        "card.lasso.effect": "套索",
        "card.lasso.effect.me": "玩家",
        "card.rotgut.effect": "劣酒",
        "card.rotgut.effect.me": "玩家",
        "card.supplies.effect": "补给",
        "card.supplies.effect.me": "玩家",
        "card.mistaken_identity.effect": "认错了人",
        "card.mistaken_identity.effect.me": "玩家",
        "card.armored_wagon.effect": "押运车",
        "card.armored_wagon.effect.me": "玩家",
        "card.high_stakes.effect": "豪赌",
        "card.high_stakes.effect.me": "玩家",
        "card.tax_collector.effect": "税务官",
        "card.tax_collector.effect.me": "玩家",
        "card.dust_storm.effect": "沙暴",
        "card.dust_storm.effect.me": "玩家",
        "enough_cards": "行动卡和枪卡够发起始手牌",
        "draw": "抽牌",
        "draw.me": "玩家",
        "take_cards": "摸牌",
        "take_cards.me": "玩家",
        "take_cards.wanted": "张数",
        "play_card": "使用卡牌",
        "play_card.me": "玩家",
        "play_card.played": "卡牌",
        "resolve.me": "玩家",
        "resolve.played": "卡牌",
        "drag.me": "玩家",
        "swap_places.me": "玩家",
        "swap_stashes.me": "玩家",
        "move_safe.me": "玩家",
        "warning_shot": "鸣枪威吓",
        "warning_shot.me": "玩家",
        "warning_shot.gun": "枪卡",
        "warning_shot.target": "目标",
        "finalists": "进入对决的酒馆",
        "begin_showdown": "进入最终对决",
        "hits": "命中判定",
        "fire": "开枪",
        "fire.me": "玩家",
        "fire.gun": "枪卡",
        "shoot": "射击",
        "shoot.me": "玩家",
        "shoot.gun": "枪卡",
        "shoot.target": "目标",
        "defend": "防御",
        "defend.me": "玩家",
        "defend.damage": "伤害",
        "buy_off": "花钱消灾",
        "buy_off.me": "玩家",
        "buy_off.damage": "伤害",
        "buy_life": "购买生命",
        "buy_life.me": "玩家",
        "buy_gun": "购买枪卡",
        "buy_gun.me": "玩家",
        "buy_gun.gun": "枪卡",
        "shot_down": "倒下",
        "eliminate": "淘汰",
        "eliminate.me": "玩家",
        "posse_closes_in": "治安队逼近",
        "posse_closes_in.me": "玩家",
    },
    lists={
        "stage": Stage,
        "space": Space,
        "saloon": Saloon,
        "safe": Safe,
        "category": Category,
        "card": Card,
    },
    kinds={
        "player": rt.Kind(
            Player,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("saloon", "saloon", "所属酒馆", Saloon),
                rt.Field("position", "position", "位置", Space),
                rt.Field("life", "life", "生命", int, bounds=lambda me: (0, life_cap)),
                rt.Field(
                    "stash",
                    "stash",
                    "私藏",
                    int,
                    bounds=lambda me: (0, None),
                    seen=lambda me, viewer: viewer is me or me._play.state.town.phase is _SHOWDOWN,
                ),
                rt.Field("hand", "hand", "手牌", Card, "pile", seen=lambda me, viewer: viewer is me),
                rt.Field("powder", "powder", "炸药标记", int, bounds=lambda me: (0, None)),
                rt.Field("luck", "luck", "幸运标记", int, bounds=lambda me: (0, None)),
                rt.Field("hindered", "hindered", "受到干扰", bool),
                rt.Field("alive", "alive", "在场", bool, derived=True),
            ),
        ),
        "town": rt.Kind(
            Town,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("phase", "phase", "阶段", Stage),
                rt.Field("round", "round", "轮数", int, bounds=lambda me: (0, None)),
                rt.Field("badge", "badge", "徽章持有者", Player, "maybe"),
                rt.Field("waiting", "waiting", "waiting", Player, "set", quiet=True),
                rt.Field("actions", "actions", "剩余行动", int, bounds=lambda me: (0, None)),
                rt.Field("rerolled", "rerolled", "rerolled", bool, quiet=True),
                rt.Field(
                    "pool", "pool", "团队黄金", int, index=Saloon, bounds=lambda me, gang: (0, None)
                ),
                rt.Field("safe_at", "safe_at", "保险箱", Safe, "maybe", index=Space),
                rt.Field(
                    "supply", "supply", "备用保险箱", Safe, "pile", seen=lambda me, viewer: viewer is me
                ),
                rt.Field("deck", "deck", "牌堆", Card, "pile", seen=lambda me, viewer: viewer is me),
                rt.Field("discards", "discards", "弃牌堆", Card, "pile"),
                rt.Field(
                    "gone", "gone", "移出游戏的牌", Card, "pile", seen=lambda me, viewer: viewer is me
                ),
                rt.Field("survivors", "survivors", "在场的玩家", Player, "set", derived=True),
            ),
        ),
    },
    options={
        "hand_size": rt.Field(
            "hand_size", "hand_size", "起始手牌数", int, bounds=lambda play: (4, most_dealt)
        ),
        "extra_safes": rt.Field(
            "extra_safes",
            "extra_safes",
            "额外的保险箱",
            int,
            bounds=lambda play: (1, most_extra_safes),
        ),
        "starting_life": rt.Field(
            "starting_life", "starting_life", "起始生命", int, bounds=lambda play: (1, 2)
        ),
        "showdown_ends": rt.Field("showdown_ends", "showdown_ends", "治安队终结对决", bool),
    },
    actions={
        "walk": _WALK,
        "end_turn": _END_TURN,
        "open_safe": _OPEN_SAFE,
        "steal": _STEAL,
        "draw": _DRAW,
        "play_card": _PLAY_CARD,
        "warning_shot": _WARNING_SHOT,
        "shoot": _SHOOT,
        "buy_life": _BUY_LIFE,
        "buy_gun": _BUY_GUN,
    },
    seats=rt.Seats("player", 6, 9, "saloon", None),
    start=rt.Action("(start)", _start),
    candidates=_moves,
    react=_react,
)
