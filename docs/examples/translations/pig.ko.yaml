format: 1
book: pig
model-translated: true
texts:
  (book).label:
    source: "Pig"
    text: "피그"
  (book).text:
    source: "On your turn, roll a die as often as you dare, and then hold. A one loses all that is at stake."
    text: "자기 차례에 주사위 하나를 원하는 만큼 굴리다가 멈춰서 점수를 챙깁니다. 1이 나오면 이번 차례에 쌓은 점수를 모두 잃습니다."
  goal.label:
    source: "Points to win"
    text: "목표 점수"
  most_turns.label:
    source: "Turn limit"
    text: "차례 수 한도"
  player.label:
    source: "Player"
    text: "플레이어"
  player.points.label:
    source: "Points"
    text: "점수{1점}"
  turn.label:
    source: "This turn"
    text: "이번 차례"
  turn.total.label:
    source: "At stake"
    text: "쌓은 점수{1점}"
  turn.number.label:
    source: "Turns played"
    text: "지난 차례 수"
  roll.label:
    source: "Roll"
    text: "굴리기"
  hold.label:
    source: "Hold"
    text: "멈추기"
  hold.require.1:
    source: "Roll first."
    text: "먼저 굴려야 합니다."
  pass_die.label:
    source: "Pass the die"
    text: "주사위 넘기기"
  scorecard.label:
    source: "Scorecard"
    text: "점수표"
