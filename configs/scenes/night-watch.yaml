format: 1
notes: The watch surprises a gang at a warehouse.
sides:
  - [guard, guard, guard]
  - - cutthroat
    - {name: burglar, melee: 6, dodge: 5, athletics: 6, acrobatics: 4, health: 12, weapon: baton}
    - thug
