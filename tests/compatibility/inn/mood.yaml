version: 1
rows:
  - {roll: 1~2, text: 冷清}
  - {roll: 3~6, text: 热闹}
