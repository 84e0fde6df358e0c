format: 1
book: connect_four
model-translated: true
texts:
  (book).label:
    source: "Four in a row"
    text: "四子棋"
  (book).text:
    source: "Take turns to drop a disc into an upright grid. Four in a line win: across, upright or slanting."
    text: "两人轮流往竖立的棋盘里投子。横、竖、斜任一方向先连成四子的获胜。"
  cell.label:
    source: "Cell"
    text: "格子"
  player.label:
    source: "Player"
    text: "玩家"
  drop.label:
    source: "Drop a disc"
    text: "落子"
  drop.column.label:
    source: "Column"
    text: "列"
  drop.as.1:
    source: "that column has an empty cell"
    text: "这一列还有空格"
  drop.require.1:
    source: "That column is full."
    text: "这一列已经满了。"
  drop.as.2:
    source: "Put your disc in the lowest empty cell of column {column}, counted from the left."
    text: "把你的一枚棋子放进左起第{column}列最下面的空格。"
  drop.as.3:
    source: "it is one of four of yours in a line"
    text: "它让你的四枚棋子连成一线"
  drop.as.4:
    source: "the grid is full"
    text: "棋盘已满"
  set_up.label:
    source: "Set up"
    text: "游戏准备"
  set_up.text:
    source: "Each player takes the 21 discs of one colour, and player 1 starts. On paper, row 1 is the bottom of the grid, and its seven columns are lettered from A to G."
    text: "每人拿同色的 21 枚棋子，1 号玩家先走。纸上的棋盘以第 1 行为底，七列依次标为 A 到 G。"
  counters.label:
    source: "Discs"
    text: "棋子"
  grid.label:
    source: "Grid"
    text: "棋盘"
  grid.owner.label:
    source: "Disc"
    text: "棋子"
  grid.owner.text:
    source: "A cell holds one disc, which stays there until the game ends."
    text: "每格只放一枚，落下后不再移动。"
