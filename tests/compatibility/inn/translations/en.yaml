# Write each translation after `text:`, between the quotes. Copy every {…} exactly as it is.
# An entry with a `was:` line has a new source: correct its text, then delete that line.
format: 1
book: inn
model-translated: true
texts:
  (book).label:
    source: "客栈"
    text: "The Inn"
  night.label:
    source: "夜晚"
    text: "night"
  strict.label:
    source: "严格"
    text: "Strict"
  drink.label:
    source: "酒水"
    text: "Drinks"
  drink.columns.price.label:
    source: "价钱"
    text: "price"
  drink.tea.label:
    source: "茶"
    text: "Tea"
  drink.wine.label:
    source: "黄酒"
    text: "Rice wine"
  mood.label:
    source: "气氛"
    text: "Mood"
  mood.rows.1~2:
    source: "冷清"
    text: "Quiet"
  mood.rows.3~6:
    source: "热闹"
    text: "Lively"
  guest.label:
    source: "客人"
    text: "Guest"
  guest.coin.label:
    source: "铜钱"
    text: "coins"
  guest.tab.label:
    source: "账"
    text: "tab"
  guest.drunk.label:
    source: "喝过"
    text: "drinks had"
  guest.friend.label:
    source: "朋友"
    text: "friend"
  guest.dice.label:
    source: "骰子"
    text: "dice"
  house.label:
    source: "店家"
    text: "The house"
  house.open.label:
    source: "营业"
    text: "open"
  arrive.label:
    source: "进店"
    text: "Come in"
  arrive.name.label:
    source: "名字"
    text: "Name"
  order.label:
    source: "点酒"
    text: "Order"
  order.text:
    source: "每晚限点一次。"
    text: "One order a night."
  order.ask.1:
    source: "还有吗？"
    text: "Is there any left?"
  order.ask.2:
    source: "再等等吗？"
    text: "Wait a while?"
