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
  set_up.label:
    source: "Set up"
    text: "게임 준비"
  set_up.text:
    source: "Each player takes the five pieces of one colour, and player 1 starts. To mark a square, put a piece on it."
    text: "각자 같은 색 말 다섯 개를 가져가고, 1번 플레이어부터 시작합니다. 칸에 말을 놓으면 표시한 것입니다."
  pieces.label:
    source: "Pieces"
    text: "말"
  grid.owner.text:
    source: "A mark is never moved or taken back."
    text: "한번 한 표시는 옮기거나 무를 수 없습니다."
