format: 1
book: goofspiel
model-translated: true
texts:
  (book).label:
    source: "Goofspiel"
    text: "구프슈필"
  (book).text:
    source: "Each player holds one card of each worth, and a third such set is the prizes. Auction the prizes one by one. Every card can be bid only once."
    text: "각자 1부터 4까지의 카드를 한 장씩 들고, 같은 네 장을 상품으로 둡니다. 상품을 한 장씩 경매하며, 카드는 한 번씩만 입찰에 쓸 수 있습니다."
  card.label:
    source: "Card"
    text: "카드{1장}"
  card.columns.worth.label:
    source: "Worth"
    text: "가치"
  card.ace.label:
    source: "Ace"
    text: "에이스"
  card.two.label:
    source: "Two"
    text: "2번 카드"
  card.three.label:
    source: "Three"
    text: "3번 카드"
  card.four.label:
    source: "Four"
    text: "4번 카드"
  player.label:
    source: "Player"
    text: "플레이어"
  player.hand.label:
    source: "Hand"
    text: "손패"
  player.bid.label:
    source: "Bid"
    text: "입찰"
  player.points.label:
    source: "Points"
    text: "점수{1점}"
  bank.label:
    source: "Bank"
    text: "경매장"
  bank.prizes.label:
    source: "Prizes"
    text: "상품"
  auction.label:
    source: "Auction a prize"
    text: "상품 경매"
  auction.as.1:
    source: "Turn up one of the remaining prizes at random, and set it aside."
    text: "남은 상품 중 한 장을 무작위로 뒤집어 따로 놓습니다."
  auction.as.2:
    source: "Both players choose a card from their hand in secret, and then show it. These are their bids, and are spent."
    text: "둘 다 손패에서 입찰할 카드를 몰래 한 장 골라 동시에 공개합니다. 낸 카드는 돌려받지 못합니다."
  auction.ask.1:
    source: "What do you bid for it?"
    text: "어느 카드로 입찰할까요?"
  auction.as.3:
    source: "The higher bidder gains the prize's worth in points. If the bids are equal, nobody does."
    text: "더 높게 입찰한 사람이 상품의 가치만큼 점수를 얻습니다. 같으면 아무도 얻지 못합니다."
  auction.as.4:
    source: "that was the last prize"
    text: "마지막 상품이다"
  auction.as.5:
    source: "The player with more points wins. Equal points are a draw."
    text: "점수가 높은 사람이 이깁니다. 같으면 비깁니다."
  mat.label:
    source: "Player mat"
    text: "개인판"
