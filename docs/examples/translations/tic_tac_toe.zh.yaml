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
  line.label:
    source: "Line"
    text: "连线{1条}"
  line.columns.one.label:
    source: "From"
    text: "起点"
  line.columns.two.label:
    source: "Through"
    text: "经过"
  line.columns.three.label:
    source: "To"
    text: "终点"
  line.row_1.label:
    source: "Bottom row"
    text: "下排"
  line.row_2.label:
    source: "Middle row"
    text: "中排"
  line.row_3.label:
    source: "Top row"
    text: "上排"
  line.column_a.label:
    source: "Left column"
    text: "左列"
  line.column_b.label:
    source: "Middle column"
    text: "中列"
  line.column_c.label:
    source: "Right column"
    text: "右列"
  line.rising.label:
    source: "Rising diagonal"
    text: "上斜线"
  line.falling.label:
    source: "Falling diagonal"
    text: "下斜线"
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
