# Write each translation after `text:`, between the quotes. Copy every {…} exactly as it is.
# An entry with a `was:` line has a new source: correct its text, then delete that line.
format: 1
book: blades
model-translated: true
texts:
  (book).label:
    source: "어둠 속의 칼날"
    text: "Blades in the Dark"
  (book).text:
    source: |-
      플레이어는 한 범죄 조직의 캐릭터를 하나씩 맡고, 마스터는 그 밖의 인물과 세계를 맡습니다. 조직은 건수를 벌이고, 막간에 숨을 돌리고, 다시 건수에 나섭니다.

      육면체 주사위(d6)만 있으면 됩니다. 기본 룰에 없는 부분은 공개 규칙 문서인 SRD로 채우고 보충 규칙으로 표시했습니다.
    text: |-
      Each player takes one member of a criminal crew, and the GM takes everyone else. The crew pulls a score, catches its breath in downtime, and goes out again.

      You need only six-sided dice (d6). What the basic rules leave out comes from the public rules document, the SRD, and is marked as a ruling.
  characters_chapter.label:
    source: "캐릭터"
    text: "Characters"
  characters_chapter.text:
    source: |-
      캐릭터가 무엇을 잘하는지는 행동 수치가, 얼마나 잘 버티는지는 특성 수치가 말해 줍니다.

      플레이북은 캐릭터의 직업으로, 처음의 행동 점수 일부와 특수 능력을 정해 줍니다. 이 책에는 실려 있지 않으니 따로 준비하거나 마스터와 상의해 정합니다.

      수치는 적힌 범위를 벗어나지 않습니다. 범위를 넘는 만큼은 버립니다.
    text: |-
      Action ratings say what a character is good at, and attributes how much they can take.

      A playbook is a character's trade. It gives some of the starting dots, and the special abilities. This book has none: bring your own, or agree on one with the GM.

      No number leaves its range. Whatever would go beyond it is lost.
  attribute.label:
    source: "특성"
    text: "Attribute"
  attribute.text:
    source: "대가에 저항할 때 굴립니다."
    text: "You roll an attribute to resist a consequence."
  attribute.columns.track.label:
    source: "경험치"
    text: "XP"
  attribute.insight.label:
    source: "통찰"
    text: "Insight"
  attribute.insight.text:
    source: "속임수나 판단 착오에서 오는 대가에 저항합니다."
    text: "Resists the consequences of trickery or misjudgment."
  attribute.prowess.label:
    source: "체력"
    text: "Prowess"
  attribute.prowess.text:
    source: "부상이나 과로에서 오는 대가에 저항합니다."
    text: "Resists the consequences of injury or exertion."
  attribute.resolve.label:
    source: "의지"
    text: "Resolve"
  attribute.resolve.text:
    source: "공포나 마음의 부담에서 오는 대가에 저항합니다."
    text: "Resists the consequences of fear or mental strain."
  action.label:
    source: "행동"
    text: "Action"
  action.text:
    source: "행동 판정을 할 때 굴립니다. 캐릭터가 실제로 하는 일에 맞는 것을 고릅니다."
    text: "You roll an action to get something done. Pick the one that matches what your character does."
  action.columns.attribute.label:
    source: "특성"
    text: "Attribute"
  action.hunt.label:
    source: "사냥"
    text: "Hunt"
  action.hunt.text:
    source: "표적을 뒤쫓아 찾아내고, 멀리서 정확히 쏩니다."
    text: "Track down a target, or shoot true from far away."
  action.study.label:
    source: "연구"
    text: "Study"
  action.study.text:
    source: "증거와 기록을 꼼꼼히 살펴 뜻을 읽어 냅니다."
    text: "Pore over evidence and records to learn what they mean."
  action.survey.label:
    source: "파악"
    text: "Survey"
  action.survey.text:
    source: "형세를 살펴 위험의 조짐과 기회를 알아챕니다."
    text: "Read the scene for signs of danger and for openings."
  action.tinker.label:
    source: "땜질"
    text: "Tinker"
  action.tinker.text:
    source: "장치를 만들고 고치며, 자물쇠와 덫을 해제합니다."
    text: "Build and alter devices; defeat locks and traps."
  action.finesse.label:
    source: "기교"
    text: "Finesse"
  action.finesse.text:
    source: "손재주를 부리고, 눈을 속이고, 탈것을 몹니다."
    text: "Use deft hands, misdirect, or handle a vehicle."
  action.prowl.label:
    source: "잠행"
    text: "Prowl"
  action.prowl.text:
    source: "들키지 않게 움직이고, 그늘에서 기습합니다."
    text: "Move unseen, and strike from the shadows."
  action.skirmish.label:
    source: "접전"
    text: "Skirmish"
  action.skirmish.text:
    source: "주먹이나 칼로 맞붙어 싸웁니다."
    text: "Fight up close with fists or blades."
  action.wreck.label:
    source: "파괴"
    text: "Wreck"
  action.wreck.text:
    source: "힘이나 공작으로 부수고 뚫어 소란을 일으킵니다."
    text: "Smash through by force or sabotage, and cause chaos."
  action.attune.label:
    source: "조율"
    text: "Attune"
  action.attune.text:
    source: "유령장과 엘렉트로플라즘을 다루고 유령과 교감합니다."
    text: "Work the ghost field and electroplasm; speak with ghosts."
  action.command.label:
    source: "명령"
    text: "Command"
  action.command.text:
    source: "으름장과 위세로 따르게 하고, 패거리를 지휘합니다."
    text: "Win obedience by threat or presence, and lead a gang."
  action.consort.label:
    source: "친교"
    text: "Consort"
  action.consort.text:
    source: "사람을 사귀고 연줄로 자원과 정보를 얻습니다."
    text: "Make friends, and reach resources and news through them."
  action.sway.label:
    source: "현혹"
    text: "Sway"
  action.sway.text:
    source: "거짓말과 매력과 논리로 마음을 움직입니다."
    text: "Change minds with lies, charm or reason."
  action_groups.text:
    source: "어느 행동이 어느 특성에 속하는지는 SRD를 따릅니다."
    text: "Actions belong to attributes as in the SRD."
  playbook_dots.label:
    source: "플레이북 점수"
    text: "Playbook dots"
  free_dots.label:
    source: "자유 점수"
    text: "Free dots"
  starting_cap.label:
    source: "시작할 때의 행동 상한"
    text: "Starting rating cap"
  usual_cap.label:
    source: "보통 때의 행동 상한"
    text: "Usual rating cap"
  mastered_cap.label:
    source: "한계 돌파 후의 행동 상한"
    text: "Rating cap with mastery"
  fate.label:
    source: "퇴장 사유"
    text: "Way out"
  fate.retired.label:
    source: "은퇴"
    text: "Retired"
  fate.dead.label:
    source: "사망"
    text: "Dead"
  character.label:
    source: "캐릭터"
    text: "Character"
  character.rating.label:
    source: "행동 수치"
    text: "Action rating"
  character.rating.text:
    source: "보통은 {usual_cap}점까지, 조직이 한계 돌파를 얻으면 {mastered_cap}점까지 올릴 수 있습니다."
    text: "It can be raised to {usual_cap}, or to {mastered_cap} once the crew has Mastery."
  character.attribute_rating.label:
    source: "특성 수치"
    text: "Attribute rating"
  character.attribute_rating.text:
    source: "그 특성에 속한 행동 가운데 점수가 있는 것의 개수입니다."
    text: "How many of the attribute's actions have a dot."
  character.stress.label:
    source: "스트레스"
    text: "Stress"
  character.stress.text:
    source: "분발하거나 남을 돕거나 대가에 저항하면 쌓입니다. 칸이 다 차면 트라우마가 남습니다."
    text: "The price of pushing, helping and resisting. When its boxes are full, it leaves a trauma."
  character.extra_boxes.label:
    source: "추가 스트레스 칸"
    text: "Extra stress boxes"
  character.extra_boxes.text:
    source: "특수 능력으로 늘어난 몫입니다."
    text: "Those that special abilities add."
  character.stress_limit.label:
    source: "스트레스 칸"
    text: "Stress boxes"
  character.conditions.label:
    source: "트라우마"
    text: "Trauma"
  character.conditions.text:
    source: "지워지지 않는 마음의 상처입니다."
    text: "Scars of the mind that never fade."
  character.harms.label:
    source: "피해"
    text: "Harm"
  character.harms.text:
    source: "아직 낫지 않은 부상입니다. 피해 칸에 적습니다."
    text: "Injuries that have not healed yet. They go in the harm slots."
  character.healing.label:
    source: "치유 시계"
    text: "Healing clock"
  character.healing.text:
    source: "막간에 ‘회복’으로 채웁니다."
    text: "Filled by recovering in downtime."
  character.xp.label:
    source: "경험치"
    text: "XP"
  character.xp.text:
    source: "트랙을 다 채우면 ‘캐릭터 성장’을 할 수 있습니다."
    text: "A full track lets you advance."
  character.abilities.label:
    source: "추가 특수 능력"
    text: "Extra special abilities"
  character.abilities.text:
    source: "성장으로 얻은 특수 능력의 수입니다."
    text: "Those gained by advancing."
  character.coin.label:
    source: "금전"
    text: "Coin"
  character.coin.text:
    source: "당장 쓸 수 있는 자기 돈입니다."
    text: "Your own money, ready to spend."
  character.stash.label:
    source: "저축"
    text: "Stash"
  character.stash.text:
    source: "은퇴에 대비해 묻어 둔 돈입니다."
    text: "Money put by for retirement."
  character.lifestyle.label:
    source: "생활 수준"
    text: "Lifestyle"
  character.lifestyle.text:
    source: "살림의 형편입니다. 푼돈으로 해결할 일은 이 수치로 행운 판정을 합니다."
    text: "How well you live. For what pocket money can buy, make a fortune roll with it."
  character.activities.label:
    source: "남은 막간 활동"
    text: "Activities left"
  character.activities.text:
    source: "이번 막간에 값을 내지 않고 할 수 있는 활동의 수입니다."
    text: "How many more you can take in this downtime without paying."
  character.vice.label:
    source: "악습"
    text: "Vice"
  character.vice.text:
    source: "막간에 ‘악습 즐기기’로 스트레스를 풉니다."
    text: "Indulge it in downtime to clear stress."
  character.sated.label:
    source: "악습을 채운 상태"
    text: "Sated"
  character.sated.text:
    source: "막간이 끝날 때 이 표시가 없으면 ‘채우지 못한 악습’에 시달립니다."
    text: "Without this mark, your unmet vice tells on you when downtime ends."
  character.friend.label:
    source: "친구"
    text: "Friend"
  character.friend.text:
    source: "마음을 터놓는 가까운 사람입니다."
    text: "Someone you can confide in."
  character.rival.label:
    source: "라이벌"
    text: "Rival"
  character.rival.text:
    source: "사사건건 부딪치는 맞수입니다."
    text: "Someone who crosses you at every turn."
  character.opening.label:
    source: "밑작업의 이점"
    text: "Set-up benefit"
  character.opening.text:
    source: "팀원의 밑작업으로 얻어 다음 판정에 씁니다."
    text: "A teammate's set-up gives it, and your next roll uses it."
  character.roll.label:
    source: "진행 중인 판정"
    text: "Open roll"
  character.roll.text:
    source: "선언해 놓고 아직 결과를 확정하지 않은 판정입니다."
    text: "A roll that is declared and not yet settled."
  character.fate.label:
    source: "퇴장 사유"
    text: "Way out"
  character.fate.text:
    source: "은퇴하거나 죽은 캐릭터는 조직을 떠납니다. 하던 판정만은 끝까지 합니다."
    text: "A character who retires or dies leaves the crew, but finishes any open roll."
  character.active.label:
    source: "현역 상태"
    text: "In play"
  character.active.text:
    source: "아직 퇴장하지 않은 캐릭터는 현역입니다."
    text: "A character is in play until they are out."
  create_character.label:
    source: "캐릭터 만들기"
    text: "Create a character"
  create_character.text:
    source: "다른 캐릭터와 겹치지 않는 이름을 짓습니다. 플레이북이 정한 행동에 {playbook_dots}점을, 원하는 행동에 {free_dots}점을 놓되, 한 행동에는 모두 합쳐 {starting_cap}점까지만 놓습니다. 끝으로 ‘인물 설정’ 절차를 따릅니다."
    text: "Take a name that no other character has. Put {playbook_dots} dots on the actions that your playbook names and {free_dots} wherever you like, with at most {starting_cap} in all on any action. Then flesh the character out."
  create_character.name.label:
    source: "이름"
    text: "Name"
  create_character.playbook.label:
    source: "플레이북이 주는 점수"
    text: "Dots from the playbook"
  create_character.free.label:
    source: "자유롭게 놓는 점수"
    text: "Dots of your choice"
  create_character.require.1:
    source: "이름이 있어야 합니다."
    text: "A character needs a name."
  create_character.require.2:
    source: "같은 이름의 캐릭터가 이미 있습니다."
    text: "There is already a character of that name."
  create_character.require.3:
    source: "플레이북이 주는 점수는 {playbook_dots}점뿐입니다."
    text: "A playbook gives only {playbook_dots} dots."
  create_character.require.4:
    source: "자유롭게 놓는 점수는 {free_dots}점뿐입니다."
    text: "There are only {free_dots} dots of your choice."
  create_character.ask.1:
    source: "플레이북이 점수를 주는 행동은 무엇입니까?"
    text: "Which action does the playbook give a dot?"
  create_character.ask.2:
    source: "자유 점수를 어느 행동에 놓습니까?"
    text: "Which action gets a free dot?"
  place_dot.require.1:
    source: "새 캐릭터는 한 행동에 {starting_cap}점까지만 놓습니다."
    text: "A new character puts at most {starting_cap} dots on one action."
  flesh_out.label:
    source: "인물 설정"
    text: "Character details"
  flesh_out.as.1:
    source: "악습을 하나 고르고, 친구와 라이벌을 한 명씩 정해 적습니다."
    text: "Choose a vice, and name a friend and a rival."
  flesh_out.ask.1:
    source: "어떤 악습에 빠져 있습니까?"
    text: "What is your vice?"
  flesh_out.ask.2:
    source: "가까운 친구는 누구입니까?"
    text: "Who is your close friend?"
  flesh_out.ask.3:
    source: "라이벌은 누구입니까?"
    text: "Who is your rival?"
  ratings_within_cap.label:
    source: "행동 수치는 상한을 넘지 않는다"
    text: "No rating passes its cap"
  action_chapter.label:
    source: "행동 판정"
    text: "Action roll"
  action_chapter.text:
    source: |-
      위험하거나 말썽이 될 장애물 앞에서 하는 판정입니다. 플레이어가 ‘행동 선언’을 하면 마스터가 처지와 효과를 정합니다. 보너스 주사위를 더해 ‘주사위 굴리기’를 하고, ‘결과 확정’으로 마칩니다.

      예를 들어 잠행이 2인 캐릭터가 담을 넘으려 하고, 마스터가 처지는 모험적, 효과는 표준적이라고 정합니다. 분발해서 주사위 셋을 굴리니 2, 4, 5가 나옵니다. 가장 높은 눈인 5는 부분 성공이므로 담은 넘지만 대가를 치릅니다.
    text: |-
      The roll for an obstacle that is dangerous or troublesome. The player declares an action, and the GM sets position and effect. Add bonus dice, roll, and settle the roll.

      Say that a character with Prowl 2 wants to get over a wall, and the GM calls it risky, with standard effect. The player pushes and rolls three dice: 2, 4 and 5. The highest, 5, is a partial success, so the character gets over and faces a consequence.
  position.label:
    source: "처지"
    text: "Position"
  position.text:
    source: "행동이 얼마나 위험한지, 곧 대가가 얼마나 클지를 나타냅니다."
    text: "How dangerous the action is, and so how severe its consequence."
  position.columns.severity.label:
    source: "대가의 크기"
    text: "Severity"
  position.desperate.label:
    source: "필사적"
    text: "Desperate"
  position.desperate.text:
    source: "힘에 부치는 시도입니다. 크게 위험합니다."
    text: "You are out of your depth. The danger is great."
  position.risky.label:
    source: "모험적"
    text: "Risky"
  position.risky.text:
    source: "압박 속에서 승부를 겁니다. 제법 위험합니다."
    text: "A gamble under pressure. The danger is real."
  position.controlled.label:
    source: "안정적"
    text: "Controlled"
  position.controlled.text:
    source: "우위를 쥐고 있습니다. 위험이 적습니다."
    text: "You have the upper hand. The danger is slight."
  effect.label:
    source: "효과"
    text: "Effect"
  effect.text:
    source: "해냈을 때 상황이 얼마나 달라지는지를 나타냅니다."
    text: "How much changes if you do it."
  effect.columns.ticks.label:
    source: "채우는 시계 칸"
    text: "Segments filled"
  effect.limited.label:
    source: "제한적"
    text: "Limited"
  effect.limited.text:
    source: "장애물 하나를 넘는 데도 여러 번 판정해야 합니다."
    text: "One obstacle takes several tries."
  effect.standard.label:
    source: "표준적"
    text: "Standard"
  effect.standard.text:
    source: "웬만한 장애물은 넘습니다."
    text: "Enough for an ordinary obstacle."
  effect.great.label:
    source: "극적"
    text: "Great"
  effect.great.text:
    source: "까다로운 장애물도 넘습니다."
    text: "Enough for a hard obstacle."
  stakes.text:
    source: "대가의 크기와 시계 칸 수는 SRD를 따릅니다. 처지와 효과는 아무리 오르내려도 양 끝에서 멈춥니다."
    text: "Severities and segments follow the SRD. Position and effect never move past the ends of their scales."
  outcome.label:
    source: "결과"
    text: "Outcome"
  outcome.failure.label:
    source: "실패"
    text: "Failure"
  outcome.partial.label:
    source: "부분 성공"
    text: "Partial success"
  outcome.success.label:
    source: "완전 성공"
    text: "Full success"
  outcome.critical.label:
    source: "대성공"
    text: "Critical"
  dice_for.n.label:
    source: "주사위 수"
    text: "Dice"
  no_dice.text:
    source: "굴릴 주사위가 없으면 SRD대로 두 개를 굴려 낮은 쪽을 읽습니다. 이때는 대성공이 나오지 않습니다."
    text: "With no dice, roll two and read the lower, as in the SRD. That is never a critical."
  action_roll.label:
    source: "행동 판정"
    text: "Action roll"
  action_roll.text:
    source: "행동 수치에 보너스 주사위를 더한 만큼 굴립니다."
    text: "Roll your action rating plus any bonus dice."
  action_roll.n.label:
    source: "주사위 수"
    text: "Dice"
  action_roll.rows.6,6:
    source: "해내고, 덤으로 이득까지 얻습니다."
    text: "You do it, and gain something more."
  action_roll.rows.6:
    source: "뒤탈 없이 해냅니다."
    text: "You do it cleanly."
  action_roll.rows.4~5:
    source: "해내지만 대가가 따릅니다."
    text: "You do it, at a cost."
  action_roll.rows.1~3:
    source: "해내지 못하고 대가만 치릅니다."
    text: "You fail, and still pay the cost."
  each_die_helps.label:
    source: "주사위가 늘면 성공 확률도 오른다"
    text: "Each die improves the odds"
  each_die_helps.n.label:
    source: "주사위 수"
    text: "Dice"
  two_dice_suffice.label:
    source: "주사위 둘이면 해낼 때가 더 많다"
    text: "Two dice get it done more often than not"
  no_critical_without_dice.label:
    source: "주사위 없이는 대성공도 없다"
    text: "No dice, no critical"
  die_tag.label:
    source: "주사위의 종류"
    text: "Kind of die"
  die_tag.bonus.label:
    source: "보너스 주사위"
    text: "Bonus die"
  die_tag.bonus.text:
    source: "도움이나 분발 등으로 더한 주사위입니다."
    text: "A die added by help, a push or the like."
  die_tag.fallback.label:
    source: "대체 주사위"
    text: "Fallback die"
  die_tag.fallback.text:
    source: "굴릴 주사위가 없을 때 대신 굴리는 두 개입니다."
    text: "One of the two that you roll when you have no dice."
  roll.label:
    source: "판정"
    text: "Roll"
  roll.text:
    source: "판정은 선언할 때 시작해 결과를 확정할 때 끝납니다. 그동안 다음을 기억해 둡니다."
    text: "A roll is open from when it is declared until it is settled. Meanwhile, keep these in mind."
  roll.owner.label:
    source: "굴리는 캐릭터"
    text: "Roller"
  roll.owner.text:
    source: "판정에 대가가 따르면 이 캐릭터에게 닥칩니다."
    text: "Any consequence of the roll falls on this character."
  roll.leader.label:
    source: "이끄는 캐릭터"
    text: "Leader"
  roll.leader.text:
    source: "집단 행동을 선언한 캐릭터입니다. 혼자 하는 판정은 자기가 이끕니다."
    text: "Whoever declared the group action. You lead a roll that you make alone."
  roll.doing.label:
    source: "행동"
    text: "Action"
  roll.doing.text:
    source: "플레이어가 이 판정에 쓰기로 한 행동입니다."
    text: "The one that the player chose for it."
  roll.position.label:
    source: "처지"
    text: "Position"
  roll.position.text:
    source: "굴리기 전에 마스터가 정합니다."
    text: "The GM sets it before the roll."
  roll.effect.label:
    source: "효과"
    text: "Effect"
  roll.effect.text:
    source: "굴리기 전에 마스터가 정합니다."
    text: "The GM sets it before the roll."
  roll.base.label:
    source: "기본 주사위"
    text: "Base dice"
  roll.base.text:
    source: "행동 수치에서 나오는 주사위입니다. 피해 때문에 줄어들 수 있습니다."
    text: "The dice from the action rating. Harm can take some away."
  roll.extra.label:
    source: "보너스 주사위"
    text: "Bonus dice"
  roll.extra.text:
    source: "도움, 분발, 악마와의 거래 등으로 얻습니다."
    text: "From an assist, a push, a bargain and the like."
  roll.helper.label:
    source: "돕는 캐릭터"
    text: "Helper"
  roll.helper.text:
    source: "‘도움’을 준 팀원입니다."
    text: "The teammate who assists."
  roll.strained.label:
    source: "분발이나 거래를 한 상태"
    text: "Pushed or bargained"
  roll.strained.text:
    source: "둘 가운데 하나를 했으면 이 판정에는 어느 쪽도 더 할 수 없습니다."
    text: "After either one, this roll can have neither."
  roll.setting_up.label:
    source: "밑작업 중"
    text: "Is a set-up"
  roll.setting_up.text:
    source: "해내면 장애물을 넘는 대신 팀원에게 이점을 줍니다."
    text: "If it works, it gives teammates a benefit in place of beating an obstacle."
  roll.thrown.label:
    source: "굴린 상태"
    text: "Thrown"
  roll.thrown.text:
    source: "주사위의 눈은 나왔고 ‘결과 확정’이 남았습니다."
    text: "The dice are down, and the roll waits to be settled."
  roll.dice.label:
    source: "주사위 묶음"
    text: "Pool"
  roll.dice.text:
    source: "굴려서 눈이 나온 주사위 전부입니다."
    text: "All the dice that have been rolled for it."
  counted.label:
    source: "유효 주사위"
    text: "Dice that count"
  counted.text:
    source: "굴린 주사위는 모두 유효합니다. 다만 대체 주사위 두 개를 굴렸다면 낮은 쪽만 유효합니다."
    text: "Every die rolled counts. Of two fallback dice, only the lower does."
  action_dice.label:
    source: "행동 주사위 수"
    text: "Action dice"
  action_dice.text:
    source: "쓰는 행동의 수치 한 점마다 d6을 하나씩 받습니다."
    text: "Take one d6 for each dot in the action that you use."
  result_of.label:
    source: "판정의 결과"
    text: "Result of the roll"
  severity_of.label:
    source: "판정에 따르는 대가의 크기"
    text: "Severity of the roll's consequence"
  severity_of.as.1:
    source: "처지에 적힌 크기"
    text: "the severity of its position"
  attempt.label:
    source: "행동 선언"
    text: "Attempt an action"
  attempt.text:
    source: "플레이어가 목표를 밝히고, 그 일에 쓸 행동을 고릅니다."
    text: "The player states a goal and picks the action to use."
  attempt.require.1:
    source: "진행 중인 판정부터 끝내야 합니다."
    text: "Finish the open roll first."
  attempt.ask.1:
    source: "처지는 어떻습니까?"
    text: "What is the position?"
  attempt.ask.2:
    source: "효과는 어떻습니까?"
    text: "What is the effect?"
  attempt.as.1:
    source: "고른 행동으로 ‘판정 준비’를 합니다."
    text: "Ready a roll of that action."
  open_roll.label:
    source: "판정 준비"
    text: "Ready the roll"
  open_roll.leader.label:
    source: "이끄는 캐릭터"
    text: "Leader"
  open_roll.as.1:
    source: "정해진 처지와 효과로 판정을 시작하고, ‘행동 주사위 수’만큼 기본 주사위를 집습니다."
    text: "Open a roll at that position and effect. Its base dice are your action dice for the chosen action."
  open_roll.words.1:
    source: "{me.name}의 판정"
    text: "{me.name}'s roll"
  withdraw.label:
    source: "물러서기"
    text: "Back out"
  withdraw.text:
    source: "자기가 이끄는 판정은 아무도 굴리기 전이라면 그만둘 수 있습니다. 이미 치른 것은 돌려받지 못합니다."
    text: "You may call off a roll that you lead, as long as nobody has thrown. What was paid stays paid."
  withdraw.require.1:
    source: "자기가 이끄는 판정이 없습니다."
    text: "You are leading no roll."
  withdraw.require.2:
    source: "이미 주사위를 굴렸습니다."
    text: "The dice are already rolled."
  throw.label:
    source: "주사위 굴리기"
    text: "Roll the dice"
  throw.as.1:
    source: "선언해 놓고 아직 굴리지 않은 판정이 있어야 합니다."
    text: "you have declared a roll and not yet thrown it"
  throw.require.1:
    source: "굴릴 판정이 없습니다."
    text: "No roll is waiting for its dice."
  throw.as.2:
    source: "모은 주사위를 한꺼번에 굴립니다(‘주사위 묶음 굴리기’)."
    text: "Cast the pool: throw all the dice that you have gathered."
  cast.label:
    source: "주사위 묶음 굴리기"
    text: "Cast the pool"
  cast.as.1:
    source: "기본 주사위와 보너스 주사위를 합한 수만큼 d6을 굴립니다. 합이 0 이하이면 대체 주사위 두 개를 굴려 낮은 쪽만 읽습니다."
    text: "Roll as many d6 as the base dice and bonus dice add up to. At 0 or fewer, roll two fallback dice and read only the lower."
  settle.label:
    source: "결과 확정"
    text: "Settle the roll"
  settle.text:
    source: "주사위를 다 굴렸으면 이끄는 캐릭터가 ‘판정의 결과’대로 ‘결과 적용’을 하고 판정을 끝냅니다. 집단 행동이면 참가자가 모두 굴린 뒤에 가장 좋은 결과를 씁니다."
    text: "Once the dice are thrown, the leader applies the outcome and the roll ends. A group action waits for every member to throw, and uses the best result."
  settle.require.1:
    source: "자기가 이끄는 판정이 없습니다."
    text: "You are leading no roll."
  settle.require.2:
    source: "아직 굴리지 않은 주사위가 있습니다."
    text: "Some dice are not rolled yet."
  conclude.label:
    source: "결과 적용"
    text: "Apply the outcome"
  conclude.as.1:
    source: "‘판정에 따르는 대가의 크기’가 0보다 크면, 굴린 캐릭터마다 그 크기로 ‘대가 치르기’를 합니다. 마스터는 도운 캐릭터에게도 같은 크기의 대가를 줄 수 있습니다."
    text: "If the severity of the roll's consequence is above 0, each character who rolled faces a consequence of that severity. The GM may have their helper face one too."
  conclude.ask.1:
    source: "도운 캐릭터도 대가를 함께 받습니까?"
    text: "Does the helper share the consequence?"
  critical_effect.text:
    source: "대성공의 추가 이득은 SRD대로 효과가 한 단계 오르는 것으로 봅니다."
    text: "A critical's extra benefit is one more level of effect, as in the SRD."
  take_effect.as.1:
    source: "하려던 일을 해냅니다. 마스터는 장애물 시계 하나를 골라 효과에 따른 칸 수만큼 채울 수 있습니다. 밑작업이었다면 그 대신 효과 향상과 처지 향상 가운데 하나를 골라 원하는 팀원들에게 줍니다."
    text: "You do it. The GM may fill one obstacle clock by the segments of the effect. For a set-up, give any teammates one benefit instead: better effect or better position."
  take_effect.ask.1:
    source: "어느 장애물 시계를 채웁니까?"
    text: "Which obstacle clock does it fill?"
  quick_roll.label:
    source: "즉석 판정"
    text: "Quick roll"
  quick_roll.text:
    source: "저항이나 막간 활동처럼 굴리자마자 읽는 판정입니다. 처지도 효과도 없이 정해진 수만큼 d6을 굴립니다. 굴릴 주사위가 없으면 두 개를 굴려 낮은 쪽만 읽습니다."
    text: "A roll that is read at once, as for resisting or in downtime. It has no position or effect: roll the given number of d6. With no dice, roll two and read only the lower."
  quick_roll.n.label:
    source: "주사위 수"
    text: "Dice"
  quick_roll.words.1:
    source: "{me.name}의 판정"
    text: "{me.name}'s roll"
  bonus_chapter.label:
    source: "보너스 주사위"
    text: "Bonus dice"
  bonus_chapter.text:
    source: "동료의 도움으로 하나, 분발이나 악마와의 거래 가운데 한쪽으로 또 하나를 얻을 수 있습니다."
    text: "One die comes from a teammate's help, and one from either a push or a devil's bargain."
  push_cost.label:
    source: "분발로 받는 스트레스"
    text: "Stress for a push"
  open_to_bonus.label:
    source: "보너스 주사위를 받을 수 있음"
    text: "Can take a bonus die"
  open_to_bonus.as.1:
    source: "아직 주사위를 굴리지 않았다"
    text: "the dice are not yet thrown"
  add_bonus_die.label:
    source: "보너스 주사위 더하기"
    text: "Add a bonus die"
  add_bonus_die.text:
    source: "보너스 주사위도 여느 d6과 똑같이 굴리고 읽습니다. 다음 판정으로 넘길 수는 없습니다."
    text: "A bonus die is rolled and read like any other d6. It cannot be kept for a later roll."
  push.label:
    source: "분발"
    text: "Push yourself"
  push.flavour:
    source: "이를 악물고 무리합니다."
    text: "Grit your teeth and give it more."
  push.as.1:
    source: "보너스 주사위를 받을 수 있는 판정을 하는 중이어야 합니다."
    text: "you have a roll that can take a bonus die"
  push.require.1:
    source: "보너스 주사위를 받을 수 있는 판정이 없습니다."
    text: "No roll is open to a bonus die."
  push.as.2:
    source: "이 판정에 분발도 악마와의 거래도 한 적이 없어야 합니다."
    text: "you have neither pushed nor bargained on this roll"
  push.require.2:
    source: "분발과 악마와의 거래는 한 판정에 둘 중 하나만, 한 번만 할 수 있습니다."
    text: "A roll takes one push or one devil's bargain, not both."
  push.as.3:
    source: "이 판정에 보너스 주사위를 하나 더합니다."
    text: "Add a bonus die to this roll."
  exert.label:
    source: "무리하기"
    text: "Exert yourself"
  exert.text:
    source: "분발하거나, 큰 피해를 입은 몸으로 혼자 움직이려면 무리해야 합니다."
    text: "What it costs to push yourself, or to act alone while badly hurt."
  bargain.label:
    source: "악마와의 거래"
    text: "Devil's bargain"
  bargain.text:
    source: "대가는 보통 마스터가 제안하지만 플레이어가 먼저 제안해도 됩니다. 받아들일지는 플레이어가 정합니다."
    text: "The GM usually names the price, but a player may offer one first. The player is free to refuse it."
  bargain.as.1:
    source: "보너스 주사위를 받을 수 있는 판정을 하는 중이어야 합니다."
    text: "you have a roll that can take a bonus die"
  bargain.require.1:
    source: "보너스 주사위를 받을 수 있는 판정이 없습니다."
    text: "No roll is open to a bonus die."
  bargain.as.2:
    source: "이 판정에 분발도 악마와의 거래도 한 적이 없어야 합니다."
    text: "you have neither pushed nor bargained on this roll"
  bargain.require.2:
    source: "분발과 악마와의 거래는 한 판정에 둘 중 하나만, 한 번만 할 수 있습니다."
    text: "A roll takes one push or one devil's bargain, not both."
  bargain.as.3:
    source: "마스터가 대가의 종류와 크기(1~{worst_harm})를 정하고, 곧바로 ‘대가 적용’ 절차를 따릅니다."
    text: "The GM names a consequence and its severity (1–{worst_harm}), and it applies at once."
  bargain.ask.1:
    source: "거래의 대가는 무엇입니까?"
    text: "What is the bargain's price?"
  bargain.ask.2:
    source: "대가의 크기는 얼마입니까?"
    text: "How severe is it?"
  bargain.as.4:
    source: "이 판정에 보너스 주사위를 하나 더합니다."
    text: "Add a bonus die to this roll."
  bargain_price.text:
    source: "거래의 대가는 SRD대로 결과와 상관없이 치르며, 저항할 수 없습니다."
    text: "As in the SRD, a bargain's price is paid whatever the roll, and cannot be resisted."
  claim_bonus.label:
    source: "그 밖의 보너스"
    text: "Another bonus"
  claim_bonus.text:
    source: "특수 능력처럼 이 책에 없는 규칙이 주는 주사위입니다."
    text: "A die from a rule that is not in this book, such as a special ability."
  claim_bonus.as.1:
    source: "보너스 주사위를 받을 수 있는 판정을 하는 중이어야 합니다."
    text: "you have a roll that can take a bonus die"
  claim_bonus.require.1:
    source: "보너스 주사위를 받을 수 있는 판정이 없습니다."
    text: "No roll is open to a bonus die."
  claim_bonus.as.2:
    source: "그런 규칙이 적용된다고 마스터가 인정해야 합니다."
    text: "the GM agrees that such a rule applies"
  claim_bonus.ask.1:
    source: "이 판정에 보너스 주사위를 주는 능력이 있습니까?"
    text: "Does an ability give this roll a bonus die?"
  claim_bonus.require.2:
    source: "마스터가 인정하지 않았습니다."
    text: "The GM said no."
  claim_bonus.as.3:
    source: "이 판정에 보너스 주사위를 하나 더합니다."
    text: "Add a bonus die to this roll."
  resistance_chapter.label:
    source: "대가와 저항"
    text: "Consequences and resistance"
  resistance_chapter.text:
    source: "대가는 캐릭터에게 닥치는 나쁜 일입니다. 악마와의 거래로 받아들인 것이 아니면 어떤 대가에든 저항할 수 있고, 저항은 반드시 통합니다. 주사위로는 스트레스를 얼마나 받을지만 정합니다."
    text: "A consequence is something bad that befalls a character. Any can be resisted, except the price of a devil's bargain, and resisting always works. The dice only set its price in stress."
  srd_extras.label:
    source: "SRD 추가 규칙"
    text: "SRD extras"
  srd_extras.text:
    source: "저항 판정이 대성공이면 스트레스가 줄고, 집단 행동에서 누가 실패하면 이끈 캐릭터가 스트레스를 받습니다."
    text: "A critical resistance roll clears stress, and the leader of a group action takes stress for those who fail."
  consequence.label:
    source: "대가"
    text: "Consequence"
  consequence.injury.label:
    source: "피해"
    text: "Harm"
  consequence.injury.text:
    source: "대가의 크기와 같은 단계의 피해를 입습니다."
    text: "Suffer harm of a level equal to the severity."
  consequence.countdown.label:
    source: "다가오는 위험"
    text: "Looming danger"
  consequence.countdown.text:
    source: "위험 시계를 대가의 크기만큼 채웁니다."
    text: "Fill a danger clock by the severity."
  consequence.exposure.label:
    source: "열기"
    text: "Heat"
  consequence.exposure.text:
    source: "조직의 열기가 대가의 크기만큼 오릅니다."
    text: "The crew's heat rises by the severity."
  consequence.complication.label:
    source: "골칫거리"
    text: "Complication"
  consequence.complication.text:
    source: "효과가 줄거나, 처지가 나빠지거나, 기회를 놓칩니다."
    text: "Less effect, a worse position, or a chance lost."
  consequence_sizes.text:
    source: "대가의 종류는 SRD에서 가져왔습니다. 완화된 대가는 크기가 한 단계 줄고, 가장 작은 대가는 없어집니다."
    text: "The kinds of consequence come from the SRD. A reduced consequence is one step less severe, and the mildest goes away."
  possible_consequences.label:
    source: "닥칠 수 있는 대가"
    text: "Possible consequences"
  possible_consequences.text:
    source: "어느 대가든 닥칠 수 있습니다. 다만 다가오는 위험은 위험 시계가 있을 때만 닥칩니다."
    text: "Any consequence, except that looming danger needs a danger clock."
  resistance_stress.label:
    source: "저항 판정"
    text: "Resistance roll"
  resistance_stress.text:
    source: "특성 수치만큼 굴립니다. 받는 스트레스는 6에서 가장 높은 눈을 뺀 값입니다."
    text: "Roll a die for each point of the attribute. The stress is 6 less the highest die."
  resistance_stress.n.label:
    source: "주사위 수"
    text: "Dice"
  each_die_eases.label:
    source: "특성이 높을수록 저항이 싸다"
    text: "A higher attribute resists more cheaply"
  each_die_eases.n.label:
    source: "주사위 수"
    text: "Dice"
  threaten.label:
    source: "대가 주기"
    text: "Deal a consequence"
  threaten.text:
    source: "마스터는 판정이 없어도 상황에 따라 캐릭터에게 대가를 줄 수 있습니다."
    text: "The GM may deal a character a consequence without any roll, when the story calls for it."
  threaten.severity.label:
    source: "대가의 크기"
    text: "Severity"
  threaten.as.1:
    source: "그 캐릭터는 정해진 크기로 ‘대가 치르기’를 합니다."
    text: "That character faces a consequence of that severity."
  face_consequence.label:
    source: "대가 치르기"
    text: "Face a consequence"
  face_consequence.severity.label:
    source: "대가의 크기"
    text: "Severity"
  face_consequence.ask.1:
    source: "{me.name}에게 어떤 대가가 닥칩니까?"
    text: "What consequence does {me.name} face?"
  face_consequence.as.1:
    source: "팀원 한 명이 ‘보호’로 대신 나설 수 있습니다. 대가를 받는 캐릭터는 ‘저항’을 할지 정하고, 저항하지 않으면 ‘대가 적용’ 절차를 따릅니다."
    text: "One teammate may protect you and take it instead. Whoever takes it chooses whether to resist. If they do not, it applies in full."
  face_consequence.ask.2:
    source: "저항합니까? 굴린 뒤에는 무를 수 없습니다."
    text: "Do you resist? There is no going back once you roll."
  resist.label:
    source: "저항"
    text: "Resist"
  resist.text:
    source: "저항은 굴리기 전에 선언하고, 굴린 뒤에는 무를 수 없습니다."
    text: "Declare it before you roll. Once you have rolled, you cannot take it back."
  resist.severity.label:
    source: "대가의 크기"
    text: "Severity"
  resist.as.1:
    source: "대가가 완화될지 면제될지, 어느 특성을 쓸지 마스터가 정합니다. 그 특성 수치만큼 굴려 6에서 가장 높은 눈을 뺀 만큼 스트레스를 받습니다(‘저항의 값 치르기’). 완화된 대가는 크기를 하나 줄여 적용하며, 크기가 1이었다면 없어집니다."
    text: "The GM says whether the consequence is reduced or avoided, and names an attribute. Pay for resisting: roll that attribute, and take stress equal to 6 minus the highest die. A reduced consequence applies at one severity less, and one of severity 1 is gone."
  resist.ask.1:
    source: "저항하면 대가가 어떻게 됩니까?"
    text: "What does resisting do to the consequence?"
  resist.reduce.label:
    source: "완화"
    text: "Reduce it"
  resist.avoid.label:
    source: "면제"
    text: "Avoid it"
  roll_resistance.label:
    source: "저항의 값 치르기"
    text: "Pay for resisting"
  roll_resistance.ask.1:
    source: "어느 특성으로 저항합니까?"
    text: "Which attribute resists it?"
  roll_resistance.as.1:
    source: "그 특성 수치만큼 ‘즉석 판정’을 하고, ‘저항 판정’ 표대로 스트레스를 받습니다."
    text: "Make a quick roll of that attribute, and take the stress that the resistance roll table gives."
  roll_resistance.as.2:
    source: "6이 둘 이상 나왔다"
    text: "two or more of the dice that count are 6s"
  inflict.label:
    source: "대가 적용"
    text: "Apply the consequence"
  inflict.severity.label:
    source: "대가의 크기"
    text: "Severity"
  inflict.as.1:
    source: "마스터가 어떤 피해인지 정하고, {severity}단계로 ‘피해 입기’ 절차를 따릅니다."
    text: "The GM names the harm, and you suffer it at level {severity}."
  inflict.ask.1:
    source: "어떤 피해입니까?"
    text: "What is the harm?"
  inflict.ask.2:
    source: "어느 위험 시계입니까?"
    text: "Which danger clock?"
  inflict.as.2:
    source: "그 시계를 {severity}칸 채웁니다."
    text: "Fill {severity} of its segments."
  inflict.as.3:
    source: "마스터가 어떤 골칫거리가 생기는지 묘사합니다."
    text: "The GM describes the complication."
  inflict.say.1:
    source: "{me.name}에게 골칫거리가 생깁니다."
    text: "{me.name} runs into a complication."
  fortune_chapter.label:
    source: "행운 판정과 회상"
    text: "Fortune and flashbacks"
  fortune_roll.label:
    source: "행운 판정"
    text: "Fortune roll"
  fortune_roll.text:
    source: "어떤 일이 얼마나 크게 일어나는지 봅니다. 처지도 효과도 없습니다. 주사위 수는 마스터가 정하고, 굴리는 것은 플레이어에게 맡겨도 됩니다."
    text: "It shows how strongly something happens, and has no position or effect. The GM sets the dice, and may let a player roll them."
  fortune_roll.n.label:
    source: "주사위 수"
    text: "Dice"
  fortune_roll.rows.6,6:
    source: "더없이 강하게 나타납니다."
    text: "It shows beyond all expectation."
  fortune_roll.rows.6:
    source: "온전히 나타납니다."
    text: "It shows in full."
  fortune_roll.rows.4~5:
    source: "어느 정도만 나타납니다."
    text: "It shows in part."
  fortune_roll.rows.1~3:
    source: "거의 나타나지 않습니다."
    text: "It hardly shows."
  fortune_critical.text:
    source: "행운 판정에도 SRD대로 대성공이 있습니다."
    text: "A fortune roll can be a critical, as in the SRD."
  try_fortune.label:
    source: "운에 맡기기"
    text: "Leave it to fortune"
  try_fortune.text:
    source: "상황을 좌우하는 요인(적의 사기 등)이 강할수록 주사위를 많이 굴립니다. 대개 한 개에서 네 개입니다."
    text: "The stronger the trait that decides the matter, such as a foe's morale, the more dice: usually one to four."
  try_fortune.n.label:
    source: "주사위 수"
    text: "Dice"
  try_fortune.as.1:
    source: "주사위 {n}개로 행운 판정을 합니다."
    text: "Make a fortune roll of {n} dice."
  flashback.label:
    source: "회상"
    text: "Flashback"
  flashback.text:
    source: "지금 도움이 될 일을 과거에 해 두었다고 선언합니다. 마스터가 그 장면을 짧게 그리고, 플레이어는 캐릭터가 한 일을 말합니다."
    text: "Declare something that you did earlier and that helps now. The GM sketches the scene, and you say what your character did."
  flashback.as.1:
    source: "마스터가 비용을 정합니다. 기회가 흔했던 평범한 일은 0, 복잡하거나 기회가 드물었던 일은 1, 특별한 조건이 맞아야 했던 일은 2 이상입니다."
    text: "The GM sets a cost: 0 for something ordinary with easy opportunity, 1 for something complex or unlikely, 2 or more for something that needed special conditions."
  flashback.ask.1:
    source: "이 회상의 비용은 얼마입니까?"
    text: "What does this flashback cost?"
  flashback.as.2:
    source: "그 비용"
    text: "that cost"
  flashback.as.3:
    source: "회상한 일을 시도합니다. 해 둔 것은 사실이 되지만, 뜻대로 통하는지는 따로 판정할 수도 있습니다."
    text: "Attempt it. It did happen, but whether it works as planned may take a roll."
  flashback.say.1:
    source: "{me.name}의 회상이 이어집니다."
    text: "{me.name}'s flashback plays out."
  teamwork_chapter.label:
    source: "팀워크"
    text: "Teamwork"
  teamwork_chapter.text:
    source: "팀원끼리는 네 가지로 힘을 합칩니다. 남의 판정을 거드는 ‘도움’, 함께 굴리는 ‘집단 행동’, 대가를 대신 받는 ‘보호’, 다음 판정을 유리하게 하는 ‘밑작업’입니다."
    text: "Teammates work together in four ways: assist another's roll, roll together in a group action, protect someone from a consequence, or set up the next roll."
  assist_cost.label:
    source: "도움으로 받는 스트레스"
    text: "Stress for assisting"
  teammates.label:
    source: "팀원"
    text: "Teammates"
  assist.label:
    source: "도움"
    text: "Assist"
  assist.text:
    source: "도운 판정의 대가를 함께 받을 수도 있습니다."
    text: "You may share the consequence of the roll that you help."
  assist.ally.label:
    source: "대상"
    text: "Target"
  assist.as.1:
    source: "그 팀원이 보너스 주사위를 받을 수 있는 판정을 하는 중이어야 합니다."
    text: "that teammate has a roll that can take a bonus die"
  assist.require.1:
    source: "보너스 주사위를 받을 수 있는 판정이 없습니다."
    text: "No roll is open to a bonus die."
  assist.as.2:
    source: "그 판정을 돕는 캐릭터가 아직 없어야 합니다."
    text: "nobody is helping that roll yet"
  assist.require.2:
    source: "한 판정은 한 명만 도울 수 있습니다."
    text: "Only one character may assist a roll."
  assist.as.3:
    source: "자기가 참가한 집단 행동이 아니어야 합니다."
    text: "it is not a group action that you are in"
  assist.require.3:
    source: "자기가 참가한 집단 행동은 도울 수 없습니다."
    text: "You cannot assist a group action that you are in."
  assist.as.4:
    source: "그 판정에 보너스 주사위를 하나 더합니다."
    text: "Add a bonus die to that roll."
  outside_help.text:
    source: "집단 행동은 SRD대로 참가하지 않은 캐릭터만 도울 수 있습니다."
    text: "As in the SRD, only someone outside a group action can assist it."
  idle_teammates.label:
    source: "대기 중인 팀원"
    text: "Free teammates"
  idle_teammates.as.1:
    source: "지금 판정을 하고 있지 않은 팀원"
    text: "teammates with no open roll"
  lead_group.label:
    source: "집단 행동"
    text: "Group action"
  lead_group.require.1:
    source: "진행 중인 판정부터 끝내야 합니다."
    text: "Finish the open roll first."
  lead_group.require.2:
    source: "함께할 팀원이 없습니다."
    text: "There is no teammate to work with."
  lead_group.as.1:
    source: "대기 중인 팀원 가운데 함께할 사람을 한 명 이상 고릅니다."
    text: "Choose one or more free teammates to join you."
  lead_group.ask.1:
    source: "누가 함께합니까?"
    text: "Who joins in?"
  lead_group.ask.2:
    source: "처지는 어떻습니까?"
    text: "What is the position?"
  lead_group.ask.3:
    source: "효과는 어떻습니까?"
    text: "What is the effect?"
  lead_group.as.2:
    source: "자신과 고른 팀원이 저마다 같은 행동으로 ‘판정 준비’를 하고 굴립니다. 가장 좋은 결과 하나가 모두의 결과가 됩니다."
    text: "You and those teammates each ready a roll of that action, and throw. The single best result counts for all."
  leaders_burden.label:
    source: "앞장선 책임"
    text: "The leader's burden"
  leaders_burden.as.1:
    source: "집단 행동이다"
    text: "it is a group action"
  leaders_burden.as.2:
    source: "이끈 캐릭터는 실패한 참가자(자신 포함) 한 명마다 스트레스를 한 점 받습니다."
    text: "The leader takes one stress for each member who failed, the leader included."
  protect.label:
    source: "보호"
    text: "Protect"
  protect.text:
    source: "팀원에게 대가가 닥칠 때 한 명이 대신 나서서 그 대가를 받습니다. 그 대가에는 여느 때처럼 저항할 수 있습니다."
    text: "When a teammate faces a consequence, one character may step in and take it instead, and may resist it as usual."
  protect.ask.1:
    source: "대신 나서는 팀원이 있습니까?"
    text: "Does a teammate step in?"
  opening.label:
    source: "밑작업의 이점"
    text: "Set-up benefit"
  opening.better_effect.label:
    source: "효과 향상"
    text: "Better effect"
  opening.better_position.label:
    source: "처지 향상"
    text: "Better position"
  set_up.label:
    source: "밑작업"
    text: "Set up"
  set_up.flavour:
    source: "팀원이 할 일의 발판을 놓습니다."
    text: "Lay the ground for a teammate."
  set_up.require.1:
    source: "진행 중인 판정부터 끝내야 합니다."
    text: "Finish the open roll first."
  set_up.require.2:
    source: "함께할 팀원이 없습니다."
    text: "There is no teammate to work with."
  set_up.as.1:
    source: "이 판정이 부분 성공 이상이면, 원하는 팀원들의 다음 판정에서 효과나 처지가 한 단계 좋아집니다."
    text: "On a partial success or better, any teammates get one level of better effect or position on their next roll."
  opening_lasts.text:
    source: "밑작업은 부분 성공으로도 통합니다. 이점은 같은 장면의 다음 판정 한 번에 쓰입니다."
    text: "A set-up works on a partial success too. Its benefit goes to the next roll in the same scene."
  give_opening.ask.1:
    source: "어떤 이점을 줍니까?"
    text: "Which benefit do you give?"
  give_opening.ask.2:
    source: "누가 그 덕을 봅니까?"
    text: "Who follows through?"
  use_opening.as.1:
    source: "그 이점을 지웁니다. 효과 향상이었으면 이 판정의 효과가, 처지 향상이었으면 처지가 한 단계 좋아집니다."
    text: "Use it up: this roll's effect or position, as it says, is one level better."
  opening_passes.label:
    source: "지나간 기회"
    text: "The moment passes"
  stress_chapter.label:
    source: "스트레스와 피해"
    text: "Stress and harm"
  stress_chapter.text:
    source: "무리하면 마음이 닳고, 막지 못한 대가는 몸에 남습니다."
    text: "What you force weighs on the mind, and what you fail to stop marks the body."
  stress_from_srd.text:
    source: "스트레스 칸, 트라우마, 피해는 기본 룰에 없어 SRD를 따릅니다."
    text: "The basic rules leave out stress boxes, trauma and harm, so these follow the SRD."
  stress_boxes.label:
    source: "기본 스트레스 칸"
    text: "Base stress boxes"
  trauma_limit.label:
    source: "은퇴에 이르는 트라우마 수"
    text: "Traumas that retire a character"
  condition.label:
    source: "트라우마"
    text: "Trauma"
  condition.cold.label:
    source: "냉혹"
    text: "Cold"
  condition.cold.text:
    source: "정에도 호소에도 움직이지 않습니다."
    text: "Neither affection nor pleading reaches you."
  condition.haunted.label:
    source: "시달림"
    text: "Haunted"
  condition.haunted.text:
    source: "지난날의 공포가 자꾸 눈앞에 되살아납니다."
    text: "Old horrors keep rising before your eyes."
  condition.obsessed.label:
    source: "집착"
    text: "Obsessed"
  condition.obsessed.text:
    source: "단 하나에 마음을 온통 빼앗겼습니다."
    text: "One thing has taken over your whole mind."
  condition.paranoid.label:
    source: "편집증"
    text: "Paranoid"
  condition.paranoid.text:
    source: "어디서나 위험을 보고 아무도 믿지 못합니다."
    text: "Every corner hides a threat, and nobody is safe to trust."
  condition.reckless.label:
    source: "무모"
    text: "Reckless"
  condition.reckless.text:
    source: "제 몸도 제 이익도 돌보지 않습니다."
    text: "You no longer look after your own skin."
  condition.soft.label:
    source: "유약"
    text: "Soft"
  condition.soft.text:
    source: "독기가 빠져 여리고 소극적입니다."
    text: "The fight has gone out of you, leaving you tender and meek."
  condition.unstable.label:
    source: "불안정"
    text: "Unstable"
  condition.unstable.text:
    source: "분노와 절망 사이를 순식간에 오갑니다."
    text: "You swing between fury and despair in a moment."
  condition.vicious.label:
    source: "잔인"
    text: "Vicious"
  condition.vicious.text:
    source: "까닭 없이도 남을 해치려 듭니다."
    text: "You want to cause pain, with or without a cause."
  take_stress.label:
    source: "스트레스 받기"
    text: "Take stress"
  take_stress.text:
    source: "특수 능력의 비용처럼 여기에 없는 규칙이 주는 스트레스입니다."
    text: "Stress from a rule that is not in this book, such as the cost of a special ability."
  take_stress.amount.label:
    source: "스트레스"
    text: "Stress"
  add_stress_box.label:
    source: "스트레스 칸 늘리기"
    text: "Add a stress box"
  add_stress_box.as.1:
    source: "칸을 늘려 주는 능력을 얻었다고 마스터가 인정해야 합니다."
    text: "the GM agrees that you have gained an ability that adds one"
  add_stress_box.ask.1:
    source: "스트레스 칸을 늘려 주는 능력을 얻었습니까?"
    text: "Have they gained an ability that adds a stress box?"
  add_stress_box.require.1:
    source: "마스터가 인정하지 않았습니다."
    text: "The GM said no."
  break_down.label:
    source: "트라우마 얻기"
    text: "Suffer a trauma"
  break_down.text:
    source: "한계에 이른 캐릭터는 눈앞의 싸움에서 빠졌다가 나중에 돌아옵니다."
    text: "At your limit, you drop out of the conflict at hand, and come back later."
  break_down.as.1:
    source: "스트레스 칸이 다 찼다"
    text: "your stress boxes are full"
  break_down.ask.1:
    source: "어떤 트라우마가 남습니까?"
    text: "Which trauma stays with you?"
  break_down.as.2:
    source: "이 캐릭터는 은퇴합니다."
    text: "The character retires."
  worst_harm.label:
    source: "칸에 적을 수 있는 가장 높은 피해 단계"
    text: "Highest level of harm that has a slot"
  fatal_harm.label:
    source: "목숨을 잃는 피해 단계"
    text: "Level of fatal harm"
  harm.label:
    source: "피해"
    text: "Harm"
  harm.text:
    source: "‘부러진 다리’처럼 어떤 피해인지를 단계와 함께 적습니다."
    text: "Write down what it is, such as a broken leg, and its level."
  harm.owner.label:
    source: "다친 캐릭터"
    text: "Injured character"
  harm.owner.text:
    source: "피해는 이 캐릭터의 시트에 적습니다."
    text: "The harm goes on this character's sheet."
  harm.level.label:
    source: "단계"
    text: "Level"
  harm.level.text:
    source: "높을수록 심한 피해입니다."
    text: "The higher, the worse."
  harm_slots.label:
    source: "피해 칸"
    text: "Harm slots"
  harm_slots.text:
    source: "단계마다 피해를 적을 칸의 수와, 그 피해가 주는 불이익입니다."
    text: "How many harms each level has room for, and how such a harm hinders you."
  harm_slots.level.label:
    source: "단계"
    text: "Level"
  harm_slots.rows.1:
    source: "방해가 되는 판정의 효과가 한 단계 떨어집니다."
    text: "A roll that it hinders has one step less effect."
  harm_slots.rows.2:
    source: "방해가 되는 판정의 주사위가 하나 줄어듭니다."
    text: "A roll that it hinders has one die fewer."
  harm_slots.rows.3:
    source: "남의 손을 빌리거나 무리해야만 움직일 수 있습니다."
    text: "You can act only with help, or by exerting yourself."
  suffer_harm.label:
    source: "피해 입기"
    text: "Suffer harm"
  suffer_harm.level.label:
    source: "단계"
    text: "Level"
  suffer_harm.name.label:
    source: "이름"
    text: "Name"
  suffer_harm.as.1:
    source: "{level}단계의 빈 피해 칸에 피해를 적습니다. 그 단계가 다 찼으면 빈칸이 나올 때까지 한 단계씩 올립니다. 처음부터 {fatal_harm}단계 이상인 피해를 입으면 죽습니다. 올려도 적을 칸이 없으면, 죽을지 평생 갈 상처가 남을지 마스터가 정합니다."
    text: "Write it in a free harm slot of level {level}. If that level is full, move up until one is free. Harm that starts at level {fatal_harm} or more kills. If moving up finds no slot, the GM chooses death or a lasting injury."
  suffer_harm.ask.1:
    source: "피해를 적을 칸이 없습니다. {me.name}의 목숨이 다합니까?"
    text: "No harm slot is left. Does {me.name} die?"
  suffer_harm.say.1:
    source: "{me.name}에게 평생 갈 상처가 남습니다."
    text: "{me.name} is maimed for life."
  hinder.label:
    source: "피해의 불이익"
    text: "Harm penalties"
  hinder.as.1:
    source: "그 캐릭터의 피해 가운데 어느 것이 이 판정에 방해가 되는지 마스터가 정합니다."
    text: "The GM says which of your harms hinder this roll."
  hinder.ask.1:
    source: "어느 피해가 이 판정에 방해가 됩니까?"
    text: "Which harm hinders this roll?"
  hinder.as.2:
    source: "그중에 1단계 피해가 있다"
    text: "any of them is level 1"
  hinder.as.3:
    source: "이 판정의 효과가 한 단계 떨어집니다."
    text: "This roll's effect drops one level."
  hinder.as.4:
    source: "그중에 2단계 피해가 있다"
    text: "any of them is level 2"
  hinder.as.5:
    source: "기본 주사위가 하나 줄어듭니다."
    text: "It loses one base die."
  hinder.as.6:
    source: "그중에 3단계 피해가 있다"
    text: "any of them is level 3"
  hinder.ask.2:
    source: "몸을 가누기 어렵습니다. 어떻게 움직입니까?"
    text: "You can barely move. How do you act?"
  hinder.lean.label:
    source: "남의 손을 빌린다"
    text: "Lean on someone"
  hinder.as.7:
    source: "누군가 부축해 주면 그대로 판정합니다."
    text: "With someone holding you up, roll as usual."
  hinder.say.1:
    source: "누군가 {me.name}의 몸을 부축합니다."
    text: "Someone holds {me.name} up."
  hinder.strain.label:
    source: "혼자 힘으로 움직인다"
    text: "Go it alone"
  harm_fits.label:
    source: "피해는 칸보다 많을 수 없다"
    text: "Harm never outnumbers its slots"
  harm_fits.level.label:
    source: "단계"
    text: "Level"
  crew_chapter.label:
    source: "조직과 시계"
    text: "The crew and clocks"
  crew_chapter.text:
    source: "캐릭터들은 모두 한 조직에 속합니다. 아래 수치는 조직 시트 한 장에 함께 적습니다."
    text: "All the characters belong to one crew, and share one sheet for these numbers."
  crew_from_srd.text:
    source: "조직, 금전, 세력, 시계는 SRD를 따릅니다. 구역과 조직 경험치는 다루지 않고, 조직의 금고에는 한도를 두지 않습니다."
    text: "The crew, coin, factions and clocks follow the SRD. Turf and crew xp are left out, and the crew's coffers have no cap."
  purse_size.label:
    source: "지닐 수 있는 금전"
    text: "Coin one can carry"
  stash_size.label:
    source: "저축 한도"
    text: "Stash limit"
  stash_per_lifestyle.label:
    source: "생활 수준 한 단계에 드는 저축"
    text: "Stash for each level of lifestyle"
  stash_per_coin.label:
    source: "금전 한 닢을 꺼내는 데 드는 저축"
    text: "Stash that yields one coin"
  full_rep.label:
    source: "평판 한도"
    text: "Rep limit"
  full_heat.label:
    source: "수배로 이어지는 열기"
    text: "Heat that brings a wanted level"
  coin_per_tier.label:
    source: "승급할 때 새 등급 하나마다 드는 금전"
    text: "Coin to rise, for each level of the new tier"
  war_status.label:
    source: "전쟁이 벌어지는 관계"
    text: "Status that means war"
  crew.label:
    source: "조직"
    text: "Crew"
  crew.members.label:
    source: "조직원"
    text: "Crew members"
  crew.phase.label:
    source: "국면"
    text: "Phase"
  crew.phase.text:
    source: "지금 플레이가 어느 대목에 있는지를 나타냅니다."
    text: "Where play stands now."
  crew.in_session.label:
    source: "세션 중"
    text: "In session"
  crew.in_session.text:
    source: "세션은 한 번 모여서 하는 플레이입니다."
    text: "A session is one sitting of play."
  crew.tier.label:
    source: "조직 등급"
    text: "Tier"
  crew.tier.text:
    source: "조직의 재력과 영향력과 규모입니다."
    text: "The crew's wealth, influence and scale."
  crew.strong_hold.label:
    source: "탄탄한 기반"
    text: "Strong hold"
  crew.strong_hold.text:
    source: "지금의 등급에 단단히 자리 잡았다는 뜻입니다. 이 표시가 없으면 기반이 약합니다."
    text: "The crew is secure at its tier. Without this mark, its hold is weak."
  crew.rep.label:
    source: "평판"
    text: "Rep"
  crew.rep.text:
    source: "뒷세계에서 조직이 얻은 명성입니다. 다 채우면 ‘조직 키우기’를 할 수 있습니다."
    text: "The crew's name in the underworld. When it is full, the crew can develop."
  crew.heat.label:
    source: "열기"
    text: "Heat"
  crew.heat.text:
    source: "당국이 조직을 얼마나 주시하는지를 나타냅니다. 쌓이면 수배로 이어집니다."
    text: "The attention that the crew has drawn from the law. Enough of it brings a manhunt."
  crew.wanted.label:
    source: "수배 등급"
    text: "Wanted level"
  crew.wanted.text:
    source: "높을수록 당국이 더 거세게 나옵니다."
    text: "The higher it is, the harder the law comes down."
  crew.coin.label:
    source: "금전"
    text: "Coin"
  crew.coin.text:
    source: "조직의 금고에 든 공동 자금입니다."
    text: "What is in the crew's coffers."
  crew.entanglements.label:
    source: "닥쳐올 말썽"
    text: "Pending entanglements"
  crew.entanglements.text:
    source: "조직이 벌인 일의 뒤탈 가운데 아직 겪지 않은 것입니다."
    text: "Trouble that the crew has earned and not yet faced."
  crew.mastery.label:
    source: "한계 돌파"
    text: "Mastery"
  crew.mastery.text:
    source: "행동 상한을 높여 주는 조직 성장입니다."
    text: "The crew upgrade that raises the rating cap."
  crew.rating_cap.label:
    source: "행동 상한"
    text: "Rating cap"
  crew.rating_cap.as.1:
    source: "한계 돌파를 얻었다"
    text: "the crew has mastery"
  crew.at_war.label:
    source: "전쟁 중"
    text: "At war"
  manhunt.label:
    source: "수배"
    text: "Manhunt"
  face_entanglement.label:
    source: "말썽 겪기"
    text: "Face an entanglement"
  face_entanglement.text:
    source: "마스터가 조직의 과거에서 말썽 하나를 꺼내 옵니다."
    text: "The GM brings trouble out of the crew's past."
  face_entanglement.require.1:
    source: "닥쳐올 말썽이 없습니다."
    text: "No entanglement is waiting."
  develop.label:
    source: "조직 키우기"
    text: "Develop the crew"
  develop.require.1:
    source: "평판을 다 채워야 합니다."
    text: "The crew's rep is not full yet."
  develop.as.1:
    source: "기반이 탄탄하다"
    text: "your hold is strong"
  develop.as.2:
    source: "탄탄하던 기반은 약해지고, 약하던 기반은 탄탄해집니다."
    text: "A strong hold becomes weak, and a weak hold becomes strong."
  gain_mastery.label:
    source: "한계 돌파 얻기"
    text: "Gain mastery"
  gain_mastery.text:
    source: "마스터가 인정하면 조직이 한계 돌파를 얻습니다. 한 번만 얻을 수 있고, 그 뒤로는 행동 수치를 {mastered_cap}점까지 올릴 수 있습니다."
    text: "With the GM's consent, the crew gains mastery. It can do so once, and from then on actions can be raised to {mastered_cap}."
  gain_mastery.require.1:
    source: "이미 얻은 성장입니다."
    text: "The crew already has this upgrade."
  gain_mastery.ask.1:
    source: "조직이 한계 돌파 성장을 얻었습니까?"
    text: "Has the crew earned the mastery upgrade?"
  gain_mastery.require.2:
    source: "마스터가 인정하지 않았습니다."
    text: "The GM said no."
  take_share.label:
    source: "몫 받기"
    text: "Take a share"
  take_share.amount.label:
    source: "받을 금전"
    text: "Coin taken"
  take_share.as.1:
    source: "받은 뒤의 자기 금전"
    text: "your coin afterwards"
  take_share.require.1:
    source: "금전은 {purse_size}까지만 지닐 수 있습니다."
    text: "You can carry no more than {purse_size} coin."
  stash_coin.label:
    source: "저축하기"
    text: "Stash coin"
  stash_coin.amount.label:
    source: "저축할 금전"
    text: "Coin stashed"
  stash_coin.as.1:
    source: "넣은 뒤의 저축"
    text: "your stash afterwards"
  stash_coin.require.1:
    source: "저축은 {stash_size}까지만 할 수 있습니다."
    text: "A stash holds no more than {stash_size}."
  draw_stash.label:
    source: "저축 헐기"
    text: "Draw on your stash"
  draw_stash.require.1:
    source: "금전은 {purse_size}까지만 지닐 수 있습니다."
    text: "You can carry no more than {purse_size} coin."
  faction.label:
    source: "세력"
    text: "Faction"
  faction.text:
    source: "조직이 상대하는 다른 집단입니다."
    text: "Another group that the crew has dealings with."
  faction.status.label:
    source: "관계"
    text: "Status"
  faction.status.text:
    source: "높을수록 조직에 우호적이고, 낮을수록 적대적입니다."
    text: "The higher, the friendlier to the crew; the lower, the more hostile."
  add_faction.label:
    source: "세력 등장"
    text: "Add a faction"
  add_faction.text:
    source: "새 세력을 이름과 함께 적습니다. 이미 있는 세력과 같은 이름은 쓸 수 없습니다."
    text: "Write down a new faction, under a name that no other has."
  add_faction.name.label:
    source: "이름"
    text: "Name"
  add_faction.require.1:
    source: "같은 이름의 세력이 이미 있습니다."
    text: "There is already a faction of that name."
  shift_status.label:
    source: "관계 바꾸기"
    text: "Change a status"
  shift_status.change.label:
    source: "관계의 변화"
    text: "Change in status"
  shift_status.as.1:
    source: "그 세력과의 관계에 {change}을 더합니다."
    text: "Add {change} to your status with that faction."
  clock_use.label:
    source: "시계의 쓰임"
    text: "Use of a clock"
  clock_use.obstacle.label:
    source: "장애물"
    text: "Obstacle"
  clock_use.obstacle.text:
    source: "판정의 효과로 채웁니다."
    text: "Filled by the effect of rolls."
  clock_use.danger.label:
    source: "위험"
    text: "Danger"
  clock_use.danger.text:
    source: "대가로 채웁니다."
    text: "Filled by consequences."
  clock_use.project.label:
    source: "장기 프로젝트"
    text: "Long-term project"
  clock_use.project.text:
    source: "막간 활동으로 채웁니다."
    text: "Filled by downtime activities."
  progress_clock.label:
    source: "시계"
    text: "Progress clock"
  progress_clock.text:
    source: "원을 여러 칸으로 나눠 그리고, 일이 진행되는 만큼 칸을 채웁니다."
    text: "A circle cut into segments, which are filled as something draws nearer."
  progress_clock.use.label:
    source: "쓰임"
    text: "Use"
  progress_clock.use.text:
    source: "무엇으로 채우는 시계인지를 정합니다."
    text: "It decides what fills the clock."
  progress_clock.segments.label:
    source: "칸 수"
    text: "Size"
  progress_clock.filled.label:
    source: "눈금"
    text: "Filled segments"
  progress_clock.filled.text:
    source: "지금까지 채운 칸입니다."
    text: "The segments filled so far."
  start_clock.label:
    source: "시계 만들기"
    text: "Start a clock"
  start_clock.text:
    source: "이름과 쓰임과 칸 수(2~12)를 정해 빈 시계를 그립니다. 복잡한 일은 네 칸, 더 까다로운 일은 여섯 칸, 벅찬 일은 여덟 칸이 알맞습니다."
    text: "Draw an empty clock with a name, a use and 2–12 segments. Four suit something complex, six something harder, and eight something daunting."
  start_clock.name.label:
    source: "이름"
    text: "Name"
  start_clock.segments.label:
    source: "칸 수"
    text: "Size"
  drop_clock.label:
    source: "시계 치우기"
    text: "Drop a clock"
  clock_fills.label:
    source: "다 찬 시계"
    text: "A full clock"
  clock_fills.as.1:
    source: "칸이 다 찼다"
    text: "every segment is filled"
  clock_fills.as.2:
    source: "그 시계가 나타내던 일이 벌어집니다(‘시계 완성’)."
    text: "Complete the clock: what it stood for happens."
  complete.label:
    source: "시계 완성"
    text: "Complete a clock"
  complete.as.1:
    source: "장애물 시계라면 장애물을 넘어서고, 위험 시계라면 그 위험이 닥치며, 장기 프로젝트 시계라면 그 일을 이룹니다."
    text: "An obstacle is overcome, a danger arrives, or a long-term project is done."
  complete.say.1:
    source: "시계가 다 찼습니다: {target.name}"
    text: "The clock is full: {target.name}"
  scores_chapter.label:
    source: "건수와 세션"
    text: "Scores and sessions"
  scores_chapter.text:
    source: "자유 플레이에서 건수로, 건수에서 막간으로, 막간에서 다시 자유 플레이로 이어집니다."
    text: "Free play leads to a score, the score to downtime, and downtime back to free play."
  scores_from_srd.text:
    source: "플레이의 흐름, 보수, 경험치는 SRD를 따릅니다. 보수와 열기의 양은 마스터가 정합니다."
    text: "The phases of play, payoff and xp follow the SRD. The GM names the coin and the heat."
  scene.label:
    source: "장면"
    text: "scene"
  score.label:
    source: "건수"
    text: "score"
  downtime.label:
    source: "막간"
    text: "downtime"
  session.label:
    source: "세션"
    text: "session"
  phase.label:
    source: "국면"
    text: "Phase"
  phase.free_play.label:
    source: "자유 플레이"
    text: "Free play"
  phase.free_play.text:
    source: "돌아다니고 이야기를 나누며 다음 표적을 찾습니다."
    text: "Go about, talk, and look for the next target."
  phase.on_score.label:
    source: "건수"
    text: "Score"
  phase.on_score.text:
    source: "표적을 정해 한탕을 벌입니다."
    text: "Pull one job against a chosen target."
  phase.in_downtime.label:
    source: "막간"
    text: "Downtime"
  phase.in_downtime.text:
    source: "건수를 마치고 몸을 추스르며 제 볼일을 봅니다."
    text: "After the job, recover and see to your own affairs."
  score_rep.label:
    source: "건수의 기본 평판"
    text: "Base rep of a score"
  end_scene.label:
    source: "장면 끝내기"
    text: "End the scene"
  end_scene.text:
    source: "장면은 한 장소에서 이어지는 이야기 한 토막입니다."
    text: "A scene is one unbroken stretch of the story, in one place."
  end_scene.as.1:
    source: "끝내지 않은 판정이 없어야 합니다."
    text: "no roll is still open"
  end_scene.require.1:
    source: "진행 중인 판정부터 끝내야 합니다."
    text: "Finish the open roll first."
  begin_score.label:
    source: "건수 시작"
    text: "Begin a score"
  begin_score.require.1:
    source: "건수는 자유 플레이 중에만 시작할 수 있습니다."
    text: "A score can begin only in free play."
  end_score.label:
    source: "건수 끝내기"
    text: "End the score"
  end_score.require.1:
    source: "건수 중이 아닙니다."
    text: "No score is under way."
  pay_off.label:
    source: "보수 정산"
    text: "Payoff"
  pay_off.text:
    source: "벌이는 자잘한 일이 두 닢, 보통 건수가 여섯 닢, 큰 건수가 여덟 닢쯤입니다. 열기는 조용히 끝냈으면 오르지 않고, 보통은 두 점, 요란했으면 네 점, 난장판이었으면 여섯 점쯤 오릅니다."
    text: "As a guide, a minor job pays two coin, an ordinary score six, and a big one eight. A quiet job draws no heat, an ordinary one two, a loud one four, and a wild one six."
  pay_off.as.1:
    source: "건수에 성공했고 그 소문이 돌았다"
    text: "the score succeeded and word got out"
  pay_off.ask.1:
    source: "건수에 성공했고, 그 소문이 났습니까?"
    text: "Did the score succeed, and did word get out?"
  pay_off.as.2:
    source: "마스터가 표적의 등급(0~6)을 정합니다."
    text: "The GM names the target's tier (0–6)."
  pay_off.ask.2:
    source: "표적의 등급은 얼마입니까?"
    text: "What is the target's tier?"
  pay_off.as.3:
    source: "표적의 등급"
    text: "the target's tier"
  pay_off.ask.3:
    source: "금전을 얼마나 벌었습니까?"
    text: "How much coin did it earn?"
  pay_off.ask.4:
    source: "열기가 얼마나 오릅니까?"
    text: "How much heat did it draw?"
  end_session.label:
    source: "세션 끝내기"
    text: "End the session"
  end_session.require.1:
    source: "세션 중이 아닙니다."
    text: "No session is under way."
  begin_session.label:
    source: "세션 시작"
    text: "Begin a session"
  begin_session.require.1:
    source: "이미 세션 중입니다."
    text: "A session is already under way."
  begin_session.as.1:
    source: "새 세션이 시작됩니다."
    text: "A new session begins."
  attribute_track.label:
    source: "특성 트랙의 칸 수"
    text: "Boxes on an attribute track"
  playbook_track.label:
    source: "플레이북 트랙의 칸 수"
    text: "Boxes on the playbook track"
  most_xp.label:
    source: "조건 하나가 주는 최대 경험치"
    text: "Most xp from one trigger"
  track.label:
    source: "경험치 트랙"
    text: "XP track"
  track.columns.boxes.label:
    source: "칸 수"
    text: "Size"
  track.insight_xp.label:
    source: "통찰 트랙"
    text: "Insight track"
  track.prowess_xp.label:
    source: "체력 트랙"
    text: "Prowess track"
  track.resolve_xp.label:
    source: "의지 트랙"
    text: "Resolve track"
  track.playbook_xp.label:
    source: "플레이북 트랙"
    text: "Playbook track"
  track_sizes.text:
    source: "SRD에는 트랙의 길이가 없어 특성은 {attribute_track}칸, 플레이북은 {playbook_track}칸으로 정합니다. 넘친 경험치는 성장한 뒤에도 남습니다."
    text: "The SRD gives no track lengths. Here an attribute has {attribute_track} boxes and the playbook {playbook_track}. Spare xp stays after an advance."
  xp_trigger.label:
    source: "경험치 조건"
    text: "XP trigger"
  xp_trigger.text:
    source: "세션이 끝날 때 ‘세션 돌아보기’에서 하나씩 따져 봅니다."
    text: "Go through these when you review the session."
  xp_trigger.calling.label:
    source: "플레이북다운 방식으로 난관에 맞섰다"
    text: "You met a challenge in your playbook's way"
  xp_trigger.roots.label:
    source: "신념, 동기, 혈통, 출신을 드러냈다"
    text: "You showed your beliefs, drives, heritage or background"
  xp_trigger.struggle.label:
    source: "악습이나 트라우마로 곤란을 겪었다"
    text: "Your vice or trauma got you into trouble"
  mark_xp.label:
    source: "경험치 적기"
    text: "Mark xp"
  mark_xp.amount.label:
    source: "경험치"
    text: "XP"
  mark_xp.as.1:
    source: "원하는 트랙 하나에 경험치 {amount}점을 적습니다."
    text: "Mark {amount} XP on one track of your choice."
  mark_xp.ask.1:
    source: "경험치 {amount}점을 어느 트랙에 적습니까?"
    text: "Which track takes the {amount} xp?"
  desperate_lesson.label:
    source: "위기에서 얻은 경험"
    text: "A desperate lesson"
  desperate_lesson.as.1:
    source: "굴린 행동이 속한 특성의 트랙에 경험치를 한 점 적습니다."
    text: "Mark one XP on the track of that action's attribute."
  review_session.label:
    source: "세션 돌아보기"
    text: "Review the session"
  review_session.as.1:
    source: "경험치 조건마다 이번 세션에 그랬던 횟수만큼, {most_xp}점까지 경험치를 원하는 트랙 하나에 적습니다."
    text: "For each XP trigger, mark one XP for each time that you met it this session, up to {most_xp}, on one track of your choice."
  review_session.ask.1:
    source: "이번 세션에 몇 번이나 그랬습니까? {cue}"
    text: "How many times this session? {cue}"
  full_tracks.label:
    source: "다 찬 트랙"
    text: "Full tracks"
  advance.label:
    source: "캐릭터 성장"
    text: "Advance"
  advance.text:
    source: "다 찬 트랙 하나에서 그 칸 수만큼 경험치를 지웁니다. 플레이북 트랙이면 특수 능력을 하나 얻습니다. 특성 트랙이면 그 특성에 속하고 아직 행동 상한에 닿지 않은 행동 하나를 한 점 올리며, 그런 행동이 없으면 성장할 수 없습니다."
    text: "Erase one full track's worth of XP from it. The playbook track gives a special ability. An attribute's track adds a dot to one of its actions that is below the rating cap, and cannot be spent if there is none."
  advance.require.1:
    source: "그 특성의 행동이 모두 상한에 닿았습니다."
    text: "All of that attribute's actions are at their cap."
  advance.ask.1:
    source: "어느 행동을 올립니까?"
    text: "Which action rises?"
  downtime_chapter.label:
    source: "막간"
    text: "Downtime"
  downtime_chapter.text:
    source: "건수가 끝나면 캐릭터마다 막간 활동을 {free_activities}번 합니다. 금전이나 평판을 내면 더 할 수 있습니다."
    text: "After a score, each character has {free_activities} downtime activities. Coin or rep buys more."
  downtime_from_srd.text:
    source: "막간 활동과 악습은 SRD를 따릅니다. 치료하는 쪽의 실력은 마스터가 정합니다."
    text: "Downtime activities and vice follow the SRD. The GM names a healer's skill."
  free_activities.label:
    source: "기본 막간 활동 수"
    text: "Free activities"
  wartime_activities.label:
    source: "전쟁 중의 막간 활동 수"
    text: "Free activities at war"
  healing_segments.label:
    source: "치유 시계의 칸 수"
    text: "Segments of the healing clock"
  bragging_heat.label:
    source: "떠벌려서 오르는 열기"
    text: "Heat from bragging"
  begin_downtime.label:
    source: "막간 시작"
    text: "Downtime begins"
  begin_downtime.as.1:
    source: "조직원마다 남은 막간 활동을 {free_activities}번으로 맞춥니다. 전쟁 중이면 {wartime_activities}번뿐입니다."
    text: "Each crew member has {free_activities} activities left, or only {wartime_activities} if the crew is at war."
  end_downtime.label:
    source: "막간 끝내기"
    text: "End downtime"
  end_downtime.require.1:
    source: "막간이 아닙니다."
    text: "It is not downtime."
  spend_activity.label:
    source: "막간 활동 쓰기"
    text: "Spend an activity"
  spend_activity.require.1:
    source: "막간이 아닙니다."
    text: "It is not downtime."
  spend_activity.as.1:
    source: "남은 막간 활동이나 자기 금전, 조직의 평판 가운데 하나는 있어야 합니다."
    text: "you have an activity, a coin or a point of the crew's rep to spend"
  spend_activity.require.2:
    source: "남은 막간 활동도, 더 할 금전이나 평판도 없습니다."
    text: "You have no activity left, and no coin or rep to buy one."
  spend_activity.as.2:
    source: "남은 막간 활동을 한 번 씁니다. 남은 것이 없으면 자기 금전 한 닢이나 조직의 평판 한 점을 냅니다."
    text: "Use one of your activities. With none left, pay one of your coin or one of the crew's rep."
  spend_activity.ask.1:
    source: "활동을 더 하는 값을 무엇으로 냅니까?"
    text: "How do you pay for the extra activity?"
  spend_activity.with_coin.label:
    source: "금전"
    text: "Coin"
  spend_activity.with_rep.label:
    source: "평판"
    text: "Rep"
  downtime_roll.label:
    source: "막간 판정"
    text: "Downtime roll"
  downtime_roll.n.label:
    source: "주사위 수"
    text: "Dice"
  downtime_roll.as.1:
    source: "주사위 {n}개로 ‘즉석 판정’을 하고 행운 판정 표로 읽습니다. 굴린 뒤에 자기 금전을 내면 한 닢마다 결과가 한 단계씩, 대성공까지 오릅니다."
    text: "Make a quick roll of {n} dice and read it as a fortune roll. Afterwards, each of your coin that you pay raises the result one level, up to a critical."
  downtime_roll.ask.1:
    source: "결과를 올리는 데 금전을 얼마나 씁니까?"
    text: "How much coin do you spend to raise the result?"
  progress.label:
    source: "막간 활동의 진척"
    text: "Downtime progress"
  progress.text:
    source: "막간 판정의 결과로 찾습니다."
    text: "Look up the result of the downtime roll."
  work_on_project.label:
    source: "장기 프로젝트"
    text: "Long-term project"
  work_on_project.text:
    source: "연구나 제작처럼 오래 걸리는 일을 조금씩 해 나갑니다."
    text: "Chip away at something slow, such as research or crafting."
  work_on_project.as.1:
    source: "고른 행동의 주사위로 ‘막간 판정’을 하고, ‘막간 활동의 진척’만큼 그 시계를 채웁니다."
    text: "Make a downtime roll with your dice for that action, and fill the clock by the progress that it gives."
  reduce_heat.label:
    source: "열기 식히기"
    text: "Reduce heat"
  reduce_heat.require.1:
    source: "식힐 열기가 없습니다."
    text: "There is no heat to reduce."
  reduce_heat.as.1:
    source: "고른 행동의 주사위로 ‘막간 판정’을 하고, ‘막간 활동의 진척’만큼 열기를 낮춥니다."
    text: "Make a downtime roll with your dice for that action, and lower heat by the progress that it gives."
  train.label:
    source: "훈련"
    text: "Train"
  acquire_asset.label:
    source: "자산 확보"
    text: "Acquire an asset"
  acquire_asset.text:
    source: "물건이나 사람을 잠시 빌립니다."
    text: "Get the use of an item or some people for a while."
  acquire_asset.as.1:
    source: "조직의 등급만큼 ‘막간 판정’을 합니다. 자산의 품질은 실패면 등급 − 1(최소 0), 부분 성공이면 등급과 같고, 완전 성공이면 등급 + 1, 대성공이면 등급 + 2입니다."
    text: "Make a downtime roll of the crew's Tier. The asset's quality is Tier − 1 (at least 0) on a failure, Tier on a partial success, Tier + 1 on a full success and Tier + 2 on a critical."
  treatable.label:
    source: "치료할 수 있는 피해"
    text: "Treatable injuries"
  treatable.text:
    source: "따로 정한 것이 없으면, 피해는 단계가 아무리 높아도 치료할 수 있습니다."
    text: "Unless a rule says otherwise, harm of any level can be treated."
  recover.label:
    source: "회복"
    text: "Recover"
  recover.require.1:
    source: "치료할 수 있는 피해가 없습니다."
    text: "You have no harm that can be treated."
  recover.as.1:
    source: "마스터가 치료하는 쪽의 실력에 따라 주사위 수(0~6)를 정합니다."
    text: "The GM sets the dice (0–6) by the healer's skill."
  recover.ask.1:
    source: "치료하는 쪽은 주사위를 몇 개 굴립니까?"
    text: "How many dice does the healer roll?"
  recover.as.2:
    source: "그 수만큼 ‘막간 판정’을 하고, ‘막간 활동의 진척’ 표에 나온 만큼 치유 시계를 채웁니다. 다 찰 때마다 ‘치유’ 절차를 따르고, 남은 진척은 비운 시계에 이어서 채웁니다."
    text: "Make a downtime roll of that many dice, and fill your healing clock by the progress that it gives. Each time that it fills, heal, and carry the rest over."
  heal.label:
    source: "치유"
    text: "Heal"
  vice.label:
    source: "악습"
    text: "Vice"
  vice.faith.label:
    source: "신앙"
    text: "Faith"
  vice.gambling.label:
    source: "도박"
    text: "Gambling"
  vice.luxury.label:
    source: "사치"
    text: "Luxury"
  vice.obligation.label:
    source: "의무"
    text: "Obligation"
  vice.pleasure.label:
    source: "쾌락"
    text: "Pleasure"
  vice.stupor.label:
    source: "도취"
    text: "Stupor"
  vice.weird.label:
    source: "기행"
    text: "Weird"
  indulge_vice.label:
    source: "악습 즐기기"
    text: "Indulge your vice"
  indulge_vice.as.1:
    source: "가장 낮은 특성 수치만큼 ‘즉석 판정’을 합니다. 유효 주사위의 가장 높은 눈이 지금의 스트레스보다 크면 ‘탐닉’ 절차를 따릅니다. 어느 쪽이든 그 눈만큼 스트레스가 줄어듭니다."
    text: "Make a quick roll of your lowest attribute. If the highest die that counts is more than your stress, you overindulge. Either way, clear that much stress."
  overindulge.label:
    source: "탐닉"
    text: "Overindulge"
  overindulge.ask.1:
    source: "탐닉 끝에 무슨 일을 저지릅니까?"
    text: "What does your excess lead to?"
  overindulge.trouble.label:
    source: "말썽을 부른다"
    text: "Draw an entanglement"
  overindulge.brag.label:
    source: "떠벌린다"
    text: "Brag"
  overindulge.vanish.label:
    source: "몇 주 동안 사라졌다가 다 나아서 돌아온다"
    text: "Vanish for weeks and come back healed"
  overindulge.as.1:
    source: "피해를 모두 지웁니다."
    text: "Erase all your harm."
  overindulge.cut_off.label:
    source: "단골집에서 쫓겨난다"
    text: "Get thrown out by your purveyor"
  overindulge.as.2:
    source: "악습을 채울 새 단골집을 찾아야 합니다."
    text: "You need a new place to indulge."
  overindulge.say.1:
    source: "{me.name}에게는 악습을 채울 새 단골집이 필요합니다."
    text: "{me.name} needs a new purveyor."
  craving.label:
    source: "채우지 못한 악습"
    text: "Unmet vice"
  craving.as.1:
    source: "악습을 채웠다는 표시를 지웁니다."
    text: "Erase your sated mark."
  roll_cards.label:
    source: "판정"
    text: "Rolls"
  dice_cards.label:
    source: "보너스 주사위와 회상"
    text: "Bonus dice and flashbacks"
  teamwork_cards.label:
    source: "팀워크"
    text: "Teamwork"
  consequence_cards.label:
    source: "대가와 피해"
    text: "Consequences and harm"
  action_cards.label:
    source: "행동"
    text: "Action"
  strain_panel.label:
    source: "마음의 상태"
    text: "State of mind"
  purse_panel.label:
    source: "재산"
    text: "Wealth"
  standing_panel.label:
    source: "위상"
    text: "Standing"
  pressure_panel.label:
    source: "뒤탈"
    text: "Fallout"
