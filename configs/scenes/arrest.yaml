format: 1
notes: Two of the watch come for a deserter who still has his knife.
sides:
  - [guard, guard]
  - - {name: deserter, melee: 7, dodge: 7, athletics: 7, acrobatics: 4, health: 14, weapon: knife}
