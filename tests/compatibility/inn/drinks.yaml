version: 1
items:
  - {id: tea, label: 茶, price: 1}
  - {id: wine, label: 黄酒, price: 3}
