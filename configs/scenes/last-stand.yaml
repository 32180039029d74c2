format: 1
notes: The end of a long fight, with everyone hurt. Small enough to solve exactly.
sides:
  - - {name: judoka, melee: 7, dodge: 5, athletics: 9, acrobatics: 6, health: 6}
  - - {name: guard, melee: 6, dodge: 4, athletics: 6, acrobatics: 3, health: 2, weapon: baton}
    - {name: thug, melee: 5, dodge: 3, athletics: 6, acrobatics: 2, health: 2}
