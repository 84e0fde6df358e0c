# Write each translation after `text:`, between the quotes. Copy every {…} exactly as it is.
# An entry with a `was:` line has a new source: correct its text, then delete that line.
format: 1
book: sin_and_favor
model-translated: true
texts:
  (book).label:
    source: "罪恶与宠爱"
    text: "Sin and Favor"
  (book).text:
    source: "《暗夜刀锋》的追加规则：压力化为罪恶，牵绊带来宠爱。未提及之处，沿用基础规则。"
    text: "Added rules for Blades in the Dark: stress becomes sin, and bonds bring favor. For all else, use the basic rules."
  fate.corrupted.label:
    source: "化为惊骇憎物"
    text: "Horror"
  character.lineage.label:
    source: "谱系"
    text: "Lineage"
  character.edge.label:
    source: "刀锋・筹码"
    text: "Edge"
  character.agenda.label:
    source: "专属议程"
    text: "Personal agenda"
  character.own_agenda.label:
    source: "自创议程"
    text: "Self-made agenda"
  character.triggered.label:
    source: "本场触发次数"
    text: "Agenda tally"
  character.barred.label:
    source: "本场作废的议程"
    text: "Barred agendas"
  character.bonds.label:
    source: "牵绊"
    text: "Bonds"
  character.sin.label:
    source: "罪恶"
    text: "Sin"
  character.sin.text:
    source: "可以超过罪阈。用宠爱“重振精神”可以消除。"
    text: "It can pass your threshold. Spend favor to rally, and it falls."
  character.threshold.label:
    source: "罪阈"
    text: "Sin threshold"
  character.threshold.text:
    source: "起初为 {stress_boxes}，加上特殊能力给予的额外罪阈，至多 {threshold_cap}。再减去罪印的个数，最低为 1。"
    text: "It starts at {stress_boxes}, and special abilities can raise it to {threshold_cap} at most. Then subtract your number of marks, down to 1 at least."
  character.overflowing.label:
    source: "罪恶满溢"
    text: "Overflowing"
  character.madness.label:
    source: "疯狂"
    text: "Madness"
  character.own_madness.label:
    source: "自创的疯狂"
    text: "Self-made madness"
  character.deluded.label:
    source: "狂想"
    text: "Deluded"
  character.silent.label:
    source: "沈默"
    text: "Silent"
  character.traumas.label:
    source: "创伤"
    text: "Traumas"
  character.favor.label:
    source: "宠爱"
    text: "Favor"
  character.favor.text:
    source: "起初没有。超出容量的部分不能保留。"
    text: "You start with none, and lose any that you have no room for."
  character.favor_cap.label:
    source: "宠爱上限"
    text: "Favor cap"
  character.favor_cap.text:
    source: "决定妳能持有多少宠爱，也决定妳经得起几道创伤。"
    text: "Sets how much favor you can hold, and how many traumas you can bear."
  character.favor_room.label:
    source: "宠爱容量"
    text: "Room for favor"
  character.licked.label:
    source: "舔舐伤口的次数"
    text: "Wound-licking tally"
  character.seeded.label:
    source: "拥有罪种"
    text: "Has a sin seed"
  character.pathos.label:
    source: "悲怆"
    text: "Pathos"
  character.pathos.text:
    source: "用来抵偿奇迹与术式的罪恶。"
    text: "Offsets the sin of miracles and rites."
  character.full_pathos.label:
    source: "悲怆上限"
    text: "Full pathos"
  character.marks.label:
    source: "罪印"
    text: "Sin marks"
  character.corruption.label:
    source: "堕落"
    text: "Corruption"
  character.corruption.text:
    source: "这个进度钟随第一个罪印出现，随最后一个罪印消失，由罪印骰填充。"
    text: "This clock comes with your first mark and goes with your last. Mark rolls fill it."
  die_tag.rerolled.label:
    source: "重掷过的骰子"
    text: "Rerolled dice"
  die_tag.rerolled.text:
    source: "通常不能再重掷。"
    text: "It cannot normally be rerolled again."
  die_tag.inserted.label:
    source: "本能反应给的骰子"
    text: "Instinct die"
  die_tag.inserted.text:
    source: "不经投掷，直接加入的那个 6。"
    text: "The 6 that is added without being rolled."
  roll.threat.label:
    source: "是威胁骰"
    text: "Threat roll"
  roll.threat.text:
    source: "由“面对威胁”开始的掷骰，改查威胁骰表。"
    text: "A roll begun by facing a threat is read on the threat table."
  stress_from_srd.text:
    source: "基础规则没有写伤害，这部分依照 SRD。"
    text: "The basic rules leave out harm, so it follows the SRD."
  playbook_track.label:
    source: "职业提升进度钟的格数"
    text: "Segments of the playbook's advancement clock"
  most_xp.label:
    source: "每项议程的经验上限"
    text: "Most XP from one agenda"
  track_sizes.text:
    source: "提升进度钟出自未公开的扩展，据转述每个 {playbook_track} 格。这里把四条经验轨当作四个提升进度钟，多出的经验保留。"
    text: "Advancement clocks are from a supplement that is not public, and are said to have {playbook_track} segments. Here the four xp tracks serve as them, and spare xp is kept."
  downtime_from_srd.text:
    source: "休整活动依照 SRD。治疗者的水平由 GM 决定。"
    text: "Downtime activities follow the SRD. The GM names a healer's skill."
  basics_chapter.label:
    source: "通则与术语"
    text: "General rules and terms"
  basics_chapter.text:
    source: "本书以“妳”称呼角色，以“祢”称呼扮演她的玩家。"
    text: "In this book, “you” is your character, unless the choice is plainly the player's."
  lowest_value.label:
    source: "最低值"
    text: "Lowest value"
  lowest_value.text:
    source: "除非另有范围，数值减到零为止。"
    text: "A number stops at zero, unless it has a range of its own."
  truncation.label:
    source: "截尾取整"
    text: "Truncation"
  truncation.text:
    source: "小数部分一律舍去：3.7 算作 3，-1.2 算作 -1。"
    text: "Always drop the fraction: 3.7 counts as 3, and -1.2 as -1."
  specific_first.label:
    source: "特例优先"
    text: "Specific beats general"
  specific_first.text:
    source: "特例与通则冲突时，以特例为准。"
    text: "Where a special rule and a general one clash, the special one holds."
  variables.label:
    source: "临时变量"
    text: "Variables"
  variables.text:
    source: "⦗N1⦘ 之类的记号代表可变的值，未指定时由使用者决定。它只属于所在的机制，与别处的同号变量无关。"
    text: "A sign such as ⦗N1⦘ is a value that can vary. If it is not given, whoever uses the rule picks it. It belongs to its own rule, and has no tie to the same number elsewhere."
  reskinning.label:
    source: "幻化"
    text: "Reskinning"
  reskinning.text:
    source: "祢可以随意改换自己机制的名称与表现，效果不变。"
    text: "A player may freely rename and redescribe their own mechanics. The effects stay the same."
  ceiling_sign.label:
    source: "⌈N⌉"
    text: "⌈N⌉"
  ceiling_sign.text:
    source: "N 向上取整。"
    text: "N rounded up."
  floor_sign.label:
    source: "⌊N⌋"
    text: "⌊N⌋"
  floor_sign.text:
    source: "N 向下取整。"
    text: "N rounded down."
  sum_sign.label:
    source: "ΣN"
    text: "ΣN"
  sum_sign.text:
    source: "N 中各项之和。"
    text: "The sum of everything in N."
  at_least_sign.label:
    source: "N+"
    text: "N+"
  at_least_sign.text:
    source: "不小于 N。"
    text: "N or more."
  at_most_sign.label:
    source: "N-"
    text: "N-"
  at_most_sign.text:
    source: "不大于 N。"
    text: "N or less."
  and_or_sign.label:
    source: "・"
    text: "・"
  and_or_sign.text:
    source: "两者之一，或两者皆是。"
    text: "Either, or both."
  game_object.label:
    source: "角色"
    text: "Object"
  game_object.text:
    source: "生物・物品。"
    text: "A creature or an item."
  pc.label:
    source: "PC"
    text: "PC"
  pc.text:
    source: "由玩家扮演的角色。"
    text: "A character that a player plays."
  npc.label:
    source: "NPC"
    text: "NPC"
  npc.text:
    source: "不由玩家扮演的角色。"
    text: "A character that no player plays."
  she.label:
    source: "她"
    text: "她"
  she.text:
    source: "故事里的某个角色。"
    text: "The original's pronoun for a character in the story."
  they.label:
    source: "祂"
    text: "祂"
  they.text:
    source: "桌边的某个人，GM 或玩家皆可。"
    text: "The original's pronoun for someone at the table, GM or player."
  you.label:
    source: "妳"
    text: "妳"
  you.text:
    source: "持有这条机制的角色。"
    text: "The original's “you” for the character who has the mechanic."
  your_player.label:
    source: "祢"
    text: "祢"
  your_player.text:
    source: "扮演那名角色的玩家。"
    text: "The original's “you” for that character's player."
  companion.label:
    source: "同伴"
    text: "Companion"
  companion.text:
    source: "GM 认定与妳同一阵线的其他角色。"
    text: "Another character whom the GM counts on your side."
  creature.label:
    source: "生物"
    text: "Creature"
  creature.text:
    source: "由机制认定，与有无生命无关：机壳与亡灵是生物，草木与细菌只算物品。每个生物都有一个谱系。"
    text: "Whatever the rules count as one, alive or not: hulls and the undead are creatures, while plants and germs are only items. Each has one lineage."
  lamb.label:
    source: "羔羊"
    text: "Lamb"
  lamb.text:
    source: "普通人，以及其他有相当智能的凡类 NPC。她们会把超凡现象当成寻常事，也几乎无力抵挡。"
    text: "An ordinary person, or another mortal NPC of some intelligence. Lambs explain the supernatural away, and can hardly withstand it."
  potency.label:
    source: "律能"
    text: "Power"
  potency.text:
    source: "术式的等级，决定激活它要承受多少罪恶。"
    text: "The level of a rite, which decides how much sin it costs."
  magnitude.label:
    source: "量级"
    text: "Magnitude"
  magnitude.text:
    source: "衡量规模、距离、威力等的等级，从 0 级到 6 级，由 GM 判断。"
    text: "A scale from 0 to 6 for size, range, force and the like, as the GM judges."
  lineage.label:
    source: "谱系"
    text: "Lineage"
  lineage.mortal.label:
    source: "凡"
    text: "Mortal"
  lineage.mortal.text:
    source: "自然孕育的生命，人与动物皆属此类。"
    text: "Life born of nature, people and animals alike."
  lineage.fiend.label:
    source: "妖"
    text: "Fiend"
  lineage.fiend.text:
    source: "幽灵、吸血鬼、恶魔等超自然之物。"
    text: "Ghosts, vampires, demons and other things beyond nature."
  lineage.construct.label:
    source: "械"
    text: "Construct"
  lineage.construct.text:
    source: "人造的生命，多半无情无欲，照既定的逻辑行事。"
    text: "Life that was made. Most feel and want nothing, and follow set logic."
  new_apostle.label:
    source: "新角色的设定"
    text: "A new character's details"
  new_apostle.ask.1:
    source: "妳属于哪个谱系？"
    text: "What is your lineage?"
  new_apostle.as.1:
    source: "由祢决定妳是否拥有罪种。"
    text: "Decide whether you have a sin seed."
  new_apostle.ask.2:
    source: "妳拥有罪种吗？"
    text: "Do you carry a sin seed?"
  new_apostle.as.2:
    source: "写下 {starting_bonds} 段牵绊。对象不能重复，也不能是妳自己。"
    text: "Write down {starting_bonds} bonds. Their objects must differ, and none can be yourself."
  new_apostle.ask.3:
    source: "妳与谁、或与什么有一段牵绊？"
    text: "With whom, or what, do you have a bond?"
  dice_chapter.label:
    source: "掷骰"
    text: "Rolling dice"
  bonus_cap.label:
    source: "奖励骰上限"
    text: "Bonus dice cap"
  bonus_after_the_roll.label:
    source: "奖励骰"
    text: "Bonus dice"
  bonus_after_the_roll.text:
    source: "奖励骰可以看过出目再加，只要 GM 还没宣布后果。无论来源，每次掷骰合计至多 {bonus_cap} 枚。"
    text: "You may add bonus dice after seeing the roll, until the GM names the consequence. A roll takes at most {bonus_cap}, from all sources together."
  late_bonus.label:
    source: "补掷奖励骰"
    text: "A late bonus die"
  late_bonus.as.1:
    source: "骰子已经掷出"
    text: "the dice are already thrown"
  slip_in.added.label:
    source: "加入的骰子"
    text: "Dice added"
  late_die_on_no_dice.text:
    source: "没有骰子而掷的两枚替补骰就此作废，这样奖励骰先加后加的概率相同。"
    text: "The two dice rolled for want of any are discarded, so that the odds are the same whether a bonus die comes before or after."
  bonus_within_cap.label:
    source: "奖励骰不超过上限"
    text: "Bonus dice never pass their cap"
  rerollable.label:
    source: "可以重掷的骰子"
    text: "Dice that can be rerolled"
  inserted_stays.text:
    source: "本能反应给的骰子并非掷出，通常也不重掷。"
    text: "The die from instinct was never rolled, so it is not normally rerolled."
  reroll_dice.label:
    source: "重掷"
    text: "Reroll"
  reroll_dice.text:
    source: "把骰子再掷一次，以新的出目为准。重掷过的骰子通常不能再重掷。"
    text: "Roll the dice again and use the new faces. A rerolled die cannot normally be rerolled again."
  reroll_dice.chosen.label:
    source: "所选骰子"
    text: "Chosen dice"
  threat_roll.label:
    source: "威胁骰"
    text: "Threat roll"
  threat_roll.text:
    source: "面对威胁时，按行动点数加上奖励骰掷骰。"
    text: "When you face a threat, roll your action rating plus any bonus dice."
  threat_roll.n.label:
    source: "骰数"
    text: "Dice"
  threat_roll.rows.6:
    source: "避开威胁。"
    text: "You avoid the threat."
  threat_roll.rows.4~5:
    source: "后果减轻一级。"
    text: "The consequence is one step less severe."
  threat_roll.rows.1~3:
    source: "承受全部后果。"
    text: "You suffer the whole consequence."
  threat_second_hand.text:
    source: "威胁骰出自未公开的扩展，此处依据转述。"
    text: "The threat roll is from a supplement that is not public, and is given here at second hand."
  action_names.text:
    source: "十二种行动的中文名称与基础规则的对应关系是推断的。"
    text: "Which Chinese name goes with which of the twelve actions is inferred."
  face_threat.label:
    source: "面对威胁"
    text: "Face a threat"
  face_threat.require.1:
    source: "先了结进行中的掷骰。"
    text: "Finish the open roll first."
  face_threat.as.1:
    source: "这次掷骰是威胁骰。奖励骰、重掷与结算都和行动骰一样。"
    text: "This is a threat roll. Add dice, reroll and settle as for an action roll."
  read_as_threat.label:
    source: "按威胁骰判读"
    text: "Read as a threat roll"
  threat_reduced.label:
    source: "减轻威胁"
    text: "Reduced threat"
  earn_edge.label:
    source: "获得刀锋・筹码"
    text: "Earn an edge"
  earn_edge.as.1:
    source: "算数的骰子中，第一个 6 之外每有一个 6，掷骰者获得 1 点刀锋・筹码。本能反应给的不计。"
    text: "For each 6 that counts after the first, the roller gains 1 edge. The 6 from instinct is not counted."
  spend_edge.label:
    source: "消耗刀锋・筹码"
    text: "Spend an edge"
  spend_edge.text:
    source: "换取一项好处，具体是什么由 GM 裁定。"
    text: "Buy an advantage. The GM rules on what it is."
  agendas_chapter.label:
    source: "议程"
    text: "Agendas"
  agendas_chapter.text:
    source: "议程是妳的动机，也是妳对待世界的方式。妳有一项通用议程和一项专属议程。"
    text: "An agenda is what drives you, and how you meet the world. You have the common one and one of your own."
  agenda_slot.label:
    source: "议程"
    text: "Agenda"
  agenda_slot.common.label:
    source: "通用议程"
    text: "Common agenda"
  agenda_slot.common.text:
    source: "让人看见妳的信念、动机、疯狂、出身或经历。"
    text: "Let your beliefs, drives, madness, origins or past be seen."
  agenda_slot.personal.label:
    source: "专属议程"
    text: "Personal agenda"
  agenda_slot.personal.text:
    source: "从范例中挑选，或自己写一项。"
    text: "Pick an example, or write your own."
  agenda.label:
    source: "议程范例"
    text: "Example agenda"
  agenda.battle.label:
    source: "战与忍"
    text: "Fight or Forbear"
  agenda.battle.text:
    source: "痛快地打一场，或者把火气咽下去。"
    text: "Have a good fight, or swallow your anger."
  agenda.humanity.label:
    source: "人与非人"
    text: "Human or Not"
  agenda.humanity.text:
    source: "流露人性，或者显出妳离人性有多远。"
    text: "Let your humanity show, or how far you are from it."
  agenda.ingenuity.label:
    source: "巧与简"
    text: "Clever or Simple"
  agenda.ingenuity.text:
    source: "用奇招破局，或者挑最省事的办法。"
    text: "Find an ingenious way through, or take the easiest one."
  agenda.guardian.label:
    source: "守护"
    text: "Guardian"
  agenda.guardian.text:
    source: "护住自己人，或者一个也不丢下。"
    text: "Shield your own, or leave nobody behind."
  agenda.artistry.label:
    source: "技与真"
    text: "Craft or Candor"
  agenda.artistry.text:
    source: "露一手绝活，或者摘下面具。"
    text: "Show off a rare skill, or take off your mask."
  agenda.orders.label:
    source: "从与逆"
    text: "Obey or Defy"
  agenda.orders.text:
    source: "奉命行事，或者抗命不从。"
    text: "Do as you are told, or refuse to."
  agenda.duty.label:
    source: "劳与逸"
    text: "Toil or Rest"
  agenda.duty.text:
    source: "为正事委屈自己，或者歇一口气。"
    text: "Go without for the job's sake, or catch your breath."
  agenda.revelation.label:
    source: "揭露"
    text: "Revelation"
  agenda.revelation.text:
    source: "掀开世界的隐秘与不堪，或者掀开妳自己的。"
    text: "Lay bare the world's secrets and shames, or your own."
  agenda.vanguard.label:
    source: "先与后"
    text: "First or Last"
  agenda.vanguard.text:
    source: "冲在最前面，或者把别人推到最前面。"
    text: "Be first into danger, or send someone else."
  agenda.mercy.label:
    source: "仁与虐"
    text: "Kind or Cruel"
  agenda.mercy.text:
    source: "把人放在第一位，或者存心伤人。"
    text: "Put people first, or hurt them on purpose."
  agenda.rivalry.label:
    source: "宿敌"
    text: "Rival"
  agenda.rivalry.text:
    source: "胜过宿敌，或者被她胜过。"
    text: "Outdo your rival, or be outdone."
  agenda.spectacle.label:
    source: "华与灾"
    text: "Splendor or Ruin"
  agenda.spectacle.text:
    source: "让超凡之力大放异彩，或者引来灾祸。"
    text: "Let your powers blaze, or bring on disaster."
  agenda.service.label:
    source: "使与献"
    text: "Command or Serve"
  agenda.service.text:
    source: "差遣别人，或者不求回报地付出。"
    text: "Order others about, or give without reward."
  agenda.fortune.label:
    source: "取与予"
    text: "Take or Give"
  agenda.fortune.text:
    source: "让自己更富足，或者送出一份厚礼。"
    text: "Grow richer, or make a lavish gift."
  short_titles.text:
    source: "议程与壮举原本没有名称，这里的短名只为便于查找。"
    text: "Agendas and feats have no names in the original. Their titles here are only for finding them."
  choose_agenda.label:
    source: "选择议程"
    text: "Choose an agenda"
  choose_agenda.text:
    source: "从范例中挑一项，或自己写一项，作为妳的专属议程。"
    text: "Pick an example, or write your own, as your personal agenda."
  choose_agenda.ask.1:
    source: "选一项专属议程；选“无”则自创。"
    text: "Pick a personal agenda, or none to write your own."
  choose_agenda.ask.2:
    source: "写下妳的议程。"
    text: "Write your agenda."
  follow_agenda.label:
    source: "触发议程"
    text: "Follow an agenda"
  follow_agenda.text:
    source: "妳的言行符合一项议程，便触发了它。"
    text: "You follow an agenda when you speak or act on it."
  follow_agenda.as.1:
    source: "该议程没有因“安息”而在本场作废"
    text: "Repose has not barred that agenda this session"
  follow_agenda.require.1:
    source: "这项议程在本场会话无法触发。"
    text: "This agenda is barred for the session."
  agenda_xp.label:
    source: "议程的经验"
    text: "XP from agendas"
  agenda_xp.as.1:
    source: "本场触发几次就标记几点经验，至多 {most_xp} 点。"
    text: "Mark xp for each time that you followed it this session, up to {most_xp}."
  agenda_xp.as.2:
    source: "作废的议程恢复。"
    text: "Barred agendas are open again."
  desperate_xp_stays.text:
    source: "议程只取代会话结束时的经验触发器。绝望处境与训练给予的经验照旧。"
    text: "Agendas replace only the xp triggers at the end of a session. Desperate rolls and training still give xp."
  swap_agenda.label:
    source: "替换议程"
    text: "Swap your agenda"
  swap_agenda.require.1:
    source: "议程只能在两场会话之间替换。"
    text: "An agenda can be swapped only between sessions."
  bonds_chapter.label:
    source: "牵绊"
    text: "Bonds"
  bonds_chapter.text:
    source: "妳最珍视的，或最不能原谅的，就是妳的牵绊：一个角色、一个组织、一片土地，甚至一种理念。对象消逝，牵绊仍在。"
    text: "What you hold dearest, or can least forgive, is your bond: a person, a group, a place, even an ideal. The bond outlives its object."
  starting_bonds.label:
    source: "初始牵绊数"
    text: "Starting bonds"
  bond.label:
    source: "牵绊"
    text: "Bond"
  bond.text:
    source: "写下对象的名字即可。对象也可以是另一名 PC。"
    text: "Write down the name of its object, which may be another PC."
  bond.owner.label:
    source: "所属角色"
    text: "Owner"
  bond.owner.text:
    source: "记在她的角色卡上。"
    text: "It is written on her sheet."
  bond.temporary.label:
    source: "临时"
    text: "Temporary"
  bond.temporary.text:
    source: "只维持到这次刻痕结束，除非转正。"
    text: "It lasts until the score ends, unless it is made permanent."
  bond.severed.label:
    source: "已断绝"
    text: "Severed"
  bond.severed.text:
    source: "因“侮蔑”而断绝的牵绊不再带来宠爱。"
    text: "A bond that Contempt has severed gives no more favor."
  tie.object.label:
    source: "对象"
    text: "Object"
  tie.require.1:
    source: "牵绊必须有对象。"
    text: "A bond needs an object."
  tie.require.2:
    source: "牵绊的对象不能是妳自己。"
    text: "You cannot have a bond with yourself."
  tie.require.3:
    source: "妳与这个对象已有牵绊。"
    text: "You already have a bond with that."
  form_bond.label:
    source: "建立牵绊"
    text: "Form a bond"
  form_bond.object.label:
    source: "牵绊的对象"
    text: "The bond's object"
  form_bond.as.1:
    source: "经 GM 同意，写下一段新牵绊。对象不能是妳自己，也不能与妳已有的牵绊重复。"
    text: "With the GM's leave, write down a new bond. Its object cannot be yourself, or that of a bond you have."
  form_bond.ask.1:
    source: "同意建立这段牵绊吗？"
    text: "Do you allow this bond?"
  form_bond.require.1:
    source: "GM 没有同意。"
    text: "The GM said no."
  forget_bond.label:
    source: "遗忘牵绊"
    text: "Forget a bond"
  grant_bond.label:
    source: "授予临时牵绊"
    text: "Grant a temporary bond"
  grant_bond.object.label:
    source: "牵绊的对象"
    text: "The bond's object"
  grant_bond.as.1:
    source: "写下一段临时的牵绊，对象的限制同“建立牵绊”。"
    text: "Write down a temporary bond. Its object is limited as for any new bond."
  keep_bond.label:
    source: "临时牵绊转正"
    text: "Make a bond permanent"
  keep_bond.require.1:
    source: "这段牵绊不是临时的。"
    text: "This bond is not temporary."
  keep_bond.ask.1:
    source: "这段牵绊可以转正吗？"
    text: "Do you allow this bond to last?"
  keep_bond.require.2:
    source: "GM 没有同意。"
    text: "The GM said no."
  bonds_fade.label:
    source: "遗忘临时牵绊"
    text: "Temporary bonds fade"
  no_bond_to_self.label:
    source: "没有人与自己建立牵绊"
    text: "Nobody has a bond with herself"
  sin_chapter.label:
    source: "罪恶"
    text: "Sin"
  sin_chapter.text:
    source: "妳对牵绊的情感有两面：宠爱与罪恶。罪恶从零开始累积，一旦到达罪阈（起初为 {stress_boxes}），妳便陷入罪恶满溢。"
    text: "What you feel for your bonds has two faces: favor and sin. Sin builds up from zero, and when it reaches your threshold ({stress_boxes} at first) you overflow."
  threshold_cap.label:
    source: "罪阈上限"
    text: "Threshold cap"
  marks_after_cap.text:
    source: "先取上限，再减罪印。罪阈不会降到零，否则满溢永远无法解除。"
    text: "Apply the cap first, then subtract marks. The threshold never reaches zero, or an overflow could never end."
  stress_is_sin.label:
    source: "压力化为罪恶"
    text: "Stress becomes sin"
  relief_is_absolution.label:
    source: "消除压力即消除罪恶"
    text: "Clearing stress clears sin"
  relief_too.text:
    source: "原文只提到承受压力，这里对消除压力一视同仁。"
    text: "The original speaks only of taking stress. Clearing it is treated alike."
  drain.label:
    source: "承受枯竭"
    text: "Suffer drain"
  drain.text:
    source: "枯竭来自本书之外的规则。"
    text: "Drain comes from rules outside this book."
  drain.amount.label:
    source: "枯竭"
    text: "Drain"
  overflow.label:
    source: "罪恶满溢"
    text: "Overflow"
  overflow.flavour:
    source: "翻涌的恶意压垮了妳的心智。"
    text: "Malice wells up and crushes your mind."
  overflow.as.1:
    source: "妳尚未陷入满溢"
    text: "you are not yet overflowing"
  overflow.as.2:
    source: "妳陷入罪恶满溢，直到罪恶全部消除。"
    text: "You overflow, until all your sin is gone."
  overflow.ask.1:
    source: "妳犯下哪一种罪行？"
    text: "Which crime do you commit?"
  overflow.as.3:
    source: "选择一种疯狂，或自创一种。"
    text: "Choose a madness, or make one up."
  overflow.ask.2:
    source: "妳陷入哪一种疯狂？选“无”则自创。"
    text: "Which madness takes you? Pick none to write your own."
  overflow.ask.3:
    source: "写下妳的疯狂。"
    text: "Write your madness."
  overflow.as.4:
    source: "受到 {breakdown_level} 级伤害“精神崩溃”，它只会随满溢解除而消失。"
    text: "Suffer level {breakdown_level} harm, Breakdown. Only the end of the overflow removes it."
  overflow.words.1:
    source: "精神崩溃"
    text: "Breakdown"
  frenzy.label:
    source: "发狂"
    text: "Frenzy"
  frenzy.text:
    source: "罪恶满溢期间，罪恶每超出罪阈一点，便受到一次 {frenzy_level} 级伤害“发狂”。"
    text: "While you overflow, suffer one level {frenzy_level} harm, Frenzy, for each point of sin over your threshold."
  frenzy.words.1:
    source: "发狂"
    text: "Frenzy"
  later_points.text:
    source: "满溢期间新超出的点数同样造成发狂，消除后再度超出的也算。伤害格已满时照常升级，精神崩溃也不例外。"
    text: "Points that go over later in the overflow cause frenzy too, as do points cleared and taken again. Full harm slots push harm upward as usual, the breakdown included."
  overflow_ends.label:
    source: "满溢解除"
    text: "The overflow ends"
  overflow_ends.as.1:
    source: "疯狂平息，精神崩溃随之消除。发狂造成的伤害仍在。"
    text: "Your madness passes, and Breakdown goes with it. Harm from Frenzy stays."
  breakdown_stays.label:
    source: "精神崩溃无法治疗"
    text: "A breakdown cannot be treated"
  breakdown_stays.text:
    source: "精神崩溃不算可以治疗的伤害，只有解除罪恶满溢才能消除它。"
    text: "Breakdown is not treatable harm. Only the end of the overflow removes it."
  threshold_in_bounds.label:
    source: "罪阈不超过上限"
    text: "The threshold never passes its cap"
  breakdown_is_severe.label:
    source: "精神崩溃不会降级"
    text: "A breakdown never eases"
  full_sin_overflows.label:
    source: "到达罪阈必然满溢"
    text: "Reaching the threshold always overflows"
  madness.label:
    source: "疯狂"
    text: "Madness"
  madness.morbid_gratitude.label:
    source: "病态谢礼"
    text: "Morbid Gratitude"
  madness.morbid_gratitude.text:
    source: "这副身心都是那个人给的。为了报答，妳变成什么样都无所谓。"
    text: "You owe that person your body and soul. To repay it, you would become anything."
  madness.sworn_enmity.label:
    source: "不共戴天"
    text: "Sworn Enmity"
  madness.sworn_enmity.text:
    source: "不原谅，也不遗忘。这笔账非讨回来不可。"
    text: "No forgiving, no forgetting. This debt will be collected."
  madness.dissonance.label:
    source: "不和谐音"
    text: "Dissonance"
  madness.dissonance.text:
    source: "妳已遍体鳞伤，凭什么她还完好如初？"
    text: "You are all wounds. What right has she to be whole?"
  madness.hostility.label:
    source: "敌对认识"
    text: "Hostility"
  madness.hostility.text:
    source: "不需要理由。她连呼吸都惹妳生厌。"
    text: "You need no reason. Even her breathing offends you."
  madness.possessiveness.label:
    source: "独占冲动"
    text: "Possessiveness"
  madness.possessiveness.text:
    source: "她只能是妳的，谁也别想碰。这欲望算不上爱。"
    text: "She is yours alone, and nobody may touch her. This hunger is not love."
  madness.fury.label:
    source: "感情失控"
    text: "Fury"
  madness.fury.text:
    source: "怒火卷走了一切，脑中只剩一个声音：打倒她。"
    text: "Rage has swept all else away. One voice is left: bring her down."
  madness.dependence.label:
    source: "共鸣依存"
    text: "Codependence"
  madness.dependence.text:
    source: "她是无可取代的挚友。只要是为她，妳什么都肯做。"
    text: "No friend could replace her. For her sake you would do anything."
  madness.competition.label:
    source: "过剩竞争"
    text: "Endless Rivalry"
  madness.competition.text:
    source: "谈不上讨厌，可唯独不能输给她。这场较量没有尽头。"
    text: "You don't hate her. You just cannot lose to her, and the contest never ends."
  madness.erasure.label:
    source: "痕迹破坏"
    text: "Erasure"
  madness.erasure.text:
    source: "恨意冷硬如铁。妳活着，就为了把她从世上抹去。"
    text: "Your hatred is cold iron. You live to wipe her from the world."
  madness.unease.label:
    source: "举止失常"
    text: "Unease"
  madness.unease.text:
    source: "第一眼妳就看出来了：她藏着骇人的秘密。"
    text: "You knew at first sight: she hides something dreadful."
  madness.denial.label:
    source: "拒绝理解"
    text: "Denial"
  madness.denial.text:
    source: "别想她，别碰与她有关的一切。妳的恐惧全从那里来。"
    text: "Don't think of her, or of anything she has touched. All your fear starts there."
  madness.avoidance.label:
    source: "刻意回避"
    text: "Avoidance"
  madness.avoidance.text:
    source: "靠近就反胃。别说触碰，连目光都不愿相接。"
    text: "Her nearness turns your stomach. You won't meet her eyes, let alone touch her."
  madness.disdain.label:
    source: "目中无人"
    text: "Disdain"
  madness.disdain.text:
    source: "她也配当对手？多看一眼都是浪费。"
    text: "Her, an opponent? A second glance would be wasted."
  madness.false_hope.label:
    source: "期望落空"
    text: "False Hope"
  madness.false_hope.text:
    source: "她一定能带大家走向光明。一定的，不会错的，一定……"
    text: "She will lead everyone into the light. She will. She must. She must…"
  madness.worship.label:
    source: "神化崇拜"
    text: "Worship"
  madness.worship.text:
    source: "妳永远成不了她，所以才永远仰望她。"
    text: "You can never be her, and so you will always look up to her."
  madness.clinging.label:
    source: "随时紧贴"
    text: "Clinging"
  madness.clinging.text:
    source: "她那么弱，离了妳就寸步难行。妳得时刻护着。"
    text: "She is too frail to take a step without you. You must guard her always."
  madness.overinvestment.label:
    source: "投入过剩"
    text: "Too Much Pity"
  madness.overinvestment.text:
    source: "再怎么否认也没用：对面的敌人并不可恨，只是可怜。"
    text: "Denying it is no use: the enemy before you is not hateful, only pitiful."
  madness.fatal_love.label:
    source: "凶爱殉情"
    text: "Fatal Love"
  madness.fatal_love.text:
    source: "本该恨她，却恨不起来。她的好，妳件件都记得。"
    text: "You ought to hate her, and cannot. You remember every good thing about her."
  madness.impostor.label:
    source: "赝作妄想"
    text: "The Impostor"
  madness.impostor.text:
    source: "妳憧憬的人不会如此丑陋。眼前这个必定是假的。"
    text: "The one you admire could never be so ugly. This must be a fake."
  madness.suspicion.label:
    source: "疑神疑鬼"
    text: "Suspicion"
  madness.suspicion.text:
    source: "妳曾以为两人同心，可以托付一切。曾经以为。"
    text: "You thought you were of one heart, and could trust her with everything. You used to."
  madness.regression.label:
    source: "幼儿退行"
    text: "Regression"
  madness.regression.text:
    source: "没有她的世界无从想象。她不在，妳什么也不会。"
    text: "You cannot picture a world without her. When she is gone you are helpless."
  madness.rebellion.label:
    source: "造反有理"
    text: "Righteous Revolt"
  madness.rebellion.text:
    source: "服从她的念头刻进了骨子里，时时折磨得妳无所适从。"
    text: "Obedience to her is carved in your bones, and it torments you past bearing."
  madness.stalking.label:
    source: "追踪监视"
    text: "Stalking"
  madness.stalking.text:
    source: "她身边是妳唯一的归处。妳不走，永远不走。"
    text: "Your only home is at her side. You won't leave, ever."
  madness.despair.label:
    source: "自暴自弃"
    text: "Despair"
  madness.despair.text:
    source: "是妳害她变成这样的。愧疚与悔恨压得妳抬不起头。"
    text: "You did this to her. Guilt and regret bow your head."
  madness.self_harm.label:
    source: "自伤行为"
    text: "Self-Harm"
  madness.self_harm.text:
    source: "一想到她就心酸。怕她厌弃，盼她注视，又羞于被她看见。"
    text: "The thought of her aches. You dread her scorn, crave her gaze, and blush to be seen."
  crimes_chapter.label:
    source: "罪行"
    text: "Crimes"
  crimes_chapter.text:
    source: "陷入罪恶满溢时选择一种，与 GM 商定它如何上演。后果立即生效。"
    text: "Pick one when you overflow, and agree with the GM how it plays out. It takes effect at once."
  crime.label:
    source: "罪行"
    text: "Crime"
  crime.contempt.label:
    source: "侮蔑"
    text: "Contempt"
  crime.contempt.flavour:
    source: "妳狠狠伤了一段牵绊。"
    text: "You wound a bond deeply."
  crime.delusion.label:
    source: "狂想"
    text: "Delusion"
  crime.delusion.flavour:
    source: "妄想攫住了妳。"
    text: "A delusion takes hold of you."
  crime.silence.label:
    source: "沈默"
    text: "Silence"
  crime.silence.flavour:
    source: "妳对世界闭口不言。"
    text: "You shut the world out."
  crime.repose.label:
    source: "安息"
    text: "Repose"
  crime.repose.flavour:
    source: "妳松开了一直坚持的东西。"
    text: "You let go of something that you held to."
  crime.truth_told.label:
    source: "真理"
    text: "Truth"
  crime.truth_told.flavour:
    source: "妳说出了该守住的秘密。"
    text: "You tell a secret that you should have kept."
  crime.gluttony.label:
    source: "贪食"
    text: "Gluttony"
  crime.gluttony.flavour:
    source: "妳纵情享乐，挥金如土。"
    text: "You wallow in pleasure and spend like water."
  crime.lust.label:
    source: "姦淫"
    text: "Lust"
  crime.lust.flavour:
    source: "欲望让妳玷污了牵绊，或得罪了某个派系。"
    text: "Desire leads you to soil a bond or offend a faction."
  crime.contempt.aftermath.ask.1:
    source: "侮蔑带来什么？"
    text: "What comes of your contempt?"
  crime.contempt.aftermath.sever.label:
    source: "牵绊断绝"
    text: "A bond is severed"
  crime.contempt.aftermath.as.1:
    source: "断绝一段尚未断绝的牵绊，它从此不再给妳宠爱；或者让集团多一桩待面对的纠葛。"
    text: "Sever a bond that is still whole, or give the crew one more entanglement to face. A severed bond gives you no more favor."
  crime.contempt.aftermath.ask.2:
    source: "哪一段牵绊？"
    text: "Which bond?"
  crime.contempt.aftermath.entangle.label:
    source: "面对纠葛"
    text: "Face an entanglement"
  crime.delusion.aftermath.as.1:
    source: "妳陷入狂想，行事极端，直到花一次休整活动“从狂想中清醒”。"
    text: "You are deluded, and act in extremes, until you spend a downtime activity to come to your senses."
  crime.silence.aftermath.as.1:
    source: "妳陷入沈默，直到下次休整期开始：不能进行情感联结，命令、交结、动摇的骰数 −1。"
    text: "You are silent until the next downtime begins: you can make no emotional link, and Command, Consort and Sway have one die fewer."
  crime.repose.aftermath.ask.1:
    source: "妳放弃了什么？"
    text: "What do you let go of?"
  crime.repose.aftermath.set_back.label:
    source: "长期项目"
    text: "A long-term project"
  crime.repose.aftermath.as.1:
    source: "从一个已有进展的长期项目上擦去 1 格；或者让一项议程作废，本场会话不能再触发。"
    text: "Erase 1 segment from a long-term project that has any, or bar one agenda, which you cannot follow again this session."
  crime.repose.aftermath.ask.2:
    source: "哪一个长期项目？"
    text: "Which project?"
  crime.repose.aftermath.bar.label:
    source: "议程"
    text: "Agenda"
  crime.repose.aftermath.ask.3:
    source: "哪一项议程？"
    text: "Which agenda?"
  crime.gluttony.aftermath.as.1:
    source: "失去 {squandered_stash} 点存款或 1 枚硬币。只有其中一样时，便失去那一样。"
    text: "Lose {squandered_stash} stash or 1 coin. If you have only one of the two, lose that."
  crime.gluttony.aftermath.ask.1:
    source: "妳挥霍了什么？"
    text: "What do you squander?"
  crime.gluttony.aftermath.savings.label:
    source: "存款"
    text: "Stash"
  crime.gluttony.aftermath.cash.label:
    source: "硬币"
    text: "Coin"
  crime.lust.aftermath.as.1:
    source: "集团失去 1 点名声；或者与一个派系（地区公民也算）的关系 −1。"
    text: "The crew loses 1 rep, or 1 status with a faction. A district's citizens count as one."
  crime.lust.aftermath.ask.1:
    source: "妳败坏了什么？"
    text: "What do you spoil?"
  crime.lust.aftermath.disgrace.label:
    source: "名声"
    text: "Rep"
  crime.lust.aftermath.offend.label:
    source: "与派系或地区公民的关系"
    text: "Status with a faction or a district's citizens"
  crime.lust.aftermath.ask.2:
    source: "冒犯了哪个派系？"
    text: "Which faction?"
  entropy_is_heat.text:
    source: "罪熵即基础规则中集团招来的关注。"
    text: "The original's sin entropy is the heat of the basic rules."
  barred_from_now.text:
    source: "因“安息”作废的议程，此前的触发仍然算数。"
    text: "An agenda that Repose has barred keeps what it earned before."
  come_to_senses.label:
    source: "从狂想中清醒"
    text: "Come to your senses"
  come_to_senses.require.1:
    source: "妳没有陷入狂想。"
    text: "You are not deluded."
  tongue_tied.label:
    source: "沈默的减值"
    text: "Penalty of silence"
  silence_lifts.label:
    source: "沈默结束"
    text: "Silence lifts"
  trauma_chapter.label:
    source: "创伤"
    text: "Trauma"
  trauma_chapter.flavour:
    source: "没能在场景结束前平息的疯狂，会留下来成为妳的一部分。"
    text: "A madness that outlasts its scene stays, and becomes part of you."
  trauma.label:
    source: "创伤"
    text: "Trauma"
  trauma.text:
    source: "创伤以留下它的疯狂为名，从此驱使着妳。每道创伤占去一点宠爱容量。"
    text: "A trauma is named after the madness that left it, and drives you from then on. Each takes up one point of your room for favor."
  trauma.owner.label:
    source: "所属角色"
    text: "Owner"
  trauma.owner.text:
    source: "记在她的角色卡上。"
    text: "It is written on her sheet."
  scarring.label:
    source: "标记创伤"
    text: "Mark a trauma"
  scarring.as.1:
    source: "妳仍处于罪恶满溢"
    text: "you are still overflowing"
  scarring.as.2:
    source: "妳此刻的疯狂成为一道创伤。"
    text: "Your present madness becomes a trauma."
  broken_heart.label:
    source: "心灵破败"
    text: "A broken mind"
  broken_heart.as.1:
    source: "妳的创伤数量超过宠爱上限的一半"
    text: "your traumas number more than half your favor cap"
  broken_heart.as.2:
    source: "妳就此退场，角色交给 GM。"
    text: "You retire, and the GM takes the character."
  gone_for_good.text:
    source: "离场的角色不再陷入满溢，也不再获得创伤、罪印与议程的经验。"
    text: "A character who has left play no longer overflows, and gains no traumas, marks or agenda xp."
  invoke_trauma.label:
    source: "牵动创伤"
    text: "Invoke a trauma"
  invoke_trauma.text:
    source: "让创伤给妳惹来麻烦，或使处境恶化。只有祢能牵动妳的创伤。次数不按创伤分开计算。"
    text: "Let a trauma cause you trouble or worsen your position. Only your own player can invoke it. The limit is for all your traumas together."
  invoke_trauma.say.1:
    source: "{me.name}被创伤牵动：{trauma.name}"
    text: "A trauma stirs in {me.name}: {trauma.name}"
  seek_recovery.label:
    source: "着手康复"
    text: "Seek recovery"
  seek_recovery.flavour:
    source: "这道创伤让妳渴望什么、畏惧什么、坚信什么？"
    text: "What does this trauma make you want, fear and believe?"
  seek_recovery.as.1:
    source: "这道创伤还没有康复项目"
    text: "that trauma has no recovery project yet"
  seek_recovery.require.1:
    source: "这道创伤已有康复项目。"
    text: "This trauma already has a project."
  seek_recovery.as.2:
    source: "为它开一个长期项目，称为康复项目，格数由 GM 决定（2～12）。"
    text: "Start a long-term project to recover from it. The GM gives it 2–12 segments."
  seek_recovery.ask.1:
    source: "康复项目有几格？"
    text: "How many segments has the project?"
  trauma_heals.label:
    source: "康复"
    text: "Recovery"
  trauma_heals.as.1:
    source: "它是某道创伤的康复项目"
    text: "it is the recovery project of a trauma"
  trauma_heals.as.2:
    source: "那道创伤消除。"
    text: "That trauma is gone."
  favor_chapter.label:
    source: "宠爱"
    text: "Favor"
  favor_chapter.text:
    source: |-
      妳起初至多持有 {starting_favor_cap} 点宠爱，每道创伤占去一点容量。

      舔舐伤口、为牵绊逼迫自我与情感联结带来宠爱。重振精神、本能反应、冷静头脑、欺瞒现实与闪回消耗宠爱，发起时要配上相应的扮演。
    text: |-
      At first you can hold {starting_favor_cap} favor. Each trauma takes up one point of that room.

      You gain favor by licking your wounds, pushing for a bond and making an emotional link. You spend it, with roleplay to match, to rally, act on instinct, keep a cool head, deceive reality or flash back.
  starting_favor_cap.label:
    source: "初始宠爱上限"
    text: "Starting favor cap"
  highest_favor_cap.label:
    source: "最高宠爱上限"
    text: "Highest favor cap"
  favor_fits.label:
    source: "宠爱不超过容量"
    text: "Favor always fits its room"
  raise_favor_cap.label:
    source: "提高宠爱上限"
    text: "Raise your favor cap"
  raise_favor_cap.text:
    source: "随时可用，代替“角色提升”。"
    text: "At any time, in place of an advance."
  raise_favor_cap.require.1:
    source: "宠爱上限最高为 {highest_favor_cap}。"
    text: "The favor cap goes no higher than {highest_favor_cap}."
  raise_favor_cap.require.2:
    source: "需要 {clocks_per_cap} 个填满的提升进度钟。"
    text: "You need {clocks_per_cap} full advancement clocks."
  raise_favor_cap.as.1:
    source: "清空 {clocks_per_cap} 条填满的经验轨，超出格数的经验保留。"
    text: "Clear {clocks_per_cap} full tracks. XP beyond a track's length stays."
  raise_favor_cap.ask.1:
    source: "清空哪些提升进度钟？"
    text: "Which advancement clocks do you clear?"
  lick_wounds.label:
    source: "舔舐伤口"
    text: "Lick your wounds"
  lick_wounds.as.1:
    source: "休整期结束时，宠爱若低于妳舔舐伤口次数的 {favor_per_activity} 倍，就补足到此数。"
    text: "When downtime ends, your favor rises to {favor_per_activity} for each time that you did this, if it is lower."
  wounds_licked.label:
    source: "伤口愈合"
    text: "Wounds close"
  wounds_licked.as.1:
    source: "妳在此期间舔舐过伤口"
    text: "you licked your wounds in it"
  push_for_bond.label:
    source: "为牵绊逼迫自我"
    text: "Push for a bond"
  push_for_bond.text:
    source: "逼迫自我或带伤硬撑时，妳可以宣告这是为了牵绊。"
    text: "When you push yourself, or strain against harm, you may declare that it is for a bond."
  push_for_bond.ask.1:
    source: "这是为了哪一段牵绊？"
    text: "Which bond is this for?"
  links_allowed.label:
    source: "联结次数"
    text: "Links allowed"
  links_allowed.text:
    source: "一段牵绊在一场会话中能联结几次。"
    text: "How many links one bond allows in one session."
  emotional_link.label:
    source: "情感联结"
    text: "Emotional link"
  emotional_link.text:
    source: "一场触动彼此的戏，或一个因这段牵绊而达成的心愿，都算情感联结。"
    text: "A scene that moves you both is an emotional link, and so is a personal goal that you reach for the bond."
  emotional_link.require.1:
    source: "妳处于沈默，不能进行情感联结。"
    text: "You cannot make an emotional link while silent."
  emotional_link.require.2:
    source: "这段牵绊已经断绝。"
    text: "This bond is severed."
  emotional_link.as.1:
    source: "对方不处于罪恶满溢"
    text: "its object is not overflowing"
  emotional_link.require.3:
    source: "对方正处于罪恶满溢。"
    text: "The other is overflowing with sin."
  emotional_link.ask.1:
    source: "这段互动足够深刻吗？"
    text: "Was it heartfelt enough?"
  emotional_link.require.4:
    source: "GM 没有同意。"
    text: "The GM said no."
  emotional_link.as.2:
    source: "获得 {link_favor} 点宠爱。启用宠爱骰时，改为“以宠爱骰联结”。"
    text: "Gain {link_favor} favor. If you use favor dice, link by dice instead."
  reward_link.label:
    source: "联结的回报"
    text: "The link's reward"
  reward_link.say.1:
    source: "{me.name}与{bond.name}心意相通。"
    text: "{me.name} draws close to {bond.name}."
  rally.label:
    source: "重振精神"
    text: "Rally"
  rally.text:
    source: "妳有罪恶时，可以花至少 1 点宠爱。花几点，就消除几点罪恶。"
    text: "While you have sin, spend 1 or more favor to clear that much of it."
  rally.N1.label:
    source: "消耗的宠爱"
    text: "Favor spent"
  rally.require.1:
    source: "妳没有宠爱。"
    text: "You have no favor."
  rally.require.2:
    source: "妳没有罪恶。"
    text: "You have no sin."
  instinct.label:
    source: "本能反应"
    text: "Instinct"
  instinct.as.1:
    source: "妳刚掷出威胁骰，尚未结算"
    text: "you have thrown a threat roll and not yet settled it"
  instinct.require.1:
    source: "妳没有刚掷出的威胁骰。"
    text: "You have not just made a threat roll."
  instinct.as.2:
    source: "加入一个 6，它不带来刀锋・筹码。若有替补骰，则将其移除。"
    text: "Add a 6, which earns no edge. Remove any fallback dice."
  cool_head.label:
    source: "冷静头脑"
    text: "Cool head"
  cool_head.as.1:
    source: "妳刚掷出骰子，尚未结算"
    text: "you have thrown a roll and not yet settled it"
  cool_head.require.1:
    source: "妳没有刚掷出的骰子。"
    text: "You have not just rolled."
  cool_head.as.2:
    source: "重掷其中至多 {cool_head_dice} 枚骰子。"
    text: "Reroll up to {cool_head_dice} of its dice."
  cool_head.ask.1:
    source: "重掷哪些骰子？"
    text: "Which dice do you reroll?"
  cool_head_rerolls_any.label:
    source: "冷静头脑不受重掷限制"
    text: "A cool head rerolls any die"
  cool_head_rerolls_any.text:
    source: "冷静头脑可以重掷任何骰子，包括奖励骰与重掷过的骰子。"
    text: "A cool head can reroll any die, even a bonus die or a rerolled one."
  second_thoughts.label:
    source: "判读前的冷静头脑"
    text: "A cool head before the reading"
  second_thoughts.text:
    source: "抵抗骰、休整掷骰与宠爱骰掷出之后，妳可以先使用冷静头脑再判读。只要还有宠爱，次数不限。"
    text: "After you roll for resistance, downtime or favor, you may use a cool head before the result is read, as often as your favor lasts."
  offer_cool_head.ask.1:
    source: "要用冷静头脑重掷吗？"
    text: "Keep a cool head and reroll?"
  which_rolls.text:
    source: "抵抗骰、休整掷骰与宠爱骰也可以重掷，罪印骰不行。"
    text: "Resistance, downtime and favor rolls count as your own. A mark roll does not."
  deceive_reality.label:
    source: "欺瞒现实"
    text: "Deceive reality"
  deceive_reality.text:
    source: "行动越复杂，要付的宠爱越多，通常等于其最高量级。"
    text: "The more intricate the action, the more favor it takes: usually its highest magnitude."
  deceive_reality.flavour:
    source: "妳刚才的行动原来只是脑中的预演。"
    text: "What you just did was only a rehearsal in your mind."
  deceive_reality.require.1:
    source: "妳没有宠爱。"
    text: "You have no favor."
  deceive_reality.ask.1:
    source: "这次欺瞒需要多少宠爱？"
    text: "How much favor does this deception cost?"
  deceive_reality.as.1:
    source: "妳最近的行动不曾发生：妳带领而尚未结算的掷骰作废，GM 指出哪些伤害随之消失（精神崩溃除外）。"
    text: "Your latest action never happened: any unsettled roll that you lead is void, and the GM says which harm goes with it, though never Breakdown."
  deceive_reality.ask.2:
    source: "哪些伤害随之不复存在？"
    text: "Which harm never happened?"
  what_is_undone.text:
    source: "已承受的罪恶不退还，其余影响由 GM 改回。"
    text: "Sin already taken stays. The GM takes back the rest."
  flashback_costs_favor.label:
    source: "以宠爱闪回"
    text: "Flashback by favor"
  flashback_costs_favor.text:
    source: "宠爱不够，就不能闪回。"
    text: "Without enough favor, you cannot flash back."
  favor_dice_chapter.label:
    source: "可选规则：宠爱骰"
    text: "Optional rule: favor dice"
  use_favor_dice.label:
    source: "宠爱骰规则"
    text: "Favor dice rule"
  use_favor_dice.text:
    source: "情感联结带来多少宠爱，改由掷骰决定。"
    text: "Dice decide how much favor an emotional link gives."
  favor_dice.label:
    source: "宠爱骰"
    text: "Favor dice"
  favor_dice.text:
    source: "可选规则。情感联结时按行动点数加上奖励骰掷骰，结果即获得的宠爱。"
    text: "An optional rule. On an emotional link, roll for how much favor you gain, usually with the action that you used plus any bonus dice."
  favor_dice.n.label:
    source: "骰数"
    text: "Dice"
  favor_grows.label:
    source: "骰子越多，宠爱越多"
    text: "More dice, more favor"
  favor_grows.n.label:
    source: "骰数"
    text: "Dice"
  one_link_a_session.label:
    source: "每场一次"
    text: "Once a session"
  one_link_a_session.text:
    source: "启用宠爱骰时，每段牵绊每场会话只能联结一次。"
    text: "With favor dice, each bond allows only one link a session."
  link_by_dice.label:
    source: "以宠爱骰联结"
    text: "A link by favor dice"
  link_by_dice.as.1:
    source: "对方若是在役的 PC，也可以对妳“掷宠爱骰”，除非她处于沈默，或妳处于罪恶满溢。"
    text: "If the object is an active PC, she may roll favor dice toward you too, unless she is silent or you are overflowing."
  link_by_dice.ask.1:
    source: "妳也要对{me.name}掷宠爱骰吗？"
    text: "Do you roll favor dice back toward {me.name}?"
  rolling_back.text:
    source: "回掷的一方不必持有牵绊，也不占用她自己的次数。"
    text: "Rolling back needs no bond, and uses up none of her own links."
  roll_for_favor.label:
    source: "掷宠爱骰"
    text: "Roll for favor"
  roll_for_favor.text:
    source: "按所用行动的骰数掷宠爱骰，获得表中的宠爱。GM 也可以改用属性、集团层级或生活水平作为骰数。"
    text: "Roll as many favor dice as you have for the action that you used, and gain the favor that the table gives. The GM may have you use an attribute, the crew's tier or your lifestyle instead."
  favor_pool.ask.1:
    source: "用什么数值掷宠爱骰？"
    text: "Which rating do the favor dice use?"
  favor_pool.by_action.label:
    source: "行动"
    text: "Action"
  favor_pool.ask.2:
    source: "妳用了哪种行动？"
    text: "Which action did you use?"
  favor_pool.by_attribute.label:
    source: "属性"
    text: "Attribute"
  favor_pool.ask.3:
    source: "哪一项属性？"
    text: "Which attribute?"
  favor_pool.by_tier.label:
    source: "集团层级"
    text: "Crew tier"
  favor_pool.by_lifestyle.label:
    source: "生活水平"
    text: "Lifestyle"
  favor_bonus.label:
    source: "宠爱骰的奖励骰"
    text: "Bonus to favor dice"
  favor_bonus.text:
    source: "掷出宠爱骰之后、重掷之前，妳可以加入自己拥有的奖励骰，至多 {bonus_cap} 枚。"
    text: "After you roll favor dice and before any reroll, you may add up to {bonus_cap} bonus dice that you have."
  favor_bonus.ask.1:
    source: "加入几枚妳拥有的奖励骰？"
    text: "How many of your bonus dice do you add?"
  seed_chapter.label:
    source: "罪种与悲怆"
    text: "Sin seeds and pathos"
  seed_chapter.text:
    source: "是否拥有罪种，由祢决定。罪种带来悲怆，也可能带来罪印。"
    text: "Whether you have a sin seed is up to you. It brings pathos, and may bring marks."
  seed_chapter.flavour:
    source: "恩典格外浓厚的人，脑中或心上会结出罪种。它把亵渎积下的狂乱心能化为悲怆，替使徒守住理智。"
    text: "In those steeped in grace, a sin seed grows in the brain or the heart. It turns the wild force that blasphemies build up into pathos, and keeps the apostle sane."
  pathos_needs_a_seed.label:
    source: "没有罪种就没有悲怆"
    text: "No seed, no pathos"
  pathos_returns.label:
    source: "恢复悲怆"
    text: "Pathos returns"
  bear_cost.ask.1:
    source: "这要承受多少罪恶？"
    text: "How much sin does it bring?"
  blaspheme.label:
    source: "使用亵渎"
    text: "Use a blasphemy"
  miracle.label:
    source: "展现奇迹"
    text: "Work a miracle"
  miracle.as.1:
    source: "愿意以悲怆代替罪恶"
    text: "you choose to use it in place of sin"
  miracle.ask.1:
    source: "以悲怆代替罪恶吗？"
    text: "Spend pathos in place of sin?"
  rite.label:
    source: "激活术式"
    text: "Perform a rite"
  rite.power.label:
    source: "律能"
    text: "Power"
  rite.as.1:
    source: "GM 按律能定下妳承受多少罪恶。0 级的术式不带来罪恶。"
    text: "Take as much sin as the GM sets for that power. A rite of power 0 brings none."
  rite.ask.1:
    source: "{power} 级律能的术式要承受多少罪恶？"
    text: "How much sin does a rite of power {power} bring?"
  soothed_rite.label:
    source: "以悲怆激活术式"
    text: "Perform a rite with pathos"
  soothed_rite.text:
    source: "激活律能不为 0 的术式时，妳可以花至少 1 点悲怆。决定罪恶时，每点悲怆使律能降低 1 级，最低为 0。"
    text: "When you activate a rite of power 1 or more, you may spend 1 or more pathos. For its sin, lower its power one level for each pathos spent, down to 0."
  soothed_rite.power.label:
    source: "律能"
    text: "Power"
  soothed_rite.N1.label:
    source: "消耗的悲怆"
    text: "Pathos spent"
  soothed_rite.require.1:
    source: "妳没有悲怆。"
    text: "You have no pathos."
  missing_chapters.text:
    source: "原文列有亵渎、术式与奇迹的章目，却没有正文。这里不作杜撰，承受多少罪恶一律询问 GM。"
    text: "The original lists chapters on blasphemies, rites and miracles, and lacks them. None is invented here: the GM is always asked for the sin."
  marks_chapter.label:
    source: "罪印"
    text: "Sin marks"
  marks_chapter.text:
    source: "拥有罪种的角色陷入罪恶满溢，便可能获得罪印。每个罪印都使罪阈降低一点，也带来一种超凡的壮举。"
    text: "A character with a sin seed who overflows may gain a mark. Each mark lowers your threshold by one, and brings one uncanny feat."
  marks_chapter.flavour:
    source: "罪种容不下的心能会溢出来，在肉体上留下永久的印记。"
    text: "What the seed cannot hold spills over, and marks the flesh for good."
  first_mark.text:
    source: "照字面，没有罪印就不掷骰，永远得不到第一个罪印，因此至少掷 {fewest_mark_dice} 枚。"
    text: "As written, no marks means no dice, and so never a first mark. At least {fewest_mark_dice} is therefore rolled."
  mark_result.label:
    source: "罪印骰的结果"
    text: "Result of a mark roll"
  mark_result.spared.label:
    source: "无事发生"
    text: "Spared"
  mark_result.gain.label:
    source: "获得罪印"
    text: "Gain a mark"
  mark_result.tick.label:
    source: "堕落加深"
    text: "Corruption deepens"
  mark_result.both.label:
    source: "获得罪印且堕落加深"
    text: "A mark and corruption"
  mark_roll.label:
    source: "罪印骰"
    text: "Mark roll"
  mark_roll.n.label:
    source: "罪印数"
    text: "Marks"
  mark_roll.as.1:
    source: "有几个罪印就掷几枚 d6，至少 {fewest_mark_dice} 枚。"
    text: "Roll a d6 for each mark, and at least {fewest_mark_dice}."
  marks_always_cost.label:
    source: "已有罪印时，罪印骰必有后果"
    text: "With a mark, the roll always costs something"
  marks_always_cost.n.label:
    source: "罪印数"
    text: "Marks"
  mark_site.label:
    source: "罪印部位"
    text: "Mark site"
  mark_site.eyes.label:
    source: "眼部"
    text: "Eyes"
  mark_site.eyes.text:
    source: "巩膜变色，虹膜发白；瞳孔裂开、拉长或增多；眼球爬满脉纹。"
    text: "Stained whites and pale irises; pupils split, stretched or multiplied; veins crawling over the eye."
  mark_site.face.label:
    source: "面部"
    text: "Face"
  mark_site.face.text:
    source: "下颚裂开或拉长，喉中另生一副颌；獠牙、黏涎，舌头变色变长。"
    text: "A split or lengthened jaw, and another in the throat; fangs, thick drool, a long discolored tongue."
  mark_site.neck.label:
    source: "颈部"
    text: "Neck"
  mark_site.neck.text:
    source: "多出一副声带；脖子能拧到不该有的角度；皮下浮出管脉与环骨。"
    text: "A second voice; a neck that twists too far; tubes and rings rising under the skin."
  mark_site.chest.label:
    source: "胸部"
    text: "Chest"
  mark_site.chest.text:
    source: "胸骨隆起或塌陷，肋骨刺出；血肉枯萎变异，脏器隔着皮肤隐约可见。"
    text: "A breastbone heaved or sunken, ribs breaking out; withered flesh, with the organs showing through."
  mark_site.torso.label:
    source: "躯体"
    text: "Torso"
  mark_site.torso.text:
    source: "脊背生棘，肋骨乱长；皮肤变色、松垂或发硬；肩肋间垂着残翼。"
    text: "A spined back and stray ribs; skin discolored, slack or hard; stunted wings at the shoulder or side."
  mark_site.arms.label:
    source: "臂部"
    text: "Arms"
  mark_site.arms.text:
    source: "双臂褪色，筋肉虬结；关节可以反折；覆着鳞片或硬甲。"
    text: "Bleached arms and knotted sinew; joints that bend backward; scales or plates."
  mark_site.hands.label:
    source: "手部"
    text: "Hands"
  mark_site.hands.text:
    source: "手指或多或少，指间生爪；掌心张开嘴或眼，掌皮透明。"
    text: "Too many fingers or too few, with claws between; a mouth or eye in a transparent palm."
  mark_site.waist.label:
    source: "腰部"
    text: "Waist"
  mark_site.waist.text:
    source: "腰椎歪曲；一圈圈勒痕或肉环；腰侧绽开，露出骨骼或副肢。"
    text: "A crooked spine; rings of welts or growths; a flank that opens on bone or spare limbs."
  mark_site.feet.label:
    source: "脚部"
    text: "Feet"
  mark_site.feet.text:
    source: "脚掌反弓，或化为蹄爪；足底渗出黏液；走路无声，或一步一个蚀痕。"
    text: "Feet bent back, hoofed or taloned; oozing soles; steps that are silent, or that eat into the ground."
  feat.label:
    source: "壮举"
    text: "Feat"
  feat.columns.cost.label:
    source: "罪恶"
    text: "Sin"
  feat.far_sight.label:
    source: "远视"
    text: "Far Sight"
  feat.far_sight.text:
    source: "远处与细处都像放大了一样清楚。"
    text: "See the far and the small as if magnified."
  feat.night_sight.label:
    source: "夜视"
    text: "Night Sight"
  feat.night_sight.text:
    source: "黑暗与雾气都挡不住妳的视线。"
    text: "Neither dark nor fog blocks your sight."
  feat.piercing_sight.label:
    source: "透视"
    text: "Piercing Sight"
  feat.piercing_sight.text:
    source: "看穿墙壁与无生命之物，距离至多 2 级。"
    text: "See through walls and lifeless matter, out to range 2."
  feat.telepathy.label:
    source: "心灵感应"
    text: "Telepathy"
  feat.telepathy.text:
    source: "与其他生物以心念交谈，距离至多 2 级。"
    text: "Speak mind to mind with other creatures, out to range 2."
  feat.breath.label:
    source: "吐息"
    text: "Breath Attack"
  feat.breath.text:
    source: "以吐息攻击一个目标，距离至多 2 级，威力至多 3 级。"
    text: "Attack one target with your breath, out to range 2 and with force up to 3."
  feat.breathless.label:
    source: "无息"
    text: "Breathless"
  feat.breathless.text:
    source: "无需呼吸，世俗的毒素对妳无效。"
    text: "You need no air, and no worldly poison harms you."
  feat.swift_stride.label:
    source: "疾行"
    text: "Swift Stride"
  feat.swift_stride.text:
    source: "在路面等开阔处步行时，为妳的掷骰加入一枚奖励骰，每次掷骰限一次。"
    text: "On foot in the open, as on a road, add a bonus die to your roll, once for each roll."
  feat.wall_walk.label:
    source: "攀壁"
    text: "Wall Walk"
  feat.wall_walk.text:
    source: "肌肤直接贴着的固体表面，走起来都如平地。"
    text: "Any solid surface against your bare skin is level ground to you."
  feat.paralyzing_gaze.label:
    source: "凝视"
    text: "Gaze"
  feat.paralyzing_gaze.text:
    source: "直视一个凡类，令她动弹不得，直到妳移开目光。距离至多 2 级。"
    text: "Stare at a mortal to hold her still until you look away, out to range 2."
  feat.compulsion.label:
    source: "言灵"
    text: "Compulsion"
  feat.compulsion.text:
    source: "对一个凡类下达一个词的命令。只要不是明显伤害自己，她会立刻全力照办。"
    text: "Give a mortal a one-word order. She does her best to obey at once, unless it would plainly harm her."
  feat.might.label:
    source: "怪力"
    text: "Might"
  feat.might.text:
    source: "爆发出惊人的力量，效果同特殊能力“不容小觑”，量级至多 3 级。"
    text: "Show strength as with the special ability Not to Be Trifled With, at magnitude up to 3."
  feat.glide.label:
    source: "滑翔"
    text: "Glide"
  feat.glide.text:
    source: "在任何行动中顺势滑翔一小段。"
    text: "Glide a short way as part of any action."
  feat.keen_mind.label:
    source: "洞悉"
    text: "Keen Mind"
  feat.keen_mind.text:
    source: "以狩猎、研究或审视掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    text: "After you throw Hunt, Study or Survey and before you settle, reroll every die that can be rerolled."
  feat.keen_body.label:
    source: "矫健"
    text: "Keen Body"
  feat.keen_body.text:
    source: "以灵巧、潜行或斗殴掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    text: "After you throw Finesse, Prowl or Skirmish and before you settle, reroll every die that can be rerolled."
  feat.keen_voice.label:
    source: "魅惑"
    text: "Keen Voice"
  feat.keen_voice.text:
    source: "以命令、交结或动摇掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    text: "After you throw Command, Consort or Sway and before you settle, reroll every die that can be rerolled."
  feat.keen_craft.label:
    source: "通玄"
    text: "Keen Craft"
  feat.keen_craft.text:
    source: "以操作、破坏或同调掷骰之后、结算之前，把可以重掷的骰子全部重掷。"
    text: "After you throw Tinker, Wreck or Attune and before you settle, reroll every die that can be rerolled."
  magnitudes.text:
    source: "原文没有说明距离与威力的等级，这里依照 SRD 的量级表：距离 2 级约为一掷之遥。"
    text: "The original does not explain levels of range and force, so they follow the SRD's magnitude table. Range 2 is a stone's throw."
  mark.label:
    source: "罪印"
    text: "Sin mark"
  mark.text:
    source: "每个罪印占据一个部位，只能达成一种壮举。"
    text: "Each mark takes up one site, and serves for one feat only."
  mark.owner.label:
    source: "所属角色"
    text: "Owner"
  mark.owner.text:
    source: "记在她的角色卡上。"
    text: "It is written on her sheet."
  mark.site.label:
    source: "部位"
    text: "Site"
  mark.feat.label:
    source: "壮举"
    text: "Feat"
  mark_check.label:
    source: "掷罪印骰"
    text: "Roll for a mark"
  mark_check.as.1:
    source: "本场景陷入过罪恶满溢（解除了也算）"
    text: "you overflowed in this scene, even if it has ended"
  mark_check.as.2:
    source: "按妳的罪印数掷罪印骰。"
    text: "Make a mark roll with your number of marks."
  mark_check.as.3:
    source: "结果含“获得罪印”"
    text: "the roll gives a mark"
  mark_check.as.4:
    source: "结果含“堕落加深”"
    text: "corruption deepens"
  bare_sites.as.1:
    source: "尚无罪印的部位"
    text: "Unmarked sites"
  gain_mark.label:
    source: "获得罪印"
    text: "Gain a mark"
  gain_mark.as.1:
    source: "选择一个尚无罪印的部位。"
    text: "Choose a site that has no mark."
  gain_mark.ask.1:
    source: "哪一个罪印部位？"
    text: "Which mark site?"
  gain_mark.ask.2:
    source: "能达成哪种壮举？"
    text: "Which feat?"
  gain_mark.as.2:
    source: "记下这个新罪印。"
    text: "Write down the new mark."
  gain_mark.words.1:
    source: "{site}・{power}"
    text: "{site}: {power}"
  one_mark_a_site.text:
    source: "每个部位只容一个罪印，壮举在获得罪印时选定。"
    text: "A site holds one mark, and its feat is chosen when the mark appears."
  bloom.label:
    source: "绽放罪印"
    text: "Bloom a mark"
  bloom.as.1:
    source: "描述罪印如何绽放，达成它的壮举。若壮举标有罪恶，随后承受所标的点数。"
    text: "Describe how the mark blooms, and perform its feat. Then take any sin that the feat lists."
  bloom.say.1:
    source: "{me.name}的罪印绽放：{mark.feat}"
    text: "A mark blooms on {me.name}: {mark.feat}"
  stride.require.1:
    source: "没有可以加入奖励骰的掷骰。"
    text: "No roll is open to a bonus die."
  stride.require.2:
    source: "这次掷骰已经用过疾行。"
    text: "This roll has already had the stride."
  stride.ask.1:
    source: "她正在开阔处步行吗？"
    text: "Is she on foot on open ground?"
  stride.require.3:
    source: "疾行只在开阔处步行时有效。"
    text: "The stride works only on foot on open ground."
  stride_is_a_bonus.text:
    source: "疾行给的骰子是奖励骰，计入上限。"
    text: "The stride's die is a bonus die, and counts toward the cap."
  reroll_action.actions.label:
    source: "适用的行动"
    text: "Actions it covers"
  reroll_action.require.1:
    source: "妳没有刚掷出的骰子。"
    text: "You have not just rolled."
  reroll_action.require.2:
    source: "这种壮举不适用于这次行动。"
    text: "This feat does not cover this action."
  reroll_action.require.3:
    source: "没有可以重掷的骰子。"
    text: "No die can be rerolled."
  fall.label:
    source: "彻底堕落"
    text: "The fall"
  fall.as.1:
    source: "堕落进度钟填满"
    text: "your corruption clock is full"
  fall.as.2:
    source: "妳化为惊骇憎物，成为 GM 控制的 NPC，此后的命运由全桌共同决定。"
    text: "You become a horror, an NPC of the GM's. The whole table decides your fate from here."
  remove_mark.label:
    source: "消除罪印"
    text: "Remove a mark"
  remove_mark.as.1:
    source: "支付 {cleansing_cost} 点宠爱，自愿的队友可以任意分担。凑不齐就不能消除，也不必支付。"
    text: "Pay {cleansing_cost} favor, of which willing teammates may pay any share. If it falls short, nothing happens."
  remove_mark.require.1:
    source: "大家的宠爱合起来也不足 {cleansing_cost} 点。"
    text: "All of you together have less than {cleansing_cost} favor."
  remove_mark.ask.1:
    source: "妳愿意分担多少宠爱？"
    text: "How much favor do you give?"
  corruption_needs_a_mark.label:
    source: "没有罪印就没有堕落"
    text: "No mark, no corruption"
  hack_roll_cards.label:
    source: "追加的掷骰"
    text: "Added rolls"
  sin_cards.label:
    source: "罪恶"
    text: "Sin"
  agenda_cards.label:
    source: "议程"
    text: "Agenda"
  madness_cards.label:
    source: "疯狂"
    text: "Madness"
  crime_cards.label:
    source: "罪行"
    text: "Crime"
  gaining_favor_cards.label:
    source: "获得宠爱"
    text: "Gaining favor"
  spending_favor_cards.label:
    source: "消耗宠爱"
    text: "Spending favor"
  feat_cards.label:
    source: "壮举"
    text: "Feat"
  seeds_panel.label:
    source: "罪种"
    text: "Sin seed"
  agendas_panel.label:
    source: "议程"
    text: "Agendas"
  belongings_panel.label:
    source: "经验与财物"
    text: "XP and wealth"
