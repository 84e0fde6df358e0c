- {roll: 4-, value: -1, text: Storm}
- roll: 5~9
  value: cap
  text: "Grey {cap}"
- {roll: 10+, value: 1, text: 晴}
