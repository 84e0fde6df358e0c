format: 1
book: yacht
model-translated: true
texts:
  (book).label:
    source: "Yacht"
    text: "快艇骰子"
  (book).text:
    source: "Roll five dice up to three times, then score them in a box. Each box is used once, even if it scores nothing."
    text: "五枚骰子至多掷三次，再选一个计分项记分。每项只能用一次，不得分也算用掉。"
  cup.label:
    source: "Cup"
    text: "骰盅"
  cup.dice.label:
    source: "Dice"
    text: "所掷骰子"
  cup.rerolls.label:
    source: "Rerolls left"
    text: "重掷机会{1次}"
  cup.alike.label:
    source: "Largest set"
    text: "同点枚数"
  cup.alike.as.1:
    source: "the most dice that show one number"
    text: "点数相同的骰子最多有几枚"
  cup.run.label:
    source: "Longest run"
    text: "连号长度"
  cup.run.as.1:
    source: "the most numbers in a row that the dice show"
    text: "骰子中最长的一串连续点数有几个"
  box.label:
    source: "Box"
    text: "计分项"
  box.ones.label:
    source: "Ones"
    text: "一点"
  box.ones.score.as.1:
    source: "Score the total of your ones."
    text: "每枚 1 点的骰子得 1 分。"
  box.twos.label:
    source: "Twos"
    text: "二点"
  box.twos.score.as.1:
    source: "Score the total of your twos."
    text: "每枚 2 点的骰子得 2 分。"
  box.threes.label:
    source: "Threes"
    text: "三点"
  box.threes.score.as.1:
    source: "Score the total of your threes."
    text: "每枚 3 点的骰子得 3 分。"
  box.fours.label:
    source: "Fours"
    text: "四点"
  box.fours.score.as.1:
    source: "Score the total of your fours."
    text: "每枚 4 点的骰子得 4 分。"
  box.fives.label:
    source: "Fives"
    text: "五点"
  box.fives.score.as.1:
    source: "Score the total of your fives."
    text: "每枚 5 点的骰子得 5 分。"
  box.sixes.label:
    source: "Sixes"
    text: "六点"
  box.sixes.score.as.1:
    source: "Score the total of your sixes."
    text: "每枚 6 点的骰子得 6 分。"
  box.choice.label:
    source: "Choice"
    text: "全选"
  box.four_alike.label:
    source: "Four alike"
    text: "四条"
  box.full_house.label:
    source: "Full house"
    text: "葫芦"
  box.short_run.label:
    source: "Short run"
    text: "小顺"
  box.long_run.label:
    source: "Long run"
    text: "大顺"
  box.yacht.label:
    source: "Yacht"
    text: "快艇"
  box.full_house.score.as.1:
    source: "three dice show one number and two another"
    text: "三枚同为一个点数、另两枚同为另一个点数"
  player.label:
    source: "Player"
    text: "玩家"
  player.open.label:
    source: "Open boxes"
    text: "未用的计分项"
  player.scored.label:
    source: "Score in each box"
    text: "各项得分"
  player.points.label:
    source: "Points"
    text: "得分{1分}"
  first_roll.label:
    source: "First roll"
    text: "首掷"
  first_roll.text:
    source: "Start your turn by rolling five dice. You have two rerolls."
    text: "回合开始时掷五枚骰子。你有两次重掷机会。"
  roll_again.label:
    source: "Roll again"
    text: "重掷"
  roll_again.as.1:
    source: "Roll one or more of the dice again, and keep the others."
    text: "重掷其中至少一枚骰子，其余的留着不动。"
  roll_again.ask.1:
    source: "Which dice?"
    text: "重掷哪几枚？"
  fill.label:
    source: "Fill a box"
    text: "记分"
  fill.chosen.label:
    source: "Box"
    text: "计分项"
  fill.as.1:
    source: "Score the dice as that box says, write the score there, and cross it off. Put the dice back in the cup."
    text: "按这一项计分，写下得分，再把它划掉。骰子放回骰盅。"
  scorecard.label:
    source: "Scorecard"
    text: "记分卡"
