format: 1
book: pig
model-translated: true
texts:
  (book).label:
    source: "Pig"
    text: "贪心猪"
  (book).text:
    source: "On your turn, roll a die as often as you dare, and then hold. A one loses all that is at stake."
    text: "轮到你时，一枚骰子敢掷几次就掷几次，再收手记分。一旦掷出 1，本回合的暂记分全部作废。"
  goal.label:
    source: "Points to win"
    text: "目标分数"
  most_turns.label:
    source: "Turn limit"
    text: "回合数上限"
  player.label:
    source: "Player"
    text: "玩家"
  player.points.label:
    source: "Points"
    text: "得分{1分}"
  turn.label:
    source: "This turn"
    text: "本回合"
  turn.total.label:
    source: "At stake"
    text: "暂记分{1分}"
  turn.number.label:
    source: "Turns played"
    text: "已进行的回合数"
  roll.label:
    source: "Roll"
    text: "掷骰"
  hold.label:
    source: "Hold"
    text: "收手"
  hold.require.1:
    source: "Roll first."
    text: "请先掷骰。"
  pass_die.label:
    source: "Pass the die"
    text: "交出骰子"
  scorecard.label:
    source: "Scorecard"
    text: "记分卡"
