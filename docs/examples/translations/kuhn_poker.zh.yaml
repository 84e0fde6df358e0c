format: 1
book: kuhn_poker
model-translated: true
texts:
  (book).label:
    source: "Kuhn poker"
    text: "库恩扑克"
  (book).text:
    source: "Each player antes a chip and gets one of three cards. There is room for one bet, of one chip."
    text: "每人先下一枚筹码作底注，再从三张牌中分得一张。整局只能下注一次，数额为一枚筹码。"
  card.label:
    source: "Card"
    text: "牌{1张}"
  card.jack.label:
    source: "Jack"
    text: "J"
  card.jack.text:
    source: "The lowest card."
    text: "最小的牌。"
  card.queen.label:
    source: "Queen"
    text: "Q"
  card.queen.text:
    source: "Beats the jack."
    text: "比 J 大。"
  card.king.label:
    source: "King"
    text: "K"
  card.king.text:
    source: "The highest card."
    text: "最大的牌。"
  player.label:
    source: "Player"
    text: "玩家"
  player.held.label:
    source: "Hand"
    text: "手牌"
  player.stake.label:
    source: "Stake"
    text: "赌注{1枚}"
  player.winnings.label:
    source: "Winnings"
    text: "输赢{1枚}"
  deal.label:
    source: "Deal"
    text: "发牌"
  deal.text:
    source: "Deal each player one card, face down. Nobody sees the third."
    text: "给每人扣着发一张牌。第三张谁也不能看。"
  check.label:
    source: "Check or fold"
    text: "过牌或弃牌"
  check.as.1:
    source: "your opponent has bet"
    text: "对手已经下注"
  check.as.2:
    source: "Your opponent takes the pot."
    text: "对手赢得底池。"
  check.as.3:
    source: "your opponent has checked"
    text: "对手已经过牌"
  bet.label:
    source: "Bet or call"
    text: "下注或跟注"
  bet.as.1:
    source: "Add a chip to your stake."
    text: "再押一枚筹码。"
  bet.as.2:
    source: "the stakes are now equal"
    text: "双方的赌注此时相同"
  show_cards.label:
    source: "Showdown"
    text: "摊牌"
  show_cards.text:
    source: "Both players show their cards. The higher card takes the pot."
    text: "双方亮牌，牌大的一方赢得底池。"
  take_pot.label:
    source: "Take the pot"
    text: "赢得底池"
  take_pot.text:
    source: "You win the game. Your opponent loses their stake, and it is your winnings."
    text: "你获胜。对手押下的赌注全部输给你。"
  chips.label:
    source: "Chips"
    text: "筹码"
  chips.text:
    source: "A game takes two chips from each player. The rest are for a series: take ten each, and swap seats after every game."
    text: "一局中每人至多用两枚筹码。若要连玩多局，每人先拿十枚，每局结束后交换先后手。"
  mat.label:
    source: "Player mat"
    text: "玩家面板"
