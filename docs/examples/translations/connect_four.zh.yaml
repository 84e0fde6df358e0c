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
  grid.label:
    source: "Grid"
    text: "棋盘"
  grid.owner.label:
    source: "Disc"
    text: "棋子{1枚}"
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
    source: "Put your disc in the lowest empty cell of that column."
    text: "把你的一枚棋子放进这一列最下面的空格。"
  drop.as.3:
    source: "it is one of four of yours in a line"
    text: "它让你的四枚棋子连成一线"
  drop.as.4:
    source: "the grid is full"
    text: "棋盘已满"
