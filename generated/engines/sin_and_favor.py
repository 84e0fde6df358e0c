"""罪恶与宠爱 1.0

《暗夜刀锋》的追加规则：压力化为罪恶，牵绊带来宠爱。未提及之处，沿用基础规则。

Rulewright wrote this engine from the rulebook `sin_and_favor`. Edit that, not this.

This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design, developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).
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


class Attribute(rt.Item):
    """属性 (blades/01-characters.rules:6)

    抵抗后果时使用。
    """

    track: Track

    insight = "insight", "洞察", "抵抗受骗或误判带来的后果。"
    prowess = "prowess", "体魄", "抵抗受伤或劳损带来的后果。"
    resolve = "resolve", "意志", "抵抗恐惧或心理重压带来的后果。"


class Action(rt.Item):
    """行动 (blades/01-characters.rules:12)

    掷行动骰时使用。角色实际在做什么，就选哪一种。
    """

    attribute: Attribute

    hunt = "hunt", "狩猎", "追踪并找出目标，从远处精准射击。"
    study = "study", "研究", "细查证据与记录，读出其中的含义。"
    survey = "survey", "审视", "观察形势，察觉危险的苗头与可乘之机。"
    tinker = "tinker", "操作", "制造、改装装置，解除锁具与陷阱。"
    finesse = "finesse", "灵巧", "施展巧手，瞒人耳目，驾驭载具。"
    prowl = "prowl", "潜行", "悄然移动，从暗处偷袭。"
    skirmish = "skirmish", "斗殴", "用拳头或刀剑贴身搏斗。"
    wreck = "wreck", "破坏", "凭蛮力或手段砸毁、突破，制造混乱。"
    attune = "attune", "同调", "驾驭幽灵场与电灵质，与幽灵沟通。"
    command = "command", "命令", "以威吓与气势使人服从，指挥手下。"
    consort = "consort", "交结", "结交朋友，借人脉取得资源与情报。"
    sway = "sway", "动摇", "用谎言、魅力或道理打动人心。"


class Fate(rt.Item):
    """离场原因 (blades/01-characters.rules:35)"""

    retired = "retired", "退场"
    dead = "dead", "死亡"
    corrupted = "corrupted", "化为惊骇憎物"


class Position(rt.Item):
    """处境 (blades/02-action-roll.rules:5)

    行动有多危险，也就是后果会有多重。
    """

    severity: int

    desperate = "desperate", "绝望", "力不从心的尝试，极其危险。"
    risky = "risky", "冒险", "形势紧迫，放手一搏，相当危险。"
    controlled = "controlled", "安稳", "占着上风，危险不大。"


class Effect(rt.Item):
    """效果 (blades/02-action-roll.rules:11)

    做到之后，局面会有多大改变。
    """

    ticks: int

    limited = "limited", "有限", "一道障碍也要几次才能越过。"
    standard = "standard", "标准", "足以越过寻常的障碍。"
    great = "great", "极佳", "棘手的障碍也能越过。"


class Outcome(rt.Item):
    """结果 (blades/02-action-roll.rules:19)"""

    failure = "failure", "失败"
    partial = "partial", "部分成功"
    success = "success", "完全成功"
    critical = "critical", "大成功"


class DieTag(rt.Item):
    """骰子的种类 (blades/02-action-roll.rules:40)"""

    bonus = "bonus", "奖励骰", "由协助、逼迫自我等加入的骰子。"
    fallback = "fallback", "替补骰", "没有骰子可掷时，代为掷出的那两枚。"
    rerolled = "rerolled", "重掷过的骰子", "通常不能再重掷。"
    inserted = "inserted", "本能反应给的骰子", "不经投掷，直接加入的那个 6。"


class Consequence(rt.Item):
    """后果 (blades/04-resistance.rules:7)"""

    injury = "injury", "伤害", "受到伤害，其等级与后果等级相同。"
    countdown = "countdown", "危险逼近", "按后果等级填充一个危险进度钟。"
    exposure = "exposure", "罪熵", "集团的罪熵按后果等级上升。"
    complication = "complication", "麻烦", "效果打折、处境恶化，或错失良机。"


class Opening(rt.Item):
    """铺垫优势 (blades/06-teamwork.rules:48)"""

    better_effect = "better_effect", "提升效果"
    better_position = "better_position", "改善处境"


class Condition(rt.Item):
    """创伤 (blades/07-stress-and-harm.rules:9)"""

    cold = "cold", "冷酷", "不为情分与哀求所动。"
    haunted = "haunted", "梦魇缠身", "往日的恐怖一再浮现眼前。"
    obsessed = "obsessed", "痴迷", "整颗心都被一样东西占据。"
    paranoid = "paranoid", "多疑", "处处看见危险，谁也信不过。"
    reckless = "reckless", "鲁莽", "不顾自己的安危与得失。"
    soft = "soft", "软弱", "狠劲消退，变得心软而被动。"
    unstable = "unstable", "失控", "转眼暴怒，转眼绝望。"
    vicious = "vicious", "残忍", "无缘无故也想伤人。"


class ClockUse(rt.Item):
    """进度钟的用途 (blades/08-crew.rules:97)"""

    obstacle = "obstacle", "障碍", "由掷骰的效果填充。"
    danger = "danger", "危险", "由后果填充。"
    project = "project", "长期项目", "由休整活动填充。"


class Phase(rt.Item):
    """阶段 (blades/09-scores.rules:8)"""

    free_play = "free_play", "自由行动", "四处走动、交谈，物色下一个目标。"
    on_score = "on_score", "刻痕", "选定目标，动手干一票。"
    in_downtime = "in_downtime", "休整期", "干完一票，养伤喘息，各办各的事。"


class Track(rt.Item):
    """经验轨 (blades/09-scores.rules:59)"""

    boxes: int

    insight_xp = "insight_xp", "洞察轨"
    prowess_xp = "prowess_xp", "体魄轨"
    resolve_xp = "resolve_xp", "意志轨"
    playbook_xp = "playbook_xp", "职业轨"


class XpTrigger(rt.Item):
    """经验触发器 (blades/09-scores.rules:67)

    会话结束时，在“回顾会话”中逐项检查。
    """

    calling = "calling", "以本职业的方式应对了难关"
    roots = "roots", "展现了信念、动机、血统或出身"
    struggle = "struggle", "因恶欲或创伤吃了苦头"


class Vice(rt.Item):
    """恶欲 (blades/10-downtime.rules:99)"""

    faith = "faith", "信仰"
    gambling = "gambling", "赌博"
    luxury = "luxury", "奢侈"
    obligation = "obligation", "义务"
    pleasure = "pleasure", "欢愉"
    stupor = "stupor", "麻醉"
    weird = "weird", "怪癖"


class Lineage(rt.Item):
    """谱系 (sin_and_favor/01-basics.rules:29)"""

    mortal = "mortal", "凡", "自然孕育的生命，人与动物皆属此类。"
    fiend = "fiend", "妖", "幽灵、吸血鬼、恶魔等超自然之物。"
    construct = "construct", "械", "人造的生命，多半无情无欲，照既定的逻辑行事。"


class AgendaSlot(rt.Item):
    """议程 (sin_and_favor/03-agendas.rules:7)"""

    common = "common", "通用议程", "让人看见妳的信念、动机、疯狂、出身或经历。"
    personal = "personal", "专属议程", "从范例中挑选，或自己写一项。"


class Agenda(rt.Item):
    """议程范例 (sin_and_favor/03-agendas.rules:11)"""

    battle = "battle", "战与忍", "痛快地打一场，或者把火气咽下去。"
    humanity = "humanity", "人与非人", "流露人性，或者显出妳离人性有多远。"
    ingenuity = "ingenuity", "巧与简", "用奇招破局，或者挑最省事的办法。"
    guardian = "guardian", "守护", "护住自己人，或者一个也不丢下。"
    artistry = "artistry", "技与真", "露一手绝活，或者摘下面具。"
    orders = "orders", "从与逆", "奉命行事，或者抗命不从。"
    duty = "duty", "劳与逸", "为正事委屈自己，或者歇一口气。"
    revelation = "revelation", "揭露", "掀开世界的隐秘与不堪，或者掀开妳自己的。"
    vanguard = "vanguard", "先与后", "冲在最前面，或者把别人推到最前面。"
    mercy = "mercy", "仁与虐", "把人放在第一位，或者存心伤人。"
    rivalry = "rivalry", "宿敌", "胜过宿敌，或者被她胜过。"
    spectacle = "spectacle", "华与灾", "让超凡之力大放异彩，或者引来灾祸。"
    service = "service", "使与献", "差遣别人，或者不求回报地付出。"
    fortune = "fortune", "取与予", "让自己更富足，或者送出一份厚礼。"


class Madness(rt.Item):
    """疯狂 (sin_and_favor/05-sin.rules:83)"""

    morbid_gratitude = "morbid_gratitude", "病态谢礼", "这副身心都是那个人给的。为了报答，妳变成什么样都无所谓。"
    sworn_enmity = "sworn_enmity", "不共戴天", "不原谅，也不遗忘。这笔账非讨回来不可。"
    dissonance = "dissonance", "不和谐音", "妳已遍体鳞伤，凭什么她还完好如初？"
    hostility = "hostility", "敌对认识", "不需要理由。她连呼吸都惹妳生厌。"
    possessiveness = "possessiveness", "独占冲动", "她只能是妳的，谁也别想碰。这欲望算不上爱。"
    fury = "fury", "感情失控", "怒火卷走了一切，脑中只剩一个声音：打倒她。"
    dependence = "dependence", "共鸣依存", "她是无可取代的挚友。只要是为她，妳什么都肯做。"
    competition = "competition", "过剩竞争", "谈不上讨厌，可唯独不能输给她。这场较量没有尽头。"
    erasure = "erasure", "痕迹破坏", "恨意冷硬如铁。妳活着，就为了把她从世上抹去。"
    unease = "unease", "举止失常", "第一眼妳就看出来了：她藏着骇人的秘密。"
    denial = "denial", "拒绝理解", "别想她，别碰与她有关的一切。妳的恐惧全从那里来。"
    avoidance = "avoidance", "刻意回避", "靠近就反胃。别说触碰，连目光都不愿相接。"
    disdain = "disdain", "目中无人", "她也配当对手？多看一眼都是浪费。"
    false_hope = "false_hope", "期望落空", "她一定能带大家走向光明。一定的，不会错的，一定……"
    worship = "worship", "神化崇拜", "妳永远成不了她，所以才永远仰望她。"
    clinging = "clinging", "随时紧贴", "她那么弱，离了妳就寸步难行。妳得时刻护着。"
    overinvestment = "overinvestment", "投入过剩", "再怎么否认也没用：对面的敌人并不可恨，只是可怜。"
    fatal_love = "fatal_love", "凶爱殉情", "本该恨她，却恨不起来。她的好，妳件件都记得。"
    impostor = "impostor", "赝作妄想", "妳憧憬的人不会如此丑陋。眼前这个必定是假的。"
    suspicion = "suspicion", "疑神疑鬼", "妳曾以为两人同心，可以托付一切。曾经以为。"
    regression = "regression", "幼儿退行", "没有她的世界无从想象。她不在，妳什么也不会。"
    rebellion = "rebellion", "造反有理", "服从她的念头刻进了骨子里，时时折磨得妳无所适从。"
    stalking = "stalking", "追踪监视", "她身边是妳唯一的归处。妳不走，永远不走。"
    despair = "despair", "自暴自弃", "是妳害她变成这样的。愧疚与悔恨压得妳抬不起头。"
    self_harm = "self_harm", "自伤行为", "一想到她就心酸。怕她厌弃，盼她注视，又羞于被她看见。"


class Crime(rt.Item):
    """罪行 (sin_and_favor/06-crimes.rules:8)"""

    contempt = "contempt", "侮蔑"
    delusion = "delusion", "狂想"
    silence = "silence", "沈默"
    repose = "repose", "安息"
    truth_told = "truth_told", "真理"
    gluttony = "gluttony", "贪食"
    lust = "lust", "姦淫"


class MarkResult(rt.Item):
    """罪印骰的结果 (sin_and_favor/11-sin-marks.rules:13)"""

    spared = "spared", "无事发生"
    gain = "gain", "获得罪印"
    tick = "tick", "堕落加深"
    both = "both", "获得罪印且堕落加深"


class MarkSite(rt.Item):
    """罪印部位 (sin_and_favor/11-sin-marks.rules:33)"""

    eyes = "eyes", "眼部", "巩膜变色，虹膜发白；瞳孔裂开、拉长或增多；眼球爬满脉纹。"
    face = "face", "面部", "下颚裂开或拉长，喉中另生一副颌；獠牙、黏涎，舌头变色变长。"
    neck = "neck", "颈部", "多出一副声带；脖子能拧到不该有的角度；皮下浮出管脉与环骨。"
    chest = "chest", "胸部", "胸骨隆起或塌陷，肋骨刺出；血肉枯萎变异，脏器隔着皮肤隐约可见。"
    torso = "torso", "躯体", "脊背生棘，肋骨乱长；皮肤变色、松垂或发硬；肩肋间垂着残翼。"
    arms = "arms", "臂部", "双臂褪色，筋肉虬结；关节可以反折；覆着鳞片或硬甲。"
    hands = "hands", "手部", "手指或多或少，指间生爪；掌心张开嘴或眼，掌皮透明。"
    waist = "waist", "腰部", "腰椎歪曲；一圈圈勒痕或肉环；腰侧绽开，露出骨骼或副肢。"
    feet = "feet", "脚部", "脚掌反弓，或化为蹄爪；足底渗出黏液；走路无声，或一步一个蚀痕。"


class Feat(rt.Item):
    """壮举 (sin_and_favor/11-sin-marks.rules:44)"""

    cost: int

    far_sight = "far_sight", "远视", "远处与细处都像放大了一样清楚。"
    night_sight = "night_sight", "夜视", "黑暗与雾气都挡不住妳的视线。"
    piercing_sight = "piercing_sight", "透视", "看穿墙壁与无生命之物，距离至多 2 级。"
    telepathy = "telepathy", "心灵感应", "与其他生物以心念交谈，距离至多 2 级。"
    breath = "breath", "吐息", "以吐息攻击一个目标，距离至多 2 级，威力至多 3 级。"
    breathless = "breathless", "无息", "无需呼吸，世俗的毒素对妳无效。"
    swift_stride = "swift_stride", "疾行", "在路面等开阔处步行时，为妳的掷骰加入一枚奖励骰，每次掷骰限一次。"
    wall_walk = "wall_walk", "攀壁", "肌肤直接贴着的固体表面，走起来都如平地。"
    paralyzing_gaze = "paralyzing_gaze", "凝视", "直视一个凡类，令她动弹不得，直到妳移开目光。距离至多 2 级。"
    compulsion = "compulsion", "言灵", "对一个凡类下达一个词的命令。只要不是明显伤害自己，她会立刻全力照办。"
    might = "might", "怪力", "爆发出惊人的力量，效果同特殊能力“不容小觑”，量级至多 3 级。"
    glide = "glide", "滑翔", "在任何行动中顺势滑翔一小段。"
    keen_mind = "keen_mind", "洞悉", "以狩猎、研究或审视掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    keen_body = "keen_body", "矫健", "以灵巧、潜行或斗殴掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    keen_voice = "keen_voice", "魅惑", "以命令、交结或动摇掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    keen_craft = "keen_craft", "通玄", "以操作、破坏或同调掷骰之后、结算之前，把可以重掷的骰子全部重掷。"


rt.set_column(Attribute, "track", Track.insight_xp, Track.prowess_xp, Track.resolve_xp)
rt.set_column(
    Action,
    "attribute",
    Attribute.insight,
    Attribute.insight,
    Attribute.insight,
    Attribute.insight,
    Attribute.prowess,
    Attribute.prowess,
    Attribute.prowess,
    Attribute.prowess,
    Attribute.resolve,
    Attribute.resolve,
    Attribute.resolve,
    Attribute.resolve,
)
rt.set_column(Position, "severity", 3, 2, 1)
rt.set_column(Effect, "ticks", 1, 2, 3)
rt.set_column(Track, "boxes", 6, 6, 6, 6)
rt.set_column(Feat, "cost", 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1)


# 职业点数 (blades/01-characters.rules:29)
playbook_dots: Final = 3
# 自由点数 (blades/01-characters.rules:30)
free_dots: Final = 4
# 初始行动上限 (blades/01-characters.rules:31)
starting_cap: Final = 2
# 通常的行动上限 (blades/01-characters.rules:32)
usual_cap: Final = 3
# 精通后的行动上限 (blades/01-characters.rules:33)
mastered_cap: Final = 4
# 逼迫自我承受的罪恶 (blades/03-bonus-dice.rules:4)
push_cost: Final = 2
# 协助承受的罪恶 (blades/06-teamwork.rules:4)
assist_cost: Final = 1
# 基础罪阈 (blades/07-stress-and-harm.rules:6)
stress_boxes: Final = 9
# 导致退场的创伤数 (blades/07-stress-and-harm.rules:7)
trauma_limit: Final = 4
# 伤害格的最高等级 (blades/07-stress-and-harm.rules:38)
worst_harm: Final = 3
# 致命伤害的等级 (blades/07-stress-and-harm.rules:39)
fatal_harm: Final = 4
# 可携带的硬币 (blades/08-crew.rules:6)
purse_size: Final = 4
# 存款上限 (blades/08-crew.rules:7)
stash_size: Final = 40
# 每级生活水平所需的存款 (blades/08-crew.rules:8)
stash_per_lifestyle: Final = 10
# 换一枚硬币所需的存款 (blades/08-crew.rules:9)
stash_per_coin: Final = 2
# 名声上限 (blades/08-crew.rules:10)
full_rep: Final = 12
# 招致通缉的罪熵 (blades/08-crew.rules:11)
full_heat: Final = 9
# 新层级每级所需的硬币 (blades/08-crew.rules:12)
coin_per_tier: Final = 8
# 派系战争时的关系 (blades/08-crew.rules:13)
war_status: Final = -3
# 刻痕的基础名声 (blades/09-scores.rules:13)
score_rep: Final = 2
# 属性经验轨的格数 (blades/09-scores.rules:55)
attribute_track: Final = 6
# 职业提升进度钟的格数 (sin_and_favor/03-agendas.rules:64)
playbook_track: Final = 6
# 每项议程的经验上限 (sin_and_favor/03-agendas.rules:63)
most_xp: Final = 2
# 基础休整活动数 (blades/10-downtime.rules:6)
free_activities: Final = 2
# 派系战争时的休整活动数 (blades/10-downtime.rules:7)
wartime_activities: Final = 1
# 治疗进度钟的格数 (blades/10-downtime.rules:8)
healing_segments: Final = 4
# 吹嘘招来的罪熵 (blades/10-downtime.rules:9)
bragging_heat: Final = 2
# 奖励骰上限 (sin_and_favor/02-dice.rules:3)
bonus_cap: Final = 3
# 初始牵绊数 (sin_and_favor/04-bonds.rules:8)
starting_bonds: Final = 2
# 罪阈上限 (sin_and_favor/05-sin.rules:7)
threshold_cap: Final = 12
# (sin_and_favor/05-sin.rules:40)
breakdown_level: Final = 3
# (sin_and_favor/05-sin.rules:41)
frenzy_level: Final = 1
# (sin_and_favor/06-crimes.rules:6)
squandered_stash: Final = 2
# (sin_and_favor/07-trauma.rules:34)
trauma_xp: Final = 1
# 初始宠爱上限 (sin_and_favor/08-favor.rules:5)
starting_favor_cap: Final = 6
# 最高宠爱上限 (sin_and_favor/08-favor.rules:6)
highest_favor_cap: Final = 12
# (sin_and_favor/08-favor.rules:7)
clocks_per_cap: Final = 2
# (sin_and_favor/08-favor.rules:8)
favor_per_activity: Final = 2
# (sin_and_favor/08-favor.rules:9)
link_favor: Final = 1
# (sin_and_favor/08-favor.rules:10)
push_favor: Final = 1
# (sin_and_favor/08-favor.rules:11)
cool_head_dice: Final = 2
# (sin_and_favor/10-sin-seed.rules:25)
miracle_pathos: Final = 1
# (sin_and_favor/11-sin-marks.rules:5)
fewest_mark_dice: Final = 1
# (sin_and_favor/11-sin-marks.rules:9)
corrupting_sum: Final = 28
# (sin_and_favor/11-sin-marks.rules:10)
corruption_segments: Final = 4
# (sin_and_favor/11-sin-marks.rules:11)
cleansing_cost: Final = 6


_ALL_ACTION = tuple(Action)
_ALL_TRACK = tuple(Track)
_ALL_AGENDA_SLOT = tuple(AgendaSlot)
_D6 = rt.Die("d6", range(1, 7))
_COMMAND = Action.command
_CONSORT = Action.consort
_SWAY = Action.sway
_SUCCESS = Outcome.success
_PARTIAL = Outcome.partial
_ALL_MARK_SITE = tuple(MarkSite)
_FALLBACK = DieTag.fallback
_ALL_CONSEQUENCE = tuple(Consequence)
_COUNTDOWN = Consequence.countdown
_BONUS = DieTag.bonus
_REROLLED = DieTag.rerolled
_INSERTED = DieTag.inserted
_ALL_POSITION = tuple(Position)
_ALL_EFFECT = tuple(Effect)
_DESPERATE = Position.desperate
_ALL_CLOCK_USE = tuple(ClockUse)
_FREE_PLAY = Phase.free_play
_ON_SCORE = Phase.on_score
_PLAYBOOK_XP = Track.playbook_xp
_IN_DOWNTIME = Phase.in_downtime
_CRITICAL = Outcome.critical
_ALL_ATTRIBUTE = tuple(Attribute)
_ALL_OPENING = tuple(Opening)
_BETTER_EFFECT = Opening.better_effect
_ALL_OUTCOME = tuple(Outcome)
_ALL_AGENDA = tuple(Agenda)
_ALL_FEAT = tuple(Feat)
_ALL_CRIME = tuple(Crime)
_ALL_MADNESS = tuple(Madness)
_ALL_LINEAGE = tuple(Lineage)
_FAILURE = Outcome.failure
_GAIN = MarkResult.gain
_BOTH = MarkResult.both
_TICK = MarkResult.tick


class Character(rt.Thing):
    """角色 (blades/01-characters.rules:39)"""

    __slots__ = (
        "abilities",
        "activities",
        "agenda",
        "barred",
        "bonds",
        "breakdown",
        "coin",
        "conditions",
        "corruption",
        "deluded",
        "edge",
        "extra_boxes",
        "fate",
        "favor",
        "favor_cap",
        "frenzied",
        "friend",
        "harms",
        "healing",
        "licked",
        "lineage",
        "madness",
        "marks",
        "opening",
        "overflowed",
        "overflowed_before_scene",
        "overflowed_until_scene",
        "overflowing",
        "own_agenda",
        "own_madness",
        "pathos",
        "rating",
        "rival",
        "roll",
        "sated",
        "seeded",
        "silent",
        "sin",
        "stash",
        "stress",
        "traumas",
        "triggered",
        "vice",
        "xp",
    )
    _kind = "character"
    _label = "角色"
    _attributes: tuple[str, ...] = ("character",)
    _stirs = True
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        stress: int = 0,
        extra_boxes: int = 0,
        conditions: tuple[Condition, ...] = (),
        harms: tuple[Harm, ...] = (),
        healing: int = 0,
        abilities: int = 0,
        coin: int = 0,
        stash: int = 0,
        activities: int = 0,
        vice: Vice | None = None,
        sated: bool = False,
        friend: str = "",
        rival: str = "",
        opening: Opening | None = None,
        roll: Roll | None = None,
        fate: Fate | None = None,
        lineage: Lineage = Lineage.mortal,
        edge: int = 0,
        agenda: Agenda | None = None,
        own_agenda: str = "",
        barred: tuple[AgendaSlot, ...] = (),
        bonds: tuple[Bond, ...] = (),
        sin: int = 0,
        overflowing: bool = False,
        overflowed: bool = False,
        frenzied: int = 0,
        breakdown: Harm | None = None,
        madness: Madness | None = None,
        own_madness: str = "",
        deluded: bool = False,
        silent: bool = False,
        traumas: tuple[Trauma, ...] = (),
        favor: int = 0,
        favor_cap: int = 6,
        licked: int = 0,
        seeded: bool = False,
        pathos: int = 0,
        marks: tuple[Mark, ...] = (),
        corruption: int = 0,
        overflowed_until_scene: bool = False,
        overflowed_before_scene: bool = False,
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.rating: dict[Action, int] = dict.fromkeys(_ALL_ACTION, 0)
        self.stress = stress
        self.extra_boxes = extra_boxes
        self.conditions = conditions
        self.harms = harms
        self.healing = healing
        self.xp: dict[Track, int] = dict.fromkeys(_ALL_TRACK, 0)
        self.abilities = abilities
        self.coin = coin
        self.stash = stash
        self.activities = activities
        self.vice = vice
        self.sated = sated
        self.friend = friend
        self.rival = rival
        self.opening = opening
        self.roll = roll
        self.fate = fate
        self.lineage = lineage
        self.edge = edge
        self.agenda = agenda
        self.own_agenda = own_agenda
        self.triggered: dict[AgendaSlot, int] = dict.fromkeys(_ALL_AGENDA_SLOT, 0)
        self.barred = barred
        self.bonds = bonds
        self.sin = sin
        self.overflowing = overflowing
        self.overflowed = overflowed
        self.frenzied = frenzied
        self.breakdown = breakdown
        self.madness = madness
        self.own_madness = own_madness
        self.deluded = deluded
        self.silent = silent
        self.traumas = traumas
        self.favor = favor
        self.favor_cap = favor_cap
        self.licked = licked
        self.seeded = seeded
        self.pathos = pathos
        self.marks = marks
        self.corruption = corruption
        self.overflowed_until_scene = overflowed_until_scene
        self.overflowed_before_scene = overflowed_before_scene

    def attribute_rating(self, which: Attribute) -> int:
        """属性点数 (blades/01-characters.rules:42)

        该属性之下有几种行动至少有一点，便是几点。
        """
        return len([a for a in _ALL_ACTION if a.attribute is which and self.rating[a] > 0])

    @property
    def stress_limit(self) -> int:
        """压力格 (blades/01-characters.rules:48)"""
        return stress_boxes + self.extra_boxes

    @property
    def lifestyle(self) -> int:
        """生活水平 (blades/01-characters.rules:63)

        日子过得有多宽裕。花小钱办事时，用它掷运势骰。
        """
        return self.stash // rt.nonzero(stash_per_lifestyle, "blades/01-characters.rules:63")

    @property
    def active(self) -> bool:
        """在役 (blades/01-characters.rules:81)

        尚未离场的角色即为在役。
        """
        return self.fate is None

    @property
    def threshold(self) -> int:
        """罪阈 (sin_and_favor/05-sin.rules:12)

        起初为 9，加上特殊能力给予的额外罪阈，至多 12。再减去罪印的个数，最低为 1。
        """
        return max(1, min(threshold_cap, self.stress_limit) - len(self.marks))

    @property
    def favor_room(self) -> int:
        """宠爱容量 (sin_and_favor/08-favor.rules:18)"""
        return max(0, self.favor_cap - len(self.traumas))

    @property
    def full_pathos(self) -> int:
        """悲怆上限 (sin_and_favor/10-sin-seed.rules:9)"""
        return len(self.traumas) if self.seeded else 0

    def _fit(self) -> Character:
        if self.stress > 0 and self.stress > self.stress_limit:
            _set_stress(self._play, self, self.stress, "character.stress")
        if self.frenzied > 0 and self.frenzied > max(0, self.sin - self.threshold):
            _set_frenzied(self._play, self, self.frenzied, "character.frenzied")
        if self.favor > 0 and self.favor > self.favor_room:
            _set_favor(self._play, self, self.favor, "character.favor")
        if self.pathos > 0 and self.pathos > self.full_pathos:
            _set_pathos(self._play, self, self.pathos, "character.pathos")
        return self

    def _leave(self) -> Sequence[rt.Thing]:
        play = self._play
        dependants: list[rt.Thing] = []
        for roll in play.state.roll:
            if roll.owner is self:
                dependants.append(roll)
        for roll_2 in play.state.roll:
            if roll_2.leader is self:
                dependants.append(roll_2)
        for roll_3 in play.state.roll:
            if roll_3.helper is self:
                play.drop(self, roll_3, "helper")
        for harm in play.state.harm:
            if harm.owner is self:
                dependants.append(harm)
        for bond in play.state.bond:
            if bond.owner is self:
                dependants.append(bond)
        for trauma in play.state.trauma:
            if trauma.owner is self:
                dependants.append(trauma)
        for mark in play.state.mark:
            if mark.owner is self:
                dependants.append(mark)
        return dependants


class Roll(rt.Thing):
    """掷骰 (blades/02-action-roll.rules:44)

    一次掷骰从宣告开始，到结算为止。其间须记住以下各项。
    """

    __slots__ = (
        "base",
        "dice",
        "doing",
        "effect",
        "extra",
        "helper",
        "leader",
        "owner",
        "position",
        "setting_up",
        "strained",
        "striding",
        "threat",
        "thrown",
    )
    _kind = "roll"
    _label = "掷骰"
    _attributes: tuple[str, ...] = ("roll",)
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        owner: Character = rt.ASK,
        leader: Character = rt.ASK,
        doing: Action | None = None,
        position: Position = Position.risky,
        effect: Effect = Effect.standard,
        base: int = 0,
        extra: int = 0,
        helper: Character | None = None,
        strained: bool = False,
        setting_up: bool = False,
        thrown: bool = False,
        dice: rt.Pool = rt.ASK,
        threat: bool = False,
        striding: bool = False,
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.owner = owner
        self.leader = leader
        self.doing = doing
        self.position = position
        self.effect = effect
        self.base = base
        self.extra = extra
        self.helper = helper
        self.strained = strained
        self.setting_up = setting_up
        self.thrown = thrown
        self.dice = (play.rng.roll(_D6, 0)) if dice is rt.ASK else dice
        self.threat = threat
        self.striding = striding

    def _leave(self) -> Sequence[rt.Thing]:
        play = self._play
        dependants: list[rt.Thing] = []
        for character in play.state.character:
            if character.roll is self:
                play.drop(self, character, "roll")
        return dependants


class Harm(rt.Thing):
    """伤害 (blades/07-stress-and-harm.rules:41)

    写明是什么伤（例如“断腿”），以及它的等级。
    """

    __slots__ = ("level", "owner")
    _kind = "harm"
    _label = "伤害"
    _attributes: tuple[str, ...] = ("harm",)
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        owner: Character = rt.ASK,
        level: int = 1,
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.owner = owner
        self.level = level

    def _leave(self) -> Sequence[rt.Thing]:
        play = self._play
        dependants: list[rt.Thing] = []
        for character in play.state.character:
            if self in character.harms:
                play.drop(self, character, "harms")
        for character_2 in play.state.character:
            if character_2.breakdown is self:
                play.drop(self, character_2, "breakdown")
        return dependants


class Crew(rt.Thing):
    """集团 (blades/08-crew.rules:15)"""

    __slots__ = (
        "coin",
        "entanglements",
        "heat",
        "in_session",
        "mastery",
        "phase",
        "rep",
        "strong_hold",
        "tier",
        "wanted",
    )
    _kind = "crew"
    _label = "集团"
    _attributes: tuple[str, ...] = ("crew",)
    _single = True
    _stirs = True
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        phase: Phase = Phase.free_play,
        in_session: bool = True,
        tier: int = 0,
        strong_hold: bool = True,
        rep: int = 0,
        heat: int = 0,
        wanted: int = 0,
        coin: int = 2,
        entanglements: int = 0,
        mastery: bool = False,
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.phase = phase
        self.in_session = in_session
        self.tier = tier
        self.strong_hold = strong_hold
        self.rep = rep
        self.heat = heat
        self.wanted = wanted
        self.coin = coin
        self.entanglements = entanglements
        self.mastery = mastery

    @property
    def members(self) -> tuple[Character, ...]:
        """集团成员 (blades/08-crew.rules:16)"""
        return tuple([member for member in self._play.state.character if member.active])

    @property
    def rating_cap(self) -> int:
        """行动上限 (blades/08-crew.rules:37)"""
        return mastered_cap if self.mastery else usual_cap

    @property
    def at_war(self) -> bool:
        """处于派系战争 (blades/08-crew.rules:38)"""
        return any(other.status == war_status for other in self._play.state.faction)


class Faction(rt.Thing):
    """派系 (blades/08-crew.rules:80)

    与集团打交道的其他势力。
    """

    __slots__ = ("status",)
    _kind = "faction"
    _label = "派系"
    _attributes: tuple[str, ...] = ("faction",)
    _play: Play

    def __init__(self, play: Play, *, name: str = "", status: int = 0) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.status = status


class ProgressClock(rt.Thing):
    """进度钟 (blades/08-crew.rules:102)

    画一个分成若干格的圆，事情推进多少，就填多少格。
    """

    __slots__ = ("cures", "filled", "segments", "use")
    _kind = "progress_clock"
    _label = "进度钟"
    _attributes: tuple[str, ...] = ("progress_clock",)
    _stirs = True
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        use: ClockUse = ClockUse.obstacle,
        segments: int = 4,
        filled: int = 0,
        cures: Trauma | None = None,
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.use = use
        self.segments = segments
        self.filled = filled
        self.cures = cures

    def _fit(self) -> ProgressClock:
        if self.filled > 0 and self.filled > self.segments:
            _set_filled(self._play, self, self.filled, "progress_clock.filled")
        return self


class Bond(rt.Thing):
    """牵绊 (sin_and_favor/04-bonds.rules:10)

    写下对象的名字即可。对象也可以是另一名 PC。
    """

    __slots__ = ("owner", "severed", "temporary")
    _kind = "bond"
    _label = "牵绊"
    _attributes: tuple[str, ...] = ("bond",)
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        owner: Character = rt.ASK,
        temporary: bool = False,
        severed: bool = False,
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.owner = owner
        self.temporary = temporary
        self.severed = severed

    def _leave(self) -> Sequence[rt.Thing]:
        play = self._play
        dependants: list[rt.Thing] = []
        for character in play.state.character:
            if self in character.bonds:
                play.drop(self, character, "bonds")
        return dependants


class Trauma(rt.Thing):
    """创伤 (sin_and_favor/07-trauma.rules:7)

    创伤以留下它的疯狂为名，从此驱使着妳。每道创伤占去一点宠爱容量。
    """

    __slots__ = ("owner",)
    _kind = "trauma"
    _label = "创伤"
    _attributes: tuple[str, ...] = ("trauma",)
    _stirs = True
    _play: Play

    def __init__(self, play: Play, *, name: str = "", owner: Character = rt.ASK) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.owner = owner

    def _leave(self) -> Sequence[rt.Thing]:
        play = self._play
        dependants: list[rt.Thing] = []
        for character in play.state.character:
            if self in character.traumas:
                play.drop(self, character, "traumas")
        for progress_clock in play.state.progress_clock:
            if progress_clock.cures is self:
                play.drop(self, progress_clock, "cures")
        return dependants


class Mark(rt.Thing):
    """罪印 (sin_and_favor/11-sin-marks.rules:74)

    每个罪印占据一个部位，只能达成一种壮举。
    """

    __slots__ = ("feat", "owner", "site")
    _kind = "mark"
    _label = "罪印"
    _attributes: tuple[str, ...] = ("mark",)
    _stirs = True
    _play: Play

    def __init__(
        self,
        play: Play,
        *,
        name: str = "",
        owner: Character = rt.ASK,
        site: MarkSite = MarkSite.eyes,
        feat: Feat = Feat.far_sight,
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.owner = owner
        self.site = site
        self.feat = feat

    def _leave(self) -> Sequence[rt.Thing]:
        play = self._play
        dependants: list[rt.Thing] = []
        for character in play.state.character:
            if self in character.marks:
                play.drop(self, character, "marks")
        return dependants


class State(rt.State):
    """Everything that a game holds, under the rulebook's names."""

    def __init__(self, play: Play) -> None:
        self.character: tuple[Character, ...] = ()
        self.roll: tuple[Roll, ...] = ()
        self.harm: tuple[Harm, ...] = ()
        self.crew: Crew
        self.faction: tuple[Faction, ...] = ()
        self.progress_clock: tuple[ProgressClock, ...] = ()
        self.bond: tuple[Bond, ...] = ()
        self.trauma: tuple[Trauma, ...] = ()
        self.mark: tuple[Mark, ...] = ()
        self.srd_extras: bool = False
        self.use_favor_dice: bool = False


Play = rt.Play[State]


def open_actions(me: Character, *, rng: random.Random | None = None) -> tuple[Action, ...]:
    """open_actions (blades/01-characters.rules:104)"""
    if type(me) is not Character:
        raise rt.out_of_range("me", me, "Character", "blades/01-characters.rules:104")
    return tuple([a for a in _ALL_ACTION if me.rating[a] < starting_cap])


def dice_for(n: int, *, rng: random.Random | None = None) -> int:
    """dice_for (blades/02-action-roll.rules:25)"""
    return sum(_dice_for(n, rng))


def action_roll(n: int, *, rng: random.Random | None = None) -> Outcome:
    """行动骰 (blades/02-action-roll.rules:29)

    骰数等于行动点数加上奖励骰。
    """
    if type(n) is not int or not 0 <= n <= 9:
        raise rt.out_of_range("n", n, "0~9", "blades/02-action-roll.rules:29")
    pool = _dice_for(n, rng)
    highest = max(pool or rt.no_dice("blades/02-action-roll.rules:29"))
    if pool.count(6) >= 2:
        return Outcome.critical
    if highest == 6:
        return Outcome.success
    if 4 <= highest <= 5:
        return Outcome.partial
    if 1 <= highest <= 3:
        return Outcome.failure
    raise rt.no_row("action_roll", highest, "blades/02-action-roll.rules:29")


def counted(roll: Roll, *, rng: random.Random | None = None) -> int:
    """算数的骰子 (blades/02-action-roll.rules:71)

    掷出的骰子全都算数；若掷的是两枚替补骰，只算较低的一枚。
    """
    return sum(_counted(roll))


def action_dice(who: Character, doing: Action, *, rng: random.Random | None = None) -> int:
    """行动的骰数 (blades/02-action-roll.rules:74)

    所用的行动每有一点，便得到一枚 d6。
    """
    if type(who) is not Character:
        raise rt.out_of_range("who", who, "Character", "blades/02-action-roll.rules:74")
    if type(doing) is not Action:
        raise rt.out_of_range("doing", doing, "Action", "blades/02-action-roll.rules:74")
    result: int
    result = who.rating[doing]
    if who.silent and doing in (_COMMAND, _CONSORT, _SWAY):
        if trace := rt.trace_of(rng):
            trace.modified("tongue_tied", -1)
        result -= 1
    return result


def result_of(roll: Roll, *, rng: random.Random | None = None) -> Outcome:
    """掷骰的结果 (blades/02-action-roll.rules:77)"""
    if type(roll) is not Roll:
        raise rt.out_of_range("roll", roll, "Roll", "blades/02-action-roll.rules:77")
    if roll.threat:
        if trace := rt.trace_of(rng):
            trace.prevailed("read_as_threat", "result_of", {})
        return _read_as_threat(roll, rng=rng)
    return _read_action_roll(_counted(roll), rng)


def severity_of(roll: Roll, result: Outcome, *, rng: random.Random | None = None) -> int:
    """掷骰带来的后果等级 (blades/02-action-roll.rules:79)"""
    if type(roll) is not Roll:
        raise rt.out_of_range("roll", roll, "Roll", "blades/02-action-roll.rules:79")
    if type(result) is not Outcome:
        raise rt.out_of_range("result", result, "Outcome", "blades/02-action-roll.rules:79")
    result_2: int
    result_2 = 0 if result.rank >= _SUCCESS.rank else roll.position.severity
    if roll.threat and result is _PARTIAL:
        if trace := rt.trace_of(rng):
            trace.modified("threat_reduced", -1)
        result_2 -= 1
    return result_2


def rolls_led_by(
    game: Game,
    me: Character,
    *,
    rng: random.Random | None = None,
) -> tuple[Roll, ...]:
    """rolls_led_by (blades/02-action-roll.rules:81)"""
    return _rolls_led_by(game._play, me)


def open_to_bonus(roll: Roll, *, rng: random.Random | None = None) -> bool:
    """可以加入奖励骰 (blades/03-bonus-dice.rules:6)"""
    if type(roll) is not Roll:
        raise rt.out_of_range("roll", roll, "Roll", "blades/03-bonus-dice.rules:6")
    if trace := rt.trace_of(rng):
        trace.prevailed("bonus_after_the_roll", "open_to_bonus", {})
    return _bonus_after_the_roll(roll, rng=rng)


def possible_consequences(
    game: Game,
    *,
    rng: random.Random | None = None,
) -> tuple[Consequence, ...]:
    """可能的后果 (blades/04-resistance.rules:15)

    任何一种后果都可以，但“危险逼近”只在场上有危险进度钟时可选。
    """
    return _possible_consequences(game._play)


def resistance_stress(n: int, *, rng: random.Random | None = None) -> int:
    """抵抗骰 (blades/04-resistance.rules:18)

    属性有几点就掷几枚骰子。承受的罪恶等于 6 减去最高的出目。
    """
    if type(n) is not int or not 0 <= n <= 9:
        raise rt.out_of_range("n", n, "0~9", "blades/04-resistance.rules:18")
    pool = _dice_for(n, rng)
    highest = max(pool or rt.no_dice("blades/04-resistance.rules:18"))
    if highest == 6:
        return 0
    if highest == 5:
        return 1
    if highest == 4:
        return 2
    if highest == 3:
        return 3
    if highest == 2:
        return 4
    if highest == 1:
        return 5
    raise rt.no_row("resistance_stress", highest, "blades/04-resistance.rules:18")


def fortune_roll(n: int, *, rng: random.Random | None = None) -> Outcome:
    """运势骰 (blades/05-fortune-and-flashbacks.rules:3)

    看一件事发生到什么程度，没有处境与效果。骰数由 GM 决定，也可以交给玩家来掷。
    """
    if type(n) is not int or not 0 <= n <= 9:
        raise rt.out_of_range("n", n, "0~9", "blades/05-fortune-and-flashbacks.rules:3")
    pool = _dice_for(n, rng)
    highest = max(pool or rt.no_dice("blades/05-fortune-and-flashbacks.rules:3"))
    if pool.count(6) >= 2:
        return Outcome.critical
    if highest == 6:
        return Outcome.success
    if 4 <= highest <= 5:
        return Outcome.partial
    if 1 <= highest <= 3:
        return Outcome.failure
    raise rt.no_row("fortune_roll", highest, "blades/05-fortune-and-flashbacks.rules:3")


def teammates(
    game: Game,
    me: Character,
    *,
    rng: random.Random | None = None,
) -> tuple[Character, ...]:
    """队友 (blades/06-teamwork.rules:6)"""
    return _teammates(game._play, me)


def idle_teammates(
    game: Game,
    me: Character,
    *,
    rng: random.Random | None = None,
) -> tuple[Character, ...]:
    """空闲队友 (blades/06-teamwork.rules:21)"""
    return _idle_teammates(game._play, me)


def harm_slots(level: int, *, rng: random.Random | None = None) -> int:
    """伤害格 (blades/07-stress-and-harm.rules:48)

    每个等级能记几处伤害，以及这种伤害带来的妨碍。
    """
    if type(level) is not int or not 1 <= level <= 3:
        raise rt.out_of_range("level", level, "1~3", "blades/07-stress-and-harm.rules:48")
    if level == 1:
        return 2
    if level == 2:
        return 2
    if level == 3:
        return 1
    raise rt.no_row("harm_slots", level, "blades/07-stress-and-harm.rules:48")


def harm_at(me: Character, level: int, *, rng: random.Random | None = None) -> int:
    """harm_at (blades/07-stress-and-harm.rules:54)"""
    if type(me) is not Character:
        raise rt.out_of_range("me", me, "Character", "blades/07-stress-and-harm.rules:54")
    if type(level) is not int or not 1 <= level <= worst_harm:
        raise rt.out_of_range(
            "level", level, rt.span_text(1, worst_harm), "blades/07-stress-and-harm.rules:54"
        )
    return len([wound for wound in me.harms if wound.level == level])


def clocks_of(
    game: Game,
    use: ClockUse,
    *,
    rng: random.Random | None = None,
) -> tuple[ProgressClock, ...]:
    """clocks_of (blades/08-crew.rules:110)"""
    return _clocks_of(game._play, use)


def full_tracks(me: Character, *, rng: random.Random | None = None) -> tuple[Track, ...]:
    """填满的经验轨 (blades/09-scores.rules:90)"""
    if type(me) is not Character:
        raise rt.out_of_range("me", me, "Character", "blades/09-scores.rules:90")
    return tuple([which for which in _ALL_TRACK if me.xp[which] >= which.boxes])


def trainable(
    game: Game,
    me: Character,
    which: Track,
    *,
    rng: random.Random | None = None,
) -> tuple[Action, ...]:
    """trainable (blades/09-scores.rules:92)"""
    return _trainable(game._play, me, which)


def progress(result: Outcome, *, rng: random.Random | None = None) -> int:
    """休整活动的进展 (blades/10-downtime.rules:47)

    按休整掷骰的结果查表。
    """
    if type(result) is not Outcome:
        raise rt.out_of_range("result", result, "Outcome", "blades/10-downtime.rules:47")
    if result == Outcome.critical:
        return 5
    if result == Outcome.success:
        return 3
    if result == Outcome.partial:
        return 2
    if result == Outcome.failure:
        return 1
    raise rt.no_row("progress", result, "blades/10-downtime.rules:47")


def treatable(me: Character, *, rng: random.Random | None = None) -> tuple[Harm, ...]:
    """可以治疗的伤害 (blades/10-downtime.rules:77)

    除非另有规定，伤害不论等级多高都可以治疗。
    """
    if type(me) is not Character:
        raise rt.out_of_range("me", me, "Character", "blades/10-downtime.rules:77")
    if me.breakdown is not None:
        if trace := rt.trace_of(rng):
            trace.prevailed("breakdown_stays", "treatable", {})
        return _breakdown_stays(me, rng=rng)
    return _plain_treatable(me, rng=rng)


def rerollable(game: Game, roll: Roll, *, rng: random.Random | None = None) -> int:
    """可以重掷的骰子 (sin_and_favor/02-dice.rules:25)"""
    return sum(_rerollable(game._play, roll, rng))


def threat_roll(n: int, *, rng: random.Random | None = None) -> Outcome:
    """威胁骰 (sin_and_favor/02-dice.rules:41)

    面对威胁时，按行动点数加上奖励骰掷骰。
    """
    if type(n) is not int or not 0 <= n <= 9:
        raise rt.out_of_range("n", n, "0~9", "sin_and_favor/02-dice.rules:41")
    pool = _dice_for(n, rng)
    highest = max(pool or rt.no_dice("sin_and_favor/02-dice.rules:41"))
    if highest == 6:
        return Outcome.success
    if 4 <= highest <= 5:
        return Outcome.partial
    if 1 <= highest <= 3:
        return Outcome.failure
    raise rt.no_row("threat_roll", highest, "sin_and_favor/02-dice.rules:41")


def partners(
    game: Game,
    bond: Bond,
    *,
    rng: random.Random | None = None,
) -> tuple[Character, ...]:
    """partners (sin_and_favor/04-bonds.rules:22)"""
    return _partners(game._play, bond)


def living_bonds(me: Character, *, rng: random.Random | None = None) -> tuple[Bond, ...]:
    """living_bonds (sin_and_favor/04-bonds.rules:24)"""
    if type(me) is not Character:
        raise rt.out_of_range("me", me, "Character", "sin_and_favor/04-bonds.rules:24")
    return tuple([bond for bond in me.bonds if not bond.severed])


def started_projects(
    game: Game,
    *,
    rng: random.Random | None = None,
) -> tuple[ProgressClock, ...]:
    """started_projects (sin_and_favor/06-crimes.rules:61)"""
    return _started_projects(game._play)


def links_allowed(game: Game, *, rng: random.Random | None = None) -> int:
    """联结次数 (sin_and_favor/08-favor.rules:53)

    一段牵绊在一场会话中能联结几次。
    """
    return _links_allowed(game._play, rng)


def favor_dice(n: int, *, rng: random.Random | None = None) -> int:
    """宠爱骰 (sin_and_favor/09-favor-dice.rules:6)

    可选规则。情感联结时按行动点数加上奖励骰掷骰，结果即获得的宠爱。
    """
    if type(n) is not int or not 0 <= n <= 9:
        raise rt.out_of_range("n", n, "0~9", "sin_and_favor/09-favor-dice.rules:6")
    pool = _dice_for(n, rng)
    highest = max(pool or rt.no_dice("sin_and_favor/09-favor-dice.rules:6"))
    if pool.count(6) >= 2:
        return 3
    if highest == 6:
        return 2
    if 4 <= highest <= 5:
        return 1
    if 1 <= highest <= 3:
        return 0
    raise rt.no_row("favor_dice", highest, "sin_and_favor/09-favor-dice.rules:6")


def mark_roll(n: int, *, rng: random.Random | None = None) -> MarkResult:
    """罪印骰 (sin_and_favor/11-sin-marks.rules:19)"""
    if type(n) is not int or not 0 <= n <= 9:
        raise rt.out_of_range("n", n, "0~9", "sin_and_favor/11-sin-marks.rules:19")
    rolled: rt.Pool = _D6.roll(max(fewest_mark_dice, n), rng)
    if rolled.count(1) > 0 and sum(rolled) >= corrupting_sum:
        return MarkResult.both
    if rolled.count(1) > 0:
        return MarkResult.gain
    if n > 0:
        return MarkResult.tick
    return MarkResult.spared


def bare_sites(me: Character, *, rng: random.Random | None = None) -> tuple[MarkSite, ...]:
    """bare_sites (sin_and_favor/11-sin-marks.rules:102)"""
    if type(me) is not Character:
        raise rt.out_of_range("me", me, "Character", "sin_and_favor/11-sin-marks.rules:102")
    return rt.without(_ALL_MARK_SITE, tuple([borne.site for borne in me.marks]))


def crew_favor(game: Game, *, rng: random.Random | None = None) -> int:
    """crew_favor (sin_and_favor/11-sin-marks.rules:139)"""
    return _crew_favor(game._play)


def _set_stress(play: Play, me: Character, value: int, by: str) -> None:
    most = me.stress_limit
    if not 0 <= value <= most:
        value = rt.clamp(value, 0, most)
    old = me.stress
    play.journal.append((me, "stress", old))
    me.stress = value
    if play.trace:
        play.trace.changed(by, me, "stress", old, value)


def _set_frenzied(play: Play, me: Character, value: int, by: str) -> None:
    most = max(0, me.sin - me.threshold)
    if not 0 <= value <= most:
        value = rt.clamp(value, 0, most)
    old = me.frenzied
    play.journal.append((me, "frenzied", old))
    me.frenzied = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "frenzied", old, value)


def _set_favor(play: Play, me: Character, value: int, by: str) -> None:
    most = me.favor_room
    if not 0 <= value <= most:
        value = rt.clamp(value, 0, most)
    old = me.favor
    play.journal.append((me, "favor", old))
    me.favor = value
    if play.trace:
        play.trace.changed(by, me, "favor", old, value)


def _set_pathos(play: Play, me: Character, value: int, by: str) -> None:
    most = me.full_pathos
    if not 0 <= value <= most:
        value = rt.clamp(value, 0, most)
    old = me.pathos
    play.journal.append((me, "pathos", old))
    me.pathos = value
    if play.trace:
        play.trace.changed(by, me, "pathos", old, value)


def _set_filled(play: Play, me: ProgressClock, value: int, by: str) -> None:
    most = me.segments
    if not 0 <= value <= most:
        value = rt.clamp(value, 0, most)
    old = me.filled
    play.journal.append((me, "filled", old))
    me.filled = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "filled", old, value)


def _dice_for(n: int, rng: random.Random | None = None) -> rt.Pool:
    if type(n) is not int or not 0 <= n <= 9:
        raise rt.out_of_range("n", n, "0~9", "blades/02-action-roll.rules:25")
    return _D6.roll(n, rng) if n > 0 else (min(_D6.roll(2, rng)),)


def _counted(roll: Roll, rng: random.Random | None = None) -> rt.Pool:
    if type(roll) is not Roll:
        raise rt.out_of_range("roll", roll, "Roll", "blades/02-action-roll.rules:71")
    return rt.lowest(roll.dice, 1) if len(rt.having(roll.dice, _FALLBACK)) > 0 else roll.dice


def _read_as_threat(roll: Roll, *, rng: random.Random | None = None) -> Outcome:
    """按威胁骰判读 (sin_and_favor/02-dice.rules:57)"""
    return _read_threat_roll(_counted(roll), rng)


def _read_action_roll(pool: rt.Pool, rng: random.Random | None) -> Outcome:
    highest = max(pool or rt.no_dice("blades/02-action-roll.rules:29"))
    if pool.count(6) >= 2:
        return Outcome.critical
    if highest == 6:
        return Outcome.success
    if 4 <= highest <= 5:
        return Outcome.partial
    if 1 <= highest <= 3:
        return Outcome.failure
    raise rt.no_row("action_roll", highest, "blades/02-action-roll.rules:29")


def _rolls_led_by(
    play: Play,
    me: Character,
    rng: random.Random | None = None,
) -> tuple[Roll, ...]:
    return tuple([led for led in play.state.roll if led.leader is me])


def _bonus_after_the_roll(roll: Roll, *, rng: random.Random | None = None) -> bool:
    """奖励骰 (sin_and_favor/02-dice.rules:9)

    奖励骰可以看过出目再加，只要 GM 还没宣布后果。无论来源，每次掷骰合计至多 3 枚。
    """
    return roll.extra < bonus_cap


def _possible_consequences(
    play: Play,
    rng: random.Random | None = None,
) -> tuple[Consequence, ...]:
    return tuple(
        [
            what
            for what in _ALL_CONSEQUENCE
            if what is not _COUNTDOWN or len(_clocks_of(play, ClockUse.danger)) > 0
        ]
    )


def _teammates(
    play: Play,
    me: Character,
    rng: random.Random | None = None,
) -> tuple[Character, ...]:
    crew = play.state.crew
    return rt.without(crew.members, (me,))


def _idle_teammates(
    play: Play,
    me: Character,
    rng: random.Random | None = None,
) -> tuple[Character, ...]:
    return tuple([ally for ally in _teammates(play, me) if ally.roll is None])


def _clocks_of(
    play: Play,
    use: ClockUse,
    rng: random.Random | None = None,
) -> tuple[ProgressClock, ...]:
    return tuple([running for running in play.state.progress_clock if running.use is use])


def _trainable(
    play: Play,
    me: Character,
    which: Track,
    rng: random.Random | None = None,
) -> tuple[Action, ...]:
    crew = play.state.crew
    return tuple(
        [a for a in _ALL_ACTION if a.attribute.track is which and me.rating[a] < crew.rating_cap]
    )


def _breakdown_stays(me: Character, *, rng: random.Random | None = None) -> tuple[Harm, ...]:
    """精神崩溃无法治疗 (sin_and_favor/05-sin.rules:74)

    精神崩溃不算可以治疗的伤害，只有解除罪恶满溢才能消除它。
    """
    return tuple([wound for wound in _plain_treatable(me, rng=rng) if wound is not me.breakdown])


def _plain_treatable(me: Character, *, rng: random.Random | None = None) -> tuple[Harm, ...]:
    return tuple(me.harms)


def _rerollable(play: Play, roll: Roll, rng: random.Random | None = None) -> rt.Pool:
    if "cool_head" in play.during:
        if play.trace:
            play.trace.prevailed("cool_head_rerolls_any", "rerollable", {})
        return _cool_head_rerolls_any(play, roll, rng)
    return rt.lacking(rt.lacking(rt.lacking(roll.dice, _BONUS), _REROLLED), _INSERTED)


def _partners(
    play: Play,
    bond: Bond,
    rng: random.Random | None = None,
) -> tuple[Character, ...]:
    crew = play.state.crew
    return tuple([member for member in crew.members if member.name == bond.name])


def _started_projects(
    play: Play,
    rng: random.Random | None = None,
) -> tuple[ProgressClock, ...]:
    return tuple([plan for plan in _clocks_of(play, ClockUse.project) if plan.filled > 0])


def _links_allowed(play: Play, rng: random.Random | None = None) -> int:
    if play.state.use_favor_dice:
        if play.trace:
            play.trace.prevailed("one_link_a_session", "links_allowed", {})
        return _one_link_a_session(play, rng)
    return 2


def _crew_favor(play: Play, rng: random.Random | None = None) -> int:
    crew = play.state.crew
    return sum([member.favor for member in crew.members])


def _create_character(
    play: Play,
    name: str,
    playbook: tuple[Action, ...] = rt.ASK,
    free: tuple[Action, ...] = rt.ASK,
) -> Character:
    """创建角色 (blades/01-characters.rules:84)

    起一个不与其他角色重复的名字。在职业指定的行动上分配 3 点，再自由分配 4 点，每种行动合计至多 2 点。最后执行“人物设定”。
    """
    if type(name) is not str:
        name = play.argument(name, "create_character", "name", play.actor, rt.Words())
    if playbook is rt.ASK:
        playbook = ()
    playbook = play.argument(
        playbook,
        "create_character",
        "playbook",
        play.actor,
        rt.Several(_ALL_ACTION, None, None, repeats=True),
    )
    if free is rt.ASK:
        free = ()
    free = play.argument(
        free,
        "create_character",
        "free",
        play.actor,
        rt.Several(_ALL_ACTION, None, None, repeats=True),
    )
    if name == "":
        raise play.refusal("create_character", "必须有名字。")
    if not all(other.name != name for other in play.state.character):
        raise play.refusal("create_character", "已有同名的角色。")
    if len(playbook) > playbook_dots:
        raise play.refusal("create_character", "职业只给予 3 点。")
    if len(free) > free_dots:
        raise play.refusal("create_character", "自由分配的点数只有 4 点。")
    me = play.add(Character(play, name=name)._fit(), "create_character")
    for doing in rt.few((*playbook, *free), "blades/01-characters.rules:95"):
        _place_dot(play, me, doing)
    for _ in range(play.spend(playbook_dots - len(playbook), "blades/01-characters.rules:97")):
        _place_dot(
            play, me, play.ask("create_character", me, "职业给哪种行动一点？", rt.OneOf(open_actions(me)))
        )
    for _ in range(play.spend(free_dots - len(free), "blades/01-characters.rules:99")):
        _place_dot(
            play, me, play.ask("create_character", me, "把自由点数加在哪种行动上？", rt.OneOf(open_actions(me)))
        )
    _flesh_out(play, me)
    return me


def _attempt(play: Play, me: Character, doing: Action) -> None:
    """宣告行动 (blades/02-action-roll.rules:83)

    玩家说明目标，并选择所用的行动。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "attempt", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "attempt", "doing", me, rt.OneOf(_ALL_ACTION))
    if me.roll is not None:
        raise play.refusal("attempt", "先了结进行中的掷骰。")
    stance: Position = play.ask("attempt", None, "处境如何？", rt.OneOf(_ALL_POSITION))
    reach: Effect = play.ask("attempt", None, "效果如何？", rt.OneOf(_ALL_EFFECT))
    _open_roll(play, me, me, doing, stance, reach)


def _withdraw(play: Play, me: Character) -> None:
    """收手 (blades/02-action-roll.rules:113)

    自己带领的掷骰，在有人掷出之前可以作罢。已付出的不退还。
    """
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "withdraw", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and me.roll.leader is me):
        raise play.refusal("withdraw", "没有自己带领的掷骰。")
    if any(led.thrown for led in _rolls_led_by(play, me)):
        raise play.refusal("withdraw", "骰子已经掷出。")
    play.delete(_rolls_led_by(play, me), "withdraw")


def _throw(play: Play, me: Character) -> None:
    """掷出骰子 (blades/02-action-roll.rules:119)"""
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "throw", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and not me.roll.thrown):
        raise play.refusal("throw", "没有待掷的骰子。")
    _cast(play, me.roll)
    if (me.roll or rt.nothing("blades/09-scores.rules:80")).position is _DESPERATE:
        _desperate_lesson(play, me)


def _settle(play: Play, me: Character) -> Outcome:
    """结算 (blades/02-action-roll.rules:133)

    骰子掷出之后，带领者按“掷骰的结果”执行“落实结果”，这次掷骰随即结束。团队行动要等参加者都掷出，取最好的结果。
    """
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "settle", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and me.roll.leader is me):
        raise play.refusal("settle", "没有自己带领的掷骰。")
    if not all(led.thrown for led in _rolls_led_by(play, me)):
        raise play.refusal("settle", "还有骰子没有掷出。")
    result = max(
        [result_of(led, rng=play.rng) for led in _rolls_led_by(play, me)]
        or rt.nothing("blades/02-action-roll.rules:137")
    )
    _conclude(play, me.roll, result)
    play.delete(_rolls_led_by(play, me), "settle")
    return result


def _push(play: Play, me: Character) -> None:
    """逼迫自我 (blades/03-bonus-dice.rules:12)"""
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "push", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and open_to_bonus(me.roll, rng=play.rng)):
        raise play.refusal("push", "没有可以加入奖励骰的掷骰。")
    if me.roll.strained:
        raise play.refusal("push", "每次掷骰，逼迫自我与恶魔交易只能选一种，且限一次。")
    owner: Roll = me.roll
    _set_strained(play, owner, True, "push")
    _exert(play, me)
    _add_bonus_die(play, me.roll or rt.nothing("blades/03-bonus-dice.rules:20"))


def _bargain(play: Play, me: Character) -> None:
    """恶魔交易 (blades/03-bonus-dice.rules:26)

    代价通常由 GM 开出，玩家也可以主动提议。是否接受，由玩家决定。
    """
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "bargain", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and open_to_bonus(me.roll, rng=play.rng)):
        raise play.refusal("bargain", "没有可以加入奖励骰的掷骰。")
    if me.roll.strained:
        raise play.refusal("bargain", "每次掷骰，逼迫自我与恶魔交易只能选一种，且限一次。")
    owner: Roll = me.roll
    _set_strained(play, owner, True, "bargain")
    _inflict(
        play,
        me,
        play.ask("bargain", None, "交易的代价是什么？", rt.OneOf(_possible_consequences(play))),
        play.ask("bargain", None, "代价有几级？", rt.Number(1, worst_harm)),
    )
    _add_bonus_die(play, me.roll or rt.nothing("blades/03-bonus-dice.rules:39"))


def _claim_bonus(play: Play, me: Character) -> None:
    """其他奖励骰 (blades/03-bonus-dice.rules:43)

    本书之外的规则给予的骰子，例如特殊能力。
    """
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "claim_bonus", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and open_to_bonus(me.roll, rng=play.rng)):
        raise play.refusal("claim_bonus", "没有可以加入奖励骰的掷骰。")
    if not play.ask("claim_bonus", None, "某项能力为这次掷骰提供奖励骰吗？", rt.OneOf((True, False))):
        raise play.refusal("claim_bonus", "GM 没有同意。")
    _add_bonus_die(play, me.roll or rt.nothing("blades/03-bonus-dice.rules:48"))


def _threaten(play: Play, me: Character, severity: int) -> None:
    """施加后果 (blades/04-resistance.rules:29)

    即使没有掷骰，GM 也可以依情势让角色面临后果。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "threaten", "me", play.actor, rt.OneOf(crew.members))
    if type(severity) is not int or not 1 <= severity <= fatal_harm:
        severity = play.argument(severity, "threaten", "severity", me, rt.Number(1, fatal_harm))
    _face_consequence(play, me, severity)


def _try_fortune(play: Play, n: int) -> Outcome:
    """听凭运势 (blades/05-fortune-and-flashbacks.rules:12)

    左右局面的因素（例如敌人的士气）越强，骰子越多，通常一至四枚。
    """
    if type(n) is not int or not 0 <= n <= 9:
        n = play.argument(n, "try_fortune", "n", play.actor, rt.Number(0, 9))
    return fortune_roll(n, rng=play.rng)


def _flashback(play: Play, me: Character) -> None:
    """闪回 (blades/05-fortune-and-flashbacks.rules:17)

    宣告自己早已做过某件对眼下有用的事。GM 简述当时的场景，玩家描述角色做了什么。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "flashback", "me", play.actor, rt.OneOf(crew.members))
    play.enter("flashback")
    try:
        cost: int = play.ask("flashback", None, "这次闪回的代价是多少？", rt.Number(0, None))
        _gain_stress(play, me, cost, "flashback")
        if play.trace:
            play.trace.say("flashback", f"{rt.few(me.name)}的闪回就此展开。")
    finally:
        play.during.pop()


def _assist(play: Play, me: Character, ally: Character) -> None:
    """协助 (blades/06-teamwork.rules:8)

    所协助的掷骰若有后果，协助者可能也要承受。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "assist", "me", play.actor, rt.OneOf(crew.members))
    if ally not in _teammates(play, me):
        ally = play.argument(ally, "assist", "ally", me, rt.OneOf(_teammates(play, me)))
    if not (ally.roll is not None and open_to_bonus(ally.roll, rng=play.rng)):
        raise play.refusal("assist", "没有可以加入奖励骰的掷骰。")
    if ally.roll.helper is not None:
        raise play.refusal("assist", "每次掷骰只能有一人协助。")
    if not (
        me.roll is None
        or (me.roll or rt.nothing("blades/06-teamwork.rules:12")).leader is not ally.roll.leader
    ):
        raise play.refusal("assist", "不能协助自己参加的团队行动。")
    owner: Roll = ally.roll
    _set_helper(play, owner, me, "assist")
    _gain_stress(play, me, assist_cost, "assist")
    _add_bonus_die(play, ally.roll or rt.nothing("blades/06-teamwork.rules:17"))


def _lead_group(play: Play, me: Character, doing: Action) -> None:
    """团队行动 (blades/06-teamwork.rules:23)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "lead_group", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "lead_group", "doing", me, rt.OneOf(_ALL_ACTION))
    if me.roll is not None:
        raise play.refusal("lead_group", "先了结进行中的掷骰。")
    if len(_idle_teammates(play, me)) <= 0:
        raise play.refusal("lead_group", "没有可以合作的队友。")
    team: tuple[Character, ...] = play.ask(
        "lead_group", me, "谁一同参加？", rt.Several(_idle_teammates(play, me), 1, None)
    )
    stance: Position = play.ask("lead_group", None, "处境如何？", rt.OneOf(_ALL_POSITION))
    reach: Effect = play.ask("lead_group", None, "效果如何？", rt.OneOf(_ALL_EFFECT))
    _open_roll(play, me, me, doing, stance, reach)
    for ally in team:
        _open_roll(play, ally, me, doing, stance, reach)


def _set_up(play: Play, me: Character, doing: Action) -> None:
    """铺垫 (blades/06-teamwork.rules:52)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "set_up", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "set_up", "doing", me, rt.OneOf(_ALL_ACTION))
    if me.roll is not None:
        raise play.refusal("set_up", "先了结进行中的掷骰。")
    if len(_teammates(play, me)) <= 0:
        raise play.refusal("set_up", "没有可以合作的队友。")
    _attempt(play, me, doing)
    owner: Roll = me.roll or rt.nothing("blades/06-teamwork.rules:58")
    _set_setting_up(play, owner, True, "set_up")


def _take_stress(play: Play, me: Character, amount: int) -> None:
    """承受罪恶 (blades/07-stress-and-harm.rules:19)

    本书之外的规则带来的罪恶，例如特殊能力的代价。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "take_stress", "me", play.actor, rt.OneOf(crew.members))
    if type(amount) is not int or amount < 1:
        amount = play.argument(amount, "take_stress", "amount", me, rt.Number(1, None))
    _gain_stress(play, me, amount, "take_stress")


def _add_stress_box(play: Play, me: Character) -> None:
    """增加罪阈 (blades/07-stress-and-harm.rules:23)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "add_stress_box", "me", play.actor, rt.OneOf(crew.members))
    if not play.ask("add_stress_box", None, "获得了增加罪阈的能力吗？", rt.OneOf((True, False))):
        raise play.refusal("add_stress_box", "GM 没有同意。")
    _set_extra_boxes(play, me, me.extra_boxes + 1, "add_stress_box")


def _face_entanglement(play: Play) -> None:
    """面对纠葛 (blades/08-crew.rules:45)

    GM 从集团的过往中翻出一桩纠葛。
    """
    crew = play.state.crew
    if crew.entanglements <= 0:
        raise play.refusal("face_entanglement", "没有待面对的纠葛。")
    _set_entanglements(play, crew, crew.entanglements - 1, "face_entanglement")


def _develop(play: Play) -> None:
    """发展集团 (blades/08-crew.rules:50)"""
    crew = play.state.crew
    if crew.rep != full_rep:
        raise play.refusal("develop", "名声还没有填满。")
    if crew.strong_hold:
        _pay_coin(
            play,
            crew,
            rt.bounded(coin_per_tier * (crew.tier + 1), "blades/08-crew.rules:53"),
            "develop",
        )
        _set_tier(play, crew, crew.tier + 1, "develop")
    _set_strong_hold(play, crew, not crew.strong_hold, "develop")
    _set_rep(play, crew, 0, "develop")


def _gain_mastery(play: Play) -> None:
    """获得精通 (blades/08-crew.rules:59)

    经 GM 认可，集团获得精通。只能获得一次，此后行动可以提升到 4 点。
    """
    crew = play.state.crew
    if crew.mastery:
        raise play.refusal("gain_mastery", "已经有这项升级了。")
    if not play.ask("gain_mastery", None, "集团得到了精通升级吗？", rt.OneOf((True, False))):
        raise play.refusal("gain_mastery", "GM 没有同意。")
    _set_mastery(play, crew, True, "gain_mastery")


def _take_share(play: Play, me: Character, amount: int) -> None:
    """分得硬币 (blades/08-crew.rules:65)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "take_share", "me", play.actor, rt.OneOf(crew.members))
    if type(amount) is not int or not 1 <= amount <= purse_size:
        amount = play.argument(amount, "take_share", "amount", me, rt.Number(1, purse_size))
    if me.coin + amount > purse_size:
        raise play.refusal("take_share", "硬币最多只能带 4 枚。")
    _pay_coin(play, crew, amount, "take_share")
    _gain_coin(play, me, amount, "take_share")


def _stash_coin(play: Play, me: Character, amount: int) -> None:
    """存钱 (blades/08-crew.rules:70)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "stash_coin", "me", play.actor, rt.OneOf(crew.members))
    if type(amount) is not int or not 1 <= amount <= purse_size:
        amount = play.argument(amount, "stash_coin", "amount", me, rt.Number(1, purse_size))
    if me.stash + amount > stash_size:
        raise play.refusal("stash_coin", "存款最多为 40。")
    _pay_coin_2(play, me, amount, "stash_coin")
    _gain_stash(play, me, amount, "stash_coin")


def _draw_stash(play: Play, me: Character) -> None:
    """动用存款 (blades/08-crew.rules:75)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "draw_stash", "me", play.actor, rt.OneOf(crew.members))
    if me.coin >= purse_size:
        raise play.refusal("draw_stash", "硬币最多只能带 4 枚。")
    _pay_stash(play, me, stash_per_coin, "draw_stash")
    _set_coin(play, me, me.coin + 1, "draw_stash")


def _add_faction(play: Play, name: str) -> Faction:
    """派系登场 (blades/08-crew.rules:85)

    记下一个新派系，名称不能与已有的派系重复。
    """
    if type(name) is not str:
        name = play.argument(name, "add_faction", "name", play.actor, rt.Words())
    if not all(other.name != name for other in play.state.faction):
        raise play.refusal("add_faction", "已有同名的派系。")
    return play.add(Faction(play, name=name), "add_faction")


def _shift_status(play: Play, change: int, whom: Faction) -> None:
    """改变关系 (blades/08-crew.rules:90)"""
    if type(change) is not int or not -3 <= change <= 3:
        change = play.argument(change, "shift_status", "change", play.actor, rt.Number(-3, 3))
    if type(whom) is not Faction or whom._home is not play:
        whom = play.argument(whom, "shift_status", "whom", play.actor, rt.OneOf(play.state.faction))
    if change > 0:
        _gain_status(play, whom, change, "shift_status")
    else:
        _lose_status(play, whom, abs(change), "shift_status")


def _start_clock(play: Play, name: str, use: ClockUse, segments: int) -> ProgressClock:
    """创建进度钟 (blades/08-crew.rules:112)

    定下名称、用途与格数（2～12），画一个空的进度钟。复杂的事用四格，更棘手的用六格，艰巨的用八格。
    """
    if type(name) is not str:
        name = play.argument(name, "start_clock", "name", play.actor, rt.Words())
    if type(use) is not ClockUse:
        use = play.argument(use, "start_clock", "use", play.actor, rt.OneOf(_ALL_CLOCK_USE))
    if type(segments) is not int or not 2 <= segments <= 12:
        segments = play.argument(segments, "start_clock", "segments", play.actor, rt.Number(2, 12))
    return play.add(
        ProgressClock(play, name=name, use=use, segments=rt.clamp(segments, 2, 12))._fit(),
        "start_clock",
    )


def _drop_clock(play: Play, target: ProgressClock) -> None:
    """撤下进度钟 (blades/08-crew.rules:116)"""
    if type(target) is not ProgressClock or target._home is not play:
        target = play.argument(
            target, "drop_clock", "target", play.actor, rt.OneOf(play.state.progress_clock)
        )
    play.delete((target,), "drop_clock")


def _end_scene(play: Play) -> None:
    """结束场景 (blades/09-scores.rules:15)

    场景是在一处连续发生的一段故事。
    """
    if len(play.state.roll) != 0:
        raise play.refusal("end_scene", "先了结进行中的掷骰。")
    _end_of_scene(play, "end_scene")


def _begin_score(play: Play) -> None:
    """开始刻痕 (blades/09-scores.rules:20)"""
    crew = play.state.crew
    if crew.phase is not _FREE_PLAY:
        raise play.refusal("begin_score", "只有在自由行动时才能开始刻痕。")
    _set_phase(play, crew, Phase.on_score, "begin_score")


def _end_score(play: Play) -> None:
    """结束刻痕 (blades/09-scores.rules:24)"""
    crew = play.state.crew
    if crew.phase is not _ON_SCORE:
        raise play.refusal("end_score", "现在不在刻痕中。")
    _end_scene(play)
    _pay_off(play)
    _end_of_score(play, "end_score")
    _begin_downtime(play)


def _end_session(play: Play) -> None:
    """结束会话 (blades/09-scores.rules:43)"""
    crew = play.state.crew
    if not crew.in_session:
        raise play.refusal("end_session", "现在不在会话中。")
    _end_scene(play)
    _end_of_session(play, "end_session")
    _set_in_session(play, crew, False, "end_session")


def _begin_session(play: Play) -> None:
    """开始会话 (blades/09-scores.rules:50)"""
    crew = play.state.crew
    if crew.in_session:
        raise play.refusal("begin_session", "会话已经开始了。")
    _set_in_session(play, crew, True, "begin_session")


def _advance(play: Play, me: Character, which: Track) -> None:
    """角色提升 (blades/09-scores.rules:94)

    从一条填满的经验轨上擦去等于其格数的经验。若是职业轨，获得一项特殊能力。若是属性轨，该属性下一种未达行动上限的行动提升一点；没有这样的行动，就不能提升。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "advance", "me", play.actor, rt.OneOf(crew.members))
    if which not in full_tracks(me):
        which = play.argument(which, "advance", "which", me, rt.OneOf(full_tracks(me)))
    if not (which is _PLAYBOOK_XP or len(_trainable(play, me, which)) > 0):
        raise play.refusal("advance", "该属性的行动都已达到上限。")
    _pay_xp(play, me, which, which.boxes, "advance")
    if which is _PLAYBOOK_XP:
        _set_abilities(play, me, me.abilities + 1, "advance")
    else:
        doing: Action = play.ask("advance", me, "提升哪种行动？", rt.OneOf(_trainable(play, me, which)))
        _set_rating(play, me, doing, me.rating[doing] + 1, "advance")


def _end_downtime(play: Play) -> None:
    """结束休整期 (blades/10-downtime.rules:17)"""
    crew = play.state.crew
    if crew.phase is not _IN_DOWNTIME:
        raise play.refusal("end_downtime", "现在不是休整期。")
    _end_scene(play)
    _end_of_downtime(play, "end_downtime")
    _set_phase(play, crew, Phase.free_play, "end_downtime")
    for me in crew.members:
        _set_activities(play, me, 0, "end_downtime")


def _work_on_project(
    play: Play,
    me: Character,
    target: ProgressClock,
    doing: Action,
) -> None:
    """长期项目 (blades/10-downtime.rules:54)

    一点一点推进研究、制作之类耗时的事。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "work_on_project", "me", play.actor, rt.OneOf(crew.members))
    if target not in _clocks_of(play, ClockUse.project):
        target = play.argument(
            target, "work_on_project", "target", me, rt.OneOf(_clocks_of(play, ClockUse.project))
        )
    if type(doing) is not Action:
        doing = play.argument(doing, "work_on_project", "doing", me, rt.OneOf(_ALL_ACTION))
    _spend_activity(play, me)
    _gain_filled(
        play,
        target,
        progress(_downtime_roll(play, me, max(0, action_dice(me, doing, rng=play.rng)))),
        "work_on_project",
    )


def _reduce_heat(play: Play, me: Character, doing: Action) -> None:
    """降低罪熵 (blades/10-downtime.rules:60)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "reduce_heat", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "reduce_heat", "doing", me, rt.OneOf(_ALL_ACTION))
    if crew.heat <= 0:
        raise play.refusal("reduce_heat", "没有罪熵可降。")
    _spend_activity(play, me)
    _lose_heat(
        play,
        crew,
        progress(_downtime_roll(play, me, max(0, action_dice(me, doing, rng=play.rng)))),
        "reduce_heat",
    )


def _train(play: Play, me: Character, which: Track) -> None:
    """训练 (blades/10-downtime.rules:66)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "train", "me", play.actor, rt.OneOf(crew.members))
    if type(which) is not Track:
        which = play.argument(which, "train", "which", me, rt.OneOf(_ALL_TRACK))
    play.limit("train", "downtime", ("train.downtime", me, which), 1)
    _spend_activity(play, me)
    _set_xp(play, me, which, me.xp[which] + 1, "train")


def _acquire_asset(play: Play, me: Character) -> int:
    """获取资产 (blades/10-downtime.rules:71)

    暂借物品或人手。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "acquire_asset", "me", play.actor, rt.OneOf(crew.members))
    _spend_activity(play, me)
    return max(0, crew.tier + _downtime_roll(play, me, crew.tier).rank - 2)


def _recover(play: Play, me: Character) -> None:
    """疗伤 (blades/10-downtime.rules:80)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "recover", "me", play.actor, rt.OneOf(crew.members))
    if len(treatable(me, rng=play.rng)) <= 0:
        raise play.refusal("recover", "没有可以治疗的伤害。")
    _spend_activity(play, me)
    skill: int = play.ask("recover", None, "治疗者掷几枚骰子？", rt.Number(0, 6))
    for _ in range(
        play.spend(progress(_downtime_roll(play, me, skill)), "blades/10-downtime.rules:86")
    ):
        _set_healing(play, me, me.healing + 1, "recover")
        if me.healing == healing_segments:
            _heal(play, me)


def _face_threat(play: Play, me: Character, doing: Action) -> None:
    """面对威胁 (sin_and_favor/02-dice.rules:51)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "face_threat", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "face_threat", "doing", me, rt.OneOf(_ALL_ACTION))
    if me.roll is not None:
        raise play.refusal("face_threat", "先了结进行中的掷骰。")
    _attempt(play, me, doing)
    owner: Roll = me.roll or rt.nothing("sin_and_favor/02-dice.rules:55")
    _set_threat(play, owner, True, "face_threat")


def _spend_edge(play: Play, me: Character) -> None:
    """消耗刀锋・筹码 (sin_and_favor/02-dice.rules:69)

    换取一项好处，具体是什么由 GM 裁定。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "spend_edge", "me", play.actor, rt.OneOf(crew.members))
    _pay_edge(play, me, 1, "spend_edge")


def _follow_agenda(play: Play, me: Character, slot: AgendaSlot) -> None:
    """触发议程 (sin_and_favor/03-agendas.rules:43)

    妳的言行符合一项议程，便触发了它。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "follow_agenda", "me", play.actor, rt.OneOf(crew.members))
    if type(slot) is not AgendaSlot:
        slot = play.argument(slot, "follow_agenda", "slot", me, rt.OneOf(_ALL_AGENDA_SLOT))
    if slot in me.barred:
        raise play.refusal("follow_agenda", "这项议程在本场会话无法触发。")
    _set_triggered(play, me, slot, me.triggered[slot] + 1, "follow_agenda")


def _swap_agenda(play: Play, me: Character) -> None:
    """替换议程 (sin_and_favor/03-agendas.rules:59)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "swap_agenda", "me", play.actor, rt.OneOf(crew.members))
    if crew.in_session:
        raise play.refusal("swap_agenda", "议程只能在两场会话之间替换。")
    _choose_agenda(play, me)


def _form_bond(play: Play, me: Character, object: str) -> Bond:
    """建立牵绊 (sin_and_favor/04-bonds.rules:34)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "form_bond", "me", play.actor, rt.OneOf(crew.members))
    if type(object) is not str:
        object = play.argument(object, "form_bond", "object", me, rt.Words())
    made = _tie(play, me, object)
    if not play.ask("form_bond", None, "同意建立这段牵绊吗？", rt.OneOf((True, False))):
        raise play.refusal("form_bond", "GM 没有同意。")
    return made


def _forget_bond(play: Play, me: Character, bond: Bond) -> None:
    """遗忘牵绊 (sin_and_favor/04-bonds.rules:40)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "forget_bond", "me", play.actor, rt.OneOf(crew.members))
    if bond not in me.bonds:
        bond = play.argument(bond, "forget_bond", "bond", me, rt.OneOf(me.bonds))
    play.delete((bond,), "forget_bond")


def _grant_bond(play: Play, me: Character, object: str) -> Bond:
    """授予临时牵绊 (sin_and_favor/04-bonds.rules:43)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "grant_bond", "me", play.actor, rt.OneOf(crew.members))
    if type(object) is not str:
        object = play.argument(object, "grant_bond", "object", me, rt.Words())
    made = _tie(play, me, object)
    _set_temporary(play, made, True, "grant_bond")
    return made


def _keep_bond(play: Play, me: Character, bond: Bond) -> None:
    """临时牵绊转正 (sin_and_favor/04-bonds.rules:49)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "keep_bond", "me", play.actor, rt.OneOf(crew.members))
    if bond not in me.bonds:
        bond = play.argument(bond, "keep_bond", "bond", me, rt.OneOf(me.bonds))
    if not bond.temporary:
        raise play.refusal("keep_bond", "这段牵绊不是临时的。")
    if not play.ask("keep_bond", None, "这段牵绊可以转正吗？", rt.OneOf((True, False))):
        raise play.refusal("keep_bond", "GM 没有同意。")
    _set_temporary(play, bond, False, "keep_bond")


def _drain(play: Play, me: Character, amount: int) -> None:
    """承受枯竭 (sin_and_favor/05-sin.rules:36)

    枯竭来自本书之外的规则。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "drain", "me", play.actor, rt.OneOf(crew.members))
    if type(amount) is not int or amount < 1:
        amount = play.argument(amount, "drain", "amount", me, rt.Number(1, None))
    _gain_sin(play, me, amount, "drain")


def _come_to_senses(play: Play, me: Character) -> None:
    """从狂想中清醒 (sin_and_favor/06-crimes.rules:69)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "come_to_senses", "me", play.actor, rt.OneOf(crew.members))
    if not me.deluded:
        raise play.refusal("come_to_senses", "妳没有陷入狂想。")
    _spend_activity(play, me)
    _set_deluded(play, me, False, "come_to_senses")


def _invoke_trauma(play: Play, me: Character, trauma: Trauma) -> None:
    """牵动创伤 (sin_and_favor/07-trauma.rules:36)

    让创伤给妳惹来麻烦，或使处境恶化。只有祢能牵动妳的创伤。次数不按创伤分开计算。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "invoke_trauma", "me", play.actor, rt.OneOf(crew.members))
    if trauma not in me.traumas:
        trauma = play.argument(trauma, "invoke_trauma", "trauma", me, rt.OneOf(me.traumas))
    play.limit("invoke_trauma", "session", ("invoke_trauma.session", me), 1)
    if play.trace:
        play.trace.say("invoke_trauma", rt.sentence("zh", "", me.name, "被创伤牵动：", trauma.name, ""))
    _mark_xp(play, me, trauma_xp)


def _seek_recovery(play: Play, me: Character, trauma: Trauma) -> ProgressClock:
    """着手康复 (sin_and_favor/07-trauma.rules:43)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "seek_recovery", "me", play.actor, rt.OneOf(crew.members))
    if trauma not in me.traumas:
        trauma = play.argument(trauma, "seek_recovery", "trauma", me, rt.OneOf(me.traumas))
    if not all(running.cures is not trauma for running in play.state.progress_clock):
        raise play.refusal("seek_recovery", "这道创伤已有康复项目。")
    plan = _start_clock(
        play,
        trauma.name,
        ClockUse.project,
        play.ask("seek_recovery", None, "康复项目有几格？", rt.Number(2, 12)),
    )
    _set_cures(play, plan, trauma, "seek_recovery")
    return plan


def _raise_favor_cap(play: Play, me: Character) -> None:
    """提高宠爱上限 (sin_and_favor/08-favor.rules:23)

    随时可用，代替“角色提升”。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "raise_favor_cap", "me", play.actor, rt.OneOf(crew.members))
    if me.favor_cap >= highest_favor_cap:
        raise play.refusal("raise_favor_cap", "宠爱上限最高为 12。")
    if len(full_tracks(me)) < clocks_per_cap:
        raise play.refusal("raise_favor_cap", "需要 2 个填满的提升进度钟。")
    cleared: tuple[Track, ...] = play.ask(
        "raise_favor_cap",
        me,
        "清空哪些提升进度钟？",
        rt.Several(full_tracks(me), clocks_per_cap, clocks_per_cap),
    )
    for which in cleared:
        _pay_xp(play, me, which, which.boxes, "raise_favor_cap")
    _set_favor_cap(play, me, me.favor_cap + 1, "raise_favor_cap")
    _set_favor(play, me, me.favor + 1, "raise_favor_cap")


def _lick_wounds(play: Play, me: Character) -> None:
    """舔舐伤口 (sin_and_favor/08-favor.rules:36)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "lick_wounds", "me", play.actor, rt.OneOf(crew.members))
    _spend_activity(play, me)
    _set_licked(play, me, me.licked + 1, "lick_wounds")


def _emotional_link(play: Play, me: Character, bond: Bond) -> None:
    """情感联结 (sin_and_favor/08-favor.rules:56)

    一场触动彼此的戏，或一个因这段牵绊而达成的心愿，都算情感联结。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "emotional_link", "me", play.actor, rt.OneOf(crew.members))
    if bond not in me.bonds:
        bond = play.argument(bond, "emotional_link", "bond", me, rt.OneOf(me.bonds))
    if me.silent:
        raise play.refusal("emotional_link", "妳处于沈默，不能进行情感联结。")
    if bond.severed:
        raise play.refusal("emotional_link", "这段牵绊已经断绝。")
    if any(partner.overflowing for partner in _partners(play, bond)):
        raise play.refusal("emotional_link", "对方正处于罪恶满溢。")
    play.limit(
        "emotional_link",
        "session",
        ("emotional_link.session", bond),
        _links_allowed(play, play.rng),
    )
    if not play.ask("emotional_link", None, "这段互动足够深刻吗？", rt.OneOf((True, False))):
        raise play.refusal("emotional_link", "GM 没有同意。")
    _reward_link(play, me, bond)


def _rally(play: Play, me: Character, N1: int = rt.ASK) -> None:
    """重振精神 (sin_and_favor/08-favor.rules:73)

    妳有罪恶时，可以花至少 1 点宠爱。花几点，就消除几点罪恶。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "rally", "me", play.actor, rt.OneOf(crew.members))
    if me.favor <= 0:
        raise play.refusal("rally", "妳没有宠爱。")
    if me.sin <= 0:
        raise play.refusal("rally", "妳没有罪恶。")
    if type(N1) is not int or not 1 <= N1 <= me.favor:
        N1 = play.argument(N1, "rally", "N1", me, rt.Number(1, me.favor))
    _pay_favor(play, me, N1, "rally")
    _lose_sin(play, me, N1, "rally")


def _instinct(play: Play, me: Character) -> None:
    """本能反应 (sin_and_favor/08-favor.rules:80)"""
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "instinct", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and me.roll.threat and me.roll.thrown):
        raise play.refusal("instinct", "妳没有刚掷出的威胁骰。")
    play.limit("instinct", "session", ("instinct.session", me), 1)
    _pay_favor(play, me, 1, "instinct")
    _slip_in(
        play, me.roll or rt.nothing("sin_and_favor/08-favor.rules:85"), rt.tagged((6,), _INSERTED)
    )


def _cool_head(play: Play, me: Character) -> None:
    """冷静头脑 (sin_and_favor/08-favor.rules:87)"""
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "cool_head", "me", play.actor, rt.OneOf(play.state.character))
    play.enter("cool_head")
    try:
        if not (me.roll is not None and me.roll.thrown):
            raise play.refusal("cool_head", "妳没有刚掷出的骰子。")
        _pay_favor(play, me, 1, "cool_head")
        _reroll_dice(
            play,
            me.roll or rt.nothing("sin_and_favor/08-favor.rules:91"),
            play.ask(
                "cool_head",
                me,
                "重掷哪些骰子？",
                rt.Several(
                    _rerollable(
                        play, me.roll or rt.nothing("sin_and_favor/08-favor.rules:91"), play.rng
                    ),
                    1,
                    cool_head_dice,
                ),
            ),
        )
    finally:
        play.during.pop()


def _deceive_reality(play: Play, me: Character) -> None:
    """欺瞒现实 (sin_and_favor/08-favor.rules:111)

    行动越复杂，要付的宠爱越多，通常等于其最高量级。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "deceive_reality", "me", play.actor, rt.OneOf(crew.members))
    if me.favor <= 0:
        raise play.refusal("deceive_reality", "妳没有宠爱。")
    cost: int = play.ask("deceive_reality", None, "这次欺瞒需要多少宠爱？", rt.Number(1, None))
    _pay_favor(play, me, cost, "deceive_reality")
    play.delete(_rolls_led_by(play, me), "deceive_reality")
    if len(treatable(me, rng=play.rng)) > 0:
        play.delete(
            play.ask(
                "deceive_reality",
                None,
                "哪些伤害随之不复存在？",
                rt.Several(treatable(me, rng=play.rng), 0, None),
            ),
            "deceive_reality",
        )


def _blaspheme(play: Play, me: Character) -> None:
    """使用亵渎 (sin_and_favor/10-sin-seed.rules:22)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "blaspheme", "me", play.actor, rt.OneOf(crew.members))
    _bear_cost(play, me)


def _miracle(play: Play, me: Character) -> None:
    """展现奇迹 (sin_and_favor/10-sin-seed.rules:27)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "miracle", "me", play.actor, rt.OneOf(crew.members))
    if (
        me.pathos >= miracle_pathos
        and play.ask("miracle", me, "以悲怆代替罪恶吗？", rt.OneOf((True, False)))
    ):
        _pay_pathos(play, me, miracle_pathos, "miracle")
    else:
        _bear_cost(play, me)


def _rite(play: Play, me: Character, power: int) -> None:
    """激活术式 (sin_and_favor/10-sin-seed.rules:33)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "rite", "me", play.actor, rt.OneOf(crew.members))
    if type(power) is not int or power < 0:
        power = play.argument(power, "rite", "power", me, rt.Number(0, None))
    if power > 0:
        cost: int = play.ask(
            "rite", None, f"{rt.bounded(power)} 级律能的术式要承受多少罪恶？", rt.Number(0, None)
        )
        _gain_sin(play, me, cost, "rite")


def _soothed_rite(play: Play, me: Character, power: int, N1: int = rt.ASK) -> None:
    """以悲怆激活术式 (sin_and_favor/10-sin-seed.rules:39)

    激活律能不为 0 的术式时，妳可以花至少 1 点悲怆。决定罪恶时，每点悲怆使律能降低 1 级，最低为 0。
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "soothed_rite", "me", play.actor, rt.OneOf(crew.members))
    if type(power) is not int or power < 1:
        power = play.argument(power, "soothed_rite", "power", me, rt.Number(1, None))
    if me.pathos <= 0:
        raise play.refusal("soothed_rite", "妳没有悲怆。")
    if type(N1) is not int or not 1 <= N1 <= me.pathos:
        N1 = play.argument(N1, "soothed_rite", "N1", me, rt.Number(1, me.pathos))
    _pay_pathos(play, me, N1, "soothed_rite")
    _rite(play, me, max(0, power - N1))


def _bloom(play: Play, me: Character, mark: Mark) -> None:
    """绽放罪印 (sin_and_favor/11-sin-marks.rules:113)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "bloom", "me", play.actor, rt.OneOf(crew.members))
    if mark not in me.marks:
        mark = play.argument(mark, "bloom", "mark", me, rt.OneOf(me.marks))
    if play.trace:
        play.trace.say("bloom", rt.sentence("zh", "", me.name, "的罪印绽放：", mark.feat, ""))
    _feat_perform(play, "bloom", mark.feat, me)
    _gain_sin(play, me, mark.feat.cost, "bloom")


def _remove_mark(play: Play, me: Character, mark: Mark) -> None:
    """消除罪印 (sin_and_favor/11-sin-marks.rules:141)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "remove_mark", "me", play.actor, rt.OneOf(crew.members))
    if mark not in me.marks:
        mark = play.argument(mark, "remove_mark", "mark", me, rt.OneOf(me.marks))
    if _crew_favor(play) < cleansing_cost:
        raise play.refusal("remove_mark", "大家的宠爱合起来也不足 6 点。")
    remainder = _crew_favor(play) - cleansing_cost
    for ally in _teammates(play, me):
        if not (ally.favor > 0 and _crew_favor(play) > remainder):
            continue
        share: int = play.ask(
            "remove_mark",
            ally,
            "妳愿意分担多少宠爱？",
            rt.Number(0, min(ally.favor, _crew_favor(play) - remainder)),
        )
        _pay_favor(play, ally, share, "remove_mark")
    _pay_favor(play, me, _crew_favor(play) - remainder, "remove_mark")
    play.delete((mark,), "remove_mark")
    _set_corruption(play, me, me.corruption - 1, "remove_mark")
    if len(me.marks) == 0:
        _set_corruption(play, me, 0, "remove_mark")


def _moves(play: Play) -> list[rt.Candidate]:
    crew = play.state.crew
    moves: list[rt.Candidate] = []
    moves.append((_CREATE_CHARACTER, (..., ..., ...)))
    for me in crew.members:
        if me.roll is None:
            for doing in _ALL_ACTION:
                moves.append((_ATTEMPT, (me, doing)))
    for me in play.state.character:
        if (
            me.roll is not None
            and me.roll.leader is me
            and not any(led.thrown for led in _rolls_led_by(play, me))
        ):
            moves.append((_WITHDRAW, (me,)))
    for me in play.state.character:
        if me.roll is not None and not me.roll.thrown:
            moves.append((_THROW, (me,)))
    for me in play.state.character:
        if (
            me.roll is not None
            and me.roll.leader is me
            and all(led.thrown for led in _rolls_led_by(play, me))
        ):
            moves.append((_SETTLE, (me,)))
    for me in play.state.character:
        if me.roll is not None and open_to_bonus(me.roll, rng=play.rng) and not me.roll.strained:
            moves.append((_PUSH, (me,)))
    for me in play.state.character:
        if me.roll is not None and open_to_bonus(me.roll, rng=play.rng) and not me.roll.strained:
            moves.append((_BARGAIN, (me,)))
    for me in play.state.character:
        if me.roll is not None and open_to_bonus(me.roll, rng=play.rng):
            moves.append((_CLAIM_BONUS, (me,)))
    for me in crew.members:
        for severity in rt.numbers(1, fatal_harm, "blades/04-resistance.rules:29"):
            moves.append((_THREATEN, (me, severity)))
    for n in range(10):
        moves.append((_TRY_FORTUNE, (n,)))
    for me in crew.members:
        moves.append((_FLASHBACK, (me,)))
    for me in crew.members:
        for ally in _teammates(play, me):
            if (
                ally.roll is not None
                and open_to_bonus(ally.roll, rng=play.rng)
                and ally.roll.helper is None
                and (
                    me.roll is None
                    or (me.roll or rt.nothing("blades/06-teamwork.rules:12")).leader
                    is not ally.roll.leader
                )
            ):
                moves.append((_ASSIST, (me, ally)))
    for me in crew.members:
        if me.roll is None and len(_idle_teammates(play, me)) > 0:
            for doing in _ALL_ACTION:
                moves.append((_LEAD_GROUP, (me, doing)))
    for me in crew.members:
        if me.roll is None and len(_teammates(play, me)) > 0:
            for doing in _ALL_ACTION:
                moves.append((_SET_UP, (me, doing)))
    for me in crew.members:
        moves.append((_TAKE_STRESS, (me, ...)))
    for me in crew.members:
        moves.append((_ADD_STRESS_BOX, (me,)))
    if crew.entanglements > 0:
        moves.append((_FACE_ENTANGLEMENT, ()))
    if crew.rep == full_rep:
        moves.append((_DEVELOP, ()))
    if not crew.mastery:
        moves.append((_GAIN_MASTERY, ()))
    for me in crew.members:
        for amount in rt.numbers(1, purse_size, "blades/08-crew.rules:65"):
            if me.coin + amount <= purse_size:
                moves.append((_TAKE_SHARE, (me, amount)))
    for me in crew.members:
        for amount in rt.numbers(1, purse_size, "blades/08-crew.rules:70"):
            if me.stash + amount <= stash_size:
                moves.append((_STASH_COIN, (me, amount)))
    for me in crew.members:
        if me.coin < purse_size:
            moves.append((_DRAW_STASH, (me,)))
    moves.append((_ADD_FACTION, (...,)))
    for change in (-3, -2, -1, 0, 1, 2, 3):
        for whom in play.state.faction:
            moves.append((_SHIFT_STATUS, (change, whom)))
    moves.append((_START_CLOCK, (..., ..., ...)))
    for target in play.state.progress_clock:
        moves.append((_DROP_CLOCK, (target,)))
    if len(play.state.roll) == 0:
        moves.append((_END_SCENE, ()))
    if crew.phase is _FREE_PLAY:
        moves.append((_BEGIN_SCORE, ()))
    if crew.phase is _ON_SCORE:
        moves.append((_END_SCORE, ()))
    if crew.in_session:
        moves.append((_END_SESSION, ()))
    if not crew.in_session:
        moves.append((_BEGIN_SESSION, ()))
    for me in crew.members:
        for which in full_tracks(me):
            if which is _PLAYBOOK_XP or len(_trainable(play, me, which)) > 0:
                moves.append((_ADVANCE, (me, which)))
    if crew.phase is _IN_DOWNTIME:
        moves.append((_END_DOWNTIME, ()))
    for me in crew.members:
        for target in _clocks_of(play, ClockUse.project):
            for doing in _ALL_ACTION:
                moves.append((_WORK_ON_PROJECT, (me, target, doing)))
    if crew.heat > 0:
        for me in crew.members:
            for doing in _ALL_ACTION:
                moves.append((_REDUCE_HEAT, (me, doing)))
    for me in crew.members:
        for which in _ALL_TRACK:
            moves.append((_TRAIN, (me, which)))
    for me in crew.members:
        moves.append((_ACQUIRE_ASSET, (me,)))
    for me in crew.members:
        if len(treatable(me, rng=play.rng)) > 0:
            moves.append((_RECOVER, (me,)))
    for me in crew.members:
        if me.roll is None:
            for doing in _ALL_ACTION:
                moves.append((_FACE_THREAT, (me, doing)))
    for me in crew.members:
        moves.append((_SPEND_EDGE, (me,)))
    for me in crew.members:
        for slot in _ALL_AGENDA_SLOT:
            if slot not in me.barred:
                moves.append((_FOLLOW_AGENDA, (me, slot)))
    if not crew.in_session:
        for me in crew.members:
            moves.append((_SWAP_AGENDA, (me,)))
    for me in crew.members:
        moves.append((_FORM_BOND, (me, ...)))
    for me in crew.members:
        for bond in me.bonds:
            moves.append((_FORGET_BOND, (me, bond)))
    for me in crew.members:
        moves.append((_GRANT_BOND, (me, ...)))
    for me in crew.members:
        for bond in me.bonds:
            if bond.temporary:
                moves.append((_KEEP_BOND, (me, bond)))
    for me in crew.members:
        moves.append((_DRAIN, (me, ...)))
    for me in crew.members:
        if me.deluded:
            moves.append((_COME_TO_SENSES, (me,)))
    for me in crew.members:
        for trauma in me.traumas:
            moves.append((_INVOKE_TRAUMA, (me, trauma)))
    for me in crew.members:
        for trauma in me.traumas:
            if all(running.cures is not trauma for running in play.state.progress_clock):
                moves.append((_SEEK_RECOVERY, (me, trauma)))
    for me in crew.members:
        if me.favor_cap < highest_favor_cap and len(full_tracks(me)) >= clocks_per_cap:
            moves.append((_RAISE_FAVOR_CAP, (me,)))
    for me in crew.members:
        moves.append((_LICK_WOUNDS, (me,)))
    for me in crew.members:
        if not me.silent:
            for bond in me.bonds:
                if (
                    not bond.severed
                    and not any(partner.overflowing for partner in _partners(play, bond))
                ):
                    moves.append((_EMOTIONAL_LINK, (me, bond)))
    for me in crew.members:
        if me.favor > 0 and me.sin > 0:
            moves.append((_RALLY, (me, ...)))
    for me in play.state.character:
        if me.roll is not None and me.roll.threat and me.roll.thrown:
            moves.append((_INSTINCT, (me,)))
    for me in play.state.character:
        if me.roll is not None and me.roll.thrown:
            moves.append((_COOL_HEAD, (me,)))
    for me in crew.members:
        if me.favor > 0:
            moves.append((_DECEIVE_REALITY, (me,)))
    for me in crew.members:
        moves.append((_BLASPHEME, (me,)))
    for me in crew.members:
        moves.append((_MIRACLE, (me,)))
    for me in crew.members:
        moves.append((_RITE, (me, ...)))
    for me in crew.members:
        if me.pathos > 0:
            moves.append((_SOOTHED_RITE, (me, ..., ...)))
    for me in crew.members:
        for mark in me.marks:
            moves.append((_BLOOM, (me, mark)))
    if _crew_favor(play) >= cleansing_cost:
        for me in crew.members:
            for mark in me.marks:
                moves.append((_REMOVE_MARK, (me, mark)))
    return moves


def _react(play: Play) -> str | None:
    crew = play.state.crew
    for thing in play.state.character:
        thing._fit()
    for thing_2 in play.state.progress_clock:
        thing_2._fit()
    for target in play.state.progress_clock:
        if target.filled >= target.segments:
            _clock_fills(play, target)
            return "clock_fills"
    if crew.heat >= full_heat:
        _manhunt(play)
        return "manhunt"
    for me in play.state.character:
        if me.corruption >= corruption_segments and me.active:
            _fall(play, me)
            return "fall"
    for me_2 in play.state.character:
        if me_2.active and len(me_2.traumas) > rt.divide_toward_zero(me_2.favor_cap, 2):
            _broken_heart(play, me_2)
            return "broken_heart"
    for me_3 in play.state.character:
        if me_3.sin >= me_3.threshold and not me_3.overflowing and me_3.active:
            _overflow(play, me_3)
            return "overflow"
    for me_4 in play.state.character:
        if me_4.overflowing and me_4.sin - me_4.threshold > me_4.frenzied and me_4.active:
            _frenzy(play, me_4)
            return "frenzy"
    for me_5 in play.state.character:
        if me_5.overflowing and me_5.sin == 0:
            _overflow_ends(play, me_5)
            return "overflow_ends"
    return None


def _place_dot(play: Play, me: Character, doing: Action) -> None:
    """place_dot (blades/01-characters.rules:106)"""
    if me.rating[doing] >= starting_cap:
        raise play.refusal("place_dot", "新角色的每种行动至多分配 2 点。")
    _set_rating(play, me, doing, me.rating[doing] + 1, "place_dot")


def _flesh_out(play: Play, me: Character) -> None:
    """人物设定 (blades/01-characters.rules:110)"""
    if play.trace:
        play.trace.prevailed("new_apostle", "flesh_out", {})
    _new_apostle(play, me)


def _open_roll(
    play: Play,
    me: Character,
    leader: Character,
    doing: Action,
    position: Position,
    effect: Effect,
) -> None:
    """准备掷骰 (blades/02-action-roll.rules:91)"""
    _set_roll(
        play,
        me,
        play.add(
            Roll(
                play,
                name=f"{rt.few(me.name)}的掷骰",
                owner=me,
                leader=leader,
                doing=doing,
                position=position,
                effect=effect,
                base=rt.clamp(
                    rt.bounded(
                        action_dice(me, doing, rng=play.rng), "blades/02-action-roll.rules:106"
                    ),
                    0,
                    None,
                ),
            ),
            "open_roll",
        ),
        "open_roll",
    )
    if me.opening is not None:
        _use_opening(play, me)
    if len(me.harms) > 0:
        _hinder(play, me)


def _cast(play: Play, roll: Roll) -> None:
    """掷出骰池 (blades/02-action-roll.rules:124)"""
    _set_thrown(play, roll, True, "cast")
    if roll.base + roll.extra < 1:
        _set_dice(play, roll, rt.tagged(play.rng.roll(_D6, 2), _FALLBACK), "cast")
    else:
        _set_dice(
            play,
            roll,
            rt.few(
                (
                    *play.rng.roll(_D6, roll.base),
                    *rt.tagged(play.rng.roll(_D6, roll.extra + min(0, roll.base)), _BONUS),
                ),
                "blades/02-action-roll.rules:131",
            ),
            "cast",
        )
    if "roll_for_favor" in play.during:
        _favor_bonus(play, roll)
    if "quick_roll" in play.during and roll.owner.favor > 0:
        _second_thoughts(play, roll)


def _conclude(play: Play, roll: Roll, result: Outcome) -> None:
    """落实结果 (blades/02-action-roll.rules:142)"""
    if result is _CRITICAL:
        _set_effect(play, roll, rt.shift(_ALL_EFFECT, roll.effect.rank + 1), "conclude")
    if result.rank >= _PARTIAL.rank:
        _take_effect(play, roll)
    if severity_of(roll, result, rng=play.rng) > 0:
        for led in _rolls_led_by(play, roll.leader):
            if severity_of(led, result, rng=play.rng) <= 0:
                continue
            _face_consequence(play, led.owner, severity_of(led, result, rng=play.rng))
            if (
                led.helper is not None
                and play.ask("conclude", None, "协助者也要承受后果吗？", rt.OneOf((True, False)))
            ):
                _face_consequence(
                    play,
                    led.helper or rt.nothing("blades/02-action-roll.rules:152"),
                    severity_of(led, result, rng=play.rng),
                )
    if play.state.srd_extras and len(_rolls_led_by(play, roll.leader)) > 1:
        _leaders_burden(play, roll, result)
    if roll.threat and result is _SUCCESS:
        _earn_edge(play, roll, result)


def _take_effect(play: Play, roll: Roll) -> None:
    """take_effect (blades/02-action-roll.rules:156)"""
    if roll.setting_up:
        _give_opening(play, roll.owner)
    elif len(_clocks_of(play, ClockUse.obstacle)) > 0:
        target: ProgressClock | None = play.ask(
            "take_effect",
            None,
            "填充哪个障碍进度钟？",
            rt.OneOf((*_clocks_of(play, ClockUse.obstacle), None)),
        )
        if target is not None:
            _gain_filled(play, target, roll.effect.ticks, "take_effect")


def _quick_roll(play: Play, me: Character, n: int) -> rt.Pool:
    """即时掷骰 (blades/02-action-roll.rules:166)

    抵抗、休整活动这类掷出便判读的掷骰。没有处境与效果，按给定的骰数掷 d6。一枚也没有，就掷两枚，只算较低的一枚。
    """
    if type(n) is not int or n < 0:
        raise rt.out_of_range("n", n, rt.span_text(0, None), "blades/02-action-roll.rules:166")
    play.enter("quick_roll")
    try:
        waiting: Roll | None = me.roll
        _set_roll(
            play,
            me,
            play.add(
                Roll(
                    play,
                    name=f"{rt.few(me.name)}的掷骰",
                    owner=me,
                    leader=me,
                    base=rt.clamp(rt.bounded(n, "blades/02-action-roll.rules:169"), 0, None),
                ),
                "quick_roll",
            ),
            "quick_roll",
        )
        _cast(play, me.roll or rt.nothing("blades/02-action-roll.rules:170"))
        rolled: rt.Pool = _counted(me.roll or rt.nothing("blades/02-action-roll.rules:171"))
        play.delete((me.roll or rt.nothing("blades/02-action-roll.rules:172"),), "quick_roll")
        _set_roll(play, me, waiting, "quick_roll")
        return rolled
    finally:
        play.during.pop()


def _add_bonus_die(play: Play, roll: Roll) -> None:
    """加入奖励骰 (blades/03-bonus-dice.rules:8)

    奖励骰与其他 d6 一样掷出、判读，不能留到下一次掷骰。
    """
    _set_extra(play, roll, roll.extra + 1, "add_bonus_die")
    if roll.thrown:
        _late_bonus(play, roll)


def _exert(play: Play, me: Character) -> None:
    """硬撑 (blades/03-bonus-dice.rules:22)

    逼迫自我，或身负重伤仍独自行动时付出的代价。
    """
    _gain_stress(play, me, push_cost, "exert")
    if len(living_bonds(me)) > 0:
        _push_for_bond(play, me)


def _face_consequence(play: Play, me: Character, severity: int) -> None:
    """承受后果 (blades/04-resistance.rules:34)"""
    if type(severity) is not int or severity < 1:
        raise rt.out_of_range(
            "severity", severity, rt.span_text(1, None), "blades/04-resistance.rules:34"
        )
    what: Consequence | None = play.ask(
        "face_consequence",
        None,
        f"{rt.few(me.name)}面临什么后果？",
        rt.OneOf((*_possible_consequences(play), None)),
    )
    if what is not None:
        bearer: Character | None = _protect(play, me)
        if play.ask(
            "face_consequence",
            bearer or rt.nothing("blades/04-resistance.rules:39"),
            "要抵抗吗？掷骰之后不能反悔。",
            rt.OneOf((True, False)),
        ):
            _resist(play, bearer or rt.nothing("blades/04-resistance.rules:40"), what, severity)
        else:
            _inflict(play, bearer or rt.nothing("blades/04-resistance.rules:42"), what, severity)


def _resist(play: Play, me: Character, what: Consequence, severity: int) -> None:
    """抵抗 (blades/04-resistance.rules:44)

    抵抗须在掷骰之前宣告，掷出之后不能反悔。
    """
    if type(severity) is not int or severity < 1:
        raise rt.out_of_range(
            "severity", severity, rt.span_text(1, None), "blades/04-resistance.rules:44"
        )
    menu = rt.OneOf(("reduce", "avoid"), {"reduce": "减轻", "avoid": "免除"})
    match play.ask("resist", None, "抵抗之后，后果会怎样？", menu):
        case "reduce":
            _roll_resistance(play, me)
            if severity > 1:
                _inflict(play, me, what, severity - 1)
        case _:
            _roll_resistance(play, me)


def _roll_resistance(play: Play, me: Character) -> None:
    """付出抵抗的代价 (blades/04-resistance.rules:55)"""
    which: Attribute = play.ask("roll_resistance", None, "用哪项属性抵抗？", rt.OneOf(_ALL_ATTRIBUTE))
    rolled: rt.Pool = _quick_roll(play, me, me.attribute_rating(which))
    _gain_stress(play, me, _read_resistance_stress(rolled, play.rng), "roll_resistance")
    if play.state.srd_extras and _read_action_roll(rolled, play.rng) is _CRITICAL:
        _lose_stress(play, me, 1, "roll_resistance")


def _inflict(play: Play, me: Character, what: Consequence, severity: int) -> None:
    """落实后果 (blades/04-resistance.rules:63)"""
    crew = play.state.crew
    if type(severity) is not int or severity < 1:
        raise rt.out_of_range(
            "severity", severity, rt.span_text(1, None), "blades/04-resistance.rules:63"
        )
    match what:
        case Consequence.injury:
            _suffer_harm(play, me, severity, play.ask("inflict", None, "是什么伤害？", rt.Words()))
        case Consequence.countdown:
            target: ProgressClock = play.ask(
                "inflict", None, "哪个危险进度钟？", rt.OneOf(_clocks_of(play, ClockUse.danger))
            )
            _gain_filled(play, target, severity, "inflict")
        case Consequence.exposure:
            _gain_heat(play, crew, severity, "inflict")
        case Consequence.complication:
            if play.trace:
                play.trace.say("inflict", f"{rt.few(me.name)}遇上了麻烦。")


def _protect(play: Play, me: Character) -> Character | None:
    """保护 (blades/06-teamwork.rules:40)

    队友面临后果时，一名角色可以挺身代为承受，并且照常可以抵抗。
    """
    if len(_teammates(play, me)) > 0:
        guardian: Character | None = play.ask(
            "protect", None, "有队友挺身而出吗？", rt.OneOf((*_teammates(play, me), None))
        )
        if guardian is not None:
            return guardian
    return me


def _give_opening(play: Play, me: Character) -> None:
    """give_opening (blades/06-teamwork.rules:62)"""
    benefit: Opening = play.ask("give_opening", me, "给予哪种优势？", rt.OneOf(_ALL_OPENING))
    team: tuple[Character, ...] = play.ask(
        "give_opening", me, "谁从中受益？", rt.Several(_teammates(play, me), 0, None)
    )
    for ally in team:
        _set_opening(play, ally, benefit, "give_opening")


def _use_opening(play: Play, me: Character) -> None:
    """use_opening (blades/06-teamwork.rules:68)"""
    if me.opening is _BETTER_EFFECT:
        owner: Roll = me.roll or rt.nothing("blades/06-teamwork.rules:71")
        _set_effect(
            play,
            owner,
            rt.shift(
                _ALL_EFFECT, (me.roll or rt.nothing("blades/06-teamwork.rules:71")).effect.rank + 1
            ),
            "use_opening",
        )
    else:
        owner_2: Roll = me.roll or rt.nothing("blades/06-teamwork.rules:73")
        _set_position(
            play,
            owner_2,
            rt.shift(
                _ALL_POSITION,
                (me.roll or rt.nothing("blades/06-teamwork.rules:73")).position.rank + 1,
            ),
            "use_opening",
        )
    _set_opening(play, me, None, "use_opening")


def _suffer_harm(play: Play, me: Character, level: int, name: str) -> Harm | None:
    """受到伤害 (blades/07-stress-and-harm.rules:56)"""
    if type(level) is not int or level < 1:
        raise rt.out_of_range(
            "level", level, rt.span_text(1, None), "blades/07-stress-and-harm.rules:56"
        )
    _set_healing(play, me, 0, "suffer_harm")
    numbers = rt.numbers(1, worst_harm, "blades/07-stress-and-harm.rules:59")
    play.spend(len(numbers), "blades/07-stress-and-harm.rules:59")
    for row in numbers:
        if not (row >= level and harm_at(me, row) < harm_slots(row)):
            continue
        wound = play.add(Harm(play, name=name, owner=me, level=rt.clamp(row, 1, 3)), "suffer_harm")
        _set_harms(play, me, me.harms if wound in me.harms else (*me.harms, wound), "suffer_harm")
        return wound
    if (
        level >= fatal_harm
        or play.ask(
            "suffer_harm", None, f"伤害已无处可记。{rt.few(me.name)}就此丧命吗？", rt.OneOf((True, False))
        )
    ):
        _set_fate(play, me, Fate.dead, "suffer_harm")
    else:
        if play.trace:
            play.trace.say("suffer_harm", f"{rt.few(me.name)}留下了终身的伤残。")
    return None


def _hinder(play: Play, me: Character) -> None:
    """伤害的妨碍 (blades/07-stress-and-harm.rules:69)"""
    hindering: tuple[Harm, ...] = play.ask(
        "hinder", None, "哪些伤害妨碍这次掷骰？", rt.Several(me.harms, 0, None)
    )
    if any(wound.level == 1 for wound in hindering):
        owner: Roll = me.roll or rt.nothing("blades/07-stress-and-harm.rules:74")
        _set_effect(
            play,
            owner,
            rt.shift(
                _ALL_EFFECT,
                (me.roll or rt.nothing("blades/07-stress-and-harm.rules:74")).effect.rank + -1,
            ),
            "hinder",
        )
    if any(wound.level == 2 for wound in hindering):
        _lose_base(play, me.roll or rt.nothing("blades/07-stress-and-harm.rules:77"), 1, "hinder")
    if any(wound.level == 3 for wound in hindering):
        menu = rt.OneOf(("lean", "strain"), {"lean": "靠别人搀扶", "strain": "独自行动"})
        match play.ask("hinder", me, "伤得难以动弹，要怎么行动？", menu):
            case "lean":
                if play.trace:
                    play.trace.say("hinder", f"有人扶住了{rt.few(me.name)}。")
            case _:
                _exert(play, me)


def _complete(play: Play, target: ProgressClock) -> None:
    """进度钟完成 (blades/08-crew.rules:125)"""
    if play.trace:
        play.trace.say("complete", f"进度钟已填满：{rt.few(target.name)}")
    if target.cures is not None:
        _trauma_heals(play, target)


def _pay_off(play: Play) -> None:
    """结算报酬 (blades/09-scores.rules:31)

    收入大致是：小活两枚，寻常的六枚，大买卖八枚。罪熵大致是：悄无声息则不上升，寻常两点，动静大四点，闹翻天六点。
    """
    crew = play.state.crew
    if play.ask("pay_off", None, "刻痕成功了，而且传了出去吗？", rt.OneOf((True, False))):
        target_tier: int = play.ask("pay_off", None, "目标是什么层级？", rt.Number(0, 6))
        _gain_rep(play, crew, max(0, score_rep + target_tier - crew.tier), "pay_off")
    loot: int = play.ask("pay_off", None, "赚到多少硬币？", rt.Number(0, None))
    _gain_coin_2(play, crew, loot, "pay_off")
    attention: int = play.ask("pay_off", None, "罪熵上升多少？", rt.Number(0, None))
    _gain_heat(play, crew, attention, "pay_off")
    _set_entanglements(play, crew, crew.entanglements + 1, "pay_off")


def _mark_xp(play: Play, me: Character, amount: int) -> None:
    """标记经验 (blades/09-scores.rules:73)"""
    if type(amount) is not int or amount < 0:
        raise rt.out_of_range("amount", amount, rt.span_text(0, None), "blades/09-scores.rules:73")
    if amount > 0:
        which: Track = play.ask(
            "mark_xp", me, f"把 {rt.bounded(amount)} 点经验记在哪条经验轨上？", rt.OneOf(_ALL_TRACK)
        )
        _gain_xp(play, me, which, amount, "mark_xp")


def _begin_downtime(play: Play) -> None:
    """开始休整期 (blades/10-downtime.rules:11)"""
    crew = play.state.crew
    _set_phase(play, crew, Phase.in_downtime, "begin_downtime")
    for me in crew.members:
        _set_activities(
            play, me, wartime_activities if crew.at_war else free_activities, "begin_downtime"
        )
    _pathos_returns(play)
    _silence_lifts(play)


def _spend_activity(play: Play, me: Character) -> None:
    """消耗休整活动 (blades/10-downtime.rules:25)"""
    crew = play.state.crew
    if crew.phase is not _IN_DOWNTIME:
        raise play.refusal("spend_activity", "现在不是休整期。")
    if me.activities + me.coin + crew.rep <= 0:
        raise play.refusal("spend_activity", "休整活动已用完，也没有硬币或名声可付。")
    if me.activities > 0:
        _pay_activities(play, me, 1, "spend_activity")
    else:
        offered = []
        if me.coin > 0:
            offered.append("with_coin")
        if crew.rep > 0:
            offered.append("with_rep")
        menu = rt.OneOf(offered, {"with_coin": "硬币", "with_rep": "名声"})
        match play.ask("spend_activity", me, "用什么换取额外的活动？", menu):
            case "with_coin":
                _pay_coin_2(play, me, 1, "spend_activity")
            case _:
                _pay_rep(play, crew, 1, "spend_activity")


def _downtime_roll(play: Play, me: Character, n: int) -> Outcome:
    """休整掷骰 (blades/10-downtime.rules:38)"""
    if type(n) is not int or n < 0:
        raise rt.out_of_range("n", n, rt.span_text(0, None), "blades/10-downtime.rules:38")
    result = _read_fortune_roll(_quick_roll(play, me, n), play.rng)
    if me.coin == 0 or result is _CRITICAL:
        return result
    spent: int = play.ask(
        "downtime_roll", me, "花多少硬币提升结果？", rt.Number(0, min(me.coin, 4 - result.rank))
    )
    _pay_coin_2(play, me, spent, "downtime_roll")
    return rt.shift(_ALL_OUTCOME, result.rank + spent)


def _heal(play: Play, me: Character) -> None:
    """痊愈 (blades/10-downtime.rules:91)"""
    _set_healing(play, me, 0, "heal")
    for wound in treatable(me, rng=play.rng):
        if wound.level == 1:
            play.delete((wound,), "heal")
        else:
            _set_level(play, wound, wound.level - 1, "heal")


def _overindulge(play: Play, me: Character) -> None:
    """纵欲过度 (blades/10-downtime.rules:117)"""
    crew = play.state.crew
    menu = rt.OneOf(
        ("trouble", "brag", "vanish", "cut_off"),
        {"trouble": "惹来纠葛", "brag": "四处吹嘘", "vanish": "失踪数周，伤愈归来", "cut_off": "被常去的地方拒之门外"},
    )
    match play.ask("overindulge", me, "纵欲之下做出了什么事？", menu):
        case "trouble":
            _set_entanglements(play, crew, crew.entanglements + 1, "overindulge")
        case "brag":
            _gain_heat(play, crew, bragging_heat, "overindulge")
        case "vanish":
            play.delete(me.harms, "overindulge")
        case _:
            if play.trace:
                play.trace.say("overindulge", f"{rt.few(me.name)}得另找一处满足恶欲的地方。")


def _slip_in(play: Play, roll: Roll, added: rt.Pool) -> None:
    """slip_in (sin_and_favor/02-dice.rules:18)"""
    _set_dice(
        play,
        roll,
        rt.few((*rt.lacking(roll.dice, _FALLBACK), *added), "sin_and_favor/02-dice.rules:19"),
        "slip_in",
    )


def _reroll_dice(play: Play, roll: Roll, chosen: rt.Pool) -> None:
    """重掷 (sin_and_favor/02-dice.rules:29)

    把骰子再掷一次，以新的出目为准。重掷过的骰子通常不能再重掷。
    """
    _set_dice(play, roll, play.less("reroll_dice", roll, "dice", roll.dice, chosen), "reroll_dice")
    added = rt.tagged(_D6.reroll(chosen, play.rng), _REROLLED)
    _set_dice(play, roll, (*roll.dice, *added), "reroll_dice")


def _choose_agenda(play: Play, me: Character) -> None:
    """选择议程 (sin_and_favor/03-agendas.rules:35)

    从范例中挑一项，或自己写一项，作为妳的专属议程。
    """
    _set_agenda(
        play,
        me,
        play.ask("choose_agenda", me, "选一项专属议程；选“无”则自创。", rt.OneOf((*_ALL_AGENDA, None))),
        "choose_agenda",
    )
    if me.agenda is None:
        _set_own_agenda(
            play, me, play.ask("choose_agenda", me, "写下妳的议程。", rt.Words()), "choose_agenda"
        )
    else:
        _set_own_agenda(play, me, "", "choose_agenda")


def _tie(play: Play, me: Character, object: str) -> Bond:
    """tie (sin_and_favor/04-bonds.rules:26)"""
    if object == "":
        raise play.refusal("tie", "牵绊必须有对象。")
    if object == me.name:
        raise play.refusal("tie", "牵绊的对象不能是妳自己。")
    if not all(bond.name != object for bond in me.bonds):
        raise play.refusal("tie", "妳与这个对象已有牵绊。")
    made = play.add(Bond(play, name=object, owner=me), "tie")
    _set_bonds(play, me, me.bonds if made in me.bonds else (*me.bonds, made), "tie")
    return made


def _crime_aftermath(play: Play, by: str, crime: Crime, me: Character) -> None:
    """crime.aftermath (sin_and_favor/06-crimes.rules:8)"""
    match crime:
        case Crime.contempt:
            _crime_contempt_aftermath(play, by, me)
        case Crime.delusion:
            _crime_delusion_aftermath(play, by, me)
        case Crime.silence:
            _crime_silence_aftermath(play, by, me)
        case Crime.repose:
            _crime_repose_aftermath(play, by, me)
        case Crime.truth_told:
            _crime_truth_told_aftermath(play, by, me)
        case Crime.gluttony:
            _crime_gluttony_aftermath(play, by, me)
        case Crime.lust:
            _crime_lust_aftermath(play, by, me)


def _crime_contempt_aftermath(play: Play, by: str, me: Character) -> None:
    """crime.contempt.aftermath (sin_and_favor/06-crimes.rules:11)"""
    crew = play.state.crew
    offered = []
    if len(living_bonds(me)) > 0:
        offered.append("sever")
    offered.append("entangle")
    menu = rt.OneOf(offered, {"sever": "牵绊断绝", "entangle": "面对纠葛"})
    match play.ask(by, me, "侮蔑带来什么？", menu):
        case "sever":
            hurt: Bond = play.ask(by, me, "哪一段牵绊？", rt.OneOf(living_bonds(me)))
            _set_severed(play, hurt, True, by)
        case _:
            _set_entanglements(play, crew, crew.entanglements + 1, by)


def _crime_delusion_aftermath(play: Play, by: str, me: Character) -> None:
    """crime.delusion.aftermath (sin_and_favor/06-crimes.rules:20)"""
    _set_deluded(play, me, True, by)


def _crime_silence_aftermath(play: Play, by: str, me: Character) -> None:
    """crime.silence.aftermath (sin_and_favor/06-crimes.rules:24)"""
    _set_silent(play, me, True, by)


def _crime_repose_aftermath(play: Play, by: str, me: Character) -> None:
    """crime.repose.aftermath (sin_and_favor/06-crimes.rules:28)"""
    offered = []
    if len(_started_projects(play)) > 0:
        offered.append("set_back")
    offered.append("bar")
    menu = rt.OneOf(offered, {"set_back": "长期项目", "bar": "议程"})
    match play.ask(by, me, "妳放弃了什么？", menu):
        case "set_back":
            target: ProgressClock = play.ask(by, me, "哪一个长期项目？", rt.OneOf(_started_projects(play)))
            _set_filled(play, target, target.filled - 1, by)
        case _:
            slot: AgendaSlot = play.ask(by, me, "哪一项议程？", rt.OneOf(_ALL_AGENDA_SLOT))
            _set_barred(play, me, me.barred if slot in me.barred else (*me.barred, slot), by)


def _crime_truth_told_aftermath(play: Play, by: str, me: Character) -> None:
    """crime.truth_told.aftermath (sin_and_favor/06-crimes.rules:38)"""
    crew = play.state.crew
    _set_heat(play, crew, crew.heat + 1, by)


def _crime_gluttony_aftermath(play: Play, by: str, me: Character) -> None:
    """crime.gluttony.aftermath (sin_and_favor/06-crimes.rules:41)"""
    offered = []
    if me.stash > 0:
        offered.append("savings")
    if me.coin > 0 or me.stash == 0:
        offered.append("cash")
    menu = rt.OneOf(offered, {"savings": "存款", "cash": "硬币"})
    match play.ask(by, me, "妳挥霍了什么？", menu):
        case "savings":
            _lose_stash(play, me, squandered_stash, by)
        case _:
            _set_coin(play, me, me.coin - 1, by)


def _crime_lust_aftermath(play: Play, by: str, me: Character) -> None:
    """crime.lust.aftermath (sin_and_favor/06-crimes.rules:49)"""
    crew = play.state.crew
    offered = []
    offered.append("disgrace")
    if len(play.state.faction) > 0:
        offered.append("offend")
    menu = rt.OneOf(offered, {"disgrace": "名声", "offend": "与派系或地区公民的关系"})
    match play.ask(by, me, "妳败坏了什么？", menu):
        case "disgrace":
            _set_rep(play, crew, crew.rep - 1, by)
        case _:
            offended: Faction = play.ask(by, me, "冒犯了哪个派系？", rt.OneOf(play.state.faction))
            _set_status(play, offended, offended.status - 1, by)


def _commit(play: Play, me: Character, crime: Crime) -> None:
    """commit (sin_and_favor/06-crimes.rules:63)"""
    _crime_aftermath(play, "commit", crime, me)


def _reward_link(play: Play, me: Character, bond: Bond) -> None:
    """联结的回报 (sin_and_favor/08-favor.rules:66)"""
    if play.state.use_favor_dice:
        if play.trace:
            play.trace.prevailed("link_by_dice", "reward_link", {})
        _link_by_dice(play, me, bond)
    else:
        if play.trace:
            play.trace.say("reward_link", rt.sentence("zh", "", me.name, "与", bond.name, "心意相通。"))
        _gain_favor(play, me, link_favor, "reward_link")


def _offer_cool_head(play: Play, me: Character) -> None:
    """offer_cool_head (sin_and_favor/08-favor.rules:103)"""
    for _ in range(play.spend(me.favor, "sin_and_favor/08-favor.rules:104")):
        if not play.ask("offer_cool_head", me, "要用冷静头脑重掷吗？", rt.OneOf((True, False))):
            return
        _cool_head(play, me)


def _roll_for_favor(play: Play, me: Character) -> None:
    """掷宠爱骰 (sin_and_favor/09-favor-dice.rules:30)

    按所用行动的骰数掷宠爱骰，获得表中的宠爱。GM 也可以改用属性、集团层级或生活水平作为骰数。
    """
    play.enter("roll_for_favor")
    try:
        _gain_favor(
            play,
            me,
            _read_favor_dice(_quick_roll(play, me, _favor_pool(play, me)), play.rng),
            "roll_for_favor",
        )
    finally:
        play.during.pop()


def _favor_pool(play: Play, me: Character) -> int:
    """favor_pool (sin_and_favor/09-favor-dice.rules:34)"""
    crew = play.state.crew
    menu = rt.OneOf(
        ("by_action", "by_attribute", "by_tier", "by_lifestyle"),
        {"by_action": "行动", "by_attribute": "属性", "by_tier": "集团层级", "by_lifestyle": "生活水平"},
    )
    match play.ask("favor_pool", None, "用什么数值掷宠爱骰？", menu):
        case "by_action":
            return max(
                0,
                action_dice(
                    me, play.ask("favor_pool", me, "妳用了哪种行动？", rt.OneOf(_ALL_ACTION)), rng=play.rng
                ),
            )
        case "by_attribute":
            return me.attribute_rating(
                play.ask("favor_pool", None, "哪一项属性？", rt.OneOf(_ALL_ATTRIBUTE))
            )
        case "by_tier":
            return crew.tier
        case _:
            return me.lifestyle


def _bear_cost(play: Play, me: Character) -> None:
    """bear_cost (sin_and_favor/10-sin-seed.rules:18)"""
    cost: int = play.ask("bear_cost", None, "这要承受多少罪恶？", rt.Number(0, None))
    _gain_sin(play, me, cost, "bear_cost")


def _feat_perform(play: Play, by: str, feat: Feat, me: Character) -> None:
    """feat.perform (sin_and_favor/11-sin-marks.rules:44)"""
    match feat:
        case Feat.swift_stride:
            _feat_swift_stride_perform(play, by, me)
        case Feat.keen_mind:
            _feat_keen_mind_perform(play, by, me)
        case Feat.keen_body:
            _feat_keen_body_perform(play, by, me)
        case Feat.keen_voice:
            _feat_keen_voice_perform(play, by, me)
        case Feat.keen_craft:
            _feat_keen_craft_perform(play, by, me)
        case _:
            pass


def _feat_swift_stride_perform(play: Play, by: str, me: Character) -> None:
    """feat.swift_stride.perform (sin_and_favor/11-sin-marks.rules:53)"""
    _stride(play, me)


def _feat_keen_mind_perform(play: Play, by: str, me: Character) -> None:
    """feat.keen_mind.perform (sin_and_favor/11-sin-marks.rules:61)"""
    _reroll_action(play, me, rt.distinct((Action.hunt, Action.study, Action.survey)))


def _feat_keen_body_perform(play: Play, by: str, me: Character) -> None:
    """feat.keen_body.perform (sin_and_favor/11-sin-marks.rules:64)"""
    _reroll_action(play, me, rt.distinct((Action.finesse, Action.prowl, Action.skirmish)))


def _feat_keen_voice_perform(play: Play, by: str, me: Character) -> None:
    """feat.keen_voice.perform (sin_and_favor/11-sin-marks.rules:67)"""
    _reroll_action(play, me, rt.distinct((Action.command, Action.consort, Action.sway)))


def _feat_keen_craft_perform(play: Play, by: str, me: Character) -> None:
    """feat.keen_craft.perform (sin_and_favor/11-sin-marks.rules:70)"""
    _reroll_action(play, me, rt.distinct((Action.tinker, Action.wreck, Action.attune)))


def _gain_mark(play: Play, me: Character) -> None:
    """获得罪印 (sin_and_favor/11-sin-marks.rules:104)"""
    site: MarkSite = play.ask("gain_mark", me, "哪一个罪印部位？", rt.OneOf(bare_sites(me)))
    power: Feat = play.ask("gain_mark", me, "能达成哪种壮举？", rt.OneOf(_ALL_FEAT))
    added = play.add(
        Mark(play, name=f"{site.label}・{power.label}", owner=me, site=site, feat=power), "gain_mark"
    )
    _set_marks(play, me, me.marks if added in me.marks else (*me.marks, added), "gain_mark")


def _stride(play: Play, me: Character) -> None:
    """stride (sin_and_favor/11-sin-marks.rules:119)"""
    if not (me.roll is not None and open_to_bonus(me.roll, rng=play.rng)):
        raise play.refusal("stride", "没有可以加入奖励骰的掷骰。")
    if me.roll.striding:
        raise play.refusal("stride", "这次掷骰已经用过疾行。")
    if not play.ask("stride", None, "她正在开阔处步行吗？", rt.OneOf((True, False))):
        raise play.refusal("stride", "疾行只在开阔处步行时有效。")
    owner: Roll = me.roll or rt.nothing("sin_and_favor/11-sin-marks.rules:123")
    _set_striding(play, owner, True, "stride")
    _add_bonus_die(play, me.roll or rt.nothing("sin_and_favor/11-sin-marks.rules:124"))


def _reroll_action(play: Play, me: Character, actions: tuple[Action, ...]) -> None:
    """reroll_action (sin_and_favor/11-sin-marks.rules:128)"""
    if not (me.roll is not None and me.roll.thrown):
        raise play.refusal("reroll_action", "妳没有刚掷出的骰子。")
    if me.roll.doing not in actions:
        raise play.refusal("reroll_action", "这种壮举不适用于这次行动。")
    if len(_rerollable(play, me.roll, play.rng)) <= 0:
        raise play.refusal("reroll_action", "没有可以重掷的骰子。")
    _reroll_dice(play, me.roll, _rerollable(play, me.roll, play.rng))


def _read_threat_roll(pool: rt.Pool, rng: random.Random | None) -> Outcome:
    highest = max(pool or rt.no_dice("sin_and_favor/02-dice.rules:41"))
    if highest == 6:
        return Outcome.success
    if 4 <= highest <= 5:
        return Outcome.partial
    if 1 <= highest <= 3:
        return Outcome.failure
    raise rt.no_row("threat_roll", highest, "sin_and_favor/02-dice.rules:41")


def _cool_head_rerolls_any(
    play: Play,
    roll: Roll,
    rng: random.Random | None = None,
) -> rt.Pool:
    """冷静头脑不受重掷限制 (sin_and_favor/08-favor.rules:93)

    冷静头脑可以重掷任何骰子，包括奖励骰与重掷过的骰子。
    """
    return roll.dice


def _one_link_a_session(play: Play, rng: random.Random | None = None) -> int:
    """每场一次 (sin_and_favor/09-favor-dice.rules:15)

    启用宠爱骰时，每段牵绊每场会话只能联结一次。
    """
    return 1


def _desperate_lesson(play: Play, me: Character) -> None:
    """绝境中的经验 (blades/09-scores.rules:79)"""
    if play.trace:
        play.trace.triggered("desperate_lesson")
    _gain_xp(
        play,
        me,
        (
            (me.roll or rt.nothing("blades/09-scores.rules:82")).doing
            or rt.nothing("blades/09-scores.rules:82")
        ).attribute.track,
        1,
        "desperate_lesson",
    )


def _set_strained(play: Play, me: Roll, value: bool, by: str) -> None:
    old = me.strained
    play.journal.append((me, "strained", old))
    me.strained = value
    if play.trace:
        play.trace.changed(by, me, "strained", old, value)


def _gain_stress(play: Play, me: Character, amount: int, by: str) -> None:
    if amount < 1:
        return
    if "flashback" in play.during:
        if play.trace:
            play.trace.prevailed(
                "flashback_costs_favor", "gains character.stress", {"stress_is_sin": True}
            )
        _flashback_costs_favor(play, me, amount, by)
    else:
        if play.trace:
            play.trace.prevailed("stress_is_sin", "gains character.stress", {})
        _stress_is_sin(play, me, amount, by)


def _set_helper(play: Play, me: Roll, value: Character | None, by: str) -> None:
    old = me.helper
    play.journal.append((me, "helper", old))
    me.helper = value
    if play.trace:
        play.trace.changed(by, me, "helper", old, value)


def _set_setting_up(play: Play, me: Roll, value: bool, by: str) -> None:
    old = me.setting_up
    play.journal.append((me, "setting_up", old))
    me.setting_up = value
    if play.trace:
        play.trace.changed(by, me, "setting_up", old, value)


def _set_extra_boxes(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/01-characters.rules:46")
    old = me.extra_boxes
    play.journal.append((me, "extra_boxes", old))
    me.extra_boxes = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "extra_boxes", old, value)


def _set_entanglements(play: Play, me: Crew, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/08-crew.rules:33")
    old = me.entanglements
    play.journal.append((me, "entanglements", old))
    me.entanglements = value
    if play.trace:
        play.trace.changed(by, me, "entanglements", old, value)


def _pay_coin(play: Play, me: Crew, amount: int, by: str) -> None:
    if amount > 0:
        if me.coin - amount < 0:
            raise play.short(by, me, "coin", me.coin, amount)
        _set_coin_2(play, me, me.coin - amount, by)


def _set_tier(play: Play, me: Crew, value: int, by: str) -> None:
    if not 0 <= value <= 6:
        value = rt.clamp(value, 0, 6)
    old = me.tier
    play.journal.append((me, "tier", old))
    me.tier = value
    if play.trace:
        play.trace.changed(by, me, "tier", old, value)


def _set_strong_hold(play: Play, me: Crew, value: bool, by: str) -> None:
    old = me.strong_hold
    play.journal.append((me, "strong_hold", old))
    me.strong_hold = value
    if play.trace:
        play.trace.changed(by, me, "strong_hold", old, value)


def _set_rep(play: Play, me: Crew, value: int, by: str) -> None:
    if not 0 <= value <= full_rep:
        value = rt.clamp(value, 0, full_rep)
    old = me.rep
    play.journal.append((me, "rep", old))
    me.rep = value
    if play.trace:
        play.trace.changed(by, me, "rep", old, value)


def _set_mastery(play: Play, me: Crew, value: bool, by: str) -> None:
    old = me.mastery
    play.journal.append((me, "mastery", old))
    me.mastery = value
    if play.trace:
        play.trace.changed(by, me, "mastery", old, value)


def _gain_coin(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_coin(play, me, me.coin + amount, by)


def _pay_coin_2(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        if me.coin - amount < 0:
            raise play.short(by, me, "coin", me.coin, amount)
        _set_coin(play, me, me.coin - amount, by)


def _gain_stash(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_stash(play, me, me.stash + amount, by)


def _pay_stash(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        if me.stash - amount < 0:
            raise play.short(by, me, "stash", me.stash, amount)
        _set_stash(play, me, me.stash - amount, by)


def _set_coin(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= purse_size:
        value = rt.clamp(value, 0, purse_size)
    old = me.coin
    play.journal.append((me, "coin", old))
    me.coin = value
    if play.trace:
        play.trace.changed(by, me, "coin", old, value)


def _gain_status(play: Play, me: Faction, amount: int, by: str) -> None:
    if amount > 0:
        _set_status(play, me, me.status + amount, by)


def _lose_status(play: Play, me: Faction, amount: int, by: str) -> None:
    if amount > 0:
        _set_status(play, me, me.status - amount, by)


def _end_of_scene(play: Play, by: str) -> None:
    if play.stirred:
        play.settle()
    for me in play.state.character:
        if me.opening is not None:
            _opening_passes(play, me)
    for me_2 in play.state.character:
        if me_2.seeded and (me_2.overflowed or me_2.overflowing) and me_2.active:
            _mark_check(play, me_2)
    for me_3 in play.state.character:
        if me_3.overflowing and me_3.active:
            _scarring(play, me_3)
    for me_4 in play.state.character:
        if me_4.overflowed_until_scene:
            _character_overflowed_until_scene_overflowed(play, me_4)
    if play.stirred:
        play.settle()
    play.close("scene", by)


def _set_phase(play: Play, me: Crew, value: Phase, by: str) -> None:
    old = me.phase
    play.journal.append((me, "phase", old))
    me.phase = value
    if play.trace:
        play.trace.changed(by, me, "phase", old, value)


def _end_of_score(play: Play, by: str) -> None:
    if play.stirred:
        play.settle()
    _bonds_fade(play)
    if play.stirred:
        play.settle()
    play.close("score", by)


def _end_of_session(play: Play, by: str) -> None:
    if play.stirred:
        play.settle()
    for me in play.state.character:
        if me.active:
            _agenda_xp(play, me)
    if play.stirred:
        play.settle()
    play.close("session", by)


def _set_in_session(play: Play, me: Crew, value: bool, by: str) -> None:
    old = me.in_session
    play.journal.append((me, "in_session", old))
    me.in_session = value
    if play.trace:
        play.trace.changed(by, me, "in_session", old, value)


def _pay_xp(play: Play, me: Character, key: Track, amount: int, by: str) -> None:
    if amount > 0:
        if me.xp[key] - amount < 0:
            raise play.short(by, me, "xp", me.xp[key], amount, key)
        _set_xp(play, me, key, me.xp[key] - amount, by)


def _set_abilities(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/01-characters.rules:57")
    old = me.abilities
    play.journal.append((me, "abilities", old))
    me.abilities = value
    if play.trace:
        play.trace.changed(by, me, "abilities", old, value)


def _set_rating(play: Play, me: Character, key: Action, value: int, by: str) -> None:
    if not 0 <= value <= mastered_cap:
        value = rt.clamp(value, 0, mastered_cap)
    old = me.rating[key]
    play.journal.append((me.rating, key, old))
    me.rating[key] = value
    if play.trace:
        play.trace.changed(by, me, "rating", old, value, key)


def _end_of_downtime(play: Play, by: str) -> None:
    if play.stirred:
        play.settle()
    for me in play.state.character:
        if me.licked > 0:
            _wounds_licked(play, me)
    if play.stirred:
        play.settle()
    play.close("downtime", by)


def _set_activities(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= free_activities:
        value = rt.clamp(value, 0, free_activities)
    old = me.activities
    play.journal.append((me, "activities", old))
    me.activities = value
    if play.trace:
        play.trace.changed(by, me, "activities", old, value)


def _gain_filled(play: Play, me: ProgressClock, amount: int, by: str) -> None:
    if amount > 0:
        _set_filled(play, me, me.filled + amount, by)


def _lose_heat(play: Play, me: Crew, amount: int, by: str) -> None:
    if amount > 0:
        _set_heat(play, me, me.heat - amount, by)


def _set_xp(play: Play, me: Character, key: Track, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/01-characters.rules:55")
    old = me.xp[key]
    play.journal.append((me.xp, key, old))
    me.xp[key] = value
    if play.trace:
        play.trace.changed(by, me, "xp", old, value, key)


def _set_healing(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= healing_segments:
        value = rt.clamp(value, 0, healing_segments)
    old = me.healing
    play.journal.append((me, "healing", old))
    me.healing = value
    if play.trace:
        play.trace.changed(by, me, "healing", old, value)


def _set_threat(play: Play, me: Roll, value: bool, by: str) -> None:
    old = me.threat
    play.journal.append((me, "threat", old))
    me.threat = value
    if play.trace:
        play.trace.changed(by, me, "threat", old, value)


def _pay_edge(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        if me.edge - amount < 0:
            raise play.short(by, me, "edge", me.edge, amount)
        _set_edge(play, me, me.edge - amount, by)


def _set_triggered(play: Play, me: Character, key: AgendaSlot, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "sin_and_favor/03-agendas.rules:32")
    old = me.triggered[key]
    play.journal.append((me.triggered, key, old))
    me.triggered[key] = value
    if play.trace:
        play.trace.changed(by, me, "triggered", old, value, key)


def _set_temporary(play: Play, me: Bond, value: bool, by: str) -> None:
    old = me.temporary
    play.journal.append((me, "temporary", old))
    me.temporary = value
    if play.trace:
        play.trace.changed(by, me, "temporary", old, value)


def _gain_sin(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_sin(play, me, me.sin + amount, by)


def _set_deluded(play: Play, me: Character, value: bool, by: str) -> None:
    old = me.deluded
    play.journal.append((me, "deluded", old))
    me.deluded = value
    if play.trace:
        play.trace.changed(by, me, "deluded", old, value)


def _set_cures(play: Play, me: ProgressClock, value: Trauma | None, by: str) -> None:
    old = me.cures
    play.journal.append((me, "cures", old))
    me.cures = value
    if play.trace:
        play.trace.changed(by, me, "cures", old, value)


def _set_favor_cap(play: Play, me: Character, value: int, by: str) -> None:
    if not starting_favor_cap <= value <= highest_favor_cap:
        value = rt.clamp(value, starting_favor_cap, highest_favor_cap)
    old = me.favor_cap
    play.journal.append((me, "favor_cap", old))
    me.favor_cap = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "favor_cap", old, value)


def _set_licked(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "sin_and_favor/08-favor.rules:19")
    old = me.licked
    play.journal.append((me, "licked", old))
    me.licked = value
    if play.trace:
        play.trace.changed(by, me, "licked", old, value)


def _pay_favor(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        if me.favor - amount < 0:
            raise play.short(by, me, "favor", me.favor, amount)
        _set_favor(play, me, me.favor - amount, by)


def _lose_sin(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_sin(play, me, me.sin - amount, by)


def _pay_pathos(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        if me.pathos - amount < 0:
            raise play.short(by, me, "pathos", me.pathos, amount)
        _set_pathos(play, me, me.pathos - amount, by)


def _set_corruption(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= corruption_segments:
        value = rt.clamp(value, 0, corruption_segments)
    old = me.corruption
    play.journal.append((me, "corruption", old))
    me.corruption = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "corruption", old, value)


def _clock_fills(play: Play, target: ProgressClock) -> None:
    """进度钟填满 (blades/08-crew.rules:119)"""
    if play.trace:
        play.trace.triggered("clock_fills")
    _complete(play, target)
    play.delete((target,), "clock_fills")


def _manhunt(play: Play) -> None:
    """通缉 (blades/08-crew.rules:40)"""
    crew = play.state.crew
    if play.trace:
        play.trace.triggered("manhunt")
    _lose_heat(play, crew, full_heat, "manhunt")
    _set_wanted(play, crew, crew.wanted + 1, "manhunt")


def _fall(play: Play, me: Character) -> None:
    """彻底堕落 (sin_and_favor/11-sin-marks.rules:134)"""
    if play.trace:
        play.trace.triggered("fall")
    _set_fate(play, me, Fate.corrupted, "fall")


def _broken_heart(play: Play, me: Character) -> None:
    """心灵破败 (sin_and_favor/07-trauma.rules:27)"""
    if play.trace:
        play.trace.triggered("broken_heart")
    _set_fate(play, me, Fate.retired, "broken_heart")


def _overflow(play: Play, me: Character) -> None:
    """罪恶满溢 (sin_and_favor/05-sin.rules:43)"""
    if play.trace:
        play.trace.triggered("overflow")
    _set_overflowing(play, me, True, "overflow")
    old_1_0 = me.overflowed
    _set_overflowed(play, me, True, "overflow")
    if not me.overflowed_until_scene:
        _set_overflowed_before_scene(play, me, old_1_0, "overflow")
        _set_overflowed_until_scene(play, me, True, "overflow")
    _commit(play, me, play.ask("overflow", me, "妳犯下哪一种罪行？", rt.OneOf(_ALL_CRIME)))
    _set_madness(
        play,
        me,
        play.ask("overflow", me, "妳陷入哪一种疯狂？选“无”则自创。", rt.OneOf((*_ALL_MADNESS, None))),
        "overflow",
    )
    if me.madness is None:
        _set_own_madness(play, me, play.ask("overflow", me, "写下妳的疯狂。", rt.Words()), "overflow")
    _set_breakdown(play, me, _suffer_harm(play, me, breakdown_level, "精神崩溃"), "overflow")


def _frenzy(play: Play, me: Character) -> None:
    """发狂 (sin_and_favor/05-sin.rules:57)

    罪恶满溢期间，罪恶每超出罪阈一点，便受到一次 1 级伤害“发狂”。
    """
    if play.trace:
        play.trace.triggered("frenzy")
    _set_frenzied(play, me, me.frenzied + 1, "frenzy")
    _suffer_harm(play, me, frenzy_level, "发狂")


def _overflow_ends(play: Play, me: Character) -> None:
    """满溢解除 (sin_and_favor/05-sin.rules:65)"""
    if play.trace:
        play.trace.triggered("overflow_ends")
    _set_overflowing(play, me, False, "overflow_ends")
    _set_madness(play, me, None, "overflow_ends")
    _set_own_madness(play, me, "", "overflow_ends")
    if me.breakdown is not None:
        play.delete((me.breakdown,), "overflow_ends")


def _new_apostle(play: Play, me: Character) -> None:
    """新角色的设定 (sin_and_favor/01-basics.rules:37)"""
    _set_lineage(
        play, me, play.ask("new_apostle", me, "妳属于哪个谱系？", rt.OneOf(_ALL_LINEAGE)), "new_apostle"
    )
    _set_seeded(
        play, me, play.ask("new_apostle", me, "妳拥有罪种吗？", rt.OneOf((True, False))), "new_apostle"
    )
    _choose_agenda(play, me)
    for _ in range(play.spend(starting_bonds, "sin_and_favor/01-basics.rules:44")):
        _tie(play, me, play.ask("new_apostle", me, "妳与谁、或与什么有一段牵绊？", rt.Words()))


def _set_roll(play: Play, me: Character, value: Roll | None, by: str) -> None:
    old = me.roll
    play.journal.append((me, "roll", old))
    me.roll = value
    if play.trace:
        play.trace.changed(by, me, "roll", old, value)


def _set_thrown(play: Play, me: Roll, value: bool, by: str) -> None:
    old = me.thrown
    play.journal.append((me, "thrown", old))
    me.thrown = value
    if play.trace:
        play.trace.changed(by, me, "thrown", old, value)


def _set_dice(play: Play, me: Roll, value: rt.Pool, by: str) -> None:
    rt.few(value, "blades/02-action-roll.rules:68")
    old = me.dice
    play.journal.append((me, "dice", old))
    me.dice = value
    if play.trace:
        play.trace.changed(by, me, "dice", old, value)


def _favor_bonus(play: Play, roll: Roll) -> None:
    """宠爱骰的奖励骰 (sin_and_favor/09-favor-dice.rules:45)

    掷出宠爱骰之后、重掷之前，妳可以加入自己拥有的奖励骰，至多 3 枚。
    """
    if play.trace:
        play.trace.triggered("favor_bonus")
    owed: int = play.ask("favor_bonus", roll.owner, "加入几枚妳拥有的奖励骰？", rt.Number(0, bonus_cap))
    for _ in range(play.spend(owed, "sin_and_favor/09-favor-dice.rules:49")):
        _add_bonus_die(play, roll)


def _second_thoughts(play: Play, roll: Roll) -> None:
    """判读前的冷静头脑 (sin_and_favor/08-favor.rules:98)

    抵抗骰、休整掷骰与宠爱骰掷出之后，妳可以先使用冷静头脑再判读。只要还有宠爱，次数不限。
    """
    if play.trace:
        play.trace.triggered("second_thoughts")
    _offer_cool_head(play, roll.owner)


def _set_effect(play: Play, me: Roll, value: Effect, by: str) -> None:
    old = me.effect
    play.journal.append((me, "effect", old))
    me.effect = value
    if play.trace:
        play.trace.changed(by, me, "effect", old, value)


def _leaders_burden(play: Play, roll: Roll, result: Outcome) -> None:
    """带领者的负担 (blades/06-teamwork.rules:35)"""
    if play.trace:
        play.trace.triggered("leaders_burden")
    _gain_stress(
        play,
        roll.leader,
        len(
            [
                led
                for led in _rolls_led_by(play, roll.leader)
                if result_of(led, rng=play.rng) is _FAILURE
            ]
        ),
        "leaders_burden",
    )


def _earn_edge(play: Play, roll: Roll, result: Outcome) -> None:
    """获得刀锋・筹码 (sin_and_favor/02-dice.rules:64)"""
    if play.trace:
        play.trace.triggered("earn_edge")
    _gain_edge(play, roll.owner, rt.lacking(_counted(roll), _INSERTED).count(6) - 1, "earn_edge")


def _set_extra(play: Play, me: Roll, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/02-action-roll.rules:58")
    old = me.extra
    play.journal.append((me, "extra", old))
    me.extra = value
    if play.trace:
        play.trace.changed(by, me, "extra", old, value)


def _late_bonus(play: Play, roll: Roll) -> None:
    """补掷奖励骰 (sin_and_favor/02-dice.rules:14)"""
    if play.trace:
        play.trace.triggered("late_bonus")
    _slip_in(play, roll, rt.tagged(play.rng.roll(_D6, 1), _BONUS))


def _push_for_bond(play: Play, me: Character) -> None:
    """为牵绊逼迫自我 (sin_and_favor/08-favor.rules:46)

    逼迫自我或带伤硬撑时，妳可以宣告这是为了牵绊。
    """
    if play.trace:
        play.trace.triggered("push_for_bond")
    cause: Bond | None = play.ask(
        "push_for_bond", me, "这是为了哪一段牵绊？", rt.OneOf((*living_bonds(me), None))
    )
    if cause is not None:
        _gain_favor(play, me, push_favor, "push_for_bond")


def _read_resistance_stress(pool: rt.Pool, rng: random.Random | None) -> int:
    highest = max(pool or rt.no_dice("blades/04-resistance.rules:18"))
    if highest == 6:
        return 0
    if highest == 5:
        return 1
    if highest == 4:
        return 2
    if highest == 3:
        return 3
    if highest == 2:
        return 4
    if highest == 1:
        return 5
    raise rt.no_row("resistance_stress", highest, "blades/04-resistance.rules:18")


def _lose_stress(play: Play, me: Character, amount: int, by: str) -> None:
    if amount < 1:
        return
    if play.trace:
        play.trace.prevailed("relief_is_absolution", "loses character.stress", {})
    _relief_is_absolution(play, me, amount, by)


def _gain_heat(play: Play, me: Crew, amount: int, by: str) -> None:
    if amount > 0:
        _set_heat(play, me, me.heat + amount, by)


def _set_opening(play: Play, me: Character, value: Opening | None, by: str) -> None:
    old = me.opening
    play.journal.append((me, "opening", old))
    me.opening = value
    if play.trace:
        play.trace.changed(by, me, "opening", old, value)


def _set_position(play: Play, me: Roll, value: Position, by: str) -> None:
    old = me.position
    play.journal.append((me, "position", old))
    me.position = value
    if play.trace:
        play.trace.changed(by, me, "position", old, value)


def _set_harms(play: Play, me: Character, value: tuple[Harm, ...], by: str) -> None:
    old = me.harms
    play.journal.append((me, "harms", old))
    me.harms = value
    if play.trace:
        play.trace.changed(by, me, "harms", old, value)


def _set_fate(play: Play, me: Character, value: Fate | None, by: str) -> None:
    old = me.fate
    play.journal.append((me, "fate", old))
    me.fate = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "fate", old, value)


def _lose_base(play: Play, me: Roll, amount: int, by: str) -> None:
    if amount > 0:
        _set_base(play, me, me.base - amount, by)


def _trauma_heals(play: Play, target: ProgressClock) -> None:
    """康复 (sin_and_favor/07-trauma.rules:51)"""
    if play.trace:
        play.trace.triggered("trauma_heals")
    play.delete((target.cures or rt.nothing("sin_and_favor/07-trauma.rules:54"),), "trauma_heals")


def _gain_rep(play: Play, me: Crew, amount: int, by: str) -> None:
    if amount > 0:
        _set_rep(play, me, me.rep + amount, by)


def _gain_coin_2(play: Play, me: Crew, amount: int, by: str) -> None:
    if amount > 0:
        _set_coin_2(play, me, me.coin + amount, by)


def _gain_xp(play: Play, me: Character, key: Track, amount: int, by: str) -> None:
    if amount > 0:
        _set_xp(play, me, key, me.xp[key] + amount, by)


def _pathos_returns(play: Play) -> None:
    """恢复悲怆 (sin_and_favor/10-sin-seed.rules:13)"""
    crew = play.state.crew
    if play.trace:
        play.trace.triggered("pathos_returns")
    for me in crew.members:
        _gain_pathos(play, me, me.full_pathos - me.pathos, "pathos_returns")


def _silence_lifts(play: Play) -> None:
    """沈默结束 (sin_and_favor/06-crimes.rules:77)"""
    crew = play.state.crew
    if play.trace:
        play.trace.triggered("silence_lifts")
    for me in crew.members:
        _set_silent(play, me, False, "silence_lifts")


def _pay_activities(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        if me.activities - amount < 0:
            raise play.short(by, me, "activities", me.activities, amount)
        _set_activities(play, me, me.activities - amount, by)


def _pay_rep(play: Play, me: Crew, amount: int, by: str) -> None:
    if amount > 0:
        if me.rep - amount < 0:
            raise play.short(by, me, "rep", me.rep, amount)
        _set_rep(play, me, me.rep - amount, by)


def _read_fortune_roll(pool: rt.Pool, rng: random.Random | None) -> Outcome:
    highest = max(pool or rt.no_dice("blades/05-fortune-and-flashbacks.rules:3"))
    if pool.count(6) >= 2:
        return Outcome.critical
    if highest == 6:
        return Outcome.success
    if 4 <= highest <= 5:
        return Outcome.partial
    if 1 <= highest <= 3:
        return Outcome.failure
    raise rt.no_row("fortune_roll", highest, "blades/05-fortune-and-flashbacks.rules:3")


def _set_level(play: Play, me: Harm, value: int, by: str) -> None:
    if not 1 <= value <= worst_harm:
        value = rt.clamp(value, 1, worst_harm)
    old = me.level
    play.journal.append((me, "level", old))
    me.level = value
    if play.trace:
        play.trace.changed(by, me, "level", old, value)


def _set_agenda(play: Play, me: Character, value: Agenda | None, by: str) -> None:
    old = me.agenda
    play.journal.append((me, "agenda", old))
    me.agenda = value
    if play.trace:
        play.trace.changed(by, me, "agenda", old, value)


def _set_own_agenda(play: Play, me: Character, value: str, by: str) -> None:
    old = me.own_agenda
    play.journal.append((me, "own_agenda", old))
    me.own_agenda = value
    if play.trace:
        play.trace.changed(by, me, "own_agenda", old, value)


def _set_bonds(play: Play, me: Character, value: tuple[Bond, ...], by: str) -> None:
    old = me.bonds
    play.journal.append((me, "bonds", old))
    me.bonds = value
    if play.trace:
        play.trace.changed(by, me, "bonds", old, value)


def _set_severed(play: Play, me: Bond, value: bool, by: str) -> None:
    old = me.severed
    play.journal.append((me, "severed", old))
    me.severed = value
    if play.trace:
        play.trace.changed(by, me, "severed", old, value)


def _set_silent(play: Play, me: Character, value: bool, by: str) -> None:
    old = me.silent
    play.journal.append((me, "silent", old))
    me.silent = value
    if play.trace:
        play.trace.changed(by, me, "silent", old, value)


def _set_barred(play: Play, me: Character, value: tuple[AgendaSlot, ...], by: str) -> None:
    old = me.barred
    play.journal.append((me, "barred", old))
    me.barred = value
    if play.trace:
        play.trace.changed(by, me, "barred", old, value)


def _set_heat(play: Play, me: Crew, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/08-crew.rules:27")
    old = me.heat
    play.journal.append((me, "heat", old))
    me.heat = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "heat", old, value)


def _lose_stash(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_stash(play, me, me.stash - amount, by)


def _set_status(play: Play, me: Faction, value: int, by: str) -> None:
    if not -3 <= value <= 3:
        value = rt.clamp(value, -3, 3)
    old = me.status
    play.journal.append((me, "status", old))
    me.status = value
    if play.trace:
        play.trace.changed(by, me, "status", old, value)


def _link_by_dice(play: Play, me: Character, bond: Bond) -> None:
    """以宠爱骰联结 (sin_and_favor/09-favor-dice.rules:20)"""
    _roll_for_favor(play, me)
    for partner in _partners(play, bond):
        if partner.silent:
            continue
        if (
            not me.overflowing
            and play.ask(
                "link_by_dice", partner, f"妳也要对{rt.few(me.name)}掷宠爱骰吗？", rt.OneOf((True, False))
            )
        ):
            _roll_for_favor(play, partner)


def _gain_favor(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_favor(play, me, me.favor + amount, by)


def _read_favor_dice(pool: rt.Pool, rng: random.Random | None) -> int:
    highest = max(pool or rt.no_dice("sin_and_favor/09-favor-dice.rules:6"))
    if pool.count(6) >= 2:
        return 3
    if highest == 6:
        return 2
    if 4 <= highest <= 5:
        return 1
    if 1 <= highest <= 3:
        return 0
    raise rt.no_row("favor_dice", highest, "sin_and_favor/09-favor-dice.rules:6")


def _set_marks(play: Play, me: Character, value: tuple[Mark, ...], by: str) -> None:
    old = me.marks
    play.journal.append((me, "marks", old))
    me.marks = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "marks", old, value)


def _set_striding(play: Play, me: Roll, value: bool, by: str) -> None:
    old = me.striding
    play.journal.append((me, "striding", old))
    me.striding = value
    if play.trace:
        play.trace.changed(by, me, "striding", old, value)


def _flashback_costs_favor(play: Play, me: Character, amount: int, by: str) -> None:
    """以宠爱闪回 (sin_and_favor/08-favor.rules:124)

    宠爱不够，就不能闪回。
    """
    _pay_favor(play, me, amount, "flashback_costs_favor")


def _stress_is_sin(play: Play, me: Character, amount: int, by: str) -> None:
    """压力化为罪恶 (sin_and_favor/05-sin.rules:26)"""
    _gain_sin(play, me, amount, "stress_is_sin")


def _set_coin_2(play: Play, me: Crew, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/08-crew.rules:31")
    old = me.coin
    play.journal.append((me, "coin", old))
    me.coin = value
    if play.trace:
        play.trace.changed(by, me, "coin", old, value)


def _set_stash(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= stash_size:
        value = rt.clamp(value, 0, stash_size)
    old = me.stash
    play.journal.append((me, "stash", old))
    me.stash = value
    if play.trace:
        play.trace.changed(by, me, "stash", old, value)


def _opening_passes(play: Play, me: Character) -> None:
    """时机已过 (blades/06-teamwork.rules:76)"""
    if play.trace:
        play.trace.triggered("opening_passes")
    _set_opening(play, me, None, "opening_passes")


def _mark_check(play: Play, me: Character) -> None:
    """掷罪印骰 (sin_and_favor/11-sin-marks.rules:92)"""
    if play.trace:
        play.trace.triggered("mark_check")
    result = mark_roll(min(len(_ALL_MARK_SITE), len(me.marks)), rng=play.rng)
    if result in (_GAIN, _BOTH) and len(bare_sites(me)) > 0:
        _gain_mark(play, me)
    if result in (_TICK, _BOTH):
        _set_corruption(play, me, me.corruption + 1, "mark_check")


def _scarring(play: Play, me: Character) -> None:
    """标记创伤 (sin_and_favor/07-trauma.rules:18)"""
    if play.trace:
        play.trace.triggered("scarring")
    scar = play.add(
        Trauma(
            play,
            name=me.own_madness if me.madness is None else rt.sentence("zh", "", me.madness, ""),
            owner=me,
        ),
        "scarring",
    )
    _set_traumas(play, me, me.traumas if scar in me.traumas else (*me.traumas, scar), "scarring")
    if me.seeded:
        _set_pathos(play, me, me.pathos + 1, "scarring")
    _set_sin(play, me, 0, "scarring")


def _character_overflowed_until_scene_overflowed(play: Play, me: Character) -> None:
    """character.overflowed_until_scene.overflowed (sin_and_favor/05-sin.rules:48)"""
    if play.trace:
        play.trace.triggered("character.overflowed_until_scene.overflowed")
    _set_overflowed(
        play, me, me.overflowed_before_scene, "character.overflowed_until_scene.overflowed"
    )
    _set_overflowed_until_scene(play, me, False, "character.overflowed_until_scene.overflowed")


def _bonds_fade(play: Play) -> None:
    """遗忘临时牵绊 (sin_and_favor/04-bonds.rules:54)"""
    if play.trace:
        play.trace.triggered("bonds_fade")
    play.delete([tied for tied in play.state.bond if tied.temporary], "bonds_fade")


def _agenda_xp(play: Play, me: Character) -> None:
    """议程的经验 (sin_and_favor/03-agendas.rules:48)"""
    if play.trace:
        play.trace.triggered("agenda_xp")
    for slot in _ALL_AGENDA_SLOT:
        _mark_xp(play, me, min(most_xp, me.triggered[slot]))
        _set_triggered(play, me, slot, 0, "agenda_xp")
    _set_barred(play, me, (), "agenda_xp")


def _wounds_licked(play: Play, me: Character) -> None:
    """伤口愈合 (sin_and_favor/08-favor.rules:41)"""
    if play.trace:
        play.trace.triggered("wounds_licked")
    _gain_favor(
        play,
        me,
        rt.bounded(favor_per_activity * me.licked - me.favor, "sin_and_favor/08-favor.rules:43"),
        "wounds_licked",
    )
    _set_licked(play, me, 0, "wounds_licked")


def _set_edge(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "sin_and_favor/02-dice.rules:39")
    old = me.edge
    play.journal.append((me, "edge", old))
    me.edge = value
    if play.trace:
        play.trace.changed(by, me, "edge", old, value)


def _set_sin(play: Play, me: Character, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "sin_and_favor/05-sin.rules:10")
    old = me.sin
    play.journal.append((me, "sin", old))
    me.sin = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "sin", old, value)


def _set_wanted(play: Play, me: Crew, value: int, by: str) -> None:
    if not 0 <= value <= 4:
        value = rt.clamp(value, 0, 4)
    old = me.wanted
    play.journal.append((me, "wanted", old))
    me.wanted = value
    if play.trace:
        play.trace.changed(by, me, "wanted", old, value)


def _set_overflowing(play: Play, me: Character, value: bool, by: str) -> None:
    old = me.overflowing
    play.journal.append((me, "overflowing", old))
    me.overflowing = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "overflowing", old, value)


def _set_overflowed(play: Play, me: Character, value: bool, by: str) -> None:
    old = me.overflowed
    play.journal.append((me, "overflowed", old))
    me.overflowed = value
    if play.trace:
        play.trace.changed(by, me, "overflowed", old, value)


def _set_overflowed_before_scene(play: Play, me: Character, value: bool, by: str) -> None:
    old = me.overflowed_before_scene
    play.journal.append((me, "overflowed_before_scene", old))
    me.overflowed_before_scene = value
    if play.trace:
        play.trace.changed(by, me, "overflowed_before_scene", old, value)


def _set_overflowed_until_scene(play: Play, me: Character, value: bool, by: str) -> None:
    old = me.overflowed_until_scene
    play.journal.append((me, "overflowed_until_scene", old))
    me.overflowed_until_scene = value
    if play.trace:
        play.trace.changed(by, me, "overflowed_until_scene", old, value)


def _set_madness(play: Play, me: Character, value: Madness | None, by: str) -> None:
    old = me.madness
    play.journal.append((me, "madness", old))
    me.madness = value
    if play.trace:
        play.trace.changed(by, me, "madness", old, value)


def _set_own_madness(play: Play, me: Character, value: str, by: str) -> None:
    old = me.own_madness
    play.journal.append((me, "own_madness", old))
    me.own_madness = value
    if play.trace:
        play.trace.changed(by, me, "own_madness", old, value)


def _set_breakdown(play: Play, me: Character, value: Harm | None, by: str) -> None:
    old = me.breakdown
    play.journal.append((me, "breakdown", old))
    me.breakdown = value
    if play.trace:
        play.trace.changed(by, me, "breakdown", old, value)


def _set_lineage(play: Play, me: Character, value: Lineage, by: str) -> None:
    old = me.lineage
    play.journal.append((me, "lineage", old))
    me.lineage = value
    if play.trace:
        play.trace.changed(by, me, "lineage", old, value)


def _set_seeded(play: Play, me: Character, value: bool, by: str) -> None:
    old = me.seeded
    play.journal.append((me, "seeded", old))
    me.seeded = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "seeded", old, value)


def _gain_edge(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_edge(play, me, me.edge + amount, by)


def _relief_is_absolution(play: Play, me: Character, amount: int, by: str) -> None:
    """消除压力即消除罪恶 (sin_and_favor/05-sin.rules:30)"""
    _lose_sin(play, me, amount, "relief_is_absolution")


def _set_base(play: Play, me: Roll, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/02-action-roll.rules:56")
    old = me.base
    play.journal.append((me, "base", old))
    me.base = value
    if play.trace:
        play.trace.changed(by, me, "base", old, value)


def _gain_pathos(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_pathos(play, me, me.pathos + amount, by)


def _set_traumas(play: Play, me: Character, value: tuple[Trauma, ...], by: str) -> None:
    old = me.traumas
    play.journal.append((me, "traumas", old))
    me.traumas = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "traumas", old, value)


_CREATE_CHARACTER = rt.Action(
    "create_character",
    _create_character,
    ("name", "playbook", "free"),
)
_ATTEMPT = rt.Action("attempt", _attempt, ("me", "doing"))
_WITHDRAW = rt.Action("withdraw", _withdraw, ("me",), certain=True)
_THROW = rt.Action("throw", _throw, ("me",))
_SETTLE = rt.Action("settle", _settle, ("me",))
_PUSH = rt.Action("push", _push, ("me",))
_BARGAIN = rt.Action("bargain", _bargain, ("me",))
_CLAIM_BONUS = rt.Action("claim_bonus", _claim_bonus, ("me",))
_THREATEN = rt.Action("threaten", _threaten, ("me", "severity"))
_TRY_FORTUNE = rt.Action("try_fortune", _try_fortune, ("n",), certain=True)
_FLASHBACK = rt.Action("flashback", _flashback, ("me",))
_ASSIST = rt.Action("assist", _assist, ("me", "ally"))
_LEAD_GROUP = rt.Action("lead_group", _lead_group, ("me", "doing"))
_SET_UP = rt.Action("set_up", _set_up, ("me", "doing"))
_TAKE_STRESS = rt.Action("take_stress", _take_stress, ("me", "amount"))
_ADD_STRESS_BOX = rt.Action("add_stress_box", _add_stress_box, ("me",))
_FACE_ENTANGLEMENT = rt.Action("face_entanglement", _face_entanglement, (), certain=True)
_DEVELOP = rt.Action("develop", _develop, ())
_GAIN_MASTERY = rt.Action("gain_mastery", _gain_mastery, ())
_TAKE_SHARE = rt.Action("take_share", _take_share, ("me", "amount"))
_STASH_COIN = rt.Action("stash_coin", _stash_coin, ("me", "amount"))
_DRAW_STASH = rt.Action("draw_stash", _draw_stash, ("me",))
_ADD_FACTION = rt.Action("add_faction", _add_faction, ("name",))
_SHIFT_STATUS = rt.Action("shift_status", _shift_status, ("change", "whom"), certain=True)
_START_CLOCK = rt.Action("start_clock", _start_clock, ("name", "use", "segments"))
_DROP_CLOCK = rt.Action("drop_clock", _drop_clock, ("target",), certain=True)
_END_SCENE = rt.Action("end_scene", _end_scene, ())
_BEGIN_SCORE = rt.Action("begin_score", _begin_score, (), certain=True)
_END_SCORE = rt.Action("end_score", _end_score, ())
_END_SESSION = rt.Action("end_session", _end_session, ())
_BEGIN_SESSION = rt.Action("begin_session", _begin_session, (), certain=True)
_ADVANCE = rt.Action("advance", _advance, ("me", "which"))
_END_DOWNTIME = rt.Action("end_downtime", _end_downtime, ())
_WORK_ON_PROJECT = rt.Action("work_on_project", _work_on_project, ("me", "target", "doing"))
_REDUCE_HEAT = rt.Action("reduce_heat", _reduce_heat, ("me", "doing"))
_TRAIN = rt.Action("train", _train, ("me", "which"))
_ACQUIRE_ASSET = rt.Action("acquire_asset", _acquire_asset, ("me",))
_RECOVER = rt.Action("recover", _recover, ("me",))
_FACE_THREAT = rt.Action("face_threat", _face_threat, ("me", "doing"))
_SPEND_EDGE = rt.Action("spend_edge", _spend_edge, ("me",))
_FOLLOW_AGENDA = rt.Action("follow_agenda", _follow_agenda, ("me", "slot"), certain=True)
_SWAP_AGENDA = rt.Action("swap_agenda", _swap_agenda, ("me",), certain=True)
_FORM_BOND = rt.Action("form_bond", _form_bond, ("me", "object"))
_FORGET_BOND = rt.Action("forget_bond", _forget_bond, ("me", "bond"), certain=True)
_GRANT_BOND = rt.Action("grant_bond", _grant_bond, ("me", "object"))
_KEEP_BOND = rt.Action("keep_bond", _keep_bond, ("me", "bond"))
_DRAIN = rt.Action("drain", _drain, ("me", "amount"))
_COME_TO_SENSES = rt.Action("come_to_senses", _come_to_senses, ("me",))
_INVOKE_TRAUMA = rt.Action("invoke_trauma", _invoke_trauma, ("me", "trauma"))
_SEEK_RECOVERY = rt.Action("seek_recovery", _seek_recovery, ("me", "trauma"), certain=True)
_RAISE_FAVOR_CAP = rt.Action("raise_favor_cap", _raise_favor_cap, ("me",))
_LICK_WOUNDS = rt.Action("lick_wounds", _lick_wounds, ("me",))
_EMOTIONAL_LINK = rt.Action("emotional_link", _emotional_link, ("me", "bond"))
_RALLY = rt.Action("rally", _rally, ("me", "N1"))
_INSTINCT = rt.Action("instinct", _instinct, ("me",))
_COOL_HEAD = rt.Action("cool_head", _cool_head, ("me",))
_DECEIVE_REALITY = rt.Action("deceive_reality", _deceive_reality, ("me",))
_BLASPHEME = rt.Action("blaspheme", _blaspheme, ("me",), certain=True)
_MIRACLE = rt.Action("miracle", _miracle, ("me",))
_RITE = rt.Action("rite", _rite, ("me", "power"))
_SOOTHED_RITE = rt.Action("soothed_rite", _soothed_rite, ("me", "power", "N1"))
_BLOOM = rt.Action("bloom", _bloom, ("me", "mark"))
_REMOVE_MARK = rt.Action("remove_mark", _remove_mark, ("me", "mark"))


class Game(rt.Game[State]):
    """One game. Each action is a method, which returns the question that it stops at, if any."""

    def __init__(
        self,
        *,
        seed: int | str | None = None,
        trace: bool = True,
        real_dice: bool = False,
        srd_extras: bool | None = None,
        use_favor_dice: bool | None = None,
    ) -> None:
        super().__init__(
            seed,
            None,
            trace,
            real_dice,
            {"srd_extras": srd_extras, "use_favor_dice": use_favor_dice},
        )

    def create_character(
        self,
        name: str,
        playbook: tuple[Action, ...] = rt.ASK,
        free: tuple[Action, ...] = rt.ASK,
    ) -> rt.Question | None:
        """创建角色 (blades/01-characters.rules:84)

        起一个不与其他角色重复的名字。在职业指定的行动上分配 3 点，再自由分配 4 点，每种行动合计至多 2 点。最后执行“人物设定”。
        """
        return self._play.start(_CREATE_CHARACTER, (name, playbook, free))

    def attempt(self, me: Character, doing: Action) -> rt.Question | None:
        """宣告行动 (blades/02-action-roll.rules:83)

        玩家说明目标，并选择所用的行动。
        """
        return self._play.start(_ATTEMPT, (me, doing))

    def withdraw(self, me: Character) -> rt.Question | None:
        """收手 (blades/02-action-roll.rules:113)

        自己带领的掷骰，在有人掷出之前可以作罢。已付出的不退还。
        """
        return self._play.start(_WITHDRAW, (me,))

    def throw(self, me: Character) -> rt.Question | None:
        """掷出骰子 (blades/02-action-roll.rules:119)"""
        return self._play.start(_THROW, (me,))

    def settle(self, me: Character) -> rt.Question | None:
        """结算 (blades/02-action-roll.rules:133)

        骰子掷出之后，带领者按“掷骰的结果”执行“落实结果”，这次掷骰随即结束。团队行动要等参加者都掷出，取最好的结果。
        """
        return self._play.start(_SETTLE, (me,))

    def push(self, me: Character) -> rt.Question | None:
        """逼迫自我 (blades/03-bonus-dice.rules:12)"""
        return self._play.start(_PUSH, (me,))

    def bargain(self, me: Character) -> rt.Question | None:
        """恶魔交易 (blades/03-bonus-dice.rules:26)

        代价通常由 GM 开出，玩家也可以主动提议。是否接受，由玩家决定。
        """
        return self._play.start(_BARGAIN, (me,))

    def claim_bonus(self, me: Character) -> rt.Question | None:
        """其他奖励骰 (blades/03-bonus-dice.rules:43)

        本书之外的规则给予的骰子，例如特殊能力。
        """
        return self._play.start(_CLAIM_BONUS, (me,))

    def threaten(self, me: Character, severity: int) -> rt.Question | None:
        """施加后果 (blades/04-resistance.rules:29)

        即使没有掷骰，GM 也可以依情势让角色面临后果。
        """
        return self._play.start(_THREATEN, (me, severity))

    def try_fortune(self, n: int) -> rt.Question | None:
        """听凭运势 (blades/05-fortune-and-flashbacks.rules:12)

        左右局面的因素（例如敌人的士气）越强，骰子越多，通常一至四枚。
        """
        return self._play.start(_TRY_FORTUNE, (n,))

    def flashback(self, me: Character) -> rt.Question | None:
        """闪回 (blades/05-fortune-and-flashbacks.rules:17)

        宣告自己早已做过某件对眼下有用的事。GM 简述当时的场景，玩家描述角色做了什么。
        """
        return self._play.start(_FLASHBACK, (me,))

    def assist(self, me: Character, ally: Character) -> rt.Question | None:
        """协助 (blades/06-teamwork.rules:8)

        所协助的掷骰若有后果，协助者可能也要承受。
        """
        return self._play.start(_ASSIST, (me, ally))

    def lead_group(self, me: Character, doing: Action) -> rt.Question | None:
        """团队行动 (blades/06-teamwork.rules:23)"""
        return self._play.start(_LEAD_GROUP, (me, doing))

    def set_up(self, me: Character, doing: Action) -> rt.Question | None:
        """铺垫 (blades/06-teamwork.rules:52)"""
        return self._play.start(_SET_UP, (me, doing))

    def take_stress(self, me: Character, amount: int) -> rt.Question | None:
        """承受罪恶 (blades/07-stress-and-harm.rules:19)

        本书之外的规则带来的罪恶，例如特殊能力的代价。
        """
        return self._play.start(_TAKE_STRESS, (me, amount))

    def add_stress_box(self, me: Character) -> rt.Question | None:
        """增加罪阈 (blades/07-stress-and-harm.rules:23)"""
        return self._play.start(_ADD_STRESS_BOX, (me,))

    def face_entanglement(self) -> rt.Question | None:
        """面对纠葛 (blades/08-crew.rules:45)

        GM 从集团的过往中翻出一桩纠葛。
        """
        return self._play.start(_FACE_ENTANGLEMENT, ())

    def develop(self) -> rt.Question | None:
        """发展集团 (blades/08-crew.rules:50)"""
        return self._play.start(_DEVELOP, ())

    def gain_mastery(self) -> rt.Question | None:
        """获得精通 (blades/08-crew.rules:59)

        经 GM 认可，集团获得精通。只能获得一次，此后行动可以提升到 4 点。
        """
        return self._play.start(_GAIN_MASTERY, ())

    def take_share(self, me: Character, amount: int) -> rt.Question | None:
        """分得硬币 (blades/08-crew.rules:65)"""
        return self._play.start(_TAKE_SHARE, (me, amount))

    def stash_coin(self, me: Character, amount: int) -> rt.Question | None:
        """存钱 (blades/08-crew.rules:70)"""
        return self._play.start(_STASH_COIN, (me, amount))

    def draw_stash(self, me: Character) -> rt.Question | None:
        """动用存款 (blades/08-crew.rules:75)"""
        return self._play.start(_DRAW_STASH, (me,))

    def add_faction(self, name: str) -> rt.Question | None:
        """派系登场 (blades/08-crew.rules:85)

        记下一个新派系，名称不能与已有的派系重复。
        """
        return self._play.start(_ADD_FACTION, (name,))

    def shift_status(self, change: int, whom: Faction) -> rt.Question | None:
        """改变关系 (blades/08-crew.rules:90)"""
        return self._play.start(_SHIFT_STATUS, (change, whom))

    def start_clock(self, name: str, use: ClockUse, segments: int) -> rt.Question | None:
        """创建进度钟 (blades/08-crew.rules:112)

        定下名称、用途与格数（2～12），画一个空的进度钟。复杂的事用四格，更棘手的用六格，艰巨的用八格。
        """
        return self._play.start(_START_CLOCK, (name, use, segments))

    def drop_clock(self, target: ProgressClock) -> rt.Question | None:
        """撤下进度钟 (blades/08-crew.rules:116)"""
        return self._play.start(_DROP_CLOCK, (target,))

    def end_scene(self) -> rt.Question | None:
        """结束场景 (blades/09-scores.rules:15)

        场景是在一处连续发生的一段故事。
        """
        return self._play.start(_END_SCENE, ())

    def begin_score(self) -> rt.Question | None:
        """开始刻痕 (blades/09-scores.rules:20)"""
        return self._play.start(_BEGIN_SCORE, ())

    def end_score(self) -> rt.Question | None:
        """结束刻痕 (blades/09-scores.rules:24)"""
        return self._play.start(_END_SCORE, ())

    def end_session(self) -> rt.Question | None:
        """结束会话 (blades/09-scores.rules:43)"""
        return self._play.start(_END_SESSION, ())

    def begin_session(self) -> rt.Question | None:
        """开始会话 (blades/09-scores.rules:50)"""
        return self._play.start(_BEGIN_SESSION, ())

    def advance(self, me: Character, which: Track) -> rt.Question | None:
        """角色提升 (blades/09-scores.rules:94)

        从一条填满的经验轨上擦去等于其格数的经验。若是职业轨，获得一项特殊能力。若是属性轨，该属性下一种未达行动上限的行动提升一点；没有这样的行动，就不能提升。
        """
        return self._play.start(_ADVANCE, (me, which))

    def end_downtime(self) -> rt.Question | None:
        """结束休整期 (blades/10-downtime.rules:17)"""
        return self._play.start(_END_DOWNTIME, ())

    def work_on_project(
        self,
        me: Character,
        target: ProgressClock,
        doing: Action,
    ) -> rt.Question | None:
        """长期项目 (blades/10-downtime.rules:54)

        一点一点推进研究、制作之类耗时的事。
        """
        return self._play.start(_WORK_ON_PROJECT, (me, target, doing))

    def reduce_heat(self, me: Character, doing: Action) -> rt.Question | None:
        """降低罪熵 (blades/10-downtime.rules:60)"""
        return self._play.start(_REDUCE_HEAT, (me, doing))

    def train(self, me: Character, which: Track) -> rt.Question | None:
        """训练 (blades/10-downtime.rules:66)"""
        return self._play.start(_TRAIN, (me, which))

    def acquire_asset(self, me: Character) -> rt.Question | None:
        """获取资产 (blades/10-downtime.rules:71)

        暂借物品或人手。
        """
        return self._play.start(_ACQUIRE_ASSET, (me,))

    def recover(self, me: Character) -> rt.Question | None:
        """疗伤 (blades/10-downtime.rules:80)"""
        return self._play.start(_RECOVER, (me,))

    def face_threat(self, me: Character, doing: Action) -> rt.Question | None:
        """面对威胁 (sin_and_favor/02-dice.rules:51)"""
        return self._play.start(_FACE_THREAT, (me, doing))

    def spend_edge(self, me: Character) -> rt.Question | None:
        """消耗刀锋・筹码 (sin_and_favor/02-dice.rules:69)

        换取一项好处，具体是什么由 GM 裁定。
        """
        return self._play.start(_SPEND_EDGE, (me,))

    def follow_agenda(self, me: Character, slot: AgendaSlot) -> rt.Question | None:
        """触发议程 (sin_and_favor/03-agendas.rules:43)

        妳的言行符合一项议程，便触发了它。
        """
        return self._play.start(_FOLLOW_AGENDA, (me, slot))

    def swap_agenda(self, me: Character) -> rt.Question | None:
        """替换议程 (sin_and_favor/03-agendas.rules:59)"""
        return self._play.start(_SWAP_AGENDA, (me,))

    def form_bond(self, me: Character, object: str) -> rt.Question | None:
        """建立牵绊 (sin_and_favor/04-bonds.rules:34)"""
        return self._play.start(_FORM_BOND, (me, object))

    def forget_bond(self, me: Character, bond: Bond) -> rt.Question | None:
        """遗忘牵绊 (sin_and_favor/04-bonds.rules:40)"""
        return self._play.start(_FORGET_BOND, (me, bond))

    def grant_bond(self, me: Character, object: str) -> rt.Question | None:
        """授予临时牵绊 (sin_and_favor/04-bonds.rules:43)"""
        return self._play.start(_GRANT_BOND, (me, object))

    def keep_bond(self, me: Character, bond: Bond) -> rt.Question | None:
        """临时牵绊转正 (sin_and_favor/04-bonds.rules:49)"""
        return self._play.start(_KEEP_BOND, (me, bond))

    def drain(self, me: Character, amount: int) -> rt.Question | None:
        """承受枯竭 (sin_and_favor/05-sin.rules:36)

        枯竭来自本书之外的规则。
        """
        return self._play.start(_DRAIN, (me, amount))

    def come_to_senses(self, me: Character) -> rt.Question | None:
        """从狂想中清醒 (sin_and_favor/06-crimes.rules:69)"""
        return self._play.start(_COME_TO_SENSES, (me,))

    def invoke_trauma(self, me: Character, trauma: Trauma) -> rt.Question | None:
        """牵动创伤 (sin_and_favor/07-trauma.rules:36)

        让创伤给妳惹来麻烦，或使处境恶化。只有祢能牵动妳的创伤。次数不按创伤分开计算。
        """
        return self._play.start(_INVOKE_TRAUMA, (me, trauma))

    def seek_recovery(self, me: Character, trauma: Trauma) -> rt.Question | None:
        """着手康复 (sin_and_favor/07-trauma.rules:43)"""
        return self._play.start(_SEEK_RECOVERY, (me, trauma))

    def raise_favor_cap(self, me: Character) -> rt.Question | None:
        """提高宠爱上限 (sin_and_favor/08-favor.rules:23)

        随时可用，代替“角色提升”。
        """
        return self._play.start(_RAISE_FAVOR_CAP, (me,))

    def lick_wounds(self, me: Character) -> rt.Question | None:
        """舔舐伤口 (sin_and_favor/08-favor.rules:36)"""
        return self._play.start(_LICK_WOUNDS, (me,))

    def emotional_link(self, me: Character, bond: Bond) -> rt.Question | None:
        """情感联结 (sin_and_favor/08-favor.rules:56)

        一场触动彼此的戏，或一个因这段牵绊而达成的心愿，都算情感联结。
        """
        return self._play.start(_EMOTIONAL_LINK, (me, bond))

    def rally(self, me: Character, N1: int = rt.ASK) -> rt.Question | None:
        """重振精神 (sin_and_favor/08-favor.rules:73)

        妳有罪恶时，可以花至少 1 点宠爱。花几点，就消除几点罪恶。
        """
        return self._play.start(_RALLY, (me, N1))

    def instinct(self, me: Character) -> rt.Question | None:
        """本能反应 (sin_and_favor/08-favor.rules:80)"""
        return self._play.start(_INSTINCT, (me,))

    def cool_head(self, me: Character) -> rt.Question | None:
        """冷静头脑 (sin_and_favor/08-favor.rules:87)"""
        return self._play.start(_COOL_HEAD, (me,))

    def deceive_reality(self, me: Character) -> rt.Question | None:
        """欺瞒现实 (sin_and_favor/08-favor.rules:111)

        行动越复杂，要付的宠爱越多，通常等于其最高量级。
        """
        return self._play.start(_DECEIVE_REALITY, (me,))

    def blaspheme(self, me: Character) -> rt.Question | None:
        """使用亵渎 (sin_and_favor/10-sin-seed.rules:22)"""
        return self._play.start(_BLASPHEME, (me,))

    def miracle(self, me: Character) -> rt.Question | None:
        """展现奇迹 (sin_and_favor/10-sin-seed.rules:27)"""
        return self._play.start(_MIRACLE, (me,))

    def rite(self, me: Character, power: int) -> rt.Question | None:
        """激活术式 (sin_and_favor/10-sin-seed.rules:33)"""
        return self._play.start(_RITE, (me, power))

    def soothed_rite(self, me: Character, power: int, N1: int = rt.ASK) -> rt.Question | None:
        """以悲怆激活术式 (sin_and_favor/10-sin-seed.rules:39)

        激活律能不为 0 的术式时，妳可以花至少 1 点悲怆。决定罪恶时，每点悲怆使律能降低 1 级，最低为 0。
        """
        return self._play.start(_SOOTHED_RITE, (me, power, N1))

    def bloom(self, me: Character, mark: Mark) -> rt.Question | None:
        """绽放罪印 (sin_and_favor/11-sin-marks.rules:113)"""
        return self._play.start(_BLOOM, (me, mark))

    def remove_mark(self, me: Character, mark: Mark) -> rt.Question | None:
        """消除罪印 (sin_and_favor/11-sin-marks.rules:141)"""
        return self._play.start(_REMOVE_MARK, (me, mark))


Game._contents = rt.Contents(
    "sin_and_favor",
    "zh",
    State,
    labels={
        "create_character": "创建角色",
        "create_character.name": "名称",
        "create_character.playbook": "职业给予的点数",
        "create_character.free": "自由分配的点数",
        "place_dot.me": "角色",
        "place_dot.doing": "行动",
        "flesh_out": "人物设定",
        "flesh_out.me": "角色",
        "ratings_within_cap": "行动点数不超过上限",
        "action_roll": "行动骰",
        "each_die_helps": "骰子越多，越容易成功",
        "two_dice_suffice": "两枚骰子，成多败少",
        "no_critical_without_dice": "没有骰子就没有大成功",
        "counted": "算数的骰子",
        "action_dice": "行动的骰数",
        "result_of": "掷骰的结果",
        "severity_of": "掷骰带来的后果等级",
        "attempt": "宣告行动",
        "attempt.me": "角色",
        "attempt.doing": "行动",
        "open_roll": "准备掷骰",
        "open_roll.me": "角色",
        "open_roll.leader": "带领者",
        "open_roll.doing": "行动",
        "open_roll.position": "处境",
        "open_roll.effect": "效果",
        "withdraw": "收手",
        "withdraw.me": "角色",
        "throw": "掷出骰子",
        "throw.me": "角色",
        "cast": "掷出骰池",
        "cast.roll": "掷骰",
        "settle": "结算",
        "settle.me": "角色",
        "conclude": "落实结果",
        "conclude.roll": "掷骰",
        "conclude.result": "结果",
        "take_effect.roll": "掷骰",
        "quick_roll": "即时掷骰",
        "quick_roll.me": "角色",
        "quick_roll.n": "骰数",
        "open_to_bonus": "可以加入奖励骰",
        "add_bonus_die": "加入奖励骰",
        "add_bonus_die.roll": "掷骰",
        "push": "逼迫自我",
        "push.me": "角色",
        "exert": "硬撑",
        "exert.me": "角色",
        "bargain": "恶魔交易",
        "bargain.me": "角色",
        "claim_bonus": "其他奖励骰",
        "claim_bonus.me": "角色",
        "possible_consequences": "可能的后果",
        "resistance_stress": "抵抗骰",
        "each_die_eases": "属性越高，抵抗越省力",
        "threaten": "施加后果",
        "threaten.me": "角色",
        "threaten.severity": "后果等级",
        "face_consequence": "承受后果",
        "face_consequence.me": "角色",
        "face_consequence.severity": "后果等级",
        "resist": "抵抗",
        "resist.me": "角色",
        "resist.what": "后果",
        "resist.severity": "后果等级",
        "roll_resistance": "付出抵抗的代价",
        "roll_resistance.me": "角色",
        "inflict": "落实后果",
        "inflict.me": "角色",
        "inflict.what": "后果",
        "inflict.severity": "后果等级",
        "fortune_roll": "运势骰",
        "try_fortune": "听凭运势",
        "try_fortune.n": "骰数",
        "flashback": "闪回",
        "flashback.me": "角色",
        "teammates": "队友",
        "assist": "协助",
        "assist.me": "角色",
        "assist.ally": "对象",
        "idle_teammates": "空闲队友",
        "lead_group": "团队行动",
        "lead_group.me": "角色",
        "lead_group.doing": "行动",
        "leaders_burden": "带领者的负担",
        "protect": "保护",
        "protect.me": "角色",
        "set_up": "铺垫",
        "set_up.me": "角色",
        "set_up.doing": "行动",
        "give_opening.me": "角色",
        "use_opening.me": "角色",
        "opening_passes": "时机已过",
        "take_stress": "承受罪恶",
        "take_stress.me": "角色",
        "take_stress.amount": "罪恶",
        "add_stress_box": "增加罪阈",
        "add_stress_box.me": "角色",
        "break_down": "留下创伤",
        "harm_slots": "伤害格",
        "suffer_harm": "受到伤害",
        "suffer_harm.me": "角色",
        "suffer_harm.level": "等级",
        "suffer_harm.name": "名称",
        "hinder": "伤害的妨碍",
        "hinder.me": "角色",
        "harm_fits": "伤害不会多于格数",
        "manhunt": "通缉",
        "face_entanglement": "面对纠葛",
        "develop": "发展集团",
        "gain_mastery": "获得精通",
        "take_share": "分得硬币",
        "take_share.me": "角色",
        "take_share.amount": "分得的硬币",
        "stash_coin": "存钱",
        "stash_coin.me": "角色",
        "stash_coin.amount": "存入的硬币",
        "draw_stash": "动用存款",
        "draw_stash.me": "角色",
        "add_faction": "派系登场",
        "add_faction.name": "名称",
        "shift_status": "改变关系",
        "shift_status.change": "关系的变化",
        "shift_status.whom": "派系",
        "start_clock": "创建进度钟",
        "start_clock.name": "名称",
        "start_clock.use": "进度钟的用途",
        "start_clock.segments": "格数",
        "drop_clock": "撤下进度钟",
        "drop_clock.target": "进度钟",
        "clock_fills": "进度钟填满",
        "complete": "进度钟完成",
        "complete.target": "进度钟",
        "scene": "场景",
        "score": "刻痕",
        "downtime": "休整期",
        "session": "会话",
        "end_scene": "结束场景",
        "begin_score": "开始刻痕",
        "end_score": "结束刻痕",
        "pay_off": "结算报酬",
        "end_session": "结束会话",
        "begin_session": "开始会话",
        "mark_xp": "标记经验",
        "mark_xp.me": "角色",
        "mark_xp.amount": "经验",
        "desperate_lesson": "绝境中的经验",
        "review_session": "回顾会话",
        "full_tracks": "填满的经验轨",
        "advance": "角色提升",
        "advance.me": "角色",
        "advance.which": "经验轨",
        "begin_downtime": "开始休整期",
        "end_downtime": "结束休整期",
        "spend_activity": "消耗休整活动",
        "spend_activity.me": "角色",
        "downtime_roll": "休整掷骰",
        "downtime_roll.me": "角色",
        "downtime_roll.n": "骰数",
        "progress": "休整活动的进展",
        "work_on_project": "长期项目",
        "work_on_project.me": "角色",
        "work_on_project.target": "进度钟",
        "work_on_project.doing": "行动",
        "reduce_heat": "降低罪熵",
        "reduce_heat.me": "角色",
        "reduce_heat.doing": "行动",
        "train": "训练",
        "train.me": "角色",
        "train.which": "经验轨",
        "acquire_asset": "获取资产",
        "acquire_asset.me": "角色",
        "treatable": "可以治疗的伤害",
        "recover": "疗伤",
        "recover.me": "角色",
        "heal": "痊愈",
        "heal.me": "角色",
        "indulge_vice": "放纵恶欲",
        "indulge_vice.me": "角色",
        "overindulge": "纵欲过度",
        "overindulge.me": "角色",
        "craving": "未满足的恶欲",
        "declare.me": "角色",
        "declare.doing": "行动",
        "hurt.me": "角色",
        "prepare_for.me": "角色",
        "prepare_for.ally": "角色",
        "prepare_for.benefit": "铺垫优势",
        "new_apostle": "新角色的设定",
        "bonus_after_the_roll": "奖励骰",
        "late_bonus": "补掷奖励骰",
        "slip_in.roll": "掷骰",
        "slip_in.added": "加入的骰子",
        "bonus_within_cap": "奖励骰不超过上限",
        "rerollable": "可以重掷的骰子",
        "reroll_dice": "重掷",
        "reroll_dice.roll": "掷骰",
        "reroll_dice.chosen": "所选骰子",
        "threat_roll": "威胁骰",
        "face_threat": "面对威胁",
        "face_threat.me": "角色",
        "face_threat.doing": "行动",
        "read_as_threat": "按威胁骰判读",
        "threat_reduced": "减轻威胁",
        "earn_edge": "获得刀锋・筹码",
        "spend_edge": "消耗刀锋・筹码",
        "spend_edge.me": "角色",
        "choose_agenda": "选择议程",
        "choose_agenda.me": "角色",
        "follow_agenda": "触发议程",
        "follow_agenda.me": "角色",
        "follow_agenda.slot": "议程",
        "agenda_xp": "议程的经验",
        "swap_agenda": "替换议程",
        "swap_agenda.me": "角色",
        "tie.me": "角色",
        "tie.object": "对象",
        "form_bond": "建立牵绊",
        "form_bond.me": "角色",
        "form_bond.object": "牵绊的对象",
        "forget_bond": "遗忘牵绊",
        "forget_bond.me": "角色",
        "forget_bond.bond": "牵绊",
        "grant_bond": "授予临时牵绊",
        "grant_bond.me": "角色",
        "grant_bond.object": "牵绊的对象",
        "keep_bond": "临时牵绊转正",
        "keep_bond.me": "角色",
        "keep_bond.bond": "牵绊",
        "bonds_fade": "遗忘临时牵绊",
        "no_bond_to_self": "没有人与自己建立牵绊",
        "stress_is_sin": "压力化为罪恶",
        "relief_is_absolution": "消除压力即消除罪恶",
        "drain": "承受枯竭",
        "drain.me": "角色",
        "drain.amount": "枯竭",
        "overflow": "罪恶满溢",
        "frenzy": "发狂",
        "overflow_ends": "满溢解除",
        "breakdown_stays": "精神崩溃无法治疗",
        "threshold_in_bounds": "罪阈不超过上限",
        "breakdown_is_severe": "精神崩溃不会降级",
        "full_sin_overflows": "到达罪阈必然满溢",
        "crime.aftermath": "罪行",
        "crime.aftermath.crime": "罪行",
        "crime.aftermath.me": "角色",
        "crime.contempt.aftermath": "侮蔑",
        "crime.contempt.aftermath.me": "角色",
        "crime.delusion.aftermath": "狂想",
        "crime.delusion.aftermath.me": "角色",
        "crime.silence.aftermath": "沈默",
        "crime.silence.aftermath.me": "角色",
        "crime.repose.aftermath": "安息",
        "crime.repose.aftermath.me": "角色",
        "crime.truth_told.aftermath": "真理",
        "crime.truth_told.aftermath.me": "角色",
        "crime.gluttony.aftermath": "贪食",
        "crime.gluttony.aftermath.me": "角色",
        "crime.lust.aftermath": "姦淫",
        "crime.lust.aftermath.me": "角色",
        "commit.me": "角色",
        "commit.crime": "罪行",
        "come_to_senses": "从狂想中清醒",
        "come_to_senses.me": "角色",
        "tongue_tied": "沈默的减值",
        "silence_lifts": "沈默结束",
        "scarring": "标记创伤",
        "broken_heart": "心灵破败",
        "invoke_trauma": "牵动创伤",
        "invoke_trauma.me": "角色",
        "invoke_trauma.trauma": "创伤",
        "seek_recovery": "着手康复",
        "seek_recovery.me": "角色",
        "seek_recovery.trauma": "创伤",
        "trauma_heals": "康复",
        "favor_fits": "宠爱不超过容量",
        "raise_favor_cap": "提高宠爱上限",
        "raise_favor_cap.me": "角色",
        "lick_wounds": "舔舐伤口",
        "lick_wounds.me": "角色",
        "wounds_licked": "伤口愈合",
        "push_for_bond": "为牵绊逼迫自我",
        "links_allowed": "联结次数",
        "emotional_link": "情感联结",
        "emotional_link.me": "角色",
        "emotional_link.bond": "牵绊",
        "reward_link": "联结的回报",
        "reward_link.me": "角色",
        "reward_link.bond": "牵绊",
        "rally": "重振精神",
        "rally.me": "角色",
        "rally.N1": "消耗的宠爱",
        "instinct": "本能反应",
        "instinct.me": "角色",
        "cool_head": "冷静头脑",
        "cool_head.me": "角色",
        "cool_head_rerolls_any": "冷静头脑不受重掷限制",
        "second_thoughts": "判读前的冷静头脑",
        "offer_cool_head.me": "角色",
        "deceive_reality": "欺瞒现实",
        "deceive_reality.me": "角色",
        "flashback_costs_favor": "以宠爱闪回",
        "favor_dice": "宠爱骰",
        "favor_grows": "骰子越多，宠爱越多",
        "one_link_a_session": "每场一次",
        "link_by_dice": "以宠爱骰联结",
        "roll_for_favor": "掷宠爱骰",
        "roll_for_favor.me": "角色",
        "favor_pool.me": "角色",
        "favor_bonus": "宠爱骰的奖励骰",
        "pathos_needs_a_seed": "没有罪种就没有悲怆",
        "pathos_returns": "恢复悲怆",
        "bear_cost.me": "角色",
        "blaspheme": "使用亵渎",
        "blaspheme.me": "角色",
        "miracle": "展现奇迹",
        "miracle.me": "角色",
        "rite": "激活术式",
        "rite.me": "角色",
        "rite.power": "律能",
        "soothed_rite": "以悲怆激活术式",
        "soothed_rite.me": "角色",
        "soothed_rite.power": "律能",
        "soothed_rite.N1": "消耗的悲怆",
        "mark_roll": "罪印骰",
        "marks_always_cost": "已有罪印时，罪印骰必有后果",
        "feat.perform": "壮举",
        "feat.perform.feat": "壮举",
        "feat.perform.me": "角色",
        "feat.swift_stride.perform": "疾行",
        "feat.swift_stride.perform.me": "角色",
        "feat.keen_mind.perform": "洞悉",
        "feat.keen_mind.perform.me": "角色",
        "feat.keen_body.perform": "矫健",
        "feat.keen_body.perform.me": "角色",
        "feat.keen_voice.perform": "魅惑",
        "feat.keen_voice.perform.me": "角色",
        "feat.keen_craft.perform": "通玄",
        "feat.keen_craft.perform.me": "角色",
        "mark_check": "掷罪印骰",
        "gain_mark": "获得罪印",
        "gain_mark.me": "角色",
        "bloom": "绽放罪印",
        "bloom.me": "角色",
        "bloom.mark": "罪印",
        "stride.me": "角色",
        "reroll_action.me": "角色",
        "reroll_action.actions": "适用的行动",
        "fall": "彻底堕落",
        "remove_mark": "消除罪印",
        "remove_mark.me": "角色",
        "remove_mark.mark": "罪印",
        "corruption_needs_a_mark": "没有罪印就没有堕落",
        "bond_with.me": "角色",
        "scarred.me": "角色",
        "marked.me": "角色",
        "marked.site": "罪印部位",
        "marked.power": "壮举",
        "overflow_now.me": "角色",
        "hunted.me": "角色",
        "threatened.me": "角色",
        "rerolls_only.power": "壮举",
        "character.overflowed_until_scene.overflowed": "overflowed",
    },
    lists={
        "attribute": Attribute,
        "action": Action,
        "fate": Fate,
        "position": Position,
        "effect": Effect,
        "outcome": Outcome,
        "die_tag": DieTag,
        "consequence": Consequence,
        "opening": Opening,
        "condition": Condition,
        "clock_use": ClockUse,
        "phase": Phase,
        "track": Track,
        "xp_trigger": XpTrigger,
        "vice": Vice,
        "lineage": Lineage,
        "agenda_slot": AgendaSlot,
        "agenda": Agenda,
        "madness": Madness,
        "crime": Crime,
        "mark_result": MarkResult,
        "mark_site": MarkSite,
        "feat": Feat,
    },
    kinds={
        "character": rt.Kind(
            Character,
            (
                rt.Field("name", "name", "name", str),
                rt.Field(
                    "rating",
                    "rating",
                    "行动点数",
                    int,
                    index=Action,
                    bounds=lambda me, doing: (0, mastered_cap),
                ),
                rt.Field(
                    "attribute_rating",
                    "attribute_rating",
                    "属性点数",
                    int,
                    index=Attribute,
                    derived=True,
                ),
                rt.Field(
                    "stress",
                    "stress",
                    "压力",
                    int,
                    bounds=lambda me: (0, me.stress_limit),
                    replaced=True,
                ),
                rt.Field("extra_boxes", "extra_boxes", "额外罪阈", int, bounds=lambda me: (0, None)),
                rt.Field("stress_limit", "stress_limit", "压力格", int, derived=True, replaced=True),
                rt.Field("conditions", "conditions", "创伤", Condition, "set", replaced=True),
                rt.Field("harms", "harms", "伤害", Harm, "set"),
                rt.Field(
                    "healing",
                    "healing",
                    "治疗进度钟",
                    int,
                    bounds=lambda me: (0, healing_segments),
                    clock=True,
                ),
                rt.Field("xp", "xp", "经验", int, index=Track, bounds=lambda me, which: (0, None)),
                rt.Field("abilities", "abilities", "额外特殊能力", int, bounds=lambda me: (0, None)),
                rt.Field("coin", "coin", "硬币", int, bounds=lambda me: (0, purse_size)),
                rt.Field("stash", "stash", "存款", int, bounds=lambda me: (0, stash_size)),
                rt.Field("lifestyle", "lifestyle", "生活水平", int, derived=True),
                rt.Field(
                    "activities",
                    "activities",
                    "剩余休整活动",
                    int,
                    bounds=lambda me: (0, free_activities),
                ),
                rt.Field("vice", "vice", "恶欲", Vice, "maybe", replaced=True),
                rt.Field("sated", "sated", "已满足恶欲", bool, replaced=True),
                rt.Field("friend", "friend", "亲朋", str, replaced=True),
                rt.Field("rival", "rival", "宿敌", str, replaced=True),
                rt.Field("opening", "opening", "铺垫优势", Opening, "maybe"),
                rt.Field("roll", "roll", "进行中的掷骰", Roll, "maybe"),
                rt.Field("fate", "fate", "离场原因", Fate, "maybe"),
                rt.Field("active", "active", "在役", bool, derived=True),
                rt.Field("lineage", "lineage", "谱系", Lineage),
                rt.Field("edge", "edge", "刀锋・筹码", int, bounds=lambda me: (0, None)),
                rt.Field("agenda", "agenda", "专属议程", Agenda, "maybe"),
                rt.Field("own_agenda", "own_agenda", "自创议程", str),
                rt.Field(
                    "triggered",
                    "triggered",
                    "本场触发次数",
                    int,
                    index=AgendaSlot,
                    bounds=lambda me, slot: (0, None),
                ),
                rt.Field("barred", "barred", "本场作废的议程", AgendaSlot, "set"),
                rt.Field("bonds", "bonds", "牵绊", Bond, "set"),
                rt.Field("sin", "sin", "罪恶", int, bounds=lambda me: (0, None)),
                rt.Field("threshold", "threshold", "罪阈", int, derived=True),
                rt.Field("overflowing", "overflowing", "罪恶满溢", bool),
                rt.Field("overflowed", "overflowed", "overflowed", bool, quiet=True),
                rt.Field(
                    "frenzied",
                    "frenzied",
                    "frenzied",
                    int,
                    bounds=lambda me: (0, max(0, me.sin - me.threshold)),
                    quiet=True,
                ),
                rt.Field("breakdown", "breakdown", "breakdown", Harm, "maybe", quiet=True),
                rt.Field("madness", "madness", "疯狂", Madness, "maybe"),
                rt.Field("own_madness", "own_madness", "自创的疯狂", str),
                rt.Field("deluded", "deluded", "狂想", bool),
                rt.Field("silent", "silent", "沈默", bool),
                rt.Field("traumas", "traumas", "创伤", Trauma, "set"),
                rt.Field("favor", "favor", "宠爱", int, bounds=lambda me: (0, me.favor_room)),
                rt.Field(
                    "favor_cap",
                    "favor_cap",
                    "宠爱上限",
                    int,
                    bounds=lambda me: (starting_favor_cap, highest_favor_cap),
                ),
                rt.Field("favor_room", "favor_room", "宠爱容量", int, derived=True),
                rt.Field("licked", "licked", "舔舐伤口的次数", int, bounds=lambda me: (0, None)),
                rt.Field("seeded", "seeded", "拥有罪种", bool),
                rt.Field("pathos", "pathos", "悲怆", int, bounds=lambda me: (0, me.full_pathos)),
                rt.Field("full_pathos", "full_pathos", "悲怆上限", int, derived=True),
                rt.Field("marks", "marks", "罪印", Mark, "set"),
                rt.Field(
                    "corruption",
                    "corruption",
                    "堕落",
                    int,
                    bounds=lambda me: (0, corruption_segments),
                    clock=True,
                ),
                rt.Field(
                    "overflowed_until_scene",
                    "overflowed_until_scene",
                    "overflowed_until_scene",
                    bool,
                    quiet=True,
                ),
                rt.Field(
                    "overflowed_before_scene",
                    "overflowed_before_scene",
                    "overflowed_before_scene",
                    bool,
                    quiet=True,
                ),
            ),
        ),
        "roll": rt.Kind(
            Roll,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("owner", "owner", "掷骰者", Character),
                rt.Field("leader", "leader", "带领者", Character),
                rt.Field("doing", "doing", "行动", Action, "maybe"),
                rt.Field("position", "position", "处境", Position),
                rt.Field("effect", "effect", "效果", Effect),
                rt.Field("base", "base", "基础骰", int, bounds=lambda me: (0, None)),
                rt.Field("extra", "extra", "奖励骰", int, bounds=lambda me: (0, None)),
                rt.Field("helper", "helper", "协助者", Character, "maybe"),
                rt.Field("strained", "strained", "已逼迫自我或交易", bool),
                rt.Field("setting_up", "setting_up", "是铺垫", bool),
                rt.Field("thrown", "thrown", "已掷出", bool),
                rt.Field("dice", "dice", "骰池", int, "pool"),
                rt.Field("threat", "threat", "是威胁骰", bool),
                rt.Field("striding", "striding", "striding", bool, quiet=True),
            ),
        ),
        "harm": rt.Kind(
            Harm,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("owner", "owner", "伤者", Character),
                rt.Field("level", "level", "等级", int, bounds=lambda me: (1, worst_harm)),
            ),
        ),
        "crew": rt.Kind(
            Crew,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("members", "members", "集团成员", Character, "set", derived=True),
                rt.Field("phase", "phase", "阶段", Phase),
                rt.Field("in_session", "in_session", "在会话中", bool),
                rt.Field("tier", "tier", "集团层级", int, bounds=lambda me: (0, 6)),
                rt.Field("strong_hold", "strong_hold", "有稳固的根基", bool),
                rt.Field("rep", "rep", "名声", int, bounds=lambda me: (0, full_rep)),
                rt.Field("heat", "heat", "罪熵", int, bounds=lambda me: (0, None)),
                rt.Field("wanted", "wanted", "通缉等级", int, bounds=lambda me: (0, 4)),
                rt.Field("coin", "coin", "硬币", int, bounds=lambda me: (0, None)),
                rt.Field(
                    "entanglements", "entanglements", "待面对的纠葛", int, bounds=lambda me: (0, None)
                ),
                rt.Field("mastery", "mastery", "已获得精通", bool),
                rt.Field("rating_cap", "rating_cap", "行动上限", int, derived=True),
                rt.Field("at_war", "at_war", "处于派系战争", bool, derived=True),
            ),
        ),
        "faction": rt.Kind(
            Faction,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("status", "status", "关系", int, bounds=lambda me: (-3, 3)),
            ),
        ),
        "progress_clock": rt.Kind(
            ProgressClock,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("use", "use", "用途", ClockUse),
                rt.Field("segments", "segments", "格数", int, bounds=lambda me: (2, 12)),
                rt.Field(
                    "filled", "filled", "刻度", int, bounds=lambda me: (0, me.segments), clock=True
                ),
                rt.Field("cures", "cures", "cures", Trauma, "maybe", quiet=True),
            ),
        ),
        "bond": rt.Kind(
            Bond,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("owner", "owner", "所属角色", Character),
                rt.Field("temporary", "temporary", "临时", bool),
                rt.Field("severed", "severed", "已断绝", bool),
            ),
        ),
        "trauma": rt.Kind(
            Trauma,
            (rt.Field("name", "name", "name", str), rt.Field("owner", "owner", "所属角色", Character)),
        ),
        "mark": rt.Kind(
            Mark,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("owner", "owner", "所属角色", Character),
                rt.Field("site", "site", "部位", MarkSite),
                rt.Field("feat", "feat", "壮举", Feat),
            ),
        ),
    },
    options={
        "srd_extras": rt.Field("srd_extras", "srd_extras", "SRD 附加规则", bool),
        "use_favor_dice": rt.Field("use_favor_dice", "use_favor_dice", "宠爱骰规则", bool),
    },
    actions={
        "create_character": _CREATE_CHARACTER,
        "attempt": _ATTEMPT,
        "withdraw": _WITHDRAW,
        "throw": _THROW,
        "settle": _SETTLE,
        "push": _PUSH,
        "bargain": _BARGAIN,
        "claim_bonus": _CLAIM_BONUS,
        "threaten": _THREATEN,
        "try_fortune": _TRY_FORTUNE,
        "flashback": _FLASHBACK,
        "assist": _ASSIST,
        "lead_group": _LEAD_GROUP,
        "set_up": _SET_UP,
        "take_stress": _TAKE_STRESS,
        "add_stress_box": _ADD_STRESS_BOX,
        "face_entanglement": _FACE_ENTANGLEMENT,
        "develop": _DEVELOP,
        "gain_mastery": _GAIN_MASTERY,
        "take_share": _TAKE_SHARE,
        "stash_coin": _STASH_COIN,
        "draw_stash": _DRAW_STASH,
        "add_faction": _ADD_FACTION,
        "shift_status": _SHIFT_STATUS,
        "start_clock": _START_CLOCK,
        "drop_clock": _DROP_CLOCK,
        "end_scene": _END_SCENE,
        "begin_score": _BEGIN_SCORE,
        "end_score": _END_SCORE,
        "end_session": _END_SESSION,
        "begin_session": _BEGIN_SESSION,
        "advance": _ADVANCE,
        "end_downtime": _END_DOWNTIME,
        "work_on_project": _WORK_ON_PROJECT,
        "reduce_heat": _REDUCE_HEAT,
        "train": _TRAIN,
        "acquire_asset": _ACQUIRE_ASSET,
        "recover": _RECOVER,
        "face_threat": _FACE_THREAT,
        "spend_edge": _SPEND_EDGE,
        "follow_agenda": _FOLLOW_AGENDA,
        "swap_agenda": _SWAP_AGENDA,
        "form_bond": _FORM_BOND,
        "forget_bond": _FORGET_BOND,
        "grant_bond": _GRANT_BOND,
        "keep_bond": _KEEP_BOND,
        "drain": _DRAIN,
        "come_to_senses": _COME_TO_SENSES,
        "invoke_trauma": _INVOKE_TRAUMA,
        "seek_recovery": _SEEK_RECOVERY,
        "raise_favor_cap": _RAISE_FAVOR_CAP,
        "lick_wounds": _LICK_WOUNDS,
        "emotional_link": _EMOTIONAL_LINK,
        "rally": _RALLY,
        "instinct": _INSTINCT,
        "cool_head": _COOL_HEAD,
        "deceive_reality": _DECEIVE_REALITY,
        "blaspheme": _BLASPHEME,
        "miracle": _MIRACLE,
        "rite": _RITE,
        "soothed_rite": _SOOTHED_RITE,
        "bloom": _BLOOM,
        "remove_mark": _REMOVE_MARK,
    },
    candidates=_moves,
    react=_react,
)
