format: 1
notes: A patrol catches two armed smugglers at the landing.
sides:
  - - cossack
    - {name: smuggler, melee: 6, dodge: 7, athletics: 5, acrobatics: 7, health: 12, weapon: knife}
  - [guard, guard, guard]
