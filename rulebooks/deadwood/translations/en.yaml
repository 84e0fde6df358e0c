# Write each translation after `text:`, between the quotes. Copy every {…} exactly as it is.
# An entry with a `was:` line has a new source: correct its text, then delete that line.
format: 1
book: deadwood
model-translated: true
texts:
  (book).label:
    source: "死木镇1879"
    text: "Deadwood 1879"
  (book).text:
    source: "三家酒馆的亡命徒争抢镇上的保险箱。黄金最多的一伙随即拔枪相向，活到最后的人独吞一切。"
    text: "Outlaws from three saloons race for the town's safes. The gang with the most gold then draws on its own, and the last one alive keeps it all."
  (book).credit:
    source: "地图、保险箱与卡牌为示例，并非出版方的原版内容。"
    text: "The map, safes and cards are a sample set, not the publisher's."
  fewest_players.label:
    source: "最少人数"
    text: "Fewest players"
  most_players.label:
    source: "最多人数"
    text: "Most players"
  setting_up.label:
    source: "游戏准备"
    text: "Setting up"
  setting_up.text:
    source: "{fewest_players} 至 {most_players} 名玩家分属 {size(saloon)} 家酒馆，同一家酒馆的人互为队友。"
    text: "{fewest_players} to {most_players} players belong to {size(saloon)} saloons. Players from one saloon are teammates."
  components.label:
    source: "配件"
    text: "Components"
  components.text:
    source: |-
      一张地图，每人一枚棋子，{deck_size} 张卡牌，保险箱、黄金与各种标记，两枚骰子，一个布袋（可用黄金签代替），一枚警长徽章。

      铺开地图，把黄金和标记放在一旁作为供应堆：得到的从这里拿，花掉的放回这里。每人记下起始生命，起初没有黄金和标记。然后按“开局”的步骤准备。
    text: |-
      A map, a pawn for each player, {deck_size} cards, safes, gold and other tokens, two dice, a bag (or the gold lots) and the sheriff's badge.

      Lay out the map, with the gold and tokens beside it as a supply: what you gain comes from there, and what you spend goes back. Each player marks their starting life, and has no gold or tokens. Then follow the steps for the start of the game.
  life_cap.label:
    source: "生命上限"
    text: "Life cap"
  hand_size.label:
    source: "起始手牌数"
    text: "Opening hand"
  extra_safes.label:
    source: "额外的保险箱"
    text: "Extra safes"
  extra_safes.text:
    source: "本局的保险箱比玩家人数多几个。"
    text: "How many more safes there are than players."
  starting_life.label:
    source: "起始生命"
    text: "Starting life"
  stage.label:
    source: "阶段"
    text: "Phase"
  stage.robbing.label:
    source: "抢劫阶段"
    text: "Robbing"
  stage.showdown.label:
    source: "最终对决"
    text: "Showdown"
  player.label:
    source: "玩家"
    text: "Player"
  player.saloon.label:
    source: "所属酒馆"
    text: "Saloon"
  player.position.label:
    source: "位置"
    text: "Position"
  player.life.label:
    source: "生命"
    text: "Life"
  player.stash.label:
    source: "私藏"
    text: "Stash"
  player.hand.label:
    source: "手牌"
    text: "Hand"
  player.powder.label:
    source: "炸药标记"
    text: "Dynamite token"
  player.powder.text:
    source: "开箱时必须用掉一个，难度降低 {blast}。"
    text: "You must spend one when you try a safe, for a difficulty {blast} lower."
  player.luck.label:
    source: "幸运标记"
    text: "Luck token"
  player.luck.text:
    source: "判定失败时，可以花掉一个来重掷。"
    text: "When a roll fails, you may spend one to reroll it."
  player.hindered.label:
    source: "受到干扰"
    text: "hindered"
  player.hindered.text:
    source: "下个回合少 {hindrance} 个行动。不叠加，在最终对决中无效。"
    text: "You have {hindrance} action fewer next turn. It does not add up, or count in the showdown."
  player.alive.label:
    source: "在场"
    text: "alive"
  town.label:
    source: "死木镇"
    text: "Deadwood"
  town.phase.label:
    source: "阶段"
    text: "Phase"
  town.round.label:
    source: "轮数"
    text: "Round"
  town.round.text:
    source: "只在最终对决中需要数，用来看治安队何时到来。"
    text: "Count it only in the showdown, to know when the posse comes."
  town.badge.label:
    source: "徽章持有者"
    text: "Badge holder"
  town.badge.text:
    source: "每轮最先行动，并且多 {badge_actions} 个行动。"
    text: "Goes first in each round, and has {badge_actions} more action."
  town.actions.label:
    source: "剩余行动"
    text: "Actions left"
  town.actions.text:
    source: "当前玩家本回合还能花的行动。用完，回合就结束。"
    text: "What the current player may still spend. With none left, the turn ends."
  town.pool.label:
    source: "团队黄金"
    text: "Team gold"
  town.safe_at.label:
    source: "保险箱"
    text: "Safe"
  town.supply.label:
    source: "备用保险箱"
    text: "Spare safes"
  town.deck.label:
    source: "牌堆"
    text: "Deck"
  town.discards.label:
    source: "弃牌堆"
    text: "Discard pile"
  town.discards.text:
    source: "正面朝上，人人可以查看。"
    text: "Face up. Anyone may look through it."
  town.gone.label:
    source: "移出游戏的牌"
    text: "Cards out of the game"
  town.survivors.label:
    source: "在场的玩家"
    text: "Survivors"
  town.survivors.as.1:
    source: "所有还有生命的玩家"
    text: "all the players who still have life"
  set_up.label:
    source: "开局"
    text: "Start of the game"
  set_up.as.1:
    source: "随机一名玩家获得警长徽章。"
    text: "Give the sheriff's badge to a random player."
  take_seats.label:
    source: "入座"
    text: "Take seats"
  take_seats.text:
    source: "从第一个座位起，按顺时针轮流加入各家酒馆，棋子放在自家酒馆的起始格。"
    text: "Clockwise from the first seat, players join each saloon in turn. Pawns go on their saloon's starting space."
  rival.label:
    source: "敌对"
    text: "rival"
  every_saloon_plays.label:
    source: "每家酒馆都有人"
    text: "Every saloon has a player"
  alternate_seats.text:
    source: "各酒馆的玩家交错而坐；人数除不尽时，靠前的酒馆多一人。"
    text: "The saloons sit alternately. When the players do not divide evenly, the earlier saloons get one more."
  deal.label:
    source: "发牌"
    text: "Deal"
  deal.text:
    source: "每人发一手牌，张数按“起始手牌数”，其中只含行动卡和枪卡。其余的牌洗匀，面朝下作为牌堆。"
    text: "Deal each player as many cards as “Opening hand” says, of action and gun cards only. Shuffle the rest into a face-down deck."
  stock_safes.label:
    source: "备好保险箱"
    text: "Stock the safes"
  stock_safes.as.1:
    source: "洗匀所有保险箱，取“玩家人数 + 额外的保险箱”个扣着备用。其余的本局不用。"
    text: "Shuffle the safes. Set one aside face down for each player, and the “Extra safes” too. The others are not used."
  the_town.label:
    source: "地图与保险箱"
    text: "The map and the safes"
  the_town.text:
    source: "棋子沿路线逐格移动，一格可以站任意多人。保险箱只出现在放置点；僻静的地点可以免费重掷。"
    text: "Pawns move space by space along the routes. A space holds any number of them. Safes stand only on safe sites, and a secluded space gives a free reroll."
  route_distance.label:
    source: "距离"
    text: "Distance"
  route_distance.text:
    source: "沿路线从一格走到另一格，最少要走的步数。同一格为零，相邻格为一。"
    text: "The fewest steps along routes from one space to another. It is zero within a space, and one between neighbours."
  space.label:
    source: "地点"
    text: "Space"
  space.columns.routes.label:
    source: "通往"
    text: "Leads to"
  space.columns.vault.label:
    source: "放置点"
    text: "Safe site"
  space.columns.secluded.label:
    source: "僻静"
    text: "Secluded"
  space.gem_door.label:
    source: "宝石酒馆"
    text: "The Gem"
  space.north_street.label:
    source: "北街"
    text: "North Street"
  space.chapel.label:
    source: "教堂"
    text: "Chapel"
  space.stable.label:
    source: "马厩"
    text: "Stable"
  space.mine.label:
    source: "金矿"
    text: "Gold Mine"
  space.post_office.label:
    source: "邮局"
    text: "Post Office"
  space.bank.label:
    source: "银行"
    text: "Bank"
  space.assay_office.label:
    source: "验金所"
    text: "Assay Office"
  space.depot.label:
    source: "驿站"
    text: "Depot"
  space.creek.label:
    source: "溪谷"
    text: "Creek"
  space.smithy.label:
    source: "铁匠铺"
    text: "Smithy"
  space.nugget_door.label:
    source: "金块酒馆"
    text: "The Nugget"
  space.west_street.label:
    source: "西街"
    text: "West Street"
  space.east_street.label:
    source: "东街"
    text: "East Street"
  space.coyote_door.label:
    source: "郊狼酒馆"
    text: "The Coyote"
  space.general_store.label:
    source: "杂货铺"
    text: "General Store"
  space.graveyard.label:
    source: "墓地"
    text: "Graveyard"
  space.sawmill.label:
    source: "锯木场"
    text: "Sawmill"
  space.ranch.label:
    source: "牧场"
    text: "Ranch"
  saloon.label:
    source: "酒馆"
    text: "Saloon"
  saloon.columns.door.label:
    source: "起始格"
    text: "Starting space"
  saloon.gem.label:
    source: "宝石酒馆"
    text: "The Gem"
  saloon.nugget.label:
    source: "金块酒馆"
    text: "The Nugget"
  saloon.coyote.label:
    source: "郊狼酒馆"
    text: "The Coyote"
  safe.label:
    source: "保险箱"
    text: "Safe"
  safe.columns.difficulty.label:
    source: "难度"
    text: "Difficulty"
  safe.columns.least.label:
    source: "最少黄金"
    text: "Least gold"
  safe.columns.most.label:
    source: "最多黄金"
    text: "Most gold"
  safe.columns.copies.label:
    source: "数量"
    text: "Copies"
  safe.cash_box.label:
    source: "钱匣"
    text: "Cash box"
  safe.strongbox.label:
    source: "铁皮箱"
    text: "Strongbox"
  safe.iron_safe.label:
    source: "铸铁保险箱"
    text: "Iron safe"
  safe.steel_safe.label:
    source: "精钢保险箱"
    text: "Steel safe"
  safes_standing.label:
    source: "同时摆出的保险箱数"
    text: "Safes on the map at once"
  vaults.label:
    source: "保险箱放置点"
    text: "Safe sites"
  refill_safes.label:
    source: "补充保险箱"
    text: "Refill the safes"
  refill_safes.text:
    source: "地图上的保险箱不足 {safes_standing} 个时，逐个翻开备用的保险箱，随机放到空着的放置点，直到补足或备用的用完。"
    text: "While fewer than {safes_standing} safes are on the map, turn up a spare safe, if any is left, and put it on a random empty site."
  standing_safes.text:
    source: "地图上同时摆 {safes_standing} 个保险箱，其余扣着备用；新保险箱随机放到一个空着的放置点。"
    text: "{safes_standing} safes stand on the map at once, and the rest wait face down. A new one goes to a random empty site."
  enough_safes.label:
    source: "保险箱够最多的人数用"
    text: "There are enough safes for the most players"
  enough_vaults.label:
    source: "放置点多于同时摆出的保险箱"
    text: "There are more sites than safes standing"
  gold_in_order.label:
    source: "最少黄金不超过最多黄金"
    text: "A safe's least gold is no more than its most"
  three_saloons.label:
    source: "恰好有三家酒馆"
    text: "There are three saloons"
  turns.label:
    source: "轮与回合"
    text: "Rounds and turns"
  turns.text:
    source: "每一轮从徽章持有者开始，顺时针每人一个回合。一轮结束，徽章传给下一位在场的玩家。"
    text: "A round starts with the badge holder and gives everyone a turn, clockwise. When it ends, the badge passes to the next player who is alive."
  turn_order.label:
    source: "回合顺序"
    text: "Order of play"
  turn_order.text:
    source: |-
      从徽章持有者起顺时针进行。徽章持有者多 {badge_actions} 个行动，每轮结束传一次徽章。

      抢劫阶段，每回合 {robbing_actions} 个行动：移动至多 {stride} 格、开启保险箱、偷取黄金、抽牌、使用卡牌或鸣枪威吓。回合结束时补充保险箱。

      最终对决，每回合 {showdown_actions} 个行动：射击、移动、购买生命或购买枪卡。
    text: |-
      Play clockwise from the badge. Its holder has {badge_actions} extra action, and passes it on after each round.

      While robbing, take {robbing_actions} actions a turn: move up to {stride} spaces, open a safe, steal, draw, play a card or fire a warning shot. Then refill the safes.

      In the showdown, take {showdown_actions} action a turn: shoot, move, buy life or buy a gun.
  robbing_actions.label:
    source: "抢劫阶段每回合的行动数"
    text: "Actions a turn while robbing"
  badge_actions.label:
    source: "徽章带来的额外行动"
    text: "Extra actions for the badge"
  stride.label:
    source: "移动格数"
    text: "Spaces in a move"
  begin_round.label:
    source: "开始新一轮"
    text: "Begin a round"
  begin_turn.label:
    source: "开始回合"
    text: "Begin a turn"
  actions_for.label:
    source: "本回合的行动数"
    text: "Actions this turn"
  actions_for.text:
    source: "抢劫阶段 {robbing_actions} 个，受到干扰则少 {hindrance} 个；最终对决 {showdown_actions} 个。徽章持有者另加 {badge_actions} 个。"
    text: "{robbing_actions} while robbing, or {hindrance} fewer if you are hindered; {showdown_actions} in the showdown. The badge holder has {badge_actions} more."
  walk.label:
    source: "移动"
    text: "Move"
  walk.destination.label:
    source: "目的地"
    text: "Destination"
  walk.require.1:
    source: "你已经在这里了。"
    text: "You are there already."
  arrive.label:
    source: "抵达"
    text: "Arrive"
  arrive.destination.label:
    source: "目的地"
    text: "Destination"
  arrive.as.1:
    source: "那里有保险箱，就可以立即尝试开箱。"
    text: "If a safe is there, you may try it at once."
  arrive.ask.1:
    source: "要立即尝试开启这里的保险箱吗？"
    text: "Try the safe here at once?"
  free_attempt.text:
    source: "抵达后立即开箱算作这次移动的一部分，不另花行动。被别人挪过去的不算抵达。"
    text: "Trying a safe on arrival is part of the move, and costs no action. Being moved by another player is no arrival."
  end_turn.label:
    source: "结束回合"
    text: "End the turn"
  end_turn.text:
    source: "放弃剩下的行动。"
    text: "Give up the actions that you have left."
  early_end.text:
    source: "回合可以提前结束。徽章的额外行动因此不必事先声明，不想用就结束回合。"
    text: "A turn may be ended early. So the badge's extra action need not be declared: to go without it, end the turn."
  turn_over.label:
    source: "回合结束"
    text: "End of a turn"
  turn_over.text:
    source: "最后一个行动结算完毕，回合才结束。"
    text: "The last action is played out in full before the turn ends."
  turn_over.as.1:
    source: "地图上已经没有保险箱"
    text: "no safe is left on the map"
  turn_over.as.2:
    source: "本轮还有在场的玩家没轮到"
    text: "a survivor has not had a turn this round"
  turn_over.as.3:
    source: "其中顺时针的下一位"
    text: "the next of them clockwise"
  pass_badge.label:
    source: "传递徽章"
    text: "Pass the badge"
  pass_badge.text:
    source: "把徽章交给持有者左手边（顺时针）最近的在场玩家。"
    text: "Give the badge to the nearest survivor on its holder's left, which is clockwise."
  turn_aid.label:
    source: "回合提示卡"
    text: "Turn aids"
  robbery.label:
    source: "抢劫阶段"
    text: "Robbing"
  robbery.text:
    source: "和队友一起攒团队黄金，同时给自己留一手。最后一个保险箱被打开的那个回合一结束，抢劫就结束。"
    text: "Build up your team's gold, and keep something back for yourself. Robbing ends with the turn in which the last safe is opened."
  team_pool.label:
    source: "团队黄金"
    text: "Team gold"
  team_pool.text:
    source: "同一家酒馆共有，人人可见。只用来决定哪家酒馆进入最终对决。"
    text: "A saloon's common pool, which all can see. It only decides which saloon goes on to the showdown."
  private_stash.label:
    source: "私藏"
    text: "Stash"
  private_stash.text:
    source: "只有本人知道数目，抢劫结束时才公开。在最终对决中可以换生命、买枪、挡伤害。"
    text: "Your own gold, secret until robbing ends. In the showdown it buys life and guns, and blocks damage."
  opens_safe.label:
    source: "开箱判定"
    text: "Safe roll"
  opens_safe.text:
    source: "两枚骰子的点数之和达到难度即成功。"
    text: "It succeeds if two dice together reach the difficulty."
  opens_safe.difficulty.label:
    source: "难度"
    text: "Difficulty"
  steals.label:
    source: "偷取判定"
    text: "Stealing roll"
  steals.rows.4~6:
    source: "得手。"
    text: "You get the gold."
  steals.rows.1~3:
    source: "失手。"
    text: "You come away with nothing."
  blast.label:
    source: "炸药降低的难度"
    text: "Difficulty taken off by dynamite"
  steal_reach.label:
    source: "偷取距离"
    text: "Reach of a theft"
  steal_take.label:
    source: "偷取的黄金数"
    text: "Gold taken by a theft"
  open_safe.label:
    source: "开启保险箱"
    text: "Open a safe"
  open_safe.require.1:
    source: "你所在的格子没有保险箱。"
    text: "There is no safe on your space."
  try_safe.label:
    source: "尝试开箱"
    text: "Try the safe"
  try_safe.text:
    source: "按你所在格保险箱的难度做开箱判定；有炸药标记就必须用掉一个，这次的难度降低 {blast}。成功就取出黄金。失败时见“重掷”：重掷沿用降低后的难度，不再用掉标记。"
    text: "Make a safe roll against the difficulty of the safe on your space. If you have a dynamite token you must spend one, and the difficulty is {blast} lower. On a success, take the gold. On a failure, see “Reroll”: a reroll keeps the lower difficulty, and spends no more dynamite."
  empty_safe.label:
    source: "取出黄金"
    text: "Take the gold"
  empty_safe.opened.label:
    source: "打开的保险箱"
    text: "Opened safe"
  empty_safe.as.1:
    source: "从地图上拿走这个保险箱。在它的最少黄金到最多黄金之间暗抽一个数，把这么多黄金放进私藏。"
    text: "Take the safe off the map. Draw a number in secret from its least gold to its most, and put that much gold in your stash."
  hidden_haul.text:
    source: "箱中黄金从布袋里暗抽，数目在保险箱标示的范围内，只有开箱的人知道。否则别人一看团队黄金，就能算出他藏了多少。"
    text: "A safe's gold is drawn unseen from the bag, within the range on the safe, and only its opener knows how much. Otherwise the team gold would give every stash away."
  share.label:
    source: "分赃"
    text: "Split the loot"
  share.text:
    source: "从私藏里拿出任意数目的黄金，放进自家酒馆的团队黄金。可以一个也不给。"
    text: "Move any amount of your stash, or none, to your saloon's team gold."
  share.ask.1:
    source: "从私藏里拿出多少黄金交给团队？"
    text: "How much of your stash goes to the team?"
  split_freely.text:
    source: "到手的黄金先进私藏，随后可以把私藏中的任意数目交给团队，早先藏下的也可以。"
    text: "Loot goes to your stash first. You may then give the team any amount of the stash, earlier takings included."
  steal.label:
    source: "偷取黄金"
    text: "Steal gold"
  steal.victim.label:
    source: "目标"
    text: "Target"
  steal.require.1:
    source: "只能在抢劫阶段偷取。"
    text: "You can steal only while robbing."
  steal.require.2:
    source: "不能偷自家酒馆的人。"
    text: "You cannot steal from your own saloon."
  steal.require.3:
    source: "目标不在同一格或相邻格。"
    text: "The target is not on your space or the next."
  steal.as.1:
    source: "偷取判定成功（失败时见“重掷”）"
    text: "the stealing roll succeeds (on a failure, see “Reroll”)"
  steal.ask.1:
    source: "从哪里拿？"
    text: "Take it from where?"
  steal.from_pool.label:
    source: "对方的团队黄金"
    text: "Their team gold"
  steal.as.2:
    source: "那里还有黄金"
    text: "it holds any gold"
  steal.as.4:
    source: "拿走 {steal_take} 个放进你的私藏；不够就有多少拿多少。"
    text: "Take {steal_take} into your stash, or as much as there is."
  steal.from_stash.label:
    source: "对方的私藏"
    text: "Their stash"
  steal.as.3:
    source: "拿走 {steal_take} 个放进你的私藏；不够就有多少拿多少。"
    text: "Take {steal_take} into your stash, or as much as there is."
  blind_theft.text:
    source: "得手以后再选从哪里拿。对方的私藏是空的，就一无所获。"
    text: "Choose where to take from after the roll succeeds. An empty stash yields nothing."
  rerolls.label:
    source: "重掷"
    text: "Reroll"
  rerolls.text:
    source: "开箱、偷取、鸣枪威吓或射击的判定失败时，身处僻静的地点可以免费重掷，在别处可以花掉一个幸运标记重掷。每回合至多重掷一次。"
    text: "When the roll for a safe, a theft, a warning shot or a shot fails, you may reroll: free on a secluded space, and for a luck token anywhere else. At most once a turn."
  rerolls.ask.1:
    source: "要重掷吗？"
    text: "Reroll?"
  whole_reroll.text:
    source: "重掷时，这次判定的骰子全部重掷，以新结果为准。"
    text: "A reroll takes all the dice of that roll, and the new result stands."
  playing_cards.label:
    source: "卡牌"
    text: "Cards"
  playing_cards.text:
    source: "行动卡和事件卡在抢劫阶段打出。枪卡留到最终对决才能伤人或防身，有几种也能先拿来吓唬对手。"
    text: "Action and event cards are played while robbing. Gun cards wound or protect only in the showdown, though some can scare a rival before it."
  category.label:
    source: "类别"
    text: "Type"
  category.action_card.label:
    source: "行动卡"
    text: "Action card"
  category.action_card.text:
    source: "代替行动打出，用后弃掉。"
    text: "Play it in place of an action, then discard it."
  category.gun_card.label:
    source: "枪卡"
    text: "Gun card"
  category.gun_card.text:
    source: "用于射击或防御，用后弃掉。"
    text: "Shoot or defend with it, then discard it."
  category.event_card.label:
    source: "事件卡"
    text: "Event card"
  category.event_card.text:
    source: "打出后立即生效，然后移出游戏。"
    text: "It takes effect when played, then leaves the game."
  card.label:
    source: "卡牌"
    text: "Card"
  card.columns.category.label:
    source: "类别"
    text: "Type"
  card.columns.copies.label:
    source: "张数"
    text: "Copies"
  card.columns.cost.label:
    source: "花费行动"
    text: "Action cost"
  card.columns.reach.label:
    source: "射程"
    text: "Range"
  card.columns.aim.label:
    source: "命中点数"
    text: "To hit"
  card.columns.damage.label:
    source: "伤害"
    text: "Damage"
  card.columns.block.label:
    source: "抵消伤害"
    text: "Block"
  card.columns.price.label:
    source: "价格"
    text: "Price"
  card.columns.loud.label:
    source: "可以威吓"
    text: "Warning shot"
  card.gallop.label:
    source: "快马"
    text: "Gallop"
  card.gallop.text:
    source: "移动至多 {gallop.amount} 格，也可以留在原地。那里有保险箱，就可以立即尝试开箱。"
    text: "Move up to {gallop.amount} spaces, or stay. If a safe is there, you may try it at once."
  card.stagecoach.label:
    source: "驿马车"
    text: "Stagecoach"
  card.stagecoach.text:
    source: "前往镇上任意一格，也可以留在原地。那里有保险箱，就可以立即尝试开箱。"
    text: "Go to any space in town, or stay. If a safe is there, you may try it at once."
  card.dynamite.label:
    source: "炸药"
    text: "Dynamite"
  card.dynamite.text:
    source: "获得 {dynamite.amount} 个炸药标记。开箱时必须用掉一个，难度降低 {blast}，重掷时照样有效。"
    text: "Gain {dynamite.amount} dynamite token. When you try a safe you must spend one: the difficulty is {blast} lower, for a reroll too."
  card.horseshoe.label:
    source: "马蹄铁"
    text: "Horseshoe"
  card.horseshoe.text:
    source: "获得 {horseshoe.amount} 个幸运标记。判定失败时可以花掉一个来重掷，每回合至多重掷一次。"
    text: "Gain {horseshoe.amount} luck token. When a roll fails, you may spend one to reroll it. There is at most one reroll a turn."
  card.inside_man.label:
    source: "内应"
    text: "Inside Man"
  card.inside_man.text:
    source: "不论距离，也不必掷骰，从另一家酒馆拿走 {inside_man.amount} 个团队黄金（不够就全拿）放进私藏，然后分赃。"
    text: "Take {inside_man.amount} team gold from another saloon, or all if it has less, into your stash, at any distance and with no roll. Then split the loot."
  card.lasso.label:
    source: "套索"
    text: "Lasso"
  card.lasso.text:
    source: "把另一名玩家沿路线挪动至多 {lasso.amount} 格，队友或对手都可以。他不能因此开箱。"
    text: "Move another player, teammate or rival, up to {lasso.amount} spaces along the routes. This does not let them try a safe."
  card.rotgut.label:
    source: "劣酒"
    text: "Rotgut"
  card.rotgut.text:
    source: "另一名玩家（可以是队友）受到干扰：下个回合少 {hindrance} 个行动。干扰不叠加，在最终对决中无效。"
    text: "Another player, teammate or rival, is hindered: they have {hindrance} action fewer next turn. It does not add up, or count in the showdown."
  card.rotgut.flavour:
    source: "这杯我请。"
    text: "This one's on me."
  card.supplies.label:
    source: "补给"
    text: "Supplies"
  card.supplies.text:
    source: "摸 {supplies.amount} 张牌，手牌超过 {hand_limit} 张就弃到 {hand_limit} 张。"
    text: "Draw {supplies.amount} cards, then discard down to {hand_limit}."
  card.derringer.label:
    source: "掌心雷"
    text: "Derringer"
  card.derringer.flavour:
    source: "藏在袖子里，贴近了才掏。"
    text: "Up a sleeve until you are close."
  card.revolver.label:
    source: "左轮手枪"
    text: "Revolver"
  card.revolver.flavour:
    source: "镇上人手一把。"
    text: "Everyone in town has one."
  card.shotgun.label:
    source: "霰弹枪"
    text: "Shotgun"
  card.shotgun.flavour:
    source: "离得够近就不必瞄准。"
    text: "Close enough, there is no need to aim."
  card.rifle.label:
    source: "连发步枪"
    text: "Repeating Rifle"
  card.rifle.flavour:
    source: "从镇子这头打到那头。"
    text: "From one end of town to the other."
  card.buffalo_gun.label:
    source: "猎牛枪"
    text: "Buffalo Gun"
  card.buffalo_gun.flavour:
    source: "又沉又慢，一枪就够。"
    text: "Heavy and slow, and once is enough."
  card.covering_fire.label:
    source: "掩护射击"
    text: "Covering Fire"
  card.covering_fire.text:
    source: "被射击命中时打出，不花行动。每次至多一张。"
    text: "Play it when a shot hits you, one card a hit. It costs no action."
  card.boiler_plate.label:
    source: "锅炉铁板"
    text: "Boiler Plate"
  card.boiler_plate.text:
    source: "被射击命中时打出，不花行动。每次至多一张。"
    text: "Play it when a shot hits you, one card a hit. It costs no action."
  card.mistaken_identity.label:
    source: "认错了人"
    text: "Mistaken Identity"
  card.mistaken_identity.text:
    source: "与另一名玩家交换位置，队友或对手都可以。"
    text: "Swap places with another player, teammate or rival."
  card.mistaken_identity.flavour:
    source: "通缉令画得实在不像。"
    text: "The wanted poster is a poor likeness."
  card.armored_wagon.label:
    source: "押运车"
    text: "Armored Wagon"
  card.armored_wagon.text:
    source: "把地图上的一个保险箱挪到任意一个空着的放置点。"
    text: "Move a safe on the map to any empty site."
  card.armored_wagon.flavour:
    source: "银行家听到了风声。"
    text: "The banker has heard a rumor."
  card.high_stakes.label:
    source: "豪赌"
    text: "High Stakes"
  card.high_stakes.text:
    source: "与另一名玩家交换全部私藏，事先不能查看。队友或对手都可以。"
    text: "Swap whole stashes, unseen, with another player, teammate or rival."
  card.high_stakes.flavour:
    source: "谁也不许先看对方的钱袋。"
    text: "Nobody looks in the other's purse first."
  card.tax_collector.label:
    source: "税务官"
    text: "Tax Collector"
  card.tax_collector.text:
    source: "团队黄金最多的酒馆交出其中 {tax_collector.amount} 个，不够就全交。并列最多的都要交，自家也不例外。"
    text: "The saloon with the most team gold loses {tax_collector.amount} of it, or all that it has. In a tie, all pay, your own included."
  card.dust_storm.label:
    source: "沙暴"
    text: "Dust Storm"
  card.dust_storm.text:
    source: "所有棋子都回到自家酒馆的起始格。"
    text: "Every pawn goes back to its saloon's starting space."
  game_cards.label:
    source: "游戏卡牌"
    text: "Playing cards"
  pawn_tokens.label:
    source: "棋子"
    text: "Pawns"
  safe_tokens.text:
    source: "洗匀后扣着备用，摆上地图时翻开。"
    text: "Shuffle them face down. Turn one over when it goes on the map."
  site_tokens.label:
    source: "放置点签"
    text: "Site lots"
  site_tokens.text:
    source: "补充保险箱时，把空着的放置点的签扣着洗匀，抽一个。"
    text: "To place a safe, shuffle the lots of the empty sites face down, and draw one."
  haul_tokens.label:
    source: "黄金签"
    text: "Gold lots"
  haul_tokens.text:
    source: "可以代替布袋：把保险箱范围内的签扣着洗匀，暗抽一个，照数暗取黄金，再把签洗回去。"
    text: "These stand in for the bag. Shuffle the lots within the safe's range face down, draw one in secret, take that much gold unseen, and shuffle the lot back."
  gold_tokens.label:
    source: "黄金"
    text: "Gold"
  gold_tokens.text:
    source: "私藏的黄金扣着放，团队黄金正面朝上。随时可以找零。"
    text: "Keep your stash face down, and team gold face up. Make change at any time."
  marker_tokens.label:
    source: "标记"
    text: "Markers"
  star_tokens.label:
    source: "警长徽章"
    text: "Sheriff's badge"
  round_tokens.label:
    source: "对决轮数"
    text: "Showdown rounds"
  round_tokens.text:
    source: "对决中，每轮开始时翻开下一个。"
    text: "In the showdown, turn up the next one as each round begins."
  hand_limit.label:
    source: "手牌上限"
    text: "Hand limit"
  hindrance.label:
    source: "受干扰时减少的行动"
    text: "Actions lost when hindered"
  enough_cards.label:
    source: "行动卡和枪卡够发起始手牌"
    text: "There are enough action and gun cards to deal"
  draw.label:
    source: "抽牌"
    text: "Draw a card"
  draw.require.1:
    source: "只能在抢劫阶段抽牌。"
    text: "You can draw only while robbing."
  draw.as.1:
    source: "牌堆或弃牌堆里还有牌"
    text: "the deck or the discard pile has a card"
  draw.require.2:
    source: "牌堆和弃牌堆都空了。"
    text: "The deck and the discard pile are both empty."
  take_cards.label:
    source: "摸牌"
    text: "Take cards"
  take_cards.wanted.label:
    source: "张数"
    text: "Cards"
  take_cards.as.1:
    source: "从牌堆顶逐张摸 {wanted} 张牌。要摸时牌堆已空，就先把弃牌堆洗成新的牌堆。"
    text: "Draw {wanted} from the top of the deck, one by one. Whenever you must draw from an empty deck, shuffle the discards into a new one."
  take_cards.as.2:
    source: "手牌超过 {hand_limit} 张，就自选弃到 {hand_limit} 张。"
    text: "If you hold more than {hand_limit} cards, discard down to {hand_limit}."
  take_cards.ask.1:
    source: "手牌超出上限，弃掉哪一张？"
    text: "Your hand is over the limit. Which card do you discard?"
  empty_deck.text:
    source: "要抽牌而牌堆已空时，把弃牌堆洗成新的牌堆。两边都空了就不能抽。"
    text: "To draw from an empty deck, shuffle the discard pile into a new one. With both empty, nobody can draw."
  play_card.label:
    source: "使用卡牌"
    text: "Play a card"
  play_card.text:
    source: "牌上没有写花费的，花一个行动。"
    text: "A card takes one action, unless it shows another cost."
  play_card.played.label:
    source: "卡牌"
    text: "Card"
  play_card.require.1:
    source: "行动卡和事件卡只能在抢劫阶段使用。"
    text: "Action and event cards are played only while robbing."
  play_card.as.1:
    source: "它是行动卡或事件卡"
    text: "it is an action or an event card"
  play_card.require.2:
    source: "枪卡只能用来威吓、射击或防御。"
    text: "A gun card is only for a warning shot, a shot or a defence."
  play_card.as.2:
    source: "剩余行动够付它的花费"
    text: "you have the actions to pay for it"
  play_card.require.3:
    source: "剩余的行动不够。"
    text: "You have too few actions left."
  play_card.as.3:
    source: "花掉这些行动，打出这张牌并结算效果。之后行动卡放进弃牌堆，事件卡移出游戏。"
    text: "Spend those actions, play the card and resolve it. Then discard an action card, or remove an event card from the game."
  card.gallop.effect.ask.1:
    source: "骑到哪里？"
    text: "Where do you ride?"
  card.stagecoach.effect.ask.1:
    source: "坐到哪里？"
    text: "Where do you get off?"
  card.inside_man.effect.ask.1:
    source: "内应在哪家酒馆？"
    text: "Which saloon is he in?"
  card.rotgut.effect.ask.1:
    source: "请谁喝一杯？"
    text: "Whom do you buy a drink?"
  drag.ask.1:
    source: "套住谁？"
    text: "Whom do you rope?"
  drag.ask.2:
    source: "把他拖到哪里？"
    text: "Where do you drag them?"
  swap_places.ask.1:
    source: "和谁交换位置？"
    text: "With whom do you swap places?"
  swap_stashes.ask.1:
    source: "和谁交换私藏？"
    text: "With whom do you swap stashes?"
  move_safe.ask.1:
    source: "运走哪里的保险箱？"
    text: "Which safe is carried off?"
  move_safe.ask.2:
    source: "运到哪里？"
    text: "Where to?"
  warning_shot.label:
    source: "鸣枪威吓"
    text: "Warning shot"
  warning_shot.text:
    source: "命中不造成伤害。受到干扰的玩家下个回合少 {hindrance} 个行动。"
    text: "A hit does no damage. A hindered player has {hindrance} action fewer next turn."
  warning_shot.gun.label:
    source: "枪卡"
    text: "Gun"
  warning_shot.target.label:
    source: "目标"
    text: "Target"
  warning_shot.require.1:
    source: "只能在抢劫阶段威吓。"
    text: "Warning shots are fired only while robbing."
  warning_shot.require.2:
    source: "这张牌不能用来威吓。"
    text: "This card cannot fire a warning shot."
  warning_shot.require.3:
    source: "不能朝自家酒馆的人开枪。"
    text: "You cannot fire at your own saloon."
  warning_shot.require.4:
    source: "目标在射程之外。"
    text: "The target is out of range."
  one_hindrance.text:
    source: "干扰不叠加，也不带入最终对决。"
    text: "Hindrances do not add up, and do not carry into the showdown."
  final_showdown.label:
    source: "最终对决"
    text: "The showdown"
  final_showdown.text:
    source: "私藏全部公开，只有一伙人留在场上。他们互相射击，最后活着的人获胜。"
    text: "All stashes are shown, and one gang stays in. Its members shoot it out, and the last one alive wins."
  showdown_actions.label:
    source: "对决中每回合的行动数"
    text: "Actions a turn in the showdown"
  life_price.label:
    source: "每点生命的价格"
    text: "Price of a point of life"
  block_price.label:
    source: "抵消每点伤害的价格"
    text: "Price of blocking a point of damage"
  finalists.label:
    source: "进入对决的酒馆"
    text: "Saloons in the showdown"
  finalists.text:
    source: "团队黄金最多的酒馆进入对决。平手时，比这几家各自最大的一份私藏；仍然平手，就一同进入。"
    text: "The saloon with the most team gold goes on. In a tie, compare each one's largest stash. Those still tied go on together."
  three_way_tie.text:
    source: "三家平手也照此办理，可能三家一同进入。"
    text: "A tie of all three is settled the same way, so all three may go on."
  begin_showdown.label:
    source: "进入最终对决"
    text: "Begin the showdown"
  begin_showdown.as.1:
    source: "所有人公开私藏，定出进入对决的酒馆。其余酒馆的玩家全部淘汰。"
    text: "Everyone shows their stash. Find the saloons in the showdown, and eliminate the players of the others."
  showdown_turns.text:
    source: "棋子留在原地，从徽章持有者起重新数轮。每回合 {showdown_actions} 个行动，徽章持有者照旧多 {badge_actions} 个。"
    text: "Pawns stay where they are, and rounds are counted afresh from the badge holder. A turn has {showdown_actions} action, and the badge still adds {badge_actions}."
  hits.label:
    source: "命中判定"
    text: "Roll to hit"
  hits.text:
    source: "一枚骰子的点数达到枪卡的命中点数即命中。"
    text: "It hits if one die reaches the gun's number."
  hits.aim.label:
    source: "命中点数"
    text: "To hit"
  fire.label:
    source: "开枪"
    text: "Fire"
  fire.text:
    source: "弃掉这张枪卡，按它的命中点数做命中判定。命中即为成功；失败时见“重掷”。"
    text: "Discard the gun, and roll to hit against its number. A hit is a success; on a miss, see “Reroll”."
  fire.gun.label:
    source: "枪卡"
    text: "Gun"
  shoot.label:
    source: "射击"
    text: "Shoot"
  shoot.gun.label:
    source: "枪卡"
    text: "Gun"
  shoot.target.label:
    source: "目标"
    text: "Target"
  shoot.require.1:
    source: "只能在最终对决中射击。"
    text: "You can shoot only in the showdown."
  shoot.require.2:
    source: "这张牌不能造成伤害。"
    text: "This card does no damage."
  shoot.require.3:
    source: "目标不是另一名在场的玩家。"
    text: "The target is not another living player."
  shoot.require.4:
    source: "目标在射程之外。"
    text: "The target is out of range."
  shoot.as.1:
    source: "目标受到这张枪卡的伤害，按“防御”结算。"
    text: "The target takes that gun's damage, and may defend."
  free_for_all.text:
    source: "几家酒馆一同进入对决时不再分敌我，可以射击任何在场的玩家。"
    text: "When several saloons go on together there are no sides: you may shoot anyone alive."
  defend.label:
    source: "防御"
    text: "Defend"
  defend.text:
    source: "被命中的人可以弃掉一张有“抵消伤害”的手牌，伤害减去牌上的数，最少减到零。剩下的伤害按“花钱消灾”结算。"
    text: "Whoever is hit may discard one card that blocks damage, and takes its number off the damage, down to nothing. For what is left, see “Buy off the damage”."
  defend.damage.label:
    source: "伤害"
    text: "Damage"
  defend.ask.1:
    source: "打出哪张牌防御？"
    text: "Which card do you defend with?"
  buy_off.label:
    source: "花钱消灾"
    text: "Buy off the damage"
  buy_off.text:
    source: "可以花私藏抵消伤害，每 {block_price} 个抵消一点。没有抵消的伤害从生命里扣。"
    text: "You may spend stash to block damage, {block_price} for each point. The rest comes off your life."
  buy_off.damage.label:
    source: "伤害"
    text: "Damage"
  buy_off.ask.1:
    source: "用黄金抵消几点伤害？"
    text: "How much damage do you block with gold?"
  gold_defence.text:
    source: "每 {block_price} 个黄金抵消一点伤害。每次被命中至多打出一张防御牌。"
    text: "Each {block_price} gold blocks a point of damage. At most one card is played against a hit."
  buy_life.label:
    source: "购买生命"
    text: "Buy life"
  buy_life.require.1:
    source: "只能在最终对决中购买生命。"
    text: "Life is bought only in the showdown."
  buy_life.require.2:
    source: "生命已经到了上限。"
    text: "Your life is at its most."
  buy_life.require.3:
    source: "私藏不够。"
    text: "Your stash is too small."
  buy_gun.label:
    source: "购买枪卡"
    text: "Buy a gun"
  buy_gun.gun.label:
    source: "枪卡"
    text: "Gun"
  buy_gun.require.1:
    source: "只能在最终对决中买枪。"
    text: "Guns are bought only in the showdown."
  buy_gun.require.2:
    source: "手牌已经到了上限。"
    text: "Your hand is full."
  buy_gun.require.3:
    source: "只能买枪卡。"
    text: "Only gun cards are for sale."
  buy_gun.require.4:
    source: "私藏不够。"
    text: "Your stash is too small."
  gun_shop.text:
    source: "对决开始时把牌堆翻开并入弃牌堆，枪卡从这里挑。价格印在牌上，买一张花一个行动，手牌满了不能买。"
    text: "When the showdown begins, the deck is turned over onto the discard pile, and guns are picked from there. The price is on the card. Buying takes an action, and room in your hand."
  shot_down.label:
    source: "倒下"
    text: "Shot down"
  shot_down.as.1:
    source: "生命降到了零"
    text: "no life is left"
  eliminate.label:
    source: "淘汰"
    text: "Eliminate"
  eliminate.as.1:
    source: "生命归零。私藏和手牌全部移出游戏。"
    text: "You have no life left. Your stash and your hand leave the game."
  whole_hand.text:
    source: "枪卡以外的手牌已无用处，一并扣着移出游戏。左手边就是顺时针方向；接过徽章的人从自己下一个回合起多得行动。"
    text: "Cards other than guns are of no more use, so the whole hand goes, face down. Left is clockwise. The badge's new holder has its extra action from their next turn."
  showdown_ends.label:
    source: "治安队终结对决"
    text: "A posse ends the showdown"
  showdown_ends.text:
    source: "关掉以后完全按原规则进行：枪和黄金用完时，对决可能永远分不出胜负。"
    text: "Turned off, the game is played exactly as written: once guns and gold are spent, the showdown may never end."
  posse_round.label:
    source: "治安队到来的轮数"
    text: "Round in which the posse arrives"
  posse_closes_in.label:
    source: "治安队逼近"
    text: "The posse closes in"
  posse_closes_in.text:
    source: "这样失去的生命不能防御。"
    text: "There is no defence against this."
  posse.text:
    source: "原规则没有说枪打光了怎么办。从对决的第 {posse_round} 轮起，每人在自己的回合结束时失去一点生命，不能防御。"
    text: "The rules do not say what happens when the guns are spent. From round {posse_round} of the showdown, each player loses a point of life at the end of their own turn, with no defence."
