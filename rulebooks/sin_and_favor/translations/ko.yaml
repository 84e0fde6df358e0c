# Write each translation after `text:`, between the quotes. Copy every {…} exactly as it is.
# An entry with a `was:` line has a new source: correct its text, then delete that line.
format: 1
book: sin_and_favor
model-translated: true
texts:
  (book).label:
    source: "罪恶与宠爱"
    text: "죄악과 총애"
  (book).text:
    source: "《暗夜刀锋》的追加规则：压力化为罪恶，牵绊带来宠爱。未提及之处，沿用基础规则。"
    text: "《어둠 속의 칼날》의 추가 규칙입니다. 스트레스는 죄악이 되고, 유대는 총애를 줍니다. 여기에 없는 것은 기본 룰을 따릅니다."
  fate.corrupted.label:
    source: "化为惊骇憎物"
    text: "끔찍한 흉물"
  character.lineage.label:
    source: "谱系"
    text: "계보"
  character.edge.label:
    source: "刀锋・筹码"
    text: "칼날{1개}"
  character.agenda.label:
    source: "专属议程"
    text: "고유 지향"
  character.own_agenda.label:
    source: "自创议程"
    text: "직접 쓴 지향"
  character.triggered.label:
    source: "本场触发次数"
    text: "이번 세션 실천 횟수{1번}"
  character.barred.label:
    source: "本场作废的议程"
    text: "막힌 지향"
  character.bonds.label:
    source: "牵绊"
    text: "유대"
  character.sin.label:
    source: "罪恶"
    text: "죄악{1점}"
  character.sin.text:
    source: "可以超过罪阈。用宠爱“重振精神”可以消除。"
    text: "죄악 한계를 넘어서도 쌓입니다. 총애를 써서 ‘마음 다잡기’를 하면 줄어듭니다."
  character.threshold.label:
    source: "罪阈"
    text: "죄악 한계"
  character.threshold.text:
    source: "起初为 {stress_boxes}，加上特殊能力给予的额外罪阈，至多 {threshold_cap}。再减去罪印的个数，最低为 1。"
    text: "처음에는 {stress_boxes}이고, 특수 능력이 주는 추가 한계를 더해 {threshold_cap}까지 오릅니다. 거기서 죄의 낙인 수를 빼되, 1보다 낮아지지는 않습니다."
  character.overflowing.label:
    source: "罪恶满溢"
    text: "죄악 범람 상태"
  character.madness.label:
    source: "疯狂"
    text: "광기"
  character.own_madness.label:
    source: "自创的疯狂"
    text: "직접 쓴 광기"
  character.deluded.label:
    source: "狂想"
    text: "망상 상태"
  character.silent.label:
    source: "沈默"
    text: "침묵 상태"
  character.traumas.label:
    source: "创伤"
    text: "트라우마"
  character.favor.label:
    source: "宠爱"
    text: "총애{1점}"
  character.favor.text:
    source: "起初没有。超出容量的部分不能保留。"
    text: "처음에는 없습니다. 총애 용량을 넘는 만큼은 버립니다."
  character.favor_cap.label:
    source: "宠爱上限"
    text: "총애 상한{1점}"
  character.favor_cap.text:
    source: "决定妳能持有多少宠爱，也决定妳经得起几道创伤。"
    text: "총애를 얼마나 지닐 수 있는지, 트라우마를 몇 개까지 견디는지를 정합니다."
  character.favor_room.label:
    source: "宠爱容量"
    text: "총애 용량"
  character.licked.label:
    source: "舔舐伤口的次数"
    text: "상처를 달랜 횟수{1번}"
  character.seeded.label:
    source: "拥有罪种"
    text: "죄의 씨앗이 있음"
  character.pathos.label:
    source: "悲怆"
    text: "비애{1점}"
  character.pathos.text:
    source: "用来抵偿奇迹与术式的罪恶。"
    text: "기적과 술식으로 받을 죄악을 덜어 줍니다."
  character.full_pathos.label:
    source: "悲怆上限"
    text: "비애 상한"
  character.marks.label:
    source: "罪印"
    text: "죄의 낙인"
  character.corruption.label:
    source: "堕落"
    text: "타락{1칸}"
  character.corruption.text:
    source: "这个进度钟随第一个罪印出现，随最后一个罪印消失，由罪印骰填充。"
    text: "첫 낙인과 함께 생기고 마지막 낙인과 함께 사라지는 시계입니다. 낙인 주사위로 채웁니다."
  die_tag.rerolled.label:
    source: "重掷过的骰子"
    text: "다시 굴린 주사위"
  die_tag.rerolled.text:
    source: "通常不能再重掷。"
    text: "보통은 또 굴릴 수 없습니다."
  die_tag.inserted.label:
    source: "本能反应给的骰子"
    text: "본능 반응의 주사위"
  die_tag.inserted.text:
    source: "不经投掷，直接加入的那个 6。"
    text: "굴리지 않고 그대로 더한 6입니다."
  roll.threat.label:
    source: "是威胁骰"
    text: "위협 판정임"
  roll.threat.text:
    source: "由“面对威胁”开始的掷骰，改查威胁骰表。"
    text: "‘위협에 맞서기’로 시작한 판정은 위협 판정 표로 읽습니다."
  stress_from_srd.text:
    source: "基础规则没有写伤害，这部分依照 SRD。"
    text: "피해 규칙은 기본 룰에 없어 SRD를 따릅니다."
  playbook_track.label:
    source: "职业提升进度钟的格数"
    text: "플레이북 성장 시계의 칸 수"
  most_xp.label:
    source: "每项议程的经验上限"
    text: "지향 하나가 주는 최대 경험치"
  track_sizes.text:
    source: "提升进度钟出自未公开的扩展，据转述每个 {playbook_track} 格。这里把四条经验轨当作四个提升进度钟，多出的经验保留。"
    text: "성장 시계는 공개되지 않은 확장에 나오며, 하나에 {playbook_track}칸이라고 전해집니다. 여기서는 네 경험치 트랙을 성장 시계로 보고, 넘친 경험치는 남깁니다."
  downtime_from_srd.text:
    source: "休整活动依照 SRD。治疗者的水平由 GM 决定。"
    text: "막간 활동은 SRD를 따릅니다. 치료하는 쪽의 실력은 마스터가 정합니다."
  basics_chapter.label:
    source: "通则与术语"
    text: "통칙과 용어"
  basics_chapter.text:
    source: "本书以“妳”称呼角色，以“祢”称呼扮演她的玩家。"
    text: "이 책에서 ‘자신’과 ‘당신’은 캐릭터를, ‘플레이어’는 그 캐릭터를 맡은 사람을 가리킵니다."
  lowest_value.label:
    source: "最低值"
    text: "최솟값"
  lowest_value.text:
    source: "除非另有范围，数值减到零为止。"
    text: "범위가 따로 없으면 수치는 0까지만 줄어듭니다."
  truncation.label:
    source: "截尾取整"
    text: "소수점 버림"
  truncation.text:
    source: "小数部分一律舍去：3.7 算作 3，-1.2 算作 -1。"
    text: "소수 부분은 언제나 버립니다. 3.7은 3, -1.2는 -1입니다."
  specific_first.label:
    source: "特例优先"
    text: "특례 우선"
  specific_first.text:
    source: "特例与通则冲突时，以特例为准。"
    text: "특례와 통칙이 어긋나면 특례를 따릅니다."
  variables.label:
    source: "临时变量"
    text: "임시 변수"
  variables.text:
    source: "⦗N1⦘ 之类的记号代表可变的值，未指定时由使用者决定。它只属于所在的机制，与别处的同号变量无关。"
    text: "⦗N1⦘ 같은 기호는 바뀔 수 있는 값이며, 정해져 있지 않으면 쓰는 쪽이 정합니다. 그 규칙 안에서만 통하고, 다른 곳의 같은 번호와는 무관합니다."
  reskinning.label:
    source: "幻化"
    text: "이름과 연출 바꾸기"
  reskinning.text:
    source: "祢可以随意改换自己机制的名称与表现，效果不变。"
    text: "플레이어는 자기 규칙의 이름과 연출을 마음대로 바꿀 수 있습니다. 효과는 그대로입니다."
  ceiling_sign.label:
    source: "⌈N⌉"
    text: "⌈N⌉"
  ceiling_sign.text:
    source: "N 向上取整。"
    text: "N을 올림한 값."
  floor_sign.label:
    source: "⌊N⌋"
    text: "⌊N⌋"
  floor_sign.text:
    source: "N 向下取整。"
    text: "N을 내림한 값."
  sum_sign.label:
    source: "ΣN"
    text: "ΣN"
  sum_sign.text:
    source: "N 中各项之和。"
    text: "N에 든 것을 모두 더한 값."
  at_least_sign.label:
    source: "N+"
    text: "N+"
  at_least_sign.text:
    source: "不小于 N。"
    text: "N 이상."
  at_most_sign.label:
    source: "N-"
    text: "N-"
  at_most_sign.text:
    source: "不大于 N。"
    text: "N 이하."
  and_or_sign.label:
    source: "・"
    text: "・"
  and_or_sign.text:
    source: "两者之一，或两者皆是。"
    text: "둘 중 하나, 또는 둘 다."
  game_object.label:
    source: "角色"
    text: "개체"
  game_object.text:
    source: "生物・物品。"
    text: "생물・물품."
  pc.label:
    source: "PC"
    text: "PC"
  pc.text:
    source: "由玩家扮演的角色。"
    text: "플레이어가 맡는 캐릭터."
  npc.label:
    source: "NPC"
    text: "NPC"
  npc.text:
    source: "不由玩家扮演的角色。"
    text: "플레이어가 맡지 않는 캐릭터."
  she.label:
    source: "她"
    text: "她"
  she.text:
    source: "故事里的某个角色。"
    text: "이야기 속의 어느 캐릭터를 가리키는 원문의 대명사."
  they.label:
    source: "祂"
    text: "祂"
  they.text:
    source: "桌边的某个人，GM 或玩家皆可。"
    text: "마스터든 플레이어든, 테이블의 누군가를 가리키는 원문의 대명사."
  you.label:
    source: "妳"
    text: "妳"
  you.text:
    source: "持有这条机制的角色。"
    text: "그 규칙을 가진 캐릭터를 가리키는 원문의 대명사."
  your_player.label:
    source: "祢"
    text: "祢"
  your_player.text:
    source: "扮演那名角色的玩家。"
    text: "그 캐릭터의 플레이어를 가리키는 원문의 대명사."
  companion.label:
    source: "同伴"
    text: "동료"
  companion.text:
    source: "GM 认定与妳同一阵线的其他角色。"
    text: "마스터가 당신과 한편이라고 보는 다른 캐릭터."
  creature.label:
    source: "生物"
    text: "생물"
  creature.text:
    source: "由机制认定，与有无生命无关：机壳与亡灵是生物，草木与细菌只算物品。每个生物都有一个谱系。"
    text: "생명이 있는지와 상관없이 규칙이 정합니다. 기계 몸과 망령은 생물이고, 풀과 세균은 물품일 뿐입니다. 모든 생물에게는 계보가 하나 있습니다."
  lamb.label:
    source: "羔羊"
    text: "어린 양"
  lamb.text:
    source: "普通人，以及其他有相当智能的凡类 NPC。她们会把超凡现象当成寻常事，也几乎无力抵挡。"
    text: "보통 사람과, 그만한 지능을 가진 범속 NPC. 초자연 현상을 예사로운 일로 받아들이고, 거의 막아 내지 못합니다."
  potency.label:
    source: "律能"
    text: "율능"
  potency.text:
    source: "术式的等级，决定激活它要承受多少罪恶。"
    text: "술식의 단계. 술식을 발동할 때 받는 죄악을 정합니다."
  magnitude.label:
    source: "量级"
    text: "규모"
  magnitude.text:
    source: "衡量规模、距离、威力等的等级，从 0 级到 6 级，由 GM 判断。"
    text: "크기, 거리, 위력 따위를 0단계에서 6단계까지로 나타낸 것. 마스터가 판단합니다."
  lineage.label:
    source: "谱系"
    text: "계보{1가지}"
  lineage.mortal.label:
    source: "凡"
    text: "범속"
  lineage.mortal.text:
    source: "自然孕育的生命，人与动物皆属此类。"
    text: "자연이 낳은 생명. 사람과 동물이 여기에 속합니다."
  lineage.fiend.label:
    source: "妖"
    text: "요괴"
  lineage.fiend.text:
    source: "幽灵、吸血鬼、恶魔等超自然之物。"
    text: "유령, 흡혈귀, 악마 같은 초자연의 존재."
  lineage.construct.label:
    source: "械"
    text: "기계"
  lineage.construct.text:
    source: "人造的生命，多半无情无欲，照既定的逻辑行事。"
    text: "만들어진 생명. 대개 감정도 욕망도 없이 정해진 논리대로 움직입니다."
  new_apostle.label:
    source: "新角色的设定"
    text: "새 캐릭터의 설정"
  new_apostle.ask.1:
    source: "妳属于哪个谱系？"
    text: "어느 계보에 속합니까?"
  new_apostle.as.1:
    source: "由祢决定妳是否拥有罪种。"
    text: "죄의 씨앗을 지닐지는 플레이어가 정합니다."
  new_apostle.ask.2:
    source: "妳拥有罪种吗？"
    text: "죄의 씨앗을 지녔습니까?"
  new_apostle.as.2:
    source: "写下 {starting_bonds} 段牵绊。对象不能重复，也不能是妳自己。"
    text: "유대를 {starting_bonds}개 적습니다. 대상은 서로 달라야 하고, 자기 자신일 수 없습니다."
  new_apostle.ask.3:
    source: "妳与谁、或与什么有一段牵绊？"
    text: "누구와, 또는 무엇과 유대가 있습니까?"
  dice_chapter.label:
    source: "掷骰"
    text: "주사위 굴림"
  bonus_cap.label:
    source: "奖励骰上限"
    text: "보너스 주사위 상한"
  bonus_after_the_roll.label:
    source: "奖励骰"
    text: "보너스 주사위"
  bonus_after_the_roll.text:
    source: "奖励骰可以看过出目再加，只要 GM 还没宣布后果。无论来源，每次掷骰合计至多 {bonus_cap} 枚。"
    text: "보너스 주사위는 마스터가 대가를 선언하기 전이라면 눈을 본 뒤에 더해도 됩니다. 어디서 얻었든 한 판정에 모두 {bonus_cap}개까지입니다."
  late_bonus.label:
    source: "补掷奖励骰"
    text: "나중에 더한 보너스 주사위"
  late_bonus.as.1:
    source: "骰子已经掷出"
    text: "이미 굴린 판정이다"
  slip_in.added.label:
    source: "加入的骰子"
    text: "넣는 주사위"
  late_die_on_no_dice.text:
    source: "没有骰子而掷的两枚替补骰就此作废，这样奖励骰先加后加的概率相同。"
    text: "주사위가 없어 대신 굴린 두 개는 치웁니다. 그래야 보너스 주사위를 먼저 더하든 나중에 더하든 확률이 같습니다."
  bonus_within_cap.label:
    source: "奖励骰不超过上限"
    text: "보너스 주사위는 상한을 넘지 않는다"
  rerollable.label:
    source: "可以重掷的骰子"
    text: "다시 굴릴 수 있는 주사위"
  inserted_stays.text:
    source: "本能反应给的骰子并非掷出，通常也不重掷。"
    text: "본능 반응의 주사위는 굴린 것이 아니므로 보통은 다시 굴리지 않습니다."
  reroll_dice.label:
    source: "重掷"
    text: "다시 굴리기"
  reroll_dice.text:
    source: "把骰子再掷一次，以新的出目为准。重掷过的骰子通常不能再重掷。"
    text: "주사위를 다시 굴려 새 눈을 씁니다. 한 번 다시 굴린 주사위는 보통 또 굴릴 수 없습니다."
  reroll_dice.chosen.label:
    source: "所选骰子"
    text: "고른 주사위"
  threat_roll.label:
    source: "威胁骰"
    text: "위협 판정"
  threat_roll.text:
    source: "面对威胁时，按行动点数加上奖励骰掷骰。"
    text: "위협에 맞설 때, 행동 수치에 보너스 주사위를 더한 만큼 굴립니다."
  threat_roll.n.label:
    source: "骰数"
    text: "주사위 수"
  threat_roll.rows.6:
    source: "避开威胁。"
    text: "위협을 피합니다."
  threat_roll.rows.4~5:
    source: "后果减轻一级。"
    text: "대가가 한 단계 줄어듭니다."
  threat_roll.rows.1~3:
    source: "承受全部后果。"
    text: "대가를 고스란히 받습니다."
  threat_second_hand.text:
    source: "威胁骰出自未公开的扩展，此处依据转述。"
    text: "위협 판정은 공개되지 않은 확장에 나오며, 여기서는 전해 들은 내용을 따릅니다."
  action_names.text:
    source: "十二种行动的中文名称与基础规则的对应关系是推断的。"
    text: "열두 행동의 중국어 이름이 기본 룰의 어느 행동인지는 추정한 것입니다."
  face_threat.label:
    source: "面对威胁"
    text: "위협에 맞서기"
  face_threat.require.1:
    source: "先了结进行中的掷骰。"
    text: "진행 중인 판정부터 끝내야 합니다."
  face_threat.as.1:
    source: "这次掷骰是威胁骰。奖励骰、重掷与结算都和行动骰一样。"
    text: "이 판정은 위협 판정입니다. 보너스 주사위, 다시 굴리기, 결과 확정은 행동 판정과 같습니다."
  read_as_threat.label:
    source: "按威胁骰判读"
    text: "위협 판정으로 읽기"
  threat_reduced.label:
    source: "减轻威胁"
    text: "줄어든 위협"
  earn_edge.label:
    source: "获得刀锋・筹码"
    text: "칼날 얻기"
  earn_edge.as.1:
    source: "算数的骰子中，第一个 6 之外每有一个 6，掷骰者获得 1 点刀锋・筹码。本能反应给的不计。"
    text: "유효 주사위에 6이 둘 이상이면, 굴린 캐릭터가 둘째 6부터 하나마다 칼날을 1개 얻습니다. 본능 반응의 6은 세지 않습니다."
  spend_edge.label:
    source: "消耗刀锋・筹码"
    text: "칼날 사용"
  spend_edge.text:
    source: "换取一项好处，具体是什么由 GM 裁定。"
    text: "이점을 하나 얻습니다. 어떤 이점인지는 마스터가 정합니다."
  agendas_chapter.label:
    source: "议程"
    text: "지향"
  agendas_chapter.text:
    source: "议程是妳的动机，也是妳对待世界的方式。妳有一项通用议程和一项专属议程。"
    text: "지향은 캐릭터의 동기이자 세상을 대하는 방식입니다. 공통 지향과 고유 지향을 하나씩 가집니다."
  agenda_slot.label:
    source: "议程"
    text: "지향{1가지}"
  agenda_slot.common.label:
    source: "通用议程"
    text: "공통 지향"
  agenda_slot.common.text:
    source: "让人看见妳的信念、动机、疯狂、出身或经历。"
    text: "신념, 동기, 광기, 출신, 내력을 드러냅니다."
  agenda_slot.personal.label:
    source: "专属议程"
    text: "고유 지향"
  agenda_slot.personal.text:
    source: "从范例中挑选，或自己写一项。"
    text: "예시에서 고르거나 직접 씁니다."
  agenda.label:
    source: "议程范例"
    text: "지향의 예{1가지}"
  agenda.battle.label:
    source: "战与忍"
    text: "싸움과 인내"
  agenda.battle.text:
    source: "痛快地打一场，或者把火气咽下去。"
    text: "후련하게 한판 싸우거나, 화를 꾹 삼킵니다."
  agenda.humanity.label:
    source: "人与非人"
    text: "사람과 사람 아닌 것"
  agenda.humanity.text:
    source: "流露人性，或者显出妳离人性有多远。"
    text: "인간다움을 내비치거나, 거기서 얼마나 멀어졌는지 보입니다."
  agenda.ingenuity.label:
    source: "巧与简"
    text: "묘수와 정석"
  agenda.ingenuity.text:
    source: "用奇招破局，或者挑最省事的办法。"
    text: "기발한 수로 풀거나, 가장 손쉬운 길을 고릅니다."
  agenda.guardian.label:
    source: "守护"
    text: "수호"
  agenda.guardian.text:
    source: "护住自己人，或者一个也不丢下。"
    text: "내 사람을 지키거나, 아무도 두고 가지 않습니다."
  agenda.artistry.label:
    source: "技与真"
    text: "기예와 민낯"
  agenda.artistry.text:
    source: "露一手绝活，或者摘下面具。"
    text: "절묘한 솜씨를 보이거나, 가면을 벗습니다."
  agenda.orders.label:
    source: "从与逆"
    text: "복종과 항명"
  agenda.orders.text:
    source: "奉命行事，或者抗命不从。"
    text: "명령대로 하거나, 명령을 거스릅니다."
  agenda.duty.label:
    source: "劳与逸"
    text: "일과 쉼"
  agenda.duty.text:
    source: "为正事委屈自己，或者歇一口气。"
    text: "일을 위해 자신을 미루거나, 한숨 돌립니다."
  agenda.revelation.label:
    source: "揭露"
    text: "폭로"
  agenda.revelation.text:
    source: "掀开世界的隐秘与不堪，或者掀开妳自己的。"
    text: "세상의 비밀과 치부를 들추거나, 자신의 것을 들춥니다."
  agenda.vanguard.label:
    source: "先与后"
    text: "앞과 뒤"
  agenda.vanguard.text:
    source: "冲在最前面，或者把别人推到最前面。"
    text: "맨 앞에 서거나, 남을 맨 앞에 세웁니다."
  agenda.mercy.label:
    source: "仁与虐"
    text: "자비와 학대"
  agenda.mercy.text:
    source: "把人放在第一位，或者存心伤人。"
    text: "사람을 먼저 생각하거나, 작정하고 해칩니다."
  agenda.rivalry.label:
    source: "宿敌"
    text: "숙적"
  agenda.rivalry.text:
    source: "胜过宿敌，或者被她胜过。"
    text: "숙적을 이기거나, 숙적에게 집니다."
  agenda.spectacle.label:
    source: "华与灾"
    text: "장관과 재앙"
  agenda.spectacle.text:
    source: "让超凡之力大放异彩，或者引来灾祸。"
    text: "초자연의 힘을 눈부시게 펼치거나, 재앙을 부릅니다."
  agenda.service.label:
    source: "使与献"
    text: "부림과 바침"
  agenda.service.text:
    source: "差遣别人，或者不求回报地付出。"
    text: "남을 부리거나, 대가 없이 헌신합니다."
  agenda.fortune.label:
    source: "取与予"
    text: "얻음과 베풂"
  agenda.fortune.text:
    source: "让自己更富足，或者送出一份厚礼。"
    text: "자신을 더 넉넉하게 하거나, 큰 선물을 합니다."
  short_titles.text:
    source: "议程与壮举原本没有名称，这里的短名只为便于查找。"
    text: "지향과 위업에는 원래 이름이 없습니다. 여기의 짧은 이름은 찾기 쉽도록 붙인 것입니다."
  choose_agenda.label:
    source: "选择议程"
    text: "지향 고르기"
  choose_agenda.text:
    source: "从范例中挑一项，或自己写一项，作为妳的专属议程。"
    text: "예시에서 하나를 고르거나 직접 써서 고유 지향으로 삼습니다."
  choose_agenda.ask.1:
    source: "选一项专属议程；选“无”则自创。"
    text: "고유 지향을 고르십시오. 고르지 않으면 직접 씁니다."
  choose_agenda.ask.2:
    source: "写下妳的议程。"
    text: "당신의 지향을 적으십시오."
  follow_agenda.label:
    source: "触发议程"
    text: "지향 따르기"
  follow_agenda.text:
    source: "妳的言行符合一项议程，便触发了它。"
    text: "지향에 맞게 말하거나 행동하면 그 지향을 따른 것입니다."
  follow_agenda.as.1:
    source: "该议程没有因“安息”而在本场作废"
    text: "이번 세션에 ‘안식’으로 막힌 지향이 아니어야 합니다."
  follow_agenda.require.1:
    source: "这项议程在本场会话无法触发。"
    text: "이 지향은 이번 세션에 따를 수 없습니다."
  agenda_xp.label:
    source: "议程的经验"
    text: "지향의 경험치"
  agenda_xp.as.1:
    source: "本场触发几次就标记几点经验，至多 {most_xp} 点。"
    text: "이번 세션에 따른 횟수만큼 경험치를 적습니다(최대 {most_xp}점)."
  agenda_xp.as.2:
    source: "作废的议程恢复。"
    text: "막혔던 지향이 풀립니다."
  desperate_xp_stays.text:
    source: "议程只取代会话结束时的经验触发器。绝望处境与训练给予的经验照旧。"
    text: "지향은 세션이 끝날 때의 경험치 조건만 대신합니다. 필사적인 판정과 훈련의 경험치는 그대로입니다."
  swap_agenda.label:
    source: "替换议程"
    text: "지향 바꾸기"
  swap_agenda.require.1:
    source: "议程只能在两场会话之间替换。"
    text: "지향은 세션과 세션 사이에만 바꿀 수 있습니다."
  bonds_chapter.label:
    source: "牵绊"
    text: "유대"
  bonds_chapter.text:
    source: "妳最珍视的，或最不能原谅的，就是妳的牵绊：一个角色、一个组织、一片土地，甚至一种理念。对象消逝，牵绊仍在。"
    text: "가장 아끼는 것, 또는 가장 용서할 수 없는 것이 당신의 유대입니다. 사람일 수도, 조직이나 땅이나 이념일 수도 있습니다. 대상이 사라져도 유대는 남습니다."
  starting_bonds.label:
    source: "初始牵绊数"
    text: "처음의 유대 수"
  bond.label:
    source: "牵绊"
    text: "유대"
  bond.text:
    source: "写下对象的名字即可。对象也可以是另一名 PC。"
    text: "대상의 이름을 적어 둡니다. 다른 PC도 대상이 될 수 있습니다."
  bond.owner.label:
    source: "所属角色"
    text: "가진 캐릭터"
  bond.owner.text:
    source: "记在她的角色卡上。"
    text: "그 캐릭터의 시트에 적습니다."
  bond.temporary.label:
    source: "临时"
    text: "임시 상태"
  bond.temporary.text:
    source: "只维持到这次刻痕结束，除非转正。"
    text: "굳히지 않으면 건수가 끝날 때 사라집니다."
  bond.severed.label:
    source: "已断绝"
    text: "단절됨"
  bond.severed.text:
    source: "因“侮蔑”而断绝的牵绊不再带来宠爱。"
    text: "‘모멸’로 단절된 유대는 총애를 주지 않습니다."
  tie.object.label:
    source: "对象"
    text: "대상"
  tie.require.1:
    source: "牵绊必须有对象。"
    text: "유대에는 대상이 있어야 합니다."
  tie.require.2:
    source: "牵绊的对象不能是妳自己。"
    text: "자기 자신과는 유대를 맺을 수 없습니다."
  tie.require.3:
    source: "妳与这个对象已有牵绊。"
    text: "그 대상과는 이미 유대가 있습니다."
  form_bond.label:
    source: "建立牵绊"
    text: "유대 맺기"
  form_bond.object.label:
    source: "牵绊的对象"
    text: "유대의 대상"
  form_bond.as.1:
    source: "经 GM 同意，写下一段新牵绊。对象不能是妳自己，也不能与妳已有的牵绊重复。"
    text: "마스터의 동의를 얻어 새 유대를 적습니다. 자기 자신이나 이미 유대가 있는 대상과는 맺을 수 없습니다."
  form_bond.ask.1:
    source: "同意建立这段牵绊吗？"
    text: "이 유대를 허락합니까?"
  form_bond.require.1:
    source: "GM 没有同意。"
    text: "마스터가 인정하지 않았습니다."
  forget_bond.label:
    source: "遗忘牵绊"
    text: "유대 내려놓기"
  grant_bond.label:
    source: "授予临时牵绊"
    text: "임시 유대 받기"
  grant_bond.object.label:
    source: "牵绊的对象"
    text: "유대의 대상"
  grant_bond.as.1:
    source: "写下一段临时的牵绊，对象的限制同“建立牵绊”。"
    text: "임시 유대를 적습니다. 대상의 제한은 ‘유대 맺기’와 같습니다."
  keep_bond.label:
    source: "临时牵绊转正"
    text: "임시 유대 굳히기"
  keep_bond.require.1:
    source: "这段牵绊不是临时的。"
    text: "이 유대는 임시가 아닙니다."
  keep_bond.ask.1:
    source: "这段牵绊可以转正吗？"
    text: "이 유대를 계속 간직하도록 허락합니까?"
  keep_bond.require.2:
    source: "GM 没有同意。"
    text: "마스터가 인정하지 않았습니다."
  bonds_fade.label:
    source: "遗忘临时牵绊"
    text: "잊히는 임시 유대"
  no_bond_to_self.label:
    source: "没有人与自己建立牵绊"
    text: "아무도 자신과 유대를 맺지 않는다"
  sin_chapter.label:
    source: "罪恶"
    text: "죄악"
  sin_chapter.text:
    source: "妳对牵绊的情感有两面：宠爱与罪恶。罪恶从零开始累积，一旦到达罪阈（起初为 {stress_boxes}），妳便陷入罪恶满溢。"
    text: "유대를 향한 마음에는 총애와 죄악의 두 얼굴이 있습니다. 죄악은 0에서부터 쌓이고, 죄악 한계(처음에는 {stress_boxes})에 닿으면 죄악 범람에 빠집니다."
  threshold_cap.label:
    source: "罪阈上限"
    text: "죄악 한계의 상한"
  marks_after_cap.text:
    source: "先取上限，再减罪印。罪阈不会降到零，否则满溢永远无法解除。"
    text: "상한을 먼저 적용한 뒤 낙인 수를 뺍니다. 한계가 0이면 범람이 끝날 수 없으므로 0으로는 내리지 않습니다."
  stress_is_sin.label:
    source: "压力化为罪恶"
    text: "스트레스는 죄악으로"
  relief_is_absolution.label:
    source: "消除压力即消除罪恶"
    text: "스트레스 해소는 죄악 해소로"
  relief_too.text:
    source: "原文只提到承受压力，这里对消除压力一视同仁。"
    text: "원문은 스트레스를 받는 경우만 다루지만, 없애는 경우도 똑같이 봅니다."
  drain.label:
    source: "承受枯竭"
    text: "고갈 받기"
  drain.text:
    source: "枯竭来自本书之外的规则。"
    text: "고갈은 이 책에 없는 규칙에서 옵니다."
  drain.amount.label:
    source: "枯竭"
    text: "고갈"
  overflow.label:
    source: "罪恶满溢"
    text: "죄악 범람"
  overflow.flavour:
    source: "翻涌的恶意压垮了妳的心智。"
    text: "끓어오르는 악의가 마음을 짓누릅니다."
  overflow.as.1:
    source: "妳尚未陷入满溢"
    text: "아직 범람에 빠지지 않았다"
  overflow.as.2:
    source: "妳陷入罪恶满溢，直到罪恶全部消除。"
    text: "죄악 범람에 빠집니다. 죄악이 모두 없어져야 끝납니다."
  overflow.ask.1:
    source: "妳犯下哪一种罪行？"
    text: "어느 악행입니까?"
  overflow.as.3:
    source: "选择一种疯狂，或自创一种。"
    text: "광기를 하나 고르거나 직접 만듭니다."
  overflow.ask.2:
    source: "妳陷入哪一种疯狂？选“无”则自创。"
    text: "어떤 광기에 빠집니까? 고르지 않으면 직접 씁니다."
  overflow.ask.3:
    source: "写下妳的疯狂。"
    text: "당신의 광기를 적으십시오."
  overflow.as.4:
    source: "受到 {breakdown_level} 级伤害“精神崩溃”，它只会随满溢解除而消失。"
    text: "{breakdown_level}단계 피해 ‘정신 붕괴’를 입습니다. 이 피해는 범람이 끝나야만 사라집니다."
  overflow.words.1:
    source: "精神崩溃"
    text: "정신 붕괴"
  frenzy.label:
    source: "发狂"
    text: "발광"
  frenzy.text:
    source: "罪恶满溢期间，罪恶每超出罪阈一点，便受到一次 {frenzy_level} 级伤害“发狂”。"
    text: "죄악 범람 중에는 죄악이 한계를 한 점 넘을 때마다 {frenzy_level}단계 피해 ‘발광’을 하나씩 입습니다."
  frenzy.words.1:
    source: "发狂"
    text: "발광"
  later_points.text:
    source: "满溢期间新超出的点数同样造成发狂，消除后再度超出的也算。伤害格已满时照常升级，精神崩溃也不例外。"
    text: "범람 중에 새로 넘친 점수도, 없앴다가 다시 넘친 점수도 발광이 됩니다. 피해 칸이 차 있으면 여느 때처럼 올려 적으며, 정신 붕괴도 마찬가지입니다."
  overflow_ends.label:
    source: "满溢解除"
    text: "범람의 끝"
  overflow_ends.as.1:
    source: "疯狂平息，精神崩溃随之消除。发狂造成的伤害仍在。"
    text: "광기가 가라앉고 정신 붕괴도 사라집니다. 발광으로 입은 피해는 남습니다."
  breakdown_stays.label:
    source: "精神崩溃无法治疗"
    text: "정신 붕괴는 치료할 수 없음"
  breakdown_stays.text:
    source: "精神崩溃不算可以治疗的伤害，只有解除罪恶满溢才能消除它。"
    text: "정신 붕괴는 치료할 수 있는 피해가 아닙니다. 죄악 범람이 끝나야만 사라집니다."
  threshold_in_bounds.label:
    source: "罪阈不超过上限"
    text: "죄악 한계는 상한을 넘지 않는다"
  breakdown_is_severe.label:
    source: "精神崩溃不会降级"
    text: "정신 붕괴는 가벼워지지 않는다"
  full_sin_overflows.label:
    source: "到达罪阈必然满溢"
    text: "한계에 닿으면 반드시 범람한다"
  madness.label:
    source: "疯狂"
    text: "광기{1가지}"
  madness.morbid_gratitude.label:
    source: "病态谢礼"
    text: "병적인 보은"
  madness.morbid_gratitude.text:
    source: "这副身心都是那个人给的。为了报答，妳变成什么样都无所谓。"
    text: "이 몸도 마음도 그 사람이 준 것. 갚을 수만 있다면 어떤 꼴이 되어도 좋습니다."
  madness.sworn_enmity.label:
    source: "不共戴天"
    text: "불구대천"
  madness.sworn_enmity.text:
    source: "不原谅，也不遗忘。这笔账非讨回来不可。"
    text: "용서도 망각도 없습니다. 이 빚은 기필코 받아 냅니다."
  madness.dissonance.label:
    source: "不和谐音"
    text: "불협화음"
  madness.dissonance.text:
    source: "妳已遍体鳞伤，凭什么她还完好如初？"
    text: "당신은 만신창이인데, 어째서 그녀는 멀쩡합니까?"
  madness.hostility.label:
    source: "敌对认识"
    text: "적대 인식"
  madness.hostility.text:
    source: "不需要理由。她连呼吸都惹妳生厌。"
    text: "이유는 필요 없습니다. 그녀의 숨소리마저 거슬립니다."
  madness.possessiveness.label:
    source: "独占冲动"
    text: "독점 충동"
  madness.possessiveness.text:
    source: "她只能是妳的，谁也别想碰。这欲望算不上爱。"
    text: "그녀는 당신만의 것, 누구도 손댈 수 없습니다. 사랑이라 부를 수 없는 욕망입니다."
  madness.fury.label:
    source: "感情失控"
    text: "감정 폭주"
  madness.fury.text:
    source: "怒火卷走了一切，脑中只剩一个声音：打倒她。"
    text: "분노가 모든 것을 휩쓸고 한 목소리만 남았습니다. 그녀를 쓰러뜨려라."
  madness.dependence.label:
    source: "共鸣依存"
    text: "공명 의존"
  madness.dependence.text:
    source: "她是无可取代的挚友。只要是为她，妳什么都肯做。"
    text: "둘도 없는 벗입니다. 그녀를 위해서라면 못 할 일이 없습니다."
  madness.competition.label:
    source: "过剩竞争"
    text: "과잉 경쟁"
  madness.competition.text:
    source: "谈不上讨厌，可唯独不能输给她。这场较量没有尽头。"
    text: "밉지는 않지만 그녀에게만은 질 수 없습니다. 이 승부에는 끝이 없습니다."
  madness.erasure.label:
    source: "痕迹破坏"
    text: "흔적 말살"
  madness.erasure.text:
    source: "恨意冷硬如铁。妳活着，就为了把她从世上抹去。"
    text: "증오는 쇠처럼 차고 단단합니다. 당신은 그녀를 세상에서 지우려고 삽니다."
  madness.unease.label:
    source: "举止失常"
    text: "거동 수상"
  madness.unease.text:
    source: "第一眼妳就看出来了：她藏着骇人的秘密。"
    text: "첫눈에 알았습니다. 그녀는 끔찍한 비밀을 감추고 있습니다."
  madness.denial.label:
    source: "拒绝理解"
    text: "이해 거부"
  madness.denial.text:
    source: "别想她，别碰与她有关的一切。妳的恐惧全从那里来。"
    text: "그녀를 떠올리지도, 그녀의 일에 닿지도 마십시오. 모든 두려움이 거기서 옵니다."
  madness.avoidance.label:
    source: "刻意回避"
    text: "의도적 회피"
  madness.avoidance.text:
    source: "靠近就反胃。别说触碰，连目光都不愿相接。"
    text: "가까이만 가도 속이 뒤집힙니다. 닿기는커녕 눈도 마주치기 싫습니다."
  madness.disdain.label:
    source: "目中无人"
    text: "안하무인"
  madness.disdain.text:
    source: "她也配当对手？多看一眼都是浪费。"
    text: "저런 것이 상대라고요? 한 번 더 쳐다보는 것도 아깝습니다."
  madness.false_hope.label:
    source: "期望落空"
    text: "헛된 기대"
  madness.false_hope.text:
    source: "她一定能带大家走向光明。一定的，不会错的，一定……"
    text: "그녀라면 모두를 빛으로 이끌 겁니다. 틀림없이, 반드시, 분명히…"
  madness.worship.label:
    source: "神化崇拜"
    text: "신격 숭배"
  madness.worship.text:
    source: "妳永远成不了她，所以才永远仰望她。"
    text: "결코 그녀가 될 수 없기에, 언제까지나 우러러봅니다."
  madness.clinging.label:
    source: "随时紧贴"
    text: "밀착 보호"
  madness.clinging.text:
    source: "她那么弱，离了妳就寸步难行。妳得时刻护着。"
    text: "그녀는 너무 약해서 당신 없이는 한 걸음도 못 갑니다. 늘 곁에서 지켜야 합니다."
  madness.overinvestment.label:
    source: "投入过剩"
    text: "과잉 이입"
  madness.overinvestment.text:
    source: "再怎么否认也没用：对面的敌人并不可恨，只是可怜。"
    text: "아무리 부정해도 소용없습니다. 맞은편의 적은 미운 것이 아니라 가엾습니다."
  madness.fatal_love.label:
    source: "凶爱殉情"
    text: "파멸의 사랑"
  madness.fatal_love.text:
    source: "本该恨她，却恨不起来。她的好，妳件件都记得。"
    text: "미워해야 하는데 미워할 수 없습니다. 그녀의 좋은 점을 낱낱이 기억합니다."
  madness.impostor.label:
    source: "赝作妄想"
    text: "가짜 망상"
  madness.impostor.text:
    source: "妳憧憬的人不会如此丑陋。眼前这个必定是假的。"
    text: "동경하던 사람이 이토록 추할 리 없습니다. 눈앞의 이것은 가짜입니다."
  madness.suspicion.label:
    source: "疑神疑鬼"
    text: "끝없는 의심"
  madness.suspicion.text:
    source: "妳曾以为两人同心，可以托付一切。曾经以为。"
    text: "한마음이라고, 모든 것을 맡길 수 있다고 믿었습니다. 한때는."
  madness.regression.label:
    source: "幼儿退行"
    text: "유아 퇴행"
  madness.regression.text:
    source: "没有她的世界无从想象。她不在，妳什么也不会。"
    text: "그녀 없는 세상은 그려지지도 않습니다. 그녀가 없으면 아무것도 못 합니다."
  madness.rebellion.label:
    source: "造反有理"
    text: "이유 있는 반항"
  madness.rebellion.text:
    source: "服从她的念头刻进了骨子里，时时折磨得妳无所适从。"
    text: "그녀에게 복종하라는 생각이 뼈에 새겨져, 어쩔 줄 모르게 당신을 괴롭힙니다."
  madness.stalking.label:
    source: "追踪监视"
    text: "추적 감시"
  madness.stalking.text:
    source: "她身边是妳唯一的归处。妳不走，永远不走。"
    text: "그녀의 곁만이 당신이 있을 곳입니다. 떠나지 않습니다. 영원히."
  madness.despair.label:
    source: "自暴自弃"
    text: "자포자기"
  madness.despair.text:
    source: "是妳害她变成这样的。愧疚与悔恨压得妳抬不起头。"
    text: "그녀를 이렇게 만든 것은 당신입니다. 죄책감과 후회에 고개를 들 수 없습니다."
  madness.self_harm.label:
    source: "自伤行为"
    text: "자해 행위"
  madness.self_harm.text:
    source: "一想到她就心酸。怕她厌弃，盼她注视，又羞于被她看见。"
    text: "떠올리기만 해도 가슴이 시립니다. 미움받을까 두렵고, 봐 주길 바라면서도 보이기는 부끄럽습니다."
  crimes_chapter.label:
    source: "罪行"
    text: "악행"
  crimes_chapter.text:
    source: "陷入罪恶满溢时选择一种，与 GM 商定它如何上演。后果立即生效。"
    text: "죄악이 범람할 때 하나를 고르고, 어떻게 벌어지는지 마스터와 정합니다. 결과는 곧바로 적용됩니다."
  crime.label:
    source: "罪行"
    text: "악행{1가지}"
  crime.contempt.label:
    source: "侮蔑"
    text: "모멸"
  crime.contempt.flavour:
    source: "妳狠狠伤了一段牵绊。"
    text: "유대 하나에 깊은 상처를 냅니다."
  crime.delusion.label:
    source: "狂想"
    text: "망상"
  crime.delusion.flavour:
    source: "妄想攫住了妳。"
    text: "헛된 생각에 사로잡힙니다."
  crime.silence.label:
    source: "沈默"
    text: "침묵"
  crime.silence.flavour:
    source: "妳对世界闭口不言。"
    text: "세상을 향해 입을 닫습니다."
  crime.repose.label:
    source: "安息"
    text: "안식"
  crime.repose.flavour:
    source: "妳松开了一直坚持的东西。"
    text: "줄곧 붙들던 것을 놓아 버립니다."
  crime.truth_told.label:
    source: "真理"
    text: "진리"
  crime.truth_told.flavour:
    source: "妳说出了该守住的秘密。"
    text: "지켜야 할 비밀을 입 밖에 냅니다."
  crime.gluttony.label:
    source: "贪食"
    text: "탐식"
  crime.gluttony.flavour:
    source: "妳纵情享乐，挥金如土。"
    text: "향락에 빠져 돈을 물 쓰듯 합니다."
  crime.lust.label:
    source: "姦淫"
    text: "간음"
  crime.lust.flavour:
    source: "欲望让妳玷污了牵绊，或得罪了某个派系。"
    text: "욕망에 이끌려 유대를 더럽히거나 어느 세력의 노여움을 삽니다."
  crime.contempt.aftermath.ask.1:
    source: "侮蔑带来什么？"
    text: "모멸은 무엇을 부릅니까?"
  crime.contempt.aftermath.sever.label:
    source: "牵绊断绝"
    text: "유대 단절"
  crime.contempt.aftermath.as.1:
    source: "断绝一段尚未断绝的牵绊，它从此不再给妳宠爱；或者让集团多一桩待面对的纠葛。"
    text: "이어져 있는 유대 하나를 단절하거나, 닥쳐올 말썽을 1개 늘립니다. 단절된 유대는 총애를 주지 않습니다."
  crime.contempt.aftermath.ask.2:
    source: "哪一段牵绊？"
    text: "어느 유대입니까?"
  crime.contempt.aftermath.entangle.label:
    source: "面对纠葛"
    text: "말썽"
  crime.delusion.aftermath.as.1:
    source: "妳陷入狂想，行事极端，直到花一次休整活动“从狂想中清醒”。"
    text: "망상에 빠져 극단적으로 행동합니다. 막간 활동을 한 번 써서 ‘망상에서 깨어나기’를 해야 끝납니다."
  crime.silence.aftermath.as.1:
    source: "妳陷入沈默，直到下次休整期开始：不能进行情感联结，命令、交结、动摇的骰数 −1。"
    text: "다음 막간이 시작될 때까지 침묵에 빠집니다. 감정 교류를 할 수 없고, 명령, 친교, 현혹의 주사위가 1개 줄어듭니다."
  crime.repose.aftermath.ask.1:
    source: "妳放弃了什么？"
    text: "무엇을 놓습니까?"
  crime.repose.aftermath.set_back.label:
    source: "长期项目"
    text: "장기 프로젝트"
  crime.repose.aftermath.as.1:
    source: "从一个已有进展的长期项目上擦去 1 格；或者让一项议程作废，本场会话不能再触发。"
    text: "진척이 있는 장기 프로젝트 하나에서 1칸을 지우거나, 지향 하나를 막습니다. 막힌 지향은 이번 세션에 더 따를 수 없습니다."
  crime.repose.aftermath.ask.2:
    source: "哪一个长期项目？"
    text: "어느 장기 프로젝트입니까?"
  crime.repose.aftermath.bar.label:
    source: "议程"
    text: "지향"
  crime.repose.aftermath.ask.3:
    source: "哪一项议程？"
    text: "어느 지향입니까?"
  crime.gluttony.aftermath.as.1:
    source: "失去 {squandered_stash} 点存款或 1 枚硬币。只有其中一样时，便失去那一样。"
    text: "저축 {squandered_stash}닢이나 금전 1닢을 잃습니다. 한쪽만 있으면 그쪽을 잃습니다."
  crime.gluttony.aftermath.ask.1:
    source: "妳挥霍了什么？"
    text: "무엇을 탕진합니까?"
  crime.gluttony.aftermath.savings.label:
    source: "存款"
    text: "저축"
  crime.gluttony.aftermath.cash.label:
    source: "硬币"
    text: "금전"
  crime.lust.aftermath.as.1:
    source: "集团失去 1 点名声；或者与一个派系（地区公民也算）的关系 −1。"
    text: "조직의 평판을 1점 잃거나, 세력 하나(지역 주민 포함)와의 관계가 1 내려갑니다."
  crime.lust.aftermath.ask.1:
    source: "妳败坏了什么？"
    text: "무엇을 그르칩니까?"
  crime.lust.aftermath.disgrace.label:
    source: "名声"
    text: "평판"
  crime.lust.aftermath.offend.label:
    source: "与派系或地区公民的关系"
    text: "세력이나 지역 주민과의 관계"
  crime.lust.aftermath.ask.2:
    source: "冒犯了哪个派系？"
    text: "어느 세력입니까?"
  entropy_is_heat.text:
    source: "罪熵即基础规则中集团招来的关注。"
    text: "원문의 ‘죄 엔트로피’는 기본 룰의 열기로 봅니다."
  barred_from_now.text:
    source: "因“安息”作废的议程，此前的触发仍然算数。"
    text: "‘안식’으로 막힌 지향도 막히기 전에 따른 횟수는 셉니다."
  come_to_senses.label:
    source: "从狂想中清醒"
    text: "망상에서 깨어나기"
  come_to_senses.require.1:
    source: "妳没有陷入狂想。"
    text: "망상에 빠져 있지 않습니다."
  tongue_tied.label:
    source: "沈默的减值"
    text: "침묵의 불이익"
  silence_lifts.label:
    source: "沈默结束"
    text: "침묵의 끝"
  trauma_chapter.label:
    source: "创伤"
    text: "트라우마"
  trauma_chapter.flavour:
    source: "没能在场景结束前平息的疯狂，会留下来成为妳的一部分。"
    text: "장면이 끝나도록 가라앉히지 못한 광기는 남아서 당신의 일부가 됩니다."
  trauma.label:
    source: "创伤"
    text: "트라우마"
  trauma.text:
    source: "创伤以留下它的疯狂为名，从此驱使着妳。每道创伤占去一点宠爱容量。"
    text: "트라우마는 그것을 남긴 광기의 이름으로 부르며, 그 뒤로 줄곧 캐릭터를 움직입니다. 하나마다 총애 용량을 1점 차지합니다."
  trauma.owner.label:
    source: "所属角色"
    text: "가진 캐릭터"
  trauma.owner.text:
    source: "记在她的角色卡上。"
    text: "그 캐릭터의 시트에 적습니다."
  scarring.label:
    source: "标记创伤"
    text: "트라우마 적기"
  scarring.as.1:
    source: "妳仍处于罪恶满溢"
    text: "아직 죄악 범람에 빠져 있다"
  scarring.as.2:
    source: "妳此刻的疯狂成为一道创伤。"
    text: "지금의 광기가 트라우마 하나로 남습니다."
  broken_heart.label:
    source: "心灵破败"
    text: "부서진 마음"
  broken_heart.as.1:
    source: "妳的创伤数量超过宠爱上限的一半"
    text: "트라우마 수가 총애 상한의 절반을 넘는다"
  broken_heart.as.2:
    source: "妳就此退场，角色交给 GM。"
    text: "은퇴하고, 캐릭터를 마스터에게 넘깁니다."
  gone_for_good.text:
    source: "离场的角色不再陷入满溢，也不再获得创伤、罪印与议程的经验。"
    text: "퇴장한 캐릭터는 더는 범람에 빠지지 않고, 트라우마도 낙인도 지향의 경험치도 얻지 않습니다."
  invoke_trauma.label:
    source: "牵动创伤"
    text: "트라우마 자극"
  invoke_trauma.text:
    source: "让创伤给妳惹来麻烦，或使处境恶化。只有祢能牵动妳的创伤。次数不按创伤分开计算。"
    text: "트라우마 때문에 말썽이 생기거나 처지가 나빠지게 합니다. 그 캐릭터의 플레이어만 할 수 있습니다. 횟수는 트라우마마다 따로 세지 않습니다."
  invoke_trauma.say.1:
    source: "{me.name}被创伤牵动：{trauma.name}"
    text: "{me.name}의 트라우마가 되살아납니다: {trauma.name}"
  seek_recovery.label:
    source: "着手康复"
    text: "극복에 나서기"
  seek_recovery.flavour:
    source: "这道创伤让妳渴望什么、畏惧什么、坚信什么？"
    text: "이 트라우마 때문에 무엇을 바라고, 두려워하고, 믿습니까?"
  seek_recovery.as.1:
    source: "这道创伤还没有康复项目"
    text: "그 트라우마를 극복하는 프로젝트가 아직 없어야 합니다."
  seek_recovery.require.1:
    source: "这道创伤已有康复项目。"
    text: "이 트라우마에는 이미 프로젝트가 있습니다."
  seek_recovery.as.2:
    source: "为它开一个长期项目，称为康复项目，格数由 GM 决定（2～12）。"
    text: "그 트라우마를 극복하는 장기 프로젝트를 시작합니다. 칸 수(2~12)는 마스터가 정합니다."
  seek_recovery.ask.1:
    source: "康复项目有几格？"
    text: "극복 프로젝트는 몇 칸입니까?"
  trauma_heals.label:
    source: "康复"
    text: "극복"
  trauma_heals.as.1:
    source: "它是某道创伤的康复项目"
    text: "트라우마를 극복하는 프로젝트이다"
  trauma_heals.as.2:
    source: "那道创伤消除。"
    text: "그 트라우마가 사라집니다."
  favor_chapter.label:
    source: "宠爱"
    text: "총애"
  favor_chapter.text:
    source: |-
      妳起初至多持有 {starting_favor_cap} 点宠爱，每道创伤占去一点容量。

      舔舐伤口、为牵绊逼迫自我与情感联结带来宠爱。重振精神、本能反应、冷静头脑、欺瞒现实与闪回消耗宠爱，发起时要配上相应的扮演。
    text: |-
      처음에는 총애를 {starting_favor_cap}점까지 지닐 수 있고, 트라우마 하나마다 그 용량이 1점 줄어듭니다.

      총애는 상처 달래기, 유대를 위한 분발, 감정 교류로 얻습니다. 마음 다잡기, 본능 반응, 냉정한 판단, 현실 기만, 회상에 쓰며, 쓸 때는 그에 맞는 연기를 곁들입니다.
  starting_favor_cap.label:
    source: "初始宠爱上限"
    text: "처음의 총애 상한"
  highest_favor_cap.label:
    source: "最高宠爱上限"
    text: "가장 높은 총애 상한"
  favor_fits.label:
    source: "宠爱不超过容量"
    text: "총애는 용량을 넘지 않는다"
  raise_favor_cap.label:
    source: "提高宠爱上限"
    text: "총애 상한 올리기"
  raise_favor_cap.text:
    source: "随时可用，代替“角色提升”。"
    text: "‘캐릭터 성장’ 대신 언제든 할 수 있습니다."
  raise_favor_cap.require.1:
    source: "宠爱上限最高为 {highest_favor_cap}。"
    text: "총애 상한은 {highest_favor_cap}까지입니다."
  raise_favor_cap.require.2:
    source: "需要 {clocks_per_cap} 个填满的提升进度钟。"
    text: "다 찬 성장 시계가 {clocks_per_cap}개 필요합니다."
  raise_favor_cap.as.1:
    source: "清空 {clocks_per_cap} 条填满的经验轨，超出格数的经验保留。"
    text: "다 찬 트랙 {clocks_per_cap}개를 비웁니다. 칸 수를 넘은 경험치는 남습니다."
  raise_favor_cap.ask.1:
    source: "清空哪些提升进度钟？"
    text: "어느 성장 시계를 비웁니까?"
  lick_wounds.label:
    source: "舔舐伤口"
    text: "상처 달래기"
  lick_wounds.as.1:
    source: "休整期结束时，宠爱若低于妳舔舐伤口次数的 {favor_per_activity} 倍，就补足到此数。"
    text: "막간이 끝날 때, 총애가 상처를 달랜 횟수의 {favor_per_activity}배보다 적으면 거기까지 채웁니다."
  wounds_licked.label:
    source: "伤口愈合"
    text: "아문 상처"
  wounds_licked.as.1:
    source: "妳在此期间舔舐过伤口"
    text: "이번 막간에 상처를 달랜 적이 있다"
  push_for_bond.label:
    source: "为牵绊逼迫自我"
    text: "유대를 위한 분발"
  push_for_bond.text:
    source: "逼迫自我或带伤硬撑时，妳可以宣告这是为了牵绊。"
    text: "분발하거나 다친 몸으로 무리할 때, 유대를 위한 일이라고 선언할 수 있습니다."
  push_for_bond.ask.1:
    source: "这是为了哪一段牵绊？"
    text: "어느 유대를 위해서입니까?"
  links_allowed.label:
    source: "联结次数"
    text: "교류 횟수"
  links_allowed.text:
    source: "一段牵绊在一场会话中能联结几次。"
    text: "유대 하나로 한 세션에 교류할 수 있는 횟수입니다."
  emotional_link.label:
    source: "情感联结"
    text: "감정 교류"
  emotional_link.text:
    source: "一场触动彼此的戏，或一个因这段牵绊而达成的心愿，都算情感联结。"
    text: "유대의 대상과 깊이 마음을 나누거나, 그 유대에 얽힌 개인적인 목표를 이루었을 때 합니다."
  emotional_link.require.1:
    source: "妳处于沈默，不能进行情感联结。"
    text: "침묵 중에는 감정 교류를 할 수 없습니다."
  emotional_link.require.2:
    source: "这段牵绊已经断绝。"
    text: "이 유대는 단절되었습니다."
  emotional_link.as.1:
    source: "对方不处于罪恶满溢"
    text: "상대가 죄악 범람 상태가 아니어야 합니다."
  emotional_link.require.3:
    source: "对方正处于罪恶满溢。"
    text: "상대의 죄악이 범람하고 있습니다."
  emotional_link.ask.1:
    source: "这段互动足够深刻吗？"
    text: "충분히 깊은 교류였습니까?"
  emotional_link.require.4:
    source: "GM 没有同意。"
    text: "마스터가 인정하지 않았습니다."
  emotional_link.as.2:
    source: "获得 {link_favor} 点宠爱。启用宠爱骰时，改为“以宠爱骰联结”。"
    text: "총애 {link_favor}점을 얻습니다. 총애 주사위를 쓴다면 대신 ‘총애 주사위로 하는 교류’를 합니다."
  reward_link.label:
    source: "联结的回报"
    text: "교류의 보답"
  reward_link.say.1:
    source: "{me.name}与{bond.name}心意相通。"
    text: "{me.name}과 {bond.name}의 마음이 통합니다."
  rally.label:
    source: "重振精神"
    text: "마음 다잡기"
  rally.text:
    source: "妳有罪恶时，可以花至少 1 点宠爱。花几点，就消除几点罪恶。"
    text: "죄악이 있을 때 총애를 1점 이상 내고, 낸 만큼 죄악을 없앱니다."
  rally.N1.label:
    source: "消耗的宠爱"
    text: "쓰는 총애"
  rally.require.1:
    source: "妳没有宠爱。"
    text: "총애가 없습니다."
  rally.require.2:
    source: "妳没有罪恶。"
    text: "죄악이 없습니다."
  instinct.label:
    source: "本能反应"
    text: "본능 반응"
  instinct.as.1:
    source: "妳刚掷出威胁骰，尚未结算"
    text: "굴려 놓고 아직 확정하지 않은 위협 판정이 있어야 합니다."
  instinct.require.1:
    source: "妳没有刚掷出的威胁骰。"
    text: "방금 굴린 위협 판정이 없습니다."
  instinct.as.2:
    source: "加入一个 6，它不带来刀锋・筹码。若有替补骰，则将其移除。"
    text: "눈이 6인 주사위를 하나 더합니다. 이 6은 칼날을 주지 않습니다. 대체 주사위가 있으면 치웁니다."
  cool_head.label:
    source: "冷静头脑"
    text: "냉정한 판단"
  cool_head.as.1:
    source: "妳刚掷出骰子，尚未结算"
    text: "굴려 놓고 아직 확정하지 않은 판정이 있어야 합니다."
  cool_head.require.1:
    source: "妳没有刚掷出的骰子。"
    text: "방금 굴린 주사위가 없습니다."
  cool_head.as.2:
    source: "重掷其中至多 {cool_head_dice} 枚骰子。"
    text: "그중 주사위를 {cool_head_dice}개까지 다시 굴립니다."
  cool_head.ask.1:
    source: "重掷哪些骰子？"
    text: "어느 주사위를 다시 굴립니까?"
  cool_head_rerolls_any.label:
    source: "冷静头脑不受重掷限制"
    text: "무엇이든 다시 굴리기"
  cool_head_rerolls_any.text:
    source: "冷静头脑可以重掷任何骰子，包括奖励骰与重掷过的骰子。"
    text: "냉정한 판단은 보너스 주사위와 이미 다시 굴린 주사위에도 쓸 수 있습니다."
  second_thoughts.label:
    source: "判读前的冷静头脑"
    text: "결과를 읽기 전의 냉정한 판단"
  second_thoughts.text:
    source: "抵抗骰、休整掷骰与宠爱骰掷出之后，妳可以先使用冷静头脑再判读。只要还有宠爱，次数不限。"
    text: "저항 판정, 막간 판정, 총애 주사위는 결과를 읽기 전에 냉정한 판단을 쓸 수 있습니다. 총애가 있는 한 몇 번이든 됩니다."
  offer_cool_head.ask.1:
    source: "要用冷静头脑重掷吗？"
    text: "냉정한 판단으로 다시 굴립니까?"
  which_rolls.text:
    source: "抵抗骰、休整掷骰与宠爱骰也可以重掷，罪印骰不行。"
    text: "저항 판정, 막간 판정, 총애 주사위도 다시 굴릴 수 있습니다. 낙인 주사위는 안 됩니다."
  deceive_reality.label:
    source: "欺瞒现实"
    text: "현실 기만"
  deceive_reality.text:
    source: "行动越复杂，要付的宠爱越多，通常等于其最高量级。"
    text: "복잡한 행동일수록 총애가 많이 듭니다. 보통은 그 행동의 최고 규모만큼입니다."
  deceive_reality.flavour:
    source: "妳刚才的行动原来只是脑中的预演。"
    text: "방금 한 행동은 머릿속의 예행이었을 뿐입니다."
  deceive_reality.require.1:
    source: "妳没有宠爱。"
    text: "총애가 없습니다."
  deceive_reality.ask.1:
    source: "这次欺瞒需要多少宠爱？"
    text: "총애가 얼마나 듭니까?"
  deceive_reality.as.1:
    source: "妳最近的行动不曾发生：妳带领而尚未结算的掷骰作废，GM 指出哪些伤害随之消失（精神崩溃除外）。"
    text: "방금 한 행동은 없던 일이 됩니다. 자기가 이끄는 미확정 판정은 취소되고, 마스터가 고른 피해도 사라집니다(정신 붕괴 제외)."
  deceive_reality.ask.2:
    source: "哪些伤害随之不复存在？"
    text: "어느 피해가 없던 일이 됩니까?"
  what_is_undone.text:
    source: "已承受的罪恶不退还，其余影响由 GM 改回。"
    text: "이미 받은 죄악은 돌려받지 못하며, 나머지 영향은 마스터가 되돌립니다."
  flashback_costs_favor.label:
    source: "以宠爱闪回"
    text: "총애로 하는 회상"
  flashback_costs_favor.text:
    source: "宠爱不够，就不能闪回。"
    text: "총애가 모자라면 회상할 수 없습니다."
  favor_dice_chapter.label:
    source: "可选规则：宠爱骰"
    text: "선택 규칙: 총애 주사위"
  use_favor_dice.label:
    source: "宠爱骰规则"
    text: "총애 주사위 규칙"
  use_favor_dice.text:
    source: "情感联结带来多少宠爱，改由掷骰决定。"
    text: "감정 교류로 얻는 총애를 주사위로 정합니다."
  favor_dice.label:
    source: "宠爱骰"
    text: "총애 주사위"
  favor_dice.text:
    source: "可选规则。情感联结时按行动点数加上奖励骰掷骰，结果即获得的宠爱。"
    text: "선택 규칙입니다. 감정 교류 때 행동 수치에 보너스 주사위를 더해 굴리고, 결과만큼 총애를 얻습니다."
  favor_dice.n.label:
    source: "骰数"
    text: "주사위 수"
  favor_grows.label:
    source: "骰子越多，宠爱越多"
    text: "주사위가 많을수록 총애도 많다"
  favor_grows.n.label:
    source: "骰数"
    text: "주사위 수"
  one_link_a_session.label:
    source: "每场一次"
    text: "세션에 한 번"
  one_link_a_session.text:
    source: "启用宠爱骰时，每段牵绊每场会话只能联结一次。"
    text: "총애 주사위를 쓴다면 유대마다 한 세션에 한 번만 교류할 수 있습니다."
  link_by_dice.label:
    source: "以宠爱骰联结"
    text: "총애 주사위로 하는 교류"
  link_by_dice.as.1:
    source: "对方若是在役的 PC，也可以对妳“掷宠爱骰”，除非她处于沈默，或妳处于罪恶满溢。"
    text: "상대가 현역 PC이면 상대도 ‘총애 주사위 굴리기’를 할 수 있습니다. 상대가 침묵 중이거나 자신이 죄악 범람 중이면 할 수 없습니다."
  link_by_dice.ask.1:
    source: "妳也要对{me.name}掷宠爱骰吗？"
    text: "{me.name}에게 총애 주사위를 마주 굴립니까?"
  rolling_back.text:
    source: "回掷的一方不必持有牵绊，也不占用她自己的次数。"
    text: "마주 굴리는 쪽은 유대가 없어도 되고, 자기 교류 횟수도 쓰지 않습니다."
  roll_for_favor.label:
    source: "掷宠爱骰"
    text: "총애 주사위 굴리기"
  roll_for_favor.text:
    source: "按所用行动的骰数掷宠爱骰，获得表中的宠爱。GM 也可以改用属性、集团层级或生活水平作为骰数。"
    text: "쓴 행동의 주사위 수만큼 총애 주사위를 굴려 표대로 총애를 얻습니다. 마스터는 특성, 조직 등급, 생활 수준을 대신 쓰게 할 수 있습니다."
  favor_pool.ask.1:
    source: "用什么数值掷宠爱骰？"
    text: "어느 수치로 총애 주사위를 굴립니까?"
  favor_pool.by_action.label:
    source: "行动"
    text: "행동"
  favor_pool.ask.2:
    source: "妳用了哪种行动？"
    text: "어느 행동을 썼습니까?"
  favor_pool.by_attribute.label:
    source: "属性"
    text: "특성"
  favor_pool.ask.3:
    source: "哪一项属性？"
    text: "어느 특성입니까?"
  favor_pool.by_tier.label:
    source: "集团层级"
    text: "조직 등급"
  favor_pool.by_lifestyle.label:
    source: "生活水平"
    text: "생활 수준"
  favor_bonus.label:
    source: "宠爱骰的奖励骰"
    text: "총애 주사위의 보너스"
  favor_bonus.text:
    source: "掷出宠爱骰之后、重掷之前，妳可以加入自己拥有的奖励骰，至多 {bonus_cap} 枚。"
    text: "총애 주사위를 굴린 뒤, 다시 굴리기 전에 자기가 가진 보너스 주사위를 {bonus_cap}개까지 더할 수 있습니다."
  favor_bonus.ask.1:
    source: "加入几枚妳拥有的奖励骰？"
    text: "가진 보너스 주사위를 몇 개 넣습니까?"
  seed_chapter.label:
    source: "罪种与悲怆"
    text: "죄의 씨앗과 비애"
  seed_chapter.text:
    source: "是否拥有罪种，由祢决定。罪种带来悲怆，也可能带来罪印。"
    text: "죄의 씨앗을 지닐지는 플레이어가 정합니다. 씨앗은 비애를 주지만, 낙인을 남기기도 합니다."
  seed_chapter.flavour:
    source: "恩典格外浓厚的人，脑中或心上会结出罪种。它把亵渎积下的狂乱心能化为悲怆，替使徒守住理智。"
    text: "은총이 유난히 짙은 사람은 뇌나 심장에 죄의 씨앗이 맺힙니다. 씨앗은 모독이 쌓은 광란의 힘을 비애로 바꾸어 사도의 이성을 지킵니다."
  pathos_needs_a_seed.label:
    source: "没有罪种就没有悲怆"
    text: "씨앗이 없으면 비애도 없다"
  pathos_returns.label:
    source: "恢复悲怆"
    text: "비애 회복"
  bear_cost.ask.1:
    source: "这要承受多少罪恶？"
    text: "죄악은 몇 점입니까?"
  blaspheme.label:
    source: "使用亵渎"
    text: "모독 사용"
  miracle.label:
    source: "展现奇迹"
    text: "기적 일으키기"
  miracle.as.1:
    source: "愿意以悲怆代替罪恶"
    text: "죄악 대신 비애를 쓰기로 했다"
  miracle.ask.1:
    source: "以悲怆代替罪恶吗？"
    text: "죄악 대신 비애를 씁니까?"
  rite.label:
    source: "激活术式"
    text: "술식 발동"
  rite.power.label:
    source: "律能"
    text: "율능"
  rite.as.1:
    source: "GM 按律能定下妳承受多少罪恶。0 级的术式不带来罪恶。"
    text: "마스터가 율능을 보고 정한 만큼 죄악을 받습니다. 율능이 0이면 받지 않습니다."
  rite.ask.1:
    source: "{power} 级律能的术式要承受多少罪恶？"
    text: "율능 {power}단계의 술식은 죄악을 얼마나 줍니까?"
  soothed_rite.label:
    source: "以悲怆激活术式"
    text: "비애로 술식 발동"
  soothed_rite.text:
    source: "激活律能不为 0 的术式时，妳可以花至少 1 点悲怆。决定罪恶时，每点悲怆使律能降低 1 级，最低为 0。"
    text: "율능이 1 이상인 술식을 발동할 때 비애를 1점 이상 낼 수 있습니다. 죄악을 정할 때는 낸 비애만큼 율능을 낮춥니다(최소 0)."
  soothed_rite.power.label:
    source: "律能"
    text: "율능"
  soothed_rite.N1.label:
    source: "消耗的悲怆"
    text: "쓰는 비애"
  soothed_rite.require.1:
    source: "妳没有悲怆。"
    text: "비애가 없습니다."
  missing_chapters.text:
    source: "原文列有亵渎、术式与奇迹的章目，却没有正文。这里不作杜撰，承受多少罪恶一律询问 GM。"
    text: "원문에는 모독, 술식, 기적의 목차만 있고 본문이 없습니다. 지어내지 않고, 받는 죄악은 언제나 마스터에게 묻습니다."
  marks_chapter.label:
    source: "罪印"
    text: "죄의 낙인"
  marks_chapter.text:
    source: "拥有罪种的角色陷入罪恶满溢，便可能获得罪印。每个罪印都使罪阈降低一点，也带来一种超凡的壮举。"
    text: "죄의 씨앗을 지닌 캐릭터는 죄악 범람에 빠지면 낙인을 얻을 수 있습니다. 낙인마다 죄악 한계가 1 낮아지고, 초자연적인 위업이 하나 생깁니다."
  marks_chapter.flavour:
    source: "罪种容不下的心能会溢出来，在肉体上留下永久的印记。"
    text: "씨앗이 담지 못한 힘은 넘쳐흘러 몸에 지워지지 않는 낙인을 남깁니다."
  first_mark.text:
    source: "照字面，没有罪印就不掷骰，永远得不到第一个罪印，因此至少掷 {fewest_mark_dice} 枚。"
    text: "글자 그대로라면 낙인이 없을 때는 굴릴 주사위도 없어 첫 낙인을 얻지 못합니다. 그래서 적어도 {fewest_mark_dice}개는 굴립니다."
  mark_result.label:
    source: "罪印骰的结果"
    text: "낙인 주사위의 결과"
  mark_result.spared.label:
    source: "无事发生"
    text: "아무 일 없음"
  mark_result.gain.label:
    source: "获得罪印"
    text: "낙인 얻기"
  mark_result.tick.label:
    source: "堕落加深"
    text: "타락 진행"
  mark_result.both.label:
    source: "获得罪印且堕落加深"
    text: "낙인 얻기와 타락 진행"
  mark_roll.label:
    source: "罪印骰"
    text: "낙인 주사위"
  mark_roll.n.label:
    source: "罪印数"
    text: "낙인 수"
  mark_roll.as.1:
    source: "有几个罪印就掷几枚 d6，至少 {fewest_mark_dice} 枚。"
    text: "낙인 수만큼 d6을 굴립니다(최소 {fewest_mark_dice}개)."
  marks_always_cost.label:
    source: "已有罪印时，罪印骰必有后果"
    text: "낙인이 있으면 낙인 주사위는 그냥 지나가지 않는다"
  marks_always_cost.n.label:
    source: "罪印数"
    text: "낙인 수"
  mark_site.label:
    source: "罪印部位"
    text: "낙인 부위{1곳}"
  mark_site.eyes.label:
    source: "眼部"
    text: "눈"
  mark_site.eyes.text:
    source: "巩膜变色，虹膜发白；瞳孔裂开、拉长或增多；眼球爬满脉纹。"
    text: "흰자위가 물들고 홍채가 하얘집니다. 동공이 갈라지거나 길어지거나 늘고, 눈알에 핏줄 무늬가 번집니다."
  mark_site.face.label:
    source: "面部"
    text: "얼굴"
  mark_site.face.text:
    source: "下颚裂开或拉长，喉中另生一副颌；獠牙、黏涎，舌头变色变长。"
    text: "턱이 갈라지거나 길어지고 목구멍에 또 하나의 턱이 납니다. 엄니와 끈끈한 침, 빛깔이 변한 긴 혀."
  mark_site.neck.label:
    source: "颈部"
    text: "목"
  mark_site.neck.text:
    source: "多出一副声带；脖子能拧到不该有的角度；皮下浮出管脉与环骨。"
    text: "성대가 하나 더 생기고 목이 있을 수 없는 각도로 꺾입니다. 살갗 밑으로 관과 고리뼈가 돋습니다."
  mark_site.chest.label:
    source: "胸部"
    text: "가슴"
  mark_site.chest.text:
    source: "胸骨隆起或塌陷，肋骨刺出；血肉枯萎变异，脏器隔着皮肤隐约可见。"
    text: "가슴뼈가 솟거나 꺼지고 갈비뼈가 뚫고 나옵니다. 살이 시들어 변하고 장기가 비쳐 보입니다."
  mark_site.torso.label:
    source: "躯体"
    text: "몸통"
  mark_site.torso.text:
    source: "脊背生棘，肋骨乱长；皮肤变色、松垂或发硬；肩肋间垂着残翼。"
    text: "등에 가시가 돋고 갈비뼈가 멋대로 자랍니다. 살갗이 변색되거나 처지거나 굳고, 퇴화한 날개가 늘어집니다."
  mark_site.arms.label:
    source: "臂部"
    text: "팔"
  mark_site.arms.text:
    source: "双臂褪色，筋肉虬结；关节可以反折；覆着鳞片或硬甲。"
    text: "두 팔의 색이 바래고 근육이 뒤엉킵니다. 관절이 거꾸로 꺾이고 비늘이나 각질판이 덮입니다."
  mark_site.hands.label:
    source: "手部"
    text: "손"
  mark_site.hands.text:
    source: "手指或多或少，指间生爪；掌心张开嘴或眼，掌皮透明。"
    text: "손가락이 늘거나 줄고 그 사이에 발톱이 납니다. 손바닥에 입이나 눈이 열리고 살갗이 투명해집니다."
  mark_site.waist.label:
    source: "腰部"
    text: "허리"
  mark_site.waist.text:
    source: "腰椎歪曲；一圈圈勒痕或肉环；腰侧绽开，露出骨骼或副肢。"
    text: "허리뼈가 휘고 조인 자국이나 살 고리가 겹겹이 생깁니다. 옆구리가 벌어져 뼈나 덧다리가 드러납니다."
  mark_site.feet.label:
    source: "脚部"
    text: "발"
  mark_site.feet.text:
    source: "脚掌反弓，或化为蹄爪；足底渗出黏液；走路无声，或一步一个蚀痕。"
    text: "발이 거꾸로 휘거나 발굽, 갈퀴가 됩니다. 발바닥에서 점액이 배고, 걸음은 소리가 없거나 녹은 자국을 남깁니다."
  feat.label:
    source: "壮举"
    text: "위업{1가지}"
  feat.columns.cost.label:
    source: "罪恶"
    text: "죄악"
  feat.far_sight.label:
    source: "远视"
    text: "천리안"
  feat.far_sight.text:
    source: "远处与细处都像放大了一样清楚。"
    text: "먼 것도 작은 것도 확대한 듯 또렷이 봅니다."
  feat.night_sight.label:
    source: "夜视"
    text: "밤눈"
  feat.night_sight.text:
    source: "黑暗与雾气都挡不住妳的视线。"
    text: "어둠도 안개도 시야를 가리지 못합니다."
  feat.piercing_sight.label:
    source: "透视"
    text: "투시"
  feat.piercing_sight.text:
    source: "看穿墙壁与无生命之物，距离至多 2 级。"
    text: "벽과 무생물을 꿰뚫어 봅니다. 거리는 2단계까지입니다."
  feat.telepathy.label:
    source: "心灵感应"
    text: "정신 감응"
  feat.telepathy.text:
    source: "与其他生物以心念交谈，距离至多 2 级。"
    text: "다른 생물과 생각으로 대화합니다. 거리는 2단계까지입니다."
  feat.breath.label:
    source: "吐息"
    text: "숨결"
  feat.breath.text:
    source: "以吐息攻击一个目标，距离至多 2 级，威力至多 3 级。"
    text: "숨결을 내뿜어 표적 하나를 공격합니다. 거리는 2단계, 위력은 3단계까지입니다."
  feat.breathless.label:
    source: "无息"
    text: "무호흡"
  feat.breathless.text:
    source: "无需呼吸，世俗的毒素对妳无效。"
    text: "숨 쉴 필요가 없고, 세속의 독이 듣지 않습니다."
  feat.swift_stride.label:
    source: "疾行"
    text: "질주"
  feat.swift_stride.text:
    source: "在路面等开阔处步行时，为妳的掷骰加入一枚奖励骰，每次掷骰限一次。"
    text: "길 같은 트인 곳을 걸을 때 자기 판정에 보너스 주사위를 하나 더합니다. 한 판정에 한 번뿐입니다."
  feat.wall_walk.label:
    source: "攀壁"
    text: "벽 타기"
  feat.wall_walk.text:
    source: "肌肤直接贴着的固体表面，走起来都如平地。"
    text: "맨살이 닿은 단단한 표면을 평지처럼 다닙니다."
  feat.paralyzing_gaze.label:
    source: "凝视"
    text: "응시"
  feat.paralyzing_gaze.text:
    source: "直视一个凡类，令她动弹不得，直到妳移开目光。距离至多 2 级。"
    text: "범속 하나를 똑바로 보아, 눈을 뗄 때까지 꼼짝 못 하게 합니다. 거리는 2단계까지입니다."
  feat.compulsion.label:
    source: "言灵"
    text: "언령"
  feat.compulsion.text:
    source: "对一个凡类下达一个词的命令。只要不是明显伤害自己，她会立刻全力照办。"
    text: "범속 하나에게 한 단어로 명령합니다. 자신을 해치는 것이 뻔하지 않은 한 곧바로 온 힘을 다해 따릅니다."
  feat.might.label:
    source: "怪力"
    text: "괴력"
  feat.might.text:
    source: "爆发出惊人的力量，效果同特殊能力“不容小觑”，量级至多 3 级。"
    text: "특수 능력 ‘얕볼 수 없는 자’와 같은 괴력을 냅니다. 규모는 3단계까지입니다."
  feat.glide.label:
    source: "滑翔"
    text: "활공"
  feat.glide.text:
    source: "在任何行动中顺势滑翔一小段。"
    text: "어떤 행동 중에든 짧은 거리를 활공합니다."
  feat.keen_mind.label:
    source: "洞悉"
    text: "혜안"
  feat.keen_mind.text:
    source: "以狩猎、研究或审视掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    text: "사냥, 연구, 파악 판정을 굴린 뒤 확정하기 전에, 다시 굴릴 수 있는 주사위를 모두 다시 굴립니다."
  feat.keen_body.label:
    source: "矫健"
    text: "날랜 몸"
  feat.keen_body.text:
    source: "以灵巧、潜行或斗殴掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    text: "기교, 잠행, 접전 판정을 굴린 뒤 확정하기 전에, 다시 굴릴 수 있는 주사위를 모두 다시 굴립니다."
  feat.keen_voice.label:
    source: "魅惑"
    text: "매혹"
  feat.keen_voice.text:
    source: "以命令、交结或动摇掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    text: "명령, 친교, 현혹 판정을 굴린 뒤 확정하기 전에, 다시 굴릴 수 있는 주사위를 모두 다시 굴립니다."
  feat.keen_craft.label:
    source: "通玄"
    text: "신통"
  feat.keen_craft.text:
    source: "以操作、破坏或同调掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    text: "땜질, 파괴, 조율 판정을 굴린 뒤 확정하기 전에, 다시 굴릴 수 있는 주사위를 모두 다시 굴립니다."
  magnitudes.text:
    source: "原文没有说明距离与威力的等级，这里依照 SRD 的量级表：距离 2 级约为一掷之遥。"
    text: "거리와 위력의 단계는 원문에 설명이 없어 SRD의 규모 표를 따릅니다. 거리 2단계는 돌을 던지면 닿을 정도입니다."
  mark.label:
    source: "罪印"
    text: "죄의 낙인"
  mark.text:
    source: "每个罪印占据一个部位，只能达成一种壮举。"
    text: "낙인은 저마다 부위 하나를 차지하고, 위업 한 가지에만 쓸 수 있습니다."
  mark.owner.label:
    source: "所属角色"
    text: "가진 캐릭터"
  mark.owner.text:
    source: "记在她的角色卡上。"
    text: "그 캐릭터의 시트에 적습니다."
  mark.site.label:
    source: "部位"
    text: "부위"
  mark.feat.label:
    source: "壮举"
    text: "위업"
  mark_check.label:
    source: "掷罪印骰"
    text: "낙인 주사위 굴리기"
  mark_check.as.1:
    source: "本场景陷入过罪恶满溢（解除了也算）"
    text: "이번 장면에 한 번이라도 죄악 범람에 빠진 적이 있다"
  mark_check.as.2:
    source: "按妳的罪印数掷罪印骰。"
    text: "‘낙인 주사위’를 굴립니다."
  mark_check.as.3:
    source: "结果含“获得罪印”"
    text: "결과에 ‘낙인 얻기’가 있다"
  mark_check.as.4:
    source: "结果含“堕落加深”"
    text: "결과에 ‘타락 진행’이 있다"
  bare_sites.as.1:
    source: "尚无罪印的部位"
    text: "낙인이 없는 부위"
  gain_mark.label:
    source: "获得罪印"
    text: "낙인 얻기"
  gain_mark.as.1:
    source: "选择一个尚无罪印的部位。"
    text: "낙인이 없는 부위를 하나 고릅니다."
  gain_mark.ask.1:
    source: "哪一个罪印部位？"
    text: "어느 낙인 부위입니까?"
  gain_mark.ask.2:
    source: "能达成哪种壮举？"
    text: "어느 위업입니까?"
  gain_mark.as.2:
    source: "记下这个新罪印。"
    text: "새 낙인으로 적습니다."
  gain_mark.words.1:
    source: "{site}・{power}"
    text: "{site}・{power}"
  one_mark_a_site.text:
    source: "每个部位只容一个罪印，壮举在获得罪印时选定。"
    text: "한 부위에는 낙인이 하나만 생기고, 위업은 낙인을 얻을 때 정합니다."
  bloom.label:
    source: "绽放罪印"
    text: "낙인 꽃피우기"
  bloom.as.1:
    source: "描述罪印如何绽放，达成它的壮举。若壮举标有罪恶，随后承受所标的点数。"
    text: "낙인이 어떻게 피어나는지 묘사하고 그 위업을 이룹니다. 위업에 죄악이 적혀 있으면 그 뒤에 그만큼 받습니다."
  bloom.say.1:
    source: "{me.name}的罪印绽放：{mark.feat}"
    text: "{me.name}의 낙인이 피어납니다: {mark.feat}"
  stride.require.1:
    source: "没有可以加入奖励骰的掷骰。"
    text: "보너스 주사위를 받을 수 있는 판정이 없습니다."
  stride.require.2:
    source: "这次掷骰已经用过疾行。"
    text: "이 판정에는 이미 질주를 썼습니다."
  stride.ask.1:
    source: "她正在开阔处步行吗？"
    text: "트인 곳을 발로 가고 있습니까?"
  stride.require.3:
    source: "疾行只在开阔处步行时有效。"
    text: "질주는 트인 곳을 발로 갈 때만 통합니다."
  stride_is_a_bonus.text:
    source: "疾行给的骰子是奖励骰，计入上限。"
    text: "질주가 주는 주사위는 보너스 주사위이며 상한에 들어갑니다."
  reroll_action.actions.label:
    source: "适用的行动"
    text: "해당하는 행동"
  reroll_action.require.1:
    source: "妳没有刚掷出的骰子。"
    text: "방금 굴린 주사위가 없습니다."
  reroll_action.require.2:
    source: "这种壮举不适用于这次行动。"
    text: "이 위업은 이번 행동에 쓸 수 없습니다."
  reroll_action.require.3:
    source: "没有可以重掷的骰子。"
    text: "다시 굴릴 수 있는 주사위가 없습니다."
  fall.label:
    source: "彻底堕落"
    text: "완전한 타락"
  fall.as.1:
    source: "堕落进度钟填满"
    text: "타락 시계가 다 찬다"
  fall.as.2:
    source: "妳化为惊骇憎物，成为 GM 控制的 NPC，此后的命运由全桌共同决定。"
    text: "끔찍한 흉물이 되어 마스터의 NPC로 넘어갑니다. 그 뒤의 운명은 모두가 함께 정합니다."
  remove_mark.label:
    source: "消除罪印"
    text: "낙인 지우기"
  remove_mark.as.1:
    source: "支付 {cleansing_cost} 点宠爱，自愿的队友可以任意分担。凑不齐就不能消除，也不必支付。"
    text: "총애 {cleansing_cost}점을 냅니다. 원하는 팀원이 얼마든 나누어 낼 수 있고, 다 모이지 않으면 없던 일이 됩니다."
  remove_mark.require.1:
    source: "大家的宠爱合起来也不足 {cleansing_cost} 点。"
    text: "모두의 총애를 합쳐도 {cleansing_cost}점이 안 됩니다."
  remove_mark.ask.1:
    source: "妳愿意分担多少宠爱？"
    text: "총애를 얼마나 나누어 냅니까?"
  corruption_needs_a_mark.label:
    source: "没有罪印就没有堕落"
    text: "낙인이 없으면 타락도 없다"
  hack_roll_cards.label:
    source: "追加的掷骰"
    text: "추가 판정"
  sin_cards.label:
    source: "罪恶"
    text: "죄악"
  agenda_cards.label:
    source: "议程"
    text: "지향"
  madness_cards.label:
    source: "疯狂"
    text: "광기"
  crime_cards.label:
    source: "罪行"
    text: "악행"
  gaining_favor_cards.label:
    source: "获得宠爱"
    text: "총애 얻기"
  spending_favor_cards.label:
    source: "消耗宠爱"
    text: "총애 쓰기"
  feat_cards.label:
    source: "壮举"
    text: "위업"
  seeds_panel.label:
    source: "罪种"
    text: "죄의 씨앗"
  agendas_panel.label:
    source: "议程"
    text: "지향"
  belongings_panel.label:
    source: "经验与财物"
    text: "경험치와 재산"
