format: 1
book: leduc_poker
model-translated: true
texts:
  (book).label:
    source: "Leduc poker"
    text: "르덕 포커"
  (book).text:
    source: "Each player antes a chip and gets one card. Bet, turn up a shared card, and bet again."
    text: "각자 칩 하나를 걸고 카드를 한 장 받습니다. 베팅하고, 공용 카드를 한 장 펼친 뒤, 다시 베팅합니다."
  most_raises.label:
    source: "Most raises in a round"
    text: "라운드당 레이즈 한도"
  small.label:
    source: "First-round raise"
    text: "첫 라운드의 레이즈 금액"
  big.label:
    source: "Second-round raise"
    text: "둘째 라운드의 레이즈 금액"
  card.label:
    source: "Card"
    text: "카드{1장}"
  card.red_jack.label:
    source: "Red jack"
    text: "빨간 잭"
  card.black_jack.label:
    source: "Black jack"
    text: "검은 잭"
  card.red_queen.label:
    source: "Red queen"
    text: "빨간 퀸"
  card.black_queen.label:
    source: "Black queen"
    text: "검은 퀸"
  card.red_king.label:
    source: "Red king"
    text: "빨간 킹"
  card.black_king.label:
    source: "Black king"
    text: "검은 킹"
  player.label:
    source: "Player"
    text: "플레이어"
  player.held.label:
    source: "Hand"
    text: "손패"
  player.stake.label:
    source: "Stake"
    text: "건 칩{1개}"
  player.winnings.label:
    source: "Winnings"
    text: "손익"
  pot.label:
    source: "Pot"
    text: "판돈"
  pot.shared.label:
    source: "Shared card"
    text: "공용 카드"
  pot.stake.label:
    source: "Stake to match"
    text: "맞출 칩{1개}"
  pot.raises.label:
    source: "Raises this round"
    text: "이번 라운드의 레이즈 횟수"
  deal.label:
    source: "Deal"
    text: "카드 나누기"
  deal.text:
    source: "Shuffle the six cards, and deal one to each player, face down."
    text: "카드 여섯 장을 섞어 각자에게 한 장씩 뒷면으로 나눕니다."
  fold.label:
    source: "Fold"
    text: "폴드"
  fold.require.1:
    source: "There is no raise to fold to."
    text: "레이즈가 없어 폴드할 수 없습니다."
  fold.as.1:
    source: "Your opponent takes the pot."
    text: "상대가 판돈을 가져갑니다."
  call.label:
    source: "Check or call"
    text: "체크 또는 콜"
  call.as.1:
    source: "this is the first move of the round"
    text: "이번 라운드의 첫 행동이다"
  raise.label:
    source: "Raise"
    text: "레이즈"
  raise.require.1:
    source: "There are no more raises in this round."
    text: "이번 라운드에는 더 레이즈할 수 없습니다."
  raise.as.1:
    source: "The stake to match goes up by {small} in the first round, and by {big} in the second."
    text: "맞출 칩이 첫 라운드에는 {small}개, 둘째 라운드에는 {big}개 늘어납니다."
  turn_up.label:
    source: "Turn up the shared card"
    text: "공용 카드 펼치기"
  turn_up.text:
    source: "Turn up one of the four undealt cards at random. The first player opens the second round, which has no raises yet."
    text: "나누지 않은 네 장 중 한 장을 무작위로 펼칩니다. 선 플레이어부터 둘째 라운드를 시작하며, 레이즈 횟수는 새로 셉니다."
  strength.label:
    source: "Strength of a hand"
    text: "패의 세기"
  strength.text:
    source: "A card of the same rank as the shared card makes a pair, which beats any other hand. Otherwise the higher rank is stronger."
    text: "손패가 공용 카드와 서열이 같으면 페어이며, 다른 어떤 패보다 셉니다. 페어가 없으면 서열이 높은 쪽이 셉니다."
  show_cards.label:
    source: "Showdown"
    text: "쇼다운"
  show_cards.text:
    source: "Both players show their cards. The stronger hand takes the pot. Equal hands draw, and nobody wins any chips."
    text: "둘 다 카드를 공개합니다. 패가 센 쪽이 판돈을 가져갑니다. 같으면 비기고, 각자 건 칩을 돌려받습니다."
  take_pot.label:
    source: "Take the pot"
    text: "판돈 가져가기"
  take_pot.text:
    source: "You win the game. The loser loses their stake, and it is your winnings."
    text: "게임에서 이기고, 진 사람이 건 칩을 모두 땁니다."
  take_pot.loser.label:
    source: "Loser"
    text: "진 사람"
  reds.label:
    source: "Hearts"
    text: "하트"
  blacks.label:
    source: "Spades"
    text: "스페이드"
  chips.label:
    source: "Chips"
    text: "칩"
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
    text: "서열은 킹, 퀸, 잭 순으로 높습니다. 무늬는 따지지 않습니다."
  card.columns.height.label:
    source: "Rank"
    text: "서열"
  mat.label:
    source: "Player mat"
    text: "개인판"
