format: 1
book: leduc_poker
model-translated: true
texts:
  (book).label:
    source: "Leduc poker"
    text: "勒杜克扑克"
  (book).text:
    source: "Each player antes a chip and gets one card. Bet, turn up a shared card, and bet again."
    text: "每人先下一枚筹码作底注，分得一张牌。下注一轮，翻开一张公共牌，再下注一轮。"
  most_raises.label:
    source: "Most raises in a round"
    text: "每轮加注次数上限"
  small.label:
    source: "First-round raise"
    text: "第一轮的加注额"
  big.label:
    source: "Second-round raise"
    text: "第二轮的加注额"
  card.label:
    source: "Card"
    text: "牌{1张}"
  card.red_jack.label:
    source: "Red jack"
    text: "红 J"
  card.black_jack.label:
    source: "Black jack"
    text: "黑 J"
  card.red_queen.label:
    source: "Red queen"
    text: "红 Q"
  card.black_queen.label:
    source: "Black queen"
    text: "黑 Q"
  card.red_king.label:
    source: "Red king"
    text: "红 K"
  card.black_king.label:
    source: "Black king"
    text: "黑 K"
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
  pot.label:
    source: "Pot"
    text: "底池"
  pot.shared.label:
    source: "Shared card"
    text: "公共牌"
  pot.stake.label:
    source: "Stake to match"
    text: "当前注额{1枚}"
  pot.raises.label:
    source: "Raises this round"
    text: "本轮加注次数"
  deal.label:
    source: "Deal"
    text: "发牌"
  deal.text:
    source: "Shuffle the six cards, and deal one to each player, face down."
    text: "洗匀六张牌，给每人扣着发一张。"
  fold.label:
    source: "Fold"
    text: "弃牌"
  fold.require.1:
    source: "There is no raise to fold to."
    text: "没有人加注，不必弃牌。"
  fold.as.1:
    source: "Your opponent takes the pot."
    text: "对手赢得底池。"
  call.label:
    source: "Check or call"
    text: "过牌或跟注"
  call.as.1:
    source: "this is the first move of the round"
    text: "这是本轮的第一个行动"
  raise.label:
    source: "Raise"
    text: "加注"
  raise.require.1:
    source: "There are no more raises in this round."
    text: "本轮不能再加注了。"
  raise.as.1:
    source: "The stake to match goes up by {small} in the first round, and by {big} in the second."
    text: "提高当前注额：第一轮加 {small} 枚，第二轮加 {big} 枚。"
  turn_up.label:
    source: "Turn up the shared card"
    text: "翻开公共牌"
  turn_up.text:
    source: "Turn up one of the four undealt cards at random. The first player opens the second round, which has no raises yet."
    text: "从没发出的四张牌中随机翻开一张。第二轮由先手玩家开始，加注次数重新计算。"
  strength.label:
    source: "Strength of a hand"
    text: "牌力"
  strength.text:
    source: "A card of the same rank as the shared card makes a pair, which beats any other hand. Otherwise the higher rank is stronger."
    text: "手牌与公共牌大小相同即成对子，对子最强。没有对子时，牌大的一方强。"
  show_cards.label:
    source: "Showdown"
    text: "摊牌"
  show_cards.text:
    source: "Both players show their cards. The stronger hand takes the pot. Equal hands draw, and nobody wins any chips."
    text: "双方亮牌，牌力强的一方赢得底池。牌力相同为平局，各自收回赌注。"
  take_pot.label:
    source: "Take the pot"
    text: "赢得底池"
  take_pot.text:
    source: "You win the game. The loser loses their stake, and it is your winnings."
    text: "你获胜。输家押下的赌注全部输给你。"
  take_pot.loser.label:
    source: "Loser"
    text: "输家"
  reds.label:
    source: "Hearts"
    text: "红心"
  blacks.label:
    source: "Spades"
    text: "黑桃"
  chips.label:
    source: "Chips"
    text: "筹码"
  card.red_jack.words.1:
    source: "J"
    text: "J"
  card.red_jack.words.2:
    source: "♥"
    text: "♥"
  card.red_queen.words.1:
    source: "Q"
    text: "Q"
  card.red_queen.words.2:
    source: "♥"
    text: "♥"
  card.red_king.words.1:
    source: "K"
    text: "K"
  card.red_king.words.2:
    source: "♥"
    text: "♥"
  card.black_jack.words.1:
    source: "J"
    text: "J"
  card.black_jack.words.2:
    source: "♠"
    text: "♠"
  card.black_queen.words.1:
    source: "Q"
    text: "Q"
  card.black_queen.words.2:
    source: "♠"
    text: "♠"
  card.black_king.words.1:
    source: "K"
    text: "K"
  card.black_king.words.2:
    source: "♠"
    text: "♠"
  card.text:
    source: "Kings rank highest, then queens, then jacks. Suits do not count."
    text: "K 最大，Q 其次，J 最小；花色不分大小。"
  card.columns.height.label:
    source: "Rank"
    text: "大小"
  mat.label:
    source: "Player mat"
    text: "玩家面板"
