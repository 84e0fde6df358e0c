format: 1
book: tic_tac_toe
model-translated: true
texts:
  (book).label:
    source: "Tic-tac-toe"
    text: "틱택토"
  (book).text:
    source: "Take turns to mark a square. Three in a line win: across, down or slanting."
    text: "번갈아 칸에 표시를 합니다. 가로, 세로, 대각선 어느 쪽으로든 세 개를 먼저 이으면 이깁니다."
  square.label:
    source: "Square"
    text: "칸{1개}"
  line.label:
    source: "Line"
    text: "줄"
  line.columns.one.label:
    source: "From"
    text: "시작"
  line.columns.two.label:
    source: "Through"
    text: "가운데"
  line.columns.three.label:
    source: "To"
    text: "끝"
  line.row_1.label:
    source: "Bottom row"
    text: "아랫줄"
  line.row_2.label:
    source: "Middle row"
    text: "가운데 가로줄"
  line.row_3.label:
    source: "Top row"
    text: "윗줄"
  line.column_a.label:
    source: "Left column"
    text: "왼쪽 줄"
  line.column_b.label:
    source: "Middle column"
    text: "가운데 세로줄"
  line.column_c.label:
    source: "Right column"
    text: "오른쪽 줄"
  line.rising.label:
    source: "Rising diagonal"
    text: "오르는 대각선"
  line.falling.label:
    source: "Falling diagonal"
    text: "내리는 대각선"
  player.label:
    source: "Player"
    text: "플레이어"
  grid.label:
    source: "Grid"
    text: "게임판"
  grid.owner.label:
    source: "Mark"
    text: "표시"
  mark.label:
    source: "Make your mark"
    text: "표시하기"
  mark.spot.label:
    source: "Square"
    text: "칸{1개}"
  mark.require.1:
    source: "That square is taken."
    text: "이미 표시된 칸입니다."
  mark.as.1:
    source: "Put your mark in that square."
    text: "그 칸에 자기 표시를 합니다."
  mark.as.2:
    source: "you have marked all three squares of a line"
    text: "한 줄의 세 칸이 모두 자기 표시이다"
  mark.as.3:
    source: "the grid is full"
    text: "게임판에 빈칸이 없다"
