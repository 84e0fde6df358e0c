version: 1
items:
- knife
- &gun {id: pistol, label: 手枪, reach: cap, loud: yes, beats: [knife]}
- <<: *gun
  id: rifle
  motto: |
    Far
  text: ["Costs {cap} coin.", Loud.]
