"""어둠 속의 칼날 1.0

플레이어는 한 범죄 조직의 캐릭터를 하나씩 맡고, 마스터는 그 밖의 인물과 세계를 맡습니다. 조직은 건수를 벌이고, 막간에 숨을 돌리고, 다시 건수에 나섭니다.

육면체 주사위(d6)만 있으면 됩니다. 기본 룰에 없는 부분은 공개 규칙 문서인 SRD로 채우고 보충 규칙으로 표시했습니다.

Rulewright wrote this engine from the rulebook `blades`. Edit that, not this.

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
    """특성 (blades/01-characters.rules:6)

    대가에 저항할 때 굴립니다.
    """

    track: Track

    insight = "insight", "통찰", "속임수나 판단 착오에서 오는 대가에 저항합니다."
    prowess = "prowess", "체력", "부상이나 과로에서 오는 대가에 저항합니다."
    resolve = "resolve", "의지", "공포나 마음의 부담에서 오는 대가에 저항합니다."


class Action(rt.Item):
    """행동 (blades/01-characters.rules:12)

    행동 판정을 할 때 굴립니다. 캐릭터가 실제로 하는 일에 맞는 것을 고릅니다.
    """

    attribute: Attribute

    hunt = "hunt", "사냥", "표적을 뒤쫓아 찾아내고, 멀리서 정확히 쏩니다."
    study = "study", "연구", "증거와 기록을 꼼꼼히 살펴 뜻을 읽어 냅니다."
    survey = "survey", "파악", "형세를 살펴 위험의 조짐과 기회를 알아챕니다."
    tinker = "tinker", "땜질", "장치를 만들고 고치며, 자물쇠와 덫을 해제합니다."
    finesse = "finesse", "기교", "손재주를 부리고, 눈을 속이고, 탈것을 몹니다."
    prowl = "prowl", "잠행", "들키지 않게 움직이고, 그늘에서 기습합니다."
    skirmish = "skirmish", "접전", "주먹이나 칼로 맞붙어 싸웁니다."
    wreck = "wreck", "파괴", "힘이나 공작으로 부수고 뚫어 소란을 일으킵니다."
    attune = "attune", "조율", "유령장과 엘렉트로플라즘을 다루고 유령과 교감합니다."
    command = "command", "명령", "으름장과 위세로 따르게 하고, 패거리를 지휘합니다."
    consort = "consort", "친교", "사람을 사귀고 연줄로 자원과 정보를 얻습니다."
    sway = "sway", "현혹", "거짓말과 매력과 논리로 마음을 움직입니다."


class Fate(rt.Item):
    """퇴장 사유 (blades/01-characters.rules:35)"""

    retired = "retired", "은퇴"
    dead = "dead", "사망"


class Position(rt.Item):
    """처지 (blades/02-action-roll.rules:5)

    행동이 얼마나 위험한지, 곧 대가가 얼마나 클지를 나타냅니다.
    """

    severity: int

    desperate = "desperate", "필사적", "힘에 부치는 시도입니다. 크게 위험합니다."
    risky = "risky", "모험적", "압박 속에서 승부를 겁니다. 제법 위험합니다."
    controlled = "controlled", "안정적", "우위를 쥐고 있습니다. 위험이 적습니다."


class Effect(rt.Item):
    """효과 (blades/02-action-roll.rules:11)

    해냈을 때 상황이 얼마나 달라지는지를 나타냅니다.
    """

    ticks: int

    limited = "limited", "제한적", "장애물 하나를 넘는 데도 여러 번 판정해야 합니다."
    standard = "standard", "표준적", "웬만한 장애물은 넘습니다."
    great = "great", "극적", "까다로운 장애물도 넘습니다."


class Outcome(rt.Item):
    """결과 (blades/02-action-roll.rules:19)"""

    failure = "failure", "실패"
    partial = "partial", "부분 성공"
    success = "success", "완전 성공"
    critical = "critical", "대성공"


class DieTag(rt.Item):
    """주사위의 종류 (blades/02-action-roll.rules:40)"""

    bonus = "bonus", "보너스 주사위", "도움이나 분발 등으로 더한 주사위입니다."
    fallback = "fallback", "대체 주사위", "굴릴 주사위가 없을 때 대신 굴리는 두 개입니다."


class Consequence(rt.Item):
    """대가 (blades/04-resistance.rules:7)"""

    injury = "injury", "피해", "대가의 크기와 같은 단계의 피해를 입습니다."
    countdown = "countdown", "다가오는 위험", "위험 시계를 대가의 크기만큼 채웁니다."
    exposure = "exposure", "열기", "조직의 열기가 대가의 크기만큼 오릅니다."
    complication = "complication", "골칫거리", "효과가 줄거나, 처지가 나빠지거나, 기회를 놓칩니다."


class Opening(rt.Item):
    """밑작업의 이점 (blades/06-teamwork.rules:48)"""

    better_effect = "better_effect", "효과 향상"
    better_position = "better_position", "처지 향상"


class Condition(rt.Item):
    """트라우마 (blades/07-stress-and-harm.rules:9)"""

    cold = "cold", "냉혹", "정에도 호소에도 움직이지 않습니다."
    haunted = "haunted", "시달림", "지난날의 공포가 자꾸 눈앞에 되살아납니다."
    obsessed = "obsessed", "집착", "단 하나에 마음을 온통 빼앗겼습니다."
    paranoid = "paranoid", "편집증", "어디서나 위험을 보고 아무도 믿지 못합니다."
    reckless = "reckless", "무모", "제 몸도 제 이익도 돌보지 않습니다."
    soft = "soft", "유약", "독기가 빠져 여리고 소극적입니다."
    unstable = "unstable", "불안정", "분노와 절망 사이를 순식간에 오갑니다."
    vicious = "vicious", "잔인", "까닭 없이도 남을 해치려 듭니다."


class ClockUse(rt.Item):
    """시계의 쓰임 (blades/08-crew.rules:97)"""

    obstacle = "obstacle", "장애물", "판정의 효과로 채웁니다."
    danger = "danger", "위험", "대가로 채웁니다."
    project = "project", "장기 프로젝트", "막간 활동으로 채웁니다."


class Phase(rt.Item):
    """국면 (blades/09-scores.rules:8)"""

    free_play = "free_play", "자유 플레이", "돌아다니고 이야기를 나누며 다음 표적을 찾습니다."
    on_score = "on_score", "건수", "표적을 정해 한탕을 벌입니다."
    in_downtime = "in_downtime", "막간", "건수를 마치고 몸을 추스르며 제 볼일을 봅니다."


class Track(rt.Item):
    """경험치 트랙 (blades/09-scores.rules:59)"""

    boxes: int

    insight_xp = "insight_xp", "통찰 트랙"
    prowess_xp = "prowess_xp", "체력 트랙"
    resolve_xp = "resolve_xp", "의지 트랙"
    playbook_xp = "playbook_xp", "플레이북 트랙"


class XpTrigger(rt.Item):
    """경험치 조건 (blades/09-scores.rules:67)

    세션이 끝날 때 ‘세션 돌아보기’에서 하나씩 따져 봅니다.
    """

    calling = "calling", "플레이북다운 방식으로 난관에 맞섰다"
    roots = "roots", "신념, 동기, 혈통, 출신을 드러냈다"
    struggle = "struggle", "악습이나 트라우마로 곤란을 겪었다"


class Vice(rt.Item):
    """악습 (blades/10-downtime.rules:99)"""

    faith = "faith", "신앙"
    gambling = "gambling", "도박"
    luxury = "luxury", "사치"
    obligation = "obligation", "의무"
    pleasure = "pleasure", "쾌락"
    stupor = "stupor", "도취"
    weird = "weird", "기행"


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
rt.set_column(Track, "boxes", 6, 6, 6, 8)


# 플레이북 점수 (blades/01-characters.rules:29)
playbook_dots: Final = 3
# 자유 점수 (blades/01-characters.rules:30)
free_dots: Final = 4
# 시작할 때의 행동 상한 (blades/01-characters.rules:31)
starting_cap: Final = 2
# 보통 때의 행동 상한 (blades/01-characters.rules:32)
usual_cap: Final = 3
# 한계 돌파 후의 행동 상한 (blades/01-characters.rules:33)
mastered_cap: Final = 4
# 분발로 받는 스트레스 (blades/03-bonus-dice.rules:4)
push_cost: Final = 2
# 도움으로 받는 스트레스 (blades/06-teamwork.rules:4)
assist_cost: Final = 1
# 기본 스트레스 칸 (blades/07-stress-and-harm.rules:6)
stress_boxes: Final = 9
# 은퇴에 이르는 트라우마 수 (blades/07-stress-and-harm.rules:7)
trauma_limit: Final = 4
# 칸에 적을 수 있는 가장 높은 피해 단계 (blades/07-stress-and-harm.rules:38)
worst_harm: Final = 3
# 목숨을 잃는 피해 단계 (blades/07-stress-and-harm.rules:39)
fatal_harm: Final = 4
# 지닐 수 있는 금전 (blades/08-crew.rules:6)
purse_size: Final = 4
# 저축 한도 (blades/08-crew.rules:7)
stash_size: Final = 40
# 생활 수준 한 단계에 드는 저축 (blades/08-crew.rules:8)
stash_per_lifestyle: Final = 10
# 금전 한 닢을 꺼내는 데 드는 저축 (blades/08-crew.rules:9)
stash_per_coin: Final = 2
# 평판 한도 (blades/08-crew.rules:10)
full_rep: Final = 12
# 수배로 이어지는 열기 (blades/08-crew.rules:11)
full_heat: Final = 9
# 승급할 때 새 등급 하나마다 드는 금전 (blades/08-crew.rules:12)
coin_per_tier: Final = 8
# 전쟁이 벌어지는 관계 (blades/08-crew.rules:13)
war_status: Final = -3
# 건수의 기본 평판 (blades/09-scores.rules:13)
score_rep: Final = 2
# 특성 트랙의 칸 수 (blades/09-scores.rules:55)
attribute_track: Final = 6
# 플레이북 트랙의 칸 수 (blades/09-scores.rules:56)
playbook_track: Final = 8
# 조건 하나가 주는 최대 경험치 (blades/09-scores.rules:57)
most_xp: Final = 2
# 기본 막간 활동 수 (blades/10-downtime.rules:6)
free_activities: Final = 2
# 전쟁 중의 막간 활동 수 (blades/10-downtime.rules:7)
wartime_activities: Final = 1
# 치유 시계의 칸 수 (blades/10-downtime.rules:8)
healing_segments: Final = 4
# 떠벌려서 오르는 열기 (blades/10-downtime.rules:9)
bragging_heat: Final = 2


_ALL_ACTION = tuple(Action)
_ALL_TRACK = tuple(Track)
_D6 = rt.Die("d6", range(1, 7))
_SUCCESS = Outcome.success
_FALLBACK = DieTag.fallback
_ALL_CONSEQUENCE = tuple(Consequence)
_COUNTDOWN = Consequence.countdown
_ALL_POSITION = tuple(Position)
_ALL_EFFECT = tuple(Effect)
_DESPERATE = Position.desperate
_ALL_CLOCK_USE = tuple(ClockUse)
_FREE_PLAY = Phase.free_play
_ON_SCORE = Phase.on_score
_PLAYBOOK_XP = Track.playbook_xp
_IN_DOWNTIME = Phase.in_downtime
_ALL_ATTRIBUTE = tuple(Attribute)
_ALL_VICE = tuple(Vice)
_BONUS = DieTag.bonus
_CRITICAL = Outcome.critical
_PARTIAL = Outcome.partial
_ALL_OPENING = tuple(Opening)
_BETTER_EFFECT = Opening.better_effect
_ALL_OUTCOME = tuple(Outcome)
_ALL_CONDITION = tuple(Condition)
_FAILURE = Outcome.failure
_ALL_XP_TRIGGER = tuple(XpTrigger)


class Character(rt.Thing):
    """캐릭터 (blades/01-characters.rules:39)"""

    __slots__ = (
        "abilities",
        "activities",
        "coin",
        "conditions",
        "extra_boxes",
        "fate",
        "friend",
        "harms",
        "healing",
        "opening",
        "rating",
        "rival",
        "roll",
        "sated",
        "stash",
        "stress",
        "vice",
        "xp",
    )
    _kind = "character"
    _label = "캐릭터"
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

    def attribute_rating(self, which: Attribute) -> int:
        """특성 수치 (blades/01-characters.rules:42)

        그 특성에 속한 행동 가운데 점수가 있는 것의 개수입니다.
        """
        return len([a for a in _ALL_ACTION if a.attribute is which and self.rating[a] > 0])

    @property
    def stress_limit(self) -> int:
        """스트레스 칸 (blades/01-characters.rules:48)"""
        return stress_boxes + self.extra_boxes

    @property
    def lifestyle(self) -> int:
        """생활 수준 (blades/01-characters.rules:63)

        살림의 형편입니다. 푼돈으로 해결할 일은 이 수치로 행운 판정을 합니다.
        """
        return self.stash // rt.nonzero(stash_per_lifestyle, "blades/01-characters.rules:63")

    @property
    def active(self) -> bool:
        """현역 상태 (blades/01-characters.rules:81)

        아직 퇴장하지 않은 캐릭터는 현역입니다.
        """
        return self.fate is None

    def _fit(self) -> Character:
        if self.stress > 0 and self.stress > self.stress_limit:
            _set_stress(self._play, self, self.stress, "character.stress")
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
        return dependants


class Roll(rt.Thing):
    """판정 (blades/02-action-roll.rules:44)

    판정은 선언할 때 시작해 결과를 확정할 때 끝납니다. 그동안 다음을 기억해 둡니다.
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
        "thrown",
    )
    _kind = "roll"
    _label = "판정"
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

    def _leave(self) -> Sequence[rt.Thing]:
        play = self._play
        dependants: list[rt.Thing] = []
        for character in play.state.character:
            if character.roll is self:
                play.drop(self, character, "roll")
        return dependants


class Harm(rt.Thing):
    """피해 (blades/07-stress-and-harm.rules:41)

    ‘부러진 다리’처럼 어떤 피해인지를 단계와 함께 적습니다.
    """

    __slots__ = ("level", "owner")
    _kind = "harm"
    _label = "피해"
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
        return dependants


class Crew(rt.Thing):
    """조직 (blades/08-crew.rules:15)"""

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
    _label = "조직"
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
        """조직원 (blades/08-crew.rules:16)"""
        return tuple([member for member in self._play.state.character if member.active])

    @property
    def rating_cap(self) -> int:
        """행동 상한 (blades/08-crew.rules:37)"""
        return mastered_cap if self.mastery else usual_cap

    @property
    def at_war(self) -> bool:
        """전쟁 중 (blades/08-crew.rules:38)"""
        return any(other.status == war_status for other in self._play.state.faction)


class Faction(rt.Thing):
    """세력 (blades/08-crew.rules:80)

    조직이 상대하는 다른 집단입니다.
    """

    __slots__ = ("status",)
    _kind = "faction"
    _label = "세력"
    _attributes: tuple[str, ...] = ("faction",)
    _play: Play

    def __init__(self, play: Play, *, name: str = "", status: int = 0) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.status = status


class ProgressClock(rt.Thing):
    """시계 (blades/08-crew.rules:102)

    원을 여러 칸으로 나눠 그리고, 일이 진행되는 만큼 칸을 채웁니다.
    """

    __slots__ = ("filled", "segments", "use")
    _kind = "progress_clock"
    _label = "시계"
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
    ) -> None:
        self._play, self._home, self.id = play, None, 0
        self.name = name
        self.use = use
        self.segments = segments
        self.filled = filled

    def _fit(self) -> ProgressClock:
        if self.filled > 0 and self.filled > self.segments:
            _set_filled(self._play, self, self.filled, "progress_clock.filled")
        return self


class State(rt.State):
    """Everything that a game holds, under the rulebook's names."""

    def __init__(self, play: Play) -> None:
        self.character: tuple[Character, ...] = ()
        self.roll: tuple[Roll, ...] = ()
        self.harm: tuple[Harm, ...] = ()
        self.crew: Crew
        self.faction: tuple[Faction, ...] = ()
        self.progress_clock: tuple[ProgressClock, ...] = ()
        self.srd_extras: bool = False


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
    """행동 판정 (blades/02-action-roll.rules:29)

    행동 수치에 보너스 주사위를 더한 만큼 굴립니다.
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
    """유효 주사위 (blades/02-action-roll.rules:71)

    굴린 주사위는 모두 유효합니다. 다만 대체 주사위 두 개를 굴렸다면 낮은 쪽만 유효합니다.
    """
    return sum(_counted(roll))


def action_dice(who: Character, doing: Action, *, rng: random.Random | None = None) -> int:
    """행동 주사위 수 (blades/02-action-roll.rules:74)

    쓰는 행동의 수치 한 점마다 d6을 하나씩 받습니다.
    """
    if type(who) is not Character:
        raise rt.out_of_range("who", who, "Character", "blades/02-action-roll.rules:74")
    if type(doing) is not Action:
        raise rt.out_of_range("doing", doing, "Action", "blades/02-action-roll.rules:74")
    return who.rating[doing]


def result_of(roll: Roll, *, rng: random.Random | None = None) -> Outcome:
    """판정의 결과 (blades/02-action-roll.rules:77)"""
    if type(roll) is not Roll:
        raise rt.out_of_range("roll", roll, "Roll", "blades/02-action-roll.rules:77")
    return _read_action_roll(_counted(roll), rng)


def severity_of(roll: Roll, result: Outcome, *, rng: random.Random | None = None) -> int:
    """판정에 따르는 대가의 크기 (blades/02-action-roll.rules:79)"""
    if type(roll) is not Roll:
        raise rt.out_of_range("roll", roll, "Roll", "blades/02-action-roll.rules:79")
    if type(result) is not Outcome:
        raise rt.out_of_range("result", result, "Outcome", "blades/02-action-roll.rules:79")
    return 0 if result.rank >= _SUCCESS.rank else roll.position.severity


def rolls_led_by(
    game: Game,
    me: Character,
    *,
    rng: random.Random | None = None,
) -> tuple[Roll, ...]:
    """rolls_led_by (blades/02-action-roll.rules:81)"""
    return _rolls_led_by(game._play, me)


def open_to_bonus(roll: Roll, *, rng: random.Random | None = None) -> bool:
    """보너스 주사위를 받을 수 있음 (blades/03-bonus-dice.rules:6)"""
    if type(roll) is not Roll:
        raise rt.out_of_range("roll", roll, "Roll", "blades/03-bonus-dice.rules:6")
    return not roll.thrown


def possible_consequences(
    game: Game,
    *,
    rng: random.Random | None = None,
) -> tuple[Consequence, ...]:
    """닥칠 수 있는 대가 (blades/04-resistance.rules:15)

    어느 대가든 닥칠 수 있습니다. 다만 다가오는 위험은 위험 시계가 있을 때만 닥칩니다.
    """
    return _possible_consequences(game._play)


def resistance_stress(n: int, *, rng: random.Random | None = None) -> int:
    """저항 판정 (blades/04-resistance.rules:18)

    특성 수치만큼 굴립니다. 받는 스트레스는 6에서 가장 높은 눈을 뺀 값입니다.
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
    """행운 판정 (blades/05-fortune-and-flashbacks.rules:3)

    어떤 일이 얼마나 크게 일어나는지 봅니다. 처지도 효과도 없습니다. 주사위 수는 마스터가 정하고, 굴리는 것은 플레이어에게 맡겨도 됩니다.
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
    """팀원 (blades/06-teamwork.rules:6)"""
    return _teammates(game._play, me)


def idle_teammates(
    game: Game,
    me: Character,
    *,
    rng: random.Random | None = None,
) -> tuple[Character, ...]:
    """대기 중인 팀원 (blades/06-teamwork.rules:21)"""
    return _idle_teammates(game._play, me)


def harm_slots(level: int, *, rng: random.Random | None = None) -> int:
    """피해 칸 (blades/07-stress-and-harm.rules:48)

    단계마다 피해를 적을 칸의 수와, 그 피해가 주는 불이익입니다.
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
    """다 찬 트랙 (blades/09-scores.rules:90)"""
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
    """막간 활동의 진척 (blades/10-downtime.rules:47)

    막간 판정의 결과로 찾습니다.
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
    """치료할 수 있는 피해 (blades/10-downtime.rules:77)

    따로 정한 것이 없으면, 피해는 단계가 아무리 높아도 치료할 수 있습니다.
    """
    if type(me) is not Character:
        raise rt.out_of_range("me", me, "Character", "blades/10-downtime.rules:77")
    return tuple(me.harms)


def _set_stress(play: Play, me: Character, value: int, by: str) -> None:
    most = me.stress_limit
    if not 0 <= value <= most:
        value = rt.clamp(value, 0, most)
    old = me.stress
    play.journal.append((me, "stress", old))
    me.stress = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "stress", old, value)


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


def _create_character(
    play: Play,
    name: str,
    playbook: tuple[Action, ...] = rt.ASK,
    free: tuple[Action, ...] = rt.ASK,
) -> Character:
    """캐릭터 만들기 (blades/01-characters.rules:84)

    다른 캐릭터와 겹치지 않는 이름을 짓습니다. 플레이북이 정한 행동에 3점을, 원하는 행동에 4점을 놓되, 한 행동에는 모두 합쳐 2점까지만 놓습니다. 끝으로 ‘인물 설정’ 절차를 따릅니다.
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
        raise play.refusal("create_character", "이름이 있어야 합니다.")
    if not all(other.name != name for other in play.state.character):
        raise play.refusal("create_character", "같은 이름의 캐릭터가 이미 있습니다.")
    if len(playbook) > playbook_dots:
        raise play.refusal("create_character", "플레이북이 주는 점수는 3점뿐입니다.")
    if len(free) > free_dots:
        raise play.refusal("create_character", "자유롭게 놓는 점수는 4점뿐입니다.")
    me = play.add(Character(play, name=name)._fit(), "create_character")
    for doing in rt.few((*playbook, *free), "blades/01-characters.rules:95"):
        _place_dot(play, me, doing)
    for _ in range(play.spend(playbook_dots - len(playbook), "blades/01-characters.rules:97")):
        _place_dot(
            play,
            me,
            play.ask("create_character", me, "플레이북이 점수를 주는 행동은 무엇입니까?", rt.OneOf(open_actions(me))),
        )
    for _ in range(play.spend(free_dots - len(free), "blades/01-characters.rules:99")):
        _place_dot(
            play,
            me,
            play.ask("create_character", me, "자유 점수를 어느 행동에 놓습니까?", rt.OneOf(open_actions(me))),
        )
    _flesh_out(play, me)
    return me


def _attempt(play: Play, me: Character, doing: Action) -> None:
    """행동 선언 (blades/02-action-roll.rules:83)

    플레이어가 목표를 밝히고, 그 일에 쓸 행동을 고릅니다.
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "attempt", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "attempt", "doing", me, rt.OneOf(_ALL_ACTION))
    if me.roll is not None:
        raise play.refusal("attempt", "진행 중인 판정부터 끝내야 합니다.")
    stance: Position = play.ask("attempt", None, "처지는 어떻습니까?", rt.OneOf(_ALL_POSITION))
    reach: Effect = play.ask("attempt", None, "효과는 어떻습니까?", rt.OneOf(_ALL_EFFECT))
    _open_roll(play, me, me, doing, stance, reach)


def _withdraw(play: Play, me: Character) -> None:
    """물러서기 (blades/02-action-roll.rules:113)

    자기가 이끄는 판정은 아무도 굴리기 전이라면 그만둘 수 있습니다. 이미 치른 것은 돌려받지 못합니다.
    """
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "withdraw", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and me.roll.leader is me):
        raise play.refusal("withdraw", "자기가 이끄는 판정이 없습니다.")
    if any(led.thrown for led in _rolls_led_by(play, me)):
        raise play.refusal("withdraw", "이미 주사위를 굴렸습니다.")
    play.delete(_rolls_led_by(play, me), "withdraw")


def _throw(play: Play, me: Character) -> None:
    """주사위 굴리기 (blades/02-action-roll.rules:119)"""
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "throw", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and not me.roll.thrown):
        raise play.refusal("throw", "굴릴 판정이 없습니다.")
    _cast(play, me.roll)
    if (me.roll or rt.nothing("blades/09-scores.rules:80")).position is _DESPERATE:
        _desperate_lesson(play, me)


def _settle(play: Play, me: Character) -> Outcome:
    """결과 확정 (blades/02-action-roll.rules:133)

    주사위를 다 굴렸으면 이끄는 캐릭터가 ‘판정의 결과’대로 ‘결과 적용’을 하고 판정을 끝냅니다. 집단 행동이면 참가자가 모두 굴린 뒤에 가장 좋은 결과를 씁니다.
    """
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "settle", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and me.roll.leader is me):
        raise play.refusal("settle", "자기가 이끄는 판정이 없습니다.")
    if not all(led.thrown for led in _rolls_led_by(play, me)):
        raise play.refusal("settle", "아직 굴리지 않은 주사위가 있습니다.")
    result = max(
        [result_of(led) for led in _rolls_led_by(play, me)]
        or rt.nothing("blades/02-action-roll.rules:137")
    )
    _conclude(play, me.roll, result)
    play.delete(_rolls_led_by(play, me), "settle")
    return result


def _push(play: Play, me: Character) -> None:
    """분발 (blades/03-bonus-dice.rules:12)"""
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "push", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and open_to_bonus(me.roll)):
        raise play.refusal("push", "보너스 주사위를 받을 수 있는 판정이 없습니다.")
    if me.roll.strained:
        raise play.refusal("push", "분발과 악마와의 거래는 한 판정에 둘 중 하나만, 한 번만 할 수 있습니다.")
    owner: Roll = me.roll
    _set_strained(play, owner, True, "push")
    _exert(play, me)
    _add_bonus_die(play, me.roll or rt.nothing("blades/03-bonus-dice.rules:20"))


def _bargain(play: Play, me: Character) -> None:
    """악마와의 거래 (blades/03-bonus-dice.rules:26)

    대가는 보통 마스터가 제안하지만 플레이어가 먼저 제안해도 됩니다. 받아들일지는 플레이어가 정합니다.
    """
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "bargain", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and open_to_bonus(me.roll)):
        raise play.refusal("bargain", "보너스 주사위를 받을 수 있는 판정이 없습니다.")
    if me.roll.strained:
        raise play.refusal("bargain", "분발과 악마와의 거래는 한 판정에 둘 중 하나만, 한 번만 할 수 있습니다.")
    owner: Roll = me.roll
    _set_strained(play, owner, True, "bargain")
    _inflict(
        play,
        me,
        play.ask("bargain", None, "거래의 대가는 무엇입니까?", rt.OneOf(_possible_consequences(play))),
        play.ask("bargain", None, "대가의 크기는 얼마입니까?", rt.Number(1, worst_harm)),
    )
    _add_bonus_die(play, me.roll or rt.nothing("blades/03-bonus-dice.rules:39"))


def _claim_bonus(play: Play, me: Character) -> None:
    """그 밖의 보너스 (blades/03-bonus-dice.rules:43)

    특수 능력처럼 이 책에 없는 규칙이 주는 주사위입니다.
    """
    if type(me) is not Character or me._home is not play:
        me = play.argument(me, "claim_bonus", "me", play.actor, rt.OneOf(play.state.character))
    if not (me.roll is not None and open_to_bonus(me.roll)):
        raise play.refusal("claim_bonus", "보너스 주사위를 받을 수 있는 판정이 없습니다.")
    if not play.ask("claim_bonus", None, "이 판정에 보너스 주사위를 주는 능력이 있습니까?", rt.OneOf((True, False))):
        raise play.refusal("claim_bonus", "마스터가 인정하지 않았습니다.")
    _add_bonus_die(play, me.roll or rt.nothing("blades/03-bonus-dice.rules:48"))


def _threaten(play: Play, me: Character, severity: int) -> None:
    """대가 주기 (blades/04-resistance.rules:29)

    마스터는 판정이 없어도 상황에 따라 캐릭터에게 대가를 줄 수 있습니다.
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "threaten", "me", play.actor, rt.OneOf(crew.members))
    if type(severity) is not int or not 1 <= severity <= fatal_harm:
        severity = play.argument(severity, "threaten", "severity", me, rt.Number(1, fatal_harm))
    _face_consequence(play, me, severity)


def _try_fortune(play: Play, n: int) -> Outcome:
    """운에 맡기기 (blades/05-fortune-and-flashbacks.rules:12)

    상황을 좌우하는 요인(적의 사기 등)이 강할수록 주사위를 많이 굴립니다. 대개 한 개에서 네 개입니다.
    """
    if type(n) is not int or not 0 <= n <= 9:
        n = play.argument(n, "try_fortune", "n", play.actor, rt.Number(0, 9))
    return fortune_roll(n, rng=play.rng)


def _flashback(play: Play, me: Character) -> None:
    """회상 (blades/05-fortune-and-flashbacks.rules:17)

    지금 도움이 될 일을 과거에 해 두었다고 선언합니다. 마스터가 그 장면을 짧게 그리고, 플레이어는 캐릭터가 한 일을 말합니다.
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "flashback", "me", play.actor, rt.OneOf(crew.members))
    cost: int = play.ask("flashback", None, "이 회상의 비용은 얼마입니까?", rt.Number(0, None))
    _gain_stress(play, me, cost, "flashback")
    if play.trace:
        play.trace.say("flashback", rt.sentence("ko", "", me.name, "의 회상이 이어집니다."))


def _assist(play: Play, me: Character, ally: Character) -> None:
    """도움 (blades/06-teamwork.rules:8)

    도운 판정의 대가를 함께 받을 수도 있습니다.
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "assist", "me", play.actor, rt.OneOf(crew.members))
    if ally not in _teammates(play, me):
        ally = play.argument(ally, "assist", "ally", me, rt.OneOf(_teammates(play, me)))
    if not (ally.roll is not None and open_to_bonus(ally.roll)):
        raise play.refusal("assist", "보너스 주사위를 받을 수 있는 판정이 없습니다.")
    if ally.roll.helper is not None:
        raise play.refusal("assist", "한 판정은 한 명만 도울 수 있습니다.")
    if not (
        me.roll is None
        or (me.roll or rt.nothing("blades/06-teamwork.rules:12")).leader is not ally.roll.leader
    ):
        raise play.refusal("assist", "자기가 참가한 집단 행동은 도울 수 없습니다.")
    owner: Roll = ally.roll
    _set_helper(play, owner, me, "assist")
    _gain_stress(play, me, assist_cost, "assist")
    _add_bonus_die(play, ally.roll or rt.nothing("blades/06-teamwork.rules:17"))


def _lead_group(play: Play, me: Character, doing: Action) -> None:
    """집단 행동 (blades/06-teamwork.rules:23)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "lead_group", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "lead_group", "doing", me, rt.OneOf(_ALL_ACTION))
    if me.roll is not None:
        raise play.refusal("lead_group", "진행 중인 판정부터 끝내야 합니다.")
    if len(_idle_teammates(play, me)) <= 0:
        raise play.refusal("lead_group", "함께할 팀원이 없습니다.")
    team: tuple[Character, ...] = play.ask(
        "lead_group", me, "누가 함께합니까?", rt.Several(_idle_teammates(play, me), 1, None)
    )
    stance: Position = play.ask("lead_group", None, "처지는 어떻습니까?", rt.OneOf(_ALL_POSITION))
    reach: Effect = play.ask("lead_group", None, "효과는 어떻습니까?", rt.OneOf(_ALL_EFFECT))
    _open_roll(play, me, me, doing, stance, reach)
    for ally in team:
        _open_roll(play, ally, me, doing, stance, reach)


def _set_up(play: Play, me: Character, doing: Action) -> None:
    """밑작업 (blades/06-teamwork.rules:52)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "set_up", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "set_up", "doing", me, rt.OneOf(_ALL_ACTION))
    if me.roll is not None:
        raise play.refusal("set_up", "진행 중인 판정부터 끝내야 합니다.")
    if len(_teammates(play, me)) <= 0:
        raise play.refusal("set_up", "함께할 팀원이 없습니다.")
    _attempt(play, me, doing)
    owner: Roll = me.roll or rt.nothing("blades/06-teamwork.rules:58")
    _set_setting_up(play, owner, True, "set_up")


def _take_stress(play: Play, me: Character, amount: int) -> None:
    """스트레스 받기 (blades/07-stress-and-harm.rules:19)

    특수 능력의 비용처럼 여기에 없는 규칙이 주는 스트레스입니다.
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "take_stress", "me", play.actor, rt.OneOf(crew.members))
    if type(amount) is not int or amount < 1:
        amount = play.argument(amount, "take_stress", "amount", me, rt.Number(1, None))
    _gain_stress(play, me, amount, "take_stress")


def _add_stress_box(play: Play, me: Character) -> None:
    """스트레스 칸 늘리기 (blades/07-stress-and-harm.rules:23)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "add_stress_box", "me", play.actor, rt.OneOf(crew.members))
    if not play.ask("add_stress_box", None, "스트레스 칸을 늘려 주는 능력을 얻었습니까?", rt.OneOf((True, False))):
        raise play.refusal("add_stress_box", "마스터가 인정하지 않았습니다.")
    _set_extra_boxes(play, me, me.extra_boxes + 1, "add_stress_box")


def _face_entanglement(play: Play) -> None:
    """말썽 겪기 (blades/08-crew.rules:45)

    마스터가 조직의 과거에서 말썽 하나를 꺼내 옵니다.
    """
    crew = play.state.crew
    if crew.entanglements <= 0:
        raise play.refusal("face_entanglement", "닥쳐올 말썽이 없습니다.")
    _set_entanglements(play, crew, crew.entanglements - 1, "face_entanglement")


def _develop(play: Play) -> None:
    """조직 키우기 (blades/08-crew.rules:50)"""
    crew = play.state.crew
    if crew.rep != full_rep:
        raise play.refusal("develop", "평판을 다 채워야 합니다.")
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
    """한계 돌파 얻기 (blades/08-crew.rules:59)

    마스터가 인정하면 조직이 한계 돌파를 얻습니다. 한 번만 얻을 수 있고, 그 뒤로는 행동 수치를 4점까지 올릴 수 있습니다.
    """
    crew = play.state.crew
    if crew.mastery:
        raise play.refusal("gain_mastery", "이미 얻은 성장입니다.")
    if not play.ask("gain_mastery", None, "조직이 한계 돌파 성장을 얻었습니까?", rt.OneOf((True, False))):
        raise play.refusal("gain_mastery", "마스터가 인정하지 않았습니다.")
    _set_mastery(play, crew, True, "gain_mastery")


def _take_share(play: Play, me: Character, amount: int) -> None:
    """몫 받기 (blades/08-crew.rules:65)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "take_share", "me", play.actor, rt.OneOf(crew.members))
    if type(amount) is not int or not 1 <= amount <= purse_size:
        amount = play.argument(amount, "take_share", "amount", me, rt.Number(1, purse_size))
    if me.coin + amount > purse_size:
        raise play.refusal("take_share", "금전은 4까지만 지닐 수 있습니다.")
    _pay_coin(play, crew, amount, "take_share")
    _gain_coin(play, me, amount, "take_share")


def _stash_coin(play: Play, me: Character, amount: int) -> None:
    """저축하기 (blades/08-crew.rules:70)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "stash_coin", "me", play.actor, rt.OneOf(crew.members))
    if type(amount) is not int or not 1 <= amount <= purse_size:
        amount = play.argument(amount, "stash_coin", "amount", me, rt.Number(1, purse_size))
    if me.stash + amount > stash_size:
        raise play.refusal("stash_coin", "저축은 40까지만 할 수 있습니다.")
    _pay_coin_2(play, me, amount, "stash_coin")
    _gain_stash(play, me, amount, "stash_coin")


def _draw_stash(play: Play, me: Character) -> None:
    """저축 헐기 (blades/08-crew.rules:75)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "draw_stash", "me", play.actor, rt.OneOf(crew.members))
    if me.coin >= purse_size:
        raise play.refusal("draw_stash", "금전은 4까지만 지닐 수 있습니다.")
    _pay_stash(play, me, stash_per_coin, "draw_stash")
    _set_coin(play, me, me.coin + 1, "draw_stash")


def _add_faction(play: Play, name: str) -> Faction:
    """세력 등장 (blades/08-crew.rules:85)

    새 세력을 이름과 함께 적습니다. 이미 있는 세력과 같은 이름은 쓸 수 없습니다.
    """
    if type(name) is not str:
        name = play.argument(name, "add_faction", "name", play.actor, rt.Words())
    if not all(other.name != name for other in play.state.faction):
        raise play.refusal("add_faction", "같은 이름의 세력이 이미 있습니다.")
    return play.add(Faction(play, name=name), "add_faction")


def _shift_status(play: Play, change: int, whom: Faction) -> None:
    """관계 바꾸기 (blades/08-crew.rules:90)"""
    if type(change) is not int or not -3 <= change <= 3:
        change = play.argument(change, "shift_status", "change", play.actor, rt.Number(-3, 3))
    if type(whom) is not Faction or whom._home is not play:
        whom = play.argument(whom, "shift_status", "whom", play.actor, rt.OneOf(play.state.faction))
    if change > 0:
        _gain_status(play, whom, change, "shift_status")
    else:
        _lose_status(play, whom, abs(change), "shift_status")


def _start_clock(play: Play, name: str, use: ClockUse, segments: int) -> ProgressClock:
    """시계 만들기 (blades/08-crew.rules:112)

    이름과 쓰임과 칸 수(2~12)를 정해 빈 시계를 그립니다. 복잡한 일은 네 칸, 더 까다로운 일은 여섯 칸, 벅찬 일은 여덟 칸이 알맞습니다.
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
    """시계 치우기 (blades/08-crew.rules:116)"""
    if type(target) is not ProgressClock or target._home is not play:
        target = play.argument(
            target, "drop_clock", "target", play.actor, rt.OneOf(play.state.progress_clock)
        )
    play.delete((target,), "drop_clock")


def _end_scene(play: Play) -> None:
    """장면 끝내기 (blades/09-scores.rules:15)

    장면은 한 장소에서 이어지는 이야기 한 토막입니다.
    """
    if len(play.state.roll) != 0:
        raise play.refusal("end_scene", "진행 중인 판정부터 끝내야 합니다.")
    _end_of_scene(play, "end_scene")


def _begin_score(play: Play) -> None:
    """건수 시작 (blades/09-scores.rules:20)"""
    crew = play.state.crew
    if crew.phase is not _FREE_PLAY:
        raise play.refusal("begin_score", "건수는 자유 플레이 중에만 시작할 수 있습니다.")
    _set_phase(play, crew, Phase.on_score, "begin_score")


def _end_score(play: Play) -> None:
    """건수 끝내기 (blades/09-scores.rules:24)"""
    crew = play.state.crew
    if crew.phase is not _ON_SCORE:
        raise play.refusal("end_score", "건수 중이 아닙니다.")
    _end_scene(play)
    _pay_off(play)
    _end_of_score(play, "end_score")
    _begin_downtime(play)


def _end_session(play: Play) -> None:
    """세션 끝내기 (blades/09-scores.rules:43)"""
    crew = play.state.crew
    if not crew.in_session:
        raise play.refusal("end_session", "세션 중이 아닙니다.")
    _end_scene(play)
    _end_of_session(play, "end_session")
    _set_in_session(play, crew, False, "end_session")


def _begin_session(play: Play) -> None:
    """세션 시작 (blades/09-scores.rules:50)"""
    crew = play.state.crew
    if crew.in_session:
        raise play.refusal("begin_session", "이미 세션 중입니다.")
    _set_in_session(play, crew, True, "begin_session")


def _advance(play: Play, me: Character, which: Track) -> None:
    """캐릭터 성장 (blades/09-scores.rules:94)

    다 찬 트랙 하나에서 그 칸 수만큼 경험치를 지웁니다. 플레이북 트랙이면 특수 능력을 하나 얻습니다. 특성 트랙이면 그 특성에 속하고 아직 행동 상한에 닿지 않은 행동 하나를 한 점 올리며, 그런 행동이 없으면 성장할 수 없습니다.
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "advance", "me", play.actor, rt.OneOf(crew.members))
    if which not in full_tracks(me):
        which = play.argument(which, "advance", "which", me, rt.OneOf(full_tracks(me)))
    if not (which is _PLAYBOOK_XP or len(_trainable(play, me, which)) > 0):
        raise play.refusal("advance", "그 특성의 행동이 모두 상한에 닿았습니다.")
    _pay_xp(play, me, which, which.boxes, "advance")
    if which is _PLAYBOOK_XP:
        _set_abilities(play, me, me.abilities + 1, "advance")
    else:
        doing: Action = play.ask(
            "advance", me, "어느 행동을 올립니까?", rt.OneOf(_trainable(play, me, which))
        )
        _set_rating(play, me, doing, me.rating[doing] + 1, "advance")


def _end_downtime(play: Play) -> None:
    """막간 끝내기 (blades/10-downtime.rules:17)"""
    crew = play.state.crew
    if crew.phase is not _IN_DOWNTIME:
        raise play.refusal("end_downtime", "막간이 아닙니다.")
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
    """장기 프로젝트 (blades/10-downtime.rules:54)

    연구나 제작처럼 오래 걸리는 일을 조금씩 해 나갑니다.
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
        progress(_downtime_roll(play, me, max(0, action_dice(me, doing)))),
        "work_on_project",
    )


def _reduce_heat(play: Play, me: Character, doing: Action) -> None:
    """열기 식히기 (blades/10-downtime.rules:60)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "reduce_heat", "me", play.actor, rt.OneOf(crew.members))
    if type(doing) is not Action:
        doing = play.argument(doing, "reduce_heat", "doing", me, rt.OneOf(_ALL_ACTION))
    if crew.heat <= 0:
        raise play.refusal("reduce_heat", "식힐 열기가 없습니다.")
    _spend_activity(play, me)
    _lose_heat(
        play,
        crew,
        progress(_downtime_roll(play, me, max(0, action_dice(me, doing)))),
        "reduce_heat",
    )


def _train(play: Play, me: Character, which: Track) -> None:
    """훈련 (blades/10-downtime.rules:66)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "train", "me", play.actor, rt.OneOf(crew.members))
    if type(which) is not Track:
        which = play.argument(which, "train", "which", me, rt.OneOf(_ALL_TRACK))
    play.limit("train", "downtime", ("train.downtime", me, which), 1)
    _spend_activity(play, me)
    _set_xp(play, me, which, me.xp[which] + 1, "train")


def _acquire_asset(play: Play, me: Character) -> int:
    """자산 확보 (blades/10-downtime.rules:71)

    물건이나 사람을 잠시 빌립니다.
    """
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "acquire_asset", "me", play.actor, rt.OneOf(crew.members))
    _spend_activity(play, me)
    return max(0, crew.tier + _downtime_roll(play, me, crew.tier).rank - 2)


def _recover(play: Play, me: Character) -> None:
    """회복 (blades/10-downtime.rules:80)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "recover", "me", play.actor, rt.OneOf(crew.members))
    if len(treatable(me)) <= 0:
        raise play.refusal("recover", "치료할 수 있는 피해가 없습니다.")
    _spend_activity(play, me)
    skill: int = play.ask("recover", None, "치료하는 쪽은 주사위를 몇 개 굴립니까?", rt.Number(0, 6))
    for _ in range(
        play.spend(progress(_downtime_roll(play, me, skill)), "blades/10-downtime.rules:86")
    ):
        _set_healing(play, me, me.healing + 1, "recover")
        if me.healing == healing_segments:
            _heal(play, me)


def _indulge_vice(play: Play, me: Character) -> None:
    """악습 즐기기 (blades/10-downtime.rules:108)"""
    crew = play.state.crew
    if me not in crew.members:
        me = play.argument(me, "indulge_vice", "me", play.actor, rt.OneOf(crew.members))
    _spend_activity(play, me)
    relief = sum(
        rt.highest(
            _quick_roll(
                play,
                me,
                min(
                    [me.attribute_rating(which) for which in _ALL_ATTRIBUTE]
                    or rt.nothing("blades/10-downtime.rules:111")
                ),
            ),
            1,
        )
    )
    if relief > me.stress:
        _overindulge(play, me)
    _lose_stress(play, me, relief, "indulge_vice")
    _set_sated(play, me, True, "indulge_vice")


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
        if me.roll is not None and open_to_bonus(me.roll) and not me.roll.strained:
            moves.append((_PUSH, (me,)))
    for me in play.state.character:
        if me.roll is not None and open_to_bonus(me.roll) and not me.roll.strained:
            moves.append((_BARGAIN, (me,)))
    for me in play.state.character:
        if me.roll is not None and open_to_bonus(me.roll):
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
                and open_to_bonus(ally.roll)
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
        if len(treatable(me)) > 0:
            moves.append((_RECOVER, (me,)))
    for me in crew.members:
        moves.append((_INDULGE_VICE, (me,)))
    return moves


def _react(play: Play) -> str | None:
    crew = play.state.crew
    for thing in play.state.character:
        thing._fit()
    for thing_2 in play.state.progress_clock:
        thing_2._fit()
    for me in play.state.character:
        if me.active and me.stress >= me.stress_limit:
            _break_down(play, me)
            return "break_down"
    for target in play.state.progress_clock:
        if target.filled >= target.segments:
            _clock_fills(play, target)
            return "clock_fills"
    if crew.heat >= full_heat:
        _manhunt(play)
        return "manhunt"
    return None


def _place_dot(play: Play, me: Character, doing: Action) -> None:
    """place_dot (blades/01-characters.rules:106)"""
    if me.rating[doing] >= starting_cap:
        raise play.refusal("place_dot", "새 캐릭터는 한 행동에 2점까지만 놓습니다.")
    _set_rating(play, me, doing, me.rating[doing] + 1, "place_dot")


def _flesh_out(play: Play, me: Character) -> None:
    """인물 설정 (blades/01-characters.rules:110)"""
    _set_vice(
        play, me, play.ask("flesh_out", me, "어떤 악습에 빠져 있습니까?", rt.OneOf(_ALL_VICE)), "flesh_out"
    )
    _set_friend(play, me, play.ask("flesh_out", me, "가까운 친구는 누구입니까?", rt.Words()), "flesh_out")
    _set_rival(play, me, play.ask("flesh_out", me, "라이벌은 누구입니까?", rt.Words()), "flesh_out")


def _open_roll(
    play: Play,
    me: Character,
    leader: Character,
    doing: Action,
    position: Position,
    effect: Effect,
) -> None:
    """판정 준비 (blades/02-action-roll.rules:91)"""
    _set_roll(
        play,
        me,
        play.add(
            Roll(
                play,
                name=rt.sentence("ko", "", me.name, "의 판정"),
                owner=me,
                leader=leader,
                doing=doing,
                position=position,
                effect=effect,
                base=rt.bounded(action_dice(me, doing), "blades/02-action-roll.rules:106"),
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
    """주사위 묶음 굴리기 (blades/02-action-roll.rules:124)"""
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


def _conclude(play: Play, roll: Roll, result: Outcome) -> None:
    """결과 적용 (blades/02-action-roll.rules:142)"""
    if result is _CRITICAL:
        _set_effect(play, roll, rt.shift(_ALL_EFFECT, roll.effect.rank + 1), "conclude")
    if result.rank >= _PARTIAL.rank:
        _take_effect(play, roll)
    if severity_of(roll, result) > 0:
        for led in _rolls_led_by(play, roll.leader):
            if severity_of(led, result) <= 0:
                continue
            _face_consequence(play, led.owner, severity_of(led, result))
            if (
                led.helper is not None
                and play.ask("conclude", None, "도운 캐릭터도 대가를 함께 받습니까?", rt.OneOf((True, False)))
            ):
                _face_consequence(
                    play,
                    led.helper or rt.nothing("blades/02-action-roll.rules:152"),
                    severity_of(led, result),
                )
    if play.state.srd_extras and len(_rolls_led_by(play, roll.leader)) > 1:
        _leaders_burden(play, roll, result)


def _take_effect(play: Play, roll: Roll) -> None:
    """take_effect (blades/02-action-roll.rules:156)"""
    if roll.setting_up:
        _give_opening(play, roll.owner)
    elif len(_clocks_of(play, ClockUse.obstacle)) > 0:
        target: ProgressClock | None = play.ask(
            "take_effect",
            None,
            "어느 장애물 시계를 채웁니까?",
            rt.OneOf((*_clocks_of(play, ClockUse.obstacle), None)),
        )
        if target is not None:
            _gain_filled(play, target, roll.effect.ticks, "take_effect")


def _quick_roll(play: Play, me: Character, n: int) -> rt.Pool:
    """즉석 판정 (blades/02-action-roll.rules:166)

    저항이나 막간 활동처럼 굴리자마자 읽는 판정입니다. 처지도 효과도 없이 정해진 수만큼 d6을 굴립니다. 굴릴 주사위가 없으면 두 개를 굴려 낮은 쪽만 읽습니다.
    """
    if type(n) is not int or n < 0:
        raise rt.out_of_range("n", n, rt.span_text(0, None), "blades/02-action-roll.rules:166")
    waiting: Roll | None = me.roll
    _set_roll(
        play,
        me,
        play.add(
            Roll(
                play,
                name=rt.sentence("ko", "", me.name, "의 판정"),
                owner=me,
                leader=me,
                base=rt.bounded(n, "blades/02-action-roll.rules:169"),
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


def _add_bonus_die(play: Play, roll: Roll) -> None:
    """보너스 주사위 더하기 (blades/03-bonus-dice.rules:8)

    보너스 주사위도 여느 d6과 똑같이 굴리고 읽습니다. 다음 판정으로 넘길 수는 없습니다.
    """
    _set_extra(play, roll, roll.extra + 1, "add_bonus_die")


def _exert(play: Play, me: Character) -> None:
    """무리하기 (blades/03-bonus-dice.rules:22)

    분발하거나, 큰 피해를 입은 몸으로 혼자 움직이려면 무리해야 합니다.
    """
    _gain_stress(play, me, push_cost, "exert")


def _face_consequence(play: Play, me: Character, severity: int) -> None:
    """대가 치르기 (blades/04-resistance.rules:34)"""
    if type(severity) is not int or severity < 1:
        raise rt.out_of_range(
            "severity", severity, rt.span_text(1, None), "blades/04-resistance.rules:34"
        )
    what: Consequence | None = play.ask(
        "face_consequence",
        None,
        rt.sentence("ko", "", me.name, "에게 어떤 대가가 닥칩니까?"),
        rt.OneOf((*_possible_consequences(play), None)),
    )
    if what is not None:
        bearer: Character | None = _protect(play, me)
        if play.ask(
            "face_consequence",
            bearer or rt.nothing("blades/04-resistance.rules:39"),
            "저항합니까? 굴린 뒤에는 무를 수 없습니다.",
            rt.OneOf((True, False)),
        ):
            _resist(play, bearer or rt.nothing("blades/04-resistance.rules:40"), what, severity)
        else:
            _inflict(play, bearer or rt.nothing("blades/04-resistance.rules:42"), what, severity)


def _resist(play: Play, me: Character, what: Consequence, severity: int) -> None:
    """저항 (blades/04-resistance.rules:44)

    저항은 굴리기 전에 선언하고, 굴린 뒤에는 무를 수 없습니다.
    """
    if type(severity) is not int or severity < 1:
        raise rt.out_of_range(
            "severity", severity, rt.span_text(1, None), "blades/04-resistance.rules:44"
        )
    menu = rt.OneOf(("reduce", "avoid"), {"reduce": "완화", "avoid": "면제"})
    match play.ask("resist", None, "저항하면 대가가 어떻게 됩니까?", menu):
        case "reduce":
            _roll_resistance(play, me)
            if severity > 1:
                _inflict(play, me, what, severity - 1)
        case _:
            _roll_resistance(play, me)


def _roll_resistance(play: Play, me: Character) -> None:
    """저항의 값 치르기 (blades/04-resistance.rules:55)"""
    which: Attribute = play.ask("roll_resistance", None, "어느 특성으로 저항합니까?", rt.OneOf(_ALL_ATTRIBUTE))
    rolled: rt.Pool = _quick_roll(play, me, me.attribute_rating(which))
    _gain_stress(play, me, _read_resistance_stress(rolled, play.rng), "roll_resistance")
    if play.state.srd_extras and _read_action_roll(rolled, play.rng) is _CRITICAL:
        _set_stress(play, me, me.stress - 1, "roll_resistance")


def _inflict(play: Play, me: Character, what: Consequence, severity: int) -> None:
    """대가 적용 (blades/04-resistance.rules:63)"""
    crew = play.state.crew
    if type(severity) is not int or severity < 1:
        raise rt.out_of_range(
            "severity", severity, rt.span_text(1, None), "blades/04-resistance.rules:63"
        )
    match what:
        case Consequence.injury:
            _suffer_harm(play, me, severity, play.ask("inflict", None, "어떤 피해입니까?", rt.Words()))
        case Consequence.countdown:
            target: ProgressClock = play.ask(
                "inflict", None, "어느 위험 시계입니까?", rt.OneOf(_clocks_of(play, ClockUse.danger))
            )
            _gain_filled(play, target, severity, "inflict")
        case Consequence.exposure:
            _gain_heat(play, crew, severity, "inflict")
        case Consequence.complication:
            if play.trace:
                play.trace.say("inflict", rt.sentence("ko", "", me.name, "에게 골칫거리가 생깁니다."))


def _protect(play: Play, me: Character) -> Character | None:
    """보호 (blades/06-teamwork.rules:40)

    팀원에게 대가가 닥칠 때 한 명이 대신 나서서 그 대가를 받습니다. 그 대가에는 여느 때처럼 저항할 수 있습니다.
    """
    if len(_teammates(play, me)) > 0:
        guardian: Character | None = play.ask(
            "protect", None, "대신 나서는 팀원이 있습니까?", rt.OneOf((*_teammates(play, me), None))
        )
        if guardian is not None:
            return guardian
    return me


def _give_opening(play: Play, me: Character) -> None:
    """give_opening (blades/06-teamwork.rules:62)"""
    benefit: Opening = play.ask("give_opening", me, "어떤 이점을 줍니까?", rt.OneOf(_ALL_OPENING))
    team: tuple[Character, ...] = play.ask(
        "give_opening", me, "누가 그 덕을 봅니까?", rt.Several(_teammates(play, me), 0, None)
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
    """피해 입기 (blades/07-stress-and-harm.rules:56)"""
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
            "suffer_harm",
            None,
            rt.sentence("ko", "피해를 적을 칸이 없습니다. ", me.name, "의 목숨이 다합니까?"),
            rt.OneOf((True, False)),
        )
    ):
        _set_fate(play, me, Fate.dead, "suffer_harm")
    else:
        if play.trace:
            play.trace.say("suffer_harm", rt.sentence("ko", "", me.name, "에게 평생 갈 상처가 남습니다."))
    return None


def _hinder(play: Play, me: Character) -> None:
    """피해의 불이익 (blades/07-stress-and-harm.rules:69)"""
    hindering: tuple[Harm, ...] = play.ask(
        "hinder", None, "어느 피해가 이 판정에 방해가 됩니까?", rt.Several(me.harms, 0, None)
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
        menu = rt.OneOf(("lean", "strain"), {"lean": "남의 손을 빌린다", "strain": "혼자 힘으로 움직인다"})
        match play.ask("hinder", me, "몸을 가누기 어렵습니다. 어떻게 움직입니까?", menu):
            case "lean":
                if play.trace:
                    play.trace.say("hinder", rt.sentence("ko", "누군가 ", me.name, "의 몸을 부축합니다."))
            case _:
                _exert(play, me)


def _complete(play: Play, target: ProgressClock) -> None:
    """시계 완성 (blades/08-crew.rules:125)"""
    if play.trace:
        play.trace.say("complete", rt.sentence("ko", "시계가 다 찼습니다: ", target.name, ""))


def _pay_off(play: Play) -> None:
    """보수 정산 (blades/09-scores.rules:31)

    벌이는 자잘한 일이 두 닢, 보통 건수가 여섯 닢, 큰 건수가 여덟 닢쯤입니다. 열기는 조용히 끝냈으면 오르지 않고, 보통은 두 점, 요란했으면 네 점, 난장판이었으면 여섯 점쯤 오릅니다.
    """
    crew = play.state.crew
    if play.ask("pay_off", None, "건수에 성공했고, 그 소문이 났습니까?", rt.OneOf((True, False))):
        target_tier: int = play.ask("pay_off", None, "표적의 등급은 얼마입니까?", rt.Number(0, 6))
        _gain_rep(play, crew, max(0, score_rep + target_tier - crew.tier), "pay_off")
    loot: int = play.ask("pay_off", None, "금전을 얼마나 벌었습니까?", rt.Number(0, None))
    _gain_coin_2(play, crew, loot, "pay_off")
    attention: int = play.ask("pay_off", None, "열기가 얼마나 오릅니까?", rt.Number(0, None))
    _gain_heat(play, crew, attention, "pay_off")
    _set_entanglements(play, crew, crew.entanglements + 1, "pay_off")


def _mark_xp(play: Play, me: Character, amount: int) -> None:
    """경험치 적기 (blades/09-scores.rules:73)"""
    if type(amount) is not int or amount < 0:
        raise rt.out_of_range("amount", amount, rt.span_text(0, None), "blades/09-scores.rules:73")
    if amount > 0:
        which: Track = play.ask(
            "mark_xp",
            me,
            rt.sentence("ko", "경험치 ", amount, "점을 어느 트랙에 적습니까?"),
            rt.OneOf(_ALL_TRACK),
        )
        _gain_xp(play, me, which, amount, "mark_xp")


def _begin_downtime(play: Play) -> None:
    """막간 시작 (blades/10-downtime.rules:11)"""
    crew = play.state.crew
    _set_phase(play, crew, Phase.in_downtime, "begin_downtime")
    for me in crew.members:
        _set_activities(
            play, me, wartime_activities if crew.at_war else free_activities, "begin_downtime"
        )


def _spend_activity(play: Play, me: Character) -> None:
    """막간 활동 쓰기 (blades/10-downtime.rules:25)"""
    crew = play.state.crew
    if crew.phase is not _IN_DOWNTIME:
        raise play.refusal("spend_activity", "막간이 아닙니다.")
    if me.activities + me.coin + crew.rep <= 0:
        raise play.refusal("spend_activity", "남은 막간 활동도, 더 할 금전이나 평판도 없습니다.")
    if me.activities > 0:
        _pay_activities(play, me, 1, "spend_activity")
    else:
        offered = []
        if me.coin > 0:
            offered.append("with_coin")
        if crew.rep > 0:
            offered.append("with_rep")
        menu = rt.OneOf(offered, {"with_coin": "금전", "with_rep": "평판"})
        match play.ask("spend_activity", me, "활동을 더 하는 값을 무엇으로 냅니까?", menu):
            case "with_coin":
                _pay_coin_2(play, me, 1, "spend_activity")
            case _:
                _pay_rep(play, crew, 1, "spend_activity")


def _downtime_roll(play: Play, me: Character, n: int) -> Outcome:
    """막간 판정 (blades/10-downtime.rules:38)"""
    if type(n) is not int or n < 0:
        raise rt.out_of_range("n", n, rt.span_text(0, None), "blades/10-downtime.rules:38")
    result = _read_fortune_roll(_quick_roll(play, me, n), play.rng)
    if me.coin == 0 or result is _CRITICAL:
        return result
    spent: int = play.ask(
        "downtime_roll", me, "결과를 올리는 데 금전을 얼마나 씁니까?", rt.Number(0, min(me.coin, 4 - result.rank))
    )
    _pay_coin_2(play, me, spent, "downtime_roll")
    return rt.shift(_ALL_OUTCOME, result.rank + spent)


def _heal(play: Play, me: Character) -> None:
    """치유 (blades/10-downtime.rules:91)"""
    _set_healing(play, me, 0, "heal")
    for wound in treatable(me):
        if wound.level == 1:
            play.delete((wound,), "heal")
        else:
            _set_level(play, wound, wound.level - 1, "heal")


def _overindulge(play: Play, me: Character) -> None:
    """탐닉 (blades/10-downtime.rules:117)"""
    crew = play.state.crew
    menu = rt.OneOf(
        ("trouble", "brag", "vanish", "cut_off"),
        {
            "trouble": "말썽을 부른다",
            "brag": "떠벌린다",
            "vanish": "몇 주 동안 사라졌다가 다 나아서 돌아온다",
            "cut_off": "단골집에서 쫓겨난다",
        },
    )
    match play.ask("overindulge", me, "탐닉 끝에 무슨 일을 저지릅니까?", menu):
        case "trouble":
            _set_entanglements(play, crew, crew.entanglements + 1, "overindulge")
        case "brag":
            _gain_heat(play, crew, bragging_heat, "overindulge")
        case "vanish":
            play.delete(me.harms, "overindulge")
        case _:
            if play.trace:
                play.trace.say(
                    "overindulge", rt.sentence("ko", "", me.name, "에게는 악습을 채울 새 단골집이 필요합니다.")
                )


def _desperate_lesson(play: Play, me: Character) -> None:
    """위기에서 얻은 경험 (blades/09-scores.rules:79)"""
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
    if amount > 0:
        _set_stress(play, me, me.stress + amount, by)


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
    play.close("score", by)


def _end_of_session(play: Play, by: str) -> None:
    if play.stirred:
        play.settle()
    for me in play.state.character:
        if me.active:
            _review_session(play, me)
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
        if me.active:
            _craving(play, me)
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


def _lose_stress(play: Play, me: Character, amount: int, by: str) -> None:
    if amount > 0:
        _set_stress(play, me, me.stress - amount, by)


def _set_sated(play: Play, me: Character, value: bool, by: str) -> None:
    old = me.sated
    play.journal.append((me, "sated", old))
    me.sated = value
    if play.trace:
        play.trace.changed(by, me, "sated", old, value)


def _break_down(play: Play, me: Character) -> None:
    """트라우마 얻기 (blades/07-stress-and-harm.rules:27)

    한계에 이른 캐릭터는 눈앞의 싸움에서 빠졌다가 나중에 돌아옵니다.
    """
    if play.trace:
        play.trace.triggered("break_down")
    scar: Condition = play.ask(
        "break_down", me, "어떤 트라우마가 남습니까?", rt.OneOf(rt.without(_ALL_CONDITION, me.conditions))
    )
    _set_conditions(
        play, me, me.conditions if scar in me.conditions else (*me.conditions, scar), "break_down"
    )
    _set_stress(play, me, 0, "break_down")
    _set_sated(play, me, True, "break_down")
    if len(me.conditions) >= trauma_limit:
        _set_fate(play, me, Fate.retired, "break_down")


def _clock_fills(play: Play, target: ProgressClock) -> None:
    """다 찬 시계 (blades/08-crew.rules:119)"""
    if play.trace:
        play.trace.triggered("clock_fills")
    _complete(play, target)
    play.delete((target,), "clock_fills")


def _manhunt(play: Play) -> None:
    """수배 (blades/08-crew.rules:40)"""
    crew = play.state.crew
    if play.trace:
        play.trace.triggered("manhunt")
    _lose_heat(play, crew, full_heat, "manhunt")
    _set_wanted(play, crew, crew.wanted + 1, "manhunt")


def _set_vice(play: Play, me: Character, value: Vice | None, by: str) -> None:
    old = me.vice
    play.journal.append((me, "vice", old))
    me.vice = value
    if play.trace:
        play.trace.changed(by, me, "vice", old, value)


def _set_friend(play: Play, me: Character, value: str, by: str) -> None:
    old = me.friend
    play.journal.append((me, "friend", old))
    me.friend = value
    if play.trace:
        play.trace.changed(by, me, "friend", old, value)


def _set_rival(play: Play, me: Character, value: str, by: str) -> None:
    old = me.rival
    play.journal.append((me, "rival", old))
    me.rival = value
    if play.trace:
        play.trace.changed(by, me, "rival", old, value)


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


def _set_effect(play: Play, me: Roll, value: Effect, by: str) -> None:
    old = me.effect
    play.journal.append((me, "effect", old))
    me.effect = value
    if play.trace:
        play.trace.changed(by, me, "effect", old, value)


def _leaders_burden(play: Play, roll: Roll, result: Outcome) -> None:
    """앞장선 책임 (blades/06-teamwork.rules:35)"""
    if play.trace:
        play.trace.triggered("leaders_burden")
    _gain_stress(
        play,
        roll.leader,
        len([led for led in _rolls_led_by(play, roll.leader) if result_of(led) is _FAILURE]),
        "leaders_burden",
    )


def _set_extra(play: Play, me: Roll, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/02-action-roll.rules:58")
    old = me.extra
    play.journal.append((me, "extra", old))
    me.extra = value
    if play.trace:
        play.trace.changed(by, me, "extra", old, value)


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


def _gain_rep(play: Play, me: Crew, amount: int, by: str) -> None:
    if amount > 0:
        _set_rep(play, me, me.rep + amount, by)


def _gain_coin_2(play: Play, me: Crew, amount: int, by: str) -> None:
    if amount > 0:
        _set_coin_2(play, me, me.coin + amount, by)


def _gain_xp(play: Play, me: Character, key: Track, amount: int, by: str) -> None:
    if amount > 0:
        _set_xp(play, me, key, me.xp[key] + amount, by)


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


def _set_status(play: Play, me: Faction, value: int, by: str) -> None:
    if not -3 <= value <= 3:
        value = rt.clamp(value, -3, 3)
    old = me.status
    play.journal.append((me, "status", old))
    me.status = value
    if play.trace:
        play.trace.changed(by, me, "status", old, value)


def _opening_passes(play: Play, me: Character) -> None:
    """지나간 기회 (blades/06-teamwork.rules:76)"""
    if play.trace:
        play.trace.triggered("opening_passes")
    _set_opening(play, me, None, "opening_passes")


def _review_session(play: Play, me: Character) -> None:
    """세션 돌아보기 (blades/09-scores.rules:84)"""
    if play.trace:
        play.trace.triggered("review_session")
    for cue in _ALL_XP_TRIGGER:
        _mark_xp(
            play,
            me,
            play.ask(
                "review_session",
                me,
                rt.sentence("ko", "이번 세션에 몇 번이나 그랬습니까? ", cue, ""),
                rt.Number(0, most_xp),
            ),
        )


def _craving(play: Play, me: Character) -> None:
    """채우지 못한 악습 (blades/10-downtime.rules:130)"""
    if play.trace:
        play.trace.triggered("craving")
    if not me.sated:
        _gain_stress(play, me, len(me.conditions), "craving")
    _set_sated(play, me, False, "craving")


def _set_heat(play: Play, me: Crew, value: int, by: str) -> None:
    if not 0 <= value <= rt.GREATEST:
        value = rt.bounded(rt.clamp(value, 0, None), "blades/08-crew.rules:27")
    old = me.heat
    play.journal.append((me, "heat", old))
    me.heat = value
    play.stirred = True
    if play.trace:
        play.trace.changed(by, me, "heat", old, value)


def _set_conditions(
    play: Play,
    me: Character,
    value: tuple[Condition, ...],
    by: str,
) -> None:
    old = me.conditions
    play.journal.append((me, "conditions", old))
    me.conditions = value
    if play.trace:
        play.trace.changed(by, me, "conditions", old, value)


def _set_wanted(play: Play, me: Crew, value: int, by: str) -> None:
    if not 0 <= value <= 4:
        value = rt.clamp(value, 0, 4)
    old = me.wanted
    play.journal.append((me, "wanted", old))
    me.wanted = value
    if play.trace:
        play.trace.changed(by, me, "wanted", old, value)


def _set_base(play: Play, me: Roll, value: int, by: str) -> None:
    if not rt.LEAST <= value <= rt.GREATEST:
        value = rt.bounded(value, "blades/02-action-roll.rules:56")
    old = me.base
    play.journal.append((me, "base", old))
    me.base = value
    if play.trace:
        play.trace.changed(by, me, "base", old, value)


_CREATE_CHARACTER = rt.Action(
    "create_character",
    _create_character,
    ("name", "playbook", "free"),
)
_ATTEMPT = rt.Action("attempt", _attempt, ("me", "doing"))
_WITHDRAW = rt.Action("withdraw", _withdraw, ("me",), certain=True)
_THROW = rt.Action("throw", _throw, ("me",))
_SETTLE = rt.Action("settle", _settle, ("me",))
_PUSH = rt.Action("push", _push, ("me",), certain=True)
_BARGAIN = rt.Action("bargain", _bargain, ("me",))
_CLAIM_BONUS = rt.Action("claim_bonus", _claim_bonus, ("me",))
_THREATEN = rt.Action("threaten", _threaten, ("me", "severity"))
_TRY_FORTUNE = rt.Action("try_fortune", _try_fortune, ("n",), certain=True)
_FLASHBACK = rt.Action("flashback", _flashback, ("me",), certain=True)
_ASSIST = rt.Action("assist", _assist, ("me", "ally"), certain=True)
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
_END_SCENE = rt.Action("end_scene", _end_scene, (), certain=True)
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
_INDULGE_VICE = rt.Action("indulge_vice", _indulge_vice, ("me",))


class Game(rt.Game[State]):
    """One game. Each action is a method, which returns the question that it stops at, if any."""

    def __init__(
        self,
        *,
        seed: int | str | None = None,
        trace: bool = True,
        real_dice: bool = False,
        srd_extras: bool | None = None,
    ) -> None:
        super().__init__(seed, None, trace, real_dice, {"srd_extras": srd_extras})

    def create_character(
        self,
        name: str,
        playbook: tuple[Action, ...] = rt.ASK,
        free: tuple[Action, ...] = rt.ASK,
    ) -> rt.Question | None:
        """캐릭터 만들기 (blades/01-characters.rules:84)

        다른 캐릭터와 겹치지 않는 이름을 짓습니다. 플레이북이 정한 행동에 3점을, 원하는 행동에 4점을 놓되, 한 행동에는 모두 합쳐 2점까지만 놓습니다. 끝으로 ‘인물 설정’ 절차를 따릅니다.
        """
        return self._play.start(_CREATE_CHARACTER, (name, playbook, free))

    def attempt(self, me: Character, doing: Action) -> rt.Question | None:
        """행동 선언 (blades/02-action-roll.rules:83)

        플레이어가 목표를 밝히고, 그 일에 쓸 행동을 고릅니다.
        """
        return self._play.start(_ATTEMPT, (me, doing))

    def withdraw(self, me: Character) -> rt.Question | None:
        """물러서기 (blades/02-action-roll.rules:113)

        자기가 이끄는 판정은 아무도 굴리기 전이라면 그만둘 수 있습니다. 이미 치른 것은 돌려받지 못합니다.
        """
        return self._play.start(_WITHDRAW, (me,))

    def throw(self, me: Character) -> rt.Question | None:
        """주사위 굴리기 (blades/02-action-roll.rules:119)"""
        return self._play.start(_THROW, (me,))

    def settle(self, me: Character) -> rt.Question | None:
        """결과 확정 (blades/02-action-roll.rules:133)

        주사위를 다 굴렸으면 이끄는 캐릭터가 ‘판정의 결과’대로 ‘결과 적용’을 하고 판정을 끝냅니다. 집단 행동이면 참가자가 모두 굴린 뒤에 가장 좋은 결과를 씁니다.
        """
        return self._play.start(_SETTLE, (me,))

    def push(self, me: Character) -> rt.Question | None:
        """분발 (blades/03-bonus-dice.rules:12)"""
        return self._play.start(_PUSH, (me,))

    def bargain(self, me: Character) -> rt.Question | None:
        """악마와의 거래 (blades/03-bonus-dice.rules:26)

        대가는 보통 마스터가 제안하지만 플레이어가 먼저 제안해도 됩니다. 받아들일지는 플레이어가 정합니다.
        """
        return self._play.start(_BARGAIN, (me,))

    def claim_bonus(self, me: Character) -> rt.Question | None:
        """그 밖의 보너스 (blades/03-bonus-dice.rules:43)

        특수 능력처럼 이 책에 없는 규칙이 주는 주사위입니다.
        """
        return self._play.start(_CLAIM_BONUS, (me,))

    def threaten(self, me: Character, severity: int) -> rt.Question | None:
        """대가 주기 (blades/04-resistance.rules:29)

        마스터는 판정이 없어도 상황에 따라 캐릭터에게 대가를 줄 수 있습니다.
        """
        return self._play.start(_THREATEN, (me, severity))

    def try_fortune(self, n: int) -> rt.Question | None:
        """운에 맡기기 (blades/05-fortune-and-flashbacks.rules:12)

        상황을 좌우하는 요인(적의 사기 등)이 강할수록 주사위를 많이 굴립니다. 대개 한 개에서 네 개입니다.
        """
        return self._play.start(_TRY_FORTUNE, (n,))

    def flashback(self, me: Character) -> rt.Question | None:
        """회상 (blades/05-fortune-and-flashbacks.rules:17)

        지금 도움이 될 일을 과거에 해 두었다고 선언합니다. 마스터가 그 장면을 짧게 그리고, 플레이어는 캐릭터가 한 일을 말합니다.
        """
        return self._play.start(_FLASHBACK, (me,))

    def assist(self, me: Character, ally: Character) -> rt.Question | None:
        """도움 (blades/06-teamwork.rules:8)

        도운 판정의 대가를 함께 받을 수도 있습니다.
        """
        return self._play.start(_ASSIST, (me, ally))

    def lead_group(self, me: Character, doing: Action) -> rt.Question | None:
        """집단 행동 (blades/06-teamwork.rules:23)"""
        return self._play.start(_LEAD_GROUP, (me, doing))

    def set_up(self, me: Character, doing: Action) -> rt.Question | None:
        """밑작업 (blades/06-teamwork.rules:52)"""
        return self._play.start(_SET_UP, (me, doing))

    def take_stress(self, me: Character, amount: int) -> rt.Question | None:
        """스트레스 받기 (blades/07-stress-and-harm.rules:19)

        특수 능력의 비용처럼 여기에 없는 규칙이 주는 스트레스입니다.
        """
        return self._play.start(_TAKE_STRESS, (me, amount))

    def add_stress_box(self, me: Character) -> rt.Question | None:
        """스트레스 칸 늘리기 (blades/07-stress-and-harm.rules:23)"""
        return self._play.start(_ADD_STRESS_BOX, (me,))

    def face_entanglement(self) -> rt.Question | None:
        """말썽 겪기 (blades/08-crew.rules:45)

        마스터가 조직의 과거에서 말썽 하나를 꺼내 옵니다.
        """
        return self._play.start(_FACE_ENTANGLEMENT, ())

    def develop(self) -> rt.Question | None:
        """조직 키우기 (blades/08-crew.rules:50)"""
        return self._play.start(_DEVELOP, ())

    def gain_mastery(self) -> rt.Question | None:
        """한계 돌파 얻기 (blades/08-crew.rules:59)

        마스터가 인정하면 조직이 한계 돌파를 얻습니다. 한 번만 얻을 수 있고, 그 뒤로는 행동 수치를 4점까지 올릴 수 있습니다.
        """
        return self._play.start(_GAIN_MASTERY, ())

    def take_share(self, me: Character, amount: int) -> rt.Question | None:
        """몫 받기 (blades/08-crew.rules:65)"""
        return self._play.start(_TAKE_SHARE, (me, amount))

    def stash_coin(self, me: Character, amount: int) -> rt.Question | None:
        """저축하기 (blades/08-crew.rules:70)"""
        return self._play.start(_STASH_COIN, (me, amount))

    def draw_stash(self, me: Character) -> rt.Question | None:
        """저축 헐기 (blades/08-crew.rules:75)"""
        return self._play.start(_DRAW_STASH, (me,))

    def add_faction(self, name: str) -> rt.Question | None:
        """세력 등장 (blades/08-crew.rules:85)

        새 세력을 이름과 함께 적습니다. 이미 있는 세력과 같은 이름은 쓸 수 없습니다.
        """
        return self._play.start(_ADD_FACTION, (name,))

    def shift_status(self, change: int, whom: Faction) -> rt.Question | None:
        """관계 바꾸기 (blades/08-crew.rules:90)"""
        return self._play.start(_SHIFT_STATUS, (change, whom))

    def start_clock(self, name: str, use: ClockUse, segments: int) -> rt.Question | None:
        """시계 만들기 (blades/08-crew.rules:112)

        이름과 쓰임과 칸 수(2~12)를 정해 빈 시계를 그립니다. 복잡한 일은 네 칸, 더 까다로운 일은 여섯 칸, 벅찬 일은 여덟 칸이 알맞습니다.
        """
        return self._play.start(_START_CLOCK, (name, use, segments))

    def drop_clock(self, target: ProgressClock) -> rt.Question | None:
        """시계 치우기 (blades/08-crew.rules:116)"""
        return self._play.start(_DROP_CLOCK, (target,))

    def end_scene(self) -> rt.Question | None:
        """장면 끝내기 (blades/09-scores.rules:15)

        장면은 한 장소에서 이어지는 이야기 한 토막입니다.
        """
        return self._play.start(_END_SCENE, ())

    def begin_score(self) -> rt.Question | None:
        """건수 시작 (blades/09-scores.rules:20)"""
        return self._play.start(_BEGIN_SCORE, ())

    def end_score(self) -> rt.Question | None:
        """건수 끝내기 (blades/09-scores.rules:24)"""
        return self._play.start(_END_SCORE, ())

    def end_session(self) -> rt.Question | None:
        """세션 끝내기 (blades/09-scores.rules:43)"""
        return self._play.start(_END_SESSION, ())

    def begin_session(self) -> rt.Question | None:
        """세션 시작 (blades/09-scores.rules:50)"""
        return self._play.start(_BEGIN_SESSION, ())

    def advance(self, me: Character, which: Track) -> rt.Question | None:
        """캐릭터 성장 (blades/09-scores.rules:94)

        다 찬 트랙 하나에서 그 칸 수만큼 경험치를 지웁니다. 플레이북 트랙이면 특수 능력을 하나 얻습니다. 특성 트랙이면 그 특성에 속하고 아직 행동 상한에 닿지 않은 행동 하나를 한 점 올리며, 그런 행동이 없으면 성장할 수 없습니다.
        """
        return self._play.start(_ADVANCE, (me, which))

    def end_downtime(self) -> rt.Question | None:
        """막간 끝내기 (blades/10-downtime.rules:17)"""
        return self._play.start(_END_DOWNTIME, ())

    def work_on_project(
        self,
        me: Character,
        target: ProgressClock,
        doing: Action,
    ) -> rt.Question | None:
        """장기 프로젝트 (blades/10-downtime.rules:54)

        연구나 제작처럼 오래 걸리는 일을 조금씩 해 나갑니다.
        """
        return self._play.start(_WORK_ON_PROJECT, (me, target, doing))

    def reduce_heat(self, me: Character, doing: Action) -> rt.Question | None:
        """열기 식히기 (blades/10-downtime.rules:60)"""
        return self._play.start(_REDUCE_HEAT, (me, doing))

    def train(self, me: Character, which: Track) -> rt.Question | None:
        """훈련 (blades/10-downtime.rules:66)"""
        return self._play.start(_TRAIN, (me, which))

    def acquire_asset(self, me: Character) -> rt.Question | None:
        """자산 확보 (blades/10-downtime.rules:71)

        물건이나 사람을 잠시 빌립니다.
        """
        return self._play.start(_ACQUIRE_ASSET, (me,))

    def recover(self, me: Character) -> rt.Question | None:
        """회복 (blades/10-downtime.rules:80)"""
        return self._play.start(_RECOVER, (me,))

    def indulge_vice(self, me: Character) -> rt.Question | None:
        """악습 즐기기 (blades/10-downtime.rules:108)"""
        return self._play.start(_INDULGE_VICE, (me,))


Game._contents = rt.Contents(
    "blades",
    "ko",
    State,
    labels={
        "create_character": "캐릭터 만들기",
        "create_character.name": "이름",
        "create_character.playbook": "플레이북이 주는 점수",
        "create_character.free": "자유롭게 놓는 점수",
        "place_dot.me": "캐릭터",
        "place_dot.doing": "행동",
        "flesh_out": "인물 설정",
        "flesh_out.me": "캐릭터",
        "ratings_within_cap": "행동 수치는 상한을 넘지 않는다",
        "action_roll": "행동 판정",
        "each_die_helps": "주사위가 늘면 성공 확률도 오른다",
        "two_dice_suffice": "주사위 둘이면 해낼 때가 더 많다",
        "no_critical_without_dice": "주사위 없이는 대성공도 없다",
        "counted": "유효 주사위",
        "action_dice": "행동 주사위 수",
        "result_of": "판정의 결과",
        "severity_of": "판정에 따르는 대가의 크기",
        "attempt": "행동 선언",
        "attempt.me": "캐릭터",
        "attempt.doing": "행동",
        "open_roll": "판정 준비",
        "open_roll.me": "캐릭터",
        "open_roll.leader": "이끄는 캐릭터",
        "open_roll.doing": "행동",
        "open_roll.position": "처지",
        "open_roll.effect": "효과",
        "withdraw": "물러서기",
        "withdraw.me": "캐릭터",
        "throw": "주사위 굴리기",
        "throw.me": "캐릭터",
        "cast": "주사위 묶음 굴리기",
        "cast.roll": "판정",
        "settle": "결과 확정",
        "settle.me": "캐릭터",
        "conclude": "결과 적용",
        "conclude.roll": "판정",
        "conclude.result": "결과",
        "take_effect.roll": "판정",
        "quick_roll": "즉석 판정",
        "quick_roll.me": "캐릭터",
        "quick_roll.n": "주사위 수",
        "open_to_bonus": "보너스 주사위를 받을 수 있음",
        "add_bonus_die": "보너스 주사위 더하기",
        "add_bonus_die.roll": "판정",
        "push": "분발",
        "push.me": "캐릭터",
        "exert": "무리하기",
        "exert.me": "캐릭터",
        "bargain": "악마와의 거래",
        "bargain.me": "캐릭터",
        "claim_bonus": "그 밖의 보너스",
        "claim_bonus.me": "캐릭터",
        "possible_consequences": "닥칠 수 있는 대가",
        "resistance_stress": "저항 판정",
        "each_die_eases": "특성이 높을수록 저항이 싸다",
        "threaten": "대가 주기",
        "threaten.me": "캐릭터",
        "threaten.severity": "대가의 크기",
        "face_consequence": "대가 치르기",
        "face_consequence.me": "캐릭터",
        "face_consequence.severity": "대가의 크기",
        "resist": "저항",
        "resist.me": "캐릭터",
        "resist.what": "대가",
        "resist.severity": "대가의 크기",
        "roll_resistance": "저항의 값 치르기",
        "roll_resistance.me": "캐릭터",
        "inflict": "대가 적용",
        "inflict.me": "캐릭터",
        "inflict.what": "대가",
        "inflict.severity": "대가의 크기",
        "fortune_roll": "행운 판정",
        "try_fortune": "운에 맡기기",
        "try_fortune.n": "주사위 수",
        "flashback": "회상",
        "flashback.me": "캐릭터",
        "teammates": "팀원",
        "assist": "도움",
        "assist.me": "캐릭터",
        "assist.ally": "대상",
        "idle_teammates": "대기 중인 팀원",
        "lead_group": "집단 행동",
        "lead_group.me": "캐릭터",
        "lead_group.doing": "행동",
        "leaders_burden": "앞장선 책임",
        "protect": "보호",
        "protect.me": "캐릭터",
        "set_up": "밑작업",
        "set_up.me": "캐릭터",
        "set_up.doing": "행동",
        "give_opening.me": "캐릭터",
        "use_opening.me": "캐릭터",
        "opening_passes": "지나간 기회",
        "take_stress": "스트레스 받기",
        "take_stress.me": "캐릭터",
        "take_stress.amount": "스트레스",
        "add_stress_box": "스트레스 칸 늘리기",
        "add_stress_box.me": "캐릭터",
        "break_down": "트라우마 얻기",
        "harm_slots": "피해 칸",
        "suffer_harm": "피해 입기",
        "suffer_harm.me": "캐릭터",
        "suffer_harm.level": "단계",
        "suffer_harm.name": "이름",
        "hinder": "피해의 불이익",
        "hinder.me": "캐릭터",
        "harm_fits": "피해는 칸보다 많을 수 없다",
        "manhunt": "수배",
        "face_entanglement": "말썽 겪기",
        "develop": "조직 키우기",
        "gain_mastery": "한계 돌파 얻기",
        "take_share": "몫 받기",
        "take_share.me": "캐릭터",
        "take_share.amount": "받을 금전",
        "stash_coin": "저축하기",
        "stash_coin.me": "캐릭터",
        "stash_coin.amount": "저축할 금전",
        "draw_stash": "저축 헐기",
        "draw_stash.me": "캐릭터",
        "add_faction": "세력 등장",
        "add_faction.name": "이름",
        "shift_status": "관계 바꾸기",
        "shift_status.change": "관계의 변화",
        "shift_status.whom": "세력",
        "start_clock": "시계 만들기",
        "start_clock.name": "이름",
        "start_clock.use": "시계의 쓰임",
        "start_clock.segments": "칸 수",
        "drop_clock": "시계 치우기",
        "drop_clock.target": "시계",
        "clock_fills": "다 찬 시계",
        "complete": "시계 완성",
        "complete.target": "시계",
        "scene": "장면",
        "score": "건수",
        "downtime": "막간",
        "session": "세션",
        "end_scene": "장면 끝내기",
        "begin_score": "건수 시작",
        "end_score": "건수 끝내기",
        "pay_off": "보수 정산",
        "end_session": "세션 끝내기",
        "begin_session": "세션 시작",
        "mark_xp": "경험치 적기",
        "mark_xp.me": "캐릭터",
        "mark_xp.amount": "경험치",
        "desperate_lesson": "위기에서 얻은 경험",
        "review_session": "세션 돌아보기",
        "full_tracks": "다 찬 트랙",
        "advance": "캐릭터 성장",
        "advance.me": "캐릭터",
        "advance.which": "경험치 트랙",
        "begin_downtime": "막간 시작",
        "end_downtime": "막간 끝내기",
        "spend_activity": "막간 활동 쓰기",
        "spend_activity.me": "캐릭터",
        "downtime_roll": "막간 판정",
        "downtime_roll.me": "캐릭터",
        "downtime_roll.n": "주사위 수",
        "progress": "막간 활동의 진척",
        "work_on_project": "장기 프로젝트",
        "work_on_project.me": "캐릭터",
        "work_on_project.target": "시계",
        "work_on_project.doing": "행동",
        "reduce_heat": "열기 식히기",
        "reduce_heat.me": "캐릭터",
        "reduce_heat.doing": "행동",
        "train": "훈련",
        "train.me": "캐릭터",
        "train.which": "경험치 트랙",
        "acquire_asset": "자산 확보",
        "acquire_asset.me": "캐릭터",
        "treatable": "치료할 수 있는 피해",
        "recover": "회복",
        "recover.me": "캐릭터",
        "heal": "치유",
        "heal.me": "캐릭터",
        "indulge_vice": "악습 즐기기",
        "indulge_vice.me": "캐릭터",
        "overindulge": "탐닉",
        "overindulge.me": "캐릭터",
        "craving": "채우지 못한 악습",
        "declare.me": "캐릭터",
        "declare.doing": "행동",
        "hurt.me": "캐릭터",
        "prepare_for.me": "캐릭터",
        "prepare_for.ally": "캐릭터",
        "prepare_for.benefit": "밑작업의 이점",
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
    },
    kinds={
        "character": rt.Kind(
            Character,
            (
                rt.Field("name", "name", "name", str),
                rt.Field(
                    "rating",
                    "rating",
                    "행동 수치",
                    int,
                    index=Action,
                    bounds=lambda me, doing: (0, mastered_cap),
                ),
                rt.Field(
                    "attribute_rating",
                    "attribute_rating",
                    "특성 수치",
                    int,
                    index=Attribute,
                    derived=True,
                ),
                rt.Field("stress", "stress", "스트레스", int, bounds=lambda me: (0, me.stress_limit)),
                rt.Field(
                    "extra_boxes", "extra_boxes", "추가 스트레스 칸", int, bounds=lambda me: (0, None)
                ),
                rt.Field("stress_limit", "stress_limit", "스트레스 칸", int, derived=True),
                rt.Field("conditions", "conditions", "트라우마", Condition, "set"),
                rt.Field("harms", "harms", "피해", Harm, "set"),
                rt.Field(
                    "healing",
                    "healing",
                    "치유 시계",
                    int,
                    bounds=lambda me: (0, healing_segments),
                    clock=True,
                ),
                rt.Field("xp", "xp", "경험치", int, index=Track, bounds=lambda me, which: (0, None)),
                rt.Field("abilities", "abilities", "추가 특수 능력", int, bounds=lambda me: (0, None)),
                rt.Field("coin", "coin", "금전", int, bounds=lambda me: (0, purse_size)),
                rt.Field("stash", "stash", "저축", int, bounds=lambda me: (0, stash_size)),
                rt.Field("lifestyle", "lifestyle", "생활 수준", int, derived=True),
                rt.Field(
                    "activities",
                    "activities",
                    "남은 막간 활동",
                    int,
                    bounds=lambda me: (0, free_activities),
                ),
                rt.Field("vice", "vice", "악습", Vice, "maybe"),
                rt.Field("sated", "sated", "악습을 채운 상태", bool),
                rt.Field("friend", "friend", "친구", str),
                rt.Field("rival", "rival", "라이벌", str),
                rt.Field("opening", "opening", "밑작업의 이점", Opening, "maybe"),
                rt.Field("roll", "roll", "진행 중인 판정", Roll, "maybe"),
                rt.Field("fate", "fate", "퇴장 사유", Fate, "maybe"),
                rt.Field("active", "active", "현역 상태", bool, derived=True),
            ),
        ),
        "roll": rt.Kind(
            Roll,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("owner", "owner", "굴리는 캐릭터", Character),
                rt.Field("leader", "leader", "이끄는 캐릭터", Character),
                rt.Field("doing", "doing", "행동", Action, "maybe"),
                rt.Field("position", "position", "처지", Position),
                rt.Field("effect", "effect", "효과", Effect),
                rt.Field("base", "base", "기본 주사위", int),
                rt.Field("extra", "extra", "보너스 주사위", int, bounds=lambda me: (0, None)),
                rt.Field("helper", "helper", "돕는 캐릭터", Character, "maybe"),
                rt.Field("strained", "strained", "분발이나 거래를 한 상태", bool),
                rt.Field("setting_up", "setting_up", "밑작업 중", bool),
                rt.Field("thrown", "thrown", "굴린 상태", bool),
                rt.Field("dice", "dice", "주사위 묶음", int, "pool"),
            ),
        ),
        "harm": rt.Kind(
            Harm,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("owner", "owner", "다친 캐릭터", Character),
                rt.Field("level", "level", "단계", int, bounds=lambda me: (1, worst_harm)),
            ),
        ),
        "crew": rt.Kind(
            Crew,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("members", "members", "조직원", Character, "set", derived=True),
                rt.Field("phase", "phase", "국면", Phase),
                rt.Field("in_session", "in_session", "세션 중", bool),
                rt.Field("tier", "tier", "조직 등급", int, bounds=lambda me: (0, 6)),
                rt.Field("strong_hold", "strong_hold", "탄탄한 기반", bool),
                rt.Field("rep", "rep", "평판", int, bounds=lambda me: (0, full_rep)),
                rt.Field("heat", "heat", "열기", int, bounds=lambda me: (0, None)),
                rt.Field("wanted", "wanted", "수배 등급", int, bounds=lambda me: (0, 4)),
                rt.Field("coin", "coin", "금전", int, bounds=lambda me: (0, None)),
                rt.Field(
                    "entanglements", "entanglements", "닥쳐올 말썽", int, bounds=lambda me: (0, None)
                ),
                rt.Field("mastery", "mastery", "한계 돌파", bool),
                rt.Field("rating_cap", "rating_cap", "행동 상한", int, derived=True),
                rt.Field("at_war", "at_war", "전쟁 중", bool, derived=True),
            ),
        ),
        "faction": rt.Kind(
            Faction,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("status", "status", "관계", int, bounds=lambda me: (-3, 3)),
            ),
        ),
        "progress_clock": rt.Kind(
            ProgressClock,
            (
                rt.Field("name", "name", "name", str),
                rt.Field("use", "use", "쓰임", ClockUse),
                rt.Field("segments", "segments", "칸 수", int, bounds=lambda me: (2, 12)),
                rt.Field(
                    "filled", "filled", "눈금", int, bounds=lambda me: (0, me.segments), clock=True
                ),
            ),
        ),
    },
    options={"srd_extras": rt.Field("srd_extras", "srd_extras", "SRD 추가 규칙", bool)},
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
        "indulge_vice": _INDULGE_VICE,
    },
    candidates=_moves,
    react=_react,
)
