format: 1
book: harbour
model-translated: true
texts:
  (book).label:
    source: "Harbour"
    text: "항구"
  (book).text:
    source: "Play your hand for coin, and buy better cards for your deck. The most fame wins."
    text: "손패를 내어 금화를 벌고, 더 좋은 카드를 사서 덱을 키웁니다. 명성이 가장 높은 사람이 이깁니다."
  your_turn.label:
    source: "Your turn"
    text: "차례 진행"
  your_turn.text:
    source: "First put crew to work, while you have time. Then cash in your money, and buy cards from the market with your coin and cargo space. Last, end the turn."
    text: "먼저 시간이 남은 동안 선원에게 일을 시킵니다. 그다음 화폐를 환전하고, 금화와 화물칸을 써서 시장에서 카드를 삽니다. 끝으로 차례를 마칩니다."
  sort.label:
    source: "Sort"
    text: "종류"
  sort.money.label:
    source: "Money"
    text: "화폐"
  sort.money.text:
    source: "Takes effect when you cash in."
    text: "환전할 때 효과가 납니다."
  sort.crew.label:
    source: "Crew"
    text: "선원"
  sort.crew.text:
    source: "Takes effect when you put it to work."
    text: "일을 시킬 때 효과가 납니다."
  sort.holding.label:
    source: "Holding"
    text: "자산"
  sort.holding.text:
    source: "Is never played."
    text: "낼 수 없습니다."
  card.label:
    source: "Card"
    text: "카드{1장}"
  card.columns.sort.label:
    source: "Sort"
    text: "종류"
  card.columns.cost.label:
    source: "Cost"
    text: "가격"
  card.columns.glory.label:
    source: "Glory"
    text: "명예"
  card.columns.copies.label:
    source: "Copies"
    text: "장수"
  card.penny.label:
    source: "Penny"
    text: "페니"
  card.shilling.label:
    source: "Shilling"
    text: "실링"
  card.ingot.label:
    source: "Ingot"
    text: "금괴"
  card.credit_note.label:
    source: "Credit note"
    text: "외상 증서"
  card.credit_note.flavour:
    source: "Good in any port that has not heard of you."
    text: "당신 소문이 닿지 않은 항구라면 어디서나 통합니다."
  card.contraband.label:
    source: "Contraband"
    text: "밀수품"
  card.flotsam.label:
    source: "Flotsam"
    text: "표류물"
  card.flotsam.flavour:
    source: "It came in on the tide, and it will not leave."
    text: "밀물에 떠밀려 와서는 떠날 줄을 모릅니다."
  card.shed.label:
    source: "Shed"
    text: "헛간"
  card.warehouse.label:
    source: "Warehouse"
    text: "창고"
  card.lighthouse.label:
    source: "Lighthouse"
    text: "등대"
  card.lighthouse.flavour:
    source: "Every captain learns your name."
    text: "모든 선장이 당신의 이름을 알게 됩니다."
  card.cabin_boy.label:
    source: "Cabin boy"
    text: "사환"
  card.cabin_boy.text:
    source: "Draw a card, and gain one Time."
    text: "카드를 1장 뽑고 시간을 1 얻습니다."
  card.watchman.label:
    source: "Watchman"
    text: "파수꾼"
  card.rat_catcher.label:
    source: "Rat catcher"
    text: "쥐잡이"
  card.rat_catcher.text:
    source: "You may scrap a card from your hand."
    text: "손패 한 장을 폐기할 수 있습니다."
  card.porter.label:
    source: "Porter"
    text: "짐꾼"
  card.bosun.label:
    source: "Bosun"
    text: "갑판장"
  card.bosun.flavour:
    source: "Heard in three harbours at once."
    text: "한번 외치면 세 항구에서 들립니다."
  card.fisher.label:
    source: "Fisher"
    text: "어부"
  card.diver.label:
    source: "Diver"
    text: "잠수부"
  card.lookout.label:
    source: "Lookout"
    text: "망꾼"
  card.lookout.text:
    source: "Gain one Time. Then, if you hold three cards or fewer, draw two."
    text: "시간을 1 얻습니다. 그다음 손패가 3장 이하이면 2장 뽑습니다."
  card.pilot.label:
    source: "Pilot"
    text: "도선사"
  card.pilot.text:
    source: "Draw three cards."
    text: "카드를 3장 뽑습니다."
  card.pilot.flavour:
    source: "She knows every sandbank by its first name."
    text: "모래톱 하나하나를 이름으로 부릅니다."
  card.shipwright.label:
    source: "Shipwright"
    text: "배 목수"
  card.shipwright.text:
    source: "Scrap a card from your hand. Take one that costs at most two more."
    text: "손패 한 장을 폐기하고, 그 가격 + 2 이하인 카드 한 장을 시장에서 가져옵니다."
  card.landlord.label:
    source: "Landlord"
    text: "지주"
  card.landlord.text:
    source: "Gain two Coin for each Holding in your hand."
    text: "손패의 자산 한 장마다 금화를 2닢 얻습니다."
  card.innkeeper.label:
    source: "Innkeeper"
    text: "여관 주인"
  card.innkeeper.text:
    source: "Gain three Coin. Each rival draws a card."
    text: "금화를 3닢 얻습니다. 상대는 각자 카드를 1장 뽑습니다."
  card.pirate.label:
    source: "Pirate"
    text: "해적"
  card.pirate.text:
    source: "Gain two Coin. Each rival with no Watchman in hand takes a Flotsam."
    text: "금화를 2닢 얻습니다. 손패에 파수꾼이 없는 상대는 각자 시장에서 표류물을 한 장 가져옵니다."
  card.assayer.label:
    source: "Assayer"
    text: "감정사"
  card.assayer.text:
    source: "Take a Shilling from the market, and gain two Coin."
    text: "시장에서 실링을 한 장 가져오고 금화를 2닢 얻습니다."
  card.ballad_singer.label:
    source: "Ballad singer"
    text: "유랑 가수"
  card.ballad_singer.flavour:
    source: "Most of it is even true."
    text: "놀랍게도 대부분 사실입니다."
  card.captain.label:
    source: "Captain"
    text: "선장"
  card.captain.text:
    source: "Draw two cards, and gain two Time."
    text: "카드를 2장 뽑고 시간을 2 얻습니다."
  card.rat_catcher.effect.ask.1:
    source: "Scrap which card?"
    text: "어느 카드를 폐기할까요?"
  card.diver.effect.ask.1:
    source: "Bring up which card?"
    text: "어느 카드를 건질까요?"
  card.shipwright.effect.ask.1:
    source: "Scrap which card?"
    text: "어느 카드를 폐기할까요?"
  card.shipwright.effect.ask.2:
    source: "Take which card?"
    text: "어느 카드를 가져올까요?"
  merchant.label:
    source: "Merchant"
    text: "상인"
  merchant.deck.label:
    source: "Deck"
    text: "덱"
  merchant.hand.label:
    source: "Hand"
    text: "손패"
  merchant.played.label:
    source: "Played cards"
    text: "낸 카드 더미"
  merchant.discards.label:
    source: "Discards"
    text: "버린 더미"
  merchant.coin.label:
    source: "Coin"
    text: "금화{1닢}"
  merchant.time.label:
    source: "Time"
    text: "시간"
  merchant.cargo.label:
    source: "Cargo space"
    text: "화물칸{1칸}"
  merchant.fame.label:
    source: "Fame"
    text: "명성{1점}"
  market.label:
    source: "Market"
    text: "시장"
  market.text:
    source: "Lay out all the copies of each card in a face-up pile of their own."
    text: "카드를 종류별로 장수만큼 쌓아 앞면으로 놓습니다."
  market.stock.label:
    source: "Stock"
    text: "재고{1장}"
  set_up.label:
    source: "Set up"
    text: "게임 준비"
  set_up.text:
    source: "Each merchant takes seven Pennies from outside the market, and three Sheds from the market, with their fame. Shuffle them into a deck, and draw five."
    text: "각 상인은 시장 재고와 별도인 시작 페니 7장을 받고, 시장에서 헛간 3장을 가져와 그 명성을 얻습니다. 섞어서 덱을 만들고 5장 뽑습니다."
  play.label:
    source: "Put to work"
    text: "일 시키기"
  play.chosen.label:
    source: "Crew"
    text: "선원"
  cash_in.label:
    source: "Cash in"
    text: "환전"
  cash_in.as.1:
    source: "you hold any money"
    text: "손패에 화폐가 있어야 합니다."
  cash_in.as.2:
    source: "Play all the money in your hand, and resolve each card."
    text: "손패의 화폐를 모두 내고 한 장씩 효과를 적용합니다."
  buy.label:
    source: "Buy"
    text: "구입"
  buy.ware.label:
    source: "Card"
    text: "카드{1장}"
  end_turn.label:
    source: "End the turn"
    text: "차례 마치기"
  sold_out.as.1:
    source: "any three cards are sold out"
    text: "재고가 떨어진 카드가 세 종류 이상 있다"
  draw.label:
    source: "Draw"
    text: "카드 뽑기"
  draw.cards.label:
    source: "Cards"
    text: "장수"
  take.label:
    source: "Take from the market"
    text: "시장에서 가져오기"
  take.ware.label:
    source: "Card"
    text: "카드{1장}"
  scrap.label:
    source: "Scrap"
    text: "폐기"
  scrap.junk.label:
    source: "Card"
    text: "카드{1장}"
  wares.label:
    source: "Market"
    text: "시장"
  purses.label:
    source: "Starting cards"
    text: "시작 카드"
  draw.text:
    source: "Draw that many cards from your deck, one at a time. Whenever it is empty, first shuffle your discards into a new deck."
    text: "자기 덱에서 정해진 장수만큼 한 장씩 뽑습니다. 뽑을 때 덱이 비어 있으면 먼저 버린 더미를 섞어 새 덱을 만듭니다."
  take.text:
    source: "Move the card from the market to your discards, and gain its Glory as Fame. If it is sold out, you get nothing."
    text: "그 카드를 시장에서 자기 버린 더미로 옮기고, 카드의 명예만큼 명성을 얻습니다. 재고가 없으면 아무것도 얻지 못합니다."
  mat.label:
    source: "Player mat"
    text: "개인판"
