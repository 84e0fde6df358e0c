# Write each translation after `text:`, between the quotes. Copy every {…} exactly as it is.
# An entry with a `was:` line has a new source: correct its text, then delete that line.
format: 1
book: deadwood
model-translated: true
texts:
  (book).label:
    source: "死木镇1879"
    text: "데드우드 1879"
  (book).text:
    source: "三家酒馆的亡命徒争抢镇上的保险箱。黄金最多的一伙随即拔枪相向，活到最后的人独吞一切。"
    text: "세 술집의 무법자들이 마을의 금고를 노립니다. 금을 가장 많이 모은 패거리는 곧 서로에게 총을 겨누고, 끝까지 살아남은 한 사람이 모두 차지합니다."
  (book).credit:
    source: "地图、保险箱与卡牌为示例，并非出版方的原版内容。"
    text: "지도, 금고, 카드는 예시이며 출판사의 원본이 아닙니다."
  fewest_players.label:
    source: "最少人数"
    text: "최소 인원"
  most_players.label:
    source: "最多人数"
    text: "최대 인원"
  setting_up.label:
    source: "游戏准备"
    text: "게임 준비"
  setting_up.text:
    source: "{fewest_players} 至 {most_players} 名玩家分属 {size(saloon)} 家酒馆，同一家酒馆的人互为队友。"
    text: "플레이어 {fewest_players}~{most_players}명이 술집 {size(saloon)}곳으로 나뉩니다. 같은 술집 사람끼리는 한 팀입니다."
  components.label:
    source: "配件"
    text: "구성물"
  components.text:
    source: |-
      一张地图，每人一枚棋子，{deck_size} 张卡牌，保险箱、黄金与各种标记，两枚骰子，一个布袋（可用黄金签代替），一枚警长徽章。

      铺开地图，把黄金和标记放在一旁作为供应堆：得到的从这里拿，花掉的放回这里。每人记下起始生命，起初没有黄金和标记。然后按“开局”的步骤准备。
    text: |-
      지도, 플레이어마다 말 하나, 카드 {deck_size}장, 금고, 금과 각종 토큰, 주사위 두 개, 주머니(금 제비로 대신할 수 있음), 보안관 배지.

      지도를 펼치고 금과 토큰을 옆에 모아 공급처로 둡니다. 얻는 것은 여기서 가져오고, 쓴 것은 여기로 돌려놓습니다. 각자 시작 생명을 표시하며, 금과 토큰은 없이 시작합니다. 그다음 ‘게임 시작’의 순서를 따릅니다.
  life_cap.label:
    source: "生命上限"
    text: "생명 상한"
  hand_size.label:
    source: "起始手牌数"
    text: "시작 손패 수"
  extra_safes.label:
    source: "额外的保险箱"
    text: "추가 금고"
  extra_safes.text:
    source: "本局的保险箱比玩家人数多几个。"
    text: "플레이어 수보다 금고를 몇 개 더 쓸지 정합니다."
  starting_life.label:
    source: "起始生命"
    text: "시작 생명"
  stage.label:
    source: "阶段"
    text: "단계"
  stage.robbing.label:
    source: "抢劫阶段"
    text: "강탈 단계"
  stage.showdown.label:
    source: "最终对决"
    text: "최후의 결투"
  player.label:
    source: "玩家"
    text: "플레이어"
  player.saloon.label:
    source: "所属酒馆"
    text: "소속 술집"
  player.position.label:
    source: "位置"
    text: "위치"
  player.life.label:
    source: "生命"
    text: "생명{1점}"
  player.stash.label:
    source: "私藏"
    text: "비자금{1개}"
  player.hand.label:
    source: "手牌"
    text: "손패"
  player.powder.label:
    source: "炸药标记"
    text: "폭약 토큰{1개}"
  player.powder.text:
    source: "开箱时必须用掉一个，难度降低 {blast}。"
    text: "금고를 열어 볼 때 반드시 하나를 쓰며, 난이도가 {blast}만큼 낮아집니다."
  player.luck.label:
    source: "幸运标记"
    text: "행운 토큰{1개}"
  player.luck.text:
    source: "判定失败时，可以花掉一个来重掷。"
    text: "판정에 실패하면 하나를 써서 다시 굴릴 수 있습니다."
  player.hindered.label:
    source: "受到干扰"
    text: "방해받음"
  player.hindered.text:
    source: "下个回合少 {hindrance} 个行动。不叠加，在最终对决中无效。"
    text: "다음 차례의 행동이 {hindrance}번 줄어듭니다. 겹치지 않으며, 최후의 결투에서는 효과가 없습니다."
  player.alive.label:
    source: "在场"
    text: "생존 중"
  town.label:
    source: "死木镇"
    text: "데드우드"
  town.phase.label:
    source: "阶段"
    text: "단계"
  town.round.label:
    source: "轮数"
    text: "라운드"
  town.round.text:
    source: "只在最终对决中需要数，用来看治安队何时到来。"
    text: "최후의 결투에서 추격대가 오는 때를 알기 위해서만 셉니다."
  town.badge.label:
    source: "徽章持有者"
    text: "배지 보유자"
  town.badge.text:
    source: "每轮最先行动，并且多 {badge_actions} 个行动。"
    text: "라운드마다 가장 먼저 차례를 하고, 행동을 {badge_actions}번 더 합니다."
  town.actions.label:
    source: "剩余行动"
    text: "남은 행동{1번}"
  town.actions.text:
    source: "当前玩家本回合还能花的行动。用完，回合就结束。"
    text: "이번 차례에 더 쓸 수 있는 행동입니다. 다 쓰면 차례가 끝납니다."
  town.pool.label:
    source: "团队黄金"
    text: "공금{1개}"
  town.safe_at.label:
    source: "保险箱"
    text: "금고"
  town.supply.label:
    source: "备用保险箱"
    text: "예비 금고"
  town.deck.label:
    source: "牌堆"
    text: "덱"
  town.discards.label:
    source: "弃牌堆"
    text: "버린 더미"
  town.discards.text:
    source: "正面朝上，人人可以查看。"
    text: "앞면으로 두며 누구나 볼 수 있습니다."
  town.gone.label:
    source: "移出游戏的牌"
    text: "게임에서 제거된 카드"
  town.survivors.label:
    source: "在场的玩家"
    text: "생존자"
  town.survivors.as.1:
    source: "所有还有生命的玩家"
    text: "생명이 남아 있는 모든 플레이어"
  set_up.label:
    source: "开局"
    text: "게임 시작"
  set_up.as.1:
    source: "随机一名玩家获得警长徽章。"
    text: "무작위로 고른 플레이어가 보안관 배지를 받습니다."
  take_seats.label:
    source: "入座"
    text: "자리 잡기"
  take_seats.text:
    source: "从第一个座位起，按顺时针轮流加入各家酒馆，棋子放在自家酒馆的起始格。"
    text: "첫 자리부터 시계 방향으로 번갈아 각 술집에 들어가고, 말을 자기 술집의 시작 칸에 놓습니다."
  rival.label:
    source: "敌对"
    text: "적대"
  every_saloon_plays.label:
    source: "每家酒馆都有人"
    text: "모든 술집에 플레이어가 있다"
  alternate_seats.text:
    source: "各酒馆的玩家交错而坐；人数除不尽时，靠前的酒馆多一人。"
    text: "각 술집의 플레이어는 번갈아 앉습니다. 인원이 나누어떨어지지 않으면 앞쪽 술집이 한 명 많습니다."
  deal.label:
    source: "发牌"
    text: "카드 나누기"
  deal.text:
    source: "每人发一手牌，张数按“起始手牌数”，其中只含行动卡和枪卡。其余的牌洗匀，面朝下作为牌堆。"
    text: "행동 카드와 총 카드만으로 각자에게 ‘시작 손패 수’만큼 나눕니다. 나머지는 섞어서 뒷면으로 덱을 만듭니다."
  stock_safes.label:
    source: "备好保险箱"
    text: "금고 준비"
  stock_safes.as.1:
    source: "洗匀所有保险箱，取“玩家人数 + 额外的保险箱”个扣着备用。其余的本局不用。"
    text: "금고를 모두 섞어 ‘플레이어 수 + 추가 금고’만큼 뒷면으로 놓아 예비로 둡니다. 나머지는 이번 게임에 쓰지 않습니다."
  the_town.label:
    source: "地图与保险箱"
    text: "지도와 금고"
  the_town.text:
    source: "棋子沿路线逐格移动，一格可以站任意多人。保险箱只出现在放置点；僻静的地点可以免费重掷。"
    text: "말은 길을 따라 한 칸씩 움직입니다. 한 칸에 몇 명이든 설 수 있습니다. 금고는 금고 자리에만 놓이고, 외딴곳에서는 공짜로 다시 굴릴 수 있습니다."
  route_distance.label:
    source: "距离"
    text: "거리"
  route_distance.text:
    source: "沿路线从一格走到另一格，最少要走的步数。同一格为零，相邻格为一。"
    text: "한 칸에서 다른 칸까지 길을 따라가는 가장 적은 걸음 수입니다. 같은 칸은 0, 이웃한 칸은 1입니다."
  space.label:
    source: "地点"
    text: "장소"
  space.columns.routes.label:
    source: "通往"
    text: "연결"
  space.columns.vault.label:
    source: "放置点"
    text: "금고 자리"
  space.columns.secluded.label:
    source: "僻静"
    text: "외딴곳"
  space.gem_door.label:
    source: "宝石酒馆"
    text: "보석 술집"
  space.north_street.label:
    source: "北街"
    text: "북쪽 거리"
  space.chapel.label:
    source: "教堂"
    text: "예배당"
  space.stable.label:
    source: "马厩"
    text: "마구간"
  space.mine.label:
    source: "金矿"
    text: "금광"
  space.post_office.label:
    source: "邮局"
    text: "우체국"
  space.bank.label:
    source: "银行"
    text: "은행"
  space.assay_office.label:
    source: "验金所"
    text: "감정소"
  space.depot.label:
    source: "驿站"
    text: "역참"
  space.creek.label:
    source: "溪谷"
    text: "계곡"
  space.smithy.label:
    source: "铁匠铺"
    text: "대장간"
  space.nugget_door.label:
    source: "金块酒馆"
    text: "금덩이 술집"
  space.west_street.label:
    source: "西街"
    text: "서쪽 거리"
  space.east_street.label:
    source: "东街"
    text: "동쪽 거리"
  space.coyote_door.label:
    source: "郊狼酒馆"
    text: "코요테 술집"
  space.general_store.label:
    source: "杂货铺"
    text: "잡화점"
  space.graveyard.label:
    source: "墓地"
    text: "묘지"
  space.sawmill.label:
    source: "锯木场"
    text: "제재소"
  space.ranch.label:
    source: "牧场"
    text: "목장"
  saloon.label:
    source: "酒馆"
    text: "술집{1곳}"
  saloon.columns.door.label:
    source: "起始格"
    text: "시작 칸"
  saloon.gem.label:
    source: "宝石酒馆"
    text: "보석 술집"
  saloon.nugget.label:
    source: "金块酒馆"
    text: "금덩이 술집"
  saloon.coyote.label:
    source: "郊狼酒馆"
    text: "코요테 술집"
  safe.label:
    source: "保险箱"
    text: "금고{1개}"
  safe.columns.difficulty.label:
    source: "难度"
    text: "난이도"
  safe.columns.least.label:
    source: "最少黄金"
    text: "최소 금"
  safe.columns.most.label:
    source: "最多黄金"
    text: "최대 금"
  safe.columns.copies.label:
    source: "数量"
    text: "개수"
  safe.cash_box.label:
    source: "钱匣"
    text: "돈궤"
  safe.strongbox.label:
    source: "铁皮箱"
    text: "철제 상자"
  safe.iron_safe.label:
    source: "铸铁保险箱"
    text: "무쇠 금고"
  safe.steel_safe.label:
    source: "精钢保险箱"
    text: "강철 금고"
  safes_standing.label:
    source: "同时摆出的保险箱数"
    text: "동시에 놓이는 금고 수"
  vaults.label:
    source: "保险箱放置点"
    text: "금고 자리"
  refill_safes.label:
    source: "补充保险箱"
    text: "금고 보충"
  refill_safes.text:
    source: "地图上的保险箱不足 {safes_standing} 个时，逐个翻开备用的保险箱，随机放到空着的放置点，直到补足或备用的用完。"
    text: "지도 위의 금고가 {safes_standing}개보다 적으면, 다 채우거나 예비 금고가 떨어질 때까지 하나씩 뒤집어 무작위의 빈 금고 자리에 놓습니다."
  standing_safes.text:
    source: "地图上同时摆 {safes_standing} 个保险箱，其余扣着备用；新保险箱随机放到一个空着的放置点。"
    text: "지도에는 금고 {safes_standing}개만 놓고 나머지는 뒷면으로 둡니다. 새 금고는 빈 자리 중 무작위로 한 곳에 놓습니다."
  enough_safes.label:
    source: "保险箱够最多的人数用"
    text: "최대 인원에 쓸 금고가 충분하다"
  enough_vaults.label:
    source: "放置点多于同时摆出的保险箱"
    text: "금고 자리가 동시에 놓이는 금고보다 많다"
  gold_in_order.label:
    source: "最少黄金不超过最多黄金"
    text: "최소 금이 최대 금을 넘지 않는다"
  three_saloons.label:
    source: "恰好有三家酒馆"
    text: "술집은 세 곳이다"
  turns.label:
    source: "轮与回合"
    text: "라운드와 차례"
  turns.text:
    source: "每一轮从徽章持有者开始，顺时针每人一个回合。一轮结束，徽章传给下一位在场的玩家。"
    text: "라운드는 배지 보유자부터 시계 방향으로 한 차례씩 진행합니다. 라운드가 끝나면 배지를 다음 생존자에게 넘깁니다."
  turn_order.label:
    source: "回合顺序"
    text: "진행 순서"
  turn_order.text:
    source: |-
      从徽章持有者起顺时针进行。徽章持有者多 {badge_actions} 个行动，每轮结束传一次徽章。

      抢劫阶段，每回合 {robbing_actions} 个行动：移动至多 {stride} 格、开启保险箱、偷取黄金、抽牌、使用卡牌或鸣枪威吓。回合结束时补充保险箱。

      最终对决，每回合 {showdown_actions} 个行动：射击、移动、购买生命或购买枪卡。
    text: |-
      배지 보유자부터 시계 방향으로 진행합니다. 보유자는 행동을 {badge_actions}번 더 하고, 라운드가 끝나면 배지를 넘깁니다.

      강탈 단계에는 차례마다 행동 {robbing_actions}번: 최대 {stride}칸 이동, 금고 열기, 금 훔치기, 카드 뽑기, 카드 사용, 위협 사격. 차례가 끝나면 금고를 보충합니다.

      최후의 결투에는 차례마다 행동 {showdown_actions}번: 사격, 이동, 생명 구입, 총 구입.
  robbing_actions.label:
    source: "抢劫阶段每回合的行动数"
    text: "강탈 단계의 차례당 행동 수"
  badge_actions.label:
    source: "徽章带来的额外行动"
    text: "배지의 추가 행동"
  stride.label:
    source: "移动格数"
    text: "이동 칸 수"
  begin_round.label:
    source: "开始新一轮"
    text: "라운드 시작"
  begin_turn.label:
    source: "开始回合"
    text: "차례 시작"
  actions_for.label:
    source: "本回合的行动数"
    text: "이번 차례의 행동 수"
  actions_for.text:
    source: "抢劫阶段 {robbing_actions} 个，受到干扰则少 {hindrance} 个；最终对决 {showdown_actions} 个。徽章持有者另加 {badge_actions} 个。"
    text: "강탈 단계에는 {robbing_actions}번이며, 방해받았으면 {hindrance}번 줄어듭니다. 최후의 결투에는 {showdown_actions}번입니다. 배지 보유자는 {badge_actions}번 더 합니다."
  walk.label:
    source: "移动"
    text: "이동"
  walk.destination.label:
    source: "目的地"
    text: "목적지"
  walk.require.1:
    source: "你已经在这里了。"
    text: "이미 그곳에 있습니다."
  arrive.label:
    source: "抵达"
    text: "도착"
  arrive.destination.label:
    source: "目的地"
    text: "목적지"
  arrive.as.1:
    source: "那里有保险箱，就可以立即尝试开箱。"
    text: "그곳에 금고가 있으면 바로 열어 볼 수 있습니다."
  arrive.ask.1:
    source: "要立即尝试开启这里的保险箱吗？"
    text: "이곳의 금고를 바로 열어 볼까요?"
  free_attempt.text:
    source: "抵达后立即开箱算作这次移动的一部分，不另花行动。被别人挪过去的不算抵达。"
    text: "도착하자마자 금고를 여는 것은 이동의 일부여서 행동을 쓰지 않습니다. 남에게 옮겨진 것은 도착이 아닙니다."
  end_turn.label:
    source: "结束回合"
    text: "차례 마치기"
  end_turn.text:
    source: "放弃剩下的行动。"
    text: "남은 행동을 포기합니다."
  early_end.text:
    source: "回合可以提前结束。徽章的额外行动因此不必事先声明，不想用就结束回合。"
    text: "차례는 일찍 마칠 수 있습니다. 따라서 배지의 추가 행동은 미리 선언할 필요가 없고, 쓰지 않으려면 차례를 마치면 됩니다."
  turn_over.label:
    source: "回合结束"
    text: "차례 종료"
  turn_over.text:
    source: "最后一个行动结算完毕，回合才结束。"
    text: "마지막 행동을 끝까지 처리한 뒤에 차례가 끝납니다."
  turn_over.as.1:
    source: "地图上已经没有保险箱"
    text: "지도에 남은 금고가 없다"
  turn_over.as.2:
    source: "本轮还有在场的玩家没轮到"
    text: "이번 라운드에 아직 차례를 하지 않은 생존자가 있다"
  turn_over.as.3:
    source: "其中顺时针的下一位"
    text: "그중 시계 방향으로 다음 사람"
  pass_badge.label:
    source: "传递徽章"
    text: "배지 넘기기"
  pass_badge.text:
    source: "把徽章交给持有者左手边（顺时针）最近的在场玩家。"
    text: "배지를 보유자의 왼쪽(시계 방향)으로 가장 가까운 생존자에게 넘깁니다."
  turn_aid.label:
    source: "回合提示卡"
    text: "진행 요약 카드"
  robbery.label:
    source: "抢劫阶段"
    text: "강탈 단계"
  robbery.text:
    source: "和队友一起攒团队黄金，同时给自己留一手。最后一个保险箱被打开的那个回合一结束，抢劫就结束。"
    text: "공금을 모으면서 자기 몫도 챙겨 두세요. 마지막 금고가 열린 차례가 끝나면 강탈도 끝납니다."
  team_pool.label:
    source: "团队黄金"
    text: "공금"
  team_pool.text:
    source: "同一家酒馆共有，人人可见。只用来决定哪家酒馆进入最终对决。"
    text: "한 술집이 함께 가지며 누구나 볼 수 있습니다. 어느 술집이 최후의 결투에 나갈지 정하는 데만 씁니다."
  private_stash.label:
    source: "私藏"
    text: "비자금"
  private_stash.text:
    source: "只有本人知道数目，抢劫结束时才公开。在最终对决中可以换生命、买枪、挡伤害。"
    text: "강탈이 끝날 때까지 본인만 아는 금입니다. 최후의 결투에서 생명과 총을 사고 피해를 막는 데 씁니다."
  opens_safe.label:
    source: "开箱判定"
    text: "금고 판정"
  opens_safe.text:
    source: "两枚骰子的点数之和达到难度即成功。"
    text: "주사위 두 개의 합이 난이도 이상이면 성공합니다."
  opens_safe.difficulty.label:
    source: "难度"
    text: "난이도"
  steals.label:
    source: "偷取判定"
    text: "훔치기 판정"
  steals.rows.4~6:
    source: "得手。"
    text: "훔치는 데 성공합니다."
  steals.rows.1~3:
    source: "失手。"
    text: "허탕을 칩니다."
  blast.label:
    source: "炸药降低的难度"
    text: "폭약이 낮추는 난이도"
  steal_reach.label:
    source: "偷取距离"
    text: "훔치기 거리"
  steal_take.label:
    source: "偷取的黄金数"
    text: "훔치는 금"
  open_safe.label:
    source: "开启保险箱"
    text: "금고 열기"
  open_safe.require.1:
    source: "你所在的格子没有保险箱。"
    text: "이 칸에는 금고가 없습니다."
  try_safe.label:
    source: "尝试开箱"
    text: "금고 열기 시도"
  try_safe.text:
    source: "按你所在格保险箱的难度做开箱判定；有炸药标记就必须用掉一个，这次的难度降低 {blast}。成功就取出黄金。失败时见“重掷”：重掷沿用降低后的难度，不再用掉标记。"
    text: "자기 칸에 있는 금고의 난이도로 금고 판정을 합니다. 폭약 토큰이 있으면 반드시 하나를 쓰고, 이번 난이도가 {blast}만큼 낮아집니다. 성공하면 금을 꺼내고, 실패하면 ‘다시 굴리기’를 봅니다. 다시 굴릴 때도 낮아진 난이도를 쓰며, 폭약 토큰은 더 쓰지 않습니다."
  empty_safe.label:
    source: "取出黄金"
    text: "금 꺼내기"
  empty_safe.opened.label:
    source: "打开的保险箱"
    text: "열린 금고"
  empty_safe.as.1:
    source: "从地图上拿走这个保险箱。在它的最少黄金到最多黄金之间暗抽一个数，把这么多黄金放进私藏。"
    text: "그 금고를 지도에서 치웁니다. 최소 금부터 최대 금까지의 수 하나를 몰래 뽑아, 그만큼의 금을 비자금에 넣습니다."
  hidden_haul.text:
    source: "箱中黄金从布袋里暗抽，数目在保险箱标示的范围内，只有开箱的人知道。否则别人一看团队黄金，就能算出他藏了多少。"
    text: "금고의 금은 표시된 범위 안에서 주머니에서 몰래 뽑으며, 연 사람만 그 양을 압니다. 그러지 않으면 공금만 보고도 비자금을 셈할 수 있습니다."
  share.label:
    source: "分赃"
    text: "몫 나누기"
  share.text:
    source: "从私藏里拿出任意数目的黄金，放进自家酒馆的团队黄金。可以一个也不给。"
    text: "비자금에서 원하는 만큼을 자기 술집의 공금으로 옮깁니다. 하나도 내지 않아도 됩니다."
  share.ask.1:
    source: "从私藏里拿出多少黄金交给团队？"
    text: "비자금에서 금을 얼마나 팀에 낼까요?"
  split_freely.text:
    source: "到手的黄金先进私藏，随后可以把私藏中的任意数目交给团队，早先藏下的也可以。"
    text: "얻은 금은 먼저 비자금에 들어갑니다. 그다음 전에 숨긴 것까지 포함해 원하는 만큼 팀에 낼 수 있습니다."
  steal.label:
    source: "偷取黄金"
    text: "금 훔치기"
  steal.victim.label:
    source: "目标"
    text: "대상"
  steal.require.1:
    source: "只能在抢劫阶段偷取。"
    text: "강탈 단계에만 훔칠 수 있습니다."
  steal.require.2:
    source: "不能偷自家酒馆的人。"
    text: "같은 술집 사람에게서는 훔칠 수 없습니다."
  steal.require.3:
    source: "目标不在同一格或相邻格。"
    text: "대상이 같은 칸이나 이웃한 칸에 없습니다."
  steal.as.1:
    source: "偷取判定成功（失败时见“重掷”）"
    text: "훔치기 판정(실패하면 ‘다시 굴리기’ 참고)에 성공하다"
  steal.ask.1:
    source: "从哪里拿？"
    text: "어디에서 가져올까요?"
  steal.from_pool.label:
    source: "对方的团队黄金"
    text: "상대 술집의 공금"
  steal.as.2:
    source: "那里还有黄金"
    text: "그곳에 금이 있다"
  steal.as.4:
    source: "拿走 {steal_take} 个放进你的私藏；不够就有多少拿多少。"
    text: "{steal_take}개를 자기 비자금으로 가져옵니다. 모자라면 있는 만큼만 가져옵니다."
  steal.from_stash.label:
    source: "对方的私藏"
    text: "상대의 비자금"
  steal.as.3:
    source: "拿走 {steal_take} 个放进你的私藏；不够就有多少拿多少。"
    text: "{steal_take}개를 자기 비자금으로 가져옵니다. 모자라면 있는 만큼만 가져옵니다."
  blind_theft.text:
    source: "得手以后再选从哪里拿。对方的私藏是空的，就一无所获。"
    text: "성공한 뒤에 어디에서 가져올지 고릅니다. 상대의 비자금이 비어 있으면 아무것도 얻지 못합니다."
  rerolls.label:
    source: "重掷"
    text: "다시 굴리기"
  rerolls.text:
    source: "开箱、偷取、鸣枪威吓或射击的判定失败时，身处僻静的地点可以免费重掷，在别处可以花掉一个幸运标记重掷。每回合至多重掷一次。"
    text: "금고 열기, 훔치기, 위협 사격, 사격의 판정에 실패하면 다시 굴릴 수 있습니다. 외딴곳에서는 공짜이고, 다른 곳에서는 행운 토큰을 하나 씁니다. 한 차례에 한 번뿐입니다."
  rerolls.ask.1:
    source: "要重掷吗？"
    text: "다시 굴릴까요?"
  whole_reroll.text:
    source: "重掷时，这次判定的骰子全部重掷，以新结果为准。"
    text: "다시 굴릴 때는 그 판정의 주사위를 모두 굴리고 새 결과를 따릅니다."
  playing_cards.label:
    source: "卡牌"
    text: "카드"
  playing_cards.text:
    source: "行动卡和事件卡在抢劫阶段打出。枪卡留到最终对决才能伤人或防身，有几种也能先拿来吓唬对手。"
    text: "행동 카드와 사건 카드는 강탈 단계에 냅니다. 총 카드는 최후의 결투에서만 피해를 주거나 막지만, 일부는 그 전에도 상대를 위협할 수 있습니다."
  category.label:
    source: "类别"
    text: "종류"
  category.action_card.label:
    source: "行动卡"
    text: "행동 카드"
  category.action_card.text:
    source: "代替行动打出，用后弃掉。"
    text: "행동 대신 내고, 쓴 뒤에 버립니다."
  category.gun_card.label:
    source: "枪卡"
    text: "총 카드"
  category.gun_card.text:
    source: "用于射击或防御，用后弃掉。"
    text: "사격이나 방어에 쓰고, 쓴 뒤에 버립니다."
  category.event_card.label:
    source: "事件卡"
    text: "사건 카드"
  category.event_card.text:
    source: "打出后立即生效，然后移出游戏。"
    text: "내는 즉시 효과가 나고, 게임에서 제거됩니다."
  card.label:
    source: "卡牌"
    text: "카드"
  card.columns.category.label:
    source: "类别"
    text: "종류"
  card.columns.copies.label:
    source: "张数"
    text: "장수"
  card.columns.cost.label:
    source: "花费行动"
    text: "행동 비용"
  card.columns.reach.label:
    source: "射程"
    text: "사거리"
  card.columns.aim.label:
    source: "命中点数"
    text: "명중 눈"
  card.columns.damage.label:
    source: "伤害"
    text: "피해"
  card.columns.block.label:
    source: "抵消伤害"
    text: "막는 피해"
  card.columns.price.label:
    source: "价格"
    text: "가격"
  card.columns.loud.label:
    source: "可以威吓"
    text: "위협 가능"
  card.gallop.label:
    source: "快马"
    text: "질주"
  card.gallop.text:
    source: "移动至多 {gallop.amount} 格，也可以留在原地。那里有保险箱，就可以立即尝试开箱。"
    text: "최대 {gallop.amount}칸 이동합니다. 제자리에 있어도 됩니다. 그곳에 금고가 있으면 바로 열어 볼 수 있습니다."
  card.stagecoach.label:
    source: "驿马车"
    text: "역마차"
  card.stagecoach.text:
    source: "前往镇上任意一格，也可以留在原地。那里有保险箱，就可以立即尝试开箱。"
    text: "마을의 어느 칸으로든 갑니다. 제자리에 있어도 됩니다. 그곳에 금고가 있으면 바로 열어 볼 수 있습니다."
  card.dynamite.label:
    source: "炸药"
    text: "다이너마이트"
  card.dynamite.text:
    source: "获得 {dynamite.amount} 个炸药标记。开箱时必须用掉一个，难度降低 {blast}，重掷时照样有效。"
    text: "폭약 토큰을 {dynamite.amount}개 얻습니다. 금고를 열어 볼 때 반드시 하나를 써서 난이도를 {blast}만큼 낮춥니다. 다시 굴려도 유효합니다."
  card.horseshoe.label:
    source: "马蹄铁"
    text: "편자"
  card.horseshoe.text:
    source: "获得 {horseshoe.amount} 个幸运标记。判定失败时可以花掉一个来重掷，每回合至多重掷一次。"
    text: "행운 토큰을 {horseshoe.amount}개 얻습니다. 판정에 실패하면 하나를 써서 다시 굴릴 수 있습니다. 다시 굴리기는 한 차례에 한 번뿐입니다."
  card.inside_man.label:
    source: "内应"
    text: "내통자"
  card.inside_man.text:
    source: "不论距离，也不必掷骰，从另一家酒馆拿走 {inside_man.amount} 个团队黄金（不够就全拿）放进私藏，然后分赃。"
    text: "거리와 상관없이, 주사위도 굴리지 않고 다른 술집에서 공금 {inside_man.amount}개(모자라면 전부)를 비자금으로 가져온 뒤 몫을 나눕니다."
  card.lasso.label:
    source: "套索"
    text: "올가미"
  card.lasso.text:
    source: "把另一名玩家沿路线挪动至多 {lasso.amount} 格，队友或对手都可以。他不能因此开箱。"
    text: "팀원이든 상대든 다른 플레이어를 길을 따라 최대 {lasso.amount}칸 옮깁니다. 옮겨진 사람은 이때 금고를 열 수 없습니다."
  card.rotgut.label:
    source: "劣酒"
    text: "싸구려 술"
  card.rotgut.text:
    source: "另一名玩家（可以是队友）受到干扰：下个回合少 {hindrance} 个行动。干扰不叠加，在最终对决中无效。"
    text: "다른 플레이어 한 명(팀원도 가능)을 방해합니다. 그 사람은 다음 차례의 행동이 {hindrance}번 줄어듭니다. 방해는 겹치지 않고, 최후의 결투에서는 효과가 없습니다."
  card.rotgut.flavour:
    source: "这杯我请。"
    text: "이 잔은 내가 사지."
  card.supplies.label:
    source: "补给"
    text: "보급품"
  card.supplies.text:
    source: "摸 {supplies.amount} 张牌，手牌超过 {hand_limit} 张就弃到 {hand_limit} 张。"
    text: "카드를 {supplies.amount}장 뽑습니다. 손패가 {hand_limit}장을 넘으면 {hand_limit}장이 되게 버립니다."
  card.derringer.label:
    source: "掌心雷"
    text: "데린저"
  card.derringer.flavour:
    source: "藏在袖子里，贴近了才掏。"
    text: "소매에 숨겼다가 가까이서 꺼냅니다."
  card.revolver.label:
    source: "左轮手枪"
    text: "리볼버"
  card.revolver.flavour:
    source: "镇上人手一把。"
    text: "마을 사람이면 누구나 한 자루씩."
  card.shotgun.label:
    source: "霰弹枪"
    text: "산탄총"
  card.shotgun.flavour:
    source: "离得够近就不必瞄准。"
    text: "충분히 가까우면 겨눌 필요도 없습니다."
  card.rifle.label:
    source: "连发步枪"
    text: "연발 소총"
  card.rifle.flavour:
    source: "从镇子这头打到那头。"
    text: "마을 이쪽 끝에서 저쪽 끝까지."
  card.buffalo_gun.label:
    source: "猎牛枪"
    text: "들소 사냥총"
  card.buffalo_gun.flavour:
    source: "又沉又慢，一枪就够。"
    text: "무겁고 느리지만 한 발이면 됩니다."
  card.covering_fire.label:
    source: "掩护射击"
    text: "엄호 사격"
  card.covering_fire.text:
    source: "被射击命中时打出，不花行动。每次至多一张。"
    text: "사격에 맞았을 때 한 장만 낼 수 있습니다. 행동을 쓰지 않습니다."
  card.boiler_plate.label:
    source: "锅炉铁板"
    text: "보일러 철판"
  card.boiler_plate.text:
    source: "被射击命中时打出，不花行动。每次至多一张。"
    text: "사격에 맞았을 때 한 장만 낼 수 있습니다. 행동을 쓰지 않습니다."
  card.mistaken_identity.label:
    source: "认错了人"
    text: "사람 잘못 봤소"
  card.mistaken_identity.text:
    source: "与另一名玩家交换位置，队友或对手都可以。"
    text: "다른 플레이어와 말의 위치를 바꿉니다. 팀원이든 상대든 됩니다."
  card.mistaken_identity.flavour:
    source: "通缉令画得实在不像。"
    text: "수배 전단이 영 닮지 않았습니다."
  card.armored_wagon.label:
    source: "押运车"
    text: "호송 마차"
  card.armored_wagon.text:
    source: "把地图上的一个保险箱挪到任意一个空着的放置点。"
    text: "지도 위의 금고 하나를 비어 있는 금고 자리로 옮깁니다."
  card.armored_wagon.flavour:
    source: "银行家听到了风声。"
    text: "은행가가 소문을 들었습니다."
  card.high_stakes.label:
    source: "豪赌"
    text: "큰 판"
  card.high_stakes.text:
    source: "与另一名玩家交换全部私藏，事先不能查看。队友或对手都可以。"
    text: "다른 플레이어 한 명과 비자금을 보지 않고 통째로 바꿉니다. 팀원이든 상대든 상관없습니다."
  card.high_stakes.flavour:
    source: "谁也不许先看对方的钱袋。"
    text: "상대의 돈주머니를 미리 볼 수는 없습니다."
  card.tax_collector.label:
    source: "税务官"
    text: "세금 징수원"
  card.tax_collector.text:
    source: "团队黄金最多的酒馆交出其中 {tax_collector.amount} 个，不够就全交。并列最多的都要交，自家也不例外。"
    text: "공금이 가장 많은 술집이 그중 {tax_collector.amount}개(모자라면 전부)를 냅니다. 동률이면 모두 내며, 자기 술집도 예외가 아닙니다."
  card.dust_storm.label:
    source: "沙暴"
    text: "모래 폭풍"
  card.dust_storm.text:
    source: "所有棋子都回到自家酒馆的起始格。"
    text: "모든 말이 자기 술집의 시작 칸으로 돌아갑니다."
  game_cards.label:
    source: "游戏卡牌"
    text: "게임 카드"
  pawn_tokens.label:
    source: "棋子"
    text: "말"
  safe_tokens.text:
    source: "洗匀后扣着备用，摆上地图时翻开。"
    text: "섞어서 뒤집어 두고, 지도에 놓을 때 앞면으로 돌립니다."
  site_tokens.label:
    source: "放置点签"
    text: "금고 자리 제비"
  site_tokens.text:
    source: "补充保险箱时，把空着的放置点的签扣着洗匀，抽一个。"
    text: "금고를 채울 때는 빈 자리의 제비를 뒤집어 섞고 하나를 뽑습니다."
  haul_tokens.label:
    source: "黄金签"
    text: "금 제비"
  haul_tokens.text:
    source: "可以代替布袋：把保险箱范围内的签扣着洗匀，暗抽一个，照数暗取黄金，再把签洗回去。"
    text: "주머니 대신 씁니다. 금고의 범위에 드는 제비를 뒤집어 섞고 하나를 몰래 뽑습니다. 그만큼 금을 몰래 가져온 뒤 제비는 다시 섞어 넣습니다."
  gold_tokens.label:
    source: "黄金"
    text: "금"
  gold_tokens.text:
    source: "私藏的黄金扣着放，团队黄金正面朝上。随时可以找零。"
    text: "비자금은 뒤집어 두고 공금은 앞면으로 둡니다. 언제든 잔돈으로 바꿀 수 있습니다."
  marker_tokens.label:
    source: "标记"
    text: "토큰"
  star_tokens.label:
    source: "警长徽章"
    text: "보안관 배지"
  round_tokens.label:
    source: "对决轮数"
    text: "결투 라운드"
  round_tokens.text:
    source: "对决中，每轮开始时翻开下一个。"
    text: "결투에서는 라운드를 시작할 때마다 다음 것을 앞면으로 돌립니다."
  hand_limit.label:
    source: "手牌上限"
    text: "손패 상한"
  hindrance.label:
    source: "受干扰时减少的行动"
    text: "방해받으면 줄어드는 행동"
  enough_cards.label:
    source: "行动卡和枪卡够发起始手牌"
    text: "시작 손패로 나눌 행동 카드와 총 카드가 충분하다"
  draw.label:
    source: "抽牌"
    text: "카드 뽑기"
  draw.require.1:
    source: "只能在抢劫阶段抽牌。"
    text: "강탈 단계에만 뽑을 수 있습니다."
  draw.as.1:
    source: "牌堆或弃牌堆里还有牌"
    text: "덱이나 버린 더미에 카드가 있어야 합니다."
  draw.require.2:
    source: "牌堆和弃牌堆都空了。"
    text: "덱과 버린 더미가 모두 비었습니다."
  take_cards.label:
    source: "摸牌"
    text: "카드 가져오기"
  take_cards.wanted.label:
    source: "张数"
    text: "장수"
  take_cards.as.1:
    source: "从牌堆顶逐张摸 {wanted} 张牌。要摸时牌堆已空，就先把弃牌堆洗成新的牌堆。"
    text: "덱 맨 위에서 한 장씩 {wanted}장을 뽑습니다. 뽑을 때 덱이 비었으면 먼저 버린 더미를 섞어 새 덱을 만듭니다."
  take_cards.as.2:
    source: "手牌超过 {hand_limit} 张，就自选弃到 {hand_limit} 张。"
    text: "손패가 {hand_limit}장을 넘으면 골라서 {hand_limit}장이 될 때까지 버립니다."
  take_cards.ask.1:
    source: "手牌超出上限，弃掉哪一张？"
    text: "손패가 상한을 넘었습니다. 어느 카드를 버릴까요?"
  empty_deck.text:
    source: "要抽牌而牌堆已空时，把弃牌堆洗成新的牌堆。两边都空了就不能抽。"
    text: "뽑을 때 덱이 비었으면 버린 더미를 섞어 새 덱을 만듭니다. 둘 다 비었으면 뽑을 수 없습니다."
  play_card.label:
    source: "使用卡牌"
    text: "카드 사용"
  play_card.text:
    source: "牌上没有写花费的，花一个行动。"
    text: "비용이 적혀 있지 않은 카드는 행동 하나를 씁니다."
  play_card.played.label:
    source: "卡牌"
    text: "카드"
  play_card.require.1:
    source: "行动卡和事件卡只能在抢劫阶段使用。"
    text: "행동 카드와 사건 카드는 강탈 단계에만 쓸 수 있습니다."
  play_card.as.1:
    source: "它是行动卡或事件卡"
    text: "행동 카드나 사건 카드여야 합니다."
  play_card.require.2:
    source: "枪卡只能用来威吓、射击或防御。"
    text: "총 카드는 위협, 사격, 방어에만 씁니다."
  play_card.as.2:
    source: "剩余行动够付它的花费"
    text: "남은 행동으로 그 비용을 낼 수 있어야 합니다."
  play_card.require.3:
    source: "剩余的行动不够。"
    text: "남은 행동이 모자랍니다."
  play_card.as.3:
    source: "花掉这些行动，打出这张牌并结算效果。之后行动卡放进弃牌堆，事件卡移出游戏。"
    text: "그만큼 행동을 쓰고, 카드를 내어 효과를 적용합니다. 그 뒤 행동 카드는 버린 더미에 놓고, 사건 카드는 게임에서 제거합니다."
  card.gallop.effect.ask.1:
    source: "骑到哪里？"
    text: "어디까지 달릴까요?"
  card.stagecoach.effect.ask.1:
    source: "坐到哪里？"
    text: "어디에서 내릴까요?"
  card.inside_man.effect.ask.1:
    source: "内应在哪家酒馆？"
    text: "내통자는 어느 술집에 있나요?"
  card.rotgut.effect.ask.1:
    source: "请谁喝一杯？"
    text: "누구에게 한잔 권할까요?"
  drag.ask.1:
    source: "套住谁？"
    text: "누구에게 올가미를 던질까요?"
  drag.ask.2:
    source: "把他拖到哪里？"
    text: "어디로 끌고 갈까요?"
  swap_places.ask.1:
    source: "和谁交换位置？"
    text: "누구와 위치를 바꿀까요?"
  swap_stashes.ask.1:
    source: "和谁交换私藏？"
    text: "누구와 비자금을 바꿀까요?"
  move_safe.ask.1:
    source: "运走哪里的保险箱？"
    text: "어디의 금고를 실어 갈까요?"
  move_safe.ask.2:
    source: "运到哪里？"
    text: "어디로 옮길까요?"
  warning_shot.label:
    source: "鸣枪威吓"
    text: "위협 사격"
  warning_shot.text:
    source: "命中不造成伤害。受到干扰的玩家下个回合少 {hindrance} 个行动。"
    text: "맞아도 피해는 없습니다. 방해받은 플레이어는 다음 차례의 행동이 {hindrance}번 줄어듭니다."
  warning_shot.gun.label:
    source: "枪卡"
    text: "총 카드"
  warning_shot.target.label:
    source: "目标"
    text: "대상"
  warning_shot.require.1:
    source: "只能在抢劫阶段威吓。"
    text: "강탈 단계에만 위협할 수 있습니다."
  warning_shot.require.2:
    source: "这张牌不能用来威吓。"
    text: "이 카드로는 위협할 수 없습니다."
  warning_shot.require.3:
    source: "不能朝自家酒馆的人开枪。"
    text: "같은 술집 사람에게는 쏠 수 없습니다."
  warning_shot.require.4:
    source: "目标在射程之外。"
    text: "대상이 사거리 밖에 있습니다."
  one_hindrance.text:
    source: "干扰不叠加，也不带入最终对决。"
    text: "방해는 겹치지 않고, 최후의 결투로 이어지지도 않습니다."
  final_showdown.label:
    source: "最终对决"
    text: "최후의 결투"
  final_showdown.text:
    source: "私藏全部公开，只有一伙人留在场上。他们互相射击，最后活着的人获胜。"
    text: "비자금을 모두 공개하고 한 패거리만 남습니다. 이들이 서로 쏘아 끝까지 살아남은 사람이 이깁니다."
  showdown_actions.label:
    source: "对决中每回合的行动数"
    text: "결투의 차례당 행동 수"
  life_price.label:
    source: "每点生命的价格"
    text: "생명 한 점의 가격"
  block_price.label:
    source: "抵消每点伤害的价格"
    text: "피해 한 점을 막는 가격"
  finalists.label:
    source: "进入对决的酒馆"
    text: "결투에 나가는 술집"
  finalists.text:
    source: "团队黄金最多的酒馆进入对决。平手时，比这几家各自最大的一份私藏；仍然平手，就一同进入。"
    text: "공금이 가장 많은 술집이 결투에 나갑니다. 동률이면 그 술집들끼리 각각 가장 큰 비자금을 견주고, 그래도 같으면 함께 나갑니다."
  three_way_tie.text:
    source: "三家平手也照此办理，可能三家一同进入。"
    text: "세 술집이 동률이어도 마찬가지이며, 셋이 모두 나갈 수도 있습니다."
  begin_showdown.label:
    source: "进入最终对决"
    text: "결투 시작"
  begin_showdown.as.1:
    source: "所有人公开私藏，定出进入对决的酒馆。其余酒馆的玩家全部淘汰。"
    text: "모두 비자금을 공개하고 결투에 나가는 술집을 정합니다. 나머지 술집의 플레이어는 모두 탈락합니다."
  showdown_turns.text:
    source: "棋子留在原地，从徽章持有者起重新数轮。每回合 {showdown_actions} 个行动，徽章持有者照旧多 {badge_actions} 个。"
    text: "말은 그 자리에 두고, 배지 보유자부터 라운드를 새로 셉니다. 차례마다 행동 {showdown_actions}번을 하며, 배지 보유자는 여전히 {badge_actions}번 더 합니다."
  hits.label:
    source: "命中判定"
    text: "명중 판정"
  hits.text:
    source: "一枚骰子的点数达到枪卡的命中点数即命中。"
    text: "주사위 하나의 눈이 총 카드의 명중 눈 이상이면 맞습니다."
  hits.aim.label:
    source: "命中点数"
    text: "명중 눈"
  fire.label:
    source: "开枪"
    text: "발사"
  fire.text:
    source: "弃掉这张枪卡，按它的命中点数做命中判定。命中即为成功；失败时见“重掷”。"
    text: "그 총 카드를 버리고 그 명중 눈으로 명중 판정을 합니다. 맞으면 성공이고, 빗나가면 ‘다시 굴리기’를 봅니다."
  fire.gun.label:
    source: "枪卡"
    text: "총 카드"
  shoot.label:
    source: "射击"
    text: "사격"
  shoot.gun.label:
    source: "枪卡"
    text: "총 카드"
  shoot.target.label:
    source: "目标"
    text: "대상"
  shoot.require.1:
    source: "只能在最终对决中射击。"
    text: "최후의 결투에서만 사격할 수 있습니다."
  shoot.require.2:
    source: "这张牌不能造成伤害。"
    text: "이 카드로는 피해를 줄 수 없습니다."
  shoot.require.3:
    source: "目标不是另一名在场的玩家。"
    text: "대상이 살아 있는 다른 플레이어가 아닙니다."
  shoot.require.4:
    source: "目标在射程之外。"
    text: "대상이 사거리 밖에 있습니다."
  shoot.as.1:
    source: "目标受到这张枪卡的伤害，按“防御”结算。"
    text: "대상이 그 총 카드의 피해를 받으며, ‘방어’로 처리합니다."
  free_for_all.text:
    source: "几家酒馆一同进入对决时不再分敌我，可以射击任何在场的玩家。"
    text: "여러 술집이 함께 결투에 나가면 편을 가르지 않고, 살아 있는 누구든 쏠 수 있습니다."
  defend.label:
    source: "防御"
    text: "방어"
  defend.text:
    source: "被命中的人可以弃掉一张有“抵消伤害”的手牌，伤害减去牌上的数，最少减到零。剩下的伤害按“花钱消灾”结算。"
    text: "맞은 사람은 피해를 막는 카드 한 장을 손패에서 버리고, 그 수만큼 피해를 줄일 수 있습니다(최소 0). 남은 피해는 ‘돈으로 막기’로 처리합니다."
  defend.damage.label:
    source: "伤害"
    text: "피해"
  defend.ask.1:
    source: "打出哪张牌防御？"
    text: "어느 카드로 방어할까요?"
  buy_off.label:
    source: "花钱消灾"
    text: "돈으로 막기"
  buy_off.text:
    source: "可以花私藏抵消伤害，每 {block_price} 个抵消一点。没有抵消的伤害从生命里扣。"
    text: "비자금 {block_price}개마다 피해 한 점을 막을 수 있습니다. 막지 못한 피해는 생명에서 뺍니다."
  buy_off.damage.label:
    source: "伤害"
    text: "피해"
  buy_off.ask.1:
    source: "用黄金抵消几点伤害？"
    text: "금으로 피해를 몇 점 막을까요?"
  gold_defence.text:
    source: "每 {block_price} 个黄金抵消一点伤害。每次被命中至多打出一张防御牌。"
    text: "금 {block_price}개마다 피해 한 점을 막습니다. 한 번 맞을 때 방어 카드는 한 장만 냅니다."
  buy_life.label:
    source: "购买生命"
    text: "생명 구입"
  buy_life.require.1:
    source: "只能在最终对决中购买生命。"
    text: "최후의 결투에서만 생명을 살 수 있습니다."
  buy_life.require.2:
    source: "生命已经到了上限。"
    text: "생명이 이미 상한입니다."
  buy_life.require.3:
    source: "私藏不够。"
    text: "비자금이 모자랍니다."
  buy_gun.label:
    source: "购买枪卡"
    text: "총 구입"
  buy_gun.gun.label:
    source: "枪卡"
    text: "총 카드"
  buy_gun.require.1:
    source: "只能在最终对决中买枪。"
    text: "최후의 결투에서만 총을 살 수 있습니다."
  buy_gun.require.2:
    source: "手牌已经到了上限。"
    text: "손패가 가득 찼습니다."
  buy_gun.require.3:
    source: "只能买枪卡。"
    text: "총 카드만 살 수 있습니다."
  buy_gun.require.4:
    source: "私藏不够。"
    text: "비자금이 모자랍니다."
  gun_shop.text:
    source: "对决开始时把牌堆翻开并入弃牌堆，枪卡从这里挑。价格印在牌上，买一张花一个行动，手牌满了不能买。"
    text: "결투가 시작되면 덱을 뒤집어 버린 더미에 합치고, 총 카드는 거기서 고릅니다. 가격은 카드에 적혀 있고 한 장에 행동 하나를 쓰며, 손패가 가득 차면 살 수 없습니다."
  shot_down.label:
    source: "倒下"
    text: "쓰러짐"
  shot_down.as.1:
    source: "生命降到了零"
    text: "남은 생명이 없다"
  eliminate.label:
    source: "淘汰"
    text: "탈락"
  eliminate.as.1:
    source: "生命归零。私藏和手牌全部移出游戏。"
    text: "생명이 0이 됩니다. 비자금과 손패를 모두 게임에서 제거합니다."
  whole_hand.text:
    source: "枪卡以外的手牌已无用处，一并扣着移出游戏。左手边就是顺时针方向；接过徽章的人从自己下一个回合起多得行动。"
    text: "총 카드가 아닌 손패도 더는 쓸모가 없으므로 함께 뒷면으로 제거합니다. 왼쪽은 시계 방향입니다. 배지를 넘겨받은 사람은 자기 다음 차례부터 추가 행동을 얻습니다."
  showdown_ends.label:
    source: "治安队终结对决"
    text: "추격대 규칙"
  showdown_ends.text:
    source: "关掉以后完全按原规则进行：枪和黄金用完时，对决可能永远分不出胜负。"
    text: "끄면 원래 규칙 그대로 진행합니다. 총과 금이 떨어지면 결투가 영영 끝나지 않을 수 있습니다."
  posse_round.label:
    source: "治安队到来的轮数"
    text: "추격대가 오는 라운드"
  posse_closes_in.label:
    source: "治安队逼近"
    text: "추격대 접근"
  posse_closes_in.text:
    source: "这样失去的生命不能防御。"
    text: "이렇게 잃는 생명은 방어할 수 없습니다."
  posse.text:
    source: "原规则没有说枪打光了怎么办。从对决的第 {posse_round} 轮起，每人在自己的回合结束时失去一点生命，不能防御。"
    text: "원래 규칙에는 총이 다 떨어졌을 때의 처리가 없습니다. 결투의 {posse_round}라운드부터는 각자 자기 차례가 끝날 때 생명을 한 점 잃으며, 방어할 수 없습니다."
