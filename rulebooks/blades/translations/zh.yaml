# Write each translation after `text:`, between the quotes. Copy every {…} exactly as it is.
# An entry with a `was:` line has a new source: correct its text, then delete that line.
format: 1
book: blades
model-translated: true
texts:
  (book).label:
    source: "어둠 속의 칼날"
    text: "暗夜刀锋"
  (book).text:
    source: |-
      플레이어는 한 범죄 조직의 캐릭터를 하나씩 맡고, 마스터는 그 밖의 인물과 세계를 맡습니다. 조직은 건수를 벌이고, 막간에 숨을 돌리고, 다시 건수에 나섭니다.

      육면체 주사위(d6)만 있으면 됩니다. 기본 룰에 없는 부분은 공개 규칙 문서인 SRD로 채우고 보충 규칙으로 표시했습니다.
    text: |-
      每位玩家扮演同一个犯罪集团里的一名角色，主持人（GM）扮演其余的人物与整个世界。集团每干一票称为一次刻痕，随后休整，再干下一票。

      只需六面骰（d6）。基础规则没有写到的部分取自公开的规则文档 SRD，并标为裁定。
  characters_chapter.label:
    source: "캐릭터"
    text: "角色"
  characters_chapter.text:
    source: |-
      캐릭터가 무엇을 잘하는지는 행동 수치가, 얼마나 잘 버티는지는 특성 수치가 말해 줍니다.

      플레이북은 캐릭터의 직업으로, 처음의 행동 점수 일부와 특수 능력을 정해 줍니다. 이 책에는 실려 있지 않으니 따로 준비하거나 마스터와 상의해 정합니다.

      수치는 적힌 범위를 벗어나지 않습니다. 범위를 넘는 만큼은 버립니다.
    text: |-
      行动点数表示角色擅长什么，属性点数表示角色多经得起打击。

      职业决定角色的一部分初始行动点数，以及特殊能力。本书没有收录职业，请另行准备，或与 GM 商定。

      数值不会超出所列的范围，超出的部分不计。
  attribute.label:
    source: "특성"
    text: "属性{1项}"
  attribute.text:
    source: "대가에 저항할 때 굴립니다."
    text: "抵抗后果时使用。"
  attribute.columns.track.label:
    source: "경험치"
    text: "经验"
  attribute.insight.label:
    source: "통찰"
    text: "洞察"
  attribute.insight.text:
    source: "속임수나 판단 착오에서 오는 대가에 저항합니다."
    text: "抵抗受骗或误判带来的后果。"
  attribute.prowess.label:
    source: "체력"
    text: "体魄"
  attribute.prowess.text:
    source: "부상이나 과로에서 오는 대가에 저항합니다."
    text: "抵抗受伤或劳损带来的后果。"
  attribute.resolve.label:
    source: "의지"
    text: "意志"
  attribute.resolve.text:
    source: "공포나 마음의 부담에서 오는 대가에 저항합니다."
    text: "抵抗恐惧或心理重压带来的后果。"
  action.label:
    source: "행동"
    text: "行动{1种}"
  action.text:
    source: "행동 판정을 할 때 굴립니다. 캐릭터가 실제로 하는 일에 맞는 것을 고릅니다."
    text: "掷行动骰时使用。角色实际在做什么，就选哪一种。"
  action.columns.attribute.label:
    source: "특성"
    text: "属性"
  action.hunt.label:
    source: "사냥"
    text: "狩猎"
  action.hunt.text:
    source: "표적을 뒤쫓아 찾아내고, 멀리서 정확히 쏩니다."
    text: "追踪并找出目标，从远处精准射击。"
  action.study.label:
    source: "연구"
    text: "研究"
  action.study.text:
    source: "증거와 기록을 꼼꼼히 살펴 뜻을 읽어 냅니다."
    text: "细查证据与记录，读出其中的含义。"
  action.survey.label:
    source: "파악"
    text: "审视"
  action.survey.text:
    source: "형세를 살펴 위험의 조짐과 기회를 알아챕니다."
    text: "观察形势，察觉危险的苗头与可乘之机。"
  action.tinker.label:
    source: "땜질"
    text: "操作"
  action.tinker.text:
    source: "장치를 만들고 고치며, 자물쇠와 덫을 해제합니다."
    text: "制造、改装装置，解除锁具与陷阱。"
  action.finesse.label:
    source: "기교"
    text: "灵巧"
  action.finesse.text:
    source: "손재주를 부리고, 눈을 속이고, 탈것을 몹니다."
    text: "施展巧手，瞒人耳目，驾驭载具。"
  action.prowl.label:
    source: "잠행"
    text: "潜行"
  action.prowl.text:
    source: "들키지 않게 움직이고, 그늘에서 기습합니다."
    text: "悄然移动，从暗处偷袭。"
  action.skirmish.label:
    source: "접전"
    text: "斗殴"
  action.skirmish.text:
    source: "주먹이나 칼로 맞붙어 싸웁니다."
    text: "用拳头或刀剑贴身搏斗。"
  action.wreck.label:
    source: "파괴"
    text: "破坏"
  action.wreck.text:
    source: "힘이나 공작으로 부수고 뚫어 소란을 일으킵니다."
    text: "凭蛮力或手段砸毁、突破，制造混乱。"
  action.attune.label:
    source: "조율"
    text: "同调"
  action.attune.text:
    source: "유령장과 엘렉트로플라즘을 다루고 유령과 교감합니다."
    text: "驾驭幽灵场与电灵质，与幽灵沟通。"
  action.command.label:
    source: "명령"
    text: "命令"
  action.command.text:
    source: "으름장과 위세로 따르게 하고, 패거리를 지휘합니다."
    text: "以威吓与气势使人服从，指挥手下。"
  action.consort.label:
    source: "친교"
    text: "交结"
  action.consort.text:
    source: "사람을 사귀고 연줄로 자원과 정보를 얻습니다."
    text: "结交朋友，借人脉取得资源与情报。"
  action.sway.label:
    source: "현혹"
    text: "动摇"
  action.sway.text:
    source: "거짓말과 매력과 논리로 마음을 움직입니다."
    text: "用谎言、魅力或道理打动人心。"
  action_groups.text:
    source: "어느 행동이 어느 특성에 속하는지는 SRD를 따릅니다."
    text: "各行动归属哪项属性，依照 SRD。"
  playbook_dots.label:
    source: "플레이북 점수"
    text: "职业点数"
  free_dots.label:
    source: "자유 점수"
    text: "自由点数"
  starting_cap.label:
    source: "시작할 때의 행동 상한"
    text: "初始行动上限"
  usual_cap.label:
    source: "보통 때의 행동 상한"
    text: "通常的行动上限"
  mastered_cap.label:
    source: "한계 돌파 후의 행동 상한"
    text: "精通后的行动上限"
  fate.label:
    source: "퇴장 사유"
    text: "离场原因"
  fate.retired.label:
    source: "은퇴"
    text: "退场"
  fate.dead.label:
    source: "사망"
    text: "死亡"
  character.label:
    source: "캐릭터"
    text: "角色"
  character.rating.label:
    source: "행동 수치"
    text: "行动点数{1点}"
  character.rating.text:
    source: "보통은 {usual_cap}점까지, 조직이 한계 돌파를 얻으면 {mastered_cap}점까지 올릴 수 있습니다."
    text: "通常至多提升到 {usual_cap} 点；集团获得精通后可到 {mastered_cap} 点。"
  character.attribute_rating.label:
    source: "특성 수치"
    text: "属性点数"
  character.attribute_rating.text:
    source: "그 특성에 속한 행동 가운데 점수가 있는 것의 개수입니다."
    text: "该属性之下有几种行动至少有一点，便是几点。"
  character.stress.label:
    source: "스트레스"
    text: "压力{1点}"
  character.stress.text:
    source: "분발하거나 남을 돕거나 대가에 저항하면 쌓입니다. 칸이 다 차면 트라우마가 남습니다."
    text: "逼迫自我、协助与抵抗都会积累压力。压力格填满便留下创伤。"
  character.extra_boxes.label:
    source: "추가 스트레스 칸"
    text: "额外压力格{1格}"
  character.extra_boxes.text:
    source: "특수 능력으로 늘어난 몫입니다."
    text: "由特殊能力增加的部分。"
  character.stress_limit.label:
    source: "스트레스 칸"
    text: "压力格"
  character.conditions.label:
    source: "트라우마"
    text: "创伤"
  character.conditions.text:
    source: "지워지지 않는 마음의 상처입니다."
    text: "无法抹去的心灵伤痕。"
  character.harms.label:
    source: "피해"
    text: "伤害"
  character.harms.text:
    source: "아직 낫지 않은 부상입니다. 피해 칸에 적습니다."
    text: "尚未痊愈的伤，记在伤害格里。"
  character.healing.label:
    source: "치유 시계"
    text: "治疗进度钟{1格}"
  character.healing.text:
    source: "막간에 ‘회복’으로 채웁니다."
    text: "在休整期通过“疗伤”填充。"
  character.xp.label:
    source: "경험치"
    text: "经验{1点}"
  character.xp.text:
    source: "트랙을 다 채우면 ‘캐릭터 성장’을 할 수 있습니다."
    text: "填满一条经验轨，便可以进行“角色提升”。"
  character.abilities.label:
    source: "추가 특수 능력"
    text: "额外特殊能力{1项}"
  character.abilities.text:
    source: "성장으로 얻은 특수 능력의 수입니다."
    text: "通过提升获得的特殊能力。"
  character.coin.label:
    source: "금전"
    text: "硬币{1枚}"
  character.coin.text:
    source: "당장 쓸 수 있는 자기 돈입니다."
    text: "角色自己随时可用的钱。"
  character.stash.label:
    source: "저축"
    text: "存款{1枚}"
  character.stash.text:
    source: "은퇴에 대비해 묻어 둔 돈입니다."
    text: "为日后存下的钱。"
  character.lifestyle.label:
    source: "생활 수준"
    text: "生活水平"
  character.lifestyle.text:
    source: "살림의 형편입니다. 푼돈으로 해결할 일은 이 수치로 행운 판정을 합니다."
    text: "日子过得有多宽裕。花小钱办事时，用它掷运势骰。"
  character.activities.label:
    source: "남은 막간 활동"
    text: "剩余休整活动{1次}"
  character.activities.text:
    source: "이번 막간에 값을 내지 않고 할 수 있는 활동의 수입니다."
    text: "本次休整期还能免费进行几次活动。"
  character.vice.label:
    source: "악습"
    text: "恶欲"
  character.vice.text:
    source: "막간에 ‘악습 즐기기’로 스트레스를 풉니다."
    text: "在休整期“放纵恶欲”，可以消除压力。"
  character.sated.label:
    source: "악습을 채운 상태"
    text: "已满足恶欲"
  character.sated.text:
    source: "막간이 끝날 때 이 표시가 없으면 ‘채우지 못한 악습’에 시달립니다."
    text: "休整期结束时若没有这个标记，便触发“未满足的恶欲”。"
  character.friend.label:
    source: "친구"
    text: "亲朋"
  character.friend.text:
    source: "마음을 터놓는 가까운 사람입니다."
    text: "可以交心的人。"
  character.rival.label:
    source: "라이벌"
    text: "宿敌"
  character.rival.text:
    source: "사사건건 부딪치는 맞수입니다."
    text: "处处与之作对的对头。"
  character.opening.label:
    source: "밑작업의 이점"
    text: "铺垫优势"
  character.opening.text:
    source: "팀원의 밑작업으로 얻어 다음 판정에 씁니다."
    text: "得自队友的铺垫，用于下一次掷骰。"
  character.roll.label:
    source: "진행 중인 판정"
    text: "进行中的掷骰"
  character.roll.text:
    source: "선언해 놓고 아직 결과를 확정하지 않은 판정입니다."
    text: "已经宣告、尚未结算的掷骰。"
  character.fate.label:
    source: "퇴장 사유"
    text: "离场原因"
  character.fate.text:
    source: "은퇴하거나 죽은 캐릭터는 조직을 떠납니다. 하던 판정만은 끝까지 합니다."
    text: "退场或死亡的角色离开集团，只把进行中的掷骰做完。"
  character.active.label:
    source: "현역 상태"
    text: "在役"
  character.active.text:
    source: "아직 퇴장하지 않은 캐릭터는 현역입니다."
    text: "尚未离场的角色即为在役。"
  create_character.label:
    source: "캐릭터 만들기"
    text: "创建角色"
  create_character.text:
    source: "다른 캐릭터와 겹치지 않는 이름을 짓습니다. 플레이북이 정한 행동에 {playbook_dots}점을, 원하는 행동에 {free_dots}점을 놓되, 한 행동에는 모두 합쳐 {starting_cap}점까지만 놓습니다. 끝으로 ‘인물 설정’ 절차를 따릅니다."
    text: "起一个不与其他角色重复的名字。在职业指定的行动上分配 {playbook_dots} 点，再自由分配 {free_dots} 点，每种行动合计至多 {starting_cap} 点。最后执行“人物设定”。"
  create_character.name.label:
    source: "이름"
    text: "名称"
  create_character.playbook.label:
    source: "플레이북이 주는 점수"
    text: "职业给予的点数"
  create_character.free.label:
    source: "자유롭게 놓는 점수"
    text: "自由分配的点数"
  create_character.require.1:
    source: "이름이 있어야 합니다."
    text: "必须有名字。"
  create_character.require.2:
    source: "같은 이름의 캐릭터가 이미 있습니다."
    text: "已有同名的角色。"
  create_character.require.3:
    source: "플레이북이 주는 점수는 {playbook_dots}점뿐입니다."
    text: "职业只给予 {playbook_dots} 点。"
  create_character.require.4:
    source: "자유롭게 놓는 점수는 {free_dots}점뿐입니다."
    text: "自由分配的点数只有 {free_dots} 点。"
  create_character.ask.1:
    source: "플레이북이 점수를 주는 행동은 무엇입니까?"
    text: "职业给哪种行动一点？"
  create_character.ask.2:
    source: "자유 점수를 어느 행동에 놓습니까?"
    text: "把自由点数加在哪种行动上？"
  place_dot.require.1:
    source: "새 캐릭터는 한 행동에 {starting_cap}점까지만 놓습니다."
    text: "新角色的每种行动至多分配 {starting_cap} 点。"
  flesh_out.label:
    source: "인물 설정"
    text: "人物设定"
  flesh_out.as.1:
    source: "악습을 하나 고르고, 친구와 라이벌을 한 명씩 정해 적습니다."
    text: "选择一种恶欲，再写下一位亲朋与一位宿敌。"
  flesh_out.ask.1:
    source: "어떤 악습에 빠져 있습니까?"
    text: "沉溺于哪种恶欲？"
  flesh_out.ask.2:
    source: "가까운 친구는 누구입니까?"
    text: "亲朋是谁？"
  flesh_out.ask.3:
    source: "라이벌은 누구입니까?"
    text: "宿敌是谁？"
  ratings_within_cap.label:
    source: "행동 수치는 상한을 넘지 않는다"
    text: "行动点数不超过上限"
  action_chapter.label:
    source: "행동 판정"
    text: "行动骰"
  action_chapter.text:
    source: |-
      위험하거나 말썽이 될 장애물 앞에서 하는 판정입니다. 플레이어가 ‘행동 선언’을 하면 마스터가 처지와 효과를 정합니다. 보너스 주사위를 더해 ‘주사위 굴리기’를 하고, ‘결과 확정’으로 마칩니다.

      예를 들어 잠행이 2인 캐릭터가 담을 넘으려 하고, 마스터가 처지는 모험적, 효과는 표준적이라고 정합니다. 분발해서 주사위 셋을 굴리니 2, 4, 5가 나옵니다. 가장 높은 눈인 5는 부분 성공이므로 담은 넘지만 대가를 치릅니다.
    text: |-
      遇上危险或棘手的障碍时掷骰。玩家“宣告行动”，GM 定下处境与效果；加入奖励骰，“掷出骰子”，最后“结算”。

      例如，潜行 2 点的角色想翻过一道墙，GM 定为处境冒险、效果标准。玩家逼迫自我，掷三枚骰子，得到 2、4、5。最高的 5 是部分成功：墙翻过去了，但要承受后果。
  position.label:
    source: "처지"
    text: "处境{1种}"
  position.text:
    source: "행동이 얼마나 위험한지, 곧 대가가 얼마나 클지를 나타냅니다."
    text: "行动有多危险，也就是后果会有多重。"
  position.columns.severity.label:
    source: "대가의 크기"
    text: "后果等级"
  position.desperate.label:
    source: "필사적"
    text: "绝望"
  position.desperate.text:
    source: "힘에 부치는 시도입니다. 크게 위험합니다."
    text: "力不从心的尝试，极其危险。"
  position.risky.label:
    source: "모험적"
    text: "冒险"
  position.risky.text:
    source: "압박 속에서 승부를 겁니다. 제법 위험합니다."
    text: "形势紧迫，放手一搏，相当危险。"
  position.controlled.label:
    source: "안정적"
    text: "安稳"
  position.controlled.text:
    source: "우위를 쥐고 있습니다. 위험이 적습니다."
    text: "占着上风，危险不大。"
  effect.label:
    source: "효과"
    text: "效果{1种}"
  effect.text:
    source: "해냈을 때 상황이 얼마나 달라지는지를 나타냅니다."
    text: "做到之后，局面会有多大改变。"
  effect.columns.ticks.label:
    source: "채우는 시계 칸"
    text: "填充刻度"
  effect.limited.label:
    source: "제한적"
    text: "有限"
  effect.limited.text:
    source: "장애물 하나를 넘는 데도 여러 번 판정해야 합니다."
    text: "一道障碍也要几次才能越过。"
  effect.standard.label:
    source: "표준적"
    text: "标准"
  effect.standard.text:
    source: "웬만한 장애물은 넘습니다."
    text: "足以越过寻常的障碍。"
  effect.great.label:
    source: "극적"
    text: "极佳"
  effect.great.text:
    source: "까다로운 장애물도 넘습니다."
    text: "棘手的障碍也能越过。"
  stakes.text:
    source: "대가의 크기와 시계 칸 수는 SRD를 따릅니다. 처지와 효과는 아무리 오르내려도 양 끝에서 멈춥니다."
    text: "后果等级与刻度数依照 SRD。处境与效果无论如何升降，都止于两端。"
  outcome.label:
    source: "결과"
    text: "结果"
  outcome.failure.label:
    source: "실패"
    text: "失败"
  outcome.partial.label:
    source: "부분 성공"
    text: "部分成功"
  outcome.success.label:
    source: "완전 성공"
    text: "完全成功"
  outcome.critical.label:
    source: "대성공"
    text: "大成功"
  dice_for.n.label:
    source: "주사위 수"
    text: "骰数"
  no_dice.text:
    source: "굴릴 주사위가 없으면 SRD대로 두 개를 굴려 낮은 쪽을 읽습니다. 이때는 대성공이 나오지 않습니다."
    text: "没有骰子可掷时，依照 SRD 掷两枚取较低者，且不会大成功。"
  action_roll.label:
    source: "행동 판정"
    text: "行动骰"
  action_roll.text:
    source: "행동 수치에 보너스 주사위를 더한 만큼 굴립니다."
    text: "骰数等于行动点数加上奖励骰。"
  action_roll.n.label:
    source: "주사위 수"
    text: "骰数"
  action_roll.rows.6,6:
    source: "해내고, 덤으로 이득까지 얻습니다."
    text: "做到了，还有额外的收获。"
  action_roll.rows.6:
    source: "뒤탈 없이 해냅니다."
    text: "做到了，没有后患。"
  action_roll.rows.4~5:
    source: "해내지만 대가가 따릅니다."
    text: "做到了，但要承受后果。"
  action_roll.rows.1~3:
    source: "해내지 못하고 대가만 치릅니다."
    text: "没做到，还要承受后果。"
  each_die_helps.label:
    source: "주사위가 늘면 성공 확률도 오른다"
    text: "骰子越多，越容易成功"
  each_die_helps.n.label:
    source: "주사위 수"
    text: "骰数"
  two_dice_suffice.label:
    source: "주사위 둘이면 해낼 때가 더 많다"
    text: "两枚骰子，成多败少"
  no_critical_without_dice.label:
    source: "주사위 없이는 대성공도 없다"
    text: "没有骰子就没有大成功"
  die_tag.label:
    source: "주사위의 종류"
    text: "骰子的种类"
  die_tag.bonus.label:
    source: "보너스 주사위"
    text: "奖励骰"
  die_tag.bonus.text:
    source: "도움이나 분발 등으로 더한 주사위입니다."
    text: "由协助、逼迫自我等加入的骰子。"
  die_tag.fallback.label:
    source: "대체 주사위"
    text: "替补骰"
  die_tag.fallback.text:
    source: "굴릴 주사위가 없을 때 대신 굴리는 두 개입니다."
    text: "没有骰子可掷时，代为掷出的那两枚。"
  roll.label:
    source: "판정"
    text: "掷骰{1次}"
  roll.text:
    source: "판정은 선언할 때 시작해 결과를 확정할 때 끝납니다. 그동안 다음을 기억해 둡니다."
    text: "一次掷骰从宣告开始，到结算为止。其间须记住以下各项。"
  roll.owner.label:
    source: "굴리는 캐릭터"
    text: "掷骰者"
  roll.owner.text:
    source: "판정에 대가가 따르면 이 캐릭터에게 닥칩니다."
    text: "掷骰若有后果，便落到这名角色头上。"
  roll.leader.label:
    source: "이끄는 캐릭터"
    text: "带领者"
  roll.leader.text:
    source: "집단 행동을 선언한 캐릭터입니다. 혼자 하는 판정은 자기가 이끕니다."
    text: "宣告团队行动的角色。独自掷骰时就是掷骰者本人。"
  roll.doing.label:
    source: "행동"
    text: "行动"
  roll.doing.text:
    source: "플레이어가 이 판정에 쓰기로 한 행동입니다."
    text: "玩家为这次掷骰选用的行动。"
  roll.position.label:
    source: "처지"
    text: "处境"
  roll.position.text:
    source: "굴리기 전에 마스터가 정합니다."
    text: "掷出之前由 GM 决定。"
  roll.effect.label:
    source: "효과"
    text: "效果"
  roll.effect.text:
    source: "굴리기 전에 마스터가 정합니다."
    text: "掷出之前由 GM 决定。"
  roll.base.label:
    source: "기본 주사위"
    text: "基础骰"
  roll.base.text:
    source: "행동 수치에서 나오는 주사위입니다. 피해 때문에 줄어들 수 있습니다."
    text: "来自行动点数，可能因伤害而减少。"
  roll.extra.label:
    source: "보너스 주사위"
    text: "奖励骰"
  roll.extra.text:
    source: "도움, 분발, 악마와의 거래 등으로 얻습니다."
    text: "得自协助、逼迫自我、恶魔交易等。"
  roll.helper.label:
    source: "돕는 캐릭터"
    text: "协助者"
  roll.helper.text:
    source: "‘도움’을 준 팀원입니다."
    text: "给予“协助”的队友。"
  roll.strained.label:
    source: "분발이나 거래를 한 상태"
    text: "已逼迫自我或交易"
  roll.strained.text:
    source: "둘 가운데 하나를 했으면 이 판정에는 어느 쪽도 더 할 수 없습니다."
    text: "用过其中之一，这次掷骰便两者都不能再用。"
  roll.setting_up.label:
    source: "밑작업 중"
    text: "是铺垫"
  roll.setting_up.text:
    source: "해내면 장애물을 넘는 대신 팀원에게 이점을 줍니다."
    text: "做到之后不是越过障碍，而是给队友优势。"
  roll.thrown.label:
    source: "굴린 상태"
    text: "已掷出"
  roll.thrown.text:
    source: "주사위의 눈은 나왔고 ‘결과 확정’이 남았습니다."
    text: "出目已定，只待“结算”。"
  roll.dice.label:
    source: "주사위 묶음"
    text: "骰池"
  roll.dice.text:
    source: "굴려서 눈이 나온 주사위 전부입니다."
    text: "已经掷出的全部骰子。"
  counted.label:
    source: "유효 주사위"
    text: "算数的骰子"
  counted.text:
    source: "굴린 주사위는 모두 유효합니다. 다만 대체 주사위 두 개를 굴렸다면 낮은 쪽만 유효합니다."
    text: "掷出的骰子全都算数；若掷的是两枚替补骰，只算较低的一枚。"
  action_dice.label:
    source: "행동 주사위 수"
    text: "行动的骰数"
  action_dice.text:
    source: "쓰는 행동의 수치 한 점마다 d6을 하나씩 받습니다."
    text: "所用的行动每有一点，便得到一枚 d6。"
  result_of.label:
    source: "판정의 결과"
    text: "掷骰的结果"
  severity_of.label:
    source: "판정에 따르는 대가의 크기"
    text: "掷骰带来的后果等级"
  severity_of.as.1:
    source: "처지에 적힌 크기"
    text: "处境所列的等级"
  attempt.label:
    source: "행동 선언"
    text: "宣告行动"
  attempt.text:
    source: "플레이어가 목표를 밝히고, 그 일에 쓸 행동을 고릅니다."
    text: "玩家说明目标，并选择所用的行动。"
  attempt.require.1:
    source: "진행 중인 판정부터 끝내야 합니다."
    text: "先了结进行中的掷骰。"
  attempt.ask.1:
    source: "처지는 어떻습니까?"
    text: "处境如何？"
  attempt.ask.2:
    source: "효과는 어떻습니까?"
    text: "效果如何？"
  attempt.as.1:
    source: "고른 행동으로 ‘판정 준비’를 합니다."
    text: "用所选的行动“准备掷骰”。"
  open_roll.label:
    source: "판정 준비"
    text: "准备掷骰"
  open_roll.leader.label:
    source: "이끄는 캐릭터"
    text: "带领者"
  open_roll.as.1:
    source: "정해진 처지와 효과로 판정을 시작하고, ‘행동 주사위 수’만큼 기본 주사위를 집습니다."
    text: "按定下的处境与效果开始一次掷骰，按“行动的骰数”拿取基础骰。"
  open_roll.words.1:
    source: "{me.name}의 판정"
    text: "{me.name}的掷骰"
  withdraw.label:
    source: "물러서기"
    text: "收手"
  withdraw.text:
    source: "자기가 이끄는 판정은 아무도 굴리기 전이라면 그만둘 수 있습니다. 이미 치른 것은 돌려받지 못합니다."
    text: "自己带领的掷骰，在有人掷出之前可以作罢。已付出的不退还。"
  withdraw.require.1:
    source: "자기가 이끄는 판정이 없습니다."
    text: "没有自己带领的掷骰。"
  withdraw.require.2:
    source: "이미 주사위를 굴렸습니다."
    text: "骰子已经掷出。"
  throw.label:
    source: "주사위 굴리기"
    text: "掷出骰子"
  throw.as.1:
    source: "선언해 놓고 아직 굴리지 않은 판정이 있어야 합니다."
    text: "有一次已经宣告、尚未掷出的掷骰"
  throw.require.1:
    source: "굴릴 판정이 없습니다."
    text: "没有待掷的骰子。"
  throw.as.2:
    source: "모은 주사위를 한꺼번에 굴립니다(‘주사위 묶음 굴리기’)."
    text: "把凑好的骰子一并掷出（见“掷出骰池”）。"
  cast.label:
    source: "주사위 묶음 굴리기"
    text: "掷出骰池"
  cast.as.1:
    source: "기본 주사위와 보너스 주사위를 합한 수만큼 d6을 굴립니다. 합이 0 이하이면 대체 주사위 두 개를 굴려 낮은 쪽만 읽습니다."
    text: "掷 d6，枚数为基础骰与奖励骰之和。合计不足一枚时，改掷两枚替补骰，只算较低的一枚。"
  settle.label:
    source: "결과 확정"
    text: "结算"
  settle.text:
    source: "주사위를 다 굴렸으면 이끄는 캐릭터가 ‘판정의 결과’대로 ‘결과 적용’을 하고 판정을 끝냅니다. 집단 행동이면 참가자가 모두 굴린 뒤에 가장 좋은 결과를 씁니다."
    text: "骰子掷出之后，带领者按“掷骰的结果”执行“落实结果”，这次掷骰随即结束。团队行动要等参加者都掷出，取最好的结果。"
  settle.require.1:
    source: "자기가 이끄는 판정이 없습니다."
    text: "没有自己带领的掷骰。"
  settle.require.2:
    source: "아직 굴리지 않은 주사위가 있습니다."
    text: "还有骰子没有掷出。"
  conclude.label:
    source: "결과 적용"
    text: "落实结果"
  conclude.as.1:
    source: "‘판정에 따르는 대가의 크기’가 0보다 크면, 굴린 캐릭터마다 그 크기로 ‘대가 치르기’를 합니다. 마스터는 도운 캐릭터에게도 같은 크기의 대가를 줄 수 있습니다."
    text: "若“掷骰带来的后果等级”大于 0，每名掷骰者都按该等级“承受后果”。GM 可以让协助者也承受同等级的后果。"
  conclude.ask.1:
    source: "도운 캐릭터도 대가를 함께 받습니까?"
    text: "协助者也要承受后果吗？"
  critical_effect.text:
    source: "대성공의 추가 이득은 SRD대로 효과가 한 단계 오르는 것으로 봅니다."
    text: "大成功的额外收获依照 SRD，算作效果提升一级。"
  take_effect.as.1:
    source: "하려던 일을 해냅니다. 마스터는 장애물 시계 하나를 골라 효과에 따른 칸 수만큼 채울 수 있습니다. 밑작업이었다면 그 대신 효과 향상과 처지 향상 가운데 하나를 골라 원하는 팀원들에게 줍니다."
    text: "目标达成。GM 可以选一个障碍进度钟，按效果填充刻度。若是铺垫，则改为从提升效果与改善处境中选一种，给予任意多名队友。"
  take_effect.ask.1:
    source: "어느 장애물 시계를 채웁니까?"
    text: "填充哪个障碍进度钟？"
  quick_roll.label:
    source: "즉석 판정"
    text: "即时掷骰"
  quick_roll.text:
    source: "저항이나 막간 활동처럼 굴리자마자 읽는 판정입니다. 처지도 효과도 없이 정해진 수만큼 d6을 굴립니다. 굴릴 주사위가 없으면 두 개를 굴려 낮은 쪽만 읽습니다."
    text: "抵抗、休整活动这类掷出便判读的掷骰。没有处境与效果，按给定的骰数掷 d6。一枚也没有，就掷两枚，只算较低的一枚。"
  quick_roll.n.label:
    source: "주사위 수"
    text: "骰数"
  quick_roll.words.1:
    source: "{me.name}의 판정"
    text: "{me.name}的掷骰"
  bonus_chapter.label:
    source: "보너스 주사위"
    text: "奖励骰"
  bonus_chapter.text:
    source: "동료의 도움으로 하나, 분발이나 악마와의 거래 가운데 한쪽으로 또 하나를 얻을 수 있습니다."
    text: "同伴的协助给一枚；逼迫自我与恶魔交易二选一，再给一枚。"
  push_cost.label:
    source: "분발로 받는 스트레스"
    text: "逼迫自我承受的压力"
  open_to_bonus.label:
    source: "보너스 주사위를 받을 수 있음"
    text: "可以加入奖励骰"
  open_to_bonus.as.1:
    source: "아직 주사위를 굴리지 않았다"
    text: "骰子尚未掷出"
  add_bonus_die.label:
    source: "보너스 주사위 더하기"
    text: "加入奖励骰"
  add_bonus_die.text:
    source: "보너스 주사위도 여느 d6과 똑같이 굴리고 읽습니다. 다음 판정으로 넘길 수는 없습니다."
    text: "奖励骰与其他 d6 一样掷出、判读，不能留到下一次掷骰。"
  push.label:
    source: "분발"
    text: "逼迫自我"
  push.flavour:
    source: "이를 악물고 무리합니다."
    text: "咬紧牙关，再拼一把。"
  push.as.1:
    source: "보너스 주사위를 받을 수 있는 판정을 하는 중이어야 합니다."
    text: "自己的掷骰还可以加入奖励骰"
  push.require.1:
    source: "보너스 주사위를 받을 수 있는 판정이 없습니다."
    text: "没有可以加入奖励骰的掷骰。"
  push.as.2:
    source: "이 판정에 분발도 악마와의 거래도 한 적이 없어야 합니다."
    text: "这次掷骰还没有用过逼迫自我或恶魔交易"
  push.require.2:
    source: "분발과 악마와의 거래는 한 판정에 둘 중 하나만, 한 번만 할 수 있습니다."
    text: "每次掷骰，逼迫自我与恶魔交易只能选一种，且限一次。"
  push.as.3:
    source: "이 판정에 보너스 주사위를 하나 더합니다."
    text: "为这次掷骰加入一枚奖励骰。"
  exert.label:
    source: "무리하기"
    text: "硬撑"
  exert.text:
    source: "분발하거나, 큰 피해를 입은 몸으로 혼자 움직이려면 무리해야 합니다."
    text: "逼迫自我，或身负重伤仍独自行动时付出的代价。"
  bargain.label:
    source: "악마와의 거래"
    text: "恶魔交易"
  bargain.text:
    source: "대가는 보통 마스터가 제안하지만 플레이어가 먼저 제안해도 됩니다. 받아들일지는 플레이어가 정합니다."
    text: "代价通常由 GM 开出，玩家也可以主动提议。是否接受，由玩家决定。"
  bargain.as.1:
    source: "보너스 주사위를 받을 수 있는 판정을 하는 중이어야 합니다."
    text: "自己的掷骰还可以加入奖励骰"
  bargain.require.1:
    source: "보너스 주사위를 받을 수 있는 판정이 없습니다."
    text: "没有可以加入奖励骰的掷骰。"
  bargain.as.2:
    source: "이 판정에 분발도 악마와의 거래도 한 적이 없어야 합니다."
    text: "这次掷骰还没有用过逼迫自我或恶魔交易"
  bargain.require.2:
    source: "분발과 악마와의 거래는 한 판정에 둘 중 하나만, 한 번만 할 수 있습니다."
    text: "每次掷骰，逼迫自我与恶魔交易只能选一种，且限一次。"
  bargain.as.3:
    source: "마스터가 대가의 종류와 크기(1~{worst_harm})를 정하고, 곧바로 ‘대가 적용’ 절차를 따릅니다."
    text: "GM 定下后果的种类与等级（1～{worst_harm}），立即执行“落实后果”。"
  bargain.ask.1:
    source: "거래의 대가는 무엇입니까?"
    text: "交易的代价是什么？"
  bargain.ask.2:
    source: "대가의 크기는 얼마입니까?"
    text: "代价有几级？"
  bargain.as.4:
    source: "이 판정에 보너스 주사위를 하나 더합니다."
    text: "为这次掷骰加入一枚奖励骰。"
  bargain_price.text:
    source: "거래의 대가는 SRD대로 결과와 상관없이 치르며, 저항할 수 없습니다."
    text: "依照 SRD，交易的代价不论结果都要付出，也不能抵抗。"
  claim_bonus.label:
    source: "그 밖의 보너스"
    text: "其他奖励骰"
  claim_bonus.text:
    source: "특수 능력처럼 이 책에 없는 규칙이 주는 주사위입니다."
    text: "本书之外的规则给予的骰子，例如特殊能力。"
  claim_bonus.as.1:
    source: "보너스 주사위를 받을 수 있는 판정을 하는 중이어야 합니다."
    text: "自己的掷骰还可以加入奖励骰"
  claim_bonus.require.1:
    source: "보너스 주사위를 받을 수 있는 판정이 없습니다."
    text: "没有可以加入奖励骰的掷骰。"
  claim_bonus.as.2:
    source: "그런 규칙이 적용된다고 마스터가 인정해야 합니다."
    text: "GM 认可该规则适用"
  claim_bonus.ask.1:
    source: "이 판정에 보너스 주사위를 주는 능력이 있습니까?"
    text: "某项能力为这次掷骰提供奖励骰吗？"
  claim_bonus.require.2:
    source: "마스터가 인정하지 않았습니다."
    text: "GM 没有同意。"
  claim_bonus.as.3:
    source: "이 판정에 보너스 주사위를 하나 더합니다."
    text: "为这次掷骰加入一枚奖励骰。"
  resistance_chapter.label:
    source: "대가와 저항"
    text: "后果与抵抗"
  resistance_chapter.text:
    source: "대가는 캐릭터에게 닥치는 나쁜 일입니다. 악마와의 거래로 받아들인 것이 아니면 어떤 대가에든 저항할 수 있고, 저항은 반드시 통합니다. 주사위로는 스트레스를 얼마나 받을지만 정합니다."
    text: "后果是落到角色头上的坏事。除了恶魔交易的代价，任何后果都能抵抗，抵抗也必定奏效。骰子只决定为此承受多少压力。"
  srd_extras.label:
    source: "SRD 추가 규칙"
    text: "SRD 附加规则"
  srd_extras.text:
    source: "저항 판정이 대성공이면 스트레스가 줄고, 집단 행동에서 누가 실패하면 이끈 캐릭터가 스트레스를 받습니다."
    text: "抵抗骰大成功时消除压力；团队行动中有人失败时，带领者承受压力。"
  consequence.label:
    source: "대가"
    text: "后果{1种}"
  consequence.injury.label:
    source: "피해"
    text: "伤害"
  consequence.injury.text:
    source: "대가의 크기와 같은 단계의 피해를 입습니다."
    text: "受到伤害，其等级与后果等级相同。"
  consequence.countdown.label:
    source: "다가오는 위험"
    text: "危险逼近"
  consequence.countdown.text:
    source: "위험 시계를 대가의 크기만큼 채웁니다."
    text: "按后果等级填充一个危险进度钟。"
  consequence.exposure.label:
    source: "열기"
    text: "罪熵"
  consequence.exposure.text:
    source: "조직의 열기가 대가의 크기만큼 오릅니다."
    text: "集团的罪熵按后果等级上升。"
  consequence.complication.label:
    source: "골칫거리"
    text: "麻烦"
  consequence.complication.text:
    source: "효과가 줄거나, 처지가 나빠지거나, 기회를 놓칩니다."
    text: "效果打折、处境恶化，或错失良机。"
  consequence_sizes.text:
    source: "대가의 종류는 SRD에서 가져왔습니다. 완화된 대가는 크기가 한 단계 줄고, 가장 작은 대가는 없어집니다."
    text: "后果的种类取自 SRD。减轻的后果降低一级，最轻的后果就此消失。"
  possible_consequences.label:
    source: "닥칠 수 있는 대가"
    text: "可能的后果"
  possible_consequences.text:
    source: "어느 대가든 닥칠 수 있습니다. 다만 다가오는 위험은 위험 시계가 있을 때만 닥칩니다."
    text: "任何一种后果都可以，但“危险逼近”只在场上有危险进度钟时可选。"
  resistance_stress.label:
    source: "저항 판정"
    text: "抵抗骰"
  resistance_stress.text:
    source: "특성 수치만큼 굴립니다. 받는 스트레스는 6에서 가장 높은 눈을 뺀 값입니다."
    text: "属性有几点就掷几枚骰子。承受的压力等于 6 减去最高的出目。"
  resistance_stress.n.label:
    source: "주사위 수"
    text: "骰数"
  each_die_eases.label:
    source: "특성이 높을수록 저항이 싸다"
    text: "属性越高，抵抗越省力"
  each_die_eases.n.label:
    source: "주사위 수"
    text: "骰数"
  threaten.label:
    source: "대가 주기"
    text: "施加后果"
  threaten.text:
    source: "마스터는 판정이 없어도 상황에 따라 캐릭터에게 대가를 줄 수 있습니다."
    text: "即使没有掷骰，GM 也可以依情势让角色面临后果。"
  threaten.severity.label:
    source: "대가의 크기"
    text: "后果等级"
  threaten.as.1:
    source: "그 캐릭터는 정해진 크기로 ‘대가 치르기’를 합니다."
    text: "该角色按这个等级“承受后果”。"
  face_consequence.label:
    source: "대가 치르기"
    text: "承受后果"
  face_consequence.severity.label:
    source: "대가의 크기"
    text: "后果等级"
  face_consequence.ask.1:
    source: "{me.name}에게 어떤 대가가 닥칩니까?"
    text: "{me.name}面临什么后果？"
  face_consequence.as.1:
    source: "팀원 한 명이 ‘보호’로 대신 나설 수 있습니다. 대가를 받는 캐릭터는 ‘저항’을 할지 정하고, 저항하지 않으면 ‘대가 적용’ 절차를 따릅니다."
    text: "一名队友可以出面“保护”，代为承受。承受者决定是否“抵抗”；不抵抗，便执行“落实后果”。"
  face_consequence.ask.2:
    source: "저항합니까? 굴린 뒤에는 무를 수 없습니다."
    text: "要抵抗吗？掷骰之后不能反悔。"
  resist.label:
    source: "저항"
    text: "抵抗"
  resist.text:
    source: "저항은 굴리기 전에 선언하고, 굴린 뒤에는 무를 수 없습니다."
    text: "抵抗须在掷骰之前宣告，掷出之后不能反悔。"
  resist.severity.label:
    source: "대가의 크기"
    text: "后果等级"
  resist.as.1:
    source: "대가가 완화될지 면제될지, 어느 특성을 쓸지 마스터가 정합니다. 그 특성 수치만큼 굴려 6에서 가장 높은 눈을 뺀 만큼 스트레스를 받습니다(‘저항의 값 치르기’). 완화된 대가는 크기를 하나 줄여 적용하며, 크기가 1이었다면 없어집니다."
    text: "GM 决定后果是减轻还是免除，并指定一项属性。按该属性的点数掷骰，用 6 减去最高出目，承受这么多压力（见“付出抵抗的代价”）。减轻的后果降低一级再落实，原本只有一级的就此消失。"
  resist.ask.1:
    source: "저항하면 대가가 어떻게 됩니까?"
    text: "抵抗之后，后果会怎样？"
  resist.reduce.label:
    source: "완화"
    text: "减轻"
  resist.avoid.label:
    source: "면제"
    text: "免除"
  roll_resistance.label:
    source: "저항의 값 치르기"
    text: "付出抵抗的代价"
  roll_resistance.ask.1:
    source: "어느 특성으로 저항합니까?"
    text: "用哪项属性抵抗？"
  roll_resistance.as.1:
    source: "그 특성 수치만큼 ‘즉석 판정’을 하고, ‘저항 판정’ 표대로 스트레스를 받습니다."
    text: "按该属性的点数进行“即时掷骰”，按“抵抗骰”表承受压力。"
  roll_resistance.as.2:
    source: "6이 둘 이상 나왔다"
    text: "算数的骰子中有至少两个 6"
  inflict.label:
    source: "대가 적용"
    text: "落实后果"
  inflict.severity.label:
    source: "대가의 크기"
    text: "后果等级"
  inflict.as.1:
    source: "마스터가 어떤 피해인지 정하고, {severity}단계로 ‘피해 입기’ 절차를 따릅니다."
    text: "GM 说明是什么伤害，按 {severity} 级执行“受到伤害”。"
  inflict.ask.1:
    source: "어떤 피해입니까?"
    text: "是什么伤害？"
  inflict.ask.2:
    source: "어느 위험 시계입니까?"
    text: "哪个危险进度钟？"
  inflict.as.2:
    source: "그 시계를 {severity}칸 채웁니다."
    text: "将该进度钟填充 {severity} 格。"
  inflict.as.3:
    source: "마스터가 어떤 골칫거리가 생기는지 묘사합니다."
    text: "GM 描述出了什么麻烦。"
  inflict.say.1:
    source: "{me.name}에게 골칫거리가 생깁니다."
    text: "{me.name}遇上了麻烦。"
  fortune_chapter.label:
    source: "행운 판정과 회상"
    text: "运势骰与闪回"
  fortune_roll.label:
    source: "행운 판정"
    text: "运势骰"
  fortune_roll.text:
    source: "어떤 일이 얼마나 크게 일어나는지 봅니다. 처지도 효과도 없습니다. 주사위 수는 마스터가 정하고, 굴리는 것은 플레이어에게 맡겨도 됩니다."
    text: "看一件事发生到什么程度，没有处境与效果。骰数由 GM 决定，也可以交给玩家来掷。"
  fortune_roll.n.label:
    source: "주사위 수"
    text: "骰数"
  fortune_roll.rows.6,6:
    source: "더없이 강하게 나타납니다."
    text: "表现得淋漓尽致。"
  fortune_roll.rows.6:
    source: "온전히 나타납니다."
    text: "充分表现出来。"
  fortune_roll.rows.4~5:
    source: "어느 정도만 나타납니다."
    text: "只表现出一部分。"
  fortune_roll.rows.1~3:
    source: "거의 나타나지 않습니다."
    text: "几乎没有表现。"
  fortune_critical.text:
    source: "행운 판정에도 SRD대로 대성공이 있습니다."
    text: "依照 SRD，运势骰也有大成功。"
  try_fortune.label:
    source: "운에 맡기기"
    text: "听凭运势"
  try_fortune.text:
    source: "상황을 좌우하는 요인(적의 사기 등)이 강할수록 주사위를 많이 굴립니다. 대개 한 개에서 네 개입니다."
    text: "左右局面的因素（例如敌人的士气）越强，骰子越多，通常一至四枚。"
  try_fortune.n.label:
    source: "주사위 수"
    text: "骰数"
  try_fortune.as.1:
    source: "주사위 {n}개로 행운 판정을 합니다."
    text: "用 {n} 枚骰子掷运势骰。"
  flashback.label:
    source: "회상"
    text: "闪回"
  flashback.text:
    source: "지금 도움이 될 일을 과거에 해 두었다고 선언합니다. 마스터가 그 장면을 짧게 그리고, 플레이어는 캐릭터가 한 일을 말합니다."
    text: "宣告自己早已做过某件对眼下有用的事。GM 简述当时的场景，玩家描述角色做了什么。"
  flashback.as.1:
    source: "마스터가 비용을 정합니다. 기회가 흔했던 평범한 일은 0, 복잡하거나 기회가 드물었던 일은 1, 특별한 조건이 맞아야 했던 일은 2 이상입니다."
    text: "GM 定下代价：机会充裕的寻常事为 0，复杂或机会难得的事为 1，需要特殊条件的事为 2 或更多。"
  flashback.ask.1:
    source: "이 회상의 비용은 얼마입니까?"
    text: "这次闪回的代价是多少？"
  flashback.as.2:
    source: "그 비용"
    text: "该代价"
  flashback.as.3:
    source: "회상한 일을 시도합니다. 해 둔 것은 사실이 되지만, 뜻대로 통하는지는 따로 판정할 수도 있습니다."
    text: "尝试闪回中的行动。事情确实做过，但是否如愿奏效，可能还要另行掷骰。"
  flashback.say.1:
    source: "{me.name}의 회상이 이어집니다."
    text: "{me.name}的闪回就此展开。"
  teamwork_chapter.label:
    source: "팀워크"
    text: "团队合作"
  teamwork_chapter.text:
    source: "팀원끼리는 네 가지로 힘을 합칩니다. 남의 판정을 거드는 ‘도움’, 함께 굴리는 ‘집단 행동’, 대가를 대신 받는 ‘보호’, 다음 판정을 유리하게 하는 ‘밑작업’입니다."
    text: "队友之间有四种配合：“协助”别人的掷骰，一起掷骰的“团队行动”，代为承受后果的“保护”，以及让下一次掷骰更有利的“铺垫”。"
  assist_cost.label:
    source: "도움으로 받는 스트레스"
    text: "协助承受的压力"
  teammates.label:
    source: "팀원"
    text: "队友"
  assist.label:
    source: "도움"
    text: "协助"
  assist.text:
    source: "도운 판정의 대가를 함께 받을 수도 있습니다."
    text: "所协助的掷骰若有后果，协助者可能也要承受。"
  assist.ally.label:
    source: "대상"
    text: "对象"
  assist.as.1:
    source: "그 팀원이 보너스 주사위를 받을 수 있는 판정을 하는 중이어야 합니다."
    text: "该队友的掷骰还可以加入奖励骰"
  assist.require.1:
    source: "보너스 주사위를 받을 수 있는 판정이 없습니다."
    text: "没有可以加入奖励骰的掷骰。"
  assist.as.2:
    source: "그 판정을 돕는 캐릭터가 아직 없어야 합니다."
    text: "那次掷骰还没有协助者"
  assist.require.2:
    source: "한 판정은 한 명만 도울 수 있습니다."
    text: "每次掷骰只能有一人协助。"
  assist.as.3:
    source: "자기가 참가한 집단 행동이 아니어야 합니다."
    text: "那不是自己参加的团队行动"
  assist.require.3:
    source: "자기가 참가한 집단 행동은 도울 수 없습니다."
    text: "不能协助自己参加的团队行动。"
  assist.as.4:
    source: "그 판정에 보너스 주사위를 하나 더합니다."
    text: "为那次掷骰加入一枚奖励骰。"
  outside_help.text:
    source: "집단 행동은 SRD대로 참가하지 않은 캐릭터만 도울 수 있습니다."
    text: "依照 SRD，只有未参加团队行动的角色才能协助它。"
  idle_teammates.label:
    source: "대기 중인 팀원"
    text: "空闲队友"
  idle_teammates.as.1:
    source: "지금 판정을 하고 있지 않은 팀원"
    text: "眼下没有在掷骰的队友"
  lead_group.label:
    source: "집단 행동"
    text: "团队行动"
  lead_group.require.1:
    source: "진행 중인 판정부터 끝내야 합니다."
    text: "先了结进行中的掷骰。"
  lead_group.require.2:
    source: "함께할 팀원이 없습니다."
    text: "没有可以合作的队友。"
  lead_group.as.1:
    source: "대기 중인 팀원 가운데 함께할 사람을 한 명 이상 고릅니다."
    text: "从空闲队友中选至少一名一同参加。"
  lead_group.ask.1:
    source: "누가 함께합니까?"
    text: "谁一同参加？"
  lead_group.ask.2:
    source: "처지는 어떻습니까?"
    text: "处境如何？"
  lead_group.ask.3:
    source: "효과는 어떻습니까?"
    text: "效果如何？"
  lead_group.as.2:
    source: "자신과 고른 팀원이 저마다 같은 행동으로 ‘판정 준비’를 하고 굴립니다. 가장 좋은 결과 하나가 모두의 결과가 됩니다."
    text: "带领者与所选队友各自用同一种行动“准备掷骰”并掷出，最好的一个结果算作所有人的结果。"
  leaders_burden.label:
    source: "앞장선 책임"
    text: "带领者的负担"
  leaders_burden.as.1:
    source: "집단 행동이다"
    text: "这是团队行动"
  leaders_burden.as.2:
    source: "이끈 캐릭터는 실패한 참가자(자신 포함) 한 명마다 스트레스를 한 점 받습니다."
    text: "每有一名参加者失败（包括自己），带领者便承受一点压力。"
  protect.label:
    source: "보호"
    text: "保护"
  protect.text:
    source: "팀원에게 대가가 닥칠 때 한 명이 대신 나서서 그 대가를 받습니다. 그 대가에는 여느 때처럼 저항할 수 있습니다."
    text: "队友面临后果时，一名角色可以挺身代为承受，并且照常可以抵抗。"
  protect.ask.1:
    source: "대신 나서는 팀원이 있습니까?"
    text: "有队友挺身而出吗？"
  opening.label:
    source: "밑작업의 이점"
    text: "铺垫优势{1种}"
  opening.better_effect.label:
    source: "효과 향상"
    text: "提升效果"
  opening.better_position.label:
    source: "처지 향상"
    text: "改善处境"
  set_up.label:
    source: "밑작업"
    text: "铺垫"
  set_up.flavour:
    source: "팀원이 할 일의 발판을 놓습니다."
    text: "为队友的行动打下基础。"
  set_up.require.1:
    source: "진행 중인 판정부터 끝내야 합니다."
    text: "先了结进行中的掷骰。"
  set_up.require.2:
    source: "함께할 팀원이 없습니다."
    text: "没有可以合作的队友。"
  set_up.as.1:
    source: "이 판정이 부분 성공 이상이면, 원하는 팀원들의 다음 판정에서 효과나 처지가 한 단계 좋아집니다."
    text: "这次掷骰若达到部分成功，便让任意多名队友下一次掷骰的效果或处境改善一级。"
  opening_lasts.text:
    source: "밑작업은 부분 성공으로도 통합니다. 이점은 같은 장면의 다음 판정 한 번에 쓰입니다."
    text: "铺垫在部分成功时也有效。优势用于同一场景的下一次掷骰。"
  give_opening.ask.1:
    source: "어떤 이점을 줍니까?"
    text: "给予哪种优势？"
  give_opening.ask.2:
    source: "누가 그 덕을 봅니까?"
    text: "谁从中受益？"
  use_opening.as.1:
    source: "그 이점을 지웁니다. 효과 향상이었으면 이 판정의 효과가, 처지 향상이었으면 처지가 한 단계 좋아집니다."
    text: "用掉该优势，这次掷骰的效果或处境相应改善一级。"
  opening_passes.label:
    source: "지나간 기회"
    text: "时机已过"
  stress_chapter.label:
    source: "스트레스와 피해"
    text: "压力与伤害"
  stress_chapter.text:
    source: "무리하면 마음이 닳고, 막지 못한 대가는 몸에 남습니다."
    text: "勉强自己，负担积在心里；挡不住的后果，留在身上。"
  stress_from_srd.text:
    source: "스트레스 칸, 트라우마, 피해는 기본 룰에 없어 SRD를 따릅니다."
    text: "基础规则没有写压力格、创伤与伤害，这些依照 SRD。"
  stress_boxes.label:
    source: "기본 스트레스 칸"
    text: "基础压力格"
  trauma_limit.label:
    source: "은퇴에 이르는 트라우마 수"
    text: "导致退场的创伤数"
  condition.label:
    source: "트라우마"
    text: "创伤{1道}"
  condition.cold.label:
    source: "냉혹"
    text: "冷酷"
  condition.cold.text:
    source: "정에도 호소에도 움직이지 않습니다."
    text: "不为情分与哀求所动。"
  condition.haunted.label:
    source: "시달림"
    text: "梦魇缠身"
  condition.haunted.text:
    source: "지난날의 공포가 자꾸 눈앞에 되살아납니다."
    text: "往日的恐怖一再浮现眼前。"
  condition.obsessed.label:
    source: "집착"
    text: "痴迷"
  condition.obsessed.text:
    source: "단 하나에 마음을 온통 빼앗겼습니다."
    text: "整颗心都被一样东西占据。"
  condition.paranoid.label:
    source: "편집증"
    text: "多疑"
  condition.paranoid.text:
    source: "어디서나 위험을 보고 아무도 믿지 못합니다."
    text: "处处看见危险，谁也信不过。"
  condition.reckless.label:
    source: "무모"
    text: "鲁莽"
  condition.reckless.text:
    source: "제 몸도 제 이익도 돌보지 않습니다."
    text: "不顾自己的安危与得失。"
  condition.soft.label:
    source: "유약"
    text: "软弱"
  condition.soft.text:
    source: "독기가 빠져 여리고 소극적입니다."
    text: "狠劲消退，变得心软而被动。"
  condition.unstable.label:
    source: "불안정"
    text: "失控"
  condition.unstable.text:
    source: "분노와 절망 사이를 순식간에 오갑니다."
    text: "转眼暴怒，转眼绝望。"
  condition.vicious.label:
    source: "잔인"
    text: "残忍"
  condition.vicious.text:
    source: "까닭 없이도 남을 해치려 듭니다."
    text: "无缘无故也想伤人。"
  take_stress.label:
    source: "스트레스 받기"
    text: "承受压力"
  take_stress.text:
    source: "특수 능력의 비용처럼 여기에 없는 규칙이 주는 스트레스입니다."
    text: "本书之外的规则带来的压力，例如特殊能力的代价。"
  take_stress.amount.label:
    source: "스트레스"
    text: "压力"
  add_stress_box.label:
    source: "스트레스 칸 늘리기"
    text: "增加压力格"
  add_stress_box.as.1:
    source: "칸을 늘려 주는 능력을 얻었다고 마스터가 인정해야 합니다."
    text: "GM 认可角色得到了这类能力"
  add_stress_box.ask.1:
    source: "스트레스 칸을 늘려 주는 능력을 얻었습니까?"
    text: "获得了增加压力格的能力吗？"
  add_stress_box.require.1:
    source: "마스터가 인정하지 않았습니다."
    text: "GM 没有同意。"
  break_down.label:
    source: "트라우마 얻기"
    text: "留下创伤"
  break_down.text:
    source: "한계에 이른 캐릭터는 눈앞의 싸움에서 빠졌다가 나중에 돌아옵니다."
    text: "撑到极限的角色退出眼前的冲突，稍后才会归来。"
  break_down.as.1:
    source: "스트레스 칸이 다 찼다"
    text: "压力格已满"
  break_down.ask.1:
    source: "어떤 트라우마가 남습니까?"
    text: "留下哪种创伤？"
  break_down.as.2:
    source: "이 캐릭터는 은퇴합니다."
    text: "这名角色就此退场。"
  worst_harm.label:
    source: "칸에 적을 수 있는 가장 높은 피해 단계"
    text: "伤害格的最高等级"
  fatal_harm.label:
    source: "목숨을 잃는 피해 단계"
    text: "致命伤害的等级"
  harm.label:
    source: "피해"
    text: "伤害{1处}"
  harm.text:
    source: "‘부러진 다리’처럼 어떤 피해인지를 단계와 함께 적습니다."
    text: "写明是什么伤（例如“断腿”），以及它的等级。"
  harm.owner.label:
    source: "다친 캐릭터"
    text: "伤者"
  harm.owner.text:
    source: "피해는 이 캐릭터의 시트에 적습니다."
    text: "伤害记在这名角色的角色卡上。"
  harm.level.label:
    source: "단계"
    text: "等级"
  harm.level.text:
    source: "높을수록 심한 피해입니다."
    text: "等级越高，伤得越重。"
  harm_slots.label:
    source: "피해 칸"
    text: "伤害格"
  harm_slots.text:
    source: "단계마다 피해를 적을 칸의 수와, 그 피해가 주는 불이익입니다."
    text: "每个等级能记几处伤害，以及这种伤害带来的妨碍。"
  harm_slots.level.label:
    source: "단계"
    text: "等级"
  harm_slots.rows.1:
    source: "방해가 되는 판정의 효과가 한 단계 떨어집니다."
    text: "受它妨碍的掷骰，效果降低一级。"
  harm_slots.rows.2:
    source: "방해가 되는 판정의 주사위가 하나 줄어듭니다."
    text: "受它妨碍的掷骰，少一枚骰子。"
  harm_slots.rows.3:
    source: "남의 손을 빌리거나 무리해야만 움직일 수 있습니다."
    text: "须靠别人搀扶，或者硬撑，才能行动。"
  suffer_harm.label:
    source: "피해 입기"
    text: "受到伤害"
  suffer_harm.level.label:
    source: "단계"
    text: "等级"
  suffer_harm.name.label:
    source: "이름"
    text: "名称"
  suffer_harm.as.1:
    source: "{level}단계의 빈 피해 칸에 피해를 적습니다. 그 단계가 다 찼으면 빈칸이 나올 때까지 한 단계씩 올립니다. 처음부터 {fatal_harm}단계 이상인 피해를 입으면 죽습니다. 올려도 적을 칸이 없으면, 죽을지 평생 갈 상처가 남을지 마스터가 정합니다."
    text: "把伤害记在 {level} 级的空伤害格里；该级已满，就逐级上移，直到有空格。本身达到 {fatal_harm} 级的伤害直接致死。上移后仍无处可记，由 GM 决定是丧命还是终身伤残。"
  suffer_harm.ask.1:
    source: "피해를 적을 칸이 없습니다. {me.name}의 목숨이 다합니까?"
    text: "伤害已无处可记。{me.name}就此丧命吗？"
  suffer_harm.say.1:
    source: "{me.name}에게 평생 갈 상처가 남습니다."
    text: "{me.name}留下了终身的伤残。"
  hinder.label:
    source: "피해의 불이익"
    text: "伤害的妨碍"
  hinder.as.1:
    source: "그 캐릭터의 피해 가운데 어느 것이 이 판정에 방해가 되는지 마스터가 정합니다."
    text: "GM 指出角色的哪些伤害妨碍这次掷骰。"
  hinder.ask.1:
    source: "어느 피해가 이 판정에 방해가 됩니까?"
    text: "哪些伤害妨碍这次掷骰？"
  hinder.as.2:
    source: "그중에 1단계 피해가 있다"
    text: "其中有 1 级伤害"
  hinder.as.3:
    source: "이 판정의 효과가 한 단계 떨어집니다."
    text: "这次掷骰的效果降低一级。"
  hinder.as.4:
    source: "그중에 2단계 피해가 있다"
    text: "其中有 2 级伤害"
  hinder.as.5:
    source: "기본 주사위가 하나 줄어듭니다."
    text: "基础骰少一枚。"
  hinder.as.6:
    source: "그중에 3단계 피해가 있다"
    text: "其中有 3 级伤害"
  hinder.ask.2:
    source: "몸을 가누기 어렵습니다. 어떻게 움직입니까?"
    text: "伤得难以动弹，要怎么行动？"
  hinder.lean.label:
    source: "남의 손을 빌린다"
    text: "靠别人搀扶"
  hinder.as.7:
    source: "누군가 부축해 주면 그대로 판정합니다."
    text: "有人搀扶，便照常掷骰。"
  hinder.say.1:
    source: "누군가 {me.name}의 몸을 부축합니다."
    text: "有人扶住了{me.name}。"
  hinder.strain.label:
    source: "혼자 힘으로 움직인다"
    text: "独自行动"
  harm_fits.label:
    source: "피해는 칸보다 많을 수 없다"
    text: "伤害不会多于格数"
  harm_fits.level.label:
    source: "단계"
    text: "等级"
  crew_chapter.label:
    source: "조직과 시계"
    text: "集团与进度钟"
  crew_chapter.text:
    source: "캐릭터들은 모두 한 조직에 속합니다. 아래 수치는 조직 시트 한 장에 함께 적습니다."
    text: "所有角色同属一个集团，以下数值共同记在一张集团卡上。"
  crew_from_srd.text:
    source: "조직, 금전, 세력, 시계는 SRD를 따릅니다. 구역과 조직 경험치는 다루지 않고, 조직의 금고에는 한도를 두지 않습니다."
    text: "集团、硬币、派系与进度钟依照 SRD。不涉及地盘与集团经验，集团的金库不设上限。"
  purse_size.label:
    source: "지닐 수 있는 금전"
    text: "可携带的硬币"
  stash_size.label:
    source: "저축 한도"
    text: "存款上限"
  stash_per_lifestyle.label:
    source: "생활 수준 한 단계에 드는 저축"
    text: "每级生活水平所需的存款"
  stash_per_coin.label:
    source: "금전 한 닢을 꺼내는 데 드는 저축"
    text: "换一枚硬币所需的存款"
  full_rep.label:
    source: "평판 한도"
    text: "名声上限"
  full_heat.label:
    source: "수배로 이어지는 열기"
    text: "招致通缉的罪熵"
  coin_per_tier.label:
    source: "승급할 때 새 등급 하나마다 드는 금전"
    text: "新层级每级所需的硬币"
  war_status.label:
    source: "전쟁이 벌어지는 관계"
    text: "派系战争时的关系"
  crew.label:
    source: "조직"
    text: "集团"
  crew.members.label:
    source: "조직원"
    text: "集团成员"
  crew.phase.label:
    source: "국면"
    text: "阶段"
  crew.phase.text:
    source: "지금 플레이가 어느 대목에 있는지를 나타냅니다."
    text: "游戏眼下进行到哪一步。"
  crew.in_session.label:
    source: "세션 중"
    text: "在会话中"
  crew.in_session.text:
    source: "세션은 한 번 모여서 하는 플레이입니다."
    text: "聚在一起玩一次，称为一场会话。"
  crew.tier.label:
    source: "조직 등급"
    text: "集团层级{1级}"
  crew.tier.text:
    source: "조직의 재력과 영향력과 규모입니다."
    text: "集团的财力、影响力与规模。"
  crew.strong_hold.label:
    source: "탄탄한 기반"
    text: "有稳固的根基"
  crew.strong_hold.text:
    source: "지금의 등급에 단단히 자리 잡았다는 뜻입니다. 이 표시가 없으면 기반이 약합니다."
    text: "表示集团已在当前层级站稳脚跟。没有这个标记，根基便是薄弱的。"
  crew.rep.label:
    source: "평판"
    text: "名声{1点}"
  crew.rep.text:
    source: "뒷세계에서 조직이 얻은 명성입니다. 다 채우면 ‘조직 키우기’를 할 수 있습니다."
    text: "集团在道上的名气。攒满便可以“发展集团”。"
  crew.heat.label:
    source: "열기"
    text: "罪熵{1点}"
  crew.heat.text:
    source: "당국이 조직을 얼마나 주시하는지를 나타냅니다. 쌓이면 수배로 이어집니다."
    text: "集团招来的当局关注，积累下去会招致通缉。"
  crew.wanted.label:
    source: "수배 등급"
    text: "通缉等级{1级}"
  crew.wanted.text:
    source: "높을수록 당국이 더 거세게 나옵니다."
    text: "越高，当局出手越重。"
  crew.coin.label:
    source: "금전"
    text: "硬币{1枚}"
  crew.coin.text:
    source: "조직의 금고에 든 공동 자금입니다."
    text: "集团金库里的公款。"
  crew.entanglements.label:
    source: "닥쳐올 말썽"
    text: "待面对的纠葛{1桩}"
  crew.entanglements.text:
    source: "조직이 벌인 일의 뒤탈 가운데 아직 겪지 않은 것입니다."
    text: "集团惹下而尚未找上门的麻烦。"
  crew.mastery.label:
    source: "한계 돌파"
    text: "已获得精通"
  crew.mastery.text:
    source: "행동 상한을 높여 주는 조직 성장입니다."
    text: "提高行动上限的集团升级。"
  crew.rating_cap.label:
    source: "행동 상한"
    text: "行动上限"
  crew.rating_cap.as.1:
    source: "한계 돌파를 얻었다"
    text: "已获得精通"
  crew.at_war.label:
    source: "전쟁 중"
    text: "处于派系战争"
  manhunt.label:
    source: "수배"
    text: "通缉"
  face_entanglement.label:
    source: "말썽 겪기"
    text: "面对纠葛"
  face_entanglement.text:
    source: "마스터가 조직의 과거에서 말썽 하나를 꺼내 옵니다."
    text: "GM 从集团的过往中翻出一桩纠葛。"
  face_entanglement.require.1:
    source: "닥쳐올 말썽이 없습니다."
    text: "没有待面对的纠葛。"
  develop.label:
    source: "조직 키우기"
    text: "发展集团"
  develop.require.1:
    source: "평판을 다 채워야 합니다."
    text: "名声还没有填满。"
  develop.as.1:
    source: "기반이 탄탄하다"
    text: "根基稳固"
  develop.as.2:
    source: "탄탄하던 기반은 약해지고, 약하던 기반은 탄탄해집니다."
    text: "原本稳固的根基变得薄弱，原本薄弱的变得稳固。"
  gain_mastery.label:
    source: "한계 돌파 얻기"
    text: "获得精通"
  gain_mastery.text:
    source: "마스터가 인정하면 조직이 한계 돌파를 얻습니다. 한 번만 얻을 수 있고, 그 뒤로는 행동 수치를 {mastered_cap}점까지 올릴 수 있습니다."
    text: "经 GM 认可，集团获得精通。只能获得一次，此后行动可以提升到 {mastered_cap} 点。"
  gain_mastery.require.1:
    source: "이미 얻은 성장입니다."
    text: "已经有这项升级了。"
  gain_mastery.ask.1:
    source: "조직이 한계 돌파 성장을 얻었습니까?"
    text: "集团得到了精通升级吗？"
  gain_mastery.require.2:
    source: "마스터가 인정하지 않았습니다."
    text: "GM 没有同意。"
  take_share.label:
    source: "몫 받기"
    text: "分得硬币"
  take_share.amount.label:
    source: "받을 금전"
    text: "分得的硬币"
  take_share.as.1:
    source: "받은 뒤의 자기 금전"
    text: "分得之后自己的硬币"
  take_share.require.1:
    source: "금전은 {purse_size}까지만 지닐 수 있습니다."
    text: "硬币最多只能带 {purse_size} 枚。"
  stash_coin.label:
    source: "저축하기"
    text: "存钱"
  stash_coin.amount.label:
    source: "저축할 금전"
    text: "存入的硬币"
  stash_coin.as.1:
    source: "넣은 뒤의 저축"
    text: "存入之后的存款"
  stash_coin.require.1:
    source: "저축은 {stash_size}까지만 할 수 있습니다."
    text: "存款最多为 {stash_size}。"
  draw_stash.label:
    source: "저축 헐기"
    text: "动用存款"
  draw_stash.require.1:
    source: "금전은 {purse_size}까지만 지닐 수 있습니다."
    text: "硬币最多只能带 {purse_size} 枚。"
  faction.label:
    source: "세력"
    text: "派系"
  faction.text:
    source: "조직이 상대하는 다른 집단입니다."
    text: "与集团打交道的其他势力。"
  faction.status.label:
    source: "관계"
    text: "关系"
  faction.status.text:
    source: "높을수록 조직에 우호적이고, 낮을수록 적대적입니다."
    text: "越高越友好，越低越敌对。"
  add_faction.label:
    source: "세력 등장"
    text: "派系登场"
  add_faction.text:
    source: "새 세력을 이름과 함께 적습니다. 이미 있는 세력과 같은 이름은 쓸 수 없습니다."
    text: "记下一个新派系，名称不能与已有的派系重复。"
  add_faction.name.label:
    source: "이름"
    text: "名称"
  add_faction.require.1:
    source: "같은 이름의 세력이 이미 있습니다."
    text: "已有同名的派系。"
  shift_status.label:
    source: "관계 바꾸기"
    text: "改变关系"
  shift_status.change.label:
    source: "관계의 변화"
    text: "关系的变化"
  shift_status.as.1:
    source: "그 세력과의 관계에 {change}을 더합니다."
    text: "与该派系的关系加上 {change}。"
  clock_use.label:
    source: "시계의 쓰임"
    text: "进度钟的用途"
  clock_use.obstacle.label:
    source: "장애물"
    text: "障碍"
  clock_use.obstacle.text:
    source: "판정의 효과로 채웁니다."
    text: "由掷骰的效果填充。"
  clock_use.danger.label:
    source: "위험"
    text: "危险"
  clock_use.danger.text:
    source: "대가로 채웁니다."
    text: "由后果填充。"
  clock_use.project.label:
    source: "장기 프로젝트"
    text: "长期项目"
  clock_use.project.text:
    source: "막간 활동으로 채웁니다."
    text: "由休整活动填充。"
  progress_clock.label:
    source: "시계"
    text: "进度钟"
  progress_clock.text:
    source: "원을 여러 칸으로 나눠 그리고, 일이 진행되는 만큼 칸을 채웁니다."
    text: "画一个分成若干格的圆，事情推进多少，就填多少格。"
  progress_clock.use.label:
    source: "쓰임"
    text: "用途"
  progress_clock.use.text:
    source: "무엇으로 채우는 시계인지를 정합니다."
    text: "决定它由什么来填充。"
  progress_clock.segments.label:
    source: "칸 수"
    text: "格数"
  progress_clock.filled.label:
    source: "눈금"
    text: "刻度{1格}"
  progress_clock.filled.text:
    source: "지금까지 채운 칸입니다."
    text: "已经填上的格数。"
  start_clock.label:
    source: "시계 만들기"
    text: "创建进度钟"
  start_clock.text:
    source: "이름과 쓰임과 칸 수(2~12)를 정해 빈 시계를 그립니다. 복잡한 일은 네 칸, 더 까다로운 일은 여섯 칸, 벅찬 일은 여덟 칸이 알맞습니다."
    text: "定下名称、用途与格数（2～12），画一个空的进度钟。复杂的事用四格，更棘手的用六格，艰巨的用八格。"
  start_clock.name.label:
    source: "이름"
    text: "名称"
  start_clock.segments.label:
    source: "칸 수"
    text: "格数"
  drop_clock.label:
    source: "시계 치우기"
    text: "撤下进度钟"
  clock_fills.label:
    source: "다 찬 시계"
    text: "进度钟填满"
  clock_fills.as.1:
    source: "칸이 다 찼다"
    text: "格子全部填满"
  clock_fills.as.2:
    source: "그 시계가 나타내던 일이 벌어집니다(‘시계 완성’)."
    text: "它所代表的事就此发生（见“进度钟完成”）。"
  complete.label:
    source: "시계 완성"
    text: "进度钟完成"
  complete.as.1:
    source: "장애물 시계라면 장애물을 넘어서고, 위험 시계라면 그 위험이 닥치며, 장기 프로젝트 시계라면 그 일을 이룹니다."
    text: "若是障碍，就此越过；若是危险，就此降临；若是长期项目，就此完成。"
  complete.say.1:
    source: "시계가 다 찼습니다: {target.name}"
    text: "进度钟已填满：{target.name}"
  scores_chapter.label:
    source: "건수와 세션"
    text: "刻痕与会话"
  scores_chapter.text:
    source: "자유 플레이에서 건수로, 건수에서 막간으로, 막간에서 다시 자유 플레이로 이어집니다."
    text: "自由行动之后是刻痕，刻痕之后是休整期，再回到自由行动。"
  scores_from_srd.text:
    source: "플레이의 흐름, 보수, 경험치는 SRD를 따릅니다. 보수와 열기의 양은 마스터가 정합니다."
    text: "游戏流程、报酬与经验依照 SRD。报酬与罪熵的多少由 GM 决定。"
  scene.label:
    source: "장면"
    text: "场景"
  score.label:
    source: "건수"
    text: "刻痕{1次}"
  downtime.label:
    source: "막간"
    text: "休整期"
  session.label:
    source: "세션"
    text: "会话{1场}"
  phase.label:
    source: "국면"
    text: "阶段"
  phase.free_play.label:
    source: "자유 플레이"
    text: "自由行动"
  phase.free_play.text:
    source: "돌아다니고 이야기를 나누며 다음 표적을 찾습니다."
    text: "四处走动、交谈，物色下一个目标。"
  phase.on_score.label:
    source: "건수"
    text: "刻痕"
  phase.on_score.text:
    source: "표적을 정해 한탕을 벌입니다."
    text: "选定目标，动手干一票。"
  phase.in_downtime.label:
    source: "막간"
    text: "休整期"
  phase.in_downtime.text:
    source: "건수를 마치고 몸을 추스르며 제 볼일을 봅니다."
    text: "干完一票，养伤喘息，各办各的事。"
  score_rep.label:
    source: "건수의 기본 평판"
    text: "刻痕的基础名声"
  end_scene.label:
    source: "장면 끝내기"
    text: "结束场景"
  end_scene.text:
    source: "장면은 한 장소에서 이어지는 이야기 한 토막입니다."
    text: "场景是在一处连续发生的一段故事。"
  end_scene.as.1:
    source: "끝내지 않은 판정이 없어야 합니다."
    text: "没有尚未结算的掷骰"
  end_scene.require.1:
    source: "진행 중인 판정부터 끝내야 합니다."
    text: "先了结进行中的掷骰。"
  begin_score.label:
    source: "건수 시작"
    text: "开始刻痕"
  begin_score.require.1:
    source: "건수는 자유 플레이 중에만 시작할 수 있습니다."
    text: "只有在自由行动时才能开始刻痕。"
  end_score.label:
    source: "건수 끝내기"
    text: "结束刻痕"
  end_score.require.1:
    source: "건수 중이 아닙니다."
    text: "现在不在刻痕中。"
  pay_off.label:
    source: "보수 정산"
    text: "结算报酬"
  pay_off.text:
    source: "벌이는 자잘한 일이 두 닢, 보통 건수가 여섯 닢, 큰 건수가 여덟 닢쯤입니다. 열기는 조용히 끝냈으면 오르지 않고, 보통은 두 점, 요란했으면 네 점, 난장판이었으면 여섯 점쯤 오릅니다."
    text: "收入大致是：小活两枚，寻常的六枚，大买卖八枚。罪熵大致是：悄无声息则不上升，寻常两点，动静大四点，闹翻天六点。"
  pay_off.as.1:
    source: "건수에 성공했고 그 소문이 돌았다"
    text: "刻痕成功，而且消息传开"
  pay_off.ask.1:
    source: "건수에 성공했고, 그 소문이 났습니까?"
    text: "刻痕成功了，而且传了出去吗？"
  pay_off.as.2:
    source: "마스터가 표적의 등급(0~6)을 정합니다."
    text: "GM 定下目标的层级（0～6）。"
  pay_off.ask.2:
    source: "표적의 등급은 얼마입니까?"
    text: "目标是什么层级？"
  pay_off.as.3:
    source: "표적의 등급"
    text: "目标层级"
  pay_off.ask.3:
    source: "금전을 얼마나 벌었습니까?"
    text: "赚到多少硬币？"
  pay_off.ask.4:
    source: "열기가 얼마나 오릅니까?"
    text: "罪熵上升多少？"
  end_session.label:
    source: "세션 끝내기"
    text: "结束会话"
  end_session.require.1:
    source: "세션 중이 아닙니다."
    text: "现在不在会话中。"
  begin_session.label:
    source: "세션 시작"
    text: "开始会话"
  begin_session.require.1:
    source: "이미 세션 중입니다."
    text: "会话已经开始了。"
  begin_session.as.1:
    source: "새 세션이 시작됩니다."
    text: "新的一场会话开始。"
  attribute_track.label:
    source: "특성 트랙의 칸 수"
    text: "属性经验轨的格数"
  playbook_track.label:
    source: "플레이북 트랙의 칸 수"
    text: "职业经验轨的格数"
  most_xp.label:
    source: "조건 하나가 주는 최대 경험치"
    text: "每项触发器的经验上限"
  track.label:
    source: "경험치 트랙"
    text: "经验轨{1条}"
  track.columns.boxes.label:
    source: "칸 수"
    text: "格数"
  track.insight_xp.label:
    source: "통찰 트랙"
    text: "洞察轨"
  track.prowess_xp.label:
    source: "체력 트랙"
    text: "体魄轨"
  track.resolve_xp.label:
    source: "의지 트랙"
    text: "意志轨"
  track.playbook_xp.label:
    source: "플레이북 트랙"
    text: "职业轨"
  track_sizes.text:
    source: "SRD에는 트랙의 길이가 없어 특성은 {attribute_track}칸, 플레이북은 {playbook_track}칸으로 정합니다. 넘친 경험치는 성장한 뒤에도 남습니다."
    text: "SRD 没有给出经验轨的长度，这里定为属性 {attribute_track} 格、职业 {playbook_track} 格。多出的经验在提升后保留。"
  xp_trigger.label:
    source: "경험치 조건"
    text: "经验触发器"
  xp_trigger.text:
    source: "세션이 끝날 때 ‘세션 돌아보기’에서 하나씩 따져 봅니다."
    text: "会话结束时，在“回顾会话”中逐项检查。"
  xp_trigger.calling.label:
    source: "플레이북다운 방식으로 난관에 맞섰다"
    text: "以本职业的方式应对了难关"
  xp_trigger.roots.label:
    source: "신념, 동기, 혈통, 출신을 드러냈다"
    text: "展现了信念、动机、血统或出身"
  xp_trigger.struggle.label:
    source: "악습이나 트라우마로 곤란을 겪었다"
    text: "因恶欲或创伤吃了苦头"
  mark_xp.label:
    source: "경험치 적기"
    text: "标记经验"
  mark_xp.amount.label:
    source: "경험치"
    text: "经验"
  mark_xp.as.1:
    source: "원하는 트랙 하나에 경험치 {amount}점을 적습니다."
    text: "在任选的一条经验轨上标记 {amount} 点经验。"
  mark_xp.ask.1:
    source: "경험치 {amount}점을 어느 트랙에 적습니까?"
    text: "把 {amount} 点经验记在哪条经验轨上？"
  desperate_lesson.label:
    source: "위기에서 얻은 경험"
    text: "绝境中的经验"
  desperate_lesson.as.1:
    source: "굴린 행동이 속한 특성의 트랙에 경험치를 한 점 적습니다."
    text: "在所用行动所属属性的经验轨上标记一点经验。"
  review_session.label:
    source: "세션 돌아보기"
    text: "回顾会话"
  review_session.as.1:
    source: "경험치 조건마다 이번 세션에 그랬던 횟수만큼, {most_xp}점까지 경험치를 원하는 트랙 하나에 적습니다."
    text: "每项经验触发器，本场触发几次就得几点经验，至多 {most_xp} 点，记在任选的一条经验轨上。"
  review_session.ask.1:
    source: "이번 세션에 몇 번이나 그랬습니까? {cue}"
    text: "本场会话有几次？{cue}"
  full_tracks.label:
    source: "다 찬 트랙"
    text: "填满的经验轨"
  advance.label:
    source: "캐릭터 성장"
    text: "角色提升"
  advance.text:
    source: "다 찬 트랙 하나에서 그 칸 수만큼 경험치를 지웁니다. 플레이북 트랙이면 특수 능력을 하나 얻습니다. 특성 트랙이면 그 특성에 속하고 아직 행동 상한에 닿지 않은 행동 하나를 한 점 올리며, 그런 행동이 없으면 성장할 수 없습니다."
    text: "从一条填满的经验轨上擦去等于其格数的经验。若是职业轨，获得一项特殊能力。若是属性轨，该属性下一种未达行动上限的行动提升一点；没有这样的行动，就不能提升。"
  advance.require.1:
    source: "그 특성의 행동이 모두 상한에 닿았습니다."
    text: "该属性的行动都已达到上限。"
  advance.ask.1:
    source: "어느 행동을 올립니까?"
    text: "提升哪种行动？"
  downtime_chapter.label:
    source: "막간"
    text: "休整期"
  downtime_chapter.text:
    source: "건수가 끝나면 캐릭터마다 막간 활동을 {free_activities}번 합니다. 금전이나 평판을 내면 더 할 수 있습니다."
    text: "刻痕结束后，每名角色可以进行 {free_activities} 次休整活动。付出硬币或名声还能再多做。"
  downtime_from_srd.text:
    source: "막간 활동과 악습은 SRD를 따릅니다. 치료하는 쪽의 실력은 마스터가 정합니다."
    text: "休整活动与恶欲依照 SRD。治疗者的水平由 GM 决定。"
  free_activities.label:
    source: "기본 막간 활동 수"
    text: "基础休整活动数"
  wartime_activities.label:
    source: "전쟁 중의 막간 활동 수"
    text: "派系战争时的休整活动数"
  healing_segments.label:
    source: "치유 시계의 칸 수"
    text: "治疗进度钟的格数"
  bragging_heat.label:
    source: "떠벌려서 오르는 열기"
    text: "吹嘘招来的罪熵"
  begin_downtime.label:
    source: "막간 시작"
    text: "开始休整期"
  begin_downtime.as.1:
    source: "조직원마다 남은 막간 활동을 {free_activities}번으로 맞춥니다. 전쟁 중이면 {wartime_activities}번뿐입니다."
    text: "每名集团成员的剩余休整活动设为 {free_activities} 次；处于派系战争时只有 {wartime_activities} 次。"
  end_downtime.label:
    source: "막간 끝내기"
    text: "结束休整期"
  end_downtime.require.1:
    source: "막간이 아닙니다."
    text: "现在不是休整期。"
  spend_activity.label:
    source: "막간 활동 쓰기"
    text: "消耗休整活动"
  spend_activity.require.1:
    source: "막간이 아닙니다."
    text: "现在不是休整期。"
  spend_activity.as.1:
    source: "남은 막간 활동이나 자기 금전, 조직의 평판 가운데 하나는 있어야 합니다."
    text: "还有休整活动、自己的硬币或集团的名声可付"
  spend_activity.require.2:
    source: "남은 막간 활동도, 더 할 금전이나 평판도 없습니다."
    text: "休整活动已用完，也没有硬币或名声可付。"
  spend_activity.as.2:
    source: "남은 막간 활동을 한 번 씁니다. 남은 것이 없으면 자기 금전 한 닢이나 조직의 평판 한 점을 냅니다."
    text: "用掉一次剩余休整活动。若已用完，改为支付自己的一枚硬币，或集团的一点名声。"
  spend_activity.ask.1:
    source: "활동을 더 하는 값을 무엇으로 냅니까?"
    text: "用什么换取额外的活动？"
  spend_activity.with_coin.label:
    source: "금전"
    text: "硬币"
  spend_activity.with_rep.label:
    source: "평판"
    text: "名声"
  downtime_roll.label:
    source: "막간 판정"
    text: "休整掷骰"
  downtime_roll.n.label:
    source: "주사위 수"
    text: "骰数"
  downtime_roll.as.1:
    source: "주사위 {n}개로 ‘즉석 판정’을 하고 행운 판정 표로 읽습니다. 굴린 뒤에 자기 금전을 내면 한 닢마다 결과가 한 단계씩, 대성공까지 오릅니다."
    text: "用 {n} 枚骰子进行“即时掷骰”，按运势骰表判读。掷出之后，每付自己的一枚硬币，结果提升一级，最高为大成功。"
  downtime_roll.ask.1:
    source: "결과를 올리는 데 금전을 얼마나 씁니까?"
    text: "花多少硬币提升结果？"
  progress.label:
    source: "막간 활동의 진척"
    text: "休整活动的进展"
  progress.text:
    source: "막간 판정의 결과로 찾습니다."
    text: "按休整掷骰的结果查表。"
  work_on_project.label:
    source: "장기 프로젝트"
    text: "长期项目"
  work_on_project.text:
    source: "연구나 제작처럼 오래 걸리는 일을 조금씩 해 나갑니다."
    text: "一点一点推进研究、制作之类耗时的事。"
  work_on_project.as.1:
    source: "고른 행동의 주사위로 ‘막간 판정’을 하고, ‘막간 활동의 진척’만큼 그 시계를 채웁니다."
    text: "用所选行动的骰子进行“休整掷骰”，按“休整活动的进展”填充该进度钟。"
  reduce_heat.label:
    source: "열기 식히기"
    text: "降低罪熵"
  reduce_heat.require.1:
    source: "식힐 열기가 없습니다."
    text: "没有罪熵可降。"
  reduce_heat.as.1:
    source: "고른 행동의 주사위로 ‘막간 판정’을 하고, ‘막간 활동의 진척’만큼 열기를 낮춥니다."
    text: "用所选行动的骰子进行“休整掷骰”，“休整活动的进展”有几点，就消除几点罪熵。"
  train.label:
    source: "훈련"
    text: "训练"
  acquire_asset.label:
    source: "자산 확보"
    text: "获取资产"
  acquire_asset.text:
    source: "물건이나 사람을 잠시 빌립니다."
    text: "暂借物品或人手。"
  acquire_asset.as.1:
    source: "조직의 등급만큼 ‘막간 판정’을 합니다. 자산의 품질은 실패면 등급 − 1(최소 0), 부분 성공이면 등급과 같고, 완전 성공이면 등급 + 1, 대성공이면 등급 + 2입니다."
    text: "按集团层级进行“休整掷骰”。资产的品质：失败为层级 − 1（至少为 0），部分成功等于层级，完全成功为层级 + 1，大成功为层级 + 2。"
  treatable.label:
    source: "치료할 수 있는 피해"
    text: "可以治疗的伤害"
  treatable.text:
    source: "따로 정한 것이 없으면, 피해는 단계가 아무리 높아도 치료할 수 있습니다."
    text: "除非另有规定，伤害不论等级多高都可以治疗。"
  recover.label:
    source: "회복"
    text: "疗伤"
  recover.require.1:
    source: "치료할 수 있는 피해가 없습니다."
    text: "没有可以治疗的伤害。"
  recover.as.1:
    source: "마스터가 치료하는 쪽의 실력에 따라 주사위 수(0~6)를 정합니다."
    text: "GM 按治疗者的水平定下骰数（0～6）。"
  recover.ask.1:
    source: "치료하는 쪽은 주사위를 몇 개 굴립니까?"
    text: "治疗者掷几枚骰子？"
  recover.as.2:
    source: "그 수만큼 ‘막간 판정’을 하고, ‘막간 활동의 진척’ 표에 나온 만큼 치유 시계를 채웁니다. 다 찰 때마다 ‘치유’ 절차를 따르고, 남은 진척은 비운 시계에 이어서 채웁니다."
    text: "按该骰数进行“休整掷骰”，按“休整活动的进展”表填充治疗进度钟。每次填满都执行“痊愈”，多出的进展接着填入清空的进度钟。"
  heal.label:
    source: "치유"
    text: "痊愈"
  vice.label:
    source: "악습"
    text: "恶欲{1种}"
  vice.faith.label:
    source: "신앙"
    text: "信仰"
  vice.gambling.label:
    source: "도박"
    text: "赌博"
  vice.luxury.label:
    source: "사치"
    text: "奢侈"
  vice.obligation.label:
    source: "의무"
    text: "义务"
  vice.pleasure.label:
    source: "쾌락"
    text: "欢愉"
  vice.stupor.label:
    source: "도취"
    text: "麻醉"
  vice.weird.label:
    source: "기행"
    text: "怪癖"
  indulge_vice.label:
    source: "악습 즐기기"
    text: "放纵恶欲"
  indulge_vice.as.1:
    source: "가장 낮은 특성 수치만큼 ‘즉석 판정’을 합니다. 유효 주사위의 가장 높은 눈이 지금의 스트레스보다 크면 ‘탐닉’ 절차를 따릅니다. 어느 쪽이든 그 눈만큼 스트레스가 줄어듭니다."
    text: "按最低的属性点数进行“即时掷骰”。算数的骰子中，最高的出目若大于现有的压力，执行“纵欲过度”。不论是否过度，出目是几，就消除几点压力。"
  overindulge.label:
    source: "탐닉"
    text: "纵欲过度"
  overindulge.ask.1:
    source: "탐닉 끝에 무슨 일을 저지릅니까?"
    text: "纵欲之下做出了什么事？"
  overindulge.trouble.label:
    source: "말썽을 부른다"
    text: "惹来纠葛"
  overindulge.brag.label:
    source: "떠벌린다"
    text: "四处吹嘘"
  overindulge.vanish.label:
    source: "몇 주 동안 사라졌다가 다 나아서 돌아온다"
    text: "失踪数周，伤愈归来"
  overindulge.as.1:
    source: "피해를 모두 지웁니다."
    text: "消除所有伤害。"
  overindulge.cut_off.label:
    source: "단골집에서 쫓겨난다"
    text: "被常去的地方拒之门外"
  overindulge.as.2:
    source: "악습을 채울 새 단골집을 찾아야 합니다."
    text: "须另找一处满足恶欲的地方。"
  overindulge.say.1:
    source: "{me.name}에게는 악습을 채울 새 단골집이 필요합니다."
    text: "{me.name}得另找一处满足恶欲的地方。"
  craving.label:
    source: "채우지 못한 악습"
    text: "未满足的恶欲"
  craving.as.1:
    source: "악습을 채웠다는 표시를 지웁니다."
    text: "擦去“已满足恶欲”的标记。"
  roll_cards.label:
    source: "판정"
    text: "掷骰"
  dice_cards.label:
    source: "보너스 주사위와 회상"
    text: "奖励骰与闪回"
  teamwork_cards.label:
    source: "팀워크"
    text: "团队合作"
  consequence_cards.label:
    source: "대가와 피해"
    text: "后果与伤害"
  action_cards.label:
    source: "행동"
    text: "行动"
  strain_panel.label:
    source: "마음의 상태"
    text: "心神"
  purse_panel.label:
    source: "재산"
    text: "财产"
  standing_panel.label:
    source: "위상"
    text: "声势"
  pressure_panel.label:
    source: "뒤탈"
    text: "后患"
