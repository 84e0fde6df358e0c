format: 1
book: lantern
model-translated: true
texts:
  (book).label:
    source: "提灯夜行"
    text: "등불 야행"
  (book).text:
    source: "一个小小的冒险游戏：提着灯走进荒山古道，带着铜钱活着回来。"
    text: "작은 모험 게임입니다. 등불을 들고 거친 산의 옛길로 들어가, 엽전을 챙겨 살아 돌아오세요."
  day.label:
    source: "游戏日"
    text: "하루"
  人物章.label:
    source: "人物"
    text: "인물"
  人物章.text:
    source: "侠客和妖怪都是生灵，用同一套规则挨打。"
    text: "협객과 요괴는 모두 생명체이며, 같은 규칙으로 피해를 받습니다."
  玩法.label:
    source: "玩法"
    text: "진행 방법"
  玩法.text:
    source: |-
      每人扮演一名侠客，商量着行动，不分先后。路上没有妖怪时，可以赶路或歇宿；遇上妖怪，就攻击或施法，直到把它们除尽。装备随时可以买，物品随时可以用。

      气血耗尽的侠客不能攻击，也不能施法。故事何时收场，由大家决定。
    text: |-
      각자 협객 한 명을 맡아, 정해진 순서 없이 의논하며 행동합니다. 요괴가 없을 때는 길을 가거나 묵을 수 있습니다. 요괴를 만나면 모두 물리칠 때까지 공격하거나 술법을 씁니다. 장비 구입과 물품 사용은 언제든 할 수 있습니다.

      체력이 바닥난 협객은 공격도 술법도 할 수 없습니다. 이야기를 언제 끝낼지는 함께 정합니다.
  生灵.label:
    source: "生灵"
    text: "생명체"
  生灵.气血.label:
    source: "气血"
    text: "체력{1점}"
  生灵.护甲.label:
    source: "护甲"
    text: "방어력{1점}"
  生灵.护体.label:
    source: "护体"
    text: "가호{1점}"
  侠客.label:
    source: "侠客"
    text: "협객{1명}"
  侠客.经验.label:
    source: "经验"
    text: "경험치{1점}"
  侠客.等级.label:
    source: "等级"
    text: "레벨"
  侠客.法力.label:
    source: "法力"
    text: "법력{1점}"
  侠客.铜钱.label:
    source: "铜钱"
    text: "엽전{1닢}"
  侠客.手持.label:
    source: "手持兵器"
    text: "장착 무기"
  侠客.行囊.label:
    source: "行囊"
    text: "봇짐"
  侠客.行囊.格.label:
    source: "格"
    text: "칸"
  侠客.气血上限.label:
    source: "气血上限"
    text: "최대 체력"
  妖怪.label:
    source: "妖怪"
    text: "요괴{1마리}"
  妖怪.种类.label:
    source: "种类"
    text: "종류"
  升级.label:
    source: "升级"
    text: "레벨 상승"
  疗伤.label:
    source: "疗伤"
    text: "치료"
  疗伤.text:
    source: "按回复量回复气血，但不超过气血上限。"
    text: "회복량만큼 체력을 회복합니다. 최대 체력을 넘을 수는 없습니다."
  疗伤.点数.label:
    source: "回复量"
    text: "회복량"
  歇宿.label:
    source: "歇宿"
    text: "묵어가기"
  装备章.label:
    source: "装备"
    text: "장비"
  兵器.label:
    source: "兵器"
    text: "무기{1자루}"
  兵器.columns.伤害.label:
    source: "伤害"
    text: "피해"
  兵器.columns.价钱.label:
    source: "价钱"
    text: "가격"
  兵器.木棍.label:
    source: "木棍"
    text: "몽둥이"
  兵器.柴刀.label:
    source: "柴刀"
    text: "나무꾼 칼"
  兵器.长剑.label:
    source: "长剑"
    text: "장검"
  兵器.开山斧.label:
    source: "开山斧"
    text: "큰 도끼"
  甲胄.label:
    source: "甲胄"
    text: "갑옷{1벌}"
  甲胄.columns.防护.label:
    source: "防护"
    text: "방호"
  甲胄.columns.价钱.label:
    source: "价钱"
    text: "가격"
  甲胄.蓑衣.label:
    source: "蓑衣"
    text: "도롱이"
  甲胄.皮甲.label:
    source: "皮甲"
    text: "가죽 갑옷"
  甲胄.铁甲.label:
    source: "铁甲"
    text: "철갑"
  物品.label:
    source: "物品"
    text: "물품"
  物品.columns.价钱.label:
    source: "价钱"
    text: "가격"
  物品.金创药.label:
    source: "金创药"
    text: "금창약"
  物品.清心茶.label:
    source: "清心茶"
    text: "청심차"
  物品.护身符.label:
    source: "护身符"
    text: "호신부"
  物品.效果.label:
    source: "效果"
    text: "효과"
  买兵器.label:
    source: "买兵器"
    text: "무기 구입"
  买兵器.货.label:
    source: "兵器"
    text: "무기{1자루}"
  买甲胄.label:
    source: "买甲胄"
    text: "갑옷 구입"
  买甲胄.货.label:
    source: "甲胄"
    text: "갑옷{1벌}"
  买物品.label:
    source: "买物品"
    text: "물품 구입"
  买物品.text:
    source: "照价付铜钱，把一件物品放进行囊的一个空格。行囊满了就不能买。"
    text: "가격만큼 엽전을 내고 물품 하나를 봇짐의 빈칸에 넣습니다. 봇짐이 가득 차면 살 수 없습니다."
  买物品.货.label:
    source: "物品"
    text: "물품"
  买物品.格.label:
    source: "格"
    text: "칸"
  用物品.label:
    source: "用物品"
    text: "물품 사용"
  用物品.text:
    source: "结算行囊里一件物品的效果，再把它划掉。"
    text: "봇짐에 든 물품 하나의 효과를 적용하고 그 물품을 지웁니다."
  用物品.格.label:
    source: "格"
    text: "칸"
  战斗章.label:
    source: "战斗"
    text: "전투"
  妖谱.label:
    source: "妖谱"
    text: "요괴 도감"
  妖谱.columns.体魄.label:
    source: "体魄"
    text: "맷집"
  妖谱.columns.皮厚.label:
    source: "皮厚"
    text: "가죽"
  妖谱.columns.爪牙.label:
    source: "爪牙"
    text: "발톱"
  妖谱.columns.悬赏.label:
    source: "悬赏"
    text: "현상금"
  妖谱.山鼠.label:
    source: "山鼠"
    text: "산쥐"
  妖谱.山鼠.flavour:
    source: "总是先偷干粮。"
    text: "언제나 식량부터 훔칩니다."
  妖谱.纸人.label:
    source: "纸人"
    text: "종이 인형"
  妖谱.纸人.flavour:
    source: "风一吹就跟上来了。"
    text: "바람만 불면 따라붙습니다."
  妖谱.石狮.label:
    source: "石狮"
    text: "돌사자"
  妖谱.石狮.flavour:
    source: "庙塌了，它还守着门。"
    text: "사당은 무너졌는데 아직도 문을 지킵니다."
  妖谱.山君.label:
    source: "山君"
    text: "산군"
  妖谱.山君.flavour:
    source: "这条路是它的。"
    text: "이 길의 주인입니다."
  交锋.label:
    source: "交锋"
    text: "교전"
  交锋.加值.label:
    source: "加值"
    text: "보정치"
  交锋.rows.6-:
    source: "只有妖怪打中你。"
    text: "요괴의 공격만 맞습니다."
  交锋.rows.7~9:
    source: "双方都打中。"
    text: "양쪽의 공격이 모두 맞습니다."
  交锋.rows.10+:
    source: "只有你打中。"
    text: "자신의 공격만 맞습니다."
  战果.label:
    source: "战果"
    text: "교전 결과"
  战果.失手.label:
    source: "失手"
    text: "실패"
  战果.互伤.label:
    source: "互伤"
    text: "맞교환"
  战果.得手.label:
    source: "得手"
    text: "성공"
  受击.label:
    source: "受击"
    text: "피해 받기"
  受击.text:
    source: "伤害先减去挨打一方的护甲和护体，还有剩余，就从它的气血里扣。"
    text: "피해에서 맞은 쪽의 방어력과 가호를 빼고, 남는 만큼 그 체력을 줄입니다."
  受击.伤害.label:
    source: "伤害"
    text: "피해"
  攻击.label:
    source: "攻击"
    text: "공격"
  攻击.目标.label:
    source: "目标"
    text: "대상"
  攻击.as.1:
    source: "掷这只妖怪的爪牙骰，你按这个伤害受击。"
    text: "그 요괴의 발톱 주사위를 굴려 자신이 그만큼 피해를 받습니다."
  攻击.as.2:
    source: "掷你手持兵器的伤害骰，妖怪按这个伤害受击。"
    text: "장착 무기의 피해 주사위를 굴려 요괴가 그만큼 피해를 받습니다."
  伏妖.label:
    source: "伏妖"
    text: "요괴 퇴치"
  伏妖.妖.label:
    source: "妖怪"
    text: "요괴{1마리}"
  伏妖.as.1:
    source: "它在妖谱上的悬赏是几，每名侠客就各得几点经验和几枚铜钱。"
    text: "모든 협객이 도감에 적힌 현상금만큼 경험치와 엽전을 각각 얻습니다."
  法术.label:
    source: "法术"
    text: "술법{1가지}"
  法术.columns.所需等级.label:
    source: "所需等级"
    text: "필요 레벨"
  法术.columns.消耗.label:
    source: "消耗"
    text: "소모량"
  法术.掌心火.label:
    source: "掌心火"
    text: "장심화"
  法术.回春.label:
    source: "回春"
    text: "회춘"
  法术.五雷.label:
    source: "五雷"
    text: "오뢰"
  法术.效果.label:
    source: "效果"
    text: "효과"
  法术.掌心火.效果.ask.1:
    source: "烧哪一只？"
    text: "어느 요괴를 태울까요?"
  施法.label:
    source: "施法"
    text: "술법 쓰기"
  施法.咒.label:
    source: "法术"
    text: "술법{1가지}"
  问卜章.label:
    source: "问卜"
    text: "점치기"
  问卜章.text:
    source: "没有主持人时，让骰子来回答。"
    text: "진행자가 없을 때는 주사위에 답을 맡깁니다."
  把握.label:
    source: "把握"
    text: "가망"
  把握.渺茫.label:
    source: "渺茫"
    text: "희박함"
  把握.难说.label:
    source: "难说"
    text: "반반"
  把握.多半.label:
    source: "多半"
    text: "유력함"
  问是非.label:
    source: "问是非"
    text: "가부 묻기"
  问是非.看来.label:
    source: "把握"
    text: "가망"
  问是非.rows.1.渺茫:
    source: "否，而且更糟"
    text: "아니요, 악화"
  问是非.rows.1.难说:
    source: "否，而且更糟"
    text: "아니요, 악화"
  问是非.rows.1.多半:
    source: "否"
    text: "아니요"
  问是非.rows.2~3.渺茫:
    source: "否"
    text: "아니요"
  问是非.rows.2~3.难说:
    source: "否"
    text: "아니요"
  问是非.rows.2~3.多半:
    source: "是，但有代价"
    text: "예, 대가"
  问是非.rows.4~5.渺茫:
    source: "否"
    text: "아니요"
  问是非.rows.4~5.难说:
    source: "是，但有代价"
    text: "예, 대가"
  问是非.rows.4~5.多半:
    source: "是"
    text: "예"
  问是非.rows.6.渺茫:
    source: "是，但有代价"
    text: "예, 대가"
  问是非.rows.6.难说:
    source: "是"
    text: "예"
  问是非.rows.6.多半:
    source: "是，而且更好"
    text: "예, 행운"
  路遇.label:
    source: "路遇"
    text: "길 위의 만남"
  路遇.rows.1~3:
    source: "有东西拦路。"
    text: "무언가 길을 막습니다."
  路遇.rows.4~5:
    source: "一路无事。"
    text: "아무 일도 없습니다."
  路遇.rows.6:
    source: "路边有只钱袋。"
    text: "길가에 돈주머니가 있습니다."
  路遇.steps.1.as.1:
    source: "从妖谱的前“等级 + 1”种里随机选一种"
    text: "요괴 도감의 처음 ‘레벨 + 1’종 가운데 무작위로 하나"
  现身.label:
    source: "现身"
    text: "출현"
  现身.text:
    source: "一只这种妖怪登场。它的气血等于妖谱上的体魄，护甲等于皮厚。"
    text: "그 요괴 한 마리가 나타납니다. 체력은 도감의 맷집과 같고, 방어력은 가죽과 같습니다."
  现身.来者.label:
    source: "所选妖怪"
    text: "고른 요괴"
  赶路.label:
    source: "赶路"
    text: "길 가기"
  战果.text:
    source: "每次交锋都以其中一种告终："
    text: "교전은 다음 가운데 하나로 끝납니다."
  把握.text:
    source: "提一个能用是或否回答的问题，先估计答“是”有几分把握，再掷骰。"
    text: "예나 아니요로 답할 질문을 하고, ‘예’일 가망을 어림한 뒤 주사위를 굴립니다."
  法术.掌心火.效果.as.1:
    source: "选一只妖怪，它失去 1d6 点气血。"
    text: "요괴 하나를 골라 체력을 1d6점 깎습니다."
  角色卡.label:
    source: "角色卡"
    text: "캐릭터 시트"
