format: 1
notes: Two knives come at night for an old teacher, who has only his hands.
sides:
  - - {name: teacher, melee: 10, dodge: 8, athletics: 8, acrobatics: 7}
  - [cutthroat, cutthroat]
