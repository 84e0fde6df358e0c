format: 1
book: tic_tac_toe
model-translated: true
texts:
  (book).label:
    source: "Tic-tac-toe"
    text: "井字棋"
  (book).text:
    source: "Take turns to mark a square. Three in a line win: across, down or slanting."
    text: "两人轮流在格子里画记号。横、竖、斜任一方向先连成三个的获胜。"
  square.label:
    source: "Square"
    text: "格子"
  player.label:
    source: "Player"
    text: "玩家"
  grid.label:
    source: "Grid"
    text: "棋盘"
  grid.owner.label:
    source: "Mark"
    text: "记号"
  mark.label:
    source: "Make your mark"
    text: "画记号"
  mark.spot.label:
    source: "Square"
    text: "格子"
  mark.require.1:
    source: "That square is taken."
    text: "这一格已经有记号了。"
  mark.as.1:
    source: "Put your mark in that square."
    text: "在这一格画上你的记号。"
  mark.as.2:
    source: "you have marked all three squares of a line"
    text: "某条连线的三格都是你的记号"
  mark.as.3:
    source: "the grid is full"
    text: "棋盘已满"
  set_up.label:
    source: "Set up"
    text: "游戏准备"
  set_up.text:
    source: "Each player takes the five pieces of one colour, and player 1 starts. To mark a square, put a piece on it."
    text: "每人拿同色的五枚棋子，1 号玩家先走。把棋子放进格子，就算画上了记号。"
  pieces.label:
    source: "Pieces"
    text: "棋子"
  grid.owner.text:
    source: "A mark is never moved or taken back."
    text: "记号一旦画上，不能移动或收回。"
