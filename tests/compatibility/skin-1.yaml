format: 1
language: zh
skin:
  guest.coin: 灵石
  order:
    label: 求酒
    text: 一夜只求一次。
