format: 1
book: liars_dice
model-translated: true
texts:
  (book).label:
    source: "Liar's Dice"
    text: "吹牛骰"
  (book).text:
    source: "Each player hides one die. Take turns to bid on what the two dice show, until one calls a lie. You need two dice and two cups."
    text: "每人藏一枚骰子，轮流叫出两枚骰子里有几个几点，直到有人要求开盅。请自备两枚骰子和两个骰盅。"
  wild.label:
    source: "The wild face"
    text: "万能点数"
  player.label:
    source: "Player"
    text: "玩家"
  player.die.label:
    source: "Die"
    text: "骰子"
  standing.label:
    source: "Standing bid"
    text: "当前叫点"
  standing.dice.label:
    source: "Dice bid"
    text: "所叫个数"
  standing.face.label:
    source: "Face bid"
    text: "所叫点数"
  shake.label:
    source: "Shake the cups"
    text: "摇骰"
  shake.text:
    source: "To start, each player rolls one die under a cup, and looks at it in secret."
    text: "开局时，每人在骰盅里摇一枚骰子，只给自己看。"
  bid.label:
    source: "Bid"
    text: "叫点"
  bid.text:
    source: "Claim that at least so many dice show a face. A {wild} counts as any face."
    text: "声称某个点数的骰子至少有几个。{wild} 点可以当作任何点数。"
  bid.dice.label:
    source: "How many"
    text: "个数"
  bid.face.label:
    source: "Face"
    text: "点数"
  bid.as.1:
    source: "you bid no fewer dice than the standing bid"
    text: "个数不少于当前叫点"
  bid.require.1:
    source: "Bid at least as many dice."
    text: "个数不能比上一次少。"
  bid.as.2:
    source: "you bid more dice than it does, or a higher face"
    text: "个数比它多，或点数比它大"
  bid.require.2:
    source: "Bid more dice or a higher face."
    text: "要叫更多的个数，或更大的点数。"
  bid.as.3:
    source: "The standing bid becomes: at least {dice} of the dice show {face}."
    text: "当前叫点改为：至少有{dice}个{face}点。"
  challenge.label:
    source: "Call a lie"
    text: "开盅"
  challenge.text:
    source: "Once your opponent has bid, you may lift the cups. Count the dice that show the face bid or a {wild}. If there are at least as many as were bid, your opponent wins. Otherwise you win."
    text: "对手叫过点之后才能开盅。数一数所叫点数和 {wild} 点的骰子共有几个：达到所叫个数，对手获胜；否则你获胜。"
  challenge.require.1:
    source: "Nobody has bid yet."
    text: "还没有人叫点。"
  mat.label:
    source: "Player mat"
    text: "玩家面板"
