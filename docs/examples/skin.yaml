# A skin for sin_and_favor: one player's witch, whose powers are all tides and moonlight.
# It changes names and descriptions, in play and in print, and no rule.
format: 1
language: zh
skin:
  character.sin: 潮位
  character.favor: 月光
  rally:
    label: 退潮
    text: 洒下多少月光，潮位就退去多少。
  cool_head:
    label: 静水
    text: 水面平息，倒影重来。重掷自己的至多 {cool_head_dice} 枚骰子，奖励骰与重掷过的骰子也可以。
  instinct: 暗流
  deceive_reality: 海市蜃楼
  madness.worship:
    label: 望月
    text: 她高悬天上，妳永远够不着，却为她涨落不息。
  feat.glide:
    label: 踏浪
    text: 看不见的浪托着妳，在任何行动中滑出一小段。
