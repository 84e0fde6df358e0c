_id: wilds
type: ruleset
oracles:
  land:
    name: Land
    type: oracle_collection
    contents:
      place:
        name: Place
        type: oracle_rollable
        dice: 1d10
        summary: Where you are.
        _source: {title: Wilds, authors: [{name: Anon}], license: CC0}
        rows:
        - {min: 1, max: 4, text: "[Hill](id:a/b)", text2: High}
        - {roll: {min: 5, max: 10}, text: Dale}
        - {min: null, max: null, text: Never}
