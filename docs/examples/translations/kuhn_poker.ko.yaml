format: 1
book: kuhn_poker
model-translated: true
texts:
  (book).label:
    source: "Kuhn poker"
    text: "쿤 포커"
  (book).text:
    source: "Each player antes a chip and gets one of three cards. There is room for one bet, of one chip."
    text: "각자 칩 하나를 걸고 카드 세 장 중 한 장을 받습니다. 베팅은 한 판에 한 번, 칩 하나만 할 수 있습니다."
  card.label:
    source: "Card"
    text: "카드{1장}"
  card.jack.label:
    source: "Jack"
    text: "잭"
  card.jack.text:
    source: "The lowest card."
    text: "가장 낮은 카드입니다."
  card.queen.label:
    source: "Queen"
    text: "퀸"
  card.queen.text:
    source: "Beats the jack."
    text: "잭을 이깁니다."
  card.king.label:
    source: "King"
    text: "킹"
  card.king.text:
    source: "The highest card."
    text: "가장 높은 카드입니다."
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
  deal.label:
    source: "Deal"
    text: "카드 나누기"
  deal.text:
    source: "Deal each player one card, face down. Nobody sees the third."
    text: "각자에게 카드를 한 장씩 뒷면으로 나눕니다. 남은 한 장은 아무도 보지 않습니다."
  check.label:
    source: "Check or fold"
    text: "체크 또는 폴드"
  check.as.1:
    source: "your opponent has bet"
    text: "상대가 베팅한 상태이다"
  check.as.2:
    source: "Your opponent takes the pot."
    text: "상대가 판돈을 가져갑니다."
  check.as.3:
    source: "your opponent has checked"
    text: "상대가 체크한 상태이다"
  bet.label:
    source: "Bet or call"
    text: "베팅 또는 콜"
  bet.as.1:
    source: "Add a chip to your stake."
    text: "칩을 하나 더 겁니다."
  bet.as.2:
    source: "the stakes are now equal"
    text: "둘이 건 칩에 차이가 없다"
  show_cards.label:
    source: "Showdown"
    text: "쇼다운"
  show_cards.text:
    source: "Both players show their cards. The higher card takes the pot."
    text: "둘 다 카드를 공개합니다. 높은 쪽이 판돈을 가져갑니다."
  take_pot.label:
    source: "Take the pot"
    text: "판돈 가져가기"
  take_pot.text:
    source: "You win the game. Your opponent loses their stake, and it is your winnings."
    text: "게임에서 이기고, 상대가 건 칩을 모두 땁니다."
  chips.label:
    source: "Chips"
    text: "칩"
  chips.text:
    source: "A game takes two chips from each player. The rest are for a series: take ten each, and swap seats after every game."
    text: "한 판에는 각자 칩을 두 개까지 씁니다. 여러 판을 하려면 열 개씩 나눠 갖고, 판마다 선을 바꿉니다."
  mat.label:
    source: "Player mat"
    text: "개인판"
