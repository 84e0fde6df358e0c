# Written by `rulewright approve`: which words were read against which logic. Commit it.
# To withdraw an approval, delete its entry.
format: 1
approved:
  "sin_and_favor":
    "acquire_asset.as.1":
      words: "bccf4a62"
      logic: "6bccf2ef5745c900"
      uses: "crew.tier=e7c1c crew=5ba1e downtime_roll=e6d30 (me)=5ba6e outcome.partial=5ba63 character=5bae0 fortune_roll=9233e quick_roll=dba39 character.coin=9f1f2 outcome.critical=5baa2 dice_for=e236e outcome.success=5baed outcome.failure=5bae3 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 purse_size=8ec3e roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "54b"
    "agenda_xp.as.1":
      words: "f5b63074"
      logic: "5c65c5d969944178"
      uses: "mark_xp=9fbc7 (me)=5ba6e most_xp=d646f character.triggered=7a735 (slot)=5ba6e character=5bae0 track=5ba5c character.xp=7a779 agenda_slot=5ba1a"
      lines: "c1c"
    "agenda_xp.as.2":
      words: "41a7e674"
      logic: "b468b6a45bff7162"
      uses: "character.barred=26aad (me)=5ba6e agenda_slot=5ba1a"
      lines: "44c"
    "assist.as.1":
      words: "db4c018e"
      logic: "205b5ea77230c8a2"
      uses: "character.roll=6004d (ally)=5ba6e open_to_bonus=7a54b bonus_after_the_roll=02e45 roll=5ba71 roll.thrown=c2db8 roll.extra=04587 bonus_cap=0a29f"
    "attempt.as.1":
      words: "4d00e39a"
      logic: "e66110bb734bce6e"
      uses: "open_roll=0a8bc (me)=5ba6e (doing)=5ba6e (stance)=5ba6e position=5ba71 (reach)=5ba6e effect=5ba4e character=5bae0 action=5baa5 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.doing=dc9a5 roll.position=c2d71 roll.effect=c2d4e roll.base=04592 action_dice=30c00 tongue_tied=b29a6 character.opening=dc90c use_opening=3246e character.harms=8c9b4 hinder=0485a position.risky=5ba74 effect.standard=5ba9f character.rating=3c4de character.silent=c2d71 action.command=5baf1 action.consort=5ba02 action.sway=5babb opening=5ba0c opening.better_effect=5ba2e harm=5bab4 harm.level=15a58 exert=d349c mastered_cap=8ec99 worst_harm=0a283 character.stress=a5b9b push_cost=7b359 flashback_costs_favor=f6aad stress_is_sin=6ae6f character.stress_limit=6cefa character.sin=045a6 flashback=7c4f2 character.favor=a118e stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba crew.members=45f68 crew=5ba1e character.favor_room=1ffe4 threshold_cap=83190 character.marks=8c9db character.active=87016 character.favor_cap=5777a character.traumas=8c94b mark=5badb character.fate=dc93d starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b fate=5ba3d"
      lines: "b5b"
    "bare_sites.as.1":
      words: "3eefd171"
      logic: "b1f7aea8eb032612"
      uses: "mark_site=5ba78 mark.site=c2d55 character.marks=8c9db (me)=5ba6e mark_site.eyes=5ba41 mark=5badb"
    "bargain.as.1":
      words: "e8f1b90a"
      logic: "205b5ea77230c8a2"
      uses: "character.roll=6004d (me)=5ba6e open_to_bonus=7a54b bonus_after_the_roll=02e45 roll=5ba71 roll.thrown=c2db8 roll.extra=04587 bonus_cap=0a29f"
    "bloom.as.1":
      words: "a090a696"
      logic: "279f70dfb415fed0"
      uses: "character.name=a3a6e (me)=5ba6e mark.feat=c2d5f (mark)=5ba6e feat.perform=2176e character.sin=045a6 feat.columns.cost=5ba6e feat=5ba5f feat.far_sight=5ba1e character=5bae0 feat.swift_stride=5ba8b feat.swift_stride.perform=d0d6e feat.keen_mind=5baed feat.keen_mind.perform=7066e feat.keen_body=5badd feat.keen_body.perform=7066e feat.keen_voice=5baf1 feat.keen_voice.perform=7066e feat.keen_craft=5ba80 feat.keen_craft.perform=7066e stride=5006e reroll_action=0ac6e action.hunt=5ba43 action.study=5ba16 action.survey=5bada action.finesse=5ba76 action.prowl=5baf3 action.skirmish=5ba40 action.command=5baf1 action.consort=5ba02 action.sway=5babb action.tinker=5bac9 action.wreck=5baba action.attune=5baf0 character.roll=6004d open_to_bonus=7a54b bonus_after_the_roll=02e45 roll.striding=c2d6e add_bonus_die=00692 action=5baa5 roll.thrown=c2db8 roll.doing=dc9a5 rerollable=7d8e4 cool_head_rerolls_any=b4b67 reroll_dice=62a33 roll=5ba71 roll.extra=04587 bonus_cap=0a29f roll.dice=91882 die_tag.bonus=5ba87 die_tag.rerolled=5ba0a die_tag.inserted=5ba0d cool_head=bec62 character.favor=a118e cool_head_dice=7b36e character.favor_room=1ffe4 character.favor_cap=5777a character.traumas=8c94b starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "80e f2c a5e"
    "bonus_after_the_roll.text":
      words: "d256b702"
      logic: "e857f15b0102d74d"
      uses: "open_to_bonus=7a54b roll.extra=04587 bonus_cap=d649f roll=5ba71 roll.thrown=c2db8"
      lines: "ea4"
    "breakdown_stays.text":
      words: "4d1df824"
      logic: "5abc15215b36190d"
      uses: "treatable=ad536 character.breakdown=6006e breakdown_stays=ac7c5 character=5bae0 character.harms=8c9b4 harm=5bab4"
      lines: "d99"
    "broken_heart.as.1":
      words: "76082697"
      logic: "cf2da945f38f8193"
      uses: "character.active=87016 (me)=5ba6e character.traumas=8c94b character.favor_cap=5777a character.fate=dc93d trauma=5ba4b starting_favor_cap=54c1c highest_favor_cap=83183 fate=5ba3d"
    "broken_heart.as.2":
      words: "d51dd296"
      logic: "c2d1ce083e82f134"
      uses: "character.fate=dc93d (me)=5ba6e fate.retired=5ba7d fate=5ba3d"
      lines: "458"
    "cast.as.1":
      words: "5c5c2a48"
      logic: "3e7330e3bfa16048"
      uses: "roll.thrown=c2db8 (roll)=5ba6e roll.base=04592 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "1dd 03b 97e 4db"
    "character.corruption.text":
      words: "9c6f061f"
      logic: "64594e46bd75fd46"
      uses: "corruption_segments=8ec6e"
    "character.threshold.text":
      words: "faaefdb4"
      logic: "f46302cde431c0b6"
      uses: "threshold_cap=d6490 character.stress_limit=6cefa character.marks=8c9db stress_boxes=d646f character.extra_boxes=045ab character.threshold=a66ba mark=5badb"
    "choose_agenda.text":
      words: "6a4028ec"
      logic: "874783813fa49ba6"
      uses: "character=5bae0 character.agenda=dc98a agenda=5ba75 character.own_agenda=a3ae0"
      lines: "b6d 9c6 66d 942"
    "claim_bonus.as.1":
      words: "e8f1b90a"
      logic: "205b5ea77230c8a2"
      uses: "character.roll=6004d (me)=5ba6e open_to_bonus=7a54b bonus_after_the_roll=02e45 roll=5ba71 roll.thrown=c2db8 roll.extra=04587 bonus_cap=0a29f"
    "conclude.as.1":
      words: "a62f6edd"
      logic: "d25c2d8197078411"
      uses: "severity_of=319cf threat_reduced=ddab8 (roll)=5ba6e (result)=5ba6e rolls_led_by=f996e roll.leader=9434c face_consequence=4dd80 roll.owner=94370 roll.helper=60038 roll=5ba71 outcome=5baf4 outcome.success=5baed position.columns.severity=5ba6e roll.position=c2d71 roll.threat=c2d41 outcome.partial=5ba63 character=5bae0 consequence=5bad4 possible_consequences=634de protect=c86ec resist=3da51 inflict=75630 position=5ba71 position.risky=5ba74 consequence.countdown=5ba13 clocks_of=4d06e clock_use.danger=5bafb teammates=bb4b0 roll_resistance=3b775 consequence.injury=5bab4 suffer_harm=6af6e progress_clock=5ba74 progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e clock_use=5bab1 progress_clock.use=c2db5 crew.members=45f68 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a5b9b resistance_stress=c669e flashback_costs_favor=f6aad stress_is_sin=6ae6f srd_extras=195b0 action_roll=92391 outcome.critical=5baa2 relief_is_absolution=5df66 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 progress_clock.segments=0506e clock_use.obstacle=5badd character.active=87016 character.roll=6004d roll.name=a3a6e roll.base=04592 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6cefa character.sin=045a6 dice_for=e236e flashback=7c4f2 character.favor=a118e outcome.failure=5bae3 healing_segments=8ec64 fate=5ba3d roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba character.favor_room=1ffe4 threshold_cap=83190 character.marks=8c9db character.favor_cap=5777a character.traumas=8c94b mark=5badb starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "9d4 7e6 a9c 1bc aaf"
    "cool_head.as.1":
      words: "594587da"
      logic: "c5fa1a082ffde637"
      uses: "character.roll=6004d (me)=5ba6e roll.thrown=c2db8 roll=5ba71"
    "cool_head.as.2":
      words: "12420171"
      logic: "37962b4c5355ab76"
      uses: "reroll_dice=62a33 character.roll=6004d (me)=5ba6e rerollable=7d8e4 cool_head_rerolls_any=b4b67 cool_head_dice=d646e roll=5ba71 roll.dice=91882 die_tag.rerolled=5ba0a die_tag.bonus=5ba87 die_tag.inserted=5ba0d cool_head=bec62 character=5bae0 roll.thrown=c2db8 character.favor=a118e character.favor_room=1ffe4 character.favor_cap=5777a character.traumas=8c94b starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "5e8"
    "cool_head_rerolls_any.text":
      words: "dd19083a"
      logic: "dc7079fabf70d596"
      uses: "rerollable=7d8e4 cool_head=bec62 roll.dice=91882 roll=5ba71 die_tag.bonus=5ba87 die_tag.rerolled=5ba0a die_tag.inserted=5ba0d character=5bae0 character.roll=6004d roll.thrown=c2db8 character.favor=a118e reroll_dice=62a33 cool_head_rerolls_any=b4b67 cool_head_dice=7b36e character.favor_room=1ffe4 character.favor_cap=5777a character.traumas=8c94b starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "0ae"
    "create_character.text":
      words: "2f85690d"
      logic: "110895d7914899a3"
      uses: "action=5baa5 character.name=a3a6e character=5bae0 playbook_dots=d64e6 free_dots=d644e place_dot=0bc6e open_actions=3d16e flesh_out=cd298 new_apostle=f1c37 starting_cap=d6455 character.rating=3c4de character.vice=1b1e9 vice=5bae9 character.friend=8b2f0 character.rival=8b26e character.lineage=c2d19 lineage=5ba19 character.seeded=c2d31 choose_agenda=25ea4 starting_bonds=7b3ae tie=34a6e mastered_cap=8ec99 bonds_chapter=267a5 lineage.mortal=5ba49 character.agenda=dc98a agenda=5ba75 character.own_agenda=a3ae0 bond.name=a3a6e character.bonds=8c9a5 bond=5baa5 bond.owner=943af"
      lines: "64d 948 973 5f2 72d 0f8 2b2 66b 718 000 4a0 bdd 1bf"
    "crime.contempt.aftermath.as.1":
      words: "089249cd"
      logic: "dbfce4c4eb4cd494"
      uses: "(me)=5ba6e living_bonds=bfd6e bond=5baa5 bond.severed=c2dbe crew.entanglements=0456b crew=5ba1e character=5bae0 character.bonds=8c9a5"
      lines: "c42 0ba 9b1 e5e"
    "crime.delusion.aftermath.as.1":
      words: "10228410"
      logic: "e1eb1f751fcea39b"
      uses: "character.deluded=c2d39 (me)=5ba6e"
      lines: "5c0"
    "crime.gluttony.aftermath.as.1":
      words: "e75f1f3a"
      logic: "a838d5579fc29064"
      uses: "(me)=5ba6e character.stash=9f167 squandered_stash=d646e character.coin=9f1f2 stash_size=ea4ef purse_size=8ec3e"
      lines: "fdd 2fb dd8"
    "crime.lust.aftermath.as.1":
      words: "a4ff5ca2"
      logic: "86f9a8bf32dfdf8f"
      uses: "(me)=5ba6e crew.rep=9f1c8 crew=5ba1e faction=5baf4 faction.status=26b1e full_rep=83192"
      lines: "477 faa 10d 29e"
    "crime.repose.aftermath.as.1":
      words: "c20f3742"
      logic: "e951fca8bbd81219"
      uses: "(me)=5ba6e started_projects=15c6e progress_clock=5ba74 progress_clock.filled=c665e agenda_slot=5ba1a character.barred=26aad clocks_of=4d06e clock_use.project=5ba47 progress_clock.segments=0506e clock_use=5bab1 progress_clock.use=c2db5 clock_use.obstacle=5badd"
      lines: "60b ad1 39b 96f 769"
    "crime.silence.aftermath.as.1":
      words: "7dc57dad"
      logic: "e1eb1f751fcea39b"
      uses: "character.silent=c2d71 (me)=5ba6e"
      lines: "ae0"
    "deceive_reality.as.1":
      words: "acc87b0e"
      logic: "380c2e665b03f6b3"
      uses: "rolls_led_by=f996e (me)=5ba6e treatable=ad536 breakdown_stays=ac7c5 harm=5bab4 character=5bae0 roll=5ba71 roll.leader=9434c character.harms=8c9b4 character.breakdown=6006e"
      lines: "67d 5c5 aa7"
    "downtime_roll.as.1":
      words: "8ddaf951"
      logic: "baeff9fb4b75b84b"
      uses: "fortune_roll=9233e quick_roll=dba39 (me)=5ba6e (n)=5ba6e character.coin=9f1f2 outcome.critical=5baa2 dice_for=e236e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 purse_size=8ec3e roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "4b9 1dc 07f 00c f4f ad7"
    "earn_edge.as.1":
      words: "495af105"
      logic: "99d3ed24babf4ed9"
      uses: "character.edge=045da roll.owner=94370 (roll)=5ba6e counted=356d9 die_tag.inserted=5ba0d character=5bae0 roll=5ba71 roll.dice=91882 die_tag.fallback=5ba75"
      lines: "9ff"
    "emotional_link.as.1":
      words: "40d9a4fe"
      logic: "56af6326bc8725a8"
      uses: "character.overflowing=c2d51 partners=5e56e (bond)=5ba6e bond=5baa5 crew.members=45f68 crew=5ba1e character.name=a3a6e bond.name=a3a6e character=5bae0 character.active=87016 character.fate=dc93d fate=5ba3d"
    "emotional_link.as.2":
      words: "ce0c5faf"
      logic: "2ff60451bd6e66c4"
      uses: "reward_link=dad02 link_by_dice=5bbdd (me)=5ba6e (bond)=5ba6e link_favor=d646e character=5bae0 bond=5baa5 character.name=a3a6e bond.name=a3a6e character.favor=a118e use_favor_dice=1959c roll_for_favor=f29c2 partners=5e56e character.silent=c2d71 character.overflowing=c2d51 character.favor_room=1ffe4 favor_dice=55787 quick_roll=dba39 favor_pool=0d46e crew.members=45f68 crew=5ba1e character.favor_cap=5777a character.traumas=8c94b dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 action_dice=30c00 tongue_tied=b29a6 action=5baa5 character.attribute_rating=36493 attribute=5ba28 crew.tier=e7c1c character.lifestyle=068aa character.active=87016 starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 character.rating=3c4de action.command=5baf1 action.consort=5ba02 action.sway=5babb action.columns.attribute=5ba6e character.stash=9f167 stash_per_lifestyle=e3913 character.fate=dc93d mastered_cap=8ec99 stash_size=ea4ef fate=5ba3d"
      lines: "c3c"
    "face_consequence.as.1":
      words: "c3ae3bd4"
      logic: "74dfb00198b4fea1"
      uses: "protect=c86ec (me)=5ba6e resist=3da51 (what)=5ba6e consequence=5bad4 possible_consequences=634de (severity)=5ba6e inflict=75630 character=5bae0 teammates=bb4b0 roll_resistance=3b775 consequence.countdown=5ba13 clocks_of=4d06e clock_use.danger=5bafb consequence.injury=5bab4 suffer_harm=6af6e progress_clock=5ba74 progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e crew.members=45f68 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a5b9b resistance_stress=c669e flashback_costs_favor=f6aad stress_is_sin=6ae6f srd_extras=195b0 action_roll=92391 outcome.critical=5baa2 relief_is_absolution=5df66 clock_use=5bab1 progress_clock.use=c2db5 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 progress_clock.segments=0506e character.active=87016 character.roll=6004d roll=5ba71 roll.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6cefa character.sin=045a6 dice_for=e236e flashback=7c4f2 character.favor=a118e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 clock_use.obstacle=5badd healing_segments=8ec64 fate=5ba3d roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba character.favor_room=1ffe4 threshold_cap=83190 character.marks=8c9db character.favor_cap=5777a character.traumas=8c94b mark=5badb starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "802 10d 231 a96"
    "face_threat.as.1":
      words: "b41d4888"
      logic: "d4b38089a28ec039"
      uses: "roll.threat=c2d41 character.roll=6004d (me)=5ba6e roll=5ba71"
      lines: "b11"
    "fall.as.1":
      words: "3880340e"
      logic: "1972b91f37c4b207"
      uses: "character.corruption=70f24 (me)=5ba6e corruption_segments=8ec6e character.active=87016 character.fate=dc93d fate=5ba3d"
    "fall.as.2":
      words: "1fbf66a4"
      logic: "c2d1ce083e82f134"
      uses: "character.fate=dc93d (me)=5ba6e fate.corrupted=5ba38 fate=5ba3d"
      lines: "66d"
    "favor_bonus.text":
      words: "b6e2b1b5"
      logic: "eca530d83705416f"
      uses: "second_thoughts=bd5d5 cast=bb963 roll_for_favor=f29c2 roll.owner=94370 bonus_cap=d649f add_bonus_die=00692 quick_roll=dba39 character.favor=a118e offer_cool_head=2d16e roll=5ba71 roll.thrown=c2db8 roll.base=04592 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 character=5bae0 favor_dice=55787 favor_pool=0d46e character.roll=6004d roll.name=a3a6e character.name=a3a6e roll.leader=9434c counted=356d9 character.favor_room=1ffe4 cool_head=bec62 dice_for=e236e action_dice=30c00 tongue_tied=b29a6 action=5baa5 character.attribute_rating=36493 attribute=5ba28 crew.tier=e7c1c crew=5ba1e character.lifestyle=068aa character.favor_cap=5777a character.traumas=8c94b reroll_dice=62a33 rerollable=7d8e4 cool_head_rerolls_any=b4b67 cool_head_dice=7b36e character.rating=3c4de character.silent=c2d71 action.command=5baf1 action.consort=5ba02 action.sway=5babb action.columns.attribute=5ba6e character.stash=9f167 stash_per_lifestyle=e3913 starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b die_tag.rerolled=5ba0a die_tag.inserted=5ba0d mastered_cap=8ec99 stash_size=ea4ef"
      lines: "25e 064 0d9"
    "favor_dice.text":
      words: "8165e056"
      logic: "6fd7484c8875b4b7"
      uses: "dice_for=e236e"
      lines: "961 943 db4 ab6"
    "feat.keen_body.text":
      words: "40217d61"
      logic: "d7973a2a46586c00"
      uses: "feat.keen_body=5badd feat.keen_body.perform=7066e (me)=5ba6e character=5bae0 reroll_action=0ac6e action.finesse=5ba76 action.prowl=5baf3 action.skirmish=5ba40 action=5baa5 character.roll=6004d roll.thrown=c2db8 roll.doing=dc9a5 rerollable=7d8e4 cool_head_rerolls_any=b4b67 reroll_dice=62a33 roll=5ba71 roll.dice=91882 die_tag.bonus=5ba87 die_tag.rerolled=5ba0a die_tag.inserted=5ba0d cool_head=bec62 character.favor=a118e cool_head_dice=7b36e character.favor_room=1ffe4 character.favor_cap=5777a character.traumas=8c94b starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "6dd"
    "feat.keen_craft.text":
      words: "560edf3d"
      logic: "d7973a2a46586c00"
      uses: "feat.keen_craft=5ba80 feat.keen_craft.perform=7066e (me)=5ba6e character=5bae0 reroll_action=0ac6e action.tinker=5bac9 action.wreck=5baba action.attune=5baf0 action=5baa5 character.roll=6004d roll.thrown=c2db8 roll.doing=dc9a5 rerollable=7d8e4 cool_head_rerolls_any=b4b67 reroll_dice=62a33 roll=5ba71 roll.dice=91882 die_tag.bonus=5ba87 die_tag.rerolled=5ba0a die_tag.inserted=5ba0d cool_head=bec62 character.favor=a118e cool_head_dice=7b36e character.favor_room=1ffe4 character.favor_cap=5777a character.traumas=8c94b starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "096"
    "feat.keen_mind.text":
      words: "5784984f"
      logic: "d7973a2a46586c00"
      uses: "feat.keen_mind=5baed feat.keen_mind.perform=7066e (me)=5ba6e character=5bae0 reroll_action=0ac6e action.hunt=5ba43 action.study=5ba16 action.survey=5bada action=5baa5 character.roll=6004d roll.thrown=c2db8 roll.doing=dc9a5 rerollable=7d8e4 cool_head_rerolls_any=b4b67 reroll_dice=62a33 roll=5ba71 roll.dice=91882 die_tag.bonus=5ba87 die_tag.rerolled=5ba0a die_tag.inserted=5ba0d cool_head=bec62 character.favor=a118e cool_head_dice=7b36e character.favor_room=1ffe4 character.favor_cap=5777a character.traumas=8c94b starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "9d9"
    "feat.keen_voice.text":
      words: "d137dd11"
      logic: "d7973a2a46586c00"
      uses: "feat.keen_voice=5baf1 feat.keen_voice.perform=7066e (me)=5ba6e character=5bae0 reroll_action=0ac6e action.command=5baf1 action.consort=5ba02 action.sway=5babb action=5baa5 character.roll=6004d roll.thrown=c2db8 roll.doing=dc9a5 rerollable=7d8e4 cool_head_rerolls_any=b4b67 reroll_dice=62a33 roll=5ba71 roll.dice=91882 die_tag.bonus=5ba87 die_tag.rerolled=5ba0a die_tag.inserted=5ba0d cool_head=bec62 character.favor=a118e cool_head_dice=7b36e character.favor_room=1ffe4 character.favor_cap=5777a character.traumas=8c94b starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "fdf"
    "feat.swift_stride.text":
      words: "da9e2b6a"
      logic: "734bee98b1737f5b"
      uses: "feat.swift_stride=5ba8b feat.swift_stride.perform=d0d6e (me)=5ba6e character=5bae0 stride=5006e character.roll=6004d open_to_bonus=7a54b bonus_after_the_roll=02e45 roll.striding=c2d6e add_bonus_die=00692 roll=5ba71 roll.thrown=c2db8 roll.extra=04587 bonus_cap=0a29f"
      lines: "fc2"
    "flesh_out.as.1":
      words: "c9a1562d"
      logic: "2aaf5547eddeb24a"
      uses: "character.vice=1b1e9 (me)=5ba6e vice=5bae9 character.friend=8b2f0 character.rival=8b26e bonds_chapter=267a5"
      lines: "f01 3e5 956"
    "follow_agenda.as.1":
      words: "12f99a6d"
      logic: "d9a270bdc6abc190"
      uses: "(slot)=5ba6e character.barred=26aad (me)=5ba6e agenda_slot=5ba1a"
    "form_bond.as.1":
      words: "387ba039"
      logic: "8d125e3e0562cdab"
      uses: "tie=34a6e (me)=5ba6e (object)=5ba6e character=5bae0 character.name=a3a6e bond.name=a3a6e character.bonds=8c9a5 bond=5baa5 bond.owner=943af"
      lines: "745 d24 6f2"
    "frenzy.text":
      words: "184295ff"
      logic: "92f04c671603d061"
      uses: "character=5bae0 character.overflowing=c2d51 character.sin=045a6 character.threshold=a66ba character.frenzied=b6c6e character.active=87016 suffer_harm=6af6e frenzy_level=d646e threshold_cap=83190 character.stress_limit=6cefa character.marks=8c9db character.fate=dc93d character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 fate.dead=5ba19 character.name=a3a6e stress_boxes=3c46f character.extra_boxes=045ab mark=5badb fate=5ba3d healing_segments=8ec64"
      lines: "2c0 6a3"
    "gain_mark.as.1":
      words: "cac5ac70"
      logic: "e35a60a8d8ef880b"
      uses: "(me)=5ba6e mark_site=5ba78 bare_sites=15b6e character=5bae0 mark.site=c2d55 character.marks=8c9db mark_site.eyes=5ba41 mark=5badb"
      lines: "bd7"
    "gain_mark.as.2":
      words: "c48c6f0c"
      logic: "13c8e9089f68945c"
      uses: "mark=5badb mark.name=a3a6e (site)=5ba6e (me)=5ba6e mark_site=5ba78 bare_sites=15b6e (power)=5ba6e feat=5ba5f mark.owner=943af mark.site=c2d55 mark.feat=c2d5f character.marks=8c9db character=5bae0 mark_site.eyes=5ba41 feat.far_sight=5ba1e"
      lines: "6f1"
    "grant_bond.as.1":
      words: "f0d58ba9"
      logic: "fc0cf77e9f8e4c76"
      uses: "tie=34a6e (me)=5ba6e (object)=5ba6e bond.temporary=c2d53 character=5bae0 character.name=a3a6e bond.name=a3a6e character.bonds=8c9a5 bond=5baa5 bond.owner=943af"
      lines: "745 e57 6f2"
    "harm_slots.text":
      words: "33be3eee"
      logic: "1ef197f3784b1ff3"
      lines: "40b 294 dc9"
    "hinder.as.5":
      words: "21a853f3"
      logic: "176117a49ddd9424"
      uses: "roll.base=04592 character.roll=6004d (me)=5ba6e roll=5ba71"
      lines: "e55"
    "instinct.as.1":
      words: "78b2aa2b"
      logic: "9d6d416c83949267"
      uses: "character.roll=6004d (me)=5ba6e roll.threat=c2d41 roll.thrown=c2db8 roll=5ba71"
    "instinct.as.2":
      words: "362b2f6a"
      logic: "89a8b578a2753d8d"
      uses: "slip_in=d8c6e character.roll=6004d (me)=5ba6e die_tag.inserted=5ba0d roll=5ba71 roll.dice=91882 die_tag.fallback=5ba75"
      lines: "51a"
    "invoke_trauma.bookkeeping.1":
      words: "bookkeeping"
      logic: "437e70722349a62d"
      uses: "character=5bae0 crew.members=45f68 crew=5ba1e trauma=5ba4b character.traumas=8c94b character.name=a3a6e trauma.name=a3a6e character.active=87016 character.fate=dc93d fate=5ba3d"
      lines: "e49"
    "late_bonus.as.1":
      words: "d47b188c"
      logic: "3c6ae1c4aaa4ce22"
      uses: "roll.thrown=c2db8 (roll)=5ba6e"
    "lead_group.as.2":
      words: "e4f07cda"
      logic: "32b2f47cfffda19f"
      uses: "open_roll=0a8bc (me)=5ba6e (doing)=5ba6e (stance)=5ba6e position=5ba71 (reach)=5ba6e effect=5ba4e (team)=5ba6e character=5bae0 idle_teammates=e3870 action=5baa5 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.doing=dc9a5 roll.position=c2d71 roll.effect=c2d4e roll.base=04592 action_dice=30c00 tongue_tied=b29a6 character.opening=dc90c use_opening=3246e character.harms=8c9b4 hinder=0485a teammates=bb4b0 position.risky=5ba74 effect.standard=5ba9f character.rating=3c4de character.silent=c2d71 action.command=5baf1 action.consort=5ba02 action.sway=5babb opening=5ba0c opening.better_effect=5ba2e harm=5bab4 harm.level=15a58 exert=d349c crew.members=45f68 crew=5ba1e mastered_cap=8ec99 worst_harm=0a283 character.stress=a5b9b push_cost=7b359 flashback_costs_favor=f6aad stress_is_sin=6ae6f character.active=87016 character.stress_limit=6cefa character.sin=045a6 flashback=7c4f2 character.favor=a118e character.fate=dc93d stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba character.favor_room=1ffe4 fate=5ba3d threshold_cap=83190 character.marks=8c9db character.favor_cap=5777a character.traumas=8c94b mark=5badb starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "b5b e00 26a"
    "leaders_burden.as.2":
      words: "36e57695"
      logic: "6db744d34719d703"
      uses: "character.stress=a5b9b roll.leader=9434c (roll)=5ba6e rolls_led_by=f996e result_of=6d3ca read_as_threat=4fbb8 outcome.failure=5bae3 flashback_costs_favor=f6aad stress_is_sin=6ae6f character.stress_limit=6cefa character.sin=045a6 character=5bae0 roll=5ba71 action_roll=92391 counted=356d9 roll.threat=c2d41 threat_roll=02006 flashback=7c4f2 character.favor=a118e stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba dice_for=e236e outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 roll.dice=91882 die_tag.fallback=5ba75 crew.members=45f68 crew=5ba1e character.name=a3a6e character.favor_room=1ffe4 threshold_cap=83190 character.marks=8c9db character.active=87016 character.favor_cap=5777a character.traumas=8c94b mark=5badb character.fate=dc93d starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b fate=5ba3d"
      lines: "e4e"
    "lick_wounds.as.1":
      words: "ed16fca7"
      logic: "37a9f73ff60b6b30"
      uses: "character.licked=04545 (me)=5ba6e favor_per_activity=d646e"
      lines: "8f2"
    "link_by_dice.as.1":
      words: "e2b18f50"
      logic: "2700e2e8d1e48b67"
      uses: "partners=5e56e (bond)=5ba6e character.silent=c2d71 character.overflowing=c2d51 (me)=5ba6e roll_for_favor=f29c2 bond=5baa5 crew.members=45f68 crew=5ba1e character.name=a3a6e bond.name=a3a6e character=5bae0 character.favor=a118e favor_dice=55787 quick_roll=dba39 favor_pool=0d46e character.active=87016 character.favor_room=1ffe4 dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 action_dice=30c00 tongue_tied=b29a6 action=5baa5 character.attribute_rating=36493 attribute=5ba28 crew.tier=e7c1c character.lifestyle=068aa character.fate=dc93d character.favor_cap=5777a character.traumas=8c94b roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 character.rating=3c4de action.command=5baf1 action.consort=5ba02 action.sway=5babb action.columns.attribute=5ba6e character.stash=9f167 stash_per_lifestyle=e3913 fate=5ba3d starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b mastered_cap=8ec99 stash_size=ea4ef"
      lines: "d72 914 991"
    "mark_check.as.1":
      words: "f1ae04c6"
      logic: "53ea2c34dba348bd"
      uses: "character.overflowed=c2d6e (me)=5ba6e character.overflowing=c2d51 character.active=87016 character.fate=dc93d fate=5ba3d"
    "mark_check.as.2":
      words: "6489ba98"
      logic: "33ae150f491deb31"
      uses: "mark_roll=e3ce2 mark_site=5ba78 character.marks=8c9db (me)=5ba6e fewest_mark_dice=f676e corrupting_sum=0a06e mark_result.both=5baa0 mark_result.gain=5ba17 mark_result.tick=5ba62 mark_result.spared=5ba7a mark=5badb"
      lines: "646"
    "mark_check.as.3":
      words: "0ffa63e2"
      logic: "3310f0d42ef913e5"
      uses: "(result)=5ba6e mark_roll=e3ce2 mark_site=5ba78 character.marks=8c9db (me)=5ba6e mark_result.gain=5ba17 mark_result.both=5baa0 fewest_mark_dice=f676e corrupting_sum=0a06e mark_result.tick=5ba62 mark_result.spared=5ba7a mark=5badb"
    "mark_check.as.4":
      words: "cf5656d0"
      logic: "6c76cce224448a77"
      uses: "(result)=5ba6e mark_roll=e3ce2 mark_site=5ba78 character.marks=8c9db (me)=5ba6e mark_result.tick=5ba62 mark_result.both=5baa0 fewest_mark_dice=f676e corrupting_sum=0a06e mark_result.gain=5ba17 mark_result.spared=5ba7a mark=5badb"
    "mark_roll.as.1":
      words: "e6a0a9bf"
      logic: "71480cb57a96326a"
      uses: "fewest_mark_dice=d646e (n)=5ba6e"
      lines: "9f5"
    "miracle.as.1":
      words: "6e95a2f6"
      logic: "fe0b27a03c46693c"
      uses: "(me)=5ba6e"
    "new_apostle.as.1":
      words: "78383787"
      logic: "2b6af32ee3854e3f"
      uses: "character.seeded=c2d31 (me)=5ba6e"
      lines: "189"
    "new_apostle.as.2":
      words: "3664ab82"
      logic: "8f4054b1e172a4ed"
      uses: "starting_bonds=d64ae tie=34a6e (me)=5ba6e character=5bae0 character.name=a3a6e bond.name=a3a6e character.bonds=8c9a5 bond=5baa5 bond.owner=943af"
      lines: "c3d 39e"
    "one_link_a_session.text":
      words: "3b733055"
      logic: "173d79a2137b66d8"
      uses: "links_allowed=8730a use_favor_dice=1959c"
      lines: "561"
    "open_roll.as.1":
      words: "d21e2f8d"
      logic: "0f6b305273938f5f"
      uses: "character.roll=6004d (me)=5ba6e roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c (leader)=5ba6e roll.doing=dc9a5 (doing)=5ba6e roll.position=c2d71 (position)=5ba6e roll.effect=c2d4e (effect)=5ba6e roll.base=04592 action_dice=30c00 tongue_tied=b29a6 character=5bae0 action=5baa5 position=5ba71 position.risky=5ba74 effect=5ba4e effect.standard=5ba9f character.rating=3c4de character.silent=c2d71 action.command=5baf1 action.consort=5ba02 action.sway=5babb mastered_cap=8ec99"
      lines: "be5"
    "overflow.as.1":
      words: "4445aa53"
      logic: "f8165ed3f49622f4"
      uses: "character.overflowing=c2d51 (me)=5ba6e character.active=87016 character.fate=dc93d fate=5ba3d"
    "overflow.as.2":
      words: "cb941d34"
      logic: "fb4a82579b8faae6"
      uses: "character.overflowing=c2d51 (me)=5ba6e character.overflowed=c2d6e scene=c0329"
      lines: "13b fe5"
    "overflow.as.3":
      words: "1d30b47c"
      logic: "0a92af929ab487d2"
      uses: "character.madness=dc9e1 (me)=5ba6e madness=5bae1 character.own_madness=a3acc"
      lines: "51f 3ec 476"
    "overflow.as.4":
      words: "1d2c61e8"
      logic: "5c8efc974a6e951e"
      uses: "character.breakdown=6006e (me)=5ba6e suffer_harm=6af6e breakdown_level=d646e harm=5bab4 character=5bae0 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 character.name=a3a6e healing_segments=8ec64 fate=5ba3d"
      lines: "6b0"
    "overflow_ends.as.1":
      words: "8b43bab8"
      logic: "ca57d2b3bcd350e0"
      uses: "character.madness=dc9e1 (me)=5ba6e character.own_madness=a3acc character.breakdown=6006e madness=5bae1 harm=5bab4"
      lines: "4fa 3c2 d6f d0c"
    "push.as.1":
      words: "e8f1b90a"
      logic: "205b5ea77230c8a2"
      uses: "character.roll=6004d (me)=5ba6e open_to_bonus=7a54b bonus_after_the_roll=02e45 roll=5ba71 roll.thrown=c2db8 roll.extra=04587 bonus_cap=0a29f"
    "quick_roll.text":
      words: "095819c8"
      logic: "47e008cdff812558"
      uses: "character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "486 0f9 1eb 988 707 f42 9ab"
    "raise_favor_cap.as.1":
      words: "c00b88ec"
      logic: "7e1023aa4044fe44"
      uses: "(me)=5ba6e track=5ba5c full_tracks=65b4a clocks_per_cap=d646e character.xp=7a779 track.columns.boxes=5ba6e character=5bae0"
      lines: "e8d 9dc 607"
    "rally.text":
      words: "d8aca7e1"
      logic: "465936a9810e551c"
      uses: "character=5bae0 crew.members=45f68 crew=5ba1e character.favor=a118e character.sin=045a6 character.active=87016 character.favor_room=1ffe4 character.fate=dc93d character.favor_cap=5777a character.traumas=8c94b fate=5ba3d starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "18e a6a 900 ab2"
    "recover.as.2":
      words: "eaa288ed"
      logic: "cf51e75b742af96f"
      uses: "progress=b90f8 downtime_roll=e6d30 (me)=5ba6e (skill)=5ba6e character.healing=70f27 healing_segments=8ec64 heal=14d3d outcome=5baf4 outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 fortune_roll=9233e quick_roll=dba39 character.coin=9f1f2 treatable=ad536 breakdown_stays=ac7c5 harm.level=15a58 dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 purse_size=8ec3e character.harms=8c9b4 character.breakdown=6006e worst_harm=0a283 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 harm=5bab4"
      lines: "5a1 766 dc7 104"
    "reduce_heat.as.1":
      words: "da28e483"
      logic: "6fd3114945277366"
      uses: "crew.heat=04596 crew=5ba1e progress=b90f8 downtime_roll=e6d30 (me)=5ba6e action_dice=30c00 tongue_tied=b29a6 (doing)=5ba6e outcome=5baf4 outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 fortune_roll=9233e quick_roll=dba39 character.coin=9f1f2 action=5baa5 character.rating=3c4de character.silent=c2d71 action.command=5baf1 action.consort=5ba02 action.sway=5babb dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 purse_size=8ec3e mastered_cap=8ec99 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "dba"
    "remove_mark.as.1":
      words: "c462d419"
      logic: "da8501c40da26cda"
      uses: "crew_favor=fd66e cleansing_cost=d646e teammates=bb4b0 (me)=5ba6e character.favor=a118e crew.members=45f68 crew=5ba1e character=5bae0 character.favor_room=1ffe4 character.active=87016 character.favor_cap=5777a character.traumas=8c94b character.fate=dc93d starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b fate=5ba3d"
      lines: "033 5b1 3a4 4d9 6b8 31e"
    "reroll_dice.text":
      words: "8cfccb13"
      logic: "a2e2761046f1aca0"
      uses: "roll=5ba71 roll.dice=91882 die_tag.rerolled=5ba0a"
      lines: "103 be9"
    "resist.as.1":
      words: "e224db26"
      logic: "ba1bee921b303d85"
      uses: "roll_resistance=3b775 (me)=5ba6e (severity)=5ba6e inflict=75630 (what)=5ba6e character=5bae0 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a5b9b resistance_stress=c669e flashback_costs_favor=f6aad stress_is_sin=6ae6f srd_extras=195b0 action_roll=92391 outcome.critical=5baa2 relief_is_absolution=5df66 consequence=5bad4 consequence.injury=5bab4 suffer_harm=6af6e consequence.countdown=5ba13 progress_clock=5ba74 clocks_of=4d06e clock_use.danger=5bafb progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e character.roll=6004d roll=5ba71 roll.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6cefa character.sin=045a6 dice_for=e236e flashback=7c4f2 character.favor=a118e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 clock_use=5bab1 progress_clock.use=c2db5 progress_clock.segments=0506e roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba crew.members=45f68 character.favor_room=1ffe4 healing_segments=8ec64 fate=5ba3d clock_use.obstacle=5badd threshold_cap=83190 character.marks=8c9db character.active=87016 character.favor_cap=5777a character.traumas=8c94b mark=5badb starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "115 34f b43 fbe 34f"
    "reward_link.bookkeeping.1":
      words: "bookkeeping"
      logic: "31782ba6f2596ca6"
      uses: "character=5bae0 bond=5baa5 character.name=a3a6e bond.name=a3a6e"
      lines: "46f"
    "rite.as.1":
      words: "b9222240"
      logic: "87274f3fe58f6cde"
      uses: "(power)=5ba6e character.sin=045a6 (me)=5ba6e"
      lines: "2f5 567 ad3"
    "roll_for_favor.text":
      words: "647fc29e"
      logic: "01b3fb64bbff5589"
      uses: "character=5bae0 character.favor=a118e favor_dice=55787 quick_roll=dba39 favor_pool=0d46e character.favor_room=1ffe4 dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 action_dice=30c00 tongue_tied=b29a6 action=5baa5 character.attribute_rating=36493 attribute=5ba28 crew.tier=e7c1c crew=5ba1e character.lifestyle=068aa character.favor_cap=5777a character.traumas=8c94b roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 character.rating=3c4de character.silent=c2d71 action.command=5baf1 action.consort=5ba02 action.sway=5babb action.columns.attribute=5ba6e character.stash=9f167 stash_per_lifestyle=e3913 starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b mastered_cap=8ec99 stash_size=ea4ef"
      lines: "d39"
    "roll_resistance.as.1":
      words: "d69bf92e"
      logic: "e5a1ce351a4c226f"
      uses: "quick_roll=dba39 (me)=5ba6e character.attribute_rating=36493 (which)=5ba6e attribute=5ba28 character.stress=a5b9b resistance_stress=c669e flashback_costs_favor=f6aad stress_is_sin=6ae6f character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6cefa character.sin=045a6 dice_for=e236e flashback=7c4f2 character.favor=a118e roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba crew.members=45f68 crew=5ba1e character.favor_room=1ffe4 threshold_cap=83190 character.marks=8c9db character.active=87016 character.favor_cap=5777a character.traumas=8c94b mark=5badb character.fate=dc93d starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b fate=5ba3d"
      lines: "c2b 9c0"
    "roll_resistance.as.2":
      words: "fec99445"
      logic: "934d30590bcb877c"
      uses: "action_roll=92391 (rolled)=5ba6e quick_roll=dba39 (me)=5ba6e character.attribute_rating=36493 (which)=5ba6e attribute=5ba28 outcome.critical=5baa2 dice_for=e236e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99"
    "scarring.as.1":
      words: "8d654f85"
      logic: "44f06b0c66910f29"
      uses: "character.overflowing=c2d51 (me)=5ba6e character.active=87016 character.fate=dc93d fate=5ba3d"
    "scarring.as.2":
      words: "0f2b4e2e"
      logic: "51fc743f0c04898a"
      uses: "trauma=5ba4b trauma.name=a3a6e character.madness=dc9e1 (me)=5ba6e character.own_madness=a3acc trauma.owner=943af character.traumas=8c94b madness=5bae1 character=5bae0"
      lines: "079 0c8"
    "second_thoughts.text":
      words: "09af7954"
      logic: "6d3acc38074fbac0"
      uses: "cast=bb963 quick_roll=dba39 character.favor=a118e roll.owner=94370 offer_cool_head=2d16e roll=5ba71 roll.thrown=c2db8 roll.base=04592 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 character=5bae0 character.roll=6004d roll.name=a3a6e character.name=a3a6e roll.leader=9434c counted=356d9 character.favor_room=1ffe4 cool_head=bec62 character.favor_cap=5777a character.traumas=8c94b reroll_dice=62a33 rerollable=7d8e4 cool_head_rerolls_any=b4b67 cool_head_dice=7b36e starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b die_tag.rerolled=5ba0a die_tag.inserted=5ba0d"
      lines: "7a9"
    "seek_recovery.as.1":
      words: "789f5afe"
      logic: "f11e3761d1d87a59"
      uses: "progress_clock.cures=6006e (trauma)=5ba6e progress_clock=5ba74 trauma=5ba4b"
    "seek_recovery.as.2":
      words: "e7c218d2"
      logic: "d645880a9092f384"
      uses: "start_clock=c336c trauma.name=a3a6e (trauma)=5ba6e clock_use.project=5ba47 progress_clock.cures=6006e clock_use=5bab1 progress_clock=5ba74 progress_clock.name=a3a6e progress_clock.use=c2db5 progress_clock.segments=0506e trauma=5ba4b clock_use.obstacle=5badd"
      lines: "4a6 c73 2c1"
    "settle.text":
      words: "24b4b8e0"
      logic: "2eee56584c6b2ae2"
      uses: "character=5bae0 character.roll=6004d roll.leader=9434c roll.thrown=c2db8 rolls_led_by=f996e result_of=6d3ca read_as_threat=4fbb8 conclude=0aa0b roll=5ba71 action_roll=92391 counted=356d9 roll.threat=c2d41 threat_roll=02006 outcome=5baf4 outcome.critical=5baa2 roll.effect=c2d4e outcome.partial=5ba63 take_effect=2116e severity_of=319cf threat_reduced=ddab8 face_consequence=4dd80 roll.owner=94370 roll.helper=60038 dice_for=e236e outcome.success=5baed outcome.failure=5bae3 roll.dice=91882 die_tag.fallback=5ba75 effect=5ba4e effect.standard=5ba9f roll.setting_up=c2dff give_opening=b0b6e clocks_of=4d06e clock_use.obstacle=5badd progress_clock=5ba74 progress_clock.filled=c665e effect.columns.ticks=5ba6e position.columns.severity=5ba6e roll.position=c2d71 consequence=5bad4 possible_consequences=634de protect=c86ec resist=3da51 inflict=75630 opening=5ba0c teammates=bb4b0 character.opening=dc90c clock_use=5bab1 progress_clock.use=c2db5 progress_clock.segments=0506e position=5ba71 position.risky=5ba74 consequence.countdown=5ba13 clock_use.danger=5bafb roll_resistance=3b775 consequence.injury=5bab4 suffer_harm=6af6e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e crew.members=45f68 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a5b9b resistance_stress=c669e flashback_costs_favor=f6aad stress_is_sin=6ae6f srd_extras=195b0 relief_is_absolution=5df66 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 character.active=87016 roll.name=a3a6e roll.base=04592 cast=bb963 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6cefa character.sin=045a6 flashback=7c4f2 character.favor=a118e healing_segments=8ec64 fate=5ba3d roll.extra=04587 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba character.favor_room=1ffe4 threshold_cap=83190 character.marks=8c9db character.favor_cap=5777a character.traumas=8c94b mark=5badb starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "6fc 782 678 bc9 67d 07f"
    "soothed_rite.text":
      words: "49642a7a"
      logic: "cd3ec6166887673a"
      uses: "character=5bae0 crew.members=45f68 crew=5ba1e character.pathos=a11ba rite=31e85 character.active=87016 character.full_pathos=419be character.sin=045a6 character.fate=dc93d character.seeded=c2d31 character.traumas=8c94b fate=5ba3d trauma=5ba4b"
      lines: "161 314 e67"
    "threat_roll.text":
      words: "12b79f04"
      logic: "e02a08f783831543"
      uses: "dice_for=e236e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3"
      lines: "943 db4 ab6"
    "threaten.as.1":
      words: "cc91a7c8"
      logic: "c5d1ebb241b8206d"
      uses: "face_consequence=4dd80 (me)=5ba6e (severity)=5ba6e character=5bae0 consequence=5bad4 possible_consequences=634de protect=c86ec resist=3da51 inflict=75630 consequence.countdown=5ba13 clocks_of=4d06e clock_use.danger=5bafb teammates=bb4b0 roll_resistance=3b775 consequence.injury=5bab4 suffer_harm=6af6e progress_clock=5ba74 progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e clock_use=5bab1 progress_clock.use=c2db5 crew.members=45f68 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a5b9b resistance_stress=c669e flashback_costs_favor=f6aad stress_is_sin=6ae6f srd_extras=195b0 action_roll=92391 outcome.critical=5baa2 relief_is_absolution=5df66 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 progress_clock.segments=0506e clock_use.obstacle=5badd character.active=87016 character.roll=6004d roll=5ba71 roll.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6cefa character.sin=045a6 dice_for=e236e flashback=7c4f2 character.favor=a118e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 healing_segments=8ec64 fate=5ba3d roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab character.threshold=a66ba character.favor_room=1ffe4 threshold_cap=83190 character.marks=8c9db character.favor_cap=5777a character.traumas=8c94b mark=5badb starting_favor_cap=54c1c highest_favor_cap=83183 trauma=5ba4b"
      lines: "a8c"
    "throw.as.2":
      words: "10fe6170"
      logic: "95d4c2770bc05086"
      uses: "cast=bb963 character.roll=6004d (me)=5ba6e roll=5ba71 roll.thrown=c2db8 roll.base=04592 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "1eb"
    "trauma_heals.as.1":
      words: "d04e846e"
      logic: "78c1ae763c7f7b28"
      uses: "progress_clock.cures=6006e (target)=5ba6e trauma=5ba4b"
    "trauma_heals.as.2":
      words: "327f1c53"
      logic: "7c7a88b91fd76a20"
      uses: "progress_clock.cures=6006e (target)=5ba6e trauma=5ba4b"
      lines: "8fc"
    "use_favor_dice.text":
      words: "eb308834"
      logic: "2d4ca35114b82e59"
    "work_on_project.as.1":
      words: "e58f1884"
      logic: "e8d55f96c29d2e7c"
      uses: "progress_clock.filled=c665e (target)=5ba6e progress=b90f8 downtime_roll=e6d30 (me)=5ba6e action_dice=30c00 tongue_tied=b29a6 (doing)=5ba6e progress_clock.segments=0506e outcome=5baf4 outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 fortune_roll=9233e quick_roll=dba39 character.coin=9f1f2 action=5baa5 character.rating=3c4de character.silent=c2d71 action.command=5baf1 action.consort=5ba02 action.sway=5babb dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=04592 cast=bb963 counted=356d9 purse_size=8ec3e mastered_cap=8ec99 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "a72"
    "wounds_licked.as.1":
      words: "68c27077"
      logic: "14a03d044c1075b2"
      uses: "character.licked=04545 (me)=5ba6e"
