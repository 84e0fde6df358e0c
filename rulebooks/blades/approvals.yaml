# Written by `rulewright approve`: which words were read against which logic. Commit it.
# To withdraw an approval, delete its entry.
format: 1
approved:
  "blades":
    "acquire_asset.as.1":
      words: "bccf4a62"
      logic: "be94a963255415a5"
      uses: "crew.tier=e7c1c crew=5ba1e downtime_roll=e6d30 (me)=5ba6e outcome.partial=5ba63 character=5bae0 fortune_roll=9233e quick_roll=dba39 character.coin=9f1f2 outcome.critical=5baa2 dice_for=e236e outcome.success=5baed outcome.failure=5bae3 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 purse_size=8ec3e roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "54b"
    "action_dice.text":
      words: "b56e66a1"
      logic: "e5b415424ad56643"
      uses: "character=5bae0 action=5baa5 character.rating=3c4de mastered_cap=8ec99"
      lines: "e4c"
    "action_roll.text":
      words: "fa0bc405"
      logic: "6cf98e6772837e07"
      uses: "dice_for=e236e outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3"
      lines: "961 943 db4 ab6"
    "add_faction.text":
      words: "76cd1ea9"
      logic: "53309bf8be2b1341"
      uses: "faction.name=a3a6e faction=5baf4"
      lines: "667 0ca"
    "add_stress_box.as.1":
      words: "5c2c9ec8"
      logic: "41fd53b28da3216d"
    "advance.text":
      words: "1d2bc9d3"
      logic: "969ca80b89ac29d8"
      uses: "character=5bae0 crew.members=45f68 crew=5ba1e track=5ba5c full_tracks=65b4a track.playbook_xp=5baea trainable=27a6e character.xp=7a779 track.columns.boxes=5ba6e character.abilities=045da action=5baa5 character.rating=3c4de character.active=87016 attribute.columns.track=5ba6e action.columns.attribute=5ba6e crew.rating_cap=fff93 mastered_cap=8ec99 character.fate=dc93d crew.mastery=c2d7c usual_cap=0a283 fate=5ba3d"
      lines: "cb9 607 789 faa db0 e23"
    "assist.as.1":
      words: "db4c018e"
      logic: "13df9166efbd9906"
      uses: "character.roll=6004d (ally)=5ba6e open_to_bonus=7a54b roll=5ba71 roll.thrown=c2db8"
    "assist.as.2":
      words: "2df0c909"
      logic: "5910079e5f0d09d4"
      uses: "roll.helper=60038 character.roll=6004d (ally)=5ba6e character=5bae0 roll=5ba71"
    "assist.as.3":
      words: "d6ddf0f2"
      logic: "d99bdd875187abeb"
      uses: "character.roll=6004d (me)=5ba6e roll.leader=9434c (ally)=5ba6e roll=5ba71 character=5bae0"
    "assist.as.4":
      words: "e9b8eb9e"
      logic: "01279e440e6899cf"
      uses: "add_bonus_die=00692 character.roll=6004d (ally)=5ba6e roll=5ba71 roll.extra=04587"
      lines: "7d7"
    "assist.bookkeeping.1":
      words: "bookkeeping"
      logic: "8de9e8d7eb3c79d4"
      uses: "character=5bae0 crew.members=45f68 crew=5ba1e teammates=bb4b0 roll.helper=60038 character.roll=6004d character.active=87016 roll=5ba71 character.fate=dc93d fate=5ba3d"
      lines: "002"
    "attempt.as.1":
      words: "4d00e39a"
      logic: "593979a07ecd8be1"
      uses: "open_roll=728bc (me)=5ba6e (doing)=5ba6e (stance)=5ba6e position=5ba71 (reach)=5ba6e effect=5ba4e character=5bae0 action=5baa5 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.doing=dc9a5 roll.position=c2d71 roll.effect=c2d4e roll.base=0d292 action_dice=30c00 character.opening=dc90c use_opening=3246e character.harms=8c9b4 hinder=0485a position.risky=5ba74 effect.standard=5ba9f character.rating=3c4de opening=5ba0c opening.better_effect=5ba2e harm=5bab4 harm.level=15a58 exert=0199c mastered_cap=8ec99 worst_harm=0a283 character.stress=a119b push_cost=7b359 character.stress_limit=6a6fa stress_boxes=3c46f character.extra_boxes=045ab"
      lines: "b5b"
    "bargain.as.1":
      words: "e8f1b90a"
      logic: "13df9166efbd9906"
      uses: "character.roll=6004d (me)=5ba6e open_to_bonus=7a54b roll=5ba71 roll.thrown=c2db8"
    "bargain.as.2":
      words: "de8feb87"
      logic: "ea1eba503326a94d"
      uses: "roll.strained=c2d4f character.roll=6004d (me)=5ba6e roll=5ba71"
    "bargain.as.3":
      words: "fa6232ff"
      logic: "c1fe7e46f545114b"
      uses: "inflict=75630 (me)=5ba6e consequence=5bad4 possible_consequences=634de worst_harm=d6483 character=5bae0 consequence.injury=5bab4 suffer_harm=6af6e consequence.countdown=5ba13 progress_clock=5ba74 clocks_of=4d06e clock_use.danger=5bafb progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e character.healing=70f27 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 clock_use=5bab1 progress_clock.use=c2db5 progress_clock.segments=0506e healing_segments=8ec64 fate=5ba3d clock_use.obstacle=5badd"
      lines: "345"
    "bargain.as.4":
      words: "e6137a00"
      logic: "01279e440e6899cf"
      uses: "add_bonus_die=00692 character.roll=6004d (me)=5ba6e roll=5ba71 roll.extra=04587"
      lines: "cab"
    "bargain.bookkeeping.1":
      words: "bookkeeping"
      logic: "60fb649a471f3061"
      uses: "character=5bae0 roll.strained=c2d4f character.roll=6004d roll=5ba71"
      lines: "39d"
    "begin_downtime.as.1":
      words: "64523dc9"
      logic: "8bcd7e4161a47012"
      uses: "crew.members=45f68 crew=5ba1e character.activities=9f10f crew.at_war=1a591 wartime_activities=d644a free_activities=d6497 character=5bae0 character.active=87016 faction.status=26b1e war_status=5cae7 faction=5baf4 character.fate=dc93d fate=5ba3d"
      lines: "d8a 30b"
    "begin_session.as.1":
      words: "df179bed"
      logic: "228d69cb2d40f61f"
      uses: "crew.in_session=0c6cc crew=5ba1e"
      lines: "d24"
    "break_down.as.1":
      words: "452840e5"
      logic: "8d55017d665eb4a3"
      uses: "character.stress=a119b (me)=5ba6e character.stress_limit=6a6fa stress_boxes=3c46f character.extra_boxes=045ab"
    "break_down.as.2":
      words: "9ae76ee6"
      logic: "c2d1ce083e82f134"
      uses: "character.fate=dc93d (me)=5ba6e fate.retired=5ba7d fate=5ba3d"
      lines: "458"
    "cast.as.1":
      words: "5c5c2a48"
      logic: "a771917fddcc49eb"
      uses: "roll.thrown=c2db8 (roll)=5ba6e roll.base=0d292 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "1dd 03b 97e 4db"
    "character.active.text":
      words: "e6b2ffae"
      logic: "39ca74238a411dc4"
      uses: "character.fate=dc93d fate=5ba3d"
    "character.attribute_rating.text":
      words: "d0b569d6"
      logic: "596642ab516e841b"
      uses: "attribute=5ba28 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de mastered_cap=8ec99"
    "character.rating.text":
      words: "7045b517"
      logic: "354748dd1bb17b04"
      uses: "action=5baa5 mastered_cap=d6499 usual_cap=d6483"
    "claim_bonus.as.1":
      words: "e8f1b90a"
      logic: "13df9166efbd9906"
      uses: "character.roll=6004d (me)=5ba6e open_to_bonus=7a54b roll=5ba71 roll.thrown=c2db8"
    "claim_bonus.as.2":
      words: "83bd911e"
      logic: "41fd53b28da3216d"
    "claim_bonus.as.3":
      words: "e6137a00"
      logic: "01279e440e6899cf"
      uses: "add_bonus_die=00692 character.roll=6004d (me)=5ba6e roll=5ba71 roll.extra=04587"
      lines: "cab"
    "clock_fills.as.1":
      words: "bbf418fd"
      logic: "857e641a6e3807e1"
      uses: "progress_clock.filled=c665e (target)=5ba6e progress_clock.segments=0506e"
    "clock_fills.as.2":
      words: "0484e73f"
      logic: "40c7e3f95e4bb3d8"
      uses: "complete=43c11 (target)=5ba6e progress_clock=5ba74 progress_clock.name=a3a6e"
      lines: "3fd"
    "complete.as.1":
      words: "75339056"
      logic: "99d0b1e4d964818e"
      uses: "progress_clock.name=a3a6e (target)=5ba6e"
      lines: "1fe"
    "conclude.as.1":
      words: "a62f6edd"
      logic: "bddc117434c5344c"
      uses: "severity_of=319cf (roll)=5ba6e (result)=5ba6e rolls_led_by=f996e roll.leader=9434c face_consequence=4dd80 roll.owner=94370 roll.helper=60038 roll=5ba71 outcome=5baf4 outcome.success=5baed position.columns.severity=5ba6e roll.position=c2d71 character=5bae0 consequence=5bad4 possible_consequences=634de protect=c86ec resist=3da51 inflict=75630 position=5ba71 position.risky=5ba74 consequence.countdown=5ba13 clocks_of=4d06e clock_use.danger=5bafb teammates=bb4b0 roll_resistance=2ea75 consequence.injury=5bab4 suffer_harm=6af6e progress_clock=5ba74 progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e clock_use=5bab1 progress_clock.use=c2db5 crew.members=45f68 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a119b resistance_stress=c669e srd_extras=195b0 action_roll=92391 outcome.critical=5baa2 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 progress_clock.segments=0506e clock_use.obstacle=5badd character.active=87016 character.roll=6004d roll.name=a3a6e roll.base=0d292 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6a6fa dice_for=e236e outcome.partial=5ba63 outcome.failure=5bae3 healing_segments=8ec64 fate=5ba3d roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab"
      lines: "9d4 7e6 a9c 1bc aaf"
    "consequence.countdown.text":
      words: "0080183a"
      logic: "f37e6775cb10e307"
      uses: "consequence.countdown=5ba13 consequence=5bad4 clocks_of=4d06e clock_use.danger=5bafb progress_clock=5ba74 progress_clock.filled=c665e (severity)=5ba6e clock_use=5bab1 progress_clock.use=c2db5 progress_clock.segments=0506e clock_use.obstacle=5badd"
      lines: "bc3 04b 4ff"
    "consequence.exposure.text":
      words: "d45f8a5a"
      logic: "40fc82d9d639c814"
      uses: "consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e (severity)=5ba6e"
      lines: "97e"
    "consequence.injury.text":
      words: "cbb5d48f"
      logic: "b4c3a9986821a12c"
      uses: "consequence.injury=5bab4 suffer_harm=6af6e (me)=5ba6e (severity)=5ba6e character=5bae0 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 character.name=a3a6e healing_segments=8ec64 fate=5ba3d"
      lines: "322"
    "counted.text":
      words: "d8a3838a"
      logic: "35638f799560197a"
      uses: "roll=5ba71 roll.dice=91882 die_tag.fallback=5ba75"
      lines: "21a"
    "craving.as.1":
      words: "6b5b6e44"
      logic: "b75389dd68638b40"
      uses: "character.sated=c2d51 (me)=5ba6e"
      lines: "a96"
    "create_character.text":
      words: "2f85690d"
      logic: "9e97539bd01ff37a"
      uses: "action=5baa5 character.name=a3a6e character=5bae0 playbook_dots=d64e6 free_dots=d644e place_dot=0bc6e open_actions=3d16e flesh_out=cd298 starting_cap=d6455 character.rating=3c4de character.vice=dc9e9 vice=5bae9 character.friend=a3af0 character.rival=a3a6e mastered_cap=8ec99"
      lines: "64d 948 973 5f2 72d 0f8 2b2 66b 718 000 4a0 bdd 1bf"
    "crew.rating_cap.as.1":
      words: "b90e9473"
      logic: "3c6ae1c4aaa4ce22"
      uses: "crew.mastery=c2d7c (me)=5ba6e"
    "desperate_lesson.as.1":
      words: "a28b8a58"
      logic: "6ace18c30786a92f"
      uses: "character.xp=7a779 (me)=5ba6e attribute.columns.track=5ba6e action.columns.attribute=5ba6e roll.doing=dc9a5 character.roll=6004d track=5ba5c action=5baa5 roll=5ba71"
      lines: "a45"
    "develop.as.1":
      words: "1321231c"
      logic: "d0b7a95b6a3aaab5"
      uses: "crew.strong_hold=0c6af crew=5ba1e"
    "develop.as.2":
      words: "6e807dd0"
      logic: "a8ae5ce648569e9e"
      uses: "crew.strong_hold=0c6af crew=5ba1e"
      lines: "429"
    "downtime_roll.as.1":
      words: "8ddaf951"
      logic: "fa458b9eafe75b3c"
      uses: "fortune_roll=9233e quick_roll=dba39 (me)=5ba6e (n)=5ba6e character.coin=9f1f2 outcome.critical=5baa2 dice_for=e236e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 purse_size=8ec3e roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "4b9 1dc 07f 00c f4f ad7"
    "end_scene.as.1":
      words: "27c97cf4"
      logic: "0a7ae164208bd973"
      uses: "roll=5ba71"
    "end_session.bookkeeping.1":
      words: "bookkeeping"
      logic: "8cb27e6bf80b6595"
      uses: "crew.in_session=0c6cc crew=5ba1e"
      lines: "808"
    "face_consequence.as.1":
      words: "c3ae3bd4"
      logic: "b891afe7a1718fc7"
      uses: "protect=c86ec (me)=5ba6e resist=3da51 (what)=5ba6e consequence=5bad4 possible_consequences=634de (severity)=5ba6e inflict=75630 character=5bae0 teammates=bb4b0 roll_resistance=2ea75 consequence.countdown=5ba13 clocks_of=4d06e clock_use.danger=5bafb consequence.injury=5bab4 suffer_harm=6af6e progress_clock=5ba74 progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e crew.members=45f68 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a119b resistance_stress=c669e srd_extras=195b0 action_roll=92391 outcome.critical=5baa2 clock_use=5bab1 progress_clock.use=c2db5 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 progress_clock.segments=0506e character.active=87016 character.roll=6004d roll=5ba71 roll.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6a6fa dice_for=e236e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 clock_use.obstacle=5badd healing_segments=8ec64 fate=5ba3d roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab"
      lines: "802 10d 231 a96"
    "flashback.as.1":
      words: "01039434"
      logic: "424143c30a14a0f7"
      lines: "6e1"
    "flashback.as.2":
      words: "bf33f2dc"
      logic: "562abb9633a618b8"
      uses: "(cost)=5ba6e"
    "flashback.as.3":
      words: "e910142b"
      logic: "5eef9ddb5a0addbf"
      uses: "character.name=a3a6e (me)=5ba6e"
      lines: "f6a"
    "flesh_out.as.1":
      words: "c9a1562d"
      logic: "3fc07fb58fa0749d"
      uses: "character.vice=dc9e9 (me)=5ba6e vice=5bae9 character.friend=a3af0 character.rival=a3a6e"
      lines: "f01 3e5 956"
    "fortune_roll.text":
      words: "0eb83d7d"
      logic: "6cf98e6772837e07"
      uses: "dice_for=e236e outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3"
      lines: "961 943 db4 ab6"
    "gain_mastery.text":
      words: "6eb3cf81"
      logic: "34a52a37629eda2e"
      uses: "crew.mastery=c2d7c crew=5ba1e mastered_cap=d6499"
      lines: "14e 6e9 d7c"
    "harm_slots.text":
      words: "33be3eee"
      logic: "1ef197f3784b1ff3"
      lines: "40b 294 dc9"
    "hinder.as.1":
      words: "d83ba791"
      logic: "91ac153212aba382"
      uses: "harm=5bab4 character.harms=8c9b4 (me)=5ba6e"
      lines: "05e"
    "hinder.as.2":
      words: "99c5df1c"
      logic: "9aee24a2467d0874"
      uses: "harm.level=15a58 (hindering)=5ba6e harm=5bab4 character.harms=8c9b4 (me)=5ba6e worst_harm=0a283"
    "hinder.as.3":
      words: "d4f12ca7"
      logic: "ab96aa37cd4022c8"
      uses: "roll.effect=c2d4e character.roll=6004d (me)=5ba6e effect=5ba4e effect.standard=5ba9f roll=5ba71"
      lines: "509"
    "hinder.as.4":
      words: "ff6c5d62"
      logic: "6ba97fbc73a98444"
      uses: "harm.level=15a58 (hindering)=5ba6e harm=5bab4 character.harms=8c9b4 (me)=5ba6e worst_harm=0a283"
    "hinder.as.5":
      words: "21a853f3"
      logic: "c5fa118a9f9b42f1"
      uses: "roll.base=0d292 character.roll=6004d (me)=5ba6e roll=5ba71"
      lines: "e55"
    "hinder.as.6":
      words: "e3e301e2"
      logic: "7a25293ce9409577"
      uses: "harm.level=15a58 (hindering)=5ba6e harm=5bab4 character.harms=8c9b4 (me)=5ba6e worst_harm=0a283"
    "hinder.as.7":
      words: "edbc4a3b"
      logic: "9621c6e0b18f333a"
      uses: "character.name=a3a6e (me)=5ba6e"
      lines: "ea6"
    "idle_teammates.as.1":
      words: "77848b5d"
      logic: "08855feb83e66299"
      uses: "teammates=bb4b0 (me)=5ba6e character.roll=6004d character=5bae0 crew.members=45f68 crew=5ba1e roll=5ba71 character.active=87016 character.fate=dc93d fate=5ba3d"
    "indulge_vice.as.1":
      words: "b35ffe97"
      logic: "b3b615a1d5220f34"
      uses: "quick_roll=dba39 (me)=5ba6e character.attribute_rating=36493 attribute=5ba28 character.stress=a119b overindulge=dc879 character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6a6fa crew.entanglements=0456b crew=5ba1e crew.heat=04596 bragging_heat=7b387 character.harms=8c9b4 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab harm=5bab4"
      lines: "91e a4d 5f6 fe5"
    "inflict.as.1":
      words: "609e7260"
      logic: "3f0238ae69e6b700"
      uses: "suffer_harm=6af6e (me)=5ba6e (severity)=5ba6e character=5bae0 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 character.name=a3a6e healing_segments=8ec64 fate=5ba3d"
      lines: "322"
    "inflict.as.2":
      words: "62db15d1"
      logic: "3737411e1612bf6f"
      uses: "progress_clock.filled=c665e (target)=5ba6e progress_clock=5ba74 clocks_of=4d06e clock_use.danger=5bafb (severity)=5ba6e progress_clock.segments=0506e clock_use=5bab1 progress_clock.use=c2db5 clock_use.obstacle=5badd"
      lines: "4ff"
    "inflict.as.3":
      words: "decbec4f"
      logic: "fbfa0cd2b4a187dd"
      uses: "character.name=a3a6e (me)=5ba6e"
      lines: "d43"
    "lead_group.as.1":
      words: "c130ae90"
      logic: "78a57dac9868b230"
      uses: "(me)=5ba6e character=5bae0 idle_teammates=e3870 teammates=bb4b0 character.roll=6004d crew.members=45f68 crew=5ba1e roll=5ba71 character.active=87016 character.fate=dc93d fate=5ba3d"
      lines: "74a"
    "lead_group.as.2":
      words: "e4f07cda"
      logic: "83154d6e686786f5"
      uses: "open_roll=728bc (me)=5ba6e (doing)=5ba6e (stance)=5ba6e position=5ba71 (reach)=5ba6e effect=5ba4e (team)=5ba6e character=5bae0 idle_teammates=e3870 action=5baa5 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.doing=dc9a5 roll.position=c2d71 roll.effect=c2d4e roll.base=0d292 action_dice=30c00 character.opening=dc90c use_opening=3246e character.harms=8c9b4 hinder=0485a teammates=bb4b0 position.risky=5ba74 effect.standard=5ba9f character.rating=3c4de opening=5ba0c opening.better_effect=5ba2e harm=5bab4 harm.level=15a58 exert=0199c crew.members=45f68 crew=5ba1e mastered_cap=8ec99 worst_harm=0a283 character.stress=a119b push_cost=7b359 character.active=87016 character.stress_limit=6a6fa character.fate=dc93d stress_boxes=3c46f character.extra_boxes=045ab fate=5ba3d"
      lines: "b5b e00 26a"
    "leaders_burden.as.1":
      words: "22c94e9c"
      logic: "123f713b321f78f0"
      uses: "rolls_led_by=f996e roll.leader=9434c (roll)=5ba6e character=5bae0 roll=5ba71"
    "leaders_burden.as.2":
      words: "36e57695"
      logic: "812e999bf049a9a6"
      uses: "character.stress=a119b roll.leader=9434c (roll)=5ba6e rolls_led_by=f996e result_of=6d3ca outcome.failure=5bae3 character.stress_limit=6a6fa character=5bae0 roll=5ba71 action_roll=92391 counted=356d9 stress_boxes=3c46f character.extra_boxes=045ab dice_for=e236e outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 roll.dice=91882 die_tag.fallback=5ba75"
      lines: "e4e"
    "mark_xp.as.1":
      words: "fdf8831b"
      logic: "9a8d79704ca3c4bb"
      uses: "(amount)=5ba6e (me)=5ba6e track=5ba5c character.xp=7a779"
      lines: "a9a 16e 682"
    "open_roll.as.1":
      words: "d21e2f8d"
      logic: "3a0c71f9dc1c93a4"
      uses: "character.roll=6004d (me)=5ba6e roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c (leader)=5ba6e roll.doing=dc9a5 (doing)=5ba6e roll.position=c2d71 (position)=5ba6e roll.effect=c2d4e (effect)=5ba6e roll.base=0d292 action_dice=30c00 character=5bae0 action=5baa5 position=5ba71 position.risky=5ba74 effect=5ba4e effect.standard=5ba9f character.rating=3c4de mastered_cap=8ec99"
      lines: "be5"
    "open_to_bonus.as.1":
      words: "b86ce508"
      logic: "49a2965604d05024"
      uses: "roll.thrown=c2db8 (roll)=5ba6e"
    "overindulge.as.1":
      words: "c911e288"
      logic: "855ae39ac2342ce9"
      uses: "character.harms=8c9b4 (me)=5ba6e harm=5bab4"
      lines: "7a0"
    "overindulge.as.2":
      words: "8bd327d0"
      logic: "51dc929954996978"
      uses: "character.name=a3a6e (me)=5ba6e"
      lines: "2d8"
    "pay_off.as.1":
      words: "49bc41a3"
      logic: "41fd53b28da3216d"
    "pay_off.as.2":
      words: "8de37f9d"
      logic: "65df2c29fdfb3261"
      lines: "639"
    "pay_off.as.3":
      words: "9abebbe1"
      logic: "92e06f247a21d81c"
      uses: "(target_tier)=5ba6e"
    "possible_consequences.text":
      words: "b808af07"
      logic: "d55589573c7bc36b"
      uses: "consequence=5bad4 consequence.countdown=5ba13 clocks_of=4d06e clock_use.danger=5bafb clock_use=5bab1 progress_clock=5ba74 progress_clock.use=c2db5 clock_use.obstacle=5badd"
      lines: "bc3"
    "protect.text":
      words: "99c773c3"
      logic: "a062e1518b7f4137"
      uses: "character=5bae0 teammates=bb4b0 crew.members=45f68 crew=5ba1e character.active=87016 character.fate=dc93d fate=5ba3d"
      lines: "f34 5f5 4bb db6 1bf"
    "push.as.1":
      words: "e8f1b90a"
      logic: "13df9166efbd9906"
      uses: "character.roll=6004d (me)=5ba6e open_to_bonus=7a54b roll=5ba71 roll.thrown=c2db8"
    "push.as.2":
      words: "de8feb87"
      logic: "ea1eba503326a94d"
      uses: "roll.strained=c2d4f character.roll=6004d (me)=5ba6e roll=5ba71"
    "push.as.3":
      words: "e6137a00"
      logic: "01279e440e6899cf"
      uses: "add_bonus_die=00692 character.roll=6004d (me)=5ba6e roll=5ba71 roll.extra=04587"
      lines: "cab"
    "push.bookkeeping.1":
      words: "bookkeeping"
      logic: "60fb649a471f3061"
      uses: "character=5bae0 roll.strained=c2d4f character.roll=6004d roll=5ba71"
      lines: "39d"
    "quick_roll.text":
      words: "095819c8"
      logic: "d7fe1edb037ae5c6"
      uses: "character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "486 0f9 1eb 988 707 f42 9ab"
    "recover.as.1":
      words: "cf9cb328"
      logic: "65df2c29fdfb3261"
      lines: "a1c"
    "recover.as.2":
      words: "eaa288ed"
      logic: "58c72e5defb88b57"
      uses: "progress=b90f8 downtime_roll=e6d30 (me)=5ba6e (skill)=5ba6e character.healing=70f27 healing_segments=8ec64 heal=abb3d outcome=5baf4 outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 fortune_roll=9233e quick_roll=dba39 character.coin=9f1f2 treatable=ad536 harm.level=15a58 dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 purse_size=8ec3e character.harms=8c9b4 worst_harm=0a283 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 harm=5bab4"
      lines: "5a1 766 dc7 104"
    "reduce_heat.as.1":
      words: "da28e483"
      logic: "b7e594ee580072fa"
      uses: "crew.heat=04596 crew=5ba1e progress=b90f8 downtime_roll=e6d30 (me)=5ba6e action_dice=30c00 (doing)=5ba6e outcome=5baf4 outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 fortune_roll=9233e quick_roll=dba39 character.coin=9f1f2 action=5baa5 character.rating=3c4de dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 purse_size=8ec3e mastered_cap=8ec99 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "dba"
    "resist.as.1":
      words: "e224db26"
      logic: "ad7954b1fc40b4a2"
      uses: "roll_resistance=2ea75 (me)=5ba6e (severity)=5ba6e inflict=75630 (what)=5ba6e character=5bae0 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a119b resistance_stress=c669e srd_extras=195b0 action_roll=92391 outcome.critical=5baa2 consequence=5bad4 consequence.injury=5bab4 suffer_harm=6af6e consequence.countdown=5ba13 progress_clock=5ba74 clocks_of=4d06e clock_use.danger=5bafb progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e character.roll=6004d roll=5ba71 roll.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6a6fa dice_for=e236e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 clock_use=5bab1 progress_clock.use=c2db5 progress_clock.segments=0506e roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab healing_segments=8ec64 fate=5ba3d clock_use.obstacle=5badd"
      lines: "115 34f b43 fbe 34f"
    "resistance_stress.text":
      words: "1cd43cfb"
      logic: "c32ef235e530bf68"
      uses: "dice_for=e236e"
      lines: "943 9ff 0e9 dc9 294 40b"
    "review_session.as.1":
      words: "9bee1946"
      logic: "7823c7ce3f54ee91"
      uses: "xp_trigger=5bae7 mark_xp=9fbc7 (me)=5ba6e most_xp=d64d4 character=5bae0 track=5ba5c character.xp=7a779"
      lines: "9fe 3e9"
    "roll_resistance.as.1":
      words: "d69bf92e"
      logic: "ce9a2d5d5528b6b7"
      uses: "quick_roll=dba39 (me)=5ba6e character.attribute_rating=36493 (which)=5ba6e attribute=5ba28 character.stress=a119b resistance_stress=c669e character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6a6fa dice_for=e236e roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab"
      lines: "c2b 9c0"
    "roll_resistance.as.2":
      words: "fec99445"
      logic: "caf3df08d9b4268c"
      uses: "action_roll=92391 (rolled)=5ba6e quick_roll=dba39 (me)=5ba6e character.attribute_rating=36493 (which)=5ba6e attribute=5ba28 outcome.critical=5baa2 dice_for=e236e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99"
    "set_up.as.1":
      words: "03db5046"
      logic: "d4b38089a28ec039"
      uses: "roll.setting_up=c2dff character.roll=6004d (me)=5ba6e roll=5ba71"
      lines: "d8f"
    "settle.text":
      words: "24b4b8e0"
      logic: "0f7a96e0dfc57052"
      uses: "character=5bae0 character.roll=6004d roll.leader=9434c roll.thrown=c2db8 rolls_led_by=f996e result_of=6d3ca conclude=2830b roll=5ba71 action_roll=92391 counted=356d9 outcome=5baf4 outcome.critical=5baa2 roll.effect=c2d4e outcome.partial=5ba63 take_effect=2116e severity_of=319cf face_consequence=4dd80 roll.owner=94370 roll.helper=60038 dice_for=e236e outcome.success=5baed outcome.failure=5bae3 roll.dice=91882 die_tag.fallback=5ba75 effect=5ba4e effect.standard=5ba9f roll.setting_up=c2dff give_opening=b0b6e clocks_of=4d06e clock_use.obstacle=5badd progress_clock=5ba74 progress_clock.filled=c665e effect.columns.ticks=5ba6e position.columns.severity=5ba6e roll.position=c2d71 consequence=5bad4 possible_consequences=634de protect=c86ec resist=3da51 inflict=75630 opening=5ba0c teammates=bb4b0 character.opening=dc90c clock_use=5bab1 progress_clock.use=c2db5 progress_clock.segments=0506e position=5ba71 position.risky=5ba74 consequence.countdown=5ba13 clock_use.danger=5bafb roll_resistance=2ea75 consequence.injury=5bab4 suffer_harm=6af6e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e crew.members=45f68 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a119b resistance_stress=c669e srd_extras=195b0 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 character.active=87016 roll.name=a3a6e roll.base=0d292 cast=bb963 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6a6fa healing_segments=8ec64 fate=5ba3d roll.extra=04587 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab"
      lines: "6fc 782 678 bc9 67d 07f"
    "severity_of.as.1":
      words: "03bb39ee"
      logic: "bff725fee604634e"
      uses: "position.columns.severity=5ba6e roll.position=c2d71 (roll)=5ba6e position=5ba71 position.risky=5ba74"
    "shift_status.as.1":
      words: "14b91875"
      logic: "1feb6dcf65f0dd09"
      uses: "(change)=5ba6e faction.status=26b1e (whom)=5ba6e"
      lines: "f67 02c 8cd"
    "spend_activity.as.1":
      words: "ab68bb7e"
      logic: "0155bde39e3794d7"
      uses: "character.activities=9f10f (me)=5ba6e character.coin=9f1f2 crew.rep=9f1c8 crew=5ba1e free_activities=7b397 purse_size=8ec3e full_rep=83192"
    "spend_activity.as.2":
      words: "cfa16007"
      logic: "1148c5544e3cc938"
      uses: "character.activities=9f10f (me)=5ba6e character.coin=9f1f2 crew.rep=9f1c8 crew=5ba1e free_activities=7b397 purse_size=8ec3e full_rep=83192"
      lines: "35b e6a cdb 5b9 929"
    "srd_extras.text":
      words: "dbfe5e5a"
      logic: "2d4ca35114b82e59"
    "start_clock.text":
      words: "21f4d60f"
      logic: "b6f5973af16f4d56"
      uses: "clock_use=5bab1 progress_clock=5ba74 progress_clock.name=a3a6e progress_clock.use=c2db5 progress_clock.segments=0506e clock_use.obstacle=5badd"
      lines: "d82"
    "stash_coin.as.1":
      words: "e2c34fac"
      logic: "fe3b8ef73c8f1e6a"
      uses: "character.stash=9f167 (me)=5ba6e (amount)=5ba6e stash_size=ea4ef"
    "suffer_harm.as.1":
      words: "82e99767"
      logic: "74db8517664fc91e"
      uses: "worst_harm=0a283 (level)=5ba6e harm_at=d166e (me)=5ba6e harm_slots=bab4c harm=5bab4 harm.name=a3a6e (name)=5ba6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=d6402 character.fate=dc93d fate.dead=5ba19 character.name=a3a6e character=5bae0 fate=5ba3d"
      lines: "5e6 55d 68b 4d2 b08 dfb fa5 f0e"
    "take_effect.as.1":
      words: "8405d137"
      logic: "be0320a8b5bbec7e"
      uses: "roll.setting_up=c2dff (roll)=5ba6e give_opening=b0b6e roll.owner=94370 clocks_of=4d06e clock_use.obstacle=5badd progress_clock=5ba74 progress_clock.filled=c665e effect.columns.ticks=5ba6e roll.effect=c2d4e character=5bae0 opening=5ba0c teammates=bb4b0 character.opening=dc90c clock_use=5bab1 progress_clock.use=c2db5 progress_clock.segments=0506e effect=5ba4e effect.standard=5ba9f crew.members=45f68 crew=5ba1e character.active=87016 character.fate=dc93d fate=5ba3d"
      lines: "322 e64 9bb 243 6f9 166"
    "take_share.as.1":
      words: "16720e21"
      logic: "c4ca9b576b177c52"
      uses: "character.coin=9f1f2 (me)=5ba6e (amount)=5ba6e purse_size=8ec3e"
    "threaten.as.1":
      words: "cc91a7c8"
      logic: "ce9d5336906f2cb1"
      uses: "face_consequence=4dd80 (me)=5ba6e (severity)=5ba6e character=5bae0 consequence=5bad4 possible_consequences=634de protect=c86ec resist=3da51 inflict=75630 consequence.countdown=5ba13 clocks_of=4d06e clock_use.danger=5bafb teammates=bb4b0 roll_resistance=2ea75 consequence.injury=5bab4 suffer_harm=6af6e progress_clock=5ba74 progress_clock.filled=c665e consequence.exposure=5ba96 crew.heat=04596 crew=5ba1e consequence.complication=5ba2a character.name=a3a6e clock_use=5bab1 progress_clock.use=c2db5 crew.members=45f68 attribute=5ba28 quick_roll=dba39 character.attribute_rating=36493 character.stress=a119b resistance_stress=c669e srd_extras=195b0 action_roll=92391 outcome.critical=5baa2 character.healing=70f27 worst_harm=0a283 harm_at=d166e harm_slots=bab4c harm=5bab4 harm.name=a3a6e harm.owner=943dc harm.level=15a58 character.harms=8c9b4 fatal_harm=8ec02 character.fate=dc93d fate.dead=5ba19 progress_clock.segments=0506e clock_use.obstacle=5badd character.active=87016 character.roll=6004d roll=5ba71 roll.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 action=5baa5 action.columns.attribute=5ba6e character.rating=3c4de character.stress_limit=6a6fa dice_for=e236e outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 healing_segments=8ec64 fate=5ba3d roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87 mastered_cap=8ec99 stress_boxes=3c46f character.extra_boxes=045ab"
      lines: "a8c"
    "throw.as.1":
      words: "3858ee96"
      logic: "e9bded7ef4b2cf41"
      uses: "character.roll=6004d (me)=5ba6e roll.thrown=c2db8 roll=5ba71"
    "throw.as.2":
      words: "10fe6170"
      logic: "d77457d1783c1444"
      uses: "cast=bb963 character.roll=6004d (me)=5ba6e roll=5ba71 roll.thrown=c2db8 roll.base=0d292 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "1eb"
    "treatable.text":
      words: "4ea5e7cd"
      logic: "922a682c2aa113e3"
      uses: "character=5bae0 character.harms=8c9b4 harm=5bab4"
      lines: "84f"
    "try_fortune.as.1":
      words: "be99df20"
      logic: "81f85ad9ef00c87b"
      uses: "fortune_roll=9233e (n)=5ba6e dice_for=e236e outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3"
      lines: "27c"
    "use_opening.as.1":
      words: "93861188"
      logic: "9b4510927dfd3659"
      uses: "character.opening=dc90c (me)=5ba6e opening.better_effect=5ba2e roll.effect=c2d4e character.roll=6004d roll.position=c2d71 opening=5ba0c effect=5ba4e effect.standard=5ba9f roll=5ba71 position=5ba71 position.risky=5ba74"
      lines: "756 d33 544 acf"
    "withdraw.text":
      words: "d9a5d433"
      logic: "8d6565b8dbac1b11"
      uses: "character=5bae0 character.roll=6004d roll.leader=9434c roll.thrown=c2db8 rolls_led_by=f996e roll=5ba71"
      lines: "6fc 8fb 67d"
    "work_on_project.as.1":
      words: "e58f1884"
      logic: "6ae337263b20ac43"
      uses: "progress_clock.filled=c665e (target)=5ba6e progress=b90f8 downtime_roll=e6d30 (me)=5ba6e action_dice=30c00 (doing)=5ba6e progress_clock.segments=0506e outcome=5baf4 outcome.critical=5baa2 outcome.success=5baed outcome.partial=5ba63 outcome.failure=5bae3 character=5bae0 fortune_roll=9233e quick_roll=dba39 character.coin=9f1f2 action=5baa5 character.rating=3c4de dice_for=e236e character.roll=6004d roll=5ba71 roll.name=a3a6e character.name=a3a6e roll.owner=94370 roll.leader=9434c roll.base=0d292 cast=bb963 counted=356d9 purse_size=8ec3e mastered_cap=8ec99 roll.thrown=c2db8 roll.extra=04587 roll.dice=91882 die_tag.fallback=5ba75 die_tag.bonus=5ba87"
      lines: "a72"
