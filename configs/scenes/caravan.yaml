format: 1
notes: Four armed robbers fall on a caravan's escort.
sides:
  - [cossack, guard, guard, guard]
  - - cutthroat
    - cutthroat
    - {name: robber, melee: 7, dodge: 5, athletics: 6, acrobatics: 4, weapon: sabre}
    - {name: lookout, melee: 4, dodge: 4, athletics: 4, acrobatics: 4, health: 10, weapon: baton}
