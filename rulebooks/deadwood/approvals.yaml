# Written by `rulewright approve`: which words were read against which logic. Commit it.
# To withdraw an approval, delete its entry.
format: 1
approved:
  "deadwood":
    "actions_for.text":
      words: "021f42c6"
      logic: "599bc57cbd5f4580"
      uses: "player=5ba2a town.badge=60042 town=5bad9 badge_actions=d6434 town.phase=c2d4e stage.showdown=5badf showdown_actions=d646d robbing_actions=d649e player.hindered=c2df9 hindrance=d649e stage=5ba4e stage.robbing=5ba93"
      lines: "358 0fe b73 c0f"
    "arrive.as.1":
      words: "d0ca5772"
      logic: "6add088a8fe58ef2"
      uses: "town.safe_at=67d4f town=5bad9 (destination)=5ba6e (me)=5ba6e try_safe=057b9 space=5bad1 safe=5ba4f player=5ba2a safe.columns.difficulty=5ba6e player.position=c2de3 player.powder=04550 blast=7b3d0 opens_safe=5226c rerolls=43c33 empty_safe=cc9b2 space.gem_door=5baab town.rerolled=c2d6e space.columns.secluded=5ba6e player.luck=045a5 player.stash=fb5e4 safe.columns.least=5ba6e safe.columns.most=5ba6e share=6c4f1 town.phase=c2d4e stage.showdown=5badf town.pool=7a71c player.saloon=c2df5 stage=5ba4e stage.robbing=5ba93 saloon=5ba01 saloon.gem=5baab"
      lines: "2f1 550 14c"
    "begin_round.bookkeeping.1":
      words: "bookkeeping"
      logic: "2af849d3b5c7f20a"
      uses: "town.waiting=8c96e town=5bad9 town.survivors=45f6f player=5ba2a player.alive=5653b player.life=36097 life_cap=0a20b starting_life=c6483"
      lines: "200"
    "begin_showdown.as.1":
      words: "6f7a89e3"
      logic: "81c47c8e4cee20f3"
      uses: "finalists=9a1b6 player=5ba2a player.saloon=c2df5 eliminate=46d06 largest_stash=60a6e richest_saloons=49e6e saloon=5ba01 saloon.gem=5baab player.life=36097 player.stash=fb5e4 player.hand=0e141 town.gone=0e1d4 town=5bad9 town.waiting=8c96e town.badge=60042 pass_badge=eb32c town.survivors=45f6f town.pool=7a71c life_cap=0a20b starting_life=c6483 town.phase=c2d4e stage.showdown=5badf card=5ba93 player.alive=5653b stage=5ba4e stage.robbing=5ba93"
      lines: "bca 253 315"
    "begin_turn.bookkeeping.1":
      words: "bookkeeping"
      logic: "709944cd2ac96fbd"
      uses: "player=5ba2a town.waiting=8c96e town=5bad9"
      lines: "a07"
    "begin_turn.bookkeeping.2":
      words: "bookkeeping"
      logic: "fcceaf9f90f6b2d0"
      uses: "player=5ba2a town.rerolled=c2d6e town=5bad9"
      lines: "1be"
    "buy_gun.bookkeeping.1":
      words: "bookkeeping"
      logic: "ff11c776e8b25c64"
      uses: "player=5ba2a card=5ba93 town.discards=7b5e6 town=5bad9 player.stash=fb5e4 card.columns.price=5ba6e town.phase=c2d4e stage.showdown=5badf stage=5ba4e stage.robbing=5ba93"
      lines: "b2f"
    "buy_life.bookkeeping.1":
      words: "bookkeeping"
      logic: "a0bc69b9953e9778"
      uses: "player=5ba2a player.stash=fb5e4 life_price=7b321 town.phase=c2d4e town=5bad9 stage.showdown=5badf stage=5ba4e stage.robbing=5ba93"
      lines: "575"
    "buy_off.text":
      words: "ea8d812c"
      logic: "4d12692d9d0ab2fc"
      uses: "player=5ba2a player.stash=fb5e4 block_price=d6455 player.life=36097 town.phase=c2d4e town=5bad9 stage.showdown=5badf life_cap=0a20b starting_life=c6483 stage=5ba4e stage.robbing=5ba93"
      lines: "436 fef 929 b6e"
    "card.armored_wagon.text":
      words: "f2134875"
      logic: "75ceb8ff3a9e2eb2"
      uses: "category.event_card=5bafa card.armored_wagon=5bae9 card.armored_wagon.effect=d0d6e (me)=5ba6e player=5ba2a move_safe=afc6e stocked_vaults=f596e space=5bad1 empty_vaults=1af6e town.safe_at=67d4f town=5bad9 vaults=45771 safe=5ba4f space.columns.vault=5ba6e"
      lines: "cad"
    "card.dust_storm.text":
      words: "ae4d6bb6"
      logic: "c71890fa0fec245e"
      uses: "category.event_card=5bafa card.dust_storm=5ba67 card.dust_storm.effect=2b66e (me)=5ba6e player=5ba2a player.position=c2de3 saloon.columns.door=5ba6e player.saloon=c2df5 space=5bad1 space.gem_door=5baab saloon=5ba01 saloon.gem=5baab"
      lines: "815"
    "card.dynamite.text":
      words: "570134aa"
      logic: "bbb7ea4e53704a37"
      uses: "category.action_card=5ba5d card.dynamite=5ba88 card.dynamite.effect=96a6e (me)=5ba6e player.powder=04550 card.columns.amount=3806e blast=d64d0 player=5ba2a"
      lines: "e45 e45"
    "card.gallop.text":
      words: "a0b17660"
      logic: "4df987df0681df76"
      uses: "category.action_card=5ba5d card.gallop=5ba49 card.gallop.effect=5846e (me)=5ba6e arrive=f982f space=5bad1 player.position=c2de3 card.columns.amount=3806e player=5ba2a town.safe_at=67d4f town=5bad9 try_safe=057b9 space.gem_door=5baab safe=5ba4f safe.columns.difficulty=5ba6e player.powder=04550 blast=7b3d0 opens_safe=5226c rerolls=43c33 empty_safe=cc9b2 town.rerolled=c2d6e space.columns.secluded=5ba6e player.luck=045a5 player.stash=fb5e4 safe.columns.least=5ba6e safe.columns.most=5ba6e share=6c4f1 town.phase=c2d4e stage.showdown=5badf town.pool=7a71c player.saloon=c2df5 stage=5ba4e stage.robbing=5ba93 saloon=5ba01 saloon.gem=5baab"
      lines: "a93 a93"
    "card.high_stakes.text":
      words: "da58be3c"
      logic: "cd4b18b308da2d93"
      uses: "category.event_card=5bafa card.high_stakes=5ba65 card.high_stakes.effect=d0d6e (me)=5ba6e player=5ba2a swap_stashes=c7d6e others=e9b6e player.stash=fb5e4 town.phase=c2d4e town=5bad9 stage.showdown=5badf stage=5ba4e stage.robbing=5ba93"
      lines: "302"
    "card.horseshoe.text":
      words: "a1681e31"
      logic: "1a010b277ebcae2e"
      uses: "category.action_card=5ba5d card.horseshoe=5ba40 card.horseshoe.effect=96a6e (me)=5ba6e player.luck=045a5 card.columns.amount=3806e player=5ba2a"
      lines: "b81 b81"
    "card.inside_man.text":
      words: "94559afe"
      logic: "a8f391d1fe2745fd"
      uses: "category.action_card=5ba5d card.inside_man=5ba5b card.inside_man.effect=0436e (me)=5ba6e raid=4096e (gang)=5ba6e saloon=5ba01 player.saloon=c2df5 card.columns.amount=3806e player=5ba2a share=6c4f1 player.stash=fb5e4 town.pool=7a71c town=5bad9 saloon.gem=5baab town.phase=c2d4e stage.showdown=5badf stage=5ba4e stage.robbing=5ba93"
      lines: "06d cda"
    "card.lasso.text":
      words: "4918f23c"
      logic: "8148e93485398ed3"
      uses: "category.action_card=5ba5d card.lasso=5ba74 card.lasso.effect=d9c6e (me)=5ba6e drag=e3e6e card.columns.amount=3806e player=5ba2a others=e9b6e player.position=c2de3 space=5bad1 space.gem_door=5baab"
      lines: "201 201"
    "card.mistaken_identity.text":
      words: "85198fbc"
      logic: "368871d31e6a6511"
      uses: "category.event_card=5bafa card.mistaken_identity=5ba09 card.mistaken_identity.effect=d0d6e (me)=5ba6e player=5ba2a swap_places=c7d6e others=e9b6e player.position=c2de3 space=5bad1 space.gem_door=5baab"
      lines: "988"
    "card.rotgut.text":
      words: "e7b87f70"
      logic: "e53976d9556f82d3"
      uses: "category.action_card=5ba5d card.rotgut=5baee card.rotgut.effect=70a6e (me)=5ba6e hindrance=d649e player=5ba2a others=e9b6e player.hindered=c2df9"
      lines: "fad"
    "card.stagecoach.text":
      words: "df664d08"
      logic: "e0b67ab3545db081"
      uses: "category.action_card=5ba5d card.stagecoach=5bae1 card.stagecoach.effect=0cd6e (me)=5ba6e player=5ba2a arrive=f982f space=5bad1 player.position=c2de3 town.safe_at=67d4f town=5bad9 try_safe=057b9 space.gem_door=5baab safe=5ba4f safe.columns.difficulty=5ba6e player.powder=04550 blast=7b3d0 opens_safe=5226c rerolls=43c33 empty_safe=cc9b2 town.rerolled=c2d6e space.columns.secluded=5ba6e player.luck=045a5 player.stash=fb5e4 safe.columns.least=5ba6e safe.columns.most=5ba6e share=6c4f1 town.phase=c2d4e stage.showdown=5badf town.pool=7a71c player.saloon=c2df5 stage=5ba4e stage.robbing=5ba93 saloon=5ba01 saloon.gem=5baab"
      lines: "d6a"
    "card.supplies.text":
      words: "aaa2a853"
      logic: "b564f4963a8b956f"
      uses: "category.action_card=5ba5d card.supplies=5ba81 card.supplies.effect=d9c6e (me)=5ba6e take_cards=1f697 card.columns.amount=3806e hand_limit=d6458 player=5ba2a town.deck=0e1b4 town=5bad9 town.discards=7b5e6 player.hand=0e141 card=5ba93"
      lines: "0fa 0fa"
    "card.tax_collector.text":
      words: "5b14ccae"
      logic: "1e6331e61b1f9f8f"
      uses: "category.event_card=5bafa card.tax_collector=5ba42 card.tax_collector.effect=6dd6e (me)=5ba6e town.pool=7a71c town=5bad9 (gang)=5ba6e card.columns.amount=3806e player=5ba2a richest_saloons=49e6e saloon=5ba01"
      lines: "49c 25c"
    "deal.text":
      words: "5db67511"
      logic: "f11e80db8c49936c"
      uses: "card=5ba93 card.columns.copies=5ba6e town.deck=0e1b4 town=5bad9 player=5ba2a card.columns.category=5ba6e category.event_card=5bafa hand_size=70eb8 player.hand=0e141 most_dealt=c556e"
      lines: "b31 f31 8c5 806 815 8b5 806"
    "defend.text":
      words: "72faf099"
      logic: "7d1c8aa5e37a44d8"
      uses: "player=5ba2a card=5ba93 player.hand=0e141 card.columns.block=5ba6e buy_off=bc26d town.discards=7b5e6 town=5bad9 player.stash=fb5e4 block_price=0a255 player.life=36097 town.phase=c2d4e stage.showdown=5badf life_cap=0a20b starting_life=c6483 stage=5ba4e stage.robbing=5ba93"
      lines: "203 154 997 109 938"
    "draw.as.1":
      words: "3340c335"
      logic: "3d00ae580d4b824c"
      uses: "town.deck=0e1b4 town=5bad9 town.discards=7b5e6 card=5ba93"
    "eliminate.as.1":
      words: "6fedc9ed"
      logic: "0d30ef8e5b74bef3"
      uses: "player.life=36097 (me)=5ba6e player.stash=fb5e4 player.hand=0e141 town.gone=0e1d4 town=5bad9 life_cap=0a20b starting_life=c6483 town.phase=c2d4e stage.showdown=5badf card=5ba93 stage=5ba4e stage.robbing=5ba93"
      lines: "f16 c10 34b"
    "eliminate.bookkeeping.1":
      words: "bookkeeping"
      logic: "c9f212e723e0ab42"
      uses: "player=5ba2a town.waiting=8c96e town=5bad9"
      lines: "ae7"
    "empty_safe.as.1":
      words: "9f37fe98"
      logic: "7f14585fc9a2414f"
      uses: "town.safe_at=67d4f town=5bad9 player.position=c2de3 (me)=5ba6e player.stash=fb5e4 safe.columns.least=5ba6e (opened)=5ba6e safe.columns.most=5ba6e space=5bad1 safe=5ba4f space.gem_door=5baab town.phase=c2d4e stage.showdown=5badf stage=5ba4e stage.robbing=5ba93"
      lines: "cb9 4f3"
    "end_turn.text":
      words: "3e0b5af2"
      logic: "f675cef2d6bc5fed"
      uses: "player=5ba2a town.actions=045b6 town=5bad9"
      lines: "b81"
    "finalists.text":
      words: "37a82f44"
      logic: "595f4af27cbd66ac"
      uses: "largest_stash=60a6e richest_saloons=49e6e saloon=5ba01 player.stash=fb5e4 player=5ba2a player.saloon=c2df5 town.pool=7a71c town=5bad9 town.phase=c2d4e stage.showdown=5badf saloon.gem=5baab stage=5ba4e stage.robbing=5ba93"
      lines: "665 1e7"
    "fire.text":
      words: "74208dd1"
      logic: "568e2b133bbe873c"
      uses: "player=5ba2a card=5ba93 player.hand=0e141 town.discards=7b5e6 town=5bad9 hits=52851 card.columns.aim=5ba6e rerolls=43c33 town.rerolled=c2d6e space.columns.secluded=5ba6e player.position=c2de3 player.luck=045a5 space=5bad1 space.gem_door=5baab"
      lines: "b4f 57f"
    "hits.text":
      words: "4eb61a42"
      logic: "411b4a14d618f360"
      lines: "53e"
    "opens_safe.text":
      words: "9f2427c6"
      logic: "4a0462806c64805c"
      lines: "b22"
    "pass_badge.text":
      words: "d1afab73"
      logic: "72b94d9dacaf06bd"
      uses: "town.survivors=45f6f town=5bad9 town.badge=60042 player=5ba2a player.alive=5653b player.life=36097 life_cap=0a20b starting_life=c6483"
      lines: "4d5 11b"
    "play_card.as.1":
      words: "f7e6b000"
      logic: "e93f041d31ef6283"
      uses: "card.columns.category=5ba6e (played)=5ba6e category.gun_card=5ba5b"
    "play_card.as.2":
      words: "760bf982"
      logic: "138b5b01edfc0892"
      uses: "card.columns.cost=5ba6e (played)=5ba6e town.actions=045b6 town=5bad9"
    "play_card.as.3":
      words: "3ca1715a"
      logic: "8d799b12f1b151e1"
      uses: "town.actions=045b6 town=5bad9 card.columns.cost=5ba6e (played)=5ba6e player.hand=0e141 (me)=5ba6e resolve=ecd6e card.columns.category=5ba6e category.event_card=5bafa town.gone=0e1d4 town.discards=7b5e6 card=5ba93 player=5ba2a card.effect=e0b6e card.gallop=5ba49 card.gallop.effect=5846e card.stagecoach=5bae1 card.stagecoach.effect=0cd6e card.dynamite=5ba88 card.dynamite.effect=96a6e card.horseshoe=5ba40 card.horseshoe.effect=96a6e card.inside_man=5ba5b card.inside_man.effect=0436e card.lasso=5ba74 card.lasso.effect=d9c6e card.rotgut=5baee card.rotgut.effect=70a6e card.supplies=5ba81 card.supplies.effect=d9c6e card.mistaken_identity=5ba09 card.mistaken_identity.effect=d0d6e card.armored_wagon=5bae9 card.armored_wagon.effect=d0d6e card.high_stakes=5ba65 card.high_stakes.effect=d0d6e card.tax_collector=5ba42 card.tax_collector.effect=6dd6e card.dust_storm=5ba67 card.dust_storm.effect=2b66e arrive=f982f space=5bad1 player.position=c2de3 card.columns.amount=3806e player.powder=04550 player.luck=045a5 saloon=5ba01 player.saloon=c2df5 raid=4096e share=6c4f1 drag=e3e6e others=e9b6e player.hindered=c2df9 take_cards=1f697 swap_places=c7d6e move_safe=afc6e swap_stashes=c7d6e richest_saloons=49e6e town.pool=7a71c saloon.columns.door=5ba6e town.safe_at=67d4f try_safe=057b9 space.gem_door=5baab saloon.gem=5baab player.stash=fb5e4 town.deck=0e1b4 hand_limit=54c58 stocked_vaults=f596e empty_vaults=1af6e safe=5ba4f safe.columns.difficulty=5ba6e blast=7b3d0 opens_safe=5226c rerolls=43c33 empty_safe=cc9b2 town.phase=c2d4e stage.showdown=5badf vaults=45771 town.rerolled=c2d6e space.columns.secluded=5ba6e safe.columns.least=5ba6e safe.columns.most=5ba6e stage=5ba4e stage.robbing=5ba93 space.columns.vault=5ba6e"
      lines: "2fa 64b d9c 902 8e9 e02"
    "refill_safes.text":
      words: "a11d0d27"
      logic: "806348ded52130fc"
      uses: "town.supply=0e1a3 town=5bad9 safes_standing=d641f stocked_vaults=f596e town.safe_at=67d4f empty_vaults=1af6e safe=5ba4f vaults=45771 space=5bad1 space.columns.vault=5ba6e"
      lines: "fcc a5f 884"
    "rerolls.text":
      words: "6d444c25"
      logic: "1bc346cceba72bd0"
      uses: "player=5ba2a town.rerolled=c2d6e town=5bad9 space.columns.secluded=5ba6e player.position=c2de3 player.luck=045a5 space=5bad1 space.gem_door=5baab"
      lines: "268 c37 977 1e9 45a 676"
    "set_up.as.1":
      words: "bf5166be"
      logic: "f4a48d3e4002c3b7"
      uses: "town.badge=60042 town=5bad9 player=5ba2a"
      lines: "dfa"
    "share.text":
      words: "dbb6f0dc"
      logic: "ef55735edcfbb694"
      uses: "player=5ba2a player.stash=fb5e4 town.pool=7a71c town=5bad9 player.saloon=c2df5 town.phase=c2d4e stage.showdown=5badf saloon=5ba01 saloon.gem=5baab stage=5ba4e stage.robbing=5ba93"
      lines: "b8f a17 a3f"
    "shoot.as.1":
      words: "9273b18d"
      logic: "b65f1bc62cc2e955"
      uses: "defend=bd2d4 (target)=5ba6e card.columns.damage=5ba6e (gun)=5ba6e player=5ba2a card=5ba93 player.hand=0e141 card.columns.block=5ba6e buy_off=bc26d town.discards=7b5e6 town=5bad9 player.stash=fb5e4 block_price=0a255 player.life=36097 town.phase=c2d4e stage.showdown=5badf life_cap=0a20b starting_life=c6483 stage=5ba4e stage.robbing=5ba93"
      lines: "663"
    "shot_down.as.1":
      words: "b11025b1"
      logic: "ca724e98e6ad60db"
      uses: "player.alive=5653b (who)=5ba6e player.life=36097 life_cap=0a20b starting_life=c6483"
    "steal.as.1":
      words: "16e0b0d5"
      logic: "60dd6b6dc22150bf"
      uses: "steals=a38b1 rerolls=43c33 (me)=5ba6e player=5ba2a town.rerolled=c2d6e town=5bad9 space.columns.secluded=5ba6e player.position=c2de3 player.luck=045a5 space=5bad1 space.gem_door=5baab"
    "steal.as.2":
      words: "4b351df2"
      logic: "64382221942bad4b"
      uses: "town.pool=7a71c town=5bad9 player.saloon=c2df5 (victim)=5ba6e saloon=5ba01 saloon.gem=5baab"
    "steal.as.3":
      words: "a9acaa41"
      logic: "be202a92dc438717"
      uses: "raid=4096e (me)=5ba6e player.saloon=c2df5 (victim)=5ba6e steal_take=d6418 player=5ba2a saloon=5ba01 player.stash=fb5e4 town.pool=7a71c town=5bad9 saloon.gem=5baab town.phase=c2d4e stage.showdown=5badf stage=5ba4e stage.robbing=5ba93"
      lines: "28f"
    "steal.as.4":
      words: "a9acaa41"
      logic: "3155797602170f37"
      uses: "player.stash=fb5e4 (me)=5ba6e steal_take=d6418 (victim)=5ba6e town.phase=c2d4e town=5bad9 stage.showdown=5badf stage=5ba4e stage.robbing=5ba93"
      lines: "a94 801"
    "stock_safes.as.1":
      words: "bc60f5aa"
      logic: "895ea28d6824728d"
      uses: "safe=5ba4f safe.columns.copies=5ba6e town.supply=0e1a3 town=5bad9 player=5ba2a extra_safes=4a62d most_extra_safes=7b36e"
      lines: "11c 10c 4a0 cc7 a75"
    "take_cards.as.1":
      words: "f6389e0f"
      logic: "7c13b1fc5571b951"
      uses: "(wanted)=5ba6e town.deck=0e1b4 town=5bad9 town.discards=7b5e6 player.hand=0e141 (me)=5ba6e card=5ba93"
      lines: "495 0ca 912 806 d56"
    "take_cards.as.2":
      words: "7edbe541"
      logic: "668c0288a93a68b3"
      uses: "player.hand=0e141 (me)=5ba6e hand_limit=d6458 card=5ba93 town.discards=7b5e6 town=5bad9"
      lines: "a85 265 a00"
    "take_seats.text":
      words: "dc0092d5"
      logic: "0c60d8a34c4da436"
      uses: "player=5ba2a player.saloon=c2df5 following=7fa6e player.position=c2de3 saloon.columns.door=5ba6e saloon=5ba01 saloon.gem=5baab space=5bad1 space.gem_door=5baab"
      lines: "517 2e1 815 df3"
    "town.survivors.as.1":
      words: "8c926f61"
      logic: "3a43390a0cc0ae82"
      uses: "player=5ba2a player.alive=5653b player.life=36097 life_cap=0a20b starting_life=c6483"
    "try_safe.text":
      words: "4d3ccc63"
      logic: "ec39d675e71bbf4a"
      uses: "player=5ba2a safe.columns.difficulty=5ba6e town.safe_at=67d4f town=5bad9 player.position=c2de3 player.powder=04550 blast=d64d0 opens_safe=5226c rerolls=43c33 empty_safe=cc9b2 space=5bad1 safe=5ba4f space.gem_door=5baab town.rerolled=c2d6e space.columns.secluded=5ba6e player.luck=045a5 player.stash=fb5e4 safe.columns.least=5ba6e safe.columns.most=5ba6e share=6c4f1 town.phase=c2d4e stage.showdown=5badf town.pool=7a71c player.saloon=c2df5 stage=5ba4e stage.robbing=5ba93 saloon=5ba01 saloon.gem=5baab"
      lines: "82a bdb 7a4 35e"
    "turn_over.as.1":
      words: "9dff7368"
      logic: "c948612061730362"
      uses: "stocked_vaults=f596e vaults=45771 town.safe_at=67d4f town=5bad9 space=5bad1 space.columns.vault=5ba6e safe=5ba4f"
    "turn_over.as.2":
      words: "9b34052e"
      logic: "3d49bd5e2ded90f0"
      uses: "town.waiting=8c96e town=5bad9 player=5ba2a"
    "turn_over.as.3":
      words: "f987cc3b"
      logic: "b28ab5b5c70c7936"
      uses: "town.waiting=8c96e town=5bad9 player=5ba2a"
