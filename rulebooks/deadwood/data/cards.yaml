# 示例牌组，并非出版方的原版内容。
# 枪卡完全由这里的数值决定，可以随意增删。行动卡和事件卡的效果写在 effect 里。

# 行动卡
- id: gallop
  label: 快马
  icon: horse-head
  category: action_card
  copies: 4
  amount: 3
  text: "移动至多 {gallop.amount} 格，也可以留在原地。那里有保险箱，就可以立即尝试开箱。"
  effect: arrive(me, ask me "骑到哪里？" choose nearby(me.position, amount))
- id: stagecoach
  label: 驿马车
  icon: old-wagon
  category: action_card
  copies: 2
  cost: 2
  text: 前往镇上任意一格，也可以留在原地。那里有保险箱，就可以立即尝试开箱。
  effect: arrive(me, ask me "坐到哪里？" choose space)
- id: dynamite
  label: 炸药
  icon: dynamite
  category: action_card
  copies: 4
  cost: 0
  amount: 1
  text: "获得 {dynamite.amount} 个炸药标记。开箱时必须用掉一个，难度降低 {blast}，重掷时照样有效。"
  effect: me gains amount powder
- id: horseshoe
  label: 马蹄铁
  icon: horseshoe
  category: action_card
  copies: 3
  cost: 0
  amount: 1
  text: "获得 {horseshoe.amount} 个幸运标记。判定失败时可以花掉一个来重掷，每回合至多重掷一次。"
  effect: me gains amount luck
- id: inside_man
  label: 内应
  icon: spy
  category: action_card
  copies: 3
  amount: 2
  text: "不论距离，也不必掷骰，从另一家酒馆拿走 {inside_man.amount} 个团队黄金（不够就全拿）放进私藏，然后分赃。"
  effect: |
    let gang = ask me "内应在哪家酒馆？" choose without(saloon, me.saloon)
    raid(me, gang, amount)
    share(me)
- id: lasso
  label: 套索
  icon: lasso
  category: action_card
  copies: 2
  amount: 2
  text: "把另一名玩家沿路线挪动至多 {lasso.amount} 格，队友或对手都可以。他不能因此开箱。"
  effect: drag(me, amount)
- id: rotgut
  label: 劣酒
  icon: wine-bottle
  category: action_card
  copies: 2
  text: "另一名玩家（可以是队友）受到干扰：下个回合少 {hindrance} 个行动。干扰不叠加，在最终对决中无效。"
  flavour: 这杯我请。
  effect: |
    let target = ask me "请谁喝一杯？" choose others(me)
    target.hindered = yes
- id: supplies
  label: 补给
  icon: wooden-crate
  category: action_card
  copies: 3
  amount: 2
  text: "摸 {supplies.amount} 张牌，手牌超过 {hand_limit} 张就弃到 {hand_limit} 张。"
  effect: take_cards(me, amount)

# 枪卡：射击
- {id: derringer, label: 掌心雷, icon: pistol-gun, category: gun_card, copies: 5, reach: 1, aim: 2, damage: 1, price: 1, color: "#8a1c2b", flavour: 藏在袖子里，贴近了才掏。}
- {id: revolver, label: 左轮手枪, icon: revolver, category: gun_card, copies: 9, reach: 2, aim: 3, damage: 1, price: 1, loud: true, color: "#8a1c2b", flavour: 镇上人手一把。}
- {id: shotgun, label: 霰弹枪, icon: sawed-off-shotgun, category: gun_card, copies: 4, reach: 1, aim: 3, damage: 2, price: 3, loud: true, color: "#8a1c2b", flavour: 离得够近就不必瞄准。}
- {id: rifle, label: 连发步枪, icon: winchester-rifle, category: gun_card, copies: 3, reach: 4, aim: 3, damage: 1, price: 2, loud: true, color: "#8a1c2b", flavour: 从镇子这头打到那头。}
- {id: buffalo_gun, label: 猎牛枪, icon: musket, category: gun_card, copies: 3, reach: 3, aim: 4, damage: 2, price: 3, loud: true, color: "#8a1c2b", flavour: 又沉又慢，一枪就够。}

# 枪卡：防御
- {id: covering_fire, label: 掩护射击, icon: gunshot, category: gun_card, copies: 3, block: 1, price: 2, color: "#2f4858", text: 被射击命中时打出，不花行动。每次至多一张。}
- {id: boiler_plate, label: 锅炉铁板, icon: metal-plate, category: gun_card, copies: 2, block: 2, price: 3, color: "#2f4858", text: 被射击命中时打出，不花行动。每次至多一张。}

# 事件卡
- id: mistaken_identity
  label: 认错了人
  icon: wanted-reward
  category: event_card
  copies: 3
  color: "#3f5b2e"
  text: 与另一名玩家交换位置，队友或对手都可以。
  flavour: 通缉令画得实在不像。
  effect: swap_places(me)
- id: armored_wagon
  label: 押运车
  icon: strongbox
  category: event_card
  copies: 3
  color: "#3f5b2e"
  text: 把地图上的一个保险箱挪到任意一个空着的放置点。
  flavour: 银行家听到了风声。
  effect: move_safe(me)
- id: high_stakes
  label: 豪赌
  icon: poker-hand
  category: event_card
  copies: 2
  color: "#3f5b2e"
  text: 与另一名玩家交换全部私藏，事先不能查看。队友或对手都可以。
  flavour: 谁也不许先看对方的钱袋。
  effect: swap_stashes(me)
- id: tax_collector
  label: 税务官
  icon: take-my-money
  category: event_card
  copies: 2
  amount: 2
  color: "#3f5b2e"
  text: "团队黄金最多的酒馆交出其中 {tax_collector.amount} 个，不够就全交。并列最多的都要交，自家也不例外。"
  effect: |
    for gang in richest_saloons:
      town loses amount pool(gang)
- id: dust_storm
  label: 沙暴
  icon: sandstorm
  category: event_card
  copies: 2
  color: "#3f5b2e"
  text: 所有棋子都回到自家酒馆的起始格。
  effect: |
    for p in player:
      p.position = p.saloon.door
