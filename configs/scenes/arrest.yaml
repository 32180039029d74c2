format: 1
notes: Two of the watch come for a deserter who still has his sabre.
sides:
  - [guard, guard]
  - - {name: deserter, melee: 7, dodge: 5, athletics: 6, acrobatics: 4, weapon: sabre}
