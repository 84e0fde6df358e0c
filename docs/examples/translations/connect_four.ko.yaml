format: 1
book: connect_four
model-translated: true
texts:
  (book).label:
    source: "Four in a row"
    text: "사목"
  (book).text:
    source: "Take turns to drop a disc into an upright grid. Four in a line win: across, upright or slanting."
    text: "세워 둔 판에 번갈아 말을 떨어뜨립니다. 가로, 세로, 대각선 어느 쪽으로든 네 개를 먼저 이으면 이깁니다."
  cell.label:
    source: "Cell"
    text: "칸"
  player.label:
    source: "Player"
    text: "플레이어"
  drop.label:
    source: "Drop a disc"
    text: "말 떨어뜨리기"
  drop.column.label:
    source: "Column"
    text: "세로줄"
  drop.as.1:
    source: "that column has an empty cell"
    text: "그 세로줄에 빈칸이 있어야 합니다."
  drop.require.1:
    source: "That column is full."
    text: "그 세로줄은 가득 찼습니다."
  drop.as.2:
    source: "Put your disc in the lowest empty cell of column {column}, counted from the left."
    text: "왼쪽에서 {column}번째 세로줄의 가장 아래 빈칸에 자기 말을 놓습니다."
  drop.as.3:
    source: "it is one of four of yours in a line"
    text: "자기 말 네 개가 한 줄로 이어져 있다"
  drop.as.4:
    source: "the grid is full"
    text: "게임판에 빈칸이 없다"
  set_up.label:
    source: "Set up"
    text: "게임 준비"
  set_up.text:
    source: "Each player takes the 21 discs of one colour, and player 1 starts. On paper, row 1 is the bottom of the grid, and its seven columns are lettered from A to G."
    text: "각자 같은 색 말 21개를 가져가고, 1번 플레이어부터 시작합니다. 종이 게임판에서는 1번 가로줄이 바닥이며, 세로줄 일곱 개에는 A부터 G까지 적혀 있습니다."
  counters.label:
    source: "Discs"
    text: "말"
  grid.label:
    source: "Grid"
    text: "게임판"
  grid.owner.label:
    source: "Disc"
    text: "말"
  grid.owner.text:
    source: "A cell holds one disc, which stays there until the game ends."
    text: "한 칸에 하나만 놓으며, 놓은 말은 옮기지 않습니다."
