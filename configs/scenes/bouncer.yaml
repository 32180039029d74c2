format: 1
notes: A doorman throws out three drunks.
sides:
  - - {name: bouncer, melee: 7, dodge: 5, athletics: 8, acrobatics: 4, health: 14}
  - - {name: drunk, melee: 5, dodge: 3, athletics: 5, acrobatics: 2, health: 9}
    - {name: drunk, melee: 5, dodge: 3, athletics: 5, acrobatics: 2, health: 9}
    - {name: drunk, melee: 5, dodge: 3, athletics: 5, acrobatics: 2, health: 9}
