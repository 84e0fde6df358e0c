format: 1
book: harbour
model-translated: true
texts:
  (book).label:
    source: "Harbour"
    text: "海港"
  (book).text:
    source: "Play your hand for coin, and buy better cards for your deck. The most fame wins."
    text: "打出手牌赚取金币，买来更好的牌充实牌库。声望最高的人获胜。"
  your_turn.label:
    source: "Your turn"
    text: "你的回合"
  your_turn.text:
    source: "First put crew to work, while you have time. Then cash in your money, and buy cards from the market with your coin and cargo space. Last, end the turn."
    text: "先趁还有工时，派船员干活。再兑现钱币牌，花金币和舱位从市场买牌。最后结束回合。"
  sort.label:
    source: "Sort"
    text: "类别"
  sort.money.label:
    source: "Money"
    text: "钱币"
  sort.money.text:
    source: "Takes effect when you cash in."
    text: "兑现时生效。"
  sort.crew.label:
    source: "Crew"
    text: "船员"
  sort.crew.text:
    source: "Takes effect when you put it to work."
    text: "派工时生效。"
  sort.holding.label:
    source: "Holding"
    text: "产业"
  sort.holding.text:
    source: "Is never played."
    text: "不能打出。"
  card.label:
    source: "Card"
    text: "牌{1张}"
  card.columns.sort.label:
    source: "Sort"
    text: "类别"
  card.columns.cost.label:
    source: "Cost"
    text: "价格"
  card.columns.glory.label:
    source: "Glory"
    text: "荣耀"
  card.columns.copies.label:
    source: "Copies"
    text: "张数"
  card.penny.label:
    source: "Penny"
    text: "便士"
  card.shilling.label:
    source: "Shilling"
    text: "先令"
  card.ingot.label:
    source: "Ingot"
    text: "金锭"
  card.credit_note.label:
    source: "Credit note"
    text: "赊账单"
  card.credit_note.flavour:
    source: "Good in any port that has not heard of you."
    text: "在没听说过你的港口都好使。"
  card.contraband.label:
    source: "Contraband"
    text: "私货"
  card.flotsam.label:
    source: "Flotsam"
    text: "漂流物"
  card.flotsam.flavour:
    source: "It came in on the tide, and it will not leave."
    text: "随潮水漂来，就再也不走了。"
  card.shed.label:
    source: "Shed"
    text: "棚屋"
  card.warehouse.label:
    source: "Warehouse"
    text: "货栈"
  card.lighthouse.label:
    source: "Lighthouse"
    text: "灯塔"
  card.lighthouse.flavour:
    source: "Every captain learns your name."
    text: "每位船长都会记住你的名字。"
  card.cabin_boy.label:
    source: "Cabin boy"
    text: "小水手"
  card.cabin_boy.text:
    source: "Draw a card, and gain one Time."
    text: "抽 1 张牌，获得 1 点工时。"
  card.watchman.label:
    source: "Watchman"
    text: "守夜人"
  card.rat_catcher.label:
    source: "Rat catcher"
    text: "捕鼠人"
  card.rat_catcher.text:
    source: "You may scrap a card from your hand."
    text: "你可以销毁一张手牌。"
  card.porter.label:
    source: "Porter"
    text: "搬运工"
  card.bosun.label:
    source: "Bosun"
    text: "水手长"
  card.bosun.flavour:
    source: "Heard in three harbours at once."
    text: "一嗓子，三个港口都听得见。"
  card.fisher.label:
    source: "Fisher"
    text: "渔夫"
  card.diver.label:
    source: "Diver"
    text: "潜水员"
  card.lookout.label:
    source: "Lookout"
    text: "瞭望员"
  card.lookout.text:
    source: "Gain one Time. Then, if you hold three cards or fewer, draw two."
    text: "获得 1 点工时。然后，若手牌不超过 3 张，抽 2 张牌。"
  card.pilot.label:
    source: "Pilot"
    text: "领航员"
  card.pilot.text:
    source: "Draw three cards."
    text: "抽 3 张牌。"
  card.pilot.flavour:
    source: "She knows every sandbank by its first name."
    text: "每片沙洲的小名她都叫得出。"
  card.shipwright.label:
    source: "Shipwright"
    text: "船匠"
  card.shipwright.text:
    source: "Scrap a card from your hand. Take one that costs at most two more."
    text: "销毁一张手牌，再从市场拿取一张价格至多比它高 2 的牌。"
  card.landlord.label:
    source: "Landlord"
    text: "房东"
  card.landlord.text:
    source: "Gain two Coin for each Holding in your hand."
    text: "手牌中每有一张产业，获得 2 枚金币。"
  card.innkeeper.label:
    source: "Innkeeper"
    text: "客栈老板"
  card.innkeeper.text:
    source: "Gain three Coin. Each rival draws a card."
    text: "获得 3 枚金币。每名对手抽 1 张牌。"
  card.pirate.label:
    source: "Pirate"
    text: "海盗"
  card.pirate.text:
    source: "Gain two Coin. Each rival with no Watchman in hand takes a Flotsam."
    text: "获得 2 枚金币。手中没有守夜人的对手各从市场拿取一张漂流物。"
  card.assayer.label:
    source: "Assayer"
    text: "验金师"
  card.assayer.text:
    source: "Take a Shilling from the market, and gain two Coin."
    text: "从市场拿取一张先令，获得 2 枚金币。"
  card.ballad_singer.label:
    source: "Ballad singer"
    text: "歌谣艺人"
  card.ballad_singer.flavour:
    source: "Most of it is even true."
    text: "唱的居然大半是真事。"
  card.captain.label:
    source: "Captain"
    text: "船长"
  card.captain.text:
    source: "Draw two cards, and gain two Time."
    text: "抽 2 张牌，获得 2 点工时。"
  card.rat_catcher.effect.ask.1:
    source: "Scrap which card?"
    text: "销毁哪张牌？"
  card.diver.effect.ask.1:
    source: "Bring up which card?"
    text: "捞回哪张牌？"
  card.shipwright.effect.ask.1:
    source: "Scrap which card?"
    text: "销毁哪张牌？"
  card.shipwright.effect.ask.2:
    source: "Take which card?"
    text: "拿取哪张牌？"
  merchant.label:
    source: "Merchant"
    text: "商人"
  merchant.deck.label:
    source: "Deck"
    text: "牌库"
  merchant.hand.label:
    source: "Hand"
    text: "手牌"
  merchant.played.label:
    source: "Played cards"
    text: "出牌区"
  merchant.discards.label:
    source: "Discards"
    text: "弃牌堆"
  merchant.coin.label:
    source: "Coin"
    text: "金币{1枚}"
  merchant.time.label:
    source: "Time"
    text: "工时{1点}"
  merchant.cargo.label:
    source: "Cargo space"
    text: "舱位{1个}"
  merchant.fame.label:
    source: "Fame"
    text: "声望{1点}"
  market.label:
    source: "Market"
    text: "市场"
  market.text:
    source: "Lay out all the copies of each card in a face-up pile of their own."
    text: "每种牌按张数各摆成一叠，正面朝上。"
  market.stock.label:
    source: "Stock"
    text: "存货{1张}"
  set_up.label:
    source: "Set up"
    text: "游戏准备"
  set_up.text:
    source: "Each merchant takes seven Pennies from outside the market, and three Sheds from the market, with their fame. Shuffle them into a deck, and draw five."
    text: "每名商人拿 7 张起始便士（不占市场的存货），再从市场拿取 3 张棚屋，照常获得声望。洗匀作为牌库，抽 5 张。"
  play.label:
    source: "Put to work"
    text: "派工"
  play.chosen.label:
    source: "Crew"
    text: "船员"
  cash_in.label:
    source: "Cash in"
    text: "兑现"
  cash_in.as.1:
    source: "you hold any money"
    text: "你手中有钱币牌"
  cash_in.as.2:
    source: "Play all the money in your hand, and resolve each card."
    text: "打出手中所有钱币牌，逐张结算。"
  buy.label:
    source: "Buy"
    text: "购买"
  buy.ware.label:
    source: "Card"
    text: "牌{1张}"
  end_turn.label:
    source: "End the turn"
    text: "结束回合"
  sold_out.as.1:
    source: "any three cards are sold out"
    text: "有三种牌已经售罄"
  draw.label:
    source: "Draw"
    text: "抽牌"
  draw.cards.label:
    source: "Cards"
    text: "张数"
  take.label:
    source: "Take from the market"
    text: "从市场拿取"
  take.ware.label:
    source: "Card"
    text: "牌{1张}"
  scrap.label:
    source: "Scrap"
    text: "销毁"
  scrap.junk.label:
    source: "Card"
    text: "牌{1张}"
  wares.label:
    source: "Market"
    text: "市场"
  purses.label:
    source: "Starting cards"
    text: "起始牌"
  draw.text:
    source: "Draw that many cards from your deck, one at a time. Whenever it is empty, first shuffle your discards into a new deck."
    text: "从你的牌库逐张抽牌。要抽牌而牌库已空时，先把弃牌堆洗成新的牌库。"
  take.text:
    source: "Move the card from the market to your discards, and gain its Glory as Fame. If it is sold out, you get nothing."
    text: "把这张牌从市场放入你的弃牌堆，并获得与其荣耀等量的声望。若已售罄，则什么也得不到。"
  mat.label:
    source: "Player mat"
    text: "玩家面板"
