format: 1
book: liars_dice
model-translated: true
texts:
  (book).label:
    source: "Liar's Dice"
    text: "라이어스 다이스"
  (book).text:
    source: "Each player hides one die. Take turns to bid on what the two dice show, until one calls a lie. You need two dice and two cups."
    text: "각자 주사위를 하나씩 숨깁니다. 두 주사위에 어떤 눈이 몇 개 있는지 번갈아 선언하다가, 한쪽이 도전하면 끝납니다. 주사위 두 개와 컵 두 개가 필요합니다."
  wild.label:
    source: "The wild face"
    text: "만능 눈"
  player.label:
    source: "Player"
    text: "플레이어"
  player.die.label:
    source: "Die"
    text: "주사위"
  standing.label:
    source: "Standing bid"
    text: "현재 선언"
  standing.dice.label:
    source: "Dice bid"
    text: "선언한 개수"
  standing.face.label:
    source: "Face bid"
    text: "선언한 눈"
  shake.label:
    source: "Shake the cups"
    text: "컵 흔들기"
  shake.text:
    source: "To start, each player rolls one die under a cup, and looks at it in secret."
    text: "시작할 때 각자 컵 안에서 주사위 하나를 굴리고 혼자만 봅니다."
  bid.label:
    source: "Bid"
    text: "선언"
  bid.text:
    source: "Claim that at least so many dice show a face. A {wild} counts as any face."
    text: "어떤 눈이 적어도 몇 개 있다고 선언합니다. {wild}은 어느 눈으로든 칩니다."
  bid.dice.label:
    source: "How many"
    text: "개수"
  bid.face.label:
    source: "Face"
    text: "눈"
  bid.as.1:
    source: "you bid no fewer dice than the standing bid"
    text: "개수가 현재 선언 이상이어야 합니다."
  bid.require.1:
    source: "Bid at least as many dice."
    text: "개수를 줄일 수는 없습니다."
  bid.as.2:
    source: "you bid more dice than it does, or a higher face"
    text: "개수나 눈 중 하나는 현재 선언보다 커야 합니다."
  bid.require.2:
    source: "Bid more dice or a higher face."
    text: "개수나 눈을 올려야 합니다."
  bid.as.3:
    source: "The standing bid becomes: at least {dice} of the dice show {face}."
    text: "‘{face}의 눈이 적어도 {dice}개’가 현재 선언이 됩니다."
  challenge.label:
    source: "Call a lie"
    text: "도전"
  challenge.text:
    source: "Once your opponent has bid, you may lift the cups. Count the dice that show the face bid or a {wild}. If there are at least as many as were bid, your opponent wins. Otherwise you win."
    text: "상대가 선언한 뒤에만 할 수 있습니다. 컵을 열고 선언한 눈이나 {wild}이 나온 주사위를 셉니다. 선언한 개수 이상이면 상대가 이기고, 모자라면 자신이 이깁니다."
  challenge.require.1:
    source: "Nobody has bid yet."
    text: "아직 아무도 선언하지 않았습니다."
  mat.label:
    source: "Player mat"
    text: "개인판"
