format: 1
book: yacht
model-translated: true
texts:
  (book).label:
    source: "Yacht"
    text: "요트"
  (book).text:
    source: "Roll five dice up to three times, then score them in a box. Each box is used once, even if it scores nothing."
    text: "주사위 다섯 개를 세 번까지 굴린 뒤 족보 하나에 점수를 적습니다. 족보는 한 번씩만 쓰며, 점수가 없어도 쓴 것으로 칩니다."
  cup.label:
    source: "Cup"
    text: "컵"
  cup.dice.label:
    source: "Dice"
    text: "굴린 주사위"
  cup.rerolls.label:
    source: "Rerolls left"
    text: "다시 굴릴 기회{1번}"
  cup.alike.label:
    source: "Largest set"
    text: "같은 눈의 개수"
  cup.alike.as.1:
    source: "the most dice that show one number"
    text: "가장 많이 나온 눈의 주사위 개수"
  cup.run.label:
    source: "Longest run"
    text: "이어진 눈의 길이"
  cup.run.as.1:
    source: "the most numbers in a row that the dice show"
    text: "가장 길게 이어지는 눈의 개수"
  box.label:
    source: "Box"
    text: "족보"
  box.ones.label:
    source: "Ones"
    text: "에이스"
  box.ones.score.as.1:
    source: "Score the total of your ones."
    text: "눈이 1인 주사위의 합을 얻습니다."
  box.twos.label:
    source: "Twos"
    text: "듀스"
  box.twos.score.as.1:
    source: "Score the total of your twos."
    text: "눈이 2인 주사위의 합을 얻습니다."
  box.threes.label:
    source: "Threes"
    text: "트레이"
  box.threes.score.as.1:
    source: "Score the total of your threes."
    text: "눈이 3인 주사위의 합을 얻습니다."
  box.fours.label:
    source: "Fours"
    text: "포"
  box.fours.score.as.1:
    source: "Score the total of your fours."
    text: "눈이 4인 주사위의 합을 얻습니다."
  box.fives.label:
    source: "Fives"
    text: "파이브"
  box.fives.score.as.1:
    source: "Score the total of your fives."
    text: "눈이 5인 주사위의 합을 얻습니다."
  box.sixes.label:
    source: "Sixes"
    text: "식스"
  box.sixes.score.as.1:
    source: "Score the total of your sixes."
    text: "눈이 6인 주사위의 합을 얻습니다."
  box.choice.label:
    source: "Choice"
    text: "초이스"
  box.four_alike.label:
    source: "Four alike"
    text: "포카드"
  box.full_house.label:
    source: "Full house"
    text: "풀 하우스"
  box.short_run.label:
    source: "Short run"
    text: "스몰 스트레이트"
  box.long_run.label:
    source: "Long run"
    text: "라지 스트레이트"
  box.yacht.label:
    source: "Yacht"
    text: "요트"
  box.full_house.score.as.1:
    source: "three dice show one number and two another"
    text: "같은 눈 세 개와 다른 같은 눈 두 개가 있다"
  player.label:
    source: "Player"
    text: "플레이어"
  player.open.label:
    source: "Open boxes"
    text: "남은 족보"
  player.scored.label:
    source: "Score in each box"
    text: "족보별 점수"
  player.points.label:
    source: "Points"
    text: "점수{1점}"
  first_roll.label:
    source: "First roll"
    text: "첫 굴림"
  first_roll.text:
    source: "Start your turn by rolling five dice. You have two rerolls."
    text: "차례를 시작할 때 주사위 다섯 개를 굴립니다. 다시 굴릴 기회는 두 번입니다."
  roll_again.label:
    source: "Roll again"
    text: "다시 굴리기"
  roll_again.as.1:
    source: "Roll one or more of the dice again, and keep the others."
    text: "주사위를 하나 이상 골라 다시 굴리고, 나머지는 그대로 둡니다."
  roll_again.ask.1:
    source: "Which dice?"
    text: "어느 주사위를 다시 굴릴까요?"
  fill.label:
    source: "Fill a box"
    text: "점수 적기"
  fill.chosen.label:
    source: "Box"
    text: "족보"
  fill.as.1:
    source: "Score the dice as that box says, write the score there, and cross it off. Put the dice back in the cup."
    text: "그 족보대로 점수를 얻어 그 칸에 적고, 족보를 지웁니다. 주사위는 컵에 도로 넣습니다."
  scorecard.label:
    source: "Scorecard"
    text: "점수표"
