# Written by `rulewright approve`: which words were read against which logic. Commit it.
# To withdraw an approval, delete its entry.
format: 1
approved:
  "connect_four":
    "drop.as.1":
      words: "8000fb27"
      logic: "2084ec50d60f8761"
      uses: "grid.height=9736e grid=5bae7 (column)=5ba6e"
    "drop.as.2":
      words: "e5a0c53e"
      logic: "1e47af08af11db5c"
      uses: "grid.height=9736e grid=5bae7 (column)=5ba6e grid.discs=1fb6e grid.owner=c1c69 (me)=5ba6e cell=5ba74 player=5babe"
      lines: "446 7f5 61d 04d"
    "drop.as.3":
      words: "63b998d5"
      logic: "20e2246510943bb7"
      uses: "grid.owner=c1c69 grid=5bae7 (me)=5ba6e (spot)=5ba6e (column)=5ba6e grid.height=9736e cell=5ba74 player=5babe"
    "drop.as.4":
      words: "99e49cc7"
      logic: "6dca22362fbd0afc"
      uses: "grid.discs=1fb6e grid=5bae7 cell=5ba74"
  "goofspiel":
    "auction.as.1":
      words: "283e3ed3"
      logic: "76bf6bb0fbef79fe"
      uses: "bank.prizes=cc010 bank=5ba4a card=5ba87"
      lines: "c7b 60f"
    "auction.as.2":
      words: "53cdc213"
      logic: "ef7c0666e014f0ac"
      uses: "player=5babe card=5ba87 player.hand=cc0d6 player.bid=dc997"
      lines: "62a 1e3 c9b 377"
    "auction.as.3":
      words: "f8f60c8c"
      logic: "a91393e146a1328b"
      uses: "player=5babe player.bid=dc997 player.points=d5e60 card.columns.worth=5ba6e (prize)=5ba6e bank.prizes=cc010 bank=5ba4a card=5ba87"
      lines: "542 289"
    "auction.as.4":
      words: "4e90f7fa"
      logic: "2d32960376eb7084"
      uses: "bank.prizes=cc010 bank=5ba4a card=5ba87"
    "auction.as.5":
      words: "aff191e4"
      logic: "5649af58dee8c6f8"
      uses: "player=5babe player.points=d5e60"
      lines: "f2c"
  "harbour":
    "card.assayer.text":
      words: "f33f0d8e"
      logic: "4178d5ea54cc3445"
      uses: "sort.crew=5ba54 card.assayer=5ba73 card.assayer.effect=ad56e (me)=5ba6e merchant=5baba take=4efff card.shilling=5ba0b merchant.coin=045cf card=5ba87 market.stock=52309 market=5bab2 merchant.discards=7b5c2 merchant.fame=04503 card.columns.glory=5ba6e card.columns.copies=5ba6e"
      lines: "5be"
    "card.cabin_boy.text":
      words: "33262136"
      logic: "22e0f11ec91723d6"
      uses: "sort.crew=5ba54 card.cabin_boy=5ba51 card.cabin_boy.effect=af26e (me)=5ba6e merchant=5baba draw=b9d7d merchant.time=bb19a merchant.deck=e5c59 merchant.discards=7b5c2 merchant.hand=0e1d6 card=5ba87"
      lines: "32a"
    "card.captain.text":
      words: "ef776043"
      logic: "5cf64ae9831af28c"
      uses: "sort.crew=5ba54 card.captain=5ba81 card.captain.effect=a276e (me)=5ba6e merchant=5baba draw=b9d7d merchant.time=bb19a merchant.deck=e5c59 merchant.discards=7b5c2 merchant.hand=0e1d6 card=5ba87"
      lines: "e56"
    "card.innkeeper.text":
      words: "1e440692"
      logic: "a260c3d90583f87e"
      uses: "sort.crew=5ba54 card.innkeeper=5ba45 card.innkeeper.effect=9fe6e (me)=5ba6e merchant=5baba merchant.coin=045cf draw=b9d7d merchant.deck=e5c59 merchant.discards=7b5c2 merchant.hand=0e1d6 card=5ba87"
      lines: "8e8"
    "card.landlord.text":
      words: "f5f05eeb"
      logic: "2b77ed982950cd29"
      uses: "sort.crew=5ba54 card.landlord=5bab3 card.landlord.effect=93d6e (me)=5ba6e merchant=5baba merchant.coin=045cf merchant.hand=0e1d6 card.columns.sort=5ba6e sort.holding=5ba39 card=5ba87"
      lines: "2a2"
    "card.lookout.text":
      words: "4d734efd"
      logic: "26e488df7b249cd1"
      uses: "sort.crew=5ba54 card.lookout=5ba29 card.lookout.effect=c7d6e (me)=5ba6e merchant=5baba merchant.time=bb19a merchant.hand=0e1d6 draw=b9d7d card=5ba87 merchant.deck=e5c59 merchant.discards=7b5c2"
      lines: "113"
    "card.pilot.text":
      words: "4c5cab83"
      logic: "d9de1833075e167a"
      uses: "sort.crew=5ba54 card.pilot=5ba52 card.pilot.effect=ac06e (me)=5ba6e merchant=5baba draw=b9d7d merchant.deck=e5c59 merchant.discards=7b5c2 merchant.hand=0e1d6 card=5ba87"
      lines: "c03"
    "card.pirate.text":
      words: "b0a5e08f"
      logic: "82fabce3fda566ce"
      uses: "sort.crew=5ba54 card.pirate=5ba40 card.pirate.effect=b776e (me)=5ba6e merchant=5baba merchant.coin=045cf card.watchman=5ba6f merchant.hand=0e1d6 take=4efff card.flotsam=5baf1 card=5ba87 market.stock=52309 market=5bab2 merchant.discards=7b5c2 merchant.fame=04503 card.columns.glory=5ba6e card.columns.copies=5ba6e"
      lines: "6a7"
    "card.rat_catcher.text":
      words: "96f29650"
      logic: "8553215b93acc810"
      uses: "sort.crew=5ba54 card.rat_catcher=5baa6 card.rat_catcher.effect=2736e (me)=5ba6e merchant=5baba card=5ba87 merchant.hand=0e1d6 scrap=fd049 merchant.fame=04503 card.columns.glory=5ba6e"
      lines: "368"
    "card.shipwright.text":
      words: "964de08b"
      logic: "d4edb750cb628806"
      uses: "sort.crew=5ba54 card.shipwright=5baa8 card.shipwright.effect=9596e (me)=5ba6e merchant=5baba card=5ba87 merchant.hand=0e1d6 scrap=fd049 card.columns.cost=5ba6e take=4efff merchant.fame=04503 card.columns.glory=5ba6e market.stock=52309 market=5bab2 merchant.discards=7b5c2 card.columns.copies=5ba6e"
      lines: "97f"
    "cash_in.as.1":
      words: "e9344e58"
      logic: "b773a0978c056a74"
      uses: "card.columns.sort=5ba6e sort.money=5ba94 merchant.hand=0e1d6 (me)=5ba6e card=5ba87"
    "cash_in.as.2":
      words: "5861d942"
      logic: "fc123a2d2d3bb738"
      uses: "merchant.hand=0e1d6 (me)=5ba6e card.columns.sort=5ba6e sort.money=5ba94 merchant.played=7b537 card.effect=c086e card=5ba87 merchant=5baba card.penny=5bab9 card.penny.effect=0066e card.shilling=5ba0b card.shilling.effect=4a86e card.ingot=5bab2 card.ingot.effect=6066e card.credit_note=5bae5 card.credit_note.effect=45a6e card.contraband=5ba6f card.contraband.effect=6ff6e card.cabin_boy=5ba51 card.cabin_boy.effect=af26e card.watchman=5ba6f card.watchman.effect=9326e card.rat_catcher=5baa6 card.rat_catcher.effect=2736e card.porter=5ba53 card.porter.effect=7786e card.bosun=5ba9a card.bosun.effect=2ef6e card.fisher=5ba31 card.fisher.effect=3d26e card.diver=5bab9 card.diver.effect=2586e card.lookout=5ba29 card.lookout.effect=c7d6e card.pilot=5ba52 card.pilot.effect=ac06e card.shipwright=5baa8 card.shipwright.effect=9596e card.landlord=5bab3 card.landlord.effect=93d6e card.innkeeper=5ba45 card.innkeeper.effect=9fe6e card.pirate=5ba40 card.pirate.effect=b776e card.assayer=5ba73 card.assayer.effect=ad56e card.ballad_singer=5ba83 card.ballad_singer.effect=9326e card.captain=5ba81 card.captain.effect=a276e merchant.coin=045cf merchant.cargo=bb12d merchant.fame=04503 draw=b9d7d merchant.time=bb19a scrap=fd049 merchant.discards=7b5c2 card.columns.cost=5ba6e take=4efff sort.holding=5ba39 card.flotsam=5baf1 merchant.deck=e5c59 card.columns.glory=5ba6e market.stock=52309 market=5bab2 card.columns.copies=5ba6e"
      lines: "caf ebb 72b"
    "draw.text":
      words: "bdd805dc"
      logic: "e38584b5644af4ad"
      uses: "merchant=5baba merchant.deck=e5c59 merchant.discards=7b5c2 merchant.hand=0e1d6 card=5ba87"
      lines: "67f a5e 020 ec2 be2"
    "set_up.text":
      words: "5fe7e027"
      logic: "7fe7da146c4e0a50"
      uses: "merchant=5baba card.penny=5bab9 merchant.discards=7b5c2 take=4efff card.shed=5badc draw=b9d7d card=5ba87 market.stock=52309 market=5bab2 merchant.fame=04503 card.columns.glory=5ba6e merchant.deck=e5c59 merchant.hand=0e1d6 card.columns.copies=5ba6e"
      lines: "279 b6b 9dd 33c b22"
    "sold_out.as.1":
      words: "b04bbce8"
      logic: "b9274675ee5addfd"
      uses: "card=5ba87 market.stock=52309 market=5bab2 card.columns.copies=5ba6e"
    "take.text":
      words: "ef716e95"
      logic: "83cc1e86d4ec491c"
      uses: "merchant=5baba card=5ba87 market.stock=52309 market=5bab2 merchant.discards=7b5c2 merchant.fame=04503 card.columns.glory=5ba6e card.columns.copies=5ba6e"
      lines: "88c ee6 b83 37d"
  "kuhn_poker":
    "bet.as.1":
      words: "74ea9abd"
      logic: "57138cf329ba837b"
      uses: "player.stake=e71e1 (me)=5ba6e"
      lines: "57c"
    "bet.as.2":
      words: "489c81bc"
      logic: "c3fa916222643a40"
      uses: "player.stake=e71e1 (me)=5ba6e"
    "check.as.1":
      words: "2ac20be4"
      logic: "29cd57b057e778e8"
      uses: "player.stake=e71e1 (me)=5ba6e"
    "check.as.2":
      words: "d215e0e6"
      logic: "a4e2c9fd74ee84ac"
      uses: "take_pot=40860 (me)=5ba6e player=5babe player.winnings=a221f player.stake=e71e1"
      lines: "65e"
    "check.as.3":
      words: "3f3c4651"
      logic: "74fe5ad2d3cb46ea"
      uses: "(me)=5ba6e player=5babe"
    "deal.text":
      words: "5253be6a"
      logic: "7aa034013c1ce2c8"
      uses: "player=5babe player.held=84cd6 card=5ba87"
      lines: "815 a8f"
    "show_cards.text":
      words: "746acd47"
      logic: "edefc361ac9b0cac"
      uses: "player=5babe take_pot=40860 player.held=84cd6 player.winnings=a221f player.stake=e71e1 card=5ba87"
      lines: "f99"
    "take_pot.text":
      words: "4380d4c0"
      logic: "7df5e1125eb3272f"
      uses: "player=5babe player.winnings=a221f player.stake=e71e1"
      lines: "3ad a3b 7ba"
  "lantern":
    "买物品.text":
      words: "b91049db"
      logic: "416d4d969afd4ba8"
      uses: "侠客=5ba29 物品=5ba67 侠客.行囊=c642e 侠客.铜钱=b10cc 物品.columns.价钱=3946e"
      lines: "f01 806 aeb"
    "伏妖.as.1":
      words: "2fa07fd5"
      logic: "8ab49f027ede99a7"
      uses: "侠客=5ba29 侠客.经验=0451b 妖谱.columns.悬赏=69e6e 妖怪.种类=c2dfb (妖)=5ba6e 侠客.铜钱=b10cc 妖谱=5ba61 妖谱.山鼠=5ba6e"
      lines: "b75 893 fa1"
    "受击.text":
      words: "4a657eb1"
      logic: "1f4ee5b67f05c334"
      uses: "生灵=5ba9f 生灵.气血=9ff06 生灵.护甲=774e6 生灵.护体=04552"
      lines: "b70"
    "攻击.as.1":
      words: "e6d51685"
      logic: "231b4afd3a17fce5"
      uses: "受击=b336e (me)=5ba6e 妖谱.columns.爪牙=79f6e 妖怪.种类=c2dfb (目标)=5ba6e 生灵=5ba9f 生灵.气血=9ff06 生灵.护甲=774e6 生灵.护体=04552 妖谱=5ba61 妖谱.山鼠=5ba6e"
      lines: "2d8"
    "攻击.as.2":
      words: "8a9d2bcb"
      logic: "231b4afd3a17fce5"
      uses: "受击=b336e (目标)=5ba6e 兵器.columns.伤害=79f6e 侠客.手持=c2df5 (me)=5ba6e 生灵=5ba9f 生灵.气血=9ff06 生灵.护甲=774e6 生灵.护体=04552 兵器=5ba03 兵器.木棍=5ba6e"
      lines: "cee"
    "法术.掌心火.效果.as.1":
      words: "30c05131"
      logic: "65985519e1155997"
      uses: "(me)=5ba6e 妖怪=5badd 生灵.气血=9ff06"
      lines: "3b5 b57"
    "现身.text":
      words: "ea4742a1"
      logic: "2e7829177e907fa8"
      uses: "妖谱=5ba61 妖怪=5badd 妖怪.气血=5ba6e 妖谱.columns.体魄=6476e 妖怪.护甲=5ba6e 妖谱.columns.皮厚=d566e 妖怪.种类=c2dfb 妖谱.山鼠=5ba6e"
      lines: "3b6"
    "用物品.text":
      words: "a7eb5504"
      logic: "04b04e595f09c6c7"
      uses: "侠客=5ba29 侠客.行囊=c642e 物品.效果=bb86e 物品=5ba67 物品.金创药=5ba6e 物品.金创药.效果=0366e 物品.清心茶=5ba6e 物品.清心茶.效果=0066e 物品.护身符=5ba6e 物品.护身符.效果=d1c6e 疗伤=eb96e 侠客.法力=62363 生灵.护体=04552 day=c03f5 生灵.护体_until_day=0d26e 生灵.气血=9ff06 侠客.气血上限=05fa4 侠客.等级=249f1"
      lines: "725 b04 905"
    "疗伤.text":
      words: "2d68db45"
      logic: "469a7b92e45de5ec"
      uses: "侠客=5ba29 生灵.气血=9ff06 侠客.气血上限=05fa4 侠客.等级=249f1"
      lines: "8bc"
    "路遇.steps.1.as.1":
      words: "a5dc3c2b"
      logic: "6a4107219ecd920b"
      uses: "妖谱=5ba61 侠客.等级=249f1 (me)=5ba6e"
  "leduc_poker":
    "call.as.1":
      words: "9c37d793"
      logic: "09472348293650e8"
      uses: "pot.raises=9f137 pot=5bad6 (me)=5ba6e player=5babe most_raises=7b3f4"
    "deal.text":
      words: "213133d9"
      logic: "7aa034013c1ce2c8"
      uses: "player=5babe player.held=84cd6 card=5ba87"
      lines: "815 a8f"
    "fold.as.1":
      words: "d215e0e6"
      logic: "f6e0f1e5c4986099"
      uses: "take_pot=6aa60 (me)=5ba6e player=5babe player.winnings=a4e1f player.stake=003e1"
      lines: "55e"
    "raise.as.1":
      words: "b34ce850"
      logic: "c8a82a009827dbe2"
      uses: "pot.stake=0032d pot=5bad6 pot.shared=dc9ca small=d6499 big=d64ec card=5ba87"
      lines: "a74"
    "show_cards.text":
      words: "102d87bd"
      logic: "b9ac291c4fa6911f"
      uses: "player=5babe strength=e2da6 take_pot=6aa60 card.columns.height=5ba6e player.held=84cd6 pot.shared=dc9ca pot=5bad6 player.winnings=a4e1f player.stake=003e1 card=5ba87"
      lines: "bc6 403 6b4 892 55e cac"
    "strength.text":
      words: "8cfd0ae0"
      logic: "aee38ee74cb87230"
      uses: "player=5babe card.columns.height=5ba6e player.held=84cd6 pot.shared=dc9ca pot=5bad6 card=5ba87"
      lines: "479"
    "take_pot.text":
      words: "d3f6983b"
      logic: "b68da72451264cae"
      uses: "player=5babe player.winnings=a4e1f player.stake=003e1"
      lines: "bad e66 7ba"
    "turn_up.text":
      words: "68c5e085"
      logic: "814f677f5e21cbde"
      uses: "pot.shared=dc9ca pot=5bad6 card=5ba87 player.held=84cd6 player=5babe pot.raises=9f137 most_raises=7b3f4"
      lines: "d6f f15 b81"
  "liars_dice":
    "bid.as.1":
      words: "fcab64f0"
      logic: "de5d22621e48a092"
      uses: "(dice)=5ba6e standing.dice=baaac standing=5ba69"
    "bid.as.2":
      words: "0713918c"
      logic: "a1bea5254e627274"
      uses: "(dice)=5ba6e standing.dice=baaac standing=5ba69 (face)=5ba6e standing.face=08e48"
    "bid.as.3":
      words: "764df6d4"
      logic: "bfed3855027e8474"
      uses: "standing.dice=baaac standing=5ba69 (dice)=5ba6e standing.face=08e48 (face)=5ba6e"
      lines: "85b bb1"
    "challenge.text":
      words: "f2d139be"
      logic: "2bc559650b0639a7"
      uses: "player=5babe standing.dice=baaac standing=5ba69 player.die=d7c0d standing.face=08e48 wild=d64c3"
      lines: "3cb e70 05c 7ba"
    "shake.text":
      words: "0a6e9174"
      logic: "5aa0376bc07153cf"
      uses: "player=5babe player.die=d7c0d"
      lines: "815 3bb"
  "tic_tac_toe":
    "mark.as.1":
      words: "732744ea"
      logic: "d957e8cddfdda607"
      uses: "grid.owner=c1c43 grid=5bae7 (spot)=5ba6e (me)=5ba6e grid.marks=8b06e square=5ba05 player=5babe"
      lines: "04d e62"
    "mark.as.2":
      words: "fa247504"
      logic: "d84848a576df3a44"
      uses: "grid.marks=8b06e grid=5bae7 has_a_line=b7d6e (me)=5ba6e (spot)=5ba6e player=5babe square=5ba05 grid.owner=c1c43"
    "mark.as.3":
      words: "99e49cc7"
      logic: "d1fc1cbcfb90ed2c"
      uses: "grid.marks=8b06e grid=5bae7 square=5ba05"
  "yacht":
    "box.fives.score.as.1":
      words: "d3162cee"
      logic: "0877c0da55518b7e"
      uses: "player.points=04560 (me)=5ba6e cup.dice=91845 cup=5ba9d"
      lines: "c1d"
    "box.fours.score.as.1":
      words: "84ccb3e3"
      logic: "71fbef57a4196635"
      uses: "player.points=04560 (me)=5ba6e cup.dice=91845 cup=5ba9d"
      lines: "f5f"
    "box.full_house.score.as.1":
      words: "58d04dc8"
      logic: "56538f6d9a972359"
      uses: "cup.dice=91845 cup=5ba9d"
    "box.ones.score.as.1":
      words: "36107ae2"
      logic: "50ca66f102ae1831"
      uses: "player.points=04560 (me)=5ba6e cup.dice=91845 cup=5ba9d"
      lines: "a73"
    "box.sixes.score.as.1":
      words: "afe93931"
      logic: "1e7709d3459b40bb"
      uses: "player.points=04560 (me)=5ba6e cup.dice=91845 cup=5ba9d"
      lines: "fd2"
    "box.threes.score.as.1":
      words: "9f28455f"
      logic: "af777a9951e12c47"
      uses: "player.points=04560 (me)=5ba6e cup.dice=91845 cup=5ba9d"
      lines: "ea1"
    "box.twos.score.as.1":
      words: "42290e8e"
      logic: "8d1553df6d6cdd57"
      uses: "player.points=04560 (me)=5ba6e cup.dice=91845 cup=5ba9d"
      lines: "f9e"
    "cup.alike.as.1":
      words: "f9f9aea9"
      logic: "baa6e081f0b66537"
      uses: "largest_set=33c6e cup.dice=91845 (me)=5ba6e"
    "cup.run.as.1":
      words: "f0da38ad"
      logic: "d2d3231b7dab4830"
      uses: "longest_run=9736e cup.dice=91845 (me)=5ba6e"
    "fill.as.1":
      words: "da4b2972"
      logic: "8c1590be697c669e"
      uses: "player.points=04560 (me)=5ba6e box.score=b596e (chosen)=5ba6e player.scored=7a79e player.open=cc0a4 cup.dice=91845 cup=5ba9d box=5ba0f player=5babe box.ones=5bad9 box.ones.score=04a6e box.twos=5baf9 box.twos.score=3526e box.threes=5ba48 box.threes.score=7d66e box.fours=5bafb box.fours.score=5056e box.fives=5bacc box.fives.score=5ea6e box.sixes=5ba05 box.sixes.score=97a6e box.choice=5ba04 box.choice.score=2376e box.four_alike=5ba83 box.four_alike.score=f226e box.full_house=5ba21 box.full_house.score=bba6e box.short_run=5ba00 box.short_run.score=5516e box.long_run=5ba36 box.long_run.score=82b6e box.yacht=5ba2e box.yacht.score=6126e cup.alike=ed7b5 cup.run=ed7d7 largest_set=33c6e longest_run=9736e"
      lines: "404 6d2 eb9 b5c 3e1"
    "first_roll.text":
      words: "cd11044b"
      logic: "5fbab2a67d4657bc"
      uses: "cup.dice=91845 cup=5ba9d cup.rerolls=baab8"
      lines: "eab f7c"
    "roll_again.as.1":
      words: "af3b2aa2"
      logic: "df683b7c6aab719f"
      uses: "(me)=5ba6e cup.dice=91845 cup=5ba9d"
      lines: "b1d 322 24e"
  "yacht_ko":
    "다시_굴리기.as.1":
      words: "ae624c66"
      logic: "df683b7c6aab719f"
      uses: "(me)=5ba6e 컵.주사위=9184c 컵=5ba6e"
      lines: "0a2 c06 384"
    "점수_적기.as.1":
      words: "a58ee522"
      logic: "8c1590be697c669e"
      uses: "플레이어.점수=045a6 (me)=5ba6e 족보.득점=b596e (칸)=5ba6e 플레이어.칸점수=7a7ee 플레이어.빈칸=cc00f 컵.주사위=9184c 컵=5ba6e 족보=5ba6e 플레이어=5ba6e 족보.에이스=5ba6e 족보.에이스.득점=04a6e 족보.듀스=5ba6e 족보.듀스.득점=3526e 족보.트레이=5ba6e 족보.트레이.득점=7d66e 족보.포=5ba6e 족보.포.득점=5056e 족보.파이브=5ba6e 족보.파이브.득점=5ea6e 족보.식스=5ba6e 족보.식스.득점=97a6e 족보.초이스=5ba6e 족보.초이스.득점=2376e 족보.포카드=5ba6e 족보.포카드.득점=f226e 족보.풀_하우스=5ba6e 족보.풀_하우스.득점=bba6e 족보.스몰_스트레이트=5ba6e 족보.스몰_스트레이트.득점=5516e 족보.라지_스트레이트=5ba6e 족보.라지_스트레이트.득점=82b6e 족보.요트=5ba6e 족보.요트.득점=6126e 컵.같은눈=ed74d 컵.이어진눈=ed784 largest_set=33c6e longest_run=9736e"
      lines: "85f 6d9 c9a de5 a9e"
    "족보.듀스.득점.as.1":
      words: "ad1d876a"
      logic: "8d1553df6d6cdd57"
      uses: "플레이어.점수=045a6 (me)=5ba6e 컵.주사위=9184c 컵=5ba6e"
      lines: "3fd"
    "족보.식스.득점.as.1":
      words: "db43ca88"
      logic: "1e7709d3459b40bb"
      uses: "플레이어.점수=045a6 (me)=5ba6e 컵.주사위=9184c 컵=5ba6e"
      lines: "94a"
    "족보.에이스.득점.as.1":
      words: "ee3c64ef"
      logic: "50ca66f102ae1831"
      uses: "플레이어.점수=045a6 (me)=5ba6e 컵.주사위=9184c 컵=5ba6e"
      lines: "5f6"
    "족보.트레이.득점.as.1":
      words: "241bee5c"
      logic: "af777a9951e12c47"
      uses: "플레이어.점수=045a6 (me)=5ba6e 컵.주사위=9184c 컵=5ba6e"
      lines: "c61"
    "족보.파이브.득점.as.1":
      words: "d2400155"
      logic: "0877c0da55518b7e"
      uses: "플레이어.점수=045a6 (me)=5ba6e 컵.주사위=9184c 컵=5ba6e"
      lines: "71b"
    "족보.포.득점.as.1":
      words: "289832b3"
      logic: "71fbef57a4196635"
      uses: "플레이어.점수=045a6 (me)=5ba6e 컵.주사위=9184c 컵=5ba6e"
      lines: "9f6"
    "족보.풀_하우스.득점.as.1":
      words: "bfebd8da"
      logic: "56538f6d9a972359"
      uses: "컵.주사위=9184c 컵=5ba6e"
    "첫_굴림.text":
      words: "f676b6c1"
      logic: "5fbab2a67d4657bc"
      uses: "컵.주사위=9184c 컵=5ba6e 컵.기회=baa01"
      lines: "30e e41"
    "컵.같은눈.as.1":
      words: "e72a6a3a"
      logic: "baa6e081f0b66537"
      uses: "largest_set=33c6e 컵.주사위=9184c (me)=5ba6e"
    "컵.이어진눈.as.1":
      words: "307c149e"
      logic: "d2d3231b7dab4830"
      uses: "longest_run=9736e 컵.주사위=9184c (me)=5ba6e"
