format: 1
book: goofspiel
model-translated: true
texts:
  (book).label:
    source: "Goofspiel"
    text: "暗标竞拍"
  (book).text:
    source: "Each player holds one card of each worth, and a third such set is the prizes. Auction the prizes one by one. Every card can be bid only once."
    text: "每人拿 1 到 4 点的牌各一张，另有同样的四张作为奖品，逐张拍卖。每张手牌只能用来出价一次。"
  card.label:
    source: "Card"
    text: "牌{1张}"
  card.columns.worth.label:
    source: "Worth"
    text: "分值"
  card.ace.label:
    source: "Ace"
    text: "一点"
  card.two.label:
    source: "Two"
    text: "两点"
  card.three.label:
    source: "Three"
    text: "三点"
  card.four.label:
    source: "Four"
    text: "四点"
  player.label:
    source: "Player"
    text: "玩家"
  player.hand.label:
    source: "Hand"
    text: "手牌"
  player.bid.label:
    source: "Bid"
    text: "出价"
  player.points.label:
    source: "Points"
    text: "得分{1分}"
  bank.label:
    source: "Bank"
    text: "奖池"
  bank.prizes.label:
    source: "Prizes"
    text: "奖品"
  auction.label:
    source: "Auction a prize"
    text: "拍卖奖品"
  auction.as.1:
    source: "Turn up one of the remaining prizes at random, and set it aside."
    text: "从剩下的奖品中随机翻开一张，放在一旁。"
  auction.as.2:
    source: "Both players choose a card from their hand in secret, and then show it. These are their bids, and are spent."
    text: "双方各自暗选一张手牌作为出价，同时亮出。出过的牌不再收回。"
  auction.ask.1:
    source: "What do you bid for it?"
    text: "用哪张牌出价？"
  auction.as.3:
    source: "The higher bidder gains the prize's worth in points. If the bids are equal, nobody does."
    text: "出价高的一方按奖品的分值得分。出价相同，则谁也不得分。"
  auction.as.4:
    source: "that was the last prize"
    text: "这是最后一张奖品"
  auction.as.5:
    source: "The player with more points wins. Equal points are a draw."
    text: "得分高的一方获胜；得分相同为平局。"
  mat.label:
    source: "Player mat"
    text: "玩家面板"
